/** Where in the user's input a fault lies. Rows, lines, columns and characters count from 1. */
export interface Place {
  field?: string;
  row?: number;
  line?: number;
  column?: number;
  character?: number;
}

/** `input`: the data are at fault. `limit`: they are too large. `budget`: the work ran out. */
export type ErrorCode = "input" | "limit" | "budget";

/** A fault the user can fix. Its message is fit to show as it is; any other error is a bug. */
export class PhonolearnError extends Error {
  override name = "PhonolearnError";
  readonly code: ErrorCode;
  readonly place: Place;

  constructor(message: string, place: Place = {}, code: ErrorCode = "input") {
    super(message);
    this.code = code;
    this.place = place;
  }
}

/** Something the user should know that did not stop the work. */
export interface Warning extends Place {
  message: string;
  /** The symbol at issue, when there is one. */
  symbol?: string;
}

/** The same fault, said to lie at `place`: "Row 3, ur: …". Other errors pass through. */
export function locate(error: unknown, label: string, place: Place): unknown {
  if (!(error instanceof PhonolearnError) || error.code === "budget") return error;
  return new PhonolearnError(
    `${label}: ${error.message}`,
    { ...error.place, ...place },
    error.code,
  );
}
