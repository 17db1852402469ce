import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasSameTitleAndText, isSameTicket, originOf } from "../../src/contract/origin.js";
import { folderOf, task, tasksJson } from "./folder-of.js";
import { markedFile } from "./marked.js";

const FILE = ".taskmaster/tasks/tasks.json";
const TASKS = [
  task(1, { status: "done" }),
  task("2", { dependencies: [1] }),
  task(3, { dependencies: ["2"] }),
  task(4, { status: "in-progress" }),
  task(5, { status: "cancelled" }),
];
const STATES = {
  task_001: "done",
  task_002: "ready",
  task_003: "waiting",
  task_004: "not-ready",
  task_005: "not-ready",
};
const TAGGED = JSON.stringify({
  master: { tasks: [task(1)] },
  ui: { tasks: [task(1), task(2, { dependencies: [1] })] },
});
const TEXT =
  "# Task ID: 2\n# Title: Add login\n# Status: pending\n# Dependencies: 1\n# Priority: high\n# Description: Do it.\n";
const MARKDOWN =
  "# Task ID: 2\n\n**Title:** Add login\n\n**Status:** pending\n\n**Dependencies:** 1 ✓\n\n**Description:** Do it.\n";

const mark = async (text, id, status) =>
  String(await markedFile(Buffer.from(text), { id, sharedFile: "taskmaster" }, status));

test.for([[".taskmaster"], [".taskmaster/tasks"], [FILE], [FILE, ".taskmaster"]].map((names) => [names]))(
  "each task keeps its own status when %s is named",
  async ([names]) => {
    const { plan } = folderOf({ [FILE]: tasksJson(...TASKS), ".taskmaster/tasks/task_002.md": MARKDOWN });

    expect(await plan(names)).toMatchObject({ states: STATES, tickets: { length: 5 }, warnings: [] });
  },
);

test("a file from before tags is read, and `only` takes a task's number", async () => {
  const { plan } = folderOf({ "tasks/tasks.json": JSON.stringify({ meta: {}, tasks: TASKS }) });

  expect((await plan("tasks")).states).toEqual(STATES);
  expect((await plan("tasks", { only: ["4"], status: ["In Progress"] })).states).toEqual({ task_004: "ready" });
});

test("the current tag is read, another can be named, and open work elsewhere is warned of", async () => {
  const { plan } = folderOf({ [FILE]: TAGGED, ".taskmaster/state.json": '{"currentTag":"ui"}' });

  const [current, named, missing] = [await plan(FILE), await plan(".taskmaster#master"), await plan(`${FILE}#api`)];

  expect(current.states).toEqual({ task_001_ui: "ready", task_002_ui: "waiting" });
  expect(current.warnings).toEqual([expect.stringContaining("also open tasks in master")]);
  expect([named.states, named.warnings]).toEqual([{ task_001: "ready" }, []]);
  expect(missing.planned[0].reason.message).toContain("there is no tag api. Name one of master, ui");
});

test("subtasks are a checklist, and an open one's dependency on another task is its task's", async () => {
  const subtasks = [
    task(1, { status: "done", dependencies: ["4.1"] }),
    task(2, { details: "Use bcrypt.", dependencies: [1, "1.1", "2.1", "3.1"] }),
    task(3, { status: "cancelled", details: "Use md5." }),
  ];
  const others = [task(2, { subtasks: [task(1, { status: "done" })] }), task(3, { subtasks: [task(1)] }), task(4)];

  const { dependsOn, ticket } = (await folderOf({ [FILE]: tasksJson(task(1, { subtasks }), ...others) }).plan(FILE)).of(
    "task_001",
  );

  expect(dependsOn).toEqual(["task_003"]);
  expect(ticket.body).toMatch(/\[x\] 1\.1 Job 1.*\[ \] 1\.2 Job 2.*Use bcrypt\..*is cancelled/s);
  expect(ticket.body).not.toContain("md5");
});

test("a higher priority comes first", async () => {
  const { plan } = folderOf({
    [FILE]: tasksJson(task(1, { priority: "low" }), task(2), task(3, { priority: "high" })),
  });

  expect(Object.keys((await plan(FILE)).states)).toEqual(["task_003", "task_002", "task_001"]);
});

