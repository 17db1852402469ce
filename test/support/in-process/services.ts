import { claude } from "../../../src/claude/agent.js";
import { GitHubClient } from "../../../src/github/client.js";
import { SCRIPTED_AGENT_PATH } from "./limits.js";
import { scriptedAgent } from "./scripted-agent.js";

/** The real client, but it tries a failed call again almost at once. It still waits out a rate limit. */
class ImpatientGitHub extends GitHubClient {
  firstRetryMs = 5;
}

export const services = {
  // A test may give a script of its own as `claude-path`.
  agent: { start: (run) => (run.settings.program === SCRIPTED_AGENT_PATH ? scriptedAgent : claude).start(run) },
  openGitHub: (...args) => new ImpatientGitHub(...args),
};
