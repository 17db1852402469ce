import { existingFiles, type Project, parentsOf, relativePath } from "../project.js";
import type { Ecosystem } from "./ecosystem.js";
import { isListedIn } from "./packages.js";
import { pipEcosystem, requirementFiles, usesSetuptools } from "./pip.js";
import { poetryEcosystem } from "./poetry.js";
import { pyprojectOf } from "./pyproject.js";
import { uvEcosystem } from "./uv.js";

/** Detects a Python project, and whether it uses uv, Poetry or pip. */
export async function detectPython(project: Project): Promise<Ecosystem | null> {
  const pyproject = await pyprojectOf(project);
  const lockFiles = await existingFiles(project, "uv.lock", "poetry.lock");
  if (lockFiles.length > 1) {
    project.warnings.add("There is both a uv.lock and a poetry.lock. `setup` and `verify` use uv.");
  }

  if (lockFiles.includes("uv.lock")) return uvEcosystem(project, project);
  if (lockFiles.includes("poetry.lock") || pyproject.tool.poetry) return poetryEcosystem(project);

  if (pyproject.project) {
    const workspaceRoot = await findUvWorkspaceRoot(project);
    if (workspaceRoot) return uvEcosystem(project, workspaceRoot);
    if (pyproject.tool.uv) return uvEcosystem(project, project);
  }

  if (await usesSetuptools(project)) return pipEcosystem(project);

  const requirements = await requirementFiles(project);
  if (requirements.length > 0) return pipEcosystem(project);
  if (!pyproject.project) return null;

  // Both uv and pip can install a plain pyproject.toml. uv is used only if this machine has it, since only pip comes
  // with Python.
  const uvVersion = await project.commandOutput("uv --version");
  if (uvVersion) return uvEcosystem(project, project);
  return pipEcosystem(project);
}

/** Finds the parent folder whose uv workspace has this project as a member. */
async function findUvWorkspaceRoot(project: Project): Promise<Project | null> {
  for (const parent of parentsOf(project)) {
    const pyproject = await pyprojectOf(parent);
    const { members = [], exclude = [] } = pyproject.tool.uv?.workspace ?? {};

    const patterns = [...members, ...exclude.map((pattern) => `!${pattern}`)];
    if (isListedIn(patterns, relativePath(parent, project))) return parent;
  }
  return null;
}
