import * as z from "zod";
import type { Secrets } from "./secrets.js";
import { DEFAULT_SUBJECT } from "./subject.js";
import type { Target } from "./target.js";
import { stackSchema, TEST_PROOF_LEVELS, textHash, ticketSchema } from "./ticket.js";

export const baseSchema = z.object({ ref: z.string().nullable(), commit: z.string() });

const signingSchema = z.object({
  by: z.enum(["git", "github"]),
  /** If signing is not required, a failure to sign is only a warning. */
  isRequired: z.boolean(),
  /** The author that GitHub gives to the commits that it signs. */
  author: z.object({ name: z.string(), email: z.string() }).optional(),
});

export type Signing = z.infer<typeof signingSchema>;

const optionValues = z.record(z.string(), z.unknown());

const savedOptionsSchema = z.object({
  /** The project's folder, from the repository's root. */
  folder: z.string(),
  /** The parsed options that were given to the command itself. */
  flags: optionValues,
  /**
   * The options that came from elsewhere, such as the settings file. Only those that differ from their defaults are
   * saved.
   */
  settings: optionValues,
  /** The names of the options that were not saved, because their values may hold a secret. */
  withheld: z.array(z.string()),
});

export type SavedOptions = z.infer<typeof savedOptionsSchema>;

/**
 * The commands that Offshoot detected for a ticket that was given no `verify`, or why it found none.
 * `setup` is null if the user gave their own, or the project needs none.
 */
export type DefaultVerify = { kind: "found"; verify: string; setup: string | null } | { kind: "none"; why: string };

export const specSchema = z.object({
  runId: z.string(),
  ticket: ticketSchema,
  /** The ticket's file, by its path in the repository. */
  path: z.string().nullable(),
  /**
   * Hashes of the ticket's path, title and text, which go into the commit's `Offshoot-Origin` trailer. Null for further
   * work on a pull request, which keeps the trailer that it has.
   */
  origin: z.string().nullable(),
  branch: z.string(),
  base: baseSchema,
  baseName: z.string(),
  /**
   * A commit of the base that holds no work by this run's agents: the base as it was before the run landed any ticket,
   * or the branch under a stack of pull requests. Null if no agent's work can be in the base anyway.
   */
  baseAtStart: z.string().nullable(),
  push: z.boolean(),
  draft: z.boolean(),
  keep: z.boolean(),
  mark: z.string().nullable(),
  subject: z.string().default(DEFAULT_SUBJECT),
  /** The name and email address for the Signed-off-by trailer. */
  signOff: z.string().nullable().default(null),
  signing: signingSchema.nullable().default(null),
  labels: z.array(z.string()).default([]),
  reviewers: z.array(z.string()).default([]),
  autoMerge: z.boolean().default(false),
  /** Set if the base is the branch of another ticket's open pull request. */
  stack: stackSchema.nullable().default(null),
  /** Whether this ticket's branch must be brought up to date with the base, because another ticket is stacked on it. */
  followsBase: z.boolean().default(false),
  /** Whether this ticket's pull request was built on top of another one, which has since been merged. */
  isBelowMerged: z.boolean().default(false),
  /**
   * The glob patterns of the run's `scope` and of the ticket's own. The agent may change a path only if it matches
   * every one of these lists.
   */
  scopes: z.array(z.array(z.string())),
  protect: z.array(z.string()),
  otherTickets: z.array(z.string()),
  /** The command that formats or generates files before the checks. */
  fix: z.string().nullable().default(null),
  verify: z.array(z.string()),
  /** Whether Offshoot found `verify` in the project, since nobody gave one. */
  isVerifyDefault: z.boolean().default(false),
  /** Why the ticket has no `verify` command, in the words that the result shows. */
  notVerified: z.string().nullable().default(null),
  testCommand: z.string().nullable().default(null),
  tests: z.array(z.string()),
  testProof: z.enum(TEST_PROOF_LEVELS),
  /** The time that `hunk-proof` may take. It is 0 if that is off. */
  hunkProofMs: z.number().default(0),
  show: z.boolean().default(false),
  reviewer: z.string().nullable(),
  /** The run's options, saved so that `continue` and `check` can use the same ones. */
  options: savedOptionsSchema.optional(),
  /** False if the code comes from a fork's pull request. */
  isTrusted: z.boolean(),
});

/**
 * The settings that apply to one ticket, such as its branch, its base and its checks. They are fixed before the
 * worktree is created, and saved with it.
 */
export type TicketSpec = Readonly<z.infer<typeof specSchema> & { target: Target }>;

/**
 * Returns a copy of a ticket's settings that is safe to write to disk. Secrets are masked, since a prompt or a command
 * can contain one.
 */
export function maskSpec(spec: TicketSpec, secrets: Secrets): TicketSpec {
  const { ticket, fix, verify, testCommand, notVerified } = spec;
  const { title, body, request, context = "", feedback = [] } = ticket;

  const texts = { title, body, request, context, feedback, verify: ticket.verify };
  const maskedTexts = secrets.maskJson(texts) as typeof texts;
  // A later run compares hashes to see whether the ticket was edited. Masking changes the text, so the hash of the
  // unmasked text is saved too.
  const masked = { ...ticket, ...maskedTexts, textHash: textHash(ticket) };
  if (ticket.asked) masked.asked = secrets.maskJson(ticket.asked) as typeof ticket.asked;

  return {
    ...spec,
    ticket: masked,
    fix: fix && secrets.maskValues(fix),
    verify: verify.map((command) => secrets.maskValues(command)),
    testCommand: testCommand && secrets.maskValues(testCommand),
    notVerified: notVerified && secrets.maskValues(notVerified),
  };
}
