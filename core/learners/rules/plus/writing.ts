import { printRule } from "../../../rules/notation.ts";
import { Rewriter } from "../../../rules/rewriter.ts";
import type { Context, Output, Rule, Term } from "../../../rules/rule.ts";
import type { Change } from "../../../segments/alphabet.ts";
import { EDGE, FIRST_SEGMENT } from "../../../segments/cells.ts";
import type { Attempt } from "../findings.ts";
import { hasValues, naturalClass, termOf } from "../terms.ts";
import { threshold } from "../tolerance.ts";
import { topicsOf } from "./actions.ts";
import { BITS } from "./bits.ts";
import { type Description, isTarget, matching } from "./description.ts";
import { TARGET } from "./frames.ts";
import type { Cell } from "./literals.ts";
import type { Problem } from "./problem.ts";
import type { Residue } from "./residue.ts";
import type { Hypothesis } from "./theory.ts";

const VARIABLES = "αβγδεζηθικλμνξοπρστυφχψω";

/** What writing a rule needs of its problem; the sites themselves can then be let go. */
type Setting = Pick<Problem, "vocabulary"> &
  Pick<Problem["action"], "effect" | "width"> &
  Pick<Problem["frame"], "tier" | "direction"> & {
    /** The segments that occur where the rule stands in the order. */
    present: number[];
  };

export function hypothesisOf(
  residue: Residue,
  problem: Problem,
  description: Description,
  rate?: number,
): Hypothesis {
  const { action, frame, vocabulary } = problem;
  const { effect, width } = action;
  const setting = {
    vocabulary,
    effect,
    width,
    tier: frame.tier,
    direction: frame.direction,
    present: residue.level.segments,
  };
  const stated = withNamedTargets(problem, description);
  const rule = ruleOf(setting, stated);
  if (rate !== undefined) rule.rate = rate;
  return {
    rewriter: new Rewriter(rule, vocabulary.alphabet),
    text: printRule(rule),
    bits: description.bits,
    doubt: description.doubt ?? 0,
    topics: topicsOf(action),
    tier: frame.tier,
    isPlain: description.misses === 0 && description.cells.every(isPlain),
    search: attempts.bind(undefined, setting, stated),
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
      ids: problem.present.filter((id) => abstract[id] && members[id] && !problem.vacuous[id]),
    };
  });
  return { ...description, cells };
}

function attempts(setting: Setting, last: Description): Attempt[] {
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

function valuesOf({ literals }: Cell): Change | undefined {
  return literals?.map(({ column, sign }) => [column, sign]);
}

function ruleOf(setting: Setting, { cells, conditions }: Description): Rule {
  const { vocabulary, width, tier, direction } = setting;
  const term = (cell: Cell): Term => termOf(vocabulary.transcription, cell.ids, valuesOf(cell));
  const terms = cells.map((cell) => cell && term(cell));
  for (const condition of conditions) {
    if (!("twins" in condition)) continue;
    // Both positions hold one segment, so they are described alike, and labelled unless it is named.
    const [a, b] = condition.twins.map((slot) => cells[slot] as Cell);
    const named = [a, b].find(({ literals }) => !literals);
    const both = named ?? {
      ids: [],
      literals: [...new Set([a, b].flatMap(({ literals = [] }) => literals))],
    };
    for (const slot of condition.twins)
      terms[slot] = named?.ids.length === 1 ? term(both) : { ...term(both), label: 1 };
  }
  const output = outputOf(setting, cells, terms as Term[]);
  const boundary = (slot: number): Context =>
    conditions.some((c) => "boundary" in c && c.boundary === slot) ? ["+"] : [];
  const context = (from: number, to: number): Context =>
    [...terms.keys()]
      .slice(from, to)
      .flatMap((slot) => [
        ...(slot === TARGET && width === 0 ? [] : boundary(slot)),
        ...(terms[slot] ? [terms[slot]] : []),
      ]);
  const rule: Rule = {
    left: [...context(0, TARGET), ...boundary(TARGET)],
    target: terms.slice(TARGET, TARGET + width) as Term[],
    right: context(TARGET + width, terms.length),
    output,
  };
  if (tier) {
    const parts = tier.cells.map(term);
    rule.tier = {
      symbols: parts.flatMap(({ symbols }) => symbols),
      classes: parts.flatMap(({ classes }) => classes),
    };
  }
  if (direction) rule.direction = direction;
  return rule;
}

/** The output, after labelling the terms that it draws on. */
function outputOf(setting: Setting, cells: Description["cells"], terms: Term[]): Output[] {
  const { effect, vocabulary } = setting;
  const { alphabet, transcription } = vocabulary;
  switch (effect.kind) {
    case "write":
      return effect.to.map((id) => ({ symbol: transcription.spell(id) }));
    case "set":
      return [featureChange(setting, effect.change, cells[TARGET] as Cell, terms)];
    case "copy":
      terms[effect.slot].label = 1;
      return [{ values: [], copy: 1 }];
    case "swap":
      terms[TARGET].label = 1;
      terms[TARGET + 1].label = 2;
      return [2, 1].map((copy) => ({ values: [], copy }));
    case "agree": {
      const features = naturalClass(
        alphabet,
        effect.columns.map((column) => [column, 1]),
      ).map(({ feature }) => feature);
      const variables = features.map((feature, i) => ({ feature, value: VARIABLES[i] }));
      terms[effect.slot].classes[0].push(...variables);
      return [
        {
          values: variables.map(({ feature, value }) => ({
            feature,
            value: effect.sign < 0 ? `-${value}` : value,
          })),
        },
      ];
    }
  }
}

/** Says it as a textbook would: `z → s` for one segment, and `[+voi,-son] → [-voi]` for a class. */
function featureChange(
  { vocabulary, present }: Setting,
  change: Change,
  target: Cell,
  terms: Term[],
): Output {
  const { alphabet, transcription, literals } = vocabulary;
  const members = literals.members(target);
  const within = present.filter((id) => id >= FIRST_SEGMENT && members[id] && alphabet.vectors[id]);
  const changing = within.filter((id) => !hasValues(alphabet, id, change));
  // A class stays if it says more than "consonant" or "vowel": it will cover segments not yet seen.
  const isVague = (target.literals ?? []).every(
    ({ column, bits }) => bits < BITS.feature || change.some(([changed]) => changed === column),
  );
  const result = changing.length === 1 && isVague ? alphabet.change(changing[0], change) : -1;
  if (result >= 0) {
    terms[TARGET] = termOf(transcription, changing);
    return { symbol: transcription.spell(result) };
  }
  const old: Change = change.length === 1 ? [[change[0][0], -change[0][1]]] : [];
  const obstruent: Change = [[alphabet.features.column("son"), -1]];
  const isConsonant = target.literals?.length === 1 && target.literals[0].bits < BITS.feature;
  const isObstruent =
    isConsonant &&
    obstruent[0][0] >= 0 &&
    changing.every((id) => hasValues(alphabet, id, obstruent));
  const values =
    isObstruent && change.every(([column]) => column !== obstruent[0][0])
      ? obstruent
      : valuesOf(target);
  if (values) terms[TARGET] = termOf(transcription, target.ids, values);
  if (
    values &&
    changing.length < within.length &&
    changing.every((id) => hasValues(alphabet, id, old))
  ) {
    const named = values.some(([column]) => column === old[0]?.[0]);
    terms[TARGET] = termOf(transcription, target.ids, named ? values : [...values, ...old]);
  }
  return { values: naturalClass(alphabet, change) };
}
