import type { Context, Rule } from "../../../rules/rule.ts";
import { EDGE } from "../../../segments/cells.ts";
import type { Transcription } from "../../../segments/transcription.ts";
import { type Block, type Case, tierTest } from "./expansion.ts";
import { MORPHEME_MARK, nameOf, union } from "./symbols.ts";

/** What the script's words are made of when a rule is reached. */
export interface Stage {
  transcription: Transcription;
  segments: number[];
  /** Whether the script defines `Mark`, which rules see through. */
  marked: boolean;
}

/** One rule as parallel replacements. */
export function replacementOf(rule: Rule, cases: Case[], stage: Stage): string {
  if (cases.length === 0) return "?*";
  const width = rule.target.length;
  // foma resolves overlapping targets only from the left, so the other way is done in a mirror.
  const mirrored = rule.direction === "right to left" && width > 1;
  const flip = (part: string): string => (mirrored && part ? `[${part}].r` : part);
  const side = !rule.direction
    ? "||"
    : rule.direction === "left to right" || mirrored
      ? "//"
      : "\\\\";

  const byContext = new Map<string, string[]>();
  for (const item of cases) {
    const sides = contextsOf(rule, item, stage).map(flip);
    const context = (mirrored ? sides.reverse() : sides).join(" _ ").trim();
    if (!byContext.has(context)) byContext.set(context, []);
    byContext.get(context)?.push(changeOf(item, stage));
  }
  const byChange = new Map<string, string[]>();
  for (const [context, changes] of byContext) {
    const change =
      width === 0
        ? `[..] -> ${changes[0]}`
        : `${flip(`[${changes.join(" | ")}]`)} ${width > 1 ? "@->" : "->"}`;
    byChange.set(change, [...(byChange.get(change) ?? []), context]);
  }
  const parts = Array.from(
    byChange,
    ([change, contexts]) => `${change} ${side} ${contexts.join(" , ")}`,
  );
  return mirrored ? `[${parts.join(" ,,\n  ")}].r` : parts.join(" ,,\n  ");
}

function setOf(block: Block, { transcription }: Stage): string {
  return union(block.flatMap((id) => (id === EDGE ? [".#.", '"#"'] : nameOf(transcription, id))));
}

function changeOf({ target, output }: Case, stage: Stage): string {
  const outputs = output.map((id) => nameOf(stage.transcription, id));
  if (target.length === 0) return outputs.join(" ");
  const paired = target.map((block, k) => `${setOf(block, stage)}:${outputs[k] ?? 0}`);
  const added = outputs.slice(target.length).map((name) => `0:${name}`);
  return [paired.join(stage.marked ? " Mark* " : " "), ...added].join(" ");
}

function contextsOf(rule: Rule, { left, right }: Case, stage: Stage): string[] {
  const { transcription, segments, marked } = stage;
  const onTier = segments.filter(tierTest(rule, transcription.alphabet));
  const tier = union(onTier.map((id) => nameOf(transcription, id)));
  const gap = rule.tier ? [`[\\${tier}]*`] : marked ? ["Mark*"] : [];
  const outwards = (context: Context, blocks: Block[]): string[] => {
    let k = 0;
    return context.flatMap((item, i) => {
      if (item !== "+") return [...gap, setOf(blocks[k++], stage)];
      return context[i - 1] === "+" ? [] : [...gap, MORPHEME_MARK];
    });
  };
  const before = outwards(rule.left.toReversed(), left.toReversed());
  const after = outwards(rule.right, right);
  if (rule.target.length === 0 && marked) {
    // An insertion goes before any marks, unless the boundary is named on its left.
    const [pinned, shared] =
      rule.left.at(-1) === "+" ? [after, rule.right[0] === "+"] : [before, false];
    if (shared) pinned.splice(0, 2);
    pinned.splice(0, 1, ...(pinned.length > 0 ? [] : ["[.#.|\\Mark]"]));
  }
  return [before.reverse().join(" "), after.join(" ")];
}
