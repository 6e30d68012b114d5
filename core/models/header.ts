import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import { IPA_VERSION } from "../segments/chart.ts";
import type { FeatureTable } from "../segments/features.ts";
import type { SavedTranscription } from "../segments/transcription.ts";
import { FORMAT_VERSION, type SavedModel } from "./model.ts";

// These checks are written out, because `phonolearn/predict` must load models without zod.

export function ensure(condition: unknown, field: string, expected: string): asserts condition {
  if (!condition)
    throw new PhonolearnError(`This is not a valid model: ${field} must be ${expected}.`, {
      field,
    });
}

export function isList<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** Checks the fields that every kind of model has. */
export function checkHeader(json: unknown, budget: Budget): SavedModel {
  const saved = json as SavedModel | null | undefined;
  ensure(saved?.format === "phonolearn", "format", '"phonolearn"');
  checkVersion(saved.version, FORMAT_VERSION, "version");
  ensure(isText(saved.kind), "kind", "text");
  ensure(isText(saved.learner), "learner", "text");
  if (saved.transcription !== undefined) checkTranscription(saved.transcription, budget);
  return saved;
}

export function checkTableSize({ names, rows }: FeatureTable, budget: Budget): void {
  budget.check("features", names.length, { field: "features" });
  budget.check("featureRows", rows.length, { field: "features" });
}

function checkVersion(version: unknown, latest: number, field: string): void {
  ensure(Number.isInteger(version) && Number(version) > 0, field, "a version number");
  if (Number(version) > latest) {
    throw new PhonolearnError("This model was saved by a later phonolearn. Upgrade to open it.", {
      field,
    });
  }
}

function isSymbol(value: unknown): value is string {
  return isText(value) && /^\S{1,64}$/u.test(value);
}

function isRow(row: unknown): row is [string, string] {
  return Array.isArray(row) && isSymbol(row[0]) && isText(row[1]) && /^[-+0]*$/.test(row[1]);
}

function checkTranscription(saved: SavedTranscription, budget: Budget): void {
  checkVersion(saved?.ipa, IPA_VERSION, "transcription.ipa");
  const { inventory, features, underspecified = [], spaced = false, finalDot = false } = saved;
  ensure(isList(inventory, isSymbol), "transcription.inventory", "a list of symbols");
  ensure(
    isList(underspecified, isRow),
    "transcription.underspecified",
    "a list of symbols with values",
  );
  ensure(
    typeof spaced === "boolean" && typeof finalDot === "boolean",
    "transcription.spaced and finalDot",
    "true or false",
  );
  budget.check("inventory", Math.max(inventory.length, underspecified.length), {
    field: "transcription.inventory",
  });
  if (features === undefined) return;
  const whole = (row: unknown): row is [string, string] =>
    isRow(row) && row[1].length === features.names.length;
  ensure(
    isList(features?.names, isText) && isList(features.rows, whole),
    "transcription.features",
    "a table with a value in each cell",
  );
  checkTableSize(features, budget);
}
