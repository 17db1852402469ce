export const id = 1995;
export const ids = [1995];
export const modules = {

/***/ 65546:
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
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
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
    output: schemas/* object */.Ikc({ title: maybeText, summary: maybeText, text: maybeText }),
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
/** Lists the CI checks that fail on a commit, with their output. Offshoot's own jobs are left out. */
async function failingChecks(github, commit, warn) {
    const finished = await finishedChecks(github, commit, warn);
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
        const output = [check.report, untilLastError(log ?? "")].filter(Boolean).join("\n");
        failing.push({ name: check.name, output: (0,wording/* lastCharacters */.pu)(output, MAX_OUTPUT_LENGTH) });
    }
    return failing;
}
async function finishedChecks(github, ref, warn) {
    const runsCall = { route: "GET ~/commits/{ref}/check-runs", params: { ref }, needs: "checks: read" };
    // Unlike the route for check runs, the route for statuses gives only the latest one of each name.
    const statusCall = { route: "GET ~/commits/{ref}/status", params: { ref }, needs: "statuses: read" };
    const [runs, statuses] = await Promise.all([
        github.list(runsCall, checkRunSchema, "check_runs").catch(warnOnce(warn, "The CI checks could not be read.")),
        github.list(statusCall, statusSchema, "statuses").catch(warnOnce(warn, "The commit statuses could not be read.")),
    ]);
    const finished = [];
    for (const run of await latestProjectRuns(github, ref, runs ?? [], warn)) {
        const verdict = VERDICTS[run.conclusion ?? ""];
        if (!verdict)
            continue;
        const { title, summary, text } = run.output;
        const report = [title, summary, text].filter(Boolean).join("\n");
        finished.push({ name: run.name, verdict, report, jobId: isActionsJob(run) ? run.id : null });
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
    const latest = new Map();
    for (const run of runs.toSorted((a, b) => a.id - b.id)) {
        if (NOT_RUN_CONCLUSIONS.includes(run.conclusion ?? ""))
            continue;
        const suiteId = run.check_suite?.id;
        const workflow = workflowRuns.find((each) => suiteId !== undefined && each.check_suite_id === suiteId);
        if (workflow) {
            const isOwn = await isOwnJob(github, workflow, run.name).catch(onError);
            if (isOwn)
                continue;
        }
        const key = JSON.stringify([workflow?.path ?? suiteId, workflow?.event, run.name]);
        latest.set(key, run);
    }
    return [...latest.values()];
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

/***/ 5785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mw: () => (/* binding */ answeredUpTo),
/* harmony export */   Ng: () => (/* binding */ answersToReview),
/* harmony export */   m6: () => (/* binding */ writeReply)
/* harmony export */ });
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76057);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10282);
// Writes Offshoot's replies in review threads. Each reply has a hidden line that says which comments it answers.



function writeReply(github, { pull, thread, text, run, upTo, review }) {
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerText */ .U7)({ kind: "reply", run, upTo, review });
    return (0,_github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .replyInThread */ .kJ)(github, pull, thread, `${marker}\n\n${text}`);
}
/**
 * Returns the id of the last comment in a thread that Offshoot has answered, or 0. A reply does not answer a comment
 * that was written while the agent worked, although it comes after that comment.
 */
async function answeredUpTo(github, thread) {
    let answered = 0;
    for (const comment of thread) {
        const reply = await ownReply(github, comment);
        answered = Math.max(answered, reply?.upTo ?? 0);
    }
    return answered;
}
/** For each thread, returns the id of the last comment that an earlier run for the given review has answered. */
async function answersToReview(github, pull, review) {
    const answers = new Map();
    for (const comment of await (0,_github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .listReviewComments */ .$u)(github, pull)) {
        const reply = await ownReply(github, comment);
        if (reply?.review === review && comment.in_reply_to_id)
            answers.set(comment.in_reply_to_id, reply.upTo);
    }
    return answers;
}
async function ownReply(github, { body, user }) {
    const reply = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(body, "reply");
    if (!reply)
        return null;
    const isOwn = await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeOffshootAccount */ .IQ)(github, user);
    return isOwn ? reply : null;
}


/***/ }),

/***/ 49091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ attachmentsIn),
/* harmony export */   Q: () => (/* binding */ uniqueAttachments)
/* harmony export */ });
/* harmony import */ var _github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8156);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);


const MAY_HAVE_ATTACHMENT = /!\[|<img|https?:/i;
const WEB_URL = /https?:\/\/[^\s"'`<>()[\]]*[\w/]/g;
/** Lists the images in these texts, and the uploaded files that they link to. Nothing is downloaded. */
function attachmentsIn({ repoId }, texts) {
    const server = new URL(repoId.url).origin;
    return texts.flatMap(({ body, source }) => {
        // Parsing Markdown is slow, and most texts have neither an image nor a URL.
        if (!MAY_HAVE_ATTACHMENT.test(body))
            return [];
        const { text, images } = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .visiblePart */ .MR)(body);
        const urls = text.match(WEB_URL) ?? [];
        const uploads = urls.filter((url) => URL.canParse(url) && (0,_github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttachment */ .s5)(new URL(url), server));
        const links = uploads.map((url) => ({ url, isSeen: false }));
        return [...images, ...links].map(({ url, isSeen }) => ({ url: stripSecrets(url, repoId.url), isSeen, source }));
    });
}
/** Removes attachments with a repeated URL. If a URL is both shown as an image and merely linked, the image is kept. */
function uniqueAttachments(attachments) {
    const shown = attachments.filter(({ isSeen }) => isSeen);
    const byUrl = new Map();
    for (const attachment of [...shown, ...attachments]) {
        if (!byUrl.has(attachment.url))
            byUrl.set(attachment.url, attachment);
    }
    return [...byUrl.values()];
}
/**
 * Removes a URL's login and query, which may hold a password or a signature, because the URL is saved with the ticket.
 */
function stripSecrets(url, repositoryUrl) {
    const base = `${repositoryUrl}/issues/`;
    if (!URL.canParse(url, base))
        return "invalid:";
    const { protocol, origin, pathname } = new URL(url, base);
    if (protocol !== "http:" && protocol !== "https:")
        return protocol;
    return origin + pathname;
}


/***/ }),

