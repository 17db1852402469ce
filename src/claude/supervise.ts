import type { Reason } from "../contract/result.js";
import { whenAborted } from "../system/abort.js";
import type { RunningCommand } from "../system/processes/process.js";
import type { Retries } from "./retries.js";
import { type ClaudeResultEvent, type Line, readLines } from "./stream.js";
import type { Ending } from "./verdict/verdict.js";

// How long claude gets to exit when it is told to stop, before it is killed. It is short because GitHub Actions gives a
// cancelled job only 7.5 s, and most of that is needed to save and push the work.
const STOP_GRACE_MS = 1000;
/** How long claude may take to exit by itself after it has printed its result. */
const EXIT_GRACE_MS = 3000;
const MAX_STDERR_LENGTH = 4000;

interface Supervision {
  /** Aborts, with a `Reason`, when claude has to stop. */
  stopSignal: AbortSignal;
  /** Stops claude when it is aborted. The caller must have included this controller's signal in `stopSignal`. */
  halt: AbortController;
  retries: Retries;
  onLine(line: Line): void;
}

interface Supervised {
  ending: Ending;
  /** Why Offshoot stopped claude before it gave a result, or null if Offshoot did not. */
  stoppedBy: Reason | null;
}

/** Reads the output of a claude process until the process exits, and stops the process when `stopSignal` aborts. */
export async function supervise(running: RunningCommand, supervision: Supervision): Promise<Supervised> {
  const { stopSignal, halt, retries, onLine } = supervision;
  let envelope: ClaudeResultEvent | null = null;
  let stoppedBy: Reason | null = null;
  let wasStoppedAfterResult = false;
  let exitTimer: NodeJS.Timeout | undefined;

  using _listener = whenAborted(stopSignal, () => {
    // Once claude has printed its result, the work is done. Stopping the process after that is not a failure.
    if (envelope) wasStoppedAfterResult = true;
    else stoppedBy = withRetryCause(stopSignal.reason as Reason, retries.cause);
    running.stop(STOP_GRACE_MS);
  });

  const readOutput = async (): Promise<void> => {
    for await (const line of readLines(running.stdout)) {
      if (line.type !== "system") retries.onActivity();
      if (line.type === "result") {
        envelope = line;
        exitTimer ??= setTimeout(() => halt.abort(), EXIT_GRACE_MS);
      }
      onLine(line);
    }
  };

  const [code, stderr] = await Promise.all([running.exited, readTail(running.stderr), readOutput()]).finally(() => {
    clearTimeout(exitTimer);
    running.stop();
  });

  const exitCode = wasStoppedAfterResult ? 0 : code;
  return { ending: { exitCode, envelope, stderr }, stoppedBy };
}

/**
 * If the agent timed out while claude was retrying a failing API, puts the API's problem at the start of the message.
 * Otherwise, the user would be told only to raise `timeout`, which would not help.
 */
function withRetryCause(reason: Reason, cause: string | null): Reason {
  if (!cause || reason.code !== "timeout") return reason;
  return { ...reason, message: `${cause} ${reason.message}` };
}

async function readTail(stream: RunningCommand["stderr"]): Promise<string> {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) text = (text + chunk).slice(-MAX_STDERR_LENGTH);
  return text.trim();
}
