import { type Description, isWordSized, matching, saving } from "./description.ts";
import { narrow } from "./narrowing.ts";
import { polish } from "./polishing.ts";
import type { Problem } from "./problem.ts";
import type { Residue } from "./residue.ts";
import type { Level } from "./theory.ts";

interface Solution {
  /** The best description for a rule that always applies, and the best for one with a rate. */
  description?: Description;
  variable?: Description;
  floor: number;
}

// Refinement poses the same problem at the same level many times.
const solved = new WeakMap<Level, Map<string, Solution>>();

/** Narrows, and polishes the close contenders. Nothing that saves under `floor` bits need be found. */
export function solve(
  { level }: Residue,
  problem: Problem,
  price: number,
  floor: number,
): Solution {
  const { action, frame, hits, misses } = problem;
  let hash = 0;
  for (let i = 0; i < hits.length; i++) hash = Math.imul(hash ^ hits[i], 0x9e3779b1);
  const key = `${hash} ${misses.length} ${Math.round(price)} ${frame.tier?.key} ${frame.direction} ${JSON.stringify(action.effect)}`;
  const solutions = solved.get(level) ?? new Map<string, Solution>();
  const known = solutions.get(key);
  if (known && (known.description || known.floor <= floor)) return known;

  const { categorical, variable } = narrow(problem, price, floor);
  const merit = (each: Description): number => saving(each, price) - (each.doubt ?? 0);
  const [description] = categorical
    .map((rough) => {
      const polished = polish(problem, rough, price);
      return isWordSized(problem, polished) ? rough : polished;
    })
    .filter((each) => usesItsSource(problem, each))
    .sort((a, b) => merit(b) - merit(a));
  const solution = { description, variable, floor };
  solved.set(level, solutions.set(key, solution));
  return solution;
}

/** A rule that always copies the same thing is a plainer rule in disguise. */
function usesItsSource(problem: Problem, description: Description): boolean {
  const { effect } = problem.action;
  if (!("slot" in effect)) return true;
  const { alphabet } = problem.vocabulary;
  const sources = [
    ...new Set(
      matching(problem, description, problem.hits).map(
        (site) => problem.frame.ids[effect.slot][site],
      ),
    ),
  ];
  const differs = (id: number): boolean =>
    effect.kind === "copy" ||
    effect.columns.some(
      (column) => alphabet.value(id, column) !== alphabet.value(sources[0], column),
    );
  return sources.slice(1).some(differs);
}
