import type { Change } from "../../../segments/alphabet.ts";
import { FIRST_SEGMENT, ID } from "../../../segments/cells.ts";
import type { Discrepancy } from "../stage.ts";
import { difference, hasValues } from "../terms.ts";
import { type Action, type Effect, groupLeads, isSubstitution, totalGain } from "./actions.ts";
import { BITS } from "./bits.ts";
import { TARGET } from "./frames.ts";
import type { Lead, Residue } from "./residue.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Every change with a fixed outcome, or a copied one, that would mend something. */
export function propose(residue: Residue): Action[] {
  return [
    ...insertions(residue),
    ...deletions(residue),
    ...substitutions(residue),
    ...copies(residue),
    ...pairChanges(residue),
  ].filter(({ gain }) => gain > 0);
}

function action(effect: Effect, width: number, bits: number, leads: Lead[]): Action {
  return { effect, width, bits, leads, gain: totalGain(leads) };
}

/** The same sites under each way of resolving an ambiguous alignment. */
function alignments(leads: Lead[]): Lead[][] {
  const isAmbiguous = leads.some(({ sites, leftmost, gains }) =>
    leftmost.some((site, i) => site !== sites[i] && gains[i] > 0),
  );
  return isAmbiguous ? [leads, leads.map((lead) => ({ ...lead, sites: lead.leftmost }))] : [leads];
}

function insertions(residue: Residue): Action[] {
  const whole = residue.leads.filter(({ from }) => from < 0);
  // One rule may insert part of a string and feed another that inserts the rest.
  const parts = whole.flatMap((lead) =>
    lead.to.length > 1 && lead.gain > 0
      ? [...new Set([lead.to[0], lead.to[lead.to.length - 1]])].map((id) =>
          residue.lead({ ...lead, to: [id] }),
        )
      : [],
  );
  return groupLeads([...whole, ...parts], ({ to }) => [to.join()])
    .flatMap(alignments)
    .map((leads) =>
      action({ kind: "write", to: leads[0].to }, 0, BITS.symbol * leads[0].to.length, leads),
    );
}

function deletions(residue: Residue): Action[] {
  const leads = residue.leads.filter(({ from, to }) => from >= 0 && to.length === 0);
  return alignments(leads).map((variant) =>
    action({ kind: "write", to: [] }, 1, BITS.deletion, variant),
  );
}

export function featureBits({ literals }: Vocabulary, columns: readonly number[]): number {
  return (
    Math.min(...columns.map((column) => literals.bits[column])) +
    BITS.furtherFeature * (columns.length - 1)
  );
}

function substitutions(residue: Residue): Action[] {
  const { vocabulary } = residue.theory;
  const { alphabet, budget } = vocabulary;
  const leads = residue.leads.filter(isSubstitution);
  const deltas = new Map(leads.map((lead) => [lead, difference(alphabet, lead.from, lead.to[0])]));
  const deltaOf = (lead: Lead): Change => deltas.get(lead) ?? [];
  const mended = (change: Change, among: Lead[], exactly: boolean): Lead[] => {
    budget.spend(10 * among.length);
    return among.filter(
      (lead) =>
        hasValues(alphabet, lead.to[0], change) &&
        (!exactly || deltaOf(lead).every(([column]) => change.some(([set]) => set === column))) &&
        alphabet.change(lead.from, change) === lead.to[0],
    );
  };

  // Of the actions that mend the same discrepancies, only the shortest is kept.
  const best = new Map<string, Action>();
  const offer = (effect: Effect, bits: number, own: Lead[]): void => {
    const key = own.map(({ from, to }) => `${from}>${to}`).join();
    if (bits < (best.get(key)?.bits ?? Infinity)) best.set(key, action(effect, 1, bits, own));
  };
  for (const alike of groupLeads(leads, ({ to }) => to)) {
    if (totalGain(alike) > 0) offer({ kind: "write", to: alike[0].to }, BITS.symbol + 0.6, alike);
  }
  const tried = new Set<string>();
  for (const family of groupLeads(leads, (lead) =>
    deltaOf(lead).map(([column, sign]) => 3 * column + sign),
  )) {
    const live = family.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
    if (live.length === 0) continue;
    // Several features at once: b and pʰ both become p under [-voi,-sg].
    let union = deltaOf(live[0]);
    const changes = live.slice(0, 8).map(deltaOf);
    const related = leads
      .filter((lead) => lead.gain > 0 && hasValues(alphabet, lead.to[0], union))
      .slice(0, 8);
    for (const lead of related) {
      const wider = [
        ...union,
        ...deltaOf(lead).filter(([column]) => !union.some(([set]) => set === column)),
      ].sort(([a], [b]) => a - b);
      if (wider.length === union.length || wider.length > 4) continue;
      if (totalGain(mended(wider, leads, true)) > totalGain(mended(union, leads, true)))
        union = wider;
    }
    // Or only what they share, the inventory supplying the rest: [+cont] for b → β and d → ð.
    const shared = deltaOf(live[0]).filter(([column, sign]) =>
      family.every(
        ({ from, to }) =>
          alphabet.value(to[0], column) === sign && alphabet.value(from, column) !== sign,
      ),
    );
    for (const change of [...changes, union, shared]) {
      if (tried.has(`${change}`)) continue;
      tried.add(`${change}`);
      const own = mended(change, leads, change !== shared && change.length > 1);
      const isPartial =
        own.every((lead) => deltaOf(lead).length > change.length) && change === shared;
      if (own.length > Number(isPartial))
        offer(
          { kind: "set", change },
          featureBits(
            vocabulary,
            change.map(([column]) => column),
          ),
          own,
        );
    }
  }
  return [...best.values()];
}

