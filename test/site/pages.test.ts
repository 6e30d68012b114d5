import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, describe, expect, test } from "vitest";
import { experimentIds } from "../../site/reports/store.ts";
import { accessibilityFaults, launchBrowser, noBrowser, watch } from "../support/browser.ts";
import { root } from "../support/builds.ts";
import { startWorker } from "../support/worker.ts";

const dist = join(root, "site/dist");
const reports = experimentIds().map((id) => `/reports/${id}/`);
const docs = globSync("*.md", { cwd: join(root, "docs") }).map(
  (file) => `/docs/${file.slice(0, -3)}/`,
);
const others = ["/", "/reports/", "/learners/", "/reference/", "/docs/"];
const PHONE = { width: 360, height: 740 };

const worker = await startWorker({ site: true });
afterAll(worker.stop);

test("every link within the site leads to a page, and to its anchor", async () => {
  const pages = new Map(
    globSync("**/*.html", { cwd: dist }).map((file) => [
      `/${file.replace(/index\.html$/, "")}`,
      parseHTML(readFileSync(join(dist, file), "utf8")).document,
    ]),
  );
  const dead = [];
  for (const [path, document] of pages) {
    for (const link of document.querySelectorAll("[href]")) {
      const { origin, pathname, hash } = new URL(link.getAttribute("href"), worker.url + path);
      if (origin !== worker.url) continue;
      const target = pages.get(pathname);
      const lives = target
        ? !hash || target.getElementById(decodeURIComponent(hash.slice(1)))
        : globSync(`.${pathname}`, { cwd: dist }).length > 0 || (await fetch(origin + pathname)).ok;
      if (!lives) dead.push(`${path} → ${pathname}${hash}`);
    }
  }
  expect([...pages.keys()]).toEqual(expect.arrayContaining([...reports, ...docs, ...others]));
  expect(dead).toEqual([]);
});

test("the API reference has a section for each operation", async () => {
  const { paths } = (await worker.call("/openapi.json")).body;
  const html = readFileSync(join(dist, "reference/index.html"), "utf8");
  for (const { operationId } of Object.values(paths).flatMap(Object.values))
    expect(html).toContain(`id="${operationId}"`);
});

const browser = noBrowser ? undefined : await launchBrowser();
const phone = await browser?.newPage({ viewport: PHONE });
const scriptless = await browser?.newPage({ javaScriptEnabled: false });
const faults = phone && watch(phone);
afterAll(() => browser?.close());

describe.skipIf(noBrowser)("in Chromium", () => {
  test.each([...others, ...reports, ...docs])(
    "%s loads cleanly, and fits a phone",
    async (path) => {
      expect((await phone.goto(worker.url + path)).status()).toBe(200);
      const width = await phone.evaluate(
        "document.fonts.ready.then(() => document.documentElement.scrollWidth)",
      );
      expect(width).toBe(PHONE.width);
      // The docs all come from one template, and axe is slow.
      if (!docs.slice(2).includes(path)) expect(await accessibilityFaults(phone)).toEqual([]);
      expect(faults.splice(0)).toEqual([]);
    },
  );

  test("the dark scheme has contrast enough, and IPA is set in Charis SIL", async () => {
    const page = await browser.newPage({ colorScheme: "dark" });
    await page.goto(`${worker.url}/reports/tswana/`);
    expect(await accessibilityFaults(page)).toEqual([]);
    const loaded = await page.evaluate(
      "[...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family)",
    );
    expect(loaded.join()).toContain("Charis SIL");
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
      "rgb(23, 24, 26)",
    );
  });

  test.each(reports)("%s reads without JavaScript", async (path) => {
    await scriptless.goto(worker.url + path);
    expect(await scriptless.locator("script").count()).toBe(0);
    for (const part of ["table", "a[download]"])
      expect(await scriptless.locator(`${part}:visible`).count(), part).toBeGreaterThan(0);
    expect(await scriptless.locator(".figure:not(:has(svg[role=img]:visible))").count()).toBe(0);
    const text = await scriptless.locator("article").innerText();
    expect(text).toMatch(/Method.*Data.*npm run experiments/s);
    expect(text).not.toMatch(/undefined|NaN|Infinity|\[object|`/);
  });
});
