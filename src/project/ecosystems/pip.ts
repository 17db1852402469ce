import { shellWord } from "../../contract/wording.js";
import { linesOf } from "../formats.js";
import { anyContains, has, type Project } from "../project.js";
import type { Ecosystem } from "./ecosystem.js";
import { forTests, pyprojectOf } from "./pyproject.js";
import { installPython, PYPI, testCommand } from "./python-tools.js";
import { registry, urlsIn } from "./registries.js";

const ACTIVATE = ". .venv/bin/activate";
const FOR_WORK = "(dev|develop|development|local|test|tests|testing)";
const REQUIREMENTS = new RegExp(
  `^(requirements([-_.]${FOR_WORK})?|${FOR_WORK}[-_.]requirements|requirements/(base|common|main|${FOR_WORK})|tests?/requirements)\\.txt$`,
);

/** The lists for running and testing the code, without those for docs or deployment. */
export async function requirementFiles(project: Project): Promise<string[]> {
  return (await project.files()).filter((path) => REQUIREMENTS.test(path)).sort();
}

export async function pip(project: Project): Promise<Ecosystem> {
  const files = await requirementFiles(project);
  const lines = (await Promise.all(files.map((file) => project.read(file)))).flatMap(linesOf);
  const settings = linesOf(await project.ask("pip3 config list"));
  // A variable, which is listed as :env:, comes before the files.
  const asked = urlsIn(
    settings
      .filter((line) => /\.index-url=/.test(line))
      .sort()
      .join(" "),
  );
  const { setup, registries } = registry(
    asked,
    PYPI,
    (url) => `pip config --user set global.index-url ${shellWord(url)}`,
  );
  const indexes = lines.filter((line) => /^(-[if]|--(extra-)?index-url|--find-links)\b/.test(line));

  const pyproject = await pyprojectOf(project);
  const group = forTests(pyproject["dependency-groups"]);
  const extra = forTests(pyproject.project?.["optional-dependencies"]) ?? (await extraInSetup(project));
  const isPackage =
    Boolean(pyproject.project && (pyproject["build-system"] || files.length === 0)) ||
    (await has(project, "setup.py")) ||
    (await anyContains(project, ["setup.cfg"], /^\[options\]/m));
  const tests = await testCommand(project, files);
  const installs = [
    // --group came with pip 25.1.
    group && "--upgrade pip",
    group && `--group ${shellWord(group)}`,
    files.map((file) => `-r ${shellWord(file)}`).join(" "),
    // Last, and editable: a copy would be the base's code, and the tests would never see the agent's.
    isPackage && `-e ${shellWord(extra ? `.[${extra}]` : ".")}`,
    tests === "pytest" && !lines.some((line) => /^pytest(?![\w-])/i.test(line)) && "pytest",
  ];
  return {
    name: "pip",
    setup: [
      "python3 -m venv .venv",
      ACTIVATE,
      ...setup,
      ...installs.flatMap((each) => (each ? [`pip install ${each}`] : [])),
    ],
    // With -m the project's own folder can be imported, even if it is no package.
    verify: tests ? [ACTIVATE, tests === "pytest" ? "python -m pytest" : tests] : [],
    registries: [...registries, ...urlsIn(indexes.join(" "))],
    tools: [await installPython(project)],
    prefix: `${ACTIVATE} && `,
  };
}

async function extraInSetup(project: Project): Promise<string | undefined> {
  const [code, settings] = [await project.read("setup.py"), await project.read("setup.cfg")];
  const inCode = /extras_require\s*=[\s\S]*?["'](test|tests|testing)["']\s*:/.exec(code ?? "");
  return (inCode ??
    /^\[options\.extras_require\](?:\r?\n(?!\[).*)*?\r?\n(test|tests|testing)\s*=/m.exec(settings ?? ""))?.[1];
}
