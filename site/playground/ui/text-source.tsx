import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, VERBATIM } from "./parts.tsx";

interface Props {
  id: string;
  label: string;
  text: string;
  rows: number;
  placeholder: string;
  onText(text: string): void;
  onFile(file: File): void;
}

/** Past this many characters, a text box makes the whole page slow. */
const LONGEST_EDITED = 150_000;
const PREVIEW_ROWS = 100;

/** A box for text that may be typed, pasted or dropped as a file. */
export function TextSource({
  id,
  label,
  text,
  rows,
  placeholder,
  onText,
  onFile,
}: Props): JSX.Element {
  const [over, setOver] = useState(false);
  const isLarge = text.length > LONGEST_EDITED;
  const paste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (isLarge || pasted.length <= LONGEST_EDITED) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    onText(
      text.slice(0, selectionStart) + pasted.replace(/\r\n?/g, "\n") + text.slice(selectionEnd),
    );
  };
  return (
    <>
      <textarea
        id={id}
        class={over ? "ipa source over" : "ipa source"}
        aria-label={label}
        {...VERBATIM}
        wrap="off"
        rows={rows}
        placeholder={placeholder}
        readOnly={isLarge}
        value={isLarge ? text.split("\n", PREVIEW_ROWS).join("\n").slice(0, LONGEST_EDITED) : text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onPaste={paste}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          setOver(false);
          const file = event.dataTransfer?.files[0];
          if (!file) return;
          event.preventDefault();
          event.stopPropagation();
          onFile(file);
        }}
      />
      {isLarge && (
        <p class="note">
          Only the first {counted(PREVIEW_ROWS, "row")} are shown, but all are used. To change them,
          edit the file and open it again.
        </p>
      )}
    </>
  );
}

/** A button that puts the caret on a row of the box with this id. */
export function RowLink({
  box,
  row,
  children,
}: {
  box: string;
  row: number;
  children?: ComponentChildren;
}): JSX.Element {
  const find = () => document.getElementById(box) as HTMLTextAreaElement | null;
  if (row > PREVIEW_ROWS && find()?.readOnly) return <span>{children ? "" : row}</span>;
  const show = (): void => {
    const field = find();
    const lines = field?.value.split("\n") ?? [];
    if (!field || row > lines.length) return;
    const start = lines.slice(0, row - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + lines[row - 1].length);
    field.scrollTop = (field.scrollHeight * (row - 0.5)) / lines.length - field.clientHeight / 2;
  };
  return (
    <button
      type="button"
      class="link"
      aria-label={children ? undefined : `Show row ${row}`}
      onClick={show}
    >
      {children ?? row}
    </button>
  );
}
