export const id = 2272;
export const ids = [2272];
export const modules = {

/***/ 1680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ checkVerdicts),
  o: () => (/* binding */ failingChecks)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/text/excerpt.ts + 1 modules
var excerpt = __webpack_require__(41714);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/github/ci/own-jobs.ts
// Tells the jobs that run Offshoot apart from the project's CI jobs, by reading the workflow's file. A job's name and
// its event are not enough, because CI may run on a review, and Offshoot may run on a push.



const runSchema = schemas/* object */.Ikc({
    check_suite_id: schemas/* number */.aig().optional(),
    /** The path of the workflow's file. GitHub may add `@ref` to the path, which is removed here. */
    path: schemas/* string */.YjP().transform((path) => path.replace(/(?<=\.ya?ml)@.*/, "")),
    event: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
});
const stepSchema = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default("") });
const jobSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), steps: schemas/* array */.YOg(stepSchema).default([]) });
const workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema) });
const CI_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
/** Matches the Actions that only prepare a job, such as a checkout or a toolchain, and do not test any code. */
const SETUP_ACTION = /^actions\/(?!github-script)|setup|toolchain/i;
const WORKFLOW_EXPRESSION = /\$\{\{.*?\}\}/s;
function listWorkflowRuns(github, head_sha) {
    const call = { route: "GET ~/actions/runs", params: { head_sha }, needs: "actions: read" };
    return github.list(call, runSchema, "workflow_runs");
}
/**
 * Says whether a step's `uses` names Offshoot, either by its usual name or as the repository that this Action runs
 * from.
 */
function isOffshootAction(uses, env = {}) {
    const action = uses.toLowerCase().replace(/\/?(@.*)?$/, "");
    return action.endsWith("/offshoot") || action === env.GITHUB_ACTION_REPOSITORY?.toLowerCase();
}
/** Says whether the check with this name is a job that only runs Offshoot. When in doubt, the answer is no. */
async function isOwnJob(github, run, checkName) {
    const jobs = Object.entries(await readJobs(github, run));
    const candidates = jobs.filter(([id, job]) => checkNamePattern(job.name ?? id).test(checkName));
    return candidates.length > 0 && candidates.every(([id, job]) => runsOnlyOffshoot(id, job, run, github.env));
}
function runsOnlyOffshoot(jobId, { steps }, run, env) {
    const isCurrentJob = jobId === env.GITHUB_JOB && env.GITHUB_WORKFLOW_REF?.includes(`/${run.path}@`) === true;
    const otherSteps = steps.filter(({ uses }) => !isOffshootAction(uses, env));
    const hasOffshootStep = otherSteps.length < steps.length;
    if (!hasOffshootStep && !isCurrentJob)
        return false;
    if (!CI_EVENTS.includes(run.event))
        return true;
    // On an event such as a push, a job may run the project's tests as well as Offshoot. It then counts as CI.
    return otherSteps.every(({ uses }) => SETUP_ACTION.test(uses));
}
/**
 * Builds a pattern for the names that GitHub may give a job's check. An expression in the job's name can become any
 * text, a matrix adds " (values)", and a reusable workflow adds " / job".
 */
function checkNamePattern(jobName) {
    const literals = jobName.split(WORKFLOW_EXPRESSION).map((part) => part.trim().replace(/[^\w\s]/g, "\\$&"));
    return new RegExp(`^${literals.join(".*")}( \\(.*| / .*)?$`, "s");
}
/**
 * Reads the jobs in a workflow's file. The default branch's copy is tried first, because that one request can be cached
 * for all commits. If the default branch lacks the file, it is read from the commit that the workflow ran on.
 */
async function readJobs(github, { path, head_sha }) {
    // Workflows that GitHub itself provides, such as code scanning, have no file.
    if (!path.startsWith(".github/workflows/"))
        return {};
    const onDefaultBranch = await readJobsAt(github, path);
    if (onDefaultBranch)
        return onDefaultBranch;
    const atCommit = await readJobsAt(github, path, head_sha);
    return atCommit ?? {};
}
function readJobsAt(github, path, ref) {
    return github.cached(`jobs of ${path} at ${ref}`, async () => {
        const call = { route: "GET ~/contents/{path}", params: { path, ref }, needs: "contents: read" };
        const request = github.send(call, schemas/* object */.Ikc({ content: schemas/* string */.YjP() }));
        const file = await (0,github_errors/* orIfMissing */.pU)(request, null);
        if (!file)
            return null;
        return parseJobs(Buffer.from(file.content, "base64").toString());
    });
}
function parseJobs(text) {
    try {
        const workflow = (0,dist/* parse */.qg)(text, { schema: "failsafe", merge: true, logLevel: "error" });
        return workflowSchema.parse(workflow).jobs;
    }
    catch {
        // A workflow file that cannot be parsed gives no jobs. Its checks then count as the project's CI, not as
        // Offshoot's.
        return {};
    }
}

;// CONCATENATED MODULE: ./src/github/ci/timed-out.ts
// GitHub Actions gives a job that passes `timeout-minutes` the conclusion `cancelled`, like one that a person, a
// concurrency group or a matrix's `fail-fast` stopped. Only the job's annotations tell them apart.

/** The word "of" leaves out a job that "exceeded the maximum execution time while awaiting a runner". */
const TIME_LIMIT_PASSED = /has exceeded the maximum execution time of (\d+ minutes?|[\dhms]+)/;
const annotationSchema = schemas/* object */.Ikc({ message: schemas/* string */.YjP().nullish() });
/** Returns the time limit that a cancelled job passed, such as "10m0s", or null if it passed none. */
async function findPassedTimeLimit(github, check_run_id) {
    const route = "GET ~/check-runs/{check_run_id}/annotations";
    const call = { route, params: { check_run_id }, needs: "checks: read" };
    const annotations = await github.cached(`annotations of ${check_run_id}`, () => github.list(call, annotationSchema));
    for (const { message } of annotations) {
        const limit = TIME_LIMIT_PASSED.exec(message ?? "")?.[1];
        if (limit)
            return limit;
    }
    return null;
}
/** Tells the agent what a job's log does not, since that only ends with "The operation was canceled". */
function describeTimeOut(limit) {
    const after = limit ? ` after ${limit}` : "";
    return `This check timed out${after}, and was stopped. Look for something that hangs, or that has become slow.`;
}

;// CONCATENATED MODULE: ./src/github/ci/failing-checks.ts







const MAX_LOGS = 3;
/** This much of the end of a job's log is held in memory, and searched for the error. */
const LOG_TAIL_LENGTH = 512 * 1024;
const MAX_OUTPUT_LENGTH = 6000;
const LOG_TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /;
const maybeText = schemas/* string */.YjP().nullish();
const checkRunSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    conclusion: maybeText,
    app: schemas/* object */.Ikc({ slug: maybeText }).nullish(),
    check_suite: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish(),
    output: schemas/* object */.Ikc({ title: maybeText, summary: maybeText, text: maybeText, annotations_count: schemas/* number */.aig().nullish() }),
});
const statusSchema = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), description: maybeText });
const VERDICTS = {
    success: "passed",
    failure: "failed",
    timed_out: "failed",
    error: "failed",
};
/** A check run with one of these conclusions never tested the commit, so an earlier run's verdict still holds. */
const NOT_RUN_CONCLUSIONS = ["cancelled", "skipped", "stale"];
/**
 * Maps the name of each finished CI check on a commit to its latest verdict, leaving out Offshoot's own jobs. If
 * several workflows use one name, it counts as failed when any of them failed. Whatever cannot be read gives a warning.
 */
async function checkVerdicts(github, commit, warn) {
    const verdicts = new Map();
    for (const { name, verdict } of await finishedChecks(github, commit, warn)) {
        if (verdicts.get(name) !== "failed")
            verdicts.set(name, verdict);
    }
    return verdicts;
}
/**
 * Lists the CI checks that fail on a commit, with their output. Offshoot's own jobs are left out, and so are those of
 * other runs if the id of a check `suite` is given.
 */
async function failingChecks(github, commit, warn, suite) {
    const finished = await finishedChecks(github, commit, warn, suite);
    const failed = finished.filter(({ verdict }) => verdict === "failed");
    const withLogs = failed.filter(({ jobId }) => jobId !== null).slice(0, MAX_LOGS);
    const onLogError = warnOnce(warn, "The logs of the failed CI jobs could not be read, so the agent is not shown them.");
    const failing = [];
    for (const check of failed) {
        let log = null;
        if (withLogs.includes(check)) {
            const route = "GET ~/actions/jobs/{job_id}/logs";
            const call = { route, params: { job_id: check.jobId }, needs: "actions: read" };
            log = await github.tail(call, LOG_TAIL_LENGTH).catch(onLogError);
        }
        // The note comes last, because an excerpt always has the end.
        const output = [check.report, untilLastError(log ?? ""), check.timeOutNote].filter(Boolean).join("\n");
        failing.push({ name: check.name, output: (0,excerpt/* excerptOfErrors */.eu)(output, MAX_OUTPUT_LENGTH) });
    }
    return failing;
}
async function finishedChecks(github, ref, warn, suite) {
    const runsCall = { route: "GET ~/commits/{ref}/check-runs", params: { ref }, needs: "checks: read" };
    // Unlike the route for check runs, the route for statuses gives only the latest one of each name.
    const statusCall = { route: "GET ~/commits/{ref}/status", params: { ref }, needs: "statuses: read" };
    const [runs, statuses] = await Promise.all([
        github.list(runsCall, checkRunSchema, "check_runs").catch(warnOnce(warn, "The CI checks could not be read.")),
        github.list(statusCall, statusSchema, "statuses").catch(warnOnce(warn, "The commit statuses could not be read.")),
    ]);
    const wanted = (runs ?? []).filter((run) => !suite || !run.check_suite || run.check_suite.id === suite);
    const finished = [];
    for (const run of await latestProjectRuns(github, ref, wanted, warn)) {
        const verdict = VERDICTS[run.conclusion ?? ""];
        if (!verdict)
            continue;
        const { title, summary, text } = run.output;
        const report = [title, summary, text].filter(Boolean).join("\n");
        const timeOutNote = run.conclusion === "timed_out" ? describeTimeOut(run.passedTimeLimit) : undefined;
        finished.push({ name: run.name, verdict, report, jobId: isActionsJob(run) ? run.id : null, timeOutNote });
    }
    for (const { context: name, state, description } of statuses ?? []) {
        const verdict = VERDICTS[state];
        if (verdict)
            finished.push({ name, verdict, report: description ?? "", jobId: null });
    }
    return finished;
}
/**
 * Keeps the latest run of each of the project's checks, and drops Offshoot's own jobs. GitHub still lists the old check
 * runs after a workflow has been started again for the same commit.
 */
