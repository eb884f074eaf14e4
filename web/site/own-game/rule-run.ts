// One press of Run: loads the rule in a sandbox, and gives a new widget a game whose graph comes from there.
import { explorerKey, type Explorer } from "../../engine/explore.js";
import type { RuleHeader } from "../../engine/read-rule.js";
import { describeFault, RuleError } from "../../engine/rule-error.js";
import type { AnyGameRule } from "../../engine/rule.js";
import { asWidgetError, WidgetError } from "../../model/widget-error.js";
import { timeLimitSeconds } from "../../check/sandbox/limits.js";
import type { LoadedRule, RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { LoadFailure, RuleSandbox, Timeout } from "../../check/sandbox/rule-sandbox.js";
import type { Progress } from "../../check/sandbox/start.js";
import { plainText } from "../../check/source/tidy.js";
import { Unavailable } from "../../check/sandbox/unavailable.js";
import { sentences } from "../../text/format.js";
import { runnerText } from "../../check/runner.en.js";
import type { StoneGame } from "../../widget/element.js";
import { create } from "../shared/dom.js";
import { inPageLanguage } from "../shared/page-language.js";
import { gameNameFor, ruleAlone } from "./snippet.js";
import { text } from "./own-game.en.js";

export type Widget = HTMLElementTagNameMap["stone-game"];

export type RunState =
  | ({ kind: "running"; fraction?: number } & Pick<Progress, "stage">)
  | { kind: "failed"; message: string }
  | { kind: "solved"; rule: LoadedRule };

export interface RunServices {
  /** The address of stone-game.js. */
  library: string;
  /** The `game` that saved work goes by, given the one that the rule's title suggests. */
  gameName: (fromTitle: string) => string;
  /** The view to open first. It must be one that solves the game. */
  view: Widget["view"];
  /** Puts the widget into the page. */
  mount: (widget: Widget) => void;
  changed: () => void;
}

function describe(error: unknown): string {
  if (error instanceof RuleError) return describeFault(error.fault);
  if (error instanceof LoadFailure) return error.message;
  if (error instanceof Timeout) return text.timeout({ seconds: timeLimitSeconds });
  if (!(error instanceof Unavailable)) return asWidgetError(error).words(String);
  return sentences(
    runnerText.obstacles[error.obstacle],
    error.loadError && describe(error.loadError),
  );
}

function withTitle({ header, expression }: LoadedRule, title: RuleRun["title"]): LoadedRule {
  if (!title) return { header, expression };
  const members = Object.entries(title).map(
    ([key, words]) => `  ${key}: ${JSON.stringify(words)},\n`,
  );
  return {
    header: { ...header, ...title },
    expression: `{\n  ...${expression},\n${members.join("")}}`,
  };
}

export class RuleRun {
  state: RunState = { kind: "running", stage: "starting" };
  /** The line at which the rule last failed. */
  line: number | undefined;
  widget: Widget | undefined;
  /** The code that is run, with each line where it was in `typed`. */
  readonly source: string;
  readonly #sandbox: RuleSandbox;
  #isClosed = false;

  constructor(
    readonly language: RuleLanguage,
    readonly typed: string,
    private readonly services: RunServices,
    /** For an example, whose code has no name. */
    readonly title?: Pick<RuleHeader, "name" | "rule">,
  ) {
    this.source = language === "python" ? plainText(typed) : ruleAlone(plainText(typed));
    this.#sandbox = new RuleSandbox(language, this.source, {
      folder: new URL(services.library),
      onProgress: (progress) => this.#advance({ kind: "running", ...progress }),
      onFaultyLine: (line) => (this.line = line),
    });
    this.#start().catch((error: unknown) => {
      if (!this.#isClosed)
        this.#advance({ kind: "failed", message: inPageLanguage(() => describe(error)) });
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#sandbox.close();
    this.widget?.remove();
  }

  /** Once the first position is solved or has failed, the widget reports on later ones itself. */
  #advance(state: RunState): void {
    if (this.state.kind !== "running" || this.#isClosed) return;
    this.state = state;
    if (state.kind === "failed") this.close();
    this.services.changed();
  }

  readonly #explore: Explorer = async (roots, add, { signal, onProgress }) => {
    const onShare = (fraction: number): void => {
      onProgress?.(fraction);
      this.#advance({ kind: "running", stage: "running", fraction });
    };
    try {
      await this.#sandbox.explore(roots, add, { signal, onProgress: onShare });
    } catch (error) {
      if (!(
        error instanceof Timeout ||
        error instanceof Unavailable ||
        error instanceof LoadFailure
      ))
        throw error;
      const code = error instanceof Unavailable ? "load-failed" : "invalid-game";
      throw new WidgetError(code, () => inPageLanguage(() => describe(error)));
    }
  };

  async #start(): Promise<void> {
    const rule = withTitle(await this.#sandbox.load(), this.title);
    const element = (await customElements.whenDefined("stone-game")) as typeof StoneGame;
    if (this.#isClosed) return;
    const game = this.services.gameName(gameNameFor(rule));
    // The page's heading shows the name and the rule, and only the sandbox knows the moves.
    const inSandbox = {
      ...rule.header,
      name: "",
      rule: "",
      moves: () => [],
      [explorerKey]: this.#explore,
    };
    element.registerGame(game, inSandbox satisfies AnyGameRule);
    // With the stage, Watch would not fit on a phone's first screen.
    const widget = (this.widget = create("stone-game", {
      game,
      view: this.services.view,
      stage: "off",
    }));
    widget.addEventListener("stone-game-solved", () => this.#advance({ kind: "solved", rule }));
    widget.addEventListener("stone-game-error", ({ detail }) =>
      this.#advance({ kind: "failed", message: widget.getStatus().error ?? detail.message }),
    );
    this.services.mount(widget);
    this.#advance({ kind: "running", stage: "running" });
  }
}
