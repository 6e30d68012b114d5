import { Graph, layout } from "@dagrejs/dagre";
import { escapeHtml } from "../../core/formats/index.ts";

/** `above` outranks `below`. */
export interface Ranking {
  above: string;
  below: string;
  /** Set beside the line: a probability, say. */
  label?: string;
  dashed?: boolean;
}

const FONT = 15;
const HEIGHT = 26;

/**
 * A Hasse diagram as the text of an SVG, for the build or the browser. Rankings that follow from
 * the others are left out. Names are escaped, and everything is drawn in `currentColor`.
 */
export function rankingDiagram(
  constraints: readonly string[],
  rankings: readonly Ranking[],
): string {
  const names = [...new Set([...constraints, ...rankings.flatMap((r) => [r.above, r.below])])];
  // Nodes go by number, since dagre keeps them as the keys of plain objects.
  const keys = new Map(names.map((name, i) => [name, `n${i}`]));
  const key = (name: string): string => String(keys.get(name));
  const shown = withoutImplied(rankings);
  const graph = new Graph();
  graph.setGraph({ nodesep: 14, edgesep: 12, ranksep: 38, marginx: 4, marginy: 4 });
  for (const name of names) graph.setNode(key(name), { width: widthOf(name) + 14, height: HEIGHT });
  for (const { above, below, label } of shown) {
    const room = label ? { width: 0.8 * widthOf(label), height: 12, labeloffset: 5 } : {};
    graph.setEdge(key(above), key(below), room);
  }
  if (names.length > 0) layout(graph);
  const lines = shown.map(({ above, below, label, dashed }) => {
    const { points, x, y } = graph.edge(key(above), key(below));
    const dash = dashed ? ' stroke-dasharray="4 3"' : "";
    const line = `<path d="${curve(points)}" fill="none" stroke="currentColor" opacity=".6"${dash}/>`;
    return label ? line + text(label, x, y, 0.8 * FONT) : line;
  });
  const boxes = names.map((name) => {
    const { x, y, width } = graph.node(key(name));
    const box = `x="${round(x - width / 2)}" y="${round(y - HEIGHT / 2)}" width="${round(width)}" height="${HEIGHT}"`;
    return `<rect ${box} rx="3" fill="none" stroke="currentColor" opacity=".35"/>${text(name, x, y, FONT)}`;
  });
  const { width = 0, height = 0 } = graph.graph();
  const [w, h] = [Math.ceil(width), Math.ceil(height)];
  const spoken = shown.map(({ above, below }) => `${above} outranks ${below}`).join("; ");
  return `<svg xmlns="http://www.w3.org/2000/svg" class="ranking" role="img" aria-label="${escapeHtml(spoken || "No constraint outranks another")}" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" fill="currentColor" text-anchor="middle">${lines.join("")}${boxes.join("")}</svg>`;
}

/** Drops each ranking that a chain of others implies. A dashed line implies no solid one. */
function withoutImplied(rankings: readonly Ranking[]): Ranking[] {
  const kept = new Set(rankings);
  const from = Map.groupBy(rankings, ({ above }) => above);
  for (const ranking of rankings) {
    kept.delete(ranking);
    const reached = new Set([ranking.above]);
    for (const name of reached) {
      for (const next of from.get(name) ?? []) {
        if (kept.has(next) && (ranking.dashed || !next.dashed)) reached.add(next.below);
      }
      if (reached.has(ranking.below)) break;
    }
    if (!reached.has(ranking.below)) kept.add(ranking);
  }
  return [...kept];
}

/** A line through the points. It has an arrowhead only if it points up, as one in a cycle must. */
function curve(points: { x: number; y: number }[]): string {
  const at = (x: number, y: number): string => `${round(x)} ${round(y)}`;
  const bends = points.slice(1).map(({ x, y }, i) => {
    const middle = (points[i].y + y) / 2;
    return `C${at(points[i].x, middle)} ${at(x, middle)} ${at(x, y)}`;
  });
  const head = points[1].y < points[0].y ? "m-4 7l4-7 4 7" : "";
  return `M${at(points[0].x, points[0].y)}${bends.join("")}${head}`;
}

function text(content: string, x: number, y: number, size: number): string {
  return `<text x="${round(x)}" y="${round(y + 0.33 * size)}" font-size="${size}">${escapeHtml(content)}</text>`;
}

/** An estimate, since the build has no fonts to measure. */
function widthOf(content: string): number {
  const letters = Array.from(content.replace(/\p{M}/gu, ""));
  const ems = letters.map((c) =>
    /[\p{Lu}mw→≫]/u.test(c) ? 0.76 : /[il.,()[\]\s-]/.test(c) ? 0.36 : 0.56,
  );
  return FONT * ems.reduce((sum, em) => sum + em, 0);
}

function round(value: number): string {
  return value.toFixed(1);
}
