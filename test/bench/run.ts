import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

// `npm run bench` runs every suite, and `npm run bench -- rules http` only those.
const suites = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(", ")}.`);
  process.exit(2);
}

const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

function line({ job, via, input, value, unit, memory, atMost, atLeast, beside = "" }) {
  const isMissed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const bound = atMost === undefined ? atLeast && `≥ ${figure(atLeast)}` : `≤ ${figure(atMost)}`;
  const target = bound ? `${bound}${isMissed ? " **missed**" : ""}` : "";
  const cells = [
    job[0].toLowerCase() + job.slice(1),
    via,
    input,
    `${figure(value)} ${unit}`,
    memory ? Math.round(memory) : "",
    target,
    beside,
  ];
  return `| ${cells.join(" | ")} |`;
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log(
  "| Job | Through | Input | Result | Peak MB | Target | Beside |\n|---|---|---|--:|--:|---|---|",
);
for (const suite of asked.length > 0 ? asked : suites) {
  const script = join(import.meta.dirname, `${suite}.bench.ts`);
  const { status, stdout } = spawnSync(process.execPath, [script], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  for (const [, row] of stdout.matchAll(/^row (.*)$/gm)) console.log(line(JSON.parse(row)));
  if (status === 0) continue;
  console.error(`The ${suite} suite failed. Most suites need the corpora: npm run data.`);
  process.exitCode = 1;
}
