import { messageOf } from "../contract/errors.js";
import type { Request } from "../contract/request.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { literal } from "../report/markdown.js";
import type { Reporter } from "../report/reporter.js";
import { countRepair, handOver, limitText } from "../state/github/repairs.js";
import type { SavedTicket } from "../state/ticket-state.js";
import type { RunContext } from "./context.js";

/**
 * Counts the call of an agent that nobody asked for, if the round is a repair with this cause. Gives why the call may
 * not be made, after the problems that it was for.
 */
export async function permitRepair(
  cause: "checks" | "base",
  { request, published }: SavedTicket,
  { github, runtime }: RunContext,
  problems: readonly Reason[] = [],
): Promise<Reason | null> {
  const { pull } = published;
  if (request.kind !== "repair" || request.cause !== cause || !github || !pull) return null;

  const most = runtime.options.repairs;
  try {
    const limit = await countRepair(github, pull.number, pull.head, most);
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

/** A commit gets one repair, and a checkpoint none, so a failure would otherwise be the last that anybody hears. */
export async function handOverIfFailed(
  ticket: Ticket,
  request: Request,
  result: TicketResult,
  github: GitHub | null,
  reporter: Reporter,
): Promise<void> {
  const { pull } = ticket.github ?? {};
  const { status, reason, attempts, pushed } = result;
  if (request.kind !== "repair" || !github || !pull || !reason || status === "skipped") return;
  // An update that was cut short with nothing spent is made by the next job.
  if (status !== "failed" && request.cause === "base" && attempts === 0 && !pushed) return;
  const what =
    request.cause === "checks"
      ? "The repair of its failing checks"
      : `The merge of ${literal(pull.baseBranch)} into it`;
  await handOver(github, pull.number, `${what} ended with \`${reason.code}\`.`, pull.headCommit).catch(
    (error: unknown) => reporter.warn(`The pull request could not be handed to a person. ${messageOf(error)}`),
  );
}
