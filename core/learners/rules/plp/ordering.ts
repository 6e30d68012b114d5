import type { Budget } from "../../../base/budget.ts";
import { Grammar } from "../../../rules/grammar.ts";
import type { Rewriter } from "../../../rules/rewriter.ts";
import type { Aligner } from "../../../segments/alignment.ts";
import { sameSegments, Tape } from "../../../segments/cells.ts";
import type { PairCorpus } from "../../../segments/corpus.ts";

/** Orders each pair of rules the more accurate way (section 2.3.3); others keep the order given. */
export function order(
  rules: Rewriter[],
  corpus: PairCorpus,
  aligner: Aligner,
  budget: Budget,
): number[] {
  const count = rules.length;
  const margins = compareOrders(rules, corpus, aligner, budget);
  const edges = [...margins]
    .filter(([, margin]) => margin !== 0)
    .sort(([a, x], [b, y]) => Math.abs(y) - Math.abs(x) || a - b)
    .map(([pair, margin]) => {
      const [i, j] = [Math.floor(pair / count), pair % count];
      return margin > 0 ? [i, j] : [j, i];
    });
  // Strongest first, so that a cycle is broken at its weakest edge.
  const predecessors = rules.map((): number[] => []);
  const visit = (rule: number, seen: Set<number>, sorted: number[] = []): Set<number> => {
    if (seen.has(rule)) return seen;
    seen.add(rule);
    budget.spend(5 + predecessors[rule].length);
    for (const earlier of predecessors[rule]) visit(earlier, seen, sorted);
    sorted.push(rule);
    return seen;
  };
  for (const [first, second] of edges) {
    if (!visit(first, new Set()).has(second)) predecessors[second].push(first);
  }
  const sorted: number[] = [];
  const seen = new Set<number>();
  for (const rule of rules.keys()) visit(rule, seen, sorted);
  return sorted;
}

/** For each pair i < j that interacts: the words better served by i first, less those by j first. */
function compareOrders(
  rules: Rewriter[],
  { ur, sr, transcription }: PairCorpus,
  aligner: Aligner,
  budget: Budget,
): Map<number, number> {
  const margins = new Map<number, number>();
  if (rules.length < 2) return margins;
  const grammar = new Grammar(rules, transcription.alphabet);
  const [one, both, other, reversed] = [new Tape(), new Tape(), new Tape(), new Tape()];
  const apply = (rule: number, from: Tape, to: Tape): number => {
    to.length = 0;
    budget.spend(from.length);
    return rules[rule].apply(from.cells, 0, from.length, to);
  };
  const word = new Tape();
  for (let w = 0; w < ur.size; w++) {
    const direct = grammar.candidates(ur.cells, ur.starts[w], ur.starts[w + 1]);
    if (direct === 0) continue;
    word.length = 0;
    word.append(ur.cells, ur.starts[w], ur.starts[w + 1]);
    const distance = ({ cells, length }: Tape): number => aligner.align(cells, 0, length, sr, w);
    for (let i = 0; i < rules.length; i++) {
      if (!((direct >> i) & 1) || apply(i, word, one) === 0) continue;
      const rivals = direct | grammar.candidates(one.cells, 0, one.length);
      for (let j = 0; j < rules.length; j++) {
        // A pair whose rules both apply to the underlying form comes up twice.
        if (j === i || !((rivals >> j) & 1) || (apply(j, word, other) > 0 && j < i)) continue;
        apply(j, one, both);
        apply(i, other, reversed);
        if (sameSegments(both.cells, 0, both.length, reversed.cells, 0, reversed.length)) continue;
        const pair = Math.min(i, j) * rules.length + Math.max(i, j);
        const margin = Math.sign(distance(reversed) - distance(both)) * Math.sign(j - i);
        margins.set(pair, (margins.get(pair) ?? 0) + margin);
      }
    }
  }
  return margins;
}
