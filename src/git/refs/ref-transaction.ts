import { PassThrough } from "node:stream";
import type { Git } from "../git.js";

// This matches the "fatal: prepare: " before git's error message, and the advice that follows an empty line.
const ERROR_PREFIX_AND_ADVICE = /^fatal: (\w+: )?|\n\n[\s\S]*/g;

/**
 * A ref update that git has locked but not yet made. HEAD is locked too if it points to the ref.
 * Disposing of the update without calling `commit` cancels it.
 */
interface PreparedMove extends AsyncDisposable {
  commit(): Promise<TransactionEnd>;
}

type Refused = { kind: "refused"; cause: string };
type Preparation = { kind: "prepared"; move: PreparedMove } | Refused;
type TransactionEnd = { kind: "done" } | Refused;

/**
 * Locks a ref in order to move it from one commit to another. Git refuses if the ref is already locked,
 * or is no longer at `from`. If this process dies, git releases the lock by itself.
 */
export async function prepareMove(git: Git, ref: string, from: string, to: string): Promise<Preparation> {
  const input = new PassThrough();
  const output = new PassThrough();
  const ended = runTransaction(git, input, output);
  const prepared = waitForText(output, "prepare: ok");

  input.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
  const earlyEnd = await Promise.race([ended, prepared.then(() => null)]);
  if (earlyEnd?.kind === "refused") return earlyEnd;

  function finish(command: "commit" | "abort"): Promise<TransactionEnd> {
    if (!input.writableEnded) input.end(`${command}\n`);
    return ended;
  }

  const move: PreparedMove = {
    commit: () => finish("commit"),
    [Symbol.asyncDispose]: async () => {
      await finish("abort");
    },
  };
  return { kind: "prepared", move };
}

/** Runs `git update-ref` until its input ends or it fails. */
async function runTransaction(git: Git, input: PassThrough, output: PassThrough): Promise<TransactionEnd> {
  const { code, stderr } = await git.tryRun(["update-ref", "-m", "offshoot: land", "--stdin"], { input, output });
  if (code === 0) return { kind: "done" };
  return { kind: "refused", cause: stderr.replace(ERROR_PREFIX_AND_ADVICE, "") };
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
