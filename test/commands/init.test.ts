import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect } from "vitest";
import { parse } from "yaml";
import { findTool, isAvailable, ROOT } from "../support/programs.js";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const fitsSchema = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(
  JSON.parse(readFileSync(join(ROOT, "offshoot.schema.json"), "utf8")),
);

const CI = "on: push\npermissions: {}\njobs: { c: { runs-on: ubuntu-latest, steps: [run: make] } }";

test("init writes settings and workflows for every tool that it finds", async ({ world, repo }) => {
  repo.write({
    "package.json": JSON.stringify({ packageManager: "yarn@4.5.0", scripts: { lint: "y", test: "x", start: "x" } }),
    "yarn.lock": "",
    ".nvmrc": "22\n",
    ".tool-versions": "python 3.10\njava temurin-21.0.2+13\ngradle 8.5\npoetry 2.1\n",
    "poetry.lock": 'name = "pytest"',
    "build.gradle": "",
    ".commitlintrc.yml": "",
    ".github/workflows/c.yml": `name: C++ [linux]\n${CI}`,
  });
  world.remote.git("branch", "trunk", "main");
  repo.sh("git fetch origin && git remote set-head origin trunk");

  const { json } = await world.offshoot(["init", "--json", "--uses", "someone/offshoot@v1"]);

  const settings = parse(repo.read(".offshoot.yml"));
  expect([settings, fitsSchema(settings)]).toEqual([
    {
      setup: "yarn install --immutable\npoetry install --no-interaction\ngradle --no-daemon dependencies",
      verify: "yarn run lint\nyarn test\npoetry run pytest\ngradle --no-daemon test",
      "hunk-proof": "2m",
      subject: "{proposed}",
      "allow-hosts": expect.arrayContaining(["registry.yarnpkg.com", "pypi.org", "repo.maven.apache.org"]),
    },
    true,
  ]);
  expect(json).toMatchObject({ folder: "", runsTests: true, warnings: [], written: { length: 7 } });
  const nightly = parse(repo.read(".github/workflows/offshoot-nightly.yml")).jobs.work.steps;
  const inputs = nightly.filter(({ uses }) => uses === "someone/offshoot@v1").map((step) => step.with);
  expect(inputs).toMatchObject([{ command: "sweep" }, { "max-open": 10 }, { command: "stats" }]);
  expect(json.toDo.at(-1)).toContain(`the label "${inputs[1].label}"`);
  expect(json.tools).toContainEqual({ name: "Node", version: "22", source: ".nvmrc" });
  expect(repo.read(".github/workflows/offshoot-issues.yml")).toMatch(/python-version: "3.10"[\s\S]*id: offshoot/);
  expect(parse(repo.read(".github/workflows/offshoot-repair.yml")).on).toMatchObject({
    workflow_run: { workflows: ["C\\+\\+ \\[linux\\]"] },
    push: { branches: ["trunk"] },
  });
  expect(json.toDo.join("\n").match(/OFFSHOOT_APP_ID|Name your CI|default branch/g)).toEqual(["OFFSHOOT_APP_ID"]);
  expect(repo.sh("grep -r OWNER .github .offshoot.yml").stdout + json.toDo).not.toContain("OWNER");
  for (const [name, args] of [
    ["actionlint", ""],
    ["zizmor", `--offline --quiet --config '${join(ROOT, ".github/zizmor.yml")}' .github/workflows`],
  ] as const) {
    if (isAvailable(name, findTool(name))) expect(repo.sh(`'${findTool(name)}' ${args}`)).toMatchObject({ status: 0 });
  }
});

