import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExportFormat } from "../../../core/formats/index.ts";
import type { Engine, Fault } from "../engine.ts";

interface Props {
  engine: Engine;
  formats: readonly ExportFormat[];
  /** The kind of model that the worker holds. */
  kind: string;
  title: string;
  words: string[];
}

const MODEL: ExportFormat = {
  name: "model",
  summary: "The model, for the command, the library or a web page",
  extension: "json",
  mediaType: "application/json",
};

export function Downloads({ engine, formats, kind, title, words }: Props): JSX.Element {
  const [{ notes, fault }, setResult] = useState<{ notes?: string[]; fault?: string }>({});
  const download = async ({ name, extension, mediaType }: ExportFormat): Promise<void> => {
    try {
      const { text, warnings } =
        name === MODEL.name
          ? { text: await engine.call("saved"), warnings: [] }
          : await engine.call("export", name, title, words);
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text], { type: mediaType }));
      link.download = `${
        title
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.slice(0, 8)
          .join("-") ?? "grammar"
      }.${extension}`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      setResult({ notes: [`Saved ${link.download}.`, ...warnings] });
    } catch (error) {
      setResult({ fault: (error as Fault).message });
    }
  };
  return (
    <>
      <div class="downloads">
        {[...formats.filter(({ kinds }) => kinds?.includes(kind) ?? true), MODEL].map((format) => (
          <button type="button" class="download" key={format.name} onClick={() => download(format)}>
            <code>.{format.extension}</code> {format.summary}
          </button>
        ))}
      </div>
      <p role="status" class={fault ? "fault" : "note"}>
        {fault ?? notes?.join(" ")}
      </p>
    </>
  );
}
