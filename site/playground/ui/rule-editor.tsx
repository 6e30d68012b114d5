import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bench } from "./bench.ts";
import { Evidence } from "./evidence.tsx";
import { VERBATIM } from "./parts.tsx";

/** The ordered rules. Each can be rewritten, moved or removed, and shows its evidence. */
export function RuleEditor({ desk, session }: Bench): JSX.Element {
  const { learned, shown, ruleFault } = session;
  const original = learned?.kind === "rules" ? learned.grammar : [];
  const rules = desk.sheet.rules ?? original;
  const list = useRef<HTMLDivElement>(null);
  const pendingFocus = useRef("");
  useLayoutEffect(() => {
    if (pendingFocus.current)
      list.current?.querySelector<HTMLElement>(pendingFocus.current)?.focus();
    pendingFocus.current = "";
  });

  const edit = (next: string[], focus = ""): void => {
    pendingFocus.current = focus;
    const isOriginal =
      next.length === original.length && next.every((rule, i) => rule === original[i]);
    desk.change({ rules: isOriginal ? null : next });
  };
  const at = (i: number, control: string): string => `li:nth-child(${i + 1}) ${control}`;
  const move = (i: number, step: number, control: string): void => {
    if (rules[i + step] === undefined) return;
    edit(rules.with(i, rules[i + step]).with(i + step, rules[i]), at(i + step, control));
  };
  const add = (i: number): void => edit(rules.toSpliced(i, 0, ""), at(i, "textarea"));
  const remove = (i: number): void =>
    edit(
      rules.toSpliced(i, 1),
      rules.length > 1 ? at(Math.min(i, rules.length - 2), ".remove") : ".add",
    );
  const key = (event: KeyboardEvent, i: number): void => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
    if (!event.altKey || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    move(i, event.key === "ArrowUp" ? -1 : 1, "textarea");
  };

  // Blank lines and comments are not rules, so they have no evidence.
  const isRule = (line: string): boolean => !/^\s*(\/\/|$)/.test(line);
  const evidenceAt = (i: number) => shown?.report.rules?.[rules.slice(0, i).filter(isRule).length];
  const faultAt = (ruleFault?.place.line ?? 0) - 1;

  return (
    <div ref={list}>
      {rules.length === 0 && learned && (
        <p>No rules: every word is predicted to surface as it is.</p>
      )}
      <ol class="rules">
        {rules.map((rule, i) => {
          const evidence = learned && isRule(rule) && i !== faultAt ? evidenceAt(i) : undefined;
          const search = learned?.report.rules?.find(
            (found) => found.rule === evidence?.rule,
          )?.search;
          return (
            <li key={i}>
              <div class="rule">
                <textarea
                  class="ipa"
                  rows={1}
                  {...VERBATIM}
                  aria-label={`Rule ${i + 1}`}
                  aria-invalid={i === faultAt}
                  placeholder="[-son] -> [-voi] / __ #"
                  value={rule}
                  onKeyDown={(event) => key(event, i)}
                  onInput={({ currentTarget }) =>
                    edit(rules.toSpliced(i, 1, ...currentTarget.value.split("\n")))
                  }
                />
                <span class="controls">
                  <button
                    type="button"
                    class="quiet up"
                    aria-label={`Move rule ${i + 1} up`}
                    title="Move up"
                    aria-disabled={i === 0}
                    onClick={() => move(i, -1, ".up")}
                  >
                    ↑
                  </button>
                  <button
                    type="button"
                    class="quiet down"
                    aria-label={`Move rule ${i + 1} down`}
                    title="Move down"
                    aria-disabled={i === rules.length - 1}
                    onClick={() => move(i, 1, ".down")}
                  >
                    ↓
                  </button>
                  <button
                    type="button"
                    class="quiet remove"
                    aria-label={`Remove rule ${i + 1}`}
                    title="Remove"
                    onClick={() => remove(i)}
                  >
                    ×
                  </button>
                </span>
              </div>
              {i === faultAt && (
                <p class="fault" role="alert">
                  {ruleFault?.message.replace(/^Line \d+(, c|: )/, (_, rest) =>
                    rest === ", c" ? "C" : "",
                  )}
                </p>
              )}
              {evidence && <Evidence {...evidence} search={search ?? []} />}
            </li>
          );
        })}
      </ol>
      {ruleFault && faultAt < 0 && (
        <p class="fault" role="alert">
          {ruleFault.message}
        </p>
      )}
      <div class="row">
        <button type="button" class="add" onClick={() => add(rules.length)}>
          {learned || rules.length > 0 ? "Add a rule" : "Write rules by hand"}
        </button>
        {desk.sheet.rules && learned && (
          <button
            type="button"
            onClick={() => {
              pendingFocus.current = ".add";
              desk.replace({ rules: null }, "Restored the learned grammar.");
            }}
          >
            Restore the learned grammar
          </button>
        )}
        <a href="/docs/rules/" target="_blank" rel="noopener">
          Notation
        </a>
      </div>
    </div>
  );
}
