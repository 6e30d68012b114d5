import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { buildSite, buildWorker, root } from "./builds.ts";

process.loadEnvFile(join(root, ".quiet.env"));

/**
 * Starts the real Worker, as wrangler.toml configures it, in workerd on a free port.
 * `site` serves the built site too, and `rateLimits` keeps the limits that are otherwise lifted.
 * `storage` is a folder in which the database outlives the Worker; `migrate: false` leaves it as it is.
 */
export async function startWorker({
  site = false,
  rateLimits = false,
  storage,
  migrate = true,
  ...settings
} = {}) {
  if (site) await buildSite();
  const scriptPath = await buildWorker();
  const wrangler = await import("wrangler");
  const config = wrangler.unstable_readConfig({ config: join(root, "wrangler.toml") });
  if (!site) config.assets.directory = "site/public";
  const { modulesRules, ratelimits, ...options } =
    wrangler.unstable_getMiniflareWorkerOptions(config).workerOptions;
  const logs = [];
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...options,
      ...(rateLimits && { ratelimits }),
      name: config.name,
      modules: true,
      scriptPath,
      modulesRoot: root,
      cf: false,
      host: "127.0.0.1",
      port: 0,
      resourcePersistencePath: storage,
      handleStructuredLogs: ({ message }) => logs.push(message),
      ...settings,
    }),
  );
  const url = (await miniflare.ready).origin;
  const database = await miniflare.getD1Database("DB");
  const migrations = join(root, config.d1_databases[0].migrations_dir);
  for (const file of migrate ? readdirSync(migrations).sort() : []) {
    const queries = wrangler.unstable_splitSqlQuery(readFileSync(join(migrations, file), "utf8"));
    await database.batch(queries.map((sql) => database.prepare(sql)));
  }

  /** Calls the API. A plain object is posted as JSON, and any other body as it is. */
  async function call(path, body, init = {}) {
    const isJson = body?.constructor === Object;
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: isJson ? JSON.stringify(body) : body,
      ...init,
      headers: { ...(isJson && { "Content-Type": "application/json" }), ...init.headers },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  return { url, call, database, logs, miniflare, stop: () => miniflare.dispose() };
}
