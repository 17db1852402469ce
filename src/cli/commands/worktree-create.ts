import { resolveOptions } from "../../contract/resolve-options.js";
import { openRepository } from "../../git/repository.js";
import { createBlock } from "../../run/blocks.js";
import type { Execute } from "../program.js";
import { openSession, worktreeFlags } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const { given, door } = openSession(keys, flags);
  const options = resolveOptions(given);
  const path = await createBlock(await openRepository(options.repo, door.host), worktreeFlags(flags, options));
  // Byte for byte, since a script will use it.
  process.stdout.write(`${path}\n`);
  return 0;
};
