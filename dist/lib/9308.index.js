export const id = 9308;
export const ids = [9308];
export const modules = {

/***/ 49308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  StatusComment: () => (/* binding */ StatusComment)
});

// UNUSED EXPORTS: COMMENT_PACE

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/report/pages/comment.ts
var comment = __webpack_require__(92476);
// EXTERNAL MODULE: ./src/state/github/comments.ts + 1 modules
var comments = __webpack_require__(12424);
// EXTERNAL MODULE: ./src/state/github/replies.ts
var replies = __webpack_require__(5785);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
;// CONCATENATED MODULE: ./src/system/throttle.ts
/**
 * Throttles tasks: it runs one at a time, with a growing pause after each. Of the tasks that are offered in the
 * meantime, only the newest runs.
 */
class Throttle {
    pace;
    pauseMs;
    nextTask = null;
    /** The latest task. This stays set during the pause after the task, and is null only when the throttle is idle. */
    current = null;
    pauseTimer;
    constructor(pace) {
        this.pace = pace;
        this.pauseMs = pace.firstMs;
    }
    /** Schedules a task, in place of any that is still waiting. The task must not reject. */
    offer(task) {
        this.nextTask = task;
        if (!this.current)
            this.runNextTask();
    }
    /** Drops the task that is waiting, and waits for the one that is running. */
    async stop() {
        this.nextTask = null;
        await this.current;
        clearTimeout(this.pauseTimer);
    }
    runNextTask() {
        const task = this.nextTask;
        this.nextTask = null;
        if (!task) {
            this.current = null;
            return;
        }
        this.current = task().then(() => this.startPause());
    }
    startPause() {
        this.pauseTimer = setTimeout(() => this.runNextTask(), this.pauseMs).unref();
        this.pauseMs = Math.min(this.pauseMs * this.pace.growth, this.pace.longestMs);
    }
}

;// CONCATENATED MODULE: ./src/pipeline/status-comment.ts








/**
 * How often the progress comment may be edited: six times in the first ten minutes. The pauses grow because all of a
 * repository's workflows share a limit of 1,000 API requests an hour.
 */
const COMMENT_PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MAX_THREAD_REPLIES = 10;
const INTERRUPTIONS = ["pr-refused", "signal", "token-expiry"];
/**
 * The comment that Offshoot keeps up to date on a ticket's issue or pull request, and its replies in review threads.
 */
