// Where today's product differs from the records on purpose. Each entry has its step in CHANGELOG.md.

/** Changes the merged records in place, and returns them. */
export function withChanges(release) {
  // `view="mistakes" mistake="check"` is converted to `view="check"`.
  const { mistake } = release.attributes;
  mistake.choices = mistake.choices.filter((name) => name !== "check");
  mistake.reads = { check: mistake.default, "mod-5": "mod-5" };
  for (const { properties } of Object.values(release.links).flatMap(Object.values)) {
    if (properties?.mistake !== "check") continue;
    delete properties.mistake;
    properties.view = "check";
  }

  // The type of the event covers every game.
  release.events["stone-game-solved"] +=
    " | RelatedAnalysis | GameAnalysis<import('stone-game-iv').AnyGameMove>";

  // A run that stops early has an outcome of its own.
  const checked = release.events["stone-game-checked"];
  release.events["stone-game-checked"] = checked.replace('"right"', '"right" | "unfinished"');
  return release;
}
