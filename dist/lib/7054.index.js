export const id = 7054;
export const ids = [7054];
export const modules = {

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

/***/ 97054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  StatusComment: () => (/* binding */ StatusComment)
});

// UNUSED EXPORTS: PACE

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/report/pages/comment.ts
var comment = __webpack_require__(92476);
// EXTERNAL MODULE: ./src/state/github/comments.ts
var comments = __webpack_require__(83779);
// EXTERNAL MODULE: ./src/state/github/replies.ts
var replies = __webpack_require__(5785);
;// CONCATENATED MODULE: ./src/system/pacer.ts
/** Does the newest of the tasks that it is offered, one at a time, with a growing pause after each. */
class Pacer {
    pace;
    pauseMs;
    next = null;
    running = null;
    pause;
    constructor(pace) {
        this.pace = pace;
        this.pauseMs = pace.firstMs;
    }
    /** The task must not reject. */
    offer(task) {
        this.next = task;
        if (!this.running)
            this.takeNext();
    }
    /** Drops what has not begun, and waits for what has. */
    async stop() {
        this.next = null;
        await this.running;
        clearTimeout(this.pause);
    }
    takeNext() {
        const task = this.next;
        this.next = null;
        this.running =
            task?.().then(() => {
                this.pause = setTimeout(() => this.takeNext(), this.pauseMs).unref();
                this.pauseMs = Math.min(this.pauseMs * this.pace.growth, this.pace.longestMs);
            }) ?? null;
    }
}

;// CONCATENATED MODULE: ./src/pipeline/status-comment.ts





// Six edits in the first ten minutes, since all of a repository's workflows share 1,000 requests an hour.
const PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MOST_REPLIES = 10;
const INTERRUPTIONS = ["pr-refused", "signal"];
/** Whether a later run that succeeds must replace this outcome, even if it makes no commit. */
function isOutdatedBySuccess({ reason, pushed, pullRequest, checks }) {
    if (!reason)
        return false;
    if (pushed || INTERRUPTIONS.includes(reason.code))
        return true;
    // The head that was there already has failed a check.
    return pullRequest?.draft === true && checks.some(({ passed }) => !passed);
}
/** What Offshoot says on a ticket's issue or pull request. */
class StatusComment {
    ticket;
    github;
    runId;
    comment;
    links;
    pacer = new Pacer(PACE);
    attempts = 0;
    isWanted;
    constructor(ticket, github, runId, runUrl, isAwaited) {
        this.ticket = ticket;
        this.github = github;
        this.runId = runId;
        const { issue, pull } = ticket.github ?? {};
        const page = { number: (pull ?? issue)?.number ?? 0, isPull: Boolean(pull) };
        this.comment = new comments/* TicketComment */.i(github, page, ticket.id, pull?.reviewTrigger);
        this.links = { repositoryUrl: github.repoId.url, runUrl };
        this.isWanted = isAwaited;
    }
    onStep(step) {
        if (step === "agent")
            this.attempts += 1;
        // A scheduled run that finds nothing to do has nothing to say.
        this.isWanted ||= step === "setup" || step === "agent";
        if (!this.isWanted || step === "cleanup")
            return;
        const text = (0,comment/* workingComment */.tg)(step, this.attempts, this.links);
        // Whatever keeps this from being written is reported once, at the end.
        this.pacer.offer(() => this.comment.write(text, { isInterim: true }).catch(() => { }));
    }
    /** Writes the outcome. Gives a reason if that fails the ticket: a report that reached nobody has not been delivered. */
    async end(result, pullHead, reporter) {
        await this.pacer.stop();
        const { status, branch, pushed } = result;
        try {
            if (!(await this.hasSomethingToSay(result, pullHead)))
                return null;
            await this.comment.write((0,comment/* outcomeComment */.ig)(result, this.links), { isInterim: isOutdatedBySuccess(result) });
        }
        catch (error) {
            const message = `The comment could not be written. ${(0,errors/* messageOf */.bD)(error)}`;
            if (status === "succeeded" && branch === null)
                return { code: "comment-refused", message };
            reporter.warn(message);
            return null;
        }
        const isAnswer = (status === "succeeded" && pushed) || status === "unchanged";
        if (!isAnswer)
            return null;
        try {
            await this.replyInThreads(result);
        }
        catch (error) {
            reporter.warn(`A review thread could not be answered. ${(0,errors/* messageOf */.bD)(error)}`);
        }
        return null;
    }
    async hasSomethingToSay({ status, commit }, pullHead) {
        if (this.isWanted)
            return true;
        if (status === "skipped")
            return false;
        if (status !== "succeeded" || commit !== pullHead)
            return true;
        return this.comment.isInterim();
    }
    async replyInThreads(result) {
        const pull = this.ticket.github?.pull;
        if (!pull || pull.threads.length === 0)
            return;
        // A re-run of a review's job is given all its threads again. With no new commit, one answer in each is enough.
        const review = pull.reviewTrigger?.review;
        const mayRepeat = review !== undefined && result.commit === null;
        const answers = mayRepeat ? await (0,replies/* answersToReview */.Ng)(this.github, pull.number, review) : new Map();
        for (const [index, { id, upTo }] of pull.threads.slice(0, MOST_REPLIES).entries()) {
            if ((answers.get(id) ?? 0) >= upTo)
                continue;
            const text = (0,comment/* threadReply */.Jf)(result, index === 0);
            await (0,replies/* writeReply */.m6)(this.github, { pull: pull.number, thread: id, text, run: this.runId, upTo, review });
        }
    }
}


