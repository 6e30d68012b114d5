import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report, Typology } from "../../../core/index.ts";
import type { Drawings } from "../worker/drawing.ts";
import { counted, Fold, percent, Scroller, surface, Table } from "./parts.tsx";
import { RowLink } from "./text-source.tsx";

const FIRST_TABLEAUX = 4;

/** Markup that the worker drew, with the user's text already escaped. */
export function Drawing({ label, markup }: { label: string; markup: string }): JSX.Element {
  return (
    <Scroller label={label}>
      <div dangerouslySetInnerHTML={{ __html: markup }} />
    </Scroller>
  );
}

export function RankingDrawings({ diagram, tableaux }: Drawings): JSX.Element {
  const [whole, setWhole] = useState(false);
  return (
    <>
      {diagram && (
        <>
          <h3>Hasse diagram</h3>
          <Drawing label="Hasse diagram" markup={diagram.svg} />
          <p class="note">{diagram.caption}</p>
        </>
      )}
      {tableaux.length > 0 && <h3>Tableaux</h3>}
      {tableaux.slice(0, whole ? undefined : FIRST_TABLEAUX).map(({ input, html }, i) => (
        <Drawing key={i} label={`Tableau ${i + 1}: ${input}`} markup={html} />
      ))}
      {tableaux.length > FIRST_TABLEAUX && (
        <button type="button" class="link" onClick={() => setWhole(!whole)}>
          {whole
            ? "Show fewer"
            : `Show ${counted(tableaux.length - FIRST_TABLEAUX, "more tableau", "more tableaux")}`}
        </button>
      )}
    </>
  );
}

/** Why the constraints stand as they do, and the words that a phonotactic grammar rejects. */
export function RankingEvidence({
  arguments: found = [],
  conditions = [],
  rejected = [],
  faithfulness,
  learner,
  typology,
}: Report): JSX.Element {
  const ranking = (oneOf: string[], below: string[]): string =>
    `${oneOf.join(" or ")} ≫ ${below.join(", ")}`;
  return (
    <>
      {faithfulness && learner !== "rcd" && (
        <p class="note">Taken for faithfulness: {faithfulness.join(", ") || "none"}.</p>
      )}
      {found.length > 0 && (
        <Fold summary={counted(found.length, "ranking argument")}>
          <Table
            label="Ranking arguments"
            rows={found}
            columns={[
              { head: "Ranking", cell: ({ oneOf, below }) => ranking(oneOf, below) },
              { head: "Input", cell: ({ input }) => input },
              { head: "Winner", cell: ({ winner }) => winner },
              { head: "Loser", cell: ({ loser }) => loser },
            ]}
          />
        </Fold>
      )}
      {conditions.length > 0 && (
        <Fold summary={`${counted(conditions.length, "ranking condition")} weighed`}>
          <Table
            label="Ranking conditions"
            rows={conditions}
            columns={[
              { head: "Ranking", cell: ({ oneOf, above }) => ranking(oneOf, above) },
              {
                head: "Needed by",
                cell: ({ examples }) => examples.slice(0, 3).map(surface).join(", "),
              },
              {
                head: "Probability",
                cell: ({ probability }) => percent(probability),
                numeric: true,
              },
            ]}
          />
        </Fold>
      )}
      {typology && (
        <Fold
          summary={`Factorial typology: ${counted(typology.patterns.length, "pattern")}${typology.complete ? "" : " or more"}`}
        >
          <Table
            label="Factorial typology"
            rows={typology.patterns}
            columns={typology.inputs.map((input, k) => ({
              head: input,
              cell: ({ outputs }: Typology["patterns"][0]) => outputs[k],
            }))}
          />
        </Fold>
      )}
      {rejected.length > 0 && (
        <>
          <h3>Rejected as slips or exceptions</h3>
          <Table
            label="Rejected words"
            rows={rejected}
            columns={[
              { head: "Row", cell: ({ row }) => <RowLink box="data" row={row} /> },
              { head: "Word", cell: ({ word }) => surface(word) },
              { head: "Count", cell: ({ count }) => count, numeric: true },
            ]}
          />
        </>
      )}
    </>
  );
}
