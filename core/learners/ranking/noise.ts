import type { Random } from "../../base/random.ts";

// The ziggurat of Marsaglia & Tsang (2000): strips of equal area under the bell curve.
const STRIPS = 128;
const TAIL = 3.442619855899;
const AREA = 9.91256303526217e-3;
const bell = (x: number): number => Math.exp((-x * x) / 2);

/** The half-width of each strip, from the base up. The base is widened to stand for the tail. */
const WIDTHS = new Float64Array(STRIPS + 1);
WIDTHS.set([AREA / bell(TAIL), TAIL]);
for (let i = 2; i < STRIPS; i++)
  WIDTHS[i] = Math.sqrt(-2 * Math.log(AREA / WIDTHS[i - 1] + bell(WIDTHS[i - 1])));

/** Gaussian evaluation noise. */
export class Noise {
  readonly random: Random;
  readonly #deviation: number;

  constructor(deviation: number, random: Random) {
    // Even with no noise, a trace of it must break ties between equal values at random.
    this.#deviation = deviation || 1e-9;
    this.random = random;
  }

  next(): number {
    const bits = this.random.uint32() | 0;
    const strip = bits & (STRIPS - 1);
    const x = ((bits >> 7) + 0.5) * 2 ** -24 * WIDTHS[strip];
    return Math.abs(x) < WIDTHS[strip + 1] ? x * this.#deviation : this.#beyond(strip, x);
  }

  /** Writes in `order` the constraints from the top, at one moment of evaluation. */
  rank(values: ArrayLike<number>, order: Int32Array, heights: Float64Array): void {
    // Insertion sort, since the last order is nearly right.
    for (let i = 0; i < order.length; i++) {
      const c = order[i];
      const height = values[c] + this.next();
      let j = i;
      for (; j > 0 && heights[j - 1] < height; j--) {
        heights[j] = heights[j - 1];
        order[j] = order[j - 1];
      }
      heights[j] = height;
      order[j] = c;
    }
  }

  /** The rare draw that lands in the tail, or where its strip sticks out of the curve. */
  #beyond(strip: number, x: number): number {
    const { random } = this;
    if (strip > 0) {
      const floor = bell(WIDTHS[strip]);
      const height = floor + random.next() * (bell(WIDTHS[strip + 1]) - floor);
      return height < bell(x) ? x * this.#deviation : this.next();
    }
    for (;;) {
      const excess = -Math.log(1 - random.next()) / TAIL;
      if (-2 * Math.log(1 - random.next()) > excess * excess)
        return Math.sign(x) * (TAIL + excess) * this.#deviation;
    }
  }
}
