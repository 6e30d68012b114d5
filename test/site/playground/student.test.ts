import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { learners } from "../../../core/index.ts";
import { EXAMPLES } from "../../../site/playground/examples.ts";
import { accessibilityFaults, noBrowser } from "../../support/browser.ts";
import {
  box,
  button,
  drop,
  PHONE,
  soon,
  statusOf,
  useSite,
  verdictsOf,
} from "../../support/playground.ts";

const file = (name) => readFileSync(`site/playground/examples/${name}.tsv`, "utf8");
const region = (page, name) => page.getByRole("region", { name, exact: true });
const scoresOf = (page) =>
  soon(() =>
    page.locator(".scored meter").evaluateAll((all) => all.map(({ value }) => Math.round(value))),
  );

describe.skipIf(noBrowser)("the playground, with constraints", () => {
  const site = useSite();

  test("a student drops an OTSoft file, and gets the ranking, a Hasse diagram and tableaux", async () => {
    const page = await site.open("/playground/", PHONE);
    const otsoft = file("tableaux").replaceAll("Onset", "<b>Ons").replaceAll("\n", "\r\n");
    await drop(page.locator("h1"), "syllables.txt", otsoft);
    await statusOf(page).toMatch(/^Learned by rcd/);
    const strata = await page
      .getByRole("list", { name: "Grammar" })
      .getByRole("listitem")
      .allTextContents();
    expect(strata).toEqual([
      expect.stringMatching(/<b>Ons.*\*Complex.*Max/),
      expect.stringContaining("Dep"),
      expect.stringContaining("NoCoda"),
    ]);
    const nodes = await region(page, "Hasse diagram").locator("text").allTextContents();
    expect(nodes.sort()).toEqual(["*Complex", "<b>Ons", "Dep", "Max", "NoCoda"]);
    expect(await page.locator(".tableau .optimal th").allTextContents()).toEqual([
      "ʔa.pa",
      "pat",
      "pa.tik",
    ]);
    expect(await page.locator(".tableau").first().textContent()).toMatch(/<b>Ons.*\*!/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    expect(await accessibilityFaults(page)).toEqual([]);

    const picker = page.getByLabel("Learner", { exact: true });
    const able = learners()
      .filter(({ data }) => data.includes("tableaux"))
      .map(({ name }) => name);
    expect((await picker.locator("option").allTextContents()).sort()).toEqual(able.sort());
    await picker.selectOption("maxent");
    await soon(() => page.locator(".tableau").first().textContent()).toContain("Penalty");
    await button(page, "Compare").click();
    await soon(() => region(page, "Held-out accuracy").innerText()).toMatch(
      /rcd\s+[\d.]+%.*maxent\s+[\d.]+%/s,
    );
  });

  test("a student lists words, writes constraints, scores new words and compares learners", async () => {
    const page = await site.open("/playground/");
    await box(page, "Data").fill(file("onsets"));
    await statusOf(page).toMatch(/^Learned by mdl/);
    await box(page, "Words to try").fill("st\nlb");
    await scoresOf(page).toEqual([1, 0]);
    await button(page, "Compare").click();
    await soon(() => region(page, "Held-out accuracy").innerText()).toMatch(
      /mdl\s+[\d.]+%.*bigram\s+[\d.]+%/s,
    );

    await box(page, "Data").fill("bat\ndap\nbada\ntabat\npap\ndabap\ntada\n");
    await page.locator("summary", { hasText: "Constraints" }).click();
    await box(page, "Constraints").fill("*[+voi,-son] #\nIdent(voi");
    await page
      .getByRole("alert")
      .getByText(/Line 2/)
      .waitFor();
    await box(page, "Constraints").fill("*[+voi,-son] #\n*[+voi,-son]\nIdent(voi)");
    await box(page, "Words to try").fill("dabat\ndabad");
    await statusOf(page).toMatch(/^Learned by edbpr-plus/);
    await scoresOf(page).toEqual([1, 0]);
    await region(page, "Hasse diagram").waitFor();
  });

  test("a long run shows progress and can be stopped, and then the page learns again", async () => {
    const page = await site.open("/playground/?example=tableaux");
    await statusOf(page).toMatch(/^Learned/);
    await page.getByLabel("Learner", { exact: true }).selectOption("gla");
    await statusOf(page).toMatch(/^Learned by gla/);
    await page.locator("summary", { hasText: "Options" }).click();
    const steps = box(page, "steps");
    await steps.fill("1000000000");
    await steps.press("Enter");
    await soon(() =>
      page.locator(".status progress").evaluate(({ value }) => value),
    ).toBeGreaterThan(0);
    await button(page, "Stop").click();
    await statusOf(page).toBe("Stopped.");
    await steps.fill("many");
    await steps.press("Enter");
    await page.getByRole("alert").getByText(/steps/).waitFor();
    await steps.fill("1000");
    await steps.press("Enter");
    await statusOf(page).toMatch(/^Learned by gla/);
  });

  test("every example is learned, with a verdict on each of its words", async () => {
    const page = await site.open("/playground/");
    for (const [name, { words }] of EXAMPLES) {
      await page.getByRole("combobox", { name: "Examples" }).selectOption(name);
      await verdictsOf(page).toEqual(
        (words.match(/.+/g) ?? []).map((word) => expect.stringContaining(word)),
      );
      await statusOf(page).toMatch(/^Learned by/);
    }
  });
});
