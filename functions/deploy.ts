// `npm run deploy`: uploads the Worker and the site, then brings the database up to date.
import { spawnSync } from "node:child_process";

function wrangler(...args: string[]): void {
  const { status } = spawnSync(
    process.execPath,
    ["node_modules/wrangler/bin/wrangler.js", ...args],
    { stdio: "inherit" },
  );
  if (status !== 0) process.exit(status ?? 1);
}

const [flag, ...rest] = process.argv.slice(2);
if (rest.length > 0 || (flag !== undefined && flag !== "--dry-run")) {
  console.error("Usage: npm run deploy [-- --dry-run]");
  process.exit(2);
}

// Without the two dashes, npm keeps --dry-run for itself and passes it on in the environment.
if (flag || process.env.npm_config_dry_run) wrangler("deploy", "--dry-run");
else {
  // In this order, because the first deployment is what creates the database.
  wrangler("deploy");
  wrangler("d1", "migrations", "apply", "DB", "--remote", "--force");
}
