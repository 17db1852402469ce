import type { Options } from "../contract/options/options.js";
import { MemoryLimit } from "../sandbox/memory.js";
import { type Deadline, timeLimit } from "../system/deadline.js";

/** The time and the memory that one ticket has. */
export interface TicketLimits extends Disposable {
  deadline: Deadline;
  memory: MemoryLimit;
  /** Aborts with a `Reason` when either runs out, or when the run stops. */
  signal: AbortSignal;
}

export function startLimits({ timeout, maxMemory }: Options, run: AbortSignal): TicketLimits {
  const [deadline, memory] = [timeLimit(timeout), new MemoryLimit(maxMemory)];
  const signal = AbortSignal.any([run, deadline.signal, memory.signal]);
  return { deadline, memory, signal, [Symbol.dispose]: () => deadline[Symbol.dispose]() };
}
