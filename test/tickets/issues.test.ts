import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { hostProxy } from "../support/proxy.js";

const states = ({ tickets }) => tickets.map(({ id, state, dependsOn }) => [id, state, ...dependsOn].join(" "));
const labels = ["todo"];

test("a label selects open issues, in the order of their links, sub-issues and lines", async ({ hub }) => {
  hub.addIssue({ labels, subIssues: [2] });
  hub.addIssue({ labels, blockedBy: [3, 5] });
  hub.addIssue({ labels, body: `**Depends on:** #4, #5\n\n> Depends on #6` });
  hub.addIssue({ labels });
  hub.addIssue({ labels, state: "closed" });
  hub.addIssue();
  hub.addIssue({ labels, body: `- blocked by ${hub.url}/owner/remote/issues/6` });
  hub.openPull({ "x.txt": "x" }, { labels });

  const { json } = await hub.offshoot(["plan", "--label", "todo"]);

  expect(states(json)).toEqual([
    "issue-4 ready",
    "issue-3 waiting issue-4",
    "issue-2 waiting issue-3",
    "issue-1 waiting issue-2",
    "issue-7 skipped issue-6",
  ]);
  expect(json.tickets[4].reason.message).toContain("issue-6, which is not closed and not in this run");
});

test("an issue whose labelled text is gone is skipped with a warning, and the others go on", async ({ hub }) => {
  hub.addIssue({ labels });
  const { revisions } = hub.addIssue({ labels });
  hub.editBody(2, "reporter", "Something else.");
  revisions[0].deletedAt = hub.now();

  const { code, json } = await hub.offshoot(["plan", "--label", "todo"]);

  expect([code, states(json)]).toEqual([0, ["issue-1 ready", "issue-2 skipped"]]);
  expect(json.warnings).toEqual([expect.stringContaining("remove the label and add it again")]);
});

test("pages past 100 are read, on a server that has no links between issues", async ({ hub }) => {
  for (let n = 0; n < 101; n++) hub.addIssue({ labels });
  for (const route of ["blocked_by", "sub_issues"]) hub.fail(route, 404, { times: 999 });

  const { code, json } = await hub.offshoot(["plan", "--label", "todo"]);

  expect([code, json.tickets.length, json.tickets.at(-1).id]).toEqual([0, 101, "issue-101"]);
});

test("a number or a URL names an issue, with the server and the repository found from the remote", async ({ hub }) => {
  hub.addIssue();
  hub.addIssue({ state: "closed" });
  const env = { GITHUB_API_URL: "", GITHUB_REPOSITORY: "" };

  const { json } = await hub.offshoot(["plan", "#1", `${hub.url}/owner/remote/issues/2#issuecomment-1`], { env });

  expect(states(json)).toEqual(["issue-1 ready", "issue-2 skipped"]);
});

test("the API is reached through the machine's proxy", async ({ hub, world }) => {
  hub.addIssue();
  const proxy = await hostProxy(world, hub.git.port);

  const { json } = await hub.offshoot(["plan", "#1"], { env: { http_proxy: proxy.url } });

  expect([states(json), proxy.asked[0]]).toEqual([["issue-1 ready"], `CONNECT 127.0.0.1:${hub.git.port}`]);
});

test("bad references, tokens and options are exit 2, with the cure", async ({ hub }) => {
  hub.addIssue();
  const cwd = hub.clone().path;
  const cases = [
    [["#9"], {}, "has no issue #9"],
    [[`${hub.url}/other/repo/issues/1`], {}, "Run it in its own repository"],
    [["#1"], { GH_TOKEN: "" }, "Set GITHUB_TOKEN or GH_TOKEN"],
    [["#1"], { GH_TOKEN: "wrong" }, "401: Bad credentials. The token is wrong"],
    [["#1", "--deliver", "pr", "--no-push"], {}, "needs its branch to be pushed"],
    [["#1", "--deliver", "pr", "--base", "HEAD~0"], {}, "goes into a branch"],
  ];
  for (const [args, env, message] of cases) {
    expect(await hub.offshoot(["run", ...args], { env, cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  }
  hub.fail("GET /issues", 403, { message: "API rate limit exceeded", headers: { "retry-after": "3000" } });
  expect((await hub.offshoot(["run", "#1"], { cwd })).stderr).toContain("when the limit has been reset");
});
