import * as z from "zod";
import { evaluateSchema } from "../core/index.ts";
import * as answers from "./answers.ts";
import { gives, type Json, query, schemaOf, TEXT, takes, takesData } from "./operations.ts";
import { learnSchema, modelSchema, predictSchema, publishSchema } from "./schemas.ts";

const PAIRS = [
  { ur: "hʊnd.", sr: "hʊnt." },
  { ur: "hʊn.də.", sr: "hʊn.də." },
  { ur: "tag.", sr: "tak." },
  { ur: "ta.gə.", sr: "ta.gə." },
  { ur: "lob.", sr: "lop." },
  { ur: "lo.bən.", sr: "lo.bən." },
];

const ID = {
  name: "id",
  in: "path",
  required: true,
  description: "The id that publishing returned",
  schema: TEXT,
};

const WORK = ["input", "limit", "budget", "rate"] as const;
const LOOKUP = ["not-found", "rate", "storage"] as const;

/** The OpenAPI 3.1 document, made from the schemas that check requests. */
export function openApiDocument(): Json {
  const predictions = gives(
    200,
    "A record for each word, in order",
    answers.predictAnswer,
    ...WORK,
    ...LOOKUP,
  );
  const paths = {
    "/api/v1/learn": {
      post: {
        operationId: "learn",
        summary: "Learn a grammar",
        description:
          "Learns rules from pairs, a ranking from tableaux, or phonotactics from words. Nothing is stored unless publish is true.",
        ...takesData(learnSchema, { pairs: PAIRS }),
        ...gives(
          200,
          "The model, its grammar and the evidence",
          answers.learnAnswer,
          ...WORK,
          "storage",
        ),
      },
    },
    "/api/v1/predict": {
      post: {
        operationId: "predict",
        summary: "Predict or score words",
        description:
          "Runs a model that is sent with the words, or a published one. A bad word gets its own error, and the rest are answered.",
        ...takes(predictSchema, {
          id: "0123456789abcdef0123456789abcdef",
          words: ["bad."],
          trace: true,
        }),
        ...predictions,
      },
    },
    "/api/v1/evaluate": {
      post: {
        operationId: "evaluate",
        summary: "Test learners on held-out words",
        description:
          "Trains each learner on the same splits: folds, a test set or a learning curve.",
        ...takesData(evaluateSchema, { pairs: PAIRS, learners: ["plp", "identity"], folds: 3 }),
        ...gives(
          200,
          "Accuracy overall and on changed words, and the errors",
          answers.evaluateAnswer,
          ...WORK,
        ),
      },
    },
    "/api/v1/models": {
      post: {
        operationId: "publishModel",
        summary: "Publish a model",
        description: "Stores a model that was learned elsewhere or written by hand.",
        ...takes(publishSchema),
        ...gives(201, "Its id and its delete token", answers.publishAnswer, ...WORK, "storage"),
      },
    },
    "/api/v1/models/{id}": {
      get: {
        operationId: "getModel",
        summary: "Fetch a published model",
        description: "It never changes, and may be cached for an hour.",
        parameters: [ID],
        ...gives(200, "The model", modelSchema, ...LOOKUP),
      },
      delete: {
        operationId: "deleteModel",
        summary: "Delete a published model",
        description: "Takes the model's delete token as a bearer token.",
        parameters: [ID],
        security: [{ deleteToken: [] }],
        ...gives(204, "The model is gone", undefined, "unauthorized", "forbidden", ...LOOKUP),
      },
    },
    "/api/v1/models/{id}/predict": {
      get: {
        operationId: "predictByAddress",
        summary: "Predict from a published model",
        description: "As POST /api/v1/predict, but the answer may be cached for an hour.",
        parameters: [
          ID,
          query("word", predictSchema.shape.words, true),
          query("trace", predictSchema.shape.trace),
        ],
        ...predictions,
      },
    },
    "/api/v1/learners": {
      get: {
        operationId: "listLearners",
        summary: "List the learners",
        ...gives(200, "Each learner, with its options", answers.learnersAnswer),
      },
    },
    "/api/v1/health": {
      get: {
        operationId: "health",
        summary: "Check that the API is up",
        ...gives(200, "It is", answers.healthAnswer),
      },
    },
    "/api/v1/openapi.json": {
      get: {
        operationId: "openApi",
        summary: "Fetch this document",
        ...gives(200, "OpenAPI 3.1", z.looseObject({})),
      },
    },
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "phonolearn",
      version: "1",
      description:
        "Learns the sound rules and phonotactics of a language from examples. There are no accounts or keys, and any origin may call it.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    security: [],
    paths,
    components: {
      schemas: { Problem: schemaOf(answers.problemAnswer) },
      securitySchemes: { deleteToken: { type: "http", scheme: "bearer" } },
    },
  };
}
