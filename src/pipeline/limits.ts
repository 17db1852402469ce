import type { Options } from "../contract/options/options.js";
import { MemoryLimit } from "../sandbox/memory.js";
import { type Deadline, timeLimit } from "../system/deadline.js";

/** The time limit and the memory limit of one ticket. */
export interface TicketLimits extends Disposable {
  deadline: Deadline;
  memory: MemoryLimit;
  /** Aborts with a `Reason` when the ticket runs out of time or memory, or when the whole run stops. */
  signal: AbortSignal;
}

export function startLimits({ timeout, maxMemory }: Options, runSignal: AbortSignal): TicketLimits {
  const deadline = timeLimit(timeout);
  const memory = new MemoryLimit(maxMemory);
  const signal = AbortSignal.any([runSignal, deadline.signal, memory.signal]);
  return { deadline, memory, signal, [Symbol.dispose]: () => deadline[Symbol.dispose]() };
}
