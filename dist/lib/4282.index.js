export const id = 4282;
export const ids = [4282];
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
// Tells the jobs that run Offshoot from the project's CI. Neither a job's name nor its event can: CI may run on a
// review, and Offshoot on a push. So the workflow's file decides.



const runSchema = schemas/* object */.Ikc({
    check_suite_id: schemas/* number */.aig().optional(),
    /** The workflow's file. GitHub may add the ref that it is from. */
    path: schemas/* string */.YjP().transform((path) => path.replace(/(?<=\.ya?ml)@.*/, "")),
    event: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
});
const stepSchema = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default("") });
const jobSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), steps: schemas/* array */.YOg(stepSchema).default([]) });
const workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema) });
const CI_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
/** Actions that get a job ready, and judge no code. */
const PREPARATION = /^actions\/(?!github-script)|setup|toolchain/i;
function workflowRunsOn(github, head_sha) {
    const call = { route: "GET ~/actions/runs", params: { head_sha }, needs: "actions: read" };
    return github.list(call, runSchema, "workflow_runs");
}
/** Whether a step's `uses` names this Action: by its usual name, or as the repository that it now runs from. */
function isOffshootAction(uses, { GITHUB_ACTION_REPOSITORY: own } = {}) {
    const action = uses.toLowerCase().replace(/\/?(@.*)?$/, "");
    return action.endsWith("/offshoot") || action === own?.toLowerCase();
}
/** Whether the check with this name, in this run, is a job of Offshoot's. In doubt it is not. */
async function isOwnJob(github, run, name) {
    const { env } = github;
    const jobs = Object.entries(await jobsOf(github, run));
    const isThisWorkflow = env.GITHUB_WORKFLOW_REF?.includes(`/${run.path}@`) === true;
    const isOwn = ([id, { steps }]) => {
        const others = steps.filter(({ uses }) => !isOffshootAction(uses, env));
        const runsOffshoot = others.length < steps.length || (isThisWorkflow && id === env.GITHUB_JOB);
        // A job of CI may run the tests, and Offshoot too.
        return runsOffshoot && (!CI_EVENTS.includes(run.event) || others.every(({ uses }) => PREPARATION.test(uses)));
    };
    const named = jobs.filter(([id, job]) => namePattern(job.name ?? id).test(name));
    return named.length > 0 && named.every(isOwn);
}
/** An expression can give any text, a matrix adds its values, and a called workflow adds its own job's name. */
function namePattern(name) {
    const literals = name.split(/\$\{\{.*?\}\}/s).map((part) => part.trim().replace(/[^\w\s]/g, "\\$&"));
    return new RegExp(`^${literals.join(".*")}( \\(.*| / .*)?$`, "s");
}
/** From the default branch, which serves for every commit, or else from the commit that adds the workflow. */
async function jobsOf(github, { path, head_sha }) {
    // GitHub's own runs, such as those of code scanning, have no file.
    if (!path.startsWith(".github/workflows/"))
        return {};
    const read = (ref) => github.cached(`jobs of ${path} at ${ref}`, async () => {
        const call = { route: "GET ~/contents/{path}", params: { path, ref }, needs: "contents: read" };
        const file = await (0,github_errors/* orIfMissing */.pU)(github.send(call, schemas/* object */.Ikc({ content: schemas/* string */.YjP() })), null);
        return file && jobsIn(Buffer.from(file.content, "base64").toString());
    });
    return (await read()) ?? (await read(head_sha)) ?? {};
}
function jobsIn(text) {
    try {
        return workflowSchema.parse((0,dist/* parse */.qg)(text, { schema: "failsafe", merge: true, logLevel: "error" })).jobs;
    }
    catch {
        // GitHub could not run such a file either, so its checks count as any others do.
        return {};
    }
}

;// CONCATENATED MODULE: ./src/github/ci/failing-checks.ts






const MOST_LOGS = 3;
const HELD_CHARACTERS = 512 * 1024;
const USEFUL_CHARACTERS = 6000;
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
/** A run that ended so has not judged the commit, and leaves an earlier run's verdict standing. */
const NOT_RUN = ["cancelled", "skipped", "stale"];
/**
 * The latest verdict of each finished check and commit status on a commit, by name, without Offshoot's own jobs. A name
 * that several workflows use has failed if any of them has. What cannot be read is told to `warn`, and left out.
 */
