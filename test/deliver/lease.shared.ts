export const LEASE = "refs/offshoot/lease/main";
export const WAITING = "Waiting for another job";
export const landing = (verify = "true") => ["--deliver", "merge", "--push", "--verify", verify];

/** As a job on another machine would hold it. */
export function holdLease({ remote }, expiresInMs) {
  const expires = new Date(Date.now() + expiresInMs).toISOString();
  const message = `Lease on the base\n\nOffshoot-Turn: elsewhere-1-1 a\nOffshoot-Expires: ${expires}\nOffshoot-Format: 1`;
  remote.git("update-ref", LEASE, remote.git("commit-tree", "-m", message, "main^{tree}"));
}