async function latestProjectRuns(github, commit, runs, warn) {
    const onError = warnOnce(warn, "The workflows could not be read, so a failed job that only runs Offshoot may be mistaken for a failing CI check.");
    let workflowRuns = [];
    if (runs.some((run) => isActionsJob(run) && run.check_suite)) {
        workflowRuns = (await listWorkflowRuns(github, commit).catch(onError)) ?? [];
    }
    const runsByCheck = new Map();
    for (const run of runs.toSorted((a, b) => a.id - b.id)) {
        if (NOT_RUN_CONCLUSIONS.includes(run.conclusion ?? "") && !mayHaveTimedOut(run))
            continue;
        const suiteId = run.check_suite?.id;
        const workflow = workflowRuns.find((each) => suiteId !== undefined && each.check_suite_id === suiteId);
        if (workflow) {
            const isOwn = await isOwnJob(github, workflow, run.name).catch(onError);
            if (isOwn)
                continue;
        }
        const key = JSON.stringify([workflow?.path ?? suiteId, workflow?.event, run.name]);
        runsByCheck.set(key, [run, ...(runsByCheck.get(key) ?? [])]);
    }
    return latestThatRan(github, [...runsByCheck.values()], warn);
}
/**
 * Takes each check's runs, newest first, and keeps the first that tested the commit. A job that was cancelled for
 * passing its time limit did test it, and is given the conclusion `timed_out`.
 */
async function latestThatRan(github, checks, warn) {
    const onError = warnOnce(warn, "Offshoot cannot tell whether a cancelled CI job timed out.");
    const findLatest = async (runs) => {
        for (const run of runs) {
            if (!mayHaveTimedOut(run))
                return run;
            const passedTimeLimit = await findPassedTimeLimit(github, run.id).catch(onError);
            if (passedTimeLimit)
                return { ...run, conclusion: "timed_out", passedTimeLimit };
        }
        return null;
    };
    const latest = [];
    for (const runs of checks) {
        const run = await findLatest(runs);
        if (run)
            latest.push(run);
    }
    return latest;
}
function mayHaveTimedOut(run) {
    return run.conclusion === "cancelled" && isActionsJob(run) && run.output.annotations_count !== 0;
}
function isActionsJob({ app }) {
    return app?.slug === "github-actions";
}
/**
 * Makes a handler for failed requests. The handler returns null, and warns of the consequence on the first failure
 * only.
 */
