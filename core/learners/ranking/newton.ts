import type { Budget } from "../../base/budget.ts";

/** Returns the value at `point`, and writes the gradient. If asked, it writes the Hessian's lower triangle too. */
export type Curved = (
  point: Float64Array,
  gradient: Float64Array,
  hessian?: Float64Array,
) => number;

const MOST_TRIALS = 2000;

/**
 * Minimises a strictly convex function above a common lower bound, by damped Newton steps. Data
 * that one ranking fits call for weights of very different sizes, where gradient methods crawl.
 * `scale` is a typical second derivative for each coordinate.
 */
export function newton(
  objective: Curved,
  start: number[],
  floor: number,
  scale: number[],
  budget: Budget,
): Float64Array {
  const size = start.length;
  budget.reserve(16 * size * size);
  let point = Float64Array.from(start, (x) => Math.max(x, floor));
  const gradient = new Float64Array(size);
  const spare = new Float64Array(size);
  const hessian = new Float64Array(size * size);
  let value = objective(point, gradient, hessian);
  let damping = 1e-2;
  for (let trial = 0; trial < MOST_TRIALS && damping < 1e6; trial++) {
    // A coordinate at its bound is held there if the gradient, or then the step, would take it lower.
    let free = [...point.keys()].filter((i) => point[i] > floor || gradient[i] < 0);
    let step: number[] = [];
    for (let before = -1; free.length !== before; ) {
      before = free.length;
      const entry = (i: number, j: number): number =>
        hessian[free[i] * size + free[j]] + (i === j ? damping * scale[free[i]] : 0);
      budget.spend(10 + before ** 2 + before ** 3 / 30);
      step = solve(
        entry,
        free.map((i) => gradient[i]),
      );
      free = free.filter((i, k) => point[i] > floor || !(step[k] > 0));
    }
    const next = point.slice();
    for (const [k, i] of free.entries()) next[i] = Math.max(floor, point[i] - step[k]);
    if (next.every((x, i) => Math.abs(x - point[i]) <= 1e-9 * (1 + Math.abs(x)))) break;
    if (objective(next, spare) < value) {
      point = next;
      value = objective(point, gradient, hessian);
      damping /= 5;
    } else damping = 8 * damping + 1e-16;
  }
  return point;
}

/** Solves a positive definite system, given by its lower triangle, with Cholesky's method. */
function solve(entry: (i: number, j: number) => number, right: number[]): number[] {
  const size = right.length;
  const factor = new Float64Array(size * size);
  const x = [...right];
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = entry(i, j);
      for (let k = 0; k < j; k++) rest -= factor[i * size + k] * factor[j * size + k];
      factor[i * size + j] = i === j ? Math.sqrt(rest) : rest / factor[j * size + j];
      x[i] = i === j ? x[i] / factor[i * size + i] : x[i] - factor[i * size + j] * x[j];
    }
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) x[i] -= factor[k * size + i] * x[k];
    x[i] /= factor[i * size + i];
  }
  return x;
}
