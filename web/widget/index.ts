// `stone-game-iv`: defines <stone-game>.
import { StoneGame } from "./element.js";

export type { StoneGameAttributes, StoneGameElement, StoneGameEvents } from "./contract.js";

// A page may include the script twice.
if (!customElements.get("stone-game")) customElements.define("stone-game", StoneGame);
