import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { corpusPath, noCorpora } from "../support/corpora.ts";

const download = (args, env) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, ...env } };
    execFile(
      process.execPath,
      ["test/corpora/download.ts", ...args],
      options,
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test("the download keeps only files that match their checksums, and fetches each once", async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(request.url === "/gone" ? 404 : 200).end(request.url);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "phonolearn-"));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const sum = createHash("sha256").update("/good").digest("hex");
  const rows = ["good", "changed", "gone"].map(
    (name) => `toy/${name}.txt\tus\tMIT\thttp://127.0.0.1:${server.address().port}/${name}\t${sum}`,
  );
  const manifest = join(folder, "manifest.tsv");
  writeFileSync(manifest, ["file\tcredit\tlicence\turl\tsha256", ...rows].join("\n"));
  const run = () => download([manifest], { PHONOLEARN_DATA: folder });

  const { status, stdout, stderr } = await run();
  expect(status).toBe(1);
  expect(stdout).toMatch(/toy\/good.txt: us; licence: MIT\n1 of 3/);
  expect(stderr).toMatch(/changed.txt: .* checksum.*\n.*gone.txt: .* 404/);
  expect(readdirSync(join(folder, "toy"))).toEqual(["good.txt"]);

  writeFileSync(join(folder, "toy/good.txt"), "edited");
  expect((await run()).stderr).toContain("left as it is");
  expect(readFileSync(join(folder, "toy/good.txt"), "utf8")).toBe("edited");
  expect(asked.filter((url) => url === "/good")).toHaveLength(1);
});

test.skipIf(noCorpora)("the manifest's checksums are those of the corpora on disk", () => {
  const [, ...rows] = readFileSync("test/corpora/manifest.tsv", "utf8").trim().split("\n");
  for (const [file, , , url, sum] of rows.map((row) => row.split("\t"))) {
    expect(
      createHash("sha256")
        .update(readFileSync(corpusPath(file)))
        .digest("hex"),
      file,
    ).toBe(sum);
    expect(url, "the address names a commit").toMatch(/\/[0-9a-f]{40}\//);
  }
});
