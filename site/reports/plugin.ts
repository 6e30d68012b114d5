import { computeAll } from "./compute.ts";

const NAME = "virtual:outcomes";

/** Gives the pages each experiment's outcome, computed once when the first page asks. */
export function resultsPlugin() {
  let source: Promise<string> | undefined;
  const compute = async (): Promise<string> => {
    const outcomes = await computeAll({ stored: Boolean(process.env.PHONOLEARN_STORED) });
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(outcomes))});`;
  };
  return {
    name: "phonolearn-outcomes",
    resolveId: (id: string) => (id === NAME ? `\0${NAME}` : undefined),
    load(id: string) {
      if (id === `\0${NAME}`) source ??= compute();
      return id === `\0${NAME}` ? source : undefined;
    },
  };
}
