import * as core from "@actions/core";
import type { Services } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { shutdown, signalCode } from "../system/shutdown.js";
import { main } from "./main.js";
import { annotate } from "./outputs.js";
import { post } from "./post.js";

/** Runs the Action's main step or its post step. It gives the exit code. */
export async function runStep(services: Services = {}): Promise<number> {
  // One bundle serves both steps: the runner hands this state back to the post step.
  const isPost = Boolean(core.getState("is-post"));

  try {
    if (isPost) return await post(services);
    core.saveState("is-post", "true");
    return await main(services);
  } catch (error) {
    annotate("error", abortReason(shutdown)?.message ?? messageOf(error));
    if (!isPost) core.setOutput("conclusion", "failure");
    return signalCode() ?? (error instanceof UsageError ? 2 : 1);
  }
}
