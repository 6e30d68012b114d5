import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { fileText } from "../formats/index.ts";
import { PhonolearnError } from "../index.ts";

/** The files read so far, which no output may replace. */
const inputs = new Set<string>();

/** Reads a text file, a workbook or, for `-`, standard input. A fault in `parse` names the file. */
export async function readFile<T>(
  path: string,
  parse: (text: string) => T,
  sheet?: string,
): Promise<T> {
  try {
    const bytes = path === "-" ? await buffer(process.stdin) : readFileSync(path);
    if (path !== "-") inputs.add(identityOf(path));
    return parse(await fileText(bytes, { sheet }));
  } catch (error) {
    throw naming(path === "-" ? "standard input" : path, error);
  }
}

export function exists(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Writes a file whole or not at all. */
export function writeFile(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced.
    if (old && !old.isFile()) writeFileSync(path, text);
    else {
      if (old && inputs.has(identityOf(path)))
        throw new PhonolearnError(
          "This is one of the input files. Choose another name for the output.",
        );
      const target = old ? realpathSync(path) : path;
      draft = `${target}.${process.pid}.tmp`;
      writeFileSync(draft, text, { mode: old?.mode, flag: "wx" });
      renameSync(draft, target);
    }
  } catch (error) {
    if (draft && exists(draft)) rmSync(draft);
    throw naming(path, error);
  }
}

function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

function naming(path: string, error: unknown): unknown {
  if (error instanceof PhonolearnError)
    return new PhonolearnError(`${path}: ${error.message}`, error.place, error.code);
  const { errno } = error as NodeJS.ErrnoException;
  const cause = errno && getSystemErrorMap().get(errno)?.[1];
  return cause ? new PhonolearnError(`${path}: ${cause}.`) : error;
}
