declare module "virtual:outcomes" {
  const outcomes: Record<string, import("../reports/experiment.ts").Outcome>;
  export default outcomes;
}
