import type { SegmentSet } from "../segments/classes.ts";

/** One position of a sequence: a set of segments, perhaps optional, or a morpheme boundary. */
export type Item = (SegmentSet & { optional?: boolean }) | "+";

export interface Context {
  left: Item[];
  right: Item[];
}

/**
 * A constraint is violated once at each segment that it objects to. Contexts are read on the
 * surface form, except those of Max: a deleted segment has no place there.
 */
export interface Constraint {
  /** By default, the printed definition. */
  name?: string;
  type: "*" | "Agree" | "Ident" | "Max" | "Dep";
  /** For Agree and Ident. */
  feature?: string;
  /** For `*`, the banned sequence. */
  sequence?: Item[];
  /** For the other types, the segments it is about: underlying ones for Ident and Max. */
  of?: SegmentSet;
  /** It applies where any of these holds. */
  contexts?: Context[];
  position?: "onset" | "coda";
  scope?: "stem" | "affix";
  /** A markedness constraint that sees only these segments, and word edges. */
  tier?: SegmentSet;
  /** Where it was written, for messages. */
  line?: number;
}

/** Constraints, and what the generator may do. What is left out follows from the constraints. */
export interface ConstraintSet {
  constraints: Constraint[];
  /** The segments that may be made. By default those of the data, and any one feature away. */
  inventory?: string[];
  /** The features that may change. */
  change?: string[];
  delete?: SegmentSet;
  insert?: SegmentSet;
  /** How many segments may be inserted in a row; 1 by default. */
  insertions?: number;
  /** Which morpheme of a word is its stem; the first by default. */
  stem?: "first" | "last" | "longest";
  /** Endings that are taken for affixes in a word that marks no morpheme boundary. */
  suffixes?: string[][];
}

export const ANY_SEGMENT: SegmentSet = { symbols: [], classes: [[]] };

export function isFaithfulness({ type }: Constraint): boolean {
  return type !== "*" && type !== "Agree";
}

export function isPositional({ contexts, position }: Constraint): boolean {
  return position !== undefined || (contexts?.length ?? 0) > 0;
}

/** Every set of segments that a constraint names. */
export function setsIn({ sequence = [], of, contexts = [], tier }: Constraint): SegmentSet[] {
  const items = [
    ...sequence,
    of,
    tier,
    ...contexts.flatMap(({ left, right }) => [...left, ...right]),
  ];
  return items.filter((item) => typeof item === "object");
}
