import { startWorker } from "../support/worker.ts";
import { HEAVY } from "./heavy.ts";
import { record } from "./measure.ts";

// workerd does not enforce Cloudflare's 128 MB, but V8 can cap the heap. The rest is for typed arrays.
const HEAP = 96;
process.env.MINIFLARE_WORKERD_V8_FLAGS = `--max-old-space-size=${HEAP} --max-semi-space-size=2`;

const worker = await startWorker();
let slowest = { value: 0 };
for (const [name, make] of HEAVY) {
  const request = make();
  const start = performance.now();
  const { status, body } = await worker.call(...request);
  const value = performance.now() - start;
  console.error(`${name}: ${status} in ${value.toFixed(0)} ms. ${body.detail ?? ""}`);
  if (status >= 500) throw new Error(`${name} broke the Worker.`);
  if (value > slowest.value) slowest = { name, value };
  if (name.startsWith("plp-plus, 5,000 unrelated")) {
    record({ job: "answer or refuse", via: "HTTP", input: name, value, atMost: 10_000 });
  }
}
record({
  job: `slowest of ${HEAVY.length} heaviest requests, in a ${HEAP} MB heap`,
  via: "HTTP",
  input: slowest.name,
  value: slowest.value,
  atMost: 30_000,
});
await worker.stop();
