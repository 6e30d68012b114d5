import { root } from "astro:config/server";
import { fileURLToPath } from "node:url";
import { bundleEmbed } from "../../../embed/bundle.ts";

export async function GET(): Promise<Response> {
  const script = await bundleEmbed(fileURLToPath(new URL("embed/element.ts", root)));
  return new Response(script, { headers: { "content-type": "text/javascript" } });
}
