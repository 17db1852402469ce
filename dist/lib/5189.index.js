export const id = 5189;
export const ids = [5189];
export const modules = {

/***/ 75189:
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
/**
 * Turns auto-merge on if that is wanted, or tells the user why not. Returns true if auto-merge is on, or if a person
 * has turned it off. Either way, a later run must not turn it on again for this commit.
 */
async function applyAutoMerge(github, pull, commit, wanted, reporter) {
    switch (wanted.kind) {
        case "on":
            if (pull.auto_merge)
                return true;
            return tryEnableAutoMerge(github, pull, commit, reporter);
        case "declined":
            reporter.notice(`Auto-merge of #${pull.number} stays off, since a person has turned it off.`);
            return true;
        case "waits":
            reporter.notice(`Auto-merge waits until #${wanted.below} is merged, because this pull request is stacked on it.`);
            return false;
        case "ruled-out":
            reporter.warn(`Auto-merge is not turned on, since ${wanted.why}.`);
            return false;
        case "off":
        case "unchanged":
            return false;
    }
}
async function tryEnableAutoMerge(github, pull, commit, reporter) {
    try {
        await waitForHead(github, pull, commit);
        await (0,auto_merge/* enableAutoMerge */.D)(github, pull, commit);
    }
    catch (error) {
        reporter.warn(`GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${(0,errors/* messageOf */.bD)(error)} Auto-merge needs "Allow auto-merge" in the repository's Settings, under General, and a required check or review that is still pending.`);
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

// EXTERNAL MODULE: ./src/deliver/pull/block-merge.ts
var block_merge = __webpack_require__(27921);
// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
;// CONCATENATED MODULE: ./src/deliver/pull/events.ts
// A run can be killed after it changes a pull request and before it records that change. The pull request's events
// then show whether a change was never made, or was made and undone by a person.


const NO_PULL_EVENTS = {
    labels: [],
    reviewers: [],
    isDraftByPerson: false,
    isAutoMergeOffByPerson: false,
};
const DRAFT_EVENT = /^(convert_to_draft|ready_for_review)$/;
// GitHub names the event that turns auto-merge on after the merge method, as in `auto_squash_enabled`.
const AUTO_MERGE_EVENT = /^auto_(merge|squash|rebase)_/;
async function readPullEvents(github, pull) {
    try {
        const events = await (0,issue_history/* listIssueEvents */.LB)(github, pull.number);
        return summariseEvents(events, pull);
    }
    catch (error) {
        // A token that may not read the events must still be able to complete a delivery.
        if ((0,github_errors/* isStatus */.zM)(error, 403))
            return NO_PULL_EVENTS;
        throw error;
    }
}
function summariseEvents(events, pull) {
    const owner = pull.base.repo?.full_name.split("/")[0];
    const labels = events.flatMap(({ label }) => label?.name ?? []);
    const people = events.flatMap(({ requested_reviewer }) => requested_reviewer?.login ?? []);
    const teamSlugs = events.flatMap(({ requested_team }) => requested_team?.slug ?? []);
    const teams = teamSlugs.map((slug) => `${owner}/${slug}`);
    const lastDraftEvent = events.findLast(({ event }) => DRAFT_EVENT.test(event));
    const lastAutoMergeEvent = events.findLast(({ event }) => AUTO_MERGE_EVENT.test(event));
    // Offshoot opened the pull request, so any actor other than its author is a person.
    const isByPerson = ({ actor }) => actor.login !== pull.user.login;
    return {
        labels: labels.map((name) => name.toLowerCase()),
        reviewers: [...people, ...teams].map((name) => name.toLowerCase()),
        isDraftByPerson: lastDraftEvent?.event === "convert_to_draft" && isByPerson(lastDraftEvent),
        isAutoMergeOffByPerson: lastAutoMergeEvent?.event === "auto_merge_disabled" && isByPerson(lastAutoMergeEvent),
    };
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
// EXTERNAL MODULE: ./src/github/teams.ts
var teams = __webpack_require__(74769);
;// CONCATENATED MODULE: ./src/deliver/pull/labels-and-reviewers.ts
// Once a pull request is open, a failure to add labels or reviewers is only a warning. It never fails the ticket.






/** Adds labels to a pull request, and returns those that a later run should try again. */
async function tryAddLabels(github, number, labels, reporter) {
    if (labels.length === 0)
        return [];
    try {
        await (0,pulls/* addLabels */.Nl)(github, number, labels);
        return [];
    }
    catch (error) {
        reporter.warn(`The labels in \`pr-labels\` could not be added to the pull request. ${(0,errors/* messageOf */.bD)(error)}`);
        return (0,github_errors/* isTemporary */.ey)(error) ? labels : [];
    }
}
/** Asks for reviews of a pull request, and returns the reviewers that a later run should try again. */
async function tryRequestReviews(github, number, reviewers, reporter) {
    if (reviewers.length === 0)
        return [];
    const owner = await (0,current_name/* currentOwner */.Hf)(github).catch(() => github.repoId.owner);
    const isOutsideTeam = (name) => (0,teams/* isTeam */.IJ)(name) && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`);
    const outsideTeams = reviewers.filter(isOutsideTeam);
    if (outsideTeams.length > 0) {
        reporter.warn(`No review was requested from ${(0,wording/* formatList */.ki)(outsideTeams)}. Only a team of ${owner}, the repository's owner, can be asked for a review.`);
    }
    const names = reviewers.filter((name) => !isOutsideTeam(name));
    if (names.length === 0)
        return [];
    return requestTogetherOrSingly(github, number, names, reporter);
}
async function requestTogetherOrSingly(github, number, names, reporter) {
    try {
        await (0,pulls/* requestReviews */.lj)(github, number, names);
        return [];
    }
    catch (error) {
        if (names.length === 1 || !(0,github_errors/* isStatus */.zM)(error, 422)) {
            const sentences = [`${(0,wording/* formatList */.ki)(names)} could not be asked for a review.`, (0,errors/* messageOf */.bD)(error)];
            if (names.some(teams/* isTeam */.IJ) && isUnseenTeam(error))
                sentences.push(teams/* TEAM_PERMISSION_ADVICE */.$8);
            reporter.warn(sentences.join(" "));
            return (0,github_errors/* isTemporary */.ey)(error) ? names : [];
        }
    }
    // GitHub refuses the whole request if one reviewer cannot be asked, so each is now asked separately.
    const toRetry = [];
    for (const name of names) {
        const failed = await requestTogetherOrSingly(github, number, [name], reporter);
        toRetry.push(...failed);
    }
    return toRetry;
}
/** This is all that GitHub says of a team that the token may not see. */
function isUnseenTeam(error) {
    return (0,github_errors/* isStatus */.zM)(error, 422) && /could not resolve to a node/i.test((0,errors/* messageOf */.bD)(error));
}

// EXTERNAL MODULE: ./src/deliver/pull/progress.ts
var pull_progress = __webpack_require__(58466);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/report/pages/pull-body.ts + 1 modules
var pull_body = __webpack_require__(82562);
// EXTERNAL MODULE: ./src/state/github/instructions.ts
var instructions = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/state/github/pull-body.ts
var github_pull_body = __webpack_require__(63963);
;// CONCATENATED MODULE: ./src/deliver/pull/wanted.ts
// Computes what a pull request should look like, from the work and its present state. This file does no I/O.






/** Maps each auto-merge setting to the value that is stored for it in the pull request's hidden notes. */
const AUTO_MERGE_NOTES = { on: true, declined: false, off: undefined };
function wantedPull(situation) {
    const { work, pull, events } = situation;
    const { body, notes, warnings } = wantedBody(situation);
    const draft = wantsDraft(situation);
    const reviewers = work.unfinished ? [] : withoutNames(notes?.reviewersToAsk, events.reviewers);
    return {
        title: wantedTitle(situation),
        body,
        notes,
        // An existing pull request keeps its base branch. Any change that Offshoot needs was made before the checks ran, so
        // a different base at this point is one that a person has chosen.
        baseBranch: pull?.baseBranch ?? work.baseBranch,
        draft,
        labels: withoutNames(notes?.labelsToAdd, events.labels),
        reviewers,
        autoMerge: wantedAutoMerge(situation, draft),
        warnings,
    };
}
function withoutNames(names, excludedInLowerCase) {
    return (names ?? []).filter((name) => !excludedInLowerCase.includes(name.toLowerCase()));
}
/** A draft's provisional title is replaced once the work is finished, unless a person has edited that title. */
function wantedTitle({ work, pull }) {
    if (!pull)
        return work.title;
    const isProvisional = pull.own?.draftTitle === titleDigest(pull.raw.title);
    if (isProvisional && !work.unfinished && work.isTitleFromTemplate)
        return work.title;
    return pull.raw.title;
}
function titleDigest(title) {
    return (0,ticket/* shortSha256 */.Y6)(title, 8);
}
/**
 * New unfinished work makes the pull request a draft, and finished work undoes that. Otherwise, whatever draft state a
 * person has chosen stays.
 */
function wantsDraft({ work, options, pull, events }) {
    if (!pull)
        return options.draft || work.unfinished !== null;
    if (work.unfinished)
        return pull.draft || !(0,pull_progress/* describesHead */.N5)(pull, work);
    const mayMarkReady = pull.own?.heldAsDraft === true && !options.draft && !events.isDraftByPerson;
    return pull.draft && !mayMarkReady;
}
function wantedAutoMerge(situation, draft) {
    const { work, options, pull, events } = situation;
    if (!pull)
        return { kind: "unchanged" };
    if (work.unfinished)
        return { kind: (0,pull_progress/* describesHead */.N5)(pull, work) ? "unchanged" : "off" };
    // Auto-merge is turned on only once for a commit, so that a later run does not overrule a person who turned it off.
    if (options.autoMerge !== "on" || pull.own?.armedAt === work.commit)
        return { kind: "unchanged" };
    if (pull.raw.auto_merge) {
        const wasAskedForByOffshoot = pull.own?.shown && pull.own.autoMerge;
        return { kind: wasAskedForByOffshoot ? "on" : "unchanged" };
    }
    if (events.isAutoMergeOffByPerson)
        return { kind: "declined" };
    if (work.stack)
        return { kind: "waits", below: work.stack.below };
    return autoMergeIfSafe(situation, pull, draft);
}
function autoMergeIfSafe({ work, options }, pull, draft) {
    const testChanges = work.evidence.testChanges?.kind;
    if (testChanges === "tests-weakened")
        return { kind: "ruled-out", why: "the work weakens tests" };
    if (testChanges === "base-red")
        return { kind: "ruled-out", why: "the work changes tests that fail on the base" };
    if (draft)
        return { kind: "ruled-out", why: "the pull request is a draft" };
    const isRealBase = pull.baseBranch === work.baseBranch && !pull.baseBranch.startsWith(options.branchPrefix);
    if (!isRealBase)
        return { kind: "ruled-out", why: `the pull request goes into ${pull.baseBranch}` };
    return { kind: "on" };
}
/** The body is written only once for each commit, since only the run that checked the commit has all the results. */
function wantedBody(situation) {
    const { work, pull, author } = situation;
    if (pull && (0,pull_progress/* isBodyCurrent */.eh)(pull, work))
        return { body: pull.raw.body, notes: pull.own, warnings: [] };
    const notes = wantedNotes(situation);
    const warnings = notes.instructions?.isCut ? [instructions/* CUT_INSTRUCTIONS */.L] : [];
    const body = (0,pull_body/* pullBody */.c)({
        ...work,
        markers: (0,github_pull_body/* bodyMarkers */.aw)(notes),
        ticket: { id: notes.ticket, file: notes.file, issue: notes.issue?.number, aboutIssue: notes.aboutIssue },
        stackedOn: work.stack?.below,
        costUsd: notes.costUsd,
        awaitsApproval: (0,pull_progress/* awaitsApproval */.vr)(author),
        around: pull && (0,github_pull_body/* peoplesText */.es)(pull.raw.body),
        warn: (message) => warnings.push(message),
    });
    return { body, notes, warnings };
}
function wantedNotes(situation) {
    const { work, options, pull, author } = situation;
    const earlier = pull?.own;
    const isFinished = work.unfinished === null;
    const earlierCostUsd = earlier ? earlier.costUsd : 0;
    const notes = {
        ...work.ticket,
        origin: work.ticket.origin ?? earlier?.origin,
        file: work.ticket.file ?? earlier?.file,
        ...openedBy(earlier ?? work.ticket),
        instructions: (0,instructions/* instructionsToKeep */.K)(instructionsThatStand(situation), work.ticket.instructions),
        shown: { commit: work.commit, isFinished, awaitsApproval: (0,pull_progress/* awaitsApproval */.vr)(author), linksHash: work.linksHash },
        labelsToAdd: earlier?.labelsToAdd,
        reviewersToAsk: earlier?.reviewersToAsk,
        heldAsDraft: isDraftUntilFinished(situation),
        draftTitle: earlier?.draftTitle,
        stack: work.stack ?? undefined,
        autoMerge: AUTO_MERGE_NOTES[options.autoMerge],
        repaired: earlier?.repaired,
        isHandedOver: earlier?.isHandedOver,
        costUsd: (0,result/* totalCost */.cv)([earlierCostUsd, work.costUsd]),
    };
    if (!pull) {
        notes.labelsToAdd = unlessEmpty(options.labels);
        notes.draftTitle = titleDigest(work.title);
    }
    if (isFinished) {
        const isFirstFinish = !pull || earlier?.draftTitle !== undefined;
        if (isFirstFinish)
            notes.reviewersToAsk = unlessEmpty(options.reviewers);
        notes.draftTitle = undefined;
    }
    // `armedAt` is the commit for which Offshoot turned auto-merge on. If it is set while auto-merge is off, later runs
    // conclude that a person turned auto-merge off. So Offshoot clears it when it turns auto-merge off itself.
    const disablesAutoMerge = !isFinished && pull?.raw.auto_merge;
    if (earlier?.armedAt === work.commit && !disablesAutoMerge)
        notes.armedAt = work.commit;
    if (earlier?.failedAt === work.commit)
        notes.failedAt = work.commit;
    if (earlier?.handedOverAt === work.commit)
        notes.handedOverAt = work.commit;
    return notes;
}
/** These notes say how the pull request came to be, so no later run changes them. */
function openedBy({ step, aboutIssue }) {
    return { step, aboutIssue };
}
/** Returns the pull request's instructions. As on one machine, feedback no longer applies once the task has changed. */
function instructionsThatStand({ work, pull }) {
    const earlier = pull?.own;
    if (!earlier)
        return undefined;
    const taskOf = ({ text, textVersion }) => textVersion?.task ?? text;
    if (taskOf(earlier) === taskOf(work.ticket))
        return earlier.instructions;
    return { ...earlier.instructions, feedback: undefined, isCut: undefined };
}
/**
 * Whether the pull request is a draft only because its work was unfinished. This is still true in the first body of
 * finished work, because the pull request is marked ready only after its body is written.
 */
function isDraftUntilFinished({ work, options, pull }) {
    if (options.draft)
        return false;
    if (pull?.draft)
        return pull.own?.heldAsDraft === true;
    return work.unfinished !== null;
}
function unlessEmpty(names) {
    return names.length > 0 ? [...names] : undefined;
}

;// CONCATENATED MODULE: ./src/deliver/pull/converge.ts
// Changes a pull request into what it should be. A run may be killed after any step, so the order matters: first
// block the merge, then write the body, and only then let the pull request be reviewed and merged.











/** Opens the pull request or brings it up to date. After a `GitHubError` or a kill, another call does the rest. */
async function convergePull(github, delivery, reporter) {
    const { pull, work, options } = delivery;
    if (!pull)
        return openNewPull(github, delivery, reporter);
    if ((0,pull_progress/* isUpToDate */.xm)(pull, work, options))
        return pull.raw;
    const events = await readEventsToRespect(github, pull, work);
    return applyChanges(github, { pull, work, options, events }, reporter);
}
async function openNewPull(github, delivery, reporter) {
    const { work, options } = delivery;
    const wanted = wantedPull({ ...delivery, events: NO_PULL_EVENTS, author: github.ownLogin });
    reporter.warn(...wanted.warnings);
    const opened = await openWithDraftFallback(github, work.branch, wanted, reporter);
    github.ownLogin = opened.user.login;
    // A different body means that another job opened the pull request first. The state that it stored there is kept.
    const state = await (0,pull_state/* stateOfPull */.wd)(github, opened);
    const own = opened.body === wanted.body ? wanted.notes : state.own;
    const pull = { ...state, own };
    if (opened.body === wanted.body)
        reporter.isCostInPull = true;
    // The new body already includes this run's cost, which must not be added again.
    const workWithoutCost = { ...work, costUsd: 0 };
    return applyChanges(github, { pull, work: workWithoutCost, options, events: NO_PULL_EVENTS }, reporter);
}
/**
 * Reads what people have done to the pull request, as far as this run must not undo it. A run that completes an
 * interrupted delivery undoes nothing. A run with a new commit may turn auto-merge on again or end a draft, but does
 * not bring back a label or a reviewer that a person removed.
 */
async function readEventsToRespect(github, pull, work) {
    if ((0,pull_progress/* describesHead */.N5)(pull, work))
        return readPullEvents(github, pull.raw);
    if (!pull.own?.labelsToAdd && !pull.own?.reviewersToAsk)
        return NO_PULL_EVENTS;
    const { labels, reviewers } = await readPullEvents(github, pull.raw);
    return { ...NO_PULL_EVENTS, labels, reviewers };
}
async function openWithDraftFallback(github, head, wanted, reporter) {
    const { title, body, draft, baseBranch: base } = wanted;
    try {
        return await (0,pulls/* createPull */.G7)(github, { head, base, title, body, draft });
    }
    catch (error) {
        const hasNoDrafts = draft && (0,github_errors/* isStatus */.zM)(error, 422) && /Draft pull requests are not supported/.test((0,errors/* messageOf */.bD)(error));
        if (!hasNoDrafts)
            throw error;
    }
    reporter.warn('This repository allows no draft pull requests, so Offshoot opens an ordinary one with "Draft:" in its title.');
    return (0,pulls/* createPull */.G7)(github, { head, base, title: `Draft: ${title}`, body, draft: false });
}
async function applyChanges(github, situation, reporter) {
    const { work, options } = situation;
    const wanted = wantedPull({ ...situation, author: situation.pull.raw.user.login });
    const block = {
        asDraft: wanted.draft ? { untilFinished: !options.draft } : null,
        withoutAutoMerge: wanted.autoMerge.kind === "off",
    };
    let pull = await (0,block_merge/* blockMerge */.A)(github, situation.pull, block, reporter);
    pull = await writeTitleAndBody(github, pull, wanted);
    if (work.costUsd !== 0 && !(0,pull_progress/* isBodyCurrent */.eh)(situation.pull, work))
        reporter.isCostInPull = true;
    const labelsLeft = await tryAddLabels(github, pull.number, wanted.labels, reporter);
    if (pull.draft && !wanted.draft)
        pull = await (0,pulls/* setDraft */.iR)(github, pull, false);
    const reviewersLeft = await tryRequestReviews(github, pull.number, wanted.reviewers, reporter);
    const isAutoMergeDecided = await applyAutoMerge(github, pull, work.commit, wanted.autoMerge, reporter);
    const progress = { labelsToAdd: unlessEmpty(labelsLeft) };
    if (!work.unfinished) {
        progress.reviewersToAsk = unlessEmpty(reviewersLeft);
        if (wanted.notes?.heldAsDraft)
            progress.heldAsDraft = false;
    }
    if (isAutoMergeDecided) {
        progress.autoMerge = true;
        progress.armedAt = work.commit;
    }
    if (wanted.notes && changesNotes(wanted.notes, progress))
        await saveProgress(github, pull.number, progress, reporter);
    return pull;
}
async function writeTitleAndBody(github, pull, { title, body }) {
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
/** Records in the pull request's body which labels, reviewers and auto-merge are set, so no later run redoes them. */
async function saveProgress(github, number, progress, reporter) {
    try {
        // The pull request is read again, since a person or a bot may have edited its body by now.
        const current = await (0,pulls/* getPull */.Cs)(github, number);
        await (0,pull_state/* updateNotes */.tS)(github, current, progress);
    }
    catch (error) {
        reporter.warn(`The pull request is up to date, but Offshoot could not record that in the hidden marker in its body. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 74769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ TEAM_PERMISSION_ADVICE),
/* harmony export */   $X: () => (/* binding */ canSeeTeam),
/* harmony export */   IJ: () => (/* binding */ isTeam)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);


const TEAM_PERMISSION_ADVICE = "To ask a team, the token needs to read the organisation's Members, which GITHUB_TOKEN never can. " +
    "Grant a GitHub App that permission, and pass it as `github-app-id` and `github-app-private-key`. " +
    "A personal token needs Members too, or the scope `read:org`.";
const QUERY = `query ($org: String!, $slug: String!) { organization(login: $org) { team(slug: $slug) { id } } }`;
const responseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    organization: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ team: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable() }).nullable(),
});
/** Whether a reviewer's name has the form `org/team`. */
function isTeam(name) {
    return name.includes("/");
}
/** Says whether the token can see a team. GitHub answers alike for one that does not exist. */
async function canSeeTeam(github, name) {
    const [org, slug] = name.split("/");
    try {
        const { organization } = await github.graphql(QUERY, { org, slug }, "members: read", responseSchema);
        return Boolean(organization?.team);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 422) && !(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(error))
            return false;
        throw error;
    }
}


/***/ }),

/***/ 89084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ fitPage),
  B: () => (/* binding */ outlineBlocks)
});

// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/contract/text/task-text.ts
var task_text = __webpack_require__(24135);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outline/excerpt.ts
var excerpt = __webpack_require__(54682);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/pages/quoted.ts
var quoted = __webpack_require__(97457);
;// CONCATENATED MODULE: ./src/report/pages/shown.ts
// Describes what the `show` script wrote before and after the change, for a pull request, a comment or a job summary.



const MAX_NAME_LENGTH = 80;
const MAX_LISTED_NAMES = 5;
/** A file gets at least this many characters, while there is room, since a shorter diff would show nothing. */
const MIN_ROOM_FOR_FILE = 1000;
const SHARE_OF_SCRIPT = 1 / 3;
const IN_REPORT_FOLDER = "in the run's report folder, under `shown/`";
const DIFF_HEADER = /^--- .*\n\+\+\+ .*\n/;
const HUNK_HEADER = /^@@ .*\n/;
const SIGN_OF_LINE = /(?<=^|\n)[+-]/g;
const NO_NEWLINE_NOTE = /\n\\ .*$/;
/**
 * Returns blocks that take at most `maxLength` characters when they are joined. `links` is null if the files are not on
 * GitHub.
 */
function shownBlocks({ shown, showScript }, links, maxLength) {
    const changed = shown.filter((file) => !file.isIdentical);
    const ending = [identicalNote(shown), scriptBlock(showScript, Math.floor(maxLength * SHARE_OF_SCRIPT))];
    const roomForFiles = maxLength - lengthOf([...ending, leftOutNote(changed.length)]);
    const files = fileBlocks(changed, links, roomForFiles);
    const blocks = [...files, leftOutNote(changed.length - files.length), ...ending].filter(Boolean);
    if (lengthOf(blocks) <= maxLength)
        return blocks;
    const note = `There is no room here for the result of \`show\`. It is ${IN_REPORT_FOLDER}.`;
    return note.length <= maxLength ? [note] : [];
}
function lengthOf(blocks) {
    return (0,markdown/* joinBlocks */.x9)(blocks).length + markdown/* BLOCK_SEPARATOR */.EK.length;
}
/** Returns a block for each file that fits. The files share the room, and what one does not need goes to the next. */
function fileBlocks(files, links, maxLength) {
    const blocks = [];
    let room = maxLength;
    for (const [index, file] of files.entries()) {
        const share = Math.max(Math.floor(room / (files.length - index)), MIN_ROOM_FOR_FILE);
        const roomForText = Math.min(share, room) - 2 * markdown/* BLOCK_SEPARATOR */.EK.length;
        const block = file.kind === "image" ? imageBlock(file, links) : textBlock(file, links, roomForText);
        if (lengthOf([block]) > room)
            continue;
        blocks.push(block);
        room -= lengthOf([block]);
    }
    return blocks;
}
function imageBlock(file, links) {
    const sides = linkedSides(file, links);
    if (sides.length === 0)
        return `${caption(file)} The image is not on GitHub, but ${IN_REPORT_FOLDER}.`;
    // GitHub does not always display an image from a private repository, so each has a plain link too.
    const header = sides.map(({ label, url }) => `[${label}](${url})`);
    const images = sides.map(({ label, url }) => `![${label}](${url}?raw=true)`);
    return (0,markdown/* joinBlocks */.x9)([caption(file), (0,markdown/* table */.tp)([header, images])]);
}
function textBlock(file, links, maxLength) {
    const sides = linkedSides(file, links).map(({ label, url }) => `[${label}](${url})`);
    const heading = `${caption(file)} ${sides.join(" · ")}`.trim();
    const hasBothSides = file.before !== null && file.after !== null;
    if (file.diff === null) {
        return (0,markdown/* joinBlocks */.x9)([heading, hasBothSides ? "The bytes differ, but no line of the text does." : "It is empty."]);
    }
    const room = maxLength - heading.length;
    const shortened = `This is shortened. The whole text is ${sides.length > 0 ? "linked above" : IN_REPORT_FOLDER}.`;
    const hunks = file.diff.replace(DIFF_HEADER, "");
    if (hasBothSides)
        return (0,markdown/* joinBlocks */.x9)([heading, codeBlock(hunks, "diff", room, shortened)]);
    return (0,markdown/* joinBlocks */.x9)([heading, codeBlock(textOfOneSide(hunks), "", room, shortened)]);
}
/** The diff of a file that only one side has is its whole text, with a sign before each line. */
function textOfOneSide(hunk) {
    return hunk.replace(HUNK_HEADER, "").replace(NO_NEWLINE_NOTE, "").replace(SIGN_OF_LINE, "");
}
function caption({ name, before, after }) {
    if (before === null)
        return `${nameOf(name)}, after the change. There is none from before it.`;
    if (after === null)
        return `${nameOf(name)}, before the change. There is none from after it.`;
    return `${nameOf(name)}, before and after the change.`;
}
function linkedSides({ before, after }, links) {
    const sides = [
        { label: "Before", url: before && links?.[before] },
        { label: "After", url: after && links?.[after] },
    ];
    return sides.flatMap(({ label, url }) => (url ? [{ label, url }] : []));
}
function identicalNote(shown) {
    const names = shown.filter((file) => file.isIdentical).map((file) => nameOf(file.name));
    if (names.length === 0)
        return "";
    return `Identical before and after the change: ${(0,wording/* formatList */.ki)(names, MAX_LISTED_NAMES)}.`;
}
function leftOutNote(count) {
    if (count === 0)
        return "";
    return `There is no room here for ${(0,wording/* formatCount */.B4)(count, "file")}. All files are ${IN_REPORT_FOLDER}.`;
}
function scriptBlock(script, maxLength) {
    if (script === null)
        return "";
    const start = "<details><summary>The agent's <code>show</code> script, which Offshoot ran</summary>";
    const end = "</details>";
    const room = maxLength - lengthOf([start, end]);
    const shortened = "This is shortened. The whole script is `showScript` in the run's `result.json`.";
    return (0,markdown/* joinBlocks */.x9)([start, codeBlock(script.trimEnd(), "bash", room, shortened), end]);
}
/** Formats untrusted text as code. If it does not fit, it is cut, and `shortened` follows it. */
function codeBlock(text, language, maxLength, shortened) {
    const code = (0,wording/* fencedCodeBlock */.mi)(withVisibleDirections(text), language);
    const whole = (0,quoted/* quoteUntrusted */.X)(code, Number.POSITIVE_INFINITY);
    if (whole.length <= maxLength)
        return whole;
    return (0,markdown/* joinBlocks */.x9)([(0,quoted/* quoteUntrusted */.X)(code, maxLength - lengthOf([shortened])), shortened]);
}
function nameOf(name) {
    return (0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(withVisibleDirections(name), MAX_NAME_LENGTH));
}
/** A character that changes the direction of text could make a script look as if it did something else. */
function withVisibleDirections(text) {
    return text.replace(/\p{Bidi_Control}/gu, wording/* unicodeEscape */.RT);
}

// EXTERNAL MODULE: ./src/report/pages/without-asked.ts
var without_asked = __webpack_require__(96868);
;// CONCATENATED MODULE: ./src/report/pages/outline.ts
// Writes an outline as Markdown, for a pull request, a comment or a job summary. All of its text is taken as untrusted.










const SIZE_OF_SUMMARY = { characters: 1200, lines: 12 };
const SIZE_OF_OPENING = { characters: 240, lines: 3 };
const MAX_UNFOLDED_ITEMS = 6;
const MAX_CODE_LENGTH = 300;
const MAX_LINE_LENGTH = 2000;
/** This leaves room for the whole excerpt of a failed command, whose summary comes last. */
const MAX_QUOTE_LENGTH = 10_000;
const MIN_PART_LENGTH = 100;
const SHRINK_FACTOR = 0.7;
/** GitHub renders these files, and shows their lines only with `?plain=1`. */
const RENDERED_FILE = /\.(md|markdown|mdown|mkdn?|mdx|rst|adoc|asciidoc|asc|org|textile|rdoc|pod|creole|(media)?wiki|csv|tsv|ipynb|svg|(geo|topo)json|stl|mmd|mermaid)$/i;
/**
 * Calls `write` with smaller and smaller limits on the length of each part, until the page fits. So a long part is
 * shortened before a short one, and nothing is cut in the middle of its markup. Returns null if the page cannot fit.
 */
function fitPage(write, maxLength, minPartLength = MIN_PART_LENGTH) {
    let partLength = maxLength;
    while (partLength >= minPartLength) {
        const page = write(partLength);
        if (page.length <= maxLength)
            return page;
        partLength = Math.floor(partLength * Math.min(SHRINK_FACTOR, maxLength / page.length));
    }
    return null;
}
/** `partLength` limits each quotation and each list. */
function outlineBlocks(outline, options, partLength) {
    const writer = new OutlineWriter(options, partLength);
    const attention = outline.attention.flatMap((note) => writer.note(note));
    const shown = shownBlocks(outline.shown, outline.shown.shownLinks, partLength);
    return [
        section(without_asked/* ASKED_HEADING */.m, writer.asked(outline.asked)),
        section(options.isAnswer ? "The agent's answer" : "Done, in the agent's words", writer.done(outline.done)),
        section("Needs your attention", attention),
        section("Evidence, from Offshoot's own runs", [...writer.list(outline.evidence), ...shown]),
        folded("Details", writer.bullets([...outline.passed, ...options.details])),
    ];
}
class OutlineWriter {
    options;
    partLength;
    constructor(options, partLength) {
        this.options = options;
        this.partLength = partLength;
    }
    asked({ title, text, feedback }) {
        const blocks = [title && `**${this.text(title)}**`, ...this.excerpt(text, excerpt/* SIZE_OF_ASKED */.H, "More of the task")];
        if (!feedback)
            return blocks;
        return [...blocks, "The latest feedback:", ...this.excerpt(feedback, excerpt/* SIZE_OF_ASKED */.H, "More of the feedback")];
    }
    done({ latest, earlier }) {
        const { foldsLongSummary, afterSummary } = this.options;
        if (!foldsLongSummary)
            return [this.quote(latest), afterSummary];
        const summary = this.excerpt((0,task_text/* withBoldHeadings */.j)(latest), SIZE_OF_SUMMARY, "The whole summary");
        const [first, ...later] = earlier;
        if (!first)
            return [...summary, afterSummary];
        // The first round is usually most of the change, so its opening can be read without unfolding it.
        const opening = this.text((0,excerpt/* excerptOf */.z)(first.summary.replace(/^#+ .*\n+/, ""), SIZE_OF_OPENING));
        return [
            folded(`The first round: ${opening}`, this.rounds([first])),
            folded((0,wording/* formatCount */.B4)(later.length, "later round"), this.rounds(later)),
            latest && "The latest round:",
            ...summary,
            afterSummary,
        ];
    }
    note({ label, line, isWarning, list = [], quote = "", patch }) {
        const words = [label && `**${label}.**`, this.line(line)].filter(Boolean).join(" ");
        const lead = isWarning ? `> [!WARNING]\n> ${words}` : words;
        const diff = patch && this.quote((0,wording/* fencedCodeBlock */.mi)(patch, "diff"), MAX_QUOTE_LENGTH);
        return [lead, ...this.list(list), this.quote(quote, MAX_QUOTE_LENGTH), folded("Changes to the old tests", diff)];
    }
    list(lines) {
        const rest = lines.slice(MAX_UNFOLDED_ITEMS);
        return [this.bullets(lines.slice(0, MAX_UNFOLDED_ITEMS)), folded(`${rest.length} more`, this.bullets(rest))];
    }
    bullets(lines) {
        const bullets = [];
        let room = this.partLength;
        for (const line of lines) {
            const bullet = `- ${this.line(line)}`;
            room -= bullet.length + 1;
            if (room < 0)
                break;
            bullets.push(bullet);
        }
        const leftOut = lines.length - bullets.length;
        if (leftOut > 0)
            bullets.push(`- And ${leftOut} more, in the run's \`result.json\`.`);
        return bullets.join("\n");
    }
    /** The rounds share one part's room. If even that is too little, the newest are kept. */
    rounds(rounds) {
        const kept = rounds.slice(-Math.ceil(this.partLength / SIZE_OF_OPENING.characters));
        const blocks = kept.flatMap(({ commit, summary }) => [
            `In ${commit.slice(0, results/* SHORT_HASH_LENGTH */.Rp)}:`,
            this.quote((0,task_text/* withBoldHeadings */.j)(summary), Math.floor(this.partLength / kept.length)),
        ]);
        if (kept.length < rounds.length)
            blocks.unshift("The commit messages have the rounds before these.");
        return (0,markdown/* joinBlocks */.x9)(blocks);
    }
    /** The fold has the text from its start, since the rest alone could begin in the middle of a list or of code. */
    excerpt(text, size, label) {
        const start = (0,excerpt/* excerptOf */.z)(text, size);
        if (start === text)
            return [this.quote(text)];
        return [this.quote(start), folded(label, this.quote(text))];
    }
    quote(markdown, maxLength = this.partLength) {
        return (0,quoted/* quoteUntrusted */.X)(markdown, Math.min(maxLength, this.partLength));
    }
    line(line) {
        const parts = line.map((part) => {
            if (typeof part === "string")
                return this.sentence(part);
            const code = (0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(part.code, Math.min(MAX_CODE_LENGTH, this.partLength)));
            const { filesUrl } = this.options;
            return part.range && filesUrl ? `[${code}](${rangeUrl(filesUrl, part.range)})` : code;
        });
        return parts.join("");
    }
    /** Keeps the code spans of a sentence, and the spaces at its ends. */
    sentence(sentence) {
        const parts = (0,wording/* truncateText */.EJ)(sentence, Math.min(MAX_LINE_LENGTH, this.partLength)).split(/`([^`]+)`/);
        const written = parts.map((part, index) => {
            const isCode = index % 2 === 1;
            return isCode ? (0,markdown/* inlineCode */.ti)(part) : part.replace(/\S.*\S|\S/s, (words) => this.text(words));
        });
        return written.join("");
    }
    text(text) {
        const short = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(text), Math.min(MAX_LINE_LENGTH, this.partLength));
        // A price is no formula, and should stay readable if the page becomes a commit message.
        return (0,markdown/* escapeMarkdown */.FV)((0,foreign_text/* escapeCommitDirectives */.nv)(short)).replace(/&#36;(?=\d)/g, "$");
    }
}
function rangeUrl(filesUrl, { path, startLine, endLine }) {
    const query = RENDERED_FILE.test(path) ? "?plain=1" : "";
    const lines = endLine > startLine ? `L${startLine}-L${endLine}` : `L${startLine}`;
    return `${filesUrl}/${(0,repo_id/* encodeUrlPath */.xn)(path)}${query}#${lines}`;
}
function section(title, blocks) {
    const content = (0,markdown/* joinBlocks */.x9)(blocks);
    return content && (0,markdown/* joinBlocks */.x9)([`### ${title}`, content]);
}
/** `label` is HTML. */
function folded(label, content) {
    return content && (0,markdown/* joinBlocks */.x9)([`<details><summary>${label}</summary>`, content, "</details>"]);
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

/***/ 97457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ quoteUntrusted)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81973);



/** Matches the first character of an HTML tag, an HTML entity or an image, and the `]` of a link definition. */
const ACTIVE_SYNTAX = /<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi;
const START_OF_OFFSHOOT_MARKER = /<(?=!-- \/?offshoot)/g;
/**
 * GitHub does not show code in these languages as text. It draws a diagram, or offers a button that commits the code.
 */
const ACTIVE_LANGUAGE = /^(mermaid|suggestion|math|\w+json|stl)$/i;
/**
 * When a quotation is too long, its text is cut to 95% of the length that is estimated to fit, so that one more try is
 * usually enough.
 */
const SHRINK_MARGIN = 0.95;
/**
 * Formats untrusted Markdown as a quotation of at most `maxLength` characters. The quotation has no working mention,
 * HTML, image or Offshoot marker, and cannot affect the text after it. Code blocks are not quoted, so that they can be
 * copied.
 */
function quoteUntrusted(markdown, maxLength) {
    // Quoting makes text longer by an amount that is hard to predict, so the input is shortened until the output fits.
    let inputLength = maxLength;
    while (inputLength > 1) {
        const text = quoteAll((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(markdown, inputLength));
        if (text.length <= maxLength)
            return text;
        const fractionThatFits = maxLength / text.length;
        inputLength = Math.floor(Math.min(inputLength, markdown.length) * fractionThatFits * SHRINK_MARGIN);
    }
    return "";
}
function quoteAll(markdown) {
    const blocks = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeCommitDirectives */ .nv)(markdown)).map((part) => {
        if ("code" in part)
            return safeCodeBlock(part.code, part.language);
        return quoteProse(part.prose);
    });
    return blocks.filter(Boolean).join("\n\n");
}
function quoteProse(prose) {
    const escaped = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(ACTIVE_SYNTAX, `$&${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ZERO_WIDTH_SPACE */ .pe}`);
    if (escaped === "")
        return "";
    return escaped.replace(/^/gm, "> ");
}
function safeCodeBlock(code, language) {
    const block = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(code.replace(START_OF_OFFSHOOT_MARKER, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ZERO_WIDTH_SPACE */ .pe}`));
    const isSafeLanguage = /^[\w+-]+$/.test(language) && !ACTIVE_LANGUAGE.test(language);
    if (!isSafeLanguage)
        return block;
    return block.replace("\n", `${language}\n`);
}


/***/ }),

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

/***/ 63963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Om: () => (/* binding */ untrustedStackIn),
/* harmony export */   aw: () => (/* binding */ bodyMarkers),
/* harmony export */   es: () => (/* binding */ peoplesText),
/* harmony export */   hN: () => (/* binding */ untrustedTicketIdIn)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10282);
// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

/** Returns the hidden lines that start and end Offshoot's part of a pull request's body. */
function bodyMarkers(notes) {
    return { start: (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerText */ .U7)({ ...notes, kind: "pull" }), end: _markers_js__WEBPACK_IMPORTED_MODULE_0__/* .END_MARKER */ .$7 };
}
function peoplesText(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .aroundMarkers */ .bA)(body);
}
/** Returns the ticket id in a pull request's marker. Anybody can write a marker, so the id must not be trusted. */
function untrustedTicketIdIn(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.ticket;
}
/** Returns which pull request this one says it is stacked on. Anybody can edit a body, so this is not trusted. */
function untrustedStackIn(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.stack;
}


/***/ })

};
