export const id = 4522;
export const ids = [4522];
export const modules = {

/***/ 14522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  convergePull: () => (/* binding */ convergePull)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/pulls/auto-merge.ts
var auto_merge = __webpack_require__(67948);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
;// CONCATENATED MODULE: ./src/deliver/pull/auto-merge.ts





const HEAD_WAITS_MS = [250, 1000, 2000, 4000];
/** Turns auto-merge on, or says why not. True if that is decided for this commit, so that no rerun may turn it on. */
async function applyAutoMerge(github, pull, commit, wanted, reporter) {
    switch (wanted.kind) {
        case "on":
            return pull.auto_merge ? true : turnOn(github, pull, commit, reporter);
        case "declined":
            reporter.notice(`Auto-merge of #${pull.number} stays off, since a person has turned it off.`);
            return true;
        case "waits":
            reporter.notice(`Auto-merge waits until #${wanted.below} is merged.`);
            return false;
        case "ruled-out":
            reporter.warn(`Auto-merge is not turned on, since ${wanted.why}.`);
            return false;
        case "off":
        case "as-it-is":
            return false;
    }
}
async function turnOn(github, pull, commit, reporter) {
    try {
        await waitForHead(github, pull, commit);
        await (0,auto_merge/* enableAutoMerge */.D)(github, pull, commit);
    }
    catch (error) {
        reporter.warn(`GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${(0,errors/* messageOf */.bD)(error)} It takes "Allow auto-merge", under Settings, General, and a required check or review that is still pending.`);
        return false;
    }
    reporter.notice(`GitHub will merge #${pull.number} once its rules are met.`);
    return true;
}
/** GitHub takes a moment to see a push, and until then refuses auto-merge for the new commit. */
async function waitForHead(github, pull, commit) {
    let head = pull.head.sha;
    for (const ms of HEAD_WAITS_MS) {
        if (head === commit || shutdown/* shutdown */.n_.aborted)
            return;
        await (0,promises_.setTimeout)(ms);
        head = (await (0,pulls/* getPull */.Cs)(github, pull.number)).head.sha;
    }
}

// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
;// CONCATENATED MODULE: ./src/deliver/pull/history.ts
// A run can be killed between a change and its note of that change. A pull request's events then tell a change that
// was never made from one that a person has undone.


const NO_HISTORY = {
    labels: [],
    reviewers: [],
    isDraftByPerson: false,
    isAutoMergeOffByPerson: false,
};
async function readHistory(github, pull) {
    try {
        return historyOf(await (0,issue_history/* listIssueEvents */.LB)(github, pull.number), pull);
    }
    catch (error) {
        // A token that may not see the events must still be able to complete a delivery.
        if ((0,github_errors/* isStatus */.zM)(error, 403))
            return NO_HISTORY;
        throw error;
    }
}
function historyOf(events, pull) {
    const owner = pull.base.repo?.full_name.split("/")[0];
    const labels = events.flatMap(({ label }) => label?.name ?? []);
    const people = events.flatMap(({ requested_reviewer }) => requested_reviewer?.login ?? []);
    const teams = events.flatMap(({ requested_team }) => (requested_team ? `${owner}/${requested_team.slug}` : []));
    // Offshoot opened the pull request, so any other actor is a person.
    const lastByPerson = (kinds) => {
        const last = events.findLast(({ event }) => kinds.test(event));
        return last && last.actor.login !== pull.user.login ? last.event : null;
    };
    return {
        labels: labels.map((name) => name.toLowerCase()),
        reviewers: [...people, ...teams].map((name) => name.toLowerCase()),
        isDraftByPerson: lastByPerson(/^(convert_to_draft|ready_for_review)$/) === "convert_to_draft",
        // Turning it on is `auto_merge_enabled`, `auto_squash_enabled` or `auto_rebase_enabled`, by the method.
        isAutoMergeOffByPerson: lastByPerson(/^auto_(merge|squash|rebase)_/) === "auto_merge_disabled",
    };
}

// EXTERNAL MODULE: ./src/deliver/pull/hold-back.ts
var hold_back = __webpack_require__(4154);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
;// CONCATENATED MODULE: ./src/deliver/pull/labels-and-reviewers.ts
// Neither labels nor reviewers are worth a ticket's failure, once its pull request is open.





/** Gives the labels that a later run should try again. */
async function label(github, number, labels, reporter) {
    if (labels.length === 0)
        return [];
    try {
        await (0,pulls/* addLabels */.Nl)(github, number, labels);
        return [];
    }
    catch (error) {
        reporter.warn(`The pull request did not get its \`pr-labels\`. ${(0,errors/* messageOf */.bD)(error)}`);
        return (0,github_errors/* isTemporary */.ey)(error) ? labels : [];
    }
}
/** Gives the reviewers that a later run should try again. */
async function askForReviews(github, number, reviewers, reporter) {
    if (reviewers.length === 0)
        return [];
    const owner = await (0,current_name/* currentOwner */.H)(github).catch(() => github.repoId.owner);
    const isForeign = (name) => name.includes("/") && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`);
    const foreign = reviewers.filter(isForeign);
    if (foreign.length > 0)
        reporter.warn(`Only a team of ${owner} can be asked for a review, and not ${(0,wording/* listed */.KE)(foreign)}.`);
    const names = reviewers.filter((name) => !isForeign(name));
    return names.length > 0 ? ask(github, number, names, reporter) : [];
}
async function ask(github, number, names, reporter) {
    try {
        await (0,pulls/* requestReviews */.lj)(github, number, names);
        return [];
    }
    catch (error) {
        if (names.length === 1 || !(0,github_errors/* isStatus */.zM)(error, 422)) {
            reporter.warn(`${(0,wording/* listed */.KE)(names)} could not be asked for a review. ${(0,errors/* messageOf */.bD)(error)}`);
            return (0,github_errors/* isTemporary */.ey)(error) ? names : [];
        }
    }
    // GitHub asks nobody if it cannot ask one of them.
    const left = [];
    for (const name of names)
        left.push(...(await ask(github, number, [name], reporter)));
    return left;
}

// EXTERNAL MODULE: ./src/deliver/pull/progress.ts
var progress = __webpack_require__(58466);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/report/pages/pull-body.ts
var pull_body = __webpack_require__(69731);
// EXTERNAL MODULE: ./src/state/github/pull-body.ts
var github_pull_body = __webpack_require__(63963);
;// CONCATENATED MODULE: ./src/deliver/pull/wanted.ts
// What a pull request should be, from the work and from what is there. Nothing here reads or writes.





function wantedPull(situation) {
    const { work, pull, history } = situation;
    const { body, notes, warnings } = wantedBody(situation);
    const draft = wantsDraft(situation);
    const reviewers = work.unfinished ? [] : without(notes?.reviewersToAsk, history.reviewers);
    return {
        title: wantedTitle(situation),
        body,
        notes,
        // A stack's pull request is retargeted before the checks, so any other base is a person's choice.
        baseBranch: pull?.baseBranch ?? work.baseBranch,
        draft,
        labels: without(notes?.labelsToAdd, history.labels),
        reviewers,
        autoMerge: wantedAutoMerge(situation, draft),
        warnings,
    };
}
function without(names, inLowerCase) {
    return (names ?? []).filter((name) => !inLowerCase.includes(name.toLowerCase()));
}
/** The subject is known only once the work is finished. A title that a person has written stays. */
function wantedTitle({ work, pull }) {
    if (!pull)
        return work.title;
    const { title } = pull.raw;
    const isProvisional = pull.own?.draftTitle === (0,ticket/* digest */.br)(title, 8);
    return isProvisional && !work.unfinished && work.isTitleFromTemplate ? work.title : title;
}
/** New unfinished work makes a draft, and finished work undoes that. The rest is for people to say. */
function wantsDraft({ work, wishes, pull, history }) {
    if (!pull)
        return wishes.draft || work.unfinished !== null;
    if (work.unfinished)
        return pull.draft || !(0,progress/* describesHead */.N5)(pull, work);
    const isReleased = pull.own?.heldAsDraft === true && !wishes.draft && !history.isDraftByPerson;
    return pull.draft && !isReleased;
}
function wantedAutoMerge({ work, wishes, pull, history }, draft) {
    if (!pull)
        return { kind: "as-it-is" };
    if (work.unfinished)
        return { kind: (0,progress/* describesHead */.N5)(pull, work) ? "as-it-is" : "off" };
    // It is turned on once for a commit, so that a rerun does not overrule a person who has turned it off.
    if (wishes.autoMerge !== "on" || pull.own?.armedAt === work.commit)
        return { kind: "as-it-is" };
    if (pull.raw.auto_merge)
        return { kind: pull.own?.shown && pull.own.autoMerge ? "on" : "as-it-is" };
    if (history.isAutoMergeOffByPerson)
        return { kind: "declined" };
    if (work.stack)
        return { kind: "waits", below: work.stack.below };
    const changes = work.evidence.testChanges?.kind;
    if (changes === "tests-weakened")
        return { kind: "ruled-out", why: "the work weakens tests" };
    if (changes === "base-red")
        return { kind: "ruled-out", why: "the work changes tests that fail on the base" };
    if (draft)
        return { kind: "ruled-out", why: "the pull request is a draft" };
    const isRealBase = pull.baseBranch === work.baseBranch && !pull.baseBranch.startsWith(wishes.branchPrefix);
    return isRealBase ? { kind: "on" } : { kind: "ruled-out", why: `the pull request goes into ${pull.baseBranch}` };
}
/** A body is written once for a commit, since only the run that checked it knows all that it says. */
function wantedBody(situation) {
    const { work, pull, author } = situation;
    if (pull && (0,progress/* isBodyCurrent */.eh)(pull, work))
        return { body: pull.raw.body, notes: pull.own, warnings: [] };
    const notes = wantedNotes(situation);
    const warnings = [];
    const body = (0,pull_body/* pullBody */.c2)({
        ...work,
        markers: (0,github_pull_body/* bodyMarkers */.aw)(notes),
        ticket: { id: notes.ticket, file: notes.file, issue: notes.issue?.number },
        stackedOn: work.stack?.below,
        costUsd: notes.costUsd,
        awaitsApproval: (0,progress/* awaitsApproval */.vr)(author),
        around: pull && (0,github_pull_body/* peoplesText */.es)(pull.raw.body),
        warn: (message) => warnings.push(message),
    });
    return { body, notes, warnings };
}
const AUTO_MERGE_NOTES = { on: true, declined: false, off: undefined };
function wantedNotes(situation) {
    const { work, wishes, pull, author } = situation;
    const earlier = pull?.own;
    const isFinished = work.unfinished === null;
    const isFirstFinish = isFinished && (!pull || earlier?.draftTitle !== undefined);
    const draftTitle = pull ? earlier?.draftTitle : (0,ticket/* digest */.br)(work.title, 8);
    const ifThisCommit = (commit) => commit === work.commit ? commit : undefined;
    return {
        ...work.ticket,
        origin: work.ticket.origin ?? earlier?.origin,
        file: work.ticket.file ?? earlier?.file,
        shown: { commit: work.commit, isFinished, awaitsApproval: (0,progress/* awaitsApproval */.vr)(author) },
        labelsToAdd: pull ? earlier?.labelsToAdd : unlessEmpty(wishes.labels),
        reviewersToAsk: isFirstFinish ? unlessEmpty(wishes.reviewers) : earlier?.reviewersToAsk,
        heldAsDraft: isHeldAsDraft(situation),
        draftTitle: isFinished ? undefined : draftTitle,
        stack: work.stack ?? undefined,
        autoMerge: AUTO_MERGE_NOTES[wishes.autoMerge],
        // If this is set while auto-merge is off, a person has turned that off. So Offshoot clears it when it does so itself.
        armedAt: !isFinished && pull?.raw.auto_merge ? undefined : ifThisCommit(earlier?.armedAt),
        repaired: earlier?.repaired,
        isHandedOver: earlier?.isHandedOver,
        failedAt: ifThisCommit(earlier?.failedAt),
        costUsd: (0,result/* totalCost */.cv)([earlier ? earlier.costUsd : 0, work.costUsd]),
    };
}
/** For finished work this stays true until the pull request has been made ready, which comes after its body. */
function isHeldAsDraft({ work, wishes, pull }) {
    if (wishes.draft)
        return false;
    if (pull?.draft)
        return pull.own?.heldAsDraft === true;
    return work.unfinished !== null;
}
function unlessEmpty(names) {
    return names.length > 0 ? [...names] : undefined;
}

;// CONCATENATED MODULE: ./src/deliver/pull/converge.ts
// Changes a pull request into what it should be. A run may be killed after any step, so the order matters: first what
// keeps it from being merged, then its body, and only then what lets it be reviewed and merged.











/** Opens the pull request or brings it up to date. After a `GitHubError` or a kill, calling it again does the rest. */
async function convergePull(github, delivery, reporter) {
    const { pull, work, wishes } = delivery;
    if (pull) {
        if ((0,progress/* isSettled */.Is)(pull, work, wishes))
            return pull.raw;
        const history = await historyIfResumed(github, pull, work);
        return update(github, { pull, work, wishes, history }, reporter);
    }
    const wanted = wantedPull({ ...delivery, history: NO_HISTORY, author: github.ownLogin });
    reporter.warn(...wanted.warnings);
    const opened = await converge_open(github, work.branch, wanted, reporter);
    github.ownLogin = opened.user.login;
    // Another job may have opened it first, and then its notes count.
    const state = await (0,pull_state/* stateOfPull */.wd)(github, opened);
    const own = opened.body === wanted.body ? wanted.notes : state.own;
    // The new body has counted this run's cost.
    const rest = { ...work, costUsd: 0 };
    return update(github, { pull: { ...state, own }, work: rest, wishes, history: NO_HISTORY }, reporter);
}
/**
 * What people have done, as far as this run has to respect it. A run that completes an interrupted delivery respects
 * all of it. A new commit may turn auto-merge on again or end a draft, but brings back no label or reviewer.
 */
async function historyIfResumed(github, pull, work) {
    if ((0,progress/* describesHead */.N5)(pull, work))
        return readHistory(github, pull.raw);
    if (!pull.own?.labelsToAdd && !pull.own?.reviewersToAsk)
        return NO_HISTORY;
    const { labels, reviewers } = await readHistory(github, pull.raw);
    return { ...NO_HISTORY, labels, reviewers };
}
async function converge_open(github, head, wanted, reporter) {
    const { title, body, draft, baseBranch: base } = wanted;
    try {
        return await (0,pulls/* openPull */.Q_)(github, { head, base, title, body, draft });
    }
    catch (error) {
        const hasNoDrafts = draft && (0,github_errors/* isStatus */.zM)(error, 422) && /Draft pull requests are not supported/.test((0,errors/* messageOf */.bD)(error));
        if (!hasNoDrafts)
            throw error;
    }
    reporter.warn("This repository has no draft pull requests, so only the title says that it is one.");
    return (0,pulls/* openPull */.Q_)(github, { head, base, title: `Draft: ${title}`, body, draft: false });
}
async function update(github, situation, reporter) {
    const { work, wishes } = situation;
    const wanted = wantedPull({ ...situation, author: situation.pull.raw.user.login });
    const hold = {
        asDraft: wanted.draft ? { untilFinished: !wishes.draft } : null,
        withoutAutoMerge: wanted.autoMerge.kind === "off",
    };
    let pull = await (0,hold_back/* holdBack */.d)(github, situation.pull, hold, reporter);
    pull = await writeText(github, pull, wanted);
    const labelsLeft = await label(github, pull.number, wanted.labels, reporter);
    if (pull.draft && !wanted.draft)
        pull = await (0,pulls/* setDraft */.iR)(github, pull, false);
    const reviewersLeft = await askForReviews(github, pull.number, wanted.reviewers, reporter);
    const isDecided = await applyAutoMerge(github, pull, work.commit, wanted.autoMerge, reporter);
    const done = { labelsToAdd: unlessEmpty(labelsLeft) };
    if (!work.unfinished)
        done.reviewersToAsk = unlessEmpty(reviewersLeft);
    if (!work.unfinished && wanted.notes?.heldAsDraft)
        done.heldAsDraft = false;
    if (isDecided)
        Object.assign(done, { autoMerge: true, armedAt: work.commit });
    if (wanted.notes && changesNotes(wanted.notes, done))
        await noteAsDone(github, pull.number, done, reporter);
    return pull;
}
async function writeText(github, pull, { title, body }) {
    if (title === pull.title && body === pull.body)
        return pull;
    const changes = title === pull.title ? { body } : { title, body };
    const written = await (0,pulls/* updatePull */.pZ)(github, pull.number, changes);
    return { ...pull, title: written.title, body: written.body };
}
function changesNotes(notes, changes) {
    const keys = Object.keys(changes);
    return keys.some((key) => !(0,external_node_util_.isDeepStrictEqual)(notes[key], changes[key]));
}
async function noteAsDone(github, number, done, reporter) {
    try {
        // It is read again, since a person or a bot may have edited the body by now.
        await (0,pull_state/* updateNotes */.tS)(github, await (0,pulls/* getPull */.Cs)(github, number), done);
    }
    catch (error) {
        reporter.warn(`The pull request is up to date, but that could not be noted in it. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 45349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ listIssueEvents),
/* harmony export */   VW: () => (/* binding */ listRevisions),
/* harmony export */   fS: () => (/* binding */ MOST_REVISIONS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22115);
// What has happened to an issue since it was opened: its labels, its titles and the revisions of its body.



const needs = "issues: read";
/** A history of this length may have lost some revisions. */
const MOST_REVISIONS = 100;
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    actor: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ,
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }).optional(),
    requested_reviewer: _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .userSchema */ .vJ.optional(),
    requested_team: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ slug: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    rename: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
