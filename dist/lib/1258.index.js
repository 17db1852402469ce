export const id = 1258;
export const ids = [1258];
export const modules = {

/***/ 21258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  statsCommand: () => (/* binding */ statsCommand)
});

// UNUSED EXPORTS: readStats

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/git/history/reverts.ts
var reverts = __webpack_require__(99516);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/schemas.ts
var github_schemas = __webpack_require__(22115);
;// CONCATENATED MODULE: ./src/github/activity.ts
// Lists what has happened in the whole repository since a given time, with one request for 100 items.




const PAGE_SIZE = 100;
const closedPullSchema = github_schemas/* pullSchema */.lW.extend({
    created_at: schemas/* string */.YjP(),
    updated_at: schemas/* string */.YjP(),
    closed_at: schemas/* string */.YjP().nullable(),
});
const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), committer: schemas/* object */.Ikc({ date: schemas/* string */.YjP().optional() }).nullish() }),
})
    .transform(({ sha, commit }) => ({ id: sha, message: commit.message, committedAt: commit.committer?.date ?? null }));
/** Lists the pull requests that were merged or closed since a time. */
async function listPullsClosedSince(github, since) {
    const pulls = [];
    // GitHub cannot filter this list by time. Closing is an update, so reading can stop at the first older update.
    for (let page = 1;; page++) {
        const params = { state: "closed", sort: "updated", direction: "desc", per_page: PAGE_SIZE, page };
        const call = { route: "GET ~/pulls", params, needs: "pull-requests: read" };
        const listed = await github.send(call, schemas/* array */.YOg(closedPullSchema));
        pulls.push(...listed.filter(({ closed_at }) => isSince(closed_at, since)));
        const mayHaveMore = listed.length === PAGE_SIZE && isSince(listed.at(-1)?.updated_at, since);
        if (!mayHaveMore)
            return withoutRepeats(pulls, ({ number }) => number);
    }
}
/** Lists the comments on all issues and pull requests that were written or edited since a time. */
async function listCommentsSince(github, since) {
    const params = { since: since.toISOString() };
    const call = { route: "GET ~/issues/comments", params, needs: "issues: read" };
    const comments = await github.list(call, github_schemas/* commentSchema */.X3).catch((error) => {
        if ((0,errors/* isStatus */.zM)(error, 404))
            return listCommentsIssueByIssue(github, since);
        throw error;
    });
    const recent = comments.filter(({ updated_at }) => isSince(updated_at, since));
    return withoutRepeats(recent, ({ id }) => id);
}
/** This takes a request for each issue, so it is only for a server or proxy that has no list of all comments. */
async function listCommentsIssueByIssue(github, since) {
    const params = { state: "all", since: since.toISOString() };
    const issues = await github.list({ route: "GET ~/issues", params, needs: "issues: read" }, github_schemas/* issueSchema */.j8);
    const comments = [];
    for (const { number, pull_request } of issues.filter((issue) => issue.comments > 0)) {
        comments.push(...(await (0,github_comments/* listComments */.fg)(github, { number, isPull: Boolean(pull_request) })));
    }
    return comments;
}
/** Lists a branch's commits since a time, newest first. Without a branch, GitHub takes the default one. */
async function listCommitsSince(github, branch, since) {
    const params = { sha: branch, since: since.toISOString() };
    const commits = await github.list({ route: "GET ~/commits", params, needs: "contents: read" }, commitSchema);
    return withoutRepeats(commits, ({ id }) => id);
}
function isSince(time, since) {
    return Date.parse(time ?? "") >= since.getTime();
}
/** An item can be listed twice, because the pages shift if something changes while they are read. */
function withoutRepeats(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/state/store/trailers.ts + 1 modules
var store_trailers = __webpack_require__(7731);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
;// CONCATENATED MODULE: ./src/state/github/outcomes.ts
// Reads from Offshoot's markers and trailers on GitHub what became of its work, and what that cost.




async function spendingIn(github, comments) {
    const spending = [];
    for (const { body, user } of comments) {
        const marker = (0,markers/* markerIn */.AF)(body, "status");
        if (!marker)
            continue;
        // A run that spent nothing notes no cost. Nor did earlier releases, but their markers have no `says` either.
        const { ticket, says, spentUsd = 0 } = marker;
        if (spentUsd === 0 && says !== "succeeded")
            continue;
        if (!(await (0,people/* couldBeOffshootAccount */.IQ)(github, user)))
            continue;
        spending.push({ ticket: (0,contract_ticket/* normalizeTicketId */.Hn)(ticket), costUsd: spentUsd });
    }
    return spending;
}
/** Picks out the commits with which the merge queue landed a ticket. */
function landingsAmong(commits) {
    const landings = [];
    for (const { id, message, committedAt } of commits) {
        const { trailers } = (0,store_trailers/* parseMessage */.vY)(message);
        if (!trailers || !(0,store_trailers/* isByMergeQueue */.h1)(message))
            continue;
        landings.push({ commit: id, ticket: (0,contract_ticket/* normalizeTicketId */.Hn)(trailers.id), committedAt });
    }
    return landings;
}
/** Whether a person has committed to a pull request. Null if that could be among the commits that were not read. */
function hasPersonsCommit(pull, { commits, events }) {
    const isByPerson = commits.items.some(({ message, authorName }) => !(0,store_trailers/* isByOffshoot */.GA)(message) && !(0,people/* isBot */.w2)({ login: authorName }));
    // A commit that a person has amended still has Offshoot's trailers.
    const isRewritten = events.some(({ event, actor }) => event === "head_ref_force_pushed" && !(0,people/* isBot */.w2)(actor) && !(0,people/* isAccount */.UP)(pull.user, actor.login));
    if (isByPerson || isRewritten)
        return true;
    return commits.isComplete ? false : null;
}

;// CONCATENATED MODULE: ./src/commands/stats/base.ts
// Finds landings and reverts in the base's commits. They are read from GitHub, so a shallow clone is enough.



async function readBaseActivity(github, period, merged) {
    const commits = await listCommitsSince(github, period.branch, period.since);
    const mergeCommits = new Set(merged.map(({ merge_commit_sha }) => merge_commit_sha));
    const landings = landingsAmong(commits).filter(({ commit }) => !mergeCommits.has(commit));
    const reverts = new Reverts(commits);
    const revertedLandings = landings.filter(({ commit }) => reverts.hasCommit(commit));
    const revertedPulls = merged.filter((pull) => reverts.hasPull(pull));
    return { landings, reverted: revertedLandings.length + revertedPulls.length };
}
/** What the messages of some commits say that they revert. A revert that was itself reverted does not count. */
class Reverts {
    commitNames = [];
    pullNumbers = [];
    /** `commits` must be ordered newest first, so that a revert is known to be reverted before it is reached. */
    constructor(commits) {
        for (const { id, message } of commits) {
            const [subject = ""] = message.split("\n");
            const mergedPull = (0,reverts/* pullNumberInSubject */.Gy)(subject);
            if (this.hasCommit(id))
                continue;
            if (mergedPull && this.pullNumbers.includes(mergedPull))
                continue;
            const { commitNames, pullNumbers } = (0,reverts/* parseRevertMessage */.V2)(message);
            this.commitNames.push(...commitNames);
            this.pullNumbers.push(...pullNumbers);
        }
    }
    hasCommit(id) {
        return this.commitNames.some((name) => id.startsWith(name));
    }
    hasPull({ number, merge_commit_sha }) {
        return this.pullNumbers.includes(String(number)) || this.hasCommit(merge_commit_sha ?? "");
    }
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/commands/stats/figures.ts
// Small functions for figures that may be unknown. A request that GitHub refuses makes only its own figures unknown.

/** Returns what was read or, if GitHub did not give it, null. `consequence` begins the warning. */
async function orUnknown(reading, consequence, warn) {
    try {
        return await reading;
    }
    catch (error) {
        if (!(error instanceof errors/* GitHubError */.y_))
            throw error;
        warn(`${consequence} ${error.message}`);
        return null;
    }
}
function areKnown(values) {
    return !values.includes(null);
}
function mean(values) {
    if (values.length === 0)
        return null;
    const sum = values.reduce((total, value) => total + value, 0);
    return Number((sum / values.length).toFixed(2));
}
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

;// CONCATENATED MODULE: ./src/commands/stats/cost.ts
// Adds up what Offshoot has spent, from the markers of its pull requests and of its status comments.





async function addUpCost(github, { since, pulls, landings }, warn) {
    const reading = listCommentsSince(github, since).then((comments) => spendingIn(github, comments));
    const inComments = await orUnknown(reading, "The cost of runs that led to no pull request could not be read.", warn);
    const allPulls = [...pulls.merged, ...pulls.unmerged, ...pulls.open];
    const parts = allPulls.map(({ number, notes }) => ({ ticket: `#${number}`, costUsd: notes.costUsd }));
    if (inComments)
        parts.push(...inComments, ...unreportedLandings(landings, inComments));
    const unknown = new Set(parts.filter(({ costUsd }) => costUsd === null).map(({ ticket }) => ticket));
    if (unknown.size > 0)
        warn(`GitHub has no record of the whole cost of ${(0,wording/* formatList */.ki)([...unknown])}.`);
    const knownCostUsd = (0,result/* totalCost */.cv)(parts.map(({ costUsd }) => costUsd ?? 0)) ?? 0;
    const isComplete = inComments !== null && unknown.size === 0;
    return { costUsd: isComplete ? knownCostUsd : null, knownCostUsd };
}
/** A ticket that is a file has no status comment, so GitHub does not know what its landing cost. */
function unreportedLandings(landings, inComments) {
    const reported = new Set(inComments.map(({ ticket }) => ticket));
    return landings.filter(({ ticket }) => !reported.has(ticket)).map(({ ticket }) => ({ ticket, costUsd: null }));
}

// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
;// CONCATENATED MODULE: ./src/github/pulls/history.ts
// Reads the commits, reviews and events of many pull requests at once. REST would take three requests for each.


/** GitHub ends a query after 10 seconds, so a query asks for half of the 100 pull requests that it may. */
const PULLS_PER_QUERY = 50;
const HISTORY_QUERY = `query ($ids: [ID!]!) {
  nodes(ids: $ids) {
    ... on PullRequest {
      number
      commits(last: 100) { totalCount nodes { commit { message author { name } } } }
      reviews(last: 100) { totalCount nodes { state author { __typename login } commit { oid } } }
      timelineItems(last: 100, itemTypes: [CLOSED_EVENT, BASE_REF_DELETED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes {
          __typename
          ... on ClosedEvent { createdAt }
          ... on BaseRefDeletedEvent { createdAt }
          ... on HeadRefForcePushedEvent { createdAt actor { __typename login } }
        }
      }
    }
  }
}`;
/** The names that REST gives to the events. */
const EVENT_NAMES = {
    ClosedEvent: "closed",
    BaseRefDeletedEvent: "base_ref_deleted",
    HeadRefForcePushedEvent: "head_ref_force_pushed",
};
const actorSchema = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() })
    .nullish()
    .transform((actor) => (actor ? { login: actor.login, type: actor.__typename } : github_schemas/* DELETED_USER */.UX));
