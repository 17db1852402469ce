import { resolveOptions } from "../../contract/resolve-options.js";
import { openRepository } from "../../git/repository.js";
import { cleanupBlock } from "../../run/blocks.js";
import type { Execute } from "../program.js";
import { openSession, worktreeFlags } from "../session.js";
import { printJson } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, door } = openSession(keys, flags);
  const options = resolveOptions(given);
  printJson(await cleanupBlock(await openRepository(options.repo, door.host), worktreeFlags(flags, options)));
  return 0;
};
