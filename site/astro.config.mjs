import { defineConfig } from "astro/config";
import { resultsPlugin } from "./reports/plugin.ts";

export default defineConfig({
  compressHTML: true,
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  vite: { plugins: [resultsPlugin()], worker: { format: "es" } },
});
