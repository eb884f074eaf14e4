// embed.html, for sites that allow only an iframe.
import { readdirSync } from "node:fs";
import { embedDownload } from "../../../tools/build/size.js";
import { libDir } from "../../../tools/paths.js";
import { button, expect, expectLongSolve, expectView, part, test, watchWorkers } from "./host.js";

const frameOf = (source, attributes = "") =>
  `<iframe src="${source}" width="320" height="150" style="border:0" ${attributes}></iframe>`;

const servers = {
  "with CORS headers": { headers: {}, standalone: false },
  "that lets no other origin in": {
    headers: { "access-control-allow-origin": "" },
    standalone: true,
  },
};

for (const [name, { headers, standalone }] of Object.entries(servers)) {
  test(`it works in a frame sandboxed with allow-scripts alone, from a server ${name}`, async ({
    page,
    host,
    otherOrigin,
  }) => {
    for (const file of readdirSync(libDir)) otherOrigin.files.set(file, { headers });
    const replies = await watchWorkers(page);
    await host(frameOf(`${otherOrigin.url}embed.html?n=7`, `sandbox="allow-scripts"`), {
      head: "",
    });
    const widget = page.frameLocator("iframe").locator("stone-game");
    await expect(part(widget, "verdict")).toContainText("Bob wins");
    // Storage throws here, so a widget that needed it would have failed.
    await expect(widget.evaluate(() => localStorage.length)).rejects.toThrow("sandboxed");
    await expectLongSolve(widget);
    expect(await replies("result", page.frames()[1])).toBeGreaterThan(0);
    await widget.evaluate((element) => void Object.assign(element, { n: 4, view: "tree" }));
    await expectView(widget, "tree");
    expect(otherOrigin.requests.includes("stone-game.standalone.js")).toBe(standalone);
  });
}

test("it downloads only what its budget counts", async ({ page, origin }) => {
  await page.goto(`${origin.url}embed.html?n=7`);
  await expect(part(page, "verdict")).toContainText("Bob wins");
  expect(origin.requests.toSorted()).toEqual(embedDownload.toSorted());
});

test("it says that it needs JavaScript only where that is off", async ({ page, host, origin }) => {
  // With no script, the page stays as it is while it loads.
  origin.files.set("embed.js", { body: "" });
  await host(frameOf("embed.html") + frameOf("embed.html", "sandbox"), { head: "" });
  const bodyOf = (index) => page.frameLocator("iframe").nth(index).locator("body");
  await expect(bodyOf(0)).toHaveText("", { useInnerText: true });
  await expect(bodyOf(1)).toHaveText(/needs JavaScript/, { useInnerText: true });
});

test("each framed exercise keeps its own code through a reload", async ({ page, host }) => {
  const queries = ["view=check", "view=check&accept=code"];
  await host(queries.map((query) => frameOf(`embed.html?${query}`)).join(""), { head: "" });
  const editorOf = (index) => part(page.frameLocator("iframe").nth(index), "paste");
  const codeOf = (index) => `function winnerSquareGame(n) { return n > ${index}; }`;
  for (const index of queries.keys()) await editorOf(index).fill(codeOf(index));
  await page.reload();
  for (const index of queries.keys()) await expect(editorOf(index)).toHaveValue(codeOf(index));
});

test("it fits its frame, and reports its height as that grows and shrinks", async ({
  page,
  host,
  otherOrigin,
}) => {
  await host(frameOf(`${otherOrigin.url}embed.html?n=7&hide=code`), {
    head: `<script>
      addEventListener("message", ({ data, source }) => {
        if (data?.type !== "stone-game-height") return;
        for (const frame of document.querySelectorAll("iframe"))
          if (frame.contentWindow === source) frame.height = data.height;
      });
    </script>`,
  });
  const widget = page.frameLocator("iframe").locator("stone-game");
  const slack = () =>
    widget.evaluate((element) => [
      innerHeight - Math.ceil(element.getBoundingClientRect().height),
      document.documentElement.scrollHeight - innerHeight,
      document.documentElement.scrollWidth - innerWidth,
    ]);
  const height = async () => Number(await page.locator("iframe").getAttribute("height"));
  await expectView(widget, "table");
  await expect.poll(slack).toEqual([0, 0, 0]);
  const closed = await height();
  await widget.getByLabel("More controls").click();
  await expect.poll(height).toBeGreaterThan(closed);
  await widget.getByLabel("More controls").click();
  await expect.poll(height).toBe(closed);
  await expect(button(widget, "Watch")).toBeInViewport();
});

test("markup in its parameters stays text, and unknown parameters set nothing", async ({
  page,
  origin,
}) => {
  const markup = `"><img src=x>`;
  const query = new URLSearchParams({ players: `${markup},Bob`, speed: markup, title: "x" });
  await page.goto(`${origin.url}embed.html?${query}`);
  await expect(part(page, "verdict")).toContainText(`${markup} wins`);
  await expect(part(page, "error")).toContainText(markup);
  await expect(page.locator("img, stone-game[title]")).toHaveCount(0);
});

/** A frame that embed-resize.js has begun to follow, and its widget. */
async function followedFrame(page, host, origin, css) {
  const frame = `<iframe src="${origin.url}embed.html?n=7&theme=page" width="400"></iframe>`;
  await host(`<div id="wrapper">${frame}</div><script src="embed-resize.js"></script>`, {
    head: `<style>${css}</style>`,
  });
  await expect(page.locator("iframe")).toHaveAttribute("height");
  return page.frameLocator("iframe").locator("stone-game");
}

test("the resizer fits the frame under any rule of the host's @slow", async ({
  page,
  host,
  origin,
}) => {
  for (const css of [
    "iframe { max-width: 100%; height: auto }",
    "iframe { height: auto !important; aspect-ratio: 16 / 9 }",
    "* { box-sizing: border-box } iframe { border: 1px solid; padding: 5px }",
    "iframe { border: 3px solid; padding: 5px }",
  ]) {
    const widget = await followedFrame(page, host, origin, css);
    const slack = () =>
      widget.evaluate((element) => innerHeight - Math.ceil(element.getBoundingClientRect().height));
    await expect.poll(slack, css).toBe(0);
  }
});

test("the frame follows any kind of dark toggle, and back", async ({ page, host, origin }) => {
  const dark = "{ background: #102030; color: #eee }";
  origin.files.set("dark.css", { body: "body { background: #102030 }" });
  const widget = await followedFrame(page, host, origin, `.dark ${dark}`);
  const toggles = {
    "a class on a wrapper": [`wrapper.className = "dark"`, `wrapper.className = ""`],
    "an added style sheet": [
      `document.body.insertAdjacentHTML("beforeend", "<style id=added>body ${dark}</style>")`,
      "added.remove()",
    ],
    "a link that changes only the background": [
      `document.head.insertAdjacentHTML("beforeend", "<link id=added rel=stylesheet href=dark.css>")`,
      "added.remove()",
    ],
    "a rule that changes no element": [
      `document.styleSheets[0].insertRule("body ${dark}")`,
      "document.styleSheets[0].deleteRule(0)",
    ],
  };
  for (const [name, [on, off]] of Object.entries(toggles)) {
    await page.evaluate(on);
    await expect(widget.locator(".widget"), name).toHaveCSS("background-color", "rgb(16, 32, 48)");
    await page.evaluate(off);
    await expect(widget.locator(".widget"), name).toHaveCSS(
      "background-color",
      "rgb(255, 255, 255)",
    );
  }
});
