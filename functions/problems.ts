import { PhonolearnError } from "../core/index.ts";
import { json } from "./responses.ts";

/** Each kind of problem, with its status and title. */
export const PROBLEMS = {
  input: [400, "The request has a fault"],
  unauthorized: [401, "The delete token is missing"],
  forbidden: [403, "The delete token is wrong"],
  "not-found": [404, "Not found"],
  method: [405, "Method not allowed"],
  limit: [413, "The request is over a limit"],
  budget: [422, "The work budget ran out"],
  rate: [429, "Too many requests"],
  internal: [500, "Internal error"],
  storage: [503, "The model store is unavailable"],
} as const;

/** A refusal that only the API makes. The core's refusals are `PhonolearnError`s. */
export class Refusal extends Error {
  readonly code: keyof typeof PROBLEMS;
  readonly headers: Record<string, string>;

  constructor(code: Refusal["code"], message: string, headers: Refusal["headers"] = {}) {
    super(message);
    this.code = code;
    this.headers = headers;
  }
}

/** A message may quote the request, which can be long. */
const LONGEST_DETAIL = 4000;

/** Any error as `application/problem+json` (RFC 9457). */
export function problem(error: Error): Response {
  if (!(error instanceof Refusal || error instanceof PhonolearnError)) {
    // The message may quote the user's words, so only the code's own frames are logged.
    const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length);
    console.error(error.name, frames);
    return problem(new Refusal("internal", "This is a fault in phonolearn, not in your request."));
  }
  const { code, message } = error;
  const [status, title] = PROBLEMS[code];
  const detail = message.length > LONGEST_DETAIL ? `${message.slice(0, LONGEST_DETAIL)}…` : message;
  const place = error instanceof PhonolearnError ? error.place : {};
  const headers = error instanceof Refusal ? error.headers : {};
  const body = JSON.stringify({
    type: `/docs/api/?problem=${code}#errors`,
    title,
    status,
    detail,
    code,
    ...place,
  });
  return json(body, {
    status,
    headers: { ...headers, "Content-Type": "application/problem+json" },
  });
}
