import { randomBytes } from "node:crypto";
import { type Catalog, selectRoleFor } from "../brief/catalog.js";
import type { Options } from "../contract/options/options.js";
import { deliveryRules, targetOf } from "../contract/target.js";
import { branchOf, type Ticket } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";

export type Destination = Pick<TicketSpec, "target" | "branch">;

/** Where the ticket's work goes, and its branch. It asks nobody, so that the branch can be claimed first. */
export function destinationOf(ticket: Ticket, options: Options, catalog: Catalog): Destination {
  const branch = branchOf(ticket.id, options.branchPrefix);
  const isReadOnly =
    !deliveryRules(options).commits ||
    Boolean(ticket.github?.pull?.whyReadOnly) ||
    selectRoleFor(catalog, ticket).isReadOnly;
  if (!isReadOnly) return { target: targetOf(options.deliver, ticket), branch };

  // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
  return { target: targetOf("report", ticket), branch: `${branch}-report-${randomBytes(3).toString("hex")}` };
}
