/** `phonolearn/predict`: runs rule models, with no learner and no dependency. */

import { PhonolearnError } from "./base/errors.ts";
import { UNLIMITED } from "./base/unlimited.ts";
import { checkHeader } from "./models/header.ts";
import { Model } from "./models/model.ts";
import { checkRules, RulePredictor } from "./models/rules.ts";

export type { Model, SavedModel, Step, Variant, WordRecord } from "./models/model.ts";
export { PhonolearnError };

/** Opens a saved rule model. Other kinds need `load` from `phonolearn`. */
export function load(json: unknown): Model<undefined> {
  const header = checkHeader(json, UNLIMITED);
  if (header.kind !== "rules") {
    const message = `This is a ${header.kind} model, not a rule model. Open it with load from "phonolearn".`;
    throw new PhonolearnError(message, { field: "kind" });
  }
  const saved = checkRules(header, UNLIMITED);
  return new Model(saved, () => new RulePredictor(saved), undefined);
}
