// Whether a project has rules for its commit subjects, and how to check a commit against them.

import { CONVENTIONAL_PREFIX } from "../contract/subject.js";
import { shellQuote } from "../contract/wording.js";
import { execCommand, type PackageManager } from "./ecosystems/package-manager.js";
import { packageAt } from "./ecosystems/packages.js";
import { anyContains, hasAnyFile, type Project, relativePath, selfAndParents } from "./project.js";

const SCRIPT_EXTENSIONS = ["js", "cjs", "mjs", "ts", "cts", "mts"];
const COMMITLINT_FILES = [
  ".commitlintrc",
  ...["json", "yaml", "yml", ...SCRIPT_EXTENSIONS].map((extension) => `.commitlintrc.${extension}`),
  ...SCRIPT_EXTENSIONS.map((extension) => `commitlint.config.${extension}`),
];
const COMMITLINT_PACKAGES = ["@commitlint/cli", "commitlint"];

/**
 * The settings files of commitizen, cocogitto, standard-version, release-please, semantic-release and the Semantic PRs
 * app.
 */
const OTHER_TOOL_FILES = [
  ...[".czrc", ".cz.toml", "cz.toml", ".cz.json", ".cz.yaml", "cog.toml", ".versionrc", ".versionrc.json"],
  ...["release-please-config.json", ".releaserc", ".releaserc.json", ".releaserc.yml", ".github/semantic.yml"],
];

/** Files that configure many tools, each with a pattern that finds a tool for Conventional Commits in it. */
const SHARED_FILES = {
  "pyproject.toml": /^\[tool\.(commitizen|semantic_release)\b/m,
  ".pre-commit-config.yaml": /^[^#\n]*\bid: *["']?(conventional-pre-commit|commitizen|commitlint)\b/m,
};

/** Prints the author and the subject of each recent commit, separated by a tab. */
export const RECENT_COMMITS = "git log -50 --no-merges --no-show-signature --format=%an%x09%s";
const MIN_CONVENTIONAL_COMMITS = 3;

/**
 * Whether the project configures a tool that needs Conventional Commits, or most of its recent commits follow that
 * style.
 */
export async function usesConventionalCommits(project: Project): Promise<boolean> {
  for (const folder of selfAndParents(project)) {
    if (await hasCommitlintConfig(folder)) return true;
    if (await hasOtherToolConfig(folder)) return true;
  }

  const subjects = await recentSubjectsByPeople(project);
  const conventional = subjects.filter((subject) => CONVENTIONAL_PREFIX.test(subject));
  return conventional.length >= MIN_CONVENTIONAL_COMMITS && conventional.length > subjects.length / 2;
}

/** Bots' commits are left out, since bots write conventional subjects whatever the project's own style is. */
async function recentSubjectsByPeople(project: Project): Promise<string[]> {
  const log = await project.commandOutput(RECENT_COMMITS);

  const subjects: string[] = [];
  for (const line of log.split("\n")) {
    const [author = "", subject] = line.split("\t");
    if (subject && !/\bbot\b/i.test(author)) subjects.push(subject);
  }
  return subjects;
}

async function hasCommitlintConfig(folder: Project): Promise<boolean> {
  if (await hasAnyFile(folder, ...COMMITLINT_FILES)) return true;

  const { manifest } = await packageAt(folder);
  return manifest.commitlint !== undefined;
}

async function hasOtherToolConfig(folder: Project): Promise<boolean> {
  for (const [name, pattern] of Object.entries(SHARED_FILES)) {
    if (await anyContains(folder, [name], pattern)) return true;
  }
  return hasAnyFile(folder, ...OTHER_TOOL_FILES);
}

/** Returns the command that lints the last commit's message, or no command if the project does not use commitlint. */
export async function commitlintCommand(project: Project, manager: PackageManager): Promise<string[]> {
  const owner = await findCommitlintOwner([project, manager.root]);
  if (!owner) return [];

  const configs = await Promise.all(selfAndParents(owner).map(hasCommitlintConfig));
  if (!configs.includes(true)) {
    project.warnings.add(
      "commitlint is a dependency, but its settings were not found, so it is not in `verify`. To use it, add `git log -1 --format=%B | commitlint --config FILE` to `verify`.",
    );
    return [];
  }

  // The message is piped in, because `--last` needs commitlint 19, and `--from HEAD~1` would lint every commit of a
  // merge.
  const lint = `git log -1 --format=%B | ${execCommand(manager, "commitlint")}`;
  const folder = relativePath(project, owner);
  if (folder === ".") return [lint];
  return [`(cd ${shellQuote(folder)} && ${lint})`];
}

/** Returns the first of the folders whose package.json depends on commitlint. */
async function findCommitlintOwner(folders: readonly Project[]): Promise<Project | null> {
  for (const folder of folders) {
    const { manifest } = await packageAt(folder);
    const dependencies = { ...manifest.dependencies, ...manifest.devDependencies };
    if (COMMITLINT_PACKAGES.some((name) => name in dependencies)) return folder;
  }
  return null;
}