function warnOnce(warn, consequence) {
    let hasWarned = false;
    return (error) => {
        // A 404 or 410 needs no warning. It means that a log has expired, or that this server does not have the route.
        if (hasWarned || (0,github_errors/* isStatus */.zM)(error, 404, 410))
            return null;
        hasWarned = true;
        warn(`${consequence} ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    };
}
/**
 * Cuts a job's log off after its last error. What follows is the job's cleanup, which says nothing about the failure.
 */
function untilLastError(log) {
    const rawLines = (0,external_node_util_.stripVTControlCharacters)(log).split(/\r?\n/);
    const lines = rawLines.map((line) => line.replace(LOG_TIMESTAMP, ""));
    const lastError = lines.findLastIndex((line) => line.startsWith("##[error]"));
    const end = lastError < 0 ? lines.length : lastError + 1;
    return lines.slice(0, end).join("\n").trim();
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHubClient: () => (/* binding */ GitHubClient),
/* harmony export */   t: () => (/* binding */ optionalRead)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14730);
/* harmony import */ var _octokit_request_error__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31015);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68423);
/* harmony import */ var _contract_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _system_abort_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81535);
/* harmony import */ var _system_host_proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46502);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);









const MAX_TRIES = 5;
const PAGE_SIZE = 100;
const REQUEST_TIMEOUT_MS = 60_000;
const OPTIONAL_READ_TIMEOUT_MS = 20_000;
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000;
const MAX_WAIT_MS = 15 * 60_000;
const MAX_WAIT_AFTER_STOP_MS = 1000;
// When a job is cancelled, GitHub Actions sends SIGINT, and SIGTERM 7.5 s later. Requests may go on for this long after
// the SIGINT, so that Offshoot can still post the comment that says how the run ended.
const GRACE_AFTER_STOP_MS = 6800;
const NEXT_PAGE_LINK = /<([^>]+)>; rel="next"/;
/** GitHub redirects a request for a renamed or moved repository to a URL that has the repository's id. */
const REDIRECTED_URL = /\/repositories\/\d+/;
const DOCUMENTATION_LINK = / - https?:\S+$/;
const graphqlResponseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).optional(),
});
/** Calls GitHub's API over HTTP. It has its own retries, because Octokit's would repeat a POST that may have worked. */
class GitHubClient {
    repoId;
    env;
    stop;
    allowedBots;
    ownLogin = null;
    wasRedirected = false;
    /**
     * The wait before the first retry of a request that got a server error or no response. Each later wait is twice as
     * long.
     */
    firstRetryMs = 500;
    octokit;
    graceExpired = new AbortController();
    cache = new Map();
    constructor(repoId, token, env, stop, allowedBots = []) {
        this.repoId = repoId;
        this.env = env;
        this.stop = stop;
        this.allowedBots = allowedBots;
        const log = { debug: () => { }, info: () => { }, warn: () => { }, error: () => { } };
        const request = { fetch: this.fetch, log };
        this.octokit = new _octokit_core__WEBPACK_IMPORTED_MODULE_3__/* .Octokit */ .E({ baseUrl: repoId.apiUrl, userAgent: `offshoot/${_contract_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`, request });
        this.octokit.hook.before("request", ({ headers }) => {
            headers.authorization = authorizationOf(typeof token === "string" ? token : token());
        });
        (0,_system_abort_js__WEBPACK_IMPORTED_MODULE_5__/* .whenAborted */ .eG)(stop, () => setTimeout(() => this.graceExpired.abort(), GRACE_AFTER_STOP_MS).unref());
    }
    async send(call, schema) {
        const { data } = await this.requestWithRetries(call);
        return parseResponse(schema, data, call);
    }
    async list(call, schema, key) {
        const items = [];
        let params = { per_page: PAGE_SIZE, ...call.params };
        while (true) {
            const { data, headers } = await this.requestWithRetries({ ...call, params });
            const page = key ? Object(data)[key] : data;
            items.push(...parseResponse(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(schema), page, call));
            const nextUrl = NEXT_PAGE_LINK.exec(String(headers.link))?.[1];
            if (!nextUrl)
                return items;
            // Only the query of the next page's link is used, so that a response cannot send the token to another address.
            params = { ...params, ...Object.fromEntries(new URL(nextUrl).searchParams) };
        }
    }
    async create(call, schema, findCreated) {
        const { data } = await this.requestWithRetries(call, { findCreated });
        return parseResponse(schema, data, call);
    }
    async graphql(query, variables, needs, schema) {
        const url = this.repoId.apiUrl.replace(/(\/v3)?$/, "/graphql");
        const call = { route: `POST ${url}`, params: { query, variables }, needs };
        const { data } = await this.requestWithRetries(call, { findFailure: (each) => findGraphqlRateLimit(each, needs) });
        const response = parseResponse(graphqlResponseSchema, data, call);
        const [error] = response.errors ?? [];
        if (error) {
            const status = error.type === "FORBIDDEN" ? 403 : 422;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(status, error.message, needs);
        }
        return parseResponse(schema, response.data, call);
    }
    async tail(call, characters) {
        const { data } = await this.requestWithRetries(call, { stream: true });
        const chunks = data.pipeThrough(new TextDecoderStream());
        let text = "";
        for await (const chunk of chunks)
            text = (text + chunk).slice(-characters);
        return text;
    }
    cached(key, load) {
        if (!this.cache.has(key))
            this.cache.set(key, load());
        return this.cache.get(key);
    }
    clearCached(key) {
        this.cache.delete(key);
    }
    /** Fetches through the machine's HTTP proxy, if it has one. Node's own `fetch` ignores the proxy settings. */
    fetch = async (url, init) => {
        const proxy = (0,_system_host_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyFor */ .i)(new URL(url), this.env);
        if (!proxy)
            return fetch(url, init);
        const undici = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
        const dispatcher = await this.cached(`proxy ${proxy.href}`, async () => new undici.ProxyAgent(proxy.href));
        return (await undici.fetch(url, { ...init, dispatcher }));
    };
    async requestWithRetries(call, options = {}) {
        const { findCreated } = options;
        for (let tries = 1;; tries++) {
            const result = await this.tryRequest(call, options, tries);
            if ("data" in result)
                return result;
            const waitMs = result.retryAfterMs;
            const willRetry = waitMs !== null && tries < MAX_TRIES && this.hasTimeToWait(waitMs, call);
            if (willRetry)
                await this.waitBeforeRetry(waitMs, call);
            if (result.isOutcomeUnknown && findCreated) {
                const created = await findCreated();
                if (created !== undefined)
                    return { data: created, headers: {} };
            }
            if (!willRetry || call.signal?.aborted)
                throw result.error;
        }
    }
    async tryRequest(call, options, tries) {
        try {
            const response = await this.requestOnce(call, options.stream);
            return options.findFailure?.(response) ?? response;
        }
        catch (error) {
            return this.classifyFailure(error, call, tries);
        }
    }
    async requestOnce(call, stream = false) {
        const route = call.route.replace("~", `/repos/${this.repoId.owner}/${this.repoId.name}`);
        const signals = [this.graceExpired.signal, call.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)];
        const signal = AbortSignal.any(signals.filter((each) => each !== undefined));
        const request = { signal, parseSuccessResponseBody: !stream };
        const response = await this.octokit.request(route, { ...call.params, request });
        if (REDIRECTED_URL.test(response.url))
            this.wasRedirected = true;
        return response;
    }
    classifyFailure(cause, call, tries) {
        const response = cause instanceof _octokit_request_error__WEBPACK_IMPORTED_MODULE_7__/* .RequestError */ .G ? cause.response : undefined;
        const status = response?.status ?? 0;
        const error = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(status, (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(cause).replace(DOCUMENTATION_LINK, ""), call.needs);
        if (status === 0 || status >= 500) {
            return { error, isOutcomeUnknown: true, retryAfterMs: this.firstRetryMs * 2 ** (tries - 1) };
        }
        return { error, isOutcomeUnknown: false, retryAfterMs: rateLimitWaitMs(error, response?.headers ?? {}) };
    }
    hasTimeToWait(waitMs, call) {
        if (this.graceExpired.signal.aborted || call.signal?.aborted)
            return false;
        const maxWaitMs = this.stop.aborted ? MAX_WAIT_AFTER_STOP_MS : MAX_WAIT_MS;
        return waitMs <= maxWaitMs;
    }
    /** The wait ends early if the call is aborted, or if the process is told to stop during it. */
    async waitBeforeRetry(waitMs, call) {
        const interrupts = [];
        if (!this.stop.aborted)
            interrupts.push(this.stop);
        if (call.signal)
            interrupts.push(call.signal);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs, null, { signal: AbortSignal.any(interrupts) }).catch(() => { });
    }
}
/** Says how long a rate limit asks the client to wait. Returns null if the error is not a rate limit. */
function rateLimitWaitMs({ status, message }, headers) {
    if (status !== 403 && status !== 429)
        return null;
    if (headers["retry-after"] !== undefined) {
        const seconds = Number(headers["retry-after"]) || 1;
        return seconds * 1000;
    }
    if (headers["x-ratelimit-remaining"] === "0") {
        const resetsAt = Number(headers["x-ratelimit-reset"]) * 1000;
        return Math.max(0, resetsAt - Date.now()) + 1000;
    }
    if (status === 429 || /rate limit/i.test(message))
        return DEFAULT_RATE_LIMIT_WAIT_MS;
    return null;
}
/**
 * GraphQL reports a rate limit as an error in a response with status 200. GitHub has not carried out such a request, so
 * even a mutation may be sent again. It gets the status 429, which nothing mistakes for a missing permission.
 */
function findGraphqlRateLimit({ data, headers }, needs) {
    const errors = graphqlResponseSchema.safeParse(data).data?.errors ?? [];
    const limit = errors.find(({ type, message }) => type?.startsWith("RATE_LIMIT") || /rate limit/i.test(message));
    if (!limit)
        return null;
    const error = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(429, limit.message, needs);
    return { error, isOutcomeUnknown: false, retryAfterMs: rateLimitWaitMs(error, headers) };
}
/** GitHub takes a JWT, which has three parts, only as a bearer token. */
function authorizationOf(token) {
    return token.split(".").length === 3 ? `bearer ${token}` : `token ${token}`;
}
function parseResponse(schema, data, { route, needs }) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(200, `the reply to ${route} is not in the format of GitHub's API. Check GITHUB_API_URL`, needs);
}
/**
 * Builds a request for data that is useful but not essential. The request gives up after 20 seconds, where an ordinary
 * request would wait for minutes until a rate limit is reset.
 */
function optionalRead(route, needs, params) {
    return { route, needs, params, signal: AbortSignal.timeout(OPTIONAL_READ_TIMEOUT_MS) };
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   fg: () => (/* binding */ listComments)
/* harmony export */ });
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22115);

function permissionScope({ isPull }) {
    return isPull ? "pull-requests" : "issues";
}
function listComments(github, page) {
    const route = "GET ~/issues/{issue_number}/comments";
    const params = { issue_number: page.number };
    return github.list({ route, params, needs: `${permissionScope(page)}: read` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3);
}
/**
 * Posts a comment. If the request fails, `find` is asked whether GitHub made the comment anyway, to avoid a duplicate.
 */
function addComment(github, page, body, find) {
    const route = "POST ~/issues/{issue_number}/comments";
    const params = { issue_number: page.number, body };
    return github.create({ route, params, needs: `${permissionScope(page)}: write` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3, find);
}
function editComment(github, page, comment_id, body) {
    const route = "PATCH ~/issues/comments/{comment_id}";
    const params = { comment_id, body };
    return github.send({ route, params, needs: `${permissionScope(page)}: write` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3);
}


/***/ }),

/***/ 35880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ currentOwner),
/* harmony export */   TH: () => (/* binding */ currentName),
/* harmony export */   b$: () => (/* binding */ isThisRepo)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
// GitHub goes on serving a repository under its old name after a rename or a move to another owner.
// So a clone's remote may still have the old name, while every response from the API has the new one.



const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
/** Asks GitHub for the repository's current `owner/name`. */
async function currentName(github) {
    const { owner, name } = github.repoId;
    const load = () => (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(github.send({ route: "GET ~", needs: "contents: read" }, repositorySchema), {});
    // The name is cached. Once GitHub has redirected any request, the repository may have been renamed during this run,
    // so another cache key is used, which makes Offshoot ask for the name once more.
    const key = github.wasRedirected ? "name after a redirect" : "name";
    try {
        const repository = await github.cached(key, load);
        return repository.full_name ?? `${owner}/${name}`;
    }
    catch (error) {
        // The failure is removed from the cache, so that one outage does not fail every later ticket of the run.
        github.clearCached(key);
        throw error;
    }
}
async function currentOwner(github) {
    const name = await currentName(github);
    return name.slice(0, name.indexOf("/"));
}
/** Says whether an `owner/name` is this repository, under either the remote's name or its current name on GitHub. */
async function isThisRepo(github, slug) {
    if (slug === undefined)
        return false;
    if ((0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameRepo */ .$U)(github.repoId, slug))
        return true;
    const name = await currentName(github);
    return name.toLowerCase() === slug.toLowerCase();
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   ey: () => (/* binding */ isTemporary),
/* harmony export */   pU: () => (/* binding */ orIfMissing),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


const MAX_DETAIL_LENGTH = 400;
const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
const RULE_VIOLATION = /rule violation|ruleset|protected (branch|ref)|branch protection/i;
/** Matches the causes of a 403 that no token permission can fix. GitHub's own message for them says what to do. */
const NOT_A_PERMISSION = /archived|is locked|IP allow list|SAML|Upgrade to GitHub|interactions .*restricted/i;
/**
 * Matches an internal error of the GraphQL API. It arrives with status 200 and no type, so the client reports it as
 * 422.
 */
const GRAPHQL_FAILED = /^GitHub answered 422: Something went wrong while executing your query/;
/** A request that GitHub refused, or that never reached GitHub. The message gives the cause and what to do about it. */
class GitHubError extends Error {
    status;
    name = "GitHubError";
    constructor(
    /** The HTTP status, or 0 if there was no response. */
    status, detail, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(detail), MAX_DETAIL_LENGTH).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${adviceFor(status, detail, needs)}`.trim());
        this.status = status;
    }
}
function adviceFor(status, detail, needs) {
    if (PULLS_FORBIDDEN.test(detail)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(detail))
        return "Run again when the limit has been reset.";
    if (RULE_VIOLATION.test(detail)) {
        return "A rule of the repository refused the request. Meet the rule, or have an admin change it.";
    }
    if (status === 403 && NOT_A_PERMISSION.test(detail))
        return "";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that permission.`;
    if (status === 404)
        return `Check that what was asked for exists, and that the token has "${needs}".`;
    if (status === 0 || status >= 500)
        return "Try again later.";
    return "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** Says whether the request that failed with this error may succeed in a later run. */
function isTemporary(error) {
    if (!(error instanceof GitHubError))
        return false;
    if ([0, 401, 429].includes(error.status) || error.status >= 500)
        return true;
    return /rate limit/i.test(error.message) || GRAPHQL_FAILED.test(error.message);
}
/** Rethrows a `GitHubError` as a `UsageError`. Use it for requests that are made before any work has started. */
function asUsageError(error) {
    if (error instanceof GitHubError)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error });
    throw error;
}
/** Returns the request's result, or `fallback` if GitHub answers that the thing is not found or is gone. */
async function orIfMissing(request, fallback) {
    try {
        return await request;
    }
    catch (error) {
        if (isStatus(error, 404, 410))
            return fallback;
        throw error;
    }
}


/***/ }),

/***/ 45349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ listIssueEvents),
/* harmony export */   VW: () => (/* binding */ listRevisions),
/* harmony export */   gZ: () => (/* binding */ MAX_REVISIONS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22115);
// Reads what has happened to an issue since it was opened: its labels, its titles and the revisions of its body.