/***/ 58209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ triggerText),
/* harmony export */   LL: () => (/* binding */ withHeading),
/* harmony export */   Ow: () => (/* binding */ formatComments),
/* harmony export */   SD: () => (/* binding */ TrustedComments),
/* harmony export */   w5: () => (/* binding */ sourceTexts)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81973);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22115);
/* harmony import */ var _state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83779);





/** Decides whose comments reach the agent: the author's, and those of people with write access and of allowed bots. */
class TrustedComments {
    github;
    author;
    trigger;
    constructor(github, author, trigger) {
        this.github = github;
        this.author = author;
        this.trigger = trigger;
    }
    /**
     * Says whether a comment was last written or edited before the event, such as a label or a comment, that started this
     * run. If no such event started the run, this is true for every comment.
     */
    predatesTrigger({ updated_at }) {
        return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
    }
    async isTrusted({ user, body }) {
        if ((0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .m)(body) || user.login === _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .DELETED_USER */ .UX.login)
            return false;
        if ((0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllowedBot */ .KQ)(this.github, user))
            return true;
        if (user.login === this.author.login || user.login === this.trigger?.actor.login)
            return true;
        return (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .mayWrite */ .J)(this.github, user);
    }
    async filter(comments) {
        const trusted = [];
        // Permissions are looked up one at a time, because GitHub's rate limits penalise parallel requests.
        for (const comment of comments) {
            if (!this.predatesTrigger(comment))
                continue;
            if (await this.isTrusted(comment))
                trusted.push(comment);
        }
        return trusted;
    }
    /** Lists the trusted comments on an issue or a pull request, except for the comment that triggered the run. */
    async commentsOn(page) {
        const said = this.trigger?.said;
        const isTrigger = ({ id }) => said?.kind === "comment" && said.id === id;
        const comments = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(this.github, page);
        return this.filter(comments.filter((comment) => !isTrigger(comment)));
    }
}
/**
 * Quotes comments for the agent. Do not reword the result: it goes into the ticket's body, and Offshoot compares a hash
 * of that body with the one in earlier commits to tell whether the ticket was edited.
 */
function formatComments(comments) {
    const quotations = [];
    for (const { user, body } of comments) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleText */ .Q6)(body);
        if (text)
            quotations.push(`${user.login} wrote:\n${text.replace(/^/gm, "> ")}`);
    }
    return quotations.join("\n\n");
}
/** Pairs each comment's text with where it came from, so that its attachments can be downloaded later. */
function sourceTexts(kind, number, comments) {
    return comments.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}
function triggerText(trigger) {
    if (!trigger?.said)
        return [];
    return sourceTexts(trigger.said.kind, trigger.number, [trigger.said]);
}
/** Puts a Markdown heading above a text. An empty text gets no heading, so that its section can be left out. */
function withHeading(title, text) {
    if (!text)
        return "";
    return `### ${title}\n\n${text}`;
}


/***/ }),

/***/ 5516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ol: () => (/* binding */ digestOf),
  v4: () => (/* binding */ issueText),
  q6: () => (/* binding */ issueTicket),
  Au: () => (/* binding */ labelledTicket),
  Gg: () => (/* binding */ titleOf)
});

// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/text/invisible.ts
var invisible = __webpack_require__(60227);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/markdown.ts + 1 modules
var github_markdown = __webpack_require__(81973);
// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/schemas.ts
var schemas = __webpack_require__(22115);
// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var trigger = __webpack_require__(62989);
;// CONCATENATED MODULE: ./src/tickets/github/as-labelled.ts
// A label approves an issue as it was when the label was added. But the issue's author can go on editing it until a
// scheduled run reads it. This file recovers the approved text, so that an outsider's later edits never reach the
// agent.




const HOW_TO_APPROVE = "remove the label and add it again";
/** Returns the issue as it was when it was labelled, if somebody without write access has edited it since. */
async function asLabelled(github, issue, comments, rules) {
    const unchanged = { issue, labelledAt: null, editedParts: [], isBodyLost: false };
    // Of the people without write access, only an issue's author can edit the issue or have comments shown to the agent.
    // So if the author is trusted, the issue can be used as it is now.
    if (issue.user.login === people/* ACTIONS_BOT */.aX)
        return unchanged;
    if (await isTrusted(github, issue.user))
        return unchanged;
    const events = await (0,issue_history/* listIssueEvents */.LB)(github, issue.number);
    const labelledAt = Math.max(await timeOfLabelling(github, issue, events, rules.labels), await timeOfTrigger(github, events, comments, rules.trigger));
    if (Date.parse(issue.updated_at) <= labelledAt)
        return { ...unchanged, labelledAt };
    const title = await titleAsLabelled(github, issue, events, labelledAt);
    const body = await bodyAsLabelled(github, issue, labelledAt);
    const editedParts = [];
    if (title !== issue.title)
        editedParts.push("title");
    if (body !== issue.body)
        editedParts.push("description");
    return { issue: { ...issue, title, body: body ?? "" }, labelledAt, editedParts, isBodyLost: body === null };
}
/** Says whether an author without write access wrote or edited this comment after the issue was labelled. */
function isLateComment({ issue, labelledAt }, comment) {
    if (labelledAt === null)
        return false;
    return comment.user.login === issue.user.login && Date.parse(comment.updated_at) > labelledAt;
}
/**
 * Warns that the agent is not shown the edits and comments that an untrusted author made after the issue was labelled.
 */
