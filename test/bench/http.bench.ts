import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { gzipSync } from "node:zlib";
import { buildWorker } from "../support/builds.ts";
import { corpusPairs, noCorpora } from "../support/corpora.ts";
import { startWorker } from "../support/worker.ts";
import { record, time } from "./measure.ts";
import { asPairs, asTsv, plurals, words } from "./plurals.ts";

const agent = new Agent({ keepAlive: true });
const via = "HTTP";

/** Sends a request and reads the whole answer, with a client that is lighter than fetch. */
function send(worker, path, body) {
  return new Promise((resolve, reject) => {
    const sent = request(
      `${worker.url}/api/v1${path}`,
      { agent, method: body ? "POST" : "GET", timeout: 60_000 },
      (response) => {
        response
          .resume()
          .on("end", () =>
            response.statusCode === 200
              ? resolve()
              : reject(new Error(`${path}: ${response.statusCode}`)),
          );
      },
    );
    sent.on("error", reject).end(body);
  });
}

async function once(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const bytes = (value) => Buffer.from(JSON.stringify(value));

const bundle = readFileSync(await buildWorker());
record({
  job: "Worker bundle",
  via,
  input: "gzipped",
  value: gzipSync(bundle).length / 1000,
  unit: "KB",
});

// Node's V8 stands in for workerd's, which does not report how long a Worker took to start.
const starts = [];
for (let i = 0; i < 5; i++) {
  const address = `data:text/javascript;base64,${Buffer.concat([bundle, Buffer.from(`\n//${i}`)]).toString("base64")}`;
  starts.push(await once(() => import(address)));
}
record({
  job: "Worker start-up",
  via,
  input: "compile and run the bundle, in Node",
  value: median(starts),
  atMost: 1000,
});

const english = noCorpora ? asPairs(plurals(20_000)) : corpusPairs("english/pairs.txt");
const thousand = bytes({ pairs: english.slice(0, 1000) });
const colds = [];
for (let i = 0; i < 3; i++) {
  const fresh = await startWorker();
  colds.push(await once(() => send(fresh, "/learn", thousand)));
  await fresh.stop();
}
record({
  job: "learn, first request to a fresh Worker",
  via,
  input: "1,000 pairs",
  value: median(colds),
});

const worker = await startWorker();
for (const [input, body] of [
  ["100 pairs", bytes({ pairs: english.slice(0, 100) })],
  ["1,000 pairs", thousand],
  ["10,000 pairs", bytes({ pairs: asPairs(plurals(10_000)) })],
  ["100,000 pairs", bytes({ pairs: asPairs(plurals(100_000)) })],
  ["100,000 pairs as TSV", Buffer.from(asTsv(plurals(100_000)))],
]) {
  record({
    job: "learn",
    via,
    input,
    value: await time(() => send(worker, "/learn", body), { warmUp: 1, least: 3 }),
  });
}

const { id } = (await worker.call("/learn", { pairs: english, publish: true })).body;
const many = words(100_000);
for (const size of [100, 10_000, 100_000]) {
  const body = bytes({ id, words: many.slice(0, size) });
  const value = await time(() => send(worker, "/predict", body));
  record({
    job: "predict",
    via,
    input: `${size.toLocaleString("en")} words`,
    value,
    ...(size === 100_000 && { atMost: 500 }),
  });
}

async function rate(path) {
  let next = 0;
  const client = async () => {
    while (next < 1500) await send(worker, path(next++));
  };
  return 1_500_000 / (await once(() => Promise.all(Array.from({ length: 16 }, client))));
}

// The routes take turns, so that both meet the same noise.
const [trivial, oneWord] = [[], []];
for (let round = 0; round < 5; round++) {
  trivial.push(await rate(() => "/health"));
  oneWord.push(
    await rate((i) => `/models/${id}/predict?word=${encodeURIComponent(many[1500 * round + i])}`),
  );
}
record({
  job: "predict from a published model",
  via,
  input: "one word, 16 clients, rate limits lifted",
  value: median(oneWord),
  unit: "requests/s",
  atLeast: Math.round(0.7 * median(trivial)),
  beside: `trivial route: ${median(trivial).toFixed(0)} requests/s`,
});

agent.destroy();
await worker.stop();