const needs = "issues: read";
/** The most revisions of an issue that are read. If GitHub returns this many, some older ones may be missing. */
const MAX_REVISIONS = 100;
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    actor: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ,
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }).optional(),
    requested_reviewer: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ.optional(),
    requested_team: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ slug: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    rename: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
/** Lists an issue's events, such as labels and renames, oldest first. */
async function listIssueEvents(github, issue_number) {
    const call = { route: "GET ~/issues/{issue_number}/events", params: { issue_number }, needs };
    const events = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(github.list(call, eventSchema), []);
    return events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
}
const REVISIONS_QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(first: ${MAX_REVISIONS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
    }
  }
}`;
const editSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    editedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    deletedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    /** Despite its name, `diff` holds the issue's whole body after the edit. */
    diff: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    editor: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
});
const historySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    userContentEdits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(editSchema) }).nullable(),
});
/**
 * Lists the revisions of an issue's body, starting with the original text. The list is empty if it was never edited.
 */
async function listRevisions(github, number) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ issue: historySchema }) });
    const { repository } = await github.graphql(REVISIONS_QUERY, { owner, name, number }, needs, schema);
    const { lastEditedAt, userContentEdits } = repository.issue;
    const newestFirst = userContentEdits?.nodes ?? [];
    if (newestFirst.length === 0 && lastEditedAt) {
        // The issue was edited, but GitHub does not say by whom or how. That counts as an edit by an untrusted user.
        return [{ editedAt: lastEditedAt, editor: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .DELETED_USER */ .UX, body: null }];
    }
    const revisions = newestFirst.toReversed().map(revisionOf);
    return revisions.sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
}
function revisionOf({ editedAt, deletedAt, diff, editor }) {
    return {
        editedAt,
        editor: editor ? { login: editor.login, type: editor.__typename } : _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .DELETED_USER */ .UX,
        body: deletedAt ? null : (diff ?? null),
    };
}


/***/ }),

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ repoOfIssue),
/* harmony export */   Ko: () => (/* binding */ createIssue),
/* harmony export */   Qe: () => (/* binding */ removeIssueLabel),
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   S9: () => (/* binding */ isOwnIssue),
/* harmony export */   i4: () => (/* binding */ linkedIssues),
/* harmony export */   jo: () => (/* binding */ addIssueLabel),
/* harmony export */   k0: () => (/* binding */ labelledIssues),
/* harmony export */   v2: () => (/* binding */ reopenIssue),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22115);




const needs = "issues: read";
/**
 * Reads an issue or a pull request of this repository, or of the `owner/name` in `slug`. Returns null if the token sees
 * no such issue. A transferred issue comes back with its new repository and number, which `isOwnIssue` detects.
 */
function findIssue(github, issue_number, slug) {
    const repoPath = slug ? `/repos/${slug}` : "~";
    const route = `GET ${repoPath}/issues/{issue_number}`;
    const call = { route, params: { issue_number }, needs };
    return github.cached(`issue ${slug ?? ""}${issue_number}`, () => (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.send(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), null));
}
/** Returns the `owner/name` of the repository that an issue is in now. */
function repoOfIssue({ repository_url }) {
    return repository_url.split("/").slice(-2).join("/");
}
/** Says whether an issue is still in this repository, and has not been transferred to another. */
function isOwnIssue(github, issue) {
    return (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .isThisRepo */ .b$)(github, repoOfIssue(issue));
}
/** Lists the issues that have all of these labels, oldest first. */
async function labelledIssues(github, labels, state) {
    const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
    const listed = await github.list({ route: "GET ~/issues", params, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
    const issues = listed.filter((issue) => !issue.pull_request);
    // An issue can be listed twice, because the pages shift if another issue is opened or closed while they are read.
    const byNumber = new Map(issues.map((issue) => [issue.number, issue]));
    return [...byNumber.values()];
}
/** Lists an issue's sub-issues and the issues that are linked on GitHub as its blockers, whether open or closed. */
async function linkedIssues(github, issue) {
    const countsByPath = {
        "dependencies/blocked_by": issue.issue_dependencies_summary?.total_blocked_by,
        sub_issues: issue.sub_issues_summary?.total,
    };
    const linked = [];
    for (const [path, count] of Object.entries(countsByPath)) {
        if (count === 0)
            continue;
        const route = `GET ~/issues/{issue_number}/${path}`;
        const call = { route, params: { issue_number: issue.number }, needs };
        const issues = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.list(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), []);
        linked.push(...issues);
    }
    return linked;
}
/** Opens an issue. If the request fails, `find` is asked whether GitHub opened it anyway, to avoid a duplicate. */
function createIssue(github, params, find) {
    return github.create({ route: "POST ~/issues", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8, find);
}
function closeIssue(github, issue_number) {
    const params = { issue_number, state: "closed", state_reason: "completed" };
    return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
}
function reopenIssue(github, issue_number) {
    const params = { issue_number, state: "open", state_reason: "reopened" };
    return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
}
/** Adds a label to an issue. GitHub creates the label if the repository does not have it yet. */
async function addIssueLabel(github, issue_number, name) {
    const route = "POST ~/issues/{issue_number}/labels";
    await github.send({ route, params: { issue_number, labels: [name] }, needs: "issues: write" }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
async function removeIssueLabel(github, issue_number, name) {
    const route = "DELETE ~/issues/{issue_number}/labels/{name}";
    const request = github.send({ route, params: { issue_number, name }, needs: "issues: write" }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
    await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(request, null);
}


/***/ }),

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ permissionOf),
/* harmony export */   IQ: () => (/* binding */ couldBeOffshootAccount),
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   KQ: () => (/* binding */ isAllowedBot),
/* harmony export */   UP: () => (/* binding */ isAccount),
/* harmony export */   Ul: () => (/* binding */ isPublic),
/* harmony export */   ZW: () => (/* binding */ crowdIn),
/* harmony export */   aX: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   lt: () => (/* binding */ isTrustedUser),
/* harmony export */   nh: () => (/* binding */ tokenOwner),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22115);



const ACTIONS_BOT = "github-actions[bot]";
/** On a page with more people than this, not everybody's access is looked up. */
const MAX_PEOPLE_LOOKED_UP = 50;
function isBot({ login, type }) {
    return type === "Bot" || login.endsWith("[bot]");
}
/** Says whether a user has this login. A bot also matches without its `[bot]` suffix, which GraphQL may leave off. */
function isAccount(user, login) {
    return user.login === login || (isBot(user) && user.login === `${login}[bot]`);
}
/**
 * Says whether a user is a bot that the option `allowed-bots` lists, with or without the `[bot]` suffix. A person whose
 * login equals a listed name does not match.
 */
function isAllowedBot({ allowedBots }, user) {
    const withoutSuffix = (login) => login.toLowerCase().replace(/\[bot\]$/, "");
    return isBot(user) && allowedBots.map(withoutSuffix).includes(withoutSuffix(user.login));
}
/**
 * Looks up a user's permission on the repository: `admin`, `write`, `read` or `none`. A comment's `author_association`
 * cannot replace this request, because a member of the organisation may have any of those permissions.
 */
function permissionOf(github, { login }) {
    return github.cached(`permission of ${login}`, async () => {
        const route = "GET ~/collaborators/{username}/permission";
        const call = { route, params: { username: login }, needs: "contents: read" };
        const request = github.send(call, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }));
        const { permission } = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(request, { permission: "none" });
        return permission;
    });
}
/**
 * Lists the people on a busy page who are taken to have no write access, since a request for each would use up the
 * token's rate limit. They are those to whom GitHub gives no tie to the repository. A private member of the organisation
 * can look like that too, so the people who wrote last are looked up all the same.
 */
function crowdIn(comments) {
    const byPeople = comments.filter(({ user }) => !isBot(user));
    const newestFirst = new Set(byPeople.toReversed().map(({ user }) => user.login));
    const crowd = new Set([...newestFirst].slice(MAX_PEOPLE_LOOKED_UP));
    for (const { user, author_association } of byPeople) {
        if (author_association !== "NONE")
            crowd.delete(user.login);
    }
    return crowd;
}
async function mayWrite(github, user) {
    if (isBot(user))
        return false;
    const permission = await permissionOf(github, user);
    return permission === "admin" || permission === "write";
}
/** Says whether a user may start work: a person with write access, or a bot that `allowed-bots` lists. */
async function isTrustedUser(github, user) {
    if (user.login === _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .DELETED_USER */ .UX.login)
        return false;
    return isAllowedBot(github, user) || mayWrite(github, user);
}
/**
 * Says whether a user is a bot or has write access, as the account that Offshoot runs as must. Offshoot recognises its
 * own comments by hidden markers, but anybody can copy those, so the comment's author is checked too.
 */
async function couldBeOffshootAccount(github, user) {
    return isBot(user) || mayWrite(github, user);
}
/** Says whether everybody can read the repository, including its issues and its workflow logs. */
async function isPublic(github) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() });
    const repository = await github.send({ route: "GET ~", needs: "contents: read" }, schema);
    return !repository.private;
}
/**
 * Returns the login that the token belongs to. This uses GraphQL, because REST's /user does not work for a bot's token.
 */
async function tokenOwner(github) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
    const { viewer } = await github.graphql("query { viewer { login } }", {}, "contents: read", schema);
    return viewer.login;
}


/***/ }),

/***/ 67948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ enableAutoMerge),
/* harmony export */   w: () => (/* binding */ disableAutoMerge)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _rules_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91080);


const WRITE = "pull-requests: write";
const MERGE_METHODS_QUERY = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed }
}`;
const ENABLE_MUTATION = `mutation ($id: ID!, $head: GitObjectID!, $method: PullRequestMergeMethod) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $method }) { clientMutationId }
}`;
const DISABLE_MUTATION = `mutation ($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }`;
/** Turns on auto-merge for a pull request. GitHub refuses if its latest commit is no longer `head`. */
async function enableAutoMerge(github, pull, head) {
    const method = await chooseMergeMethod(github, pull.base.ref);
    await github.graphql(ENABLE_MUTATION, { id: pull.node_id, head, method: method?.toUpperCase() }, WRITE, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
}
async function disableAutoMerge(github, pull) {
    await github.graphql(DISABLE_MUTATION, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
}
/** Prefers a squash merge where one is allowed, because that keeps checkpoint commits out of the base's history. */
async function chooseMergeMethod(github, base) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()) });
    const { repository } = await github.cached("merge methods", () => github.graphql(MERGE_METHODS_QUERY, { owner, name }, "contents: read", schema));
    const allowedByRules = await (0,_rules_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .allowedMergeMethods */ .bL)(github, base);
    const isAllowed = (method) => {
        if (!repository[method])
            return false;
        return allowedByRules === null || allowedByRules.includes(method);
    };
    return ["squash", "merge", "rebase"].find(isAllowed);
}


