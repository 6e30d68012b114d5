import { addTo } from "../../../base/groups.ts";
import type { Change } from "../../../segments/alphabet.ts";
import type { Outlook } from "./frames.ts";
import type { Lead } from "./residue.ts";

/** The structural change of a rule. */
export type Effect =
  /** Writes these segments in place of the target: insertion, deletion, replacement or fusion. */
  | { kind: "write"; to: number[] }
  | { kind: "set"; change: Change }
  /** Takes the values of `columns` from the segment in `slot`; with sign −1, their opposites. */
  | { kind: "agree"; columns: number[]; slot: number; sign: number }
  | { kind: "copy"; slot: number }
  | { kind: "swap" };

/** A change that would mend some errors, in search of its context. */
export interface Action {
  effect: Effect;
  /** Cells in the target. */
  width: number;
  bits: number;
  /** The discrepancies that it mends; for `agree` and `copy`, only next to the right segment. */
  leads: Lead[];
  /** Set when the change itself depends on how the word is seen. */
  outlook?: Outlook;
  /** The most edits that it could save. */
  gain: number;
}

export function totalGain(leads: readonly Lead[]): number {
  return leads.reduce((sum, { gain }) => sum + gain, 0);
}

export function groupLeads<Key>(leads: readonly Lead[], keysOf: (lead: Lead) => Key[]): Lead[][] {
  const groups = new Map<Key, Lead[]>();
  for (const lead of leads) {
    for (const key of keysOf(lead)) addTo(groups, key, lead);
  }
  return [...groups.values()];
}

export function isSubstitution({ from, to }: Lead): boolean {
  return from >= 0 && to.length > 0;
}

export function topicsOf({ effect, width }: Action): string[] {
  if (width === 0) return ["insertion"];
  if (effect.kind === "set") return effect.change.map(([column]) => `${column}`);
  if (effect.kind === "agree") return effect.columns.map(String);
  return [effect.kind === "write" && effect.to.length === 0 ? "deletion" : "replacement"];
}
