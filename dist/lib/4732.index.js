export const id = 4732;
export const ids = [4732,9958,9833];
export const modules = {

/***/ 96868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ASKED_HEADING),
/* harmony export */   v: () => (/* binding */ withoutAsked)
/* harmony export */ });
/* harmony import */ var _github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21323);

const ASKED_HEADING = "Asked";
/**
 * Removes the section on what was asked from a body that Offshoot wrote, before an agent reads that body. The agent
 * gets the task and the feedback as they are now, and the copy may have a comment that was since resolved or deleted.
 */
function withoutAsked(body) {
    const text = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeText */ .fQ)(body);
    const blocks = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .Dd)(text).children.map(_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee);
    const first = blocks.findIndex(({ node }, index) => {
        const followsMarker = blocks[index - 1]?.node.type === "html";
        return followsMarker && node.type === "heading" && (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textIn */ .r7)(node) === ASKED_HEADING;
    });
    if (first < 0)
        return text;
    // The last hidden comment of Offshoot's part ends the section, if no other section follows.
    const next = blocks.slice(first + 1).find(({ node }) => {
        return node.type === "heading" || (node.type === "html" && node.value.startsWith("<!--"));
    });
    return text.slice(0, blocks[first]?.start) + text.slice(next?.start ?? text.length);
}


/***/ }),

/***/ 73075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ mayMention)
/* harmony export */ });
/** A quick test that spares most texts the Markdown parser, which is slow to load and to run. */
function mayMention(text) {
    return /(?:#|GH-|\/issues\/|\/pull\/)\d/i.test(text);
}


/***/ }),

/***/ 63373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readReopenings),
/* harmony export */   Z: () => (/* binding */ REOPENED_CONTEXT)
/* harmony export */ });
/* harmony import */ var _github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45349);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8280);
// An issue that is reopened after its work was merged is open work again. Commits and pull requests record how often
// their issue had been reopened, so a higher count shows that, whatever the clocks of git and GitHub say.


const REOPENED_CONTEXT = "This issue was closed, and a person has reopened it. If work for it was merged before, that work was not enough: " +
    "read `git log` and the newest comments, and find out what is still wrong.";
/** Counts how often an issue was reopened. With `onlyTrusted`, a stranger cannot start work by reopening it. */
async function readReopenings(github, issue, { onlyTrusted }) {
    if (issue.state_reason !== "reopened")
        return { count: 0, unapprovedBy: null };
    const events = await (0,_github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__/* .listIssueEvents */ .LB)(github, issue.number);
    const actors = events.filter(({ event }) => event === "reopened").map(({ actor }) => actor);
    if (!onlyTrusted || actors.length === 0)
        return { count: Math.max(1, actors.length), unapprovedBy: null };
    let count = 0;
    for (const [index, actor] of actors.entries()) {
        if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isTrustedUser */ .lt)(github, actor))
            count = index + 1;
    }
    // An audit reopens an issue that it filed so that what people decided there still stands. That awaits nobody.
    const last = actors.at(-1);
    const isByAudit = last !== undefined && (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(last) && last.login === issue.user.login;
    if (count === actors.length || isByAudit)
        return { count, unapprovedBy: null };
    return { count, unapprovedBy: last?.login ?? null };
}


/***/ }),

/***/ 23737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   selectedTickets: () => (/* binding */ selectedTickets),
/* harmony export */   triggeredTicket: () => (/* binding */ triggeredTicket),
/* harmony export */   z: () => (/* binding */ namedIssue)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7220);
/* harmony import */ var _github_current_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35880);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65039);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5516);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39598);







/** Matches `#12`, or the URL of an issue or a pull request. It captures the repository's URL and the number. */
const ISSUE_REFERENCE = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/;
function triggeredTicket(context, trigger) {
    if (trigger.issue)
        return (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .issueTicket */ .q6)(context.github, trigger.issue, trigger);
    return (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_5__.pullTicket)(context, trigger.number, trigger);
}
/** Reads the tickets that are named by `#12` or by URL, and then the open issues that have all of the labels. */
async function selectedTickets(context, references, labels) {
    const { github } = context;
    const issues = new Map();
    for (const reference of references) {
        const issue = await namedIssue(github, reference);
        issues.set(issue.number, issue);
    }
    const named = new Set(issues.keys());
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
    return tickets.map((ticket) => withNaming(ticket, named));
}
/** An issue that was named by its number is asked for, even if it has the label too. */
function withNaming(ticket, named) {
    if ("problem" in ticket || !named.has(ticket.github?.issue?.number ?? 0))
        return ticket;
    return { ...ticket, isNamed: true };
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
    return (0,_github_current_name_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisRepo */ .b$)(github, url.slice(server.length));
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
