import { type JSX, render } from "preact";
import { Engine } from "./engine.ts";
import type { Catalogue } from "./ui/bench.ts";

/** Draws a page into the element that Mount.astro leaves for it. */
export function mount(
  page: (props: { catalogue: Catalogue; engine: Engine }) => JSX.Element,
): void {
  const root = document.getElementById("app") as HTMLElement;
  render(page({ catalogue: JSON.parse(root.dataset.catalogue ?? ""), engine: new Engine() }), root);
}
