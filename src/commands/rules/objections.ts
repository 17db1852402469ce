import type { Options } from "../../contract/options/options.js";
import { DEFAULT_SUBJECT, fillSubject, wantsProposal } from "../../contract/subject.js";
import { asText } from "../../contract/text/foreign-text.js";
import type { Ticket } from "../../contract/ticket.js";
import { clipped, listed, oneLine } from "../../contract/wording.js";
import type { Identity } from "../../git/commit.js";
import { type Pattern, patternOf } from "../../github/rules/rule-pattern.js";
import type { Rule } from "../../github/rules/rules.js";
import { FOLLOW_UP, sampleEnding } from "../../state/store/message.js";

// What one rule has against what a run would push. Who may bypass the rule is not asked here.

export interface Work {
  ticket: Ticket;
  branch: string;
  isOnRemote: boolean;
  /** Whether there may be a commit already, to which a person may have given another message or author. */
  hasCommits: boolean;
  /** Whether a new commit is asked for, whatever there is already. */
  isAskedForMore: boolean;
}

export interface Push {
  /** `base` under `deliver: merge`, a ticket's own branch, a pull request's head, or the base that it is merged into. */
  to: "base" | "ticket" | "head" | "pull-base";
  work: readonly Work[];
  options: Pick<Options, "subject" | "signOff" | "sign" | "branchPrefix">;
  /** Null if GitHub makes the commits. */
  identities: Record<"author" | "committer", Identity> | null;
  /** Set if the tickets are made up, as `doctor`'s are. */
  isSample: boolean;
}

export interface Objection {
  /** Follows "A ruleset of main". */
  problem: string;
  cure: string;
  /** Whether the run's first push would be refused, whatever the agent writes. */
  isCertain: boolean;
}

const BYPASS = "put whoever pushes on the ruleset's bypass list";
const OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset leaves out, or ${BYPASS}.`;

/** The rules that no commit meets when it is first pushed. */
const AGAINST_UPDATES: Record<string, string> = {
  update: "restricts updates",
  pull_request: "requires a pull request",
  merge_queue: "requires GitHub's merge queue",
  required_status_checks: "requires status checks",
  required_deployments: "requires deployments",
  workflows: "requires workflows",
  code_scanning: "requires code scanning",
};

export function objectionTo(rule: Rule, push: Push): Objection | null {
  switch (rule.type) {
    case "creation":
      return push.to === "ticket" && push.work.some(({ isOnRemote }) => !isOnRemote)
        ? { problem: "restricts the creation of branches.", cure: OTHER_PREFIX, isCertain: true }
        : null;
    case "required_signatures":
      return push.options.sign === false
        ? { problem: "requires signed commits, and `sign` is off.", cure: "Turn `sign` on.", isCertain: true }
        : null;
    case "branch_name_pattern":
      return toBranchName(patternOf(rule.parameters), push);
    case "commit_message_pattern":
      return toMessage(patternOf(rule.parameters), push);
    case "commit_author_email_pattern":
      return toEmail(patternOf(rule.parameters), "author", push);
    case "committer_email_pattern":
      return toEmail(patternOf(rule.parameters), "committer", push);
    default:
      return toUpdate(rule, push);
  }
}

function toUpdate({ type, parameters }: Rule, { to, work }: Push): Objection | null {
  const what = AGAINST_UPDATES[type];
  const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
  const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
  if (!what || to === "pull-base" || required?.length === 0) return null;
  if (to !== "ticket") {
    const cure = `Use \`deliver: ${to === "base" ? "pr" : "report"}\`, or ${BYPASS}.`;
    return { problem: `${what}, so no new commit can be pushed there.`, cure, isCertain: true };
  }
  // Only these two are documented to stop a new branch. A branch that exists may need no further push.
  const stopsCreation = ["required_status_checks", "workflows"].includes(type) && !parameters.do_not_enforce_on_create;
  const isCertain = stopsCreation && work.some(({ isOnRemote }) => !isOnRemote);
  const effect = isCertain ? "the branch cannot be created" : "a push to the branch is refused once it exists";
  return { problem: `${what}, so ${effect}.`, cure: OTHER_PREFIX, isCertain };
}

