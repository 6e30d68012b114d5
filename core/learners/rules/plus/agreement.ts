import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { difference } from "../terms.ts";
import { type Action, type Effect, groupLeads, isSubstitution, totalGain } from "./actions.ts";
import { type Outlook, TARGET } from "./frames.ts";
import { featureBits } from "./proposals.ts";
import type { Lead, Residue } from "./residue.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Agreement = Extract<Effect, { kind: "agree" }>;

/** Discrepancies that go different ways: one segment to several, or one feature to both values. */
export function alternations(residue: Residue): Lead[][] {
  const { alphabet } = residue.theory.vocabulary;
  const leads = residue.leads.filter((lead) => isSubstitution(lead) && lead.gain > 0);
  const columnsOf = (lead: Lead): number[] =>
    difference(alphabet, lead.from, lead.to[0]).map(([column]) => column);
  const seeds = new Set<number>();
  for (const group of groupLeads(leads, ({ from }) => [from])) {
    if (group.length > 1) for (const column of group.flatMap(columnsOf)) seeds.add(column);
  }
  const families = new Map<string, Lead[]>();
  for (const column of alphabet.features.names.keys()) {
    const family = leads.filter(
      ({ from, to }) => alphabet.value(from, column) !== alphabet.value(to[0], column),
    );
    const values = new Set(family.map(({ to }) => alphabet.value(to[0], column)));
    if (values.size < 2 && !(seeds.has(column) && family.length > 0)) continue;
    const froms = new Set(family.map(({ from }) => from));
    const kin = leads.filter(({ from }) => froms.has(from)).sort((a, b) => b.gain - a.gain);
    if (kin.length > 1) families.set(kin.map(({ from, to }) => `${from}>${to}`).join(), kin);
  }
  return [...families.values()];
}

/** Whether agreeing with `trigger` turns `from` into `to`. */
export function agreementGives(
  { alphabet, abstract }: Vocabulary,
  { columns, sign }: Agreement,
  from: number,
  trigger: number,
  to: number,
): boolean {
  if (trigger < FIRST_SEGMENT || !alphabet.vectors[trigger]) return false;
  const change = columns.map((column) => [column, sign * alphabet.value(trigger, column)] as const);
  const isKept = (column: number): boolean => abstract[from] && alphabet.value(from, column) !== 0;
  const couldBe = change.every(
    ([column, value]) => alphabet.value(to, column) === value || isKept(column),
  );
  return couldBe && alphabet.change(from, change) === to;
}

/** The features that a family of alternations takes from the segment in `slot`, if it does. */
export function agreements(
  residue: Residue,
  family: Lead[],
  outlook: Outlook,
  slot: number,
): Action[] {
  const { vocabulary } = residue.theory;
  const { alphabet, budget } = vocabulary;
  const triggers = residue.level.frames.get(outlook).ids[slot];
  const cases = family.flatMap((lead) => {
    const gains = new Map<number, number>();
    for (const [i, site] of lead.sites.entries()) {
      if (lead.gains[i] > 0)
        gains.set(triggers[site], (gains.get(triggers[site]) ?? 0) + lead.gains[i]);
    }
    budget.spend(4 * lead.sites.length);
    return Array.from(gains, ([trigger, gain]) => ({ lead, trigger, gain }));
  });
  cases.sort((a, b) => b.gain - a.gain);
  const actions: Action[] = [];
  for (const sign of Math.abs(slot - TARGET) === 1 ? [1, -1] : [1]) {
    const mended = (columns: number[]): typeof cases => {
      budget.spend(10 * cases.length);
      const effect: Agreement = { kind: "agree", columns, slot, sign };
      return cases.filter(({ lead, trigger }) =>
        agreementGives(vocabulary, effect, lead.from, trigger, lead.to[0]),
      );
    };
    const gainOf = (some: typeof cases): number => some.reduce((sum, { gain }) => sum + gain, 0);
    let columns: number[] = [];
    let best: typeof cases = [];
    const tried = new Set<string>();
    for (const { lead, trigger } of cases.slice(0, 24)) {
      const taken = difference(alphabet, lead.from, lead.to[0])
        .filter(([column, value]) => value === sign * alphabet.value(trigger, column))
        .map(([column]) => column);
      for (const wider of [[...new Set([...columns, ...taken])].sort((a, b) => a - b), taken]) {
        if (wider.length === 0 || (sign < 0 && wider.length > 1) || tried.has(`${wider}`)) continue;
        tried.add(`${wider}`);
        const now = mended(wider);
        if (gainOf(now) > gainOf(best)) [columns, best] = [wider, now];
      }
    }
    // The inventory supplies the rest of an archiphoneme: A needs backness, not height as well.
    const obscureFirst = [...columns].sort(
      (a, b) => vocabulary.literals.bits[b] - vocabulary.literals.bits[a],
    );
    for (const column of best.every(({ lead }) => vocabulary.abstract[lead.from])
      ? obscureFirst
      : []) {
      const fewer = columns.filter((other) => other !== column);
      if (fewer.length > 0 && gainOf(mended(fewer)) >= gainOf(best)) columns = fewer;
    }
    const outcomes = new Set(
      best.map(({ lead }) => columns.map((column) => alphabet.value(lead.to[0], column)).join()),
    );
    // Chance alone makes a third of any family agree with its neighbour.
    if (outcomes.size < 2 || gainOf(best) < totalGain(family) / 3) continue;
    const bits = featureBits(vocabulary, columns) + (sign < 0 ? 2 : 1);
    const leads = residue.leads.filter(isSubstitution);
    actions.push({
      effect: { kind: "agree", columns, slot, sign },
      width: 1,
      bits,
      leads,
      outlook,
      gain: gainOf(best),
    });
  }
  return actions;
}
