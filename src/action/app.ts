// With the inputs `github-app-id` and `github-app-private-key`, the Action makes its own tokens as that GitHub App.

import * as core from "@actions/core";
import { messageOf, UsageError } from "../contract/errors.js";
import type { AppPermissions, GitHubApp } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { type GivenOptions, resolveOptions } from "../contract/options/resolve.js";
import { deliveryRules } from "../contract/target.js";
import { formatList } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { requireRepoId } from "../github/repo-id.js";
import { isTeam } from "../github/teams.js";
import { AppTokens } from "../github/tokens/app.js";
import { parseAppKey } from "../github/tokens/app-key.js";
import { shutdown } from "../system/shutdown.js";
import { readEvent } from "./event.js";
import type { ActionCommand } from "./inputs.js";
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

const COMMENT: AppPermissions = { ...READ, issues: "write", pull_requests: "write" };
const WRITE: AppPermissions = { ...COMMENT, contents: "write" };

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
export async function signInAsApp(
  repo: Repo,
  command: ActionCommand,
  given: GivenOptions,
): Promise<AsyncDisposable | null> {
  const { app, env } = repo.host;
  if (!app) {
    if (core.getInput("github-app-id")) explainEmptyKey(env);
    return null;
  }

  const options = resolveOptions(given);
  await app.signIn(await requireRepoId(repo, "`github-app-id`"), shutdown);
  const missing = await allow(app, permissionsFor(command, options));

  // Other calls say for themselves what they lack. A push or a pull request would say so only after the work.
  if (makesCommits(command, options)) warnOfMissingWrites(missing);

  const revoke = (): Promise<void> =>
    app.revoke().catch((error: unknown) => {
      annotate("warning", `The App's token could not be revoked, and expires within an hour. ${messageOf(error)}`);
    });
  return { [Symbol.asyncDispose]: revoke };
}

/** This may use only options that .offshoot.yml cannot set, since it takes a token to fetch that file. */
function permissionsFor(command: ActionCommand, options: Options): AppPermissions {
  if (command === "sweep" || makesCommits(command, options)) return WRITE;
  if (command === "run" && options.comment) return COMMENT;
  return READ;
}

/** Adds the permissions that depend on options which may be in .offshoot.yml. */
export async function allowAppForOptions({ host }: Repo, command: ActionCommand, options: Options): Promise<void> {
  const wanted: AppPermissions = {};
  if (command === "audit" && options.fileIssues) wanted.issues = "write";
  if (makesCommits(command, options)) {
    if (options.prReviewers.some(isTeam)) wanted.members = "read";
    if (options.protect.some((glob) => UNPROTECTS_WORKFLOWS.test(glob))) wanted.workflows = "write";
  }

  if (!host.app?.token || Object.keys(wanted).length === 0) return;

  try {
    warnOfMissingWrites(await allow(host.app, wanted));
  } catch (error) {
    // The token that Offshoot already has is enough to do the work and to save it.
    annotate("warning", messageOf(error));
  }
}

function makesCommits(command: ActionCommand, options: Options): boolean {
  return command === "run" && deliveryRules(options).commits;
}

/** Makes and masks a token that has these permissions too. Returns those that it should write with, but may not. */
async function allow(app: GitHubApp, wanted: AppPermissions): Promise<string[]> {
  const missing = await app.allow(wanted);
  if (app.token) core.setSecret(app.token);
  return missing.filter((name) => wanted[name] === "write");
}

function warnOfMissingWrites(names: readonly string[]): void {
  if (names.length === 0) return;
  annotate("warning", `The GitHub App may not write ${formatList(names)}. Grant that in the App's settings.`);
}
