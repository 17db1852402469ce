export const id = 7054;
export const ids = [7054];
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

/***/ 97054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PACE: () => (/* binding */ PACE),
  StatusComment: () => (/* binding */ StatusComment)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(54231);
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
    constructor(ticket, github, runId, runUrl) {
        this.ticket = ticket;
        this.github = github;
        this.runId = runId;
        const { issue, pull } = ticket.github ?? {};
        const page = { number: (pull ?? issue)?.number ?? 0, isPull: Boolean(pull) };
        this.comment = new comments/* TicketComment */.i(github, page, ticket.id, pull?.reviewTrigger);
        this.links = { repositoryUrl: github.repoId.url, runUrl };
        this.isWanted = ticket.isRequested && !pull?.repair;
    }
    onStep(step) {
        if (step === "agent")
            this.attempts += 1;
        // A scheduled run that finds nothing to do has nothing to say.
        this.isWanted ||= step === "setup" || step === "agent";
        if (!this.isWanted || step === "cleanup")
            return;
        const text = (0,comment/* workingComment */.tg)(this.ticket.id, step, this.attempts, this.links);
        // Whatever keeps this from being written is reported once, at the end.
        this.pacer.offer(() => this.comment.write(text).catch(() => { }));
    }
    /** Writes the outcome. Gives a reason if that fails the ticket: a report that reached nobody has not been delivered. */
    async end(result, pullHead, reporter) {
        await this.pacer.stop();
        const { status, commit, branch, pushed } = result;
        const hasNews = status === "succeeded" ? commit !== pullHead : status !== "skipped";
        if (!this.isWanted && !hasNews)
            return null;
        try {
            await this.comment.write((0,comment/* outcomeComment */.ig)(result, this.links));
        }
        catch (error) {
            const message = `The comment could not be written. ${(0,errors/* messageOf */.bD)(error)}`;
            if (status === "succeeded" && branch === null)
                return { code: "comment-refused", message };
            reporter.warn(message);
            return null;
        }
        if ((status === "succeeded" && pushed) || status === "unchanged")
            await this.reply(result, reporter);
        return null;
    }
    async reply(result, reporter) {
        const { number = 0, threads = [] } = this.ticket.github?.pull ?? {};
        try {
            for (const [index, { id, upTo }] of threads.slice(0, MOST_REPLIES).entries())
                await (0,reviews/* replyInThread */.kJ)(this.github, number, id, (0,comment/* threadReply */.Jf)(result, this.runId, upTo, index === 0));
        }
        catch (error) {
            reporter.warn(`A review thread could not be answered. ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}


/***/ }),

/***/ 54231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ threadReply),
/* harmony export */   Rl: () => (/* binding */ noStartComment),
/* harmony export */   ig: () => (/* binding */ outcomeComment),
/* harmony export */   tg: () => (/* binding */ workingComment)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23400);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76821);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _pull_body_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47968);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85520);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98940);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66694);








const LONGEST_NOTE = 8000;
/** The marker gains the reviews that were worked on as the comment is written. */
const ROOM_FOR_REVIEWS = 3000;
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
function workingComment(ticket, step, attempt, links) {
    const doing = `⏳ **Offshoot is working on this:** ${DOING[step]}${attempt > 1 ? ` (attempt ${attempt})` : ""}.`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([(0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)({ kind: "status", ticket }), doing, runLink(links)]);
}
function noStartComment(ticket, cause, links) {
    const marker = (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)({ kind: "status", ticket });
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([marker, `${_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .MARKS */ .j7.failed} **Offshoot could not start.**`, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(cause, LONGEST_NOTE), runLink(links)]);
}
function outcomeComment(result, links) {
    const { id, status, reason, output, warnings, bundle, testChanges } = result;
    const compose = (words) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)({ kind: "status", ticket: id }),
        `${_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .MARKS */ .j7[status]} **Offshoot: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .headline */ .Pl)(result)}**`,
        reason && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(reason.message, LONGEST_NOTE),
        words,
        output !== null && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(JSON.stringify(output, null, 2), LONGEST_NOTE)), LONGEST_NOTE * 2),
        testChanges && (0,_pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .changedTests */ .S)(testChanges),
        warnings.length > 0 && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(warnings.map((warning) => `- ${warning}`).join("\n"), LONGEST_NOTE),
        bundle && "Work that could not be pushed is a git bundle in the run's report folder.",
        facts(result, links),
    ]);
    return compose((0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryBesideReason */ .bz)(result), _pull_body_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_BODY */ ._ - ROOM_FOR_REVIEWS - compose("").length - 2));
}
function facts(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn } = result;
    const { repositoryUrl } = links;
    const name = landedOn ?? branch ?? "";
    const all = [
        pullRequest && `[${pullRequest.draft ? "Draft pull" : "Pull"} request #${pullRequest.number}](${pullRequest.url})`,
        pushed && `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(name)}](${repositoryUrl}/tree/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_2__/* .branchPath */ .WJ)(name)})`,
        pushed && commit && `[${commit.slice(0, 8)}](${repositoryUrl}/commit/${commit})`,
        runLink(links),
        (0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .effortText */ .IH)(result),
    ];
    return all.filter(Boolean).join(" · ");
}
/** Offshoot checks the work, not whether it meets a reviewer's point, so a reply claims no more than this. */
function threadReply(result, run, upTo, withSummary) {
    const { commit, summary } = result;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)({ kind: "reply", run, upTo }),
        commit
            ? `The agent was given this thread, and pushed ${commit}.`
            : "The agent read this thread, and changed nothing.",
        withSummary ? (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(summary, LONGEST_NOTE) : "Its summary is in Offshoot's comment on this pull request.",
    ]);
}


