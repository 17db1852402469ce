import { triggerPhraseOf } from "../../contract/host.js";
import type { Ticket } from "../../contract/ticket.js";
import { shellQuote } from "../../contract/wording.js";
import type { Repo } from "../../git/repository.js";
import type { Advice } from "../../state/decide/plan.js";

/** Words what a person can do to start a ticket that a backlog skips. That depends on where the ticket comes from. */
export function adviceFor(ticket: Ticket, repo: Repo): Advice {
  const triggerPhrase = triggerPhraseOf(repo.host);
  if (ticket.github?.issue) {
    const howToAsk = `write a comment on the issue that starts with \`${triggerPhrase}\``;
    return { triggerPhrase, howToAnswer: `comment on the issue or edit it (${ticket.source})`, howToAsk };
  }

  const howToAnswer = "change the ticket's text";
  if (ticket.sharedFile) {
    const howToAsk = `run it with \`--only ${shellQuote(ticket.id)} --fresh\`, which sets any earlier work aside`;
    return { triggerPhrase, howToAnswer, howToAsk };
  }
  return { triggerPhrase, howToAnswer, howToAsk: `run it by its file, ${ticket.source}` };
}
