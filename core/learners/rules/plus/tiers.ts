import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { BITS, entropy } from "./bits.ts";
import { TARGET, type Tier } from "./frames.ts";
import type { Cell, Literal } from "./literals.ts";
import type { Lead, Residue } from "./residue.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Sites of each kind, changed and unchanged, that a tier is chosen on. */
const SAMPLE = 300;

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

/** The tier of vowels, if the inventory has one and these segments are all on it. */
export function vowelTier({ literals, alphabet }: Vocabulary, targets: number[]): Tier | undefined {
  for (const [feature, sign] of [
    ["syl", 1],
    ["cons", -1],
  ] as const) {
    const column = alphabet.features.column(feature);
    const vowel = literals.all.find(
      (literal) => literal.column === column && literal.sign === sign,
    );
    if (vowel)
      return targets.every((id) => literals.holds(vowel, id))
        ? tierOf([{ ids: [], literals: [vowel] }])
        : undefined;
  }
  return undefined;
}

/**
 * The tier whose nearest segment on one side best tells where `leads` happen from where the same
 * segments do something else. It starts from a natural class, then drops what gets in the way and
 * adds what blocks. None is returned if the adjacent segment tells as much.
 */
export function findTier(residue: Residue, leads: Lead[], step: -1 | 1): Tier | undefined {
  const { literals, alphabet, budget } = residue.theory.vocabulary;
  const { ids } = residue.level.frames.get({
    direction: step < 0 ? "left to right" : "right to left",
  });
  const changed = new Set(leads.flatMap(({ sites }) => sites));
  const targets = new Set(leads.map(({ from }) => from));
  const unchanged: number[] = [];
  const length = residue.level.forms.cells.length;
  for (let site = 0; site < length && unchanged.length < SAMPLE; site++) {
    if (targets.has(ids[TARGET][site]) && !changed.has(site)) unchanged.push(site);
  }
  if (unchanged.length === 0) return undefined;
  const hits = [...changed].sort((a, b) => a - b).slice(0, SAMPLE);
  // Each site's neighbours outwards, each segment once, ending with the word's edge.
  const paths = [...hits, ...unchanged].map((site) => {
    const path = new Set<number>();
    for (let i = site; !path.has(EDGE); i += step) path.add(ids[TARGET + step][i]);
    return [...path];
  });
  const tally = new Int32Array(2 * alphabet.size);
  const lengthOn = (members: Uint8Array): number => {
    tally.fill(0);
    for (let p = 0; p < paths.length; p++) {
      const path = paths[p];
      let k = 0;
      while (k < path.length - 1 && !members[path[k]]) k++;
      tally[2 * path[k] + (p < hits.length ? 1 : 0)]++;
    }
    budget.spend(paths.length + tally.length);
    let bits = 0;
    for (let i = 0; i < tally.length; i += 2) {
      if (tally[i] + tally[i + 1] > 0) bits += 1 + entropy(tally[i], tally[i + 1]);
    }
    return bits;
  };

  const singles = literals.all.map((literal) => literals.extension(literal));
  // Most local first: of two tiers that do as well, the one that drops less.
  const present = residue.level.segments.filter((id) => id >= FIRST_SEGMENT);
  const distance = (members: Uint8Array): number => {
    let kept = 0;
    for (const id of present) kept += members[id];
    return -BITS.dropped * kept;
  };
  const scored = (cells: Cell[], members: Uint8Array): Scored => ({
    cells,
    members,
    bits: lengthOn(members) + tierBits(cells) + distance(members),
  });
  const improve = (current: Scored): Scored => {
    const { cells, members } = current;
    let best = current;
    const offer = (next: Cell[], isMember: (id: number) => number): void => {
      const changed = new Uint8Array(members.length);
      let differs = false;
      for (let id = FIRST_SEGMENT; id < changed.length; id++) {
        changed[id] = isMember(id);
        differs ||= changed[id] !== members[id];
      }
      const option = differs ? scored(next, changed) : best;
      if (option.bits < best.bits) best = option;
    };
    for (const literal of literals.all) {
      const own = singles[literal.index];
      if (cells.every((cell) => cell.literals))
        offer(
          cells.map((cell) => and(cell, literal)),
          (id) => members[id] & own[id],
        );
      offer([...cells, { ids: [], literals: [literal] }], (id) => members[id] | own[id]);
    }
    for (const added of residue.level.segments) {
      if (!members[added])
        offer([...cells, { ids: [added] }], (id) => members[id] | Number(id === added));
    }
    return best === current ? current : improve(best);
  };
  const adjacent = lengthOn(new Uint8Array(alphabet.size).fill(1));
  const [best] = literals.all
    .map((literal) => scored([{ ids: [], literals: [literal] }], singles[literal.index]))
    .sort(byLength)
    .slice(0, 2)
    .filter(({ bits, members }) => bits - distance(members) < adjacent + BITS.segment)
    .map(improve)
    .sort(byLength);
  // A tier must do more than beat the adjacent segment: it must explain half of what there is to explain.
  const isTelling =
    best &&
    best.bits - distance(best.members) < adjacent &&
    lengthOn(best.members) < 0.5 * entropy(hits.length, unchanged.length) + BITS.segment;
  return isTelling ? tierOf(best.cells) : undefined;
}

interface Scored {
  cells: Cell[];
  members: Uint8Array;
  bits: number;
}

function byLength(a: Scored, b: Scored): number {
  return a.bits - b.bits;
}

function and({ literals = [] }: Cell, literal: Literal): Cell {
  return { ids: [], literals: [...literals, literal] };
}
