export const id = 367;
export const ids = [367];
export const modules = {

/***/ 367:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./src/system/processes/exit.ts
var exit = __webpack_require__(30743);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/commands/plan.ts + 1 modules
var plan = __webpack_require__(23196);
// EXTERNAL MODULE: ./src/commands/run.ts + 24 modules
var run = __webpack_require__(62534);
// EXTERNAL MODULE: ./src/commands/sweep/sweep.ts + 5 modules
var sweep = __webpack_require__(71233);
// EXTERNAL MODULE: ./src/contract/options/contradictions.ts
var contradictions = __webpack_require__(46917);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/report/pages/summary.ts + 1 modules
var summary = __webpack_require__(18087);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/terminal/project.ts
var project = __webpack_require__(7314);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/commands/audit/audit.ts + 12 modules
var audit = __webpack_require__(78641);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/audit.ts
var report_audit = __webpack_require__(8809);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/sanitize.ts
var sanitize = __webpack_require__(91211);
;// CONCATENATED MODULE: ./src/action/outputs.ts









// A job's outputs may be 1 MB in all.
const LONGEST_OUTPUT = 100_000;
const LONGEST_ANNOTATION = 4000;
function setOutputs(result) {
    const only = result.tickets.length === 1 ? result.tickets[0] : undefined;
    const anySucceeded = result.tickets.some(({ status }) => status === "succeeded");
    const output = JSON.stringify(only?.output ?? null);
    const outputs = {
        conclusion: !result.success ? "failure" : anySucceeded ? "success" : "unchanged",
        summary: (0,wording/* clipped */.cz)(only?.summary ?? "", LONGEST_OUTPUT),
        // Cut JSON would not parse.
        output: output === "null" || output.length > LONGEST_OUTPUT ? "" : output,
        branch: only?.commit ? (only.landedOn ?? only.branch) : "",
        commit: only?.commit ?? "",
        "pull-request-url": only?.pullRequest?.url ?? "",
        "pull-request-number": only?.pullRequest?.number ?? "",
        "cost-usd": result.costUsd ?? "",
        "result-file": (0,external_node_path_.join)(result.reportDir, recorder/* RESULT_FILE */.FX),
        "report-dir": result.reportDir,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
function annotate(level, message, location) {
    const write = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm }[level];
    const properties = location?.file ? { ...location, file: (0,sanitize/* sanitize */.a)(location.file) } : {};
    write((0,sanitize/* sanitize */.a)((0,wording/* clipped */.cz)(message, LONGEST_ANNOTATION)), properties);
}
/** Puts a run's result in the log, the annotations and the step summary. */
async function showRun(result, repo, log) {
    log.write(`\n${(0,results/* resultText */.D6)(result)}`);
    log[Symbol.dispose]();
    annotateTickets(result);
    await writeSummary((0,summary/* runSummary */.KL)(result, (await (0,repo_id/* repoIdOf */.f5)(repo))?.url ?? null));
}
function annotateTickets({ tickets }) {
    // GitHub shows ten of a kind, and a failure must not be crowded out by what it cancelled.
    const failedFirst = tickets.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
    for (const { id, status, reason, warnings } of failedFirst) {
        if (status === "skipped" && tickets.length > 1 && reason?.code !== "blocked")
            continue;
        const level = status === "unchanged" ? "warning" : status === "skipped" ? "notice" : "error";
        if (reason)
            annotate(level, `${id} ${status}: ${reason.message}`);
        for (const warning of warnings)
            annotate("warning", `${id}: ${warning}`);
    }
}
async function writeSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, markdown);
}

// EXTERNAL MODULE: ./src/commands/recover.ts
var recover = __webpack_require__(86186);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/commands/trusted-host.ts + 1 modules
var trusted_host = __webpack_require__(59408);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/action/inputs.ts










