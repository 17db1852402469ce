import { expect, test } from "vitest";
import { correctedRow, rowOfRemoteTicket } from "../../src/commands/steer/list-rows.js";
import { blankFacts } from "../../src/state/overview/facts.js";

const CONTEXT = { repoFlag: "", repoPath: "/repo", repairs: 1 };
const OPEN = { number: 2, url: "u", status: "open", head: "h", baseBranch: "main", own: {}, failingChecks: [] };
const pull = (more) => ({ pull: { unfinished: null, ...OPEN, ...more } });
const issue = (more) => ({ issue: { number: 1, url: "i", ...more } });
const failed = (failedRuns) => ({ stop: { last: { kind: "failure", code: "timeout", detail: "Slow." }, failedRuns } });
const factsWith = (more) => ({ ...blankFacts("T", "offshoot/t"), ...more });

test.for([
  [pull({ closedBelow: 1 }), "needs-person", "you: #2 is stacked on #1, which was closed without being merged"],
  [pull({ hasConflict: true, own: { isHandedOver: true } }), "needs-person", "you: #2 conflicts with main"],
  [pull({ failingChecks: ["ci"], own: { repaired: ["old"] } }), "needs-person", "you: #2 fails ci"],
  [pull({ own: { failedAt: "h" } }), "needs-person", "you: Offshoot could not repair #2"],
  [pull({ own: { isHandedOver: true, failedAt: "old" } }), "checked", "the review and merge of #2"],
  [pull({ unfinished: { code: "needs-input", detail: "Which?" } }), "needs-input", "your answer: Which?"],
  [pull({ unfinished: { code: "bad-key", detail: "No key." } }), "bad-key", "a repair: No key."],
  [failed(1), "timeout", "a repair: Slow."],
  [failed(2), "timeout", "you: Slow."],
  [issue({ needsPerson: true }), "needs-person", "you: the comments on its issue say why"],
])("%j is %s, and waits for %s", ([facts, state, waitsFor]) => {
  expect(rowOfRemoteTicket(factsWith(facts), CONTEXT)).toMatchObject({ state, waitsFor });
});

test("a ticket whose issue or pull request is closed has no row", () => {
  for (const ended of [issue({ isClosed: true }), pull({ status: "closed" })]) {
    expect(rowOfRemoteTicket(factsWith({ ...failed(2), ...ended }), CONTEXT)).toBeNull();
  }
});

test.for([
  ["edited", { status: "closed", localTip: "same" }, "edited"],
  ["needs-input", { status: "merged", localTip: "other" }, "needs-input"],
  ["verify-failed", { localTip: "same" }, "verify-failed"],
  ["verify-failed", { localTip: "behind" }, "checked"],
  ["checked", { localTip: "same", hasConflict: true }, "conflict"],
])("a ticket that is %s here, with the pull request %j, is %s", ([state, more, expected]) => {
  const local = { id: "T", state, url: null, pullRequest: null };

  expect(correctedRow(local, factsWith(pull(more)), CONTEXT).state).toBe(expected);
});
