import type { Random } from "../../../base/random.ts";
import type { Constraint } from "../../../constraints/constraint.ts";
import type { Cells } from "../../../segments/cells.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import { rivalOf } from "../acceptance.ts";
import { compile } from "../hierarchy.ts";
import { sum } from "../numbers.ts";
import type { Entry } from "../sample.ts";
import type { Banned } from "./bans.ts";
import type { Term } from "./classes.ts";
import {
  type Licence,
  licencesFor,
  type Restriction,
  restrictionsOn,
  type Site,
} from "./licences.ts";
import { neighboursOf } from "./neighbours.ts";
import type { Contrast } from "./repairs.ts";
import type { Space } from "./space.ts";
import { bitsOf, markedness, type Sequence } from "./windows.ts";

/** Bans, and beneath them restrictions with the licences that they need. */
interface Restricted {
  bans: Sequence[];
  restrictions: (Restriction & { licence?: Licence })[];
  legal: boolean[];
}

export interface Terms {
  /** The cost of a bit, and the gain from ruling out the whole language, in the unit of the losses. */
  price: number;
  worth: number;
}

const MOST_TRIED = 6;
const MOST_PROBES = 800;
/** The share of the language that a restriction is taken to rule out, until that is measured. */
const HOPE = 0.02;

/**
 * Looks for what bans alone cannot say: that a class of segments is found only where a ban forces it
 * or faithfulness protects it. Each such grammar is run by the generator, on the words and on their
 * neighbours, and is kept if it lets fewer neighbours through or takes fewer bits.
 */
export class Restrictor {
  readonly #space: Space;
  readonly #transcription: Transcription;
  readonly #words: Cells[];
  readonly #losses: Float64Array;
  readonly #terms: Terms;
  readonly #neighbours: Cells[];
  #best: Restricted;

