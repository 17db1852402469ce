// GitHub can sign a commit only if it already has the commit's files, but a branch may refuse commits that are
// unsigned. So the unsigned commit is first uploaded to a temporary ref that is not a branch.

import type { Repo } from "../repository.js";
import { type PushAnswer, pushRefs, remoteRefs } from "./remote.js";

const UPLOAD_PREFIX = "refs/offshoot/sign";
const STALE_AFTER_MS = 60 * 60_000;
const TIMESTAMP_IN_REF = /\/(\d+)-\w+$/;

/**
 * Names the temporary ref to which a commit is uploaded so that GitHub can sign it. The name includes the time, so that
 * old ones can be found: git does not record when a ref was made.
 */
export function uploadRef(commit: string): string {
  const seconds = Math.floor(Date.now() / 1000);
  return `${UPLOAD_PREFIX}/${seconds}-${commit.slice(0, 12)}`;
}

/** Deletes a temporary ref on the remote, to which a commit was uploaded so that GitHub could sign it. */
export function deleteUpload(repo: Repo, ref: string): Promise<PushAnswer> {
  return pushRefs(repo, [{ ref, to: null }]);
}

/**
 * Lists the temporary refs that killed runs left on the remote while GitHub signed a commit for them. Only refs that
 * are over an hour old count.
 */
export async function listStaleUploads(repo: Repo, signal: AbortSignal): Promise<string[]> {
  const uploads = await remoteRefs(repo, `${UPLOAD_PREFIX}/*`, signal);

  return [...uploads.keys()].filter((ref) => {
    const createdAtMs = Number(TIMESTAMP_IN_REF.exec(ref)?.[1]) * 1000;
    return createdAtMs < Date.now() - STALE_AFTER_MS;
  });
}
