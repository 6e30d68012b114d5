import * as z from "zod";
import { PhonolearnError } from "../../base/errors.ts";
import { wordAt } from "../../segments/cells.ts";
import type { LearnerEntry } from "../entry.ts";
import { Contest } from "./contest.ts";
import type { TableauData } from "./data.ts";
import { rcd } from "./demotion.ts";
import { IncrementalGla } from "./gla-incremental.ts";
import { type Datum, PairGla, type PairOptions, pairOptions } from "./gla-pairs.ts";
import { Noise } from "./noise.ts";
import { learnedFromTableaux } from "./outcome.ts";
import { followSchedule, type GlaOptions, glaOptions, RankingValues } from "./stochastic.ts";
import { overrideOptions } from "./strict.ts";
import { attested, type Overrides, tableOf } from "./table.ts";
import { MOST_SAMPLES } from "./tableaux-model.ts";

/** The evaluations that estimate the output probabilities, shared among the inputs. */
const SAMPLES = 700_000;
const FEWEST_SAMPLES = 1000;

const GLA = {
  name: "gla",
  summary:
    "The Gradual Learning Algorithm for Stochastic OT: learns variation, and survives exceptions.",
  citation: "Boersma & Hayes (2001)",
};

export const glaOnTableaux: LearnerEntry<GlaOptions & Overrides> = {
  ...GLA,
  data: ["tableaux"],
  options: z.strictObject({ ...glaOptions, ...overrideOptions }),
  containsTrainingWords: true,
  learn({ tableaux, options, random, budget }) {
    const table = tableOf(tableaux as TableauData, budget, options);
    const { constraints, faithfulness, fixed } = table;
    const depths = new Map(
      rcd(fixed, constraints.length, budget).strata.flatMap((s, depth) => s.map((c) => [c, depth])),
    );
    const ranking = new RankingValues(
      constraints.map(
        ({ value }, c) =>
          value ?? (faithfulness[c] ? options.initialFaithfulness : options.initialMarkedness),
      ),
      constraints.map(({ plasticity = 1 }) => plasticity),
      fixed.toSorted((a, b) => Number(depths.get(a.w[0])) - Number(depths.get(b.w[0]))),
    );
    const data = attested(table).flatMap((tableau) => {
      const { candidates } = tableau;
      const contest = new Contest(tableau);
      return candidates.flatMap((heard) => (heard.freq ? { heard, candidates, contest } : []));
    });
    const draw = random.weighted(data.map(({ heard }) => heard.freq as number));
    const noise = new Noise(options.noise, random);
    followSchedule(options, budget, (steps, plasticity) => {
      for (let step = 0; step < steps; step++) {
        const { heard, candidates, contest } = data[draw()];
        const own = candidates[contest.winner(ranking.values, noise)];
        if (own !== heard) {
          ranking.correct(heard.violations, own.violations, plasticity);
          contest.steps += (constraints.length + fixed.length) >> 1;
        }
        budget.spend(contest.steps);
        contest.steps = 0;
      }
    });
    const samples = Math.min(
      MOST_SAMPLES,
      Math.max(FEWEST_SAMPLES, Math.floor(SAMPLES / table.inputs.length)),
    );
    const evaluator = { values: ranking.rounded(), noise: options.noise, samples };
    return learnedFromTableaux(table, evaluator, { errors: ranking.errors, warnings: [] }, budget);
  },
};

export const glaOnPairs: LearnerEntry<PairOptions> = {
  ...GLA,
  data: ["pairs and constraints"],
  options: pairOptions,
  learn(task) {
    const gla = new PairGla(task);
    const corpus = gla.read(task.pairs);
    if (!corpus.counts.some((count) => count > 0))
      throw new PhonolearnError("Every frequency is 0, so there is nothing to learn from.", {
        field: "pairs",
      });
    const data = Array.from(
      corpus.counts,
      (_, i): Datum => ({ ur: wordAt(corpus.ur, i), sr: wordAt(corpus.sr, i) }),
    );
    const draw = task.random.weighted(corpus.counts);
    followSchedule(task.options, task.budget, (steps, plasticity) => {
      for (let step = 0; step < steps; step++) gla.hear(data[draw()], plasticity);
    });
    return gla.learned(corpus, task.pairs);
  },
  incremental: (task) => new IncrementalGla(task),
};
