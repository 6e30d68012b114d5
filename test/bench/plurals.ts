import { dictionary } from "cmu-pronouncing-dictionary";

const CHART =
  "AAɑ AEæ AHʌ AOɔ AWaʊ AYaɪ Bb CHtʃ Dd DHð EHɛ ERɹ EYe Ff Gg HHh IHɪ IYi JHdʒ Kk Ll Mm Nn NGŋ OWo OYɔɪ Pp Rɹ Ss SHʃ Tt THθ UHʊ UWu Vv Ww Yj Zz ZHʒ";
const IPA = new Map(CHART.split(" ").map((entry) => /([A-Z]+)(.+)/.exec(entry).slice(1)));

/** The distinct words of the CMU dictionary, in IPA. */
const stems = [
  ...new Set(
    Object.values(dictionary).map((phones) =>
      (phones.split("#")[0].match(/[A-Z]+/g) ?? []).map((phone) => IPA.get(phone)).join(""),
    ),
  ),
];

/** `count` distinct words, spread over the dictionary. Past its size they get suffixes. */
export function words(count) {
  const suffixes = ["", "z", "d", "ɪŋ", "li", "nəs", "ɪŋz", "ləs", "fəl", "ɪʃ", "əbəl", "mənt"];
  const found = new Set();
  for (let i = 0; found.size < count; i++)
    found.add(stems[(i * 7919) % stems.length] + suffixes[Math.floor(i / stems.length)]);
  return [...found];
}

/** Plurals with counts, as [ur, sr, freq]. */
export const plurals = (count) =>
  words(count).map((stem, i) => {
    const suffix = /[szʃʒ]$/.test(stem) ? "ɪz" : /[ptkfθ]$/.test(stem) ? "s" : "z";
    return [`${stem}z`, stem + suffix, Math.ceil(count / (i + 1))];
  });

export const asPairs = (rows) => rows.map(([ur, sr, freq]) => ({ ur, sr, freq }));
export const asTsv = (rows) => `UR\tSR\tFreq\n${rows.map((row) => row.join("\t")).join("\n")}\n`;
