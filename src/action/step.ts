import * as core from "@actions/core";
import type { Services } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { shutdown, signalExitCode } from "../system/shutdown.js";
import { main } from "./main.js";
import { annotate } from "./outputs.js";
import { post } from "./post.js";

const IS_POST_STATE = "is-post";

/** Runs the Action's main step or its post step, and returns the exit code. */
export async function runStep(services: Services = {}): Promise<number> {
  // Both steps run this same code. The main step saves a flag, which the runner passes only to the post step.
  const isPost = Boolean(core.getState(IS_POST_STATE));

  try {
    if (isPost) return await post(services);

    core.saveState(IS_POST_STATE, "true");
    return await main(services);
  } catch (error) {
    annotate("error", abortReason(shutdown)?.message ?? messageOf(error));
    if (!isPost) core.setOutput("conclusion", "failure");

    const errorCode = error instanceof UsageError ? 2 : 1;
    return signalExitCode() ?? errorCode;
  }
}
