export const id = 9991;
export const ids = [9991,5745];
export const modules = {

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

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ repoOfIssue),
/* harmony export */   Ko: () => (/* binding */ createIssue),
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   S9: () => (/* binding */ isOwnIssue),
/* harmony export */   i4: () => (/* binding */ linkedIssues),
/* harmony export */   k0: () => (/* binding */ labelledIssues),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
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
    return (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .isThisRepo */ .b)(github, repoOfIssue(issue));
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


/***/ }),

/***/ 83779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ TicketComment),
/* harmony export */   m: () => (/* binding */ isOffshootComment)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10282);





const MOST_REVIEWS = 50;
/** Whether a comment starts with Offshoot's hidden `<!-- offshoot` line. This does not check who wrote it. */
function isOffshootComment(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWithMarker */ .Ox)(body);
}
/** A ticket's one status comment on an issue or a pull request. It is created once, and later runs edit it. */
class TicketComment {
    github;
    page;
    ticket;
    review;
    existing;
    constructor(github, page, ticket, 
    /** The review that asked for this run, if one did. */
    review) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.review = review;
    }
    /** Whether an existing comment reports ongoing or unfinished work, so that a successful run must replace it. */
    async isInterim() {
        if (!this.existing)
            this.existing = await this.find();
        return this.existingMarker()?.isInterim === true;
    }
    async write(text, { isInterim = false } = {}) {
        if (!this.existing)
            this.existing = await this.find();
        const body = `${this.newMarkerText(isInterim)}\n\n${text}`;
        if (this.existing) {
            try {
                this.existing = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .editComment */ .QA)(this.github, this.page, this.existing.id, body);
                return;
            }
            catch (error) {
                // A 404 means that somebody has deleted the comment, so a new one is added.
                if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        this.existing = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(this.github, this.page, body, () => this.find());
        this.github.ownLogin = this.existing.user.login;
    }
    existingMarker() {
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.existing?.body ?? "", "status");
    }
    /**
     * Builds the comment's hidden first line. It lists the reviews that this run and earlier runs have worked on, so that
     * no review starts a second run.
     */
    newMarkerText(isInterim) {
        const triggers = [...(this.existingMarker()?.reviews ?? [])];
        if (this.review)
            triggers.push(this.review);
        const triggerByReview = new Map(triggers.map((trigger) => [trigger.review, trigger]));
        const reviews = [...triggerByReview.values()].slice(-MOST_REVIEWS);
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerText */ .U7)({
            kind: "status",
            ticket: this.ticket,
            isInterim: isInterim || undefined,
            reviews: reviews.length > 0 ? reviews : undefined,
        });
    }
    async find() {
        for (const comment of await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(this.github, this.page)) {
            const ticket = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(comment.body, "status")?.ticket ?? "";
            if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(ticket) !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(this.ticket))
                continue;
            if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshootAccount */ .IQ)(this.github, comment.user))
                return comment;
        }
        return undefined;
    }
}


/***/ }),

/***/ 23737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pullTicketWithPrompt: () => (/* binding */ pullTicketWithPrompt),
/* harmony export */   selectedTickets: () => (/* binding */ selectedTickets),
/* harmony export */   triggeredTicket: () => (/* binding */ triggeredTicket)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7220);
/* harmony import */ var _github_current_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35880);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65039);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5516);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41995);







/** Matches `#12`, or the URL of an issue or a pull request. It captures the repository's URL and the number. */
const ISSUE_REFERENCE = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/;
function triggeredTicket(context, trigger) {
    if (trigger.issue)
        return (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .issueTicket */ .q6)(context.github, trigger.issue, trigger);
    return (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_5__.pullTicket)(context, trigger.number, trigger);
}
/**
 * Makes the ticket for a workflow that runs on a pull request and sets `prompt`. The agent works on that pull request,
 * and the prompt is what it is asked to do there.
 */
