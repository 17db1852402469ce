import { hasSameTitleAndText, originOf } from "../contract/origin.js";
import { type Ticket, type TicketOrBadTicket, textHash } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import type { Landed } from "../state/read/landed.js";
import { hasEverLanded, landingOf } from "../state/read/standing.js";
import { decodeText } from "../system/text-file.js";
import type { BaseHistory } from "../tickets/plan.js";
import { isDone } from "../tickets/status.js";
import { readTicketFromText } from "../tickets/ticket-in.js";

/** Reads what the plan needs to know from the base's commits, including which tickets were edited after they landed. */
export async function readBaseHistory(
  repo: Repo,
  landed: Landed,
  tickets: readonly TicketOrBadTicket[],
): Promise<BaseHistory> {
  const editedSinceLanding = new Set<Ticket>();
  for (const ticket of tickets) {
    if ("problem" in ticket || isDone(ticket) || !hasEverLanded(ticket, landed)) continue;
    if (await wasEditedSinceLanding(repo, landed, ticket)) editedSinceLanding.add(ticket);
  }
  return { landed, editedSinceLanding, originOf: (ticket) => originOf(ticket, pathInRepository(repo, ticket.file)) };
}

async function wasEditedSinceLanding(repo: Repo, landed: Landed, ticket: Ticket): Promise<boolean> {
  const path = pathInRepository(repo, ticket.file);
  const origin = originOf(ticket, path);
  const landing = landingOf(ticket, origin, landed);
  if (!landing?.textHash) return false;

  if (landing.origin && hasSameTitleAndText(landing.origin, origin)) return false;
  if (!landing.origin && landing.textHash === textHash(ticket)) return false;
  if (!path) return true;

  // The agent may have added notes to the ticket's file as part of its work. So the file as it landed is compared too.
  const landedFile = await fileAt(repo.git, landing.commit, path);
  if (!landedFile) return true;

  try {
    const landedTicket = await readTicketFromText(decodeText(landedFile, path), path, ticket);
    if (!landedTicket || "problem" in landedTicket) return true;
    return !hasSameTitleAndText(originOf(landedTicket, path), origin);
  } catch {
    // The version of the ticket's file that landed cannot be parsed, but today's version can. So the file was edited.
    return true;
  }
}
