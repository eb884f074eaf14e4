// It has the bindings of all three modules, whose types the build generates.
declare module "@wasm/fallback.js" {
  export default function create(options: unknown): Promise<unknown>;
}
