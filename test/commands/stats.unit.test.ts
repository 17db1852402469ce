import { afterEach, expect, test, vi } from "vitest";
import { readStats } from "../../src/commands/stats/stats.js";
import { GitHubClient } from "../../src/github/client.js";
import { statsSummary, statsText } from "../../src/report/stats.js";
import { markerText } from "../../src/state/github/markers.js";

const SINCE = new Date("2026-03-01T00:00:00Z");
const BOT = { login: "github-actions[bot]", type: "Bot" };
const STRANGER = { login: "mallory", type: "User" };
const OWN_MESSAGE = "Work\n\nOffshoot-Ticket: T-1\nOffshoot-Format: 1";

const day = (number) => new Date(SINCE.getTime() + number * 86_400_000).toISOString();
const sha = (number) => String(number).padEnd(40, "f");
const branch = (number, full_name = "o/r") => ({ ref: "b", sha: sha(number), repo: { full_name } });

function pull(number, { notes = {}, ...fields } = {}) {
  const body = markerText({ kind: "pull", ticket: `T-${number}`, text: "", costUsd: 1, ...notes });
  const times = { created_at: day(0), updated_at: day(9), closed_at: null };
  const names = { number, node_id: `PR_${number}`, title: "", html_url: "" };
  return { ...names, ...times, body, state: "open", user: BOT, head: branch(number), base: branch(0), ...fields };
}

const closed = (number, fields = {}) => pull(number, { state: "closed", closed_at: day(1), ...fields });
const merged = (number, fields = {}) => closed(number, { merged_at: day(1), merge_commit_sha: sha(number), ...fields });

const commit = (number, message, date = day(1)) => ({ sha: sha(number), commit: { message, committer: { date } } });
const landing = (number, date?) =>
  commit(number, `Land\n\nOffshoot-Ticket: T-${number}\nOffshoot-Tip: ${sha(1)}`, date);
const revert = (number, target) => commit(number, `Revert\n\nThis reverts commit ${sha(target).slice(0, 8)}.`);

const pushed = (message, name = "Ann") => ({ commit: { message, author: { name } } });
const actor = (login, __typename = "User") => ({ login, __typename });
const review = (oid, author = actor("ann"), state = "COMMENTED") => ({ state, author, commit: { oid } });

function status(id, spentUsd, user = BOT) {
  const body = markerText({ kind: "status", ticket: `T-${id}`, spentUsd });
  return { id, body, user, created_at: day(1), updated_at: day(1) };
}

function issue(number) {
  const texts = { title: "", body: "", html_url: "", repository_url: "" };
  return { number, ...texts, state: "open", user: STRANGER, comments: 1, updated_at: day(1) };
}

function historyOf({ number, commits = [pushed(OWN_MESSAGE)], reviews = [], events = [], unread = 0 }) {
  const connection = (nodes) => ({ totalCount: nodes.length + unread, nodes });
  return { number, commits: connection(commits), reviews: connection(reviews), timelineItems: { nodes: events } };
}

/** Reads the figures of a repository. `lists` has what each route lists, or the status with which it refuses. */
async function statsOf(pulls, lists = {}, { movesBase = false } = {}) {
  const requests = [];
  vi.stubGlobal("fetch", async (address, { body }) => {
    const { pathname, searchParams: query } = new URL(address);
    const route = pathname.replace("/repos/o/r", "");
    requests.push(route);

    if (typeof lists[route] === "number") return Response.json({ message: "Refused" }, { status: lists[route] });
    if (route.endsWith("/permission")) return Response.json({ permission: "read" });
    if (route === "/graphql") {
      const asked = pulls.filter(({ node_id }) => JSON.parse(body).variables.ids.includes(node_id));
      return Response.json({ data: { nodes: asked.map(historyOf) } });
    }

    const list = route === "/pulls" ? pulls.filter(({ state }) => state === query.get("state")) : (lists[route] ?? []);
    const start = (Number(query.get("page") ?? 1) - 1) * 100;
    return Response.json(list.slice(start, start + 100));
  });

  const repoId = { owner: "o", name: "r", url: "", apiUrl: "http://127.0.0.1" };
  const github = new GitHubClient(repoId, "token", {}, new AbortController().signal);
  return { stats: await readStats(github, { since: SINCE, branch: undefined, movesBase }), requests };
}

afterEach(() => void vi.unstubAllGlobals());

test("a month's pull requests are counted, and only Offshoot's own", async () => {
  const closedWithBase = ["BaseRefDeletedEvent", "ClosedEvent"].map((name) => ({
    __typename: name,
    createdAt: day(1),
  }));
  const amended = [{ __typename: "HeadRefForcePushedEvent", createdAt: day(1), actor: actor("ann") }];
  const noRounds = [review("c", actor("github-actions", "Bot")), review("d", actor("ann"), "PENDING")];
  const pulls = [
    merged(1, { reviews: [review("a"), review("a", actor("bob")), review("b"), ...noRounds] }),
    merged(2, { merged_at: day(2), commits: [pushed(OWN_MESSAGE), pushed("Fix")], reviews: [review("a")] }),
    merged(3, { merged_at: day(4), commits: [pushed(OWN_MESSAGE), pushed("Format", "autofix-ci[bot]")] }),
    merged(4, { merged_at: day(8), events: amended }),
    closed(5),
    closed(6, { events: closedWithBase }),
    pull(7, { created_at: day(-90), updated_at: day(-90) }),
    pull(8, { draft: true, notes: { heldAsDraft: true } }),
    pull(9, { notes: { handedOverAt: sha(9), issue: { number: 50, digest: "" } } }),
    pull(10, { notes: { failedAt: sha(11) } }),
    merged(11, { closed_at: day(-1) }),
    merged(12, { user: STRANGER }),
    merged(13, { head: branch(13, "mallory/r") }),
    merged(14, { body: "A person's own" }),
  ];
  const comments = [status(50, 2), status(51, undefined), status(52, 900, STRANGER)];

  const { stats } = await statsOf(pulls, { "/issues": [issue(50), issue(51)], "/issues/comments": comments });

  expect(statsText(stats)).toBe(`Offshoot's work since 2026-03-01 00:00 UTC

Merged                             4
Of those, reverted                 0
Declined                           1
Open now                           4
Needing a person now               3
Merged with no commit by a person  2 of 4
Rounds of review, mean             0.75
Time to merge, median              3d
Cost                               $12.00
Cost for each merged               $3.00`);
  expect(statsSummary(stats)).toContain("| Declined | 1 |\n");
});

