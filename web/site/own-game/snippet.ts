// A JavaScript rule as HTML that an author can paste.
import { escapeMarkup } from "../../drawing/escape.js";
import { hashOf } from "../../model/hash.js";
import type { LoadedRule } from "../../check/sandbox/rule-protocol.js";

/** A value of `game` made from the rule's title. The prefix keeps it clear of the built-in names. */
export function gameNameFor({ header }: LoadedRule): string {
  const words = header.name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[a-z\d]+/g);
  return ["my", ...(words?.slice(0, 5) ?? ["game"])].join("-");
}

/** Of a page's HTML, only what is in its script. */
const scriptIn = (source: string): string =>
  source.replace(
    /^(\s*(?=<)[^]*?<script\b[^>]*>)([^]*)<\/script>[^]*/i,
    (_page, before: string, script: string) => before.replace(/.+/g, "") + script,
  );

/** Keeps only the rule of a module that also imports, exports or registers it. Every line keeps its number. */
export function ruleAlone(source: string): string {
  return scriptIn(source)
    .replace(/\bregisterGame\([^,()\n]*, *(?=\{)/, "const registered = (")
    .replace(
      /^[ \t]*(import\b.*["']stone-game|import\b.*stone-game\.js["']|(await )?(registerGame|solveGame|tabulateGame)\(.*\);?[ \t]*(\/\/.*)?$).*/gm,
      "",
    )
    .replace(/^export *\{[^}]*\};?/gm, (list) => list.replace(/.+/g, ""))
    .replace(/^export (?=const|let|var|function)|^export default (?=function\*? *\w)/gm, "")
    .replace(/^(export default\b|module\.exports *=)/m, "const exported =");
}

export interface SnippetOptions {
  /** The address of stone-game.js. */
  library: string;
  position: string;
  /** The position up to which a guess is tested. */
  guess: string;
  view: string;
  lang: string;
}

export function snippetFor(
  source: string,
  rule: LoadedRule,
  { library, position, guess, view, lang }: SnippetOptions,
): string {
  // A page has one game of each name, and two rules may have the same title, or none.
  const name = `${gameNameFor(rule)}-${hashOf(source.trim())}`;
  const script = `import { registerGame } from ${JSON.stringify(library)};

${source.trim()}

registerGame("${name}", ${rule.expression});`;
  const language = lang === "en" ? "" : ` lang="${lang}"`;
  const shown = view === "table" ? "" : ` view="${view}"`;
  const guessed = view === "check" ? ` guess="${escapeMarkup(guess)}"` : "";
  // Either of these would end or derail the element that holds the script.
  return `<stone-game game="${name}" position="${escapeMarkup(position)}"${shown}${guessed} theme="page"${language}></stone-game>
<script type="module">
${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}
</script>`;
}
