import type { Budget } from "../base/budget.ts";
import type { Optimum } from "./candidates.ts";
import type { Input } from "./expansion.ts";
import { costOf, type Ranking, weigh } from "./lattice.ts";
import { MARKS, NEXT, OUTPUT, ROW_ARC } from "./machine.ts";

/** A node is four numbers: its state, and its best path's last node, output and marks. */
const STATE = 0;
const BACK = 1;
const WRITTEN = 2;
const MARKED = 3;
const NODE = 4;
/** In place of the last node: there are several best paths. */
const TIE = -1;

let nodes = new Int32Array(1024);
let distances = new Float64Array(256);
/** By state, the node last made for it. */
let nodeOf = new Int32Array(256);
/** By list of marks: its cost, and the search that worked it out. */
let costs = new Float64Array(512);
let searches = 0;
const reversed: number[] = [];

/**
 * The usual case, with no lattice written out: a single path is best on the strata that one weight
 * can hold. Otherwise `undefined`. Paths that already cost more than the faithful one are dropped.
 */
export function clearWinner(input: Input, ranking: Ranking, budget: Budget): Optimum | undefined {
  const { machine, tokens, bounds } = input;
  const search = ++searches;
  weigh(bounds, ranking, 0);
  let ceiling = 0;
  for (let i = 0, state = 0; i < tokens.length; i++) {
    const row = machine.row(state, tokens[i], budget);
    ceiling += costOf(machine.marks[row[MARKS]]);
    state = row[NEXT];
  }
  nodes[STATE] = 0;
  distances[0] = 0;
  let layer = 0;
  let count = 1;
  for (let i = 0; i < tokens.length; i++) {
    const first = count;
    let work = 6;
    for (let node = layer; node < first; node++) {
      const row = machine.row(nodes[NODE * node + STATE], tokens[i], budget);
      if (
        count + row.length > distances.length ||
        machine.size > nodeOf.length ||
        2 * machine.marks.length > costs.length
      )
        grow(count + row.length, input, budget);
      const distance = distances[node];
      work += row.length;
      for (let k = 0; k < row.length; k += ROW_ARC) {
        const marks = row[k + MARKS];
        if (costs[2 * marks + 1] !== search) {
          costs[2 * marks] = costOf(machine.marks[marks]);
          costs[2 * marks + 1] = search;
        }
        const reached = distance + costs[2 * marks];
        if (reached > ceiling) continue;
        const state = i === tokens.length - 1 ? 0 : row[k + NEXT];
        let to = nodeOf[state];
        if (to < first || to >= count || nodes[NODE * to + STATE] !== state) {
          to = count++;
          nodeOf[state] = to;
          nodes[NODE * to + STATE] = state;
        } else if (reached >= distances[to]) {
          if (reached === distances[to]) nodes[NODE * to + BACK] = TIE;
          continue;
        }
        distances[to] = reached;
        nodes[NODE * to + BACK] = node;
        nodes[NODE * to + WRITTEN] = row[k + OUTPUT];
        nodes[NODE * to + MARKED] = marks;
      }
    }
    budget.spend(work >> 1);
    layer = first;
  }
  return traceBack(input, layer);
}

function traceBack(
  { machine, tokens, cellMarks, bounds }: Input,
  last: number,
): Optimum | undefined {
  const violations = bounds.slice();
  for (let c = 0; c < violations.length; c++) violations[c] = 0;
  let length = 0;
  for (let i = tokens.length - 1, at = NODE * last; i >= 0; i--, at = NODE * nodes[at + BACK]) {
    if (nodes[at + BACK] === TIE) return undefined;
    if (nodes[at + WRITTEN] >= 0) reversed[length++] = nodes[at + WRITTEN] | cellMarks[i];
    const list = machine.marks[nodes[at + MARKED]];
    for (let m = 0; m < list.length; m++) violations[list[m]]++;
  }
  const output = new Int32Array(length);
  for (let i = 0; i < length; i++) output[i] = reversed[length - 1 - i];
  return { output, violations, tied: false };
}

function grow(count: number, { machine }: Input, budget: Budget): void {
  const longer = <T extends Int32Array | Float64Array>(old: T, length: number): T => {
    if (length <= old.length) return old;
    const grown = new (old.constructor as new (length: number) => T)(2 * length);
    grown.set(old);
    return grown;
  };
  budget.reserve(48 * count);
  distances = longer(distances, count);
  nodes = longer(nodes, NODE * distances.length);
  nodeOf = longer(nodeOf, machine.size);
  costs = longer(costs, 2 * machine.marks.length);
}
