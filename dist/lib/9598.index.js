export const id = 9598;
export const ids = [9598];
export const modules = {

/***/ 2920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ instructionsToKeep),
/* harmony export */   L: () => (/* binding */ CUT_INSTRUCTIONS)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10282);
// A pull request's marker keeps the instructions that are in no file and no issue, because a follow-up runs on another
// machine. Only the pull request's author and people with write access can edit them there.


/** How many characters of the pull request's body each part may take. GitHub allows 65,536 in all. */
const ROOM = { prompt: 16_000, args: 2000, feedback: 8000 };
const CUT_INSTRUCTIONS = "The prompt, `args` or feedback that this work started with is too long to keep whole in its pull request, so a follow-up or a repair gets only part of it. Repeat what matters in a comment there.";
/** Adds a run's instructions to those that the pull request has, within the room that there is for them. */
function instructionsToKeep(earlier = {}, given = {}) {
    const prompt = given.prompt ?? earlier.prompt;
    const { skill, args } = given.skill || given.args ? given : earlier;
    const feedback = [...new Set([...(earlier.feedback ?? []), ...(given.feedback ?? [])])];
    const kept = {
        prompt: prompt && shorten(prompt, ROOM.prompt),
        skill,
        // A skill may pass its arguments to a command, so they are kept whole or not at all.
        args: args && (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthInMarker */ .Qt)(args) <= ROOM.args ? args : undefined,
        agent: given.agent ?? earlier.agent,
        feedback: newestThatFit(feedback),
    };
    const isFeedbackCut = feedback.some((message) => !kept.feedback?.includes(message));
    const isCut = earlier.isCut || kept.prompt !== prompt || kept.args !== args || isFeedbackCut;
    if (isCut)
        return { ...kept, isCut };
    return Object.values(kept).some(Boolean) ? kept : undefined;
}
function newestThatFit(feedback) {
    const kept = feedback.map((message) => shorten(message, ROOM.feedback / 2));
    const unique = [...new Set(kept)];
    while ((0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthInMarker */ .Qt)(unique) > ROOM.feedback)
        unique.shift();
    return unique.length > 0 ? unique : undefined;
}
function shorten(text, room) {
    let kept = text;
    while ((0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthInMarker */ .Qt)(kept) > room)
        kept = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(kept, Math.min(room, Math.floor(kept.length * 0.9)));
    return kept;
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

/***/ 39598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pullTicket: () => (/* binding */ pullTicket),
  V: () => (/* binding */ pullTicketWithoutFeedback),
  repairTicket: () => (/* binding */ repairTicket)
});

// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/github/markdown.ts + 1 modules
var markdown = __webpack_require__(81973);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/report/pages/without-asked.ts
var without_asked = __webpack_require__(96868);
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
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/state/github/instructions.ts
var github_instructions = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
// EXTERNAL MODULE: ./src/tickets/github/comment-hashes.ts
var comment_hashes = __webpack_require__(5981);
// EXTERNAL MODULE: ./src/tickets/github/long-discussion.ts
var long_discussion = __webpack_require__(50828);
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
        if (ticket)
            return { ...taskAndRulesOf(ticket), sharedFile };
    }
    const origin = sharedFile ? `${id} in ${file}` : file;
    throw new errors/* UsageError */.eb(`${pull.html_url} came from ${origin}, which ${branch} no longer has. Restore the ticket on ${branch}.`);
}
/** Picks the parts of a ticket that more work on its pull request has to keep to. */
function taskAndRulesOf(ticket) {
    const { body, scope, protect, verify, testProof, model, skill, agent, sharedFile, attachments, longDiscussions } = ticket;
    const rules = { scope, protect, verify, testProof, model, skill, agent, sharedFile };
    const asked = ticket.asked ?? { title: ticket.title, text: body };
    return { body, asked, ...rules, attachments, longDiscussions };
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
/** Adds what the work was started with, besides a file or an issue, to the ticket that a pull request was made for. */
function withInstructions(original, { instructions }, warn) {
    if (!instructions)
        return original;
    const { prompt, skill, args, agent, feedback = [], isCut } = instructions;
    if (isCut)
        warn(github_instructions/* CUT_INSTRUCTIONS */.L);
    const sections = [
        original?.body || prompt,
        skill && (0,discussion/* withHeading */.LL)("The skill that this work was started with", `${skill} ${args ?? ""}`.trim()),
        (0,discussion/* withHeading */.LL)("What a person said about the work earlier", feedback.map((each) => (0,wording/* fencedCodeBlock */.mi)(each)).join("\n\n")),
        isCut && "The instructions that this work was started with were longer. Only the part above was kept.",
    ];
    const body = sections.filter(Boolean).join("\n\n");
    let asked = original?.asked;
    if (!original?.body && prompt)
        asked = { title: "", text: prompt };
    else if (!original?.body && skill)
        asked = { title: `Run the skill ${skill} ${args ?? ""}`.trim() };
    return { ...original, body, asked, startedWith: { skill, args, agent } };
}
/** Reads the issue's description and comments, without whatever nobody with write access has approved. */
async function readOriginalIssue(github, approved, warn) {
    if (!approved)
        return null;
    const issue = await (0,issues/* findIssue */.Ry)(github, approved.number);
    if (!issue)
        return null;
    // If the issue was transferred to another repository, `issue.number` is its number there, and would name a different
    // issue here. So its comments and images are requested under its old number, which GitHub redirects.
    const { number } = approved;
    const isApproved = await isDescriptionApproved(github, issue, approved, warn);
    const description = (0,github_issue/* issueText */.v4)({ ...issue, number, body: isApproved ? issue.body : "" });
    const comments = await readApprovedComments(github, issue, approved, warn);
    const { text, shownCount, long } = (0,long_discussion/* fitDiscussion */.cd)((0,discussion/* quoteComments */.Jm)(comments), { number, isPull: false });
    const shown = long.length > 0 ? comments.slice(-shownCount) : comments;
    const sections = [(0,markdown.visibleText)(description.body), (0,discussion/* withHeading */.LL)("Comments", text)];
    const texts = [description, ...(0,discussion/* sourceTexts */.w5)("comment", number, shown.toReversed())];
    return {
        body: sections.filter(Boolean).join("\n\n"),
        asked: isApproved ? { title: (0,github_issue/* titleOf */.Gg)(issue), text: (0,markdown.visibleText)(issue.body) } : undefined,
        attachments: (0,attachments/* attachmentsIn */.O)(github, texts),
        longDiscussions: long,
    };
}
async function isDescriptionApproved(github, issue, approved, warn) {
    if ((0,github_issue/* digestOf */.ol)(issue) === approved.digest)
        return true;
    if (!(await (0,issues/* isOwnIssue */.S9)(github, issue))) {
        warn(`#${approved.number} was transferred to ${issue.html_url} and edited, so the agent is not shown the issue's text.`);
        return false;
    }
    if (await (0,people/* mayWrite */.J)(github, issue.user))
        return true;
    warn(`${issue.html_url} was edited after it was approved, so the agent is not shown the issue's text. To approve the new text, trigger Offshoot on the issue again.`);
    return false;
}
/** An author without write access is heard only in the comments that the work had, and only if they are unedited. */
async function readApprovedComments(github, issue, { number, authorComments = [] }, warn) {
    if (issue.comments === 0)
        return [];
    const { comments } = await new discussion/* TrustedComments */.SD(github, issue.user, undefined).commentsOn({ number, isPull: false });
    const approved = [];
    for (const comment of comments) {
        if (authorComments.includes((0,comment_hashes/* commentDigest */.qx)(comment)))
            approved.push(comment);
        else if (await (0,people/* isTrustedUser */.lt)(github, comment.user))
            approved.push(comment);
    }
    if (approved.length < comments.length) {
        warn(`${issue.user.login} has no write access, so the agent is not shown ${comments.length - approved.length} of their comments on ${issue.html_url}, which this work is not known to have had. To approve them, trigger Offshoot on the issue again.`);
    }
    return approved;
}

// EXTERNAL MODULE: ./src/tickets/github/review.ts + 1 modules
var review = __webpack_require__(49461);
;// CONCATENATED MODULE: ./src/tickets/github/pull-request.ts













/**
 * Makes a ticket from a pull request. If Offshoot opened it, the ticket keeps its original id. Otherwise the id is
 * `pr-N`.
 */
async function pullTicket(context, number, trigger) {
    const { github, repo } = context;
    const phrase = (0,host/* triggerPhraseOf */.D4)(repo.host);
    const asWritten = await (0,pulls/* getPull */.Cs)(github, number);
    const isLeftOut = await isUnapprovedBotsPull(context, asWritten);
    const pull = isLeftOut ? withoutAuthorsText(asWritten) : asWritten;
    return readPullTicket(context, pull, (warn) => {
        if (isLeftOut) {
            warn(`The agent is not given what ${asWritten.user.login} wrote on #${number}, since it can change files. To trust a bot, list it in \`allowed-bots\`.`);
        }
        return (0,review/* readPullFeedback */.VG)(github, pull, trigger, warn, phrase);
    });
}
/** A bot's description may quote anybody, as Dependabot's does a package's release notes. */
async function isUnapprovedBotsPull({ github, isUnattended }, pull) {
    if (!isUnattended || findReadOnlyReason(pull))
        return false;
    if (!(0,people/* isBot */.w2)(pull.user) || (0,people/* isAllowedBot */.KQ)(github, pull.user))
        return false;
    const notes = await (0,pull_state/* readOwnNotes */.Al)(github, pull);
    return notes === null;
}
/** The author is replaced too, since an author's comments would be trusted. */
function withoutAuthorsText(pull) {
    return { ...pull, title: "", body: "", user: { login: "", type: "Bot" } };
}
/** Makes a pull request's ticket for a task that is not to answer its comments and reviews. */
function pullTicketWithoutFeedback(context, pull) {
    const feedback = { text: "", long: [], threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
    return readPullTicket(context, pull, async () => feedback);
}
/**
 * Makes the ticket for an automatic repair of a pull request. Its task is to fix the CI checks named in
 * `checks` or, if `checks` is null, to make the pull request work with its base branch's new commits. `original` is the
 * ticket that the pull request was made for, if the caller has already read it.
 */
async function repairTicket(context, number, checks, original) {
    const repair = checks ? "checks" : "base";
    const pull = await (0,pulls/* getPull */.Cs)(context.github, number);
    const readFeedback = (warn) => (0,review/* repairFeedback */.BX)(context.github, pull, checks, warn);
    return readPullTicket(context, pull, readFeedback, { repair, original });
}
async function readPullTicket(context, pull, readFeedback, { repair, original } = {}) {
    const warnings = [];
    const warn = (message) => {
        warnings.push(message);
    };
    const { number } = pull;
    const own = await readOwnPull(context, pull, warn, original);
    const feedback = await readFeedback(warn);
    const whyReadOnly = findReadOnlyReason(pull) ?? (await findAuthorsLimit(context, pull));
    const id = own?.notes.ticket ?? `pr-${number}`;
    const title = (0,github_issue/* titleOf */.Gg)(pull);
    const written = (0,markdown.visibleText)(own ? (0,without_asked/* withoutAsked */.v)(pull.body) : pull.body);
    const description = (0,discussion/* withHeading */.LL)(`Pull request #${number}: ${title}`, written || "(no description)");
    return {
        ...(0,ticket/* blankTicket */.x2)(id, title || id, pull.html_url),
        ...own?.original,
        body: [own?.original?.body, description].filter(Boolean).join("\n\n"),
        asked: { ...own?.original?.asked, feedback: peoplesWordsIn(feedback) },
        textHash: own?.notes.text,
        textVersion: own?.notes.textVersion,
        isRequested: true,
        warnings,
        attachments: listAttachments(context.github, pull, own, feedback),
        longDiscussions: [...(own?.original?.longDiscussions ?? []), ...feedback.long],
        request: feedback.text,
        github: { issue: own?.notes.issue ?? null, pull: { ...describePull(pull, own, feedback, repair), whyReadOnly } },
    };
}
/**
 * Reads the notes that Offshoot hides in the description of each pull request that it opens. Returns null if there are
 * none, or if the pull request is not from the branch of the ticket that the notes name.
 */
async function readOwnPull(context, pull, warn, known) {
    const notes = await (0,pull_state/* readOwnNotes */.Al)(context.github, pull);
    if (!notes || pull.head.ref !== (0,ticket/* ticketBranchName */.gA)(notes.ticket, context.branchPrefix))
        return null;
    // An agent may have edited the ticket's file on this branch, or on another ticket's branch that this one is stacked
    // on. So the file is read from the branch at the bottom of the stack, such as `main`.
    const position = await (0,stacks/* readStackPosition */.A$)(context.github, pull);
    if (known)
        return { notes, position, original: withInstructions(taskAndRulesOf(known), notes, warn) };
    const trustedBranch = position?.stack?.root ?? position?.baseBranch ?? pull.base.ref;
    const original = await readOriginalTicket(context, pull, notes, trustedBranch, warn);
    return { notes, position, original: withInstructions(original, notes, warn) };
}
/** Returns the comment or review that started the run, and the open threads. */
function peoplesWordsIn({ sources }) {
    const texts = sources.current.map(({ body }) => (0,markdown.visibleText)(body)).filter(Boolean);
    return [...new Set(texts)].join("\n\n");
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
        ...position,
        needsRetarget: position !== null && position.baseBranch !== pull.base.ref,
        repair,
        autoMerge: repair && own ? (0,pull_state/* wantsAutoMerge */.l0)(pull, own.notes) : undefined,
        isOwn: own !== null,
        ticketPath: own?.notes.file,
        threads: feedback.threads,
        reviewTrigger: feedback.reviewTrigger,
        commentHashes: feedback.commentHashes,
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
/** Anybody may open a pull request from one of the repository's branches, and must not get commits pushed there. */
async function findAuthorsLimit({ github, isUnattended }, { user }) {
    if (!isUnattended || (0,people/* isBot */.w2)(user))
        return null;
    if (await (0,people/* mayWrite */.J)(github, user))
        return null;
    return "was opened by somebody without write access";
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


/***/ })

};
