import { NONE, type Options, verifyOf } from "../contract/options/options.js";
import type { Ticket } from "../contract/ticket.js";
import type { DefaultVerify, TicketSpec } from "../contract/ticket-spec.js";
import type { Repo } from "../git/repository.js";
import { inProject } from "../workspace/project-folder.js";

type Commands = Pick<TicketSpec, "verify" | "isVerifyDefault" | "notVerified" | "testCommand">;

/** The commands that check a ticket's work: the user's and its own, or else those that were found in the project. */
export function verifyCommands(ticket: Ticket, options: Options, repo: Repo, found: DefaultVerify | null): Commands {
  const testCommand = options.testCommand && options.verify !== NONE ? inProject(repo, options.testCommand) : null;
  const own = ticket.verify.filter((command) => command !== NONE);
  const given = [...new Set([verifyOf(options) ?? [], own].flat())].map((command) => inProject(repo, command));
  if (given.length > 0) return { verify: given, isVerifyDefault: false, notVerified: null, testCommand };

  const fallback = defaultFor(ticket, found);
  if (fallback.kind === "none") {
    return { verify: [], isVerifyDefault: false, notVerified: `not verified: ${fallback.why}`, testCommand };
  }
  return { verify: [inProject(repo, fallback.verify)], isVerifyDefault: true, notVerified: null, testCommand };
}

function defaultFor(ticket: Ticket, found: DefaultVerify | null): DefaultVerify {
  if (ticket.verify.includes(NONE)) return { kind: "none", why: "the ticket's `verify` is `none`" };
  // A fork's pull request gets no `setup`, without which the commands would fail.
  if (!found || ticket.github?.pull?.isFork) return { kind: "none", why: "`verify` is not set" };
  return found;
}

export function defaultVerifyText({ verify }: TicketSpec): string {
  const commands = verify.join("; ").replaceAll("\n", "; ");
  return `\`verify\` is not set, so the work is checked with what \`offshoot init\` would write: ${commands}`;
}
