// A page may hold several steps, each in sections with a `data-part`. It shows one part at a time:
// the one that the address's anchor lies in. Without script, and on paper, it shows them all.

const sections = [...document.querySelectorAll<HTMLElement>("[data-part]")];

/** An anchor in any other part takes the first widget's place. */
const underWidget = "idea";

export const anchored = (): HTMLElement | null => document.getElementById(location.hash.slice(1));

export const anchoredPart = (): string | undefined =>
  anchored()?.closest<HTMLElement>("[data-part]")?.dataset.part?.split(" ")[0];

export function showPart(part: string | undefined): void {
  // A section may belong to several parts. Its anchors open the first.
  const shown = sections.filter(({ dataset }) => dataset.part?.split(" ").includes(part ?? ""));
  for (const section of sections) section.classList.toggle("away", !shown.includes(section));
  for (const section of sections) section.classList.toggle("first", section === shown[0]);
  document.body.classList.toggle("without-widget", (anchoredPart() ?? underWidget) !== underWidget);
}

/** The browser cannot scroll to an anchor that was hidden. A part's own heading shows the masthead too. */
export function goToAnchor(): void {
  const target = anchored();
  if (!target || !anchoredPart()) return;
  if (target.matches("summary")) target.closest("details")?.toggleAttribute("open", true);
  if (target.matches(".without-widget .first > h2")) scrollTo(0, 0);
  else target.scrollIntoView();
  if (!target.matches("summary")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
