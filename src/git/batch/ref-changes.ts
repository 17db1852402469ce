import type { Git } from "../git.js";

interface RefChange {
  ref: string;
  /** The object id that the ref should point to. Null deletes the ref. */
  to: string | null;
  /**
   * The change is made only if the ref points to this id now. Null means that the ref must not exist yet, and
   * undefined skips the check.
   */
  from?: string | null;
}

/**
 * Makes all of these ref changes, or throws and makes none. Each call is a complete transaction. So git holds no lock
 * between two calls, and if Offshoot dies in the middle of one, git discards it.
 */
export async function changeRefs(git: Git, ...changes: RefChange[]): Promise<void> {
  const commands = changes.map(updateRefCommand).join("");

  await git.request({
    args: ["update-ref", "-m", "offshoot", "-z", "--stdin"],
    input: `start\0${commands}commit\0`,
    objects: changes.flatMap(({ to }) => to ?? []),
    read: (output) => output.until("commit: ok\n"),
  });
}

function updateRefCommand({ ref, to, from }: RefChange): string {
  if (to === null) return `delete ${ref}\0${from ?? ""}\0`;
  if (from === null) return `create ${ref}\0${to}\0`;
  return `update ${ref}\0${to}\0${from ?? ""}\0`;
}
