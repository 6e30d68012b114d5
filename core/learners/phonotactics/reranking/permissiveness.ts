import type { Budget } from "../../../base/budget.ts";
import { type Constraint, isFaithfulness } from "../../../constraints/constraint.ts";
import type { Gen } from "../../../constraints/gen.ts";
import { type Pattern, patternsOf, positionPatterns } from "../../../constraints/patterns.ts";
import { GAP } from "../../../segments/alignment.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { sum } from "../numbers.ts";

/** How much each constraint lets through, worked out from its definition and the inventory. */
export class Permissiveness {
  /** Albro (2000), 2.1.1: the (left, segment, right) windows that it can penalise. */
  readonly windows: number[];
  /**
   * B.2: the identity strings, as wide as the widest constraint, that get through it. Faithfulness
   * is turned round to object where it finds a segment unchanged, so a specific one lets more through.
   */
  readonly identities: number[];
  readonly #reach: Uint8Array[];
  /** By constraint, the changes that it objects to. */
  readonly #changes: Set<string>[];
  readonly #budget: Budget;
  readonly #special = new Map<number, boolean>();

  /** `symbols` are the segments, and `.` if words have it. */
  constructor(gen: Gen, alphabet: Alphabet, symbols: number[], budget: Budget) {
    const { watchers, operations } = gen.machine;
    const segments = symbols.filter((id) => id >= FIRST_SEGMENT);
    const moves = [GAP, ...segments].flatMap((from) =>
      [false, true].flatMap((affix) =>
        operations.outputs(from, affix, budget).map((to) => ({ from, to, affix })),
      ),
    );
    budget.spend(20 * moves.length * watchers.length);
    budget.reserve((symbols.length + 1) ** 3 * watchers.length);
    const offences = watchers.map(({ objects }) =>
      moves.filter(({ from, to, affix }) => from !== to && objects(from, to, affix)),
    );
    const targets = gen.constraints.map((constraint, c) =>
      isFaithfulness(constraint)
        ? new Set(offences[c].map(({ from, to }) => (from === GAP ? to : from)))
        : new Set([EDGE, ...symbols]),
    );
    const patterns = gen.constraints.map((constraint) => patternsOf(constraint, alphabet));
    this.#budget = budget;
    this.#changes = offences.map((list) => new Set(list.map((move) => Object.values(move).join())));
    this.#reach = gen.constraints.map((constraint, c) =>
      reachOf(constraint, patterns[c], targets[c], alphabet, [EDGE, ...symbols], budget),
    );
    this.windows = this.#reach.map((reach) => sum(reach));
    const lengths = patterns.flat().map(({ terms }) => terms.filter((term) => term !== "+").length);
    const width = lengths.reduce((most, length) => Math.max(most, length), 1);
    this.identities = watchers.map((watcher, c) => {
      let counts = new Map([[0, 1]]);
      for (let place = 0; place < width; place++) {
        const next = new Map<number, number>();
        const isEnd = width > 1 && (place === 0 || place === width - 1);
        for (const [state, count] of counts) {
          budget.spend(symbols.length * (10 + watcher.size));
          for (const id of isEnd ? [EDGE, ...symbols] : symbols) {
            const step = watcher.step(state, id, targets[c].has(id));
            if (step.violations === 0) next.set(step.state, (next.get(step.state) ?? 0) + count);
          }
        }
        counts = next;
      }
      return sum(counts.values());
    });
  }

  /** Whether every violation of one constraint is a violation of the other too. */
  isMoreSpecific = (specific: number, general: number): boolean => {
    const key = specific * this.windows.length + general;
    let known = this.#special.get(key);
    if (known === undefined) {
      const [inner, outer] = [this.#reach[specific], this.#reach[general]];
      this.#budget.spend(inner.length / 2 + 4 * this.#changes[specific].size);
      known =
        this.windows[specific] > 0 &&
        [...this.#changes[specific]].every((change) => this.#changes[general].has(change)) &&
        inner.every((reached, w) => reached <= outer[w]);
      this.#special.set(key, known);
    }
    return known;
  };
}

/** Marks the windows that some violation can be centred on. */
function reachOf(
  constraint: Constraint,
  patterns: Pattern[],
  targets: Set<number>,
  alphabet: Alphabet,
  symbols: number[],
  budget: Budget,
): Uint8Array {
  const { length } = symbols;
  const marked = (among: Pattern[]): Uint8Array => {
    const reach = new Uint8Array(length ** 3);
    for (const { terms, focus } of among) {
      const tests = terms.filter((term) => term !== "+");
      let centre = terms.slice(0, focus).filter((term) => term !== "+").length;
      // A banned sequence of three fits one window, wherever its violation is counted.
      if (!isFaithfulness(constraint) && !constraint.position)
        centre = Math.min(centre, Math.max(1, tests.length - 2));
      const [lefts, middles, rights] = [-1, 0, 1].map((offset) =>
        Array.from(symbols.keys()).filter((i) => tests[centre + offset]?.(symbols[i]) ?? true),
      );
      budget.spend(20 * length + (lefts.length * middles.length * rights.length) / 4);
      for (const middle of middles.filter((i) => targets.has(symbols[i]))) {
        for (const left of lefts) {
          for (const right of rights) reach[(left * length + middle) * length + right] = 1;
        }
      }
    }
    return reach;
  };
  const reach = marked(patterns);
  if (!constraint.position) return reach;
  const placed = marked(positionPatterns(constraint.position, alphabet));
  return reach.map((reached, w) => reached & placed[w]);
}
