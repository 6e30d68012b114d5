import { PhonolearnError } from "../../../base/errors.ts";
import { Rewriter } from "../../../rules/rewriter.ts";
import { type Rule, structuralDescription, termsOf } from "../../../rules/rule.ts";
import type { Alphabet } from "../../../segments/alphabet.ts";
import { EDGE, Tape } from "../../../segments/cells.ts";
import { columnOf, memberTest, signOf } from "../../../segments/classes.ts";

/** Segment ids that a rule treats alike. */
export type Block = number[];

/** A rule with no features, variables or labels left in it. */
export interface Case {
  left: Block[];
  target: Block[];
  right: Block[];
  output: number[];
}

/** Past this, foma takes minutes to compile the script. */
const MOST_CASES = 20_000;

/** Spells a rule out over `segments`, by asking the engine what it does in each distinct case. */
export function casesOf(rule: Rule, alphabet: Alphabet, segments: number[]): Case[] {
  const { target, output } = rule;
  const [left, right] = [termsOf(rule.left), termsOf(rule.right)];
  const probe = new Rewriter({ target, output, left, right }, alphabet);
  const blocks = structuralDescription(rule).map((_, k) => blocksOf(rule, k, alphabet, segments));
  const count = blocks.reduce((product, { length }) => product * length, 1);
  if (count > MOST_CASES) {
    const message = `foma has no variables, and without them this rule has over ${MOST_CASES.toLocaleString("en")} cases. Narrow its classes.`;
    throw new PhonolearnError(message, {}, "limit");
  }
  const site = left.length + 1;
  const observer = { site: (_: Rewriter, at: number) => at === site };
  const out = new Tape();
  const cases: Case[] = [];
  for (const choice of product(blocks)) {
    const cells = Int32Array.of(EDGE, ...choice.map(([id]) => id), EDGE);
    out.length = 0;
    if (probe.apply(cells, 0, cells.length, out, observer) === 0) continue;
    cases.push({
      left: choice.slice(0, left.length),
      target: choice.slice(left.length, left.length + target.length),
      right: choice.slice(left.length + target.length),
      output: Array.from(out.cells.subarray(site, site + output.length)),
    });
  }
  return cases;
}

/** The segments that can stand at term `k`, split wherever the outcome may differ. */
function blocksOf(rule: Rule, k: number, alphabet: Alphabet, segments: number[]): Block[] {
  const terms = structuralDescription(rule);
  const { label, classes } = terms[k];
  const place = k - termsOf(rule.left).length;
  const isTarget = place >= 0 && place < rule.target.length;
  const output = isTarget ? rule.output[place] : undefined;
  const byIdentity =
    (output && "values" in output) ||
    (label !== undefined &&
      (terms.filter((term) => term.label === label).length > 1 ||
        rule.output.some((item) => "copy" in item && item.copy === label)));
  const unchanged = output && "symbol" in output ? alphabet.id(output.symbol) : -1;
  const columns = classes
    .flat()
    .flatMap(({ feature, value }) =>
      signOf(value) === undefined ? columnOf(alphabet, feature) : [],
    );
  const isVisible = isTarget ? () => true : tierTest(rule, alphabet);
  const blocks = new Map<string, Block>();
  for (const id of segments.filter(memberTest(alphabet, terms[k])).filter(isVisible)) {
    const values = columns.map((column) => alphabet.value(id, column));
    const key = byIdentity || id === unchanged ? `=${id}` : values.join();
    blocks.set(key, [...(blocks.get(key) ?? []), id]);
  }
  return [...blocks.values()];
}

/** Whether the rule's contexts can see a segment. */
export function tierTest({ tier }: Rule, alphabet: Alphabet): (id: number) => boolean {
  const isMember = tier && memberTest(alphabet, tier);
  return (id) => !isMember || id === EDGE || isMember(id);
}

function* product<T>(choices: T[][]): Generator<T[]> {
  if (choices.length === 0) yield [];
  else
    for (const head of product(choices.slice(0, -1)))
      for (const last of choices.at(-1) ?? []) yield [...head, last];
}
