import { afterEach, expect, test, vi } from "vitest";
import { Playback } from "../../web/model/playback.js";
import { fillingTrack } from "../../web/model/table-track.js";
import { Timeline } from "../../web/model/timeline.js";

/** The classic game's tries, for piles 0 to 5. */
const tries = [[], [1], [1], [1], [1, 4], [1, 4]];
const track = fillingTrack(
  (pile) => tries[pile],
  5,
  "pile",
  () => "a step",
);
const names = [
  "start",
  "0",
  "1:1",
  "1",
  "2:1",
  "2",
  "3:1",
  "3",
  "4:1",
  "4:4",
  "4",
  "5:1",
  "5:4",
  "5",
];

function player(given) {
  const settings = { step: null, from: null, to: null, speed: 1, loop: false, ...given };
  const shown = [];
  const playback = new Playback({
    settings: () => settings,
    show(step, cause) {
      shown.push(step);
      if (cause !== "introduction") settings.step = step;
    },
    stay: (step) => (settings.step = step),
    redraw: () => playback.runClock(true),
  });
  playback.follow(track);
  return { playback, shown, settings, errors: playback.errors };
}

afterEach(() => vi.useRealTimers());

test("the steps run forwards and back, and each has a name and a place on the scrubber", () => {
  const timeline = new Timeline(track, { from: null, to: null });
  const steps = timeline.steps(100);
  expect(steps.map(track.format)).toEqual(names);
  expect(steps.slice(1).map(track.previous)).toEqual(steps.slice(0, -1));
  expect(names.map((name) => timeline.read("step", name, []))).toEqual(steps);
  expect(steps.map((step) => timeline.stepAt(timeline.position(step)))).toEqual(steps);
});

test("play runs from the start when the last frame is shown, and ends at rest", () => {
  vi.useFakeTimers();
  const { playback, shown } = player({});
  playback.play();
  vi.advanceTimersByTime(60_000);
  expect([shown, playback.playing, playback.atRest]).toEqual([names, false, true]);
});

test("play that an author ends early stays at that step", () => {
  vi.useFakeTimers();
  const { playback, settings } = player({ to: "4" });
  playback.play();
  vi.advanceTimersByTime(60_000);
  expect([settings.step, playback.playing]).toEqual(["4", false]);
});

test("a step by hand to the end stays there", () => {
  vi.useFakeTimers();
  const { playback, settings } = player({ step: "5:4" });
  playback.move(1);
  vi.advanceTimersByTime(60_000);
  expect(settings.step).toBe("5");
});

test("a loop stays between from and to", () => {
  vi.useFakeTimers();
  const { playback, shown } = player({ from: "4:1", to: "4", loop: true, speed: 2 });
  playback.play();
  vi.advanceTimersByTime(3300);
  expect(shown).toEqual(["4:1", "4:4", "4", "4:1", "4:4", "4"]);
});

test("an introduction plays the last pile once, whatever the speed and the loop", () => {
  vi.useFakeTimers();
  const { playback, shown, settings } = player({ loop: true, speed: 0.25 });
  playback.introduce();
  expect(playback.atRest).toBe(true);
  vi.advanceTimersByTime(11_000);
  expect(playback.atRest).toBe(true);
  expect([shown, playback.playing, settings.step]).toEqual([["5:1", "5:4", "5"], false, null]);
});

test("an introduction that is paused stays at its step", () => {
  vi.useFakeTimers();
  const { playback, settings } = player({});
  playback.introduce();
  vi.advanceTimersByTime(3000);
  playback.pause();
  expect(settings.step).toBe("5:1");
});

test("a jump goes to the next or previous settled pile", () => {
  const { playback, shown } = player({ step: "4:1" });
  for (const direction of [1, 1, 1, -1, -1]) playback.jump(direction);
  expect(shown).toEqual(["4", "5", "4", "3"]);
});

test.each([
  [{ step: "6" }, "step"],
  [{ step: "3:4" }, "step"],
  [{ to: "9" }, "to"],
  [{ from: "4", to: "2" }, "from"],
])("%j names the attribute at fault", (settings, name) => {
  expect(player(settings).errors.map(({ message }) => message.split(" ")[0])).toEqual([name]);
});
