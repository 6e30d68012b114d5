import type { Alphabet } from "../../../segments/alphabet.ts";
import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { obscurity } from "../terms.ts";
import { BITS } from "./bits.ts";

/** One feature value, as a step in describing a class. */
export interface Literal {
  index: number;
  column: number;
  sign: number;
  bits: number;
}

/** What one position of a rule admits: some segments or boundaries by name, and perhaps a class. */
export interface Cell {
  ids: number[];
  literals?: Literal[];
}

export const ANY: Cell = { ids: [], literals: [] };

/** The feature values that divide the inventory; of those that divide it alike, the most familiar. */
export class Literals {
  readonly all: Literal[] = [];
  /** By column. */
  readonly bits: number[];
  readonly #alphabet: Alphabet;
  readonly #extensions: Uint8Array[] = [];
  readonly #held: number[][] = [];

  constructor(alphabet: Alphabet, abstract: boolean[]) {
    this.#alphabet = alphabet;
    const { names } = alphabet.features;
    const syllabic = alphabet.features.column("syl");
    this.bits = names.map((name, column) =>
      column === syllabic ? BITS.syllabic : BITS.feature + BITS.obscure * obscurity(name),
    );
    const extensions = new Set<string>();
    const vectors = alphabet.vectors.slice(FIRST_SEGMENT, alphabet.inventorySize);
    for (const column of [...names.keys()].sort((a, b) => this.bits[a] - this.bits[b])) {
      for (const sign of [1, -1, 0]) {
        if (sign === 0 && !abstract.some((is, id) => is && alphabet.vectors[id]?.[column] === 0))
          continue;
        let extension = "";
        for (const vector of vectors) extension += vector?.[column] === sign ? "1" : "0";
        if (extensions.has(extension) || !extension.includes("1") || !extension.includes("0"))
          continue;
        extensions.add(extension);
        // A class is more often named for what it has than for what it lacks.
        const bits = this.bits[column] + (sign === 0 ? BITS.unspecified : sign < 0 ? 0.01 : 0);
        this.all.push({ index: this.all.length, column, sign, bits });
      }
    }
  }

  holds({ column, sign }: Literal, id: number): boolean {
    return this.#alphabet.vectors[id]?.[column] === sign;
  }

  /** The indexes of the literals that a segment satisfies. */
  heldBy(id: number): number[] {
    this.#held[id] ??= this.all
      .filter((literal) => this.holds(literal, id))
      .map(({ index }) => index);
    return this.#held[id];
  }

  /** A literal's membership, by id. */
  extension(literal: Literal): Uint8Array {
    if (this.#extensions[literal.index]?.length !== this.#alphabet.size) {
      const members = new Uint8Array(this.#alphabet.size);
      for (let id = FIRST_SEGMENT; id < members.length; id++)
        members[id] = Number(this.holds(literal, id));
      this.#extensions[literal.index] = members;
    }
    return this.#extensions[literal.index];
  }

  /** A cell's membership, by id. It must not be written to. */
  members({ ids, literals }: Cell): Uint8Array {
    if (ids.length === 0 && literals?.length === 1) return this.extension(literals[0]);
    const members = new Uint8Array(this.#alphabet.size).fill(literals ? 1 : 0, FIRST_SEGMENT);
    for (const literal of literals ?? []) {
      const extension = this.extension(literal);
      for (let id = FIRST_SEGMENT; id < members.length; id++) members[id] &= extension[id];
    }
    for (const id of ids) members[id] = 1;
    return members;
  }
}
