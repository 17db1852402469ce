// Turns git's error for a refused push into advice for the user.

const RULESET = /\bGH013:|repository rule violations/i;
const UNSIGNED = /must have (verified|valid) signatures/i;
const SECRET = /\bGH009:|push cannot contain secrets|GITHUB PUSH PROTECTION/i;
const TOO_LARGE = /\bGH001:|exceeds GitHub's file size limit|file size (restriction|limit)/i;
const QUEUED = /has been added to a merge queue|queued for merging/i;

const BYPASS = "Meet the rule that GitHub names, or have an admin of the repository change it or allow a bypass.";

/**
 * The first pattern that matches git's error gives the advice. So specific causes (unsigned commits) come before
 * general ones (any ruleset), and problems with the token come last.
 */
const ADVICE: [pattern: RegExp, advice: string][] = [
  [
    QUEUED,
    "The pull request is in GitHub's merge queue, which locks its branch. If it needs this work, remove it from the queue and ask again.",
  ],
  [
    SECRET,
    "GitHub's push protection found a secret in the commits. Run the ticket again with `fresh`. If it is not a real secret, allow it through the link above.",
  ],
  [
    TOO_LARGE,
    "A file is larger than the remote accepts. Leave it out, or track it with Git LFS, and run the ticket again with `fresh`.",
  ],
  [
    UNSIGNED,
    "A rule requires signed commits. Set `sign`, and use a signing key that GitHub knows. The Action can also sign without a key.",
  ],
  [
    /refusing to allow .* workflow/,
    "GitHub accepts a change to a workflow file only from a token with the workflows permission.",
  ],
  [
    /\bGH007:/,
    "The commit has an email address that its owner keeps private on GitHub. Set git's `user.email` to their noreply address.",
  ],
  [
    /commit message must/i,
    "A rule refused the commit's message. Set `subject` or `sign-off` so that the message meets the rule.",
  ],
  [
    /(author|committer) email( address)? must/i,
    "A rule refused the commit's email address. Set git's `user.email` to one that meets the rule.",
  ],
  [
    /branch name must|creations being restricted/i,
    "A rule refused the branch's name or its creation. Choose another `branch-prefix`.",
  ],
  [RULESET, `A ruleset refused the push. ${BYPASS}`],
  [/\bGH006:|protected branch/i, `The branch's protection refused the push. ${BYPASS}`],
  [/hook declined/, "A hook on the remote refused the push. Do what it says, or ask whoever runs the remote."],
  [/repository was archived/i, "The repository is archived. Unarchive it."],
  [
    /IP allow list/i,
    "The organisation accepts pushes only from the IP addresses on its allow list. Use a machine that is on it.",
  ],
  [/SAML SSO/, "The organisation requires single sign-on. Authorise the token or the SSH key for that organisation."],
  [
    /Permission denied \(publickey|denied to deploy key|marked as read only/,
    "Check that the SSH key may write to the repository.",
  ],
  [
    /Authentication failed|could not read (Username|Password)|returned error: 40[13]|Permission to \S+ denied|Write access to repository not granted|Repository not found/i,
    "Check that the token has not expired and may write (permissions: contents: write).",
  ],
];

export function adviceForPush(cause: string): string {
  for (const [pattern, advice] of ADVICE) {
    if (pattern.test(cause)) return advice;
  }
  return "Run again once you have fixed what git reports.";
}

/** Whether a push was refused because the branch's pull request is in GitHub's merge queue. */
export function isLockedByMergeQueue(cause: string): boolean {
  return QUEUED.test(cause);
}

/** Whether a ruleset refused the commits themselves, so that a pull request with them could not be merged either. */
export function refusesCommits(cause: string): boolean {
  return RULESET.test(cause) && [UNSIGNED, SECRET, TOO_LARGE].some((pattern) => pattern.test(cause));
}