const history_commitSchema = schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), author: schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullable() }).nullable() }) })
    .transform(({ commit }) => ({ message: commit.message, authorName: commit.author?.name ?? "" }));
const reviewSchema = schemas/* object */.Ikc({
    state: schemas/* string */.YjP(),
    author: actorSchema,
    commit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullable(),
});
const eventSchema = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), createdAt: schemas/* string */.YjP(), actor: actorSchema })
    .transform(({ __typename, createdAt, actor }) => ({
    event: EVENT_NAMES[__typename] ?? __typename,
    created_at: createdAt,
    actor,
}));
function connectionOf(item) {
    return schemas/* object */.Ikc({ totalCount: schemas/* number */.aig(), nodes: schemas/* array */.YOg(item) })
        .transform(({ totalCount, nodes }) => ({ items: nodes, isComplete: nodes.length >= totalCount }));
}
const historySchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    commits: connectionOf(history_commitSchema),
    reviews: connectionOf(reviewSchema),
    timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(eventSchema) }),
})
    .transform(({ timelineItems, ...history }) => ({ ...history, events: timelineItems.nodes }));
/** Returns the histories by the pull requests' numbers. */
async function readPullHistories(github, pulls) {
    const schema = schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(historySchema) });
    const histories = new Map();
    for (let start = 0; start < pulls.length; start += PULLS_PER_QUERY) {
        const ids = pulls.slice(start, start + PULLS_PER_QUERY).map(({ node_id }) => node_id);
        const { nodes } = await github.graphql(HISTORY_QUERY, { ids }, "pull-requests: read", schema);
        for (const history of nodes)
            histories.set(history.number, history);
    }
    return histories;
}

// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/needs-person-label.ts
var needs_person_label = __webpack_require__(55087);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/repairs.ts
var repairs = __webpack_require__(92691);
;// CONCATENATED MODULE: ./src/commands/stats/pulls.ts
// Counts what became of Offshoot's own pull requests.












/** Lists Offshoot's pull requests that are open, or that were merged or closed since a time. */
async function listOwnPulls(github, since) {
    const open = await keepOwn(github, await (0,pulls/* listOpenPulls */.jg)(github));
    const closed = await keepOwn(github, await listPullsClosedSince(github, since));
    // A pull request that was closed between the two requests is in both lists.
    const closedNumbers = new Set(closed.map(({ number }) => number));
    return {
        open: open.filter(({ number }) => !closedNumbers.has(number)),
        merged: closed.filter(({ merged_at }) => merged_at),
        unmerged: closed.filter(({ merged_at }) => !merged_at),
    };
}
async function keepOwn(github, pulls) {
    const own = [];
    for (const pull of pulls) {
        const notes = await (0,pull_state/* readOwnNotes */.Al)(github, pull);
        if (notes)
            own.push({ ...pull, notes });
    }
    return own;
}
async function countNeedingPerson(github, { open }) {
    const issues = await (0,github_issues/* labelledIssues */.k0)(github, [needs_person_label/* NEEDS_PERSON_LABEL */.l], "open");
    const numbers = new Set(issues.map(({ number }) => number));
    for (const { number, draft, head, notes } of open) {
        const isUnfinished = draft && notes.heldAsDraft;
        if (isUnfinished || (0,repairs/* isLeftToPerson */.E5)(notes, head.sha))
            numbers.add(notes.issue?.number ?? number);
    }
    return numbers.size;
}
async function measureClosedPulls(github, pulls, landings, warn) {
    const { merged } = pulls;
    const unmerged = pulls.unmerged.filter((pull) => !hasLandedWhileOpen(pull, landings));
    const reading = readPullHistories(github, [...merged, ...unmerged]);
    const histories = await orUnknown(reading, "The commits and reviews of pull requests could not be read.", warn);
    const counting = countDeclined(github, unmerged, histories);
    const declined = await orUnknown(counting, "Why pull requests were closed could not be read.", warn);
    const timesToMerge = merged.map(({ created_at, merged_at }) => Date.parse(merged_at ?? "") - Date.parse(created_at));
    return { declined, ...measureMerged(merged, histories, warn), medianTimeToMergeMs: median(timesToMerge) };
}
/** Offshoot deletes the branch of a ticket that it lands, and GitHub then closes that branch's pull request. */
function hasLandedWhileOpen(pull, landings) {
    const id = (0,contract_ticket/* normalizeTicketId */.Hn)(pull.notes.ticket);
    const times = landings.filter(({ ticket }) => ticket === id).map(({ committedAt }) => Date.parse(committedAt ?? ""));
    return times.some((time) => time >= Date.parse(pull.created_at) && time <= Date.parse(pull.closed_at ?? ""));
}
async function countDeclined(github, unmerged, histories) {
    let declined = 0;
    for (const { number } of unmerged) {
        if (!(await isClosedWithBase(github, number, histories?.get(number))))
            declined++;
    }
    return declined;
}
async function isClosedWithBase(github, number, history) {
    if (history)
        return (0,pull_state/* showsClosingWithBase */.hc)(history.events);
    return (0,pull_state/* wasClosedWithItsBase */.XF)(github, number);
}
function measureMerged(merged, histories, warn) {
    const touched = [];
    const rounds = [];
    for (const pull of merged) {
        const history = histories?.get(pull.number);
        touched.push(history ? hasPersonsCommit(pull, history) : null);
        rounds.push(history ? countReviewRounds(pull, history) : null);
    }
    const tooLong = merged.filter((_, index) => touched[index] === null || rounds[index] === null);
    if (histories && tooLong.length > 0) {
        const names = (0,wording/* formatList */.ki)(tooLong.map(({ number }) => `#${number}`));
        warn(`Offshoot reads only 100 commits and 100 reviews of a pull request. There are more in ${names}.`);
    }
    return {
        mergedUntouched: areKnown(touched) ? touched.filter((isTouched) => !isTouched).length : null,
        meanReviewRounds: areKnown(rounds) ? mean(rounds) : null,
    };
}
/** Counts the commits that people have reviewed, so that two reviews of one version are one round. */
function countReviewRounds(pull, { reviews }) {
    if (!reviews.isComplete)
        return null;
    // GitHub records each of Offshoot's replies in a thread as a review by the pull request's author.
    const byPeople = reviews.items.filter(({ state, author }) => state !== "PENDING" && !(0,people/* isBot */.w2)(author) && !(0,people/* isAccount */.UP)(pull.user, author.login));
    return new Set(byPeople.map(({ commit }) => commit?.oid)).size;
}

