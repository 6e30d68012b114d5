import { spawnSync } from "node:child_process";

const lacks = (program, ...args) => !process.env.CI && spawnSync(program, args).status !== 0;

// Tests that need one of these are skipped without it, except in CI, where they fail.
export const noFoma = lacks("flookup", "-v");
export const noTex =
  lacks("kpsewhich", "fontspec.sty", "arydshln.sty") ||
  lacks("xelatex", "--version") ||
  lacks("fc-list", "-q", "Charis SIL");
