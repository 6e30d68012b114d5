import { readData } from "../../../../core/formats/index.ts";
import { learn } from "../../../../core/index.ts";
import pairs from "../../../playground/examples/english.tsv?raw";

export function GET(): Response {
  return Response.json(learn(readData(pairs)));
}
