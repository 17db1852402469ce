import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { addTickets, landed } from "../support/backlog.js";
import { bash, say, textOf } from "../support/scripted-model.js";
import { eventsOf, test, until } from "../support/world.js";
import { approves, REVIEWED, REVIEWING, reviewsBy } from "./review.shared.js";

const LINES = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join("");
const PROOF = ["--hunk-proof", "2m"];

const range = (path, startLine, endLine = startLine) => ({ path, startLine, endLine });
const runsOf = (json) => eventsOf(json).filter(({ detail }) => detail?.startsWith("hunk-proof"));

test("the reviewer is told what no test needs, and the same diff is not tried again, in any clone", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "status: open" });
  repo.commit({ "app.sh": LINES, "test/old.sh": "! grep -qx 'line 20' app.sh\n", "test/new.sh": "true\n" });
  const { remote } = world;
  const edits = "s/^line 5$/tested/; s/^line 10$/& # note/; s/^line 20$/fixed/; s/^line 3[01]$/untested/";
  model.play(bash(`sed -i '${edits}' app.sh; echo 'grep -qx tested app.sh' > test/new.sh; echo a | tee a.md a.lock`));
  model.playFor(REVIEWING, approves);
  const tests = ["--verify", "sh test/new.sh", "--test-command", "for each in {files}; do sh $each; done"];
  const flags = [...PROOF, ...REVIEWED, ...tests, "--mark", "done", "--push", "--test-proof", "off"];

  const first = await world.backlog(flags);

  const [ticket] = first.json.tickets;
  expect(ticket.hunkProof).toEqual({ needed: 2, notTried: 0, untested: [range("app.sh", 30, 31)] });
  expect([ticket.warnings, ticket.commands.length]).toEqual([[], 1]);
  expect(textOf(reviewsBy(model)[0].body.messages[0])).toMatch(/not by itself a reason.*\n```\napp\.sh:30-31\n```/);
  const log = join(first.json.reportDir, ticket.commands[0].log.replace("01-verify", "03-hunk-proof"));
  expect(readFileSync(log, "utf8")).toMatch(/^The tests without app\.sh:5, app\.sh:20, app\.sh:30-31: fail\n\n\$ for/);

  repo.commit({ "app.sh": `first\nsecond\n${LINES}` });
  repo.git("push", "origin", "main");
  const clone = world.clone();
  const second = await world.backlog([...flags, "--deliver", "merge"], { cwd: clone.path });

  expect(second.json.tickets[0].hunkProof).toEqual({ needed: 2, notTried: 0, untested: [range("app.sh", 32, 33)] });
  expect([runsOf(second.json), reviewsBy(model).length, landed(remote)]).toEqual([[], 1, ["A"]]);
  expect(remote.message("main")).not.toContain("Offshoot-Hunks");
});

test("a run is cut off when the time is up, and `check` tries again only if it is given more", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "app/a.sh": "old\n", "app/.offshoot.yml": "hunk-proof: 1s\n" });
  let hangs = true;
  const { port } = await world.serve((_request, response) => hangs || response.end());
  model.play(bash("echo new > app/a.sh"));
  const verify = `grep -q new a.sh || { trap 'exit 0' TERM; curl -s localhost:${port}; false; }`;
  const options = { cwd: join(repo.path, "app") };
  const check = (...flags) => world.offshoot(["check", "T-1", "--json", ...flags], options);

  const { ticket } = await world.run(["--verify", verify, "--allow-hosts", `localhost:${port}`], options);
  hangs = false;
  const same = await check();
  const longer = await check(...PROOF);
  const again = await check();

  expect(ticket).toMatchObject({ status: "succeeded", hunkProof: { needed: 0, notTried: 1, untested: [] } });
  expect([same.ticket.hunkProof, runsOf(same.json)]).toEqual([ticket.hunkProof, []]);
  expect(longer.ticket.hunkProof).toEqual({ needed: 1, notTried: 0, untested: [] });
  expect([again.ticket.hunkProof, runsOf(again.json)]).toEqual([longer.ticket.hunkProof, []]);
});

test("what `fix` generates and what `cache` holds follow the hunks that are taken back", async ({
  world,
  repo,
  model,
}) => {
  const Makefile = "build/out: generated\n\tmkdir -p build; cp generated build/out\n";
  repo.commit({ source: LINES, generated: LINES, Makefile, ".gitignore": "build\n" });
  model.play(bash("sed -i 's/^line 5$/tested/; s/^line 30$/untested/' source"));

  const { ticket } = await world.run([
    ...[...PROOF, "--fix", "cp source generated", "--cache", "build", "--verify", "make"],
    ...["--test-command", "make; grep -qx tested build/out"],
  ]);

  expect(ticket.hunkProof).toEqual({ needed: 1, notTried: 0, untested: [range("source", 30)] });
});

test("other tickets land meanwhile, and one that the queue sent back is not tried again", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "" });
  repo.commit({ hot: "old\n" });
  const { port, asked } = await world.serve(async (_request, response) => {
    await until(() => landed(repo).includes("B"));
    response.end();
  });
  model.playTicket("A", bash("echo a > hot; mkdir test; touch test/a"), say("Done."), bash("echo ab > hot"));
  model.playTicket("B", () => until(() => asked.length > 0).then(() => bash("echo b > hot")));
  const verify = `if [ -e test/a ] && grep -q old hot; then curl -s localhost:${port}; fi`;

  const { json } = await world.backlog([
    ...[...PROOF, "--deliver", "merge", "--test-proof", "off"],
    ...["--verify", verify, "--allow-hosts", `localhost:${port}`],
  ]);

  expect([landed(repo), runsOf(json).length]).toEqual([["B", "A"], 2]);
  expect(json.tickets.map(({ hunkProof }) => hunkProof)).toEqual([
    { needed: 0, notTried: 1, untested: [] },
    { needed: 0, notTried: 0, untested: [range("hot", 1)] },
  ]);
});
