import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { decode, decodeFrames } from "modern-gif";
import { expect, test } from "../fixtures.js";
import { field, openBuilder, save, svgLines } from "./author.js";

/** The red, green and blue of the live widget's cells for pile 0, a loss, and pile 1, a win. */
const cellColours = (page) =>
  page
    .locator("#preview [part~=cell]")
    .evaluateAll((cells) =>
      cells
        .slice(0, 2)
        .map((cell) => getComputedStyle(cell).backgroundColor.match(/\d+/g).map(Number)),
    );

/** An image's pixels, as four bytes each, once it is made `times` smaller. */
function pixelsOf(page, file, type, times) {
  return page.evaluate(
    async ([source, divisor]) => {
      const image = new Image();
      image.src = source;
      await image.decode();
      const whole = new OffscreenCanvas(image.width, image.height);
      whole.getContext("2d").drawImage(image, 0, 0);
      const [width, height] = [image.width / divisor, image.height / divisor];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(whole, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    },
    [`data:${type};base64,${file.toString("base64")}`, times],
  );
}

/** Expects a good patch of each colour, and some dark writing. A GIF's palette shifts them a little. */
function expectTable(pixels, colours) {
  const count = (fits) => {
    let found = 0;
    for (let at = 0; at < pixels.length; at += 4)
      if (pixels[at + 3] === 255 && [0, 1, 2].every((part) => fits(pixels[at + part], part)))
        found++;
    return found;
  };
  for (const colour of colours)
    expect(
      count((value, part) => Math.abs(value - colour[part]) <= 6),
      `pixels of ${colour}`,
    ).toBeGreaterThan(1000);
  expect(
    count((value) => value < 100),
    "dark pixels",
  ).toBeGreaterThan(100);
}

test("a frame exports as SVG and PNG, and a range of steps as a GIF that moves", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=8&from=7&players=%3Cscript%3E%26%22,B&accent=0a7d4f", "Image");
  const words = (await svgLines(page, await save(page, "svg"))).join(" ");
  expect(words).toContain('<script>&" wins.');
  expect(words).toContain("0 L 1 W 2 L 3 W 4 W 5 L 6 W 7 L 8 W");
  expect(words).toContain(await page.locator("#preview [part=narration]").textContent());

  const png = await save(page, "png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1360]);
  const colours = await cellColours(page);
  expect(new Set(colours.map(String)).size).toBe(2);
  expectTable(await pixelsOf(page, png, "image/png", 2), colours);

  const gif = new Uint8Array(await save(page, "gif")).buffer;
  const { frames, width } = decode(gif);
  expect([width, frames.reduce((sum, { delay }) => sum + delay, 0)]).toEqual([680, 4520]);
  expect(frames.filter(({ delay }) => delay === 40).length).toBeGreaterThan(25);
  expectTable(decodeFrames(gif, { range: [0, 0] })[0].data, colours);
  await expect(page.locator("#alt")).toHaveValue(/^An animation in 3 steps/);
  await expect(page.locator("#link")).toHaveValue(/\?n=8&players=[^&]*&step=7$/);
});

test(
  "an image that is saved during playback is of the step on show",
  { tag: "@slow" },
  async ({ page, site }) => {
    await openBuilder(page, site, "n=30&speed=2", "Image");
    const narration = page.locator("#preview [part=narration]");
    await page.getByRole("button", { name: "Watch" }).click();
    await expect(narration).toContainText("1 − 1");
    const during = await save(page, "png");
    const step = await page.locator("#preview").evaluate((widget) => widget.step);
    expect(parseInt(step)).toBeLessThan(30);
    await openBuilder(page, site, `n=30&step=${step}`, "Image");
    expect(during.equals(await save(page, "png"))).toBe(true);
  },
);

test(
  "an animation is offered only where there is one, has a limit, and can be cancelled",
  { tag: "@slow" },
  async ({ page, site }) => {
    await openBuilder(page, site, "n=1000", "Image");
    const status = page.locator("#export-status");
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    await page.getByLabel("Format").selectOption("gif");
    await page.getByRole("button", { name: "Download GIF" }).click();
    await expect(status).toContainText("limit of 500 steps");

    await field(page, "Stones").fill("60");
    await expect(page.locator("#alt")).toHaveValue(/Stones: 60/);
    await page.getByRole("button", { name: "Download GIF" }).click();
    await expect
      .poll(() => page.locator("#export-progress").evaluate(({ value }) => value))
      .toBeGreaterThan(0);
    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(status).toHaveText("Cancelled.");

    await page.route("**/assets/video-*.js", (route) => route.abort());
    await page.getByLabel("Format").selectOption("video");
    await page.getByRole("button", { name: "Download video" }).click();
    await expect(status).toHaveText(/Could not load video-.*trying again may help/);

    await page.locator("#options").getByLabel("View").selectOption("play");
    await expect(page.getByRole("button", { name: "Download PNG" })).toBeVisible();
    await expect(page.locator("#format option:enabled")).toHaveText(["PNG", "SVG"]);
    expect(downloads).toEqual([]);
  },
);

/** How many pixels of a row through the mover's card differ from the stage, at each time. */
function cardWidths(page, file, times) {
  return page.evaluate(
    async ([base64, seconds]) => {
      const video = document.createElement("video");
      video.src = URL.createObjectURL(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(1920, 1080).getContext("2d");
      const widths = [];
      for (const second of seconds) {
        video.currentTime = second;
        await new Promise((resume, fail) => ([video.onseeked, video.onerror] = [resume, fail]));
        context.drawImage(video, 0, 0);
        const { data } = context.getImageData(300, 340, 400, 1);
        widths.push(data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[0]) > 6).length);
      }
      return widths;
    },
    [file.toString("base64"), times],
  );
}

