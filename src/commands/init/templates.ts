import { stringify } from "yaml";
import { parseHostRule } from "../../contract/host-rule.js";
import { isRemoteName } from "../../contract/options/settings-file.js";
import type { DefaultBranch } from "../../project/ci.js";
import type { Ecosystem } from "../../project/ecosystems/ecosystem.js";

/** What the repair workflow has to name. */
export interface RepairTriggers {
  workflows: string[];
  branch: DefaultBranch;
}

export const PLACEHOLDER = "OWNER/offshoot@v1";

/** The registries' hosts: those that a repository's file may open, and those that only a flag may. */
export function hostsOf(ecosystems: readonly Ecosystem[]): { remote: string[]; local: string[] } {
  const hosts = [...new Set(ecosystems.flatMap(({ registries }) => registries.map(({ host }) => host)))];
  const isRemote = (host: string): boolean => {
    const rule = parseHostRule(host);
    return typeof rule !== "string" && isRemoteName(rule);
  };
  return { remote: hosts.filter(isRemote), local: hosts.filter((host) => !isRemote(host)) };
}

const COMMENTS = {
  setup: "Runs once, with the network, before any agent. Builds belong in verify.",
  verify: "Must pass on a clean checkout of the work before it is delivered.",
  cache: "These start as verify left them on the base, so that only what changed is built again.",
  subject: "The project uses conventional commits, so the agent writes each subject in their style.",
  "allow-hosts": "All that an agent can reach, so that it can add a dependency.",
};

const NO_TESTS = "# NO TESTS RUN: work that breaks the code can pass. Add a command that runs tests.\n";

export function settingsFile(
  ecosystems: readonly Ecosystem[],
  uses: string,
  { hasTests, isConventional }: { hasTests: boolean; isConventional: boolean },
): string {
  const setting = (key: keyof typeof COMMENTS, value: string | string[], example: string): string =>
    `# ${COMMENTS[key]}\n${value.length > 0 ? stringify({ [key]: value }, { lineWidth: 0 }) : `# ${key}: ${example}\n`}`;
  const lines = (key: "setup" | "verify"): string => ecosystems.flatMap((each) => each[key]).join("\n");
  const cache = ecosystems.flatMap((each) => each.cache ?? []);
  const [, repository, path = "", ref] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/.exec(uses) ?? [];
  return [
    repository &&
      `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json\n`,
    setting("setup", lines("setup"), "make deps"),
    (hasTests ? "" : NO_TESTS) + setting("verify", lines("verify"), "make test"),
    cache.length > 0 && setting("cache", cache, ""),
    isConventional && setting("subject", "{proposed}", ""),
    setting("allow-hosts", hostsOf(ecosystems).remote, "[example.com]"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** What the workflows differ in from the examples. */
export interface WorkflowValues {
  uses: string;
  /** Both are paths from the top of the repository. */
  folder: string;
  tickets: string;
  repair: RepairTriggers;
}

/** An example workflow, with this Action's reference, the project's folder and the steps that its tools need. */
export function workflowFile(
  example: string,
  ecosystems: readonly Ecosystem[],
  { uses, folder, tickets, repair }: WorkflowValues,
): string {
  const yaml = (value: unknown, indent: number): string =>
    stringify(value, { lineWidth: 0 }).replace(/^(?=.)/gm, " ".repeat(indent));
  const steps = ecosystems.flatMap(({ tools }) => tools.flatMap((tool) => tool.steps));
  const filters = (names: readonly string[]): string =>
    `[${names.map((name) => JSON.stringify(asFilter(name))).join(", ")}]`;
  return example
    .replace(/(?<=^ {4}workflows: )\[CI\]$/m, (own) => (repair.workflows.length > 0 ? filters(repair.workflows) : own))
    .replace(/(?<=^ {4}branches: )\[main\]$/m, () => filters([repair.branch.name]))
    .replace(/^ {10}tickets: tickets\n/gm, () => yaml({ tickets }, 10))
    .replaceAll(
      `${PLACEHOLDER}\n        with:\n`,
      (start) => start.replace(PLACEHOLDER, () => uses) + (folder && yaml({ repo: folder }, 10)),
    )
    .replaceAll("      - id: offshoot\n", (step) => (steps.length > 0 ? yaml(steps, 6) : "") + step);
}

/** GitHub reads the names in a trigger as patterns, and refuses a whole workflow for one such as `C++`. */
function asFilter(name: string): string {
  return name.replace(/[\\*?+[\]!]/g, "\\$&");
}
