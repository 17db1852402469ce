import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { DUMMY_TOKEN } from "./git-server.js";
import { withLoopbackOnly } from "./loopback-only.js";
import { findTool, ROOT } from "./programs.js";
import { installed } from "./world.js";

/**
 * Runs a workflow under act. act calls a public address when it starts, so it runs in a network namespace that has
 * only loopback; the scripted model and the fake GitHub are let in through socket files.
 */
export async function act(world, checkout, event, workflow, hub) {
  const eventFlags = event.payload
    ? [event.name, "--eventpath", world.file("event.json", JSON.stringify(event.payload))]
    : [event];
  const args = [
    ...Object.entries(hub?.env ?? {}).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ...[...eventFlags, "--workflows", world.file("workflow.yml", workflow), "--platform", "ubuntu-latest=-self-hosted"],
    ...["--container-daemon-socket", "-", "--no-cache-server", "--action-offline-mode"],
    ...["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
    ...["--secret", `GITHUB_TOKEN=${DUMMY_TOKEN}`, "--secret", `ANTHROPIC_API_KEY=${world.env.ANTHROPIC_API_KEY}`],
    ...["--local-repository", `OWNER/offshoot@v1=${installed("offshoot")}`],
  ];

  // act cannot run an Action from a folder with a space in its path.
  const cache = mkdtempSync(join(tmpdir(), "offshoot-act-"));
  onTestFinished(() => rmSync(cache, { recursive: true, force: true }));
  const env = {
    XDG_CACHE_HOME: cache,
    ACT_DISABLE_VERSION_CHECK: "1",
    ANTHROPIC_API_KEY: undefined,
    PATH: `${dirname(findTool("node"))}:${world.env.PATH}`,
  };
  const servers = [world.model, ...(hub ? [hub.git] : [])];
  return withLoopbackOnly(world, servers, [findTool("act"), ...args], { cwd: checkout.path, env });
}

/** One of the example workflows, with a stand-in for actions/checkout, and without the other steps that need GitHub. */
export function example(world, name, hub) {
  const workflow = parse(readFileSync(join(ROOT, "examples/workflows", `${name}.yml`), "utf8"));
  const redirect = hub ? `\ngit remote set-url origin ${hub.git.repositoryUrl}` : "";
  const clone = { run: `git clone --quiet --depth=1 "file://${world.remote.path}" .${redirect}` };
  for (const job of Object.values(workflow.jobs)) {
    // act 0.2.87 refuses `deployment`, and has no environments anyway.
    delete job.environment;
    const steps = job.steps.map((step) => (step.uses?.startsWith("actions/checkout") ? clone : step));
    job.steps = steps.filter(({ uses }) => !uses || uses.startsWith("OWNER/"));
  }
  return stringify(workflow);
}
