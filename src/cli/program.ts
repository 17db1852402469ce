// Declares every command with its arguments, flags and help text. The code that runs a command is in `commands/`.

import { Command } from "commander";
import type { Services } from "../commands/caller.js";
import type { OptionKey } from "../contract/options/options.js";
import { VERSION } from "../contract/version.js";
import { oneLine } from "../contract/wording.js";
import { addFlags, type Flags, onlyOnce, repeatable } from "./flags.js";
import {
  AGENT_OPTIONS,
  AUDIT_OPTIONS,
  CHECK_OPTIONS,
  CONTINUE_OPTIONS,
  DOCTOR_OPTIONS,
  PLAN_OPTIONS,
  RUN_IN_WORKTREE_OPTIONS,
  RUN_OPTIONS,
  SHELL_OPTIONS,
} from "./option-sets.js";
import { printError } from "./terminal.js";

export interface Invocation {
  /** The options that the command accepts. */
  keys: readonly OptionKey[];
  flags: Flags;
  services: Services;
}

/** Runs one command, and returns its exit code. */
type Handler = (invocation: Invocation) => Promise<number>;

type RunHandler = (handler: Handler, keys: readonly OptionKey[], flags: Flags) => Promise<void>;

/** Adds the flags for the options in `keys` to a command, and sets the function that runs it. */
type Bind = (command: Command, keys: readonly OptionKey[], handler: Handler) => void;

const ID_HELP = "The ticket's id, in upper or lower case.";

const ticketCommands = () => import("./commands/tickets.js");
const auditCommand = () => import("./commands/audit.js");
const watchCommands = () => import("./commands/watch.js");
const steerCommands = () => import("./commands/steer.js");
const projectCommands = () => import("./commands/project.js");
const buildingBlocks = () => import("./commands/building-blocks.js");

/** Returns a handler whose module is loaded only when its command runs, which keeps start-up fast. */
function lazy<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Handler>>, name: Name): Handler {
  return async (invocation) => {
    const handlers = await load();
    return handlers[name](invocation);
  };
}

