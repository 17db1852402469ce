import { expect, test } from "vitest";
import { warningsIfVerifyRunsNoTests } from "../../src/project/runs-tests.js";
import { type Files, memoryProject } from "../support/memory-project.js";

const warns = async (verify: string, files: Files, tests: string[] = []) =>
  (await warningsIfVerifyRunsNoTests(memoryProject(files), { verify, tests })).length > 0;
const scripts = (all: Record<string, string>) => ({ "package.json": { scripts: all, workspaces: ["p/*"] } });
const member = (test: string) => ({ "p/a/package.json": { scripts: { test } } });

// Each row has a project without tests, and what gives it some.
test.for<[string, Files, Files]>([
  ["npm test", scripts({ test: 'echo "no tests; yet" && exit 0' }), scripts({ test: "./check" })],
  [
    "npm test",
    scripts({ test: "npm run lint && npx tsc", lint: "node lint.js" }),
    scripts({ test: "tsc", posttest: "./check" }),
  ],
  ["npm test", scripts({ test: "npm test" }), scripts({ test: "run-s test:*", "test:a": "./check" })],
  ["npm run test --if-present", scripts({}), scripts({ test: "./check" })],
  ["yarn build", scripts({ build: "node build.js" }), { ...scripts({ build: "yarn jest" }), "a.test.js": "" }],
  [
    "pnpm test",
    { ...scripts({ test: "jest --passWithNoTests" }), "jest.config.js": "", "vitest.config.ts": "", "latest.js": "" },
    { "__tests__/a.js": "" },
  ],
  ["bun test", scripts({ test: "./check" }), { "a.spec.ts": "" }],
  ["yarn test", { ...scripts({ test: "turbo run test" }), ...member("echo none") }, member("./check")],
  ["yarn --cwd ./p/a run test", member("true"), member("./check")],
  ["cd p/a && npm test", member("true"), member("./check")],
  [". .venv/bin/activate\npython -m pytest", { "app.py": "" }, { "tests/test_a.py": "" }],
  ["uv run --no-sync ruff check && poetry run pytest", {}, { "test_a.py": "" }],
  ["go vet ./...\ngo test ./...", { "a.go": "" }, { "b/a_test.go": "" }],
  ["cargo test --locked", { "src/lib.rs": "fn a() {}" }, { "src/b.rs": "#[tokio::test]" }],
  ["bash ./mvnw -B test", { "src/main/java/A.java": "" }, { "src/test/java/A.java": "" }],
  ["./gradlew --no-daemon check", { "build.gradle": "" }, { "src/commonTest/kotlin/A.kt": "" }],
  ["make", { Makefile: "a-test: a.c\n\t$(CC) a.c\n\tstrip a" }, { Makefile: "all: check\ncheck:\n\t./a" }],
  [
    "make -j 2 test",
    { Makefile: "test: lint\n\t@echo todo\nlint:\n\t./lint" },
    { Makefile: "test:\n\t$(MAKE) -C t run", "t/Makefile": "run: ; ./a" },
  ],
])("`%s` is warned of until it has tests to run", async ([verify, without, added]) => {
  expect([await warns(verify, without), await warns(verify, { ...without, ...added })]).toEqual([true, false]);
});

test.for(["mvn -DskipTests package", "./gradlew build -x test", "gradle assemble", "cargo test --no-run", "true"])(
  "`%s` leaves out the tests that are there",
  async (verify) => {
    expect(await warns(verify, { "src/test/ATest.java": "", "a.rs": "#[test]" })).toBe(true);
  },
);

test.for(["./ci.sh", "bundle exec rspec", "test -f made", "cd build && ctest", "make -f ci.mk", "node --run x"])(
  "`%s` may be a test",
  async (verify) => {
    expect(await warns(verify, {})).toBe(false);
  },
);

test("`tests` names tests that are not where they usually are", async () => {
  const files = { "src/a.ts": "" };

  expect([await warns("vitest", files), await warns("vitest", files, ["src"])]).toEqual([true, false]);
});
