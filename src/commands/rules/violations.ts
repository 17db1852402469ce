// Decides whether what a run would push breaks one rule of a ruleset. The caller decides who may bypass the rule.

import type { Options } from "../../contract/options/options.js";
import { DEFAULT_SUBJECT, fillSubject, titleForTemplate, usesProposedSubject } from "../../contract/subject.js";
import { sanitizeCommitText } from "../../contract/text/foreign-text.js";
import type { Ticket } from "../../contract/ticket.js";
import { formatList, oneLine, truncateText } from "../../contract/wording.js";
import type { Identity } from "../../git/commit.js";
import { compileRulePattern, type RulePattern } from "../../github/rules/rule-pattern.js";
import type { Rule } from "../../github/rules/rules.js";
import { FOLLOW_UP, sampleTrailers } from "../../state/store/message.js";

/** A ticket, and whether its branch and commits already exist. That decides which of GitHub's rules it can break. */
export interface Work {
  ticket: Ticket;
  branch: string;
  isOnRemote: boolean;
  /** Whether the ticket may already have a commit. A person may have changed that commit's message or author. */
  hasCommits: boolean;
  /** Whether the run will make a new commit even if the ticket already has one. */
  needsNewCommit: boolean;
}

export interface Push {
  /**
   * The kind of branch that the work goes to: the base under `deliver: merge`, the ticket's own branch, the head of an
   * existing pull request, or the base that a pull request will be merged into.
   */
  to: "base" | "ticket" | "head" | "pull-base";
  work: readonly Work[];
  options: Pick<Options, "subject" | "signOff" | "sign" | "branchPrefix">;
  /** The commits' author and committer, or null if GitHub makes the commits. */
  identities: Record<"author" | "committer", Identity> | null;
  /** Whether the tickets are made up. `offshoot doctor` makes one up in order to test the repository's rulesets. */
  isSample: boolean;
}

export interface Violation {
  /** Completes a sentence that begins with words such as "A ruleset of main". */
  problem: string;
  advice: string;
  /** Whether the run's first push would be refused, whatever the agent writes. */
  isCertain: boolean;
}

const ADD_BYPASS = "put whoever pushes on the ruleset's bypass list";
const CHOOSE_OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset does not cover, or ${ADD_BYPASS}.`;

const MAX_LISTED_BRANCHES = 3;
const MAX_SHOWN_SUBJECT_LENGTH = 100;

/** These types of GitHub rule refuse any direct push of a new commit. Each text completes "A ruleset of main …". */
const RULES_AGAINST_PUSHES: Record<string, string> = {
  update: "restricts updates",
  pull_request: "requires a pull request",
  merge_queue: "requires GitHub's merge queue",
  required_status_checks: "requires status checks",
  required_deployments: "requires deployments",
  workflows: "requires workflows",
  code_scanning: "requires code scanning",
};

/** Of the rules that refuse pushes, GitHub documents only these two as also refusing the creation of a branch. */
const RULES_AGAINST_NEW_BRANCHES = ["required_status_checks", "workflows"];

export function findRuleViolation(rule: Rule, push: Push): Violation | null {
  switch (rule.type) {
    case "creation":
      if (push.to !== "ticket" || !createsBranch(push.work)) return null;
      return { problem: "restricts the creation of branches.", advice: CHOOSE_OTHER_PREFIX, isCertain: true };
    case "required_signatures":
      if (push.options.sign !== false) return null;
      return { problem: "requires signed commits, and `sign` is off.", advice: "Turn `sign` on.", isCertain: true };
    case "branch_name_pattern":
      return findBranchNameViolation(compileRulePattern(rule.parameters), push);
    case "commit_message_pattern":
      return findWorstMessageViolation(compileRulePattern(rule.parameters), push);
    case "commit_author_email_pattern":
      return findEmailViolation(compileRulePattern(rule.parameters), "author", push);
    case "committer_email_pattern":
      return findEmailViolation(compileRulePattern(rule.parameters), "committer", push);
    default:
      return findUpdateViolation(rule, push);
  }
}

function createsBranch(work: readonly Work[]): boolean {
  return work.some(({ isOnRemote }) => !isOnRemote);
}

function findUpdateViolation({ type, parameters }: Rule, { to, work }: Push): Violation | null {
  const description = RULES_AGAINST_PUSHES[type];
  if (!description || to === "pull-base") return null;

  const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
  const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
  if (required?.length === 0) return null;

  if (to !== "ticket") {
    const otherDelivery = to === "base" ? "pr" : "report";
    const advice = `Use \`deliver: ${otherDelivery}\`, or ${ADD_BYPASS}.`;
    return { problem: `${description}, so Offshoot cannot push new commits to that branch.`, advice, isCertain: true };
  }

  const advice = CHOOSE_OTHER_PREFIX;
  const refusesNewBranch = RULES_AGAINST_NEW_BRANCHES.includes(type) && !parameters.do_not_enforce_on_create;
  if (refusesNewBranch && createsBranch(work)) {
    return { problem: `${description}, so the branch cannot be created.`, advice, isCertain: true };
  }

  // A refusal is not certain here, because the run may not need to push again once the branch exists.
  return { problem: `${description}, so a push to the branch is refused once it exists.`, advice, isCertain: false };
}

