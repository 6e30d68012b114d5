import { expect, test } from "vitest";
import { minimise } from "../../../core/base/minimise.ts";

// (x − 3)² + 100 (y + 2)² + (x − y)²
const bowl = ([x, y], gradient) => {
  gradient.set([2 * (x - 3) + 2 * (x - y), 200 * (y + 2) - 2 * (x - y)]);
  return (x - 3) ** 2 + 100 * (y + 2) ** 2 + (x - y) ** 2;
};

test("It finds the bottom of a narrow bowl", () => {
  const { point } = minimise(bowl, [10, 10]);
  expect(point[0]).toBeCloseTo(103 / 201, 5);
  expect(point[1]).toBeCloseTo(-397 / 201, 5);
});

test("It stops at a lower bound, and is exact in the other coordinates", () => {
  const { point } = minimise(bowl, [10, 10], { lower: [0, 0], curvature: [4, 202] });
  expect(point[0]).toBeCloseTo(1.5, 5);
  expect(point[1]).toBe(0);
});
