import type { Budget } from "../base/budget.ts";
import { locate } from "../base/errors.ts";
import type { Alphabet } from "../segments/alphabet.ts";
import type { ConstraintSet } from "./constraint.ts";
import { nameOf } from "./notation.ts";
import { Operations } from "./operations.ts";
import { BOUNDARY, Watcher } from "./watcher.ts";

/** A row lists arcs, each as three numbers: its output, its next state and its marks. */
export const OUTPUT = 0;
export const NEXT = 1;
export const MARKS = 2;
export const ROW_ARC = 3;

interface Move {
  to: number;
  /** By constraint, whether it objects. */
  objected: boolean[];
}

/**
 * All the constraints and the generator as one transducer, built as far as words lead it. It starts
 * in state 0. It knows no ranking: an arc carries marks, the list of the constraints it violates.
 */
export class Machine {
  readonly watchers: readonly Watcher[];
  readonly operations: Operations;
  /** Each distinct list of marks. A constraint violated twice is listed twice. */
  readonly marks: number[][] = [[]];
  readonly #markIds = new Map([["", 0]]);
  readonly #states: number[][] = [];
  readonly #stateIds = new Map<string, number>();
  readonly #moves: Move[][] = [];
  readonly #rows: number[][][] = [];
  readonly #work: number;
  #bytes = 0;

  constructor(set: ConstraintSet, alphabet: Alphabet, budget: Budget) {
    budget.check("rules", set.constraints.length, { field: "constraints" });
    this.watchers = set.constraints.map((constraint) => {
      try {
        const watcher = new Watcher(constraint, alphabet);
        this.#grow(200 * watcher.size, budget);
        budget.spend(100 * watcher.size);
        return watcher;
      } catch (error) {
        const { line } = constraint;
        const label = line ? `Line ${line}, ${nameOf(constraint)}` : nameOf(constraint);
        throw locate(error, label, { field: "constraints", ...(line && { line }) });
      }
    });
    this.operations = new Operations(set, alphabet);
    this.#work = this.watchers.reduce((sum, watcher) => sum + 8 + watcher.size, 50);
    this.#state(this.watchers.map(() => 0));
  }

  get size(): number {
    return this.#states.length;
  }

  /** The arcs that read a segment, a boundary, or GAP for an insertion. The faithful one is first. */
  row(state: number, from: number, affix: boolean, budget: Budget): number[] {
    const key = 2 * (from - BOUNDARY) + (affix ? 1 : 0);
    return this.#rows[key]?.[state] ?? this.#build(state, from, affix, key, budget);
  }

  #build(state: number, from: number, affix: boolean, key: number, budget: Budget): number[] {
    this.#moves[key] ??= this.operations.outputs(from, affix, budget).map((to) => ({
      to,
      objected: this.watchers.map((watcher) => watcher.objects(from, to, affix)),
    }));
    const row: number[] = [];
    const before = this.#states[state];
    const known = this.size;
    for (const { to, objected } of this.#moves[key]) {
      budget.spend(this.#work);
      const marks: number[] = [];
      const after = this.watchers.map((watcher, c) => {
        const step = watcher.step(before[c], watcher.readsInput ? from : to, objected[c]);
        for (let k = 0; k < step.violations; k++) marks.push(c);
        return step.state;
      });
      row.push(to, this.#state(after), intern(marks, this.marks, this.#markIds));
    }
    this.#grow(64 + 16 * row.length + (this.size - known) * (200 + 12 * before.length), budget);
    this.#rows[key] ??= [];
    this.#rows[key][state] = row;
    return row;
  }

  #state(states: number[]): number {
    return intern(states, this.#states, this.#stateIds);
  }

  #grow(bytes: number, budget: Budget): void {
    this.#bytes += bytes;
    budget.reserve(this.#bytes);
  }
}

function intern(list: number[], lists: number[][], ids: Map<string, number>): number {
  const key = list.join();
  let id = ids.get(key);
  if (id === undefined) {
    id = lists.push(list) - 1;
    ids.set(key, id);
  }
  return id;
}
