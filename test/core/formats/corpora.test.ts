import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fileText, readData, readFeatureTable } from "../../../core/formats/index.ts";
import { learn } from "../../../core/index.ts";
import {
  corpusData,
  corpusPairs,
  corpusPath,
  corpusText,
  noCorpora,
} from "../../support/corpora.ts";
import { FILE_FORMS } from "../../support/resave.ts";

describe.skipIf(noCorpora)("the corpora", () => {
  const files = () =>
    readdirSync(corpusPath(""), { recursive: true }).filter(
      (file) => /\.(txt|tsv|csv)$/.test(file) && !/tableaux|INDEX|SOURCES/.test(file),
    );
  const isTable = (file) => /features|panphon/.test(file);
  const linesIn = (file) => corpusText(file).trimEnd().split("\n");

  test("give a pair or a word for every line but the header, with no warning", () => {
    const data = files().filter((file) => !isTable(file));
    expect(data.length).toBeGreaterThanOrEqual(9);
    for (const file of data) {
      const { pairs, words, source } = corpusData(file);
      expect((pairs ?? words).length, file).toBe(
        linesIn(file).length - (file.includes("training") ? 0 : 1),
      );
      expect(source.warnings, file).toEqual([]);
    }
  });

  test("give every feature in their tables", () => {
    for (const file of files().filter(isTable)) {
      expect(readFeatureTable(corpusText(file)).names, file).toEqual(
        linesIn(file)[0].trimEnd().split(/[\t,]/).slice(1),
      );
    }
  });

  test("keep their counts under odd headers", () => {
    expect(corpusData("turkish/childes.txt").source.columns).toEqual({
      ur: "UF",
      sr: "SF",
      freq: "Freq",
    });
    expect(corpusPairs("finnish/pairs.txt").every(({ freq }) => freq > 1)).toBe(true);
  });

  test("give the same English model however the file is saved", async () => {
    const pairs = corpusPairs("english/pairs.txt");
    const modelOf = (request) => JSON.stringify(learn({ ...request, learner: "plp" }));
    const model = modelOf({ pairs });
    const rows = [["UR", "SR", "Freq"], ...pairs.map(Object.values)];
    const forms = {
      ...FILE_FORMS,
      JSON: () => Buffer.from(JSON.stringify(pairs)),
      arrows: () =>
        Buffer.from(pairs.map(({ ur, sr, freq }) => `${ur} → ${sr}\t${freq}`).join("\n")),
      "no header": () => FILE_FORMS.TSV(rows.slice(1)),
    };
    for (const [name, save] of Object.entries(forms)) {
      const request = readData(await fileText(await save(rows)));
      expect(request.pairs.length, name).toBe(pairs.length);
      expect(modelOf(request), name).toBe(model);
    }
  });
});
