export const id = 9958;
export const ids = [9958,9833];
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
