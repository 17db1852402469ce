import { readFileSync } from "node:fs";
import { DUMMY_KEY } from "./world.js";

const TASK = { prompt: "Do the task", id: "T-1", deliver: "commit" };

/** By command. An empty one clears what an earlier step on the same runner had. */
const USUAL_INPUTS = {
  run: TASK,
  plan: TASK,
  audit: { ...TASK, deliver: "" },
  sweep: { prompt: "", id: "", deliver: "" },
};

function readPairs(file) {
  const pairs = readFileSync(file, "utf8").matchAll(/^([\w-]+)<<(\S+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
}

/** Runs the Action the way a runner does, on a checkout of depth 1. */
export class Runner {
  constructor(world, checkout = world.clone("--depth=1")) {
    this.world = world;
    this.checkout = checkout;
    const temp = world.unique("runner-temp").slice(world.root.length + 1);
    this.env = {
      ANTHROPIC_API_KEY: "",
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: checkout.path,
      RUNNER_TEMP: world.folder(temp),
      RUNNER_TOOL_CACHE: world.folder("tool-cache"),
      GITHUB_OUTPUT: world.file(`${temp}/output`, ""),
      GITHUB_STATE: world.file(`${temp}/state`, ""),
      GITHUB_STEP_SUMMARY: world.file(`${temp}/summary`, ""),
    };
  }

  start(inputs = {}) {
    const all = { "anthropic-api-key": DUMMY_KEY, ...USUAL_INPUTS[inputs.command ?? "run"], ...inputs };
    for (const [name, value] of Object.entries(all)) this.env[`INPUT_${name.toUpperCase()}`] = value;
    return this.#step({});
  }

  main(inputs) {
    return this.start(inputs).done;
  }

  post() {
    const state = Object.entries(readPairs(this.env.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
    return this.#step(Object.fromEntries(state)).done;
  }

  #step(state) {
    return this.world.startEntry("action", [], {
      cwd: this.checkout.path,
      env: { ...this.env, ...state },
    });
  }

  get outputs() {
    return readPairs(this.env.GITHUB_OUTPUT);
  }

  get summary() {
    return readFileSync(this.env.GITHUB_STEP_SUMMARY, "utf8");
  }

  get result() {
    return JSON.parse(readFileSync(`${this.outputs["report-dir"]}/result.json`, "utf8"));
  }
}

/** The workflow commands that a runner would act on in this log. */
export function commandsIn(log) {
  const commands = [];
  let resume = null;
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, rest] = /^\s*::([^\s:]+)[^:]*::(.*)/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)/.exec(line) ?? [];
    if (resume) resume = name === resume ? null : resume;
    else if (name === "stop-commands") resume = rest;
    else if (name) commands.push(name);
  }
  return commands;
}
