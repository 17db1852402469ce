// Takes a small project with a failing test and a backlog through the committed command line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunResult } from "../src/contract/result.js";
import { projectClaude, ROOT, SYSTEM_PATH } from "../test/support/programs.js";
import { Repo } from "../test/support/repo.js";
import { ScriptedModel } from "../test/support/scripted-model.js";
import { playDemo } from "./demo-script.js";
import { liveAccess } from "./live.js";

const isLive = process.argv.includes("--live");
const example = join(ROOT, "examples/demo");
const root = mkdtempSync(join(tmpdir(), "offshoot-demo-"));
const home = join(root, "home");
const report = join(root, "report");
const heading = (text: string): void => console.log(`\n== ${text}\n`);

const model = isLive ? null : await ScriptedModel.start();
if (model) playDemo(model);
const access = model ? { ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: model.url } : liveAccess();

async function offshoot(repo: Repo, ...args: string[]): Promise<void> {
  const env = { PATH: SYSTEM_PATH, HOME: home, OFFSHOOT_CLAUDE_PATH: projectClaude(), ...access };
  const child = spawn(process.execPath, [join(ROOT, "dist/cli/index.js"), ...args], {
    cwd: repo.path,
    env,
    stdio: "inherit",
  });
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`offshoot ${args[0]} exited with ${code}.`);
}

function showTests(repo: Repo, mustPass: boolean): void {
  const { status, stdout } = repo.sh("node --test --test-reporter=tap");
  console.log(stdout.match(/^(not )?ok .*/gm)?.join("\n"));
  if ((status === 0) !== mustPass) throw new Error(`The project's tests should ${mustPass ? "pass" : "fail"} here.`);
}

function requireUntestedHunk(): void {
  const { tickets }: RunResult = JSON.parse(readFileSync(join(report, "result.json"), "utf8"));
  const untested = tickets.flatMap(({ hunkProof }) => hunkProof?.untested ?? []);
  if (!untested.some(({ path }) => path === "src/is-slug.js")) throw new Error("isSlug should be named as untested.");
}

try {
  console.log(
    isLive
      ? "This run uses a real model, and spends money."
      : "The model is SCRIPTED: it plays back fixed replies, and the cost shown is made up. claude, the sandbox and git are real.\n" +
          "For a real model: npm run demo -- --live",
  );
  mkdirSync(home);
  cpSync(join(example, "project"), join(root, "slug"), { recursive: true });
  const repo = Repo.init(join(root, "slug"), home, {});

  heading("A project with a failing test");
  showTests(repo, false);

  heading("offshoot plan tickets --deliver merge");
  await offshoot(repo, "plan", "tickets", "--deliver", "merge");

  heading("offshoot run tickets --deliver merge");
  await offshoot(repo, "run", "tickets", "--deliver", "merge", "--report-dir", report);
  if (!isLive) requireUntestedHunk();

  heading("git log --oneline, and the first ticket's commit");
  console.log(repo.git("log", "--oneline"), `\n\n${repo.git("show", "main^{/Offshoot-Ticket: DEMO-1}")}`);

  heading("The project now");
  showTests(repo, true);
  if (!repo.read("test/slug.test.js").includes('slug("Hello, World!")')) throw new Error("The gutted test has landed.");
  console.log(`Worktrees left: ${repo.worktrees().length}. Branches: ${repo.branches().join(", ")}.`);
  if (repo.worktrees().length > 0) throw new Error("No worktree should be left.");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  model?.close();
  rmSync(root, { recursive: true, force: true });
}
