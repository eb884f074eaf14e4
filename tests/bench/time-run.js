/** Checks `paste` in the page's widget. Gives the event's detail, and the time since the press. */
export async function timeRun(page, paste) {
  await page.locator("[part=paste]").fill(paste);
  return page.locator("[part=run]").evaluate(
    (button) =>
      new Promise((resolve) => {
        const start = performance.now();
        const onChecked = ({ detail }) => resolve({ ...detail, ms: performance.now() - start });
        document.addEventListener("stone-game-checked", onChecked, { once: true });
        button.click();
      }),
  );
}
