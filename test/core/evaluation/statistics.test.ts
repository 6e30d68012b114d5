import { expect, test } from "vitest";
import { deviation, mean, pairedTTest, pearson, spearman } from "../../../core/index.ts";

test("the deviation is that of a sample, and is exactly 0 for equal values", () => {
  expect(mean([2, 4, 4, 4, 5, 5, 7, 9])).toBe(5);
  expect(deviation([2, 4, 4, 4, 5, 5, 7, 9])).toBeCloseTo(Math.sqrt(32 / 7), 12);
  expect(deviation([0.1, 0.1, 0.1])).toBe(0);
  expect(deviation([3])).toBe(0);
});

test("the paired t-test gives the known result on Student's sleep data", () => {
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  const { difference, t, df, p } = pairedTTest(first, second);
  expect(df).toBe(9);
  expect(difference).toBeCloseTo(-1.58, 10);
  expect(t).toBeCloseTo(-4.0621, 4);
  expect(p).toBeCloseTo(0.002833, 6);
});

test.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [10, 2.228],
  [29, 2.045],
])("with %i degrees of freedom, t = %d has p = 0.05", (df, t) => {
  const spread = [1, -1, ...Array(df - 1).fill(0)];
  const shift = (t * deviation(spread)) / Math.sqrt(df + 1);
  expect(
    pairedTTest(
      spread.map((x) => x + shift),
      spread.map(() => 0),
    ).p,
  ).toBeCloseTo(0.05, 3);
});

test("a t-test of samples with no spread is still plain JSON", () => {
  expect(pairedTTest([1, 1], [1, 1])).toEqual({ difference: 0, t: null, df: 1, p: 1 });
  expect(pairedTTest([1, 1], [0, 0])).toEqual({ difference: 1, t: null, df: 1, p: 0 });
});

test("correlations handle curves, ties and constants", () => {
  expect(pearson([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5, 12);
  expect(spearman([1, 2, 3, 4], [1, 10, 100, 1000])).toBeCloseTo(1, 12);
  expect(spearman([1, 1, 2], [1, 2, 3])).toBeCloseTo(Math.sqrt(3) / 2, 12);
  expect(pearson([1, 1, 1], [1, 2, 3])).toBe(0);
});
