import { originOf } from "../../src/contract/origin.js";
import { textHash } from "../../src/contract/ticket.js";
import { convergePull } from "../../src/deliver/pull/converge.js";
import { formatTrailers } from "../../src/state/store/trailers.js";
import { selectedTickets } from "../../src/tickets/github/select.js";
import { readerOf } from "../support/github/fixture.js";
import { round } from "./converge-support.js";

/** Makes the branch and the pull request that a run on this issue leaves, for a test of what comes after. */
export async function openOwnPull(hub, files, { issue = 1, ...wishes } = {}) {
  const reader = readerOf(hub);
  const [ticket] = await selectedTickets(reader, [`#${issue}`], []);
  const { id, title, textVersion } = ticket;
  const [branch, text, origin] = [`offshoot/${id}`, textHash(ticket), originOf(ticket, null)];

  const trailers = formatTrailers({ kind: "checked", id, textHash: text, origin, base: hub.remote.tip("main") });
  const commit = hub.push(branch, files, `${title}\n\nDone.\n\n${trailers}`);

  const facts = {
    ...{ commit, branch, title, previous: null, template: null, verify: [] },
    ticket: { ticket: id, text, origin, issue: ticket.github.issue, textVersion },
    runSummaries: [{ commit, summary: "Done." }],
  };
  const { work, wishes: options } = round("a", facts, wishes);
  await convergePull(reader.github, { pull: null, work, options }, { notice: () => {}, warn: () => {} });
  return [...hub.pulls.values()].at(-1);
}
