type Store = "sessionStorage" | "localStorage";

// Storage can be full or turned off, and the page must work without it.

export function recall(store: Store, key: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(store: Store, key: string, value?: object): boolean {
  try {
    // If the new value does not fit, an older one must not come back in its place.
    window[store].removeItem(key);
    if (value) window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
