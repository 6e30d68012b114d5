import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

/** Attributes for a field that takes transcriptions, which no phone should capitalise or correct. */
export const VERBATIM = {
  spellcheck: false,
  autocapitalize: "off",
  autocorrect: "off",
  autocomplete: "off",
} as const;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  // Rounding must not turn a near miss into a perfect score.
  return `${share < 1 ? Math.min(99.9, Number((100 * share).toFixed(1))) : 100}%`;
}

const bare = (form: string): string => form.replace(/^[/[](.*)[/\]]$/, "$1");
export const underlying = (form: string): string => `/${bare(form)}/`;
export const surface = (form: string): string => `[${bare(form)}]`;

export function Dialog(props: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={props.onClose}>
      <h2 id={id}>{props.title}</h2>
      {props.children}
      <form method="dialog">
        <button type="submit" class="close quiet" aria-label="Close">
          ×
        </button>
      </form>
    </dialog>
  );
}

/** Text with a button that copies it. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard API is missing on plain http, and can be refused.
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setCopied(done || document.execCommand("copy"));
  };
  return (
    <div class="copyable">
      <div class="row">
        <label for={id}>{label}</label>
        <button type="button" onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
          {copied ? "Copied" : "Copy"}
          <span class="unseen"> {label.toLowerCase()}</span>
        </button>
      </div>
      <textarea id={id} ref={field} readOnly rows={text.includes("\n") ? 4 : 2} value={text} />
    </div>
  );
}

export interface Column<Row> {
  head: string;
  cell(row: Row): ComponentChildren;
  numeric?: boolean;
}

const FIRST_ROWS = 10;

/** Columns with no content are left out, and long tables open on request. */
export function Table<Row>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): JSX.Element {
  const [whole, setWhole] = useState(false);
  const used = columns.filter(({ cell }) => rows.some((row) => (cell(row) ?? false) !== false));
  const isCut = !whole && rows.length > FIRST_ROWS + 3;
  return (
    <>
      <Scroller label={label}>
        <table>
          <thead>
            <tr>
              {used.map(({ head, numeric }) => (
                <th key={head} scope="col" class={numeric ? "number" : undefined}>
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(isCut ? rows.slice(0, FIRST_ROWS) : rows).map((row, i) => (
              <tr key={i}>
                {used.map(({ head, cell, numeric }) => (
                  <td key={head} class={numeric ? "number" : undefined}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length > FIRST_ROWS + 3 && (
        <button type="button" class="link" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${rows.length.toLocaleString("en")}`}
        </button>
      )}
    </>
  );
}

/** A box that scrolls sideways, by keyboard too. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only what can take focus
    <section class="scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** A disclosure that draws its content only when it is open. */
export function Fold(props: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(props.open ?? false);
  useEffect(() => {
    if (props.open) setOpen(true);
  }, [props.open]);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && props.children}
    </details>
  );
}

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile(file: File): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input type="file" hidden ref={input} onChange={choose} />
    </>
  );
}
