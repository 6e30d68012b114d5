import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Warning } from "../../../core/index.ts";
import type { Bench } from "./bench.ts";
import { counted, Fold, VERBATIM } from "./parts.tsx";
import { RowLink } from "./text-source.tsx";

const ROLES: Record<string, string> = {
  ur: "Underlying",
  sr: "Surface",
  word: "Word",
  freq: "Count",
  gloss: "Gloss",
};
const NOUNS: Record<string, [string, string]> = {
  pairs: ["pair", "pairs"],
  words: ["word", "words"],
  tableaux: ["tableau", "tableaux"],
};
const FIRST_WARNINGS = 3;

/** How the data were read, with the means to correct it. */
export function ReadingPanel(bench: Bench): JSX.Element | null {
  const { reading, learned, fault, phase } = bench.session;
  const report = phase === "failed" ? undefined : learned?.report;
  const field = phase === "failed" ? fault?.place.field : undefined;
  const chosen = Object.keys(bench.desk.sheet.columns).length > 0;
  if (field === "decimal") return <DecimalChoice {...bench} />;
  if (!reading) return field === "columns" || chosen ? <ColumnChoice {...bench} /> : null;

  const warnings = (report?.warnings ?? []).map((warning) => (
    <Flag key={warning.message} {...bench} warning={warning} />
  ));
  const forms = report?.reading;
  const columns = Object.entries(reading.columns).map(
    ([role, name]) => `${ROLES[role]?.toLowerCase()} from “${name}”`,
  );
  return (
    <>
      {(report?.warnings.filter(({ symbol }) => symbol).length ?? 0) > 3 && (
        <p class="flag">
          Many symbols have no features. If the data are not in IPA, drop a feature table for them
          on this page.
        </p>
      )}
      {warnings.slice(0, FIRST_WARNINGS)}
      {warnings.length > FIRST_WARNINGS && (
        <Fold summary={counted(warnings.length - FIRST_WARNINGS, "more warning")}>
          {warnings.slice(FIRST_WARNINGS)}
        </Fold>
      )}
      <div class="reading">
        <p>
          Read as <b>{counted(reading.count, ...NOUNS[reading.kind.split(" ")[0]])}</b>
          {forms &&
            forms.types < reading.count &&
            ` (${forms.types.toLocaleString("en")} distinct)`}
          {columns.length > 0 && `: ${columns.join(", ")}`}.
        </p>
        {forms && (
          <p class="segmented">
            {forms.examples.slice(0, 3).map((form) => (
              <span key={form}>
                {form.split(" ").map((segment, i) => (
                  <span key={i}>{segment}</span>
                ))}
              </span>
            ))}
          </p>
        )}
      </div>
      {reading.kind !== "tableaux" && (
        <Fold
          summary={
            <>
              Columns and segments{" "}
              {forms && <small>{counted(forms.inventory.length, "segment")}</small>}
            </>
          }
          open={chosen}
        >
          <ColumnChoice {...bench} />
          {forms && (
            <>
              <p class="inventory">{forms.inventory.join("  ")}</p>
              <p class="note">
                {forms.segmentation === "spaces"
                  ? "Spaces separate the segments."
                  : "Each letter with its diacritics is a segment. To join two letters, tie them (t͡ʃ) or put spaces between all segments."}
              </p>
            </>
          )}
        </Fold>
      )}
    </>
  );
}

function Flag({ warning, engine, desk }: Bench & { warning: Warning }): JSX.Element {
  const { message, row, symbol } = warning;
  const [replacement, setReplacement] = useState(/Did you mean ([^\s?]+)/.exec(message)?.[1] ?? "");
  const replace = async (event: Event): Promise<void> => {
    event.preventDefault();
    const data = await engine.call("respell", desk.sheet.data, symbol ?? "", replacement.trim());
    desk.replace(
      { data },
      replacement.trim() ? `Replaced ${symbol} with ${replacement}.` : `Removed ${symbol}.`,
    );
    document.getElementById("data")?.focus({ preventScroll: true });
  };
  return (
    <div class="flag">
      {message}{" "}
      {row && (
        <RowLink box="data" row={row}>
          Show the row
        </RowLink>
      )}
      {symbol && (
        <form class="row" onSubmit={replace}>
          <label>
            Replace {symbol} with{" "}
            <input
              class="ipa"
              size={3}
              {...VERBATIM}
              value={replacement}
              onInput={({ currentTarget }) => setReplacement(currentTarget.value)}
            />
          </label>
          <small>
            {Array.from(
              replacement,
              (letter) =>
                `U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")} `,
            )}
          </small>
          <button type="submit">
            {replacement.trim() ? "Replace in all forms" : "Remove from all forms"}
          </button>
        </form>
      )}
    </div>
  );
}

function ColumnChoice({ engine, desk: { sheet, change }, session }: Bench): JSX.Element {
  const [headings, setHeadings] = useState<string[]>([]);
  useEffect(() => {
    engine.call("headings", sheet.data).then(setHeadings, () => {});
  }, [session.reading, session.fault]);
  const choose = (role: string, column: number): void => {
    const others = Object.entries(sheet.columns).filter(
      ([other, taken]) => other !== role && taken !== column,
    );
    change({ columns: Object.fromEntries(column ? [...others, [role, column]] : others) });
  };
  return (
    <fieldset class="fields">
      <legend class="unseen">Columns</legend>
      {Object.entries(ROLES).map(([role, name]) => (
        <label key={role}>
          {name}
          <select
            value={sheet.columns[role] ?? 0}
            onChange={({ currentTarget }) => choose(role, Number(currentTarget.value))}
          >
            <option value={0}>automatic</option>
            {headings.map((heading, i) => (
              <option key={i} value={i + 1}>{`${i + 1}: ${heading.slice(0, 20)}`}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

function DecimalChoice({ desk }: Bench): JSX.Element {
  return (
    <div class="row">
      <button type="button" onClick={() => desk.change({ decimal: "." })}>
        1,000 is a thousand
      </button>
      <button type="button" onClick={() => desk.change({ decimal: "," })}>
        1.000 is a thousand
      </button>
    </div>
  );
}
