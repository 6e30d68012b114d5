import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { entropy, log2 } from "./bits.ts";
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
  isWordSized,
  literalBits,
  passing,
  positionBits,
  requiredCells,
  saving,
  type Test,
} from "./description.ts";
import { SLOTS, TARGET } from "./frames.ts";
import { ANY, type Cell, type Literal } from "./literals.ts";
import type { Problem } from "./problem.ts";

/** A step is chosen on about this many sites of each kind; it is then counted on all. */
const SAMPLE = 384;
const DEEPEST = 9;
/** Descriptions within this many bits of the best may overtake it once they are polished. */
const CLOSE = 3;
/** The lowest rate at which a change counts as variation and not as noise. */
export const LOWEST_RATE = 0.1;

interface Node extends Description {
  hitSites: Int32Array;
  missSites: Int32Array;
}

/** One more thing to say in a description, with its estimated counts. */
interface Step {
  node: Node;
  slot: number;
  literal?: Literal;
  id?: number;
  condition?: Condition;
  hits: number;
  misses: number;
  bits: number;
}

export interface Narrowed {
  /** The descriptions that save most as rules that always apply: the best, and any close to it. */
  categorical: Description[];
  /** The one that saves most as a rule with a rate. */
  variable?: Description;
}

/** The bits that a description saves as a rule with a rate. */
export function variableSaving(
  { hits, misses, bits }: Pick<Description, "hits" | "misses" | "bits">,
  price: number,
): number {
  return hits * price - entropy(hits, misses) - bits;
}

/** Beam search from the widest description down, one feature, segment or boundary at a time. */
export function narrow(problem: Problem, price: number, floor: number): Narrowed {
  const { beam, budget } = problem.vocabulary;
  const cells = requiredCells(problem);
  let root: Node = {
    cells,
    conditions: [],
    hitSites: problem.hits,
    missSites: problem.misses,
    hits: problem.hits.length,
    misses: problem.misses.length,
    bits: descriptionBits(problem, cells, []),
  };
  for (const [slot, cell] of cells.entries()) {
    if (cell && slot !== TARGET)
      root = { ...restrict(problem, root, slot, cell), parent: undefined };
  }
  const surprise = log2(1 + root.misses / root.hits);
  // Three ways to be promising: covering most cases, telling them apart best, and being nearly done.
  const merits = [
    (step: Step): number => variableSaving(step, price),
    (step: Step): number => variableSaving(step, surprise + 1) + step.bits / 2,
    (step: Step): number => saving(step, price),
  ];
  const finalists: Node[] = [];
  let variable: Node | undefined;
  const margin = beam > 1 ? CLOSE : 0;
  let best = floor;
  let bestVariable = 0;
  const seen = new Set<string>();
  let nodes = [root];
  for (let depth = 0; depth <= DEEPEST && nodes.length > 0; depth++) {
    for (const node of nodes) {
      const isFrequent = node.hits >= LOWEST_RATE * (node.hits + node.misses);
      if (saving(node, price) > best && !isWordSized(problem, node)) {
        finalists.push(node);
        best = Math.max(best, saving(node, price) - margin);
      }
      if (isFrequent && variableSaving(node, price) > bestVariable)
        [variable, bestVariable] = [node, variableSaving(node, price)];
    }
    const kept = merits.map((): { step: Step; merit: number }[] => []);
    const nearest = new Map<number, Step>();
    const offer = (step: Step): void => {
      if (step.hits * price - step.bits <= best) return;
      // Among so many far-fetched steps some look good by luck, so the nearest slots keep their own best.
      if (depth < 2 && Math.abs(step.slot - TARGET) <= (beam > 1 ? 1 : -depth)) {
        const rival = nearest.get(step.slot);
        if (!rival || merits[0](step) > merits[0](rival)) nearest.set(step.slot, step);
      }
      for (let m = 0; m < merits.length; m++) {
        const list = kept[m];
        const merit = merits[m](step);
        const room = m === 2 ? Math.ceil(beam / 2) : beam;
        if (list.length === room && merit <= list[room - 1].merit) continue;
        if (list.some((other) => Math.abs(other.merit - merit) < 1e-9)) continue;
        const at = list.findIndex((other) => other.merit < merit);
        list.splice(at < 0 ? list.length : at, 0, { step, merit });
        list.length = Math.min(list.length, room);
      }
    };
    for (const node of nodes) {
      if (node.misses > 0 && node.hits * price - node.bits > best) expand(problem, node, offer);
    }
    nodes = [...new Set([...nearest.values(), ...kept.flat().map(({ step }) => step)])].flatMap(
      (step) => {
        const node = take(problem, step);
        const key = `${node.hits} ${node.misses} ${node.bits.toFixed(3)}`;
        budget.spend((step.node.hits + step.node.misses) >> 1);
        return seen.has(key) || !seen.add(key) ? [] : node;
      },
    );
  }
  const close = finalists
    .filter((node) => saving(node, price) >= best)
    .sort((a, b) => saving(b, price) - saving(a, price));
  return { categorical: close.slice(0, beam).map(bare), variable: variable && bare(variable) };
}

