import { expect } from "vitest";
import { findPullOfBranch } from "../../src/github/pulls/pulls.js";
import { markerText } from "../../src/state/github/markers.js";
import { selectedTickets } from "../../src/tickets/github/select.js";
import { readerOf, test } from "../support/github/fixture.js";

test.for(["owner/renamed", "company/remote"])(
  "in a repository that is now %s, a branch's pull request is found, and a fork's of that name is not",
  async (slug, { hub }) => {
    hub.openPull({ a: "x" }, { head: "work" });
    hub.openPull({ b: "x" }, { head: "work", fork: "stranger" });
    hub.rename(slug);

    expect((await findPullOfBranch(readerOf(hub).github, "work"))?.number).toBe(1);
  },
);

test("a move in the middle of a run is noticed", async ({ hub }) => {
  hub.openPull({ a: "x" }, { head: "work" });
  const { github } = readerOf(hub);
  await findPullOfBranch(github, "work");

  hub.rename("company/remote");

  expect((await findPullOfBranch(github, "work"))?.number).toBe(1);
});

test("a refusal to name the repository is an error, and the next ticket asks again", async ({ hub }) => {
  hub.openPull({ a: "x" }, { head: "work" });
  const { github } = readerOf(hub);
  hub.fail("GET ", 403);

  await expect(findPullOfBranch(github, "work")).rejects.toThrow("403");
  expect((await findPullOfBranch(github, "work"))?.number).toBe(1);
});

test("after a rename, an issue is named by its number or either URL, and waits for this repository's issues", async ({
  hub,
}) => {
  hub.addIssue({ blockedBy: [2], body: "Depends on #3" });
  hub.addIssue();
  hub.addIssue();
  hub.rename("company/product");
  const names = ["#1", `${hub.url}/owner/remote/issues/2`, `${hub.url}/company/product/issues/3`];

  const tickets = await selectedTickets(readerOf(hub), names, []);

  expect(tickets.map(({ id, dependsOn }) => [id, ...dependsOn])).toEqual([
    ["issue-1", "issue-2", "issue-3"],
    ["issue-2"],
    ["issue-3"],
  ]);
});

test("a transferred issue is refused with its new address, and blocks under its new name", async ({ hub }) => {
  hub.addIssue({ body: "Depends on #2" });
  hub.addIssue();
  hub.transferIssue(2, "owner/other", 1);

  await expect(selectedTickets(readerOf(hub), ["#2"], [])).rejects.toThrow(
    `#2 was transferred, and is now ${hub.url}/owner/other/issues/1`,
  );
  expect(await selectedTickets(readerOf(hub), ["#1"], [])).toMatchObject([{ dependsOn: ["owner/other#1"] }]);
});

test("a follow-up keeps the text of a transferred issue, until that is edited there", async ({ hub }) => {
  hub.addIssue({ user: "maintainer", body: `THE-TASK ![shot](${hub.attach("image")})` });
  const [{ github }] = await selectedTickets(readerOf(hub), ["#1"], []);
  const body = markerText({ kind: "pull", ticket: "issue-1", text: "", issue: github.issue, costUsd: 0 });
  hub.openPull({ a: "x" }, { head: "offshoot/issue-1", user: hub.self, body });
  const moved = hub.transferIssue(1, "owner/other", 7);

  const [before] = await selectedTickets(readerOf(hub), ["#2"], []);
  moved.body = "EDITED-THERE";
  const [after] = await selectedTickets(readerOf(hub), ["#2"], []);

  expect([before.body, before.attachments[0].source.number]).toEqual([expect.stringContaining("THE-TASK"), 1]);
  expect([after.body.includes("EDITED-THERE"), after.warnings]).toEqual([
    false,
    [expect.stringContaining("was transferred")],
  ]);
});
