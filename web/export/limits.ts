/** In CSS pixels: about the width of an article's column. */
export const imageWidth = 640;
/** At a step a second, that is already more than eight minutes. */
export const mostSteps = 500;
