/** Returns the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface MinimiseOptions {
  /** The least value of each coordinate; none by default. */
  lower?: ArrayLike<number>;
  /** A guess at each coordinate's second derivative, when they differ much in scale. */
  curvature?: ArrayLike<number>;
  /** Stop when a step gains no more than this. */
  tolerance?: number;
  iterations?: number;
}

const MEMORY = 8;
const SUFFICIENT_DECREASE = 1e-4;

interface Secant {
  step: Float64Array;
  turn: Float64Array;
}

/** Minimises a smooth convex function by L-BFGS, projected onto lower bounds. */
export function minimise(
  objective: Objective,
  start: ArrayLike<number>,
  { lower, curvature, tolerance = 1e-10, iterations = 1000 }: MinimiseOptions = {},
): { point: Float64Array; value: number } {
  const floor = (i: number): number => lower?.[i] ?? -Infinity;
  let point = Float64Array.from(start, (x, i) => Math.max(x, floor(i)));
  let gradient = new Float64Array(point.length);
  let value = objective(point, gradient);
  const history: Secant[] = [];
  for (let iteration = 0; iteration < iterations; iteration++) {
    const free = Array.from(point.keys()).filter((i) => point[i] > floor(i) || gradient[i] < 0);
    const direction = descent(gradient, history, free, curvature);
    const nextGradient = new Float64Array(point.length);
    let next = point;
    let nextValue = value;
    for (let length = 1; length > 1e-12 && next === point; length /= 3) {
      const trial = point.map((x, i) => Math.max(x - length * direction[i], floor(i)));
      const promised = trial.reduce((sum, x, i) => sum + (x - point[i]) * gradient[i], 0);
      if (!(promised < 0)) continue;
      nextValue = objective(trial, nextGradient);
      if (nextValue <= value + SUFFICIENT_DECREASE * promised) next = trial;
    }
    if (next === point) {
      if (history.splice(0).length === 0) break;
      continue;
    }
    history.push({
      step: next.map((x, i) => x - point[i]),
      turn: nextGradient.map((g, i) => g - gradient[i]),
    });
    if (history.length > MEMORY) history.shift();
    const gain = value - nextValue;
    [point, gradient, value] = [next, nextGradient, nextValue];
    if (gain <= tolerance) break;
  }
  return { point, value };
}

/** The two-loop recursion, over the coordinates that are free to move. */
function descent(
  gradient: Float64Array,
  history: Secant[],
  free: number[],
  curvature: ArrayLike<number> | undefined,
): Float64Array {
  const direction = new Float64Array(gradient.length);
  const dot = (a: Float64Array, b: Float64Array): number =>
    free.reduce((sum, i) => sum + a[i] * b[i], 0);
  const add = (factor: number, vector: Float64Array): void => {
    for (const i of free) direction[i] += factor * vector[i];
  };
  const usable = history.filter(({ step, turn }) => dot(step, turn) > 1e-30).reverse();
  add(1, gradient);
  const shares = usable.map(({ step, turn }) => {
    const share = dot(step, direction) / dot(step, turn);
    add(-share, turn);
    return share;
  });
  const scaled = (vector: Float64Array): Float64Array =>
    vector.map((x, i) => x / (curvature?.[i] ?? 1));
  const [last] = usable;
  const scale = last ? dot(last.step, last.turn) / dot(last.turn, scaled(last.turn)) : 1;
  direction.set(scaled(direction).map((x) => x * scale));
  for (let k = usable.length - 1; k >= 0; k--) {
    const { step, turn } = usable[k];
    add(shares[k] - dot(turn, direction) / dot(step, turn), step);
  }
  return direction;
}