  constructor(
    space: Space,
    transcription: Transcription,
    entries: Entry[],
    banned: Banned,
    terms: Terms,
    random: Random,
  ) {
    this.#space = space;
    this.#transcription = transcription;
    this.#words = entries.map(({ cells }) => cells);
    this.#losses = banned.losses;
    this.#terms = terms;
    this.#best = { bans: banned.bans, restrictions: [], legal: banned.legal };
    this.#neighbours = neighboursOf(
      this.#words.filter((_, w) => banned.legal[w]),
      space,
      random,
    );
  }

  search(contrasts: Contrast[]): Restricted {
    const { terms } = this.#space;
    const mentions = ({ term }: Restriction): number =>
      sum(this.#best.bans.filter((ban) => isAbout(ban, term)).map(bitsOf));
    const candidates = restrictionsOn(terms, contrasts, this.#transcription.alphabet)
      .map((restriction) => ({ restriction, bits: mentions(restriction) }))
      .filter(({ bits }) => bits > 0)
      .sort(
        (a, b) =>
          b.bits - a.bits || a.restriction.term.members.length - b.restriction.term.members.length,
      )
      .slice(0, MOST_TRIED);
    for (const { restriction } of candidates) {
      const taken = this.#best.restrictions.flatMap(({ term }) => [...term.members]);
      if (!taken.some((id) => restriction.term.members.includes(id))) this.#try(restriction);
    }
    // A ban that was dropped may have been all that rejected a word.
    const accepts = this.#acceptor(this.#best);
    const legal = this.#best.legal.map((was, w) => was || accepts(this.#words[w]));
    return { ...this.#best, legal };
  }

  #try(restriction: Restriction): void {
    const before = this.#best;
    const { price, worth } = this.#terms;
    const affected = [...before.restrictions, restriction].flatMap(({ term }) => [...term.members]);
    const isAffected = (word: Cells): boolean => word.some((id) => affected.includes(id));
    const words = [...this.#words.keys()].filter(
      (w) => before.legal[w] && isAffected(this.#words[w]),
    );
    const others = before.bans.filter((ban) => !isAbout(ban, restriction.term));
    const allowance =
      HOPE * worth + price * sum(before.bans.filter((ban) => !others.includes(ban)).map(bitsOf));
    const open = this.#clearOf(others, this.#neighbours);
    const relevant = open.filter(isAffected);
    const probes = relevant.slice(0, MOST_PROBES);
    const wasLegal = probes.map(this.#acceptor(before));
    const standsFor = relevant.length / (probes.length || 1);
    const size = open.length - relevant.length + standsFor * sum(wasLegal.map(Number));
    // What it is worth to keep out one probe.
    const each = (worth * standsFor) / (size || 1);

    const bare = this.#repairer({
      ...before,
      bans: others,
      restrictions: [...before.restrictions, restriction],
    });
    const sites: Site[] = [];
    for (const w of words) {
      const output = sites.length < 200 ? bare(this.#words[w]) : undefined;
      if (output) sites.push({ word: this.#words[w], output, loss: this.#losses[w] });
    }
    let most = 0;
    for (const licence of licencesFor(restriction, sites, this.#space, allowance)) {
      const restrictions = [...before.restrictions, { ...restriction, licence }];
      const grammar = { bans: others, restrictions, legal: [...before.legal] };
      let accepts = this.#acceptor(grammar);
      let loss = 0;
      for (const w of words) {
        if (loss > allowance) break;
        grammar.legal[w] = accepts(this.#words[w]);
        if (!grammar.legal[w]) loss += this.#losses[w];
      }
      if (loss > allowance) continue;
      // A ban stays if it keeps out enough of them to pay for itself.
      const escaped = probes.filter((probe, p) => !wasLegal[p] && accepts(probe));
      const pays = (ban: Sequence): boolean =>
        each * (escaped.length - this.#clearOf([ban], escaped).length) > price * bitsOf(ban);
      grammar.bans = before.bans.filter((ban) => others.includes(ban) || pays(ban));
      if (escaped.length > 0) accepts = this.#acceptor(grammar);
      const change = sum(probes.map((probe, p) => Number(wasLegal[p]) - Number(accepts(probe))));
      const saved = sum(before.bans.map(bitsOf)) - sum(grammar.bans.map(bitsOf));
      const gain =
        each * change - loss + price * (saved - bitsOf([restriction.term]) - (licence?.bits ?? 0));
      if (gain > most) [most, this.#best] = [gain, grammar];
    }
  }

  #clearOf(bans: Sequence[], words: Cells[]): Cells[] {
    const { windows, budget } = this.#space;
    if (words.length === 0) return words;
    const banned = windows.marked(bans);
    budget.spend(20 * words.length + sum(bans.map((ban) => windows.volume(ban))));
    return words.filter((word) => windows.of(word).every((window) => banned[window] === 0));
  }

  /** What a grammar turns a word into; `undefined` if it leaves it alone. */
  #repairer(grammar: Restricted): (word: Cells) => Cells | undefined {
    const hierarchy = { ...levelsOf(grammar), faithfulness: [] };
    const { gen, strata } = compile(hierarchy, this.#transcription.alphabet, this.#space.budget);
    return (word) => {
      const faithful = gen.faithful(word);
      if (grammar.bans.some((_, c) => faithful[c] > 0)) return word;
      return rivalOf(word, faithful, gen.candidates(word), strata)?.output;
    };
  }

  #acceptor(grammar: Restricted): (word: Cells) => boolean {
    const repair = this.#repairer(grammar);
    return (word) => !repair(word);
  }
}

/** Whether every violation of a ban has a segment of this class in it. */
function isAbout(ban: Sequence, { members }: Term): boolean {
  return ban.some((term) => term.members.every((id) => members.includes(id)));
}

export function levelsOf({
  bans,
  restrictions,
}: Restricted): Record<"bans" | "licences" | "restrictions" | "yielding", Constraint[]> {
  const once = <T>(items: T[]): T[] => [
    ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
  ];
  return {
    bans: bans.map((ban) => markedness(ban)),
    licences: once(restrictions.flatMap(({ licence }) => licence?.constraint ?? [])),
    restrictions: restrictions.map(({ term }) => markedness([term])),
    yielding: once(restrictions.map(({ yielding }) => yielding)),
  };
}
