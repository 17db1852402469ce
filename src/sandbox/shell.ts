import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import type { Env } from "../contract/host.js";
import { maskUrls, type Secrets } from "../contract/secrets.js";
import { fencedCodeBlock, lastCharacters, truncateText } from "../contract/wording.js";
import { whenAborted } from "../system/abort.js";
import { stopwatch } from "../system/deadline.js";
import type { Command, Launch } from "../system/processes/process.js";

export interface ShellResult {
  code: number;
  /** Standard output and standard error, with secrets masked. Long output is cut down to its start and its end. */
  output: string;
  /** The command's full output, with secrets masked. The middle is left out only if there are megabytes of it. */
  log: string;
  durationMs: number;
}

/** Of a very long output, the log keeps about this many characters from the start, and as many from the end. */
const KEPT_CHARACTERS = 1024 * 1024;
/**
 * Cutting the middle out of long output may leave half of a secret, which masking would not recognise. So this many
 * more characters are dropped on each side of the cut.
 */
const CUT_MARGIN_CHARACTERS = 32 * 1024;
const CUT_NOTICE = "\n[output left out]\n";

const MAX_COMMAND_OUTPUT_CHARACTERS = 8000;
const MAX_SKILL_OUTPUT_CHARACTERS = 200_000;
const STOP_GRACE_MS = 500;

const NPM_GLOBAL_INSTALL = /\bnpm (link\b|(?=[^\n;&|]*\b(i|install|add)\b)[^\n;&|]*(?<!\S)(-g|--global)\b)/;
const NO_INPUT_AND_MERGED_OUTPUT = "exec </dev/null 2>&1; ";

/** Runs a user's command as a workflow's `shell: bash` does: it fails as soon as any line or stage of a pipe fails. */
export function runShell(launch: Launch, script: string, secrets: Secrets, signal: AbortSignal): Promise<ShellResult> {
  let preamble = NO_INPUT_AND_MERGED_OUTPUT;

  // Node's own folder is read-only, so a global npm install goes to the home folder instead. Other scripts keep npm's
  // usual prefix, which `npm root --global` and nvm rely on.
  if (NPM_GLOBAL_INSTALL.test(script)) preamble += "export npm_config_prefix=~/.local; ";

  const args = ["--noprofile", "--norc", "-e", "-o", "pipefail", "-c", preamble + script];
  return runBash(launch, { args }, MAX_COMMAND_OUTPUT_CHARACTERS, secrets, signal);
}

/**
 * Runs a shell command from a Claude Code skill as claude would: only the last line's exit code counts. Far more output
 * is kept than for `setup` or `verify`.
 */
export function runScript(
  launch: Launch,
  { script, args, env }: { script: string; args: readonly string[]; env: Env },
  secrets: Secrets,
  signal: AbortSignal,
): Promise<ShellResult> {
  const bashArgs = ["--noprofile", "--norc", "-c", NO_INPUT_AND_MERGED_OUTPUT + script, "bash", ...args];
  return runBash(launch, { args: bashArgs, env }, MAX_SKILL_OUTPUT_CHARACTERS, secrets, signal);
}

async function runBash(
  launch: Launch,
  command: Omit<Command, "file">,
  maxOutputCharacters: number,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<ShellResult> {
  const elapsed = stopwatch();
  const running = await launch({ file: "bash", ...command, opensOutput: true });
  using _stopOnAbort = whenAborted(signal, () => running.stop(STOP_GRACE_MS));
  running.stdin.end();

  const buffer = new OutputBuffer();
  for (const stream of [running.stdout, running.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => buffer.add(chunk));
  }

  const [code] = await Promise.all([running.exited, finished(running.stdout), finished(running.stderr)]);
  const durationMs = elapsed();

  const text = buffer.text((part) => secrets.maskValues(stripVTControlCharacters(part)));
  return { code, output: excerpt(text, maxOutputCharacters), log: maskUrls(text), durationMs };
}

/**
 * Collects output of any length in bounded memory, by dropping its middle. The first error is usually near the start of
 * the output, and the summary at its end.
 */
class OutputBuffer {
  private start = "";
  private end = "";
  private isCut = false;

  add(chunk: string): void {
    if (this.start.length < KEPT_CHARACTERS) {
      this.start += chunk;
      return;
    }

    this.end += chunk;
    if (this.end.length > 2 * KEPT_CHARACTERS) {
      this.end = this.end.slice(-KEPT_CHARACTERS);
      this.isCut = true;
    }
  }

  text(mask: (part: string) => string): string {
    if (!this.isCut) return mask(this.start + this.end);

    const start = mask(this.start).slice(0, -CUT_MARGIN_CHARACTERS);
    const end = mask(this.end).slice(CUT_MARGIN_CHARACTERS);
    return start + CUT_NOTICE + end;
  }
}

/** Shortens output to about `maxCharacters`: an eighth of that from its start, and the rest from its end. */
function excerpt(output: string, maxCharacters: number): string {
  // A progress bar redraws its line after each carriage return. Only the last version of the line is kept.
  const lines = output.split(/\r*\n/).map((line) => line.slice(line.lastIndexOf("\r") + 1));
  const text = lines.join("\n").trim();
  if (text.length <= maxCharacters) return text;

  // Where a cut falls inside a line, the rest of that line is dropped too, unless it is long.
  const start = truncateText(text, maxCharacters / 8).replace(/\n.{0,200}$/, "");
  const end = lastCharacters(text, maxCharacters - start.length).replace(/^.{0,200}\n/, "");
  return start + CUT_NOTICE + end;
}

/** Describes a failed command in Markdown, with the command and its output. `name` is its option, such as "verify". */
export function describeCommandFailure(
  name: string,
  command: string,
  { code, output }: Pick<ShellResult, "code" | "output">,
): string {
  const transcript = `$ ${command.trim()}\n${output}`.trim();
  return `${name} failed with exit code ${code}.\n${fencedCodeBlock(transcript)}`;
}
