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

/** Something that the machine reads, in a stem or in an affix. */
export interface Token {
  from: number;
  moves: Move[];
  /** The constraints that it can be the focus of. Each violation has a focus of its own. */
  liable: number[];
  /** By state. */
  rows: (number[] | undefined)[];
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
  readonly #tokens: (Token | undefined)[] = [];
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

  /** The token for a segment or a boundary, or with GAP for a place where one may be inserted. */
  token(from: number, affix: boolean, budget: Budget): Token {
    const key = 2 * (from - BOUNDARY) + (affix ? 1 : 0);
    return this.#tokens[key] ?? this.#newToken(from, affix, key, budget);
  }

  /** The arcs that read a token. The faithful one is first. */
  row(state: number, token: Token, budget: Budget): number[] {
    return token.rows[state] ?? this.#newRow(state, token, budget);
  }

  #newToken(from: number, affix: boolean, key: number, budget: Budget): Token {
    const { watchers } = this;
    const moves = this.operations.outputs(from, affix, budget).map((to) => {
      budget.spend(this.#work);
      return { to, objected: watchers.map((watcher) => watcher.objects(from, to, affix)) };
    });
    const liable = [...watchers.keys()].filter((c) =>
      moves.some(
        ({ to, objected }) =>
          objected[c] && watchers[c].focuses(watchers[c].readsInput ? from : to),
      ),
    );
    this.#grow(moves.length * (100 + 8 * watchers.length), budget);
    while (this.#tokens.length < key) this.#tokens.push(undefined);
    this.#tokens[key] = { from, moves, liable, rows: [] };
    return this.#tokens[key];
  }

  #newRow(state: number, { from, moves, rows }: Token, budget: Budget): number[] {
    const row: number[] = [];
    const before = this.#states[state];
    const known = this.size;
    let grown = 0;
    for (const { to, objected } of moves) {
      budget.spend(this.#work);
      const marks: number[] = [];
      const after = this.watchers.map((watcher, c) => {
        grown -= watcher.bytes;
        const step = watcher.step(before[c], watcher.readsInput ? from : to, objected[c]);
        grown += watcher.bytes;
        for (let k = 0; k < step.violations; k++) marks.push(c);
        return step.state;
      });
      const lists = this.marks.length;
      row.push(to, this.#state(after), intern(marks, this.marks, this.#markIds));
      if (this.marks.length > lists) grown += 250 + 16 * marks.length;
    }
    const states = (this.size - known) * (200 + 12 * before.length);
    this.#grow(
      grown + states + 200 + 16 * row.length + 12 * Math.max(0, state - rows.length),
      budget,
    );
    // Filled, not left with holes, which would turn the list into a slow dictionary.
    while (rows.length < state) rows.push(undefined);
    rows[state] = row;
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
