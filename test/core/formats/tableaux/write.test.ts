import { expect, test } from "vitest";
import { writeTableau } from "../../../../core/formats/index.ts";
import { learn } from "../../../../core/index.ts";
import { typed } from "../../learners/ranking/support.ts";

const tableaux = typed("*Coda Dep Max", "tãkt: tã* 002, tãk 101, tãki 011, t 004");
const drawn = (request, format) => writeTableau(learn(request).report.tableaux[0], format);

test("a tableau marks its winner, each fatal violation and its strata", () => {
  expect(drawn({ tableaux }, "text")).toBe(`  tãkt │ *Coda ┆ Dep │ Max
───────┼───────┼─────┼──────
☞ tã   │       ┆     │ **
  tãk  │ *!    ┆     │ *
  tãki │       ┆ *!  │ *
  t    │       ┆     │ ***!*
`);
});

test("a weighted tableau has weights, penalties and probabilities, and nothing is fatal", () => {
  expect(
    drawn({ tableaux: typed("*Coda Max", "pat: pa*3 01, pat*1 10"), learner: "maxent" }, "text"),
  ).toBe(`  pat │ *Coda │ Max  │ Penalty │ Predicted │ Observed
      │ 1.10  │ 0.00 │         │           │
──────┼───────┼──────┼─────────┼───────────┼─────────
☞ pa  │       │ 1    │ 0.000   │ 0.750     │ 0.750
  pat │ 1     │      │ 1.099   │ 0.250     │ 0.250
`);
});

test("HTML and LaTeX mark the same things", () => {
  expect(drawn({ tableaux }, "html")).toContain(
    '<tr><td></td><th scope="row">tãk</th><td class="fatal">*!</td><td class="unranked shaded"></td><td class="shaded">*</td></tr>',
  );
  expect(drawn({ tableaux }, "html")).toContain('<tr class="optimal"><td>☞</td>');
  expect(drawn({ tableaux }, "latex")).toMatch(/\{\|rl\|\|c:c\|c\|\}[^$]*\\ding\{43\} & tã &/);
});

test("users' text stays text", () => {
  const hostile = typed("<b> \\input{x}", "a&b: <script>* 01, 100%_ 10");
  expect(drawn({ tableaux: hostile }, "html")).not.toMatch(/<b>|<script>|a&b/);
  expect(drawn({ tableaux: hostile }, "latex")).not.toMatch(/\\input|a&b|100%/);
});
