/** Enough that the piles on the way to a number, as it is typed, push no match out. */
const mostSubjects = 12;

/** What a widget's views keep: for each name, the state of its latest subjects. */
export class ViewStates {
  readonly #names = new Map<string, Map<string, unknown>>();

  keep<State>(name: string, subject: string, make: () => State): State {
    const states = this.#names.get(name) ?? new Map<string, unknown>();
    const state = (states.get(subject) ?? make()) as State;
    // A map's keys are in the order of setting, so the oldest is the first.
    states.delete(subject);
    this.#names.set(name, states.set(subject, state));
    for (const old of [...states.keys()].slice(0, -mostSubjects)) states.delete(old);
    return state;
  }
}
