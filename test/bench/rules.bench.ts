import { learn, learner, Random, writeGrammar } from "../../core/index.ts";
import { corpusPairs, corpusText, noTextbook } from "../support/corpora.ts";
import { isolated, record, time } from "./measure.ts";

const english = () => corpusPairs("english/pairs.txt");

/** Each word ten times, made distinct by a prefix that no rule touches. */
const tenfold = () =>
  [..."pbfvkglrwh"].flatMap((onset) =>
    english().map(({ ur, sr }) => ({ ur: `${onset}l${ur}`, sr: `${onset}l${sr}` })),
  );

// The dictionary is loaded only where it is used, or it would swamp the other figures for memory.
const cmu = (count) =>
  import("./plurals.ts").then(({ asPairs, plurals }) => asPairs(plurals(count)));

/** Random words over 150 segments, under three rules. */
function largeInventory(count, length) {
  const marked = (letters, marks) =>
    [...letters].flatMap((letter) => marks.map((mark) => letter + mark));
  const consonants = marked("pbtdʈɖcɟkɡqmnɲŋfvszʃʒxɣχlrɬɾθð", ["", "ʲ", "ʷ", "ː"]);
  const vowels = marked("ieɛaɔouyøɨ", ["", "ː", "\u0301"]);
  const grammar = writeGrammar(
    "[-son,-cont] → [+voi] / [+nas] __\nV → [+nas] / __ [+nas] C\n∅ → ə / [+sib] __ [+sib]",
  );
  const random = new Random(1);
  return Array.from({ length: count }, () => {
    const ur = Array.from({ length }, () =>
      random.pick(random.int(5) < 2 ? vowels : consonants),
    ).join("");
    return { ur, sr: grammar.predict(ur) };
  });
}

const INPUTS = [
  ["first 1,000 English rows", () => english().slice(0, 1000), { plp: 5, "plp-plus": 10 }, "2.3 s"],
  ["first 4,000 English rows", () => english().slice(0, 4000), { plp: 18 }, "18 s"],
  ["all 20,421 English rows", english, { plp: 100, "plp-plus": 500 }, "104 s"],
  ["ten times the English rows", tenfold],
  ["all 9,538 German rows", () => corpusPairs("german/pairs.txt"), { plp: 25 }, "6.3 s"],
  ["20,000 CMU plurals", () => cmu(20_000)],
  ["200,000 CMU plurals", () => cmu(200_000)],
  ["20,000 words, 150 segments", () => largeInventory(20_000, 8)],
  ["200 words of 1,000 segments", () => largeInventory(200, 1000)],
];

const jobs = ["plp", "plp-plus"].flatMap((name) =>
  INPUTS.map(([input, make, targets, author]) => async () => {
    const pairs = await make();
    const warmUp = Math.ceil(Math.min(50, 100_000 / pairs.length / pairs[0].ur.length) || 1);
    const value = await time(() => learn({ pairs, learner: name }), { warmUp, least: 3 });
    const beside = author && name === "plp" ? `the author's program: ${author}` : undefined;
    return { job: `learn, ${name}`, input, value, atMost: targets?.[name], beside };
  }),
);

jobs.push(async () => {
  const pairs = english();
  const draw = new Random(1).weighted(pairs.map(({ freq }) => freq));
  const tokens = [];
  for (const types = new Set(); types.size < 4000; types.add(tokens.at(-1)))
    tokens.push(pairs[draw()]);
  const value = await time(() => {
    const child = learner({ learner: "plp" });
    for (const { ur, sr } of tokens) child.add({ ur, sr });
    child.model();
  });
  return {
    job: "learn, plp, incremental",
    input: `${tokens.length.toLocaleString("en")} English tokens, 4,000 types`,
    value,
    atMost: 2000,
  };
});

async function slowestTable() {
  const timings = [];
  for (const [, table] of corpusText("textbook/INDEX.tsv").matchAll(/^(\S+)\t\d/gm)) {
    const request = {
      pairs: corpusPairs(`textbook/${table}.tsv`),
      features: corpusText(`textbook/${table}.features.tsv`),
    };
    timings.push({
      table,
      request,
      rough: await time(() => learn(request), { warmUp: 1, least: 1, patience: 0 }),
    });
  }
  const { table, request } = timings.sort((a, b) => b.rough - a.rough)[0];
  const input = `the slowest of ${timings.length} textbook tables (${table.replaceAll("_", " ")})`;
  return { job: "learn, plp-plus", input, value: await time(() => learn(request)), atMost: 200 };
}
if (!noTextbook) jobs.push(slowestTable);

for (const row of await isolated(jobs)) record(row);
