/** Longer than the gap inside a double tap, and shorter than the time to choose another move. */
const doubleTapMs = 400;

/**
 * A listener for buttons that are replaced when they are pressed. The second tap of a double tap
 * would land on whatever has taken their place, so the view takes no taps for a moment.
 */
export function ignoreSecondTap({ currentTarget }: Event): void {
  (currentTarget as Element)
    .closest(".view")
    ?.animate({ pointerEvents: ["none", "none"] }, doubleTapMs);
}