test("a broken task is refused by its line, and the others run", async () => {
  const tasks = [task(1, { details: 7 }), task(2), task(3), task(3), task(4, { dependencies: [9] })];
  const { of, states } = await folderOf({ [FILE]: tasksJson(...tasks), "T-9.md": "Text" }).plan([FILE, "T-9.md"]);

  expect(states).toMatchObject({
    task_001: "bad-ticket",
    task_002: "ready",
    task_003: "bad-ticket",
    task_004: "blocked",
  });
  expect(of("task_001").reason.message).toContain(`${FILE}:4: \`details\` cannot be read`);
});

test("a tasks.json with a merge conflict is refused, and never taken as a task", async () => {
  const { planned } = await folderOf({ "tasks.json": '{\n<<<<<<< ours\n"tasks": []\n}' }).plan("tasks.json");

  expect(planned.map(({ reason }) => reason.message)).toEqual([
    expect.stringMatching(/^tasks.json:2: .*merge conflict/),
  ]);
});

test("a tasks.json that links out of the named folder is refused", async () => {
  const { cwd, plan } = folderOf({ "other.json": tasksJson(task(1)), ".taskmaster/tasks/keep": "" });
  symlinkSync(join(cwd, "other.json"), join(cwd, FILE));

  expect((await plan(".taskmaster")).planned[0].reason.message).toContain("is a link out of .taskmaster");
});

test.for([
  ["task_002.txt", TEXT],
  ["task_002.md", MARKDOWN],
])("%s is read with its status and dependencies, and can be marked", async ([name, text]) => {
  const first = "# Task ID: 1\n# Title: Set up\n# Status: done\n# Dependencies: None\n";
  const { plan } = folderOf({ [`t/${name}`]: text, "t/task_001.txt": first, "t/task_notes.txt": "Notes" });
  const crlf = text.replaceAll("\n", "\r\n");

  const { states, of } = await plan("t");

  expect(states).toEqual({ task_001: "done", task_002: "ready" });
  expect(of("task_002")).toMatchObject({ title: "Add login", dependsOn: ["task_001"] });
  expect(String(await markedFile(Buffer.from(crlf), { id: "task_002" }, "Done"))).toBe(crlf.replace("pending", "done"));
});

test("a text file that is named beside its tasks.json is warned of", async () => {
  const { warnings } = await folderOf({ "task_002.txt": TEXT, "tasks.json": tasksJson() }).plan("task_002.txt");

  expect(warnings).toEqual([expect.stringContaining("may be out of date")]);
});

test("mark changes one task of one tag and the subtasks that were asked for, and no other byte", async () => {
  const text = (a, b) =>
    `\ufeff{"master":{"tasks":[{"id":1,"status":"pending"}]},\r\n"ui":{"tasks":[ {"id":"1", "n":1.50, "title":"\\u00e9",\r\n\t"subtasks":[{"id":1,"status" : "${a}"},{"id":2,"status":"deferred"}]${b}\r\n} ]}}`;

  expect(await mark(text("pending", ""), "task_001_ui", "Closed")).toBe(text("done", ',\r\n\t"status":"done"'));
});

test("mark says what it cannot do", async () => {
  expect(await mark(tasksJson(task(1)), "task_001", "Shipped")).toContain("Taskmaster has no such status");
  expect(await mark(tasksJson(task(1)), "task_002", "done")).toContain("does not have exactly one entry for task_002");
});

test("a marked task has the same words, and a new list's task with that number is another ticket", async () => {
  const text = tasksJson(task(1, { details: "Old.", subtasks: [task(1)] }));
  const origin = async (json) => originOf((await folderOf({ [FILE]: json }).plan(FILE)).tickets[0], FILE);

  const [before, after] = [await origin(text), await origin(await mark(text, "task_001", "done"))];

  expect(hasSameTitleAndText(before, after)).toBe(true);
  expect(isSameTicket(before, await origin(tasksJson(task(1, { details: "Reworded." }))))).toBe(true);
  expect(isSameTicket(before, await origin(tasksJson(task(1, { title: "New", details: "New." }))))).toBe(false);
});
