// Renders the settings file and the workflows that `init` writes.

import { stringify } from "yaml";
import { mayBeInSettingsFile } from "../../contract/options/settings-file.js";
import type { DefaultBranch } from "../../project/ci.js";
import type { CommandSettings } from "../../project/commands/settings.js";
import type { Ecosystem, Step } from "../../project/ecosystems/ecosystem.js";

/** The CI workflows and the default branch whose events start the repair workflow. */
export interface RepairTriggers {
  workflows: string[];
  branch: DefaultBranch;
}

/** The values that `init` fills into the example workflows. Both folders are paths from the top of the repository. */
export interface WorkflowValues {
  uses: string;
  folder: string;
  ticketsFolder: string;
  repair: RepairTriggers;
  /** The steps that install the project's tools. */
  toolSteps: Step[];
}

/** The example workflows have this text in place of the Action's real reference. */
export const PLACEHOLDER = "OWNER/offshoot@v1";

const SETTING_COMMENTS = {
  setup: "Installs dependencies. Runs once, with the network, before any agent. Put builds in `verify`.",
  fix: "Formats and generates files after the agent and before `verify`, so that the agent need not.",
  verify: "Must pass on a clean checkout of the work before it is delivered.",
  "hunk-proof": "The time to spend on finding changed lines that no test needs, for the reviewer. 0 is off.",
  cache: "Build output that is reused from running `verify` on the base, so that only what changed is built again.",
  subject: "The project uses conventional commits, so the agent writes each commit's subject in that style.",
  "allow-hosts": "The only hosts that an agent can reach. Package registries let it add a dependency.",
};

const NO_TESTS_WARNING = "# NO TESTS RUN: work that breaks the code can pass. Add a command that runs tests.\n";

/** Splits `OWNER/REPO/PATH@REF` into the repository, the optional path and the ref. */
const REMOTE_ACTION = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/;

// These patterns match the places in the example workflows that `init` fills in.
const CI_WORKFLOWS_VALUE = /(?<=^ {4}workflows: )\[CI\]$/m;
const BRANCHES_VALUE = /(?<=^ {4}branches: )\[main\]$/m;
const TICKETS_INPUT = /^ {10}tickets: tickets\n/gm;
const OFFSHOOT_STEP = "      - id: offshoot\n";

const STEP_INDENT = 6;
const INPUT_INDENT = 10;

/**
 * Lists the hosts of the project's package registries. Local ones, such as localhost, are listed apart, because only a
 * flag or an Action input may let an agent reach them. The repository's settings file may not.
 */
export function registryHostsOf(ecosystems: readonly Ecosystem[]): { remote: string[]; local: string[] } {
  const registries = ecosystems.flatMap((ecosystem) => ecosystem.registries);
  const hosts = [...new Set(registries.map(({ host }) => host))];
  return { remote: hosts.filter(mayBeInSettingsFile), local: hosts.filter((host) => !mayBeInSettingsFile(host)) };
}

export function settingsFile(
  ecosystems: readonly Ecosystem[],
  { setup, fix, verify }: Pick<CommandSettings, "setup" | "fix" | "verify">,
  uses: string,
  { hasTests, isConventional }: { hasTests: boolean; isConventional: boolean },
): string {
  const sections: string[] = [];

  const [, repository, path = "", ref] = REMOTE_ACTION.exec(uses) ?? [];
  if (repository) {
    const schemaUrl = `https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json`;
    sections.push(`# yaml-language-server: $schema=${schemaUrl}\n`);
  }

  sections.push(renderSetting("setup", setup.join("\n"), "make deps"));
  sections.push(renderSetting("fix", fix.join("\n"), "make format"));

  const warning = hasTests ? "" : NO_TESTS_WARNING;
  sections.push(warning + renderSetting("verify", verify.join("\n"), "make test"));
  if (hasTests) sections.push(renderSetting("hunk-proof", "2m"));

  const cache = ecosystems.flatMap((ecosystem) => ecosystem.cache ?? []);
  if (cache.length > 0) sections.push(renderSetting("cache", cache));
  if (isConventional) sections.push(renderSetting("subject", "{proposed}"));

  sections.push(renderSetting("allow-hosts", registryHostsOf(ecosystems).remote, "[example.com]"));
  return sections.join("\n");
}

/** Renders one setting below its comment. A setting with an empty value is commented out, and shows the example. */
function renderSetting(key: keyof typeof SETTING_COMMENTS, value: string | string[], example = ""): string {
  const comment = `# ${SETTING_COMMENTS[key]}\n`;
  if (value.length === 0) return `${comment}# ${key}: ${example}\n`;

  return comment + stringify({ [key]: value }, { lineWidth: 0 });
}

/**
 * Fills an example workflow with the Action's reference, the project's folders and the steps that install its tools.
 */
export function workflowFile(
  example: string,
  { uses, folder, ticketsFolder, repair, toolSteps }: WorkflowValues,
): string {
  // Each replacement is a function, because `replace` would give a special meaning to `$` in a string.
  let workflow = example;
  if (repair.workflows.length > 0) {
    workflow = workflow.replace(CI_WORKFLOWS_VALUE, () => triggerFilter(repair.workflows));
  }
  workflow = workflow.replace(BRANCHES_VALUE, () => triggerFilter([repair.branch.name]));
  workflow = workflow.replace(TICKETS_INPUT, () => indentedYaml({ tickets: ticketsFolder }, INPUT_INDENT));

  const repoInput = folder ? indentedYaml({ repo: folder }, INPUT_INDENT) : "";
  workflow = workflow.replaceAll(`${PLACEHOLDER}\n        with:\n`, () => `${uses}\n        with:\n${repoInput}`);

  if (toolSteps.length > 0) {
    workflow = workflow.replaceAll(OFFSHOOT_STEP, () => indentedYaml(toolSteps, STEP_INDENT) + OFFSHOOT_STEP);
  }
  return workflow;
}

function indentedYaml(value: unknown, indent: number): string {
  const startOfNonEmptyLine = /^(?=.)/gm;
  return stringify(value, { lineWidth: 0 }).replace(startOfNonEmptyLine, " ".repeat(indent));
}

/**
 * Writes workflow or branch names as a list for a workflow's `on:` section. GitHub reads these names as patterns, so
 * special characters are escaped. It would refuse a whole workflow for a name such as `C++`.
 */
function triggerFilter(names: readonly string[]): string {
  const escaped = names.map((name) => name.replace(/[\\*?+[\]!]/g, "\\$&"));
  return `[${escaped.map((name) => JSON.stringify(name)).join(", ")}]`;
}
