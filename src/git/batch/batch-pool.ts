import { join } from "node:path";
import { entryAt } from "../../system/files.js";
import { type RunningCommand, SIGNAL_EXIT_BASE } from "../../system/processes/process.js";
import { GitError } from "../errors.js";
import { BatchProcess, type BatchRequest } from "./batch-process.js";

type StartGit = () => Promise<RunningCommand>;

// A long-running git process is replaced after this long. It keeps every object that it has parsed in memory, and it
// stamps all of its reflog entries with the same time.
const MAX_LIFETIME_MS = 60_000;

/**
 * Manages git processes that answer many requests each, such as `git cat-file --batch-command`. While `keepAlive` is in
 * effect, all tickets share one process for each git command. At other times each request starts its own process, so
 * that none is left running.
 */
export class BatchPool {
  private readonly processes = new Map<string, SharedProcess>();
  private keepAliveCount = 0;

  constructor(private readonly commonDir: string) {}

  get isKeptAlive(): boolean {
    return this.keepAliveCount > 0;
  }

  /** Keeps the git processes running between requests, until the result is disposed of. */
  keepAlive(): AsyncDisposable {
    this.keepAliveCount += 1;
    return { [Symbol.asyncDispose]: () => this.release() };
  }

  /** Requests with the same `processKey` share a process. So the key must differ if git's arguments or config do. */
  request<Answer>(processKey: string, start: StartGit, request: BatchRequest<Answer>): Promise<Answer> {
    if (!this.isKeptAlive) return requestOnce(start, request);

    const shared = this.processes.get(processKey) ?? new SharedProcess(start, join(this.commonDir, "objects/pack"));
    this.processes.set(processKey, shared);
    return shared.request(request);
  }

  private async release(): Promise<void> {
    this.keepAliveCount -= 1;
    if (this.isKeptAlive) return;

    await Promise.all([...this.processes.values()].map((shared) => shared.end()));
  }
}

/** Starts git for a single request, and ends it afterwards. */
export async function requestOnce<Answer>(start: StartGit, request: BatchRequest<Answer>): Promise<Answer> {
  await using batch = new BatchProcess(await start());
  return await batch.request(request);
}

interface StartedProcess {
  batch: BatchProcess;
  /** The change time of .git/objects/pack when this git process started. A new value means that git must restart. */
  packsChangedAt: number | undefined;
  lifetimeTimer: NodeJS.Timeout;
}

/** Sends requests to one git process, one after the other, and restarts git whenever it has ended. */
class SharedProcess {
  private current: StartedProcess | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly start: StartGit,
    private readonly packFolder: string,
  ) {}

  request<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    return this.enqueue(() => this.requestNow(request));
  }

  end(): Promise<void> {
    return this.enqueue(() => this.endNow());
  }

  private enqueue<T>(action: () => Promise<T>): Promise<T> {
    const result = this.queue.then(action);

    // The next action waits for this one, whether it succeeds or fails. The queue drops the result, which may be large,
    // and the error, which the caller handles.
    const ignore = (): void => {};
    this.queue = result.then(ignore, ignore);
    return result;
  }

  private async requestNow<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    const previous = this.current?.batch;
    const batch = await this.ensureProcess();
    const isReused = batch === previous;

    try {
      return await batch.request(request);
    } catch (error) {
      if (!isReused || !wasKilled(error)) throw error;
    }

    // The reused git process was dead. A signal may have killed it while it was idle, as when a service manager stops
    // all processes of a job. So the request is sent again, to a new process.
    const restarted = await this.ensureProcess();
    return restarted.request(request);
  }

  private async ensureProcess(): Promise<BatchProcess> {
    // The git process is restarted whenever the pack files change. It would otherwise keep a deleted pack open, and
    // still find objects that `git gc` has removed.
    const packFolder = await entryAt(this.packFolder);
    const packsChangedAt = packFolder?.ctimeMs;
    if (this.current?.batch.isRunning && this.current.packsChangedAt === packsChangedAt) return this.current.batch;

    await this.endNow();
    const batch = new BatchProcess(await this.start());
    const lifetimeTimer = setTimeout(() => this.end(), MAX_LIFETIME_MS);
    this.current = { batch, packsChangedAt, lifetimeTimer };
    return batch;
  }

  private async endNow(): Promise<void> {
    if (!this.current) return;

    const { batch, lifetimeTimer } = this.current;
    this.current = null;
    clearTimeout(lifetimeTimer);
    await batch[Symbol.asyncDispose]();
  }
}

function wasKilled(error: unknown): boolean {
  return error instanceof GitError && error.exitCode > SIGNAL_EXIT_BASE;
}
