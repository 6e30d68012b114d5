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

  useEffect(() => remember("sessionStorage", KEY, sheet), [sheet]);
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

  const change = (fields: Partial<Sheet>): void =>
    setSheet((old) => ({
      ...(fields.data === undefined ? old : leaveExample(old, fields.data)),
      ...fields,
    }));
  const replace = (fields: Partial<Sheet>, message: string): void => {
    notify(isOwnWork(sheet) ? { message, undo: sheet } : undefined);
    change(fields);
  };
  return { sheet, change, replace, notice, notify };
}

function isOwnWork(sheet: Sheet): boolean {
  const text = JSON.stringify(sheet);
  return ![BLANK, ...EXAMPLES.values()].some((other) => JSON.stringify(other) === text);
}

/** When other data take an example's place, the example's title, words and settings go too. */
function leaveExample(sheet: Sheet, data: string): Sheet {
  const example = [...EXAMPLES.values()].find(({ title }) => title === sheet.title);
  if (!example) return sheet;
  const rows = linesOf(example.data);
  const present = new Set(linesOf(data.slice(0, 20_000)));
  if (2 * rows.filter((row) => present.has(row)).length > rows.length) return sheet;
  const fields = (["words", "constraints", "learner"] as const).filter(
    (key) => sheet[key] === example[key],
  );
  return { ...sheet, title: "", ...Object.fromEntries(fields.map((key) => [key, ""])) };
}
