// A process that has the user's terminal can type into it, with TIOCSTI. So the sandbox gets only pipes, and `script`
// makes a terminal of its own in there.

import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../contract/wording.js";
import { orNull } from "../system/identity.js";
import { makePipe } from "../system/processes/pipe.js";
import type { Running } from "../system/processes/process.js";
import { tempFolder } from "../system/scratch.js";
import { INSIDE, type Sandbox, type SandboxSpec, seenAt } from "./sandbox.js";

export interface WindowSize {
  rows: number;
  columns: number;
}

export interface InTerminal extends AsyncDisposable {
  running: Running;
  resize(size: WindowSize): void;
}

const NO_SCRIPT = "A terminal needs the program `script`, from util-linux. Install it, or pipe a command in.";

export async function startInTerminal(
  { sandbox, spec, scratch }: { sandbox: Sandbox; spec: SandboxSpec; scratch: string },
  command: readonly string[],
  { rows, columns, term }: WindowSize & { term: string },
): Promise<InTerminal> {
  const temp = await tempFolder(scratch);
  await makePipe(join(temp.path, "size"));
  const mount = { source: temp.path, target: INSIDE.terminal };
  // Open for reading too, so that a write neither waits for the reader nor fails without one.
  const sizes = openSync(join(temp.path, "size"), constants.O_RDWR | constants.O_NONBLOCK);
  const inTerminal = [
    `stty rows ${rows} cols ${columns}`,
    `(trap '' INT QUIT TSTP TTOU; while read -r r c; do stty rows "$r" cols "$c" </dev/tty; done <${shellWord(join(seenAt(sandbox, mount), "size"))} &) >/dev/null 2>&1`,
    `exec ${command.map(shellWord).join(" ")}`,
  ].join("\n");
  const script = `command -v script >/dev/null || { echo ${shellWord(NO_SCRIPT)} >&2; exit 127; }; exec script -qefc "$0" /dev/null`;
  const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
  return {
    running: await launch({ file: "bash", args: ["-c", script, inTerminal], env: { TERM: term, SHELL: "/bin/bash" } }),
    resize: (size) => void orNull(() => writeSync(sizes, `${size.rows} ${size.columns}\n`)),
    [Symbol.asyncDispose]: async () => {
      closeSync(sizes);
      await temp[Symbol.asyncDispose]();
    },
  };
}
