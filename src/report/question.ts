import type { Reason } from "../contract/result.js";

/** Whether a ticket ended by asking something of a person. Nothing went wrong then, whatever its status is. */
export function isQuestion(reason: Pick<Reason, "code"> | null): boolean {
  return reason?.code === "needs-input" || reason?.code === "needs-person";
}
