// The builder's exports in Firefox and WebKit, whose canvases, fonts and encoders differ.
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { decodeFrames } from "modern-gif";
import { expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";
import { browsers } from "../../tools/setup/browsers.js";
import { firefox, webkit } from "../support/engines.js";
import { serve } from "../support/server.js";

/** Runs in the page. Keeps each file that is offered as a data URL, in place of downloading it. */
function keepDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => (window.saved = reader.result);
    reader.readAsDataURL(file);
    return create(file);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
  document.querySelector("#image-route").open = true;
}

function choose(format) {
  window.saved = null;
  const select = Object.assign(document.querySelector("#format"), { value: format });
  select.dispatchEvent(new Event("change"));
}

/** Runs in the page. Keeps the last image's pixels at a quarter of an article's size. */
async function keepPixels(name) {
  const image = Object.assign(new Image(), { src: window.saved });
  await image.decode();
  const scale = image.width / 680;
  const pen = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  }).getContext("2d");
  pen.drawImage(image, 0, 0);
  const [side, pixels] = [4 * scale, []];
  for (let y = 0; y + side <= image.height; y += side)
    for (let x = 0; x < image.width; x += side) {
      const { data } = pen.getImageData(x, y, side, side);
      const sum = (part) =>
        data.reduce((all, value, at) => (at % 4 === part ? all + value : all), 0);
      pixels.push([0, 1, 2].map((part) => Math.round(sum(part) / side ** 2)));
    }
  window[name] = pixels;
}

const isNear = (most, one, other) => one.every((value, at) => Math.abs(value - other[at]) <= most);
const [win, loss] = [
  [0xdc, 0xe9, 0xfb],
  [0xff, 0xb2, 0x62],
];

test.for(Object.entries({ firefox, webkit }))(
  "%s exports every format",
  async ([name, launch], { skip, onTestFinished, annotate }) => {
    const path = browsers[name]();
    skip(!path, `${name} is not installed`);
    const browser = await launch(path);
    const server = await serve(siteDir);
    // A browser that has crashed cannot be closed.
    onTestFinished(() => Promise.all([browser.close().catch(() => undefined), server.close()]));
    const valueOf = (script) => expect.poll(() => browser.evaluate(script), { timeout: 60_000 });
    const call = (code, argument = "") =>
      browser.evaluate(`void (${code})(${JSON.stringify(argument)})`);
    const status = `document.querySelector("#export-status").textContent`;

    async function save(format) {
      await call(choose, format);
      await browser.evaluate(`document.querySelector("#save-image").click()`);
      await valueOf(`Boolean(window.saved) || /cannot|could not/.test(${status})`).toBe(true);
      const url = await browser.evaluate("window.saved");
      expect(url, await browser.evaluate(status)).toBeTruthy();
      return Buffer.from(url.split("base64,")[1], "base64");
    }
    async function pixelsOf(format) {
      await call(keepPixels, `${format}Pixels`);
      await valueOf(`Boolean(window.${format}Pixels)`).toBe(true);
      return browser.evaluate(`window.${format}Pixels`);
    }

    await browser.open(
      `${server.url}builder.html?n=8&from=8:1&theme=light&moves=squares,15&lang=es`,
    );
    await call(keepDownloads);
    await valueOf(`document.querySelector("#alt").value`).toContain("Jugadas: cuadrados");

    expect(String(await save("svg"))).toMatch(/Gana Alice\.<\/text>.*>return<\/tspan>/s);
    const described = await pixelsOf("svg");
    expect((await save("png")).readUInt32BE(16)).toBe(1360);
    const drawn = await pixelsOf("png");
    for (const colour of [win, loss])
      expect(drawn.filter((pixel) => isNear(2, pixel, colour)).length).toBeGreaterThan(150);
    expect(drawn.filter((pixel) => isNear(130, pixel, [0, 0, 0])).length).toBeGreaterThan(50);
    expect(drawn.filter((pixel, at) => !isNear(90, pixel, described[at])).length).toBeLessThan(
      drawn.length / 500,
    );

    const frames = decodeFrames(new Uint8Array(await save("gif")).buffer);
    expect(frames.reduce((sum, { delay }) => sum + delay, 0)).toBe(3520);
    expect(
      new Set(frames.map(({ data }) => Buffer.from(data).toString("latin1"))).size,
    ).toBeGreaterThan(15);

    // Debian's WebKit crashes when any page asks this.
    const ask = `VideoEncoder.isConfigSupported({ codec: "vp8", width: 64, height: 64 }).then(({ supported }) => supported)`;
    const encodes = await browser.evaluate(ask).catch(() => false);
    if (name === "webkit" && !encodes) {
      await annotate("This WebKit has no working video encoder, so video was not tested.");
      return;
    }
    const video = await save("video");
    const track = await new Input({
      source: new BufferSource(video),
      formats: ALL_FORMATS,
    }).getPrimaryVideoTrack();
    expect([await track.getDisplayWidth(), (await track.computePacketStats()).packetCount]).toEqual(
      [1360, 105],
    );
  },
);