function unjudged(what: string, { demand }: Pattern): Objection {
  const problem = `says that ${what} ${demand}, which Offshoot cannot test.`;
  return { problem, cure: "GitHub judges that at the push.", isCertain: false };
}

function toBranchName(pattern: Pattern, { to, work, options, isSample }: Push): Objection | null {
  if (to !== "ticket") return null;
  const verdicts = work.map(({ branch }) => pattern.allows(branch));
  if (verdicts.includes(null)) return unjudged("a branch's name", pattern);
  const refused = work.filter((_, index) => !verdicts[index]);
  if (refused.length === 0) return null;
  const names = refused.map(({ branch }) => branch);
  return {
    problem: `says that a branch's name ${pattern.demand}, which refuses ${listed(names, 3)}.`,
    cure: "Set a `branch-prefix` that fits. The rest of the name is the ticket's id.",
    isCertain: isSample
      ? pattern.refusesStart(options.branchPrefix) === true
      : refused.some(({ isOnRemote }) => !isOnRemote),
  };
}

function toEmail(pattern: Pattern, role: "author" | "committer", { identities, work }: Push): Objection | null {
  if (!identities) return null;
  const { email } = identities[role];
  const isAllowed = pattern.allows(email);
  if (isAllowed === null) return unjudged(`the ${role}'s address`, pattern);
  if (isAllowed) return null;
  return {
    problem: `says that the ${role}'s address ${pattern.demand}, which refuses ${email}.`,
    cure: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to one that fits.`,
    isCertain: work.some(({ hasCommits, isAskedForMore }) => !hasCommits || isAskedForMore),
  };
}

function toMessage(pattern: Pattern, push: Push): Objection | null {
  const objections = push.work.flatMap((work) => toMessageOf(work, pattern, push) ?? []);
  const worst = objections.find(({ isCertain }) => isCertain) ?? objections[0];
  if (!worst) return null;
  const more = objections.filter(({ problem }) => problem !== worst.problem).length;
  return more > 0 ? { ...worst, problem: `${worst.problem} ${more} more of the tickets may be refused too.` } : worst;
}

/** The subject and the trailers are known ahead. The summary between them, and `{proposed}`, are the agent's. */
function toMessageOf({ ticket, hasCommits }: Work, pattern: Pattern, push: Push): Objection | null {
  const { subject: template, signOff } = push.options;
  const isFollowUp = Boolean(ticket.github?.pull);
  const title = isFollowUp && template === DEFAULT_SUBJECT ? FOLLOW_UP + ticket.title : ticket.title;
  const fill = (part: string): string =>
    asText(oneLine(fillSubject(part, { title, id: ticket.id, proposed: "fix: correct a mistake" })));
  const subject = fill(template);
  const trailers = sampleEnding(ticket.id);
  const { name, email } = push.identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
  const allows = (isSignedOff: boolean): boolean | null =>
    pattern.allows(
      `${subject}\n\nA summary.\n\n${trailers}${isSignedOff ? `\nSigned-off-by: ${name} <${email}>` : ""}`,
    );

  const isAllowed = allows(signOff);
  if (isAllowed === null) return unjudged("a commit's message", pattern);
  if (isAllowed) return null;
  const says = `says that a commit's message ${pattern.demand}`;
  if (/signed-off-by/i.test(pattern.demand) && allows(!signOff))
    return { problem: `${says}.`, cure: `Turn \`sign-off\` ${signOff ? "off" : "on"}.`, isCertain: !hasCommits };

  const isProposed = wantsProposal(template);
  const start = isProposed ? fill(template.slice(0, template.indexOf("{proposed}"))) : `${subject}\n\n`;
  // GitHub's docs leave open whether `$` also matches at the end of the first line.
  const isRefused = pattern.refusesStart(start) === true && pattern.allows(subject) === false;
  if (isProposed && !isRefused) return null;
  const shown = JSON.stringify(clipped(isProposed ? `${start}…` : subject, 100));
  const whose = push.isSample ? `a subject such as ${shown}` : `${ticket.id}, with the subject ${shown}`;
  return {
    problem: `${says}, which ${isRefused ? "refuses" : "may refuse"} ${whose}.`,
    cure: "Set `subject` to a template that fits, or to `{proposed}` for the agent to write one.",
    isCertain: isRefused && !hasCommits && !push.isSample,
  };
}
