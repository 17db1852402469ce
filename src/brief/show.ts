// What the agent is told about the option `show`.

import { fencedCodeBlock } from "../contract/wording.js";

export interface ShowFacts {
  /** The path at which the agent writes the script. */
  scriptPath: string;
  /** The command with which the agent can try the script. */
  tryCommand: string;
  /** The limits on time and files, in words. */
  limits: string;
  hasEarlierScript: boolean;
}

export function showPoints(show: ShowFacts | null, hasShell: boolean): string[] {
  if (!show) return [];

  const points = [
    `Write a bash script, ${show.scriptPath}, that lets a reviewer see what your change does. ` +
      'It writes a few well-named files to the folder "$SHOW_DIR": a screenshot, the output of a command, a response. ' +
      "Show the product at work, and not its source or its tests.",
    "After the checks, Offshoot runs the script twice, from the project's folder in a fresh checkout: without your change, and with it. " +
      "The reviewer gets the script, and the files of the same name side by side. " +
      "So it must do the same on both, and write the same bytes each time: no clock, random value or temporary path. " +
      "If it exits with an error, that run's files are not shown, so add `|| true` to a command whose error you want to show.",
    "It has the files that the setup command makes, and the same network as you, but no secret, and nothing that you built or installed. " +
      "It must build what it needs, start its own server on a free port, wait until that answers, and stop it.",
    "The script is not committed, and no file beside it is kept. Put other code in a here-document. " +
      "For example, `node --input-type=module <<'EOF'` can import the project's packages.",
    `Only text and PNG, JPEG, GIF or WebP images are shown. ${show.limits}`,
  ];

  if (show.hasEarlierScript) {
    points.push("The script from an earlier run is there already. Change it if it no longer shows the work.");
  }
  if (hasShell) {
    points.push(`Try the script, and look at what it writes to $SHOW_DIR:\n${fencedCodeBlock(show.tryCommand)}`);
  }
  return points;
}
