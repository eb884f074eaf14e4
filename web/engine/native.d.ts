// Emscripten writes the types of the largest module. The others are the same or a part of it.

declare module "@wasm/core.js" {
  import type { MainModule } from "@wasm/lessons.js";
  export type Core = Pick<MainModule, "Solver" | "readMoveSet">;
  export default function create(options: unknown): Promise<Core>;
}

declare module "@wasm/fallback.js" {
  export { default } from "@wasm/lessons.js";
}