class StatusComment {
    ticket;
    github;
    runId;
    comment;
    links;
    throttle = new Throttle(COMMENT_PACE);
    attempts = 0;
    /** Whether a person is waiting for an answer or real work has begun, so that a comment is worth writing. */
    isWanted;
    /** Whether a backlog or a repair started the run. Such a run writes only if it has news. */
    isUnasked;
    constructor(ticket, github, runId, runUrl, request) {
        this.ticket = ticket;
        this.github = github;
        this.runId = runId;
        const { issue, pull, aboutIssue = 0 } = ticket.github ?? {};
        const page = { number: (pull ?? issue)?.number ?? aboutIssue, isPull: Boolean(pull) };
        this.comment = new comments/* TicketComment */.it(github, page, ticket.id, { run: runId, review: pull?.reviewTrigger });
        this.links = { repositoryUrl: github.repoId.url, runUrl };
        const isAskedByPerson = request.kind === "feedback" && (ticket.step?.cause ?? "person") === "person";
        this.isWanted = isAskedByPerson || ticket.isLabelled === true;
        this.isUnasked = (0,contract_request/* isUnasked */.G7)(request) || request.kind === "repair";
    }
    onStep(step) {
        if (step === "agent")
            this.attempts += 1;
        // No comment is written until work begins, so that a scheduled run which finds nothing to do stays silent.
        // For such a run `setup` is not yet work, since it may fail, or only prepare checks that fail, night after night.
        if (step === "agent" || (step === "setup" && !this.isUnasked))
            this.isWanted = true;
        if (!this.isWanted || step === "cleanup")
            return;
        const text = (0,comment/* workingComment */.tg)(step, this.attempts, this.links);
        this.throttle.offer(() => this.writeProgress(text));
    }
    async writeProgress(text) {
        // After a signal, the few seconds that are left go to saving the work and to the final comment.
        if (shutdown/* shutdown */.n_.aborted)
            return;
        // An error from a progress update is ignored. If its cause lasts, the final comment fails too and reports it once.
        await this.comment.write(text, { says: comments/* WORKING */.mQ, isInterim: true }).catch(() => { });
    }
    /**
     * Writes the ticket's outcome. Returns a reason to fail the ticket if the comment was its only result and could not
     * be written, since a report that reached nobody has not been delivered.
     */
    async end(result, pullHead, reporter) {
        await this.throttle.stop();
        const { status, pushed } = result;
        try {
            if (!(await this.hasSomethingToSay(result, pullHead)))
                return null;
            await this.comment.write((0,comment/* outcomeComment */.ig)(result, this.links), {
                says: endingOf(result),
                isInterim: isOutdatedBySuccess(result),
                isAnswer: isAnswer(this.ticket, result),
                spentUsd: reporter.isCostInPull ? 0 : result.costUsd,
            });
        }
        catch (error) {
            return reportUnwrittenComment(error, result, reporter);
        }
        const answersThreads = (status === "succeeded" && pushed) || status === "unchanged";
        if (!answersThreads)
            return null;
        try {
            await this.replyInThreads(result);
        }
        catch (error) {
            reporter.warn(`A review thread could not be answered. ${(0,errors/* messageOf */.bD)(error)}`);
        }
        return null;
    }
    async hasSomethingToSay(result, pullHead) {
        const { status, reason, commit, pushed, costUsd } = result;
        if (this.isWanted || costUsd !== 0)
            return true;
        // The comment belongs to the run that has the ticket, and may rightly say "working".
        if (reason?.code === "busy")
            return false;
        const newest = await this.comment.readNewest();
        if (newest?.says === comments/* WORKING */.mQ)
            return true;
        if (status === "skipped")
            return false;
        if (status === "succeeded" && commit === pullHead)
            return newest?.isInterim === true;
        if (!this.isUnasked || newest?.says !== endingOf(result))
            return true;
        // `pushed` is also true of a commit that an earlier run pushed. The comment then links to that commit already.
        return pushed && commit !== null && commit !== pullHead && !newest.body.includes(commit);
    }
    async replyInThreads(result) {
        const pull = this.ticket.github?.pull;
        if (!pull || pull.threads.length === 0)
            return;
        // When a review's job is run again, it gets all the review's threads again. Without a new commit, a thread that has
        // been answered gets no second answer.
        const review = pull.reviewTrigger?.review;
        let answeredUpTo = new Map();
        if (review !== undefined && result.commit === null) {
            answeredUpTo = await (0,replies/* answersToReview */.Ng)(this.github, pull.number, review);
        }
        const threads = pull.threads.slice(0, MAX_THREAD_REPLIES);
        for (const [index, { id, upTo }] of threads.entries()) {
            const isAnswered = (answeredUpTo.get(id) ?? 0) >= upTo;
            if (isAnswered)
                continue;
            const text = (0,comment/* threadReply */.Jf)(result, index === 0);
            await (0,replies/* writeReply */.m6)(this.github, { pull: pull.number, thread: id, text, run: this.runId, upTo, review });
        }
    }
}
/** Returns a reason to fail the ticket if the comment was its only result. A report with `output` has another. */
function reportUnwrittenComment(error, result, reporter) {
    const message = `The comment could not be written on GitHub. ${(0,errors/* messageOf */.bD)(error)}`;
    const isReport = result.status === "succeeded" && result.branch === null;
    if (isReport && result.output === null) {
        const advice = "If the report is wanted only as the run's result, set `comment: false`.";
        return { code: "comment-refused", message: `${message} ${advice}` };
    }
    // A workflow that acts on `output` may well give a token that only reads, and a fork's pull request gets no other.
    const isForbidden = (0,github_errors/* isStatus */.zM)(error, 403) && !(0,github_errors/* isTemporary */.ey)(error);
    if (isReport && isForbidden)
        reporter.notice("The token may not comment here, so the report is only in the result.");
    else
        reporter.warn(message);
    return null;
}
function endingOf({ reason }) {
    return reason?.code ?? "succeeded";
}
/** Whether the result has the agent's reply to a person who asked on GitHub, or a report that a label asked for. */
function isAnswer({ github, isRequested, isLabelled }, result) {
    const { status, attempts, summary, outcome, branch } = result;
    const hasAgentFinished = status === "succeeded" || status === "unchanged" || outcome !== null;
    if (attempts === 0 || summary === "" || !hasAgentFinished)
        return false;
    if (github?.pull?.repair || github?.pull?.isPrompted)
        return false;
    return isRequested || (isLabelled === true && branch === null);
}
/** Whether a later run that succeeds must replace the comment about this result, even if that run makes no commit. */
function isOutdatedBySuccess({ reason, pushed, pullRequest, checks }) {
    if (!reason)
        return false;
    if (pushed || INTERRUPTIONS.includes(reason.code))
        return true;
    // This run pushed nothing, so the failed check was of commits that the draft pull request already had. A later run
    // may pass that check without a new commit, and must then replace the comment.
    return pullRequest?.draft === true && checks.some(({ passed }) => !passed);
}


