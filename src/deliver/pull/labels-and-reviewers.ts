// Once a pull request is open, a failure to add labels or reviewers is only a warning. It never fails the ticket.

import { messageOf } from "../../contract/errors.js";
import { formatList } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { currentOwner } from "../../github/current-name.js";
import { isStatus, isTemporary } from "../../github/errors.js";
import { addLabels, requestReviews } from "../../github/pulls/pulls.js";
import { isTeam, TEAM_PERMISSION_ADVICE } from "../../github/teams.js";
import type { PullReporter } from "./work.js";

/** Adds labels to a pull request, and returns those that a later run should try again. */
export async function tryAddLabels(
  github: GitHub,
  number: number,
  labels: readonly string[],
  reporter: PullReporter,
): Promise<readonly string[]> {
  if (labels.length === 0) return [];

  try {
    await addLabels(github, number, labels);
    return [];
  } catch (error) {
    reporter.warn(`The labels in \`pr-labels\` could not be added to the pull request. ${messageOf(error)}`);
    return isTemporary(error) ? labels : [];
  }
}

/** Asks for reviews of a pull request, and returns the reviewers that a later run should try again. */
export async function tryRequestReviews(
  github: GitHub,
  number: number,
  reviewers: readonly string[],
  reporter: PullReporter,
): Promise<readonly string[]> {
  if (reviewers.length === 0) return [];

  const owner = await currentOwner(github).catch(() => github.repoId.owner);
  const isOutsideTeam = (name: string): boolean =>
    isTeam(name) && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`);

  const outsideTeams = reviewers.filter(isOutsideTeam);
  if (outsideTeams.length > 0) {
    reporter.warn(
      `No review was requested from ${formatList(outsideTeams)}. Only a team of ${owner}, the repository's owner, can be asked for a review.`,
    );
  }

  const names = reviewers.filter((name) => !isOutsideTeam(name));
  if (names.length === 0) return [];
  return requestTogetherOrSingly(github, number, names, reporter);
}

async function requestTogetherOrSingly(
  github: GitHub,
  number: number,
  names: readonly string[],
  reporter: PullReporter,
): Promise<readonly string[]> {
  try {
    await requestReviews(github, number, names);
    return [];
  } catch (error) {
    if (names.length === 1 || !isStatus(error, 422)) {
      const sentences = [`${formatList(names)} could not be asked for a review.`, messageOf(error)];
      if (names.some(isTeam) && isUnseenTeam(error)) sentences.push(TEAM_PERMISSION_ADVICE);

      reporter.warn(sentences.join(" "));
      return isTemporary(error) ? names : [];
    }
  }

  // GitHub refuses the whole request if one reviewer cannot be asked, so each is now asked separately.
  const toRetry: string[] = [];
  for (const name of names) {
    const failed = await requestTogetherOrSingly(github, number, [name], reporter);
    toRetry.push(...failed);
  }
  return toRetry;
}

/** This is all that GitHub says of a team that the token may not see. */
function isUnseenTeam(error: unknown): boolean {
  return isStatus(error, 422) && /could not resolve to a node/i.test(messageOf(error));
}
