import { expect, test } from "vitest";
import { ciWorkflows } from "../../src/project/ci.js";
import { RECENT_COMMITS, usesConventionalCommits } from "../../src/project/commit-style.js";
import { detectEcosystems } from "../../src/project/ecosystems/detect.js";
import { runsTests } from "../../src/project/runs-tests.js";
import { type Files, memoryProject } from "../support/memory-project.js";

const by = (author: string, ...subjects: string[]) => subjects.map((subject) => `${author}\t${subject}\n`).join("");
const THREE = ["feat(api)!: add x", "fix: y", "docs: z"];

test.for<[string, Files, string, boolean]>([
  ["commitlint's file", { "commitlint.config.mjs": "" }, "", true],
  ["commitlint's key", { "package.json": { commitlint: {} } }, "", true],
  ["commitizen", { "pyproject.toml": "[tool.commitizen]" }, "", true],
  ["a hook", { ".pre-commit-config.yaml": "  - id: conventional-pre-commit" }, "", true],
  ["a hook that is commented out", { ".pre-commit-config.yaml": "# - id: commitizen" }, "", false],
  ["most subjects", {}, by("Ann", ...THREE, "Oops", "1.2.0"), true],
  ["half of the subjects", {}, by("Ann", ...THREE, "A", "B", "C"), false],
  ["one subject", {}, by("Ann", "chore: start"), false],
  ["a bot's subjects", {}, by("dependabot[bot]", ...THREE) + by("Ann", "Add x"), false],
  ["Go's style", {}, by("Ann", "net: a", "errgroup: b", "all: c"), false],
])("conventional commits, from a folder below: %s", async ([, files, log, expected]) => {
  expect(await usesConventionalCommits(memoryProject(files, "app", { [RECENT_COMMITS]: log }))).toBe(expected);
});

const LINTED = { devDependencies: { "@commitlint/cli": "17" }, commitlint: {} };
const verifyOf = async (project) => (await detectEcosystems(project)).flatMap(({ verify }) => verify);

test.for([
  ["package-lock.json", "npx --no-install"],
  ["pnpm-lock.yaml", "pnpm exec"],
  ["yarn.lock", "yarn exec"],
  ["bun.lock", "bunx"],
])("with %s, verify lints the message, which is no test", async ([lock, start]) => {
  const project = memoryProject({ "package.json": LINTED, [lock]: "" });

  const verify = await verifyOf(project);

  expect(verify).toEqual([`git log -1 --format=%B | ${start} commitlint`]);
  expect(await runsTests(project, verify[0])).toBe(false);
});

test("a workspace's member lints with the workspace's commitlint, after its tests", async () => {
  const files = { "package.json": { ...LINTED, workspaces: ["a"] }, "a/package.json": { scripts: { test: "x" } } };

  expect(await verifyOf(memoryProject(files, "a"))).toEqual([
    "npm test",
    "(cd .. && git log -1 --format=%B | npx --no-install commitlint)",
  ]);
});

test("a commitlint that has no settings would refuse every message, so it gets a warning instead", async () => {
  const project = memoryProject({ "package.json": { ...LINTED, commitlint: undefined } });

  expect([await verifyOf(project), [...project.warnings]]).toEqual([[], [expect.stringContaining("--config FILE")]]);
});

test("repairs wait for the workflows that a pull request or a push to a branch starts", async () => {
  const workflows = {
    "a.yml": "name: One\non: push",
    "b.yaml": "name: Two\non: [issues, pull_request]",
    "c.yml": "on:\n  pull_request:",
    "d.yml": "name: Both\non: { push: { tags: [v*], branches: ['**'] } }",
    "release.yml": "name: Release\non: { push: { tags: [v*] } }",
    "nightly.yml": "name: Nightly\non: workflow_dispatch",
    "offshoot-issues.yml": "name: Offshoot\non: pull_request",
  };
  const files = Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text]);

  expect(await ciWorkflows(memoryProject(Object.fromEntries(files), "app"))).toEqual([
    "One",
    "Two",
    ".github/workflows/c.yml",
    "Both",
  ]);
});
