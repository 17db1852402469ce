import * as core from "@actions/core";
import { messageOf, UsageError } from "../contract/errors.js";
import { abortReason } from "../system/deadline.js";
import { exitWhenWritten } from "../system/exit.js";
import { shutdown, signalCode } from "../system/shutdown.js";
import { main } from "./main.js";
import { annotate } from "./outputs.js";
import { post } from "./post.js";

// One bundle serves both steps: the runner hands this state back to the post step.
const isPost = Boolean(core.getState("is-post"));

async function step(): Promise<void> {
  try {
    if (!isPost) core.saveState("is-post", "true");
    process.exitCode = await (isPost ? post() : main());
  } catch (error) {
    process.exitCode = signalCode() ?? (error instanceof UsageError ? 2 : 1);
    annotate("error", abortReason(shutdown)?.message ?? messageOf(error));
    if (!isPost) core.setOutput("conclusion", "failure");
  }
}

void step().then(() => exitWhenWritten([process.stdout, process.stderr], () => process.exit()));