;// CONCATENATED MODULE: ./src/commands/stats/stats.ts











const DEFAULT_PERIOD = "30d";
const periodSchema = values/* durationSchema */.sK.refine((ms) => ms > 0, "must be longer than 0, like 30d");
/** Runs `offshoot stats`, which only reads GitHub. `period` is how far to look back, such as 7d. */
async function statsCommand(project, period, signal) {
    const periodMs = (0,resolve/* parseValue */.$x)(periodSchema, period ?? DEFAULT_PERIOD, "`since`");
    const since = new Date(Math.max(0, Date.now() - periodMs));
    since.setUTCMilliseconds(0);
    const github = await (0,connect/* connectToGitHub */.t)(project.repo, "`stats`", signal);
    const branch = await baseBranchOf(project);
    const { movesBase } = (0,target/* deliveryRules */.SU)(project.options);
    return readStats(github, { since, branch, movesBase }).catch(errors/* asUsageError */.IG);
}
async function baseBranchOf({ repo, options }) {
    if (options.base === undefined)
        return undefined;
    // A shallow clone may lack the base, which GitHub can still find by its name.
    const base = await (0,git_base/* findBase */.lN)(repo, options.base);
    return base ? (0,git_base/* branchNameOf */.dZ)(repo, base) : options.base;
}
/** Throws if the pull requests cannot be listed. Any other figure that cannot be read is null. */
async function readStats(github, query) {
    const { since, movesBase } = query;
    const warnings = [];
    const warn = (message) => void warnings.push(message);
    const pulls = await listOwnPulls(github, since);
    const needsPerson = await orUnknown(countNeedingPerson(github, pulls), "Issues could not be read.", warn);
    const reading = readBaseActivity(github, query, pulls.merged);
    const base = await orUnknown(reading, "Landings and reverts could not be read, and are in no figure.", warn);
    const landings = base?.landings ?? [];
    const closedFigures = await measureClosedPulls(github, pulls, landings, warn);
    const cost = await addUpCost(github, { since, pulls, landings }, warn);
    const merged = movesBase && !base ? null : pulls.merged.length + landings.length;
    return {
        version: result/* RESULT_VERSION */.Rr,
        since: since.toISOString(),
        merged,
        landed: base ? landings.length : null,
        reverted: base ? base.reverted : null,
        open: pulls.open.length,
        needsPerson,
        mergedPullRequests: pulls.merged.length,
        ...closedFigures,
        ...cost,
        costPerMergedUsd: costOfEach(cost.costUsd, merged),
        warnings,
    };
}
function costOfEach(costUsd, count) {
    if (costUsd === null || !count)
        return null;
    return Number((costUsd / count).toFixed(6));
}


/***/ })

};
