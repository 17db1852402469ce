import type { OptionKey, Options } from "../contract/options.js";
import { resolveOptions } from "../contract/resolve-options.js";
import { openRepository } from "../git/repository.js";
import type { Door } from "../run/door.js";
import { FollowedRun } from "../run/follow.js";
import { projectsDirOf, runsDirOf } from "../run/machine.js";
import { latestRun, runWithId } from "../run/run-record.js";
import type { Flags } from "./flags.js";
import { openSession } from "./session.js";

/** The run that the argument names, from any folder; or else this repository's latest. */
export async function openFollowed(
  keys: readonly OptionKey[],
  flags: Flags,
): Promise<{ run: FollowedRun; options: Options; door: Door }> {
  const { given, door } = openSession(keys, flags);
  const options = resolveOptions(given);
  const [id] = [flags.arguments ?? []].flat();
  const folder =
    typeof id === "string"
      ? await runWithId(projectsDirOf(options, door.host), id)
      : await latestRun(runsDirOf(options, await openRepository(options.repo, door.host)));
  return { run: await FollowedRun.open(folder), options, door };
}
