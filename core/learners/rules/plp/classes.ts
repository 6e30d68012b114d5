import type { Budget } from "../../../base/budget.ts";
import type { Term } from "../../../rules/rule.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { FIRST_SEGMENT, type Lexicon } from "../../../segments/cells.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import { hasValues, obscurity, termOf } from "../terms.ts";
import { tolerates } from "../tolerance.ts";
import { type Generalization, setsFeatures } from "./generalization.ts";
import { Grams } from "./grams.ts";

type Value = readonly [column: number, sign: number];

/** One cell on its way from any segment down to a natural class. */
interface Cell {
  ids: number[];
  /** The values that its segments share; none if it is to stay a set. */
  options: Value[];
  values: Value[];
}

interface Vocabulary {
  forms: Lexicon;
  /** The sites in `forms` where the action is right. */
  right: number[];
  /** Where other segments undergo it. They have rules of their own, and cannot vouch for this one. */
  neutral: number[];
  /** The segments that underlying forms have. */
  underlying: number[];
}

export interface Induced {
  terms: Term[];
  n: number;
  exceptions: number;
}

/**
 * Natural classes for a generalization's sets (section 2.3.2). Classes start empty, and gain the
 * feature that rules out the most n-grams of `forms` until the rule is tolerable.
 */
export function induceClasses(
  generalization: Generalization,
  { forms, right, neutral, underlying }: Vocabulary,
  transcription: Transcription,
  budget: Budget,
): Induced | undefined {
  const { alphabet } = transcription;
  const { action, before } = generalization;
  const change = setsFeatures(generalization) ? action.change : undefined;
  const cells = generalization.cells.map((ids, k): Cell => {
    const isReplaced = k === before && action.width > 0 && action.to.length > 0 && !change;
    const options =
      isReplaced && ids.length === 1
        ? []
        : sharedValues(ids, alphabet, k === before ? change : undefined);
    return { ids, options, values: [] };
  });
  // Where the target already has the new values, the rule predicts nothing.
  const isVacuous = (id: number): boolean =>
    change ? hasValues(alphabet, id, change) : action.width > 0 && id === action.to[0];
  const admits = ({ ids, options, values }: Cell, id: number): boolean =>
    ids.includes(id) ||
    (options.length > 0 &&
      id >= FIRST_SEGMENT &&
      (values.length === 0 || hasValues(alphabet, id, values)));
  const masks = new Int32Array(alphabet.size);
  const update = (k: number): void => {
    for (let id = 0; id < masks.length; id++) {
      if (admits(cells[k], id) && !(k === before && isVacuous(id))) masks[id] |= 1 << k;
      else masks[id] &= ~(1 << k);
    }
  };
  for (const k of cells.keys()) update(k);

  const grams = new Grams(forms, before, cells.length, masks, budget);
  const predictions = (): number => grams.size - grams.countAmong(neutral);
  const exceptions = (): number => predictions() - grams.countAmong(right);
  for (;;) {
    const tolerable = tolerates(predictions(), exceptions());
    // Even a tolerable rule says something about each of its cells.
    const open = [...cells.keys()].filter(
      (k) => cells[k].options.length > 0 && !(tolerable && cells[k].values.length > 0),
    );
    const best = narrowest(open, cells, (k) => grams.tally(k), alphabet);
    if (best) cells[best.cell].values.push(best.value);
    else if (!tolerable) return undefined;
    else if (open.length === 0) break;
    else for (const k of open) settle(cells[k], alphabet);
    for (const k of best ? [best.cell] : open) {
      update(k);
      grams.narrow(k);
    }
  }

  // The class names the value that changes, if it would otherwise take in underlying segments that lack it.
  const target = cells[before];
  if (
    change &&
    target.values.length > 0 &&
    underlying.some((id) => isVacuous(id) && admits(target, id))
  ) {
    target.values.push(...target.options.filter(([column]) => column === change[0][0]));
  }
  const terms = cells.map(({ ids, options, values }) =>
    options.length > 0
      ? termOf(
          transcription,
          ids.filter((id) => id < FIRST_SEGMENT),
          values,
        )
      : termOf(transcription, ids),
  );
  return { terms, n: predictions(), exceptions: exceptions() };
}

/** For a cell where no feature rules anything out: one segment stays, and several get their plainest class. */
function settle(cell: Cell, { features: { names } }: Alphabet): void {
  if (cell.ids.length === 1) cell.options = [];
  else
    cell.values = cell.options
      .toSorted(([a], [b]) => obscurity(names[a]) - obscurity(names[b]))
      .slice(0, 1);
}

function sharedValues(ids: number[], alphabet: Alphabet, change: readonly Value[] = []): Value[] {
  const segments = ids.filter((id) => id >= FIRST_SEGMENT);
  const first = alphabet.vectors[segments[0]] ?? [];
  // Being unspecified defines a class only for the feature that the rule fills in.
  return Array.from(first, (sign, column): Value => [column, sign]).filter(
    (value) =>
      (value[1] !== 0 || change.some(([column]) => column === value[0])) &&
      segments.every((id) => alphabet.vectors[id]?.[value[0]] === value[1]),
  );
}

/** The option that rules out the most n-grams, if any rules out one. */
function narrowest(
  open: number[],
  cells: Cell[],
  tally: (cell: number) => Int32Array,
  { vectors, features }: Alphabet,
): { cell: number; value: Value } | undefined {
  let best: { cell: number; value: Value } | undefined;
  let most = 0;
  for (const cell of open) {
    const counts = tally(cell);
    for (const value of cells[cell].options) {
      let excluded = 0;
      for (let id = FIRST_SEGMENT; id < counts.length; id++) {
        if (counts[id] > 0 && vectors[id]?.[value[0]] !== value[1]) excluded += counts[id];
      }
      if (excluded === 0 || excluded + 1 <= most) continue;
      const merit = excluded + (1 - obscurity(features.names[value[0]])) / 2;
      if (merit > most) [best, most] = [{ cell, value }, merit];
    }
  }
  return best;
}
