import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readData } from "../../core/formats/index.ts";
import { learn, writeGrammar } from "../../core/index.ts";
import { accessibilityFaults, noBrowser } from "../support/browser.ts";
import { headwords, shownForms, startHost, strictPage } from "../support/host.ts";
import {
  box,
  button,
  copy,
  download,
  soon,
  statusOf,
  useSite,
  verdictsOf,
} from "../support/playground.ts";

const example = (name) => readData(readFileSync(`site/playground/examples/${name}.tsv`));
const tag = (model, word, attributes = "") =>
  `<phonolearn-form model="${model}" ${attributes}>${word}</phonolearn-form>`;
const apiCalls = (page) =>
  page.requests
    .filter((request) => request.url().includes("/api/"))
    .map((request) => request.method());

describe.skipIf(noBrowser)("the embed script", async () => {
  const site = useSite();
  const host = await startHost();
  beforeAll(async () => {
    host.files.set("/embed.js", await (await fetch(`${site.worker.url}/v1/embed.js`)).bytes());
    host.files.set("/final.json", JSON.stringify(writeGrammar("[-son] → [-voi] / __ #")));
  });
  afterAll(() => host.stop());

  function visit(origin, body) {
    host.files.set("/", strictPage(origin, body));
    return site.open(host.url);
  }
  /** A page that hosts the script and its models itself. The script runs before the body is parsed. */
  const selfHosted = (body) => visit("'self'", `<script src="embed.js"></script>${body}`);

  test("is 15 KB gzipped or less", () => {
    expect(gzipSync(host.files.get("/embed.js"), { level: 9 }).length).toBeLessThanOrEqual(15_000);
  });

  test("a developer publishes a model, copies the snippet, and fills 5,000 headwords on another origin", async () => {
    const page = await site.open("/playground/?example=german");
    await statusOf(page).toMatch(/Right on all/);
    await button(page, "Publish").click();
    expect(apiCalls(page)).toEqual([]);
    await button(page, "Publish this model").click();
    const [script, element] = (await copy(page, "snippet")).split("\n");
    expect(page.requests.find((request) => request.method() === "POST").postData()).not.toMatch(
      /hʊnd|dog/,
    );

    const words = headwords(5000);
    const entries = words.map((word) => `<li>${element.replace(/>.*</, `>${word}<`)}`);
    const dictionary = await visit(site.worker.url, `${script}<ul>${entries.join("")}</ul>`);
    const devoiced = words.map((word) => word.replace(/d\.$/, "t.").replace(/b\.$/, "p."));
    expect(await shownForms(dictionary)).toEqual(devoiced);
    expect(apiCalls(dictionary)).toEqual(["GET"]);

    await page.goto(await page.locator("#published").evaluate(({ href }) => href));
    await soon(() => page.getByRole("list", { name: "Grammar" }).textContent()).toContain(
      "→ [-voi]",
    );
    await box(page, "Words to try").fill("bad.");
    await verdictsOf(page).toEqual(["/bad./ → [bat.]"]);
    expect(await box(page, "Snippet").inputValue()).toContain(script);
    expect(JSON.parse((await download(page, ".json")).text).kind).toBe("rules");
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByText("Delete this model").click();
    await button(page, "Delete for good").click();
    await page.getByText("The model is deleted.").waitFor();
    await page.reload();
    await page.getByText(/no model/i).waitFor();
  });

  test("gives the library's record for every kind of rule, with no Worker at all", async () => {
    const rules = `∅ → ə / [+sib] + __ [+sib]
      [+hi] → [αback,αround] / [αback] __; on [+syl]; left to right
      [+nas]1 ʔ₂ → []2 []1
      [-son] → [αvoi] / __ [αvoi,-son]; right to left
      V → [+long] / [+stress] C __
      t → ∅ / s __ #; 70%
      a → [+lat,+hitone,+velaric]`;
    const models = [writeGrammar(rules), learn(example("harmony"))];
    const words = [
      "bus-z",
      "kutimi",
      "anʔa",
      "astba",
      "ˈtama",
      "mist",
      "ma˦ga:",
      "taε",
      "okul-lAr-dA",
      "t͡ʃ a ŋ",
    ];
    for (const [i, model] of models.entries()) host.files.set(`/${i}.json`, JSON.stringify(model));
    const page = await selfHosted(
      models
        .flatMap((_, i) => words.map((word) => tag(`${i}.json`, word, "trace variants")))
        .join(""),
    );
    const shown = await shownForms(page);
    const records = await page
      .locator("phonolearn-form")
      .evaluateAll((all) => all.map(({ result }) => result));
    expect(records).toEqual(models.flatMap((model) => words.map((word) => model.explain(word))));
    expect(shown[5]).toBe("mis 70% ~ mist 30%/mist/→ mis t → ∅ / s __ #; 70%");
    expect(page.requests.every((request) => request.url().startsWith(host.url))).toBe(true);
  });

  test("asks the API once for the words of any other kind of model", async () => {
    const model = learn({ ...example("onsets"), learner: "bigram" });
    const { id } = (await site.worker.call("/models", { model: model.toJSON() })).body;
    const words = [
      "bl",
      "lb",
      "bl",
      ...Array.from({ length: 300 }, (_, i) => "stɹ".repeat(1 + (i % 9))),
    ];
    const script = `<script src="${site.worker.url}/v1/embed.js"></script>`;
    const page = await visit(site.worker.url, script + words.map((word) => tag(id, word)).join(""));
    expect(await shownForms(page)).toEqual(
      words.map((word) => `${word} ${model.score(word).toFixed(2)}`),
    );
    expect(apiCalls(page)).toEqual(["GET", "POST"]);
  });

  test("on failure leaves the text and fires an event, for that element only", async () => {
    host.files.set("/other.json", "{}");
    host.files.set(
      "/listen.js",
      "var errors = []; addEventListener('phonolearn-error', (e) => errors.push(e.detail.error))",
    );
    const elements = [
      tag("missing.json", "tad"),
      tag("other.json", "tad"),
      tag("final.json", "t\ufffd"),
      tag("", "tad"),
      tag("./final.json", "tad"),
    ];
    const page = await selfHosted(`<script src="listen.js"></script>${elements.join("")}`);
    expect(await shownForms(page)).toEqual(["tad", "tad", "t\ufffd", "tad", "tat"]);
    const errors = (await page.evaluate("errors")).join("\n");
    for (const cause of ["404", "not a valid model", "encoding", "model attribute"])
      expect(errors).toContain(cause);
    expect(page.requests.filter((request) => request.url().endsWith("final.json"))).toHaveLength(1);
  });

  test("follows typing and changes to its text, keeps markup as text, and can be styled", async () => {
    host.files.set("/style.css", "phonolearn-form::part(form) { color: rgb(1, 2, 3) }");
    const page = await selfHosted(
      `<link rel="stylesheet" href="style.css"><span part="step">outside</span>${tag("final.json", "tad")}${tag("final.json", "tab", "input")}`,
    );
    expect(await shownForms(page)).toEqual(["tat", "tap"]);
    await page
      .locator("phonolearn-form")
      .first()
      .evaluate((element) => {
        element.textContent = "<b>taz";
      });
    await box(page, "Underlying form").fill("tav");
    await soon(() => shownForms(page)).toEqual(["<b>tas", "taf"]);
    const style = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name);
    expect(await style("[part=form]", "color")).toBe("rgb(1, 2, 3)");
    expect(await style("body > span", "display")).toBe("inline");
  });

  test("works on the page that demonstrates it", async () => {
    expect((await shownForms(await site.open("/embedding/"))).slice(0, 2)).toEqual([
      "wʌɡz",
      "tæsɪz",
    ]);
  });
});