function leftOutWarnings({ issue, editedParts }, lateComments) {
    const warnings = [];
    const advice = `To approve the new text, ${HOW_TO_APPROVE}.`;
    if (editedParts.length > 0) {
        warnings.push(`Somebody without write access edited the ${editedParts.join(" and the ")} of ${issue.html_url} after it was labelled. The agent gets the text from before that edit, without any later one. ${advice}`);
    }
    if (lateComments > 0) {
        warnings.push(`${issue.user.login} has no write access, and wrote or edited ${lateComments} of the comments on ${issue.html_url} after it was labelled. The agent is not shown those comments. ${advice}`);
    }
    return warnings;
}
function lostBodyWarning({ issue }) {
    return `Somebody without write access edited ${issue.html_url} after it was labelled, and GitHub no longer has the text that was labelled. Read the issue, then ${HOW_TO_APPROVE}.`;
}
async function isTrusted(github, user) {
    if (user.login === schemas/* DELETED_USER */.UX.login)
        return false;
    return (0,people/* isAllowedBot */.KQ)(github, user) || (0,people/* mayWrite */.J)(github, user);
}
/**
 * Finds the last time that somebody with write access added one of the labels. If only other people added a label, the
 * first time counts, because a bot may add the label again in answer to an outsider's edit.
 */
async function timeOfLabelling(github, issue, events, labels) {
    const labellings = labels.map((label) => labellingsWith(label, events));
    const lastTrusted = await timeOfLastTrusted(github, labellings.flat());
    if (lastTrusted !== null)
        return lastTrusted;
    const firstEvents = labellings.flatMap((eventsOfLabel) => eventsOfLabel.slice(0, 1));
    const firstTimes = firstEvents.map(({ created_at }) => Date.parse(created_at));
    const openedAt = issue.created_at ? Date.parse(issue.created_at) : 0;
    return Math.max(openedAt, ...firstTimes);
}
/** Finds the last time that somebody with write access triggered a run on the issue. Returns 0 if nobody has. */
async function timeOfTrigger(github, events, comments, { label, phrase }) {
    const requests = comments.filter(({ body }) => (0,trigger/* hasTriggerPhrase */.U)(body, phrase));
    const triggers = [
        ...labellingsWith(label, events),
        ...requests.map(({ user, created_at }) => ({ actor: user, created_at })),
    ];
    return (await timeOfLastTrusted(github, triggers)) ?? 0;
}
function labellingsWith(name, events) {
    return events.filter(({ event, label }) => event === "labeled" && label?.name?.toLowerCase() === name.toLowerCase());
}
async function timeOfLastTrusted(github, events) {
    const newestFirst = events.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    for (const { actor, created_at } of newestFirst) {
        if (await isTrusted(github, actor))
            return Date.parse(created_at);
    }
    return null;
}
async function titleAsLabelled(github, issue, events, labelledAt) {
    for (const { rename, actor, created_at } of events) {
        if (!rename || Date.parse(created_at) <= labelledAt)
            continue;
        if (!(await isTrusted(github, actor)))
            return rename.from;
    }
    return issue.title;
}
/**
 * Returns the issue's description as it was before anybody without write access edited it after it was labelled.
 * Returns null if GitHub no longer has that text.
 */
async function bodyAsLabelled(github, issue, labelledAt) {
    const revisions = await (0,issue_history/* listRevisions */.VW)(github, issue.number);
    const isLate = ({ editedAt }) => Date.parse(editedAt) > labelledAt;
    // GitHub keeps a limited number of revisions, so many edits push the approved text out of the history.
    // The oldest revision that is left may then be text that nobody approved.
    if (revisions.length >= issue_history/* MAX_REVISIONS */.gZ && revisions.slice(1).every(isLate))
        return null;
    // The revision just before the first untrusted edit is used. Every later revision still contains that edit, even one
    // that a maintainer saved by ticking a checkbox.
    for (const [index, revision] of revisions.entries()) {
        if (!isLate(revision))
            continue;
        if (!(await isTrusted(github, revision.editor)))
            return revisions[index - 1]?.body ?? null;
    }
    return issue.body;
}

// EXTERNAL MODULE: ./src/tickets/github/attachments.ts
var attachments = __webpack_require__(49091);
;// CONCATENATED MODULE: ./src/tickets/github/blockers.ts

/**
 * Matches a reference to an issue: its URL, `#12`, `owner/name#12` or `GH-12`. Any other URL is matched too, with no
 * captures, so that a `#12` inside it is not taken for an issue.
 */
const REFERENCE = /https?:\/\/[^\s/]+\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)|https?:\/\/[^\s)>]+|(?<![\w&/.-])(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|(?:issue|PR)?#|GH-)(\d+)(?![^\W_])/gi;
/**
 * Matches a line that introduces blockers, such as "Depends on #3", and captures the rest of it. A noun such as
 * "Dependencies" must stand alone or before a colon, because "Dependencies were updated in #3" names no blocker.
 */
const BLOCKER_INTRO = /^(?:(?:depends[ -](?:up)?on|blocked[ -](?:by|on))\b|(?:blockers?|blocking issues|dependenc(?:y|ies)|prerequisites?)(?: *(?:[/&]|and) *[a-z]+)?(?: \([^)]*\))?(?= *(?:[:?]|$)))[\s:?]*(.*)/i;
/**
 * Matches the rest of a line from words such as "blocks" or "related to", which introduce issues that are not blockers.
 */
