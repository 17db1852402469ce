import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ticketBranchName } from "../contract/ticket.js";

/**
 * Saves a command's output, whose secrets must already be masked. Returns the file's path relative to the report
 * folder.
 */
export type WriteLog = (name: string, text: string) => string;

/**
 * Saves the output of one ticket's `setup` and `verify` commands as numbered files. Their path includes the run's id,
 * since many runs may share a report folder.
 */
export function commandLogs(run: { id: string; reportDir: string }, ticket: string): WriteLog {
  let count = 0;

  return (name, text) => {
    count += 1;
    const number = String(count).padStart(2, "0");
    const path = `logs/${run.id}/${ticketBranchName(ticket, "")}/${number}-${name}.log`;

    const file = join(run.reportDir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return path;
  };
}
