import type { JSX } from "preact";
import type { Engine } from "../engine.ts";
import { EXAMPLES } from "../examples.ts";
import { BLANK } from "../sheet.ts";
import { useLearning } from "../use-learning.ts";
import { type Desk, useSheet } from "../use-sheet.ts";
import { Actions } from "./actions.tsx";
import type { Bench, Catalogue } from "./bench.ts";
import { Comparison } from "./comparison.tsx";
import { Misses } from "./evidence.tsx";
import { GrammarLines } from "./grammar.tsx";
import { Inputs } from "./inputs.tsx";
import { Keypad } from "./keypad.tsx";
import { RankingDrawings, RankingEvidence } from "./ranking.tsx";
import { RuleEditor } from "./rule-editor.tsx";
import { Status } from "./status.tsx";
import { TryWords } from "./try-words.tsx";

interface Props {
  catalogue: Catalogue;
  engine: Engine;
  first: Parameters<typeof useSheet>[0];
}

export function Playground({ catalogue, engine, first }: Props): JSX.Element {
  const desk = useSheet(first);
  const session = useLearning(engine, desk.sheet);
  const bench: Bench = { catalogue, engine, desk, session };
  const { phase, reading, learned, shown, ruleFault } = session;
  const takesRules = !reading || reading.kind === "pairs";
  const edited = takesRules && desk.sheet.rules !== null;
  const outcome = phase === "done" && !ruleFault ? shown : undefined;
  return (
    <>
      <TopBar {...desk} />
      <div class="workbench">
        <Inputs {...bench} />
        <div>
          <div class={`results ${phase}`}>
            <div class="results-head">
              <div class="row heading">
                <h2 id="grammar-heading">Grammar</h2>
                <Actions {...bench} outcome={outcome} />
              </div>
              <Status session={session} edited={edited} />
            </div>
            <div class="findings" inert={phase === "failed" || phase === "stopped"}>
              <section aria-labelledby="grammar-heading">
                {shown && shown.kind !== "rules" && !edited ? (
                  <GrammarLines {...shown} />
                ) : (
                  (shown || phase === "done") && <RuleEditor {...bench} />
                )}
                {shown && <RankingDrawings {...shown} />}
                {shown && <RankingEvidence {...shown.report} />}
                {shown && (
                  <Misses report={shown.report} baseline={edited ? learned?.report : undefined} />
                )}
              </section>
              {shown && shown.kind !== "tableaux" && (
                <TryWords
                  engine={engine}
                  outcome={outcome}
                  words={desk.sheet.words}
                  onWords={(words) => desk.change({ words })}
                />
              )}
            </div>
          </div>
          {reading && <Comparison {...bench} />}
        </div>
      </div>
      <Keypad />
    </>
  );
}

function TopBar({ sheet, change, replace, notice, notify }: Desk): JSX.Element {
  const example = [...EXAMPLES].find(([, { title }]) => title === sheet.title)?.[0] ?? "";
  const open = (name: string): void => {
    const chosen = EXAMPLES.get(name);
    if (chosen) replace(chosen, "The example replaced your work.");
  };

  return (
    <>
      <div class="row top">
        <input
          class="title"
          aria-label="Title"
          placeholder="Untitled"
          value={sheet.title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
        <select
          aria-label="Examples"
          value={example}
          onChange={({ currentTarget }) => open(currentTarget.value)}
        >
          <option value="" disabled>
            Examples…
          </option>
          {Array.from(EXAMPLES, ([name, { title }]) => (
            <option key={name} value={name}>
              Example: {title}
            </option>
          ))}
        </select>
        <button
          type="button"
          onClick={() => {
            replace(BLANK, "Cleared.");
            document.getElementById("data")?.focus();
          }}
        >
          Start afresh
        </button>
      </div>
      <div role="status">
        {notice && (
          <div class="notice row">
            <span>{notice.message}</span>
            {notice.choices?.map(({ name, choose }) => (
              <button type="button" key={name} onClick={choose}>
                {name}
              </button>
            ))}
            {notice.undo && (
              <button type="button" onClick={() => change(notice.undo ?? {})}>
                Undo
              </button>
            )}
            <button type="button" class="quiet" aria-label="Dismiss" onClick={() => notify()}>
              ×
            </button>
          </div>
        )}
      </div>
    </>
  );
}
