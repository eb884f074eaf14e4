// The catalogues that a widget needs, by path. The others are for the site's pages.
export default import.meta.glob(["./*.json", "!./{about,own-game,site}.json"], {
  eager: true,
  import: "default",
});
