import { anyContains, has, type Project, present, route, upward } from "../project.js";
import type { Ecosystem } from "./ecosystem.js";
import { isListedIn } from "./packages.js";
import { pip, requirementFiles } from "./pip.js";
import { poetry } from "./poetry.js";
import { pyprojectOf } from "./pyproject.js";
import { uv } from "./uv.js";

/** The folder above whose uv workspace lists this one. */
async function uvWorkspaceOf(project: Project): Promise<Project | null> {
  for (const above of upward(project).slice(1)) {
    const { members = [], exclude = [] } = (await pyprojectOf(above)).tool.uv?.workspace ?? {};
    if (isListedIn([...members, ...exclude.map((each) => `!${each}`)], route(above, project))) return above;
  }
  return null;
}

export async function python(project: Project): Promise<Ecosystem | null> {
  const pyproject = await pyprojectOf(project);
  const [lock, other] = await present(project, "uv.lock", "poetry.lock");
  if (other) project.warnings.add("There is both a uv.lock and a poetry.lock. The commands use uv.");
  if (lock === "uv.lock") return uv(project, project);
  if (lock || pyproject.tool.poetry) return poetry(project);
  const workspace = pyproject.project ? await uvWorkspaceOf(project) : null;
  if (workspace || (pyproject.project && pyproject.tool.uv)) return uv(project, workspace ?? project);
  const isForPip =
    (await has(project, "setup.py")) ||
    (await requirementFiles(project)).length > 0 ||
    (await anyContains(project, ["setup.cfg"], /^\[options\]/m));
  if (isForPip) return pip(project);
  if (!pyproject.project) return null;
  // Either can install a plain pyproject.toml, but only pip comes with Python.
  return (await project.ask("uv --version")) ? uv(project, project) : pip(project);
}
