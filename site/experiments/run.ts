/** `npm run experiments -- [--all] [--check] [NAME...]` recomputes site/results/. */
import { isDeepStrictEqual } from "node:util";
import { program } from "commander";
import { computeAll } from "../reports/compute.ts";
import { experimentIds, readSaved, writeSaved } from "../reports/store.ts";

const known = experimentIds();
program
  .name("npm run experiments --")
  .argument("[names...]", `by default all of: ${known.join(", ")}`)
  .option("--all", "train the encoder-decoder too, which is slow")
  .option("--check", "write nothing, and fail if the stored results differ")
  .parse();

const { all, check } = program.opts();
const ids = program.args.length > 0 ? program.args : known;
const stray = ids.find((id) => !known.includes(id));
if (stray) program.error(`There is no experiment "${stray}". They are: ${known.join(", ")}.`);

await computeAll({
  ids,
  all,
  onDone(id, { stored, ...saved }, seconds) {
    const isSame = isDeepStrictEqual(saved, readSaved(id));
    const verdict = isSame ? "unchanged" : check ? "DIFFERS from the stored results" : "updated";
    const line = stored
      ? "not run: no corpus (npm run data)"
      : `${verdict} (${seconds.toFixed(1)} s)`;
    console.log(`${id}: ${line}`);
    if (stored || (check && !isSame)) process.exitCode = 1;
    else if (!isSame) writeSaved(id, saved);
  },
});
