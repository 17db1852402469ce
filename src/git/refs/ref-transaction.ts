import { PassThrough } from "node:stream";
import type { Git } from "../git.js";

// This matches the "fatal: prepare: " before git's error message, and the advice that follows an empty line.
const ERROR_PREFIX_AND_ADVICE = /^fatal: (\w+: )?|\n\n[\s\S]*/g;

/**
 * A ref update that git has locked but not yet made. HEAD is locked too if it points to the ref.
 * Disposing of the update without calling `commit` cancels it.
 */
interface PreparedMove extends AsyncDisposable {
  /** Moves the ref. Returns git's error message, or null on success. */
  commit(): Promise<string | null>;
}

/**
 * Locks a ref in order to move it from one commit to another. Returns git's error message if the ref is already locked,
 * or is no longer at `from`. If this process dies, git releases the lock by itself.
 */
export async function prepareMove(git: Git, ref: string, from: string, to: string): Promise<PreparedMove | string> {
  const input = new PassThrough();
  const output = new PassThrough();
  const ended = runTransaction(git, input, output);
  const prepared = waitForText(output, "prepare: ok");

  input.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
  const failure = await Promise.race([ended, prepared.then(() => null)]);
  if (failure !== null) return failure;

  function finish(command: "commit" | "abort"): Promise<string | null> {
    if (!input.writableEnded) input.end(`${command}\n`);
    return ended;
  }

  return {
    commit: () => finish("commit"),
    [Symbol.asyncDispose]: async () => {
      await finish("abort");
    },
  };
}

/** Runs `git update-ref` until its input ends or it fails. Returns git's error message, or null on success. */
async function runTransaction(git: Git, input: PassThrough, output: PassThrough): Promise<string | null> {
  const { code, stderr } = await git.attempt(["update-ref", "-m", "offshoot: land", "--stdin"], { input, output });
  if (code === 0) return null;
  return stderr.replace(ERROR_PREFIX_AND_ADVICE, "");
}

function waitForText(stream: PassThrough, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let received = "";
    stream.once("error", reject);
    stream.on("data", (chunk) => {
      received += chunk;
      if (received.includes(text)) resolve();
    });
  });
}
