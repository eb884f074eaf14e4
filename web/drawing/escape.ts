/** For text and quoted attributes in HTML and SVG. Control characters, which XML forbids, become spaces. */
export function escapeMarkup(text: string): string {
  const entities: Record<string, string> = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "'": "&#39;",
  };
  return text.replace(/[&<>"'\p{Cc}\uFFFE\uFFFF]/gu, (character) => entities[character] ?? " ");
}
