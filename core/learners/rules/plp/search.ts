import { addTo } from "../../../base/groups.ts";
import { printRule } from "../../../rules/notation.ts";
import { EDGE, ID, SYLLABLE } from "../../../segments/cells.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import type { Attempt } from "../findings.ts";
import type { Discrepancy } from "../stage.ts";
import { threshold, tolerates } from "../tolerance.ts";
import { actionOf, type Generalization, ruleOf } from "./generalization.ts";
import type { Cases, Windows } from "./windows.ts";

/** The search for generalizations (section 2.2.2): outwards from the target, one cell at a time. */
export class Search {
  readonly #windows: Windows;
  readonly #transcription: Transcription;
  readonly #widest: number;

  /** `widest` is the most cells of context that a window may have. */
  constructor(windows: Windows, transcription: Transcription, widest: number) {
    this.#windows = windows;
    this.#transcription = transcription;
    this.#widest = widest;
  }

  /** Generalizations that account for a discrepancy, for part of it, or for none of it. */
  explain(discrepancy: Discrepancy): Generalization[] {
    const { sites, leftmost } = discrepancy;
    const action = actionOf(discrepancy, this.#transcription.alphabet);
    const alignments: Cases[] = [{ action, sites, leftmost: false, right: sites }];
    if (leftmost.some((site, i) => site !== sites[i])) {
      alignments.push({ action, sites: leftmost, leftmost: true, right: leftmost });
    }
    const tried: Generalization[] = [];
    const found = this.#widen(alignments, tried) ?? this.#byNeighbour(alignments[0]);
    const rejected = found.length > 0 ? tried.map((window) => this.attempt(window, false)) : [];
    for (const generalization of found)
      generalization.search = [...rejected, this.attempt(generalization, true)];
    return found;
  }

  attempt(generalization: Generalization, accepted: boolean): Attempt {
    const { n, exceptions } = generalization;
    const rule = printRule(ruleOf(generalization, this.#transcription));
    return { rule, n, exceptions, threshold: threshold(n), accepted };
  }

  #widen(alignments: Cases[], rejected: Generalization[]): Generalization[] | undefined {
    for (let context = 1 - alignments[0].action.width; context <= this.#widest; context++) {
      const windows: Generalization[] = [];
      for (const cases of alignments) {
        for (let before = context; before >= 0; before--) {
          const window = this.#windows.fill(cases, before, context - before);
          if (window && !isWordSized(window)) windows.push(window);
        }
      }
      if (windows.length === 0) return undefined;
      windows.sort(byMerit);
      const passes = tolerates(windows[0].n, windows[0].exceptions);
      rejected.push(
        ...windows.slice(passes ? 1 : 0).filter(({ leftmost }) => leftmost === windows[0].leftmost),
      );
      if (passes) return [windows[0]];
      for (const window of context > 1 ? windows : []) {
        const parts = this.#disjoint(window);
        if (parts) return parts;
      }
    }
    return undefined;
  }

  /** A window's cases, split into groups whose contexts share no segment (section 2.3.3). */
  #disjoint(window: Generalization): Generalization[] | undefined {
    const { action, sites, leftmost, before, cells } = window;
    const varying = [...cells.keys()].filter((k) => cells[k].length > 1);
    if (varying.length < 2) return undefined;
    const parent = new Map<number, number>();
    const root = (node: number): number =>
      parent.has(node) ? root(parent.get(node) as number) : node;
    const node = (site: number, k: number): number =>
      (this.#windows.cells[site - before + k] & ID) * 32 + k;
    for (const site of sites) {
      for (const k of varying) {
        const [a, b] = [root(node(site, varying[0])), root(node(site, k))];
        if (a !== b) parent.set(Math.max(a, b), Math.min(a, b));
      }
    }
    const groups = groupBy(sites, (site) => root(node(site, varying[0])));
    // Many groups of one case each are a list of words, not a few contexts.
    if (groups.length < 2 || groups.length > Math.max(2, sites.length / 3)) return undefined;
    const after = cells.length - before - action.width;
    const parts = groups.map((group) =>
      this.#windows.fill({ action, sites: group, leftmost, right: sites }, before, after),
    );
    const passes = (part?: Generalization): part is Generalization =>
      part !== undefined && tolerates(part.n, part.exceptions) && !isWordSized(part);
    return parts.every(passes) ? parts : undefined;
  }

  /** The last resort: a search for each neighbouring segment, on the side that explains more. */
  #byNeighbour(cases: Cases): Generalization[] {
    const sides = [-1, cases.action.width].map((offset) => {
      const groups = groupBy(cases.sites, (site) => this.#windows.cells[site + offset] & ID);
      if (groups.length < 2) return [];
      return groups
        .flatMap((sites) => this.#widen([{ ...cases, sites }], []) ?? [])
        .filter(({ sites }) => sites.length > 1);
    });
    const merit = (side: Generalization[]): number =>
      side.reduce((sum, { sites }) => sum + sites.length - 1, 0);
    return merit(sides[1]) > merit(sides[0]) ? sides[1] : sides[0];
  }
}

function groupBy(sites: number[], keyOf: (site: number) => number): number[][] {
  const groups = new Map<number, number[]>();
  for (const site of sites) addTo(groups, keyOf(site), site);
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** A window with more cells of context than it has cases only spells those words out. */
function isWordSized({ cells, action, sites }: Generalization): boolean {
  const context = cells.length - action.width;
  const spansWord =
    context > 1 && cells[0].includes(EDGE) && cells[cells.length - 1].includes(EDGE);
  return (context > 2 || spansWord) && sites.length < context;
}

/** The most accurate first; on a tie one that is just `#`, then `.`, then the order tried. */
function byMerit(a: Generalization, b: Generalization): number {
  const has = ({ cells }: Generalization, boundary: number): number =>
    Number(cells.some((ids) => ids.length === 1 && ids[0] === boundary));
  return (
    a.exceptions * b.n - b.exceptions * a.n ||
    has(b, EDGE) - has(a, EDGE) ||
    has(b, SYLLABLE) - has(a, SYLLABLE)
  );
}
