import { createHash } from "node:crypto";
import { z } from "zod";

/** A name as a file gave it, with the `file:line` to blame if nothing has that name. */
const referenceSchema = z.object({ name: z.string(), origin: z.string() });

/** Where a pull request stands in a stack: on which other, and over which real base. */
export const stackSchema = z.object({ below: z.number(), root: z.string() });

/** Which event of a review started work on it: that of one inline comment, or with null the review's own. */
export const reviewTriggerSchema = z.object({ review: z.number(), comment: z.number().nullable() });

/** The pull request that a ticket is about. */
const pullSchema = z.object({
  number: z.number(),
  url: z.string(),
  draft: z.boolean(),
  headBranch: z.string(),
  headCommit: z.string(),
  /** The branch that it is to go into. */
  baseBranch: z.string(),
  /** Set if it still goes into the branch of a pull request that has been merged. */
  needsRetarget: z.boolean().optional(),
  stack: stackSchema.nullish(),
  isBelowMerged: z.boolean().optional(),
  /** For a repair: whether auto-merge is wanted after it, if the pull request says. */
  autoMerge: z.boolean().optional(),
  /** Set if nobody has asked for this round: it is for checks that fail, or to bring the base in. */
  repair: z.enum(["checks", "base"]).optional(),
  /** Whether Offshoot opened it, from this ticket's branch. */
  isOwn: z.boolean(),
  isFork: z.boolean(),
  /** The file that its first round came from, by its path in the repository. */
  ticketPath: z.string().optional(),
  /** What keeps it from getting a commit, if anything does. */
  whyReadOnly: z.string().nullable(),
  /** The review threads that the agent is given, with the ids of their first comment and of the last that it sees. */
  threads: z.array(z.object({ id: z.number(), upTo: z.number() })),
  reviewTrigger: reviewTriggerSchema.optional(),
});

/** An image or an upload in a text on GitHub, by its address without a signature. */
const attachmentSchema = z.object({
  url: z.string(),
  /** Whether the page shows it as an image. */
  isSeen: z.boolean(),
  /** The text that has it, by its page's number and its own id, which a description has none of. */
  source: z.object({
    kind: z.enum(["issue", "pull", "comment", "review", "thread"]),
    number: z.number(),
    id: z.number().nullable(),
  }),
});

export const TEST_PROOF_LEVELS = ["off", "warn", "guard", "require"] as const;

export const ticketSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** The task, without front matter. */
  body: z.string(),
  /** The file that it was read from, or "prompt". */
  source: z.string(),
  /** That file's real path. */
  file: z.string().optional(),
  /** The format of that file, if it holds other tickets too. */
  sharedFile: z.enum(["taskmaster", "beads"]).optional(),
  /** The real paths of the documents that go with it. */
  contextFiles: z.array(z.string()).optional(),
  /** What helps with the task, but is no part of it or of its text hash. */
  context: z.string().optional(),
  /** The id that it has when it is named in another way, and under which it may have landed. */
  otherId: z.string().optional(),
  /** `file:line` of the fields that a message may have to point at. */
  origins: z.object({ id: z.string(), dependsOn: z.string() }),
  /** Whether the user named it, and not just its folder. */
  isNamed: z.boolean(),
  /** False for an id made up for this run, of which no earlier run can have left a trace. */
  hasLastingId: z.boolean(),
  /** Empty if it has none. */
  status: z.string(),
  /** Set if something other than its status says that it is not to run. */
  skip: z.object({ code: z.enum(["done", "not-ready"]), message: z.string() }).optional(),
  dependsOn: z.array(z.string()),
  scope: z.array(z.string()),
  /** More paths that its agent may not change. No pattern starts with `!`. */
  protect: z.array(z.string()).optional(),
  verify: z.array(z.string()),
  testProof: z.enum(TEST_PROOF_LEVELS).optional(),
  model: z.string().optional(),
  skill: referenceSchema.optional(),
  agent: referenceSchema.optional(),
  /** Set if there is no ticket to speak of, and the skill is the whole task. */
  isSkillAlone: z.literal(true).optional(),
  /** Whether an event on GitHub has asked for it. `requestFor` says what follows from that. */
  isRequested: z.boolean(),
  /** What is asked of this round of work, beyond the ticket. */
  request: z.string(),
  /** All that `continue` has been given, oldest first. It is no part of the text hash. */
  feedback: z.array(z.string()).optional(),
  /** Set until an agent has finished a turn on the last of it. */
  hasNewFeedback: z.boolean().optional(),
  /** What came up while it was read. */
  warnings: z.array(z.string()),
  /** Set where the text that earlier rounds were given is not at hand. */
  textHash: z.string().optional(),
  github: z
    .object({ issue: z.object({ number: z.number(), digest: z.string() }).nullable(), pull: pullSchema.nullable() })
    .optional(),
  attachments: z.array(attachmentSchema).optional(),
});

export type Reference = z.infer<typeof referenceSchema>;
export type Attachment = z.infer<typeof attachmentSchema>;
/** What came of fetching an attachment. */
export type TicketImage = { url: string; file: string } | { url: string; problem: string };
export type Stack = z.infer<typeof stackSchema>;
export type ReviewTrigger = z.infer<typeof reviewTriggerSchema>;
export type TicketPull = z.infer<typeof pullSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type SharedFormatName = NonNullable<Ticket["sharedFile"]>;

/** What the post step needs to finish the comment on a ticket whose run was killed. */
export type TicketOrigin = Pick<Ticket, "textHash" | "file" | "github">;

export interface BadTicket extends Pick<Ticket, "id" | "source" | "file"> {
  problem: string;
}

/** What came of reading a ticket. */
export type ReadTicket = Ticket | BadTicket;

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

export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Changes when what the ticket asks for changes, and not with its status or assignee. */
export function textHash({ title, body, scope, verify, textHash: known }: Ticket): string {
  return known ?? digest(JSON.stringify([title, body, scope, verify]), 16);
}

/** Ids are the same in any letter case. */
export function idKey(id: string): string {
  return id.normalize("NFC").toLowerCase();
}

/** The ticket's branch. An id that git cannot take as it is gains a hash, so that two ids never share a branch. */
export function branchOf(id: string, prefix: string): string {
  const key = idKey(id);
  const safe = [...key.replace(/[^\p{L}\p{N}._-]+|\.{2,}/gu, "-")]
    .slice(0, 50)
    .join("")
    .replace(/^[.-]+|[.-]+$/g, "")
    .replace(/\.lock$/, "-lock");
  return prefix + (safe === key ? safe : `${safe || "ticket"}-${digest(key, 8)}`);
}
