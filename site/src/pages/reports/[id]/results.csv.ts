import { toCsv } from "../../../../../core/formats/index.ts";
import { type Report, reportPaths } from "../../../reports.ts";

export const getStaticPaths = reportPaths;

export function GET({ props: { report } }: { props: { report: Report } }): Response {
  const rows = report.experiment.rows(report.results, report.slow);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((column) => row[column] ?? undefined));
  return new Response(toCsv([columns, ...cells]));
}
