import type { ExportFormat } from "../../../core/formats/index.ts";
import type { LearnerDescription } from "../../../core/index.ts";
import type { Engine } from "../engine.ts";
import type { Session } from "../use-learning.ts";
import type { Desk } from "../use-sheet.ts";

/** What core offers, listed when the site is built so that the page need not load core. */
export interface Catalogue {
  learners: LearnerDescription[];
  formats: readonly ExportFormat[];
  /** The definitions of the built-in constraint sets, by name. */
  constraintSets: [name: string, text: string][];
}

/** What each panel of the playground works with. */
export interface Bench {
  catalogue: Catalogue;
  engine: Engine;
  desk: Desk;
  session: Session;
}

/** The learners that take a kind of data, by default that on the sheet, with its default first. */
export function ableLearners(
  { catalogue, session }: Bench,
  kind = session.reading?.kind ?? "pairs",
): LearnerDescription[] {
  const rank = ({ defaultFor }: LearnerDescription): number => (defaultFor.includes(kind) ? 0 : 1);
  return catalogue.learners
    .filter(({ data }) => data.includes(kind))
    .sort((a, b) => rank(a) - rank(b));
}
