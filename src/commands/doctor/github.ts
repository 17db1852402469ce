// These checks of `doctor` are about GitHub: the token, the rulesets and the settings of Actions. They change nothing.

import { randomBytes } from "node:crypto";
import * as z from "zod";
import type { Diagnosis } from "../../contract/command-results.js";
import { messageOf } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { deliveryRules } from "../../contract/target.js";
import { blankTicket, issueId, ticketBranchName } from "../../contract/ticket.js";
import { formatList } from "../../contract/wording.js";
import { adviceForPush } from "../../deliver/refusals.js";
import { requireBase } from "../../git/base.js";
import { githubToken } from "../../git/remote/online.js";
import { findPushRefusal } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { type GitHub, optionalRead } from "../../github/client.js";
import { connectToGitHub } from "../../github/connect.js";
import { isStatus } from "../../github/errors.js";
import { repoIdOf } from "../../github/repo-id.js";
import { canSeeTeam, isTeam, TEAM_PERMISSION_ADVICE } from "../../github/teams.js";
import { knownSecrets } from "../../workspace/variables.js";
import { evaluateRules } from "../rules/branch-rules.js";
import { fault, ok, type Verdict, warning } from "./diagnoses.js";

interface GitHubCheck {
  /** The user's options with `push` turned on, so that `doctor` can tell whether pushing would work. */
  options: Options;
  repo: Repo;
  github: GitHub;
  /** How serious it is if a push would fail. It is a fault only if the user's own options ask for a push. */
  stateIfPushFails: Diagnosis["state"];
  signal: AbortSignal;
}

const PULL_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const PULL_SETTING_PLACE = "under Settings, Actions, General";

export async function diagnoseGitHub(userOptions: Options, repo: Repo, signal: AbortSignal): Promise<Diagnosis[]> {
  const { commits, movesBase, opensPull } = deliveryRules(userOptions);
  const pushes = userOptions.push && commits;
  const stateIfPushFails = pushes ? "fault" : "warning";

  // If the user's delivery pushes nothing, the checks are for `deliver: pr`, which is the Action's default.
  const deliver = pushes || movesBase ? userOptions.deliver : "pr";
  const options = { ...userOptions, deliver, push: true };

  const diagnoses: Diagnosis[] = [];
  const verdictOnError = (error: unknown): Verdict => {
    if (isStatus(error, 401)) return fault(messageOf(error));
    return { state: stateIfPushFails, detail: messageOf(error) };
  };
  const record = (name: string, { state, detail }: Verdict): void => {
    diagnoses.push({ name, state, detail: knownSecrets(repo.host).mask(detail) });
  };

  let github: GitHub;
  try {
    const missing = await findMissingAccess(repo);
    if (missing && !opensPull) {
      record("github", ok(`not checked, since ${missing}; local runs do not need GitHub`));
      return diagnoses;
    }

    github = await connectToGitHub(repo, "deliver: pr", signal);
    await github.send(optionalRead("GET ~", "contents: read"), z.object({ full_name: z.string() }));
  } catch (error) {
    record("github", verdictOnError(error));
    return diagnoses;
  }

  const check: GitHubCheck = { options, repo, github, stateIfPushFails, signal };
  record("github", await diagnoseToken(check).catch(verdictOnError));
  record("rules", await diagnoseRulesets(check).catch(verdictOnError));
  if (deliveryRules(options).opensPull) record("actions", await diagnosePullSetting(github));
  if (options.prReviewers.some(isTeam)) record("reviewers", await diagnoseTeams(check));
  return diagnoses;
}

/** Says what is missing for a connection to GitHub, or returns null if nothing is. */
async function findMissingAccess(repo: Repo): Promise<string | null> {
  if (!(await repoIdOf(repo))) return "the repository has no remote on GitHub";
  if (!githubToken(repo.host)) return "there is no token";
  return null;
}

