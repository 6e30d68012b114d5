// A learner of your own, for `phonolearn evaluate --learner examples/own-learner.mjs`.
// It remembers what each word's last two characters became, and does the same to new words.

export const name = "endings";

export function learn({ pairs }) {
  const endings = new Map(pairs.map(({ ur, sr }) => [ur.slice(-2), sr.slice(-2)]));
  return { predict: (ur) => ur.slice(0, -2) + (endings.get(ur.slice(-2)) ?? ur.slice(-2)) };
}
