// Nobody has asked for the default `cache-dir`, so it keeps a result only if `setup` would make the same one again.

import { basename, join } from "node:path/posix";
import { formatHostRule, type HostRule } from "../../contract/host-rule.js";
import { type Footprint, wordsOfSetup } from "../footprint/footprint.js";
import { accessesOfPlainInstall } from "../footprint/plain-install.js";
import { textOf } from "../footprint/scripts.js";
import { isPublicRegistry } from "../network.js";

/** What is known of one run of `setup`. */
export interface SetupFacts {
  /** The words of the command and its scripts. */
  words: readonly string[];
  /** The checkout's files before the command ran. */
  paths: readonly string[];
  /** The text of each of pip's requirements files that the words name. */
  requirements: readonly string[];
  /** Whether the command only downloads packages, and runs none of the project's code. */
  isPlainInstall: boolean;
}

const REQUIREMENTS_FILE = /(^|\/)(requirements\/[^/]+|[^/]*requirements[^/]*)\.txt$/;

/** Without a lock file, each of these package managers installs the newest versions that the manifest allows. */
const PACKAGE_MANAGERS = [
  {
    programs: ["npm", "pnpm", "yarn", "bun"],
    manifest: "package.json",
    locks: ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"],
  },
  { programs: ["uv", "poetry", "pdm"], manifest: "pyproject.toml", locks: ["uv.lock", "poetry.lock", "pdm.lock"] },
  { programs: ["pipenv"], manifest: "Pipfile", locks: ["Pipfile.lock"] },
  { programs: ["cargo"], manifest: "Cargo.toml", locks: ["Cargo.lock"] },
  { programs: ["bundle"], manifest: "Gemfile", locks: ["Gemfile.lock"] },
  { programs: ["composer"], manifest: "composer.json", locks: ["composer.lock"] },
  { programs: ["mix"], manifest: "mix.exs", locks: ["mix.lock"] },
];

const GIT_HISTORY_WORDS = ["describe", "log", "rev-list", "HEAD", "clone", "fetch", "pull"];

// A line of a requirements file that starts with a letter or digit names a package, and any other is an option.
const UNPINNED_REQUIREMENT = /^\w(?!.*==)/m;

export async function readSetupFacts(
  command: string,
  footprint: Footprint,
  checkout: { path: string; paths: ReadonlySet<string> },
): Promise<SetupFacts> {
  const words = wordsOfSetup(command, footprint);
  const paths = [...checkout.paths];
  const named = paths.filter((path) => REQUIREMENTS_FILE.test(path) && words.includes(basename(path)));
  const requirements = await Promise.all(named.map((path) => textOf(join(checkout.path, path))));

  const plainInstall = await accessesOfPlainInstall(command, checkout.path, checkout.paths);
  return { words, paths, requirements, isPlainInstall: plainInstall !== null };
}

/** Says why another run of `setup` on the same files might end differently, or returns null. */
export function whyNotRepeatable(facts: SetupFacts, allowHosts: readonly HostRule[]): string | null {
  const { words, paths, requirements, isPlainInstall } = facts;
  const mentions = (names: readonly string[]): boolean => names.some((name) => words.includes(name));
  const fileNames = new Set(paths.map((path) => basename(path)));

  for (const { programs, manifest, locks } of PACKAGE_MANAGERS) {
    const isUsed = mentions(programs) && fileNames.has(manifest);
    if (isUsed && !locks.some((name) => fileNames.has(name))) return `no lock file pins what ${manifest} asks for.`;
  }

  const isPinned = requirements.length > 0 && !requirements.some((text) => UNPINNED_REQUIREMENT.test(text));
  if (mentions(["pip", "pip3"]) && !isPinned) return "no requirements file pins all that pip installs.";

  if (mentions(["git"]) && mentions(GIT_HISTORY_WORDS)) return "`setup` may depend on a repository's latest commit.";

  // What `setup` does to a service, such as a migration, is in no file. It matters only if `verify` can reach it.
  const service = allowHosts.find((rule) => !isPublicRegistry(rule));
  if (service && !isPlainInstall) {
    return `\`setup\` may prepare a service that \`allow-hosts\` opens (${formatHostRule(service)}).`;
  }
  return null;
}
