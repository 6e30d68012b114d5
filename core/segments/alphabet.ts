import { PhonolearnError } from "../base/errors.ts";
import { FIRST_SEGMENT, ID } from "./cells.ts";
import { DIACRITICS } from "./diacritics.ts";
import { type FeatureSystem, parseVector, type Vector } from "./features.ts";
import { canonical, partsOf, symbolOf } from "./symbols.ts";

/** Feature values to set, by column. */
export type Change = readonly (readonly [column: number, value: number])[];

/** A segment of the inventory can stand in for a missing one that is this many features away. */
const NEAR = 2;

/**
 * Numbers segments. The inventory comes first, in the order given; any other symbol gets the next
 * id when it is first met, so tables indexed by id must allow for growth.
 */
export class Alphabet {
  readonly features: FeatureSystem;
  /** Canonical symbols, by id. */
  readonly symbols: string[] = ["#", "."];
  /** Features, by id. Boundaries and unknown symbols have none. */
  readonly vectors: (Vector | undefined)[] = [undefined, undefined];
  /** Ids below this are the boundaries and the inventory. */
  readonly inventorySize: number;
  readonly #ids = new Map(this.symbols.map((symbol, id) => [symbol, id]));
  readonly #changed = new Map<string, number>();

  /** `underspecified` gives values, as in a table's row, to capitals that have no row. */
  constructor(
    features: FeatureSystem,
    inventory: readonly string[] = [],
    underspecified: FeatureRows = [],
  ) {
    this.features = features;
    for (const symbol of inventory) this.id(symbol);
    for (const [symbol, values] of underspecified) {
      this.vectors[this.id(symbol)] = parseVector(values, features.names.length);
    }
    this.inventorySize = this.size;
  }

  get size(): number {
    return this.symbols.length;
  }

  /** The id of a segment, however it is spelled. */
  id(spelling: string): number {
    let id = this.#ids.get(spelling);
    if (id !== undefined) return id;
    const symbol = canonical(spelling);
    id = this.#ids.get(symbol);
    if (id === undefined) {
      id = this.size;
      if (id > ID) throw new PhonolearnError("Over a million distinct segments.", {}, "limit");
      this.symbols.push(symbol);
      this.vectors.push(this.features.vector(symbol));
      this.#ids.set(symbol, id);
    }
    this.#ids.set(spelling, id);
    return id;
  }

  /** 1, −1, or 0 when the feature is unspecified or the segment has no features. */
  value(id: number, column: number): number {
    return this.vectors[id]?.[column] ?? 0;
  }

  /**
   * The segment that results from setting features, or −1 if there is none. In order: one of the
   * inventory or the table with just those values; this one with a diacritic more or less; the one
   * segment of the inventory that has the new values and is nearest in the rest.
   */
  change(id: number, asked: Change): number {
    const vector = this.vectors[id];
    if (!vector) return -1;
    // Filling in an archiphoneme leaves what it already has: rounding harmony passes over A.
    const open = asked.filter(([column]) => vector[column] === 0);
    const fills = open.length > 0 && this.isAbstract(id);
    const change = fills ? open.filter(([, value]) => value !== 0) : asked;
    if (change.every(([column, value]) => vector[column] === value)) return id;
    const wanted = vector.slice();
    for (const [column, value] of change) wanted[column] = value;
    const key = `${id} ${change.join(" ")}`;
    let result = this.#changed.get(key);
    if (result === undefined) {
      result = this.#nearest(id, wanted, change, 0);
      if (result < 0) result = this.#build(id, wanted);
      if (result < 0) result = this.#nearest(id, wanted, change, NEAR);
      this.#changed.set(key, result);
    }
    return result;
  }

  /** Whether a segment is an archiphoneme: one capital letter. */
  isAbstract(id: number): boolean {
    return /^[ˈˌ]?\p{Lu}[\p{M}\p{Lm}]*$/u.test(this.symbols[id]);
  }

  #nearest(from: number, wanted: Vector, change: Change, within: number): number {
    let best = -1;
    let least = within + 1;
    for (let id = FIRST_SEGMENT; id < this.inventorySize; id++) {
      const vector = this.vectors[id];
      if (!vector || change.some(([column, value]) => vector[column] !== value)) continue;
      let distance = 0;
      for (let f = 0; f < wanted.length && distance <= least; f++) {
        // A value filled in where there was none is no departure, unless an exact match is asked.
        if (vector[f] !== wanted[f]) distance += wanted[f] === 0 ? 0.01 : 1;
      }
      if (distance > within + (within && 0.5) || distance > least) continue;
      if (distance < least) best = id;
      else if (within > 0) best = -1;
      else if (this.#sharesLetters(id, from)) best = id;
      least = distance;
    }
    return best;
  }

  #sharesLetters(a: number, b: number): boolean {
    return partsOf(this.symbols[a]).letters.join() === partsOf(this.symbols[b]).letters.join();
  }

  #build(from: number, wanted: Vector): number {
    const isWanted = (vector?: Vector): unknown => vector?.every((value, f) => value === wanted[f]);
    for (const symbol of this.#relatives(this.symbols[from], wanted)) {
      if (isWanted(this.features.vector(symbol))) return this.id(symbol);
    }
    for (const [symbol, vector] of this.features.rows) {
      if (isWanted(vector)) return this.id(symbol);
    }
    return -1;
  }

  /** Symbols one step from `symbol`, the likeliest spelling first. */
  *#relatives(symbol: string, wanted: Vector): Generator<string> {
    const { before, letters, after } = partsOf(symbol);
    const vector = this.features.vector(symbol);
    const differing = Array.from(wanted.keys()).filter((f) => vector?.[f] !== wanted[f]);
    const partners = (letter: string): string[] => {
      const own = this.features.rows.get(letter);
      const fits = (row: Vector): boolean =>
        row.every((value, f) => value === (differing.includes(f) ? wanted[f] : own?.[f]));
      return own
        ? Array.from(this.features.rows.keys()).filter((s) =>
            fits(this.features.rows.get(s) as Vector),
          )
        : [];
    };
    const swapped = letters.map((letter) => partners(letter)[0] ?? letter);
    yield symbolOf({ before, letters: swapped, after });
    const bare = [{ before, letters, after }];
    for (const mark of [...before, ...after]) {
      const without = (marks: string[]): string[] => marks.filter((other) => other !== mark);
      bare.push({ before: without(before), letters, after: without(after) });
    }
    for (const parts of bare.slice(1)) yield symbolOf(parts);
    for (const [mark, { usual, values }] of DIACRITICS) {
      if (!usual || !values.some(([name]) => differing.includes(this.features.column(name))))
        continue;
      for (const parts of bare) {
        yield /[ˈˌⁿ]/.test(mark)
          ? symbolOf({ ...parts, before: [...parts.before, mark] })
          : symbolOf({ ...parts, after: [...parts.after, mark] });
      }
    }
  }
}

type FeatureRows = readonly (readonly [symbol: string, values: string])[];
