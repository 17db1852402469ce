// A month of nightly runs over twenty issues, each night on a fresh machine. By day, people act as a seed decides.
// NIGHTS_SEEDS=1,2,3 plays other months.
import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { bash, say, textOf, ticketIn } from "../support/scripted-model.js";

const SEEDS = (process.env.NIGHTS_SEEDS ?? "27").split(",").map(Number);
const NIGHTS = 30;
const ISSUES = 20;
const MAX_OPEN = 3;
const REPAIRS = 1;
const LABEL = "offshoot:needs-person";
const FLAGS = ["--label", "night", "--deliver", "pr", "--verify", "test ! -e broken", "--attempts", "1"];
const LIMITS = ["--max-open", `${MAX_OPEN}`, "--repairs", `${REPAIRS}`];

/** What the agent does with an issue until a maintainer has answered. After that, it succeeds. */
const KINDS = ["easy", "asks", "easy", "fails", "easy", "needless"];

function playAgents(model, team) {
  model.play((call) => {
    const issue = team.get(ticketIn(call));
    if (textOf(call.body.messages[0]).includes("ANSWER")) issue.kind = "easy";

    const { kind } = issue;
    if (kind === "asks") return say("Which one?\nOutcome: needs-input");
    if (kind === "needless") return say("It is there.\nOutcome: already-done");
    return bash(`date +%N > ${ticketIn(call)}.txt; ${kind === "fails" ? "touch" : "rm -f"} broken`);
  });
}

/** What the people know of each issue. `news` is a word that its agent has yet to hear. */
function openIssues(hub) {
  const issues = Array.from({ length: ISSUES }, (_, index) => {
    const { number } = hub.addIssue({ title: `Job ${index + 1}`, user: "maintainer", labels: ["night"] });
    return { number, id: `issue-${number}`, kind: KINDS[index % KINDS.length], owedRuns: 1, news: null };
  });
  return new Map(issues.map((issue) => [issue.id, issue]));
}

function peopleOf(hub) {
  const isOpen = (number) => hub.issues.get(number).state === "open";
  const pullOf = ({ id }) =>
    [...hub.pulls.values()].find((pull) => pull.head === `offshoot/${id}` && isOpen(pull.number));
  const isReady = (issue) => pullOf(issue)?.draft === false;
  const waits = ({ number }) => hub.issues.get(number).labels.includes(LABEL);
  const tell = (issue, news) => Object.assign(issue, { news, owedRuns: 1, failures: 0 });

  // Each action is a condition on an issue, and what a person then does. `word` is new each time.
  const actions = {
    merge: [isReady, (issue) => hub.squashMerge(pullOf(issue).number)],
    close: [
      (issue) => pullOf(issue) && !issue.news,
      (issue) => {
        hub.closePull(pullOf(issue).number);
        hub.addComment(issue.number, "maintainer", "We do not want this.");
        issue.isDeclined = true;
      },
    ],
    answer: [
      waits,
      (issue, word) => {
        if (issue.isDeclined) return;
        hub.addComment(pullOf(issue)?.number ?? issue.number, "maintainer", `ANSWER ${word}`);
        tell(issue, word);
      },
    ],
    rewrite: [
      (issue) => issue.isDeclined,
      (issue, word) => {
        hub.editBody(issue.number, "maintainer", `ANSWER ${word}`);
        tell(issue, word).isDeclined = false;
      },
    ],
    reopen: [
      ({ number }) => !isOpen(number),
      (issue, word) => {
        hub.reopen(issue.number);
        hub.addComment(issue.number, "maintainer", `ANSWER ${word}`);
        tell(issue, word);
      },
    ],
    push: [
      isReady,
      (issue, word) => Object.assign(pullOf(issue), { pushed: hub.push(pullOf(issue).head, { [word]: "x" }) }),
    ],
    conflict: [
      (issue) => isReady(issue) && !issue.hadConflict,
      (issue, word) => {
        hub.push("main", { [`${issue.id}.txt`]: word });
        Object.assign(issue, { owedRuns: 1, hadConflict: true });
      },
    ],
    take: [
      (issue) => issue.owedRuns > 0 && !issue.takenBy && !pullOf(issue) && isOpen(issue.number),
      (issue, word) => {
        issue.takenBy = hub.openPull({ [word]: "x" }, { head: word, body: `Fixes #${issue.number}` }).number;
      },
    ],
    giveUp: [
      (issue) => issue.takenBy,
      (issue) => {
        hub.closePull(issue.takenBy);
        issue.takenBy = null;
      },
    ],
    heckle: [
      (issue) => issue.isDeclined || waits(issue),
      (issue) => hub.addComment(pullOf(issue)?.number ?? issue.number, "stranger", "STRANGER /offshoot"),
    ],
  };
  return { actions, pullOf, waits };
}

