import { pairedTTest } from "../../../core/index.ts";
import { type Block, type Cell, inWords, type Text } from "../../reports/blocks.ts";
import { at, type Point, type Sample } from "./curves.ts";

/** Three decimals, as in the paper, but never 1.000 for a score that is short of it. */
export function score(value: number | null, digits = 3): string {
  if (value === null) return "–";
  return (value < 1 ? Math.min(value, 1 - 10 ** -digits) : value).toFixed(digits);
}

export function number(value: number): string {
  return value.toLocaleString("en");
}

/** The paper's means and deviations, by learner and size. */
export type Published = Record<string, [mean: number, sd: number][]>;

/** Our accuracies, with the paper's under them. The best of each column is bold. */
export function accuracyTable(
  caption: Text,
  points: Point[],
  learners: string[],
  sizes: number[],
  paper: Published,
): Block {
  const cell = (learner: string, size: number, column: number): Cell => {
    const { accuracy, sd } = at(points, learner, size);
    const published = paper[learner]?.[column];
    return {
      text: `${score(accuracy)}\u202f±\u202f${sd.toFixed(3)}`,
      aside: published && `${published[0].toFixed(3)}\u202f±\u202f${published[1].toFixed(2)}`,
      strong: learners.every((other) => at(points, other, size).accuracy <= accuracy),
    };
  };
  return {
    table: {
      caption,
      columns: ["Model", ...sizes.map((size) => `${number(size)} words`), "Changed words"],
      numbersFrom: 1,
      rows: learners.map((learner) => [
        { text: learner, aside: learner in paper ? "paper" : undefined },
        ...sizes.map((size, column) => cell(learner, size, column)),
        score(at(points, learner).changed),
      ]),
      note: `Means and standard deviations over the runs; the best of each column is bold. The last column is accuracy at ${number(sizes[sizes.length - 1])} words on just those words whose surface form differs from the underlying one.`,
    },
  };
}

/** A sentence on which learners `reference` beats at a size, by paired t-tests. */
export function significance(
  points: Point[],
  reference: string,
  others: string[],
  size: number,
): Text {
  const own = at(points, reference, size).runs;
  const verdicts = Map.groupBy(others, (other) => {
    const { runs } = at(points, other, size);
    const { difference, p } = pairedTTest(own.slice(0, runs.length), runs);
    if (p >= 0.01) return "not significantly different from";
    return difference > 0 ? "more accurate than" : "less accurate than";
  });
  const clauses = [...verdicts].map(([verdict, names]) => `${verdict} ${inWords(names)}`);
  return `At ${number(size)} words, by paired t-tests over the runs at p < 0.01, ${reference} is ${clauses.join("; it is ")}.`;
}

const CLOSE = 0.01;

/** A sentence that names each learner with a cell that is not close to the paper's. */
export function agreement(points: Point[], sizes: number[], paper: Published): Text {
  const gaps = Object.entries(paper).map(([learner, cells]) => {
    const each = cells.map(([published], i) => ({
      size: sizes[i],
      published,
      ours: at(points, learner, sizes[i]).accuracy,
    }));
    const gap = ({ ours, published }: (typeof each)[0]): number => Math.abs(ours - published);
    const widest = each.reduce((a, b) => (gap(b) > gap(a) ? b : a));
    return { learner, isClose: gap(widest) <= CLOSE, ...widest };
  });
  const close = gaps.filter(({ isClose }) => isClose).map(({ learner }) => learner);
  const far = gaps
    .filter(({ isClose }) => !isClose)
    .map(
      (it) =>
        `${it.learner} (${score(it.ours)} against ${score(it.published)} at ${number(it.size)} words)`,
    );
  return [
    close.length > 0
      ? `Our figures for ${inWords(close)} are within ${CLOSE} of the paper's at every size.`
      : "",
    far.length > 0 ? `They are further off for ${inWords(far)}.` : "",
  ]
    .join(" ")
    .trim();
}

export function errorTable(caption: Text, samples: Sample[], heading = "Model"): Block {
  const rows = samples.flatMap(({ learner, errors }) =>
    errors
      .slice(0, 2)
      .map(({ ur, sr, predicted }, i) => [
        i === 0 ? learner : "",
        `\`/${ur}/\``,
        `\`[${sr}]\``,
        predicted === null ? "no output" : `\`*[${predicted}]\``,
      ]),
  );
  if (rows.length === 0) return "There are no errors to show.";
  return { table: { caption, columns: [heading, "Underlying", "Surface", "Predicted"], rows } };
}

/** The grammars of rule learners as they are, and those of GLA as one ranking on a line. */
export function grammarsOf(samples: Sample[]): Block {
  return {
    grammars: samples.map(({ learner, grammar }) => {
      const isRanking = grammar.length > 0 && grammar.every((line) => /: -?[\d.]+$/.test(line));
      const names = grammar.map((line) => line.replace(/: -?[\d.]+$/, ""));
      return { title: learner, lines: isRanking ? [names.join(" ≫ ")] : grammar };
    }),
  };
}

export function counted(count: number, noun: string): string {
  const words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
  return `${words[count] ?? number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
