import { evaluate, learn, parseWith } from "../../core/index.ts";
import type { Call } from "../bindings.ts";
import { newBudget } from "../limits.ts";
import { throttle } from "../rates.ts";
import { requestFields } from "../requests.ts";
import { JsonBody } from "../responses.ts";
import { publishingSchema } from "../schemas.ts";
import { publish } from "../store.ts";

export async function learnRoute(call: Call): Promise<Response> {
  await throttle(call, "learn");
  const { model, publishing } = learnFrom(await requestFields(call.req.raw));
  const { grammar, report } = model;
  // Written first, so that a model is never stored when its answer cannot be sent.
  const body = new JsonBody().write(JSON.stringify({ model, grammar, report }).slice(0, -1));
  if (!publishing.publish) return body.write("}").response();
  const published = await publish(call, model, publishing.wordsArePublic);
  return body.write(`,${JSON.stringify(published).slice(1)}`).response();
}

// A function of its own, so that the data are let go before the answer is written.
function learnFrom({ publish, wordsArePublic, ...request }: Record<string, unknown>) {
  const publishing = parseWith(publishingSchema, { publish, wordsArePublic });
  return { model: learn(request, newBudget(request)), publishing };
}

export async function evaluateRoute(call: Call): Promise<Response> {
  await throttle(call, "learn");
  const request = await requestFields(call.req.raw);
  const evaluation = evaluate(request, newBudget(request));
  return new JsonBody().write(JSON.stringify(evaluation)).response();
}
