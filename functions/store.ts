import { type Budget, learners, load, type Model, PhonolearnError } from "../core/index.ts";
import type { Call } from "./bindings.ts";
import { checkSize } from "./limits.ts";
import { Refusal } from "./problems.ts";
import { throttle } from "./rates.ts";
import { byteLength } from "./responses.ts";

const ID = /^[0-9a-f]{32}$/;

/** Stores a model. The id is returned only once the write has succeeded. */
export async function publish(
  call: Call,
  model: Model,
  wordsArePublic?: boolean,
): Promise<{ id: string; deleteToken: string }> {
  const { learner } = model.toJSON();
  if (!wordsArePublic && learners().some((it) => it.name === learner && it.containsTrainingWords)) {
    const message = `A model learned by ${learner} contains its training words, and anyone with its id could read them. To publish it, set wordsArePublic to true.`;
    throw new PhonolearnError(message, { field: "wordsArePublic" });
  }
  const text = modelText(model);
  await throttle(call, "publish");
  const [id, deleteToken] = [randomHex(16), randomHex(32)];
  const insert = "INSERT INTO models (id, model, token_hash) VALUES (?, ?, ?)";
  await query(call, insert, id, text, await hash(deleteToken));
  return { id, deleteToken };
}

/** A model as JSON, if it is within the limit. */
export function modelText(model: unknown): string {
  const text = JSON.stringify(model);
  checkSize("model", byteLength(text), { field: "model" });
  return text;
}

/** The JSON of a published model. */
export async function publishedText(call: Call, id: string): Promise<string> {
  const row = ID.test(id) && (await query(call, "SELECT model FROM models WHERE id = ?", id));
  if (row) return row.model;
  throw new Refusal("not-found", "No model has this id. It may have been deleted.");
}

export async function unpublish(call: Call, id: string, token: string): Promise<void> {
  const remove = "DELETE FROM models WHERE id = ? AND token_hash = ? RETURNING id";
  if (await query(call, remove, id, await hash(token))) opened.delete(id);
  else {
    await publishedText(call, id);
    throw new Refusal(
      "forbidden",
      "This is not the token that was given when the model was published.",
    );
  }
}

/** Opened models, oldest first. Another instance may delete one, so they are kept only briefly. */
const opened = new Map<string, { model: Model; until: number }>();
const KEPT = { models: 8, milliseconds: 60_000, characters: 100_000 };

export async function publishedModel(call: Call, id: string, budget: Budget): Promise<Model> {
  const kept = opened.get(id);
  if (kept && kept.until > Date.now()) return kept.model;
  opened.delete(id);
  const text = await publishedText(call, id);
  const model = load(JSON.parse(text), budget);
  if (text.length <= KEPT.characters)
    opened.set(id, { model, until: Date.now() + KEPT.milliseconds });
  for (const oldest of opened.keys()) if (opened.size > KEPT.models) opened.delete(oldest);
  return model;
}

/** Lets an opened model go, with the tables that it has grown. */
export function forget(id: string): void {
  opened.delete(id);
}

async function query(
  call: Call,
  sql: string,
  ...values: string[]
): Promise<Record<string, string> | null> {
  try {
    return await call.env.DB.prepare(sql)
      .bind(...values)
      .first();
  } catch (error) {
    // D1's messages name tables and causes, never the values bound.
    console.error("The model store failed:", error instanceof Error ? error.message : error);
    throw new Refusal("storage", "The model store did not answer. Try again shortly.", {
      "Retry-After": "10",
    });
  }
}

function randomHex(bytes: number): string {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

// A token is 256 random bits, so a plain hash is as safe as a slow one.
async function hash(token: string): Promise<string> {
  return hex(
    new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(token))),
  );
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
