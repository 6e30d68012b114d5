import { Random } from "../../base/random.ts";
import { setsIn } from "../../constraints/constraint.ts";
import { printConstraints } from "../../constraints/sets.ts";
import type { Word } from "../../segments/corpus.ts";
import type { Learned, LearnerEntry, ModelBody, Task } from "../entry.ts";
import { readingOf } from "../report.ts";
import type { SavedRanked } from "./models/ranked.ts";
import { rejectedOf } from "./rejected.ts";
import { type Measure, Problem, type Reranked } from "./reranking/problem.ts";

/** The `learn` and `incremental` of a learner that ranks given constraints to fit a list of words. */
export function reranker<Options extends object>(
  rank: (problem: Problem, options: Options) => Reranked,
): Required<Pick<LearnerEntry<Options>, "learn" | "incremental">> {
  const learnFrom = (task: Task<Options & { permissiveness?: Measure }>, seed: number): Learned => {
    const problem = new Problem(
      { ...task, random: new Random(seed) },
      task.options.permissiveness ?? "windows",
    );
    const { corpus, set, gen, measures } = problem;
    const { rankings, warnings = [], ...findings } = rank(problem, task.options);
    const [{ strata }] = rankings;
    const legal = problem.words.map((form) => form.acceptedBy(strata));
    const refused = rejectedOf(problem.entries, legal, task.words);
    const seesSyllables = set.constraints.some(
      (one) => one.position || setsIn(one).some(({ symbols }) => symbols.includes(".")),
    );
    const model: ModelBody<SavedRanked> = {
      kind: "phonotactic-rankings",
      transcription: corpus.transcription.saved,
      constraints: printConstraints(set),
      rankings,
      syllables: problem.syllables || seesSyllables,
    };
    const report = {
      reading: readingOf(corpus, (row) => task.words[row].word),
      strata: strata.map((stratum) => problem.names(stratum)),
      permissiveness: gen.names.map((constraint, c) => ({
        constraint,
        windows: measures.windows[c],
        identities: measures.identities[c],
      })),
      ...findings,
      ...refused,
      warnings: [...corpus.warnings, ...warnings, ...refused.warnings],
    };
    return { model, report };
  };
  return {
    learn: (task) => learnFrom(task, task.random.uint32()),
    // The posterior depends on the words only through their counts, so updating is counting.
    incremental(task) {
      const seed = task.random.uint32();
      const words: Word[] = [];
      return {
        add: (item) => void words.push(item as Word),
        learned: () => learnFrom({ ...task, words }, seed),
      };
    },
  };
}
