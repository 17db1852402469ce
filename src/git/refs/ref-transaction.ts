import { once } from "node:events";
import { PassThrough } from "node:stream";
import type { Git } from "../git.js";

/** A move of a ref whose lock is held, with HEAD's if that is on the ref. Unless it is committed, nothing changes. */
export interface PreparedMove extends AsyncDisposable {
  /** Gives git's complaint, or null. */
  commit(): Promise<string | null>;
}

/** Gives git's complaint if the ref is locked, or no longer at `from`. Git lets go by itself if this process dies. */
export async function prepareMove(git: Git, ref: string, from: string, to: string): Promise<PreparedMove | string> {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const ended = git
    .attempt(["update-ref", "-m", "offshoot: land", "--stdin"], { input, output })
    .then(({ code, stderr }) => (code === 0 ? null : stderr.replace(/^fatal: (\w+: )?|\n\n[\s\S]*/g, "")));
  let said = "";
  output.on("data", (chunk) => {
    said += chunk;
    if (said.includes("prepare: ok")) output.emit("prepared");
  });
  input.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
  const failure = await Promise.race([ended, once(output, "prepared").then(() => null)]);
  if (failure !== null) return failure;
  const end = (command: string): Promise<string | null> => {
    if (!input.writableEnded) input.end(`${command}\n`);
    return ended;
  };
  return { commit: () => end("commit"), [Symbol.asyncDispose]: async () => void (await end("abort")) };
}
