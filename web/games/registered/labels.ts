// Keeps the label of every move of a graph. Most games have few different ones, so a move holds a number.
import type { GraphBatch } from "../../engine/explore.js";

/** Any further label is dropped, and its move is named after the position that it leaves. */
const mostLabels = 2 ** 16;
const longestLabel = 200;

interface Block {
  firstNode: number;
  /** Where each of its positions' labels start in `labels`. */
  starts: number[];
  labels: Uint16Array;
}

export class Labels {
  readonly #texts = [""];
  readonly #numbers = new Map([["", 0]]);
  readonly #blocks: Block[] = [];
  #nodes = 0;

  add({ moveCounts, labels }: GraphBatch): void {
    let end = 0;
    this.#blocks.push({
      firstNode: this.#nodes,
      starts: moveCounts.map((count) => (end += count) - count),
      labels: new Uint16Array(labels.map((label) => this.#numberOf(label.slice(0, longestLabel)))),
    });
    this.#nodes += moveCounts.length;
  }

  /** Empty if the move has none. `move` counts from 1. */
  of(node: number, move: number): string {
    const { firstNode, starts, labels } = this.#blocks.findLast(
      (block) => block.firstNode <= node,
    ) as Block;
    return this.#texts[labels[(starts[node - firstNode] ?? 0) + move - 1] ?? 0] ?? "";
  }

  #numberOf(label: string): number {
    const known = this.#numbers.get(label);
    if (known !== undefined || this.#texts.length === mostLabels) return known ?? 0;
    this.#numbers.set(label, this.#texts.length);
    return this.#texts.push(label) - 1;
  }
}
