import { nn, numpy as np } from "@jax-js/jax";

// jax-js frees an array when it is passed to a function; `.ref` keeps it for another use.
export type Tensor = np.Array;
export type Weights = Record<string, Tensor>;
export type State = [hidden: Tensor, cell: Tensor];

export const HIDDEN = 100;
const EMBEDDING = 300;

export function shapes(symbols: number): Record<string, number[]> {
  const lstm = (name: string, inputs: number): [string, number[]][] => [
    [`${name}.input`, [inputs, 4 * HIDDEN]],
    [`${name}.recurrent`, [HIDDEN, 4 * HIDDEN]],
    [`${name}.bias`, [4 * HIDDEN]],
  ];
  return Object.fromEntries([
    ["source", [symbols, EMBEDDING]],
    ["target", [symbols, EMBEDDING]],
    ...[EMBEDDING, HIDDEN].flatMap((inputs, layer) => [
      ...lstm(`encoder${layer}`, inputs),
      ...lstm(`decoder${layer}`, inputs),
    ]),
    ["attention", [HIDDEN, HIDDEN]],
    ["combine", [2 * HIDDEN, HIDDEN]],
    ["output", [HIDDEN, symbols]],
    ["output.bias", [symbols]],
  ]);
}

/** Multiplies the last axis of a [time, batch, features] array. */
function project(input: Tensor, matrix: Tensor): Tensor {
  const [time, batch, features] = input.shape;
  return np.dot(input.reshape([time * batch, features]), matrix).reshape([time, batch, -1]);
}

/** Runs an LSTM layer over a sequence. Where `mask` is 0, at padding, the state is carried over. */
function lstm(
  projected: Tensor,
  recurrent: Tensor,
  initial: State,
  mask?: Tensor,
): { outputs: Tensor; state: State } {
  const [time, batch] = projected.shape;
  const steps = (sequence: Tensor): Tensor[] =>
    np.split(sequence.reshape([time * batch, -1]), time, 0);
  const masks = mask && steps(mask);
  let [hidden, cell] = initial;
  const outputs = steps(projected).map((step, t) => {
    const gates = step.add(np.dot(hidden.ref, recurrent.ref));
    const [sigmoids, candidate] = np.split(gates, [3 * HIDDEN], 1);
    const [input, forget, output] = np.split(nn.sigmoid(sigmoids), 3, 1);
    const nextCell = forget.mul(cell.ref).add(input.mul(np.tanh(candidate)));
    const nextHidden = output.mul(np.tanh(nextCell.ref));
    const advance = (old: Tensor, next: Tensor): Tensor => {
      if (masks) return np.where(masks[t].ref.greater(0), next, old);
      old.dispose();
      return next;
    };
    [hidden, cell] = [advance(hidden, nextHidden), advance(cell, nextCell)];
    masks?.[t].dispose();
    return hidden.ref;
  });
  recurrent.dispose();
  return { outputs: np.stack(outputs), state: [hidden, cell] };
}

/** 1 for each unit or gate that reads forward, which is the first half of every hundred. */
function forwardUnits(count: number): Tensor {
  return np.array(Float32Array.from({ length: count }, (_, i) => Number(i % HIDDEN < HIDDEN / 2)));
}

/** Reverses time for the units that read backward. */
function twisted(sequence: Tensor): Tensor {
  return np.where(forwardUnits(sequence.shape[2]).greater(0), sequence.ref, np.flip(sequence, 0));
}

/** Both directions as one layer, with no connections between its halves: that is twice as fast. */
function bidirectional(weights: Weights, name: string, projected: Tensor, mask: Tensor) {
  const [time, batch] = projected.shape;
  const sameDirection = np.equal(
    forwardUnits(HIDDEN).reshape([HIDDEN, 1]),
    forwardUnits(4 * HIDDEN),
  );
  const { outputs, state } = lstm(
    twisted(projected.add(weights[`${name}.bias`].ref)),
    weights[`${name}.recurrent`].ref.mul(sameDirection.astype(np.float32)),
    [np.zeros([batch, HIDDEN]), np.zeros([batch, HIDDEN])],
    twisted(np.broadcastTo(mask, [time, batch, HIDDEN])),
  );
  return { outputs: twisted(outputs), state };
}

/** Embeds one-hot symbols and projects them, with the two matrices multiplied first for speed. */
function embed(weights: Weights, table: string, name: string, symbols: Tensor): Tensor {
  return project(symbols, np.dot(weights[table].ref, weights[`${name}.input`].ref));
}

export type Encoding = { memory: Tensor; mask: Tensor; states: State[] };

/** `source` is one-hot, [time, batch, symbol], and all zeros at padding. `keep` is the dropout mask. */
export function encode(weights: Weights, source: Tensor, keep: Tensor | number): Encoding {
  const mask = source.ref.sum(2, { keepdims: true });
  const embedded = embed(weights, "source", "encoder0", source);
  const lower = bidirectional(weights, "encoder0", embedded, mask.ref);
  const between = project(lower.outputs.mul(keep), weights["encoder1.input"].ref);
  const upper = bidirectional(weights, "encoder1", between, mask.ref);
  return {
    memory: upper.outputs.transpose([1, 0, 2]),
    mask: mask.transpose([1, 2, 0]),
    states: [lower.state, upper.state],
  };
}

/** Scores each next symbol, given the symbols before it, with attention over the encoding. */
export function decode(
  weights: Weights,
  { memory, mask, states }: Encoding,
  previous: Tensor,
  keep: Tensor | number,
): { logits: Tensor; states: State[] } {
  const layer = (number: number, projected: Tensor): ReturnType<typeof lstm> => {
    const [bias, recurrent] = ["bias", "recurrent"].map(
      (part) => weights[`decoder${number}.${part}`].ref,
    );
    return lstm(projected.add(bias), recurrent, states[number]);
  };
  const lower = layer(0, embed(weights, "target", "decoder0", previous));
  const upper = layer(1, project(lower.outputs.mul(keep), weights["decoder1.input"].ref));
  const queries = project(upper.outputs.ref, weights.attention.ref).transpose([1, 0, 2]);
  const scores = np.matmul(queries, memory.ref.transpose([0, 2, 1])).add(mask.sub(1).mul(1e4));
  const context = np.matmul(nn.softmax(scores, -1), memory).transpose([1, 0, 2]);
  const combined = np.tanh(
    project(np.concatenate([context, upper.outputs], 2), weights.combine.ref),
  );
  const logits = project(combined, weights.output.ref).add(weights["output.bias"].ref);
  return { logits, states: [lower.state, upper.state] };
}
