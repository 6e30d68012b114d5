import { fileText, readData, readFeatureTable } from "../../core/formats/index.ts";
import { corpusText, noCorpora } from "../support/corpora.ts";
import { FILE_FORMS } from "../support/resave.ts";
import { record, time } from "./measure.ts";
import { asPairs, plurals } from "./plurals.ts";

for (const size of [100, 20_000, 200_000]) {
  const body = plurals(size);
  const rows = [["UR", "SR", "Freq"], ...body];
  const files = {
    TSV: FILE_FORMS.TSV(rows),
    "quoted CSV": FILE_FORMS["CSV with every cell quoted"](rows),
    JSON: Buffer.from(JSON.stringify({ pairs: asPairs(body) })),
    xlsx: await FILE_FORMS.xlsx(rows),
  };
  for (const [form, bytes] of Object.entries(files)) {
    const value = await time(async () => readData(await fileText(bytes)), { warmUp: 1, least: 3 });
    record({ job: `read ${form}`, input: `${size.toLocaleString("en")} pairs`, value });
  }
}

if (!noCorpora) {
  const table = corpusText("panphon/ipa_all.csv");
  record({
    job: "read a feature table",
    input: "PanPhon, 6,367 rows",
    value: await time(() => readFeatureTable(table)),
  });
}
