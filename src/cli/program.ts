import { Command } from "commander";
import { OPTION_KEYS, type OptionKey, specOf } from "../contract/options/options.js";
import { VERSION } from "../contract/version.js";
import { AGENT_KEYS, addFlags, type Flags, onlyOnce } from "./flags.js";
import { printError } from "./terminal.js";

/** What each file in `commands/` exports as `execute`. It gives the exit code. */
export type Execute = (keys: readonly OptionKey[], flags: Flags) => Promise<number>;

/** A command's code is loaded only when it runs. */
function define(command: Command, keys: OptionKey[], load: () => Promise<{ execute: Execute }>): void {
  addFlags(command, keys).action(async () => {
    const given = command.args.length > 0 ? command.args : undefined;
    process.exitCode = await (await load()).execute(keys, { ...command.opts<Flags>(), arguments: given });
  });
}

function allBut(unused: OptionKey): OptionKey[] {
  return OPTION_KEYS.filter((key) => key !== unused && specOf(key).group !== "Audit");
}

const AUDIT_KEYS: OptionKey[] = [
  ...([
    "repo",
    "base",
    "id",
    "skill",
    "args",
    "setup",
    "setupInputs",
    "concurrency",
    "maxRunCost",
    "json",
    "reportDir",
  ] as const),
  ...AGENT_KEYS.filter((key) => key !== "outputSchema"),
  ...OPTION_KEYS.filter((key) => specOf(key).group === "Audit"),
];

function withWorktreeFlags(command: Command): Command {
  return command
    .requiredOption("--branch <name>", "The worktree's branch.", onlyOnce)
    .option(
      "--path <path>",
      "The worktree's folder. Default: <repo>-worktrees/<branch>, beside the repository.",
      onlyOnce,
    );
}

function withCleanupFlags(command: Command): Command {
  return command
    .option(
      "--force",
      "Remove it even if it is dirty or unmerged. Uncommitted edits are lost; commits are kept on a ref.",
    )
    .option("--keep-branch", "Remove the worktree, but keep its branch.");
}

function withTimeoutFlag(command: Command): Command {
  return command.option("--timeout-ms <ms>", "The same as --timeout, in milliseconds.", onlyOnce);
}

export function buildProgram(): Command {
  const program = new Command("offshoot")
    .description("Gives each ticket its own git worktree and its own confined claude process.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        printError(
          `${text
            .replace(/^error: /, "")
            .trim()
            .replaceAll("\n", " ")} (see --help)`,
        ),
    });

  const tickets = [
    "[ticket...]",
    "Markdown files, folders of them, or issues, as '#12' or a URL. Or give --label or --prompt.",
  ] as const;
  const run = program
    .command("run")
    .description("Run tickets: worktree, agent, checks, delivery, cleanup.")
    .argument(...tickets);
  define(run, allBut("shards"), () => import("./commands/run.js"));

  const plan = program
    .command("plan")
    .description("Show what run would do, and in which order. Calls no model.")
    .argument(...tickets);
  define(plan, allBut("background"), () => import("./commands/plan.js"));

  const audit = program
    .command("audit")
    .description("Have read-only agents look for faults, and check what they report.");
  define(audit, AUDIT_KEYS, () => import("./commands/audit.js"));

  const follower = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument("[run]", "The run's id. Default: this repository's latest.");
  const following: OptionKey[] = ["repo", "stateDir", "json"];
  define(follower("status", "Show a run's status."), following, () => import("./commands/status.js"));
  const logs = follower("logs", "Show what a run's agents did.")
    .option("-f, --follow", "Keep printing until the run ends.")
    .option("--ticket <id>", "Show only this ticket.", onlyOnce);
  define(logs, following, () => import("./commands/logs.js"));
  define(
    follower("wait", "Wait for a run to end, then print and exit as it did."),
    following,
    () => import("./commands/wait.js"),
  );
  define(
    follower("cancel", "Stop a run, and wait until its work is saved."),
    following,
    () => import("./commands/cancel.js"),
  );

  const sweep = program
    .command("sweep")
    .description("Remove every worktree and branch of Offshoot's that is clean and merged.")
    .option("--dry-run", "Show what would be removed, and remove nothing.");
  define(
    sweep,
    ["repo", "base", "push", "branchPrefix", "isolation", "stateDir", "json"],
    () => import("./commands/sweep.js"),
  );

  const init = program
    .command("init")
    .description("Write workflows, settings and a skill into a repository. Overwrites nothing.")
    .option("--uses <reference>", "The Action, as a workflow names it: OWNER/offshoot@v1.", onlyOnce);
  define(init, ["repo", "json"], () => import("./commands/init.js"));

  const doctor = program
    .command("doctor")
    .description("Check git, the sandbox, claude, credentials and leftover worktrees. Calls no model.")
    .option("--checks", "Also run setup and verify on the base, confined.");
  const machine = OPTION_KEYS.filter(
    (key) => specOf(key).group === "Machine" && key !== "memoryDir" && key !== "permissionMode",
  );
  define(
    doctor,
    ["repo", "base", "setup", "verify", "allowHosts", "timeout", "json", ...machine],
    () => import("./commands/doctor.js"),
  );

  const dispatch = program
    .command("dispatch")
    .description("Run one confined agent in a folder, and print its result as JSON.")
    .requiredOption("--dir <path>", "The folder that the agent works in.", onlyOnce);
  define(withTimeoutFlag(dispatch), AGENT_KEYS, () => import("./commands/dispatch.js"));

  const worktree = program.command("worktree").description("Create or clean up one worktree.");
  const create = worktree.command("create").description("Make or reuse a worktree, and print its path.");
  define(withWorktreeFlags(create), ["repo", "base"], () => import("./commands/worktree-create.js"));
  const cleanup = worktree
    .command("cleanup")
    .description("Remove a worktree and its branch if they are clean and merged.");
  define(
    withCleanupFlags(withWorktreeFlags(cleanup)),
    ["repo", "base"],
    () => import("./commands/worktree-cleanup.js"),
  );

  const inOne = program
    .command("run-in-worktree")
    .description("Run `worktree create`, `dispatch` and `worktree cleanup` in one step.");
  define(
    withTimeoutFlag(withCleanupFlags(withWorktreeFlags(inOne))),
    ["repo", "base", "keep", "setup", "setupInputs", ...AGENT_KEYS],
    () => import("./commands/run-in-worktree.js"),
  );
  return program;
}
