import type { Candidate, Candidates } from "../../constraints/candidates.ts";
import type { Cells } from "../../segments/cells.ts";
import { sameWord } from "./sample.ts";

/** Constraints by index, from the top. Those in one stratum are not ranked among themselves. */
export type Strata = number[][];

/**
 * A ranking accepts a word if it maps the word to itself, and to nothing else, however each stratum
 * is ordered. Adding up a stratum's violations would not do: *VTV and *voi would cancel, and let in
 * both [ata] and [ada]. Returns a rival that wins or ties, if there is one.
 */
export function rivalOf(
  word: Cells,
  faithful: number[],
  candidates: Candidates,
  strata: Strata,
): Candidate | undefined {
  const isRival = ({ output }: Candidate): boolean => !sameWord(output, word);
  // Only a constraint that the word violates can prefer a rival, so each of those takes a turn on top.
  for (let turn = 0, ranking: Strata | undefined = strata; ranking; turn++) {
    const optimum = candidates.optimum(ranking);
    if (isRival(optimum)) return optimum;
    if (optimum.tied) return candidates.optima(ranking, 2).find(isRival);
    ranking = withTurn(strata, faithful, turn);
  }
  return undefined;
}

/** Each stratum split, with its nth violated constraint above the rest; `undefined` if none has one. */
function withTurn(strata: Strata, faithful: number[], turn: number): Strata | undefined {
  const split: Strata = [];
  for (const stratum of strata) {
    const top = stratum.length > 1 ? stratum.filter((c) => faithful[c] > 0)[turn] : undefined;
    if (top === undefined) split.push(stratum);
    else
      split.push(
        [top],
        stratum.filter((c) => c !== top),
      );
  }
  return split.length > strata.length ? split : undefined;
}

/** Whether a word beats a rival however each stratum is ordered. `margin` is the rival's excess. */
export function beats(margin: number[], strata: Strata): boolean {
  for (const stratum of strata) {
    let leads = false;
    for (const c of stratum) {
      if (margin[c] < 0) return false;
      leads ||= margin[c] > 0;
    }
    if (leads) return true;
  }
  return false;
}