const SHARED_KEYS = options/* OPTION_KEYS */.XJ.filter((key) => !options/* COMMAND_LINE_ONLY */.k1.includes(key));
const CREDENTIAL_INPUTS = {
    ANTHROPIC_API_KEY: "anthropic-api-key",
    CLAUDE_CODE_OAUTH_TOKEN: "claude-code-oauth-token",
};
function readCommand() {
    return (0,resolve/* parseValue */.$x)((0,values/* oneOf */.yL)("run", "plan", "audit", "sweep"), core/* getInput */.V4("command") || "run", "The input command");
}
/** The inputs, and the runner with its search paths settled. */
async function openRunner({ openGitHub } = {}) {
    const asStarted = { ...runnerHost(), openGitHub };
    const given = readInputs(asStarted);
    const options = (0,resolve/* resolveOptions */.$i)(given, actionDefaults(asStarted));
    const host = await (0,trusted_host/* trustedHost */.Y)(asStarted, options, { repo: options.repo });
    Object.assign(process.env, (0,trusted_host/* searchPathsOf */.m)(host));
    return { host, given };
}
/** The runner as a host, with the credentials from the inputs where the command line has them in variables. */
function runnerHost() {
    const given = (inputs) => Object.entries(inputs).flatMap(([variable, input]) => core/* getInput */.V4(input) ? [[variable, core/* getInput */.V4(input)]] : []);
    const forModel = given(CREDENTIAL_INPUTS);
    const credentials = [...forModel, ...given({ GITHUB_TOKEN: "github-token" })];
    for (const [, value] of credentials)
        core/* setSecret */.Pq(value);
    // An input wins over a key in the job's environment. A gateway's own token stays.
    const inherited = forModel.length > 0 ? (0,host/* omitEnv */.HO)(process.env, /^(ANTHROPIC_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/) : process.env;
    const home = (0,external_node_os_.homedir)();
    return {
        env: { ...inherited, ...Object.fromEntries(credentials) },
        cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
        home,
        cacheDir: process.env.RUNNER_TOOL_CACHE || (0,external_node_path_.join)(home, ".cache", "offshoot"),
        packageDir: (0,identity/* ownPackageDir */.y2)(),
        allowedBots: core/* getInput */.V4("allowed-bots").match(/[^\s,]+/g) ?? [],
        triggerRules: readTriggerRules(),
    };
}
function readInputs({ env }) {
    const read = (key) => core/* getInput */.V4((0,options/* optionName */.fS)(key)) || undefined;
    const fromInputs = (0,resolve/* parseOptions */.Ac)(SHARED_KEYS, read, (key) => `The input ${(0,options/* optionName */.fS)(key)}`);
    return (0,resolve/* combine */.kg)(fromInputs, (0,resolve/* fromVariables */.E8)(SHARED_KEYS, env));
}
/** An input that has its default asks for nothing: a reusable workflow passes on every input, whether or not it was set. */
function invocationOf(actionCommand, given, host) {
    const defaults = (0,resolve/* resolveOptions */.$i)(actionDefaults(host));
    const changed = SHARED_KEYS.filter((key) => key in given && !(0,external_node_util_.isDeepStrictEqual)(given[key], defaults[key]));
    return {
        given: Object.fromEntries(changed.map((key) => [key, given[key]])),
        options: (0,resolve/* resolveOptions */.$i)(given, actionDefaults(host)),
        typed: changed.filter((key) => core/* getInput */.V4((0,options/* optionName */.fS)(key))),
        actionCommand,
    };
}
function actionDefaults({ env }) {
    return { deliver: "pr", push: true, ...(env.RUNNER_TEMP && { stateDir: (0,external_node_path_.join)(env.RUNNER_TEMP, "offshoot") }) };
}
function readTriggerRules() {
    const phrase = core/* getInput */.V4("trigger-phrase") || host/* DEFAULT_TRIGGER_RULES */.LH.phrase;
    return { label: core/* getInput */.V4("trigger-label") || host/* DEFAULT_TRIGGER_RULES */.LH.label, phrase };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/terminal/lines.ts
var lines = __webpack_require__(89704);
// EXTERNAL MODULE: ./src/report/terminal/live.ts
var live = __webpack_require__(46449);
;// CONCATENATED MODULE: ./src/action/log.ts








const HEARTBEAT_MS = 30_000;
const MOST_HELD_LINES = 2000;
/**
 * The job's log, in which a ticket's or an agent's text cannot act as a workflow command. Each ticket has one group.
 * With several, each group is held back until its ticket ends, since groups cannot be open side by side.
 */
class ActionLog {
    progress = new progress/* Progress */.k();
    held = new Map();
    resumeToken = null;
    isInGroup = false;
    heartbeat;
    /** Commands stay off from the first line on, until the log has one of its own or is disposed of. */
    write(text) {
        if (!this.resumeToken) {
            this.resumeToken = (0,external_node_crypto_.randomUUID)();
            core/* info */.pq(`::stop-commands::${this.resumeToken}`);
        }
        core/* info */.pq((0,sanitize/* sanitize */.a)(text));
    }
    show = (event) => {
        this.progress.take(event);
        const { ticket } = event;
        if (event.type === "run_started") {
            this.heartbeat = setInterval(() => this.write((0,live/* heartbeat */.jQ)(this.progress, Date.now())), HEARTBEAT_MS).unref();
        }
        if (event.type === "ticket_started" && ticket) {
            if (this.progress.runnable > 1)
                this.held.set(ticket, []);
            else
                this.startGroup(`${ticket}: ${event.title}`);
        }
        const held = this.held.get(ticket ?? "");
        const line = (0,lines/* progressLine */.o)(event);
        if (line !== null && !held)
            this.write(line);
        if (line !== null && held && held.push(line) > MOST_HELD_LINES) {
            held.splice(0, 2, `[${ticket}] (the earlier lines are in events.jsonl)`);
        }
        if (event.type !== "ticket_finished")
            return;
        if (held && this.held.delete(ticket ?? "")) {
            this.startGroup(`${ticket} ${(0,results/* headline */.Pl)(event)}: ${event.result.title}`);
            this.write(held.join("\n"));
        }
        if (event.result.startedAt)
            this.endGroup();
    };
    [Symbol.dispose]() {
        clearInterval(this.heartbeat);
        this.endGroup();
        this.allowCommands();
    }
    startGroup(title) {
        this.allowCommands();
        core/* startGroup */.Oh((0,sanitize/* sanitize */.a)((0,wording/* oneLine */.TN)(title)));
        this.isInGroup = true;
    }
    endGroup() {
        if (!this.isInGroup)
            return;
        this.allowCommands();
        core/* endGroup */.N4();
        this.isInGroup = false;
    }
    allowCommands() {
        if (this.resumeToken)
            core/* info */.pq(`::${this.resumeToken}::`);
        this.resumeToken = null;
    }
}

// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/deliver/queue/fast-forward.ts + 1 modules
var fast_forward = __webpack_require__(28918);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
;// CONCATENATED MODULE: ./src/action/checkout.ts
// actions/checkout takes the commit that the branch was at when the event came. "Re-run" keeps that commit, and so
// does a job that waited in its concurrency group.






/** Fast-forwards the checkout to its branch's tip, unless the workflow chose its commit. Says what it did, if anything. */
async function updateCheckout(repo, given, warn) {
    const head = await (0,git_base/* findBase */.lN)(repo);
    const branch = head && (0,remote/* branchOfRef */.V4)(repo, head.ref);
    if (!head || !branch || !repo.remote || given.push === false)
        return null;
    if (!isEventsCommit(repo.host.env, head.ref, head.commit))
        return null;
    if (given.base && !(0,remote/* branchOfRef */.V4)(repo, (await (0,git_base/* findBase */.lN)(repo, given.base))?.ref ?? null))
        return null;
    const stays = (cause) => {
        warn(`The checkout stays at ${head.commit.slice(0, 12)}, without any later change to ${branch}: ${cause}`);
        return null;
    };
    const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_).catch((error) => stays(`the remote could not be asked. ${(0,errors/* messageOf */.bD)(error)}`));
    if (!tip || tip === head.commit)
        return null;
    if (!(await (0,history_history/* isAncestor */.QX)(repo.git, head.commit, tip)))
        return stays("the branch no longer has that commit. Start a new run.");
    const move = await (0,fast_forward/* fastForward */.A)(repo, branch, head.commit, tip);
    if (move.kind !== "moved")
        return stays(move.kind === "in-use" ? `${move.cause}.` : "another process has moved it.");
    if (move.warning)
        warn(move.warning);
    return `${branch} has moved since this run's event, so the checkout is now at its tip, ${tip.slice(0, 12)}.`;
}
/** Whether the checkout is where actions/checkout put it by default. The first run for a push is about that very commit. */
function isEventsCommit(env, ref, commit) {
    const { GITHUB_SHA, GITHUB_REF = ref, GITHUB_EVENT_NAME = "", GITHUB_RUN_ATTEMPT = "1" } = env;
    const isAboutCommit = ["push", "merge_group"].includes(GITHUB_EVENT_NAME) && GITHUB_RUN_ATTEMPT === "1";
    return commit === GITHUB_SHA && ref === GITHUB_REF && !isAboutCommit;
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 8 modules
var github = __webpack_require__(16420);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/state/github/pull-body.ts
var pull_body = __webpack_require__(63963);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
;// CONCATENATED MODULE: ./src/action/settings-branch.ts
// On some events the checkout may be a pull request's head, or an agent's work. Neither may choose the settings.









const side = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish() });
const pullSchema = schemas/* object */.Ikc({ body: schemas/* string */.YjP().nullish(), head: side.optional(), base: side });
const ciSchema = schemas/* object */.Ikc({ pull_requests: schemas/* array */.YOg(schemas/* object */.Ikc({ head: side }).nullable()).nullish() });
const payloadSchema = schemas/* object */.Ikc({
    pull_request: pullSchema.optional(),
    issue: schemas/* object */.Ikc({ pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    workflow_run: ciSchema.catch({}),
    check_suite: ciSchema.catch({}),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
});
const CI_RESULTS = ["workflow_run", "check_suite", "status"];
/** The commit that this event's settings come from, or null if the base that is checked out will do. */
async function trustedTip(repo, given, event = github/* context */._) {
    const payload = payloadSchema.safeParse(event.payload).data;
    if (!payload)
        return null;
    const { pull_request: pull, issue, repository } = payload;
    if (pull) {
        const tip = await requireTip(repo, pull.base.ref);
        const isStacked = pull.base.ref !== repository?.default_branch &&
            (isMarkedAsStacked(pull) || (await isAgentsBranch(repo, given, pull.base.ref, tip)));
        return isStacked ? tipOfBaseOrDefault(repo, given, payload, [pull.base.ref, pull.head?.ref]) : tip;
    }
    if (issue?.pull_request)
        return requireTip(repo, defaultBranchIn(payload));
    if (!CI_RESULTS.includes(event.eventName))
        return null;
    const pulls = payload.workflow_run.pull_requests ?? payload.check_suite.pull_requests ?? [];
    const heads = pulls.map((each) => each?.head.ref);
    return tipOfBaseOrDefault(repo, given, payload, heads);
}
/** A workflow may fill in `base` from the event, so it counts only as a branch that is neither distrusted nor an agent's. */
async function tipOfBaseOrDefault(repo, given, payload, distrusted) {
    const base = given.base?.replace(/^refs\/heads\//, "");
    const isCandidate = base && repo.remote && !distrusted.includes(base) && !/[~^:]|@\{/.test(base);
    const tip = isCandidate && (await (0,remote/* fetchBranch */.D_)(repo, base, shutdown/* shutdown */.n_).catch(() => requireTip(repo, base)));
    return base && tip && !(await isAgentsBranch(repo, given, base, tip))
        ? tip
        : requireTip(repo, defaultBranchIn(payload));
}
/** A fork's author writes its body. One that was retargeted to the stack's root may still have the marker. */
function isMarkedAsStacked({ body, head, base }) {
    const stack = (0,pull_body/* claimedStack */.kW)(body ?? "");
    return stack !== undefined && head?.repo?.full_name === base.repo?.full_name && stack.root !== base.ref;
}
/** The prefix may be set in the very file that is looked for, so a branch also counts if it is named after its tip's ticket. */
async function isAgentsBranch({ git }, given, branch, tip) {
    if (branch.startsWith((0,resolve/* resolveOptions */.$i)(given).branchPrefix))
        return true;
    return (await (0,commits/* idsIn */.Sd)(git, `${tip}^!`)).some((id) => branch.endsWith((0,contract_ticket/* branchOf */.W0)(id, "")));
}
function defaultBranchIn({ repository }) {
    if (repository?.default_branch)
        return repository.default_branch;
    throw new errors/* UsageError */.eb("The settings come from the default branch, which the payload of this event does not name.");
}
async function requireTip(repo, branch) {
    const tip = repo.remote && (await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_).catch(() => null));
    if (tip)
        return tip;
    throw new errors/* UsageError */.eb(`The settings come from ${branch}, which could not be fetched. Give the job contents: read.`);
}

;// CONCATENATED MODULE: ./src/action/project.ts













const SETTINGS_COMMIT = "settings-commit";
/** Brings the checkout up to date, and completes the options from the settings file of a branch that can be trusted. */
async function settleOptions(given, opened) {
    const repo = (0,repository/* withBase */.cV)(opened, given.base);
    if (given.base)
        await fetchIfMissing(repo, given.base);
    const done = await updateCheckout(repo, given, (message) => annotate("warning", message));
    if (done)
        annotate("notice", done);
    const commit = (await trustedTip(repo, given)) ?? (await (0,git_base/* requireBase */.XZ)(repo, given.base)).commit;
    core/* saveState */.LZ(SETTINGS_COMMIT, commit);
    return { ...(await projectAt(commit, repo, given)), trustedCommit: commit };
}
/** For the post step: the options that the main step had, whatever has become of the checkout and the remote since. */
function settledOptions(given, opened) {
    return projectAt(core/* getState */.Gu(SETTINGS_COMMIT), (0,repository/* withBase */.cV)(opened, given.base), given);
}
async function projectAt(commit, repo, given) {
    const settings = await (0,settings_file/* readSettings */.sb)(async (path) => {
        const content = await (0,trees/* fileAt */.Wd)(repo.git, commit, path);
        return content && (0,text_file/* decodeText */.g7)(content, path);
    }, repo.namedFolder);
    return (0,commands_project/* projectOf */.v)(repo, given, settings, actionDefaults(repo.host));
}
/** A checkout of depth 1 has only the one branch. */
async function fetchIfMissing(repo, base) {
    if (repo.remote && !(await (0,git_base/* findBase */.lN)(repo, base)))
        await (0,remote/* fetchBranch */.D_)(repo, base, shutdown/* shutdown */.n_).catch(() => null);
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts
var bubblewrap_probe = __webpack_require__(47916);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/action/runner.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});













const RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";
const LONGEST_COMMAND_MS = 10 * 60_000;
const LIFTED = "lifted-restriction";
/** It is given no input: @actions/exec crashes the process if the command ends before it has been written. */
async function asRoot(env, command) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const [file = "", ...args] = process.getuid?.() === 0 ? command : ["sudo", "--non-interactive", ...command];
        const options = {
            ignoreReturnCode: true,
            env: { ...(0,host/* pickEnv */.Bh)(env, /^(PATH|(https?|no)_proxy)$/i), DEBIAN_FRONTEND: "noninteractive" },
        };
        const limit = __addDisposableResource(env_1, (0,shutdown/* waitLimit */.Tk)(LONGEST_COMMAND_MS, `${command[0]} did not end within ${(0,wording/* duration */.p0)(LONGEST_COMMAND_MS)}.`), false);
        try {
            return (await (0,abort/* unlessAborted */.W)((0,exec/* exec */.m)(file, args, options), limit.signal)) === 0;
        }
        catch (error) {
            core/* info */.pq((0,errors/* messageOf */.bD)(error).split("\n", 1)[0] ?? "");
            return false;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/** GitHub's Ubuntu images have no bubblewrap, and since 24.04 AppArmor keeps it from making user namespaces. */
async function prepareRunner(env) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        let probe = await (0,bubblewrap_probe/* probeSandbox */.UB)(env);
        if (probe.kind === "not-installed") {
            const apt = ["apt-get", "--quiet", "--yes", "--option", "DPkg::Lock::Timeout=120"];
            const install = () => asRoot(env, [...apt, "install", "--no-install-recommends", "bubblewrap"]);
            // The image's package lists are usually fresh enough, and updating them is the slow part.
            if (!(await install()) && (await asRoot(env, [...apt, "update"])))
                await install();
            probe = await (0,bubblewrap_probe/* probeSandbox */.UB)(env);
        }
        if (probe.kind !== "apparmor")
            return;
        // A profile for bwrap alone is narrower than lifting the restriction for every program. It is gone after a reboot.
        const profile = `abi <abi/4.0>,\nprofile offshoot-bwrap ${JSON.stringify(probe.bwrap)} flags=(unconfined) {\n  userns,\n}\n`;
        const temp = __addDisposableResource(env_2, await (0,scratch/* tempFolder */.vg)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)()), true);
        await (0,promises_.writeFile)((0,external_node_path_.join)(temp.path, "offshoot-bwrap"), profile);
        await asRoot(env, ["apparmor_parser", "--replace", (0,external_node_path_.join)(temp.path, "offshoot-bwrap")]);
        if ((await (0,bubblewrap_probe/* probeSandbox */.UB)(env)).kind !== "apparmor")
            return;
        if (await asRoot(env, ["sysctl", "--write", `${RESTRICTION}=0`]))
            core/* saveState */.LZ(LIFTED, "true");
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_2);
        if (result_1)
            await result_1;
    }
}
async function restoreRunner() {
    if (core/* getState */.Gu(LIFTED))
        await asRoot((await openRunner()).host.env, ["sysctl", "--write", `${RESTRICTION}=1`]);
}

