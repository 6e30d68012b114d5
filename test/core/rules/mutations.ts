import * as fc from "fast-check";

/** The text with a few characters dropped, added or replaced. */
export function mutations(text) {
  const stray = fc.oneof(
    fc.constantFrom(...'[]{}",:;/_→∅#.+-α₁0V\\ '),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), stray), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (now, [at, dropped, added]) => now.slice(0, at) + added + now.slice(at + dropped),
        text,
      ),
    );
}
