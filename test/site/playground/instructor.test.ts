import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { accessibilityFaults, noBrowser } from "../../support/browser.ts";
import {
  box,
  button,
  copy,
  download,
  drop,
  PHONE,
  rulesOf,
  soon,
  statusOf,
  useSite,
  verdictsOf,
} from "../../support/playground.ts";

const POLISH = readFileSync("site/playground/examples/polish.tsv", "utf8");
const tableIn = (page, name) =>
  soon(() => page.getByRole("region", { name, exact: true }).first().innerText());

describe.skipIf(noBrowser)("the playground, with pairs", () => {
  const site = useSite();

  test("an instructor goes from 30 pasted rows to a handout and a link", async () => {
    const page = await site.open("/playground/");
    await statusOf(page).toMatch(/Right on all 30 words/);
    const rows = POLISH.replace("xlɛb\txlɛp\tbread", "xlεb\txlεp\tε <b>&</b> 100%");
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await box(page, "Data").press("ControlOrMeta+a");
    await box(page, "Data").press("ControlOrMeta+v");

    await page.getByText(/Row 30: ε \(U\+03B5\)/).waitFor();
    expect(await page.locator(".reading").textContent()).toMatch(/30 pairs.*gloss from “Gloss”/);
    expect(await box(page, "Words to try").inputValue()).toBe("");
    await button(page, "Replace in all forms").click();
    await page.locator(".flag").waitFor({ state: "detached" });
    expect(await box(page, "Data").inputValue()).toContain("xlɛb\txlɛp\tε <b>");

    await rulesOf(page).toEqual([
      expect.stringMatching(/^ɔ → /),
      expect.stringMatching(/→ \[-voi\] \/ __ #/),
    ]);
    await page.locator(".rules summary").nth(1).click();
    await tableIn(page, "Words it changes").toMatch(/\/xlɛb\/\s+\[xlɛp\]\s+ε <b>&<\/b> 100%/);
    await tableIn(page, "Rules tried").toMatch(/accepted/);
    await box(page, "Words to try").fill("ɡrɔb");
    await verdictsOf(page).toEqual(["/ɡrɔb/ → [ɡrup]"]);
    expect(await page.locator(".steps span").allTextContents()).toEqual(["ɡrub", "ɡrup"]);

    await button(page, "Move rule 2 up").click();
    await tableIn(page, "Words that the edit breaks").toMatch(/\/lɔd\/\s+\[lut\]\s+\[lɔt\]/);
    await verdictsOf(page).toEqual(["/ɡrɔb/ → [ɡrɔp]"]);
    await button(page, "Move rule 1 down").click();
    await box(page, "Rule 1").fill("ɔ -> u / __ [+voice");
    await page
      .getByRole("alert")
      .getByText(/^Column 20: expected/)
      .waitFor();
    await box(page, "Rule 1").fill("ɔ -> u / __ [+voice, -nasal] #");
    await statusOf(page).toMatch(/^Edited. Right on all 30 words/);
    expect(await accessibilityFaults(page)).toEqual([]);

    await box(page, "Title").fill("Week 4: Polish");
    await button(page, "Export").click();
    const handout = await download(page, ".tex");
    expect(handout.name).toBe("week-4-polish.tex");
    expect(handout.text).toMatch(/Week 4: Polish.*\\& *\\textless.*100\\%.*nasal.*Derivations/s);
    expect((await download(page, ".csv")).text).toContain("ɡrɔb,,,ɡrup");
    await page.keyboard.press("Escape");

    await button(page, "Share").click();
    const student = await site.open(await copy(page, "link"));
    await statusOf(student).toMatch(/^Edited. Right on all 30 words/);
    await verdictsOf(student).toEqual(["/ɡrɔb/ → [ɡrup]"]);
    expect(await box(student, "Data").inputValue()).toBe(await box(page, "Data").inputValue());
    expect(page.requests.filter((request) => request.url().includes("/api/"))).toEqual([]);
  });

  test("a dropped spreadsheet is learned with the textbook's features", async () => {
    const page = await site.open("/playground/");
    const rows =
      "Stem;Spoken\r\nšab;šap\r\nšaba;šaba\r\nšad;šat\r\ndada;dada\r\nbab;bap\r\nša;ša\r\n";
    await drop(box(page, "Data"), "week 2.csv", Buffer.from(`\ufeff${rows}`, "utf16le"));
    await statusOf(page).toMatch(/all 6 words/);
    expect(await box(page, "Title").inputValue()).toBe("week 2");

    const table =
      ",buzz,open,lips,hiss\na,+,+,-,-\nb,+,-,+,-\np,-,-,+,-\nd,+,-,-,-\nt,-,-,-,-\nš,-,-,-,+\n";
    await drop(box(page, "Data"), "features.csv", table);
    await rulesOf(page).toEqual([expect.stringContaining("→ [-buzz]")]);

    const sheets = [
      { sheet: "Notes", data: [["Due on Monday"]] },
      {
        sheet: "Forms",
        data: [
          ["UR", "SR"],
          ["dab", "dap"],
          ["daba", "daba"],
        ],
      },
    ];
    await drop(box(page, "Data"), "course.xlsx", await writeWorkbook(sheets).toBuffer());
    await button(page, "Forms").click();
    await statusOf(page).toMatch(/2 words/);
  });

  test("a faulty row or a doubt about columns is named, and can be put right", async () => {
    const page = await site.open("/playground/");
    await box(page, "Data").fill("UR\tSR\ntad\ttat\ntab\t\n");
    await page
      .getByRole("alert")
      .getByText(/Row 3: the surface form is missing/)
      .waitFor();
    await button(page, "Show the row").click();
    await page.keyboard.press("End");
    await page.keyboard.type("tap");
    await statusOf(page).toMatch(/2 words/);
    await box(page, "Data").fill("tad\ttad\ttat\ntab\ttab\ttap\nda\tda\tda\nbad\tbad\tbat\n");
    await page
      .getByRole("alert")
      .getByText(/cannot be told apart/)
      .waitFor();
    await page.getByRole("combobox", { name: "Underlying" }).selectOption("2");
    await page.getByRole("combobox", { name: "Surface" }).selectOption("3");
    await statusOf(page).toMatch(/all 4 words/);
  });

  test("work survives a reload, and an example that replaces it can be undone", async () => {
    const page = await site.open("/playground/?example=tswana");
    await box(page, "Data").fill("ata → ada\nta → ta");
    await statusOf(page).toMatch(/2 words/);
    await page.reload();
    await statusOf(page).toMatch(/2 words/);
    await page.getByRole("combobox", { name: "Examples" }).selectOption("german");
    await statusOf(page).toMatch(/21 words/);
    await button(page, "Undo").click();
    await soon(() => box(page, "Data").inputValue()).toBe("ata → ada\nta → ta");
  });

  test("rules can be written, reordered and tried with no data and no mouse", async () => {
    const page = await site.open("/playground/");
    const tabTo = async (target) => {
      await target.waitFor();
      for (
        let i = 0;
        i < 60 && !(await target.evaluate((node) => node === document.activeElement));
        i++
      )
        await page.keyboard.press("Tab");
    };
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const add = async (name, rule) => {
      await tabTo(button(page, name));
      await press("Enter");
      await soon(() => page.locator(".rule textarea:focus").count()).toBe(1);
      await page.keyboard.type(rule);
    };
    await tabTo(button(page, "Start afresh"));
    await press("Enter");
    await add("Write rules by hand", "t > s / _ i");
    await add("Add a rule", "i > ");
    await press("Control+k");
    await soon(() => page.locator(".keys :focus").count()).toBe(1);
    await press("ArrowRight", "ArrowRight", "Enter", "Escape", "Alt+ArrowUp");
    await rulesOf(page).toEqual(["i > ɨ", "t > s / _ i"]);
    await tabTo(box(page, "Words to try"));
    await page.keyboard.type("ti");
    await verdictsOf(page).toEqual(["/ti/ → [tɨ]"]);
  });

  test("on a phone, in the dark, nothing overflows and the keypad types", async () => {
    const page = await site.open("/playground/?example=german", { ...PHONE, colorScheme: "dark" });
    await box(page, "Words to try").fill("b");
    await button(page, "IPA keypad").tap();
    await button(page, "ʊ").tap();
    await page.keyboard.type("nd");
    await verdictsOf(page).toEqual(["/bʊnd/ → [bʊnt]"]);
    await page.locator(".rules summary").tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a link made by the first release still opens whole, and a cut one says so", async () => {
    const fragment = readFileSync("test/cases/playground/link-v1.txt", "utf8").trim();
    const page = await site.open(`/playground/${fragment}`);
    await statusOf(page).toBe("Edited. Right on 2 of 3 words (3 before). Breaks /tab/.");
    await rulesOf(page).toEqual(["d → [-buzz] / __ #"]);
    await verdictsOf(page).toEqual(["/bad/ → [bat]"]);
    expect(await box(page, "Title").inputValue()).toBe("Übung 1");
    expect(await page.getByLabel("Learner", { exact: true }).inputValue()).toBe("plp");
    await page.goto(`${site.worker.url}/playground/${fragment.slice(0, -30)}`);
    await page.getByText("This link is damaged").waitFor();
    expect(await box(page, "Title").inputValue()).toBe("Übung 1");
  });
});
