import { transcode } from "node:buffer";
import { once } from "node:events";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** `familiar` says that the line has no tab, and no character that earlier lines lacked. */
export type Answer = (line: string, familiar: boolean) => string;

const [TAB, LINE_FEED, RETURN] = [9, 10, 13];

/** Answers standard input line by line, in constant memory. Each chunk is answered as it arrives. */
export async function answerLines(answer: Answer): Promise<void> {
  const seen = new Uint8Array(0x10000);
  const send = (text: string): boolean => {
    const { buffer, byteLength } = answerAll(text, seen, answer);
    // Several times as fast as letting the stream encode text that is not ASCII.
    return process.stdout.write(
      transcode(new Uint8Array(buffer, 0, byteLength), "utf16le", "utf8"),
    );
  };
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  for await (const chunk of process.stdin) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    const end = text.lastIndexOf("\n") + 1;
    // Joined, not added, to make one flat string, which is quicker to read.
    if (end > 0 && !send([rest, text.slice(0, end)].join(""))) await once(process.stdout, "drain");
    rest = end > 0 ? text.slice(end) : rest + text;
  }
  rest += decoder?.decode() ?? "";
  if (rest.trim() !== "") send(`${rest}\n`);
}

/** Works on code units, since joining a million short strings takes longer than the rules do. */
function answerAll(text: string, seen: Uint8Array, answer: Answer): Uint16Array {
  const units = new Uint16Array(text.length);
  Buffer.from(units.buffer).write(text, "utf16le");
  let output = new Uint16Array(2 * text.length);
  let length = 0;
  for (let start = 0, i = 0; i < units.length; start = ++i) {
    let familiar = 1;
    for (; units[i] !== LINE_FEED; i++) {
      familiar &= seen[units[i]];
      seen[units[i]] = 1;
    }
    seen[TAB] = 0;
    const end = i > start && units[i - 1] === RETURN ? i - 1 : i;
    const line = text.slice(start, end);
    const result = answer(line, familiar === 1);
    const size = result.length;
    if (length + size >= output.length) {
      const grown = new Uint16Array(2 * (length + size + 1));
      grown.set(output);
      output = grown;
    }
    if (result === line) for (let k = start; k < end; k++) output[length++] = units[k];
    else for (let k = 0; k < size; k++) output[length++] = result.charCodeAt(k);
    output[length++] = LINE_FEED;
  }
  return output.subarray(0, length);
}
