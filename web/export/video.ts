// A video, through the browser's own encoder: MP4 where that has H.264, and otherwise WebM.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import { ExportError, type Encoder } from "./frame-source.js";

/** The rate stays constant during pauses, because video editors handle a variable one badly. */
const frameRate = 30;

export const encode: Encoder = async (frames) => {
  const { width, height } = frames.pen.canvas;
  const quality = new Quality("high");
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    width,
    height,
    quality,
  });
  if (!codec)
    throw new ExportError(
      "This browser cannot encode a video here. Download a GIF, or try another browser.",
    );
  const format = codec === "avc" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(frames.pen.canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate });
  try {
    await output.start();
    let count = 0;
    for await (const ticks of frames.play(frameRate))
      for (const end = count + ticks; count < end; count++)
        await source.add(count / frameRate, 1 / frameRate);
    await output.finalize();
  } catch (error) {
    // This frees the encoder.
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
};