/***/ }),

/***/ 92476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   If: () => (/* binding */ startFailureComment),
/* harmony export */   Jf: () => (/* binding */ threadReply),
/* harmony export */   ig: () => (/* binding */ outcomeComment),
/* harmony export */   tg: () => (/* binding */ workingComment)
/* harmony export */ });
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76821);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98940);
/* harmony import */ var _without_worktree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30762);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89084);
/* harmony import */ var _pull_body_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82562);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97457);
/* harmony import */ var _ticket_page_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25873);
// The comments that Offshoot writes on an issue or a pull request.









const MAX_NOTE_LENGTH = 8000;
/**
 * The characters of a comment that are reserved for the hidden HTML comment which Offshoot adds when it posts. That
 * HTML comment records which reviews have been handled, and may hold a stop record.
 */
const ROOM_FOR_MARKER = 8000;
const BUNDLE_NOTE = "Work that could not be pushed is saved as a git bundle in the run's report folder.";
const STEP_TEXTS = {
    worktree: "checking out the code",
    setup: "running setup",
    agent: "the agent is at work",
    checks: "checking the work",
    review: "a second agent is reviewing the work",
    show: "showing the change, before and after",
    deliver: "delivering the work",
    queue: "waiting to land",
    checkpoint: "saving unfinished work",
    cleanup: "cleaning up",
};
function workingComment(step, attempt, links) {
    const attemptNote = attempt > 1 ? ` (attempt ${attempt})` : "";
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([`⏳ **Offshoot is working on this:** ${STEP_TEXTS[step]}${attemptNote}.`, runLink(links)]);
}
function startFailureComment(cause, links) {
    const heading = `${_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .STATUS_ICONS */ .I.failed} **Offshoot could not start.**`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X)(cause, MAX_NOTE_LENGTH), runLink(links)]);
}
function outcomeComment(result, links) {
    // A question has the status `failed`, which would read as if something had gone wrong.
    const isAsking = result.reason?.code === "needs-input";
    const heading = `${(0,_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .iconOf */ .ZG)(result)} **Offshoot: ${isAsking ? "a question (needs-input)" : (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result)}**`;
    const ending = [result.bundle && BUNDLE_NOTE, footer(result, links)];
    const details = [[`This run: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .effortText */ .IH)(result)}.`]];
    if (result.diffSize)
        details.unshift([`Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeText */ .lP)(result.diffSize)}.`]);
    const ticket = (0,_without_worktree_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutWorktree */ ._)(result);
    const page = { repositoryUrl: links.repositoryUrl, details, isComment: true, maxOutputLength: MAX_NOTE_LENGTH };
    const write = (partLength) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, ...(0,_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .ticketBlocks */ .Jj)(ticket, page, partLength), ...ending]);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .fitPage */ .n)(write, _pull_body_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_BODY_LENGTH */ .t - ROOM_FOR_MARKER) ?? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, ...ending]);
}
/** Returns the comment's last line: links to the work and to the run. */
function footer(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn } = result;
    const { repositoryUrl } = links;
    const parts = [];
    if (pullRequest) {
        const kind = pullRequest.draft ? "Draft pull request" : "Pull request";
        parts.push(`[${kind} #${pullRequest.number}](${pullRequest.url})`);
    }
    if (pushed) {
        const branchName = landedOn ?? branch ?? "";
        parts.push(`[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(branchName)}](${repositoryUrl}/tree/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeUrlPath */ .xn)(branchName)})`);
        if (commit)
            parts.push(`[${commit.slice(0, _results_js__WEBPACK_IMPORTED_MODULE_3__/* .SHORT_HASH_LENGTH */ .Rp)}](${repositoryUrl}/commit/${commit})`);
    }
    parts.push(runLink(links));
    return parts.filter(Boolean).join(" · ");
}
function runLink({ runUrl }) {
    if (runUrl === null)
        return null;
    return `[Run](${runUrl})`;
}
/**
 * Writes Offshoot's reply to a review thread on a pull request. It says only whether a commit was pushed, and never
 * "fixed", because Offshoot cannot check that the commit does what the reviewer asked.
 */
