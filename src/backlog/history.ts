import { hasSameWords, originOf } from "../contract/origin.js";
import { type ReadTicket, type Ticket, textHash } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import type { Landed } from "../state/read/landed.js";
import { hasHistory, landingOf } from "../state/read/standing.js";
import { decodeText } from "../system/text-file.js";
import type { History } from "../tickets/plan.js";
import { isDone } from "../tickets/status.js";
import { ticketIn } from "../tickets/ticket-in.js";

/** What the base's history says of these tickets. */
export async function historyOf(repo: Repo, landed: Landed, tickets: readonly ReadTicket[]): Promise<History> {
  const rewritten = new Set<Ticket>();
  for (const ticket of tickets)
    if (
      !("problem" in ticket) &&
      !isDone(ticket) &&
      hasHistory(ticket, landed) &&
      (await isRewritten(repo, landed, ticket))
    )
      rewritten.add(ticket);
  return { landed, rewritten, originOf: (ticket) => originOf(ticket, pathInRepository(repo, ticket.file)) };
}

async function isRewritten(repo: Repo, landed: Landed, ticket: Ticket): Promise<boolean> {
  const path = pathInRepository(repo, ticket.file);
  const origin = originOf(ticket, path);
  const landing = landingOf(ticket, origin, landed);
  if (!landing?.textHash) return false;
  if (landing.origin ? hasSameWords(landing.origin, origin) : landing.textHash === textHash(ticket)) return false;

  // An agent may have added notes to the file as part of its work.
  const file = path && (await fileAt(repo.git, landing.commit, path));
  try {
    const then = file && (await ticketIn(decodeText(file, path), path, ticket));
    return !then || "problem" in then || !hasSameWords(originOf(then, path), origin);
  } catch {
    // A file that could not be read then has changed since.
    return true;
  }
}
