import { type Find, Finder } from "./finder.ts";
import type { Space } from "./space.ts";
import { bitsOf, type Sequence, total } from "./windows.ts";

/** What a grammar of bans stands to gain or lose, in any one unit. */
interface Appraisal {
  /** For each window: what banning it gains, or if it is banned, what the ban is worth. */
  gains: Float64Array;
  /** For each word, what it costs to reject it. */
  losses: Float64Array;
}

/** `cover` counts the bans on each window, and `legal` says which words have no banned window. */
export type Judge = (cover: Uint16Array, legal: boolean[]) => Appraisal;

export interface Banned {
  bans: Sequence[];
  /** For each word, whether it has no banned window, and what it would cost to reject it. */
  legal: boolean[];
  losses: Float64Array;
}

/** The asking price of a bit starts high and falls by this, so that simple bans come first. */
const FALL = 0.7;

/**
 * Hill-climbs over sets of bans (Albro 2000, C.4–6 and D.3): adds the ban that gains most, and
 * when none gains, removes those that later ones made needless and looks again.
 */
export function findBans(space: Space, judge: Judge, price: number, most: number): Banned {
  const { windows, words, budget } = space;
  const finder = new Finder(windows, space.terms, budget);
  const cover = new Uint16Array(windows.size);
  const bans: Sequence[] = [];
  const mark = (ban: Sequence, change: number): void => {
    for (const window of windows.covered(ban)) cover[window] += change;
  };
  const legalWords = (): boolean[] => words.map((word) => word.every((w) => cover[w] === 0));

  const grow = (): void => {
    let finds: Find[] = [];
    let asking: number | undefined;
    while (bans.length < most) {
      budget.progress("finding bans", bans.length, most);
      const legal = legalWords();
      const { gains, losses } = judge(cover, legal);
      const values = space.tally(losses.map((loss, w) => (legal[w] ? -loss : 0)));
      for (let w = 0; w < values.length; w++) if (cover[w] === 0) values[w] += gains[w];
      asking ??= Math.max(price, (finder.find(values, price)[0]?.gain ?? 0) / 8);
      finds = finder.find(
        values,
        asking,
        finds.map(({ sequence }) => sequence),
      );
      while (finds.length === 0) {
        finds = finder.find(values, asking);
        if (finds.length > 0) break;
        if (asking === price) return;
        asking = Math.max(price, asking * FALL);
      }
      const { sequence } = finds[0];
      mark(sequence, 1);
      if (!legalWords().includes(true)) {
        mark(sequence, -1);
        return;
      }
      bans.push(sequence);
    }
  };

  /** Removes the ban that is worth least, if it is not worth its price. */
  const dropOne = (): boolean => {
    const { gains, losses } = judge(cover, legalWords());
    const alone = gains.map((gain, w) => (cover[w] === 1 ? gain : 0));
    // A word with one banned window would be legal but for the ban on it.
    for (const [w, word] of words.entries()) {
      const banned = word.filter((window) => cover[window] > 0);
      if (banned.length === 1 && cover[banned[0]] === 1) alone[banned[0]] -= losses[w];
    }
    const worths = bans.map((ban) => total(alone, windows.covered(ban)) - price * bitsOf(ban));
    const least = Math.min(...worths);
    if (least > 0) return false;
    mark(bans.splice(worths.indexOf(least), 1)[0], -1);
    return true;
  };

  for (let round = 0; round < 3; round++) {
    grow();
    const grown = bans.length;
    while (dropOne());
    if (bans.length === grown) break;
  }
  const legal = legalWords();
  return { bans, legal, losses: judge(cover, legal).losses };
}
