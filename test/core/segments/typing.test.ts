import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { learn, PhonolearnError, writeGrammar } from "../../../core/index.ts";

const pairs = (...rows) => rows.map(([ur, sr = ur]) => ({ ur, sr }));
const reading = (word, features?) =>
  learn({ pairs: pairs([word]), features }).report.reading.examples[0];
const unchanged = (ur, sr) => {
  const { report, grammar } = learn({ pairs: pairs([ur, sr]) });
  return grammar.length === 0 && report.fit.correct === 1;
};

describe("spellings of one segment", () => {
  test.each([
    ["tag", "taɡ"],
    ["p\u1ebd", "pe\u0303"],
    ["at͡ʃa", "at͜ʃa"],
    ["at͡ʃa", "aʧa"],
    ["atʰːa", "atːʰa"],
    ["ta:k", "taːk"],
    ["bɝd", "bɜ˞d"],
    ["aŋ̊", "aŋ̥"],
    ["ta\u200bk", "tak"],
  ])("no change is learned between %s and %s", (a, b) => {
    expect(unchanged(a, b)).toBe(true);
  });

  test.each([
    ["ara", "aɾa"],
    ["tə", "tɜ"],
    ["atʃa", "at͡ʃa"],
  ])("%s and %s differ", (a, b) => {
    expect(unchanged(a, b)).toBe(false);
  });
});

describe("segmentation", () => {
  test.each([
    ["çé", "ç é"],
    ["c\u0327e\u0301", "ç é"],
    ["at͡ʃa", "a t͡ʃ a"],
    ["aʧa", "a ʧ a"],
    ["atʃa", "a t ʃ a"],
    ["a tʃ a", "a tʃ a"],
    ["aⁿda", "a ⁿd a"],
    ["adⁿa", "a dⁿ a"],
    ["ma˦ta", "m a˦ t a"],
    [" t\u00a0a  ŋ ", "t a ŋ"],
    ["/kæt-z/", "k æ t z"],
    ["[ka+ta=ma]", "k a t a m a"],
  ])("%s is read as %s", (word, segments) => {
    expect(reading(word)).toBe(segments);
  });

  test("a table's rows of several letters are segments", () => {
    const features = "\tsyl\tcont\na\t+\t+\ns\t-\t+\nsh\t-\t0\ntʃ\t-\t-";
    expect(reading("ashatʃas", features)).toBe("a sh a tʃ a s");
  });

  test("ç is a fricative, and é a vowel", () => {
    expect(writeGrammar("[-son,+cont] → x\n[+syl] → a").predict("çé")).toBe("xa");
  });
});

describe("what rules can see", () => {
  test.each(["plp", "plp-plus"])("stress conditions a rule in %s", (learner) => {
    const data = pairs(["ˈata", "ˈaɾa"], ["aˈta"], ["ˈiti", "ˈiɾi"], ["iˈti"]);
    const model = learn({ pairs: data, learner });
    expect(["ˈoto", "oˈto", "ˈmata"].map((word) => model.predict(word))).toEqual([
      "ˈoɾo",
      "oˈto",
      "ˈmaɾa",
    ]);
  });

  test("tone belongs to the vowel, and is written where it was typed", () => {
    const model = writeGrammar("t → d / V __ V\n[+hitone] → [+long]");
    expect(["ma˦ta", "máta", "man˦ta", "ma˩˥ta"].map((word) => model.predict(word))).toEqual([
      "maː˦da",
      "máːda",
      "maːn˦ta",
      "ma˩˥da",
    ]);
  });

  test("stress that a rule moves or removes is written before its syllable", () => {
    expect(writeGrammar("[+stress] → [-stress]\nV → [+stress] / __ #").predict("ˈpata")).toBe(
      "paˈta",
    );
  });

  test.each(["-", "+", "="])("%s does not surface and does not block a rule", (boundary) => {
    expect(writeGrammar("z → s / t __").predict(`/kæt${boundary}z/`)).toBe("kæts");
  });

  test("a capital is an underspecified segment", () => {
    const model = learn({ pairs: pairs(["evlAr", "evler"], ["atlAr", "atlar"]) });
    expect([model.predict("ellAr"), model.predict("tavlAr")]).toEqual(["eller", "tavlar"]);
    expect(model.report.warnings).toEqual([]);
  });

  test.each(["plp", "plp-plus"])("spaced symbols need no features in %s", (learner) => {
    const data = pairs(
      ["K AE1 T Z", "K AE1 T S"],
      ["HH AE1 T Z", "HH AE1 T S"],
      ["D AO1 G Z"],
      ["Z UW1"],
      ["AY1"],
    );
    const model = learn({ pairs: data, learner });
    expect(model.report.reading.inventory).toContain("AY1");
    expect([model.predict("M AE1 T Z"), model.predict("L AO1 G Z")]).toEqual([
      "M AE1 T S",
      "L AO1 G Z",
    ]);
  });

  test.each(["∅", "Ø"])("%s is the empty form", (nothing) => {
    const model = learn({ pairs: pairs(["h", nothing], ["ah", "a"], ["ha", "a"], [nothing]) });
    expect([model.grammar, model.predict("h")]).toEqual([["h → ∅"], "∅"]);
  });

  test("a model trained with final syllable boundaries understands one that is left out", () => {
    const model = learn({ pairs: pairs(["hʊnd.", "hʊnt."], ["hʊn.də."]) });
    expect([model.predict("tag."), model.predict("tag")]).toEqual(["tak.", "tak"]);
  });
});

