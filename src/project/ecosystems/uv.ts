import { shellWord } from "../../contract/wording.js";
import { anyContains, type Project } from "../project.js";
import { findVersion } from "../versions/find.js";
import type { Ecosystem } from "./ecosystem.js";
import { forTests, pyprojectOf } from "./pyproject.js";
import { installPython, PYPI, PYTEST, testCommand } from "./python-tools.js";
import { registry, urlsIn } from "./registries.js";

/** `root` has the lock file: the project's own folder, or its workspace's. */
export async function uv(project: Project, root: Project): Promise<Ecosystem> {
  const lock = await root.read("uv.lock");
  // uv has no command for one setting. Its lock file shows where the files themselves are kept.
  const indexes = (await project.ask("uv sync --show-settings")).match(/given: Some\(\s*"http[^"]+"/g) ?? [];
  const locked = lock?.match(/(?:registry|url) = "http[^"]+"/g) ?? [];
  const choose = (url: string): string =>
    `mkdir -p ~/.config/uv && echo ${shellWord(`index-url = "${url}"`)} > ~/.config/uv/uv.toml`;
  const asked = urlsIn([...indexes, ...locked.filter((line) => line.startsWith("registry"))].join(" "));
  const { setup, registries } = registry(asked, PYPI, choose);

  const pyproject = await pyprojectOf(project);
  const [group, extra] = [
    forTests(pyproject["dependency-groups"]),
    forTests(pyproject.project?.["optional-dependencies"]),
  ];
  const isMember = root.folder !== project.folder;
  const isLocked = /^name = "pytest"/m.test(lock ?? "");
  const sync = [
    lock === null ? "uv sync" : "uv sync --locked",
    // Otherwise uv leaves out the other members, or the development tools of the workspace's top.
    (isMember || pyproject.tool.uv?.workspace) && "--all-packages",
    group && group !== "dev" && `--group ${shellWord(group)}`,
    !group && extra && `--extra ${shellWord(extra)}`,
  ];
  const tests = isLocked ? "pytest" : await testCommand(project, []);
  const lacksPytest = tests === "pytest" && !isLocked && !(await anyContains(project, ["pyproject.toml"], PYTEST));

  const version = await findVersion(project, "uv");
  const inputs = {
    ...(version && { version: version.version }),
    ...(root.folder && { "working-directory": root.folder }),
  };
  const step = { uses: "astral-sh/setup-uv@v7", ...(Object.keys(inputs).length > 0 && { with: inputs }) };
  return {
    name: "uv",
    setup: [...setup, sync.filter(Boolean).join(" "), ...(lacksPytest ? ["uv pip install pytest"] : [])],
    verify: tests ? [`uv run --no-sync ${tests}`] : [],
    registries: [...registries, ...urlsIn(locked.join(" "))],
    tools: [await installPython(project), { tool: "uv", version, steps: [step] }],
    prefix: "uv run --no-sync ",
  };
}
