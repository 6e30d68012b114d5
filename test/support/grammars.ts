import { load } from "../../core/index.ts";

/** A rule model with just these rules. `inventory` is separated by spaces. */
export function ruleModel(rules, inventory = "", transcription = {}) {
  return load({
    format: "phonolearn",
    version: 1,
    kind: "rules",
    learner: "hand-written",
    transcription: { ipa: 1, inventory: inventory.match(/\S+/g) ?? [], ...transcription },
    rules,
  });
}