test("landings count as merged, and a revert counts unless it was reverted", async () => {
  const byButton = (number, target) => commit(number, `Revert (#${number})\n\nReverts o/r#${target}`);
  const reverts = [revert(35, 34), revert(34, 22), revert(33, 21), byButton(32, 31), byButton(31, 2), byButton(30, 1)];
  const commits = [...reverts, landing(22), landing(21), landing(2), commit(1, OWN_MESSAGE)];
  const lists = { "/commits": commits, "/issues/comments": [status(21, 3), status(22, 3)] };

  const { stats } = await statsOf([merged(1), merged(2)], lists);

  expect(stats).toMatchObject({ merged: 4, landed: 2, reverted: 2, costUsd: 8, costPerMergedUsd: 2, warnings: [] });
});

test("a pull request is not declined if its ticket landed while it was open", async () => {
  const commits = [landing(1, day(1)), landing(2, day(2)), landing(3, day(0))];
  const pulls = [closed(1), closed(2), closed(3, { created_at: day(0.5) }), closed(4)];

  const { stats } = await statsOf(pulls, { "/commits": commits });

  expect(stats).toMatchObject({ merged: 3, declined: 3, knownCostUsd: 4 });
});

test("a landing that needed no model costs nothing more than its pull request", async () => {
  const comment = { ...status(1, undefined), body: markerText({ kind: "status", ticket: "T-1", says: "succeeded" }) };

  const { stats } = await statsOf([closed(1)], { "/commits": [landing(1)], "/issues/comments": [comment] });

  expect(stats).toMatchObject({ costUsd: 1, warnings: [] });
});

test.for([
  ["a pull request", [merged(2, { notes: { costUsd: null } })], {}, "#2"],
  ["a status comment", [], { "/issues/comments": [status(7, null)] }, "t-7"],
  ["a landing with no status comment", [], { "/commits": [landing(21)] }, "t-21"],
  ["comments that cannot be read", [], { "/issues/comments": 403 }, '"issues: read"'],
])("the unknown cost of %s does not pass as 0", async ([_, pulls, lists, named]) => {
  const { stats } = await statsOf([merged(1), ...pulls], lists);

  expect(stats).toMatchObject({ costUsd: null, costPerMergedUsd: null, knownCostUsd: 1 });
  expect(statsText(stats)).toMatch(/Cost +unknown, at least \$1.00/);
  expect(stats.warnings).toEqual([expect.stringContaining(named)]);
});

test("a figure that GitHub does not give is null, and the others stand", async () => {
  const pulls = [merged(1), closed(2), closed(3)];
  const events = ["base_ref_deleted", "closed"].map((event) => ({ event, actor: null, created_at: day(1) }));
  const refusals = { "/graphql": 403, "/commits": 403, "/issues": 403 };

  const { stats } = await statsOf(pulls, { ...refusals, "/issues/3/events": events });
  const underMerge = await statsOf(pulls, { ...refusals, "/issues/3/events": 403 }, { movesBase: true });
  const tooLong = await statsOf([merged(1, { unread: 1 })]);

  const unknown = { mergedUntouched: null, meanReviewRounds: null };
  expect(stats).toMatchObject({ ...unknown, landed: null, reverted: null, needsPerson: null, warnings: { length: 3 } });
  expect(stats).toMatchObject({ merged: 1, declined: 1, costUsd: 3, costPerMergedUsd: 3 });
  expect(underMerge.stats).toMatchObject({ merged: null, declined: null, costPerMergedUsd: null });
  expect(tooLong.stats).toMatchObject({ ...unknown, warnings: [expect.stringContaining("#1")] });
  await expect(statsOf([], { "/pulls": 403 })).rejects.toThrow('"pull-requests: read"');
});

test("without a list of all comments, each issue's are read", async () => {
  const lists = { "/issues/comments": 404, "/issues": [issue(50)], "/issues/50/comments": [status(50, 2)] };

  const { stats } = await statsOf([], lists);

  expect(stats).toMatchObject({ merged: 0, costUsd: 2, costPerMergedUsd: null, medianTimeToMergeMs: null });
  expect(statsText(stats)).not.toContain("unknown");
});

test.for([
  [100, 8],
  [500, 20],
])("%i pull requests take %i requests, however many older ones there are", async ([count, expected]) => {
  const old = { closed_at: day(-1), updated_at: day(-1) };
  const pulls = Array.from({ length: count + 300 }, (_, index) => merged(index + 1, index < count ? {} : old));

  const { stats, requests } = await statsOf(pulls);

  expect([stats.merged, requests.length]).toEqual([count, expected]);
});
