import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { brokenRules } from "../../scripts/architecture.js";
import { STATUS_OF_REASON } from "../../src/contract/result.js";
import { findTool, isAvailable, ROOT, SYSTEM_PATH } from "../support/programs.js";
import { test } from "../support/world.js";

const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name));
const PAGES = [join(ROOT, "README.md"), ...filesIn("docs").filter((path) => path.endsWith(".md"))];

/** Every whole workflow: this repository's, the examples, and those in the manual. */
function workflows() {
  const inPages = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```yaml\n([\s\S]*?)^```/gm)].map(([, text]) => text),
  );
  const inFiles = [...filesIn(".github/workflows"), ...filesIn("examples/workflows")].map((path) =>
    readFileSync(path, "utf8"),
  );
  return [...inFiles, ...inPages.filter((text) => /^jobs:/m.test(text))];
}

test("the check of the import rules finds each kind of breach", ({ world }) => {
  const src = world.folder("src", {
    "git/up.ts": 'import "../pipeline/x.js";\nimport "@actions/core";\nconsole.log(process.env);',
    "claude/a.ts": 'import "../git/up.js";\nimport "../checks/x.js";\nimport "../sandbox/x.js";',
    "pipeline/x.ts": "const work = {} as CheckedCommit;\npushRefs(work);",
    "pipeline/y.ts": 'import "../state/store/trailers.js";\nconst lands = spec.target.kind === "base";',
    "checks/x.ts": 'import "../workspace/workspace.js";',
    "workspace/a.ts": 'import "../contract/ticket-spec.js";',
    "state/decide/a.ts": 'import type { A } from "../read/a.js";\nimport "../../git/up.js";',
    "stray/a.ts": "export {};",
  });

  expect(brokenRules(src)).toEqual([
    "checks/x.ts:1: a check takes a Change, and never a branch or a workspace",
    "claude/a.ts:1: claude/ must know nothing of git/",
    "claude/a.ts:2: claude/ must not import checks/",
    "git/up.ts:1: git/ must not import pipeline/",
    "git/up.ts:2: only action/ may import @actions/core",
    "git/up.ts:3: only action/ and cli/ may use console.log",
    "git/up.ts:3: only action/ and cli/ may use process.env",
    "pipeline/x.ts:1: only checks/gate.ts may make a checked commit",
    "pipeline/x.ts:2: push through deliver/push.ts, which takes only a checked commit",
    "pipeline/y.ts:1: only state/ knows the stored formats",
    "pipeline/y.ts:2: only deliver/ asks how work is delivered; go by the target's rules",
    "state/decide/a.ts:2: state/decide/ reads and writes nothing",
    "stray/a.ts: this folder is in no layer",
    "workspace/a.ts:1: a workspace knows no ticket",
  ]);
});

test.for([
  ["actionlint", "-oneline", "-config-file", join(ROOT, ".github/actionlint.yaml")],
  ["zizmor", "--offline", "--quiet", "--config", join(ROOT, ".github/zizmor.yml")],
])("every workflow passes %s", ([name, ...flags], { world, skip }) => {
  skip(!isAvailable(name, findTool(name)));
  world.file("project/.github/workflows/ci.yml", readFileSync(join(ROOT, ".github/workflows/ci.yml")));
  const files = workflows().map((text, index) => world.file(`project/.github/workflows/${index}.yml`, text));

  const { status, stdout } = spawnSync(findTool(name), [...flags, ...files], {
    env: { PATH: SYSTEM_PATH, HOME: world.home },
    encoding: "utf8",
  });

  expect(status, stdout).toBe(0);
});

test("every workflow gives the Action only inputs that it has", () => {
  const { inputs } = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
  const steps = workflows().flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps ?? []));
  const given = steps
    .filter(({ uses }) => uses?.startsWith("OWNER/offshoot"))
    .flatMap((step) => Object.keys(step.with ?? {}));

  expect(given.length).toBeGreaterThan(0);
  expect(Object.keys(inputs)).toEqual(expect.arrayContaining(given));
});

const jobs = () =>
  workflows()
    .map((text) => parse(text))
    .flatMap((workflow) =>
      Object.values(workflow.jobs).map((job) => ({ permissions: workflow.permissions, steps: [], ...job })),
    );
const jobsWithStep = (isMeant) => jobs().filter(({ steps }) => steps.some(isMeant));

test("no workflow saves a cache on an event that may only read one", () => {
  const saving = workflows().filter((text) => /actions\/cache(\/save)?@/.test(text) && text.includes("offshoot-"));
  const events = saving.flatMap((text) => {
    const { on } = parse(text);
    return typeof on === "string" ? on : Object.keys(on);
  });

  expect(events).toContain("schedule");
  expect(events.filter((event) => !["push", "schedule", "workflow_dispatch"].includes(event))).toEqual([]);
});

test("no job makes a deployment by naming an environment", () => {
  const named = jobs().flatMap(({ environment }) => environment ?? []);

  expect(new Set(named.map(({ deployment }) => deployment))).toEqual(new Set([false]));
});

test.for([
  ["merges", (step) => step.with?.deliver === "merge" && step.with.command !== "plan", "pull-requests", "write"],
  ["sweeps", (step) => step.with?.command === "sweep", "pull-requests", "write"],
  ["uploads SARIF", (step) => step.uses?.includes("upload-sarif"), "actions", "read"],
])("every job that %s has the permission that is easy to forget", ([, isMeant, name, level]) => {
  expect(new Set(jobsWithStep(isMeant).map(({ permissions }) => permissions[name]))).toEqual(new Set([level]));
});

test("this repository's jobs name their Ubuntu, and the tests run on one that lets bubblewrap nest", () => {
  const own = filesIn(".github/workflows").flatMap((path) => Object.values(parse(readFileSync(path, "utf8")).jobs));
  const withTests = own.filter(({ steps = [] }) => steps.some(({ run }) => run === ".ci/run"));

  expect(new Set(own.flatMap((job) => job["runs-on"] ?? []))).toEqual(new Set(["ubuntu-24.04", "ubuntu-26.04"]));
  expect(withTests.map((job) => job["runs-on"])).toEqual(["ubuntu-24.04"]);
});

function anchorsIn(page) {
  const headings = readFileSync(page, "utf8").match(/(?<=^#+ ).+/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    for (const [link, file, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(target), `${page}: ${link}`).toBe(true);
      if (anchor) expect(anchorsIn(target), `${page}: ${link}`).toContain(anchor);
    }
  }
});

test("the page on results has every reason code", () => {
  const manual = ["results", "checks"].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), "utf8")).join("");

  expect(Object.keys(STATUS_OF_REASON).filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
