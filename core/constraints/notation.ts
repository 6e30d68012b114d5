import { signOf } from "../segments/classes.ts";
import { printFeature, printSet, Scanner } from "../segments/notation.ts";
import { type Constraint, type Context, type Item, isFaithfulness, setsIn } from "./constraint.ts";

const MOST_ITEMS = 30;
/** Each optional item and each variable doubles the patterns to look for. */
const MOST_CHOICES = 6;

const TYPE = /(?:Agree|Ident|Id|Max|Dep)(?![a-z])/iy;
const TYPES = { ag: "Agree", id: "Ident", ma: "Max", de: "Dep" } as const;
const MODIFIER = /(?:in\s+(?:an?\s+|the\s+)?(?:stem|affix|onset|coda)(?:e?s)?|on)(?![^\s;[{])/y;

/** Textbook names that need no definition. */
const FAMILIAR = new Map([
  ["nocoda", "*C in coda"],
  ["*coda", "*C in coda"],
  ["onset", "*V / {#,.,V} __"],
  ["*hiatus", "*V (.) V"],
  ["*complex", "*C / {#,.} C __, __ C {#,.}"],
]);

/** Reads `[name =] definition`; errors give `line` and the column. */
export function parseConstraint(text: string, line = 1, start = 0): Constraint {
  const scanner = new Scanner(text, line);
  scanner.position = start;
  const named = scanner
    .take(/"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})+"\s*=|[^="]+=/uy)
    ?.slice(0, -1)
    .trim();
  const written = text.slice(scanner.position).trim();
  const familiar = FAMILIAR.get(written.toLowerCase());
  const constraint = definition(familiar ? new Scanner(familiar) : scanner);
  const name = named?.startsWith('"') ? JSON.parse(named) : named;
  return { name: name ?? written, ...constraint, line };
}

export function nameOf(constraint: Constraint): string {
  return constraint.name ?? printDefinition(constraint);
}

/** The inverse of `parseConstraint`. */
export function printConstraint(constraint: Constraint): string {
  const [name, text] = [nameOf(constraint), printDefinition(constraint)];
  if (name === text && !text.includes("=")) return text;
  const plain = /^[^\s="](?:[^="\p{Cc}]*[^\s="])?$/u.test(name) && !/\/\/|^[a-z]+\s*:/i.test(name);
  return `${plain ? name : JSON.stringify(name).replaceAll("//", "\\u002f\\u002f")} = ${text}`;
}

export function printDefinition(constraint: Constraint): string {
  const { type, feature, sequence = [], of, contexts = [], position, scope, tier } = constraint;
  let head = `*${printItems(sequence)}`;
  if (feature !== undefined)
    head = `${type}(${printFeature(feature)})${of ? ` of ${printSet(of)}` : ""}`;
  else if (type !== "*") head = of ? `${type}(${printSet(of)})` : type;
  const places = contexts.map(({ left, right }) =>
    `${printItems(left)} __ ${printItems(right)}`.trim(),
  );
  return [
    head,
    places.length > 0 && `/ ${places.join(", ")}`,
    position && `in ${position}`,
    scope && `in ${scope}`,
    tier && `on ${printSet(tier)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function printItems(items: Item[]): string {
  const print = (item: Item): string =>
    item === "+" ? item : item.optional ? `(${printSet(item)})` : printSet(item);
  return items.map(print).join(" ");
}

function definition(scanner: Scanner): Constraint {
  scanner.more();
  const start = scanner.position;
  const constraint = scanner.take(/[*∗＊]/y) ? markedness(scanner) : family(scanner);
  if (scanner.take("/")) {
    constraint.contexts = [];
    do constraint.contexts.push(context(scanner));
    while (scanner.take(","));
  }
  while (scanner.more()) modifier(scanner, constraint);
  const fault = faultIn(constraint);
  return fault ? scanner.fail(fault, start) : constraint;
}

function markedness(scanner: Scanner): Constraint {
  const sequence = items(scanner);
  if (sequence.length === 0) scanner.expected("a segment or a class");
  return { type: "*", sequence };
}

function family(scanner: Scanner): Constraint {
  const word = scanner.expect(TYPE, '"*", Agree, Ident, Max or Dep');
  const constraint: Constraint = { type: TYPES[word.slice(0, 2).toLowerCase() as "ag"] };
  scanner.take(/-IO\b/iy);
  hyphenated(scanner, constraint);
  const segments = () => scanner.set() ?? scanner.expected("a segment or a class");
  if (constraint.type === "Agree" || constraint.type === "Ident") {
    const bracket = scanner.expect(/[([]/y, '"(" and a feature');
    const value = constraint.type === "Ident" && scanner.take(/[-−+]/y)?.replace("−", "-");
    const feature = scanner.feature();
    constraint.feature = feature;
    scanner.expect(bracket === "(" ? ")" : "]");
    if (value) constraint.of = { symbols: [], classes: [[{ feature, value }]] };
    else if (scanner.take(/of\b/y)) constraint.of = segments();
  } else if (scanner.take("(")) {
    constraint.of = segments();
    scanner.expect(")");
  } else if (scanner.take(/-(?=[VC]\b)/y)) constraint.of = segments();
  hyphenated(scanner, constraint);
  return constraint;
}

/** `Max-stem`, for `Max in stem`. */
function hyphenated(scanner: Scanner, constraint: Constraint): void {
  const word = scanner.take(/-(?:stem|affix|onset|coda)\b/iy);
  if (word) restrict(scanner, constraint, word.toLowerCase());
}

function restrict(scanner: Scanner, constraint: Constraint, phrase: string): void {
  const [place] = /stem|affix|onset|coda/.exec(phrase) as string[];
  const field = place === "stem" || place === "affix" ? "scope" : "position";
  if (constraint[field]) scanner.fail(`it is already limited to the ${constraint[field]}.`);
  Object.assign(constraint, { [field]: place });
}

function modifier(scanner: Scanner, constraint: Constraint): void {
  if (scanner.take(";")) return;
  const phrase = scanner.expect(
    MODIFIER,
    '"/" and a context, "in" and stem, affix, onset or coda, or "on" and a tier',
  );
  if (phrase === "on") constraint.tier = scanner.set() ?? scanner.expected("the tier's segments");
  else restrict(scanner, constraint, phrase);
}

function context(scanner: Scanner): Context {
  const left = items(scanner);
  scanner.expect(/_+/y, "__");
  return { left, right: items(scanner) };
}

function items(scanner: Scanner): Item[] {
  const found: Item[] = [];
  while (scanner.more()) {
    MODIFIER.lastIndex = scanner.position;
    if (MODIFIER.test(scanner.text)) break;
    // Textbooks run the shorthands together: *VV, *CCC.
    const shorthands = scanner.take(/[VC]{2,}(?![\p{L}\p{M}\d])/uy);
    for (const letter of shorthands ?? "") found.push(new Scanner(letter).set() as Item);
    if (shorthands) continue;
    const optional = scanner.take("(");
    const item = !optional && scanner.take("+") ? "+" : (syllableEdge(scanner) ?? scanner.set());
    if (!item) return optional ? scanner.expected("a segment or a class") : found;
    found.push(optional && item !== "+" ? { ...item, optional: true } : item);
    if (optional) scanner.expect(")");
  }
  return found;
}

/** `]σ` and `σ[`. The edge of a word is the edge of a syllable too. */
function syllableEdge(scanner: Scanner): Item | undefined {
  return scanner.take(/\]_?σ|σ\[/y) ? { symbols: [".", "#"], classes: [] } : undefined;
}

/** The Greek letters that stand for feature values in a constraint. */
export function variablesIn(constraint: Constraint): string[] {
  const values = setsIn(constraint).flatMap(({ classes }) => classes.flat());
  const variables = values.filter(({ value }) => signOf(value) === undefined);
  return [...new Set(variables.map(({ value }) => value.slice(-1)))];
}

function faultIn(constraint: Constraint): string | undefined {
  const { sequence, contexts = [], tier, of } = constraint;
  const optional = setsIn(constraint).filter((set) => "optional" in set).length;
  const size = contexts.reduce(
    (sum, { left, right }) => sum + (left.length + right.length || 1),
    sequence?.length ?? 0,
  );
  if (size > MOST_ITEMS) return `a constraint is limited to ${MOST_ITEMS} segments and classes.`;
  if (optional + variablesIn(constraint).length > MOST_CHOICES)
    return `a constraint is limited to ${MOST_CHOICES} variables and optional items.`;
  if (sequence?.every((item) => item === "+" || item.optional))
    return "the sequence needs a segment or a class that is not optional.";
  if (tier && isFaithfulness(constraint)) return "only a markedness constraint can be on a tier.";
  if (tier && constraint.position) return "onsets and codas cannot be seen on a tier.";
  if (variablesIn({ type: "*", of, tier }).length > 0)
    return "a variable can stand only in a sequence or a context.";
  return undefined;
}
