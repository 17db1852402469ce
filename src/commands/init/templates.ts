import { stringify } from "yaml";
import { parseHostRule } from "../../contract/host-rule.js";
import { isRemoteName } from "../../contract/options/settings-file.js";
import type { Ecosystem } from "./ecosystems.js";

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
  "test-proof": "Work that only loosens the old tests goes back to the agent, and never lands by itself.",
  "allow-hosts": "All that an agent can reach, so that it can add a dependency.",
};

export function settingsFile(ecosystems: readonly Ecosystem[], uses: string): string {
  const setting = (key: keyof typeof COMMENTS, value: string | string[], example: string): string =>
    `# ${COMMENTS[key]}\n${value.length > 0 ? stringify({ [key]: value }, { lineWidth: 0 }) : `# ${key}: ${example}\n`}`;
  const lines = (key: "setup" | "verify"): string => ecosystems.flatMap((each) => each[key]).join("\n");
  const [, repository, path = "", ref] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/.exec(uses) ?? [];
  return [
    repository &&
      `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json\n`,
    setting("setup", lines("setup"), "make deps"),
    setting("verify", lines("verify"), "make test"),
    setting("test-proof", "guard", ""),
    setting("allow-hosts", hostsOf(ecosystems).remote, "[example.com]"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** An example workflow, with this Action's reference and the steps that the project's tools need. */
export function workflowFile(example: string, ecosystems: readonly Ecosystem[], uses: string, tickets: string): string {
  const steps = ecosystems.flatMap((each) => each.steps);
  const tools = steps.length > 0 ? stringify(steps).replace(/^(?=.)/gm, "      ") : "";
  return example
    .replaceAll(PLACEHOLDER, () => uses)
    .replaceAll("tickets: tickets", `tickets: ${tickets}`)
    .replaceAll("      - id: offshoot\n", (step) => tools + step);
}