/** Reports a pattern that Offshoot cannot evaluate. `what` names the text that the pattern applies to. */
function untestablePattern(what: string, { requirement }: RulePattern): Violation {
  return {
    problem: `says that ${what} ${requirement}, which Offshoot cannot test.`,
    advice: "GitHub will check the rule when the work is pushed.",
    isCertain: false,
  };
}

function findBranchNameViolation(pattern: RulePattern, { to, work, options, isSample }: Push): Violation | null {
  if (to !== "ticket") return null;

  const verdicts = work.map(({ branch }) => pattern.allows(branch));
  if (verdicts.includes(null)) return untestablePattern("a branch's name", pattern);

  const refused = work.filter((_, index) => !verdicts[index]);
  if (refused.length === 0) return null;

  const names = refused.map(({ branch }) => branch);
  // The ticket that `offshoot doctor` tests with has a made-up id. So real branches are certain to be refused only if
  // the rule rejects the `branch-prefix` that they all start with.
  const isCertain = isSample ? pattern.refusesPrefix(options.branchPrefix) === true : createsBranch(refused);
  return {
    problem: `says that a branch's name ${pattern.requirement}, which refuses ${formatList(names, MAX_LISTED_BRANCHES)}.`,
    advice: "Set a `branch-prefix` that fits the rule. The rest of the name is the ticket's id.",
    isCertain,
  };
}

function findEmailViolation(
  pattern: RulePattern,
  role: "author" | "committer",
  { identities, work }: Push,
): Violation | null {
  if (!identities) return null;

  const { email } = identities[role];
  const isAllowed = pattern.allows(email);
  if (isAllowed === null) return untestablePattern(`the ${role}'s address`, pattern);
  if (isAllowed) return null;

  return {
    problem: `says that the ${role}'s address ${pattern.requirement}, which refuses ${email}.`,
    advice: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to an address that fits the rule.`,
    isCertain: work.some(({ hasCommits, needsNewCommit }) => !hasCommits || needsNewCommit),
  };
}

/** Checks each ticket's commit message against a rule. It reports the most certain violation, and counts the others. */
function findWorstMessageViolation(pattern: RulePattern, push: Push): Violation | null {
  const violations = push.work.flatMap((work) => findMessageViolation(work, pattern, push) ?? []);
  const worst = violations.find(({ isCertain }) => isCertain) ?? violations[0];
  if (!worst) return null;

  const others = violations.filter(({ problem }) => problem !== worst.problem);
  if (others.length === 0) return worst;

  return {
    ...worst,
    problem: `${worst.problem} The commit messages of ${others.length} more of the tickets may be refused too.`,
  };
}

/**
 * Predicts whether a rule will accept a ticket's commit message. The agent has not written the body yet, so the real
 * subject and trailers are tested around a dummy body.
 */
function findMessageViolation(work: Work, pattern: RulePattern, push: Push): Violation | null {
  const { ticket, hasCommits } = work;
  const { subject: template, signOff } = push.options;

  const isAllowed = pattern.allows(sampleMessage(ticket, push, signOff));
  if (isAllowed === null) return untestablePattern("a commit's message", pattern);
  if (isAllowed) return null;

  const rule = `says that a commit's message ${pattern.requirement}`;
  if (/signed-off-by/i.test(pattern.requirement) && pattern.allows(sampleMessage(ticket, push, !signOff))) {
    const advice = signOff ? "Turn `sign-off` off." : "Turn `sign-off` on.";
    return { problem: `${rule}.`, advice, isCertain: !hasCommits };
  }

  const subject = sampleSubject(ticket, template);
  const isWrittenByAgent = usesProposedSubject(template);
  let knownStart = `${subject}\n\n`;
  let shownSubject = subject;
  if (isWrittenByAgent) {
    knownStart = sampleSubject(ticket, template, template.indexOf("{proposed}"));
    shownSubject = `${knownStart}…`;
  }

  // The subject is also tested alone, because GitHub does not document whether `$` matches at the end of the first
  // line.
  const isRefused = pattern.refusesPrefix(knownStart) === true && pattern.allows(subject) === false;
  if (isWrittenByAgent && !isRefused) return null;

  const quoted = JSON.stringify(truncateText(shownSubject, MAX_SHOWN_SUBJECT_LENGTH));
  const example = push.isSample ? `a subject such as ${quoted}` : `${ticket.id}, with the subject ${quoted}`;
  return {
    problem: `${rule}, which ${isRefused ? "refuses" : "may refuse"} ${example}.`,
    advice: "Set `subject` to a template that fits the rule, or to `{proposed}` for the agent to write one.",
    isCertain: isRefused && !hasCommits && !push.isSample,
  };
}

function sampleMessage(ticket: Ticket, { options, identities }: Push, isSignedOff: boolean): string {
  const message = `${sampleSubject(ticket, options.subject)}\n\nA summary.\n\n${sampleTrailers(ticket.id)}`;
  if (!isSignedOff) return message;

  const { name, email } = identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
  return `${message}\nSigned-off-by: ${name} <${email}>`;
}

/** Fills in the `subject` template for a ticket, or only the part of the template before the index `end`. */
function sampleSubject(ticket: Ticket, template: string, end = template.length): string {
  let { title } = ticket;
  if (ticket.github?.pull) title = titleForTemplate(template, ticket);
  if (ticket.github?.pull && template === DEFAULT_SUBJECT) title = FOLLOW_UP + title;

  const subject = fillSubject(template.slice(0, end), { title, id: ticket.id, proposed: "fix: correct a mistake" });
  return sanitizeCommitText(oneLine(subject));
}
