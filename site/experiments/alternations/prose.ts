import type { Text } from "../../reports/blocks.ts";
import { SEED } from "./curves.ts";

export const BELTH = "Caleb Belth (2023), A Learning-Based Account of Local Phonological Processes";

export const PLP_DATA =
  "[the author's repository](https://github.com/cbelth/PLP), under the MIT licence";

export function seeds(runs: number): Text {
  return `${runs} runs, with seeds ${SEED} to ${SEED + runs - 1}`;
}

export function childhood(runs: number): Text {
  return `A simulated child hears words drawn by frequency, with replacement. When its vocabulary reaches each size, every model predicts the surface form of every word that the child has not heard. There are ${seeds(runs)}, and within a run all models get the same words. Rows that repeat a pair count as one word, with their frequencies added.`;
}

export const RANKERS: Text =
  "ORACLE ranks just the constraints that the language needs, and UCON ranks `*NC̥` and `*Complex` as well. Both use the Gradual Learning Algorithm, one update to a token, with noise 2 and plasticity 1, and markedness starting above faithfulness. The noise stays on when they are tested. The paper does not say whether its own did; we leave it on because that comes closer to its figures. Since they are given their constraints, they have an easier task than the [other models](/learners/), which learn afresh from the vocabulary at each size.";
