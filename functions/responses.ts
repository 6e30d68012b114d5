import { checkSize } from "./limits.ts";

/** The API has no cookies and no accounts, so any origin may call it. */
export const OPEN = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Retry-After, Location",
};

/** For what never changes, but may be deleted. */
export const CACHED = { "Cache-Control": "public, max-age=3600" };

const USUAL = {
  ...OPEN,
  "Content-Type": "application/json",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

interface Init {
  status?: number;
  headers?: Record<string, string>;
}

/** A response whose body is JSON already. */
export function json(
  body: string | Uint8Array | ReadableStream,
  { status, headers }: Init = {},
): Response {
  return new Response(body, { status, headers: headers ? { ...USUAL, ...headers } : USUAL });
}

const encoder = new TextEncoder();

/** Characters gathered before they are turned into bytes, which take half the room. */
const CHUNK = 1 << 16;

/** JSON that is written piece by piece, and refused as soon as it is too long. */
export class JsonBody {
  readonly #chunks: Uint8Array[] = [];
  #bytes = 0;
  #text = "";

  write(text: string): this {
    this.#text += text;
    if (this.#text.length > CHUNK) this.#flush();
    return this;
  }

  response(init?: Init): Response {
    if (this.#chunks.length === 0) return json(this.#text, init);
    this.#flush();
    const chunks = this.#chunks;
    const pull = (stream: ReadableStreamDefaultController): void => {
      const chunk = chunks.shift();
      if (chunk) stream.enqueue(chunk);
      else stream.close();
    };
    return json(new ReadableStream({ pull }), init);
  }

  #flush(): void {
    checkSize("response", this.#bytes + this.#text.length);
    const chunk = encoder.encode(this.#text);
    this.#bytes += chunk.length;
    checkSize("response", this.#bytes);
    this.#chunks.push(chunk);
    this.#text = "";
  }
}

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}
