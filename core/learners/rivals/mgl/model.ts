import { ensure, isList, isText } from "../../../models/header.ts";
import type { SavedModel } from "../../../models/model.ts";
import type { SavedTranscription } from "../../../segments/transcription.ts";
import type { ModelKind } from "../../entry.ts";
import { symbolsTest } from "../mapping.ts";
import { CLASS, MglPredictor } from "./predictor.ts";

export interface SavedRule {
  from: string;
  to: string;
  /** In reading order. A term is a symbol, or a class as its value for each feature: "[ +0-… ]". */
  left: string[];
  right: string[];
  hits: number;
  scope: number;
}

export interface SavedMgl extends SavedModel {
  kind: "mgl";
  transcription: SavedTranscription;
  rules: SavedRule[];
}

function isRule(value: unknown, isSymbols: (value: unknown) => boolean): boolean {
  const { from, to, left, right, hits, scope } = Object(value);
  const isTerm = (term: unknown): term is string =>
    isText(term) && (term === "#" || CLASS.test(term) || (/^\S+$/.test(term) && isSymbols(term)));
  return (
    [from, to].every(isSymbols) &&
    [left, right].every((context) => isList(context, isTerm)) &&
    [hits, scope].every(Number.isSafeInteger) &&
    hits > 0 &&
    hits <= scope
  );
}

export const mglKind: ModelKind<SavedMgl> = {
  kind: "mgl",
  check(header, budget) {
    const saved = header as SavedMgl;
    const isSymbols = symbolsTest(saved);
    const isValid = Array.isArray(saved.rules) && saved.rules.every((it) => isRule(it, isSymbols));
    ensure(isValid, "rules", "a list of changes with contexts, hits and scope");
    // The grammar spells out the members of each class.
    const terms = saved.rules.flatMap(({ left, right }) => [...left, ...right]);
    const classes = terms.filter((term) => CLASS.test(term));
    const { inventory } = saved.transcription;
    budget.reserve(classes.length * inventory.join().length);
    budget.spend(10 * terms.length + 4 * new Set(classes).size * inventory.length);
    return saved;
  },
  open: (saved) => new MglPredictor(saved),
};
