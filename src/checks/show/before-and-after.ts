import { fencedCodeBlock } from "../../contract/wording.js";
import type { ShowOutput } from "../../state/store/show.js";
import type { CheckTools } from "../check.js";
import type { Collected } from "./collect.js";
import { pairFiles } from "./pairs.js";
import { runShowScript, type ScriptFailure } from "./run-script.js";

const NO_FILES = "The `show` script wrote no file to $SHOW_DIR, so nothing is shown.";

export interface ShowRequest {
  script: string;
  /** The commits without the agent's change, and with it. */
  before: string;
  after: string;
  /** The newest commit that the base and the work both have. */
  fork: string;
  signal: AbortSignal;
}

export type Comparison = ({ kind: "shown" } & ShowOutput) | { kind: "failed"; warning: string } | { kind: "stopped" };

/** Runs the script with the change and without it. The work comes first, since the base alone shows nothing. */
export async function showBeforeAndAfter(tools: CheckTools, request: ShowRequest): Promise<Comparison> {
  const { script, fork, signal } = request;
  const { reporter } = tools.settings;

  reporter.step("show", "on the work");
  const onWork = await runShowScript(tools, { script, side: "work", commit: request.after, fork, signal });
  if (signal.aborted) return { kind: "stopped" };
  if (onWork.kind === "failed") {
    const lines = [`The \`show\` script failed on the work, so nothing is shown: ${describe(onWork)}`];
    if (onWork.excerpt.trim()) lines.push(fencedCodeBlock(onWork.excerpt.trim()));
    return { kind: "failed", warning: lines.join("\n") };
  }

  reporter.step("show", "on the base");
  const onBase = await runShowScript(tools, { script, side: "base", commit: request.before, fork, signal });
  if (signal.aborted) return { kind: "stopped" };

  // A failure on the base is no warning, since the script may well use what the change adds.
  let baseFiles: Collected = new Map();
  if (onBase.kind === "passed") baseFiles = onBase.files;
  else reporter.notice(`The \`show\` script failed on the base, so only the work is shown: ${describe(onBase)}`);

  if (baseFiles.size === 0 && onWork.files.size === 0) return { kind: "failed", warning: NO_FILES };
  return { kind: "shown", ...pairFiles(baseFiles, onWork.files, tools.runtime.secrets) };
}

function describe({ problem, log }: ScriptFailure): string {
  if (!log) return `${problem}.`;
  return `${problem}. Its output is in ${log}, in the report folder.`;
}
