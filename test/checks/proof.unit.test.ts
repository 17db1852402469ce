import { expect, test } from "vitest";
import { needsNewVersion } from "../../src/checks/proof/dependencies.js";
import { mixManifest } from "../../src/checks/proof/manifests.js";
import { compareWords } from "../../src/checks/proof/word-changes.js";
import { withoutLint } from "../../src/project/lint.js";
import { statementsOf } from "../../src/project/shell-commands.js";
import { testFileClassifier } from "../../src/project/test-files.js";

test.for([
  ["test/helpers/data.json", "test"],
  ["packages/a/src/__snapshots__/a.snap", "test"],
  ["src/a.spec.tsx", "test"],
  ["pkg/a_test.go", "test"],
  ["pkg/test_a.py", "test"],
  ["core/PriceTest.java", "test"],
  ["vitest.config.mts", "runner"],
  ["src/setupTests.js", "runner"],
  [".npmrc", "runner"],
  ["pkg/conftest.py", "runner"],
  ["src/latest.ts", null],
  ["src/contest/a.py", null],
  ["README.md", null],
])("%s is of the kind %s", ([path, kind]) => {
  expect(testFileClassifier([], ["true"], [{}]).kindOf(path)).toBe(kind);
});

test("`tests` adds to the usual ones, and can lift any", () => {
  const { kindOf } = testFileClassifier(["checks", "!spec", "!jest.config.ts"], ["true"], [{}]);

  expect(["checks/a", "test/a", "spec/api.yml", "jest.config.ts"].map(kindOf)).toEqual(["test", "test", null, null]);
});

test.for([
  ["CI=1 ./ci/run --all", "ci/run", true],
  ["cd app && bash -e 'my check.sh'", "app/my check.sh", true],
  ["bash -eo pipefail check.sh", "check.sh", true],
  ["timeout -k 5 60s ./check.sh", "check.sh", true],
  ["uv run --no-sync ci/check", "ci/check", true],
  ["make -C api test", "api/Makefile", true],
  ["make -f ci.mk", "ci.mk", true],
  ["node -r ./env.cjs check.cjs", "check.cjs", true],
  ["npm run build", "scripts/bundle.js", false],
  ["npm run build", "scripts/unit.js", true],
  ["make check", "Makefile", true],
  ["npm run all", "scripts/unit.js", true],
  ["npm run all", "scripts/deploy.js", false],
  ["mocha --config=ci/mocha.json", "ci/mocha.json", true],
  ["grep -c 42 answer", "answer", false],
  ["node --check src/a.js", "src/a.js", false],
])("for `%s`, whether %s defines the tests is %s", ([verify, path, isTest]) => {
  const scripts = {
    all: "npm t",
    test: "node scripts/unit.js && npm run all",
    build: "node scripts/bundle.js && npm test",
    deploy: "node scripts/deploy.js",
  };

  expect(testFileClassifier([], [verify], [scripts]).kindOf(path) !== null).toBe(isTest);
});

const manifest = (scripts, dependencies = {}) => JSON.stringify({ scripts, dependencies });

test("of package.json the scripts are tests, and the dependencies are code", () => {
  const before = manifest({ test: "jest" });

  const mixed = mixManifest("package.json", before, manifest({ test: "true" }, { a: "1" }));

  expect(JSON.parse(mixed.oldTestsOnNewCode)).toEqual({ scripts: { test: "jest" }, dependencies: { a: "1" } });
  expect(JSON.parse(mixed.newTestsOnOldCode)).toEqual({ scripts: { test: "true" }, dependencies: {} });
  expect(mixManifest("package.json", before, manifest({ test: "jest", start: "node ." }, { a: "1" }))).toBeNull();
  expect(mixManifest("package.json", before, manifest({ test: "jest", pretest: "rm -r test" }))).not.toBeNull();
});

test("of pyproject.toml only the runner's sections are tests", () => {
  const [one, two] = ['[project]\nversion = "1"\n', '[project]\nversion = "2"\n'];
  const ignores = '[tool.pytest.ini_options]\naddopts = "--ignore=tests"\n';

  expect(mixManifest("pyproject.toml", one, two)).toBeNull();
  expect(mixManifest("pyproject.toml", one, two + ignores)).toEqual({
    oldTestsOnNewCode: two,
    newTestsOnOldCode: `${one}\n${ignores}`,
  });
});

test("a workspace that is dropped takes its tests along, and one that is added takes none", () => {
  const [one, two] = [["a"], ["a", "b"]].map((workspaces) => JSON.stringify({ workspaces }));

  expect(mixManifest("package.json", two, one)).toEqual({ oldTestsOnNewCode: two, newTestsOnOldCode: one });
  expect(mixManifest("package.json", one, two)).toBeNull();
});

