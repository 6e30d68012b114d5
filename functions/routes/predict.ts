import { type Budget, load, type Model, PhonolearnError, parseWith } from "../../core/index.ts";
import type { Call } from "../bindings.ts";
import { bodyBytes, checkedText, jsonObject } from "../body.ts";
import { checkSize, LIMITS, newBudget, overLimit } from "../limits.ts";
import { throttle } from "../rates.ts";
import { CACHED, JsonBody } from "../responses.ts";
import { predictSchema } from "../schemas.ts";
import { forget, modelText, publishedModel } from "../store.ts";

export async function predictRoute(call: Call): Promise<Response> {
  await throttle(call, "predict");
  const fields = jsonObject(checkedText(await bodyBytes(call.req.raw)));
  if (Array.isArray(fields.words)) checkSize("rows", fields.words.length, { field: "words" });
  const { model, id, words, trace = false } = parseWith(predictSchema, fields);
  if ((model === undefined) === (id === undefined)) {
    throw new PhonolearnError("Give either a model or the id of a published one.", {
      field: "model",
    });
  }
  if (id !== undefined) return (await fromPublished(call, id, words, trace)).response();
  modelText(model);
  const budget = newBudget();
  return predictions(load(model, budget), words, trace, budget).response();
}

export async function predictByAddressRoute(call: Call): Promise<Response> {
  await throttle(call, "predict");
  const words = call.req.queries("word");
  const trace = call.req.query("trace") ?? "false";
  if (!words)
    throw new PhonolearnError("Give one or more words: ?word=…&word=…", { field: "word" });
  if (!["", "true", "false"].includes(trace))
    throw new PhonolearnError("trace must be true or false.", { field: "trace" });
  const body = await fromPublished(call, call.req.param("id") ?? "", words, trace !== "false");
  return body.response({ headers: CACHED });
}

/** A model that has done this much work may have grown large tables, and is not kept open. */
const HEAVY = 5_000_000;

async function fromPublished(
  call: Call,
  id: string,
  words: string[],
  trace: boolean,
): Promise<JsonBody> {
  const budget = newBudget();
  try {
    return predictions(await publishedModel(call, id, budget), words, trace, budget);
  } finally {
    if (budget.spent > HEAVY) forget(id);
  }
}

function predictions(model: Model, words: string[], trace: boolean, budget: Budget): JsonBody {
  const body = new JsonBody().write('{"predictions":[');
  const options = { trace, budget };
  for (const [i, word] of words.entries()) {
    const record =
      word.length > LIMITS.form
        ? { ur: word, error: overLimit("form") }
        : model.explain(word, options);
    body.write(i > 0 ? `,${JSON.stringify(record)}` : JSON.stringify(record));
  }
  return body.write("]}");
}