async function checkVerdicts(github, commit, warn) {
    const verdicts = new Map();
    for (const { name, verdict } of await finishedChecks(github, commit, warn))
        if (verdicts.get(name) !== "failed")
            verdicts.set(name, verdict);
    return verdicts;
}
/** The checks that `checkVerdicts` has as failed, with their output. */
async function failingChecks(github, commit, warn) {
    const failed = (await finishedChecks(github, commit, warn)).filter(({ verdict }) => verdict === "failed");
    const withLogs = failed.filter(({ jobId }) => jobId !== null).slice(0, MOST_LOGS);
    const withoutLog = orNull(warn, "The agent is not shown the jobs' logs.");
    const failing = [];
    for (const check of failed) {
        const { name, report, jobId } = check;
        const job = { route: "GET ~/actions/jobs/{job_id}/logs", params: { job_id: jobId }, needs: "actions: read" };
        const log = withLogs.includes(check) ? await github.tail(job, HELD_CHARACTERS).catch(withoutLog) : null;
        const output = [report, log && untilLastError(log)].filter(Boolean).join("\n");
        failing.push({ name, output: (0,wording/* lastPart */.S_)(output, USEFUL_CHARACTERS) });
    }
    return failing;
}
async function finishedChecks(github, ref, warn) {
    const call = (list, needs) => ({
        route: `GET ~/commits/{ref}/${list}`,
        params: { ref },
        needs,
    });
    const [runs, statuses] = await Promise.all([
        github
            .list(call("check-runs", "checks: read"), checkRunSchema, "check_runs")
            .catch(orNull(warn, "The checks could not be read.")),
        github
            .list(call("status", "statuses: read"), statusSchema, "statuses")
            .catch(orNull(warn, "The commit statuses could not be read.")),
    ]);
    const finished = [];
    for (const run of await latestOfProject(github, ref, runs ?? [], warn)) {
        const { title, summary, text } = run.output;
        const [verdict, report] = [VERDICTS[run.conclusion ?? ""], [title, summary, text].filter(Boolean).join("\n")];
        if (verdict)
            finished.push({ name: run.name, verdict, report, jobId: isJob(run) ? run.id : null });
    }
    // This route gives only the latest status of each context.
    for (const { context: name, state, description } of statuses ?? []) {
        const verdict = VERDICTS[state];
        if (verdict)
            finished.push({ name, verdict, report: description ?? "", jobId: null });
    }
    return finished;
}
/** The latest run of each of the project's own checks. A workflow that is started again for a commit leaves its old ones. */
async function latestOfProject(github, commit, runs, warn) {
    const unsure = orNull(warn, "A failed job of Offshoot's own may be taken for a failing check.");
    const hasJobs = runs.some((run) => isJob(run) && run.check_suite);
    const workflowRuns = (hasJobs ? await workflowRunsOn(github, commit).catch(unsure) : null) ?? [];
    const latest = new Map();
    for (const run of runs.toSorted((a, b) => a.id - b.id)) {
        if (NOT_RUN.includes(run.conclusion ?? ""))
            continue;
        const suite = run.check_suite?.id;
        const workflow = suite === undefined ? undefined : workflowRuns.find((each) => each.check_suite_id === suite);
        if (workflow && (await isOwnJob(github, workflow, run.name).catch(unsure)))
            continue;
        latest.set(JSON.stringify([workflow?.path ?? suite, workflow?.event, run.name]), run);
    }
    return [...latest.values()];
}
function isJob({ app }) {
    return app?.slug === "github-actions";
}
/** Handles a failed call by warning of what follows from it, once. */
function orNull(warn, consequence) {
    let hasWarned = false;
    return (error) => {
        // An expired log, or a route that this server lacks.
        if (hasWarned || (0,github_errors/* isStatus */.zM)(error, 404, 410))
            return null;
        hasWarned = true;
        warn(`${consequence} ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    };
}
/** A log ends with the job's post steps, which say nothing about the failure. */
function untilLastError(log) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(log)
        .split(/\r?\n/)
        .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, ""));
    const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
    return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").trim();
}


/***/ }),

/***/ 45349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ listIssueEvents),
/* harmony export */   VW: () => (/* binding */ listRevisions),
/* harmony export */   fS: () => (/* binding */ MOST_REVISIONS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22115);
// What has happened to an issue since it was opened: its labels, its titles and the revisions of its body.



const needs = "issues: read";
/** A history of this length may have lost some revisions. */
const MOST_REVISIONS = 100;
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    actor: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ,
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }).optional(),
    requested_reviewer: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ.optional(),
    requested_team: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ slug: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    rename: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
/** Oldest first. */
async function listIssueEvents(github, issue_number) {
    const call = { route: "GET ~/issues/{issue_number}/events", params: { issue_number }, needs };
    const events = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(github.list(call, eventSchema), []);
    return events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
}
const REVISIONS = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(first: ${MOST_REVISIONS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
    }
  }
}`;
const editSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    editedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    deletedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    /** Despite its name, this is the whole text. */
    diff: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    editor: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
});
const historySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    userContentEdits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(editSchema) }).nullable(),
});
const UNKNOWN_USER = { login: "ghost" };
/** Oldest first, starting with the text that the issue was opened with. Empty if the body was never edited. */
async function listRevisions(github, number) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ issue: historySchema }) });
    const { repository } = await github.graphql(REVISIONS, { owner, name, number }, needs, schema);
    const { lastEditedAt, userContentEdits } = repository.issue;
    const newestFirst = userContentEdits?.nodes ?? [];
    if (newestFirst.length === 0 && lastEditedAt)
        return [{ editedAt: lastEditedAt, editor: UNKNOWN_USER, body: null }];
    const revisions = newestFirst.toReversed().map(revisionOf);
    return revisions.sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
}
function revisionOf({ editedAt, deletedAt, diff, editor }) {
    return {
        editedAt,
        editor: editor ? { login: editor.login, type: editor.__typename } : UNKNOWN_USER,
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
const THREADS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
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
/** The threads that are marked resolved, each by the id of its first comment. The REST API does not know. */
async function resolvedThreads(github, number) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewThreads: threadsSchema }) }) });
    const resolved = new Set();
    for (let after = null;;) {
        const answer = await github.graphql(THREADS, { owner, name, number, after }, READ, schema);
        const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads;
        for (const { isResolved, comments } of nodes)
            if (isResolved)
                resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
        if (!pageInfo.hasNextPage)
            return resolved;
        after = pageInfo.endCursor;
    }
}
/** The body must be one that no earlier reply in the thread has. */
async function replyInThread(github, pull_number, thread, body) {
    const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
    const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" };
    await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewCommentSchema */ .FS, async () => (await listReviewComments(github, pull_number)).find((comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim()));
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
// Offshoot's answers in review threads.



function writeReply(github, { pull, thread, text, run, upTo, review }) {
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerText */ .U7)({ kind: "reply", run, upTo, review });
    return (0,_github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .replyInThread */ .kJ)(github, pull, thread, `${marker}\n\n${text}`);
}
/** The last comment that Offshoot has answered. A reply does not answer what was written while its agent worked. */
async function answeredUpTo(github, thread) {
    let answered = 0;
    for (const comment of thread) {
        const reply = await ownReply(github, comment);
        answered = Math.max(answered, reply?.upTo ?? 0);
    }
    return answered;
}
/** By thread: the last comment that an earlier run for this same review has answered. */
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
    return (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeOffshoot */ .rk)(github, user)) ? reply : null;
}


