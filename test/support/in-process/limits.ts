export const NEEDS_END_TO_END =
  "This test needs the bundle, a process of its own or the real claude. Put it in a file named *.e2e.test.ts.";

/** The `claude-path` that stands for the scripted agent. It has to be a program, and fails if anything runs it. */
export const SCRIPTED_AGENT_PATH = `${import.meta.dirname}/no-claude.sh`;
