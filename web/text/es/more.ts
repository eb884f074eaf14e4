// The catalogues of the other views and games, by path. Those of the site's pages stand in the pages.
export default import.meta.glob(
  [
    "./*.json",
    "!./{errors,moves,panels,pictures,settings,shell,stage,table}.json",
    "!./{about,own-game,site}.json",
  ],
  { eager: true, import: "default" },
);
