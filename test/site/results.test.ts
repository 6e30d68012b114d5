import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { computeAll } from "../../site/reports/compute.ts";
import { experimentIds, readSaved } from "../../site/reports/store.ts";
import { buildSite, root } from "../support/builds.ts";
import { noCorpora } from "../support/corpora.ts";

const built = (id, file) => readFileSync(join(root, "site/dist/reports", id, file), "utf8");

beforeAll(buildSite, 600_000);
afterEach(() => vi.unstubAllEnvs());

// The build has recomputed each experiment already, unless it was told not to.
test.skipIf(noCorpora).each(experimentIds())(
  "the stored results of %s are those that the code gives",
  async (id) => {
    const { stored, ...fresh } = built(id, "index.html").includes(
      "Computed when this site was built",
    )
      ? JSON.parse(built(id, "results.json"))
      : (await computeAll({ ids: [id] }))[id];
    expect(stored).toBeFalsy();
    expect(fresh, `Run: npm run experiments -- ${id}`).toEqual(readSaved(id));
  },
);

test("without its corpus, an experiment falls back on its stored results and is marked so", async () => {
  vi.stubEnv("PHONOLEARN_DATA", join(root, "no-such-folder"));
  expect(await computeAll({ ids: ["german"] })).toEqual({
    german: { ...readSaved("german"), stored: true },
  });
});

test.each(experimentIds())("the CSV of %s is a whole table", (id) => {
  const { data, errors } = Papa.parse(built(id, "results.csv"), {
    header: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  expect(data.length).toBeGreaterThan(1);
});

test("ED has three runs at each size of the paper's Table 1", () => {
  const { points } = readSaved("german").slow;
  expect(points.map(({ size, runs }) => [size, runs.length])).toEqual(
    [100, 200, 300, 400].map((size) => [size, 3]),
  );
});