/** Does what the seed says for one day, and returns the names of the actions that were possible. */
function playDay(day, choices, actions, issues) {
  const done = [];
  const touched = new Set();
  for (const [index, [name, pick]] of choices.entries()) {
    const [applies, act] = actions[name];
    const candidates = issues.filter((issue) => !touched.has(issue) && applies(issue));
    const issue = candidates[pick % candidates.length];
    if (!issue) continue;

    act(issue, `word-${day}-${index}`);
    touched.add(issue);
    done.push(name);
  }
  return done;
}

test.for(SEEDS)("thirty nights with seed %i", { timeout: 600_000 }, async (seed, { world, hub, model }) => {
  const team = openIssues(hub);
  const { actions, pullOf, waits } = peopleOf(hub);
  playAgents(model, team);

  const names = [...Object.keys(actions), "merge", "merge", "answer"];
  const choice = fc.tuple(fc.noBias(fc.constantFrom(...names)), fc.noBias(fc.nat(1000)));
  const days = fc.sample(fc.array(choice, { minLength: 4, maxLength: 4 }), { seed, numRuns: NIGHTS });
  const seen = new Set();
  let lastNightFailed = true;

  for (const [day, choices] of days.entries()) {
    // At weekends, only strangers write.
    const today = day % 7 < 5 ? choices : [["heckle", day]];
    const done = playDay(day, today, actions, [...team.values()]);
    const hasNoNews = !lastNightFailed && done.every((name) => name === "heckle");
    const refs = hasNoNews && hub.remote.git("for-each-ref");
    hub.requests.length = 0;
    model.requests.length = 0;

    // This clone reaches the remote by its path, as 600 fetches over HTTP are slow. people.test.ts goes over HTTP.
    const { json } = await hub.offshoot(["run", ...FLAGS, ...LIMITS], { cwd: world.clone().path });

    const night = `night ${day}, after ${done}`;
    for (const { id, status, reason, attempts } of json.tickets) {
      const issue = team.get(id);
      const ending = reason?.code ?? status;
      const where = `${night}: ${id} ended as ${ending}: ${reason?.message}`;
      seen.add(ending);

      if (issue.isDeclined) expect([ending, pullOf(issue)], where).toEqual(["declined", undefined]);
      else if (issue.takenBy) expect(ending, where).toBe("taken");
      else if (issue.owedRuns > 0 && ending !== "max-open") expect(attempts, where).toBe(1);
      if (attempts > 0) {
        expect(issue.owedRuns, `${where}, with nothing new`).toBe(1);
        expect(model.briefOf(id), where).toContain(issue.news ?? id);
        issue.failures = ending === "verify-failed" ? (issue.failures ?? 0) + 1 : 0;
        Object.assign(issue, { news: null, owedRuns: issue.failures > 0 && issue.failures <= REPAIRS ? 1 : 0 });
      }

      const needsPerson = ["needs-input", "no-change", "needs-person"].includes(ending);
      expect(waits(issue), `${where}: the label`).toBe(needsPerson || (ending === "verify-failed" && !issue.owedRuns));

      const { pushed } = pullOf(issue) ?? {};
      if (pushed) expect(hub.remote.lines("rev-list", `offshoot/${id}`), where).toContain(pushed);
    }
    expect(model.heard, night).not.toContain("STRANGER");
    expect([...team.values()].filter(pullOf).length, night).toBeLessThanOrEqual(MAX_OPEN);

    if (hasNoNews) {
      const writes = hub.requests.filter((route) => !/^GET|graphql/.test(route));
      expect([model.requests, writes, hub.remote.git("for-each-ref")], night).toEqual([[], [], refs]);
      seen.add("a night with no news");
    }
    for (const name of done) seen.add(name);
    lastNightFailed = json.tickets.some(({ reason }) => reason?.code === "verify-failed");
  }

  const endings = ["succeeded", "declined", "needs-person", "taken", "max-open", "verify-failed", "no-change"];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, ...names, "a night with no news"]));
});
