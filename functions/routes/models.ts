import { load, parseWith } from "../../core/index.ts";
import type { Call } from "../bindings.ts";
import { bodyBytes, checkedText, jsonObject } from "../body.ts";
import { newBudget } from "../limits.ts";
import { Refusal } from "../problems.ts";
import { throttle } from "../rates.ts";
import { CACHED, json, OPEN } from "../responses.ts";
import { publishSchema } from "../schemas.ts";
import { modelText, publish, publishedText, unpublish } from "../store.ts";

const idOf = (call: Call): string => call.req.param("id") ?? "";

export async function publishRoute(call: Call): Promise<Response> {
  await throttle(call, "learn");
  const fields = jsonObject(checkedText(await bodyBytes(call.req.raw)));
  const { model, wordsArePublic } = parseWith(publishSchema, fields);
  modelText(model);
  const published = await publish(call, load(fields.model, newBudget()), wordsArePublic);
  return json(JSON.stringify(published), {
    status: 201,
    headers: { Location: `/api/v1/models/${published.id}` },
  });
}

export async function modelRoute(call: Call): Promise<Response> {
  await throttle(call, "predict");
  return json(await publishedText(call, idOf(call)), { headers: CACHED });
}

export async function deleteRoute(call: Call): Promise<Response> {
  await throttle(call, "learn");
  const token = /^Bearer +(\S+)$/i.exec(call.req.header("Authorization") ?? "")?.[1];
  if (!token) {
    const message = "Send the model's delete token in a header: Authorization: Bearer TOKEN.";
    throw new Refusal("unauthorized", message, { "WWW-Authenticate": "Bearer" });
  }
  await unpublish(call, idOf(call), token);
  return new Response(null, { status: 204, headers: OPEN });
}

/** One static page serves every model: it reads the id from its address, and says if there is none. */
export async function modelPageRoute(call: Call): Promise<Response> {
  const shell = await call.env.ASSETS.fetch(new URL("/models/", call.req.url));
  const page = new Response(shell.body, shell);
  // The id is the only key to a model, so it is kept from search engines and from other sites.
  page.headers.set("X-Robots-Tag", "noindex");
  page.headers.set("Referrer-Policy", "no-referrer");
  return page;
}
