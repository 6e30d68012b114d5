import { PhonolearnError } from "../base/errors.ts";

const RESAVE = "Save the original as CSV UTF-8 or as xlsx";

/** Signs that a form is no longer what was typed, each with its cause and its fix. */
const SIGNS: [RegExp, string][] = [
  [/\ufffd/, `has a character that was lost to a legacy encoding. ${RESAVE}.`],
  [
    /[Â-ÅÉ-Ï][\x80-\x9f¡-¿€‚„…†‡ˆ‰‹™›˜“”•]/,
    `is UTF-8 that was opened in a legacy encoding. ${RESAVE}.`,
  ],
  [
    /^#(?:NAME|REF|VALUE|N\/A|ERROR)/,
    "is a spreadsheet's error. Format the column as text, and type the form again.",
  ],
  [/^\d{4}-\d\d-\d\dT/, "is a date. Format the column as text, and type the form again."],
  [/[\t\n]/, "spans several cells or lines. Look for a stray quotation mark."],
];

const QUESTION_MARK: [RegExp, string] = [
  /\?/,
  `has a ?, which is what a legacy encoding leaves of IPA. ${RESAVE}. If ? is a glottal stop, write ʔ, or give ? a row in a feature table.`,
];

/** A check that refuses the damaged forms of this file. */
export function damageCheck(
  text: string,
  declaresQuestionMark: () => boolean,
): (form: string, row: number) => void {
  // Where any IPA has survived, a question mark was typed as one.
  const suspect = text.includes("?") && !/[\u0250-\u036f]/.test(text) && !declaresQuestionMark();
  const signs = suspect ? [...SIGNS, QUESTION_MARK] : SIGNS;
  const any = new RegExp(signs.map(([sign]) => sign.source).join("|"));
  return (form, row) => {
    if (!any.test(form)) return;
    const cause = signs.find(([sign]) => sign.test(form))?.[1];
    throw new PhonolearnError(`Row ${row}: ${JSON.stringify(form.slice(0, 40))} ${cause}`, { row });
  };
}
