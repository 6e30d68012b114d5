import { tableauxOf, writeTableau } from "../../../core/formats/index.ts";
import { type Model, PhonolearnError, type Report, tableau } from "../../../core/index.ts";
import { type Ranking, rankingDiagram } from "../../drawing/ranking-diagram.ts";

/** Markup from core's own writers, which escape the user's text. */
export interface Drawings {
  diagram?: { svg: string; caption: string };
  tableaux: { input: string; html: string }[];
}

const MOST_TABLEAUX = 200;
/** A larger diagram is a tangle. */
const MOST_NODES = 40;

export function drawingsOf(model: Model<Report>): Drawings {
  const tableaux = tableauxOf(model, [], MOST_TABLEAUX);
  return {
    diagram: diagramOf(model.report),
    tableaux: tableaux.map((one) => ({ input: one.input, html: writeTableau(one, "html") })),
  };
}

/** The tableau of a new word, for a model that can make up candidates for it. */
export function tableauFor(model: Model, word: string): string | undefined {
  if (model.toJSON().kind !== "constraints") return undefined;
  try {
    return writeTableau(tableau(model, word), "html");
  } catch (error) {
    // The word's record has the message.
    if (error instanceof PhonolearnError) return undefined;
    throw error;
  }
}

function diagramOf({
  strata = [],
  hasse,
  rankingPairs,
  values,
  weights,
}: Report): Drawings["diagram"] {
  const names = strata.flat();
  if (names.length < 2 || names.length > MOST_NODES) return undefined;
  const draw = (rankings: Ranking[], caption: string) => ({
    svg: rankingDiagram(names, rankings),
    caption,
  });
  if (hasse) {
    const open = hasse.disjunctions.flatMap(({ oneOf, below }) =>
      oneOf.map((above) => ({ above, below, dashed: true })),
    );
    const dashes =
      open.length > 0 ? " Of the dashed lines down to a constraint, at least one must hold." : "";
    return draw(
      [...hasse.edges, ...open],
      `A line shows a ranking that ${values ? "holds 95 times in 100" : "the data require"}.${dashes}`,
    );
  }
  if (rankingPairs) {
    const likely = rankingPairs.filter(({ probability }) => probability > 0.5);
    return draw(
      likely.map(({ above, below, probability }) => ({
        above,
        below,
        label: probability.toFixed(2),
      })),
      "The rankings that are more likely than not, with their probabilities.",
    );
  }
  if (values || weights || strata.length < 2) return undefined;
  const steps = strata
    .slice(1)
    .flatMap((lower, i) => strata[i].flatMap((above) => lower.map((below) => ({ above, below }))));
  return draw(steps, "The strata, from the top. The data need not require every line.");
}
