import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import type { Env } from "../contract/host.js";
import { maskUrls, type Secrets } from "../contract/secrets.js";
import { clipped, fenced, lastPart } from "../contract/wording.js";
import { whenAborted } from "../system/abort.js";
import { stopwatch } from "../system/deadline.js";
import type { Command, Launch } from "../system/processes/process.js";

export interface ShellResult {
  code: number;
  /** Standard output and error together, masked. If long, a little of its start and then its end. */
  output: string;
  /** All of it, masked, or its start and its end if it is too long. */
  log: string;
  durationMs: number;
}

/** Of the output's start, and of its end. */
const HELD_CHARACTERS = 1024 * 1024;
/** Dropped on both sides of a cut, after masking, since a cut could leave half of a secret. */
const MARGIN = 32 * 1024;
const USEFUL_CHARACTERS = 8000;
const CONTEXT_CHARACTERS = 200_000;
const INSTALLS_GLOBALLY = /\bnpm (link\b|(?=[^\n;&|]*\b(i|install|add)\b)[^\n;&|]*(?<!\S)(-g|--global)\b)/;
const REDIRECT = "exec </dev/null 2>&1; ";

/** Runs a user's command as a workflow's `shell: bash` does: any failing line or pipe stage fails it. */
export function runShell(launch: Launch, script: string, secrets: Secrets, signal: AbortSignal): Promise<ShellResult> {
  // Node's own folder is read-only. Other scripts keep it as npm's prefix, for `npm root --global` and for nvm.
  const prefix = INSTALLS_GLOBALLY.test(script) ? "export npm_config_prefix=~/.local; " : "";
  const args = ["--noprofile", "--norc", "-e", "-o", "pipefail", "-c", REDIRECT + prefix + script];
  return runBash(launch, { args }, USEFUL_CHARACTERS, secrets, signal);
}

/** Runs a skill's command as claude would: only its last status counts, and its output is wanted whole. */
export function runScript(
  launch: Launch,
  { script, args, env }: { script: string; args: readonly string[]; env: Env },
  secrets: Secrets,
  signal: AbortSignal,
): Promise<ShellResult> {
  const flags = ["--noprofile", "--norc", "-c", REDIRECT + script, "bash"];
  return runBash(launch, { args: [...flags, ...args], env }, CONTEXT_CHARACTERS, secrets, signal);
}

async function runBash(
  launch: Launch,
  command: Omit<Command, "file">,
  mostCharacters: number,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<ShellResult> {
  const elapsed = stopwatch();
  const running = await launch({ file: "bash", ...command, opensOutput: true });
  using _stopping = whenAborted(signal, () => running.stop(500));
  running.stdin.end();
  const held = new HeldOutput();
  const streams = [running.stdout, running.stderr].map((each) =>
    finished(each.setEncoding("utf8").on("data", (chunk: string) => held.add(chunk))),
  );
  const [code] = await Promise.all([running.exited, ...streams]);
  const durationMs = elapsed();
  const text = held.text((part) => secrets.maskValues(stripVTControlCharacters(part)));
  return { code, output: excerpt(text, mostCharacters), log: maskUrls(text), durationMs };
}

/** Output of any length in bounded memory. The first error is usually at its start, and the verdict at its end. */
class HeldOutput {
  private start = "";
  private end = "";
  private isCut = false;

  add(chunk: string): void {
    if (this.start.length < HELD_CHARACTERS) this.start += chunk;
    else this.end += chunk;
    if (this.end.length <= 2 * HELD_CHARACTERS) return;
    this.end = this.end.slice(-HELD_CHARACTERS);
    this.isCut = true;
  }

  text(mask: (part: string) => string): string {
    if (!this.isCut) return mask(this.start + this.end);
    return `${mask(this.start).slice(0, -MARGIN)}\n[output left out]\n${mask(this.end).slice(MARGIN)}`;
  }
}

function excerpt(output: string, most: number): string {
  // A progress bar redraws its line; only the last drawing says anything.
  const lines = output.split(/\r*\n/).map((line) => line.slice(line.lastIndexOf("\r") + 1));
  const text = lines.join("\n").trim();
  if (text.length <= most) return text;
  const start = clipped(text, most / 8).replace(/\n.{0,200}$/, "");
  const end = lastPart(text, most - start.length).replace(/^.{0,200}\n/, "");
  return `${start}\n[output left out]\n${end}`;
}

export function commandFailure(
  name: string,
  command: string,
  { code, output }: Pick<ShellResult, "code" | "output">,
): string {
  return `${name} failed with exit code ${code}.\n${fenced(`$ ${command.trim()}\n${output}`.trim())}`;
}
