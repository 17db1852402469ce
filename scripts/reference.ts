import type { Command } from "commander";
import { stringify } from "yaml";
import { buildProgram } from "../src/cli/program.js";
import {
  COMMAND_LINE_ONLY,
  OPTION_KEYS,
  type OptionKey,
  optionName,
  optionSpec,
  SETTINGS_FILE_GROUPS,
} from "../src/contract/options/options.js";

const ACTION_INPUTS = {
  command: { description: "What to do: run, plan, audit, sweep or stats.", default: "run" },
  "anthropic-api-key": { description: "An Anthropic API key. It stays outside the sandbox." },
  "claude-code-oauth-token": { description: "A token from `claude setup-token`, in place of a key." },
  "github-token": {
    description: "The token that fetches, pushes and calls GitHub's API. The agent never sees it.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is a workflow expression
    default: "${{ github.token }}",
  },
  "github-app-id": {
    description:
      "A GitHub App's id or client id. Offshoot then makes and renews its own token, in place of `github-token`.",
  },
  "github-app-private-key": { description: "That App's private key. It stays outside the sandbox." },
  "trigger-label": {
    description: "The label that starts work on an issue, if no input names a task.",
    default: "offshoot",
  },
  "trigger-phrase": {
    description: "The words that start work when they begin a line of a comment or review, if no input names a task.",
    default: "/offshoot",
  },
  "allowed-bots": {
    description: "The bots that may start work, and whose comments and reviews the agent reads. One login a line.",
  },
};

const OUTPUTS = {
  conclusion: "How the step ended: success, unchanged or failure.",
  summary: "The agent's last message. It is untrusted text: pass it to a script through env.",
  output:
    "The agent's JSON output, if output-schema is set. From audit: the findings, and how many are withheld. From stats: its figures.",
  branch: "The branch that has the work: the ticket's, or the base once it has landed.",
  commit: "The delivered commit, or a checkpoint if the ticket did not finish.",
  "pull-request-url": "The pull request's URL.",
  "pull-request-number": "The pull request's number.",
  "cost-usd": "What the model calls cost at list prices; empty if that is not known.",
  "result-file": "The path of result.json.",
  "report-dir":
    "The folder to upload, with the result, events and any bundles. Empty if an audit withholds security findings.",
  findings: "From audit: the number of findings, without dismissed ones.",
  "sarif-file":
    "From audit: the SARIF file. Empty if any files were not audited, as an upload would close their alerts.",
  matrix: "From plan: a job matrix, for fromJSON. Give each job matrix.only as its `only` input.",
  "has-work": "From plan: true if the matrix has any job.",
};

// Where the Action's default differs from the command line's.
const IN_ACTION: Partial<Record<OptionKey, string>> = {
  about: "In the Action, the default is event.",
  deliver: "In the Action, the default is pr.",
  stateDir: "In the Action: under the runner's temp folder.",
};

function inputOf(key: OptionKey): { description: string } {
  const { help, list, takes, default: usual } = optionSpec(key);
  const parts = [
    help,
    list && "One a line.",
    IN_ACTION[key] ?? ((takes || usual === "true") && usual && `Default: ${usual}`),
  ];
  return { description: parts.filter(Boolean).join(" ") };
}

export function actionYml(): string {
  // A shared option has no default here, which would override its variable and the settings file.
  const shared = OPTION_KEYS.filter((key) => !COMMAND_LINE_ONLY.includes(key)).map((key) => [
    optionName(key),
    inputOf(key),
  ]);
  const action = {
    name: "Offshoot",
    description:
      "Gives each ticket its own git worktree and its own sandboxed claude process, and delivers checked work.",
    branding: { icon: "git-branch", color: "green" },
    inputs: { ...ACTION_INPUTS, ...Object.fromEntries(shared) },
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: "node24", main: "dist/action/index.js", post: "dist/action/index.js", "post-if": "always()" },
  };
  return `# Generated from src/contract/options/options.ts by npm run bundle.\n${stringify(action, { lineWidth: 0 })}`;
}

function table(head: string[], rows: string[][]): string {
  const cell = (text: string): string => text.replace(/[*|]/g, "\\$&");
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

function groupSection(group: string, keys: OptionKey[]): string {
  const rows = keys.map((key) => {
    const { takes, list, help, default: usual } = optionSpec(key);
    return [
      `\`${optionName(key)}\``,
      `${takes ?? "on or off"}${list ? ", list" : ""}`,
      usual ? `\`${usual}\`` : "",
      [help, IN_ACTION[key]].filter(Boolean).join(" "),
    ];
  });
  const note = SETTINGS_FILE_GROUPS.some((each) => each === group) ? "" : "`.offshoot.yml` cannot set these.\n\n";
  return `### ${group}\n\n${note}${table(["Option", "Takes", "Default", "Meaning"], rows)}`;
}

function commandRows(parent: Command, prefix = ""): string[][] {
  return parent.commands.flatMap((command) => {
    const name = prefix + command.name();
    if (command.commands.length > 0) return commandRows(command, `${name} `);

    // The flag of an option is in that option's group.
    const ownFlags = command.options.filter(({ helpGroupHeading }) => !helpGroupHeading);
    const flags = ownFlags.map(({ long, mandatory, flags }) => {
      const usage = flags.slice(flags.indexOf(`${long}`));
      return mandatory ? usage : `[${usage}]`;
    });
    const usage = command.usage().replace("[options]", "").trim();
    return [[`\`${[name, usage, ...flags].filter(Boolean).join(" ")}\``, command.description()]];
  });
}

export function referencePage(): string {
  const groups = [...new Set(OPTION_KEYS.map((key) => optionSpec(key).group))];
  const described = (entries: [string, string][]): string[][] => entries.map(([name, text]) => [`\`${name}\``, text]);
  return `<!-- Generated from src/contract/options/options.ts by npm run bundle. -->

# Reference

## Commands

\`offshoot COMMAND --help\` lists the [options](#options) that a command takes. The flags in this table belong to their command alone.

${table(["Command", "Does"], commandRows(buildProgram(async () => {})))}

## Options

Each option can be given in three places. The first that has it wins, except that the lists of \`protect\` add up.

1. A flag (\`--max-cost 5\`) or an Action input (\`max-cost: 5\`). A list repeats its flag, or has one item a line.
   \`--no-push\` turns a switch off.
2. A variable: \`OFFSHOOT_MAX_COST=5\`.
3. A key of \`.offshoot.yml\`, at the top of the repository. The Action reads it from the base branch, never from a
   pull request's head. It cannot put \`*\`, \`localhost\` or an IP address in \`allow-hosts\`.

Flags or inputs that contradict each other, such as \`--draft --deliver merge\`, are exit 2, and the message names the pair.
An option that merely does not apply to a run, such as \`verify\` in a report, is no error if it comes from a variable or from \`.offshoot.yml\`.

${groups
  .map((group) =>
    groupSection(
      group,
      OPTION_KEYS.filter((key) => optionSpec(key).group === group),
    ),
  )
  .join("\n\n")}

## Inputs of the Action alone

${table(["Input", "Meaning"], described(Object.entries(ACTION_INPUTS).map(([name, { description }]) => [name, description])))}

## Outputs of the Action

Those that describe one ticket are empty when a run has several; \`result-file\` has them all.

${table(["Output", "Meaning"], described(Object.entries(OUTPUTS)))}
`;
}