function threadReply({ commit, summary, worktreePath }, withSummary) {
    let action = "The agent read this thread, and changed nothing.";
    if (commit)
        action = `The agent was given this thread, and pushed ${commit}.`;
    if (withSummary)
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([action, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X)((0,_without_worktree_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutWorktreePaths */ .o)(summary, worktreePath), MAX_NOTE_LENGTH)]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([action, "The agent's summary is in Offshoot's comment on this pull request."]);
}


/***/ }),

/***/ 82562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ MAX_BODY_LENGTH),
  c: () => (/* binding */ pullBody)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outline/outline.ts + 2 modules
var outline_outline = __webpack_require__(15346);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/github/markdown-tree.ts
var markdown_tree = __webpack_require__(21323);
;// CONCATENATED MODULE: ./src/report/pages/fill-template.ts
// Fills in a repository's pull request template. It answers the sections about testing and the related issue, and finds
// the place for Offshoot's own description. It never ticks a checkbox.


const DESCRIPTION_TITLE = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKELY_DESCRIPTION_TITLE = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION_TITLE = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const CHECKLIST_TITLE = /check ?list/i;
const TESTING_TITLE = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE_TITLE = /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/**
 * Matches a placeholder such as "Fixes #(issue)" at the end of a line in a pull request template. In the middle of a
 * sentence, the same words are only an instruction. "Fixes issue #123" matches too, because Offshoot has already
 * rewritten the template's "Fixes #123" in that way, to keep it from closing issue 123.
 */
const ISSUE_PLACEHOLDER = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const ENDS_AT_LINE_START_OR_BULLET = /(^|\n)([-*] )?$/;
const INSIDE_OFFSHOOT_MARKER = /(?<=<!-- \/?)(?=offshoot)/g;
const BOLD_TITLE_LINE = /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m;
const FEW_WORDS_AND_COLON = /^\w+( \w+){0,2}:$/;
const HTML_COMMENT = /<!--[\s\S]*?-->/g;
const COMPLETE_TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
/** Matches the HTML tags that, if left open, hide the text after them or keep it from being shown as Markdown. */
const CONTAINER_TAG = /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;
/**
 * Returns the template with its answers, split into the text that goes above Offshoot's description and the text below
 * it.
 */
