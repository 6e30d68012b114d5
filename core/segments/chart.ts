/**
 * The IPA chart as features. Saved models name this version: a correction that changes any vector
 * or any segmentation needs a new version, with the old one kept for the models that name it.
 */
export const IPA_VERSION = 1;

/** PanPhon's features first, then those that give each chart symbol a vector of its own. */
export const FEATURE_NAMES: readonly string[] = (
  "syl son cons cont delrel lat nas strid voi sg cg ant cor distr lab hi lo back round velaric " +
  "tense long hitone hireg sib rhotic tap trill labiodental epiglottal central reduced diph " +
  "offback prenasal rtr stress secondary contour"
).split(" ");

const PLACES = [
  "+ant +lab", // bilabial
  "+ant +lab +labiodental",
  "+ant +cor +distr", // dental
  "+ant +cor -distr", // alveolar
  "+cor +distr", // postalveolar
  "+cor -distr", // retroflex
  "+cor +distr +hi", // alveolo-palatal
  "+hi", // palatal
  "+hi +back", // velar
  "+back", // uvular
  "+lo +back", // pharyngeal
  "+lo +back +epiglottal",
];

/** Each manner with its symbols, one per place above; `-` is a gap in the chart. */
const MANNERS = [
  ["", "p--t-ʈȶckq-ʡ"],
  ["+voi", "b--d-ɖȡɟɡɢ--"],
  ["+voi +cg", "ɓ--ɗ-ᶑ-ʄɠʛ--"],
  ["+velaric +hi", "ʘ-ǀǃǂ-------"],
  ["+velaric +hi +lat", "---ǁ--------"],
  ["+cont", "ɸfθsʃʂɕçxχħʜ"],
  ["+cont +voi", "βvðzʒʐʑʝɣʁʕʢ"],
  ["+cont +lat +delrel", "---ɬ-ꞎ------"],
  ["+cont +lat +delrel +voi", "---ɮ--------"],
  ["+son +voi +nas", "mɱ-n-ɳȵɲŋɴ--"],
  ["+son +voi +cont +trill", "ʙ--r-----ʀ--"],
  ["+son +voi +cont +tap", "-ⱱ-ɾ-ɽ------"],
  ["+son +voi +cont +tap +lat", "---ɺ--------"],
  ["+son +voi +cont +lat", "---l-ɭ-ʎʟ---"],
  ["+son +voi +cont -cons", "-ʋ-ɹ-ɻ-jɰ---"],
];

/** Each height with its front, central and back vowels, unrounded before rounded. */
const HEIGHTS = [
  ["+hi +tense", "iyɨʉɯu"],
  ["+hi -tense", "ɪʏᵻᵿ-ʊ"],
  ["+tense", "eøɘɵɤo"],
  ["-tense +reduced", "--ə---"],
  ["-tense", "ɛœɜɞʌɔ"],
  ["+lo -tense", "--ɐ---"],
  ["+lo +tense", "æɶa-ɑɒ"],
];
const BACKNESS = ["", "+back +central", "+back"];

const GLIDE = "+son +cont +hi +lab +round";
const OTHER_SYMBOLS = [
  ["ʔ", "+son +cg"],
  ["h", "+son +cons +cont +sg"],
  ["ɦ", "+son +cons +cont +sg +voi"],
  ["w", `${GLIDE} +back +voi`],
  ["ʍ", `${GLIDE} +back`],
  ["ɥ", `${GLIDE} +voi`],
  ["ɧ", "+cons +cont +delrel +cor +distr +hi +back"],
  ["ɫ", "+son +cons +cont +lat +voi +ant +cor -distr +back"],
];

const ACROSS_THE_CHART = [
  ["+strid", "fvszʃʒʂʐɕʑχʁ"],
  ["+sib", "szʃʒʂʐɕʑ"],
  ["+rhotic", "rɾɽɹɻʀɺ"],
];

const SIGNS: Record<string, number> = { "+": 1, "-": -1, "0": 0 };

/** Reads "+voi -son" as names with values 1, −1 or 0. */
export function valuesOf(text: string): [feature: string, value: number][] {
  return text.match(/\S+/g)?.map((item) => [item.slice(1), SIGNS[item[0]]]) ?? [];
}

function describeChart(): Map<string, string> {
  const chart = new Map(OTHER_SYMBOLS as [string, string][]);
  for (const [manner, symbols] of MANNERS) {
    for (const [i, place] of PLACES.entries()) chart.set(symbols[i], `+cons ${place} ${manner}`);
  }
  for (const [height, symbols] of HEIGHTS) {
    for (const [i, symbol] of [...symbols].entries()) {
      const rounding = i % 2 ? "+round" : "";
      chart.set(symbol, `+syl +son +cont +voi 0ant ${height} ${BACKNESS[i >> 1]} ${rounding}`);
    }
  }
  for (const [value, symbols] of ACROSS_THE_CHART) {
    for (const symbol of symbols) chart.set(symbol, `${chart.get(symbol)} ${value}`);
  }
  chart.set("ɚ", `${chart.get("ə")} +rhotic`).set("ɝ", `${chart.get("ɜ")} +rhotic`);
  chart.delete("-");
  return chart;
}

function vectorOf(description: string): Int8Array {
  const vector = new Int8Array(FEATURE_NAMES.length).fill(-1);
  for (const [name, value] of valuesOf(`0distr 0tense 0hitone 0hireg ${description}`)) {
    vector[FEATURE_NAMES.indexOf(name)] = value;
  }
  return vector;
}

/** Every letter of the chart with its values, in the order of `FEATURE_NAMES`. */
export const CHART: ReadonlyMap<string, Int8Array> = new Map(
  Array.from(describeChart(), ([symbol, description]) => [symbol, vectorOf(description)]),
);

export function chartHas(letter: string, feature: string): boolean {
  return CHART.get(letter)?.[FEATURE_NAMES.indexOf(feature)] === 1;
}
