import { expect, test } from "vitest";
import { changedAmong } from "../../src/checks/attention/changed-tests.js";
import { compareManifests } from "../../src/checks/attention/new-dependencies.js";
import { formatRemarks, parseRemarks } from "../../src/state/store/remarks.js";

const bytes = (text) => (text === null ? null : Buffer.from(typeof text === "string" ? text : JSON.stringify(text)));
const compare = (...files) =>
  compareManifests(files.map(([path, before, after]) => ({ path, before: bytes(before), after: bytes(after) })));
const namesIn = ({ newDependencies }) =>
  newDependencies.map(({ name, source }) => (source ? `${name} from ${source}` : name));
const npm = (dependencies) => ({ dependencies });

test.for([
  ["package.json", npm({ a: "1" }), npm({ a: "2", b: "^1", own: "workspace:*" }), ["b"]],
  ["package.json", npm({ a: "1" }), { devDependencies: { a: "1" } }, []],
  ["package.json", npm({ a: "1", b: "1" }), npm({ a: "npm:@x/y@1", b: "x/b#v1" }), ["a from npm:@x/y", "b from x/b"]],
  ["package.json", npm({ a: "x/a#v1", b: "npm:c@1" }), npm({ a: "x/a#v2", b: "npm:c@2" }), []],
  ["package.json", {}, { overrides: { a: { b: "npm:c@1", d: "2" } } }, ["b from npm:c"]],
  ["web/package.json", null, '\uFEFF{"dependencies":{"a":"1"}}', ["a"]],
  ["test/fixtures/package.json", null, npm({ a: "1" }), []],
  ["composer.json", {}, { require: { php: "8", "ext-json": "*", "x/y": "1" } }, ["x/y"]],
  ["requirements.txt", "Foo_Bar==1\n", "foo-bar[x]>=2 # why\r\n-r more.txt\nb==1 \\\n  --hash=sha256:0\n", ["b"]],
  ["requirements/dev.in", "a\n", "a @ git+https://x.test/a.git@v1\n", ["a from git+https://x.test/a.git"]],
  ["dev-requirements.txt", "", "-e git+ssh://git@x.test/a@v1#egg=a\n-e .\n", ["a from git+ssh://git@x.test/a"]],
  ["requirements.txt", "", "--extra-index-url https://x.test\n", ["--extra-index-url from https://x.test"]],
  [
    "pyproject.toml",
    "",
    '[project]\nname="me"\ndependencies=["a>1"]\n[dependency-groups]\nd=["b","me[x]"]',
    ["a", "b"],
  ],
  ["pyproject.toml", '[project]\ndependencies=["a"]', '[tool.uv.sources]\na={git="u"}', ["a from u"]],
  ["pyproject.toml", "", '[tool.poetry.dependencies]\npython="3"\n[tool.poetry.group.d.dependencies]\na="1"', ["a"]],
  ["Pipfile", "", '[dev-packages]\na="*"', ["a"]],
  [
    "Cargo.toml",
    "",
    '[dependencies]\na.workspace=true\nb={package="c"}\n[target.x.dependencies]\nd="1"',
    ["b from c", "d"],
  ],
  ["Cargo.toml", '[dependencies]\na="1"', '[dependencies]\na="1"\n[patch.crates-io]\na={git="u"}', ["a from u"]],
  [
    "go.mod",
    "require x/a v1 // indirect\nrequire x/e v1",
    "require (\n\tx/e/v2 v2\n\tx/b v1\n\tx/c v1 // indirect\n)",
    ["x/b"],
  ],
  ["go.mod", "require x/a v1", "require x/a v1\nreplace x/a v1 => y/a v2", ["x/a from y/a"]],
  [
    "Gemfile",
    "gem 'a'",
    "gem 'a',\n  github: 'x/a'\n# gem 'b'\ngroup :test do\n  gem \"c\", '1'\nend",
    ["a from x/a", "c"],
  ],
  ["x.gemspec", "", 's.add_development_dependency("a")', ["a"]],
  ["pom.xml", "", "<dependency><groupId>g</groupId><artifactId>a</artifactId></dependency>", ["g:a"]],
  ["build.gradle.kts", 'api("g:a:1")', "api(\"g:a:2\")\ntestImplementation 'g:b:1'", ["g:b"]],
  ["gradle/libs.versions.toml", "", '[libraries]\na={module="g:a"}\nb="g:b:1"', ["g:a", "g:b"]],
  ["App.csproj", "", '<PackageReference Include="A.B" Version="1" />', ["A.B"]],
])("the new dependencies in %s, from %j to %j", ([path, before, after, expected]) => {
  expect(namesIn(compare([path, before, after]))).toEqual(expected);
});

test("a package that moves to another manifest is not new, unless that is for another registry", () => {
  const found = compare(
    ["requirements.txt", "a", null],
    ["pyproject.toml", null, '[project]\ndependencies=["a"]'],
    ["package.json", null, npm({ a: "1" })],
  );

  expect(found.newDependencies).toEqual([{ name: "a", manifest: "package.json", source: null, wasListed: false }]);
});

test("a manifest that cannot be parsed is named", () => {
  expect(compare(["package.json", "{", npm({ a: "1" })])).toEqual({
    newDependencies: [],
    cautions: [expect.stringContaining("could not parse package.json")],
  });
});

test.for([
  ["a test is added", "import { a } from 'x'\nis(a)\n", "import { a, b } from 'x'\nis(b)\nis(a)\n", false],
  ["it is indented", "is(a)\n", "group(() => {\r\n  is(a)\r\n})\n", false],
  ["a placeholder is filled", "true\n", "grep x y\n", false],
  ["an expectation changes", "is(1)\n", "is(2)\n", true],
  ["one of two equal lines goes", "is(a)\nb()\nis(a)\n", "is(a)\nb()\n", true],
  ["a test is skipped", "def test_a():\n", "@pytest.mark.skip\ndef test_a():\n", true],
  ["a check is commented out", "is(a)\n", "// is(a)\n", true],
  ["it is deleted", "is(a)\n", "", true],
  ["it is renamed", "moved()\n", "", false],
])("whether an old test file has changed if %s", ([, before, after, isChanged]) => {
  const added = { path: "new", before: "", after: "moved()\n" };

  expect(changedAmong([{ path: "old", before, after }, added])).toEqual(isChanged ? ["old"] : []);
});

test.for([
  ["many words", "word ".repeat(40).trim()],
  ["a long word", `see ${"x".repeat(200)} too`],
  ["emoji", `a${"😀".repeat(90)}`],
  ["a backslash at a line's end", `${"x".repeat(70)} C:\\ ${"y".repeat(20)} D:\\`],
  ["references", "@ann, see #12 and #fff0"],
  ["directives", "Fixes #1 [skip \u0001 ci]", "Fixes issue #1 (skip ci)"],
])("a remark with %s survives a commit message, in lines that a linter accepts", ([, remark, expected = remark]) => {
  const lines = formatRemarks(["First.", remark]).map((line) => Buffer.from(line).toString());

  expect(parseRemarks(lines)).toEqual(["First.", expected]);
  expect(lines.filter((line) => `Offshoot-Remark: ${line}`.length > 100 || /[#@]\w/.test(line))).toEqual([]);
});

test("remarks take only a few lines of a commit message, which say that there are more", () => {
  const long = "word ".repeat(100).trim();

  expect(parseRemarks(formatRemarks([long, long, long]))).toEqual([long, expect.stringMatching(/^The rest is in/)]);
});
