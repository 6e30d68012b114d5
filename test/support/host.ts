import { createServer } from "node:http";

const TYPES = { js: "text/javascript", json: "application/json", css: "text/css" };

/** Someone else's site, on an origin of its own. Add files to `files`, by path. */
export async function startHost() {
  const files = new Map();
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    const type = TYPES[request.url.split(".").pop()] ?? "text/html; charset=utf-8";
    response.writeHead(file === undefined ? 404 : 200, { "content-type": type }).end(file);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://localhost:${server.address().port}`, files, stop: () => server.close() };
}

/** A page whose policy allows only scripts and requests from `origin`, and its own stylesheets. */
export function strictPage(origin, body) {
  const policy = `default-src 'none'; script-src ${origin}; connect-src ${origin}; style-src 'self'; require-trusted-types-for 'script'`;
  return `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${policy}"><title>Dictionary</title><body>${body}`;
}

/** What each element shows, once none is waiting. */
export async function shownForms(page) {
  const waiting = "phonolearn-form:is(:not([data-state]), [data-state=loading])";
  await page.locator(waiting).first().waitFor({ state: "detached" });
  return page.evaluate(() =>
    Array.from(document.querySelectorAll("phonolearn-form"), (element) =>
      element.shadowRoot.querySelector("slot")
        ? element.textContent
        : element.shadowRoot.textContent,
    ),
  );
}

/** `count` different words, half of which end in a voiced obstruent. */
export function headwords(count) {
  const onset = (digit) => "ptkbmnlfsʃ"[digit] + "aeiou"[digit % 5];
  return Array.from(
    { length: count },
    (_, i) => `${[...String(i)].map(onset).join(".")}${"dnbl"[i % 4]}.`,
  );
}
