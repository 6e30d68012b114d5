import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readData } from "../../../core/formats/index.ts";
import { learn } from "../../../core/index.ts";
import { buildLibrary } from "../../support/builds.ts";
import { workbook } from "../../support/resave.ts";

const MAIN = "dist/cli/main.js";
const GERMAN = "examples/german.tsv";
const RULE = "[+voi,-son] → [-voi] / __ .\n";
const folder = mkdtempSync(join(tmpdir(), "phonolearn-"));
const model = join(folder, "german.json");

function run(args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

beforeAll(async () => {
  await buildLibrary();
  run(["learn", GERMAN, "-l", "plp", "--out", model]);
});
afterAll(() => rmSync(folder, { recursive: true }));

describe("learn", () => {
  test("prints the grammar and nothing else", () => {
    expect(run(["learn", GERMAN, "-l", "plp"])).toEqual({ status: 0, stdout: RULE, stderr: "" });
  });

  test("prints the API's answer with --json, from standard input too", () => {
    const request = {
      ...readData(readFileSync(GERMAN)),
      learner: "plp",
      options: { maxContext: 2 },
    };
    const learned = learn(request);
    const { stdout } = run(
      ["learn", "-", "-l", "plp", "--option", "maxContext=2", "--json"],
      readFileSync(GERMAN),
    );
    expect(stdout).toBe(
      `${JSON.stringify({ model: learned, grammar: learned.grammar, report: learned.report })}\n`,
    );
  });

  test("reads a workbook, with its sheet and columns named", async () => {
    const rows = readData(readFileSync(GERMAN)).pairs.map(({ ur, sr }) => [sr, ur, ur]);
    const path = file("data.xlsx", await workbook({ notes: [["none"]], forms: rows }));
    expect(run(["learn", path]).stderr).toMatch(/notes, forms.*--sheet/);
    expect(
      run(["learn", path, "-l", "plp", "--sheet", "forms", "--columns", "ur=2,sr=1"]).stdout,
    ).toBe(RULE);
  });

  test("shows how the data were read, and the evidence, with --report", () => {
    const { stdout } = run([
      "learn",
      "examples/voicing.txt",
      "-f",
      "examples/features.tsv",
      "--report",
    ]);
    expect(stdout).toMatch(/a sh a[\s\S]*own table[\s\S]*applies +in \d+ places/);
  });

  test("warns of a strange symbol, with its row, on standard error", () => {
    expect(run(["learn", "-"], "UR,SR\npa,pa\nta€a,ta€a").stderr).toContain("Row 3: € (U+20AC)");
  });

  test("ranks constraints, and draws tableaux that OTSoft's layout can carry back", () => {
    const path = "examples/tableaux.txt";
    const { stdout, stderr } = run(["learn", path, "-l", "bcd", "--report"]);
    expect(stdout, stderr).toMatch(/NoCoda ≫ Max +pat: pa ≻ pat/);
    expect(run(["learn", path, "--tableaux"]).stdout).toMatch(/☞ pa .*\n +pat +│ \*!/);
    const generated = run(["learn", GERMAN, "-c", "german-oracle", "--tableaux", "otsoft"]).stdout;
    expect(readData(generated).tableaux.inputs).toHaveLength(30);
    expect(run(["typology", path]).stdout).toMatch(/^6 patterns/);
  });
});

describe("predict", () => {
  test("refuses an empty file for a model", () => {
    const { status, stderr } = run(["predict", file("empty.json", ""), "tad"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("The file is empty")]);
  });

  test("answers the words given, or derives them from rules written by hand", () => {
    expect(run(["predict", model, "bad.", "ba.də."]).stdout).toBe("bat.\nba.də.\n");
    expect(run(["predict", "examples/rules.txt", "--trace", "bʌs-z"]).stdout).toMatch(
      /^\/bʌs-z\/\n bʌsɪz +∅ → ɪ .*\n\[bʌsɪz\]/,
    );
  });

  test("keeps a stream level with its words, past blank lines and a bad word", () => {
    const { status, stdout, stderr } = run(
      ["predict", model],
      "\ufeffbad.\r\n\nba\ufffd\nta€.\nlob.",
    );
    expect(stdout).toBe("bat.\n\n\nta€.\nlop.\n");
    expect(stderr).toMatch(/Line 3, .*encoding[\s\S]*U\+20AC/);
    expect(status).toBe(1);
  });

  test("loses nothing where a long stream breaks into chunks, in UTF-8 or UTF-16", () => {
    const input = "hʊnd.\ngaː.bəl.\n".repeat(20_000);
    const output = input.replaceAll("d.", "t.");
    expect(run(["predict", model], input).stdout === output).toBe(true);
    expect(
      run(["predict", model], Buffer.from(`\ufeff${input}`, "utf16le")).stdout === output,
    ).toBe(true);
  });

  test("takes a table only through --data", () => {
    expect(run(["predict", model], "bad.\tbat.\n").stderr).toContain("--data");
    const records = run(["predict", model, "--data", GERMAN, "--json"]).stdout.trim().split("\n");
    expect(records.map((line) => JSON.parse(line).sr)).toEqual(
      readData(readFileSync(GERMAN)).pairs.map(({ sr }) => sr),
    );
  });

  test("lists the variants of an optional rule, and draws a word's tableau", () => {
    const rules = file("optional.txt", "d → t / __ #; 75%");
    expect(run(["predict", rules, "--variants", "ad"]).stdout).toBe("at\t0.75\tad\t0.25\n");
    const ranking = join(folder, "ranking.json");
    run(["learn", "examples/tableaux.txt", "-o", ranking]);
    expect(run(["predict", ranking, "pat", "--tableau", "html"]).stdout).toMatch(/^<table/);
  });

  test("scores words with a phonotactic model", () => {
    const path = join(folder, "words.json");
    run(["learn", "examples/words.txt", "-l", "bigram", "-o", path]);
    const [good, bad] = run(["predict", path, "--score", "panta", "tkpa"])
      .stdout.split("\n")
      .map(Number);
    expect(good).toBeGreaterThan(bad);
    expect(run(["predict", model, "--score", "bad."]).stderr).toContain("gives no scores");
  });

  test("answers each line as it comes, and stops quietly when its reader leaves", async () => {
    const child = spawn(process.execPath, [MAIN, "predict", model]);
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    child.stdin.on("error", () => {}).write("taːg.\n");
    expect(String((await once(child.stdout, "data"))[0])).toBe("taːk.\n");
    child.stdout.destroy();
    child.stdin.write("taːg.\n".repeat(100_000));
    const [status] = await once(child, "close");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });
});

describe("evaluate and export", () => {
  test("learners stand side by side, a user's own module among them", () => {
    const { stdout } = run([
      "evaluate",
      GERMAN,
      "-l",
      "plp",
      "identity",
      "examples/own-learner.mjs",
    ]);
    expect(stdout).toMatch(/\nplp +24 +1\.000.*\nidentity +24 +0\.667.*p = .*\nendings /);
  });

  test("a learning curve and a test set reach the protocol", () => {
    const curve = JSON.parse(
      run(["evaluate", GERMAN, "--sizes", "10,20", "--runs", "2", "--json"]).stdout,
    );
    expect(curve.results.map(({ size, trials }) => [size, trials.length])).toEqual([
      [10, 2],
      [20, 2],
    ]);
    const held = file("test.csv", "UR,SR\nbad.,bad.");
    expect(run(["evaluate", GERMAN, "--test", held, "--errors", "1"]).stdout).toMatch(
      /row 2 +bad\. → bad\. +predicted bat\./,
    );
  });

  test("a grammar exported as text runs as a model", () => {
    const path = join(folder, "rules.txt");
    run(["export", model, "--to", "text", "--out", path]);
    expect(run(["predict", path, "bad."]).stdout).toBe("bat.\n");
  });
});

describe("a fault gives a message, an exit code and no stack trace", () => {
  test.each([
    ["a missing file", () => ["learn", "nowhere.csv"], 1, "nowhere.csv: no such file"],
    ["a bad row", () => ["learn", file("bad.csv", "UR,SR\nta,")], 1, "bad.csv: Row 2"],
    [
      "a bad model",
      () => ["predict", file("bad.json", '{"format":1}'), "a"],
      1,
      "not a valid model",
    ],
    ["a bad rule", () => ["predict", file("bad.txt", "a → [+voi"), "a"], 1, "bad.txt: Line 1"],
    [
      "a module that throws",
      () => [
        "evaluate",
        GERMAN,
        "-l",
        file("bad.mjs", "export default () => { throw Error('oops') }"),
      ],
      1,
      "bad.mjs: oops",
    ],
    [
      "an output in no folder",
      () => ["learn", GERMAN, "-o", join(folder, "no/model.json")],
      1,
      "no such file",
    ],
    ["an unknown flag", () => ["learn", GERMAN, "--lerner", "plp"], 2, "Did you mean --learner?"],
  ])("%s", (_, args, status, message) => {
    const result = run(args());
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/\n\s+at /);
  });

  test("and leaves an earlier output, and the input, as they were", () => {
    const [out, data] = [file("kept.json", "earlier"), file("kept.csv", "ta,da")];
    expect(run(["learn", data, "-l", "nobody", "-o", out]).status).toBe(1);
    expect(run(["learn", data, "-o", data]).stderr).toContain("one of the input files");
    expect([out, data].map((path) => readFileSync(path, "utf8"))).toEqual(["earlier", "ta,da"]);
    expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });
});
