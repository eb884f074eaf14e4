// The entry of every npm script. It checks Node before it loads anything that needs a recent one.
import { nodeVersionError } from "./setup/node-version.js";

const error = nodeVersionError(process.versions.node);
if (error) {
  console.error(error);
  process.exit(1);
}
import("./commands.js");
