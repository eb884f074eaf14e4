// Plays a recording of the learner's code. It loads when there is first a recording to show.
import { html, nothing, type TemplateResult } from "lit-html";
import {
  describeInput,
  type Answer,
  type Judge,
  type SolvedTable,
  type TestCase,
} from "../../../games/judge.js";
import { Playback } from "../../../model/playback.js";
import { mostEntries } from "../../../check/sandbox/limits.js";
import type { Code } from "../../../check/source/recognise.js";
import type { Recording, Value } from "../../../check/sandbox/recording.js";
import { sentences } from "../../../text/format.js";
import { handleKey } from "../../shared/playback-keys.js";
import { transport, type Menu } from "../../shared/transport.js";
import type { Host } from "../../shared/view-kind.js";
import { findFault } from "../../../check/replay/blame.js";
import { codeWindow, listingOf, type RecordedListing } from "./code-window.js";
import { faultOf, faultPosition, replayFrame, type Analysis } from "./frame.js";
import { History } from "../../../check/replay/history.js";
import { findMeaning } from "../../../check/replay/meaning.js";
import { sheetPicture } from "./sheet-picture.js";
import { sheetsOf } from "./sheets.js";
import { bareLine } from "../../../check/replay/source-text.js";
import { text } from "./replay.en.js";
import { replayTrack } from "./track.js";
import { findValueFault } from "../../../check/replay/value-blame.js";

export interface Recorded {
  judge: Judge;
  code: Code;
  input: TestCase;
  recording: Recording;
  /** How the run without recording did on this input. */
  verdict: "right" | "wrong" | "error";
  /** Whether the recorded call gave the right answer. */
  isRightAlone: boolean;
  /** Its answer, if that is of the right type. */
  answer: Answer | undefined;
  /** Set if that answer is wrong, and the game has a table to compare the learner's with. */
  solved: SolvedTable | undefined;
}

export type ReplayHost = Pick<Host, "announce" | "redraw" | "reveal">;

/** Steps a second. A line is less to take in than a step of our own animations. */
const usualSpeed = 2;

function analyse(
  { judge, code, input: [pile = 0], recording, answer, solved }: Recorded,
  lines: string[],
): Analysis {
  const history = new History(recording);
  const rules = pile < mostEntries ? judge.piles : undefined;
  const meaning = rules && findMeaning(history, pile, lines, rules);
  const bare = lines.map(bareLine);
  const valueFault = solved && findValueFault(history, bare, solved, answer);
  const spell = (value: Value): string =>
    code.language === "python" && typeof value === "boolean"
      ? value
        ? "True"
        : "False"
      : String(value);
  return {
    history,
    lines: bare,
    sheets: sheetsOf(history, meaning, pile, valueFault?.store),
    valueFault,
    spell,
    piles: meaning && { meaning, rules, fault: findFault(history, meaning, pile, rules) },
  };
}

export class Replay {
  readonly #analysis: Analysis;
  readonly #listing: RecordedListing;
  readonly #playback: Playback;
  #speed = usualSpeed;
  #isOpen: boolean;

  constructor(
    private readonly recorded: Recorded,
    private readonly host: ReplayHost,
  ) {
    const { code, recording, verdict } = recorded;
    const lines = code.source.replaceAll("\t", "    ").split("\n");
    this.#analysis = analyse(recorded, lines);
    this.#listing = listingOf(lines, this.#analysis.history);
    this.#isOpen = verdict !== "right";

    const atFault = faultPosition(this.#analysis);
    const end = recording.steps.length - (atFault === undefined ? 1 : 0);
    const stops = (this.#analysis.sheets[0]?.touches ?? [])
      .filter(({ type }) => type === "write")
      .map(({ step }) => (step < (atFault ?? Infinity) ? step : step + 1));
    const opening = atFault ?? (verdict === "right" || recording.cut ? 0 : end);
    // The replay's position is its own: a link cannot hold the code that it belongs to.
    this.#playback = new Playback({
      settings: () => ({
        step: String(opening + 1),
        from: null,
        to: null,
        speed: this.#speed,
        loop: false,
      }),
      show: (_, cause) => {
        if (cause === "hand") host.announce(() => this.#describe(this.#playback.step));
        host.redraw();
      },
      stay: () => undefined,
      redraw: () => host.redraw(),
    });
    this.#playback.follow(replayTrack(end, stops));
  }

  /** The line at fault, if the recording shows one. */
  get line(): number | undefined {
    return faultOf(this.#analysis)?.line;
  }

  /** What went wrong, or "" if the recording does not show it. */
  get explanation(): string {
    const position = faultPosition(this.#analysis);
    return position === undefined ? "" : this.#describe(position);
  }

  /** After each render. */
  updated(): void {
    this.#playback.runClock(true);
  }

  stop(): void {
    this.#playback.stop();
  }

  render(width: number): TemplateResult {
    const input = describeInput(this.recorded.judge, this.recorded.input);
    if (!this.#isOpen)
      return html`<div><button @click=${this.#open}>${text.open({ input })}</button></div>`;
    const frame = replayFrame(this.#analysis, this.#playback.step);
    const note = this.#note();
    const onKey = (event: KeyboardEvent): void => handleKey(event, this.#playback);
    return html`<div
      part="replay"
      class="replay"
      role="group"
      aria-label=${text.title({ input })}
      @keydown=${onKey}
    >
      <p><b>${text.title({ input })}</b></p>
      ${codeWindow(this.#listing, frame, width)}
      ${frame.sheets.map((sheet) => sheetPicture(sheet, width))} ${this.#controls()}
      <p class="narration">${frame.narration} <b>${frame.upshot}</b></p>
      ${note ? html`<p class="note">${note}</p>` : nothing}
    </div>`;
  }

  readonly #open = (): void => {
    this.#isOpen = true;
    this.#playback.play();
    this.host.redraw(".replay .primary");
    this.host.reveal(".replay");
  };

  #describe(position: number): string {
    const { narration, upshot } = replayFrame(this.#analysis, position);
    return sentences(narration, upshot);
  }

  #note(): string {
    const { recording, verdict, isRightAlone } = this.recorded;
    if (recording.cut) return text.notes.cut({ count: recording.steps.length });
    if (verdict !== "right" && isRightAlone) return text.notes.rightAlone;
    if (this.#analysis.valueFault?.cause === "wrong-value") return text.notes.valueAbove;
    const cause = faultOf(this.#analysis)?.cause;
    if (cause === "never-tried" || cause === "read-early" || cause === "no-such-move")
      return text.notes.causeAbove;
    return verdict === "wrong" && !this.explanation ? text.notes.unclear : "";
  }

  #controls(): unknown {
    const playback = this.#playback;
    const atFault = faultPosition(this.#analysis);
    const menu = (): Menu => ({
      jumps:
        atFault === undefined
          ? nothing
          : html`<button @click=${() => playback.seek(() => atFault)}>${text.toFault}</button>`,
    });
    return transport(this.#speed, menu, {
      playback,
      redraw: () => this.host.redraw(),
      change: ({ speed = usualSpeed }) => {
        this.#speed = speed;
        this.host.redraw();
      },
    });
  }
}
