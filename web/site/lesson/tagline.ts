// The rules in one line, under the title.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { playersOf } from "../../model/setting-types.js";
import { applies, defaults, type Settings } from "../../model/settings.js";
import { formatAlternatives, formatNumber, sentences } from "../../text/format.js";
import { settingsOf, type Attributes } from "../address/address.js";
import { find } from "../shared/dom.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./site.en.js";

const mostTakes = 4;
/** Every family of moves has enough members up to this pile to fill the tagline. */
const samplePile = 100;

function takesOf(game: SubtractionGame): string {
  const all = game.finite ? game.listed : game.moves(samplePile).map(({ take }) => take);
  const first = all.slice(0, mostTakes).map(formatNumber);
  const takes = first.join(first.some((take) => take.includes(",")) ? " · " : text.tagline.comma);
  if (!game.finite) return text.tagline.endless({ takes });
  if (all.length > mostTakes) return text.tagline.many({ takes, last: all.at(-1) ?? 0 });
  const either = formatAlternatives(all.map(formatNumber));
  return text.tagline.few({ takes: either, count: all.at(-1) ?? 0 });
}

/** Until `game` is open, its takes are not known. */
function rulesOf(settings: Settings, game?: SubtractionGame): string {
  const other = document.querySelector(`#other-games [data-game="${settings.game}"]`);
  if (other) return other.textContent;
  const ending = settings.misere ? text.tagline.loses : text.tagline.wins;
  return sentences(game ? takesOf(game) : text.tagline.unknown, ending);
}

/** Returns the function that shows a game's rules. Its moves are read by the widget's own engine. */
export function tagline(
  open: (settings: Settings) => Promise<SubtractionGame>,
): (attributes: Attributes) => void {
  const line = find("#rule", HTMLElement);
  let shown: Pick<Settings, "game" | "moves" | "misere"> = defaults;
  return (attributes) => {
    const settings = settingsOf(attributes);
    if ((["game", "moves", "misere"] as const).every((name) => settings[name] === shown[name]))
      return;
    shown = settings;
    const say = (game?: SubtractionGame): void => {
      if (shown === settings) line.textContent = inPageLanguage(() => rulesOf(settings, game));
    };
    say();
    // Ignore an invalid move set here. The widget reports it.
    if (applies("moves", settings)) open(settings).then(say, () => undefined);
  };
}

/** Says who plays, on a page whose game has two players. */
export function showPlayers(attributes: Attributes): void {
  const line = find("#players", HTMLElement);
  const [first, second] = playersOf(settingsOf(attributes).players);
  const words = inPageLanguage(() => text.players({ first, second }));
  // Writing even the same words would lay the masthead out again.
  if (line.textContent && line.textContent !== words) line.textContent = words;
}
