import type { Budget } from "../../../base/budget.ts";
import { EDGE, FIRST_SEGMENT, SYLLABLE } from "../../../segments/cells.ts";
import { type NaturalClass, type SegmentSet, valueName } from "../../../segments/classes.ts";
import type { Transcription } from "../../../segments/transcription.ts";

/** What can stand at one place in a constraint. */
export interface Term {
  /** Segment ids, in order. */
  members: Int32Array;
  set: SegmentSet;
  /** The length of its code. */
  bits: number;
  /** A boundary, a segment or a single feature value: the search starts from these. */
  basic: boolean;
}

const FAMILIAR = ["syl", "son", "cons", "cont", "nas", "voi"];
const MOST_FEATURES = 3;
/** Classes of two or three features beyond this many are left out, the smallest first. */
const MOST_CLASSES = 400;

interface Extension {
  mask: bigint;
  values: NaturalClass;
}

/**
 * The distinct natural classes of `symbols`, each under its shortest description, with single
 * segments and boundaries. A term's code names its kind, then picks among the terms of that kind.
 */
export function termsOf(transcription: Transcription, symbols: number[], budget: Budget): Term[] {
  const ids = symbols.filter((id) => id >= FIRST_SEGMENT);
  const membersOf = (mask: bigint): number[] => ids.filter((id) => (mask >> BigInt(id)) & 1n);
  const term = (members: number[], classes: NaturalClass[] = [], boundaries: number[] = []) => ({
    members: Int32Array.from([...boundaries, ...members]),
    set: {
      classes,
      symbols: [...(classes.length > 0 ? [] : members), ...boundaries].map((id) =>
        transcription.spell(id),
      ),
    },
  });
  const edges = symbols.includes(SYLLABLE) ? [[EDGE], [SYLLABLE], [EDGE, SYLLABLE]] : [[EDGE]];
  const [any, simple, ...complex] = extensionsOf(transcription, ids, budget).map((level) =>
    level.map(({ mask, values }) => ({ members: membersOf(mask), values })),
  );
  const several = (level: typeof simple) =>
    level
      .filter(({ members }) => members.length > 1)
      .sort((a, b) => b.members.length - a.members.length)
      .slice(0, MOST_CLASSES)
      .map(({ members, values }) => term(members, [values]));
  const basic = [
    [...edges.map((boundaries) => term([], [], boundaries)), ...several(any)],
    ids.map((id) => term([id])),
    several(simple),
  ];
  // "Not before a vowel" is {[-syl], #}. With any feature, such sets are hard to read.
  const { features } = transcription.alphabet;
  const major = ["syl", "son"].map((name) => features.column(name));
  const orEdge = simple
    .filter(({ values }) => major.includes(features.column(values[0].feature)))
    .flatMap(({ members, values }) =>
      edges.map((boundaries) => term(members, [values], boundaries)),
    );
  const kinds = [...basic, orEdge, ...complex.map(several)].filter((kind) => kind.length > 0);
  return kinds
    .flatMap((kind) =>
      kind.map((one) => ({
        ...one,
        bits: Math.log2(kinds.length * kind.length),
        basic: basic.includes(kind),
      })),
    )
    .sort((a, b) => a.bits - b.bits);
}

/** For 0, 1, 2 … feature values, the sets of segments that no fewer values pick out. */
function extensionsOf({ alphabet }: Transcription, ids: number[], budget: Budget): Extension[][] {
  const maskOf = (test: (id: number) => unknown): bigint =>
    ids.reduce((mask, id) => (test(id) ? mask | (1n << BigInt(id)) : mask), 0n);
  const all = maskOf(() => true);
  const seen = new Set([0n, all]);
  const levels: Extension[][] = [[{ mask: all, values: [] }]];
  // Of two descriptions the first is kept, so the features that phonologists reach for come first.
  const { features } = alphabet;
  const familiar = FAMILIAR.map((name) => features.column(name)).filter((column) => column >= 0);
  let narrowings: Extension[] = [...new Set([...familiar, ...features.names.keys()])].flatMap(
    (column) =>
      [1, -1].map((sign) => ({
        mask: maskOf((id) => alphabet.value(id, column) === sign),
        values: [{ feature: features.names[column], value: valueName(sign) }],
      })),
  );
  for (let size = 1; size <= MOST_FEATURES; size++) {
    const level: Extension[] = [];
    const widers = levels[size - 1].slice(0, 4 * MOST_CLASSES);
    budget.spend(widers.length * narrowings.length * (8 + ids.length));
    for (const wider of widers) {
      for (const { mask: narrower, values } of narrowings) {
        const mask = wider.mask & narrower;
        if (!seen.has(mask)) level.push({ mask, values: [...wider.values, ...values] });
        seen.add(mask);
      }
    }
    if (size === 1) narrowings = level;
    levels.push(level);
  }
  return levels;
}
