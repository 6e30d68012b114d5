import type { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import { FIRST_SEGMENT } from "../segments/cells.ts";
import { columnOf, type SegmentSet } from "../segments/classes.ts";
import { standardName } from "../segments/diacritics.ts";
import { partsOf } from "../segments/symbols.ts";
import { ANY_SEGMENT, type Constraint, type ConstraintSet, isPositional } from "./constraint.ts";
import { testOf } from "./patterns.ts";

/** The features whose diacritics are commonplace, by the segments that bear them. */
const ON_VOWELS = ["nas", "stress", "hitone", "hireg"];
const ON_OBSTRUENTS = ["sg", "cg"];

/** Whether an operation may touch a segment, in a stem or in an affix. */
type Licence = (id: number, affix: boolean) => boolean;

/**
 * What the generator may do to a segment. Unless the set declares otherwise, that is just what a
 * faithfulness constraint with no context penalises, so nothing changes for free.
 */
export class Operations {
  /** The segments that a change or an insertion can make. */
  readonly inventory: number[];
  readonly #alphabet: Alphabet;
  readonly #closed: boolean;
  readonly #insertable: number[];
  readonly #deletes: Licence;
  readonly #inserts: Licence;
  readonly #changes = new Map<number, Licence>();

  constructor(set: ConstraintSet, alphabet: Alphabet) {
    this.#alphabet = alphabet;
    this.#closed = set.inventory !== undefined;
    const ids = (symbols: string[]): number[] => [...new Set(symbols.map((s) => alphabet.id(s)))];
    const symbols = set.inventory ?? alphabet.symbols.slice(FIRST_SEGMENT, alphabet.inventorySize);
    this.inventory = ids(symbols).sort((a, b) => a - b);
    const general = (type: Constraint["type"]): Constraint[] =>
      set.constraints.filter((constraint) => constraint.type === type && !isPositional(constraint));
    const declared = (of: SegmentSet | undefined, type: Constraint["type"]): Constraint[] =>
      of ? [{ type, of }] : general(type);
    const deps = declared(set.insert, "Dep");
    this.#insertable = ids([...symbols, ...deps.flatMap(({ of }) => of?.symbols ?? [])]);
    this.#inserts = licence(deps, alphabet);
    this.#deletes = licence(declared(set.delete, "Max"), alphabet);
    const idents =
      set.change?.map((feature): Constraint => ({ type: "Ident", feature })) ?? general("Ident");
    const columns = idents.map(({ feature = "" }) => columnOf(alphabet, feature));
    for (const column of new Set(columns)) {
      this.#changes.set(
        column,
        licence(
          idents.filter((_, i) => columns[i] === column),
          alphabet,
        ),
      );
    }
  }

  /** What `from` can surface as: itself first, and GAP if it can be deleted. For GAP, the insertions. */
  outputs(from: number, affix: boolean, budget: Budget): number[] {
    if (from === GAP) {
      return [
        GAP,
        ...this.#insertable.filter((id) => id >= FIRST_SEGMENT && this.#inserts(id, affix)),
      ];
    }
    if (from < FIRST_SEGMENT) return [from];
    return [...this.#changed(from, affix, budget), ...(this.#deletes(from, affix) ? [GAP] : [])];
  }

  #changed(from: number, affix: boolean, budget: Budget): number[] {
    const alphabet = this.#alphabet;
    const vector = alphabet.vectors[from];
    const columns = [...this.#changes].flatMap(([column, may]) => (may(from, affix) ? column : []));
    if (!vector || columns.length === 0) return [from];
    const free = new Set(columns);
    const differs = (id: number): boolean =>
      columns.some((f) => alphabet.value(id, f) !== vector[f]);
    const found = new Set([from]);
    budget.spend(this.inventory.length * vector.length);
    for (const id of this.inventory) {
      if (alphabet.vectors[id]?.every((value, f) => value === vector[f] || free.has(f)))
        found.add(id);
    }
    // As in a rule, one change can bring others with it: [+cont] turns t into strident s.
    const inventory = new Set(this.inventory);
    for (const id of found) {
      if (id !== from && !inventory.has(id)) continue;
      for (const column of columns) {
        for (const value of [1, -1]) {
          if (value === vector[column] || value === alphabet.value(id, column)) continue;
          budget.spend(20 * alphabet.inventorySize + 2000);
          const to = alphabet.change(id, [[column, value]]);
          if (inventory.has(to) || (id === from && this.#mayCoin(from, to, column))) found.add(to);
        }
      }
    }
    return [...found].filter((id) => id === from || differs(id));
  }

  /** Whether to go outside the inventory: yes for ʃ from ʒ or ã from a, no for k̃ from k. */
  #mayCoin(from: number, to: number, column: number): boolean {
    if (this.#closed || to < 0) return false;
    const { symbols, features } = this.#alphabet;
    const marks = (id: number): number =>
      partsOf(symbols[id]).before.length + partsOf(symbols[id]).after.length;
    if (features.rows.has(symbols[to]) || marks(to) <= marks(from)) return true;
    const feature = standardName(features.names[column]);
    const has = (name: string): number => this.#alphabet.value(from, features.column(name));
    if (ON_VOWELS.includes(feature)) return has("syl") > 0;
    return ON_OBSTRUENTS.includes(feature) ? has("son") < 0 : feature === "long";
  }
}

function licence(constraints: Constraint[], alphabet: Alphabet): Licence {
  const tests = constraints.map(({ of = ANY_SEGMENT, scope }) => ({
    member: testOf(alphabet, of),
    scope,
  }));
  return (id, affix) =>
    tests.some(({ member, scope }) => (!scope || affix === (scope === "affix")) && member(id));
}
