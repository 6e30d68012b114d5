import type { Constraint } from "../../../constraints/constraint.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { type Cells, FIRST_SEGMENT } from "../../../segments/cells.ts";
import { sum } from "../numbers.ts";
import type { Term } from "./classes.ts";
import type { Contrast } from "./repairs.ts";
import type { Space } from "./space.ts";

/** A class of segments to be rid of, and the faithfulness constraint that gives way to that end. */
export interface Restriction {
  term: Term;
  yielding: Constraint;
}

/** That same faithfulness constraint, narrowed to a context and perhaps to a class. */
export interface Licence {
  constraint: Constraint;
  bits: number;
}

/** A training word that a restriction would change. */
export interface Site {
  word: Cells;
  output: Cells;
  loss: number;
}

/** Of the licences that protect every word, this many of the simplest and of the narrowest are tried. */
const TRIED = 3;

/** The templates: a class that loses its marked value of a feature, or a segment that can be deleted. */
export function restrictionsOn(
  terms: Term[],
  contrasts: Contrast[],
  alphabet: Alphabet,
): Restriction[] {
  const changes = contrasts.flatMap(({ feature, column, paired }) =>
    terms
      .filter(({ members }) =>
        members.every((id) => paired.has(id) && alphabet.value(id, column) > 0),
      )
      .map((term): Restriction => ({ term, yielding: { type: "Ident", feature } })),
  );
  const deletions = terms
    .filter(({ members }) => members.length === 1 && members[0] >= FIRST_SEGMENT)
    .filter(({ members }) => contrasts.every(({ paired }) => !paired.has(members[0])))
    .map((term): Restriction => ({ term, yielding: { type: "Max", of: term.set } }));
  return [...changes, ...deletions];
}

/** Licences that cover a changed segment in each site, but for sites worth `allowance` in all. */
export function licencesFor(
  { term, yielding }: Restriction,
  sites: Site[],
  { terms, budget }: Space,
  allowance: number,
): (Licence | undefined)[] {
  const needless = sum(sites.map(({ loss }) => loss)) <= allowance ? [undefined] : [];
  if (sites.length === 0) return needless;
  const isChange = yielding.type === "Ident";
  const changed = sites.map(({ word, output }) =>
    [...word.keys()].filter((i) =>
      isChange ? word[i] !== output[i] : term.members.includes(word[i]),
    ),
  );
  const basic = terms.filter((one) => one.basic);
  const classes = isChange ? basic.filter(({ members }) => members[0] >= FIRST_SEGMENT) : [];
  const found: (Licence & { breadth: number })[] = [];
  for (const side of [1, -1]) {
    for (const { members, set, bits } of basic) {
      budget.spend(20 * sites.length);
      const beside = sites.map(({ word }, s) =>
        changed[s].filter((i) => members.includes(word[i + side])).map((i) => word[i]),
      );
      for (const of of [undefined, ...classes]) {
        let missed = 0;
        for (let s = 0; s < sites.length && missed <= allowance; s++) {
          budget.spend(5);
          if (!beside[s].some((id) => of?.members.includes(id) ?? true)) missed += sites[s].loss;
        }
        if (missed > allowance && !of) break;
        if (missed > allowance) continue;
        const contexts = [side > 0 ? { left: [], right: [set] } : { left: [set], right: [] }];
        found.push({
          constraint: { ...yielding, ...(of && { of: of.set }), contexts },
          bits: 2 + bits + (of?.bits ?? 0),
          breadth: members.length * (of?.members.length ?? basic.length),
        });
      }
    }
  }
  const simplest = found.sort((a, b) => a.bits - b.bits || a.breadth - b.breadth).slice(0, TRIED);
  const narrowest = found.sort((a, b) => a.breadth - b.breadth).slice(0, TRIED);
  return [...needless, ...new Set([...simplest, ...narrowest])];
}
