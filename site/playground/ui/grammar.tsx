import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../worker/main.ts";

const FIRST_LINES = 30;

/** A grammar that cannot be edited, one line to a rule, stratum or constraint. */
export function GrammarLines({ grammar, report }: Outcome): JSX.Element {
  const [whole, setWhole] = useState(false);
  if (grammar.length === 0) return <p>The grammar is empty.</p>;
  return (
    <>
      {report.strata && !report.induced && <p class="note">The highest ranked come first.</p>}
      <ol class="lines" aria-label="Grammar">
        {grammar.slice(0, whole ? undefined : FIRST_LINES).map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ol>
      {grammar.length > FIRST_LINES && (
        <button type="button" class="link" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${grammar.length.toLocaleString("en")}`}
        </button>
      )}
    </>
  );
}
