// The shape of the web side, as rules. Imports of types count too.

/** Each layer may import only from those before it. */
const layers = [
  "text",
  "engine",
  "model",
  "drawing",
  "games",
  "check",
  "views",
  "widget",
  "export",
  "site",
];

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-one-way`,
      severity: "error",
      from: { path: `^web/${layer}/` },
      to: { path: `^web/(${layers.slice(index + 1).join("|")})/` },
    })),
    {
      name: "views-do-not-import-each-other",
      severity: "error",
      from: { path: "^web/views/([^/]+)/" },
      to: { path: "^web/views/[^/]+/", pathNot: "^web/views/($1|shared)/" },
    },
    {
      name: "games-do-not-import-each-other",
      severity: "error",
      from: { path: "^web/games/([^/]+)/" },
      to: { path: "^web/games/[^/]+/", pathNot: "^web/games/($1|shared)/" },
    },
    {
      name: "the-model-draws-nothing",
      severity: "error",
      from: { path: "^web/(text|engine|model)/" },
      to: { path: "lit-html" },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "/listing.*\\.(py|cpp|java|js)\\b" },
  },
};
