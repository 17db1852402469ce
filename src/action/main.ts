import type { Caller, Services } from "../commands/caller.js";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import { refuseContradictions } from "../contract/options/contradictions.js";
import { type GivenOptions, resolveOptions } from "../contract/options/resolve.js";
import { openRepository, type Repo } from "../git/repository.js";
import { asUsageError } from "../github/errors.js";
import { refuseNesting } from "../sandbox/sandbox.js";
import { listenForSignals } from "../system/shutdown.js";
import { resolveTask } from "./about.js";
import { signInAsApp } from "./app.js";
import { audit } from "./audit.js";
import { nothingToDo, plan, repair, run, stats, sweep } from "./commands.js";
import { mayNeedRepairs, readEvent, rootBaseOf, type WorkflowEvent } from "./event.js";
import { authorizeTrigger, commentOnStartFailure, hasTask, type Triggered } from "./event-context.js";
import { type ActionCommand, invocationOf, openRunner, readCommand, readTriggerRules } from "./inputs.js";
import { ActionLog } from "./log.js";
import { endWithoutSecrets, findWithheldSecrets } from "./no-secrets.js";
import { annotate, setEmptyOutput } from "./outputs.js";
import { saveForPost } from "./post.js";
import { loadProject } from "./project.js";
import { warnIfReviewMayRepeat } from "./repeated-review.js";
import { prepareRunner } from "./runner.js";
import { triggerIn } from "./trigger.js";

const COMMANDS = { run, plan, audit, sweep, stats };

/** The inputs, the event and the checkout, which the Action knows before it reads the repository's settings file. */
interface StepContext {
  services: Services;
  host: Host;
  given: GivenOptions;
  command: ActionCommand;
  event: WorkflowEvent;
  checkout: Repo;
  signal: AbortSignal;
  /** Whether to fix failing CI and conflicts on Offshoot's own pull requests, instead of running `command`. */
  isRepair: boolean;
  /** Set if a label, a comment or a review asked for the work. */
  triggered?: Triggered;
}

/** Runs the Action's main step, and returns its exit code. */
export async function main(services: Services): Promise<number> {
  const { host, given } = await openRunner(services);
  refuseNesting(host);
  const command = readCommand();
  const event = readEvent();

  // If no input names a task, the workflow's event decides what to do.
  const eventDecides = command === "run" && !hasTask(given);
  if (eventDecides) refuseAboutWithoutTask(given);

  const trigger = eventDecides ? triggerIn(event, readTriggerRules()) : null;
  const isRepair = eventDecides && !trigger;
  if (isRepair && !mayNeedRepairs(event)) {
    return nothingToDo(`This ${event.name} event asks nothing of Offshoot, and no input names a task.`);
  }

  const whyNoSecrets = findWithheldSecrets(command, event, host.env);
  if (whyNoSecrets) return endWithoutSecrets(whyNoSecrets);

  const signal = listenForSignals();
  const checkout = await openRepository(resolveOptions(given).repo, host);
  await using _app = await signInAsApp(checkout, command, given);
  const step: StepContext = { services, host, given, command, event, checkout, signal, isRepair };

  if (trigger) {
    const triggered = await authorizeTrigger(trigger, checkout, signal).catch(asUsageError);
    if (!triggered) return nothingToDo("Offshoot did not start any work for this event. The notice above says why.");
    step.triggered = triggered;
  }

  using log = new ActionLog(host.app);
  try {
    return await executeCommand(step, log);
  } catch (error) {
    const mayComment = trigger && given.comment !== false;
    if (mayComment && step.triggered) await commentOnStartFailure(step.triggered.github, trigger, checkout, error);
    throw error;
  }
}

function refuseAboutWithoutTask({ about = "event" }: GivenOptions): void {
  if (about === "event") return;
  throw new UsageError("`about` says what a task is about, and there is none. Set `prompt` or `skill`, or remove it.");
}

async function executeCommand(step: StepContext, log: ActionLog): Promise<number> {
  const { host, given, command, event, signal } = step;
  refuseContradictions(invocationOf(command, given, host));

  // `sweep` and `stats` need the base, to see which tickets have landed. On a pull request's event no branch is checked
  // out, so the default base comes from the event. The same goes for a task that is not about that pull request.
  const needsBase = command === "sweep" || command === "stats" || given.about === "none";
  const base = needsBase ? rootBaseOf(event) : undefined;
  const { repo, options, trustedCommit } = await loadProject({ base, ...given }, step.checkout);

  const caller = createCaller(step, trustedCommit, log);
  if (step.isRepair) return repair(options, repo, caller, log);

  if (step.triggered) {
    if (!options.comment) await warnIfReviewMayRepeat(step.triggered, host).catch(asUsageError);
    return run(options, repo, { ...caller, event: step.triggered }, log);
  }
  if (command !== "run" && command !== "audit") return COMMANDS[command](options, repo, caller, log);

  const task = await resolveTask({ event, command, options, repo, trustedCommit, signal }).catch(asUsageError);
  if (task.kind === "ignored") {
    annotate("notice", task.why);
    if (options.outputSchema) setEmptyOutput();
    return nothingToDo("Offshoot did not start any work for this event. The notice above says why.");
  }
  return COMMANDS[command](task.options, repo, { ...caller, event: task.context }, log);
}

function createCaller({ host, services, signal, given }: StepContext, trustedCommit: string, log: ActionLog): Caller {
  // Installing the sandbox program on the runner happens only once, however many tickets need a sandbox.
  let preparing: Promise<void> | undefined;
  const prepareSandbox = (): Promise<void> => {
    preparing ??= prepareRunner(host.env);
    return preparing;
  };

  return {
    host,
    services,
    signal,
    ownOptions: given,
    show: log.show,
    onStart: saveForPost,
    prepareSandbox,
    trustedCommit,
    isPublic: true,
  };
}
