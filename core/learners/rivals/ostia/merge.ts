import type { Budget } from "../../../base/budget.ts";
import { type Arc, type State, sharedLength } from "./states.ts";

/**
 * Takes the states of an onward tree in order, and merges each into the first kept state that it
 * does not contradict, or else keeps it. Returns the kept states.
 */
export function mergeStates(tree: State[], budget: Budget): State[] {
  const kept: State[] = [];
  // The arcs from kept states to the rest, by the rank of the state that each leads to.
  const frontier: (Arc | undefined)[] = new Array(tree.length).fill(undefined);
  let next = 0;
  const offer = (arc: Arc): void => {
    frontier[arc.to.rank] = arc;
    next = Math.min(next, arc.to.rank);
  };
  const keep = (state: State): void => {
    state.kept = [];
    kept.push(state);
    for (const arc of state.arcs) {
      state.kept[arc.symbol] = arc;
      offer(arc);
    }
  };
  const merger = new Merger(budget);
  for (keep(tree[0]); next < tree.length; ) {
    const arc = frontier[next];
    frontier[next++] = undefined;
    if (!arc) continue;
    if (next % 256 === 0) budget.progress("merging states", next, tree.length);
    if (!kept.some((state) => merger.merge(arc, state))) keep(arc.to);
    else for (const [state, added] of merger.attached) if (state.kept) offer(added);
  }
  return kept;
}

class Merger {
  /** The arcs that the last merge moved, each with its new state. */
  readonly attached: [State, Arc][] = [];
  readonly #budget: Budget;
  // How to undo the merge: each changed output and what it was.
  readonly #outputs: [Arc, string][] = [];
  readonly #finals: [State, string | undefined][] = [];
  /** Arcs still to be folded into a state, each with output that was pushed back onto it. */
  readonly #pending: [State, Arc, string][] = [];

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Turns `arc` toward `state`, and folds in the tree that it led to. On a clash, changes nothing. */
  merge(arc: Arc, state: State): boolean {
    const old = arc.to;
    this.#budget.spend(1);
    if (old.final !== undefined && state.final !== undefined && old.final !== state.final)
      return false;
    for (const list of [this.attached, this.#outputs, this.#finals, this.#pending])
      if (list.length > 0) list.length = 0;
    arc.to = state;
    let fits = this.#fold(state, old, "");
    for (let item = this.#pending.pop(); item && fits; item = this.#pending.pop())
      fits = this.#foldArc(item[0], item[1].symbol, item[2] + item[1].output, item[1].to);
    if (fits) return true;
    arc.to = old;
    for (const [changed, output] of this.#outputs.reverse()) changed.output = output;
    for (const [changed, final] of this.#finals.reverse()) changed.final = final;
    for (const [changed, { symbol }] of this.attached) {
      changed.arcs.pop();
      if (changed.kept) changed.kept[symbol] = undefined;
    }
    return false;
  }

  #fold(into: State, { final, arcs }: State, owed: string): boolean {
    if (final !== undefined) {
      if (into.final === undefined) this.#setFinal(into, owed + final);
      else if (into.final !== owed + final) return false;
    }
    for (let i = arcs.length - 1; i >= 0; i--) this.#pending.push([into, arcs[i], owed]);
    this.#budget.spend(4 + 2 * arcs.length);
    return true;
  }

  #foldArc(into: State, symbol: number, output: string, to: State): boolean {
    const rival = into.kept ? into.kept[symbol] : into.arcs.find((arc) => arc.symbol === symbol);
    if (!rival) {
      const added = { symbol, output, to };
      into.arcs.push(added);
      if (into.kept) into.kept[symbol] = added;
      this.attached.push([into, added]);
      return true;
    }
    const shared = sharedLength(rival.output, output);
    this.#budget.spend(4 + (shared >> 2));
    if (shared < rival.output.length) {
      // Other arcs lead to a kept state too, so nothing can be pushed back onto it.
      if (rival.to.kept) return false;
      this.#pushBack(rival, shared);
    }
    return this.#fold(rival.to, to, output.slice(shared));
  }

  /** Moves all but the first `length` segments of an arc's output onto whatever follows it. */
  #pushBack(arc: Arc, length: number): void {
    const { output, to } = arc;
    const tail = output.slice(length);
    this.#setOutput(arc, output.slice(0, length));
    for (const next of to.arcs) this.#setOutput(next, tail + next.output);
    if (to.final !== undefined) this.#setFinal(to, tail + to.final);
    this.#budget.spend(4 * to.arcs.length + (tail.length >> 2));
  }

  #setOutput(arc: Arc, output: string): void {
    this.#outputs.push([arc, arc.output]);
    arc.output = output;
  }

  #setFinal(state: State, final: string): void {
    this.#finals.push([state, state.final]);
    state.final = final;
  }
}
