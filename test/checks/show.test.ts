import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash, say } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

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

  model.play(bash("echo newer > page.txt; cat /offshoot/show/show.sh"), say("Done."));
  const continued = await world.offshoot(["continue", "T-1", "Go on", "--json"]);

  expect(model.toolResults.join()).toContain("sleep 600");
  expect(read(continued.json, continued.ticket.shown[1].after)).toBe("newer\n");

  expect(storedFiles(repo)).toHaveLength(3);
  await world.offshoot(["discard", "T-1"]);
  expect([storedFiles(repo), world.scratch()]).toEqual([[], []]);
});
