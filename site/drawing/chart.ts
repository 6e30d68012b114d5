import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";

/** An Observable Plot chart as the text of an SVG that the site's stylesheet can colour. */
export function chart(options: PlotOptions, width: number, alt: string): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const height = Math.round(150 + 0.28 * width);
  const svg = plot({
    height,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 42,
    ...options,
    width,
    document,
  });
  svg.querySelector("style")?.remove();
  // Plot labels each group, which is not allowed on an element with no role.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  for (const name of ["font-family", "font-size"]) svg.removeAttribute(name);
  svg.setAttribute("class", "chart");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", alt);
  return svg.outerHTML.replace(/"[^"<>]*"/g, (value) => value.replace(/(\.\d\d)\d{4,}/g, "$1"));
}
