import { PhonolearnError } from "../base/errors.ts";
import type { FeatureValue, NaturalClass, SegmentSet } from "./classes.ts";

// Anything that is not part of the notation can be a symbol; the rest go in double quotes.
const BARE_SYMBOL = /[^\s[\]{}(),;"/_→>∅Ø#.+*%₀-₉-]+/y;
const QUOTED = /"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})+"/uy;
const BARE_FEATURE = /[A-Za-z][\w.]*/y;
const VALUE = /[-−]?[α-ω]|[-−+0]/y;

/** Textbook shorthands. A segment that is really called V or C is written in quotes. */
const SHORTHANDS = new Map([
  ["V", "+"],
  ["C", "-"],
]);

/** Reads one line of notation. Rules and constraints write their segments and classes alike. */
export class Scanner {
  readonly text: string;
  readonly #line: number;
  position = 0;

  constructor(text: string, line = 1) {
    this.text = text;
    this.#line = line;
  }

  /** Skips spaces, and says whether anything is left. */
  more(): boolean {
    while (/\s/.test(this.text[this.position] ?? "")) this.position++;
    return this.position < this.text.length;
  }

  /** Takes the next token if it is this text, or matches this sticky pattern. */
  take(token: string | RegExp): string | undefined {
    this.more();
    let found: string | undefined;
    if (typeof token !== "string") {
      token.lastIndex = this.position;
      found = token.exec(this.text)?.[0];
    } else if (this.text.startsWith(token, this.position)) found = token;
    this.position += found?.length ?? 0;
    return found;
  }

  expect(token: string | RegExp, description = `"${token}"`): string {
    return this.take(token) ?? this.expected(description);
  }

  expected(description: string): never {
    const found = this.more()
      ? `"${this.text.slice(this.position, this.position + 12)}"`
      : "the end";
    return this.fail(`expected ${description}, but found ${found}.`);
  }

  fail(message: string, position = this.position): never {
    const place = { line: this.#line, column: position + 1 };
    throw new PhonolearnError(`Line ${place.line}, column ${place.column}: ${message}`, place);
  }

  /** A symbol, a boundary, a class or a set in braces; `undefined` if none comes next. */
  set(): SegmentSet | undefined {
    const set: SegmentSet = { symbols: [], classes: [] };
    if (!this.take("{")) return this.#member(set) ? set : undefined;
    do {
      if (!this.#member(set)) this.expected("a segment or a class");
    } while (this.take(",") || !this.take("}"));
    return set;
  }

  /** A feature's name, bare or quoted. */
  feature(): string {
    return this.#quoted() ?? this.expect(BARE_FEATURE, "a feature's name");
  }

  #member(set: SegmentSet): boolean {
    const symbol = this.take(/[#.]/y) ?? this.#quoted();
    if (symbol) set.symbols.push(symbol);
    else if (this.take("[")) set.classes.push(this.#values());
    else {
      const bare = this.take(BARE_SYMBOL);
      if (!bare) return false;
      const value = SHORTHANDS.get(bare);
      if (value) set.classes.push([{ feature: "syl", value }]);
      else set.symbols.push(bare);
    }
    return true;
  }

  #values(): NaturalClass {
    const values: FeatureValue[] = [];
    while (!this.take("]")) {
      const value = this.expect(VALUE, 'a value such as +voi, or "]"').replace("−", "-");
      values.push({ feature: this.feature(), value });
      this.take(",");
    }
    return values;
  }

  #quoted(): string | undefined {
    const quoted = this.take(QUOTED);
    return quoted && JSON.parse(quoted);
  }
}

function isWhole(pattern: RegExp, text: string): boolean {
  pattern.lastIndex = 0;
  return pattern.exec(text)?.[0] === text;
}

export function printSymbol(symbol: string): string {
  if (symbol === "#" || symbol === ".") return symbol;
  return isWhole(BARE_SYMBOL, symbol) && !SHORTHANDS.has(symbol) ? symbol : JSON.stringify(symbol);
}

export function printFeature(feature: string): string {
  return isWhole(BARE_FEATURE, feature) ? feature : JSON.stringify(feature);
}

export function printClass(values: NaturalClass): string {
  return `[${values.map(({ feature, value }) => value + printFeature(feature)).join(",")}]`;
}

export function printSet({ symbols, classes }: SegmentSet): string {
  const members = [...classes.map(printClass), ...symbols.map(printSymbol)];
  return members.length === 1 ? members[0] : `{${members.join(",")}}`;
}
