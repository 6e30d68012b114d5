import { isJson, parseJson, textOf } from "../core/formats/index.ts";
import { PhonolearnError } from "../core/index.ts";
import { checkSize, LIMITS } from "./limits.ts";

/** A request's bytes. It stops reading at the limit, whatever length was declared. */
export async function bodyBytes(request: Request): Promise<Uint8Array> {
  const declared = request.headers.get("Content-Length");
  if (declared !== null) {
    checkSize("body", Number(declared));
    return new Uint8Array(await request.arrayBuffer());
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    checkSize("body", size);
    chunks.push(chunk);
  }
  return new Blob(chunks).bytes();
}

/** The text of a file that is small enough to parse: a few bytes of text can make a large object. */
export function checkedText(bytes: Uint8Array): string {
  const text = textOf(bytes);
  if (isJson(text)) checkJson(text);
  else checkCells(text);
  return text;
}

export function jsonObject(text: string): Record<string, unknown> {
  const value = isJson(text) ? parseJson(text) : undefined;
  if (value && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new PhonolearnError('The body must be a JSON object, with its keys in "double quotes".');
}

const code = (character: string): number => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET, END_BRACE, END_BRACKET] = [...'"\\,{[}]'].map(code);

function checkJson(text: string): void {
  let values = 1;
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === QUOTE) {
      while (++i < text.length && text.charCodeAt(i) !== QUOTE)
        if (text.charCodeAt(i) === BACKSLASH) i++;
    } else if (unit === COMMA) values++;
    else if (unit === END_BRACE || unit === END_BRACKET) depth--;
    else if (unit === BRACE || unit === BRACKET) {
      values++;
      checkSize("depth", ++depth);
    }
  }
  checkSize("values", values);
}

/** How often a global pattern occurs, counted no further than the limit needs. */
function count(pattern: RegExp, text: string): number {
  let found = 0;
  pattern.lastIndex = 0;
  while (found <= LIMITS.values && pattern.test(text)) found++;
  return found;
}

function checkCells(text: string): void {
  const lines = count(/\n/g, text);
  const marks = [/\t/g, /,/g, /;/g, /\|/g].map((mark) => ({ mark, cells: count(mark, text) }));
  // A line is an array with room for its cells, so it counts for several values.
  checkSize("values", 4 * lines + Math.max(...marks.map(({ cells }) => cells)));
  // Short rows under a wide header are filled out with zeros.
  const top = text.split("\n", 200);
  for (const { mark } of marks.filter((it) => 2 * it.cells >= lines)) {
    checkSize("values", lines * Math.max(...top.map((line) => count(mark, line))));
  }
  // In a Praat file, spaces part the values.
  if (text.trimStart().slice(0, 50).includes('"ooTextFile'))
    checkSize("values", count(/[\s"<]+/g, text));
  // The CSV parser keeps a record of each quotation mark that is out of place.
  checkSize("values", 2 * count(/"[^\n\t,;"]/g, text));
}
