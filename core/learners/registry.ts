import * as z from "zod";
import { PhonolearnError } from "../base/errors.ts";
import type { DataKind, LearnerEntry, ModelKind } from "./entry.ts";
import { phonotacticKinds, phonotacticLearners } from "./phonotactics/index.ts";
import { rankingKinds, rankingLearners } from "./ranking/index.ts";
import { rivalKinds, rivalLearners } from "./rivals/index.ts";
import { ruleKind, ruleLearners } from "./rules/index.ts";

/** For each kind of data, the first entry that takes it is the default. */
const ENTRIES: LearnerEntry[] = [
  ...ruleLearners,
  ...rivalLearners,
  ...rankingLearners,
  ...phonotacticLearners,
];
const KINDS: ModelKind[] = [ruleKind, ...rivalKinds, ...rankingKinds, ...phonotacticKinds];

export interface LearnerDescription {
  name: string;
  summary: string;
  citation: string;
  data: DataKind[];
  /** The kinds of data for which it is the default. */
  defaultFor: DataKind[];
  /** The kinds of data that it can take one item at a time. */
  incremental: DataKind[];
  containsTrainingWords: boolean;
  /** A JSON Schema for each option. */
  options: Record<string, z.core.JSONSchema.JSONSchema>;
}

/** The registry. A learner that has an entry for each of several kinds of data is listed once. */
export function learners(): LearnerDescription[] {
  return [...new Set(ENTRIES.map(({ name }) => name))].map((name) => {
    const entries = ENTRIES.filter((entry) => entry.name === name);
    const data = entries.flatMap((entry) => entry.data);
    const options = entries.map(
      (entry) => z.toJSONSchema(entry.options, { io: "input" }).properties,
    );
    return {
      name,
      summary: entries[0].summary,
      citation: entries[0].citation,
      data,
      defaultFor: data.filter((kind) => entryFor(kind).name === name),
      incremental: entries.flatMap((entry) => (entry.incremental ? entry.data : [])),
      containsTrainingWords: entries.some((entry) => entry.containsTrainingWords),
      options: Object.assign({}, ...options),
    };
  });
}

export function entryFor(kind: DataKind, name?: string): LearnerEntry {
  const able = ENTRIES.filter(({ data }) => data.includes(kind));
  const entry = able.find((candidate) => name === undefined || candidate.name === name);
  if (entry) return entry;
  const takes = kindsTakenBy(name);
  const fault =
    takes.length > 0
      ? `${name} learns from ${takes.join(", or ")}.`
      : `There is no learner "${name}".`;
  const choices = able.map((candidate) => candidate.name).join(", ");
  throw new PhonolearnError(`${fault} The learners for ${kind} are: ${choices}.`, {
    field: "learner",
  });
}

export function kindsTakenBy(name: string | undefined): DataKind[] {
  return ENTRIES.flatMap((entry) => (entry.name === name ? entry.data : []));
}

export function modelKind(kind: string): ModelKind {
  const found = KINDS.find((candidate) => candidate.kind === kind);
  if (found) return found;
  const choices = KINDS.map((candidate) => candidate.kind).join(", ");
  throw new PhonolearnError(`There is no kind of model "${kind}". The kinds are: ${choices}.`, {
    field: "kind",
  });
}
