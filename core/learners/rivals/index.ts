import * as z from "zod";
import type { LearnerEntry, ModelKind } from "../entry.ts";
import { learnMgl, type MglOptions } from "./mgl/learn.ts";
import { mglKind } from "./mgl/model.ts";
import { learnOstia } from "./ostia/learn.ts";
import { transducerKind } from "./ostia/model.ts";

const mgl: LearnerEntry<MglOptions> = {
  name: "mgl",
  summary:
    "The Minimal Generalization Learner: rules merged as cautiously as possible, of which the most confident applies.",
  citation: "Albright & Hayes (2002, 2003); Belth (2023), sections 4.1.1 and 4.2.1",
  data: ["pairs"],
  containsTrainingWords: true,
  options: z.strictObject({
    generalisation: z
      .enum(["original", "full"])
      .default("original")
      .describe(
        "original: features for one segment beyond those shared. full: for every segment, in one rule for each change",
      ),
  }),
  learn: learnMgl,
};

const ostia: LearnerEntry = {
  name: "ostia",
  summary: "A subsequential transducer, made by merging the states of a prefix tree.",
  citation: "Oncina, García & Vidal (1993)",
  data: ["pairs"],
  containsTrainingWords: true,
  options: z.strictObject({}),
  learn: learnOstia,
};

export const rivalLearners: LearnerEntry[] = [mgl, ostia];

export const rivalKinds: ModelKind[] = [mglKind, transducerKind];
