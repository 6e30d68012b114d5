import { expect, test } from "vitest";
import { fileText, readData, writeOtsoft } from "../../../../core/formats/index.ts";
import { workbook } from "../../../support/resave.ts";

const CLEAN = ",,,NoCoda,Max\npat,pa,1,,1\n,pat,,1\ntakt,ta,2.5,,2\n,tak,,1,1\n";
/** The tableaux of a file, without what depends on its layout. */
const plain = (text) =>
  JSON.parse(
    JSON.stringify(readData(text).tableaux, (key, value) => (key === "row" ? undefined : value)),
  );

test("a file in OTSoft's layout is read, with its row numbers", () => {
  expect(readData(CLEAN).tableaux).toEqual({
    constraints: ["NoCoda", "Max"],
    inputs: [
      {
        input: "pat",
        candidates: [
          { output: "pa", freq: 1, violations: [0, 1], row: 2 },
          { output: "pat", violations: [1, 0], row: 3 },
        ],
      },
      {
        input: "takt",
        candidates: [
          { output: "ta", freq: 2.5, violations: [0, 2], row: 4 },
          { output: "tak", violations: [1, 1], row: 5 },
        ],
      },
    ],
  });
});

test.each([
  ["tabs and CRLF", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
  ["semicolons and decimal commas", CLEAN.replaceAll(",", ";").replace(".", ",")],
  ["empty trailing columns", CLEAN.replaceAll("\n", ",,,,\n")],
  [
    "an empty first column, a title and blank rows",
    `Codas\n\n${CLEAN.replace(/^(?=.)/gm, ",").replaceAll("\n", "\n\n")}`,
  ],
  [
    "padded numbers and a space for a blank input",
    CLEAN.replaceAll("1", " 1 ").replaceAll("\n,", "\n ,"),
  ],
  ["the same names twice", `,,,NoCoda,Max\n${CLEAN}`],
  [
    "asterisks, fatal marks and a hand",
    ",,,NoCoda,Max\npat,pa,☞,,*\n,pat,,*!\ntakt,ta,2.5,-,**\n,tak,0,1!,*\n",
  ],
  [
    "the input on a row of its own",
    ",,,NoCoda,Max\npat\n,pa,1,,1\n,pat,,1\ntakt\n,ta,2.5,,2\n,tak,,1,1\n",
  ],
  ["the names again above each tableau", CLEAN.replace("takt", ",,,NoCoda,Max\ntakt")],
  [
    "one header, and the rows in any order",
    "Input,Output,Frequency,NoCoda,Max\npat,pa,1,0,1\ntakt,ta,2.5,0,2\npat,pat,0,1,0\ntakt,tak,0,1,1\n",
  ],
  [
    "an empty column and a column of notes",
    ",,,,NoCoda,Notes,Max\npat,,pa,1,,sure,1\n,,pat,,1\ntakt,,ta,2.5,,,2\n,,tak,,1,ask again,1\n",
  ],
  [
    "headed columns in another order",
    "NoCoda,Count,Candidate,Input,Max,Gloss\n0,1,pa,pat,1,dog\n1,0,pat,pat,0,dog\n0,2.5,ta,takt,2,cat\n1,0,tak,takt,1,cat\n",
  ],
])("%s make no difference", (_, text) => {
  expect(plain(text)).toEqual(plain(CLEAN));
});

test("a workbook gives the same as text", async () => {
  const cell = (text) => (text === "" ? null : Number(text) || text);
  const rows = CLEAN.trim()
    .split("\n")
    .map((line) => line.split(",").map(cell));
  expect(plain(await fileText(await workbook({ Codas: rows })))).toEqual(plain(CLEAN));
});

test("short names, spaces in forms and ? for a glottal stop are kept", () => {
  const { constraints, inputs } = plain(",,,No Coda,Max\n,,,*Cd,Max\na t,?a,1,,1\n,a t,,1\n");
  expect(constraints).toEqual([{ name: "No Coda", short: "*Cd" }, "Max"]);
  expect([inputs[0].input, inputs[0].candidates[0].output]).toEqual(["a t", "?a"]);
});

test.each([
  "Input,Output,Frequency\npat,pa,1\npat,pat,2\n",
  "UR,SR,Freq,Syllables\npat,pa,1,1\ntak,ta,2,1\n",
  "UR,SR,Freq,Gloss\npat,pa,1,dog\npat,pat,2,dog\n",
])("a table of pairs is not taken for tableaux: %j", (text) => {
  expect(readData(text).pairs).toHaveLength(2);
});

test.each([
  [CLEAN.replace(",pat,,1", ",pat,,x"), /Row 3: NoCoda has "x"/],
  [CLEAN.replace("pa,1,,1", "pa,,,x"), /Row 2: Max has "x"/],
  [CLEAN.replace(",pat,,1", ",pat,,-1"), /Row 3: NoCoda has "-1"/],
  [CLEAN.replace(",pat,,1", ",pat,,1,,1"), /Row 3: "1" is in a column with no constraint's name/],
  [CLEAN.replace(",pat,,1", ",,,1"), /Row 3: there is no candidate/],
  [CLEAN.replace("pat,pa", ",pa"), /Row 2: the first candidate needs an input/],
  [CLEAN.replace("2.5", "often"), /Row 4: the count "often"/],
  [",,,NoCoda,Max\n", /no candidates below/],
  ["Input,Output,*Coda,Max\npat,pa,0,1\npat,pat,1,0\n", /third column must hold frequencies/],
])("a fault is refused with its row: %#", (text, message) => {
  expect(() => readData(text)).toThrow(message);
});

test("what is written for OTSoft is read back the same, and holds no formula", () => {
  const candidates = [
    { output: "=1+1", freq: 1.234, violations: [0, 12] },
    { output: '"pa,t', violations: [1, 0] },
  ];
  const tableaux = {
    constraints: [{ name: "@Coda", short: "*Cd" }, "+Max"],
    inputs: [{ input: "-en", candidates }],
  };
  const text = writeOtsoft(tableaux);
  expect(text).not.toMatch(/(^|\t)[=+\-@]/m);
  expect(plain(text)).toEqual(tableaux);
});

const GRAMMAR = `2 constraints
constraint [1]: "N\\s{O}C\\s{ODA}" 102.5 100 1 ! "a comment" 7
constraint [2]: "M\\s{AX}
(C)" 90 90 0.5
1 fixed rankings 1 2
1 tableaus
input [1]: "pat" 2
  candidate [1]: "pa" 0 1
  candidate [2]: """pat" 1 0
`;
const COLLECTION = `File type = "ooTextFile"
Object class = "Collection"
size = 3
item [1]: class = "OTGrammar 2" name = "codas" <HarmonicGrammar> 0 ! leak
${GRAMMAR}
item [2]: class = "PairDistribution" name = "adults" pairs: size = 2
"pat" "pa" 3/4 "pat" """pat" 2.5e-1
item [3]: class = "PairDistribution" name = "children" 1 "pat" "pa" 1`;

test("a Praat collection gives its grammar, with the first distribution's weights", () => {
  expect(plain(COLLECTION)).toEqual({
    constraints: [
      { name: "NOCODA", value: 102.5 },
      { name: "MAX (C)", value: 90, plasticity: 0.5 },
    ],
    fixed: [{ above: "NOCODA", below: "MAX (C)" }],
    inputs: [
      {
        input: "pat",
        candidates: [
          { output: "pa", freq: 0.75, violations: [0, 1] },
          { output: '"pat', freq: 0.25, violations: [1, 0] },
        ],
      },
    ],
  });
  expect(
    readData(COLLECTION)
      .source.warnings.map(({ message }) => message)
      .join(),
  ).toMatch(/HarmonicGrammar.*The first, "adults", is used/);
});

test("a Praat grammar of the first version, alone, has no strategy and no plasticities", () => {
  const { constraints } = plain(
    `"ooTextFile"\n"OTGrammar"\n${GRAMMAR.replace("100 1", "100").replace("90 0.5", "90")}`,
  );
  expect(constraints[1]).toEqual({ name: "MAX (C)", value: 90 });
});

test.each([
  [
    COLLECTION.replace('"pa" 0 1', '"pa" 0'),
    /Line 13: expected the violations of MAX \(C\), but found """pat"/,
  ],
  [COLLECTION.replace('"pa" 3/4', '"ta" 3/4'), /Line 16: the grammar has no candidate ta for pat/],
  [COLLECTION.replace("3/4", "3/0"), /3\/0 is not a number/],
  [COLLECTION.replace("rankings 1 2", "rankings 1 3"), /no constraint with this number/],
  [COLLECTION.slice(0, COLLECTION.indexOf("1 tableaus")), /found the end of the file/],
  ['File type = "ooTextFile"\nObject class = "TextGrid"\n0 1', /no OTGrammar/],
])("a fault in a Praat file is refused with its line: %#", (text, message) => {
  expect(() => readData(text)).toThrow(message);
});
