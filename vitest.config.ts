import { defineConfig } from "vitest/config";

const UNIT = ["test/**/*.unit.test.ts"];
const END_TO_END = ["test/**/*.e2e.test.ts", "test/soak/*.test.ts"];

export default defineConfig({
  // Node 20 has no `using`.
  oxc: { target: "node20" },
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: "100%",
    // Each test has a world of its own, so files can share a worker, its imports and the fake GitHub's compiled schemas.
    isolate: false,
    expect: { requireAssertions: true },
    projects: [
      // Rules, parsers and views.
      { extends: true, test: { name: "unit", include: UNIT } },
      // The commands, from the source and in the test's own process, with a scripted agent.
      {
        extends: true,
        test: { name: "in-process", include: ["test/**/*.test.ts"], exclude: [...UNIT, ...END_TO_END] },
      },
      // The bundle and the real claude.
      { extends: true, test: { name: "e2e", include: END_TO_END, globalSetup: "test/support/global-setup.ts" } },
    ],
  },
});
