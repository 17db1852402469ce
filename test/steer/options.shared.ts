import { existsSync } from "node:fs";
import { until } from "../support/world.js";

/** Starts a command, and holds it after it has found its ticket, when it first tries the sandbox. */
export async function held(world, args) {
  const [command] = args;
  const [there, go] = [world.path(`${command}-there`), world.path(`${command}-go`)];
  const script = `#!/bin/sh\ntouch '${there}'\nwhile [ ! -e '${go}' ]; do sleep .05; done\nexec /usr/bin/bwrap "$@"`;
  const env = { PATH: `${world.folder(`${command}-held`, { bwrap: script })}:${world.env.PATH}` };
  const { done } = world.start(args, { env });
  await until(() => existsSync(there));
  return () => {
    world.file(`${command}-go`, "");
    return done;
  };
}
