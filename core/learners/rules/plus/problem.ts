import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { hasValues } from "../terms.ts";
import { type Action, isSubstitution } from "./actions.ts";
import { agreementGives } from "./agreement.ts";
import { type Frame, TARGET } from "./frames.ts";
import type { Residue } from "./residue.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An action's sites, sorted into those where it helps and those where it harms. */
export interface Problem {
  action: Action;
  frame: Frame;
  vocabulary: Vocabulary;
  /** A site is listed once for each edit that it saves. */
  hits: Int32Array;
  misses: Int32Array;
  /** How many times a hit is listed, on average. */
  editsPerCase: number;
  /** By id: the action cannot change this segment, so a target may include it freely. */
  vacuous: Uint8Array;
  /** The ids that can stand in a slot. */
  present: number[];
}

const HIT = 1;
const HARMLESS = 2;

/**
 * The sites beside other changes that no rule makes yet. Those may feed or bleed this one, so it is
 * best learned elsewhere, unless they are most of its cases.
 */
export function unsettledSites({ leads }: Residue, action: Action): Set<number> | undefined {
  if (action.width !== 1) return undefined;
  const unsettled = new Set<number>();
  for (const { from, sites, words, gains, gain } of leads) {
    if (gain === 0 || action.leads.some((own) => own.words === words)) continue;
    for (let i = 0; i < sites.length; i++) {
      if (gains[i] > 0) unsettled.add(sites[i] - 1).add(from < 0 ? sites[i] : sites[i] + 1);
    }
  }
  let doubtful = 0;
  for (const { sites, gains } of action.leads) {
    for (let i = 0; i < sites.length; i++) if (unsettled.has(sites[i])) doubtful += gains[i];
  }
  return doubtful <= action.gain / 2 ? unsettled : undefined;
}

/** The sites in `ignored` count neither way. */
export function problemOf(
  residue: Residue,
  action: Action,
  frame: Frame,
  ignored?: ReadonlySet<number>,
): Problem {
  const { vocabulary } = residue.theory;
  const { alphabet, abstract, budget } = vocabulary;
  const { effect, width } = action;
  const { cells, starts, size } = residue.level.forms;
  const targets = frame.ids[TARGET];
  const source = frame.ids["slot" in effect ? effect.slot : TARGET + 1];
  const labels = new Uint8Array(cells.length);

  for (const lead of width === 1 ? residue.leads : []) {
    // A step towards the right segment does no harm, and nor does any guess at an abstract one.
    const isStep =
      effect.kind === "set" &&
      isSubstitution(lead) &&
      hasValues(alphabet, lead.to[0], effect.change);
    if (isStep || abstract[lead.from]) for (const site of lead.sites) labels[site] = HARMLESS;
  }
  const hits: number[] = [];
  for (const { from, to, sites, gains } of action.leads) {
    const known: boolean[] = [];
    for (let i = 0; i < sites.length; i++) {
      const trigger = source[sites[i]];
      if (effect.kind === "copy" && trigger !== to[0]) continue;
      if (effect.kind === "agree") {
        known[trigger] ??= agreementGives(vocabulary, effect, from, trigger, to[0]);
        if (!known[trigger]) continue;
      }
      labels[sites[i]] = HIT;
      for (let k = ignored?.has(sites[i]) ? 0 : gains[i]; k > 0; k--) hits.push(sites[i]);
    }
  }
  for (const site of width > 0 ? (ignored ?? []) : []) labels[site] = HARMLESS;

  const vacuous = Uint8Array.from(alphabet.symbols, (_, id) => {
    if (width === 0) return 0;
    if (effect.kind === "set")
      return Number(
        id < FIRST_SEGMENT || !alphabet.vectors[id] || hasValues(alphabet, id, effect.change),
      );
    return Number(id === EDGE || (effect.kind === "write" && width === 1 && id === effect.to[0]));
  });
  // Where the target and its source have the same code, copying changes nothing.
  const code = (sign: number): Int32Array =>
    Int32Array.from(alphabet.symbols, (_, id) =>
      effect.kind === "agree"
        ? effect.columns.reduce(
            (sum, column) => (3 * sum + sign * alphabet.value(id, column)) | 0,
            0,
          )
        : id,
    );
  const compares = width > 0 && effect.kind !== "write" && effect.kind !== "set";
  const [own, theirs] = compares ? [code(1), code(effect.kind === "agree" ? effect.sign : 1)] : [];
  const misses = new Int32Array(cells.length);
  let count = 0;
  for (let w = 0; w < size; w++) {
    const last = starts[w + 1] - 1 - width;
    for (let site = starts[w] + 1; site <= last; site++) {
      const id = targets[site];
      if (labels[site] || vacuous[id] || (own && theirs && own[id] === theirs[source[site]]))
        continue;
      misses[count++] = site;
    }
  }
  budget.spend(cells.length + 30 * alphabet.size);
  return {
    action,
    frame,
    vocabulary,
    hits: Int32Array.from(hits),
    misses: misses.subarray(0, count),
    editsPerCase: hits.length / hits.filter((site, i) => site !== hits[i - 1]).length,
    vacuous,
    present: frame.direction ? [...alphabet.symbols.keys()] : residue.level.segments,
  };
}
