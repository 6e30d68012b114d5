import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { escapeHtml, exportModel, readData } from "../../../../core/formats/index.ts";
import { learn, load } from "../../../../core/index.ts";
import { parseRules, printRule } from "../../../../core/rules/notation.ts";
import { ruleModel } from "../../../support/grammars.ts";
import { noTex } from "../../../support/tools.ts";

const EVERY_KIND = [
  "[+voi,-son] → [-voi] / __ {[-son],#}",
  "∅ → ə / [+sib] + __ [+sib]",
  "[+syl] → [αback,-αround] / [αback] __; on [+syl]; left to right",
  "[+nas]₁ ʔ₂ → []₂ []₁",
  "t → ∅ / s __ #; 70%",
  '"%" → "_" / "}" __ $',
];
const AWKWARD = "\\input{nowhere} $x^2_1$ & 50% #~ [a] *b <c> ^^5cd -- \n\n end";

/** Compiles a document and returns the log; a LaTeX error throws. */
function xelatex(source) {
  const cwd = mkdtempSync(join(tmpdir(), "latex-"));
  try {
    writeFileSync(join(cwd, "handout.tex"), source);
    execFileSync("xelatex", ["-halt-on-error", "-no-pdf", "-interaction=nonstopmode", "handout"], {
      cwd,
    });
    return readFileSync(join(cwd, "handout.log"), "utf8");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

test("plain text reads back as the same rules", () => {
  const model = ruleModel(EVERY_KIND);
  const { text } = exportModel(model, "text", { title: "Two\nlines" });
  expect(parseRules(text).map(({ rule }) => printRule(rule))).toEqual(model.grammar);
});

test("plain text says when it leaves out a feature table", () => {
  const features = { names: ["f"], rows: [["a", "+"]] };
  expect(exportModel(ruleModel([], "a", { features }), "text").warnings).toHaveLength(1);
});

test.skipIf(noTex)(
  "a handout with every kind of rule and awkward text compiles, with no glyph missing",
  () => {
    const words = [{ ur: "n̥ʌt͡ʃʰs-z", sr: "[n̥ʌt͡ʃʰsəs]", gloss: AWKWARD }, "anʔad", "*"];
    const { text } = exportModel(ruleModel(EVERY_KIND), "latex", { words, title: AWKWARD });
    expect(text).toContain("\\textbackslash{}input\\{nowhere\\}");
    expect(text).toMatch(/Rule 4 & .*aʔnat/);
    expect(xelatex(text)).not.toContain("Missing character");
  },
);

const example = (name) => readData(readFileSync(`site/playground/examples/${name}.tsv`));

test.skipIf(noTex).each([
  [
    "rules with their evidence",
    { ...example("polish"), learner: "plp" },
    "Examples: \\mbox{/klub/",
  ],
  ["typed tableaux", example("tableaux"), "\\ding{43}"],
  [
    "a ranking of generated candidates",
    { ...example("german"), constraints: "german-oracle" },
    "\\ding{43}",
  ],
  ["phonotactics", { ...example("azba"), constraints: "azba" }, "Score"],
])("a handout of %s compiles", (_, request, expected) => {
  const model = learn(request);
  const words = request.pairs ?? request.words;
  const { text } = exportModel(model, "latex", { words });
  expect(text).toContain(expected);
  expect(xelatex(text)).not.toMatch(/Missing character|Overfull/);
  if (model.toJSON().kind === "rules") return;
  expect(exportModel(load(model.toJSON()), "latex", { words }).text).toContain(expected);
  expect(() => exportModel(model, "foma")).toThrow("foma cannot express");
});

test("the tableaux of a saved ranking are written for OTSoft and as a web page", () => {
  const learned = learn(example("tableaux"));
  const saved = load(learned.toJSON());
  const again = learn(readData(exportModel(saved, "otsoft").text));
  expect(again.report.strata).toEqual(learned.report.strata);
  const { text } = exportModel(saved, "html", { title: "<i>" });
  expect(text.match(/<table/g)).toHaveLength(3);
  expect(text).not.toContain("<i>");
});

test("CSV has a row for each word, and no cell that a spreadsheet would run", () => {
  const words = [
    { ur: "tad", sr: "tat", gloss: '=1+1,"x"\nmore' },
    { ur: "+ast", gloss: " @SUM(A1)" },
    { ur: "" },
  ];
  const { text } = exportModel(ruleModel([EVERY_KIND[0], EVERY_KIND[4]], "a d s t"), "csv", {
    words,
  });
  expect(text[0]).toBe("\ufeff");
  expect(Papa.parse(text, { skipEmptyLines: true }).data).toEqual([
    ["word", "gloss", "observed", "predicted", "variants", "error"],
    ["tad", '\'=1+1,"x"\nmore', "tat", "tat", "", ""],
    ["'+ast", "' @SUM(A1)", "", "as", "as (0.7); ast (0.3)", ""],
    ["", "", "", "", "", expect.stringContaining("blank")],
  ]);
});

test("an unknown format, or CSV with no words, is refused with the fix", () => {
  expect(() => exportModel(ruleModel([]), "pdf")).toThrow(
    "The formats are: text, latex, csv, foma, html, otsoft.",
  );
  expect(() => exportModel(ruleModel([]), "csv")).toThrow("needs words");
});

test("HTML is escaped for elements and attributes", () => {
  expect(escapeHtml(`<a b="c">&'`)).toBe("&lt;a b=&quot;c&quot;&gt;&amp;&#39;");
});
