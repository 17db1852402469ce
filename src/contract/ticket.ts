import { createHash } from "node:crypto";
import { z } from "zod";
import { type TextVersion, textVersionSchema } from "./text/text-version.js";

/** The name of a skill or a role in a ticket, with the `file:line` to report if nothing has that name. */
const referenceSchema = z.object({ name: z.string(), origin: z.string() });

/** A name that may be another ticket's. If so, a `dependency` is waited for, and the other kinds are warned of. */
const mentionSchema = referenceSchema.extend({ kind: z.enum(["dependency", "unclear", "blocks"]) });

/** What a name in a ticket's dependencies stands for in the ticket's own folder, when the run has not read all of that. */
const neighbourSchema = z.object({ name: z.string(), id: z.string(), isDone: z.boolean() });

/**
 * Describes a pull request that is built on top of another. `below` is the number of that other one, and `root` is the
 * branch, such as `main`, that they will all be merged into.
 */
export const stackSchema = z.object({ below: z.number(), root: z.string() });

/**
 * The GitHub review that asked for the work. `comment` is the id of the inline comment that started the job, or null if
 * submitting the review started it.
 */
export const reviewTriggerSchema = z.object({ review: z.number(), comment: z.number().nullable() });

/** The issue that a ticket was read from. */
export const ticketIssueSchema = z.object({
  number: z.number(),
  /** A hash of the issue's title and description, as they were worked on. */
  digest: z.string(),
  /** How many times the issue has been reopened, if it ever was. */
  reopened: z.number().optional(),
  /** A digest of each comment by the issue's author that the agent was given. */
  authorComments: z.array(z.string()).optional(),
});

/** The options of the same names, as the run that started a ticket's work had them. */
export const startedWithSchema = z.object({ skill: z.string(), args: z.string(), agent: z.string() }).partial();

const pullSchema = z.object({
  number: z.number(),
  url: z.string(),
  draft: z.boolean(),
  headBranch: z.string(),
  headCommit: z.string(),
  /** The branch that the pull request should be merged into. */
  baseBranch: z.string(),
  /** Set if the pull request still targets the branch of another pull request, which has been merged. */
  needsRetarget: z.boolean().optional(),
  stack: stackSchema.nullish(),
  /** Set if this pull request was built on top of another one, which has since been merged. */
  isBelowMerged: z.boolean().optional(),
  /**
   * Whether to turn GitHub's auto-merge back on after Offshoot has fixed failing CI or a conflict. Absent if the pull
   * request does not record that.
   */
  autoMerge: z.boolean().optional(),
  /** Set if Offshoot started this run by itself, to fix failing CI (`checks`) or to merge in the base (`base`). */
  repair: z.enum(["checks", "base"]).optional(),
  /** Set if a workflow's `prompt` or `skill` started this run, so that it answers nobody. */
  isPrompted: z.literal(true).optional(),
  /** Whether Offshoot opened the pull request, from this ticket's branch. */
  isOwn: z.boolean(),
  isFork: z.boolean(),
  /** The repository path of the ticket file from which the pull request was first made. */
  ticketPath: z.string().optional(),
  /** Why Offshoot cannot commit to the pull request, or null if it can. */
  whyReadOnly: z.string().nullable(),
  /**
   * The review threads that the agent is given. `id` is a thread's first comment, and `upTo` the last comment that the
   * agent sees.
   */
  threads: z.array(z.object({ id: z.number(), upTo: z.number() })),
  reviewTrigger: reviewTriggerSchema.optional(),
  /** A hash of each comment by a person that the agent is given. A repair is given none, and leaves this out. */
  commentHashes: z.array(z.string()).optional(),
});

/**
 * An image or a file in an issue or a comment on GitHub. Its `url` is stored without the temporary token that GitHub
 * adds for downloads.
 */
const attachmentSchema = z.object({
  url: z.string(),
  /**
   * Whether a person who reads the page on GitHub sees this image. It is false for a link, or an image that is hidden.
   */
  isSeen: z.boolean(),
  /**
   * Where the attachment was posted: the number of the issue or pull request, and the comment's id, which is null for a
   * description.
   */
  source: z.object({
    kind: z.enum(["issue", "pull", "comment", "review", "thread"]),
    number: z.number(),
    id: z.number().nullable(),
  }),
});

