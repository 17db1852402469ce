// Ways to bring a fault on a run at one exact moment.
import { existsSync } from "node:fs";
import which from "which";
import { killTree } from "../soak/processes.js";
import { SYSTEM_PATH } from "./programs.js";
import { FAKE_RESULT, installed, until } from "./world.js";

/** Puts a script in front of a program. It has the program as $REAL, and the world's folder as $ROOT. */
export function wrap(world, program, script) {
  const variables = `REAL=${which.sync(program, { path: SYSTEM_PATH })} ROOT='${world.root}'`;
  world.file(`bin/${program}`, `#!/bin/bash\n${variables}\n${script}\nexec $REAL "$@"\n`);
  world.env.PATH = `${world.path("bin")}:${SYSTEM_PATH}`;
}

/** Runs a script the first time that Offshoot calls git with arguments that match this glob. */
export function atGit(world, glob, script) {
  const pattern = glob.replaceAll(" ", "\\ ");
  wrap(world, "git", `if [[ $* == ${pattern} ]] && mkdir "$ROOT/reached" 2>/dev/null; then\n${script}\nfi`);
}

/** From now on the agent is this shell script. It costs far less than claude, where the fault is not about claude. */
export function agentRuns(world, script, summary = "Done.") {
  const [, path] = world.fakeClaude(`${script}\necho '${JSON.stringify({ ...FAKE_RESULT, result: summary })}'`);
  world.env.OFFSHOOT_CLAUDE_PATH = path;
}

const HANGING = { type: "assistant", message: { content: [{ type: "text", text: "Hanging now." }] } };

/** For `agentRuns`: the agent says that it hangs, and does. */
export const HANG = `{ echo '${JSON.stringify(HANGING)}'; sleep 600; }`;

export function untilHanging({ seen }, agents = 1) {
  return until(() => `${seen.stdout}${seen.stderr}`.match(/Hanging now/g)?.length >= agents);
}

/** Undoes `agentRuns`. */
export function agentIsClaude(world) {
  world.env.OFFSHOOT_CLAUDE_PATH = installed("claude");
}

/** As when a container stops: no process gets to tidy up. */
export function killAll({ child, done }) {
  killTree(child.pid);
  return done;
}

/** Starts T-1, and kills it at a call of git, after the script. */
export async function killAtGit(world, flags, glob, script = "") {
  atGit(world, glob, `${script}\ntouch "$ROOT/waiting"; sleep 600`);
  const run = world.startRun(flags);
  await until(() => existsSync(world.path("waiting")));
  await killAll(run);
}

/** The options for a run whose process first runs this CommonJS code. */
export function preloading(world, code) {
  return { env: { NODE_OPTIONS: `--require "${world.file("preload.cjs", code)}"` } };
}

/** The options for a run in which each timer of `ms` fires after `insteadMs`. */
export function hurrying(world, ms, insteadMs) {
  const patch = (name) =>
    `{ const real = ${name}; ${name} = (call, ms, ...rest) => real(call, Math.abs(ms - ${ms}) < 1 ? ${insteadMs} : ms, ...rest); }`;
  return preloading(world, patch("setTimeout") + patch("setInterval"));
}

/** A `verify` that calls back into the test. It gives the flags. */
export async function verifyCalling(world, callback) {
  const { port } = await world.serve(async (_, response) => {
    response.writeHead((await callback()) === false ? 500 : 200).end();
  });
  return ["--verify", `curl -fsS localhost:${port} && git fsck --no-dangling`, "--allow-hosts", `localhost:${port}`];
}
