import type { Context } from "hono";

/** What wrangler.toml binds. A rate limit that is left out there is lifted. */
export interface Bindings {
  ASSETS: Fetcher;
  DB: D1Database;
  LEARN_RATE?: RateLimit;
  PUBLISH_RATE?: RateLimit;
  PREDICT_RATE?: RateLimit;
}

export type Call = Context<{ Bindings: Bindings }>;
