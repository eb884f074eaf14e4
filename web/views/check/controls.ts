// The bars under the editor: the run button, and the starter code.
import { html, nothing, type TemplateResult } from "lit-html";
import { cppMegabytes } from "../../check/cpp/files.js";
import { pythonMegabytes as megabytes } from "../../check/python/files.js";
import type { Code } from "../../check/source/recognise.js";
import { sentences } from "../../text/format.js";
import { wordingFor } from "../../check/verdict/wording.js";
import { isLanguage, languageNames } from "../shared/editor/languages.js";
import { select } from "../shared/select.js";
import type { Checker } from "./checker.js";
import type { DraftName } from "./drafts.js";
import { runnerText } from "../../check/runner.en.js";
import { starterCode, type StarterLanguage } from "./starter.js";

import { text } from "../../check/check.en.js";

const languagesOf = (checker: Checker): StarterLanguage[] =>
  (Object.keys(languageNames) as StarterLanguage[]).filter((language) =>
    checker.accepts({ language, source: "" }),
  );

/** Goes from one language's draft to another's. */
function draftMenu(checker: Checker): TemplateResult {
  const { current } = checker.drafts;
  const names = languagesOf(checker).map((language): [DraftName, string] => [
    language,
    languageNames[language],
  ]);
  if (current === "text" || checker.drafts.read("text")) names.push(["text", text.otherText]);
  return select(text.language, names, current, (name) => checker.openDraft(name));
}

/** A practice draft keeps its language while it is too short to be recognised. */
function languageToRun({ code, judge, drafts, result }: Checker): Code["language"] {
  const language = code?.language ?? "other";
  const isRead = result !== undefined && result.outcome !== "unreadable";
  return language === "other" && judge.practice && isLanguage(drafts.current) && !isRead
    ? drafts.current
    : language;
}

/** What the reader should know before a press: what it will fetch, or why the code cannot run here. */
function runtimeNote(
  { hosts, hasRun, wasInterrupted }: Checker,
  language: Code["language"],
): string {
  if (language === "java") return text.javaElsewhere;
  if (language !== "python" && language !== "cpp") return "";
  if (hosts[language] === false) return runnerText.obstacles[`no-${language}`];
  if (hasRun.has(language)) return "";
  if (language === "python") return hosts.python ? text.download({ megabytes }) : "";
  return sentences(wasInterrupted && text.wasClosed, text.downloadCpp({ megabytes: cppMegabytes }));
}

export function runBar(
  checker: Checker,
  run: () => void,
  makeProgram: () => void,
  hintButton: unknown,
): TemplateResult {
  const { progress, judge, hosts, codeOnly } = checker;
  const language = languageToRun(checker);
  const lacksPython = language === "python" && hosts.python === false;
  const compiles = language === "cpp" && (codeOnly || hosts.cpp !== false);
  const note = sentences(runtimeNote(checker, language), text.privacy, judge.rules?.());
  const hasMenu =
    checker.starter === undefined &&
    (judge.practice ?? (!checker.isUntouched || checker.drafts.read("text")));
  const canRun = language !== "other" && !lacksPython && checker.accepts({ language, source: "" });
  // The menu names the language, and a phone needs the room for the hint.
  const isNamed =
    judge.practice &&
    hasMenu &&
    language === checker.drafts.current &&
    (language === "cpp" ? compiles : language !== "java");
  return html`<div class="bar run-bar">
    <button part="run" class="primary" aria-disabled=${progress ? "true" : nothing} @click=${run}>
      ${!canRun ? text.check : isNamed ? text.runDraft : compiles ? text.runCpp : text.run[language]}
    </button>
    ${hasMenu ? draftMenu(checker) : nothing} ${hintButton}
    ${compiles && !codeOnly ? html`<button @click=${makeProgram}>${text.run.cpp}</button>` : nothing}
    <p class="note">${note}</p>
  </div>`;
}

/** Ours is offered only while it would replace nothing of the learner's. */
export function starterBar(
  checker: Checker,
  start: (source: string) => void,
  open: (language: StarterLanguage) => void,
): unknown {
  const { starter, judge, paste } = checker;
  if (starter !== undefined)
    return paste === starter
      ? nothing
      : html`<div><button @click=${() => start(starter)}>${text.startAgain}</button></div>`;
  if (judge.practice ?? !checker.isUntouched) return nothing;
  const button = (language: StarterLanguage): unknown => {
    const source = starterCode(judge, language);
    return html`<button aria-pressed=${source === paste} @click=${() => open(language)}>
      ${languageNames[language]}
    </button>`;
  };
  return html`<div class="starters">
    <p class="note" id="starters">${wordingFor(judge).starters}</p>
    <div class="segments" role="group" aria-labelledby="starters">
      ${languagesOf(checker).map(button)}
    </div>
  </div>`;
}
