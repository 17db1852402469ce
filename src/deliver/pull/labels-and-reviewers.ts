// Neither labels nor reviewers are worth a ticket's failure, once its pull request is open.

import { messageOf } from "../../contract/errors.js";
import { listed } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { currentOwner } from "../../github/current-name.js";
import { isStatus } from "../../github/errors.js";
import { addLabels, requestReviews } from "../../github/pulls/pulls.js";
import type { Workspace } from "../../workspace/workspace.js";

export async function label({ spec, reporter }: Workspace, github: GitHub, number: number): Promise<void> {
  if (spec.labels.length === 0) return;
  await addLabels(github, number, spec.labels).catch((error: unknown) =>
    reporter.warn(`The pull request did not get its \`pr-labels\`. ${messageOf(error)}`),
  );
}

export async function askForReviews({ spec, reporter }: Workspace, github: GitHub, number: number): Promise<void> {
  if (spec.reviewers.length === 0) return;
  const owner = await currentOwner(github).catch(() => github.repoId.owner);
  const ask = async (names: readonly string[]): Promise<void> => {
    try {
      if (names.length > 0) await requestReviews(github, number, names);
    } catch (error) {
      // GitHub asks nobody if it cannot ask one of them.
      if (names.length > 1 && isStatus(error, 422)) for (const name of names) await ask([name]);
      else reporter.warn(`${listed(names)} could not be asked for a review. ${messageOf(error)}`);
    }
  };
  const foreign = spec.reviewers.filter(
    (name) => name.includes("/") && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`),
  );
  if (foreign.length > 0)
    reporter.warn(`Only a team of ${owner} can be asked for a review, and not ${listed(foreign)}.`);
  await ask(spec.reviewers.filter((name) => !foreign.includes(name)));
}
