import { byFileName } from "../by-file-name.js";

export default byFileName(
  import.meta.glob(["./*.json", "!./{about,site}.json"], { eager: true, import: "default" }),
);
