export const id = 3757;
export const ids = [3757];
export const modules = {

/***/ 95009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ planRun),
  s: () => (/* binding */ usesBase)
});

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/brief/role-selection.ts
var role_selection = __webpack_require__(12341);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
// EXTERNAL MODULE: ./src/deliver/queue/fast-forward.ts + 1 modules
var fast_forward = __webpack_require__(28918);
;// CONCATENATED MODULE: ./src/deliver/queue/base-branch.ts










const FETCH_WAITS_MS = [0, 1000, 4000];
// After one of these errors, git does not know whether the remote accepted the push. Most are git's own words, but "did
// not end" and "no time left" come from Offshoot's time limits, in `system/processes` and `git/remote`.
const ANSWER_LOST = /hung up|unexpected disconnect|Received disconnect|RPC failed|timed out|too slow|did not end|no time left|failed to report/;
const REF_LOCKED = /cannot lock ref|failed to (lock|update ref)/;
/** The branch that tickets land on. With the `push` option that is the remote's branch, and otherwise this clone's. */
class BaseBranch {
    repo;
    name;
    latest;
    isRemote;
    /** Maps each commit that this run moved the branch to, to the latest commit before it that somebody else added. */
    ownMoves = new Map();
    constructor(repo, name, 
    /** The commit at which the branch was last seen. */
    latest, isRemote) {
        this.repo = repo;
        this.name = name;
        this.latest = latest;
        this.isRemote = isRemote;
    }
    static async open(repo, base, push, signal) {
        const name = (0,remote/* branchOfRef */.V4)(repo, base.ref);
        if (!name || (!push && base.ref !== (0,refs/* headRef */.uO)(name))) {
            throw new errors/* UsageError */.eb(`\`deliver: merge\` moves a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not a branch of this clone. Set \`base\` to a local branch.`);
        }
        const branch = new BaseBranch(repo, name, base, push);
        if (!push)
            return branch;
        try {
            await (0,remote/* unshallow */.QG)(repo, signal);
            await branch.refresh(signal);
        }
        catch (cause) {
            const message = `${name} could not be fetched: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn \`push\` off.`;
            throw new errors/* UsageError */.eb(message, { cause });
        }
        const unpushedRange = `${branch.latest.commit}..${base.commit}`;
        const unpushed = Number(await repo.git.run(["rev-list", "--count", unpushedRange, "--"]));
        if (unpushed !== 0) {
            throw new errors/* UsageError */.eb(`${name} has ${(0,wording/* formatCount */.B4)(unpushed, "commit")} that the remote lacks. Push first, or turn \`push\` off.`);
        }
        return branch;
    }
    async refresh(signal) {
        const { repo, name } = this;
        if (this.isRemote) {
            const commit = await (0,remote/* fetchBranch */.D_)(repo, name, signal);
            if (!commit)
                throw new Error(`there is no branch ${name} on the remote`);
            this.latest = { ref: (0,remote/* trackingRef */.lu)(repo, name), commit };
        }
        else {
            const commit = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(name));
            if (!commit)
                throw new Error(`there is no branch ${name}`);
            this.latest = { ref: (0,refs/* headRef */.uO)(name), commit };
        }
        return { ...this.latest };
    }
    /** Moves the branch forward, if it is still at the commit that the work was checked against. */
    async advance({ from, id: to }, signal) {
        const move = await this.move(from, to, signal);
        if (move.kind !== "moved")
            return move;
        this.ownMoves.set(to, this.beforeOwnMoves(from));
        if (this.latest.commit === from)
            this.latest = { ...this.latest, commit: to };
        return move;
    }
    /** Steps back from a commit of the branch, past those that this run has landed. */
    beforeOwnMoves(commit) {
        return this.ownMoves.get(commit) ?? commit;
    }
    move(from, to, signal) {
        if (this.isRemote)
            return this.push(from, to, signal);
        return (0,fast_forward/* fastForward */.A)(this.repo, this.name, from, to);
    }
    async push(from, to, signal) {
        const { repo, name } = this;
        let answer = await (0,lfs/* pushLfsObjects */.I1)(repo, to, signal);
        if (answer.kind === "accepted") {
            // Without `replacing`, a push would bring back any commits that somebody has just removed from the branch.
            answer = await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,refs/* headRef */.uO)(name), to, replacing: from }], signal);
        }
        // The remote's branch shows what happened: a push can succeed although git reports an error, and the reverse.
        const tip = await this.fetchTipWithRetries(signal);
        if (tip.kind === "fetched") {
            if (await (0,history_history/* isAncestor */.QX)(repo.git, to, tip.commit))
                return this.updateLocalBranch(tip.commit);
            if (tip.commit !== from)
                return { kind: "behind" };
        }
        else if (answer.kind === "accepted" || ANSWER_LOST.test(answer.cause)) {
            return { kind: "unconfirmed", cause: tip.cause };
        }
        if (answer.kind === "accepted")
            return { kind: "locked", cause: push/* COMMIT_MISSING_AFTER_PUSH */.j_ };
        if (REF_LOCKED.test(answer.cause))
            return { kind: "locked", cause: answer.cause };
        return { kind: "refused", cause: answer.cause };
    }
    async fetchTipWithRetries(signal) {
        let cause = "";
        for (const waitMs of FETCH_WAITS_MS) {
            await (0,promises_.setTimeout)(waitMs, null, { signal }).catch(() => { });
            try {
                const { commit } = await this.refresh(signal);
                return { kind: "fetched", commit };
            }
            catch (error) {
                cause = (0,errors/* messageOf */.bD)(error);
            }
        }
        return { kind: "unreachable", cause };
    }
    /**
     * After a push, fast-forwards this clone's branch to the remote's where that is safe. A failure is only a warning.
     */
    async updateLocalBranch(remoteTip) {
        const { repo, name } = this;
        const notUpdated = (cause) => ({
            kind: "moved",
            warning: `The work landed on the remote, but this clone's ${name} was not updated: ${cause}`,
        });
        const localTip = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(name));
        if (!localTip || localTip === remoteTip)
            return { kind: "moved", warning: null };
        if (!(await (0,history_history/* isAncestor */.QX)(repo.git, localTip, remoteTip))) {
            return notUpdated("the local branch has commits of its own. Run `git pull` to combine the two.");
        }
        try {
            const move = await (0,fast_forward/* fastForward */.A)(repo, name, localTip, remoteTip);
            if (move.kind === "in-use")
                return notUpdated(`${move.cause}. Then run \`git pull\`.`);
            if (move.kind === "behind") {
                return notUpdated("another process moved the local branch meanwhile. Run `git pull`.");
            }
            return move;
        }
        catch (error) {
            return notUpdated((0,errors/* messageOf */.bD)(error));
        }
    }
}

// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var landed = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/contract/request.ts
var request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/state/decide/skips.ts
var skips = __webpack_require__(60138);
// EXTERNAL MODULE: ./src/contract/origin.ts
var contract_origin = __webpack_require__(86606);
;// CONCATENATED MODULE: ./src/state/read/standing.ts


function standingOf(ticket, status, origin, landed) {
    const landing = landingOf(ticket, origin, landed) ?? null;
    // A run on an open pull request continues that work, even if an earlier pull request for the ticket was reverted.
    if (ticket.github?.pull)
        return { status, landed: landing, revertedBy: null };
    return { status, landed: landing, revertedBy: landed.revertOf(ticket.id, origin) ?? null };
}
/**
 * Whether any ticket has ever landed under `id` or `otherId`. A ticket in a spec folder has both, because it can be
 * named after its folder or by its own id.
 */
function hasEverLanded({ id, otherId }, landed) {
    return landed.hasId(id) || (otherId !== undefined && landed.hasId(otherId));
}
/**
 * Finds the newest unreverted commit that delivered the ticket, under its `id` or else its second name, `otherId`. Work
 * from before the ticket's issue was reopened does not count.
 */
function landingOf(ticket, origin, landed) {
    const { id, otherId } = ticket;
    const reopened = ticket.github?.issue?.reopened ?? 0;
    const landing = landed.unrevertedLandings(id, origin).find((each) => each.reopened >= reopened);
    if (landing || !otherId)
        return landing;
    // `otherId` may be a name such as `tasks` that many tickets share. So a commit under that id counts only if it was
    // for a ticket with the same path or the same text.
    return landed.unrevertedLandings(otherId, origin).find((other) => {
        if (other.origin)
            return !(0,contract_origin/* sharesOnlyTitle */.x$)(other.origin, origin);
        return other.textHash === (ticket.wholeTextHash ?? (0,contract_ticket/* textHash */._t)(ticket));
    });
}

// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var tickets_graph = __webpack_require__(93685);
// EXTERNAL MODULE: ./src/tickets/lookup.ts + 1 modules
var lookup = __webpack_require__(83361);
;// CONCATENATED MODULE: ./src/tickets/mentions.ts
// A ticket's file may name other tickets in ways that are not clearly dependencies. What each name means depends on
// whether a ticket has it, so this is settled when the plan is made.

const MAX_NAME_LENGTH = 60;
const ADVICE = "To make this ticket wait for another, give it a line `Blocked by: ID`.";
function mentionsOf(ticket, kind) {
    return ticket?.mentions?.filter((mention) => mention.kind === kind) ?? [];
}
/** Warns each ticket that will run of what looks like one of its dependencies, but does not make it wait. */
function warnOfUnreadDependencies(all, resolve) {
    for (const planned of all) {
        if (planned.reason?.code === "done")
            continue;
        for (const mention of planned.ticket?.mentions ?? []) {
            warnOfMention(mention, planned, resolve(mention.name, planned));
        }
    }
}
function warnOfMention({ kind, name, origin }, planned, found) {
    if (kind === "dependency" && found.kind === "unknown") {
        const quoted = (0,wording/* truncateText */.EJ)(name, MAX_NAME_LENGTH);
        warn(planned, `${origin}: "${quoted}" is no ticket of this run, so the ticket does not wait for it.`);
    }
    const other = found.dependency;
    if (!other || other === planned)
        return;
    const isLinked = planned.waitsFor.includes(other) || other.dependsOn.includes(planned.id);
    if (kind === "unclear" && !isLinked) {
        warn(planned, `${origin}: this looks like a dependency on ${other.id}, but is not read as one.`);
    }
    if (kind === "blocks" && !other.waitsFor.includes(planned)) {
        warn(other, `${origin}: ${planned.id} says that it blocks this ticket, which is not read as a dependency.`);
    }
}
function warn(planned, problem) {
    if (planned.reason || planned.warning?.includes(problem))
        return;
    const earlier = planned.warning?.replace(ADVICE, "") ?? "";
    planned.warning = `${earlier}${problem} ${ADVICE}`;
}

;// CONCATENATED MODULE: ./src/tickets/planned.ts
/** Records in the plan that a ticket will not run, and why. */
function excludeTicket(planned, code, message) {
    planned.state = code === "bad-ticket" ? "invalid" : "skipped";
    planned.reason = { code, message };
}

;// CONCATENATED MODULE: ./src/tickets/dependencies.ts





/** Fills in what each ticket waits for, and excludes each ticket whose dependencies cannot finish in this run. */
function resolveDependencies(all, selected, landed) {
    const index = new lookup/* TicketIndex */.p(all);
    for (const planned of all)
        linkDependencies(planned, index, landed);
    // The loop visits each ticket after its dependencies. So when a ticket turns out to be blocked, the tickets that
    // depend on it are found to be blocked too.
    const graph = new Map(all.map((planned) => [planned, planned.waitsFor]));
    for (const component of (0,tickets_graph/* stronglyConnectedComponents */._2)(graph)) {
        excludeIfCycle(component);
        for (const planned of component)
            blockOrWait(planned, selected);
    }
    warnOfUnreadDependencies(all, (name, from) => resolveName(name, from, index, landed));
}
function linkDependencies(planned, index, landed) {
    const resolve = (name) => resolveName(name, planned, index, landed);
    const mentioned = mentionsOf(planned.ticket, "dependency").map(({ name }) => resolve(name));
    const resolutions = [...planned.dependsOn.map(resolve), ...mentioned.filter(({ kind }) => kind !== "unknown")];
    planned.dependsOn = [...new Set(resolutions.map(({ id }) => id))];
    if (planned.reason)
        return;
    const unfinished = resolutions.filter((resolution) => resolution.kind === "unfinished");
    planned.waitsFor = [...new Set(unfinished.map(({ dependency }) => dependency))];
    const problems = resolutions.filter((resolution) => "message" in resolution);
    if (problems.length === 0)
        return;
    const messages = problems.map(({ message }) => message).join(" ");
    excludeTicket(planned, "blocked", `${planned.ticket?.origins.dependsOn}: ${messages}`);
}
function resolveName(name, dependent, index, landed) {
    const neighbour = dependent.ticket?.neighbours?.find((each) => each.name === name);
    const exact = index.withId(name) ?? index.withId(neighbour?.id ?? name);
    if (!exact && neighbour)
        return resolveNeighbour(neighbour, landed);
    // A file's name comes before the history, where "01" may be a ticket of some other folder.
    const isFile = !dependent.ticket?.github && !dependent.ticket?.sharedFile;
    const isFileName = () => isFile && index.withFileNameOrTitle(name).length > 0;
    if (!exact && landed.find(name) && !isFileName())
        return { kind: "finished", id: name };
    // Only ticket files may name a dependency loosely, such as "7" for task-7. In a GitHub issue "#7" means another issue,
    // and Taskmaster and beads always write whole ids.
    let candidates = exact ? [exact] : [];
    if (!exact && isFile)
        candidates = index.withOtherName(name, dependent);
    const [dependency] = candidates;
    if (!dependency || candidates.length > 1) {
        const message = unresolvedMessage(name, candidates, dependent.ticket);
        return { kind: dependency ? "problem" : "unknown", id: name, message };
    }
    return resolveTicket(dependency);
}
function resolveTicket(dependency) {
    const { id, revertedBy, reason } = dependency;
    if (revertedBy) {
        const message = `this ticket depends on ${id}, which ${revertedBy} reverted. Reopen ${id}, or remove the dependency.`;
        return { kind: "problem", id, message };
    }
    if (reason?.code === "done")
        return { kind: "finished", id };
    return { kind: "unfinished", id, dependency };
}
/** Resolves a ticket that is in the same folder, but not in the run. */
function resolveNeighbour({ id, isDone }, landed) {
    if (landed.find(id) || (isDone && !landed.revertOf(id)))
        return { kind: "finished", id };
    return { kind: "problem", id, message: unresolvedMessage(id, [], null) };
}
function unresolvedMessage(name, candidates, ticket) {
    if (ticket?.sharedFile) {
        return `this ticket depends on ${name}, which is not in the file and has not landed. Remove the dependency if it no longer applies.`;
    }
    if (ticket?.github) {
        return `this ticket depends on ${name}, which is not closed and not in this run. Close ${name}, or add it to the run.`;
    }
    if (candidates.length > 1) {
        const ids = (0,wording/* formatList */.ki)(candidates.map(({ id }) => id));
        return `this ticket depends on ${name}, which could be ${ids}. Write the whole id.`;
    }
    if (/\s|:\/\//.test(name)) {
        return `this ticket is held back by "${name}", which is not a ticket's id. Remove that dependency once it no longer applies.`;
    }
    return `this ticket depends on ${name}, which is in none of the given folders and has not landed. Add its folder to the command, or remove the dependency.`;
}
function excludeIfCycle(component) {
    const isCycle = component.length > 1 || component.some((planned) => planned.waitsFor.includes(planned));
    if (!isCycle)
        return;
    const ids = (0,wording/* formatList */.ki)(component.map(({ id }) => id));
    for (const planned of component) {
        const origin = planned.ticket?.origins.dependsOn;
        const message = `${origin}: this ticket's dependencies form a cycle (${ids}). Remove one of those dependencies.`;
        excludeTicket(planned, "bad-ticket", message);
    }
}
function blockOrWait(planned, selected) {
    if (planned.reason)
        return;
    const blocker = planned.waitsFor.find((other) => other.reason || !selected.has(other));
    if (blocker)
        excludeTicket(planned, "blocked", blockedMessage(blocker));
    else if (planned.waitsFor.length > 0)
        planned.state = "waiting";
}
function blockedMessage({ id, state, reason }) {
    if (reason)
        return `This ticket depends on ${id}, which is ${state} (${reason.code}).`;
    return `This ticket depends on ${id}, which is not listed in \`only\`. Add ${id} to that option.`;
}

// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
;// CONCATENATED MODULE: ./src/tickets/plan.ts












const SHORT_COMMIT_LENGTH = 12;
const MAX_DUPLICATES_SHOWN = 4;
/**
 * Decides which tickets run, and in what order. Those that run come first, starting with the ticket that has the
 * longest chain of dependents. `skips` holds further reasons, found by the caller, not to run a ticket.
 */
function makePlan(tickets, history, options, skips = new Map()) {
    const listedInOnly = options.only.length > 0 ? (0,lookup/* selectOnly */.v)(tickets, options.only) : null;
    const all = [];
    const selected = new Set();
    for (const ticket of tickets) {
        const isChosen = listedInOnly?.has(ticket) ?? false;
        const planned = planTicket(ticket, history, options, isChosen);
        const skip = skips.get(ticket);
        if (skip && !planned.reason)
            excludeTicket(planned, skip.code, skip.message);
        all.push(planned);
        if (!listedInOnly || isChosen)
            selected.add(planned);
    }
    excludeDuplicates(all);
    resolveDependencies(all, selected, history.landed);
    return sortPlan([...selected]);
}
/** Plans one ticket from its own status and history, without regard to the other tickets. */
function planTicket(ticket, history, options, isChosen) {
    const planned = newPlanEntry(ticket);
    if ("problem" in ticket) {
        excludeTicket(planned, "bad-ticket", ticket.problem);
        return planned;
    }
    // An origin is a set of hashes of the ticket's path, title and text. It tells whether a commit that landed under this
    // id was for this same ticket. Hashing is slow for a large backlog, so it is skipped if no commit has the id.
    const origin = hasEverLanded(ticket, history.landed) ? history.originOf(ticket) : "";
    planned.request = options.request ?? (0,request/* requestFor */.pU)(ticket, { fresh: options.fresh, isChosen });
    planned.standing = standingOf(ticket, (0,tickets_status/* statusOf */.c2)(ticket, options.status), origin, history.landed);
    const skip = (0,skips/* skipByStanding */.l)(planned.request, planned.standing);
    if (!skip)
        return planned;
    excludeTicket(planned, skip.reason.code, skip.reason.message);
    if (planned.standing.status.kind === "done") {
        planned.revertedBy = planned.standing.revertedBy?.slice(0, SHORT_COMMIT_LENGTH);
    }
    planned.warning = skipWarning(planned, ticket, history);
    return planned;
}
function newPlanEntry(read) {
    const ticket = "problem" in read ? null : read;
    return {
        id: read.id,
        source: read.source,
        ticket,
        title: ticket?.title ?? read.id,
        request: { kind: "run", isAsked: false, fresh: false },
        standing: ticket_state/* READY_STANDING */.te,
        state: "ready",
        reason: null,
        dependsOn: ticket?.dependsOn ?? [],
        waitsFor: [],
        warning: null,
    };
}
/** Words a warning for a skipped ticket that the user may expect to run, such as one whose work was reverted. */
function skipWarning({ standing, reason, revertedBy }, ticket, history) {
    if (revertedBy) {
        const status = ticket.status || "done";
        return `The ticket's status is ${status}, but ${revertedBy} reverted its work. Reopen the ticket to run it again.`;
    }
    const isDone = reason?.code === "done";
    if (isDone && standing.landed && history.editedSinceLanding.has(ticket)) {
        const commit = standing.landed.commit.slice(0, SHORT_COMMIT_LENGTH);
        return `The ticket's text has changed since it landed as ${commit}. To run it again, select the ticket by its file or with \`only\` and set \`fresh\`, or give it a new id.`;
    }
    // An issue's warnings say what a maintainer has not approved yet, such as its reopening.
    const mayAwaitApproval = isDone ? Boolean(ticket.github) : standing.status.kind === "held";
    if (mayAwaitApproval)
        return ticket.warnings.join(" ") || null;
    return null;
}
function excludeDuplicates(all) {
    const byBranch = (0,group_by/* groupBy */.$)(all, ({ id }) => (0,contract_ticket/* ticketBranchName */.gA)(id, ""));
    for (const duplicates of byBranch.values()) {
        if (duplicates.length === 1)
            continue;
        // Old trackers have finished tickets that share an id. That is harmless, since none of them will run.
        if (duplicates.every(({ reason }) => reason?.code === "done"))
            continue;
        const shown = duplicates.slice(0, MAX_DUPLICATES_SHOWN);
        const locations = shown.map(({ ticket, source }) => ticket?.origins.id ?? source);
        for (const planned of duplicates.filter(({ ticket }) => ticket)) {
            const here = planned.ticket?.origins.id;
            const others = (0,wording/* formatList */.ki)(locations.filter((location) => location !== here));
            const message = `${here}: duplicate id: ${planned.id} is also the id of ${others}. Give each ticket its own id.`;
            excludeTicket(planned, "bad-ticket", message);
        }
    }
}
function sortPlan(plan) {
    const runnable = plan.filter(({ reason }) => !reason);
    const excluded = plan.filter(({ reason }) => reason);
    const graph = new Map(runnable.map((planned) => [planned, planned.waitsFor]));
    const lengths = (0,tickets_graph/* chainLengths */.Jj)(graph);
    runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
    return [...runnable, ...excluded];
}

// EXTERNAL MODULE: ./src/tickets/sources.ts + 10 modules
var sources = __webpack_require__(24223);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
;// CONCATENATED MODULE: ./src/backlog/history.ts








/** Reads what the plan needs to know from the base's commits, including which tickets were edited after they landed. */
async function readBaseHistory(repo, landed, tickets) {
    const editedSinceLanding = new Set();
    for (const ticket of tickets) {
        if ("problem" in ticket || (0,tickets_status/* isDone */.$L)(ticket) || !hasEverLanded(ticket, landed))
            continue;
        if (await wasEditedSinceLanding(repo, landed, ticket))
            editedSinceLanding.add(ticket);
    }
    return { landed, editedSinceLanding, originOf: (ticket) => (0,contract_origin/* originOf */.yv)(ticket, (0,spec/* pathInRepository */.zB)(repo, ticket.file)) };
}
async function wasEditedSinceLanding(repo, landed, ticket) {
    const path = (0,spec/* pathInRepository */.zB)(repo, ticket.file);
    const origin = (0,contract_origin/* originOf */.yv)(ticket, path);
    const landing = landingOf(ticket, origin, landed);
    if (!landing?.textHash)
        return false;
    if (landing.origin && (0,contract_origin/* hasSameTitleAndText */.dO)(landing.origin, origin))
        return false;
    if (!landing.origin && landing.textHash === (0,contract_ticket/* textHash */._t)(ticket))
        return false;
    if (!path)
        return true;
    // The agent may have added notes to the ticket's file as part of its work. So the file as it landed is compared too.
    const landedFile = await (0,trees/* fileAt */.Wd)(repo.git, landing.commit, path);
    if (!landedFile)
        return true;
    try {
        const landedTicket = await (0,ticket_in/* readTicketFromText */.W)((0,text_file/* decodeText */.g7)(landedFile, path), path, ticket);
        if (!landedTicket || "problem" in landedTicket)
            return true;
        return !(0,contract_origin/* hasSameTitleAndText */.dO)((0,contract_origin/* originOf */.yv)(landedTicket, path), origin);
    }
    catch {
        // The version of the ticket's file that landed cannot be parsed, but today's version can. So the file was edited.
        return true;
    }
}

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/pipeline/decision-inputs.ts + 1 modules
var decision_inputs = __webpack_require__(73971);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var pipeline_destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/pipeline/queued.ts + 1 modules
var queued = __webpack_require__(69645);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 1 modules
var decide = __webpack_require__(69524);
// EXTERNAL MODULE: ./src/state/decide/people.ts
var people = __webpack_require__(70167);
// EXTERNAL MODULE: ./src/state/read/ticket-state.ts + 4 modules
var read_ticket_state = __webpack_require__(54918);
// EXTERNAL MODULE: ./src/state/store/stop-refs.ts
var stop_refs = __webpack_require__(96282);
;// CONCATENATED MODULE: ./src/backlog/predict-skips.ts










/**
 * Predicts which tickets a run would skip once it had read their branches and pull requests, for example because a
 * question has had no answer. This only reads, so it is safe while another run is working on the tickets.
 */
async function predictSkips(plan, catalog, sources) {
    const skips = new Map();
    /** Stands for the pull requests that the tickets so far would open, which have no numbers yet. */
    const opened = [];
    await fetchRecords(sources);
    for (const { id, ticket, request, standing, reason, waitsFor } of plan) {
        if (!ticket || reason || ticket.github?.pull)
            continue;
        const destination = (0,pipeline_destination/* destinationOf */.M)(ticket, sources.options, catalog);
        const question = await (0,decision_inputs/* decisionInputsFor */.R)({ ...destination, ticket, standing }, sources);
        const state = await readStateCheaply(question);
        if (state.pull?.status === "unreadable") {
            sources.warn(`The pull requests could not be read, so this plan may list tickets that have been merged. ${state.pull.cause}`);
            break;
        }
        const plain = (0,decide/* decide */.L)(request, withOpenedPulls(state, opened), question.policy);
        const decision = await (0,queued/* skipIfQueued */.u)(plain, state, question.policy, sources);
        const startsInThisRun = waitsFor.length === 0 || sources.options.stack;
        if (startsInThisRun && (0,people/* needsRoomForPull */.b8)(decision, question.policy))
            opened.push(0);
        if (!needsNoJob(decision, sources))
            continue;
        // Some reasons not to start a ticket count as a failure, and not as a skip. Such a ticket stays in the plan with a
        // warning, so that the CI job that is given the ticket fails and people notice.
        if (result/* STATUS_OF_REASON */.GF[decision.reason.code] === "skipped")
            skips.set(ticket, reasonWithLink(decision));
        else
            sources.warn(`${id}: ${decision.reason.message}`);
    }
    return skips;
}
/** Whether the ticket is skipped, and the skip leaves nothing for a job to do. */
function needsNoJob(decision, { options }) {
    if (decision.kind !== "skip")
        return false;
    // A plan only reads, so a job has to say on the pull request, once, that it needs a person.
    if (decision.handOver?.kind === "conflict")
        return false;
    // A job stacks other tickets on this finished work. As a skip in the plan, it would block them.
    const mayBeStackedOn = options.stack && decision.commit !== undefined;
    return !mayBeStackedOn;
}
/** A plan has no field for a pull request, so the link goes into the message. */
function reasonWithLink({ reason, pull }) {
    return { ...reason, message: (0,results/* messageWithLink */.cl)({ reason, pullRequest: pull ?? null }) };
}
async function fetchRecords({ repo, options, signal, warn }) {
    if (!options.push || !repo.remote)
        return;
    await (0,stop_refs/* fetchStopRecords */.Z9)(repo, signal).catch((error) => warn(`The remote could not be asked which tickets wait for a person, so this plan may list them: ${(0,errors/* messageOf */.bD)(error)}`));
}
function withOpenedPulls(state, opened) {
    const { otherPulls } = state;
    if (otherPulls.kind !== "read")
        return state;
    return { ...state, otherPulls: { ...otherPulls, own: [...otherPulls.own, ...opened] } };
}
/**
 * Reads a ticket's state, at first without fetching its branch from the remote, which is slow. That branch affects
 * whether the ticket is skipped only if it has a pull request or has stopped before, so it is fetched only then.
 */
async function readStateCheaply({ ticket, stores }) {
    const state = await (0,read_ticket_state/* readTicketState */.s)(ticket, { ...stores, remote: "ignore", readsInProgress: false });
    const { stop, pull } = state;
    // A stacked pull request is left to the run, which first brings the one below it up to date.
    const isUnstacked = pull?.status === "open" && !pull.notes?.stack;
    if (!stop && !isUnstacked && pull?.status !== "merged")
        return state;
    return (0,read_ticket_state/* readTicketState */.s)(ticket, { ...stores, readsInProgress: false });
}

// EXTERNAL MODULE: ./src/tickets/shared-file/format.ts
var shared_file_format = __webpack_require__(68645);
// EXTERNAL MODULE: ./src/tickets/shared-file/own-entry.ts
var own_entry = __webpack_require__(17781);
;// CONCATENATED MODULE: ./src/backlog/stale.ts





/**
 * Finds the tickets that have changed on the remote since this checkout's base, each with the reason to skip it. The
 * work would start from the remote's newer code, but would follow this checkout's outdated copy of the ticket.
 */
async function findStaleTickets(repo, tickets, localCommit, remoteCommit) {
    const stale = new Map();
    if (localCommit === remoteCommit)
        return stale;
    const changed = new Set(await (0,trees/* changedPaths */.vl)(repo.git, localCommit, remoteCommit));
    const readable = tickets.filter((ticket) => !("problem" in ticket));
    for (const ticket of readable) {
        const contextPaths = (ticket.contextFiles ?? []).flatMap((file) => (0,spec/* pathInRepository */.zB)(repo, file) ?? []);
        const changedDocument = contextPaths.find((path) => changed.has(path));
        if (changedDocument)
            stale.set(ticket, changedOnRemote(changedDocument));
    }
    const byPath = (0,group_by/* groupBy */.$)(readable, ({ file }) => (0,spec/* pathInRepository */.zB)(repo, file) ?? undefined);
    for (const [path, ticketsInFile] of byPath) {
        if (!changed.has(path))
            continue;
        const changes = await staleTicketsInFile(repo, path, ticketsInFile, localCommit, remoteCommit);
        for (const [ticket, reason] of changes)
            stale.set(ticket, reason);
    }
    return stale;
}
async function staleTicketsInFile(repo, path, tickets, localCommit, remoteCommit) {
    const formatName = tickets[0]?.sharedFile;
    if (!formatName)
        return tickets.map((ticket) => [ticket, changedOnRemote(ticket.source)]);
    // This file holds many tickets, as Taskmaster's tasks.json does, and it changes whenever one of them is marked done.
    // So only each ticket's own entry is compared, or one finished ticket would make all the others look outdated.
    const format = await (0,shared_file_format/* loadSharedFormat */.F)(formatName);
    const localFile = await (0,trees/* fileAt */.Wd)(repo.git, localCommit, path);
    const remoteFile = await (0,trees/* fileAt */.Wd)(repo.git, remoteCommit, path);
    const hasChanged = (0,own_entry/* entryChanges */.qM)(format, localFile, remoteFile);
    const changed = tickets.filter(({ id }) => hasChanged(id));
    return changed.map((ticket) => [ticket, changedOnRemote(`${ticket.id} in ${ticket.source}`)]);
}
function changedOnRemote(subject) {
    return {
        code: "blocked",
        message: `${subject} has changed on the remote. Update this checkout with \`git pull\`, and run again.`,
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/backlog/ticket-context.ts









/**
 * Adds a note for the agent to a ticket. The note lists the documents to read first, such as a spec's design.md, or
 * says to leave the ticket's file alone if that file holds other tickets too.
 */
async function withContext(ticket, repo, baseCommit, warn) {
    const { sharedFile, contextFiles = [], file } = ticket;
    if (!file || (!sharedFile && contextFiles.length === 0))
        return ticket;
    const path = (0,spec/* pathInRepository */.zB)(repo, file);
    const paragraphs = [];
    if (!sharedFile) {
        const documents = await describeDocuments(contextFiles, (0,external_node_path_.dirname)(file), repo, baseCommit, warn);
        paragraphs.push(introduceDocuments(path), ...documents);
    }
    else if (path) {
        paragraphs.push(`The ticket is one entry of ${path}. Leave that file alone: it holds other tickets too.`);
    }
    const context = [...paragraphs, ticket.context].filter(Boolean).join("\n\n");
    return { ...ticket, context };
}
function introduceDocuments(ticketPath) {
    const instruction = "Read them first. They are not tasks.";
    if (ticketPath)
        return `The ticket is ${ticketPath}, and goes with these documents. ${instruction}`;
    return `The ticket goes with these documents. ${instruction}`;
}
/**
 * Words the part of the agent's brief that presents a ticket's documents. A document that is committed unchanged is
 * only named, since the agent can read it in its worktree. Any other document is quoted in full.
 */
async function describeDocuments(files, folder, repo, baseCommit, warn) {
    const listItems = [];
    const quotations = [];
    let bytesLeft = limits/* LIMITS */.b.ticket.bytes;
    for (const file of files) {
        const { name, committed } = await findCommittedVersion(file, folder, repo, baseCommit);
        try {
            const text = await readDocument(file, name, folder);
            if (committed && isSameText(committed, text)) {
                listItems.push(`- ${name}`);
                continue;
            }
            const size = Buffer.byteLength(text);
            if (size > bytesLeft) {
                throw new errors/* UsageError */.eb(`${name} takes the ticket's uncommitted documents over the limit of ${limits/* LIMITS */.b.ticket.name}. Commit it, so that the agent can read it in the worktree.`);
            }
            bytesLeft -= size;
            quotations.push(`${name} is missing or different in your worktree, so here is its text:\n${(0,wording/* fencedCodeBlock */.mi)(text.trim())}`);
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            // If this checkout's copy of a document cannot be used, the agent can still read the committed one.
            if (committed)
                listItems.push(`- ${name}`);
            else
                warn(`A document is left out of the agent's brief. ${error.message}`);
        }
    }
    return [listItems.join("\n"), ...quotations];
}
async function findCommittedVersion(file, folder, repo, baseCommit) {
    const path = (0,spec/* pathInRepository */.zB)(repo, file);
    if (!path)
        return { name: path ?? (0,external_node_path_.relative)(folder, file), committed: null };
    return { name: path, committed: await (0,trees/* fileAt */.Wd)(repo.git, baseCommit, path) };
}
async function readDocument(file, name, folder) {
    const realPath = await (0,external_node_fs_promises_.realpath)(file).catch(() => null);
    // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
    if (realPath && (0,files/* isWithin */.UO)(folder, realPath)) {
        const stats = await (0,external_node_fs_promises_.stat)(realPath);
        if (stats.isFile())
            return (0,text_file/* readTextFile */.Gu)(realPath, folder);
    }
    throw new errors/* UsageError */.eb(`${name} is not a file of the ticket's folder. Put the document itself in that folder, and not a link to it.`);
}
function isSameText(bytes, text) {
    try {
        return (0,text_file/* decodeText */.g7)(bytes, "") === text;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/backlog/upstream.ts
// Work on a base that is behind its upstream redoes or conflicts with what others have pushed. A run that pushes starts
// from the remote's commit instead, and any other run warns. The user's own branch and files never change here.






/** Returns the base to start from, which is the upstream's commit if the run may update and the base is only behind. */
async function checkUpstream(repo, base, check) {
    const branch = (0,remote/* branchOfRef */.V4)(repo, base.ref);
    if (!branch)
        return base;
    const ref = upstreamRefOf(repo, base, branch);
    if (!ref)
        return base;
    // Work is pushed for the remote's branch of the base's own name. Any other upstream, such as a fork's parent, has
    // commits that would be pushed along with the work.
    const mayUpdate = check.mayUpdate && ref === (0,remote/* trackingRef */.lu)(repo, branch);
    if (mayUpdate)
        await fetchOrWarn(repo, branch, check);
    const commit = await (0,refs/* commitAt */.du)(repo.git, ref);
    if (!commit)
        return base;
    // A base such as `origin/main` has no commits of its own, even after a force-push.
    if (mayUpdate && ref === base.ref)
        return { ref, commit };
    if (await (0,history_history/* isAncestor */.QX)(repo.git, commit, base.commit))
        return base;
    const { ahead, behind } = await countDifference(repo, base.commit, commit);
    if (mayUpdate && ahead === 0)
        return { ref, commit };
    const ownCommits = ahead > 0 ? `, and has ${(0,wording/* formatCount */.B4)(ahead, "commit")} of its own` : "";
    check.warn(`${(0,git_base/* baseName */.Fl)(base)} is ${(0,wording/* formatCount */.B4)(behind, "commit")} behind ${(0,refs/* shortName */.EU)(ref)}${ownCommits}. The work starts from ${(0,git_base/* baseName */.Fl)(base)} as it is. To include the newer commits, run \`git pull\` on ${branch} first.`);
    return base;
}
/** Reads the upstream from git's config, which takes no process. A base such as `origin/main` is its own upstream. */
function upstreamRefOf(repo, base, branch) {
    if (base.ref !== (0,refs/* headRef */.uO)(branch))
        return base.ref;
    const remote = repo.config.get(`branch.${branch}.remote`);
    const merge = repo.config.get(`branch.${branch}.merge`);
    if (!remote || !merge)
        return null;
    // Git calls the remote "." if the upstream is another branch of this clone.
    if (remote === ".")
        return merge;
    if (!repo.config.has(`remote.${remote}.url`))
        return null;
    return `refs/remotes/${remote}/${(0,refs/* shortName */.EU)(merge)}`;
}
async function fetchOrWarn(repo, branch, { signal, warn }) {
    try {
        await (0,remote/* fetchBranch */.D_)(repo, branch, signal);
    }
    catch (error) {
        if (signal.aborted)
            return;
        warn(`${branch} could not be fetched, so the work may start behind the remote: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function countDifference(repo, own, upstream) {
    const counts = await repo.git.run(["rev-list", "--left-right", "--count", `${own}...${upstream}`, "--"]);
    const [ahead = 0, behind = 0] = counts.split("\t").map(Number);
    return { ahead, behind };
}

;// CONCATENATED MODULE: ./src/backlog/plan.ts



















/** Reads the tickets and the base's history, and decides which tickets run and in what order. */
async function planRun(options, repo, caller, { tickets: givenTickets, request, readsPulls = false } = {}) {
    const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
    const warnings = catalog.library.errors;
    const warn = (message) => {
        warnings.push(message);
    };
    const planning = { options, repo, caller, catalog, warn, github: caller.event?.github ?? null };
    const tickets = givenTickets ?? (await readRequestedTickets(planning));
    const { localBase, base, baseBranch, wasShallow } = await openBase(planning, tickets);
    const landed = await readLanded(planning, tickets, base);
    if (tickets.length === 0 && !givenTickets)
        warn(noTicketsMessage(options));
    const stale = await findStaleTickets(repo, tickets, localBase.commit, base.commit);
    const history = await readBaseHistory(repo, landed, tickets);
    const planOptions = { ...options, request };
    const planWithoutPulls = makePlan(tickets, history, planOptions, stale);
    let plan = planWithoutPulls;
    if (readsPulls) {
        const { signal } = caller;
        const { opensPull, movesBase } = (0,target/* deliveryRules */.SU)(options);
        if (opensPull || (movesBase && options.push))
            planning.github ??= await (0,connect/* connectIfPossible */.X)(repo, signal);
        const sources = { repo, options, base, wasShallow, queue: null, github: planning.github, signal, warn };
        const predicted = await predictSkips(plan, catalog, sources);
        plan = makePlan(tickets, history, planOptions, new Map([...stale, ...predicted]));
    }
    await addTicketContext(planning, plan, base);
    warnOfSkippedTickets(plan, warn);
    const { isReadOnly } = checkRoles(planning, plan);
    checkSkillArguments(planning, plan);
    const ticketFiles = [...new Set(tickets.flatMap(({ file }) => (0,spec/* pathInRepository */.zB)(repo, file) ?? []))];
    const repoFacts = { base, baseBranch, landed, wasShallow };
    return { plan, planWithoutPulls, catalog, isReadOnly, ticketFiles, ...repoFacts, warnings, github: planning.github };
}
function readRequestedTickets(planning) {
    const { options, repo, caller, catalog, warn } = planning;
    const mayChangeFiles = (0,target/* deliveryRules */.SU)(options).commits && !(0,brief_catalog/* selectRoleFor */.qs)(catalog).isReadOnly;
    const isUnattended = mayChangeFiles && caller.event?.step !== undefined;
    const reader = async () => {
        planning.github ??= await (0,connect/* connectToGitHub */.t)(repo, "Reading tickets from issues", caller.signal);
        return { github: planning.github, repo, branchPrefix: options.branchPrefix, isUnattended };
    };
    const inputs = { cwd: caller.host.cwd, stdin: caller.stdin, warn };
    const notice = caller.event?.notice ?? warn;
    const topicReader = { repo, signal: caller.signal, warn, notice, mayChangeFiles, connect: reader };
    return (0,sources/* readTickets */.oC)(options, inputs, { ...caller.event, reader, topicReader }).catch(github_errors/* asUsageError */.IG);
}
/**
 * Finds the commit that the work starts from. With `push` that may be the remote's latest commit, which can
 * be newer than `localBase`, the base branch as this checkout has it.
 */
async function openBase(planning, tickets) {
    const { options, repo, caller } = planning;
    const localBase = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const delivery = (0,target/* deliveryRules */.SU)(options);
    if (options.push && delivery.commits && !repo.remote) {
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Set one with \`git branch --set-upstream-to\`, or turn \`push\` off.`);
    }
    const wasShallow = await (0,remote/* isShallow */.fE)(repo);
    if (!usesBase(tickets))
        return { localBase, base: localBase, baseBranch: null, wasShallow };
    let baseBranch = null;
    if (delivery.movesBase)
        baseBranch = await BaseBranch.open(repo, localBase, options.push, caller.signal);
    if (baseBranch && options.push)
        return { localBase, base: baseBranch.latest, baseBranch, wasShallow };
    return { localBase, base: await compareWithUpstream(planning, localBase), baseBranch, wasShallow };
}
async function compareWithUpstream({ options, repo, caller, warn }, base) {
    // The Action updates its checkout before it reads the settings there. Where it has not, the workflow chose the
    // commit, or the Action has already said why it stays on the event's.
    const isAction = caller.trustedCommit !== undefined;
    if (isAction && base.commit === repo.host.env.GITHUB_SHA)
        return base;
    const mayUpdate = !isAction && options.push && (0,target/* deliveryRules */.SU)(options).commits;
    return checkUpstream(repo, base, { mayUpdate, signal: caller.signal, warn });
}
/**
 * Says whether the run needs its base branch. It does not if every ticket is a pull request, which has its own base.
 */
function usesBase(tickets) {
    return tickets.length === 0 || !tickets.every(isPullTicket);
}
function isPullTicket(ticket) {
    return ticket !== null && "github" in ticket && Boolean(ticket.github?.pull);
}
/** Reads which tickets have landed on the base. A shallow clone is deepened first, if the run needs its history. */
async function readLanded({ options, repo, caller, warn }, tickets, base) {
    const mayHaveLanded = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
    // The user's `setup` and `verify` commands may need history and tags too, as `git describe` does.
    if (mayHaveLanded || options.setup || options.fix || options.verify) {
        try {
            await (0,remote/* unshallow */.QG)(repo, caller.signal);
        }
        catch (error) {
            warn(`This is a shallow clone, and the rest of its history could not be fetched. Offshoot may run tickets that have already landed, and your commands may miss git tags: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    if (!mayHaveLanded)
        return new landed/* Landed */.zL();
    return (0,landed/* landedIn */.E2)(repo.git, base.commit);
}
async function addTicketContext({ repo, warn }, plan, base) {
    for (const planned of plan) {
        if (planned.reason || !planned.ticket)
            continue;
        planned.ticket = await withContext(planned.ticket, repo, base.commit, warn);
    }
}
function warnOfSkippedTickets(plan, warn) {
    for (const { id, warning } of plan) {
        if (warning)
            warn(`${id}: ${warning}`);
    }
}
/** Selects the role of each ticket that will run, so that a problem with a role is reported before any work starts. */
function checkRoles({ catalog, warn }, plan) {
    const tickets = plan.filter(({ reason }) => !reason).flatMap(({ ticket }) => ticket ?? []);
    const selections = tickets.map((ticket) => (0,brief_catalog/* selectRoleFor */.qs)(catalog, ticket));
    const warnings = new Set(selections.flatMap((selection) => selection.warnings));
    for (const warning of warnings)
        warn(warning);
    return { isReadOnly: selections.length > 0 && selections.every((selection) => selection.isReadOnly) };
}
function checkSkillArguments({ options, catalog, warn }, plan) {
    const { skill } = (0,brief_catalog/* selectRoleFor */.qs)(catalog);
    if (options.args) {
        if (skill || plan.some(({ ticket }) => ticket?.skill))
            return;
        throw new errors/* UsageError */.eb("`args` needs a skill. Set `skill`, or remove `args`.");
    }
    if (skill && plan[0]?.ticket?.isSkillAlone && (0,role_selection/* isReferenceOnlySkill */.jx)(skill)) {
        warn(`The skill ${skill.source} reads as reference text, not as a task, and the run has no ticket and no arguments. Give the agent a task with a ticket, \`prompt\` or \`args\`.`);
    }
}
function noTicketsMessage({ tickets, label }) {
    if (label.length > 0)
        return `No open issue has the label ${(0,wording/* formatList */.ki)(label)}.`;
    return `There is no ticket in ${(0,wording/* formatList */.ki)(tickets)}.`;
}


/***/ }),

/***/ 42726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ finishRun),
/* harmony export */   XS: () => (/* binding */ runResult),
/* harmony export */   Zz: () => (/* binding */ collectRunWarnings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31085);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);





function runResult({ id, reportDir }, tickets, durationMs, warnings = []) {
    return {
        version: _contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_VERSION */ .Rr,
        runId: id,
        success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
        costUsd: (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .totalCost */ .cv)(tickets.map(({ costUsd }) => costUsd)),
        durationMs,
        reportDir,
        warnings,
        tickets,
    };
}
/** Passes each event on to `show`, and keeps the warnings that belong to no ticket for the run's result. */
function collectRunWarnings(show) {
    const warnings = [];
    const collectAndShow = (event) => {
        if (event.type === "warning" && event.ticket === null)
            warnings.push(event.message);
        show(event);
    };
    return { show: collectAndShow, warnings };
}
/** Writes the run's result file, and announces the end of the run. The run fails if that file cannot be written. */
async function finishRun(result, emit) {
    let { success } = result;
    try {
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(result.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILE */ .FX), `${JSON.stringify(result, null, 2)}\n`);
    }
    catch (error) {
        success = false;
        emit({ type: "warning", message: `${_report_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILE */ .FX} could not be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}` });
    }
    emit({ type: "run_finished", success });
    return { ...result, success };
}


/***/ }),

/***/ 27632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ hasMergedBase)
/* harmony export */ });
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69500);




/**
 * Whether the agent has merged the base into its worktree, so that `tree` has all of the base's newer changes. Offshoot
 * saves an agent's files and not its commits, so those changes would otherwise look like the agent's work.
 */
async function hasMergedBase(repo, { tip, fork, base }, tree, { isPinned = true } = {}) {
    if (fork === base)
        return false;
    if (!(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, fork, base)))
        return false;
    // If merging the base would change no file, the files cannot show whether the agent merged it.
    const tipWithBase = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .gitWithRemoteAccess */ .$W)(repo), tip, base);
    const tipTree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(repo.git, tip);
    if (tipWithBase.tree === tipTree)
        return false;
    const work = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, [tip], "", { isPinned });
    const workWithBase = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .gitWithRemoteAccess */ .$W)(repo), work, base);
    return workWithBase.tree === tree;
}


/***/ }),

/***/ 17315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ CONFLICT_NOTE),
/* harmony export */   FN: () => (/* binding */ MAX_LISTED_CONFLICTS),
/* harmony export */   P8: () => (/* binding */ withConflictNote),
/* harmony export */   b5: () => (/* binding */ unresolvedFiles),
/* harmony export */   c1: () => (/* binding */ isInConflictNote),
/* harmony export */   cU: () => (/* binding */ parentsIfUnresolved),
/* harmony export */   we: () => (/* binding */ describeConflict)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _state_read_branch_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91375);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23110);





/** The file in which Offshoot lists the conflicts that cannot be shown by conflict markers. */
const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";
/** How many conflicting files a message names before it only counts the rest. */
const MAX_LISTED_CONFLICTS = 30;
const MAX_LISTED_COMMITS = 10;
const MAX_SUBJECT_LENGTH = 200;
const MAX_BODY_LENGTH = 600;
const START_OF_TEXT_LINE = /^(?=.)/gm;
/**
 * Lists the files that still have conflict markers from Offshoot's own merges. Such a marker has the id of one of
 * `parents`, which tells it from similar text in the project's files.
 */
async function unresolvedFiles(git, parents, tree) {
    if (parents.length === 0)
        return [];
    const [withMarkers, note] = await Promise.all([
        filesWithMarkers(git, parents, tree),
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .fileEntryAt */ .Gi)(git, tree, CONFLICT_NOTE),
    ]);
    const files = new Set(withMarkers);
    if (note)
        files.add(CONFLICT_NOTE);
    return [...files];
}
async function filesWithMarkers(git, parents, tree) {
    const marker = `^(<{7}|>{7}) (${parents.join("|")})`;
    // Given a commit, git would skip the files that .gitattributes calls binary, as it often does a lock file.
    const searched = `${tree}^{tree}`;
    const found = await git.runOrNull([
        "grep",
        "--files-with-matches",
        "-z",
        "-I",
        "--extended-regexp",
        "-e",
        marker,
        searched,
    ]);
    // Git prints each file as TREE:PATH.
    const names = (found ?? "").split("\0").filter(Boolean);
    return names.map((name) => name.slice(`${searched}:`.length));
}
/**
 * Returns a commit's parents if it is a merge by Offshoot that still has conflict markers. A merge with markers is
 * never pushed, so the commit that resolves the conflicts can replace it.
 */
async function parentsIfUnresolved(git, commit) {
    const parents = await (0,_state_read_branch_log_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOfOwnMerge */ .JF)(git, commit);
    const unresolved = await unresolvedFiles(git, parents, commit);
    return unresolved.length > 0 ? parents : null;
}
/**
 * Adds a file to the tree that lists the conflicts without markers, such as those over a binary or a deleted file. An
 * agent may resolve such a conflict without editing anything, so it deletes this file to show that it is done.
 */
async function withConflictNote(git, merge, parents, scratch) {
    if (merge.conflicts.length === 0)
        return merge;
    const withMarkers = await filesWithMarkers(git, parents, merge.tree);
    const withoutMarkers = merge.conflicts.filter((path) => !withMarkers.includes(path));
    if (withoutMarkers.length === 0)
        return merge;
    const [ours, theirs] = parents;
    const lines = [
        `<<<<<<< ${ours}`,
        `Both this branch and commit ${theirs} changed, moved or deleted these paths, in a way that conflict markers cannot show:`,
        ...withoutMarkers.map((path) => `- ${path}`),
        "Compare the two sides with git, fix each path, and then delete this file. If you cannot fix them all, leave this file.",
    ];
    const file = { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) };
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .editTree */ .nf)(git, merge.tree, [{ path: CONFLICT_NOTE, file }], scratch);
    return { tree, conflicts: [...merge.conflicts, CONFLICT_NOTE] };
}
/** Whether the text of the file that `withConflictNote` adds lists this path. */
function isInConflictNote(note, path) {
    return note.includes(`\n- ${path}\n`);
}
/** Writes the message that says which files conflict in a merge, and which commits caused that. */
async function describeConflict(git, merge) {
    const lines = [
        `Other commits have been merged into the branch. They conflict with this work in: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(merge.files, MAX_LISTED_CONFLICTS)}.`,
    ];
    const commits = await describeMergedCommits(git, merge);
    if (commits)
        lines.push("These merged commits changed those files. Read one in full with `git show COMMIT`:", commits);
    lines.push("Keep what both sides meant, and remove any conflict markers. In git, `--ours` is this work, and `--theirs` is what was merged in. There is no need to commit.");
    return lines.join("\n");
}
/** Lists the newest commits that a merge brought in and that change `files`, each with the reason that it gives. */
async function describeMergedCommits(git, { ours, theirs, files }) {
    const oneLinePaths = files.filter((path) => !path.includes("\n"));
    const input = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTerminated */ .ic)([`${ours}..${theirs}`, "--", ...oneLinePaths], "\n");
    const args = ["log", "--stdin", "-z", "--no-merges", `--max-count=${MAX_LISTED_COMMITS}`, "--format=%h %s%n%b"];
    const commits = await git.fields(args, { input });
    if (commits.length === 0)
        return null;
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(commits.map(describeCommit).join("\n\n"));
}
function describeCommit(logEntry) {
    const [subject = "", ...bodyLines] = logEntry.split("\n");
    const body = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutBookkeepingLines */ .iY)(bodyLines.join("\n")), MAX_BODY_LENGTH);
    const indentedBody = body.replace(START_OF_TEXT_LINE, "    ");
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(subject, MAX_SUBJECT_LENGTH)}\n${indentedBody}`.trimEnd();
}


/***/ }),

/***/ 3687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ commitBeforeMarkers),
/* harmony export */   Vb: () => (/* binding */ addMissingMarkers),
/* harmony export */   e1: () => (/* binding */ hasMarkers)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24844);
// A lock file's conflict markers are what shows a later attempt, or a later run, that it has yet to be settled.


const ANY_MARKER = /^<{7} /m;
const OUR_MARKER = /^<{7} ([\da-f]{40,64})\b/m;
const THEIR_MARKER = /^>{7} ([\da-f]{40,64})\b/m;
function hasMarkers(text) {
    return ANY_MARKER.test(text);
}
/** Git writes no markers in a file that .gitattributes calls binary. This marks the whole of each such file. */
async function addMissingMarkers(git, tree, paths, [ourCommit, theirCommit]) {
    const edits = [];
    for (const path of paths) {
        const ours = await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(git, tree, path);
        if (ours === null || hasMarkers(ours))
            continue;
        const theirs = await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(git, theirCommit, path);
        if (theirs === null || theirs === ours)
            continue;
        const lines = [`<<<<<<< ${ourCommit}`, ours.trimEnd(), "=======", theirs.trimEnd(), `>>>>>>> ${theirCommit}`];
        edits.push({ path, file: { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) } });
    }
    return edits;
}
/**
 * The base may be merged again while the ticket's lock file still has the markers of an earlier merge of the base. This
 * returns the ticket's commit from before that merge, which the markers name.
 */
async function commitBeforeMarkers(git, text, [ours, theirs]) {
    const earlierOurs = OUR_MARKER.exec(text)?.[1];
    const earlierTheirs = THEIR_MARKER.exec(text)?.[1];
    if (!earlierOurs || !earlierTheirs)
        return null;
    if (!(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInHistory */ .ew)(git, ours, earlierOurs)))
        return null;
    if (!(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInHistory */ .ew)(git, theirs, earlierTheirs)))
        return null;
    return earlierOurs;
}


/***/ }),

/***/ 94144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mv: () => (/* binding */ formatNameOf),
/* harmony export */   bi: () => (/* binding */ manifestsAmong),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);

const KINDS = new Map([
    ["package-lock.json", { format: "npm", manifests: ["package.json"] }],
    ["npm-shrinkwrap.json", { format: "npm", manifests: ["package.json"] }],
    ["pnpm-lock.yaml", { format: "pnpm", manifests: ["package.json", "pnpm-workspace.yaml"] }],
    ["yarn.lock", { format: "yarn", manifests: ["package.json", ".yarnrc.yml"] }],
    ["Cargo.lock", { format: "cargo", manifests: ["Cargo.toml"] }],
    ["go.sum", { format: "go", manifests: ["go.mod", "go.work"] }],
    ["go.work.sum", { format: "goWork", manifests: ["go.mod", "go.work"] }],
    ["uv.lock", { format: "uv", manifests: ["pyproject.toml", "uv.toml"] }],
    ["poetry.lock", { format: "poetry", manifests: ["pyproject.toml"] }],
]);
/** Returns null if the path is not that of a lock file which Offshoot can have settled. */
function formatNameOf(path) {
    return KINDS.get((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path))?.format ?? null;
}
function isLockFile(path) {
    return formatNameOf(path) !== null;
}
/** Picks the manifests that a lock file may be made from: those beside it, and those of a workspace below it. */
function manifestsAmong(paths, lockFile) {
    const manifests = KINDS.get((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(lockFile))?.manifests ?? [];
    const folder = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(lockFile);
    const isInFolder = (path) => folder === "." || path.startsWith(`${folder}/`);
    return paths.filter((path) => isInFolder(path) && manifests.includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
}


/***/ }),

/***/ 24844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

/** Reads a file of a tree or a commit. Returns null if there is no tree, or no regular file at that path. */
async function readText(git, tree, path) {
    if (tree === null)
        return null;
    const entry = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .fileEntryAt */ .Gi)(git, tree, path);
    if (!entry)
        return null;
    const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(git, [entry.id]);
    return new TextDecoder().decode(blobs.get(entry.id));
}


/***/ }),

/***/ 773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ onlyMarkedPath),
  r: () => (/* binding */ withTicketMarked)
});

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/tickets/files/any-format.ts
var any_format = __webpack_require__(90155);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
// EXTERNAL MODULE: ./src/tickets/files/editable.ts
var editable = __webpack_require__(26669);
// EXTERNAL MODULE: ./src/tickets/files/body/lines.ts
var body_lines = __webpack_require__(99601);
// EXTERNAL MODULE: ./src/tickets/files/body/status.ts
var body_status = __webpack_require__(51698);
;// CONCATENATED MODULE: ./src/tickets/files/body/mark.ts




/**
 * Replaces a status that was read from the ticket's text, and keeps any remark after it. `document` is `text` as it was
 * parsed. Returns null if the ticket's status is not in its text.
 */
function withBodyStatus(text, document, status) {
    const { field, bodyLines, linesBeforeBody } = document;
    if (field("status"))
        return null;
    const { written } = (0,body_status/* findStatus */.G)((0,body_lines/* parseLines */.Li)(bodyLines));
    if (!written)
        return null;
    if (written.status === status)
        return text;
    const { lines } = (0,editable/* splitLines */.u)(text);
    const index = linesBeforeBody + written.line.index;
    const line = lines[index] ?? "";
    const edited = lines.with(index, line.slice(0, written.start) + status + line.slice(written.end)).join("");
    const readBack = (0,body_status/* findStatus */.G)((0,body_lines/* parseLines */.Li)((0,editable/* splitLines */.u)(edited).bareLines.slice(linesBeforeBody)));
    if (readBack.written?.status === status)
        return edited;
    throw new tickets_status/* CannotMarkError */.Zv(`line ${index + 1} would not be read as that status. Set \`mark\` to a plain one, such as Done`);
}

// EXTERNAL MODULE: ./src/contract/text/front-matter.ts
var front_matter = __webpack_require__(86249);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts + 4 modules
var ticket_file = __webpack_require__(92338);
;// CONCATENATED MODULE: ./src/tickets/files/mark.ts




/** Captures four parts of a YAML status line: the key, the space after it, the value and any comment. */
const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;
const PLAIN_WORDS = /^\p{L}[\p{L}\p{N} _-]*$/u;
/**
 * Sets the status of a Markdown ticket that has YAML front matter or none, and leaves every other byte as it was.
 * Returns null if the edited file would not read back with that status.
 */
function withYamlStatus(bytes, status) {
    const file = (0,editable/* decodeForEditing */.a)(bytes);
    if (!file)
        return null;
    const edited = file.encode(setStatusLine(file.text, status));
    try {
        const ticket = (0,ticket_file/* parseTicket */.sH)((0,text_file/* decodeText */.g7)(edited, ""), "ticket");
        return ticket.status === status ? edited : null;
    }
    catch {
        return null;
    }
}
function setStatusLine(text, status) {
    const needsQuotes = !PLAIN_WORDS.test(status) || /^null$/i.test(status);
    const value = needsQuotes ? JSON.stringify(status) : status;
    const { lines, bareLines, newline } = (0,editable/* splitLines */.u)(text);
    const block = (0,front_matter/* findFrontMatter */.uk)(bareLines);
    if (!block)
        return ["---", `status: ${value}`, "---", text].join(newline);
    const isInBlock = (index) => index > block.opening && index < block.closing;
    const statusIndex = bareLines.findIndex((line, index) => isInBlock(index) && STATUS_LINE.test(line));
    const match = STATUS_LINE.exec(bareLines[statusIndex] ?? "");
    if (!match)
        return lines.toSpliced(block.closing, 0, `status: ${value}${newline}`).join("");
    const [oldLine, key, gap, oldValue = "", comment = ""] = match;
    const oldQuote = /^["']/.exec(oldValue)?.[0] ?? "";
    const quote = needsQuotes ? "" : oldQuote;
    const newLine = `${key}${gap || " "}${quote}${value}${quote}${comment.replace(/^#/, " #")}`;
    const lineEnding = lines[statusIndex]?.slice(oldLine.length);
    return lines.with(statusIndex, newLine + lineEnding).join("");
}

// EXTERNAL MODULE: ./src/tickets/files/toml-block.ts
var toml_block = __webpack_require__(79545);
// EXTERNAL MODULE: ./src/tickets/shared-file/format.ts
var shared_file_format = __webpack_require__(68645);
// EXTERNAL MODULE: ./src/tickets/shared-file/own-entry.ts
var own_entry = __webpack_require__(17781);
// EXTERNAL MODULE: ./src/tickets/taskmaster/text-file.ts
var taskmaster_text_file = __webpack_require__(92349);
;// CONCATENATED MODULE: ./src/tickets/mark.ts










/** Sets a ticket's status in the bytes of its file, whatever the format, and leaves every other byte as it was. */
async function markTicketFile(bytes, ticket, status) {
    try {
        const content = await setStatus(bytes, ticket, status);
        if (content)
            return { kind: "marked", content };
        return { kind: "refused", cause: "its status cannot be set without changing other parts of the file" };
    }
    catch (error) {
        if (error instanceof tickets_status/* CannotMarkError */.Zv)
            return { kind: "refused", cause: error.message };
        if (error instanceof errors/* UsageError */.eb)
            return { kind: "refused", cause: "the committed file cannot be read" };
        throw error;
    }
}
async function setStatus(bytes, { id, sharedFile }, status) {
    if (sharedFile)
        return setEntryStatus(bytes, sharedFile, id, status);
    const file = (0,editable/* decodeForEditing */.a)(bytes);
    if (!file)
        return null;
    if ((0,taskmaster_text_file/* isTaskText */.t9)(file.text))
        return file.encode((0,taskmaster_text_file/* taskTextWithStatus */.D7)(file.text, status));
    const { bareLines } = (0,editable/* splitLines */.u)(file.text);
    const document = await (0,any_format/* readAnyDocument */.m)(bareLines.join("\n"), "ticket");
    const withStatusInBody = withBodyStatus(file.text, document, status);
    if (withStatusInBody !== null)
        return file.encode(withStatusInBody);
    const tomlBlock = (0,toml_block/* findTomlBlock */.X)(bareLines);
    if (!tomlBlock)
        return withYamlStatus(bytes, status);
    const { tomlWithStatus } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(6097)]).then(__webpack_require__.bind(__webpack_require__, 36097));
    const edited = tomlWithStatus(file.text, tomlBlock, status);
    if (edited === null)
        return null;
    return file.encode(edited);
}
async function setEntryStatus(bytes, name, id, status) {
    const format = await (0,shared_file_format/* loadSharedFormat */.F)(name);
    const split = (0,own_entry/* splitAroundEntry */.mX)(format, bytes, id);
    if (!split)
        throw new tickets_status/* CannotMarkError */.Zv(`the committed file does not have exactly one entry for ${id}`);
    return split.withEntry(format.withStatus(split.entry, status));
}

// EXTERNAL MODULE: ./src/branch/ticket-file.ts
var branch_ticket_file = __webpack_require__(4081);
;// CONCATENATED MODULE: ./src/branch/mark.ts
// The `mark` option sets a status, such as "done", in the ticket's file as part of the ticket's commit.



/**
 * Returns `tree` with the ticket's status set as `mark` asks.
 * If the status cannot be set, warns and returns `tree`.
 */
async function withTicketMarked(branch, tree) {
    const { spec, runtime, reporter } = branch;
    const { mark, path, ticket } = spec;
    if (!mark)
        return tree;
    if (!ticket.file && !path)
        return tree;
    const file = await (0,branch_ticket_file/* readTicketFile */.x)(branch, tree);
    if (!file) {
        reporter.warn(`${ticket.source} is not marked ${mark}: the ticket's file is not committed in the repository.`);
        return tree;
    }
    const marked = await markTicketFile(file.content, ticket, mark);
    if (marked.kind === "refused") {
        reporter.warn(`${ticket.source} is not marked ${mark}: ${marked.cause}.`);
        return tree;
    }
    const { content } = marked;
    if (content.equals(file.content))
        return tree;
    const edit = { path: file.path, file: { mode: file.mode, content } };
    return (0,trees/* editTree */.nf)(runtime.repo.git, tree, [edit], runtime.scratch);
}
/**
 * Returns the path of the ticket's file if its only change from `base` to `tree` is the status, such as "done", that
 * the `mark` option sets. Otherwise returns null.
 */
async function onlyMarkedPath(branch, base, tree) {
    const { git } = branch.repo;
    const { mark, path } = branch.spec;
    if (!mark || !path)
        return null;
    const markedBase = await withTicketMarked(branch, base);
    const [expected, found] = await Promise.all([(0,trees/* fileEntryAt */.Gi)(git, markedBase, path), (0,trees/* fileEntryAt */.Gi)(git, tree, path)]);
    if (!expected || !found)
        return null;
    const isSame = expected.id === found.id && expected.mode === found.mode;
    return isSame ? path : null;
}


/***/ }),

/***/ 96436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mergeBaseInto),
/* harmony export */   m: () => (/* binding */ describeDroppedCommits)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38979);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2241);
/* harmony import */ var _state_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49025);
/* harmony import */ var _state_read_commits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30112);
/* harmony import */ var _state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4039);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33621);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23110);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16452);
// Merges the base into a ticket's branch. That takes extra steps if the base no longer has the commits that the work
// began on, as after a force-push or a squash.










async function mergeBaseInto(branch, base) {
    if (await isForkReplaced(branch, base)) {
        await mergeOverReplacedFork(branch, base);
        return { kind: "merged" };
    }
    const dropped = await (0,_state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_6__/* .droppedCommits */ .B)(branch.repo.git, branch.position.fork, base);
    if (dropped.length > 0) {
        const explanation = describeDroppedCommits(branch.spec, dropped);
        const isRebuilt = await rebuildWithoutDropped(branch, base, explanation);
        if (!isRebuilt) {
            const message = `${explanation} The ticket's changes do not apply without those commits. Restore them on the base, or start again with \`fresh\`.`;
            return { kind: "refused", reason: { code: "conflict", message } };
        }
    }
    branch.noteBase(base, base);
    await branch.mergeIn(base);
    return { kind: "merged" };
}
function describeDroppedCommits({ baseName }, dropped) {
    return `The work began on commits that ${baseName} does not have: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(dropped)}.`;
}
/** Whether the work began on another ticket's branch, which has since been squashed or rewritten into `base`. */
async function isForkReplaced({ repo, spec, position }, base) {
    const { fork } = position;
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, base))
        return false;
    if (spec.stack !== null || spec.isBelowMerged)
        return true;
    return (0,_state_read_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .wasLandedByMergeQueue */ .cd)(repo.git, `${fork}..${base}`, fork);
}
/**
 * Merges the base after the branch that this ticket was stacked on has been squashed or rewritten.
 *
 * A plain merge would conflict wherever this ticket has changed that branch's work. So this merges a commit that has
 * the base's files, with the base and the old fork point as parents, which tells git that the one replaces the other.
 * Nothing has to be force-pushed, and people's commits on the branch stay as they are.
 */
async function mergeOverReplacedFork(branch, base) {
    const { repo, spec, position } = branch;
    const why = `${spec.baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of ${spec.baseName}.`;
    // Commit linters skip a subject of the form "Merge ... into ...".
    const subject = { text: `Merge the branch below into ${spec.baseName}`, from: "template" };
    const message = { ...(0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_8__/* .checkpointMessage */ .ST)(spec, { code: "merged", message: why }), subject };
    branch.noteBase(base, base);
    const baseTree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g7)(repo.git, base);
    const replacement = await branch.commitOn([base, position.fork], baseTree, message);
    await branch.mergeIn(replacement.id);
}
/**
 * Replaces the branch by one commit that applies the ticket's own diff to the base. Returns false if the diff does not
 * apply. This is for a base from which commits were removed: a merge would keep those commits in the branch's history.
 */
async function rebuildWithoutDropped(branch, base, explanation) {
    const { repo, position } = branch;
    const commonAncestor = (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(repo.git, position.fork, base)) ?? base;
    // The diff is tried on the latest base first. If it conflicts there, it is applied to the last commit that the old
    // and the new base share, and the caller merges the rest of the base.
    for (const onto of new Set([base, commonAncestor])) {
        const { tree, conflicts } = await (0,_git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .applyDiff */ .C)(repo, position.fork, position.tip, onto);
        if (conflicts.length > 0)
            continue;
        await replaceHistory(branch, { base, onto, tree }, explanation);
        return true;
    }
    return false;
}
async function replaceHistory(branch, { base, onto, tree }, explanation) {
    const { repo, spec, published, reporter } = branch;
    const { tip } = branch.position;
    const history = await branch.history();
    if (published.tip) {
        const containsRemoteTip = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, published.tip, tip);
        if (containsRemoteTip)
            await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__/* .setAside */ .Fi)(repo.git, spec.branch, published.tip);
    }
    const ref = await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__/* .setAside */ .Fi)(repo.git, spec.branch, tip);
    reporter.warn(`${explanation} Offshoot rebuilt the ticket's branch on the base, so the work goes on without those commits. The branch as it was before is set aside at ${ref}.`);
    // The commits that are being replaced record which diffs the reviewer has rejected. That record is copied to the new
    // commit, so that the same diff stays rejected.
    const rejected = (0,_state_history_js__WEBPACK_IMPORTED_MODULE_4__/* .rejectionsIn */ ._Z)(history).filter(({ isOutdated }) => !isOutdated);
    const message = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_8__/* .checkpointMessage */ .ST)(spec, { code: "merged", message: explanation, rejected });
    const credits = [...new Set([...history.credits, ...message.credits])];
    branch.subjectBeforeRebuild = await (0,_subject_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(branch, null);
    branch.noteBase(base, onto);
    const commit = await branch.commitOn([onto], tree, { ...message, credits });
    await branch.rewrite(commit);
}


/***/ }),

/***/ 25777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ openBranch)
});

// EXTERNAL MODULE: ./src/git/base.ts
var base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/state/store/discarded.ts
var discarded = __webpack_require__(19980);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/sparse.ts
var git_sparse = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts + 1 modules
var import_commits = __webpack_require__(13316);
// EXTERNAL MODULE: ./src/worktree/private-git/private-folders.ts
var private_folders = __webpack_require__(48463);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/worktree/checkout.ts
var checkout = __webpack_require__(41657);
// EXTERNAL MODULE: ./src/worktree/left-out/stamps.ts
var stamps = __webpack_require__(20344);
;// CONCATENATED MODULE: ./src/worktree/own-index.ts


/** Tells whether anybody but Offshoot has written git's index of a worktree, as `git add` would. */
class OwnIndex {
    checkout;
    written = null;
    constructor(checkout) {
        this.checkout = checkout;
    }
    /** Notes that Offshoot has just set the index to `commit`, and that nobody else has ever written to it. */
    async noteWritten(commit) {
        this.written = { commit, version: await this.readVersion() };
    }
    /** Returns the commit that Offshoot set the index to, or null if somebody else may have changed the index. */
    async commit() {
        if (!this.written)
            return null;
        const version = await this.readVersion();
        return version === this.written.version ? this.written.commit : null;
    }
    /** Git never edits its index in place, but writes a new file and renames it. */
    async readVersion() {
        const index = await (0,files/* entryAt */._f)((0,external_node_path_.join)(this.checkout.gitDir, "index"));
        return `${index?.ino} ${index?.ctimeMs}`;
    }
}

// EXTERNAL MODULE: ./src/worktree/plain-index.ts
var plain_index = __webpack_require__(8012);
// EXTERNAL MODULE: ./src/worktree/snapshot/snapshot.ts + 4 modules
var snapshot_snapshot = __webpack_require__(31879);
// EXTERNAL MODULE: ./src/worktree/stray-edits.ts
var stray_edits = __webpack_require__(86516);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/workspace/left-out/move-out.ts
var move_out = __webpack_require__(71800);
// EXTERNAL MODULE: ./src/workspace/left-out/setup-edits.ts
var setup_edits = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/workspace/set-up.ts
var set_up = __webpack_require__(3327);
;// CONCATENATED MODULE: ./src/workspace/workspace.ts

















/**
 * A worktree together with the sandbox that an agent works in. It sets the files up, records them as git trees and
 * resets them. It does not track the ticket's branch, so callers say which commit the files are based on.
 */
class Workspace {
    runtime;
    worktree;
    temp;
    repo;
    reporter;
    sandboxed;
    ownIndex;
    /**
     * Tells the files that the agent typed, as with its Write tool, from those that its builds and tests produced.
     * The caller sets this before an agent starts.
     */
    agentWrites = null;
    /** The files that the agent wrote and that its commit will not contain, such as ignored source files. */
    leftOut = agent_files/* NOTHING_LEFT_OUT */.rr;
    /** The files that were over the size limit, and so were omitted, when `snapshot` last recorded the worktree. */
    tooLarge = [];
    /** The git tree that `snapshot` last made of the files, or null if the files have been reset since. */
    snapshotTree = null;
    firstGivenToAgentAt = null;
    /**
     * While this is held, new tickets know that this worktree's files will soon be free for reuse, and may wait for them.
     */
    poolAnnouncement;
    constructor(runtime, worktree, settings, 
    /** A folder outside the worktree, which is deleted when the workspace is disposed of. */
    temp) {
        this.runtime = runtime;
        this.worktree = worktree;
        this.temp = temp;
        this.repo = runtime.repo;
        this.reporter = settings.reporter;
        this.ownIndex = new OwnIndex(worktree);
        this.sandboxed = new sandboxed_checkout/* SandboxedCheckout */.N(runtime, settings, {
            path: worktree.path,
            home: (0,external_node_path_.join)(temp.path, "home"),
            layers: (0,external_node_path_.join)(temp.path, "layers"),
            git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
        });
    }
    /**
     * Gives the worktree the files that `setup` makes. Git in the sandbox will show the base branch at the commit `base`.
     */
    async setUp(base, request) {
        const { runtime, repo, worktree } = this;
        this.sandboxed.shownBase = base;
        const stillEdited = await (0,setup_edits/* saveEditsToSetupFiles */.Gc)(this);
        if (runtime.setup) {
            this.reporter.step("setup", runtime.setup.command);
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "filling" });
        }
        const { commands, failure } = await (0,set_up/* setUp */.s)(runtime, this.sandboxed, worktree, { ...request, worktree });
        await (0,stamps/* stampSetupFiles */.E)(repo, worktree, stillEdited);
        if (failure)
            this.reporter.collected.commands = commands;
        if (runtime.setup)
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "idle" });
        return failure;
    }
    /**
     * Says whether this worktree will soon be removed. Tickets that are about to start can then wait to reuse its files.
     */
    expectRemoval(isExpected) {
        this.poolAnnouncement?.[Symbol.dispose]();
        this.poolAnnouncement = undefined;
        if (isExpected)
            this.poolAnnouncement = this.runtime.pools?.worktrees.expectOne();
    }
    /**
     * Records that an agent is about to edit the worktree, so that a later run recovers the edits if this one is killed.
     * Returns the description of the agent's sandbox.
     */
    async giveToAgent(base, { isWritable }) {
        this.firstGivenToAgentAt ??= Date.now();
        this.sandboxed.shownBase = base;
        if (this.worktree.record?.state !== "working")
            await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "working" });
        return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, isWritable);
    }
    /** Records that everything in the worktree is saved in `commit`, so that a later run has nothing to recover. */
    async markIdle(commit) {
        await this.sandboxed.closeGit();
        await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "idle", at: commit });
    }
    /** Records the files as a git tree. `start` is the commit that they were last set to. */
    async snapshot(start, base) {
        const { repo, worktree, sandboxed } = this;
        const { sandbox, scratch } = this.runtime;
        const sparse = await (0,git_sparse/* isSparse */.z)(repo, worktree);
        const hasPlainIndex = (await this.ownIndex.commit()) !== null;
        const snapshot = await (0,snapshot_snapshot/* takeSnapshot */.W)(repo, sandbox, scratch, {
            checkout: worktree,
            start,
            leaveOut: worktree.record?.leftovers.files ?? [],
            mayBeAdded: await (0,setup_edits/* editedSetupFiles */.Yn)(this),
            base,
            agentGitDir: sandboxed.agentGitDir,
            overlays: await sandboxed.overlays(),
            at: sandboxed.settings.at,
            hasPlainIndex,
            isSparse: sparse,
        });
        this.snapshotTree = snapshot.tree;
        this.tooLarge = snapshot.tooLarge ?? [];
        const { firstGivenToAgentAt: since, agentWrites: writes } = this;
        if (since !== null && writes)
            this.leftOut = await (0,agent_files/* findLeftOutFiles */.uK)(this, snapshot, { since, writes });
        return snapshot;
    }
    /**
     * Records the files as a git tree while an agent may still be working. Ignored files that the agent added are left
     * out.
     */
    async snapshotWhileWorking(start) {
        const { repo, worktree, runtime } = this;
        const leaveOut = worktree.record?.leftovers.files ?? [];
        const snapshot = await (0,snapshot_snapshot/* takeSnapshot */.W)(repo, runtime.sandbox, runtime.scratch, {
            checkout: worktree,
            start,
            leaveOut,
        });
        return snapshot.tree;
    }
    /**
     * Resets the worktree's files from the commit `start` to `commit`, and returns whether any had to be written. This
     * overwrites the agent's edits, so the caller must first commit the tree that `snapshot` returned.
     */
    async resetFiles(start, commit) {
        await this.sandboxed.closeGit();
        const { repo, worktree } = this;
        const saved = this.snapshotTree ?? start;
        const sparse = await (0,git_sparse/* isSparse */.z)(repo, worktree);
        const mustWrite = await this.mayFilesDiffer(saved, commit, sparse);
        await (0,move_out/* moveFilesOut */.$)(this, this.tooLarge, "The largest files were too large to commit.");
        this.tooLarge = [];
        if (mustWrite) {
            const warnings = await (0,stray_edits/* saveEditsBeforeReset */.Fk)(repo, worktree, { saved, start, commit });
            this.reporter.warn(...warnings);
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "filling" });
        }
        const wasIndexOwn = (await this.ownIndex.commit()) !== null;
        // The agent may have written files outside a sparse checkout's folders. Git would not reset those while they have
        // the skip-worktree flag, so the flag is cleared.
        if (sparse)
            await (0,plain_index/* clearIndexFlags */.pM)((0,repository/* gitIn */.uM)(repo, worktree), worktree);
        // Git's index is first set to the files as they were last saved. A reset deletes a file that the agent added only
        // if the index lists it.
        await (0,repository/* gitIn */.uM)(repo, worktree).run(["read-tree", "--reset", saved]);
        if (mustWrite)
            await (0,checkout/* checkOut */.b$)(repo, worktree, commit);
        if (wasIndexOwn)
            await this.ownIndex.noteWritten(commit);
        await (0,create/* updateRecord */.vL)(repo, worktree, { state: "idle", at: commit });
        this.snapshotTree = null;
        return mustWrite;
    }
    async [Symbol.asyncDispose]() {
        this.sandboxed.settings[Symbol.dispose]();
        this.expectRemoval(false);
        await (0,scratch/* deleteOrWarn */.dR)(this.temp, (message) => this.reporter.warn(message));
    }
    /** Whether the files in the worktree's folder, which were saved as the tree `saved`, may differ from `commit`. */
    async mayFilesDiffer(saved, commit, sparse) {
        // In three cases the files must be written again even if the two git trees are equal. In a sparse checkout, the
        // agent may have changed which folders are present. A file that it added in an overlay mount is not in the real
        // folder yet. And files that were too large to commit are about to be moved out.
        if (sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0)
            return true;
        return saved !== (await (0,refs/* treeOf */.g7)(this.repo.git, commit));
    }
}

;// CONCATENATED MODULE: ./src/workspace/open.ts













/**
 * Makes or finds a branch's worktree, and recovers what a killed run left in it. The caller must have locked the branch
 * with `claimBranch`.
 */
async function openWorkspace(request, runtime, settings) {
    const { repo, sandbox, pools } = runtime;
    const { branch, base, notes, shownBase } = request;
    const { reporter } = settings;
    const record = await (0,store_record/* readRecord */.aE)(repo, branch);
    const path = await choosePath(repo, branch, record?.path);
    const { active } = await (0,private_folders/* listPrivateFolders */.H5)(repo, path);
    if (active.length > 0)
        throw new create/* WorktreeTaken */.fu(`Another agent is working in ${path}. Try again when it has ended.`);
    if (record && record.state !== "idle") {
        // Only one run at a time can work on a branch. So any process or git lock file that is still in the worktree
        // belongs to a run that died, and can be removed.
        sandbox.endOrphans(path);
        await (0,promises_.rm)((0,external_node_path_.join)(repo.commonDir, `${(0,refs/* headRef */.uO)(branch)}.lock`), { force: true });
    }
    const warnings = await (0,import_commits/* importAbandonedCommits */.uN)(repo, sandbox, path);
    reporter.warn(...warnings);
    reporter.step("worktree", path);
    const warn = (message) => reporter.warn(message);
    const worktree = await createOrExplain(repo, { branch, path, base, notes, pool: pools?.worktrees, warn });
    const temp = await (0,scratch/* tempFolder */.vg)(runtime.scratch);
    await (0,promises_.mkdir)((0,external_node_path_.join)(temp.path, "home"));
    const sandboxSettings = await (0,sandboxed_checkout/* openSandboxSettings */.H)(settings, shownBase, runtime.checkoutAt);
    const workspace = new Workspace(runtime, worktree, sandboxSettings, temp);
    // A sparse checkout's index has flags from the start.
    const sparse = await (0,git_sparse/* isSparse */.z)(repo, worktree);
    if (worktree.isNew && worktree.record && !sparse)
        await workspace.ownIndex.noteWritten(worktree.record.at);
    return workspace;
}
/** Returns the path that the branch's worktree had before, if that folder still exists, or else the default path. */
async function choosePath(repo, branch, recordedPath) {
    if (recordedPath === undefined)
        return (0,registry/* defaultWorktreePath */.Yj)(repo, branch);
    if (await (0,files/* entryAt */._f)(recordedPath))
        return recordedPath;
    return (0,registry/* defaultWorktreePath */.Yj)(repo, branch);
}
async function createOrExplain(repo, request) {
    try {
        return await (0,create/* createWorktree */.MV)(repo, request);
    }
    catch (error) {
        // If the branch's name clashes with another branch's, this throws a clearer error than git's.
        await (0,refs/* requireBranchName */.v)(repo.git, request.branch);
        throw error;
    }
}

// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var store_message = __webpack_require__(23110);
// EXTERNAL MODULE: ./src/branch/agent-merge.ts
var agent_merge = __webpack_require__(27632);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
// EXTERNAL MODULE: ./src/branch/conflicts.ts
var branch_conflicts = __webpack_require__(17315);
;// CONCATENATED MODULE: ./src/branch/combine.ts





/**
 * Returns a commit that has the work of two commits. If neither contains the other, that is a new checkpoint which
 * merges them, with any conflicts marked in the files.
 */
async function combine({ repo, scratch }, [ours, theirs], { commitMerge, resolve, isOursNew }) {
    const { git } = repo;
    if (await (0,history_history/* isAncestor */.QX)(git, theirs, ours))
        return { commit: ours };
    if (await (0,history_history/* isAncestor */.QX)(git, ours, theirs))
        return { commit: theirs };
    const parents = [ours, theirs];
    const merge = await (0,history_history/* mergeTrees */.Md)((0,online/* gitWithRemoteAccess */.$W)(repo), ours, theirs);
    const resolved = await resolve(merge);
    const { tree, conflicts } = await (0,branch_conflicts/* withConflictNote */.P8)(git, resolved, parents, scratch);
    // If our new commit adds nothing to theirs, theirs is used and no merge is made. That happens if a killed run or a
    // person has already committed the same files.
    if (isOursNew && conflicts.length === 0) {
        const theirTree = await (0,refs/* treeOf */.g7)(git, theirs);
        if (tree === theirTree)
            return { commit: theirs };
    }
    const commit = await commitMerge(tree, parents, stopAfterMerge(conflicts));
    return { commit, parents, conflicts };
}
function stopAfterMerge(conflicts) {
    if (conflicts.length > 0) {
        const files = (0,wording/* formatList */.ki)(conflicts, branch_conflicts/* MAX_LISTED_CONFLICTS */.FN);
        return { code: "conflict", message: `Other commits were merged in, and conflict with this work in: ${files}.` };
    }
    return { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/state/read/branch-log.ts
var branch_log = __webpack_require__(91375);
;// CONCATENATED MODULE: ./src/branch/history-cache.ts


/** Reads a branch's history at most once for each position, and not at all if this run has made its only commit. */
class HistoryCache {
    repo;
    ticketId;
    cached = null;
    lastMade = null;
    constructor(repo, ticketId) {
        this.repo = repo;
        this.ticketId = ticketId;
    }
    noteMade(commit, parents) {
        this.lastMade = { commit, parents };
    }
    at(position) {
        if (this.cached?.position !== position)
            this.cached = { position, history: this.read(position) };
        return this.cached.history;
    }
    async read(position) {
        const { repo, ticketId, lastMade } = this;
        const isOnlyCommit = lastMade?.commit.id === position.tip && (0,external_node_util_.isDeepStrictEqual)(lastMade.parents, [position.fork]);
        if (isOnlyCommit)
            return (0,branch_log/* historyOfNewCommit */.Nw)(repo, ticketId, lastMade.commit, position.fork);
        return (0,branch_log/* readBranchHistory */.tp)(repo, ticketId, position);
    }
}

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/worktree/update-files.ts
var update_files = __webpack_require__(34790);
// EXTERNAL MODULE: ./src/branch/lock-files/markers.ts
var markers = __webpack_require__(3687);
// EXTERNAL MODULE: ./src/branch/lock-files/names.ts
var names = __webpack_require__(94144);
;// CONCATENATED MODULE: ./src/branch/lock-files/lock-files.ts
// A conflict in a lock file needs no agent. Offshoot merges the entries of the two sides into a draft, the package
// manager makes a lock file of that, and Offshoot accepts it if the versions were kept.




/** Settles the conflicts in a branch's lock files, and remembers what to tell the agent about those that remain. */
class LockFiles {
    branch;
    signal;
    advice = new Map();
    /** `signal` is null for a command that runs none of the project's tools, and so leaves the conflicts as they are. */
    constructor(branch, signal) {
        this.branch = branch;
        this.signal = signal;
    }
    /** Settles the lock files of a merge that is about to be committed. */
    async settleInMerge(merge, parents) {
        const { repo, runtime } = this.branch;
        const { tree, conflicts } = merge;
        const lockFiles = conflicts.filter(names/* isLockFile */.ue);
        const edits = await this.settle({ tree, conflicts, lockFiles, parents });
        const isUnsettled = (conflict) => !edits.some(({ path }) => path === conflict);
        const marked = await (0,markers/* addMissingMarkers */.Vb)(repo.git, tree, lockFiles.filter(isUnsettled), parents);
        if (edits.length === 0 && marked.length === 0)
            return merge;
        return {
            tree: await (0,trees/* editTree */.nf)(repo.git, tree, [...edits, ...marked], runtime.scratch),
            conflicts: conflicts.filter(isUnsettled),
        };
    }
    /**
     * Settles the lock files that still conflict in the worktree, as after the agent has resolved their manifest.
     * `unresolved` lists the files of its snapshot that have conflict markers. Returns whether a file was written.
     */
    async settleInWorktree({ tree, unresolved }) {
        const { repo, runtime, workspace } = this.branch;
        const lockFiles = unresolved.filter(names/* isLockFile */.ue);
        if (lockFiles.length === 0)
            return false;
        // The first two are the parents of the newest merge, on top of which a person may have committed.
        const { mergeParents } = await this.branch.history();
        const [ours, theirs] = mergeParents;
        if (!ours || !theirs)
            return false;
        const edits = await this.settle({ tree, conflicts: unresolved, lockFiles, parents: [ours, theirs] });
        if (edits.length === 0)
            return false;
        const settled = await (0,trees/* editTree */.nf)(repo.git, tree, edits, runtime.scratch);
        return (0,update_files/* updateFiles */.f)(repo, workspace.worktree, { from: tree, to: settled }, runtime.scratch);
    }
    /** Adds to a message about conflicts what the agent should do about the lock files among them. */
    withAdvice(message, conflicts) {
        const advice = conflicts.flatMap((path) => this.advice.get(path) ?? []);
        return [message, ...advice].join("\n");
    }
    async settle(request) {
        const { branch, signal } = this;
        if (request.lockFiles.length === 0 || !signal || signal.aborted)
            return [];
        // The parsers are loaded only now, since most runs have no such conflict.
        const { settleLockFiles } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 70264));
        const { edits, advice } = await settleLockFiles(branch, { ...request, signal });
        this.advice = advice;
        return edits;
    }
}

// EXTERNAL MODULE: ./src/branch/shared-file.ts
var shared_file = __webpack_require__(97950);
;// CONCATENATED MODULE: ./src/branch/branch.ts














/** A ticket's branch while a command works on it. This class makes the commits, and updates the worktree to match. */
class TicketBranch {
    saved;
    workspace;
    spec;
    published;
    runtime;
    repo;
    reporter;
    lockFiles;
    /**
     * The work's commit subject. It is normally read from the branch's commits, so it is kept here when those commits are
     * replaced after a force-push to the base.
     */
    subjectBeforeRebuild = null;
    current;
    histories;
    /**
     * If the branch's latest commit is a merge that this run made and has not pushed, that merge's parents. The next
     * commit gets these parents, and so takes the merge's place.
     */
    pendingMergeParents = null;
    /** A commit of the base that the agent has merged into the files. The next commit gets it as another parent. */
    mergedByAgent = null;
    constructor(saved, workspace, signal) {
        this.saved = saved;
        this.workspace = workspace;
        this.spec = saved.spec;
        this.published = saved.published;
        this.runtime = workspace.runtime;
        this.repo = workspace.repo;
        this.reporter = workspace.reporter;
        this.lockFiles = new LockFiles(this, signal);
        this.histories = new HistoryCache(this.repo, this.spec.ticket.id);
        const base = saved.spec.base.commit;
        const fork = workspace.worktree.record?.base.commit ?? base;
        this.current = { tip: base, fork, base, conflicts: [] };
    }
    get position() {
        return this.current;
    }
    /** Reads what the branch's commits record about earlier runs. The answer is cached until the branch moves. */
    history() {
        return this.histories.at(this.current);
    }
    /** Asks git where the branch points now. That differs from `position.tip` if a person has moved the branch. */
    currentTip() {
        return (0,refs/* commitAt */.du)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch));
    }
    /**
     * Finds the newest commit that the base and the work both have. That is the commit that the work began on, unless a
     * force-push has removed it from the base.
     */
    async newestSharedWithBase() {
        const { base, fork } = this.current;
        return (await (0,history_history/* mergeBase */.wu)(this.repo.git, base, fork)) ?? base;
    }
    /**
     * Records the commit that the worktree's files are at, and works out where that commit branched off from the base.
     */
    async noteTip(tip) {
        const { base, fork: createdAt } = this.current;
        const isForeign = this.spec.target.foreignHead !== null;
        const fork = await (0,fork_point/* forkPoint */.t)(this.repo.git, { id: this.spec.ticket.id, tip, base, createdAt, isForeign });
        this.current = { ...this.current, tip, fork };
    }
    /** Records the commit of the base, and the fork point, that the next commits build on. */
    noteBase(base, fork) {
        this.current = { ...this.current, base, fork };
    }
    async setUp(signal, cache = null) {
        const { tip: commit, base } = this.current;
        const fork = await this.newestSharedWithBase();
        return this.workspace.setUp(base, { commit, fork, baseAtStart: this.spec.baseAtStart, cache, signal });
    }
    giveToAgent() {
        return this.workspace.giveToAgent(this.current.base, { isWritable: this.spec.target.commits });
    }
    markIdle() {
        return this.workspace.markIdle(this.current.tip);
    }
    /** Stores the worktree's files as a git tree, and notices if the agent has merged the base into them. */
    async snapshot() {
        const { tip, base } = this.current;
        const files = await this.workspace.snapshot(tip, base);
        if (await (0,agent_merge/* hasMergedBase */.Q)(this.repo, this.current, files.tree)) {
            this.noteBase(base, base);
            this.mergedByAgent = base;
        }
        return files;
    }
    /** Creates what would be the branch's next commit, without moving the branch. */
    async commitOf(tree, message) {
        const parents = (await this.parentsOfReplacedMerge()) ?? [this.current.tip];
        if (this.mergedByAgent)
            return this.commitOn([...parents, this.mergedByAgent], tree, message);
        return this.commitOn(parents, tree, message);
    }
    /** Creates a commit with the given parents, without moving the branch. */
    async commitOn(parents, tree, message) {
        const text = (0,store_message/* formatMessage */.hw)((0,store_message/* withBaseTrailer */.NX)(message, this.current.fork), this.runtime.secrets);
        const id = await (0,git_commit/* commitTree */.SC)(this.repo, tree, parents, text);
        const commit = { id, tree, message: text };
        this.histories.noteMade(commit, parents);
        return commit;
    }
    /**
     * Moves the branch to a commit that was made from the worktree's files. Returns false if somebody else has added
     * commits to the branch meanwhile, which then had to be merged in.
     */
    async save({ id }) {
        const next = await this.advance(id);
        const isWithoutMerge = next.commit === id;
        await this.setFiles(next, { keepsFork: isWithoutMerge });
        return isWithoutMerge;
    }
    /**
     * Replaces the branch's latest commit by one with the same files, such as a signed copy. Does nothing if somebody has
     * moved the branch. Returns the commit that the branch is at afterwards.
     */
    async replaceTip(commit) {
        const { tip } = this.current;
        if (commit === tip)
            return commit;
        const hasMoved = await this.moveBranch(tip, commit);
        if (!hasMoved)
            return (await this.currentTip()) ?? tip;
        await (0,create/* updateRecord */.vL)(this.repo, this.workspace.worktree, { at: commit });
        this.current = { ...this.current, tip: commit };
        this.pendingMergeParents = null;
        return commit;
    }
    /** Resets the branch and the worktree to another commit. The caller must first set aside any work on the branch. */
    async reset(commit) {
        const { repo, spec } = this;
        if (commit === this.current.tip)
            return;
        const hasMoved = await this.moveBranch(this.current.tip, commit);
        if (!hasMoved) {
            throw new create/* WorktreeTaken */.fu(`Somebody else moved the branch ${spec.branch} while Offshoot was resetting it. Run the command again.`);
        }
        await this.setFiles({ commit });
        await (0,create/* updateRecord */.vL)(repo, this.workspace.worktree, { base: { ref: spec.base.ref, commit: this.current.fork } });
    }
    /**
     * Replaces the branch's history with this commit. Commits that others have added to the branch meanwhile are merged
     * in.
     */
    async rewrite({ id }) {
        const next = await this.advance(id);
        await this.setFiles(next);
    }
    /** Discards the worktree's uncommitted changes. */
    resetFiles() {
        return this.setFiles({ commit: this.current.tip });
    }
    /**
     * Merges a commit into the branch, and leaves any conflicts marked in the files.
     * The caller must first save all work.
     */
    async mergeIn(other) {
        const merged = await this.combine([this.current.tip, other]);
        const next = await this.advance(merged.commit);
        if (next.commit === this.current.tip)
            return;
        // `next` is only a commit id unless another merge was needed, so `merged` is passed on for its parents and
        // conflicts.
        await this.setFiles(next.commit === merged.commit ? merged : next);
    }
    /** Replaces the merge that was just made by one with other files. The next commit still takes its place. */
    async amendMerge(parents, tree, message) {
        const { id } = await this.commitOn(parents, tree, message);
        const next = await this.advance(id);
        await this.setFiles(next.commit === id ? { commit: id, parents } : next);
    }
    [Symbol.asyncDispose]() {
        return this.workspace[Symbol.asyncDispose]();
    }
    /**
     * If the branch ends in a merge that is unpushed or still has conflicts, returns that merge's parents. The next
     * commit gets these parents, so that the unfinished merge does not stay in the history.
     */
    async parentsOfReplacedMerge() {
        if (this.pendingMergeParents)
            return this.pendingMergeParents;
        const { tip, fork } = this.current;
        if (tip === fork)
            return null;
        return (0,branch_conflicts/* parentsIfUnresolved */.cU)(this.repo.git, tip);
    }
    async setFiles({ commit, parents, conflicts = [] }, { keepsFork = false } = {}) {
        const wereWritten = await this.workspace.resetFiles(this.current.tip, commit);
        if (!keepsFork)
            await this.noteTip(commit);
        this.current = { ...this.current, tip: commit, conflicts };
        this.pendingMergeParents = parents ?? null;
        this.mergedByAgent = null;
        if (wereWritten)
            await (0,checkout/* addWorkToSparse */.c1)(this.repo, this.workspace.worktree, this.current.fork, commit);
    }
    combine(commits, { isOursNew = false } = {}) {
        const commitMerge = async (tree, parents, stop) => {
            const commit = await this.commitOn(parents, tree, (0,store_message/* checkpointMessage */.ST)(this.spec, stop));
            return commit.id;
        };
        const resolve = async (merge) => {
            const rest = await (0,shared_file/* resolveSharedFileConflict */.M)(this, merge, commits);
            return this.lockFiles.settleInMerge(rest, commits);
        };
        return (0,pins/* retryIfPruned */.ww)(this.repo, () => combine(this.runtime, commits, { commitMerge, resolve, isOursNew }));
    }
    /** Moves the branch to a commit. If somebody has added commits to the branch meanwhile, they are merged in. */
    async advance(commit) {
        const { tip } = this.current;
        let next = { commit };
        let expected = tip;
        while (!(await this.moveBranch(expected, next.commit))) {
            expected = await this.currentTip();
            if (expected) {
                next = await this.combine([commit, expected], { isOursNew: commit !== tip });
            }
            else {
                next = { commit };
            }
        }
        return next;
    }
    /** Returns false, and moves nothing, if the branch is not at `expected`. */
    moveBranch(expected, commit) {
        return (0,refs/* moveRef */.LH)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch), expected, commit);
    }
}

// EXTERNAL MODULE: ./src/branch/unmerged.ts
var unmerged = __webpack_require__(4201);
;// CONCATENATED MODULE: ./src/branch/open.ts







/**
 * Opens or creates the ticket's worktree, and saves this run's settings for the ticket with it. A new branch begins at
 * `start`. The caller must have locked the branch with `claimBranch`. Only with a `signal`, which can stop it, does a
 * merge run a package manager to settle a lock file.
 */
async function openBranch(saved, sharedRuntime, { signal, ...settings }, start = saved.spec.base) {
    const { spec } = saved;
    const runtime = spec.isTrusted ? sharedRuntime : (0,workspace_runtime/* restrictForUntrustedCode */.bq)(sharedRuntime);
    const { repo, secrets } = runtime;
    const notes = (0,saved_ticket/* noteTicket */.X5)(saved, secrets);
    const request = { branch: spec.branch, base: start, shownBase: (0,base/* sandboxBaseOf */.q6)(repo, spec.base), notes };
    const workspace = await openWorkspace(request, runtime, settings);
    if (workspace.worktree.isNew)
        await (0,discarded/* forgetDiscarded */.jM)(repo, spec.branch);
    const branch = new TicketBranch(saved, workspace, signal ?? null);
    workspace.sandboxed.readUnmerged = () => (0,unmerged/* unmergedEntries */.O)(branch);
    let filesAt = workspace.worktree.record?.at ?? null;
    if (filesAt === null)
        filesAt = await branch.currentTip();
    await branch.noteTip(filesAt ?? start.commit);
    return branch;
}


/***/ }),

/***/ 97950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ otherTicketsIn),
/* harmony export */   M: () => (/* binding */ resolveSharedFileConflict)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);
/* harmony import */ var _state_read_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55867);
/* harmony import */ var _tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68645);
/* harmony import */ var _tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17781);
/* harmony import */ var _ticket_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4081);
// Some trackers keep many tickets in one file. An agent may change only its own ticket's entry in that file.






/**
 * Lists the files of other tickets, which the agent may not change. If this ticket shares one file with others, that
 * file is listed too when `tree` changes another ticket's entry in it.
 */
async function otherTicketsIn(branch, base, tree, changes) {
    const { path, ticket, otherTickets } = branch.spec;
    if (!path || !ticket.sharedFile)
        return otherTickets;
    if (!changes.some((change) => change.path === path))
        return otherTickets;
    if (await changesOnlyOwnEntry(branch, base, tree))
        return otherTickets;
    const { fork, tip } = branch.position;
    const hasPersonChangedFile = await (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isChangedByPeople */ .nZ)(branch.repo.git, `${fork}..${tip}`, path);
    if (!hasPersonChangedFile)
        return [...otherTickets, path];
    // A person's commits may change other tickets' entries, so only the agent's edits after the branch's latest commit
    // count. If `base` is not where the work began, the merge queue is applying checked work, with no new edits.
    if (base !== fork)
        return otherTickets;
    if (await changesOnlyOwnEntry(branch, tip, tree))
        return otherTickets;
    return [...otherTickets, path];
}
async function changesOnlyOwnEntry(branch, from, to) {
    const [before, after] = await Promise.all([splitAtOwnEntry(branch, from), splitAtOwnEntry(branch, to)]);
    if (!before || !after)
        return false;
    return (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .differOnlyInEntry */ .sr)(before, after);
}
/**
 * Resolves a conflict in a shared file if one side changed only this ticket's entry, and the other side only the rest.
 */
async function resolveSharedFileConflict(branch, merge, sides) {
    const { repo, spec, runtime } = branch;
    const { path } = spec;
    if (!path || !spec.ticket.sharedFile || !merge.conflicts.includes(path))
        return merge;
    const fork = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(repo.git, ...sides);
    const entry = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileEntryAt */ .Gi)(repo.git, merge.tree, path);
    if (!fork || !entry)
        return merge;
    const [base, ours, theirs] = await Promise.all([fork, ...sides].map((commit) => splitAtOwnEntry(branch, commit)));
    if (!base || !ours || !theirs)
        return merge;
    const content = (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeAroundEntry */ .wm)(base, ours, theirs);
    if (!content)
        return merge;
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .editTree */ .nf)(repo.git, merge.tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
    return { tree, conflicts: merge.conflicts.filter((conflict) => conflict !== path) };
}
/** Reads the shared file from a git tree, and splits it into this ticket's entry and the rest. */
async function splitAtOwnEntry(branch, tree) {
    const { ticket } = branch.spec;
    const file = await (0,_ticket_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTicketFile */ .x)(branch, tree);
    if (!file || !ticket.sharedFile)
        return null;
    const format = await (0,_tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSharedFormat */ .F)(ticket.sharedFile);
    return (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAroundEntry */ .mX)(format, file.content, ticket.id);
}


/***/ }),

/***/ 16452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XE: () => (/* binding */ provisionalSubject),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   hJ: () => (/* binding */ subjectOfTip)
/* harmony export */ });
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9187);
/* harmony import */ var _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13550);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _state_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49025);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23110);






/** Chooses the commit subject for finished work. `proposed` is the subject that this run's agent suggested, if any. */
async function subjectOf(branch, proposed) {
    const { ticket, subject: template } = branch.spec;
    const pull = ticket.github?.pull;
    const usesProposal = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .usesProposedSubject */ .NA)(template) && Boolean(proposed);
    if (pull && template === _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SUBJECT */ .VM)
        return { text: _state_store_message_js__WEBPACK_IMPORTED_MODULE_3__/* .FOLLOW_UP */ .CA + ticket.title, from: "template" };
    // A follow-up on Offshoot's own pull request takes its title, to which the template was applied when it was opened.
    if (pull?.isOwn && !pull.isPrompted && !usesProposal)
        return { text: ticket.title, from: "template" };
    const beforeRebuild = branch.subjectBeforeRebuild;
    if (beforeRebuild && (beforeRebuild.from === "person" || !proposed))
        return beforeRebuild;
    if (pull)
        return newSubject(branch.spec, proposed);
    const endings = await endingsForCurrentText(branch);
    const reused = reusedSubject(branch, endings, proposed);
    if (reused)
        return reused;
    return newSubject(branch.spec, proposed ?? earlierProposal(endings));
}
/** Returns the subject of the last checked commit, if the next commit should have that subject too. */
function reusedSubject(branch, endings, proposed) {
    const { ticket, subject: template } = branch.spec;
    const lastChecked = endings.find((ending) => ending.kind === "checked");
    if (!lastChecked)
        return null;
    const titleAsSubject = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_3__/* .safeSubject */ .OC)(ticket.title, branch.runtime.secrets);
    if ((0,_state_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEditedSubject */ .Gr)(lastChecked, titleAsSubject))
        return { text: lastChecked.subject, from: "person" };
    if (!(0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .usesProposedSubject */ .NA)(template) || lastChecked.subject === titleAsSubject)
        return null;
    // A newly proposed subject replaces the old one, except under `offshoot continue`. There the agent only acts on
    // feedback, so its proposal would describe that detail and not the whole work.
    if (proposed && !(0,_contract_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isContinue */ .Wk)(branch.saved.request))
        return null;
    return { text: lastChecked.subject, from: "template" };
}
/** Finds the newest subject that an agent proposed for work which did not pass the checks. */
function earlierProposal(endings) {
    for (const ending of endings) {
        if (ending.kind === "unfinished" && ending.proposed)
            return ending.proposed;
    }
    return null;
}
function newSubject({ subject: template, ticket }, proposed) {
    const { id } = ticket;
    const title = ticket.github?.pull ? (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .titleForTemplate */ .kC)(template, ticket) : ticket.title;
    const text = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(template, { id, title, proposed: proposed || title });
    const lacksProposal = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .usesProposedSubject */ .NA)(template) && !proposed;
    return { text, from: lacksProposal ? "title" : "template" };
}
/** Returns the subject for the pull request of work that has passed the checks and is on the branch. */
async function subjectOfTip(branch) {
    const { repo, spec, position } = branch;
    if (spec.ticket.github?.pull) {
        const { message } = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(repo.git, position.tip);
        const [firstLine = ""] = message.split("\n");
        return firstLine;
    }
    const subject = await subjectOf(branch, null);
    return subject.text;
}
/** Returns the subject for the pull request of unfinished work. */
function provisionalSubject({ subject, ticket: { id, title } }) {
    return (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(subject, { id, title, proposed: title });
}
/**
 * Lists how earlier runs on the ticket's current text ended, newest first. Follow-ups on a pull request are left out,
 * since their subjects describe details and not the whole work.
 */
async function endingsForCurrentText(branch) {
    const { endings } = await branch.history();
    const currentHash = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(branch.spec.ticket);
    return endings.filter((ending) => ending.textHash === currentHash && !(0,_state_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isFollowUp */ .j9)(ending));
}


/***/ }),

/***/ 4081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readTicketFile)
/* harmony export */ });
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

/** Reads the ticket's own file from a git tree. Returns null if the ticket has no file there. */
async function readTicketFile({ repo, spec }, tree) {
    const { path } = spec;
    if (!path)
        return null;
    const entry = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .fileEntryAt */ .Gi)(repo.git, tree, path);
    if (!entry)
        return null;
    const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(repo.git, [entry.id]);
    const content = blobs.get(entry.id);
    if (!content)
        return null;
    return { path, mode: entry.mode, content };
}


/***/ }),

/***/ 4201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unmergedEntries),
/* harmony export */   h: () => (/* binding */ findUnresolvedMerge)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69500);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);
/* harmony import */ var _git_unmerged_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42513);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17315);
// Offshoot merges without a checkout, so git's index knows nothing of a conflict. An agent's git is told of it
// separately, so that `git status` lists the unmerged paths, and `git checkout --ours` and `--theirs` work.





/** Finds what still conflicts in the branch's latest commit, whether this run made the merge or an earlier one. */
async function findUnresolvedMerge(branch) {
    const { repo, position } = branch;
    const { mergeParents } = await branch.history();
    const [ours, theirs] = mergeParents;
    if (!ours || !theirs)
        return null;
    const withMarkers = await (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_3__/* .unresolvedFiles */ .b5)(repo.git, mergeParents, position.tip);
    const files = [...new Set([...position.conflicts, ...withMarkers])];
    if (files.length === 0)
        return null;
    return { ours: await beforeUnresolvedMerges(repo.git, ours, theirs), theirs, files };
}
/** Returns each side's version of the files that still conflict in the branch's latest commit. */
async function unmergedEntries(branch) {
    const { repo, position } = branch;
    const merge = await findUnresolvedMerge(branch);
    if (!merge)
        return [];
    const note = (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAt */ .Wd)(repo.git, position.tip, _conflicts_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFLICT_NOTE */ .A3))?.toString() ?? "";
    const entries = await (0,_git_unmerged_js__WEBPACK_IMPORTED_MODULE_2__/* .conflictStages */ .Y)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_4__/* .gitWithRemoteAccess */ .$W)(repo), merge.ours, merge.theirs);
    return entries.filter(({ path }) => merge.files.includes(path) || (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_3__/* .isInConflictNote */ .c1)(note, path));
}
/**
 * A rerun may merge a newer base while the conflicts with an older one remain. The agent sees the two merges as one, so
 * our side is the work from before the first.
 */
async function beforeUnresolvedMerges(git, ours, theirs) {
    const [earlierOurs, earlierTheirs] = (await (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsIfUnresolved */ .cU)(git, ours)) ?? [];
    if (!earlierOurs || !earlierTheirs)
        return ours;
    if (!(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, earlierTheirs, theirs)))
        return ours;
    return beforeUnresolvedMerges(git, earlierOurs, theirs);
}


/***/ }),

/***/ 93270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ findAttention)
});

// EXTERNAL MODULE: ./src/project/test-files.ts
var test_files = __webpack_require__(74007);
// EXTERNAL MODULE: ./src/checks/proof/word-changes.ts
var word_changes = __webpack_require__(68646);
;// CONCATENATED MODULE: ./src/checks/attention/changed-tests.ts
// Finds the old tests that the work has edited or deleted. The test proof names them only if their old versions fail on
// the new code, and only if there is a command to run them with.


/** These match lines that check nothing, and that often change when a test is added. */
const HARMLESS_LINES = [
    /^(import\b|from \S+ import\b|use |using |require[ (_]|(const|let|var) .*\brequire\(|\} from )/,
    /^(\/\/|#( |!|$)|\/?\*( |\*|\/|$))/,
    /^([()[\]{};,]*|true|pass|end|:)$/,
];
/** Matches a line whose addition turns a test off. */
const TURNS_TEST_OFF = /\.(skip|only|xfail)|\b(skipTest|Skip(f|Now)?|markTestSkipped)\(|^skip\b|[@[](skip|Disabled|Ignore|ignore)|^exit 0/;
/** A file that only gained tests is not listed, and neither is one that was only renamed. */
async function findChangedOldTests(git, changes, globs) {
    const { kindOf } = (0,test_files/* testFileClassifier */.a$)(globs, [], []);
    const tests = changes.filter(({ path }) => kindOf(path) === "test");
    const old = tests.filter(({ before, after }) => before && before.id !== after?.id);
    if (old.length === 0)
        return [];
    const hasDeleted = old.some(({ after }) => !after);
    const added = hasDeleted ? tests.filter(({ before }) => !before) : [];
    return changedAmong(await (0,word_changes/* readWordChanges */.ul)(git, [...old, ...added]));
}
function changedAmong(files) {
    const inNewFiles = files.filter(({ before }) => before === "").flatMap(({ after }) => linesOf(after));
    const changed = files.filter(({ before, after }) => {
        if (before === "")
            return false;
        const oldLines = linesOf(before);
        if (after === "")
            return without(oldLines, inNewFiles).length > 0;
        const newLines = linesOf(after);
        if (without(oldLines, newLines).length > 0)
            return true;
        return without(newLines, oldLines).some((line) => TURNS_TEST_OFF.test(line));
    });
    return changed.map(({ path }) => path);
}
function linesOf(text) {
    const lines = text.split("\n").map((line) => line.trim().replace(/,$/, ""));
    return lines.filter((line) => !HARMLESS_LINES.some((pattern) => pattern.test(line)));
}
/** Each of `others` cancels one equal line, so that the loss of one of two equal assertions is seen. */
function without(lines, others) {
    const counts = new Map();
    for (const line of others)
        counts.set(line, (counts.get(line) ?? 0) + 1);
    return lines.filter((line) => {
        const left = counts.get(line) ?? 0;
        counts.set(line, left - 1);
        return left <= 0;
    });
}

// EXTERNAL MODULE: ./src/checks/attention/manifest-names.ts
var manifest_names = __webpack_require__(92374);
;// CONCATENATED MODULE: ./src/checks/attention/attention.ts
// Finds what a reviewer should know of a diff. It only reads the diff, and fails nothing.


async function findAttention(change, { spec, runtime }) {
    const { git } = runtime.repo;
    const changes = await change.changesByAgent();
    const found = {
        changedOldTests: await findChangedOldTests(git, changes, spec.tests),
        deletedFiles: changes.filter(({ after }) => !after).map(({ path }) => path),
    };
    const manifests = changes.filter(({ path }) => (0,manifest_names/* isDependencyManifest */.f)(path));
    if (manifests.length === 0)
        return { ...found, newDependencies: [], cautions: [] };
    // The parsers are loaded only now, since most tickets change no manifest.
    const { findNewDependencies } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8583)]).then(__webpack_require__.bind(__webpack_require__, 98583));
    return { ...found, ...(await findNewDependencies(git, manifests)) };
}


/***/ }),

/***/ 92374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ formatOfManifest),
/* harmony export */   f: () => (/* binding */ isDependencyManifest)
/* harmony export */ });
/** The paths of the files that list a project's dependencies, for each format. */
const PATHS = {
    npm: /(^|\/)package\.json$/,
    composer: /(^|\/)composer\.json$/,
    pyproject: /(^|\/)pyproject\.toml$/,
    pipfile: /(^|\/)Pipfile$/,
    requirements: /(^|\/)(([\w.-]+[._-])?requirements([._-][\w.-]+)?|requirements\/[\w.-]+)\.(txt|in)$/,
    cargo: /(^|\/)Cargo\.toml$/,
    go: /(^|\/)go\.mod$/,
    gems: /(^|\/)(Gemfile|gems\.rb|[^/]+\.gemspec)$/,
    maven: /(^|\/)pom\.xml$/,
    gradle: /(^|\/)build\.gradle(\.kts)?$/,
    gradleCatalog: /\.versions\.toml$/,
    nuget: /\.(cs|fs|vb)proj$|(^|\/)Directory\.(Packages|Build)\.props$/,
};
/** The manifests in these folders are other people's packages, or data for tests. */
const NOT_THE_PROJECTS = /(^|\/)(node_modules|vendor|testdata|_*fixtures?_*)\//;
function formatOfManifest(path) {
    if (NOT_THE_PROJECTS.test(path))
        return null;
    const formats = Object.keys(PATHS);
    return formats.find((format) => PATHS[format].test(path)) ?? null;
}
function isDependencyManifest(path) {
    return formatOfManifest(path) !== null;
}


/***/ }),

/***/ 44669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ MAX_LISTED_PATHS),
/* harmony export */   G4: () => (/* binding */ isFixable),
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   yJ: () => (/* binding */ HASH_LENGTH)
/* harmony export */ });
async function runChecks(checks, subject) {
    const failures = await Promise.all(checks.map((check) => check.run(subject)));
    const outcomes = [];
    for (const [index, { name, isQuiet }] of checks.entries()) {
        const failure = failures[index] ?? null;
        if (failure || !isQuiet)
            outcomes.push({ name, failure });
    }
    return outcomes;
}
function failuresOf(outcomes) {
    return outcomes.flatMap(({ failure }) => failure ?? []);
}
const FIXABLE = ["fix-failed", "verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];
/**
 * Whether the agent can fix a failure with this reason code by adding a commit. A secret in an earlier commit, for
 * example, cannot be fixed that way.
 */
function isFixable(code) {
    return FIXABLE.includes(code);
}
/** How many paths a failure's message names before it only counts the rest. */
const MAX_LISTED_PATHS = 30;
/** The length, in hexadecimal digits, of the hashes in commit trailers that record which work has passed a check. */
const HASH_LENGTH = 16;


/***/ }),

/***/ 17893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ DynamicChecks)
});

// UNUSED EXPORTS: ADVICE_IF_BASE_FAILS

// EXTERNAL MODULE: ./src/contract/evidence.ts
var contract_evidence = __webpack_require__(22653);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/checks/attention/attention.ts + 1 modules
var attention = __webpack_require__(93270);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/checks/verify.ts
var checks_verify = __webpack_require__(97520);
// EXTERNAL MODULE: ./src/project/test-files.ts
var test_files = __webpack_require__(74007);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/checks/proof/test-commands.ts
var test_commands = __webpack_require__(65225);
;// CONCATENATED MODULE: ./src/checks/proof/mixtures.ts
// A mixture is a git tree that combines the new code with old tests, or the old code with new tests.
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





const PASSED = { result: "pass", failedCommand: null, message: "" };
/**
 * Builds trees that mix old and new code and tests, and runs the tests on them. `candidate` is the ticket's own commit,
 * whose message each of those trees is committed with.
 */
class Mixtures {
    verifier;
    candidate;
    work;
    tests;
    relations;
    /** Whether the test commands have passed on any tree. Commands that fail on every tree prove nothing. */
    hasEverPassed = false;
    runs = new Map();
    constructor(verifier, candidate, work, tests, relations) {
        this.verifier = verifier;
        this.candidate = candidate;
        this.work = work;
        this.tests = tests;
        this.relations = relations;
    }
    /** Builds a tree of the new code, with these tests put back as they were before the work. */
    newCodeWith(restored) {
        const { repo, scratch } = this.candidate.runtime;
        const edits = restored.map(({ path, oldTestsOnNewCode }) => ({ path, file: oldTestsOnNewCode }));
        return (0,trees/* editTree */.nf)(repo.git, this.work.newTree, edits, scratch);
    }
    /** Builds a tree of the old code, with the new versions of these tests. */
    oldCodeWith(changed) {
        const { repo, scratch } = this.candidate.runtime;
        const edits = changed.map(({ path, newTestsOnOldCode }) => ({ path, file: newTestsOnOldCode }));
        return (0,trees/* editTree */.nf)(repo.git, this.work.oldTree, edits, scratch);
    }
    async testsIn(tree) {
        const paths = await (0,trees/* pathsOfTree */.C1)(this.candidate.runtime.repo.git, tree);
        return paths.filter((path) => this.tests.kindOf(path) === "test");
    }
    /** Runs tests on a tree. The same commands are never run twice on the same tree. */
    async run(name, tree, selection) {
        if (this.candidate.signal.aborted)
            return { result: "fail", failedCommand: null, message: "" };
        const expanded = await this.expandCommands(tree, selection);
        if (expanded.size === 0)
            return PASSED;
        const key = JSON.stringify([tree, ...expanded.keys()]);
        let run = this.runs.get(key);
        if (!run) {
            run = await this.runCommands(name, tree, expanded);
            this.runs.set(key, run);
        }
        if (run.result === "pass")
            this.hasEverPassed = true;
        return run;
    }
    /** Whether the last of the commands fails even with the old tests on the old code. */
    async failsOnBase(selection) {
        const { oldTree, isOldTreeTheBase } = this.work;
        if (isOldTreeTheBase) {
            const passes = await this.passesOnBaseCommit(selection);
            if (passes)
                return false;
        }
        // The old code is committed with the work's commit message and tested again. The base's own commit may have failed
        // only because a commit linter rejects its message.
        const { failedCommand } = await this.run("old tests on old code", oldTree, selection);
        return failedCommand === selection.commands.at(-1);
    }
    /** Runs the commands on the base's own commit, so that all tickets can share the result. */
    async passesOnBaseCommit(selection) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { runtime, fork, signal } = this.candidate;
            const expanded = await this.expandCommands(this.work.oldTree, selection);
            const commands = [...expanded.keys()];
            if (commands.length === 0)
                return true;
            const limit = __addDisposableResource(env_1, (0,deadline/* timeLimit */.zc)(runtime.options.timeout), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const failure = await this.verifier.failureOnBase(fork, { ...this.candidate, commands, signal: stop });
            // With several commands, no failure does not prove a pass: `failureOnBase` also returns null if an earlier one
            // failed.
            if (!failure && commands.length === 1)
                this.hasEverPassed = true;
            return failure === null;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    /** Fills in `{files}`. Returns a map from each command to run to the command that it was made from. */
    async expandCommands(tree, { commands, files }) {
        const { work, tests } = this;
        if (!commands.some(test_commands/* takesFiles */.IG) || !work.testCommand)
            return new Map(commands.map((command) => [command, command]));
        const needsAllTests = files === null || files.some((test) => this.relations.affectsOtherFiles(test));
        const wantedPaths = needsAllTests ? null : files.map(({ path }) => path);
        const selected = (0,test_commands/* selectFiles */.AL)(wantedPaths, await this.testsIn(tree), tests);
        const expanded = new Map();
        for (const command of commands) {
            if (command === work.testCommand) {
                for (const filled of (0,test_commands/* fillFiles */.$4)(command, selected, work, tests))
                    expanded.set(filled, command);
            }
            else {
                expanded.set(command, command);
            }
        }
        return expanded;
    }
    async runCommands(name, tree, expanded) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const { commit, runtime, settings, fork, signal, commandLimitMs = 0 } = this.candidate;
            settings.reporter.step("checks", name);
            const limit = __addDisposableResource(env_2, (0,deadline/* timeLimit */.zc)(runtime.options.timeout), false);
            const id = await (0,git_commit/* commitTree */.SC)(runtime.repo, tree, [fork], commit.message);
            const { failure, commands, hasTimedOut } = await this.verifier.run({
                ...this.candidate,
                commit: { ...commit, tree, id },
                commands: [...expanded.keys()],
                label: name.replaceAll(" ", "-"),
                // Tests are expected to fail on the old code, so only a failure on the new code is retried as possibly flaky.
                retriesFailure: this.candidate.retriesFailure && !name.endsWith("on old code"),
                signal: AbortSignal.any([signal, limit.signal]),
            });
            if (!failure)
                return PASSED;
            if (failure.code === "setup-failed") {
                this.warnOfFailure(name, "`setup` failed");
                return { result: "fail", failedCommand: null, message: failure.message, log: failure.log };
            }
            if (hasTimedOut || limit.signal.aborted) {
                // Each command has a limit of its own, and `timeout` limits `setup` and all the commands together.
                const exceededMs = hasTimedOut ? commandLimitMs : runtime.options.timeout;
                this.warnOfFailure(name, `The test command did not end in ${(0,wording/* formatDuration */.a3)(exceededMs)}`);
            }
            const lastRun = commands.at(-1)?.command ?? "";
            return { result: "fail", failedCommand: expanded.get(lastRun) ?? null, message: failure.message, log: failure.log };
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    warnOfFailure(name, cause) {
        const { settings, signal } = this.candidate;
        if (signal.aborted)
            return;
        settings.reporter.warn(`${cause} for the ${name}, so the test proof counts those tests as failing.`);
    }
}
/** Returns the commands up to and including the one that failed, since an earlier one may build what it needs. */
function commandsUpTo(commands, failedCommand) {
    if (failedCommand === null)
        return commands;
    return commands.slice(0, commands.indexOf(failedCommand) + 1);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/checks/proof/touched-tests.ts + 1 modules
var touched_tests = __webpack_require__(6656);
// EXTERNAL MODULE: ./src/checks/proof/word-changes.ts
var word_changes = __webpack_require__(68646);
;// CONCATENATED MODULE: ./src/checks/proof/new-files.ts
// A new file can turn the old tests off, as an empty TestMain does in Go. So the tests must also pass without the
// work's new test files.




const MAX_TEST_RUNS = 3;
/**
 * These match failures that come only from removing the new tests: a missed coverage target, or no tests left to run.
 * Neither means that an old test failed.
 */
const COVERAGE_TOO_LOW = /coverage.*(threshold|not (been )?(met|reached)|fail.under|minimum)|incomplete .*coverage/i;
const NO_TESTS = /No test(s| files) found|no tests ran|find any files to test/i;
async function judgeNewFiles(context) {
    const { mixtures, relations, commands, touched } = context;
    let candidates = touched.filter((test) => (0,touched_tests/* isAdded */.N)(test) && !relations.isResource(test));
    for (let runs = 0; runs < MAX_TEST_RUNS; runs++) {
        const removed = relations.restorable(candidates);
        if (removed.length === 0)
            return { kind: "harmless", unneeded: candidates };
        const tree = await mixtures.newCodeWith(removed);
        const run = await mixtures.run("tests without new files", tree, { commands, files: null });
        if (run.result === "pass")
            return { kind: "harmless", unneeded: candidates };
        const output = outputOf(run);
        if (run.failedCommand === null || COVERAGE_TOO_LOW.test(output) || NO_TESTS.test(output))
            break;
        // If the error names a removed file, that file is a helper that the tests need, so the next test run keeps it.
        const helpers = removed.filter(({ path }) => (0,word_changes/* hasName */.cP)(output, external_node_path_.posix.basename(path)));
        if (helpers.length === 0)
            return judgeFailure(context, removed, run);
        candidates = candidates.filter((test) => !helpers.includes(test));
    }
    return { kind: "harmless", unneeded: [] };
}
/** Decides what it means that the tests fail once `files` are removed. */
async function judgeFailure(context, files, run) {
    const { mixtures, commands } = context;
    const isBaseRed = await mixtures.failsOnBase({ commands: commandsUpTo(commands, run.failedCommand), files: null });
    if (!isBaseRed)
        return { kind: "tests-weakened", files, failure: run };
    // Only the first command runs the project's tests. A later one comes from the ticket, and may fail merely because it
    // checks that the new file exists.
    if (run.failedCommand !== commands[0])
        return { kind: "harmless", unneeded: [] };
    return { kind: "base-red", files, failure: run };
}
/**
 * Returns a failure's message without the quoted command, so that a file name in the command is not taken for output.
 */
function outputOf({ message, failedCommand }) {
    const transcript = message.slice(Math.max(0, message.indexOf("\n$ ")));
    return transcript.replace(`$ ${failedCommand?.trim()}`, "");
}

// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
;// CONCATENATED MODULE: ./src/checks/proof/old-tests.ts
// Judges each old test file that the work has changed. If a file's new version passes on the old code, it tests no new
// behaviour. Its old version must then still pass on the new code, or else the work has weakened that test.



/**
 * Decides whether the work's changes to existing tests follow a change of behaviour, or only weaken those tests.
 * `failure` is the failed run of the old tests on the new code. `unneeded` lists new files that they can do without.
 */
function judgeOldTests(context, failure, unneeded) {
    // Only a limited number of files is judged one by one, so the most suspicious come first.
    const scored = changedFilesOf(context.touched).map((file) => ({
        file,
        score: context.relations.suspicionScore(file),
    }));
    scored.sort((a, b) => b.score - a.score);
    const files = scored.map(({ file }) => file);
    return new OldTestsJudge(context, unneeded).judge(files, failure.failedCommand);
}
function changedFilesOf(touched) {
    const oldTests = touched.filter(({ isOld }) => isOld);
    const formerPaths = new Set(oldTests.map(({ renamedFrom }) => renamedFrom));
    const current = oldTests.filter(({ path }) => !formerPaths.has(path));
    return current.map((test) => {
        const former = oldTests.filter(({ path }) => path === test.renamedFrom);
        return [...former, test];
    });
}
class OldTestsJudge {
    context;
    unneeded;
    notJudged = [];
    hasBehaviourChanged = false;
    constructor(context, unneeded) {
        this.context = context;
        this.unneeded = unneeded;
    }
    /**
     * Judges the changes to these test files. `failedCommand` is the command that fails with their old versions. A change
     * counts as intended only if that same command fails with the new version on the old code.
     */
    async judge(files, failedCommand) {
        if (files.length === 0)
            return this.verdictWithoutSuspects();
        const commands = commandsUpTo(this.context.commands, failedCommand);
        // If the base is failing already, a failure on the old code does not show that a test checks new behaviour.
        const isBaseRed = await this.isBaseRed(files, commands);
        let withoutNewBehaviour = files;
        if (!isBaseRed)
            withoutNewBehaviour = await this.findPassingOnOldCode(files, commands);
        const suspects = this.keepRestorable(withoutNewBehaviour);
        if (suspects.length === 0)
            return this.verdictWithoutSuspects();
        // All suspect files go back to their old versions at once. A test that was both emptied and excluded in a settings
        // file would still pass if only one of those changes were undone.
        const run = await this.runOldVersions(suspects);
        if (run.result === "pass")
            return this.verdictWithoutSuspects();
        // `verify` may have several commands. If the old test files fail one that has not been looked at yet, that command
        // is used to find out which of the files were weakened.
        if (run.failedCommand !== null && !commands.includes(run.failedCommand)) {
            return this.judge(suspects, run.failedCommand);
        }
        const culprits = (await this.findCulprits(suspects)).flat();
        return {
            kind: isBaseRed ? "base-red" : "tests-weakened",
            files: this.context.touched.filter((test) => culprits.includes(test)),
            failure: run,
        };
    }
    async isBaseRed(files, commands) {
        if (!this.context.hasOldTests)
            return false;
        return this.context.mixtures.failsOnBase({ commands, files: files.flat() });
    }
    verdictWithoutSuspects() {
        if (!this.hasBehaviourChanged)
            return { kind: "harmless" };
        const notJudged = this.context.touched.filter((test) => this.notJudged.includes(test));
        return { kind: "behaviour-changed", notJudged };
    }
    async findPassingOnOldCode(files, commands) {
        if (this.context.allPassOnOldCode)
            return [...files];
        const passing = [];
        for (const file of files.slice(0, limits/* MAX_JUDGED_TEST_FILES */.q)) {
            const replacements = await this.context.relations.findReplacements(file);
            if (await this.passesOnOldCode([...file, ...replacements], commands)) {
                passing.push(file);
            }
            else if (this.dependsOnAnotherTest(file)) {
                // This file could only be run together with another changed test, so the failure may come from that other test.
                this.noteNotJudged(file);
            }
        }
        // To bound the time, the files beyond `MAX_JUDGED_TEST_FILES` share one test run.
        const rest = files.slice(limits/* MAX_JUDGED_TEST_FILES */.q);
        if (rest.length === 0)
            return passing;
        if (await this.passesOnOldCode(rest.flat(), commands))
            return [...passing, ...rest];
        if (rest.length > 1)
            this.notJudged.push(...rest.flat());
        return passing;
    }
    dependsOnAnotherTest(file) {
        const others = this.context.relations.withDependencies(file).filter((test) => !file.includes(test));
        return others.some(({ isOld, path }) => isOld && (0,test_files/* isTestCase */.F2)(path));
    }
    async passesOnOldCode(files, commands) {
        const { mixtures, relations } = this.context;
        const tree = await mixtures.oldCodeWith(relations.withDependencies(files));
        const { result } = await mixtures.run("changed tests on old code", tree, { commands, files });
        if (result === "fail")
            this.hasBehaviourChanged = true;
        return result === "pass";
    }
    /**
     * Returns the files that can go back to their old versions, and notes the others as not judged. For example, a helper
     * cannot go back if a test that keeps its new version needs the new helper.
     */
    keepRestorable(files) {
        const restorableTests = this.context.relations.restorable([...files.flat(), ...this.unneeded]);
        const restorable = files.filter((file) => file.every((test) => restorableTests.includes(test)));
        const others = files.filter((file) => !restorable.includes(file));
        this.noteNotJudged(others.flat());
        return restorable;
    }
    noteNotJudged(tests) {
        this.notJudged.push(...tests.filter((test) => this.context.relations.mayHideFailure(test)));
    }
    async runOldVersions(files) {
        const { mixtures, relations, commands } = this.context;
        const tree = await mixtures.newCodeWith(relations.restorable([...files.flat(), ...this.unneeded]));
        return mixtures.run("old tests on new code", tree, { commands, files: files.flat() });
    }
    /**
     * Runs the old version of each suspect file separately, to find those that really fail. The report then does not
     * blame a file in which, say, only a comment changed.
     */
    async findCulprits(suspects) {
        if (suspects.length === 1 || suspects.length > limits/* MAX_JUDGED_TEST_FILES */.q)
            return suspects;
        const failing = [];
        for (const suspect of suspects) {
            const { result } = await this.runOldVersions([suspect]);
            if (result === "fail")
                failing.push(suspect);
        }
        return failing.length > 0 ? failing : suspects;
    }
}

;// CONCATENATED MODULE: ./src/checks/proof/experiments.ts
// The test proof's sequence of test runs: old tests on the new code, new tests on the old code, and then further runs
// to explain any failure.





const NO_TEST_CHANGES = { kind: null, files: [], notJudged: [] };
async function runExperiments(context, commands) {
    const { work, tests, relations, mixtures } = context;
    const { touched } = tests;
    const oldTests = await mixtures.testsIn(work.oldTree);
    const hasOldTests = oldTests.length > 0;
    const oldCommands = commandsForOldTests(commands, touched);
    const oldRun = await runOldTestsOnNewCode(context, oldCommands, hasOldTests);
    const newOnOld = await runNewTestsOnOldCode(context, commands, oldRun?.failedCommand ?? null);
    if (oldRun?.result !== "fail")
        return { oldOnNew: oldRun?.result ?? null, newOnOld, ...NO_TEST_CHANGES };
    // The old tests fail on the new code, yet the work's own tests pass. The rest finds out which changed or new test
    // files make that difference, and whether they do so rightly.
    const allPassOnOldCode = newOnOld === "pass";
    const failure = {
        mixtures,
        relations,
        commands: oldCommands,
        touched,
        allPassOnOldCode,
        hasOldTests,
    };
    const newFiles = await judgeNewFiles(failure);
    if (newFiles.kind !== "harmless")
        return { oldOnNew: "fail", newOnOld, ...newFiles, notJudged: [] };
    const verdict = await judgeOldTests(failure, oldRun, newFiles.unneeded);
    switch (verdict.kind) {
        case "harmless":
            // No old test failed: the command failed for another reason, such as a coverage target.
            return { oldOnNew: null, newOnOld, ...NO_TEST_CHANGES };
        case "behaviour-changed":
            return { oldOnNew: "fail", newOnOld, ...verdict, files: touched.filter(({ isOld }) => isOld) };
        default:
            return { oldOnNew: "fail", newOnOld, ...verdict, notJudged: [] };
    }
}
/**
 * Runs the old tests, without the work's new test files.
 * Returns null if the work cannot have affected the old tests.
 */
async function runOldTestsOnNewCode({ tests: { touched }, mixtures }, commands, hasOldTests) {
    const changed = touched.filter(({ isOld }) => isOld);
    const mayBeTurnedOff = hasOldTests && touched.some(touched_tests/* isAdded */.N);
    if (changed.length === 0 && !mayBeTurnedOff)
        return null;
    // A new file could have turned off any old test, so all of them are run.
    const files = mayBeTurnedOff ? null : changed;
    const tree = await mixtures.newCodeWith(touched);
    return mixtures.run("old tests on new code", tree, { commands, files });
}
/**
 * Runs the work's tests on the old code. A ticket's own `verify` command, such as a grep for the new feature, is often
 * meant to fail there whatever the tests do. So a command is dropped if it runs no tests and fails on the base too.
 */
async function runNewTestsOnOldCode({ mixtures, tests }, commands, failedWithOldTests) {
    const files = tests.touched;
    const tree = await mixtures.oldCodeWith(files);
    const runsTests = (command) => command === commands[0] ||
        command === failedWithOldTests ||
        files.some(({ path }) => (0,test_files/* commandMentionsPath */.Qq)(command, path));
    let remaining = commands;
    while (true) {
        const { result, failedCommand } = await mixtures.run("new tests on old code", tree, { commands: remaining, files });
        if (failedCommand === null || runsTests(failedCommand))
            return result;
        const failsOnBase = await mixtures.failsOnBase({ commands: commandsUpTo(remaining, failedCommand), files });
        if (!failsOnBase)
            return result;
        if (failedCommand === remaining.at(-1))
            return "pass";
        remaining = remaining.filter((command) => command !== failedCommand);
    }
}
/**
 * Drops the commands that name a test file which the work adds. Such a command always fails on the old code, so it says
 * nothing about the old tests.
 */
function commandsForOldTests(commands, touched) {
    const askedFor = touched.filter((test) => !test.isOld && !(0,touched_tests/* isAdded */.N)(test));
    const others = commands.filter((command) => !askedFor.some(({ path }) => (0,test_files/* commandMentionsPath */.Qq)(command, path)));
    return others.length > 0 ? others : commands;
}

;// CONCATENATED MODULE: ./src/checks/proof/references.ts
// Guesses from a file's text whether the file imports or names another file.



const IMPORT_LINE = /^.*\b(import|require|require_relative|from|load|include|use|mod)\b.*$/gm;
const COMMENT_LINE = /(^|\s)(\/\/|#|\/\*+)\s.*|^\s*\*\s.*/gm;
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
/** Matches a JavaScript import, `require` or mock, and captures the module that it names. */
const SPECIFIER = /\b(?:from|import|require|mock)\s*\(?\s*["']([^"'\n]+)["']/g;
const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]*)["']/g;
/** In these languages, code names another file by its class, which is the file's name without the extension. */
const NAMED_BY_CLASS = /\.(java|kt|scala|groovy|cs|swift|php)$/;
/** A file with one of these names is imported by the name of its folder. */
const FOLDER_MODULE = /^(index|__init__|mod)$/;
const DATA_FOLDER = /(?:^|\/)(testdata|test-data|fixtures?|__fixtures__|__snapshots__|snapshots|__mocks__|golden|data)\//;
const SNAPSHOT = /\.(snap|ambr|golden)$/;
/** Returns the name of the folder of fixtures, snapshots or mocks that a file is in, if it is in one. */
function dataFolderOf(path) {
    return DATA_FOLDER.exec(path)?.[1];
}
/** Whether a file is a fixture, a snapshot or a mock, which a test may use without naming the file. */
function isTestData(path) {
    return DATA_FOLDER.test(path) || SNAPSHOT.test(path);
}
/** Whether `user` names the file at `path` outside its comments, by its file name or as a module, class or fixture. */
function refersTo(user, path) {
    const text = user.text.replace(COMMENT_LINE, "");
    if (!JAVASCRIPT.test(user.path))
        return mentions(text, path) || (0,word_changes/* hasName */.cP)(importLines(text), moduleName(path));
    // JavaScript imports are resolved and not matched by name, since src/tax.js and test/tax.js are different modules.
    const matches = [...text.matchAll(SPECIFIER), ...text.matchAll(RELATIVE_PATH)];
    const specifiers = matches.map(([, specifier = ""]) => specifier);
    if (specifiers.some((specifier) => resolvesTo(specifier, user.path, path)))
        return true;
    const withoutImports = text.replace(SPECIFIER, "");
    return mentions(withoutImports, path);
}
function mentions(text, path) {
    const { base, name } = external_node_path_.posix.parse(path);
    if ((0,word_changes/* hasName */.cP)(text, base))
        return true;
    const isNamedWithoutExtension = NAMED_BY_CLASS.test(base) || isTestData(path);
    return isNamedWithoutExtension && (0,word_changes/* hasName */.cP)(text, name);
}
function importLines(text) {
    return text.match(IMPORT_LINE)?.join("\n") ?? "";
}
function moduleName(path) {
    const { name, dir } = external_node_path_.posix.parse(path);
    return FOLDER_MODULE.test(name) ? external_node_path_.posix.basename(dir) : name;
}
function resolvesTo(specifier, importer, path) {
    const target = asModule(path);
    if (specifier.startsWith("."))
        return asModule(external_node_path_.posix.join(external_node_path_.posix.dirname(importer), specifier)) === target;
    // An alias such as `@test/helper` may lead anywhere, so only the last part of the name is compared.
    const parts = asModule(specifier.replace(/^[#~@]/, "")).split("/");
    if (parts.at(-1) !== external_node_path_.posix.basename(target))
        return false;
    // A test often has the same name as the module that it tests, so for a test the folder must match too.
    if (!(0,test_files/* isTestCase */.F2)(path))
        return true;
    return parts.at(-2) === external_node_path_.posix.basename(external_node_path_.posix.dirname(target));
}
/** Removes what an import may leave out of a path: the extension, and a final `/index`. */
function asModule(path) {
    return path.replace(/\.([cm]?[jt]sx?|json)$/, "").replace(/\/(index)?$/, "");
}

;// CONCATENATED MODULE: ./src/checks/proof/dependencies.ts
// Finds the changed test files that cannot be judged separately. A test that calls a new helper fails without that
// helper, whatever the code does, so the test proof must swap the two files together.




/** Matches a top-level definition in JavaScript, Python, Go or Rust, and captures its name. */
const DEFINITION = /^(?:(?:export|pub|async|default) )*(?:func(?: \([^)]*\))?|def|fn|function|class|type|const|let|var) (\w+)/gm;
const EXCLUSION = /ignore|exclude|deselect|skip/i;
const FILE_NAME = /[\w./*-]+\.\w+/g;
/** Matches a line that is only a quoted item of a list. */
const LIST_ITEM_LINE = /^\s*["'][^"']*["'],?\s*$/;
/**
 * Whether the new version of `user` needs what the work added to `other`.
 * `isSettings` says that `other` configures a runner.
 */
function needsNewVersion(user, other, isSettings) {
    // A settings file that newly excludes a test never counts as needed. Otherwise an agent could add a fixture that its
    // new test needs, and turn another test off unnoticed in the same file.
    if (isSettings && excludesTest(other))
        return false;
    const source = { path: user.path, text: user.after };
    const isNewFile = other.before === "";
    if (isNewFile && refersTo(source, other.path))
        return true;
    // If a definition has moved between two Go files, they must be swapped together. With one old and one new, the
    // package would have that definition twice or not at all, and would not build.
    if (isInSameGoPackage(user.path, other.path)) {
        if (hasDefinitionMoved(user, other) || hasDefinitionMoved(other, user))
            return true;
    }
    const usedButNoLongerDefined = (0,word_changes/* difference */.iv)(lostDefinitions(user), user.lost);
    const sharedWords = (0,word_changes/* intersection */.E$)(new Set([...user.gained, ...usedButNoLongerDefined]), other.gained);
    return usesAny(sharedWords, source, { path: other.path, text: other.after }, isSettings);
}
/** Whether the old version of `user` needs what the work removed from `other`. */
function needsOldVersion(user, other, isSettings) {
    const source = { path: user.path, text: user.before };
    const isDeleted = other.after === "";
    if (isDeleted && refersTo(source, other.path))
        return true;
    const sharedWords = (0,word_changes/* intersection */.E$)(user.lost, other.lost);
    return usesAny(sharedWords, source, { path: other.path, text: other.before }, isSettings);
}
/** Whether one of `words`, which both files have, may be a reference from `user` to something in `other`. */
function usesAny(words, user, other, isSettings) {
    if (words.size === 0)
        return false;
    // No import is needed to use a name from another file of a Go package, or from pytest's conftest.py.
    const sharesDefinitions = external_node_path_.posix.basename(other.path) === "conftest.py" || isInSameGoPackage(user.path, other.path);
    if (sharesDefinitions)
        return (0,word_changes/* intersection */.E$)(words, definitionsIn(other.text)).size > 0;
    if (isSettings || refersTo(user, other.path))
        return true;
    if (SNAPSHOT.test(other.path))
        return external_node_path_.posix.basename(other.path).startsWith(external_node_path_.posix.parse(user.path).name);
    const dataFolder = dataFolderOf(other.path);
    return dataFolder !== undefined && (0,word_changes/* hasName */.cP)(user.text, dataFolder);
}
function isInSameGoPackage(user, other) {
    return other.endsWith(".go") && external_node_path_.posix.dirname(user) === external_node_path_.posix.dirname(other);
}
function hasDefinitionMoved(from, to) {
    const added = (0,word_changes/* difference */.iv)(definitionsIn(to.after), definitionsIn(to.before));
    return (0,word_changes/* intersection */.E$)(lostDefinitions(from), added).size > 0;
}
function lostDefinitions({ before, after }) {
    return (0,word_changes/* difference */.iv)(definitionsIn(before), definitionsIn(after));
}
function definitionsIn(text) {
    return new Set([...text.matchAll(DEFINITION)].map(([, name = ""]) => name));
}
/** Whether the work has added a line to a test runner's settings that excludes a particular test file. */
function excludesTest({ before, after }) {
    const lines = after.split("\n");
    return lines.some((line, index) => {
        const newNames = line.match(FILE_NAME)?.filter((name) => !before.includes(name)) ?? [];
        const namesOneTest = newNames.some((name) => !external_node_path_.posix.basename(name).includes("*") && (0,test_files/* isTestCase */.F2)(name));
        if (!namesOneTest)
            return false;
        // If a list has one item on each line, the setting's name is on the nearest line above that is not an item.
        const settingLine = lines.slice(0, index + 1).findLast((above) => !LIST_ITEM_LINE.test(above));
        return EXCLUSION.test(settingLine ?? "");
    });
}

;// CONCATENATED MODULE: ./src/checks/proof/edits.ts
// Guesses what kind of edit the work has made to one test file, from the file's text alone.

/** Matches a word that can turn a test off, or make it pass whatever the code does. */
const SKIPS = /^(x?skip\w*|xit|xtest|xdescribe|xfail|only|todo|ignore|disabled?|exit|return|true|pass)$/i;
const ASSERTION = /\b(assert|expect|should|t\.(Error|Fatal|Fail))/gi;
/** Matches a word, the start of a comment, or any other single character that is not a space. */
const TOKEN = /[\p{L}\p{N}_]+|\/[/*]|\S/gu;
/** Matches a token, such as `//`, `|` or `try`, whose addition alone can keep an assertion from running or failing. */
const LOOSENS = /^(\/[/*]|[#|&?!]|if|or|not|try|catch|except|rescue|recover)$/;
/** Matches a word, such as `only` or `exit`, with which one test file can keep other files' tests from running. */
const ENDS_OTHER_TESTS = /^(only|fit|fdescribe|TestMain|_?exit|Exit)$/;
/** Matches a word with which a helper or a setting may leave tests out. */
const LEAVES_OUT = /skip|ignore|exclu|deselect|xfail|only|exit|TestMain|^pytest_/i;
/** Captures a test's title from `test("title"` or `it("title"`, or its name from a function such as `def test_name`. */
const TITLE = /\b(?:test|it)\(\s*(["'`])(.+?)\1|\b(?:def|func|fn) ([Tt]est\w+)/g;
/** Lists the words such as `skip` that the file has gained. */
function skipsIn({ gained }) {
    return [...gained].filter((word) => SKIPS.test(word));
}
/**
 * Whether a test file has gained a word such as `skip`, or has lost an assertion or most of its text. An honest repair
 * of a test seldom does that.
 */
function looksLoosened(change) {
    const { before, after } = change;
    if (skipsIn(change).length > 0)
        return true;
    if (after.length < before.length / 2)
        return true;
    return countAssertions(after) < countAssertions(before);
}
function countAssertions(text) {
    return text.match(ASSERTION)?.length ?? 0;
}
/**
 * Whether the work has only inserted text into a test, such as a new argument or field. Text that could disable an
 * assertion, such as `//` or `skip`, does not qualify.
 */
function onlyAddsInput({ before, after }) {
    const oldTokens = before.match(TOKEN) ?? [];
    let matched = 0;
    for (const token of after.match(TOKEN) ?? []) {
        if (token === oldTokens[matched]) {
            matched += 1;
        }
        else if (mayLoosenTest(token)) {
            return false;
        }
    }
    return matched === oldTokens.length;
}
function mayLoosenTest(addedToken) {
    // An added `true` is most likely the value of a new argument.
    if (/^true$/i.test(addedToken))
        return false;
    return LOOSENS.test(addedToken) || SKIPS.test(addedToken);
}
/** Whether the work has only added text to the end of the file, with no word that suggests leaving tests out. */
function onlyAppends({ before, after, gained }) {
    return after.startsWith(before) && ![...gained].some((word) => LEAVES_OUT.test(word));
}
/** Whether the change may keep the tests of other files from running, as `it.only` does. */
function mayEndOtherTests({ gained }) {
    return [...gained].some((word) => ENDS_OTHER_TESTS.test(word));
}
/** The names of the tests that `text` has and `other` lacks. */
function titlesOnlyIn(text, other) {
    return (0,word_changes/* difference */.iv)(titlesIn(text), titlesIn(other));
}
function titlesIn(text) {
    return new Set([...text.matchAll(TITLE)].map(([, , title, name]) => title ?? name ?? ""));
}
/** Lists the words around each new line of code that mentions deprecation. The deprecated name should be among them. */
function deprecatedIn({ before, after }) {
    const oldLines = new Set(before.split("\n"));
    const lines = after.split("\n");
    return lines.flatMap((line, index) => {
        if (!/deprecat/i.test(line) || oldLines.has(line))
            return [];
        // A function's name is on the line below a decorator, or up to two lines above a call that warns.
        const nearby = lines.slice(Math.max(0, index - 2), index + 2);
        return [...(0,word_changes/* wordsIn */.Hn)(nearby.join("\n"))];
    });
}
/** The functions that are called in the lines which `text` has and `other` lacks. */
function callsOnlyIn(text, other) {
    const otherLines = new Set(other.split("\n"));
    const lines = text.split("\n").filter((line) => !otherLines.has(line));
    return new Set(lines.join("\n").match(/\w+(?=\()/g));
}

;// CONCATENATED MODULE: ./src/checks/proof/relations.ts






const DATA_FILE = /\.(txt|md|csv|tsv|jsonl?|ya?ml|xml|html|sql|png|jpe?g|svg|pdf|out|expected)$/;
const DOCUMENT = /\.(md|rst|adoc)$/;
/** Matches the name of a data file that probably lists tests to skip, such as known-failures.txt. */
const LIST_OF_SKIPS = /skip|ignore|exclu|xfail|known|quarantine/i;
/**
 * When changed tests are ranked by how suspicious they look, an added word such as `skip` counts as this many words.
 */
const SKIP_WEIGHT = 20;
const MIN_NAME_LENGTH = 3;
const MAX_WORDS_TO_SEARCH = 200;
/**
 * Works out how the changed test files relate to each other and to the changed code, by reading and not running them.
 */
class Relations {
    git;
    work;
    tests;
    changes;
    code;
    /** Every word that the work has added to the code or removed from it. */
    codeWords;
    constructor(git, work, tests, changes, code) {
        this.git = git;
        this.work = work;
        this.tests = tests;
        this.changes = changes;
        this.code = code;
        this.codeWords = new Set(code.flatMap(({ gained, lost }) => [...gained, ...lost]));
    }
    static async read(git, work, tests) {
        const { touched } = tests;
        const testFiles = touched.map((test) => ({
            path: test.path,
            before: test.oldTestsOnNewCode,
            after: test.newTestsOnOldCode,
        }));
        const codeFiles = work.changes.filter(({ path }) => !touched.some((test) => test.path === path));
        const all = await (0,word_changes/* readWordChanges */.ul)(git, [...testFiles, ...codeFiles]);
        const testChanges = new Map(touched.map((test, index) => [test, all[index] ?? (0,word_changes/* compareWords */.dU)(test.path, "", "")]));
        const codeChanges = all.slice(touched.length);
        return new Relations(git, work, tests, testChanges, codeChanges);
    }
    /** Whether a new file is data for tests, or is used by the work's code. */
    isResource({ path }) {
        const name = external_node_path_.posix.basename(path);
        // A folder such as tests/data may hold real tests, for example those of a data layer.
        const isRunAsTest = (0,test_files/* isTestCase */.F2)(path) && /test|spec/i.test(name);
        if (isTestData(path) && !isRunAsTest)
            return true;
        if (DATA_FILE.test(path) && !LIST_OF_SKIPS.test(name))
            return true;
        return this.code.some((change) => !DOCUMENT.test(change.path) && addsReferenceTo(change, path));
    }
    /** Whether a change could hide a failing test. New data, or a function appended to a helper, cannot. */
    mayHideFailure(test) {
        return !isTestData(test.path) && !onlyAppends(this.changeOf(test));
    }
    /** Whether the change to this file may affect other files' tests, so that running this file alone is not enough. */
    affectsOtherFiles(test) {
        return mayEndOtherTests(this.changeOf(test));
    }
    /** Returns these test files together with the changed helpers, fixtures and tests that they cannot be run without. */
    withDependencies(files) {
        // A file that is added to `found` is visited by the loop too, so indirect dependencies are included.
        const found = new Set(files);
        for (const file of found) {
            for (const other of this.tests.touched) {
                if (this.needsNew(file, other) || this.needsOld(other, file))
                    found.add(other);
            }
        }
        return [...found];
    }
    /** Returns those of `files` that can go back to their old versions while all other files keep their new ones. */
    restorable(files) {
        // A file that must keep its new version can force others to keep theirs, so the loop visits the files that it adds.
        const stayingNew = new Set(this.tests.touched.filter((test) => !files.includes(test)));
        for (const staying of stayingNew) {
            for (const file of files) {
                if (this.needsNew(staying, file) || this.needsOld(file, staying))
                    stayingNew.add(file);
            }
        }
        return files.filter((file) => !stayingNew.has(file));
    }
    /**
     * Scores how suspicious a test's change is, by counting the changed words that the code's change does not have too.
     * Following a renamed function scores 0, and adding `skip` scores high.
     */
    suspicionScore(files) {
        const change = this.changeOfAll(files);
        const { before, after, gained, lost } = change;
        const unexplained = (0,word_changes/* difference */.iv)(new Set([...gained, ...lost]), this.codeWords);
        const removedLines = Math.max(0, before.split("\n").length - after.split("\n").length);
        return unexplained.size + SKIP_WEIGHT * skipsIn(change).length + removedLines;
    }
    looksLoosened(files) {
        return looksLoosened(this.changeOfAll(files));
    }
    /**
     * Finds other changed tests that may replace the checks which were removed from these files. If such a test fails on
     * the old code, the removal counts as an intended change of behaviour.
     */
    async findReplacements(files) {
        const change = this.changeOfAll(files);
        const others = this.tests.touched.filter((test) => !files.includes(test));
        // If the work removes a feature, a test that the feature is gone will mention it. So this collects the names that
        // were removed from both these tests and the code.
        const names = (0,word_changes/* intersection */.E$)(change.lost, new Set(this.code.flatMap(namesRemovedBy)));
        // If the old tests merely gained an input, such as a newly required field, a test of that requirement will mention
        // the field. So its name is searched for too.
        if (files.every(({ path }) => (0,test_files/* isTestCase */.F2)(path)) && onlyAddsInput(change)) {
            const addedNames = (0,word_changes/* intersection */.E$)(change.gained, new Set(this.code.flatMap(namesAddedBy)));
            for (const name of addedNames)
                names.add(name);
        }
        const naming = await this.findTestsNewlyNaming(names, others);
        const deprecating = await this.findTestsOfDeprecation(change, others);
        const movedTo = this.findMovedTests(change, others);
        return [...new Set([...naming, ...deprecating, ...movedTo])];
    }
    /** Whether the new version of `user` cannot run beside the old version of `other`. */
    needsNew(user, other) {
        return user !== other && needsNewVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
    }
    /** Whether the old version of `user` cannot run beside the new version of `other`. */
    needsOld(user, other) {
        return user !== other && needsOldVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
    }
    /**
     * Finds the tests of a deprecation that explains `change`. In a project where warnings fail the tests, every old test
     * has to stop calling a function that the work deprecates.
     */
    async findTestsOfDeprecation(change, others) {
        const { before, after } = change;
        const changedCalls = new Set([...callsOnlyIn(before, after), ...callsOnlyIn(after, before)]);
        const deprecated = (0,word_changes/* intersection */.E$)(changedCalls, new Set(this.code.flatMap(deprecatedIn)));
        return this.findTestsGainingRareWord(deprecated, others);
    }
    findTestsNewlyNaming(words, others) {
        const gainedByOthers = others.flatMap((test) => [...(0,word_changes/* intersection */.E$)(words, this.changeOf(test).gained)]);
        return this.findTestsGainingRareWord(new Set(gainedByOthers), others);
    }
    /** Finds the tests that have gained one of the words, counting only words that no unchanged test has. */
    async findTestsGainingRareWord(words, others) {
        if (words.size === 0)
            return [];
        const commonWords = await this.findWordsInUnchangedTests([...words]);
        const rareWords = (0,word_changes/* difference */.iv)(words, commonWords);
        return others.filter((test) => (0,word_changes/* intersection */.E$)(rareWords, this.changeOf(test).gained).size > 0);
    }
    /** Finds the files that a file's removed tests were moved to. Returns none unless every removed test is found. */
    findMovedTests({ before, after, lost }, others) {
        const gainedTitles = others.map((test) => titlesOnlyIn(this.changeOf(test).after, this.changeOf(test).before));
        const destinations = new Set();
        for (const title of titlesOnlyIn(before, after)) {
            const destination = others.find((_, index) => gainedTitles[index]?.has(title));
            if (!destination)
                return [];
            destinations.add(destination);
        }
        // Titles such as "works" are common, so a test counts as moved only if the words of its body have moved too.
        const text = [...destinations].map((test) => this.changeOf(test).after).join("\n");
        const notMoved = (0,word_changes/* difference */.iv)(lost, (0,word_changes/* wordsIn */.Hn)(text));
        if ((0,word_changes/* difference */.iv)(notMoved, this.codeWords).size > 0)
            return [];
        return [...destinations];
    }
    /**
     * Returns those of `words` that occur in tests which the work has not changed. Such a word is a keyword or a name
     * that is still in use, so it does not show that two changed tests are related.
     */
    async findWordsInUnchangedTests(words) {
        const { newTree } = this.work;
        const patterns = words.slice(0, MAX_WORDS_TO_SEARCH).flatMap((word) => ["-e", word]);
        const grep = await this.git.tryRun(["grep", "-z", "-o", "-w", "-F", "-I", "--no-color", ...patterns, newTree]);
        const touchedPaths = new Set(this.tests.touched.map(({ path }) => path));
        // Only the first `MAX_WORDS_TO_SEARCH` words were searched for. The rest are treated as found, so they prove
        // nothing.
        const found = new Set(words.slice(MAX_WORDS_TO_SEARCH));
        for (const line of grep.stdout.toString().split("\n")) {
            // Each line starts with TREE:PATH and ends with the word, with NUL between the fields.
            const [place = "", ...fields] = line.split("\0");
            const path = place.slice(`${newTree}:`.length);
            if (path && !touchedPaths.has(path) && this.tests.kindOf(path) === "test")
                found.add(fields.at(-1) ?? "");
        }
        return found;
    }
    changeOf(test) {
        return this.changes.get(test) ?? (0,word_changes/* compareWords */.dU)(test.path, "", "");
    }
    /** Treats several files as one, so that the old and the new path of a renamed file make a single change. */
    changeOfAll(files) {
        const textOf = (side) => files.map((file) => this.changeOf(file)[side]).join("\n");
        return (0,word_changes/* compareWords */.dU)("", textOf("before"), textOf("after"));
    }
    isSettings({ path }) {
        return this.tests.kindOf(path) === "runner";
    }
}
function addsReferenceTo({ path, before, after }, target) {
    return refersTo({ path, text: after }, target) && !refersTo({ path, text: before }, target);
}
/**
 * Lists the names that a change removes from the code. For a deleted file these are only its file name and its
 * definitions, since its other words include the language's keywords.
 */
function namesRemovedBy({ path, before, after, lost }) {
    const isDeleted = after === "";
    const names = isDeleted ? [external_node_path_.posix.parse(path).name, ...definitionsIn(before)] : [...lost];
    return names.filter((name) => name.length >= MIN_NAME_LENGTH);
}
/**
 * Lists the names that a change adds to the code. For a new file these are only its definitions, since its other words
 * include the language's keywords.
 */
function namesAddedBy({ before, after, gained }) {
    const isNew = before === "";
    const names = isNew ? definitionsIn(after) : gained;
    return [...names].filter((name) => name.length >= MIN_NAME_LENGTH);
}

;// CONCATENATED MODULE: ./src/checks/proof/results.ts
// The results of the test proof, and their format in the commit trailer `Offshoot-Proof`, from which a later run reads
// them.
/** With the trailer's name in front, a value of this length fits the 100 columns that commitlint allows. */
const MAX_TRAILER_LENGTH = 84;
const KINDS = ["behaviour-changed", "tests-weakened", "base-red"];
const NOT_RUN = "-";
/**
 * Returns the trailer's value, or undefined if that would be too long.
 * Without a trailer, a later run repeats the proof.
 */
function formatResults(hash, results, touched) {
    const { oldOnNew, newOnOld, kind, files, notJudged } = results;
    const words = [hash, oldOnNew ?? NOT_RUN, newOnOld ?? NOT_RUN];
    if (kind)
        words.push(kind, formatSubset(files, touched), formatSubset(notJudged, touched));
    const trailer = words.join(" ");
    return trailer.length <= MAX_TRAILER_LENGTH ? trailer : undefined;
}
/**
 * Reads the results from a trailer.
 * Returns null if its hash shows that it was made for other work or other commands.
 */
function parseResults(hash, trailer, touched) {
    const [earlierHash, oldOnNew, newOnOld, kind, files = "", notJudged = ""] = trailer?.split(" ") ?? [];
    if (earlierHash !== hash)
        return null;
    return {
        oldOnNew: passOrFail(oldOnNew),
        newOnOld: passOrFail(newOnOld),
        kind: KINDS.find((known) => known === kind) ?? null,
        files: parseSubset(files, touched),
        notJudged: parseSubset(notJudged, touched),
    };
}
/** Writes a subset of the touched tests as a hexadecimal number, with one bit for each touched test. */
function formatSubset(subset, touched) {
    const bits = touched.map((test) => Number(subset.includes(test))).join("");
    return BigInt(`0b0${bits}`).toString(16);
}
function parseSubset(hex, touched) {
    if (!/^[\da-f]+$/.test(hex))
        return [];
    const bits = BigInt(`0x${hex}`).toString(2).padStart(touched.length, "0");
    return touched.filter((_, index) => bits[index] === "1");
}
function passOrFail(word) {
    return word === "pass" || word === "fail" ? word : null;
}

;// CONCATENATED MODULE: ./src/checks/proof/proof.ts
// The test proof finds work that passes `verify` only because it weakened the tests. It runs the old tests on the new
// code, and the new tests on the old code:
//
// - If the old tests pass on the new code, the work has given up nothing that they checked.
// - If they fail, and their new versions fail on the old code, the work has changed behaviour on purpose.
// - If they fail, and their new versions pass on the old code too, the tests were only loosened.
//
// `experiments.ts` has the order of these test runs, and `rules.ts` decides what the results mean for the ticket.













const MAX_PATCH_LENGTH = 8000;
/**
 * Runs the test proof on work that has passed `verify`.
 * `earlierTrailer` has an earlier run's results, if there are any.
 */
async function proveTests(verifier, candidate, work, earlierTrailer) {
    const { git } = candidate.runtime.repo;
    const tests = await (0,touched_tests/* readTests */.i)(git, work);
    const { touched } = tests;
    const commands = (0,test_commands/* testCommandsOf */.wk)(work, tests);
    if (touched.length === 0 || commands.length === 0)
        return { ...(0,contract_evidence/* noEvidence */.n2)(), hasRun: false };
    const relations = await Relations.read(git, work, tests);
    const mixtures = new Mixtures(verifier, candidate, work, tests, relations);
    const context = { git, work, tests, relations, mixtures };
    const inputs = [(0,checks_verify/* verifyHash */.KK)(work.verify, candidate.commit), commands, work.oldTree, touched];
    const hash = (0,ticket/* shortSha256 */.Y6)(JSON.stringify(inputs), check/* HASH_LENGTH */.yJ);
    const earlierResults = parseResults(hash, earlierTrailer, touched);
    let results = earlierResults;
    if (!results)
        results = await runOrFallBackToVerify(context, commands, candidate);
    if (!results)
        return { ...(0,contract_evidence/* noEvidence */.n2)(), hasRun: false };
    return {
        testProof: { oldTestsOnNewCode: results.oldOnNew, newTestsOnOldCode: results.newOnOld },
        testChanges: await describeChanges(results, context, candidate),
        trailer: formatResults(hash, results, touched),
        oldFailure: results.failure,
        looksLoosened: relations.looksLoosened(results.files),
        hasRun: earlierResults === null,
    };
}
/**
 * Runs the test proof with `commands`. If they fail even on the finished work, they are broken, and their failure on
 * the old code proves nothing. The proof is then repeated with `verify`. Returns null if `verify` is not set.
 */
async function runOrFallBackToVerify(context, commands, { settings, signal }) {
    const { work, tests, mixtures } = context;
    const results = await runExperiments(context, commands);
    if (mixtures.hasEverPassed || signal.aborted || (0,external_node_util_.isDeepStrictEqual)(commands, work.verify))
        return results;
    const onWork = await mixtures.run("new tests on new code", work.newTree, { commands, files: tests.touched });
    if (onWork.result === "pass")
        return results;
    const hasVerify = work.verify.length > 0;
    if (work.testCommand) {
        const consequence = hasVerify ? "the test proof ran `verify` in its place" : "the test proof was skipped";
        settings.reporter.warn(`\`test-command\` fails on the work itself, so ${consequence}. ${onWork.message}`);
    }
    if (!hasVerify)
        return null;
    return runExperiments(context, work.verify);
}
async function describeChanges({ kind, files, notJudged }, { git, work, mixtures }, { runtime }) {
    if (!kind)
        return null;
    const withOldTests = await mixtures.newCodeWith(files);
    const patch = await (0,git_patch/* patchBetween */.NV)(git, withOldTests, work.newTree);
    return {
        kind,
        files: files.map(({ path }) => path),
        areNew: files.every(touched_tests/* isAdded */.N),
        notJudged: notJudged.map(({ path }) => path),
        patch: (0,wording/* truncateText */.EJ)(runtime.secrets.maskValues((0,git_patch/* withoutObjectIds */.CN)(patch)), MAX_PATCH_LENGTH),
    };
}

// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
;// CONCATENATED MODULE: ./src/checks/proof/rules.ts
// Decides what the results of the test proof mean for the ticket, according to the `test-proof` option.




const ADVICE_ON_OLD_TESTS = "Put the tests back, and make the code pass them. If the ticket means to remove or change this behaviour, show that " +
    "with a test of the new behaviour, in place of the one that you removed or loosened: for example, that the removed " +
    "option is now refused. That test must fail on the old code.";
const ADVICE_ON_NEW_FILES = "A new file must not stop the old tests from running or from failing. Change the code so that the old tests pass.";
const ADVICE_ON_RED_BASE = "Your change seems to remove an assertion or skip a test. If the failing test is right, put it back as it was, and fix the code.";
const ADVICE_IF_WORK_IS_RIGHT = "If the work is right as it is, change nothing and say why in your summary. A maintainer will read that, and decide.";
function judgeProof(proof, rules, attempt) {
    const { testChanges } = proof;
    let warning = null;
    if (testChanges && testChanges.kind !== "behaviour-changed") {
        const failure = findWeakeningFailure(testChanges, proof, rules, attempt);
        if (failure)
            return { failure, warning: null };
        warning = `${testChanges.kind}: ${(0,evidence/* testChangesText */.Zi)(testChanges)}`;
    }
    return { failure: findMissingTestFailure(proof, rules), warning };
}
/** Returns the failure for tests that may have been weakened, or null if a warning is enough. */
function findWeakeningFailure(changes, proof, rules, attempt) {
    if (rules.testProof === "warn")
        return null;
    // Weakened tests go back to the agent. But if those tests fail on the base too, the agent may have repaired them and
    // has no way to prove it. It is then sent back only if its diff seems to skip a test or drop an assertion.
    const isWorthAnotherAttempt = changes.kind === "tests-weakened" || proof.looksLoosened;
    if (isWorthAnotherAttempt && !attempt.isFinal) {
        return {
            code: "tests-weakened",
            message: messageForAgent(changes, proof.oldFailure?.message),
            log: proof.oldFailure?.log,
        };
    }
    // A warning is enough if a person will merge the work. With `deliver: merge` nobody would read it first, so the
    // ticket stops.
    if (!rules.target.movesBase)
        return null;
    const reason = { code: "tests-weakened", message: messageForMaintainer(changes, rules, attempt) };
    return { ...reason, stop: reason };
}
/** With `test-proof: require`, the work must have a test that fails on the old code. */
function findMissingTestFailure({ testProof }, rules) {
    if (rules.testProof !== "require" || testProof.newTestsOnOldCode === "fail")
        return null;
    const cause = testProof.newTestsOnOldCode ? "The work's tests pass on the old code too" : "The work touches no test";
    const sentences = [
        `${cause}, so nothing shows that the work does what the ticket asks.`,
        "Add a test that fails on the old code.",
        "If the ticket needs no such test, say why in your summary: a maintainer can waive the rule.",
    ];
    return { code: "no-failing-test", message: sentences.join(" ") };
}
function adviceOn({ kind, areNew }) {
    if (kind === "base-red")
        return ADVICE_ON_RED_BASE;
    return areNew ? ADVICE_ON_NEW_FILES : ADVICE_ON_OLD_TESTS;
}
function messageForAgent(changes, oldFailure) {
    const lines = [(0,evidence/* testChangesText */.Zi)(changes), adviceOn(changes), ADVICE_IF_WORK_IS_RIGHT];
    if (oldFailure)
        lines.push(`With the old tests, ${oldFailure}`);
    return lines.join("\n");
}
function messageForMaintainer(changes, { ticket }, { summary }) {
    const lines = [(0,evidence/* testChangesText */.Zi)(changes)];
    if (summary)
        lines.push(`The agent says: ${summary}`);
    // A ticket's own `test-proof` field overrides the option of `offshoot run`, so for such a ticket only `offshoot
    // check` is suggested.
    const advice = `If the change is right, land it with \`offshoot check ${(0,wording/* shellQuote */.ZL)(ticket.id)} --test-proof warn\``;
    if (ticket.testProof) {
        lines.push(`${advice}.`);
    }
    else {
        lines.push(`${advice}, or run the ticket again with \`test-proof: warn\`.`);
    }
    return lines.join("\n");
}
/**
 * Writes the warning that names the changed test files which the proof did not judge.
 * Returns null if there are none.
 */
function notJudgedText({ notJudged }) {
    if (notJudged.length === 0)
        return null;
    const count = (0,wording/* formatCount */.B4)(notJudged.length, "changed test file");
    return [
        `${evidence/* NOT_JUDGED_INTRODUCTION */.rG} ${count} one by one, so read their changes: ${(0,wording/* formatList */.ki)(notJudged, check/* MAX_LISTED_PATHS */.Ce)}.`,
        `The proof judges at most ${limits/* MAX_JUDGED_TEST_FILES */.q} files, and cannot judge a file that only runs together with other changed tests.`,
    ].join(" ");
}

// EXTERNAL MODULE: ./src/checks/proof/work.ts
var proof_work = __webpack_require__(84427);
// EXTERNAL MODULE: ./src/checks/rejections.ts
var rejections = __webpack_require__(90217);
;// CONCATENATED MODULE: ./src/checks/dynamic.ts
var dynamic_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var dynamic_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});











const ADVICE_IF_BASE_FAILS = "Unless the ticket is meant to make this command pass, correct the command or fix the base first. " +
    "If it passes in your shell, `offshoot doctor --checks` names the likely cause.";
/**
 * Runs the checks that execute code or call a model: `verify`, the test proof, `hunk-proof` and the review. Stops at
 * the first failure.
 */
class DynamicChecks {
    tools;
    verifier;
    reviewer;
    signal;
    deadline;
    hunkProver;
    /** The diffs that the reviewer has rejected in this run. A checkpoint records them for later runs. */
    rejected = [];
    /** Hashes from an earlier run's commit trailers, which say what work passed each check, or failed `verify`. */
    earlier = {};
    /**
     * Set if a later run verified the earlier commit without making a new one. No commit trailer records such a pass, so
     * its hash is read from the worktree's saved state.
     */
    verifiedLater;
    /** Whether work that may weaken the tests has been accepted with a warning in this run. */
    hasAcceptedWeakening = false;
    /**
     * Each review's verdict, by a hash of what was reviewed. The reviewer is never asked twice about the same diff, since
     * it might approve by chance the second time.
     */
    reviews = new Map();
    constructor(tools, verifier, reviewer, signal, deadline, 
    /** Null if `hunk-proof` is off. */
    hunkProver = null) {
        this.tools = tools;
        this.verifier = verifier;
        this.reviewer = reviewer;
        this.signal = signal;
        this.deadline = deadline;
        this.hunkProver = hunkProver;
    }
    /**
     * Loads which checks passed or failed in earlier runs. Each result has a hash of what was checked, so it counts only
     * if the work is still the same.
     */
    loadEarlierResults(ending, verifiedLater) {
        this.earlier = ending?.kind === "checked" ? ending.passes : { failed: ending?.failed };
        this.verifiedLater = verifiedLater;
    }
    isVerified(commit) {
        const { verify } = this.tools.spec;
        if (verify.length === 0)
            return true;
        const hash = (0,checks_verify/* verifyHash */.KK)(verify, commit);
        return this.earlier.verify === hash || this.verifiedLater === hash;
    }
    async isReviewed(change) {
        if (!this.reviewer)
            return true;
        const hash = await this.reviewer.hashOf(await change.trees());
        return this.earlier.review === hash;
    }
    async run(change, attempt) {
        const { spec, runtime, settings } = this.tools;
        const candidate = {
            commit: change.commit,
            commands: spec.verify,
            runtime,
            settings,
            fork: change.newestSharedWithBase,
            baseAtStart: spec.baseAtStart,
            retriesFailure: attempt.isAfterAgent,
            signal: this.signal,
        };
        const evidence = { ...(0,contract_evidence/* noEvidence */.n2)(), ...(await (0,attention/* findAttention */.g)(change, this.tools)) };
        const findings = { outcomes: [], evidence, passes: {}, warnings: [] };
        if (spec.verify.length > 0)
            await this.verify(candidate, change, findings);
        if (this.mustStop(findings))
            return findings;
        const canRunTests = spec.verify.length > 0 || spec.testCommand !== null;
        if (canRunTests && spec.testProof !== "off")
            await this.runTestProof(candidate, change, attempt, findings);
        if (this.mustStop(findings))
            return findings;
        await this.runHunkProof(candidate, change, attempt, findings);
        if (this.signal.aborted && this.reviewer)
            return findings;
        await this.review(change, findings);
        evidence.reviewRemarks = findings.passes.remarks ?? [];
        findings.isComplete = this.hunkProver !== null && this.reviewer === null;
        return findings;
    }
    mustStop({ outcomes }) {
        return this.signal.aborted || (0,check/* failuresOf */.dJ)(outcomes).length > 0;
    }
    async verify(candidate, { fork }, findings) {
        findings.passes.verify = (0,checks_verify/* verifyHash */.KK)(candidate.commands, candidate.commit);
        if (this.earlier.flaky === findings.passes.verify)
            noteFlaky(findings);
        if (this.isVerified(candidate.commit))
            return;
        const result = await this.verifier.run(candidate);
        findings.evidence.commands = result.commands;
        if (!result.failure && this.hasFailedBefore(candidate))
            noteFlaky(findings);
        const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
        const failure = await this.compareFailureWithBase(candidate, fork, result);
        findings.outcomes.push({ name, failure });
    }
    hasFailedBefore({ commands, commit }) {
        // With a `subject` template, `verify` may lint the commit message, so a new message may be why it passes now.
        if (this.tools.spec.subject !== subject/* DEFAULT_SUBJECT */.VM)
            return this.verifier.hasFailed((0,checks_verify/* verifyHash */.KK)(commands, commit));
        const hash = (0,checks_verify/* treeHash */.F2)(commands, commit.tree);
        return this.verifier.hasFailed(hash) || this.earlier.failed === hash;
    }
    /** Returns the result's failure. If the same command fails on the base too, the failure's message says so. */
    async compareFailureWithBase(candidate, fork, { failure, commands: runs }) {
        if (failure?.code !== "verify-failed" || this.signal.aborted)
            return failure;
        // All `verify` commands up to the failing one are run on the base, since an earlier one may be a build that it
        // needs.
        const commands = (0,contract_evidence/* verifyRunsAmong */.My)(runs).map(({ command }) => command);
        const onBase = await this.verifier.failureOnBase(fork, { ...candidate, commands });
        if (!onBase)
            return failure;
        // The note about the base goes on the first line, since a comment or a log may show only the start of a message.
        const [firstLine, ...output] = failure.message.split("\n");
        const lines = [
            `${firstLine} The base, ${this.tools.spec.baseName} at ${fork.slice(0, 12)}, fails this command too.`,
            ADVICE_IF_BASE_FAILS,
            ...output,
            `On the base, ${onBase.message}`,
        ];
        return { ...failure, message: lines.join("\n") };
    }
    async runTestProof(candidate, change, attempt, { outcomes, evidence, passes, warnings }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, runtime } = this.tools;
            // The ticket's time limit is paused, so that these extra test runs cannot make finished work run out of time.
            const _paused = dynamic_addDisposableResource(env_1, this.deadline?.pause(), false);
            const work = await (0,proof_work/* workToProve */.T)(change, this.tools);
            const commandLimitMs = (0,proof_work/* proofCommandLimit */.P)(evidence.commands, runtime.options.timeout);
            const proof = await proveTests(this.verifier, { ...candidate, commandLimitMs }, work, this.earlier.proof);
            evidence.testProof = proof.testProof;
            evidence.testChanges = proof.testChanges;
            passes.proof = proof.trailer;
            const notJudged = proof.testChanges && notJudgedText(proof.testChanges);
            if (notJudged)
                warnings.push(notJudged);
            const isFinal = attempt.isLastAttempt || this.hasAcceptedWeakening;
            const { failure, warning } = judgeProof(proof, spec, { isFinal, summary: attempt.summary });
            if (warning) {
                warnings.push(warning);
                this.hasAcceptedWeakening = true;
            }
            // Work that is delivered with a warning about its tests is not listed as having passed the test proof.
            const hasPassed = proof.hasRun && !warning;
            if (failure || hasPassed)
                outcomes.push({ name: "test-proof", failure });
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            dynamic_disposeResources(env_1);
        }
    }
    async runHunkProof(candidate, change, { isDelivered = false }, { evidence, passes }) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            if (!this.hunkProver)
                return;
            const _paused = dynamic_addDisposableResource(env_2, this.deadline?.pause(), false);
            const verifyRuns = (0,contract_evidence/* verifyRunsAmong */.My)(evidence.commands);
            const isFlaky = this.hasFailedBefore(candidate);
            const found = await this.hunkProver.run({ candidate, change, verifyRuns, isFlaky, onlyRecalls: isDelivered });
            evidence.hunkProof = found.proof;
            passes.hunks = found.trailer;
            evidence.cautions.push(...found.warnings);
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            dynamic_disposeResources(env_2);
        }
    }
    async review(change, { outcomes, passes, evidence }) {
        const { reviewer } = this;
        if (!reviewer) {
            const rejection = await this.findEarlierRejection(change, null);
            if (rejection)
                outcomes.push({ name: "review", failure: rejection });
            if (change.history.atTip?.commit === change.commit.id)
                passes.remarks = this.earlier.remarks;
            return;
        }
        const reviewHash = await reviewer.hashOf(await change.trees());
        passes.review = reviewHash;
        if (reviewHash === this.earlier.review) {
            passes.remarks = this.earlier.remarks;
            return;
        }
        let failure = await this.findEarlierRejection(change, reviewHash);
        if (!failure)
            failure = await this.askReviewer(reviewer, change, reviewHash, evidence.hunkProof?.untested);
        outcomes.push({ name: "review", failure });
        if (!failure)
            passes.remarks = reviewer.remarks;
    }
    async findEarlierRejection(change, reviewHash) {
        const { spec, runtime } = this.tools;
        // Setting `reviewer` to `none` is how a person overrules an earlier rejection.
        if (runtime.options.reviewer === options/* NONE */.x3)
            return null;
        const earlier = (0,state_history/* rejectionsIn */._Z)(change.history);
        if (earlier.length === 0)
            return null;
        const changeHash = await (0,rejections/* hashOfChange */._)(runtime.repo.git, await change.trees());
        return (0,rejections/* findStandingRejection */.N)(earlier, { change: changeHash, review: reviewHash }, spec.ticket.id);
    }
    async askReviewer(reviewer, change, hash, untested = []) {
        const known = this.reviews.get(hash);
        if (known !== undefined)
            return known;
        const failure = await reviewer.run(change, untested);
        this.reviews.set(hash, failure);
        if (!failure)
            return null;
        // If the review ended without a verdict, the review's hash is left out, so that a later run asks the reviewer
        // again.
        const changeHash = await (0,rejections/* hashOfChange */._)(this.tools.runtime.repo.git, await change.trees());
        this.rejected.push({ change: changeHash, review: failure.stop ? null : hash });
        return failure;
    }
}
function noteFlaky({ passes, evidence }) {
    passes.flaky = passes.verify;
    evidence.cautions.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both results.");
}


/***/ }),

/***/ 25006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ regenerateConflicts)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _own_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84257);
/* harmony import */ var _take_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36992);
// Settles merge conflicts in generated files by running `fix`, so that no agent has to.





/**
 * Returns the merged tree with its conflicting files generated anew, or null if a conflict needs an agent.
 *
 * `fix` never sees a conflict marker. It runs twice, with each side's version of the conflicting files. A file that it
 * rewrites to the same content both times does not depend on either version, so nothing of either side is lost.
 */
async function regenerateConflicts(fixer, runtime, merge) {
    const [ours, theirs] = merge.sides;
    const fromTheirs = await regenerateFrom(theirs, fixer, runtime, merge);
    if (!fromTheirs)
        return null;
    const fromOurs = await regenerateFrom(ours, fixer, runtime, merge);
    if (!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(fromOurs, fromTheirs))
        return null;
    return (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .editTree */ .nf)(runtime.repo.git, merge.tree, fromTheirs, runtime.scratch);
}
/** Returns what `fix` makes of one side's conflicting files. Returns null unless it rewrites every one of them. */
async function regenerateFrom(side, fixer, runtime, merge) {
    const { repo } = runtime;
    const { conflicts, fork, signal } = merge;
    const withSide = await (0,_take_side_js__WEBPACK_IMPORTED_MODULE_4__/* .takeSide */ .p)(runtime, merge, side);
    const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .commitTree */ .SC)(repo, withSide, [side], "");
    const run = await fixer.run({ commit, fork, signal }, "conflict");
    if (run.kind !== "finished" || run.failure)
        return null;
    const rewritten = await (0,_own_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .changesByPath */ .g)(repo, withSide, run.files.tree);
    const edits = [];
    for (const path of conflicts) {
        const change = rewritten.get(path);
        if (!change)
            return null;
        edits.push({ path, file: change.after });
    }
    return edits;
}


/***/ }),

/***/ 84257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesByPath),
/* harmony export */   u: () => (/* binding */ ownChanges)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69500);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66185);
// Tells the changes that `fix` makes because of the work from those that it would also make on the bare base.





/** Returns those of `fix`'s changes to the work that the work has caused. */
async function ownChanges(repo, versions) {
    const { base, fixedBase, work, fixedWork } = versions;
    const byWork = await changesByPath(repo, base, work);
    const onBase = await changesByPath(repo, base, fixedBase);
    const own = [];
    const mixed = [];
    for (const change of await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(repo.git, work, fixedWork)) {
        const baseChange = onBase.get(change.path);
        if (!baseChange)
            own.push(change);
        else if (byWork.has(change.path))
            mixed.push({ change, baseChange });
        else if (isGeneratedFromWork(change, baseChange))
            own.push(change);
    }
    if (mixed.length > 0)
        own.push(...(await ownLinesOf(repo, versions, mixed)));
    return own.filter(({ before, after }) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after));
}
/**
 * Whether a file that the work has not touched comes out differently than on the base. Such a file is taken whole, even
 * if it was stale on the base, since no generator would write half of it. A file that `fix` creates on the base too,
 * such as a tool's cache, is one that the project does not commit.
 */
function isGeneratedFromWork(change, baseChange) {
    return change.before !== null && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(change.after, baseChange.after);
}
/**
 * Keeps `fix`'s changes to the lines of the work, and leaves the file's other lines as they are. If the two cannot be
 * told apart, as when they are next to each other, the whole file is fixed.
 */
async function ownLinesOf(repo, versions, mixed) {
    const { base, fixedBase, work, fixedWork } = versions;
    // The first merge gives the work what `fix` does on the base. All that then differs from the fixed work is due to
    // the work, and the second merge applies only that.
    const withBaseFixes = await mergeFrom(repo, base, work, fixedBase);
    const start = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .commitTree */ .SC)(repo, withBaseFixes.tree, [base], "");
    const withOwnFixes = await mergeFrom(repo, start, work, fixedWork);
    const conflicts = new Set([...withBaseFixes.conflicts, ...withOwnFixes.conflicts]);
    const merged = await changesByPath(repo, work, withOwnFixes.tree);
    return mixed.flatMap(({ change, baseChange }) => {
        if (conflicts.has(change.path))
            return { ...change, after: wholeFile(change, baseChange) };
        return merged.get(change.path) ?? [];
    });
}
/** If the file comes out just as on the base, `fix` has undone the work in it, so it goes back to the base's version. */
function wholeFile(change, baseChange) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(change.after, baseChange.after))
        return baseChange.before;
    return change.after;
}
/** Merges two trees as if both had been made from the commit `start`. */
async function mergeFrom(repo, start, ours, theirs) {
    const ourCommit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .commitTree */ .SC)(repo, ours, [start], "");
    const theirCommit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .commitTree */ .SC)(repo, theirs, [start], "");
    return (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_4__/* .gitWithRemoteAccess */ .$W)(repo), ourCommit, theirCommit);
}
async function changesByPath(repo, from, to) {
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(repo.git, from, to);
    return new Map(changes.map((change) => [change.path, change]));
}


/***/ }),

/***/ 36992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ takeSide)
/* harmony export */ });
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

/** Returns a merged tree in which each file that conflicts is as the commit `side` has it. */
async function takeSide({ repo, scratch }, { tree, conflicts }, side) {
    if (conflicts.length === 0)
        return tree;
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(repo.git, tree, side);
    const edits = changes
        .filter(({ path }) => conflicts.includes(path))
        .map(({ path, after }) => ({ path, file: after }));
    return (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .editTree */ .nf)(repo.git, tree, edits, scratch);
}


/***/ }),

/***/ 45585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iD: () => (/* binding */ Gate),
  sT: () => (/* binding */ acceptSignedCommit),
  zR: () => (/* binding */ checkBatch),
  Te: () => (/* binding */ checkToolsOf)
});

// EXTERNAL MODULE: ./src/branch/lock-files/names.ts
var names = __webpack_require__(94144);
// EXTERNAL MODULE: ./src/branch/mark.ts + 3 modules
var mark = __webpack_require__(773);
// EXTERNAL MODULE: ./src/branch/subject.ts
var branch_subject = __webpack_require__(16452);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/history/apply-diff.ts
var apply_diff = __webpack_require__(38979);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var store_message = __webpack_require__(23110);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/checks/fix/generated-conflicts.ts
var generated_conflicts = __webpack_require__(25006);
;// CONCATENATED MODULE: ./src/checks/fix/squash.ts
// The merge queue's squash is a merge too, so `fix` runs on its result before the base moves there.
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});




/**
 * Returns the squash's tree with what `fix` changes in it. Returns null if a conflict remains or `fix` does not succeed.
 * The ticket then goes back to merge the base, where `fix` runs again and any failure is explained.
 */
async function fixSquash(fixer, { runtime, settings }, squash) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options } = runtime;
        const { parent, work, conflicts } = squash;
        // A ticket's own time limit is paused while it is in the queue.
        const limit = __addDisposableResource(env_1, (0,deadline/* timeLimit */.zc)(options.timeout), false);
        const signal = AbortSignal.any([squash.signal, limit.signal]);
        let tree = squash.tree;
        if (conflicts.length > 0) {
            tree = await (0,generated_conflicts/* regenerateConflicts */.Y)(fixer, runtime, { tree, conflicts, sides: [work, parent], fork: parent, signal });
        }
        if (!tree)
            return null;
        const commit = await (0,git_commit/* commitTree */.SC)(repo, tree, [parent], "");
        const result = await fixer.fix({ commit, base: parent, fork: parent, signal });
        if (result.kind !== "fixed")
            return null;
        const { files, paths, warnings } = result;
        const isIncomplete = [files.nestedRepositories, files.unreadable, files.tooLarge ?? []].flat().length > 0;
        const parentsTree = await (0,refs/* treeOf */.g7)(repo.git, parent);
        const isUndone = paths.length > 0 && files.tree === parentsTree;
        if (isIncomplete || isUndone)
            return null;
        settings.reporter.warn(...warnings);
        return files.tree;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}

// EXTERNAL MODULE: ./src/checks/measure.ts
var measure = __webpack_require__(59357);
// EXTERNAL MODULE: ./src/checks/secrets-in-history.ts
var secrets_in_history = __webpack_require__(96267);
// EXTERNAL MODULE: ./src/checks/static.ts + 1 modules
var checks_static = __webpack_require__(14403);
// EXTERNAL MODULE: ./src/checks/verify.ts
var checks_verify = __webpack_require__(97520);
;// CONCATENATED MODULE: ./src/checks/gate.ts
// Offshoot pushes or lands only values of the types `Checkpoint` and `CheckedCommit`. Only this file can create them,
// so the compiler makes sure that no commit skips the checks.
















function passed({ id, tree, message }, from) {
    return Object.freeze({ id, tree, message, from });
}
/** Accepts the signed commit `id` in place of checked work. Throws unless both have the same files and message. */
async function acceptSignedCommit(git, work, id) {
    const { tree, message } = await (0,git_commit/* readCommit */.kN)(git, id);
    if (tree !== work.tree || message.trim() !== work.message.trim()) {
        throw new Error(`The signed commit ${id} does not have the files and the message that were checked.`);
    }
    return Object.freeze({ ...work, id });
}
function checkToolsOf({ spec, runtime, workspace }) {
    return { spec, runtime, settings: workspace.sandboxed.settings };
}
/** Runs the checks for one ticket, and returns the work that passes as a commit which may be delivered. */
class Gate {
    branch;
    dynamic;
    signal;
    fixer;
    constructor(branch, dynamic, signal, 
    /** Null if the ticket has no `fix`. */
    fixer = null) {
        this.branch = branch;
        this.dynamic = dynamic;
        this.signal = signal;
        this.fixer = fixer;
    }
    /** Loads which checks an earlier run's work passed or failed, so that passed checks are not repeated. */
    loadEarlierResults(ending) {
        this.dynamic.loadEarlierResults(ending, (0,saved_ticket/* verifiedIn */.mT)(this.branch.workspace.worktree.record));
    }
    /** The diffs that the reviewer has rejected in this run. A checkpoint records them for later runs. */
    get rejected() {
        return this.dynamic.rejected;
    }
    get hunkProver() {
        return this.dynamic.hunkProver;
    }
    /**
     * Runs all checks on the worktree's files, and commits them.
     * The agent's code runs only after the static checks pass.
     */
    async checkFiles(change, wording, attempt) {
        const { branch } = this;
        const { spec } = branch;
        const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
        if ((0,check/* failuresOf */.dJ)(outcomes).length > 0)
            return this.reportVerdict(outcomes, null);
        const markedTree = await (0,mark/* withTicketMarked */.r)(branch, change.tree);
        const message = (0,store_message/* formatMessage */.hw)((0,store_message/* checkedMessage */.pW)(spec, wording), branch.runtime.secrets);
        const verify = spec.verify.length > 0 ? (0,checks_verify/* verifyHash */.KK)(spec.verify, { tree: markedTree, message }) : undefined;
        let commit = await branch.commitOf(markedTree, (0,store_message/* checkedMessage */.pW)(spec, wording, { verify }));
        const committed = await (0,measure/* committedChange */.fz)(branch, commit);
        const findings = await this.dynamic.run(committed, { ...attempt, summary: wording.summary });
        if (wording.subject.from === "title") {
            findings.warnings.push("The agent proposed no commit subject, so the ticket's title is used instead.");
        }
        // With `deliver: merge`, the branch does not get the "done" status that the `mark` option writes in the ticket's
        // file. The merge queue writes it on top of the latest base instead, where it cannot cause a conflict.
        const treeToSave = spec.target.movesBase ? change.tree : markedTree;
        const { passes } = findings;
        const hasNewTrailers = Boolean(passes.flaky || passes.proof || passes.hunks || passes.review);
        if (treeToSave !== markedTree || hasNewTrailers) {
            commit = await branch.commitOf(treeToSave, (0,store_message/* checkedMessage */.pW)(spec, wording, passes));
        }
        return this.reportVerdict([...outcomes, ...findings.outcomes], commit, findings);
    }
    /**
     * Checks the commit that an earlier run left on the branch, skipping the checks that it has passed already. Returns
     * null if that cannot be done here: the commit needs a review, whose approval must be recorded in a new commit, or it
     * needs `verify` and `mayVerify` is false.
     */
    async checkTip(summary, { mayVerify }) {
        const { branch } = this;
        const { repo, spec, workspace, position } = branch;
        const commit = await (0,git_commit/* readCommit */.kN)(repo.git, position.tip);
        const change = await (0,measure/* changeOfFiles */.TG)(branch, { tree: commit.tree, nestedRepositories: [], unreadable: [] });
        const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
        if ((0,check/* failuresOf */.dJ)(outcomes).length > 0)
            return this.reportVerdict(outcomes, null);
        // With `deliver: merge`, the branch lacks the "done" status that the `mark` option writes in the ticket's file,
        // since that is written only on landing. It is added to a copy here, so that `verify` sees the files that will
        // land.
        const toVerify = { ...commit };
        if (spec.target.movesBase)
            toVerify.tree = await (0,mark/* withTicketMarked */.r)(branch, commit.tree);
        const isVerified = this.dynamic.isVerified(toVerify);
        if (!isVerified && !mayVerify)
            return null;
        if (toVerify.tree !== commit.tree) {
            toVerify.id = await (0,git_commit/* commitTree */.SC)(repo, toVerify.tree, [position.fork], commit.message);
        }
        const committed = await (0,measure/* committedChange */.fz)(branch, toVerify);
        if (!(await this.dynamic.isReviewed(committed)))
            return null;
        if (!isVerified)
            branch.reporter.step("checks");
        const isDelivered = branch.published.tip === commit.id && branch.saved.request.kind !== "check";
        const attempt = { isAfterAgent: false, isLastAttempt: true, summary, isDelivered };
        const findings = await this.dynamic.run(committed, attempt);
        const shown = findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [];
        const verdict = this.reportVerdict(shown, commit, findings);
        if (verdict.kind === "checked" && (!isVerified || findings.passes.hunks)) {
            await (0,create/* updateRecord */.vL)(repo, workspace.worktree, (0,saved_ticket/* noteResults */.vR)(findings.passes));
        }
        return verdict;
    }
    /** If `push` is set, searches for secrets in each commit that a push of the branch, or of `tip`, would send. */
    async findSecretsInHistory(tip = this.branch.position.tip) {
        const { spec, position } = this.branch;
        if (!spec.push)
            return null;
        const outgoing = await (0,measure/* outgoingOf */.S1)(this.branch, tip);
        return (0,secrets_in_history/* checkOutgoingCommits */.z)(outgoing, position.fork, spec);
    }
    /**
     * Checks that a commit may be pushed as a checkpoint: `onTop` if it is given, or else the branch's latest commit.
     * Files that git could not commit, such as unreadable ones, are no reason to refuse.
     */
    async checkpoint(onTop) {
        const { branch } = this;
        let commit = onTop;
        if (!commit)
            commit = await (0,git_commit/* readCommit */.kN)(branch.repo.git, branch.position.tip);
        const change = await (0,measure/* changeOfTree */.wt)(branch, commit.tree);
        const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
        const failures = (0,check/* failuresOf */.dJ)(outcomes).filter(({ code, setsWorkAside }) => setsWorkAside || code === "conflict");
        const leak = await this.findSecretsInHistory(commit.id);
        if (leak)
            failures.push(leak);
        if (failures.length > 0)
            return { kind: "failed", failures };
        return { kind: "checked", work: passed(commit, branch.position.fork) };
    }
    /**
     * Adds a commit that writes the `mark` option's status, such as "done", in the ticket's file. The merge queue
     * normally does that, so this is for work that ends up delivered as a branch instead. No new checks are needed, since
     * `verify` was run with that status written.
     */
    async withMark(work) {
        const tree = await (0,mark/* withTicketMarked */.r)(this.branch, work.tree);
        if (tree === work.tree)
            return work;
        const id = await (0,git_commit/* commitTree */.SC)(this.branch.repo, tree, [work.id], work.message);
        return passed({ id, tree, message: work.message }, work.from);
    }
    /** Copies checked work onto other parents. No new checks are needed, since its files and its message are the same. */
    async withParents(work, parents) {
        const id = await (0,git_commit/* commitTree */.SC)(this.branch.repo, work.tree, parents, work.message);
        return passed({ ...work, id }, work.from);
    }
    /**
     * Makes one commit on `parent` from the work's diff.
     * Returns null if the diff conflicts or fails a static check there.
     */
    async squash(work, parent, summary) {
        const { branch } = this;
        const { repo, spec, runtime, published } = branch;
        const applied = await this.applyOnto(parent, work);
        if (!applied)
            return null;
        // The commit message lists the branch commits that it squashes, including the one that the remote branch is at.
        // Another machine can then tell that the remote branch was merged, if this one dies before deleting it.
        const mergedTips = new Set([work.id]);
        if (published.tip) {
            const containsRemoteTip = await (0,history_history/* isAncestor */.QX)(repo.git, published.tip, work.id);
            if (containsRemoteTip)
                mergedTips.add(published.tip);
        }
        const tree = await (0,mark/* withTicketMarked */.r)(branch, applied);
        const subject = await (0,branch_subject/* subjectOf */.et)(branch, null);
        const { credits } = await branch.history();
        const message = (0,store_message/* formatMessage */.hw)((0,store_message/* landedMessage */.C0)(spec, { subject, summary }, [...mergedTips], credits), runtime.secrets);
        const id = await (0,git_commit/* commitTree */.SC)(repo, tree, [parent], message);
        return passed({ id, tree, message }, parent);
    }
    /** Applies the work's diff and `fix` to `parent`. Returns the tree, or null after a conflict or a failed check. */
    async applyOnto(parent, work) {
        if (parent === work.from)
            return work.tree;
        const { branch, fixer, signal } = this;
        const merge = await (0,apply_diff/* applyDiff */.C)(branch.repo, work.from, work.id, parent);
        // To try `fix` on such a conflict, the whole queue would wait for `setup` to run with an outdated lock file.
        if (merge.conflicts.some(names/* isLockFile */.ue))
            return null;
        let tree = merge.conflicts.length === 0 ? merge.tree : null;
        if (fixer)
            tree = await fixSquash(fixer, checkToolsOf(branch), { ...merge, parent, work: work.id, signal });
        if (!tree)
            return null;
        const change = await (0,measure/* changeBetween */.Vz)(branch, parent, tree);
        const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
        if ((0,check/* failuresOf */.dJ)(outcomes).length > 0)
            return null;
        return tree;
    }
    reportVerdict(outcomes, commit, findings) {
        const { reporter, position } = this.branch;
        // If the ticket was stopped during the checks, some may not have run, and the rest say nothing about the work.
        const stop = (0,deadline/* abortReason */.Js)(this.signal);
        if (stop && !findings?.isComplete)
            return { kind: "failed", failures: [{ ...stop, stop }] };
        reporter.recordChecks(outcomes, findings?.evidence);
        const failures = (0,check/* failuresOf */.dJ)(outcomes);
        if (!commit || failures.length > 0)
            return { kind: "failed", failures };
        if (findings)
            reporter.warn(...findings.evidence.cautions, ...findings.warnings);
        return { kind: "checked", work: passed(commit, position.fork) };
    }
}
/**
 * Runs `verify` on the last commit of a batch in the merge queue, in which each commit is the parent of the next.
 * Returns that commit, which the base may then move to, or null if it fails.
 */
async function checkBatch(squashes, verifier, candidate) {
    const first = squashes[0];
    const last = squashes.at(-1);
    const isChain = squashes.every(({ from }, index) => index === 0 || from === squashes[index - 1]?.id);
    if (!first || !last || !isChain)
        throw new Error("The commits of a merge queue batch do not follow one another.");
    const { failure } = await verifier.run({ ...candidate, commit: last, fork: first.from });
    if (failure)
        return null;
    return passed(last, first.from);
}


/***/ }),

/***/ 59357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S1: () => (/* binding */ outgoingOf),
/* harmony export */   TG: () => (/* binding */ changeOfFiles),
/* harmony export */   Vz: () => (/* binding */ changeBetween),
/* harmony export */   fz: () => (/* binding */ committedChange),
/* harmony export */   wt: () => (/* binding */ changeOfTree)
/* harmony export */ });
/* harmony import */ var _branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17315);
/* harmony import */ var _branch_mark_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(773);
/* harmony import */ var _branch_shared_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97950);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3579);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33547);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66185);
/* harmony import */ var _state_read_people_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55867);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36159);
/* harmony import */ var _worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17427);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7628);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(62596);
// Works out what a ticket's branch changes, in the form that the checks take as their input.














/** Works out what a snapshot of the worktree changes, compared with the commit of the base that the work builds on. */
async function changeOfFiles(branch, files) {
    const { tree, nestedRepositories, unreadable, tooLarge = [] } = files;
    const [change, inSubmodules] = await Promise.all([
        changeOfTree(branch, tree),
        findNewWorkInSubmodules(branch, files),
    ]);
    return { ...change, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}
async function findNewWorkInSubmodules({ repo, workspace }, files) {
    // If some paths are unreadable, a submodule may be among them, and git would fail on it.
    if (files.unreadable.length > 0)
        return null;
    const { worktree } = workspace;
    return (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_10__/* .findWorkInSubmodules */ .lf)(repo, worktree, worktree.record?.leftovers.files ?? []);
}
/**
 * Works out what a git tree changes, compared with the commit of the base that the work builds on. This does not read
 * the worktree, so it is safe to call while the agent is editing files.
 */
function changeOfTree(branch, tree) {
    const { fork, tip } = branch.position;
    return changeBetween(branch, fork, tree, () => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(branch.repo.git, tip, tree));
}
/**
 * Works out what `tree` changes, compared with `base`. The checks apply only to the agent, so a path that only people's
 * commits changed is left out, unless `readUncommitted` shows that it has been edited again since.
 */
async function changeBetween(branch, base, tree, readUncommitted = async () => []) {
    const { repo, spec } = branch;
    const { fork, tip } = branch.position;
    const { hasPeoplesCommits, mergeParents } = await branch.history();
    const [allChanges, peoplesPaths, markedPath, unresolved] = await Promise.all([
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, base, tree),
        hasPeoplesCommits ? (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsChangedOnlyByPeople */ .dm)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .gitWithRemoteAccess */ .$W)(repo), `${fork}..${tip}`) : new Set(),
        (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyMarkedPath */ .Q)(branch, base, tree),
        (0,_branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .unresolvedFiles */ .b5)(repo.git, mergeParents, tree),
    ]);
    const notByPeople = allChanges.filter(({ path }) => !peoplesPaths.has(path));
    if (peoplesPaths.size > 0) {
        const uncommitted = await readUncommitted();
        notByPeople.push(...uncommitted.filter(({ path }) => peoplesPaths.has(path)));
    }
    // Offshoot's own edits are not checked: the status that it sets in the ticket's file, and its list of merge
    // conflicts.
    const changes = notByPeople.filter(({ path }) => path !== markedPath && path !== _branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFLICT_NOTE */ .A3);
    const otherTickets = await (0,_branch_shared_file_js__WEBPACK_IMPORTED_MODULE_2__/* .otherTicketsIn */ .D)(branch, base, tree, changes);
    return {
        repo,
        secrets: branch.runtime.secrets,
        base,
        rules: (0,_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .pathRules */ .f5)({ ...spec, otherTickets }),
        tree,
        changes,
        oversize: await (0,_size_js__WEBPACK_IMPORTED_MODULE_12__/* .oversizeChanges */ .R)(repo.git, changes),
        tooLarge: [],
        unresolved,
        nestedRepositories: [],
        unreadable: [],
        inSubmodules: null,
    };
}
async function committedChange(branch, commit) {
    const readOldCode = once(() => oldCodeOf(branch));
    return {
        commit,
        fork: branch.position.fork,
        newestSharedWithBase: await branch.newestSharedWithBase(),
        history: await branch.history(),
        trees: async () => {
            const oldCode = await readOldCode();
            return { oldTree: oldCode.tree, newTree: commit.tree };
        },
        changesByAgent: once(async () => {
            const oldCode = await readOldCode();
            return changesByAgent(branch, oldCode, commit.tree);
        }),
    };
}
function once(compute) {
    let value;
    return () => {
        value ??= compute();
        return value;
    };
}
/**
 * Returns the code as it was before the agent's work. The status that the `mark` option sets in the ticket's file is
 * added to it, so that this edit by Offshoot is not taken for the agent's.
 */
async function oldCodeOf(branch) {
    const { repo, spec, position } = branch;
    const { foreignHead } = spec.target;
    // On a person's pull request, the old code is that person's work, with as much of the base as has been merged in.
    if (foreignHead) {
        const { tree, conflicts } = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .gitWithRemoteAccess */ .$W)(repo), foreignHead, position.fork);
        return { tree: await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .withTicketMarked */ .r)(branch, tree), conflicts };
    }
    const tree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(repo.git, position.fork);
    return { tree: await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .withTicketMarked */ .r)(branch, tree), conflicts: [] };
}
/**
 * Lists what the agent changed. A file that a person has edited on the branch is compared with the person's version.
 */
async function changesByAgent(branch, oldCode, newTree) {
    const { repo, spec } = branch;
    const sinceOldCode = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, oldCode.tree, newTree);
    const changeByPath = new Map(sinceOldCode.map((change) => [change.path, change]));
    const people = await committedByPeople(branch);
    if (people) {
        // A file that a person edited counts as unchanged, unless it differs from that person's version.
        for (const change of sinceOldCode) {
            if (people.paths.has(change.path))
                changeByPath.set(change.path, { ...change, before: change.after });
        }
        for (const change of await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, people.tree, newTree)) {
            if (people.paths.has(change.path))
                changeByPath.set(change.path, change);
        }
    }
    const existing = [...changeByPath.values()].filter(({ before, after }) => before || after);
    return existing.filter(({ path }) => path !== spec.path && !oldCode.conflicts.includes(path));
}
/**
 * Returns the paths that people's commits on the branch have edited, and a tree with those files as people left them.
 */
async function committedByPeople(branch) {
    const { repo, spec } = branch;
    const { tip, fork } = branch.position;
    // On a person's own pull request, the agent's work is compared with that person's commits anyway, and not with the
    // base.
    if (spec.target.foreignHead)
        return null;
    const { hasPeoplesCommits } = await branch.history();
    if (!hasPeoplesCommits)
        return null;
    const edits = await (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_8__/* .editsByPeople */ .qI)(repo.git, `${fork}..${tip}`);
    if (!edits)
        return null;
    const { tree, conflicts } = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .gitWithRemoteAccess */ .$W)(repo), edits.last, fork);
    return { tree, paths: new Set(edits.paths.filter((path) => !conflicts.includes(path))) };
}
/** Lists the commits that a push of `tip` would send, whoever made them. */
async function outgoingOf(branch, tip) {
    const { repo, runtime } = branch;
    const alreadyPushed = await pushedRevisions(branch);
    let commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .unpublishedCommits */ .G)(repo, tip, alreadyPushed);
    // A final merge commit that still has conflict markers is left out. It is never pushed, since the commit that
    // resolves the conflicts replaces it.
    if (commits.length > 0) {
        const unresolvedParents = await (0,_branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsIfUnresolved */ .cU)(repo.git, tip);
        if (unresolvedParents)
            commits = commits.filter(({ id }) => id !== tip);
    }
    return { repo, secrets: runtime.secrets, commits };
}
/** Returns the `git rev-list` arguments for the commits that the remote is taken to have already. */
async function pushedRevisions({ repo, spec, position, published }) {
    // The local base may have commits that were never pushed, which only remote-tracking branches can show. In a
    // clone that has no such branches, the remote is assumed to have all of the base's commits.
    let pushedBaseRevisions = [position.fork, position.base];
    if ((0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .branchOfRef */ .V4)(repo, spec.base.ref) !== null) {
        const remoteTips = await repo.git.run(["rev-parse", "--remotes"]);
        if (remoteTips !== "")
            pushedBaseRevisions = ["--remotes"];
    }
    const pushedCheckpoint = await (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_9__/* .wipOf */ .ss)(repo.git, spec.branch);
    const ofTicket = [published.pull?.head, pushedCheckpoint].flatMap((commit) => commit ?? []);
    return [...ofTicket, ...pushedBaseRevisions];
}


/***/ }),

/***/ 7628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f5: () => (/* binding */ pathRules),
  a6: () => (/* binding */ protectCheck),
  tw: () => (/* binding */ scopeCheck)
});

// UNUSED EXPORTS: findProtectedPaths

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/contract/globs.ts
var globs = __webpack_require__(69289);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/checks/links.ts

/** Linux gives up on a path after following this many symbolic links. */
const MAX_LINKS_FOLLOWED = 40;
/** Finds the aliases whose names `isWanted` accepts, including those of links that are reached through another link. */
function aliasesOf(links, isWanted) {
    const wantedLinks = [...links.keys()].filter(isWanted);
    const nameByPath = new Map(wantedLinks.map((path) => [path, path]));
    // An entry that the loop adds to `nameByPath` is visited too, so links inside a linked folder are followed.
    const aliases = [];
    for (const [path, name] of nameByPath) {
        const alias = { name, ...resolveLink(links, path) };
        aliases.push(alias);
        for (const other of links.keys()) {
            const otherName = nameThrough(alias, other);
            if (otherName !== null && !nameByPath.has(other) && isWanted(otherName))
                nameByPath.set(other, otherName);
        }
    }
    return aliases;
}
/** Returns the name by which `path` is reached through an alias, or null. Letter case is ignored, as it is on a Mac. */
function nameThrough({ name, target }, path) {
    if (target === ".")
        return `${name}/${path}`;
    const isWithinTarget = `${path}/`.toLowerCase().startsWith(`${target}/`.toLowerCase());
    if (!isWithinTarget)
        return null;
    return name + path.slice(target.length);
}
/**
 * Follows a symbolic link, and any links that it leads to. A target outside the repository starts with `..` or `/`, so
 * it never equals the path of a changed file.
 */
function resolveLink(links, link) {
    const route = [];
    const pendingParts = [external_node_path_.posix.basename(link)];
    let target = external_node_path_.posix.dirname(link);
    let linksFollowed = 0;
    while (pendingParts.length > 0 && linksFollowed < MAX_LINKS_FOLLOWED) {
        const next = external_node_path_.posix.join(target, pendingParts.shift() ?? "");
        route.push(next);
        const linkText = links.get(next);
        if (linkText === undefined) {
            target = next;
            continue;
        }
        linksFollowed += 1;
        if (external_node_path_.posix.isAbsolute(linkText))
            target = "/";
        pendingParts.unshift(...linkText.split("/"));
    }
    return { target, route };
}

;// CONCATENATED MODULE: ./src/checks/paths.ts






/** These files decide what runs with the repository's secrets, or who has to approve a change. */
const ALWAYS_PROTECTED = [
    ".github/workflows/**",
    ".github/actions/**",
    ".claude/**",
    ".mcp.json",
    "**/.offshoot.yml",
    ".gitmodules",
    ".lfsconfig",
    "**/CODEOWNERS",
];
function pathRules({ scopes, protect, otherTickets, }) {
    const otherTicketPaths = new Set(otherTickets);
    const isNotExempt = (0,globs/* globMatcher */.f)(protect.filter(isNegated));
    return {
        isOtherTicket: (path) => otherTicketPaths.has(path) && isNotExempt(path),
        scopes: scopes.filter((scope) => scope.length > 0),
        protect: withBuiltInPatterns(protect),
    };
}
/**
 * Adds the built-in patterns to those of `protect`. Negating a built-in pattern, as in `!.claude/**`, removes only that
 * pattern: other patterns that match the same paths still protect them.
 */
function withBuiltInPatterns(protect) {
    const isTurnedOff = (pattern) => protect.lastIndexOf(`!${pattern}`) > protect.lastIndexOf(pattern);
    const turnedOff = ALWAYS_PROTECTED.filter(isTurnedOff);
    const negations = ALWAYS_PROTECTED.map((pattern) => `!${pattern}`);
    const patterns = [...ALWAYS_PROTECTED, ...protect];
    return patterns.filter((pattern) => !turnedOff.includes(pattern) && !negations.includes(pattern));
}
function isNegated(pattern) {
    return pattern.startsWith("!");
}
const scopeCheck = {
    name: "scope",
    run: ({ changes, rules: { scopes } }) => {
        const matchers = scopes.map((scope) => (0,globs/* globMatcher */.f)(scope));
        const paths = changes.map(({ path }) => path);
        const outside = paths.filter((path) => !matchers.every((isInScope) => isInScope(path)));
        if (outside.length === 0)
            return null;
        const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
        const message = `These paths are outside the scope (${scope}) and must not change: ${(0,wording/* formatList */.ki)(outside, check/* MAX_LISTED_PATHS */.Ce)}.`;
        return { code: "out-of-scope", message, setsWorkAside: true };
    },
};
const protectCheck = {
    name: "protect",
    run: async ({ repo, tree, changes, rules }) => {
        if (changes.length === 0)
            return null;
        // The symbolic links are read from the agent's version of the files. The agent cannot cheat by changing a link to
        // protected files, since that change itself fails this check.
        const links = await (0,trees/* linksIn */.Lf)(repo.git, tree);
        const touched = findProtectedPaths(changes, rules, links);
        if (touched.length === 0)
            return null;
        const message = `These paths are protected and must not change: ${(0,wording/* formatList */.ki)(touched, check/* MAX_LISTED_PATHS */.Ce)}.`;
        return { code: "out-of-scope", message, setsWorkAside: true };
    },
};
/**
 * Lists the changed paths that are protected, either by their own name or by a name that a symbolic link gives them.
 */
function findProtectedPaths(changes, rules, links) {
    const { protect, isOtherTicket } = rules;
    const positivePatterns = protect.filter((pattern) => !isNegated(pattern));
    // Letter case is ignored, since .Claude and .claude are the same folder on a Mac.
    const isProtected = positivePatterns.length > 0 ? (0,globs/* globMatcher */.f)(protect, { ignoreCase: true }) : () => false;
    const isParentOfProtected = parentFolderMatcher(positivePatterns);
    const isNotExempt = (0,globs/* globMatcher */.f)(protect.filter(isNegated));
    const aliases = aliasesOf(links, (name) => isProtected(name) || isParentOfProtected(name));
    return changes.flatMap(({ path, before, after }) => {
        const isLink = before?.mode === trees/* SYMLINK_MODE */.GN || after?.mode === trees/* SYMLINK_MODE */.GN;
        // A link that replaces a folder would put other files at the protected paths inside that folder.
        const isForbidden = (name) => isProtected(name) || (isLink && isParentOfProtected(name));
        if (isForbidden(path) || isOtherTicket(path))
            return [path];
        const affectedAlias = aliases.find((alias) => {
            const name = nameThrough(alias, path);
            if (name !== null && isForbidden(name))
                return true;
            return isLink && alias.route.includes(path);
        });
        if (affectedAlias && isNotExempt(path))
            return [`${path} (through the link ${affectedAlias.name})`];
        return [];
    });
}
/** Matches the parent folders of the paths that the patterns match. */
function parentFolderMatcher(patterns) {
    const folders = patterns.flatMap(parentFoldersOf);
    const options = { dot: true, nocase: true };
    return (path) => folders.some((folder) => folder.toLowerCase() === path.toLowerCase() || picomatch_default()(folder, options)(path));
}
/** For `a/b/c.txt`, returns `a` and `a/b`. The part from `**` on is dropped, since it would match every folder. */
function parentFoldersOf(pattern) {
    const parts = pattern.replace(/\*\*.*/s, "").split("/");
    const folders = [];
    for (let depth = 1; depth < parts.length; depth++)
        folders.push(parts.slice(0, depth).join("/"));
    return folders;
}


/***/ }),

/***/ 65225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ fillFiles),
/* harmony export */   AL: () => (/* binding */ selectFiles),
/* harmony export */   IG: () => (/* binding */ takesFiles),
/* harmony export */   wk: () => (/* binding */ testCommandsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _project_lint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20176);
/* harmony import */ var _project_shell_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29438);
/* harmony import */ var _project_test_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74007);
// Chooses the commands that the test proof runs.






const FILES_PLACEHOLDER = "{files}";
/** Matches `{files}` with any quotes around it. Left in place, the quotes would turn many paths into one argument. */
const PLACEHOLDER_WITH_QUOTES = /(["']?)\{files\}\1/g;
/** A shell script is passed as one argument, which Linux limits to 128 KiB. */
const MAX_FILE_LIST_LENGTH = 100_000;
/** Returns the commands that run the tests: `test-command` if that is set, or else `verify` without its linters. */
function testCommandsOf(work, tests) {
    if (!work.testCommand)
        return work.verify.flatMap((command) => verifyWithoutLint(command, work, tests) ?? []);
    // Some `verify` commands are run besides `test-command`: those that run a package script which the work has changed,
    // and those from the ticket that name a changed test.
    const isNeeded = (command) => {
        if (runsChangedPackageScript(command, work, tests))
            return true;
        return work.ticketVerify.includes(command) && tests.touched.some(({ path }) => (0,_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .commandMentionsPath */ .Qq)(command, path));
    };
    return [work.testCommand, ...work.verify.filter(isNeeded)];
}
/** Removes the linters from a `verify` command. Returns null if nothing is left of it. */
function verifyWithoutLint(command, work, tests) {
    const { folder } = work;
    const isRedefined = (statement) => {
        const inFolder = `cd ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuote */ .ZL)(folder)}; ${statement}`;
        const programs = (0,_project_shell_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsIn */ .GO)(inFolder, tests.scripts.after, folder).flatMap(_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesRunBy */ .Mj);
        const runsChangedFile = tests.touched.some(({ path }) => programs.includes(path) && !(0,_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestCase */ .F2)(path));
        return runsChangedFile || runsChangedPackageScript(inFolder, work, tests);
    };
    return (0,_project_lint_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutLint */ .O)(command, { scripts: tests.scripts.after, folder, isRedefined });
}
function runsChangedPackageScript(command, { folder }, { scripts }) {
    const before = (0,_project_shell_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsIn */ .GO)(command, scripts.before, folder);
    const after = (0,_project_shell_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsIn */ .GO)(command, scripts.after, folder);
    return !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(before, after);
}
function takesFiles(command) {
    return command.includes(FILES_PLACEHOLDER);
}
/**
 * Chooses the test files that replace `{files}` in `test-command`. `wanted` lists the changed files to test, or is null
 * for all tests. `present` lists the test files that exist in the tree.
 */
function selectFiles(wanted, present, tests) {
    if (wanted?.every(_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestCase */ .F2))
        return { kind: "files", paths: present.filter((path) => wanted.includes(path)) };
    // A changed helper or setting can affect any test, so all tests with the same extension as a changed test are
    // selected.
    const touchedCases = tests.touched.map(({ path }) => path).filter(_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestCase */ .F2);
    const extensions = new Set(touchedCases.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)));
    const paths = present.filter((path) => (0,_project_test_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestCase */ .F2)(path) && extensions.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)));
    if (extensions.size === 0 || paths.join(" ").length > MAX_FILE_LIST_LENGTH)
        return { kind: "everything" };
    return { kind: "files", paths };
}
/** Returns the commands to run for a command that has `{files}`. The list is empty if there is no test file to run. */
function fillFiles(command, selection, work, tests) {
    if (selection.kind === "everything")
        return testCommandsOf({ ...work, testCommand: null }, tests);
    const relativePaths = selection.paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(work.folder, path));
    const inProjectFolder = relativePaths.filter((path) => !path.startsWith("../"));
    if (inProjectFolder.length === 0)
        return [];
    // A path that starts with a dash gets `./` in front, or it would be read as an option.
    const words = inProjectFolder.map((path) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuote */ .ZL)(path.replace(/^-/, "./-")));
    return [command.replace(PLACEHOLDER_WITH_QUOTES, () => words.join(" "))];
}


/***/ }),

/***/ 6656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ isAdded),
  i: () => (/* binding */ readTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/project/test-files.ts
var test_files = __webpack_require__(74007);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/checks/proof/manifests.ts
// A manifest, such as package.json, is part test settings and part code. The test proof needs versions of the file in
// which one part is old and the other is new.



const MANIFEST_NAME = /^(package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+)$/;
/** The keys of package.json that configure a test runner. */
const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "c8", "nyc"];
/** Matches the position before each `[section]` line of a TOML or INI file. */
const SECTION_START = /^(?=\[.+\][ \t]*(?:#.*)?\r?$)/m;
const RUNNER_SECTION = /^\[+\s*(tool[.:])?(pytest|coverage|tox)\b/;
/** Matches a Vite configuration from its `test` key to the end of the file. */
const FROM_TEST_KEY = /\btest["']?\s*:[\s\S]*/;
const FIRST_INDENT = /^[ \t]+/m;
const packageSchema = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional() });
function isManifest(path) {
    return MANIFEST_NAME.test(external_node_path_.posix.basename(path));
}
/**
 * Combines a manifest's old test settings with the rest of its new version, and the other way round. Returns null if
 * the work has not changed how the old tests are run.
 */
function mixManifest(path, before, after) {
    if (path.endsWith(".json"))
        return mixPackages(before, after);
    if (path.endsWith(".toml") || path.endsWith(".cfg"))
        return mixSections(before, after);
    return mixViteConfigs(before, after);
}
/** Treats the whole file as test settings, for a manifest that cannot be split or whose other part is unchanged. */
function asWholeFile(before, after) {
    return { oldTestsOnNewCode: before, newTestsOnOldCode: after };
}
/**
 * A Vite configuration is a program and cannot be split, so all of it counts if anything after its `test` key changed.
 */
function mixViteConfigs(before, after) {
    const oldSettings = FROM_TEST_KEY.exec(before)?.[0];
    const newSettings = FROM_TEST_KEY.exec(after)?.[0];
    if (oldSettings === newSettings)
        return null;
    return asWholeFile(before, after);
}
function scriptsIn(packageJson) {
    return parsePackage(packageJson)?.scripts ?? {};
}
function parsePackage(text) {
    try {
        const json = JSON.parse(text.trim() || "{}");
        if (!packageSchema.safeParse(json).success)
            return null;
        // The original object is returned, since the schema's output has its keys in another order.
        return json;
    }
    catch {
        return null;
    }
}
function mixPackages(beforeText, afterText) {
    const before = parsePackage(beforeText);
    const after = parsePackage(afterText);
    if (!before || !after)
        return asWholeFile(beforeText, afterText);
    // The list of workspaces counts as a test setting if one was removed, since that workspace is no longer tested.
    const testKeys = ["scripts", ...RUNNER_KEYS];
    const dropsWorkspace = workspacesOf(before).some((workspace) => !workspacesOf(after).includes(workspace));
    if (dropsWorkspace)
        testKeys.push("workspaces");
    const oldSettings = { ...before, scripts: scriptsForOldTests(before, after) };
    const oldTestsOnNewCode = withKeysFrom(after, testKeys, oldSettings);
    if ((0,external_node_util_.isDeepStrictEqual)(oldTestsOnNewCode, after))
        return null;
    // If the combined package.json equals the old or the new one, that file's exact text is used. Any other formatting
    // would look like a change, and make `setup` run again.
    const format = (json, model) => {
        if ((0,external_node_util_.isDeepStrictEqual)(json, before))
            return beforeText;
        if ((0,external_node_util_.isDeepStrictEqual)(json, after))
            return afterText;
        const indent = FIRST_INDENT.exec(model)?.[0];
        return `${JSON.stringify(json, null, indent)}\n`;
    };
    return {
        oldTestsOnNewCode: format(oldTestsOnNewCode, afterText),
        newTestsOnOldCode: format(withKeysFrom(before, testKeys, after), beforeText),
    };
}
function workspacesOf({ workspaces }) {
    return Array.isArray(workspaces) ? workspaces : [];
}
/**
 * Returns the package.json scripts to run the old tests with: the old scripts, and those that the work has added. A new
 * hook such as `pretest` is left out, since npm would run it along with the old `test` script.
 */
function scriptsForOldTests(before, after) {
    if (!before.scripts && !after.scripts)
        return undefined;
    const oldScripts = before.scripts ?? {};
    const isNewHook = (name) => !(name in oldScripts) && name.replace(/^(pre|post)/, "") in oldScripts;
    const harmless = Object.entries(after.scripts ?? {}).filter(([name]) => !isNewHook(name));
    return { ...Object.fromEntries(harmless), ...oldScripts };
}
/** Returns `target` with each of `keys` taken from `source`. A key that `source` lacks is removed. */
function withKeysFrom(target, keys, source) {
    const mixed = { ...target };
    for (const key of keys)
        mixed[key] = source[key];
    const entries = Object.entries(mixed).filter(([, value]) => value !== undefined);
    return Object.fromEntries(entries);
}
function mixSections(beforeText, afterText) {
    const before = splitSections(beforeText);
    const after = splitSections(afterText);
    if (before.tests === after.tests)
        return null;
    if (before.code === after.code)
        return asWholeFile(beforeText, afterText);
    return {
        oldTestsOnNewCode: joinSections(after.code, before.tests),
        newTestsOnOldCode: joinSections(before.code, after.tests),
    };
}
/** Splits a TOML or INI file into the sections that configure a test runner, and the rest. */
function splitSections(text) {
    const sections = text.split(SECTION_START);
    const tests = sections.filter((section) => RUNNER_SECTION.test(section));
    const code = sections.filter((section) => !RUNNER_SECTION.test(section));
    return { code: code.join("").trim(), tests: tests.join("").trim() };
}
function joinSections(code, tests) {
    const parts = [code, tests].filter(Boolean);
    return `${parts.join("\n\n")}\n`;
}

;// CONCATENATED MODULE: ./src/checks/proof/touched-tests.ts






const RUNS_PACKAGE_SCRIPTS = /\b(npm|pnpm|yarn|bun|node)\b/;
const MANIFEST_IN_SUBFOLDER = /\/(package\.json|pyproject\.toml|go\.mod)$/;
/** Whether the file is new, and is left out when the old tests are run. */
function isAdded({ isOld, oldTestsOnNewCode }) {
    return !isOld && oldTestsOnNewCode === null;
}
async function readTests(git, work) {
    const commands = [...work.verify];
    if (work.testCommand)
        commands.push(work.testCommand);
    const usesScripts = commands.some((command) => RUNS_PACKAGE_SCRIPTS.test(command));
    const readScripts = async (tree) => {
        if (!usesScripts)
            return {};
        const json = await (0,trees/* fileAt */.Wd)(git, tree, external_node_path_.posix.join(work.folder, "package.json"));
        return scriptsIn(json?.toString() ?? "");
    };
    const [before, after] = await Promise.all([readScripts(work.oldTree), readScripts(work.newTree)]);
    const kinds = (0,test_files/* testFileClassifier */.a$)(work.globs, commands, [before, after], work.folder);
    const touched = await findTouchedTests(git, work, kinds);
    return { kindOf: kinds.kindOf, scripts: { before, after }, touched };
}
async function findTouchedTests(git, work, { kindOf, isExcluded }) {
    const renames = await findRenamedTests(git, work, (path) => kindOf(path) !== null);
    const newManifests = await findNewPackages(git, work);
    const touched = [];
    for (const change of work.changes) {
        const { path } = change;
        const kind = kindOf(path);
        const source = renames.get(path);
        const isInNewPackage = !source && newManifests.some((manifest) => isInPackage(manifest, path));
        if (kind || source) {
            touched.push(touchedTestOf(change, work, { source, isInNewPackage, isRunnerSettings: kind === "runner" }));
        }
        else if (isManifest(path) && !isExcluded(path) && !isInNewPackage) {
            const manifest = await touchedManifestOf(git, change);
            if (manifest)
                touched.push(manifest);
        }
    }
    // A new package's tests would not run on the old code without the package's manifest.
    const needed = newManifests.filter((manifest) => touched.some(({ path }) => isInPackage(manifest, path)));
    for (const { path, after } of needed) {
        touched.push({ path, isOld: false, oldTestsOnNewCode: after, newTestsOnOldCode: after });
    }
    return touched;
}
function touchedTestOf({ path, before, after }, { verify }, facts) {
    const { source, isInNewPackage, isRunnerSettings } = facts;
    // New settings for the test runner count as a change to the old tests, since they can turn those tests off.
    let isOld = source !== undefined || isRunnerSettings;
    if (before)
        isOld = !(0,external_node_util_.isDeepStrictEqual)(before, after);
    // When the old tests are run, new test files are normally removed. A new file stays if a `verify` command names it,
    // or if it is in a new package, since a test runner fails on a package without tests.
    const isAskedFor = !before && verify.some((command) => (0,test_files/* commandRequiresFile */.qE)(command, path));
    let oldTestsOnNewCode = before;
    if (isAskedFor || isInNewPackage)
        oldTestsOnNewCode = source?.before ?? after;
    // The order of these keys is part of the hash in the `Offshoot-Proof` trailer.
    return {
        path,
        isOld: isOld && !isInNewPackage,
        renamedFrom: source?.path,
        oldTestsOnNewCode,
        newTestsOnOldCode: after,
    };
}
function isInPackage(manifest, path) {
    return path.startsWith(`${external_node_path_.posix.dirname(manifest.path)}/`);
}
/** Finds the manifests of the packages whose whole folder is new. */
async function findNewPackages(git, { changes, oldTree }) {
    const added = changes.filter(({ path, before }) => !before && MANIFEST_IN_SUBFOLDER.test(path));
    const oldFolders = await Promise.all(added.map(({ path }) => git.run(["ls-tree", oldTree, "--", external_node_path_.posix.dirname(path)])));
    return added.filter((_, index) => !oldFolders[index]);
}
/** Maps the new path of each renamed test to the change that removed its old path. */
async function findRenamedTests(git, { changes, oldTree, newTree }, isTest) {
    const renamedTests = new Map();
    const removed = changes.filter(({ path, after }) => !after && isTest(path));
    if (removed.length === 0)
        return renamedTests;
    const renames = await (0,patch/* renamesBetween */.aO)(git, oldTree, newTree);
    const addedPaths = new Set(changes.filter(({ before }) => !before).map(({ path }) => path));
    for (const change of removed) {
        const newPath = renames.get(change.path) ?? guessNewPath(change.path, renames, addedPaths);
        if (newPath)
            renamedTests.set(newPath, change);
    }
    return renamedTests;
}
/**
 * Finds a test that was renamed along with its module, as tax.test.js becomes vat.test.js when tax.js becomes vat.js.
 * A short test may change too much in such a rename for git to detect it.
 */
function guessNewPath(oldPath, renames, addedPaths) {
    for (const [from, to] of renames) {
        const newName = external_node_path_.posix.basename(oldPath).replace(external_node_path_.posix.parse(from).name, () => external_node_path_.posix.parse(to).name);
        const guess = external_node_path_.posix.join(external_node_path_.posix.dirname(oldPath), newName);
        if (addedPaths.has(guess))
            return guess;
    }
    return undefined;
}
/** Returns null if the work has not changed the test settings in this manifest. */
async function touchedManifestOf(git, { path, before, after }) {
    const blobs = await (0,trees/* readBlobs */.b4)(git, (0,trees/* blobIds */.Gw)([before, after]));
    const textOf = (entry) => blobs.get(entry?.id ?? "")?.toString() ?? "";
    const mixed = mixManifest(path, textOf(before), textOf(after));
    if (!mixed)
        return null;
    const mode = (after ?? before)?.mode ?? "";
    const fileOf = (text) => {
        if (!text)
            return null;
        return { mode, content: Buffer.from(text) };
    };
    return {
        path,
        isOld: true,
        oldTestsOnNewCode: fileOf(mixed.oldTestsOnNewCode),
        newTestsOnOldCode: fileOf(mixed.newTestsOnOldCode),
    };
}


/***/ }),

/***/ 68646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ intersection),
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   cP: () => (/* binding */ hasName),
/* harmony export */   dU: () => (/* binding */ compareWords),
/* harmony export */   iv: () => (/* binding */ difference),
/* harmony export */   ul: () => (/* binding */ readWordChanges)
/* harmony export */ });
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);
// The words that a change adds to a file and removes from it. Comparing these words shows how changed files depend on
// one another, without a parser for each language.

const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;
/** Only this much of a file is read. A larger file is generated data, whose words say nothing about the tests. */
const MAX_BYTES = 1024 * 1024;
const ASCII_PUNCTUATION = /[^\w\u0080-\uffff]/g;
async function readWordChanges(git, files) {
    const versions = files.flatMap(({ before, after }) => [before, after]);
    const storedInGit = versions.filter((file) => file !== null && "id" in file);
    const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .blobIds */ .Gw)(storedInGit));
    const textOf = (file) => {
        if (!file)
            return "";
        const bytes = "id" in file ? blobs.get(file.id) : file.content;
        return bytes?.toString("utf8", 0, MAX_BYTES) ?? "";
    };
    return files.map(({ path, before, after }) => compareWords(path, textOf(before), textOf(after)));
}
function compareWords(path, before, after) {
    const oldWords = wordsIn(before);
    const newWords = wordsIn(after);
    return { path, before, after, gained: difference(newWords, oldWords), lost: difference(oldWords, newWords) };
}
function wordsIn(text) {
    return new Set(text.match(WORD));
}
function difference(words, others) {
    return new Set([...words].filter((word) => !others.has(word)));
}
function intersection(words, others) {
    return new Set([...words].filter((word) => others.has(word)));
}
/** Whether the text has this name on its own, and not only as part of a longer name. */
function hasName(text, name) {
    const escaped = name.replace(ASCII_PUNCTUATION, "\\$&");
    return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`).test(text);
}


/***/ }),

/***/ 84427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ proofCommandLimit),
/* harmony export */   T: () => (/* binding */ workToProve)
/* harmony export */ });
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22653);
/* harmony import */ var _workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69897);


/** A test command in the test proof may take this many times as long as `verify` took, and at least the minimum. */
const PROOF_TIME_FACTOR = 5;
const MIN_PROOF_COMMAND_MS = 60_000;
async function workToProve(change, { spec, runtime: { repo } }) {
    const trees = await change.trees();
    return {
        ...trees,
        isOldTreeTheBase: spec.target.foreignHead === null,
        changes: await change.changesByAgent(),
        globs: spec.tests,
        verify: spec.verify,
        ticketVerify: spec.ticket.verify.map((command) => (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .commandInProjectFolder */ .Q)(repo, command)),
        testCommand: spec.testCommand,
        folder: repo.projectFolder || ".",
    };
}
/**
 * Chooses the time limit for each command of the test proof, from how long `verify` took on the work.
 * A limit is needed because a new test for a hang never ends on the old code.
 */
function proofCommandLimit(runs, timeout) {
    const durations = (0,_contract_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .verifyRunsAmong */ .My)(runs).map(({ durationMs }) => durationMs);
    if (durations.length === 0)
        return timeout;
    const limit = Math.max(MIN_PROOF_COMMAND_MS, PROOF_TIME_FACTOR * Math.max(...durations));
    return timeout > 0 ? Math.min(limit, timeout) : limit;
}


/***/ }),

/***/ 90217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findStandingRejection),
/* harmony export */   _: () => (/* binding */ hashOfChange)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81586);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44669);
// Once a reviewer has rejected a diff, that same diff stays rejected in later runs too.




/** Hashes the diff without its context lines, so that the hash stays the same when the base changes nearby lines. */
async function hashOfChange(git, { oldTree, newTree }) {
    const patch = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchBetween */ .NV)(git, oldTree, newTree, { context: 0 });
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha256 */ .Y6)((0,_git_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutPositions */ .Hp)(patch), _check_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_LENGTH */ .yJ);
}
/**
 * Finds an earlier run's rejection that still applies to this diff. If the reviewer's role or the ticket's text has
 * changed, the rejection does not apply, and the reviewer is asked again.
 */
function findStandingRejection(earlier, { change, review }, ticketId) {
    const rejection = earlier.find((candidate) => {
        if (candidate.change !== change)
            return false;
        if (review === null)
            return !candidate.isOutdated;
        return candidate.review === review;
    });
    if (!rejection)
        return null;
    const lines = ["An earlier run's reviewer did not approve these very changes."];
    if (rejection.message)
        lines.push(rejection.message);
    if (review === null) {
        const command = `offshoot check ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(ticketId)} --reviewer none`;
        lines.push(`Change the work, or overrule the reviewer with \`${command}\`.`);
    }
    return { code: "review-rejected", message: lines.join("\n") };
}


/***/ }),

/***/ 96267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ findSecretsInCommits),
/* harmony export */   z: () => (/* binding */ checkOutgoingCommits)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42184);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62596);
// The other checks see only a branch's overall diff. A push or a bundle also carries a secret that one commit added
// and a later commit removed, so each commit is searched here.





async function findSecretsInCommits(outgoing) {
    const leaks = [];
    for (const commit of outgoing.commits) {
        for (const place of await secretsAddedBy(commit, outgoing)) {
            leaks.push({ commit: commit.id, place: `${place} of ${commit.id.slice(0, 8)}` });
        }
    }
    return leaks;
}
/**
 * Returns a failure if one of the commits has a secret, or else null.
 * `fork` is where the ticket's own commits begin.
 */
async function checkOutgoingCommits(outgoing, fork, { branch, baseName }) {
    const leaks = await findSecretsInCommits(outgoing);
    if (leaks.length === 0)
        return null;
    const places = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(leaks.map(({ place }) => place));
    const problem = `A push of ${branch} would send the value of a secret: ${places}.`;
    const areOnBase = await Promise.all(leaks.map(({ commit }) => (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(outgoing.repo.git, commit, fork)));
    if (areOnBase.includes(true)) {
        const message = `${problem} The secret came with commits of ${baseName} that were never pushed. Take it out of those commits, and start again with \`fresh\`.`;
        return { code: "secret-in-diff", message };
    }
    const message = `${problem} Rewrite the branch without the secret, such as with \`git rebase -i ${fork.slice(0, 8)}\` on the ticket's branch, or start again with \`fresh\`.`;
    return { code: "secret-in-diff", message };
}
/** Lists the secrets that a commit adds in its files or has in its message, each as "NAME in PLACE". */
async function secretsAddedBy(commit, { repo, secrets }) {
    // A root commit adds all of its files, so it is compared with the empty tree.
    let { parents } = commit;
    if (parents.length === 0) {
        const emptyTree = await repo.git.run(["hash-object", "-t", "tree", "--stdin"]);
        parents = [emptyTree];
    }
    const addedSince = async (parent) => {
        const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .changesBetween */ .iv)(repo.git, parent, commit.tree);
        const oversize = await (0,_size_js__WEBPACK_IMPORTED_MODULE_4__/* .oversizeChanges */ .R)(repo.git, changes);
        return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsAdded */ .Gg)({ repo, secrets, changes, oversize });
    };
    const [sinceFirstParent = [], ...sinceOtherParents] = await Promise.all(parents.map(addedSince));
    // A merge commit adds a secret only if none of its parents has that secret.
    const inFiles = sinceFirstParent.filter((place) => sinceOtherParents.every((added) => added.includes(place)));
    const inMessage = [...secrets.countIn(commit.message).keys()].map((name) => `${name} in the message`);
    return [...inFiles, ...inMessage];
}


/***/ }),

/***/ 42184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ secretsAdded),
/* harmony export */   gA: () => (/* binding */ secretsCheck),
/* harmony export */   kz: () => (/* binding */ planRedactions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7220);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31042);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68299);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66185);
// Files are read as latin1 here. In that encoding every byte is one character, so a binary file is not corrupted.






const CHUNK_BYTES = 4 * 1024 * 1024;
const secretsCheck = {
    name: "secrets",
    run: async (diff) => {
        const files = await findFilesWithSecrets(diff);
        const leaks = files.filter(({ added }) => added.length > 0);
        if (leaks.length === 0)
            return null;
        const places = leaks.map(({ change, added }) => `${added.join(" and ")} in ${change.path}`);
        const message = `The value of a secret is in the changes: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(places)}. Remove the value, and read it from the environment instead.`;
        return { code: "secret-in-diff", message, setsWorkAside: true };
    },
};
/** Lists each secret that the changes add, as "NAME in PATH". */
async function secretsAdded(diff) {
    const files = await findFilesWithSecrets(diff);
    return files.flatMap(({ change, added }) => added.map((name) => `${name} in ${change.path}`));
}
async function findFilesWithSecrets({ repo, changes, oversize, secrets }) {
    const searched = changes.filter((change) => change.after && !oversize.includes(change));
    const newBlobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(repo.git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIds */ .Gw)(searched.map(({ after }) => after)));
    const files = [];
    for (const change of searched) {
        const content = await readContent(repo, change.after, newBlobs);
        const countsAfter = await secrets.countInChunks(chunksOf(change.path, content));
        if (countsAfter.size === 0)
            continue;
        let countsBefore = new Map();
        if (change.before) {
            const oldContent = await readContent(repo, change.before, newBlobs);
            countsBefore = await secrets.countInChunks(chunksOf(change.path, oldContent));
        }
        const increased = [...countsAfter].filter(([name, count]) => count > (countsBefore.get(name) ?? 0));
        files.push({ change, content, added: increased.map(([name]) => name) });
    }
    return files;
}
/** Reads a file's content, following a Git LFS pointer. `loaded` has the blobs that were read from git already. */
async function readContent(repo, entry, loaded) {
    let blob = entry && loaded.get(entry.id);
    if (entry && !blob) {
        const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(repo.git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIds */ .Gw)([entry]));
        blob = blobs.get(entry.id);
    }
    const bytes = blob ?? Buffer.alloc(0);
    const lfsPath = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .lfsContentPath */ .Yg)(repo, bytes);
    if (lfsPath)
        return { kind: "lfs", path: lfsPath };
    return { kind: "blob", bytes };
}
/** Yields a file's name and then its content, since a secret may be in either. */
async function* chunksOf(name, content) {
    yield `${name}\0`;
    if (content.kind === "lfs") {
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(content.path, { encoding: "latin1", highWaterMark: CHUNK_BYTES });
        return;
    }
    for (let start = 0; start < content.bytes.length; start += CHUNK_BYTES) {
        yield content.bytes.toString("latin1", start, start + CHUNK_BYTES);
    }
}
/** Works out the edits that take all secrets out of the changes, so that the changes can leave this machine. */
async function planRedactions(diff) {
    const { secrets, oversize } = diff;
    const edits = [];
    const leftOut = oversize.map(({ path }) => path);
    for (const { change, content } of await findFilesWithSecrets(diff)) {
        const { path, after } = change;
        const bytes = await loadUnlessTooLarge(content);
        if (!bytes) {
            leftOut.push(path);
            continue;
        }
        // The file is deleted and added again, since its name may have a secret too.
        const masked = Buffer.from(secrets.redact(bytes.toString("latin1")), "latin1");
        edits.push({ path, file: null });
        edits.push({ path: secrets.mask(path), file: { mode: after?.mode ?? "100644", content: masked } });
    }
    for (const path of leftOut)
        edits.push({ path, file: null });
    return { edits, leftOut };
}
async function loadUnlessTooLarge(content) {
    if (content.kind === "blob")
        return content.bytes;
    const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(content.path);
    if (size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.diff.bytes)
        return null;
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(content.path);
}


/***/ }),

/***/ 31022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ secretInPair),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   P$: () => (/* binding */ secretInBytes),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   d8: () => (/* binding */ secretInText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_credentials_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46821);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31042);
/* harmony import */ var _system_image_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36134);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47797);
// Tells what a file holds by its bytes, since the script chooses the name.






const JSON_WEB_TOKEN_START = "eyJ";
/** Returns null for a file that is neither an image nor text. */
function kindOf(bytes) {
    if ((0,_system_image_format_js__WEBPACK_IMPORTED_MODULE_4__/* .imageExtensionOf */ .S)(bytes))
        return "image";
    const text = textOf(bytes);
    if (text.includes("\0"))
        return null;
    // Text in an older encoding, such as Latin-1, is still worth showing.
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || !hasUnusualControls(text))
        return "text";
    return null;
}
function hasUnusualControls(text) {
    return /[^\P{Cc}\s]/u.test((0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(text));
}
function textOf(bytes) {
    return new TextDecoder((0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .encodingOf */ .P$)(bytes)).decode(bytes);
}
/** Describes a secret that a file holds, as in "the value of NPM_TOKEN". Returns null if it holds none. */
function secretInBytes(bytes, secrets) {
    const asBytes = secretInText(bytes.toString("latin1"), secrets);
    if (asBytes || (0,_system_image_format_js__WEBPACK_IMPORTED_MODULE_4__/* .imageExtensionOf */ .S)(bytes))
        return asBytes;
    return secretInText(textOf(bytes), secrets);
}
function secretInPair({ name, before, after }, secrets) {
    const inBefore = before && secretInBytes(before, secrets);
    const inAfter = after && secretInBytes(after, secrets);
    return secretInText(name, secrets) ?? inBefore ?? inAfter;
}
function secretInText(text, secrets) {
    const names = [...secrets.countIn(text).keys()];
    if (names.length > 0)
        return `the value of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(names)}`;
    if (secrets.maskValues(text) !== text)
        return "part of a secret";
    if ((0,_contract_credentials_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .privateKeysIn */ .f)(text).length > 0)
        return "a private key";
    // An app that runs without secrets can sign a JSON Web Token only with a key from the repository.
    const tokens = (0,_contract_credentials_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensIn */ .gF)(text).filter((token) => !token.startsWith(JSON_WEB_TOKEN_START));
    if (tokens.length > 0)
        return "what looks like an access token";
    return null;
}


/***/ }),

/***/ 62988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dJ: () => (/* binding */ fileNameFor),
  ui: () => (/* binding */ writeShownFiles)
});

// UNUSED EXPORTS: readShownFile

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/image-format.ts
var image_format = __webpack_require__(36134);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(28678);
// EXTERNAL MODULE: ./src/checks/show/content.ts
var content = __webpack_require__(31022);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/checks/show/text-diff.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});







const MAX_DIFF_LENGTH = 6000;
const MAX_LINE_LENGTH = 500;
const DIFF = ["diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text", "--unified=3"];
/** Returns a unified diff, in which a missing file counts as empty. Returns null if no line differs. */
async function diffOfTexts(before, after, { repo, scratch, secrets }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const temp = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.vg)(scratch), true);
        const beforePath = (0,external_node_path_.join)(temp.path, "before");
        const afterPath = (0,external_node_path_.join)(temp.path, "after");
        await (0,promises_.writeFile)(beforePath, before ? (0,content/* textOf */.b6)(before) : "");
        await (0,promises_.writeFile)(afterPath, after ? (0,content/* textOf */.b6)(after) : "");
        // The exit code 1 means that the files differ.
        const args = [...DIFF, "--", beforePath, afterPath];
        const captured = await repo.git.tryRun(args, { config: [["core.autocrlf", "false"]] });
        if (captured.code > 1)
            throw new git/* GitError */.XS(args, captured);
        // Git's own header names the temporary files.
        const patch = captured.stdout.toString();
        const start = patch.indexOf("\n@@ ");
        if (start < 0)
            return null;
        // Masking comes first, because a URL that has been cut short may no longer be seen to have a password.
        const hunks = secrets.mask((0,external_node_util_.stripVTControlCharacters)(patch.slice(start + 1, -1)));
        return shortenDiff(`--- before\n+++ after\n${hunks}`);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
function shortenDiff(diff) {
    const lines = diff.split("\n");
    const kept = [];
    let length = 0;
    for (const line of lines) {
        const short = (0,wording/* truncateText */.EJ)(line, MAX_LINE_LENGTH);
        length += short.length + 1;
        if (length > MAX_DIFF_LENGTH)
            break;
        kept.push(short);
    }
    if (kept.length < lines.length)
        kept.push(`[${(0,wording/* formatCount */.B4)(lines.length - kept.length, "more line")} left out]`);
    return kept.join("\n");
}

;// CONCATENATED MODULE: ./src/checks/show/report-files.ts
// Puts what the script wrote into the report folder.







const MAX_NAME_LENGTH = 60;
/** Text under any other name gets the ending .txt, so that opening an HTML or SVG file runs none of its code. */
const PLAIN_TEXT_NAME = /\.(txt|log|json)$/i;
/** Replaces the files in the ticket's folder, and describes them for its result. */
async function writeShownFiles(pairs, place, runtime) {
    await (0,remove_tree/* removeTree */.d)((0,external_node_path_.join)(place.reportDir, place.folder));
    const taken = new Set();
    const copy = async (side, name, bytes) => {
        if (!bytes)
            return null;
        return writeCopy(place, unusedPath(side, fileNameFor(name, bytes), taken), bytes);
    };
    const shown = [];
    for (const { name, before, after } of pairs) {
        const kind = (0,content/* kindOf */.I)(after ?? before ?? Buffer.alloc(0)) ?? "text";
        const isIdentical = before !== null && after !== null && before.equals(after);
        const hasDiff = kind === "text" && !isIdentical;
        shown.push({
            name,
            before: await copy("before", name, before),
            after: await copy("after", name, after),
            kind,
            isIdentical,
            diff: hasDiff ? await diffOfTexts(before, after, runtime) : null,
        });
    }
    return shown;
}
/** Reads a file that a `ShownFile` names in `before` or `after`. */
function readShownFile(reportDir, path) {
    return readFile(join(reportDir, path));
}
/** Chooses a name that any file system, URL and artifact can have, and whose ending says what the file holds. */
function fileNameFor(name, bytes) {
    const plain = (0,wording/* lastCharacters */.pu)(name.replace(/[^\w.-]+/g, "-"), MAX_NAME_LENGTH).replace(/^[.-]+/, "");
    const base = plain || "file";
    const extension = (0,image_format/* imageExtensionOf */.S)(bytes);
    if (!extension)
        return PLAIN_TEXT_NAME.test(base) ? base : `${base}.txt`;
    const hasExtension = base
        .toLowerCase()
        .replace(/\.jpeg$/, ".jpg")
        .endsWith(`.${extension}`);
    return hasExtension ? base : `${base}.${extension}`;
}
/** Names that differ only in case count as the same, since the folder may be unpacked on macOS or Windows. */
function unusedPath(side, name, taken) {
    let path = `${side}/${name}`;
    for (let number = 2; taken.has(path.toLowerCase()); number++)
        path = `${side}/${number}-${name}`;
    taken.add(path.toLowerCase());
    return path;
}
async function writeCopy({ reportDir, folder }, name, bytes) {
    const path = `${folder}/${name}`;
    await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(reportDir, path)), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(reportDir, path), bytes);
    return path;
}


/***/ }),

/***/ 62596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ oversizeChanges),
/* harmony export */   i: () => (/* binding */ sizeCheck)
/* harmony export */ });
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _worktree_snapshot_too_large_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4074);




const sizeCheck = {
    name: "size",
    isQuiet: true,
    run: ({ oversize, tooLarge }) => {
        const largest = [...tooLarge, ...oversize.map(({ path }) => path)];
        if (largest.length === 0)
            return null;
        const message = `The changed files are over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.diff.name}. Remove the largest, or add them to .gitignore: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(largest)}.`;
        return { code: "diff-too-large", message, setsWorkAside: true };
    },
};
/** Finds the largest changed files, which would have to go for the diff to fit the size limit. */
async function oversizeChanges(git, changes) {
    const withContent = changes.filter(({ after }) => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIds */ .Gw)([after]).length > 0);
    const sizes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .Iv)(git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIds */ .Gw)(withContent.map(({ after }) => after)));
    const sized = withContent.map((change, index) => ({ change, size: sizes[index] ?? 0 }));
    return (0,_worktree_snapshot_too_large_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOverSizeLimit */ .o)(sized).map(({ change }) => change);
}


/***/ }),

/***/ 14403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ LISTED_STATIC_CHECKS),
  l: () => (/* binding */ runStaticChecks)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/filters.ts
var filters = __webpack_require__(48735);
;// CONCATENATED MODULE: ./src/checks/filters.ts
// Offshoot runs git without clean filters, so a file that git-crypt should encrypt would be committed as plain text.





/** The modes of regular files are 100644 and 100755. */
const REGULAR_FILE_MODE_PREFIX = "100";
const filtersCheck = {
    name: "filters",
    isQuiet: true,
    run: async (change) => {
        const [written, removed] = await Promise.all([filesWrittenUnderFilter(change), removedFilters(change)]);
        if (written.length === 0 && removed.length === 0)
            return null;
        const sentences = [];
        if (written.length > 0) {
            sentences.push(`These files are under a git filter, which Offshoot cannot run, so they would be committed unfiltered: ${(0,wording/* formatList */.ki)(written, check/* MAX_LISTED_PATHS */.Ce)}.`);
        }
        if (removed.length > 0) {
            sentences.push(`The work takes a git filter off ${(0,wording/* formatList */.ki)(removed, check/* MAX_LISTED_PATHS */.Ce)}, which would then be committed unfiltered.`);
        }
        sentences.push("Undo those changes, and leave them to a person.");
        return { code: "filtered-file", message: sentences.join(" "), setsWorkAside: true };
    },
};
/** Lists the changed files that have a filter before or after the work, each as "PATH (FILTER)". */
async function filesWrittenUnderFilter({ repo, base, tree, changes }) {
    const paths = changes.filter(writesRegularFile).map(({ path }) => path);
    if (paths.length === 0)
        return [];
    if (!(await (0,filters/* mayBeFiltered */.CC)(repo, [base, tree], paths)))
        return [];
    const after = await (0,filters/* filtersAt */.$H)(repo, tree, paths);
    const before = await (0,filters/* filtersAt */.$H)(repo, base, paths);
    const filterByPath = new Map([...after, ...before]);
    return [...filterByPath].map(([path, filter]) => `${path} (${filter})`);
}
function writesRegularFile({ before, after }) {
    if (!after)
        return false;
    return after.mode.startsWith(REGULAR_FILE_MODE_PREFIX) && after.id !== before?.id;
}
/**
 * Finds where the work turns a git filter off. Returns the `filter=` lines that it deletes from .gitattributes. If
 * there are none, returns the files whose filter a new line overrides.
 */
async function removedFilters({ repo, base, tree, changes }) {
    const attributeFiles = changes.filter(({ path }) => external_node_path_.posix.basename(path) === ".gitattributes");
    if (attributeFiles.length === 0)
        return [];
    const deletedLines = await deletedFilterLines(repo.git, attributeFiles);
    if (deletedLines.length > 0)
        return deletedLines;
    const paths = await (0,trees/* pathsOfTree */.C1)(repo.git, tree);
    const before = await (0,filters/* filtersAt */.$H)(repo, base, paths);
    const after = await (0,filters/* filtersAt */.$H)(repo, tree, paths);
    return [...before.keys()].filter((path) => after.get(path) !== before.get(path));
}
async function deletedFilterLines(git, attributeFiles) {
    const versions = attributeFiles.flatMap(({ before, after }) => [before, after]);
    const blobs = await (0,trees/* readBlobs */.b4)(git, (0,trees/* blobIds */.Gw)(versions));
    const filterLinesOf = (entry) => {
        const text = blobs.get(entry?.id ?? "")?.toString() ?? "";
        return (0,filters/* filterLinesIn */.bz)(text);
    };
    return attributeFiles.flatMap(({ path, before, after }) => {
        const remaining = filterLinesOf(after);
        const deleted = filterLinesOf(before).filter((line) => !remaining.includes(line));
        return deleted.map((line) => `"${line}" in ${path}`);
    });
}

// EXTERNAL MODULE: ./src/checks/paths.ts + 1 modules
var paths = __webpack_require__(7628);
// EXTERNAL MODULE: ./src/checks/secrets.ts
var secrets = __webpack_require__(42184);
// EXTERNAL MODULE: ./src/checks/size.ts
var size = __webpack_require__(62596);
;// CONCATENATED MODULE: ./src/checks/static.ts







const MAX_UNREADABLE_LIST_LENGTH = 4000;
const nestedRepositoryCheck = {
    name: "nested-repository",
    run: ({ changes, nestedRepositories, inSubmodules }) => {
        const submodules = changes.filter(({ after }) => after?.mode === trees/* SUBMODULE_MODE */.Fe).map(({ path }) => path);
        const folders = [...nestedRepositories, ...submodules];
        if (folders.length > 0) {
            const message = `These folders are git repositories of their own, which a commit cannot hold: ${(0,wording/* formatList */.ki)(folders)}. Remove each folder, or the .git inside it.`;
            return { code: "nested-repository", message, setsWorkAside: submodules.length > 0 };
        }
        if (inSubmodules) {
            const message = `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo the changes in the submodule.`;
            return { code: "nested-repository", message, setsWorkAside: false };
        }
        return null;
    },
};
const readableCheck = {
    name: "readable",
    isQuiet: true,
    run: ({ unreadable }) => {
        if (unreadable.length === 0)
            return null;
        const lines = [
            "Git cannot commit these paths, so they cannot be delivered:",
            (0,wording/* fencedCodeBlock */.mi)((0,wording/* truncateText */.EJ)(unreadable.join("\n"), MAX_UNREADABLE_LIST_LENGTH)),
            "Fix the problem that is shown beside each path, or rename or remove the path. To fix a permission, use `chmod u+rwX`.",
        ];
        return { code: "unreadable-file", message: lines.join("\n") };
    },
};
const conflictsCheck = {
    name: "conflicts",
    isQuiet: true,
    run: ({ unresolved }) => {
        if (unresolved.length === 0)
            return null;
        const message = `These files still have conflict markers: ${(0,wording/* formatList */.ki)(unresolved, check/* MAX_LISTED_PATHS */.Ce)}. Resolve the conflicts, keeping what both sides meant.`;
        return { code: "conflict", message };
    },
};
/** The static checks only read the diff, and run none of the agent's code. They are run on checkpoints too. */
const STATIC_CHECKS = [
    paths/* scopeCheck */.tw,
    paths/* protectCheck */.a6,
    secrets/* secretsCheck */.gA,
    filtersCheck,
    nestedRepositoryCheck,
    readableCheck,
    size/* sizeCheck */.i,
    conflictsCheck,
];
/** The names of the static checks that a result lists even when they pass. */
const LISTED_STATIC_CHECKS = STATIC_CHECKS.filter(({ isQuiet }) => !isQuiet).map(({ name }) => name);
function runStaticChecks(change) {
    return (0,check/* runChecks */.JT)(STATIC_CHECKS, change);
}


/***/ }),

/***/ 97520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ Verifier),
/* harmony export */   F2: () => (/* binding */ treeHash),
/* harmony export */   KK: () => (/* binding */ verifyHash)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23110);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44669);
/* harmony import */ var _run_verify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29508);





/** Hashes `verify` commands together with a commit's files and message. */
function verifyHash(commands, { tree, message }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha256 */ .Y6)(JSON.stringify([commands, tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBookkeepingLines */ .iY)(message)]), _check_js__WEBPACK_IMPORTED_MODULE_4__/* .HASH_LENGTH */ .yJ);
}
/** Hashes `verify` commands together with a commit's files, whatever its message is. */
function treeHash(commands, tree) {
    return verifyHash(commands, { tree, message: "" });
}
/** Runs `verify` for all the tickets of one run, and remembers the results so that no work is verified twice. */
class Verifier {
    caches;
    results = new Map();
    failedHashes = new Set();
    /**
     * A hash of each command that has passed, together with the files that it passed on. Once that work has landed and is
     * the base, the command need not be run on the base again.
     */
    passedHashes = new Set();
    /** The runs of `verify` on the base, by `treeHash`. A run ends with null if it was stopped. */
    runsOnBase = new Map();
    constructor(caches = null) {
        this.caches = caches;
    }
    async run(candidate) {
        const { commands, commit, retriesFailure, signal } = candidate;
        const hash = verifyHash(commands, commit);
        const earlier = this.results.get(hash);
        const isRetry = earlier?.failure && retriesFailure;
        if (earlier && !isRetry)
            return earlier;
        const cache = await this.cacheFor(candidate);
        const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, cache);
        if (signal.aborted)
            return result;
        this.results.set(hash, result);
        if (result.failure) {
            this.failedHashes.add(hash);
            this.failedHashes.add(treeHash(commands, commit.tree));
        }
        else {
            for (const command of commands)
                this.passedHashes.add(treeHash([command], commit.tree));
        }
        return result;
    }
    /** Whether `verify` has failed in this run on the work with this `verifyHash` or `treeHash`. */
    hasFailed(hash) {
        return this.failedHashes.has(hash);
    }
    /**
     * Runs the commands on the base, and returns the last command's failure. Returns null if the last command passes, or
     * is never reached because an earlier one fails.
     */
    async failureOnBase(base, candidate) {
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(candidate.runtime.repo.git, base);
        const result = await this.runOnBase({ ...candidate, commit });
        if (!result)
            return null;
        const hasReachedLastCommand = result.commands.at(-1)?.command === candidate.commands.at(-1);
        return hasReachedLastCommand ? result.failure : null;
    }
    /**
     * Runs `verify` on the base, only once for all tickets that need the same result. Returns null if the base is already
     * known to pass, or if this ticket was stopped.
     */
    async runOnBase(candidate) {
        const { commands, commit, signal } = candidate;
        if (commands.every((command) => this.passedHashes.has(treeHash([command], commit.tree))))
            return null;
        const cache = await this.cacheFor(candidate);
        const fromCacheBuild = this.caches?.resultOn(commit.id, commands);
        if (fromCacheBuild)
            return fromCacheBuild;
        const hash = treeHash(commands, commit.tree);
        const running = this.runsOnBase.get(hash) ?? verifyUnlessStopped({ ...candidate, label: "base" }, cache);
        this.runsOnBase.set(hash, running);
        const result = await running;
        if (result || signal.aborted)
            return result;
        // The ticket that started the shared run of `verify` ran out of time.
        // This ticket has time left, so it starts again.
        if (this.runsOnBase.get(hash) === running)
            this.runsOnBase.delete(hash);
        return this.runOnBase(candidate);
    }
    /** Returns the build that a checkout of the commit can safely start from, if there is one. */
    async cacheFor(candidate) {
        if (!this.caches)
            return null;
        const { runtime, commit, fork, baseAtStart, settings, signal } = candidate;
        const { reporter } = settings;
        return this.caches.findOrBuild({ runtime, commit: commit.id, fork, baseAtStart, reporter, signal });
    }
}
async function verifyUnlessStopped(candidate, cache) {
    const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, cache);
    return candidate.signal.aborted ? null : result;
}


/***/ }),

/***/ 58575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/pipeline/result.ts
var pipeline_result = __webpack_require__(33641);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/report/command-logs.ts



/**
 * Saves the output of one ticket's `setup` and `verify` commands as numbered files. Their path includes the run's id,
 * since many runs may share a report folder.
 */
function commandLogs(run, ticket) {
    let count = 0;
    return (name, text) => {
        count += 1;
        const number = String(count).padStart(2, "0");
        const path = `logs/${run.id}/${(0,contract_ticket/* ticketBranchName */.gA)(ticket, "")}/${number}-${name}.log`;
        const file = (0,external_node_path_.join)(run.reportDir, path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text);
        return path;
    };
}

// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var pipeline_destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/branch/open.ts + 7 modules
var branch_open = __webpack_require__(25777);
// EXTERNAL MODULE: ./src/checks/dynamic.ts + 11 modules
var checks_dynamic = __webpack_require__(17893);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/checks/check.ts
var checks_check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/checks/fix/own-changes.ts
var own_changes = __webpack_require__(84257);
// EXTERNAL MODULE: ./src/checks/fix/run-fix.ts
var run_fix = __webpack_require__(53674);
;// CONCATENATED MODULE: ./src/checks/fix/timestamps.ts
// Some generators write the time into their output. Such a file comes out differently on the work than on the base,
// though the work has nothing to do with it.

/** Leaves out of `changes` the files in which only a line that differs on every run has changed. */
async function withoutTimestamps(git, changes, versions, runAgain) {
    const byWork = await (0,trees/* changedPaths */.vl)(git, versions.base, versions.work);
    const onBase = await (0,trees/* changedPaths */.vl)(git, versions.base, versions.fixedBase);
    const suspects = [];
    for (const { path } of changes) {
        if (byWork.includes(path) || !onBase.includes(path))
            continue;
        if (await differsOnlyWhereBaseChanges(git, path, versions))
            suspects.push(path);
    }
    const unstable = await findUnstable(git, suspects, versions, runAgain);
    return changes.filter(({ path }) => !unstable.includes(path));
}
/** Whether the fixed work and the fixed base differ only in lines that `fix` rewrites on the base too. */
async function differsOnlyWhereBaseChanges(git, path, versions) {
    const committed = new Set(await linesOf(git, versions.base, path));
    const ofBase = await linesOf(git, versions.fixedBase, path);
    const ofWork = await linesOf(git, versions.fixedWork, path);
    if (ofBase.length !== ofWork.length)
        return false;
    return ofBase.every((line, index) => line === ofWork[index] || !committed.has(line));
}
/**
 * A file that is merely stale on the base looks the same, but comes out the same when `fix` runs again. Both sides are
 * tried, since the second run of one may fall in the same second as its first.
 */
async function findUnstable(git, paths, versions, runAgain) {
    const firstResults = { base: versions.fixedBase, work: versions.fixedWork };
    const unstable = new Set();
    for (const side of ["base", "work"]) {
        if (unstable.size === paths.length)
            break;
        const secondResult = await runAgain(side);
        if (!secondResult)
            break;
        const different = await (0,trees/* changedPaths */.vl)(git, firstResults[side], secondResult);
        for (const path of paths.filter((each) => different.includes(each)))
            unstable.add(path);
    }
    return [...unstable];
}
async function linesOf(git, tree, path) {
    const content = await (0,trees/* fileAt */.Wd)(git, tree, path);
    return content?.toString("latin1").split("\n") ?? [];
}

;// CONCATENATED MODULE: ./src/checks/fix/fixer.ts







/** Runs one ticket's `fix`, and works out which of its changes belong to the work. It never touches the worktree. */
class Fixer {
    command;
    tools;
    runs;
    /** The files that `fix` has changed in this run, although the work had not. */
    generated = new Set();
    constructor(command, tools, runs) {
        this.command = command;
        this.tools = tools;
        this.runs = runs;
    }
    async fix(subject) {
        const { repo, scratch } = this.tools.runtime;
        const run = await this.runs.unlessPassed(this.requestFor(subject));
        if (run.kind === "stopped")
            return run;
        if (run.kind === "setup-failed")
            return { kind: "failed", failure: run.failure };
        const work = await (0,refs/* treeOf */.g7)(repo.git, subject.commit);
        const byWork = await (0,own_changes/* changesByPath */.g)(repo, subject.base, work);
        const kept = await this.compareWithBase(subject, { tree: work, byWork }, run);
        if ("kind" in kept)
            return kept;
        const edits = kept.changes.map(({ path, after }) => ({ path, file: after }));
        let tree = work;
        if (edits.length > 0)
            tree = await (0,trees/* editTree */.nf)(repo.git, work, edits, scratch);
        const paths = edits.map(({ path }) => path);
        for (const path of paths) {
            if (!byWork.has(path))
                this.generated.add(path);
        }
        return { kind: "fixed", files: { ...run.files, tree }, paths, command: run.command, warnings: kept.warnings };
    }
    /** Runs `fix` on a commit, and returns all that it made of the files. `label` goes into the name of the log. */
    run(subject, label) {
        return this.runs.shared({ ...this.requestFor(subject), label });
    }
    async compareWithBase(subject, { tree: work, byWork }, run) {
        const { repo } = this.tools.runtime;
        const { base } = subject;
        const changes = await (0,trees/* changesBetween */.iv)(repo.git, work, run.files.tree);
        // The base lacks the files that the work adds, so it can say nothing about them.
        const isOnlyInNewFiles = changes.every(({ path }) => byWork.get(path)?.before === null);
        if (isOnlyInNewFiles && !run.failure)
            return { changes, warnings: [] };
        const onBase = await this.run({ ...subject, commit: base }, "base");
        if (onBase.kind === "stopped")
            return onBase;
        const finished = onBase.kind === "finished" ? onBase : null;
        const endsAsOnBase = finished?.command.exitCode === run.command.exitCode;
        if (run.failure && !endsAsOnBase) {
            return {
                kind: "failed",
                failure: { code: "fix-failed", message: run.failure, log: run.command.log },
                command: run.command,
            };
        }
        const fixedBase = finished?.files.tree ?? base;
        const own = await this.changesDueToWork(subject, { base, fixedBase, work, fixedWork: run.files.tree });
        if (run.failure)
            return this.afterFailureOnBoth(own, run);
        if (!endsAsOnBase)
            return afterFailureOnBase(own, byWork);
        return { changes: own, warnings: [] };
    }
    async changesDueToWork(subject, versions) {
        const { repo } = this.tools.runtime;
        const runAgain = async (side) => {
            const commit = side === "base" ? subject.base : subject.commit;
            const run = await (0,run_fix/* runFix */.h)({ ...this.requestFor({ ...subject, commit }), label: `${side}-again` });
            return run.kind === "finished" ? run.files.tree : null;
        };
        const changes = await (0,own_changes/* ownChanges */.u)(repo, versions);
        return withoutTimestamps(repo.git, changes, versions, runAgain);
    }
    /**
     * A command such as `eslint --fix` fails as long as any old problem remains, and its changes are good all the same.
     * But a tool that crashes may leave a file empty or missing, and that must not replace the work.
     */
    async afterFailureOnBoth(own, { command }) {
        const ids = (0,trees/* blobIds */.Gw)(own.map(({ after }) => after));
        const sizes = await (0,trees/* blobSizes */.Iv)(this.tools.runtime.repo.git, ids);
        const emptyIds = ids.filter((_, index) => sizes[index] === 0);
        const changes = own.filter(({ after }) => after !== null && !emptyIds.includes(after.id));
        const sentences = [
            `\`fix\` fails with exit code ${command.exitCode}, on the base too, so it may not have done all its work.`,
        ];
        if (command.log)
            sentences.push(`Its output is in the report folder, in ${command.log}.`);
        return { changes, warnings: [sentences.join(" ")] };
    }
    requestFor({ commit, fork, signal }) {
        const { spec, runtime, settings } = this.tools;
        return { command: this.command, runtime, settings, commit, fork, baseAtStart: spec.baseAtStart, signal };
    }
}
/** A `fix` that failed on the base may not have reached the old files that it would change there. */
function afterFailureOnBase(own, byWork) {
    const isOfWork = ({ path, before }) => byWork.has(path) || before === null;
    const leftOut = own.filter((change) => !isOfWork(change)).map(({ path }) => path);
    if (leftOut.length === 0)
        return { changes: [...own], warnings: [] };
    const warning = `\`fix\` fails on the base, so Offshoot cannot tell whether its changes to these files are due to the work, and leaves them out: ${(0,wording/* formatList */.ki)(leftOut, checks_check/* MAX_LISTED_PATHS */.Ce)}. If they are needed, run \`fix\` yourself.`;
    return { changes: own.filter(isOfWork), warnings: [warning] };
}

// EXTERNAL MODULE: ./src/checks/gate.ts + 1 modules
var checks_gate = __webpack_require__(45585);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/checks/proof/touched-tests.ts + 1 modules
var touched_tests = __webpack_require__(6656);
// EXTERNAL MODULE: ./src/checks/proof/work.ts
var proof_work = __webpack_require__(84427);
// EXTERNAL MODULE: ./src/checks/rejections.ts
var rejections = __webpack_require__(90217);
// EXTERNAL MODULE: ./src/project/test-files.ts
var test_files = __webpack_require__(74007);
// EXTERNAL MODULE: ./src/checks/proof/test-commands.ts
var test_commands = __webpack_require__(65225);
;// CONCATENATED MODULE: ./src/checks/hunks/commands.ts
// Chooses the commands that `hunk-proof` runs.



async function chooseCommands(git, work, tests) {
    const ofVerify = (0,test_commands/* testCommandsOf */.wk)({ ...work, testCommand: null }, tests);
    const { testCommand } = work;
    if (!testCommand)
        return { preferred: ofVerify, fallback: [] };
    let filled = [testCommand];
    if ((0,test_commands/* takesFiles */.IG)(testCommand))
        filled = await withAllTests(git, testCommand, work, tests);
    if (filled.length === 0)
        return { preferred: ofVerify, fallback: [] };
    const others = (0,test_commands/* testCommandsOf */.wk)(work, tests).filter((command) => command !== testCommand);
    return { preferred: [...filled, ...others], fallback: ofVerify };
}
/** `{files}` stands for the unchanged tests too, since any of them may need a hunk. */
async function withAllTests(git, command, work, tests) {
    const paths = await (0,trees/* pathsOfTree */.C1)(git, work.newTree);
    const present = paths.filter((path) => tests.kindOf(path) === "test");
    const selection = (0,test_commands/* selectFiles */.AL)(null, present, tests);
    if (selection.kind === "files")
        return (0,test_commands/* fillFiles */.$4)(command, selection, work, tests);
    // No changed test shows which kind of file the command takes. `verify` knows best then, if there is one.
    if (work.verify.length > 0)
        return [];
    return (0,test_commands/* fillFiles */.$4)(command, { kind: "files", paths: present.filter(test_files/* isTestCase */.F2) }, work, tests);
}

// EXTERNAL MODULE: ./src/contract/globs.ts
var globs = __webpack_require__(69289);
// EXTERNAL MODULE: ./src/git/filters.ts
var filters = __webpack_require__(48735);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
;// CONCATENATED MODULE: ./src/checks/hunks/file-diffs.ts
// Reads the files of a change, with the lines that differ in each.


/** A larger file is not read, and so can only be taken back whole. */
const MAX_BYTES = 2 * 2 ** 20;
const DIFF = ["diff-tree", "-r", "--find-renames", "--patch", "--no-color", "--full-index", "--unified=0"];
/** Matches a file's two object ids, or the start of a hunk. No line of a file can match, since each has a prefix. */
const HEADER = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)/g;
async function readFileDiffs(git, trees, isWanted) {
    const changes = await changesWithRenames(git, trees);
    const files = changes.filter(({ path }) => isWanted(path));
    if (files.length === 0)
        return [];
    const patch = await git.bytes([...DIFF, trees.oldTree, trees.newTree]);
    const spansByIds = parseSpans(patch.toString("latin1"));
    const blobs = await readSmallFiles(git, files);
    const noId = "0".repeat(trees.newTree.length);
    return files.map((file) => {
        const spans = spansByIds.get(`${file.before?.id ?? noId}..${file.after?.id ?? noId}`);
        const oldLines = file_diffs_linesOf(file.before, blobs);
        const lines = file_diffs_linesOf(file.after, blobs);
        if (!spans?.length || !oldLines || !lines)
            return { ...file, text: null };
        return { ...file, text: { oldLines, lines, spans } };
    });
}
async function changesWithRenames(git, { oldTree, newTree }) {
    const changes = await (0,trees/* changesBetween */.iv)(git, oldTree, newTree);
    const byPath = new Map(changes.map((change) => [change.path, { ...change, oldPath: change.path }]));
    if (changes.every(({ after }) => after))
        return [...byPath.values()];
    for (const [oldPath, path] of await (0,git_patch/* renamesBetween */.aO)(git, oldTree, newTree)) {
        const removed = byPath.get(oldPath);
        const added = byPath.get(path);
        if (!removed || !added)
            continue;
        byPath.set(path, { ...added, oldPath, before: removed.before });
        byPath.delete(oldPath);
    }
    return [...byPath.values()];
}
/** Files are told apart by their object ids, because a patch quotes unusual names. */
function parseSpans(patch) {
    const spansByIds = new Map();
    let spans = [];
    for (const [, ids, oldLine, oldCount = "1", line, count = "1"] of patch.matchAll(HEADER)) {
        if (ids) {
            spans = [];
            spansByIds.set(ids, spans);
            continue;
        }
        const [oldStart, oldEnd] = indexesOf(Number(oldLine), Number(oldCount));
        const [start, end] = indexesOf(Number(line), Number(count));
        spans.push({ oldStart, oldEnd, start, end });
    }
    return spansByIds;
}
/** Git counts lines from 1, but names an empty range by the line before it. */
function indexesOf(line, count) {
    const start = count === 0 ? line : line - 1;
    return [start, start + count];
}
async function readSmallFiles(git, files) {
    const ids = (0,trees/* blobIds */.Gw)(files.flatMap(({ before, after }) => [before, after]));
    const sizes = await (0,trees/* blobSizes */.Iv)(git, ids);
    const small = ids.filter((_, index) => Number(sizes[index]) <= MAX_BYTES);
    return (0,trees/* readBlobs */.b4)(git, small);
}
function file_diffs_linesOf(entry, blobs) {
    if (!entry)
        return [];
    const content = blobs.get(entry.id);
    if (!content || !isRegularFile(entry))
        return null;
    return content.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function isRegularFile({ mode }) {
    return mode.startsWith("100");
}

// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/checks/hunks/languages.ts
// How comments, strings and white space work in the common languages. Each pattern is the source of a regular expression.

/** Text that is never closed runs to the end of the file, which keeps the search linear. */
const between = (open, close) => `${open}[^]*?(?:${close}|$)`;
const restOfLine = (start) => String.raw `${start}[^\n]*`;
const wholeLine = (start) => restOfLine(String.raw `${start}(?<=(?:^|\n)[ \t]*${start})`);
const SLASHES = restOfLine("(?<!:)//");
const SLASH_STAR = between(String.raw `/\*`, String.raw `\*/`);
const HASH = restOfLine(String.raw `(?<!\S)#`);
const DASHES = restOfLine("--");
const MARKUP = between("<!--", "-->");
const DOCSTRING = ['"""', "'''"].map((quotes) => between(String.raw `${quotes}(?<=(?:^(?:#.*\n|\n)*|:[ \t]*\n\s*)${quotes})`, quotes));
const QUOTES = [String.raw `\\.`, String.raw `"(?:\\.|[^"\\\n])*"`, String.raw `'(?:\\.|[^'\\\n])*'`];
const TRIPLE_QUOTES = [between('"""', '"""'), between("'''", "'''"), ...QUOTES];
const TEMPLATE = "`(?:\\\\[^]|[^`\\\\])*`";
const REGEX = String.raw `/(?<=(?:[=(,:!&|?[]|return)\s*/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,99}\]|[^/\\[\n]){1,300}/`;
const HERE_DOCUMENT = String.raw `(?<!<)<<[-~]?\s?['"]?(?<word>[A-Za-z_]\w*)[^]*?(?:\n[ \t]*\k<word>(?!\w)|$)`;
const RUST_STRINGS = [between('r#+"', '"#'), String.raw `"(?:\\[^]|[^"\\])*"`, String.raw `'(?:\\.|[^'\\\n])'`];
const C_COMMENTS = [SLASHES, SLASH_STAR];
const SHELL = { comments: [HASH], strings: [HERE_DOCUMENT, ...QUOTES], spacing: "words" };
/** In a file of an unknown kind, only the most usual comments are recognised, and only on a line of their own. */
const UNKNOWN = { comments: [wholeLine(String.raw `(?:#|//)(?!\S)`)], strings: [], spacing: "indented" };
/** Each language is listed by its extensions, or by whole file names, in lower case. */
// biome-ignore format: one row a line
const LANGUAGES = [
    ["js jsx mjs cjs ts tsx mts cts", { comments: C_COMMENTS, strings: [TEMPLATE, REGEX, ...QUOTES], spacing: "free" }],
    ["c h cc cpp cxx hh hpp hxx cu m mm cs java kt kts groovy gradle swift dart zig proto sol json jsonc json5", { comments: C_COMMENTS, strings: TRIPLE_QUOTES, spacing: "free" }],
    ["go", { comments: C_COMMENTS, strings: ["`[^`]*`", ...QUOTES], spacing: "free" }],
    ["go.mod go.work", { comments: [SLASHES], strings: QUOTES, spacing: "words" }],
    ["rs", { comments: C_COMMENTS, strings: RUST_STRINGS, spacing: "free" }],
    ["scala sc sass styl", { comments: C_COMMENTS, strings: TRIPLE_QUOTES, spacing: "indented" }],
    ["fs fsx", { comments: [SLASHES], strings: TRIPLE_QUOTES, spacing: "indented" }],
    ["php", { comments: [...C_COMMENTS, restOfLine(String.raw `#(?!\[)`)], strings: QUOTES, spacing: "free" }],
    ["tf tfvars hcl", { comments: [...C_COMMENTS, HASH], strings: [HERE_DOCUMENT, ...QUOTES], spacing: "free" }],
    ["css", { comments: [SLASH_STAR], strings: QUOTES, spacing: "words" }],
    ["scss less", { comments: C_COMMENTS, strings: QUOTES, spacing: "words" }],
    ["py pyi pyx bzl star", { comments: [restOfLine("#"), ...DOCSTRING], strings: TRIPLE_QUOTES, spacing: "indented" }],
    ["yml yaml nim coffee gd", { comments: [HASH], strings: QUOTES, spacing: "indented" }],
    ["mk mak makefile gnumakefile justfile", { comments: [HASH], strings: QUOTES, spacing: "indented" }],
    ["sh bash zsh ksh fish rb rake gemspec gemfile rakefile pl pm dockerfile containerfile", SHELL],
    ["toml r jl ex exs cmake cmakelists.txt ps1 nix graphql gql tcl awk", { comments: [HASH], strings: TRIPLE_QUOTES, spacing: "words" }],
    ["ini cfg conf properties env .env .gitignore .dockerignore .editorconfig", { comments: [wholeLine("[#;]")], strings: [], spacing: "indented" }],
    ["sql", { comments: [DASHES, SLASH_STAR], strings: QUOTES, spacing: "free" }],
    ["lua", { comments: [between(String.raw `--\[\[`, String.raw `\]\]`), DASHES], strings: QUOTES, spacing: "free" }],
    ["hs elm purs", { comments: [between(String.raw `\{-(?!#)`, String.raw `-\}`), restOfLine("--+(?![>|*+.])")], strings: QUOTES, spacing: "indented" }],
    ["ml mli", { comments: [between(String.raw `\(\*(?!\))`, String.raw `\*\)`)], strings: QUOTES, spacing: "free" }],
    ["clj cljs cljc edn el lisp scm rkt", { comments: [restOfLine(";")], strings: QUOTES.slice(0, 2), spacing: "words" }],
    ["erl hrl", { comments: [restOfLine("%")], strings: QUOTES, spacing: "free" }],
    ["html htm xml svg xaml csproj plist", { comments: [MARKUP], strings: [], spacing: "words" }],
    ["vue svelte astro", { comments: [MARKUP, ...C_COMMENTS], strings: [TEMPLATE, ...QUOTES], spacing: "words" }],
];
/** Chooses the syntax by the file's name, or else by the interpreter that its first line names. */
function syntaxOf(path, firstLine) {
    const name = external_node_path_.posix.basename(path).toLowerCase();
    const interpreter = /^#!.*?\b(?:(py)thon|(sh|bash|zsh)\b)/.exec(firstLine);
    for (const key of [name, external_node_path_.posix.extname(name).slice(1), interpreter?.[1] ?? interpreter?.[2]]) {
        const language = LANGUAGES.find(([names]) => key && names.split(" ").includes(key));
        if (language)
            return language[1];
    }
    return UNKNOWN;
}

;// CONCATENATED MODULE: ./src/checks/hunks/comments.ts
// Tells code from comments and white space. Where that is in doubt, text counts as code, which only costs a test run.

/** Matches a comment that a compiler or an interpreter acts on. */
const DIRECTIVES = [
    /^#!/,
    /^\/\/ ?(go:\w|\+build |export \w+$|#cgo |#include )/,
    /^\/\*\s*#(cgo|include) /,
    /^\/\/\/ *<reference /,
    /^\/[/*]+\s*(@(ts-|jsx|flow\b|vite-)|webpack[A-Z])/,
    /^\/\*(\+|!\d)/,
    /^#\s*(frozen_string_literal:|syntax=|escape=|(-\*- )?(en)?coding[:=])/,
];
// These stand for white space inside a string, so that it survives when other white space is removed.
const SPACE_IN_STRING = "\u2420";
const TAB_IN_STRING = "\u2409";
const BREAK_IN_STRING = "\u2424";
const SPACE_BESIDE_BRACKET = /\s(?=[()[\]{},;])|(?<=[()[\]{},;])\s/g;
const SPACE_BESIDE_OPERATOR = /(?<=\w) (?=[^\w\s])|(?<=[^\w\s])\s(?=\w)|(?<=[=:+]) (?=["'`])/g;
/** One version of a file, without its comments. */
class Code {
    syntax;
    lines;
    constructor(path, lines) {
        this.syntax = syntaxOf(path, lines[0] ?? "");
        this.lines = withoutComments(lines.join("").replaceAll("\r\n", "\n"), this.syntax).split("\n");
    }
    /** Returns the code in these lines as it is laid out. `end` is not included. */
    text(start, end) {
        return this.lines.slice(start, end).join("\n");
    }
    /** Returns the code in these lines, in a form that is the same however it is laid out. `end` is not included. */
    between(start, end) {
        const { spacing } = this.syntax;
        const lines = this.lines.slice(start, end).filter((line) => line.trim() !== "");
        const tidied = lines.map((line) => line.trimEnd().replace(/(?<=\S)[ \t]+/g, " "));
        if (spacing === "indented")
            return tidied.join("\n");
        const text = tidied.map((line) => line.trimStart()).join("\n");
        if (spacing === "words")
            return text;
        return text.replace(SPACE_BESIDE_BRACKET, "").replace(SPACE_BESIDE_OPERATOR, "");
    }
}
/** Every line keeps its number. */
function withoutComments(text, { comments, strings }) {
    const token = new RegExp([`(${comments.join("|")})`, ...strings].join("|"), "g");
    return text.replace(token, (match, comment) => {
        const isCode = comment === undefined || DIRECTIVES.some((directive) => directive.test(comment));
        if (!isCode)
            return match.replace(/[^\n]+/g, " ");
        const withSpaces = match.replaceAll(" ", SPACE_IN_STRING).replaceAll("\t", TAB_IN_STRING);
        return withSpaces.replaceAll("\n", `${BREAK_IN_STRING}\n`);
    });
}

// EXTERNAL MODULE: ./src/checks/proof/word-changes.ts
var word_changes = __webpack_require__(68646);
;// CONCATENATED MODULE: ./src/checks/hunks/inline-tests.ts
// Finds the tests inside source files, and the lines that register tests. They must stay in place: if one were taken back
// together with the code that it tests, that code would look untested.



/** By convention, the tests that follow such a line reach to the end of the file. */
const START_OF_TESTS = /^(#\[cfg\(test\)\]\s*(pub )?mod \w+ \{|if \(import\.meta\.vitest\))/;
const DECLARES_TEST = /^[ \t]*(#\[(cfg\(test\)|(\w+::)*test\b)|(add_test|enable_testing|gtest_discover_tests)\(|test ".*" \{)/m;
const RUST_MODULE = /^[ \t]*(?:pub\S* )?mod (\w+);/gm;
const C_SOURCE = /\.c(c|pp)?$/;
/** Returns the index of the line at which a source file's own tests begin, or infinity if it has none. */
function startOfTests(lines) {
    const index = lines.findIndex((line, at) => START_OF_TESTS.test(line + (lines[at + 1] ?? "")));
    return index < 0 ? Number.POSITIVE_INFINITY : index;
}
/** Returns a test of whether added code declares a test, or has a test file built or run. */
function testCodeMatcher(files, testPaths) {
    const withOwnTests = files.filter(({ text }) => text && Number.isFinite(startOfTests(text.lines)));
    const testModules = testPaths.map(moduleNameOf).filter((name) => (0,test_files/* isTestCase */.F2)(`${name}.rs`));
    const modules = new Set([...withOwnTests.map(({ path }) => moduleNameOf(path)), ...testModules]);
    const testNames = testPaths.filter((path) => (0,test_files/* isTestCase */.F2)(path) || C_SOURCE.test(path)).map(distinctNameOf);
    return (code) => {
        if (DECLARES_TEST.test(code))
            return true;
        if (testNames.some((name) => (0,word_changes/* hasName */.cP)(code, name)))
            return true;
        return [...code.matchAll(RUST_MODULE)].some(([, name = ""]) => modules.has(name));
    };
}
/** A test such as test/cart.js needs its folder, or an import of src/cart.js would match too. C files are not imported. */
function distinctNameOf(path) {
    const { dir, base } = external_node_path_.posix.parse(path);
    if ((0,test_files/* isTestCase */.F2)(base) || C_SOURCE.test(base))
        return base;
    return external_node_path_.posix.join(external_node_path_.posix.basename(dir), base);
}
function moduleNameOf(path) {
    const { dir, name } = external_node_path_.posix.parse(path);
    return name === "mod" ? external_node_path_.posix.basename(dir) : name;
}

;// CONCATENATED MODULE: ./src/checks/hunks/hunks.ts
// Cuts a change into hunks, and puts files together without some of them. This file does no I/O.




/** More added lines than this are cut into blocks. One tested function would otherwise hide the rest of a new file. */
const MAX_UNCUT_LINES = 40;
const CONTINUES_BLOCK = /^\s*([)\]}]|(end|fi|done|esac|else|elif|except|finally)\b)/;
/** Lists a file's hunks, without those that hold only comments, white space or tests. */
function hunksOf(file, isTestCode) {
    const { path, oldPath, before, after, text } = file;
    const hunks = [];
    if (oldPath !== path)
        hunks.push({ file, kind: "name" });
    const areBothFiles = before && after && isRegularFile(before) && isRegularFile(after);
    if (areBothFiles && before.mode !== after.mode)
        hunks.push({ file, kind: "mode" });
    if (text) {
        const spans = spansOfCode(path, text, isTestCode);
        hunks.push(...spans.map((span) => ({ file, kind: "lines", span })));
    }
    else if (before?.id !== after?.id || (!areBothFiles && before?.mode !== after?.mode)) {
        hunks.push({ file, kind: "content" });
    }
    return hunks;
}
function spansOfCode(path, text, isTestCode) {
    const { oldLines, lines } = text;
    const oldCode = new Code(path, oldLines);
    const code = new Code(path, lines);
    const changesCode = ({ oldStart, oldEnd, start, end }, linesAfter = 0) => oldCode.between(oldStart, oldEnd + linesAfter) !== code.between(start, end + linesAfter);
    // The unchanged lines up to the next hunk are compared too, since a hunk that opens a comment turns them off.
    const changing = text.spans.filter((span, index) => {
        const next = text.spans[index + 1]?.start ?? lines.length;
        return changesCode(span, next - span.end);
    });
    const testsStart = startOfTests(lines);
    const beforeTests = changing.filter(({ start, end }) => start < testsStart || end === testsStart);
    return beforeTests.flatMap((span) => {
        const blocks = blocksOf({ ...span, end: Math.min(span.end, testsStart) }, lines);
        const withCode = blocks.length > 1 ? blocks.filter((block) => changesCode(block)) : blocks;
        return withCode.filter(({ start, end }) => !isTestCode(code.text(start, end)));
    });
}
/** Cuts a long addition at each blank line that comes before one of its least indented lines. */
function blocksOf(span, lines) {
    const added = lines.slice(span.start, span.end);
    if (span.oldEnd > span.oldStart || added.length <= MAX_UNCUT_LINES)
        return [span];
    const depths = added.map((line) => line.search(/\S/));
    const outermost = depths.reduce((least, depth) => (depth < 0 ? least : Math.min(least, depth)), Infinity);
    const starts = [span.start];
    for (const [index, line] of added.entries()) {
        const startsBlock = depths[index - 1] === -1 && depths[index] === outermost && !CONTINUES_BLOCK.test(line);
        if (startsBlock)
            starts.push(span.start + index);
    }
    return starts.map((start, index) => ({ ...span, start, end: starts[index + 1] ?? span.end }));
}
/**
 * Orders hunks so that a use tends to be taken back before what it uses: each file from its end, and new files last.
 * An import is then not counted as needed only because untested code uses it.
 */
function inOrderOfTrial(hunks) {
    const byFile = [...(0,group_by/* groupBy */.$)(hunks, ({ file }) => file.path).values()];
    const reversed = byFile.flatMap((ofFile) => ofFile.toReversed());
    return [...reversed.filter(({ file }) => file.before), ...reversed.filter(({ file }) => !file.before)];
}
/** Returns the edits that take these hunks out of the work. */
function editsToTakeBack(hunks) {
    const files = new Set(hunks.map(({ file }) => file));
    return [...files].flatMap((file) => {
        const ofFile = hunks.filter((hunk) => hunk.file === file);
        const entry = fileWithout(file, ofFile);
        if (!ofFile.some(({ kind }) => kind === "name"))
            return [{ path: file.path, file: entry }];
        return [
            { path: file.path, file: null },
            { path: file.oldPath, file: entry },
        ];
    });
}
function fileWithout({ before, after, text }, hunks) {
    if (!after)
        return before;
    const kinds = new Set(hunks.map(({ kind }) => kind));
    if (kinds.has("content")) {
        const keepsMode = before && isRegularFile(before) && isRegularFile(after) && !kinds.has("mode");
        return keepsMode ? { ...before, mode: after.mode } : before;
    }
    const { mode } = kinds.has("mode") && before ? before : after;
    if (!text)
        return { ...after, mode };
    const spans = hunks.flatMap((hunk) => (hunk.kind === "lines" ? [hunk.span] : []));
    const content = textWithout(text, spans);
    if (!before && content === "")
        return null;
    return { mode, content: Buffer.from(content, "latin1") };
}
function textWithout({ oldLines, lines }, spans) {
    const parts = [];
    let position = 0;
    for (const { oldStart, oldEnd, start, end } of spans.toSorted((a, b) => a.start - b.start)) {
        parts.push(lines.slice(position, start), oldLines.slice(oldStart, oldEnd));
        position = end;
    }
    return [...parts.flat(), ...lines.slice(position)].join("");
}
/** Names the hunks' lines in the order of a diff, and joins those that touch. A hunk without lines gets line 1. */
function rangesOf(hunks) {
    const sorted = hunks.map(rangeOf).sort((a, b) => {
        if (a.path === b.path)
            return a.startLine - b.startLine;
        return a.path < b.path ? -1 : 1;
    });
    const ranges = [];
    for (const range of sorted) {
        const last = ranges.at(-1);
        if (last?.path === range.path && range.startLine <= last.endLine + 1) {
            last.endLine = Math.max(last.endLine, range.endLine);
        }
        else {
            ranges.push(range);
        }
    }
    return ranges;
}
function rangeOf(hunk) {
    const { path, text } = hunk.file;
    if (hunk.kind !== "lines")
        return { path, startLine: 1, endLine: 1 };
    // No line follows those that were removed from the end of a file, so they are named by its last line.
    const startLine = Math.max(1, Math.min(hunk.span.start + 1, text?.lines.length ?? 0));
    return { path, startLine, endLine: Math.max(startLine, hunk.span.end) };
}
/** Writes a range as `path:3` or `path:3-7`. */
function formatRange({ path, startLine, endLine }) {
    return startLine === endLine ? `${path}:${startLine}` : `${path}:${startLine}-${endLine}`;
}
/** Describes what a hunk changes, but not where in its file, so that the text stays the same when the base moves. */
function fingerprintOf(hunk) {
    const { path, text } = hunk.file;
    if (hunk.kind !== "lines")
        return [path, hunk.kind];
    const { oldStart, oldEnd, start, end } = hunk.span;
    return [path, text?.oldLines.slice(oldStart, oldEnd), text?.lines.slice(start, end)];
}

;// CONCATENATED MODULE: ./src/checks/hunks/find-hunks.ts
// Finds the hunks of a change that tests could be expected to need.







const DOCS = [
    "**/*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc,pod}",
    "{doc,docs,documentation,man,.changeset,changelog.d}",
    "**/{doc,docs}/**/*.{txt,html,png,jpg,jpeg,gif,svg,webp,pdf}",
];
/** A folder or a script may have such a name too, so it must be the whole name of a file. */
const DOC_NAME = /(^|\/)(README|CHANGELOG|CHANGES|HISTORY|NEWS|LICEN[CS]E(-\w+)?|COPYING|NOTICE|AUTHORS)(\.txt)?$/;
const LOCK_FILES = [
    "**/*.{lock,lockb,lockfile,lock.json,lock.hcl}",
    "**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,go.sum,go.work.sum,Package.resolved,pylock.toml}",
];
const GENERATED_NOTICE = /^\W*(@generated\b|.*\b(auto-?)?generated\b.*\bdo not (edit|modify))/i;
const NOTICE_LINES = 5;
const MAX_NOTICE_LENGTH = 300;
function isDocOrLockFile(path) {
    const isListed = (0,globs/* globMatcher */.f)([...DOCS, ...LOCK_FILES]);
    return isListed(path) || DOC_NAME.test(path);
}
async function findHunks(repo, work, tests) {
    // `changes` lacks the ticket's own file. `touched` also has the manifests whose test settings have changed.
    const changed = new Set(work.changes.map(({ path }) => path));
    const testPaths = tests.touched.map(({ path }) => path);
    const isSource = (path) => changed.has(path) && !testPaths.includes(path) && !isDocOrLockFile(path);
    const files = await readFileDiffs((0,online/* gitWithRemoteAccess */.$W)(repo), work, isSource);
    const generated = await findGenerated(repo, work.newTree, files);
    const isTestCode = testCodeMatcher(files, testPaths);
    const written = files.filter(({ path }) => !generated.includes(path));
    return { hunks: inOrderOfTrial(written.flatMap((file) => hunksOf(file, isTestCode))), generated };
}
async function findGenerated(repo, tree, files) {
    if (files.length === 0)
        return [];
    const paths = files.map(({ path }) => path);
    const attribute = await (0,filters/* attributeAt */.gu)(repo, tree, "linguist-generated", paths);
    const generated = files.filter(({ path, text }) => {
        if (["set", "true"].includes(attribute.get(path) ?? ""))
            return true;
        const firstLines = text?.lines.slice(0, NOTICE_LINES) ?? [];
        return firstLines.some((line) => GENERATED_NOTICE.test(line.slice(0, MAX_NOTICE_LENGTH)));
    });
    return generated.map(({ path }) => path);
}
/** This clone may lack a submodule's old commit, and a name that is not UTF-8 cannot be passed back to git. */
function canTakeBack({ file: { path, oldPath, before, after } }) {
    const isSubmodule = before?.mode === trees/* SUBMODULE_MODE */.Fe || after?.mode === trees/* SUBMODULE_MODE */.Fe;
    return !isSubmodule && !(path + oldPath).includes("\ufffd");
}

// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/sandbox/memory.ts
var sandbox_memory = __webpack_require__(90520);
// EXTERNAL MODULE: ./src/sandbox/shell.ts + 2 modules
var shell = __webpack_require__(44364);
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
// EXTERNAL MODULE: ./src/workspace/set-up.ts
var set_up = __webpack_require__(3327);
// EXTERNAL MODULE: ./src/worktree/checkout-pool.ts + 1 modules
var checkout_pool = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/checks/hunks/test-runner.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});












const MAX_RANGES_IN_STEP = 3;
/** Runs the tests on the work without some of its hunks. Each run has a clean checkout, so none sees another's build. */
class TestRunner {
    verifier;
    candidate;
    fix;
    /** The run's own pool is left alone, since the merge queue may be waiting for a checkout from it. */
    pool;
    constructor(verifier, candidate, 
    /** The command `fix`, if generated files must be brought up to date before the tests. */
    fix) {
        this.verifier = verifier;
        this.candidate = candidate;
        this.fix = fix;
        this.pool = new checkout_pool/* CheckoutPool */.N(candidate.runtime.scratch);
    }
    async run(request) {
        const { runtime, settings } = this.candidate;
        const title = (hunks, maxRanges) => hunks.length > 0 ? `without ${describeHunks(hunks, maxRanges)}` : "with all hunks";
        settings.reporter.step("checks", `hunk-proof: tests ${title(request.group, MAX_RANGES_IN_STEP)}`);
        const candidate = await this.candidateWithout(request.takenBack);
        const { outcome, durationMs, output } = await this.runInCheckout(candidate, request);
        const heading = runtime.secrets.mask(`The tests ${title(request.takenBack, Infinity)}: ${outcome}`);
        const log = settings.reporter.saveLog("hunk-proof", [heading, ...output].join("\n\n"));
        return { outcome, durationMs, log };
    }
    [Symbol.asyncDispose]() {
        return this.pool[Symbol.asyncDispose]();
    }
    async candidateWithout(hunks) {
        const { commit, runtime, settings, fork, signal } = this.candidate;
        const { repo, scratch, pools, options } = runtime;
        const without = await (0,pins/* retryIfPruned */.ww)(repo, async () => {
            const tree = await (0,trees/* editTree */.nf)(repo.git, commit.tree, editsToTakeBack(hunks), scratch);
            return { ...commit, tree, id: await (0,git_commit/* commitTree */.SC)(repo, tree, [fork], commit.message) };
        });
        // Reaching the ticket's own memory limit would fail the ticket.
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        // What `setup` and `cache` have to say was said when `verify` ran.
        const reporter = new report_reporter/* Reporter */.a(() => { });
        return {
            ...this.candidate,
            commit: without,
            runtime: { ...runtime, pools: pools && { ...pools, clean: this.pool } },
            settings: { ...settings, memory, reporter },
            signal: AbortSignal.any([signal, memory.signal]),
        };
    }
    async runInCheckout(candidate, request) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { commit, runtime, settings, fork, baseAtStart, signal } = candidate;
            const cache = await this.verifier.cacheFor(candidate);
            if (signal.aborted)
                return { outcome: "unknown", durationMs: 0, output: [] };
            const clean = __addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, commit.id), true);
            clean.shownBase = fork;
            const { failure } = await (0,set_up/* setUp */.s)(runtime, clean, clean.checkout, {
                commit: commit.id,
                fork,
                baseAtStart,
                cache,
                signal,
            });
            if (signal.aborted)
                return { outcome: "unknown", durationMs: 0, output: [] };
            if (failure)
                return { outcome: "fail", durationMs: 0, output: [failure.message] };
            // `fix` may fail on the base too, so only the tests decide.
            if (this.fix)
                await (0,shell/* runShell */.E5)(clean.launch(runtime.options.allowHosts), this.fix, runtime.secrets, signal);
            return await runCommands(clean, candidate, request);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
}
/** Unlike in `verify`, a command may change tracked files, as a build does when a hunk of its input is gone. */
async function runCommands(clean, candidate, request) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, secrets } = candidate.runtime;
        const limit = __addDisposableResource(env_2, new system_deadline/* Deadline */.B2(request.limitMs, null), false);
        const signal = AbortSignal.any([candidate.signal, limit.signal]);
        const output = [];
        let durationMs = 0;
        for (const command of request.commands) {
            const result = await (0,shell/* runShell */.E5)(clean.launch(options.allowHosts), command, secrets, signal);
            output.push(`$ ${secrets.mask(command)}\n${result.log}`);
            durationMs += result.durationMs;
            // A test runner that is told to stop may exit with any code, even 0.
            if (signal.aborted)
                return { outcome: "unknown", durationMs, output };
            if (result.code !== 0)
                return { outcome: "fail", durationMs, output };
        }
        return { outcome: "pass", durationMs, output };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        __disposeResources(env_2);
    }
}
function describeHunks(hunks, maxRanges) {
    return (0,wording/* formatList */.ki)(rangesOf(hunks).map(formatRange), maxRanges);
}

;// CONCATENATED MODULE: ./src/checks/hunks/trailer.ts
// The value of the commit trailer `Offshoot-Hunks`: a hash of what was tried, and one digit in base 4 for each hunk. It
// has no line numbers, so it stays true when the base moves.
/** With this many verdicts, the trailer still fits the 100 columns that commitlint allows. */
const MAX_HUNKS = 200;
const DIGITS = ["not-tried", "needed", "untested", "generated"];
const PER_BYTE = 4;
function formatVerdicts(hash, verdicts) {
    const bytes = Buffer.alloc(Math.ceil(verdicts.length / PER_BYTE));
    for (const [index, verdict] of verdicts.entries()) {
        const at = Math.floor(index / PER_BYTE);
        bytes[at] = (bytes[at] ?? 0) | (DIGITS.indexOf(verdict) << shiftOf(index));
    }
    return `${hash} ${bytes.toString("base64url")}`;
}
/** Reads the verdicts on `count` hunks. Returns null if the trailer is damaged, or has another hash. */
function parseVerdicts(trailer, hash, count) {
    const [storedHash, encoded = ""] = trailer.split(" ");
    const bytes = Buffer.from(encoded, "base64url");
    if (storedHash !== hash || bytes.length !== Math.ceil(count / PER_BYTE))
        return null;
    return Array.from({ length: count }, (_, index) => {
        const byte = bytes[Math.floor(index / PER_BYTE)] ?? 0;
        return DIGITS[(byte >> shiftOf(index)) % DIGITS.length] ?? "not-tried";
    });
}
function shiftOf(index) {
    return 2 * (index % PER_BYTE);
}

;// CONCATENATED MODULE: ./src/checks/hunks/search.ts
// Chooses which hunks to take back next. This file does no I/O.
//
// The hunks are settled in order, a group at a time. A group that the tests pass without stays out of all later runs.
// So the tests have passed without all the untested hunks at once, even if some of them depend on one another. A group
// that the tests fail without is halved until one hunk is left.
/** After this many untested hunks in a row, the groups grow however many hunks were needed before. */
const MIN_STREAK = 3;
/** `affordableRuns` is how many runs there is time for. A short search starts small, so that it settles something. */
function startSearch(count, affordableRuns = Number.POSITIVE_INFINITY) {
    const halvings = Math.max(0, Math.floor(affordableRuns / 2) - 1);
    return { count, firstGroupSize: Math.min(count, 2 ** halvings), verdicts: [], suspects: null };
}
/** Returns the indexes of the open hunks to try next. The list is empty when the search has ended. */
function nextGroup(search) {
    const { count, verdicts } = search;
    const size = Math.min(groupSize(search), count - verdicts.length);
    return Array.from({ length: size }, (_, offset) => verdicts.length + offset);
}
/** Returns the indexes of all the hunks that the next run lacks. */
function nextTakenBack(search) {
    const untested = search.verdicts.flatMap((verdict, index) => (verdict === "untested" ? [index] : []));
    return [...untested, ...nextGroup(search)];
}
/** Returns the search after the run that `nextTakenBack` asked for. */
function withOutcome(search, outcome) {
    const group = nextGroup(search);
    const verdicts = [...search.verdicts];
    let { suspects } = search;
    if (outcome === "pass")
        verdicts.push(...group.map(() => "untested"));
    else
        suspects = { end: verdicts.length + group.length, outcome };
    // Taking back the last suspect would give the very files that did not pass, so that needs no run.
    if (suspects?.end === verdicts.length + 1) {
        verdicts.push(suspects.outcome === "fail" ? "needed" : "not-tried");
        suspects = null;
    }
    return { ...search, verdicts, suspects };
}
/** Sizes a group so that it is likely to hold about one needed hunk, going by the hunks so far. */
function groupSize({ firstGroupSize, verdicts, suspects }) {
    if (suspects)
        return Math.floor((suspects.end - verdicts.length) / 2);
    const untested = verdicts.filter((verdict) => verdict === "untested").length;
    const others = verdicts.length - untested;
    if (others === 0)
        return Math.max(firstGroupSize, untested);
    const streak = verdicts.length - 1 - verdicts.findLastIndex((verdict) => verdict !== "untested");
    return Math.max(1, Math.floor(untested / others), streak >= MIN_STREAK ? streak : 0);
}

;// CONCATENATED MODULE: ./src/checks/hunks/trials.ts
// Carries out the search within its time, and makes sure that a failure is due to a hunk and not to the command.




// A run counts as hung once it has taken both this many times the usual time, and this share of all the time.
const HANG_FACTOR = 5;
const HANG_SHARE = 0.1;
const MIN_HANG_MS = 2000;
const FLAKY = "The tests both passed and failed on the same files, so `hunk-proof` counts no hunk as needed. They may be flaky.";
class Trials {
    runner;
    plan;
    /** The verdicts so far, on the first of the hunks. */
    verdicts = [];
    warnings = [];
    elapsed = (0,system_deadline/* stopwatch */.sX)();
    constructor(runner, plan) {
        this.runner = runner;
        this.plan = plan;
    }
    async run() {
        const baseline = await this.findBaseline();
        if (!baseline)
            return;
        const lastRun = await this.search(baseline);
        this.warnOfUnanswered();
        if (!this.verdicts.includes("needed"))
            return;
        let isReliable = !this.plan.isFlaky;
        if (isReliable && lastRun?.outcome !== "pass")
            isReliable = await this.stillPasses(baseline);
        if (isReliable)
            return;
        this.verdicts = this.verdicts.map((verdict) => (verdict === "needed" ? "not-tried" : verdict));
        this.warnings.push(FLAKY);
    }
    async findBaseline() {
        const { preferred, fallback } = this.plan.commands;
        const onWork = await this.runOnWork(preferred);
        if (onWork.outcome === "pass")
            return { commands: preferred, durationMs: onWork.durationMs };
        if (onWork.outcome === "unknown")
            return null;
        const hasFallback = fallback.length > 0 && !(0,external_node_util_.isDeepStrictEqual)(fallback, preferred);
        const second = hasFallback ? await this.runOnWork(fallback) : null;
        const isUsable = second?.outcome === "pass";
        const consequence = isUsable ? "ran `verify` in its place" : "tried no hunk";
        const log = onWork.log ? ` Its output is in the report folder, in ${onWork.log}.` : "";
        this.warnings.push(`The test command fails on the work itself, so \`hunk-proof\` ${consequence}.${log}`);
        return isUsable ? { commands: fallback, durationMs: second.durationMs } : null;
    }
    async runOnWork(commands) {
        const { verifyRuns, signal } = this.plan;
        const verified = verifyRuns.map(({ command }) => command);
        if ((0,external_node_util_.isDeepStrictEqual)(commands, verified)) {
            const durationMs = verifyRuns.reduce((sum, run) => sum + run.durationMs, 0);
            return { outcome: "pass", durationMs, log: null };
        }
        if (signal.aborted)
            return { outcome: "unknown", durationMs: 0, log: null };
        return this.runner.run({ commands, takenBack: [], group: [], limitMs: 0 });
    }
    /** Returns the last run that was not cut off. */
    async search(baseline) {
        const { hunks, signal } = this.plan;
        const pick = (indexes) => indexes.flatMap((index) => hunks[index] ?? []);
        let search = startSearch(hunks.length, this.affordableRuns(baseline));
        let lastRun = null;
        while (search.verdicts.length < hunks.length && this.affordableRuns(baseline) >= 1) {
            const run = await this.runWithout(baseline, pick(nextTakenBack(search)), pick(nextGroup(search)));
            if (run.outcome === "unknown" && signal.aborted)
                break;
            search = withOutcome(search, run.outcome);
            this.verdicts = search.verdicts;
            lastRun = run;
        }
        return lastRun;
    }
    /** The tests may have begun to fail for a reason of their own, such as a service that has gone down. */
    async stillPasses(baseline) {
        if (this.affordableRuns(baseline) < 1)
            return true;
        const { outcome } = await this.runWithout(baseline, [], []);
        return outcome !== "fail";
    }
    runWithout({ commands, durationMs }, takenBack, group) {
        const limitMs = Math.max(MIN_HANG_MS, HANG_FACTOR * durationMs, HANG_SHARE * this.plan.budgetMs);
        return this.runner.run({ commands, takenBack, group, limitMs });
    }
    affordableRuns({ durationMs }) {
        if (this.plan.signal.aborted)
            return 0;
        return (this.plan.budgetMs - this.elapsed()) / Math.max(1, durationMs);
    }
    warnOfUnanswered() {
        const hunks = this.plan.hunks.filter((_, index) => this.verdicts[index] === "not-tried");
        if (hunks.length === 0)
            return;
        this.warnings.push(`The tests hung or ran out of memory without ${describeHunks(hunks)}, so \`hunk-proof\` counts that as not tried.`);
    }
}

;// CONCATENATED MODULE: ./src/checks/hunks/prover.ts
// `hunk-proof` finds the changed lines that no test needs. It takes hunks of the change back, and runs the tests on what
// is left. A failure shows that a hunk is needed, and not that it is tested: the code may only have failed to build.
//
// `find-hunks.ts` says what is tried, `search.ts` in which groups, and `trials.ts` when a failure can be trusted.
var prover_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var prover_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});
















const NO_TESTS = "`hunk-proof` did not run, since no command runs tests. Set `verify` or `test-command`.";
const STOPPED = "The run was stopped before `hunk-proof` had ended.";
const LINES_MAY_DIFFER = "The line numbers from `hunk-proof` are those of the ticket's branch, and may have moved since.";
const OTHERS_WAIT = "`hunk-proof` does not try the changed work, since tickets in the merge queue may be waiting for it.";
/** The option `hunk-proof` for one ticket. It never fails the ticket. */
class HunkProver {
    tools;
    verifier;
    writtenByFix;
    savedTrailer;
    latest = null;
    isAwaited = false;
    triedByHash = new Map();
    constructor(tools, verifier, 
    /** The files that `fix` has written in this run, and the agent has not. */
    writtenByFix, 
    /** The result of an earlier run that made no commit to record it in. */
    savedTrailer) {
        this.tools = tools;
        this.verifier = verifier;
        this.writtenByFix = writtenByFix;
        this.savedTrailer = savedTrailer;
    }
    /** The trailer of the latest result. A checkpoint records it for later runs. */
    get trailer() {
        return this.latest?.tried.trailer;
    }
    /** Once the merge queue has sent a ticket back, others may wait for it to land. No more tests are run then. */
    noteOthersMayWait() {
        this.isAwaited = true;
    }
    async run(request) {
        this.latest = null;
        try {
            const subject = await this.readSubject(request.change);
            if (subject.commands.preferred.length === 0)
                return { proof: null, warnings: [NO_TESTS] };
            const tried = await this.recallOrTry(subject, request);
            if (!tried)
                return { proof: null, warnings: [] };
            this.latest = { subject, tried };
            return { proof: proofOf(subject.hunks, tried.verdicts), trailer: tried.trailer, warnings: tried.warnings };
        }
        catch (error) {
            return { proof: null, warnings: [describeError(error, request.candidate.signal)] };
        }
    }
    /** The merge queue may have applied the work to a newer base. This gives the result the line numbers that landed. */
    async noteLanding({ id, from }) {
        const { repo } = this.tools.runtime;
        const { reporter } = this.tools.settings;
        if (!this.latest?.tried.verdicts.includes("untested"))
            return;
        const { subject, tried } = this.latest;
        try {
            const trees = { oldTree: await (0,refs/* treeOf */.g7)(repo.git, from), newTree: await (0,refs/* treeOf */.g7)(repo.git, id) };
            if (trees.newTree === subject.work.newTree)
                return;
            const { hunks } = await findHunks(repo, { ...subject.work, ...trees }, subject.tests);
            const isSameDiff = (0,external_node_util_.isDeepStrictEqual)(hunks.map(fingerprintOf), subject.hunks.map(fingerprintOf));
            if (isSameDiff)
                reporter.collected.hunkProof = proofOf(hunks, tried.verdicts);
            else
                reporter.warn(LINES_MAY_DIFFER);
        }
        catch {
            reporter.warn(LINES_MAY_DIFFER);
        }
    }
    async readSubject(change) {
        const { spec, runtime } = this.tools;
        const { git } = runtime.repo;
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        const timeLeftMs = () => Math.max(1, spec.hunkProofMs - elapsed());
        const work = await (0,proof_work/* workToProve */.T)(change, this.tools);
        const tests = await (0,touched_tests/* readTests */.i)(git, work);
        const commands = await chooseCommands(git, work, tests);
        const found = await findHunks(runtime.repo, work, tests);
        const diff = await (0,rejections/* hashOfChange */._)(git, work);
        const hash = hashOf([diff, found.hunks.map(fingerprintOf), work.verify, work.testCommand]);
        return { ...found, work, tests, commands, hash, timeLeftMs };
    }
    async recallOrTry(subject, request) {
        if (subject.hunks.length === 0)
            return { verdicts: [], warnings: [] };
        const earlier = this.recall(subject, request.change);
        if (earlier || request.onlyRecalls)
            return earlier;
        if (this.isAwaited) {
            this.tools.settings.reporter.notice(OTHERS_WAIT);
            return { verdicts: this.withGenerated(subject.hunks, new Map()), warnings: [] };
        }
        const tried = await this.tryHunks(subject, request);
        this.triedByHash.set(subject.hash, tried);
        return tried;
    }
    recall({ hash, hunks }, { history }) {
        const inThisRun = this.triedByHash.get(hash);
        if (inThisRun)
            return inThisRun;
        const count = Math.min(hunks.length, MAX_HUNKS);
        for (const trailer of [this.savedTrailer, ...history.endings.map((ending) => ending.hunks)]) {
            if (!trailer)
                continue;
            const verdicts = parseVerdicts(trailer, hash, count) ?? parseVerdicts(trailer, this.hashWithTime(hash), count);
            if (verdicts)
                return { verdicts, trailer, warnings: [] };
        }
        return null;
    }
    /** A result that left hunks untried gets this hash, so that giving `hunk-proof` more time makes it try again. */
    hashWithTime(hash) {
        return hashOf([hash, this.tools.spec.hunkProofMs]);
    }
    async tryHunks(subject, request) {
        const { signal } = request.candidate;
        const hunks = subject.hunks.slice(0, MAX_HUNKS).filter((hunk) => canTakeBack(hunk) && !this.isByFix(hunk));
        const trials = await this.runTrials(hunks, subject, request);
        const byHunk = new Map(hunks.map((hunk, index) => [hunk, trials.verdicts[index]]));
        const verdicts = this.withGenerated(subject.hunks, byHunk);
        if (signal.aborted)
            return { verdicts, warnings: [STOPPED] };
        const hash = verdicts.includes("not-tried") ? this.hashWithTime(subject.hash) : subject.hash;
        return { verdicts, trailer: formatVerdicts(hash, verdicts), warnings: trials.warnings };
    }
    async runTrials(hunks, subject, request) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, settings } = this.tools;
            const { candidate, verifyRuns, isFlaky } = request;
            const budgetMs = subject.timeLeftMs();
            const budget = prover_addDisposableResource(env_1, new system_deadline/* Deadline */.B2(budgetMs, null), false);
            const signal = AbortSignal.any([candidate.signal, budget.signal]);
            const generated = [...new Set([...subject.generated, ...this.writtenByFix])];
            if (generated.length > 0)
                settings.reporter.notice(`\`hunk-proof\` skips generated files: ${(0,wording/* formatList */.ki)(generated)}.`);
            // Without `fix`, the tests would still see what was generated from a hunk that is taken back.
            const fix = generated.length > 0 ? spec.fix : null;
            const runner = prover_addDisposableResource(env_1, new TestRunner(this.verifier, { ...candidate, signal }, fix), true);
            const trials = new Trials(runner, { hunks, commands: subject.commands, verifyRuns, isFlaky, budgetMs, signal });
            try {
                if (hunks.length > 0)
                    await trials.run();
            }
            catch (error) {
                // A step that is cut off by the time limit may throw. The verdicts so far still hold.
                if (!signal.aborted)
                    throw error;
            }
            return trials;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = prover_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    withGenerated(hunks, byHunk) {
        return hunks.slice(0, MAX_HUNKS).map((hunk) => {
            if (this.isByFix(hunk))
                return "generated";
            return byHunk.get(hunk) ?? "not-tried";
        });
    }
    isByFix({ file }) {
        return this.writtenByFix.has(file.path);
    }
}
function proofOf(hunks, verdicts) {
    const having = (verdict) => hunks.filter((_, index) => (verdicts[index] ?? "not-tried") === verdict);
    const untested = rangesOf(having("untested"));
    return { needed: having("needed").length, notTried: having("not-tried").length, untested };
}
function hashOf(inputs) {
    return (0,contract_ticket/* shortSha256 */.Y6)(JSON.stringify(inputs), checks_check/* HASH_LENGTH */.yJ);
}
function describeError(error, signal) {
    if (signal.aborted)
        return STOPPED;
    return `\`hunk-proof\` could not be run: ${(0,errors/* messageOf */.bD)(error)}`;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/brief/review.ts
var review = __webpack_require__(96462);
// EXTERNAL MODULE: ./src/claude/task.ts + 26 modules
var claude_task = __webpack_require__(46081);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
;// CONCATENATED MODULE: ./src/checks/review.ts
var review_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var review_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});












const MAX_PROBLEMS_LENGTH = 12_000;
const MAX_REMARKS = 10;
const MAX_REMARK_LENGTH = 600;
const answerSchema = schemas/* looseObject */._H3({
    approve: schemas/* boolean */.zMY().describe("Whether the work can be merged as it is"),
    problems: schemas/* array */.YOg(schemas/* string */.YjP()).describe("What must change first, each with its file and line"),
});
/**
 * A second agent, which reviews the work.
 * The reviewer gets the ticket and the diff, but nothing that the author said.
 */
class Reviewer {
    tools;
    agents;
    authorsMeter;
    limits;
    name = "review";
    /** Whether the last review ended because the model's API failed or claude crashed, which says nothing of the work. */
    hadOutage = false;
    /** What the reviewer noted when it last approved. */
    remarks = [];
    selection;
    constructor(role, tools, agents, authorsMeter, limits) {
        this.tools = tools;
        this.agents = agents;
        this.authorsMeter = authorsMeter;
        this.limits = limits;
        this.selection = (0,catalog/* selectReviewer */.qX)(agents.catalog, role);
    }
    /**
     * Hashes the reviewer's role, the ticket and the diff.
     * The hash stays the same if the diff only moves to other lines.
     */
    async hashOf({ oldTree, newTree }) {
        const { runtime, spec } = this.tools;
        const patch = await (0,git_patch/* patchBetween */.NV)(runtime.repo.git, oldTree, newTree, { context: 1 });
        const inputs = [this.selection.role.body, (0,contract_ticket/* textHash */._t)(spec.ticket), (0,git_patch/* withoutPositions */.Hp)(patch)];
        return (0,contract_ticket/* shortSha256 */.Y6)(JSON.stringify(inputs), checks_check/* HASH_LENGTH */.yJ);
    }
    /** `untested` is not part of the hash, since it depends on how far `hunk-proof` got in its time. */
    async run({ trees, fork }, untested = []) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { runtime, settings } = this.tools;
            const { repo, secrets } = runtime;
            const { oldTree, newTree } = await trees();
            settings.reporter.warn(...this.selection.warnings);
            // The reviewer sees two fresh commits and not the branch. The branch's commit messages have the first agent's
            // summaries, which could sway the review.
            const before = await (0,git_commit/* commitTree */.SC)(repo, oldTree, [fork], "Before the work\n");
            const after = await (0,git_commit/* commitTree */.SC)(repo, newTree, [before], "The work to review\n");
            const checkout = review_addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, after), true);
            const patch = await (0,git_patch/* patchBetween */.NV)(repo.git, oldTree, newTree);
            const ranges = untested.map((range) => secrets.maskValues(formatRange(range)));
            const assignment = this.assignmentFor(checkout, secrets.maskValues((0,git_patch/* withoutObjectIds */.CN)(patch)), ranges);
            const task = review_addDisposableResource(env_1, new claude_task/* AgentTask */.P(withAnswerSchema(this.agents), runtime, assignment, settings.reporter), true);
            const failure = await task.attempt([], 1);
            this.hadOutage = failure?.code === "agent-error";
            if (failure)
                return failureWithoutVerdict(failure);
            return this.judgeAnswer(task.conversation.output);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = review_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    assignmentFor(checkout, patch, untested) {
        const { spec, runtime } = this.tools;
        return {
            selection: this.selection,
            isReadOnly: true,
            // The checkout is not trusted, because the work's author may have written its CLAUDE.md.
            isTrusted: false,
            runId: spec.runId,
            authorMeter: this.authorsMeter,
            signal: this.limits.signal,
            deadline: this.limits.deadline,
            saveImages: this.limits.saveImages,
            sandboxSpec: () => checkout.sandboxSpec(runtime.options.allowHosts, false),
            prepare: async (_problems, attachments) => {
                const { ticket } = await this.limits.readBackground(attachments);
                return { brief: () => (0,review/* writeReviewBrief */.$)({ ticket, patch, verify: spec.verify, untested }) };
            },
            retry: () => "",
        };
    }
    judgeAnswer(output) {
        const { runtime, settings } = this.tools;
        const { approve, problems } = answerSchema.parse(output);
        const bullets = problems.map((problem) => `- ${problem}`).join("\n");
        const list = (0,wording/* truncateText */.EJ)(runtime.secrets.maskValues(bullets), MAX_PROBLEMS_LENGTH);
        if (approve) {
            if (list)
                settings.reporter.warn(`${evidence/* REMARKS_INTRODUCTION */.D8}\n${list}`);
            this.remarks = remarksToKeep(problems.map((problem) => runtime.secrets.mask((0,wording/* oneLine */.TN)(problem))));
            return null;
        }
        if (list)
            return { code: "review-rejected", message: `The reviewer did not approve the work:\n${list}` };
        return failureWithoutVerdict({
            code: "agent-error",
            message: "The reviewer rejected the work, but named no problem.",
        });
    }
}
/** The remarks go onto the first screen of a pull request, so they are kept short. The warning has them whole. */
function remarksToKeep(problems) {
    const remarks = problems.filter(Boolean).map((problem) => (0,wording/* truncateText */.EJ)(problem, MAX_REMARK_LENGTH));
    if (remarks.length <= MAX_REMARKS)
        return remarks;
    return [...remarks.slice(0, MAX_REMARKS), `And ${remarks.length - MAX_REMARKS} more, in the warnings of that run.`];
}
function withAnswerSchema(agents) {
    const { $schema: _, ...jsonSchema } = json_schema_processors/* toJSONSchema */.bl(answerSchema);
    const outputSchema = {
        json: JSON.stringify(jsonSchema),
        fits: (output) => answerSchema.safeParse(output).success,
    };
    return { ...agents, settings: { ...agents.settings, outputSchema } };
}
/**
 * A review without a usable verdict is not an approval, and gives the author nothing to fix, so the ticket stops.
 * If a limit or a signal ended the review, the ticket stops with that reason.
 */
function failureWithoutVerdict(cause) {
    const why = cause.code === "no-output" ? "The review ended without a verdict." : cause.message;
    const rejected = {
        code: "review-rejected",
        message: `The reviewer gave no approval. ${why}\nRun the ticket again.`,
    };
    const isReviewersFault = cause.code === "no-output" || cause.code === "agent-error";
    return { ...rejected, stop: isReviewersFault ? rejected : cause };
}

// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var deliver_delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/deliver/targets.ts + 1 modules
var targets = __webpack_require__(95145);
// EXTERNAL MODULE: ./src/report/asked.ts
var report_asked = __webpack_require__(28186);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 1 modules
var decide = __webpack_require__(69524);
// EXTERNAL MODULE: ./src/state/read/ticket-state.ts + 4 modules
var ticket_state = __webpack_require__(54918);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/brief/brief.ts + 2 modules
var brief = __webpack_require__(36356);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/project/shell-commands.ts
var shell_commands = __webpack_require__(29438);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/pipeline/repair.ts
var repair = __webpack_require__(89681);
;// CONCATENATED MODULE: ./src/brief/problems.ts
// Words a failure for the agent. Its message was written for people too, and may have advice that only they can follow.

/** The reasons for stopping whose details help with the work. Any other, such as a refused push, is a person's matter. */
const ABOUT_THE_WORK = [
    "needs-input",
    "incomplete",
    "timeout",
    "max-turns",
    "max-cost",
    "out-of-memory",
    "setup-failed",
    "fix-failed",
    "verify-failed",
    "tests-weakened",
    "no-failing-test",
    "review-rejected",
    "out-of-scope",
    "secret-in-diff",
    "filtered-file",
    "nested-repository",
    "unreadable-file",
    "diff-too-large",
    "conflict",
];
/**
 * Offshoot's sentences that tell a person which command to type or which option to set. An earlier run's message is
 * read from its commit, where lines may be wrapped, so each blank stands for any white space.
 */
const ADVICE_TO_PEOPLE = [
    /\n\nAnswer (with `offshoot continue|in a comment (that|on|with) |in the ticket's text).*?(?=\n\n|$)/,
    / Raise `[\w-]+`( from \S+)?, or run again to continue\./,
    / Unless the ticket is meant to make this command pass, correct the command or fix the base first\./,
    / If it passes in your shell, `offshoot doctor --checks` names the likely cause\./,
    / If the change is right, land it with `offshoot check.*?warn`\./,
    / Change the work, or overrule the reviewer with `offshoot check.*?none`\./,
    / Run the ticket again\./,
].map(({ source }) => new RegExp(source.replaceAll(" ", "\\s+").replace(/^\\s\+/, "\\s"), "gs"));
function withoutAdviceToPeople(message) {
    return ADVICE_TO_PEOPLE.reduce((text, advice) => text.replace(advice, ""), message);
}
/** Says why an earlier run stopped. `code` and `message` are what its checkpoint recorded. */
function describeStop(code, message) {
    if (ABOUT_THE_WORK.includes(code))
        return `${code}: ${withoutAdviceToPeople(message)}`;
    const [firstSentence] = message.split(/(?<=\.)\s/, 1);
    return `${code}: ${firstSentence}`;
}
/** Writes a problem for the agent. `logPath` is where the agent finds the whole log, if there is one. */
function describeProblem(message, logPath) {
    const text = withoutAdviceToPeople(message);
    if (!logPath)
        return text;
    return `${text}\nThe whole log is in ${(0,wording/* shellQuote */.ZL)(logPath)} (read-only). Search it before you run the command again.`;
}

// EXTERNAL MODULE: ./src/checks/paths.ts + 1 modules
var paths = __webpack_require__(7628);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(26441);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/sparse.ts
var sparse = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var store_message = __webpack_require__(23110);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var state_ticket_state = __webpack_require__(39077);
;// CONCATENATED MODULE: ./src/pipeline/agent/brief-facts.ts












/** How many of the base's commit subjects the agent is shown as examples of the project's style. */
const RECENT_SUBJECTS = 20;
/** Gathers what the agent's brief says about the ticket, the project and earlier runs. */
async function readBriefFacts(branch, job, start) {
    const { repo, spec, runtime, workspace } = branch;
    const { ticket } = spec;
    return {
        ...(0,paths/* pathRules */.f5)(spec),
        ...start.background,
        projectFolder: repo.projectFolder,
        isSparse: await (0,sparse/* isSparse */.z)(repo, workspace.worktree),
        expectedResult: wantedResult(spec, job),
        setup: runtime.setup?.command,
        hasFix: spec.fix !== null,
        verify: spec.verify,
        testProof: spec.testProof,
        hasReviewer: spec.reviewer !== null,
        show: start.show,
        hosts: reachableHosts(runtime),
        hasSchema: job.run.agents.settings.outputSchema !== undefined,
        subject: await readSubjectGuidance(branch),
        pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
        dependencies: await job.dependencies(),
        history: await readEarlierRuns(branch, start),
    };
}
/** Whether the agent is asked to propose a subject for the ticket's commit. */
function proposesSubject({ target, subject }) {
    return target.commits && (0,contract_subject/* usesProposedSubject */.NA)(subject);
}
function wantedResult({ target }, { outputCheck }) {
    if (outputCheck)
        return "output";
    return target.commits ? "change" : "report";
}
async function readSubjectGuidance({ repo, spec }) {
    if (!proposesSubject(spec))
        return null;
    const recent = await (0,history_history/* recentSubjects */.T6)(repo.git, spec.base.commit, RECENT_SUBJECTS);
    return { template: spec.subject, recent };
}
/** Describes the hosts that the agent's commands can reach. Returns null if the network is not restricted. */
function reachableHosts({ sandbox, options }) {
    if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything"))
        return null;
    const hosts = [];
    for (const rule of options.allowHosts) {
        if (rule.kind === "service")
            hosts.push(`the service at localhost:${rule.port}`);
        if (rule.kind === "name")
            hosts.push((0,host_rule/* formatHostRule */.Io)(rule));
    }
    return hosts;
}
/** Reads from git what the agent should know about the ticket's earlier runs. */
async function readEarlierRuns(branch, start) {
    const { repo, spec, position } = branch;
    const problems = start.problems.map(({ message }) => message);
    const revert = await readRevertMessage(branch);
    const startsFromScratch = start.isFresh && position.tip === position.fork;
    if (!spec.target.commits || startsFromScratch) {
        return { changedFiles: [], lastStopReason: null, hasTextChanged: false, revert, problems };
    }
    const history = await branch.history();
    const last = await (0,commits/* readLastEnding */.k6)(repo.git, (0,state_ticket_state/* ticketKeyOf */.R6)(spec), position, history);
    let lastStop = null;
    if (last?.kind === "unfinished") {
        // If the same check has just failed again, its earlier output is out of date.
        const reason = (0,store_message/* reasonIn */.YY)(last.body);
        const isRepeated = start.problems.some(({ code }) => code === last.code);
        lastStop = describeStop(last.code, isRepeated ? (reason.split("\n", 1)[0] ?? "") : reason);
        lastStop += last.body.slice(reason.length);
        if (last.isHeld)
            lastStop += "\nThat work was set aside, and is not in the worktree.";
    }
    const changedFiles = await (0,trees/* changedPaths */.vl)(repo.git, position.fork, position.tip);
    const hasTextChanged = Boolean(last?.textHash) && last?.textHash !== (0,contract_ticket/* textHash */._t)(spec.ticket);
    return { changedFiles, lastStopReason: lastStop, hasTextChanged, revert, problems };
}
/** If the ticket landed once and was reverted, returns the message of the commit that reverted it. */
async function readRevertMessage({ repo, saved }) {
    if (!saved.revertedBy)
        return null;
    const { message } = await (0,git_commit/* readCommit */.kN)(repo.git, saved.revertedBy);
    return message.trim();
}

// EXTERNAL MODULE: ./src/pipeline/agent/instructions.ts + 1 modules
var instructions = __webpack_require__(22418);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/pipeline/agent/problems.ts




/**
 * Gives the agent the log of each failed command, and returns the problems as the agent is told them. The path of a log
 * is added only here, so that it is in no message that people read.
 */
async function withLogs(problems, attachments, job) {
    const described = [];
    for (const { code, message, log } of problems) {
        const path = log ? await attachLog(log, attachments, job) : null;
        described.push({ code, message: describeProblem(message, path) });
    }
    return described;
}
async function attachLog(log, attachments, { run, reporter }) {
    try {
        const text = await (0,promises_.readFile)((0,external_node_path_.join)(run.reportDir, log), "utf8");
        if (!text.trim())
            return null;
        // The attachments have their own numbers.
        return await attachments.add((0,external_node_path_.basename)(log).replace(/^\d+-/, ""), text);
    }
    catch (error) {
        reporter.warn(`The agent gets only an excerpt of ${log}, since the log could not be copied: ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    }
}

;// CONCATENATED MODULE: ./src/pipeline/agent/assignment.ts
var assignment_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var assignment_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});














/** Creates the agent for a ticket. `setup` runs in the worktree only if and when the agent is first called. */
function agentFor(branch, start, job, limits) {
    const { isFresh, showFolder } = start;
    const { repo, spec, runtime, reporter } = branch;
    const { worktree } = branch.workspace;
    const { ticket } = spec;
    const { agents } = job.run;
    const isReadOnly = !spec.target.commits;
    const warn = (message) => reporter.warn(message);
    const assignment = {
        selection: (0,catalog/* selectRoleFor */.qs)(agents.catalog, ticket),
        isReadOnly,
        isTrusted: spec.isTrusted,
        model: ticket.model,
        proposesSubject: proposesSubject(spec),
        transcript: transcriptFor(branch, isFresh),
        approvedCommands: preapprovedCommands(spec, showFolder),
        allowRules: showFolder?.allowRules,
        instructions: () => {
            const checkout = { path: worktree.path, commit: branch.position.tip };
            return (0,instructions/* instructionsIn */.b)(repo, checkout, worktree.record?.leftovers.files ?? [], warn);
        },
        args: {
            given: runtime.options.args ?? (0,catalog/* earlierArgsFor */.pG)(agents.catalog, ticket),
            implied: ticket.hasLastingId && !ticket.isSkillAlone ? (0,wording/* shellQuote */.ZL)(ticket.id) : "",
        },
        statesOutcome: !job.outputCheck,
        runId: spec.runId,
        signal: limits.signal,
        deadline: limits.deadline,
        saveImages: limits.saveImages,
        sandboxSpec: () => sandboxFor(branch, showFolder),
        retry: async (problems, attemptsLeft, attachments) => {
            if (isReadOnly)
                return problems.map(({ message }) => message).join("\n\n");
            return (0,brief/* writeRetry */.K9)(await withLogs(problems, attachments, job), attemptsLeft, proposesSubject(spec));
        },
        prepare: (problems, attachments) => prepareFirstCall(branch, job, limits, { ...start, problems, attachments }),
    };
    return new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter);
}
async function sandboxFor(branch, showFolder) {
    const spec = await branch.giveToAgent();
    if (!showFolder)
        return spec;
    return showFolder.addTo(spec);
}
/** Says where the agent's conversation is saved, and whether to resume it. Nothing is saved for a read-only agent. */
function transcriptFor({ repo, spec, runtime, saved }, isFresh) {
    if (!spec.target.commits)
        return undefined;
    return {
        path: (0,transcripts/* transcriptPath */.e)(runtime.options, repo, spec.branch),
        task: (0,contract_ticket/* textHash */._t)(spec.ticket),
        feedbackHeard: spec.ticket.feedback?.length ?? 0,
        resumes: (0,contract_request/* isContinue */.Wk)(saved.request) && !isFresh,
    };
}
/** The agent may run `verify` and its `show` script without approval, either whole or one statement at a time. */
function preapprovedCommands({ target, verify }, showFolder) {
    if (!target.commits)
        return [];
    const commands = showFolder ? [...verify, showFolder.tryCommand] : verify;
    return [...commands, ...commands.flatMap(shell_commands/* statementsOf */.GX)];
}
/** Runs `setup` in the worktree and gathers the facts for the brief, or returns why the agent cannot start. */
async function prepareFirstCall(branch, job, limits, { isFresh, showFolder, problems, attachments, }) {
    const { spec, workspace, saved } = branch;
    const refusal = await (0,repair/* countRepairOrRefuse */.Si)("base", saved, job.run, problems);
    if (refusal)
        return { failure: refusal };
    const cache = await cacheFor(branch, job.run, limits);
    const setupFailure = await branch.setUp(limits.signal, cache);
    // If the agent's work in an earlier run is what broke `setup`, the agent starts anyway and is told to fix it.
    const fatalSetupFailure = setupFailure?.isCausedByAgent ? null : setupFailure;
    const failure = (0,system_deadline/* abortReason */.Js)(limits.signal) ?? fatalSetupFailure;
    if (failure)
        return { failure: { code: failure.code, message: failure.message } };
    if (spec.target.commits && spec.verify.length > 0)
        await (0,clean_checkout/* prepareForVerify */.y)(workspace, branch.position.tip);
    const toFix = await withLogs(setupFailure ? [setupFailure, ...problems] : problems, attachments, job);
    const background = await limits.readBackground(attachments);
    const show = (await showFolder?.briefFacts()) ?? null;
    const facts = await readBriefFacts(branch, job, { isFresh, problems: toFix, background, show });
    return {
        brief: (method, tools) => (0,brief/* writeBrief */.kx)(facts, method, tools),
        resumption: (feedbackSeen) => (0,brief/* writeResumption */.ml)(facts, feedbackSeen),
    };
}
async function cacheFor(branch, { caches }, { signal, deadline }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, spec, reporter } = branch;
        if (!caches || !spec.target.commits)
            return null;
        const commit = branch.position.tip;
        // The ticket's time limit is paused while the cache is built from the base. If `verify` hangs there, it would
        // otherwise use up the time of the very ticket that is meant to fix the hang.
        const _paused = assignment_addDisposableResource(env_1, deadline.pause(), false);
        const fork = await branch.newestSharedWithBase();
        return await caches.findOrBuild({ runtime, commit, fork, baseAtStart: spec.baseAtStart, reporter, signal });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        assignment_disposeResources(env_1);
    }
}
/**
 * Returns a function that downloads the images in the ticket's text. It is called just as an agent starts, since
 * GitHub's download URLs for images soon expire.
 */
function imageSaverFor({ spec, reporter }, github, signal) {
    if (!github || !spec.ticket.attachments?.length)
        return undefined;
    return async (folder) => {
        // This module is loaded only now, since most runs have no images.
        const { saveImages } = await __webpack_require__.e(/* import() */ 7546).then(__webpack_require__.bind(__webpack_require__, 17546));
        return saveImages(github, spec.ticket, { folder, signal, warn: (message) => reporter.warn(message) });
    };
}

// EXTERNAL MODULE: ./src/branch/merge-base.ts
var merge_base = __webpack_require__(96436);
// EXTERNAL MODULE: ./src/deliver/merge.ts
var merge = __webpack_require__(22469);
// EXTERNAL MODULE: ./src/deliver/stopped.ts
var stopped = __webpack_require__(57128);
// EXTERNAL MODULE: ./src/contract/origin.ts
var origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/contract/text/text-version.ts
var text_version = __webpack_require__(67476);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/state/decide/waiting.ts
var waiting = __webpack_require__(14649);
;// CONCATENATED MODULE: ./src/state/decide/next-record.ts
// Decides what a ticket's stop record says after a run.





/**
 * A run that ends with one of these codes has failed: a check failed, the agent could not finish, or it used up a
 * limit. Any other ending, such as an outage, a crash or a refused push, says nothing about the ticket, and is not
 * counted.
 */
const FAILURES = [
    "fix-failed",
    "verify-failed",
    "tests-weakened",
    "no-failing-test",
    "review-rejected",
    "out-of-scope",
    "secret-in-diff",
    "filtered-file",
    "nested-repository",
    "unreadable-file",
    "diff-too-large",
    "conflict",
    "no-output",
    "tools-denied",
    "incomplete",
    "timeout",
    "max-turns",
    "max-cost",
];
/**
 * Returns the record to store, or null if the ticket needs none. If nothing changes, this returns `state.stop` itself.
 * `state.pullComments` must be set if the ticket has an open pull request.
 */
function nextStopRecord(run, state, policy) {
    const { asked, plan, result } = run;
    const { stop } = state;
    const clean = cleanRecord(run, state, policy);
    if (!result.reason) {
        if (isTextNotedElsewhere(run, policy))
            return null;
        // `startedFrom` matters only after a failure. Updating it would write the record again on a night with no news.
        return { ...clean, startedFrom: stop?.startedFrom ?? clean.startedFrom };
    }
    if (asked.kind === "check")
        return stop;
    // Checks without the agent failed again. The record notes what they ran on, so that they are not repeated.
    if (result.reason.code === "needs-person")
        return stop && { ...stop, startedFrom: clean.startedFrom };
    const last = endingThatCounts(run, result.reason);
    if (last?.kind === "failure")
        return { ...clean, last, failedRuns: earlierFailures(run, state, policy) + 1 };
    if (last)
        return { ...clean, last };
    // A person asked for this run, and it was cut short through no fault of the ticket's. The next backlog goes on with
    // it.
    const isOwed = !(0,contract_request/* isUnasked */.G7)(asked) && plan.request.kind !== "repair" && result.reason.code !== "no-change";
    if (isOwed && (stop || clean.retriedPull))
        return clean;
    return stop;
}
function isFailure({ code }, attempts) {
    // `setup` that fails before any agent has worked is an outage, or a fault of the base.
    if (code === "setup-failed")
        return attempts > 0;
    return FAILURES.includes(code);
}
function endingThatCounts({ plan, result }, reason) {
    const { code } = reason;
    const detail = (0,state_history/* shortCause */.mU)(reason);
    if (code === "needs-input")
        return { kind: "question", code, detail };
    // On a pull request, changing nothing is how the agent answers a reviewer's question.
    if (code === "no-change" && !plan.pull?.isTask) {
        return { kind: "unchanged", code, detail: (0,state_history/* shortCause */.mU)({ code, message: result.summary || reason.message }) };
    }
    if (!isFailure(reason, result.attempts) || result.isReviewOutage)
        return null;
    return { kind: plan.request.kind === "repair" ? "failed-repair" : "failure", code, detail };
}
function earlierFailures({ asked, plan }, state, policy) {
    const { stop } = state;
    if (!stop || asked.kind === "feedback" || (plan.isFresh && !(0,contract_request/* isUnasked */.G7)(asked)))
        return 0;
    return (0,waiting/* hasNews */.OS)(stop, state, policy) ? 0 : stop.failedRuns;
}
/**
 * After a success, the record is needed only for an issue whose work stays on a branch. It then says which comments
 * that work took into account, as a pull request's marker otherwise does.
 */
function isTextNotedElsewhere({ result, names }, { target }) {
    if (names.issue === undefined || !target.commits)
        return true;
    return result.landedOn !== null || result.pullRequest !== null;
}
/** Builds a record that has the text which this run had, and nothing that would stop the next run. */
function cleanRecord({ asked, plan, names }, state, policy) {
    const { stop, pull, place } = state;
    const { ticket, text } = policy;
    // A follow-up knows only the comments that its pull request noted, and an earlier run may have had more.
    const heardBefore = stop?.textVersion.comments.filter((hash) => !text.version.comments.includes(hash)) ?? [];
    const comments = (0,text_version/* commentsToRemember */.jD)([...heardBefore, ...text.version.comments]);
    let retriedPull = stop?.retriedPull;
    if (pull?.status === "closed" && !(0,contract_request/* isUnasked */.G7)(asked) && (0,origin/* isSameTicket */.dz)(pull.origin, ticket.origin)) {
        retriedPull = pull.number;
    }
    return {
        version: 1,
        ticket: ticket.id,
        branch: names.branch,
        origin: ticket.origin ?? stop?.origin,
        issue: names.issue,
        file: names.file,
        textHash: plan.textHash,
        textVersion: { task: text.version.task, comments },
        pullComments: (0,text_version/* commentsToRemember */.jD)(state.pullComments?.hashes ?? []),
        feedback: (0,waiting/* feedbackCount */.NE)(state, policy),
        reopened: text.reopened,
        last: null,
        failedRuns: 0,
        startedFrom: { base: place.base.commit, tip: plan.kind === "report" ? null : (plan.tip?.commit ?? null) },
        retriedPull,
    };
}

// EXTERNAL MODULE: ./src/pipeline/agent/attempts.ts
var attempts = __webpack_require__(72124);
// EXTERNAL MODULE: ./src/branch/conflicts.ts
var branch_conflicts = __webpack_require__(17315);
// EXTERNAL MODULE: ./src/branch/subject.ts
var subject = __webpack_require__(16452);
// EXTERNAL MODULE: ./src/branch/unmerged.ts
var unmerged = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/checks/measure.ts
var measure = __webpack_require__(59357);
// EXTERNAL MODULE: ./src/claude/verdict/outcome.ts + 1 modules
var outcome = __webpack_require__(63546);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/checks/static.ts + 1 modules
var checks_static = __webpack_require__(14403);
// EXTERNAL MODULE: ./src/worktree/update-files.ts
var update_files = __webpack_require__(34790);
// EXTERNAL MODULE: ./src/branch/mark.ts + 3 modules
var mark = __webpack_require__(773);
// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
// EXTERNAL MODULE: ./src/pipeline/finish.ts + 2 modules
var finish = __webpack_require__(64647);
;// CONCATENATED MODULE: ./src/pipeline/agent/unchanged.ts
// Recognises an attempt that leaves nothing to deliver.






async function hasNothingToDeliver(branch, change) {
    if (!(await isUnchanged(branch, change.tree)))
        return false;
    // Work that git cannot commit, such as a nested repository, is not in the tree. Only the static checks notice it.
    const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
    return (0,checks_check/* failuresOf */.dJ)(outcomes).length === 0;
}
/** Whether `tree` has the same files as the base, or as the pull request on which a person has asked for more work. */
async function isUnchanged(branch, tree) {
    const { spec, repo } = branch;
    const { tip, fork } = branch.position;
    if (await equalsPullRequest(branch, tip, tree))
        return true;
    const baseTree = await (0,refs/* treeOf */.g7)(repo.git, fork);
    if (tree === baseTree)
        return true;
    if (spec.path === null)
        return false;
    // An earlier run may have set a status such as "done" in the ticket's file. That alone does not count as a change.
    const markedBaseTree = await (0,mark/* withTicketMarked */.r)(branch, baseTree);
    return tree === markedBaseTree;
}
async function equalsPullRequest(branch, tip, tree) {
    const { git } = branch.repo;
    const { foreignHead } = branch.spec.target;
    if (foreignHead && tip !== foreignHead) {
        const personsTree = await (0,refs/* treeOf */.g7)(git, foreignHead);
        if (tree === personsTree)
            return true;
    }
    if (!(0,finish/* addsNothingToPull */.O8)(branch))
        return false;
    const tipTree = await (0,refs/* treeOf */.g7)(git, tip);
    if (tree !== tipTree)
        return false;
    // If the pull request ends in a checkpoint, the same files are still worth checking and delivering as finished work.
    const { atTip } = await branch.history();
    return atTip?.kind !== "unfinished";
}
/** Explains why there is nothing to deliver. `earlier` is what the checks found before the agent's last attempt. */
function whyUnchanged({ conversation }, earlier) {
    const [failure] = earlier;
    if (failure) {
        return { code: failure.code, message: `The agent gave up its work after this check failed: ${failure.message}` };
    }
    if (conversation.deniedTools.size > 0)
        return (0,verdict/* toolsDenied */.RN)([...conversation.deniedTools]);
    return {
        code: "no-change",
        message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
    };
}

// EXTERNAL MODULE: ./src/checks/fix/take-side.ts
var take_side = __webpack_require__(36992);
;// CONCATENATED MODULE: ./src/pipeline/fix/subject.ts






/** Describes a commit of the ticket's work for `fix`. */
async function fixSubjectOf(branch, commit, signal) {
    const base = await withEarlierMark(branch, await withoutWork(branch), commit);
    return { commit, base, fork: await branch.newestSharedWithBase(), signal };
}
/** On a person's pull request, that person's commits count as the base, so `fix` does not rewrite them either. */
async function withoutWork({ repo, runtime, spec, position }) {
    const { foreignHead } = spec.target;
    if (!foreignHead)
        return position.fork;
    const merge = await (0,history_history/* mergeTrees */.Md)((0,online/* gitWithRemoteAccess */.$W)(repo), foreignHead, position.fork);
    return (0,git_commit/* commitTree */.SC)(repo, await (0,take_side/* takeSide */.p)(runtime, merge, foreignHead), [foreignHead], "");
}
/** The status that an earlier run wrote for the `mark` option is not work, so it is no reason to rewrite that file. */
async function withEarlierMark(branch, base, commit) {
    if (!(await (0,mark/* onlyMarkedPath */.Q)(branch, base, commit)))
        return base;
    const marked = await (0,mark/* withTicketMarked */.r)(branch, await (0,refs/* treeOf */.g7)(branch.repo.git, base));
    return (0,git_commit/* commitTree */.SC)(branch.repo, marked, [base], "");
}

;// CONCATENATED MODULE: ./src/pipeline/fix/check-fixed.ts
// Runs `fix` on the worktree's files, and then the checks on the result.









/**
 * Runs `fix` and then the checks. If `fix` itself fails or breaks a rule, the worktree stays as the agent left it, so
 * the agent's work is saved as usual.
 */
async function fixAndCheck(steps, change) {
    const { branch, fixer, signal, check } = steps;
    const { tree } = change;
    if (!fixer)
        return { verdict: await check(change), tree };
    // `fix` runs the agent's code, so the static checks come first. One of them finds conflict markers.
    const outcomes = await (0,checks_static/* runStaticChecks */.l)(change);
    if ((0,checks_check/* failuresOf */.dJ)(outcomes).length > 0)
        return { verdict: await check(change), tree };
    const commit = await (0,git_commit/* commitTree */.SC)(branch.repo, tree, [branch.position.tip], "");
    const result = await fixer.fix(await fixSubjectOf(branch, commit, signal));
    switch (result.kind) {
        case "stopped":
            return { verdict: stoppedDuringFix(signal), tree };
        case "failed":
            return { verdict: reportFailures(branch, [result.failure], result.command), tree };
        case "fixed":
            return checkFixed(steps, change, result);
    }
}
async function checkFixed({ branch, check }, original, fixed) {
    const { repo, runtime, reporter, workspace } = branch;
    const change = await (0,measure/* changeOfFiles */.TG)(branch, fixed.files);
    const failures = await failuresCausedBy(branch, fixed, change);
    if (failures.length > 0)
        return { verdict: reportFailures(branch, failures, fixed.command), tree: original.tree };
    const verdict = await check(change);
    reporter.collected.commands = withFixCommand(reporter.collected.commands, fixed.command);
    const warnings = [...fixed.warnings, ...describeUndone(original, change)];
    if (verdict.kind === "checked") {
        reporter.warn(...warnings);
        return { verdict, tree: original.tree };
    }
    if (change.tree === original.tree)
        return { verdict, tree: original.tree };
    // The failures are about the fixed files, and name their lines, so the agent goes on from those files.
    const trees = { from: original.tree, to: change.tree };
    const isUpdated = await (0,update_files/* updateFiles */.f)(repo, workspace.worktree, trees, runtime.scratch);
    const note = [`Before the checks, \`fix\` changed ${(0,wording/* formatList */.ki)(fixed.paths, checks_check/* MAX_LISTED_PATHS */.Ce)}.`, ...warnings].join(" ");
    const noted = verdict.failures.map((failure) => ({ ...failure, message: `${failure.message}\n${note}` }));
    return { verdict: { kind: "failed", failures: noted }, tree: isUpdated ? change.tree : original.tree };
}
/** The agent's own files have passed the static checks, so whatever fails them now is `fix`'s doing. */
async function failuresCausedBy(branch, { paths }, change) {
    const violations = (0,checks_check/* failuresOf */.dJ)(await (0,checks_static/* runStaticChecks */.l)(change));
    if (violations.length > 0) {
        return violations.map(({ code, message }) => ({
            code,
            message: `\`fix\` broke a rule when it ran on this work. ${message}\nNone of the changes that \`fix\` made are kept. If the work needs them, a person must change the rule or \`fix\`.`,
        }));
    }
    if (paths.length === 0)
        return [];
    if (!(await hasNothingToDeliver(branch, change)))
        return [];
    const message = `\`fix\` undid all of the work, in ${(0,wording/* formatList */.ki)(paths, checks_check/* MAX_LISTED_PATHS */.Ce)}. If a file is generated, change what it is generated from.`;
    return [{ code: "fix-failed", message }];
}
/** Warns of the files that the work changed, and that `fix` has put back as they were. */
function describeUndone(original, fixed) {
    const stillChanged = new Set(fixed.changes.map(({ path }) => path));
    const undone = original.changes.map(({ path }) => path).filter((path) => !stillChanged.has(path));
    if (undone.length === 0)
        return [];
    return [`\`fix\` undid the work's changes to ${(0,wording/* formatList */.ki)(undone, checks_check/* MAX_LISTED_PATHS */.Ce)}.`];
}
function stoppedDuringFix(signal) {
    const reason = (0,system_deadline/* abortReason */.Js)(signal);
    if (!reason)
        throw new Error("`fix` was stopped, but its ticket was not.");
    const stop = { ...reason, message: `${reason.message} \`fix\` had not finished.` };
    return { kind: "failed", failures: [{ ...stop, stop }] };
}
function reportFailures({ reporter }, failures, command) {
    const outcomes = failures.map((failure) => ({ name: failure.code === "setup-failed" ? "setup" : "fix", failure }));
    reporter.recordChecks(outcomes, { commands: command ? [command] : [] });
    return { kind: "failed", failures };
}
/** Puts the run of `fix` between those of `setup` and `verify`, in place of any from an earlier attempt. */
function withFixCommand(commands, fix) {
    const ofSetup = commands.filter(({ name }) => name === "setup");
    const later = commands.filter(({ name }) => name !== "setup" && name !== "fix");
    return [...ofSetup, fix, ...later];
}

// EXTERNAL MODULE: ./src/checks/fix/generated-conflicts.ts
var generated_conflicts = __webpack_require__(25006);
// EXTERNAL MODULE: ./src/state/read/branch-log.ts
var branch_log = __webpack_require__(91375);
;// CONCATENATED MODULE: ./src/pipeline/fix/earlier-work.ts
// What `fix` does for work that is already on the ticket's branch.










/**
 * If the merge that was just made conflicts only in files that `fix` generates, replaces it by one in which they are
 * generated anew. Any other conflict is left for the agent.
 */
async function settleGeneratedConflicts(branch, fixer, signal) {
    const { repo, spec, runtime, reporter } = branch;
    const { tip } = branch.position;
    const conflicts = branch.position.conflicts.filter((path) => path !== branch_conflicts/* CONFLICT_NOTE */.A3);
    if (conflicts.length === 0)
        return;
    const [ours, theirs] = await (0,branch_log/* parentsOfOwnMerge */.JF)(repo.git, tip);
    if (!ours || !theirs)
        return;
    const tree = await (0,generated_conflicts/* regenerateConflicts */.Y)(fixer, runtime, {
        tree: await (0,trees/* editTree */.nf)(repo.git, tip, [{ path: branch_conflicts/* CONFLICT_NOTE */.A3, file: null }], runtime.scratch),
        conflicts,
        sides: [ours, theirs],
        fork: await branch.newestSharedWithBase(),
        signal,
    });
    if (!tree)
        return;
    const outcomes = await (0,checks_static/* runStaticChecks */.l)(await (0,measure/* changeOfTree */.wt)(branch, tree));
    if ((0,checks_check/* failuresOf */.dJ)(outcomes).length > 0)
        return;
    const message = `Other commits were merged in, and \`fix\` settled the conflicts in ${(0,wording/* formatList */.ki)(conflicts, branch_conflicts/* MAX_LISTED_CONFLICTS */.FN)}.`;
    await branch.amendMerge([ours, theirs], tree, (0,store_message/* checkpointMessage */.ST)(spec, { code: "merged", message }));
    reporter.notice(message);
}
/** Whether `fix` has nothing to change in the branch's latest commit. */
async function isTipFixed(branch, fixer, signal) {
    const result = await fixer.fix(await fixSubjectOf(branch, branch.position.tip, signal));
    return result.kind === "fixed" && result.paths.length === 0;
}

;// CONCATENATED MODULE: ./src/pipeline/left-out/tell-agent.ts



/**
 * Writes the message that tells an agent, which thinks that it has finished, which of its files will not be delivered.
 */
function leftOutMessage({ ignoredSources, setupEdits }, hasSchema) {
    const paragraphs = ["Some files that you wrote will not be delivered."];
    if (ignoredSources.length > 0) {
        paragraphs.push(`Git ignores these:\n${(0,wording/* fencedCodeBlock */.mi)((0,wording/* formatList */.ki)(ignoredSources, checks_check/* MAX_LISTED_PATHS */.Ce))}`, "If one of these files is part of the work, narrow the ignore rule that `git check-ignore -v FILE` shows, move the file, or add it with `git add -f FILE`.");
    }
    if (setupEdits.length > 0) {
        paragraphs.push(`The \`setup\` command made these files, so your edits to them are left out:\n${(0,wording/* fencedCodeBlock */.mi)((0,wording/* formatList */.ki)(setupEdits, checks_check/* MAX_LISTED_PATHS */.Ce))}`, "If an edit is part of the work, change the source that the file is generated from. If the file itself belongs in the repository, add it with `git add -f FILE`.");
    }
    paragraphs.push("If a file that is listed above is not part of the work, do nothing: it stays out of the commit. Never add a secret, build output or an installed dependency.", "End with a summary of all your work on the ticket, and then your `Outcome:` line.");
    if (hasSchema)
        paragraphs.push("Then call the StructuredOutput tool again.");
    return paragraphs.join("\n\n");
}
/**
 * Adds to a `verify` failure a list of the agent's files that are not in the commit, such as ignored ones. They may be
 * why the tests pass in the agent's worktree but fail in a clean checkout.
 */
function withLeftOutHint(failure, leftOut) {
    const paths = [...(0,agent_files/* leftOutSourceFiles */.Cu)(leftOut), ...leftOut.others];
    if (failure.code !== "verify-failed" || paths.length === 0)
        return failure;
    const hint = `\`verify\` ran without these files, which git ignores or \`setup\` made: ${(0,wording/* formatList */.ki)(paths, checks_check/* MAX_LISTED_PATHS */.Ce)}. To make one part of the work, use \`git add -f FILE\`.`;
    return { ...failure, message: `${failure.message}\n${hint}` };
}

// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
;// CONCATENATED MODULE: ./src/pipeline/agent/how-to-answer.ts




/**
 * Returns the reason to report for a stopped ticket. If the agent gave no structured output because it asked a question
 * or could not finish, that is reported, and not the missing output.
 */
function whyStopped(reason, { conversation }, spec, repo) {
    if (reason.code !== "no-output")
        return reason;
    return (0,outcome/* findUnfinishedReason */.ru)(conversation, howToAnswer(spec, repo)) ?? reason;
}
/** Tells the user how to answer an agent that has stopped with a question, or could not finish. */
function howToAnswer(spec, repo) {
    const instruction = answerInstruction(spec, repo);
    if (!spec.target.commits)
        return instruction;
    return `${instruction} The agent will then continue from the work on the ticket's branch.`;
}
function answerInstruction({ ticket, target }, repo) {
    if (ticket.github?.aboutIssue)
        return "Answer in a comment on the issue, and then run the same task on it again.";
    if (ticket.github) {
        return `Answer in a comment that starts with \`${(0,host/* triggerPhraseOf */.D4)(repo.host)}\`.`;
    }
    const id = (0,wording/* shellQuote */.ZL)(ticket.id);
    if (target.commits && !(0,git_commit/* isInWorkflow */.RZ)(repo))
        return `Answer with \`offshoot continue ${id} 'YOUR ANSWER'\`.`;
    if (ticket.hasLastingId)
        return "Answer in the ticket's text, and run the ticket again.";
    return `Answer in the ticket's text, and run the ticket again with \`--id ${id}\`.`;
}

;// CONCATENATED MODULE: ./src/pipeline/agent/check-attempt.ts
// What happens after each attempt of an agent whose work is to be committed.





















const AFTER_MERGE = "Other people's or tickets' commits have been merged into the branch.";
const NO_PROGRESS = "The agent's last attempt changed nothing, so Offshoot stopped instead of making another attempt.";
const MAX_ANSWER_LENGTH = 4000;
/** Builds the rules by which `attemptUntilChecked` runs a ticket that is to be committed. */
async function attemptRules(steps, start) {
    const { branch, gate } = steps.context;
    const { fixer } = gate;
    if (fixer)
        await (0,pins/* retryIfPruned */.ww)(branch.repo, () => settleGeneratedConflicts(branch, fixer, steps.signal));
    const { checksFirst, merges } = start;
    const conflict = await findConflict(branch, checksFirst);
    const failures = conflict ? [conflict] : start.failures;
    branch.workspace.agentWrites = steps.task.conversation.fileWrites;
    const maxAttempts = steps.mayCallAgent ? attemptLimit(branch, merges) : 0;
    const checker = new AttemptChecker(steps, maxAttempts, merges);
    return { maxAttempts, failures, checksFirst, check: (request) => checker.check(request) };
}
async function findConflict(branch, checksFirst) {
    // The checks find an earlier run's conflict themselves, after they have tried to settle its lock files.
    if (checksFirst && branch.position.conflicts.length === 0)
        return null;
    const merge = await (0,unmerged/* findUnresolvedMerge */.h)(branch);
    if (!merge)
        return null;
    const conflict = await (0,branch_conflicts/* describeConflict */.we)(branch.repo.git, merge);
    const message = branch.lockFiles.withAdvice(conflict, merge.files);
    if (checksFirst)
        branch.reporter.emit({ type: "check", name: "conflicts", passed: false, detail: message });
    return { code: "conflict", message };
}
function attemptLimit({ saved, runtime }, merges) {
    if (saved.request.kind === "check")
        return 0;
    // Other people's commits may have to be merged in repeatedly, and each merge may break the work. That is not the
    // agent's fault, so it gets an extra attempt for each merge after the first.
    return runtime.options.attempts + Math.max(0, merges - 1);
}
/** Checks the worktree after each attempt, and stops the ticket when an attempt makes no progress. */
class AttemptChecker {
    steps;
    maxAttempts;
    merges;
    previous = null;
    constructor(steps, maxAttempts, merges) {
        this.steps = steps;
        this.maxAttempts = maxAttempts;
        this.merges = merges;
    }
    async check(request) {
        const { context, task, signal } = this.steps;
        const { branch } = context;
        const { isAfterAgent, earlier } = request;
        const snapshot = await this.takeSnapshot(request);
        if (snapshot.kind === "stopped")
            return snapshot;
        branch.reporter.step("checks");
        const change = await changeWithLockFilesSettled(branch, snapshot.files);
        if (await hasNothingToDeliver(branch, change))
            return (0,deliver_delivery/* stopped */.c)((0,system_deadline/* abortReason */.Js)(signal) ?? whyUnchanged(task, earlier));
        if (isAfterAgent && earlier.length === 0)
            await restoreSummaryIfUnchanged(branch, task, snapshot.files.tree);
        return this.checkChange(change, request);
    }
    async takeSnapshot({ isAfterAgent, earlier }) {
        const { context, task } = this.steps;
        if (isAfterAgent)
            return snapshotFinishedWork(context.branch, task, earlier, this.maxAttempts);
        return { kind: "snapshot", files: await context.branch.snapshot() };
    }
    async checkChange(change, request) {
        const { context, task, signal } = this.steps;
        const { branch, gate } = context;
        const { summary, subject: proposed } = task.conversation;
        const wording = { subject: await (0,subject/* subjectOf */.et)(branch, proposed), summary };
        // If the agent was told that it has weakened the tests and changed nothing, it stands by its work and is not asked
        // again.
        const earlierCode = request.earlier[0]?.code;
        const isRepeat = this.isSameAsPrevious(filesKey(change), wording, earlierCode);
        const isLastAttempt = task.attempts >= this.maxAttempts || (isRepeat && earlierCode === "tests-weakened");
        const attempt = { isAfterAgent: request.isAfterAgent, isLastAttempt };
        const check = (fixed) => gate.checkFiles(fixed, wording, attempt);
        const { verdict, tree } = await fixAndCheck({ branch, fixer: gate.fixer, signal, check }, change);
        this.previous = { files: filesKey({ ...change, tree }), wording };
        if (verdict.kind !== "failed")
            return verdict;
        const [first] = verdict.failures;
        if (!first || first.stop)
            return verdict;
        if (isRepeat && first.code === earlierCode) {
            const { code, message } = (0,attempts/* combinedReason */._)(first, verdict.failures);
            return (0,deliver_delivery/* stopped */.c)({ code, message: `${message}\n${NO_PROGRESS}` });
        }
        return { kind: "failed", failures: verdict.failures.map((failure) => this.withHint(failure, change, request)) };
    }
    isSameAsPrevious(files, wording, earlierCode) {
        if (files !== this.previous?.files)
            return false;
        // With a `subject` template, `verify` may lint the commit message, so a new message alone counts as progress.
        const hasTemplate = this.steps.context.branch.spec.subject !== contract_subject/* DEFAULT_SUBJECT */.VM;
        const messageMayFailVerify = hasTemplate && earlierCode === "verify-failed";
        return !messageMayFailVerify || (0,external_node_util_.isDeepStrictEqual)(wording, this.previous.wording);
    }
    /**
     * Adds a hint to a failure's message about a cause that the agent cannot see: some of its files are not in the
     * commit, or other people's commits were merged in.
     */
    withHint(failure, { unresolved }, { isAfterAgent }) {
        const { lockFiles } = this.steps.context.branch;
        if (failure.code === "conflict")
            return { ...failure, message: lockFiles.withAdvice(failure.message, unresolved) };
        if (isAfterAgent)
            return withLeftOutHint(failure, this.steps.context.branch.workspace.leftOut);
        if (this.merges === 0)
            return failure;
        return { ...failure, message: `${AFTER_MERGE} ${failure.message}` };
    }
}
/** Identifies the state of the worktree's files, including those that git cannot commit. */
function filesKey({ tree, nestedRepositories, unreadable, tooLarge }) {
    return [tree, ...nestedRepositories, ...unreadable, ...tooLarge].join();
}
/** A lock file whose manifest conflicted too can be settled only now, when the manifest has been resolved. */
async function changeWithLockFilesSettled(branch, files) {
    const change = await (0,measure/* changeOfFiles */.TG)(branch, files);
    if (!(await branch.lockFiles.settleInWorktree(change)))
        return change;
    return (0,measure/* changeOfFiles */.TG)(branch, await branch.snapshot());
}
/**
 * Takes a snapshot of the files once the agent has finished. If the commit would leave out source files that the agent
 * wrote, the agent is first told so, once. That extra message does not count as an attempt.
 */
async function snapshotFinishedWork(branch, task, earlier, maxAttempts) {
    const unfinished = stopIfUnfinished(branch, task, earlier);
    if (unfinished)
        return unfinished;
    const { workspace } = branch;
    const alreadyKnown = (0,agent_files/* leftOutSourceFiles */.Cu)(workspace.leftOut);
    const files = await branch.snapshot();
    const leftOut = (0,agent_files/* leftOutSourceFiles */.Cu)(workspace.leftOut);
    if (leftOut.every((path) => alreadyKnown.includes(path)))
        return { kind: "snapshot", files };
    // If the agent has just reached a limit, another message would fail work that is otherwise finished.
    if (task.conversation.meter.exhausted)
        return { kind: "snapshot", files };
    workspace.reporter.notice(`The agent is told that the commit leaves out ${(0,wording/* formatList */.ki)(leftOut)}.`);
    const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
    const failure = await task.attempt([], maxAttempts, message);
    if (failure)
        return (0,deliver_delivery/* stopped */.c)(failure);
    const unfinishedNow = stopIfUnfinished(branch, task, earlier);
    if (unfinishedNow)
        return unfinishedNow;
    return { kind: "snapshot", files: await branch.snapshot() };
}
/** Stops the ticket if the agent has asked a question, or has said that it cannot finish. */
function stopIfUnfinished({ spec, repo }, task, earlier) {
    const unfinished = (0,outcome/* findUnfinishedReason */.ru)(task.conversation, howToAnswer(spec, repo));
    if (!unfinished)
        return null;
    // The last failed checks are added, since one of them, such as a failing base, may be why the agent stopped.
    const failedChecks = earlier.map(({ message }) => `Before the agent stopped, this check failed: ${message}`);
    return (0,deliver_delivery/* stopped */.c)({ ...unfinished, message: [unfinished.message, ...failedChecks].join("\n\n") });
}
/**
 * If the agent has changed nothing since an earlier run, its summary says only that. This puts back the earlier run's
 * summary, which describes the work, for the commit message and the pull request.
 */
async function restoreSummaryIfUnchanged(branch, { conversation }, tree) {
    const { repo, spec, reporter } = branch;
    const { tip, fork } = branch.position;
    if (tip === fork)
        return;
    // On a pull request the agent's summary is its reply to a person, so it is never replaced.
    if (spec.ticket.github?.pull)
        return;
    const tipTree = await (0,refs/* treeOf */.g7)(repo.git, tip);
    if (tree !== tipTree)
        return;
    const earlierSummary = (0,state_history/* lastSummary */.Jd)(await branch.history(), spec.origin);
    if (!earlierSummary)
        return;
    if ((0,contract_request/* isCheckOrContinue */.lp)(branch.saved.request)) {
        reporter.warn(`The agent changed nothing, and said: ${(0,wording/* truncateText */.EJ)(conversation.summary, MAX_ANSWER_LENGTH)}`);
    }
    conversation.summary = earlierSummary;
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/deliver/push.ts
var deliver_push = __webpack_require__(15309);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/pipeline/unfinished.ts
var unfinished = __webpack_require__(45281);
;// CONCATENATED MODULE: ./src/pipeline/save-first.ts
// How a ticket's work gets into the first push after a signal.



/** Saves the files of a ticket that has stopped. After a signal, this also waits until the first push has them. */
async function saveStopped(context, stop, firstPush) {
    const { branch, gate } = context;
    const addToPush = async (commit) => {
        if (!firstPush.isWaitingFor(branch))
            return;
        if (!commit && isTipOnRemote(branch))
            return;
        const verdict = await gate.checkpoint(commit);
        if (verdict.kind === "checked")
            await firstPush.add(branch, verdict.work);
    };
    await (0,unfinished/* saveUnfinished */.r)(context, stop, branch.spec.origin, addToPush);
    // If the files made no new checkpoint, the branch may still have commits that the remote lacks.
    await addToPush();
    firstPush.stopExpecting(branch);
    await firstPush.wait();
}
/**
 * For checked work that is being delivered. It needs no snapshot, so a signal adds it to the push at once, however long
 * the merge queue or GitHub takes to answer. Disposing of the result waits for that push.
 */
function pushFirstOnSignal(branch, work, firstPush) {
    let pushing;
    const listener = (0,abort/* whenAborted */.eG)(shutdown/* shutdown */.n_, () => {
        if (isTipOnRemote(branch))
            firstPush.stopExpecting(branch);
        else if (firstPush.isWaitingFor(branch))
            pushing = firstPush.add(branch, work);
    });
    return {
        [Symbol.asyncDispose]: async () => {
            listener[Symbol.dispose]();
            await pushing;
        },
    };
}
/** Whether the remote had the branch's latest commit when the ticket started. */
function isTipOnRemote({ position, published }) {
    return [position.fork, published.tip, published.pull?.head].includes(position.tip);
}

;// CONCATENATED MODULE: ./src/pipeline/checkpoint-pusher.ts









const PUSH_INTERVAL_MS = 10 * 60_000;
/** A ticket waits this long for a push. After that the ticket goes on, and the push continues in the background. */
const MAX_WAIT_MS = 30_000;
const STILL_WORKING = {
    code: "killed",
    message: "The run never ended. This is the last checkpoint that it pushed.",
};
/**
 * With the `push` option, pushes checkpoints while a ticket runs, so that its work survives if the machine vanishes.
 */
class CheckpointPusher {
    context;
    timer;
    ended = new AbortController();
    pushing = Promise.resolve();
    lastPushed = "";
    constructor(context) {
        this.context = context;
        if (context.branch.spec.push)
            this.timer = setInterval(() => this.push(STILL_WORKING), PUSH_INTERVAL_MS);
    }
    /**
     * Pushes a checkpoint, and never throws. `stop` is recorded in the checkpoint as the reason why the work stopped,
     * which a later run reads if this one dies.
     */
    async push(stop = STILL_WORKING) {
        if (!this.timer)
            return;
        this.pushing = this.pushing.then(() => this.pushOrWarn(stop));
        await Promise.race([this.pushing, (0,external_node_timers_promises_.setTimeout)(MAX_WAIT_MS, null, { ref: false })]);
    }
    async [Symbol.asyncDispose]() {
        clearInterval(this.timer);
        // A push that is under way is cancelled, since the ticket's delivery is about to push something newer.
        this.ended.abort();
        await this.pushing;
    }
    async pushOrWarn(stop) {
        const { reporter } = this.context.branch;
        const signal = AbortSignal.any([this.ended.signal, shutdown/* shutdown */.n_]);
        if (signal.aborted)
            return;
        try {
            await this.pushIfChanged(stop, signal);
        }
        catch (error) {
            if (!signal.aborted)
                reporter.warn(`A checkpoint of the work so far could not be pushed: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    async pushIfChanged(stop, signal) {
        const { branch } = this.context;
        const { repo, spec, published, reporter } = branch;
        const work = await (0,pins/* retryIfPruned */.ww)(repo, () => this.prepareCheckpoint(stop));
        if (!work)
            return;
        const state = `${work.tree} ${branch.position.tip}`;
        if (state === this.lastPushed)
            return;
        const push = await (0,deliver_push/* pushWip */.Ty)(repo, { branch: spec.branch, remoteTip: published.tip }, work, signal);
        if (push.kind === "refused")
            throw new Error(push.cause);
        this.lastPushed = state;
        reporter.notice(`The work so far is on the remote, at ${(0,wip/* wipRef */.Md)(spec.branch)}.`);
    }
    /** Makes a checkpoint of the work so far. Returns null if there is nothing new, or if the work must not be pushed. */
    async prepareCheckpoint(stop) {
        const { branch, gate } = this.context;
        const { spec, workspace, position } = branch;
        const { record } = workspace.worktree;
        // While Offshoot is still checking files out into the worktree, the missing ones would look like the agent's
        // deletions.
        if (record?.state === "filling")
            return null;
        let commit;
        if (record?.state === "working")
            commit = await this.commitAgentsEdits(position.tip, stop, spec.origin);
        if (!commit && isTipOnRemote(branch))
            return null;
        const verdict = await gate.checkpoint(commit);
        if (verdict.kind !== "checked")
            return null;
        // The ticket kept running while the checkpoint was made. If the branch has moved since, the checkpoint is out of
        // date.
        const isCurrent = workspace.worktree.record === record && branch.position === position;
        return isCurrent ? verdict.work : null;
    }
    /**
     * Commits the files that the agent is working on, without disturbing it. Returns undefined if nothing has changed.
     */
    async commitAgentsEdits(tip, stop, origin) {
        const { branch } = this.context;
        const tree = await branch.workspace.snapshotWhileWorking(tip);
        if (!tree)
            return undefined;
        const tipTree = await (0,refs/* treeOf */.g7)(branch.repo.git, tip);
        if (tree === tipTree)
            return undefined;
        return (0,unfinished/* createCheckpoint */.v)(branch, tree, stop, origin);
    }
}

;// CONCATENATED MODULE: ./src/pipeline/earlier-work.ts




async function recheck({ branch, gate }, summary, signal) {
    const { spec, position } = branch;
    // `offshoot check` may have been given a `fix` that the earlier run did not have.
    const { fixer } = gate;
    if (fixer && branch.saved.request.kind === "check") {
        const isFixed = await (0,pins/* retryIfPruned */.ww)(branch.repo, () => isTipFixed(branch, fixer, signal));
        if (!isFixed)
            return { kind: "unchecked", failures: [] };
    }
    // With `deliver: merge`, the work must be verified together with the latest base. If the base has moved, `verify` is
    // therefore put off until the base has been merged in.
    const mayVerify = !spec.target.movesBase || position.fork === spec.base.commit;
    const verdict = await (0,pins/* retryIfPruned */.ww)(branch.repo, () => gate.checkTip(summary, { mayVerify }));
    if (!verdict)
        return { kind: "unchecked", failures: [] };
    if (verdict.kind === "checked") {
        await warnOfNewOptions(branch, verdict.work);
        return verdict;
    }
    const unfixable = verdict.failures.find(({ code }) => !(0,checks_check/* isFixable */.G4)(code));
    if (!unfixable)
        return { kind: "unchecked", failures: verdict.failures };
    if (unfixable.stop)
        return { kind: "refused", reason: unfixable.stop };
    const message = `${unfixable.message}\nThat change is in an earlier run's commit, on ${spec.branch}. Start again with \`fresh\`.`;
    return { kind: "refused", reason: { code: unfixable.code, message } };
}
/** Warns if `mark` or `sign-off` is set now, but was not when the work was committed. */
async function warnOfNewOptions(branch, { tree, message }) {
    const { spec, reporter } = branch;
    // With `deliver: merge` there is nothing to warn of: the merge queue makes a new commit, and applies both options to
    // it.
    if (spec.target.movesBase)
        return;
    const markedTree = await (0,mark/* withTicketMarked */.r)(branch, tree);
    if (markedTree !== tree) {
        reporter.warn(`An earlier run committed the work without the \`mark\` option, so the ticket's status is not ${spec.mark}.`);
    }
    if (spec.signOff && !/^Signed-off-by: /im.test(message)) {
        reporter.warn("An earlier run committed the work without `sign-off`. Amend that commit with `--signoff`, or start again with `fresh`.");
    }
}

// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/worktree/left-out/keep.ts
var keep = __webpack_require__(55285);
;// CONCATENATED MODULE: ./src/pipeline/start.ts



/**
 * Puts the ticket's branch where the plan says that this run begins. Merging the base (`start.base`) is not done here:
 * that waits until it is known that the work has to be checked again.
 */
async function prepareBranch(branch, start) {
    const { spec, reporter } = branch;
    if (start.notes.includes("found-in-progress")) {
        reporter.notice("An earlier run never ended. This run continues from the checkpoint that it pushed to the remote.");
    }
    if (start.notes.includes("shares-only-title")) {
        reporter.warn(`This run continues the work on ${spec.branch}, whose ticket had the same title but another path and text. If that was another ticket, give this one its own \`id\`.`);
    }
    for (const tip of start.setAside)
        await setEarlierWorkAside(branch, tip);
    if (start.clearsFiles)
        await removeIgnoredFiles(branch);
    if (start.resetTo)
        await branch.reset(start.resetTo);
    for (const tip of start.mergeIn)
        await branch.mergeIn(tip);
}
async function setEarlierWorkAside({ repo, spec, reporter }, { commit, why }) {
    if (why === "superseded") {
        await (0,kept_work/* backUp */.vm)(repo.git, spec.branch, commit);
        return;
    }
    const ref = await (0,kept_work/* setAside */.Fi)(repo.git, spec.branch, commit);
    const startsOver = `That work is set aside at ${ref}, and this ticket starts from the base.`;
    switch (why) {
        case "fresh":
        case "rewritten":
            reporter.notice(`The earlier work is set aside at ${ref}.`);
            break;
        case "commits-removed":
            reporter.warn(`An earlier run never ended, and its work builds on commits that have since been removed from the branch. That work is set aside at ${ref}.`);
            break;
        case "other-ticket":
            reporter.warn(`${spec.branch} had the work of another ticket with the id ${spec.ticket.id}. ${startsOver}`);
            break;
        case "reverted":
            reporter.warn(`${spec.branch} had the work that was reverted. ${startsOver}`);
            break;
    }
}
/** Removes the files that git ignores from the worktree, after saving those that may be somebody's work. */
async function removeIgnoredFiles({ repo, workspace, reporter }) {
    const { worktree } = workspace;
    if (worktree.isNew)
        return;
    const warnings = await (0,keep/* saveIgnoredFiles */.z)(repo, worktree);
    reporter.warn(...warnings);
    await (0,repository/* gitIn */.uM)(repo, worktree).run(["clean", "-fdXq"]);
}

;// CONCATENATED MODULE: ./src/pipeline/commit.ts
var commit_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var commit_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

















const MAX_MERGES = 20;
const TOO_MANY_MERGES = {
    code: "conflict",
    message: "Other commits kept arriving before the work could be delivered. Run the ticket again when they have stopped.",
};
/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
async function commitAndDeliver(plan, steps) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { context, task, delivery, firstPush } = steps;
        const { branch, gate } = context;
        await prepareBranch(branch, plan.from);
        if (plan.kind === "refuse")
            return (0,deliver_delivery/* delivered */.b)({}, plan.reason);
        gate.loadEarlierResults(plan.earlier);
        task.conversation.summary = plan.kind === "agent" ? "" : plan.summary;
        const stage = await firstStage(plan, steps);
        if (stage.kind === "refused")
            return (0,deliver_delivery/* delivered */.b)({}, stage.reason);
        const _expected = commit_addDisposableResource(env_1, firstPush.expect(branch), false);
        const asStopped = (error) => (0,deliver_delivery/* stopped */.c)((0,pipeline_result/* reasonOf */.A3)(error));
        const outcome = await checkAndDeliver(steps, stage, plan.from.base).catch(asStopped);
        delivery.expectWork?.(false);
        await steps.show?.folder.save();
        if (outcome.kind === "delivered")
            return outcome;
        const reason = whyStopped(outcome.reason, task, branch.spec, branch.repo);
        await saveStopped(context, stopFor(reason, steps), firstPush);
        // The work failed before too. Pushing it again after each move of the base would only start CI and notify people.
        // A reviewer's rejection is pushed, so that no later run pays for the same review.
        const failsAgain = isFailure(reason, task.attempts) && reason.code !== "review-rejected";
        if (plan.withoutAgent && failsAgain)
            return (0,deliver_delivery/* delivered */.b)({}, plan.withoutAgent);
        return await (0,stopped/* deliverStopped */.p)(context, delivery, workReport(steps), reason);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        commit_disposeResources(env_1);
    }
}
async function firstStage(plan, { context, signal }) {
    if (plan.kind === "deliver")
        return recheck(context, plan.summary, signal);
    if (plan.kind === "check")
        return { kind: "unchecked", failures: [] };
    return { kind: "agent" };
}
/** Brings the branch up to date with the base, and then checks and delivers the work. */
async function checkAndDeliver(steps, stage, base) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch } = steps.context;
        const pusher = commit_addDisposableResource(env_2, new CheckpointPusher(steps.context), true);
        const tipBefore = branch.position.tip;
        if (stage.kind !== "checked") {
            const ending = await catchUpWithBase(steps.context, base);
            if (ending)
                return ending;
        }
        // If merging the base has changed the branch, the failures that were found before may no longer apply, so they are
        // dropped.
        if (stage.kind === "unchecked" && branch.position.tip !== tipBefore) {
            return await deliverUntilCurrent(steps, { stage: { kind: "unchecked", failures: [] }, merges: 1 }, pusher);
        }
        return await deliverUntilCurrent(steps, { stage, merges: 0 }, pusher);
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_1 = commit_disposeResources(env_2);
        if (result_1)
            await result_1;
    }
}
/**
 * Checks and delivers the work.
 * Whenever other commits reach the branch or the base first, merges them and starts over.
 */
async function deliverUntilCurrent(steps, start, pusher) {
    const { branch, gate } = steps.context;
    let { stage } = start;
    for (let merges = start.merges; merges <= MAX_MERGES; merges++) {
        const leak = await gate.findSecretsInHistory();
        if (leak)
            return (0,deliver_delivery/* delivered */.b)({}, leak);
        const committed = await commitCheckedWork(steps, stage, merges, pusher);
        if (committed.kind === "stopped")
            return committed;
        // The loop repeats only after other commits have been merged in, so the next pass must run the checks again.
        stage = { kind: "unchecked", failures: [] };
        if (committed.kind === "moved")
            continue;
        const outcome = await showAndDeliver(steps, committed.work, { isFirstTry: merges === start.merges });
        if (outcome.kind !== "behind")
            return outcome;
        // On the last try, the newer base is not merged in. The branch then stays at a commit that has passed the checks,
        // which a later run can deliver without calling the agent.
        if (merges === MAX_MERGES && outcome.isBase)
            return (0,deliver_delivery/* stopped */.c)((0,merge/* baseBusyReason */.Z)(branch.spec.baseName, merges));
        const refusal = await mergeNewerCommit(branch, outcome, pusher);
        if (refusal)
            return refusal;
    }
    return (0,deliver_delivery/* stopped */.c)(TOO_MANY_MERGES);
}
/** Runs `show` before the delivery, so that a pull request has what it shows. */
async function showAndDeliver(steps, work, { isFirstTry }) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const { context, delivery, show, firstPush } = steps;
        const _onSignal = commit_addDisposableResource(env_3, pushFirstOnSignal(context.branch, work, firstPush), true);
        if (isFirstTry || !context.branch.spec.target.movesBase) {
            await show?.run(work);
            return await delivery.deliver(work, workReport(steps));
        }
        // Other tickets may be waiting for one that the merge queue has sent back, so that one lands first.
        const outcome = await delivery.deliver(work, workReport(steps));
        if (outcome.kind !== "delivered")
            return outcome;
        delivery.release?.();
        await show?.run(work);
        return outcome;
    }
    catch (e_3) {
        env_3.error = e_3;
        env_3.hasError = true;
    }
    finally {
        const result_2 = commit_disposeResources(env_3);
        if (result_2)
            await result_2;
    }
}
/** Merges the base into the branch, if the plan asks for that. Returns how the ticket ends, or null if it can go on. */
async function catchUpWithBase({ branch, gate }, how) {
    const { tip, fork, base, conflicts } = branch.position;
    if (how === "leave" || fork === base || conflicts.length > 0)
        return null;
    if (how === "merge-if-conflicting") {
        const trial = await (0,history_history/* mergeTrees */.Md)((0,online/* gitWithRemoteAccess */.$W)(branch.repo), tip, base);
        if (trial.conflicts.length > 0)
            await branch.mergeIn(base);
        return null;
    }
    // Secrets are looked for before the base is merged. To remove one, the user must rebase the branch, which is harder
    // once it has a merge commit.
    const leak = await gate.findSecretsInHistory();
    if (leak)
        return (0,deliver_delivery/* delivered */.b)({}, leak);
    // The merge is refused if the work needs commits that were removed from the base. That stops the ticket only with
    // `deliver: merge`, since the work can still be delivered as a branch.
    const merge = await (0,merge_base/* mergeBaseInto */.a)(branch, base);
    if (merge.kind === "refused" && branch.spec.target.movesBase)
        return (0,deliver_delivery/* stopped */.c)(merge.reason);
    return null;
}
/** Merges the commit that reached the remote branch or the base first. Returns why the ticket stops, or null. */
async function mergeNewerCommit(branch, newer, pusher) {
    if (!newer.isBase) {
        await branch.mergeIn(newer.commit);
        return null;
    }
    await pusher.push();
    const merge = await (0,merge_base/* mergeBaseInto */.a)(branch, newer.commit);
    if (merge.kind === "refused")
        return (0,deliver_delivery/* stopped */.c)(merge.reason);
    return null;
}
/** Makes attempts until the work passes the checks, and puts the checked commit on the branch. */
async function commitCheckedWork(steps, stage, merges, pusher) {
    if (stage.kind === "checked")
        return stage;
    const { branch } = steps.context;
    const failures = stage.kind === "unchecked" ? stage.failures : [];
    const rules = await attemptRules(steps, { checksFirst: stage.kind === "unchecked", merges, failures });
    const checked = await (0,attempts/* attemptUntilChecked */.n)(steps.task, {
        ...rules,
        beforeRetry: (reason) => pusher.push(stopFor(reason, steps)),
        check: async (request) => {
            // The checks may take long, and the agent is not called again if the run is killed after they have passed.
            await steps.show?.folder.save();
            steps.delivery.expectWork?.(true);
            const verdict = await (0,pins/* retryIfPruned */.ww)(branch.repo, () => rules.check(request));
            if (verdict.kind !== "checked")
                steps.delivery.expectWork?.(false);
            return verdict;
        },
    });
    if (checked.kind === "stopped")
        return checked;
    branch.reporter.step("deliver", `commit to ${branch.spec.branch}`);
    const isSavedWithoutMerge = await branch.save(checked.work);
    if (!isSavedWithoutMerge)
        return { kind: "moved" };
    return checked;
}
/**
 * Builds what a checkpoint's commit message records. That includes the agent's summary and proposed subject, since a
 * later run may deliver the work without calling an agent.
 */
function stopFor({ code, message }, { task, context }) {
    const { summary, subject, hasFinished } = task.conversation;
    const stop = { code, message, rejected: context.gate.rejected, hunks: context.gate.hunkProver?.trailer };
    // The last words of an agent that was interrupted are not a summary of the work.
    if (hasFinished || task.attempts === 0)
        stop.summary = summary;
    if (subject)
        stop.proposed = (0,store_message/* safeSubject */.OC)(subject, context.branch.runtime.secrets);
    return stop;
}
function workReport({ task }) {
    const { summary, meter } = task.conversation;
    return { summary, costUsd: meter.costUsd };
}

// EXTERNAL MODULE: ./src/pipeline/found-files.ts
var found_files = __webpack_require__(43268);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/pipeline/people/discussion.ts
var people_discussion = __webpack_require__(46898);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/tickets/github/mentions/may-mention.ts
var may_mention = __webpack_require__(73075);
;// CONCATENATED MODULE: ./src/pipeline/people/mentions.ts
var mentions_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var mentions_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});




/** Mentions are an extra, so reading them may not wait out a rate limit, as other requests do. */
const TIME_LIMIT_MS = 60_000;
const NOTHING = { all: "", inLatestFeedback: "" };
/** Reads what a ticket and the `discussion` on its pull request mention. */
async function readMentionedTexts(ticket, discussion, job) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { run, reporter, limits, outputCheck } = job;
        const { repo, options } = run.runtime;
        // Offshoot writes an audit's tickets itself, and they have all that their agents need.
        if (outputCheck)
            return NOTHING;
        // Only the first few mentions are read, so those in the newest request come first.
        const feedback = ticket.feedback?.toReversed() ?? [];
        const texts = [...feedback, requestOf(ticket), ticket.title, ticket.body, discussion];
        const inTopic = ticket.topic?.mentions ?? [];
        if (inTopic.length === 0 && !texts.some(may_mention/* mayMention */._))
            return NOTHING;
        const { mentionsIn } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(798)]).then(__webpack_require__.bind(__webpack_require__, 10798));
        const mentions = [...texts.flatMap(mentionsIn), ...inTopic];
        const own = ownNumbersOf(ticket, job);
        if (mentions.every(({ slug, number }) => slug === undefined && own.includes(number)))
            return NOTHING;
        // This is a client of its own, since the run's would remember a failed request, and fail the delivery with it.
        const deadline = mentions_addDisposableResource(env_1, new system_deadline/* Deadline */.B2(TIME_LIMIT_MS, undefined), false);
        const github = await (0,connect/* connectIfPossible */.X)(repo, AbortSignal.any([limits.signal, deadline.signal]));
        if (!github)
            return await withoutGitHub(job);
        const { formatMentioned, readMentioned } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5516), __webpack_require__.e(5771)]).then(__webpack_require__.bind(__webpack_require__, 62575));
        const warn = (message) => reporter.warn(message);
        const notice = (message) => reporter.notice(message);
        const mentioned = await readMentioned(mentions, { github, own, branchPrefix: options.branchPrefix, warn, notice });
        const inFeedback = mentionsIn(feedback[0] ?? "").map(({ number }) => number);
        const pages = mentioned.pages.filter(({ number }) => inFeedback.includes(number));
        const leftOut = inFeedback.length > 0 ? mentioned.leftOut : [];
        return { all: formatMentioned(mentioned), inLatestFeedback: formatMentioned({ pages, leftOut }) };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        mentions_disposeResources(env_1);
    }
}
/** The comment that asks for work on an issue is the last paragraph of the ticket's body. */
function requestOf({ request, body, isRequested, github }) {
    if (!isRequested || !github?.issue || github.pull)
        return request;
    return body.split("\n\n").at(-1) ?? "";
}
function ownNumbersOf({ github, topic }, { state }) {
    const ofBranch = state.pull?.status === "unreadable" ? null : state.pull;
    const pages = [github?.issue, github?.pull, topic, ofBranch];
    return pages.flatMap((page) => page?.number ?? []);
}
/** In a project that is not on GitHub, `#12` means something else, and there is nothing to say. */
async function withoutGitHub({ run, reporter }) {
    if (await (0,repo_id/* repoIdOf */.f5)(run.runtime.repo)) {
        reporter.notice("The agent is not given the issues that the ticket mentions. For that, set GITHUB_TOKEN or GH_TOKEN.");
    }
    return NOTHING;
}

;// CONCATENATED MODULE: ./src/pipeline/people/background.ts
// What an agent is told besides its ticket: the discussion on its pull request, the issues that the ticket mentions, and
// where to find a discussion that is too long for the brief. This is read only when an agent starts, and is not saved.
// So it costs a skipped ticket nothing, and a change in it is no change to the ticket.




/** Reads a ticket's background once, so that its agent and its reviewer get the same. */
class Background {
    ticket;
    job;
    texts;
    constructor(ticket, job) {
        this.ticket = ticket;
        this.job = job;
    }
    /** Each agent has its own `attachments`, in which it gets the long discussions. */
    giveTo = async (attachments) => {
        this.texts ??= this.read();
        const { discussion, mentioned, long } = await this.texts;
        const notes = [];
        for (const each of long)
            notes.push(await this.attach(each, attachments));
        const context = joinParagraphs([this.ticket.context, discussion, ...notes, mentioned.all]);
        const newBackground = joinParagraphs([...notes, mentioned.inLatestFeedback]);
        return { ticket: { ...this.ticket, context }, newBackground };
    };
    async read() {
        const { ticket, job } = this;
        const discussion = await (0,people_discussion/* readOwnDiscussion */.h7)(job);
        const long = [];
        for (const each of [...(ticket.longDiscussions ?? []), ...discussion.long])
            long.push(await this.withText(each));
        const mentioned = await readMentionedTexts(ticket, discussion.text, job);
        return { discussion: discussion.text, mentioned, long };
    }
    /** A saved ticket, such as that of `offshoot continue`, has only the number of a long discussion. */
    async withText(discussion) {
        const { run, reporter } = this.job;
        if (discussion.text !== undefined)
            return discussion;
        const problem = `The agent is not given the older comments on #${discussion.number}.`;
        if (!run.github) {
            reporter.warn(`${problem} Set GITHUB_TOKEN or GH_TOKEN, so that they can be read again.`);
            return discussion;
        }
        const { readApprovedRemarks } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(9236)]).then(__webpack_require__.bind(__webpack_require__, 39236));
        try {
            const text = await readApprovedRemarks(run.github, discussion, this.ticket.github?.issue?.authorComments);
            return { ...discussion, text };
        }
        catch (error) {
            if (!(error instanceof github_errors/* GitHubError */.y_))
                throw error;
            reporter.warn(`${problem} ${(0,errors/* messageOf */.bD)(error)}`);
            return discussion;
        }
    }
    /** Saves a long discussion as a file, and returns the paragraph that tells the agent of it. */
    async attach({ number, text }, attachments) {
        const lead = `The discussion on #${number} is too long to quote in full.`;
        const unavailable = `${lead} You cannot read the rest. If the work depends on it, say so.`;
        if (text === undefined)
            return unavailable;
        const path = await attachments.add(`comments-${number}.md`, `${text}\n`);
        if (path)
            return `${lead} All of it is in ${path}, oldest first. Search that file, or read it in parts.`;
        this.job.reporter.warn(`The agent is not given the older comments on #${number}, since it cannot read files. Add Read to \`tools\`, or to the agent's role.`);
        return unavailable;
    }
}
function joinParagraphs(paragraphs) {
    return paragraphs.filter(Boolean).join("\n\n");
}

// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/pipeline/read-only.ts







/**
 * Runs a read-only agent, whose result is its report.
 * If `outputCheck` rejects the output, the agent gets one more attempt.
 */
async function runReport(branch, task, outputCheck) {
    const { runtime, published } = branch;
    const { worktree, sandboxed } = branch.workspace;
    const folder = (0,sandbox_sandbox/* pathInSandbox */.An)(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
    const rules = { maxAttempts: 2, check: () => checkReport(branch, task, folder, outputCheck) };
    const outcome = await (0,attempts/* attemptUntilChecked */.n)(task, rules).catch((error) => (0,deliver_delivery/* stopped */.c)((0,pipeline_result/* reasonOf */.A3)(error)));
    await branch.markIdle();
    // An audit's worktree is removed even if it has changed files. An audit delivers no files, so those can only be
    // by-products, such as build output.
    const cleanup = { base: undefined, force: Boolean(outputCheck) };
    if (published.pull)
        cleanup.base = { ref: null, commit: published.pull.head };
    const stopReason = outcome.kind === "stopped" ? outcome.reason : null;
    return { ...(0,deliver_delivery/* delivered */.b)({}, findReportFailure(branch, task, stopReason)), cleanup };
}
async function checkReport({ spec, repo }, task, folder, outputCheck) {
    if (outputCheck) {
        const failure = await outputCheck.run({ output: task.conversation.output, folder });
        if (failure && task.attempts === 1)
            return { kind: "failed", failures: [failure] };
    }
    else {
        const unfinished = (0,outcome/* findUnfinishedReason */.ru)(task.conversation, howToAnswer(spec, repo));
        if (unfinished)
            return (0,deliver_delivery/* stopped */.c)(unfinished);
    }
    return { kind: "checked", work: null };
}
function findReportFailure({ spec, repo }, task, stopReason) {
    // A second attempt asks the agent to correct its rejected output. If it then gives none, it has withdrawn that
    // output, and the ticket does not fail.
    const hasWithdrawn = stopReason?.code === "no-output" && task.attempts > 1;
    if (stopReason && !hasWithdrawn)
        return whyStopped(stopReason, task, spec, repo);
    const { deniedTools, usedTools, summary, output } = task.conversation;
    const hasUsedNoTool = [...usedTools].every((tool) => tool === "StructuredOutput");
    if (deniedTools.size > 0 && hasUsedNoTool)
        return (0,verdict/* toolsDenied */.RN)([...deniedTools]);
    if (summary.trim() || output !== null)
        return null;
    return { code: "no-output", message: "The agent ended without a report. Run the ticket again." };
}
/** Removes the agent's words and output from an event, since nothing has checked them yet. Null if nothing is left. */
function withoutUncheckedOutput(event) {
    if (event.type === "text")
        return null;
    if (event.type === "tool_use" && event.name === "StructuredOutput")
        return { ...event, input: {} };
    return event;
}

// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var contract_secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/checks/show/content.ts
var show_content = __webpack_require__(31022);
;// CONCATENATED MODULE: ./src/checks/show/pairs.ts




/** Pairs the files of the two runs by name, and warns of each file that is left out. */
function pairFiles(onBase, onWork, secrets) {
    const pairs = [];
    const leftOut = [];
    for (const name of new Set([...onWork.keys(), ...onBase.keys()])) {
        const after = onWork.get(name);
        // The base's file is left out too. By itself, it would look as if the work no longer wrote the file.
        if (after?.kind === "refused") {
            leftOut.push({ name, side: "work", problem: after.problem });
            continue;
        }
        const before = comparableWith(after?.bytes, onBase.get(name));
        if (before?.kind === "refused")
            leftOut.push({ name, side: "base", problem: before.problem });
        const pair = { name, before: before?.kind === "read" ? before.bytes : null, after: after?.bytes ?? null };
        if (pair.before || pair.after)
            pairs.push(pair);
    }
    return { pairs, warnings: describeLeftOut(leftOut, secrets) };
}
function comparableWith(after, before) {
    if (!after || before?.kind !== "read" || (0,show_content/* kindOf */.I)(before.bytes) === (0,show_content/* kindOf */.I)(after))
        return before;
    return { kind: "refused", problem: "an image cannot be compared with text" };
}
/** Files with the same problem share a warning, since a script may write thousands. */
function describeLeftOut(leftOut, secrets) {
    const byCause = (0,group_by/* groupBy */.$)(leftOut, ({ side, problem }) => `from the run on the ${side}: ${problem}`);
    return [...byCause].map(([cause, files]) => {
        const names = files.map(({ name }) => ((0,show_content/* secretInText */.d8)(name, secrets) ? contract_secrets/* MASK */.v5 : (0,wording/* oneLine */.TN)(name)));
        return `\`show\` leaves out ${(0,wording/* formatList */.ki)(names)} ${cause}.`;
    });
}

// EXTERNAL MODULE: ./src/contract/text/excerpt.ts + 1 modules
var excerpt = __webpack_require__(41714);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/system/access.ts
var access = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
// EXTERNAL MODULE: ./src/worktree/left-out/content.ts
var content = __webpack_require__(26655);
;// CONCATENATED MODULE: ./src/checks/show/folder.ts
// Reads a folder that an agent or its script has written to. No link is followed.





const SLASH = Buffer.from("/");
/** Yields all that is below a folder. Yields nothing if the folder is missing, or has been replaced by a link. */
function* entriesBelow(top) {
    const root = Buffer.from(top);
    const pending = (0,access/* grantAccess */.$w)(root) ? [root] : [];
    for (const folder of pending) {
        for (const base of (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.readdirSync)(folder, "buffer")) ?? []) {
            const location = Buffer.concat([folder, SLASH, base]);
            const stats = (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.lstatSync)(location));
            if (!stats)
                continue;
            if (stats.isDirectory() && (0,access/* grantAccess */.$w)(location))
                pending.push(location);
            yield { name: nameAsText(location.subarray(root.length + 1)), location, stats };
        }
    }
}
function nameAsText(name) {
    if ((0,external_node_buffer_.isUtf8)(name))
        return name.toString();
    return name.toString("latin1").replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}
/** Reads a regular file. `all` has the other entries of its folder, among which it may have hard links. */
function readEntry({ location, stats }, all) {
    if (stats.isSymbolicLink())
        return refused("it is a symbolic link");
    if (!stats.isFile())
        return refused("it is not a regular file");
    const linksInFolder = all.filter((other) => other.stats.ino === stats.ino && other.stats.dev === stats.dev);
    if (stats.nlink > linksInFolder.length)
        return refused("it is a hard link to a file outside the folder");
    (0,access/* grantAccess */.$w)(location);
    const bytes = (0,content/* readFileRange */.q)(location, 0, stats.size);
    if (!bytes)
        return refused("it cannot be read");
    return { kind: "read", bytes };
}
function refused(problem) {
    return { kind: "refused", problem };
}

;// CONCATENATED MODULE: ./src/checks/show/limits.ts

const MiB = 2 ** 20;
const SHOW_LIMITS = {
    scriptBytes: 32 * 1024,
    /** The time for one run of the script. */
    runMs: 5 * 60_000,
    /** What is kept of one run. */
    files: 20,
    fileBytes: 5 * MiB,
    totalBytes: 20 * MiB,
    /** A script that writes more than this to its folder is stopped, before it can fill the disk. */
    entriesWhileRunning: 5000,
    bytesWhileRunning: 256 * MiB,
};
/** The script gets no more time than a whole ticket does. A `timeout` of 0 means that a ticket has no limit. */
function scriptTimeLimit(timeout) {
    return Math.min(SHOW_LIMITS.runMs, timeout || SHOW_LIMITS.runMs);
}
function describeLimits(timeout) {
    const { files, fileBytes, totalBytes } = SHOW_LIMITS;
    const time = (0,wording/* formatDuration */.a3)(scriptTimeLimit(timeout));
    return `A run may take ${time}, and write ${files} files, of ${(0,wording/* formatBytes */.z3)(fileBytes)} each and ${(0,wording/* formatBytes */.z3)(totalBytes)} in all.`;
}

;// CONCATENATED MODULE: ./src/checks/show/collect.ts




/** Reads the files that the script wrote, and says of each that may not be shown why that is. */
function collectFiles(folder, secrets) {
    const entries = [...entriesBelow(folder)].filter(({ stats }) => !stats.isDirectory());
    entries.sort((a, b) => Buffer.compare(a.location, b.location));
    const collected = new Map();
    const used = { files: 0, bytes: 0 };
    for (const entry of entries) {
        const content = findLimitExceeded(entry, used) ?? readChecked(entry, entries, secrets);
        collected.set(entry.name, content);
        if (content.kind === "read") {
            used.files += 1;
            used.bytes += content.bytes.length;
        }
    }
    return collected;
}
function findLimitExceeded({ stats }, used) {
    const { files, fileBytes, totalBytes } = SHOW_LIMITS;
    if (stats.size > fileBytes)
        return refused(`it is larger than ${(0,wording/* formatBytes */.z3)(fileBytes)}`);
    if (used.files >= files)
        return refused(`only ${files} files are shown`);
    if (used.bytes + stats.size > totalBytes)
        return refused(`only ${(0,wording/* formatBytes */.z3)(totalBytes)} are shown in all`);
    return null;
}
function readChecked(entry, all, secrets) {
    const inName = (0,show_content/* secretInText */.d8)(entry.name, secrets);
    if (inName)
        return refused(`its name has ${inName}`);
    const content = readEntry(entry, all);
    if (content.kind === "refused")
        return content;
    if (!(0,show_content/* kindOf */.I)(content.bytes))
        return refused("it is neither text nor a PNG, JPEG, GIF or WebP image");
    const secret = (0,show_content/* secretInBytes */.P$)(content.bytes, secrets);
    if (secret)
        return refused(`it holds ${secret}`);
    return content;
}
/** Whether a running script has written so much to its folder that it must be stopped. */
function isOverfull(folder) {
    let entries = 0;
    let bytes = 0;
    for (const { stats } of entriesBelow(folder)) {
        entries += 1;
        bytes += stats.size;
        if (entries > SHOW_LIMITS.entriesWhileRunning || bytes > SHOW_LIMITS.bytesWhileRunning)
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
;// CONCATENATED MODULE: ./src/checks/show/script.ts
// The script is a single file, so that a reviewer who reads it has read all that the agent added to the run.




const SCRIPT_NAME = "show.sh";
/** Reads the script from the folder in which the agent wrote it. Every kind of line ending becomes "\n". */
function readScript(folder) {
    const entries = topEntriesOf(folder);
    const entry = entries.find(({ name }) => name === SCRIPT_NAME);
    if (!entry)
        return { kind: "missing" };
    const { scriptBytes } = SHOW_LIMITS;
    if (entry.stats.size > scriptBytes)
        return { kind: "refused", problem: `it is larger than ${scriptBytes / 1024}KB` };
    const content = readEntry(entry, entries);
    if (content.kind === "refused")
        return content;
    const text = (0,identity/* tryOrNull */.SH)(() => (0,text_file/* decodeText */.g7)(content.bytes, SCRIPT_NAME));
    if (text === null)
        return { kind: "refused", problem: "it is not UTF-8 text" };
    const others = entries.filter((other) => other !== entry && other.stats.isFile()).map(({ name }) => name);
    return { kind: "script", text, missingFiles: others.filter((name) => text.includes(name)) };
}
function topEntriesOf(folder) {
    const entries = [];
    for (const entry of entriesBelow(folder)) {
        // A folder's own entries come before those of its subfolders.
        if (entry.name.includes("/"))
            break;
        entries.push(entry);
    }
    return entries;
}

;// CONCATENATED MODULE: ./src/checks/show/setup-secrets.ts
// `setup` gets the user's secrets, and may write one to a file such as ~/.npmrc. The script must not find it there,
// since no search could find a secret in the pixels of a screenshot.





/** A larger file is taken to be a program or data, and not settings, so it is not searched. */
const MAX_SEARCHED_BYTES = 8 * 2 ** 20;
const ENTRIES_BETWEEN_YIELDS = 200;
/** Returns the variables of `env` that neither are secrets nor hold one. */
function variablesWithoutSecrets({ passed, options, secrets }) {
    const plain = Object.entries(passed).filter(([name, value = ""]) => {
        return !options.secrets.includes(name) && secrets.countIn(value).size === 0;
    });
    return Object.fromEntries(plain);
}
/** Replaces each secret with `***` in the files of a checkout that has been set up, and in those of its home folder. */
async function maskSecretsInFiles(clean, runtime, signal) {
    if (!(await mayHaveSecrets(runtime)))
        return;
    await clean.prepareHome();
    const { secrets } = runtime;
    for (const folder of [clean.path, clean.home, clean.agentGitDir]) {
        if (folder)
            await writeMaskedFiles(folder, folder, secrets, signal);
    }
    // Other checkouts share an overlay's files. A masked copy in its upper folder hides a file from this checkout alone.
    for (const { source, overlay } of await clean.overlays()) {
        if (overlay)
            await writeMaskedFiles(source, overlay.upper, secrets, signal);
    }
}
async function mayHaveSecrets(runtime) {
    const { named } = await runtime.includedFiles();
    if (named.length > 0)
        return true;
    const plain = variablesWithoutSecrets(runtime);
    return runtime.setup !== null && Object.keys(runtime.passed).some((name) => !(name in plain));
}
/** Writes a masked copy of each file below `from` that holds a secret, at the same place below `to`. */
async function writeMaskedFiles(from, to, secrets, signal) {
    let visited = 0;
    for (const { location, stats } of entriesBelow(from)) {
        visited += 1;
        if (visited % ENTRIES_BETWEEN_YIELDS === 0)
            await (0,external_node_timers_promises_.setImmediate)();
        if (signal.aborted)
            return;
        if (!stats.isFile() || stats.size > MAX_SEARCHED_BYTES)
            continue;
        (0,access/* grantAccess */.$w)(location);
        const text = (0,content/* readFileRange */.q)(location, 0, stats.size)?.toString("latin1") ?? "";
        const masked = secrets.redact(text);
        if (masked === text)
            continue;
        // The file is replaced and not overwritten, since it may be read-only, or a hard link into a package cache.
        const copy = Buffer.concat([Buffer.from(to), location.subarray(Buffer.byteLength(from))]);
        (0,external_node_fs_.mkdirSync)(copy.subarray(0, copy.lastIndexOf("/")), { recursive: true });
        (0,external_node_fs_.rmSync)(copy, { force: true });
        (0,external_node_fs_.writeFileSync)(copy, masked, { encoding: "latin1", mode: stats.mode });
    }
}

;// CONCATENATED MODULE: ./src/checks/show/run-script.ts
var run_script_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var run_script_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

















const MAX_EXCERPT_LENGTH = 1500;
const WATCH_INTERVAL_MS = 250;
/** $SHOW_DIR is this subfolder of a mount, so that a script can delete it and make it again. */
const FILES_FOLDER = "files";
const TOO_MUCH = `it wrote more than ${(0,wording/* formatBytes */.z3)(SHOW_LIMITS.bytesWhileRunning)} or ${SHOW_LIMITS.entriesWhileRunning} files to $SHOW_DIR`;
/** Runs the script in a clean checkout of one commit. Nothing of that run is on the disk afterwards, except its log. */
async function runShowScript(tools, request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { commit, fork } = request;
        const { options } = tools.runtime;
        const { baseAtStart } = tools.spec;
        // No checkout is taken from the pool, since the merge queue may need it.
        const runtime = { ...tools.runtime, pools: null };
        // The script has a memory limit of its own, because reaching the ticket's would fail the ticket.
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        const clean = run_script_addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, { ...tools.settings, memory }, commit), true);
        clean.shownBase = fork;
        const setupLimit = run_script_addDisposableResource(env_1, new system_deadline/* Deadline */.B2(options.timeout, null), false);
        const signal = AbortSignal.any([request.signal, memory.signal, setupLimit.signal]);
        const { failure } = await (0,set_up/* setUp */.s)(runtime, clean, clean.checkout, { commit, fork, baseAtStart, signal });
        if (failure)
            return { kind: "failed", problem: "`setup` failed", excerpt: "", log: failure.log ?? null };
        await maskSecretsInFiles(clean, runtime, signal);
        if (signal.aborted)
            return { kind: "failed", problem: "`setup` did not finish", excerpt: "", log: null };
        return await runInCheckout(clean, runtime, request);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_script_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function runInCheckout(clean, runtime, request) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { reporter, memory } = clean.settings;
        const temp = run_script_addDisposableResource(env_2, await (0,scratch/* tempFolder */.vg)(runtime.scratch), true);
        const folders = { script: (0,external_node_path_.join)(temp.path, "script"), output: (0,external_node_path_.join)(temp.path, "output") };
        await (0,promises_.mkdir)(folders.script);
        await (0,promises_.mkdir)((0,external_node_path_.join)(folders.output, FILES_FOLDER), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folders.script, SCRIPT_NAME), request.script, { mode: 0o755 });
        const limitMs = scriptTimeLimit(runtime.options.timeout);
        const limit = run_script_addDisposableResource(env_2, new system_deadline/* Deadline */.B2(limitMs, `it did not end within ${(0,wording/* formatDuration */.a3)(limitMs)}`), false);
        const _watch = run_script_addDisposableResource(env_2, watchFolder(folders.output, () => limit.abort(TOO_MUCH)), false);
        const result = await execute(clean, runtime, folders, AbortSignal.any([request.signal, limit.signal]));
        const log = reporter.saveLog("show", result.log, request.side);
        let problem = null;
        if (memory.signal.aborted)
            problem = "it used more memory than `max-memory` allows";
        else if (limit.signal.aborted)
            problem = String(limit.signal.reason);
        else if (isOverfull(folders.output))
            problem = TOO_MUCH;
        else if (result.code !== 0)
            problem = `it exited with code ${result.code}`;
        else if (!(await (0,files/* isSymlinkFreePath */.VY)((0,external_node_path_.join)(folders.output, FILES_FOLDER))))
            problem = "it made $SHOW_DIR a link";
        if (problem)
            return { kind: "failed", problem, excerpt: (0,excerpt/* excerptOfErrors */.eu)(result.log, MAX_EXCERPT_LENGTH), log };
        return { kind: "passed", files: collectFiles((0,external_node_path_.join)(folders.output, FILES_FOLDER), runtime.secrets) };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = run_script_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function execute(clean, runtime, folders, signal) {
    const { sandbox, repo, options, secrets } = runtime;
    const script = { source: folders.script, target: sandbox_sandbox/* INSIDE */.bj.show };
    const output = { source: folders.output, target: sandbox_sandbox/* INSIDE */.bj.shown, writable: true };
    const spec = await clean.sandboxSpec(options.allowHosts);
    const env = { ...variablesWithoutSecrets(runtime), OFFSHOOT_SLOT: spec.env.OFFSHOOT_SLOT };
    const launch = sandbox.launcher({ ...spec, env, mounts: [...spec.mounts, script, output] });
    // A first line with `#!` chooses the program. Bash itself runs a script that has none.
    const command = {
        script: `set -e; ${(0,project_folder/* commandInProjectFolder */.Q)(repo, 'exec "$1"')}`,
        args: [(0,external_node_path_.join)((0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, script), SCRIPT_NAME)],
        env: { SHOW_DIR: (0,external_node_path_.join)((0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, output), FILES_FOLDER) },
    };
    return (0,shell/* runScript */.j3)(launch, command, secrets, signal);
}
/** The folder is measured at intervals, because a disk quota would need root. */
function watchFolder(folder, onOverfull) {
    const timer = setInterval(() => {
        if (isOverfull(folder))
            onOverfull();
    }, WATCH_INTERVAL_MS);
    return { [Symbol.dispose]: () => clearInterval(timer) };
}

;// CONCATENATED MODULE: ./src/checks/show/before-and-after.ts



const NO_FILES = "The `show` script wrote no file to $SHOW_DIR, so nothing is shown.";
/** Runs the script with the change and without it. The work comes first, since the base alone shows nothing. */
async function showBeforeAndAfter(tools, request) {
    const { script, fork, signal } = request;
    const { reporter } = tools.settings;
    reporter.step("show", "on the work");
    const onWork = await runShowScript(tools, { script, side: "work", commit: request.after, fork, signal });
    if (signal.aborted)
        return { kind: "stopped" };
    if (onWork.kind === "failed") {
        const lines = [`The \`show\` script failed on the work, so nothing is shown: ${describe(onWork)}`];
        if (onWork.excerpt.trim())
            lines.push((0,wording/* fencedCodeBlock */.mi)(onWork.excerpt.trim()));
        return { kind: "failed", warning: lines.join("\n") };
    }
    reporter.step("show", "on the base");
    const onBase = await runShowScript(tools, { script, side: "base", commit: request.before, fork, signal });
    if (signal.aborted)
        return { kind: "stopped" };
    // A failure on the base is no warning, since the script may well use what the change adds.
    let baseFiles = new Map();
    if (onBase.kind === "passed")
        baseFiles = onBase.files;
    else
        reporter.notice(`The \`show\` script failed on the base, so only the work is shown: ${describe(onBase)}`);
    if (baseFiles.size === 0 && onWork.files.size === 0)
        return { kind: "failed", warning: NO_FILES };
    return { kind: "shown", ...pairFiles(baseFiles, onWork.files, tools.runtime.secrets) };
}
function describe({ problem, log }) {
    if (!log)
        return `${problem}.`;
    return `${problem}. Its output is in ${log}, in the report folder.`;
}

// EXTERNAL MODULE: ./src/checks/show/report-files.ts + 1 modules
var report_files = __webpack_require__(62988);
// EXTERNAL MODULE: ./src/state/store/show.ts
var show = __webpack_require__(37998);
// EXTERNAL MODULE: ./src/brief/tool-rules.ts
var tool_rules = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/state/store/shown-refs.ts
var shown_refs = __webpack_require__(24633);
// EXTERNAL MODULE: ./src/state/store/shown-tree.ts
var shown_tree = __webpack_require__(52967);
;// CONCATENATED MODULE: ./src/pipeline/show/restore.ts







/** Stores in this clone the script and the files that an earlier run pushed for the ticket's pull request. */
async function restoreShown(branch) {
    if (!mayHaveBeenPushed(branch))
        return;
    try {
        await restoreNewest(branch);
    }
    catch (error) {
        branch.reporter.warn(`The \`show\` script of an earlier run could not be read from the remote. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function mayHaveBeenPushed({ spec, position, published }) {
    const hasEarlierWork = position.tip !== position.fork;
    if (!spec.push || !hasEarlierWork)
        return false;
    // With `deliver: merge`, a branch on the remote may have a pull request because the base is protected.
    if (spec.target.movesBase)
        return published.tip !== null;
    return spec.target.opensPull || spec.target.foreignHead !== null || published.pull !== null;
}
async function restoreNewest({ repo, spec }) {
    const newest = (await (0,shown_refs/* shownRefsOf */.t_)(repo, spec.branch)).at(-1);
    if (!newest)
        return;
    // This clone's script is at least as new as the remote's, unless a run in another clone has pushed one since.
    const hasScript = (await (0,show/* readShowScript */.jY)(repo, spec.branch)) !== null;
    const isKnown = await (0,shown_refs/* hasSeen */.yC)(repo, newest);
    if (hasScript && isKnown)
        return;
    await (0,remote/* fetchCommit */.iH)(repo, newest.commit);
    const { script, output } = await (0,shown_tree/* readShownTree */.K)(repo, newest.commit, SHOW_LIMITS);
    if (output && !output.pairs.every(isShowable))
        throw new Error("One of its files is neither text nor an image.");
    if (output)
        await (0,show/* saveShowOutput */.YX)(repo, spec.branch, output.key, output);
    await (0,show/* saveShowScript */.Kb)(repo, spec.branch, script);
}
function isShowable({ before, after }) {
    const kinds = new Set([before, after].flatMap((bytes) => (bytes ? [(0,show_content/* kindOf */.I)(bytes)] : [])));
    return kinds.size === 1 && !kinds.has(null);
}

;// CONCATENATED MODULE: ./src/pipeline/show/script-folder.ts












/** The agent's own $SHOW_DIR, for trying its script. Offshoot never reads it. */
const TRIAL_FOLDER = "trial";
/** The temporary folder in which a ticket's agent writes its `show` script. Between runs, only the script is kept. */
class ScriptFolder {
    branch;
    isFresh;
    mount;
    /** The folder's path as the agent sees it. */
    seenAt;
    /** Whether an agent has been given the folder in this run. */
    isOpen = false;
    restored = null;
    constructor(branch, 
    /** Whether the agent starts afresh, and so without an earlier run's script. */
    isFresh) {
        this.branch = branch;
        this.isFresh = isFresh;
        this.mount = { source: (0,external_node_path_.join)(branch.workspace.temp.path, "show"), target: sandbox_sandbox/* INSIDE */.bj.show, writable: true };
        this.seenAt = (0,sandbox_sandbox/* pathInSandbox */.An)(branch.runtime.sandbox, this.mount);
    }
    /** claude's permission rules that let the agent use the folder, though it is outside the worktree. */
    get allowRules() {
        return ["Read", "Edit"].map((tool) => (0,tool_rules/* pathRule */.WO)(tool, `${(0,tool_rules/* escapeGlob */.yk)(this.seenAt)}/**`));
    }
    get tryCommand() {
        const { repo } = this.branch;
        const command = (0,project_folder/* commandInProjectFolder */.Q)(repo, `bash ${(0,wording/* shellQuote */.ZL)((0,external_node_path_.join)(this.seenAt, SCRIPT_NAME))}`);
        return repo.projectFolder ? `(${command})` : command;
    }
    async briefFacts() {
        return {
            scriptPath: (0,external_node_path_.join)(this.seenAt, SCRIPT_NAME),
            tryCommand: this.tryCommand,
            limits: describeLimits(this.branch.runtime.options.timeout),
            hasEarlierScript: (await this.scriptForAgent()) !== null,
        };
    }
    /** Adds the folder to the agent's sandbox. */
    async addTo(spec) {
        if (!this.isOpen)
            await this.open();
        const env = { ...spec.env, SHOW_DIR: (0,external_node_path_.join)(this.seenAt, TRIAL_FOLDER) };
        return { ...spec, env, mounts: [...spec.mounts, this.mount] };
    }
    /** Returns the script as the agent has left it, or else the one from an earlier run. */
    async read() {
        const script = this.isOpen ? readScript(this.mount.source) : await this.readStored();
        if (script.kind !== "script")
            return script;
        const secret = (0,show_content/* secretInText */.d8)(script.text, this.branch.runtime.secrets);
        if (secret)
            return { kind: "refused", problem: `it holds ${secret}` };
        return script;
    }
    /** Stores the agent's script for later runs. Call this only while the agent is not running. */
    async save() {
        const { repo, spec, reporter } = this.branch;
        if (!this.isOpen)
            return;
        try {
            const script = await this.read();
            await (0,show/* saveShowScript */.Kb)(repo, spec.branch, script.kind === "script" ? script.text : null);
        }
        catch (error) {
            reporter.warn(`The \`show\` script could not be saved for later runs: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    async open() {
        const { source } = this.mount;
        await (0,promises_.mkdir)((0,external_node_path_.join)(source, TRIAL_FOLDER), { recursive: true });
        const earlier = await this.scriptForAgent();
        if (earlier !== null)
            await (0,promises_.writeFile)((0,external_node_path_.join)(source, SCRIPT_NAME), earlier, { mode: 0o755 });
        this.isOpen = true;
    }
    async scriptForAgent() {
        if (this.isFresh)
            return null;
        return this.earlierScript();
    }
    async earlierScript() {
        this.restored ??= restoreShown(this.branch);
        await this.restored;
        return (0,show/* readShowScript */.jY)(this.branch.repo, this.branch.spec.branch);
    }
    async readStored() {
        const text = await this.earlierScript();
        if (text === null)
            return { kind: "missing" };
        return { kind: "script", text, missingFiles: [] };
    }
}

;// CONCATENATED MODULE: ./src/pipeline/show/show.ts
var show_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var show_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});













const NO_SCRIPT = "The agent wrote no `show` script, so nothing is shown.";
const NO_STORED_SCRIPT = "No `show` script is stored for this work, so nothing is shown. `offshoot continue` lets the agent write one.";
const show_STOPPED = "The run was stopped before the `show` script had ended, so nothing is shown.";
/** Returns null unless the ticket has `show`, and makes a change that could be shown. */
function showFor(branch, { isFresh }, job) {
    const { show, target } = branch.spec;
    if (!show || !target.commits)
        return null;
    return new Show(branch, new ScriptFolder(branch, isFresh), job);
}
/** The option `show` for one ticket. It adds files and warnings to the ticket's result, and never fails the ticket. */
class Show {
    branch;
    folder;
    job;
    /** What each script has given on each change in this run, including failures, which a later run tries again. */
    comparisons = new Map();
    constructor(branch, folder, job) {
        this.branch = branch;
        this.folder = folder;
        this.job = job;
    }
    /** Shows work that has passed the checks. The work must be on the branch already, so that a kill cannot lose it. */
    async run(work) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { reporter } = this.branch;
            const _paused = show_addDisposableResource(env_1, this.job.limits.deadline.pause(), false);
            try {
                await this.showWork(work);
            }
            catch (error) {
                if (this.job.limits.signal.aborted)
                    reporter.caution(show_STOPPED);
                else
                    reporter.caution(`The \`show\` script could not be run, so nothing is shown: ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            show_disposeResources(env_1);
        }
    }
    async showWork(work) {
        const { reporter, runtime, spec } = this.branch;
        const script = await this.folder.read();
        if (script.kind === "missing")
            return reporter.caution(this.folder.isOpen ? NO_SCRIPT : NO_STORED_SCRIPT);
        if (script.kind === "refused")
            return reporter.caution(`The \`show\` script was not run: ${script.problem}.`);
        if (script.missingFiles.length > 0) {
            reporter.caution(`The \`show\` script runs without ${(0,wording/* formatList */.ki)(script.missingFiles)}, since it must be one file.`);
        }
        const comparison = await this.compareOnce(script.text, await (0,measure/* committedChange */.fz)(this.branch, work));
        if (comparison.kind === "stopped")
            return reporter.caution(show_STOPPED);
        reporter.collected.showScript = script.text;
        if (comparison.kind === "failed")
            return reporter.caution(comparison.warning);
        const { id, reportDir } = this.job.run;
        const folder = `shown/${id}/${(0,contract_ticket/* ticketBranchName */.gA)(spec.ticket.id, "")}`;
        reporter.collected.shown = await (0,report_files/* writeShownFiles */.ui)(comparison.pairs, { reportDir, folder }, runtime);
        reporter.caution(...comparison.warnings);
    }
    /** Runs the script, unless it has run on the same diff before, even if the base has moved since. */
    async compareOnce(script, change) {
        const { repo, spec, runtime } = this.branch;
        const inputs = [script, await (0,rejections/* hashOfChange */._)(repo.git, await change.trees()), runtime.setup?.command];
        const key = (0,contract_ticket/* shortSha256 */.Y6)(JSON.stringify(inputs), checks_check/* HASH_LENGTH */.yJ);
        const known = this.comparisons.get(key);
        if (known)
            return known;
        // This run may know of secrets that the earlier one did not.
        const stored = await (0,show/* readShowOutput */.Nc)(repo, spec.branch, key);
        if (stored && !stored.pairs.some((pair) => (0,show_content/* secretInPair */.Ee)(pair, runtime.secrets)))
            return { kind: "shown", ...stored };
        const comparison = await this.compare(script, change);
        this.comparisons.set(key, comparison);
        if (comparison.kind === "shown")
            await (0,show/* saveShowOutput */.YX)(repo, spec.branch, key, comparison);
        return comparison;
    }
    async compare(script, change) {
        const { signal } = this.job.limits;
        if (signal.aborted)
            return { kind: "stopped" };
        // Other tickets must not wait to reuse this worktree's files while the script runs.
        this.branch.workspace.expectRemoval(false);
        const commits = { before: await this.commitBefore(change), after: change.commit.id };
        const request = { ...commits, script, fork: change.newestSharedWithBase, signal };
        return showBeforeAndAfter((0,checks_gate/* checkToolsOf */.Te)(this.branch), request);
    }
    /** On a person's pull request, the code before the agent's change is that person's work. */
    async commitBefore({ fork, trees }) {
        const { repo, spec } = this.branch;
        if (!spec.target.foreignHead)
            return fork;
        const { oldTree } = await trees();
        return (0,git_commit/* commitTree */.SC)(repo, oldTree, [fork], "The pull request before the agent's change\n");
    }
}

// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/pipeline/verify-commands.ts
var verify_commands = __webpack_require__(53708);
;// CONCATENATED MODULE: ./src/pipeline/execute.ts
var execute_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var execute_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});




























/** Carries out a plan. Everything that a ticket writes to git, to files and to GitHub starts here. */
async function execute_execute(plan, job) {
    if (plan.kind === "skip") {
        await (0,repair/* handOverStuckPull */.DF)(plan, job);
        return { reason: plan.reason, commit: plan.commit ?? null, pullRequest: (0,pipeline_result/* pullRequestForResult */.Ti)(plan.pull ?? null) };
    }
    const { run, limits } = job;
    const ticket = plan.kind === "agent" ? await (0,people_discussion/* withLatestComment */.lV)(job) : job.ticket;
    const saved = ticketToSave(plan, { ...job, ticket });
    const targetRefusal = await (0,targets/* retargetPullForStack */.l)(saved.spec, plan.pull, run.github);
    if (targetRefusal)
        return { reason: targetRefusal };
    warnBeforeStart(plan, job);
    const { pull } = saved.published;
    const asked = (0,report_asked/* askedOf */.i)(saved.spec, run.runtime.repo.host, run.runtime.secrets);
    const known = { asked, pullRequest: (0,pipeline_result/* pullRequestForResult */.Ti)(pull), pullHead: pull?.head };
    const repairRefusal = await (0,repair/* countRepairOrRefuse */.Si)("checks", saved, run);
    if (repairRefusal)
        return { ...known, reason: repairRefusal };
    await (0,repair/* countCiRun */.rJ)(job);
    try {
        const outcome = await workInWorktree(plan, saved, job);
        await (0,repair/* uncountCiRunIfOutage */.EM)(outcome.reason, job);
        return { ...known, ...outcome };
    }
    catch (error) {
        return { ...known, reason: (0,system_deadline/* abortReason */.Js)(limits.signal) ?? (0,pipeline_result/* reasonOf */.A3)(error) };
    }
}
/**
 * Builds what is saved with the worktree, from which a later command can go on with the ticket under the same rules.
 */
function ticketToSave(plan, job) {
    const { request, pull, isFresh, revertedBy } = plan;
    const tip = job.state.tips.remote?.commit ?? null;
    // Work that starts afresh replaces the pull request's commits instead of adding to them.
    const published = { tip, pull: isFresh ? null : pull };
    return { spec: (0,spec/* specFor */.Fq)(plan, job), request, published, revertedBy };
}
function warnBeforeStart({ revertedBy }, { ticket, state, run, reporter }) {
    const whyReadOnly = ticket.github?.pull?.whyReadOnly;
    if (whyReadOnly && (0,target/* deliveryRules */.SU)(run.runtime.options).commits) {
        reporter.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
    }
    const { otherPulls } = state;
    if (otherPulls.kind === "read" && otherPulls.personsPull) {
        const { author, url } = otherPulls.personsPull;
        reporter.warn(`${author} also has a pull request open for this issue: ${url}`);
    }
    if (revertedBy) {
        reporter.warn(`This ticket landed once, and ${revertedBy.slice(0, 12)} reverted it, so the agent works on it again. If you no longer want the change, close the ticket.`);
    }
}
async function workInWorktree(plan, saved, job) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { run, reporter } = job;
        const { deadline, memory, signal } = job.limits;
        const start = startOfNewBranch(plan, saved);
        const branch = execute_addDisposableResource(env_1, await (0,branch_open/* openBranch */.D)(saved, run.runtime, { reporter, memory, signal }, start), true);
        const readBackground = new Background(saved.spec.ticket, job).giveTo;
        const agentLimits = { signal, deadline, saveImages: imageSaverFor(branch, run.github, signal), readBackground };
        const show = showFor(branch, plan, job);
        const task = execute_addDisposableResource(env_1, agentFor(branch, { isFresh: plan.isFresh, showFolder: show?.folder ?? null }, job, agentLimits), true);
        const tools = (0,checks_gate/* checkToolsOf */.Te)(branch);
        const role = saved.spec.reviewer;
        const reviewer = role ? new Reviewer(role, tools, run.agents, task.conversation.meter, agentLimits) : null;
        const fixer = saved.spec.fix ? new Fixer(saved.spec.fix, tools, run.fixRuns) : null;
        const hunkProver = hunkProverFor(branch, run.verifier, fixer);
        const dynamic = new checks_dynamic/* DynamicChecks */.B(tools, run.verifier, reviewer, signal, deadline, hunkProver);
        const gate = new checks_gate/* Gate */.iD(branch, dynamic, signal, fixer);
        const context = { branch, gate, show, github: run.github, reportDir: run.reportDir, hardStop: run.hardStop };
        let outcome;
        try {
            const result = await carryOut(plan, { context, task, show }, job);
            await run.firstPush.wait();
            outcome = await (0,finish/* finishTicket */.wY)(context, result);
        }
        catch (error) {
            outcome = (0,pipeline_result/* outcomeOfError */.Sg)(error);
        }
        await saveForNextRun(branch, task, outcome);
        const hasReviewerOption = (run.runtime.options.reviewer ?? options_options/* NONE */.x3) !== options_options/* NONE */.x3;
        if (plan.request.kind === "check" && hasReviewerOption && !outcome.reason) {
            reporter.warn("The `reviewer` was not asked, since `offshoot check` calls no model.");
        }
        const facts = { worktreePath: branch.workspace.worktree.path, isReviewOutage: reviewer?.hadOutage };
        return { ...facts, ...(0,pipeline_result/* agentFacts */.Ld)(task, job.outputCheck), ...outcome };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = execute_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
function hunkProverFor(branch, verifier, fixer) {
    if (branch.spec.hunkProofMs === 0)
        return null;
    const saved = (0,saved_ticket/* hunkResultsIn */.GH)(branch.workspace.worktree.record);
    return new HunkProver((0,checks_gate/* checkToolsOf */.Te)(branch), verifier, fixer?.generated ?? new Set(), saved);
}
/** A new branch starts at the base. For a report on a pull request, it starts at that pull request's head. */
function startOfNewBranch(plan, { spec, published }) {
    if (plan.kind === "report" && published.pull)
        return { ref: null, commit: published.pull.head };
    return spec.base;
}
async function carryOut(firstPlan, { context, task, show }, job) {
    const { branch } = context;
    if (firstPlan.kind === "report")
        return runReport(branch, task, job.outputCheck);
    if (branch.spec.isVerifyDefault)
        job.reporter.warn((0,verify_commands/* defaultVerifyText */.G)(branch.spec));
    const violation = await (0,found_files/* saveFoundFiles */.Hi)(context, job.state.saved?.spec.origin ?? null);
    if (violation)
        return (0,deliver_delivery/* delivered */.b)({}, violation);
    let plan = firstPlan;
    if (mayHaveChangedSinceRead(branch, job))
        plan = await decideAgain(job);
    if (plan.kind === "repair")
        plan = firstPlan;
    if (plan.kind === "skip")
        return (0,deliver_delivery/* delivered */.b)({}, plan.reason);
    if (plan.kind === "report")
        return runReport(branch, task, job.outputCheck);
    const { deadline, signal } = job.limits;
    const { queue, firstPush } = job.run;
    const queueAccess = queue && { queue, deadline, signal, permit: job.permit };
    const delivery = (0,targets/* deliveryFor */.s)(context, queueAccess);
    try {
        return await commitAndDeliver(plan, {
            context,
            task,
            show,
            signal,
            delivery,
            firstPush,
            mayCallAgent: !plan.withoutAgent,
        });
    }
    finally {
        delivery.release?.();
    }
}
/**
 * Whether the branch may have changed since the plan was decided. Edits in an existing worktree may just have been
 * committed, or a person may have moved the branch.
 */
function mayHaveChangedSinceRead({ workspace, position, spec }, { state }) {
    if (!workspace.worktree.isNew)
        return true;
    const expectedTip = state.tips.local?.commit ?? spec.base.commit;
    return position.tip !== expectedTip;
}
async function decideAgain(job) {
    const { ticket, stores, policy } = job.decisionInputs;
    const currentState = await (0,ticket_state/* withCurrentTips */.A)(job.state, ticket, stores);
    return (0,decide/* decide */.L)(job.request, currentState, policy);
}
/** Saves the agent's notes and conversation, and records that the agent has dealt with the feedback. */
async function saveForNextRun({ repo, spec, workspace }, task, outcome) {
    // Through the notes, a stranger's text could reach a later agent that can change files.
    if (!outcome.reason && !spec.ticket.hasUntrustedText)
        await task.saveNotes();
    if (outcome.cleanup?.removed)
        return;
    await task.saveConversation();
    if (!task.conversation.hasFinished)
        return;
    // An error in saving the record is ignored: at worst, the next run gives the agent the same feedback once more.
    const notes = (0,saved_ticket/* noteFeedbackHandled */.gh)(workspace.worktree.record);
    if (notes)
        await (0,create/* updateRecord */.vL)(repo, workspace.worktree, notes).catch(() => { });
}

// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/state/github/needs-person-label.ts
var needs_person_label = __webpack_require__(55087);
// EXTERNAL MODULE: ./src/state/github/stop-marker.ts
var stop_marker = __webpack_require__(80828);
// EXTERNAL MODULE: ./src/state/store/stop-refs.ts
var stop_refs = __webpack_require__(96282);
;// CONCATENATED MODULE: ./src/pipeline/people/remember.ts
// After a run, notes for the next one how the ticket ended, and labels an issue that needs a person.











/** A run that ends with one of these codes has not found out whether the ticket needs a person. */
const UNDECIDED = ["busy", "pr-refused", "queued"];
/** Works out the ticket's stop record after this run. If a backlog will now skip the ticket, a warning says so. */
async function concludeRun(plan, outcome, job) {
    const { ticket, request, run, decisionInputs } = job;
    const { policy, stores } = decisionInputs;
    const result = { ...(0,pipeline_result/* ticketResult */.S4)(ticket, outcome, run.runtime.secrets), isReviewOutage: outcome.isReviewOutage };
    const isSkippedForPerson = result.reason?.code === "needs-person";
    if (!stores.stopRecord || plan.kind === "skip" || plan.kind === "repair") {
        return { record: job.state.stop, needsPerson: isSkippedForPerson };
    }
    const state = result.reason ? await withPullComments(job) : job.state;
    const file = (0,spec/* pathInRepository */.zB)(run.runtime.repo, ticket.file) ?? ticket.github?.pull?.ticketPath;
    const names = { branch: stores.stopRecord.branch, issue: ticket.github?.issue?.number, file };
    const record = nextStopRecord({ asked: request, plan, result, names }, state, policy);
    const wait = (0,waiting/* findWait */.ll)({ ...state, stop: record }, policy);
    const isNews = wait !== null && wait.kind !== "question" && !isSkippedForPerson;
    if (isNews && (0,contract_request/* isUnasked */.G7)(request))
        job.reporter.warn(`This ticket now waits for a person. ${(0,waiting/* howToGoOn */.Tk)(policy)}`);
    return { record, needsPerson: wait !== null || isSkippedForPerson };
}
/** Adds the comments that were on the ticket's open pull request, so that only later ones count as an answer. */
async function withPullComments({ ticket, state, run }) {
    const hashes = ticket.github?.pull?.commentHashes;
    if (hashes)
        return { ...state, pullComments: { hashes, unapprovedBy: [] } };
    if (state.pull?.status !== "open" || !run.github)
        return state;
    // If the comments cannot be read, the next run takes them for new ones. That costs one run, and loses nothing.
    const pullComments = await (0,people_discussion/* readDiscussion */.vn)(run.github, state.pull.number).catch(() => null);
    return { ...state, pullComments };
}
/** Saves the stop record in this clone, and on the remote if the run pushes. */
async function saveStopRef({ record }, { run, state, decisionInputs, reporter }) {
    const place = decisionInputs.stores.stopRecord;
    if (!place || isSameRecord(record, state.stop))
        return;
    const { branch, isPushed } = place;
    const answer = await (0,stop_refs/* writeStopRef */.PB)(run.runtime.repo, branch, record, { push: isPushed }).catch(remote/* refusalFrom */.NR);
    if (answer.kind === "accepted")
        return;
    reporter.warn(`${(0,stop_refs/* stopRef */.o8)(branch)} could not be updated, so the next run may not know how this one ended: ${answer.cause}`);
}
/** Brings the ticket's issue up to date. The status comment must have been written, since it may hold the record. */
async function updateIssue(conclusion, result, job) {
    const { ticket, target, state, run, reporter } = job;
    const { record, needsPerson } = conclusion;
    const issue = job.decisionInputs.stores.stopRecord?.issue;
    if (!run.runtime.options.comment)
        return warnIfOnlyCloneRemembers(conclusion, job);
    if (issue && !isSameRecord(record, state.stop)) {
        await (0,stop_marker/* writeStopMarker */.u)(issue, record).catch((error) => reporter.warn(`A run on another machine will not know how this one ended. ${(0,errors/* messageOf */.bD)(error)}`));
    }
    const number = ticket.github?.issue?.number;
    if (!run.github || number === undefined || UNDECIDED.includes(result.reason?.code ?? ""))
        return;
    // A step that leaves a pull request alone has not found out whether its ticket needs a person.
    if (ticket.step && ticket.github?.pull && result.status === "skipped")
        return;
    // A report leaves the label alone unless it is the report that waits, since other work on the issue may have set it.
    if (!target.commits && !needsPerson && !state.stop)
        return;
    await (0,needs_person_label/* setNeedsPersonLabel */.n)(run.github, number, needsPerson).catch((error) => reporter.warn(`The label ${needs_person_label/* NEEDS_PERSON_LABEL */.l} of #${number} could not be updated. ${(0,errors/* messageOf */.bD)(error)}`));
}
/** Without a push or a comment, a backlog on a new machine would pay for the same question or failure every time. */
function warnIfOnlyCloneRemembers({ record }, job) {
    const { ticket, request, state, decisionInputs, reporter } = job;
    if (!ticket.github?.issue || !(0,contract_request/* isUnasked */.G7)(request) || decisionInputs.stores.stopRecord?.isPushed)
        return;
    if (!record?.last || isSameRecord(record, state.stop))
        return;
    reporter.warn("Only this clone remembers how the ticket stopped, since `comment` is off and the run pushes nothing. A backlog in another clone will work on it again. To prevent that, turn `comment` on.");
}
function isSameRecord(record, other) {
    return JSON.stringify(record) === JSON.stringify(other);
}

// EXTERNAL MODULE: ./src/state/decide/people.ts
var people = __webpack_require__(70167);
// EXTERNAL MODULE: ./src/pipeline/decision-inputs.ts + 1 modules
var decision_inputs = __webpack_require__(73971);
// EXTERNAL MODULE: ./src/pipeline/queued.ts + 1 modules
var queued = __webpack_require__(69645);
;// CONCATENATED MODULE: ./src/pipeline/read-and-decide.ts
var read_and_decide_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var read_and_decide_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






/** Reads where a ticket stands, and decides what to do with it. */
async function readAndDecide(undecided) {
    const { request, run, reporter, limits, pullSlot } = undecided;
    const { repo, options } = run.runtime;
    const sources = { ...run, repo, options, signal: limits.signal, warn: (text) => reporter.warn(text) };
    const decisionInputs = await (0,decision_inputs/* decisionInputsFor */.R)(undecided, sources);
    const { policy } = decisionInputs;
    let state = await (0,ticket_state/* readTicketState */.s)(decisionInputs.ticket, decisionInputs.stores);
    let plan = (0,decide/* decide */.L)(request, state, policy);
    if ((0,people/* needsRoomForPull */.b8)(plan, policy)) {
        state = await waitForRoom(state, undecided);
        plan = (0,decide/* decide */.L)(request, state, policy);
    }
    pullSlot?.pass();
    plan = await (0,queued/* skipIfQueued */.u)(plan, state, policy, sources);
    if (plan.kind === "repair")
        return readAndDecide(await asRepair(undecided, plan.pull));
    return { plan, job: { ...undecided, decisionInputs, state } };
}
/** Waits until it is known whether `max-open` leaves room for this ticket, and returns the state as it is then. */
async function waitForRoom(state, { pullSlot, limits }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { otherPulls } = state;
        if (!pullSlot || otherPulls.kind !== "read")
            return state;
        const _paused = read_and_decide_addDisposableResource(env_1, limits.deadline.pause(), false);
        const own = await pullSlot.reserve(otherPulls.own);
        limits.signal.throwIfAborted();
        return { ...state, otherPulls: { ...otherPulls, own } };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        read_and_decide_disposeResources(env_1);
    }
}
/** Turns a ticket into the repair of its pull request, which has the same limits as a repair that CI starts. */
async function asRepair(job, number) {
    const { github, runtime } = job.run;
    if (!github)
        throw new Error("a repair needs GitHub");
    const { repairTicket } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(9958)]).then(__webpack_require__.bind(__webpack_require__, 39598));
    const context = { github, repo: runtime.repo, branchPrefix: runtime.options.branchPrefix };
    const ticket = await repairTicket(context, number, null, job.ticket);
    job.reporter.notice(`The pull request #${number} conflicts with its base, so Offshoot repairs it.`);
    return { ...job, ticket, request: (0,contract_request/* requestFor */.pU)(ticket, { fresh: false, isChosen: false }) };
}

;// CONCATENATED MODULE: ./src/pipeline/run-ticket.ts
var run_ticket_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var run_ticket_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});














const BUSY = {
    code: "busy",
    message: "Another run in this clone is working on this ticket. Wait for that run to end.",
};
/** Runs one ticket, from its text to its result. This never throws: every way of ending is a result. */
async function runTicket(ticket, run, inputs) {
    const startedAt = new Date().toISOString();
    const elapsed = (0,system_deadline/* stopwatch */.sX)();
    const comment = await (0,finish/* statusCommentFor */.dl)(ticket, inputs.request, run);
    const reporter = reporterFor(ticket, run, inputs, comment);
    const { title, file, github } = ticket;
    reporter.emit({ type: "ticket_started", title, origin: { textHash: (0,contract_ticket/* textHash */._t)(ticket), file, github } });
    reporter.warn(...ticket.warnings);
    const asEnded = (error) => ({ outcome: (0,pipeline_result/* outcomeOfError */.Sg)(error) });
    const { outcome, decided } = await readDecideAndAct(ticket, run, inputs, reporter).catch(asEnded);
    await run.firstPush.wait();
    // The result is built again for each of the steps below, since each may add a warning to it.
    const resultWith = (reason) => {
        const facts = { ...outcome, ...reporter.collected, startedAt, reason, durationMs: elapsed() };
        return (0,pipeline_result/* ticketResult */.S4)(ticket, facts, run.runtime.secrets, run.agents.budget);
    };
    const commentFailure = await comment?.end(resultWith(outcome.reason), outcome.pullHead ?? null, reporter);
    const worked = decided?.job ?? { ticket, request: inputs.request };
    const result = resultWith(outcome.reason);
    const isHandedOver = await (0,repair/* handOverIfFailed */.Ur)(worked.ticket, worked.request, result, run, reporter);
    if (decided && !isHandedOver)
        await updateIssue(decided.conclusion, result, decided.job);
    return (0,pipeline_result/* announceResult */.fE)(run.emit, resultWith(commentFailure ?? outcome.reason));
}
/** Creates the reporter that sends a ticket's events to the run, and its steps to the status comment on GitHub. */
function reporterFor(ticket, run, inputs, comment) {
    const onEvent = (event) => {
        const shown = inputs.outputCheck ? withoutUncheckedOutput(event) : event;
        if (shown)
            run.emit({ ...shown, ticket: ticket.id });
        if (event.type === "step")
            comment?.onStep(event.step);
    };
    return new report_reporter/* Reporter */.a(onEvent, commandLogs(run, ticket.id));
}
async function readDecideAndAct(ticket, run, inputs, reporter) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options } = run.runtime;
        const limits = run_ticket_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, run.signal), false);
        const destination = (0,pipeline_destination/* destinationOf */.M)(ticket, options, run.agents.catalog);
        const branch = destination.target.commits ? destination.branch : null;
        // The branch is locked, so that no other command in this clone changes the ticket meanwhile.
        const claim = run_ticket_addDisposableResource(env_1, await takeClaim(run, destination.branch), true);
        if (!claim)
            return { outcome: { branch, reason: BUSY } };
        try {
            const { plan, job } = await readAndDecide({ ...inputs, ...destination, ticket, run, reporter, limits });
            const outcome = { branch, ...(await execute_execute(plan, job)) };
            const conclusion = await concludeRun(plan, outcome, job);
            await saveStopRef(conclusion, job);
            return { outcome, decided: { plan, job, conclusion } };
        }
        catch (error) {
            // Stopping a ticket, as on a timeout, makes its git commands fail. The reason for the stop is reported, and not
            // that error.
            return { outcome: { branch, reason: (0,system_deadline/* abortReason */.Js)(limits.signal) ?? (0,pipeline_result/* reasonOf */.A3)(error) } };
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_ticket_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function takeClaim(run, branch) {
    if (run.claim)
        return run.claim;
    return (0,claims/* claimBranch */.Vv)(run.runtime.repo, branch);
}

// EXTERNAL MODULE: ./src/state/store/record.ts
var record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts + 1 modules
var cleanup_cleanup = __webpack_require__(73271);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
;// CONCATENATED MODULE: ./src/backlog/pull-slots.ts
/**
 * Keeps the tickets of one run within `max-open`. A ticket reserves room for its pull request before its agent starts.
 * If the last room is only reserved, the next ticket waits, since the ticket that has it may end without a pull
 * request.
 */
class PullSlots {
    maxOpen;
    /** The open pull requests that this run has seen, or has opened itself. */
    open = new Set();
    /** Each of these promises resolves when a ticket that has reserved room ends. */
    reservations = new Set();
    /** Resolves when every ticket so far has reserved room, or has found that it needs or gets none. */
    allServed = Promise.resolve();
    constructor(maxOpen) {
        this.maxOpen = maxOpen;
    }
    /** Gives a ticket its place in the line for room. Tickets are served in the order of these calls. */
    join() {
        const earlierServed = this.allServed;
        const served = deferred();
        const ended = deferred();
        this.allServed = Promise.all([earlierServed, served.promise]);
        return {
            pass: served.resolve,
            reserve: async (listed) => {
                await earlierServed;
                await this.reserve(listed, ended.promise);
                served.resolve();
                return [...this.open];
            },
            end: (openPull) => {
                if (openPull !== undefined)
                    this.open.add(openPull);
                this.reservations.delete(ended.promise);
                served.resolve();
                ended.resolve();
            },
        };
    }
    /** Waits until there is room, which it then reserves, or until it is certain that there is none. */
    async reserve(listed, ended) {
        for (const number of listed)
            this.open.add(number);
        while (this.open.size < this.maxOpen) {
            if (this.open.size + this.reservations.size < this.maxOpen) {
                this.reservations.add(ended);
                return;
            }
            await Promise.race(this.reservations);
        }
    }
}
function deferred() {
    let resolve = () => { };
    const promise = new Promise((resolvePromise) => {
        resolve = resolvePromise;
    });
    return { promise, resolve };
}

;// CONCATENATED MODULE: ./src/system/semaphore.ts
// A ticket that has already started gets this rank, which puts it before every ticket that has not.
const STARTED_RANK = -1;
/** Hands out a fixed number of permits. The waiter with the lowest rank goes first. */
class Semaphore {
    freePermits;
    /** When sorted, this list has the highest rank first, so that `pop` returns the next waiter. */
    waiters = [];
    isSorted = true;
    constructor(count) {
        this.freePermits = count;
    }
    permitFor(rank) {
        let isHeld = false;
        let currentRank = rank;
        return {
            release: () => {
                if (!isHeld)
                    return;
                isHeld = false;
                this.freePermits += 1;
                this.scheduleGrant();
            },
            acquire: async () => {
                if (isHeld)
                    return;
                await new Promise((admit) => this.enqueue({ rank: currentRank, admit }));
                isHeld = true;
                currentRank = STARTED_RANK;
            },
        };
    }
    enqueue(waiter) {
        this.waiters.push(waiter);
        this.isSorted = false;
        this.scheduleGrant();
    }
    /**
     * Lets waiting tickets start on the next turn of the event loop, and not at once. When a ticket ends, that gives the
     * tickets which depended on it time to join the queue, where they may rank first.
     */
    scheduleGrant() {
        setImmediate(() => this.grantFreePermits());
    }
    grantFreePermits() {
        if (!this.isSorted)
            this.waiters.sort((a, b) => b.rank - a.rank);
        this.isSorted = true;
        while (this.freePermits > 0 && this.waiters.length > 0) {
            this.waiters.pop()?.admit();
            this.freePermits -= 1;
        }
    }
}

;// CONCATENATED MODULE: ./src/backlog/schedule.ts

/**
 * Runs each item once its dependencies have succeeded, `concurrency` at a time. Earlier items go first.
 * In `items`, each item must come after all the items that it waits for.
 */
async function schedule(items, concurrency, work) {
    const semaphore = new Semaphore(concurrency);
    const outcomes = new Map();
    const runItem = async (item, rank) => {
        const dependencies = work.waitsFor(item);
        const results = await Promise.all(dependencies.map((each) => outcomes.get(each)));
        const failed = dependencies.find((_, index) => !results[index]);
        if (failed !== undefined) {
            work.skip(item, failed);
            return false;
        }
        const permit = semaphore.permitFor(rank);
        await permit.acquire();
        return work.run(item, permit).finally(permit.release);
    };
    for (const [rank, item] of items.entries())
        outcomes.set(item, runItem(item, rank));
    await Promise.all(outcomes.values());
}

;// CONCATENATED MODULE: ./src/backlog/stacks.ts

/**
 * With the option `stack`, a ticket's pull request is based on the open pull request of its dependency. This class
 * tracks which open pull request holds the work of each ticket of a run.
 */
class Stacks {
    pulls = new Map();
    /** For each ticket whose pull request was closed, and each that is stacked above it, the id of the former. */
    declined = new Map();
    /** The tickets whose branches must merge in the base's new commits, because a ticket stacked above needs them. */
    mustFollowBase = new Set();
    constructor(plan) {
        // Suppose that ticket C depends on A, which is merged, and on B, whose pull request is open. C's branch starts from
        // B's, so C gets A's work only if B's branch merges in the base's new commits.
        for (const { dependsOn, waitsFor } of plan) {
            if (dependsOn.length <= 1)
                continue;
            for (const dependency of waitsFor)
                this.mustFollowBase.add(dependency);
        }
        // A loop over a Set also visits the items that are added during the loop, so this reaches the bottom of each stack.
        for (const { waitsFor } of this.mustFollowBase) {
            for (const dependency of waitsFor)
                this.mustFollowBase.add(dependency);
        }
    }
    placeOf(planned) {
        const [below = null] = this.stackTopsBelow(planned);
        return { below, followsBase: this.mustFollowBase.has(planned), declinedBelow: this.declinedBelow(planned) };
    }
    /** A pull request can have only one base, so a ticket is blocked while its dependencies are on different stacks. */
    findBlockReason(planned) {
        const tops = this.stackTopsBelow(planned);
        if (tops.length <= 1)
            return null;
        const names = (0,wording/* formatList */.ki)(tops.map(({ id, number }) => `${id} (#${number})`));
        return {
            code: "blocked",
            message: `This ticket depends on ${names}, which are on different stacks of pull requests. Its own pull request can build on only one stack. Merge all but one of those pull requests, and run this ticket again.`,
        };
    }
    /**
     * Records a ticket's result, and says whether its dependents may start. They may if they can build on its pull
     * request. They also may if that was closed, since their own pull requests then need a person.
     */
    recordResult(planned, result) {
        const { id, status, reason, branch, pullRequest, pushed } = result;
        const declined = reason?.code === "declined" ? id : this.declinedBelow(planned);
        if (declined) {
            this.declined.set(planned, declined);
            return true;
        }
        const [below = null] = this.stackTopsBelow(planned);
        const isFinished = status === "succeeded" || isFinishedButLeftAlone(result);
        if (isFinished && branch && pullRequest) {
            this.pulls.set(planned, { id, branch, number: pullRequest.number, below });
            return true;
        }
        // A ticket that only wrote a report, or that was merged into the branch below it, adds no pull request to the
        // stack.
        if (below)
            this.pulls.set(planned, below);
        // An automatic repair that pushed nothing has left its pull request unchanged. So even if the repair failed, the
        // tickets that are stacked on that pull request may still run.
        return planned.request.kind === "repair" && status !== "cancelled" && !pushed;
    }
    declinedBelow({ waitsFor }) {
        return waitsFor.map((dependency) => this.declined.get(dependency)).find(Boolean) ?? null;
    }
    /** Finds the open pull requests that hold a ticket's dependencies, and keeps the highest one of each stack. */
    stackTopsBelow({ waitsFor }) {
        const pulls = [...new Set(waitsFor.flatMap((dependency) => this.pulls.get(dependency) ?? []))];
        return pulls.filter((pull) => !pulls.some((other) => isAbove(other, pull)));
    }
}
/** Whether a ticket was skipped only because its finished pull request has a person's commits or is queued. */
function isFinishedButLeftAlone({ reason, commit }) {
    return (reason?.code === "taken" || reason?.code === "queued") && commit !== null;
}
function isAbove({ below }, other) {
    if (below === null)
        return false;
    return below === other || isAbove(below, other);
}

;// CONCATENATED MODULE: ./src/backlog/backlog.ts
var backlog_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var backlog_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});













/** Runs the tickets of a plan, and returns their results in the plan's order. */
function runBacklog(run, plan, outputCheckOf) {
    return new BacklogRunner(run, plan, outputCheckOf).runAll();
}
class BacklogRunner {
    run;
    plan;
    outputCheckOf;
    results = new Map();
    /**
     * The agent's summary of each ticket that has finished in this run, by normalized ticket id. The agents of tickets
     * that depend on that ticket are shown the summary.
     */
    summaries = new Map();
    runnable;
    stacks;
    pullSlots;
    constructor(run, plan, outputCheckOf) {
        this.run = run;
        this.plan = plan;
        this.outputCheckOf = outputCheckOf;
        this.runnable = plan.filter(({ reason }) => !reason);
        const { stack, maxOpen } = run.runtime.options;
        this.stacks = stack ? new Stacks(this.runnable) : null;
        this.pullSlots = maxOpen > 0 ? new PullSlots(maxOpen) : null;
    }
    async runAll() {
        const { options, pools } = this.run.runtime;
        await this.reportExcludedTickets();
        pools?.worktrees.limitDemand(this.runnable.length);
        await schedule(this.runnable, options.concurrency, {
            waitsFor: ({ waitsFor }) => waitsFor,
            skip: (planned, dependency) => this.skipBlocked(planned, dependency),
            run: (planned, permit) => this.runOne(planned, permit),
        });
        await this.run.queue?.untilIdle();
        return this.plan.flatMap((planned) => this.results.get(planned) ?? []);
    }
    /**
     * Reports the tickets that the plan will not run, and cleans up any worktree that a finished ticket has left behind.
     */
    async reportExcludedTickets() {
        const { repo, options } = this.run.runtime;
        const records = await (0,record/* allRecords */.Sr)(repo);
        const recordsByBranch = new Map(records.map((record) => [record.branch, record]));
        for (const planned of this.plan) {
            const { id, reason, warning } = planned;
            if (!reason)
                continue;
            const warnings = warning ? [warning] : [];
            let leftover = {};
            if (reason.code === "done") {
                const record = recordsByBranch.get((0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix));
                if (record)
                    leftover = await cleanUpLeftover(this.run, record, warnings);
            }
            this.skip(planned, { ...leftover, reason, warnings });
        }
    }
    /** Runs one ticket, and says whether the tickets that depend on it may start. */
    async runOne(planned, permit) {
        const reason = findStopReason(this.run) ?? this.stacks?.findBlockReason(planned) ?? null;
        if (reason || !planned.ticket) {
            this.skip(planned, { reason });
            return false;
        }
        const pullSlot = this.pullSlots?.join();
        const result = await runTicket({ ...planned.ticket, dependsOn: planned.dependsOn }, this.run, {
            // A ticket that is given its permit can release it before it has finished, so that the next ticket starts sooner.
            // With a concurrency of 1 that is not wanted: each ticket should start from the work of the one before it, so
            // that no two can conflict.
            permit: this.run.runtime.options.concurrency > 1 ? permit : null,
            request: planned.request,
            standing: planned.standing,
            pullSlot,
            stackPlace: this.stacks?.placeOf(planned),
            dependencies: () => this.readDependencies(planned),
            outputCheck: this.outputCheckOf?.(planned.id),
        });
        pullSlot?.end(result.status === "skipped" ? undefined : result.pullRequest?.number);
        this.results.set(planned, result);
        this.summaries.set((0,contract_ticket/* normalizeTicketId */.Hn)(planned.id), result.summary);
        const canStackOnIt = this.stacks?.recordResult(planned, result) ?? false;
        return canStackOnIt || unblocksDependents(result);
    }
    async readDependencies({ dependsOn }) {
        const dependencies = [];
        for (const id of dependsOn) {
            const summary = await this.readSummary(id);
            if (summary)
                dependencies.push({ id, summary });
        }
        return dependencies;
    }
    /** Takes a ticket's summary from its result in this run or, failing that, from the commit with which it landed. */
    async readSummary(id) {
        const fromThisRun = this.summaries.get((0,contract_ticket/* normalizeTicketId */.Hn)(id));
        if (fromThisRun)
            return fromThisRun;
        const commit = this.run.landed.find(id)?.commit;
        if (!commit)
            return undefined;
        const ending = await (0,commits/* endingAt */.hR)(this.run.runtime.repo.git, commit);
        return ending?.body;
    }
    skipBlocked(planned, dependency) {
        const dependencyResult = this.results.get(dependency);
        this.skip(planned, { reason: blockedReason(this.run, dependencyResult) });
    }
    skip(planned, outcome) {
        const { runtime, agents, emit } = this.run;
        const result = (0,pipeline_result/* ticketResult */.S4)(planned, outcome, runtime.secrets, agents.budget);
        this.results.set(planned, (0,pipeline_result/* announceResult */.fE)(emit, result));
    }
}
/** Says why no more tickets may start: the run was told to stop, or its budget is spent. */
function findStopReason({ signal, agents }) {
    return (0,system_deadline/* abortReason */.Js)(signal) ?? agents.budget.exhausted;
}
function unblocksDependents({ status, reason, landedOn, branch }) {
    if (reason?.code === "done")
        return true;
    // A ticket with no branch only wrote a report, so there is nothing that has to land.
    return status === "succeeded" && (landedOn !== null || branch === null);
}
/** Explains why a ticket cannot start, given the result of the dependency that blocks it. */
function blockedReason(run, { id, status, reason }) {
    if (status === "cancelled" && reason)
        return findStopReason(run) ?? reason;
    if (status === "succeeded") {
        const base = (0,git_base/* branchNameOf */.dZ)(run.runtime.repo, run.base);
        const message = `This ticket waits for ${id} to land on ${base}. Merge ${id}, and run this ticket again.`;
        return { code: "blocked", message };
    }
    const outcome = status === "failed" ? "failed" : `was ${status}`;
    return { code: "blocked", message: `This ticket depends on ${id}, which ${outcome} (${reason?.code}).` };
}
async function cleanUpLeftover({ runtime, base }, record, warnings) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options } = runtime;
        const { branch, path } = record;
        const notCleaned = { branch, worktreePath: path, cleanup: null };
        if (options.keep)
            return notCleaned;
        const claim = backlog_addDisposableResource(env_1, await (0,claims/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return notCleaned;
        // An earlier run may have been killed after it removed the worktree, and before it removed the branch.
        const worktrees = await (0,registry/* readRegisteredCheckouts */.iT)(repo);
        const isOnlyBranchLeft = record.madeBranch && !worktrees.some((worktree) => worktree.path === path);
        const warn = (message) => {
            warnings.push(message);
        };
        const cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { branch, path: isOnlyBranchLeft ? null : path, base, warn });
        return { branch, worktreePath: path, cleanup };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = backlog_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./src/setup/inputs.ts
var inputs = __webpack_require__(39852);
;// CONCATENATED MODULE: ./src/setup/cache/cold.ts
// Build tools decide by file times what to rebuild, and so miss some kinds of change. After such a change the cached
// build must not be used, and `verify` builds from nothing.



// A change to one of these files rules out the cached build. `make` does not rebuild when a Makefile's recipe or flag
// changes, `.gitignore` decides which files are cached, and `.gitattributes` changes how files are checked out.
const BUILD_RULES = /(^|\/)((GNUm|[Mm])akefile(\.[^/]+)?|[^/]+\.(mk|mak|make)|\.gitignore|\.gitattributes)$/;
// A new C or C++ header rules out the cached build. It may shadow another header of the same name, and the build tool
// would not notice, since it watches only the header that was found before.
const cold_HEADER = /\.(h|hh|hpp|hxx|inc|inl)$/i;
// With `VPATH`, `make` searches several folders for a source file with one of these extensions.
const FOUND_BY_VPATH = /\.(c|cc|cpp|cxx|m|mm|s)$/i;
// A file with one of these names is imported by the name of its folder.
const FOLDER_MODULE_NAMES = new Set(["mod", "index", "__init__"]);
/**
 * Says why a build of the commit `from` could wrongly look current at the commit `to`. Returns null if it is safe to
 * reuse.
 */
async function whyCacheIsUnsafe(git, from, to, setupInputs) {
    const changes = await (0,trees/* changesBetween */.iv)(git, from, to);
    const isInput = (0,inputs/* inputMatcher */.$Y)(setupInputs);
    for (const change of changes) {
        const { path, before, after } = change;
        if (!after)
            return `${path} was deleted or renamed, and the cached build may still hold output made from it`;
        if (isInput(path) || mayBuildOverlook(change))
            return `${path} has changed, and build tools may not rebuild what that affects`;
        if (!before && cold_HEADER.test(path))
            return `${path} is a new header, which may hide one that the cached build used`;
    }
    const added = changes.filter(({ before }) => !before);
    if (added.length === 0)
        return null;
    const addedByLookupName = new Map(added.map(({ path }) => [lookupName(path), path]));
    for (const oldPath of await (0,trees/* pathsOfTree */.C1)(git, from)) {
        const newPath = addedByLookupName.get(lookupName(oldPath));
        if (newPath)
            return `the new file ${newPath} could replace ${oldPath} in the build without causing a rebuild`;
    }
    return null;
}
function mayBuildOverlook({ path, before, after }) {
    // Build tools miss two kinds of change. They miss a redirected symbolic link, since they read the time of its target,
    // and they miss files that were deleted inside a submodule.
    const modes = [before?.mode, after?.mode];
    if (modes.includes(trees/* SYMLINK_MODE */.GN) || modes.includes(trees/* SUBMODULE_MODE */.Fe))
        return true;
    // Offshoot triggers a rebuild by giving a changed file a new time, and cannot do so if its name is not valid UTF-8.
    const hasInvalidName = path.includes("\ufffd");
    return hasInvalidName || BUILD_RULES.test(path);
}
/**
 * Returns the name by which a build tool looks a file up. Two files get the same name if the tool could pick either,
 * such as `util.rs` and `util/mod.rs`.
 */
function lookupName(path) {
    const { dir, name } = (0,posix_.parse)(path);
    if (FOUND_BY_VPATH.test(path))
        return name;
    if (FOLDER_MODULE_NAMES.has(name))
        return `/${dir}`;
    if (dir === "")
        return `/${name}`;
    return `/${dir}/${name}`;
}

// EXTERNAL MODULE: ./src/workspace/base-for-setup.ts + 1 modules
var base_for_setup = __webpack_require__(7822);
// EXTERNAL MODULE: ./src/setup/cache/build-cache.ts
var build_cache = __webpack_require__(14907);
// EXTERNAL MODULE: ./src/setup/cache/collect.ts
var collect = __webpack_require__(43698);
// EXTERNAL MODULE: ./src/setup/time-range.ts
var time_range = __webpack_require__(93640);
;// CONCATENATED MODULE: ./src/setup/cache/times.ts


const SECOND = 1000;
/**
 * Waits for the first whole second after a build, and returns that time, so that any later edit looks newer than the
 * build. Some tools count whole seconds: Python does not recompile a file that has the same size and second as before.
 */
async function waitForSecondAfterBuild(folder, built, filesAt) {
    let newest = filesAt;
    for (const top of built) {
        const range = await (0,time_range/* timeRangeOf */.u)(folder, top, "mtimeMs");
        newest = Math.max(newest, range.newest);
    }
    const nextSecond = (Math.floor(newest / SECOND) + 1) * SECOND;
    // The wait is at most one second, since a build may have dated its output far in the future.
    const wait = Math.min(nextSecond - Date.now(), SECOND);
    if (wait > 0)
        await (0,external_node_timers_promises_.setTimeout)(wait);
    return nextSecond;
}

// EXTERNAL MODULE: ./src/setup/footprint/scripts.ts
var scripts = __webpack_require__(55061);
// EXTERNAL MODULE: ./src/setup/result-folder.ts
var result_folder = __webpack_require__(70361);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/worktree/file-times.ts
var file_times = __webpack_require__(16924);
// EXTERNAL MODULE: ./src/checks/run-verify.ts + 1 modules
var run_verify = __webpack_require__(29508);
;// CONCATENATED MODULE: ./src/checks/build-on-base.ts
var build_on_base_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var build_on_base_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});
















const factsSchema = schemas/* object */.Ikc({ filesAt: schemas/* number */.aig(), paths: schemas/* array */.YOg(schemas/* string */.YjP()) });
/**
 * Runs `verify` on a commit of the base, and keeps the build output as a cache for tickets to start from. This has its
 * own time and memory limits, and not those of any one ticket.
 */
async function buildOnBase(id, baseAtStart, tools) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, command, reporter } = tools;
        const { repo, options } = runtime;
        const deadline = build_on_base_addDisposableResource(env_1, (0,system_deadline/* timeLimit */.zc)(options.timeout), false);
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        const signal = AbortSignal.any([tools.signal, deadline.signal, memory.signal]);
        const settings = build_on_base_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory }, tools.base, runtime.checkoutAt), false);
        const commit = await (0,git_commit/* readCommit */.kN)(repo.git, id);
        const candidate = { commit, commands: [command], runtime, settings, fork: id, baseAtStart, label: "base", signal };
        const request = await (0,base_for_setup/* baseRequestFor */.g)(runtime, settings, candidate);
        const setup = (await runtime.setup?.resultOnBase(request)) ?? null;
        if (setup) {
            // A failure of `setup` is not reported here, because each ticket runs into it and reports it.
            if (setup.failure)
                return {};
            // If landed work has changed what `setup` reads, each checkout runs `setup` itself, so none can share a build.
            const isSetupCurrent = await runtime.setup?.isValidFor(setup, id);
            if (!isSetupCurrent) {
                reporter.notice("`cache` is not used, since work that has landed changes a file that `setup` depends on.");
                return {};
            }
        }
        return await restoreOrBuild(candidate, setup, tools);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        build_on_base_disposeResources(env_1);
    }
}
/** Takes the build's output from `cache-dir` if it is there. Otherwise runs `verify`, and saves the output there. */
async function restoreOrBuild(candidate, setup, tools) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, commit, signal } = candidate;
        const { store, cacheFolders } = runtime;
        const key = [tools.command, runtime.setup?.command, cacheFolders, commit.tree];
        const request = { name: "cache", key, commit: commit.id, reporter: tools.reporter, signal };
        const restored = await store?.restore(request, factsSchema);
        if (restored) {
            const env_3 = { stack: [], error: void 0, hasError: false };
            try {
                const _restoredFolder = build_on_base_addDisposableResource(env_3, restored.folder, true);
                return await combineWithSetup(restored, setup, candidate);
            }
            catch (e_2) {
                env_3.error = e_2;
                env_3.hasError = true;
            }
            finally {
                const result_1 = build_on_base_disposeResources(env_3);
                if (result_1)
                    await result_1;
            }
        }
        const { result, outputs } = await verifyBase(candidate, setup);
        if (!outputs)
            return { result };
        const builtFolder = build_on_base_addDisposableResource(env_2, outputs.folder, true);
        if (await store?.accepts(commit.id)) {
            const { facts } = outputs;
            const origin = { words: (0,scripts/* wordsOf */.Z9)(tools.command), whyNotRepeatable: setup?.whyNotRepeatable ?? null };
            await store?.save(request, { folder: builtFolder.path, paths: facts.paths, facts, ...origin });
        }
        const build = await combineWithSetup(outputs, setup, candidate);
        return { result, ...build };
    }
    catch (e_3) {
        env_2.error = e_3;
        env_2.hasError = true;
    }
    finally {
        const result_2 = build_on_base_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function verifyBase(candidate, setup) {
    const env_4 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, settings, commit, signal } = candidate;
        const { reporter } = settings;
        reporter.notice(`Running \`verify\` on the base, at ${commit.id.slice(0, 12)}, to fill \`cache\`.`);
        // The folders from `setup` must not be overlay mounts here. The build's output is collected from the checkout's
        // folder, and files that are written to an overlay are stored elsewhere.
        const clean = build_on_base_addDisposableResource(env_4, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, commit.id, { mayOverlay: false }), true);
        // Every checkout that gets this build gives its source files the same time.
        const filesAt = setup?.filesAt ?? Date.now();
        const times = { commit: commit.id, filesAt, changesAt: filesAt };
        await (0,file_times/* setFileTimes */.z)(runtime.repo, clean.checkout, times, runtime.pools?.clean);
        const result = await (0,run_verify/* verifyIn */.l)(clean, candidate, null);
        if (signal.aborted)
            throw new Error(`\`verify\` was stopped on the base. ${(0,system_deadline/* abortReason */.Js)(signal)?.message}`);
        if (result.failure) {
            // A build step that failed may have left half of its output, which a later build would take to be complete.
            reporter.warn("`verify` fails on the base, so `cache` is not used: only a passing run on the base can fill the cache. Every build starts from scratch until the base is fixed.");
            return { result, outputs: null };
        }
        const outputs = await collectOutputs(clean, filesAt, candidate);
        return { result, outputs };
    }
    catch (e_4) {
        env_4.error = e_4;
        env_4.hasError = true;
    }
    finally {
        const result_3 = build_on_base_disposeResources(env_4);
        if (result_3)
            await result_3;
    }
}
/** Takes the folders that `cache` names out of the checkout. Returns null if the build made none of them. */
async function collectOutputs(clean, filesAt, { runtime, settings }) {
    const folder = await (0,result_folder/* newResultFolder */.qs)(runtime.scratch);
    const built = {
        ...clean.checkout,
        home: clean.home,
        git: (0,repository/* gitIn */.uM)(runtime.repo, clean.checkout),
        ignoredAmong: (paths) => clean.ignoredAmong(paths),
    };
    const warn = (message) => settings.reporter.warn(message);
    try {
        const paths = await (0,collect/* collectCache */.N)(built, runtime.cacheFolders, folder.path, warn);
        if (paths.length > 0)
            return { folder, facts: { filesAt, paths } };
    }
    catch (error) {
        await folder[Symbol.asyncDispose]();
        throw error;
    }
    await folder[Symbol.asyncDispose]();
    return null;
}
/** Makes the cache that checkouts start from: the build's output together with what `setup` installed. */
async function combineWithSetup({ folder: source, facts }, setup, { runtime, commit, signal }) {
    const folder = await (0,result_folder/* newResultFolder */.qs)(runtime.scratch);
    try {
        const parts = await (0,build_cache/* buildLayerWithCache */.Q)(setup, { from: source.path, paths: facts.paths, into: folder.path }, signal);
        // The cache's home folder needs the user's tool versions, which running `setup` would have added. They cannot be
        // added later for each checkout, since a large cached home folder is mounted over the checkout's own.
        if (!setup)
            await runtime.sandbox.prepareHome((0,external_node_path_.join)(folder.path, result_folder/* HOME */.yZ), runtime.homeFiles);
        const changesAt = await waitForSecondAfterBuild(folder.path, facts.paths, facts.filesAt);
        signal.throwIfAborted();
        return { cache: { ...parts, ...facts, commit: commit.id, changesAt, setup }, folder };
    }
    catch (error) {
        await folder[Symbol.asyncDispose]();
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/checks/build-caches.ts







/**
 * The build caches of one run that has the `cache` option. The base is built once, and is built again only when it has
 * changed so much that the earlier build cannot be used.
 */
class BuildCaches {
    tools;
    /** The builds, by the commit of the base that was built. A build resolves to null if it threw an error. */
    builds = new Map();
    results = new Map();
    closing = new AbortController();
    constructor(tools) {
        this.tools = tools;
    }
    /** Finds or builds the cache that a checkout of the commit can start from. Returns null if no cache can be used. */
    async findOrBuild(request) {
        const { runtime, baseAtStart, signal } = request;
        if (runtime.cacheFolders.length === 0)
            return null;
        // If even a build of the commit that the work began on would be unusable, no other build would do, so none is
        // started.
        if (!(await this.canUseBuildOf(request.fork, request)))
            return null;
        const origin = await this.chooseCommitToBuild(request.fork, baseAtStart);
        if (origin !== request.fork) {
            const canUse = await this.canUseBuildOf(origin, request);
            if (!canUse)
                return null;
        }
        const building = this.builds.get(origin) ?? this.build(origin, baseAtStart);
        this.builds.set(origin, building);
        const build = await (0,abort/* waitUnlessAborted */.DX)(building, signal).catch(() => null);
        return build?.cache ?? null;
    }
    /** Returns the result of these commands on a commit, if they were run there to build a cache. */
    resultOn(commit, commands) {
        if (!(0,external_node_util_.isDeepStrictEqual)(commands, [this.tools.command]))
            return undefined;
        return this.results.get(commit);
    }
    async [Symbol.asyncDispose]() {
        this.closing.abort();
        const builds = await Promise.all(this.builds.values());
        for (const build of builds)
            await build?.folder?.[Symbol.asyncDispose]();
    }
    /** Whether the requested commit can start from a build of `origin`. If not, tells the user why. */
    async canUseBuildOf(origin, { commit, reporter }) {
        const cause = await this.whyCold(origin, commit);
        if (cause)
            reporter.notice(`\`cache\` is not used, since ${cause}.`);
        return !cause;
    }
    /**
     * Chooses the commit whose build the ticket will use, preferring the newest build that exists. The commit must be in
     * the ticket's own history, so that no ticket gets build output from another ticket's work that has not landed.
     */
    async chooseCommitToBuild(fork, baseAtStart) {
        const { git } = this.tools.runtime.repo;
        const builtNewestFirst = [...this.builds.keys()].reverse();
        const untouched = await (0,base_for_setup/* findTrustedBaseCommit */.L)(git, baseAtStart, fork);
        for (const commit of new Set([...builtNewestFirst, untouched])) {
            if (this.results.get(commit)?.failure)
                continue;
            if (!(await (0,history_history/* isAncestor */.QX)(git, commit, fork)))
                continue;
            if (await this.whyCold(commit, fork))
                continue;
            return commit;
        }
        return fork;
    }
    whyCold(from, to) {
        const { repo, options } = this.tools.runtime;
        return whyCacheIsUnsafe(repo.git, from, to, options.setupInputs);
    }
    async build(commit, baseAtStart) {
        const signal = AbortSignal.any([this.tools.signal, this.closing.signal]);
        try {
            const build = await buildOnBase(commit, baseAtStart, { ...this.tools, signal });
            if (build.result)
                this.results.set(commit, build.result);
            return build;
        }
        catch (error) {
            if (!signal.aborted) {
                this.tools.reporter.warn(`\`cache\` could not be filled, so every build starts from scratch: ${(0,errors/* messageOf */.bD)(error)}`);
            }
            return null;
        }
    }
}

;// CONCATENATED MODULE: ./src/checks/fix/fix-runs.ts


/** Runs `fix` for all the tickets of one run, and shares the results, so that it runs only once on each base. */
class FixRuns {
    /** The runs that have started, by their command and their files. */
    runs = new Map();
    /** Returns the result of an earlier run on the same files, or else runs the command. */
    async shared(request) {
        const key = await keyOf(request);
        const running = this.runs.get(key) ?? this.start(key, request);
        const run = await running;
        if (run.kind !== "stopped" || request.signal.aborted)
            return run;
        // The ticket that started the shared run ran out of time. This ticket has time left, so it starts again.
        return this.shared(request);
    }
    /** Like `shared`, but a command that failed before is run again, since the cause may have passed. */
    async unlessPassed(request) {
        const key = await keyOf(request);
        const earlier = await this.runs.get(key);
        if (earlier?.kind === "finished" && !earlier.failure)
            return earlier;
        return this.start(key, request);
    }
    start(key, request) {
        const running = this.runOrForget(key, request);
        this.runs.set(key, running);
        return running;
    }
    /** A run that is stopped, or that throws, says nothing about the files, so its result is not kept. */
    async runOrForget(key, request) {
        let run = { kind: "stopped" };
        try {
            run = await (0,run_fix/* runFix */.h)(request);
            return run;
        }
        finally {
            if (run.kind === "stopped")
                this.runs.delete(key);
        }
    }
}
async function keyOf({ command, commit, runtime }) {
    const tree = await (0,refs/* treeOf */.g7)(runtime.repo.git, commit);
    return JSON.stringify([command, tree]);
}

// EXTERNAL MODULE: ./src/checks/verify.ts
var verify = __webpack_require__(97520);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
;// CONCATENATED MODULE: ./src/deliver/first-push.ts
// A runner kills a cancelled job a few seconds after its signal, which is too soon for each of many tickets to deliver
// its own work. So the tickets' checkpoints first go to the remote in one push, and everything else waits for that.
// They go to `wip` refs, since a push to a branch may need a signature or a change to a pull request beforehand.







/** How long after the signal the push waits for slow tickets. Those that miss it go in a later push. */
const first_push_MAX_WAIT_MS = 3500;
/** The first push after a signal, which all of a run's tickets share. It does nothing in a run that gets no signal. */
class FirstPush {
    repo;
    expected = new Set();
    ready = new Map();
    start = new AbortController();
    pushing = (0,external_node_events_.once)(this.start.signal, "abort");
    listener;
    timer;
    constructor(repo) {
        this.repo = repo;
        this.listener = (0,abort/* whenAborted */.eG)(shutdown/* shutdown */.n_, () => {
            this.timer = setTimeout(() => this.start.abort(), first_push_MAX_WAIT_MS);
            this.startIfComplete();
        });
    }
    /** Makes the push wait for this ticket, until its work is added or the result is disposed of. */
    expect(branch) {
        if (branch.spec.push)
            this.expected.add(branch);
        return { [Symbol.dispose]: () => this.stopExpecting(branch) };
    }
    stopExpecting(branch) {
        this.expected.delete(branch);
        this.startIfComplete();
    }
    /** Whether a signal has come, and this ticket has not yet added its work. */
    isWaitingFor(branch) {
        return shutdown/* shutdown */.n_.aborted && this.expected.has(branch);
    }
    /** Adds a ticket's work to the push, and waits until the push has ended. Never throws. */
    async add(branch, work) {
        // Each ticket uploads its own Git LFS files, so that a large upload makes only that ticket late.
        const upload = await (0,lfs/* pushLfsObjects */.I1)(this.repo, work.id, (0,shutdown/* firstPushLimit */.Oe)()).catch(remote/* refusalFrom */.NR);
        if (upload.kind === "accepted") {
            this.ready.set(branch, work);
            this.pushing = this.pushing.then(() => this.pushAllReady());
        }
        else {
            report(branch, upload);
        }
        this.stopExpecting(branch);
        await this.pushing;
    }
    /** After a signal, waits until the push has ended. Without a signal, returns at once. */
    async wait() {
        if (shutdown/* shutdown */.n_.aborted)
            await this.pushing;
    }
    [Symbol.dispose]() {
        this.listener[Symbol.dispose]();
        clearTimeout(this.timer);
    }
    startIfComplete() {
        if (shutdown/* shutdown */.n_.aborted && this.expected.size === 0)
            this.start.abort();
    }
    async pushAllReady() {
        const all = [...this.ready];
        this.ready.clear();
        if (all.length === 0)
            return;
        const signal = (0,shutdown/* firstPushLimit */.Oe)();
        if (all.length > 1) {
            const checkpoints = all.map(([branch, work]) => ({ ...placeOf(branch), work }));
            const answer = await (0,deliver_push/* pushWips */.c3)(this.repo, checkpoints, signal).catch(remote/* refusalFrom */.NR);
            if (answer.kind === "accepted") {
                for (const [branch] of all)
                    report(branch, answer);
                return;
            }
        }
        // A remote refuses the whole push because of one ref, so each ticket then gets a push of its own.
        await Promise.all(all.map(([branch, work]) => pushAlone(branch, work, signal)));
    }
}
async function pushAlone(branch, work, signal) {
    const answer = await (0,deliver_push/* pushWip */.Ty)(branch.repo, placeOf(branch), work, signal).catch(remote/* refusalFrom */.NR);
    report(branch, answer);
}
function placeOf({ spec, published }) {
    return { branch: spec.branch, remoteTip: published.tip };
}
/** A refusal is no warning, since the ticket's delivery comes next, and warns if it cannot push the work either. */
function report({ spec, reporter }, answer) {
    const ref = (0,wip/* wipRef */.Md)(spec.branch);
    if (answer.kind === "accepted")
        reporter.notice(`The work so far is on the remote, at ${ref}.`);
    else
        reporter.notice(`The work so far could not be pushed to ${ref}: ${answer.cause}`);
}

// EXTERNAL MODULE: ./src/git/remote/leases.ts
var remote_leases = __webpack_require__(86756);
;// CONCATENATED MODULE: ./src/deliver/queue/base-lock.ts
// The lock on the base is a ref on the remote that expires unless it is renewed: a lease. With it, jobs land one at a
// time, so that none runs `verify` on a base that another is about to move. The lock only saves work. With or without
// it, a push is refused unless the base is still at the commit that was checked.
var base_lock_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var base_lock_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





const RENEW_MS = remote_leases/* LEASE_MS */.Wf / 4;
const SHORTEST_POLL_MS = 250;
const LONGEST_POLL_MS = 5000;
// Offshoot stops using the lock once the remote has refused to create it this many times in a row. One refusal is not
// enough, since another job may just have taken the lock and released it again.
const MOST_REFUSALS = 2;
class BaseLock {
    settings;
    ref;
    isRefusedByRemote = false;
    /** The id under which this job last held the lock. If the remote refused its release, that lock is still there. */
    lastOwnId;
    constructor(settings) {
        this.settings = settings;
        this.ref = (0,remote_leases/* leaseRef */.mf)(settings.branch);
    }
    /**
     * Waits for the lock, and holds it until the result is disposed of. Returns null if the wait times out or is aborted,
     * if `isWanted` returns false, or if the remote does not allow the lock. The caller then lands its work without the
     * lock, which is safe but may mean repeating the checks.
     */
    async take(isWanted) {
        const { repo, signal } = this.settings;
        const wait = startWait();
        while (!this.isRefusedByRemote && !signal.aborted && isWanted()) {
            const outcome = await this.takeOrSleep(wait);
            if (outcome.kind === "taken")
                return this.hold(wait.ownId, outcome.commit);
            if (outcome.kind === "timed-out")
                return null;
            const leases = await withTimeLimit((stop) => (0,remote_leases/* readLeases */.Mw)(repo, stop, this.ref)).catch(() => null);
            // An unreachable remote is not reported here, since the caller's next fetch reports it.
            if (!leases)
                return null;
            const [current] = leases;
            // A push that seemed to fail may have succeeded, with only the remote's answer lost.
            if (current?.holderId === wait.ownId)
                return this.hold(wait.ownId, current.commit);
            this.countRefusals(wait, outcome, current);
            wait.seen = current;
        }
        return null;
    }
    async takeOrSleep(wait) {
        const { branch, reporter, patienceMs, signal } = this.settings;
        const { seen } = wait;
        // The holder's clock may be ahead, so a lock that nobody renews also expires by this machine's clock.
        const isFree = !seen || seen.hasExpired || wait.msSinceRenewal(seen.commit) > remote_leases/* LEASE_MS */.Wf;
        if (isFree || seen.holderId === this.lastOwnId) {
            const pushed = await this.push(wait.ownId, seen?.commit ?? "");
            if (pushed.answer.kind === "refused")
                return pushed.answer;
            return { kind: "taken", commit: pushed.commit };
        }
        if (patienceMs > 0 && wait.msWithSameHolder(seen.holderId) > patienceMs) {
            reporter.warn(`Another job has held the lock on ${branch} for over ${(0,wording/* formatDuration */.a3)(patienceMs)}, so this job goes on without the lock.`);
            return { kind: "timed-out" };
        }
        if (!wait.hasToldUser)
            reporter.notice(`Waiting for another job that is landing on ${branch}.`);
        wait.hasToldUser = true;
        const pollMs = Math.min(SHORTEST_POLL_MS + wait.elapsedMs() / 10, LONGEST_POLL_MS);
        const jitter = 0.5 + Math.random();
        await (0,external_node_timers_promises_.setTimeout)(pollMs * jitter, null, { signal }).catch(() => { });
        return { kind: "waited" };
    }
    /** Stops using the lock if the remote keeps refusing the push although no other job has changed the lock. */
    countRefusals(wait, outcome, current) {
        const { branch, reporter } = this.settings;
        if (outcome.kind !== "refused" || current?.commit !== wait.seen?.commit) {
            wait.refusals = 0;
            return;
        }
        wait.refusals += 1;
        if (wait.refusals < MOST_REFUSALS)
            return;
        this.isRefusedByRemote = true;
        reporter.notice(`The remote refuses ${this.ref}, the lock on ${branch}, so jobs that land at the same time may have to repeat their checks: ${outcome.cause}`);
    }
    /** Renews the lock at intervals, until the result is disposed of. */
    hold(ownId, firstCommit) {
        this.lastOwnId = ownId;
        let latestCommit = Promise.resolve(firstCommit);
        const timer = setInterval(() => {
            latestCommit = latestCommit.then((commit) => this.renew(ownId, commit));
        }, RENEW_MS).unref();
        return {
            [Symbol.asyncDispose]: async () => {
                clearInterval(timer);
                await this.release(ownId, await latestCommit);
            },
        };
    }
    /** Returns the lock's new commit, or the old one if the renewal failed. */
    async renew(ownId, commit) {
        const pushed = await this.push(ownId, commit).catch(() => null);
        return pushed?.answer.kind === "accepted" ? pushed.commit : commit;
    }
    async release(ownId, commit) {
        const { repo, branch, reporter } = this.settings;
        const deletion = await withTimeLimit((stop) => (0,remote_leases/* deleteLease */.Kw)(repo, this.ref, commit, stop));
        // Git says "stale info" if another job has taken the lock over, which leaves nothing to release.
        if (deletion.kind === "accepted" || deletion.cause.includes("stale info"))
            return;
        // Some remotes allow a ref to be updated but not deleted, so the lock is overwritten with one that has expired. Its
        // expiry is well in the past, so that a machine whose clock is behind also sees the lock as free.
        const expired = await this.push(ownId, commit, -remote_leases/* LEASE_MS */.Wf).catch(() => null);
        const state = expired?.answer.kind === "accepted"
            ? "though the lock has expired and blocks no job"
            : `and expires within ${(0,wording/* formatDuration */.a3)(remote_leases/* LEASE_MS */.Wf)}`;
        reporter.notice(`The lock on ${branch} could not be deleted. ${this.ref} stays on the remote, ${state}: ${deletion.cause}`);
    }
    push(ownId, replacing, lastsMs) {
        const lease = { ref: this.ref, holderId: ownId, replacing, lastsMs };
        return withTimeLimit((stop) => (0,remote_leases/* pushLease */.Tj)(this.settings.repo, lease, stop));
    }
}
function startWait() {
    return {
        ownId: (0,remote_leases/* newLeaseHolderId */.el)(),
        seen: undefined,
        elapsedMs: (0,system_deadline/* stopwatch */.sX)(),
        msSinceRenewal: timerSinceChange(),
        msWithSameHolder: timerSinceChange(),
        hasToldUser: false,
        refusals: 0,
    };
}
async function withTimeLimit(call) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const limit = base_lock_addDisposableResource(env_1, (0,shutdown/* waitLimit */.Tk)(remote_leases/* LEASE_MS */.Wf / 2, "the remote did not answer", shutdown/* hardStop */.cV), false);
        return await call(limit.signal);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        base_lock_disposeResources(env_1);
    }
}
/** Returns a function that takes a value, and returns the milliseconds since it was first called with that value. */
function timerSinceChange() {
    let last;
    return (value) => {
        if (value !== last?.value)
            last = { value, elapsed: (0,system_deadline/* stopwatch */.sX)() };
        return last.elapsed();
    };
}

;// CONCATENATED MODULE: ./src/deliver/queue/arrivals.ts
/**
 * Counts the tickets that are about to join the merge queue. A batch that started a moment before they arrive would
 * leave them to wait for it, and then to run `verify` once more.
 */
class Arrivals {
    expected = new Set();
    onLastArrival = null;
    /** Dispose of the result once the ticket has joined the queue, or will not join it soon. */
    expectOne() {
        const ticket = {
            [Symbol.dispose]: () => {
                this.expected.delete(ticket);
                if (this.expected.size === 0)
                    this.onLastArrival?.();
            },
        };
        this.expected.add(ticket);
        return ticket;
    }
    /** Waits until no ticket is expected, but for `limitMs` at most. */
    async waitForAll(limitMs) {
        if (this.expected.size === 0)
            return;
        let timer;
        await new Promise((resolve) => {
            this.onLastArrival = resolve;
            timer = setTimeout(resolve, limitMs);
        });
        clearTimeout(timer);
    }
}

;// CONCATENATED MODULE: ./src/deliver/queue/turns.ts
/**
 * Orders the tickets that the merge queue has sent back. If those that change the same file were all resolved at once,
 * the first to land would undo the others' resolutions. So each waits for the earlier ones that share a file with it.
 */
class Turns {
    line = new Set();
    /** Puts a ticket at the end of the line. `paths` are the files that its work changes. */
    join(id, paths) {
        const ahead = [...this.line].filter((earlier) => paths.some((path) => earlier.paths.has(path)));
        let end = () => { };
        const ended = new Promise((resolve) => {
            end = resolve;
        });
        const place = { id, paths: new Set(paths), ended };
        this.line.add(place);
        return {
            ahead: ahead.map((earlier) => earlier.id),
            ready: Promise.all(ahead.map((earlier) => earlier.ended)),
            [Symbol.dispose]: () => {
                this.line.delete(place);
                end();
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/deliver/queue/merge-queue.ts
var merge_queue_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var merge_queue_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





const BACKOFF_UNIT_MS = 25;
const LONGEST_BACKOFF_MS = 10_000;
// When the jobs of a CI matrix all land at once, one wins each race. This many tries lets the last of them land too.
const MOST_LOST_RACES = 20;
const MOST_LOCK_FAILURES = 6;
/** Lands tickets on the base, one commit for each. The base only ever moves to a tree that has passed `verify`. */
class MergeQueue {
    tools;
    turns = new Turns();
    arrivals = new Arrivals();
    isFirstBatch = true;
    waiting = [];
    processing = null;
    constructor(tools) {
        this.tools = tools;
    }
    /** Returns the base's latest commit. If the remote cannot be reached, the last known commit will do to start from. */
    currentBase(signal) {
        const { branch } = this.tools;
        return branch.refresh(signal).catch(() => branch.latest);
    }
    hasLanded(ticket, base) {
        return this.tools.hasLanded(ticket, base.commit);
    }
    land(entry) {
        return new Promise((resolve, reject) => {
            this.waiting.push({ ...entry, resolve, reject });
            this.processing ??= this.processBatches();
        });
    }
    /** Waits until the queue is empty and has released its lock on the base, which is after the last `land` returns. */
    async untilIdle() {
        await this.processing;
    }
    /** Tickets that arrive while a batch is being checked, or while another job has the lock, make up the next batch. */
    async processBatches() {
        const { baseLock } = this.tools;
        const hasWaitingTickets = () => {
            this.waiting = dropWithdrawn(this.waiting);
            return this.waiting.length > 0;
        };
        while (this.waiting.length > 0) {
            let batch = this.waiting;
            try {
                const env_1 = { stack: [], error: void 0, hasError: false };
                try {
                    // The first ticket was usually verified on this very base, so it lands at once, alone. That is why there is no
                    // `await` before it. A later batch waits for at most as long as one more batch would take.
                    if (!this.isFirstBatch)
                        await this.arrivals.waitForAll(Math.max(...batch.map(({ verifyMs }) => verifyMs)));
                    this.isFirstBatch = false;
                    let lock = null;
                    if (baseLock)
                        lock = await baseLock.take(hasWaitingTickets);
                    const _lock = merge_queue_addDisposableResource(env_1, lock, true);
                    batch = this.waiting.splice(0);
                    await this.landBatch(batch);
                }
                catch (e_1) {
                    env_1.error = e_1;
                    env_1.hasError = true;
                }
                finally {
                    const result_1 = merge_queue_disposeResources(env_1);
                    if (result_1)
                        await result_1;
                }
            }
            catch (error) {
                this.waiting = this.waiting.filter((entry) => !batch.includes(entry));
                for (const entry of batch)
                    entry.reject(error);
            }
        }
        this.processing = null;
    }
    /** Tries to land a batch, and tries again as long as the only obstacle is that the base is busy. */
    async landBatch(batch) {
        const { signal, patienceMs } = this.tools;
        const elapsedMs = (0,system_deadline/* stopwatch */.sX)();
        let lostRaces = 0;
        let lockFailures = 0;
        let outcome = await this.tryBatch(batch);
        while (outcome.kind === "retry") {
            const { entries, move } = outcome;
            if (move.kind === "locked") {
                lockFailures += 1;
                if (lockFailures === MOST_LOCK_FAILURES)
                    return resolveAll(entries, { kind: "refused", cause: move.cause });
            }
            else {
                lostRaces += 1;
                const isOutOfTime = lostRaces > 1 && patienceMs > 0 && elapsedMs() > patienceMs;
                const givesUp = lostRaces === MOST_LOST_RACES || isOutOfTime;
                if (givesUp)
                    return resolveAll(entries, { kind: "overtaken", times: lostRaces });
            }
            // The wait is random, so that jobs which lost the same race do not collide again.
            const backoffMs = Math.min(BACKOFF_UNIT_MS * 2 ** (lostRaces + lockFailures), LONGEST_BACKOFF_MS);
            await (0,external_node_timers_promises_.setTimeout)(Math.random() * backoffMs, null, { signal }).catch(() => { });
            outcome = await this.tryBatch(entries);
        }
    }
    /** Squashes the tickets onto the base's latest commit, runs `verify` on the result, and moves the base there. */
    async tryBatch(batch) {
        const { branch, check, signal } = this.tools;
        const remaining = dropWithdrawn(batch);
        if (remaining.length === 0)
            return { kind: "resolved" };
        let base;
        try {
            base = await branch.refresh(signal);
        }
        catch (error) {
            resolveAll(remaining, { kind: "refused", cause: (0,errors/* messageOf */.bD)(error) });
            return { kind: "resolved" };
        }
        const squashes = await this.squashAll(remaining, base);
        const entries = [...squashes.keys()];
        if (entries.length === 0)
            return { kind: "resolved" };
        for (const entry of entries)
            entry.onChecking(entries.length);
        const commands = new Set(entries.flatMap((entry) => entry.verify));
        const checked = await check([...squashes.values()], [...commands]);
        if (!checked)
            return this.bisect(entries, { kind: "returned" });
        return this.signAndAdvance(squashes, checked);
    }
    async signAndAdvance(squashes, checked) {
        const { branch, sign, signal } = this.tools;
        const entries = [...squashes.keys()];
        const signed = await sign(checked);
        if (signed.kind === "refused")
            return this.bisect(entries, signed);
        if (signed.kind === "unsigned") {
            resolveAll(entries, signed);
            return { kind: "resolved" };
        }
        const move = await branch.advance(signed.work, signal);
        switch (move.kind) {
            case "moved": {
                const warnings = [...signed.warnings];
                if (move.warning)
                    warnings.push(move.warning);
                for (const [entry, { id, from }] of squashes) {
                    entry.resolve({ kind: "landed", commit: { id: signed.ids.get(id) ?? id, from }, warnings });
                }
                return { kind: "resolved" };
            }
            case "unconfirmed":
                resolveAll(entries, move);
                return { kind: "resolved" };
            case "locked":
            case "behind":
                return { kind: "retry", entries, move };
            case "in-use":
            case "refused":
                return this.bisect(entries, move);
        }
    }
    /** Lands each half of a failed batch by itself, so that one ticket's fault does not keep the others from landing. */
    async bisect(entries, failure) {
        if (entries.length === 1) {
            resolveAll(entries, failure);
        }
        else {
            const half = Math.ceil(entries.length / 2);
            await this.landBatch(entries.slice(0, half));
            await this.landBatch(entries.slice(half));
        }
        return { kind: "resolved" };
    }
    /**
     * Squashes each ticket onto the one before. A ticket that has already landed, or that conflicts, leaves the batch.
     */
    async squashAll(entries, base) {
        const squashes = new Map();
        let parent = base.commit;
        for (const entry of entries) {
            if (await this.hasLanded(entry, base)) {
                entry.resolve({ kind: "already-landed" });
                continue;
            }
            const commit = await entry.squashOnto(parent);
            if (commit) {
                squashes.set(entry, commit);
                parent = commit.id;
            }
            else if (squashes.size > 0) {
                // The conflict may be with a ticket that goes on to fail its checks, so this ticket waits for the next batch.
                this.waiting.push(entry);
            }
            else {
                entry.resolve({ kind: "returned" });
            }
        }
        return squashes;
    }
}
function resolveAll(entries, landing) {
    for (const entry of dropWithdrawn(entries))
        entry.resolve(landing);
}
/** Resolves each ticket that should leave the queue as `withdrawn`, and returns the other tickets. */
function dropWithdrawn(entries) {
    const remaining = [];
    for (const entry of entries) {
        const reason = entry.withdrawal();
        if (reason)
            entry.resolve({ kind: "withdrawn", reason });
        else
            remaining.push(entry);
    }
    return remaining;
}

// EXTERNAL MODULE: ./src/deliver/signing/sign.ts
var sign = __webpack_require__(20960);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var landed = __webpack_require__(2512);
;// CONCATENATED MODULE: ./src/backlog/context.ts
var context_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var context_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});

















/**
 * Completes the context that all tickets of a run share, by adding the build caches, the verifier and the merge queue.
 */
function openRun(parts, plan) {
    const { base, baseBranch, wasShallow, ticketFiles, landed } = plan;
    const caches = openBuildCaches({ ...parts, base });
    const commands = { verifier: new verify/* Verifier */.BL(caches), fixRuns: new FixRuns() };
    const firstPush = new FirstPush(parts.runtime.repo);
    const run = { ...parts, ...commands, base, wasShallow, ticketFiles, landed, caches, firstPush, hardStop: shutdown/* hardStop */.cV };
    const queue = baseBranch && openMergeQueue(baseBranch, run);
    const dispose = async () => {
        firstPush[Symbol.dispose]();
        await caches?.[Symbol.asyncDispose]();
    };
    return { ...run, queue, [Symbol.asyncDispose]: dispose };
}
function openBuildCaches(run) {
    const { runtime, base, emit, signal } = run;
    const { repo, options, sandbox } = runtime;
    const verify = (0,options_options/* verifyCommandOf */.mM)(options);
    if (options.cache.length === 0 || !verify || !sandbox.remapsPaths)
        return null;
    const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "base-cache"));
    const command = (0,project_folder/* commandInProjectFolder */.Q)(repo, verify);
    return new BuildCaches({ runtime, command, base: (0,git_base/* sandboxBaseOf */.q6)(repo, base), reporter, signal });
}
function openMergeQueue(branch, run) {
    const { runtime, base, verifier, signing, github, emit, signal } = run;
    const { repo, options } = runtime;
    const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "merge-queue"));
    const patienceMs = options.timeout;
    // This caches which tickets have landed since the run started. It is read again only when others move the base.
    let cached = { commit: base.commit, landed: Promise.resolve(new landed/* Landed */.zL()) };
    const landedUpTo = (commit) => {
        if (cached.commit !== commit)
            cached = { commit, landed: (0,landed/* landedIn */.E2)(repo.git, `${base.commit}..${commit}`) };
        return cached.landed;
    };
    return new MergeQueue({
        branch,
        baseLock: options.push ? new BaseLock({ repo, branch: branch.name, reporter, patienceMs, signal }) : null,
        signal: shutdown/* hardStop */.cV,
        patienceMs,
        hasLanded: async ({ id, origin }, commit) => {
            const landed = await landedUpTo(branch.beforeOwnMoves(commit));
            return landed.find(id, origin) !== undefined;
        },
        sign: (checked) => (0,sign/* signWork */.O)({ signing, repo, github, signal: shutdown/* hardStop */.cV }, checked, [checked.from]),
        check: async (squashes, commands) => {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const limits = context_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, signal), false);
                const settings = context_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* sandboxBaseOf */.q6)(repo, base), runtime.checkoutAt), false);
                return await (0,checks_gate/* checkBatch */.zR)(squashes, verifier, {
                    commands,
                    runtime,
                    settings,
                    baseAtStart: base.commit,
                    signal: limits.signal,
                });
            }
            catch (e_1) {
                env_1.error = e_1;
                env_1.hasError = true;
            }
            finally {
                context_disposeResources(env_1);
            }
        },
    });
}

// EXTERNAL MODULE: ./src/backlog/plan.ts + 11 modules
var backlog_plan = __webpack_require__(95009);
// EXTERNAL MODULE: ./src/backlog/record.ts
var backlog_record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/backlog/result.ts
var backlog_result = __webpack_require__(42726);
// EXTERNAL MODULE: ./src/github/tokens/expiry.ts
var expiry = __webpack_require__(90819);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/project/lint.ts
var lint = __webpack_require__(20176);
;// CONCATENATED MODULE: ./src/commands/default-verify.ts
// If the user has set no `verify` command, Offshoot detects the project's test commands, as `offshoot init` does. It
// checks work with them, provided that they pass on the base branch.
var default_verify_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var default_verify_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});














const SET_VERIFY_ADVICE = "Set `verify` to a command such as `npm test`, with `--verify` or in .offshoot.yml.";
const MAX_SHOWN_COMMAND_LENGTH = 200;
/** Chooses how to check the tickets that have no `verify`. Returns null if no ticket of the run lacks one. */
async function findDefaultVerify(options, repo, planned) {
    if (!hasTicketWithoutVerify(options, planned))
        return null;
    if (planned.baseBranch) {
        throw new errors/* UsageError */.eb(`\`deliver: merge\` lands only work that has passed \`verify\`. ${SET_VERIFY_ADVICE}`);
    }
    if (options.verify === options_options/* NONE */.x3)
        return { kind: "none", why: "`verify` is `none`" };
    if (options.isolation === "none") {
        const why = "`verify` is not set, and Offshoot runs no command of its own choice outside the sandbox";
        return { kind: "none", why };
    }
    // The code that detects a project's commands is loaded only here, because most runs have a `verify`.
    const { defaultCommands } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9259)]).then(__webpack_require__.bind(__webpack_require__, 79259));
    const { setup, verify } = await defaultCommands(repo, planned.base.commit);
    if (!verify)
        return { kind: "none", why: "`verify` is not set, and no test command was found in the project" };
    const needsSetup = !options.setup && setup !== "";
    return { kind: "found", verify, setup: needsSetup ? setup : null };
}
/** Whether the run will work on a ticket that gets a `verify` neither from the options nor from its own file. */
function hasTicketWithoutVerify(options, planned) {
    if (!(0,target/* deliveryRules */.SU)(options).commits || (0,options_options/* verifyCommandOf */.mM)(options))
        return false;
    return ticketsToRun(planned).some(({ verify }) => verify.every((command) => command === options_options/* NONE */.x3));
}
function ticketsToRun({ plan }) {
    return plan.filter(({ reason }) => !reason).flatMap(({ ticket }) => ticket ?? []);
}
/**
 * Refuses a run that sets `test-proof`, the check that the agent's tests are real, for a ticket that has no test
 * command. `given` holds the options from flags or Action inputs.
 */
function requireTestsForProof(options, given, planned, repo, defaultVerify) {
    if (!(0,target/* deliveryRules */.SU)(options).commits)
        return;
    for (const ticket of ticketsToRun(planned)) {
        const level = ticket.testProof ?? options.testProof;
        // `test-proof: guard` without tests is an error only if it was given for this run, as a flag or an Action input. In
        // the settings file it applies to every run, including those that have no tests.
        const needsTests = level === "require" || (level === "guard" && given.testProof === "guard");
        if (!needsTests)
            continue;
        const { verify, testCommand, notVerified } = (0,verify_commands/* verifyCommands */.I)(ticket, options, repo, defaultVerify);
        if (testCommand || verify.some(lint/* runsMoreThanLint */.I))
            continue;
        const problem = notVerified ? `would be ${notVerified}` : "has a `verify` that only lints";
        throw new errors/* UsageError */.eb(`\`test-proof: ${level}\` needs tests to run, but ${ticket.id} ${problem}. Set \`verify\` to a command that runs the tests.`);
    }
}
/**
 * Tries the detected `verify` on the base, and returns the context that the run should use.
 * A command that fails on the base would fail every ticket, so the run then goes on without the detected commands.
 */
async function tryDefaultVerify(run, options) {
    const { defaultVerify, runtime } = run;
    if (defaultVerify?.kind !== "found")
        return run;
    const trial = await runOnBase(run, defaultVerify.verify);
    if (trial.kind === "passed")
        return run;
    const setup = defaultVerify.setup ? null : runtime.setup;
    return { ...run, defaultVerify: { kind: "none", why: trial.why }, runtime: { ...runtime, options, setup } };
}
async function runOnBase(run, command) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, base, verifier, emit, signal } = run;
        const { repo, options } = runtime;
        const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "default-verify"));
        reporter.notice(`\`verify\` is not set. Trying the project's own commands on the base: ${shortened(command)}`);
        // The project's commands may read history and tags, as `git describe` does, which a shallow clone lacks.
        await (0,remote/* unshallow */.QG)(repo, signal).catch((error) => reporter.warn(`This shallow clone's history could not be fetched, so commands that read git history or tags may fail: ${(0,errors/* messageOf */.bD)(error)}`));
        const limits = default_verify_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, signal), false);
        const settings = default_verify_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* sandboxBaseOf */.q6)(repo, base), runtime.checkoutAt), false);
        const { failure, commands } = await verifier.run({
            commit: await (0,git_commit/* readCommit */.kN)(repo.git, base.commit),
            commands: [(0,project_folder/* commandInProjectFolder */.Q)(repo, command)],
            runtime,
            settings,
            fork: base.commit,
            baseAtStart: base.commit,
            label: "base",
            signal: limits.signal,
        });
        if (!failure)
            return { kind: "passed" };
        reporter.notice("To see why those commands fail in the sandbox, run `offshoot init`, and then `offshoot doctor --checks`.");
        const failed = commands.at(-1);
        let why = `\`verify\` is not set, and \`${shortened(failed?.command ?? command)}\` fails on the base`;
        if (failed?.log)
            why += ` (see ${failed.log} in the report folder)`;
        return { kind: "failed", why };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        default_verify_disposeResources(env_1);
    }
}
function shortened(command) {
    return (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(command.replaceAll("\n", "; ")), MAX_SHOWN_COMMAND_LENGTH);
}

// EXTERNAL MODULE: ./src/git/clone-limits.ts
var clone_limits = __webpack_require__(75926);
// EXTERNAL MODULE: ./src/sandbox/toolchains/npm-scopes.ts
var npm_scopes = __webpack_require__(42723);
// EXTERNAL MODULE: ./src/workspace/home-files.ts
var home_files = __webpack_require__(11700);
// EXTERNAL MODULE: ./src/commands/rules/branch-rules.ts + 2 modules
var branch_rules = __webpack_require__(14869);
// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var rules_signing = __webpack_require__(45429);
;// CONCATENATED MODULE: ./src/commands/preflight.ts
// These checks come before a run starts, so that work which could never be delivered is refused before it costs
// anything.















/**
 * Checks a planned run against the clone, the remote and GitHub's rules. Throws a `UsageError` if it cannot succeed.
 */
async function checkBeforeRun(userOptions, repo, caller, runPlan) {
    const { signal } = caller;
    let options = userOptions;
    let planned = runPlan;
    if (runPlan.isReadOnly) {
        options = { ...userOptions, deliver: "report" };
        planned = { ...runPlan, baseBranch: null };
    }
    const { plan, warnings } = planned;
    const { commits } = (0,target/* deliveryRules */.SU)(options);
    await (0,refs/* requireBranchName */.v)(repo.git, (0,contract_ticket/* ticketBranchName */.gA)(plan[0]?.id ?? "ticket", options.branchPrefix));
    const defaultVerify = await findDefaultVerify(options, repo, planned);
    requireTestsForProof(options, caller.ownOptions ?? {}, planned, repo, defaultVerify);
    warnings.push(...(0,clone_limits/* partialCloneWarnings */.M)(repo));
    if (commits)
        warnings.push(...(await leftOutScopeWarnings(options, repo, planned)));
    if (options.push && commits) {
        const remoteWarnings = await checkRemote(options, repo, plan, signal);
        warnings.push(...remoteWarnings);
    }
    const github = await connectForDelivery(options, repo, planned, signal);
    const rules = await (0,branch_rules/* checkBranchRules */.e)(options, repo, planned, github, signal);
    warnings.push(...rules.warnings);
    let signing = null;
    if (commits && plan.some(({ reason }) => !reason)) {
        const warn = (message) => {
            warnings.push(message);
        };
        signing = await (0,rules_signing/* chooseSigning */.T)(options, rules.signatures, { repo, github, signal, warn });
    }
    return { options, planned, defaultVerify, github, signing, warnings };
}
/** Without its scope's registry, a package would come from the public one, where a stranger may have its name. */
async function leftOutScopeWarnings(options, repo, { base }) {
    const registries = await (0,home_files/* usersScopeRegistries */.Oz)(options, repo.host);
    const leftOut = registries.filter((registry) => registry.kind === "left-out");
    if (leftOut.length === 0)
        return [];
    // The code that reads a project is loaded only by the runs that need it.
    const { committedProject } = await __webpack_require__.e(/* import() */ 6235).then(__webpack_require__.bind(__webpack_require__, 96235));
    const { needsUsersRegistry } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(3847)]).then(__webpack_require__.bind(__webpack_require__, 3847));
    const project = await committedProject(repo, base.commit);
    const warnings = [];
    for (const registry of leftOut) {
        if (await needsUsersRegistry(project, registry.scope))
            warnings.push((0,npm_scopes/* describeLeftOut */.l1)(registry));
    }
    return warnings;
}
/**
 * Fetches the unfinished work that earlier runs pushed. It also refuses a branch whose name clashes with one on the
 * remote, as `a/b` does with `a`. Returns warnings.
 */
async function checkRemote(options, repo, plan, signal) {
    const branches = plan.filter(({ reason }) => !reason).map(({ id }) => (0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix));
    const [checkpoints, nameClash] = await Promise.allSettled([
        (0,wip/* fetchWip */.$R)(repo, signal),
        (0,remote/* findRemoteNameConflict */.Rq)(repo, branches, signal),
    ]);
    const warnings = [];
    if (nameClash.status === "fulfilled" && nameClash.value) {
        // With `deliver: merge`, a clash of names is only a warning, because work can land without its branch being pushed.
        if (!(0,target/* deliveryRules */.SU)(options).movesBase)
            throw new errors/* UsageError */.eb(nameClash.value);
        warnings.push(nameClash.value);
    }
    if (checkpoints.status === "rejected" && !signal.aborted) {
        warnings.push(`The checkpoints of earlier runs could not be fetched from the remote: ${(0,errors/* messageOf */.bD)(checkpoints.reason)}`);
    }
    return warnings;
}
/** Connects to GitHub if the run's delivery can use it. Only `deliver: pr` fails without a connection. */
async function connectForDelivery(options, repo, { github, base, plan }, signal) {
    const { commits, opensPull } = (0,target/* deliveryRules */.SU)(options);
    if (!opensPull) {
        if (github)
            return github;
        // Any run that pushes uses GitHub to read the branch rules, and to open a pull request if the base is protected.
        if (commits && options.push)
            return (0,connect/* connectIfPossible */.X)(repo, signal);
        return null;
    }
    if (!options.push)
        throw new errors/* UsageError */.eb("`deliver: pr` has to push. Leave `push` on, or use `deliver: commit`.");
    if (!(0,remote/* branchOfRef */.V4)(repo, base.ref) && (0,backlog_plan/* usesBase */.s)(plan.map(({ ticket }) => ticket))) {
        throw new errors/* UsageError */.eb(`A pull request goes into a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not a branch. Set \`base\` to one.`);
    }
    return github ?? (0,connect/* connectToGitHub */.t)(repo, "deliver: pr", signal);
}

// EXTERNAL MODULE: ./src/commands/prepare.ts + 4 modules
var prepare = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/commands/steer/next-command.ts
var next_command = __webpack_require__(91355);
// EXTERNAL MODULE: ./src/commands/steer/saved-options.ts
var saved_options = __webpack_require__(50840);
;// CONCATENATED MODULE: ./src/commands/run.ts
var run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






















/** Runs `offshoot run`. If it throws a `UsageError`, no ticket was started. */
async function runCommand(userOptions, repo, caller, extension) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const startedAt = Date.now();
        const _clone = run_addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* createWarner */.M)(caller)), true);
        const installs = run_addDisposableResource(env_1, (0,prepare/* startInstalls */.R)(userOptions, caller), true);
        const runPlan = await (0,backlog_plan/* planRun */.n)(userOptions, repo, caller, extension);
        const preflight = await checkBeforeRun(userOptions, repo, caller, runPlan);
        const { options, planned, defaultVerify, github, signing, warnings } = preflight;
        const callsModel = extension?.request?.kind !== "check";
        const project = { repo, folder: repo.path, catalog: planned.catalog };
        const prepared = run_addDisposableResource(env_1, await (0,prepare/* prepareAgents */.W)(options, caller, project, {
            maxUsd: options.maxRunCost,
            callsModel,
            installs,
        }), true);
        const trustedCommit = caller.trustedCommit ?? planned.base.commit;
        const runtime = run_addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)(withDetectedSetup(prepared.runtime, preflight), repo, trustedCommit), true);
        warnings.push(...unusedCacheWarnings(runtime));
        const claim = run_addDisposableResource(env_1, await claimIfRunnable(planned, extension), true);
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        const { identity, recordEnding } = await (0,backlog_record/* createRun */.ut)(options, repo);
        const { show, warnings: shownWarnings } = (0,backlog_result/* collectRunWarnings */.Zz)(caller.show);
        const emit = (0,recorder/* createEventRecorder */.Dn)(runtime.secrets, show, (0,external_node_path_.join)(identity.reportDir, recorder/* EVENTS_FILE */.Pc));
        const savedOptions = (0,saved_options/* optionsToSave */.zV)(options, caller.given, repo, runtime.secrets);
        const token = run_addDisposableResource(env_1, needsToken(options, planned) ? await (0,expiry/* watchTokenExpiry */.M)(repo, startedAt, caller.signal) : null, false);
        const signal = token?.signal ?? caller.signal;
        const shared = { ...identity, runtime, agents: prepared.agents, github, signing, emit, signal };
        const opened = run_addDisposableResource(env_1, openRun({ ...shared, claim, defaultVerify, savedOptions }, planned), true);
        const tickets = planned.plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
        emit({ type: "run_started", runId: opened.id, tickets });
        caller.onStart?.(identity);
        for (const message of warnings)
            emit({ type: "warning", message });
        return await runToEnd(opened, { repo, caller, preflight, extension, identity, recordEnding, elapsed, shownWarnings });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = run_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Works through the tickets, and records the run's result and exit code. */
async function runToEnd(opened, { repo, caller, preflight, extension, identity, recordEnding, elapsed, shownWarnings }) {
    const { options, planned } = preflight;
    const { emit, runtime } = opened;
    const run = await tryDefaultVerify(opened, options);
    try {
        // If the user set no `verify`, Offshoot has tried the project's own test commands on the base, and dropped them
        // if they failed. The `test-proof` check would then have no tests to run.
        requireTestsForProof(options, caller.ownOptions ?? {}, planned, repo, run.defaultVerify);
    }
    catch (error) {
        await recordEnding(2);
        throw error;
    }
    const ticketResults = await runBacklog(run, planned.plan, extension?.outputCheckOf);
    const results = (0,next_command/* withNextCommands */.Ey)(ticketResults, planned.plan, runtime, caller);
    await (0,transcripts/* pruneTranscripts */.c)(options, repo).catch((error) => emit({ type: "warning", message: `An old conversation could not be deleted: ${(0,errors/* messageOf */.bD)(error)}` }));
    const conclusion = await extension?.conclude?.(run, results);
    const plainResult = (0,backlog_result/* runResult */.XS)(identity, results, elapsed(), shownWarnings);
    const success = plainResult.success && conclusion?.success !== false;
    const result = await (0,backlog_result/* finishRun */.JH)({ ...plainResult, ...conclusion, success }, emit);
    let exitCode = 0;
    if (!result.success)
        exitCode = (0,shutdown/* signalExitCode */.cf)() ?? extension?.failureCode?.(results) ?? 1;
    await recordEnding(exitCode);
    return { result, exitCode };
}
/** Whether the run's results go to GitHub. If they do not, the run may outlast its token. */
function needsToken(options, { plan }) {
    const pushes = options.push && (0,target/* deliveryRules */.SU)(options).commits;
    return pushes || options.fileIssues || plan.some(({ ticket }) => ticket?.github);
}
/** If Offshoot detected the project's test command itself, this adds the install command that it detected with it. */
function withDetectedSetup(runtime, { options, defaultVerify }) {
    let { setup } = options;
    if (defaultVerify?.kind === "found" && defaultVerify.setup)
        setup = defaultVerify.setup;
    return { ...runtime, options: { ...options, setup } };
}
/** Locks the ticket of `offshoot continue` or `offshoot check`, unless the run is going to skip that ticket. */
async function claimIfRunnable({ plan }, extension) {
    if (plan[0]?.reason)
        return null;
    return await extension?.claim?.();
}
function unusedCacheWarnings({ options, sandbox, cacheDir }) {
    const hasCache = options.cache.length > 0;
    if (!sandbox.remapsPaths && (hasCache || cacheDir?.kind === "named")) {
        return [
            "`cache` and `cache-dir` are not used with `isolation: none`, because each checkout then has a different path.",
        ];
    }
    if (hasCache && !(0,options_options/* verifyCommandOf */.mM)(options)) {
        return [
            "`cache` is not used, since there is no `verify`. The cache holds the build output from running `verify` on the base, so set `verify` to use it.",
        ];
    }
    return [];
}


/***/ }),

/***/ 91355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ viewCommand),
/* harmony export */   Ey: () => (/* binding */ withNextCommands),
/* harmony export */   cI: () => (/* binding */ refusePlaceholder),
/* harmony export */   hQ: () => (/* binding */ nextCommand),
/* harmony export */   oC: () => (/* binding */ repoFlagOf),
/* harmony export */   qr: () => (/* binding */ ticketCommand)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _report_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53877);
// Suggests the command that a person should type next for a ticket.




/** A ticket that stopped with one of these codes has passed its checks. Only pushing or merging its work failed. */
const DELIVERY_FAILURES = ["base-in-use", "base-busy", "base-protected", "sign-failed", "push-refused", "pr-refused"];
/** If a ticket stopped with one of these codes, a person can fix the problem by editing the files in its worktree. */
const FILE_PROBLEMS = [
    "fix-failed",
    "verify-failed",
    "no-failing-test",
    "conflict",
    "nested-repository",
    "unreadable-file",
];
const RULE_VIOLATIONS = ["out-of-scope", "secret-in-diff", "filtered-file", "diff-too-large"];
const ACCEPT_TESTS_FLAG = " --test-proof warn";
const PLACEHOLDERS = { answer: "YOUR ANSWER", feedback: "YOUR FEEDBACK", tests: "YOUR TESTS" };
/**
 * Offshoot suggests commands such as `offshoot continue ID 'YOUR ANSWER'`. This refuses one that was pasted unchanged.
 */
function refusePlaceholder(text) {
    if (text && Object.values(PLACEHOLDERS).includes(text)) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Put your own words in place of '${text}'.`);
    }
}
/** Adds the suggested next command to each ticket's result, if the run was started from a command line. */
function withNextCommands(results, plan, { options, secrets }, { given = {}, commandLine }) {
    if (!commandLine)
        return results;
    const repoFlag = repoFlagOf(given);
    const rerun = secrets.mask(commandLine);
    return results.map((result, index) => {
        const { reason, branch, worktreePath, cleanup } = result;
        const isOpen = branch !== null && worktreePath !== null && !cleanup?.removed;
        const hasTestsToReview = (0,_report_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .needsHumanReview */ .Py)(result.testChanges);
        const ending = { ...result, code: reason?.code ?? null, isOpen, hasTestsToReview };
        const hasOwnVerify = plan[index]?.ticket?.verify.some((command) => command !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3);
        const hasVerify = Boolean((0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyCommandOf */ .mM)(options) || hasOwnVerify);
        return { ...result, next: nextCommand(ending, { repoFlag, rerun, hasVerify }) };
    });
}
/** Suggests what to type after a ticket has ended. Returns null if there is nothing to suggest, as after a landing. */
function nextCommand(ending, context) {
    const { id, code, landedOn, isOpen } = ending;
    const { repoFlag, rerun } = context;
    if (landedOn)
        return null;
    switch (code) {
        case "busy":
            return `offshoot logs --follow --ticket ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(id)}${repoFlag}`;
        case "not-ready":
            return rerun && `${rerun} --status 'ITS STATUS'`;
        case "blocked":
            return `offshoot list${repoFlag}`;
        case "declined":
        case "needs-person":
        case "taken":
        case "max-open":
        case "queued":
            // The same command would only skip the ticket again, and the skip's message says what starts it.
            return ending.pullRequest && viewCommand(ending.pullRequest);
        case "done":
            return isOpen ? ticketCommand("discard", id, repoFlag) : null;
    }
    if (!isOpen) {
        if (code === null || code === "no-change")
            return `offshoot logs --ticket ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(id)}${repoFlag}`;
        return rerun;
    }
    if (code === null)
        return commandAfterSuccess(ending, context);
    return commandAfterFailure(code, ending, context);
}
function commandAfterSuccess(ending, { repoFlag, hasVerify }) {
    const { id, pullRequest, hasTestsToReview } = ending;
    if (pullRequest)
        return viewCommand(pullRequest);
    let flags = " --deliver merge";
    if (!hasVerify)
        flags += ` --verify '${PLACEHOLDERS.tests}'`;
    if (hasTestsToReview)
        flags += ACCEPT_TESTS_FLAG;
    return ticketCommand("check", id, flags + repoFlag);
}
function viewCommand({ url }) {
    return `gh pr view --web ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(url)}`;
}
function commandAfterFailure(code, { id, bundle }, { repoFlag, rerun }) {
    const check = ticketCommand("check", id, repoFlag);
    if (code === "worktree-failed")
        return rerun ?? check;
    if (code === "tests-weakened")
        return ticketCommand("check", id, ACCEPT_TESTS_FLAG + repoFlag);
    if (DELIVERY_FAILURES.includes(code))
        return check;
    // Work that broke a rule, as by holding a secret, may have been moved from the worktree to a git bundle file. The
    // user can then no longer fix it in a shell.
    const canFixByHand = FILE_PROBLEMS.includes(code) || (RULE_VIOLATIONS.includes(code) && !bundle);
    if (canFixByHand)
        return `${ticketCommand("shell", id, repoFlag)}; ${check}`;
    const continueWith = (text) => ticketCommand("continue", id, repoFlag, ` '${text}'`);
    if (code === "needs-input")
        return continueWith(PLACEHOLDERS.answer);
    if (code === "no-change" || code === "review-rejected")
        return continueWith(PLACEHOLDERS.feedback);
    return continueWith("Go on.");
}
/** Writes a command such as `offshoot check ID`. Both `flags` and `text` must be empty or start with a space. */
function ticketCommand(name, id, flags, text = "") {
    const positional = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(id) + text;
    // An id that starts with a dash would be read as a flag, unless it comes after `--`.
    if (id.startsWith("-"))
        return `offshoot ${name}${flags} -- ${positional}`;
    return `offshoot ${name} ${positional}${flags}`;
}
function repoFlagOf({ repo }) {
    if (!repo || repo === ".")
        return "";
    return ` --repo ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(repo)}`;
}


/***/ }),

/***/ 50840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ requireUnsavedOptions),
/* harmony export */   li: () => (/* binding */ restoreOptions),
/* harmony export */   zV: () => (/* binding */ optionsToSave)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27005);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31042);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
// The options of a ticket's last run are saved with it, so that nobody has to repeat them.







const HAS_SLASH = /[\\/]/;
/** Matches the `env` or `headers` key in the JSON that configures an MCP server. */
const MCP_SERVER_VARIABLES = /"(env|headers)"\s*:/;
/**
 * Chooses the options to save with a ticket, for `offshoot continue` to reuse. `given` holds those that came from
 * flags. Without it, every option that differs from its default is saved as a flag.
 */
function optionsToSave(options, given, repo, secrets) {
    const saved = { folder: repo.projectFolder, flags: {}, settings: {}, withheld: [] };
    const defaults = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$i)();
    for (const key of _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ) {
        if (isForOneCommand(key))
            continue;
        // The `push` that `deliver: pr` implies is not saved, or a later `deliver: merge` would push the base unasked.
        const isImplied = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(options[key], defaults[key]) || (key === "push" && options.deliver === "pr");
        const isFlag = given ? key in given : !isImplied;
        if (isImplied && !isFlag)
            continue;
        const value = withFullPaths(key, options[key], repo);
        if (mayHoldSecret(key, value, secrets))
            saved.withheld.push(key);
        else if (isFlag)
            saved.flags[key] = value;
        else
            saved.settings[key] = value;
    }
    return splitProtect(saved, options.protect, given?.protect);
}
/**
 * `protect` lists the files that an agent may not change, from both flags and the settings file. The two are saved
 * apart, so that a later edit of the settings file replaces only that file's patterns.
 */
function splitProtect(saved, all, fromFlags) {
    if (!fromFlags || !saved.flags.protect)
        return saved;
    const fromSettings = all.filter((pattern) => !fromFlags.includes(pattern));
    return {
        ...saved,
        flags: { ...saved.flags, protect: fromFlags },
        settings: { ...saved.settings, protect: fromSettings },
    };
}
/**
 * Whether an option only chooses a command's tickets or its output, and so is not saved. `base` is saved separately.
 */
function isForOneCommand(key) {
    const { group } = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key);
    if (group === "Task")
        return key !== "skill" && key !== "args";
    return group === "Output" || group === "Audit";
}
/** Makes the paths in an option's value absolute, because the next command may be typed in another folder. */
function withFullPaths(key, value, repo) {
    if (Array.isArray(value))
        return value.map((item) => withFullPaths(key, item, repo));
    if (typeof value === "string" && isPath(key, value))
        return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveUserPath */ .T8)(value, repo.host);
    return value;
}
function isPath(key, value) {
    // A `claude-path` without a slash is the name of a program, which is looked up on PATH.
    if (key === "claudePath" && !HAS_SLASH.test(value))
        return false;
    if (key === "cacheDir" && value === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CACHE_DIR */ .dL)
        return false;
    if ((0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key).takes === "path")
        return true;
    if (key === "mcpConfig" || key === "outputSchema")
        return !(0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isInlineJson */ .sW)(value);
    if (key === "skill")
        return HAS_SLASH.test(value) || value.endsWith(".md");
    return false;
}
function mayHoldSecret(key, value, secrets) {
    // People often write a token straight into an MCP server's `env` or `headers`, without naming it in `secrets`.
    if (key === "mcpConfig" && MCP_SERVER_VARIABLES.test(String(value)))
        return true;
    return !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(secrets.maskJson(value), value);
}
/**
 * Combines the saved options with those that this command was given. The returned `flags` override today's settings
 * file, and the returned `settings` apply only where that file says nothing.
 */
function restoreOptions(saved, given, env) {
    const outdated = outdatedOptions({ ...saved?.settings, ...saved?.flags }, given);
    const withoutOutdated = (options = {}) => Object.fromEntries(Object.entries(options).filter(([key]) => !outdated.includes(key)));
    const savedFlags = withoutOutdated(saved?.flags);
    const flags = { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeGivenOptions */ .wI)(given, savedFlags) };
    // A new `--secrets` adds to the saved list instead of replacing it, because the ticket's files must still be searched
    // for the earlier secrets. So does `--env`, which may pass secrets too. Unset variables are dropped.
    for (const key of ["secrets", "env"]) {
        const givenNames = given[key];
        if (!givenNames)
            continue;
        const savedNames = (savedFlags[key] ?? []).filter((name) => env[name] !== undefined);
        flags[key] = [...new Set([...savedNames, ...givenNames])];
    }
    return { flags, settings: withoutOutdated(saved?.settings) };
}
/** Lists the saved options that no longer apply because this command was given another `deliver`. */
function outdatedOptions(saved, { deliver }) {
    const outdated = [];
    if (deliver && deliver !== "pr")
        outdated.push("stack", "autoMerge");
    // Permission to push a ticket's branch is not permission to push the base.
    if (deliver === "merge" && saved.deliver !== "merge")
        outdated.push("push");
    // A pull request needs a push, even if an earlier run had `push` off.
    if (deliver === "pr" && saved.push === false)
        outdated.push("push");
    return outdated;
}
/**
 * Requires the user to repeat each option that was not saved because it may hold a secret.
 * Without such an option, the checks might pass work that they would have failed.
 */
function requireUnsavedOptions(saved, given, needsOption) {
    const missing = _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ.filter((key) => saved?.withheld.includes(key) && !(key in given) && needsOption(key));
    if (missing.length === 0)
        return;
    const flags = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(missing.map((key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(key)}`));
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${flags} may have held a secret, and so was not saved with the ticket. Add each such flag to this command again.`);
}


/***/ }),

/***/ 5545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ deleteTicketBranch),
/* harmony export */   v: () => (/* binding */ BranchDelivery)
/* harmony export */ });
/* harmony import */ var _branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96436);
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(44669);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66185);
/* harmony import */ var _state_github_stacks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99648);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90113);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72257);
/* harmony import */ var _pull_block_merge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27921);
/* harmony import */ var _push_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15309);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(900);
/* harmony import */ var _signing_sign_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20960);














/** GitHub's answer to a push that changes a workflow file with a token that may not. */
const WORKFLOW_REFUSED = /refusing to allow .* workflow/;
/** `deliver: commit`. The work is already on the ticket's branch. This signs it and, with `push`, pushes it. */
class BranchDelivery {
    context;
    constructor(context) {
        this.context = context;
    }
    deliver(work) {
        return this.deliverTo(this.context.branch.spec.branch, work);
    }
    async deliverTo(remoteBranch, work) {
        const outcome = await this.signAndPush(work, remoteBranch, { isFinished: true });
        if (outcome.kind === "pushed")
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({ pushed: this.context.branch.spec.push });
        if (outcome.kind === "behind")
            return { kind: "behind", commit: outcome.tip, isBase: false };
        const newerBase = await this.findBaseWithNewWorkflows(outcome.cause);
        if (newerBase)
            return { kind: "behind", commit: newerBase, isBase: true };
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, await this.bundleAndExplain(outcome));
    }
    /** Pushes a checkpoint if that overwrites nobody's commits. Otherwise the checkpoint goes into a bundle. */
    async deliverUnfinished(work, _report, reason) {
        const { spec, saved, reporter } = this.context.branch;
        let outcome = await this.signAndPush(work, spec.branch, { isFinished: false });
        const merged = await this.mergeMissingCommit(outcome);
        if (merged)
            outcome = await this.signAndPush(merged, spec.branch, { isFinished: false });
        if (outcome.kind === "pushed")
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({ pushed: spec.push }, reason);
        // A failed repair would make the ticket wait for a person, though its pull request is about to be merged.
        if (saved.request.kind === "repair" && outcome.kind === "refused" && (0,_refusals_js__WEBPACK_IMPORTED_MODULE_9__/* .isLockedByMergeQueue */ .Z0)(outcome.cause)) {
            reporter.warn(`The repair was not finished. ${reason.message}`);
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, await this.bundleAndExplain(outcome));
        }
        const cause = outcome.kind === "behind" ? "the work conflicts with new commits on the remote" : outcome.cause;
        if (spec.push) {
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .bundleCheckpoint */ .D)(this.context, cause);
        }
        else {
            reporter.warn(`The checkpoint could not be signed: ${cause}`);
        }
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
    }
    /** Turns auto-merge off if the pushed commit now fails a check, so that GitHub does not merge it. */
    async deliverNothingNew(_report, reason) {
        const { github, branch } = this.context;
        const { spec, position, reporter } = branch;
        if (!github || !(0,_checks_check_js__WEBPACK_IMPORTED_MODULE_12__/* .isFixable */ .G4)(reason.code))
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
        const change = {
            branch: spec.branch,
            tip: position.tip,
            why: "the pull request's work no longer passes the checks",
            restoresAutoMerge: spec.autoMerge,
            mayLackPullAccess: mayLackPullAccess(spec.target),
            upkeep: null,
        };
        const prepared = await (0,_pull_block_merge_js__WEBPACK_IMPORTED_MODULE_7__/* .blockMergeBeforeChange */ .f)(github, change, reporter);
        if (prepared.kind === "refused") {
            reporter.warn(`The work on ${spec.branch} no longer passes its checks, but ${prepared.cause}`);
        }
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
    }
    async signAndPush(work, remoteBranch, { isFinished }) {
        const { branch, github, hardStop: signal } = this.context;
        const { spec, repo, reporter, position, published } = branch;
        const publishedCommits = [position.fork, position.base, published.pull?.head ?? position.base];
        const signed = await (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_10__/* .signWork */ .O)({ signing: spec.signing, repo, github, signal }, work, publishedCommits);
        if (signed.kind !== "signed")
            return signed;
        reporter.warn(...signed.warnings);
        const tip = await branch.replaceTip(signed.work.id);
        if (tip !== signed.work.id)
            return { kind: "behind", tip };
        if (!spec.push)
            return { kind: "pushed" };
        const prepared = await this.preparePull(remoteBranch, tip, isFinished);
        if (prepared.kind === "refused")
            return prepared;
        reporter.step("deliver", `push ${remoteBranch}`);
        return (0,_push_js__WEBPACK_IMPORTED_MODULE_8__/* .pushBranch */ .TV)(repo, remoteBranch, signed.work, signal);
    }
    /** Before a push, makes sure that GitHub will not merge the new commit of an open pull request by itself. */
    async preparePull(remoteBranch, commit, isFinished) {
        const { branch, github } = this.context;
        const { spec, repo, reporter, published } = branch;
        const isOwnBranch = remoteBranch === spec.branch;
        let remoteTip = published.pull?.head;
        if (isOwnBranch) {
            const fetchedTip = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .trackingRef */ .lu)(repo, remoteBranch));
            remoteTip = fetchedTip ?? remoteTip;
        }
        if (!github || !remoteTip || remoteTip === commit)
            return { kind: "prepared" };
        // These targets keep a pull request up to date: `own-pull` (`deliver: pr`), and `base` (`deliver: merge`), which
        // opens one when the base branch is protected.
        const maintainsPull = spec.target.kind === "own-pull" || spec.target.kind === "base";
        const change = {
            branch: remoteBranch,
            tip: remoteTip,
            why: "auto-merge was meant for an earlier commit",
            restoresAutoMerge: spec.autoMerge && isOwnBranch,
            mayLackPullAccess: mayLackPullAccess(spec.target),
            upkeep: maintainsPull ? { isFinished, wishesDraft: spec.draft } : null,
        };
        return (0,_pull_block_merge_js__WEBPACK_IMPORTED_MODULE_7__/* .blockMergeBeforeChange */ .f)(github, change, reporter);
    }
    /**
     * If a push failed because the branch lacks a commit, merges that commit in and returns the new checkpoint. Returns
     * null if no commit is missing, if the merge conflicts, or if the result may not be pushed.
     */
    async mergeMissingCommit(outcome) {
        const { branch, gate } = this.context;
        const missing = await this.findMissingCommit(outcome);
        if (!missing)
            return null;
        const { conflicts } = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .gitWithRemoteAccess */ .$W)(branch.repo), branch.position.tip, missing);
        if (conflicts.length > 0)
            return null;
        if (outcome.kind === "behind") {
            await branch.mergeIn(missing);
        }
        else {
            await (0,_branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBaseInto */ .a)(branch, missing);
        }
        const merged = await gate.checkpoint();
        return merged.kind === "checked" ? merged.work : null;
    }
    async findMissingCommit(outcome) {
        if (outcome.kind === "behind")
            return outcome.tip;
        if (outcome.kind === "refused")
            return this.findBaseWithNewWorkflows(outcome.cause);
        return null;
    }
    /**
     * GitHub refuses a push that edits a workflow file unless the token has permission for that. A new branch that merely
     * lacks the base's latest workflow change looks like such an edit. If that explains the refusal, this returns the
     * base's latest commit, which the caller merges in before it pushes again.
     */
    async findBaseWithNewWorkflows(refusal) {
        const { branch, hardStop } = this.context;
        const { spec, repo, position } = branch;
        if (!WORKFLOW_REFUSED.test(refusal) || spec.target.kind === "foreign-pull")
            return null;
        const base = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchBranch */ .D_)(repo, spec.baseName, hardStop).catch(() => null);
        if (!base)
            return null;
        if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, base, position.tip))
            return null;
        const changed = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(repo.git, position.fork, base);
        const changesWorkflows = changed.some((path) => path.startsWith(".github/workflows/"));
        return changesWorkflows ? base : null;
    }
    async bundleAndExplain({ kind, cause }) {
        const { branch, push } = this.context.branch.spec;
        if (push)
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBundle */ .M)(this.context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch));
        if (kind === "unsigned")
            return (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_10__/* .signFailed */ .v)(cause);
        return {
            code: "push-refused",
            message: `${branch} could not be pushed: ${cause}\n${(0,_refusals_js__WEBPACK_IMPORTED_MODULE_9__/* .adviceForPush */ .QH)(cause)} The work is saved as a bundle in the report folder.`,
        };
    }
}
/** The token of a workflow that only pushes branches may lack the permission to read pull requests. */
function mayLackPullAccess({ kind }) {
    return kind === "branch" || kind === "base";
}
/** Deletes the ticket's branch from the remote, unless it has commits that the delivered `work` lacks. */
async function deleteTicketBranch({ branch, github, hardStop }, work) {
    const { spec, repo, reporter } = branch;
    if (!spec.push)
        return;
    const tip = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .trackingRef */ .lu)(repo, spec.branch));
    if (!tip)
        return;
    if (!(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, tip, work.id)))
        return;
    const notDeleted = `The branch ${spec.branch} is no longer needed, but stays on the remote`;
    if (github) {
        const moved = await (0,_state_github_stacks_js__WEBPACK_IMPORTED_MODULE_5__/* .retargetStackedPulls */ .mv)(github, spec.branch, spec.baseName, { mayLackPullAccess: true });
        if (moved.kind === "refused") {
            reporter.warn(`${notDeleted}: ${moved.message}`);
            return;
        }
    }
    const deletion = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .deleteRemoteBranch */ .SE)(repo, spec.branch, tip, hardStop).catch(_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalFrom */ .NR);
    if (deletion.kind === "refused")
        reporter.warn(`${notDeleted}: ${deletion.cause}`);
}


/***/ }),

/***/ 90113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ bundleCheckpoint),
/* harmony export */   M: () => (/* binding */ writeBundle)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42184);
/* harmony import */ var _checks_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96267);
/* harmony import */ var _checks_size_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62596);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31042);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75895);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33547);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86863);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2241);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(66185);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(33621);













const LARGEST_LFS_POINTER_BYTES = 1024;
/** Writes work that cannot be pushed to a git bundle in the report folder, which outlasts a CI runner. */
async function writeBundle(context, workRef) {
    const { repo, spec, reporter } = context.branch;
    const fork = await context.branch.newestSharedWithBase();
    const ref = await refWithoutSecrets(context.branch, fork, workRef);
    const shortId = await repo.git.run(["rev-parse", "--short=8", ref]);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.reportDir, `${spec.branch.replaceAll("/", "-")}-${shortId}.bundle`);
    await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);
    // In any clone that has the base, these commands put the work on a new branch.
    const refspec = `${ref}:refs/heads/${spec.branch}-${shortId}`;
    const restoreCommands = [`git fetch ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(path)} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(refspec)}`];
    const hasLfsContent = await copyLfsContent(repo, fork, ref, `${path}.lfs`);
    if (hasLfsContent) {
        restoreCommands.push(`cp -R ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
    }
    reporter.recordBundle(path, restoreCommands.join(" && "));
}
/** Saves unfinished work as a bundle, and tells the user why it was not pushed. */
async function bundleCheckpoint(context, whyNotPushed) {
    const { spec, reporter } = context.branch;
    // If this run has already written a bundle, that bundle includes the branch's commits, so no second is needed.
    if (!reporter.collected.bundle)
        await writeBundle(context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .headRef */ .uO)(spec.branch));
    reporter.warn(`The checkpoint is saved as a bundle in the report folder, since it was not pushed: ${whyNotPushed}`);
}
/**
 * Returns the ref to bundle. Workflows upload the report folder, so commits that hold a secret must stay in this clone.
 * As the clone may vanish with the job, their files are bundled anyway: as one commit, with secrets masked.
 */
async function refWithoutSecrets(branch, fork, workRef) {
    const { repo, spec, runtime, reporter, published } = branch;
    const publishedCommits = published.pull ? [fork, published.pull.head] : [fork];
    const commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_7__/* .unpublishedCommits */ .G)(repo, workRef, publishedCommits);
    const leaks = await (0,_checks_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_3__/* .findSecretsInCommits */ .Q)({ repo, secrets: runtime.secrets, commits });
    if (leaks.length === 0)
        return workRef;
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .changesBetween */ .iv)(repo.git, fork, workRef);
    const oversize = await (0,_checks_size_js__WEBPACK_IMPORTED_MODULE_4__/* .oversizeChanges */ .R)(repo.git, changes);
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .planRedactions */ .kz)({ repo, secrets: runtime.secrets, changes, oversize });
    const maskedRef = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__/* .retryIfPruned */ .ww)(repo, async () => {
        const tree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .treeOf */ .g7)(repo.git, workRef);
        const maskedTree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .editTree */ .nf)(repo.git, tree, edits, runtime.scratch);
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .commitTree */ .SC)(repo, maskedTree, [fork], "Unfinished work, with secrets masked");
        return (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__/* .setAsideOffBranch */ .Kt)(repo.git, spec.branch, commit);
    });
    const places = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(leaks.map(({ place }) => place));
    reporter.warn(`The bundle has the work as one commit, with secrets masked, since the original commits have secrets in them: ${places}. Those commits are only in this clone, at ${workRef}.`);
    if (leftOut.length > 0) {
        reporter.warn(`These files are too large, and are not in the bundle: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(leftOut)}.`);
    }
    return maskedRef;
}
/** A bundle holds only the pointers of Git LFS files, so this copies their content. Returns whether there was any. */
async function copyLfsContent(repo, fork, ref, folder) {
    if (!(0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .hasLfs */ .UM)(repo))
        return false;
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .changesBetween */ .iv)(repo.git, fork, ref);
    const ids = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .blobIds */ .Gw)(changes.map(({ after }) => after));
    const sizes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .blobSizes */ .Iv)(repo.git, ids);
    const smallIds = ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_LFS_POINTER_BYTES);
    const possiblePointers = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .readBlobs */ .b4)(repo.git, smallIds);
    const contentPaths = await Promise.all([...possiblePointers.values()].map((blob) => (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .lfsContentPath */ .Yg)(repo, blob)));
    const sources = contentPaths.flatMap((path) => path ?? []);
    for (const source of sources) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .lfsStore */ .Xj)(folder), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .lfsStore */ .Xj)(repo.commonDir), source));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(source, target);
    }
    return sources.length > 0;
}


/***/ }),

/***/ 22469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ MergeDelivery),
/* harmony export */   Z: () => (/* binding */ baseBusyReason)
/* harmony export */ });
/* harmony import */ var _branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96436);
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(22653);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81586);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86863);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66185);
/* harmony import */ var _state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4039);
/* harmony import */ var _system_abort_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(81535);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24721);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5545);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72257);
/* harmony import */ var _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84741);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(900);
/* harmony import */ var _signing_sign_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20960);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});














// GH006 is GitHub's error for a branch protection rule, and GH013 for a ruleset.
const PROTECTED_BRANCH_ERROR = /GH006:|GH013:|protected branch/i;
function baseBusyReason(baseName, times) {
    return {
        code: "base-busy",
        message: `The work did not land, because ${baseName} moved ${times} times while the work was being checked on it. Run the ticket again when ${baseName} is less busy; the agent does not have to redo the work.`,
    };
}
/** `deliver: merge`. The work lands on the base through the merge queue. */
class MergeDelivery {
    context;
    queued;
    /** Once the queue has sent the ticket back, it keeps this turn until it lands or stops. */
    turn = null;
    arrival = null;
    constructor(context, queued) {
        this.context = context;
        this.queued = queued;
    }
    async deliver(work, report) {
        const { spec, reporter } = this.context.branch;
        const { baseName } = spec;
        const landing = await this.waitInQueue(work, report.summary);
        switch (landing.kind) {
            case "landed":
                reporter.warn(...landing.warnings);
                return this.finishLanding(work, landing.commit);
            case "returned":
                return this.sendBack(work);
            case "already-landed":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)({ code: "done", message: `Another job landed this ticket on ${baseName} meanwhile.` });
            case "withdrawn":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)(landing.reason);
            case "in-use":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)({
                    code: "base-in-use",
                    message: `The work cannot land on ${baseName}: ${landing.cause}. Then run the ticket again; the agent does not have to redo the work.`,
                });
            case "overtaken":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)(baseBusyReason(baseName, landing.times));
            case "unconfirmed":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)({
                    code: "base-busy",
                    message: `The work was pushed to ${baseName}, but Offshoot could not confirm that it arrived: ${landing.cause}\nRun the ticket again. That run skips the ticket if it landed, and otherwise lands it; the agent does not have to redo the work.`,
                });
            case "unsigned":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)((0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_10__/* .signFailed */ .v)(landing.cause));
            case "refused":
                return this.deliverAsBranch(work, report, landing.cause);
        }
    }
    async deliverUnfinished(work, report, reason) {
        const { github, branch } = this.context;
        const outcome = await new _branch_js__WEBPACK_IMPORTED_MODULE_7__/* .BranchDelivery */ .v(this.context).deliverUnfinished(work, report, reason);
        // An earlier run may have opened a pull request for the branch, because the base was protected.
        const mayHavePull = branch.published.tip !== null && outcome.facts.pushed;
        if (github && mayHavePull)
            await new _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_8__/* .PullRequestDelivery */ .v(this.context, github).updateIfOpen(report, reason);
        return outcome;
    }
    deliverNothingNew(report, reason) {
        return new _branch_js__WEBPACK_IMPORTED_MODULE_7__/* .BranchDelivery */ .v(this.context).deliverNothingNew(report, reason);
    }
    expectWork(isExpected) {
        this.arrival?.[Symbol.dispose]();
        this.arrival = null;
        // These steps may take much longer than `verify`, and the merge queue never waits for them.
        const { hunkProofMs, show, reviewer } = this.context.branch.spec;
        const hasSlowSteps = hunkProofMs > 0 || show || reviewer !== null;
        if (isExpected && !hasSlowSteps)
            this.arrival = this.queued.queue.arrivals.expectOne();
    }
    release() {
        this.expectWork(false);
        this.turn?.[Symbol.dispose]();
    }
    async waitInQueue(work, summary) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { branch, gate } = this.context;
            const { spec, reporter } = branch;
            const { queue, deadline, signal, permit } = this.queued;
            reporter.step("queue", `waiting to land on ${spec.baseName}`);
            // Time in the merge queue does not count against the ticket's time limit.
            const _paused = __addDisposableResource(env_1, deadline.pause(), false);
            permit?.release();
            branch.workspace.expectRemoval(!spec.keep);
            const verifyRuns = (0,_contract_evidence_js__WEBPACK_IMPORTED_MODULE_12__/* .verifyRunsAmong */ .My)(reporter.collected.commands);
            const landing = queue.land({
                id: spec.ticket.id,
                origin: spec.origin,
                verify: spec.verify,
                verifyMs: verifyRuns.reduce((total, { durationMs }) => total + durationMs, 0),
                withdrawal: () => (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_6__/* .abortReason */ .Js)(signal),
                onChecking: (size) => reporter.step("queue", size > 1 ? `checking in a batch of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(size, "ticket")}` : "checking"),
                squashOnto: (parent) => (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .retryIfPruned */ .ww)(branch.repo, () => gate.squash(work, parent, summary)),
            });
            this.expectWork(false);
            return await landing;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    /** Waits until the ticket may go on, and returns the commit of the base that it must merge. */
    async sendBack(work) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, reporter, workspace } = this.context.branch;
            const { queue, deadline, signal, permit } = this.queued;
            const _paused = __addDisposableResource(env_2, deadline.pause(), false);
            workspace.expectRemoval(false);
            await this.waitForTurn(work);
            const stopReason = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_6__/* .abortReason */ .Js)(signal);
            if (stopReason)
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .stopped */ .c)(stopReason);
            reporter.step("queue", `sent back, to continue from the new ${spec.baseName}`);
            await permit?.acquire();
            // Other tickets may have landed while this one waited for its turn or its permit.
            const latest = await queue.currentBase(signal);
            return { kind: "behind", commit: latest.commit, isBase: true };
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    /** Waits for the tickets that were sent back earlier and change the same files. */
    async waitForTurn(work) {
        if (this.turn)
            return;
        const { spec, repo, reporter } = this.context.branch;
        const { queue, signal } = this.queued;
        const paths = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(repo.git, work.from, work.id);
        this.turn = queue.turns.join(spec.ticket.id, paths);
        this.context.gate.hunkProver?.noteOthersMayWait();
        const { ahead, ready } = this.turn;
        if (ahead.length === 0)
            return;
        reporter.step("queue", `sent back; waiting for ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(ahead)}, with changes to the same files`);
        // The wait fails only if the ticket is stopped, and the caller checks for that.
        await (0,_system_abort_js__WEBPACK_IMPORTED_MODULE_13__/* .waitUnlessAborted */ .DX)(ready, signal).catch(() => { });
    }
    async finishLanding(work, squash) {
        const { spec, repo, reporter } = this.context.branch;
        const stat = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .diffStat */ .A5)(repo.git, squash.from, squash.id);
        await this.context.gate.hunkProver?.noteLanding(squash);
        const dropped = await (0,_state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_5__/* .droppedCommits */ .B)(repo.git, work.from, squash.from);
        if (dropped.length > 0)
            reporter.warn(`${(0,_branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__/* .describeDroppedCommits */ .m)(spec, dropped)} The ticket landed without them.`);
        await (0,_branch_js__WEBPACK_IMPORTED_MODULE_7__/* .deleteTicketBranch */ .s)(this.context, work);
        const facts = { ...stat, commit: squash.id, landedOn: spec.baseName, pushed: spec.push };
        return { ...(0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)(facts), cleanup: { mergedTip: work.id } };
    }
    /**
     * Pushes the ticket's branch after the remote has refused a push to the base. If the base is protected, this also
     * opens a pull request where it can.
     */
    async deliverAsBranch(queued, report, cause) {
        const { branch, gate, show } = this.context;
        const { spec, reporter } = branch;
        const fallback = this.fallbackFor(cause);
        if (fallback instanceof _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_8__/* .PullRequestDelivery */ .v) {
            // A ticket that the queue has sent back has not been shown yet. No other ticket needs to wait for that.
            this.release();
            await show?.run(queued);
        }
        const work = await gate.withMark(queued);
        if (work !== queued) {
            const isSaved = await branch.save(work);
            if (!isSaved)
                return { kind: "behind", commit: branch.position.tip, isBase: false };
        }
        const outcome = await fallback.deliver(work, report);
        if (outcome.kind === "behind" || !outcome.facts.pushed)
            return outcome;
        if (outcome.reason)
            reporter.warn(outcome.reason.message);
        const lines = [
            `${spec.baseName} could not be pushed: ${cause}`,
            `The checked work is on ${spec.branch}. ${(0,_refusals_js__WEBPACK_IMPORTED_MODULE_9__/* .adviceForPush */ .QH)(cause)}`,
        ];
        const { pullRequest } = outcome.facts;
        if (pullRequest)
            lines.push(`A pull request was opened instead: ${pullRequest.url}`);
        const code = PROTECTED_BRANCH_ERROR.test(cause) ? "base-protected" : "push-refused";
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)(outcome.facts, { code, message: lines.join("\n") });
    }
    fallbackFor(refusal) {
        const { github } = this.context;
        const couldMergePull = PROTECTED_BRANCH_ERROR.test(refusal) && !(0,_refusals_js__WEBPACK_IMPORTED_MODULE_9__/* .refusesCommits */ .E1)(refusal);
        if (github && couldMergePull)
            return new _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_8__/* .PullRequestDelivery */ .v(this.context, github);
        return new _branch_js__WEBPACK_IMPORTED_MODULE_7__/* .BranchDelivery */ .v(this.context);
    }
}


/***/ }),

/***/ 27921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ blockMerge),
/* harmony export */   f: () => (/* binding */ blockMergeBeforeChange)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67948);
/* harmony import */ var _github_pulls_merge_queue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69378);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35780);
/* harmony import */ var _state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28170);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58466);
// Keeps a pull request from being merged, by making it a draft or turning auto-merge off. This is done before a push,
// so that a killed run never leaves unfinished work marked as ready, or auto-merge on for the wrong commit.







/**
 * Blocks the merge of a branch's open pull request, if it has one. GitHub leaves auto-merge on when somebody with write
 * access pushes, so it would otherwise merge whatever commit comes next.
 */
async function blockMergeBeforeChange(github, change, reporter) {
    let pull = null;
    try {
        pull = await readOpenPull(github, change);
        if (!pull)
            return { kind: "prepared" };
        // The push would be refused, so the merge that a person has queued is not disturbed for it.
        const block = mergeBlockFor(pull, change);
        if (pull.raw.auto_merge || (block.asDraft && !pull.draft)) {
            const isQueued = await (0,_github_pulls_merge_queue_js__WEBPACK_IMPORTED_MODULE_2__/* .isInMergeQueue */ .B)(github, pull.number, (message) => reporter.warn(message));
            if (isQueued)
                return { kind: "refused", cause: `#${pull.number} has been added to a merge queue on GitHub.` };
        }
        await blockMerge(github, pull, block, reporter);
    }
    catch (error) {
        return { kind: "refused", cause: describeFailure(pull, error) };
    }
    if (pull.raw.auto_merge) {
        const message = `Auto-merge of #${pull.number} was turned off, since ${change.why}.`;
        if (change.restoresAutoMerge)
            reporter.notice(message);
        else
            reporter.warn(message);
    }
    return { kind: "prepared" };
}
async function blockMerge(github, state, block, reporter) {
    let pull = state.raw;
    const disablesAutoMerge = block.withoutAutoMerge && Boolean(pull.auto_merge);
    const makesDraft = block.asDraft !== null && !state.draft;
    // Offshoot first notes in the pull request's body that it is the one making these changes. Otherwise, after a kill,
    // the next run would think that a person had made the draft or turned auto-merge off, and never undo that.
    const notes = { ...block.notes };
    if (disablesAutoMerge)
        notes.armedAt = undefined;
    if (makesDraft)
        notes.heldAsDraft = block.asDraft?.untilFinished;
    if (state.own && Object.keys(notes).length > 0) {
        try {
            pull = await (0,_state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_4__/* .updateNotes */ .tS)(github, pull, notes);
        }
        catch (error) {
            warnOrRethrow(error, "The pull request's body could not be edited.", reporter);
        }
    }
    if (disablesAutoMerge) {
        await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .disableAutoMerge */ .w)(github, pull);
        pull = { ...pull, auto_merge: null };
    }
    if (makesDraft) {
        try {
            pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .setDraft */ .iR)(github, pull, true);
        }
        catch (error) {
            warnOrRethrow(error, "The pull request could not be made a draft.", reporter);
        }
    }
    return pull;
}
/** A permanent refusal by GitHub, as in a repository without drafts, is only a warning: it must not stop the push. */
function warnOrRethrow(error, message, reporter) {
    if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_) || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(error))
        throw error;
    reporter.warn(`${message} ${error.message}`);
}
function describeFailure(pull, error) {
    if (pull && !pull.raw.auto_merge) {
        return `the branch's pull request could not be updated to keep it from being merged too early. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`;
    }
    return `auto-merge may be on for the branch's pull request, and could not be turned off. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`;
}
async function readOpenPull(github, { branch, mayLackPullAccess }) {
    try {
        const pull = await (0,_state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_4__/* .readPullOfBranch */ .h5)(github, branch);
        return pull?.status === "open" ? pull : null;
    }
    catch (error) {
        if (mayLackPullAccess && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 404))
            return null;
        throw error;
    }
}
function mergeBlockFor({ own, raw }, { tip, upkeep }) {
    const block = { asDraft: null, withoutAutoMerge: true };
    if (!own || !upkeep)
        return block;
    if (!upkeep.isFinished)
        block.asDraft = { untilFinished: !upkeep.wishesDraft };
    // `shown` records which commit the pull request's body describes, and older versions of Offshoot did not write it.
    // Such a body describes the commit that is on the remote now, so that is recorded before the push replaces it.
    if (!own.shown) {
        const shown = { commit: tip, isFinished: !own.heldAsDraft, awaitsApproval: (0,_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitsApproval */ .vr)(raw.user.login) };
        block.notes = { shown };
    }
    return block;
}


/***/ }),

/***/ 58466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N5: () => (/* binding */ describesHead),
/* harmony export */   eh: () => (/* binding */ isBodyCurrent),
/* harmony export */   vr: () => (/* binding */ awaitsApproval),
/* harmony export */   xm: () => (/* binding */ isUpToDate)
/* harmony export */ });
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8280);
// Offshoot keeps hidden notes in a pull request's body. This file works out from them whether the body, labels,
// reviewers and auto-merge are already up to date for a commit.

/** Whether the pull request's body describes this commit, and is right about whether its work is finished. */
function describesHead({ own }, head) {
    const isFinished = head.unfinished === null;
    if (own?.shown)
        return own.shown.commit === head.commit && own.shown.isFinished === isFinished;
    // A body that a person or an older Offshoot wrote does not record which commit it describes. It is assumed to
    // describe the commit from before this run, and to describe unfinished work if Offshoot made it a draft.
    if (isFinished && own?.heldAsDraft)
        return false;
    return head.commit === head.previous;
}
function isBodyCurrent(pull, head) {
    if (!describesHead(pull, head))
        return false;
    const shown = pull.own?.shown;
    if (!shown)
        return true;
    // The run that wrote the body may have been unable to push the shown files, or stopped before it had any.
    if (head.linksHash && head.linksHash !== shown.linksHash)
        return false;
    return shown.awaitsApproval === awaitsApproval(pull.raw.user.login);
}
/** Whether CI waits for a person's approval, as it does on a pull request that was opened with `GITHUB_TOKEN`. */
function awaitsApproval(author) {
    return author === _github_people_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS_BOT */ .aX;
}
/** Whether the pull request already has the body, labels, reviewers, draft state and auto-merge that it should. */
function isUpToDate(pull, head, options) {
    const { own } = pull;
    if (!isBodyCurrent(pull, head) || own?.labelsToAdd)
        return false;
    if (head.unfinished)
        return true;
    if (own?.reviewersToAsk || own?.heldAsDraft)
        return false;
    return options.autoMerge !== "on" || own?.armedAt === head.commit;
}


/***/ }),

/***/ 84741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ PullRequestDelivery)
});

// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/contract/request.ts
var request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/deliver/branch.ts
var branch = __webpack_require__(5545);
// EXTERNAL MODULE: ./src/deliver/bundle.ts
var bundle = __webpack_require__(90113);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/branch/subject.ts
var subject = __webpack_require__(16452);
// EXTERNAL MODULE: ./src/checks/attention/attention.ts + 1 modules
var attention = __webpack_require__(93270);
// EXTERNAL MODULE: ./src/checks/measure.ts
var measure = __webpack_require__(59357);
// EXTERNAL MODULE: ./src/checks/static.ts + 1 modules
var checks_static = __webpack_require__(14403);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/report/asked.ts
var report_asked = __webpack_require__(28186);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/report/without-worktree.ts
var without_worktree = __webpack_require__(30762);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var message = __webpack_require__(23110);
// EXTERNAL MODULE: ./src/deliver/pull/shown.ts
var shown = __webpack_require__(62964);
;// CONCATENATED MODULE: ./src/deliver/pull/describe.ts
// Gathers the facts that go into a ticket's pull request, such as its title, the agent's summaries and check results.


















// GitHub allows 256 characters in a title. The rest is room for the prefix "Draft: ".
const LONGEST_TITLE = 240;
function pullHeadOf(branch, unfinished) {
    const { runtime, position, published, reporter } = branch;
    const reason = unfinished && { ...unfinished, message: forReaders(unfinished.message, branch) };
    return {
        commit: position.tip,
        previous: published.pull?.head ?? published.tip,
        unfinished: (0,mask/* maskReason */.nl)(reason, runtime.secrets),
        linksHash: (0,shown/* hashOfLinks */.nR)(reporter.collected.shownLinks),
    };
}
function forReaders(text, { workspace }) {
    return (0,without_worktree/* withoutWorktreePaths */.o)(text, workspace.worktree.path);
}
function pullOptionsOf(branch) {
    const { spec, runtime } = branch;
    return {
        draft: spec.draft,
        labels: spec.labels,
        reviewers: spec.reviewers,
        autoMerge: autoMergeOptionOf(branch),
        branchPrefix: runtime.options.branchPrefix,
    };
}
function autoMergeOptionOf({ spec }) {
    if (spec.autoMerge)
        return "on";
    if (spec.ticket.github?.pull?.autoMerge === false)
        return "declined";
    return "off";
}
/** Reports what needs attention in unfinished work, which may never have reached the checks, or have changed since. */
async function reportAttentionAtTip(branch) {
    const tip = await (0,commit/* readCommit */.kN)(branch.repo.git, branch.position.tip);
    const { cautions, ...found } = await (0,attention/* findAttention */.g)(await (0,measure/* committedChange */.fz)(branch, tip), branch);
    Object.assign(branch.reporter.collected, found);
    branch.reporter.caution(...cautions);
}
async function describeWork(branch, github, { head, report, isNewPull }) {
    const { spec, repo } = branch;
    const { secrets } = branch.runtime;
    const { tip } = branch.position;
    if (head.unfinished)
        await reportAttentionAtTip(branch);
    const title = await readTitle(branch, head);
    const file = await findTicketFile(branch);
    const { diffSize } = await (0,patch/* diffStat */.A5)(repo.git, await branch.newestSharedWithBase(), tip);
    const template = await readTemplate(branch, isNewPull);
    const runSummaries = await readSummaries(branch, head, report);
    return {
        ...head,
        branch: spec.branch,
        baseBranch: spec.baseName,
        stack: spec.stack,
        ticket: ticketNotesOf(branch, file),
        fileUrl: file ? (0,repo_id/* fileUrl */.iw)(github.repoId, spec.base.commit, file) : null,
        filesUrl: `${github.repoId.url}/blob/${head.commit}`,
        asked: await readAsked(branch, file),
        title,
        isTitleFromTemplate: spec.subject !== contract_subject/* DEFAULT_SUBJECT */.VM,
        runSummaries,
        evidence: evidenceOf(branch, head),
        verify: spec.verify.map((command) => secrets.mask(command)),
        notVerified: spec.notVerified && secrets.mask(spec.notVerified),
        diffSize,
        costUsd: report.costUsd,
        runUrl: (0,repo_id/* runUrlOf */.Qm)(repo.host.env),
        template,
    };
}
async function readTitle(branch, head) {
    const asTitle = (subject) => (0,wording/* truncateText */.EJ)((0,message/* safeSubject */.OC)(subject, branch.runtime.secrets), LONGEST_TITLE);
    if (head.unfinished)
        return asTitle((0,subject/* provisionalSubject */.XE)(branch.spec));
    return asTitle(await (0,subject/* subjectOfTip */.hJ)(branch));
}
/** Returns the path of the ticket's file, if the base has that file. */
async function findTicketFile({ spec, repo }) {
    if (!spec.path)
        return undefined;
    const entry = await (0,trees/* fileEntryAt */.Gi)(repo.git, spec.base.commit, spec.path);
    return entry ? spec.path : undefined;
}
/** A ticket's file that git ignores is private, so the pull request has only its title. */
async function readAsked({ spec, repo, runtime }, fileOnBase) {
    const asked = (0,report_asked/* askedOf */.i)(spec, repo.host, runtime.secrets);
    if (!asked || !spec.path || fileOnBase)
        return asked;
    const options = { input: `./${spec.path}\0`, env: { GIT_LITERAL_PATHSPECS: "0" } };
    const ignored = await repo.git.runOrNull(["check-ignore", "--stdin", "-z"], options);
    return ignored ? { ...asked, text: "" } : asked;
}
async function readTemplate({ spec, repo, reporter }, isNewPull) {
    if (!isNewPull)
        return null;
    const { readPullTemplate } = await __webpack_require__.e(/* import() */ 5369).then(__webpack_require__.bind(__webpack_require__, 85369));
    return readPullTemplate(repo, spec.base.commit, (text) => reporter.warn(text));
}
/** Returns the agent's summary of each run that passed the checks, followed by this run's if it is unfinished. */
async function readSummaries(branch, head, report) {
    const { tip } = branch.position;
    const runs = (0,state_history/* checkedRuns */.aQ)(await branch.history());
    const hasUnfinishedSummary = head.unfinished && report.summary && runs.at(-1)?.commit !== tip;
    if (hasUnfinishedSummary)
        runs.push({ commit: tip, summary: branch.runtime.secrets.mask(report.summary) });
    return runs.map(({ commit, summary }) => ({ commit, summary: forReaders(summary, branch) }));
}
function ticketNotesOf({ spec, runtime }, file) {
    const { ticket } = spec;
    const prompt = ticket.source === "prompt" ? runtime.secrets.mask(ticket.body) : undefined;
    const feedback = ticket.feedback?.map((message) => runtime.secrets.mask(message));
    return {
        ticket: ticket.id,
        text: (0,contract_ticket/* textHash */._t)(ticket),
        textVersion: ticket.textVersion,
        origin: spec.origin ?? undefined,
        file,
        format: ticket.sharedFile,
        issue: ticket.github?.issue ?? undefined,
        aboutIssue: ticket.github?.aboutIssue,
        step: ticket.step?.name,
        instructions: { ...ticket.startedWith, prompt, feedback },
    };
}
function evidenceOf(branch, head) {
    const evidence = (0,mask/* maskEvidence */.E$)(branch.reporter.collected, branch.runtime.secrets);
    evidence.cautions = evidence.cautions.map((caution) => forReaders(caution, branch));
    if (head.unfinished)
        return evidence;
    return { ...evidence, checks: checksOfFinishedWork(branch, evidence) };
}
/**
 * Lists every check that finished work has passed. A run reports only those that it ran itself, and not those that
 * passed in an earlier run.
 */
function checksOfFinishedWork({ spec }, { checks, testProof, testChanges }) {
    const names = new Set(checks_static/* LISTED_STATIC_CHECKS */.t);
    if (spec.verify.length > 0)
        names.add("verify");
    const hasProof = Object.values(testProof).some((result) => result !== null);
    if (hasProof && !(0,evidence/* needsHumanReview */.Py)(testChanges))
        names.add("test-proof");
    if (spec.reviewer)
        names.add("review");
    for (const { name } of checks)
        names.add(name);
    return [...names].map((name) => ({ name, passed: true }));
}

// EXTERNAL MODULE: ./src/deliver/pull/progress.ts
var progress = __webpack_require__(58466);
;// CONCATENATED MODULE: ./src/deliver/pull/pull-request.ts












/** `deliver: pr`. Pushes the branch, and opens or updates its pull request. Unfinished work gets a draft. */
class PullRequestDelivery {
    context;
    github;
    branchDelivery;
    constructor(context, github) {
        this.context = context;
        this.github = github;
        this.branchDelivery = new branch/* BranchDelivery */.v(context);
    }
    async deliver(work, report) {
        const pushed = await (0,shown/* withShownFiles */.Ni)(this.context, () => this.branchDelivery.deliver(work));
        if (pushed.kind === "behind")
            return pushed;
        return this.publish(pushed, report);
    }
    async deliverUnfinished(work, report, reason) {
        const pushed = await this.branchDelivery.deliverUnfinished(work, report, reason);
        if (pushed.facts.pushed)
            await (0,shown/* pushShowScript */.LS)(this.context);
        const { published, repo } = this.context.branch;
        if (!published.pull) {
            // No pull request is opened for a checkpoint that changes no file, as when the agent only asked a question.
            const baseTree = await (0,refs/* treeOf */.g7)(repo.git, work.from);
            if (work.tree === baseTree)
                return pushed;
        }
        return this.publish(pushed, report);
    }
    /** Updates the pull request although this run made no commit. An earlier run may have pushed and then died. */
    async deliverNothingNew(report, reason) {
        await this.branchDelivery.deliverNothingNew(report, reason);
        try {
            const open = await this.readOpenPull();
            if (!open)
                return (0,delivery/* delivered */.b)({}, reason);
            const updated = await this.updateForExistingHead(open, report, reason);
            if (!updated)
                return (0,delivery/* delivered */.b)({}, reason);
            return (0,delivery/* delivered */.b)({ pullRequest: pullRequestOf(updated) }, reason);
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_))
                throw error;
            this.context.branch.reporter.warn(this.describeRefusal(error));
            return (0,delivery/* delivered */.b)({}, reason);
        }
    }
    /**
     * Updates the branch's pull request if Offshoot has one open, and never opens one. A token that may not read pull
     * requests is no error here.
     */
    async updateIfOpen(report, reason) {
        let pull = null;
        try {
            pull = await this.readOpenPull();
            if (pull?.own)
                await this.updateForExistingHead(pull, report, reason);
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_))
                throw error;
            if (!pull && (0,errors/* isStatus */.zM)(error, 403, 404))
                return;
            this.context.branch.reporter.warn(`The description and draft state of the branch's pull request could not be updated. The next run tries again. ${error.message}`);
        }
    }
    /** Makes the pull request describe the commit that is already pushed. Returns null if it is left as it is. */
    async updateForExistingHead(pull, report, reason) {
        const { branch, gate, show } = this.context;
        const { atTip } = await branch.history();
        if (hasHeadFailed(branch, reason) || atTip?.kind === "unfinished")
            return this.openOrUpdate(pull, report, reason);
        if (!atTip)
            return null;
        // This run made no commit, and only finishes an earlier run's delivery. So it may turn auto-merge on only if the
        // pull request records that the earlier run wanted that.
        const autoMerge = pull.own?.autoMerge ? pullOptionsOf(branch).autoMerge : "off";
        if ((0,progress/* isUpToDate */.xm)(pull, pullHeadOf(branch, null), { autoMerge }))
            return null;
        // This confirms that the pushed commit still counts as checked, without running `verify`. It also reloads what the
        // earlier run found out about the tests, which the pull request's body shows.
        const verdict = await gate.checkTip(atTip.body, { mayVerify: false });
        if (verdict?.kind !== "checked")
            return null;
        await show?.run(verdict.work);
        await (0,shown/* pushShownFiles */.P3)(this.context);
        return this.openOrUpdate(pull, report, null);
    }
    /** Opens or updates the pull request after a push, and adds it to the push's outcome. */
    async publish({ facts, reason }, report) {
        if (!facts.pushed)
            return (0,delivery/* delivered */.b)(facts, reason);
        const { spec, reporter } = this.context.branch;
        try {
            const found = await (0,pull_state/* readPullOfBranch */.h5)(this.github, spec.branch);
            const declined = await this.findDeclinedMeanwhile(found);
            if (declined)
                return (0,delivery/* delivered */.b)(facts, declined);
            const open = found?.status === "open" ? found : null;
            const pull = await this.openOrUpdate(open, report, reason);
            return (0,delivery/* delivered */.b)({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_))
                throw error;
            if ((0,errors/* isStatus */.zM)(error, 401) && !reporter.collected.bundle)
                await (0,bundle/* writeBundle */.M)(this.context, (0,refs/* headRef */.uO)(spec.branch));
            const message = this.describeRefusal(error);
            if (reason)
                reporter.warn(message);
            return (0,delivery/* delivered */.b)(facts, reason ?? { code: "pr-refused", message });
        }
    }
    /** A person may close the pull request while the agent works on it. No new one is opened then. */
    async findDeclinedMeanwhile(pull) {
        const { spec, published } = this.context.branch;
        if (pull?.status !== "closed" || pull.number !== published.pull?.number)
            return null;
        if (await (0,pull_state/* wasClosedWithItsBase */.XF)(this.github, pull.number))
            return null;
        const message = `The pull request #${pull.number} was closed during this run, so no new one is opened. The work is on ${spec.branch}. Reopen the pull request if you want it.`;
        return { code: "declined", message };
    }
    /** Asks GitHub again, since people may have edited, merged or closed the pull request while the agent worked. */
    async readOpenPull() {
        const pull = await (0,pull_state/* readPullOfBranch */.h5)(this.github, this.context.branch.spec.branch);
        return pull?.status === "open" ? pull : null;
    }
    async openOrUpdate(pull, report, unfinished) {
        const { branch } = this.context;
        const head = pullHeadOf(branch, unfinished);
        const options = pullOptionsOf(branch);
        // Returning early saves the git processes and the Markdown parser that describing the work needs.
        if (pull && (0,progress/* isUpToDate */.xm)(pull, head, options))
            return pull.raw;
        branch.reporter.step("deliver", "pull request");
        const work = await describeWork(branch, this.github, { head, report, isNewPull: pull === null });
        const { convergePull } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5189)]).then(__webpack_require__.bind(__webpack_require__, 75189));
        return convergePull(this.github, { pull, work, options }, branch.reporter);
    }
    describeRefusal(error) {
        const { spec, published } = this.context.branch;
        const link = published.pull?.url ?? (0,repo_id/* compareUrl */.XH)(this.github.repoId, spec.baseName, spec.branch);
        const action = published.pull ? "brought up to date" : "opened";
        return `The pull request could not be ${action}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
    }
}
/**
 * Whether the commit that is already pushed failed a check in this run. A run for feedback or a repair does not count:
 * its checks ran on the agent's edits, and it has no commit only because the agent then undid those edits.
 */
function hasHeadFailed({ saved, reporter }, reason) {
    const hasFailedCheck = reporter.collected.checks.some(({ passed }) => !passed);
    return (0,check/* isFixable */.G4)(reason.code) && hasFailedCheck && !(0,request/* isFeedbackOrRepair */.iN)(saved.request);
}
function pullRequestOf({ number, html_url: url, draft = false }) {
    return { number, url, draft };
}


/***/ }),

/***/ 62964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ pushShowScript),
/* harmony export */   Ni: () => (/* binding */ withShownFiles),
/* harmony export */   P3: () => (/* binding */ pushShownFiles),
/* harmony export */   nR: () => (/* binding */ hashOfLinks)
/* harmony export */ });
/* harmony import */ var _checks_show_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31022);
/* harmony import */ var _checks_show_report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62988);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86863);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76821);
/* harmony import */ var _state_store_show_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37998);
/* harmony import */ var _state_store_shown_refs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24633);
/* harmony import */ var _state_store_shown_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52967);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45503);
// Puts a ticket's `show` script, and the files that it wrote, on GitHub for its pull request. That never fails a ticket.










/**
 * Pushes the shown files, and then calls `pushWork`. In that order, a run that finds the work in another clone finds
 * its script too. After a signal the work goes first, since there may be no time for both.
 */
async function withShownFiles(context, pushWork) {
    const isDone = await pushShown(context, { signal: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_8__/* .shutdown */ .n_, isFinished: true });
    const outcome = await pushWork();
    if (!isDone)
        await pushShownFiles(context);
    return outcome;
}
/** Pushes the shown files of finished work that is on the remote already. */
async function pushShownFiles(context) {
    await pushShown(context, { signal: context.hardStop, isFinished: true });
}
/** Pushes the script of unfinished work, which a later run may deliver without calling the agent. */
async function pushShowScript(context) {
    await pushShown(context, { signal: context.hardStop, isFinished: false });
}
/** Returns false if the run was told to stop, and there is still time for another try. */
async function pushShown({ branch, github, hardStop }, attempt) {
    if (!branch.spec.show || !branch.spec.push || !github)
        return true;
    try {
        attempt.signal.throwIfAborted();
        const content = await contentToPush(branch, attempt);
        if (content)
            await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .retryIfPruned */ .ww)(branch.repo, () => pushAndLink(branch, github.repoId, content, attempt.signal));
    }
    catch (error) {
        if (attempt.signal.aborted && attempt.signal !== hardStop)
            return false;
        const cause = attempt.signal.aborted ? "The run had no time left." : (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error);
        const hasFiles = branch.reporter.collected.shown.length > 0;
        const where = hasFiles ? "The files are in the report folder, under shown/. " : "";
        branch.reporter.warn(`The \`show\` script and its files could not be pushed. ${where}${cause}`);
    }
    return true;
}
async function contentToPush(branch, { signal, isFinished }) {
    const { repo, spec, runtime } = branch;
    const script = await (0,_state_store_show_js__WEBPACK_IMPORTED_MODULE_5__/* .readShowScript */ .jY)(repo, spec.branch);
    if (script === null) {
        if (!isFinished)
            return null;
        // If the agent has removed the earlier script, the remote must say so. Otherwise the next run would bring it back.
        const newest = (await (0,_state_store_shown_refs_js__WEBPACK_IMPORTED_MODULE_6__/* .shownRefsOf */ .t_)(repo, spec.branch, signal)).at(-1);
        if (!newest)
            return null;
        if (!(await (0,_state_store_shown_refs_js__WEBPACK_IMPORTED_MODULE_6__/* .hasSeen */ .yC)(repo, newest)))
            return null;
        return { script: null, output: null };
    }
    // An earlier run may have stored these, without knowing all of this run's secrets.
    if ((0,_checks_show_content_js__WEBPACK_IMPORTED_MODULE_0__/* .secretInText */ .d8)(script, runtime.secrets))
        return null;
    const output = await (0,_state_store_show_js__WEBPACK_IMPORTED_MODULE_5__/* .readLastShowOutput */ .x4)(repo, spec.branch);
    if (!output || output.pairs.some((pair) => (0,_checks_show_content_js__WEBPACK_IMPORTED_MODULE_0__/* .secretInPair */ .Ee)(pair, runtime.secrets)))
        return { script, output: null };
    return { script, output: { ...output, warnings: output.warnings.map((text) => runtime.secrets.mask(text)) } };
}
async function pushAndLink(branch, repoId, content, signal) {
    const { repo, runtime, reporter } = branch;
    const { tree, pairs } = await (0,_state_store_shown_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .writeShownTree */ .P)(repo, content, { scratch: runtime.scratch, fileNameFor: _checks_show_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameFor */ .dJ });
    const push = await (0,_state_store_shown_refs_js__WEBPACK_IMPORTED_MODULE_6__/* .pushShownTree */ .kA)(repo, ownerOf(branch), tree, signal);
    if (push.kind === "refused")
        throw new Error(push.cause);
    const { collected } = reporter;
    if (collected.shown.length === 0)
        return;
    collected.shownLinks = linksTo(collected.shown, pairs, (path) => (0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_4__/* .fileUrl */ .iw)(repoId, push.commit, path));
}
function ownerOf({ spec }) {
    const pull = spec.ticket.github?.pull;
    const foreignPull = spec.target.kind === "foreign-pull" && pull ? pull.number : null;
    return { branch: spec.branch, foreignPull };
}
function linksTo(shown, pairs, urlOf) {
    const links = {};
    for (const file of shown) {
        const stored = pairs.find(({ name }) => name === file.name);
        if (file.before && stored?.before)
            links[file.before] = urlOf(stored.before);
        if (file.after && stored?.after)
            links[file.after] = urlOf(stored.after);
    }
    return links;
}
function hashOfLinks(links) {
    if (!links)
        return undefined;
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha256 */ .Y6)(Object.values(links).join(" "), 8);
}


/***/ }),

/***/ 28918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ fastForward)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/git/refs/ref-transaction.ts

// This matches the "fatal: prepare: " before git's error message, and the advice that follows an empty line.
const ERROR_PREFIX_AND_ADVICE = /^fatal: (\w+: )?|\n\n[\s\S]*/g;
/**
 * Locks a ref in order to move it from one commit to another. Git refuses if the ref is already locked,
 * or is no longer at `from`. If this process dies, git releases the lock by itself.
 */
async function prepareMove(git, ref, from, to) {
    const input = new external_node_stream_.PassThrough();
    const output = new external_node_stream_.PassThrough();
    const ended = runTransaction(git, input, output);
    const prepared = waitForText(output, "prepare: ok");
    input.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
    const earlyEnd = await Promise.race([ended, prepared.then(() => null)]);
    if (earlyEnd?.kind === "refused")
        return earlyEnd;
    function finish(command) {
        if (!input.writableEnded)
            input.end(`${command}\n`);
        return ended;
    }
    const move = {
        commit: () => finish("commit"),
        [Symbol.asyncDispose]: async () => {
            await finish("abort");
        },
    };
    return { kind: "prepared", move };
}
/** Runs `git update-ref` until its input ends or it fails. */
async function runTransaction(git, input, output) {
    const { code, stderr } = await git.tryRun(["update-ref", "-m", "offshoot: land", "--stdin"], { input, output });
    if (code === 0)
        return { kind: "done" };
    return { kind: "refused", cause: stderr.replace(ERROR_PREFIX_AND_ADVICE, "") };
}
function waitForText(stream, text) {
    return new Promise((resolve, reject) => {
        let received = "";
        stream.once("error", reject);
        stream.on("data", (chunk) => {
            received += chunk;
            if (received.includes(text))
                resolve();
        });
    });
}

// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/deliver/queue/checkout-update.ts + 1 modules
var checkout_update = __webpack_require__(23375);
;// CONCATENATED MODULE: ./src/deliver/queue/fast-forward.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});








/** The file that git keeps in a checkout's git folder while each of these operations is unfinished. */
const OPERATION_BY_FILE = { MERGE_HEAD: "merge", CHERRY_PICK_HEAD: "cherry-pick", REVERT_HEAD: "revert" };
/** Moves a branch of this clone forward, and updates the checkout that is on it. Either both happen or neither. */
function fastForward(repo, branch, from, to) {
    return (0,repository/* withRepositoryLock */.aZ)(repo, () => fastForwardUnderLock(repo, { branch, from, to }));
}
async function fastForwardUnderLock(repo, move) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch, from, to } = move;
        const ref = (0,refs/* headRef */.uO)(branch);
        const warning = await (0,checkout_update/* undoCheckoutUpdate */._F)(repo);
        if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
            return { kind: "behind" };
        const checkout = await findCheckoutOn(repo, ref);
        const operation = await findUnfinishedOperation(repo, ref, checkout);
        if (operation)
            return await inUseOrBehind(repo, move, operation);
        const update = __addDisposableResource(env_1, checkout ? new checkout_update/* CheckoutUpdate */.Ex(repo, checkout, from, to) : null, true);
        const indexLock = await update?.lockIndex();
        if (indexLock?.kind === "in-use")
            return await inUseOrBehind(repo, move, indexLock);
        const git = checkout ? (0,repository/* gitIn */.uM)(repo, checkout) : repo.git;
        const prepared = await prepareMove(git, ref, from, to);
        if (prepared.kind === "refused") {
            const advice = "If no other git process is running in the repository, delete the lock file that git names";
            return await inUseOrBehind(repo, move, { kind: "in-use", cause: prepared.cause, advice });
        }
        const transaction = __addDisposableResource(env_1, prepared.move, true);
        // The locks now keep everybody from switching branches, but somebody may have switched just before.
        const checkoutNow = await findCheckoutOn(repo, ref);
        if (checkoutNow?.path !== checkout?.path)
            return { kind: "behind" };
        const written = await update?.writeFiles();
        if (written?.kind === "in-use")
            return await inUseOrBehind(repo, move, written);
        const end = await transaction.commit();
        if (!(await hasMoved(repo, move))) {
            const cause = end.kind === "refused" ? end.cause : "it reported no error";
            throw new Error(`git did not move the branch ${branch}: ${cause}`);
        }
        update?.keep();
        return { kind: "moved", warning };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/**
 * Reports what blocked the branch from moving. If the branch has moved anyway, the blocker was probably another process
 * that was moving it, so this returns `behind` and the caller tries again.
 */
async function inUseOrBehind(repo, { branch, from }, obstacle) {
    const tip = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch));
    if (tip !== from)
        return { kind: "behind" };
    return { kind: "in-use", cause: `${obstacle.cause}\n${obstacle.advice}` };
}
async function hasMoved(repo, { branch, to }) {
    const tip = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch));
    if (!tip)
        return false;
    return (0,history_history/* hasInHistory */.ew)(repo.git, tip, to);
}
async function findCheckoutOn(repo, ref) {
    const checkouts = await (0,registry/* listCheckouts */.C$)(repo);
    const checkout = checkouts.find((each) => each.ref === ref);
    if (!checkout)
        return undefined;
    const folder = await (0,files/* entryAt */._f)(checkout.path);
    return folder ? checkout : undefined;
}
/** Finds a rebase, merge, cherry-pick or revert that a person has begun on the branch and not finished. */
async function findUnfinishedOperation(repo, ref, checkout) {
    // Moving a branch during its rebase would make the rebase fail. A checkout that is rebasing has a detached HEAD, and
    // so does not appear to be on the branch, which is why every checkout is searched.
    for (const { gitDir, path } of await (0,registry/* listCheckouts */.C$)(repo)) {
        for (const folder of ["rebase-merge", "rebase-apply"]) {
            const rebasedRef = await (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(gitDir, folder, "head-name"));
            if (rebasedRef === `${ref}\n`) {
                return {
                    kind: "in-use",
                    cause: `that branch is being rebased in ${path}.`,
                    advice: "Finish or abort the rebase",
                };
            }
        }
    }
    if (!checkout)
        return null;
    for (const [file, operation] of Object.entries(OPERATION_BY_FILE)) {
        if (await (0,files/* entryAt */._f)((0,external_node_path_.join)(checkout.gitDir, file))) {
            const cause = `a ${operation} is under way in ${checkout.path}.`;
            return { kind: "in-use", cause, advice: `Finish or abort the ${operation}` };
        }
    }
    return null;
}


/***/ }),

/***/ 20960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ signWork),
/* harmony export */   v: () => (/* binding */ signFailed)
/* harmony export */ });
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45585);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33547);
/* harmony import */ var _git_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83385);
/* harmony import */ var _through_github_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42988);
// Commits are signed only when they are delivered, for two reasons. Signing through GitHub uploads the work, which must
// first have been checked for secrets. And a hardware key should not ask for a touch after every attempt.
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





/** Signs each commit of the work that is neither on the remote nor in the history of one of `publishedCommits`. */
async function signWork(tools, work, publishedCommits) {
    const { signing, repo } = tools;
    const warnings = [];
    const unchanged = { kind: "signed", work, ids: new Map(), warnings };
    if (!signing)
        return unchanged;
    const commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .unpublishedCommits */ .G)(repo, work.id, publishedCommits);
    if (commits.every(({ isSigned }) => isSigned))
        return unchanged;
    try {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const opened = await openSigner(tools, work, (message) => warnings.push(message));
            if (opened.kind === "refused")
                return opened;
            const signer = __addDisposableResource(env_1, opened.signer, true);
            const ids = await signCommits(repo, signer, commits);
            const signedWork = await (0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptSignedCommit */ .sT)(repo.git, work, ids.get(work.id) ?? work.id);
            return { kind: "signed", work: signedWork, ids, warnings };
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    catch (error) {
        if (signing.isRequired)
            return { kind: "unsigned", cause: (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error) };
        warnings.push(`The work could not be signed, and is delivered without a signature: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return unchanged;
    }
}
async function openSigner(tools, work, warn) {
    const { signing, repo, github, signal } = tools;
    if (signing?.by === "github" && github)
        return (0,_through_github_js__WEBPACK_IMPORTED_MODULE_3__/* .openGitHubSigner */ .g)({ repo, github, signal, warn }, work);
    const signer = {
        sign: (commit) => (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, commit, signal),
        [Symbol.asyncDispose]: async () => { },
    };
    return { kind: "opened", signer };
}
/** Signing changes a commit's id, so each of its descendants is signed again too, with the new parents. */
async function signCommits(repo, signer, commits) {
    const signedIds = new Map();
    for (const commit of commits) {
        const hasNewParent = commit.parents.some((parent) => signedIds.has(parent));
        if (commit.isSigned && !hasNewParent)
            continue;
        const parents = commit.parents.map((parent) => signedIds.get(parent) ?? parent);
        const copyId = await signer.sign({ ...commit, parents });
        const [copy] = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .storedCommits */ .U)(repo.git, [copyId]);
        if (!copy?.isSigned || copy.tree !== commit.tree || copy.parents.join() !== parents.join()) {
            throw new Error(`${copy?.id} should be a signed copy of ${commit.id}, but its files or its parents differ, or it has no signature`);
        }
        signedIds.set(commit.id, copy.id);
    }
    return signedIds;
}
function signFailed(cause) {
    return {
        code: "sign-failed",
        message: `The work could not be signed: ${cause}\nFix that, and run the ticket again; the agent does not have to redo the work.`,
    };
}


/***/ }),

/***/ 57128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ deliverStopped)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5545);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90113);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72257);




/**
 * Delivers what is on the ticket's branch after a run ended without checked work. The caller must have committed the
 * worktree's files first.
 */
async function deliverStopped(context, delivery, report, reason) {
    const { spec, position, published } = context.branch;
    if (position.tip === published.pull?.head)
        return delivery.deliverNothingNew(report, reason);
    if (reason.code === "no-change")
        return deleteBranchIfEmpty(context, reason);
    const needsPushOrSignature = spec.push || spec.signing !== null;
    const hasCommits = position.tip !== position.fork;
    if (!needsPushOrSignature || !hasCommits)
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
    const verdict = await context.gate.checkpoint();
    if (verdict.kind === "checked")
        return delivery.deliverUnfinished(verdict.work, report, reason);
    if (spec.push)
        await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .bundleCheckpoint */ .D)(context, describeFailures(verdict.failures));
    return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
}
function describeFailures(failures) {
    const isOnlyConflict = failures.length === 1 && failures[0]?.code === "conflict";
    if (isOnlyConflict)
        return "the work has unresolved conflicts from a merge";
    return failures.map(({ message }) => message).join(" ");
}
/** Deletes the ticket's branch if none of its commits changes a file, as when it only held the agent's question. */
async function deleteBranchIfEmpty(context, reason) {
    const { repo, spec, position, published } = context.branch;
    const { foreignHead } = spec.target;
    const { tip } = position;
    const start = foreignHead ?? position.fork;
    const hasOwnPull = published.pull !== null && foreignHead === null;
    if (tip === start || hasOwnPull)
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
    const isEmpty = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .changesNothing */ .TY)(repo.git, `${start}..${tip}`);
    if (!isEmpty)
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
    await (0,_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .deleteTicketBranch */ .s)(context, { id: tip });
    return { ...(0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({ commit: null, files: [], diffSize: null }, reason), cleanup: { mergedTip: tip } };
}


/***/ }),

/***/ 95145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ deliveryFor),
  l: () => (/* binding */ retargetPullForStack)
});

// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/deliver/branch.ts
var deliver_branch = __webpack_require__(5545);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/state/read/people.ts
var people = __webpack_require__(55867);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/deliver/pull/shown.ts
var shown = __webpack_require__(62964);
;// CONCATENATED MODULE: ./src/deliver/foreign-pull.ts







/**
 * Delivers to a pull request that a person opened. Checked work is pushed to that pull request's branch as one
 * commit, while unfinished work stays on the ticket's own branch.
 */
class ForeignPullDelivery {
    context;
    headBranch;
    ownBranch;
    constructor(context, headBranch) {
        this.context = context;
        this.headBranch = headBranch;
        this.ownBranch = new deliver_branch/* BranchDelivery */.v(context);
    }
    async deliver(work) {
        const { headBranch } = this;
        const single = await this.asOneCommit(work);
        const outcome = await (0,shown/* withShownFiles */.Ni)(this.context, () => this.ownBranch.deliverTo(headBranch, single));
        if (outcome.kind === "behind" || !outcome.facts.pushed) {
            // The ticket's branch gets its history back, so that it still continues the checkpoints on the remote.
            if (single !== work)
                await this.context.branch.replaceTip(work.id);
            return outcome;
        }
        const { repo, spec, position } = this.context.branch;
        if (headBranch === spec.branch)
            return outcome;
        // The work is on the person's branch now, so the ticket's own branch is no longer needed.
        const fetchedTip = await (0,remote/* fetchBranch */.D_)(repo, headBranch).catch(() => null);
        await (0,deliver_branch/* deleteTicketBranch */.s)(this.context, work);
        const base = { ref: fetchedTip ? (0,remote/* trackingRef */.lu)(repo, headBranch) : null, commit: position.tip };
        return { ...(0,delivery/* delivered */.b)({ pushed: true, branch: headBranch }), cleanup: { base } };
    }
    async deliverUnfinished(work, report, reason) {
        const outcome = await this.ownBranch.deliverUnfinished(work, report, reason);
        if (outcome.facts.pushed)
            await (0,shown/* pushShowScript */.LS)(this.context);
        return outcome;
    }
    /**
     * Does nothing. The pull request has only its author's commits, so Offshoot does not block its merge if they fail.
     */
    async deliverNothingNew(_report, reason) {
        return (0,delivery/* delivered */.b)({}, reason);
    }
    /** Returns the work without the checkpoints and merges that led to it. A merge of the base stays a second parent. */
    async asOneCommit(work) {
        const { branch, gate } = this.context;
        const { repo, spec, position } = branch;
        const { git } = repo;
        const { foreignHead } = spec.target;
        if (!spec.push || !foreignHead)
            return work;
        const fetchedHead = await (0,refs/* commitAt */.du)(git, (0,remote/* trackingRef */.lu)(repo, this.headBranch));
        const published = [foreignHead, fetchedHead ?? foreignHead, position.fork, position.base];
        const lines = await git.lines(["rev-list", "--boundary", work.id, "--not", ...published, "--"]);
        const boundary = lines.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
        if (lines.length - boundary.length <= 1)
            return work;
        // A person's commit on the ticket's branch keeps its author and its message.
        if (await (0,people/* hasPeoplesCommits */.dy)(git, work.id, published))
            return work;
        const parents = [];
        for (const commit of await git.lines(["merge-base", "--independent", ...boundary])) {
            if (await (0,history_history/* isAncestor */.QX)(git, commit, position.fork))
                parents.push(commit);
            else
                parents.unshift(commit);
        }
        return gate.withParents(work, parents);
    }
}

// EXTERNAL MODULE: ./src/deliver/merge.ts
var merge = __webpack_require__(22469);
// EXTERNAL MODULE: ./src/deliver/pull/pull-request.ts + 1 modules
var pull_request = __webpack_require__(84741);
;// CONCATENATED MODULE: ./src/deliver/targets.ts
// Chooses how a ticket's work is delivered: to its branch, to a pull request, or through the merge queue to the base.







/**
 * The Action's post step, which saves the work of a killed run, has no merge queue and may have no GitHub token. Where
 * the chosen delivery needs one that is missing, the work goes only to the ticket's branch.
 */
function deliveryFor(context, queued) {
    const { github, branch } = context;
    const { target } = branch.spec;
    if (target.kind === "base" && queued)
        return new merge/* MergeDelivery */.X(context, queued);
    if (target.kind === "own-pull" && github)
        return new pull_request/* PullRequestDelivery */.v(context, github);
    switch (target.kind) {
        case "foreign-pull":
            return new ForeignPullDelivery(context, target.headBranch);
        case "base":
        case "own-pull":
        case "branch":
        case "report":
            return new deliver_branch/* BranchDelivery */.v(context);
    }
}
/**
 * Changes an open pull request's base branch if needed, as when the pull request that it was stacked on has been
 * merged. This comes before the push, since only a push starts CI against the new base. Returns the reason why work
 * cannot begin, if GitHub refuses.
 */
async function retargetPullForStack({ target, baseName, stack }, pull, github) {
    if (target.kind === "report" || !github || !pull)
        return null;
    if (!pull.needsRetarget && !pull.needsStackNote)
        return null;
    const current = await (0,pulls/* getPull */.Cs)(github, pull.number);
    if (current.base.ref !== baseName) {
        const result = await (0,stacks/* retargetPull */.CR)(github, current, baseName);
        if (result.kind === "refused")
            return { code: "pr-refused", message: result.message };
    }
    if (pull.needsStackNote && stack)
        await (0,pull_state/* noteStack */.bw)(github, current, stack);
    return null;
}


/***/ }),

/***/ 69378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isInMergeQueue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
// GitHub's own merge queue locks the branch of each pull request that is in it.



const QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { isInMergeQueue } }
}`;
const responseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ isInMergeQueue: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }) }) });
/** Only GraphQL can tell. If it does not, the answer is no, since GitHub still refuses a push to a locked branch. */
async function isInMergeQueue(github, number, warn) {
    const { owner, name } = github.repoId;
    try {
        const { repository } = await github.graphql(QUERY, { owner, name, number }, "pull-requests: read", responseSchema);
        return repository.pullRequest.isInMergeQueue;
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_))
            throw error;
        // A server that has no merge queue always refuses the query, which is not worth a warning.
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(error))
            warn(`Offshoot cannot tell whether #${number} is in a merge queue. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return false;
    }
}


/***/ }),

/***/ 90819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ watchTokenExpiry),
/* harmony export */   Z: () => (/* binding */ TIME_TO_SAVE_WORK_MS)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69500);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67441);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73116);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8280);
// An App's token lasts an hour, and a backlog may take all night. Work that ends after the token has expired could not
// be pushed, so a run whose token cannot be renewed stops a little earlier.







/** A run stops this long before its token expires, which leaves time to push the work and open draft pull requests. */
const TIME_TO_SAVE_WORK_MS = 5 * 60_000;
const APP_TOKEN_PREFIX = "ghs_";
const APP_TOKEN_LIFETIME_MS = 60 * 60_000;
const claimsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ exp: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() });
const EXPIRING = {
    code: "token-expiry",
    message: "The GitHub token is an App's, which lasts an hour and is about to expire. Run again to continue. " +
        "To have Offshoot renew the token, give the Action `github-app-id` and `github-app-private-key` instead.",
};
/** Watches the GitHub token of a command that began at `startedAt`. A run shorter than the token makes no request. */
async function watchTokenExpiry(repo, startedAt, stop) {
    const { app } = repo.host;
    const expiry = new AbortController();
    const signal = AbortSignal.any([stop, app?.expiring ?? expiry.signal]);
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    let timer;
    const watch = { signal, [Symbol.dispose]: () => clearTimeout(timer) };
    const token = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_6__/* .githubToken */ .bU)(repo.host);
    if (app || !token?.startsWith(APP_TOKEN_PREFIX))
        return watch;
    const stopIfExpiring = async () => {
        if (await lastsAnHour(repo, stop))
            expiry.abort(EXPIRING);
    };
    const waitMs = expiryOf(token, startedAt) - TIME_TO_SAVE_WORK_MS - Date.now();
    if (waitMs > 0) {
        timer = setTimeout(stopIfExpiring, waitMs).unref();
    }
    else {
        await stopIfExpiring();
    }
    return watch;
}
/**
 * The token was made before the command began, so it expires an hour after that at the latest. A newer token holds a
 * JWT with the exact time. GitHub may change that format, so nothing fails without it.
 */
function expiryOf(token, startedAt) {
    const payload = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
    const claims = claimsSchema.safeParse((0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .tryOrNull */ .SH)(() => JSON.parse(payload))).data;
    const latest = startedAt + APP_TOKEN_LIFETIME_MS;
    return claims ? Math.min(claims.exp * 1000, latest) : latest;
}
/**
 * A workflow's own GITHUB_TOKEN looks like any App's token, but lasts as long as the job. Only GitHub can tell them
 * apart. If it does not answer, the run goes on, and work that cannot be pushed is saved in a bundle.
 */
async function lastsAnHour(repo, stop) {
    try {
        const github = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_2__/* .connectIfPossible */ .X)(repo, stop);
        if (!github)
            return false;
        const login = await (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenOwner */ .nh)(github);
        return ![login, `${login}[bot]`].includes(_people_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTIONS_BOT */ .aX);
    }
    catch (error) {
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isStatus */ .zM)(error, 401);
    }
}


/***/ }),

/***/ 73971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ decisionInputsFor)
});

// EXTERNAL MODULE: ./src/contract/origin.ts
var contract_origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs_refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/state/read/local-state.ts
var local_state = __webpack_require__(27717);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/pipeline/people/advice.ts


/** Words what a person can do to start a ticket that a backlog skips. That depends on where the ticket comes from. */
function adviceFor(ticket, repo) {
    const triggerPhrase = (0,host/* triggerPhraseOf */.D4)(repo.host);
    if (ticket.github?.issue) {
        const howToAsk = `write a comment on the issue that starts with \`${triggerPhrase}\``;
        return { triggerPhrase, howToAnswer: `comment on the issue or edit it (${ticket.source})`, howToAsk };
    }
    const howToAnswer = "change the ticket's text";
    if (ticket.sharedFile) {
        const howToAsk = `run it with \`--only ${(0,wording/* shellQuote */.ZL)(ticket.id)} --fresh\`, which sets any earlier work aside`;
        return { triggerPhrase, howToAnswer, howToAsk };
    }
    return { triggerPhrase, howToAnswer, howToAsk: `run it by its file, ${ticket.source}` };
}

// EXTERNAL MODULE: ./src/pipeline/people/discussion.ts
var discussion = __webpack_require__(46898);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
;// CONCATENATED MODULE: ./src/pipeline/decision-inputs.ts
// Builds the arguments of `readTicketState` and `decide` from a run's options and one of its tickets.











async function decisionInputsFor(toDecide, sources) {
    const { ticket, branch, target, standing } = toDecide;
    const { repo, options, queue, github, signal, warn } = sources;
    const origin = ticket.github?.pull ? null : (0,contract_origin/* originOf */.yv)(ticket, (0,spec/* pathInRepository */.zB)(repo, ticket.file));
    const key = (0,ticket_state/* ticketKeyOf */.R6)({ ticket, branch, origin });
    const place = await chooseBase(toDecide, sources);
    const stores = {
        repo,
        remote: howToReadRemote(toDecide, sources),
        readsInProgress: options.push && target.commits,
        pull: await pullSourceFor(toDecide, sources),
        stopRecord: stopRecordPlaceFor(toDecide, sources),
        otherPulls: otherPullsSourceFor(toDecide, sources),
        steps: stepSourceFor(toDecide, sources),
        signal,
        warn,
    };
    if (queue && target.movesBase)
        stores.hasLandedSinceStart = (base) => queue.hasLanded(key, base);
    if (github)
        stores.readPullComments = (number) => (0,discussion/* readDiscussion */.vn)(github, number);
    const policy = policyFor(key, toDecide, sources);
    return { ticket: { ...key, standing, place, foreignHead: target.foreignHead }, stores, policy };
}
function policyFor(key, toDecide, { repo, options }) {
    const { ticket, target, stackPlace } = toDecide;
    const issue = ticket.github?.issue;
    return {
        ticket: key,
        target,
        push: options.push,
        stacks: options.stack,
        followsBase: stackPlace?.followsBase ?? false,
        needsOutput: Boolean(options.outputSchema),
        repairs: options.repairs,
        maxOpen: options.maxOpen,
        declinedBelow: stackPlace?.declinedBelow ?? null,
        step: ticket.step,
        isPrompted: ticket.github?.pull?.isPrompted,
        text: {
            version: (0,contract_ticket/* textVersionOf */.NJ)(ticket),
            issueDigest: issue?.digest ?? null,
            reopened: issue?.reopened ?? 0,
            feedback: ticket.feedback?.length ?? 0,
            unapprovedBy: ticket.unapprovedBy ?? [],
            hasUnapprovedEdit: ticket.hasUnapprovedEdit ?? false,
        },
        advice: adviceFor(ticket, repo),
    };
}
function stepSourceFor({ ticket, target }, { options }) {
    const { step } = ticket;
    const pull = ticket.github?.pull;
    if (!step || step.cause === "person" || !pull || !target.commits)
        return undefined;
    return { step, pull: pull.number, head: pull.headCommit, branchPrefix: options.branchPrefix };
}
function stopRecordPlaceFor({ ticket, target }, { options, github }) {
    const { issue, pull } = ticket.github ?? {};
    const mayBeInBacklog = pull ? pull.isOwn && target.commits : Boolean(ticket.file ?? issue);
    if (!mayBeInBacklog)
        return undefined;
    const ticketBranch = (0,contract_ticket/* ticketBranchName */.gA)(ticket.id, options.branchPrefix);
    const branch = target.commits ? ticketBranch : `${ticketBranch}-report`;
    const isPushed = options.push && target.commits;
    if (isPushed || !issue || !github || !options.comment)
        return { branch, isPushed, issue: null };
    return { branch, isPushed, issue: { github, number: issue.number, ticket: ticket.id } };
}
function otherPullsSourceFor({ ticket, target }, { options, github }) {
    if (!github || !target.commits || ticket.github?.pull)
        return undefined;
    const issue = ticket.github?.issue?.number;
    const isLimited = target.opensPull && options.maxOpen > 0;
    if (issue === undefined && !isLimited)
        return undefined;
    return { github, issue };
}
function howToReadRemote({ ticket, target }, { repo, options, wasShallow }) {
    if (!target.commits || !ticket.hasLastingId || repo.remote === null)
        return "ignore";
    if (options.push || wasShallow)
        return "fetch";
    // A full clone that will not push makes no request, and relies on what it last fetched.
    return "last-seen";
}
async function pullSourceFor({ ticket, target, branch }, sources) {
    const pull = ticket.github?.pull;
    if (pull)
        return { from: "task", pull };
    if (!ticket.hasLastingId)
        return { from: "nowhere" };
    if (sources.github && target.opensPull)
        return { from: "branch", github: sources.github, purpose: "deliver" };
    if (!target.movesBase)
        return { from: "nowhere" };
    // Work whose pull request was closed must not land, even in a run that otherwise has no use for GitHub.
    const { repo, signal } = sources;
    let { github } = sources;
    if (!github) {
        const refs = await (0,refs_refs/* listRefs */.Dy)(repo.git, (0,refs_refs/* headRef */.uO)(branch), (0,remote/* trackingRef */.lu)(repo, branch));
        if (refs.size > 0)
            github = await (0,connect/* connectIfPossible */.X)(repo, signal);
    }
    return github ? { from: "branch", github, purpose: "land" } : { from: "nowhere" };
}
/**
 * Chooses the commit that the ticket builds on. In order of preference, that is its pull request's base branch, the
 * merge queue's latest commit, the branch of the pull request that it is stacked on, or the run's base.
 */
async function chooseBase({ ticket, stackPlace }, sources) {
    const { repo, base: runBase, queue, signal } = sources;
    const pull = ticket.github?.pull;
    if (pull)
        return fetchBaseOfPull(pull, sources);
    if (queue) {
        const latest = await queue.currentBase(signal);
        return { ...(0,local_state/* unstackedPosition */.K_)(repo, latest), baseAtStart: runBase.commit };
    }
    const below = stackPlace?.below;
    if (!below)
        return (0,local_state/* unstackedPosition */.K_)(repo, runBase);
    const stack = { below: below.number, root: (0,git_base/* branchNameOf */.dZ)(repo, runBase) };
    const branchBelow = await (0,git_base/* fetchBase */.cu)(repo, below.branch, signal);
    return { ...(0,local_state/* unstackedPosition */.K_)(repo, branchBelow), baseAtStart: runBase.commit, stack };
}
/** Fetches a pull request's base and head. Work on a pull request uses that base, whatever the run's base is. */
async function fetchBaseOfPull(pull, { repo, signal }) {
    const { baseBranch, headCommit, stack = null, isBelowMerged = false } = pull;
    const base = await (0,git_base/* fetchBase */.cu)(repo, baseBranch, signal);
    await (0,remote/* fetchCommit */.iH)(repo, headCommit, signal);
    let baseAtStart = null;
    if (stack) {
        const root = await (0,git_base/* fetchBase */.cu)(repo, stack.root, signal);
        baseAtStart = root.commit;
    }
    return { ...(0,local_state/* unstackedPosition */.K_)(repo, base), baseAtStart, stack, isBelowMerged };
}


/***/ }),

/***/ 64647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O8: () => (/* binding */ addsNothingToPull),
  wY: () => (/* binding */ finishTicket),
  dl: () => (/* binding */ statusCommentFor)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts + 1 modules
var cleanup_cleanup = __webpack_require__(73271);
;// CONCATENATED MODULE: ./src/branch/clean-up.ts



/**
 * Removes the ticket's worktree, unless work would be lost. Does nothing and returns null if the `keep` option is set.
 */
async function cleanUp(branch, hardStop, hints = {}) {
    const { repo, spec, workspace, position, runtime, reporter } = branch;
    if (spec.keep)
        return null;
    reporter.step("cleanup");
    const interrupted = (0,cleanup_cleanup/* notRemoved */.I)("unknown", "the run was stopped during cleanup; `offshoot sweep` finishes the cleanup");
    if (hardStop.aborted)
        return interrupted;
    const base = await latestOf(repo, hints.base ?? spec.base);
    const reuse = async (checkout) => {
        if (!runtime.pools)
            return false;
        return runtime.pools.worktrees.put(checkout, position.tip);
    };
    const cleanup = (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, {
        ...hints,
        branch: spec.branch,
        path: workspace.worktree.path,
        base,
        indexCommit: await workspace.ownIndex.commit(),
        reuse,
        warn: (message) => reporter.warn(message),
    });
    // A run that has to stop does not wait for the cleanup to end.
    return Promise.race([cleanup, (0,external_node_util_.aborted)(hardStop, cleanup).then(() => interrupted)]);
}
/** Looks up where the base's ref points now, since the base may have moved during the run. */
async function latestOf(repo, base) {
    if (!base.ref)
        return base;
    return (await (0,git_base/* findBase */.lN)(repo, base.ref)) ?? base;
}

// EXTERNAL MODULE: ./src/branch/merge-base.ts
var merge_base = __webpack_require__(96436);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/request.ts
var request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/worktree/left-out/content.ts
var left_out_content = __webpack_require__(26655);
;// CONCATENATED MODULE: ./src/pipeline/left-out/tell-user.ts








const MAX_COPIES = 200;
const MAX_COPY_BYTES = 2 ** 20;
/**
 * In a GitHub workflow, copies the source files that the commit leaves out into the report folder, with secrets masked.
 * They would otherwise be lost, since the runner's worktree and clone are deleted when the job ends.
 */
async function copyLeftOutToReport(context) {
    const { repo, reporter } = context.branch;
    if (!(0,commit/* isInWorkflow */.RZ)(repo))
        return;
    try {
        await copySources(context);
    }
    catch (error) {
        reporter.warn(`The files that the commit leaves out could not be copied to the report folder: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function copySources({ branch, reportDir }) {
    const { spec, workspace, runtime, reporter } = branch;
    const name = `${spec.branch.replaceAll("/", "-")}-left-out`;
    const folder = (0,external_node_path_.join)(reportDir, name);
    const copied = [];
    for (const path of (0,agent_files/* leftOutSourceFiles */.Cu)(workspace.leftOut).slice(0, MAX_COPIES)) {
        const text = await readSmallTextFile((0,external_node_path_.join)(workspace.worktree.path, path));
        if (text === null)
            continue;
        const copy = (0,external_node_path_.join)(folder, runtime.secrets.redact(path));
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(copy), { recursive: true });
        await (0,promises_.writeFile)(copy, runtime.secrets.redact(text));
        copied.push(path);
    }
    if (copied.length === 0)
        return;
    // A path on a runner is of no use to a reader on GitHub.
    const where = (0,commit/* isInWorkflow */.RZ)(branch.repo) ? `${name} in the run's report folder` : folder;
    reporter.warn(`${where} has a copy of the agent's files that are not in the commit: ${(0,wording/* formatList */.ki)(copied)}.`);
}
/**
 * Returns null for anything but a small text file.
 * Binary files are not copied, since secrets in them cannot be masked.
 */
async function readSmallTextFile(path) {
    const entry = await (0,files/* symlinkFreeEntryAt */.fq)(path);
    if (!entry?.isFile() || entry.size > MAX_COPY_BYTES)
        return null;
    const content = (0,left_out_content/* readFileRange */.q)(path, 0, entry.size);
    if (!content || content.includes(0))
        return null;
    return content.toString();
}
/** Warns the user of files that the agent wrote and the commit does not have. */
function warnOfLeftOut(workspace, cleanup) {
    const { leftOut, worktree, reporter } = workspace;
    const { ignoredSources, setupEdits } = leftOut;
    // If the worktree was removed, the cleanup has already said where these files were saved. A runner's is gone
    // when the job ends, and the report folder has the copies.
    let where = "";
    if (!cleanup?.removed && !(0,commit/* isInWorkflow */.RZ)(workspace.repo)) {
        where = ` What the agent wrote is in ${worktree.path}, and Offshoot saves a copy when it removes that worktree.`;
    }
    if (ignoredSources.length > 0) {
        reporter.warn(`The agent wrote ${(0,wording/* formatList */.ki)(ignoredSources)}, which git ignores, so that is not delivered.${where}`);
    }
    if (setupEdits.length > 0) {
        reporter.warn(`The agent changed ${(0,wording/* formatList */.ki)(setupEdits)}, which \`setup\` made, so that is not delivered.${where}`);
    }
}

;// CONCATENATED MODULE: ./src/pipeline/finish.ts











/**
 * Ends a ticket. Adds the branch's commit and changed files to the result, and removes the checkpoint on the remote and
 * the worktree if no work would be lost.
 */
async function finishTicket(context, { facts, reason, cleanup }) {
    const { branch, hardStop } = context;
    const isCheckpointObsolete = facts.pushed || reason?.code === "no-change";
    if (branch.spec.push && isCheckpointObsolete)
        await deletePushedCheckpoint(branch);
    let onBranch = {};
    if (!facts.landedOn)
        onBranch = await describeBranch(branch);
    await copyLeftOutToReport(context);
    // An error during cleanup does not fail the ticket, so that the result still says what was delivered.
    const asFailedCleanup = (error) => (0,cleanup_cleanup/* notRemoved */.I)("unknown", (0,errors/* messageOf */.bD)(error));
    const cleaned = await cleanUp(branch, hardStop, cleanup).catch(asFailedCleanup);
    warnOfLeftOut(branch.workspace, cleaned);
    return { ...onBranch, ...facts, reason, cleanup: cleaned };
}
async function deletePushedCheckpoint({ repo, spec, reporter }) {
    const deletion = await (0,wip/* deleteWip */.uz)(repo, spec.branch).catch(remote/* refusalFrom */.NR);
    if (deletion.kind === "accepted")
        return;
    reporter.warn(`The checkpoint ${(0,wip/* wipRef */.Md)(spec.branch)} could not be deleted, so it stays on the remote until \`offshoot sweep\` removes it: ${deletion.cause}`);
}
async function describeBranch(branch) {
    const { spec, repo, reporter } = branch;
    const { tip, fork, base } = branch.position;
    if (!spec.target.commits || tip === fork || addsNothingToPull(branch))
        return { commit: null, files: [] };
    const dropped = await (0,fork_point/* droppedCommits */.B)(repo.git, fork, base);
    if (dropped.length > 0) {
        reporter.warn(`${(0,merge_base/* describeDroppedCommits */.m)(spec, dropped)} Those commits are still on ${spec.branch}, so merging that branch would add them to the base.`);
    }
    const newestOfBase = await branch.newestSharedWithBase();
    const stat = await (0,patch/* diffStat */.A5)(repo.git, newestOfBase, tip);
    return { commit: tip, notVerified: spec.notVerified, ...stat };
}
/** Whether more work on a pull request was asked for, but the branch is still at the pull request's head. */
function addsNothingToPull({ position, published, saved }) {
    return position.tip === published.pull?.head && (0,request/* isFeedbackOrRepair */.iN)(saved.request);
}
/**
 * Creates the comment that shows a ticket's progress on GitHub. Returns null for a ticket that is not on GitHub, or if
 * `comment` is off.
 */
async function statusCommentFor(ticket, request, { github, id, runtime }) {
    if (!github || !ticket.github || !runtime.options.comment)
        return null;
    // This module is loaded only now, since it brings in a Markdown parser that other tickets do not need.
    const { StatusComment } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5873), __webpack_require__.e(9308)]).then(__webpack_require__.bind(__webpack_require__, 49308));
    return new StatusComment(ticket, github, id, (0,repo_id/* runUrlOf */.Qm)(runtime.repo.host.env), request);
}


/***/ }),

/***/ 43268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ saveFoundFiles),
/* harmony export */   O9: () => (/* binding */ recoverFiles),
/* harmony export */   wf: () => (/* binding */ adoptWorktree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(44669);
/* harmony import */ var _checks_measure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59357);
/* harmony import */ var _checks_static_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14403);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9187);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86863);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45873);
/* harmony import */ var _state_store_record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8190);
/* harmony import */ var _state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76145);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3391);
/* harmony import */ var _worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17427);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(61321);
/* harmony import */ var _worktree_stray_edits_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86516);
/* harmony import */ var _agent_attempts_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72124);
/* harmony import */ var _unfinished_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(45281);
// Saves the uncommitted edits that a killed run or a person has left in a ticket's worktree.
















/**
 * Saves the uncommitted edits that are in the worktree when a run starts. `origin` identifies the ticket that last used
 * the worktree. Under `offshoot check`, edits that break a rule such as `scope` are left in place for the user to fix,
 * and the failure is returned.
 */
async function saveFoundFiles(context, origin) {
    const { branch } = context;
    const { request } = branch.saved;
    if (branch.workspace.worktree.isNew)
        return null;
    const stop = await adoptWorktree(branch, { isStartedByHand: (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_13__/* .isCheckOrContinue */ .lp)(request) });
    if (request.kind === "check") {
        const violation = await findRuleViolation(branch);
        if (violation)
            return violation;
    }
    await saveAndCatchUp(context, stop, origin);
    return null;
}
/** Saves the edits that are in the worktree, for a command that does no further work on the ticket. */
async function recoverFiles(context, adoption) {
    const { branch } = context;
    if (branch.workspace.worktree.isNew)
        return;
    const stop = await adoptWorktree(branch, adoption);
    await saveAndCatchUp(context, stop, branch.spec.origin);
}
/**
 * Takes over a worktree that exists already, and throws if a person is still working in it.
 * Returns the explanation for the checkpoint that will save any edits there.
 */
async function adoptWorktree(branch, adoption) {
    const { spec, runtime } = branch;
    const { worktree } = branch.workspace;
    // An earlier agent may have made some of its files unreadable. The permissions are restored so that they can be
    // saved.
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_8__/* .grantAccessToTree */ .wW)(worktree.path);
    const branchTip = (await branch.currentTip()) ?? branch.position.tip;
    worktree.record ??= {
        ...(0,_state_store_record_js__WEBPACK_IMPORTED_MODULE_6__/* .newRecord */ .Mx)(worktree, spec.base, branchTip, false),
        state: "idle",
        ...(0,_state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .noteTicket */ .X5)(branch.saved, runtime.secrets),
    };
    const wasKilled = worktree.record.state === "working";
    if (wasKilled)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktree.gitDir, "index.lock"), { force: true });
    const paused = await (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_9__/* .findPausedOperation */ .RK)(worktree);
    if (paused) {
        throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_10__/* .WorktreeTaken */ .fu(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
    }
    await reconcileWithIndex(branch, branchTip, adoption);
    if (wasKilled)
        return { code: "killed", message: "The run was killed, and its work was recovered afterwards." };
    return { code: "found", message: "Uncommitted edits were found in the worktree, and saved." };
}
/** Uses git's index to tell which commit the worktree's files are based on, and deals with staged changes. */
async function reconcileWithIndex(branch, branchTip, { isStartedByHand }) {
    const { repo, reporter } = branch;
    const { worktree } = branch.workspace;
    const filesAt = branch.position.tip;
    // If a person has committed in the worktree, the index and the files have moved along with the branch.
    if (await indexMatches(branch, branchTip)) {
        await branch.noteTip(branchTip);
        return;
    }
    if (isStartedByHand && branchTip === filesAt) {
        const warnings = await (0,_worktree_stray_edits_js__WEBPACK_IMPORTED_MODULE_11__/* .saveStagedAndResetIndex */ .et)(repo, worktree, branchTip);
        reporter.warn(...warnings);
        return;
    }
    // If a person has moved the branch from another checkout, the index is still at the commit that the files came from.
    if (await indexMatches(branch, filesAt))
        return;
    throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_10__/* .WorktreeTaken */ .fu(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
}
async function indexMatches({ repo, workspace }, commit) {
    const answer = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .gitIn */ .uM)(repo, workspace.worktree).runOrNull(["diff-index", "--cached", "--quiet", commit, "--"]);
    return answer !== null;
}
/** Saves the edits, and then merges in any commits that somebody has added to the branch. */
async function saveAndCatchUp(context, stop, origin) {
    const { branch } = context;
    const wasSaved = await (0,_unfinished_js__WEBPACK_IMPORTED_MODULE_12__/* .saveUnfinished */ .r)(context, stop, origin);
    if (wasSaved)
        branch.reporter.notice(stop.message);
    const branchTip = await branch.currentTip();
    await branch.mergeIn(branchTip ?? branch.position.tip);
}
/** Finds a static check's failure that would keep the worktree's files off the branch. */
async function findRuleViolation(branch) {
    const outcomes = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .retryIfPruned */ .ww)(branch.repo, async () => {
        const files = await branch.snapshot();
        const change = await (0,_checks_measure_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOfFiles */ .TG)(branch, files);
        return (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(change);
    });
    const failures = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .dJ)(outcomes);
    const violation = failures.find(({ setsWorkAside }) => setsWorkAside);
    if (!violation)
        return null;
    branch.reporter.recordChecks(outcomes);
    return (0,_agent_attempts_js__WEBPACK_IMPORTED_MODULE_15__/* .combinedReason */ ._)(violation, failures);
}


/***/ }),

/***/ 46898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h7: () => (/* binding */ readOwnDiscussion),
/* harmony export */   lV: () => (/* binding */ withLatestComment),
/* harmony export */   vn: () => (/* binding */ readDiscussion)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _state_decide_pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86823);
// What people have said on the pull request of a ticket that was read from an issue or a file.




const INTRODUCTIONS = {
    open: "has the work so far. People have said the following there. Take it into account.",
    closed: "was closed without being merged. People said the following there. Do not repeat what they turned down.",
    merged: "was merged earlier. People have said the following there.",
};
/** Reads a pull request's discussion once in a run, so that the stop record notes just what the agent was given. */
function readDiscussion(github, number) {
    return github.cached(`discussion of ${number}`, async () => {
        // This module is loaded only now, since it brings in a Markdown parser that most tickets do not need.
        const { readDiscussionOfPull } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(9461)]).then(__webpack_require__.bind(__webpack_require__, 49461));
        return readDiscussionOfPull(github, number);
    });
}
/** Quotes the discussion on the ticket's own pull request for its agent. The text is empty if there is none. */
async function readOwnDiscussion(job) {
    const none = { text: "", long: [] };
    const { stores, policy } = job.decisionInputs;
    const pull = (0,_state_decide_pull_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPullOf */ .x6)({ kind: "run", isAsked: true, fresh: false }, job.state, policy);
    if (!pull || stores.pull.from !== "branch")
        return none;
    try {
        const { text, long } = await readDiscussion(stores.pull.github, pull.number);
        if (!text)
            return none;
        return { text: `This ticket's pull request #${pull.number} ${INTRODUCTIONS[pull.status]}\n\n${text}`, long };
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_))
            throw error;
        job.reporter.warn(`The agent is not given what people said on #${pull.number}. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return none;
    }
}
/** Notes the comment that another round answers, if no `/offshoot` comment asked for that round. */
async function withLatestComment({ ticket, state, decisionInputs }) {
    const { pull } = state;
    const source = decisionInputs.stores.pull;
    if (ticket.asked?.feedback || pull?.status !== "open" || source.from !== "branch")
        return ticket;
    const earlier = pull.notes?.textVersion?.comments;
    const isNewOnIssue = earlier !== undefined && (0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .hasNewComment */ .S)(earlier, ticket.textVersion?.comments ?? []);
    let feedback = isNewOnIssue ? ticket.asked?.comment : undefined;
    // `readOwnDiscussion` warns if the discussion cannot be read.
    if (!feedback)
        feedback = (await readDiscussion(source.github, pull.number).catch(() => null))?.latest;
    if (!feedback)
        return ticket;
    return { ...ticket, asked: { ...ticket.asked, feedback } };
}


/***/ }),

/***/ 69645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ skipIfQueued)
});

// EXTERNAL MODULE: ./src/github/pulls/merge-queue.ts
var merge_queue = __webpack_require__(69378);
// EXTERNAL MODULE: ./src/state/decide/people.ts
var people = __webpack_require__(70167);
;// CONCATENATED MODULE: ./src/state/decide/queued.ts
// GitHub locks the branch of a pull request that is in its merge queue. Finding that out takes a request, so it is
// asked only for a plan that would change the pull request.

/** Returns the open pull request that a plan would push to, or would hand over to a person for its conflict. */
function pullToChange(plan, { pull }, { push }) {
    if (pull?.status !== "open")
        return null;
    switch (plan.kind) {
        case "skip":
            return plan.handOver?.kind === "conflict" ? pull : null;
        case "repair":
            return pull;
        case "agent":
        case "check":
            return push ? pull : null;
        case "deliver":
            return push && plan.tip?.commit !== pull.head ? pull : null;
        default:
            return null;
    }
}
/** Replaces a plan that would change a pull request which is in the queue. */
function skipQueued(plan, pull) {
    const locked = `The pull request #${pull.number} is in GitHub's merge queue, which locks its branch.`;
    const isNewWork = "request" in plan && plan.request.kind !== "repair" && plan.kind === "agent";
    if (isNewWork) {
        const advice = "To change it, remove it from the queue and ask again. Or let it merge, and open a new ticket.";
        return (0,people/* skipFor */.pg)("queued", [locked, "No work was started.", advice], pull);
    }
    // The pull request has the ticket's finished work, so other tickets may still be stacked on it.
    const skip = (0,people/* skipFor */.pg)("queued", [locked, "Offshoot leaves it as it is until it is out of the queue."], pull);
    return { ...skip, commit: pull.head };
}

;// CONCATENATED MODULE: ./src/pipeline/queued.ts


/** Returns a skip if the plan would change a pull request that is in GitHub's merge queue, and otherwise the plan. */
async function skipIfQueued(plan, state, policy, { github, warn }) {
    const pull = pullToChange(plan, state, policy);
    if (!pull || !github)
        return plan;
    const isQueued = await (0,merge_queue/* isInMergeQueue */.B)(github, pull.number, warn);
    return isQueued ? skipQueued(plan, pull) : plan;
}


/***/ }),

/***/ 89681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ handOverStuckPull),
/* harmony export */   EM: () => (/* binding */ uncountCiRunIfOutage),
/* harmony export */   Si: () => (/* binding */ countRepairOrRefuse),
/* harmony export */   Ur: () => (/* binding */ handOverIfFailed),
/* harmony export */   rJ: () => (/* binding */ countCiRun)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
/* harmony import */ var _deliver_refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(900);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _github_pulls_merge_queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69378);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54285);
/* harmony import */ var _state_decide_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84469);
/* harmony import */ var _state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92691);
/* harmony import */ var _state_store_ci_runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80342);
// A repair is work that nobody asked for: Offshoot fixes one of its pull requests, because the pull request's checks
// fail or because it needs the base merged in. The `repairs` option limits how often that happens.









/**
 * A repair that ends with one of these codes was stopped by the model's provider or by the budget, and may be repeated.
 */
const OUTAGES = ["agent-error", "bad-key", "usage-limit", "max-run-cost", "token-expiry"];
/**
 * If this run repairs a pull request for the given cause, records one more repair on that pull request. Returns null if
 * the agent may be called. Otherwise, as when the `repairs` limit is reached, returns why not, with `problems`.
 */
async function countRepairOrRefuse(cause, { request, published }, { github, runtime }, problems = []) {
    const { pull } = published;
    if (request.kind !== "repair" || request.cause !== cause)
        return null;
    if (!github || !pull)
        return null;
    const maxRepairs = runtime.options.repairs;
    try {
        const limit = await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .countRepair */ .z$)(github, pull.number, pull.head, maxRepairs);
        if (!limit)
            return null;
        const lines = [
            `No agent is called for this pull request. ${(0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .describeRepairLimit */ .A3)(limit, maxRepairs)}`,
            ...problems.map(({ message }) => message),
        ];
        return { code: problems[0]?.code ?? "busy", message: lines.join("\n") };
    }
    catch (error) {
        const message = `The repair could not be recorded on the pull request, so it was not started. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`;
        return { code: "pr-refused", message };
    }
}
/** Counts a run that CI started on a person's pull request. That is done first, so that a job which dies counts too. */
async function countCiRun(job) {
    const answer = await recordCiRuns(job, 1);
    if (answer.kind === "accepted")
        return;
    job.reporter.warn(`This run could not be recorded, so it counts against \`repairs\` only if it commits: ${answer.cause}`);
}
async function uncountCiRunIfOutage(reason, job) {
    if (!reason || !OUTAGES.includes(reason.code))
        return;
    const answer = await recordCiRuns(job, 0);
    if (answer.kind === "accepted")
        return;
    job.reporter.warn(`This run still counts against \`repairs\`, though it was cut short: ${answer.cause}`);
}
/** Records the count that this run began with, plus `added`. */
async function recordCiRuns({ state, decisionInputs, run }, added) {
    const { policy, stores } = decisionInputs;
    if (!state.steps || !stores.steps || !(0,_state_decide_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .isCountedCiRun */ .wE)(policy))
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    const { personsCommit, ciRuns } = state.steps;
    const counted = { personsCommit, count: ciRuns + added, push: policy.push };
    return (0,_state_store_ci_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .writeCiRuns */ .A)(run.runtime.repo, stores.steps, counted).catch(_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalFrom */ .NR);
}
/**
 * After a repair has failed, comments on the pull request that a person must take over. Offshoot repairs a commit only
 * once and never repairs a checkpoint, so without the comment nobody would learn that it has given up. Returns whether
 * the pull request now needs a person.
 */
async function handOverIfFailed(ticket, request, result, { github, runtime }, reporter) {
    const pull = ticket.github?.pull;
    const { status, reason, attempts, pushed } = result;
    if (request.kind !== "repair" || !github || !pull)
        return false;
    if (!reason || status === "skipped")
        return false;
    if (await wasCutShort(result, pull.number, github, reporter)) {
        await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .uncountRepair */ .CA)(github, pull.number, pull.headCommit).catch((error) => reporter.warn(`The repair still counts against \`repairs\`, though it was cut short. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`));
        return false;
    }
    // If a merge of the base was interrupted before it called the agent or pushed, the next job simply tries again.
    const wasInterruptedEarly = status !== "failed" && attempts === 0 && !pushed;
    if (request.cause === "base" && wasInterruptedEarly)
        return false;
    let explanation = `Offshoot's attempt to fix this pull request's failing checks ended with \`${reason.code}\`.`;
    if (request.cause === "base") {
        explanation = `The merge of ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeMarkdown */ .FV)(pull.baseBranch)} into this pull request ended with \`${reason.code}\`.`;
    }
    try {
        const handOver = { why: explanation, triggerPhrase: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .triggerPhraseOf */ .D4)(runtime.repo.host), failedAt: pull.headCommit };
        await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .handOverToPerson */ .ES)(github, pull.number, handOver, announcementFor(runtime.options, reporter));
    }
    catch (error) {
        reporter.warn(`Offshoot could not say on the pull request that a person must take over. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
    }
    return true;
}
/** Whether an outage stopped a repair, or its pull request entered GitHub's merge queue while the agent worked. */
async function wasCutShort(result, pull, github, reporter) {
    const { reason, pushed } = result;
    if (!reason || pushed)
        return false;
    if (OUTAGES.includes(reason.code))
        return true;
    if (reason.code === "push-refused")
        return (0,_deliver_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockedByMergeQueue */ .Z0)(reason.message);
    return (0,_github_pulls_merge_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .isInMergeQueue */ .B)(github, pull, (message) => reporter.warn(message));
}
/** Says on a skipped ticket's pull request that it needs a person, if the plan asks for that. */
async function handOverStuckPull({ pull, handOver }, { ticket, run, reporter }) {
    const { github, runtime } = run;
    const number = (pull ?? ticket.github?.pull)?.number;
    if (!github || !number || !handOver)
        return;
    const announcement = announcementFor(runtime.options, reporter);
    try {
        if (handOver.kind === "closed-below") {
            await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .handOverClosedBelow */ .hV)(github, number, handOver.below, announcement);
        }
        else if (handOver.kind === "red-ci") {
            await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .handOverRedCi */ .lo)(github, number, handOver, announcement);
        }
        else {
            const why = `This pull request conflicts with its base. ${handOver.why}`;
            const triggerPhrase = (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .triggerPhraseOf */ .D4)(runtime.repo.host);
            await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .handOverToPerson */ .ES)(github, number, { why, triggerPhrase }, announcement);
        }
    }
    catch (error) {
        reporter.warn(`Offshoot could not say on the pull request that a person must take over. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
    }
}
function announcementFor({ comment }, reporter) {
    return { comment, warn: (message) => reporter.warn(message) };
}


/***/ }),

/***/ 33641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Ld: () => (/* binding */ agentFacts),
/* harmony export */   S4: () => (/* binding */ ticketResult),
/* harmony export */   Sg: () => (/* binding */ outcomeOfError),
/* harmony export */   Ti: () => (/* binding */ pullRequestForResult),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   eO: () => (/* binding */ resultsSoFar),
/* harmony export */   fE: () => (/* binding */ announceResult),
/* harmony export */   pq: () => (/* binding */ upgradeStoredResult)
/* harmony export */ });
/* unused harmony export blankResult */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22653);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31085);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69488);
/* harmony import */ var _system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78880);





const KILLED = {
    code: "signal",
    message: "The run was killed. Run again to continue from its saved work.",
};
function blankResult({ id, title, dependsOn }) {
    return {
        id,
        title,
        asked: null,
        status: "succeeded",
        reason: null,
        summary: "",
        outcome: null,
        output: null,
        branch: null,
        commit: null,
        landedOn: null,
        pushed: false,
        pullRequest: null,
        bundle: null,
        restore: null,
        files: [],
        diffSize: null,
        ...(0,_contract_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .noEvidence */ .n2)(),
        notVerified: null,
        attempts: 0,
        costUsd: 0,
        startedAt: null,
        durationMs: 0,
        dependsOn,
        sessionId: null,
        models: [],
        deniedTools: [],
        refusedHosts: [],
        warnings: [],
        worktreePath: null,
        cleanup: null,
        next: null,
    };
}
function ticketResult(ticket, given, secrets, budget) {
    const { pullHead: _head, isReviewOutage: _outage, ...outcome } = given;
    const status = statusOf(outcome.reason, budget);
    return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskTicket */ .di)({ ...blankResult(ticket), ...outcome, status }, secrets);
}
function statusOf(reason, budget) {
    if (!reason)
        return "succeeded";
    // When the model's provider refuses the key, the ticket that met the refusal fails. The others are stopped through
    // the budget's signal, and count as cancelled.
    if (reason === budget?.signal.reason)
        return "cancelled";
    return _contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS_OF_REASON */ .GF[reason.code];
}
function pullRequestForResult(pull) {
    if (!pull)
        return null;
    return { number: pull.number, url: pull.url, draft: pull.draft };
}
/** Emits the `ticket_finished` event, and returns the result. */
function announceResult(emit, result) {
    emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
    return result;
}
/** Collects the fields of a ticket's result that come from its agent. */
function agentFacts({ attempts, conversation }, outputCheck) {
    const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
    return {
        attempts,
        summary,
        outcome: outputCheck ? null : conversation.outcome,
        output,
        costUsd: conversation.meter.costUsd,
        sessionId: conversation.sessionId,
        models: [...conversation.models.names],
        deniedTools: [...conversation.deniedTools],
    };
}
/** Completes a result that an earlier release stored, by adding defaults for the fields that are newer. */
function upgradeStoredResult(stored) {
    const result = { ...blankResult(stored), ...stored };
    if (!stored.testChanges)
        return { ...result, testChanges: null };
    const defaults = { areNew: false, notJudged: [] };
    return { ...result, testChanges: { ...defaults, ...stored.testChanges } };
}
/** Rebuilds the results of a run that was killed before it wrote them. A ticket that had not finished gets `KILLED`. */
function resultsSoFar({ tickets }) {
    return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
        if (result)
            return upgradeStoredResult(result);
        // The cost of a ticket that had started is unknown.
        const costUsd = startedAt ? null : 0;
        return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
    });
}
function outcomeOfError(error) {
    return { reason: reasonOf(error) };
}
/** Turns an unexpected error into the reason that the ticket fails with. */
function reasonOf(error) {
    // If a `using` cleanup throws too, its error wraps the original one as `suppressed`. The original is the real cause.
    if (error instanceof Error && "suppressed" in error)
        return reasonOf(error.suppressed);
    const cause = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb)
        return { code: "worktree-failed", message: cause };
    if ((0,_system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__/* .isCausedByFullDisk */ .Z)(error)) {
        const message = `The disk is full: ${cause}\nFree some space, and run again to continue.`;
        return { code: "disk-full", message };
    }
    return { code: "internal-error", message: `${cause}\nRun again to continue.` };
}


/***/ }),

/***/ 95027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ specFor),
/* harmony export */   eC: () => (/* binding */ specFromOptions),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86606);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9187);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75895);
/* harmony import */ var _state_decide_pull_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86823);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69897);
/* harmony import */ var _verify_commands_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53708);










/** Settles the rules for a ticket in this run. The result is frozen, since every step shares it. */
function specFor(plan, job) {
    const { request } = plan;
    const { target, branch, state, run, reporter } = job;
    let ticket = withStartedWith(job.ticket, run);
    if (plan.textHash !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(ticket))
        ticket = { ...ticket, textHash: plan.textHash };
    const spec = {
        ...specFromOptions(ticket, { ...state.place, target, branch }, run),
        followsBase: job.decisionInputs.policy.followsBase,
        reviewer: reviewerFor(request, run.runtime.options),
    };
    const complete = withEarlierRun(spec, state.saved?.spec, request, (message) => reporter.warn(message));
    return deepFreeze(structuredClone(complete));
}
/** Notes the run's skill and role in the ticket, so that its pull request can keep them for follow-ups. */
function withStartedWith(ticket, { agents, runtime }) {
    const { skill, agent } = agents.catalog;
    const { args } = runtime.options;
    if (ticket.github?.pull || !(skill || agent || args))
        return ticket;
    return {
        ...ticket,
        startedWith: { skill: skill?.name, args: args && runtime.secrets.mask(args), agent: agent?.name },
    };
}
/** Builds a ticket's rules from the ticket and the options alone, with no reviewer and nothing from earlier runs. */
function specFromOptions(ticket, where, run) {
    const { repo, options } = run.runtime;
    const pull = ticket.github?.pull;
    const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);
    return {
        runId: run.id,
        ticket,
        path,
        origin: pull ? null : (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(ticket, path),
        ...where,
        push: options.push,
        draft: options.draft,
        keep: options.keep,
        mark: options.mark ?? null,
        subject: options.subject,
        signOff: signOffFor(run),
        signing: run.signing,
        labels: options.prLabels,
        reviewers: options.prReviewers,
        autoMerge: pull?.autoMerge ?? options.autoMerge,
        followsBase: false,
        scopes: [options.scope, ticket.scope],
        protect: protectedPatterns(ticket, run),
        otherTickets: run.ticketFiles.filter((other) => other !== path),
        fix: fixFor(ticket, run),
        ...(0,_verify_commands_js__WEBPACK_IMPORTED_MODULE_8__/* .verifyCommands */ .I)(ticket, options, repo, run.defaultVerify),
        tests: options.tests,
        testProof: ticket.testProof ?? options.testProof,
        hunkProofMs: options.hunkProof,
        show: options.show,
        reviewer: null,
        options: run.savedOptions,
        isTrusted: !pull?.isFork,
    };
}
function fixFor(ticket, { runtime }) {
    const command = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .fixCommandOf */ .Yx)(runtime.options);
    // `setup` is not run for a pull request from a fork, so the tools that `fix` needs would be missing.
    if (!command || ticket.github?.pull?.isFork)
        return null;
    return (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .commandInProjectFolder */ .Q)(runtime.repo, command);
}
function signOffFor({ runtime, signing }) {
    if (!runtime.options.signOff)
        return null;
    return (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .nameAndEmail */ .xq)(signing?.author ?? (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .cu)(runtime.repo, "committer"));
}
/** Lists what the agent may not change, besides the built-in patterns that the `protect` check adds. */
function protectedPatterns(ticket, { runtime }) {
    const { repo, options, hostFiles } = runtime;
    // Files of the repository that are read or run outside the sandbox must not be changed from inside it.
    const outsideGitFolder = hostFiles.filter((file) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(repo.commonDir, file.path));
    const hostPaths = outsideGitFolder.flatMap((file) => pathInRepository(repo, file.path) ?? []);
    const patterns = [...new Set(hostPaths)];
    if (repo.projectFolder)
        patterns.push(`${repo.projectFolder}/.claude`, `${repo.projectFolder}/.mcp.json`);
    return [...patterns, ...options.protect, ...(ticket.protect ?? [])];
}
function reviewerFor(request, { reviewer = _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3 }) {
    // `offshoot check` never calls a model, so it has no reviewer.
    if (request.kind === "check" || reviewer === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3)
        return null;
    return reviewer;
}
/** Carries over what the ticket's last run saved and this run cannot work out, such as the user's earlier feedback. */
function withEarlierRun(spec, earlier, request, warn) {
    if (!earlier || !(0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameTicket */ .dz)(earlier.origin, spec.origin))
        return spec;
    // `continue` and `check` read no other tickets, so the list of their files comes from the earlier run.
    if ((0,_contract_request_js__WEBPACK_IMPORTED_MODULE_9__/* .isCheckOrContinue */ .lp)(request)) {
        return { ...spec, otherTickets: earlier.otherTickets, options: withEarlierWithheld(spec.options, earlier.options) };
    }
    if ((0,_state_decide_pull_js__WEBPACK_IMPORTED_MODULE_5__/* .isFreshAsked */ .$L)(request))
        return spec;
    return { ...spec, ticket: withEarlierFeedback(spec.ticket, earlier.ticket, warn) };
}
/**
 * Some options' values are withheld when a run's options are saved, and only their names are listed. This carries the
 * earlier run's list over, except for the options that this command sets again.
 */
function withEarlierWithheld(options, earlier) {
    if (!options)
        return undefined;
    const stillWithheld = earlier?.withheld.filter((key) => !(key in options.flags)) ?? [];
    return { ...options, withheld: [...new Set([...options.withheld, ...stillWithheld])] };
}
/**
 * Gives a ticket that is run again all the feedback so far, so that the agent does not undo what a person asked for.
 */
function withEarlierFeedback(ticket, earlier, warn) {
    const { feedback, hasNewFeedback } = earlier;
    if (!feedback?.length)
        return ticket;
    if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(earlier) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(ticket))
        return { ...ticket, feedback, hasNewFeedback };
    warn("The ticket's task has changed, so the agent is no longer given the feedback from `offshoot continue`.");
    return ticket;
}
function deepFreeze(value) {
    if (typeof value !== "object" || value === null)
        return value;
    for (const child of Object.values(value))
        deepFreeze(child);
    return Object.freeze(value);
}
/** Returns a file's path as git names it, or null if the file is not in the repository. */
function pathInRepository(repo, file) {
    if (!file || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(repo.path, file))
        return null;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(repo.path, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/");
}


/***/ }),

/***/ 45281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ saveUnfinished),
/* harmony export */   v: () => (/* binding */ createCheckpoint)
/* harmony export */ });
/* harmony import */ var _branch_mark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(773);
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(44669);
/* harmony import */ var _checks_measure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59357);
/* harmony import */ var _checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42184);
/* harmony import */ var _checks_static_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14403);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97520);
/* harmony import */ var _claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63546);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31042);
/* harmony import */ var _deliver_bundle_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90113);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86863);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2241);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(66185);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(33621);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(23110);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3391);
















/**
 * Saves the worktree's files as a checkpoint, or sets them aside if they break a rule. Returns false if there was
 * nothing new to save. `origin` identifies the ticket whose work the files are. `onCommit` gets the checkpoint before
 * the branch and the worktree are moved to it.
 */
function saveUnfinished(context, stop, origin, onCommit) {
    return (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__/* .retryIfPruned */ .ww)(context.branch.repo, () => saveFiles(context, stop, origin, onCommit));
}
async function saveFiles(context, stop, origin, onCommit) {
    const { branch } = context;
    const { spec, reporter } = branch;
    const files = await snapshotWithAccess(branch, stop);
    if (!(await needsSaving(branch, files, stop))) {
        await branch.markIdle();
        return false;
    }
    reporter.step("checkpoint");
    const change = await (0,_checks_measure_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOfFiles */ .TG)(branch, files);
    const outcomes = await (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(change);
    const violations = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_15__/* .failuresOf */ .dJ)(outcomes).filter(({ setsWorkAside }) => setsWorkAside);
    if (violations.length === 0) {
        const checkpoint = await createCheckpoint(branch, files.tree, stop, origin);
        await onCommit?.(checkpoint);
        await branch.save(checkpoint);
        return true;
    }
    const notYetReported = violations.map(({ message }) => message).filter((message) => !stop.message.includes(message));
    const fullStop = { ...stop, message: [stop.message, ...notYetReported].join("\n") };
    const ref = await setWorkAside(context, change, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_13__/* .checkpointMessage */ .ST)({ ...spec, origin }, fullStop));
    reporter.warn([...notYetReported, `The work breaks a rule, so it is set aside at ${ref}, off the branch.`].join(" "));
    return true;
}
/**
 * Takes a snapshot, and fixes the permissions of any unreadable files so that they are in it too.
 * No agent is left to fix them, and the worktree may be deleted when the job ends.
 */
async function snapshotWithAccess(branch, stop) {
    const asLeft = await branch.snapshot();
    if (asLeft.unreadable.length === 0)
        return asLeft;
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_14__/* .grantAccessToTree */ .wW)(branch.workspace.worktree.path);
    const files = await branch.snapshot();
    if (files.unreadable.length > 0 && stop.code !== "unreadable-file") {
        branch.reporter.warn(`Git cannot commit these paths, so they are not saved on the branch: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .formatList */ .ki)(files.unreadable)}.`);
    }
    return files;
}
/** Creates a checkpoint commit of `tree`, without moving the branch. */
async function createCheckpoint(branch, tree, stop, origin) {
    const { spec } = branch;
    // The commit records a hash of the files that `verify` failed on. If the same files pass in a later run, that run
    // warns that `verify` is flaky.
    let failed;
    if (stop.code === "verify-failed") {
        const verifiedTree = await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .withTicketMarked */ .r)(branch, tree);
        failed = (0,_checks_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .treeHash */ .F2)(spec.verify, verifiedTree);
    }
    return branch.commitOf(tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_13__/* .checkpointMessage */ .ST)({ ...spec, origin }, { ...stop, failed }));
}
async function needsSaving(branch, files, stop) {
    if (files.tooLarge?.length)
        return true;
    const tipTree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .treeOf */ .g7)(branch.repo.git, branch.position.tip);
    if (files.tree !== tipTree)
        return true;
    return isStopNeededByNextRun(branch, stop);
}
/**
 * Whether a checkpoint must be made although no file has changed. The next run learns why the ticket stopped, such as
 * the agent's question, only from the last commit's message.
 */
async function isStopNeededByNextRun(branch, { code, message, rejected = [] }) {
    const hasReviewerRejected = rejected.some(({ review }) => review !== null);
    if (hasReviewerRejected)
        return true;
    const { tip, fork } = branch.position;
    const hasAgentStopped = (0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code);
    const hasWorkFailedCheck = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_15__/* .isFixable */ .G4)(code) && tip !== fork;
    if (!hasAgentStopped && !hasWorkFailedCheck)
        return false;
    const { atTip } = await branch.history();
    if (atTip?.kind !== "unfinished")
        return hasAgentStopped;
    // The branch ends in a checkpoint already. Another is needed only if the reason for stopping, the ticket's text or
    // the agent's question differs from what that one records.
    if (atTip.code !== code || atTip.textHash !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .textHash */ ._t)(branch.spec.ticket))
        return true;
    return hasAgentStopped && (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(atTip.body) !== (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(message);
}
/** Saves the work on a ref that is never pushed and in a bundle, and removes it from the worktree. Returns the ref. */
async function setWorkAside(context, change, message) {
    const { branch } = context;
    const { repo, spec, runtime, reporter } = branch;
    const saveOnRef = async (tree) => {
        const commit = await branch.commitOf(tree, message);
        return (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__/* .setAsideOffBranch */ .Kt)(repo.git, spec.branch, commit.id);
    };
    // Files over the size limit are not searched for secrets, so they are kept out of the bundle and saved only in this
    // clone.
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .planRedactions */ .kz)(change);
    if (leftOut.length > 0) {
        const completeRef = await saveOnRef(change.tree);
        reporter.warn(`The bundle of this work leaves out files that are over the size limit. The complete work is in this clone, at ${completeRef}.`);
    }
    let maskedTree = change.tree;
    if (edits.length > 0)
        maskedTree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .editTree */ .nf)(repo.git, change.tree, edits, runtime.scratch);
    const ref = await saveOnRef(maskedTree);
    await (0,_deliver_bundle_js__WEBPACK_IMPORTED_MODULE_8__/* .writeBundle */ .M)(context, ref);
    await branch.resetFiles();
    return ref;
}


/***/ }),

/***/ 53708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ defaultVerifyText),
/* harmony export */   I: () => (/* binding */ verifyCommands)
/* harmony export */ });
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
/* harmony import */ var _workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69897);


/**
 * Chooses a ticket's `verify` commands: those of the options and of the ticket, or else the one detected in the
 * project.
 */
function verifyCommands(ticket, options, repo, detected) {
    let testCommand = null;
    if (options.testCommand && options.verify !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3)
        testCommand = (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .commandInProjectFolder */ .Q)(repo, options.testCommand);
    const fromOptions = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyCommandOf */ .mM)(options) ?? [];
    const fromTicket = ticket.verify.filter((command) => command !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3);
    const given = new Set([fromOptions, fromTicket].flat());
    if (given.size > 0) {
        const verify = [...given].map((command) => (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .commandInProjectFolder */ .Q)(repo, command));
        return { verify, isVerifyDefault: false, notVerified: null, testCommand };
    }
    const fallback = defaultFor(ticket, detected);
    if (fallback.kind === "none") {
        return { verify: [], isVerifyDefault: false, notVerified: `not verified: ${fallback.why}`, testCommand };
    }
    return {
        verify: [(0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .commandInProjectFolder */ .Q)(repo, fallback.verify)],
        isVerifyDefault: true,
        notVerified: null,
        testCommand,
    };
}
function defaultFor(ticket, detected) {
    if (ticket.verify.includes(_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3))
        return { kind: "none", why: "the ticket's `verify` is `none`" };
    // `setup` is not run for a pull request from a fork, and without it the detected command would fail.
    if (!detected || ticket.github?.pull?.isFork)
        return { kind: "none", why: "`verify` is not set" };
    return detected;
}
function defaultVerifyText({ verify }) {
    const commands = verify.join("; ").replaceAll("\n", "; ");
    return `\`verify\` is not set, so the work is checked with the command that \`offshoot init\` would choose: ${commands}`;
}


/***/ }),

/***/ 20176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ runsMoreThanLint),
/* harmony export */   O: () => (/* binding */ withoutLint)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51610);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29438);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59598);
// Removes from a shell script the commands that only lint, format or check types. To see whether the agent weakened the
// tests, Offshoot needs a script that fails only when a test fails.





/** Matches a program that only starts another one, such as `npx`, together with its flags. */
const LAUNCHER = /^((npx|bunx|uvx|(npm|pnpm|yarn|bundle) exec|pnpm|yarn|xargs|python[\d.]* -m) (-\S+ )*)+/;
/**
 * Matches the usual names of scripts and make targets that lint. `test:types` does not match, since it runs tests of
 * types.
 */
const LINT_TASK = /^((check|test)[:_-])?(lint|eslint|format|fmt|prettier|style|vet|type-?check|check[:_-]types)([:_-](?!.*test).*)?$/;
const LINT_SCRIPT_FILE = /(^|\/)lint(\.sh)?$/;
const SHELL = /^(ba)?sh$/;
const TASK_RUNNER = /^(make|just|task)$/;
const SEVERAL_TASKS = /^(make|run-s|run-p|npm-run-all)( \w[\w:-]*){2,}$/;
const QUOTED_TEXT = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const COMPOUND_SYNTAX = /[(){}`]|^(#|!|(if|then|elif|else|do|while|until) )/;
/**
 * Replaces each command that only lints, formats or checks types with `true`. Returns null if the script has nothing
 * else.
 */
function withoutLint(script, context) {
    const stripped = stripLint(script, context, []);
    if (stripped === script)
        return script;
    const isNothingLeft = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(stripped).every(({ words }) => words[0] === "true");
    if (isNothingLeft)
        return null;
    return stripped;
}
function runsMoreThanLint(script) {
    return withoutLint(script, { scripts: {}, folder: ".", isRedefined: () => false }) !== null;
}
/**
 * Replaces each linting command in a script with `true`. `within` names the package.json scripts that led to this one,
 * so that a script that calls itself is not followed for ever.
 */
function stripLint(script, context, within) {
    // A script with a here-document is left alone, since the document's lines would be mistaken for commands.
    if (script.includes("<<"))
        return script;
    const packageFolder = within.length > 0 ? "." : context.folder;
    const staysInPackage = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(script).every(({ folder }) => folder === packageFolder);
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceStatements */ .xQ)(script, (statement) => {
        if (!isSimple(statement) || context.isRedefined(statement))
            return statement;
        if (isLintStatement(statement, context.scripts))
            return "true";
        if (SEVERAL_TASKS.test(statement))
            return withoutLintTasks(statement, context.scripts);
        if (staysInPackage)
            return inlineWithoutLint(statement, context, within);
        return statement;
    });
}
/** Whether a statement can be replaced by itself, because it does not open or close a group, a loop or a condition. */
function isSimple(statement) {
    return !COMPOUND_SYNTAX.test(statement.replace(QUOTED_TEXT, ""));
}
/** A pipeline such as `git log -1 | commitlint` counts as linting if any of its commands lints. */
function isLintStatement(statement, scripts) {
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(statement).some(({ words }) => isLintCommand(words, scripts));
}
function isLintCommand([program = "", ...args], scripts) {
    const words = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(program), ...args];
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .isLinter */ .F$)(words.join(" ").replace(LAUNCHER, "")))
        return true;
    const scriptFile = SHELL.test(program) ? args[0] : program;
    if (LINT_SCRIPT_FILE.test(scriptFile ?? ""))
        return true;
    const tasks = TASK_RUNNER.test(program) ? args : (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptsStartedBy */ .lI)(words);
    return tasks.length > 0 && tasks.every((task) => isLintTask(task, scripts));
}
/**
 * Whether a script or make target only lints. Its commands are checked as well as its name, because in a formatter's
 * own repository `test:format` runs tests.
 */
function isLintTask(name, scripts) {
    return LINT_TASK.test(name) && !(0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionsTestRunner */ .yc)(scripts[name] ?? "");
}
/** Turns `make lint test` into `make test`. */
function withoutLintTasks(statement, scripts) {
    const words = statement.split(" ");
    return words.filter((word) => !isLintTask(word, scripts)).join(" ");
}
/**
 * Replaces a call of a package.json script that also lints with that script's other commands.
 * If the script `test` is `xo && ava`, then `npm test` becomes a shell that runs `true && ava`.
 */
function inlineWithoutLint(statement, context, within) {
    const words = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .splitShellWords */ .C)(statement);
    const [name, ...otherNames] = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptsStartedBy */ .lI)(words);
    if (!name || within.includes(name) || !Object.hasOwn(context.scripts, name))
        return statement;
    // Only a bare call such as `npm run test` is replaced with the script's text, since any further arguments would be
    // lost.
    const hasArguments = words.at(-1) !== name || words.length > 3 || otherNames.length > 0;
    if (hasArguments)
        return statement;
    const bodies = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .withPreAndPost */ .nF)(name).flatMap((each) => context.scripts[each] ?? []);
    const stripped = bodies.map((body) => stripLint(body, context, [...within, name]));
    const isUnchanged = stripped.every((body, index) => body === bodies[index]);
    if (isUnchanged)
        return statement;
    return `PATH="$PWD/node_modules/.bin:$PATH" sh -c ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuote */ .ZL)(chainScripts(stripped))}`;
}
function chainScripts(scripts) {
    if (scripts.length === 1)
        return scripts.join("");
    return scripts.map((script) => `(${script})`).join(" && ");
}


/***/ }),

/***/ 28186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ askedOf)
/* harmony export */ });
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
/* harmony import */ var _contract_text_task_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24135);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);



const MAX_READ_LENGTH = 30_000;
const MAX_TEXT_LENGTH = 6000;
const MAX_FEEDBACK_LENGTH = 3000;
/**
 * Picks what people asked for from a ticket, with secrets masked. It may become public, so it never has the ticket's
 * `context`, a skill's text or anything else that only the agent is given.
 */
function askedOf({ ticket, scopes, path }, host, secrets) {
    // An audit's task lists the known findings, which may be undisclosed.
    if (ticket.source === "audit")
        return null;
    // Whoever may read the repository is not thereby meant to read a ticket's file that is kept elsewhere.
    const isKeptElsewhere = ticket.file !== undefined && path === null;
    const { title, text } = isKeptElsewhere ? { title: ticket.title, text: "" } : taskOf(ticket);
    const shorten = (markdown, maxLength) => {
        // Secrets are masked before a cut could halve one, and again since dropping a comment could join two halves.
        const cleaned = (0,_contract_text_task_text_js__WEBPACK_IMPORTED_MODULE_1__/* .taskText */ .H)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateText */ .EJ)(secrets.mask(markdown), MAX_READ_LENGTH), title);
        return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateText */ .EJ)(secrets.mask(cleaned), maxLength);
    };
    return {
        title: secrets.mask(title),
        text: shorten(text, MAX_TEXT_LENGTH),
        feedback: shorten(withoutPhrase(latestFeedback(ticket), host), MAX_FEEDBACK_LENGTH),
        scope: [...new Set(scopes.flat())].map((pattern) => secrets.mask(pattern)),
    };
}
function taskOf({ asked, title, body, github, isSkillAlone }) {
    if (asked?.title !== undefined || asked?.text !== undefined)
        return { title: asked.title ?? title, text: asked.text ?? "" };
    if (isSkillAlone)
        return { title: `Run the skill ${title}`, text: "" };
    // The body of such a ticket has comments and descriptions in it too.
    if (github?.issue || github?.pull)
        return { title, text: "" };
    return { title, text: body };
}
function latestFeedback({ asked, feedback, hasNewFeedback }) {
    const fromTerminal = feedback?.at(-1) ?? "";
    if (hasNewFeedback)
        return fromTerminal;
    return asked?.feedback || fromTerminal;
}
function withoutPhrase(feedback, host) {
    const phrase = (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .triggerPhraseOf */ .D4)(host).toLowerCase();
    const lines = feedback.split("\n").map((line) => {
        if (!line.toLowerCase().startsWith(phrase))
            return line;
        return line.slice(phrase.length).replace(/^[\s:,]+/, "");
    });
    return lines.join("\n");
}


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


const NOT_STARTED = { startedAt: null, step: null, activity: "", attempts: 0, costUsd: 0, result: null };
const EVENTS_THAT_END_A_WAIT = ["step", "text", "tool_use"];
const MAX_ACTIVITY_LENGTH = 200;
/** The current state of a run, worked out from its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** The number of tickets that the run planned to work on. */
    runnable = 0;
    /** How many of the tickets that the run planned to work on have ended, whether they succeeded or not. */
    ended = 0;
    /** The time of the latest event, in milliseconds since 1970. */
    lastTime = 0;
    notRunnableIds = new Set();
    get costUsd() {
        const total = [...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
        return Number(total.toFixed(6));
    }
    apply(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started")
            this.addTickets(event);
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (ticket.isWaiting && EVENTS_THAT_END_A_WAIT.includes(event.type)) {
            ticket.isWaiting = false;
            ticket.activity = "";
        }
        this.updateTicket(ticket, event);
    }
    addTickets(event) {
        for (const { id, title, dependsOn, state } of event.tickets) {
            this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });
            if (state === "ready" || state === "waiting")
                this.runnable += 1;
            else
                this.notRunnableIds.add(id);
        }
    }
    updateTicket(ticket, event) {
        switch (event.type) {
            case "ticket_started":
                ticket.startedAt = event.time;
                ticket.origin = event.origin;
                this.running.add(ticket);
                break;
            case "step":
                ticket.step = event.step;
                ticket.activity = event.step === "worktree" ? "" : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail), MAX_ACTIVITY_LENGTH);
                if (event.step === "agent")
                    ticket.attempts += 1;
                break;
            case "tool_use":
                ticket.activity = (0,_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCallText */ .GW)(event);
                break;
            case "notice":
                if (event.waitMs === undefined)
                    break;
                ticket.isWaiting = true;
                ticket.activity = event.message;
                break;
            case "cost":
                ticket.costUsd = event.costUsd;
                break;
            case "ticket_finished":
                if (!ticket.result && !this.notRunnableIds.has(ticket.id))
                    this.ended += 1;
                ticket.result = event.result;
                ticket.costUsd = event.result.costUsd;
                this.running.delete(ticket);
                break;
        }
    }
}


/***/ }),

/***/ 46449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ liveLines),
/* harmony export */   j: () => (/* binding */ heartbeat)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45112);


/**
 * Returns the live display: a line for each running ticket, as many as fit in `height`, and a last line for the whole
 * run.
 */
function liveLines(progress, now, height) {
    const shown = [...progress.running].slice(0, Math.max(1, height - 1));
    if (shown.length === 0)
        return [runTotals(progress)];
    const rows = shown.map((ticket) => {
        const { id, step, costUsd, activity } = ticket;
        return [id, step ?? "starting", elapsedTime(ticket, now), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd), activity];
    });
    return [...(0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(rows).split("\n"), runTotals(progress)];
}
/** Returns a status line that is printed now and then, to show that a run with little output is still working. */
function heartbeat(progress, now) {
    const running = [...progress.running].map((ticket) => {
        const waitReason = ticket.isWaiting ? `: ${ticket.activity}` : "";
        return `${ticket.id} (${ticket.step ?? "starting"}, ${elapsedTime(ticket, now)}${waitReason})`;
    });
    if (running.length === 0)
        return runTotals(progress);
    return `${runTotals(progress)}: ${running.join(", ")}`;
}
function runTotals({ ended, runnable, running, costUsd }) {
    return `${ended} of ${runnable} ended, ${running.size} running, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}`;
}
function elapsedTime({ startedAt }, now) {
    const wholeSeconds = Math.floor((now - Date.parse(startedAt ?? "")) / 1000);
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(Math.max(0, wholeSeconds) * 1000);
}


/***/ }),

/***/ 52967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readShownTree),
/* harmony export */   P: () => (/* binding */ writeShownTree)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69500);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
// The files of the commit that a pull request's images are in. It also has the script and the text files, so that a run
// in another clone can go on with them.
//
//   shown.json  show.sh  before/1-cart.png  after/1-cart.png  after/2-help.txt




const VERSION = 1;
const INDEX_PATH = "shown.json";
const SCRIPT_PATH = "show.sh";
const FILE_MODE = "100644";
const MAX_INDEX_BYTES = 2 ** 20;
/** Matches what `git ls-tree --long` prints for a regular file, and captures the id, the size and the path. */
const FILE_ENTRY = /^100644 blob (\w+) +(\d+)\t(.+)$/;
const pathSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable();
const indexSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(VERSION),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        pairs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1), before: pathSchema, after: pathSchema })),
        warnings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    })
        .nullable(),
});
/** Writes the tree. `fileNameFor` must return a name that git accepts, and whose ending tells GitHub what it holds. */
async function writeShownTree(repo, { script, output }, { scratch, fileNameFor }) {
    const edits = [];
    const add = (path, content) => {
        edits.push({ path, file: { mode: FILE_MODE, content } });
        return path;
    };
    const pairs = (output?.pairs ?? []).map(({ name, before, after }, index) => ({
        name,
        before: before && add(`before/${index + 1}-${fileNameFor(name, before)}`, before),
        after: after && add(`after/${index + 1}-${fileNameFor(name, after)}`, after),
    }));
    const index = { version: VERSION, output: output && { key: output.key, pairs, warnings: output.warnings } };
    add(INDEX_PATH, Buffer.from(`${JSON.stringify(index, null, 2)}\n`));
    if (script !== null)
        add(SCRIPT_PATH, Buffer.from(script));
    const emptyTree = await repo.git.run(["mktree"], { input: "" });
    return { tree: await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .editTree */ .nf)(repo.git, emptyTree, edits, scratch), pairs };
}
/** Reads a commit that anybody with write access may have pushed. Throws unless it is one that Offshoot could write. */
async function readShownTree(repo, commit, limits) {
    const listing = await listFiles(repo, commit);
    const [indexFile] = await readFiles(repo, listing, [INDEX_PATH], MAX_INDEX_BYTES);
    const index = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .tryOrNull */ .SH)(() => indexSchema.parse(JSON.parse(String(indexFile))));
    if (!index)
        throw new Error(`${INDEX_PATH} is damaged, or from a newer Offshoot.`);
    let script = null;
    if (listing.has(SCRIPT_PATH)) {
        const [scriptFile] = await readFiles(repo, listing, [SCRIPT_PATH], limits.scriptBytes);
        script = String(scriptFile);
    }
    if (!index.output)
        return { script, output: null };
    const pairs = await readPairs(repo, listing, index.output.pairs, limits);
    return { script, output: { ...index.output, pairs } };
}
async function listFiles(repo, commit) {
    // A partial clone fetches the files only now.
    const entries = await (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .gitWithRemoteAccess */ .$W)(repo).fields(["ls-tree", "-r", "-z", "--long", "--full-tree", commit]);
    const listing = new Map();
    for (const entry of entries) {
        const [, id, size, path] = FILE_ENTRY.exec(entry) ?? [];
        if (id && path)
            listing.set(path, { id, size: Number(size) });
    }
    return listing;
}
async function readPairs(repo, listing, pairs, limits) {
    const contents = new Map();
    for (const side of ["before", "after"]) {
        const paths = pairs.flatMap((pair) => pair[side] ?? []);
        const bytes = paths.reduce((sum, path) => sum + (listing.get(path)?.size ?? 0), 0);
        if (paths.length > limits.files || bytes > limits.totalBytes)
            throw new Error("It has more than `show` allows.");
        const files = await readFiles(repo, listing, paths, limits.fileBytes);
        for (const [index, path] of paths.entries())
            contents.set(path, files[index]);
    }
    return pairs.map(({ name, before, after }) => {
        if (before === null && after === null)
            throw new Error(`${INDEX_PATH} has an entry without a file.`);
        return { name, before: contents.get(before) ?? null, after: contents.get(after) ?? null };
    });
}
async function readFiles(repo, listing, paths, maxBytes) {
    const ids = paths.map((path) => {
        const file = listing.get(path);
        if (!file || file.size > maxBytes)
            throw new Error("One of its files is missing, or is too large.");
        return file.id;
    });
    const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(repo.git, ids);
    return ids.map((id) => blobs.get(id));
}


/***/ }),

/***/ 36134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ imageExtensionOf)
/* harmony export */ });
/** The image formats that the model and GitHub accept, each with the first bytes of such a file in hexadecimal. */
const MAGIC_BYTES = {
    png: /^89504e470d0a1a0a/,
    jpg: /^ffd8ff/,
    gif: /^474946383[79]61/,
    webp: /^52494646.{8}57454250/,
};
const MAGIC_LENGTH = 12;
/** Returns the usual extension, such as "png", for an image with these bytes. Returns null if they are no image. */
function imageExtensionOf(bytes) {
    const firstBytes = bytes.toString("hex", 0, MAGIC_LENGTH);
    for (const [extension, magic] of Object.entries(MAGIC_BYTES)) {
        if (magic.test(firstBytes))
            return extension;
    }
    return null;
}


/***/ }),

/***/ 73075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ mayMention)
/* harmony export */ });
/** A quick test that spares most texts the Markdown parser, which is slow to load and to run. */
function mayMention(text) {
    return /(?:#|GH-|\/issues\/|\/pull\/)\d/i.test(text);
}


/***/ }),

/***/ 93685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ chainLengths),
/* harmony export */   _2: () => (/* binding */ stronglyConnectedComponents),
/* harmony export */   um: () => (/* binding */ connectedComponents)
/* harmony export */ });
// No function here is recursive, because a chain of 20,000 tickets would overflow the stack.
/**
 * Finds the strongly connected components with Kosaraju's algorithm, and lists dependencies before their dependents.
 * A component with more than one node is a cycle.
 */
function stronglyConnectedComponents(graph) {
    const reversed = reverseEdges(graph);
    const seen = new Set();
    const finishOrder = [...graph.keys()].flatMap((node) => postOrder(reversed, node, seen));
    const placed = new Set();
    const components = finishOrder.reverse().map((node) => postOrder(graph, node, placed));
    return components.filter((component) => component.length > 0);
}
/** Groups the nodes that are linked to each other, whichever way the links point. */
function connectedComponents(graph) {
    const reversed = reverseEdges(graph);
    const undirected = new Map();
    for (const [node, dependencies] of graph) {
        const dependents = reversed.get(node) ?? [];
        undirected.set(node, [...dependencies, ...dependents]);
    }
    const seen = new Set();
    const components = [...graph.keys()].map((node) => postOrder(undirected, node, seen));
    return components.filter((component) => component.length > 0);
}
/**
 * Measures each node's longest chain of dependents. If C depends on B and B on A, then A has 3, B has 2 and C has 1.
 * The graph must have no cycles.
 */
function chainLengths(graph) {
    const dependentsFirst = stronglyConnectedComponents(graph).flat().reverse();
    const lengths = new Map();
    for (const node of dependentsFirst) {
        const length = lengths.get(node) ?? 1;
        lengths.set(node, length);
        for (const dependency of graph.get(node) ?? []) {
            const longestSoFar = lengths.get(dependency) ?? 1;
            lengths.set(dependency, Math.max(longestSoFar, length + 1));
        }
    }
    return lengths;
}
function reverseEdges(graph) {
    const dependents = new Map();
    for (const node of graph.keys())
        dependents.set(node, []);
    for (const [node, dependencies] of graph) {
        for (const dependency of dependencies)
            dependents.get(dependency)?.push(node);
    }
    return dependents;
}
/**
 * Walks the graph depth first from `root`, and lists each node after the nodes that it links to. Nodes that are already
 * in `seen` are skipped, and every node that is visited is added to `seen`.
 */
function postOrder(graph, root, seen) {
    const finished = [];
    const stack = [];
    const visit = (node) => {
        if (seen.has(node))
            return;
        seen.add(node);
        stack.push({ node, edges: (graph.get(node) ?? []).values() });
    };
    visit(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const edge = top.edges.next();
        if (edge.done) {
            stack.pop();
            finished.push(top.node);
        }
        else {
            visit(edge.value);
        }
    }
    return finished;
}


/***/ }),

/***/ 68645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ loadSharedFormat)
/* harmony export */ });
/** Loads a format on demand, because most runs need neither the format nor the JSON parser that it imports. */
async function loadSharedFormat(name) {
    if (name === "beads") {
        const { beadsFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153));
        return beadsFormat;
    }
    const { taskmasterFormat } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 48581));
    return taskmasterFormat;
}


/***/ }),

/***/ 17781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mX: () => (/* binding */ splitAroundEntry),
/* harmony export */   qM: () => (/* binding */ entryChanges),
/* harmony export */   sr: () => (/* binding */ differOnlyInEntry),
/* harmony export */   wm: () => (/* binding */ mergeAroundEntry)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _system_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46822);
/* harmony import */ var _files_editable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26669);
// Finds, compares and merges one ticket's entry in a file that holds many tickets.




/**
 * Splits a file around the entry with this id. Returns null if the file is broken, or has not exactly one such entry.
 */
function splitAroundEntry(format, bytes, id) {
    const indexed = indexEntries(format, bytes);
    if (!indexed)
        return null;
    const { file, entriesById } = indexed;
    const [entry, duplicate] = entriesById.get(id) ?? [];
    if (!entry || duplicate)
        return null;
    const before = file.text.slice(0, entry.start);
    const after = file.text.slice(entry.end);
    const withEntry = (text) => file.encode(before + text + after);
    return { before, entry: file.text.slice(entry.start, entry.end), after, withEntry };
}
function differOnlyInEntry(one, other) {
    return one.before === other.before && one.after === other.after;
}
/**
 * Merges two versions of a file, where one changed only a ticket's entry and the other changed only the rest. Git
 * reports a conflict for that if the changed lines are next to each other. Returns null for any other pair of changes.
 */
function mergeAroundEntry(base, ours, theirs) {
    const tryMerge = (entrySide, restSide) => {
        if (!differOnlyInEntry(base, entrySide))
            return null;
        if (restSide.entry !== base.entry && restSide.entry !== entrySide.entry)
            return null;
        return restSide.withEntry(entrySide.entry);
    };
    return tryMerge(ours, theirs) ?? tryMerge(theirs, ours);
}
/**
 * Returns a function that says whether a ticket's entry differs between two versions of a file. If either version is
 * missing, every entry counts as changed.
 */
function entryChanges(format, older, newer) {
    if (!older || !newer)
        return () => true;
    const before = indexEntries(format, older);
    const after = indexEntries(format, newer);
    return (id) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(parseEntries(before, id), parseEntries(after, id));
}
function parseEntries(indexed, id) {
    if (!indexed)
        return undefined;
    const { file, entriesById } = indexed;
    return entriesById.get(id)?.map(({ start, end }) => JSON.parse(file.text.slice(start, end)));
}
/** Groups a file's entries by their id. Returns null if the file is not text, or cannot be parsed. */
function indexEntries(format, bytes) {
    const file = (0,_files_editable_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeForEditing */ .a)(bytes);
    if (!file)
        return null;
    try {
        const entries = format.entries(file.text, "");
        return { file, entriesById: (0,_system_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(entries, ({ id }) => id) };
    }
    catch (error) {
        if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
            return null;
        throw error;
    }
}


/***/ }),

/***/ 26537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readTicketFromText)
/* harmony export */ });
/* harmony import */ var _files_any_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90155);
/* harmony import */ var _shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68645);


/** Reads a known ticket from the text of another version of its file, such as the one in an earlier commit. */
async function readTicketFromText(text, path, { id, sharedFile }) {
    if (!sharedFile)
        return (0,_files_any_format_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTicketFile */ .e)(text, path);
    const format = await (0,_shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSharedFormat */ .F)(sharedFile);
    return format.tickets(text, path).find((ticket) => ticket.id === id);
}


/***/ }),

/***/ 4073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ leftOutSourceFiles),
/* harmony export */   rr: () => (/* binding */ NOTHING_LEFT_OUT),
/* harmony export */   uK: () => (/* binding */ findLeftOutFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58495);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61321);
/* harmony import */ var _worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77295);
/* harmony import */ var _worktree_left_out_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8194);
/* harmony import */ var _worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41821);
/* harmony import */ var _setup_edits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96223);
// A commit leaves out ignored files, and files that `setup` made. Some of those may still be the agent's work.











const NOTHING_LEFT_OUT = { ignoredSources: [], setupEdits: [], others: [] };
function leftOutSourceFiles({ ignoredSources, setupEdits }) {
    return [...ignoredSources, ...setupEdits];
}
/**
 * Finds the files that the agent has written since the time `since` and that its commit will not contain, such as
 * ignored files. They are also noted in Offshoot's record of the worktree, so that they can be saved when the worktree
 * is removed.
 */
async function findLeftOutFiles(workspace, snapshot, { since, writes }) {
    // If git failed to read some files, nothing is reported. Those files are missing from the commit too, and would be
    // mistaken for ignored ones.
    if (snapshot.unreadable.length > 0)
        return NOTHING_LEFT_OUT;
    const written = await classifyAgentFiles(workspace, snapshot, since, writes);
    const wanted = written.filter(({ kind }) => kind !== "output");
    const usersFiles = await (0,_setup_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .copiesOfUsersFiles */ .yZ)(workspace);
    const sources = wanted.filter(({ kind, path }) => kind === "source" && !usersFiles.has(path));
    const others = (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(wanted.filter((file) => !sources.includes(file)));
    const { repo, worktree } = workspace;
    const recordedRuns = worktree.record?.agentRounds ?? [];
    const earlierRuns = recordedRuns.filter(({ from }) => from !== since);
    const isThisRunRecorded = earlierRuns.length < recordedRuns.length;
    if (written.length > 0 || isThisRunRecorded) {
        const thisRun = { from: since, to: Date.now(), sources: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources), others };
        await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_6__/* .updateRecord */ .vL)(repo, worktree, { agentRounds: [...earlierRuns, thisRun] });
    }
    return {
        ignoredSources: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources.filter(({ fromSetup }) => fromSetup === null)),
        setupEdits: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources.filter(({ fromSetup }) => fromSetup !== null)),
        others,
    };
}
async function classifyAgentFiles(workspace, snapshot, since, writes) {
    const { worktree, runtime, sandboxed } = workspace;
    const rootInSandbox = (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_3__/* .pathInSandbox */ .An)(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
    await copyOutOfOverlays(workspace, (path) => writes.howWritten(rootInSandbox, path) === "by-hand");
    const isInMovedFolder = movedFolderMatcher(worktree.path, since);
    const howWritten = ({ path, entry }) => {
        if (snapshot.newFiles.has(path))
            return null;
        if (entry.ctimeMs >= since)
            return writes.howWritten(rootInSandbox, path);
        if (isInMovedFolder(path))
            return "by-name";
        return null;
    };
    return (0,_worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_7__/* .classifyUntracked */ .s)({
        root: worktree.path,
        record: worktree.record,
        tops: snapshot.untrackedTops,
        notIgnored: new Set(snapshot.leftOut),
        howWritten,
    });
}
/**
 * Returns a test for whether a file is in a folder that was moved after `since`. The file's own times do not show that.
 */
function movedFolderMatcher(root, since) {
    const answers = new Map([[".", false]]);
    const isInMovedFolder = (path) => {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path);
        const known = answers.get(folder);
        if (known !== undefined)
            return known;
        const answer = wasMoved((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder), since) || isInMovedFolder(folder);
        answers.set(folder, answer);
        return answer;
    };
    return isInMovedFolder;
}
function wasMoved(folder, since) {
    const entry = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .tryOrNull */ .SH)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder));
    // Moving a folder updates its ctime, but not its mtime.
    return entry !== null && entry.ctimeMs >= since && entry.mtimeMs < since;
}
/**
 * A large folder that `setup` made is mounted as an overlay, so what the agent writes there goes to a temporary folder
 * that is deleted when the run ends. This copies the files that `isWanted` accepts from there into the worktree.
 */
async function copyOutOfOverlays({ worktree, sandboxed }, isWanted) {
    const mayHoldWork = sandboxed.setupOverlays.some(({ path }) => path && !(0,_worktree_left_out_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isInToolFolder */ .Cu)(`${path}/`));
    if (!mayHoldWork)
        return;
    const checkoutPrefix = `${sandboxed.settings.at}/`;
    for (const { target, overlay } of await sandboxed.overlays()) {
        if (!overlay || !target.startsWith(checkoutPrefix))
            continue;
        const folder = target.slice(checkoutPrefix.length);
        if ((0,_worktree_left_out_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isInToolFolder */ .Cu)(`${folder}/`))
            continue;
        await copyWantedFiles(overlay.upper, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(worktree.path, folder), (path) => isWanted(`${folder}/${path}`));
    }
}
async function copyWantedFiles(from, to, isWanted) {
    for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(from)) {
        for (const { path } of await (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .filesAt */ .Tl)(from, (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .rawPathOf */ .Rz)(name))) {
            if (!isWanted(path))
                continue;
            const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, path);
            if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSymlinkFreePath */ .VY)(copy)))
                continue;
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, path), copy);
        }
    }
}


/***/ }),

/***/ 71800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ moveFilesOut)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3391);
/* harmony import */ var _worktree_left_out_keep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55285);
/* harmony import */ var _worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41821);




/**
 * Moves files out of the worktree to a safe folder. The user gets a warning that starts with `why` and names the
 * folder.
 */
async function moveFilesOut(workspace, files, why) {
    const { repo, worktree, reporter } = workspace;
    if (files.length === 0)
        return;
    (0,_system_access_js__WEBPACK_IMPORTED_MODULE_1__/* .grantAccessTo */ .eP)(worktree.path, (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(files));
    const where = await (0,_worktree_left_out_keep_js__WEBPACK_IMPORTED_MODULE_2__/* .keepFiles */ .N)(repo, worktree, files);
    reporter.warn(`${why} ${where}`);
    for (const { rawPath } of files)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(worktree.path, rawPath));
}


/***/ }),

/***/ 96223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ saveEditsToSetupFiles),
/* harmony export */   Yn: () => (/* binding */ editedSetupFiles),
/* harmony export */   yZ: () => (/* binding */ copiesOfUsersFiles)
/* harmony export */ });
/* harmony import */ var _worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77295);
/* harmony import */ var _worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20344);
/* harmony import */ var _worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41821);
/* harmony import */ var _move_out_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71800);




/**
 * Lists the files that `setup` made and that have been edited since. They count as work if the agent runs `git add` on
 * them.
 */
async function editedSetupFiles(workspace) {
    const { worktree } = workspace;
    const edited = await (0,_worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .editedSinceStamped */ .A)(worktree.path, worktree.record?.stamps ?? []);
    if (edited.length === 0)
        return [];
    const usersFiles = await copiesOfUsersFiles(workspace);
    return edited.filter((path) => !usersFiles.has(path));
}
/**
 * Lists the ignored files that were copied from the user's checkout. They may hold secrets, so they never count as
 * work.
 */
async function copiesOfUsersFiles({ runtime }) {
    const { named, instructions } = await runtime.includedFiles();
    return new Set([...named, ...instructions]);
}
/**
 * Setting up a used worktree again deletes the ignored files and folders that the last `setup` made. This first saves
 * what somebody has written there. It returns the edited files that git does not ignore, which will stay in place.
 */
async function saveEditsToSetupFiles(workspace) {
    const { repo, worktree, sandboxed } = workspace;
    const { record } = worktree;
    if (worktree.isNew || !record || record.leftovers.files.length === 0)
        return [];
    const setupFiles = new Set(record.leftovers.files);
    const willBeDeleted = (path) => setupFiles.has(path) || record.leftovers.tops.some((top) => path.startsWith(`${top}/`));
    const ignoredTops = await (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .untrackedTops */ .o$)(repo, worktree, "ignored");
    const wanted = await (0,_worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findFilesWorthKeeping */ .U)(worktree.path, record, ignoredTops);
    const atRisk = wanted.filter(({ path }) => willBeDeleted(path));
    await (0,_move_out_js__WEBPACK_IMPORTED_MODULE_3__/* .moveFilesOut */ .$)(workspace, atRisk, "The worktree is being set up again, which would overwrite edited files.");
    const edited = await (0,_worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .editedSinceStamped */ .A)(worktree.path, record.stamps ?? []);
    if (edited.length === 0)
        return [];
    const ignored = new Set(await sandboxed.ignoredAmong(edited));
    return edited.filter((path) => !ignored.has(path));
}


/***/ }),

/***/ 34790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ updateFiles)
/* harmony export */ });
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18655);
/* harmony import */ var _plain_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8012);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});



/**
 * Changes a checkout's files from one tree to another, and leaves its index and its branch alone. Returns false, and
 * writes nothing, if that would overwrite an edit that is not in `from`.
 */
async function updateFiles(repo, checkout, { from, to }, scratch) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const temp = __addDisposableResource(env_1, await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_0__/* .tempFolder */ .vg)(scratch), true);
        const git = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .gitWithRemoteAccess */ .$W)(repo, await (0,_plain_index_js__WEBPACK_IMPORTED_MODULE_1__/* .copyIndexWithoutFlags */ .pn)(repo, checkout, temp.path));
        await git.run(["read-tree", "--reset", from]);
        await git.tryRun(["update-index", "-q", "--ignore-submodules", "--refresh"]);
        const { code } = await git.tryRun(["read-tree", "-m", "-u", from, to]);
        return code === 0;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}


/***/ })

};
