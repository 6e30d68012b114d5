import { openApiDocument } from "../../functions/openapi.ts";

/** As much of OpenAPI 3.1 as the reference shows. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

type Content = Record<string, { schema: Schema; example?: unknown }>;

interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  security?: unknown[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

interface Document {
  info: { description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export const api = openApiDocument() as unknown as Document;

export const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, rest]) => ({
    method: method.toUpperCase(),
    path,
    ...rest,
  })),
);

function resolved(schema: Schema): Schema {
  return schema.$ref ? api.components.schemas[schema.$ref.replace(/.*\//, "")] : schema;
}

export function typeOf(given: Schema): string {
  const { type = "any", items, anyOf, ...schema } = resolved(given);
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(", ");
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(" or ");
  if (items?.anyOf) return "list";
  return items ? `list of ${typeOf(items)}s` : [type].flat().join(" or ");
}

/** The fields of an object, of a list's items, or of the first alternative that has any. */
export function fieldsOf(given: Schema): { name: string; schema: Schema; required: boolean }[] {
  const { items, anyOf, properties = {}, required = [] } = resolved(given);
  if (items) return fieldsOf(items);
  if (anyOf) return anyOf.map(fieldsOf).find((fields) => fields.length > 0) ?? [];
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    required: required.includes(name),
  }));
}
