import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildLibrary, root } from "./support/builds.ts";

const run = promisify(execFile);
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs")).flatMap((file) =>
    file.endsWith(".md") ? `docs/${file}` : [],
  ),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const blocks = (page, language) =>
  Array.from(
    textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\`$`, "gm")),
    ([, code]) => code,
  );

// Examples run in a scratch folder that has the package installed and the examples to hand.
let folder: string;
beforeAll(async () => {
  await buildLibrary();
  folder = mkdtempSync(join(tmpdir(), "phonolearn-docs-"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/phonolearn"), "junction");
  symlinkSync(join(root, "examples"), join(folder, "examples"), "junction");
  const command = `#!/bin/sh\nexec "${process.execPath}" "${join(root, "dist/cli/main.js")}" "$@"\n`;
  mkdirSync(join(folder, "bin"));
  writeFileSync(join(folder, "bin/phonolearn"), command, { mode: 0o755 });
});
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(pages)("%s", (page) => {
  test("its links lead somewhere", () => {
    const links = Array.from(
      textOf(page)
        .replace(/```[\s\S]*?```|`.*?`/g, "")
        .matchAll(/\]\((?!\w+:|\/)([^)#]+)/g),
      ([, link]) => link,
    );
    expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  });

  test.each(blocks(page, "ts"))("library example %$ gives what it says", async (code) => {
    const checked = code.replace(
      /^(\S.*); \/\/ → (.*)$/gm,
      "assert.deepEqual(JSON.parse(JSON.stringify($1)), $2);",
    );
    writeFileSync(
      join(folder, "example.mts"),
      `import assert from "node:assert/strict";\n${checked}`,
    );
    await expect(run(process.execPath, ["example.mts"], { cwd: folder })).resolves.toMatchObject({
      stderr: "",
    });
  });

  test.each(blocks(page, "console"))("command example %$ prints what it shows", async (session) => {
    const env = { ...process.env, PATH: join(folder, "bin") + delimiter + process.env.PATH };
    let actual = "";
    for (const [line, command] of session.matchAll(/^\$ (.*)\n/gm)) {
      const { stdout } = await run("sh", ["-c", `exec 2>&1; ${command}`], {
        cwd: folder,
        env,
      }).catch((error) => error);
      actual += line + stdout;
    }
    expect(actual).toBe(session);
  });
});