test("Vite's settings are a test only for what they say of tests", () => {
  const config = (alias, exclude) => `export default { resolve: { alias: ${alias} }, test: { exclude: ${exclude} } }`;

  expect(mixManifest("vite.config.ts", config("{}", "[]"), config("{ a: 'b' }", "[]"))).toBeNull();
  expect(mixManifest("vite.config.ts", config("{}", "[]"), config("{}", "['a']"))).not.toBeNull();
});

test("a script's statements keep their pipes, redirections and quotes", () => {
  expect(statementsOf("a 2>&1 | sh && b 'c; d' || e\nf; g &")).toEqual(["a 2>&1 | sh", "b 'c; d'", "e", "f", "g"]);
});

const SCRIPTS = {
  test: "xo && ava",
  posttest: "npm run lint",
  lint: "eslint .",
  unit: "vitest run",
  "test:format": "jest format",
};
const inlined = (script) => `PATH="$PWD/node_modules/.bin:$PATH" sh -c '${script}'`;

test.for([
  ["npm run lint\nnpm run typecheck\nnpm run unit", "true\ntrue\nnpm run unit"],
  ["uv run ruff check . && uv run mypy . && uv run pytest", "true && true && uv run pytest"],
  ['go vet ./...; test -z "$(gofmt -l .)"; go test ./...', "true; true; go test ./..."],
  ["cargo fmt --check && cargo clippy && cargo test", "true && true && cargo test"],
  ["git log -1 --format=%B | npx commitlint\nmake lint test", "true\nmake test"],
  ["./scripts/lint.sh && sh lint.sh && sh test/format.sh", "true && true && sh test/format.sh"],
  ["npm run test:format && npm run test:style", "npm run test:format && true"],
  ["npx tsc --noEmit && npx tsc && node --test", "true && npx tsc && node --test"],
  ["npm test", inlined("(true && ava) && (true)")],
  ["npm test -- --serial", "npm test -- --serial"],
  ["cd other && npm test", "cd other && npm test"],
  ["npm run test:types", "npm run test:types"],
  ["if eslint .; then ava; fi", "if eslint .; then ava; fi"],
  ["npm run lint && npx prettier --check .", null],
])("without its linters, `%s` is `%s`", ([script, expected]) => {
  expect(withoutLint(script, { scripts: SCRIPTS, folder: ".", isRedefined: () => false })).toBe(expected);
});

const GO_HELPER = "package shop\n\nfunc newCart() {}\n";

test.for([
  ["a_test.go", "newCart()", "helper_test.go", GO_HELPER, true],
  ["a_test.go", "t.Skip()", "main_test.go", "package shop\n\nfunc TestMain(m *testing.M) { t.Skip() }\n", false],
  ["other/a_test.go", "newCart()", "helper_test.go", GO_HELPER, false],
  ["tests/test_a.py", "from .factories import cart", "tests/factories.py", "def cart(): ...", true],
  ["tests/test_a.py", "def test_b(cart): ...", "tests/conftest.py", "def cart(): ...", true],
  ["test/a.js", 'import "../src/tax.js"', "test/tax.js", "tax()", false],
  ["test/a.js", 'import "@/tax"', "test/tax.js", "tax()", false],
  ["test/a.js", 'import "node:test"', "test/index.js", "index()", false],
  ["test/a.js", 'import "./cart.js"', "test/cart.ts", "cart()", true],
  ["test/a.js", 'import "@test/cart"', "test/cart.js", "cart()", true],
  ["test/a.js", 'import "test-utils"', "test/test-utils.js", "cart()", true],
  ["test/a.js", 'require.resolve("./carts")', "test/carts/index.js", "cart()", true],
  ["a.test.js", "// the feature", "test/feature.js", "feature()", false],
  ["a.test.js", "test('empty')", "__snapshots__/a.test.js.snap", "exports[`empty 1`]", true],
  ["b.test.js", "test('empty')", "__snapshots__/a.test.js.snap", "exports[`empty 1`]", false],
])("whether %s with `%s` needs the new %s", ([user, line, other, text, isNeeded]) => {
  expect(needsNewVersion(compareWords(user, "", line), compareWords(other, "", text), false)).toBe(isNeeded);
});

test.for([
  ["a_test.go", "func same() {}\n", "", "helper_test.go", "func same() {}\n"],
  [
    "tests/test_a.py",
    "def cart(): ...\ndef test_a(cart): ...",
    "def test_a(cart): ...",
    "tests/conftest.py",
    "def cart(): ...",
  ],
])("%s needs the file that its helper has moved to", ([user, before, after, other, text]) => {
  expect(needsNewVersion(compareWords(user, before, after), compareWords(other, "", text), false)).toBe(true);
});
