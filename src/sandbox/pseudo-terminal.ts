// A process that has access to the user's terminal can type commands into it, with the ioctl TIOCSTI. So the sandbox
// gets only pipes, and the program `script` creates a separate terminal inside the sandbox.

import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { shellQuote } from "../contract/wording.js";
import { tryOrNull } from "../system/identity.js";
import { makeNamedPipe } from "../system/processes/pipe.js";
import type { RunningCommand } from "../system/processes/process.js";
import { tempFolder } from "../system/scratch.js";
import { INSIDE, pathInSandbox, type Sandbox, type SandboxSpec } from "./sandbox.js";

export interface WindowSize {
  rows: number;
  columns: number;
}

interface TerminalSession extends AsyncDisposable {
  running: RunningCommand;
  resize(size: WindowSize): void;
}

/** Offshoot tells the sandbox each new window size through a named pipe with this name. */
const SIZE_PIPE = "size";

const SCRIPT_MISSING =
  "An interactive shell in the sandbox needs the program `script`, from util-linux. Install util-linux, or pipe your commands to standard input instead.";

/** This shell code uses the program `script` to open a new terminal, and runs the command given as `$0` in it. */
const OPEN_TERMINAL = [
  `command -v script >/dev/null || { echo ${shellQuote(SCRIPT_MISSING)} >&2; exit 127; }`,
  'exec script -qefc "$0" /dev/null',
].join("; ");

/** Starts an interactive command in a sandbox, with a terminal of its own. */
export async function startInTerminal(
  { sandbox, spec, scratch }: { sandbox: Sandbox; spec: SandboxSpec; scratch: string },
  command: readonly string[],
  { rows, columns, term }: WindowSize & { term: string },
): Promise<TerminalSession> {
  const temp = await tempFolder(scratch);
  const sizePipePath = join(temp.path, SIZE_PIPE);
  await makeNamedPipe(sizePipePath);

  // The pipe is opened for reading too, so that a write neither waits for a reader nor fails without one.
  const sizePipe = openSync(sizePipePath, constants.O_RDWR | constants.O_NONBLOCK);

  const mount = { source: temp.path, target: INSIDE.terminal };
  const script = scriptForTerminal(command, { rows, columns }, join(pathInSandbox(sandbox, mount), SIZE_PIPE));
  const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
  const env = { TERM: term, SHELL: "/bin/bash" };
  const running = await launch({ file: "bash", args: ["-c", OPEN_TERMINAL, script], env });

  return {
    running,
    resize: (size) => {
      tryOrNull(() => writeSync(sizePipe, `${size.rows} ${size.columns}\n`));
    },
    [Symbol.asyncDispose]: async () => {
      closeSync(sizePipe);
      await temp[Symbol.asyncDispose]();
    },
  };
}

/**
 * Returns shell code that sets the terminal's size, follows later size changes in the background, and runs the command.
 */
function scriptForTerminal(command: readonly string[], { rows, columns }: WindowSize, sizePipePath: string): string {
  const applySizes = `while read -r r c; do stty rows "$r" cols "$c" </dev/tty; done <${shellQuote(sizePipePath)}`;

  return [
    `stty rows ${rows} cols ${columns}`,
    `(trap '' INT QUIT TSTP TTOU; ${applySizes} &) >/dev/null 2>&1`,
    `exec ${command.map(shellQuote).join(" ")}`,
  ].join("\n");
}
