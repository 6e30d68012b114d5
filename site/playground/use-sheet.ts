import { useEffect, useState } from "preact/hooks";
import { EXAMPLES } from "./examples.ts";
import { fromFragment } from "./link.ts";
import { BLANK, linesOf, type Sheet, sheetFrom } from "./sheet.ts";
import { recall, remember } from "./storage.ts";

export interface Desk {
  sheet: Sheet;
  change(fields: Partial<Sheet>): void;
  /** Sets many fields at a stroke, in a way that can be undone. */
  replace(fields: Partial<Sheet>, message: string): void;
  notice?: Notice;
  notify(notice?: Notice): void;
}

export interface Notice {
  message: string;
  undo?: Sheet;
  choices?: { name: string; choose(): void }[];
}

const KEY = "phonolearn-sheet";

/** The sheet that the address asks for, or else the one that this tab last held. */
export async function firstSheet(): Promise<{ sheet: Sheet; notice?: Notice }> {
  const kept = recall("sessionStorage", KEY);
  const own = kept && sheetFrom(kept);
  try {
    const example = EXAMPLES.get(new URLSearchParams(location.search).get("example") ?? "");
    const sheet = (await fromFragment(location.hash)) ?? example;
    if (!sheet) return { sheet: own ?? [...EXAMPLES.values()][0] };
    // Left in the address, the link would undo the user's changes at the next reload.
    history.replaceState(null, "", location.pathname);
    const replaced = own && isOwnWork(own) && JSON.stringify(own) !== JSON.stringify(sheet);
    return {
      sheet,
      notice: replaced ? { message: "This link replaced your work.", undo: own } : undefined,
    };
  } catch (error) {
    return { sheet: own ?? BLANK, notice: { message: (error as Error).message } };
  }
}

export function useSheet(first: { sheet: Sheet; notice?: Notice }): Desk {
  const [sheet, setSheet] = useState(first.sheet);
  const [notice, notify] = useState(first.notice);

  useEffect(() => {
    // Data too large to keep came from a file, but the edits did not.
    if (!remember("sessionStorage", KEY, sheet))
      remember("sessionStorage", KEY, { ...sheet, data: "" });
  }, [sheet]);
  useEffect(() => {
    const follow = async (): Promise<void> => {
      if (!/^#v\d+=/.test(location.hash)) return;
      const next = await firstSheet();
      setSheet(next.sheet);
      notify(next.notice);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const apply = (fields: Partial<Sheet>): void =>
    setSheet((old) => ({
      ...(isReplaced(old.data, fields.data) ? leaveData(old) : old),
      ...fields,
    }));
  const change = (fields: Partial<Sheet>): void => {
    notify(undefined);
    apply(fields);
  };
  const replace = (fields: Partial<Sheet>, message: string): void => {
    // Going from one example to the next keeps the way back to the user's own work.
    notify((last) =>
      isOwnWork(sheet) ? { message, undo: sheet } : last?.undo && { message, undo: last.undo },
    );
    apply(fields);
  };
  return { sheet, change, replace, notice, notify };
}

function isOwnWork(sheet: Sheet): boolean {
  const text = JSON.stringify(sheet);
  return ![BLANK, ...EXAMPLES.values()].some((other) => JSON.stringify(other) === text);
}

/** Whether most of a table's rows have gone, as when other data are pasted over it. */
function isReplaced(before: string, after = before): boolean {
  if (before === after) return false;
  const [rows, present] = [before, after].map((text) => linesOf(text.slice(0, 20_000)));
  return rows.length > 2 && 2 * rows.filter((row) => present.includes(row)).length < rows.length;
}

/** A choice of columns goes with its data, and so does whatever came with an example. */
function leaveData(sheet: Sheet): Sheet {
  const rest: Sheet = { ...sheet, columns: {}, decimal: "" };
  const example = [...EXAMPLES.values()].find(({ title }) => title === sheet.title);
  if (!example) return rest;
  for (const key of ["title", "words", "constraints", "learner"] as const) {
    if (sheet[key] === example[key]) rest[key] = "";
  }
  return { ...rest, rules: null };
}
