import type { Random } from "../../../base/random.ts";
import { type Cells, FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { Space } from "./space.ts";

const MOST = 6000;
const FOR_EACH_WORD = 40;

/** Strings one deletion, change or insertion away from a word: where two grammars are likeliest to differ. */
export function neighboursOf(words: Cells[], { even, budget }: Space, random: Random): Cells[] {
  const segments = [...even.keys()].filter((id) => id >= FIRST_SEGMENT && even[id] > 0);
  const neighbours: Cells[] = [];
  for (let n = Math.min(MOST, FOR_EACH_WORD * words.length); n > 0 && segments.length > 0; n--) {
    const word = Array.from(random.pick(words));
    const [at, edit] = [1 + random.int(word.length - 1), random.int(3)];
    const removed = edit < 2 && word[at] >= FIRST_SEGMENT ? 1 : 0;
    word.splice(at, removed, ...(edit > 0 ? [random.pick(segments)] : []));
    budget.spend(100 + 4 * word.length);
    if (word.length > 2) neighbours.push(Int32Array.from(word));
  }
  return neighbours;
}
