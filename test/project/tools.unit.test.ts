import { expect, test } from "vitest";
import { withoutLint } from "../../src/project/lint.js";
import { runsTests } from "../../src/project/runs-tests.js";
import { memoryProject } from "../support/memory-project.js";

test.for(["eslint .", "npx knip", "rubocop", "staticcheck ./...", "cargo +nightly fmt", "deno lint"])(
  "init and the test proof agree that `%s` runs no tests",
  async (command) => {
    const context = { scripts: {}, folder: ".", isRedefined: () => false };

    expect([await runsTests(memoryProject({}), command), withoutLint(command, context)]).toEqual([false, null]);
  },
);

test.for(["jest", "CI=1 jasmine", "playwright test", "pytest --doctest-modules"])(
  "the test proof keeps a script with a linter's name that starts `%s`",
  (script) => {
    const context = { scripts: { "test:format": script }, folder: ".", isRedefined: () => false };

    expect(withoutLint("npm run test:format", context)).toBe("npm run test:format");
  },
);
