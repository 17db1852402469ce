// Installs what the demo and the tests need on a fresh clone. Plain JavaScript, since it runs before npm ci.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const forTests = process.argv.includes("--tests");

const has = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
const run = (file, ...args) => spawnSync(file, args, { cwd: root, stdio: "inherit" }).status === 0;
const asRoot = (...command) => (process.getuid() === 0 ? run(...command) : run("sudo", ...command));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function installPackages() {
  const marker = join(root, "node_modules/.package-lock.json");
  if (existsSync(marker) && statSync(marker).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  if (!run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")) fail("npm ci failed.");
}

function installSystemPrograms() {
  const packages = {
    bwrap: "bubblewrap",
    ...(forTests && {
      "git-lfs": "git-lfs",
      curl: "curl",
      make: "make",
      openssl: "openssl",
      "ssh-keygen": "openssh-client",
      script: "bsdutils",
    }),
  };
  const missing = Object.entries(packages).flatMap(([program, name]) => (has(program) ? [] : [name]));
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(", ")} with apt-get.`);
  const installed =
    has("apt-get") && asRoot("apt-get", "update", "-qq") && asRoot("apt-get", "install", "-qq", "-y", ...missing);
  if (!installed) fail(`Install ${missing.join(", ")} with your package manager, then run this again.`);
}

/** Tests that need these are skipped without them, except in CI. */
function installTestTools() {
  const prefix = join(root, ".cache/tools");
  const tools = ["act", "actionlint", "zizmor", "node", "go", "pytest"];
  if (tools.every((tool) => existsSync(join(prefix, "bin", tool))) || !has("micromamba")) return;
  const packages = ["act", "actionlint", "zizmor", "nodejs=24", "go-nocgo", "pytest"];
  run(
    "micromamba",
    "create",
    "--quiet",
    "--yes",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...packages,
  );
}

if (process.platform !== "linux") fail("The demo and the tests use the sandbox, which needs Linux.");
installPackages();
installSystemPrograms();
if (forTests) installTestTools();