;// CONCATENATED MODULE: ./src/action/post.ts
var post_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var post_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});










const STARTED_RUN = "run";
const ENDED_IN_ORDER = "ended";
function saveForPost(run) {
    // The report folder is worth uploading even if this step is killed.
    core/* setOutput */.uH("report-dir", run.reportDir);
    core/* saveState */.LZ(STARTED_RUN, run);
}
/** Saves the post step from looking, since later steps may have changed the checkout. */
function saveEnding({ tickets }) {
    if (!tickets.some(recover/* mayHaveUnsavedWork */.tb))
        core/* saveState */.LZ(ENDED_IN_ORDER, "true");
}
/** The post step, which runs even when the main one was killed. It gives the exit code. */
async function post(services) {
    const state = core/* getState */.Gu(STARTED_RUN);
    try {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            if (!state || core/* getState */.Gu(ENDED_IN_ORDER))
                return 0;
            const { host, given } = await openRunner(services);
            const opened = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
            const { repo, options } = await settledOptions(given, opened);
            const log = post_addDisposableResource(env_1, new ActionLog(), false);
            const caller = { host, services, signal: (0,shutdown/* listenForSignals */.si)(), show: log.show };
            await showRun(await (0,recover/* recoverCommand */.op)(options, repo, caller, JSON.parse(state)), repo, log);
            return 1;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            post_disposeResources(env_1);
        }
    }
    finally {
        await restoreRunner();
    }
}