/***/ }),

/***/ 35780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   G7: () => (/* binding */ createPull),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   Ub: () => (/* binding */ findPullOfBranch),
/* harmony export */   iR: () => (/* binding */ setDraft),
/* harmony export */   jg: () => (/* binding */ listOpenPulls),
/* harmony export */   lj: () => (/* binding */ requestReviews),
/* harmony export */   pZ: () => (/* binding */ updatePull),
/* harmony export */   ty: () => (/* binding */ isFromFork)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22115);




const READ = "pull-requests: read";
const WRITE = "pull-requests: write";
function getPull(github, pull_number) {
    return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
/**
 * Says whether a pull request comes from another repository. Both names are taken from GitHub's answer, because the git
 * remote may still have the name from before the repository was renamed.
 */
function isFromFork({ head, base }) {
    return !head.repo || head.repo.full_name !== base.repo?.full_name;
}
/** Lists the open pull requests, oldest first. If `base` is given, lists only those that merge into that branch. */
function listOpenPulls(github, base) {
    const params = { state: "open", sort: "created", direction: "asc", base };
    return github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
/** Finds the branch's open pull request or, if none is open, its newest one. */
async function findPullOfBranch(github, branch) {
    const owner = await (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .currentOwner */ .Hf)(github);
    const pull = await pullOfOwnersBranch(github, owner, branch);
    if (pull)
        return pull;
    // The search may have found nothing because the repository has just moved to a new owner. If so, it is repeated.
    const newOwner = await (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .currentOwner */ .Hf)(github);
    if (newOwner === owner)
        return undefined;
    return pullOfOwnersBranch(github, newOwner, branch);
}
async function pullOfOwnersBranch(github, owner, branch) {
    const params = { head: `${owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
    const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
    const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(pull));
    return pulls.find(({ state }) => state === "open") ?? pulls[0];
}
async function createPull(github, wanted) {
    const findOpen = async () => {
        const pull = await findPullOfBranch(github, wanted.head);
        return pull?.state === "open" ? pull : undefined;
    };
    try {
        return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW, findOpen);
    }
    catch (error) {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 422))
            throw error;
        // GitHub answers 422 if the pull request already exists. Another job may have opened it in the meantime.
        const existing = await findOpen();
        if (existing)
            return existing;
        throw error;
    }
}
function updatePull(github, pull_number, changes) {
    const route = "PATCH ~/pulls/{pull_number}";
    return github.send({ route, params: { pull_number, ...changes }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
async function addLabels(github, issue_number, labels) {
    const route = "POST ~/issues/{issue_number}/labels";
    await github.send({ route, params: { issue_number, labels }, needs: WRITE }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
/** Requests reviews from users and teams. A name of the form `org/team` is a team. */
async function requestReviews(github, pull_number, names) {
    const route = "POST ~/pulls/{pull_number}/requested_reviewers";
    const reviewers = names.filter((name) => !name.includes("/"));
    const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
    await github.send({ route, params: { pull_number, reviewers, team_reviewers }, needs: WRITE }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
/** Makes a pull request a draft, or ready for review. Only GraphQL can do this, and it also needs `contents: write`. */
async function setDraft(github, pull, draft) {
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    await github.graphql(query, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
    return { ...pull, draft };
}


/***/ }),

/***/ 76057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ listReviewComments),
/* harmony export */   _L: () => (/* binding */ resolvedThreads),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   kJ: () => (/* binding */ replyInThread)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49567);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22115);


const READ = "pull-requests: read";
function listReviews(github, pull_number) {
    const route = "GET ~/pulls/{pull_number}/reviews";
    return github.list({ route, params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewSchema */ .Yg);
}
function listReviewComments(github, pull_number) {
    const route = "GET ~/pulls/{pull_number}/comments";
    return github.list({ route, params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewCommentSchema */ .FS);
}
const THREADS_QUERY = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
  } } }
}`;
const commentsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai() })) });
const threadsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    pageInfo: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }),
    nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ isResolved: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), comments: commentsSchema })),
});
const responseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewThreads: threadsSchema }) }) });
/**
 * Finds the resolved review threads, each by the id of its first comment. Only GraphQL says whether a thread is
 * resolved.
 */
async function resolvedThreads(github, number) {
    const resolved = new Set();
    let cursor = null;
    while (true) {
        const { nodes, pageInfo } = await readThreadsPage(github, number, cursor);
        for (const { isResolved, comments } of nodes) {
            if (isResolved)
                resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
        }
        if (!pageInfo.hasNextPage)
            return resolved;
        cursor = pageInfo.endCursor;
    }
}
async function readThreadsPage(github, number, after) {
    const { owner, name } = github.repoId;
    const { repository } = await github.graphql(THREADS_QUERY, { owner, name, number, after }, READ, responseSchema);
    return repository.pullRequest.reviewThreads;
}
/**
 * Replies in a review thread. After a failed request, the thread is searched for `body` to see whether the reply was
 * posted anyway. So `body` must differ from every earlier reply in the thread.
 */
async function replyInThread(github, pull_number, thread, body) {
    const findReply = async () => {
        const comments = await listReviewComments(github, pull_number);
        return comments.find((comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim());
    };
    const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
    const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" };
    await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewCommentSchema */ .FS, findReply);
}


/***/ }),

/***/ 76821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ isSameRepo),
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   br: () => (/* binding */ requireRepoId),
/* harmony export */   f5: () => (/* binding */ repoIdOf),
/* harmony export */   iw: () => (/* binding */ fileUrl),
/* harmony export */   xn: () => (/* binding */ encodeUrlPath)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2845);



/** Captures the host and the path of a remote's address, which is either a URL or SSH's `git@host:owner/name.git`. */
const REMOTE_ADDRESS = /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]\/?(.+?)(?:\.git)?\/?$/;
const OWNER_AND_NAME = /^([\w.-]+)\/([\w.-]+)$/;
const GITHUB_CLOUD_HOST = /^github\.com$|\.ghe\.com$/;
/** Identifies the repository on GitHub from the git remote. If the remote is elsewhere, `GITHUB_REPOSITORY` is used. */
async function repoIdOf(repo) {
    const { env } = repo.host;
    const server = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env);
    const slug = (await remoteSlugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;
    const [, owner, name] = OWNER_AND_NAME.exec(slug ?? "") ?? [];
    if (!owner || !name)
        return null;
    return { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) };
}
async function requireRepoId(repo, feature) {
    const repoId = await repoIdOf(repo);
    if (repoId)
        return repoId;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${feature} needs GitHub, and the remote of ${repo.path} is not on ${(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name. If you use another GitHub server, set GITHUB_API_URL.");
}
/** Returns the `owner/name` in the remote's address, or null if the remote is not on this server. */
async function remoteSlugOn(server, repo) {
    if (!repo.remote)
        return null;
    const isServer = (host) => host === server || host === `ssh.${server}`;
    const configured = parseRemoteAddress(repo.config.get(`remote.${repo.remote}.url`) ?? "");
    if (isServer(configured.host))
        return configured.slug;
    // Git's `insteadOf` setting may rewrite the remote's address to one on the server.
    const address = await repo.git.run(["ls-remote", "--get-url", repo.remote]);
    const { host, slug } = parseRemoteAddress(address);
    if (isServer(host))
        return slug;
    // The host may be an alias for the server in the user's SSH configuration.
    if (!_git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__/* .SSH_ADDRESS */ .A.test(address))
        return null;
    const realHost = await (0,_git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__/* .sshHostName */ .q)(repo, host);
    return isServer(realHost) ? slug : null;
}
function parseRemoteAddress(address) {
    const [, host = "", slug = ""] = REMOTE_ADDRESS.exec(address) ?? [];
    return { host: host.toLowerCase(), slug };
}
function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env));
    if (GITHUB_CLOUD_HOST.test(server.host))
        return `https://api.${server.host}`;
    return `${server.origin}/api/v3`;
}
function isSameRepo({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** Returns the URL of the workflow run that this process is part of, or null outside GitHub Actions. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    if (!slug || !id)
        return null;
    return `${(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env)}/${slug}/actions/runs/${id}`;
}
/** Encodes a branch's name or a file's path for use in a URL, and keeps its slashes. */
function encodeUrlPath(path) {
    // Parentheses are encoded too, because one would end a Markdown link.
    const encode = (part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
    return path.split("/").map(encode).join("/");
}
/** Returns a permanent link to a file as it is in one commit. */
function fileUrl({ url }, commit, path) {
    return `${url}/blob/${commit}/${encodeUrlPath(path)}`;
}
/** Returns the URL of the page on which a person can open a pull request for the branch. */
function compareUrl({ url }, base, branch) {
    return `${url}/compare/${encodeUrlPath(base)}...${encodeUrlPath(branch)}?expand=1`;
}


/***/ }),

