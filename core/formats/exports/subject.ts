import type { Report } from "../../learners/report.ts";
import type { Model } from "../../models/model.ts";

/** A word to show or predict; with `sr`, the form that it should have. */
export interface Entry {
  ur: string;
  sr?: string;
  gloss?: string;
}

/** What every exporter is given. */
export interface Subject {
  model: Model<Report | undefined>;
  title: string;
  words: Entry[];
}

export interface Exported {
  text: string;
  /** What the format could not express. */
  warnings: string[];
}