/***/ }),

/***/ 92476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ threadReply),
/* harmony export */   Rl: () => (/* binding */ noStartComment),
/* harmony export */   ig: () => (/* binding */ outcomeComment),
/* harmony export */   tg: () => (/* binding */ workingComment)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98940);
/* harmony import */ var _pull_body_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69731);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97457);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18087);







const LONGEST_NOTE = 8000;
/** The marker, with the reviews that were worked on, is put in front as the comment is written. */
const ROOM_FOR_MARKER = 4000;
const DOING = {
    worktree: "making its worktree",
    setup: "running setup",
    agent: "the agent is at work",
    checks: "checking the work",
    review: "a second agent is reviewing the work",
    deliver: "delivering the work",
    queue: "waiting to land",
    checkpoint: "saving unfinished work",
    cleanup: "cleaning up",
};
const runLink = ({ runUrl }) => runUrl !== null && `[Run](${runUrl})`;
function workingComment(step, attempt, links) {
    const doing = `⏳ **Offshoot is working on this:** ${DOING[step]}${attempt > 1 ? ` (attempt ${attempt})` : ""}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([doing, runLink(links)]);
}
function noStartComment(cause, links) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([`${_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKS */ .j7.failed} **Offshoot could not start.**`, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(cause, LONGEST_NOTE), runLink(links)]);
}
function outcomeComment(result, links) {
    const { status, reason, output, warnings, bundle, testChanges } = result;
    const compose = (words) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        `${_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .MARKS */ .j7[status]} **Offshoot: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result)}**`,
        reason && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(reason.message, LONGEST_NOTE),
        words,
        output !== null && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(JSON.stringify(output, null, 2), LONGEST_NOTE)), LONGEST_NOTE * 2),
        testChanges && (0,_pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .changedTests */ .S)(testChanges),
        warnings.length > 0 && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(warnings.map((warning) => `- ${warning}`).join("\n"), LONGEST_NOTE),
        bundle && "Work that could not be pushed is a git bundle in the run's report folder.",
        facts(result, links),
    ]);
    return compose((0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryBesideReason */ .bz)(result), _pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_BODY */ ._l - ROOM_FOR_MARKER - compose("").length - 2));
}
function facts(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn } = result;
    const { repositoryUrl } = links;
    const name = landedOn ?? branch ?? "";
    const all = [
        pullRequest && `[${pullRequest.draft ? "Draft pull" : "Pull"} request #${pullRequest.number}](${pullRequest.url})`,
        pushed && `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(name)}](${repositoryUrl}/tree/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .branchPath */ .WJ)(name)})`,
        pushed && commit && `[${commit.slice(0, 8)}](${repositoryUrl}/commit/${commit})`,
        runLink(links),
        (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .effortText */ .IH)(result),
    ];
    return all.filter(Boolean).join(" · ");
}
/** Offshoot checks the work, not whether it meets a reviewer's point, so a reply claims no more than this. */
function threadReply(result, withSummary) {
    const { commit, summary } = result;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        commit
            ? `The agent was given this thread, and pushed ${commit}.`
            : "The agent read this thread, and changed nothing.",
        withSummary ? (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(summary, LONGEST_NOTE) : "Its summary is in Offshoot's comment on this pull request.",
    ]);
}


