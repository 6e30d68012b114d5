import { describe, expect, test } from "vitest";
import { fileText, parseColumns, readData } from "../../../core/formats/index.ts";
import { learn } from "../../../core/index.ts";
import { FILE_FORMS, workbook } from "../../support/resave.ts";

const ROWS = [
  ["kætz", "kæts"],
  ["dɑgz", "dɑgz"],
  ["bʌsz", "bʌsɪz"],
  ["kʌpz", "kʌps"],
];
const GLOSSES = ["cat", "hound", "omnibus", "mug"];

const each = (line) => ROWS.map(([ur, sr], i) => line(ur, sr, i)).join("\n");
const body = each((ur, sr) => `${ur}\t${sr}`);
const formsOf = (text, options) => readData(text, options).pairs.map(({ ur, sr }) => [ur, sr]);
const countsOf = (cells, options) =>
  readData(`UR;SR;Freq\n${cells.map((cell) => `ta;da;${cell}`).join("\n")}`, options).pairs.map(
    ({ freq }) => freq,
  );

describe("a table of pairs is read as the clean file", () => {
  test.each(Object.entries(FILE_FORMS))("when it is saved as %s", async (_, save) => {
    expect(formsOf(await fileText(await save([["UR", "SR"], ...ROWS])))).toEqual(ROWS);
  });

  test.each([
    "UR\tSR",
    "UF\tSF",
    "underlying\tsurface",
    "INPUT\tOutput",
    "Underlying form (UR)\tSurface form",
    "/UR/\t[SR]",
    "underlyingForm\tsurface_form",
  ])("under the header %s, in either order", (header) => {
    expect(formsOf(`${header}\n${body}`)).toEqual(ROWS);
    const turned = header.split("\t").reverse().join("\t");
    expect(formsOf(`${turned}\n${each((ur, sr) => `${sr}\t${ur}`)}`)).toEqual(ROWS);
  });

  test.each(
    Object.entries({
      "no header": body,
      "a title and blank rows": `English plurals, week 3\n\t\n\nUR\tSR\n\n${body.replace("\n", "\n\t\n")}\n\n`,
      "a title that fills its row with commas": `Plurals,,\n,,\nUR,SR,Notes\n${each((ur, sr) => `${ur},${sr},`)}`,
      "gloss and note columns": `No.,Gloss,UR,Notes,SR\n${each((ur, sr, i) => `${i},"a, b",${ur},"z → s; see\nabove",${sr}`)}`,
      "a column of spellings": `Word\tUF\tSF\tFreq\n${each((ur, sr) => `cats\t${ur}\t${sr}\t3`)}`,
      "R's header, which lacks a cell": `UR\tSR\n${each((ur, sr, i) => `${i + 1}\t${ur}\t${sr}`)}`,
      "a header that comes again": `UR\tSR\n${body.replace("\n", "\nUR\tSR\n")}`,
      "spaces after the commas": `UR, SR\n${each((ur, sr) => `${ur}, "${sr}"`)}`,
      "spaces between the columns": `UR SR\n${each((ur, sr) => `${ur}   ${sr}`)}`,
      "numbers and glosses but no header": each(
        (ur, sr, i) => `${i + 1}\t${GLOSSES[i]}\t${ur}\t${sr}`,
      ),
      "a Markdown fence": `\`\`\`tsv\n${body}\n\`\`\`\n`,
      "→": each((ur, sr) => `${ur} → ${sr}`),
      "->": each((ur, sr) => `${ur}->${sr}`),
      ">": each((ur, sr) => `${ur} > ${sr}`),
      "an arrow in a column of its own": each((ur, sr) => `${ur}\t→\t${sr}`),
      "numbered and glossed arrows": each(
        (ur, sr, i) => `(${i + 1}) ${ur} → ${sr} ‘${GLOSSES[i]}, pl.’`,
      ),
      "a JSON request": JSON.stringify({ pairs: ROWS.map(([ur, sr]) => ({ ur, sr })) }),
      "JSON records": JSON.stringify(ROWS.map(([UF, SF]) => ({ SF, UF, tags: ["noun"] }))),
      "JSON lists": JSON.stringify(ROWS, null, 2),
    }),
  )("with %s", (_, text) => {
    expect(formsOf(text)).toEqual(ROWS);
  });

  test("when its header has an empty cell too many", () => {
    expect(readData("UF\tSF\t\tFreq\nne\tne\t13\nbu\tbu\t6").pairs[1]).toEqual({
      ur: "bu",
      sr: "bu",
      freq: 6,
      row: 3,
    });
  });

  test("when forms start with X-SAMPA's stress mark or hold its ejective", () => {
    expect(formsOf('"ata\t"ada\nk_>a\tk_>a\n"t{g\t"t{k')).toEqual([
      ['"ata', '"ada'],
      ["k_>a", "k_>a"],
      ['"t{g', '"t{k'],
    ]);
  });

  test("when a form looks like a heading", () => {
    expect(formsOf("ur\tur\nform\tform\nurlAr\turlar")).toHaveLength(3);
  });

  test("when brackets show that the surface form comes first", () => {
    expect(formsOf(each((ur, sr) => `[${sr}]\t/${ur}/`))[0]).toEqual(["/kætz/", "[kæts]"]);
  });
});

