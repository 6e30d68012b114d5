import { difference } from "../terms.ts";
import { type Action, totalGain } from "./actions.ts";
import { agreements } from "./agreement.ts";
import { FEWEST_FOR_TIER, repeatsInWords, tiersFor } from "./contexts.ts";
import { type Outlook, TARGET } from "./frames.ts";
import type { Lead, Residue } from "./residue.ts";

/** The ways that a family of alternations could be taking its values from another segment. */
export function harmonies(residue: Residue, family: Lead[]): Action[] {
  const directions = (slot: number): Outlook["direction"] =>
    slot < TARGET ? "left to right" : "right to left";
  const iterates = repeatsInWords(family);
  const on = (tier: Outlook["tier"], slots: number[]): Action[] =>
    slots.flatMap((slot) => [
      ...agreements(residue, family, { tier }, slot),
      ...(iterates || tier
        ? agreements(residue, family, { tier, direction: directions(slot) }, slot)
        : []),
    ]);
  const beside = [TARGET - 1, TARGET + 1];
  const local = on(undefined, [...beside, TARGET - 2, TARGET + 2]);
  const isLocal = local.some(({ gain }) => gain >= 0.98 * totalGain(family));
  // A tier is sought that predicts the most familiar feature on which the outcomes differ.
  const { alphabet, literals } = residue.theory.vocabulary;
  const [[column, sign] = [0, 0]] = difference(alphabet, family[0].from, family[0].to[0])
    .filter(([f, value]) => family.some(({ to }) => alphabet.value(to[0], f) !== value))
    .sort(([a], [b]) => literals.bits[a] - literals.bits[b]);
  const isElusive = !isLocal && sign !== 0 && totalGain(family) >= FEWEST_FOR_TIER;
  const tiers = tiersFor(
    residue,
    family,
    isElusive ? (_, to) => alphabet.value(to, column) === sign : undefined,
  );
  return [...local, ...tiers.flatMap((tier) => on(tier, beside))];
}
