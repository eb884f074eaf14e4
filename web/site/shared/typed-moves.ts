// A move set as it is typed into a field, in words of any language that we ship, and as an attribute.
import { withPlainRanges } from "../../model/move-phrases.js";
import { plainPunctuation } from "../../model/read-pile.js";
import { moveInWords, text } from "../../text/shared/moves.en.js";
import { english, inLanguage, type Messages } from "../../text/language.js";
import { languagesIn } from "../../text/translation-files.js";
import { text as typed } from "./move-synonyms.en.js";

type Family = keyof typeof text.families;

const languages = languagesIn(
  import.meta.glob<Messages>(["../../text/shared/moves.*.json", "./move-synonyms.*.json"], {
    import: "default",
    eager: true,
  }),
);

const withoutAccents = (words: string): string => words.normalize("NFD").replace(/\p{M}/gu, "");

/** Matches a name as a whole word, however it is spaced. Chinese needs no space around it. */
function patternOf(name: string): RegExp {
  const words = withoutAccents(name).split(/[\s-]+|(?<=\d)(?=\D)/);
  const edge = /\p{sc=Han}/u.test(name) ? "" : "(?![a-z])";
  const start = /^\d/.test(name) ? "(?<!\\d)" : edge.replace("!", "<!");
  const end = /\d$/.test(name) ? "(?!\\d)" : edge;
  return new RegExp(start + words.join("[\\s-]*") + end, "gi");
}

/** The longest come first, so that 完全平方数 is not read as 平方数. */
function knownNames(): [name: string, family: Family][] {
  const namesOf = (family: Family): [string, Family][] =>
    [text.families[family], ...typed.synonyms[family].split(", ")].map((name) => [name, family]);
  return [english, ...languages]
    .flatMap((language) =>
      inLanguage(language, () => (Object.keys(text.families) as Family[]).flatMap(namesOf)),
    )
    .sort(([one], [other]) => other.length - one.length);
}

/** "平方数、2" gives "squares, 2". Text that is an attribute already stays as it is. */
export function movesAttribute(given: string): string {
  const plain = withoutAccents(plainPunctuation(given));
  let attribute = plain;
  for (const [name, family] of knownNames())
    attribute = attribute.replace(patternOf(name), (found) =>
      found === family ? found : ` ${family} `,
    );
  attribute = withPlainRanges(attribute).replace(/(?:\s*,)?\s+(?:and|or|y|o|u)\s+/gi, ", ");
  if (attribute === plain) return given;
  return attribute.replace(/\s+/g, " ").replaceAll(" ,", ",").trim();
}

/** The attribute as a field shows it, in the language `tag`. */
export function movesTyped(attribute: string, tag: string): string {
  const language = languages.find(({ locale }) => locale === tag);
  if (!language) return attribute;
  return inLanguage(language, () => attribute.replace(/[^\s,;]+/g, moveInWords));
}
