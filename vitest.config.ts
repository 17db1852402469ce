import { defineConfig } from "vitest/config";

const UNIT = "test/**/*.unit.test.ts";

export default defineConfig({
  // Node 20 has no `using`.
  oxc: { target: "node20" },
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: "100%",
    expect: { requireAssertions: true },
    projects: [
      // Rules and parsers, on the source: no bundle, no sandbox and no claude.
      { extends: true, test: { name: "unit", include: [UNIT] } },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["test/**/*.test.ts"],
          exclude: [UNIT],
          globalSetup: "test/support/global-setup.ts",
        },
      },
    ],
  },
});