/***/ 91080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ listBranchRules),
/* harmony export */   bL: () => (/* binding */ allowedMergeMethods),
/* harmony export */   mN: () => (/* binding */ mayBypass)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);




// Reads the rules that GitHub's rulesets apply to a branch. These routes do not report classic branch protection.
const parametersSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    operator: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    pattern: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    negate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    do_not_enforce_on_create: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    allowed_merge_methods: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    required_status_checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    required_deployment_environments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    workflows: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    code_scanning_tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
});
const ruleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ruleset_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    parameters: parametersSchema.nullish().transform((parameters) => parameters ?? {}),
});
const MERGE_METHODS = ["merge", "squash", "rebase"];
/** Lists the active rules for a branch. The branch need not exist yet. */
function listBranchRules(github, branch) {
    return github.cached(`rules ${branch}`, () => {
        const call = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalRead */ .t)("GET ~/rules/branches/{branch}", "contents: read", { branch });
        return orIfUnavailable(github.list(call, ruleSchema), []);
    });
}
/** Says whether the token may push in spite of this rule. Returns null if GitHub does not say. */
async function mayBypass(github, { ruleset_id }) {
    if (ruleset_id === undefined)
        return null;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ current_user_can_bypass: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
    const ruleset = await github.cached(`ruleset ${ruleset_id}`, () => {
        const call = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalRead */ .t)("GET ~/rulesets/{ruleset_id}", "contents: read", { ruleset_id });
        return orIfUnavailable(github.send(call, schema), {});
    });
    const bypass = ruleset.current_user_can_bypass;
    if (bypass === "always" || bypass === "exempt")
        return true;
    if (bypass === "never" || bypass === "pull_requests_only")
        return false;
    return null;
}
/**
 * Lists the merge methods that all of a branch's rules allow, or returns null if no rule limits them.
 * The repository's own settings may allow fewer.
 */
async function allowedMergeMethods(github, branch) {
    const limits = [];
    for (const { type, parameters } of await listBranchRules(github, branch)) {
        if (type === "required_linear_history")
            limits.push(["squash", "rebase"]);
        if (type === "pull_request" && parameters.allowed_merge_methods)
            limits.push(parameters.allowed_merge_methods);
    }
    if (limits.length === 0)
        return null;
    return MERGE_METHODS.filter((method) => limits.every((allowed) => allowed.includes(method)));
}
/**
 * Returns `fallback` where there are no rulesets: a private repository on the free plan answers 403, and an old server
 * 404.
 */
async function orIfUnavailable(request, fallback) {
    try {
        return await request;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403, 404) && !/rate limit/i.test((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)))
            return fallback;
        throw error;
    }
}


/***/ }),

/***/ 22115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ reviewCommentSchema),
/* harmony export */   UX: () => (/* binding */ DELETED_USER),
/* harmony export */   X3: () => (/* binding */ commentSchema),
/* harmony export */   Yg: () => (/* binding */ reviewSchema),
/* harmony export */   j8: () => (/* binding */ issueSchema),
/* harmony export */   lW: () => (/* binding */ pullSchema),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

// These schemas hold the fields that Offshoot reads from GitHub's objects. They fit both API responses and webhook
// payloads.
/** GitHub shows a deleted account under this login. */
const DELETED_USER = { login: "ghost" };
const textOrEmpty = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .nullish()
    .transform((value) => value ?? "");
/** GitHub sends null for a user whose account has been deleted. */
const userSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })
    .nullable()
    .transform((user) => user ?? DELETED_USER);
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: textOrEmpty,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    closed_by: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullish(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    repository_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: textOrEmpty }).transform(({ name }) => name)])).default([]),
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    // Older versions of GitHub Enterprise Server send no summary of dependencies or of sub-issues.
    issue_dependencies_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total_blocked_by: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
    sub_issues_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
});
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: textOrEmpty,
    user: userSchema,
    author_association: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const reviewCommentSchema = commentSchema.extend({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    original_line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    diff_hunk: textOrEmpty,
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    pull_request_review_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
});
const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: textOrEmpty,
    user: userSchema,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().toLowerCase(),
    /** A review that is still a draft has no submission time. */
    submitted_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
});
const branchSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/),
    /** The repository that has the branch. It is null for a pull request from a fork that has since been deleted. */
    repo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullable(),
});
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    node_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: textOrEmpty,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    closed_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merged_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merge_commit_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    auto_merge: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    head: branchSchema,
    base: branchSchema,
});


/***/ }),

/***/ 12424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  it: () => (/* binding */ TicketComment),
  mQ: () => (/* binding */ WORKING),
  md: () => (/* binding */ isOffshootComment),
  kZ: () => (/* binding */ statusCommentsOf)
});

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
// EXTERNAL MODULE: ./src/github/pulls/reviews.ts
var pulls_reviews = __webpack_require__(76057);
;// CONCATENATED MODULE: ./src/state/github/written-below.ts



/**
 * Whether a person has commented, reviewed or replied in a thread since `comment` was posted. `comments` are all those
 * on the page, oldest first.
 */
async function hasPersonWrittenBelow(github, page, comment, comments) {
    if (comments.slice(comments.indexOf(comment) + 1).some(isByPerson))
        return true;
    if (!page.isPull)
        return false;
    const isLater = (time) => Date.parse(time ?? "") > Date.parse(comment.created_at);
    // GitHub wraps each reply in a thread in an empty review, so such a review counts only through its comments.
    const reviews = await (0,pulls_reviews/* listReviews */.af)(github, page.number);
    const laterReviews = reviews.filter((review) => isByPerson(review) && isLater(review.submitted_at));
    if (laterReviews.some(({ body, state }) => body !== "" || state !== "commented"))
        return true;
    // An inline comment may have been drafted long before its review was submitted.
    const inline = await (0,pulls_reviews/* listReviewComments */.$u)(github, page.number);
    return inline
        .filter(isByPerson)
        .some((each) => isLater(each.created_at) || laterReviews.some(({ id }) => id === each.pull_request_review_id));
}
/** With a personal token, Offshoot writes under a person's name. Its marker tells its comments from that person's. */
function isByPerson({ user, body }) {
    return !(0,people/* isBot */.w2)(user) && !(0,markers/* startsWithMarker */.Ox)(body);
}

;// CONCATENATED MODULE: ./src/state/github/comments.ts
// A ticket's status comments on an issue or a pull request. The newest is edited until a person writes below it or it
// holds an answer. Then a new one begins, so that the page reads in order.