/***/ }),

/***/ 49091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ attachmentsIn),
/* harmony export */   d: () => (/* binding */ distinct)
/* harmony export */ });
/* harmony import */ var _github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8156);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65566);


/** The images in these texts, and the uploads that they only link to. Nothing is fetched. */
function attachmentsIn({ repoId }, texts) {
    const server = new URL(repoId.url).origin;
    return texts.flatMap(({ body, source }) => {
        // Parsing is slow, and most texts have neither an image nor an address.
        if (!/!\[|<img|https?:/i.test(body))
            return [];
        const { text, images } = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .visiblePart */ .MR)(body);
        const links = (text.match(/https?:\/\/[^\s"'`<>()[\]]*[\w/]/g) ?? [])
            .filter((url) => URL.canParse(url) && (0,_github_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttachment */ .s5)(new URL(url), server))
            .map((url) => ({ url, isSeen: false }));
        return [...images, ...links].map(({ url, isSeen }) => ({ url: bareAddress(url, repoId.url), isSeen, source }));
    });
}
/** Each address once, in the place where it is first seen. */
function distinct(attachments) {
    const byUrl = new Map();
    for (const each of [...attachments.filter(({ isSeen }) => isSeen), ...attachments])
        if (!byUrl.has(each.url))
            byUrl.set(each.url, each);
    return [...byUrl.values()];
}
/** Without a login or a query, which may hold a signature: the address is saved with the ticket. */
function bareAddress(address, repositoryUrl) {
    const base = `${repositoryUrl}/issues/`;
    if (!URL.canParse(address, base))
        return "invalid:";
    const { protocol, origin, pathname } = new URL(address, base);
    return /^https?:$/.test(protocol) ? origin + pathname : protocol;
}


/***/ }),

/***/ 58209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ triggerText),
/* harmony export */   SD: () => (/* binding */ TrustedComments),
/* harmony export */   fk: () => (/* binding */ transcript),
/* harmony export */   w5: () => (/* binding */ sourceTexts),
/* harmony export */   wW: () => (/* binding */ headed)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65566);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _state_github_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83779);




/** Decides whose words reach the agent: those of the author, of people with write access and of allowed bots. */
class TrustedComments {
    github;
    author;
    trigger;
    constructor(github, author, trigger) {
        this.github = github;
        this.author = author;
        this.trigger = trigger;
    }
    /** Whether it stood as it does now when the work was asked for. */
    predatesTrigger({ updated_at }) {
        return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
    }
    async isTrusted({ user, body }) {
        if ((0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .isOffshootComment */ .m)(body) || user.login === "ghost")
            return false;
        if ((0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllowedBot */ .KQ)(this.github, user))
            return true;
        return [this.author.login, this.trigger?.actor.login].includes(user.login) || (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .mayWrite */ .J)(this.github, user);
    }
    async filter(remarks) {
        const trusted = [];
        // One at a time: GitHub counts calls made side by side against a client.
        for (const remark of remarks)
            if (this.predatesTrigger(remark) && (await this.isTrusted(remark)))
                trusted.push(remark);
        return trusted;
    }
    /** The page's comments that count, without the one that is the trigger. */
    async commentsOn(page) {
        const said = this.trigger?.said;
        const comments = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(this.github, page);
        return this.filter(comments.filter(({ id }) => !(said?.kind === "comment" && said.id === id)));
    }
}
function transcript(remarks) {
    const shown = remarks.map(({ user, body }) => ({ login: user.login, text: (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleText */ .Q6)(body) }));
    return shown
        .filter(({ text }) => text)
        .map(({ login, text }) => `${login} wrote:\n${text.replace(/^/gm, "> ")}`)
        .join("\n\n");
}
/** Comments of one kind on a page, as texts that may have attachments. */
function sourceTexts(kind, number, remarks) {
    return remarks.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}
