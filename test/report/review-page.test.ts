import { expect } from "vitest";
import { REVIEWED, REVIEWING } from "../checks/review.shared.js";
import { commented, labelled } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, tool, write } from "../support/scripted-model.js";

const unfolded = (page) => page.replace(/<details>.*?<\/details>/gs, "").replace(/^<!-- offshoot .*/, "");
const headings = (page) => page.match(/(?<=^### )\w+/gm);

test("a pull request says what was asked, done and found, through a round of feedback", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({
    ".gitignore": "gen.js\n",
    "package.json": '{"dependencies":{"a":"1"}}',
    "test/a.sh": "test -f package.json\ntest -d test\n",
  });
  repo.git("push", "-q", "origin", "main");
  const body = "<!-- Hidden. -->\n### What happened?\n\nCarts crash, @ann. Fixes #9\n\n### Logs\n\n_No response_";
  const edit = `echo '{"dependencies":{"a":"2","left-pad":"1"}}' > package.json; echo 'test -d test' > test/a.sh`;
  model.play(bash(edit), write("gen.js", "x"), say("Done."), say("## Evidence\nPadded the cart."));

  const first = await runOn(hub, labelled(hub, hub.addIssue({ title: "Mend the cart", body })), {
    verify: "sh test/a.sh",
  });

  const page = hub.pull(2).body;
  expect(headings(page)).toEqual(["Asked", "Done", "Needs", "Evidence"]);
  expect(unfolded(page)).toMatch(/Mend the cart.*Carts crash.*Padded the cart.*`test\/a.sh`.*`left-pad`.*passed in/s);
  expect(unfolded(page)).not.toMatch(/> #|Hidden|No response|@ann|Fixes #9|Cost|protect|`a`/);
  expect(headings(first.runner.summary)).toEqual(headings(page));
  expect(first.stdout).toMatch(/^Asked$.*^Done, .*^Needs your attention$.*^Evidence$/ms);
  expect(page + hub.saidOn(1) + first.runner.summary).not.toMatch(/scope|nested-repository/);
  expect(hub.saidOn(1)[0]).toContain("- offshoot-issue-1-left-out in the run's report folder has a copy");
  expect(first.ticket.checks.map(({ name }) => name)).toContain("scope");

  model.play(write("more.txt", "x"), say("Added more."));
  await runOn(hub, commented(hub, 2, "/offshoot also add more"), { verify: "sh test/a.sh" });

  expect(model.briefOf("issue-1").match(/Carts crash|Padded the cart/g)).toEqual(["Carts crash", "Padded the cart"]);

  const later = hub.pull(2).body;
  expect(unfolded(later)).toMatch(/Mend the cart.*Carts crash.*feedback:\n\n> also add more.*Added more.*`left-pad`/s);
  expect(unfolded(later)).not.toContain("Padded");
  expect([later.match(/Carts crash/g).length, later.includes("<summary>The first round: Padded")]).toEqual([1, true]);
});

test("the reviewer's remarks reach a pull request that a later run opens", async ({ hub, model }) => {
  const remark = `new.txt:1 ${"is hard to read, and ".repeat(8)}needs a comment.`;
  hub.addIssue();
  model.play(write("new.txt", "x"), say("Added it."));
  model.playFor(REVIEWING, tool("StructuredOutput", { approve: true, problems: [remark] }));

  const first = await hub.offshoot(["run", "#1", "--push", ...REVIEWED]);
  const second = await hub.offshoot(["run", "#1", "--deliver", "pr"]);

  expect([first.ticket.reviewRemarks, second.ticket.attempts]).toEqual([[remark], 0]);
  expect(unfolded(hub.pull(2).body)).toContain(`> - ${remark}`);
  expect(hub.remote.git("log", "-1", "--format=%B", "offshoot/issue-1")).not.toMatch(/.{101}/);
});

test("a question is not shown as a failure, and the runner's worktree is not named", async ({ hub, model }) => {
  model.play(write("package.json", '{"dependencies":{"left-pad":"1"}}'), say("Red or blue?\n\nOutcome: needs-input"));

  const { code, ticket, runner, stdout } = await runOn(hub, labelled(hub, hub.addIssue()));

  const pages = [hub.pull(2).body, hub.saidOn(1)[0], runner.summary];
  expect([code, ticket.status, ticket.reason.code]).toEqual([1, "failed", "needs-input"]);
  for (const page of pages) {
    expect(unfolded(page).match(/Red or blue/g)).toHaveLength(1);
    expect(page).not.toMatch(/⚠|❌|WARNING|worktree/i);
  }
  expect(pages.map((page) => page.includes("`left-pad`"))).toEqual([true, true, true]);
  expect(stdout).not.toContain(ticket.worktreePath);
  expect(stdout).not.toMatch(/^::error/m);
});

test("a rerun quotes the plain comment that it answers, on the issue or on the pull request", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  hub.addComment(1, "owner", "An old thought.");
  const round = async (file) => {
    model.play(write(file, "x"), say("Which?\n\nOutcome: needs-input"));
    await hub.offshoot(["run", "#1", "--deliver", "pr"]);
    return /feedback:\n\n> (.*)/.exec(hub.pull(2).body)?.[1];
  };

  expect(await round("a.txt")).toBeUndefined();
  hub.addComment(1, "owner", "Red.");
  expect(await round("b.txt")).toBe("Red.");
  hub.addComment(2, "owner", "Dark red.");
  expect(await round("c.txt")).toBe("Dark red.");
});

test("the text of a ticket's file that git ignores stays off the pull request", async ({ hub, model }) => {
  const clone = hub.clone();
  clone.write({ ".git/info/exclude": "private.md\n", "private.md": "# Mend it\n\nAcme is leaving us.\n" });
  model.play(write("new.txt", "x"), say("Added it."));

  await hub.offshoot(["run", "private.md", "--deliver", "pr"], { cwd: clone.path });

  expect(hub.pull(1).body).toContain("**Mend it**");
  expect(hub.pull(1).body).not.toContain("Acme");
});
