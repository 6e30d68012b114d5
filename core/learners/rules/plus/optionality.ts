import { sharedForms } from "../variation.ts";
import { BITS, log2 } from "./bits.ts";
import { FEWEST_VARIANTS } from "./contexts.ts";
import { matching } from "./description.ts";
import { type Hypothesis, hypothesisOf } from "./hypothesis.ts";
import { narrow, variableSaving } from "./narrowing.ts";
import { polish } from "./polishing.ts";
import { problemOf } from "./problem.ts";
import { propose } from "./proposals.ts";
import { Residue } from "./residue.ts";
import type { Theory } from "./theory.ts";

/** Bits in favour of a change whose words are also attested without it, which rules out a slip. */
const WITNESSED = 36;

/** Rules with rates, to follow the grammar, for changes that no context predicts. */
export function optionalRules(theory: Theory): Hypothesis[] {
  if (theory.edits === 0) return [];
  const { ur, counts } = theory.vocabulary;
  const residue = new Residue(theory, theory.rules.length);
  const { forms, frames } = residue.level;
  const wrong = [...theory.errors.keys()].filter((w) => theory.errors[w] > 0);
  // Each underlying form has one vote, which its variants share by frequency.
  const shares = new Map<number, number>();
  for (const group of sharedForms(ur, wrong)) {
    const total = group.reduce((sum, w) => sum + counts[w], 0);
    for (const w of group) shares.set(w, total > 0 ? counts[w] / total : 1 / group.length);
  }
  const wordOf = (site: number): number => {
    let [low, high] = [0, forms.size - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (forms.starts[middle] <= site) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  const votes = (sites: number[]): number =>
    sites.reduce((sum, site) => sum + (shares.get(wordOf(site)) ?? 1), 0);

  const rules: Hypothesis[] = [];
  const spoken = new Set<number>();
  const actions = propose(residue).sort((a, b) => b.gain - a.gain || a.bits - b.bits);
  for (const action of actions) {
    const isWitnessed = action.leads.some(({ words, gains }) =>
      words.some((w, i) => gains[i] > 0 && shares.has(w)),
    );
    while (isWitnessed || action.gain >= FEWEST_VARIANTS) {
      const problem = problemOf(residue, action, frames.get({}), spoken);
      if (problem.hits.length === 0) break;
      const surprise = log2(forms.cells.length / problem.hits.length);
      const witnesses = [...problem.hits].filter((site) => shares.has(wordOf(site))).length;
      const bonus = witnesses > problem.hits.length / 2 ? WITNESSED / witnesses : 0;
      const price = surprise + bonus;
      const { variable } = narrow(problem, price, 0);
      if (!variable || variable.misses === 0) break;
      const odds = variable.hits / (variable.hits + variable.misses);
      // With only a few witnesses, a place where the change was never seen counts for more.
      const loss = -log2(1 - odds) + bonus / 4;
      const description = polish(problem, variable, price + log2(odds), loss);
      const hits = [...new Set(matching(problem, description, problem.hits))];
      const isAttested =
        hits.length >= FEWEST_VARIANTS ||
        hits.filter((site) => shares.has(wordOf(site))).length > hits.length / 2;
      if (!isAttested || variableSaving(description, price) <= BITS.rate) break;
      const applied = votes(hits);
      const rate = applied / (applied + votes(matching(problem, description, problem.misses)));
      rules.push(
        hypothesisOf(
          residue,
          problem,
          description,
          Math.min(0.99, Math.max(0.01, Math.round(100 * rate) / 100)),
        ),
      );
      for (const site of hits) spoken.add(site);
    }
  }
  return rules;
}
