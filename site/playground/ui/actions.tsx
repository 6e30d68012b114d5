import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { publish, type Receipt } from "../api.ts";
import { toFragment } from "../link.ts";
import { linesOf } from "../sheet.ts";
import type { Outcome } from "../worker/main.ts";
import type { Bench } from "./bench.ts";
import { Downloads } from "./downloads.tsx";
import { Copyable, Dialog } from "./parts.tsx";
import { Snippet } from "./snippet.tsx";

/** Chromium opens no longer address. Mail and chat programs give up far sooner. */
const LONGEST_LINK = 2_000_000;
const LONG_LINK = 8000;

/** Export, Share and Publish. `outcome` is the model that the worker holds, if it holds one. */
export function Actions(props: Bench & { outcome?: Outcome }): JSX.Element {
  const { catalogue, engine, desk, outcome } = props;
  const [open, setOpen] = useState("");
  // Kept past the dialog, so that closing it too soon does not lose the address or the token.
  const [last, setLast] = useState<{ receipt: Receipt; outcome?: Outcome }>();
  const { title, words } = desk.sheet;
  return (
    <div class="row actions">
      <button type="button" disabled={!outcome} onClick={() => setOpen("Export")}>
        Export
      </button>
      <button type="button" onClick={() => setOpen("Share")}>
        Share
      </button>
      <button type="button" disabled={!outcome} onClick={() => setOpen("Publish")}>
        Publish
      </button>
      {open && (
        <Dialog title={open} onClose={() => setOpen("")}>
          {open === "Export" && (
            <Downloads
              engine={engine}
              formats={catalogue.formats}
              kind={outcome?.kind ?? ""}
              title={title}
              words={linesOf(words)}
            />
          )}
          {open === "Share" && <Share {...props} />}
          {open === "Publish" &&
            (last && last.outcome === outcome ? (
              <Published
                {...last.receipt}
                word={
                  linesOf(words)[0] ??
                  outcome?.report.rules?.[0]?.examples[0]?.ur ??
                  outcome?.tableaux[0]?.input
                }
              />
            ) : (
              <Publish {...props} onReceipt={(receipt) => setLast({ receipt, outcome })} />
            ))}
        </Dialog>
      )}
    </div>
  );
}

function Share({ desk: { sheet }, session }: Bench): JSX.Element | null {
  const [link, setLink] = useState("");
  useEffect(() => {
    // Naming the learner keeps the link's meaning if the default ever changes.
    const learner = session.learned?.report.learner ?? sheet.learner;
    const pinned = { ...sheet, learner, options: learner === sheet.learner ? sheet.options : {} };
    toFragment(pinned).then((fragment) => setLink(location.origin + location.pathname + fragment));
  }, [sheet]);
  if (link.length > LONGEST_LINK)
    return (
      <p class="fault">These data are too large for a link. Send the file, or publish the model.</p>
    );
  return (
    <>
      <p>
        The link itself holds your data, settings and edits. Nothing is stored on a server, and
        anyone who has the link can read them.
      </p>
      <Copyable label="Link" text={link} />
      {link.length > LONG_LINK && (
        <p class="note doubt">
          At {link.length.toLocaleString("en")} characters, it may be cut short by mail and chat
          programs.
        </p>
      )}
    </>
  );
}

function Publish({
  catalogue,
  engine,
  outcome,
  onReceipt,
}: Bench & { outcome?: Outcome; onReceipt(receipt: Receipt): void }): JSX.Element {
  const [{ busy, fault }, setState] = useState<{ busy?: boolean; fault?: string }>({});
  const hasWords = catalogue.learners.some(
    ({ name, containsTrainingWords }) => containsTrainingWords && name === outcome?.report.learner,
  );
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setState({ busy: true });
    try {
      onReceipt(await publish(await engine.call("saved"), hasWords));
    } catch (error) {
      setState({ fault: (error as Error).message });
    }
  };
  return (
    <form onSubmit={submit}>
      <p>
        The model gets a page of its own, and an id for the API and for embedding. Anyone with its
        address can use it. You can delete it later.
      </p>
      {hasWords ? (
        <p>
          <label class="check">
            <input type="checkbox" required /> This kind of model contains my words, and they may be
            public.
          </label>
        </p>
      ) : (
        <p>
          Only the grammar, its segments and any feature table are sent. Your data file stays here.
        </p>
      )}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <button type="submit" class="primary">
        {busy ? "Publishing…" : "Publish this model"}
      </button>
    </form>
  );
}

function Published({ id, deleteToken, word }: Receipt & { word?: string }): JSX.Element {
  useEffect(() => document.getElementById("published")?.focus(), []);
  return (
    <>
      <p>
        Published at{" "}
        <a
          id="published"
          href={`/models/${id}`}
          target="_blank"
          rel="noopener"
        >{`${location.host}/models/${id}`}</a>
      </p>
      <Snippet id={id} word={word} />
      <Copyable label="Delete token" text={deleteToken} />
      <p class="note">
        This browser remembers the token. Keep a copy to delete the model from anywhere else.
      </p>
    </>
  );
}
