import { load, type SavedModel, type WordRecord } from "../../core/predict.ts";

/** Gives a word's record: at once for a rule model, and otherwise when the API has answered. */
export type Source = (word: string, trace: boolean) => WordRecord | Promise<WordRecord>;

// A script loaded as a module has no currentScript.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const home = (script as HTMLScriptElement | null)?.src || location.href;

const sources = new Map<string, Promise<Source>>();
const RETRY_AFTER = 10_000;

/** Opens the model with this id or URL, once however many elements ask. */
export function sourceOf(model: string): Promise<Source> {
  let source = sources.get(model);
  if (!source) {
    source = open(model);
    sources.set(model, source);
    source.catch(() => setTimeout(() => sources.delete(model), RETRY_AFTER));
  }
  return source;
}

async function open(model: string): Promise<Source> {
  const isId = /^[\w-]+$/.test(model);
  const url = isId ? new URL(`/api/v1/models/${model}`, home) : new URL(model, document.baseURI);
  // The id, the API's address and the page-relative path may all name one model.
  if (url.href !== model) return sourceOf(url.href);
  const saved = await json<SavedModel>(url);
  if (saved?.kind === "rules" || saved?.format !== "phonolearn") {
    const rules = load(saved);
    return (word, trace) => rules.explain(word, { trace });
  }
  const id = /^\/api\/v1\/models\/([\w-]+)$/.exec(url.pathname)?.[1];
  return batched(new URL("/api/v1/predict", id ? url : home), id ? { id } : { model: saved });
}

async function json<Body>(url: URL, init?: RequestInit): Promise<Body> {
  const response = await fetch(url, init);
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => undefined);
  throw new Error(problem?.detail ?? `${url} answered ${response.status}.`);
}

interface Batch {
  /** Each distinct word, with its place in the request. */
  words: Map<string, number>;
  trace: boolean;
  records: Promise<WordRecord[]>;
}

/** Gathers the words that a page asks for together into one request. */
function batched(url: URL, model: object): Source {
  let open: Batch | undefined;
  const send = async (): Promise<WordRecord[]> => {
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    await new Promise((resolve) => setTimeout(resolve));
    const { words, trace } = open as Batch;
    open = undefined;
    const { predictions } = await json<{ predictions: WordRecord[] }>(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...model, words: [...words.keys()], trace }),
    });
    return predictions;
  };
  return (word, trace) => {
    open ??= { words: new Map(), trace, records: send() };
    open.trace ||= trace;
    const index = open.words.get(word) ?? open.words.size;
    open.words.set(word, index);
    return open.records.then((records) => records[index]);
  };
}
