import { Command } from "commander";
import type { Services } from "../commands/caller.js";
import { type Group, OPTION_KEYS, type OptionKey, specOf } from "../contract/options/options.js";
import { VERSION } from "../contract/version.js";
import { oneLine } from "../contract/wording.js";
import { addFlags, type Flags, onlyOnce } from "./flags.js";
import { printError } from "./terminal.js";

/** A command's code. It gives the exit code. */
export type Execute = (keys: readonly OptionKey[], flags: Flags, services: Services) => Promise<number>;

/** Runs the command that was chosen. */
type Run = (execute: Execute, keys: readonly OptionKey[], flags: Flags) => Promise<void>;

// A command's code is loaded only when it runs.
const tickets = () => import("./commands/tickets.js");
const watch = () => import("./commands/watch.js");
const steer = () => import("./commands/steer.js");
const project = () => import("./commands/project.js");
const blocks = () => import("./commands/building-blocks.js");

/** Gives a command its flags, and the name of its code in a module. */
type Define = <Name extends string>(
  command: Command,
  keys: OptionKey[],
  load: () => Promise<Record<NoInfer<Name>, Execute>>,
  name: Name,
) => Command;

function definer(run: Run): Define {
  return (command, keys, load, name) =>
    addFlags(command, keys).action(async () => {
      const given = command.args.length > 0 ? command.args : undefined;
      const module = await load();
      await run(module[name], keys, { ...command.opts<Flags>(), arguments: given });
    });
}

function keysIn(group: Group, ...unused: OptionKey[]): OptionKey[] {
  return OPTION_KEYS.filter((key) => specOf(key).group === group && !unused.includes(key));
}

function allBut(unused: OptionKey): OptionKey[] {
  return OPTION_KEYS.filter((key) => key !== unused && specOf(key).group !== "Audit");
}

/** What every command that starts an agent takes. */
const AGENT_KEYS: OptionKey[] = ["prompt", "promptFile", "allowHosts"];
AGENT_KEYS.push(...keysIn("Agent"), ...keysIn("Limits", "concurrency", "maxRunCost"), ...keysIn("Machine", "cacheDir"));
const SETUP_KEYS: OptionKey[] = ["setup", "setupInputs", "cacheDir"];

function addTicketCommands(program: Command, define: Define): void {
  const about = "Markdown files, folders of them, or issues, as '#12' or a URL. Or give --label or --prompt.";
  const run = program.command("run").description("Run tickets: worktree, agent, checks, delivery, cleanup.");
  define(run.argument("[ticket...]", about), allBut("shards"), tickets, "run");
  const plan = program.command("plan").description("Show what run would do, and in which order. Calls no model.");
  define(plan.argument("[ticket...]", about), allBut("background"), tickets, "plan");

  const audit = program.command("audit");
  audit.description("Have read-only agents look for faults, and check what they report.");
  const keys: OptionKey[] = ["repo", "base", "id", "skill", "args", ...SETUP_KEYS, "json", "reportDir"];
  keys.push(...AGENT_KEYS.filter((key) => key !== "outputSchema"), ...keysIn("Limits"), ...keysIn("Audit"));
  define(audit, keys, tickets, "audit");
}

function addSteerCommands(program: Command, define: Define): void {
  const add = (name: string, description: string): Command =>
    program.command(name).description(description).argument("<id>", "The ticket's id, in any letter case.");
  const choosesTickets: OptionKey[] = ["tickets", "prompt", "promptFile", "id", "label", "only"];
  const forRound = allBut("shards").filter((key) => !choosesTickets.includes(key));
  const again = add(
    "continue",
    "Give a ticket's agent your feedback or answer, for one more round. It has the options of its last run.",
  );
  define(
    again.argument("<text...>", "What to tell the agent; - is standard input."),
    forRound,
    steer,
    "continueTicket",
  );
  const check = add("check", "Check a ticket's files as they are now, and deliver them. Calls no model.");
  define(
    check,
    forRound.filter((key) => key !== "fresh"),
    steer,
    "check",
  );

  const shell = add("shell", "Open a shell in a ticket's sandbox, with the result of setup.");
  const forShell: OptionKey[] = ["repo", "branchPrefix", ...SETUP_KEYS, "allowHosts", "maxMemory"];
  forShell.push("isolation", "allowRead", "env", "secrets", "stateDir");
  define(shell.argument("[command...]", "After --, a command to run in place of the shell."), forShell, steer, "shell");
  const list = program.command("list").description("Show the tickets that have a worktree or branch, and recent runs.");
  define(list, ["repo", "branchPrefix", "stateDir", "json"], steer, "list");
  const discard = add("discard", "Remove a ticket's worktree and branch, and keep its work on a ref.");
  define(discard, ["repo", "branchPrefix", "isolation", "stateDir", "json"], steer, "discard");
}

