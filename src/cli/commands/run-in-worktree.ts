import { runInWorktree } from "../../commands/worktree.js";
import { readPrompt } from "../../tickets/sources.js";
import type { Execute } from "../program.js";
import { openProject, openSession, printDispatch, worktreeFlags } from "../session.js";

export const execute: Execute = async (keys, flags) => {
  const session = openSession(keys, flags);
  const { caller } = session;
  const { repo, options } = await openProject(session);
  const prompt = await readPrompt(options, { cwd: caller.host.cwd, stdin: caller.stdin });
  return printDispatch(
    await runInWorktree(options, repo, caller, { ...worktreeFlags(flags, options), prompt }),
    session,
  );
};
