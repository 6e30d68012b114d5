import { defineConfig } from "vitest/config";

process.loadEnvFile(".quiet.env");

export default defineConfig({
  // A hook may wait for the site to be built, which recomputes the experiments.
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    maxWorkers: "100%",
  },
});
