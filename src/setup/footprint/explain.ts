import type { StaleCause } from "./dependencies.js";
import type { Footprint } from "./footprint.js";

const MOVE_THE_BUILD = "To have it run once, let it only install, and move what it builds or generates into `verify`.";

/** Says why `setup` runs again, and how to avoid that. */
export function whySetupRunsAgain({ kind, path, change }: StaleCause, footprint: Footprint): string {
  const start = `\`setup\` runs again, since ${path} was ${change}`;
  switch (kind) {
    case "input":
      return `${start}, which is one of \`setup-inputs\`.`;
    case "read":
      return `${start}, which it had read. ${MOVE_THE_BUILD}`;
    case "listed":
      return `${start}, in a folder that it had listed. ${MOVE_THE_BUILD}`;
    case "looked-for":
      return `${start}, which it may look for. ${MOVE_THE_BUILD}`;
    case "untraced":
      return `${start}, ${whyUntraced(footprint)}`;
  }
}

function whyUntraced(footprint: Footprint): string {
  if (footprint.kind === "known") return "on which it may depend.";
  if (footprint.why === "reads-through-git") return `which it may read through git. ${MOVE_THE_BUILD}`;
  return "and this file system does not record which files it reads. To have it run once, put `state-dir` on one that is mounted without `noatime`.";
}
