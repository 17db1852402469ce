import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { shellQuote } from "../../src/contract/wording.js";
import { until } from "./world.js";

/** A user's bash in a real pseudo-terminal, with `offshoot` as a command. */
export async function openTerminal(world, onTestFinished) {
  const cli = world.cli.map(shellQuote).join(" ");
  const bin = world.folder("terminal-bin", { offshoot: `#!/bin/sh\nexec ${cli} "$@"\n` });
  const name = world.path("terminal-name");
  const start = `tty > ${shellQuote(name)}; stty rows 30 cols 200; PS1='user> ' exec bash --norc --noprofile`;
  const env = { ...world.env, PATH: `${bin}:${world.env.PATH}`, TERM: "xterm", SHELL: "/bin/sh" };
  const child = spawn("script", ["-qec", start, "/dev/null"], { cwd: world.repo.path, env });
  const closed = once(child, "close");
  onTestFinished(() => child.kill("SIGKILL") && closed);
  let [screen, seen] = ["", 0];
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    screen += chunk;
  });
  /** Types, waits for the pattern, and gives all that has been shown since the last call. */
  const type = async (keys, pattern) => {
    child.stdin.write(keys);
    await until(() => pattern.test(screen.slice(seen))).catch(() => {
      throw new Error(`${pattern} never came. The terminal shows:\n${screen.slice(seen)}`);
    });
    const shown = screen.slice(seen);
    seen = screen.length;
    return shown;
  };
  await type("", /user> $/);
  const stty = (...args) =>
    execFileSync("stty", ["-F", readFileSync(name, "utf8").trim(), ...args], { env, encoding: "utf8" });
  return { type, stty, enter: (line) => type(`${line}\r`, /\n.*user> $/s) };
}
