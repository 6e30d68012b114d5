import type { Context, Output, Rule, Term } from "../../../rules/rule.ts";
import type { Change } from "../../../segments/alphabet.ts";
import { FIRST_SEGMENT } from "../../../segments/cells.ts";
import { hasValues, naturalClass, termOf } from "../terms.ts";
import { BITS } from "./bits.ts";
import { type Description, holdsVariable } from "./description.ts";
import { TARGET } from "./frames.ts";
import type { Cell } from "./literals.ts";
import type { Problem } from "./problem.ts";

const VARIABLES = "αβγδεζηθικλμνξοπρστυφχψω";

function valuesOf({ literals }: Cell): Change | undefined {
  return literals?.map(({ column, sign }) => [column, sign]);
}

/** A description and its action, as a rule. */
export function ruleOf(problem: Problem, { cells, conditions }: Description): Rule {
  const { vocabulary } = problem;
  const { width } = problem.action;
  const { tier, direction } = problem.frame;
  const term = (cell: Cell): Term => termOf(vocabulary.transcription, cell.ids, valuesOf(cell));
  // Where any segment of the tier will do, the context says so in the tier's own words.
  const isWholeTier = (cell: Cell, slot: number): boolean => {
    if (
      tier?.cells.length !== 1 ||
      slot === TARGET ||
      cell.ids.length > 0 ||
      holdsVariable(problem, slot)
    )
      return false;
    const members = vocabulary.literals.members(cell);
    return vocabulary.literals
      .members(tier.cells[0])
      .every((isOnTier, id) => !isOnTier || members[id]);
  };
  const terms = cells.map(
    (cell, slot) => cell && term(tier && isWholeTier(cell, slot) ? tier.cells[0] : cell),
  );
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
  const output = outputOf(problem, cells, terms as Term[]);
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
function outputOf(problem: Problem, cells: Description["cells"], terms: Term[]): Output[] {
  const { vocabulary } = problem;
  const { effect } = problem.action;
  const { alphabet, transcription } = vocabulary;
  switch (effect.kind) {
    case "write":
      return effect.to.map((id) => ({ symbol: transcription.spell(id) }));
    case "set":
      return [featureChange(problem, effect.change, cells[TARGET] as Cell, terms)];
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
  { vocabulary, present }: Problem,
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
