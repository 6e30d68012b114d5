import { launchBrowser } from "../support/browser.ts";
import { corpusText } from "../support/corpora.ts";
import { startWorker } from "../support/worker.ts";
import { record } from "./measure.ts";

const worker = await startWorker({ site: true });
const browser = await launchBrowser();
const [header, ...rows] = corpusText("english/pairs.txt").trim().split("\n");
// Ten times the corpus: each word behind ten different prefixes.
const tenfold = [..."pbtdkflhwj"].flatMap((onset) =>
  rows.map((row) => row.replace(/^(\S+)\t/, `${onset}ə$1\t${onset}ə`)),
);

/** Milliseconds from typing `text` into a field until the status line that it leads to is drawn. */
function enter(field, text, status) {
  return field.evaluate(
    async (element, [text, status]) => {
      const line = document.querySelector(".status [role=status]");
      const changed = new Promise((resolve) => {
        new MutationObserver(() => line.textContent.startsWith(status) && resolve()).observe(line, {
          subtree: true,
          childList: true,
          characterData: true,
        });
      });
      const start = performance.now();
      Object.defineProperty(element, "value", { value: text, configurable: true });
      element.dispatchEvent(new Event("input"));
      delete element.value;
      await changed;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    [text, status],
  );
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const opening = [];
for (const data of [rows.slice(0, 30), rows.slice(0, 1000), rows, tenfold]) {
  const [learning, editing] = [[], []];
  for (let run = 0; run < 3; run++) {
    const page = await browser.newPage();
    await page.goto(`${worker.url}/playground/`);
    const shown = await page.waitForFunction(
      () => document.querySelector(".rule") && performance.now(),
    );
    opening.push(await shown.jsonValue());
    learning.push(await enter(page.locator("#data"), [header, ...data].join("\n"), "Learned"));
    await page.locator(".add").click();
    editing.push(await enter(page.locator(".rule textarea").last(), "ə → a", "Edited"));
    await page.close();
  }
  const input = `${data.length.toLocaleString("en")} English rows`;
  record({
    job: "Paste and learn in the playground",
    via: "browser",
    input,
    value: median(learning),
  });
  record({ job: "Edit a rule in the playground", via: "browser", input, value: median(editing) });
}
record({
  job: "Open the playground",
  via: "browser",
  input: "until its example's rules show, no cache",
  value: median(opening),
});
await browser.close();
await worker.stop();
