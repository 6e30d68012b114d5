import type { Context, Output, Rule, Term } from "../../rules/rule.ts";
import { type NaturalClass, type SegmentSet, signOf } from "../../segments/classes.ts";
import { escapeLatex } from "./escape.ts";

/** The commands that `latexRule` uses. */
export const RULE_COMMANDS = String.raw`\newcommand{\stack}[1]{\begin{array}{@{}l@{}}#1\end{array}}
\newcommand{\features}[1]{\left[\stack{#1}\right]}
\newcommand{\either}[1]{\left\{\stack{#1}\right\}}
\newcommand{\focus}{\underline{\hspace{1.5em}}}`;

const text = (words: string): string => `\\text{${escapeLatex(words)}}`;

/** A rule as a textbook sets it, with its features in matrices. */
export function latexRule({ target, output, left, right, tier, direction, rate }: Rule): string {
  const change = [target.map(term), output.map(product)].map(
    (side) => side.join("\\;") || "\\emptyset",
  );
  const environment = [...context(left), "\\focus", ...context(right)];
  const where = environment.length > 1 ? ` \\;\\big/\\; ${environment.join("\\;")}` : "";
  const notes = [
    tier && `on the tier $${set(tier)}$`,
    direction,
    rate !== undefined && `${Number((100 * rate).toPrecision(3))}\\% of the time`,
  ].filter(Boolean);
  return `$${change.join(" \\rightarrow ")}${where}$${notes.length > 0 ? `\\quad (${notes.join(", ")})` : ""}`;
}

function context(items: Context): string[] {
  return items.map((item) => (item === "+" ? "{+}" : term(item)));
}

function term(item: Term): string {
  return set(item) + subscript(item.label);
}

function product(output: Output): string {
  if ("symbol" in output) return text(output.symbol);
  return matrix(output.values) + subscript(output.copy);
}

function subscript(label: number | undefined): string {
  return label === undefined ? "" : `_{${label}}`;
}

function set({ symbols, classes }: SegmentSet): string {
  const rows = classes.map(matrix);
  for (let i = 0; i < symbols.length; i += 8) rows.push(text(symbols.slice(i, i + 8).join(", ")));
  return symbols.length + classes.length === 1 ? rows[0] : `\\either{${rows.join("\\\\")}}`;
}

function matrix(values: NaturalClass): string {
  const rows = values.map(({ feature, value }) =>
    signOf(value) === undefined
      ? text(value.replace("-", "−") + feature)
      : `{${value}}${text(feature)}`,
  );
  return `\\features{${rows.join("\\\\") || "\\;"}}`;
}