async function diagnoseToken({ options, repo, github, stateIfPushFails, signal }: GitHubCheck): Promise<Verdict> {
  const problems: string[] = [];
  const listPulls = optionalRead("GET ~/pulls", "pull-requests: read", { per_page: 1 });
  try {
    await github.send(listPulls, z.array(z.unknown()));
  } catch (error) {
    problems.push(`Pull requests cannot be read. ${messageOf(error)}`);
  }

  const { commit } = await requireBase(repo, options.base);
  const trialBranch = ticketBranchName(`doctor-${randomBytes(4).toString("hex")}`, options.branchPrefix);
  const pushError = await findPushRefusal(repo, trialBranch, commit, signal);
  if (pushError !== null) problems.push(`Nothing can be pushed: ${pushError}\n${adviceForPush(pushError)}`);

  if (problems.length === 0) {
    const { owner, name } = github.repoId;
    return ok(`the token reads ${owner}/${name} and its pull requests, and git can push`);
  }

  const detail = problems.join("\n");
  const blocksDelivery = pushError !== null || deliveryRules(options).opensPull;
  if (blocksDelivery) return { state: stateIfPushFails, detail };
  return warning(detail);
}

/** Checks whether the repository's rulesets would accept the work of a made-up ticket. */
async function diagnoseRulesets({ options, repo, github, stateIfPushFails, signal }: GitHubCheck): Promise<Verdict> {
  const ticket = blankTicket(issueId(0), "Add a file");
  const tickets = [{ ticket, branch: ticketBranchName(ticket.id, options.branchPrefix) }];
  const base = await requireBase(repo, options.base);
  const query = { options, repo, github, base, tickets, isSample: true, signal };
  const { refusals, warnings, signatures } = await evaluateRules(query);

  const lines = [...refusals, ...warnings];
  if (lines.length === 0) {
    lines.push(
      `no known ruleset stops \`deliver: ${options.deliver}\`; Offshoot cannot read classic branch protection, which may still refuse a push`,
    );
  }
  if (signatures === "on-push") lines.push("Commits must be signed to be pushed.");
  if (signatures === "later") lines.push("Commits must be signed to be merged.");

  const detail = lines.join("\n");
  if (refusals.length > 0) return { state: stateIfPushFails, detail };
  if (warnings.length > 0) return warning(detail);
  return ok(detail);
}

/**
 * Checks the repository setting that lets workflows open pull requests. If it is off, that is only a warning, because
 * it binds only the workflow's `GITHUB_TOKEN`, and the user may have another token.
 */
async function diagnosePullSetting(github: GitHub): Promise<Verdict> {
  const schema = z.object({ can_approve_pull_request_reviews: z.boolean() });
  try {
    const call = optionalRead("GET ~/actions/permissions/workflow", "administration: read");
    const setting = await github.send(call, schema);
    if (setting.can_approve_pull_request_reviews) return ok("a workflow may open pull requests");

    return warning(
      `A workflow's GITHUB_TOKEN may not open pull requests. Turn on ${PULL_SETTING}, ${PULL_SETTING_PLACE}, or use a GitHub App's token.`,
    );
  } catch (error) {
    const why = isStatus(error, 403, 404) ? "Reading it takes an admin's token." : messageOf(error);
    return warning(
      `The setting ${PULL_SETTING} cannot be read. ${why} Make sure that it is on, ${PULL_SETTING_PLACE}.`,
    );
  }
}

/** A team that cannot be asked for a review never fails a ticket, so it is only a warning here too. */
async function diagnoseTeams({ options, github }: GitHubCheck): Promise<Verdict> {
  const unseen: string[] = [];
  try {
    for (const team of options.prReviewers.filter(isTeam)) {
      const isSeen = await canSeeTeam(github, team);
      if (!isSeen) unseen.push(team);
    }
  } catch (error) {
    return warning(`The teams in \`pr-reviewers\` cannot be read. ${messageOf(error)}`);
  }

  if (unseen.length > 0) {
    return warning(`This token cannot see ${formatList(unseen)}. Check the name. ${TEAM_PERMISSION_ADVICE}`);
  }
  return ok("this token sees the teams in `pr-reviewers`; a workflow needs an App's token that may read Members");
}
