import { EDGE } from "../../../segments/cells.ts";
import { type Action, isSubstitution } from "./actions.ts";
import { BITS, entropy } from "./bits.ts";
import { type Description, saving } from "./description.ts";
import { type Outlook, TARGET, type Tier } from "./frames.ts";
import { LOWEST_RATE } from "./narrowing.ts";
import { type Problem, problemOf, unsettledSites } from "./problem.ts";
import type { Lead, Residue } from "./residue.ts";
import { solve } from "./solving.ts";
import { findTier, type Outcome, vowelTier } from "./tiers.ts";

/** A change needs this many cases each way before it is taken to vary, unless one word shows both. */
export const FEWEST_VARIANTS = 8;

/** Fewer cases than this would be told apart by some tier or other by chance. */
export const FEWEST_FOR_TIER = 6;

/** A description of more bits than this may only be standing in for a tier. */
const LONG = 40;

export interface Found {
  problem: Problem;
  description: Description;
  saving: number;
}

/** The best context for an action: a local one if that will do, or else iterating or on a tier. */
export function bestContext(
  residue: Residue,
  action: Action,
  price: number,
  floor: number,
  isCautious: boolean,
): Found | undefined {
  const targets = action.leads.filter(({ gain }) => gain > 0);
  const { varying } = residue.theory.vocabulary;
  const keys = targets.map(({ from, to, gain }) => `${from}>${to} ${gain}`);
  // Too few cases to show variation themselves may be part of a wider change that does.
  if (action.gain < FEWEST_VARIANTS && keys.every((key) => varying.has(key))) return undefined;
  const ignored = isCautious ? unsettledSites(residue, action) : undefined;
  let best: Found | undefined;
  let total = action.gain;
  let mended = 0;
  let varies = false;
  const attempt = (outlook: Outlook): void => {
    const problem = problemOf(residue, action, residue.level.frames.get(outlook), ignored);
    if (problem.hits.length === 0) return;
    total = problem.hits.length;
    // Polishing can add a few bits' worth, so the search is let in a little below the bar.
    const bar = best?.saving ?? floor;
    const { description, variable } = solve(
      residue,
      problem,
      price,
      Math.min(bar - price, bar / 2),
    );
    if (variable && isChance(variable, description, price)) varies = true;
    else if (description && saving(description, price) > bar)
      best = { problem, description, saving: saving(description, price) };
    if (description && description.bits < LONG)
      mended = Math.max(mended, description.hits - description.misses);
  };
  attempt(action.outlook ?? {});
  if (action.outlook || action.width !== 1) return best;

  const share = (): number => mended / total;
  const isAdjacent = (): boolean =>
    !best?.description.cells.some(
      (cell, slot) => cell && Math.abs(slot - TARGET) > 1 && cell.ids[0] !== EDGE,
    );
  if ((share() === 1 && isAdjacent()) || action.gain < 2) return best;
  const iterates = targets.every(isSubstitution) && repeatsInWords(targets);
  const outlooks = (tier?: Tier): Outlook[] =>
    iterates
      ? [
          { tier, direction: "left to right" },
          { tier, direction: "right to left" },
        ]
      : [];
  if (share() < 1) for (const outlook of outlooks()) attempt(outlook);
  const isElusive =
    share() < 0.8 && action.gain >= FEWEST_FOR_TIER && targets.every(isSubstitution);
  const changes = new Map(targets.map(({ from, to }) => [from, to[0]]));
  const outcome: Outcome = (from, to) => changes.get(from) === to;
  for (const tier of tiersFor(residue, targets, isElusive ? outcome : undefined)) {
    for (const outlook of [{ tier }, ...outlooks(tier)]) attempt(outlook);
  }
  if (varies && !best && floor === 0) for (const key of keys) varying.add(key);
  return best;
}

/** The vowel tier, those of the grammar, and given an `outcome`, those that best predict it from either side. */
export function tiersFor(residue: Residue, leads: Lead[], outcome?: Outcome): Tier[] {
  const { vocabulary, rules } = residue.theory;
  const targets = leads.map(({ from }) => from);
  const tiers = [vowelTier(vocabulary), ...rules.map(({ tier }) => tier)].filter(
    (tier) =>
      tier &&
      targets.every((id) => tier.cells.some((cell) => vocabulary.literals.members(cell)[id])),
  );
  if (outcome)
    tiers.push(findTier(residue, targets, outcome, -1), findTier(residue, targets, outcome, 1));
  return [...new Map(tiers.flatMap((tier) => (tier ? [[tier.key, tier]] : []))).values()];
}

/** Whether some word has two of these changes, as it must if one can feed another. */
export function repeatsInWords(leads: Lead[]): boolean {
  const words = leads.flatMap(({ words }) => words);
  return new Set(words).size < words.length;
}

/** Whether a change varies, so that a categorical rule would only pick out its lucky cases. */
function isChance(
  variable: Description,
  categorical: Description | undefined,
  price: number,
): boolean {
  const { hits, misses, bits } = variable;
  if (
    Math.min(hits, misses) < Math.max(FEWEST_VARIANTS, LOWEST_RATE * (hits + misses)) &&
    misses < hits
  )
    return false;
  if (hits < FEWEST_VARIANTS) return false;
  if (!categorical) return true;
  const [restHits, restMisses] = [
    hits - categorical.hits,
    Math.max(0, misses - categorical.misses),
  ];
  const rest = Math.min(
    Math.max(0, restHits) * price,
    bits + BITS.rate + entropy(restHits, restMisses),
  );
  const isImpure =
    categorical.misses >=
    Math.max(FEWEST_VARIANTS, LOWEST_RATE * (categorical.hits + categorical.misses));
  return (
    isImpure ||
    categorical.bits + entropy(categorical.hits, categorical.misses) + rest >
      bits + BITS.rate + entropy(hits, misses)
  );
}
