// Neither labels nor reviewers are worth a ticket's failure, once its pull request is open.

import { messageOf } from "../../contract/errors.js";
import { listed } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { currentOwner } from "../../github/current-name.js";
import { isStatus, isTemporary } from "../../github/errors.js";
import { addLabels, requestReviews } from "../../github/pulls/pulls.js";
import type { PullReporter } from "./work.js";

/** Gives the labels that a later run should try again. */
export async function label(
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
    reporter.warn(`The pull request did not get its \`pr-labels\`. ${messageOf(error)}`);
    return isTemporary(error) ? labels : [];
  }
}

/** Gives the reviewers that a later run should try again. */
export async function askForReviews(
  github: GitHub,
  number: number,
  reviewers: readonly string[],
  reporter: PullReporter,
): Promise<readonly string[]> {
  if (reviewers.length === 0) return [];

  const owner = await currentOwner(github).catch(() => github.repoId.owner);
  const isForeign = (name: string): boolean =>
    name.includes("/") && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`);
  const foreign = reviewers.filter(isForeign);
  if (foreign.length > 0)
    reporter.warn(`Only a team of ${owner} can be asked for a review, and not ${listed(foreign)}.`);

  const names = reviewers.filter((name) => !isForeign(name));
  return names.length > 0 ? ask(github, number, names, reporter) : [];
}

async function ask(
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
      reporter.warn(`${listed(names)} could not be asked for a review. ${messageOf(error)}`);
      return isTemporary(error) ? names : [];
    }
  }

  // GitHub asks nobody if it cannot ask one of them.
  const left: string[] = [];
  for (const name of names) left.push(...(await ask(github, number, [name], reporter)));
  return left;
}
