import { expect } from "vitest";
import { landed, MERGE, playOneFileEach } from "../support/backlog.js";
import { reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, ticketIn } from "../support/scripted-model.js";
import { issue, jsonLines, task, tasksJson } from "./folder-of.js";

const ISSUES = ".beads/issues.jsonl";
const TASKS = ".taskmaster/tasks/tasks.json";

test("neighbouring issues all land marked, one of them from a branch that has its mark", async ({
  world,
  repo,
  model,
}) => {
  const ids = ["bd-a", "bd-b", "bd-c"];
  const file = (status) => jsonLines(...ids.map((id) => issue(id, { status })));
  const flags = ["run", "--json", ".beads", "--mark", "Done"];
  repo.commit({ [ISSUES]: file("open") });
  playOneFileEach(model);
  await world.offshoot([...flags, "--only", "bd-b"]);
  expect(repo.show("offshoot/bd-b", ISSUES).match(/closed/g)).toHaveLength(1);
  repo.commit({ [ISSUES]: file("open").replace("Job bd-a", "Job bd-a, reworded") });
  model.play((call) => (ticketIn(call) === "bd-b" ? bash("touch asked-again") : bash(`touch ${ticketIn(call)}.txt`)));

  await world.offshoot([...flags, ...MERGE]);

  expect(landed(repo).sort()).toEqual(ids);
  expect(repo.read(ISSUES)).toBe(file("closed").replace("Job bd-a", "Job bd-a, reworded"));
  expect(repo.lines("ls-files", "bd-*", "asked-again")).toEqual(ids.map((id) => `${id}.txt`));
});

test("a story lands marked where its status was, outside its scope, and frees the next", async ({
  world,
  repo,
  model,
}) => {
  const story = (status, more = "") => `# Job\r\n${more}\r\n## Status\r\n\r\n${status}\r\n\r\n## Story\r\n\r\nPay.\r\n`;
  const [first, second] = ["stories/1.1.story.md", "stories/1.2.story.md"];
  repo.commit({ [first]: story("Approved"), [second]: story("Draft", "Blocked by: Story 1.1\r\n") });
  playOneFileEach(model);

  await world.offshoot(["run", "--json", "stories", "--mark", "In Review", "--scope", "*.txt", ...MERGE]);

  expect([landed(repo), repo.read(first)]).toEqual([["1.1.story"], story("In Review")]);
  repo.commit({ [first]: story("Parked"), [second]: story("Approved", "Blocked by: Story 1.1\r\n") });
  const { json } = await world.offshoot(["plan", "--json", "stories"]);
  expect(json.tickets.map(({ state, reason }) => reason?.code ?? state)).toEqual(["ready", "done"]);
  expect(json.warnings).toEqual([]);
});

test("of one file, only the ticket that has changed on the remote waits for a pull", async ({ world, repo }) => {
  repo.commit({ [TASKS]: tasksJson(task(1), task(2)), "specs/a/tasks.md": "- [ ] One", "specs/a/spec.md": "Old" });
  const colleague = world.clone();
  colleague.commit({ [TASKS]: tasksJson(task(1, { status: "cancelled" }), task(2)), "specs/a/spec.md": "New" });
  colleague.git("push");

  const { json } = await world.offshoot(["plan", "--json", ".taskmaster", "specs", ...MERGE, "--push"]);

  expect(json.tickets.map(({ id, reason }) => [id, reason?.message])).toEqual([
    ["task_002", undefined],
    ["a", expect.stringContaining("specs/a/spec.md has changed on the remote")],
    ["task_001", expect.stringContaining(`task_001 in ${TASKS} has changed on the remote`)],
  ]);
});

test("a follow-up has its own entry as the task, may change no other, and meets no conflict with its neighbour", async ({
  hub,
  repo,
  model,
}) => {
  repo.commit({
    [ISSUES]: jsonLines(issue("bd-a"), issue("bd-b"), issue("bd-c")),
    ".offshoot.yml": "scope: ['*.txt']\nmark: done\n",
  });
  repo.git("push", "--quiet", "origin", "main");
  playOneFileEach(model);
  await hub.offshoot(["run", ".beads", "--deliver", "pr", "--only", "bd-b"]);
  repo.commit({ [ISSUES]: jsonLines(issue("bd-a", { status: "closed" }), issue("bd-b"), issue("bd-c")) });
  repo.git("push", "--quiet", "origin", "main");
  model.play(
    bash(`sed -i 's/"open"/"closed"/' ${ISSUES}; touch more.txt`),
    say("Done."),
    bash(`git checkout ${ISSUES}`),
  );

  const { ticket } = await runOn(hub, reviewed(hub, 1, { body: "Add more." }));

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 2 });
  expect(model.lastPrompt).toContain(`protected and must not change: ${ISSUES}`);
  expect(JSON.stringify(model.requests.at(-1).body)).not.toContain("Job bd-c");
  expect(hub.remote.show("offshoot/bd-b", ISSUES).match(/"(open|closed)"/g)).toEqual([
    '"closed"',
    '"closed"',
    '"open"',
  ]);
});

test("a person's edit of another task on the ticket's branch lands with it", async ({ world, repo, model }) => {
  repo.commit({ [TASKS]: tasksJson(task(1), task(2)) });
  playOneFileEach(model);
  const flags = ["run", "--json", ".taskmaster", "--only", "1", "--mark", "done"];
  const worktree = repo.at((await world.offshoot(flags)).ticket.worktreePath);
  worktree.commit({ [TASKS]: worktree.read(TASKS).replace("Job 2", "Reworded") });
  repo.commit({ "other.txt": "" });
  model.play(say("Done."));

  const { ticket } = await world.offshoot([...flags, ...MERGE]);

  expect([ticket.landedOn, repo.read(TASKS)]).toEqual(["main", expect.stringContaining("Reworded")]);
});
