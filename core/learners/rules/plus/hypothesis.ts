import { printRule } from "../../../rules/notation.ts";
import { Rewriter } from "../../../rules/rewriter.ts";
import { EDGE } from "../../../segments/cells.ts";
import type { Attempt } from "../findings.ts";
import { threshold } from "../tolerance.ts";
import { topicsOf } from "./actions.ts";
import { type Description, descriptionBits, isNeeded, isTarget, matching } from "./description.ts";
import { TARGET, type Tier } from "./frames.ts";
import type { Cell } from "./literals.ts";
import type { Problem } from "./problem.ts";
import type { Residue } from "./residue.ts";
import { ruleOf } from "./writing.ts";

/** A rule under consideration. */
export interface Hypothesis {
  rewriter: Rewriter;
  text: string;
  bits: number;
  /** Bits for what it takes in without evidence. They choose among rules, but reject none. */
  doubt: number;
  /** Rules with a topic in common change the same feature, or both insert, or both delete. */
  topics: string[];
  tier?: Tier;
  /** No part of it could be said more simply. */
  isPlain: boolean;
  hadMisses: boolean;
  search(): Attempt[];
  /** The rule with one feature or one position less, or with no direction. */
  widenings(): Hypothesis[];
}

const NO_SITES = new Int32Array(0);

export function hypothesisOf(
  residue: Residue,
  problem: Problem,
  description: Description,
  rate?: number,
): Hypothesis {
  const { action, frame } = problem;
  // A hypothesis outlives its problem, and must not keep the sites alive.
  const setting: Problem = {
    ...problem,
    action: { ...action, leads: [] },
    frame: { tier: frame.tier, direction: frame.direction, ids: [] },
    hits: NO_SITES,
    misses: NO_SITES,
    present: residue.level.segments,
  };
  return build(setting, description, withNamedTargets(problem, description), rate);
}

/** `stated` is the description as it is written, and `found` as it is paid for. */
function build(
  setting: Problem,
  found: Description,
  stated: Description,
  rate?: number,
): Hypothesis {
  const rule = ruleOf(setting, stated);
  if (rate !== undefined) rule.rate = rate;
  const search = (): Attempt[] => attempts(setting, stated);
  const variant = (
    problem: Problem,
    edit: (cells: Description["cells"]) => Description["cells"],
  ): Hypothesis => {
    const cells = edit(found.cells);
    const paid = { ...found, cells, bits: descriptionBits(problem, cells, found.conditions) };
    return { ...build(problem, paid, { ...stated, cells: edit(stated.cells) }), search };
  };
  const looser = (cell: Cell | undefined, slot: number): Hypothesis[] => {
    if (!cell) return [];
    const { ids, literals = [] } = cell;
    const options: (Cell | undefined)[] =
      literals.length > 1
        ? literals.map((_, i) => ({ ids, literals: literals.toSpliced(i, 1) }))
        : [];
    if (ids[0] !== EDGE && !isNeeded(setting, stated, slot)) options.unshift(undefined);
    return options.map((option) => variant(setting, (cells) => cells.with(slot, option)));
  };
  const simultaneous = (): Hypothesis[] => {
    const plain = { ...setting, frame: { ...setting.frame, direction: undefined } };
    return setting.frame.direction
      ? [variant(plain, (cells) => cells)].filter(({ bits }) => bits < found.bits)
      : [];
  };
  return {
    rewriter: new Rewriter(rule, setting.vocabulary.alphabet),
    text: printRule(rule),
    bits: found.bits,
    doubt: found.doubt ?? 0,
    topics: topicsOf(setting.action),
    tier: setting.frame.tier,
    hadMisses: found.misses > 0,
    isPlain: !setting.frame.direction && found.cells.every(isPlain),
    search,
    widenings: () => [...simultaneous(), ...stated.cells.flatMap(looser)],
  };
}

function isPlain(cell: Cell | undefined, slot: number): boolean {
  if (!cell) return true;
  const isNear = Math.abs(slot - TARGET) <= 1 || cell.ids[0] === EDGE;
  return isNear && cell.ids.length + (cell.literals?.length ?? 0) === 1;
}

/** Names a lone segment that is deleted or replaced (k → j, not [+hi] → j), and archiphonemes. */
function withNamedTargets(problem: Problem, description: Description): Description {
  const { abstract, literals } = problem.vocabulary;
  const hits = matching(problem, description, problem.hits);
  const cells = description.cells.map((cell, slot) => {
    const ids = isTarget(problem, slot)
      ? [...new Set(hits.map((site) => problem.frame.ids[slot][site]))]
      : [];
    if (ids.length === 1 && problem.action.effect.kind === "write") return { ids };
    if (!cell || ids.length === 0 || !ids.every((id) => abstract[id])) return cell;
    const members = literals.members(cell);
    return {
      ids: [...abstract.keys()].filter((id) => abstract[id] && members[id] && !problem.vacuous[id]),
    };
  });
  return { ...description, cells };
}

function attempts(setting: Problem, last: Description): Attempt[] {
  const steps: Attempt[] = [];
  for (let step: Description | undefined = last; step; step = step.parent) {
    const n = step.hits + step.misses;
    const rule = printRule(ruleOf(setting, step));
    if (rule !== steps[0]?.rule)
      steps.unshift({
        rule,
        n,
        exceptions: step.misses,
        threshold: threshold(n),
        accepted: step === last,
      });
  }
  return steps;
}
