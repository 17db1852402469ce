export const id = 552;
export const ids = [552];
export const modules = {

/***/ 25426:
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

/***/ 28552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aboutPull: () => (/* binding */ aboutPull),
  selectedTickets: () => (/* binding */ selectedTickets),
  triggeredTicket: () => (/* binding */ triggeredTicket)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/markdown.ts
var markdown = __webpack_require__(65566);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/markers.ts
var markers = __webpack_require__(23400);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
;// CONCATENATED MODULE: ./src/tickets/github/discussion.ts




/** Decides whose words reach the agent: the author's, and those of people with write access. */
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
        if ((0,markers/* isMarked */.rZ)(body) || user.login === "ghost")
            return false;
        return [this.author.login, this.trigger?.actor.login].includes(user.login) || (0,people/* mayWrite */.J)(this.github, user);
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
        const comments = await (0,github_comments/* listComments */.f)(this.github, page);
        return this.filter(comments.filter(({ id }) => !(said?.kind === "comment" && said.id === id)));
    }
}
function transcript(remarks) {
    const shown = remarks.map(({ user, body }) => ({ login: user.login, text: (0,markdown/* visibleText */.Q6)(body) }));
    return shown
        .filter(({ text }) => text)
        .map(({ login, text }) => `${login} wrote:\n${text.replace(/^/gm, "> ")}`)
        .join("\n\n");
}
function headed(title, text) {
    return text && `### ${title}\n\n${text}`;
}

;// CONCATENATED MODULE: ./src/tickets/github/issue.ts







const DEPENDS_ON = /^(?:[-*+] +(?:\[[ x]\] +)?)?[*_]*(?:depends[ -]on|blocked[ -]by)[*_:]*\s(.*)/i;
const REFERENCE = /(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|#)(\d+)/g;
function titleOf({ title }) {
    return (0,wording/* oneLine */.TN)((0,markdown/* withoutInvisible */.OT)((0,wording/* oneLine */.TN)(title)));
}
function digestOf({ title, body }) {
    return (0,ticket/* digest */.br)(JSON.stringify([title, body]), 16);
}
/** An issue as a ticket. Its text sets no option. */
async function issueTicket(github, issue, trigger) {
    const { number, html_url: source } = issue;
    const id = (0,ticket/* issueId */.fR)(number);
    const trusted = new TrustedComments(github, issue.user, trigger);
    const comments = issue.comments > 0 || trigger ? await trusted.commentsOn({ number, isPull: false }) : [];
    const asked = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
    const parts = [(0,markdown/* visibleText */.Q6)(issue.body), headed("Comments", transcript([...comments, ...asked]))];
    const body = parts.filter(Boolean).join("\n\n");
    if (Buffer.byteLength(body) > limits/* LIMITS */.b.ticket.bytes) {
        const problem = `${source}: with its comments, the issue is over the limit of ${limits/* LIMITS */.b.ticket.name}. Open a shorter issue.`;
        return { id, source, problem };
    }
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(issue) || id, source),
        body,
        status: issue.state,
        dependsOn: trigger ? [] : await openDependencies(github, issue),
        isRequested: Boolean(trigger),
        request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
        github: { issue: { number, digest: digestOf(issue) }, pull: null },
    };
}
/** The ids of what must be finished first: blockers, sub-issues and "Depends on" lines, unless they are closed. */
async function openDependencies(github, issue) {
    const idOf = (slug, number) => !slug || (0,repo_id/* isSameRepo */.$U)(github.repoId, slug) ? (0,ticket/* issueId */.fR)(number) : `${slug}#${number}`;
    const ids = (await (0,github_issues/* linkedIssues */.i4)(github, issue))
        .filter(({ state }) => state === "open")
        .map(({ repository_url, number }) => idOf(repository_url.split("/").slice(-2).join("/"), number));
    const lines = (0,markdown/* proseLines */.DS)(issue.body).flatMap((line) => DEPENDS_ON.exec(line)?.[1] ?? []);
    for (const [, slug, number] of lines.join("\n").matchAll(REFERENCE)) {
        const other = await (0,github_issues/* findIssue */.Ry)(github, Number(number), slug);
        if (other?.state !== "closed")
            ids.push(idOf(slug, Number(number)));
    }
    return [...new Set(ids)];
}

// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(60668);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts
var ticket_file = __webpack_require__(16204);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/failing-checks.ts




const MOST_LOGS = 3;
const HELD_CHARACTERS = 512 * 1024;
const USEFUL_CHARACTERS = 6000;
const maybeText = schemas/* string */.YjP().nullish();
const checkRunSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    conclusion: maybeText,
    app: schemas/* object */.Ikc({ slug: maybeText }).nullish(),
    output: schemas/* object */.Ikc({ title: maybeText, summary: maybeText, text: maybeText }),
});
const statusSchema = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), description: maybeText });
/** What fails on a commit. What cannot be read is told to `warn`, and left out. */
async function failingChecks(github, ref, warn) {
    const without = (what) => (error) => {
        // An expired log, or a route that this server lacks.
        if (!(0,github_errors/* isStatus */.zM)(error, 404, 410))
            warn(`The agent is not shown ${what}. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    };
    const call = (list, needs) => ({
        route: `GET ~/commits/{ref}/${list}`,
        params: { ref },
        needs,
    });
    const [runs, statuses] = await Promise.all([
        github.list(call("check-runs", "checks: read"), checkRunSchema, "check_runs").catch(without("the failing checks")),
        github
            .list(call("status", "statuses: read"), statusSchema, "statuses")
            .catch(without("the failing commit statuses")),
    ]);
    const failed = (runs ?? []).filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out");
    const jobs = failed.filter(({ app }) => app?.slug === "github-actions").slice(0, MOST_LOGS);
    const failing = [];
    for (const run of failed) {
        // A job of Actions has the id of its check, and reports nothing but its log.
        const job = { route: "GET ~/actions/jobs/{job_id}/logs", params: { job_id: run.id }, needs: "actions: read" };
        const log = jobs.includes(run) ? await github.tail(job, HELD_CHARACTERS).catch(without("the jobs' logs")) : null;
        const { title, summary, text } = run.output;
        const output = [title, summary, text, log && untilLastError(log)].filter(Boolean).join("\n");
        failing.push({ name: run.name, output: output.slice(-USEFUL_CHARACTERS) });
    }
    for (const { context, state, description } of statuses ?? []) {
        if (state === "failure" || state === "error")
            failing.push({ name: context, output: description ?? "" });
    }
    return failing;
}
/** A log ends with the job's post steps, which say nothing about the failure. */
function untilLastError(log) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(log)
        .split(/\r?\n/)
        .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, ""));
    const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
    return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").trim();
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var github_reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/tickets/lookup.ts
var lookup = __webpack_require__(89887);
;// CONCATENATED MODULE: ./src/tickets/github/review.ts








const MOST_CHECKS = 20;
const LONGEST_PART = 250_000;
/** All that has been said about a pull request and still stands, with the checks that fail on it. */
async function feedbackOn(github, pull, trigger, warn) {
    const trusted = new TrustedComments(github, pull.user, trigger);
    const said = trigger?.said;
    const reviews = (await (0,github_reviews/* listReviews */.af)(github, pull.number))
        .filter(({ id, state }) => state !== "dismissed" && !(said?.kind === "review" && said.id === id))
        .flatMap(({ submitted_at, ...review }) => submitted_at && review.body ? [{ ...review, updated_at: submitted_at }] : []);
    const remarks = [
        ...(await trusted.commentsOn({ number: pull.number, isPull: true })),
        ...(await trusted.filter(reviews)),
    ];
    remarks.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
    const threads = await openThreads(github, pull, trusted, trigger);
    const checks = (await failingChecks(github, pull.head.sha, warn)).slice(0, MOST_CHECKS);
    const parts = [
        trigger && said && transcript([{ user: trigger.actor, body: said.body }]),
        headed("Review threads that await an answer", [...threads.values()].map(threadText).join("\n\n")),
        headed("Checks that fail", checks.map(({ name, output }) => `${(0,wording/* oneLine */.TN)(name)}:\n${(0,wording/* fenced */.OF)(output)}`).join("\n\n")),
        headed("Earlier discussion", transcript(remarks).slice(-LONGEST_PART)),
    ];
    return {
        text: parts.flatMap((part) => (part ? (0,wording/* clipped */.cz)(part, LONGEST_PART) : [])).join("\n\n"),
        threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
    };
}
/** The threads that are not resolved, and in which somebody who counts has said what no agent has answered. */
async function openThreads(github, pull, trusted, trigger) {
    const said = trigger?.said;
    const all = await (0,github_reviews/* listReviewComments */.$u)(github, pull.number);
    const resolved = all.length > 0 ? await (0,github_reviews/* resolvedThreads */._L)(github, pull.number).catch(noneKnown) : new Set();
    const isTrigger = ({ id }) => said?.kind === "thread" && said.id === id;
    const threads = [...(0,lookup/* groupBy */.$z)(all, ({ id, in_reply_to_id }) => String(in_reply_to_id ?? id))];
    threads.sort(([, a], [, b]) => Number(b.some(isTrigger)) - Number(a.some(isTrigger)));
    const open = new Map();
    for (const [id, thread] of threads) {
        const hasTrigger = thread.some(isTrigger);
        if (resolved.has(Number(id)) && !hasTrigger)
            continue;
        const included = [];
        let answered = 0;
        for (const comment of thread) {
            // A reply does not answer what was written while its agent worked.
            const reply = (0,markers/* markerIn */.AF)(comment.body, "reply");
            if (reply && (await (0,people/* couldBeOffshoot */.rk)(github, comment.user)))
                answered = Math.max(answered, reply.upTo);
            // A review's comments are dated a moment after the review itself.
            const isInTime = trusted.predatesTrigger(comment) || (said?.reviewId && comment.pull_request_review_id === said.reviewId);
            // Whoever asks for work in a thread vouches for the comment that started it.
            const isVouchedFor = hasTrigger && comment === thread[0];
            if (isTrigger(comment))
                included.push({ ...comment, body: said?.body ?? "" });
            else if (isInTime && (isVouchedFor || (await trusted.isTrusted(comment))))
                included.push(comment);
        }
        if (hasTrigger || included.some((comment) => comment.id > answered))
            open.set(Number(id), included);
    }
    return open;
}
/** Without GraphQL, a resolved thread is given to the agent once more, which does no harm. */
function noneKnown(error) {
    if (error instanceof github_errors/* GitHubError */.y_)
        return new Set();
    throw error;
}
function threadText(thread) {
    const { path = "", line, original_line, diff_hunk = "" } = thread[0] ?? {};
    const location = line ? `${path}:${line}` : original_line ? `${path}:${original_line} (in an earlier commit)` : path;
    const lastLines = diff_hunk.split("\n").slice(-8).join("\n");
    return [`#### ${(0,wording/* oneLine */.TN)(location)}`, lastLines && (0,wording/* fenced */.OF)(lastLines), transcript(thread)].filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./src/tickets/github/pull-request.ts













/** A pull request as a ticket: a follow-up of the ticket that it came from if it is Offshoot's, else `pr-N`. */
async function pullTicket(reader, number, trigger) {
    const { github, branchPrefix } = reader;
    const warnings = [];
    const warn = (message) => void warnings.push(message);
    const pull = await (0,pulls/* getPull */.Cs)(github, number);
    const found = (0,pulls/* ownMarker */["do"])(github, pull);
    const marker = found && pull.head.ref === (0,ticket/* branchOf */.W0)(found.ticket, branchPrefix) ? found : null;
    const original = marker && (await originalTicket(reader, pull, marker, warn));
    const feedback = await feedbackOn(github, pull, trigger, warn);
    const id = marker?.ticket ?? `pr-${number}`;
    const description = headed(`Pull request #${number}: ${titleOf(pull)}`, (0,markdown/* visibleText */.Q6)(pull.body) || "(no description)");
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(pull) || id, pull.html_url),
        ...original,
        body: [original?.body, description].filter(Boolean).join("\n\n"),
        textHash: marker?.text,
        isRequested: true,
        warnings,
        request: feedback.text,
        github: {
            issue: marker?.issue ?? null,
            pull: { ...describePull(github, pull), isOwn: marker !== null, threads: feedback.threads },
        },
    };
}
function describePull(github, pull) {
    const { number, html_url: url, draft = false, head, base, state } = pull;
    const isFork = (0,pulls/* isFromFork */.ty)(github, pull);
    const obstacles = {
        "is from a fork": isFork,
        "is closed": state !== "open",
        "has the default branch as its head": head.ref === base.repo?.default_branch,
    };
    const whyReadOnly = Object.entries(obstacles).find(([, holds]) => holds)?.[0] ?? null;
    return { number, url, draft, headBranch: head.ref, headCommit: head.sha, baseBranch: base.ref, isFork, whyReadOnly };
}
/** What the first round was given, with the scope and checks that hold for every round. */
async function originalTicket({ github, repo }, pull, { file, issue: known }, warn) {
    if (file) {
        // From the base, since an agent may have changed the file on the branch.
        const base = await (0,remote/* fetchBranch */.D_)(repo, pull.base.ref);
        const content = base && (await (0,trees/* fileAt */.Wd)(repo.git, base, file));
        if (content) {
            const { body, scope, verify, model, skill, agent } = (0,ticket_file/* parseTicket */.sH)((0,text_file/* decodeText */.g7)(content, file), file);
            return { body, scope, verify, model, skill, agent };
        }
        throw new errors/* UsageError */.eb(`${pull.html_url} came from ${file}, which ${pull.base.ref} no longer has. Restore that file.`);
    }
    const issue = known && (await (0,github_issues/* findIssue */.Ry)(github, known.number));
    if (!issue)
        return null;
    if (digestOf(issue) === known.digest || (await (0,people/* mayWrite */.J)(github, issue.user)))
        return { body: (0,markdown/* visibleText */.Q6)(issue.body) };
    warn(`${issue.html_url} was edited after it was approved, so the agent is not shown it. Trigger it again to approve that.`);
    return null;
}

;// CONCATENATED MODULE: ./src/tickets/github/select.ts





function triggeredTicket(reader, trigger) {
    return trigger.issue
        ? issueTicket(reader.github, trigger.issue, trigger)
        : pullTicket(reader, trigger.number, trigger);
}
/** A prompt that a workflow gives on an event of a pull request is about that pull request. */
async function aboutPull(reader, prompt, number) {
    const ticket = await pullTicket(reader, number);
    const pull = ticket.github?.pull;
    // An id keeps the comments of two workflows apart, but a follow-up has to stay on its ticket's branch.
    const id = prompt.hasLastingId && !pull?.isOwn ? `${prompt.id}-${ticket.id}` : ticket.id;
    const request = [prompt.body, ticket.request].filter(Boolean).join("\n\n");
    // Its threads were not what was asked, so they get no reply.
    const github = { issue: null, ...ticket.github, pull: pull ? { ...pull, threads: [] } : null };
    return { ...ticket, id, request, github };
}
/** The tickets for `#12` and URLs, then for the open issues that have all of the labels. */
async function selectedTickets(reader, references, labels) {
    const { github } = reader;
    const issues = new Map();
    for (const reference of references) {
        const number = numberOf(reference, github.repoId.url);
        const issue = await (0,github_issues/* findIssue */.Ry)(github, number);
        if (!issue)
            throw new errors/* UsageError */.eb(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
        issues.set(number, issue);
    }
    for (const issue of labels.length > 0 ? await (0,github_issues/* labelledIssues */.k0)(github, labels, "open") : []) {
        issues.set(issue.number, issue);
        void github.cached(`issue ${issue.number}`, async () => issue);
    }
    if (issues.size > limits/* LIMITS */.b.tickets.count) {
        throw new errors/* UsageError */.eb(`The label takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Use a narrower one.`);
    }
    const tickets = [];
    for (const issue of issues.values()) {
        tickets.push(await (issue.pull_request ? pullTicket(reader, issue.number) : issueTicket(github, issue)));
    }
    return tickets;
}
function numberOf(reference, repositoryUrl) {
    const [, url = "", number] = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/.exec(reference) ?? [];
    if (number && ["", repositoryUrl.toLowerCase()].includes(url.toLowerCase()))
        return Number(number);
    throw new errors/* UsageError */.eb(`${reference} is not an issue or a pull request of ${repositoryUrl}. Run it in its own repository.`);
}


/***/ })

};
