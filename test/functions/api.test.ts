import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { readData } from "../../core/formats/index.ts";
import { evaluate, learn, learners } from "../../core/index.ts";
import { FILE_FORMS } from "../support/resave.ts";
import { startWorker } from "../support/worker.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const { pairs } = readData(example("german.tsv"));
const asJson = (value) => JSON.parse(JSON.stringify(value));
const model = asJson(learn({ pairs }));

const worker = await startWorker();
const document = (await worker.call("/openapi.json")).body;
afterAll(worker.stop);

/** Calls the API, and holds the answer to what the OpenAPI document promises. */
async function call(path, body, init = {}) {
  const answer = await worker.call(path, body, init);
  const route = `/api/v1${path.split("?")[0].replace(/(?<=models\/)[^/]+/, "{id}")}`;
  const { content } =
    document.paths[route][init.method?.toLowerCase() ?? (body === undefined ? "get" : "post")]
      .responses[answer.status];
  if (content) {
    const { schema } = content[answer.headers.get("Content-Type")];
    z.fromJSONSchema(schema.$ref ? document.components.schemas.Problem : schema).parse(answer.body);
  }
  expect(answer.headers.get("Access-Control-Allow-Origin")).toBe("*");
  return answer;
}

const stored = () => worker.database.prepare("SELECT count(*) AS n FROM models").first("n");
const remove = (id, token) =>
  call(`/models/${id}`, undefined, {
    method: "DELETE",
    headers: token && { Authorization: `Bearer ${token}` },
  });

describe("learning", () => {
  const DATA = {
    pairs: { pairs },
    "pairs and constraints": { pairs, constraints: "german-oracle" },
    tableaux: readData(example("tableaux.txt")),
    words: readData(example("words.txt")),
    "words and constraints": {
      words: ["pa", "ba", "sa", "apsa", "abza", "as", "ab"],
      constraints: "azba",
    },
  };

  test.each(learners().flatMap(({ name, data }) => data.map((kind) => [name, kind])))(
    "%s gives from %s in workerd just what it gives in Node",
    async (learner, kind) => {
      const request = { ...DATA[kind], learner, seed: 3 };
      const learned = learn(request);
      expect((await call("/learn", request)).body).toEqual(
        asJson({ model: learned, grammar: learned.grammar, report: learned.report }),
      );
      const words = ["pat", "taːg."];
      const { predictions } = (await call("/predict", { model: learned, words, trace: true })).body;
      expect(predictions).toEqual(asJson(words.map((word) => learned.explain(word))));
    },
  );

  test("stores nothing unless it is asked to", async () => {
    const before = await stored();
    const { body, headers } = await call("/learn", { pairs });
    expect(Object.keys(body)).toEqual(["model", "grammar", "report"]);
    expect(headers.get("Cache-Control")).toBe("no-store");
    expect(await stored()).toBe(before);
  });

  test.each(Object.entries(FILE_FORMS).filter(([name]) => name !== "xlsx"))(
    "takes a file saved as %s",
    async (_, save) => {
      const { body } = await call(
        "/learn",
        save([["UR", "SR"], ...pairs.map(({ ur, sr }) => [ur, sr])]),
      );
      expect(body.model).toEqual(model);
    },
  );

  test("takes its settings from the query", async () => {
    const file = pairs.map(({ ur, sr }) => `${sr},${ur}`).join("\n");
    const { body } = await call(
      "/learn?learner=plp&seed=2&option=maxContext=2&columns=ur=2,sr=1",
      file,
    );
    expect(body.report).toMatchObject({ learner: "plp", columns: { ur: "column 2" } });
    expect(body.grammar).toEqual(["[+voi,-son] → [-voi] / __ ."]);
  });

  test("takes a form with the data and a feature table as files", async () => {
    const form = new FormData();
    form.append("file", new Blob([example("voicing.txt")]), "voicing.txt");
    form.append("features", new Blob([example("features.tsv")]), "features.tsv");
    expect((await call("/learn", form)).body.report.reading.inventory).toContain("sh");
  });

  test("is evaluated as in the library", async () => {
    const { body } = await call("/evaluate?learners=plp,identity&folds=3", example("german.tsv"));
    expect(body.results).toEqual(
      asJson(evaluate({ pairs, learners: ["plp", "identity"], folds: 3 }).results),
    );
  });
});

test("one bad word gets its own error, and the rest are answered", async () => {
  const { predictions } = (
    await call("/predict", { model, words: ["bad.", "", "a\ud800", "__proto__", "lob."] })
  ).body;
  expect(predictions.map(({ error }) => Boolean(error))).toEqual([false, true, true, false, false]);
  expect(predictions[4]).toMatchObject({ ur: "lob.", sr: "lop." });
});

