import { defineConfig } from "vitest/config";

const UNIT = "test/**/*.unit.test.ts";
/** The files that call `vi.mock`, which would reach the other files of a shared worker. */
const MOCKED = ["test/sandbox/egress.test.ts"];
const globalSetup = "test/support/global-setup.ts";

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
      // Rules and parsers, on the source: no bundle, no sandbox and no claude.
      { extends: true, test: { name: "unit", include: [UNIT] } },
      { extends: true, test: { name: "e2e", include: ["test/**/*.test.ts"], exclude: [UNIT, ...MOCKED], globalSetup } },
      { extends: true, test: { name: "mocked", include: MOCKED, isolate: true, globalSetup } },
    ],
  },
});