describe("the report", () => {
  test("says what each column was taken for, and rows keep their numbers and glosses", () => {
    const { pairs, source } = readData("Plurals\n\nMeaning,Output,Input,Count\ncats,kæts,kætz,7");
    expect(pairs).toEqual([{ ur: "kætz", sr: "kæts", freq: 7, gloss: "cats", row: 4 }]);
    expect(learn({ pairs, source }).report.columns).toEqual({
      ur: "Input",
      sr: "Output",
      freq: "Count",
      gloss: "Meaning",
    });
  });

  test("shows one underlying form with two surface forms as variation", () => {
    const { variation } = learn(readData("UR,SR\ntad,tat\npa,pa\ntad,tad")).report;
    expect(variation[0].forms.map(({ row }) => row).sort()).toEqual([2, 4]);
  });

  test.each([
    [`English plurals\n${body}`, "Row 1 looks like a title"],
    [`Stem\tDerived\n${body}`, "Row 1 looks like a header"],
    [`${body}\n# more to come`, "Row 5 looks like a comment"],
    [`ta\tda\nUR\tSR\n${body}`, "Row 1 stands above the header"],
    [`${each((ur, sr) => `${ur}\t${sr}\t5`)}\nTotal\t\t20`, "Row 5 looks like a total"],
  ])("names each row that is left out (%#)", (text, message) => {
    expect(formsOf(text)).toEqual(ROWS);
    expect(learn(readData(text)).report.warnings[0].message).toContain(message);
  });
});

describe("a word list", () => {
  test.each([
    ["pata\nipa\nur", ["pata", "ipa", "ur"]],
    ["Word\npata\ntaka", ["pata", "taka"]],
    ["p a\nt a\nk a", ["p a", "t a", "k a"]],
    ["S P\nS F\nS K", ["S P", "S F", "S K"]],
    ["[pata]\n[taka]", ["[pata]", "[taka]"]],
    ["Word,IPA\ncats,kæts", ["kæts"]],
    ["SR\tGloss\nkæts\tfelines", ["kæts"]],
    ['["pata", "taka"]', ["pata", "taka"]],
  ])("is read from %j", (text, words) => {
    expect(readData(text).words.map(({ word }) => word)).toEqual(words);
  });

  test.each([
    "pata,12\ntaka,3",
    "pata 12\ntaka 3",
    "  12 pata\n   3 taka",
    "Word\tN\npata\t12\ntaka\t3",
  ])("has the counts of %j", (text) => {
    expect(readData(text).words).toMatchObject([
      { word: "pata", freq: 12 },
      { word: "taka", freq: 3 },
    ]);
  });
});

describe("counts", () => {
  test.each([
    [
      ["202.0", "3"],
      [202, 3],
    ],
    [
      ["1,5", "1.234"],
      [1.5, 1234],
    ],
    [
      ["1,234", "1,234,567"],
      [1234, 1234567],
    ],
    [
      ["1 234", "1'234", "2.764E+03"],
      [1234, 1234, 2764],
    ],
    [
      ["0.125", "1.125", ""],
      [0.125, 1.125, undefined],
    ],
  ])("%j are numbers", (cells, counts) => {
    expect(countsOf(cells)).toEqual(counts);
  });

  test("that can be read in two ways are refused until the decimal mark is given", () => {
    expect(() => countsOf(["12", "1,234"])).toThrow(
      /Row 3: the count 1,234 could be 1234 or about 1/,
    );
    expect(countsOf(["1,234"], { decimal: "." })).toEqual([1234]);
    expect(countsOf(["1,234"], { decimal: "," })).toEqual([1.234]);
  });

  test("in a workbook or in JSON are never in doubt", async () => {
    const bytes = await workbook({
      data: [
        ["UR", "SR", "Freq"],
        ["ta", "da", 1.234],
      ],
    });
    expect(readData(await fileText(bytes)).pairs[0].freq).toBe(1.234);
    expect(readData('[["ta", "da", 1.234]]').pairs[0].freq).toBe(1.234);
  });
});

