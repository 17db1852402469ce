import { randomBytes } from "node:crypto";
import { type Catalog, selectRoleFor } from "../brief/catalog.js";
import type { Options } from "../contract/options/options.js";
import { deliveryRules, targetOf } from "../contract/target.js";
import { type Ticket, ticketBranchName } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";

export type Destination = Pick<TicketSpec, "target" | "branch">;

/**
 * Decides a ticket's branch name and how its work is delivered. This reads nothing from git or GitHub, so the caller
 * can lock the branch before reading any state.
 */
export function destinationOf(ticket: Ticket, options: Options, catalog: Catalog): Destination {
  const branch = ticketBranchName(ticket.id, options.branchPrefix);
  if (!isReadOnly(ticket, options, catalog)) return { target: targetOf(options.deliver, ticket), branch };

  // A report gets a branch of its own, so that it neither reads nor disturbs the work on the ticket's branch.
  const suffix = randomBytes(3).toString("hex");
  return { target: targetOf("report", ticket), branch: `${branch}-report-${suffix}` };
}

function isReadOnly(ticket: Ticket, options: Options, catalog: Catalog): boolean {
  if (!deliveryRules(options).commits) return true;
  if (ticket.github?.pull?.whyReadOnly) return true;
  return selectRoleFor(catalog, ticket).isReadOnly;
}
