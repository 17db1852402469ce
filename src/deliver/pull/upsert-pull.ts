import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { ACTIONS_BOT } from "../../github/people.js";
import { type NewPull, openPull, setDraft, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";

export interface PullContent extends Omit<NewPull, "body" | "draft"> {
  /** Null leaves a pull request as it is, and makes a new one ready. */
  draft: boolean | null;
  /** Whether an open one gets the title too. */
  retitles: boolean;
  body(facts: { current: string; awaitsApproval: boolean }): string;
  warn(message: string): void;
}

/** Brings the branch's open pull request up to date, or opens one. */
export async function upsertPullRequest(github: GitHub, open: Pull | undefined, content: PullContent): Promise<Pull> {
  const { draft, warn } = content;
  const bodyFor = (current: string, login: string | null): string =>
    content.body({ current, awaitsApproval: login === ACTIONS_BOT });
  let pull = open ?? (await create(github, content, bodyFor("", github.ownLogin)));
  if (!open) github.ownLogin = pull.user.login;

  // Before the body, whose marker is the only note that the draft was Offshoot's doing.
  if (open && draft === false && pull.draft) pull = await setDraft(github, pull, false);
  // Only its author shows whose token opened it.
  const body = bodyFor(pull.body, pull.user.login);
  const title = open && content.retitles ? content.title : undefined;
  if (body !== pull.body || title) pull = await updatePull(github, pull.number, { body, title });
  if (!open || !draft || pull.draft) return pull;
  return setDraft(github, pull, true).catch((error: unknown) => {
    warn(`The pull request could not be made a draft. ${messageOf(error)}`);
    return pull;
  });
}

async function create(github: GitHub, content: PullContent, body: string): Promise<Pull> {
  const { head, base, title, draft, warn } = content;
  try {
    return await openPull(github, { head, base, title, body, draft: draft ?? false });
  } catch (error) {
    if (!(draft && isStatus(error, 422) && /draft/i.test(messageOf(error)))) throw error;
    warn("This repository has no draft pull requests, so only the title says that it is one.");
    return openPull(github, { head, base, title: `Draft: ${title}`, body, draft: false });
  }
}
