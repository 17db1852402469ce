import { expect } from "vitest";
import { parseHostRule } from "../../src/contract/host-rule.js";
import { wordsOf } from "../../src/setup/footprint/scripts.js";
import { readSetupFacts, whyNotRepeatable } from "../../src/setup/store/repeatable.js";
import { test } from "../support/world.js";

const NPM = ["package.json", "package-lock.json"];

test.for([
  ["npm ci", { paths: NPM }, null],
  ["pnpm install", { paths: ["web/package.json", "pnpm-lock.yaml"] }, null],
  ["npm install", { paths: ["package.json"] }, "no lock file"],
  ["npm ci && cargo fetch", { paths: [...NPM, "Cargo.toml"] }, "Cargo.toml"],
  ["npm ci && npm run bundle", { paths: NPM }, null],
  ["npm install", { paths: ["package.json", "examples/app/package-lock.json"] }, "no lock file"],
  ["cd 'apps/my web' && npm ci", { paths: NPM.map((name) => `apps/my web/${name}`) }, null],
  ["npm ci && npx prisma@latest generate", { paths: NPM }, "prisma@latest"],
  ["npm install -g pnpm && pnpm install", { paths: NPM }, "installs pnpm with"],
  ["npm i --global @scope/tool@9", {}, "installs @scope/tool@9 with"],
  ["yarn global add a-tool@1.2.3 \\\n  other", {}, "installs other with"],
  ["npm install -g 'pnpm@9.1.0' 2>/dev/null; echo done", {}, null],
  ["npm install --prefix web --omit dev ./local # and more", { paths: NPM }, null],
  ["cargo install --locked just", {}, "installs just with"],
  ["cargo install just --version 1.2.3 && cargo install --path tools/gen", {}, null],
  ["gem install rake:13.0.1; pipx install ruff==0.5", {}, null],
  ["uv tool install ruff==0.*", {}, "installs ruff==0.* with"],
  ["pip install -r requirements.txt pytest", { requirements: ["a==1"] }, "installs pytest with"],
  ["pnpm i -g turbo", {}, "installs turbo with"],
  ["bun install -g turbo", {}, "installs turbo with"],
  ["npm -g install pnpm", {}, "installs pnpm with"],
  ["cargo +nightly install just --version ^1.2.3", {}, "installs just with"],
  ["go install example.com/tool@master", {}, "example.com/tool@master"],
  ["go install example.com/tool && go install example.com/other@v1.2.3", {}, null],
  ["# Run npm install first\necho 'npm install failed'; npm ci", { paths: NPM }, null],
  [
    "pip install -qr requirements.txt --extra-index-url https://x.test --find-links wheels",
    { requirements: ["a==1"] },
    null,
  ],
  ["cargo install --path . --bin gen; npm i -g pnpm@$(cat .pnpm-version)", {}, null],
  ["make", { paths: ["docs/package.json"] }, null],
  ["uv sync", { paths: ["pyproject.toml", "uv.lock"] }, null],
  ["pip install -r requirements.txt", { requirements: ["# Pinned\na==1 \\\n  --hash=sha256:0\nb==2\n"] }, null],
  ["pip install -r requirements.txt", { requirements: ["a==1\nb>=2\n"] }, "pip"],
  ["pip install -r requirements.txt", { requirements: ["a==1.*"] }, "pip"],
  ["pip install -r requirements.txt", { requirements: ["a; sys_platform=='linux' # was a==1"] }, "pip"],
  ["pip install -r requirements.txt", { requirements: ["a[b] == 1.0rc1; sys_platform=='linux'\r\nc==2"] }, null],
  ["pip install -e .", {}, "pip"],
  ["git describe > version", {}, "latest commit"],
  ["git config core.hooksPath hooks", {}, null],
  ["echo DB=test_$OFFSHOOT_SLOT > .env", {}, "OFFSHOOT_SLOT"],
  ["./migrate", { hosts: ["localhost:5432"] }, "localhost:5432"],
  ["./migrate", { hosts: ["db.example.com"] }, "db.example.com"],
  ["./migrate", { hosts: ["*"] }, "a service"],
  ["./install", { hosts: ["registry.npmjs.org"] }, null],
  ["npm ci", { paths: NPM, hosts: ["localhost:5432"], isPlainInstall: true }, null],
])("the default `cache-dir` and %s with %j: %s", ([command, { hosts = [], ...facts }, why]) => {
  const all = {
    script: command,
    words: wordsOf(command),
    paths: [],
    requirements: [],
    isPlainInstall: false,
    ...facts,
  };
  const rules = hosts.map((host) => parseHostRule(host).rule);

  expect(whyNotRepeatable(all, rules)).toEqual(why && expect.stringContaining(why));
});

test("a requirements file that another includes is read too", async ({ world }) => {
  const files = { "requirements/dev.txt": "-r base.txt", "requirements/base.txt": "a", "requirements/docs.txt": "b" };
  const checkout = { path: world.folder("project", files), paths: new Set(Object.keys(files)) };

  const facts = await readSetupFacts("pip install -r requirements/dev.txt", { kind: "unknown" }, checkout);

  expect(facts.requirements).toEqual(["-r base.txt", "a"]);
});
