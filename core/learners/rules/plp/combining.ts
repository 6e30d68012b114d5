import { addTo } from "../../../base/groups.ts";
import { tolerates } from "../tolerance.ts";
import type { Generalization } from "./generalization.ts";
import type { Search } from "./search.ts";
import type { Windows } from "./windows.ts";

/** Joins generalizations that make the same change, wherever the result is tolerable (section 2.3.1). */
export function combine(
  generalizations: Generalization[],
  windows: Windows,
  search: Search,
): Generalization[] {
  const byAction = new Map<string, Generalization[]>();
  for (const generalization of [...generalizations].sort(
    (a, b) => b.sites.length - a.sites.length,
  )) {
    addTo(byAction, generalization.action.key, generalization);
  }
  return [...byAction.values()].flatMap((alike) => {
    const right = alike.flatMap(({ sites }) => sites);
    const combined: Generalization[] = [];
    const joined = new Set<Generalization>();
    for (const next of alike) {
      let i = 0;
      let union: Generalization | undefined;
      while (i < combined.length && !union) union = unite(combined[i++], next, right, windows);
      if (!union) combined.push(next);
      else {
        union.search = combined[i - 1].search;
        combined[i - 1] = union;
        joined.add(union);
      }
    }
    return combined.map((rule) =>
      joined.has(rule) ? { ...rule, search: [...rule.search, search.attempt(rule, true)] } : rule,
    );
  });
}

/** The cases of both in the window of either. */
function unite(
  a: Generalization,
  b: Generalization,
  right: number[],
  windows: Windows,
): Generalization | undefined {
  const cases = {
    action: a.action,
    leftmost: a.leftmost || b.leftmost,
    sites: a.sites.concat(b.sites),
    right,
  };
  const sameShape = a.before === b.before && a.cells.length === b.cells.length;
  for (const { before, cells, action } of sameShape ? [a] : [a, b]) {
    const union = windows.fill(cases, before, cells.length - before - action.width);
    if (!union || !tolerates(union.n, union.exceptions)) continue;
    // A large rule could carry a small one along and pass, though it got all the new cases wrong.
    if (union.exceptions - a.exceptions - b.exceptions < b.sites.length) return union;
  }
  return undefined;
}
