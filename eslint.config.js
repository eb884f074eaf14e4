import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: [".build", "dist"] },
  js.configs.recommended,
  { files: ["tools/**", "*.js", ".*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Each listing is a fragment that a judge, or the panel, joins to others.
    files: ["web/games/*/listing.js", "web/games/*/listings/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { console: false, winnerSquareGame: false, movesUpTo: false },
    },
    rules: {
      "no-unused-vars": ["error", { vars: "local" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
  // The build view replaces each GAP_ name with the learner's choice.
  { files: ["web/games/*/listings/gaps/*.js"], rules: { "no-undef": "off" } },
  {
    files: ["web/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Hosts, fields and questions are passed around as plain functions.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  {
    files: ["web/site/**/*.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["shadowRoot", "composedPath"].map((property) => ({
          property,
          message: "A widget's markup is its own. Ask it through web/site/shared/live-widget.ts.",
        })),
      ],
    },
  },
);
