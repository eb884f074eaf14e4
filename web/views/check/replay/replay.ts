// Plays a recording of the learner's code. It loads when there is first a recording to show.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Repair } from "../../../check/repair/find.js";
import { History } from "../../../check/replay/history.js";
import { findSolvedStore, type SolvedStore } from "../../../check/replay/solved-store.js";
import type { Recording, Value } from "../../../check/sandbox/recording.js";
import type { Code } from "../../../check/source/recognise.js";
import {
  describeInput,
  type Judge,
  type Marked,
  type SolvedTable,
  type TestCase,
} from "../../../games/judge.js";
import { Playback } from "../../../model/playback.js";
import { sentences } from "../../../text/format.js";
import { handleKey } from "../../shared/playback-keys.js";
import { transport, type Menu } from "../../shared/transport.js";
import type { Host } from "../../shared/view-kind.js";
import { codeWindow, listingOf, type RecordedListing } from "./code-window.js";
import { findingOfRepair, findingOfValues } from "./finding.js";
import { findingPosition, replayFrame, type Analysis } from "./frame.js";
import { text } from "./replay.en.js";
import { tablePicture } from "./table-picture.js";
import { tablesOf } from "./tables.js";
import { replayTrack } from "./track.js";

export interface Recorded {
  judge: Judge;
  code: Code;
  input: TestCase;
  recording: Recording;
  /** How the run without recording did on this input. */
  verdict: "right" | "wrong" | "error";
  /** The answer of the recorded call, if it gave one. */
  given: Marked | undefined;
  /** Set if the game has a table to compare the learner's with. */
  solved: SolvedTable | undefined;
}

export type ReplayHost = Pick<Host, "announce" | "redraw" | "reveal">;

/** Steps a second. A line is less to take in than a step of our own animations. */
const usualSpeed = 2;

const inPython = (value: Value): string =>
  typeof value === "boolean" ? (value ? "True" : "False") : String(value);

export class Replay {
  #analysis: Analysis;
  readonly #solved: SolvedStore | undefined;
  readonly #listing: RecordedListing;
  readonly #playback: Playback;
  #speed = usualSpeed;
  #opening = 0;
  #isOpen = false;
  /** Whether the search for a repair is over, and found none. */
  #isUnexplained = false;

  /** For a wrong answer, it stays closed until the reader opens it, or `conclude` is called. */
  constructor(
    private readonly recorded: Recorded,
    private readonly host: ReplayHost,
  ) {
    const { code, recording, verdict, solved, given } = recorded;
    const lines = code.source.replaceAll("\t", "    ").split("\n");
    const history = new History(recording);
    this.#solved = solved && findSolvedStore(history, solved, given?.answer);
    this.#analysis = {
      history,
      lines,
      tables: tablesOf(history, this.#solved?.store),
      spell: code.language === "python" ? inPython : String,
      outcomes: solved?.scoring === "winLoss" ? this.#solved?.store : undefined,
      finding: undefined,
    };
    this.#listing = listingOf(lines, history);
    // The replay's position is its own: a link cannot hold the code that it belongs to.
    this.#playback = new Playback({
      settings: () => ({
        step: String(this.#opening + 1),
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
    if (verdict === "error") this.#openOnFinding();
    else this.#followAnalysis();
  }

  /** Takes the outcome of the search for a repair, and opens on what went wrong. */
  conclude(repair: Repair | undefined): void {
    const { history, spell } = this.#analysis;
    const finding = repair
      ? findingOfRepair(history, repair, spell)
      : findingOfValues(history, this.#solved, spell);
    const tables = tablesOf(history, finding?.entry?.store ?? this.#solved?.store);
    this.#analysis = { ...this.#analysis, tables, finding };
    this.#isUnexplained = !repair;
    this.#openOnFinding();
  }

  /** What went wrong, or "" if the recording does not show it. */
  get explanation(): string {
    const position = findingPosition(this.#analysis);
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
      ${frame.tables.map((table) => tablePicture(table, width))} ${this.#controls()}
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

  /** With no finding, it opens on the answer. A reader who is already watching keeps their place. */
  #openOnFinding(): void {
    const { cut, steps } = this.recorded.recording;
    this.#opening = this.#isOpen
      ? this.#playback.step
      : (findingPosition(this.#analysis) ?? (cut ? 0 : steps.length - 1));
    this.#isOpen = true;
    this.#followAnalysis();
  }

  #followAnalysis(): void {
    const inserted = findingPosition(this.#analysis);
    const end = this.recorded.recording.steps.length - (inserted === undefined ? 1 : 0);
    const stops = (this.#analysis.tables[0]?.touches ?? [])
      .filter(({ type }) => type === "write")
      .map(({ step }) => (step < (inserted ?? Infinity) ? step : step + 1));
    this.#playback.follow(replayTrack(end, stops));
  }

  #note(): string {
    const { recording, verdict, given } = this.recorded;
    if (recording.cut) return text.notes.cut({ count: recording.steps.length });
    if (verdict !== "right" && given?.right) return text.notes.rightAlone;
    if (!this.#isUnexplained) return "";
    return this.#analysis.finding ? text.notes.elsewhere : text.notes.unclear;
  }

  #controls(): unknown {
    const playback = this.#playback;
    const atFault = findingPosition(this.#analysis);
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
