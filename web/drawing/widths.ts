/** Below this width, which a phone reaches only with a large font, rows of things are stacked. */
export const tightWidth = 260;
