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
    const output = Buffer.from(answerAll(text, seen, answer), "utf16le");
    // Several times as fast as letting the stream encode text that is not ASCII.
    return process.stdout.write(transcode(output, "utf16le", "utf8"));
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

/** Lines that are their own answers are copied a run at a time. */
function answerAll(text: string, seen: Uint8Array, answer: Answer): string {
  let output = "";
  let copied = 0;
  let start = 0;
  let familiar = 1;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit !== LINE_FEED) {
      familiar &= seen[unit];
      seen[unit] = 1;
      continue;
    }
    const end = text.charCodeAt(i - 1) === RETURN ? i - 1 : i;
    const line = text.slice(start, end);
    const result = answer(line, familiar === 1);
    if (result !== line || end < i) {
      output += text.slice(copied, start) + result;
      copied = i;
    }
    start = i + 1;
    familiar = 1;
    seen[TAB] = 0;
  }
  return output + text.slice(copied);
}