describe("a problem names the place and the cause", () => {
  const json = { headers: { "Content-Type": "application/json" } };
  test.each([
    [
      "a missing side",
      "/learn",
      { pairs: [pairs[0], { ur: "a" }] },
      { field: "pairs.1.sr", row: 2 },
    ],
    [
      "a lost character",
      "/learn",
      { pairs: [{ ur: "ab\ufffd", sr: "a" }] },
      { field: "pairs.0.ur", row: 1, character: 3 },
    ],
    ["a row of a file", "/learn", "UR,SR\nta,da\nka,", { row: 3, column: 2 }],
    [
      "a misspelt field",
      "/learn",
      { pairs, lerner: "plp" },
      { detail: expect.stringContaining("lerner") },
    ],
    ["a misspelt parameter", "/learn?lerner=plp", "ta,da", { field: "lerner" }],
    ["a publish that is not true", "/learn", { pairs, publish: "false" }, { field: "publish" }],
    ["broken JSON", "/learn", '{"pairs": [}', { detail: expect.stringContaining("JSON") }],
    [
      "JSON in single quotes",
      "/learn",
      "{'words':'a'}",
      { detail: expect.stringContaining("JSON") },
      json,
    ],
    ["a workbook", "/learn", Buffer.from("PK\x03\x04"), { detail: expect.stringContaining("CSV") }],
    ["no body", "/learn", "", { detail: expect.stringContaining("empty") }],
    ["no model", "/predict", { words: [] }, { field: "model" }],
    ["a bad rule", "/predict", { model: { ...model, rules: ["a →→ b"] }, words: [] }, { line: 1 }],
  ])("for %s", async (_, path, body, expected, init) => {
    expect((await call(path, body, init)).body).toMatchObject({
      status: 400,
      code: "input",
      ...expected,
    });
  });

  test("for a wrong address or method", async () => {
    expect((await worker.call("/nothing")).body.code).toBe("not-found");
    const { status, headers } = await worker.call("/learn");
    expect([status, headers.get("Allow")]).toEqual([405, "POST"]);
  });
});

describe("a published model", () => {
  test("can be fetched and run by its id, and both answers can be cached", async () => {
    const { id } = (await call("/learn", { pairs, publish: true })).body;
    const fetched = await call(`/models/${id}`);
    const predicted = await call(`/models/${id}/predict?word=bad.&word=lob.&trace=true`);
    expect(fetched.body).toEqual(model);
    expect(predicted.body).toEqual(
      (await call("/predict", { id, words: ["bad.", "lob."], trace: true })).body,
    );
    expect(predicted.body.predictions[1]).toMatchObject({ sr: "lop.", trace: [{ form: "lop." }] });
    for (const { headers } of [fetched, predicted])
      expect(headers.get("Cache-Control")).toBe("public, max-age=3600");
  });

  test("keeps a morpheme boundary that is typed as + in its address", async () => {
    const { id } = (await call("/models", { model })).body;
    expect((await call(`/models/${id}/predict?word=ba%2Bd.`)).body.predictions[0].sr).toBe("bat.");
  });

  test("is deleted by its own token and by no other, which is not stored", async () => {
    const [mine, theirs] = [
      (await call("/models", { model })).body,
      (await call("/models", { model })).body,
    ];
    const { results } = await worker.database.prepare("SELECT * FROM models").all();
    expect(JSON.stringify(results)).not.toContain(mine.deleteToken);
    const predict = () => call(`/models/${mine.id}/predict?word=bad.`);
    expect((await remove(mine.id)).status).toBe(401);
    expect((await remove(mine.id, theirs.deleteToken)).status).toBe(403);
    expect((await predict()).status).toBe(200);
    expect((await remove(mine.id, mine.deleteToken)).status).toBe(204);
    const after = await Promise.all([
      predict(),
      call(`/models/${mine.id}`),
      remove(mine.id, mine.deleteToken),
      call(`/models/${theirs.id}`),
    ]);
    expect(after.map(({ status }) => status)).toEqual([404, 404, 404, 200]);
  });

  test("resolves when 50 are published at once", async () => {
    const models = Array.from({ length: 50 }, (_, i) => ({ ...model, learner: `hand ${i}` }));
    const published = await Promise.all(models.map((model) => worker.call("/models", { model })));
    const fetched = await Promise.all(
      published.map(({ body }) => worker.call(`/models/${body.id}`)),
    );
    expect(fetched.map(({ body }) => body)).toEqual(models);
  });

  test("holds training words only if the request says that they may be public", async () => {
    const before = await stored();
    const request = { pairs, learner: "ostia" };
    expect((await call("/learn", { ...request, publish: true })).body.field).toBe("wordsArePublic");
    expect((await call("/models", { model: learn(request) })).body.field).toBe("wordsArePublic");
    expect(await stored()).toBe(before);
    expect(
      (await call("/learn", { ...request, publish: true, wordsArePublic: true })).body.id,
    ).toHaveLength(32);
  });
});

test("every route in the OpenAPI document is served, to any origin, and its examples work", async () => {
  for (const [path, operations] of Object.entries(document.paths)) {
    const route = path.replace("/api/v1", "").replace("{id}", "0");
    const { status, headers } = await worker.call(route, undefined, { method: "OPTIONS" });
    expect([status, headers.get("Access-Control-Allow-Methods")]).toEqual([
      204,
      Object.keys(operations).join(", ").toUpperCase(),
    ]);
  }
  for (const route of ["/learn", "/evaluate"]) {
    const { example } =
      document.paths[`/api/v1${route}`].post.requestBody.content["application/json"];
    expect((await call(route, example)).status).toBe(200);
  }
  expect((await call("/learners")).body.learners).toEqual(asJson(learners()));
});

test("the embed script's folder is open to other origins", async () => {
  const { headers } = await fetch(`${worker.url}/v1/embed.js`);
  expect(headers.get("Cross-Origin-Resource-Policy")).toBe("cross-origin");
});

test("nothing has been logged", () => {
  expect(worker.logs).toEqual([]);
});
