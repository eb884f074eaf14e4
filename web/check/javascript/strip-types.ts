import { transform } from "sucrase";

/** TypeScript as JavaScript, with every line where it was. */
export function stripTypes(source: string): string {
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}
