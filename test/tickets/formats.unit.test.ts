import { relative } from "node:path";
import { expect, test } from "vitest";
import { isSameTicket, originOf } from "../../src/contract/origin.js";
import { textHash } from "../../src/contract/ticket.js";
import { Landed } from "../../src/state/read/landed.js";
import { parseTicketFile } from "../../src/tickets/files/any-format.js";
import { parseTicket } from "../../src/tickets/files/ticket-file.js";
import { folderOf, tasksJson } from "./folder-of.js";
import { markedFile } from "./marked.js";

const toml = (fields, fence = "+++") => `${fence}\n${fields}\n${fence}\n# A title\n`;

test.for([
  [toml('# a note\nID = "A-1"\nstatus = "done"\ndate = 2026-01-01'), { id: "A-1", status: "done", body: "# A title" }],
  [toml('id = 7\ndepends_on = [5, "A-6"]\nscope = "src"'), { id: "7", dependsOn: ["5", "A-6"], scope: ["src"] }],
  [
    toml('title = "T"\n[extra]\nstatus = "done"\n[relations]\ndepends_on = ["B"]'),
    { status: "done", dependsOn: ["B"] },
  ],
  [toml('status = "done"', "---"), { status: "done" }],
])("TOML front matter is read: %j", async ([text, expected]) => {
  expect(await parseTicketFile(text, "t.md")).toMatchObject(expected);
});

test.for([
  [toml('title = "T"\nstatus = done'), "t.md:3: not valid TOML"],
  [toml('title = "T"\nid = 24.10'), "t.md:3: `id` takes text. Put the value in quotes."],
  ['+++\nid = "A"\n# Text', "t.md:1: the front matter that starts here never ends. End it with a line of +++."],
])("bad TOML is refused by its line: %j", async ([text, message]) => {
  await expect(parseTicketFile(text, "t.md")).rejects.toThrow(message);
});

test.for([
  ["status  =  'open' # soon", "status  =  'Done' # soon"],
  ['[links]\nstatus = "x"', 'status = "Done"\n[links]\nstatus = "x"'],
  [
    'note = """\nstatus = "x"\n"""\n[extra]\nstatus = "open"',
    'note = """\nstatus = "x"\n"""\n[extra]\nstatus = "Done"',
  ],
])("mark sets the status in TOML, and no other byte: %j", async ([before, after]) => {
  const saved = (fields) => Buffer.from(`\ufeff${toml(fields).replaceAll("\n", "\r\n")}`, "utf16le");

  expect(await markedFile(saved(before), { id: "t" }, "Done")).toEqual(saved(after));
});

test.for([
  ["- [x] T1 [P] One\n  * [X] Two\n1. [x] Three\n- [P] a tag", "done"],
  ["- [x] One\n```md\n- [ ] an example\n```\n<!--\n- [ ] a sample\n-->", "done"],
  ["- [x] One\n- [ ][P] Two", "ready"],
  ["- [x] One\n- [-] Begun", "ready"],
  ["- [x] One\n- [ ]* Optional", "ready"],
  ["- [x] One\n### [ ] Two", "ready"],
  ["- [x] One\n```\n- [ ] After a block that never ends", "ready"],
  ["- [x](https://example.com)", "ready"],
  ["---\nstatus: open\n---\n- [x] One", "ready"],
])("a tasks.md of %j is %s", async ([text, state]) => {
  expect((await folderOf({ "tasks.md": text }).plan("tasks.md")).states).toEqual({ tasks: state });
});

const OPEN = "# Implementation Plan\n\n- [ ] 1. Log in\n";
const SPECS = {
  ".kiro/specs/login/tasks.md": OPEN,
  ".kiro/specs/login/design.md": "# Design",
  ".kiro/specs/login/notes.md": "# Notes",
  ".kiro/specs/login/contracts/api.yaml": "a: b",
  ".kiro/specs/search/tasks.md": "# Implementation Plan\n\n- [ ] 1. Search\n",
  ".kiro/specs/early/requirements.md": "# Requirements",
};

test("in a spec folder tasks.md is the ticket, and the rest is its context", async () => {
  const { cwd, plan } = folderOf(SPECS);
  const contextOf = ({ tickets }) => tickets[0].contextFiles.map((file) => relative(`${cwd}/.kiro/specs/login`, file));

  const [folder, file, all] = [
    await plan(".kiro/specs/login"),
    await plan(".kiro/specs/login/tasks.md"),
    await plan(".kiro"),
  ];

  expect([folder.states, contextOf(folder)]).toEqual([
    { login: "ready" },
    ["design.md", "notes.md", "contracts/api.yaml"],
  ]);
  expect([file.states, contextOf(file)]).toEqual([{ tasks: "ready" }, ["design.md", "contracts/api.yaml"]]);
  expect(textHash(file.tickets[0])).toBe(textHash(parseTicket(OPEN, "tasks.md")));
  expect(all.states).toEqual({ login: "ready", search: "ready" });
  expect(all.warnings).toEqual([expect.stringContaining("early is a spec with no tasks.md")]);
});

test("a spec that landed as `tasks` is done under its folder's name, and no other spec is", async () => {
  const { plan } = folderOf(SPECS);
  const [login, search] = (await plan(".kiro")).tickets;
  const origin = (ticket) => originOf(ticket, ticket.source);

  expect(isSameTicket(origin(login), origin(search))).toBe(false);
  for (const landing of [{ origin: origin(login) }, { textHash: textHash(login) }]) {
    const history = {
      landed: new Landed([{ id: "tasks", commit: "c", ...landing }]),
      editedSinceLanding: new Set(),
      originOf: origin,
    };
    expect((await plan(".kiro", {}, history)).states).toEqual({ login: "done", search: "ready" });
  }
});

test("a folder of tickets with ids is no spec folder", async () => {
  const files = ["tasks", "design", "login"].map((name) => [`t/${name}.md`, `---\nid: T-${name}\n---\nText`]);

  expect((await folderOf(Object.fromEntries(files)).plan("t")).tickets).toHaveLength(3);
});

test.for([
  ["tasks.json", '{"version":"2.0.0","tasks":[{"label":"build"}]}', "looks like the data of a tracker"],
  ["prd.json", '{"tasks":[{"id":1,"title":"A","passes":true}]}', "looks like the data of a tracker"],
  ["issues.jsonl", '{"number":1,"state":"closed"}', "looks like the data of a tracker"],
  ["jira.csv", "Key,Status\nA-1,Done", "looks like the data of a tracker"],
  ["export", '[\n  { "id": 1 }\n]', "looks like the data of a tracker"],
  ["TODO.md", "- [x] One", "has every box ticked"],
])("a named %s is one ticket, with a warning", async ([name, text, warning]) => {
  const { tickets, warnings } = await folderOf({ [name]: text }).plan(name);

  expect([tickets.length, warnings]).toEqual([1, [expect.stringContaining(warning)]]);
});

test("a tasks.json among Markdown tickets is not passed over in silence", async () => {
  const { states, warnings } = await folderOf({ "t/a.md": "[a link] first", "t/tasks.json": tasksJson() }).plan("t");

  expect([states, warnings]).toEqual([{ a: "ready" }, [expect.stringContaining("t/tasks.json is not read")]]);
});
