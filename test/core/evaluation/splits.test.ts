import { expect, test } from "vitest";
import { Childhood, foldsOf } from "../../../core/evaluation/splits.ts";
import { Budget, mean, Random } from "../../../core/index.ts";

test("without a shuffle, word i goes in fold i mod k", () => {
  expect([...foldsOf(7, 3)].map(({ heldOut }) => heldOut)).toEqual([
    [0, 3, 6],
    [1, 4],
    [2, 5],
  ]);
});

test("shuffled folds hold out every word once, and never train on it", () => {
  const folds = [...foldsOf(23, 5, new Random(1))];
  expect(new Set(folds.flatMap(({ heldOut }) => heldOut)).size).toBe(23);
  for (const { training, heldOut } of folds) {
    expect(training.length + heldOut.length).toBe(23);
    expect(new Set([...training, ...heldOut]).size).toBe(23);
  }
});

test("vocabularies are distributed as if tokens were drawn with replacement", () => {
  const draws = Array.from({ length: 6000 }, (_, seed) =>
    new Childhood([6, 3, 1], new Random(seed)).at(2),
  );
  const share = (order) => mean(draws.map(({ training }) => Number(String(training) === order)));
  expect(share("0,1")).toBeCloseTo(0.6 * (3 / 4), 1.5);
  expect(share("1,0")).toBeCloseTo(0.3 * (6 / 7), 1.5);
  expect(share("2,1")).toBeCloseTo(0.1 * (3 / 9), 1.5);
});

test("a word that is 10^15 times rarer than another costs no more to draw", () => {
  expect(new Childhood([1e15, 1, 0], new Random(0)).at(2).training).toEqual([0, 1]);
});

test("speech repeats frequent words, and brings in the same vocabulary", () => {
  const childhood = new Childhood([500, 1, 1, 1, 1, 1], new Random(3));
  const tokens = [];
  const playTo = childhood.speech(new Random(4), new Budget(), (unit) => tokens.push(unit));
  for (const size of [2, 5]) {
    playTo(size);
    expect([...new Set(tokens)]).toEqual(childhood.at(size).training);
  }
  expect(tokens.filter((unit) => unit === 0).length).toBeGreaterThan(50);
});
