// Takes one small ticket and one audit through whatever model `access` leads to. With a real one, it spends money.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Env, pickEnv } from "../src/contract/host.js";
import { projectClaude, ROOT, SYSTEM_PATH } from "../test/support/programs.js";
import { Repo } from "../test/support/repo.js";

export function liveAccess(): Env {
  return pickEnv(process.env, /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL)|CLAUDE_CODE_OAUTH_TOKEN|(https?|no)_proxy)$/i);
}

/** Gives what it cost, and throws if either did not do its job. */
export async function ticketAndAudit(access: Env): Promise<number> {
  const root = mkdtempSync(join(tmpdir(), "offshoot-live-"));
  try {
    const home = join(root, "home");
    mkdirSync(home);
    cpSync(join(ROOT, "examples/demo/project"), join(root, "slug"), { recursive: true });
    const repo = Repo.init(join(root, "slug"), home, {
      "README.md": "# slug\n\n`slug` joins a title's words with underscores.\n",
    });
    const env = { PATH: SYSTEM_PATH, HOME: home, OFFSHOOT_CLAUDE_PATH: projectClaude(), ...access };
    const offshoot = async (...args: string[]) => {
      const all = [join(ROOT, "dist/cli/index.js"), ...args, "--json", "--max-cost", "1"];
      return JSON.parse((await promisify(execFile)(process.execPath, all, { cwd: repo.path, env })).stdout);
    };

    const run = await offshoot("run", "tickets", "--only", "DEMO-1", "--deliver", "merge");
    assert.equal(run.tickets[0].status, "succeeded");
    assert.equal(repo.sh("node --test").status, 0, "the project's tests should pass now");
    const audit = await offshoot("audit", "--skill", "audit-docs", "--paths", "README.md");
    assert.match(audit.findings[0]?.quote ?? "", /underscores/, "the audit should find the README's false claim");
    assert.deepEqual(repo.worktrees(), []);
    return run.costUsd + audit.costUsd;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

if (process.argv[1] === import.meta.filename) {
  console.log("This uses a real model, and spends up to about two dollars.");
  console.log(`The ticket and the audit passed, for $${(await ticketAndAudit(liveAccess())).toFixed(2)}.`);
}
