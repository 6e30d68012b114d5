import type { Budget } from "../base/budget.ts";
import { PhonolearnError } from "../base/errors.ts";
import type { Random } from "../base/random.ts";

/** Units to learn from, and units to be tested on. */
export interface Split {
  training: number[];
  heldOut: number[];
  /** For a sampled vocabulary: how often each training unit has been heard. */
  heard?: number[];
}

/** Unit i goes in fold i mod k, after a shuffle if there is a `random`. */
export function* foldsOf(count: number, folds: number, random?: Random): Generator<Split> {
  const units = Array.from({ length: count }, (_, i) => i);
  const places = random ? random.shuffle([...units]) : units;
  for (let fold = 0; fold < folds; fold++) {
    yield {
      training: units.filter((unit) => places[unit] % folds !== fold),
      heldOut: units.filter((unit) => places[unit] % folds === fold),
    };
  }
}

/** Sizes as whole numbers, ascending. `most` is the largest vocabulary that the data allow. */
export function vocabularySizes(sizes: readonly number[], count: number, most: number): number[] {
  const whole = sizes.map((size) => (size < 1 ? Math.max(1, Math.floor(size * count)) : size));
  const bad = whole.find((size) => size > most || !Number.isInteger(size));
  if (bad === undefined) return [...new Set(whole)].sort((a, b) => a - b);
  const message = `A vocabulary of ${bad} cannot be drawn. Of the ${count} distinct forms, a whole number up to ${most} can be, with the rest held out.`;
  throw new PhonolearnError(message, { field: "sizes" });
}

/**
 * A child who hears words by frequency, with replacement (Belth 2023, section 4.3.1). A word of
 * frequency f is first heard after an exponential wait of rate f. Sorting the waits gives the same
 * vocabularies as drawing tokens does, in a time that no skew in the frequencies can stretch.
 */
export class Childhood {
  readonly #weights: readonly number[];
  readonly #waits: number[];
  readonly #order: number[];

  constructor(weights: readonly number[], random: Random) {
    this.#weights = weights;
    const waits = weights.map((weight) => -Math.log((random.uint32() + 0.5) / 2 ** 32) / weight);
    this.#waits = waits;
    this.#order = waits.map((_, unit) => unit).sort((a, b) => waits[a] - waits[b] || a - b);
  }

  /** The first `size` words, each with the number of times it is expected to have been heard. */
  at(size: number): Split {
    const training = this.#order.slice(0, size);
    const now = this.#waits[training[size - 1]];
    const isKnown = new Uint8Array(this.#order.length);
    for (const unit of training) isKnown[unit] = 1;
    return {
      training,
      heldOut: this.#waits.map((_, unit) => unit).filter((unit) => !isKnown[unit]),
      heard: training.map(
        (unit) => 1 + Math.round(this.#weights[unit] * (now - this.#waits[unit])),
      ),
    };
  }

  /** A function that plays tokens, repeats and all, until the vocabulary reaches a size. */
  speech(random: Random, budget: Budget, hear: (unit: number) => void): (size: number) => void {
    const draw = random.weighted(this.#order.map((unit) => this.#weights[unit]));
    let known = 0;
    return (size) => {
      while (known < size) {
        budget.spend(50);
        const place = draw();
        hear(this.#order[place < known ? place : known++]);
      }
    };
  }
}
