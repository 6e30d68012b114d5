import { nn, numpy as np } from "@jax-js/jax";

// jax-js frees an array when it is passed to a function; `.ref` keeps it for another use.
export type Tensor = np.Array;
export type Weights = Record<string, Tensor>;
export type State = [hidden: Tensor, cell: Tensor];

export const HIDDEN = 100;
const EMBEDDING = 300;

/** The encoder's units are split between its directions, so that its states can start the decoder. */
export function shapes(symbols: number): Record<string, number[]> {
  const lstm = (name: string, inputs: number, units: number): [string, number[]][] => [
    [`${name}.input`, [inputs, 4 * units]],
    [`${name}.recurrent`, [units, 4 * units]],
    [`${name}.bias`, [4 * units]],
  ];
  return Object.fromEntries([
    ["source", [symbols, EMBEDDING]],
    ["target", [symbols, EMBEDDING]],
    ...[EMBEDDING, HIDDEN].flatMap((inputs, layer) => [
      ...lstm(`forward${layer}`, inputs, HIDDEN / 2),
      ...lstm(`backward${layer}`, inputs, HIDDEN / 2),
      ...lstm(`decoder${layer}`, inputs, HIDDEN),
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
  weights: Weights,
  name: string,
  projected: Tensor,
  initial: State,
  mask?: Tensor,
): { outputs: Tensor; state: State } {
  const [time, batch] = projected.shape;
  const steps = (sequence: Tensor): Tensor[] =>
    np.split(sequence.reshape([time * batch, -1]), time, 0);
  const inputs = steps(projected.add(weights[`${name}.bias`].ref));
  const masks = mask && steps(mask);
  const order = inputs.map((_, t) => (name.startsWith("backward") ? time - 1 - t : t));
  const outputs: Tensor[] = [];
  let [hidden, cell] = initial;
  for (const t of order) {
    const gates = inputs[t].add(np.dot(hidden.ref, weights[`${name}.recurrent`].ref));
    const [input, forget, candidate, output] = np.split(gates, 4, 1);
    const nextCell = nn
      .sigmoid(forget)
      .mul(cell.ref)
      .add(nn.sigmoid(input).mul(np.tanh(candidate)));
    const nextHidden = nn.sigmoid(output).mul(np.tanh(nextCell.ref));
    const advance = (old: Tensor, next: Tensor): Tensor => {
      if (masks) return np.where(masks[t].ref.greater(0), next, old);
      old.dispose();
      return next;
    };
    [hidden, cell] = [advance(hidden, nextHidden), advance(cell, nextCell)];
    masks?.[t].dispose();
    outputs[t] = hidden.ref;
  }
  return { outputs: np.stack(outputs), state: [hidden, cell] };
}

/** Embeds one-hot symbols and projects them, with the two matrices multiplied first for speed. */
function embed(weights: Weights, table: string, name: string, symbols: Tensor): Tensor {
  return project(symbols, np.dot(weights[table].ref, weights[`${name}.input`].ref));
}

export type Encoding = { memory: Tensor; mask: Tensor; states: State[] };

/** `source` is one-hot, [time, batch, symbol], and all zeros at padding. `keep` is the dropout mask. */
export function encode(weights: Weights, source: Tensor, keep: Tensor | number): Encoding {
  const mask = source.ref.sum(2, { keepdims: true });
  const zeros = (): Tensor => np.zeros([source.shape[1], HIDDEN / 2]);
  const states: State[] = [];
  const layer = (number: number, inputTo: (name: string) => Tensor): Tensor => {
    const both = [`forward${number}`, `backward${number}`].map((name) =>
      lstm(weights, name, inputTo(name), [zeros(), zeros()], mask.ref),
    );
    const joined = (part: 0 | 1): Tensor =>
      np.concatenate(
        both.map(({ state }) => state[part]),
        1,
      );
    states.push([joined(0), joined(1)]);
    return np.concatenate(
      both.map(({ outputs }) => outputs),
      2,
    );
  };
  const lower = layer(0, (name) => embed(weights, "source", name, source.ref)).mul(keep);
  const memory = layer(1, (name) => project(lower.ref, weights[`${name}.input`].ref));
  source.dispose();
  lower.dispose();
  return { memory: memory.transpose([1, 0, 2]), mask: mask.transpose([1, 2, 0]), states };
}

/** Scores each next symbol, given the symbols before it, with attention over the encoding. */
export function decode(
  weights: Weights,
  { memory, mask, states }: Encoding,
  previous: Tensor,
  keep: Tensor | number,
): { logits: Tensor; states: State[] } {
  const lower = lstm(
    weights,
    "decoder0",
    embed(weights, "target", "decoder0", previous),
    states[0],
  );
  const between = project(lower.outputs.mul(keep), weights["decoder1.input"].ref);
  const upper = lstm(weights, "decoder1", between, states[1]);
  const queries = project(upper.outputs.ref, weights.attention.ref).transpose([1, 0, 2]);
  const scores = np.matmul(queries, memory.ref.transpose([0, 2, 1])).add(mask.sub(1).mul(1e4));
  const context = np.matmul(nn.softmax(scores, -1), memory).transpose([1, 0, 2]);
  const combined = np.tanh(
    project(np.concatenate([context, upper.outputs], 2), weights.combine.ref),
  );
  const logits = project(combined, weights.output.ref).add(weights["output.bias"].ref);
  return { logits, states: [lower.state, upper.state] };
}
