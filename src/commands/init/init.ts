import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Host } from "../../contract/host.js";
import { SETTINGS_FILE } from "../../contract/options/settings-file.js";
import { type InitResult, RESULT_VERSION } from "../../contract/result.js";
import { findRepository, requireFolder } from "../../git/repository.js";
import { ciWorkflows, defaultBranchOf } from "../../project/ci.js";
import { usesConventionalCommits } from "../../project/commit-style.js";
import { ecosystemsOf } from "../../project/ecosystems/detect.js";
import type { Ecosystem } from "../../project/ecosystems/ecosystem.js";
import { fromTop, has, type Project, projectAt } from "../../project/project.js";
import { runsTests } from "../../project/runs-tests.js";
import { entryAt, isWithin, realPathOf } from "../../system/files.js";
import { leftToDo, workflowsForOthers } from "./advice.js";
import { PLACEHOLDER, settingsFile, workflowFile } from "./templates.js";

const WORKFLOWS = ["issues", "repair", "audit", "backlog"];
const SKILL = "skills/forked-subagent/SKILL.md";

/** The `init` command. It writes only files that are not there. */
export async function initCommand(given: string, uses: string | undefined, host: Host): Promise<InitResult> {
  if (uses !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
    throw new UsageError(
      `--uses: ${JSON.stringify(uses)} is not a reference to an Action. Use the form ${PLACEHOLDER}.`,
    );
  }
  const path = await requireFolder(given, host);
  const repo = await findRepository(path, host);
  if (typeof repo === "string") throw new UsageError(`${given} is not in a git checkout. Run \`git init\` first.`);
  const start = projectAt(repo.path, host, relative(repo.path, path).replaceAll(sep, "/"));
  const { project, ecosystems } = await chooseProject(start, given !== ".");
  const { folder } = project;
  // GitHub would run an expression, and `tickets` is a list.
  if (/\$\{\{|[,\p{Cc}]/u.test(folder)) {
    throw new UsageError(
      `A workflow cannot name the folder ${JSON.stringify(folder)}, so nothing was written. Rename it.`,
    );
  }
  const hasTests = await runsTests(project, ecosystems.flatMap(({ verify }) => verify).join("\n"));
  const tickets = fromTop(project, (await entryAt(join(repo.path, folder, "backlog/tasks"))) ? "backlog" : "tickets");
  const repair = { workflows: await ciWorkflows(project), branch: await defaultBranchOf(repo) };
  const values = { uses: uses ?? PLACEHOLDER, folder, tickets, repair };
  const isConventional = await usesConventionalCommits(project);
  const shipped = (name: string): Promise<string> => readFile(join(host.packageDir, name), "utf8");

  const files = new Map([
    [fromTop(project, SETTINGS_FILE), settingsFile(ecosystems, values.uses, { hasTests, isConventional })],
  ]);
  for (const name of WORKFLOWS) {
    const example = await shipped(`examples/workflows/${name}.yml`);
    files.set(`.github/workflows/offshoot-${name}.yml`, workflowFile(example, ecosystems, values));
  }
  files.set(`.claude/${SKILL}`, await shipped(SKILL));

  const written = await writeAll(repo.path, files);
  const kept = [...files.keys()].filter((name) => !written.includes(name));
  const forOthers = await workflowsForOthers(project, kept);
  return {
    version: RESULT_VERSION,
    folder,
    detected: ecosystems.map(({ name }) => name),
    tools: ecosystems
      .flatMap(({ tools }) => tools)
      .flatMap(({ tool, version }) =>
        version ? [{ name: tool, version: version.version, source: version.source }] : [],
      ),
    runsTests: written.includes(fromTop(project, SETTINGS_FILE)) ? hasTests : null,
    written,
    kept,
    warnings: [...project.warnings, ...forOthers],
    toDo: await leftToDo({ project, ecosystems, hasTests, uses, written, tickets, repair }),
  };
}

/** A folder that was not named, and holds no project, is only where the user happens to be. */
async function chooseProject(start: Project, isNamed: boolean): Promise<{ project: Project; ecosystems: Ecosystem[] }> {
  const ecosystems = await ecosystemsOf(start);
  const isProject = isNamed || start.folder === "" || ecosystems.length > 0 || (await has(start, SETTINGS_FILE));
  return isProject ? { project: start, ecosystems } : chooseProject(start.at(""), true);
}

async function writeAll(top: string, files: ReadonlyMap<string, string>): Promise<string[]> {
  for (const path of files.keys()) {
    if (isWithin(top, await realPathOf(dirname(join(top, path))))) continue;
    throw new UsageError(`${dirname(path)} leads out of the repository, so nothing was written.`);
  }
  const written: string[] = [];
  for (const [path, content] of files) if (await writeNew(join(top, path), content)) written.push(path);
  return written;
}

async function writeNew(path: string, content: string): Promise<boolean> {
  if (await entryAt(path)) return false;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: "wx" });
    return true;
  } catch (cause) {
    throw new UsageError(`${path} cannot be written: ${messageOf(cause)}`, { cause });
  }
}
