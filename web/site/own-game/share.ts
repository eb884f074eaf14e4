// A rule in the fragment of a link, which a browser never sends to a server.
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import type { Place } from "./place.js";

export const longestShared = 20_000;

export interface SharedRule extends Place {
  source: string;
  language: RuleLanguage;
}

/** The language comes last, so that a link which was cut short lacks it. */
export function fragmentFor({ source, language, position, view }: SharedRule): string {
  const fields = { code: source, ...(position && { position }), ...(view && { view }), language };
  return `#${new URLSearchParams(fields).toString()}`;
}

/** Undefined if the fragment is not meant to hold a rule. */
export function ruleIn(fragment: string): SharedRule | "broken" | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const [source, language] = [fields.get("code"), fields.get("language")];
  if (source === null) return undefined;
  if ((language !== "python" && language !== "javascript") || source.length > longestShared)
    return "broken";
  const [position, view] = [fields.get("position") ?? undefined, fields.get("view") ?? undefined];
  return { source, language, position, view };
}