const MOST_REVIEWS = 50;
/** The value of `says` while a run works. */
const WORKING = "working";
// Earlier releases did not note in the marker what a comment says, so that is read from its first visible line.
const WORKING_LINE = /^⏳ \*\*Offshoot is working on this:.*/m;
const OUTCOME_LINE = /^\S+ \*\*Offshoot: (\w+)(?: \(([\w-]+)\))?/m;
const UNREPORTED_LINE = "**Offshoot: this run did not report how it ended.** A later run reports below.";
/** Whether a comment starts with Offshoot's hidden `<!-- offshoot` line. This does not check who wrote it. */
function isOffshootComment(body) {
    return (0,markers/* startsWithMarker */.Ox)(body);
}
/** The status comment in which one run reports on a ticket. The run keeps to it, whoever writes below meanwhile. */
class TicketComment {
    github;
    page;
    ticket;
    writer;
    comments;
    /** The comment that this run writes in, once that is settled. */
    current;
    constructor(github, page, ticket, writer = {}) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.writer = writer;
    }
    /** Returns what the ticket's newest status comment says, or null if it has none. */
    async readNewest() {
        const newest = await this.findNewest();
        if (!newest)
            return null;
        return { ...statusOf(newest), body: newest.body };
    }
    async write(text, status = {}) {
        const newest = await this.findNewest();
        if (newest && !this.current) {
            if (await this.mayEdit(newest))
                this.current = newest;
            else
                await this.endIfWorking(newest);
        }
        const marker = this.newMarker(status, this.current ?? newest);
        const body = `${(0,markers/* markerText */.U7)(marker)}\n\n${text}`;
        this.current = (await this.editCurrent(body)) ?? (await this.add(body, newest));
    }
    async mayEdit(comment) {
        const { isAnswer, run } = statusOf(comment);
        if (isAnswer)
            return false;
        if (run !== undefined && run === this.writer.run)
            return true;
        const isRepliedTo = await hasPersonWrittenBelow(this.github, this.page, comment, this.comments ?? []);
        return !isRepliedTo;
    }
    /** A run that was killed may have left a comment that says "working", which no later run will edit. */
    async endIfWorking(comment) {
        const marker = statusOf(comment);
        if (marker.says !== WORKING)
            return;
        const text = comment.body.replace(WORKING_LINE, UNREPORTED_LINE);
        await this.edit(comment, (0,markers/* withMarker */.Pe)(text, { ...marker, says: "unreported", spentUsd: null }));
    }
    async editCurrent(body) {
        if (!this.current)
            return undefined;
        return this.edit(this.current, body);
    }
    /** Returns undefined if somebody has deleted the comment. */
    async edit({ id }, body) {
        try {
            return await (0,comments/* editComment */.QA)(this.github, this.page, id, body);
        }
        catch (error) {
            if ((0,errors/* isStatus */.zM)(error, 404))
                return undefined;
            throw error;
        }
    }
    async add(body, previous) {
        const findAdded = async () => {
            this.comments = undefined;
            const newest = await this.findNewest();
            return newest && newest.id > (previous?.id ?? 0) ? newest : undefined;
        };
        try {
            const added = await (0,comments/* addComment */.BC)(this.github, this.page, body, findAdded);
            this.github.ownLogin = added.user.login;
            return added;
        }
        catch (error) {
            // GitHub may have made the comment all the same, so the next write looks for it.
            this.comments = undefined;
            throw error;
        }
    }
    /**
     * Builds the comment's hidden first line. It takes over the stop record from the `previous` comment, and the reviews
     * that runs have worked on, so that no review starts a second run.
     */
    newMarker({ says, isInterim, isAnswer, spentUsd = 0 }, previous) {
        const { run, review } = this.writer;
        const earlier = previous && statusOf(previous);
        const triggers = [...(earlier?.reviews ?? [])];
        if (review)
            triggers.push(review);
        const triggerByReview = new Map(triggers.map((trigger) => [trigger.review, trigger]));
        const reviews = [...triggerByReview.values()].slice(-MOST_REVIEWS);
        // The post step reports a run for the second time if that run had ended with an error.
        const isCounted = run !== undefined && earlier?.run === run && earlier.says !== WORKING;
        const total = (0,result/* totalCost */.cv)([this.spentEarlier(), isCounted ? 0 : spentUsd]);
        return {
            kind: "status",
            ticket: this.ticket,
            run,
            says,
            isInterim: isInterim || undefined,
            isAnswer: isAnswer || undefined,
            reviews: reviews.length > 0 ? reviews : undefined,
            stop: earlier?.stop,
            spentUsd: total === 0 ? undefined : total,
        };
    }
    /** Returns the cost that the comment has counted so far. That of a run which never reported is unknown. */
    spentEarlier() {
        if (!this.current)
            return 0;
        const { says, run, spentUsd = 0 } = statusOf(this.current);
        return says === WORKING && run !== this.writer.run ? null : spentUsd;
    }
    async findNewest() {
        this.comments ??= await (0,comments/* listComments */.fg)(this.github, this.page);
        const own = await statusCommentsOf(this.github, this.comments, this.ticket);
        return own.at(-1);
    }
}
/** Reads a status comment's marker, and fills in what earlier releases did not note. */
function statusOf({ body }) {
    const marker = (0,markers/* markerIn */.AF)(body, "status") ?? { kind: "status", ticket: "" };
    if (marker.says !== undefined)
        return marker;
    if (WORKING_LINE.test(body))
        return { ...marker, says: WORKING };
    // Nothing tells whether the summary of a finished run answered somebody, so it is kept.
    const [, status, code] = OUTCOME_LINE.exec(body) ?? [];
    if (status === "unchanged")
        return { ...marker, says: "no-change", isAnswer: true };
    return { ...marker, says: code ?? status, isAnswer: status === "succeeded" };
}
/** Picks a ticket's status comments out of the comments on an issue or a pull request. */
async function statusCommentsOf(github, comments, ticket) {
    const own = [];
    for (const comment of comments) {
        const id = (0,markers/* markerIn */.AF)(comment.body, "status")?.ticket ?? "";
        if ((0,contract_ticket/* normalizeTicketId */.Hn)(id) !== (0,contract_ticket/* normalizeTicketId */.Hn)(ticket))
            continue;
        if (await (0,people/* couldBeOffshootAccount */.IQ)(github, comment.user))
            own.push(comment);
    }
    return own;
}


/***/ }),

/***/ 10282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ END_MARKER),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   Ox: () => (/* binding */ startsWithMarker),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   Qt: () => (/* binding */ lengthInMarker),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   bA: () => (/* binding */ aroundMarkers)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77361);
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _store_stop_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96909);
// A marker is an HTML comment with JSON in it, which Offshoot puts in the comments, issues and pull requests that it
// writes. Readers do not see it, and a later run on another machine reads its state from it.






const MARKER_VERSION = 1;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    /** Marks a ticket's status comment, and lists the latest reviews that runs have worked on. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("status"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** The id of the run that last wrote the comment. */
        run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** What the comment says: `working`, `succeeded`, or the code of the reason that the run ended with. */
        says: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** Whether the comment answers a person. No later run edits its text. */
        isAnswer: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        /** Whether the run that wrote the comment was still working, or left the work unfinished or undelivered. */
        isInterim: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        reviews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewTriggerSchema */ .Kw).optional(),
        /** How the ticket's last runs ended, if they could not push that to the remote. */
        stop: _store_stop_record_js__WEBPACK_IMPORTED_MODULE_3__/* .stopRecordSchema */ .X.optional(),
        /** The cost of the runs reported in this comment that no pull request's marker counts. Null if one is unknown. */
        spentUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable().optional(),
    }),
    /** Marks Offshoot's reply in a review thread. `upTo` is the id of the last comment that the agent was given. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("reply"), run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), upTo: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), review: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() }),
    /**
     * Marks the comment which says that a pull request needs a person: because Offshoot has stopped repairing it, or
     * because `closedBelow`, the one that it is stacked on, was closed.
     */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("hand-over"), closedBelow: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(), personsCommit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() }),
    /** Marks an issue that an audit filed. The fields let a later audit find the same piece of code again. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("finding"),
        audit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_contract_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC),
        commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\da-f]+$/),
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        nth: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        quote: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("pull"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** The hash of the ticket's text. The commit of a follow-up copies it into its `Offshoot-Text` trailer. */
        text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /**
         * Identifies the ticket's source, to tell apart two tickets with one id. Commits record it as `Offshoot-Origin`.
         */
        origin: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** The format of the ticket's file, if that file holds other tickets too. */
        format: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketSchema */ .EE.shape.sharedFile,
        issue: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketIssueSchema */ .vk.optional(),
        /** The issue that the prompt was about, which the pull request mentions and does not close. */
        aboutIssue: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
        /** The name of the workflow's step that opened the pull request. */
        step: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** The version of the issue's text and comments that the work is for. */
        textVersion: _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .textVersionSchema */ .lQ.optional(),
        /** What the work was started with, besides a file or an issue. `isCut` is set if some of that did not fit. */
        instructions: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .startedWithSchema */ .hC
            .extend({ prompt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), isCut: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
            .partial()
            .optional(),
        /**
         * The commit that the body describes. Earlier releases did not note this, so their bodies are assumed to describe
         * the head.
         */
        shown: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            isFinished: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
            awaitsApproval: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
            linksHash: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        })
            .optional(),
        /**
         * Labels and reviewers are listed here until they have been set, so that a later run can finish an interrupted
         * delivery.
         */
        labelsToAdd: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
        reviewersToAsk: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
        /** Whether the pull request is a draft only because its work is unfinished. */
        heldAsDraft: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        /**
         * A hash of the title that a draft was opened with, which shows whether a person has since edited the title. It is
         * removed when the work is first finished.
         */
        draftTitle: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        stack: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .stackSchema */ .E7.optional(),
        /** True if the last run asked for auto-merge, and false once a person has turned auto-merge off. */
        autoMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        /** The commit for which auto-merge was turned on. */
        armedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** The shortened id of each head commit for which an agent has made an automatic repair. */
        repaired: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
        /** Whether Offshoot has commented that it stops repairing the pull request, and that a person must take over. */
        isHandedOver: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        /** The head commit whose failing CI Offshoot left to a person, because it had no repairs left. */
        handedOverAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** The head commit for which an automatic repair, or a merge of the base, last failed. */
        failedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** The total cost of all runs on the pull request. */
        costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
    }),
]);
const OPENING = "<!-- offshoot ";
const MARKER_LINE = /^<!-- offshoot (\{.*\}) -->$/m;
const END_MARKER = "<!-- /offshoot -->";
/** Characters that could end the HTML comment, or that GitHub would read as a mention, a reference or [skip ci]. */
const UNSAFE_CHARACTER = /[<>@#\u2028\u2029]|-(?=-)|\[(?=[a-z])/gi;
function markerText(marker) {
    // Parsing puts the fields in a fixed order, so that equal markers have equal texts.
    const json = JSON.stringify({ version: MARKER_VERSION, ...markerSchema.parse(marker) });
    return `${OPENING}${json.replace(UNSAFE_CHARACTER, _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .unicodeEscape */ .RT)} -->`;
}
/** Counts the characters that a value takes in a marker, where some of them are escaped. */
function lengthInMarker(value) {
    return JSON.stringify(value).replace(UNSAFE_CHARACTER, _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .unicodeEscape */ .RT).length;
}
/** Whether a comment starts with a marker of any version. A person's quotation of one starts with `>` instead. */
function startsWithMarker(body) {
    return body.startsWith(OPENING);
}
/** Returns the first marker in a body, if it is of the given kind. */
function markerIn(body, kind) {
    const marker = parseFirstMarker(body);
    if (marker?.kind !== kind)
        return null;
    // People may write above the marker of a pull request or an issue, but a comment must start with its marker.
    const mayHaveTextAbove = kind === "pull" || kind === "finding";
    if (!mayHaveTextAbove && !startsWithMarker(body))
        return null;
    return marker;
}
function parseFirstMarker(body) {
    const json = MARKER_LINE.exec(body)?.[1];
    if (json === undefined)
        return null;
    try {
        return markerSchema.parse(JSON.parse(json));
    }
    catch {
        return null;
    }
}
function withMarker(body, marker) {
    return body.replace(MARKER_LINE, () => markerText(marker));
}
/** Returns what people have added to a pull request's body, above and below Offshoot's part. */
function aroundMarkers(body) {
    const start = body.search(/^<!-- offshoot /m);
    if (start < 0)
        return { above: body.trim(), below: "" };
    const above = body.slice(0, start).trim();
    const end = body.lastIndexOf(END_MARKER);
    if (end < start)
        return { above, below: "" };
    return { above, below: body.slice(end + END_MARKER.length).trim() };
}


/***/ }),

