// Any view's frame as a picture, and in words.
import type { Scene } from "../drawing/scene.js";
import { text } from "../text/shared/pictures.en.js";
import { sentences } from "../text/format.js";
import { describeTop, smallPrintPicture, topPicture } from "./shared/shell-picture.js";
import type { RenderContext, Figure, Frame, Picture } from "./shared/view-kind.js";

const pictures = import.meta.glob<Picture<Frame>>("./*/picture.ts", {
  import: "picture",
  eager: true,
});

const pictureOf = ({ view }: Frame): Picture<Frame> =>
  pictures[`./${view}/picture.ts`] as Picture<Frame>;

/** Every step of an animation has the same parts, from top to bottom, though some may be blank. */
export function mainParts(frame: Frame, rendering: RenderContext): Scene[] {
  const picture = pictureOf(frame);
  const top = topPicture(rendering, rendering.width, !picture.showsInput?.(frame, rendering));
  return [top, ...picture.draw(frame, rendering)];
}

/** These stand below the others, or beside them. */
export function sideParts(frame: Frame, rendering: RenderContext): Scene[] {
  return [
    ...(pictureOf(frame).aside?.(frame, rendering) ?? []),
    smallPrintPicture(rendering, rendering.width),
  ];
}

export function altText(figure: Figure, frame = figure.current): string {
  return sentences(describeTop(figure), pictureOf(frame).describe(frame, figure));
}

export function animationAltText(figure: Figure): string {
  return sentences(text.animated({ count: figure.all.length }), altText(figure, figure.all.at(-1)));
}
