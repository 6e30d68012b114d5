import type { Budget } from "../../base/budget.ts";
import { PhonolearnError, type Warning } from "../../base/errors.ts";
import { soundsFaithful, type Tableau, type TableauConstraint, type TableauData } from "./data.ts";
import { rcd } from "./demotion.ts";
import { type Erc, ercOf } from "./erc.ts";

/** Tableaux whose parts have been checked against each other. */
export interface Table {
  constraints: TableauConstraint[];
  names: string[];
  faithfulness: boolean[];
  inputs: Tableau[];
  /** Each has one constraint on each side. */
  fixed: Erc[];
}

/** Constraints by name: a list, or one text with commas. */
export type Names = string | string[];

export interface Overrides {
  faithfulness?: Names;
  markedness?: Names;
}

export function tableOf(data: TableauData, budget: Budget, overrides: Overrides = {}): Table {
  budget.check("rules", data.constraints.length, { field: "tableaux.constraints" });
  const constraints = data.constraints.map((c) => (typeof c === "string" ? { name: c } : c));
  const names = constraints.map(({ name }) => name);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) {
      const message = `Two constraints are called ${name}. Rename one.`;
      throw new PhonolearnError(message, { field: "tableaux.constraints" });
    }
    seen.add(name);
  }
  for (const [i, tableau] of data.inputs.entries()) {
    budget.spend(tableau.candidates.length * names.length);
    checkWidth(tableau, names.length, `tableaux.inputs.${i}`);
  }
  const find = finder(constraints);
  const faithfulness = constraints.map(
    ({ name, short = "", faithfulness }: TableauConstraint) =>
      faithfulness ?? (soundsFaithful(name) || soundsFaithful(short)),
  );
  for (const kind of ["faithfulness", "markedness"] as const) {
    const given = overrides[kind] ?? [];
    // A comma inside brackets, as in Align(Stem, L), is part of the name.
    const list =
      typeof given !== "string"
        ? given
        : seen.has(given)
          ? [given]
          : given.split(/,(?![^([]{0,80}[)\]])/);
    for (const name of list.filter((item) => item.trim() !== ""))
      faithfulness[find(name, `options.${kind}`)] = kind === "faithfulness";
  }
  const fixed = (data.fixed ?? []).map(({ above, below }) => ({
    w: [find(above, "tableaux.fixed")],
    l: [find(below, "tableaux.fixed")],
  }));
  if (rcd(fixed, names.length, budget).unranked.length > 0) {
    throw new PhonolearnError("The fixed rankings run in a circle.", { field: "tableaux.fixed" });
  }
  return { constraints, names, faithfulness, inputs: data.inputs, fixed };
}

export function checkWidth({ input, candidates }: Tableau, width: number, field: string): void {
  for (const [k, { output, violations, row }] of candidates.entries()) {
    if (violations.length === width) continue;
    throw new PhonolearnError(
      `${input} → ${output} has ${violations.length} violation counts, but there are ${width} constraints.`,
      { field: `${field}.candidates.${k}.violations`, ...(row && { row }) },
    );
  }
}

/** Finds a constraint by its name or its short name. */
export function finder(constraints: TableauConstraint[]): (name: string, field: string) => number {
  const indexes = new Map<string | undefined, number>();
  for (const key of ["short", "name"] as const) {
    for (const [c, constraint] of constraints.entries()) indexes.set(constraint[key], c);
  }
  return (name, field) => {
    const index = indexes.get(name) ?? indexes.get(name.trim());
    if (index !== undefined) return index;
    const names = constraints.map((constraint) => constraint.name).join(", ");
    throw new PhonolearnError(
      `There is no constraint "${name.trim()}". The constraints are: ${names}.`,
      { field },
    );
  };
}

/** The index of the most frequent candidate, the first of equals; −1 if none occurs. */
export function winnerOf({ candidates }: Tableau): number {
  let winner = -1;
  for (const [k, { freq = 0 }] of candidates.entries()) {
    if (freq > (candidates[winner]?.freq ?? 0)) winner = k;
  }
  return winner;
}

/** The tableaux that can be learned from. */
export function attested({ inputs }: Table): Tableau[] {
  const found = inputs.filter((tableau) => winnerOf(tableau) >= 0);
  if (found.length > 0) return found;
  throw new PhonolearnError(
    "No candidate has a frequency, so there is nothing to learn from. Give each winner a 1.",
    { field: "tableaux.inputs" },
  );
}

/** A winner-loser pair. A fixed ranking has no source. */
export interface Comparison extends Erc {
  source?: { input: string; winner: string; loser: string; row?: number };
}

const MOST_WARNINGS = 10;

/** The distinct winner-loser pairs, each from the first place that it occurs. */
export function comparisonsOf(
  table: Table,
  budget: Budget,
): { pairs: Comparison[]; warnings: Warning[] } {
  const pairs = new Map<string, Comparison>(table.fixed.map((erc) => [`${erc.w};${erc.l}`, erc]));
  const warnings: Warning[] = [];
  const warn = (message: string, row: number | undefined): void => {
    warnings.push(row ? { message: `Row ${row}: ${message}`, row } : { message });
  };
  for (const tableau of attested(table)) {
    const { input, candidates } = tableau;
    const winner = candidates[winnerOf(tableau)];
    if (candidates.some((other) => other !== winner && other.freq)) {
      warn(
        `${input} has several outputs, and only ${winner.output} is taken for its winner. gla and maxent learn variation.`,
        winner.row,
      );
    }
    for (const loser of candidates) {
      if (loser === winner) continue;
      budget.spend(30 + 2 * table.names.length);
      const { w, l } = ercOf(winner.violations, loser.violations);
      const key = `${w};${l}`;
      if (key === ";") {
        warn(
          `no constraint tells ${loser.output} from ${winner.output}, the winner for ${input}.`,
          loser.row,
        );
      } else if (!pairs.has(key)) {
        const source = {
          input,
          winner: winner.output,
          loser: loser.output,
          ...(loser.row && { row: loser.row }),
        };
        pairs.set(key, { w, l, source });
      }
    }
  }
  const more = warnings.splice(MOST_WARNINGS).length;
  if (more > 0) warnings.push({ message: `There are ${more} more warnings like these.` });
  return { pairs: [...pairs.values()], warnings };
}
