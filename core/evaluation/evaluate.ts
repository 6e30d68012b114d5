import { type Budget, budgetOf, type RunOptions } from "../base/budget.ts";
import { locate, PhonolearnError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { checkEvaluation, type Entrant, metered } from "./entrants.ts";
import { type Plan, planOf } from "./plan.ts";
import type { EvaluateRequest, Testable } from "./request.ts";
import { type Evaluation, Scorecard, type Trial } from "./results.ts";
import { Childhood, foldsOf, type Split } from "./splits.ts";

/**
 * Trains learners on the same splits of the data, and tests them on what they have not seen.
 * `observe` is shown each model with all of its errors.
 */
export function evaluate(
  request: EvaluateRequest,
  run?: RunOptions | Budget,
  observe?: (trial: Trial) => void,
): Evaluation {
  const budget = budgetOf(run);
  const { checked, entrants } = checkEvaluation(request, budget);
  const plan = planOf(checked, budget);
  const { material, test, sizes, ...summary } = plan;
  const { maxErrors = 50, shuffle = true } = checked;
  const cards = (sizes ?? [0]).map(() => entrants.map((it) => new Scorecard(it.label, maxErrors)));
  const everything = test?.weights.map((_, unit) => unit);
  const total = plan.runs * (sizes?.length ?? plan.folds ?? 1) * entrants.length;
  let done = 0;
  let bytes = 0;
  budget.progress("evaluating", done, total);
  for (let number = 0; number < plan.runs; number++) {
    const seed = plan.seed + number;
    const { splits, childhood } = splitsOf(plan, new Random(seed), shuffle);
    const trainers = entrants.map((entrant) => trainer(entrant, plan, childhood, seed, budget));
    for (const split of splits) {
      const size = split.training.length;
      for (const [e, { label }] of entrants.entries()) {
        budget.spend(10 * material.weights.length + 100 * size + 10_000);
        const trial = blaming(label, () => {
          const model = trainers[e](split);
          const marks = (test ?? material).mark(
            metered(model, budget),
            everything ?? split.heldOut,
          );
          return { learner: label, size, run: number, model, ...marks };
        });
        bytes += cards[sizes?.indexOf(size) ?? 0][e].add(trial);
        budget.reserve(bytes);
        observe?.(trial);
        budget.progress("evaluating", ++done, total);
      }
    }
  }
  const results = cards.flatMap(([first, ...others]) => {
    const reference = first.result();
    return [reference, ...others.map((card) => card.result(reference))];
  });
  if (results.every((result) => result.total > 0)) return { ...summary, results };
  const message = "No held-out word can be scrambled into a new one, so there is nothing to test.";
  throw new PhonolearnError(message, { field: "words" });
}

function splitsOf(
  { material: { weights }, sizes, folds }: Plan,
  random: Random,
  shuffle: boolean,
): { splits: Iterable<Split>; childhood?: Childhood } {
  if (folds) return { splits: foldsOf(weights.length, folds, shuffle ? random : undefined) };
  if (!sizes) return { splits: [{ training: weights.map((_, unit) => unit), heldOut: [] }] };
  const childhood = new Childhood(weights, random);
  function* vocabularies(): Generator<Split> {
    for (const size of sizes ?? []) yield childhood.at(size);
  }
  return { splits: vocabularies(), childhood };
}

/** A batch learner starts afresh on each split. An incremental one goes on from the last. */
function trainer(
  entrant: Entrant,
  { material }: Plan,
  childhood: Childhood | undefined,
  seed: number,
  budget: Budget,
): (split: Split) => Testable {
  const { token } = material;
  if (!entrant.start || !childhood || !token) {
    return ({ training, heard }) => entrant.learn(material.training(training, heard), seed);
  }
  const child = entrant.start(seed);
  // Every incremental learner of a run hears the same speech.
  const random = new Random(~seed);
  const playTo = childhood.speech(random, budget, (unit) => child.add(token(unit, random)));
  return ({ training }) => {
    playTo(training.length);
    return child.model();
  };
}

function blaming<T>(label: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw locate(error, label, {});
  }
}
