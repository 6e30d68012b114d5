import { signOf } from "../segments/classes.ts";
import { printClass, printSet, Scanner } from "../segments/notation.ts";
import {
  type Context,
  type Direction,
  type Output,
  type Rule,
  structuralDescription,
  type Term,
} from "./rule.ts";

/** The engine keeps a rule's terms as the bits of one integer. */
export const MOST_TERMS = 30;

const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
const ARROW = /→|⟶|-+>|>/y;
const NOTHING = /[∅Ø]|0(?=\s|$|[→/;>-])/y;

export function printRule(rule: Rule): string {
  const { target, output, left, right, tier, direction, rate } = rule;
  const change = `${printContext(target) || "∅"} → ${output.map(printOutput).join(" ") || "∅"}`;
  const environment = `${printContext(left)} __ ${printContext(right)}`.trim();
  return [
    environment === "__" ? change : `${change} / ${environment}`,
    tier && `on ${printSet(tier)}`,
    direction,
    rate !== undefined && `${Number((100 * rate).toPrecision(12))}%`,
  ]
    .filter(Boolean)
    .join("; ");
}

function printContext(context: Context): string {
  return context.map((item) => (item === "+" ? item : printTerm(item))).join(" ");
}

function printTerm(term: Term): string {
  return (isZero(term) ? '"0"' : printSet(term)) + printLabel(term.label);
}

function isZero({ symbols, classes }: Term): boolean {
  return classes.length === 0 && symbols.length === 1 && symbols[0] === "0";
}

function printOutput(output: Output): string {
  if ("symbol" in output) return printTerm({ symbols: [output.symbol], classes: [] });
  return printClass(output.values) + printLabel(output.copy);
}

function printLabel(label: number | undefined): string {
  return label === undefined ? "" : SUBSCRIPTS[label];
}

/** Reads a rule such as `[+voi,-son] → [-voi] / __ .`; errors give `line` and the column. */
export function parseRule(text: string, line = 1): Rule {
  const scanner = new Scanner(text, line);
  const target = scanner.take(NOTHING) ? [] : atLeastOneTerm(scanner);
  scanner.expect(ARROW, "→");
  const outputStart = scanner.position;
  const written = scanner.take(NOTHING) ? [] : atLeastOneTerm(scanner);
  const output = written.map((term) => outputOf(term, scanner, outputStart));
  const rule: Rule = { target, output, left: [], right: [] };
  if (scanner.take("/")) {
    rule.left = context(scanner);
    scanner.expect(/_+/y, "__");
    rule.right = context(scanner);
  }
  while (scanner.take(";")) modifier(scanner, rule);
  if (scanner.more()) scanner.expected("the end of the rule");
  const fault = faultIn(rule);
  return fault ? scanner.fail(fault, 0) : rule;
}

/** The rules in a text, one to a line. Numbering, blank lines and `//` comments are skipped. */
export function parseRules(text: string): { rule: Rule; line: number }[] {
  return text.split(/\r\n?|\n/).flatMap((source, i) => {
    const blank = (found: string): string => " ".repeat(found.length);
    const bare = source.replace(/(^|\s)\/\/.*/, "").replace(/^\s*\(?\d+[.)]\s/, blank);
    return bare.trim() === "" ? [] : [{ rule: parseRule(bare, i + 1), line: i + 1 }];
  });
}

function term(scanner: Scanner): Term | undefined {
  const set = scanner.set();
  if (!set) return undefined;
  // A plain digit is a label only when it touches a bracket; otherwise it is a symbol.
  const [before, next = " "] = scanner.text.slice(scanner.position - 1, scanner.position + 1);
  const label =
    /[\]}]/.test(before) && /[1-9]/.test(next) ? Number(next) : SUBSCRIPTS.indexOf(next);
  if (label === 0) scanner.fail('"any number of" is written with a tier, as in "; on [+syl]".');
  if (label < 0) return set;
  scanner.position++;
  return { ...set, label };
}

function atLeastOneTerm(scanner: Scanner): Term[] {
  const terms = [term(scanner) ?? scanner.expected("a segment, a class or ∅")];
  for (let next = term(scanner); next; next = term(scanner)) terms.push(next);
  return terms;
}

function context(scanner: Scanner): Context {
  const items: Context = [];
  for (;;) {
    const item = scanner.take("+") ? "+" : term(scanner);
    if (!item && scanner.take("("))
      scanner.fail("there are no optional parts. Write a rule for each case.");
    if (!item) return items;
    items.push(item);
  }
}

function outputOf({ symbols, classes, label }: Term, scanner: Scanner, position: number): Output {
  if (symbols.length + classes.length > 1) scanner.fail("an output cannot be a set.", position);
  if (label !== undefined) return { values: classes[0] ?? [], copy: label };
  return symbols.length > 0 ? { symbol: symbols[0] } : { values: classes[0] };
}

function modifier(scanner: Scanner, rule: Rule): void {
  const direction = scanner.take(/left to right|right to left/y);
  if (direction) rule.direction = direction as Direction;
  else if (scanner.take(/on\b/y))
    rule.tier = scanner.set() ?? scanner.expected("the tier's segments");
  else {
    const rate = scanner.expect(/\d+(\.\d+)? ?%/y, '"on" and a tier, a direction or a percentage');
    rule.rate = Number((Number.parseFloat(rate) / 100).toPrecision(12));
  }
}

function faultIn(rule: Rule): string | undefined {
  const { target, output, tier, rate = 1 } = rule;
  const terms = structuralDescription(rule);
  const variables = (classes: Term["classes"]): string[] =>
    classes.flat().flatMap(({ value }) => (signOf(value) === undefined ? value.slice(-1) : []));
  const bound = variables(terms.flatMap(({ classes }) => classes));
  if (target.length + output.length === 0) return "the rule changes nothing.";
  if (Math.max(terms.length, output.length) > MOST_TERMS)
    return `a rule is limited to ${MOST_TERMS} terms.`;
  if (rate > 1) return "a rate cannot be above 100%.";
  if (tier && target.length !== 1) return "a rule on a tier needs a target of one segment.";
  if (target.some(({ symbols }) => symbols.includes("#"))) return "# cannot be a target.";
  for (const { symbols, classes } of terms) {
    if (variables(classes).length > 0 && symbols.length + classes.length > 1)
      return "a set cannot hold a variable.";
  }
  for (const [i, item] of output.entries()) {
    if ("symbol" in item) {
      if (item.symbol === "#") return "# cannot be an output.";
      continue;
    }
    const unbound = variables([item.values]).find((variable) => !bound.includes(variable));
    if (unbound) return `${unbound} is in the output, but not in the target or context.`;
    if (item.copy === undefined && i >= target.length)
      return "features need a target to change. Insert a segment.";
    const source = terms.find(({ label }) => label === item.copy);
    if (item.copy !== undefined && !source) return `no term has the label ${item.copy}.`;
    if (item.copy !== undefined && source?.symbols.includes("#")) return "# cannot be copied.";
  }
  return undefined;
}
