import { createCommand } from "../../commands/worktree.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { openRepository } from "../../git/repository.js";
import type { Execute } from "../program.js";
import { openSession, worktreeFlags } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const { given, caller } = openSession(keys, flags);
  const options = resolveOptions(given);
  const path = await createCommand(await openRepository(options.repo, caller.host), worktreeFlags(flags, options));
  // Byte for byte, since a script will use it.
  process.stdout.write(`${path}\n`);
  return 0;
};
