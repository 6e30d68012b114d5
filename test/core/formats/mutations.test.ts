import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readData, readFeatureTable } from "../../../core/formats/index.ts";
import { PhonolearnError } from "../../../core/index.ts";
import { FILE_FORMS } from "../../support/resave.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8").slice(0, 300);
const piece = fc.oneof(
  fc.constantFrom(...'\t\n\r,;|"→>+-01?[]{} ', "", "UR", "SR", "__proto__", "1,234"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(40), piece), { maxLength: 12 });
const mutated = (...texts) =>
  fc
    .tuple(fc.constantFrom(...texts), edits)
    .map(([start, changes]) =>
      changes.reduce(
        (text, [at, cut, put]) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
        start,
      ),
    );

async function readsOrRefuses(read, texts) {
  let accepted = 0;
  const property = fc.property(texts, (text) => {
    try {
      read(text);
      accepted++;
    } catch (error) {
      if (!(error instanceof PhonolearnError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(accepted).toBeGreaterThan(100);
}

test("a mutated data file is read or refused with a message", async () => {
  const json = '[{"ur":"tad","sr":"tat","freq":2},{"ur":"pa","sr":"pa"}]';
  await readsOrRefuses(
    readData,
    mutated(
      ...["english.tsv", "voicing.txt", "words.txt", "tableaux.txt"].map(example),
      json,
      "ta,da,1\nka,ga,5",
    ),
  );
});

test("a mutated feature table is read or refused with a message", async () => {
  await readsOrRefuses(
    readFeatureTable,
    mutated(example("features.tsv"), ",m,s\nvoice,+,-\nnasal,+,-"),
  );
});

test("any pairs under a header come back whole, in order and with their rows", async () => {
  const form = fc.stringMatching(/^[a-zæŋʃ][a-zæŋʃː.,;'" -]{0,8}[aʃ]$/u);
  const saves = Object.entries(FILE_FORMS).filter(([name]) => !/xlsx|semicolons/.test(name));
  const property = fc.property(
    fc.array(fc.tuple(form, form), { minLength: 1 }),
    fc.constantFrom(...saves),
    (rows, [, save]) => {
      const { pairs } = readData(save([["UR", "SR"], ...rows]));
      expect(pairs).toEqual(rows.map(([ur, sr], i) => ({ ur, sr, row: i + 2 })));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
