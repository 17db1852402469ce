import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { branchOf } from "../contract/ticket.js";

/** Keeps a command's output, which has been masked. Gives the file's path in the report folder. */
export type WriteLog = (name: string, text: string) => string;

/** Numbered files, in a folder for this run and ticket. A user's report folder may serve many runs. */
export function commandLogs(run: { id: string; reportDir: string }, ticket: string): WriteLog {
  let count = 0;
  return (name, text) => {
    count += 1;
    const path = `logs/${run.id}/${branchOf(ticket, "")}/${String(count).padStart(2, "0")}-${name}.log`;
    mkdirSync(dirname(join(run.reportDir, path)), { recursive: true });
    writeFileSync(join(run.reportDir, path), text);
    return path;
  };
}
