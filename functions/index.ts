import { Hono } from "hono/tiny";
import { learners } from "../core/index.ts";
import type { Bindings, Call } from "./bindings.ts";
import { openApiDocument } from "./openapi.ts";
import { problem, Refusal } from "./problems.ts";
import { CACHED, json, OPEN } from "./responses.ts";
import { evaluateRoute, learnRoute } from "./routes/learn.ts";
import { deleteRoute, modelPageRoute, modelRoute, publishRoute } from "./routes/models.ts";
import { predictByAddressRoute, predictRoute } from "./routes/predict.ts";

type Route = (call: Call) => Response | Promise<Response>;

/** A document that is the same for every request, made when it is first asked for. */
function fixed(make: () => unknown): Route {
  let text: string | undefined;
  return () => {
    text ??= JSON.stringify(make());
    return json(text, { headers: CACHED });
  };
}

const API: Record<string, Record<string, Route>> = {
  "/learn": { POST: learnRoute },
  "/predict": { POST: predictRoute },
  "/evaluate": { POST: evaluateRoute },
  "/models": { POST: publishRoute },
  "/models/:id": { GET: modelRoute, DELETE: deleteRoute },
  "/models/:id/predict": { GET: predictByAddressRoute },
  "/learners": { GET: fixed(() => ({ learners: learners() })) },
  "/health": { GET: fixed(() => ({ status: "ok" })) },
  "/openapi.json": { GET: fixed(openApiDocument) },
};

const app = new Hono<{ Bindings: Bindings }>({ strict: false });

for (const [path, routes] of Object.entries(API)) {
  const methods = Object.keys(routes).join(", ");
  const preflight = {
    ...OPEN,
    "Access-Control-Allow-Methods": methods,
    "Access-Control-Allow-Headers": "Authorization, *",
    "Access-Control-Max-Age": "86400",
  };
  app.all(`/api/v1${path}`, (call) => {
    const { method } = call.req;
    if (method === "OPTIONS") return new Response(null, { status: 204, headers: preflight });
    const route = routes[method === "HEAD" ? "GET" : method];
    if (route) return route(call);
    throw new Refusal("method", `This address takes ${methods}.`, { Allow: methods });
  });
}

app.get("/models/:id", modelPageRoute);

app.notFound((call) =>
  call.req.path.startsWith("/api/v")
    ? problem(new Refusal("not-found", "There is no such route. /api/v1/openapi.json lists them."))
    : call.env.ASSETS.fetch(call.req.raw),
);

app.onError(problem);

export default app;
