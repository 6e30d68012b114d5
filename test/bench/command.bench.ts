import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportModel } from "../../core/formats/index.ts";
import { learn } from "../../core/index.ts";
import { buildLibrary, root } from "../support/builds.ts";
import { corpusPairs, noCorpora } from "../support/corpora.ts";
import { compileFoma } from "../support/foma.ts";
import { record, time } from "./measure.ts";
import { asPairs, asTsv, plurals, words } from "./plurals.ts";

await buildLibrary();
const folder = mkdtempSync(join(tmpdir(), "phonolearn-"));
const main = join(root, "dist/cli/main.js");

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Runs a program with files for its input and output, as a shell would. */
function run(program, args, input = file("empty", "")) {
  const stdio = [openSync(input, "r"), openSync(join(folder, "out"), "w")];
  const { status, stderr } = spawnSync(program, args, { stdio: [...stdio, "pipe"] });
  stdio.forEach(closeSync);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return String(stderr);
}

const probe = file(
  "memory.cjs",
  'process.on("exit", () => console.error(" " + process.resourceUsage().maxRSS));',
);

async function measure(args, input) {
  const memory =
    Number(/\d+$/.exec(run(process.execPath, ["-r", probe, main, ...args], input).trim())) / 1024;
  const value = await time(() => run(process.execPath, [main, ...args], input), {
    warmUp: 0,
    least: 3,
  });
  return { via: "command", value, memory };
}

const node = await time(() => run(process.execPath, ["-e", "0"]));
const start = await measure(["learn", join(root, "examples/german.tsv")]);
record({
  job: "start and print a grammar",
  input: "30 pairs",
  ...start,
  atMost: 150,
  beside: `Node alone: ${node.toFixed(0)} ms`,
});

for (const size of [20_000, 200_000]) {
  const data = file("pairs.tsv", asTsv(plurals(size)));
  record({
    job: "learn from a file",
    input: `${size.toLocaleString("en")} pairs`,
    ...(await measure(["learn", data])),
  });
}

const pairs = noCorpora ? asPairs(plurals(20_000)) : corpusPairs("english/pairs.txt");
const model = learn({ pairs, learner: "plp" });
const saved = file("english.json", JSON.stringify(model));
const million = words(1_000_000);
const flookup = flookupOf(exportModel(model, "foma", { words: million.slice(0, 5000) }).text);

for (const size of [100_000, 1_000_000]) {
  const input = file("words.txt", `${million.slice(0, size).join("\n")}\n`);
  const ours = await measure(["predict", saved], input);
  const row = {
    job: "predict a stream",
    input: `${size.toLocaleString("en")} distinct words`,
    ...ours,
  };
  if (flookup && size === million.length) {
    const output = () => readFileSync(join(folder, "out"), "utf8").replace(/\n+/g, "\n");
    const expected = output();
    const theirs = await time(() => run("flookup", flookup, input), { warmUp: 0, least: 3 });
    if (output() !== expected) throw new Error("flookup and predict disagree.");
    Object.assign(row, { atMost: Math.round(theirs), beside: `flookup: ${theirs.toFixed(0)} ms` });
  }
  record(row);
}
rmSync(folder, { recursive: true });

/** flookup's arguments for a script, at its fastest: output buffered, input not echoed. */
function flookupOf(script) {
  if (spawnSync("foma", ["-v"]).error) return undefined;
  const binary = join(folder, "english.bin");
  compileFoma(script, binary);
  return ["-i", "-x", "-w", "", binary];
}
