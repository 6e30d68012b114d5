import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { BITS, entropy } from "./bits.ts";
import { TARGET, type Tier } from "./frames.ts";
import type { Cell } from "./literals.ts";
import type { Residue } from "./residue.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The most sites of each kind that a tier is chosen on. */
const SAMPLE = 200;

/** Which way a segment went, given what it is and what it surfaces as. */
export type Outcome = (from: number, to: number) => boolean;

/** A site's neighbours outwards, each segment once, ending with the word's edge. */
interface Path {
  /** 2 if leaving the segment alone would be the outcome, plus 1 if the outcome came about. */
  kind: number;
  ids: number[];
}

interface Candidate {
  cells: Cell[];
  members: Uint8Array;
  /** The bits of the outcomes, given the nearest segment on the tier; and those with the tier's own. */
  doubt: number;
  bits: number;
}

function tierBits(cells: Cell[]): number {
  let bits = BITS.tier + BITS.position * (cells.length - 1);
  for (const { ids, literals = [] } of cells) {
    bits += BITS.segment * ids.length;
    for (const literal of literals) bits += literal.bits;
  }
  return bits;
}

function tierOf(cells: Cell[]): Tier {
  const parts = cells.map(
    ({ ids, literals }) => `${ids}:${literals?.map(({ index }) => index).sort()}`,
  );
  return { cells, bits: tierBits(cells), key: parts.sort().join(" ") };
}

/** The tier of vowels, if the inventory has one. */
export function vowelTier({ literals, alphabet }: Vocabulary): Tier | undefined {
  const find = (feature: string, value: number): Cell["literals"] =>
    literals.all.filter(
      ({ column, sign }) => column === alphabet.features.column(feature) && sign === value,
    );
  const vowels = [find("syl", 1), find("cons", -1)].find((found) => found?.length);
  return vowels && tierOf([{ ids: [], literals: vowels }]);
}

/**
 * The tier whose nearest segment on one side best predicts the outcome for `targets`. It starts
 * from a natural class, then drops what gets in the way and adds what blocks. There is none unless
 * it beats the adjacent segment, and explains half of what there is to explain.
 */
export function findTier(
  residue: Residue,
  targets: number[],
  outcome: Outcome,
  step: -1 | 1,
): Tier | undefined {
  const { literals, alphabet, budget } = residue.theory.vocabulary;
  const paths = pathsFrom(residue, targets, outcome, step);
  const present = [...new Set(paths.flatMap(({ ids }) => ids))].sort((a, b) => a - b);
  const tally = new Int32Array(4 * alphabet.size);
  const candidate = (cells: Cell[], members: Uint8Array): Candidate => {
    tally.fill(0);
    for (const { kind, ids } of paths) {
      let k = 0;
      while (k < ids.length - 1 && !members[ids[k]]) k++;
      tally[4 * ids[k] + kind]++;
    }
    budget.spend(paths.length + tally.length);
    let doubt = 0;
    for (let i = 0; i < tally.length; i += 2) {
      if (tally[i] + tally[i + 1] > 0) doubt += 1 + entropy(tally[i], tally[i + 1]);
    }
    return { cells, members, doubt, bits: doubt + tierBits(cells) };
  };
  // Most local first: of two tiers that do as well, the one that drops less.
  const merit = ({ bits, members }: Candidate): number =>
    BITS.dropped * present.reduce((kept, id) => kept + members[id], 0) - bits;
  const improve = (current: Candidate): Candidate => {
    const { cells, members } = current;
    // Another class would cost more than is left to explain.
    if (current.doubt < BITS.segment) return current;
    const changed = members.slice();
    let best = current;
    const offer = (other: Uint8Array, narrows: boolean, next: () => Cell[]): void => {
      let differs = false;
      for (const id of present) {
        changed[id] = narrows ? members[id] & other[id] : members[id] | other[id];
        differs ||= changed[id] !== members[id];
      }
      const option = differs ? candidate(next(), changed) : best;
      if (merit(option) > merit(best)) best = { ...option, members: changed.slice() };
    };
    const canNarrow = cells.every((cell) => cell.literals);
    for (const literal of literals.all) {
      const extension = literals.extension(literal);
      if (canNarrow)
        offer(extension, true, () =>
          cells.map((cell) => ({ ids: [], literals: [...(cell.literals ?? []), literal] })),
        );
      offer(extension, false, () => [...cells, { ids: [], literals: [literal] }]);
    }
    for (const id of present) {
      if (id >= FIRST_SEGMENT && !members[id])
        offer(literals.members({ ids: [id] }), false, () => [...cells, { ids: [id] }]);
    }
    return best === current ? current : improve(best);
  };
  const blind = candidate([], new Uint8Array(alphabet.size)).doubt;
  const adjacent = candidate([], new Uint8Array(alphabet.size).fill(1)).doubt;
  const [best] = literals.all
    .map((literal) => candidate([{ ids: [], literals: [literal] }], literals.extension(literal)))
    .sort((a, b) => a.bits - b.bits)
    .slice(0, 2)
    .filter(({ doubt }) => doubt < 0.85 * blind + BITS.segment)
    .map(improve)
    .filter(({ bits, doubt }) => bits < adjacent && doubt < blind / 2 + 2 * BITS.segment)
    .sort((a, b) => merit(b) - merit(a));
  return best && tierOf(best.cells);
}

function pathsFrom(residue: Residue, targets: number[], outcome: Outcome, step: -1 | 1): Path[] {
  const { literals, budget } = residue.theory.vocabulary;
  const { ids } = residue.level.frames.get({
    direction: step < 0 ? "left to right" : "right to left",
  });
  const isTarget = literals.members({ ids: targets });
  const { length } = residue.level.forms.cells;
  const counts = [0, 0, 0, 0];
  const paths: Path[] = [];
  for (let site = 0; site < length; site++) {
    const id = ids[TARGET][site];
    if (!isTarget[id]) continue;
    // Seen from its other neighbour, a site has already surfaced.
    const kind = 2 * Number(outcome(id, id)) + Number(outcome(id, ids[TARGET + step][site - step]));
    if (counts[kind]++ >= SAMPLE) continue;
    const path = new Set<number>();
    for (let i = site; !path.has(EDGE); i += step) path.add(ids[TARGET + step][i]);
    paths.push({ kind, ids: [...path] });
  }
  budget.spend(length + 50 * paths.length);
  return paths;
}
