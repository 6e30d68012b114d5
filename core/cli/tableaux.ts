import { Command, Option } from "commander";
import { writeOtsoft, writeTableau } from "../formats/index.ts";
import {
  generateTableaux,
  type LearnRequest,
  PhonolearnError,
  type Report,
  type TableauData,
  type Typology,
  typology,
} from "../index.ts";
import { formsIn, type RequestFlags, requestOf, withConstraintFlags } from "./inputs.ts";
import { count, print, table } from "./terminal.ts";

export type TableauFormat = NonNullable<Parameters<typeof writeTableau>[1]>;

export function formatOption(flag: string, description: string, ...more: string[]): Option {
  return new Option(`${flag} [format]`, description)
    .choices(["text", "html", "latex", ...more])
    .preset("text");
}

/** The tableaux of the data, under the ranking that was learned. */
export function tableauLines(
  request: LearnRequest,
  { tableaux, learner }: Report,
  format: TableauFormat | "otsoft",
): string[] {
  if (format === "otsoft") return [writeOtsoft(tableauxOf(request)).replace(/\n$/, "")];
  if (!tableaux)
    throw new PhonolearnError(
      `${learner} makes no tableaux. Learn from a file of tableaux, or from pairs with --constraints.`,
    );
  return [tableaux.map((tableau) => writeTableau(tableau, format).trimEnd()).join("\n\n")];
}

/** The typed tableaux of a request, or those that its constraints generate for its forms. */
function tableauxOf(request: LearnRequest): TableauData {
  const { tableaux, constraints, features, pairs } = request;
  if (tableaux) return tableaux;
  if (!constraints)
    throw new PhonolearnError("Give a file of tableaux, or forms with --constraints.");
  return generateTableaux({
    constraints,
    features,
    pairs: pairs ?? formsIn(request).map((ur) => ({ ur })),
  });
}

export function typologyCommand(): Command {
  const command = new Command("typology")
    .description("list the patterns of outputs that some ranking of the constraints gives")
    .argument("<file>", "tableaux, or forms to use with --constraints")
    .option("--json", "print it as JSON");
  return withConstraintFlags(command).action(
    async (file: string, flags: RequestFlags & { json?: boolean }) => {
      const found = typology(tableauxOf(await requestOf(file, flags)));
      print(flags.json ? [JSON.stringify(found)] : typologyLines(found));
    },
  );
}

export function typologyLines({ inputs, patterns, complete }: Typology): string[] {
  const ranking = (strata: string[][]): string =>
    strata.map((names) => (names.length > 1 ? `{${names.join(", ")}}` : names[0])).join(" ≫ ");
  const rows = patterns.map(({ outputs, strata }, i) => [`${i + 1}.`, ...outputs, ranking(strata)]);
  return [
    `${complete ? "" : "The first "}${count(patterns.length, "pattern")}`,
    ...table([["", ...inputs, "One ranking that gives it"], ...rows]),
  ];
}