describe("a fault is named with its row and its cause", () => {
  test.each([
    ["UR,SR\nta,da\nka,", /Row 3: the surface form is missing/],
    ["UR,SR\n,da", /Row 2: the underlying form is missing/],
    [`kætz\n${body}`, /Row 1: the surface form is missing/],
    ["ta → da\nka →\npa → ba", /Row 2: the surface form is missing/],
    [each((ur, sr) => `${ur}\t${sr}\t${sr}`), /Row 1: the columns cannot be told apart/],
    [each((ur, _, i) => `${ur}\t${GLOSSES[i]}`), /Row 1: the columns cannot be told apart/],
    ["UR,SR,Output\nta,da,da", /Row 1: several columns could be sr/],
    ["UR,Gloss\nta,you", /Row 1: only one side of the pairs/],
    ["UR,SR,Freq\nta,da,1,5", /Row 2 has more cells than the others, which have 3/],
    ["ta,da,n/a\nka,ga,2\npa,ba,4", /Row 1: the count "n\/a" is not a number/],
    ["UR,SR,Freq\nta,da,-2", /Row 2: the count "-2"/],
    [Buffer.from("UR,SR\npa,pa\nkætz,kæts", "latin1"), /Row 3: .* lost to a legacy encoding/],
    ["UR,SR\npa,pa\nb?sz,b?s?z", /Row 3: .* what a legacy encoding leaves of IPA/],
    [Buffer.from("UR,SR\nkætz,kæts").toString("latin1"), /Row 2: .* opened in a legacy encoding/],
    ["UR,SR\n#NAME?,ta", /Row 2: .* a spreadsheet's error/],
    ['{"pairs": [1,]}', /not valid JSON/],
    ["{'pairs': [{'ur': 'ta', 'sr': 'da'}]}", /not valid JSON/],
    ["['pata', 'taka']", /not valid JSON/],
    ["\tsyl\tvoi\tnas\na\t+\t+\t-\nm\t-\t+\t+", /This is a feature table/],
    ["UR,SR\n", /no rows of data/],
  ])("in %s", (text, message) => {
    expect(() => readData(text)).toThrow(message);
  });

  test("but a question mark is a segment beside intact IPA, or when the feature table has it", () => {
    expect(formsOf("?əd,?ət")).toHaveLength(1);
    expect(formsOf("?ad,?at", { features: "\tvoi\n?\t-\na\t+\nd\t+\nt\t-" })).toHaveLength(1);
  });
});

describe("the user can choose", () => {
  const text = `a,b,c\n${each((ur, sr) => `${sr},${sr}ə,${ur}`)}`;

  test("columns, by heading or by number", () => {
    expect(formsOf(text, { columns: parseColumns("ur=C,sr=a") })).toEqual(ROWS);
    expect(formsOf(text.slice(6), { columns: parseColumns("ur=3, sr=1") })).toEqual(ROWS);
    expect(readData(`UR\tSR\n${body}`, { columns: { word: "SR" } }).words[0].word).toBe("kæts");
  });

  test("only columns and roles that exist", () => {
    expect(() => readData(text, { columns: { ur: "a", sr: "z" } })).toThrow(/no column "z" for sr/);
    expect(() => parseColumns("stem=1")).toThrow(/The roles are: ur, sr/);
  });

  test("a sheet, and must when several have data", async () => {
    const bytes = await workbook({ Notes: [["see the data"]], Plurals: ROWS });
    await expect(fileText(bytes)).rejects.toThrow("Choose one of: Notes, Plurals");
    expect(formsOf(await fileText(bytes, { sheet: "Plurals" }))).toEqual(ROWS);
    await expect(fileText(bytes.subarray(0, 200))).rejects.toThrow("cannot be read as xlsx");
  });
});
