import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const UNIT = ["test/**/*.unit.test.ts"];
const END_TO_END = ["test/**/*.e2e.test.ts", "test/soak/*.test.ts"];

/** A tier does not extend the whole config, since `maxWorkers` would then override the flag of that name. */
function tier(options: object) {
  return {
    // Node 20 has no `using`.
    oxc: { target: "node20" },
    test: {
      testTimeout: 90_000,
      hookTimeout: 90_000,
      // Each test has a world of its own, so files can share a worker, its imports and the fake GitHub's compiled schemas.
      isolate: false,
      // The larger a worker's memory, the longer it takes to start a process. These keep it small.
      execArgv: ["--max-semi-space-size=4", "--heap-growing-percent=40"],
      env: { MALLOC_ARENA_MAX: "1" },
      expect: { requireAssertions: true },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    // More than the cores, since some tests mostly wait for a time limit.
    maxWorkers: availableParallelism() + 2,
    isolate: false,
    projects: [
      // Rules, parsers and views.
      tier({ name: "unit", include: UNIT }),
      // The commands, from the source and in the test's own process, with a scripted agent.
      tier({ name: "in-process", include: ["test/**/*.test.ts"], exclude: [...UNIT, ...END_TO_END] }),
      // The bundle and the real claude.
      tier({ name: "e2e", include: END_TO_END, globalSetup: "test/support/global-setup.ts" }),
    ],
  },
});
