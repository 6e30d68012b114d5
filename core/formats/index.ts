export * from "./exports/index.ts";
export { readFeatureTable } from "./features.ts";
export * from "./tableaux/index.ts";
