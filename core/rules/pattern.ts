import type { Alphabet } from "../segments/alphabet.ts";
import { type Cells, EDGE, ID, MORPHEME } from "../segments/cells.ts";
import { columnOf, memberTest, signOf } from "../segments/classes.ts";
import { type Context, type Rule, structuralDescription, termsOf } from "./rule.ts";

/** Where a variable takes its value: a feature of the segment that a term matched. */
export interface Binding {
  term: number;
  column: number;
  sign: number;
}

const ON_TIER = 1 << 30;

/** A rule's structural description, compiled: for each segment id, a bit for each term it matches. */
export class Pattern {
  readonly masks: number[] = [];
  /** After a match: the id that each term matched. */
  readonly found: Int32Array;
  /** The number of terms before the target, in it, and in all. */
  readonly before: number;
  readonly width: number;
  readonly size: number;
  readonly tiered: boolean;
  readonly variables = new Map<string, Binding>();
  /** The first term with each label. */
  readonly labels = new Map<number, number>();
  /** Cells that the tier has skipped since this was last reset; they count as work. */
  skipped = 0;
  readonly #alphabet: Alphabet;
  readonly #tests: ((id: number) => boolean)[];
  readonly #onTier: (id: number) => boolean;
  readonly #agreements: [Binding, Binding][] = [];
  readonly #identities: [number, number][] = [];
  // Bit k: a morpheme boundary is required k terms away from the target.
  readonly #leftBoundaries: number;
  readonly #rightBoundaries: number;

  constructor(rule: Rule, alphabet: Alphabet) {
    const terms = structuralDescription(rule);
    this.#alphabet = alphabet;
    this.before = termsOf(rule.left).length;
    this.width = rule.target.length;
    this.size = terms.length;
    this.tiered = rule.tier !== undefined;
    this.found = new Int32Array(terms.length);
    this.#tests = terms.map((term) => memberTest(alphabet, term));
    this.#onTier = rule.tier ? memberTest(alphabet, rule.tier) : () => true;
    this.#leftBoundaries = boundaries([...rule.left].reverse());
    this.#rightBoundaries = boundaries(rule.right);
    for (const [term, { classes, label }] of terms.entries()) {
      const first = label === undefined ? undefined : this.labels.get(label);
      if (first !== undefined) this.#identities.push([first, term]);
      else if (label !== undefined) this.labels.set(label, term);
      for (const { feature, value } of classes.flat()) {
        if (signOf(value) !== undefined) continue;
        const binding = {
          term,
          column: columnOf(alphabet, feature),
          sign: value[0] === "-" ? -1 : 1,
        };
        const earlier = this.variables.get(value.slice(-1));
        if (earlier) this.#agreements.push([earlier, binding]);
        else this.variables.set(value.slice(-1), binding);
      }
    }
  }

  /** Classifies the segments that the alphabet has gained. */
  update(): void {
    for (let id = this.masks.length; id < this.#alphabet.size; id++) {
      let mask = id === EDGE || this.#onTier(id) ? ON_TIER : 0;
      for (let k = 0; k < this.size; k++) if (this.#tests[k](id)) mask |= 1 << k;
      this.masks.push(mask);
    }
  }

  valueOf({ term, column, sign }: Binding): number {
    return sign * this.#alphabet.value(this.found[term], column);
  }

  /** Whether the target stands at `at`, in a word that ends at `end`. */
  matchesTarget(cells: Cells, at: number, end: number): boolean {
    if (at + this.width >= end) return false;
    for (let k = this.before, i = at; i < at + this.width; k++, i++) {
      const id = cells[i] & ID;
      if (!((this.masks[id] >> k) & 1)) return false;
      this.found[k] = id;
    }
    return true;
  }

  /** Whether the left context ends just before `at`. `marks` are those of the cell at `at`. */
  matchesLeft(cells: Cells, start: number, at: number, marks: number): boolean {
    const { masks, before } = this;
    let crossed = marks;
    for (let step = 0, i = at - 1; ; step++, i--) {
      const required = (this.#leftBoundaries >> step) & 1;
      if (step === before && !required) return true;
      for (; i >= start && !(masks[cells[i] & ID] & ON_TIER); this.skipped++) crossed |= cells[i--];
      if (required && !(crossed & MORPHEME)) return false;
      if (step === before) return true;
      const k = before - 1 - step;
      if (i < start || !((masks[cells[i] & ID] >> k) & 1)) return false;
      this.found[k] = cells[i] & ID;
      crossed = cells[i];
    }
  }

  /** Whether the right context starts at `at`. */
  matchesRight(cells: Cells, at: number, end: number): boolean {
    const { masks, size } = this;
    for (let step = 0, k = this.before + this.width, i = at; ; step++, k++, i++) {
      const required = (this.#rightBoundaries >> step) & 1;
      if (k === size && !required) return true;
      let crossed = 0;
      for (; i < end && !(masks[cells[i] & ID] & ON_TIER); this.skipped++) crossed |= cells[i++];
      if (i >= end || (required && !((crossed | cells[i]) & MORPHEME))) return false;
      if (k === size) return true;
      if (!((masks[cells[i] & ID] >> k) & 1)) return false;
      this.found[k] = cells[i] & ID;
    }
  }

  /** Whether the segments found agree in their variables and labels. */
  isConsistent(): boolean {
    for (const [a, b] of this.#agreements) if (this.valueOf(a) !== this.valueOf(b)) return false;
    for (const [a, b] of this.#identities) if (this.found[a] !== this.found[b]) return false;
    return true;
  }
}

function boundaries(outwards: Context): number {
  let bits = 0;
  let step = 0;
  for (const item of outwards) {
    if (item === "+") bits |= 1 << step;
    else step++;
  }
  return bits;
}
