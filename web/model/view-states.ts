/**
 * Typing 12345 visits five piles, so keep enough entries that a match in progress is not evicted.
 */
const mostSubjects = 12;

/**
 * State that outlives a view, such as a match. For each name, it keeps the state of the latest few
 * inputs.
 */
export class ViewStates {
  readonly #names = new Map<string, Map<string, unknown>>();

  keep<State>(name: string, subject: string, make: () => State): State {
    const states = this.#names.get(name) ?? new Map<string, unknown>();
    const state = (states.get(subject) ?? make()) as State;
    // A map keeps its keys in insertion order, so re-inserting this one leaves the oldest first.
    states.delete(subject);
    this.#names.set(name, states.set(subject, state));
    for (const old of [...states.keys()].slice(0, -mostSubjects)) states.delete(old);
    return state;
  }
}
