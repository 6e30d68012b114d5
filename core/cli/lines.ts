import { once } from "node:events";
import { StringDecoder } from "node:string_decoder";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Answers standard input line by line, in constant memory. Each chunk is answered as it arrives. */
export async function answerLines(answer: (line: string) => string): Promise<void> {
  let decoder: StringDecoder | undefined;
  let rest = "";
  for await (const chunk of process.stdin) {
    decoder ??= new StringDecoder(getBOMEncoding(chunk) === "utf-16le" ? "utf16le" : "utf8");
    const text = decoder.write(chunk);
    let output = "";
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      output += `${answer((start === 0 ? rest + text.slice(0, end) : text.slice(start, end)).trim())}\n`;
      start = end + 1;
    }
    rest = start === 0 ? rest + text : text.slice(start);
    if (!process.stdout.write(output)) await once(process.stdout, "drain");
  }
  rest += decoder?.end() ?? "";
  if (rest.trim() !== "") process.stdout.write(`${answer(rest.trim())}\n`);
}
