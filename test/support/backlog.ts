import { Landed } from "../../src/state/read/landed.js";
import { say, ticketIn, write } from "./scripted-model.js";

/** Commits a folder of tickets. Each value is that ticket's front matter, apart from its id. */
export function addTickets(repo, tickets, folder = "tickets") {
  const files = Object.entries(tickets).map(([id, fields]) => [
    `${folder}/${id}.md`,
    `---\nid: ${id}\n${fields ? `${fields}\n` : ""}---\n# Ticket ${id}\n`,
  ]);
  repo.commit(Object.fromEntries(files), "Add tickets");
}

/** Every agent writes a file named for its ticket. */
export function playOneFileEach(model) {
  model.play(
    (call) => write(`${ticketIn(call)}.txt`, "x"),
    (call) => say(`Summary of ${ticketIn(call)}.`),
  );
}

export const MERGE = ["--deliver", "merge", "--verify", "true"];

/** The ids in the base's history, oldest first. */
export function landed(repo, branch = "main") {
  return repo.lines("log", "--reverse", "--format=%(trailers:key=Offshoot-Ticket,valueonly)", branch);
}

/** Each ticket's reason, or its status if it has none. */
export function outcomes({ tickets }) {
  return Object.fromEntries(
    tickets.map(({ id, status, reason }) => [id, reason ? `${status}: ${reason.code}` : status]),
  );
}

/** What `makePlan` is told of a base on which these ids have landed. */
export function historyWith(ids) {
  return {
    landed: new Landed(ids.map((id) => ({ id, commit: "c", textHash: "", reopened: 0 }))),
    editedSinceLanding: new Set(),
    originOf: () => "",
  };
}
