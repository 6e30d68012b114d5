import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

export const root = join(import.meta.dirname, "../..");
export const cache = join(root, ".cache/test");

// Vitest sets these, and they would turn a build into a development build.
const { NODE_ENV, MODE, DEV, PROD, SSR, BASE_URL, VITEST, ...env } = process.env;

const stampOf = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function newest(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return stampOf(path);
  const names = readdirSync(path).filter((name) => !/^(dist|node_modules|\..*)$/.test(name));
  return Math.max(0, ...names.map((name) => newest(join(path, name))));
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function lock(path) {
  for (;;) {
    try {
      return writeFileSync(path, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      const holder = Number(await readFile(path, "utf8").catch(() => 0));
      if (holder && !isRunning(holder)) rmSync(path, { force: true });
      await setTimeout(100);
    }
  }
}

/** Runs an npm script unless `output` is newer than `sources`. Test files run side by side, so one builds while the others wait. */
async function build(script, output, sources, ...args) {
  mkdirSync(cache, { recursive: true });
  const held = join(cache, `${script.replace(":", "-")}.lock`);
  await lock(held);
  try {
    if (stampOf(join(root, output)) > Math.max(...sources.map((path) => newest(join(root, path)))))
      return;
    const command = ["npm run", script, "--", ...args].join(" ");
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: root,
      env,
      shell: true,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  } finally {
    rmSync(held);
  }
}

export const buildSite = () =>
  build("build:site", "site/dist/index.html", ["site", "core", "functions", "docs", "examples"]);

export const buildLibrary = () =>
  build("build:library", "dist/cli/main.js", ["core", "package.json"]);

/** The Worker's bundle, as it would be deployed. It needs a folder of assets, but not the site. */
export async function buildWorker() {
  await build(
    "build:worker",
    ".cache/worker/index.js",
    ["core", "functions", "wrangler.toml"],
    "--assets",
    "site/public",
  );
  return join(root, ".cache/worker/index.js");
}
