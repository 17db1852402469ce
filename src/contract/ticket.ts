import { createHash } from "node:crypto";

export interface Ticket {
  id: string;
  title: string;
  /** The task, without front matter. */
  body: string;
  /** The file that it was read from, or "prompt". */
  source: string;
  /** That file's real path. */
  file?: string;
  /** `file:line` of the fields that a message may have to point at. */
  origins: { id: string; dependsOn: string };
  /** Whether the user named it, and not just its folder. */
  isNamed: boolean;
  /** False for an id made up for this run, of which no earlier run can have left a trace. */
  hasLastingId: boolean;
  /** Empty if it has none. */
  status: string;
  dependsOn: string[];
  scope: string[];
  verify: string[];
  model?: string;
}

export interface BadTicket extends Pick<Ticket, "id" | "source" | "file"> {
  problem: string;
}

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
  };
}

export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Changes when what the ticket asks for changes, and not with its status or assignee. */
export function textHash({ title, body, scope, verify }: Ticket): string {
  return digest(JSON.stringify([title, body, scope, verify]), 16);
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
