// All that a workflow or a script can be written against, as seen from outside.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { answer, FAULTY, finding } from "../support/audit.js";
import { addTickets } from "../support/backlog.js";
import { write } from "../support/scripted-model.js";
import { eventsOf } from "../support/world.js";

/** Each command, and each of its flags with whether it takes a value. */
async function commandLine(world, path = []) {
  const { stdout } = await world.offshoot([...path, "--help"]);
  const flags = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, takes]) =>
    [short, long].filter(Boolean).map((flag) => `${flag}${takes ? " VALUE" : ""}`),
  );
  const names = [...(stdout.split("\nCommands:\n")[1] ?? "").matchAll(/^ {2}(?!help )([\w-]+)/gm)];
  const below = await Promise.all(names.map(([, name]) => commandLine(world, [...path, name])));
  return Object.assign({ [["offshoot", ...path].join(" ")]: flags }, ...below);
}

/** Every field as `path: type`. One that is null here has only to be there. */
function fieldsOf(value, path = "") {
  const own = value === null ? [] : [`${path}: ${Array.isArray(value) ? "array" : typeof value}`];
  const entries = value && typeof value === "object" ? Object.entries(value) : [];
  const below = entries.flatMap(([key, each]) => fieldsOf(each, Array.isArray(value) ? `${path}[]` : `${path}.${key}`));
  return [...new Set([...(value === null ? [path] : []), ...own, ...below])];
}

export async function jsonFields(world) {
  const { repo, model } = world;
  const fields = {};
  const ask = async (name, ...args) => {
    const { code, json } = await world.offshoot([...name.split(" "), ...args]);
    fields[`json of ${name}`] = [`exit ${code}`, ...fieldsOf(json)];
    return json;
  };
  repo.write({ "src/db.js": FAULTY });
  addTickets(repo, { A: "", B: "verify: 'false'", C: "depends_on: B" });
  model.play(write("new.txt", "x"));

  await ask("plan", "tickets", "--json", "--shards", "2");
  const run = await ask("run", "tickets", "--json", "--verify", "true", "--attempts", "1");
  const events = eventsOf(run).flatMap((event) => fieldsOf({ ...event, result: null, input: null }, event.type));
  await ask("status", "--json");
  await ask("wait", "--json");
  await ask("sweep", "--json");
  await ask("doctor", "--json");
  await ask("run-in-worktree", "--branch", "b", "--prompt", "x");
  await ask("worktree cleanup", "--branch", "b");
  await ask("dispatch", "--dir", world.folder("plain"), "--prompt", "x");
  model.play(answer([finding()]));
  await ask("audit", "--json", "--prompt", "Find faults");
  await ask("init", "--json");
  return { ...fields, events: [...new Set(events)].sort() };
}

/** What can be given to the package in this folder, and the Action's outputs. */
export async function namesOf(world, folder) {
  const read = (name) => parse(readFileSync(join(folder, name), "utf8"));
  const { inputs, outputs } = read("action.yml");
  return {
    ...(await commandLine(world)),
    inputs: Object.entries(inputs).map(([name, input]) => `${name}=${input.default ?? ""}`),
    outputs: Object.keys(outputs),
    settings: Object.keys(read("offshoot.schema.json").properties),
  };
}

/** Whether a part of the surface comes from `jsonFields`. All others come from `namesOf`. */
export const isJsonPart = (part) => part === "events" || part.startsWith("json of ");

export async function surfaceOf(world) {
  return { ...(await namesOf(world, world.product)), ...(await jsonFields(world)) };
}
