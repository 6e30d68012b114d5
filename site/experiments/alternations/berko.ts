import { deviation, type EvaluateRequest, evaluate, mean, type Pair } from "../../../core/index.ts";
import { type Block, colour } from "../../reports/blocks.ts";
import { curvePlot, legendOf, type Series } from "./charts.ts";
import { PLP, PLUS, type Point, settlesAt } from "./curves.ts";
import { number } from "./tables.ts";

/** Berko's (1958) nonce nouns and verbs, by the suffix they take, transcribed as the corpus would. */
// biome-ignore format: a table
const ITEMS: Record<string, string[]> = {
  "[-z], [-s]": ["wug wʌgz wʌgz", "lun lʌnz lʌ̃nz", "tor tɔrz tɔrz", "cra krɑz krɑz", "heaf hifz hifs"],
  "[-ɪz]": ["tass tæsz tæsɪz", "gutch gʌtʃz gʌtʃɪz", "kazh kæʒz kæʒɪz", "niz nɪzz nɪzɪz"],
  "[-d], [-t]": ["spow spoʊd spoʊd", "bing bɪŋd bɪ̃ŋd", "gling glɪŋd glɪ̃ŋd", "rick rɪkd rɪkt"],
  "[-ɪd]": ["mot mɑtd mɑtɪd", "bod bɑdd bɑdɪd"],
};
const SUFFIXES = Object.keys(ITEMS);
const SIZES = [10, 25, 50, 100, 200, 300, 400, 600, 1000, 2000, 4000];
/** A suffix counts as mastered from the size at which its mean stays this high. */
const MASTERY = 0.95;

function pairsOf(suffix: string): Pair[] {
  return ITEMS[suffix].map((item) => item.split(" ")).map(([gloss, ur, sr]) => ({ gloss, ur, sr }));
}

export type WugPoint = Point & { suffix: string };

/** The wug test at each size, and PLP's grammar in the first run each time that it changes. */
export function wugTest(request: EvaluateRequest) {
  const scores = new Map<string, number[]>();
  const growth: { size: number; grammar: string[] }[] = [];
  const test = SUFFIXES.flatMap(pairsOf);
  evaluate({ ...request, learners: [PLP, PLUS], sizes: SIZES, test }, {}, (trial) => {
    const {
      learner,
      size,
      errors,
      run,
      model: { grammar = [] },
    } = trial;
    for (const suffix of SUFFIXES) {
      const key = `${learner} ${size} ${suffix}`;
      const right = pairsOf(suffix).map(({ ur }) =>
        Number(!errors.some((error) => error.ur === ur)),
      );
      scores.set(key, [...(scores.get(key) ?? []), mean(right)]);
    }
    const isNew = String(grammar.toSorted()) !== String(growth.at(-1)?.grammar.toSorted());
    if (learner === PLP.label && run === 0 && isNew) growth.push({ size, grammar });
  });
  const wugs = [PLP, PLUS].flatMap(({ label: learner }) =>
    SUFFIXES.flatMap((suffix) =>
      SIZES.map((size): WugPoint => {
        const runs = scores.get(`${learner} ${size} ${suffix}`) ?? [];
        return {
          learner,
          suffix,
          size,
          accuracy: mean(runs),
          sd: deviation(runs),
          changed: null,
          changedSd: null,
          runs,
        };
      }),
    ),
  );
  return { wugs, growth };
}

function masteryOf(wugs: WugPoint[], learner: string, suffix: string): number {
  const points = wugs.filter((point) => point.suffix === suffix);
  return settlesAt(points, learner, MASTERY) ?? Infinity;
}

/** A clause on whether PLP masters the plain suffixes before those with a vowel. */
export function orderOfMastery(wugs: WugPoint[]): string {
  const [z, iz, d, id] = SUFFIXES.map((suffix) => masteryOf(wugs, PLP.label, suffix));
  if (z < iz && d < id) return "PLP masters the suffixes in the order that children do";
  if (z >= iz && d >= id) return "PLP does not master the suffixes in the order that children do";
  return `PLP masters only the ${z < iz ? "plurals" : "past tenses"} in the order that children do`;
}

export function wugBlocks(wugs: WugPoint[]): Block[] {
  const series = (learner: string): Series[] =>
    SUFFIXES.map((suffix, i) => ({
      label: suffix,
      colour: colour(i < 2 ? 3 : 4),
      dashed: i % 2 === 1,
      points: wugs
        .filter((point) => point.learner === learner && point.suffix === suffix)
        .map(({ size, accuracy, sd }) => ({ size, mean: accuracy, sd })),
    }));
  const x = { type: "log" as const, ticks: [10, 100, 1000, 4000], tickFormat: number };
  return [
    `Berko's children could inflect new words with \`[-z]\`, \`[-s]\`, \`[-d]\` and \`[-t]\` well before they could add the forms with a vowel, and the paper finds the same order in PLP. Here ${orderOfMastery(wugs)}.`,
    {
      figure: {
        caption:
          "Accuracy on nonce words by the suffix that they should take, as in the paper's Figure 3. Bands show one standard deviation.",
        legend: legendOf(series(PLP.label)),
        panels: [PLP, PLUS].map(({ label }) => ({
          title: label,
          alt: `Accuracy of ${label} on four kinds of suffix as its vocabulary grows`,
          plot: curvePlot(series(label), x),
        })),
      },
    },
    {
      table: {
        caption: `The vocabulary size from which mean accuracy on each suffix stays at ${MASTERY} or above.`,
        columns: ["Suffix", "Nonce words", PLP.label, PLUS.label],
        numbersFrom: 2,
        rows: SUFFIXES.map((suffix) => [
          `\`${suffix}\``,
          pairsOf(suffix)
            .map(({ gloss, sr }) => `\`${gloss} [${sr}]\``)
            .join(", "),
          ...[PLP, PLUS]
            .map(({ label }) => masteryOf(wugs, label, suffix))
            .map((size) => (size < Infinity ? number(size) : "never")),
        ]),
      },
    },
  ];
}
