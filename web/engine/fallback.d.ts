// Types for the plain JavaScript build of the engine, which has the bindings of all the modules.
declare module "@wasm/fallback.js" {
  export default function create(options: unknown): Promise<unknown>;
}
