/** `phonolearn/formats`: files in and out. */
export { type ColumnChoice, parseColumns } from "./columns.ts";
export { type ReadOptions, readData } from "./data.ts";
export * from "./exports/index.ts";
export { readFeatureTable } from "./features.ts";
export { isJson, parseJson } from "./json.ts";
export { readRows } from "./rows.ts";
export { parseOptions, settingList, settingValue } from "./settings.ts";
export * from "./tableaux/index.ts";
export { textOf } from "./text.ts";
export { fileText } from "./workbook.ts";
