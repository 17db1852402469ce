// GitHub can sign only what it has, and a branch may refuse what is not signed. So the objects go to a ref that is no branch.

import type { Repo } from "../repository.js";
import { pushRefs, remoteRefs } from "./remote.js";

const UPLOADS = "refs/offshoot/sign";
const LONGEST_USE_MS = 60 * 60_000;

export function uploadRef(commit: string): string {
  // A ref has no date of its own.
  return `${UPLOADS}/${Math.floor(Date.now() / 1000)}-${commit.slice(0, 12)}`;
}

/** Gives git's error, or null. */
export function deleteUpload(repo: Repo, ref: string): Promise<string | null> {
  return pushRefs(repo, [{ ref, to: null }]);
}

/** Those that a killed run has left. */
export async function staleUploads(repo: Repo, signal: AbortSignal): Promise<string[]> {
  const refs = [...(await remoteRefs(repo, `${UPLOADS}/*`, signal)).keys()];
  return refs.filter((ref) => Number(/\/(\d+)-\w+$/.exec(ref)?.[1]) * 1000 < Date.now() - LONGEST_USE_MS);
}
