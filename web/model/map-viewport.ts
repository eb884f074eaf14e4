// Which part of the map of piles is in view. Pile p lies in row ⌊p / rowWidth⌋, column p mod rowWidth.
import { clamp } from "./numbers.js";

const largestCell = 36;

export interface MapSize {
  n: number;
  rowWidth: number;
  /** In pixels. */
  width: number;
  height: number;
}

export class MapViewport {
  readonly rows: number;
  /** 1 shows every row. */
  readonly zoom: number;
  readonly mostZoom: number;
  readonly rowHeight: number;
  readonly cellWidth: number;
  /** The row and the column at the top left corner, with their fractions. */
  readonly top: number;
  readonly left: number;

  constructor(
    readonly size: MapSize,
    { zoom = 1, top = 0, left = 0 } = {},
  ) {
    const { n, rowWidth, width, height } = size;
    this.rows = Math.floor(n / rowWidth) + 1;
    const fitted = Math.min(largestCell, height / this.rows, width / rowWidth);
    this.mostZoom = largestCell / fitted;
    this.zoom = clamp(zoom, 1, this.mostZoom);
    this.rowHeight = fitted * this.zoom;
    // Columns fill the width until cells are square, and then grow with the rows.
    this.cellWidth = Math.max(width / rowWidth, this.rowHeight);
    this.top = clamp(top, 0, Math.max(0, this.rows - height / this.rowHeight));
    this.left = clamp(left, 0, rowWidth - width / this.cellWidth);
  }

  /** Drags the map by so many pixels. */
  panned(x: number, y: number): MapViewport {
    return new MapViewport(this.size, {
      zoom: this.zoom,
      top: this.top - y / this.rowHeight,
      left: this.left - x / this.cellWidth,
    });
  }

  /** Keeps the point at `x`, `y` still. */
  zoomed(factor: number, x: number, y: number): MapViewport {
    const { zoom, rowHeight, cellWidth } = new MapViewport(this.size, { zoom: this.zoom * factor });
    return new MapViewport(this.size, {
      zoom,
      top: this.top + y / this.rowHeight - y / rowHeight,
      left: this.left + x / this.cellWidth - x / cellWidth,
    });
  }

  /** May lie outside 0..n. */
  pileAt(x: number, y: number): number {
    const column = clamp(Math.floor(this.left + x / this.cellWidth), 0, this.size.rowWidth - 1);
    return Math.floor(this.top + y / this.rowHeight) * this.size.rowWidth + column;
  }

  /** The first and the last pile of the rows in view. */
  get piles(): [number, number] {
    const { n, rowWidth, height } = this.size;
    return [
      Math.floor(this.top) * rowWidth,
      Math.min(n, Math.ceil(this.top + height / this.rowHeight) * rowWidth - 1),
    ];
  }
}