function fillTemplate(template, answers) {
    // Closing keywords in the template, such as the example "Fixes #123", are made harmless. A pull request's body often
    // becomes a commit message, and there such an example would close that issue, even inside an HTML comment.
    const text = (0,foreign_text/* escapeCommitDirectives */.nv)(template).replace(INSIDE_OFFSHOOT_MARKER, foreign_text/* ZERO_WIDTH_SPACE */.pe);
    const root = (0,markdown_tree/* parseMarkdown */.Dd)(text);
    const placeholder = findIssuePlaceholder(text, root);
    const sections = splitIntoSections(text, root.children, placeholder);
    const { description, testing, issue } = classifySections(sections);
    const edits = [];
    if (testing)
        edits.push(answerSection(testing, answers.testing));
    const filledPlaceholder = placeholder && fillPlaceholder(text, placeholder, answers);
    if (filledPlaceholder)
        edits.push(filledPlaceholder);
    if (issue) {
        const isAnswered = filledPlaceholder !== null && contains(issue, filledPlaceholder.start);
        const answer = answers.issue ? `#${answers.issue}` : answers.ticket;
        if (!isAnswered)
            edits.push(answerSection(issue, answer));
    }
    // Offshoot's text goes above the whole template if the template has no description section, or if that section is
    // inside an open HTML tag such as `<details>`, which could hide the text.
    if (!description || leavesHtmlOpen(root.children, description.answerAt)) {
        return { above: "", below: applyEdits(text, edits, { start: 0, end: text.length }) };
    }
    return {
        above: applyEdits(text, edits, { start: 0, end: description.answerAt }),
        below: applyEdits(text, edits, { start: description.answerAt, end: text.length }),
    };
}
/**
 * Finds the first placeholder such as "Fixes #(issue)" in the template. One inside code or an HTML comment does not
 * count.
 */
function findIssuePlaceholder(text, root) {
    const textSpans = (0,markdown_tree/* spansIn */.$H)(root).filter(({ node }) => node.type === "text");
    for (const match of text.matchAll(ISSUE_PLACEHOLDER)) {
        const [whole, keyword = ""] = match;
        const isInText = textSpans.some((span) => contains(span, match.index));
        if (isInText)
            return { start: match.index, end: match.index + whole.length, keyword };
    }
    return null;
}
function fillPlaceholder(text, { start, end, keyword }, answers) {
    if (answers.issue)
        return { start, end, text: `${keyword} #${answers.issue}` };
    // The ticket is not a GitHub issue, so its name replaces the whole "Fixes #…" placeholder. That reads well only at
    // the start of a line, so a placeholder after other words or a checkbox is left alone.
    const startsLine = ENDS_AT_LINE_START_OR_BULLET.test(text.slice(0, start));
    if (!startsLine)
        return null;
    return { start, end, text: answers.ticket };
}
function answerSection({ answerAt }, answer) {
    return { start: answerAt, end: answerAt, text: `\n\n${answer}\n\n` };
}
/** Returns one span of the text, with the edits that lie inside that span. */
function applyEdits(text, edits, span) {
    let result = text.slice(span.start, span.end);
    // The edits are applied from last to first, so that none of them shifts the position of the next.
    for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
        if (edit.start < span.start || edit.end > span.end)
            continue;
        const before = result.slice(0, edit.start - span.start);
        let after = result.slice(edit.end - span.start);
        // Inserted text already ends with a blank line, so the template's own blank lines after it are dropped.
        if (edit.start === edit.end)
            after = after.replace(/^\n+/, "");
        result = before + edit.text + after;
    }
    return result.trim();
}
/** Guesses from the titles which sections ask for a description, for the testing, and for the related issue. */
function classifySections(sections) {
    const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION_TITLE.test(title) && !TESTING_TITLE.test(title));
    const description = candidates.find(({ title }) => DESCRIPTION_TITLE.test(title)) ??
        candidates.find(({ title }) => LIKELY_DESCRIPTION_TITLE.test(title) && !ISSUE_TITLE.test(title));
    const others = sections.filter((section) => section !== description && !CHECKLIST_TITLE.test(section.title));
    const testing = others.find(({ title }) => TESTING_TITLE.test(title));
    const issue = others.find((section) => section !== testing && ISSUE_TITLE.test(section.title));
    return { description, testing, issue };
}
function splitIntoSections(text, blocks, placeholder) {
    const sections = [];
    let isInInstructions = false;
    for (const block of blocks) {
        const { start, end } = (0,markdown_tree/* spanOf */.ee)(block);
        const source = text.slice(start, end);
        const title = titleOf(block, source);
        if (title !== null) {
            sections.push({ title, answerAt: end, start, end });
            isInInstructions = true;
            continue;
        }
        const section = sections.at(-1);
        if (!section)
            continue;
        section.end = end;
        if (!isInstruction(block, source, placeholder))
            isInInstructions = false;
        if (isInInstructions)
            section.answerAt = end;
    }
    return sections;
}
/**
 * Returns the title if the block starts a section. A title is a heading, a line in bold, or a few words and a colon.
 */
