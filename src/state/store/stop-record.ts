// A stop record says how a ticket's last runs ended, and which text they had. A backlog reads it, so that it does not
// pay again for a question that nobody has answered. The ticket's branch cannot say that: a run may leave no commit.

import * as z from "zod";
import { textVersionSchema } from "../../contract/text/text-version.js";

export const stopRecordSchema = z.object({
  version: z.literal(1),
  ticket: z.string(),
  /** The ticket's branch. A ticket that only gives a report has a record of its own, with "-report" after that name. */
  branch: z.string(),
  /** Tells apart two tickets with one id. */
  origin: z.string().optional(),
  /** The ticket's issue or file, by which `sweep` finds out that the record is no longer needed. */
  issue: z.number().optional(),
  file: z.string().optional(),

  /** The hash of the ticket's text that the run's commits carry. */
  textHash: z.string(),
  textVersion: textVersionSchema,
  /** A hash of each comment by a person on the ticket's open pull request. */
  pullComments: z.array(z.string()),
  /** How many messages a person had given to `offshoot continue`. */
  feedback: z.number(),
  /** How many times the ticket's issue had been reopened. */
  reopened: z.number(),

  /** How the last run that counts ended. Null if nothing stands in the way of the next run. */
  last: z
    .object({
      kind: z.enum(["question", "unchanged", "failure", "failed-repair"]),
      code: z.string(),
      /** One line with the agent's question, its reason for changing nothing, or the failure. */
      detail: z.string(),
    })
    .nullable(),
  /** How many runs have failed since a person last changed the ticket or commented. */
  failedRuns: z.number(),
  /** The commits of the base and of the work that the last run or check started from. */
  startedFrom: z.object({ base: z.string(), tip: z.string().nullable() }),
  /** A closed pull request that no longer stands in the way, because a person has asked for the work again. */
  retriedPull: z.number().optional(),
  /** Set if the record is no ticket's, and only counts the runs that CI started on a person's pull request. */
  isCount: z.literal(true).optional(),
});

export type StopRecord = z.infer<typeof stopRecordSchema>;
