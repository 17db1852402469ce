// The commands with which a person takes part in one ticket.

import { checkCommand, continueCommand } from "../../commands/steer/another-round.js";
import { discardCommand } from "../../commands/steer/discard.js";
import { listCommand } from "../../commands/steer/list.js";
import type { SteerRequest } from "../../commands/steer/reopen.js";
import { shellCommand } from "../../commands/steer/shell.js";
import { UsageError } from "../../contract/errors.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { discardText, listText } from "../../report/terminal/open-tickets.js";
import { signalCode } from "../../system/shutdown.js";
import { readPrompt } from "../../tickets/sources.js";
import { attach } from "../attach.js";
import type { Flags } from "../flags.js";
import type { Execute } from "../program.js";
import { openSession, openSessionOnTicket, type Session, settingsIn } from "../session.js";
import { showRun } from "../show-run.js";
import { printResult } from "../terminal.js";

function requestOf({ given, typed, caller }: Session): SteerRequest {
  return { given, typed, caller, readSettings: (repo) => settingsIn(repo.path, repo.namedFolder) };
}

function argumentsOf(flags: Flags): string[] {
  return Array.isArray(flags.arguments) ? flags.arguments : [];
}

export const continueTicket: Execute = async (keys, flags, services) => {
  const session = await openSessionOnTicket(keys, flags, services);
  const [id = "", ...words] = argumentsOf(flags);
  const text = words.join(" ");
  if (!text.trim()) throw new UsageError("There is no feedback. Say what the agent should do, or answer its question.");
  return showRun(session, text === "-", async (caller) => {
    const source = resolveOptions(text === "-" ? { promptFile: text } : { prompt: text });
    const feedback = await readPrompt(source, { cwd: caller.host.cwd, stdin: caller.stdin });
    return continueCommand(id, feedback.trim(), { ...requestOf(session), caller });
  });
};

export const check: Execute = async (keys, flags, services) => {
  const session = await openSessionOnTicket(keys, flags, services);
  const [id = ""] = argumentsOf(flags);
  return showRun(session, false, (caller) => checkCommand(id, { ...requestOf(session), caller }));
};

export const shell: Execute = async (keys, flags, services) => {
  const [id = "", ...words] = argumentsOf(flags);
  const code = await shellCommand(id, words, requestOf(await openSessionOnTicket(keys, flags, services)), attach);
  return signalCode() ?? code;
};

export const list: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  printResult(resolveOptions(session.given), await listCommand(requestOf(session)), (result) =>
    listText(result, Date.now()),
  );
  return 0;
};

export const discard: Execute = async (keys, flags, services) => {
  const session = await openSession(keys, flags, services);
  const [id = ""] = argumentsOf(flags);
  printResult(resolveOptions(session.given), await discardCommand(id, requestOf(session)), discardText);
  return 0;
};
