import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine.ts";
import { linesOf } from "../sheet.ts";
import type { Explained, Outcome } from "../worker/main.ts";
import { counted, percent, surface, underlying, VERBATIM } from "./parts.tsx";
import { Drawing } from "./ranking.tsx";

interface Props {
  engine: Engine;
  /** The model that the worker holds; `undefined` while it holds none. */
  outcome?: Outcome;
  words: string;
  onWords(words: string): void;
}

const MOST_SHOWN = 200;

export function TryWords({ engine, outcome, words, onWords }: Props): JSX.Element {
  const [records, setRecords] = useState<Explained[]>([]);
  const lines = linesOf(words);
  useEffect(() => {
    if (outcome) engine.call("explain", lines.slice(0, MOST_SHOWN)).then(setRecords, () => {});
  }, [words, outcome]);
  return (
    <section aria-labelledby="try-heading">
      <h2 id="try-heading">Try new words</h2>
      <div class={outcome?.kind === "constraints" ? "trial stacked" : "trial"}>
        <textarea
          class="ipa"
          aria-label="Words to try"
          {...VERBATIM}
          rows={Math.min(8, Math.max(3, words.split("\n").length))}
          placeholder="One word to a line"
          value={words}
          onInput={({ currentTarget }) => onWords(currentTarget.value)}
        />
        <ul class="records" aria-label="Predictions" aria-live="polite">
          {records.map((record, i) => (
            <li key={i} class="record">
              <Prediction {...record} grammar={outcome?.kind === "rules" ? outcome.grammar : []} />
            </li>
          ))}
        </ul>
      </div>
      {lines.length > MOST_SHOWN && (
        <p class="note">
          These are the first {MOST_SHOWN} of {counted(lines.length, "word")}. The CSV export has
          them all.
        </p>
      )}
    </section>
  );
}

function Prediction({
  ur,
  sr,
  score,
  variants,
  violations,
  trace,
  warnings,
  error,
  tableau,
  grammar,
}: Explained & { grammar: string[] }): JSX.Element {
  if (error)
    return (
      <p class="bad">
        {ur}: {error}
      </p>
    );
  const marks = Object.entries(violations ?? {}).filter(([, count]) => count > 0);
  return (
    <>
      {score === undefined ? (
        <p class="verdict">
          {underlying(ur)} → <b>{surface(sr ?? "")}</b>
        </p>
      ) : (
        <p class="verdict scored">
          <b>{surface(ur)}</b>
          <meter value={score} aria-label={`Acceptability of ${ur}`} />
          <span>{score.toFixed(2)}</span>
        </p>
      )}
      {trace && trace.length > 0 && (
        <ol class="steps">
          {trace.map(({ rule, form, note }, i) => (
            <li key={i} class="step">
              <span>{score === undefined ? form : `becomes ${surface(form)}`}</span>
              <small>
                {grammar.includes(rule) && `${grammar.indexOf(rule) + 1}. `}
                {rule}
                {note && ` (${note})`}
              </small>
            </li>
          ))}
        </ol>
      )}
      {trace?.length === 0 && score === undefined && !violations && (
        <p class="note">No rule applies.</p>
      )}
      {variants && score === undefined && (
        <p class="note">
          {variants
            .map((variant) => `${surface(variant.sr)} ${percent(variant.probability)}`)
            .join(", ")}
        </p>
      )}
      {tableau && <Drawing label={`Tableau for ${ur}`} markup={tableau} />}
      {marks.length > 0 && !tableau && (
        <p class="note">
          Violates{" "}
          {marks.map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ")}
        </p>
      )}
      {warnings?.map((warning) => (
        <p class="note doubt" key={warning}>
          {warning}
        </p>
      ))}
    </>
  );
}
