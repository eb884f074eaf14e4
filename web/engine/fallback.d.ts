// It has the bindings of all the modules, whose types the build generates.
declare module "@wasm/fallback.js" {
  export default function create(options: unknown): Promise<unknown>;
}
