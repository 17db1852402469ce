import { join } from "node:path";
import * as z from "zod";
import type { AuditResult } from "../../contract/audit.js";
import { UsageError } from "../../contract/errors.js";
import type { RunEvent } from "../../contract/events.js";
import { type Matcher, matcherOf } from "../../contract/globs.js";
import type { Options } from "../../contract/options/options.js";
import { branchOf, type Ticket } from "../../contract/ticket.js";
import { requireBase } from "../../git/base.js";
import type { Repo } from "../../git/repository.js";
import { connect } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import { projectDirOf } from "../../system/state-folders.js";
import { requireId } from "../../tickets/files/ticket-file.js";
import { readPrompt, skillNameOf } from "../../tickets/sources.js";
import type { Caller, WithExitCode } from "../caller.js";
import { runCommand } from "../run.js";
import { Code } from "./code.js";
import { conclude } from "./conclude.js";
import { mustWithhold, securityTermOfAudit } from "./disclosure.js";
import { FindingsCheck } from "./findings-check.js";
import { FindingIssues } from "./issues.js";
import { type Known, readTraces, trace } from "./known.js";
import { changedSince, type Share, sharesOf } from "./shares.js";
import { answerSchema, shareTicket } from "./task.js";

/** All that is settled before the first agent starts. */
export interface Audit {
  name: string;
  code: Code;
  isAudited: Matcher;
  known: Known[];
  parts: { share: Share; ticket: Ticket; check: FindingsCheck }[];
  /** With `file-issues`. Without it, what is known is kept in `recordFile`. */
  issues: FindingIssues | null;
  recordFile: string;
  /** Whether `since` has left files out. */
  hasChangedFilesOnly: boolean;
  /** The words that show the whole audit to be about security. Null if each finding is judged on its own. */
  securityTerm: string | null;
  /** Whether findings about security have to stay out of the issues and the log. */
  withholdsSecurity: boolean;
}

export interface AuditCaller extends Caller {
  /** Called after `onStart` if the report folder may come to hold findings that must not be published. */
  hideReport?(): void;
}

/** The `audit` command: each share is a read-only ticket. A `UsageError` means that nothing was started. */
export async function auditCommand(
  options: Options,
  repo: Repo,
  caller: AuditCaller,
): Promise<WithExitCode<AuditResult>> {
  const audit = await openAudit(options, repo, caller).catch(asUsageError);
  const outputSchema = JSON.stringify(z.toJSONSchema(answerSchema));
  return runCommand(
    { ...options, deliver: "report", base: audit.code.commit, outputSchema, keep: false, only: [] },
    repo,
    audit.withholdsSecurity && caller.isPublic ? withoutClues(caller) : caller,
    {
      tickets: audit.parts.map(({ ticket }) => ticket),
      outputCheckOf: (id) => audit.parts.find(({ ticket }) => ticket.id === id)?.check,
      conclude: (run, results) => conclude(audit, run, results),
    },
  );
}

/** Any agent may come upon a flaw, and even the names of the files that it reads would tell a reader where to look. */
function withoutClues(caller: AuditCaller): Caller {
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

async function openAudit(options: Options, repo: Repo, caller: Caller): Promise<Audit> {
  const { host, stdin, signal } = caller;
  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (!hasPrompt && !options.skill) {
    throw new UsageError(
      "An audit needs to know what to look for. Set `prompt`, or a `skill` such as audit-security, audit-docs or audit-dead-code.",
    );
  }
  const prompt = hasPrompt ? await readPrompt(options, { cwd: host.cwd, stdin }) : "";
  const skill = options.skill && skillNameOf(options.skill);
  const name = options.id === undefined ? skill || "audit" : requireId(options.id, "id");
  const code = await Code.at(repo, (await requireBase(repo, options.base)).commit);
  const changed = options.since ? await changedSince(repo, code.commit, options.since) : null;
  const shares = await sharesOf(code, options.paths, changed);

  const github = options.fileIssues ? await connect(repo, "`file-issues`", signal) : null;
  const issues = github ? new FindingIssues(github, name, code) : null;
  const recordFile = join(projectDirOf(options, host, repo.commonDir), "audits", `${branchOf(name, "")}.json`);
  const known = issues ? await issues.known() : await knownIn(recordFile, code);

  const isAudited = matcherOf(options.paths.toSorted((a, b) => Number(a.startsWith("!")) - Number(b.startsWith("!"))));
  const parts = shares.map((share, index) => {
    const inShare = new Set(share.files);
    const own = known.filter(({ location }) => location && inShare.has(location.path));
    const ticket = shareTicket(`${name}-${index + 1}`, share, prompt, own);
    return { share, ticket, check: new FindingsCheck(code, isAudited, own) };
  });

  const securityTerm = await securityTermOfAudit({ name, prompt }, options, repo, caller);
  const withholdsSecurity = await mustWithhold(options, repo, caller, github);
  const hasChangedFilesOnly = changed !== null;
  return {
    name,
    code,
    isAudited,
    known,
    parts,
    issues,
    recordFile,
    hasChangedFilesOnly,
    securityTerm,
    withholdsSecurity,
  };
}

async function knownIn(recordFile: string, code: Code): Promise<Known[]> {
  const known: Known[] = [];
  for (const each of await readTraces(recordFile))
    known.push({ ...each, location: await trace(code, each), issue: null, isDismissed: false });
  return known;
}
