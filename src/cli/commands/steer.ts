// These commands act on tickets that have run before.

import { checkCommand, continueCommand } from "../../commands/steer/continue-and-check.js";
import { diffCommand } from "../../commands/steer/diff/diff.js";
import { discardCommand } from "../../commands/steer/discard.js";
import { listCommand } from "../../commands/steer/list.js";
import { parsePorts } from "../../commands/steer/ports.js";
import type { SteerRequest } from "../../commands/steer/reopen.js";
import { shellCommand } from "../../commands/steer/shell.js";
import { UsageError } from "../../contract/errors.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import type { DiffFormat } from "../../git/diff-output.js";
import { discardText, listText } from "../../report/terminal/open-tickets.js";
import { signalExitCode } from "../../system/shutdown.js";
import { readPrompt } from "../../tickets/sources.js";
import { attach } from "../attach.js";
import { type Flags, listFlag, positionalArguments } from "../flags.js";
import { outputTerminal, printPaged } from "../pager.js";
import type { Invocation } from "../program.js";
import { openSession, openUncheckedSession, readRepoSettings, type Session } from "../session.js";
import { showRun } from "../show-run.js";
import { printResult } from "../terminal.js";

export async function continueTicket(invocation: Invocation): Promise<number> {
  const session = await openUncheckedSession(invocation);
  const [id = "", ...words] = positionalArguments(invocation.flags);
  const text = words.join(" ");
  if (!text.trim()) throw new UsageError("There is no feedback. Say what the agent should do, or answer its question.");

  const readsStdin = text === "-";
  return showRun(session, { readsStdin }, async (caller) => {
    const source = readsStdin ? { promptFile: text } : { prompt: text };
    const feedback = await readPrompt(resolveOptions(source), { cwd: caller.host.cwd, stdin: caller.stdin });
    return continueCommand(id, feedback.trim(), { ...steerRequestOf(session), caller });
  });
}

export async function check(invocation: Invocation): Promise<number> {
  const session = await openUncheckedSession(invocation);
  const [id = ""] = positionalArguments(invocation.flags);

  return showRun(session, { readsStdin: false }, (caller) => checkCommand(id, { ...steerRequestOf(session), caller }));
}

export async function shell(invocation: Invocation): Promise<number> {
  const session = await openUncheckedSession(invocation);
  const [id = "", ...words] = positionalArguments(invocation.flags);
  const ports = parsePorts(listFlag(invocation.flags, "port"));

  const exitCode = await shellCommand({ id, words, ports }, steerRequestOf(session), attach);
  return signalExitCode() ?? exitCode;
}

export async function diff(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const { flags } = invocation;
  const [id = "", ...paths] = positionalArguments(flags);

  const query = { id, paths, format: diffFormatOf(flags), terminal: outputTerminal() };
  await diffCommand(query, steerRequestOf(session), printPaged);
  return 0;
}

function diffFormatOf({ stat, nameOnly }: Flags): DiffFormat {
  if (stat && nameOnly) throw new UsageError("--stat cannot be used with --name-only. Give only one.");
  if (stat) return "stat";
  if (nameOnly) return "name-only";
  return "patch";
}

export async function list(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);

  const result = await listCommand(steerRequestOf(session));
  printResult(resolveOptions(session.given), result, () => listText(result, Date.now()));
  return 0;
}

export async function discard(invocation: Invocation): Promise<number> {
  const session = await openSession(invocation);
  const [id = ""] = positionalArguments(invocation.flags);

  const result = await discardCommand(id, steerRequestOf(session));
  printResult(resolveOptions(session.given), result, discardText);
  return 0;
}

function steerRequestOf({ given, typed, caller }: Session): SteerRequest {
  return { given, typed, caller, readSettings: readRepoSettings };
}
