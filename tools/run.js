// The entry of every npm script. It checks Node before it loads anything that needs a recent one.
import { nodeRefusal } from "./setup/node-version.js";

const refusal = nodeRefusal(process.versions.node);
if (refusal) {
  console.error(refusal);
  process.exit(1);
}
import("./commands.js");
