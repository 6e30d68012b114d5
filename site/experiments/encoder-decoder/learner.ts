import { defaultDevice, init, numpy as np, tree } from "@jax-js/jax";
import { type OwnLearner, type Pair, Random } from "../../../core/index.ts";
import { HIDDEN, shapes, type Tensor, type Weights } from "./network.ts";
import { encoded, likeliest, type Optimiser, update } from "./training.ts";

const BATCH = 20;
const TEST_BATCH = 100;
const DROPOUT = 0.3;
/** Starts and ends each output. */
const EDGE = 0;

/**
 * ED, the LSTM encoder-decoder of Belth (2023), section 4.1.1. A symbol is one character.
 * `inputs` are the forms that it will be asked about, so that it can answer them in batches.
 */
export async function encoderDecoder(inputs: string[], epochs = 100): Promise<OwnLearner> {
  await init("wasm");
  defaultDevice("wasm");
  return {
    name: "ED",
    learn({ pairs = [], seed = 0 }) {
      const characters = new Set([...inputs, ...pairs.map(({ sr }) => sr)].join(""));
      const symbols = ["", ...[...characters].sort()];
      // Matrices are multiplied with SIMD only when their sides are multiples of four.
      while (symbols.length % 4 > 0) symbols.push("");
      const weights = train(pairs, symbols, epochs, new Random(seed));
      const answers = translate(weights, inputs, symbols);
      tree.dispose(weights);
      return { predict: (ur) => answers.get(ur) ?? "" };
    },
  };
}

function idsOf(form: string, symbols: string[]): number[] {
  return Array.from(form, (symbol) => symbols.indexOf(symbol));
}

/** A graph is compiled for each length, so lengths are rounded up. */
function paddedLength(forms: string[]): number {
  return 3 * Math.ceil((Math.max(...forms.map((form) => form.length)) + 1) / 3);
}

function oneHot(words: number[][], time: number, batch: number, symbols: number): Tensor {
  const values = new Float32Array(time * batch * symbols);
  for (const [w, word] of words.entries()) {
    for (const [t, id] of word.entries()) values[(t * batch + w) * symbols + id] = 1;
  }
  return np.array(values).reshape([time, batch, symbols]);
}

function filled(shape: number[], value: () => number): Tensor {
  const values = new Float32Array(shape.reduce((a, b) => a * b));
  for (let i = 0; i < values.length; i++) values[i] = value();
  return np.array(values).reshape(shape);
}

function train(pairs: Pair[], symbols: string[], epochs: number, random: Random): Weights {
  const each = (value: () => number): Weights =>
    Object.fromEntries(
      Object.entries(shapes(symbols.length)).map(([name, shape]) => [name, filled(shape, value)]),
    );
  const weights = each(() => 0.2 * random.next() - 0.1);
  let optimiser: Optimiser = { weights, gradients: each(() => 0), steps: each(() => 0) };
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const batch of batches(pairs, random)) {
      const time = paddedLength(batch.flatMap(({ ur, sr }) => [ur, sr]));
      const tensor = (ids: (pair: Pair) => number[]): Tensor =>
        oneHot(batch.map(ids), time, BATCH, symbols.length);
      const dropout = (): Tensor =>
        filled([time, BATCH, HIDDEN], () => (random.next() < DROPOUT ? 0 : 1 / (1 - DROPOUT)));
      optimiser = update(optimiser, {
        source: tensor(({ ur }) => idsOf(ur, symbols)),
        previous: tensor(({ sr }) => [EDGE, ...idsOf(sr, symbols)]),
        next: tensor(({ sr }) => [...idsOf(sr, symbols), EDGE]),
        keep: [dropout(), dropout()],
      });
    }
  }
  tree.dispose([optimiser.gradients, optimiser.steps]);
  return optimiser.weights;
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** Words of like length go together, which halves the padding. */
function batches(pairs: Pair[], random: Random): Pair[][] {
  const length = ({ ur, sr }: Pair): number => paddedLength([ur, sr]);
  const sorted = random.shuffle([...pairs]).sort((a, b) => length(a) - length(b));
  return random.shuffle(chunks(sorted, BATCH));
}

function translate(weights: Weights, inputs: string[], symbols: string[]): Map<string, string> {
  const answers = new Map<string, string>();
  const byLength = [...new Set(inputs)].sort((a, b) => a.length - b.length);
  for (const words of chunks(byLength, TEST_BATCH)) {
    const time = paddedLength(words);
    const source = words.map((word) => idsOf(word, symbols));
    let encoding = encoded(tree.ref(weights), oneHot(source, time, TEST_BATCH, symbols.length));
    const outputs = words.map(() => [EDGE]);
    const isOpen = (output: number[]): boolean => output.lastIndexOf(EDGE) === 0;
    for (let t = 0; t < time + 3 && outputs.some(isOpen); t++) {
      const previous = oneHot(
        outputs.map((output) => output.slice(-1)),
        1,
        TEST_BATCH,
        symbols.length,
      );
      const kept = tree.ref({ memory: encoding.memory, mask: encoding.mask });
      const step = likeliest(tree.ref(weights), encoding, previous);
      encoding = { ...kept, states: step.states };
      const chosen = step.symbols.dataSync();
      for (const [w, output] of outputs.entries()) if (isOpen(output)) output.push(chosen[w]);
    }
    tree.dispose(encoding);
    for (const [w, word] of words.entries()) {
      answers.set(word, outputs[w].map((id) => symbols[id]).join(""));
    }
  }
  return answers;
}