/** Oldest first. */
async function listIssueEvents(github, issue_number) {
    const call = { route: "GET ~/issues/{issue_number}/events", params: { issue_number }, needs };
    const events = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(github.list(call, eventSchema), []);
    return events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
}
const REVISIONS = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(first: ${MOST_REVISIONS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
    }
  }
}`;
const editSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    editedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    deletedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    /** Despite its name, this is the whole text. */
    diff: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    editor: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
});
const historySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    userContentEdits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(editSchema) }).nullable(),
});
const UNKNOWN_USER = { login: "ghost" };
/** Oldest first, starting with the text that the issue was opened with. Empty if the body was never edited. */
async function listRevisions(github, number) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ issue: historySchema }) });
    const { repository } = await github.graphql(REVISIONS, { owner, name, number }, needs, schema);
    const { lastEditedAt, userContentEdits } = repository.issue;
    const newestFirst = userContentEdits?.nodes ?? [];
    if (newestFirst.length === 0 && lastEditedAt)
        return [{ editedAt: lastEditedAt, editor: UNKNOWN_USER, body: null }];
    const revisions = newestFirst.toReversed().map(revisionOf);
    return revisions.sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
}
function revisionOf({ editedAt, deletedAt, diff, editor }) {
    return {
        editedAt,
        editor: editor ? { login: editor.login, type: editor.__typename } : UNKNOWN_USER,
        body: deletedAt ? null : (diff ?? null),
    };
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

/***/ 63963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ claimedTicket),
/* harmony export */   aw: () => (/* binding */ bodyMarkers),
/* harmony export */   es: () => (/* binding */ peoplesText),
/* harmony export */   kW: () => (/* binding */ claimedStack)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10282);
// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

/** The two hidden lines. */
function bodyMarkers(notes) {
    return { start: (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerText */ .U7)({ ...notes, kind: "pull" }), end: _markers_js__WEBPACK_IMPORTED_MODULE_0__/* .END_MARKER */ .$7 };
}
function peoplesText(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .aroundMarkers */ .bA)(body);
}
/** The ticket that a body names. Anybody can write that. */
function claimedTicket(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.ticket;
}
/** The place in a stack that a body names. Anybody can write that. */
function claimedStack(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.stack;
}


/***/ })

};
