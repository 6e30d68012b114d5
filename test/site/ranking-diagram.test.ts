import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { rankingDiagram } from "../../site/drawing/ranking-diagram.ts";

const drawn = (...args) =>
  parseHTML(`<div>${rankingDiagram(...args)}</div>`).document.querySelector("svg");
const over = (above, below, rest) => ({ above, below, ...rest });

test("a higher constraint is drawn higher, and implied rankings are left out", () => {
  const svg = drawn(["C", "B", "A"], [over("A", "B"), over("B", "C"), over("A", "C")]);
  const texts = [...svg.querySelectorAll("text")].sort(
    (a, b) => a.getAttribute("y") - b.getAttribute("y"),
  );
  expect(texts.map((text) => text.textContent)).toEqual(["A", "B", "C"]);
  expect(svg.getAttribute("aria-label")).toBe("A outranks B; B outranks C");
});

test("a chain with a doubtful link does not hide a sure ranking", () => {
  const svg = drawn([], [over("A", "B", { dashed: true }), over("B", "C"), over("A", "C")]);
  expect(svg.querySelectorAll("path")).toHaveLength(3);
});

test("names stay text", () => {
  const names = ['"><script>', "__proto__"];
  const svg = drawn(names, [over(...names, { label: "<b>" })]);
  expect([...svg.querySelectorAll("text")].map((text) => text.textContent)).toEqual([
    "<b>",
    ...names,
  ]);
  expect(svg.querySelector("script, b")).toBeNull();
});
