import { expect, test } from "vitest";
import { findProtectedPaths, pathRules, scopeCheck } from "../../src/checks/paths.js";

const change = (path, mode = "100644") => ({ path, before: null, after: { mode, id: "1" } });
const rules = (spec) => pathRules({ scopes: [], protect: [], otherTickets: [], ...spec });
const passesProtect = (changed, spec = {}, links = {}) =>
  findProtectedPaths([changed], rules(spec), new Map(Object.entries(links))).length === 0;

test.for([
  [".github/workflows/a\nb.yml", [], false],
  [".Claude/settings.json", [], false],
  ["deep/.hidden/CODEOWNERS", [], false],
  [".github/ISSUE_TEMPLATE/bug.md", [], true],
  [".github/workflows/docs.yml", ["!.github/workflows/docs.yml"], true],
  [".github/workflows/ci.yml", ["!.github/workflows/docs.yml"], false],
  [".claude/CODEOWNERS", ["!.claude/**"], false],
  [".claude/settings.json", ["!.claude/**", ".claude/**"], false],
  [".claude/settings.json", [".claude/**", "!.claude/**"], true],
  ["db/migrations/1.sql", ["db/migrations/"], false],
])("under protect, changing %j with %j passes: %s", ([path, protect, passed]) => {
  expect(passesProtect(change(path), { protect })).toBe(passed);
});

test("a link in place of a folder above a protected path is protected", () => {
  expect(passesProtect(change(".github", "120000"))).toBe(false);
});

test.for([
  ["src/.env", [["src"]], true],
  ["src2/a", [["src"]], false],
  ["app/(shop)/[id]/page.ts", [["app/(shop)/[id]"]], true],
  ["src/gen/a", [["src", "!src/gen"]], false],
  ["docs/a", [["!src"]], true],
  ["docs/a", [["src"], ["**"]], false],
  ["src/b", [["src"], ["src/a"]], false],
])("%j is in the scopes %j: %s", ([path, scopes, passed]) => {
  expect(scopeCheck.run({ changes: [change(path)], rules: rules({ scopes }) }) === null).toBe(passed);
});

test.for([
  [{ ".claude/skills": "../.agents/skills" }, ".agents/skills/a/SKILL.md", false],
  [{ ".claude/skills": "../.agents/skills" }, ".agents/notes.md", true],
  [{ ".claude/skills": "../.agents/skills/", ".agents/skills/a": "../../lib/a" }, "lib/a/SKILL.md", false],
  [{ ".claude": "one", one: "two/deep" }, "two/deep/settings.json", false],
  [{ ".mcp.json": "in/../mcp.json", in: "config/deep" }, "config/mcp.json", false],
  [{ ".github": "ci" }, "ci/workflows/a.yml", false],
  [{ ".github": "ci" }, "ci/FUNDING.yml", true],
  [{ "docs/CODEOWNERS": "../Owners" }, "owners", false],
  [{ ".claude/a": "b", ".claude/b": "a", "docs/top": ".." }, "src/a", true],
  [{ ".claude/skills": "/src", ".mcp.json": "../src" }, "src", true],
])("with the links %j, changing %j passes: %s", ([links, path, passed]) => {
  expect(passesProtect(change(path), {}, links)).toBe(passed);
});

test("a new link on the way to a protected link's target is protected", () => {
  const links = { ".claude/skills": "../.agents/skills", ".agents": "elsewhere" };

  expect(passesProtect(change(".agents", "120000"), {}, links)).toBe(false);
});

test.for([
  [{ ".claude/CLAUDE.md": "../AGENTS.md" }, ["!AGENTS.md"], "AGENTS.md", true],
  [{ ".github/actions/self": "../.." }, ["!src/**"], "src/a", true],
  [{ "cfg/prod": "../envs/prod" }, ["cfg/*/key.yml"], "envs/prod/key.yml", false],
  [{ "cfg/prod": "../envs/prod" }, ["cfg/*/key.yml"], "envs/prod/other.yml", true],
])("with the links %j and protect %j, changing %j passes: %s", ([links, protect, path, passed]) => {
  expect(passesProtect(change(path), { protect }, links)).toBe(passed);
});

test("a link that leads to no protected path may be added", () => {
  expect(passesProtect(change("src/link", "120000"))).toBe(true);
});
