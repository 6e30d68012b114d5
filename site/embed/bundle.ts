import { build } from "esbuild";
import { minifySync } from "vite";

/** Properties that only the engine sees. None is in a saved model, a word's record or the DOM. */
const INTERNAL = `alphabet before after binding budget cells change check choices classes column
  derive direction expect expected explain fail feature found grammar habit impliedDot impossible
  inventorySize isConsistent isUsual labels letters limits marks masks matchesLeft matchesRight
  matchesTarget more onProgress output own pattern position predict progress rate records reserve
  rewriters sample sign site skipped spell spelling spellings spend spent standsAlone surveying
  symbols take term tier tiered typed update usual variables vector vectors verbatim width
  begin fail label left place read refresh right step write`;

/** The text of /v1/embed.js. `entry` is the path of element.ts, which a bundler cannot work out. */
export async function bundleEmbed(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    mangleProps: new RegExp(`^(${INTERNAL.split(/\s+/).join("|")})$`),
    format: "iife",
    target: "es2022",
    write: false,
  });
  // A second minifier takes off another 4%.
  const { code } = minifySync("embed.js", outputFiles[0].text);
  // The byte order mark makes it UTF-8, whatever encoding a host page or server declares.
  return `\ufeff${code}`;
}
