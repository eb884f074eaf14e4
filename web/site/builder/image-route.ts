// The builder's images and videos. The exporter loads when their panel is first opened.
import { loadChunk } from "../../engine/chunks.js";
import { StoneGameError } from "../../engine/errors.js";
import { text as shellText } from "../../text/shared/shell.en.js";
import { download } from "../../views/shared/download.js";
import type { Figure } from "../../views/shared/view-kind.js";
import { find } from "../shared/dom.js";
import type { LiveWidget } from "../shared/live-widget.js";
import type { Format } from "../../export/export.js";
import { ExportError } from "../../export/frame-source.js";
import type { Size } from "../../export/layout.js";
import { imageWidth, mostSteps } from "../../export/limits.js";
import type { Look } from "../../export/paint.js";
import { output } from "./output.js";
import { previewColours } from "./preview.js";
import { exportFormat, exportSize } from "./remembered.js";
import { lessonLink, type Design, type Site } from "./snippets.js";
import { text } from "./builder.en.js";

type Exporter = typeof import("../../export/export.js");

async function loadExporter(): Promise<Exporter> {
  if (!("Segmenter" in Intl)) throw new ExportError(text.noExport);
  return loadChunk("export", () => import("../../export/export.js"));
}

/** The message to show the author. Only unexpected errors are logged. */
function sentenceFor(error: unknown): string {
  if (error instanceof ExportError || error instanceof StoneGameError) return error.message;
  console.error(error);
  return text.failed;
}

/** Selects the option with this value if it is on offer, and otherwise the first. */
function choose(select: HTMLSelectElement, wanted: string): void {
  const options = Array.from(select.options);
  const index = Math.max(
    0,
    options.findIndex(({ value, disabled }) => value === wanted && !disabled),
  );
  // Setting even the same index would disturb a menu that is open.
  if (index !== select.selectedIndex) select.selectedIndex = index;
}

/** Why the figure cannot be a GIF or a video. Empty if it can. */
function whyStill({ track, all, context }: Figure): string {
  if (all.length === 0) return text.still.noSteps;
  if (!context.shows("calls")) return text.still.callsHidden;
  if (all.length > 1) return "";
  return track ? text.still.oneStep : text.still.noMoves;
}

export class ImageRoute {
  readonly #format = find("#format", HTMLSelectElement);
  readonly #size = find("#size", HTMLSelectElement);
  readonly #proof = find("#proof", HTMLImageElement);
  readonly #save = find("#save-image", HTMLButtonElement);
  readonly #cancel = find("#cancel-export", HTMLButtonElement);
  readonly #progress = find("#export-progress", HTMLProgressElement);
  readonly #status = find("#export-status", HTMLElement);
  readonly #showAlt = output("alt");
  readonly #showLink = output("link");
  /** The format that the author chose, which comes back after a figure that cannot have it. */
  #wantedFormat = exportFormat.read();
  #work: AbortController | undefined;
  /** Why the exporter did not load. It is then fetched again only when the author asks. */
  #loadFailure: string | undefined;