test("a monorepo's folder gets its own settings, and every step of the workflows names it", async ({ world, repo }) => {
  repo.write({ "apps/a: #1/Makefile": "all:\n\tcc a.c\n", "apps/b/Makefile": "", "apps/c,d/Makefile": "" });

  const { stdout } = await world.offshoot(["init", "--repo", "apps/a: #1"]);

  const { plan, land } = parse(repo.read(".github/workflows/offshoot-backlog.yml")).jobs;
  const inputs = { repo: "apps/a: #1", tickets: "apps/a: #1/tickets" };
  expect([plan.steps[1].with, land.steps.find(({ id }) => id === "offshoot").with]).toMatchObject([inputs, inputs]);
  expect([repo.read("apps/a: #1/.offshoot.yml"), repo.has(".offshoot.yml")]).toEqual([
    expect.stringMatching(/# NO TESTS RUN.*\n.*\nverify: make\n/),
    false,
  ]);
  expect(stdout).toMatch(/Found in apps\/a: #1: Make[\s\S]*RUNS NO TESTS[\s\S]*--checks --repo 'apps\/a: #1'/);
  expect((await world.offshoot(["init", "--repo", "apps/b"])).stdout).toContain("work on another folder");
  expect(await world.offshoot(["init", "--repo", "apps/c,d"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cannot name the folder"),
  });
});

test("the real npm is asked for its registry, and one on this machine is left to a flag", async ({ world, repo }) => {
  repo.write({ "package.json": "{}" });
  world.file("home/.npmrc", "registry=http://localhost:4873/");

  const { stdout } = await world.offshoot(["init"]);

  expect(parse(repo.read(".offshoot.yml"))).toEqual({
    setup: "npm config set registry http://localhost:4873/\nnpm install --no-package-lock",
  });
  expect(stdout).toMatch(
    /Set `verify`[\s\S]*localhost:4873, add it to `allow-hosts` as a flag[\s\S]*Replace OWNER\/offshoot@v1[\s\S]*ANTHROPIC_API_KEY[\s\S]*Allow GitHub Actions[\s\S]*Name your CI[\s\S]*Check that main is the default/,
  );
});

test("init overwrites nothing, and writes nowhere else", async ({ world, repo }) => {
  repo.write({ ".offshoot.yml": "verify: mine" });
  symlinkSync(world.folder("elsewhere"), `${repo.path}/.github`);
  expect(await world.offshoot(["init"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("leads out of the repository"),
  });
  expect(await world.offshoot(["init", "--uses", "a b"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is not a reference"),
  });
  repo.sh("rm .github");
  repo.write({ "docs/index.md": "" });

  const { json } = await world.offshoot(["init", "--json"], { cwd: `${repo.path}/docs` });

  expect([json.kept, json.runsTests, repo.read(".offshoot.yml")]).toEqual([[".offshoot.yml"], null, "verify: mine"]);
  expect((await world.offshoot(["plan", "--json", "--skill", "forked-subagent", "--args", "x"])).json.warnings).toEqual(
    [],
  );
});

test("the schema refuses what the settings file may not hold", () => {
  const files = [
    { "max-cost": 5, timeout: "1h30m", scope: "src", memory: false },
    { isolation: "none" },
    { attempts: 0 },
    { timeout: 5 },
  ];

  expect(files.map((settings) => fitsSchema(settings))).toEqual([true, false, false, false]);
});

test("with init's settings, what postinstall generates is made again for verify", async ({ world, repo, model }) => {
  const scripts = { postinstall: "cp schema generated", prepare: "husky || true", test: "grep -x good generated" };
  repo.commit({
    "package.json": JSON.stringify({ scripts }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": { hasInstallScript: true } } }),
    schema: "good\n",
    ".gitignore": "generated\nnode_modules\n",
  });
  await world.offshoot(["init"]);
  repo.commit({});
  model.play(bash("echo bad > schema"));

  const { ticket } = await world.run(["--attempts", "1", "--setup", "npm ci --offline"]);

  expect(parse(repo.read(".offshoot.yml")).verify).toBe("npm run postinstall\nnpm test");
  expect(ticket.reason.code).toBe("verify-failed");
});
