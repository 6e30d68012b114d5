import { EDGE, FIRST_SEGMENT, SYLLABLE } from "../../../segments/cells.ts";
import {
  type Condition,
  cellBits,
  cellTest,
  conditionBits,
  conditionTest,
  type Description,
  descriptionBits,
  holdsVariable,
  inward,
  isReachable,
  literalBits,
  passing,
  positionBits,
  type Test,
} from "./description.ts";
import { SLOTS, TARGET } from "./frames.ts";
import { ANY, type Cell, type Literal } from "./literals.ts";
import type { Problem } from "./problem.ts";

/** A step is chosen on about this many sites of each kind; it is then counted on all. */
const SAMPLE = 384;
const SAMPLE_CELLS: Cell[] = [{ ids: [EDGE] }, { ids: [SYLLABLE] }, { ids: [FIRST_SEGMENT] }];

/** A description with the sites that it covers. */
export interface Node extends Description {
  hitSites: Int32Array;
  missSites: Int32Array;
}

/** One more thing to say in a description, with its estimated counts. */
export interface Step {
  node: Node;
  slot: number;
  literal?: Literal;
  id?: number;
  condition?: Condition;
  hits: number;
  misses: number;
  bits: number;
}

export interface Shortlist {
  /** Whether a step with these figures could come to anything. */
  hopes(hits: number, misses: number, bits: number): boolean;
  offer(step: Step): void;
}

/** Offers each feature, segment, boundary or condition that would rule out some of a node's misses. */
export function expand(
  problem: Problem,
  node: Node,
  shortlist: Shortlist,
  counts: Float64Array,
): void {
  const { literals, alphabet, budget } = problem.vocabulary;
  const { size } = alphabet;
  const helps = (hits: number, misses: number, bits: number): boolean =>
    hits > 0 && misses < node.misses - 0.5 && shortlist.hopes(hits, misses, bits);
  for (let slot = 0; slot < SLOTS; slot++) {
    const cell = node.cells[slot];
    const inner = inward(problem, slot);
    // A slot two out can be reached in one step, over a cell that takes any segment.
    const skips =
      inner !== undefined && !node.cells[inner] && isReachable(problem, node.cells, inner);
    if (
      !isReachable(problem, skips ? node.cells.with(inner, ANY) : node.cells, slot) ||
      (cell && !cell.literals)
    )
      continue;
    const base = node.bits + (skips ? cellBits(problem, inner, ANY) : 0);
    const without = base - cellBits(problem, slot, cell);
    const start = cell?.literals?.length ? base : without + positionBits(problem, slot);
    if (!shortlist.hopes(node.hits, 0, Math.min(start, without + 1) + 2)) continue;

    const over = skips ? problem.frame.ids[inner] : undefined;
    counts.fill(0);
    tally(node.hitSites, problem.frame.ids[slot], over, counts, 0);
    tally(node.missSites, problem.frame.ids[slot], over, counts, 1);
    const named = SAMPLE_CELLS.map((sample) => without + cellBits(problem, slot, sample));
    const canName = !holdsVariable(problem, slot);
    for (let id = 0; id < size; id++) {
      const hits = counts[2 * id];
      const misses = counts[2 * id + 1];
      if (hits + misses === 0) continue;
      const held = literals.heldBy(id);
      for (let k = 0; k < held.length; k++) {
        counts[2 * (size + held[k])] += hits;
        counts[2 * (size + held[k]) + 1] += misses;
      }
      const bits = named[Math.min(id, FIRST_SEGMENT)];
      if (canName && helps(hits, misses, bits))
        shortlist.offer({ node, slot, id, hits, misses, bits });
    }
    for (const literal of literals.all) {
      const hits = counts[2 * (size + literal.index)];
      const misses = counts[2 * (size + literal.index) + 1];
      const bits = hits && start + literalBits(problem, slot, literal);
      if (helps(hits, misses, bits)) shortlist.offer({ node, slot, literal, hits, misses, bits });
    }
    budget.spend(
      Math.min(node.hits + node.misses, 2 * SAMPLE) + 10 * size + 4 * literals.all.length,
    );
  }
  for (const condition of conditionsFor(problem, node)) {
    const { ids } = conditionTest(problem, condition);
    counts.fill(0, 0, 4);
    tally(node.hitSites, ids, undefined, counts, 0);
    if (counts[2] < ("twins" in condition ? 2 : 1)) continue;
    tally(node.missSites, ids, undefined, counts, 1);
    const step = {
      node,
      slot: TARGET,
      condition,
      hits: counts[2],
      misses: counts[3],
      bits: node.bits + conditionBits(condition),
    };
    if (helps(step.hits, step.misses, step.bits)) shortlist.offer(step);
  }
}

