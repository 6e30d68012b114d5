import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startWorker } from "../support/worker.ts";

const pairs = [{ ur: "sɪkɹəd", sr: "sɪkɹət" }];

async function started(options) {
  const worker = await startWorker(options);
  onTestFinished(worker.stop);
  return worker;
}

test("a published model survives a restart", async () => {
  const storage = mkdtempSync(join(tmpdir(), "phonolearn-"));
  onTestFinished(() => rmSync(storage, { recursive: true }));
  const first = await startWorker({ storage });
  const { body } = await first.call("/learn", { pairs, publish: true }).finally(first.stop);
  const second = await started({ storage, migrate: false });
  expect((await second.call(`/models/${body.id}`)).body).toEqual(body.model);
});

test("a database failure is an error with no id, and its log has none of the user's words", async () => {
  const worker = await started({ migrate: false });
  const { status, body } = await worker.call("/learn", { pairs, publish: true });
  expect([status, body.code, body.id]).toEqual([503, "storage", undefined]);
  await expect.poll(() => worker.logs.join()).toContain("no such table");
  expect(worker.logs.join()).not.toContain("ɹ");
});

test("each client has its own allowance of learns, publishes and predicts", async () => {
  const worker = await started({ rateLimits: true });
  const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

  // The allowances renew on the minute, so a burst that crosses one is tried again.
  async function burst(count, send) {
    for (let client = 1; ; client++) {
      const minute = Math.floor(Date.now() / 60_000);
      const answers = [];
      while (answers.length < count) {
        // Addresses in one IPv6 /64 are one client.
        const addresses = Array.from(
          { length: Math.min(25, count - answers.length) },
          (_, i) => `2001:db8:${count}:${client}::${i + 1}`,
        );
        answers.push(...(await Promise.all(addresses.map((address) => send(from(address))))));
      }
      if (Math.floor(Date.now() / 60_000) === minute)
        return answers.filter(({ status }) => status === 429);
    }
  }

  const learn = (init) => worker.call("/learn", { pairs, learner: "identity" }, init);
  const [refusal, ...more] = await burst(61, learn);
  expect([refusal.body.code, refusal.headers.get("Retry-After"), more]).toEqual(["rate", "60", []]);
  expect((await learn(from("192.0.2.1"))).status).toBe(200);
  expect(await burst(11, (init) => worker.call("/learn?publish", "ta,da", init))).toHaveLength(1);
  expect(
    await burst(1201, (init) => worker.call("/models/none/predict?word=a", undefined, init)),
  ).toHaveLength(1);
});
