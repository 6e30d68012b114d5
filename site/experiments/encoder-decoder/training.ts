import { grad, jit, nn, numpy as np, tree } from "@jax-js/jax";
import { decode, type Encoding, encode, type Tensor, type Weights } from "./network.ts";

export type Batch = { source: Tensor; previous: Tensor; next: Tensor; keep: Tensor[] };

/** The weights, with Adadelta's running means of squared gradients and squared steps. */
export type Optimiser = { weights: Weights; gradients: Weights; steps: Weights };

const DECAY = 0.9;
const EPSILON = 1e-6;
const LONGEST_GRADIENT = 5;

/** The negative log-likelihood of a batch, per word. */
function loss(weights: Weights, { source, previous, next, keep }: Batch): Tensor {
  const words = source.shape[1];
  const { logits, states } = decode(weights, encode(weights, source, keep[0]), previous, keep[1]);
  tree.dispose([weights, states]);
  return nn.logSoftmax(logits, -1).mul(next).sum().div(-words);
}

// Compiled apart from the update, which then needs no second copy for each length of word.
const gradientOf = jit((weights: Weights, batch: Batch) => grad(loss)(weights, batch));

const adadelta = jit((old: Optimiser, gradient: Weights): Optimiser => {
  const squares = Object.values(gradient).map((part) => np.square(part.ref).sum());
  const length = np.sqrt(squares.reduce((sum, part) => sum.add(part)));
  const scale = np.minimum(1, np.divide(LONGEST_GRADIENT, length));
  const decayed = (mean: Tensor, value: Tensor): Tensor =>
    mean.mul(DECAY).add(np.square(value).mul(1 - DECAY));
  const next: Optimiser = { weights: {}, gradients: {}, steps: {} };
  for (const name of Object.keys(gradient)) {
    const clipped = gradient[name].mul(scale.ref);
    next.gradients[name] = decayed(old.gradients[name], clipped.ref);
    const ratio = old.steps[name].ref.add(EPSILON).div(next.gradients[name].ref.add(EPSILON));
    const step = np.sqrt(ratio).mul(clipped);
    next.steps[name] = decayed(old.steps[name], step.ref);
    next.weights[name] = old.weights[name].sub(step);
  }
  scale.dispose();
  return next;
});

export function update(optimiser: Optimiser, batch: Batch): Optimiser {
  const gradient = settled(gradientOf(tree.ref(optimiser.weights), batch));
  const next = adadelta(optimiser, gradient);
  for (const part of Object.values(next)) settled(part);
  return next;
}

/** jax-js queues work until it is asked for, and each array keeps a copy of the queue. */
function settled(tensors: Weights): Weights {
  for (const tensor of Object.values(tensors)) tensor.ref.dataSync();
  return tensors;
}

export const encoded = jit((weights: Weights, source: Tensor): Encoding => {
  const encoding = encode(weights, source, 1);
  tree.dispose(weights);
  return encoding;
});

/** One step of greedy decoding, for a batch. */
export const likeliest = jit((weights: Weights, encoding: Encoding, previous: Tensor) => {
  const { logits, states } = decode(weights, encoding, previous, 1);
  tree.dispose(weights);
  return { symbols: np.argmax(logits, 2), states };
});
