// What `bd ready` makes of an issue's type and dependencies.

import { listed } from "../../contract/wording.js";
import { groupBy } from "../../system/group-by.js";
import { isDoneStatus } from "../status.js";
import type { Issue } from "./issue.js";

const NOT_WORK = [
  "gate",
  "molecule",
  "message",
  "milestone",
  "merge-request",
  "agent",
  "role",
  "rig",
  "event",
  "convoy",
];

/** Older versions of beads keep a line for each deleted issue. */
export const isDeleted = ({ status }: Issue): boolean => status === "tombstone";

const isOpen = (issue: Issue): boolean => !isDoneStatus(issue.status) && !isDeleted(issue);

function targetsOf({ dependencies }: Issue, type: string): string[] {
  return dependencies
    .filter((each) => (each.type.toLowerCase().replace("_", "-") || "blocks") === type)
    .map((each) => each.depends_on_id);
}

export class Relations {
  private readonly byId: Map<string, Issue>;
  private readonly children: Map<string, { child: Issue }[]>;

  constructor(issues: readonly Issue[]) {
    this.byId = new Map(issues.map((issue) => [issue.id, issue]));
    const links = issues
      .filter((issue) => !isDeleted(issue))
      .flatMap((child) => targetsOf(child, "parent-child").map((parent) => ({ child, parent })));
    this.children = groupBy(links, ({ parent }) => parent);
  }

  parentsOf(issue: Issue): Issue[] {
    return targetsOf(issue, "parent-child").flatMap((id) => this.byId.get(id) ?? []);
  }

  /** The ids that it waits for: its own blockers, and those of the open issues above it. */
  blockersOf(issue: Issue): string[] {
    const inherited = (isOpen(issue) ? this.ancestorsOf(issue) : []).filter(isOpen).flatMap((ancestor) =>
      // A parent often waits for its own children, which must not make them wait for each other.
      this.ownBlockersOf(ancestor).filter((id) => !this.isBelow(id, ancestor)),
    );
    return [...this.ownBlockersOf(issue), ...inherited].filter((id) => {
      const blocker = this.byId.get(id);
      return !blocker || !isDeleted(blocker);
    });
  }

  /** Why it is no work for an agent now, whatever its status. */
  whyNotReady(issue: Issue, now: number): string | null {
    if (!isOpen(issue)) return null;
    const children = this.childrenOf(issue.id);
    const open = children.filter(isOpen).map(({ id }) => id);
    if (open.length > 0) return `Its work is in its open children: ${listed(open, 5)}.`;
    if (children.length > 0 && issue.issue_type === "epic")
      return "All children of this epic are closed. Close it too.";
    if (NOT_WORK.includes(issue.issue_type)) return `Its type is ${issue.issue_type}, which is not work to do.`;
    const flag = (["pinned", "is_template", "ephemeral", "wisp"] as const).find((key) => issue[key]);
    if (flag) return `It has \`${flag}\` set, so it is not work to do.`;
    const [condition] = targetsOf(issue, "conditional-blocks");
    if (condition) return `It is wanted only if ${condition} fails. To run it, remove that dependency.`;
    for (const each of [issue, ...this.ancestorsOf(issue).filter(isOpen)]) {
      const who = each === issue ? "It" : `Its parent ${each.id}`;
      if (Date.parse(each.defer_until) > now) return `${who} is deferred until ${each.defer_until}.`;
      if (each !== issue && each.status === "deferred") return `${who} is deferred.`;
    }
    return null;
  }

  private childrenOf(id: string): Issue[] {
    return (this.children.get(id) ?? []).map(({ child }) => child);
  }

  private ownBlockersOf(issue: Issue): string[] {
    const awaited = targetsOf(issue, "waits-for").flatMap((id) => this.childrenOf(id).map((child) => child.id));
    return [...targetsOf(issue, "blocks"), ...awaited.filter((id) => id !== issue.id)];
  }

  private ancestorsOf(issue: Issue): Issue[] {
    const found = new Set([issue]);
    for (const each of found) for (const parent of this.parentsOf(each)) found.add(parent);
    return [...found].slice(1);
  }

  private isBelow(id: string, ancestor: Issue): boolean {
    const issue = this.byId.get(id);
    return issue !== undefined && this.ancestorsOf(issue).includes(ancestor);
  }
}
