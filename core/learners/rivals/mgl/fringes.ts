import type { Budget } from "../../../base/budget.ts";
import { EDGE } from "../../../segments/cells.ts";
import type { Site } from "./changes.ts";
import { confidence } from "./confidence.ts";
import type { Term, Terms } from "./terms.ts";

export interface Workshop {
  cells: Int32Array;
  terms: Terms;
  budget: Budget;
  /** Rules formed and kept so far, for all changes. */
  formed: number;
  kept: number;
}

/** The outermost term on each side of a rule. */
export interface Fringe {
  left: Term;
  right: Term;
  hits: number;
  scope: number;
  confidence: number;
}

function isLast({ symbol = EDGE }: Term): boolean {
  return symbol === EDGE;
}

/** The sites that have the same segments next on each side. */
interface Kind extends Omit<Fringe, "confidence"> {
  isExample: boolean;
}

/** The sites under a class on the left that have one segment on the right. */
interface Column {
  right: Term;
  hits: number;
  scope: number;
  /** The merger of its examples' left segments, if it has examples. */
  left: Term | undefined;
}

/**
 * The merger of each set of the group's examples that differ in their next segments. Two classes
 * are such a merger if each is the least that covers the examples that fall under both.
 */
export function fringesOf(sites: Site[], sides: number[], shop: Workshop): Fringe[] {
  const { terms, budget } = shop;
  const kinds = kindsOf(sites, sides, shop);
  const examples = kinds.filter(({ isExample }) => isExample);
  const fringes: Fringe[] = [];
  for (const left of terms.mergers(examples.map((kind) => kind.left)).filter(isLast)) {
    const columns = columnsUnder(left, kinds, terms);
    const rights = terms.mergers(columns.flatMap((column) => (column.left ? column.right : [])));
    budget.spend(2 * kinds.length + rights.length * (4 + columns.length));
    for (const right of rights) {
      if (!isLast(right)) continue;
      let merged: Term | undefined;
      let hits = 0;
      let scope = 0;
      for (const column of columns) {
        if (terms.join(right, column.right) !== right) continue;
        hits += column.hits;
        scope += column.scope;
        if (column.left && merged !== left) merged = terms.join(merged ?? column.left, column.left);
      }
      if (merged !== left) continue;
      fringes.push({ left, right, hits, scope, confidence: confidence(hits, scope) });
    }
    budget.reserve(100 * fringes.length);
  }
  shop.formed += fringes.length;
  return fringes;
}

function kindsOf(sites: Site[], sides: number[], { cells, terms }: Workshop): Kind[] {
  const kinds = new Map<number, Kind>();
  for (const { at, isHit, isExample } of sites) {
    const [left, right] = [cells[at + sides[0]], cells[at + sides[1]]];
    const key = left * terms.symbols + right;
    let kind = kinds.get(key);
    if (!kind) {
      kind = { left: terms.of(left), right: terms.of(right), hits: 0, scope: 0, isExample };
      kinds.set(key, kind);
    }
    kind.scope++;
    kind.hits += Number(isHit);
    kind.isExample ||= isExample;
  }
  return [...kinds.values()].sort((a, b) => a.right.id - b.right.id);
}

function columnsUnder(wide: Term, kinds: Kind[], terms: Terms): Column[] {
  const columns: Column[] = [];
  let column: Column | undefined;
  for (const { left, right, hits, scope, isExample } of kinds) {
    if (terms.join(wide, left) !== wide) continue;
    if (column?.right !== right) {
      column = { right, hits: 0, scope: 0, left: undefined };
      columns.push(column);
    }
    column.hits += hits;
    column.scope += scope;
    if (isExample) column.left = terms.join(column.left ?? left, left);
  }
  return columns;
}
