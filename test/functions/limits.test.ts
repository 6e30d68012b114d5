import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { learn, Random, writeGrammar } from "../../core/index.ts";
import { LIMITS } from "../../functions/limits.ts";
import { startWorker } from "../support/worker.ts";

const worker = await startWorker();
afterAll(worker.stop);

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const pair = { ur: "ta", sr: "ta" };
const model = learn({ pairs: [pair], learner: "identity" }).toJSON();
const symbol = (i) => String.fromCodePoint(0x4e00 + i);
const learning = (fields) => ["/learn", { learner: "identity", pairs: [pair], ...fields }];
const predicting = (fields) => ["/predict", { model, words: ["ta"], ...fields }];
const padded = (text, n) => text + " ".repeat(n - text.length);

function streamed(text) {
  return ["/learn", new Blob([text]).stream(), { duplex: "half" }];
}

function form(parts) {
  const data = new FormData();
  data.append("file", "ta,da");
  for (let i = 1; i < parts; i++) data.append("seed", "1");
  return ["/learn", data];
}

/** For each limit, requests of a given size. */
const REQUESTS = [
  ["body", "declared", (n) => ["/learn", padded(JSON.stringify({ pairs: [pair] }), n)]],
  ["body", "streamed", (n) => streamed(padded(JSON.stringify({ pairs: [pair] }), n))],
  ["values", "in JSON", (n) => ["/learn", { pairs: [{ ...pair, notes: Array(n - 6).fill(0) }] }]],
  ["values", "in a table", (n) => ["/learn", `UR,SR\nta,da${",".repeat(n - 6)}`]],
  [
    "depth",
    "in JSON",
    (n) => [
      "/learn",
      `{"pairs":[{"ur":"a","sr":"a","x":${"[".repeat(n - 3)}${"]".repeat(n - 3)}}]}`,
    ],
  ],
  ["parts", "of a form", form],
  ["rows", "to learn from", (n) => ["/learn?learner=identity", "ta,da\n".repeat(n)]],
  ["rows", "to predict", (n) => predicting({ words: Array(n).fill("ta") })],
  ["form", "to learn from", (n) => learning({ pairs: [{ ur: padded("ta", n), sr: "ta" }] })],
  ["wordLength", "to learn from", (n) => learning({ pairs: [{ ur: "a".repeat(n), sr: "a" }] })],
  [
    "inventory",
    "of the data",
    (n) => learning({ pairs: times(n, (i) => ({ ur: symbol(i), sr: symbol(i) })) }),
  ],
  [
    "inventory",
    "of a model",
    (n) =>
      predicting({ model: { ...model, transcription: { ipa: 1, inventory: times(n, symbol) } } }),
  ],
  ["featureText", "to learn with", (n) => learning({ features: padded(",voi\nt,-\na,+\n", n) })],
  [
    "featureRows",
    "to learn with",
    (n) => learning({ features: `,voi\n${times(n, (i) => `${symbol(i)},+`).join("\n")}` }),
  ],
  [
    "features",
    "to learn with",
    (n) => learning({ features: `,${times(n, (i) => `f${i}`)}\nt${",+".repeat(n)}` }),
  ],
  [
    "constraintText",
    "to learn with",
    (n) => learning({ learner: "gla", constraints: padded("*[+voi]\nIdent(voi)\n", n) }),
  ],
  [
    "rules",
    "of a model",
    (n) => predicting({ model: { ...model, rules: Array(n).fill("t → d") } }),
  ],
  [
    "model",
    "to publish",
    (n) => [
      "/models",
      { model: { ...model, note: "x".repeat(n - JSON.stringify({ ...model, note: "" }).length) } },
    ],
  ],
];

describe.each(REQUESTS)("the limit on %s %s", (limit, _, request) => {
  test("lets a request reach it, and refuses one past it by name", async () => {
    const under = await worker.call(...request(LIMITS[limit]));
    expect(under.status, under.body.detail).toBeLessThan(300);
    const over = await worker.call(...request(LIMITS[limit] + 1));
    expect(over.body).toMatchObject({
      status: 413,
      detail: expect.stringContaining(`limit of ${LIMITS[limit].toLocaleString("en")} `),
    });
  });
});

test.each([
  ["short rows under a wide header", `,,,${"C,".repeat(20_000)}\n${"a,b,1,1\n".repeat(20_000)}`],
  ["a Praat file of numbers", `"ooTextFile"\n"OTGrammar" ${"1 ".repeat(LIMITS.values)}`],
  ["stray quotation marks", '"a'.repeat(LIMITS.values)],
])("a small file that would parse into a vast one is refused: %s", async (_, file) => {
  expect((await worker.call("/learn", file)).body.detail).toContain("values or cells");
});

test("a word over a limit fails alone", async () => {
  const words = [
    "a".repeat(LIMITS.wordLength),
    "a".repeat(LIMITS.wordLength + 1),
    padded("a", LIMITS.form + 1),
  ];
  const { predictions } = (await worker.call(...predicting({ words }))).body;
  expect(predictions.map(({ error }) => error)).toEqual([
    undefined,
    "Over the limit of 200 segments in a word.",
    "Over the limit of 2,000 characters in a word.",
  ]);
});

test("a response may reach its limit, and is refused past it", async () => {
  const record = { ur: "a".repeat(150), sr: "ə".repeat(150) };
  const most = Math.floor((LIMITS.response - 17) / (Buffer.byteLength(JSON.stringify(record)) + 1));
  const ask = (n) =>
    worker.call(...predicting({ model: writeGrammar("a → ə"), words: Array(n).fill(record.ur) }));
  expect((await ask(most)).body.predictions).toHaveLength(most);
  expect((await ask(most + 1)).body.detail).toContain("bytes in a response");
});

test("rules that make a word grow without end give that word an error", async () => {
  const growing = writeGrammar("∅ → a a / a __\n".repeat(100));
  const { predictions } = (
    await worker.call(...predicting({ model: growing, words: ["ta", "ti"] }))
  ).body;
  expect(predictions).toMatchObject([
    { error: expect.stringContaining("segments in a word") },
    { sr: "ti" },
  ]);
});

test("5,000 unrelated pairs of 40 segments get an answer, or an error that names the budget", async () => {
  const random = new Random(1);
  const form = () => times(40, () => random.pick("ptkbdgmnszlraeiou")).join("");
  const { status, body } = await worker.call("/learn", {
    pairs: times(5000, () => ({ ur: form(), sr: form() })),
  });
  expect(status === 200 ? "answered" : body.detail).toMatch(/^answered$|work budget/);
});

test("docs/limits.md states every limit", () => {
  const page = readFileSync("docs/limits.md", "utf8");
  for (const most of Object.values(LIMITS))
    expect(page).toContain(`| ${most.toLocaleString("en")} |`);
});