function titleOf(block, source) {
    if (block.type === "heading")
        return (0,markdown_tree/* textIn */.r7)(block);
    if (block.type !== "paragraph")
        return null;
    const [firstChild] = block.children;
    const [firstLine = ""] = source.split("\n");
    if (firstChild?.type === "strong" && BOLD_TITLE_LINE.test(firstLine))
        return (0,markdown_tree/* textIn */.r7)(firstChild);
    return FEW_WORDS_AND_COLON.test(source) ? source : null;
}
/**
 * Says whether a block of the template is an instruction, such as "Describe your change". Offshoot's answer goes below
 * such blocks.
 */
function isInstruction(block, source, placeholder) {
    if (block.type === "html")
        return source.replace(HTML_COMMENT, "").trim() === "";
    if (block.type !== "paragraph" && block.type !== "blockquote")
        return false;
    // A paragraph that ends in a colon introduces the next block, so the answer must not come between them.
    if (source.endsWith(":"))
        return false;
    const hasPlaceholder = placeholder !== null && contains((0,markdown_tree/* spanOf */.ee)(block), placeholder.start);
    return !hasPlaceholder;
}
/**
 * Says whether an HTML comment or tag is still open at a position. A browser keeps it open past the end of its Markdown
 * block.
 */
function leavesHtmlOpen(blocks, position) {
    const htmlParts = [];
    for (const { node, start } of blocks.flatMap((block) => (0,markdown_tree/* spansIn */.$H)(block))) {
        if (node.type === "html" && start < position)
            htmlParts.push(node.value);
    }
    const html = htmlParts.join("\n").replace(HTML_COMMENT, "");
    const hasUnterminatedTag = /<[!?a-z]/i.test(html.replace(COMPLETE_TAG, ""));
    if (hasUnterminatedTag)
        return true;
    const depthByTag = new Map();
    for (const [, closingSlash, name = ""] of html.toLowerCase().matchAll(CONTAINER_TAG)) {
        const change = closingSlash ? -1 : 1;
        depthByTag.set(name, Math.max(0, (depthByTag.get(name) ?? 0) + change));
    }
    return [...depthByTag.values()].some((depth) => depth > 0);
}
function contains({ start, end }, position) {
    return start <= position && position < end;
}

// EXTERNAL MODULE: ./src/report/pages/outline.ts + 1 modules
var pages_outline = __webpack_require__(89084);
;// CONCATENATED MODULE: ./src/report/pages/pull-body.ts
// Writes the body of a pull request. Offshoot's part of the body lies between two hidden markers, and each run rewrites
// it. The text above and below the markers comes from the repository's template or from people, and stays as it is.






/** GitHub's limit on the length of a pull request's body or a comment. */
const MAX_BODY_LENGTH = 65_536;
const MAX_NAME_LENGTH = 200;
const MAX_LISTED_COMMANDS = 5;
/** The repository's template is used only if it leaves this many characters for each part, such as the summary. */
const MIN_PART_BESIDE_TEMPLATE = 2000;
/**
 * This many characters of the pull request's body stay free. Offshoot keeps data in a hidden HTML comment in the body,
 * and adds to that data when it repairs failing CI or turns on auto-merge.
 */