  constructor(
    private readonly widget: LiveWidget,
    private readonly changed: () => void,
  ) {
    choose(this.#format, this.#wantedFormat);
    choose(this.#size, exportSize.read());
    this.#format.addEventListener("change", () =>
      exportFormat.write((this.#wantedFormat = this.#format.value)),
    );
    this.#size.addEventListener("change", () => exportSize.write(this.#size.value));
    for (const select of [this.#format, this.#size]) select.addEventListener("change", changed);
    this.#save.addEventListener("click", () => {
      if (this.#loadFailure) this.#retry();
      else void this.#export();
    });
    this.#cancel.addEventListener("click", () => {
      this.#work?.abort();
      this.#finish(text.cancelled);
    });
  }

  /** `design` is undefined while a setting is invalid, and `site` while the address is. */
  async show(design: Design | undefined, site: Site | undefined): Promise<void> {
    const exporter = await this.#exporter();
    if (design) this.#offerFormats();
    const figure = design && exporter && this.#figure(exporter);
    const animated = this.animated;
    const action = this.#loadFailure
      ? shellText.retry
      : text.download({ format: text.formats[this.#format.value as Format] });
    // Replacing the text under a press can cancel the click.
    if (this.#save.textContent !== action) this.#save.textContent = action;
    this.#save.disabled = !design;
    find("#code-hint", HTMLElement).hidden = !this.widget.isCodeFolded();

    // An animation's link opens where it starts.
    const attributes = {
      ...design?.attributes,
      ...(animated && figure?.track && { step: design?.attributes.from ?? "start" }),
    };
    const link = design && site ? lessonLink(site, { ...design, attributes }) : "";
    this.#showLink(link);
    find("#link-warning", HTMLElement).hidden = !/^[./]/.test(link);
    const drawable = figure && figure.all.length <= mostSteps;
    this.#showAlt(drawable ? exporter.describe(figure, animated) : "");
    const tooLong = text.tooManySteps({ limit: mostSteps });
    if (figure && figure.all.length > mostSteps) this.#status.textContent = tooLong;
    else if (this.#status.textContent === tooLong) this.#status.textContent = "";
    this.#proof.hidden = !drawable;
    if (!drawable) return;
    const current = (animated ? figure.all.at(-1) : undefined) ?? figure.current;
    const svg = exporter.svgOf({ ...figure, current }, this.#lookOf(figure));
    const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    if (this.#proof.src !== source) this.#proof.src = source;
  }

  async #exporter(): Promise<Exporter | undefined> {
    if (this.#loadFailure) return undefined;
    return loadExporter().catch((error: unknown) => {
      this.#status.textContent = this.#loadFailure = sentenceFor(error);
      return undefined;
    });
  }

  #retry(): void {
    this.#loadFailure = undefined;
    this.#status.textContent = "";
    this.changed();
  }

  get animated(): boolean {
    return this.#format.selectedOptions[0]?.dataset.animated !== undefined;
  }

  #figure({ widthOf }: Exporter): Figure | undefined {
    const still = this.widget.frames(imageWidth, 0);
    if (!still) return undefined;
    const width = widthOf((tried) => this.widget.frames(tried, 0) ?? still, this.#lookOf(still));
    return this.widget.frames(width, this.animated ? mostSteps + 1 : 0);
  }

  #lookOf({ context }: Figure): Look {
    const size = this.#size.value as Size;
    return {
      size,
      unfolded: !this.widget.isCodeFolded(),
      colours: previewColours(context.settings),
    };
  }

  #offerFormats(): void {
    const figure = this.widget.frames(imageWidth, 2);
    if (!figure) return;
    const reason = whyStill(figure);
    find("#format-note", HTMLElement).textContent = reason;
    for (const option of this.#format.querySelectorAll<HTMLOptionElement>("[data-animated]"))
      option.disabled = reason !== "";
    choose(this.#format, this.#wantedFormat);
  }

  async #export(): Promise<void> {
    if (this.#work) return;
    const { signal } = (this.#work = new AbortController());
    this.#status.textContent = text.drawing;
    this.#save.ariaDisabled = "true";
    this.#progress.value = 0;
    this.#progress.hidden = this.#cancel.hidden = !this.animated;
    const outcome = await this.#saveFile(signal).catch((error: unknown) =>
      signal.aborted ? "" : sentenceFor(error),
    );
    if (!signal.aborted) this.#finish(outcome);
  }

  async #saveFile(signal: AbortSignal): Promise<string> {
    const exporter = await loadExporter();
    const figure = this.#figure(exporter);
    if (!figure) return text.nothingShown;
    if (figure.all.length > mostSteps) return text.tooManySteps({ limit: mostSteps });
    const [format, look] = [this.#format.value as Format, this.#lookOf(figure)];
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.#progress.value = fraction;
    };
    const file = await exporter.fileOf(figure, format, look, { signal, onProgress });
    signal.throwIfAborted();
    const { game, view } = figure.context.settings;
    const name = `${game}-${view}.${file.type.replace(/^\w+\/|\+xml$/g, "")}`;
    download(file, name);
    return text.saved({ name });
  }

  #finish(outcome: string): void {
    if (document.activeElement === this.#cancel) this.#save.focus();
    this.#work = undefined;
    this.#status.textContent = outcome;
    this.#save.ariaDisabled = null;
    this.#progress.hidden = this.#cancel.hidden = true;
  }
}
