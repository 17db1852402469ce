import { isSameTicket } from "../../contract/origin.js";
import type { Git } from "../../git/git.js";
import { type IssueOfTicket, readStopMarker } from "../github/stop-marker.js";
import type { StopRecord } from "../store/stop-record.js";
import { readStopRef } from "../store/stop-refs.js";

/** Where a ticket's stop record is kept. It is always in this clone. */
export interface StopRecordPlace {
  branch: string;
  /** Whether the record is on the remote too. The caller must have fetched it. */
  isPushed: boolean;
  /** The issue whose status comment holds the record, if the record cannot be pushed. */
  issue: IssueOfTicket | null;
}

/** Returns null if the ticket has no record, or if the record is of another ticket with the same id. */
export async function readStopRecord(
  git: Git,
  { branch, issue }: StopRecordPlace,
  origin: string | null,
): Promise<StopRecord | null> {
  let record = issue ? await readStopMarker(issue) : null;
  if (record?.branch !== branch) record = await readStopRef(git, branch);

  return record && isSameTicket(record.origin, origin) ? record : null;
}
