import { locate, PhonolearnError } from "../base/errors.ts";
import type { SegmentSet } from "../segments/classes.ts";
import { standardName } from "../segments/diacritics.ts";
import { printClass, printFeature, printSymbol, Scanner } from "../segments/notation.ts";
import { BUILT_IN_SETS } from "./built-in.ts";
import { type Constraint, type ConstraintSet, isFaithfulness, isPositional } from "./constraint.ts";
import { nameOf, parseConstraint, printConstraint } from "./notation.ts";

const MOST_INSERTIONS = 9;
const NUMBERING = /\(?\d+[.)]\s/y;
const SETTING = /(?:inventory|change|delete|insertions|insert|stem|suffixes)\s*:/iy;

/** Reads definitions and settings, one to a line, or the name of a built-in set. */
export function parseConstraints(text: string): ConstraintSet {
  try {
    return read(text);
  } catch (error) {
    throw locate(error, "Constraints", { field: "constraints" });
  }
}

function read(text: string): ConstraintSet {
  const name = text.trim().toLowerCase();
  if (/^[\w./\\-]+$/.test(name) && !BUILT_IN_SETS.has(name) && !isConstraint(text)) {
    const names = [...BUILT_IN_SETS.keys()].join(", ");
    throw new PhonolearnError(
      `"${text.trim().slice(0, 80)}" is neither a constraint nor a built-in set. The sets are: ${names}.`,
    );
  }
  const set: ConstraintSet = { constraints: [] };
  const lines = new Map<string, number>();
  for (const [i, source] of (BUILT_IN_SETS.get(name) ?? text).split(/\r\n?|\n/).entries()) {
    const scanner = new Scanner(source.replace(/(^|\s)\/\/.*/, ""), i + 1);
    if (!scanner.more()) continue;
    scanner.take(NUMBERING);
    const key = scanner.take(SETTING);
    if (key) {
      setting(scanner, key.slice(0, -1).trim().toLowerCase(), set);
      continue;
    }
    const constraint = parseConstraint(scanner.text, i + 1, scanner.position);
    const earlier = lines.get(nameOf(constraint));
    if (earlier) scanner.fail(`line ${earlier} already has a constraint ${nameOf(constraint)}.`);
    lines.set(nameOf(constraint), i + 1);
    set.constraints.push(constraint);
  }
  if (set.constraints.length === 0) throw new PhonolearnError("There are no constraints.");
  checkPositional(set);
  return set;
}

/** The lines of a set. `parseConstraints` reads them back. */
export function printConstraints(set: ConstraintSet): string[] {
  const members = ({ symbols, classes }: SegmentSet): string[] => [
    ...classes.map(printClass),
    ...symbols.map(printSymbol),
  ];
  const settings = {
    inventory: set.inventory?.map(printSymbol),
    change: set.change?.map(printFeature),
    delete: set.delete && members(set.delete),
    insert: set.insert && members(set.insert),
    insertions: set.insertions && [set.insertions],
    stem: set.stem && [set.stem],
    suffixes: set.suffixes && [set.suffixes.map((s) => s.map(printSymbol).join(" ")).join(", ")],
  };
  return [
    ...Object.entries(settings).flatMap(([key, words]) =>
      words ? `${key}: ${words.join(" ") || "none"}` : [],
    ),
    ...set.constraints.map(printConstraint),
  ];
}

/** The segments that the generator is told it may make, which belong in a corpus's inventory. */
export function declaredSegments({ inventory = [], insert }: ConstraintSet): string[] {
  return [...inventory, ...(insert?.symbols ?? [])];
}

function isConstraint(text: string): boolean {
  try {
    return Boolean(parseConstraint(text));
  } catch {
    return false;
  }
}

function setting(scanner: Scanner, key: string, set: ConstraintSet): void {
  if (key in set) scanner.fail(`${key} is set twice.`, 0);
  const list = <T>(read: () => T): T[] => {
    const found: T[] = [];
    if (scanner.take(/none\s*$/y)) return found;
    do found.push(read());
    while (scanner.take(",") || scanner.more());
    return found;
  };
  const segments = (): SegmentSet => {
    if (scanner.take(/any\b/y)) return { symbols: [], classes: [[]] };
    const start = scanner.position;
    const found = scanner.set() ?? scanner.expected("a segment");
    if (found.symbols.some((symbol) => symbol === "#" || symbol === "."))
      scanner.fail("boundaries are never inserted, deleted or changed.", start);
    return found;
  };
  const symbols = (): string[] => {
    scanner.more();
    const start = scanner.position;
    const found = segments();
    return found.classes.length === 0
      ? found.symbols
      : scanner.fail("list segments here, not classes.", start);
  };
  if (key === "inventory") set.inventory = list(symbols).flat();
  else if (key === "change") set.change = list(() => scanner.feature());
  else if (key === "delete" || key === "insert") {
    const sets = list(segments);
    set[key] = { symbols: sets.flatMap((s) => s.symbols), classes: sets.flatMap((s) => s.classes) };
  } else if (key === "insertions") {
    set.insertions = Number(
      scanner.expect(/[1-9](?!\d)/y, `a number from 1 to ${MOST_INSERTIONS}`),
    );
  } else if (key === "stem") {
    set.stem = scanner.expect(/first|last|longest/y, "first, last or longest") as "first";
  } else {
    set.suffixes = list(() => {
      const suffix = symbols();
      while (scanner.more() && scanner.text[scanner.position] !== ",") suffix.push(...symbols());
      return suffix;
    });
  }
  if (scanner.more()) scanner.expected("the end of the line");
}

/** A positional constraint with no general one would leave its change free everywhere else. */
function checkPositional(set: ConstraintSet): void {
  const kind = ({ type, feature }: Constraint): string =>
    feature === undefined ? type : `${type}(${standardName(feature)})`;
  const general = new Set(set.constraints.filter((c) => !isPositional(c)).map(kind));
  for (const constraint of set.constraints) {
    if (!isFaithfulness(constraint) || general.has(kind(constraint))) continue;
    const { type, feature = "any", line } = constraint;
    const key = type === "Ident" ? "change" : type === "Max" ? "delete" : "insert";
    if (set[key]) continue;
    new Scanner("", line).fail(
      `${nameOf(constraint)} applies only in some places. Add a plain ${kind(constraint)}, or write "${key}: ${feature}" to make this free elsewhere.`,
    );
  }
}
