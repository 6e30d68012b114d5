import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, watch } from "./browser.ts";
import { startWorker } from "./worker.ts";

export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

/** Runs the real Worker and a browser around a suite. A test fails on any error in its pages. */
export function useSite() {
  const site = { open };
  const opened = [];
  beforeAll(async () => {
    site.worker = await startWorker({ site: true });
    site.browser = await launchBrowser();
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    for (const { context } of pages) await context.close();
    // A refused request is logged too, and the tests that make one check its message.
    const faults = pages
      .flatMap((page) => page.faults)
      .filter((fault) => !/status of 4\d\d/.test(fault));
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    await site.browser?.close();
    await site.worker?.stop();
  });

  /** Opens an address in a browser of its own, which shares no storage. */
  async function open(address, options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await site.browser.newContext({ permissions, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    page.requests = [];
    page.on("request", (request) => page.requests.push(request));
    opened.push({ context, faults: watch(page) });
    await page.goto(new URL(address, site.worker.url).href);
    return page;
  }
  return site;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const box = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Waits for `read` to give what is then asserted. */
export const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });
export const statusOf = (page) => soon(() => page.locator(".status [role=status]").textContent());
export const verdictsOf = (page) => soon(() => page.locator(".verdict").allTextContents());
export const rulesOf = (page) =>
  soon(() =>
    page.locator(".rule textarea").evaluateAll((fields) => fields.map(({ value }) => value)),
  );

export async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Presses the download button for an extension, and returns the file. */
export async function download(page, extension) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".downloads button", { hasText: extension }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export async function copy(page, label) {
  await button(page, `Copy ${label}`).click();
  await button(page, `Copied ${label}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
