import { UsageError } from "../contract/errors.js";
import { idKey } from "../contract/ticket.js";
import { listed, suggestion } from "../contract/wording.js";
import { groupBy } from "../system/group-by.js";

interface Identified {
  id: string;
}

/** "24.1" for task-24.1, BACK-024.01 and #24.1 alike, but not for 24.10. */
function numberIn(id: string): string | undefined {
  return /^(?:\p{L}+[-_ ]?|#)?(\d+(?:\.\d+)*)$/u.exec(id)?.[1]?.replace(/\b0+(?=\d)/g, "");
}

/** Finds tickets by the names that other tickets call them. */
export class Lookup<T extends Identified> {
  private readonly byId: Map<string, T[]>;
  private readonly byNumber: Map<string, T[]>;

  constructor(tickets: readonly T[]) {
    this.byId = groupBy(tickets, ({ id }) => idKey(id));
    const distinct = [...this.byId.values()].flatMap((group) => group.slice(0, 1));
    this.byNumber = groupBy(distinct, ({ id }) => numberIn(id));
  }

  withId(id: string): T | undefined {
    return this.byId.get(idKey(id))?.[0];
  }

  /** For a tracker that changed its prefix, and left the old one in its dependencies. */
  withNumberOf(id: string): readonly T[] {
    return this.byNumber.get(numberIn(id) ?? "") ?? [];
  }
}

/** The tickets that `only` names. An id may hold a comma itself, so the longest run of parts that is one counts. */
export function selectOnly<T extends Identified>(tickets: readonly T[], only: readonly string[]): Set<T> {
  const partsOf = (text: string): string[] => text.split(",").flatMap((part) => part.trim() || []);
  const byParts = groupBy(tickets, ({ id }) => partsOf(idKey(id)).join());
  const mostParts = tickets.reduce((most, { id }) => Math.max(most, partsOf(id).length), 1);
  // Taskmaster's users know a task by its number.
  const byTaskNumber = groupBy(tickets, ({ id }) => /^task_0*(\d+)(_|$)/.exec(id)?.[1]);
  for (const [number, tasks] of byTaskNumber)
    if (tasks.length === 1 && !byParts.has(number)) byParts.set(number, tasks);
  const parts = only.flatMap(partsOf);
  if (parts.length === 0)
    throw new UsageError("`only` is empty. List ticket ids, separated by commas, or remove the option.");
  const selected = new Set<T>();
  const unknown: string[] = [];
  for (let start = 0; start < parts.length; ) {
    const named = (length: number): T[] | undefined => byParts.get(idKey(parts.slice(start, start + length).join()));
    let length = mostParts;
    while (length > 1 && !named(length)) length -= 1;
    for (const ticket of named(length) ?? []) selected.add(ticket);
    if (!named(length)) unknown.push(parts[start] ?? "");
    start += length;
  }
  const [first] = unknown;
  if (first === undefined) return selected;
  const ids = tickets.map(({ id }) => id);
  const hint = ids.length > 0 ? suggestion(first, ids) : "";
  throw new UsageError(
    `\`only\` lists ${listed(unknown)}, but no ticket has that id.${hint || " Check the ids with `offshoot plan`."}`,
  );
}
