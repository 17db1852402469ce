import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import { countRepair, limitText } from "../github/repairs.js";
import type { RunContext } from "./context.js";

/** Counts the call of an agent that nobody asked for. Gives why it may not be made, after the problems that it was for. */
export async function permitRepair(
  ticket: Ticket,
  { github, runtime }: RunContext,
  problems: readonly Reason[] = [],
): Promise<Reason | null> {
  const { pull } = ticket.github ?? {};
  if (!github || !pull) return null;
  const most = runtime.options.repairs;
  try {
    const limit = await countRepair(github, pull.number, pull.headCommit, most);
    if (!limit) return null;
    const lines = [`No agent is called for this pull request. ${limitText(limit, most)}`];
    return {
      code: problems[0]?.code ?? "busy",
      message: [...lines, ...problems.map(({ message }) => message)].join("\n"),
    };
  } catch (error) {
    return { code: "pr-refused", message: `The repair could not be noted, so it was not started. ${messageOf(error)}` };
  }
}
