/** Just past what is solved on the page's thread, so it goes to the worker. */
export const longPile = 2_000_000;
/** Minutes of work: a test that starts it can count on its still running. */
export const endlessPile = 4_000_000_000;
