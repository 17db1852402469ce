import { shellQuote } from "../../contract/wording.js";
import { anyContains, type Project } from "../project.js";
import { findVersion } from "../versions/find.js";
import type { Ecosystem, Installation, Step } from "./ecosystem.js";
import { findTestGroup, pyprojectOf } from "./pyproject.js";
import { PYPI, PYTEST, pythonInstallation, testCommand } from "./python-tools.js";
import { type RegistrySetup, registrySetup, urlsIn } from "./registries.js";

const INDEX_IN_SETTINGS = /given: Some\(\s*"http[^"]+"/g;
const URL_IN_LOCK = /(?:registry|url) = "http[^"]+"/g;
const PYTEST_IN_LOCK = /^name = "pytest"/m;

/** `root` is the folder with the lock file: the root of the project's workspace, or else the project's own folder. */
export async function uvEcosystem(project: Project, root: Project): Promise<Ecosystem> {
  const lock = await root.read("uv.lock");
  const { setup, registries } = await uvRegistry(project, lock ?? "");
  setup.push(await syncCommand(project, root, lock !== null));

  let tests: string | null = "pytest";
  if (!PYTEST_IN_LOCK.test(lock ?? "")) {
    tests = await testCommand(project, []);
    if (await needsPytestInstalled(project, tests)) setup.push("uv pip install pytest");
  }

  const uvTool = await uvInstallation(project, root);
  return {
    name: "uv",
    setup,
    verify: tests ? [`uv run --no-sync ${tests}`] : [],
    registries,
    tools: [await pythonInstallation(project), uvTool],
    prefix: "uv run --no-sync ",
  };
}

async function uvRegistry(project: Project, lock: string): Promise<RegistrySetup> {
  // uv has no command that prints a single setting, so its indexes are picked out of a dump of all settings.
  const settings = await project.commandOutput("uv sync --show-settings");
  const inSettings = settings.match(INDEX_IN_SETTINGS) ?? [];

  // The lock file names each package's index, and also the server that holds the package's files.
  const inLock = lock.match(URL_IN_LOCK) ?? [];
  const indexesInLock = inLock.filter((line) => line.startsWith("registry"));

  const indexes = urlsIn([...inSettings, ...indexesInLock].join(" "));
  const { setup, registries } = registrySetup(indexes, PYPI, setIndexCommand);
  return { setup, registries: [...registries, ...urlsIn(inLock.join(" "))] };
}

function setIndexCommand(url: string): string {
  const setting = `index-url = "${url}"`;
  return `mkdir -p ~/.config/uv && echo ${shellQuote(setting)} > ~/.config/uv/uv.toml`;
}

async function syncCommand(project: Project, root: Project, hasLock: boolean): Promise<string> {
  const pyproject = await pyprojectOf(project);
  const words = ["uv sync"];
  if (hasLock) words.push("--locked");

  // Without --all-packages, uv leaves out a workspace's other members, or the development tools of its root.
  const isMember = root.folder !== project.folder;
  if (isMember || pyproject.tool.uv?.workspace) words.push("--all-packages");

  // uv installs the group `dev` by default, so that group needs no flag.
  const group = findTestGroup(pyproject["dependency-groups"]);
  if (group && group !== "dev") words.push(`--group ${shellQuote(group)}`);

  const extra = findTestGroup(pyproject.project?.["optional-dependencies"]);
  if (!group && extra) words.push(`--extra ${shellQuote(extra)}`);

  return words.join(" ");
}

async function needsPytestInstalled(project: Project, tests: string | null): Promise<boolean> {
  if (tests !== "pytest") return false;

  const dependsOnPytest = await anyContains(project, ["pyproject.toml"], PYTEST);
  return !dependsOnPytest;
}

async function uvInstallation(project: Project, root: Project): Promise<Installation> {
  const version = await findVersion(project, "uv");

  const inputs: Record<string, string> = {};
  if (version) inputs.version = version.version;
  if (root.folder) inputs["working-directory"] = root.folder;

  const step: Step = { uses: "astral-sh/setup-uv@v7" };
  if (Object.keys(inputs).length > 0) step.with = inputs;
  return { tool: "uv", version, steps: [step] };
}
