import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { RunEvent } from "../contract/events.js";
import type { Host } from "../contract/host.js";
import { inert, inertJson } from "../report/inert.js";
import { progressLine } from "../report/lines.js";
import { ownPackageDir } from "../system/identity.js";

// A reader that goes away, as `head` does, must not end a run before its work is saved.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

export function currentHost(): Host {
  const { env } = process;
  const home = homedir();
  const cache = env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : join(home, ".cache");
  return { env, cwd: process.cwd(), home, cacheDir: join(cache, "offshoot"), packageDir: ownPackageDir() };
}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown, indent?: number): void {
  process.stdout.write(`${inertJson(value, indent)}\n`);
}

export function printResult<T>({ json }: { json: boolean }, result: T, asText: (result: T) => string): void {
  if (json) printJson(result);
  else print(asText(result));
}

export function printError(message: string): void {
  process.stderr.write(`${inert(`offshoot: ${message}`)}\n`);
}

/** Progress goes to standard error, which leaves standard output to the result. */
export function printProgress(event: RunEvent): void {
  const line = progressLine(event);
  if (line !== null) process.stderr.write(`${inert(line)}\n`);
}
