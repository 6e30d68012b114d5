import Papa from "papaparse";
import { type Report, reportPaths } from "../../../reports.ts";

export const getStaticPaths = reportPaths;

export function GET({ props: { report } }: { props: { report: Report } }): Response {
  const rows = report.experiment.rows(report.results, report.slow);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  // Without the byte order mark, Excel misreads IPA.
  return new Response(`\ufeff${Papa.unparse(rows, { columns, escapeFormulae: true })}\r\n`);
}
