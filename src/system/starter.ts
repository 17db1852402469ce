import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Env } from "../contract/host.js";
import { shellWord } from "../contract/wording.js";
import { type Captured, type Command, spawnApart } from "./process.js";

/**
 * Starts short, trusted commands from shells that stay open. Node starts a process by copying itself, which holds up
 * all tickets for longer than most git commands run. The shells end when this process does.
 */
export class Starter {
  readonly #env: Env;
  readonly #idle: ChildProcess[] = [];

  constructor(env: Env) {
    this.#env = env;
  }

  /** The input must have no NUL in it. */
  async run({ file, args, env = {} }: Command, cwd: string, input = ""): Promise<Captured> {
    const shell = this.#idle.pop() ?? this.#open();
    const end = `\n${randomBytes(16).toString("hex")}`;
    const exports = Object.entries(env).map(([name, value = ""]) => `${name}=${shellWord(value)}`);
    const command = `(cd ${shellWord(cwd)} && export _ ${exports.join(" ")} && exec ${[file, ...args].map(shellWord).join(" ")})`;
    const fed = input ? `printf %s ${shellWord(input)} | ${command}` : `${command} </dev/null`;
    keepsAlive(shell, true);
    shell.stdin?.write(`${fed}; printf '%03d%s' $? '${end}' >&2; printf %s '${end}'\n`);
    const [stdout, stderr] = await Promise.all([
      until(shell.stdout as Readable, end),
      until(shell.stderr as Readable, end),
    ]);
    keepsAlive(shell, false);
    this.#idle.push(shell);
    return { code: Number(stderr.subarray(-3)), stdout, stderr: stderr.subarray(0, -3).toString().trim() };
  }

  #open(): ChildProcess {
    const shell = spawnApart({ file: "/bin/sh", args: [], env: this.#env }, "/");
    const forget = (): void => void (this.#idle.includes(shell) && this.#idle.splice(this.#idle.indexOf(shell), 1));
    return shell.on("error", forget).on("exit", forget);
  }
}

function keepsAlive(shell: ChildProcess, isBusy: boolean): void {
  for (const handle of [shell, shell.stdin as Socket, shell.stdout as Socket, shell.stderr as Socket])
    handle[isBusy ? "ref" : "unref"]();
}

function until(stream: Readable, end: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let tail = "";
    const onClose = (): void => reject(new Error("a shell that starts git has ended"));
    const onData = (chunk: Buffer): void => {
      chunks.push(chunk);
      tail = (tail + chunk.toString("latin1", Math.max(0, chunk.length - end.length))).slice(-end.length);
      if (tail !== end) return;
      stream.off("data", onData).off("close", onClose);
      resolve(Buffer.concat(chunks).subarray(0, -end.length));
    };
    stream.on("data", onData).on("close", onClose);
  });
}
