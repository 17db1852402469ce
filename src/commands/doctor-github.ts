import { randomBytes } from "node:crypto";
import * as z from "zod";
import { messageOf } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Diagnosis } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { blankTicket, branchOf, issueId } from "../contract/ticket.js";
import { adviceForPush } from "../deliver/refusals.js";
import { requireBase } from "../git/base.js";
import { githubToken } from "../git/remote/online.js";
import { whyCannotPush } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { type GitHub, optionalRead } from "../github/client.js";
import { connect } from "../github/connect.js";
import { isStatus } from "../github/errors.js";
import { repoIdOf } from "../github/repo-id.js";
import { knownSecrets } from "../workspace/variables.js";
import { judgeRules } from "./rules/branch-rules.js";

// `doctor`'s checks of GitHub. They change nothing there.

type Judgement = Omit<Diagnosis, "name">;

interface Examination {
  /** As a run that pushes would have them. */
  options: Options;
  repo: Repo;
  github: GitHub;
  /** What an obstacle to a push is: local use needs none, so it is a fault only if the options ask for one. */
  obstacle: Diagnosis["state"];
  signal: AbortSignal;
}

const SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const WHERE = "under Settings, Actions, General";

export async function examineGitHub(asked: Options, repo: Repo, signal: AbortSignal): Promise<Diagnosis[]> {
  const pushes = asked.push && deliveryRules(asked).commits;
  const obstacle = pushes ? "fault" : "warning";
  const failed = (error: unknown): Judgement => ({
    state: isStatus(error, 401) ? "fault" : obstacle,
    detail: messageOf(error),
  });
  const checks: Diagnosis[] = [];
  const examine = async (name: string, judge: () => Promise<Judgement>): Promise<void> => {
    const { state, detail } = await judge().catch(failed);
    checks.push({ name, state, detail: knownSecrets(repo.host.env).mask(detail) });
  };

  // With no delivery that pushes, it checks the Action's usual one.
  const deliver = pushes || deliveryRules(asked).movesBase ? asked.deliver : "pr";
  const options = { ...asked, deliver, push: true };
  const readable: Examination[] = [];
  await examine("github", async () => {
    const lack = !(await repoIdOf(repo))
      ? "the remote is not on GitHub"
      : !githubToken(repo.host) && "there is no token";
    if (lack && !deliveryRules(asked).opensPull)
      return { state: "ok", detail: `not checked, since ${lack}; local use needs none` };
    const github = await connect(repo, "deliver: pr", signal);
    await github.send(optionalRead("GET ~", "contents: read"), z.object({ full_name: z.string() }));
    const examination: Examination = { options, repo, github, obstacle, signal };
    readable.push(examination);
    return judgeToken(examination);
  });
  for (const examination of readable) {
    await examine("rules", () => judgeBranches(examination));
    if (deliveryRules(options).opensPull) await examine("actions", () => judgeSetting(examination.github));
  }
  return checks;
}

async function judgeToken({ options, repo, github, obstacle, signal }: Examination): Promise<Judgement> {
  const pulls = optionalRead("GET ~/pulls", "pull-requests: read", { per_page: 1 });
  const unread = await github.send(pulls, z.array(z.unknown())).then(() => null, messageOf);
  const { commit } = await requireBase(repo, options.base);
  const branch = branchOf(`doctor-${randomBytes(4).toString("hex")}`, options.branchPrefix);
  const refusal = await whyCannotPush(repo, branch, commit, signal);
  const problems = [
    ...(unread === null ? [] : [`Pull requests cannot be read. ${unread}`]),
    ...(refusal === null ? [] : [`Nothing can be pushed: ${refusal}\n${adviceForPush(refusal)}`]),
  ];
  if (problems.length > 0)
    return {
      state: refusal !== null || deliveryRules(options).opensPull ? obstacle : "warning",
      detail: problems.join("\n"),
    };
  const { owner, name } = github.repoId;
  return { state: "ok", detail: `the token reads ${owner}/${name} and its pull requests, and git can push` };
}

async function judgeBranches({ options, repo, github, obstacle, signal }: Examination): Promise<Judgement> {
  const ticket = blankTicket(issueId(0), "Add a file");
  const tickets = [{ ticket, branch: branchOf(ticket.id, options.branchPrefix) }];
  const base = await requireBase(repo, options.base);
  const question = { options, repo, github, base, tickets, isSample: true, signal };
  const { refusals, warnings, signatures } = await judgeRules(question);
  const signing = signatures
    ? [`Commits must be signed ${signatures === "on-push" ? "to be pushed" : "to be merged"}.`]
    : [];
  const problems = [...refusals, ...warnings];
  const fine = `no known ruleset stops \`deliver: ${options.deliver}\`; classic branch protection is not read`;
  return {
    state: refusals.length > 0 ? obstacle : warnings.length > 0 ? "warning" : "ok",
    detail: [...(problems.length > 0 ? problems : [fine]), ...signing].join("\n"),
  };
}

/** Never a fault, since the setting binds only a workflow's own `GITHUB_TOKEN`. */
async function judgeSetting(github: GitHub): Promise<Judgement> {
  const schema = z.object({ can_approve_pull_request_reviews: z.boolean() });
  try {
    const setting = await github.send(optionalRead("GET ~/actions/permissions/workflow", "actions: read"), schema);
    if (setting.can_approve_pull_request_reviews) return { state: "ok", detail: "a workflow may open pull requests" };
    const detail = `A workflow's GITHUB_TOKEN may not open pull requests. Turn on ${SETTING}, ${WHERE}, or use a GitHub App's token.`;
    return { state: "warning", detail };
  } catch (error) {
    const why = isStatus(error, 403, 404) ? "That takes an admin's token." : messageOf(error);
    return { state: "warning", detail: `The setting ${SETTING} cannot be read. ${why} See that it is on, ${WHERE}.` };
  }
}
