import * as Plot from "@observablehq/plot";
import { colour, type Figure } from "../../reports/blocks.ts";
import type { Point } from "./curves.ts";

/** A learner has one colour throughout the site. */
const LEARNERS = ["PLP-plus", "PLP", "ORACLE", "UCON", "MGL", "ED", "OSTIA", "ID"];

export function colourOf(learner: string): string {
  return colour(LEARNERS.indexOf(learner));
}

export interface Series {
  label: string;
  colour: string;
  dashed?: boolean;
  points: { size: number; mean: number; sd: number }[];
}

/** A series for each learner. PLP-plus is dashed and drawn last, since it often lies on PLP. */
export function seriesOf(points: Point[], measure: "accuracy" | "changed" = "accuracy"): Series[] {
  return LEARNERS.filter((label) => points.some(({ learner }) => learner === label)).map(
    (label) => ({
      label,
      colour: colourOf(label),
      dashed: label === "PLP-plus" || label === "ID",
      points: points
        .filter(({ learner }) => learner === label)
        .map((point) => ({
          size: point.size,
          mean: point[measure] ?? Number.NaN,
          sd: (measure === "changed" ? point.changedSd : point.sd) ?? 0,
        })),
    }),
  );
}

export function legendOf(series: Series[]): Figure["legend"] {
  return series.map(({ label, colour, dashed }) => ({ label, colour, dashed }));
}

/** Means as lines, each in a band of one standard deviation. */
export function curvePlot(
  series: Series[],
  x: Plot.ScaleOptions,
  y: Plot.ScaleOptions = {},
): Plot.PlotOptions {
  const [floor = 0] = y.domain ?? [];
  const within = (value: number): number => Math.min(1, Math.max(floor, value));
  const lines = series.toSorted((a, b) => Number(a.dashed ?? 0) - Number(b.dashed ?? 0));
  return {
    x: { label: "Words learned", labelAnchor: "center", labelArrow: "none", ticks: 5, ...x },
    y: {
      label: "Accuracy",
      labelArrow: "none",
      domain: [0, 1],
      grid: true,
      ticks: 5,
      tickSize: 0,
      ...y,
    },
    marks: [
      ...series.map(({ points, colour }) =>
        Plot.areaY(points, {
          x: "size",
          y1: ({ mean, sd }) => within(mean - sd),
          y2: ({ mean, sd }) => within(mean + sd),
          fill: colour,
          fillOpacity: 0.11,
        }),
      ),
      Plot.ruleY([floor]),
      ...lines.flatMap(({ points, colour, dashed }) => {
        const shown = points.filter(({ mean }) => mean >= floor);
        const line = {
          stroke: colour,
          strokeWidth: 1.8,
          strokeDasharray: dashed ? "4 4" : undefined,
        };
        return [
          Plot.line(shown, { x: "size", y: "mean", ...line }),
          Plot.dot(shown, { x: "size", y: "mean", fill: colour, r: 2.2 }),
        ];
      }),
    ],
  };
}
