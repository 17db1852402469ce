import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { addTickets, landed, MERGE } from "../support/backlog.js";
import { bash, say } from "../support/scripted-model.js";
import { eventsOf, test, until } from "../support/world.js";

const SECRET = "s3cr3t-value-1234";
const PNG = String.raw`\211PNG\r\n\032\n`;

const writeScript = (script) => bash(`cat > "$SHOW_DIR/../show.sh" <<'END'\n${script}\nEND`);
const read = ({ reportDir }, path) => path && readFileSync(join(reportDir, path), "latin1");
const runsOf = (json) => eventsOf(json).flatMap(({ step, detail }) => (step === "show" ? [detail] : []));
const storedFiles = (repo) => readdirSync(join(repo.path, ".git/offshoot/worktrees"));

test("the script runs before and after the change, and is kept for as long as the worktree", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "page.txt": "title\nold\n", ".gitignore": "installed\nbuilt\n" });
  const script = [
    'ls -A "$SHOW_DIR" "$(dirname "$0")" | grep -v / > /tmp/seen; ls >> /tmp/seen',
    'rm -r "$SHOW_DIR"; mkdir -p "$SHOW_DIR/a folder"; touch built',
    'cp page.txt "$SHOW_DIR"; cp /tmp/seen "$SHOW_DIR/a folder/seen"',
    `(printf '${PNG}'; cat page.txt) > "$SHOW_DIR/picture.txt"`,
    "sleep 600 &",
  ].join("\n");
  model.play(bash("sed -i s/old/new/ page.txt; touch built $SHOW_DIR/planted"), writeScript(script));

  const first = await world.run(["--show", "--setup", "touch installed", "--verify", "true"]);

  expect(model.heard).toContain("Write a bash script, /offshoot/show/show.sh,");
  expect(first.ticket).toMatchObject({ files: ["page.txt"], warnings: [], showScript: `${script}\n` });
  expect(first.ticket.shown).toMatchObject([
    { name: "a folder/seen", kind: "text", isIdentical: true, diff: null },
    { name: "page.txt", isIdentical: false, diff: "--- before\n+++ after\n@@ -1,2 +1,2 @@\n title\n-old\n+new" },
    { name: "picture.txt", kind: "image", after: `shown/${first.json.runId}/t-1/after/picture.txt.png`, diff: null },
  ]);
  const [seen, page] = first.ticket.shown;
  expect(read(first.json, seen.after).split(/\s+/)).toEqual([
    "show.sh",
    "README.md",
    "installed",
    "page.txt",
    "src",
    "",
  ]);
  expect([read(first.json, page.before), read(first.json, page.after)]).toEqual(["title\nold\n", "title\nnew\n"]);

  const checked = await world.offshoot(["check", "T-1", "--json"]);

  expect(runsOf(checked.json)).toEqual([]);
  expect(read(checked.json, checked.ticket.shown[1].after)).toBe("title\nnew\n");

  model.play(say("Earlier."), say("Earlier."), say("Earlier."), bash("echo newer > page.txt; cat /offshoot/show/*.sh"));
  const continued = await world.offshoot(["continue", "T-1", "Go on", "--json"]);

  expect(model.toolResults.join()).toContain("sleep 600");
  expect(read(continued.json, continued.ticket.shown[1].after)).toBe("newer\n");

  expect(storedFiles(repo)).toHaveLength(3);
  await world.offshoot(["discard", "T-1"]);
  expect([storedFiles(repo), world.scratch()]).toEqual([[], []]);
});

