import type { PlotOptions } from "@observablehq/plot";

/** Plain text, in which `backticks` set a form, rule or name, and [words](/address) a link. */
export type Text = string;

/** `aside` is set small, under the text: the paper's figure beside ours. */
export type Cell = Text | number | { text: Text; aside?: Text; strong?: boolean };

export interface Table {
  caption: Text;
  columns: Text[];
  /** The first cell of a row is its heading. */
  rows: Cell[][];
  /** Columns from this one on are numbers, and are set flush right. By default, none are. */
  numbersFrom?: number;
  note?: Text;
}

/** A chart is given no width: it is drawn to fit a phone and a desk. `alt` says what it shows. */
export type Panel = { title?: Text; alt: string } & ({ plot: PlotOptions } | { svg: string });

export interface Figure {
  caption: Text;
  panels: Panel[];
  legend?: { label: string; colour: string; dashed?: boolean }[];
}

/** Grammars side by side, each with a line for each rule or stratum. */
export type Grammars = { title: Text; lines: string[] }[];

/** A string is a paragraph. */
export type Block =
  | Text
  | { heading: string }
  | { list: Text[] }
  | { table: Table }
  | { figure: Figure }
  | { grammars: Grammars };

/** The nth colour of the palette, which has eight and follows the reader's light or dark scheme. */
export function colour(n: number): string {
  return `var(--series-${(n % 8) + 1})`;
}

/** "a, b and c". */
export function inWords(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
