import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { makePlan } from "../../src/tickets/plan.js";
import { readTickets } from "../../src/tickets/sources.js";
import { historyWith } from "../support/backlog.js";

/** Writes files to a scratch folder, and plans runs over them with no repository. */
export function folderOf(files) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "offshoot-tickets-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  async function plan(names, rules = {}, history = historyWith([])) {
    const warnings = [];
    const options = { tickets: [names].flat(), label: [] };
    const tickets = await readTickets(options, { cwd, warn: (message) => warnings.push(message) }, {});
    const planned = makePlan(tickets, history, { status: [], only: [], fresh: false, ...rules });
    const states = Object.fromEntries(planned.map(({ id, state, reason }) => [id, reason?.code ?? state]));
    return { tickets, planned, states, warnings, of: (id) => planned.find((each) => each.id === id) };
  }
  return { cwd, plan };
}

export const task = (id, more = {}) => ({ id, title: `Job ${id}`, status: "pending", dependencies: [], ...more });

export const tasksJson = (...tasks) => JSON.stringify({ master: { tasks } }, null, 2);

export const issue = (id, more = {}) => ({ id, title: `Job ${id}`, status: "open", issue_type: "task", ...more });

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
