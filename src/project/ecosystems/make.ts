import { makefileOf } from "../makefile.js";
import type { Project } from "../project.js";
import { runsTests } from "../runs-tests.js";
import type { Ecosystem } from "./ecosystem.js";
import { goInstallation } from "./go.js";
import { javaInstallation } from "./java.js";
import { nodeInstallation } from "./node-tools.js";
import { pythonInstallation } from "./python-tools.js";

const TEST_TARGETS = ["test", "tests", "check"];
/** The targets that fetch dependencies. `install` is not among them, since it usually writes to system folders. */
const SETUP_TARGETS = ["deps", "dependencies", "install-deps", "setup", "bootstrap"];

/**
 * A Makefile does not say which language it needs, so the project is searched for a version of Node, Python, Go and
 * Java.
 */
const POSSIBLE_TOOLS = [nodeInstallation, pythonInstallation, goInstallation, javaInstallation];

/**
 * Detects a Makefile. It often just wraps the other build systems, so it is used only if their commands run no tests.
 */
export async function detectMake(project: Project, others: readonly Ecosystem[]): Promise<Ecosystem | null> {
  const makefile = await makefileOf(project);
  if (!makefile) return null;

  const candidates = TEST_TARGETS.filter((name) => makefile.rules.has(name));
  const candidateRunsTests = await Promise.all(candidates.map((name) => runsTests(project, `make ${name}`)));
  const testTarget = candidates.find((_, index) => candidateRunsTests[index]);

  if (others.length > 0) {
    if (!testTarget) return null;
    return makeForTestsOnly(project, testTarget, others);
  }

  const setupTarget = SETUP_TARGETS.find((name) => makefile.rules.has(name));
  const verifyTarget = testTarget ?? candidates[0];
  return {
    name: "Make",
    setup: setupTarget ? [`make ${setupTarget}`] : [],
    // Without any test target, a plain `make` at least checks that the project builds.
    verify: [verifyTarget ? `make ${verifyTarget}` : "make"],
    registries: [],
    tools: await Promise.all(POSSIBLE_TOOLS.map((installation) => installation(project))),
  };
}

async function makeForTestsOnly(
  project: Project,
  target: string,
  others: readonly Ecosystem[],
): Promise<Ecosystem | null> {
  const othersVerify = others.flatMap(({ verify }) => verify).join("\n");
  if (await runsTests(project, othersVerify)) return null;

  const prefix = others.find((ecosystem) => ecosystem.prefix)?.prefix ?? "";
  return { name: "Make", setup: [], verify: [`${prefix}make ${target}`], registries: [], tools: [] };
}