/** The step of a workflow that runs a task. */
const workflowStepSchema = z.object({
  /** This is the same in every run of the step. The step's commits record it. */
  name: z.string(),
  /** What made the step run: a new commit, a run of CI that did not pass, or else a person or their schedule. */
  cause: z.enum(["commit", "ci", "person"]),
  /** The commit that the event was for. */
  commit: z.string().optional(),
});

/** An issue or a pull request that a text refers to, with as much of its address as the text gives. */
const issueMentionSchema = z.object({
  host: z.string().optional(),
  /** The repository's `owner/name`. */
  slug: z.string().optional(),
  number: z.number(),
  /** The id of the comment or review that a URL links to. */
  comment: z.number().optional(),
});

/** The comments on an issue or a pull request, if the brief has room for only a part of them. */
const longDiscussionSchema = z.object({
  number: z.number(),
  isPull: z.boolean(),
  /** All the comments, quoted. This can be megabytes, so it is never saved, and is read again if it is needed. */
  text: z.string().optional(),
});

export const TEST_PROOF_LEVELS = ["off", "warn", "guard", "require"] as const;

export const ticketSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** The task, without front matter, and without the lines that give its status and its blockers. */
  body: z.string(),
  /** What people wrote, for a reviewer to read, if `body` has other text in it too. */
  asked: z
    .object({ title: z.string(), text: z.string(), feedback: z.string(), comment: z.string() })
    .partial()
    .optional(),
  /** The file that the ticket was read from, or "prompt". */
  source: z.string(),
  /** The real path of the ticket's file, with links resolved. */
  file: z.string().optional(),
  /** The format of the ticket's file, if that file holds other tickets too. */
  sharedFile: z.enum(["taskmaster", "beads"]).optional(),
  /** The real paths of the documents that go with the ticket, such as a spec. */
  contextFiles: z.array(z.string()).optional(),
  /** Background for the agent. A change to this text does not count as a change to the ticket. */
  context: z.string().optional(),
  /**
   * A second id under which the ticket may already have landed. A spec's tasks.md gets its file's id when the user
   * names the file, and its folder's name when it is found in a backlog.
   */
  otherId: z.string().optional(),
  /** The `file:line` at which the ticket sets its id, its dependencies and a status in its text, for messages. */
  origins: z.object({ id: z.string(), dependsOn: z.string(), status: z.string().optional() }),
  /** Whether the user named this very ticket, and not just its folder. */
  isNamed: z.boolean(),
  /** False if the id was made up for this run, so that there is no earlier work to look for. */
  hasLastingId: z.boolean(),
  /** The ticket's status in its tracker, or "" if it has none. */
  status: z.string(),
  /** Set if the ticket must be skipped for a reason other than its status. */
  skip: z.object({ code: z.enum(["done", "not-ready"]), message: z.string() }).optional(),
  dependsOn: z.array(z.string()),
  mentions: z.array(mentionSchema).optional(),
  neighbours: z.array(neighbourSchema).optional(),
  scope: z.array(z.string()),
  /** More paths that this ticket's agent may not change. No pattern starts with `!`. */
  protect: z.array(z.string()).optional(),
  verify: z.array(z.string()),
  testProof: z.enum(TEST_PROOF_LEVELS).optional(),
  model: z.string().optional(),
  skill: referenceSchema.optional(),
  agent: referenceSchema.optional(),
  /** More work on the ticket uses this skill and role, unless the ticket or the run names others. */
  startedWith: startedWithSchema.optional(),
  /** Set if the user gave only a skill, which is then the whole task. */
  isSkillAlone: z.literal(true).optional(),
  /** Whether the ticket is for more work that a person has asked for on GitHub, in a comment or on a pull request. */
  isRequested: z.boolean(),
  /** Set if a label started the run, so that a person is watching the issue for Offshoot's comment. */
  isLabelled: z.literal(true).optional(),
  /** What the agent is asked to do in this run, in addition to the ticket's text. */
  request: z.string(),
  /** Every message given to `offshoot continue`, oldest first. Feedback does not count as a change to the ticket. */
  feedback: z.array(z.string()).optional(),
  /** True if the user's latest message to `offshoot continue` has not yet had a complete attempt by the agent. */
  hasNewFeedback: z.boolean().optional(),
  warnings: z.array(z.string()),
  /**
   * The hash by which Offshoot notices that a ticket was edited. It is stored only if it cannot be computed from this
   * object, as when secrets in the text have been masked.
   */
  textHash: z.string().optional(),
  /** The hash of the text with its status and blockers still in it, which is what earlier releases stored. */
  wholeTextHash: z.string().optional(),
  /** Set for an issue, whose body includes its comments. */
  textVersion: textVersionSchema.optional(),
  /** The people without write access whose recent comments or edits the agent is not given. */
  unapprovedBy: z.array(z.string()).optional(),
  /** Set if the title or the description is from before an edit that no maintainer has approved. */
  hasUnapprovedEdit: z.literal(true).optional(),
  /** Set if the agent, which can then only read, is given text by people without write access. */
  hasUntrustedText: z.literal(true).optional(),
  step: workflowStepSchema.optional(),
  /** `aboutIssue` is an issue that a prompt is about. It gets the answer, but is not the task, and is not closed. */
  github: z
    .object({ issue: ticketIssueSchema.nullable(), pull: pullSchema.nullable(), aboutIssue: z.number().optional() })
    .optional(),
  attachments: z.array(attachmentSchema).optional(),
  longDiscussions: z.array(longDiscussionSchema).optional(),
  /** The issue or pull request that a prompt is about, and what the quoted texts there mention. */
  topic: z.object({ number: z.number(), mentions: z.array(issueMentionSchema) }).optional(),
});

