import type { WordRecord } from "../../core/predict.ts";

// A constructed sheet needs no style-src, and stays inside the shadow roots that adopt it.
export const sheet = new CSSStyleSheet();
sheet.replaceSync(`
[part=input]{font:inherit;width:10em;max-width:100%;margin-inline-end:.5em}
[part=trace],[part=step],[part=warning]{display:block}
[part=trace]{margin-inline-start:1em}
[part=rule],[part=probability],[part=score],[part=warning],[part=error]{font-size:.85em;opacity:.8}
[part=rule]{margin-inline-start:.5em}`);

/** An element that a page can style with `::part(name)`. Text stays text. */
export function part(name: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(name === "input" ? name : "span");
  element.setAttribute("part", name);
  element.append(...content);
  return element;
}

/** A form alone, or the nodes of something richer. */
export type View = string | (Node | string)[];

export function view(record: WordRecord, trace: boolean, variants: boolean): View {
  const { ur, sr = ur, score } = record;
  if (!trace && !variants && score === undefined) return sr;
  const nodes: (Node | string)[] =
    score !== undefined
      ? [part("form", ur), " ", part("score", score.toFixed(2))]
      : variants && record.variants
        ? record.variants.flatMap((variant, i) => [
            i > 0 ? " ~ " : "",
            part("form", variant.sr),
            part("probability", ` ${Math.round(100 * variant.probability)}%`),
          ])
        : [part("form", sr)];
  if (!trace) return nodes;
  const steps = (record.trace ?? []).map(({ rule, form, note }) =>
    part("step", `→ ${form} `, part("rule", note ? `${rule} (${note})` : rule)),
  );
  const warnings = (record.warnings ?? []).map((warning) => part("warning", warning));
  return [...nodes, part("trace", part("step", `/${ur}/`), ...steps, ...warnings)];
}
