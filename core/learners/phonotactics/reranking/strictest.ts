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
  /** By constraint, its place in `problem.order`. */
  readonly #places: number[] = [];
  readonly #needed = new Map<Form, RankingPair[] | undefined>();
  readonly #strata = new Map<string, Strata>();

  constructor(problem: Problem) {
    this.size = problem.order.length;
    this.#problem = problem;
    for (const [place, c] of problem.order.entries()) this.#places[c] = place;
  }

  ends(pair: RankingPair): [above: number, below: number] {
    return [Math.floor(pair / this.size), pair % this.size];
  }

  /** The base ranking, with a faithfulness constraint promoted only as far as the pairs force it. */
  strata(pairs: RankingPair[]): Strata {
    const key = pairs.join();
    const known = this.#strata.get(key);
    this.#problem.budget.spend(10 + 2 * pairs.length);
    if (known) return known;
    const { order, bias } = this.#problem;
    const strata: Strata = [];
    let open = pairs.map((pair) => this.ends(pair));
    for (let left = order; left.length > 0; ) {
      this.#problem.budget.spend(left.length * (4 + open.length));
      const free = left.filter((c) => !open.some(([, below]) => below === c));
      const markedness = free.filter((c) => !bias.faithfulness[c]);
      const forced = free.find((c) => open.some(([above]) => above === c));
      const stratum = markedness.length > 0 ? markedness : [forced ?? free[0]];
      strata.push(stratum);
      left = left.filter((c) => !stratum.includes(c));
      open = open.filter(([above]) => !stratum.includes(above));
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
