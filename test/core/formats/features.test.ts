import { expect, test } from "vitest";
import { fileText, readFeatureTable } from "../../../core/formats/index.ts";
import { FILE_FORMS } from "../../support/resave.ts";

const TABLE = {
  names: ["voice", "nasal", "round"],
  rows: [
    ["m", "++0"],
    ["sh", "--0"],
    ["u", "+-+"],
  ],
};
const ROWS = [["", ...TABLE.names], ...TABLE.rows.map(([symbol, values]) => [symbol, ...values])];

test.each(Object.entries(FILE_FORMS))(
  "a feature table saved as %s is the clean table",
  async (_, save) => {
    expect(readFeatureTable(await fileText(await save(ROWS)))).toEqual(TABLE);
  },
);

test.each(
  Object.entries({
    "? and blanks for 0": "SEG,voice,nasal,round\nm,+,+,?\nsh,-,-,\nu,+,-,+",
    "rows that stop early": "SEG,voice,nasal,round\nm,+,+\nsh,-,-\nu,+,-,+",
    "minus signs and dashes": ",voice,nasal,round\nm,+,+,0\nsh,−,–,0\nu,+,−,+",
    "no corner cell": "voice,nasal,round\nm,+,+,0\nsh,-,-,0\nu,+,-,+",
    "a title and blank rows": "Our features\n\n,voice,nasal,round\nm,+,+,0\n\nsh,-,-,0\nu,+,-,+",
    "a column of descriptions":
      "IPA,name,voice,nasal,round\nm,labial nasal,+,+,0\nsh,,-,-,0\nu,vowel,+,-,+",
    "numbered rows": ",IPA,voice,nasal,round\n1,m,1,1,0\n2,sh,-1,-1,0\n3,u,1,-1,1",
    "brackets, slashes and apostrophes":
      ",[±voice],[nasal],±round\n/m/,'+,'+,0\n/sh/,'-,'-,0\n/u/,'+,'-,'+",
    "features in rows": ",m,sh,u\nvoice,+,-,+\nnasal,+,-,-\nround,0,0,+",
    "spaces between the cells":
      "   voice nasal round\nm  +     +     0\nsh -     -     0\nu  +     -     +",
    "a row given twice": ",voice,nasal,round\nm,+,+,0\nsh,-,-,0\nu,+,-,+\nm,+,+,0",
  }),
)("a feature table with %s is the clean table", (_, text) => {
  expect(readFeatureTable(text)).toEqual(TABLE);
});

test("the segments may stand in the last column, under an empty corner", () => {
  const text = ROWS.map(([symbol, ...values]) => [...values, symbol].join("\t")).join("\n");
  expect(readFeatureTable(text)).toEqual(TABLE);
});

test("in a table of ones and zeros, zero is minus", () => {
  expect(readFeatureTable(",voi,nas\nb,1,0\np,0,0").rows).toEqual([
    ["b", "+-"],
    ["p", "--"],
  ]);
});

test.each([
  [",voi,nas\nb,+,-\np,x,-", /row 3, column 2: "x" is not a feature value/],
  [",voi,nas\ng,+,-\nɡ,-,-", /row 3, column 1: "ɡ" is listed twice/],
  [",voi,voi\nb,+,-", /row 1, column 3: "voi" is listed twice/],
  [",voi,nas\nb,+,-\np,-,-,+\nm,+,+", /row 3, column 4: "\+" has no heading/],
  [",voi,nas\nb,+,-\n,-,-\nm,+,+", /row 3, column 1/],
  [Buffer.from(",voi,nas\nð,+,-", "latin1"), /row 2, column 1: .* legacy encoding/],
  ["UR,SR\nta,da", /needs a header of feature names/],
])("a fault in the feature table %j is named", (text, message) => {
  expect(() => readFeatureTable(text)).toThrow(message);
});
