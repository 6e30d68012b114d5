import outcomes from "virtual:outcomes";
import type { Experiment, Outcome } from "../reports/experiment.ts";

export interface Report extends Outcome {
  id: string;
  experiment: Experiment;
}

const modules = import.meta.glob<Experiment>(["../experiments/*.ts", "!**/run.ts"], {
  eager: true,
  import: "default",
});

export const reports: Report[] = Object.entries(outcomes)
  .map(([id, outcome]) => ({ id, experiment: modules[`../experiments/${id}.ts`], ...outcome }))
  .sort(
    ({ experiment: a }, { experiment: b }) => a.topic.localeCompare(b.topic) || a.order - b.order,
  );

export function reportPaths(): { params: { id: string }; props: { report: Report } }[] {
  return reports.map((report) => ({ params: { id: report.id }, props: { report } }));
}
