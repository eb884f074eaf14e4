// Dragging, pinching, tapping, the wheel and the keyboard, as changes to the map's viewport.
import { mapMargin } from "./map-scene.js";
import { panned, zoomed, type Viewport } from "./map-viewport.js";

interface Point {
  x: number;
  y: number;
}

export interface MapTarget {
  /** How much larger than usual the map is drawn. */
  scale: number;
  move(change: (viewport: Viewport) => Viewport): void;
  tap(point: Point): void;
}

/** A finger wobbles: less travel than this, in pixels, is still a tap. */
const tapSlack = 8;
const keyPan = 60;

export function zoomAtCentre(factor: number): (viewport: Viewport) => Viewport {
  return (viewport) => zoomed(viewport, factor, viewport.size.width / 2, viewport.size.height / 2);
}

function pointOf(event: MouseEvent, { scale }: MapTarget): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: (event.clientX - box.left) / scale - mapMargin.left,
    y: (event.clientY - box.top) / scale - mapMargin.top,
  };
}

/** Listens to pointer, wheel and key events on the map. */
export class MapGestures {
  readonly #pointers = new Map<number, Point>();
  #travel = 0;

  listener(map: MapTarget): (event: Event) => void {
    return (event) => this.#handle(event, map);
  }

  #handle(event: Event, map: MapTarget): void {
    if (event instanceof PointerEvent) this.#onPointer(event, map);
    else if (event instanceof KeyboardEvent) this.#onKey(event, map);
    // A plain wheel scrolls the page. With Ctrl it is a pinch on a trackpad.
    else if (event instanceof WheelEvent && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      const { x, y } = pointOf(event, map);
      map.move((viewport) => zoomed(viewport, Math.exp(-event.deltaY / 100), x, y));
    }
  }

  #onPointer(event: PointerEvent, map: MapTarget): void {
    const { type, pointerId } = event;
    const point = pointOf(event, map);
    const before = this.#pointers.get(pointerId);
    if (type === "pointerdown") {
      (event.currentTarget as Element).setPointerCapture(pointerId);
      this.#travel = this.#pointers.size > 0 ? Infinity : 0;
      this.#pointers.set(pointerId, point);
    } else if (before && type === "pointermove") {
      this.#pointers.set(pointerId, point);
      this.#travel += Math.hypot(point.x - before.x, point.y - before.y);
      const other = [...this.#pointers.values()].find((held) => held !== point);
      const distance = ({ x, y }: Point): number =>
        Math.max(1, Math.hypot(x - (other?.x ?? 0), y - (other?.y ?? 0)));
      map.move((viewport) =>
        other
          ? zoomed(viewport, distance(point) / distance(before), other.x, other.y)
          : panned(viewport, point.x - before.x, point.y - before.y),
      );
    } else if (
      this.#pointers.delete(pointerId) &&
      type === "pointerup" &&
      this.#travel < tapSlack
    ) {
      map.tap(point);
    }
  }

  #onKey(event: KeyboardEvent, map: MapTarget): void {
    const pan = (x: number, y: number) => (viewport: Viewport) =>
      panned(viewport, x * keyPan, y * keyPan);
    const change = {
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      "+": zoomAtCentre(2),
      "=": zoomAtCentre(2),
      "-": zoomAtCentre(0.5),
    }[event.key];
    if (!change || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    map.move(change);
  }
}
