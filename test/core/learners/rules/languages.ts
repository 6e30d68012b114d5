import { learn, Random, writeGrammar } from "../../../../core/index.ts";

const CONSONANTS = [..."ptkbdɡfsʃvzʒmnlrj"];
const VOWELS = [..."ieaou"];
const SYLLABLES = ["CV", "CV", "CVC", "CVC", "V", "VC", "CCV"];

const CHANGES = [
  "[-son,-voi] → [+voi]",
  "[-son,+voi] → [-voi]",
  "[-son,-cont,-voi] → [+voi]",
  "[-son,-cont,-voi] → [+sg]",
  "[+syl,-hi,-lo] → [+hi]",
  "[+syl,+hi] → [-hi]",
  "[+syl] → [+nas]",
  "[+syl] → [+long]",
  "[+sib,+ant] → [-ant,+distr]",
  "t → s",
  "k → ʃ",
  "l → r",
  "a → e",
  "n → m",
  "i → j",
  "[+nas] → ∅",
  "[+syl,+hi] → ∅",
  "r → ∅",
  "∅ → i",
  "∅ → t",
];
const NEIGHBOURS = [
  "[+syl]",
  "[-syl]",
  "[+nas]",
  "[-voi]",
  "[+voi,-son]",
  "[-son]",
  "[+syl,+hi]",
  "[+syl,-back]",
  "[+round]",
  "[+sib]",
  "[+lab]",
  "[+cor]",
  "a",
  "i",
  "#",
];

function wordOf(random) {
  const shape = Array.from({ length: 1 + random.int(3) }, () => random.pick(SYLLABLES)).join("");
  return Array.from(shape, (slot) => random.pick(slot === "C" ? CONSONANTS : VOWELS)).join("");
}

function ruleOf(random) {
  const change = random.pick(CHANGES);
  const sides = change.startsWith("∅") ? 3 : 1 + random.int(3);
  const [left, right] = [1, 2].map((side) => (sides & side ? random.pick(NEIGHBOURS) : ""));
  return `${change} / ${left} __ ${right}`;
}

/** Distinct underlying forms, with what `rules` make of them. */
export function lexicon(rules, size, seed) {
  const random = new Random(seed);
  const words = new Set();
  while (words.size < size) words.add(wordOf(random));
  const grammar = writeGrammar(rules.join("\n"));
  return Array.from(words, (ur) => ({ ur, sr: grammar.predict(ur) }));
}

/** A grammar in which each rule changes at least 2% of words, and interacts with another rule. */
export function randomGrammar(size, seed) {
  const random = new Random(seed);
  const words = lexicon([], 300, seed).map(({ ur }) => ur);
  const outputs = (rules) => {
    const grammar = writeGrammar(rules.join("\n"));
    return words.map((word) => grammar.predict(word));
  };
  const differences = (a, b) =>
    outputs(a).filter(
      (
        (other) => (form, i) =>
          form !== other[i]
      )(outputs(b)),
    ).length;
  let rules = [];
  while (rules.length < size) {
    const rule = ruleOf(random);
    const longer = [...rules, rule];
    const interacts = rules.length === 0 || differences(longer, [rule, ...rules]) > 0;
    const isActive = (_, i) => differences(longer, longer.toSpliced(i, 1)) >= 0.02 * words.length;
    if (interacts && longer.every(isActive)) rules = longer;
  }
  return rules;
}

/** The pairs, with one segment of `share` of the surface forms dropped, added or replaced. */
export function withNoise(pairs, share, seed) {
  const random = new Random(seed);
  return pairs.map(({ ur, sr }) => {
    if (random.next() >= share || sr.length < 2) return { ur, sr };
    const segments = sr.match(/.[\p{M}ʰː]*/gu);
    const stray = random.pick([...CONSONANTS, ...VOWELS]);
    const [removed, ...added] = random.pick([[1], [0, stray], [1, stray]]);
    return {
      ur,
      sr: segments.toSpliced(random.int(segments.length), removed, ...added).join("") || "∅",
    };
  });
}

/** For each of `count` random grammars, a learner's accuracy on 500 new words after 600 pairs. */
export function randomAccuracies(learner, count, noise) {
  return Array.from({ length: count }, (_, seed) => {
    const pairs = lexicon(randomGrammar(1 + (seed % 4), seed), 1100, seed);
    const model = learn({ learner, pairs: withNoise(pairs.slice(0, 600), noise, seed) });
    return pairs.slice(600).filter(({ ur, sr }) => model.predict(ur) === sr).length / 500;
  });
}
