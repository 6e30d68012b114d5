import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DataKind, Evaluation, Progress } from "../../../core/index.ts";
import { Engine, type Fault, STOPPED } from "../engine.ts";
import { ableLearners, type Bench } from "./bench.ts";
import { MISS } from "./evidence.tsx";
import { counted, Fold, percent, Table } from "./parts.tsx";
import { ProgressBar } from "./status.tsx";

type State = { running?: boolean; progress?: Progress; evaluation?: Evaluation; fault?: Fault };

/** Learners side by side on held-out words. It has its own worker, so the page stays live. */
export function Comparison(bench: Bench): JSX.Element {
  const { sheet } = bench.desk;
  const engine = useMemo(() => new Engine(), []);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [{ running, progress, evaluation, fault }, setState] = useState<State>({});
  // Learners that take no constraints can be set beside those that do.
  const bare = bench.session.reading?.kind.split(" ")[0] as DataKind;
  const able = [
    ...new Set([...ableLearners(bench), ...ableLearners(bench, bare)].map(({ name }) => name)),
  ];
  const chosen = able.filter((name) => !skipped.includes(name));
  const folds = Math.max(2, Math.min(5, bench.session.reading?.count ?? 5));

  useEffect(() => {
    setState({});
    return () => engine.stop();
  }, [sheet.data, sheet.columns, sheet.features, sheet.constraints, sheet.options, sheet.seed]);

  const run = async (): Promise<void> => {
    setState({ running: true });
    engine.onProgress = (step) => setState({ running: true, progress: step });
    try {
      setState({ evaluation: await engine.call("compare", sheet, chosen, folds) });
    } catch (error) {
      setState(error === STOPPED ? {} : { fault: error as Fault });
    }
  };
  const toggle = (name: string): void =>
    setSkipped(
      skipped.includes(name) ? skipped.filter((other) => other !== name) : [...skipped, name],
    );

  return (
    <section aria-labelledby="compare-heading">
      <h2 id="compare-heading">Compare learners</h2>
      <p class="note">
        The data are dealt into {folds} parts. Each part in turn is held out, and tests what was
        learned from the rest.
      </p>
      <fieldset class="row">
        <legend class="unseen">Learners to compare</legend>
        {able.map((name) => (
          <label key={name} class="check">
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />{" "}
            {name}
          </label>
        ))}
      </fieldset>
      <div class="row">
        <button
          type="button"
          disabled={chosen.length === 0}
          onClick={running ? () => engine.stop() : run}
        >
          {running ? "Stop comparing" : "Compare"}
        </button>
        {running && <ProgressBar progress={progress} />}
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault.message}
        </p>
      )}
      <div class="comparison" aria-live="polite">
        {evaluation && <Results {...evaluation} />}
      </div>
    </section>
  );
}

function Results({ results, measure, warnings }: Evaluation): JSX.Element {
  return (
    <>
      <Table
        label="Held-out accuracy"
        rows={results}
        columns={[
          { head: "Learner", cell: ({ learner }) => learner },
          {
            head: "Accuracy",
            numeric: true,
            cell: ({ accuracy, learner }) => (
              <>
                <meter value={accuracy} aria-label={learner} />{" "}
                <span class="figure">{percent(accuracy)}</span>
              </>
            ),
          },
          {
            head: "On words that change",
            numeric: true,
            cell: ({ changed }) => changed !== null && percent(changed),
          },
        ]}
      />
      <p class="note">Accuracy is {measure}.</p>
      {warnings
        .filter(({ symbol }) => !symbol)
        .slice(0, 5)
        .map(({ message }) => (
          <p class="note doubt" key={message}>
            {message}
          </p>
        ))}
      {results
        .filter(({ errors }) => errors.length > 0)
        .map(({ learner, errors, total, correct }) => (
          <Fold key={learner} summary={`${learner}: ${counted(total - correct, "error")}`}>
            <Table label={`Errors of ${learner}`} columns={MISS} rows={errors} />
          </Fold>
        ))}
    </>
  );
}