test("the script finds no secret in its variables, nor in the files that setup or .worktreeinclude left", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "deps\n.env\n", ".worktreeinclude": ".env\n", tracked: "" });
  repo.write({ ".env": "PORT=80\nDB_PASSWORD=hunter2-8f3Kq9Zx\n" });
  const setup = "mkdir deps; (cd deps; touch $(seq 200)); echo a=$TOKEN | tee ~/.rc deps/rc > /dev/null";
  const script = '(echo "$PLAIN,$TOKEN"; cat ~/.rc deps/rc .env) | rev > $SHOW_DIR/found';
  model.play(bash("echo new > tracked"), writeScript(script));

  const flags = ["--show", "--setup", setup, "--secrets", "TOKEN", "--env", "PLAIN", "--allow-read", ".env"];
  const { json, ticket } = await world.run(flags, { env: { TOKEN: SECRET, PLAIN: "plain" } });

  const lines = read(json, ticket.shown[0].after).trim().split("\n");
  expect(lines.map((line) => [...line].reverse().join(""))).toEqual([
    "plain,",
    "a=***",
    "a=***",
    "PORT=80",
    "DB_PASSWORD=***",
  ]);
  expect(ticket.shown[0].isIdentical).toBe(true);
  expect(repo.read(".env")).toContain("hunter2");
});

test("whatever goes wrong with a script, its ticket succeeds and says why nothing is shown", async ({
  world,
  repo,
  model,
}) => {
  const scripts = {
    added: writeScript(
      "#!/usr/bin/env node\r\nfs = require('fs'); fs.copyFileSync('x', process.env.SHOW_DIR + '/x')\r",
    ),
    failing: bash("cd /offshoot/show; echo 'echo hi' > helper.sh; echo 'cat /offshoot/show/helper.sh' > show.sh"),
    flooding: writeScript("truncate -s 300M $SHOW_DIR/sparse; sleep 600"),
    leaking: bash('echo "echo $TOKEN" > /offshoot/show/show.sh'),
    missing: bash("true"),
    silent: writeScript("true"),
  };
  addTickets(repo, Object.fromEntries(Object.keys(scripts).map((id) => [id, ""])));
  for (const [id, step] of Object.entries(scripts)) model.playTicket(id, bash("echo new > x"), step);

  const { json, code } = await world.backlog(["--show", "--verify", "true", "--secrets", "TOKEN"], {
    env: { TOKEN: SECRET },
  });

  const { added, failing, ...others } = Object.fromEntries(json.tickets.map((ticket) => [ticket.id, ticket]));
  expect(code).toBe(0);
  expect(added).toMatchObject({ warnings: [], shown: [{ before: null, diff: expect.stringContaining("\n+new") }] });
  expect(failing.warnings).toEqual([
    "The `show` script runs without helper.sh, since it must be one file.",
    expect.stringMatching(/failed on the work.* code 1.*\n```\ncat: .*No such file/),
  ]);
  expect(read(json, /logs\/\S+\.log/.exec(failing.warnings[1])[0])).toContain("No such file");
  expect(others).toMatchObject({
    flooding: { shown: [], warnings: [expect.stringContaining("it wrote more than 256MB")] },
    leaking: { showScript: null, warnings: ["The `show` script was not run: it holds the value of TOKEN."] },
    missing: { showScript: null, warnings: ["The agent wrote no `show` script, so nothing is shown."] },
    silent: { showScript: "true\n", warnings: [expect.stringContaining("wrote no file")] },
  });
});

test("another ticket lands while a script runs, and each ticket has files of its own", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "" });
  const { port, asked } = await world.serve(async (_request, response) => {
    await until(() => landed(repo).includes("B"));
    response.end("waited");
  });
  model.playTicket("A", bash("touch a"), writeScript(`curl -fsS localhost:${port} > $SHOW_DIR/out`));
  const afterA = () => until(() => asked.length > 0).then(() => bash("touch b"));
  model.playTicket("B", afterA, writeScript("echo b > $SHOW_DIR/out"));

  const { json } = await world.backlog([...MERGE, "--show", "--allow-hosts", `localhost:${port}`]);

  expect([landed(repo), asked.length, storedFiles(repo)]).toEqual([["B", "A"], 2, []]);
  expect(json.tickets.map(({ shown }) => read(json, shown[0].after))).toEqual(["waited", "b\n"]);
});
