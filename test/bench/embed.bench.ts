import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readData } from "../../core/formats/index.ts";
import { learn } from "../../core/index.ts";
import { bundleEmbed } from "../../site/embed/bundle.ts";
import { launchBrowser } from "../support/browser.ts";
import { headwords, startHost } from "../support/host.ts";
import { record } from "./measure.ts";

const script = await bundleEmbed("site/embed/element.ts");
const size = gzipSync(script, { level: 9 }).length / 1000;
record({
  job: "Load embed.js",
  via: "browser",
  input: "gzipped",
  value: size,
  unit: "KB",
  atMost: 15,
});

const host = await startHost();
host.files.set("/embed.js", script);
const model = JSON.stringify(learn(readData(readFileSync("site/playground/examples/german.tsv"))));
const browser = await launchBrowser();

/** Milliseconds from the model's last byte until every element is filled, and until that is drawn. */
async function fill(count) {
  const entries = headwords(count).map(
    (word) => `<p><phonolearn-form model="model.json">${word}</phonolearn-form>`,
  );
  host.files.set("/", `<!doctype html><script src="embed.js" defer></script>${entries.join("")}`);
  const page = await browser.newPage();
  // The model is held back until the page is at rest, so that parsing the page is not counted.
  const request = Promise.withResolvers();
  await page.route("**/model.json", request.resolve);
  await page.goto(host.url);
  await page.evaluate(async (count) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await frame();
    globalThis.times = new Promise((resolve) => {
      addEventListener("phonolearn-ready", async () => {
        if (--count > 0) return;
        const filled = performance.now();
        await frame();
        const drawn = performance.now();
        const [{ responseEnd }] = performance.getEntriesByName(
          new URL("model.json", location).href,
        );
        resolve([filled - responseEnd, drawn - responseEnd]);
      });
    });
  }, count);
  await (await request.promise).fulfill({ body: model });
  const times = await page.evaluate("times");
  await page.close();
  return times;
}

for (const count of [50, 5000, 50_000]) {
  const runs = [];
  for (let run = 0; run < (count > 5000 ? 3 : 7); run++) runs.push(await fill(count));
  for (const [k, job] of ["Fill embedded forms", "Fill and draw embedded forms"].entries()) {
    const value = runs.map((times) => times[k]).sort((a, b) => a - b)[runs.length >> 1];
    const input = `${count.toLocaleString("en")} elements`;
    record({ job, via: "browser", input, value, ...(count === 5000 && { atMost: 200 }) });
  }
}
await browser.close();
host.stop();
