// Lands the tickets with Sandcastle and its bubblewrap provider. Run it in the repository: sandcastle.js TICKET_ID...
// It reads SANDCASTLE, AT_ONCE, SETUP and VERIFY. Sandcastle has no merge queue, so this gives it the best case:
// each ticket is verified, and then all are merged and verified once.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { SANDCASTLE, AT_ONCE, SETUP, VERIFY } = process.env;
const { claudeCode, createSandbox } = await import(`${SANDCASTLE}/dist/index.js`);
const { bwrap } = await import(`${SANDCASTLE}/dist/sandboxes/bwrap.js`);

const ids = process.argv.slice(2);
const forClaude = Object.entries(process.env).filter(([name]) => /^(ANTHROPIC|CLAUDE_CODE|GIT)_/.test(name));
const sandbox = bwrap({ env: { ...Object.fromEntries(forClaude), IS_SANDBOX: "1" } });
const hooks = { sandbox: { onSandboxReady: SETUP ? [{ command: SETUP }] : [] } };

async function onBranch(branch, prompt, command) {
  const box = await createSandbox({ branch, sandbox, hooks, timeouts: { gitSetupMs: 120_000 } });
  if (prompt) await box.run({ agent: claudeCode("claude-opus-5-6", { permissionMode: "bypassPermissions" }), prompt });
  const { exitCode, stdout, stderr } = await box.exec(command);
  if (exitCode !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  await box.close();
}

async function takeTickets(queue) {
  for (const id of queue) {
    const prompt = `Id: ${id}\n${readFileSync(`tickets/${id}.md`, "utf8")}`;
    await onBranch(id, prompt, `${VERIFY} && git add --all && git commit --quiet -m ${id}`);
  }
}

const queue = ids.values();
await Promise.all(Array.from({ length: Number(AT_ONCE) }, () => takeTickets(queue)));
const branches = [...ids];
if (ids.length > 1) {
  await onBranch("all", null, [...ids.map((id) => `git merge --quiet --no-edit ${id}`), VERIFY].join(" && "));
  branches.push("all");
}
execFileSync("git", ["merge", "--quiet", "--ff-only", branches.at(-1)]);
execFileSync("git", ["branch", "--quiet", "-D", ...branches]);
