import type { Budget } from "../base/budget.ts";
import { GAP } from "../segments/alignment.ts";
import { Tape } from "../segments/cells.ts";
import { ARC, CELL, COST, FROM, type Lattice, TO } from "./lattice.ts";
import { MARKS, type Machine, NEXT, OUTPUT, ROW_ARC, type Token } from "./machine.ts";

/** A word as the machine reads it: its cells, its morpheme boundaries and its places for insertion. */
export interface Input {
  machine: Machine;
  tokens: Token[];
  /** By token, the high bits of its cell, which its outputs keep. */
  cellMarks: number[];
  /** By constraint, a number of violations that no candidate exceeds. */
  bounds: number[];
}

const tape = new Tape(1024);

/** Writes out every path that the machine has for a word, a layer of nodes for each token. */
export function expand({ machine, tokens, cellMarks, bounds }: Input, budget: Budget): Lattice {
  const states = [0];
  const marks: number[][] = [];
  // The node last made for each state, and the lattice's own index for each list of marks.
  const nodeOf = new Map<number, number>();
  const indexOf = new Map<number, number>();
  tape.length = 0;
  for (let i = 0, layer = 0; i < tokens.length; i++) {
    const first = states.length;
    for (let node = layer; node < first; node++) {
      const row = machine.row(states[node], tokens[i], budget);
      const arcs = tape.reserve(2 * row.length);
      for (let k = 0; k < row.length; k += ROW_ARC, tape.length += ARC) {
        const state = i === tokens.length - 1 ? 0 : row[k + NEXT];
        let to = nodeOf.get(state) ?? -1;
        if (to < first) {
          to = states.push(state) - 1;
          nodeOf.set(state, to);
        }
        let index = indexOf.get(row[k + MARKS]);
        if (index === undefined) {
          index = marks.push(machine.marks[row[k + MARKS]]) - 1;
          indexOf.set(row[k + MARKS], index);
        }
        arcs[tape.length + FROM] = node;
        arcs[tape.length + TO] = to;
        arcs[tape.length + CELL] = row[k + OUTPUT] < 0 ? GAP : row[k + OUTPUT] | cellMarks[i];
        arcs[tape.length + COST] = index;
      }
      budget.spend(row.length);
    }
    budget.reserve(16 * tape.length + 16 * states.length);
    layer = first;
  }
  return { arcs: tape.copy(), size: tape.length, nodes: states.length, marks, bounds };
}
