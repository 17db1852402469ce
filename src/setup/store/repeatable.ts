// Nobody has asked for the default `cache-dir`, so it keeps a result only if `setup` would make the same one again.

import { basename, dirname, join } from "node:path/posix";
import { formatHostRule, type HostRule } from "../../contract/host-rule.js";
import { type Footprint, wordsOfSetup } from "../footprint/footprint.js";
import { accessesOfPlainInstall } from "../footprint/plain-install.js";
import { collectScriptText, textOf, wordsOf } from "../footprint/scripts.js";
import { isPublicRegistry } from "../network.js";
import { findUnpinnedPackage } from "./unpinned.js";

/** What is known of one run of `setup`. */
export interface SetupFacts {
  /** The text of the command and its scripts, and the words in it. */
  script: string;
  words: readonly string[];
  /** The checkout's files before the command ran. */
  paths: readonly string[];
  /** The text of each of pip's requirements files that the words name, or that such a file includes. */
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

// A line of a requirements file that starts with a letter or digit names a package, and any other is an option. An
// `==` pins nothing in a comment, in a condition after `;`, or before a version such as `1.*`.
const UNPINNED_REQUIREMENT = /^\w(?![^;#\n]*== *[\w.+!-]+([\s;\\]|$))/m;

export async function readSetupFacts(
  command: string,
  footprint: Footprint,
  checkout: { path: string; paths: ReadonlySet<string> },
): Promise<SetupFacts> {
  const words = wordsOfSetup(command, footprint);
  const read = footprint.kind === "known" ? footprint.read.map(([path]) => path) : [];
  const script = await collectScriptText(command, checkout.path, read);

  const paths = [...checkout.paths];
  const requirements = await readRequirements(checkout.path, paths, words);

  const plainInstall = await accessesOfPlainInstall(command, checkout.path, checkout.paths);
  return { script, words, paths, requirements, isPlainInstall: plainInstall !== null };
}

async function readRequirements(
  checkout: string,
  paths: readonly string[],
  words: readonly string[],
): Promise<string[]> {
  const files = paths.filter((path) => REQUIREMENTS_FILE.test(path));
  const names = new Set(words);
  const texts: string[] = [];

  // The loop also visits the names that it adds, and so follows a line such as `-r base.txt`.
  for (const name of names) {
    for (const path of files.filter((file) => basename(file) === name)) {
      const text = await textOf(join(checkout, path));
      texts.push(text);
      for (const word of wordsOf(text.replace(/#.*/g, ""))) names.add(word);
    }
  }
  return texts;
}

/** Says why another run of `setup` on the same files might end differently, or returns null. */
export function whyNotRepeatable(facts: SetupFacts, allowHosts: readonly HostRule[]): string | null {
  return whyPackagesMayDiffer(facts) ?? whySurroundingsMayDiffer(facts, allowHosts);
}

function whyPackagesMayDiffer({ script, words, paths, requirements }: SetupFacts): string | null {
  const mentions = (names: readonly string[]): boolean => names.some((name) => words.includes(name));
  const fileNames = new Set(paths.map((path) => basename(path)));
  // The lock file of an example or a test's fixture pins nothing, so one counts only where `setup` may have run.
  const isInNamedFolder = (path: string): boolean => !path.includes("/") || mentions(wordsOf(basename(dirname(path))));

  for (const { programs, manifest, locks } of PACKAGE_MANAGERS) {
    const isUsed = mentions(programs) && fileNames.has(manifest);
    if (!isUsed) continue;

    const isLocked = paths.some((path) => locks.includes(basename(path)) && isInNamedFolder(path));
    if (!isLocked) return `no lock file pins what ${manifest} asks for.`;
  }

  const latest = words.find((word) => word.endsWith("@latest"));
  if (latest) return `\`setup\` asks for ${latest}.`;

  const unpinned = findUnpinnedPackage(script);
  if (unpinned) return `\`setup\` installs ${unpinned} with no exact version.`;

  const isPinned = requirements.length > 0 && !requirements.some((text) => UNPINNED_REQUIREMENT.test(text));
  if (mentions(["pip", "pip3"]) && !isPinned) return "no requirements file pins all that pip installs.";
  return null;
}

function whySurroundingsMayDiffer(
  { words, isPlainInstall }: SetupFacts,
  allowHosts: readonly HostRule[],
): string | null {
  const usesHistory = words.includes("git") && GIT_HISTORY_WORDS.some((word) => words.includes(word));
  if (usesHistory) return "`setup` may depend on a repository's latest commit.";
  if (words.some((word) => word.includes("OFFSHOOT_SLOT"))) return "`setup` uses OFFSHOOT_SLOT, which may change.";

  // What `setup` does to a service, such as a migration, is in no file. It matters only if `verify` can reach it.
  const service = allowHosts.find((rule) => !isPublicRegistry(rule));
  if (service && !isPlainInstall) {
    return `\`setup\` may prepare a service that \`allow-hosts\` opens (${formatHostRule(service)}).`;
  }
  return null;
}
