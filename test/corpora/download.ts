// `npm run data [-- MANIFEST]`: fetches the corpora that the manifest names, each checked by its SHA-256.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readRows, textOf } from "../../core/formats/index.ts";
import { corpusPath } from "../support/corpora.ts";

const manifest = process.argv[2] ?? join(import.meta.dirname, "manifest.tsv");
const entries = readRows(textOf(readFileSync(manifest)))
  .rows.slice(1)
  .filter(([file]) => file);
const checksum = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function fetchTo(path, url, sha256) {
  const response = await fetch(url, { signal: AbortSignal.timeout(120_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const bytes = await response.bytes();
  if (checksum(bytes) !== sha256)
    throw new Error(`${url} does not have the checksum in the manifest.`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
}

let present = 0;
for (const [file, credit, licence, url, sha256] of entries) {
  const path = corpusPath(file);
  try {
    if (!existsSync(path)) {
      await fetchTo(path, url, sha256);
      console.log(`${file}: ${credit}; licence: ${licence}`);
    } else if (checksum(readFileSync(path)) !== sha256) {
      throw new Error(
        "it differs from the manifest, and was left as it is. Delete it to fetch it again.",
      );
    }
    present++;
  } catch (error) {
    console.error(`${file}: ${error.message}${error.cause ? ` (${error.cause.message})` : ""}`);
    process.exitCode = 1;
  }
}
console.log(`${present} of ${entries.length} files are in ${corpusPath("")}.`);
