import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, load, writeGrammar } from "../../../core/index.ts";
import { Grammar } from "../../../core/rules/grammar.ts";
import { ID, MORPHEME } from "../../../core/segments/cells.ts";
import { Transcription } from "../../../core/segments/transcription.ts";
import { rules, SEGMENTS, words } from "./arbitrary.ts";
import { applyPlainly } from "./plain.ts";

const cases = readFileSync(new URL("../../cases/rules/application.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n")
  .map((block) => block.split("\n"));

test.each(cases.map(([title, ...lines]) => [title, lines]))("%s", (_, lines) => {
  const model = writeGrammar(lines.filter((line) => !line.startsWith("/")).join("\n"));
  const examples = lines.filter((line) => line.startsWith("/"));
  const derived = examples.map((line) =>
    line.replace(/\[.*/, `[${model.predict(line.split(" ")[0])}]`),
  );
  expect([examples.length > 0, derived]).toEqual([true, examples]);
});

test("the fast engine equals a plain one, on random grammars", async () => {
  const unpack = (cells) =>
    Array.from(cells, (cell) => ({ id: cell & ID, boundary: (cell & MORPHEME) !== 0 }));
  let changed = 0;
  const property = fc.property(
    fc.array(rules(), { minLength: 1, maxLength: 3 }),
    fc.array(words, { minLength: 12 }),
    (grammar, lexicon) => {
      const transcription = new Transcription({ ipa: 1, inventory: SEGMENTS });
      const compiled = new Grammar(grammar, transcription.alphabet);
      for (const word of lexicon) {
        const cells = transcription.cells(word);
        const fast = compiled.derive(cells, 0, cells.length, new Budget())?.copy();
        const plain = grammar.reduce(
          (form, rule) => applyPlainly(rule, form, transcription.alphabet),
          unpack(cells),
        );
        expect(unpack(fast ?? cells)).toEqual(plain);
        if (fast) changed++;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(changed).toBeGreaterThan(2000);
});

test("a grammar of more than 32 rules applies them all", () => {
  const steps = Array.from({ length: 40 }, (_, i) => (i % 2 ? "b → a a" : "a a → b"));
  expect(writeGrammar([...steps, "a → i / __ #"].join("\n")).predict("aa")).toBe("ai");
});

test("a trace gives the form after each rule that applies", () => {
  const model = writeGrammar("ɔ → u / __ [+voi] #\nt → s\n[+voi,-son] → [-voi] / __ #");
  expect(model.explain("bɔb").trace).toEqual([
    { rule: "ɔ → u / __ [+voi] #", form: "bub" },
    { rule: "[+voi,-son] → [-voi] / __ #", form: "bup" },
  ]);
});

test("optional rules give variants, with the likeliest as the prediction", () => {
  const { sr, variants } = writeGrammar("t → ∅ / __ #; 60%\na → e; 25%").explain("tat");
  expect([sr, ...variants.map(({ sr, probability }) => `${sr} ${probability}`)]).toEqual([
    "ta",
    "ta 0.45",
    "tat 0.3",
    "te 0.15",
    "tet 0.1",
  ]);
});

test("a word that grows without end is an error for that word alone", () => {
  const model = load(writeGrammar(Array(40).fill("a → a a").join("\n")).toJSON());
  const budget = new Budget({ limits: { wordLength: 1000 } });
  expect(model.explain("a", { budget }).error).toBe("Over the limit of 1,000 segments in a word.");
  expect(model.explain("t", { budget }).sr).toBe("t");
});
