// What uv, Poetry and pip projects share: the interpreter and the test runner.

import { anyContains, hasAnyFile, type Project, pathFromRepoRoot } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import { type Installation, versionInput } from "./ecosystem.js";
import { pyprojectOf } from "./pyproject.js";

export const PYPI = ["pypi.org", "files.pythonhosted.org"];
export const PYTEST = /(?<![\w.-])pytest\b/i;

const TEST_FILE = /(^|\/)(test[^/]*|[^/]+_test)\.py$/;
/** Matches code that only pytest can run: an import of pytest, or a test function outside any class. */
const PYTEST_STYLE = /^((import|from) pytest|(async )?def test)/m;

export async function pythonInstallation(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Python", versionInPyproject);
  if (!version) return { tool: "Python", version, steps: [] };

  const inputs: Record<string, string | boolean> = versionInput("python-version", version);
  if (version.inputs?.["allow-prereleases"] === "true") inputs["allow-prereleases"] = true;
  return { tool: "Python", version, steps: [{ uses: "actions/setup-python@v6", with: inputs }] };
}

async function versionInPyproject(folder: Project): Promise<ManifestVersions> {
  const pyproject = await pyprojectOf(folder);
  const range = pyproject.project?.["requires-python"] ?? pyproject.tool.poetry?.dependencies.python;
  if (typeof range !== "string" || range === "*") return {};

  return { supported: { version: toSemverRange(range), source: pathFromRepoRoot(folder, "pyproject.toml") } };
}

/**
 * Converts a Python version range to npm's syntax, which setup-python takes. That syntax has no `!=`, so such clauses
 * are dropped.
 */
function toSemverRange(range: string): string {
  const clauses = range.replace(/\s/g, "").split(",");
  const expressible = clauses.filter((clause) => !clause.startsWith("!="));
  return expressible.map(toSemverClause).join(" ");
}

function toSemverClause(clause: string): string {
  if (/^~=\d+\.\d+$/.test(clause)) return clause.replace("~=", "^");
  return clause.replace(/^~=/, "~").replace(/^==/, "");
}

/**
 * Returns the command that runs the project's tests, or null if it has none. `dependencyFiles` are searched for pytest.
 */
export async function testCommand(project: Project, dependencyFiles: readonly string[]): Promise<string | null> {
  const settingsFiles = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...dependencyFiles];
  if (await hasAnyFile(project, "pytest.ini", "conftest.py")) return "pytest";
  if (await anyContains(project, settingsFiles, PYTEST)) return "pytest";

  const files = await project.files();
  const tests = files.filter((path) => TEST_FILE.test(path));
  if (tests.length === 0) return null;
  if (await hasAnyFile(project, "manage.py")) return "python manage.py test";

  // unittest would silently miss files named *_test.py, and tests that are plain functions.
  if (tests.some((path) => path.endsWith("_test.py"))) return "pytest";
  if (await anyContains(project, tests, PYTEST_STYLE)) return "pytest";

  return unittestCommand(project, tests);
}

async function unittestCommand(project: Project, tests: readonly string[]): Promise<string> {
  const folder = ["tests", "test"].find((name) => tests.some((path) => path.startsWith(`${name}/`)));
  if (!folder) return "python -m unittest";

  // unittest searches a folder by itself only if that folder is a package.
  if (await hasAnyFile(project, `${folder}/__init__.py`)) return "python -m unittest";
  return `python -m unittest discover -s ${folder}`;
}
