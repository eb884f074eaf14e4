import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer may import only from those after it. */
const layers = ["site", "widget", "model", "engine"];

export default defineConfig(
  { ignores: [".build", "dist"] },
  js.configs.recommended,
  { files: ["tools/**", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Each listing is a fragment that a judge, or the panel, joins to others.
    files: ["web/widget/listings/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { console: false, winnerSquareGame: false, movesUpTo: false },
    },
    rules: {
      "no-unused-vars": ["error", { vars: "local" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
  {
    files: ["web/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Lit calls a template's listeners with the element as `this`.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  layers.slice(1).map((layer, index) => ({
    files: [`web/${layer}/**/*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: layers.slice(0, index + 1).map((above) => `**/${above}/**`) },
      ],
    },
  })),
);