test("a PNG shows what the SVG shows", { tag: "@slow" }, async ({ page, site }) => {
  for (const query of [
    "n=12&step=9:1",
    "view=tree",
    "view=mistakes",
    "view=pattern&lang=zh-Hans",
  ]) {
    await openBuilder(page, site, query, "Image");
    await page.locator("#size").selectOption("slide");
    const drawn = await pixelsOf(page, await save(page, "png"), "image/png", 8);
    const described = await pixelsOf(page, await save(page, "svg"), "image/svg+xml", 8);
    const apart = drawn.filter((value, at) => Math.abs(value - described[at]) > 50);
    expect(apart.length, query).toBe(0);
  }
});

for (const [codec, type] of [
  ["avc", "video/mp4"],
  ["vp9", "video/webm"],
])
  test(
    `a slide's video in ${codec} shows the card turning`,
    { tag: "@slow" },
    async ({ page, site }) => {
      await openBuilder(page, site, "n=8&from=8:1", "Image");
      const encodes = await page.evaluate(async (wanted) => {
        const ask = VideoEncoder.isConfigSupported.bind(VideoEncoder);
        if (wanted !== "avc")
          VideoEncoder.isConfigSupported = async (config) =>
            config.codec.startsWith("avc") ? { supported: false } : ask(config);
        return (
          wanted !== "avc" ||
          (await ask({ codec: "avc1.640028", width: 1920, height: 1080 })).supported
        );
      }, codec);
      test.skip(!encodes, "This build of Chromium has no H.264 encoder.");
      await page.locator("#size").selectOption("slide");
      const file = await save(page, "video");
      const input = new Input({ source: new BufferSource(file), formats: ALL_FORMATS });
      const track = await input.getPrimaryVideoTrack();
      expect([(await input.getFormat()).mimeType, await track.getCodec()]).toEqual([type, codec]);
      expect([await track.getDisplayWidth(), await track.getDisplayHeight()]).toEqual([1920, 1080]);
      expect((await track.computePacketStats()).packetCount).toBe(105);
      const [edgeOn, turning, atRest] = await cardWidths(page, file, [1.35, 1.45, 3]);
      expect(edgeOn).toBeLessThan(turning);
      expect(turning).toBeLessThan(atRest);
      expect(atRest).toBeGreaterThan(100);
    },
  );
