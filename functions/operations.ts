// The parts of an OpenAPI operation, made from zod schemas.
import * as z from "zod";
import { PROBLEMS } from "./problems.ts";
import { SETTINGS } from "./requests.ts";

export type Json = Record<string, unknown>;

export const TEXT = { type: "string" };

const FILE_SETTINGS = {
  columns: z.string().describe("Which column is which, by heading or number: ur=Stem,sr=3"),
  decimal: z.enum([".", ","]).describe("The decimal mark of the counts"),
  option: z.array(z.string()).describe("A learner's option, as name=value; repeat it for more"),
};

export function schemaOf(schema: z.ZodType): Json {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return rest;
}

function content(schema: z.ZodType, example?: unknown): Json {
  return { "application/json": { schema: schemaOf(schema), example } };
}

export function query(name: string, type: z.ZodType, required = false): Json {
  const { description, ...schema } = schemaOf(type);
  // A list of settings is one parameter with commas; words and options are repeated.
  const explode = !Object.hasOwn(SETTINGS, name) || schema.type !== "array";
  return { name, in: "query", required, description, schema, explode };
}

/** A request as JSON, as a file with its settings in the query, or as a form. */
export function takesData(schema: z.ZodObject, example: Json): Json {
  const own = Object.entries(schema.shape).filter(([name]) => Object.hasOwn(SETTINGS, name));
  const parameters = [...own, ...Object.entries(FILE_SETTINGS)].map(([name, type]) =>
    query(name, type),
  );
  const file = { schema: { ...TEXT, description: "Pairs, words or tableaux, in UTF-8 or UTF-16" } };
  const files = ["file", "features", "constraints", ...("test" in schema.shape ? ["test"] : [])];
  const properties = Object.fromEntries(
    files.map((name) => [name, { ...TEXT, contentMediaType: "text/plain" }]),
  );
  const form = { schema: { type: "object", required: ["file"], properties } };
  const types = {
    ...content(schema, example),
    "text/csv": file,
    "text/tab-separated-values": file,
    "multipart/form-data": form,
  };
  return { parameters, requestBody: { required: true, content: types } };
}

export function takes(schema: z.ZodType, example?: unknown): Json {
  return { requestBody: { required: true, content: content(schema, example) } };
}

export function gives(
  status: number,
  description: string,
  schema?: z.ZodType,
  ...codes: (keyof typeof PROBLEMS)[]
): Json {
  const body = { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } };
  const problems = codes.map((code) => [
    PROBLEMS[code][0],
    { description: PROBLEMS[code][1], content: body },
  ]);
  return {
    responses: {
      [status]: { description, content: schema && content(schema) },
      ...Object.fromEntries(problems),
    },
  };
}