export function buildProgram(runHandler: RunHandler): Command {
  const program = new Command("offshoot")
    .description("Gives each ticket its own git worktree and its own sandboxed claude process.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: printUsageError });

  const bind: Bind = (command, keys, handler) => {
    addFlags(command, keys);
    command.action(async () => {
      const positional = command.args.length > 0 ? command.args : undefined;
      await runHandler(handler, keys, { ...command.opts<Flags>(), arguments: positional });
    });
  };

  addTicketCommands(program, bind);
  addSteerCommands(program, bind);
  addDiffCommand(program, bind);
  addWatchCommands(program, bind);
  addProjectCommands(program, bind);
  addBuildingBlocks(program, bind);
  return program;
}

function printUsageError(text: string): void {
  const message = oneLine(text.replace(/^error: /, ""));
  printError(`${message} (see --help)`);
}

function addTicketCommands(program: Command, bind: Bind): void {
  const ticketsHelp =
    "The tickets: Markdown files, folders of such files, or GitHub issues as '#12' or a URL. You can use --label or --prompt instead.";

  const run = program
    .command("run")
    .description("Have an agent work on each ticket in its own worktree, then check and deliver the work.")
    .argument("[ticket...]", ticketsHelp);
  bind(run, RUN_OPTIONS, lazy(ticketCommands, "run"));

  const plan = program
    .command("plan")
    .description("Show which tickets `offshoot run` would work on, and in which order. Calls no model.")
    .argument("[ticket...]", ticketsHelp);
  bind(plan, PLAN_OPTIONS, lazy(ticketCommands, "plan"));

  const audit = program
    .command("audit")
    .description("Have read-only agents search the code for problems, and check that the code they quote exists.");
  bind(audit, AUDIT_OPTIONS, lazy(auditCommand, "audit"));
}

function addSteerCommands(program: Command, bind: Bind): void {
  const continueTicket = program
    .command("continue")
    .description("Run a ticket again with your feedback or answer. Reuses the options of the ticket's last run.")
    .argument("<id>", ID_HELP)
    .argument("<text...>", "What to tell the agent. Use - to read the text from standard input.");
  bind(continueTicket, CONTINUE_OPTIONS, lazy(steerCommands, "continueTicket"));

  const check = program
    .command("check")
    .description("Check a ticket's files as they are now, and deliver them if they pass. Calls no model.")
    .argument("<id>", ID_HELP);
  bind(check, CHECK_OPTIONS, lazy(steerCommands, "check"));

  const shell = program
    .command("shell")
    .description("Open a shell in a ticket's sandbox, after `setup` has run there.")
    .argument("<id>", ID_HELP)
    .argument("[command...]", "A command to run instead of the shell. Put -- before it.");
  bind(shell, SHELL_OPTIONS, lazy(steerCommands, "shell"));
  shell.option("--port <number>", "Make this port of the sandbox reachable at localhost. (repeatable)", repeatable);

  const list = program.command("list").description("Show what each open ticket waits for, and recent runs.");
  bind(list, ["repo", "branchPrefix", "stateDir", "json"], lazy(steerCommands, "list"));

  const discard = program
    .command("discard")
    .description("Remove a ticket's worktree and branch. Its work is set aside, so you can restore it.")
    .argument("<id>", ID_HELP);
  bind(discard, ["repo", "branchPrefix", "isolation", "stateDir", "json"], lazy(steerCommands, "discard"));
}

function addDiffCommand(program: Command, bind: Bind): void {
  const diff = program
    .command("diff")
    .description("Show a ticket's own change, with any edits that are not committed yet. Changes nothing.")
    .argument("<id>", ID_HELP)
    .argument("[path...]", "Show only these paths, as `git diff` does. Put -- before them.");
  bind(diff, ["repo", "branchPrefix", "isolation", "stateDir"], lazy(steerCommands, "diff"));
  diff.option("--stat", "Show only how many lines of each file changed.");
  diff.option("--name-only", "Show only the names of the changed files.");
}

function addWatchCommands(program: Command, bind: Bind): void {
  const add = (name: "status" | "logs" | "wait" | "cancel", description: string): Command => {
    const command = program
      .command(name)
      .description(description)
      .argument("[run]", "The run's id. Default: the latest run in this repository.");
    bind(command, ["repo", "stateDir", "json"], lazy(watchCommands, name));
    return command;
  };

  add("status", "Show the status of a run and of each of its tickets.");
  add("logs", "Show what a run's agents did.")
    .option("-f, --follow", "Keep printing until the run ends.")
    .option("--ticket <id>", "Show only this ticket. Without a run's id, uses the ticket's last run.", onlyOnce)
    .option("--full", "Do not shorten the agent's messages or the output of its tools.");
  add("wait", "Wait for a run to end, then print its result and exit with its exit code.");
  add("cancel", "Stop a run, and wait until its work is saved.");
}

function addProjectCommands(program: Command, bind: Bind): void {
  const sweep = program
    .command("sweep")
    .description("Remove Offshoot's worktrees and branches that are merged and have no uncommitted changes.");
  bind(
    sweep,
    ["repo", "json", "base", "push", "branchPrefix", "isolation", "stateDir"],
    lazy(projectCommands, "sweep"),
  );
  sweep.option("--dry-run", "Show what would be removed, and remove nothing.");

  const stats = program
    .command("stats")
    .description("Show what became of Offshoot's pull requests, and what they cost. Only reads GitHub.");
  bind(stats, ["repo", "json", "base", "deliver"], lazy(projectCommands, "stats"));
  stats.option("--since <time>", "How far to look back, such as 7d or 12w. Default: 30d", onlyOnce);

  const init = program
    .command("init")
    .description("Add GitHub workflows, a settings file and a Claude skill to a repository. Overwrites nothing.");
  bind(init, ["repo", "json"], lazy(projectCommands, "init"));
  init.option(
    "--uses <reference>",
    "What the workflows put in `uses:` to run Offshoot, such as OWNER/offshoot@v1.",
    onlyOnce,
  );

  const doctor = program
    .command("doctor")
    .description("Check git, the sandbox, claude, credentials, GitHub and leftover worktrees. Calls no model.");
  bind(doctor, DOCTOR_OPTIONS, lazy(projectCommands, "doctor"));
  doctor.option("--checks", "Also run `setup`, `fix` and `verify` on the base branch, in the sandbox.");
}

function addBuildingBlocks(program: Command, bind: Bind): void {
  const dispatch = program
    .command("dispatch")
    .description("Run one sandboxed agent in a folder, and print its result as JSON.");
  bind(dispatch, AGENT_OPTIONS, lazy(buildingBlocks, "dispatchAgent"));
  dispatch.requiredOption("--dir <path>", "The folder that the agent works in.", onlyOnce);
  addTimeoutMsFlag(dispatch);

  const worktree = program.command("worktree").description("Create or clean up one worktree.");

  const create = worktree.command("create").description("Create or reuse a worktree, and print its path.");
  bind(create, ["repo", "base"], lazy(buildingBlocks, "create"));
  addWorktreeFlags(create);

  const cleanup = worktree
    .command("cleanup")
    .description("Remove a worktree and its branch if they are merged and have no uncommitted changes.");
  bind(cleanup, ["repo", "base"], lazy(buildingBlocks, "cleanup"));
  addWorktreeFlags(cleanup);
  addCleanupFlags(cleanup);

  const runInWorktree = program
    .command("run-in-worktree")
    .description("Run `worktree create`, `dispatch` and `worktree cleanup` in one step.");
  bind(runInWorktree, RUN_IN_WORKTREE_OPTIONS, lazy(buildingBlocks, "dispatchInWorktree"));
  addWorktreeFlags(runInWorktree);
  addCleanupFlags(runInWorktree);
  addTimeoutMsFlag(runInWorktree);
}

function addWorktreeFlags(command: Command): void {
  const pathHelp = "The worktree's folder. Default: <repo>-worktrees/<branch>, beside the repository.";
  command.requiredOption("--branch <name>", "The worktree's branch.", onlyOnce);
  command.option("--path <path>", pathHelp, onlyOnce);
}

function addCleanupFlags(command: Command): void {
  const forceHelp =
    "Remove the worktree even if it is unmerged or has uncommitted edits. Those edits are lost; commits are set aside.";
  command.option("--force", forceHelp);
  command.option("--keep-branch", "Remove the worktree, but keep its branch.");
}

function addTimeoutMsFlag(command: Command): void {
  command.option("--timeout-ms <ms>", "The same as --timeout, in milliseconds.", onlyOnce);
}
