import type { Budget } from "../../base/budget.ts";
import type { Tableau } from "./data.ts";
import { rcd } from "./demotion.ts";
import { type Erc, ercOf } from "./erc.ts";
import type { Table } from "./table.ts";

/** Every language that some ranking gives. */
export interface Typology {
  inputs: string[];
  /** For each input, the winner; candidates with the same violations are joined by " ~ ". */
  patterns: { outputs: string[]; strata: string[][] }[];
  /** False when there are more patterns than were asked for. */
  complete: boolean;
}

export const MOST_PATTERNS = 10_000;

/** A candidate that some ranking picks, and what it asks of the ranking. */
interface Contender {
  output: string;
  ercs: Erc[];
}

/** The factorial typology, input by input: a choice of winners is pursued only while it is consistent. */
export function typologyOf(
  { inputs, names, fixed }: Table,
  most: number,
  budget: Budget,
): Typology {
  const fits = (ercs: Erc[]): boolean => rcd(ercs, names.length, budget).unranked.length === 0;
  const choices = inputs.map((tableau) =>
    contendersOf(tableau, (ercs) => fits([...fixed, ...ercs]), budget),
  );
  const patterns: Typology["patterns"] = [];
  const outputs: string[] = [];
  const stack = [{ depth: 0, output: "", ercs: fixed }];
  for (let node = stack.pop(); node; node = stack.pop()) {
    const { depth, output, ercs } = node;
    outputs[depth] = output;
    if (depth === inputs.length) {
      if (patterns.length === most)
        return { inputs: inputs.map(({ input }) => input), patterns, complete: false };
      budget.reserve(16 * patterns.length * (depth + 4 * names.length));
      const strata = rcd(ercs, names.length, budget).strata.map((stratum) =>
        stratum.map((c) => names[c]),
      );
      patterns.push({ outputs: outputs.slice(1), strata });
      continue;
    }
    const options = choices[depth].map((choice) => ({
      depth: depth + 1,
      output: choice.output,
      ercs: [...ercs, ...choice.ercs],
    }));
    const open = options.length > 1 ? options.filter((option) => fits(option.ercs)) : options;
    // With no choice left, the winner follows from what is already known and adds nothing to it.
    if (open.length === 1) open[0].ercs = ercs;
    stack.push(...open.reverse());
  }
  return { inputs: inputs.map(({ input }) => input), patterns, complete: true };
}

function contendersOf(
  { candidates }: Tableau,
  fits: (ercs: Erc[]) => boolean,
  budget: Budget,
): Contender[] {
  const distinct = new Map<string, { output: string; violations: number[] }>();
  for (const { output, violations } of candidates) {
    const twin = distinct.get(violations.join());
    distinct.set(violations.join(), {
      output: twin ? `${twin.output} ~ ${output}` : output,
      violations,
    });
  }
  const demands = (
    { violations }: { violations: number[] },
    rivals: { violations: number[] }[],
  ): Erc[] => {
    budget.spend(rivals.length * (4 + violations.length));
    return rivals
      .map((rival) => ercOf(violations, rival.violations))
      .filter(({ l }) => l.length > 0);
  };
  const all = [...distinct.values()];
  const able = all.filter((candidate) => fits(demands(candidate, all)));
  return able.map((candidate) => ({ output: candidate.output, ercs: demands(candidate, able) }));
}
