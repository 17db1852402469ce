import { join } from "node:path";
import * as z from "zod";
import type { AuditResult } from "../../contract/audit.js";
import { UsageError } from "../../contract/errors.js";
import type { RunEvent } from "../../contract/events.js";
import { globMatcher, type Matcher } from "../../contract/globs.js";
import type { Options } from "../../contract/options/options.js";
import { type Ticket, ticketBranchName } from "../../contract/ticket.js";
import { requireBase } from "../../git/base.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { connectToGitHub } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import { projectDirOf } from "../../system/state-folders.js";
import { requireId } from "../../tickets/files/ticket-file.js";
import { readPrompt, skillNameOf } from "../../tickets/sources.js";
import type { Caller, WithExitCode } from "../caller.js";
import { runCommand } from "../run.js";
import { Code } from "./code.js";
import { conclude } from "./conclude.js";
import { mustWithholdSecurity, securityTermOfAudit } from "./disclosure.js";
import { EarlierFixes } from "./earlier-fix.js";
import { FindingsCheck } from "./findings-check.js";
import { FindingIssues } from "./issues.js";
import { type KnownFinding, locateFinding, readStoredFindings } from "./known.js";
import { changedSince, type Part, splitIntoParts } from "./parts.js";
import { answerSchema, ticketForPart } from "./task.js";

/** The files that one agent audits, the ticket that tells it to, and the check that the code it quotes exists. */
export interface PartTask {
  part: Part;
  ticket: Ticket;
  check: FindingsCheck;
}

/** Everything about an audit that is decided before its first agent starts. */
export interface Audit {
  name: string;
  code: Code;
  /** Says whether a file matches the `paths` option, which chooses the files to audit. */
  isAudited: Matcher;
  /** The findings of earlier audits with the same name. */
  known: KnownFinding[];
  tasks: PartTask[];
  /**
   * The audit's GitHub issues. It is null if `file-issues` is off, and findings are then remembered in `recordFile`.
   */
  issues: FindingIssues | null;
  recordFile: string;
  /** Whether the `since` option limits the audit to the files that changed after a given commit or time. */
  hasChangedFilesOnly: boolean;
  /**
   * The words in the audit's name or instructions that show it to be about security, such as "XSS". All of its findings
   * then count as security findings. It is null for any other audit.
   */
  securityTerm: string | null;
  /** Whether findings about security have to stay out of the issues and the log. */
  withholdsSecurity: boolean;
}

export interface AuditCaller extends Caller {
  /**
   * Stops the run's report folder from being uploaded. It is called after `onStart` if the audit may find security
   * flaws that the public must not see.
   */
  hideReport?(): void;
}

/**
 * Runs `offshoot audit`. It splits the files into groups, and a read-only agent searches each group for problems. If it
 * throws a `UsageError`, no agent was started.
 */
export async function auditCommand(
  options: Options,
  repo: Repo,
  caller: AuditCaller,
): Promise<WithExitCode<AuditResult>> {
  const audit = await prepareAudit(options, repo, caller).catch(asUsageError);

  const outputSchema = JSON.stringify(z.toJSONSchema(answerSchema));
  const runOptions: Options = {
    ...options,
    deliver: "report",
    base: audit.code.commit,
    outputSchema,
    keep: false,
    only: [],
  };
  const runCaller = audit.withholdsSecurity && caller.isPublic ? hideAgentActivity(caller) : caller;

  return runCommand(runOptions, repo, runCaller, {
    tickets: audit.tasks.map(({ ticket }) => ticket),
    outputCheckOf: (id) => audit.tasks.find(({ ticket }) => ticket.id === id)?.check,
    conclude: (run, results) => conclude(audit, run, results),
  });
}

/**
 * Keeps the agents' tool calls and the report folder out of a public log. Any agent may find a security flaw, and even
 * the names of the files that it reads would tell an attacker where to look.
 */
function hideAgentActivity(caller: AuditCaller): Caller {
  return {
    ...caller,
    show: (event: RunEvent) => {
      if (!event.type.startsWith("tool_")) caller.show(event);
    },
    onStart: (run) => {
      caller.onStart?.(run);
      caller.hideReport?.();
    },
  };
}

async function prepareAudit(options: Options, repo: Repo, caller: Caller): Promise<Audit> {
  const prompt = await readAuditPrompt(options, caller);
  const name = auditNameOf(options);
  const base = await requireBase(repo, options.base);
  const code = await Code.at(repo, base.commit);

  let changedPaths: Set<string> | null = null;
  if (options.since) changedPaths = await changedSince(repo, code.commit, options.since);
  const parts = await splitIntoParts(code, options.paths, changedPaths);

  let github: GitHub | null = null;
  if (options.fileIssues) github = await connectToGitHub(repo, "`file-issues`", caller.signal);
  const audited = { commit: code.commit, branchPrefix: options.branchPrefix };
  const issues = github && new FindingIssues(github, name, code, new EarlierFixes(github, repo, audited));
  const recordFile = join(
    projectDirOf(options, caller.host, repo.commonDir),
    "audits",
    `${ticketBranchName(name, "")}.json`,
  );
  const known = await readKnownFindings(issues, recordFile, code);

  const isAudited = auditedFilesMatcher(options.paths);
  const tasks = parts.map((part, index) => {
    const files = new Set(part.files);
    const knownInPart = known.filter(({ location }) => location && files.has(location.path));
    const ticket = ticketForPart(`${name}-${index + 1}`, part, prompt, knownInPart);
    return { part, ticket, check: new FindingsCheck(code, isAudited, knownInPart) };
  });

  return {
    name,
    code,
    isAudited,
    known,
    tasks,
    issues,
    recordFile,
    hasChangedFilesOnly: changedPaths !== null,
    securityTerm: await securityTermOfAudit({ name, prompt }, options, repo, caller),
    withholdsSecurity: await mustWithholdSecurity(options, repo, caller, github),
  };
}

/** Reads the audit's prompt, which is empty if the audit has only a skill. */
async function readAuditPrompt(options: Options, { host, stdin }: Caller): Promise<string> {
  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (hasPrompt) return await readPrompt(options, { cwd: host.cwd, stdin });
  if (options.skill) return "";

  throw new UsageError(
    "An audit needs to know what to look for. Set `prompt`, or a `skill` such as audit-security, audit-docs or audit-dead-code.",
  );
}

function auditNameOf({ id, skill }: Options): string {
  const skillName = skill && skillNameOf(skill);
  if (id !== undefined) return requireId(id, "id");
  return skillName || "audit";
}

/**
 * Builds the test for the `paths` option. The last pattern that matches a file decides, so exclusions such as `!docs`
 * are moved to the end, where they always win.
 */
function auditedFilesMatcher(paths: readonly string[]): Matcher {
  const inclusions = paths.filter((pattern) => !pattern.startsWith("!"));
  const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
  return globMatcher([...inclusions, ...exclusions]);
}

async function readKnownFindings(
  issues: FindingIssues | null,
  recordFile: string,
  code: Code,
): Promise<KnownFinding[]> {
  if (issues) return await issues.readKnownFindings();

  const known: KnownFinding[] = [];
  for (const stored of await readStoredFindings(recordFile)) {
    const whereabouts = await locateFinding(code, stored);
    known.push({ ...stored, ...whereabouts, issue: null, isDismissed: false });
  }
  return known;
}
