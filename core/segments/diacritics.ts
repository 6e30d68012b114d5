import { valuesOf } from "./chart.ts";

/** Marks that change features, by what they do. The first of a group is the one we write. */
const MARKS = [
  ["\u0325\u030a", "-voi"],
  ["\u032c", "+voi"],
  ["\u0303\u0328", "+nas"],
  ["ʰʱ\u0324", "+sg"],
  ["ʼˀ\u0330", "+cg"],
  ["ːˑ", "+long"],
  ["\u0329\u030d", "+syl"],
  ["\u032f\u0311", "-syl"],
  ["\u032a", "+ant +cor +distr"],
  ["\u033a", "-distr"],
  ["\u033b", "+distr"],
  ["\u033c", "+lab"],
  ["\u0320", "-ant"],
  ["\u0323", "-ant -distr"],
  ["ʲ", "+hi -back"],
  ["ʷ", "+round +hi +back"],
  ["ᶣ", "+round +hi -back"],
  ["ˠ\u0334", "+hi +back"],
  ["ˤˁ", "+lo +back"],
  ["\u0339", "+round"],
  ["\u031c", "-round"],
  ["\u0308\u033d", "+back +central"],
  ["\u0318", "+tense"],
  ["\u0319", "+rtr"],
  ["\u0306", "+reduced"],
  ["˞", "+rhotic"],
  ["ˡ", "+lat +delrel"],
  ["ⁿᵐᵑᶮᶯᶬ", "+prenasal"],
  ["ˈ", "+stress"],
  ["ˌ", "+stress +secondary"],
  // Unlike PanPhon's, [+hitone] here means high tone, so that á and a˥ are one class.
  ["\u0301˦⁴", "+hitone -hireg"],
  ["\u030b˥⁵", "+hitone +hireg"],
  ["\u0304˧³", "0hitone +hireg"],
  ["\u0300˨²", "-hitone +hireg"],
  ["\u030f˩¹", "-hitone -hireg"],
  ["\u0302", "+hitone -hireg +contour"],
  ["\u030c", "-hitone +hireg +contour"],
];

export interface Diacritic {
  /** Whether this is the usual way to write its values. */
  usual: boolean;
  values: [feature: string, value: number][];
}

export const DIACRITICS: ReadonlyMap<string, Diacritic> = new Map(
  MARKS.flatMap(([marks, values]) =>
    Array.from(marks, (mark, i) => [mark, { usual: i === 0, values: valuesOf(values) }] as const),
  ),
);

/** What other tables call our features, so that diacritics work on top of them too. */
const ALIASES = [
  "syl syll syllabic vowel vocalic",
  "son sonorant",
  "cons consonantal",
  "cont continuant",
  "delrel delayedrelease",
  "lat lateral",
  "nas nasal",
  "strid strident",
  "voi voice voiced",
  "sg spread spreadglottis spreadgl asp aspirated",
  "cg constricted constrictedglottis constrgl",
  "ant anterior",
  "cor coronal",
  "distr distributed dist",
  "lab labial",
  "hi high",
  "lo low",
  "round rounded rnd",
  "tense atr",
  "long length",
  "hitone hightone",
  "sib sibilant",
  "stress stressed",
].map((line) => line.split(" "));

/** Our name for a feature, however a table spells it. */
export function standardName(name: string): string {
  const plain = name.toLowerCase().replace(/[\s._-]/g, "");
  return ALIASES.find((names) => names.includes(plain))?.[0] ?? plain;
}
