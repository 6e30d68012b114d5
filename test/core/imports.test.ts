import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const sources = ["core", "functions", "site"]
  .flatMap((top) =>
    readdirSync(join(root, top), { recursive: true }).map(
      (path) => `${top}/${path.replaceAll(sep, "/")}`,
    ),
  )
  .filter(
    (path) => /\w\.(tsx?|astro|mjs)$/.test(path) && !/\/(dist|node_modules|\.\w+)\//.test(path),
  )
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

const imports = sources.flatMap(({ path, text }) =>
  Array.from(
    text.matchAll(/(?:^(?:import|export|\}) [^"\n]*from |\bimport\()"([^"]+)"/gm),
    ([, name]) => ({
      from: path,
      to: name.startsWith(".")
        ? relative(root, join(root, dirname(path), name)).replaceAll(sep, "/")
        : name,
    }),
  ),
);
const describe = (list) => list.map(({ from, to }) => `${from} → ${to}`);

/** Each layer may import those on earlier lines. */
const LAYERS = [
  ["base"],
  ["segments"],
  ["rules", "constraints"],
  ["models"],
  ["learners", "predict.ts"],
  ["request.ts"],
  ["formats"],
  ["learn.ts"],
  ["tableaux.ts"],
  ["evaluation"],
  ["index.ts"],
  ["cli"],
];
const ENTRIES = ["core/index.ts", "core/predict.ts", "core/formats/index.ts"];
const layerOf = (path) => path.split("/")[1];
const depthOf = (path) => LAYERS.findIndex((names) => names.includes(layerOf(path)));
const isInner = (path) => path.startsWith("core/") && layerOf(path) !== "cli";

test("imports in core run one way", () => {
  const within = imports.filter(
    ({ from, to }) => from.startsWith("core/") && /^(core|functions|site|test)\//.test(to),
  );
  expect(within.length).toBeGreaterThan(500);
  expect(
    describe(
      within.filter(
        ({ from, to }) =>
          layerOf(from) !== layerOf(to) && !(depthOf(to) >= 0 && depthOf(to) < depthOf(from)),
      ),
    ),
  ).toEqual([]);
});

test("the Worker, the site and the command use only what the package exports", () => {
  expect(
    describe(
      imports.filter(({ from, to }) => !isInner(from) && isInner(to) && !ENTRIES.includes(to)),
    ),
  ).toEqual([]);
});

test("core has no I/O, no clock and no unseeded randomness", () => {
  expect(
    describe(imports.filter(({ from, to }) => isInner(from) && to.startsWith("node:"))),
  ).toEqual([]);
  const impure = /\b(Math\.random|Date\.now|new Date|performance\.now|process\.|fetch\(|console\.)/;
  expect(
    sources
      .filter(
        ({ path, text }) =>
          isInner(path) && impure.test(text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")),
      )
      .map(({ path }) => path),
  ).toEqual([]);
});

test("phonolearn/predict needs no learner and no dependency", () => {
  const reached = new Set(["core/predict.ts"]);
  for (const path of reached)
    for (const { from, to } of imports) if (from === path) reached.add(to);
  expect(
    [...reached].filter((path) => !/^core\/(base|segments|rules|models|predict)/.test(path)),
  ).toEqual([]);
});

// The command is bundled, so what it alone imports is a development dependency.
test("the package's dependencies are just those that the library imports", () => {
  const packages = imports
    .filter(({ from, to }) => isInner(from) && !to.startsWith("core/"))
    .map(({ to }) => /^(@[^/]+\/)?[^/]+/.exec(to)[0]);
  expect([...new Set(packages)].sort()).toEqual(Object.keys(manifest.dependencies).sort());
});

test("no export goes unused", () => {
  const tests = readdirSync(join(root, "test"), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ text: readFileSync(join(root, "test", path), "utf8") }));
  const uses = new Map();
  for (const { text } of [...sources, ...tests]) {
    for (const word of new Set(text.match(/\w+/g))) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const unused = sources.flatMap(({ path, text }) =>
    Array.from(
      text.matchAll(/^export (?:async )?(?:function\*?|const|class) (\w+)/gm),
      ([, name]) => ({ path, name }),
    ).filter(
      ({ name }) =>
        uses.get(name) < 2 && !path.startsWith("site/pages/") && !ENTRIES.includes(path),
    ),
  );
  expect(unused).toEqual([]);
});
