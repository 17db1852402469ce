import { requestFor } from "../contract/request.js";
import { decide } from "../state/decide/decide.js";
import { needsRoomForPull } from "../state/decide/people.js";
import type { ActivePlan, SkipPlan } from "../state/decide/plan.js";
import { readTicketState } from "../state/read/ticket-state.js";
import type { TicketState } from "../state/ticket-state.js";
import type { Job } from "./context.js";
import { decisionInputsFor } from "./decision-inputs.js";
import { skipIfQueued } from "./queued.js";

type UndecidedJob = Omit<Job, "decisionInputs" | "state">;

export interface Decision {
  plan: ActivePlan | SkipPlan;
  job: Job;
}

/** Reads where a ticket stands, and decides what to do with it. */
export async function readAndDecide(undecided: UndecidedJob): Promise<Decision> {
  const { request, run, reporter, limits, pullSlot } = undecided;
  const { repo, options } = run.runtime;
  const sources = { ...run, repo, options, signal: limits.signal, warn: (text: string) => reporter.warn(text) };
  const decisionInputs = await decisionInputsFor(undecided, sources);
  const { policy } = decisionInputs;

  let state = await readTicketState(decisionInputs.ticket, decisionInputs.stores);
  let plan = decide(request, state, policy);
  if (needsRoomForPull(plan, policy)) {
    state = await waitForRoom(state, undecided);
    plan = decide(request, state, policy);
  }
  pullSlot?.pass();

  plan = await skipIfQueued(plan, state, policy, sources);
  if (plan.kind === "repair") return readAndDecide(await asRepair(undecided, plan.pull));
  return { plan, job: { ...undecided, decisionInputs, state } };
}

/** Waits until it is known whether `max-open` leaves room for this ticket, and returns the state as it is then. */
async function waitForRoom(state: TicketState, { pullSlot, limits }: UndecidedJob): Promise<TicketState> {
  const { otherPulls } = state;
  if (!pullSlot || otherPulls.kind !== "read") return state;

  using _paused = limits.deadline.pause();
  const own = await pullSlot.reserve(otherPulls.own);
  limits.signal.throwIfAborted();
  return { ...state, otherPulls: { ...otherPulls, own } };
}

/** Turns a ticket into the repair of its pull request, which has the same limits as a repair that CI starts. */
async function asRepair(job: UndecidedJob, number: number): Promise<UndecidedJob> {
  const { github, runtime } = job.run;
  if (!github) throw new Error("a repair needs GitHub");

  const { repairTicket } = await import("../tickets/github/pull-request.js");
  const context = { github, repo: runtime.repo, branchPrefix: runtime.options.branchPrefix };
  const ticket = await repairTicket(context, number, null, job.ticket);

  job.reporter.notice(`The pull request #${number} conflicts with its base, so Offshoot repairs it.`);
  return { ...job, ticket, request: requestFor(ticket, { fresh: false, isChosen: false }) };
}
