// Whether a project has rules for its commit subjects, and how to check a commit against them.

import { shellWord } from "../contract/wording.js";
import { execCommand, type PackageManager } from "./ecosystems/package-manager.js";
import { packageAt } from "./ecosystems/packages.js";
import { anyContains, has, type Project, route, upward } from "./project.js";

const SCRIPTS = ["js", "cjs", "mjs", "ts", "cts", "mts"];
const COMMITLINT_FILES = [
  ".commitlintrc",
  ...["json", "yaml", "yml", ...SCRIPTS].map((type) => `.commitlintrc.${type}`),
  ...SCRIPTS.map((type) => `commitlint.config.${type}`),
];
/** Of commitizen, cocogitto, standard-version, release-please, semantic-release and the Semantic PRs app. */
const OTHER_FILES = [
  ...[".czrc", ".cz.toml", "cz.toml", ".cz.json", ".cz.yaml", "cog.toml", ".versionrc", ".versionrc.json"],
  ...["release-please-config.json", ".releaserc", ".releaserc.json", ".releaserc.yml", ".github/semantic.yml"],
];
const SHARED_FILES = {
  "pyproject.toml": /^\[tool\.(commitizen|semantic_release)\b/m,
  ".pre-commit-config.yaml": /^[^#\n]*\bid: *["']?(conventional-pre-commit|commitizen|commitlint)\b/m,
};

// Any word would also take in the style of Go and Linux, where a subject starts with a package.
const CONVENTIONAL = /^(feat|fix|chore|docs|style|refactor|perf|test|build|ci|revert)(\([^()]+\))?!?: \S/;
export const RECENT_COMMITS = "git log -50 --no-merges --no-show-signature --format=%an%x09%s";
const FEWEST_COMMITS = 3;

/** By the settings of a tool that needs them, or else by most of the recent subjects. */
export async function usesConventionalCommits(project: Project): Promise<boolean> {
  for (const folder of upward(project))
    if ((await hasCommitlintConfig(folder)) || (await hasOtherConfig(folder))) return true;
  const commits = (await project.ask(RECENT_COMMITS)).split("\n").map((line) => line.split("\t"));
  // Bots write such subjects whatever the project does.
  const subjects = commits.flatMap(([author = "", subject]) => (subject && !/\bbot\b/i.test(author) ? [subject] : []));
  const conventional = subjects.filter((subject) => CONVENTIONAL.test(subject)).length;
  return conventional >= FEWEST_COMMITS && conventional * 2 > subjects.length;
}

async function hasCommitlintConfig(folder: Project): Promise<boolean> {
  return (await has(folder, ...COMMITLINT_FILES)) || (await packageAt(folder)).manifest.commitlint !== undefined;
}

async function hasOtherConfig(folder: Project): Promise<boolean> {
  for (const [name, pattern] of Object.entries(SHARED_FILES))
    if (await anyContains(folder, [name], pattern)) return true;
  return has(folder, ...OTHER_FILES);
}

/** The command that lints the last commit's message, if the package or its workspace installs commitlint. */
export async function commitlintCommand(project: Project, manager: PackageManager): Promise<string[]> {
  for (const owner of [project, manager.root]) {
    const { dependencies, devDependencies } = (await packageAt(owner)).manifest;
    if (!["@commitlint/cli", "commitlint"].some((name) => name in { ...dependencies, ...devDependencies })) continue;
    if (!(await Promise.all(upward(owner).map(hasCommitlintConfig))).some(Boolean)) {
      project.warnings.add(
        "commitlint is a dependency, but its settings were not found, so it is not in `verify`. Add `git log -1 --format=%B | commitlint --config FILE`.",
      );
      return [];
    }
    // `--last` came with version 19, and `--from HEAD~1` would lint all that a merge brings in.
    const lint = `git log -1 --format=%B | ${execCommand(manager, "commitlint")}`;
    const folder = route(project, owner);
    return [folder === "." ? lint : `(cd ${shellWord(folder)} && ${lint})`];
  }
  return [];
}
