import type { Action } from "./actions.ts";
import type { Tariff } from "./bits.ts";
import { bestContext, type Found } from "./contexts.ts";
import { harmonies } from "./harmony.ts";
import { type Hypothesis, hypothesisOf } from "./hypothesis.ts";
import {
  earlierPositions,
  type Prospect,
  prospectOf,
  prospectsAt,
  signature,
} from "./prospects.ts";
import { Residue } from "./residue.ts";
import type { Theory } from "./theory.ts";

/** With this many cases mended and none broken, no other place in the order can do much better. */
const AMPLE = 12;
/** Nor, in a large vocabulary, can it do much better than a flawless rule of so few bits. */
const BRIEF = 25;

/** The best addition to a theory so far. */
interface Choice {
  theory?: Theory;
  saving: number;
  isSettled?: boolean;
  taboo: readonly Hypothesis[];
}

/** Adds rules, the one that saves most first, each at its best place in the order. */
export class Growth {
  readonly #tariff: Tariff;
  /** The most that each prospect was found to be worth, and at what price, so that noise is searched once. */
  readonly #worth = new Map<string, { saving: number; price: number }>();

  /** While set, a change is judged apart from the sites that rules still to come may feed or bleed. */
  isCautious = false;

  constructor(tariff: Tariff) {
    this.#tariff = tariff;
  }

  /** Grows until no rule pays, or until it comes to a grammar that `isFutile`. Given `taboo` rules, it starts with a simple change that is none of them. */
  grow(
    start: Theory,
    isFutile?: (theory: Theory) => boolean,
    taboo: readonly Hypothesis[] = [],
  ): Theory {
    let theory = start;
    for (let next = this.#add(theory, taboo); next; next = this.#add(theory)) {
      const added = next.rules.find((rule) => !theory.rules.includes(rule)) as Hypothesis;
      if (isFutile?.(next)) return next;
      theory = this.prune(next, (rule) => rule !== added && areRelated(rule, added));
      theory.vocabulary.budget.check("rules", theory.rules.length);
    }
    return theory;
  }

  /** Drops those of the suspect rules that no longer pay for themselves. */
  prune(start: Theory, isSuspect: (rule: Hypothesis) => boolean): Theory {
    let theory = start;
    for (const rule of start.rules.filter(isSuspect)) {
      const without = theory.revise(theory.rules.filter((other) => other !== rule));
      if (without.bits(this.#tariff) <= theory.bits(this.#tariff)) theory = without;
    }
    return theory;
  }

  #add(theory: Theory, taboo: readonly Hypothesis[] = []): Theory | undefined {
    if (theory.edits === 0) return undefined;
    const price = this.#tariff.marginal(theory.edits);
    const at = (position: number): Prospect[] => prospectsAt(new Residue(theory, position), price);
    const choice: Choice = { saving: 0, taboo };
    this.#pursue(at(theory.rules.length), price, choice);
    if (!choice.isSettled) this.#pursue(earlierPositions(theory).flatMap(at), price, choice);
    return choice.theory;
  }

  /** Follows prospects, the most promising first, while any could beat the choice. */
  #pursue(prospects: Prospect[], price: number, choice: Choice): void {
    for (prospects.sort(byBound); prospects.length > 0 && !choice.isSettled; ) {
      const prospect = prospects.pop() as Prospect;
      const { bound, residue, action, family } = prospect;
      if (bound <= choice.saving) return;
      const key = signature(prospect);
      const known = this.#worth.get(key);
      if (known && known.saving <= choice.saving && price < known.price + 1.5) continue;
      if (family) {
        const agreements = harmonies(residue, family).map((found) =>
          prospectOf(residue, found, price),
        );
        const worth = ({ bound }: Prospect, other: string): number =>
          this.#worth.get(other)?.saving ?? bound;
        this.#worth.set(key, {
          price,
          saving: Math.max(0, ...agreements.map((each) => worth(each, signature(each)))),
        });
        prospects.push(...agreements);
        prospects.sort(byBound);
      }
      if (!action || (choice.taboo.length > 0 && isCompound(action))) continue;
      const floor = choice.saving;
      const found = bestContext(residue, action, price, floor, this.isCautious);
      if (found) this.#place(found, residue, price, choice);
      this.#worth.set(key, {
        price,
        saving: found && (choice.saving > floor || choice.taboo.length > 0) ? Infinity : floor,
      });
      choice.isSettled &&= bound < choice.saving + 4 * price;
    }
  }

  /** Tries a rule where it was found and, unless it is flawless there, at every other place. */
  #place({ problem, description }: Found, residue: Residue, price: number, choice: Choice): void {
    const { theory } = residue;
    const rule = hypothesisOf(residue, problem, description);
    if (choice.taboo.some(({ text }) => text === rule.text)) return;
    const isFlawlessAt = (position: number): boolean => {
      const revised = theory.revise(theory.rules.toSpliced(position, 0, rule));
      const mended = theory.edits - revised.edits;
      // Caution may have hidden some of its misses.
      if (position === residue.position && mended < description.hits) rule.hadMisses = true;
      const { words, errors, left } = helped(theory, revised);
      // Errors left in the words that it helps may be ones that it would bleed if it came earlier.
      const isFlawless = mended >= description.hits && left < words / 2;
      const saving = mended * price - rule.bits;
      const pays =
        saving > choice.saving + 1e-6 && revised.bits(this.#tariff) < theory.bits(this.#tariff);
      // One example can carry a rule, but not if it is so far off that it is likelier a bad row.
      if (pays && (words > 1 || errors <= 2)) {
        const isAmple = mended >= AMPLE || (rule.bits < BRIEF && theory.vocabulary.beam === 1);
        const isSettled =
          isAmple && isFlawless && mended >= problem.action.gain && !isCompound(problem.action);
        Object.assign(choice, { theory: revised, saving, isSettled });
      }
      return isFlawless;
    };
    if (isFlawlessAt(residue.position)) return;
    for (let position = 0; position <= theory.rules.length; position++) {
      if (position !== residue.position && isFlawlessAt(position)) return;
    }
  }
}

export function areRelated(a: Hypothesis, b: Hypothesis): boolean {
  const isBroad = ({ topics }: Hypothesis): boolean => topics[0] === "replacement";
  const changes = ({ topics }: Hypothesis): boolean =>
    topics[0] !== "insertion" && topics[0] !== "deletion";
  return (
    a.topics.some((topic) => b.topics.includes(topic)) ||
    ((isBroad(a) || isBroad(b)) && changes(a) && changes(b))
  );
}

/** The words that have fewer errors than before, the errors they had, and how many still have some. */
function helped(before: Theory, after: Theory): { words: number; errors: number; left: number } {
  const sums = { words: 0, errors: 0, left: 0 };
  for (let w = 0; w < before.errors.length; w++) {
    if (after.errors[w] >= before.errors[w]) continue;
    sums.words++;
    sums.errors += before.errors[w];
    sums.left += Math.sign(after.errors[w]);
  }
  return sums;
}

/** Such a change may be two, and half of it may be enough if it feeds a rule already there. */
function isCompound({ effect }: Action): boolean {
  return effect.kind === "write"
    ? effect.to.length > 1
    : effect.kind === "set" && effect.change.length > 1;
}

function byBound(a: Prospect, b: Prospect): number {
  return a.bound - b.bound || a.residue.position - b.residue.position;
}