/***/ }),

/***/ 69731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   _l: () => (/* binding */ LONGEST_BODY),
/* harmony export */   c2: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _pull_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85369);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97457);





const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const LONGEST_WARNING = 2000;
const MOST_COMMANDS = 20;
const LONGEST_NAME = 200;
/** What a template must leave for the agent's words. */
const LEAST_ROOM = 5000;
/** Repairs and auto-merge add to the marker of a body that has been written. */
const MARKER_GROWTH = 400;
const NOTHING_AROUND = { above: "", below: "" };
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody(text) {
    const { template, ticket } = text;
    if (text.around || !template)
        return bodyBetween(text.around ?? NOTHING_AROUND, text);
    const answers = { testing: testingText(text), issue: ticket.issue ?? null, ticket: ticketName(text) };
    const around = (0,_pull_template_js__WEBPACK_IMPORTED_MODULE_3__/* .fillTemplate */ .o)(template, answers);
    if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
        return bodyBetween(around, text);
    text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
    return bodyBetween(NOTHING_AROUND, text);
}
function ticketName({ ticket }) {
    return `Ticket ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(ticket.id, LONGEST_NAME))}`;
}
function ticketLine(text) {
    const file = text.ticket.file && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)(text.ticket.file);
    return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}
/** It names no result, which a later round could make untrue. */
function testingText({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
    return `Offshoot checks the work with ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(commands, 5)}. Its table of checks has the latest results.`;
}
function bodyBetween({ above, below }, text) {
    const { markers, ticket, stackedOn, rounds, unfinished, runUrl, awaitsApproval } = text;
    const { testChanges } = text.evidence;
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        above,
        markers.start,
        testChanges &&
            (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReading */ .oA)(testChanges) &&
            `> [!WARNING]\n> \`${testChanges.kind}\`: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .testChangesText */ .Zi)(testChanges), LONGEST_WARNING))}`,
        text.notVerified && `> [!WARNING]\n> This work is ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(text.notVerified)}.`,
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(text),
        text.evidence.checks.length === 0 && "No check has run on this work.",
        testChanges && changedTests(testChanges),
        ticketLine(text),
        stackedOn !== undefined && `Stacked on #${stackedOn}, which is to be merged first.`,
        `Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeText */ .lP)(text.diffSize)}. Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(text.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        ticket.issue !== undefined && `Closes #${ticket.issue}`,
        markers.end,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let remaining = LONGEST_BODY - MARKER_GROWTH - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
    remaining -= (reason?.length ?? 0) + 2;
    const share = Math.floor(remaining / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable({ evidence: { checks, commands, testProof }, verify, unfinished }) {
    const mark = (hasPassed) => (hasPassed ? "✅" : "❌");
    const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
    const commandRows = [
        ...commands.map((run) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLabel */ .Md)(run)), `${mark(run.exitCode === 0)} ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandResult */ .fk)(run)}`]),
        ...notRun.map((command) => [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLabel */ .Md)({ name: "verify", command })),
            unfinished ? "not run" : "✅ passed in an earlier run",
        ]),
    ];
    const more = commandRows.length - MOST_COMMANDS;
    const rows = [
        ...checks.map(({ name, passed }) => [name, `${mark(passed)} ${passed ? "passed" : "failed"}`]),
        ...commandRows.slice(0, MOST_COMMANDS),
        ...(more > 0 ? [[`${more} more commands`, "in `result.json`"]] : []),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .proofFacts */ .cv)(testProof),
    ];
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([["Check", "Result"], ...rows]);
}
function changedTests(changes) {
    const why = changes.kind === "behaviour-changed" && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .testChangesText */ .Zi)(changes), LONGEST_WARNING));
    const notJudged = changes.notJudged.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(`These were not judged one by one: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(changes.notJudged, 30)}.`, LONGEST_WARNING));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        "### Changes to the old tests",
        why,
        notJudged,
        (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(changes.patch, "diff"), LONGEST_REASON),
    ]);
}