function bare({ cells, conditions, hits, misses, bits, parent }: Description): Description {
  return { cells, conditions, hits, misses, bits, parent: parent && bare(parent) };
}

function expand(problem: Problem, node: Node, offer: (step: Step) => void): void {
  const { literals, alphabet, budget } = problem.vocabulary;
  const { size } = alphabet;
  const counts = new Float64Array(2 * size + 2 * literals.all.length);
  for (let slot = 0; slot < SLOTS; slot++) {
    const cell = node.cells[slot];
    const inner = inward(problem, slot);
    // A slot two out can be reached in one step, over a cell that takes any segment.
    const skips =
      inner !== undefined && !node.cells[inner] && isReachable(problem, node.cells, inner);
    const isOpen = skips
      ? isReachable(problem, node.cells.with(inner, ANY), slot)
      : isReachable(problem, node.cells, slot);
    if (!isOpen || (cell && !cell.literals)) continue;
    const over = skips ? problem.frame.ids[inner] : undefined;
    counts.fill(0);
    tally(node.hitSites, problem.frame.ids[slot], over, counts, 0);
    tally(node.missSites, problem.frame.ids[slot], over, counts, 1);
    const base = node.bits + (skips ? cellBits(problem, inner, ANY) : 0);
    const emptied = base - cellBits(problem, slot, cell) + positionBits(problem, slot);
    const start = cell?.literals?.length ? base : emptied;
    for (let id = 0; id < size; id++) {
      const [hits, misses] = [counts[2 * id], counts[2 * id + 1]];
      if (hits + misses === 0) continue;
      for (const index of literals.heldBy(id)) {
        counts[2 * (size + index)] += hits;
        counts[2 * (size + index) + 1] += misses;
      }
      const bits = emptied - positionBits(problem, slot) + cellBits(problem, slot, { ids: [id] });
      if (hits > 0 && misses < node.misses - 0.5 && !holdsVariable(problem, slot))
        offer({ node, slot, id, hits, misses, bits });
    }
    for (const literal of literals.all) {
      const [hits, misses] = [
        counts[2 * (size + literal.index)],
        counts[2 * (size + literal.index) + 1],
      ];
      if (hits === 0 || misses > node.misses - 0.5) continue;
      offer({
        node,
        slot,
        literal,
        hits,
        misses,
        bits: start + literalBits(problem, slot, literal),
      });
    }
    budget.spend(
      Math.min(node.hits + node.misses, 2 * SAMPLE) + 10 * size + 4 * literals.all.length,
    );
  }
  for (const condition of conditionsFor(problem, node)) {
    const { ids } = conditionTest(problem, condition);
    counts.fill(0);
    tally(node.hitSites, ids, undefined, counts, 0);
    tally(node.missSites, ids, undefined, counts, 1);
    const [, , hits, misses] = counts;
    if (hits < ("twins" in condition ? 2 : 1) || misses > node.misses - 0.5) continue;
    offer({
      node,
      slot: TARGET,
      condition,
      hits,
      misses,
      bits: node.bits + conditionBits(condition),
    });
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

function take(problem: Problem, { node, slot, literal, id, condition }: Step): Node {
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

function restrict(problem: Problem, node: Node, slot: number, cell: Cell): Node {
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