/***/ 28170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ readOwnNotes),
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   XF: () => (/* binding */ wasClosedWithItsBase),
/* harmony export */   bw: () => (/* binding */ noteStack),
/* harmony export */   h5: () => (/* binding */ readPullOfBranch),
/* harmony export */   hc: () => (/* binding */ showsClosingWithBase),
/* harmony export */   l0: () => (/* binding */ wantsAutoMerge),
/* harmony export */   tS: () => (/* binding */ updateNotes),
/* harmony export */   wd: () => (/* binding */ stateOfPull)
/* harmony export */ });
/* harmony import */ var _github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45349);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35780);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10282);




/** How long after the deletion of its base GitHub may date the closing of a pull request. Its times are in seconds. */
const CLOSING_DELAY_MS = { min: -2000, max: 60_000 };
/** Reads the branch's open pull request or, if none is open, its newest. */
async function readPullOfBranch(github, branch) {
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .findPullOfBranch */ .Ub)(github, branch);
    if (!pull)
        return null;
    return stateOfPull(github, pull);
}
async function readPull(github, number) {
    return stateOfPull(github, await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .getPull */ .Cs)(github, number));
}
async function stateOfPull(github, pull) {
    const status = statusOf(pull);
    return {
        number: pull.number,
        url: pull.html_url,
        status,
        draft: pull.draft ?? false,
        head: pull.head.sha,
        baseBranch: pull.base.ref,
        // On an open pull request, `merge_commit_sha` names a trial merge of GitHub's, which is on no branch.
        mergeCommit: status === "merged" ? (pull.merge_commit_sha ?? null) : null,
        own: await readOwnNotes(github, pull),
        raw: pull,
    };
}
function statusOf(pull) {
    if (pull.state === "open")
        return "open";
    return pull.merged_at ? "merged" : "closed";
}
/**
 * Whether GitHub closed a pull request because its base branch was deleted, so that nobody has declined the work.
 * GitHub records the deletion and the closing within moments of each other.
 */
async function wasClosedWithItsBase(github, number) {
    return showsClosingWithBase(await (0,_github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__/* .listIssueEvents */ .LB)(github, number));
}
/** The same as `wasClosedWithItsBase`, for a pull request whose events have been read, oldest first. */
function showsClosingWithBase(events) {
    const lastTimeOf = (name) => Date.parse(events.findLast(({ event }) => event === name)?.created_at ?? "");
    const delayMs = lastTimeOf("closed") - lastTimeOf("base_ref_deleted");
    return delayMs >= CLOSING_DELAY_MS.min && delayMs <= CLOSING_DELAY_MS.max;
}
/**
 * Returns a pull request's notes, but only if Offshoot could be its author. Anybody can open a pull request from
 * Offshoot's branch and copy a marker into it.
 */
async function readOwnNotes(github, pull) {
    if ((0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .isFromFork */ .ty)(pull))
        return null;
    const notes = (0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .markerIn */ .AF)(pull.body, "pull");
    if (!notes)
        return null;
    const isOwn = await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .couldBeOffshootAccount */ .IQ)(github, pull.user);
    return isOwn ? notes : null;
}
/** Changes the notes in a pull request's marker. This writes the whole body back, so `pull` must be freshly read. */
async function updateNotes(github, pull, changes) {
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .markerIn */ .AF)(pull.body, "pull");
    if (!marker)
        return pull;
    const body = (0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .withMarker */ .Pe)(pull.body, { ...marker, ...changes });
    if (body === pull.body)
        return pull;
    return (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .updatePull */ .pZ)(github, pull.number, { body });
}
/** Records in a pull request's marker which other pull request it is stacked on. */
async function noteStack(github, pull, stack) {
    await updateNotes(github, pull, { stack });
}
/**
 * Whether a repair should turn auto-merge on again. Returns false if a person has turned auto-merge off, and undefined
 * if nobody asked for it.
 */
function wantsAutoMerge({ head, auto_merge }, { autoMerge, armedAt }) {
    const wasTurnedOff = armedAt === head.sha && !auto_merge;
    return wasTurnedOff ? false : autoMerge;
}


/***/ }),

/***/ 99648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ readStackPosition),
/* harmony export */   CR: () => (/* binding */ retargetPull),
/* harmony export */   fA: () => (/* binding */ findClosedBelow),
/* harmony export */   mO: () => (/* binding */ lastToMerge),
/* harmony export */   mv: () => (/* binding */ retargetStackedPulls)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67948);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35780);
/* harmony import */ var _pull_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28170);
// A stack is a chain of pull requests, each of which goes into the branch of the one below it. Offshoot does not use
// GitHub's own stacks: they need a linear history, and so a force-push whenever a pull request below changes.





/** Reads where a pull request is in its stack now. `visited` guards against markers that form a cycle. */
async function readStackPosition(github, pull, visited = []) {
    const unstacked = { stack: null, baseBranch: pull.base.ref, isBelowMerged: false };
    const notes = await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readOwnNotes */ .Al)(github, pull);
    const stack = notes?.stack;
    if (!stack || visited.includes(stack.below))
        return unstacked;
    const below = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .getPull */ .Cs)(github, stack.below);
    const goesIntoBelow = pull.base.ref === below.head.ref;
    if (!below.merged_at) {
        if (!goesIntoBelow)
            return unstacked;
        return { ...unstacked, stack };
    }
    // If the pull request goes into neither the branch nor the base of the one below, a person has chosen its base.
    const followsBelow = goesIntoBelow || pull.base.ref === below.base.ref;
    if (!followsBelow)
        return { ...unstacked, isBelowMerged: true };
    const positionOfBelow = await readStackPosition(github, below, [...visited, pull.number]);
    return { ...positionOfBelow, isBelowMerged: true };
}
/**
 * Returns the number of the pull request that this one is stacked on, if that was closed without being merged, and no
 * new one has been opened from its branch.
 */
async function findClosedBelow(github, pull, { stack }) {
    if (!stack)
        return null;
    const below = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .findPullOfBranch */ .Ub)(github, pull.base.ref);
    const isClosed = below?.state === "closed" && !below.merged_at;
    return isClosed ? below.number : null;
}
/**
 * A stacked pull request may be merged into the branch of the one below it, and reach the real base only when that one
 * is merged in turn. This follows such merges, and returns the last pull request in the chain, which may be `pull`
 * itself.
 */
async function lastToMerge(github, pull, visited = []) {
    const notes = await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readOwnNotes */ .Al)(github, pull);
    const stack = notes?.stack;
    if (!stack || visited.includes(stack.below))
        return pull;
    const below = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .getPull */ .Cs)(github, stack.below);
    if (!below.merged_at || below.head.ref !== pull.base.ref)
        return pull;
    const wasMergedLater = below.merged_at >= (pull.merged_at ?? "");
    if (!wasMergedLater)
        return pull;
    return lastToMerge(github, below, [...visited, pull.number]);
}
/** Changes a pull request's base. Auto-merge is turned off first, since it was meant for the old base. */
async function retargetPull(github, pull, base) {
    try {
        if (pull.auto_merge)
            await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .disableAutoMerge */ .w)(github, pull);
        await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .updatePull */ .pZ)(github, pull.number, { base });
        return { kind: "retargeted" };
    }
    catch (error) {
        const message = `#${pull.number} goes into ${pull.base.ref}, and could not be retargeted to ${base}. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
        return { kind: "refused", message };
    }
}
/**
 * Retargets to `base` every pull request that goes into `branch`, since deleting the branch would close them. If the
 * result is `refused`, the caller must not delete the branch. With `mayLackPullAccess`, a token that may not list pull
 * requests counts as finding none.
 */
async function retargetStackedPulls(github, branch, base, { dryRun = false, mayLackPullAccess = false } = {}) {
    let stacked;
    try {
        stacked = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .listOpenPulls */ .jg)(github, branch);
    }
    catch (error) {
        if (mayLackPullAccess && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 404))
            return { kind: "retargeted" };
        return {
            kind: "refused",
            message: `the pull requests that go into ${branch} could not be listed. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`,
        };
    }
    if (dryRun)
        return { kind: "retargeted" };
    for (const pull of stacked) {
        const result = await retargetPull(github, pull, base);
        if (result.kind === "refused")
            return result;
    }
    return { kind: "retargeted" };
}


/***/ }),

/***/ 96909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ stopRecordSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
// A stop record says how a ticket's last runs ended, and which text they had. A backlog reads it, so that it does not
// pay again for a question that nobody has answered. The ticket's branch cannot say that: a run may leave no commit.


const stopRecordSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The ticket's branch. A ticket that only gives a report has a record of its own, with "-report" after that name. */
    branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Tells apart two tickets with one id. */
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The ticket's issue or file, by which `sweep` finds out that the record is no longer needed. */
    issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The hash of the ticket's text that the run's commits carry. */
    textHash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    textVersion: _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .textVersionSchema */ .lQ,
    /** A hash of each comment by a person on the ticket's open pull request. */
    pullComments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** How many messages a person had given to `offshoot continue`. */
    feedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** How many times the ticket's issue had been reopened. */
    reopened: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** How the last run that counts ended. Null if nothing stands in the way of the next run. */
    last: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["question", "unchanged", "failure", "failed-repair"]),
        code: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** One line with the agent's question, its reason for changing nothing, or the failure. */
        detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    })
        .nullable(),
    /** How many runs have failed since a person last changed the ticket or commented. */
    failedRuns: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The commits of the base and of the work that the last run or check started from. */
    startedFrom: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), tip: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }),
    /** A closed pull request that no longer stands in the way, because a person has asked for the work again. */
    retriedPull: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** Set if the record is no ticket's, and only counts the runs that CI started on a person's pull request. */
    isCount: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
});


/***/ })

};
