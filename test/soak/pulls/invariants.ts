// What must hold of pull requests. Each run has `pulls`: all of them, as they were when it ended.
import { ticketsOf, workOnRefs } from "../evidence.js";
import { LABELS, REVIEWERS, whyRed, workIn } from "../project.js";

export const PULL_INVARIANTS = {
  "two-pulls": oneOpenPullForATicket,
  "no-pull": successHasAReadyPull,
  "red-pull": readyPullsAreGreen,
  "bare-pull": readyPullsHaveLabelsAndReviewers,
  overwritten: peoplesPushesStay,
  undone: peoplesChangesStay,
  "bad-call": callsFollowGitHubsDescription,
};

const isOpen = ({ state }) => state === "open";
const unique = (items) => [...new Set(items)];

function oneOpenPullForATicket({ runs }) {
  const breaches = runs.flatMap(({ pulls }) => {
    const tickets = pulls.filter(isOpen).map(({ ticket }) => ticket);
    return tickets.filter((ticket, index) => tickets.indexOf(ticket) !== index);
  });
  return unique(breaches).map((ticket) => `${ticket} had more than one open pull request`);
}

/** During the faults, a person may close or merge it before the run ends. */
function successHasAReadyPull({ scenario, runs }) {
  if (scenario.deliver !== "pr") return [];
  return runs.flatMap((run) => {
    const isRight = ({ id, pullRequest }) => {
      const pull = run.pulls.find(({ number, ticket }) => number === pullRequest?.number && ticket === id);
      if (!pull) return false;
      return !run.isRerun || (isOpen(pull) && !pull.isDraft);
    };
    return ticketsOf([run])
      .filter((ticket) => ticket.status === "succeeded" && !isRight(ticket))
      .map(({ id }) => `${run.name} said that ${id} succeeded, but it has no ready pull request`);
  });
}

/** Those that a rerun left ready. A rerun skips a ticket that was merged, so a later pull request for it is left out. */
function readyAfterReruns(runs) {
  return runs
    .filter(({ isRerun }) => isRerun)
    .flatMap(({ pulls }) => {
      const merged = pulls.filter(({ state }) => state === "merged").map(({ ticket }) => ticket);
      return pulls.filter((pull) => isOpen(pull) && !pull.isDraft && !merged.includes(pull.ticket));
    });
}

function readyPullsAreGreen({ world, runs }) {
  const byHead = new Map(readyAfterReruns(runs).map((pull) => [pull.head, pull]));
  return [...byHead.values()].flatMap(({ number, head }) => {
    const why = whyRed(world.remote, head);
    return why ? [`#${number} is ready at ${head}, but ${why}`] : [];
  });
}

function readyPullsHaveLabelsAndReviewers({ runs, deeds }) {
  const breaches = readyAfterReruns(runs).flatMap(({ number, labels, reviewers }) => {
    const removed = deeds.filter((deed) => deed.number === number).map((deed) => deed.label ?? deed.reviewer);
    const accountedFor = [...labels, ...reviewers, ...removed];
    const missing = [...LABELS, ...REVIEWERS].filter((name) => !accountedFor.includes(name));
    return missing.length > 0 ? [`#${number} is ready without ${missing.join(", ")}`] : [];
  });
  return unique(breaches);
}

/** A push stays in its pull request. After a `discard`, it only has to be on a ref. */
function peoplesPushesStay({ world, deeds, pulls }) {
  return deeds.flatMap(({ file, number, ticket }, index) => {
    if (!file) return [];
    const { head } = pulls.find((pull) => pull.number === number);
    if (workIn(world.remote, head).includes(file)) return [];
    const wasDiscarded = deeds.slice(index).some((later) => later.kind === "discard" && later.ticket === ticket);
    return wasDiscarded && workOnRefs(world).has(file) ? [] : [`#${number} has lost ${file}, which a person pushed`];
  });
}

function peoplesChangesStay({ deeds, pulls }) {
  return pulls.flatMap((pull) => {
    const own = deeds.filter(({ number }) => number === pull.number);
    const lastTitle = own.findLast(({ title }) => title)?.title ?? pull.title;
    const breaches = lastTitle === pull.title ? [] : [`its title is "${pull.title}", not "${lastTitle}"`];
    for (const { kind, label, reviewer, comment } of own) {
      if (label && pull.labels.includes(label)) breaches.push(`the label ${label} is back`);
      if (reviewer && pull.reviewers.includes(reviewer)) breaches.push(`${reviewer} was asked again`);
      if (comment && !pull.comments.includes(comment)) breaches.push(`the comment "${comment}" is gone`);
      if (kind === "close" && isOpen(pull)) breaches.push("it was opened again");
    }
    return breaches.map((breach) => `#${pull.number}: ${breach}`);
  });
}

function callsFollowGitHubsDescription({ badCalls }) {
  return unique(badCalls);
}
