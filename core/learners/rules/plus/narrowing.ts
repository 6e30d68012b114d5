import { entropy, log2 } from "./bits.ts";
import {
  type Description,
  descriptionBits,
  isWordSized,
  requiredCells,
  saving,
} from "./description.ts";
import { TARGET } from "./frames.ts";
import type { Problem } from "./problem.ts";
import { expand, type Node, restrict, type Shortlist, type Step, take } from "./steps.ts";

const DEEPEST = 9;
/** Descriptions within this many bits of the best may overtake it once they are polished. */
const CLOSE = 3;
/** The lowest rate at which a change counts as variation and not as noise. */
export const LOWEST_RATE = 0.1;

export interface Narrowed {
  /** The descriptions that save most as rules that always apply: the best, and any close to it. */
  categorical: Description[];
  /** The one that saves most as a rule with a rate. */
  variable?: Description;
}

/** The bits that a description saves as a rule with a rate. */
export function variableSaving({ hits, misses, bits }: Description, price: number): number {
  return hits * price - entropy(hits, misses) - bits;
}

/** Beam search from the widest description down, one feature, segment or boundary at a time. */
export function narrow(problem: Problem, price: number, floor: number): Narrowed {
  const { beam, budget, alphabet, literals } = problem.vocabulary;
  const root = rootOf(problem);
  const surprise = log2(1 + root.misses / root.hits) + 1;
  const counts = new Float64Array(2 * (alphabet.size + literals.all.length));
  const finalists: Node[] = [];
  const seen = new Set<number>();
  let variable: Node | undefined;
  let bar = floor;
  let nodes = [root];
  for (let depth = 0; depth <= DEEPEST && nodes.length > 0; depth++) {
    for (const node of nodes) {
      if (saving(node, price) > bar && !isWordSized(problem, node)) {
        finalists.push(node);
        bar = Math.max(bar, saving(node, price) - (beam > 1 ? CLOSE : 0));
      }
      const isFrequent = node.hits >= LOWEST_RATE * (node.hits + node.misses);
      if (
        isFrequent &&
        variableSaving(node, price) > (variable ? variableSaving(variable, price) : 0)
      )
        variable = node;
    }
    const shortlist = new Beam(beam, depth, price, surprise, bar);
    for (const node of nodes) {
      if (node.misses > 0 && shortlist.hopes(node.hits, node.misses, node.bits))
        expand(problem, node, shortlist, counts);
    }
    nodes = [];
    for (const step of shortlist.steps()) {
      // The same features in another order give the same figures.
      const key =
        (Math.round(step.hits) * 8191 + step.misses) * 127 + Math.round(1000 * step.bits) / 1e5;
      if (seen.has(key)) continue;
      seen.add(key);
      budget.spend(100 + ((step.node.hits + step.node.misses) >> 1));
      nodes.push(take(problem, step));
    }
  }
  const close = finalists
    .filter((node) => saving(node, price) >= bar)
    .sort((a, b) => saving(b, price) - saving(a, price));
  return { categorical: close.slice(0, beam).map(bare), variable: variable && bare(variable) };
}

function rootOf(problem: Problem): Node {
  const { hits: hitSites, misses: missSites } = problem;
  const cells = requiredCells(problem);
  const bits = descriptionBits(problem, cells, []);
  let root: Node = {
    cells,
    conditions: [],
    hitSites,
    missSites,
    hits: hitSites.length,
    misses: missSites.length,
    bits,
    parent: undefined,
  };
  for (const [slot, cell] of cells.entries()) {
    if (cell && slot !== TARGET)
      root = { ...restrict(problem, root, slot, cell), parent: undefined };
  }
  return root;
}

function bare({ cells, conditions, hits, misses, bits, parent }: Description): Description {
  return { cells, conditions, hits, misses, bits, parent: parent && bare(parent) };
}

/** The few best steps by one measure. */
class Ranking {
  readonly steps: Step[] = [];
  readonly #merits: number[] = [];
  readonly #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  offer(step: Step, merit: number): void {
    const merits = this.#merits;
    let at = merits.length;
    while (at > 0 && merits[at - 1] < merit - 1e-9) at--;
    if (at >= this.#room || (at > 0 && merits[at - 1] < merit + 1e-9)) return;
    for (let i = Math.min(merits.length, this.#room - 1); i > at; i--) {
      merits[i] = merits[i - 1];
      this.steps[i] = this.steps[i - 1];
    }
    merits[at] = merit;
    this.steps[at] = step;
  }
}

/** Keeps the steps that cover most cases, that tell them apart best, and that are nearly done. */
class Beam implements Shortlist {
  readonly #covering: Ranking;
  readonly #telling: Ranking;
  readonly #finishing: Ranking;
  // Among so many far-fetched steps some look good by luck, so at first the nearest slots keep their own best.
  readonly #nearest: (Ranking | undefined)[] = [];
  readonly #price: number;
  readonly #surprise: number;
  readonly #bar: number;

  constructor(width: number, depth: number, price: number, surprise: number, bar: number) {
    this.#covering = new Ranking(width);
    this.#telling = new Ranking(width);
    this.#finishing = new Ranking(Math.ceil(width / 2));
    const reach = depth > 1 ? -1 : width > 1 ? 1 : -depth;
    for (let slot = TARGET - reach; slot <= TARGET + reach; slot++)
      this.#nearest[slot] = new Ranking(1);
    this.#price = price;
    this.#surprise = surprise;
    this.#bar = bar;
  }

  hopes(hits: number, misses: number, bits: number): boolean {
    // Ruling out the misses will take a feature at least, and many of them are likely to take two.
    return hits * this.#price - bits - (misses < 1 ? 0 : misses < 4 * hits ? 2 : 5) > this.#bar;
  }

  offer(step: Step): void {
    const { hits, misses, bits } = step;
    const doubt = entropy(hits, misses);
    const coverage = hits * this.#price - doubt - bits;
    this.#nearest[step.slot]?.offer(step, coverage);
    this.#covering.offer(step, coverage);
    this.#telling.offer(step, hits * this.#surprise - doubt - bits / 2);
    this.#finishing.offer(step, saving(step, this.#price));
  }

  steps(): Step[] {
    return [...this.#nearest, this.#covering, this.#telling, this.#finishing].flatMap(
      (ranking) => ranking?.steps ?? [],
    );
  }
}
