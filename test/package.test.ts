import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildLibrary, root } from "./support/builds.ts";

test("the packed files learn and predict outside the checkout, with only the runtime dependencies", async () => {
  await buildLibrary();
  const project = mkdtempSync(join(tmpdir(), "phonolearn-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const installed = (...path) => join(project, "node_modules", ...path);

  // Packing in the checkout would build again, under the feet of other tests.
  const { scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const { bin, dependencies, exports } = manifest;
  const staged = join(project, "staged");
  cpSync("dist", join(staged, "dist"), { recursive: true });
  writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
  const [{ files }] = Object.values(
    JSON.parse(execSync("npm pack --dry-run --json", { cwd: staged })),
  );
  for (const { path } of files) cpSync(join(staged, path), installed("phonolearn", path));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(installed(name)), { recursive: true });
    symlinkSync(join(root, "node_modules", name), installed(name), "junction");
  }
  const packed = files.map(({ path }) => `./${path}`);
  expect(packed).toEqual(expect.arrayContaining(Object.values(exports).flatMap(Object.values)));

  const node = (...args) =>
    execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const data = join(root, "examples/german.tsv");
  expect(node(installed("phonolearn", bin.phonolearn), "learn", data)).toBe(
    "[+voi,-son] → [-voi] / __ .\n",
  );
  const script = `
    import { readFileSync } from "node:fs";
    import { learn } from "phonolearn";
    import { readData } from "phonolearn/formats";
    import { load } from "phonolearn/predict";
    console.log(load(learn(readData(readFileSync(process.argv[1]))).toJSON()).predict("bad."));`;
  expect(node("--input-type=module", "-e", script, data)).toBe("bat.\n");
});
