import { expect, test } from "vitest";
import { fromFragment, toFragment } from "../../../site/playground/link.ts";
import { BLANK } from "../../../site/playground/sheet.ts";
import { respell } from "../../../site/playground/worker/respell.ts";

test("a link gives back its sheet, with a field of the wrong type left blank", async () => {
  const sheet = { ...BLANK, data: "t͡ʃ\t𝼀\n", options: { steps: 3 }, rules: ["a → b"], seed: 7 };
  expect(await fromFragment(await toFragment(sheet))).toEqual(sheet);
  const odd = await toFragment({ ...sheet, data: 1, rules: [2], options: null, extra: "" });
  expect(await fromFragment(odd)).toEqual({ ...BLANK, seed: 7 });
});

test("an anchor is no link, and a later or oversized link is refused", async () => {
  expect(await fromFragment("#content")).toBeUndefined();
  await expect(fromFragment("#v2=abc")).rejects.toThrow("later version");
  const huge = await toFragment({ ...BLANK, data: "a".repeat(33_000_000) });
  await expect(fromFragment(huge)).rejects.toThrow("more than 32 MB");
});

test.each([
  ["a?a\ta?\twho?", "aʔa\taʔ\twho?"],
  ['"a?a",a?,"who?"', '"aʔa",aʔ,"who?"'],
  ["1. a?a -> a? 'who?'", "1. aʔa -> aʔ 'who?'"],
  ["a ? a;a ?;who ?", "a ʔ a;a ʔ;who ?"],
  ['[{"ur":"a?a","sr":"a?","gloss":"who?"}]', '[{"ur":"aʔa","sr":"aʔ","gloss":"who?"}]'],
])("a symbol is replaced in the forms of %j, and not in its gloss", (text, fixed) => {
  expect(respell(text, ["a?a", "a?", "a ? a", "a ?"], "?", "ʔ")).toBe(fixed);
});
