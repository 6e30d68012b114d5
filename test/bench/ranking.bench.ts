import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readData, writeOtsoft } from "../../core/formats/index.ts";
import { learn, Random, typology } from "../../core/index.ts";
import { corpusPairs, corpusPath, corpusText } from "../support/corpora.ts";
import { peakMemory, record, time } from "./measure.ts";

const STEPS = 1_000_000;
const ILOKANO = "tableaux/ilokano-metathesis.praat.txt";
const few = { warmUp: 1, least: 3 };

/** Praat's steps a second on the same file and schedule, by its own stopwatch; `undefined` without Praat. */
function praatRate() {
  const folder = mkdtempSync(join(tmpdir(), "phonolearn-"));
  const script = join(folder, "gla.praat");
  writeFileSync(
    script,
    `for run to 5
      Read from file: "${resolve(corpusPath(ILOKANO))}"
      selectObject: "OTGrammar ilokano", "PairDistribution ilokano"
      stopwatch
      Learn: 2, "Symmetric all", 1, ${STEPS / 4}, 0.1, 4, 0.1, "yes", 1
      appendInfoLine: stopwatch
    endfor\n`,
  );
  try {
    const seconds = execFileSync("praat", ["--no-pref-files", "--run", script], {
      encoding: "utf8",
    })
      .trim()
      .split("\n");
    return STEPS / seconds.map(Number).sort((a, b) => a - b)[2];
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Random tableaux whose winners are those of the constraints in order. */
function synthetic(inputs, candidates, size) {
  const random = new Random(1);
  const row = () =>
    Array.from({ length: size }, () => (random.int(5) === 0 ? 1 + random.int(2) : 0));
  const bestFirst = (a, b) => a.map((count, c) => count - b[c]).find(Boolean) ?? 0;
  return {
    constraints: Array.from({ length: size }, (_, c) => (c % 3 === 1 ? `Ident(f${c})` : `*M${c}`)),
    inputs: Array.from({ length: inputs }, (_, i) => ({
      input: `in${i}`,
      candidates: Array.from({ length: candidates }, row)
        .sort(bestFirst)
        .map((violations, k) => ({ output: `out${k}`, freq: Number(k === 0), violations })),
    })),
  };
}

const ilokano = readData(corpusText(ILOKANO));
const praat = praatRate();
record({
  job: "gla, with its output probabilities",
  input: "Ilokano metathesis, 1,000,000 steps",
  value:
    (1000 * STEPS) /
    (await time(() => learn({ ...ilokano, learner: "gla", options: { steps: STEPS } }))),
  unit: "steps/s",
  ...(praat && {
    atLeast: 2 * praat,
    beside: `Praat: ${Math.round(praat).toLocaleString("en")} steps/s`,
  }),
});
record({
  job: "factorial typology",
  input: "Ilokano metathesis, 1,570 patterns",
  value: await time(() => typology(ilokano.tableaux)),
});

const pairs = corpusPairs("english/pairs.txt");
const english = {
  pairs,
  features: corpusText("english/features.txt"),
  constraints: "english-ucon",
};
const model = learn(english);
const predicting = await time(() => {
  for (const { ur } of pairs) model.predict(ur);
});
record({
  job: "generate the optimum, text to text",
  input: "20,421 English words, english-ucon",
  value: (1000 * pairs.length) / predicting,
  unit: "words/s",
  atLeast: 100_000,
});
record({
  job: "gla from pairs, 200,000 steps",
  input: "20,421 English words, english-ucon",
  value: await time(() => learn(english), few),
});

const tableaux = synthetic(1000, 20, 40);
const input = "1,000 tableaux, 20 candidates, 40 constraints";
const file = writeOtsoft(tableaux);
record({ job: "read an OTSoft file", input, value: await time(() => readData(file), few) });
for (const learner of ["rcd", "edcd", "bcd", "lfcd", "biased-rcd", "gla", "maxent"]) {
  record({
    job: `${learner}, with its report`,
    input,
    value: await time(() => learn({ tableaux, learner }), few),
    memory: peakMemory(),
  });
}
