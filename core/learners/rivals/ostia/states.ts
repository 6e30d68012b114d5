/** An output is a string with one code unit for each segment, which makes prefixes quick to compare. */
export interface Arc {
  readonly symbol: number;
  output: string;
  to: State;
}

export interface State {
  /** Its place in the prefix tree, by length and then by symbols. */
  rank: number;
  /** What a word that ends here adds; `undefined` if none does. */
  final: string | undefined;
  readonly arcs: Arc[];
  /** Once a state is kept, its arcs by symbol. Until then it has just one arc coming in. */
  kept: (Arc | undefined)[] | undefined;
}

export function sharedLength(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

function newState(rank: number): State {
  return { rank, final: undefined, arcs: [], kept: undefined };
}

/**
 * The onward prefix tree of pairs with distinct inputs: each arc writes all that the words through
 * it share. Its states are returned by rank.
 */
export function onwardTree(pairs: [input: string, output: string][]): State[] {
  const sorted = pairs.toSorted(([a], [b]) => (a < b ? -1 : 1));
  const states = [newState(0)];
  // Each state stands for the pairs from `first` up to `last`, of whose outputs `written` is done.
  const spans = [{ first: 0, last: sorted.length, depth: 0, written: 0 }];
  for (const [rank, state] of states.entries()) {
    let { first, last, depth, written } = spans[rank];
    if (sorted[first][0].length === depth) state.final = sorted[first++][1].slice(written);
    while (first < last) {
      const symbol = sorted[first][0].charCodeAt(depth);
      let output = sorted[first][1].slice(written);
      let next = first + 1;
      for (; next < last && sorted[next][0].charCodeAt(depth) === symbol; next++)
        output = output.slice(0, sharedLength(output, sorted[next][1].slice(written)));
      const to = newState(states.length);
      states.push(to);
      spans.push({ first, last: next, depth: depth + 1, written: written + output.length });
      state.arcs.push({ symbol, output, to });
      first = next;
    }
  }
  return states;
}
