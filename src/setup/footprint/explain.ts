import type { StaleCause } from "./dependencies.js";
import type { Footprint } from "./footprint.js";

const HOW_TO_AVOID_RERUNS =
  "To avoid such reruns, let `setup` only install dependencies, and move any build or code generation into `verify`.";

/** Tells the user why `setup` runs again, and how to avoid that. */
export function whySetupRunsAgain({ kind, path, change }: StaleCause, footprint: Footprint): string {
  const runsAgainSince = `\`setup\` runs again, since ${path} was ${change}`;
  switch (kind) {
    case "input":
      return `${runsAgainSince}, and that file is one of \`setup-inputs\`.`;
    case "read":
      return `${runsAgainSince}, and \`setup\` read that file when it ran on the base. ${HOW_TO_AVOID_RERUNS}`;
    case "listed":
      return `${runsAgainSince}, and \`setup\` listed that file's folder when it ran on the base. ${HOW_TO_AVOID_RERUNS}`;
    case "looked-for":
      return `${runsAgainSince}, and \`setup\` may check whether that file exists. ${HOW_TO_AVOID_RERUNS}`;
    case "untraced":
      return explainUntraced(runsAgainSince, footprint);
  }
}

function explainUntraced(runsAgainSince: string, footprint: Footprint): string {
  if (footprint.kind === "known")
    return `${runsAgainSince}, and Offshoot cannot tell whether \`setup\` depends on that file.`;
  if (footprint.why === "reads-through-git") {
    return `${runsAgainSince}, and \`setup\` runs a git command that may read that file. ${HOW_TO_AVOID_RERUNS}`;
  }
  return `${runsAgainSince}, and this file system does not record which files \`setup\` reads. To avoid such reruns, put \`state-dir\` on a file system that is mounted without \`noatime\`.`;
}
