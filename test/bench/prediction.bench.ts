import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportModel } from "../../core/formats/index.ts";
import { learn } from "../../core/index.ts";
import { corpusPairs } from "../support/corpora.ts";
import { compileFoma } from "../support/foma.ts";
import { record, time } from "./measure.ts";
import { words } from "./plurals.ts";

const model = learn({ pairs: corpusPairs("english/pairs.txt"), learner: "plp" });
const text = `${words(1_000_000).join("\n")}\n`;
const million = text.trimEnd().split("\n");

const folder = mkdtempSync(join(tmpdir(), "phonolearn-"));
const [binary, input] = [join(folder, "english.bin"), join(folder, "words.txt")];
compileFoma(exportModel(model, "foma", { words: million.slice(0, 5000) }).text, binary);
writeFileSync(input, text);
const flookup = await time(
  () => {
    const words = openSync(input, "r");
    const { status } = spawnSync("flookup", ["-i", "-x", "-w", "", binary], {
      stdio: [words, "ignore", "inherit"],
    });
    closeSync(words);
    if (status !== 0) throw new Error("flookup failed.");
  },
  { warmUp: 1 },
);
rmSync(folder, { recursive: true });

/** Millions of words a second. Each result is read, so that none is left as an unjoined string. */
async function rate(run, list) {
  let sum = 0;
  const ms = await time(
    () => {
      for (const word of list) sum += run(word).charCodeAt(0);
    },
    { warmUp: 1 },
  );
  return sum > 0 ? list.length / ms / 1000 : 0;
}

const unit = "million words/s";
const theirs = 1000 / flookup;
record({
  job: "predict, English grammar",
  input: "1,000,000 distinct words",
  value: await rate((word) => model.predict(word), million),
  unit,
  atLeast: 2 * theirs,
  beside: `flookup: ${theirs.toFixed(2)}`,
});
record({
  job: "explain, with traces",
  input: "100,000 distinct words",
  value: await rate((word) => model.explain(word).sr, million.slice(0, 100_000)),
  unit,
});
const long = million.slice(0, 100_000).join("");
record({
  job: "predict, English grammar",
  input: `one word of ${long.length.toLocaleString("en")} letters`,
  value: await time(() => model.predict(long)),
});
