import { defineConfig } from "vitest/config";

export default defineConfig({
  // Node 20 has no `using`.
  oxc: { target: "node20" },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: "100%",
    expect: { requireAssertions: true },
  },
});