/***/ }),

/***/ 47968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   _: () => (/* binding */ LONGEST_BODY),
/* harmony export */   pullBody: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23400);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _pull_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77862);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85520);






const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const LONGEST_WARNING = 2000;
const MOST_COMMANDS = 20;
const LONGEST_NAME = 200;
/** What a template must leave for the agent's words. */
const LEAST_ROOM = 5000;
/** Repairs and auto-merge add to the marker of a body that has been written. */
const MARKER_GROWTH = 200;
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody(text) {
    const { current, template, marker } = text;
    if (current || !template)
        return bodyBetween((0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(current), text);
    const answers = { testing: testingText(text), issue: marker.issue?.number ?? null, ticket: ticketName(text) };
    const around = (0,_pull_template_js__WEBPACK_IMPORTED_MODULE_4__/* .fillTemplate */ .o)(template, answers);
    if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
        return bodyBetween(around, text);
    text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
    return bodyBetween((0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(""), text);
}
function ticketName({ marker }) {
    return `Ticket ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(marker.ticket, LONGEST_NAME))}`;
}
function ticketLine(text) {
    const file = text.marker.file && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)(text.marker.file);
    return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}
/** It names no result, which a later round could make untrue. */
function testingText({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
    return `Offshoot checks the work with ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(commands, 5)}. Its table of checks has the latest results.`;
}
function bodyBetween({ above, below }, text) {
    const { marker, rounds, unfinished, runUrl, awaitsApproval } = text;
    const { testChanges } = text.evidence;
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        above,
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)(marker),
        testChanges?.kind === "tests-weakened" &&
            `> [!WARNING]\n> \`tests-weakened\`: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .testChangesText */ .Zi)(testChanges), LONGEST_WARNING))}`,
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(text),
        text.evidence.checks.length === 0 &&
            (unfinished ? "No check has run on this work." : "This work passed its checks in an earlier run."),
        testChanges && changedTests(testChanges),
        ticketLine(text),
        marker.stack && `Stacked on #${marker.stack.below}, which is to be merged first.`,
        `Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeText */ .lP)(text.diffSize)}. Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        marker.issue && `Closes #${marker.issue.number}`,
        _github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .END_MARKER */ .$7,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let remaining = LONGEST_BODY - MARKER_GROWTH - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
    remaining -= (reason?.length ?? 0) + 2;
    const share = Math.floor(remaining / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable({ evidence: { checks, commands, testProof }, verify, unfinished }) {
    const mark = (hasPassed) => (hasPassed ? "✅" : "❌");
    const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
    const commandRows = [
        ...commands.map((run) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLabel */ .Md)(run)), `${mark(run.exitCode === 0)} ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandResult */ .fk)(run)}`]),
        ...notRun.map((command) => [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLabel */ .Md)({ name: "verify", command })),
            unfinished ? "not run" : "✅ passed in an earlier run",
        ]),
    ];
    const more = commandRows.length - MOST_COMMANDS;
    const rows = [
        ...checks.map(({ name, passed }) => [name, `${mark(passed)} ${passed ? "passed" : "failed"}`]),
        ...commandRows.slice(0, MOST_COMMANDS),
        ...(more > 0 ? [[`${more} more commands`, "in `result.json`"]] : []),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .proofFacts */ .cv)(testProof),
    ];
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([["Check", "Result"], ...rows]);
}
function changedTests(changes) {
    const why = changes.kind === "behaviour-changed" && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .testChangesText */ .Zi)(changes), LONGEST_WARNING));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(["### Changes to the old tests", why, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(changes.patch, "diff"), LONGEST_REASON)]);
}


