import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import { dataKindOf, type IncrementalLearner, learn, learner } from "../learn.ts";
import { type DataKind, parseWith } from "../learners/entry.ts";
import { tableau } from "../learners/ranking/tools.ts";
import { entryFor, kindsTakenBy } from "../learners/registry.ts";
import { Model } from "../models/model.ts";
import type { LearnRequest } from "../request.ts";
import {
  type CheckedEvaluation,
  type EvaluateRequest,
  evaluateSchema,
  type NamedEntrant,
  type OwnLearner,
  type Testable,
} from "./request.ts";

/** A learner with its settings, ready for any training data. */
export interface Entrant {
  label: string;
  learn(data: LearnRequest, seed: number): Testable;
  /** Present if it is to hear one token at a time. */
  start?(seed: number): IncrementalLearner;
}

function isOwn(item: unknown): item is OwnLearner {
  return typeof Object(item).learn === "function";
}

/** Checks a request. Users' own learners are functions, so they go round the schema. */
export function checkEvaluation(
  request: EvaluateRequest,
  budget: Budget,
): { checked: CheckedEvaluation; entrants: Entrant[] } {
  const given = Array.isArray(request?.learners) ? request.learners : undefined;
  const named = given && { ...request, learners: given.map((item) => (isOwn(item) ? "" : item)) };
  const checked = parseWith(evaluateSchema, named ?? request);
  if (!dataKindOf(checked)) learn({});
  if (checked.learner !== undefined && checked.learners?.length) {
    throw new PhonolearnError("Give learner or learners, not both.", { field: "learners" });
  }
  const list = checked.learners?.length ? checked.learners : [{ learner: checked.learner }];
  const settings = list.map((item, i) => {
    const own = given?.[i];
    return isOwn(own) ? own : settle(typeof item === "string" ? { learner: item } : item, checked);
  });
  const entrants = settings.map((item) => {
    if (isOwn(item)) return ownEntrant(item, checked);
    const options = { ...sharedOptions(item, settings, checked), ...item.options };
    return builtIn({ ...item, options }, checked, budget);
  });
  const labels = entrants.map(({ label }) => label);
  for (const [i, entrant] of entrants.entries()) {
    const earlier = labels.slice(0, i).filter((label) => label === labels[i]).length;
    if (earlier > 0) entrant.label += ` (${earlier + 1})`;
  }
  return { checked, entrants };
}

type Settled = NamedEntrant & { learner: string; takes: string[] };

/** The request's constraints go to the learners that can use them, so that plp can meet gla. */
function settle(item: NamedEntrant, checked: CheckedEvaluation): Settled {
  const kinds = kindsTakenBy(item.learner);
  const wantsNone = kinds.length > 0 && !kinds.some((kind) => kind.endsWith("constraints"));
  const shared =
    wantsNone && Number(checked.learners?.length) > 1 ? undefined : checked.constraints;
  const constraints = item.constraints ?? shared;
  const entry = entryFor(dataKindOf({ ...checked, constraints }) as DataKind, item.learner);
  const takes = Object.keys(Object(entry.options).shape ?? {});
  return { ...item, learner: entry.name, constraints, takes };
}

/** Likewise its options. One that nobody takes goes to all, and `learn` refuses it. */
function sharedOptions(
  { takes }: Settled,
  all: (Settled | OwnLearner)[],
  { options = {} }: CheckedEvaluation,
): Record<string, unknown> {
  const isTaken = (key: string): boolean => all.some((it) => isOwn(it) || it.takes.includes(key));
  return Object.fromEntries(
    Object.entries(options).filter(([key]) => takes.includes(key) || !isTaken(key)),
  );
}

function builtIn(item: Settled, { features, sizes }: CheckedEvaluation, budget: Budget): Entrant {
  const { learner: name, label = name, constraints, options, incremental } = item;
  const settings = { learner: name, constraints, options, features };
  if (incremental && !sizes) {
    const message = `${label} can hear one token at a time only on a learning curve. Give sizes.`;
    throw new PhonolearnError(message, { field: "sizes" });
  }
  return {
    label,
    learn: (data, seed) => learn({ ...settings, ...data, seed }, budget),
    start: incremental ? (seed) => learner({ ...settings, seed }, budget) : undefined,
  };
}

function ownEntrant(own: OwnLearner, request: CheckedEvaluation): Entrant {
  const { features, constraints, options } = request;
  return {
    label: String(own.name ?? "own learner"),
    learn(data, seed) {
      // A copy, so that what it does to its data cannot reach another learner or the answers.
      const model = own.learn({ ...structuredClone(data), features, constraints, options, seed });
      if (typeof model === "object" && model !== null && !("then" in model)) return model;
      throw new PhonolearnError("Its learn must return the model itself, and not a promise.");
    },
  };
}

/** A built-in model spends the evaluation's budget when it is tested. */
export function metered(model: Testable, budget: Budget): Testable {
  if (!(model instanceof Model)) return model;
  return {
    predict: (ur) => model.predict(ur, budget),
    score: (word) => model.score(word, budget),
    choose: (unseen) =>
      tableau(model, unseen, { budget }).candidates.flatMap((it) => (it.optimal ? it.output : [])),
  };
}
