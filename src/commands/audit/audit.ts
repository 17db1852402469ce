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
import { connect, connectIfPossible } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import { isPublic } from "../../github/people.js";
import { projectDirOf } from "../../system/state-folders.js";
import { requireId } from "../../tickets/files/ticket-file.js";
import { readPrompt, skillNameOf } from "../../tickets/sources.js";
import type { Caller, WithExitCode } from "../caller.js";
import { runCommand } from "../run.js";
import { Code } from "./code.js";
import { conclude } from "./conclude.js";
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
  isAboutSecurity: boolean;
  isConfidential: boolean;
}

/** The `audit` command: each share is a read-only ticket. A `UsageError` means that nothing was started. */
export async function auditCommand(options: Options, repo: Repo, caller: Caller): Promise<WithExitCode<AuditResult>> {
  const audit = await openAudit(options, repo, caller).catch(asUsageError);
  const outputSchema = JSON.stringify(z.toJSONSchema(answerSchema));
  // Even the names of the files that an agent lingers on would tell a reader where to look.
  const show = (event: RunEvent): void => void (event.type.startsWith("tool_") || caller.show(event));
  return runCommand(
    { ...options, deliver: "report", base: audit.code.commit, outputSchema, keep: false, only: [] },
    repo,
    audit.isConfidential && caller.isPublic ? { ...caller, show } : caller,
    {
      tickets: audit.parts.map(({ ticket }) => ticket),
      outputCheckOf: (id) => audit.parts.find(({ ticket }) => ticket.id === id)?.check,
      conclude: (run, results) => conclude(audit, run, results),
    },
  );
}

async function openAudit(options: Options, repo: Repo, caller: Caller): Promise<Audit> {
  const { host, stdin, signal } = caller;
  const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
  if (!hasPrompt && !options.skill) {
    throw new UsageError(
      "An audit needs to know what to look for. Set `prompt`, or a `skill` such as audit-security, audit-docs or audit-dead-code.",
    );
  }
  if (options.tickets.length > 0 || options.label.length > 0)
    throw new UsageError("An audit takes no tickets. Use `paths` to choose its files.");
  const prompt = hasPrompt ? await readPrompt(options, { cwd: host.cwd, stdin }) : "";
  const skill = options.skill && skillNameOf(options.skill);
  const name = options.id === undefined ? skill || "audit" : requireId(options.id, "id");
  const code = await Code.at(repo, (await requireBase(repo, options.base)).commit);
  const changed = options.since ? await changedSince(repo, code.commit, options.since) : null;
  const shares = await sharesOf(code, options.paths, changed);

  const isAboutSecurity = /secur|vulnerab/i.test(`${name} ${skill}`);
  const mayBeSeen = isAboutSecurity && !options.disclosePublicly && (options.fileIssues || Boolean(caller.isPublic));
  const ifNeeded = mayBeSeen && !options.fileIssues ? await connectIfPossible(repo, signal) : null;
  const github = options.fileIssues ? await connect(repo, "`file-issues`", signal) : ifNeeded;
  const issues = github && options.fileIssues ? new FindingIssues(github, name, code) : null;
  const recordFile = join(projectDirOf(options, host, repo.commonDir), "audits", `${branchOf(name, "")}.json`);
  const known = issues ? await issues.known() : await knownIn(recordFile, code);

  const isAudited = matcherOf(options.paths.toSorted((a, b) => Number(a.startsWith("!")) - Number(b.startsWith("!"))));
  const parts = shares.map((share, index) => {
    const inShare = new Set(share.files);
    const own = known.filter(({ location }) => location && inShare.has(location.path));
    const ticket = shareTicket(`${name}-${index + 1}`, share, prompt, own);
    return { share, ticket, check: new FindingsCheck(code, isAudited, own) };
  });
  const isConfidential = mayBeSeen && (!github || (await isPublic(github)));
  return { name, code, isAudited, known, parts, issues, recordFile, isAboutSecurity, isConfidential };
}

async function knownIn(recordFile: string, code: Code): Promise<Known[]> {
  const known: Known[] = [];
  for (const each of await readTraces(recordFile))
    known.push({ ...each, location: await trace(code, each), issue: null, isDismissed: false });
  return known;
}
