import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { target: "node20" },
  test: {
    include: ["test/compatibility/record.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 300_000,
  },
});
