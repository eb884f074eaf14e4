import { tsPlugin } from "@sveltejs/acorn-typescript";
import { Parser } from "acorn";
import { transform } from "sucrase";
import type { Syntax } from "./interpreter.js";

export const typescript: Syntax = {
  parser: Parser.extend(tsPlugin()),
  // Every line stays where it was.
  toJavaScript: (source) =>
    transform(source, { transforms: ["typescript"], disableESTransforms: true }).code,
};
