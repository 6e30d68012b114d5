import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { BITS } from "./bits.ts";
import { SLOTS, TARGET } from "./frames.ts";
import { ANY, type Cell, type Literal } from "./literals.ts";
import type { Problem } from "./problem.ts";

/** A morpheme boundary before a slot, or the same segment in two slots. */
export type Condition = { boundary: number } | { twins: [number, number] };

/** Where an action applies, with what it mends and breaks there. */
export interface Description {
  /** By slot; those in use are contiguous. */
  cells: (Cell | undefined)[];
  conditions: Condition[];
  hits: number;
  misses: number;
  bits: number;
  /** Bits against it for the segments it takes in without evidence; set by polishing. */
  doubt?: number;
  /** The wider description that this one was narrowed from. */
  parent?: Description;
}

export function isTarget({ action }: Problem, slot: number): boolean {
  return slot >= TARGET && slot < TARGET + action.width;
}

/** Only a class can hold a variable, so this slot takes no set. */
export function holdsVariable({ action: { effect } }: Problem, slot: number): boolean {
  return effect.kind === "agree" && effect.slot === slot;
}

/** The cells that an action needs: its target, and all up to the segment it copies from. */
export function requiredCells(problem: Problem): Description["cells"] {
  const { effect, width } = problem.action;
  const source = "slot" in effect ? effect.slot : undefined;
  const [first, last] = [
    Math.min(source ?? TARGET, TARGET),
    Math.max(source ?? 0, TARGET + width - 1),
  ];
  return Array.from({ length: SLOTS }, (_, slot) =>
    slot >= first && slot <= last ? ANY : undefined,
  );
}

/** The next slot towards the target, or `undefined` beside an insertion's gap or in the target. */
export function inward(problem: Problem, slot: number): number | undefined {
  if (isTarget(problem, slot)) return undefined;
  const inner = slot < TARGET ? slot + 1 : slot - 1;
  return problem.action.width === 0 && slot < TARGET !== inner < TARGET ? undefined : inner;
}

/** Whether a slot could hold a cell, once the slots inside it do. Nothing lies beyond a word's edge. */
export function isReachable(problem: Problem, cells: Description["cells"], slot: number): boolean {
  const inner = inward(problem, slot);
  if (!problem.frame.ids[slot] || slot >= 2 * TARGET + problem.action.width) return false;
  return inner === undefined || (cells[inner] !== undefined && !cells[inner].ids.includes(EDGE));
}

/** Whether a slot must keep a cell: the action, an outer cell or a condition depends on it. */
export function isNeeded(
  problem: Problem,
  { cells, conditions }: Description,
  slot: number,
): boolean {
  const isInner = cells.some((cell, outer) => cell && inward(problem, outer) === slot);
  const isNamed = conditions.some((condition) =>
    "twins" in condition
      ? condition.twins.includes(slot)
      : condition.boundary === (slot < TARGET ? slot : slot + 1),
  );
  return isInner || isNamed || requiredCells(problem)[slot] !== undefined;
}

export function literalBits(
  { action: { effect } }: Problem,
  slot: number,
  literal: Literal,
): number {
  if (effect.kind !== "set" || slot === TARGET) return literal.bits;
  const changed = effect.change.find(([column]) => column === literal.column);
  if (!changed) return literal.bits;
  return Math.min(
    literal.bits,
    changed[1] === literal.sign ? BITS.assimilation : BITS.dissimilation,
  );
}

/** Most local first: each step away from the target costs more. */
export function positionBits({ action: { width } }: Problem, slot: number): number {
  const distance = slot < TARGET ? TARGET - slot : slot + 1 - TARGET - width;
  return distance > 0 ? BITS.position + BITS.distance * (distance - 1) : 0;
}

export function cellBits(problem: Problem, slot: number, cell: Cell | undefined): number {
  if (!cell) return 0;
  let bits = positionBits(problem, slot);
  // An edge only says where the segment beside it stands.
  if (cell.ids[0] === EDGE && cell.ids.length === 1 && !cell.literals)
    return BITS.position + BITS.boundary;
  for (const id of cell.ids) bits += id < FIRST_SEGMENT ? BITS.boundary : BITS.segment;
  for (const literal of cell.literals ?? []) bits += literalBits(problem, slot, literal);
  // The source of a variable says something already.
  if (cell.literals?.length === 0 && !holdsVariable(problem, slot)) bits += BITS.anySegment;
  return bits + (cell.literals && cell.ids.length > 0 ? BITS.position : 0);
}

