import { shellQuote } from "../../contract/wording.js";
import { linesOf } from "../formats.js";
import { anyContains, hasAnyFile, type Project, readOrEmpty } from "../project.js";
import type { Ecosystem } from "./ecosystem.js";
import { findTestGroup, type Pyproject, pyprojectOf } from "./pyproject.js";
import { PYPI, pythonInstallation, testCommand } from "./python-tools.js";
import { type RegistrySetup, registrySetup, urlsIn } from "./registries.js";

const ACTIVATE = ". .venv/bin/activate";

const DEV_OR_TEST = "(dev|develop|development|local|test|tests|testing)";
const REQUIREMENTS_FILE = new RegExp(
  `^(requirements([-_.]${DEV_OR_TEST})?|${DEV_OR_TEST}[-_.]requirements|requirements/(base|common|main|${DEV_OR_TEST})|tests?/requirements)\\.txt$`,
);

/** Matches a line of a requirements file that names a server to download from. */
const INDEX_OPTION = /^(-[if]|--(extra-)?index-url|--find-links)\b/;
const PYTEST_REQUIREMENT = /^pytest(?![\w-])/i;
const TEST_EXTRA_IN_SETUP_PY = /extras_require\s*=[\s\S]*?["'](test|tests|testing)["']\s*:/;
const TEST_EXTRA_IN_SETUP_CFG = /^\[options\.extras_require\](?:\r?\n(?!\[).*)*?\r?\n(test|tests|testing)\s*=/m;

export async function pipEcosystem(project: Project): Promise<Ecosystem> {
  const files = await requirementFiles(project);
  const texts = await Promise.all(files.map((file) => project.read(file)));
  const requirements = texts.flatMap(linesOf);

  const { setup, registries } = await pipRegistry(project);
  const indexLines = requirements.filter((line) => INDEX_OPTION.test(line));

  const installs = await installCommands(project, files);
  const tests = await testCommand(project, files);
  const requiresPytest = requirements.some((line) => PYTEST_REQUIREMENT.test(line));
  if (tests === "pytest" && !requiresPytest) installs.push("pip install pytest");

  return {
    name: "pip",
    setup: ["python3 -m venv .venv", ACTIVATE, ...setup, ...installs],
    verify: verifyCommands(tests),
    registries: [...registries, ...urlsIn(indexLines.join(" "))],
    tools: [await pythonInstallation(project)],
    prefix: `${ACTIVATE} && `,
  };
}

/** Lists the requirements files for running and testing the code. Those for docs or deployment are left out. */
export async function requirementFiles(project: Project): Promise<string[]> {
  const files = await project.files();
  return files.filter((path) => REQUIREMENTS_FILE.test(path)).sort();
}

/** Whether the project defines a package in setup.py or setup.cfg. */
export async function usesSetuptools(project: Project): Promise<boolean> {
  if (await hasAnyFile(project, "setup.py")) return true;
  return anyContains(project, ["setup.cfg"], /^\[options\]/m);
}

async function pipRegistry(project: Project): Promise<RegistrySetup> {
  const settings = linesOf(await project.commandOutput("pip3 config list"));

  // An environment variable overrides pip's files. pip lists it as `:env:.index-url`, so sorting puts it first.
  const indexLines = settings.filter((line) => line.includes(".index-url=")).sort();
  const indexes = urlsIn(indexLines.join(" "));
  return registrySetup(indexes, PYPI, (url) => `pip config --user set global.index-url ${shellQuote(url)}`);
}

async function installCommands(project: Project, files: readonly string[]): Promise<string[]> {
  const pyproject = await pyprojectOf(project);
  const commands: string[] = [];

  // pip is upgraded first, because --group needs pip 25.1 or later.
  const group = findTestGroup(pyproject["dependency-groups"]);
  if (group) commands.push("pip install --upgrade pip", `pip install --group ${shellQuote(group)}`);

  const fileFlags = files.map((file) => `-r ${shellQuote(file)}`);
  if (fileFlags.length > 0) commands.push(`pip install ${fileFlags.join(" ")}`);

  // The project itself is installed last, and as editable. The tests would otherwise import a copy of the base's code,
  // and never see the agent's changes.
  const extra = await findTestExtra(project, pyproject);
  if (await isPackage(project, pyproject, files)) {
    const target = extra ? `.[${extra}]` : ".";
    commands.push(`pip install -e ${shellQuote(target)}`);
  }
  return commands;
}

async function isPackage(project: Project, pyproject: Pyproject, files: readonly string[]): Promise<boolean> {
  if (pyproject.project && (pyproject["build-system"] || files.length === 0)) return true;
  return usesSetuptools(project);
}

async function findTestExtra(project: Project, pyproject: Pyproject): Promise<string | undefined> {
  const inPyproject = findTestGroup(pyproject.project?.["optional-dependencies"]);
  if (inPyproject !== undefined) return inPyproject;

  const setupPy = await readOrEmpty(project, "setup.py");
  const setupCfg = await readOrEmpty(project, "setup.cfg");
  return TEST_EXTRA_IN_SETUP_PY.exec(setupPy)?.[1] ?? TEST_EXTRA_IN_SETUP_CFG.exec(setupCfg)?.[1];
}

function verifyCommands(tests: string | null): string[] {
  if (!tests) return [];
  // `python -m` lets the tests import from the project's folder, even if the project is not an installed package.
  if (tests === "pytest") return [ACTIVATE, "python -m pytest"];
  return [ACTIVATE, tests];
}
