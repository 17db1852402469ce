import { makefileOf } from "../makefile.js";
import type { Project } from "../project.js";
import { runsTests } from "../runs-tests.js";
import type { Ecosystem } from "./ecosystem.js";
import { installGo } from "./go.js";
import { installJava } from "./java.js";
import { installNode } from "./node-tools.js";
import { installPython } from "./python-tools.js";

const TEST_TARGETS = ["test", "tests", "check"];
/** Not `install`, which usually writes to the system. */
const SETUP_TARGETS = ["deps", "dependencies", "install-deps", "setup", "bootstrap"];

/** A Makefile often wraps the other tools, so it is used only where their commands run no tests. */
export async function make(project: Project, others: readonly Ecosystem[]): Promise<Ecosystem | null> {
  const makefile = await makefileOf(project);
  if (!makefile) return null;
  const targets = TEST_TARGETS.filter((name) => makefile.rules.has(name));
  const runs = await Promise.all(targets.map((name) => runsTests(project, `make ${name}`)));
  const target = targets.find((_, index) => runs[index]);
  if (others.length > 0) {
    if (!target || (await runsTests(project, others.flatMap(({ verify }) => verify).join("\n")))) return null;
    const prefix = others.find((each) => each.prefix)?.prefix ?? "";
    return { name: "Make", setup: [], verify: [`${prefix}make ${target}`], registries: [], tools: [] };
  }
  const setup = SETUP_TARGETS.find((name) => makefile.rules.has(name));
  return {
    name: "Make",
    setup: setup ? [`make ${setup}`] : [],
    // Without tests, it can at least be built.
    verify: [["make", target ?? targets[0]].filter(Boolean).join(" ")],
    registries: [],
    tools: await Promise.all([installNode, installPython, installGo, installJava].map((install) => install(project))),
  };
}
