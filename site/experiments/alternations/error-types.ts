import type { Mistake } from "../../../core/index.ts";
import { type Block, inWords } from "../../reports/blocks.ts";
import { number } from "./tables.ts";

export const ERROR_TYPES = ["Unmotivated", "Wrong repair", "Under- or overextension"] as const;
type ErrorType = (typeof ERROR_TYPES)[number];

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

/** The types of error that the paper's Table 2 finds in each model. */
const TABLE_2: Record<string, readonly ErrorType[]> = {
  PLP: ERROR_TYPES.slice(2),
  UCON: ERROR_TYPES,
  ORACLE: ERROR_TYPES.slice(1),
};

export type ErrorCount = { learner: string; type: ErrorType; count: number; example?: string };

export function errorTypeBlocks(counts: ErrorCount[]): Block[] {
  const departures = counts
    .filter(({ learner, type, count }) => TABLE_2[learner]?.includes(type) === (count === 0))
    .map(
      ({ learner, type, count }) =>
        `${learner} makes ${count === 0 ? "none" : number(count)} of the type “${type.toLowerCase()}”`,
    );
  return [
    "An error is unmotivated if it changes a word in a way that no alternation suggests, such as breaking up the onset of `/blau/`. It is a wrong repair if it gets rid of a voiced coda by some means other than devoicing. Otherwise the model has devoiced too little or too much.",
    {
      table: {
        caption:
          "Errors by type, summed over all runs and vocabulary sizes, with the verdict of the paper's Table 2.",
        columns: ["Type", ...new Set(counts.map(({ learner }) => learner))],
        numbersFrom: 1,
        rows: ERROR_TYPES.map((type) => [
          {
            text: type,
            aside: `\`${counts.findLast((it) => it.type === type && it.example)?.example ?? "none"}\``,
          },
          ...counts
            .filter((it) => it.type === type)
            .map(({ learner, count }) => ({
              text: number(count),
              aside: TABLE_2[learner] && `paper: ${TABLE_2[learner].includes(type) ? "yes" : "no"}`,
            })),
        ]),
      },
    },
    departures.length === 0
      ? "Each model makes just the types of error that the paper reports."
      : `Unlike in the paper, ${inWords(departures)}.`,
  ];
}
