import { EDGE } from "../../../segments/cells.ts";
import { type Change, isFaithful, type Site } from "./changes.ts";
import type { Workshop } from "./fringes.ts";
import type { Generalisation } from "./original.ts";
import type { Term } from "./terms.ts";

/**
 * Belth's variant (2023, section 4.2.1): merging goes on past the first segment that differs, and
 * only the merger of all a change's examples is used. A word that it does not fit stays as it is.
 */
export function fullRules(change: Change, sites: Site[], shop: Workshop): Generalisation[] {
  if (isFaithful(change)) return [];
  const { cells, terms, budget } = shop;
  const [first, ...others] = change.examples;
  const width = change.from.length;
  const contextFrom = (offset: number, step: number): Term[] => {
    const context: Term[] = [];
    for (let to = offset; ; to += step) {
      let term = terms.of(cells[first + to]);
      for (const at of others) term = terms.join(term, terms.of(cells[at + to]));
      budget.spend(change.examples.length);
      context.push(term);
      if (term.isFree || term.symbol === EDGE) return context;
    }
  };
  const [left, right] = [contextFrom(-1, -1), contextFrom(width, 1)];
  budget.spend(sites.length * (left.length + right.length));
  const scope = sites.filter(
    ({ at }) =>
      left.every((term, i) => term.covers(terms.of(cells[at - 1 - i]))) &&
      right.every((term, i) => term.covers(terms.of(cells[at + width + i]))),
  );
  shop.formed++;
  shop.kept++;
  return [{ left, right, hits: scope.filter(({ isHit }) => isHit).length, scope: scope.length }];
}