const OTHER_RELATION = /(?:^|[.,;(|–—]\s*|\s-\s+|(?<=\d)\s+)(?:(?:and|but|this|it|also)\s+)*(?:(?:un)?blocks|blocking(?! issues)|enables|(?:required|needed) (?:by|for)|relate[sd]|see|part of|parent|epic|follow-?ups?|closes|fixes|resolves|not blocked|none|nothing|n\/a|no (?:block|depend)\w*)(?=\s*(?:$|[.,:;(#[<–—-]|https?:|GH-|[\w.-]+\/|(?:to|also|by|on|issues?|PRs?)\b)).*/i;
const UNDERLINED_HEADING = /^(\p{L}.*)\n {0,3}(?:(=+)|-+) *$/gmu;
const HORIZONTAL_RULE = /^\s*([-*_])( *\1){2,} *$/;
/** Captures a line's indentation, its heading's `#` signs, its list or table marker, and the rest. */
const LINE_PARTS = /^(\s*)(?:(#{1,6})\s+(?:[\d.]+\s+)?|((?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\|))?(.*)/s;
const STRUCK_TEXT_OR_EMPHASIS = /(~~?)[^~]+\1|\*+|(?<![\w/-])_+|(?<!_)_+(?![\w/#-])/g;
const LEADING_EMOJI = /^(?:\p{Extended_Pictographic}|\uFE0F|\u200D|:\w+:|\s)+/u;
/** Finds the issues that a text says must be finished first, on or below a line or heading such as "Blocked by". */
function blockersIn(markdown) {
    // Parsing Markdown is slow, and a label may select thousands of issues.
    if (!/depend|block|prerequisite/i.test(markdown))
        return [];
    const lines = parseLines((0,github_markdown/* proseOf */.jv)((0,github_markdown/* visibleText */.Q6)(markdown)));
    return lines.flatMap((line, index) => {
        const rest = BLOCKER_INTRO.exec(line.text)?.[1];
        if (rest === undefined)
            return [];
        const below = lines.slice(index + 1);
        const following = line.headingLevel > 0 ? linesUnderHeading(line, below) : continuationLines(line, rest, below);
        const texts = withoutOtherRelations(following).map(({ text }) => text);
        return [rest, ...texts].flatMap(referencesIn);
    });
}
function parseLines(prose) {
    const withHashHeadings = prose.replace(UNDERLINED_HEADING, (_, text, equalsSigns) => {
        const hashes = equalsSigns ? "#" : "##";
        return `${hashes} ${text}`;
    });
    const lines = withHashHeadings.split("\n").filter((line) => line.trim());
    return lines.map(parseLine);
}
function parseLine(line) {
    // A horizontal rule ends any section, so it is treated as a top-level heading with no text.
    if (HORIZONTAL_RULE.test(line))
        return { text: "", indent: 0, headingLevel: 1, isItem: false };
    const [, indent = "", hashes = "", itemMarker, rest = ""] = LINE_PARTS.exec(line) ?? [];
    const text = rest.replace(STRUCK_TEXT_OR_EMPHASIS, "").replace(LEADING_EMOJI, "").trim();
    return { text, indent: indent.length, headingLevel: hashes.length, isItem: itemMarker !== undefined };
}
/**
 * Takes the lines under a heading such as "Blocked by", up to the next heading of the same or a higher level. Once
 * those lines have named an issue, an ordinary paragraph also ends them, since it is probably about something else.
 */
function linesUnderHeading(heading, below) {
    let hasNamedIssue = false;
    return takeWhile(below, (line) => {
        if (line.headingLevel > 0)
            return line.headingLevel > heading.headingLevel;
        if (hasNamedIssue && isOrdinaryParagraph(line))
            return false;
        if (referencesIn(line.text).length > 0)
            hasNamedIssue = true;
        return true;
    });
}
function isOrdinaryParagraph(line) {
    return line.indent === 0 && !line.isItem && !startsWithReference(line) && !line.text.endsWith(":");
}
/**
 * Takes the lines that continue a line such as "Blocked by:". Those are its list, and lines that start with an issue.
 */
function continuationLines(intro, restOfIntro, below) {
    const introducesList = restOfIntro === "" || restOfIntro.endsWith(":");
    return takeWhile(below, (line) => {
        if (line.headingLevel > 0)
            return false;
        const isNested = line.indent > intro.indent;
        if (intro.isItem && !isNested)
            return false;
        if (startsWithReference(line))
            return true;
        return introducesList && (line.isItem || isNested);
    });
}
/**
 * A section on dependencies may also have a list under "Blocks:" or "Related:". This removes the lines of such lists.
 */
function withoutOtherRelations(lines) {
    const otherLines = lines.flatMap((line, index) => {
        if (OTHER_RELATION.exec(line.text)?.index !== 0)
            return [];
        const below = lines.slice(index + 1);
        if (line.headingLevel > 0)
            return linesUnderHeading(line, below);
        if (line.text.search(REFERENCE) >= 0)
            return [];
        return continuationLines(line, "", below);
    });
    const excluded = new Set(otherLines);
    return lines.filter((line) => !excluded.has(line));
}
function referencesIn(text) {
    const aboutBlockers = text.replace(OTHER_RELATION, "");
    const references = [];
    for (const [, urlSlug, urlNumber, shortSlug, shortNumber] of aboutBlockers.matchAll(REFERENCE)) {
        const number = urlNumber ?? shortNumber;
        if (number)
            references.push({ slug: urlSlug ?? shortSlug, number: Number(number) });
    }
    return references;
}
function startsWithReference({ text }) {
    return text.replace(/^(?:and |[[<])/, "").search(REFERENCE) === 0;
}
function takeWhile(lines, predicate) {
    const end = lines.findIndex((line) => !predicate(line));
    if (end < 0)
        return [...lines];
    return lines.slice(0, end);
}

// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var github_discussion = __webpack_require__(58209);
;// CONCATENATED MODULE: ./src/tickets/github/issue.ts











function titleOf({ title }) {
    return (0,wording/* oneLine */.TN)((0,invisible/* withoutInvisible */.O)((0,wording/* oneLine */.TN)(title)));
}
/** Hashes an issue's title and description, so that a later run can tell whether the issue has been edited. */
function digestOf({ title, body }) {
    return (0,ticket/* shortSha256 */.Y6)(JSON.stringify([title, body]), 16);
}
function issueText({ number, body }) {
    return { body, source: { kind: "issue", number, id: null } };
}
/** Makes a ticket from an issue. Unlike a ticket file, an issue cannot set options such as `scope` or `verify`. */
async function issueTicket(github, issue, trigger) {
    const comments = await trustedCommentsOn(github, issue, trigger);
    return ticketOf(github, issue, comments, trigger);
}
/**
 * Makes a ticket from an issue that the option `label` selected. Whatever people without write access wrote after the
 * issue was labelled is left out, because no maintainer has approved it.
 */
async function labelledTicket(github, issue, rules) {
    const comments = await trustedCommentsOn(github, issue);
    const labelled = await asLabelled(github, issue, comments, rules);
    const approved = comments.filter((comment) => !isLateComment(labelled, comment));
    const ticket = await ticketOf(github, labelled.issue, approved);
    if ("problem" in ticket)
        return ticket;
    if (labelled.isBodyLost) {
        const skip = { code: "not-ready", message: "The issue was edited after it was labelled." };
        return { ...ticket, skip, warnings: [lostBodyWarning(labelled)] };
    }
    return { ...ticket, warnings: leftOutWarnings(labelled, comments.length - approved.length) };
}
async function trustedCommentsOn(github, issue, trigger) {
    if (issue.comments === 0 && !trigger)
        return [];
    const trusted = new github_discussion/* TrustedComments */.SD(github, issue.user, trigger);
    return trusted.commentsOn({ number: issue.number, isPull: false });
}
async function ticketOf(github, issue, comments, trigger) {
    const { number, html_url: source } = issue;
    const id = (0,ticket/* issueId */.fR)(number);
    const body = ticketBody(issue, comments, trigger);
    if (Buffer.byteLength(body) > limits/* LIMITS */.b.ticket.bytes) {
        const problem = `${source}: with its comments, the issue is over the limit of ${limits/* LIMITS */.b.ticket.name}. Open a shorter issue.`;
        return { id, source, problem };
    }
    // A person who triggers a run wants the work done now, so the issue's blockers are ignored.
    let dependsOn = [];
    if (!trigger)
        dependsOn = await openDependencies(github, issue);
    const texts = [...(0,github_discussion/* triggerText */.GA)(trigger), issueText(issue), ...(0,github_discussion/* sourceTexts */.w5)("comment", number, comments.toReversed())];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(issue) || id, source),
        body,
        status: issue.state,
        dependsOn,
        isRequested: Boolean(trigger),
        request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
        github: { issue: { number, digest: digestOf(issue) }, pull: null },
        attachments: (0,attachments/* uniqueAttachments */.Q)((0,attachments/* attachmentsIn */.O)(github, texts)),
    };
}
/**
 * Builds the ticket's body. Do not reword it: Offshoot compares a hash of the body with the one in earlier commits to
 * tell whether the ticket was edited.
 */
function ticketBody(issue, comments, trigger) {
    const discussion = [...comments];
    if (trigger?.said)
        discussion.push({ user: trigger.actor, body: trigger.said.body });
    const sections = [(0,github_markdown/* visibleText */.Q6)(issue.body), (0,github_discussion/* withHeading */.LL)("Comments", (0,github_discussion/* formatComments */.Ow)(discussion))];
    return sections.filter(Boolean).join("\n\n");
}
/**
 * Lists the ids of the open issues that block this one: linked blockers, sub-issues, and blockers named in its text.
 */
async function openDependencies(github, issue) {
    const ids = new Set();
    for (const linked of await (0,issues/* linkedIssues */.i4)(github, issue)) {
        if (linked.state === "open")
            ids.add(await idOf(github, (0,issues/* repoOfIssue */.HW)(linked), linked.number));
    }
    for (const { slug, number } of blockersIn(issue.body)) {
        const blocker = await (0,issues/* findIssue */.Ry)(github, number, slug);
        if (blocker?.state === "closed")
            continue;
        // GitHub's answer has the blocker's current repository and number, which differ after a transfer or a rename.
        if (blocker)
            ids.add(await idOf(github, (0,issues/* repoOfIssue */.HW)(blocker), blocker.number));
        else
            ids.add(await idOf(github, slug, number));
    }
    ids.delete((0,ticket/* issueId */.fR)(issue.number));
    return [...ids];
}
async function idOf(github, slug, number) {
    if (slug === undefined)
        return (0,ticket/* issueId */.fR)(number);
    if (await (0,current_name/* isThisRepo */.b)(github, slug))
        return (0,ticket/* issueId */.fR)(number);
    return `${slug}#${number}`;
}


/***/ }),

/***/ 41995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pullTicket: () => (/* binding */ pullTicket),
  s: () => (/* binding */ repairTicket)
});

// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/github/markdown.ts + 1 modules
var markdown = __webpack_require__(81973);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/tickets/github/attachments.ts
var attachments = __webpack_require__(49091);
// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var discussion = __webpack_require__(58209);
// EXTERNAL MODULE: ./src/tickets/github/issue.ts + 2 modules
var github_issue = __webpack_require__(5516);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
;// CONCATENATED MODULE: ./src/tickets/github/original-ticket.ts
// When somebody asks for changes on a pull request that Offshoot opened, the agent gets the task and the rules, such as
// `scope` and `verify`, of the ticket that the pull request was made for. This file reads that ticket again.











/**
 * Reads the task, the scope and the checks of the ticket that a pull request was made for. If the ticket is a file, the
 * version on `branch` is used.
 */
async function readOriginalTicket({ github, repo }, pull, notes, branch, warn) {
    const { ticket: id, file, format: sharedFile, issue } = notes;
    if (!file)
        return readOriginalIssue(github, issue, warn);
    const text = await fetchFileText(repo, branch, file);
    if (text !== null) {
        const ticket = await (0,ticket_in/* readTicketFromText */.W)(text, file, { id, sharedFile });
        if (ticket && "problem" in ticket)
            throw new errors/* UsageError */.eb(ticket.problem);
        if (ticket) {
            const { body, scope, protect, verify, testProof, model, skill, agent } = ticket;
            return { body, scope, protect, verify, testProof, model, skill, agent, sharedFile };
        }
    }
    const origin = sharedFile ? `${id} in ${file}` : file;
    throw new errors/* UsageError */.eb(`${pull.html_url} came from ${origin}, which ${branch} no longer has. Restore the ticket on ${branch}.`);
}
async function fetchFileText(repo, branch, file) {
    const commit = await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_);
    if (!commit)
        return null;
    const bytes = await (0,trees/* fileAt */.Wd)(repo.git, commit, file);
    if (!bytes)
        return null;
    return (0,text_file/* decodeText */.g7)(bytes, file);
}
/** Returns null if there is no such issue, or if it has edits that nobody with write access has approved. */
async function readOriginalIssue(github, approved, warn) {
    if (!approved)
        return null;
    const issue = await (0,issues/* findIssue */.Ry)(github, approved.number);
    if (!issue)
        return null;
    // If the issue was transferred to another repository, `issue.number` is its number there, and would name a different
    // issue here. So its images are requested under its old number, which GitHub redirects.
    const text = (0,github_issue/* issueText */.v4)({ ...issue, number: approved.number });
    const task = { body: (0,markdown/* visibleText */.Q6)(issue.body), attachments: (0,attachments/* attachmentsIn */.O)(github, [text]) };
    if ((0,github_issue/* digestOf */.ol)(issue) === approved.digest)
        return task;
    if (!(await (0,issues/* isOwnIssue */.S9)(github, issue))) {
        warn(`#${approved.number} was transferred to ${issue.html_url} and edited, so the agent is not shown the issue's text.`);
        return null;
    }
    if (await (0,people/* mayWrite */.J)(github, issue.user))
        return task;
    warn(`${issue.html_url} was edited after it was approved, so the agent is not shown the issue's text. To approve the new text, trigger Offshoot on the issue again.`);
    return null;
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/ci/failing-checks.ts + 1 modules
var failing_checks = __webpack_require__(65546);
// EXTERNAL MODULE: ./src/github/pulls/reviews.ts
var pulls_reviews = __webpack_require__(76057);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/state/github/comments.ts
var comments = __webpack_require__(83779);
// EXTERNAL MODULE: ./src/state/github/replies.ts
var replies = __webpack_require__(5785);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var github_trigger = __webpack_require__(62989);
;// CONCATENATED MODULE: ./src/tickets/github/threads.ts







/**
 * Reads the review threads that the agent should answer, keyed by the id of their first comment. Those are the threads
 * in which work was requested, and the unresolved ones with a trusted comment that no agent has answered.
 */
async function readOpenThreads(github, pull, context) {
    const { trigger } = context;
    const comments = await (0,pulls_reviews/* listReviewComments */.$u)(github, pull.number);
    if (comments.length === 0)
        return new Map();
    const resolved = await readResolvedThreads(github, pull.number);
    const hasTrigger = (thread) => thread.some((comment) => isTrigger(comment, trigger));
    const threads = [...(0,group_by/* groupBy */.$)(comments, (comment) => String(threadIdOf(comment)))];
    threads.sort(([, a], [, b]) => Number(hasTrigger(b)) - Number(hasTrigger(a)));
    const open = new Map();
    const untrusted = [];
    const late = [];
    for (const [id, thread] of threads) {
        const isRequested = thread.some((comment) => requestsWork(comment, trigger));
        if (resolved.has(Number(id)) && !isRequested)
            continue;
        const classified = await classifyComments(github, thread, isRequested, context);
        untrusted.push(...classified.untrusted);
        late.push(...classified.late);
        if (isRequested || classified.awaitsAnswer)
            open.set(Number(id), classified.included);
    }
    warnOfLeftOutComments(untrusted, late, context);
    return open;
}
async function classifyComments(github, thread, isRequested, { trusted, trigger }) {
    const lastAnsweredId = await (0,replies/* answeredUpTo */.Mw)(github, thread);
    // Comment ids rise with time, so a comment is unanswered if its id is above that of the last one that an agent
    // answered. But a comment gets its id when it is drafted, so those of the review that started this run always count
    // as unanswered.
    const isUnanswered = (comment) => comment.id > lastAnsweredId || isInTriggerReview(comment, trigger);
    const isTrusted = async (comment) => {
        // A person who requests work in a thread thereby approves the comment that started the thread.
        if (isRequested && comment === thread[0])
            return true;
        return trusted.isTrusted(comment);
    };
    const included = [];
    const untrusted = [];
    const late = [];
    for (const comment of thread) {
        // Comments from after the run was requested are kept from the agent. The comments of the review that started the
        // run are exempt, because GitHub may date them a moment after the review itself.
        const isInTime = trusted.predatesTrigger(comment) || isInTriggerReview(comment, trigger);
        const hasTrustedAuthor = await isTrusted(comment);
        if (isTrigger(comment, trigger)) {
            included.push({ ...comment, body: trigger?.said?.body ?? "" });
        }
        else if (isInTime && hasTrustedAuthor) {
            included.push(comment);
        }
        else if (isUnanswered(comment) && !(0,comments/* isOffshootComment */.m)(comment.body)) {
            const leftOut = hasTrustedAuthor ? late : untrusted;
            leftOut.push(comment);
        }
    }
    return { included, untrusted, late, awaitsAnswer: included.some(isUnanswered) };
}
function isTrigger({ id }, trigger) {
    return trigger?.said?.kind === "thread" && trigger.said.id === id;
}
function isInTriggerReview({ pull_request_review_id: reviewId }, trigger) {
    return Boolean(reviewId) && reviewId === trigger?.said?.reviewId;
}
/**
 * Says whether a review comment asks this run for work. A review with several comments that have the trigger phrase
 * starts only one run, so each of those comments counts, and not only the one that started it.
 */
function requestsWork(comment, trigger) {
    if (isTrigger(comment, trigger))
        return true;
    if (trigger?.phrase === undefined)
        return false;
    return isInTriggerReview(comment, trigger) && (0,github_trigger/* hasTriggerPhrase */.U)(comment.body, trigger.phrase);
}
function threadIdOf({ id, in_reply_to_id }) {
    return in_reply_to_id ?? id;
}
async function readResolvedThreads(github, pullNumber) {
    try {
        return await (0,pulls_reviews/* resolvedThreads */._L)(github, pullNumber);
    }
    catch (error) {
        // If the query fails, every thread counts as unresolved. The agent may then see a resolved thread, which is
        // harmless.
        if (error instanceof github_errors/* GitHubError */.y_)
            return new Set();
        throw error;
    }
}
function warnOfLeftOutComments(untrusted, late, { triggerPhrase, warn }) {
    if (untrusted.length > 0) {
        warn(`${notShownMessage(untrusted)} Only the author, people with write access and the bots in \`allowed-bots\` are trusted. To pass a thread to the agent, reply in it with \`${triggerPhrase}\`.`);
    }
    if (late.length > 0) {
        warn(`${notShownMessage(late)} Those comments were written or edited after this work was asked for. To pass them to the agent, comment \`${triggerPhrase}\` again.`);
    }
}
function notShownMessage(comments) {
    const logins = [...new Set(comments.map(({ user }) => user.login))];
    const threads = new Set(comments.map(threadIdOf));
    return `The agent is not shown what ${(0,wording/* formatList */.ki)(logins)} wrote in ${(0,wording/* formatCount */.B4)(threads.size, "review thread")}.`;
}

;// CONCATENATED MODULE: ./src/tickets/github/review.ts







const MAX_CHECKS = 20;
const MAX_SECTION_LENGTH = 250_000;
const DIFF_CONTEXT_LINES = 8;
const FIX_CHECKS = "CI fails on this pull request, and not on its base. Fix the cause, and change nothing else. If the failure has nothing to do with the change, change nothing and say so.";
const FIX_MERGE = "This pull request's base branch has new commits, which have been merged in. Make the pull request's changes work with them, and change nothing else.";
/** Collects the trusted comments, reviews and open threads of a pull request, and the CI checks that fail on it. */
async function readPullFeedback(github, pull, givenTrigger, warn, triggerPhrase = host/* DEFAULT_TRIGGER_RULES */.LH.phrase) {
    const allReviews = await (0,pulls_reviews/* listReviews */.af)(github, pull.number);
    const trigger = givenTrigger && withSubmissionTime(givenTrigger, allReviews);
    const trusted = new discussion/* TrustedComments */.SD(github, pull.user, trigger);
    const comments = await trusted.commentsOn({ number: pull.number, isPull: true });
    // If an inline comment triggered the run, the summary of its review is part of the request, and not earlier
    // discussion.
    const reviews = reviewsToQuote(allReviews, trigger);
    const triggerReviewId = trigger?.said?.reviewId;
    const earlierReviews = await trusted.filter(reviews.filter(({ id }) => id !== triggerReviewId));
    const triggerReview = await trusted.filter(reviews.filter(({ id }) => id === triggerReviewId));
    const threads = await readOpenThreads(github, pull, { trusted, trigger, triggerPhrase, warn });
    const checks = await (0,failing_checks/* failingChecks */.o)(github, pull.head.sha, warn);
    const sections = [
        formatRequest(trigger, triggerReview),
        (0,discussion/* withHeading */.LL)("Review threads that await an answer", [...threads.values()].map(formatThread).join("\n\n")),
        formatChecks(checks),
        formatEarlierDiscussion([...comments, ...earlierReviews]),
    ];
    const current = [
        ...(0,discussion/* triggerText */.GA)(trigger),
        ...(0,discussion/* sourceTexts */.w5)("review", pull.number, triggerReview),
        ...(0,discussion/* sourceTexts */.w5)("thread", pull.number, [...threads.values()].flat()),
    ];
    const earlier = [
        ...(0,discussion/* sourceTexts */.w5)("review", pull.number, earlierReviews.toReversed()),
        ...(0,discussion/* sourceTexts */.w5)("comment", pull.number, comments.toReversed()),
    ];
    return {
        text: joinClipped(sections),
        threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
        reviewTrigger: trigger && (0,github_trigger/* reviewTriggerOf */.K)(trigger),
        sources: { current, earlier },
    };
}
/**
 * Words the agent's task for an automatic repair of a pull request: to fix the named CI checks or, if `checkNames` is
 * null, to make it work with its base's new commits. People's comments are left out, because nobody has asked the agent
 * to act on them.
 */
async function repairFeedback(github, pull, checkNames, warn) {
    let text = FIX_MERGE;
    if (checkNames) {
        const failing = await (0,failing_checks/* failingChecks */.o)(github, pull.head.sha, warn);
        const toFix = failing.filter(({ name }) => checkNames.includes(name));
        text = `${FIX_CHECKS}\n\n${formatChecks(toFix)}`;
    }
    return { text, threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
}
/**
 * GitHub dates an inline comment from when it was drafted, which may be long before its review is submitted. The run is
 * dated from the submission instead, so that comments written in between still reach the agent.
 */
function withSubmissionTime(trigger, reviews) {
    const submittedAt = reviews.find(({ id }) => id === trigger.said?.reviewId)?.submitted_at;
    if (submittedAt && Date.parse(submittedAt) > Date.parse(trigger.at))
        return { ...trigger, at: submittedAt };
    return trigger;
}
/** Leaves out the reviews that are dismissed, empty or still drafts, and the review that is itself the trigger. */
function reviewsToQuote(reviews, trigger) {
    const quoted = [];
    for (const { id, user, body, state, submitted_at } of reviews) {
        const isTrigger = trigger?.said?.kind === "review" && trigger.said.id === id;
        if (isTrigger || state === "dismissed" || !submitted_at || !body)
            continue;
        quoted.push({ id, user, body, updated_at: submitted_at });
    }
    return quoted;
}
function joinClipped(sections) {
    const shown = sections.filter(Boolean).map((section) => (0,wording/* truncateText */.EJ)(section, MAX_SECTION_LENGTH));
    return shown.join("\n\n");
}
function formatRequest(trigger, triggerReview) {
    if (!trigger?.said)
        return "";
    return (0,discussion/* formatComments */.Ow)([...triggerReview, { user: trigger.actor, body: trigger.said.body }]);
}
function formatEarlierDiscussion(comments) {
    const oldestFirst = comments.toSorted((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
    return (0,discussion/* withHeading */.LL)("Earlier discussion", (0,wording/* lastCharacters */.pu)((0,discussion/* formatComments */.Ow)(oldestFirst), MAX_SECTION_LENGTH));
}
function formatChecks(checks) {
    const shown = checks.slice(0, MAX_CHECKS).map(({ name, output }) => `${(0,wording/* oneLine */.TN)(name)}:\n${(0,wording/* fencedCodeBlock */.mi)(output)}`);
    return (0,discussion/* withHeading */.LL)("Checks that fail", shown.join("\n\n"));
}
function formatThread(thread) {
    const [first] = thread;
    const heading = `#### ${(0,wording/* oneLine */.TN)(locationOf(first))}`;
    const diffLines = (first?.diff_hunk ?? "").split("\n");
    const diff = diffLines.slice(-DIFF_CONTEXT_LINES).join("\n");
    return [heading, diff && (0,wording/* fencedCodeBlock */.mi)(diff), (0,discussion/* formatComments */.Ow)(thread)].filter(Boolean).join("\n\n");
}
function locationOf(comment) {
    if (!comment)
        return "";
    if (comment.line)
        return `${comment.path}:${comment.line}`;
    if (comment.original_line)
        return `${comment.path}:${comment.original_line} (in an earlier commit)`;
    return comment.path;
}

;// CONCATENATED MODULE: ./src/tickets/github/pull-request.ts











/**
 * Makes a ticket from a pull request. If Offshoot opened it, the ticket keeps its original id. Otherwise the id is
 * `pr-N`.
 */
function pullTicket(context, number, trigger) {
    const { github, repo } = context;
    const phrase = (0,host/* triggerPhraseOf */.D4)(repo.host);
    return readPullTicket(context, number, (pull, warn) => readPullFeedback(github, pull, trigger, warn, phrase));
}
/**
 * Makes the ticket for an automatic repair of a pull request. Its task is to fix the CI checks named in
 * `checks` or, if `checks` is null, to make the pull request work with its base branch's new commits.
 */
function repairTicket(context, number, checks) {
    const repair = checks ? "checks" : "base";
    return readPullTicket(context, number, (pull, warn) => repairFeedback(context.github, pull, checks, warn), repair);
}
async function readPullTicket(context, number, readFeedback, repair) {
    const warnings = [];
    const warn = (message) => {
        warnings.push(message);
    };
    const pull = await (0,pulls/* getPull */.Cs)(context.github, number);
    const own = await readOwnPull(context, pull, warn);
    const feedback = await readFeedback(pull, warn);
    const id = own?.notes.ticket ?? `pr-${number}`;
    const title = (0,github_issue/* titleOf */.Gg)(pull);
    const description = (0,discussion/* withHeading */.LL)(`Pull request #${number}: ${title}`, (0,markdown/* visibleText */.Q6)(pull.body) || "(no description)");
    return {
        ...(0,ticket/* blankTicket */.x2)(id, title || id, pull.html_url),
        ...own?.original,
        body: [own?.original?.body, description].filter(Boolean).join("\n\n"),
        textHash: own?.notes.text,
        isRequested: true,
        warnings,
        attachments: listAttachments(context.github, pull, own, feedback),
        request: feedback.text,
        github: { issue: own?.notes.issue ?? null, pull: describePull(pull, own, feedback, repair) },
    };
}
/**
 * Reads the notes that Offshoot hides in the description of each pull request that it opens. Returns null if there are
 * none, or if the pull request is not from the branch of the ticket that the notes name.
 */
async function readOwnPull(context, pull, warn) {
    const notes = await (0,pull_state/* readOwnNotes */.Al)(context.github, pull);
    if (!notes || pull.head.ref !== (0,ticket/* ticketBranchName */.gA)(notes.ticket, context.branchPrefix))
        return null;
    // An agent may have edited the ticket's file on this branch, or on another ticket's branch that this one is stacked
    // on. So the file is read from the branch at the bottom of the stack, such as `main`.
    const position = await (0,stacks/* readStackPosition */.A$)(context.github, pull);
    const trustedBranch = position?.stack?.root ?? position?.baseBranch ?? pull.base.ref;
    const original = await readOriginalTicket(context, pull, notes, trustedBranch, warn);
    return { notes, position, original };
}
/** Lists the most relevant attachments first, because only a limited number of images are downloaded. */
function listAttachments(github, pull, own, { sources }) {
    return (0,attachments/* uniqueAttachments */.Q)([
        ...(0,attachments/* attachmentsIn */.O)(github, sources.current),
        ...(own?.original?.attachments ?? []),
        ...(0,attachments/* attachmentsIn */.O)(github, [{ body: pull.body, source: { kind: "pull", number: pull.number, id: null } }]),
        ...(0,attachments/* attachmentsIn */.O)(github, sources.earlier),
    ]);
}
function describePull(pull, own, feedback, repair) {
    const position = own?.position ?? null;
    return {
        number: pull.number,
        url: pull.html_url,
        draft: pull.draft ?? false,
        headBranch: pull.head.ref,
        headCommit: pull.head.sha,
        baseBranch: pull.base.ref,
        isFork: (0,pulls/* isFromFork */.ty)(pull),
        whyReadOnly: findReadOnlyReason(pull),
        ...position,
        needsRetarget: position !== null && position.baseBranch !== pull.base.ref,
        repair,
        autoMerge: repair && own ? (0,pull_state/* wantsAutoMerge */.l0)(pull, own.notes) : undefined,
        isOwn: own !== null,
        ticketPath: own?.notes.file,
        threads: feedback.threads,
        reviewTrigger: feedback.reviewTrigger,
    };
}
/** Says why Offshoot must not commit to a pull request, in words that follow "The pull request". */
function findReadOnlyReason(pull) {
    if ((0,pulls/* isFromFork */.ty)(pull))
        return "is from a fork";
    if (pull.state !== "open")
        return "is closed";
    if (pull.head.ref === pull.base.repo?.default_branch)
        return "has the default branch as its head";
    return null;
}


/***/ })

};
