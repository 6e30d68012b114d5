import type { Budget } from "../base/budget.ts";
import { locate, PhonolearnError, type Warning } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { readFeatureTable } from "../formats/features.ts";
import { parseWith } from "../learners/entry.ts";
import { type LearnRequest, requestSchema } from "../request.ts";
import type { Material } from "./material.ts";
import { pairMaterial } from "./pairs.ts";
import type { CheckedEvaluation } from "./request.ts";
import type { Evaluation } from "./results.ts";
import { vocabularySizes } from "./splits.ts";
import { tableauMaterial } from "./tableaux.ts";
import { wordMaterial } from "./words.ts";

/** A request's data, and the protocol that it asks for with the defaults filled in. */
export interface Plan extends Omit<Evaluation, "results"> {
  material: Material;
  test?: Material;
  sizes?: number[];
}

export function planOf(request: CheckedEvaluation, budget: Budget): Plan {
  const { seed = 0, sizes, runs = sizes ? 10 : 1 } = request;
  if (request.folds && (sizes || request.test)) {
    const other = sizes ? "sizes" : "a test set";
    throw new PhonolearnError(`Give folds or ${other}, not both.`, { field: "folds" });
  }
  const material = materialOf(request, request, budget);
  const test = request.test === undefined ? undefined : testOf(request, budget);
  const { measure, weights } = material;
  const warnings = [
    ...(request.source?.warnings ?? []),
    ...material.warnings,
    ...(test ? overlap(material, test) : []),
  ];
  const plan = { measure, seed, runs, warnings, material, test };
  const count = weights.length;
  if (sizes) {
    const most = Math.min(weights.filter((weight) => weight > 0).length, test ? count : count - 1);
    return { protocol: "sizes", ...plan, sizes: vocabularySizes(sizes, count, most) };
  }
  if (test) return { protocol: "test set", ...plan };
  const { folds = Math.max(2, Math.min(5, count)) } = request;
  if (folds <= count) return { protocol: "folds", ...plan, folds };
  const message = `${folds} folds need ${folds} distinct forms, and the data have ${count}.`;
  throw new PhonolearnError(message, { field: "folds" });
}

function materialOf(data: LearnRequest, request: CheckedEvaluation, budget: Budget): Material {
  if (data.tableaux) return tableauMaterial(data.tableaux);
  const features = request.features?.trim() ? readFeatureTable(request.features) : undefined;
  if (data.pairs) return pairMaterial(data.pairs, { features, budget });
  return wordMaterial(data.words ?? [], { features, budget }, new Random(request.seed ?? 0));
}

function testOf(request: CheckedEvaluation, budget: Budget): Material {
  const field = request.pairs ? "pairs" : request.words ? "words" : "tableaux";
  try {
    const data = parseWith(requestSchema, { [field]: request.test });
    if (namesIn(data) === namesIn(request)) return materialOf(data, request, budget);
    throw new PhonolearnError("It needs the same constraints, in the same order.");
  } catch (error) {
    throw locate(error, "The test set", { field: "test" });
  }
}

function namesIn({ tableaux }: LearnRequest): string | undefined {
  return tableaux?.constraints.map((it) => (typeof it === "string" ? it : it.name)).join("\n");
}

function overlap(training: Material, test: Material): Warning[] {
  const known = new Set(training.keys());
  const seen = test.keys().filter((key) => known.has(key)).length;
  const message = `${seen} of the ${test.weights.length} forms in the test set are in the training data too, so they are not held out.`;
  return seen > 0 ? [{ message, field: "test" }] : [];
}