function addWatchCommands(program: Command, define: Define): void {
  const add = (name: "status" | "logs" | "wait" | "cancel", description: string): Command => {
    const command = program.command(name).description(description);
    command.argument("[run]", "The run's id. Default: this repository's latest.");
    return define(command, ["repo", "stateDir", "json"], watch, name);
  };
  add("status", "Show a run's status.");
  add("logs", "Show what a run's agents did.")
    .option("-f, --follow", "Keep printing until the run ends.")
    .option("--ticket <id>", "Show only this ticket, by default from the last run that had it.", onlyOnce)
    .option("--full", "Show the results of tools, and the agent's words, whole.");
  add("wait", "Wait for a run to end, then print and exit as it did.");
  add("cancel", "Stop a run, and wait until its work is saved.");
}

function addProjectCommands(program: Command, define: Define): void {
  const add = (name: "sweep" | "init" | "doctor", keys: OptionKey[]): Command =>
    define(program.command(name), ["repo", "json", ...keys], project, name);
  add("sweep", ["base", "push", "branchPrefix", "isolation", "stateDir"])
    .description("Remove every worktree and branch of Offshoot's that is clean and merged.")
    .option("--dry-run", "Show what would be removed, and remove nothing.");
  add("init", [])
    .description("Write workflows, settings and a skill into a repository. Overwrites nothing.")
    .option("--uses <reference>", "The Action, as a workflow names it: OWNER/offshoot@v1.", onlyOnce);
  add("doctor", [
    "base",
    "deliver",
    "push",
    "branchPrefix",
    "subject",
    "sign",
    "signOff",
    "setup",
    "verify",
    "allowHosts",
    "timeout",
    ...keysIn("Machine", "memoryDir", "cacheDir", "permissionMode"),
  ])
    .description("Check git, the sandbox, claude, credentials, GitHub and leftover worktrees. Calls no model.")
    .option("--checks", "Also run setup and verify on the base, confined.");
}

function addBuildingBlocks(program: Command, define: Define): void {
  const dispatch = define(program.command("dispatch"), AGENT_KEYS, blocks, "dispatchOnly")
    .description("Run one confined agent in a folder, and print its result as JSON.")
    .requiredOption("--dir <path>", "The folder that the agent works in.", onlyOnce);
  const worktree = program.command("worktree").description("Create or clean up one worktree.");
  const create = define(worktree.command("create"), ["repo", "base"], blocks, "create");
  create.description("Make or reuse a worktree, and print its path.");
  const cleanup = define(worktree.command("cleanup"), ["repo", "base"], blocks, "cleanup");
  cleanup.description("Remove a worktree and its branch if they are clean and merged.");
  const keys: OptionKey[] = ["repo", "base", "keep", ...SETUP_KEYS, ...AGENT_KEYS];
  const inOneStep = define(program.command("run-in-worktree"), keys, blocks, "inOneStep");
  inOneStep.description("Run `worktree create`, `dispatch` and `worktree cleanup` in one step.");

  for (const command of [create, cleanup, inOneStep]) {
    const path = "The worktree's folder. Default: <repo>-worktrees/<branch>, beside the repository.";
    command
      .requiredOption("--branch <name>", "The worktree's branch.", onlyOnce)
      .option("--path <path>", path, onlyOnce);
  }
  for (const command of [cleanup, inOneStep]) {
    const force = "Remove it even if it is dirty or unmerged. Uncommitted edits are lost; commits are kept on a ref.";
    command.option("--force", force).option("--keep-branch", "Remove the worktree, but keep its branch.");
  }
  for (const command of [dispatch, inOneStep])
    command.option("--timeout-ms <ms>", "The same as --timeout, in milliseconds.", onlyOnce);
}

export function buildProgram(run: Run): Command {
  const outputError = (text: string): void => printError(`${oneLine(text.replace(/^error: /, ""))} (see --help)`);
  const program = new Command("offshoot")
    .description("Gives each ticket its own git worktree and its own confined claude process.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError });
  for (const add of [addTicketCommands, addSteerCommands, addWatchCommands, addProjectCommands, addBuildingBlocks])
    add(program, definer(run));
  return program;
}
