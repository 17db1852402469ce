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
const manifest = JSON.stringify({ scripts: { lint: "x", test: "x", start: "x" } });

/** A program that only answers for its registry. */
const answering = (world, name, answer) => ({
  env: { PATH: `${world.folder("bin", { [name]: `#!/bin/sh\necho '${answer}'` })}:${world.env.PATH}` },
});

test.for([
  [
    "npm",
    { "package.json": manifest, "package-lock.json": "{}" },
    "npm ci",
    "npm run lint\nnpm test",
    ["registry.npmjs.org"],
  ],
  [
    "pnpm",
    { "package.json": manifest, "pnpm-lock.yaml": "" },
    "pnpm install --frozen-lockfile",
    "pnpm run lint\npnpm test",
    ["registry.npmjs.org"],
  ],
  [
    "uv",
    { "pyproject.toml": "[project]\n# pytest", "uv.lock": "" },
    "uv sync --locked",
    "uv run --no-sync pytest",
    ["pypi.org", "files.pythonhosted.org"],
  ],
  [
    "go",
    { "go.mod": "module x" },
    "go mod download",
    "go vet ./...\ngo test ./...",
    ["proxy.golang.org", "sum.golang.org"],
  ],
  [
    "cargo",
    { "Cargo.toml": "", "Cargo.lock": "" },
    "cargo fetch --locked",
    "cargo test --locked",
    ["index.crates.io", "static.crates.io"],
  ],
])("init writes settings and workflows for %s", async ([name, files, setup, verify, hosts], { world, repo }) => {
  repo.write(files);

  const { json } = await world.offshoot(
    ["init", "--json", "--uses", "someone/offshoot@v1"],
    answering(world, name, ""),
  );

  const settings = parse(repo.read(".offshoot.yml"));
  expect([settings, fitsSchema(settings), json.written.length]).toEqual([
    { setup, verify, "test-proof": "guard", "allow-hosts": hosts },
    true,
    5,
  ]);
  expect(repo.sh("grep -r OWNER .github .offshoot.yml").stdout + json.toDo).not.toContain("OWNER");
  if (isAvailable("actionlint", findTool("actionlint")))
    expect(repo.sh(`'${findTool("actionlint")}'`)).toMatchObject({ status: 0, stdout: "" });
});

test.for([
  ["go", "go.mod", "https://me:pw@mirror.example/go,direct", "go env -w GOPROXY=https://mirror.example/go"],
  ["uv", "uv.lock", 'given: Some(\n "https://mirror.example/simple",', 'index-url = "https://mirror.example/simple"'],
  [
    "cargo",
    "Cargo.toml",
    'source.crates-io.replace-with = "m"\nsource.m.registry = "sparse+https://mirror.example/"',
    '"sparse+https://mirror.example/"',
  ],
])(
  "%s's own registry is opened, and setup is told of it, with no login",
  async ([name, file, answer, line], { world, repo }) => {
    repo.write({ [file]: "" });

    await world.offshoot(["init"], answering(world, name, answer));

    expect(parse(repo.read(".offshoot.yml"))).toMatchObject({
      setup: expect.stringContaining(line),
      "allow-hosts": ["mirror.example"],
    });
  },
);

test("the real npm is asked for its registry, and one on this machine is left to a flag", async ({ world, repo }) => {
  repo.write({ "package.json": "{}" });
  world.file("home/.npmrc", "registry=http://localhost:4873/");

  const { stdout } = await world.offshoot(["init"]);

  expect(parse(repo.read(".offshoot.yml"))).toEqual({
    setup: "npm config set registry http://localhost:4873/\nnpm install --no-package-lock",
    "test-proof": "guard",
  });
  expect(stdout).toMatch(
    /Set `verify`[\s\S]*`allow-hosts` localhost:4873 as a flag[\s\S]*Replace OWNER\/offshoot@v1[\s\S]*ANTHROPIC_API_KEY[\s\S]*Allow GitHub Actions/,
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

  const { json } = await world.offshoot(["init", "--json"]);

  expect([json.kept, repo.read(".offshoot.yml")]).toEqual([[".offshoot.yml"], "verify: mine"]);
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
    schema: "good\n",
    ".gitignore": "generated\nnode_modules\n",
  });
  repo.sh("npm install --package-lock-only --ignore-scripts --offline");
  await world.offshoot(["init"]);
  repo.commit({});
  model.play(bash("echo bad > schema"));

  const { ticket } = await world.run(["--attempts", "1", "--setup", "npm ci --offline"]);

  expect(parse(repo.read(".offshoot.yml")).verify).toBe("npm run postinstall\nnpm test");
  expect(ticket.reason.code).toBe("verify-failed");
});