;// CONCATENATED MODULE: ./src/action/audit.ts






const LEVELS = { critical: "error", high: "error", medium: "warning", low: "notice" };
// GitHub shows ten of a kind.
const MOST_ANNOTATIONS = 30;
const NO_SARIF_FILE = "`sarif-file` is empty, since `since` leaves files out and code scanning closes every alert that an upload lacks.";
/** Workflows upload the folder that this output names, and anybody can download a public repository's artifacts. */
function hideReport() {
    core/* setOutput */.uH("report-dir", "");
}
async function audit_audit(options, repo, caller, log) {
    const { result, exitCode } = await (0,audit/* auditCommand */.H)(options, repo, { ...caller, hideReport });
    saveEnding(result);
    const findings = (0,report_audit/* activeFindings */.zP)(result);
    log.write(`\n${(0,report_audit/* auditText */.$u)(result, { withholds: result.isConfidential })}`);
    log[Symbol.dispose]();
    for (const fault of (0,report_audit/* errorsOf */.Bp)(result))
        annotate("error", fault);
    for (const warning of result.warnings)
        annotate("warning", warning);
    if (result.isPartial && options.since)
        annotate("notice", NO_SARIF_FILE);
    const shown = (0,report_audit/* publicFindings */.Oj)(result).slice(0, MOST_ANNOTATIONS);
    for (const { severity, title, detail, path, line, endLine } of shown) {
        annotate(LEVELS[severity], `${title}\n${detail}`, { file: path, startLine: line, endLine });
    }
    await writeSummary((0,report_audit/* auditSummary */.qq)(result, (await (0,repo_id/* repoIdOf */.f5)(repo))?.url ?? null));
    // A step's outputs are shown wherever a later step is given them.
    setOutputs(result.isConfidential ? { ...result, tickets: result.tickets.map((each) => ({ ...each, output: null })) } : result);
    if (result.isConfidential)
        hideReport();
    core/* setOutput */.uH("findings", findings.length);
    core/* setOutput */.uH("sarif-file", result.isPartial ? "" : result.sarif);
    return exitCode;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/github/schemas.ts
var github_schemas = __webpack_require__(22115);
;// CONCATENATED MODULE: ./src/action/event.ts




const event_payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    ref: schemas/* string */.YjP().nullish(),
    sender: github_schemas/* userSchema */.vJ.optional(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    issue: github_schemas/* issueSchema */.j8.optional(),
    pull_request: github_schemas/* pullSchema */.lW.optional(),
    comment: schemas/* union */.KCZ([github_schemas/* reviewCommentSchema */.FS, github_schemas/* commentSchema */.X3]).optional(),
    review: github_schemas/* reviewSchema */.Yg.optional(),
});
/** The event that started the workflow. */
function readEvent() {
    const { data, error } = event_payloadSchema.safeParse(github/* context */._.payload);
    return { ...data, name: github/* context */._.eventName ?? "unnamed", fault: error && core_errors/* prettifyError */.S1(error) };
}
/** The number of the pull request that the event is about. */
function pullOf({ pull_request, issue }) {
    return pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
}
/** Whether the event may mean that CI has failed or that a base has moved. */
function asksForRepairs({ name, action, ref }) {
    if (name === "workflow_run" || name === "check_suite")
        return action === "completed";
    return name === "push" ? Boolean(ref?.startsWith("refs/heads/")) : name === "status" || name === "schedule";
}
/** The base of the event's pull request. In a stack that is the branch at the bottom, since the others get deleted. */
function realBaseIn({ pull_request: pull }) {
    const isOfThisRepository = pull && pull.head.repo?.full_name === pull.base.repo?.full_name;
    return (isOfThisRepository && (0,pull_body/* claimedStack */.kW)(pull.body)?.root) || pull?.base.ref;
}

// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/report/pages/comment.ts
var comment = __webpack_require__(92476);
// EXTERNAL MODULE: ./src/state/github/comments.ts
var comments = __webpack_require__(83779);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
;// CONCATENATED MODULE: ./src/state/github/reviews-worked-on.ts
// A review makes one event for itself and one for each inline comment, in any order. The first that asks for work is
// given the whole review, and is noted in the ticket's comment so that the others start nothing.



