import { learn, learners, Random, writeGrammar } from "../../core/index.ts";
import { LIMITS } from "../../functions/limits.ts";
import { asPairs, asTsv, plurals, words } from "./plurals.ts";

const random = new Random(1);
const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const babble = (length, letters = "ptkbdgmnszlraeiou") =>
  times(length, () => random.pick(letters)).join("");
const unrelated = (n, length, letters) =>
  times(n, () => ({ ur: babble(length, letters), sr: babble(length, letters) }));
const strange = times(LIMITS.inventory, (i) => String.fromCodePoint(0x4e00 + i));
const english = () => learn({ pairs: asPairs(plurals(2000)) });
const takers = (kind) => learners().flatMap(({ name, data }) => (data.includes(kind) ? name : []));

const tableaux = (inputs, candidates, constraints) => ({
  constraints: times(constraints, (c) => `${c % 2 ? "Max" : "*"}${c}`),
  inputs: times(inputs, (i) => ({
    input: `i${i}`,
    candidates: times(candidates, () => times(constraints, () => random.int(3)).join(""))
      .sort()
      .map((marks, k) => ({
        output: `o${k}`,
        freq: Number(k === 0),
        violations: [...marks].map(Number),
      })),
  })),
});

const each = (kind, input, fields) =>
  takers(kind).map((learner) => [
    `${learner}, ${input}`,
    () => ["/learn", { learner, ...fields() }],
  ]);

/** The heaviest requests that the Worker's limits let in, each with a function that makes its path and body. */
export const HEAVY = [
  ["the most pairs, as TSV", () => ["/learn", asTsv(plurals(LIMITS.rows))]],
  [
    "the most pairs, with glosses to fill the body",
    () => [
      "/learn",
      {
        pairs: asPairs(plurals(LIMITS.rows)).map((pair, row) => ({
          ...pair,
          row: row + 1,
          gloss: babble(50),
        })),
      },
    ],
  ],
  [
    "the most pairs, all with wrong keys",
    () => ["/learn", { pairs: plurals(LIMITS.rows).map(([UR, SR]) => ({ UR, SR })) }],
  ],
  ["the most pairs, in five folds", () => ["/evaluate", asTsv(plurals(LIMITS.rows))]],
  [
    "a body of empty records",
    () => ["/learn", JSON.stringify(times(LIMITS.values / 2 - 1, () => ({})))],
  ],
  ["a body of short lines", () => ["/learn", "tʰa,dʰa\n".repeat(LIMITS.values / 5 - 1)]],
  ["a body of short lines with arrows", () => ["/learn", "ta→da\n".repeat(LIMITS.values / 4 - 1)]],
  [
    "a body of spaced cells",
    () => ["/learn", `${"pata 1\n".repeat(300)}${`${"pa ".repeat(900)}\n`.repeat(5000)}`],
  ],
  [
    "a body of long words",
    () => ["/learn", { pairs: times(38_000, () => babble(200)).map((ur) => ({ ur, sr: ur })) }],
  ],
  [
    "the most words, predicted with traces",
    () => [
      "/predict",
      { model: english(), words: words(LIMITS.rows).map((word) => `${word}z`), trace: true },
    ],
  ],
  [
    "words of unknown symbols",
    () => ["/predict", { model: english(), words: times(LIMITS.rows, () => babble(30, strange)) }],
  ],
  [
    "the most rules, on long words",
    () => [
      "/predict",
      {
        model: writeGrammar(
          "[-son] → [+voi] / V __\n[-son] → [-voi] / V __\n".repeat(LIMITS.rules / 2),
        ),
        words: times(50_000, () => babble(200)),
      },
    ],
  ],
  [
    "the most words, scored",
    () => ["/predict", { model: learn({ words: words(2000) }), words: words(LIMITS.rows) }],
  ],
  ...each("pairs", "100,000 pairs", () => ({ pairs: asPairs(plurals(100_000)) })),
  ...each("pairs", "5,000 unrelated pairs of 40 segments", () => ({ pairs: unrelated(5000, 40) })),
  ...each("pairs", "the largest inventory", () => ({ pairs: unrelated(20_000, 6, strange) })),
  ...each("pairs and constraints", "100,000 pairs", () => ({
    pairs: asPairs(plurals(100_000)),
    constraints: "english-ucon",
  })),
  ...each("words", "100,000 words", () => ({ words: words(100_000) })),
  ...each("words", "the largest inventory", () => ({
    words: times(20_000, () => babble(6, strange)),
  })),
  ...each("words and constraints", "20,000 words", () => ({
    words: times(20_000, () => babble(12, "pbsza")),
    constraints: "azba",
  })),
  ...each("tableaux", "1,000 tableaux of 15 × 50", () => ({ tableaux: tableaux(1000, 15, 50) })),
];
