import { expect, test } from "vitest";
import { parseHostRule } from "../../src/contract/host-rule.js";
import { wordsOf } from "../../src/setup/footprint/scripts.js";
import { whyNotRepeatable } from "../../src/setup/store/repeatable.js";

const NPM = ["package.json", "package-lock.json"];

test.for([
  ["npm ci", { paths: NPM }, null],
  ["pnpm install", { paths: ["web/package.json", "pnpm-lock.yaml"] }, null],
  ["npm install", { paths: ["package.json"] }, "no lock file"],
  ["npm ci && cargo fetch", { paths: [...NPM, "Cargo.toml"] }, "Cargo.toml"],
  ["npm ci && npm run bundle", { paths: NPM }, null],
  ["make", { paths: ["docs/package.json"] }, null],
  ["uv sync", { paths: ["pyproject.toml", "uv.lock"] }, null],
  ["pip install -r requirements.txt", { requirements: ["# Pinned\na==1 \\\n  --hash=sha256:0\nb==2\n"] }, null],
  ["pip install -r requirements.txt", { requirements: ["a==1\nb>=2\n"] }, "pip"],
  ["pip install -e .", {}, "pip"],
  ["git describe > version", {}, "latest commit"],
  ["git config core.hooksPath hooks", {}, null],
  ["./migrate", { hosts: ["localhost:5432"] }, "localhost:5432"],
  ["./migrate", { hosts: ["db.example.com"] }, "db.example.com"],
  ["./migrate", { hosts: ["*"] }, "a service"],
  ["./install", { hosts: ["registry.npmjs.org"] }, null],
  ["npm ci", { paths: NPM, hosts: ["localhost:5432"], isPlainInstall: true }, null],
])("the default `cache-dir` and %s with %j: %s", ([command, { hosts = [], ...facts }, why]) => {
  const all = { words: wordsOf(command), paths: [], requirements: [], isPlainInstall: false, ...facts };
  const rules = hosts.map((host) => parseHostRule(host).rule);

  expect(whyNotRepeatable(all, rules)).toEqual(why && expect.stringContaining(why));
});