/** Adds each site to its segment's count, from an even sample if there are many. */
function tally(
  sites: Int32Array,
  ids: Uint16Array,
  over: Uint16Array | undefined,
  counts: Float64Array,
  kind: number,
): void {
  const stride = Math.ceil(sites.length / SAMPLE);
  const weight = sites.length / Math.ceil(sites.length / stride);
  for (let i = 0; i < sites.length; i += stride) {
    if (!over || over[sites[i]] >= FIRST_SEGMENT) counts[2 * ids[sites[i]] + kind] += weight;
  }
}

function conditionsFor({ action, frame }: Problem, { cells, conditions }: Node): Condition[] {
  const after = TARGET + action.width;
  const isSegment = (slot: number): boolean =>
    cells[slot]?.ids.every((id) => id >= FIRST_SEGMENT) ?? false;
  const boundaries = new Set([
    TARGET,
    after,
    isSegment(TARGET - 1) ? TARGET - 1 : after,
    isSegment(after) ? after + 1 : after,
  ]);
  const options: Condition[] = [...boundaries]
    .filter((slot) => frame.morphemes?.[slot])
    .map((boundary) => ({ boundary }));
  const isPlain = action.effect.kind === "write" && action.width + action.effect.to.length === 1;
  if (
    isPlain &&
    !frame.tier &&
    !frame.direction &&
    !conditions.some((condition) => "twins" in condition)
  ) {
    options.push({ twins: [TARGET - 1, TARGET] });
    if (action.width === 1) options.push({ twins: [TARGET, after] });
  }
  return options;
}

export function take(problem: Problem, { node, slot, literal, id, condition }: Step): Node {
  if (condition) {
    const cells = [...node.cells];
    for (const twin of "twins" in condition ? condition.twins : []) cells[twin] ??= ANY;
    return nodeOf(
      problem,
      node,
      cells,
      [...node.conditions, condition],
      conditionTest(problem, condition),
    );
  }
  const inner = inward(problem, slot);
  const reached =
    inner !== undefined && !node.cells[inner] ? restrict(problem, node, inner, ANY) : node;
  const cell = literal
    ? { ids: [], literals: [...(node.cells[slot]?.literals ?? []), literal] }
    : { ids: [id as number] };
  return { ...restrict(problem, reached, slot, cell), parent: node };
}

export function restrict(problem: Problem, node: Node, slot: number, cell: Cell): Node {
  return nodeOf(
    problem,
    node,
    node.cells.with(slot, cell),
    node.conditions,
    cellTest(problem, slot, cell),
  );
}

function nodeOf(
  problem: Problem,
  parent: Node,
  cells: Node["cells"],
  conditions: Condition[],
  test: Test,
): Node {
  const [hitSites, missSites] = [passing(parent.hitSites, test), passing(parent.missSites, test)];
  const bits = descriptionBits(problem, cells, conditions);
  return {
    cells,
    conditions,
    hitSites,
    missSites,
    hits: hitSites.length,
    misses: missSites.length,
    bits,
    parent,
  };
}
