import type { Example, Model, RankingArgument, Report, RuleEvidence } from "../index.ts";
import { typologyLines } from "./tableaux.ts";
import { count, table } from "./terminal.ts";

const SHOWN = 10;

const pairText = ({ ur, sr, gloss }: Example): string =>
  `${ur} → ${sr}${gloss ? ` ‘${gloss}’` : ""}`;

export const missRow = (miss: Example & { predicted: string | null }): string[] => [
  `row ${miss.row}`,
  pairText(miss),
  `predicted ${miss.predicted ?? "nothing"}`,
];

/** One line on what was read and how well it is fitted. */
export function summary({ learner, reading, fit, columns }: Report): string {
  const roles = Object.entries(columns ?? {}).map(([role, name]) => `${role}: ${name}`);
  const read =
    reading &&
    `${count(reading.types, "distinct form")} in ${count(reading.inventory.length, "segment")}`;
  const from = roles.length > 0 ? ` (${roles.join(", ")})` : "";
  const right = fit
    ? ` It gets ${fit.correct.toLocaleString("en")} of ${fit.total.toLocaleString("en")} right.`
    : "";
  return `Learned by ${learner}${read ? ` from ${read}${from}` : ""}.${right}`;
}

/** The grammar with its evidence. */
export function fullReport({ grammar, report }: Model<Report>): string[] {
  const { reading, rules, unexplained, variation, rejected, faithfulness, typology } = report;
  const sections: [title: string, lines: string[]][] = [
    [
      "Data",
      reading
        ? table([
            ["Segments", reading.inventory.join(" ")],
            ["Read as", reading.examples.join(", ")],
            ["Features", reading.features],
          ])
        : [],
    ],
    ["Grammar", rules?.length ? rules.flatMap(ruleLines) : grammar],
    ["Unexplained", some(unexplained?.map(missRow))],
    [
      "Variation",
      some(
        variation?.map(({ ur, forms }) => [
          ur,
          forms.map(({ sr, freq }) => `${sr} (${freq})`).join(", "),
        ]),
      ),
    ],
    [
      "Rejected as slips or exceptions",
      some(rejected?.map(({ row, word }) => [`row ${row}`, word])),
    ],
    ["Faithfulness constraints", faithfulness?.length ? [faithfulness.join(", ")] : []],
    ["Ranking arguments", table(report.arguments?.map(argumentRow) ?? [])],
    ["Factorial typology", typology ? typologyLines(typology) : []],
  ];
  const shown = sections.filter(([, lines]) => lines.length > 0);
  return [
    summary(report),
    ...shown.flatMap(([title, lines]) => ["", title, ...lines.map((line) => `  ${line}`)]),
  ];
}

function ruleLines(evidence: RuleEvidence, index: number): string[] {
  const { rule, n, exceptions, threshold, examples, counterexamples, search } = evidence;
  const rejected = search.filter(({ accepted }) => !accepted).slice(0, 3);
  const rows = [
    [
      "applies",
      `in ${count(n, "place")}, with ${count(exceptions, "exception")} (${Math.floor(threshold)} tolerable)`,
    ],
    ...examples.slice(0, 3).map((example, i) => [i === 0 ? "as in" : "", pairText(example)]),
    ...counterexamples
      .slice(0, 3)
      .map((miss, i) => [i === 0 ? "not in" : "", `${pairText(miss)} (row ${miss.row})`]),
    ...rejected.map((attempt, i) => [
      i === 0 ? "tried" : "",
      `${attempt.rule} (wrong in ${attempt.exceptions} of ${attempt.n})`,
    ]),
  ];
  return [`${index + 1}. ${rule}`, ...table(rows, "   ")];
}

function some(rows: string[][] = []): string[] {
  const more = rows.length > SHOWN ? ["… and more, which --json lists"] : [];
  return [...table(rows.slice(0, SHOWN)), ...more];
}

function argumentRow({ oneOf, below, input, winner, loser }: RankingArgument): string[] {
  return [`${oneOf.join(" or ")} ≫ ${below.join(", ")}`, `${input}: ${winner} ≻ ${loser}`];
}

/** Typed tableaux give only names, so the user should see what was made of them. */
export function faithfulnessNote(names: string[]): string {
  return `Taken for faithfulness: ${names.join(", ") || "none"}. To change that: --option faithfulness=A,B`;
}
