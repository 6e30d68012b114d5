import { pared } from "../../ranking/demotion.ts";
import type { Strata } from "../acceptance.ts";
import type { Form } from "./form.ts";
import type { Problem } from "./problem.ts";

/** One constraint over another, as `above * size + below`. */
export type RankingPair = number;

/** Rankings as pairs laid over the strictest one: markedness on top, then faithfulness in order. */
export class Rerankings {
  readonly size: number;
  readonly #problem: Problem;
  /** By constraint. Base strata are `size` apart, which leaves room for any chain of demotions. */
  readonly #levels: number[] = [];
  /** By constraint, its place in `problem.order`. */
  readonly #places: number[] = [];
  readonly #needed = new Map<Form, RankingPair[] | undefined>();
  readonly #strata = new Map<string, Strata>();

  constructor(problem: Problem) {
    const { order, permissiveness, gen } = problem;
    this.size = order.length;
    this.#problem = problem;
    let level = 0;
    for (const [place, c] of order.entries()) {
      const last = order[place - 1];
      const tied = gen.faithfulness[last] && permissiveness[last] === permissiveness[c];
      if (gen.faithfulness[c] && !tied) level += this.size;
      this.#levels[c] = level;
      this.#places[c] = place;
    }
  }

  ends(pair: RankingPair): [above: number, below: number] {
    return [Math.floor(pair / this.size), pair % this.size];
  }

  /** The base ranking, with each constraint demoted to just below those that pairs put above it. */
  strata(pairs: RankingPair[]): Strata {
    const key = pairs.join();
    const known = this.#strata.get(key);
    this.#problem.budget.spend(10 + 2 * pairs.length);
    if (known) return known;
    const levels = this.#levels.slice();
    for (let moved = true; moved; ) {
      moved = false;
      this.#problem.budget.spend(10 * this.size + 2 * pairs.length);
      for (const pair of pairs) {
        const [above, below] = this.ends(pair);
        moved ||= levels[below] <= levels[above];
        levels[below] = Math.max(levels[below], levels[above] + 1);
      }
    }
    const strata: Strata = [];
    for (const c of this.#problem.order.toSorted((a, b) => levels[a] - levels[b])) {
      const last = strata[strata.length - 1];
      if (last && levels[last[0]] === levels[c]) last.push(c);
      else strata.push([c]);
    }
    if (this.#strata.size < 10_000) this.#strata.set(key, strata);
    return strata;
  }

  /** The constraints on a chain of pairs from one down to another, if there is such a chain. */
  chain(pairs: RankingPair[], from: number, to: number): number[] | undefined {
    const chains = [[from]];
    const reached = [from];
    for (const chain of chains) {
      const last = chain[chain.length - 1];
      if (last === to) return chain;
      this.#problem.budget.spend(1 + pairs.length);
      for (const pair of pairs) {
        const below = pair - last * this.size;
        if (below < 0 || below >= this.size || reached.includes(below)) continue;
        reached.push(below);
        chains.push([...chain, below]);
      }
    }
    return undefined;
  }

  /** Adds a pair, unless it is there already or would make a cycle. */
  add(pairs: RankingPair[], pair: RankingPair): boolean {
    const [above, below] = this.ends(pair);
    if (pairs.includes(pair) || this.chain(pairs, below, above)) return false;
    pairs.push(pair);
    return true;
  }

  /** The most desirable first: those topped by markedness, then by strict faithfulness. */
  byDesirability = (a: RankingPair, b: RankingPair): number => {
    const [places, size] = [this.#places, this.size];
    const byTop = places[Math.floor(a / size)] - places[Math.floor(b / size)];
    return byTop || places[a % size] - places[b % size];
  };

  /** The strictest rerankings that accept a form (Albro 2000, A.5); `undefined` if none is found. */
  neededBy(form: Form): RankingPair[] | undefined {
    if (!this.#needed.has(form)) this.#needed.set(form, this.#strictest(form));
    return this.#needed.get(form);
  }

  #strictest(form: Form): RankingPair[] | undefined {
    let pairs: RankingPair[] = [];
    for (;;) {
      const condition = form.condition(this.strata(pairs));
      if (!condition) break;
      const { length } = pairs;
      const wanted = condition.w.flatMap((w) => condition.l.map((l) => w * this.size + l));
      for (const pair of wanted.sort(this.byDesirability)) this.add(pairs, pair);
      if (pairs.length === length) return undefined;
    }
    pairs.sort(this.byDesirability);
    for (let before = Infinity; pairs.length < before; ) {
      before = pairs.length;
      pairs = pared(pairs, (rest) => form.acceptedBy(this.strata(rest)));
    }
    return pairs;
  }
}