/** Whether another trigger of this review has had its run. The same one comes again only by "Re-run". */
async function wasWorkedOnByAnother(github, pull, own) {
    for (const { body, user } of await (0,github_comments/* listComments */.fg)(github, { number: pull, isPull: true })) {
        const noted = (0,markers/* markerIn */.AF)(body, "status")?.reviews?.find(({ review }) => review === own.review);
        if (noted && (await (0,people/* couldBeOffshoot */.rk)(github, user)))
            return noted.comment !== own.comment;
    }
    return false;
}

// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var github_trigger = __webpack_require__(62989);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
;// CONCATENATED MODULE: ./src/action/trigger.ts







/** What an event asks of Offshoot, or null if it asks nothing. */
function triggerIn(event, { label, phrase }) {
    const { issue, pull_request: pull, comment, review, sender } = event;
    if (event.fault && /^(issues|issue_comment|pull_request_review(_comment)?)$/.test(event.name)) {
        throw new errors/* UsageError */.eb(`The payload of this ${event.name} event is not one of GitHub's: ${event.fault}`);
    }
    const kind = `${event.name}.${event.action}`;
    if (kind === "issues.labeled" && issue && sender && event.label?.name.toLowerCase() === label.toLowerCase()) {
        return { number: issue.number, issue, actor: sender, at: issue.updated_at, said: null };
    }
    if (kind === "pull_request_review.submitted" && pull && review?.submitted_at) {
        const { id, body, user: actor, submitted_at: at } = review;
        const said = { kind: "review", id, body, reviewId: id };
        const trigger = { number: pull.number, issue: null, actor, at, phrase, said };
        if ((0,github_trigger/* hasPhrase */._)(body, phrase))
            return trigger;
        return review.state === "changes_requested" && looksLikeOffshoots(pull) ? { ...trigger, ifOwn: pull } : null;
    }
    if (!comment || !(0,github_trigger/* hasPhrase */._)(comment.body, phrase))
        return null;
    const { id, body, user: actor, updated_at: at } = comment;
    if (kind === "issue_comment.created" && issue) {
        const said = { kind: "comment", id, body, reviewId: null };
        return { number: issue.number, issue: issue.pull_request ? null : issue, actor, at, said };
    }
    if (kind !== "pull_request_review_comment.created" || !pull || !("path" in comment))
        return null;
    const reviewId = comment.pull_request_review_id ?? null;
    return { number: pull.number, issue: null, actor, at, phrase, said: { kind: "thread", id, body, reviewId } };
}
/** The settings, which may have the branch's prefix, have not been read yet. */
function looksLikeOffshoots({ head, base, body }) {
    if (head.repo?.full_name !== base.repo?.full_name)
        return false;
    const ticket = (0,pull_body/* claimedTicket */.Ey)(body);
    return ticket !== undefined && head.ref.endsWith((0,contract_ticket/* branchOf */.W0)(ticket, ""));
}
/** Why this actor may not start work, or null if they may. */
async function refusalOf(github, { actor, said, ifOwn }) {
    if (said && (0,comments/* isOffshootComment */.m)(said.body))
        return "the comment is Offshoot's own";
    if (ifOwn && !(await (0,pull_state/* readOwnNotes */.Al)(github, ifOwn)))
        return "Offshoot did not open this pull request, and the review does not ask for it";
    if ((0,people/* isBot */.w2)(actor))
        return (0,people/* isAllowedBot */.KQ)(github, actor) ? null : "it is a bot that is not listed in `allowed-bots`";
    const permission = await (0,people/* permissionOf */.Fp)(github, actor);
    return ["admin", "write"].includes(permission) ? null : `they need write access, and have ${permission}`;
}

;// CONCATENATED MODULE: ./src/action/event-context.ts

















function hasTask({ tickets, label, prompt, promptFile, skill }) {
    return Boolean(tickets?.length || label?.length || prompt || promptFile || skill);
}
/** What a trigger asks for, or null if its actor is refused or its review has been worked on. */
async function admit(trigger, repo, stop) {
    const github = await (0,connect/* connect */.N)(repo, "A trigger", stop);
    const { GITHUB_REPOSITORY: slug } = repo.host.env;
    if (!(await (0,current_name/* isThisRepo */.b)(github, slug))) {
        throw new errors/* UsageError */.eb(`The event is from ${slug}, but the checkout is of ${github.repoId.url}. Check out ${slug}.`);
    }
    const refusal = await refusalOf(github, trigger);
    if (refusal)
        return decline(`Refused ${trigger.actor.login}: ${refusal}.`);
    const review = (0,github_trigger/* reviewTriggerOf */.K)(trigger);
    if (review && (await wasWorkedOnByAnother(github, trigger.number, review))) {
        return decline("Another job was given this whole review. To have it worked on again, re-run that job, or ask in a new comment.");
    }
    return { github, trigger };
}
function decline(notice) {
    annotate("notice", notice);
    return null;
}
/** On an event of a pull request, a prompt is about that pull request, unless it is to go on a branch of its own. */
async function contextOfTask(event, command, options, repo, stop) {
    const number = pullOf(event);
    if (number === undefined)
        return undefined;
    const github = await (0,connect/* connectIfPossible */.X)(repo, stop);
    if (!github)
        return undefined;
    if (!(await (0,current_name/* isThisRepo */.b)(github, repo.host.env.GITHUB_REPOSITORY)))
        return undefined;
    const isFork = (0,pulls/* isFromFork */.ty)(event.pull_request ?? (await (0,pulls/* getPull */.Cs)(github, number)));
    if (command === "run" && options.tickets.length === 0 && options.label.length === 0) {
        const { commits, opensPull } = (0,target/* deliveryRules */.SU)(options);
        return isFork || opensPull || !commits ? { github, pull: number } : { github };
    }
    if (!isFork)
        return { github };
    throw new errors/* UsageError */.eb("A fork's pull request gets a report at most, and the checkout may be the fork's. Set `prompt`, and neither `tickets` nor an audit.");
}
/** Whoever asked is watching the issue, not the log. */
async function tellNoStart(github, trigger, repo, error) {
    const { number, issue } = trigger;
    const { env } = repo.host;
    try {
        const id = issue ? (0,contract_ticket/* issueId */.fR)(number) : ((0,pull_body/* claimedTicket */.Ey)((await (0,pulls/* getPull */.Cs)(github, number)).body) ?? `pr-${number}`);
        const links = { repositoryUrl: github.repoId.url, runUrl: (0,repo_id/* runUrlOf */.Qm)(env) };
        const text = (0,comment/* noStartComment */.Rl)((0,variables/* knownSecrets */.x)(env).mask((0,errors/* messageOf */.bD)(error)), links);
        await new comments/* TicketComment */.i(github, { number, isPull: !issue }, id).write(text);
    }
    catch (cause) {
        core/* debug */.Yz(`No comment could be written: ${(0,errors/* messageOf */.bD)(cause)}`);
    }
}

