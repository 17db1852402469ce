import { join } from "node:path";
import { entryAt } from "../../system/files.js";
import type { Running } from "../../system/processes/process.js";
import { GitError } from "../errors.js";
import { BatchProcess, type BatchRequest } from "./batch-process.js";

type Start = () => Promise<Running>;

// A long-lived git keeps every object that it has parsed in memory, and gives all its reflog entries the same time.
const LONGEST_LIFE_MS = 60_000;

/**
 * The batch processes of one repository. While a command keeps them, one of each kind serves all of its tickets.
 * At other times each request has a process of its own, so none is left running.
 */
export class BatchPool {
  private readonly shared = new Map<string, SharedProcess>();
  private keepers = 0;

  constructor(private readonly commonDir: string) {}

  get isKept(): boolean {
    return this.keepers > 0;
  }

  /** Keeps the processes running until the result is disposed of. */
  keep(): AsyncDisposable {
    this.keepers += 1;
    return {
      [Symbol.asyncDispose]: async () => {
        this.keepers -= 1;
        if (!this.isKept) await Promise.all([...this.shared.values()].map((each) => each.end()));
      },
    };
  }

  /** Requests of the same `kind` share a process. So `kind` must differ wherever the arguments or the config do. */
  request<Answer>(kind: string, start: Start, request: BatchRequest<Answer>): Promise<Answer> {
    if (!this.isKept) return requestOnce(start, request);
    const shared = this.shared.get(kind) ?? new SharedProcess(start, join(this.commonDir, "objects/pack"));
    this.shared.set(kind, shared);
    return shared.request(request);
  }
}

export async function requestOnce<Answer>(start: Start, request: BatchRequest<Answer>): Promise<Answer> {
  await using batch = new BatchProcess(await start());
  return await batch.request(request);
}

/** Takes requests in turn, and starts git again whenever it has ended. */
class SharedProcess {
  private current: { batch: BatchProcess; packsChangedAt: number | undefined; timer: NodeJS.Timeout } | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly start: Start,
    private readonly packFolder: string,
  ) {}

  request<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    return this.inTurn(() => this.requestNow(request));
  }

  end(): Promise<void> {
    return this.inTurn(() => this.endNow());
  }

  private inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.queue.then(action);
    this.queue = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  private async requestNow<Answer>(request: BatchRequest<Answer>): Promise<Answer> {
    const earlier = this.current?.batch;
    const batch = await this.usableProcess();
    try {
      return await batch.request(request);
    } catch (error) {
      if (batch !== earlier || !wasKilled(error)) throw error;
    }

    // A signal may have reached git while it was idle, as when a service manager stops all of a job's processes.
    const restarted = await this.usableProcess();
    return restarted.request(request);
  }

  private async usableProcess(): Promise<BatchProcess> {
    // Git keeps a pack open after a gc has deleted it, and would still find the objects that were pruned.
    const packsChangedAt = (await entryAt(this.packFolder))?.ctimeMs;
    if (this.current?.batch.isRunning && this.current.packsChangedAt === packsChangedAt) return this.current.batch;

    await this.endNow();
    const batch = new BatchProcess(await this.start());
    this.current = { batch, packsChangedAt, timer: setTimeout(() => this.end(), LONGEST_LIFE_MS) };
    return batch;
  }

  private async endNow(): Promise<void> {
    if (!this.current) return;
    const { batch, timer } = this.current;
    this.current = null;
    clearTimeout(timer);
    await batch[Symbol.asyncDispose]();
  }
}

function wasKilled(error: unknown): boolean {
  return error instanceof GitError && error.exitCode > 128;
}
