import { ID } from "../../../segments/cells.ts";
import { type Action, totalGain } from "./actions.ts";
import { alternations } from "./agreement.ts";
import { BITS } from "./bits.ts";
import { propose } from "./proposals.ts";
import type { Lead, Residue } from "./residue.ts";
import type { Theory } from "./theory.ts";

/** No rule is shorter than its action and this. */
const SHORTEST = BITS.rule + BITS.syllabic + BITS.position + BITS.boundary;

/** An action to find a context for, or a family of alternations to find an agreement in. */
export interface Prospect {
  residue: Residue;
  action?: Action;
  family?: Lead[];
  /** The most bits that it could save. */
  bound: number;
}

export function prospectsAt(residue: Residue, price: number): Prospect[] {
  const families = alternations(residue).map((family) => ({
    residue,
    family,
    bound: totalGain(family) * price - SHORTEST - BITS.feature - BITS.tier,
  }));
  return [
    ...propose(residue).map((action) => prospectOf(residue, action, price)),
    ...families,
  ].filter(({ bound }) => bound > 0);
}

export function prospectOf(residue: Residue, action: Action, price: number): Prospect {
  return {
    residue,
    action,
    bound: action.gain * price - SHORTEST - action.bits - (action.outlook?.tier?.bits ?? 0),
  };
}

/** Equal for prospects with the same change, at sites with the same neighbours, at a like place in the order. */
export function signature({ residue, action, family }: Prospect): string {
  const { cells } = residue.level.forms;
  let hash = 0;
  let count = 0;
  for (const { words, gains, to, sites, gain } of action?.leads ?? family ?? []) {
    for (let i = 0; gain > 0 && i < sites.length; i++) {
      if (gains[i] === 0) continue;
      let site = words[i] + 7919 * (to[0] ?? 0);
      for (let k = -2; k <= 2; k++) site = Math.imul(site ^ (cells[sites[i] + k] & ID), 0x9e3779b1);
      hash = (hash + (site ^ (site >>> 15))) | 0;
      count++;
    }
  }
  // With a case or two, what lies elsewhere at this level hardly matters.
  const place =
    count <= 2 || residue.position === residue.theory.rules.length
      ? "last"
      : Math.min(residue.position, 1);
  return `${hash} ${place} ${JSON.stringify(action?.effect)} ${action?.outlook?.tier?.key} ${action?.outlook?.direction}`;
}

/** The start of the grammar, and the place before each rule that changes a word it gets wrong. */
export function earlierPositions(theory: Theory): number[] {
  const { ur, budget } = theory.vocabulary;
  const grammar = theory.grammar(theory.rules);
  const positions = new Set(theory.rules.length > 0 ? [0] : []);
  const observer = {
    site: () => true,
    step(index: number, _: unknown, changes: number): void {
      if (changes > 0) positions.add(index);
    },
  };
  for (let w = 0; w < ur.size && positions.size < theory.rules.length; w++) {
    if (theory.errors[w] > 0)
      grammar.derive(ur.cells, ur.starts[w], ur.starts[w + 1], budget, observer);
  }
  return [...positions];
}
