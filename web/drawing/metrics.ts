// The sizes and timings of the stage and the table. Exports read them here, and style sheets as
// custom properties: `cardWidth` is `--card-width`.

/** In pixels at the usual font size. They grow with the reader's font. */
export const sizes = {
  stageHeight: 130,
  stageText: 13,
  seatWidth: 80,
  heapsWidth: 330,
  nameRow: 22,
  cardRow: 70,
  captionText: 12,
  cardWidth: 56,
  cardHeight: 66,
  cardName: 13,
  cardLabel: 27,
  cardGuess: 24,
  cardWordy: 16,
  cellHeight: 44,
  cellName: 11,
  cellLong: 10,
  cellLabel: 18,
  cellWordy: 14,
  cellLengthy: 11,
  stripHeight: 46,
  triesLeft: 70,
  chipText: 13,
  tileText: 14,
  tileRow: 20,
};

/** In pixels, whatever the font. */
export const spaces = {
  stageTop: 7,
  stageSide: 6,
  stageRadius: 14,
  cardRadius: 10,
  cellRadius: 8,
  chipRadius: 7,
  chipLeft: 7,
  ringRadius: 5,
  ringWidth: 1.5,
  ringGap: 2,
  /** The ring of a cell in `mark`, and how far it reaches beyond the cell. */
  markWidth: 4,
  markReach: 2,
  gap: 4,
  heapGap: 10,
  stripGap: 5,
  tileGap: 3,
  tileWidth: 28,
  tileTop: 3,
  tileSide: 5,
  /** How far each heap moves as the two part. */
  parting: 9,
};

/** In seconds, at a speed of 1. `turn` is half of a flip. */
export const times = {
  part: 0.35,
  wait: 0.15,
  deal: 0.5,
  appear: 0.15,
  turn: 0.35,
  harden: 0.5,
  take: 0.6,
};

/** The heights of a Bézier curve's two handles. They stand at thirds, which makes it a polynomial. */
export const easings = { in: [0, 1 / 3], out: [2 / 3, 1], inOut: [0, 1] } as const;

export const factors = { cellLeading: 1.15, dealScale: 0.7 };

function properties<Value>(
  prefix: string,
  values: Record<string, Value>,
  write: (value: Value) => string,
): string {
  return Object.entries(values)
    .map(
      ([name, value]) =>
        `--${prefix}${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${write(value)};`,
    )
    .join("");
}

export const metricsCss = `.content{${[
  properties("", sizes, (size) => `calc(${String(size)}*var(--px))`),
  properties("", spaces, (space) => `${String(space)}px`),
  properties("time-", times, (time) => `calc(${String(time)}s/var(--pace))`),
  properties("ease-", easings, ([a, b]) => `cubic-bezier(${[1 / 3, a, 2 / 3, b].join()})`),
  properties("", factors, String),
].join("")}}`;