function triggerText(trigger) {
    return trigger?.said ? sourceTexts(trigger.said.kind, trigger.number, [trigger.said]) : [];
}
function headed(title, text) {
    return text && `### ${title}\n\n${text}`;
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
// EXTERNAL MODULE: ./src/github/markdown.ts
var github_markdown = __webpack_require__(65566);
// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var trigger = __webpack_require__(62989);
;// CONCATENATED MODULE: ./src/tickets/github/as-labelled.ts
// A label approves an issue as it stood then. Its author can go on editing it until a scheduled run reads it.



const HOW_TO_APPROVE = "remove the label and add it again";
/** The issue without what somebody who has no write access has edited since it got these labels. */
async function asLabelled(github, issue, comments, rules) {
    const unchanged = { issue, labelledAt: null, editedParts: [], isBodyLost: false };
    // Only its author and those with write access can edit an issue, and nobody else's comments reach the agent.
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
/** Whether the author wrote or edited this comment after the label, and has no write access. */
function isLateComment({ issue, labelledAt }, comment) {
    if (labelledAt === null)
        return false;
    return comment.user.login === issue.user.login && Date.parse(comment.updated_at) > labelledAt;
}
/** Says what the agent is not shown. Empty if it is shown everything. */
function leftOutWarnings({ issue, editedParts }, lateComments) {
    const warnings = [];
    const cure = `To approve that, ${HOW_TO_APPROVE}.`;
    if (editedParts.length > 0) {
        warnings.push(`Somebody without write access edited the ${editedParts.join(" and the ")} of ${issue.html_url} after it was labelled. The agent gets the text from before that edit, without any later one. ${cure}`);
    }
    if (lateComments > 0) {
        warnings.push(`${issue.user.login} has no write access, and wrote or edited ${lateComments} of the comments on ${issue.html_url} after it was labelled. The agent is not shown what they wrote there. ${cure}`);
    }
    return warnings;
}
function lostBodyWarning({ issue }) {
    return `Somebody without write access edited ${issue.html_url} after it was labelled, and GitHub no longer has the text that was labelled. Read the issue, then ${HOW_TO_APPROVE}.`;
}
async function isTrusted(github, user) {
    if (user.login === "ghost")
        return false;
    return (0,people/* isAllowedBot */.KQ)(github, user) || (0,people/* mayWrite */.J)(github, user);
}
/**
 * The last time that somebody with write access added one of the labels. A label from anybody else counts only
 * the first time, since a bot may add it again in answer to an edit.
 */
async function timeOfLabelling(github, issue, events, labels) {
    const labellings = labels.map((label) => labellingsWith(label, events));
    const lastTrusted = await timeOfLastTrusted(github, labellings.flat());
    if (lastTrusted !== null)
        return lastTrusted;
    const firsts = labellings.flatMap(([first]) => (first ? Date.parse(first.created_at) : []));
    const openedAt = issue.created_at ? Date.parse(issue.created_at) : 0;
    return Math.max(openedAt, ...firsts);
}
/** 0 if nobody with write access has asked for work on the issue. */
async function timeOfTrigger(github, events, comments, { label, phrase }) {
    const requests = comments.filter(({ body }) => (0,trigger/* hasPhrase */._)(body, phrase));
    const acts = [
        ...labellingsWith(label, events),
        ...requests.map(({ user, created_at }) => ({ actor: user, created_at })),
    ];
    return (await timeOfLastTrusted(github, acts)) ?? 0;
}
function labellingsWith(name, events) {
    return events.filter(({ event, label }) => event === "labeled" && label?.name?.toLowerCase() === name.toLowerCase());
}
async function timeOfLastTrusted(github, acts) {
    const newestFirst = acts.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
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
/** Null if GitHub no longer has it. */
async function bodyAsLabelled(github, issue, labelledAt) {
    const revisions = await (0,issue_history/* listRevisions */.VW)(github, issue.number);
    const isLate = ({ editedAt }) => Date.parse(editedAt) > labelledAt;
    // Many edits push the labelled text out of the history. What is left before them may be text that nobody approved.
    if (revisions.length >= issue_history/* MOST_REVISIONS */.fS && revisions.slice(1).every(isLate))
        return null;
    // Every later revision builds on an outsider's edit, even one in which a maintainer only ticks a box.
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

const REFERENCE = /https?:\/\/[^\s/]+\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)|https?:\/\/[^\s)>]+|(?<![\w&/.-])(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|(?:issue|PR)?#|GH-)(\d+)(?![^\W_])/gi;
/** A verb may start a sentence. A noun has to stand alone or before a colon, since "Dependencies were updated in #3" blocks nothing. */
const LABEL = /^(?:(?:depends[ -](?:up)?on|blocked[ -](?:by|on))\b|(?:blockers?|blocking issues|dependenc(?:y|ies)|prerequisites?)(?: *(?:[/&]|and) *[a-z]+)?(?: \([^)]*\))?(?= *(?:[:?]|$)))[\s:?]*(.*)/i;
/** From here on, a line is about issues that do not block this one. */
const OTHER_RELATION = /(?:^|[.,;(|–—]\s*|\s-\s+|(?<=\d)\s+)(?:(?:and|but|this|it|also)\s+)*(?:(?:un)?blocks|blocking(?! issues)|enables|(?:required|needed) (?:by|for)|relate[sd]|see|part of|parent|epic|follow-?ups?|closes|fixes|resolves|not blocked|none|nothing|n\/a|no (?:block|depend)\w*)(?=\s*(?:$|[.,:;(#[<–—-]|https?:|GH-|[\w.-]+\/|(?:to|also|by|on|issues?|PRs?)\b)).*/i;
/** The issues that a text says must be finished first: on a line such as "Blocked by", or below such a line or heading. */
function blockersIn(markdown) {
    // Parsing is slow, and a label may select thousands of issues.
    if (!/depend|block|prerequisite/i.test(markdown))
        return [];
    const lines = linesOf((0,github_markdown/* proseOf */.jv)((0,github_markdown/* visibleText */.Q6)(markdown)));
    return lines.flatMap((line, index) => {
        const rest = LABEL.exec(line.text)?.[1];
        if (rest === undefined)
            return [];
        const below = lines.slice(index + 1);
        const following = line.level > 0 ? section(line, below) : continuation(line, rest, below);
        return [rest, ...withoutOtherRelations(following).map(({ text }) => text)].flatMap(referencesIn);
    });
}
function linesOf(prose) {
    const withoutSetext = prose.replace(/^(\p{L}.*)\n {0,3}(?:(=+)|-+) *$/gmu, (_, text, isFirst) => isFirst ? `# ${text}` : `## ${text}`);
    return withoutSetext.split("\n").flatMap((line) => {
        const [, indent = "", hashes = "", bullet, rest = ""] = /^(\s*)(?:(#{1,6})\s+(?:[\d.]+\s+)?|((?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\|))?(.*)/s.exec(line) ?? [];
        // A rule ends a section, as the highest heading does.
        if (/^\s*([-*_])( *\1){2,} *$/.test(line))
            return { text: "", indent: 0, level: 1, isItem: false };
        const text = rest
            .replace(/(~~?)[^~]+\1|\*+|(?<![\w/-])_+|(?<!_)_+(?![\w/#-])/g, "")
            .replace(/^(?:\p{Extended_Pictographic}|\uFE0F|\u200D|:\w+:|\s)+/u, "")
            .trim();
        return line.trim() ? { text, indent: indent.length, level: hashes.length, isItem: bullet !== undefined } : [];
    });
}
/** What stands under a heading. Once it has named an issue, a paragraph of other text is taken for a new subject. */
function section(heading, below) {
    let hasNamed = false;
    return takeWhile(below, (line) => {
        if (line.level > 0)
            return line.level > heading.level;
        if (hasNamed && line.indent === 0 && !line.isItem && !startsWithReference(line) && !line.text.endsWith(":"))
            return false;
        hasNamed ||= referencesIn(line.text).length > 0;
        return true;
    });
}
/** What goes on from a line that is no heading: the list that it announces, and lines that start with an issue. */
function continuation(label, rest, below) {
    const announces = rest === "" || rest.endsWith(":");
    return takeWhile(below, (line) => {
        if (line.level > 0 || (label.isItem && line.indent <= label.indent))
            return false;
        return startsWithReference(line) || (announces && (line.isItem || line.indent > label.indent));
    });
}
/** Leaves out what stands below "Blocks:" and the like, which share a section on dependencies. */
function withoutOtherRelations(lines) {
    const others = lines.flatMap((line, index) => {
        if (OTHER_RELATION.exec(line.text)?.index !== 0)
            return [];
        const below = lines.slice(index + 1);
        if (line.level > 0)
            return section(line, below);
        return line.text.search(REFERENCE) < 0 ? continuation(line, "", below) : [];
    });
    const excluded = new Set(others);
    return lines.filter((line) => !excluded.has(line));
}
function referencesIn(text) {
    return [...text.replace(OTHER_RELATION, "").matchAll(REFERENCE)].flatMap(([, urlSlug, urlNumber, slug, number]) => urlNumber || number ? { slug: urlSlug ?? slug, number: Number(urlNumber ?? number) } : []);
}
function startsWithReference({ text }) {
    return text.replace(/^(?:and |[[<])/, "").search(REFERENCE) === 0;
}
function takeWhile(lines, holds) {
    const end = lines.findIndex((line) => !holds(line));
    return lines.slice(0, end < 0 ? undefined : end);
}

// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var discussion = __webpack_require__(58209);
;// CONCATENATED MODULE: ./src/tickets/github/issue.ts











function titleOf({ title }) {
    return (0,wording/* oneLine */.TN)((0,invisible/* withoutInvisible */.O)((0,wording/* oneLine */.TN)(title)));
}
function digestOf({ title, body }) {
    return (0,ticket/* digest */.br)(JSON.stringify([title, body]), 16);
}
function issueText({ number, body }) {
    return { body, source: { kind: "issue", number, id: null } };
}
/** An issue as a ticket. Its text sets no option. */
async function issueTicket(github, issue, trigger) {
    const comments = await trustedCommentsOn(github, issue, trigger);
    return ticketOf(github, issue, comments, trigger);
}
/** An issue that `label` has selected, without what somebody who has no write access has written since it was labelled. */
async function labelledTicket(github, issue, rules) {
    const comments = await trustedCommentsOn(github, issue);
    const labelled = await asLabelled(github, issue, comments, rules);
    const approved = comments.filter((comment) => !isLateComment(labelled, comment));
    const ticket = await ticketOf(github, labelled.issue, approved);
    if ("problem" in ticket)
        return ticket;
    if (labelled.isBodyLost) {
        const skip = { code: "not-ready", message: "It was edited after it was labelled." };
        return { ...ticket, skip, warnings: [lostBodyWarning(labelled)] };
    }
    return { ...ticket, warnings: leftOutWarnings(labelled, comments.length - approved.length) };
}
async function trustedCommentsOn(github, issue, trigger) {
    if (issue.comments === 0 && !trigger)
        return [];
    return new discussion/* TrustedComments */.SD(github, issue.user, trigger).commentsOn({ number: issue.number, isPull: false });
}
async function ticketOf(github, issue, comments, trigger) {
    const { number, html_url: source } = issue;
    const id = (0,ticket/* issueId */.fR)(number);
    const asked = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
    const parts = [(0,github_markdown/* visibleText */.Q6)(issue.body), (0,discussion/* headed */.wW)("Comments", (0,discussion/* transcript */.fk)([...comments, ...asked]))];
    const body = parts.filter(Boolean).join("\n\n");
    if (Buffer.byteLength(body) > limits/* LIMITS */.b.ticket.bytes) {
        const problem = `${source}: with its comments, the issue is over the limit of ${limits/* LIMITS */.b.ticket.name}. Open a shorter issue.`;
        return { id, source, problem };
    }
    const texts = [...(0,discussion/* triggerText */.GA)(trigger), issueText(issue), ...(0,discussion/* sourceTexts */.w5)("comment", number, comments.toReversed())];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(issue) || id, source),
        body,
        status: issue.state,
        dependsOn: trigger ? [] : await openDependencies(github, issue),
        isRequested: Boolean(trigger),
        request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
        github: { issue: { number, digest: digestOf(issue) }, pull: null },
        attachments: (0,attachments/* distinct */.d)((0,attachments/* attachmentsIn */.O)(github, texts)),
    };
}
/** The ids of what must be finished first: linked blockers, sub-issues and those that its text names, unless they are closed. */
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
        // The text may name an issue that has been transferred, or a repository that has been renamed.
        if (blocker)
            ids.add(await idOf(github, (0,issues/* repoOfIssue */.HW)(blocker), blocker.number));
        else
            ids.add(await idOf(github, slug, number));
    }
    ids.delete((0,ticket/* issueId */.fR)(issue.number));
    return [...ids];
}
async function idOf(github, slug, number) {
    const isHere = slug === undefined || (await (0,current_name/* isThisRepo */.b)(github, slug));
    return isHere ? (0,ticket/* issueId */.fR)(number) : `${slug}#${number}`;
}


/***/ }),

/***/ 94282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pullTicket: () => (/* binding */ pullTicket),
  s: () => (/* binding */ repairTicket)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/markdown.ts
var markdown = __webpack_require__(65566);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
// EXTERNAL MODULE: ./src/tickets/github/attachments.ts
var github_attachments = __webpack_require__(49091);
// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var discussion = __webpack_require__(58209);
// EXTERNAL MODULE: ./src/tickets/github/issue.ts + 2 modules
var github_issue = __webpack_require__(5516);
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







/** Why a comment is left out, as the end of a warning. */
const CAUSES = {
    untrusted: "Only the author, people with write access and the bots in `allowed-bots` count. To pass a thread on, reply in it with the trigger phrase.",
    late: "That was written or edited after this work was asked for. Ask again to pass it on.",
};
/** The threads that are not resolved, and in which somebody who counts has said what no agent has answered. */
async function openThreads(github, pull, trusted, trigger, warn) {
    const { said, phrase } = trigger ?? {};
    const all = await (0,pulls_reviews/* listReviewComments */.$u)(github, pull.number);
    const resolved = all.length > 0 ? await (0,pulls_reviews/* resolvedThreads */._L)(github, pull.number).catch(noneKnown) : new Set();
    const isTrigger = ({ id }) => said?.kind === "thread" && said.id === id;
    const isOfReview = ({ pull_request_review_id: id }) => Boolean(id) && id === said?.reviewId;
    // The other comments of the review that have the phrase get no run of their own.
    const asks = (comment) => isTrigger(comment) || (isOfReview(comment) && phrase !== undefined && (0,github_trigger/* hasPhrase */._)(comment.body, phrase));
    const threads = [...(0,group_by/* groupBy */.$)(all, (comment) => String(threadOf(comment)))];
    threads.sort(([, a], [, b]) => Number(b.some(isTrigger)) - Number(a.some(isTrigger)));
    const open = new Map();
    const leftOut = { untrusted: [], late: [] };
    for (const [id, thread] of threads) {
        const isAskedFor = thread.some(asks);
        if (resolved.has(Number(id)) && !isAskedFor)
            continue;
        const answered = await (0,replies/* answeredUpTo */.Mw)(github, thread);
        // A comment gets its id when it is drafted, which may be before an answer that did not see it.
        const awaitsAnswer = (comment) => comment.id > answered || isOfReview(comment);
        const included = [];
        for (const comment of thread) {
            // A review's comments may be dated a moment after the review itself.
            const isInTime = trusted.predatesTrigger(comment) || isOfReview(comment);
            // Whoever asks for work in a thread vouches for the comment that started it.
            const counts = (isAskedFor && comment === thread[0]) || (await trusted.isTrusted(comment));
            if (isTrigger(comment))
                included.push({ ...comment, body: said?.body ?? "" });
            else if (isInTime && counts)
                included.push(comment);
            else if (awaitsAnswer(comment) && !(0,comments/* isOffshootComment */.m)(comment.body))
                leftOut[counts ? "late" : "untrusted"].push(comment);
        }
        if (isAskedFor || included.some(awaitsAnswer))
            open.set(Number(id), included);
    }
    for (const cause of ["untrusted", "late"])
        if (leftOut[cause].length > 0)
            warn(`${notShown(leftOut[cause])} ${CAUSES[cause]}`);
    return open;
}
function threadOf({ id, in_reply_to_id }) {
    return in_reply_to_id ?? id;
}
function notShown(comments) {
    const logins = [...new Set(comments.map(({ user }) => user.login))];
    const threads = new Set(comments.map(threadOf));
    return `The agent is not shown what ${(0,wording/* listed */.KE)(logins)} wrote in ${(0,wording/* counted */.hS)(threads.size, "review thread")}.`;
}
/** Without GraphQL, a resolved thread is given to the agent once more, which does no harm. */
function noneKnown(error) {
    if (error instanceof github_errors/* GitHubError */.y_)
        return new Set();
    throw error;
}

;// CONCATENATED MODULE: ./src/tickets/github/review.ts






const MOST_CHECKS = 20;
const LONGEST_PART = 250_000;
const FIX_CHECKS = "CI fails on this pull request, and not on its base. Fix the cause, and change nothing else. If the failure has nothing to do with the change, change nothing and say so.";
const FIX_MERGE = "Its base has moved on, and has been merged in. Make the two work together, and change nothing else.";
/** All that has been said about a pull request and still stands, with the checks that fail on it. */
async function feedbackOn(github, pull, given, warn) {
    const allReviews = await (0,pulls_reviews/* listReviews */.af)(github, pull.number);
    const trigger = given && asSubmitted(given, allReviews);
    const trusted = new discussion/* TrustedComments */.SD(github, pull.user, trigger);
    const said = trigger?.said;
    const reviews = allReviews
        .filter(({ id, state }) => state !== "dismissed" && !(said?.kind === "review" && said.id === id))
        .flatMap(({ submitted_at, ...review }) => submitted_at && review.body ? [{ ...review, updated_at: submitted_at }] : []);
    const comments = await trusted.commentsOn({ number: pull.number, isPull: true });
    const trustedReviews = await trusted.filter(reviews.filter(({ id }) => id !== said?.reviewId));
    // The text of the review that the trigger is an inline comment of.
    const ownReview = await trusted.filter(reviews.filter(({ id }) => id === said?.reviewId));
    const remarks = [...comments, ...trustedReviews];
    remarks.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
    const threads = await openThreads(github, pull, trusted, trigger, warn);
    const checks = await (0,failing_checks/* failingChecks */.o)(github, pull.head.sha, warn);
    const parts = [
        trigger && said && (0,discussion/* transcript */.fk)([...ownReview, { user: trigger.actor, body: said.body }]),
        (0,discussion/* headed */.wW)("Review threads that await an answer", [...threads.values()].map(threadText).join("\n\n")),
        checksText(checks),
        (0,discussion/* headed */.wW)("Earlier discussion", (0,wording/* lastPart */.S_)((0,discussion/* transcript */.fk)(remarks), LONGEST_PART)),
    ];
    return {
        text: parts.flatMap((part) => (part ? (0,wording/* clipped */.cz)(part, LONGEST_PART) : [])).join("\n\n"),
        threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
        reviewTrigger: trigger && (0,github_trigger/* reviewTriggerOf */.K)(trigger),
        sources: {
            current: [
                ...(0,discussion/* triggerText */.GA)(trigger),
                ...(0,discussion/* sourceTexts */.w5)("review", pull.number, ownReview),
                ...(0,discussion/* sourceTexts */.w5)("thread", pull.number, [...threads.values()].flat()),
            ],
            earlier: [
                ...(0,discussion/* sourceTexts */.w5)("review", pull.number, trustedReviews.toReversed()),
                ...(0,discussion/* sourceTexts */.w5)("comment", pull.number, comments.toReversed()),
            ],
        },
    };
}
/** For a round that nobody has asked for: on these failing checks, or else on a merge of the base. What people said is for them to ask about. */
async function repairFeedback(github, pull, names, warn) {
    const checks = names && (await (0,failing_checks/* failingChecks */.o)(github, pull.head.sha, warn)).filter(({ name }) => names.includes(name));
    const text = checks ? `${FIX_CHECKS}\n\n${checksText(checks)}` : FIX_MERGE;
    return { text, threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
}
function checksText(checks) {
    const shown = checks.slice(0, MOST_CHECKS).map(({ name, output }) => `${(0,wording/* oneLine */.TN)(name)}:\n${(0,wording/* fenced */.OF)(output)}`);
    return (0,discussion/* headed */.wW)("Checks that fail", shown.join("\n\n"));
}
/** An inline comment is dated when it was drafted, but the work is asked for when its review is submitted. */
function asSubmitted(trigger, reviews) {
    const at = reviews.find(({ id }) => id === trigger.said?.reviewId)?.submitted_at;
    return at && Date.parse(at) > Date.parse(trigger.at) ? { ...trigger, at } : trigger;
}
function threadText(thread) {
    const { path = "", line, original_line, diff_hunk = "" } = thread[0] ?? {};
    const location = line ? `${path}:${line}` : original_line ? `${path}:${original_line} (in an earlier commit)` : path;
    const lastLines = diff_hunk.split("\n").slice(-8).join("\n");
    return [`#### ${(0,wording/* oneLine */.TN)(location)}`, lastLines && (0,wording/* fenced */.OF)(lastLines), (0,discussion/* transcript */.fk)(thread)].filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./src/tickets/github/pull-request.ts

















/** A pull request as a ticket: a follow-up of the ticket that it came from if it is Offshoot's, else `pr-N`. */
function pullTicket(reader, number, trigger) {
    return ticketOfPull(reader, number, (pull, warn) => feedbackOn(reader.github, pull, trigger, warn));
}
/** A round that nobody has asked for: for these failing checks, or else to bring the base in. */
function repairTicket(reader, number, checks) {
    const feedbackFor = (pull, warn) => repairFeedback(reader.github, pull, checks, warn);
    return ticketOfPull(reader, number, feedbackFor, checks ? "checks" : "base");
}
async function ticketOfPull(reader, number, feedbackFor, repair) {
    const { github, branchPrefix } = reader;
    const warnings = [];
    const warn = (message) => void warnings.push(message);
    const pull = await (0,pulls/* getPull */.Cs)(github, number);
    const found = await (0,pull_state/* readOwnNotes */.Al)(github, pull);
    const notes = found && pull.head.ref === (0,ticket/* branchOf */.W0)(found.ticket, branchPrefix) ? found : null;
    const position = notes && (await (0,stacks/* positionOf */.df)(github, pull));
    // An agent may have changed the ticket's file, on this branch or on one below.
    const trustedBranch = position?.stack?.root ?? position?.baseBranch ?? pull.base.ref;
    const original = notes && (await originalTicket(reader, pull, notes, trustedBranch, warn));
    const feedback = await feedbackFor(pull, warn);
    const id = notes?.ticket ?? `pr-${number}`;
    const description = (0,discussion/* headed */.wW)(`Pull request #${number}: ${(0,github_issue/* titleOf */.Gg)(pull)}`, (0,markdown/* visibleText */.Q6)(pull.body) || "(no description)");
    const attachments = (0,github_attachments/* distinct */.d)([
        ...(0,github_attachments/* attachmentsIn */.O)(github, feedback.sources.current),
        ...(original?.attachments ?? []),
        ...(0,github_attachments/* attachmentsIn */.O)(github, [{ body: pull.body, source: { kind: "pull", number, id: null } }]),
        ...(0,github_attachments/* attachmentsIn */.O)(github, feedback.sources.earlier),
    ]);
    return {
        ...(0,ticket/* blankTicket */.x2)(id, (0,github_issue/* titleOf */.Gg)(pull) || id, pull.html_url),
        ...original,
        body: [original?.body, description].filter(Boolean).join("\n\n"),
        textHash: notes?.text,
        isRequested: true,
        warnings,
        attachments,
        request: feedback.text,
        github: {
            issue: notes?.issue ?? null,
            pull: {
                ...describePull(pull),
                ...position,
                needsRetarget: position !== null && position.baseBranch !== pull.base.ref,
                repair,
                autoMerge: repair && notes ? (0,pull_state/* wantsAutoMerge */.l0)(pull, notes) : undefined,
                isOwn: notes !== null,
                ticketPath: notes?.file,
                threads: feedback.threads,
                reviewTrigger: feedback.reviewTrigger,
            },
        },
    };
}
function describePull(pull) {
    const { number, html_url: url, draft = false, head, base, state } = pull;
    const isFork = (0,pulls/* isFromFork */.ty)(pull);
    const obstacles = {
        "is from a fork": isFork,
        "is closed": state !== "open",
        "has the default branch as its head": head.ref === base.repo?.default_branch,
    };
    const whyReadOnly = Object.entries(obstacles).find(([, holds]) => holds)?.[0] ?? null;
    return { number, url, draft, headBranch: head.ref, headCommit: head.sha, baseBranch: base.ref, isFork, whyReadOnly };
}
/** What the first round was given, with the scope and checks that hold for every round. */
async function originalTicket({ github, repo }, pull, { ticket: id, file, format: sharedFile, issue: known }, branch, warn) {
    if (file) {
        const base = await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_);
        const content = base && (await (0,trees/* fileAt */.Wd)(repo.git, base, file));
        const read = content && (await (0,ticket_in/* ticketIn */.m)((0,text_file/* decodeText */.g7)(content, file), file, { id, sharedFile }));
        if (read && "problem" in read)
            throw new errors/* UsageError */.eb(read.problem);
        if (read) {
            const { body, scope, protect, verify, testProof, model, skill, agent } = read;
            return { body, scope, protect, verify, testProof, model, skill, agent, sharedFile };
        }
        throw new errors/* UsageError */.eb(`${pull.html_url} came from ${sharedFile ? `${id} in ` : ""}${file}, which ${branch} no longer has. Restore that.`);
    }
    const issue = known && (await (0,issues/* findIssue */.Ry)(github, known.number));
    if (!issue)
        return null;
    // A transferred issue has a new number, which here is another issue's. GitHub redirects the old one.
    const text = (0,github_issue/* issueText */.v4)({ ...issue, number: known.number });
    const task = { body: (0,markdown/* visibleText */.Q6)(issue.body), attachments: (0,github_attachments/* attachmentsIn */.O)(github, [text]) };
    if ((0,github_issue/* digestOf */.ol)(issue) === known.digest)
        return task;
    if (!(await (0,issues/* isOwnIssue */.S9)(github, issue))) {
        warn(`#${known.number} was transferred to ${issue.html_url} and edited, so the agent is not shown it.`);
        return null;
    }
    if (await (0,people/* mayWrite */.J)(github, issue.user))
        return task;
    warn(`${issue.html_url} was edited after it was approved, so the agent is not shown it. Trigger it again to approve that.`);
    return null;
}


/***/ })

};
