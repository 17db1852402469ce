export const id = 9461;
export const ids = [9461];
export const modules = {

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

/***/ 50828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cd: () => (/* binding */ fitDiscussion),
/* harmony export */   dF: () => (/* binding */ MAX_DISCUSSION_LENGTH),
/* harmony export */   l: () => (/* binding */ newestThatFit)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
// A discussion can be longer than a model's context. The brief then has its newest comments, and a file has them all.

/** This many characters are about 40,000 tokens. */
const MAX_DISCUSSION_LENGTH = 150_000;
/** Joins the quoted comments of a page, which are given oldest first. */
function fitDiscussion(quotations, page) {
    const whole = quotations.join("\n\n");
    // The newest comment may be the request itself, so it is shown however long it is.
    const newestLength = quotations.at(-1)?.length ?? 0;
    const shown = newestThatFit(quotations, Math.max(MAX_DISCUSSION_LENGTH, newestLength));
    if (shown.length === quotations.length)
        return { text: whole, shownCount: shown.length, long: [] };
    const note = `(Left out here: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(quotations.length - shown.length, "older comment")}.)`;
    return { text: [note, ...shown].join("\n\n"), shownCount: shown.length, long: [{ ...page, text: whole }] };
}
/** Returns as many of the last quotations as fit into `maxLength`. None is cut in the middle. */
function newestThatFit(quotations, maxLength) {
    let room = maxLength;
    const lastLeftOut = quotations.findLastIndex(({ length }) => {
        room -= length;
        return room < 0;
    });
    return quotations.slice(lastLeftOut + 1);
}


/***/ }),

/***/ 49461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r8: () => (/* binding */ formatChecks),
  readDiscussionOfPull: () => (/* binding */ readDiscussionOfPull),
  VG: () => (/* binding */ readPullFeedback),
  BX: () => (/* binding */ repairFeedback)
});

// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/ci/failing-checks.ts + 2 modules
var failing_checks = __webpack_require__(1680);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls/reviews.ts
var pulls_reviews = __webpack_require__(76057);
// EXTERNAL MODULE: ./src/github/schemas.ts
var schemas = __webpack_require__(22115);
// EXTERNAL MODULE: ./src/tickets/github/comment-hashes.ts
var comment_hashes = __webpack_require__(5981);
// EXTERNAL MODULE: ./src/tickets/github/discussion.ts
var discussion = __webpack_require__(58209);
// EXTERNAL MODULE: ./src/tickets/github/long-discussion.ts
var long_discussion = __webpack_require__(50828);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/state/github/comments.ts + 1 modules
var comments = __webpack_require__(12424);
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
        else if (isUnanswered(comment) && !(0,comments/* isOffshootComment */.md)(comment.body)) {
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
        if (error instanceof errors/* GitHubError */.y_)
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
    const remarks = await readRemarks(github, pull, { trigger: givenTrigger, triggerPhrase, warn });
    const { trigger, comments, earlierReviews, triggerReview, threads } = remarks;
    const checks = await (0,failing_checks/* failingChecks */.o)(github, pull.head.sha, warn);
    const quoted = quotePull(pull.number, remarks);
    const sections = [
        formatRequest(trigger, triggerReview),
        (0,discussion/* withHeading */.LL)("Review threads that await an answer", quoted.threads),
        formatChecks(checks),
        (0,discussion/* withHeading */.LL)("Earlier discussion", quoted.comments),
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
        long: quoted.long,
        threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
        reviewTrigger: trigger && (0,github_trigger/* reviewTriggerOf */.K)(trigger),
        commentHashes: hashesOf(remarks),
        sources: { current, earlier },
    };
}
async function readDiscussionOfPull(github, number) {
    // The pull request's author gets no trust of their own here: it is Offshoot's account, which other bots may share.
    const pull = { number, user: schemas/* DELETED_USER */.UX };
    const remarks = await readRemarks(github, pull, { trigger: undefined, triggerPhrase: "", warn: () => { } });
    const { comments, threads, long } = quotePull(number, remarks);
    const sections = [(0,discussion/* withHeading */.LL)("Comments and reviews", comments), (0,discussion/* withHeading */.LL)("Review threads", threads)];
    const latest = (0,discussion/* lastPersonsWords */.gG)(allSaid(remarks));
    return { text: joinClipped(sections), latest, long, hashes: hashesOf(remarks), unapprovedBy: remarks.unapprovedBy };
}
async function readRemarks(github, pull, context) {
    const allReviews = await (0,pulls_reviews/* listReviews */.af)(github, pull.number);
    const trigger = context.trigger && withSubmissionTime(context.trigger, allReviews);
    const trusted = new discussion/* TrustedComments */.SD(github, pull.user, trigger);
    const page = await trusted.commentsOn({ number: pull.number, isPull: true });
    // If an inline comment triggered the run, the summary of its review is part of the request, and not earlier
    // discussion.
    const reviews = reviewsToQuote(allReviews, trigger);
    const triggerReviewId = trigger?.said?.reviewId;
    const earlierReviews = await trusted.filter(reviews.filter(({ id }) => id !== triggerReviewId));
    const triggerReview = await trusted.filter(reviews.filter(({ id }) => id === triggerReviewId));
    const threads = await readOpenThreads(github, pull, { ...context, trusted, trigger });
    return { ...page, trigger, earlierReviews, triggerReview, threads };
}
/** A bot's comment on a pull request is no news. Many bots comment after each push, so the runs would never end. */
function hashesOf(remarks) {
    const byPeople = allSaid(remarks).filter(({ user }) => !(0,people/* isBot */.w2)(user));
    const said = remarks.trigger?.said ? [remarks.trigger.said] : [];
    return (0,comment_hashes/* commentHashes */.e7)([...byPeople, ...said]);
}
/** Oldest first. */
function allSaid({ comments, earlierReviews, triggerReview, threads }) {
    return [...comments, ...earlierReviews, ...triggerReview, ...[...threads.values()].flat()].sort(oldestFirst);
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
    return { text, long: [], threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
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
/** Quotes as much of a pull request's comments, reviews and threads as the brief has room for. */
function quotePull(number, remarks) {
    const page = { number, isPull: true };
    const quotations = (0,discussion/* quoteComments */.Jm)([...remarks.comments, ...remarks.earlierReviews].sort(oldestFirst));
    const { text: comments, long } = (0,long_discussion/* fitDiscussion */.cd)(quotations, page);
    // The thread that started the run is the first, so threads are cut at their end.
    const allThreads = formatThreads(remarks.threads);
    const threads = (0,wording/* truncateText */.EJ)(allThreads, long_discussion/* MAX_DISCUSSION_LENGTH */.dF);
    if (long.length === 0 && threads === allThreads)
        return { comments, threads, long };
    const text = [...quotations, (0,discussion/* withHeading */.LL)("Review threads", allThreads)].join("\n\n").trim();
    return { comments, threads, long: [{ ...page, text }] };
}
function oldestFirst(a, b) {
    return Date.parse(a.updated_at) - Date.parse(b.updated_at);
}
function formatThreads(threads) {
    return [...threads.values()].map(formatThread).join("\n\n");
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
