// What uv, Poetry and pip projects share: the interpreter and the test runner.

import { anyContains, fromTop, has, type Project } from "../project.js";
import { findVersion } from "../versions/find.js";
import { type Installation, versionInput } from "./ecosystem.js";
import { pyprojectOf } from "./pyproject.js";

export const PYPI = ["pypi.org", "files.pythonhosted.org"];
export const PYTEST = /(?<![\w.-])pytest\b/i;

/** Python's way to write a range, in the way of npm, which setup-python takes. That has no `!=`. */
function asSemver(range: string): string {
  return range
    .split(",")
    .map((part) => part.replace(/\s/g, ""))
    .filter((part) => !part.startsWith("!="))
    .map((part) =>
      part
        .replace(/^~=(?=\d+\.\d+$)/, "^")
        .replace(/^~=/, "~")
        .replace(/^==/, ""),
    )
    .join(" ");
}

export async function installPython(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Python", async (folder) => {
    const { project: about, tool } = await pyprojectOf(folder);
    const range = about?.["requires-python"] ?? tool.poetry?.dependencies.python;
    if (typeof range !== "string" || range === "*") return {};
    return { supported: { version: asSemver(range), source: fromTop(folder, "pyproject.toml") } };
  });
  if (!version) return { tool: "Python", version, steps: [] };
  const inputs: Record<string, string | boolean> = versionInput("python-version", version);
  if (version.inputs?.["allow-prereleases"] === "true") inputs["allow-prereleases"] = true;
  return { tool: "Python", version, steps: [{ uses: "actions/setup-python@v6", with: inputs }] };
}

/** The command that runs the tests, or null if there are none. `lists` are the files that name the dependencies. */
export async function testCommand(project: Project, lists: readonly string[]): Promise<string | null> {
  const settings = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...lists];
  if ((await has(project, "pytest.ini", "conftest.py")) || (await anyContains(project, settings, PYTEST)))
    return "pytest";
  const tests = (await project.files()).filter((path) => /(^|\/)(test[^/]*|[^/]+_test)\.py$/.test(path));
  if (tests.length === 0) return null;
  if (await has(project, "manage.py")) return "python manage.py test";
  // unittest passes over plain functions, and over other names of files.
  const needsPytest = tests.some((path) => path.endsWith("_test.py"));
  if (needsPytest || (await anyContains(project, tests, /^((import|from) pytest|(async )?def test)/m))) return "pytest";
  // It looks only in packages, unless it is given the folder.
  const folder = ["tests", "test"].find((name) => tests.some((path) => path.startsWith(`${name}/`)));
  const isHidden = folder && !(await has(project, `${folder}/__init__.py`));
  return isHidden ? `python -m unittest discover -s ${folder}` : "python -m unittest";
}
