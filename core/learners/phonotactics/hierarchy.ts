import type { Budget } from "../../base/budget.ts";
import type { Constraint } from "../../constraints/constraint.ts";
import { Gen } from "../../constraints/gen.ts";
import type { Alphabet } from "../../segments/alphabet.ts";
import { FIRST_SEGMENT } from "../../segments/cells.ts";

/** An induced grammar, from the top down. */
export interface Hierarchy<Item = Constraint> {
  /** Markedness constraints that no word may break. */
  bans: Item[];
  /** In order, these choose the repair. */
  faithfulness: Item[];
  /** Narrow faithfulness constraints, which protect a restricted segment in some places. */
  licences: Item[];
  /** Markedness constraints against a class of segments. */
  restrictions: Item[];
  /** The faithfulness constraints that give way to the restrictions. */
  yielding: Item[];
}

export const LEVELS = ["bans", "faithfulness", "licences", "restrictions", "yielding"] as const;

export function mapLevels<From, To>(
  hierarchy: Hierarchy<From>,
  change: (item: From) => To,
): Hierarchy<To> {
  const levels = LEVELS.map((level) => [level, hierarchy[level].map((item) => change(item))]);
  return Object.fromEntries(levels);
}

export function strataOf<Item>(hierarchy: Hierarchy<Item>): Item[][] {
  const { bans, faithfulness, licences, restrictions, yielding } = hierarchy;
  const strata = [bans, ...faithfulness.map((one) => [one]), licences, restrictions, yielding];
  return strata.filter((stratum) => stratum.length > 0);
}

export interface Compiled {
  gen: Gen;
  strata: number[][];
}

/** A generator that makes only segments of the inventory. `unranked` are counted, and no more. */
export function compile(
  hierarchy: Hierarchy,
  alphabet: Alphabet,
  budget: Budget,
  unranked: Constraint[] = [],
): Compiled {
  const constraints: Constraint[] = [];
  const strata = strataOf(mapLevels(hierarchy, (constraint) => constraints.push(constraint) - 1));
  const inventory = alphabet.symbols.slice(FIRST_SEGMENT, alphabet.inventorySize);
  const set = { constraints: [...constraints, ...unranked], inventory };
  return { gen: new Gen(set, alphabet, budget), strata };
}
