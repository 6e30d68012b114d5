import type { Budget } from "../../base/budget.ts";

/** An elementary ranking condition: some constraint in `w` outranks every constraint in `l`. */
export interface Erc {
  /** The constraints that prefer the winner. */
  w: number[];
  /** The constraints that prefer the loser. */
  l: number[];
}

/** What a winner-loser pair asks of the ranking, given the violations of each. */
export function ercOf(winner: ArrayLike<number>, loser: ArrayLike<number>): Erc {
  const erc: Erc = { w: [], l: [] };
  for (let c = 0; c < winner.length; c++) {
    if (winner[c] !== loser[c]) (winner[c] < loser[c] ? erc.w : erc.l).push(c);
  }
  return erc;
}

/** Strata of constraint indexes, from the top. */
export interface Demoted {
  strata: number[][];
  /** The constraints that could not be ranked. There are some just when the pairs are inconsistent. */
  unranked: number[];
}

/**
 * The bookkeeping that all constraint demotion shares. A pair is live until a ranked constraint
 * prefers its winner. An unranked constraint is free if it prefers the loser of no live pair.
 */
export class Demotion {
  readonly ercs: readonly Erc[];
  readonly strata: number[][] = [];
  readonly budget: Budget;
  /** By constraint, the pairs whose winner it prefers. */
  readonly #wins: number[][];
  /** By constraint, the live pairs whose loser it prefers. */
  readonly #losses: number[];
  /** By pair, the ranked constraints that prefer its winner. */
  readonly #settled: number[];
  readonly #ranked: boolean[];

  constructor(ercs: readonly Erc[], size: number, budget: Budget) {
    this.ercs = ercs;
    this.budget = budget;
    this.#wins = Array.from({ length: size }, () => []);
    this.#losses = this.#wins.map(() => 0);
    this.#ranked = this.#wins.map(() => false);
    this.#settled = ercs.map(({ w, l }, pair) => {
      budget.spend(1 + w.length + l.length);
      for (const c of w) this.#wins[c].push(pair);
      for (const c of l) this.#losses[c]++;
      return 0;
    });
  }

  free(): number[] {
    const free: number[] = [];
    this.budget.spend(this.#ranked.length);
    for (let c = 0; c < this.#ranked.length; c++) {
      if (!this.#ranked[c] && this.#losses[c] === 0) free.push(c);
    }
    return free;
  }

  unranked(): number[] {
    return [...this.#ranked.keys()].filter((c) => !this.#ranked[c]);
  }

  isLive(pair: number): boolean {
    return this.#settled[pair] === 0;
  }

  /** The live pairs whose winner a constraint prefers. It is active if there are any. */
  liveWins(c: number): Erc[] {
    this.budget.spend(1 + this.#wins[c].length);
    return this.#wins[c].filter((pair) => this.isLive(pair)).map((pair) => this.ercs[pair]);
  }

  place(stratum: number[]): void {
    this.strata.push(stratum);
    this.#count(stratum, 1);
  }

  /** Takes back the last stratum. */
  undo(): void {
    this.#count(this.strata.pop() as number[], -1);
  }

  /** Ranks from the top, letting `choose` pick each stratum from the free constraints. */
  run(choose: (free: number[]) => number[]): Demoted {
    for (let free = this.free(); free.length > 0; free = this.free()) this.place(choose(free));
    return { strata: this.strata, unranked: this.unranked() };
  }

  /** The constraints that must stay below one of `withheld`, in any ranking that fits the pairs. */
  dominatedBy(withheld: readonly number[]): number[] {
    const depth = this.strata.length;
    const others = (constraints: number[]): number[] =>
      constraints.filter((c) => !withheld.includes(c));
    for (let free = others(this.free()); free.length > 0; free = others(this.free()))
      this.place(free);
    const dominated = others(this.unranked());
    while (this.strata.length > depth) this.undo();
    return dominated;
  }

  #count(stratum: number[], change: 1 | -1): void {
    for (const c of stratum) {
      this.#ranked[c] = change > 0;
      let steps = 1 + this.#wins[c].length;
      for (const pair of this.#wins[c]) {
        this.#settled[pair] += change;
        if (this.#settled[pair] !== (change > 0 ? 1 : 0)) continue;
        for (const loser of this.ercs[pair].l) this.#losses[loser] -= change;
        steps += this.ercs[pair].l.length;
      }
      this.budget.spend(steps);
    }
  }
}
