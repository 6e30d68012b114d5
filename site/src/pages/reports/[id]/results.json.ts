import { type Report, reportPaths } from "../../../reports.ts";

export const getStaticPaths = reportPaths;

export function GET({ props: { report } }: { props: { report: Report } }): Response {
  return Response.json({ results: report.results, slow: report.slow });
}
