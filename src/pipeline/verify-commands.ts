import { NONE, type Options, verifyCommandOf } from "../contract/options/options.js";
import type { Ticket } from "../contract/ticket.js";
import type { DefaultVerify, TicketSpec } from "../contract/ticket-spec.js";
import type { Repo } from "../git/repository.js";
import { commandInProjectFolder } from "../workspace/project-folder.js";

type Commands = Pick<TicketSpec, "verify" | "isVerifyDefault" | "notVerified" | "testCommand">;

/**
 * Chooses a ticket's `verify` commands: those of the options and of the ticket, or else the one detected in the
 * project.
 */
export function verifyCommands(ticket: Ticket, options: Options, repo: Repo, detected: DefaultVerify | null): Commands {
  let testCommand: string | null = null;
  if (options.testCommand && options.verify !== NONE) testCommand = commandInProjectFolder(repo, options.testCommand);

  const fromOptions = verifyCommandOf(options) ?? [];
  const fromTicket = ticket.verify.filter((command) => command !== NONE);
  const given = new Set([fromOptions, fromTicket].flat());
  if (given.size > 0) {
    const verify = [...given].map((command) => commandInProjectFolder(repo, command));
    return { verify, isVerifyDefault: false, notVerified: null, testCommand };
  }

  const fallback = defaultFor(ticket, detected);
  if (fallback.kind === "none") {
    return { verify: [], isVerifyDefault: false, notVerified: `not verified: ${fallback.why}`, testCommand };
  }
  return {
    verify: [commandInProjectFolder(repo, fallback.verify)],
    isVerifyDefault: true,
    notVerified: null,
    testCommand,
  };
}

function defaultFor(ticket: Ticket, detected: DefaultVerify | null): DefaultVerify {
  if (ticket.verify.includes(NONE)) return { kind: "none", why: "the ticket's `verify` is `none`" };

  // `setup` is not run for a pull request from a fork, and without it the detected command would fail.
  if (!detected || ticket.github?.pull?.isFork) return { kind: "none", why: "`verify` is not set" };
  return detected;
}

export function defaultVerifyText({ verify }: TicketSpec): string {
  const commands = verify.join("; ").replaceAll("\n", "; ");
  return `\`verify\` is not set, so the work is checked with the command that \`offshoot init\` would choose: ${commands}`;
}
