import { SLOW_TOOLS } from "../../src/setup/store/fingerprint.js";

/** Puts stand-ins in front of npm, Maven and the like. Each run with `cache-dir` asks them for their versions. */
export function replaceSlowTools(world) {
  const tools = Object.fromEntries(SLOW_TOOLS.map((name) => [name, "#!/bin/sh\necho 3"]));
  world.env.PATH = `${world.folder("tools/bin", tools)}:${world.env.PATH}`;
}