;// CONCATENATED MODULE: ./src/action/main.ts
var main_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var main_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});
























/** The main step. It gives the exit code. */
async function main(services) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { host, given } = await openRunner(services);
        (0,sandbox/* refuseNesting */.Z2)(host);
        const command = readCommand();
        const event = readEvent();
        const trigger = command === "run" && !hasTask(given) ? triggerIn(event, readTriggerRules()) : undefined;
        const isRepair = trigger === null && asksForRepairs(event);
        if (trigger === null && !isRepair)
            return nothingToDo(`This ${event.name} event asks nothing of Offshoot, and no input names a task.`);
        const signal = (0,shutdown/* listenForSignals */.si)();
        const opened = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
        const admitted = trigger ? await admit(trigger, opened, signal).catch(github_errors/* asUsageError */.IG) : undefined;
        if (admitted === null)
            return nothingToDo("Nothing was started.");
        const log = main_addDisposableResource(env_1, new ActionLog(), false);
        let preparing;
        const prepareSandbox = () => {
            preparing ??= prepareRunner(host.env);
            return preparing;
        };
        const caller = {
            host,
            services,
            signal,
            ownOptions: given,
            show: log.show,
            onStart: saveForPost,
            prepareSandbox,
        };
        try {
            (0,contradictions/* refuseContradictions */.D)(invocationOf(command, given, host));
            // The checkout of a pull request is on no branch.
            const base = command === "sweep" ? realBaseIn(event) : undefined;
            const { repo, options, trustedCommit } = await settleOptions({ base, ...given }, opened);
            Object.assign(caller, { trustedCommit, isPublic: true });
            if (isRepair)
                return await repair(options, repo, caller, log);
            if (command === "run" || command === "audit") {
                caller.event =
                    admitted ?? (await contextOfTask(event, command, options, repo, caller.signal).catch(github_errors/* asUsageError */.IG));
            }
            return await { run: main_run, plan: main_plan, audit: audit_audit, sweep: main_sweep }[command](options, repo, caller, log);
        }
        catch (error) {
            if (trigger && admitted)
                await tellNoStart(admitted.github, trigger, opened, error);
            throw error;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        main_disposeResources(env_1);
    }
}
function nothingToDo(message) {
    core/* info */.pq(message);
    core/* setOutput */.uH("conclusion", "unchanged");
    return 0;
}
async function main_run(options, repo, caller, log) {
    return conclude(await (0,run/* runCommand */.d)(options, repo, caller), repo, log);
}
async function repair(options, repo, caller, log) {
    if (!(0,target/* deliveryRules */.SU)(options).opensPull)
        return nothingToDo("No input names a task, and only `deliver: pr` makes repairs.");
    const ended = await (await Promise.all(/* import() */[__webpack_require__.e(4282), __webpack_require__.e(4350)]).then(__webpack_require__.bind(__webpack_require__, 64350))).repairCommand(options, repo, caller);
    return ended ? conclude(ended, repo, log) : nothingToDo("None of Offshoot's pull requests needs a repair.");
}
async function conclude({ result, exitCode }, repo, log) {
    saveEnding(result);
    await showRun(result, repo, log);
    setOutputs(result);
    return exitCode;
}
async function main_plan(options, repo, caller, log) {
    const result = await (0,plan/* planCommand */.V)({ ...options, shards: options.shards ?? 1 }, repo, caller);
    log.write((0,results/* planText */.Pt)(result));
    log[Symbol.dispose]();
    const exitCode = (0,plan/* exitCodeOfPlan */.C)(result);
    const hasWork = Boolean(result.matrix?.only.length);
    core/* setOutput */.uH("matrix", JSON.stringify(result.matrix));
    core/* setOutput */.uH("has-work", hasWork);
    core/* setOutput */.uH("conclusion", exitCode ? "failure" : hasWork ? "success" : "unchanged");
    for (const { state, reason } of result.tickets)
        if (state === "invalid" && reason)
            annotate("error", reason.message);
    for (const warning of result.warnings)
        annotate("warning", warning);
    await writeSummary((0,summary/* planSummary */.MM)(result));
    return exitCode;
}
async function main_sweep(options, repo, caller, log) {
    const result = await (0,sweep/* sweepCommand */.Y)(options, repo, caller, false);
    log.write((0,project/* sweepText */.Gk)(result));
    core/* setOutput */.uH("conclusion", result.branches.some(({ removed }) => removed) ? "success" : "unchanged");
    await writeSummary((0,summary/* sweepSummary */.RI)(result));
    return 0;
}

;// CONCATENATED MODULE: ./src/action/step.ts







/** Runs the Action's main step or its post step. It gives the exit code. */
async function runStep(services = {}) {
    // One bundle serves both steps: the runner hands this state back to the post step.
    const isPost = Boolean(core/* getState */.Gu("is-post"));
    try {
        if (isPost)
            return await post(services);
        core/* saveState */.LZ("is-post", "true");
        return await main(services);
    }
    catch (error) {
        annotate("error", (0,deadline/* abortReason */.Js)(shutdown/* shutdown */.n_)?.message ?? (0,errors/* messageOf */.bD)(error));
        if (!isPost)
            core/* setOutput */.uH("conclusion", "failure");
        return (0,shutdown/* signalCode */.S2)() ?? (error instanceof errors/* UsageError */.eb ? 2 : 1);
    }
}

;// CONCATENATED MODULE: ./src/action/index.ts


void runStep().then((exitCode) => {
    process.exitCode = exitCode;
    (0,exit/* exitWhenWritten */.u)([process.stdout, process.stderr], () => process.exit());
});


/***/ }),