export function conditionBits(condition: Condition): number {
  return "twins" in condition ? BITS.twins : BITS.morpheme;
}

export function descriptionBits(
  problem: Problem,
  cells: Description["cells"],
  conditions: Condition[],
): number {
  const { action, frame } = problem;
  let bits = BITS.rule + action.bits + (frame.tier?.bits ?? 0);
  for (const condition of conditions) bits += conditionBits(condition);
  // Harmony iterates unless the data say otherwise; other rules do not.
  if (frame.direction) bits += frame.tier && action.effect.kind === "agree" ? -0.5 : BITS.iteration;
  for (let slot = 0; slot < SLOTS; slot++) bits += cellBits(problem, slot, cells[slot]);
  return bits;
}

/** A test on sites: `members[ids[site]]` is 1 where it passes. */
export interface Test {
  ids: Uint16Array;
  members: Uint8Array;
}

const TRUE = Uint8Array.of(0, 1);

export function conditionTest({ frame }: Problem, condition: Condition): Test {
  if ("boundary" in condition)
    return { ids: frame.morphemes?.[condition.boundary] as Uint16Array, members: TRUE };
  if (!frame.twins) {
    const ids = frame.ids[TARGET - 1];
    frame.twins = new Uint16Array(ids.length);
    for (let i = 1; i < ids.length; i++)
      if (ids[i] === ids[i - 1] && ids[i] >= FIRST_SEGMENT) frame.twins[i - 1] = 1;
  }
  return { ids: frame.twins.subarray(condition.twins[1] - TARGET), members: TRUE };
}

export function cellTest({ frame, vocabulary }: Problem, slot: number, cell: Cell): Test {
  return { ids: frame.ids[slot], members: vocabulary.literals.members(cell) };
}

// A typed array is slow to allocate, so short lists are cut from a common one.
const ROOM = 1 << 15;
let room = new Int32Array(0);
let used = 0;

/** A new list of the sites that pass. */
export function passing(sites: Int32Array, { ids, members }: Test): Int32Array {
  if (sites.length <= ROOM && sites.length > room.length - used)
    [room, used] = [new Int32Array(ROOM), 0];
  const [kept, first] = sites.length > ROOM ? [new Int32Array(sites.length), 0] : [room, used];
  let end = first;
  for (let i = 0; i < sites.length; i++) {
    kept[end] = sites[i];
    end += members[ids[sites[i]]];
  }
  if (kept === room) used = end;
  return kept.subarray(first, end);
}

/** The bits that a description saves, when each edit costs `price`. */
export function saving(
  { hits, misses, bits }: Pick<Description, "hits" | "misses" | "bits">,
  price: number,
): number {
  return (hits - misses) * price - bits;
}

/** Those of `sites` that a description covers. */
export function matching(
  problem: Problem,
  { cells, conditions }: Description,
  sites: Int32Array,
): number[] {
  const tests = cells.flatMap((cell, slot) => (cell ? cellTest(problem, slot, cell) : []));
  return [
    ...[...tests, ...conditions.map((condition) => conditionTest(problem, condition))].reduce(
      passing,
      sites,
    ),
  ];
}

/** A rule may look only as far as it has examples. Looking further spells those few words out. */
export function isWordSized(problem: Problem, { cells, hits }: Description): boolean {
  const reach = (side: Description["cells"]): number =>
    side.filter((cell) => cell && (cell.literals || cell.ids.some((id) => id >= FIRST_SEGMENT)))
      .length;
  const [before, after] = [cells.slice(0, TARGET), cells.slice(TARGET + problem.action.width)];
  const [left, right] = [reach(before), reach(after)];
  const spansWord = cells.filter((cell) => cell?.ids.includes(EDGE)).length > 1;
  const isLarge = problem.vocabulary.beam === 1;
  const cases = isLarge ? Math.ceil(hits / problem.editsPerCase) : hits;
  if (left + right > cases + 1 || (spansWord && cases < 3)) return true;
  if (!isLarge) return Math.max(left, right) > cases;
  // Among many words, a few cases share a far or intricate context by chance more easily.
  const features = [...before, ...after].flatMap((cell) => cell?.literals ?? []).length;
  return Math.max(left, right) > (cases + 1) / 2 || features > Math.max(2, cases);
}
