import { createHash } from "node:crypto";
import type { PullRequest } from "./result.js";

/** A name as a file gave it, with the `file:line` to blame if nothing has that name. */
export interface Reference {
  name: string;
  origin: string;
}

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
  skill?: Reference;
  agent?: Reference;
  /** Set if there is no ticket to speak of, and the skill is the whole task. */
  isSkillAlone?: true;
  /** Whether a person has just asked for it, so that the agent runs whatever was done before. */
  isRequested: boolean;
  /** What is asked of this round of work, beyond the ticket. */
  request: string;
  /** What came up while it was read. */
  warnings: string[];
  /** Set where the text that earlier rounds were given is not at hand. */
  textHash?: string;
  github?: { issue: { number: number; digest: string } | null; pull: TicketPull | null };
}

/** The pull request that a ticket is about. */
export interface TicketPull extends PullRequest {
  headBranch: string;
  headCommit: string;
  baseBranch: string;
  /** Whether Offshoot opened it, from this ticket's branch. */
  isOwn: boolean;
  isFork: boolean;
  /** What keeps it from getting a commit, if anything does. */
  whyReadOnly: string | null;
  /** The review threads that the agent is given, with the ids of their first comment and of the last that it hears. */
  threads: { id: number; upTo: number }[];
}

/** What the post step needs to finish a ticket whose run was killed. */
export type TicketOrigin = Pick<Ticket, "textHash" | "file" | "github">;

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
