import { Engine, type Fault } from "./engine.ts";
import type { Sheet } from "./sheet.ts";
import type { Desk } from "./use-sheet.ts";

export type Box = "data" | "features" | "constraints";

/** Puts a file's text in a box. A feature table goes to its own, wherever it was dropped. */
export async function openFile(
  desk: Desk,
  box: Box,
  file: File,
  worksheet?: string,
): Promise<void> {
  // Its own worker, so that a file never waits for a learner.
  const reader = new Engine();
  try {
    const text = await reader.call("fileText", file, worksheet);
    const target = box === "data" && (await reader.call("isFeatureTable", text)) ? "features" : box;
    const title = file.name.replace(/\.\w+$/, "");
    const fresh: Partial<Sheet> =
      target === "data" ? { title, columns: {}, decimal: "", rules: null } : {};
    desk.replace({ [target]: text, ...fresh }, `Opened ${file.name} as the ${target}.`);
  } catch (error) {
    const { message, place } = error as Fault;
    const names =
      place.field === "sheet" ? /one of: (.*)\.$/.exec(message)?.[1].split(", ") : undefined;
    desk.notify({
      message: names ? `Which sheet of ${file.name}?` : `${file.name}: ${message}`,
      choices: names?.map((name) => ({ name, choose: () => openFile(desk, box, file, name) })),
    });
  } finally {
    reader.stop();
  }
}
