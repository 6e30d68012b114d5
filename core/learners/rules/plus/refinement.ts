import type { Tariff } from "./bits.ts";
import { areRelated, type Growth } from "./growth.ts";
import type { Hypothesis } from "./hypothesis.ts";
import type { Theory } from "./theory.ts";

/**
 * Takes rules out, singly and in related pairs, and grows the grammar again, while that
 * shortens it. It starts no new removal after `effort` steps.
 */
export function refine(start: Theory, growth: Growth, tariff: Tariff, effort: number): Theory {
  const { budget, beam } = start.vocabulary;
  const last = budget.spent + effort;
  const tried = new Set<string>();
  const grown = new Set([setOf(start.rules)]);
  let theory = widen(start, growth);
  const isFutile = ({ rules }: Theory): boolean =>
    grown.has(setOf(rules)) || rules.length > theory.rules.length + 1;
  for (let round = 0; round < 3; round++) {
    const before = theory;
    const removals = removalsFrom(theory);
    for (const [i, removed] of removals.entries()) {
      budget.progress("Refining the rules", i, removals.length);
      if (budget.spent > last) break;
      const kept = theory.rules.filter((rule) => !removed.includes(rule));
      if (kept.length + removed.length > theory.rules.length || tried.has(setOf(kept))) continue;
      tried.add(setOf(kept));
      const reduced = theory.revise(kept);
      // Greed would find the same pair again, so with little data another way in is tried too.
      for (const taboo of removed.length > 1 && beam > 1 ? [[], removed] : [[]]) {
        const regrown = growth.grow(reduced, isFutile, taboo);
        grown.add(setOf(regrown.rules));
        if (isBetter(regrown, theory, tariff)) theory = widen(regrown, growth);
      }
    }
    if (theory === before) break;
    theory = growth.prune(theory, () => true);
  }
  return beam > 1 ? reorder(theory, growth, tariff) : theory;
}

/** Moves a rule to the front or the back wherever that lets another go, as one that it then feeds. */
function reorder(start: Theory, growth: Growth, tariff: Tariff): Theory {
  for (const rule of start.rules.length > 2 ? start.rules : []) {
    const others = start.rules.filter((other) => other !== rule);
    for (const order of [
      [rule, ...others],
      [...others, rule],
    ]) {
      const moved = start.revise(order);
      const pruned =
        moved.edits > start.edits
          ? start
          : growth.prune(moved, (other) => other !== rule && !other.isPlain);
      if (isBetter(pruned, start, tariff)) return reorder(widen(pruned, growth), growth, tariff);
    }
  }
  return start;
}

/**
 * Drops each feature and position that the whole grammar does not need. A rule is found with
 * what alignment shows at the time, which misleads where other rules feed, bleed or undo it.
 */
function widen(start: Theory, growth: Growth): Theory {
  for (const [i, rule] of start.rules.entries()) {
    for (const wider of rule.isPlain ? [] : rule.widenings()) {
      const revised = start.revise(start.rules.with(i, wider));
      if (revised.edits <= start.edits)
        return widen(
          growth.prune(revised, (other) => other !== wider && areRelated(other, wider)),
          growth,
        );
    }
  }
  return start;
}

function isBetter(a: Theory, b: Theory, tariff: Tariff): boolean {
  const doubt = ({ rules }: Theory): number => rules.reduce((sum, rule) => sum + rule.doubt, 0);
  return a.bits(tariff) - b.bits(tariff) + (a.edits > b.edits ? 0 : doubt(a) - doubt(b)) < -0.1;
}

function setOf(rules: readonly Hypothesis[]): string {
  return rules
    .map(({ text }) => text)
    .sort()
    .join("\n");
}

/** The longest rules first, since they are the likeliest to be making up for one another. */
function removalsFrom({ rules, edits }: Theory): Hypothesis[][] {
  if (rules.length < 2) return [];
  const length = (some: Hypothesis[]): number =>
    some.reduce((sum, { bits, doubt }) => sum + bits + doubt, 0);
  const longest = (options: Hypothesis[][]): Hypothesis[][] =>
    options.sort((a, b) => length(b) - length(a));
  const pairs = rules.flatMap((a, i) =>
    rules
      .slice(i + 1)
      .flatMap((b) => (areRelated(a, b) || (!a.isPlain && !b.isPlain) ? [[a, b]] : [])),
  );
  const singles = longest(
    rules
      .filter(({ isPlain, hadMisses }) => !isPlain || (hadMisses && edits > 0))
      .map((rule) => [rule]),
  );
  return [...singles, ...longest(pairs).slice(0, rules.length)];
}
