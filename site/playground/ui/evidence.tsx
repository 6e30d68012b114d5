import type { JSX } from "preact";
import type { Example, Miss, Report, RuleEvidence } from "../../../core/index.ts";
import { type Column, counted, Fold, surface, Table, underlying } from "./parts.tsx";
import { RowLink } from "./text-source.tsx";

const ROW: Column<{ row: number }> = {
  head: "Row",
  cell: ({ row }) => <RowLink box="data" row={row} />,
};
const PAIR: Column<Example>[] = [
  ROW,
  { head: "Underlying", cell: ({ ur }) => underlying(ur) },
  { head: "Surface", cell: ({ sr }) => surface(sr) },
];
const GLOSS: Column<Example> = { head: "Gloss", cell: ({ gloss }) => gloss };
export const MISS: Column<Miss>[] = [
  ...PAIR,
  { head: "Predicted", cell: ({ predicted }) => <span class="bad">{surface(predicted)}</span> },
  GLOSS,
];

/** What one rule does in the data, and how the search came to it. */
export function Evidence({
  n,
  exceptions,
  examples,
  counterexamples,
  search,
}: RuleEvidence): JSX.Element {
  if (n === 0) return <p class="note">It changes no word in the data.</p>;
  const summary = (
    <>
      Applies {counted(n, "time")},{" "}
      <span class={exceptions > 0 ? "bad" : undefined}>
        {exceptions > 0 ? counted(exceptions, "exception") : "no exceptions"}
      </span>
      {examples.slice(0, 2).map(({ ur, sr }) => (
        <span class="sample" key={ur}>
          {" "}
          {underlying(ur)} → {surface(sr)}
        </span>
      ))}
    </>
  );
  return (
    <Fold summary={summary}>
      {examples.length > 0 && (
        <>
          <h4>Words it changes{examples.length >= 30 && `: the first ${examples.length}`}</h4>
          <Table label="Words it changes" columns={[...PAIR, GLOSS]} rows={examples} />
        </>
      )}
      {counterexamples.length > 0 && (
        <>
          <h4>Exceptions</h4>
          <Table label="Exceptions" columns={MISS} rows={counterexamples} />
        </>
      )}
      {search.length > 0 && (
        <>
          <h4>How the search arrived at it</h4>
          <Table
            label="Rules tried"
            rows={search}
            columns={[
              { head: "Rule tried", cell: ({ rule }) => rule },
              {
                head: "Exceptions",
                numeric: true,
                cell: (tried) => (
                  <>
                    {tried.exceptions} of {tried.n}
                    <small>{tried.threshold.toFixed(1)} tolerated</small>
                  </>
                ),
              },
              {
                head: "Verdict",
                cell: ({ accepted }) =>
                  accepted ? <span class="good">accepted</span> : "rejected",
              },
            ]}
          />
          <p class="note">
            By the Tolerance Principle, a rule that applies N times tolerates N / ln N exceptions.
          </p>
        </>
      )}
    </Fold>
  );
}

/** A report lists no more misses than this. */
const LISTED = 200;

/** The words that an edited grammar gets wrong, and the learned one got right. */
export function brokenBy({ unexplained = [] }: Report, baseline?: Report): Miss[] {
  if (!baseline?.unexplained) return [];
  const before = baseline.unexplained.map(({ row }) => row);
  // Past the end of a list that was cut short, nothing can be called new.
  const known = before.length >= LISTED ? Math.max(...before) : Infinity;
  return unexplained.filter(({ row }) => row < known && !before.includes(row));
}

/** The words that the grammar gets wrong. `baseline` is the learned grammar, if this one is an edit. */
export function Misses({ report, baseline }: { report: Report; baseline?: Report }): JSX.Element {
  const { unexplained = [], variation = [] } = report;
  const broken = brokenBy(report, baseline);
  const others = unexplained.filter((miss) => !broken.includes(miss));
  const more = unexplained.length >= LISTED ? " or more" : "";
  return (
    <>
      {broken.length > 0 && (
        <div class="misses">
          <h3>
            Your edit breaks {counted(broken.length, "word")}
            {more}
          </h3>
          <Table label="Words that the edit breaks" columns={MISS} rows={broken} />
        </div>
      )}
      {others.length > 0 && (
        <div class="misses">
          <h3>
            {counted(others.length, "word")}
            {more} left unexplained
          </h3>
          <Table label="Unexplained words" columns={MISS} rows={others} />
        </div>
      )}
      {variation.length > 0 && (
        <Fold summary={`${counted(variation.length, "word")} with more than one surface form`}>
          <Table
            label="Variation"
            rows={variation}
            columns={[
              { head: "Underlying", cell: ({ ur }) => underlying(ur) },
              {
                head: "Surface forms, with counts",
                cell: ({ forms }) =>
                  forms.map(({ sr, freq }) => `${surface(sr)} ${freq}`).join(", "),
              },
            ]}
          />
        </Fold>
      )}
    </>
  );
}
