import { describe, expect, test } from "vitest";
import { exportModel } from "../../../../core/formats/index.ts";
import { learn, Random, writeGrammar } from "../../../../core/index.ts";
import { corpusPairs, corpusText, noCorpora } from "../../../support/corpora.ts";
import { runFoma } from "../../../support/foma.ts";
import { ruleModel } from "../../../support/grammars.ts";
import { noFoma } from "../../../support/tools.ts";

function expectAgreement(model, words) {
  const results = runFoma(exportModel(model, "foma").text, words);
  const differences = words
    .map((word, i) => ({ word, foma: results[i], predict: model.predict(word) }))
    .filter(({ foma, predict }) => foma !== predict);
  expect(differences.slice(0, 3), model.grammar.join("\n")).toEqual([]);
}

const times = (count, make) => Array.from({ length: count }, make);
const INVENTORY = "a i u t d n s";

function randomRule(random) {
  const segment = () => random.pick(INVENTORY.split(" "));
  const set = () => random.pick([segment(), "V", "C", "[+voi]", "[-son]", "[]", "{t,a}"]);
  const context = (edge) => [
    ...(edge && random.int(5) === 0 ? [random.pick(["#", "{#,C}", "."])] : []),
    ...times(random.int(3), () => (random.int(6) === 0 ? "+" : set())),
  ];
  const where = `/ ${context(true).join(" ")} __ ${context(true).reverse().join(" ")}`;
  const tier = random.pick(["", "", "; on V", "; on {t,d,s,.}"]);
  const rule = random.pick([
    `${set()} → ${segment()} ${where}${tier}`,
    `${set()} → ∅ ${where}${tier}`,
    `${set()} → ${random.pick(["[-voi]", "[+nas]", "[+long]"])} ${where}${tier}`,
    `∅ → ${segment()} ${where}`,
    `∅ → ${segment()} ${segment()} ${where}`,
    `${set()} ${set()} → ${segment()} ${where}`,
    `${set()} → ${segment()} ${segment()} ${where}`,
    `[+syl]1 [-syl]2 → []2 []1 ${where}`,
    `[]1 []1 → []1 ${where}`,
    `∅ → []1 / [+syl]1 ${set()} __ ${context(true).reverse().join(" ")}`,
    `[-son] → [αvoi] / __ [αvoi]${tier}`,
    `[+hi] → [αback,αround] / [+syl,-αback] __${tier}`,
  ]);
  return rule + random.pick(["", "; left to right", "; right to left"]);
}

describe.skipIf(noFoma)("a foma script", () => {
  test("agrees with predict on random grammars of every kind of rule", () => {
    const random = new Random(Number(process.env.SEED ?? 6));
    const symbols = [...INVENTORY.split(" "), "a", "t", "-", ".", "#"];
    for (let run = 0; run < Number(process.env.RUNS ?? 50); run++) {
      const rules = times(1 + random.int(3), () => randomRule(random));
      const stressed = run % 5 === 0;
      const inventory = stressed ? `${INVENTORY} ˈa` : INVENTORY;
      const pieces = stressed ? [...symbols, "ˈta", "ˈi", "ˈstu"] : symbols;
      const words = times(200, () => times(1 + random.int(7), () => random.pick(pieces)).join(""));
      expectAgreement(ruleModel(rules, inventory, { finalDot: run % 3 === 0 }), words);
    }
  });

  test.skipIf(noCorpora).each([
    ["english", "plp", false],
    ["english", "plp", true],
    ["english", undefined, false],
    ["german", "plp", true],
    ["german", undefined, false],
    ["finnish", undefined, true],
  ])("agrees with predict on every %s word (learner %s, own table %s)", (name, learner, own) => {
    const pairs = corpusPairs(`${name}/pairs.txt`);
    const features = own ? corpusText(`${name}/features.txt`) : undefined;
    const model = learn({ pairs, learner, features });
    expect(model.grammar).not.toEqual([]);
    expectAgreement(
      model,
      pairs.map(({ ur }) => ur),
    );
  });

  test("reads and writes spaced segments, stress, tone and decomposed letters", () => {
    const spaced = ruleModel(["T → DX / ˈa __ a"], "T DX a ˈa t s ts", { spaced: true });
    expectAgreement(spaced, ["ˈa T a", "ˈts a T a", "t s a - T  a", "a T ˈa"]);
    const toned = ruleModel(["[+syl] → [+hitone] / [+hitone] __; on V"], "a˦ a˨ é è m t");
    expectAgreement(toned, ["ma˦ta˨", "métè", "me\u0301te\u0300", "∅"]);
    expectAgreement(ruleModel(["V → [+stress] / __ V #; on V", "ˌa → a"], "a ˌa s t"), [
      "stata",
      "ˌstastata",
    ]);
  });

  test("takes the whole chart when a grammar has no inventory", () => {
    expectAgreement(writeGrammar("[-son] → [-voi] / __ #"), ["taɡ", "ɮaʒ", "ʀoʁ"]);
  });

  test("gives no result, not a wrong one, for a segment it does not know", () => {
    const model = ruleModel(["[-son] → [-voi] / __ #"], "a d t");
    expect(runFoma(exportModel(model, "foma").text, ["tab", "tadʰ"])).toEqual(["+?", "+?"]);
    expect(runFoma(exportModel(model, "foma", { words: ["b"] }).text, ["tab"])).toEqual(["tap"]);
  });

  test("keeps operators and its own names as plain symbols", () => {
    const symbols = ['"', "\\", "%", "?", "0", ";", "!", "@", "|", "ε", "Σ", "Rule1", "Segment"];
    const quoted = symbols.map((symbol) => JSON.stringify(symbol));
    const model = ruleModel([`{${quoted}} → ";" / __ {${quoted}}`], symbols.join(" "), {
      spaced: true,
    });
    expectAgreement(
      model,
      symbols.map((symbol) => `${symbol} ${symbol} ${symbol}`),
    );
    const { text } = exportModel(model, "foma", { title: "one\nregex a;" });
    expect(text.split("\n")[0]).toBe("# one regex a;");
    expect(() => exportModel(ruleModel([], "@_EPSILON_SYMBOL_@"), "foma")).toThrow(/reserves/);
  });

  test("says that it drops a rate, and refuses a rule with too many cases", () => {
    const model = ruleModel(["t → ∅ / __ #; 70%", "a → i; 20%"], "a i t");
    expect(exportModel(model, "foma").warnings).toEqual([
      expect.stringContaining("rule 1 always applies"),
      expect.stringContaining("rule 2 never applies"),
    ]);
    expectAgreement(model, ["tat"]);
    const reversal = writeGrammar("[]1 []2 []3 → []3 []2 []1");
    expect(() => exportModel(reversal, "foma")).toThrow(/^Rule 1: foma has no variables/);
  });
});
