/** All that the user has entered. A share link carries exactly this. */
export interface Sheet {
  title: string;
  /** The text of a data file. */
  data: string;
  /** Which column is which, and how numbers are written, where the file leaves a doubt. */
  columns: Record<string, number>;
  decimal: "" | "." | ",";
  features: string;
  constraints: string;
  /** Empty for the default. */
  learner: string;
  options: Record<string, unknown>;
  seed: number;
  /** Rules edited by hand, which stand in for the learned ones. */
  rules: string[] | null;
  /** Words to try, one to a line. */
  words: string;
}

export const BLANK: Sheet = {
  title: "",
  data: "",
  columns: {},
  decimal: "",
  features: "",
  constraints: "",
  learner: "",
  options: {},
  seed: 0,
  rules: null,
  words: "",
};

/** A sheet from untrusted JSON. A field that is missing or of the wrong type is left blank. */
export function sheetFrom(json: Record<string, unknown>): Sheet {
  const fits = (key: string, blank: unknown): boolean => {
    const value = json[key];
    if (key === "rules")
      return Array.isArray(value) && value.every((rule) => typeof rule === "string");
    return value !== null && typeof value === typeof blank;
  };
  const fields = Object.entries(BLANK).map(([key, blank]) => [
    key,
    fits(key, blank) ? json[key] : blank,
  ]);
  return Object.fromEntries(fields);
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