/***/ 86186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ recoverCommand),
/* harmony export */   tb: () => (/* binding */ mayHaveUnsavedWork),
/* harmony export */   zB: () => (/* binding */ contextWithoutAgent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42726);
/* harmony import */ var _branch_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15539);
/* harmony import */ var _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21691);
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90218);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97520);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(9187);
/* harmony import */ var _contract_target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78385);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2068);
/* harmony import */ var _deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57128);
/* harmony import */ var _deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95145);
/* harmony import */ var _git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86756);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67441);
/* harmony import */ var _pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(64647);
/* harmony import */ var _pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43268);
/* harmony import */ var _pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89681);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(68275);
/* harmony import */ var _report_reporter_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(4969);
/* harmony import */ var _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(90520);
/* harmony import */ var _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(60951);
/* harmony import */ var _state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(62232);
/* harmony import */ var _state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(27717);
/* harmony import */ var _state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(18270);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(24721);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(31650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(18655);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(45503);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(42464);
/* harmony import */ var _workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(54038);
/* harmony import */ var _caller_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(53379);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(84649);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

































/** Whether a ticket that ended this way may have left work that is on no branch, or on this machine alone. */
function mayHaveUnsavedWork({ reason, startedAt }) {
    return startedAt !== null && (reason === _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4 || reason?.code === "disk-full" || reason?.code === "internal-error");
}
/** Saves and delivers the work of a run that was killed or ran out of disk, and writes its result. */
async function recoverCommand(options, repo, caller, identity) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const elapsed = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_24__/* .stopwatch */ .sX)();
        // First, since it may be what fills the disk.
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_26__/* .reapScratch */ .LP)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_28__/* .scratchOf */ .Y5)(options, caller.host), _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__/* .killOrphansOf */ .Lp);
        const _clone = __addDisposableResource(env_1, await (0,_clone_js__WEBPACK_IMPORTED_MODULE_31__/* .enterClone */ .s)(repo, (0,_caller_js__WEBPACK_IMPORTED_MODULE_30__/* .warnerFor */ .j)(caller)), true);
        const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_16__/* .Progress */ .k();
        for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .EventReader */ .i8(identity.reportDir).more())
            progress.take(event);
        const written = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_25__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .RESULT_FILE */ .FX));
        const github = await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_11__/* .connectIfPossible */ .X)(repo, caller.signal);
        const runtime = __addDisposableResource(env_1, (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__/* .openRepoRuntime */ .zk)(await (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__/* .openRuntime */ .fS)(options, caller, repo), repo), true);
        const emit = (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .recorder */ .tT)(runtime.secrets, caller.show, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .EVENTS_FILE */ .Pc));
        const run = { ...identity, runtime, github, emit };
        const results = [];
        for (const known of written ? JSON.parse(written).tickets : (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .resultsSoFar */ .eO)(progress)) {
            const ticket = { ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .blankTicket */ .x2)(known.id, known.title), ...progress.tickets.get(known.id)?.origin };
            results.push(mayHaveUnsavedWork(known) ? await recoverTicket(ticket, known, run) : known);
        }
        // If this fails, the lease expires by itself.
        if (options.push && (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_6__/* .deliveryRules */ .SU)(options).movesBase)
            await (0,_git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__/* .deleteExpiredLeases */ .sh)(repo, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV).catch(() => { });
        return await (0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .J)({ ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .runResult */ .X)(identity, results, elapsed()), success: false }, emit);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function recoverTicket(ticket, known, run) {
    const reporter = new _report_reporter_js__WEBPACK_IMPORTED_MODULE_18__/* .Reporter */ .a((event) => run.emit({ ...event, ticket: ticket.id }), null, known);
    const outcome = await recoverWork(known, run, reporter).catch(_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .failedBy */ .Dj);
    // Another process started it, so only the wall clock can tell.
    const durationMs = Math.max(0, Date.now() - Date.parse(known.startedAt ?? ""));
    const resultOf = () => (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .ticketResult */ .S4)(known, { ...known, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);
    const request = (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_32__/* .requestFor */ .pU)(ticket, { fresh: false, isChosen: false });
    const comment = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .statusCommentFor */ .dl)(ticket, request, run);
    await comment?.end(resultOf(), null, reporter);
    await (0,_pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__/* .handOverIfFailed */ .U)(ticket, request, resultOf(), run.github, reporter);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .announce */ .iP)(run.emit, resultOf());
}
/** By the rules that the run saved for the ticket. */
async function recoverWork(known, run, reporter) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime } = run;
        const reason = known.reason ?? _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4;
        const name = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .branchOf */ .W0)(known.id, runtime.options.branchPrefix);
        const claim = __addDisposableResource(env_2, await (0,_state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__/* .claimBranch */ .Vv)(runtime.repo, name), true);
        if (!claim)
            return { reason };
        const state = await (0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__/* .readLocalState */ .ZE)(runtime.repo, { id: known.id, branch: name });
        const plan = (0,_state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__/* .decide */ .L)({ kind: "recover", runId: run.id }, state);
        if (plan.kind === "leave")
            return { reason };
        const branch = __addDisposableResource(env_2, await (0,_branch_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openBranch */ .D)(plan.saved, runtime, { reporter, memory: new _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__/* .MemoryLimit */ .t(0) }), true);
        const context = contextWithoutAgent(branch, run);
        await (0,_pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__/* .recoverFiles */ .O9)(context, { isTakenOver: false });
        const outcome = await (0,_deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverStopped */ .p)(context, (0,_deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__/* .deliveryFor */ .s)(context, null), known, reason);
        return {
            branch: name,
            pullRequest: (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .pullInResult */ ._s)(branch.published.pull),
            worktreePath: branch.workspace.worktree.path,
            ...(await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .finish */ .O9)(context, outcome)),
        };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = __disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/** For saving files, which takes the static checks alone. */
function contextWithoutAgent(branch, { github, reportDir }) {
    const gate = new _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .Gate */ .iD(branch, new _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__/* .DynamicChecks */ .B((0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .toolsOf */ .Fu)(branch), new _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__/* .Verifier */ .BL(), null, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV, null), _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV);
    return { branch, gate, github, reportDir, hardStop: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV };
}


/***/ }),

/***/ 92476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ threadReply),
/* harmony export */   Rl: () => (/* binding */ noStartComment),
/* harmony export */   ig: () => (/* binding */ outcomeComment),
/* harmony export */   tg: () => (/* binding */ workingComment)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98940);
/* harmony import */ var _pull_body_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69731);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97457);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18087);







