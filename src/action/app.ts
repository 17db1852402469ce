// With the inputs `github-app-id` and `github-app-private-key`, the Action makes its own tokens as that GitHub App.

import * as core from "@actions/core";
import { messageOf, UsageError } from "../contract/errors.js";
import type { AppPermissions, GitHubApp } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { formatList } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { requireRepoId } from "../github/repo-id.js";
import { AppTokens } from "../github/tokens/app.js";
import { parseAppKey } from "../github/tokens/app-key.js";
import { shutdown } from "../system/shutdown.js";
import { readEvent } from "./event.js";
import { whySecretsAreWithheld } from "./no-secrets.js";
import { annotate } from "./outputs.js";

const KEY_VARIABLE = "INPUT_GITHUB-APP-PRIVATE-KEY";

/** Matches an App's id, such as 123456, or its client id, such as Iv23liAbc. GitHub accepts either. */
const APP_ID = /^[\w.]{1,30}$/;
/** Matches a pattern of `protect` that may let the agent change a workflow. */
const UNPROTECTS_WORKFLOWS = /^!(\*|.*\.github(\/?$|\/workflows|\/\*))/;

const READ: AppPermissions = {
  contents: "read",
  issues: "read",
  pull_requests: "read",
  checks: "read",
  statuses: "read",
  actions: "read",
};

const PERMISSIONS = {
  run: { ...READ, contents: "write", issues: "write", pull_requests: "write" },
  sweep: { ...READ, contents: "write", pull_requests: "write" },
  audit: READ,
  plan: READ,
  stats: READ,
} satisfies Record<string, AppPermissions>;

/**
 * Reads the App from the inputs, if they name one. The key is removed from this process's environment, so that no
 * program inherits it, not even one that a library starts. A second call therefore finds no App.
 */
export function takeAppInputs(): GitHubApp | undefined {
  const id = core.getInput("github-app-id");
  const keyText = core.getInput("github-app-private-key");
  delete process.env[KEY_VARIABLE];

  if (!id) {
    if (keyText) annotate("warning", "`github-app-private-key` is not used, since `github-app-id` is empty. Set both.");
    return undefined;
  }
  if (!APP_ID.test(id)) {
    throw new UsageError("`github-app-id` is not an App's id or client id. Copy one from the App's settings page.");
  }
  if (!keyText) return undefined;

  const key = parseAppKey(keyText);
  for (const line of key.lines) core.setSecret(line);
  return new AppTokens(id, key, process.env);
}

/** An empty key is a mistake in the workflow, unless GitHub withholds the secrets from this job. */
function explainEmptyKey(env: Env): void {
  if (!whySecretsAreWithheld(readEvent(), env)) {
    throw new UsageError("`github-app-id` is set, but `github-app-private-key` is empty. Check the secret's name.");
  }

  annotate(
    "notice",
    "Offshoot uses `github-token` instead of the App, since `github-app-private-key` is empty. GitHub gives the " +
      "Actions secrets to no run that a fork's pull request or Dependabot starts. For Dependabot, add the key as a " +
      "Dependabot secret too.",
  );
}

/** Gets the App's first token, if there is an App. Disposing of the result revokes every token that it has made. */
export async function signInAsApp(repo: Repo, command: keyof typeof PERMISSIONS): Promise<AsyncDisposable | null> {
  const { app, env } = repo.host;
  if (!app) {
    if (core.getInput("github-app-id")) explainEmptyKey(env);
    return null;
  }

  await app.signIn(await requireRepoId(repo, "`github-app-id`"), shutdown);
  await allow(app, PERMISSIONS[command]);

  const revoke = (): Promise<void> =>
    app.revoke().catch((error: unknown) => {
      annotate("warning", `The App's token could not be revoked, and expires within an hour. ${messageOf(error)}`);
    });
  return { [Symbol.asyncDispose]: revoke };
}

/** Adds the permissions that only some options need. They may be in .offshoot.yml, which it takes a token to fetch. */
export async function allowAppForOptions({ host }: Repo, command: string, options: Options): Promise<void> {
  const wanted: AppPermissions = {};
  if (command === "audit" && options.fileIssues) wanted.issues = "write";
  if (command === "run" && options.prReviewers.some((name) => name.includes("/"))) wanted.members = "read";
  if (command === "run" && options.protect.some((glob) => UNPROTECTS_WORKFLOWS.test(glob))) wanted.workflows = "write";

  if (!host.app?.token || Object.keys(wanted).length === 0) return;

  // The token that Offshoot already has is enough to do the work and to save it.
  await allow(host.app, wanted).catch((error: unknown) => annotate("warning", messageOf(error)));
}

async function allow(app: GitHubApp, wanted: AppPermissions): Promise<void> {
  const missing = await app.allow(wanted);
  if (app.token) core.setSecret(app.token);

  // A call that may not read something says so at once. One that may not write comes only after the work is paid for.
  const writes = missing.filter((name) => wanted[name] === "write");
  if (writes.length === 0) return;
  annotate("warning", `The GitHub App may not write ${formatList(writes)}. Grant that in the App's settings.`);
}
