// The page "Your own game". The address holds only the tab that is open, so no link can run a rule.
import { html, nothing, render } from "lit-html";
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
import { RuleDrafts } from "./drafts.js";
import { keepPlace, resumePlace } from "./place.js";
import { ruleForm } from "./rule-form.js";
import { RuleRun, type Widget } from "./rule-run.js";
import { snippetBox, snippetPanel } from "./snippet-panel.js";
import { snippetFor } from "./snippet.js";
import { text } from "./own-game.en.js";

const tabs = ["table", "play", "check", "rule"] as const;
type Tab = (typeof tabs)[number];

const library = find("#library", HTMLScriptElement).src;
const [heading, tagline] = [find("h1", HTMLElement), find(".tagline", HTMLElement)];
const usual = { name: heading.textContent, rule: tagline.textContent };
const figure = find("#figure", HTMLElement);
const drafts = new RuleDrafts();
let editor: Editor = plainEditor;
let run: RuleRun | undefined;
const historyPanel = new HistoryPanel(
  work,
  ({ text: source, language }) => replace(source, language),
  () => draw(),
);

function openTab(): Tab {
  const asked = tabs.find((tab) => location.hash === `#${tab}`);
  return (run?.state.kind === "solved" && asked) || "rule";
}

function mount(widget: Widget): void {
  giveWork(widget);
  widget.addEventListener("stone-game-change", ({ detail }) => {
    if (detail.view) location.hash = detail.view;
    draw();
  });
  // An error can come and go while the reader types a position.
  widget.addEventListener("stone-game-render", drawSnippet);
  figure.append(widget);
}

function runChanged(): void {
  if (run?.state.kind === "solved") {
    location.hash = resumePlace(run);
    scrollTo(0, 0);
  }
  draw();
  if (run?.state.kind === "solved") find(".tabs [aria-current]", HTMLElement).focus();
  else document.querySelector("#rule-form [role=alert]")?.scrollIntoView({ block: "nearest" });
}

function setRun(next: RuleRun | undefined): void {
  run?.close();
  run = next;
  draw();
}

function replace(source: string, language?: string): void {
  drafts.replace(source, language);
  draw();
  find("#rule-source", HTMLElement).focus();
}

const actions = {
  start(): void {
    drafts.checkpoint();
    const gameName = (fromTitle: string): string => drafts.gameName(fromTitle);
    const services = { library, gameName, mount, changed: runChanged };
    setRun(new RuleRun(drafts.choice.language, drafts.source, services));
  },
  cancel: () => setRun(undefined),
  edit(source: string): void {
    drafts.edit(source);
    draw();
  },
  choose(changes: Parameters<RuleDrafts["choose"]>[0]): void {
    drafts.choose(changes);
    setRun(undefined);
  },
  reset: () => replace(drafts.original),
};

const isStale = (): boolean => run !== undefined && run.typed !== drafts.source;

function snippetRefusal({ language, widget }: RuleRun): string | undefined {
  if (language !== "javascript") return text.onlyJavaScript;
  if (isStale()) return text.stale;
  return widget?.getStatus().error ? text.mendFirst : undefined;
}

function snippetOfRun(): unknown {
  if (run?.state.kind !== "solved") return nothing;
  const refusal = snippetRefusal(run);
  if (refusal) return snippetPanel(html`<p>${refusal}</p>`);
  const options = {
    library,
    position: run.widget?.position ?? "",
    view: run.widget?.view ?? "table",
    lang: document.documentElement.lang,
  };
  return snippetPanel(snippetBox(snippetFor(run.source, run.state.rule, options), library));
}

function drawSnippet(): void {
  inPageLanguage(() => render(snippetOfRun(), find("#snippet-panel", HTMLElement)));
}

function draw(): void {
  show();
  if (run && openTab() !== "rule") keepPlace(run);
}

/** It saves nothing, or two tabs that follow each other would never rest. */
function show(): void {
  const tab = openTab();
  const header = run?.state.kind === "solved" ? run.state.rule.header : undefined;
  heading.textContent = header?.name || usual.name;
  tagline.textContent = header?.name || header?.rule ? header.rule : usual.rule;
  find(".tabs", HTMLElement).hidden = !header;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".tabs a"))
    link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  document.body.dataset.tab = tab;
  if (run?.widget && tab !== "rule" && run.widget.view !== tab) run.widget.view = tab;
  inPageLanguage(() => {
    render(
      ruleForm({ ...actions, drafts, editor, run, historyPanel }),
      find("#rule-form", HTMLElement),
    );
    const warns = isStale() && tab !== "rule";
    render(
      warns ? html`<p class="warning">${text.stale}</p>` : nothing,
      find("#stale", HTMLElement),
    );
  });
  drawSnippet();
}

wireSavedNotes();
wireMenu();
shareCodeLanguage();
keepWork();
void defineElement(library);
// After a reload the rule has not run, so there is no other tab to return to.
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", draw);
editor = await loadEditor();
onOutsideChange(show);
draw();
