import type { Direction } from "../../../rules/rule.ts";
import { EDGE, ID, MORPHEME } from "../../../segments/cells.ts";
import type { Stage } from "../stage.ts";
import type { Cell } from "./literals.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Slots are numbered from the left: a site's own cell is TARGET, with REACH cells of context either way. */
const REACH = 3;
export const TARGET = REACH;
export const SLOTS = 2 * REACH + 2;

/** A union of classes that a rule's contexts see. */
export interface Tier {
  cells: Cell[];
  bits: number;
  key: string;
}

/** How a rule looks at a word. */
export interface Outlook {
  tier?: Tier;
  direction?: Direction;
}

/** What surrounds each site of a stage, from one outlook. */
export interface Frame extends Outlook {
  /** `ids[slot][site]` is the segment there. Slots beyond a word's edge hold nothing of use. */
  ids: Uint16Array[];
  /** `morphemes[slot][site]` is 1 if a morpheme boundary comes just before that slot. */
  morphemes?: Uint16Array[];
  /** By id: whether the contexts can see a segment. With no tier, they see all. */
  onTier?: Uint8Array;
  /** 1 at a site whose segment repeats the one before it; filled in when first needed. */
  twins?: Uint16Array;
}

/** Builds a stage's frames, and keeps the last few. */
export class Frames {
  readonly #stage: Stage;
  readonly #vocabulary: Vocabulary;
  readonly #cache = new Map<string, Frame>();
  readonly #ids: Uint16Array;
  #settled: Uint16Array | undefined;

  constructor(stage: Stage, vocabulary: Vocabulary) {
    this.#stage = stage;
    this.#vocabulary = vocabulary;
    const { cells } = stage.forms;
    this.#ids = new Uint16Array(cells.length + SLOTS);
    for (let i = 0; i < cells.length; i++) this.#ids[i + TARGET] = cells[i] & ID;
  }

  get({ tier, direction }: Outlook): Frame {
    const key = `${tier?.key} ${direction}`;
    let frame = this.#cache.get(key);
    if (!frame) {
      if (tier && this.#cache.size * this.#ids.length > 1e6) this.#cache.clear();
      frame = tier ? this.#project(tier, direction) : this.#local(direction);
      this.#cache.set(key, frame);
    }
    return frame;
  }

  /** The padded ids that one side of a site sees. Behind an iterating rule, segments have changed. */
  #seen(side: Direction, direction?: Direction): Uint16Array {
    if (side !== direction) return this.#ids;
    if (!this.#settled) {
      this.#settled = this.#ids.slice();
      for (const { from, to, sites } of this.#stage.discrepancies) {
        if (from >= 0 && to.length > 0)
          for (const site of sites) this.#settled[site + TARGET] = to[0];
      }
    }
    return this.#settled;
  }

  #local(direction?: Direction): Frame {
    const [left, right] = [
      this.#seen("left to right", direction),
      this.#seen("right to left", direction),
    ];
    const slots = <T>(make: (slot: number) => T): T[] =>
      Array.from({ length: SLOTS }, (_, slot) => make(slot));
    const frame: Frame = {
      direction,
      ids: slots((slot) =>
        (slot < TARGET ? left : slot > TARGET ? right : this.#ids).subarray(slot),
      ),
    };
    if (this.#vocabulary.hasMorphemes) {
      const { cells } = this.#stage.forms;
      const marks = new Uint16Array(this.#ids.length);
      for (let i = 0; i < cells.length; i++)
        marks[i + TARGET] = Number((cells[i] & MORPHEME) !== 0);
      frame.morphemes = slots((slot) => marks.subarray(slot));
    }
    return frame;
  }

  #project(tier: Tier, direction?: Direction): Frame {
    const { literals, budget, hasMorphemes } = this.#vocabulary;
    const { cells } = this.#stage.forms;
    const members = tier.cells.map((cell) => literals.members(cell));
    const onTier = members[0].map((_, id) =>
      Number(id === EDGE || members.some((cell) => cell[id])),
    );
    const ids: Uint16Array[] = [];
    const morphemes: Uint16Array[] = [];
    ids[TARGET] = this.#ids.subarray(TARGET);
    budget.spend(2 * cells.length);
    budget.reserve(20 * cells.length);
    for (const step of [1, -1]) {
      const seen = this.#seen(step > 0 ? "left to right" : "right to left", direction);
      const [near, far] = [new Uint16Array(cells.length), new Uint16Array(cells.length)];
      const marks = new Uint16Array(hasMorphemes ? cells.length : 0);
      let [last, beforeLast, crossed] = [EDGE, EDGE, 0];
      for (let i = step > 0 ? 0 : cells.length - 1; i >= 0 && i < cells.length; i += step) {
        const id = seen[i + TARGET];
        near[i] = last;
        far[i] = beforeLast;
        if (hasMorphemes) {
          crossed |= cells[step > 0 ? i : i + 1] & MORPHEME;
          marks[i] = Number(crossed !== 0);
        }
        if (!onTier[id]) continue;
        beforeLast = last;
        last = id;
        crossed = 0;
      }
      ids[TARGET - step] = near;
      ids[TARGET - 2 * step] = far;
      morphemes[step > 0 ? TARGET : TARGET + 1] = marks;
    }
    return { tier, direction, ids, onTier, morphemes: hasMorphemes ? morphemes : undefined };
  }
}