const LONGEST_NOTE = 8000;
/** The marker, with the reviews that were worked on, is put in front as the comment is written. */
const ROOM_FOR_MARKER = 4000;
const DOING = {
    worktree: "making its worktree",
    setup: "running setup",
    agent: "the agent is at work",
    checks: "checking the work",
    review: "a second agent is reviewing the work",
    deliver: "delivering the work",
    queue: "waiting to land",
    checkpoint: "saving unfinished work",
    cleanup: "cleaning up",
};
const runLink = ({ runUrl }) => runUrl !== null && `[Run](${runUrl})`;
function workingComment(step, attempt, links) {
    const doing = `⏳ **Offshoot is working on this:** ${DOING[step]}${attempt > 1 ? ` (attempt ${attempt})` : ""}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([doing, runLink(links)]);
}
function noStartComment(cause, links) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([`${_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKS */ .j7.failed} **Offshoot could not start.**`, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(cause, LONGEST_NOTE), runLink(links)]);
}
function outcomeComment(result, links) {
    const { status, reason, output, warnings, bundle, testChanges } = result;
    const compose = (words) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        `${_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKS */ .j7[status]} **Offshoot: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result)}**`,
        reason && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(reason.message, LONGEST_NOTE),
        words,
        output !== null && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(JSON.stringify(output, null, 2), LONGEST_NOTE)), LONGEST_NOTE * 2),
        testChanges && (0,_pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .changedTests */ .S)(testChanges),
        warnings.length > 0 && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(warnings.map((warning) => `- ${warning}`).join("\n"), LONGEST_NOTE),
        bundle && "Work that could not be pushed is a git bundle in the run's report folder.",
        facts(result, links),
    ]);
    return compose((0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryBesideReason */ .bz)(result), _pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_BODY */ ._l - ROOM_FOR_MARKER - compose("").length - 2));
}
function facts(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn } = result;
    const { repositoryUrl } = links;
    const name = landedOn ?? branch ?? "";
    const all = [
        pullRequest && `[${pullRequest.draft ? "Draft pull" : "Pull"} request #${pullRequest.number}](${pullRequest.url})`,
        pushed && `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(name)}](${repositoryUrl}/tree/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .branchPath */ .WJ)(name)})`,
        pushed && commit && `[${commit.slice(0, 8)}](${repositoryUrl}/commit/${commit})`,
        runLink(links),
        (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .effortText */ .IH)(result),
    ];
    return all.filter(Boolean).join(" · ");
}
/** Offshoot checks the work, not whether it meets a reviewer's point, so a reply claims no more than this. */
function threadReply(result, withSummary) {
    const { commit, summary } = result;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        commit
            ? `The agent was given this thread, and pushed ${commit}.`
            : "The agent read this thread, and changed nothing.",
        withSummary ? (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(summary, LONGEST_NOTE) : "Its summary is in Offshoot's comment on this pull request.",
    ]);
}


/***/ }),

/***/ 69731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   _l: () => (/* binding */ LONGEST_BODY),
/* harmony export */   c2: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _pull_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85369);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97457);





const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const LONGEST_WARNING = 2000;
const MOST_COMMANDS = 20;
const LONGEST_NAME = 200;
/** What a template must leave for the agent's words. */
const LEAST_ROOM = 5000;
/** Repairs and auto-merge add to the marker of a body that has been written. */
const MARKER_GROWTH = 400;
const NOTHING_AROUND = { above: "", below: "" };
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody(text) {
    const { template, ticket } = text;
    if (text.around || !template)
        return bodyBetween(text.around ?? NOTHING_AROUND, text);
    const answers = { testing: testingText(text), issue: ticket.issue ?? null, ticket: ticketName(text) };
    const around = (0,_pull_template_js__WEBPACK_IMPORTED_MODULE_3__/* .fillTemplate */ .o)(template, answers);
    if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
        return bodyBetween(around, text);
    text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
    return bodyBetween(NOTHING_AROUND, text);
}
function ticketName({ ticket }) {
    return `Ticket ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(ticket.id, LONGEST_NAME))}`;
}
function ticketLine(text) {
    const file = text.ticket.file && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)(text.ticket.file);
    return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}
/** It names no result, which a later round could make untrue. */
function testingText({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
    return `Offshoot checks the work with ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(commands, 5)}. Its table of checks has the latest results.`;
}
function bodyBetween({ above, below }, text) {
    const { markers, ticket, stackedOn, rounds, unfinished, runUrl, awaitsApproval } = text;
    const { testChanges } = text.evidence;
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        above,
        markers.start,
        testChanges &&
            (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReading */ .oA)(testChanges) &&
            `> [!WARNING]\n> \`${testChanges.kind}\`: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .testChangesText */ .Zi)(testChanges), LONGEST_WARNING))}`,
        text.notVerified && `> [!WARNING]\n> This work is ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(text.notVerified)}.`,
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(text),
        text.evidence.checks.length === 0 && "No check has run on this work.",
        testChanges && changedTests(testChanges),
        ticketLine(text),
        stackedOn !== undefined && `Stacked on #${stackedOn}, which is to be merged first.`,
        `Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeText */ .lP)(text.diffSize)}. Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(text.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        ticket.issue !== undefined && `Closes #${ticket.issue}`,
        markers.end,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let remaining = LONGEST_BODY - MARKER_GROWTH - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
    remaining -= (reason?.length ?? 0) + 2;
    const share = Math.floor(remaining / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable({ evidence: { checks, commands, testProof }, verify, unfinished }) {
    const mark = (hasPassed) => (hasPassed ? "✅" : "❌");
    const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
    const commandRows = [
        ...commands.map((run) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLabel */ .Md)(run)), `${mark(run.exitCode === 0)} ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandResult */ .fk)(run)}`]),
        ...notRun.map((command) => [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLabel */ .Md)({ name: "verify", command })),
            unfinished ? "not run" : "✅ passed in an earlier run",
        ]),
    ];
    const more = commandRows.length - MOST_COMMANDS;
    const rows = [
        ...checks.map(({ name, passed }) => [name, `${mark(passed)} ${passed ? "passed" : "failed"}`]),
        ...commandRows.slice(0, MOST_COMMANDS),
        ...(more > 0 ? [[`${more} more commands`, "in `result.json`"]] : []),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .proofFacts */ .cv)(testProof),
    ];
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([["Check", "Result"], ...rows]);
}
function changedTests(changes) {
    const why = changes.kind === "behaviour-changed" && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .testChangesText */ .Zi)(changes), LONGEST_WARNING));
    const notJudged = changes.notJudged.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(`These were not judged one by one: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(changes.notJudged, 30)}.`, LONGEST_WARNING));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        "### Changes to the old tests",
        why,
        notJudged,
        (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(changes.patch, "diff"), LONGEST_REASON),
    ]);
}


/***/ }),

/***/ 63963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ claimedTicket),
/* harmony export */   aw: () => (/* binding */ bodyMarkers),
/* harmony export */   es: () => (/* binding */ peoplesText),
/* harmony export */   kW: () => (/* binding */ claimedStack)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10282);
// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

/** The two hidden lines. */
function bodyMarkers(notes) {
    return { start: (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerText */ .U7)({ ...notes, kind: "pull" }), end: _markers_js__WEBPACK_IMPORTED_MODULE_0__/* .END_MARKER */ .$7 };
}
function peoplesText(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .aroundMarkers */ .bA)(body);
}
/** The ticket that a body names. Anybody can write that. */
function claimedTicket(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.ticket;
}
/** The place in a stack that a body names. Anybody can write that. */
function claimedStack(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.stack;
}


/***/ }),

/***/ 62989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewTriggerOf),
/* harmony export */   _: () => (/* binding */ hasPhrase)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65566);

function hasPhrase(body, phrase) {
    const wanted = phrase.toLowerCase();
    return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseLines */ .DS)(body.toLowerCase()).some((line) => line.startsWith(wanted) && !/^[\w/-]/.test(line.slice(wanted.length)));
}
/** Set if the trigger is a review, or one of a review's inline comments. */
function reviewTriggerOf({ said }) {
    return said?.reviewId ? { review: said.reviewId, comment: said.kind === "thread" ? said.id : null } : undefined;
}


/***/ })

};
