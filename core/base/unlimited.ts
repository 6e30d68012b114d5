import type { Budget } from "./budget.ts";

const allow = (): void => {};

/** A budget with no limits. It is not a `Budget`, which keeps that class out of the embed script. */
export const UNLIMITED = {
  limits: {},
  spent: 0,
  spend: allow,
  reserve: allow,
  check: allow,
  progress: allow,
} as unknown as Budget;
