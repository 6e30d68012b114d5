/** Seeded randomness in 32-bit integer arithmetic, so that every runtime draws the same numbers. */
export class Random {
  #state: number;

  constructor(seed: number) {
    // Scrambled, so that seeds 1, 2, 3 start far apart.
    this.#state = mix(mix(seed | 0) ^ Math.floor(seed / 2 ** 32));
  }

  uint32(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return mix(this.#state) >>> 0;
  }

  /** Uniform on [0, 1). */
  next(): number {
    return this.uint32() / 2 ** 32;
  }

  /** Uniform on 0 … n − 1. */
  int(n: number): number {
    return Math.floor(this.next() * n);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.int(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }

  /** A function that draws indexes in proportion to `weights`, with replacement. */
  weighted(weights: ArrayLike<number>): () => number {
    let total = 0;
    const sums = Float64Array.from(weights, (weight) => {
      total += weight;
      return total;
    });
    return () => {
      const point = this.next() * total;
      let low = 0;
      let high = sums.length - 1;
      while (low < high) {
        const middle = (low + high) >> 1;
        if (sums[middle] > point) high = middle;
        else low = middle + 1;
      }
      return low;
    };
  }
}

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}
