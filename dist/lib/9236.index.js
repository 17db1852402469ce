export const id = 9236;
export const ids = [9236];
export const modules = {

/***/ 5981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e7: () => (/* binding */ commentHashes),
/* harmony export */   iq: () => (/* binding */ authorCommentDigests),
/* harmony export */   qx: () => (/* binding */ commentDigest)
/* harmony export */ });
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81973);



const HASH_LENGTH = 6;
const DIGEST_LENGTH = 16;
/** Hashes the visible text of each comment, by which a later run tells whether a comment is new or was edited. */
function commentHashes(comments) {
    const hashes = [];
    for (const { id, body } of comments) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_2__.visibleText)(body);
        if (text)
            hashes.push((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha256 */ .Y6)(`${id} ${text}`, HASH_LENGTH));
    }
    return (0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsToRemember */ .jD)(hashes);
}
/** Identifies an approved comment. The hashes above are so short that its author could find another text for one. */
function commentDigest({ id, body }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha256 */ .Y6)(`${id} ${body}`, DIGEST_LENGTH);
}
/** Lists the digests of an issue's author's comments, by which a follow-up knows which of them were approved. */
function authorCommentDigests({ user }, comments) {
    const digests = comments.filter((comment) => comment.user.login === user.login).map(commentDigest);
    return digests.length > 0 ? (0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsToRemember */ .jD)(digests) : undefined;
}


/***/ }),

/***/ 58209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ triggerText),
/* harmony export */   Jm: () => (/* binding */ quoteComments),
/* harmony export */   LL: () => (/* binding */ withHeading),
/* harmony export */   Ow: () => (/* binding */ formatComments),
/* harmony export */   SD: () => (/* binding */ TrustedComments),
/* harmony export */   gG: () => (/* binding */ lastPersonsWords),
/* harmony export */   w5: () => (/* binding */ sourceTexts)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81973);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22115);
/* harmony import */ var _state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12424);





/** Decides whose comments reach the agent: the author's, and those of people with write access and of allowed bots. */
class TrustedComments {
    github;
    author;
    trigger;
    crowd = new Set();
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
        if ((0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .md)(body) || user.login === _github_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .DELETED_USER */ .UX.login)
            return false;
        if ((0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllowedBot */ .KQ)(this.github, user))
            return true;
        if (user.login === this.author.login || user.login === this.trigger?.actor.login)
            return true;
        if (this.crowd.has(user.login))
            return false;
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
        const all = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(this.github, page);
        this.crowd = (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .crowdIn */ .ZW)(all);
        const comments = await this.filter(all.filter((comment) => !isTrigger(comment)));
        const recent = all.slice(all.findLastIndex(({ body }) => (0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .md)(body)) + 1);
        const leftOut = recent.filter((comment) => !comments.includes(comment) && !isTrigger(comment));
        return { comments, unapprovedBy: leftOut.filter(({ user }) => !(0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isBot */ .w2)(user)).map(({ user }) => user.login) };
    }
}
/**
 * Quotes comments for the agent. Do not reword the result: it goes into the ticket's body, and Offshoot compares a hash
 * of that body with the one in earlier commits to tell whether the ticket was edited.
 */
function formatComments(comments) {
    return quoteComments(comments).join("\n\n");
}
/** Quotes each comment that has any visible text. */
function quoteComments(comments) {
    const quotations = [];
    for (const { user, body } of comments) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__.visibleText)(body);
        if (text)
            quotations.push(`${user.login} wrote:\n${text.replace(/^/gm, "> ")}`);
    }
    return quotations;
}
/** Pairs each comment's text with where it came from, so that its attachments can be downloaded later. */
function sourceTexts(kind, number, comments) {
    return comments.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}
/** Returns the newest of these comments that a person wrote, or "". They are given oldest first. */
function lastPersonsWords(comments) {
    const texts = comments.filter(({ user }) => !(0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isBot */ .w2)(user)).map(({ body }) => (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__.visibleText)(body));
    return texts.findLast(Boolean) ?? "";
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

/***/ 39236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ trustedRemarks),
/* harmony export */   eK: () => (/* binding */ quoteRemarks),
/* harmony export */   md: () => (/* binding */ listRemarks),
/* harmony export */   readApprovedRemarks: () => (/* binding */ readApprovedRemarks)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76057);
/* harmony import */ var _state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12424);
/* harmony import */ var _comment_hashes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5981);
/* harmony import */ var _discussion_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58209);







/** Lists what people have written on an issue or a pull request, oldest first, without Offshoot's own comments. */
async function listRemarks(github, page) {
    const comments = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, page);
    const reviews = page.isPull ? await (0,_github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_3__/* .listReviews */ .af)(github, page.number) : [];
    const inThreads = page.isPull ? await (0,_github_pulls_reviews_js__WEBPACK_IMPORTED_MODULE_3__/* .listReviewComments */ .$u)(github, page.number) : [];
    const submitted = reviews.filter(({ state, submitted_at }) => submitted_at && state !== "dismissed");
    const remarks = [
        ...comments.map((each) => ({ ...each, kind: "comment", at: each.created_at })),
        ...submitted.map((each) => ({ ...each, kind: "review", at: each.submitted_at ?? "" })),
        ...inThreads.map((each) => ({ ...each, kind: "thread", at: each.created_at })),
    ];
    const byPeople = remarks.filter(({ body }) => body && !(0,_state_github_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .isOffshootComment */ .md)(body));
    return byPeople.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
/** Keeps the remarks of people with write access and of allowed bots, and those whose digest is in `approved`. */
async function trustedRemarks(github, remarks, approved = []) {
    const crowd = (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .crowdIn */ .ZW)(remarks);
    const trusted = [];
    for (const remark of remarks) {
        if (approved.includes((0,_comment_hashes_js__WEBPACK_IMPORTED_MODULE_5__/* .commentDigest */ .qx)(remark))) {
            trusted.push(remark);
            continue;
        }
        if (crowd.has(remark.user.login))
            continue;
        if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrustedUser */ .lt)(github, remark.user))
            trusted.push(remark);
    }
    return trusted;
}
/** Quotes a page's whole discussion. Its author, if not trusted, is heard only in the comments that were `approved`. */
async function readApprovedRemarks(github, page, approved) {
    const remarks = await trustedRemarks(github, await listRemarks(github, page), approved);
    return quoteRemarks(remarks).join("\n\n");
}
/** Quotes each remark that has any visible text. */
function quoteRemarks(remarks) {
    return remarks.flatMap((remark) => {
        const text = (0,_discussion_js__WEBPACK_IMPORTED_MODULE_6__/* .formatComments */ .Ow)([remark]);
        if (!text)
            return [];
        return remark.path ? `On ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(remark.path)}, ${text}` : text;
    });
}


/***/ })

};
