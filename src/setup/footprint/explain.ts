import type { StaleCause } from "./dependencies.js";
import type { Footprint } from "./footprint.js";

const HOW_TO_RUN_ONCE =
  "To have it run once, let `setup` only install, and move what it builds or generates into `verify`.";

/** Tells the user why `setup` runs again, and how to avoid that. */
export function whySetupRunsAgain({ kind, path, change }: StaleCause, footprint: Footprint): string {
  const opening = `\`setup\` runs again, since ${path} was ${change}`;
  switch (kind) {
    case "input":
      return `${opening}, which is one of \`setup-inputs\`.`;
    case "read":
      return `${opening}, which it had read. ${HOW_TO_RUN_ONCE}`;
    case "listed":
      return `${opening}, in a folder that \`setup\` had listed. ${HOW_TO_RUN_ONCE}`;
    case "looked-for":
      return `${opening}, and \`setup\` may check whether that file exists. ${HOW_TO_RUN_ONCE}`;
    case "untraced":
      return explainUntraced(opening, footprint);
  }
}

function explainUntraced(opening: string, footprint: Footprint): string {
  if (footprint.kind === "known") return `${opening}, and Offshoot cannot tell whether \`setup\` depends on that file.`;
  if (footprint.why === "reads-through-git") {
    return `${opening}, which \`setup\` may read through git. ${HOW_TO_RUN_ONCE}`;
  }
  return `${opening}, and this file system does not record which files \`setup\` reads. To have it run once, put \`state-dir\` on a file system that is mounted without \`noatime\`.`;
}
