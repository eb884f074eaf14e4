// Identifies a variant of Stone Game IV by its move set and its ending.

/** A game, with its move set in the spelling that `moveSetName` gives. */
export interface Rules {
  moves: string;
  misere: boolean;
}

export function keyOf({ moves, misere }: Rules): string {
  return `${moves} ${String(misere)}`;
}
