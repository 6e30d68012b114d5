import { PhonolearnError, type Warning } from "../../base/errors.ts";
import type { Tableau, TableauConstraint, TableauData } from "../../learners/ranking/data.ts";

const PRAAT = /^\s*(?:File type = )?"ooTextFile(?: short)?"/;
/** A string, a comment, an enumerated value, or any other word. */
const TOKEN = /"[^"]*(?:""[^"]*)*"|!.*|<[^\s>]*>|\S+/g;
const CLASS = /^"(OTGrammar|PairDistribution)(?: (\d))?"$/;

/** Reads a Praat text file; `undefined` if the text is not one. */
export function readPraat(
  text: string,
): { tableaux: TableauData; warnings: Warning[] } | undefined {
  if (!PRAAT.test(text)) return undefined;
  const stream = new Stream(text);
  const warnings: Warning[] = [];
  const grammars: { name: string; data: TableauData }[] = [];
  const distributions: { name: string; pairs: Observation[] }[] = [];
  stream.string("the file type");
  const isCollection = stream.peek() === '"Collection"';
  for (let token = stream.next(); token !== undefined; token = stream.next()) {
    const [, type, version = 0] = CLASS.exec(token) ?? [];
    if (!type) continue;
    const name = isCollection ? stream.string("the object's name") : "";
    if (type === "PairDistribution") distributions.push({ name, pairs: readPairs(stream) });
    else
      grammars.push({
        name,
        data: readGrammar(stream, Number(version), grammars.length === 0 ? warnings : []),
      });
  }
  if (grammars.length === 0) {
    throw new PhonolearnError(
      "This Praat file has no OTGrammar. In Praat, select an OTGrammar and a PairDistribution, and save both as one text file.",
    );
  }
  for (const [kind, objects] of [
    ["grammars", grammars],
    ["pair distributions", distributions],
  ] as const) {
    if (objects.length > 1)
      warnings.push({
        message: `The file has ${objects.length} ${kind}. The first, "${objects[0].name}", is used.`,
      });
  }
  count(distributions[0]?.pairs ?? [], grammars[0].data.inputs);
  return { tableaux: grammars[0].data, warnings };
}

interface Observation {
  input: string;
  output: string;
  weight: number;
  line: number;
}

function readGrammar(stream: Stream, version: number, warnings: Warning[]): TableauData {
  const strategy = version >= 1 ? stream.take(/^</, "a decision strategy") : "<OptimalityTheory>";
  if (strategy !== "<OptimalityTheory>")
    warnings.push({
      message: `The decision strategy ${strategy} is not used: the learner decides how candidates are compared.`,
    });
  if (version >= 2 && stream.number("the leak") !== 0)
    warnings.push({ message: "The leak is not used." });
  const constraints = stream.list("constraints", (): TableauConstraint => {
    // Praat's small capitals and line breaks are only for its own drawings.
    const name = stream
      .string("a constraint's name")
      .replace(/\\s\{([^{}]*)\}/g, "$1")
      .replace(/-\n/g, "-")
      .replace(/\s+/g, " ");
    const value = stream.number("a ranking value");
    stream.number("a disharmony");
    const plasticity = version >= 2 ? stream.number("a plasticity") : 1;
    return { name, value, ...(plasticity !== 1 && { plasticity }) };
  });
  const constraint = (): string =>
    constraints[stream.number("a constraint's number") - 1]?.name ??
    stream.fail("there is no constraint with this number.");
  const fixed = stream.list("fixed rankings", () => ({ above: constraint(), below: constraint() }));
  const inputs = stream.list("tableaux", () => ({
    input: stream.string("an input"),
    candidates: stream.list("candidates", () => ({
      output: stream.string("a candidate"),
      row: stream.line,
      violations: constraints.map(({ name }) => stream.number(`the violations of ${name}`)),
    })),
  }));
  return { constraints, inputs, ...(fixed.length > 0 && { fixed }) };
}

function readPairs(stream: Stream): Observation[] {
  return stream.list("pairs", () => ({
    input: stream.string("an input"),
    output: stream.string("an output"),
    weight: stream.number("a weight"),
    line: stream.line,
  }));
}

function count(pairs: Observation[], inputs: Tableau[]): void {
  const entries = inputs.flatMap(({ input, candidates }) =>
    candidates.map((c) => [`${input}\0${c.output}`, c] as const),
  );
  const candidates = new Map(entries.reverse());
  for (const { input, output, weight, line } of pairs) {
    const candidate = candidates.get(`${input}\0${output}`);
    if (weight === 0) continue;
    if (!candidate)
      throw new PhonolearnError(
        `Line ${line}: the grammar has no candidate ${output} for ${input}.`,
        { line },
      );
    candidate.freq = (candidate.freq ?? 0) + weight;
  }
}

/** The strings, numbers and enumerated values of a file. Everything else is commentary. */
class Stream {
  /** The line of the last token taken. */
  line = 1;
  readonly #tokens: { text: string; line: number }[] = [];
  #next = 0;

  constructor(text: string) {
    let line = 1;
    let position = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      for (; position < index; position++) if (text[position] === "\n") line++;
      if (/^(?:["<]|[-+]?\d)/.test(token)) this.#tokens.push({ text: token, line });
    }
  }

  peek(): string | undefined {
    return this.#tokens[this.#next]?.text;
  }

  next(): string | undefined {
    const token = this.#tokens[this.#next++];
    this.line = token?.line ?? this.line;
    return token?.text;
  }

  take(pattern: RegExp, description: string): string {
    const token = this.next();
    if (token !== undefined && pattern.test(token)) return token;
    return this.fail(
      `expected ${description}, but found ${token?.slice(0, 40) ?? "the end of the file"}.`,
    );
  }

  string(description: string): string {
    return this.take(/^".*"$/s, `${description} in quotes`)
      .slice(1, -1)
      .replaceAll('""', '"')
      .normalize("NFC");
  }

  number(description: string): number {
    const token = this.take(/^[-+]?\d+(\.\d*)?(e[-+]?\d+)?(\/\d+(\.\d*)?)?$/i, description);
    const [numerator, denominator = 1] = token.split("/").map(Number);
    return Number.isFinite(numerator / denominator)
      ? numerator / denominator
      : this.fail(`${token} is not a number.`);
  }

  /** A count, and that many items. */
  list<T>(description: string, read: () => T): T[] {
    const items: T[] = [];
    for (let left = Number(this.take(/^\d+$/, `the number of ${description}`)); left > 0; left--)
      items.push(read());
    return items;
  }

  fail(message: string): never {
    throw new PhonolearnError(`Line ${this.line}: ${message}`, { line: this.line });
  }
}
