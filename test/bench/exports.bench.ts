import { exportModel } from "../../core/formats/index.ts";
import { learn, writeGrammar } from "../../core/index.ts";
import { corpusPairs } from "../support/corpora.ts";
import { runFoma } from "../support/foma.ts";
import { record, time } from "./measure.ts";

const pairs = corpusPairs("english/pairs.txt");
const model = learn({ pairs });
const rows = (words) => `${words.length.toLocaleString("en")} English words`;

for (const words of [pairs.slice(0, 30), pairs, Array(10).fill(pairs).flat()]) {
  const value = await time(() => exportModel(model, "csv", { words }), { warmUp: 1, least: 3 });
  record({ job: "Export CSV", input: rows(words), value });
}
const words = pairs.slice(0, 200);
record({
  job: "Export LaTeX",
  input: rows(words),
  value: await time(() => exportModel(model, "latex", { words })),
});

const copying = writeGrammar("∅ → []1 / [+syl]1 C __ C #\n[+nas]1 [+cons]2 → []2 []1");
for (const [input, subject] of [
  ["English grammar", model],
  ["copying and metathesis, whole IPA chart", copying],
]) {
  record({ job: "Export foma", input, value: await time(() => exportModel(subject, "foma")) });
  const { text } = exportModel(subject, "foma");
  const value = await time(() => runFoma(text, ["a"]), { warmUp: 0, least: 1 });
  record({ job: "Compile the export with foma", via: "command", input, value });
}
