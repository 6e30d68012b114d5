import { Command } from "commander";
import { type LearnerDescription, learners, PhonolearnError } from "../index.ts";
import { print, table } from "./terminal.ts";

export function learnersCommand(): Command {
  return new Command("learners")
    .description("list the learners, or the options of one")
    .argument("[name]")
    .action((name?: string) => print(name === undefined ? overview(learners()) : details(name)));
}

function overview(all: LearnerDescription[]): string[] {
  const kinds = [...new Set(all.flatMap(({ data }) => data))];
  const sections = kinds.map((kind) => {
    const able = all.filter(({ data }) => data.includes(kind));
    const rows = able.map(({ name, defaultFor, summary }) => [
      defaultFor.includes(kind) ? `${name} (default)` : name,
      summary,
    ]);
    return ["", `From ${kind}`, ...table(rows, "  ")];
  });
  return sections.flat().slice(1);
}

function details(name: string): string[] {
  const all = learners();
  const learner = all.find((it) => it.name === name);
  if (!learner)
    throw new PhonolearnError(
      `There is no learner "${name}". The learners are: ${all.map((it) => it.name).join(", ")}.`,
    );
  const options = Object.entries(learner.options).map(([key, schema]) => {
    const choices = schema.enum ? ` One of: ${schema.enum.join(", ")}.` : "";
    const usual =
      schema.default === undefined ? "" : `=${JSON.stringify(schema.default).replaceAll('"', "")}`;
    return [key + usual, (schema.description ?? "").replace(/(?<=[^.])$/, ".") + choices];
  });
  const about = [
    `${name}: ${learner.summary}`,
    learner.citation,
    `Learns from ${learner.data.join(", or ")}.`,
    "",
  ];
  return [
    ...about,
    options.length > 0 ? "Options, with their defaults:" : "It has no options.",
    ...table(options, "  "),
  ];
}
