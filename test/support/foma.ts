import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Compiles a script to `binary`, with the command that the script itself gives. */
export function compileFoma(script, binary) {
  writeFileSync(`${binary}.foma`, script);
  const args = ["-l", `${binary}.foma`, "-e", `save stack ${binary}`, "-s"];
  const log = execFileSync("foma", args, { encoding: "utf8", stdio: "pipe", timeout: 60_000 });
  if (/error/i.test(log)) throw new Error(log);
}

/** What flookup gives for each word: `+?` for no result, and several results on several lines. */
export function runFoma(script, words) {
  const folder = mkdtempSync(join(tmpdir(), "foma-"));
  try {
    const binary = join(folder, "grammar.bin");
    compileFoma(script, binary);
    const input = `${words.join("\n")}\n`;
    const output = execFileSync("flookup", ["-i", "-x", binary], { input, encoding: "utf8" });
    return output.split("\n\n").slice(0, -1);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