export type NamedReference = z.infer<typeof referenceSchema>;
export type Mention = z.infer<typeof mentionSchema>;
export type Attachment = z.infer<typeof attachmentSchema>;
/** The result of downloading an attachment: its local file, or why the download failed. */
export type TicketImage = { url: string; file: string } | { url: string; problem: string };
export type IssueMention = z.infer<typeof issueMentionSchema>;
export type LongDiscussion = z.infer<typeof longDiscussionSchema>;
export type Stack = z.infer<typeof stackSchema>;
export type ReviewTrigger = z.infer<typeof reviewTriggerSchema>;
export type TicketPull = z.infer<typeof pullSchema>;
export type WorkflowStep = z.infer<typeof workflowStepSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type SharedFormatName = NonNullable<Ticket["sharedFile"]>;

/** The parts of a ticket that the Action's post step needs to update Offshoot's comment after a run was killed. */
export type TicketOrigin = Pick<Ticket, "textHash" | "file" | "github">;

/** A ticket that could not be read. */
export interface BadTicket extends Pick<Ticket, "id" | "source" | "file"> {
  problem: string;
}

export type TicketOrBadTicket = Ticket | BadTicket;

export function blankTicket(id: string, title: string, source = "prompt"): Ticket {
  const origins = { id: source, dependsOn: source };
  return {
    id,
    title,
    source,
    origins,
    body: "",
    isNamed: true,
    hasLastingId: true,
    status: "",
    dependsOn: [],
    scope: [],
    verify: [],
    isRequested: false,
    request: "",
    warnings: [],
  };
}

export function issueId(number: number): string {
  return `issue-${number}`;
}

/** Returns the first `length` hex digits of the text's SHA-256. */
export function shortSha256(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Hashes a ticket's title, text, `scope` and `verify`, so that a later run can tell whether the task was edited. */
export function textHash(ticket: Ticket): string {
  const { title, body, scope, verify } = ticket;
  return ticket.textHash ?? shortSha256(JSON.stringify([title, body, scope, verify]), 16);
}

export function textVersionOf(ticket: Ticket): TextVersion {
  return ticket.textVersion ?? { task: textHash(ticket), comments: [] };
}

/** Normalises a ticket's id for comparison, since letter case does not matter in ids. */
export function normalizeTicketId(id: string): string {
  return id.normalize("NFC").toLowerCase();
}

const UNSAFE_IN_BRANCH_NAME = /[^\p{L}\p{N}._-]+|\.{2,}/gu;
const MAX_ID_LENGTH_IN_BRANCH = 50;

/**
 * Returns a ticket's branch name. If the id has to be altered to suit git, a hash is added, so that two ids never share
 * a branch.
 */
export function ticketBranchName(id: string, prefix: string): string {
  const key = normalizeTicketId(id);
  const characters = [...key.replace(UNSAFE_IN_BRANCH_NAME, "-")];
  const shortened = characters.slice(0, MAX_ID_LENGTH_IN_BRANCH).join("");
  const safe = shortened.replace(/^[.-]+|[.-]+$/g, "").replace(/\.lock$/, "-lock");

  if (safe === key) return prefix + safe;
  return `${prefix}${safe || "ticket"}-${shortSha256(key, 8)}`;
}
