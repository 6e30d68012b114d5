import { expect, test } from "vitest";
import { Budget, Random } from "../../../../core/index.ts";
import { plainEntriesOf } from "../../../../core/learners/phonotactics/sample.ts";
import { evenLengths } from "../../../../core/learners/phonotactics/search/distribution.ts";
import { Finder } from "../../../../core/learners/phonotactics/search/finder.ts";
import { Space } from "../../../../core/learners/phonotactics/search/space.ts";
import { memberTest } from "../../../../core/segments/classes.ts";
import { wordCorpus } from "../../../../core/segments/corpus.ts";
import { printSet } from "../../../../core/segments/notation.ts";
import { allStrings } from "../../../../site/experiments/phonotactics/languages.ts";

function spaceOf(words, width) {
  const budget = new Budget();
  const corpus = wordCorpus(
    words.map((word) => ({ word })),
    { budget },
  );
  const { transcription } = corpus;
  return {
    transcription,
    space: new Space(transcription, plainEntriesOf(corpus), 0, width, budget),
  };
}

test("Each term is written as just the symbols that it has", () => {
  const { transcription, space } = spaceOf(["pa.ti€", "bu.dosmz"], 3);
  const { alphabet } = transcription;
  const ids = [...alphabet.symbols.keys()];
  for (const { set, members } of space.terms)
    expect(ids.filter(memberTest(alphabet, set))).toEqual([...members]);
  expect(space.terms.map(({ set }) => printSet(set))).toEqual(
    expect.arrayContaining(["[-son,+voi]", "{[-syl],#}", "€"]),
  );
});

test.each([2, 3])(
  "With windows of %i, expected counts are those found by listing every string",
  (width) => {
    const { transcription, space } = spaceOf(["pat"], width);
    const random = new Random(width);
    const distribution = space.distribution(4);
    const { factors, room } = distribution;
    for (let w = 0; w < factors.length; w++)
      factors[w] = Math.sign(space.even[w % space.windows.symbols]) * random.next();
    distribution.backward(evenLengths(distribution.forward()));
    const counts = new Float64Array(factors.length);
    let whole = 0;
    for (const word of allStrings({ segments: ["p", "a", "t"] }, 4)) {
      const windows = space.windows.of(transcription.cells(word));
      const mass = windows.reduce((product, w) => product * factors[w], 1);
      whole += mass;
      for (const w of windows) counts[w] += mass;
    }
    for (const [w, count] of counts.entries())
      expect(room[w] * factors[w]).toBeCloseTo(count / whole, 10);
  },
);

test("The finder recovers a planted sequence of classes", () => {
  const { space } = spaceOf(["ptkbdgszmnlaiueo"], 3);
  const planted = ["[+nas]", "[-son,+voi]", "[+syl,+hi]"];
  const terms = planted.map((text) => space.terms.find(({ set }) => printSet(set) === text));
  const values = Float64Array.from(space.windows.marked([terms]), (marked) => (marked ? 10 : -1));
  const [best] = new Finder(space.windows, space.terms, space.budget).find(values, 1);
  expect(best.sequence.map(({ set }) => printSet(set))).toEqual(planted);
});