/***/ }),

/***/ 97457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65566);



/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
function quoted(markdown, mostCharacters) {
    for (let remaining = mostCharacters; remaining > 1;) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(markdown, remaining)))
            .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
            .filter(Boolean)
            .join("\n\n");
        if (text.length <= mostCharacters)
            return text;
        remaining = Math.floor(Math.min(remaining, markdown.length) * (mostCharacters / text.length) * 0.95);
    }
    return "";
}
function quotation(prose) {
    const escaped = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`);
    return escaped === "" ? "" : escaped.replace(/^/gm, "> ");
}
function codeBlock(code, language) {
    // GitHub runs these, as diagrams or as a button that commits.
    const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(code.replace(/<(?=!-- \/?offshoot)/g, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`)).replace("\n", `${name}\n`);
}


/***/ }),

/***/ 18087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j7: () => (/* binding */ MARKS),
  V4: () => (/* binding */ longTable),
  MM: () => (/* binding */ planSummary),
  KL: () => (/* binding */ runSummary),
  z: () => (/* binding */ summary),
  RI: () => (/* binding */ sweepSummary)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/report/pages/diagrams.ts


// Mermaid refuses more than 50,000 characters or 500 edges, and nobody can read that many.
const MOST_TICKETS = 100;
const MOST_EDGES = 300;
/** Anything else could be syntax, in one kind of diagram or the other. */
function label(text) {
    return (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(text.replace(/[^\p{L}\p{N} ._/-]/gu, " ")), 40) || "ticket";
}
function mermaid(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}
/** When each ticket ran, counted from the start of the first. */
function timeline(tickets) {
    const started = tickets.flatMap((ticket) => ticket.startedAt ? [{ ...ticket, start: Date.parse(ticket.startedAt) }] : []);
    const shown = started.sort((a, b) => a.start - b.start).slice(0, MOST_TICKETS);
    const [first] = shown;
    if (!first)
        return null;
    // A date with no zone is drawn as it is written, wherever the reader is.
    const at = (ms) => new Date(Date.UTC(2000, 0, 1) + ms - first.start).toISOString().slice(0, -1);
    const tags = { succeeded: "active, ", failed: "crit, " };
    const bars = shown.map(
    // The mark in front keeps an id such as "title" or "section" from being read as a keyword.
    ({ id, status, start, durationMs }, index) => `  ▸ ${label(id)} :${tags[status] ?? "done, "}t${index}, ${at(start)}, ${at(start + Math.max(1, durationMs))}`);
    return mermaid([
        "gantt",
        "  dateFormat YYYY-MM-DDTHH:mm:ss.SSS",
        "  axisFormat %H:%M:%S",
        "  todayMarker off",
        ...bars,
    ]);
}
const STROKES = {
    succeeded: "#1a7f37",
    failed: "#cf222e",
    cancelled: "#bf8700",
    unchanged: "#bf8700",
    skipped: "#8c959f",
};
/** The tickets that depend on one another, but for those that were done before the run. */
function dependencyGraph(tickets) {
    const byKey = new Map(tickets.map((ticket) => [(0,contract_ticket/* idKey */.T4)(ticket.id), ticket]));
    const nodes = new Map();
    const nodeOf = (ticket) => nodes.get(ticket) ?? nodes.set(ticket, `t${nodes.size}`).get(ticket);
    const edges = [];
    for (const ticket of tickets.filter(({ reason }) => reason?.code !== "done")) {
        for (const dependency of ticket.dependsOn.flatMap((id) => byKey.get((0,contract_ticket/* idKey */.T4)(id)) ?? [])) {
            if (edges.length < MOST_EDGES && nodes.size < MOST_TICKETS)
                edges.push(`  ${nodeOf(dependency)} --> ${nodeOf(ticket)}`);
        }
    }
    if (edges.length === 0)
        return null;
    return mermaid([
        "flowchart LR",
        ...[...nodes].map(([{ id, status }, node]) => `  ${node}["${label(id)}<br>${status}"]:::${status}`),
        ...edges,
        ...Object.entries(STROKES).map(([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`),
    ]);
}

;// CONCATENATED MODULE: ./src/report/pages/summary.ts





const MARKS = {
    succeeded: "✅",
    unchanged: "⚠️",
    failed: "❌",
    skipped: "⏭️",
    cancelled: "🛑",
};
// A step summary holds 1 MiB, and a character is up to 3 bytes.
const LARGEST_SUMMARY = 1_000_000;
const LONGEST_TEXT = 100_000;
const LONGEST_NOTE = 10_000;
const MOST_ROWS = 1000;
function summary(blocks) {
    return (0,markdown/* document */.Al)(blocks, LARGEST_SUMMARY, "There was no room for the rest. It is all in `result.json`.");
}
function longTable(head, rows) {
    const more = rows.length - MOST_ROWS;
    return [rows.length > 0 && (0,markdown/* table */.tp)([head, ...rows.slice(0, MOST_ROWS)]), more > 0 && `And ${more} more.`];
}
/** `repositoryUrl` is the web address that pushed commits are linked under. */
function runSummary(result, repositoryUrl) {
    const [only, ...others] = result.tickets;
    return summary(only && others.length === 0 ? ticketSummary(only, repositoryUrl) : backlogSummary(result, repositoryUrl));
}
function linked(text, ticket, repositoryUrl) {
    const { pushed, commit, pullRequest } = ticket;
    if (pullRequest)
        return `[${text}](${pullRequest.url})`;
    return pushed && commit && repositoryUrl ? `[${text}](${repositoryUrl}/commit/${commit})` : null;
}
function ticketSummary(ticket, repositoryUrl) {
    const block = (title, text) => text && `**${title}**\n\n${(0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(text, LONGEST_TEXT))}`;
    const facts = (0,results/* factsOf */.xS)(ticket).map(([label, value]) => [label, (0,markdown/* literal */.eu)(value)]);
    return [
        `## ${MARKS[ticket.status]} ${(0,markdown/* literal */.eu)(`${ticket.id}: ${ticket.title}`)}`,
        (0,markdown/* table */.tp)([["Status", (0,results/* headline */.Pl)(ticket)], ...facts]),
        linked(`View the ${ticket.pullRequest ? "pull request" : "commit"}`, ticket, repositoryUrl),
        block("Reason", ticket.reason?.message),
        block("The agent's summary", (0,results/* summaryBesideReason */.bz)(ticket)),
        block("Changes to the old tests", ticket.testChanges?.patch),
        block("Output", ticket.output !== null && JSON.stringify(ticket.output, null, 2)),
        ticket.warnings.map((warning) => `- ⚠️ ${(0,markdown/* literal */.eu)(warning)}`).join("\n"),
    ];
}
function backlogSummary(result, repositoryUrl) {
    const { shown, note } = (0,results/* withoutIdle */.$X)(result.tickets);
    const rows = shown.map((ticket) => {
        const work = (0,markdown/* literal */.eu)((0,results/* whereItIs */.XD)(ticket));
        const name = [(0,markdown/* literal */.eu)(ticket.id), (0,markdown/* literal */.eu)((0,wording/* clipped */.cz)(ticket.title, 80))];
        return [
            ...name,
            `${MARKS[ticket.status]} ${(0,results/* headline */.Pl)(ticket)}`,
            ...(0,results/* effortOf */.yf)(ticket).map(markdown/* literal */.eu),
            linked(work, ticket, repositoryUrl) ?? work,
        ];
    });
    const section = (title, content) => content && `### ${title}\n\n${content}`;
    const failedFirst = shown.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
    return [
        `## ${result.success ? MARKS.succeeded : MARKS.failed} ${(0,markdown/* literal */.eu)((0,results/* totals */.Sd)(result))}`,
        ...longTable(["Ticket", "Title", "Status", "Tries", "Time", "Cost", "Work"], rows),
        note,
        section("Checks", (0,markdown/* joined */.oR)(longTable(["Ticket", "Commands", "Test proof", "Diff"], shown.flatMap(evidenceRow)))),
        section("Timeline", timeline(shown)),
        section("Dependencies", dependencyGraph(result.tickets)),
        ...failedFirst.map((ticket) => {
            const notes = (0,results/* notesOn */.vE)(ticket).join("\n");
            return section(`${(0,markdown/* literal */.eu)(ticket.id)}: ${(0,results/* headline */.Pl)(ticket)}`, notes && (0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(notes, LONGEST_NOTE)));
        }),
    ];
}
function evidenceRow({ id, commands, testProof, diffSize }) {
    const cell = (lines) => lines.map(markdown/* literal */.eu).join("<br>");
    const runs = commands.map(evidence/* commandText */.jt);
    const proof = (0,evidence/* proofFacts */.cv)(testProof).map((fact) => fact.join(" "));
    return commands.length > 0 || diffSize
        ? [[(0,markdown/* literal */.eu)(id), cell(runs), cell(proof), diffSize ? (0,evidence/* sizeText */.lP)(diffSize) : ""]]
        : [];
}
function planSummary({ tickets, matrix }) {
    const { shown, note } = (0,results/* withoutIdle */.$X)(tickets);
    const rows = shown.map(({ id, title, state, reason }) => [id, (0,wording/* clipped */.cz)(title, 80), state, reason?.message ?? ""].map(markdown/* literal */.eu));
    const shards = (matrix?.only ?? []).map((ids, index) => [
        String(index + 1),
        (0,markdown/* literal */.eu)((0,wording/* clipped */.cz)(ids.replaceAll(",", ", "), 500)),
    ]);
    return summary([
        `## Plan: ${(0,results/* planTotals */.HX)(tickets)}`,
        ...longTable(["Ticket", "Title", "State", "Why"], rows),
        note,
        ...longTable(["Shard", "Tickets"], shards),
    ]);
}
function sweepSummary({ branches }) {
    const rows = branches.map(({ branch, where, code, reason }) => [(0,markdown/* literal */.eu)(branch), where, code, (0,markdown/* literal */.eu)(reason)]);
    return summary([
        "## Sweep",
        ...longTable(["Branch", "Where", "Result", "Reason"], rows),
        rows.length === 0 && "There is nothing to sweep.",
    ]);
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
/** Whether a comment says that Offshoot, of any version, wrote it. */
function isOffshootComment(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isMarked */ .rZ)(body);
}
/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
class TicketComment {
    github;
    page;
    ticket;
    review;
    known;
    constructor(github, page, ticket, 
    /** Set if this run works on a review. */
    review) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.review = review;
    }
    /** Whether there is a comment that a run which succeeds has to replace. */
    async isInterim() {
        this.known ??= await this.find();
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.isInterim === true;
    }
    async write(text, { isInterim = false } = {}) {
        this.known ??= await this.find();
        const body = `${this.marker(isInterim)}\n\n${text}`;
        if (this.known) {
            try {
                this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .editComment */ .QA)(this.github, this.page, this.known.id, body);
                return;
            }
            catch (error) {
                // Somebody may have deleted it.
                if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(this.github, this.page, body, () => this.find());
        this.github.ownLogin = this.known.user.login;
    }
    /** It keeps the reviews that earlier runs worked on, and gains this run's. */
    marker(isInterim) {
        const earlier = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.reviews ?? [];
        const byReview = new Map(earlier.concat(this.review ?? []).map((each) => [each.review, each]));
        const reviews = [...byReview.values()].slice(-MOST_REVIEWS);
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
            if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(ticket) !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(this.ticket))
                continue;
            if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(this.github, comment.user))
                return comment;
        }
        return undefined;
    }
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


/***/ })

};
