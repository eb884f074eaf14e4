import { byFileName } from "../by-file-name.js";

export default byFileName(
  import.meta.glob(["./*.json", "!./{about,own-game,site}.json"], {
    eager: true,
    import: "default",
  }),
);
