import { cleanupCommand } from "../../commands/worktree.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { openRepository } from "../../git/repository.js";
import type { Execute } from "../program.js";
import { openSession, worktreeFlags } from "../session.js";
import { printJson } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, caller } = openSession(keys, flags);
  const options = resolveOptions(given);
  printJson(await cleanupCommand(await openRepository(options.repo, caller.host), worktreeFlags(flags, options)));
  return 0;
};
