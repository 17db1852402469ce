// Runs an example workflow in the test's own process, as GitHub would: its event filters, conditions, permissions and
// inputs all come from the file. It knows only the syntax that the examples use.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "yaml";
import { DUMMY_TOKEN } from "../git-server.js";
import { ROOT } from "../programs.js";
import { DUMMY_KEY } from "../world.js";
import { runOn } from "./fixture.js";

const PERMISSIONS = ["actions", "checks", "contents", "issues", "members", "pull-requests", "statuses"];

/** Stand-ins for the programs that `run` steps call. Each prints its words, and `gh` needs a token that may write. */
const PROGRAMS = String.raw`
  npm() { printf '%s\0' npm "$@"; }
  gh() {
    case "$1" in issue) needs=issues ;; release) needs=contents ;; esac
    [[ -n "$GH_TOKEN" && " $MAY_WRITE " == *" $needs "* ]] && printf '%s\0' gh "$@"
  }
`;

const FUNCTIONS = {
  always: () => true,
  cancelled: () => false,
  contains: (list, item) => list.includes(item),
  fromJSON: JSON.parse,
  join: (list, separator) => (list ?? []).join(separator),
};

/** An expression is JavaScript, except that a property may have a hyphen and its object may be missing. */
function evaluate(expression, context) {
  const code = expression.replace(/'[^']*'|\.([\w-]+)/g, (text, name) => (name ? `?.["${name}"]` : text));
  return runInNewContext(code, { ...FUNCTIONS, ...context });
}

function filledIn(values = {}, context = {}) {
  const fill = (value) => String(value).replace(/\$\{\{(.*?)\}\}/g, (_, code) => evaluate(code, context) ?? "");
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)]));
}

function shouldRun({ if: condition = "true" }, context, hasFailed) {
  if (hasFailed && !/always\(|cancelled\(/.test(condition)) return false;
  return Boolean(evaluate(condition.replace(/^\$\{\{|\}\}$/g, ""), context));
}

function isStartedBy(on, { name, payload }) {
  if (typeof on === "string") return on === name;
  if (!on[name]) return false;

  const { types, workflows, branches, "branches-ignore": ignored = [], tags } = on[name];
  const { action, ref = "", workflow_run: run } = payload;
  const fits = (value, globs) => !globs || globs.some((glob) => RegExp(`^${glob.replace(/\*+/g, ".*")}$`).test(value));
  const isBranchMeant = fits(run?.head_branch, branches) && !fits(run?.head_branch, ignored);
  return fits(action, types) && fits(run?.name, workflows) && fits(ref.split("refs/tags/")[1], tags) && isBranchMeant;
}

/** Gives the job's token what the job declares and nothing else, and returns what it may write. */
function grant(hub, declared, isFork) {
  const mayWrite = isFork ? [] : PERMISSIONS.filter((name) => declared[name] === "write");
  const others = PERMISSIONS.filter((name) => !mayWrite.includes(name));
  hub.permissions = Object.fromEntries(others.map((name) => [name, declared[name] ? "read" : "none"]));
  hub.git.access.mayPush = mayWrite.includes("contents");
  return mayWrite;
}

/** As actions/checkout does by default: one commit, and no other branch or tag. */
function checkOut(hub, { ref, event }) {
  if (hub.permissions.contents === "none") throw new Error("actions/checkout needs `contents: read`.");
  const checkout = hub.clone("--depth=1", "--no-tags");
  checkout.git("config", "--unset", "remote.origin.tagOpt");
  if (ref.startsWith("refs/heads/")) return checkout;

  const source = event.pull_request?.head.sha ?? ref;
  const target = ref.replace("refs/pull/", "refs/remotes/pull/");
  checkout.git("fetch", "--depth=1", "--no-tags", `file://${hub.remote.path}`, `${source}:${target}`);
  checkout.git("checkout", "--detach", target);
  checkout.git("branch", "--delete", "--force", "main");
  checkout.git("update-ref", "-d", "refs/remotes/origin/main");
  return checkout;
}

async function runJob(hub, job, context, env) {
  const { github } = context;
  const ran = { hasFailed: false, commands: [] };
  const steps = {};
  let checkout = null;

  for (const step of job.steps) {
    const stepEnv = { ...env, ...filledIn(step.env, { ...context, steps }) };
    if (!shouldRun(step, { ...context, steps }, ran.hasFailed)) continue;

    if (step.run) {
      const { code, stdout } = await hub.world.spawn("bash", ["-ec", PROGRAMS + step.run], { env: stepEnv }).done;
      ran.commands.push(stdout.split("\0").slice(0, -1));
      ran.hasFailed ||= code !== 0;
    } else if (step.uses.startsWith("actions/checkout@")) {
      checkout = checkOut(hub, github);
    } else if (step.uses.startsWith("OWNER/offshoot@")) {
      const event = { name: github.event_name, payload: github.event, env: stepEnv, checkout };
      ran.offshoot = await runOn(hub, event, filledIn(step.with, context));
      steps[step.id] = ran.offshoot;
      ran.hasFailed ||= ran.offshoot.code !== 0;
    }
  }

  const post = await ran.offshoot?.runner.post();
  const problems = `${ran.offshoot?.stdout}${post?.stdout}`.match(/^::(warning|error)::.*/gm) ?? [];
  return { ...ran, problems, outputs: filledIn(job.outputs, { ...context, steps }) };
}

/** Returns the jobs that ran, by name, each with its Offshoot step, its warnings and errors, and its commands. */
export async function runExample(hub, name, event) {
  const workflow = parse(readFileSync(join(ROOT, "examples/workflows", `${name}.yml`), "utf8"));
  if (!isStartedBy(workflow.on, event)) return {};

  const { payload } = event;
  const pull = payload.pull_request;
  const repository = hub.repository.full_name;
  const isFork = Boolean(pull) && pull.head.repo.full_name !== repository;
  const ref = pull ? `refs/pull/${pull.number}/merge` : (payload.ref ?? "refs/heads/main");
  const github = { event: payload, event_name: event.name, repository, ref, token: DUMMY_TOKEN };
  const context = { github, secrets: isFork ? {} : { ANTHROPIC_API_KEY: DUMMY_KEY }, vars: {}, needs: {} };

  for (const [id, job] of Object.entries(workflow.jobs)) {
    if (!shouldRun(job, context, context.needs[job.needs]?.hasFailed)) continue;

    context.needs[id] = await runJob(hub, job, context, {
      MAY_WRITE: grant(hub, job.permissions ?? workflow.permissions, isFork).join(" "),
      GITHUB_WORKFLOW_REF: `${repository}/.github/workflows/${name}.yml@${ref}`,
      GITHUB_JOB: id,
      GITHUB_ACTION: "offshoot",
      GITHUB_REF: ref,
      GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ""),
    });
  }
  return context.needs;
}
