import { runInWorktree } from "../../run/blocks.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Execute } from "../program.js";
import { openProject, openSession, printDispatch, worktreeFlags } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { door } = session;
  const { repo, options } = await openProject(session);
  const prompt = await readPrompt(options, { cwd: door.host.cwd, stdin: door.stdin });
  return printDispatch(await runInWorktree(options, repo, door, { ...worktreeFlags(flags, options), prompt }), session);
};
