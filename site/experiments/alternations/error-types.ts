import type { Mistake } from "../../../core/index.ts";

export const ERROR_TYPES = ["Unmotivated", "Wrong repair", "Under- or overextension"] as const;
export type ErrorType = (typeof ERROR_TYPES)[number];

const VOICED = "bdgvzʒ";
const VOICELESS = "ptkfsʃ";
/** A coda's obstruents, when the last is voiced: the place where German needs a repair. */
const SITE = new RegExp(`[${VOICED}${VOICELESS}x]*[${VOICED}](?=\\.)`, "g");

function withoutVoicing(form: string): string {
  const letters = Array.from(form.normalize("NFD").replace(/[\u0325\u030a]/g, ""));
  return letters.map((letter) => VOICELESS[VOICED.indexOf(letter)] ?? letter).join("");
}

/** Sorts an error on a German word into the types of Belth's Table 2. */
export function errorType({ ur, predicted }: Pick<Mistake, "ur" | "predicted">): ErrorType {
  if (predicted === null) return "Unmotivated";
  if (withoutVoicing(predicted) === withoutVoicing(ur)) return "Under- or overextension";
  const elsewhere = ur.split(SITE).map((part) => withoutVoicing(part).replaceAll(".", "\\."));
  const onlyAtSites = new RegExp(`^${elsewhere.join("[^.]*")}$`);
  return onlyAtSites.test(withoutVoicing(predicted)) ? "Wrong repair" : "Unmotivated";
}
