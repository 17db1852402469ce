import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { PNG, SIGNATURE } from "../support/github/uploads.js";
import { bash, textOf, tool, write } from "../support/scripted-model.js";

const pathIn = ({ body }) => / is at (.+)/.exec(textOf(body.messages[0]))[1];
const look = (call) => tool("Read", { file_path: pathIn(call) });
const imagesIn = ({ body }) => JSON.stringify(body.messages).match(/(?<="media_type":")[^"]+/g);

test("a private issue's screenshot reaches the agent and the reviewer, read-only, and leaves no trace", async ({
  hub,
  world,
  model,
}) => {
  hub.repository.private = true;
  const [seen, gone] = [hub.attach(PNG), hub.attach(null)];
  hub.addIssue({ body: `![](${seen}) ![](${gone}) <!-- ![](${hub.attach(PNG)}) -->` });
  model.play(look, (call) => bash(`rm -f ${pathIn(call)}`), write("new.txt", "x"));
  model.playFor("You are reviewing", look, tool("StructuredOutput", { approve: true, problems: [] }));

  const { ticket, stdout, stderr } = await hub.offshoot(["run", "#1", "--deliver", "pr", "--reviewer", "default"]);

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
  expect(ticket.warnings).toContainEqual(expect.stringMatching(`not shown ${gone}: .* answered 404`));
  expect([imagesIn(model.requests[1]), imagesIn(model.requests.at(-1))]).toEqual([["image/png"], ["image/png"]]);
  expect(model.heard).toContain("Read-only file system");
  expect(model.briefOf("issue-1")).toContain(`You cannot see ${gone}.`);
  expect([new Set(hub.downloads).size, world.scratch()]).toEqual([2, []]);
  const stored = execFileSync("find", [world.root, "-type", "f", "-exec", "cat", "{}", "+"], { maxBuffer: 2 ** 26 });
  expect([stdout, stderr, model.heard, stored].map((text) => text.includes(SIGNATURE))).toEqual(Array(4).fill(false));
});

test("a fork's screenshot can be opened without a sandbox, where claude asks before it reads outside the worktree", async ({
  hub,
  world,
  model,
}) => {
  hub.openPull({ "x.txt": "x" }, { user: "stranger", fork: "stranger", body: `<img src="${hub.attach(PNG)}">` });
  model.play(look);
  const env = { XDG_STATE_HOME: world.folder("state (1) [a]") };

  const { ticket } = await hub.offshoot(["run", "#1", "--isolation", "none"], { env });

  expect([ticket.status, ticket.deniedTools, imagesIn(model.requests[1])]).toEqual(["succeeded", [], ["image/png"]]);
  expect(pathIn(model.requests[0])).toContain(env.XDG_STATE_HOME);
});