const ROOM_FOR_MARKER_GROWTH = 400;
const APPROVAL_NOTE = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. To avoid that, give Offshoot a GitHub App's token.";
const NO_ROOM_NOTE = "The rest of this description leaves no room for Offshoot's report on the work.";
const NOTHING_AROUND = { above: "", below: "" };
function pullBody(pull) {
    if (pull.template && !pull.around) {
        const answers = { testing: testingAnswer(pull), issue: pull.ticket.issue ?? null, ticket: ticketName(pull) };
        const body = fitBody(fillTemplate(pull.template, answers), pull, MIN_PART_BESIDE_TEMPLATE);
        if (body)
            return body;
        pull.warn("The pull request's template was left out, since the body would be too long for GitHub with it.");
    }
    const around = pull.around ?? NOTHING_AROUND;
    return fitBody(around, pull) ?? bodyWith([NO_ROOM_NOTE], around, pull);
}
/**
 * Answers a template's question about testing. The answer is never updated, so it states no result that a later run
 * could change.
 */
function testingAnswer({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,markdown/* inlineCode */.ti)((0,evidence/* shortCommand */.sw)(command)));
    return `Offshoot checks the work with ${(0,wording/* formatList */.ki)(commands, MAX_LISTED_COMMANDS)}. The evidence in this pull request has the latest results.`;
}
/** Only the outline is shortened to fit, so people's text and the "Closes #N" line are never cut off. */
function fitBody(around, pull, minPartLength) {
    const { runSummaries: rounds, unfinished: stop, filesUrl, diffSize, costUsd } = pull;
    const outline = (0,outline_outline/* outlineOf */.W4)({ ...pull, rounds, stop, isUnfinished: stop !== null });
    const details = [[`Diff: ${(0,evidence/* sizeText */.lP)(diffSize)}.`], [`Cost: ${costUsd === null ? "unknown" : (0,wording/* formatCost */.BD)(costUsd)}.`]];
    const write = (partLength) => bodyWith((0,pages_outline/* outlineBlocks */.B)(outline, { filesUrl, isAnswer: false, foldsLongSummary: true, details }, partLength), around, pull);
    return (0,pages_outline/* fitPage */.n)(write, MAX_BODY_LENGTH - ROOM_FOR_MARKER_GROWTH, minPartLength);
}
function bodyWith(blocks, { above, below }, pull) {
    const { start, end } = pull.markers;
    return (0,markdown/* joinBlocks */.x9)([above, start, ...blocks, ...footerBlocks(pull), end, below]);
}
function footerBlocks(pull) {
    const { ticket, stackedOn, runUrl, awaitsApproval } = pull;
    const runLink = runUrl ? ` ([run](${runUrl}))` : "";
    const blocks = [`${ticketLine(pull)} Made by an agent, with Offshoot${runLink}.`];
    if (ticket.aboutIssue !== undefined)
        blocks.push(`Made for #${ticket.aboutIssue}, which stays open.`);
    if (stackedOn !== undefined)
        blocks.push(`Stacked on #${stackedOn}, which is to be merged first.`);
    if (awaitsApproval)
        blocks.push(APPROVAL_NOTE);
    if (ticket.issue !== undefined)
        blocks.push(`Closes #${ticket.issue}`);
    return blocks;
}
function ticketLine(pull) {
    if (!pull.ticket.file)
        return `${ticketName(pull)}.`;
    const file = (0,markdown/* inlineCode */.ti)(pull.ticket.file);
    const link = pull.fileUrl ? `[${file}](${pull.fileUrl})` : file;
    return `${ticketName(pull)}, from ${link}.`;
}
function ticketName({ ticket }) {
    return `Ticket ${(0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(ticket.id, MAX_NAME_LENGTH))}`;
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


/***/ })

};
