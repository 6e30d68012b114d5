/** The median time of `work` in milliseconds, warm. It repeats for about a second. */
export async function time(work, { warmUp = 3, least = 5 } = {}) {
  const deadline = performance.now() + 1000;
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
