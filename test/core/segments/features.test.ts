import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readFeatureTable } from "../../../core/formats/index.ts";
import { writeGrammar } from "../../../core/index.ts";
import { FEATURE_NAMES, IPA_VERSION, CHART as LETTERS } from "../../../core/segments/chart.ts";
import { DIACRITICS } from "../../../core/segments/diacritics.ts";
import { FeatureSystem } from "../../../core/segments/features.ts";
import { canonical } from "../../../core/segments/symbols.ts";
import { corpusText, noCorpora } from "../../support/corpora.ts";

const builtIn = new FeatureSystem();
const vectorOf = (symbol) => builtIn.vector(canonical(symbol));

const CHART = [
  ..."pbtdʈɖcɟkɡqɢʔmɱnɳɲŋɴʙrʀⱱɾɽɸβfvθðszʃʒʂʐçʝxɣχʁħʕhɦɬɮʋɹɻjɰlɭʎʟ",
  ..."ʘǀǃǂǁɓɗʄɠʛʍwɥʜʢʡɕʑɺɧ",
  ..."iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒɚɝ",
];

test("every symbol of the IPA chart has a vector of its own", () => {
  const vectors = CHART.map((symbol) => vectorOf(symbol)?.join());
  expect(CHART.filter((_, i) => !vectors[i] || vectors.indexOf(vectors[i]) !== i)).toEqual([]);
});

test("version 1 of the chart and its diacritics stays as saved models know it", () => {
  const digest = createHash("sha256").update(
    JSON.stringify([FEATURE_NAMES, [...LETTERS], [...DIACRITICS]]),
  );
  expect([IPA_VERSION, digest.digest("hex").slice(0, 16)]).toEqual([1, "693ba95685e7130a"]);
});

test.each([
  ["n̥", "-voi +nas"],
  ["t̪ʰː", "+distr +sg +long"],
  ["t͡ʃ", "-cont +delrel +sib -ant"],
  ["k͡p", "+lab +back"],
  ["ⁿd", "+prenasal -son"],
  ["ˈã", "+stress +nas"],
  ["á", "+hitone"],
  ["aɪ", "+diph +lo"],
])("%s is %s by rule", (symbol, values) => {
  const described = values
    .split(" ")
    .map(
      (value) =>
        "-0+"[vectorOf(symbol)[FEATURE_NAMES.indexOf(value.slice(1))] + 1] + value.slice(1),
    );
  expect(described.join(" ")).toBe(values);
});

describe("a change of features", () => {
  test("writes a diacritic where the chart has no letter", () => {
    expect(writeGrammar("[] → [-voi]").predict("zln")).toBe("sl̥n̥");
  });

  test("leaves a segment that it cannot apply to, and says so", () => {
    const { sr, trace } = writeGrammar("a → [+velaric]").explain("ta");
    expect([sr, trace[0].note]).toEqual([
      "ta",
      "No segment is a with these features, so it stays.",
    ]);
  });

  test("applies diacritics on top of a user's table, under its own names", () => {
    const features = "\tsyllabic\tnasal\na\t+\t-\nn\t-\t+\nt\t-\t-";
    expect(writeGrammar("V → [+nasal] / __ n", { features }).predict("tanta")).toBe("tãnta");
  });
});

describe.skipIf(noCorpora)("agreement with PanPhon", () => {
  const differences = (file) => {
    const { names, rows } = readFeatureTable(corpusText(`panphon/${file}.csv`));
    // PanPhon's tone letters stand alone, and ours belong to a vowel.
    const segments = rows.filter(([symbol]) => !/[˥-˩]/.test(symbol));
    const found = new Map();
    let specified = 0;
    for (const [symbol, values] of segments) {
      const vector = vectorOf(symbol);
      for (const [f, name] of names.entries()) {
        if (values[f] === "0") continue;
        specified++;
        const ours = "-0+"[vector?.[FEATURE_NAMES.indexOf(name)] + 1];
        if (ours !== values[f]) found.set(name, [...(found.get(name) ?? []), symbol]);
      }
    }
    return { found, share: 1 - [...found.values()].flat().length / specified };
  };

  test("letters differ only where docs/features.md says they do", () => {
    const docs = readFileSync(new URL("../../../docs/features.md", import.meta.url), "utf8");
    const listed = [...docs.matchAll(/^\| `(\w+)` \| ([^|]+) \| [^|]+ \|$/gm)].flatMap(
      ([, feature, symbols]) => symbols.split(" ").map((symbol) => `${feature} ${symbol}`),
    );
    const { found, share } = differences("ipa_bases");
    const actual = [...found].flatMap(([feature, symbols]) =>
      symbols.map((symbol) => `${feature} ${symbol}`),
    );
    expect(actual.sort()).toEqual(listed.sort());
    expect(docs).toContain(`${(100 * share).toFixed(1)}%`);
  });

  test("segments with diacritics agree on over 96% of values", () => {
    expect(differences("ipa_all").share).toBeGreaterThan(0.96);
  });
});
