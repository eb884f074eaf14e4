/** In CSS pixels: about the width of an article's column. */
export const imageWidth = 640;
/** The encoder holds every frame's pixels at once, which is 1 to 2 MB each. */
export const mostGifFrames = 120;
