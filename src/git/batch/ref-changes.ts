import type { Git } from "../git.js";

export interface RefChange {
  ref: string;
  /** Null deletes the ref. */
  to: string | null;
  /** Where the ref must be now. Null: there must be no such ref. */
  from?: string | null;
}

/**
 * Makes all of the changes, or throws and makes none. Each call is a whole transaction, so git holds no lock between
 * two, and drops one that Offshoot did not live to finish.
 */
export async function changeRefs(git: Git, ...changes: RefChange[]): Promise<void> {
  await git.request({
    args: ["update-ref", "-m", "offshoot", "-z", "--stdin"],
    input: `start\0${changes.map(commandFor).join("")}commit\0`,
    objects: changes.flatMap(({ to }) => to ?? []),
    read: (output) => output.until("commit: ok\n"),
  });
}

function commandFor({ ref, to, from }: RefChange): string {
  if (to === null) return `delete ${ref}\0${from ?? ""}\0`;
  if (from === null) return `create ${ref}\0${to}\0`;
  return `update ${ref}\0${to}\0${from ?? ""}\0`;
}
