import { readListing } from "../../../model/listing.js";

export const classicTable = readListing(
  import.meta.glob("./classic/table.*", { query: "?raw", import: "default", eager: true }),
  "./classic/table",
);
