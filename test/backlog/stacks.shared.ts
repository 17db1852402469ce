import { addTickets } from "../support/backlog.js";

export const STACK = ["run", "tickets", "--deliver", "pr", "--stack"];
export const bases = (hub) => [...hub.pulls.values()].map(({ base }) => base);
/** The files that GitHub shows for a pull request. */
export const diffOf = (hub, number) => {
  const { base, head } = hub.pulls.get(number);
  return hub.remote.lines("diff", "--name-only", `${base}...${head}`);
};

export function publish(repo, tickets) {
  addTickets(repo, tickets);
  repo.git("push", "origin", "main");
}