async function pullTicketWithPrompt(context, prompt, number) {
    const ticket = await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_5__.pullTicket)(context, number);
    const pull = ticket.github?.pull;
    const request = [prompt.body, ticket.request].filter(Boolean).join("\n\n");
    // Offshoot keeps one status comment for each ticket id. Adding the prompt's id gives each of two workflows on one
    // pull request its own comment. But a pull request that Offshoot opened keeps its ticket's id, because the branch's
    // name is made from that id.
    let id = ticket.id;
    if (prompt.hasLastingId && !pull?.isOwn)
        id = `${prompt.id}-${ticket.id}`;
    // The prompt did not ask for answers to the review threads, so Offshoot replies in none of them.
    const pullWithoutThreads = pull ? { ...pull, threads: [] } : null;
    return { ...ticket, id, request, github: { issue: null, ...ticket.github, pull: pullWithoutThreads } };
}
/** Reads the tickets that are named by `#12` or by URL, and then the open issues that have all of the labels. */
async function selectedTickets(context, references, labels) {
    const { github } = context;
    const issues = new Map();
    for (const reference of references) {
        const issue = await namedIssue(github, reference);
        issues.set(issue.number, issue);
    }
    let labelled = new Set();
    if (labels.length > 0)
        labelled = new Set(await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .labelledIssues */ .k0)(github, labels, "open"));
    for (const issue of labelled) {
        issues.set(issue.number, issue);
        // Caching the issue saves a request if another issue names it as a blocker.
        void github.cached(`issue ${issue.number}`, async () => issue);
    }
    if (issues.size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tickets.count) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The label takes the run over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tickets.name}. Use a narrower label.`);
    }
    const tickets = [];
    for (const issue of issues.values()) {
        if (issue.pull_request)
            tickets.push(await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_5__.pullTicket)(context, issue.number));
        else if (labelled.has(issue))
            tickets.push(await (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .labelledTicket */ .Au)(github, issue, approvalRules(context, labels)));
        else
            tickets.push(await (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .issueTicket */ .q6)(github, issue));
    }
    return tickets;
}
function approvalRules({ repo }, labels) {
    return { labels, trigger: repo.host.triggerRules ?? _contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_TRIGGER_RULES */ .LH };
}
async function namedIssue(github, reference) {
    const number = await numberOf(github, reference);
    const issue = await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .findIssue */ .Ry)(github, number);
    if (!issue)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
    if (!(await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnIssue */ .S9)(github, issue))) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`#${number} was transferred, and is now ${issue.html_url}. Run it in that repository.`);
    }
    return issue;
}
async function numberOf(github, reference) {
    const [, repositoryUrl, number] = ISSUE_REFERENCE.exec(reference) ?? [];
    if (number) {
        if (repositoryUrl === undefined)
            return Number(number);
        if (await isUrlOfThisRepo(github, repositoryUrl))
            return Number(number);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${reference} is not an issue or a pull request of ${github.repoId.url}. Run it in its own repository.`);
}
async function isUrlOfThisRepo(github, url) {
    const server = github.repoId.url.replace(/[^/]+\/[^/]+$/, "");
    if (!url.toLowerCase().startsWith(server.toLowerCase()))
        return false;
    return (0,_github_current_name_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisRepo */ .b)(github, url.slice(server.length));
}


/***/ }),

/***/ 62989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewTriggerOf),
/* harmony export */   U: () => (/* binding */ hasTriggerPhrase)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);

/** Says whether any line of a comment starts with the trigger phrase as a whole word, outside quotations and code. */
function hasTriggerPhrase(body, phrase) {
    const wanted = phrase.toLowerCase();
    return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseLines */ .DS)(body.toLowerCase()).some((line) => {
        const continuesWord = /^[\w/-]/.test(line.slice(wanted.length));
        return line.startsWith(wanted) && !continuesWord;
    });
}
/** Identifies the review, or the review's inline comment, that triggered the run. Any other trigger gives undefined. */
function reviewTriggerOf({ said }) {
    if (!said?.reviewId)
        return undefined;
    return { review: said.reviewId, comment: said.kind === "thread" ? said.id : null };
}


/***/ }),

/***/ 68645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ loadSharedFormat)
/* harmony export */ });
/** Loads a format on demand, because most runs need neither the format nor the JSON parser that it imports. */
async function loadSharedFormat(name) {
    if (name === "beads") {
        const { beadsFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
        return beadsFormat;
    }
    const { taskmasterFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 48581));
    return taskmasterFormat;
}


/***/ }),

/***/ 26537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readTicketFromText)
/* harmony export */ });
/* harmony import */ var _files_any_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90155);
/* harmony import */ var _shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68645);


/** Reads a known ticket from the text of another version of its file, such as the one in an earlier commit. */
async function readTicketFromText(text, path, { id, sharedFile }) {
    if (!sharedFile)
        return (0,_files_any_format_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTicketFile */ .e)(text, path);
    const format = await (0,_shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSharedFormat */ .F)(sharedFile);
    return format.tickets(text, path).find((ticket) => ticket.id === id);
}


/***/ })

};
