import * as z from "zod";
import type { Secrets } from "./secrets.js";
import { DEFAULT_SUBJECT } from "./subject.js";
import type { Target } from "./target.js";
import { stackSchema, TEST_PROOF_LEVELS, textHash, ticketSchema } from "./ticket.js";

export const baseSchema = z.object({ ref: z.string().nullable(), commit: z.string() });

const signingSchema = z.object({
  by: z.enum(["git", "github"]),
  /** If it is not, a failure to sign is a warning. */
  isRequired: z.boolean(),
  /** Whom GitHub names as the author of the commits that it signs. */
  author: z.object({ name: z.string(), email: z.string() }).optional(),
});

export type Signing = z.infer<typeof signingSchema>;

const optionValues = z.record(z.string(), z.unknown());

const savedOptionsSchema = z.object({
  /** The project's folder, from the top of the repository. */
  folder: z.string(),
  /** By key, as parsed: those that the command gave, and the rest that differ from their defaults. */
  flags: optionValues,
  settings: optionValues,
  /** The options that may have held a secret. */
  withheld: z.array(z.string()),
});

export type SavedOptions = z.infer<typeof savedOptionsSchema>;

/** What checks a ticket that was given no `verify`. `setup` is null if the user has one, or the project needs none. */
export type DefaultVerify = { kind: "found"; verify: string; setup: string | null } | { kind: "none"; why: string };

export const specSchema = z.object({
  runId: z.string(),
  ticket: ticketSchema,
  /** The ticket's file, by its path in the repository. */
  path: z.string().nullable(),
  /** As `Offshoot-Origin`. Null for a ticket on a pull request, which has the origin of its first round. */
  origin: z.string().nullable(),
  branch: z.string(),
  base: baseSchema,
  baseName: z.string(),
  /** The base without the work that agents of this run landed on it, or that it is stacked on. Null if it can have none. */
  baseAtStart: z.string().nullable(),
  push: z.boolean(),
  draft: z.boolean(),
  keep: z.boolean(),
  mark: z.string().nullable(),
  subject: z.string().default(DEFAULT_SUBJECT),
  /** The name and address to sign off with. */
  signOff: z.string().nullable().default(null),
  signing: signingSchema.nullable().default(null),
  labels: z.array(z.string()).default([]),
  reviewers: z.array(z.string()).default([]),
  autoMerge: z.boolean().default(false),
  /** Set if the base is the branch of another ticket's open pull request. */
  stack: stackSchema.nullable().default(null),
  /** Whether a ticket that is stacked on this one needs it to have the base as it is now. */
  followsBase: z.boolean().default(false),
  /** Whether the pull request that this one was stacked on has been merged since. */
  isBelowMerged: z.boolean().default(false),
  /** A path must be in each of these: the run's scope, and the ticket's own. */
  scopes: z.array(z.array(z.string())),
  protect: z.array(z.string()),
  otherTickets: z.array(z.string()),
  verify: z.array(z.string()),
  /** Whether Offshoot found `verify` in the project, since nobody gave one. */
  isVerifyDefault: z.boolean().default(false),
  /** Why `verify` is empty, as the result says it. */
  notVerified: z.string().nullable().default(null),
  testCommand: z.string().nullable().default(null),
  tests: z.array(z.string()),
  testProof: z.enum(TEST_PROOF_LEVELS),
  reviewer: z.string().nullable(),
  /** For the commands that take the ticket up again. */
  options: savedOptionsSchema.optional(),
  /** False for a fork's pull request. */
  isTrusted: z.boolean(),
});

/** The rules for one ticket. They are settled before its worktree opens, and saved with it. */
export type TicketSpec = Readonly<z.infer<typeof specSchema> & { target: Target }>;

/** The spec as it may be saved: a prompt or a command can hold a secret's value. */
export function maskSpec(spec: TicketSpec, secrets: Secrets): TicketSpec {
  const { ticket, verify, testCommand, notVerified } = spec;
  const { title, body, request, context = "", feedback = [] } = ticket;
  const text = { title, body, request, context, feedback, verify: ticket.verify };
  const masked = { ...ticket, ...(secrets.maskJson(text) as typeof text), textHash: textHash(ticket) };
  return {
    ...spec,
    ticket: masked,
    verify: verify.map((command) => secrets.maskValues(command)),
    testCommand: testCommand && secrets.maskValues(testCommand),
    notVerified: notVerified && secrets.maskValues(notVerified),
  };
}
