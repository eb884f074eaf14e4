// The page "Your own game": a rule beside its result. Only an example runs before the reader presses Run.
import { html, nothing, render } from "lit-html";
import { sentences } from "../../text/format.js";
import { loadEditor, plainEditor, type Editor } from "../../views/shared/editor/editor.js";
import { HistoryPanel } from "../../views/shared/editor/history-panel.js";
import { defineElement } from "../shared/define-element.js";
import { find } from "../shared/dom.js";
import { giveWork, keepWork, onOutsideChange } from "../saved/kept-work.js";
import "../offline/offline.js";
import { shareCodeLanguage } from "../path/code-language.js";
import { wireMenu } from "../path/menu.js";
import { inPageLanguage } from "../shared/page-language.js";
import { wireSavedNotes } from "../saved/saved-notes.js";
import { work } from "../saved/work.js";
import { RuleDrafts, sourceOf, type Choice } from "./drafts.js";
import { pictureButton } from "./picture-button.js";
import { earlierPlace, keepPlace, type Place } from "./place.js";
import type { PresetName } from "./presets.js";
import { ruleForm } from "./rule-form.js";
import { RuleRun, type Widget } from "./rule-run.js";
import { fragmentFor, ruleIn, type SharedRule } from "./share.js";
import { snippetOf } from "./snippet-panel.js";
import { text } from "./own-game.en.js";

const tabs = ["pattern", "table", "play", "check"] as const;
type Tab = (typeof tabs)[number];
const tabNamed = (name: unknown): Tab | undefined => tabs.find((each) => each === name);

const library = find("#library", HTMLScriptElement).src;
const [heading, tagline] = [find("h1", HTMLElement), find(".tagline", HTMLElement)];
const usual = { name: heading.textContent, rule: tagline.textContent };
const [form, result] = [find("#rule-form", HTMLElement), find("#result", HTMLElement)];
const drafts = new RuleDrafts();
let editor: Editor = plainEditor;
let run: RuleRun | undefined;
/** The editor's text when `run` began. */
let sourceRun = "";
/** Whether it is an example that began by itself. The form then does not follow it, so that Run stays Run. */
let isUnasked = false;
let tab: Tab = "pattern";
/** Where a shared rule is to open once it is run. */
let sharedPlace: Place | undefined;
let hasBrokenLink = false;
const historyPanel = new HistoryPanel(
  work,
  ({ text: source, language }) => replace(source, language),
  () => draw(),
);

const isStale = (): boolean => run !== undefined && sourceRun !== drafts.source;

function mount(widget: Widget): void {
  giveWork(widget);
  widget.addEventListener("stone-game-change", ({ detail }) => {
    tab = tabNamed(detail.view) ?? tab;
    // Looking at a position where a guess fails must not shrink the range of the guess.
    if (detail.position && !detail.view) widget.guess = detail.position;
    draw();
  });
  // An error can come and go while the reader types a position.
  widget.addEventListener("stone-game-render", drawExports);
  find("#figure", HTMLElement).append(widget);
}

function runChanged(): void {
  const isSolved = run?.state.kind === "solved";
  if (isSolved && run?.widget) {
    const earlier = earlierPlace(run);
    const { position = run.widget.position, view } = sharedPlace ?? earlier;
    sharedPlace = undefined;
    Object.assign(run.widget, { position, guess: position });
    tab = tabNamed(view) ?? tab;
  }
  draw();
  if (isUnasked) return;
  form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  // On a narrow screen the result is above the rule, and out of sight.
  if (isSolved && result.offsetLeft === form.offsetLeft) {
    scrollTo(0, 0);
    find(".tabs [aria-current]", HTMLElement).focus();
  }
}

function setRun(next: RuleRun | undefined, byReader = true): void {
  run?.close();
  [run, sourceRun, isUnasked] = [next, drafts.source, !byReader];
  draw();
}

function startRun(byReader: boolean): void {
  const { example, isExample, choice, source } = drafts;
  const services = {
    library,
    view: tab === "check" ? "pattern" : tab,
    gameName: (fromTitle: string) => drafts.gameName(fromTitle),
    mount,
    changed: runChanged,
  };
  const title = isExample
    ? inPageLanguage(() => ({ name: text[example].name, rule: text[example].rule }))
    : undefined;
  // An example is the same game in both languages, and Python is a large download.
  const [language, code] = byReader
    ? [choice.language, source]
    : (["javascript", sourceOf(example, "javascript")] as const);
  setRun(new RuleRun(language, code, services, title), byReader);
}

