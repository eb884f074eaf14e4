// Types for the plain JavaScript builds of the modules, whose bindings are those of their binaries.
declare module "@wasm/*-fallback.js" {
  export default function create(options: unknown): Promise<unknown>;
}
