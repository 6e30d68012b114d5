import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Box, openFile } from "../files.ts";
import type { Bench } from "./bench.ts";
import { LearnerChoice } from "./learner-choice.tsx";
import { FileButton, Fold } from "./parts.tsx";
import { ReadingPanel } from "./reading.tsx";
import { RowLink, TextSource } from "./text-source.tsx";

const DATA_HINT = `Paste rows from a spreadsheet, or drop a file.

Pairs, to learn rules:
  kæt-z → kæts
Words, one to a line, to learn phonotactics.
Tableaux from OTSoft or Praat, to rank constraints.`;

const CONSTRAINT_HINT = `One to a line, for instance:
*[+voi,-son] #
Ident(voi)
Max
Dep`;

/** The left-hand side: data, features, constraints and the learner. */
export function Inputs(bench: Bench): JSX.Element {
  const { catalogue, desk, session } = bench;
  const { sheet, change, replace } = desk;
  const fault = session.phase === "failed" ? session.fault : undefined;
  const faulty = fault?.place.field?.split(".")[0];

  const open = (box: Box) => (file: File) => openFile(desk, box, file);
  // A file dropped beside the boxes would otherwise take the browser away from the page.
  useEffect(() => {
    document.ondragover = (event) =>
      void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      open("data")(file);
    };
  });
  const box = (id: Box) => ({
    id,
    text: sheet[id],
    onText: (text: string) => change({ [id]: text }),
    onFile: open(id),
  });
  const alert = (id: Box, shown: boolean): JSX.Element | false => {
    const row = fault?.place.row ?? fault?.place.line;
    return (
      shown && (
        <p class="fault" role="alert">
          {fault?.message}{" "}
          {row && (
            <RowLink box={id} row={row}>
              Show the row
            </RowLink>
          )}
        </p>
      )
    );
  };
  const builtIn = catalogue.constraintSets.find(([name]) => name === sheet.constraints.trim());

  return (
    <section class="inputs" aria-labelledby="data-heading">
      <div class="row heading">
        <h2 id="data-heading">Data</h2>
        <FileButton label="Open a file" onFile={open("data")} />
      </div>
      <TextSource {...box("data")} label="Data" rows={12} placeholder={DATA_HINT} />
      {alert("data", !!fault && !["features", "constraints", "options"].includes(faulty ?? ""))}
      <ReadingPanel {...bench} />
      {session.reading && !fault && (
        <a class="onward" href="#grammar-heading">
          See the grammar ↓
        </a>
      )}

      <Fold
        summary={
          <>
            Features <small>{sheet.features.trim() ? "your table" : "built-in IPA"}</small>
          </>
        }
        open={faulty === "features" || !!sheet.features}
      >
        <TextSource
          {...box("features")}
          label="Feature table"
          rows={6}
          placeholder={"Your textbook’s table, as in:\n\tvoice\tnasal\np\t-\t-\nm\t+\t+"}
        />
        {alert("features", faulty === "features")}
        <div class="row">
          <FileButton label="Open a feature table" onFile={open("features")} />
          {sheet.features && (
            <button
              type="button"
              onClick={() => replace({ features: "" }, "Removed the feature table.")}
            >
              Use the built-in features
            </button>
          )}
        </div>
      </Fold>

      <Fold
        summary={
          <>
            Constraints{" "}
            <small>{builtIn?.[0] ?? (sheet.constraints.trim() ? "your own" : "none")}</small>
          </>
        }
        open={faulty === "constraints" || !!sheet.constraints}
      >
        <TextSource
          {...box("constraints")}
          text={builtIn?.[1] ?? sheet.constraints}
          label="Constraints"
          rows={8}
          placeholder={CONSTRAINT_HINT}
        />
        {alert("constraints", faulty === "constraints")}
        <div class="row">
          <select
            aria-label="Built-in constraint set"
            value={builtIn?.[0] ?? ""}
            onChange={({ currentTarget }) =>
              replace({ constraints: currentTarget.value }, "Replaced the constraints.")
            }
          >
            <option value="">Built-in sets…</option>
            {catalogue.constraintSets.map(([name]) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <a href="/docs/constraints/" target="_blank" rel="noopener">
            Notation
          </a>
        </div>
      </Fold>

      <LearnerChoice {...bench} />
      {faulty === "options" && (
        <p class="fault" role="alert">
          {fault?.message}
        </p>
      )}
    </section>
  );
}
