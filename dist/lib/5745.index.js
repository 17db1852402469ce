export const id = 5745;
export const ids = [5745];
export const modules = {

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


/***/ })

};