describe("nothing is lost", () => {
  test("an unknown symbol passes through, with its row and code point", () => {
    const model = learn({ pairs: pairs(["ta"], ["ta€a"]) });
    expect(model.report.warnings).toMatchObject([
      { row: 2, symbol: "€", message: expect.stringContaining("U+20AC") },
    ]);
    expect(model.predict("a€a")).toBe("a€a");
  });

  test("a lookalike gets a suggestion", () => {
    expect(learn({ pairs: pairs(["tεk"]) }).report.warnings[0].message).toContain(
      "Did you mean ɛ?",
    );
  });

  test("a blank side and a lost character name their row", () => {
    expect(() => learn({ pairs: pairs(["ta"], ["ta", " "]) })).toThrow(
      /^Row 2, sr: The form is blank/,
    );
    expect(() => learn({ pairs: pairs(["t\ufffdk"]) })).toThrow(/^Row 1, ur: Character 2 was lost/);
  });

  test("predictions come back in the user's spelling, in NFC", () => {
    const model = writeGrammar("k → [+voi] / V __ V\nV → [+long] / __ #\nd͡ʒ → [-voi]");
    expect(
      ["gaka:t", "ɡaka", "g a k e\u0303 t", "aʤam"].map((word) => model.predict(word)),
    ).toEqual(["gaga:t", "ɡaɡaː", "g a g \u1ebd t", "aʧam"]);
    expect(learn({ pairs: pairs(["aka", "aga"], ["ka"], ["ak"]) }).predict("iki")).toBe("igi");
  });

  const NOTATION = /[\s/[\]∅Ø+=‐‑–−-]|\p{Default_Ignorable_Code_Point}/gu;
  const ipa = fc.constantFrom(..."ptkaiuˈˌ.#ːʰⁿ˥˩\u0303\u0361\u0301 -");

  test.each([
    ["any Unicode string", fc.string({ unit: "binary", maxLength: 12 })],
    ["any jumble of IPA", fc.string({ unit: ipa, maxLength: 12 })],
  ])("%s prints back as the same text, or gets a named error", async (_, strings) => {
    const model = writeGrammar("");
    // Two spellings of one segment in a word come back as the first, which may reorder marks.
    const letters = (text) => [...text.replace(NOTATION, "").normalize("NFD")].sort().join("");
    const property = fc.property(strings, (text) => {
      const { sr, error } = model.explain(text);
      if (error) expect(() => model.predict(text)).toThrow(PhonolearnError);
      else expect([letters(sr), sr]).toEqual([letters(text), sr.normalize()]);
      // The second reading takes the path for familiar letters.
      expect(model.explain(text).sr).toBe(sr);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test("well-formed IPA prints back exactly", async () => {
    const syllable = fc.tuple(
      fc.constantFrom("", "", "ˈ", "ˌ"),
      fc.constantFrom("", "t", "st", "ⁿd", "t͡ʃ", "g", "kʰ"),
      fc.constantFrom("a", "ã", "i:", "n̩", "ɚ"),
      fc.constantFrom("", "n", "ts"),
      fc.constantFrom("", "", "˥", "˩˧"),
      fc.constantFrom("", "."),
    );
    const model = writeGrammar("");
    const property = fc.property(
      fc.array(syllable, { minLength: 1, maxLength: 4 }),
      (syllables) => {
        const word = syllables.flat().join("");
        expect(model.predict(word)).toBe(word);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