/***/ }),

/***/ 77862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fillTemplate),
/* harmony export */   readPullTemplate: () => (/* binding */ readPullTemplate)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1120);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65566);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47797);





// The repository's template for pull requests.
const FOLDERS = [/^\.github$/i, null, /^docs$/i];
const FILE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
/** A third of what a body may have, which leaves later rounds their room. */
const MOST_CHARACTERS = 20_000;
/** Null if the commit has no template that can be used. */
async function readPullTemplate(repo, commit, warn) {
    try {
        const path = await findTemplate(repo, commit);
        if (!path)
            return null;
        // A partial clone may have to fetch it.
        const git = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .online */ .WD)(repo);
        const found = await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:${path}\n` });
        const [id = "", type, bytes] = found.split(" ");
        if (type !== "blob")
            throw new Error(`${path} leads to no file in the repository.`);
        const text = Number(bytes) <= 4 * MOST_CHARACTERS ? (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(await git.bytes(["cat-file", "blob", id]), path) : null;
        if (text === null || text.length > MOST_CHARACTERS)
            throw new Error(`${path} has more than ${MOST_CHARACTERS} characters. Shorten it.`);
        return text;
    }
    catch (error) {
        warn(`The pull request's template was left out: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
async function findTemplate({ git }, commit) {
    const list = async (tree) => (await git.fields(["ls-tree", "-z", "--full-tree", tree])).flatMap((line) => {
        const [, type, id = "", name = ""] = /^\d+ (blob|tree) (\w+)\t(.+)$/.exec(line) ?? [];
        return type ? { isFolder: type === "tree", id, name } : [];
    });
    const top = await list(commit);
    for (const place of FOLDERS) {
        const folder = place && top.find(({ isFolder, name }) => isFolder && place.test(name));
        if (place && !folder)
            continue;
        const file = (folder ? await list(folder.id) : top).find(({ isFolder, name }) => !isFolder && FILE_NAME.test(name));
        if (file)
            return folder ? `${folder.name}/${file.name}` : file.name;
    }
    return null;
}
const DESCRIPTION = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKE_DESCRIPTION = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const TESTING = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE = /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/** At the end of its line, since in the middle of a sentence it is an instruction. `disarmed` has put "issue" before a number. */
const PLACEHOLDER = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const COMMENTS = /<!--[\s\S]*?-->/g;
/** Left open, these hide what follows, or make it other than Markdown. */
const CONTAINERS = /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;
/** The template with its answers, in the two pieces that go above and below Offshoot's part. No box is ticked. */
function fillTemplate(template, answers) {
    // The body often becomes a commit's message, where an example such as "Fixes #123" would act, even in a comment.
    const text = (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .disarmed */ .yN)(template).replace(/(?<=<!-- \/?)(?=offshoot)/g, _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .BREAK */ .sP);
    const root = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
    const prose = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .spansIn */ .$H)(root).filter(({ node }) => node.type === "text");
    const placeholder = [...text.matchAll(PLACEHOLDER)].find(({ index }) => prose.some(({ start, end }) => start <= index && index < end));
    const sections = sectionsOf(text, root.children, placeholder?.index ?? -1);
    const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION.test(title) && !TESTING.test(title));
    const description = candidates.find(({ title }) => DESCRIPTION.test(title)) ??
        candidates.find(({ title }) => LIKE_DESCRIPTION.test(title) && !ISSUE.test(title));
    const others = sections.filter((section) => section !== description && !/check ?list/i.test(section.title));
    const testing = others.find(({ title }) => TESTING.test(title));
    const issue = others.find((section) => section !== testing && ISSUE.test(section.title));
    const edits = [];
    const answer = ({ answerAt }, words) => void edits.push({ start: answerAt, end: answerAt, text: `\n\n${words}\n\n` });
    if (testing)
        answer(testing, answers.testing);
    let isIssueAnswered = false;
    if (placeholder) {
        const [start, end] = [placeholder.index, placeholder.index + placeholder[0].length];
        // After other words or a box, the ticket's name would read as nonsense.
        const startsLine = /(^|\n)([-*] )?$/.test(text.slice(0, start));
        const words = answers.issue ? `${placeholder[1]} #${answers.issue}` : startsLine && answers.ticket;
        if (words)
            edits.push({ start, end, text: words });
        isIssueAnswered = Boolean(words && issue && issue.start <= start && start < issue.end);
    }
    if (issue && !isIssueAnswered)
        answer(issue, answers.issue ? `#${answers.issue}` : answers.ticket);
    const edited = (from, to) => {
        let piece = text.slice(from, to);
        for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
            if (edit.start < from || edit.end > to || to === 0)
                continue;
            const rest = piece.slice(edit.end - from);
            piece =
                piece.slice(0, edit.start - from) + edit.text + (edit.start === edit.end ? rest.replace(/^\n+/, "") : rest);
        }
        return piece.trim();
    };
    // At the top, nothing of the template can hide Offshoot's part.
    const at = description && !leavesHtmlOpen(root.children, description.answerAt) ? description.answerAt : 0;
    return { above: edited(0, at), below: edited(at, text.length) };
}
/** A heading, a line in bold, or a few words and a colon on their own. */
function titleOf(node, source) {
    if (node.type === "heading")
        return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .textIn */ .r7)(node);
    if (node.type !== "paragraph")
        return null;
    const [first] = node.children;
    if (first?.type === "strong" && /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m.test(source.split("\n")[0] ?? ""))
        return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .textIn */ .r7)(first);
    return /^\w+( \w+){0,2}:$/.test(source) ? source : null;
}
function sectionsOf(text, blocks, placeholderAt) {
    const sections = [];
    let isInInstructions = false;
    for (const block of blocks) {
        const { start, end } = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(block);
        const source = text.slice(start, end);
        const title = titleOf(block, source);
        const current = sections.at(-1);
        if (title !== null) {
            sections.push({ title, answerAt: end, start, end });
            isInInstructions = true;
        }
        else if (current) {
            const isComment = block.type === "html" && source.replace(COMMENTS, "").trim() === "";
            // A paragraph that ends in a colon belongs with what follows it.
            const isProse = ["paragraph", "blockquote"].includes(block.type) && !source.endsWith(":");
            isInInstructions &&= isComment || (isProse && !(start <= placeholderAt && placeholderAt < end));
            if (isInInstructions)
                current.answerAt = end;
            current.end = end;
        }
    }
    return sections;
}
/** Markdown's blocks end where the parser says, but a browser goes on with an open comment or tag. */
function leavesHtmlOpen(blocks, upTo) {
    const html = blocks
        .flatMap((block) => (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .spansIn */ .$H)(block))
        .flatMap(({ node, start }) => (node.type === "html" && start < upTo ? node.value : []))
        .join("\n")
        .replace(COMMENTS, "");
    const open = new Map();
    for (const [, slash, name = ""] of html.toLowerCase().matchAll(CONTAINERS))
        open.set(name, Math.max(0, (open.get(name) ?? 0) + (slash ? -1 : 1)));
    const unfinishedTags = html.replace(/<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi, "");
    return /<[!?a-z]/i.test(unfinishedTags) || [...open.values()].some((count) => count > 0);
}


/***/ })

};
