import type { JSX } from "preact";
import { Copyable } from "./parts.tsx";

/** The two tags that show a published model's predictions on another site. */
export function Snippet({ id, word = "word" }: { id: string; word?: string }): JSX.Element {
  const element = document.createElement("phonolearn-form");
  element.setAttribute("model", id);
  element.textContent = word;
  return (
    <>
      <Copyable
        label="Snippet"
        text={`<script src="${location.origin}/v1/embed.js" defer></script>\n${element.outerHTML}`}
      />
      <p class="note">
        Add the script once, and wrap each underlying form in the tag.{" "}
        <a href="/embedding/">Derivations, live input and styling</a>
      </p>
    </>
  );
}
