import { recall, remember } from "./storage.ts";

export interface Receipt {
  id: string;
  deleteToken: string;
}

async function send(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1/${path}`, init).catch(() => {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw new Error(problem?.detail ?? `The server answered ${response.status}.`);
}

const tokenKey = (id: string): string => `phonolearn-token-${id}`;

/** Sends the model alone, so the data that it was learned from stay in the browser. */
export async function publish(model: string, wordsArePublic: boolean): Promise<Receipt> {
  const response = await send("models", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: `{"model":${model},"wordsArePublic":${wordsArePublic}}`,
  });
  const { id, deleteToken }: Receipt = await response.json();
  remember("localStorage", tokenKey(id), { deleteToken });
  return { id, deleteToken };
}

export async function published(id: string): Promise<unknown> {
  return (await send(`models/${id}`, { cache: "no-cache" })).json();
}

/** The delete token of a model that this browser published. */
export function tokenFor(id: string): string {
  return String(recall("localStorage", tokenKey(id))?.deleteToken ?? "");
}

export async function unpublish(id: string, token: string): Promise<void> {
  await send(`models/${id}`, { method: "DELETE", headers: { authorization: `Bearer ${token}` } });
  remember("localStorage", tokenKey(id));
}
