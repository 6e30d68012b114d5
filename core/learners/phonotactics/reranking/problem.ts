import type { Budget } from "../../../base/budget.ts";
import { locate, type Warning } from "../../../base/errors.ts";
import type { Random } from "../../../base/random.ts";
import type { ConstraintSet } from "../../../constraints/constraint.ts";
import { Gen } from "../../../constraints/gen.ts";
import { printDefinition } from "../../../constraints/notation.ts";
import { declaredSegments, parseConstraints } from "../../../constraints/sets.ts";
import { type Cells, FIRST_SEGMENT, ID, SYLLABLE } from "../../../segments/cells.ts";
import { type Word, type WordCorpus, wordCorpus } from "../../../segments/corpus.ts";
import type { Task } from "../../entry.ts";
import type { Bias } from "../../ranking/demotion.ts";
import type { Findings } from "../../report.ts";
import type { WeightedRanking } from "../models/ranked.ts";
import { type Entry, entriesOf } from "../sample.ts";
import { type Form, Forms } from "./form.ts";
import { Permissiveness } from "./permissiveness.ts";

export type Measure = "windows" | "identities";

/** What a learner makes of a problem. The first ranking is its grammar. */
export type Reranked = Findings & { rankings: WeightedRanking[]; warnings?: Warning[] };

/** Words to accept, and the constraints to rank so that they are. */
export class Problem {
  readonly set: ConstraintSet;
  readonly rows: Word[];
  readonly corpus: WordCorpus;
  readonly entries: Entry[];
  /** Words have syllable boundaries. */
  readonly syllables: boolean;
  readonly gen: Gen;
  readonly forms: Forms;
  /** The form of each entry. */
  readonly words: Form[];
  readonly measures: Permissiveness;
  /** By constraint, under the chosen measure. The strictest has the least. */
  readonly permissiveness: number[];
  /** Markedness first, then from strict to permissive. It does not follow the order of the file. */
  readonly order: number[];
  readonly bias: Required<Bias>;
  readonly budget: Budget;
  readonly random: Random;
  readonly #segments: number[];
  readonly #template: () => number;

  constructor(task: Task, measure: Measure) {
    const { budget, random } = task;
    try {
      this.set = parseConstraints(task.constraints ?? "");
    } catch (error) {
      throw locate(error, "Constraints", { field: "constraints" });
    }
    this.rows = task.words;
    this.corpus = wordCorpus(task.words, { ...task, segments: declaredSegments(this.set) });
    this.entries = entriesOf(this.corpus);
    this.budget = budget;
    this.random = random;
    const { alphabet } = this.corpus.transcription;
    this.#segments = [...alphabet.symbols.keys()].slice(FIRST_SEGMENT, alphabet.inventorySize);
    this.#template = random.weighted(this.entries.map(({ count }) => count));
    this.gen = new Gen(this.set, alphabet, budget);
    this.forms = new Forms(this.gen, budget);
    this.words = this.entries.map(({ cells }) => this.forms.of(cells));
    this.syllables = this.entries.some(({ cells }) =>
      cells.some((cell) => (cell & ID) === SYLLABLE),
    );
    const symbols = this.syllables ? [SYLLABLE, ...this.#segments] : this.#segments;
    this.measures = new Permissiveness(this.gen, alphabet, symbols, budget);
    const { faithfulness, constraints } = this.gen;
    const { windows, identities, isMoreSpecific } = this.measures;
    this.permissiveness =
      measure === "windows"
        ? windows
        : identities.map((count, c) => (faithfulness[c] ? -count : count));
    const texts = constraints.map(printDefinition);
    this.order = [...constraints.keys()].sort(
      (a, b) =>
        Number(faithfulness[a]) - Number(faithfulness[b]) ||
        this.permissiveness[a] - this.permissiveness[b] ||
        Number(texts[a] > texts[b]) - Number(texts[a] < texts[b]),
    );
    this.bias = { faithfulness, isMoreSpecific, budget };
  }

  /** A string with the length and boundaries of a training word, and segments drawn evenly. */
  randomInput(): Cells {
    const { cells } = this.entries[this.#template()];
    this.budget.spend(20 + 4 * cells.length);
    const input = cells.slice();
    for (let i = 0; i < input.length; i++) {
      if ((input[i] & ID) >= FIRST_SEGMENT)
        input[i] = (input[i] & ~ID) | this.random.pick(this.#segments);
    }
    return input;
  }

  /** A sample of random strings, to measure languages by: each form with its share. */
  probes(trials: number): Map<Form, number> {
    const shares = new Map<Form, number>();
    for (let trial = 0; trial < trials; trial++) {
      const form = this.forms.of(this.randomInput());
      shares.set(form, (shares.get(form) ?? 0) + 1 / trials);
    }
    return shares;
  }

  names(constraints: number[]): string[] {
    return constraints.map((c) => this.gen.names[c]);
  }
}
