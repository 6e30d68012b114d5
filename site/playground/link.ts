import { type Sheet, sheetFrom } from "./sheet.ts";

/** A small link can inflate to gigabytes, so reading stops here. */
const MOST_BYTES = 32_000_000;

/** A URL fragment: the version, then the sheet as deflated JSON in base64url. */
export async function toFragment(sheet: Sheet): Promise<string> {
  const packed = new Blob([JSON.stringify(sheet)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The sheet in a fragment; `undefined` if the fragment is only an anchor. */
export async function fromFragment(fragment: string): Promise<Sheet | undefined> {
  const [, version, text] = /^#v(\d+)=(.*)$/.exec(fragment) ?? [];
  if (!version) return undefined;
  if (version !== "1") throw new Error("This link was made by a later version of the playground.");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return sheetFrom(await new Response(json).json());
  } catch {
    throw new Error(
      size > MOST_BYTES
        ? `This link holds more than ${MOST_BYTES / 1e6} MB. Ask for the data as a file.`
        : "This link is damaged, and was probably cut short on its way. Ask for it again.",
    );
  }
}
