import { latestRun, runWithId } from "../backlog/record.js";
import type { Caller } from "../commands/caller.js";
import { WatchedRun } from "../commands/watch.js";
import type { OptionKey, Options } from "../contract/options/options.js";
import { resolveOptions } from "../contract/options/resolve.js";
import { openRepository } from "../git/repository.js";
import { projectsDirOf, runsDirOf } from "../system/state-folders.js";
import type { Flags } from "./flags.js";
import { openSession } from "./session.js";

/** The run that the argument names, from any folder; or else this repository's latest. */
export async function openWatched(
  keys: readonly OptionKey[],
  flags: Flags,
): Promise<{ run: WatchedRun; options: Options; caller: Caller }> {
  const { given, caller } = openSession(keys, flags);
  const options = resolveOptions(given);
  const [id] = [flags.arguments ?? []].flat();
  const folder =
    typeof id === "string"
      ? await runWithId(projectsDirOf(options, caller.host), id)
      : await latestRun(runsDirOf(options, await openRepository(options.repo, caller.host)));
  return { run: await WatchedRun.open(folder), options, caller };
}