/** Copy epenthesis and total assimilation, where at least two different segments are copied. */
function copies(residue: Residue): Action[] {
  const { cells } = residue.level.forms;
  const actions: Action[] = [];
  for (const width of [0, 1]) {
    const leads = residue.leads.filter(
      ({ from, to }) => from < 0 === (width === 0) && to.length === 1,
    );
    for (const offset of [-1, width, -2, width + 1]) {
      const copied = new Set<number>();
      let gain = 0;
      for (const { sites, gains, to, gain: live } of leads) {
        for (let i = 0; live > 0 && i < sites.length; i++) {
          if (gains[i] === 0 || (cells[sites[i] + offset] & ID) !== to[0]) continue;
          gain += gains[i];
          copied.add(to[0]);
        }
      }
      const effect: Effect = { kind: "copy", slot: TARGET + offset };
      if (copied.size > 1)
        actions.push({ effect, width, bits: BITS.copy, leads, gain, outlook: {} });
    }
  }
  return actions;
}

/** Metathesis and fusion: changes to two adjacent segments. */
function pairChanges(residue: Residue): Action[] {
  const { cells } = residue.level.forms;
  const { errors } = residue.theory;
  const becomes = new Map<number, number[]>();
  const inserted = new Map<number, number[]>();
  const wordOf = new Map<number, number>();
  for (const { from, to, sites, words } of residue.leads) {
    for (let i = 0; i < sites.length; i++) {
      if (
        errors[words[i]] === 0 ||
        (errors[words[i]] === 1 && residue.position === residue.theory.rules.length)
      )
        continue;
      (from < 0 ? inserted : becomes).set(sites[i], to);
      wordOf.set(sites[i], words[i]);
    }
  }
  const found = new Map<string, Discrepancy>();
  const note = (site: number, word: number): void => {
    const [a, b] = [cells[site] & ID, cells[site + 1] & ID];
    if (a < FIRST_SEGMENT || b < FIRST_SEGMENT) return;
    const [x, y] = [becomes.get(site), becomes.get(site + 1)];
    const to = [
      ...(inserted.get(site) ?? []),
      ...(x ?? [a]),
      ...(y ?? [b]),
      ...(inserted.get(site + 2) ?? []),
    ];
    if (!(to.length === 2 && to[0] === b && to[1] === a) && !(x && y && to.length === 1)) return;
    const key = to.length === 1 ? `${to}` : `${to} swapped`;
    const pair = found.get(key) ?? { from: a, to, sites: [], leftmost: [], words: [] };
    if (pair.sites.includes(site, -8)) return;
    found.set(key, pair);
    pair.sites.push(site);
    pair.words.push(word);
  };
  for (const site of [...becomes.keys()].sort((a, b) => a - b)) {
    const near = (other: number): boolean =>
      becomes.has(other) || inserted.has(other) || inserted.has(other + 1);
    if (near(site - 1)) note(site - 1, wordOf.get(site) as number);
    if (near(site + 1)) note(site, wordOf.get(site) as number);
  }
  const leads = [...found.values()].map((pair) => residue.lead(pair, 2));
  return [
    action(
      { kind: "swap" },
      2,
      BITS.copy,
      leads.filter(({ to }) => to.length === 2),
    ),
    ...leads
      .filter(({ to }) => to.length === 1)
      .map((lead) =>
        action({ kind: "write", to: lead.to }, 2, BITS.symbol + BITS.deletion, [lead]),
      ),
  ];
}
