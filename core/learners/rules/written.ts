import { locate } from "../../base/errors.ts";
import { parseRule, parseRules, printRule } from "../../rules/notation.ts";
import { Rewriter } from "../../rules/rewriter.ts";
import { type Output, type Rule, structuralDescription, type Term } from "../../rules/rule.ts";
import { pairCorpus } from "../../segments/corpus.ts";
import { Scanner } from "../../segments/notation.ts";
import type { Transcription } from "../../segments/transcription.ts";
import type { Learned, Task } from "../entry.ts";
import { learnedRules } from "./evidence.ts";

/** A grammar that someone wrote, with the evidence that any pairs give for it. */
export function writtenRules(
  text: string,
  task: Pick<Task, "pairs" | "features" | "budget">,
): Learned {
  const { pairs, budget } = task;
  const parsed = parseRules(text);
  budget.check("rules", parsed.length);
  const data = pairCorpus(pairs, { ...task, mayBeEmpty: true }).transcription;
  const rules = parsed.map(({ rule, line }) => parseRule(printRule(unpacked(rule, data)), line));
  // The symbols it names join the inventory, so that "tʃ → ʃ" reads tʃ in a word as one segment.
  const segments = rules.flatMap((rule) => [
    ...structuralDescription(rule).flatMap(({ symbols }) => symbols),
    ...(rule.tier?.symbols ?? []),
    ...rule.output.flatMap((output) => ("symbol" in output ? output.symbol : [])),
  ]);
  const corpus = pairCorpus(pairs, { ...task, segments, mayBeEmpty: true });
  for (const [i, { line }] of parsed.entries()) {
    try {
      new Rewriter(rules[i], corpus.transcription.alphabet);
    } catch (error) {
      throw locate(error, `Line ${line}`, { line });
    }
  }
  if (pairs.length === 0) corpus.transcription.saved.open = true;
  return learnedRules(
    rules.map((rule) => ({ rule, search: [] })),
    corpus,
    pairs,
    budget,
  );
}

/** Reads `VC` and `st` as sequences. An affricate, a diphthong or a symbol of the data stays whole. */
function unpacked(rule: Rule, data: Transcription): Rule {
  const { alphabet } = data;
  const lettersOf = (symbol: string): string[] => {
    const id = alphabet.id(symbol);
    if (id < alphabet.inventorySize || alphabet.vectors[id] || !/^[^\s∅Ø/[\]+=#.-]+$/u.test(symbol))
      return [symbol];
    const letters = data
      .write(data.cells(`${symbol}#`), { spaced: true })
      .split(" ")
      .slice(0, -1);
    return letters.every((letter) => /^[VC]$/.test(letter) || alphabet.vectors[alphabet.id(letter)])
      ? letters
      : [symbol];
  };
  const unpack = <Other>(item: Term | Other): (Term | Other)[] => {
    const { symbols, classes, label } = item as Term;
    const letters =
      symbols?.length === 1 && classes.length === 0 && !label ? lettersOf(symbols[0]) : [];
    return letters.length > 1 ? letters.map((letter) => new Scanner(letter).set() as Term) : [item];
  };
  return {
    ...rule,
    left: rule.left.flatMap(unpack<"+">),
    target: rule.target.flatMap(unpack<never>),
    right: rule.right.flatMap(unpack<"+">),
    output: rule.output.flatMap((output): Output | Output[] =>
      "symbol" in output ? lettersOf(output.symbol).map((symbol) => ({ symbol })) : output,
    ),
  };
}
