// The machine's bubblewrap, made to refuse some flags. Each gives the options for a command.
import { findTool } from "./programs.js";

function refusing(world, flags) {
  const patterns = flags.map((flag) => `*" ${flag} "*`).join("|");
  const script = `#!/bin/sh\ncase " $* " in ${patterns}) exit 1;; esac\nexec ${findTool("bwrap")} "$@"`;
  return { env: { PATH: `${world.folder("old-bwrap", { bwrap: script })}:${world.env.PATH}` } };
}

export const olderBubblewrap = (world) => refusing(world, ["--overlay"]);
export const withoutOverlays = (world) => refusing(world, ["--overlay", "--cap-add"]);
