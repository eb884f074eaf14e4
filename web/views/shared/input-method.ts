/**
 * The key that was pressed, or undefined if an input method takes it, as it does the Enter that
 * commits Chinese text. Use it on `keydown`: by `keyup` the two look alike.
 */
export function pressedKey(event: KeyboardEvent): string | undefined {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends the composition before its last keydown, and only this code tells
  return event.isComposing || event.keyCode === 229 ? undefined : event.key;
}
