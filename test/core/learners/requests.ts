import { readFileSync } from "node:fs";
import { readData } from "../../../core/formats/index.ts";
import { learners } from "../../../core/index.ts";

const example = (name) =>
  readData(readFileSync(new URL(`../../../examples/${name}`, import.meta.url)));
const german = example("german.tsv");
const tableaux = example("tableaux.txt");

/** For each kind of data: a small request, and words to try its models on. */
const SAMPLES = {
  pairs: { request: german, probes: ["hʊnd.", "ʁaːd.", "ʁɛː.dɐ."] },
  "pairs and constraints": {
    request: { ...german, constraints: "german-oracle" },
    probes: ["hʊnd.", "ʁaːd.", "ʁɛː.dɐ."],
  },
  tableaux: {
    request: tableaux,
    probes: tableaux.tableaux.inputs.slice(0, 3).map(({ input }) => input),
  },
  "words and constraints": {
    request: {
      words: Array(5).fill("pa ba ap ab sa as apsa aspa azba".split(" ")).flat(),
      constraints: "azba",
    },
    probes: ["azba", "abza", "za"],
  },
  words: { request: example("words.txt"), probes: ["blɪk", "bnɪk", "ŋɪp"] },
};

/** Every learner with every kind of data that it takes. */
export const REQUESTS = learners().flatMap((entry) =>
  entry.data.map((kind) => ({
    ...entry,
    kind,
    request: { ...SAMPLES[kind].request, learner: entry.name, seed: 1 },
    probes: SAMPLES[kind].probes,
  })),
);
