// Types for the plain JavaScript builds of the engine. Each has the bindings of several modules.
declare module "@wasm/*fallback.js" {
  export default function create(options: unknown): Promise<unknown>;
}
