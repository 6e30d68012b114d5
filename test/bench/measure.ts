import { execFileSync } from "node:child_process";

/** The median time of `work` in milliseconds, warm. It repeats for about `patience` ms. */
export async function time(work, { warmUp = 3, least = 5, patience = 1000 } = {}) {
  const deadline = performance.now() + patience;
  for (let i = 0; i < warmUp; i++) await work();
  const times = [];
  while (times.length < least || (performance.now() < deadline && times.length < 500)) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/**
 * Adds a row to the benchmark table.
 * `via` is library, command, HTTP or browser. `value` is in `unit`, milliseconds by default.
 * `atMost` or `atLeast` is the target, `beside` a peer's figure, and `memory` the peak in MB.
 */
export function record({ job, via = "library", input, value, unit = "ms", ...rest }) {
  console.log(`row ${JSON.stringify({ job, via, input, value, unit, ...rest })}`);
}

/** The peak memory of this process so far, in MB. */
export const peakMemory = () => process.resourceUsage().maxRSS / 1024;

/** The rows that `jobs` return. Each runs in a new process of this script, for its own peak memory. */
export async function isolated(jobs) {
  const [script, index] = process.argv.slice(1);
  if (index === undefined) {
    return jobs.map((_, i) =>
      JSON.parse(execFileSync(process.execPath, [script, `${i}`], { encoding: "utf8" })),
    );
  }
  console.log(JSON.stringify({ ...(await jobs[index]()), memory: peakMemory() }));
  return [];
}
