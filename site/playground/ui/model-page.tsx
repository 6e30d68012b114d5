import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { published, tokenFor, unpublish } from "../api.ts";
import type { Engine } from "../engine.ts";
import { linesOf } from "../sheet.ts";
import type { Outcome } from "../worker/main.ts";
import type { Catalogue } from "./bench.ts";
import { Downloads } from "./downloads.tsx";
import { GrammarLines } from "./grammar.tsx";
import { Keypad } from "./keypad.tsx";
import { Copyable, Fold } from "./parts.tsx";
import { RankingDrawings } from "./ranking.tsx";
import { Snippet } from "./snippet.tsx";
import { TryWords } from "./try-words.tsx";

export function ModelPage({
  id,
  catalogue,
  engine,
}: {
  id: string;
  catalogue: Catalogue;
  engine: Engine;
}): JSX.Element {
  const [{ outcome, message }, setState] = useState<{ outcome?: Outcome; message?: string }>({
    message: "Loading…",
  });
  const [words, setWords] = useState("");
  useEffect(() => {
    published(id)
      .then((saved) => engine.call("open", saved))
      .then((opened) => setState({ outcome: opened }), setState);
  }, [id]);

  if (!outcome)
    return (
      <p role="status">
        {message} <a href="/playground/">Go to the playground</a>
      </p>
    );
  const { learner } = outcome.report;
  const entry = catalogue.learners.find(({ name }) => name === learner);
  const tried = linesOf(words);
  const word = tried[0] ?? outcome.tableaux[0]?.input ?? "word";
  return (
    <>
      <p class="note">
        <code>{id}</code> ·{" "}
        {entry ? (
          <>
            Learned by <b>{learner}</b>. {entry.summary}
          </>
        ) : (
          "Written by hand."
        )}{" "}
        Anyone can publish a model here, and none is checked.
      </p>
      <h2>Grammar</h2>
      <GrammarLines {...outcome} />
      <RankingDrawings {...outcome} />
      {outcome.kind !== "tableaux" && (
        <TryWords engine={engine} outcome={outcome} words={words} onWords={setWords} />
      )}
      <h2>Use it on your site</h2>
      <Snippet id={id} word={word} />
      <Copyable
        label="API address"
        text={`${location.origin}/api/v1/models/${id}/predict?word=${encodeURIComponent(word)}`}
      />
      <h2>Download</h2>
      <Downloads
        engine={engine}
        formats={catalogue.formats}
        kind={outcome.kind}
        title={`Model ${id}`}
        words={tried}
      />
      <Deletion
        id={id}
        onDeleted={() =>
          setState({ message: "The model is deleted. Cached copies may last an hour." })
        }
      />
      <Keypad />
    </>
  );
}

function Deletion({ id, onDeleted }: { id: string; onDeleted(): void }): JSX.Element {
  const [token, setToken] = useState(tokenFor(id));
  const [fault, setFault] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    unpublish(id, token.trim()).then(onDeleted, ({ message }) => setFault(message));
  };
  return (
    <Fold summary="Delete this model">
      <p class="note">Pages that embed it will show their original text. This cannot be undone.</p>
      <form class="row" onSubmit={submit}>
        <label>
          Delete token{" "}
          <input
            required
            autocomplete="off"
            value={token}
            onInput={({ currentTarget }) => setToken(currentTarget.value)}
          />
        </label>
        <button type="submit">Delete for good</button>
      </form>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </Fold>
  );
}
