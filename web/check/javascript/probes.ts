// What an instrumented script calls. Each probe hands back the value that it was given.
import { mostEntries } from "../sandbox/limits.js";
import type { Entry, TableKind } from "../sandbox/recording.js";
import type { Recorder, TableSnapshot } from "../sandbox/worker/recorder.js";
import { plain } from "./values.js";

type Readers = Record<string, () => unknown>;
type Callable = (...values: unknown[]) => unknown;

const mostRows = Math.sqrt(mostEntries);

function kindOf(value: unknown): TableKind | undefined {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "list";
  if (value instanceof Set) return "set";
  if (typeof value !== "object" || value === null) return undefined;
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);
  return isPlain || value instanceof Map ? "map" : undefined;
}

function firstEntries(table: object, most: number): [unknown, unknown][] {
  if (kindOf(table) === "list") {
    const list = table as unknown[];
    return Array.from({ length: Math.min(most, list.length) }, (_, at) => [at, list[at]]);
  }
  const entries: [unknown, unknown][] = [];
  const all =
    table instanceof Map || table instanceof Set ? table.entries() : Object.entries(table);
  for (const [key, value] of all)
    if (entries.push([key, table instanceof Set || value]) === most) break;
  return entries;
}

const isSmall = (value: unknown): boolean =>
  value === null || !/object|function|undefined/.test(typeof value);

function read(readers: Readers): [string, unknown][] {
  return Object.entries(readers).flatMap(([name, reader]): [string, unknown][] => {
    try {
      return [[name, reader()]];
    } catch {
      return [];
    }
  });
}

const smallOnes = (variables: [string, unknown][]): Entry[] =>
  variables.filter(([, value]) => isSmall(value)).map(([name, value]) => [name, plain(value)]);

export class Probes {
  /** Set while the learner's driver runs, and once the recording is over. */
  paused = false;
  /** Each table and each row of one, with the start of its keys. */
  readonly #places = new WeakMap<object, { table: number; prefix: string }>();
  readonly #callCounts = new Map<string, number>();
  #tableCount = 0;

  constructor(private readonly recorder: Recorder) {}

  line(line: number, readers: Readers): void {
    if (this.paused) return;
    if (this.recorder.isFull) throw new Error("The recording is full.");
    const variables = read(readers);
    const tables = variables.flatMap(([name, value]) => this.#snapshot(name, value));
    this.recorder.line(line, smallOnes(variables), tables);
  }

  /** Runs a loop's probe before each item, and before the loop ends. */
  *each(probe: () => void, items: Iterable<unknown>): Iterable<unknown> {
    probe();
    for (const item of items) {
      yield item;
      probe();
    }
  }

  call(line: number, name: string, parameters: Readers, recursive: boolean): void {
    if (this.paused) return;
    this.#callCounts.set(name, (this.#callCounts.get(name) ?? 0) + 1);
    this.recorder.call(line, name, smallOnes(read(parameters)), recursive);
  }

  return(line: number, value?: unknown): unknown {
    if (!this.paused)
      this.recorder.return(line, typeof value === "function" ? "function" : plain(value));
    return value;
  }

  break(): void {
    if (!this.paused) this.recorder.break();
  }

  /** A wrapper that answers without calling the function inside it is a cache. */
  wrapped(name: string, wrapper: Callable): Callable {
    return (...values) => {
      const before = this.#callCounts.get(name);
      const result = wrapper(...values);
      if (!this.paused && before !== undefined && before === this.#callCounts.get(name))
        this.recorder.cached(name, values.filter(isSmall).map(plain), plain(result));
      return result;
    };
  }

  /** Stands in for a table during one access, so that the learner never holds the proxy. */
  watch(table: object): unknown {
    const place = this.paused ? undefined : this.#places.get(table);
    if (!place) return table;
    const note = (type: "read" | "write", key: unknown, value: unknown): void => {
      const name = place.prefix + String(key);
      if (!kindOf(value)) this.recorder.access(type, place.table, name, plain(value));
      // One array may be several rows. It goes by the index that it was just reached by.
      else if (this.#places.get(value as object)?.prefix)
        this.#places.set(value as object, { table: place.table, prefix: `${name},` });
    };
    const noteCall = (method: unknown, [key, value]: unknown[], result: unknown): void => {
      if (method === "set" && table instanceof Map) note("write", key, value);
      else if (method === "add") note("write", key, true);
      else if (method === "get" || (method === "has" && table instanceof Set))
        note("read", key, result);
      else if (method === "at" && Array.isArray(table))
        note("read", Number(key) < 0 ? table.length + Number(key) : key, result);
    };
    return new Proxy(
      {},
      {
        get(_, key) {
          const value: unknown = Reflect.get(table, key);
          if (typeof value !== "function") return (note("read", key, value), value);
          if (Object.hasOwn(table, key) && Array.isArray(table)) return value;
          return (...values: unknown[]) => {
            const result = (value as Callable).apply(table, values);
            noteCall(key, values, result);
            return result;
          };
        },
        set(_, key, value) {
          const isSet = Reflect.set(table, key, value);
          // A typed array may have changed the value, or dropped it.
          note("write", key, Reflect.get(table, key));
          return isSet;
        },
        deleteProperty: (_, key) => Reflect.deleteProperty(table, key),
      },
    );
  }

  #snapshot(name: string, value: unknown): TableSnapshot[] {
    const kind = kindOf(value);
    const known = kind && this.#places.get(value as object);
    // A row is recorded with its table.
    if (!kind || known?.prefix) return [];
    const table = known?.table ?? this.#tableCount++;
    const flatten = (part: object, prefix: string, depth: number): Entry[] => {
      this.#places.set(part, { table, prefix });
      const first = firstEntries(part, depth === 0 ? mostEntries : mostRows);
      const hasRows = first.some(([, item]) => kindOf(item));
      return (hasRows ? first.slice(0, mostRows) : first).flatMap(([key, item]): Entry[] =>
        kindOf(item) && depth < 2 && item !== value
          ? flatten(item as object, `${prefix}${String(key)},`, depth + 1)
          : [[prefix + String(key), isSmall(item) || item === undefined ? plain(item) : "…"]],
      );
    };
    return [{ table, name, kind, entries: flatten(value as object, "", 0).slice(0, mostEntries) }];
  }
}
