// GitHub can sign a commit only if it already has the commit's files, but a branch may refuse commits that are
// unsigned. So the unsigned commit is first uploaded to a temporary ref that is not a branch.

import type { Repo } from "../repository.js";
import { type PushAnswer, pushRefs, remoteRefs } from "./remote.js";

const UPLOAD_PREFIX = "refs/offshoot/sign";
const STALE_AFTER_MS = 60 * 60_000;
const TIMESTAMP_IN_REF = /\/(\d+)-\w+$/;

/**
 * Returns a name for the temporary ref. The name includes the time, because git does not record when a ref was made.
 */
export function uploadRef(commit: string): string {
  const seconds = Math.floor(Date.now() / 1000);
  return `${UPLOAD_PREFIX}/${seconds}-${commit.slice(0, 12)}`;
}

/** Deletes a temporary signing ref on the remote. */
export function deleteUpload(repo: Repo, ref: string): Promise<PushAnswer> {
  return pushRefs(repo, [{ ref, to: null }]);
}

/** Lists the temporary signing refs on the remote that are over an hour old. Killed runs leave such refs behind. */
export async function listStaleUploads(repo: Repo, signal: AbortSignal): Promise<string[]> {
  const uploads = await remoteRefs(repo, `${UPLOAD_PREFIX}/*`, signal);

  return [...uploads.keys()].filter((ref) => {
    const createdAtMs = Number(TIMESTAMP_IN_REF.exec(ref)?.[1]) * 1000;
    return createdAtMs < Date.now() - STALE_AFTER_MS;
  });
}