function forgetLink(): void {
  [sharedPlace, hasBrokenLink] = [undefined, false];
  if (ruleIn(location.hash)) history.replaceState(null, "", location.pathname);
}

/** The editor has been given another rule. */
function followRule(): void {
  forgetLink();
  if (drafts.isExample) startRun(false);
  else setRun(undefined);
}

function replace(source: string, language?: string): void {
  drafts.replace(source, language);
  followRule();
  find("#rule-source", HTMLElement).focus();
}

const actions = {
  start(): void {
    drafts.checkpoint();
    startRun(true);
  },
  cancel: () => setRun(undefined),
  edit(source: string): void {
    drafts.edit(source);
    forgetLink();
    draw();
  },
  choose(changes: Partial<Choice>): void {
    drafts.choose(changes);
    followRule();
  },
  chooseExample(example: PresetName): void {
    drafts.chooseExample(example);
    followRule();
  },
  reset: () => replace(drafts.original),
  share(): string {
    const { source, choice } = drafts;
    const widget = run?.state.kind === "solved" && !isStale() ? run.widget : undefined;
    const position = (tab === "check" ? widget?.guess : widget?.position) ?? undefined;
    const place = widget ? { position, view: tab } : sharedPlace;
    history.replaceState(null, "", fragmentFor({ ...place, source, language: choice.language }));
    show();
    return location.href;
  },
};

const isInEditor = (link: ReturnType<typeof ruleIn>): boolean =>
  typeof link === "object" && link.source === drafts.source;

function openLink(link: SharedRule): void {
  drafts.visit(link);
  [sharedPlace, hasBrokenLink] = [link, false];
  setRun(undefined);
}

function followAddress(): void {
  const link = ruleIn(location.hash);
  tab = tabNamed(location.hash.slice(1)) ?? tab;
  hasBrokenLink = link === "broken";
  if (typeof link === "object" && !(run && isInEditor(link))) openLink(link);
  else draw();
}

/** The picture and the snippet, which only a widget without an error can give. */
function drawExports(): void {
  const context = { library, language: drafts.choice.language, isStale: isStale() };
  const map = run?.state.kind === "solved" && tab === "pattern" ? run.widget : undefined;
  inPageLanguage(() => {
    const button = map && !map.getStatus().error ? pictureButton(map) : nothing;
    render(button, find("#save-picture", HTMLElement));
    render(snippetOf(run, context), find("#snippet-panel", HTMLElement));
  });
}

function draw(): void {
  show();
  if (run?.state.kind === "solved") keepPlace(run);
}

function showTab(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".tabs a"))
    link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  const widget = run?.state.kind === "solved" ? run.widget : undefined;
  if (!widget) return;
  if (tab === "pattern") widget.guess = widget.position;
  if (widget.view !== tab) widget.view = tab;
}

/** It saves nothing, or two tabs that follow each other would never rest. */
function show(): void {
  const header = run?.state.kind === "solved" ? run.state.rule.header : run?.title;
  heading.textContent = header?.name || usual.name;
  // A misspelt `scoring` is ignored, so a reader's own rule says how it was scored.
  const scoring = run?.state.kind === "solved" && !run.title && run.state.rule.header.scoring;
  tagline.textContent = header
    ? inPageLanguage(() => sentences(header.rule, scoring && text.scorings[scoring]))
    : usual.rule;
  const hasResult = run !== undefined && run.state.kind !== "failed";
  result.classList.toggle("empty", !hasResult);
  showTab();
  inPageLanguage(() => {
    const isShared = isInEditor(ruleIn(location.hash));
    const followed = isUnasked && hasResult ? undefined : run;
    render(ruleForm({ ...actions, drafts, editor, run: followed, historyPanel, isShared }), form);
    const warning = (words: string | false, place: string): void =>
      void render(
        words ? html`<p class="warning">${words}</p>` : nothing,
        find(place, HTMLElement),
      );
    warning(hasResult && isStale() && text.stale, "#stale");
    warning(hasBrokenLink && text.brokenLink, "#link-error");
  });
  drawExports();
}

wireSavedNotes();
wireMenu();
shareCodeLanguage();
keepWork();
void defineElement(library);
editor = await loadEditor();
addEventListener("hashchange", followAddress);
onOutsideChange(show);
followAddress();
if (drafts.isExample && !drafts.isFromLink) startRun(false);
