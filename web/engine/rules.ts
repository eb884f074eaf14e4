/** A game, with its move set in the spelling that `moveSetName` gives. */
export interface Rules {
  moves: string;
  misere: boolean;
}

export function keyOf({ moves, misere }: Rules): string {
  return `${moves} ${String(misere)}`;
}
