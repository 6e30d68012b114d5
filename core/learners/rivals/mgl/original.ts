import { EDGE } from "../../../segments/cells.ts";
import type { Change, Site } from "./changes.ts";
import { type Fringe, fringesOf, type Workshop } from "./fringes.ts";
import type { Term } from "./terms.ts";
import { ContextTree } from "./tree.ts";

/** Contexts run outward from the target. */
export interface Generalisation {
  left: Term[];
  right: Term[];
  hits: number;
  scope: number;
}

/** Sites that share `left` segments to the left of the target and `right` to its right. */
interface Group {
  sites: Site[];
  left: number;
  right: number;
}

/**
 * Albright & Hayes compare each word's rule with every rule so far. Merging is associative, so the
 * outcome is the merger of each set of examples: the segments they share, then a class on each
 * side. This finds the same rules group by group, and keeps those that no rule both wider and at
 * least as confident would always beat.
 */
export function originalRules(change: Change, sites: Site[], shop: Workshop): Generalisation[] {
  const { cells, terms, budget } = shop;
  const width = change.from.length;
  const tree = new ContextTree<Fringe>();
  const rules: Generalisation[] = [];
  const groups: Group[] = [{ sites, left: 0, right: 0 }];
  for (let group = groups.pop(); group; group = groups.pop()) {
    const { sites, left, right } = group;
    const examples = sites.filter(({ isExample }) => isExample);
    const sides = [-1 - left, width + right];
    const [lefts, rights] = sides.map((to) => new Set(examples.map(({ at }) => cells[at + to])));
    budget.spend(40 + 4 * sites.length);
    const descend = (symbols: Set<number>, to: number, depth: Partial<Group>): void => {
      const parts = new Map([...symbols].map((symbol) => [symbol, [] as Site[]]));
      parts.delete(EDGE);
      for (const site of sites) parts.get(cells[site.at + to])?.push(site);
      for (const part of parts.values()) groups.push({ left, right, ...depth, sites: part });
    };
    // The right is pushed last and so searched first, which puts wider rules before narrower ones.
    if (right === 0) descend(lefts, sides[0], { left: left + 1 });
    if (!ends(lefts)) continue;
    descend(rights, sides[1], { right: right + 1 });
    if (!ends(rights)) continue;
    const { at } = examples[0];
    const kept = undominated(fringesOf(sites, sides, shop), tree, group, at, width, shop);
    const before = Array.from(cells.subarray(at - left, at)).reverse();
    const after = Array.from(cells.subarray(at + width, at + width + right));
    if (kept.length > 0) tree.file(before, after).push(...kept);
    for (const { hits, scope, ...fringe } of kept) {
      const context = (symbols: number[], last: Term): Term[] => [
        ...symbols.map((symbol) => terms.of(symbol)),
        last,
      ];
      rules.push({
        left: context(before, fringe.left),
        right: context(after, fringe.right),
        hits,
        scope,
      });
      budget.spend(left + right);
      budget.reserve(600 * ++shop.kept);
    }
  }
  return rules;
}

/** Whether a context can end here: its examples part ways, or one reaches the edge of its word. */
function ends(symbols: Set<number>): boolean {
  return symbols.size > 1 || symbols.has(EDGE);
}

function undominated(
  fringes: Fringe[],
  tree: ContextTree<Fringe>,
  group: Group,
  at: number,
  width: number,
  { cells, terms, budget }: Workshop,
): Fringe[] {
  const [leftmost, rightmost] = [at - 1 - group.left, at + width + group.right];
  const wider: Fringe[] = [];
  const steps = tree.search(cells, at, at + width, (rules, left, right) => {
    if (left < leftmost || right > rightmost) return;
    budget.spend(2 * rules.length);
    for (const rule of rules) {
      if (left > leftmost && !rule.left.covers(terms.of(cells[left]))) continue;
      if (right < rightmost && !rule.right.covers(terms.of(cells[right]))) continue;
      wider.push({
        ...rule,
        left: left > leftmost ? terms.free : rule.left,
        right: right < rightmost ? terms.free : rule.right,
      });
    }
  });
  budget.spend(steps + 20 * fringes.length);
  // Taken wider first, a rule meets all that could beat it before its turn.
  const kept: Fringe[] = [];
  const byLeft = [...groupByLeft(fringes)].sort(([a], [b]) => a.demands - b.demands);
  for (const [left, group] of byLeft) {
    const rivals = wider.filter((rule) => rule.left.covers(left));
    budget.spend(wider.length);
    for (const fringe of group.sort((a, b) => a.right.demands - b.right.demands)) {
      let i = rivals.length - 1;
      while (i >= 0 && !beats(rivals[i], fringe)) i--;
      budget.spend((rivals.length - i) >> 2);
      if (i < 0) for (const list of [rivals, wider, kept]) list.push(fringe);
    }
  }
  return kept;
}

function beats(rival: Fringe, { right, confidence }: Fringe): boolean {
  return rival.confidence >= confidence && rival.right.covers(right);
}

function groupByLeft(fringes: Fringe[]): Map<Term, Fringe[]> {
  const groups = new Map<Term, Fringe[]>();
  for (const fringe of fringes)
    if (!groups.get(fringe.left)?.push(fringe)) groups.set(fringe.left, [fringe]);
  return groups;
}
