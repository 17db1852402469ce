import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { ROOT } from "../programs.js";

let loading = null;

/** Loaded on first use, so that the other tiers keep `process` as it is. */
async function load() {
  const { withOwnProcess } = await import("./own-process.js");
  const { services } = await import("./services.js");
  const { runCommandLine } = await import("../../../src/cli/main.js");
  const { runAction } = await import("./action.js");
  return { withOwnProcess, services, mains: { cli: runCommandLine, action: runAction } };
}

function collecting(seen, name) {
  return new Writable({
    write(chunk, _encoding, done) {
      seen[name] += chunk;
      done();
    },
  });
}

/** Runs an entry point from the source, in this process. Its output goes to `seen`, and it gives the exit code. */
export async function runInProcess(entry, { args, env, cwd, input, seen, children }, replacements = {}) {
  loading ??= load();
  const { withOwnProcess, services, mains } = await loading;

  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const command = {
    argv: [process.execPath, join(ROOT, "src", entry, "index.ts"), ...args.map(String)],
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
    cwd,
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: collecting(seen, "stdout"),
    stderr: collecting(seen, "stderr"),
    children,
  };
  return withOwnProcess(command, () => mains[entry]({ ...services, ...replacements }));
}
