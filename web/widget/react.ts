// `import "stone-game-iv/react"` tells React's JSX about the tag.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { StoneGameAttributes, StoneGameElement, StoneGameEvents } from "./contract.js";

type Listeners = {
  [Type in keyof StoneGameEvents as `on${Type}`]?: (event: StoneGameEvents[Type]) => void;
};

type Props = DetailedHTMLProps<HTMLAttributes<StoneGameElement>, StoneGameElement> &
  StoneGameAttributes &
  Listeners;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX is declared as one
  namespace JSX {
    interface IntrinsicElements {
      "stone-game": Props;
    }
  }
}
