import type { NaturalClass, SegmentSet } from "../segments/classes.ts";

/** One position of a rule's structural description. */
export interface Term extends SegmentSet {
  /** Names the segment matched here, for copying. Terms with one label match identical segments. */
  label?: number;
}

/** A context is terms and morpheme boundaries. A boundary that a rule does not name is invisible to it. */
export type Context = (Term | "+")[];

/** A segment; the target in the same position with features set; or a labelled segment. */
export type Output = { symbol: string } | { values: NaturalClass; copy?: number };

export type Direction = "left to right" | "right to left";

/** `target → output / left __ right`. With no target it inserts, and with no output it deletes. */
export interface Rule {
  target: Term[];
  output: Output[];
  left: Context;
  right: Context;
  /** The contexts see only these segments, and word edges. */
  tier?: SegmentSet;
  /** The rule iterates, and sees its own output behind it. Otherwise it applies simultaneously. */
  direction?: Direction;
  /** How often the rule applies where it can, if not always. */
  rate?: number;
}

export function termsOf(context: Context): Term[] {
  return context.filter((item) => item !== "+");
}

/** Every term, from left to right. */
export function structuralDescription({ left, target, right }: Rule): Term[] {
  return [...termsOf(left), ...target, ...termsOf(right)];
}
