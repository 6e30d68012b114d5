import { CHART, chartHas, FEATURE_NAMES } from "./chart.ts";
import { DIACRITICS, standardName } from "./diacritics.ts";
import { canonical, partsOf, symbolOf, TONE_LETTERS } from "./symbols.ts";

/** A user's feature table. Each row is a symbol and its values, one of `+-0` per feature. */
export interface FeatureTable {
  names: string[];
  rows: [symbol: string, values: string][];
}

/** One value per feature: 1, −1, or 0 for unspecified. */
export type Vector = Int8Array;

export function parseVector(values: string, length: number): Vector {
  return Int8Array.from({ length }, (_, i) => "-0+".indexOf(values[i] ?? "-") - 1);
}

export function formatVector(vector: Vector): string {
  return Array.from(vector, (value) => "-0+"[value + 1]).join("");
}

/** Gives any symbol its features: a row of the table, with diacritics applied by rule. */
export class FeatureSystem {
  readonly names: readonly string[];
  /** The segments that need no rule, by canonical symbol. */
  readonly rows: ReadonlyMap<string, Vector>;
  readonly #columns = new Map<string, number>();

  /** `inventory` adds a column for each diacritic in use that the table has no feature for. */
  constructor(table?: FeatureTable, inventory: readonly string[] = []) {
    const names = table ? [...table.names, ...missingFeatures(table, inventory)] : FEATURE_NAMES;
    this.names = names;
    this.rows = table
      ? new Map(table.rows.map(([s, values]) => [canonical(s), parseVector(values, names.length)]))
      : CHART;
    for (const [column, name] of names.entries()) this.#columns.set(name, column);
    for (const [column, name] of table ? names.entries() : []) {
      if (!this.#columns.has(standardName(name))) this.#columns.set(standardName(name), column);
    }
  }

  /** The column of a feature, under the table's name or a common other one; −1 if it has none. */
  column(name: string): number {
    return this.#columns.get(name) ?? this.#columns.get(standardName(name)) ?? -1;
  }

  /** The features of a canonical symbol, or `undefined` if its letters are not in the table. */
  vector(symbol: string): Vector | undefined {
    const row = this.rows.get(symbol);
    if (row) return row;
    const { before, letters, after } = partsOf(symbol);
    // The table may list the segment with some of its marks: tʰ for tʰː, or ɝ for ɝ̃.
    const splits = [[[], after]].concat(
      after.flatMap((mark, i) => [
        [after.slice(0, i + 1), after.slice(i + 1)],
        [after.toSpliced(i, 1), [mark]],
        [[mark], after.toSpliced(i, 1)],
      ]),
    );
    for (const [kept, rest] of splits.sort((a, b) => b[0].length - a[0].length)) {
      const base = this.rows.get(symbolOf({ before: [], letters, after: kept }));
      if (base) return this.#marked(base, [...before, ...rest]);
    }
    const base = this.rows === CHART ? this.#complex(letters) : undefined;
    return base && this.#marked(base, [...before, ...after]);
  }

  #marked(base: Vector, marks: string[]): Vector {
    const vector = base.slice();
    const [tone, ...contour] = marks.filter((mark) => TONE_LETTERS.test(mark));
    for (const mark of marks) {
      if (mark !== tone && contour.includes(mark)) this.#set(vector, "contour", 1);
      else
        for (const [name, value] of DIACRITICS.get(mark)?.values ?? [])
          this.#set(vector, name, value);
    }
    return vector;
  }

  #set(vector: Vector, name: string, value: number): void {
    const column = this.column(name);
    if (column >= 0) vector[column] = value;
  }

  /** Affricates, diphthongs, geminates, prenasalised and doubly articulated stops. */
  #complex(letters: string[]): Vector | undefined {
    if (letters.length < 2 || letters.length > 3) return undefined;
    if (!letters.every((letter) => CHART.has(letter))) return undefined;
    const [first, ...rest] = letters;
    const last = rest[rest.length - 1];
    const based = (letter: string, values: Record<string, number>): Vector => {
      const vector = (CHART.get(letter) as Vector).slice();
      for (const [name, value] of Object.entries(values)) this.#set(vector, name, value);
      return vector;
    };
    const sign = (feature: string, ...among: string[]): number =>
      among.some((letter) => chartHas(letter, feature)) ? 1 : -1;
    if (rest.every((letter) => letter === first)) return based(first, { long: 1 });
    if (chartHas(first, "syl") && rest.every((l) => chartHas(l, "syl") || !chartHas(l, "cons"))) {
      return based(first, { diph: 1, offback: sign("back", last) });
    }
    if (sign("syl", ...letters) > 0) return undefined;
    if (chartHas(first, "nas") && !chartHas(last, "son")) {
      const stop = rest.length > 1 ? this.#complex(rest) : CHART.get(last);
      return stop && this.#marked(stop, ["ⁿ"]);
    }
    if (rest.length > 1 || chartHas(first, "cont")) return undefined;
    if (chartHas(last, "son") !== chartHas(first, "son")) return undefined;
    if (chartHas(last, "cont"))
      return based(last, { cont: -1, delrel: 1, voi: sign("voi", first) });
    const places = ["lab", "cor", "hi", "back", "velaric"];
    return based(
      first,
      Object.fromEntries(places.map((place) => [place, sign(place, ...letters)])),
    );
  }
}

function missingFeatures(table: FeatureTable, inventory: readonly string[]): string[] {
  const present = new Set(table.names.map(standardName));
  const listed = new Set(table.rows.map(([symbol]) => canonical(symbol)));
  const missing = new Set<string>();
  for (const symbol of inventory) {
    if (listed.has(canonical(symbol))) continue;
    const { before, after } = partsOf(symbol);
    for (const mark of [...before, ...after]) {
      const names = DIACRITICS.get(mark)?.values.map(([name]) => name) ?? [];
      if (names.length > 0 && !present.has(names[0])) missing.add(names[0]);
    }
  }
  return [...missing].sort();
}
