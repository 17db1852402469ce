export const id = 4550;
export const ids = [4550];
export const modules = {

/***/ 28085:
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
// EXTERNAL MODULE: ./src/deliver/queue/fast-forward.ts + 1 modules
var fast_forward = __webpack_require__(28918);
;// CONCATENATED MODULE: ./src/deliver/queue/base-branch.ts









const READ_BACK_WAITS_MS = [0, 1000, 4000];
// After these, git does not know what became of a push.
const ANSWER_LOST = /hung up|unexpected disconnect|Received disconnect|RPC failed|timed out|too slow|did not end|no time left|failed to report/;
/** The branch that tickets land on: the remote's under `push`, else this clone's. */
class BaseBranch {
    repo;
    name;
    latest;
    isRemote;
    constructor(repo, name, 
    /** Where it was last seen. */
    latest, isRemote) {
        this.repo = repo;
        this.name = name;
        this.latest = latest;
        this.isRemote = isRemote;
    }
    static async open(repo, base, push, signal) {
        const name = (0,remote/* branchOfRef */.V4)(repo, base.ref);
        if (!name || (!push && base.ref !== (0,refs/* headRef */.uO)(name))) {
            throw new errors/* UsageError */.eb(`\`deliver: merge\` moves a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not a branch of this clone. Set \`base\` to one.`);
        }
        const branch = new BaseBranch(repo, name, base, push);
        if (!push)
            return branch;
        try {
            await (0,remote/* deepen */.gN)(repo, signal);
            await branch.refresh(signal);
        }
        catch (cause) {
            const message = `${name} could not be fetched: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn \`push\` off.`;
            throw new errors/* UsageError */.eb(message, { cause });
        }
        const unpushed = Number(await repo.git.run(["rev-list", "--count", `${branch.latest.commit}..${base.commit}`, "--"]));
        if (unpushed === 0)
            return branch;
        throw new errors/* UsageError */.eb(`${name} has ${(0,wording/* counted */.hS)(unpushed, "commit")} that the remote lacks. Push first, or turn \`push\` off.`);
    }
    async refresh(signal) {
        const repo = this.repo;
        const ref = this.isRemote ? (0,remote/* trackingRef */.lu)(repo, this.name) : (0,refs/* headRef */.uO)(this.name);
        const commit = await (this.isRemote ? (0,remote/* fetchBranch */.D_)(repo, this.name, signal) : (0,refs/* commitAt */.du)(repo.git, ref));
        if (!commit)
            throw new Error(`there is no branch ${this.name}${this.isRemote ? " on the remote" : ""}`);
        this.latest = { ref, commit };
        return { ref, commit };
    }
    /** Moves the branch forward, if it is still at the commit that the work was checked against. */
    async advance({ from, id: to }, signal) {
        const move = await (this.isRemote ? this.push(from, to, signal) : (0,fast_forward/* fastForward */.A)(this.repo, this.name, from, to));
        if (move.kind === "moved" && this.latest.commit === from)
            this.latest = { ...this.latest, commit: to };
        return move;
    }
    async push(from, to, signal) {
        const repo = this.repo;
        const errorText = (await (0,lfs/* pushLfsObjects */.I1)(repo, to, signal)) ??
            // The lease matters if the branch was rewound meanwhile: a plain push would bring the dropped commits back.
            (await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,refs/* headRef */.uO)(this.name), to, replacing: from }], signal));
        // The remote has the last word: a push can be taken though its answer is lost, and the other way round.
        const { tip, cause } = await this.readBack(signal);
        if (tip && (await (0,history_history/* isAncestor */.QX)(repo.git, to, tip)))
            return { kind: "moved", warning: await this.follow(tip) };
        if (tip && tip !== from)
            return { kind: "behind" };
        if (!tip && (errorText === null || ANSWER_LOST.test(errorText)))
            return { kind: "unconfirmed", cause };
        if (errorText === null)
            return { kind: "locked", cause: "the remote took the push, but does not have the commit" };
        return {
            kind: /cannot lock ref|failed to (lock|update ref)/.test(errorText) ? "locked" : "refused",
            cause: errorText,
        };
    }
    async readBack(signal) {
        let cause = "";
        for (const waitMs of READ_BACK_WAITS_MS) {
            await (0,promises_.setTimeout)(waitMs, null, { signal }).catch(() => { });
            try {
                return { tip: (await this.refresh(signal)).commit, cause: "" };
            }
            catch (error) {
                cause = (0,errors/* messageOf */.bD)(error);
            }
        }
        return { tip: null, cause };
    }
    /** Brings this clone's branch up to the remote's, where that is safe. */
    async follow(tip) {
        const { repo, name } = this;
        const local = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(name));
        if (!local || local === tip)
            return null;
        const notFollowed = (cause) => `The work landed on the remote, but this clone's ${name} did not follow: ${cause}`;
        if (!(await (0,history_history/* isAncestor */.QX)(repo.git, local, tip)))
            return notFollowed("it has commits of its own.");
        const move = await (0,fast_forward/* fastForward */.A)(repo, name, local, tip).catch(errors/* messageOf */.bD);
        if (typeof move === "string")
            return notFollowed(move);
        if (move.kind === "moved")
            return move.warning;
        return notFollowed(move.kind === "in-use" ? `${move.cause}, and pull.` : "somebody moved it meanwhile.");
    }
}

// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var read_landed = __webpack_require__(2512);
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
    return {
        status,
        landed: landingOf(ticket, origin, landed) ?? null,
        // A task on a pull request is about that pull request's work, whatever became of an earlier one.
        revertedBy: ticket.github?.pull ? null : (landed.revertOf(ticket.id, origin) ?? null),
    };
}
function hasHistory({ id, otherId }, landed) {
    return landed.knows(id) || (otherId !== undefined && landed.knows(otherId));
}
/** The ticket's newest landing that still stands, under either of its ids. */
function landingOf(ticket, origin, landed) {
    const { id, otherId } = ticket;
    const landing = landed.find(id, origin);
    if (landing || !otherId)
        return landing;
    // The other id may be as common as `tasks`, so it takes the same path or text to count.
    const isOwn = (other) => other.origin ? !(0,contract_origin/* sharesOnlyTitle */.x$)(other.origin, origin) : other.textHash === (0,contract_ticket/* textHash */._t)(ticket);
    return landed.standing(otherId, origin).find(isOwn);
}

// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var graph = __webpack_require__(93685);
;// CONCATENATED MODULE: ./src/tickets/lookup.ts




/** "24.1" for task-24.1, BACK-024.01 and #24.1 alike, but not for 24.10. */
function numberIn(id) {
    return /^(?:\p{L}+[-_ ]?|#)?(\d+(?:\.\d+)*)$/u.exec(id)?.[1]?.replace(/\b0+(?=\d)/g, "");
}
/** Finds tickets by the names that other tickets call them. */
class Lookup {
    byId;
    byNumber;
    constructor(tickets) {
        this.byId = (0,group_by/* groupBy */.$)(tickets, ({ id }) => (0,contract_ticket/* idKey */.T4)(id));
        const distinct = [...this.byId.values()].flatMap((group) => group.slice(0, 1));
        this.byNumber = (0,group_by/* groupBy */.$)(distinct, ({ id }) => numberIn(id));
    }
    withId(id) {
        return this.byId.get((0,contract_ticket/* idKey */.T4)(id))?.[0];
    }
    /** For a tracker that changed its prefix, and left the old one in its dependencies. */
    withNumberOf(id) {
        return this.byNumber.get(numberIn(id) ?? "") ?? [];
    }
}
/** The tickets that `only` names. An id may hold a comma itself, so the longest run of parts that is one counts. */
function selectOnly(tickets, only) {
    const partsOf = (text) => text.split(",").flatMap((part) => part.trim() || []);
    const byParts = (0,group_by/* groupBy */.$)(tickets, ({ id }) => partsOf((0,contract_ticket/* idKey */.T4)(id)).join());
    const mostParts = tickets.reduce((most, { id }) => Math.max(most, partsOf(id).length), 1);
    // Taskmaster's users know a task by its number.
    const byTaskNumber = (0,group_by/* groupBy */.$)(tickets, ({ id }) => /^task_0*(\d+)(_|$)/.exec(id)?.[1]);
    for (const [number, tasks] of byTaskNumber)
        if (tasks.length === 1 && !byParts.has(number))
            byParts.set(number, tasks);
    const parts = only.flatMap(partsOf);
    if (parts.length === 0)
        throw new errors/* UsageError */.eb("`only` is empty. List ticket ids, separated by commas, or remove the option.");
    const selected = new Set();
    const unknown = [];
    for (let start = 0; start < parts.length;) {
        const named = (length) => byParts.get((0,contract_ticket/* idKey */.T4)(parts.slice(start, start + length).join()));
        let length = mostParts;
        while (length > 1 && !named(length))
            length -= 1;
        for (const ticket of named(length) ?? [])
            selected.add(ticket);
        if (!named(length))
            unknown.push(parts[start] ?? "");
        start += length;
    }
    const [first] = unknown;
    if (first === undefined)
        return selected;
    const ids = tickets.map(({ id }) => id);
    const hint = ids.length > 0 ? (0,wording/* suggestion */.h)(first, ids) : "";
    throw new errors/* UsageError */.eb(`\`only\` lists ${(0,wording/* listed */.KE)(unknown)}, but no ticket has that id.${hint || " Check the ids with `offshoot plan`."}`);
}

// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
;// CONCATENATED MODULE: ./src/tickets/plan.ts










/**
 * Orders the tickets. Those with work to do come first, longest chain of dependents first.
 * `skips` has further reasons not to run some of them.
 */
function makePlan(tickets, history, rules, skips = new Map()) {
    const chosen = rules.only.length > 0 ? selectOnly(tickets, rules.only) : null;
    const all = tickets.map((ticket) => onItsOwn(ticket, history, rules, chosen?.has(ticket) ?? false));
    const selected = new Set(all.filter((_, index) => !chosen || chosen.has(tickets[index])));
    for (const planned of all) {
        const skip = planned.ticket && !planned.reason && skips.get(planned.ticket);
        if (skip)
            rule(planned, skip.code, skip.message);
    }
    refuseDuplicates(all);
    const lookup = new Lookup(all);
    for (const planned of all)
        plan_link(planned, lookup, history.landed);
    settleInOrder(all, selected);
    const runnable = [...selected].filter(({ reason }) => !reason);
    const lengths = (0,graph/* chainLengths */.Jj)(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
    return [...runnable, ...[...selected].filter(({ reason }) => reason)];
}
function rule(planned, code, message) {
    planned.state = code === "bad-ticket" ? "invalid" : "skipped";
    planned.reason = { code, message };
}
function onItsOwn(read, history, rules, isChosen) {
    const ticket = "problem" in read ? null : read;
    const { id, source } = read;
    const planned = {
        id,
        source,
        ticket,
        title: ticket?.title ?? id,
        request: { kind: "run", isAsked: false, fresh: false },
        standing: ticket_state/* OPEN */.vP,
        state: "ready",
        reason: null,
        dependsOn: ticket?.dependsOn ?? [],
        waitsFor: [],
        warning: null,
    };
    if ("problem" in read) {
        rule(planned, "bad-ticket", read.problem);
        return planned;
    }
    // Most tickets of a new backlog have no history, and need no digests.
    const origin = hasHistory(read, history.landed) ? history.originOf(read) : "";
    planned.request = rules.request ?? (0,request/* requestFor */.pU)(read, { fresh: rules.fresh, isChosen });
    planned.standing = standingOf(read, (0,tickets_status/* statusOf */.c2)(read, rules.status), origin, history.landed);
    const skip = (0,skips/* skipByStanding */.l)(planned.request, planned.standing);
    if (!skip)
        return planned;
    rule(planned, skip.reason.code, skip.reason.message);
    if (planned.standing.status.kind === "done")
        planned.revertedBy = planned.standing.revertedBy?.slice(0, 12);
    planned.warning = doubtAbout(planned, read, history);
    return planned;
}
/** Why a ticket that is skipped may not be meant to be. */
function doubtAbout({ standing, reason, revertedBy }, ticket, history) {
    const { status, landed } = standing;
    if (revertedBy)
        return `Its status is ${ticket.status || "done"}, but ${revertedBy} reverted its work. Reopen it to have it done again.`;
    if (landed && reason?.code === "done" && history.rewritten.has(ticket))
        return `Its text has changed since it landed as ${landed.commit.slice(0, 12)}. To have it done again, name it with \`fresh\`, or give it a new id.`;
    if (status.kind === "held" && reason?.code !== "done")
        return ticket.warnings.join(" ") || null;
    return null;
}
function refuseDuplicates(all) {
    for (const twins of (0,group_by/* groupBy */.$)(all, ({ id }) => (0,contract_ticket/* branchOf */.W0)(id, "")).values()) {
        // Old trackers have finished tickets that share an id, and nothing turns on which of them is meant.
        if (twins.length === 1 || twins.every(({ reason }) => reason?.code === "done"))
            continue;
        const locations = twins.slice(0, 4).map(({ ticket, source }) => ticket?.origins.id ?? source);
        for (const twin of twins.filter(({ ticket }) => ticket)) {
            const here = twin.ticket?.origins.id;
            const others = (0,wording/* listed */.KE)(locations.filter((location) => location !== here));
            rule(twin, "bad-ticket", `${here}: duplicate id: ${twin.id} is also the id of ${others}. Give each its own.`);
        }
    }
}
function plan_link(planned, lookup, landed) {
    const problems = [];
    const waitsFor = new Set();
    const resolve = (name) => {
        const exact = lookup.withId(name);
        if (!exact && landed.find(name))
            return name;
        // An issue's number is its own, and never that of a file. A tool that keeps one file writes whole ids.
        const isExact = planned.ticket?.github || planned.ticket?.sharedFile;
        const alike = isExact ? [] : lookup.withNumberOf(name).filter((other) => other !== planned);
        const fits = exact ? [exact] : alike;
        const [found] = fits;
        if (!found || fits.length > 1)
            problems.push(unresolved(name, fits, planned.ticket));
        else if (found.revertedBy)
            problems.push(`this ticket depends on ${found.id}, which ${found.revertedBy} reverted. Reopen that, or remove the dependency.`);
        else if (found.reason?.code !== "done")
            waitsFor.add(found);
        return found && fits.length === 1 ? found.id : name;
    };
    planned.dependsOn = [...new Set(planned.dependsOn.map(resolve))];
    if (planned.reason)
        return;
    planned.waitsFor = [...waitsFor];
    if (problems.length > 0)
        rule(planned, "blocked", `${planned.ticket?.origins.dependsOn}: ${problems.join(" ")}`);
}
function unresolved(name, fits, ticket) {
    if (ticket?.sharedFile)
        return `this ticket depends on ${name}, which is not in the file and has not landed. Remove the dependency once it is settled.`;
    if (ticket?.github)
        return `this ticket depends on ${name}, which is not closed and not in this run. Finish or select that too.`;
    if (fits.length > 1)
        return `this ticket depends on ${name}, which could be ${(0,wording/* listed */.KE)(fits.map(({ id }) => id))}. Write the whole id.`;
    return /\s/.test(name)
        ? `this ticket is held back by "${name}", which is not a ticket's id. Remove that once it is settled.`
        : `this ticket depends on ${name}, which is in none of the given folders and has not landed. Add its folder, or remove the dependency.`;
}
function settleInOrder(all, selected) {
    for (const component of (0,graph/* components */.dK)(new Map(all.map((planned) => [planned, planned.waitsFor])))) {
        const ring = (0,wording/* listed */.KE)(component.map(({ id }) => id));
        for (const planned of component) {
            if (component.length > 1 || planned.waitsFor.includes(planned)) {
                const origin = planned.ticket?.origins.dependsOn;
                rule(planned, "bad-ticket", `${origin}: its dependencies form a cycle (${ring}). Remove one of them.`);
            }
            if (planned.reason)
                continue;
            const obstacle = planned.waitsFor.find((other) => other.reason || !selected.has(other));
            const why = obstacle?.reason ? `is ${obstacle.state} (${obstacle.reason.code})` : "is not listed in `only`";
            if (obstacle)
                rule(planned, "blocked", `This ticket depends on ${obstacle.id}, which ${why}.`);
            else if (planned.waitsFor.length > 0)
                planned.state = "waiting";
        }
    }
}

// EXTERNAL MODULE: ./src/tickets/sources.ts + 7 modules
var sources = __webpack_require__(24694);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var pipeline_destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/pipeline/question.ts
var pipeline_question = __webpack_require__(48696);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 2 modules
var decide = __webpack_require__(62232);
// EXTERNAL MODULE: ./src/state/read/ticket-state.ts + 2 modules
var read_ticket_state = __webpack_require__(56021);
;// CONCATENATED MODULE: ./src/backlog/foresee.ts





/** The tickets that a run would skip once it had read their whole state. It takes no claim. */
async function foreseeSkips(plan, catalog, sources) {
    const skips = new Map();
    for (const { id, ticket, request, standing, reason } of plan) {
        if (!ticket || reason || ticket.github?.pull)
            continue;
        const destination = (0,pipeline_destination/* destinationOf */.M)(ticket, sources.options, catalog);
        const question = await (0,pipeline_question/* questionAbout */.g)({ ...destination, ticket, standing }, sources);
        const state = await readFetchingLittle(question);
        if (state.pull?.status === "unreadable") {
            sources.warn(`This plan does not know which pull requests have been merged. ${state.pull.cause}`);
            break;
        }
        const decided = (0,decide/* decide */.L)(request, state, question.policy);
        if (decided.kind !== "skip")
            continue;
        // A ticket that would fail stays in the plan, so that the job which runs it is red.
        if (result/* STATUS_OF_REASON */.GF[decided.reason.code] === "skipped")
            skips.set(ticket, decided.reason);
        else
            sources.warn(`${id}: ${decided.reason.message}`);
    }
    return skips;
}
/** The remote's branch decides a skip only beside a merged pull request, so no other ticket is worth a fetch. */
async function readFetchingLittle({ ticket, stores }) {
    const state = await (0,read_ticket_state/* readTicketState */.s)(ticket, { ...stores, remote: "ignore", readsInProgress: false });
    return state.pull?.status === "merged" ? (0,read_ticket_state/* readTicketState */.s)(ticket, { ...stores, readsInProgress: false }) : state;
}

// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
;// CONCATENATED MODULE: ./src/backlog/history.ts








/** What the base's history says of these tickets. */
async function historyOf(repo, landed, tickets) {
    const rewritten = new Set();
    for (const ticket of tickets)
        if (!("problem" in ticket) &&
            !(0,tickets_status/* isDone */.$L)(ticket) &&
            hasHistory(ticket, landed) &&
            (await isRewritten(repo, landed, ticket)))
            rewritten.add(ticket);
    return { landed, rewritten, originOf: (ticket) => (0,contract_origin/* originOf */.yv)(ticket, (0,spec/* pathInRepository */.zB)(repo, ticket.file)) };
}
async function isRewritten(repo, landed, ticket) {
    const path = (0,spec/* pathInRepository */.zB)(repo, ticket.file);
    const origin = (0,contract_origin/* originOf */.yv)(ticket, path);
    const landing = landingOf(ticket, origin, landed);
    if (!landing?.textHash)
        return false;
    if (landing.origin ? (0,contract_origin/* hasSameWords */.ut)(landing.origin, origin) : landing.textHash === (0,contract_ticket/* textHash */._t)(ticket))
        return false;
    // An agent may have added notes to the file as part of its work.
    const file = path && (await (0,trees/* fileAt */.Wd)(repo.git, landing.commit, path));
    try {
        const then = file && (await (0,ticket_in/* ticketIn */.m)((0,text_file/* decodeText */.g7)(file, path), path, ticket));
        return !then || "problem" in then || !(0,contract_origin/* hasSameWords */.ut)((0,contract_origin/* originOf */.yv)(then, path), origin);
    }
    catch {
        // A file that could not be read then has changed since.
        return true;
    }
}

// EXTERNAL MODULE: ./src/tickets/shared-file/format.ts
var shared_file_format = __webpack_require__(68645);
// EXTERNAL MODULE: ./src/tickets/shared-file/own-entry.ts
var own_entry = __webpack_require__(17781);
;// CONCATENATED MODULE: ./src/backlog/stale.ts





/**
 * The tickets that differ between this checkout's base and the remote's, each with the reason to skip it. Their work would
 * build on the remote's base, but on this checkout's word for what is wanted.
 */
async function staleTickets(repo, tickets, local, remote) {
    const stale = new Map();
    if (local === remote)
        return stale;
    const changed = new Set(await (0,trees/* changedPaths */.vl)(repo.git, local, remote));
    const readable = tickets.flatMap((ticket) => ("problem" in ticket ? [] : [ticket]));
    for (const ticket of readable) {
        const paths = (ticket.contextFiles ?? []).flatMap((file) => (0,spec/* pathInRepository */.zB)(repo, file) ?? []);
        const context = paths.find((path) => changed.has(path));
        if (context)
            stale.set(ticket, changedOnRemote(context));
    }
    for (const [path, inFile] of (0,group_by/* groupBy */.$)(readable, ({ file }) => (0,spec/* pathInRepository */.zB)(repo, file) ?? undefined)) {
        if (!changed.has(path))
            continue;
        const format = inFile[0]?.sharedFile;
        // Each ticket that lands with `mark` changes a shared file, which must not hold back the others.
        const hasChanged = format
            ? (0,own_entry/* entryChanges */.qM)(await (0,shared_file_format/* sharedFormat */.T)(format), await (0,trees/* fileAt */.Wd)(repo.git, local, path), await (0,trees/* fileAt */.Wd)(repo.git, remote, path))
            : () => true;
        for (const ticket of inFile.filter(({ id }) => hasChanged(id)))
            stale.set(ticket, changedOnRemote(format ? `${ticket.id} in ${ticket.source}` : ticket.source));
    }
    return stale;
}
function changedOnRemote(what) {
    return { code: "blocked", message: `${what} has changed on the remote. Pull, and run again.` };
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









/** The ticket, with all that its agent is told of where it is kept and of the documents that go with it. */
async function withContext(ticket, repo, base, warn) {
    const { sharedFile, contextFiles = [], file } = ticket;
    if (!file || (!sharedFile && contextFiles.length === 0))
        return ticket;
    const path = (0,spec/* pathInRepository */.zB)(repo, file);
    const parts = sharedFile
        ? [path && `The ticket is one entry of ${path}. Leave that file alone: it holds other tickets too.`]
        : [
            `The ticket${path ? ` is ${path}, and` : ""} goes with these documents. Read them first. They are not tasks.`,
            ...(await documentsOf(contextFiles, (0,external_node_path_.dirname)(file), repo, base, warn)),
        ];
    return { ...ticket, context: [...parts, ticket.context].filter(Boolean).join("\n\n") };
}
/** The agent reads a document in its worktree if it is the same there. Any other is quoted. */
async function documentsOf(files, folder, repo, base, warn) {
    const [named, quoted] = [[], []];
    let room = limits/* LIMITS */.b.ticket.bytes;
    for (const file of files) {
        const path = (0,spec/* pathInRepository */.zB)(repo, file);
        const name = path ?? (0,external_node_path_.relative)(folder, file);
        const committed = path ? await (0,trees/* fileAt */.Wd)(repo.git, base, path) : null;
        try {
            const text = await readDocument(file, name, folder);
            if (committed && isSameText(committed, text)) {
                named.push(`- ${name}`);
                continue;
            }
            const size = Buffer.byteLength(text);
            if (size > room)
                throw new errors/* UsageError */.eb(`${name} takes its context over ${limits/* LIMITS */.b.ticket.name}. Commit it.`);
            room -= size;
            quoted.push(`${name}, which is not in the worktree in this form:\n${(0,wording/* fenced */.OF)(text.trim())}`);
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            if (committed)
                named.push(`- ${name}`);
            else
                warn(`A document is left out. ${error.message}`);
        }
    }
    return [named.join("\n"), ...quoted];
}
async function readDocument(file, name, folder) {
    const real = await (0,external_node_fs_promises_.realpath)(file).catch(() => null);
    // A cloned repository's link must not send a file of this machine to the model.
    if (!real || !(0,files/* isWithin */.UO)(folder, real) || !(await (0,external_node_fs_promises_.stat)(real)).isFile())
        throw new errors/* UsageError */.eb(`${name} is not a file of the ticket's folder. Put the document itself there.`);
    return (0,text_file/* readTextFile */.Gu)(real, folder);
}
function isSameText(bytes, text) {
    try {
        return (0,text_file/* decodeText */.g7)(bytes, "") === text;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/backlog/plan.ts


















async function planRun(options, repo, caller, { tickets: given, request, looksAtPulls = false } = {}) {
    const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
    const warnings = catalog.library.errors;
    let github = caller.event?.github ?? null;
    const reader = async () => {
        github ??= await (0,connect/* connect */.N)(repo, "An issue as a ticket", caller.signal);
        return { github, repo, branchPrefix: options.branchPrefix };
    };
    const inputs = { cwd: caller.host.cwd, stdin: caller.stdin, warn: (message) => void warnings.push(message) };
    const tickets = given ?? (await (0,sources/* readTickets */.oC)(options, inputs, { ...caller.event, reader }).catch(github_errors/* asUsageError */.IG));
    const local = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    if (options.push && (0,target/* deliveryRules */.SU)(options).commits && !repo.remote) {
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Set one with \`git branch --set-upstream-to\`, or turn \`push\` off.`);
    }
    const wasShallow = await (0,remote/* isShallow */.fE)(repo);
    const baseBranch = (0,target/* deliveryRules */.SU)(options).movesBase && usesBase(tickets)
        ? await BaseBranch.open(repo, local, options.push, caller.signal)
        : null;
    const base = baseBranch?.latest ?? local;
    const hasHistory = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
    // Commands may read history and tags, as `git describe` does.
    if (hasHistory || options.setup || options.verify) {
        await (0,remote/* deepen */.gN)(repo, caller.signal).catch((error) => {
            warnings.push(`This shallow clone could not be deepened, so earlier runs and tags may go unseen: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    const landed = hasHistory ? await (0,read_landed/* landedIn */.E2)(repo.git, base.commit) : new read_landed/* Landed */.zL();
    if (tickets.length === 0 && !given)
        warnings.push(noTicketIn(options));
    const ticketFiles = [...new Set(tickets.flatMap(({ file }) => (0,spec/* pathInRepository */.zB)(repo, file) ?? []))];
    const stale = await staleTickets(repo, tickets, local.commit, base.commit);
    const history = await historyOf(repo, landed, tickets);
    const planWith = (skips) => makePlan(tickets, history, { ...options, request }, skips);
    const planWithoutPulls = planWith(stale);
    let plan = planWithoutPulls;
    if (looksAtPulls && (0,target/* deliveryRules */.SU)(options).opensPull) {
        github ??= await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
        const sources = { repo, options, base, wasShallow, queue: null, github, signal: caller.signal, warn: inputs.warn };
        plan = planWith(new Map([...stale, ...(await foreseeSkips(plan, catalog, sources))]));
    }
    for (const planned of plan.filter(({ reason }) => !reason))
        planned.ticket &&= await withContext(planned.ticket, repo, base.commit, inputs.warn);
    warnings.push(...plan.flatMap(({ id, warning }) => (warning ? `${id}: ${warning}` : [])));
    const selections = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [(0,brief_catalog/* selectRoleFor */.qs)(catalog, ticket)] : []));
    warnings.push(...new Set(selections.flatMap((selection) => selection.warnings)));
    warnings.push(...skillWarnings(options, catalog, plan));
    const isReadOnly = selections.length > 0 && selections.every((selection) => selection.isReadOnly);
    return {
        plan,
        planWithoutPulls,
        catalog,
        isReadOnly,
        ticketFiles,
        base,
        baseBranch,
        landed,
        wasShallow,
        warnings,
        github,
    };
}
/** A ticket on a pull request has a base of its own. */
function usesBase(tickets) {
    return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}
function skillWarnings({ args }, catalog, plan) {
    const { skill } = (0,brief_catalog/* selectRoleFor */.qs)(catalog);
    if (args && !skill && !plan.some(({ ticket }) => ticket?.skill))
        throw new errors/* UsageError */.eb("`args` needs a skill. Set `skill`, or remove `args`.");
    if (!skill || args || !plan[0]?.ticket?.isSkillAlone || !(0,role_selection/* isMereReference */.Pm)(skill))
        return [];
    return [
        `${skill.source} reads as reference text, and has no ticket and no arguments. Say what to do with a ticket, \`prompt\` or \`args\`.`,
    ];
}
function noTicketIn({ tickets, label }) {
    return label.length > 0
        ? `No open issue has the label ${(0,wording/* listed */.KE)(label)}.`
        : `There is no ticket in ${(0,wording/* listed */.KE)(tickets)}.`;
}


/***/ }),

/***/ 42726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ finishRun),
/* harmony export */   X: () => (/* binding */ runResult)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31085);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);





function runResult({ id, reportDir }, tickets, durationMs) {
    return {
        version: _contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_VERSION */ .Rr,
        runId: id,
        success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
        costUsd: (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_1__/* .totalCost */ .cv)(tickets.map(({ costUsd }) => costUsd)),
        durationMs,
        reportDir,
        tickets,
    };
}
/** Writes the result, and announces the end of the run. A result that cannot be written is a failure. */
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

/***/ 17315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ CONFLICT_NOTE),
/* harmony export */   P8: () => (/* binding */ withConflictNote),
/* harmony export */   b5: () => (/* binding */ unresolvedFiles),
/* harmony export */   cU: () => (/* binding */ parentsIfUnresolved),
/* harmony export */   we: () => (/* binding */ describeConflict)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98120);
/* harmony import */ var _state_read_branch_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91375);




const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";
/** Files that still have the markers of a merge that Offshoot made. Each marker names one of these `parents`. */
async function unresolvedFiles(git, parents, tree) {
    if (parents.length === 0)
        return [];
    const [marked, note] = await Promise.all([
        filesWithMarkers(git, parents, tree),
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .fileEntryAt */ .Gi)(git, tree, CONFLICT_NOTE),
    ]);
    return [...new Set([...marked, ...(note ? [CONFLICT_NOTE] : [])])];
}
async function filesWithMarkers(git, parents, tree) {
    const marker = `^(<{7}|>{7}) (${parents.join("|")})`;
    const found = await git.ask(["grep", "--files-with-matches", "-z", "-I", "--extended-regexp", "-e", marker, tree]);
    return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(tree.length + 1)] : []));
}
/** The parents of a merge that still has markers. It is never pushed, so the commit that resolves it takes its place. */
async function parentsIfUnresolved(git, commit) {
    const parents = await (0,_state_read_branch_log_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOfOwnMerge */ .J)(git, commit);
    const unresolved = await unresolvedFiles(git, parents, commit);
    return unresolved.length > 0 ? parents : null;
}
/**
 * A conflict over a binary or a deleted file leaves no marker, and keeping one side leaves no trace of a decision.
 * Such files are listed in a note, so that removing the note is the decision.
 */
async function withConflictNote(git, merge, parents, scratch) {
    if (merge.conflicts.length === 0)
        return merge;
    const [ours, theirs] = parents;
    const marked = await filesWithMarkers(git, parents, merge.tree);
    const unmarked = merge.conflicts.filter((path) => !marked.includes(path));
    if (unmarked.length === 0)
        return merge;
    const lines = [
        `<<<<<<< ${ours}`,
        `Both this branch and ${theirs} changed, moved or deleted these paths, in a way that cannot be marked in them:`,
        ...unmarked.map((path) => `- ${path}`),
        "Compare the two sides with git, fix each path, and then delete this file. If you cannot, leave it.",
    ];
    const file = { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) };
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .editTree */ .nf)(git, merge.tree, [{ path: CONFLICT_NOTE, file }], scratch);
    return { tree, conflicts: [...merge.conflicts, CONFLICT_NOTE] };
}
/** Tells an agent what the merge at `commit` conflicts in, and which commits of the other side did that. */
async function describeConflict(git, commit, files) {
    const input = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .terminated */ .CE)([`${commit}^1..${commit}^2`, "--", ...files.filter((path) => !path.includes("\n"))], "\n");
    const others = await git.lines(["log", "--stdin", "--no-merges", "--max-count=10", "--format=%h %s"], { input });
    const lines = [
        `Other commits have been merged into the worktree. They conflict with this work in: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, 30)}.`,
        others.length > 0 &&
            `The other change, which \`git show\` has in full:\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(others.map((line) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(line, 200)).join("\n"))}`,
        "Keep what both sides meant, and remove any conflict markers.",
    ];
    return lines.filter(Boolean).join("\n");
}


/***/ }),

/***/ 52899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ marked),
  Q: () => (/* binding */ onlyMarkedPath)
});

// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/tickets/files/editable.ts
var editable = __webpack_require__(26669);
// EXTERNAL MODULE: ./src/contract/text/front-matter.ts
var front_matter = __webpack_require__(86249);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts
var ticket_file = __webpack_require__(16204);
;// CONCATENATED MODULE: ./src/tickets/files/mark.ts




const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;
/** A Markdown ticket, whose front matter is YAML or absent, with its status set, and every other byte as it was. Null if that cannot be done. */
function withStatus(bytes, status) {
    const file = (0,editable/* editable */.L)(bytes);
    if (!file)
        return null;
    const edited = file.encode(edit(file.text, status));
    try {
        return (0,ticket_file/* parseTicket */.sH)((0,text_file/* decodeText */.g7)(edited, ""), "ticket").status === status ? edited : null;
    }
    catch {
        return null;
    }
}
function edit(text, status) {
    const plain = /^\p{L}[\p{L}\p{N} _-]*$/u.test(status) && !/^null$/i.test(status) ? status : JSON.stringify(status);
    const { lines, bare, newline } = (0,editable/* linesOf */.D)(text);
    const block = (0,front_matter/* frontMatterOf */.EZ)(bare);
    if (!block)
        return ["---", `status: ${plain}`, "---", text].join(newline);
    const at = bare.findIndex((line, index) => index > block.opening && index < block.closing && STATUS_LINE.test(line));
    const [whole, key, gap, old = "", comment = ""] = STATUS_LINE.exec(bare[at] ?? "") ?? [];
    if (whole === undefined)
        return lines.toSpliced(block.closing, 0, `status: ${plain}${newline}`).join("");
    const quote = plain === status ? (/^["']/.exec(old)?.[0] ?? "") : "";
    const line = `${key}${gap || " "}${quote}${plain}${quote}${comment.replace(/^#/, " #")}`;
    return lines.with(at, line + lines[at]?.slice(whole.length)).join("");
}

// EXTERNAL MODULE: ./src/tickets/files/toml-block.ts
var toml_block = __webpack_require__(79545);
// EXTERNAL MODULE: ./src/tickets/shared-file/format.ts
var shared_file_format = __webpack_require__(68645);
// EXTERNAL MODULE: ./src/tickets/shared-file/own-entry.ts
var own_entry = __webpack_require__(17781);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
// EXTERNAL MODULE: ./src/tickets/taskmaster/text-file.ts
var taskmaster_text_file = __webpack_require__(92349);
;// CONCATENATED MODULE: ./src/tickets/mark.ts








/** A ticket's file, of any format, with its status set and every other byte as it was; or why that cannot be done. */
async function markedFile(bytes, ticket, status) {
    try {
        return (await mark_edit(bytes, ticket, status)) ?? "its status cannot be set without changing more";
    }
    catch (error) {
        if (error instanceof tickets_status/* CannotMark */.ru)
            return error.message;
        if (error instanceof errors/* UsageError */.eb)
            return "the committed file cannot be read";
        throw error;
    }
}
async function mark_edit(bytes, { id, sharedFile }, status) {
    if (sharedFile) {
        const format = await (0,shared_file_format/* sharedFormat */.T)(sharedFile);
        const cut = (0,own_entry/* cutAround */.se)(format, bytes, id);
        if (!cut)
            throw new tickets_status/* CannotMark */.ru(`the committed file does not have exactly one entry for ${id}`);
        return cut.withEntry(format.withStatus(cut.entry, status));
    }
    const file = (0,editable/* editable */.L)(bytes);
    if (!file)
        return null;
    if ((0,taskmaster_text_file/* isTaskText */.t9)(file.text))
        return file.encode((0,taskmaster_text_file/* taskTextWithStatus */.D7)(file.text, status));
    const block = (0,toml_block/* tomlBlockOf */.L)((0,editable/* linesOf */.D)(file.text).bare);
    if (!block)
        return withStatus(bytes, status);
    const edited = (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(6097)]).then(__webpack_require__.bind(__webpack_require__, 36097))).tomlWithStatus(file.text, block, status);
    return edited === null ? null : file.encode(edited);
}

;// CONCATENATED MODULE: ./src/branch/mark.ts


/** The tree with the ticket's status set as `mark` asks. It is the same tree if there is nothing to set. */
async function marked({ spec, runtime, reporter }, tree) {
    const { mark, path, ticket } = spec;
    const { git } = runtime.repo;
    if (!mark || !(ticket.file || path))
        return tree;
    const entry = path ? await (0,trees/* fileEntryAt */.Gi)(git, tree, path) : null;
    const before = entry && (await (0,trees/* readBlobs */.b4)(git, [entry.id])).get(entry.id);
    const content = before ? await markedFile(before, ticket, mark) : "it is not a committed file of the repository";
    if (!path || !entry || !before || typeof content === "string") {
        reporter.warn(`${ticket.source} is not marked ${mark}: ${content}.`);
        return tree;
    }
    return content.equals(before)
        ? tree
        : (0,trees/* editTree */.nf)(git, tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
}
/** The ticket's file, if all that `tree` changes in it is the status that Offshoot sets. */
async function onlyMarkedPath(branch, base, tree) {
    const { mark, path } = branch.spec;
    if (!mark || !path)
        return null;
    const [expected, found] = await Promise.all([await marked(branch, base), tree].map((each) => (0,trees/* fileEntryAt */.Gi)(branch.repo.git, each, path)));
    return expected && expected.id === found?.id && expected.mode === found.mode ? path : null;
}


/***/ }),

/***/ 96436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ droppedText),
/* harmony export */   a: () => (/* binding */ mergeBaseInto)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38979);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2241);
/* harmony import */ var _state_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49025);
/* harmony import */ var _state_read_commits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30112);
/* harmony import */ var _state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4039);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33621);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47328);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16452);
// Bringing the base into a branch takes more than a merge if the base no longer has the commits that the work began on.










async function mergeBaseInto(branch, base) {
    if (await hasReplacedFork(branch, base)) {
        await mergeReplacement(branch, base);
        return { kind: "merged" };
    }
    const dropped = await (0,_state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_6__/* .droppedCommits */ .B)(branch.repo.git, branch.position.fork, base);
    if (dropped.length > 0) {
        const began = droppedText(branch.spec, dropped);
        const isRebuilt = await rebuildWithoutDropped(branch, base, began);
        const message = `${began} The work needs them. Restore them, or start again with \`fresh\`.`;
        if (!isRebuilt)
            return { kind: "refused", reason: { code: "conflict", message } };
    }
    branch.noteBase(base, base);
    await branch.mergeIn(base);
    return { kind: "merged" };
}
function droppedText({ baseName }, dropped) {
    return `The work began on commits that ${baseName} does not have: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(dropped)}.`;
}
/** Whether the work began on another ticket's branch, which this base has as other commits. */
async function hasReplacedFork({ repo, spec, position }, base) {
    const { fork } = position;
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, base))
        return false;
    return spec.stack !== null || spec.isBelowMerged || (0,_state_read_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .wasQueued */ .TQ)(repo.git, `${fork}..${base}`, fork);
}
/**
 * When the branch below is squashed or rewritten, a plain merge would conflict wherever this ticket has changed that
 * work. A commit with the base's files, and both as parents, tells git that the one has replaced the other. So nothing
 * is force-pushed, and people's commits on the branch stay as they are.
 */
async function mergeReplacement(branch, base) {
    const { repo, spec, position } = branch;
    const why = `${spec.baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of it.`;
    // Linters pass over a subject of this form.
    const subject = { text: `Merge the branch below into ${spec.baseName}`, from: "template" };
    const message = { ...(0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_8__/* .checkpointMessage */ .ST)(spec, { code: "merged", message: why }), subject };
    branch.noteBase(base, base);
    const joined = await branch.commitOn([base, position.fork], await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g7)(repo.git, base), message);
    await branch.mergeIn(joined.id);
}
/**
 * Puts the ticket's own diff on the base, in place of the branch. A merge would keep the dropped commits in the
 * branch's history, and undo them if the base ever got them back. False if the diff does not apply without them.
 */
async function rebuildWithoutDropped(branch, base, began) {
    const { repo, position } = branch;
    const older = (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(repo.git, position.fork, base)) ?? base;
    // On the older commit, a conflict with the base's newer work is left for an ordinary merge.
    for (const onto of new Set([base, older])) {
        const { tree, conflicts } = await (0,_git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .applyDiff */ .C)(repo, position.fork, position.tip, onto);
        if (conflicts.length > 0)
            continue;
        await replaceHistory(branch, { base, onto, tree }, began);
        return true;
    }
    return false;
}
async function replaceHistory(branch, { base, onto, tree }, began) {
    const { repo, spec, published, reporter } = branch;
    const { tip } = branch.position;
    const history = await branch.history();
    if (published.tip && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, published.tip, tip)))
        await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__/* .setAside */ .Fi)(repo.git, spec.branch, published.tip);
    const ref = await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_7__/* .setAside */ .Fi)(repo.git, spec.branch, tip);
    reporter.warn(`${began} It goes on without them. The old tip is ${ref}.`);
    // A reviewer's rejection is recorded in the commits that are being replaced, and still holds for the same diff.
    const rejected = (0,_state_history_js__WEBPACK_IMPORTED_MODULE_4__/* .rejectionsIn */ ._Z)(history).filter(({ isOutdated }) => !isOutdated);
    const message = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_8__/* .checkpointMessage */ .ST)(spec, { code: "merged", message: began, rejected });
    const credits = [...new Set([...history.credits, ...message.credits])];
    branch.subjectBeforeRebuild = await (0,_subject_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(branch, null);
    branch.noteBase(base, onto);
    await branch.rewrite(await branch.commitOn([onto], tree, { ...message, credits }));
}


/***/ }),

/***/ 15539:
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
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
// EXTERNAL MODULE: ./src/worktree/private-git/lease.ts
var lease = __webpack_require__(32486);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/git/sparse.ts
var git_sparse = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/worktree/checkout.ts
var checkout = __webpack_require__(41657);
// EXTERNAL MODULE: ./src/worktree/left-out/stamps.ts
var stamps = __webpack_require__(20344);
// EXTERNAL MODULE: ./src/worktree/plain-index.ts
var plain_index = __webpack_require__(8012);
// EXTERNAL MODULE: ./src/worktree/snapshot/snapshot.ts + 2 modules
var snapshot = __webpack_require__(5554);
// EXTERNAL MODULE: ./src/worktree/stray-edits.ts
var stray_edits = __webpack_require__(86516);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/workspace/left-out/move-out.ts
var move_out = __webpack_require__(71800);
// EXTERNAL MODULE: ./src/workspace/left-out/setup-edits.ts
var setup_edits = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/workspace/set-up.ts + 1 modules
var set_up = __webpack_require__(93672);
;// CONCATENATED MODULE: ./src/workspace/workspace.ts
















/** A worktree's files, in a sandbox. It knows no ticket: the caller says which commit the files go on from. */
class Workspace {
    runtime;
    worktree;
    temp;
    repo;
    reporter;
    sandboxed;
    /** Set if an agent is to work here. */
    agentWrites = null;
    /** What the last snapshot lacks of the files that this agent wrote. */
    leftOut = agent_files/* NOTHING_LEFT_OUT */.rr;
    /** The files that the last snapshot did not read. */
    tooLarge = [];
    /** The tree that the last snapshot found, if the files have not been set since. */
    files = null;
    firstGivenToAgentAt = null;
    expectation;
    constructor(runtime, worktree, settings, temp) {
        this.runtime = runtime;
        this.worktree = worktree;
        this.temp = temp;
        this.repo = runtime.repo;
        this.reporter = settings.reporter;
        this.sandboxed = new sandboxed_checkout/* SandboxedCheckout */.N(runtime, settings, {
            path: worktree.path,
            home: (0,external_node_path_.join)(temp.path, "home"),
            layers: (0,external_node_path_.join)(temp.path, "layers"),
            git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
        });
    }
    /** `base` is the commit that the sandbox shows as the base. */
    async setUp(base, request) {
        const { runtime, repo, worktree } = this;
        this.sandboxed.shownBase = base;
        const stillEdited = await (0,setup_edits/* keepEditsToSetup */.ZC)(this);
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
    /** Tells tickets that are about to start whether to wait for these files. */
    expectRemoval(isExpected) {
        this.expectation?.[Symbol.dispose]();
        this.expectation = isExpected ? this.runtime.pools?.worktrees.expectOne() : undefined;
    }
    /** From here until the next save, the files are work that a later run must recover if this one dies. */
    async giveToAgent(base, { isWritable }) {
        this.firstGivenToAgentAt ??= Date.now();
        this.sandboxed.shownBase = base;
        if (this.worktree.record?.state !== "working")
            await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "working" });
        return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, isWritable);
    }
    /** For files that hold nothing to save beyond this commit. */
    async markIdle(commit) {
        await this.sandboxed.closeGit();
        await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "idle", at: commit });
    }
    /** The files as a tree. `start` is the commit that they were last set to. */
    async snapshot(start, base) {
        const { worktree, sandboxed } = this;
        const { sandbox, scratch } = this.runtime;
        const sparse = await (0,git_sparse/* isSparse */.z)(this.repo, worktree);
        const files = await (0,snapshot/* snapshot */.P)(this.repo, sandbox, scratch, {
            checkout: worktree,
            start,
            leaveOut: worktree.record?.leftovers.files ?? [],
            mayBeAdded: await (0,setup_edits/* editedSetupFiles */.Yn)(this),
            base,
            agentGitDir: sandboxed.agentGitDir,
            overlays: await sandboxed.overlays(),
            hasPlainIndex: sandbox.isolates && worktree.isNew && !sparse,
            isSparse: sparse,
        });
        this.files = files.tree;
        this.tooLarge = files.tooLarge ?? [];
        const { firstGivenToAgentAt: since, agentWrites: writes } = this;
        if (since !== null && writes)
            this.leftOut = await (0,agent_files/* judgeLeftOut */.VL)(this, files, { since, writes });
        return files;
    }
    /** The files as a tree, while an agent may be at work on them. It leaves out ignored files that the agent added. */
    async peek(start) {
        const { worktree: checkout, runtime } = this;
        const leaveOut = checkout.record?.leftovers.files ?? [];
        const files = await (0,snapshot/* snapshot */.P)(this.repo, runtime.sandbox, runtime.scratch, { checkout, start, leaveOut });
        return files.tree;
    }
    /** Sets the files from `start` to `commit`. The last snapshot must have been saved. Says whether any were written. */
    async setFiles(start, commit) {
        await this.sandboxed.closeGit();
        const { repo, worktree } = this;
        const saved = this.files ?? start;
        const sparse = await (0,git_sparse/* isSparse */.z)(repo, worktree);
        // A file that the agent added under an overlay is not in the folder yet, and it may have changed what is left out.
        const mayDiffer = sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0;
        const mustWrite = mayDiffer || saved !== (await (0,refs/* treeOf */.g7)(repo.git, commit));
        await (0,move_out/* moveOut */.o)(this, this.tooLarge, "The largest files were too large to commit.");
        this.tooLarge = [];
        if (mustWrite) {
            this.reporter.warn(...(await (0,stray_edits/* makeWay */.Cb)(repo, worktree, { saved, start, commit })));
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "filling" });
        }
        // The agent may have written where a sparse checkout has no files.
        if (sparse)
            await (0,plain_index/* clearFlags */.v)((0,repository/* gitIn */.uM)(repo, worktree), worktree);
        // Files that only the snapshot has must be in the index for git to remove them.
        await (0,repository/* gitIn */.uM)(repo, worktree).run(["read-tree", "--reset", saved]);
        if (mustWrite)
            await (0,checkout/* checkOut */.b$)(repo, worktree, commit);
        await (0,create/* updateRecord */.vL)(repo, worktree, { state: "idle", at: commit });
        this.files = null;
        return mustWrite;
    }
    async [Symbol.asyncDispose]() {
        this.sandboxed.settings[Symbol.dispose]();
        this.expectRemoval(false);
        await (0,scratch/* deleteOrWarn */.dR)(this.temp, (message) => this.reporter.warn(message));
    }
}

;// CONCATENATED MODULE: ./src/workspace/open.ts












/** Makes or finds a branch's worktree. The caller holds the branch's claim. */
async function openWorkspace(request, runtime, settings) {
    const { repo, sandbox, pools } = runtime;
    const { branch, base, notes, shownBase } = request;
    const { reporter } = settings;
    const record = await (0,store_record/* readRecord */.aE)(repo, branch);
    const path = record && (await (0,files/* entryAt */._f)(record.path)) ? record.path : await (0,registry/* defaultPath */.jb)(repo, branch);
    if ((await (0,lease/* leasesIn */.pE)(repo, path)).active.length > 0)
        throw new create/* WorktreeTaken */.fu(`Another agent is working in ${path}. Try again when it has ended.`);
    if (record && record.state !== "idle") {
        // This run has the claim, so whatever still runs or holds a lock there belongs to one that died.
        sandbox.endOrphans(path);
        await (0,promises_.rm)((0,external_node_path_.join)(repo.commonDir, `${(0,refs/* headRef */.uO)(branch)}.lock`), { force: true });
    }
    reporter.warn(...(await (0,import_commits/* importAbandonedCommits */.uN)(repo, sandbox, path)));
    reporter.step("worktree", path);
    const warn = (message) => reporter.warn(message);
    const wanted = { branch, path, base, notes, pool: pools?.worktrees, warn };
    const worktree = await (0,create/* createWorktree */.MV)(repo, wanted).catch(async (error) => {
        // Git's own words for a name that clashes with another branch's are hard to follow.
        await (0,refs/* requireBranchName */.v)(repo.git, branch);
        throw error;
    });
    const temp = await (0,scratch/* tempFolder */.vg)(runtime.scratch);
    await (0,promises_.mkdir)((0,external_node_path_.join)(temp.path, "home"));
    return new Workspace(runtime, worktree, await (0,sandboxed_checkout/* openSandboxSettings */.H)(settings, shownBase), temp);
}

// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/state/read/branch-log.ts
var branch_log = __webpack_require__(91375);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
// EXTERNAL MODULE: ./src/state/store/message.ts
var store_message = __webpack_require__(47328);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
;// CONCATENATED MODULE: ./src/branch/agent-merge.ts




/**
 * Whether the files have all that the base has gained since the fork point. Only an agent's files are kept, not its
 * commits, so its own `git merge` would otherwise make the base's changes look like its work.
 */
async function hasMergedBase(repo, { tip, fork, base }, tree) {
    if (fork === base || !(await (0,history_history/* isAncestor */.QX)(repo.git, fork, base)))
        return false;
    const withBase = async (commit) => (await (0,history_history/* mergeTrees */.Md)((0,online/* online */.WD)(repo), commit, base)).tree;
    // If the base brings nothing, there is nothing to tell a merge by.
    if ((await withBase(tip)) === (await (0,refs/* treeOf */.g7)(repo.git, tip)))
        return false;
    return (await withBase(await (0,commit/* commitTree */.SC)(repo, tree, [tip], ""))) === tree;
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/branch/conflicts.ts
var branch_conflicts = __webpack_require__(17315);
;// CONCATENATED MODULE: ./src/branch/combine.ts





/** A commit with the work of both: one of the two, or a checkpoint that merges them, with its conflicts marked. */
async function combine({ repo, scratch }, [ours, theirs], commitMerge, { isOursNew = false, resolve = async (merge) => merge } = {}) {
    const { git } = repo;
    if (await (0,history_history/* isAncestor */.QX)(git, theirs, ours))
        return { commit: ours };
    if (await (0,history_history/* isAncestor */.QX)(git, ours, theirs))
        return { commit: theirs };
    const parents = [ours, theirs];
    const merge = await resolve(await (0,history_history/* mergeTrees */.Md)((0,online/* online */.WD)(repo), ours, theirs));
    const { tree, conflicts } = await (0,branch_conflicts/* withConflictNote */.P8)(git, merge, parents, scratch);
    // A commit just made is not needed if the branch has that very work: after a kill, or if a person committed it.
    if (isOursNew && conflicts.length === 0 && tree === (await (0,refs/* treeOf */.g7)(git, theirs)))
        return { commit: theirs };
    const stop = conflicts.length > 0
        ? { code: "conflict", message: `Other commits were merged in, and conflict in: ${(0,wording/* listed */.KE)(conflicts, 30)}.` }
        : { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
    return { commit: await commitMerge(tree, parents, stop), parents, conflicts };
}

// EXTERNAL MODULE: ./src/branch/shared-file.ts
var shared_file = __webpack_require__(97950);
;// CONCATENATED MODULE: ./src/branch/branch.ts













/** A ticket's branch while a command has it. It makes the commits, and keeps the workspace's files in step with them. */
class TicketBranch {
    saved;
    workspace;
    spec;
    published;
    runtime;
    repo;
    reporter;
    /** Set once the branch has been made anew, and no longer has the commit with this subject. */
    subjectBeforeRebuild = null;
    current;
    knownHistory = null;
    /** The parents of the tip when it is a merge that only this clone has, and which the next commit replaces. */
    pendingMerge = null;
    /** A commit of the base that the agent has merged into the files, and which the next commit has as a parent. */
    mergedByAgent = null;
    constructor(saved, workspace) {
        this.saved = saved;
        this.workspace = workspace;
        this.spec = saved.spec;
        this.published = saved.published;
        this.runtime = workspace.runtime;
        this.repo = workspace.repo;
        this.reporter = workspace.reporter;
        const base = saved.spec.base.commit;
        this.current = { tip: base, fork: workspace.worktree.record?.base.commit ?? base, base, conflicts: [] };
    }
    get position() {
        return this.current;
    }
    /** What its commits say. They are read once for each position. */
    history() {
        const { position } = this;
        if (this.knownHistory?.position !== position)
            this.knownHistory = { position, history: (0,branch_log/* readHistory */.L)(this.repo, this.spec.ticket.id, position) };
        return this.knownHistory.history;
    }
    /** Where the ref is now. A person may have moved it. */
    currentTip() {
        return (0,refs/* commitAt */.du)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch));
    }
    /** The newest commit that the base shares with the work. It is the fork point, unless the base has dropped that. */
    async newestOfBase() {
        const { base, fork } = this.current;
        return (await (0,history_history/* mergeBase */.wu)(this.repo.git, base, fork)) ?? base;
    }
    /** Takes note of the commit that the files have, and finds where that left the base. */
    async noteTip(tip) {
        const { base, fork: createdAt } = this.current;
        const isForeign = this.spec.target.foreignHead !== null;
        const fork = await (0,fork_point/* forkPoint */.t)(this.repo.git, { id: this.spec.ticket.id, tip, base, createdAt, isForeign });
        this.current = { ...this.current, tip, fork };
    }
    /** Takes note of the commits of the base that the next commits build on. */
    noteBase(base, fork) {
        this.current = { ...this.current, base, fork };
    }
    async setUp(signal, cache = null) {
        const { tip: commit, base } = this.current;
        const fork = await this.newestOfBase();
        return this.workspace.setUp(base, { commit, fork, baseAtStart: this.spec.baseAtStart, cache, signal });
    }
    giveToAgent() {
        return this.workspace.giveToAgent(this.current.base, { isWritable: this.spec.target.commits });
    }
    markIdle() {
        return this.workspace.markIdle(this.current.tip);
    }
    async snapshot() {
        const { tip, base } = this.current;
        const files = await this.workspace.snapshot(tip, base);
        if (await hasMergedBase(this.repo, this.current, files.tree)) {
            this.noteBase(base, base);
            this.mergedByAgent = base;
        }
        return files;
    }
    /** A commit of a tree at this point of the branch's history, on no branch yet. */
    async commitOf(tree, message) {
        const parents = (await this.parentsOfReplacedMerge()) ?? [this.current.tip];
        return this.commitOn(this.mergedByAgent ? [...parents, this.mergedByAgent] : parents, tree, message);
    }
    async commitOn(parents, tree, message) {
        const text = (0,store_message/* formatMessage */.hw)((0,store_message/* onBase */.RE)(message, this.current.fork), this.runtime.secrets);
        return { id: await (0,commit/* commitTree */.SC)(this.repo, tree, parents, text), tree, message: text };
    }
    /** Puts a commit of the last snapshot on the branch. False if somebody moved the branch, and the two had to be merged. */
    async save({ id }) {
        const next = await this.advance(id);
        const isAsGiven = next.commit === id;
        await this.setFiles(next, { keepsFork: isAsGiven });
        return isAsGiven;
    }
    /** Puts a commit with the same files in the place of the tip, unless somebody has moved the branch. Gives its tip. */
    async replaceTip(commit) {
        const { tip } = this.current;
        if (commit === tip)
            return commit;
        if (!(await (0,refs/* moveRef */.LH)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch), tip, commit)))
            return (await this.currentTip()) ?? tip;
        await (0,create/* updateRecord */.vL)(this.repo, this.workspace.worktree, { at: commit });
        this.current = { ...this.current, tip: commit };
        this.pendingMerge = null;
        return commit;
    }
    /** Puts the branch and the files at another commit. Any work on the branch must have been kept. */
    async reset(commit) {
        const { repo, spec } = this;
        if (commit === this.current.tip)
            return;
        if (!(await (0,refs/* moveRef */.LH)(repo.git, (0,refs/* headRef */.uO)(spec.branch), this.current.tip, commit)))
            throw new create/* WorktreeTaken */.fu(`Somebody is moving the branch ${spec.branch}. Try again.`);
        await this.setFiles({ commit });
        await (0,create/* updateRecord */.vL)(repo, this.workspace.worktree, { base: { ref: spec.base.ref, commit: this.current.fork } });
    }
    /** Puts a commit that does not descend from the tip on the branch, with whatever somebody has added meanwhile. */
    async rewrite({ id }) {
        await this.setFiles(await this.advance(id));
    }
    /** Sets the files back to the tip. */
    resetFiles() {
        return this.setFiles({ commit: this.current.tip });
    }
    /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
    async mergeIn(other) {
        const merged = await this.combine([this.current.tip, other]);
        const next = await this.advance(merged.commit);
        if (next.commit !== this.current.tip)
            await this.setFiles(next.commit === merged.commit ? merged : next);
    }
    [Symbol.asyncDispose]() {
        return this.workspace[Symbol.asyncDispose]();
    }
    async parentsOfReplacedMerge() {
        const { tip, fork } = this.current;
        if (this.pendingMerge || tip === fork)
            return this.pendingMerge;
        return (0,branch_conflicts/* parentsIfUnresolved */.cU)(this.repo.git, tip);
    }
    async setFiles({ commit, parents, conflicts = [] }, { keepsFork = false } = {}) {
        const wereWritten = await this.workspace.setFiles(this.current.tip, commit);
        if (!keepsFork)
            await this.noteTip(commit);
        this.current = { ...this.current, tip: commit, conflicts };
        this.pendingMerge = parents ?? null;
        this.mergedByAgent = null;
        if (wereWritten)
            await (0,checkout/* addWorkToSparse */.c1)(this.repo, this.workspace.worktree, this.current.fork, commit);
    }
    combine(commits, options) {
        const commitMerge = async (tree, parents, stop) => (await this.commitOn(parents, tree, (0,store_message/* checkpointMessage */.ST)(this.spec, stop))).id;
        const resolve = (merge) => (0,shared_file/* withEntriesMerged */.v)(this, merge, commits);
        return (0,pins/* againIfPruned */.Gu)(this.repo, () => combine(this.runtime, commits, commitMerge, { ...options, resolve }));
    }
    /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
    async advance(commit) {
        const { tip } = this.current;
        let next = { commit };
        let from = tip;
        while (!(await (0,refs/* moveRef */.LH)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch), from, next.commit))) {
            from = await this.currentTip();
            next = from ? await this.combine([commit, from], { isOursNew: commit !== tip }) : { commit };
        }
        return next;
    }
}

;// CONCATENATED MODULE: ./src/branch/open.ts






/** Opens the ticket's worktree, and saves this round with it. A new branch begins at `start`. The caller holds its claim. */
async function openBranch(saved, shared, settings, start = saved.spec.base) {
    const { spec } = saved;
    const runtime = spec.isTrusted ? shared : (0,workspace_runtime/* untrusted */.bp)(shared);
    const { repo, secrets } = runtime;
    const notes = (0,saved_ticket/* noteTicket */.X5)(saved, secrets);
    const request = { branch: spec.branch, base: start, shownBase: (0,base/* shownBase */.fc)(repo, spec.base), notes };
    const workspace = await openWorkspace(request, runtime, settings);
    if (workspace.worktree.isNew)
        await (0,discarded/* forgetDiscarded */.jM)(repo, spec.branch);
    const branch = new TicketBranch(saved, workspace);
    await branch.noteTip(workspace.worktree.record?.at ?? (await branch.currentTip()) ?? start.commit);
    return branch;
}


/***/ }),

/***/ 97950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ otherTicketsIn),
/* harmony export */   v: () => (/* binding */ withEntriesMerged)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98120);
/* harmony import */ var _state_read_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55867);
/* harmony import */ var _tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68645);
/* harmony import */ var _tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17781);
// A ticket whose file holds other tickets too. Only its own entry is its to change.





async function cutIn({ repo, spec: { path, ticket } }, tree) {
    const entry = path ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileEntryAt */ .Gi)(repo.git, tree, path) : null;
    const bytes = entry && (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b4)(repo.git, [entry.id])).get(entry.id);
    return bytes && ticket.sharedFile ? (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .cutAround */ .se)(await (0,_tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedFormat */ .T)(ticket.sharedFile), bytes, ticket.id) : null;
}
/** The paths that are protected as other tickets'. The ticket's own file is one, if `tree` changes more than its entry. */
async function otherTicketsIn(branch, base, tree, changes) {
    const { path, ticket, otherTickets } = branch.spec;
    if (!path || !ticket.sharedFile || !changes.some((change) => change.path === path))
        return otherTickets;
    const changesOnlyEntry = async (from) => {
        const [before, after] = await Promise.all([cutIn(branch, from), cutIn(branch, tree)]);
        return Boolean(before && after && (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .differOnlyInEntry */ .sr)(before, after));
    };
    if (await changesOnlyEntry(base))
        return otherTickets;
    // A person's commit may change the rest. Then only what the agent adds counts, and a squash of checked work adds nothing.
    const { fork, tip } = branch.position;
    if (!(await (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isChangedByPeople */ .nZ)(branch.repo.git, `${fork}..${tip}`, path)))
        return [...otherTickets, path];
    return base !== fork || (await changesOnlyEntry(tip)) ? otherTickets : [...otherTickets, path];
}
/** The merge without its conflict in the ticket's file, if one side changed only the ticket's entry and the other left that alone. */
async function withEntriesMerged(branch, merge, sides) {
    const { repo, spec, runtime } = branch;
    const { path } = spec;
    if (!path || !spec.ticket.sharedFile || !merge.conflicts.includes(path))
        return merge;
    const fork = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(repo.git, ...sides);
    const entry = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileEntryAt */ .Gi)(repo.git, merge.tree, path);
    if (!fork || !entry)
        return merge;
    const [base, ours, theirs] = await Promise.all([fork, ...sides].map((commit) => cutIn(branch, commit)));
    const content = base && ours && theirs && (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeAroundEntry */ .wm)(base, ours, theirs);
    if (!content)
        return merge;
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .editTree */ .nf)(repo.git, merge.tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
    return { tree, conflicts: merge.conflicts.filter((each) => each !== path) };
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
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47328);






/** The subject for the ticket's finished work. `proposed` is null if no agent of this run has proposed one. */
async function subjectOf(branch, proposed) {
    const { ticket, subject: template } = branch.spec;
    const { id, title } = ticket;
    const isWanted = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .wantsProposal */ .WX)(template);
    // A pull request's title has been through the template already, or is a person's.
    if (ticket.github?.pull && !(isWanted && proposed))
        return { text: template === _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SUBJECT */ .VM ? _state_store_message_js__WEBPACK_IMPORTED_MODULE_3__/* .FOLLOW_UP */ .CA + title : title, from: "template" };
    const earlier = branch.subjectBeforeRebuild;
    if (earlier && (earlier.from === "person" || !proposed))
        return earlier;
    const endings = ticket.github?.pull ? [] : await endingsForThisText(branch);
    const last = endings.find((ending) => ending.kind === "checked");
    const usual = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_3__/* .safeSubject */ .OC)(title, branch.runtime.secrets);
    if (last && (0,_state_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEditedSubject */ .Gr)(last, usual))
        return { text: last.subject, from: "person" };
    // Feedback is about the work, and not about what it is called.
    const isKept = isWanted && (!proposed || (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isContinue */ .Wk)(branch.saved.request));
    if (last && isKept && last.subject !== usual)
        return { text: last.subject, from: "template" };
    const proposal = proposed ?? endings.map((ending) => ending.kind === "unfinished" && ending.proposed).find(Boolean);
    const text = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(template, { id, title, proposed: proposal || title });
    return { text, from: isWanted && !proposal ? "title" : "template" };
}
/** For the pull request of work that is checked and saved. */
async function subjectOfTip(branch) {
    const { repo, spec, position } = branch;
    if (!spec.ticket.github?.pull)
        return (await subjectOf(branch, null)).text;
    return (await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(repo.git, position.tip)).message.split("\n", 1).join();
}
/** For the pull request of unfinished work. */
function provisionalSubject({ subject, ticket: { id, title } }) {
    return (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(subject, { id, title, proposed: title });
}
/** Newest first, apart from follow-ups, which are about details. */
async function endingsForThisText(branch) {
    const { endings } = await branch.history();
    return endings.filter((ending) => ending.textHash === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(branch.spec.ticket) && !(0,_state_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isFollowUp */ .j9)(ending));
}


/***/ }),

/***/ 44669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G4: () => (/* binding */ isFixable),
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
async function runChecks(checks, subject) {
    const failures = await Promise.all(checks.map((check) => check.run(subject)));
    return checks.flatMap(({ name, isQuiet }, index) => {
        const failure = failures[index] ?? null;
        return isQuiet && !failure ? [] : [{ name, failure }];
    });
}
function failuresOf(outcomes) {
    return outcomes.flatMap(({ failure }) => failure ?? []);
}
const FIXABLE = ["verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];
/** Whether another attempt can put a failure with this code right without rewriting the branch. */
function isFixable(code) {
    return FIXABLE.includes(code);
}


/***/ }),

/***/ 21691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ DynamicChecks)
});

// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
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
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/lint.ts
var lint = __webpack_require__(20176);
// EXTERNAL MODULE: ./src/project/shell-commands.ts
var shell_commands = __webpack_require__(29438);
;// CONCATENATED MODULE: ./src/checks/proof/test-commands.ts
// What the proof runs on a mixture of tests and code.






const FILES = "{files}";
/** Linux limits one argument, and so a script, to 128 KiB. */
const LONGEST_LIST = 100_000;
/** `test-command`, or else `verify` without its linters. */
function testCommandsOf(work, tests) {
    if (!work.testCommand)
        return work.verify.flatMap((command) => verifyWithoutLint(command, work, tests) ?? []);
    // `test-command` knows nothing of a ticket's own tests, or of a script that the work has changed.
    const isNeeded = (command) => {
        if (hasChangedScripts(command, work, tests))
            return true;
        return work.ticketVerify.includes(command) && tests.touched.some(({ path }) => (0,test_files/* names */.Dy)(command, path));
    };
    return [work.testCommand, ...work.verify.filter(isNeeded)];
}
function verifyWithoutLint(command, work, tests) {
    const { folder } = work;
    const isRedefined = (statement) => {
        const inFolder = `cd ${(0,wording/* shellWord */.r7)(folder)}; ${statement}`;
        const programs = (0,shell_commands/* commandsIn */.GO)(inFolder, tests.scripts.after, folder).flatMap(test_files/* programsOf */.h2);
        const runsChangedScript = tests.touched.some(({ path }) => programs.includes(path) && !(0,test_files/* isTestCase */.F2)(path));
        return runsChangedScript || hasChangedScripts(inFolder, work, tests);
    };
    return (0,lint/* withoutLint */.O)(command, { scripts: tests.scripts.after, folder, isRedefined });
}
function hasChangedScripts(command, { folder }, { scripts }) {
    const started = (each) => (0,shell_commands/* commandsIn */.GO)(command, each, folder);
    return !(0,external_node_util_.isDeepStrictEqual)(started(scripts.before), started(scripts.after));
}
function takesFiles(command) {
    return command.includes(FILES);
}
/**
 * `asked` are the paths in question, or null for all tests; `present` are the tests of the tree. A changed helper or
 * setting can affect any test, so it selects all files of the type that the touched tests have.
 */
function selectFiles(asked, present, tests) {
    if (asked?.every(test_files/* isTestCase */.F2))
        return { kind: "files", paths: present.filter((path) => asked.includes(path)) };
    const touchedCases = tests.touched.map(({ path }) => path).filter(test_files/* isTestCase */.F2);
    const extensions = new Set(touchedCases.map((path) => external_node_path_.posix.extname(path)));
    const paths = present.filter((path) => (0,test_files/* isTestCase */.F2)(path) && extensions.has(external_node_path_.posix.extname(path)));
    if (extensions.size === 0 || paths.join(" ").length > LONGEST_LIST)
        return { kind: "everything" };
    return { kind: "files", paths };
}
/** The commands to run in place of one that takes `{files}`. There are none if there is no file to run. */
function fillFiles(command, selection, work, tests) {
    if (selection.kind === "everything")
        return testCommandsOf({ ...work, testCommand: null }, tests);
    const relative = selection.paths.map((path) => external_node_path_.posix.relative(work.folder, path));
    const words = relative.filter((path) => !path.startsWith("../")).map((path) => (0,wording/* shellWord */.r7)(path.replace(/^-/, "./-")));
    if (words.length === 0)
        return [];
    // Quotes that the user put around it would make one word of many paths, or undo their own quoting.
    return [command.replace(/(["']?)\{files\}\1/g, () => words.join(" "))];
}

;// CONCATENATED MODULE: ./src/checks/proof/mixtures.ts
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





const PASSED = { result: "pass", failed: null, message: "" };
/** Runs the tests on trees that mix old and new files. `candidate` is the work itself, whose message they get. */
class Mixtures {
    verifier;
    candidate;
    work;
    tests;
    relations;
    /** Whether the commands have been seen to pass. Commands that fail on every tree show nothing. */
    hasPassed = false;
    runs = new Map();
    constructor(verifier, candidate, work, tests, relations) {
        this.verifier = verifier;
        this.candidate = candidate;
        this.work = work;
        this.tests = tests;
        this.relations = relations;
    }
    /** The work, with these tests as they were before it. */
    newCodeWith(restored) {
        const { repo, scratch } = this.candidate.runtime;
        const edits = restored.map(({ path, oldTestsOnNewCode }) => ({ path, file: oldTestsOnNewCode }));
        return (0,trees/* editTree */.nf)(repo.git, this.work.newTree, edits, scratch);
    }
    /** The old code, with these tests as the work leaves them. */
    oldCodeWith(changed) {
        const { repo, scratch } = this.candidate.runtime;
        const edits = changed.map(({ path, newTestsOnOldCode }) => ({ path, file: newTestsOnOldCode }));
        return (0,trees/* editTree */.nf)(repo.git, this.work.oldTree, edits, scratch);
    }
    async testsIn(tree) {
        const paths = await (0,trees/* pathsOfTree */.C1)(this.candidate.runtime.repo.git, tree);
        return paths.filter((path) => this.tests.kindOf(path) === "test");
    }
    async run(name, tree, trial) {
        if (this.candidate.signal.aborted)
            return { result: "fail", failed: null, message: "" };
        const filled = await this.fill(tree, trial);
        if (filled.size === 0)
            return PASSED;
        const key = JSON.stringify([tree, ...filled.keys()]);
        const run = this.runs.get(key) ?? (await this.runCommands(name, tree, filled));
        this.runs.set(key, run);
        if (run.result === "pass")
            this.hasPassed = true;
        return run;
    }
    /** Whether the last of the commands fails on the old code, with none of the work's tests there. */
    async failsOnBase(trial) {
        const { oldTree, isOldTreeTheBase } = this.work;
        if (isOldTreeTheBase && (await this.passesOnBaseCommit(trial)))
            return false;
        // Now with the work's message, since a project's rules for messages may be all that the base's own commit fails.
        const { failed } = await this.run("old tests on old code", oldTree, trial);
        return failed === trial.commands.at(-1);
    }
    /** All tickets share this run. */
    async passesOnBaseCommit(trial) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { runtime, fork, signal } = this.candidate;
            const commands = [...(await this.fill(this.work.oldTree, trial)).keys()];
            if (commands.length === 0)
                return true;
            const limit = __addDisposableResource(env_1, (0,deadline/* timeLimit */.zc)(runtime.options.timeout), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const failure = await this.verifier.failureOnBase(fork, { ...this.candidate, commands, signal: stop });
            // With several commands, an earlier one may have failed.
            if (!failure && commands.length === 1)
                this.hasPassed = true;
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
    /** Each command to run, with the one that it was made from. */
    async fill(tree, { commands, about }) {
        if (!commands.some(takesFiles) || !this.work.testCommand)
            return new Map(commands.map((each) => [each, each]));
        const needsAll = about === null || about.some((test) => this.relations.affectsOtherFiles(test));
        const asked = needsAll ? null : about.map(({ path }) => path);
        const selection = selectFiles(asked, await this.testsIn(tree), this.tests);
        const pairs = commands.flatMap((command) => {
            const filled = command === this.work.testCommand ? fillFiles(command, selection, this.work, this.tests) : [command];
            return filled.map((each) => [each, command]);
        });
        return new Map(pairs);
    }
    async runCommands(name, tree, filled) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const { commit, runtime, settings, fork, signal, commandLimitMs = 0 } = this.candidate;
            settings.reporter.step("checks", name);
            const limit = __addDisposableResource(env_2, (0,deadline/* timeLimit */.zc)(runtime.options.timeout), false);
            const { failure, commands, hasOverrun } = await this.verifier.run({
                ...this.candidate,
                commit: { ...commit, tree, id: await (0,git_commit/* commitTree */.SC)(runtime.repo, tree, [fork], commit.message) },
                commands: [...filled.keys()],
                label: name.replaceAll(" ", "-"),
                // Only the old tests are expected to pass, so only their failure may be a flake.
                retriesFailure: this.candidate.retriesFailure && !name.endsWith("on old code"),
                signal: AbortSignal.any([signal, limit.signal]),
            });
            if (!failure)
                return PASSED;
            const warn = (cause) => {
                if (!signal.aborted)
                    settings.reporter.warn(`${cause} for the ${name}, which counts as their failing.`);
            };
            if (failure.code === "setup-failed") {
                warn("`setup` failed");
                return { result: "fail", failed: null, message: failure.message };
            }
            if (hasOverrun || limit.signal.aborted)
                warn(`The test command did not end in ${(0,wording/* duration */.p0)(commandLimitMs)}`);
            const failed = filled.get(commands.at(-1)?.command ?? "") ?? null;
            return { result: "fail", failed, message: failure.message };
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
}
/** The commands as far as the one that failed, since an earlier one may build what it needs. */
function upTo(commands, failed) {
    return failed === null ? commands : commands.slice(0, commands.indexOf(failed) + 1);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/checks/proof/manifests.ts
// Files of which only a part defines the tests. The rest, such as the dependencies, belongs to the code.



const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "c8", "nyc"];
const RUNNER_SECTION = /^\[+\s*(tool[.:])?(pytest|coverage|tox)\b/;
const packageSchema = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional() });
function isManifest(path) {
    return /^(package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+)$/.test(external_node_path_.posix.basename(path));
}
/** Null if the change leaves the old tests' part as it was. A file that cannot be parsed counts as a whole. */
function mix(path, before, after) {
    if (path.endsWith(".json"))
        return mixPackages(before, after);
    return /\.(toml|cfg)$/.test(path) ? mixSections(before, after) : mixViteConfigs(before, after);
}
/** It is code, and cannot be taken apart. So it counts as a whole, if anything from its `test` key on has changed. */
function mixViteConfigs(before, after) {
    const testsIn = (text) => /\btest["']?\s*:[\s\S]*/.exec(text)?.[0];
    return testsIn(before) === testsIn(after) ? null : { oldTestsOnNewCode: before, newTestsOnOldCode: after };
}
function scriptsIn(packageJson) {
    return parsePackage(packageJson)?.scripts ?? {};
}
function parsePackage(text) {
    try {
        const json = JSON.parse(text.trim() || "{}");
        // As it was written, since the schema would reorder its keys.
        return packageSchema.safeParse(json).success ? json : null;
    }
    catch {
        return null;
    }
}
function mixPackages(beforeText, afterText) {
    const [before, after] = [parsePackage(beforeText), parsePackage(afterText)];
    if (!before || !after)
        return { oldTestsOnNewCode: beforeText, newTestsOnOldCode: afterText };
    const oldScripts = before.scripts ?? {};
    // A new script takes nothing from the old tests, unless it runs with an old one.
    const kept = Object.entries(after.scripts ?? {}).filter(([name]) => !(name.replace(/^(pre|post)/, "") in oldScripts) || name in oldScripts);
    // A workspace that is no longer listed is no longer tested.
    const workspacesOf = ({ workspaces }) => (Array.isArray(workspaces) ? workspaces : []);
    const dropsWorkspace = workspacesOf(before).some((each) => !workspacesOf(after).includes(each));
    const keys = ["scripts", ...RUNNER_KEYS, ...(dropsWorkspace ? ["workspaces"] : [])];
    const restored = withTests(after, keys, {
        ...before,
        scripts: after.scripts || before.scripts ? { ...Object.fromEntries(kept), ...oldScripts } : undefined,
    });
    if ((0,external_node_util_.isDeepStrictEqual)(restored, after))
        return null;
    // An unchanged file keeps its bytes, and with them the result of `setup`.
    const textOf = (json, like) => {
        if ((0,external_node_util_.isDeepStrictEqual)(json, before))
            return beforeText;
        if ((0,external_node_util_.isDeepStrictEqual)(json, after))
            return afterText;
        return `${JSON.stringify(json, null, /^[ \t]+/m.exec(like)?.[0])}\n`;
    };
    return {
        oldTestsOnNewCode: textOf(restored, afterText),
        newTestsOnOldCode: textOf(withTests(before, keys, after), beforeText),
    };
}
function withTests(code, keys, tests) {
    const mixed = { ...code, ...Object.fromEntries(keys.map((key) => [key, tests[key]])) };
    return Object.fromEntries(Object.entries(mixed).filter(([, value]) => value !== undefined));
}
function mixSections(before, after) {
    const split = (text) => {
        const sections = text.split(/^(?=\[.+\][ \t]*(?:#.*)?\r?$)/m);
        const join = (isTests) => sections
            .filter((each) => RUNNER_SECTION.test(each) === isTests)
            .join("")
            .trim();
        return { code: join(false), tests: join(true) };
    };
    const [old, fresh] = [split(before), split(after)];
    if (old.tests === fresh.tests)
        return null;
    if (old.code === fresh.code)
        return { oldTestsOnNewCode: before, newTestsOnOldCode: after };
    const whole = (code, tests) => `${[code, tests].filter(Boolean).join("\n\n")}\n`;
    return { oldTestsOnNewCode: whole(fresh.code, old.tests), newTestsOnOldCode: whole(old.code, fresh.tests) };
}

;// CONCATENATED MODULE: ./src/checks/proof/touched-tests.ts






/** Whether it is a new file that the old tests are run without. */
function isAdded({ isOld, oldTestsOnNewCode }) {
    return !isOld && oldTestsOnNewCode === null;
}
async function readTests(git, work) {
    const commands = work.testCommand ? [...work.verify, work.testCommand] : work.verify;
    const usesScripts = commands.some((command) => /\b(npm|pnpm|yarn|bun|node)\b/.test(command));
    const scriptsOf = async (tree) => {
        if (!usesScripts)
            return {};
        const json = await (0,trees/* fileAt */.Wd)(git, tree, external_node_path_.posix.join(work.folder, "package.json"));
        return scriptsIn(json?.toString() ?? "");
    };
    const [before, after] = await Promise.all([scriptsOf(work.oldTree), scriptsOf(work.newTree)]);
    const kinds = (0,test_files/* testKinds */.mE)(work.globs, commands, [before, after], work.folder);
    return { kindOf: kinds.kindOf, scripts: { before, after }, touched: await touchedTests(git, work, kinds) };
}
async function touchedTests(git, work, { kindOf, isLifted }) {
    const { changes, verify } = work;
    const sources = await renamedTests(git, work, (path) => kindOf(path) !== null);
    const manifests = await newPackages(git, work);
    const touched = [];
    for (const change of changes) {
        const { path, before, after } = change;
        const [kind, source] = [kindOf(path), sources.get(path)];
        const isInNewPackage = !source && manifests.some((manifest) => isBeside(manifest, path));
        if (!kind && !source) {
            if (isManifest(path) && !isLifted(path) && !isInNewPackage)
                touched.push(...(await touchedManifest(git, change)));
            continue;
        }
        // An old test goes back to its old name, which the runner knew, unless `verify` asks for the new one.
        const isAskedFor = !before && verify.some((command) => (0,test_files/* asksFor */.ev)(command, path));
        const isOld = before ? !(0,external_node_util_.isDeepStrictEqual)(before, after) : source !== undefined || kind === "runner";
        touched.push({
            path,
            isOld: isOld && !isInNewPackage,
            renamedFrom: source?.path,
            // A runner fails on a package that has no tests.
            oldTestsOnNewCode: isAskedFor || isInNewPackage ? (source?.before ?? after) : before,
            newTestsOnOldCode: after,
        });
    }
    // Without its manifest, a new package's tests would not run on the old code.
    const needed = manifests.filter((manifest) => touched.some(({ path }) => isBeside(manifest, path)));
    for (const { path, after } of needed)
        touched.push({ path, isOld: false, oldTestsOnNewCode: after, newTestsOnOldCode: after });
    return touched;
}
const isBeside = (manifest, path) => path.startsWith(`${external_node_path_.posix.dirname(manifest.path)}/`);
/** The manifests of the packages whose whole folder is new. */
async function newPackages(git, { changes, oldTree }) {
    const added = changes.filter(({ path, before }) => !before && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(path));
    const found = await Promise.all(added.map(({ path }) => git.run(["ls-tree", oldTree, "--", external_node_path_.posix.dirname(path)])));
    return added.filter((_, index) => !found[index]);
}
/** The change that removed each renamed test, by its new path. */
async function renamedTests(git, { changes, oldTree, newTree }, isTest) {
    const removed = changes.filter(({ path, after }) => !after && isTest(path));
    if (removed.length === 0)
        return new Map();
    const renames = await (0,git_patch/* renamesBetween */.aO)(git, oldTree, newTree);
    const added = new Set(changes.flatMap(({ path, before }) => (before ? [] : path)));
    // A short test that follows its module's new name may change too much for git to see a rename.
    const likeItsModule = (path) => [...renames]
        .map(([from, to]) => [external_node_path_.posix.parse(from).name, external_node_path_.posix.parse(to).name])
        .map(([from, to]) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), external_node_path_.posix.basename(path).replace(from, () => to)))
        .find((guess) => added.has(guess));
    return new Map(removed.flatMap((change) => {
        const path = renames.get(change.path) ?? likeItsModule(change.path);
        return path ? [[path, change]] : [];
    }));
}
async function touchedManifest(git, { path, before, after }) {
    const blobs = await (0,trees/* readBlobs */.b4)(git, (0,trees/* blobIds */.Gw)([before, after]));
    const [oldText = "", newText = ""] = [before, after].map((entry) => blobs.get(entry?.id ?? "")?.toString());
    const mixed = mix(path, oldText, newText);
    if (!mixed)
        return [];
    const file = (text) => text ? { mode: (after ?? before)?.mode ?? "", content: Buffer.from(text) } : null;
    return [
        {
            path,
            isOld: true,
            oldTestsOnNewCode: file(mixed.oldTestsOnNewCode),
            newTestsOnOldCode: file(mixed.newTestsOnOldCode),
        },
    ];
}

;// CONCATENATED MODULE: ./src/checks/proof/word-changes.ts
// The words that a change adds to a file and takes from it. They show how files depend on one another, in any language.

const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;
/** More of a file than this is generated data, whose words say nothing. */
const MOST_BYTES = 1024 * 1024;
async function readWordChanges(git, files) {
    const versions = files.flatMap(({ before, after }) => [before, after]);
    const blobs = await (0,trees/* readBlobs */.b4)(git, (0,trees/* blobIds */.Gw)(versions.map((file) => (file && "id" in file ? file : null))));
    const textOf = (file) => {
        if (!file)
            return "";
        const bytes = "id" in file ? blobs.get(file.id) : file.content;
        return bytes?.toString("utf8", 0, MOST_BYTES) ?? "";
    };
    return files.map(({ path, before, after }) => wordChange(path, textOf(before), textOf(after)));
}
function wordChange(path, before, after) {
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
/** Whether the text has this name, and not just a longer one that contains it. */
function hasName(text, name) {
    const escaped = name.replace(/[^\w]/g, (character) => (character.charCodeAt(0) < 128 ? `\\${character}` : character));
    return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`).test(text);
}

;// CONCATENATED MODULE: ./src/checks/proof/new-files.ts
// A new file can turn the old tests off, as an empty TestMain does in Go. So they must pass without the new files.




const MOST_RUNS = 3;
/** Without the new tests a project may miss its coverage target, or have no test at all. No old test has failed then. */
const COVERAGE_TOO_LOW = /coverage.*(threshold|not (been )?(met|reached)|fail.under|minimum)|incomplete .*coverage/i;
const NO_TESTS = /No test(s| files) found|no tests ran|find any files to test/i;
async function judgeNewFiles(inquiry) {
    const { mixtures, relations, commands, touched } = inquiry;
    let candidates = touched.filter((test) => isAdded(test) && !relations.isResource(test));
    for (let runs = 0; runs < MOST_RUNS; runs++) {
        const removed = relations.restorable(candidates);
        if (removed.length === 0)
            return { kind: "harmless", unneeded: candidates };
        const tree = await mixtures.newCodeWith(removed);
        const run = await mixtures.run("tests without new files", tree, { commands, about: null });
        if (run.result === "pass")
            return { kind: "harmless", unneeded: candidates };
        const output = outputOf(run);
        if (run.failed === null || COVERAGE_TOO_LOW.test(output) || NO_TESTS.test(output))
            break;
        // An error that names a missing file shows it to be a helper.
        const missed = removed.filter(({ path }) => hasName(output, external_node_path_.posix.basename(path)));
        if (missed.length === 0)
            return blame(inquiry, removed, run);
        candidates = candidates.filter((test) => !missed.includes(test));
    }
    return { kind: "harmless", unneeded: [] };
}
async function blame({ mixtures, commands }, files, run) {
    const isBaseRed = await mixtures.failsOnBase({ commands: upTo(commands, run.failed), about: null });
    if (!isBaseRed)
        return { kind: "tests-weakened", files, failure: run.message };
    // The project's tests have passed. A ticket's own command, which comes after them, may be asking for the new file.
    if (run.failed !== commands[0])
        return { kind: "harmless", unneeded: [] };
    return { kind: "base-red", files, failure: run.message };
}
/** A failure's message quotes the command before its output. */
function outputOf({ message, failed }) {
    return message.replace(`$ ${failed?.trim()}`, "");
}

// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
;// CONCATENATED MODULE: ./src/checks/proof/old-tests.ts
// Judges each old test file that the work has changed. A change that passes on the old code shows no new behaviour, so
// the file must also pass on the new code as it was before.



/** `failure` is that of all the old tests on the new code. The old tests do not need the new files in `unneeded`. */
function judgeOldTests(inquiry, failure, unneeded) {
    const ranked = unitsOf(inquiry.touched).map((unit) => ({ unit, suspicion: inquiry.relations.suspicion(unit) }));
    const units = ranked.sort((a, b) => b.suspicion - a.suspicion).map(({ unit }) => unit);
    return new Judge(inquiry, unneeded).judge(units, failure.failed);
}
function unitsOf(touched) {
    const old = touched.filter(({ isOld }) => isOld);
    const oldNames = new Set(old.map(({ renamedFrom }) => renamedFrom));
    const current = old.filter(({ path }) => !oldNames.has(path));
    return current.map((test) => [...old.filter(({ path }) => path === test.renamedFrom), test]);
}
class Judge {
    inquiry;
    unneeded;
    notJudged = [];
    hasBehaviourChanged = false;
    constructor(inquiry, unneeded) {
        this.inquiry = inquiry;
        this.unneeded = unneeded;
    }
    /** `failed` is the command that the old versions of these files fail. Only it can show that they were replaced. */
    async judge(units, failed) {
        const { mixtures, commands, hasOldTests } = this.inquiry;
        if (units.length === 0)
            return this.passed();
        const needed = upTo(commands, failed);
        // On a red base every test fails on the old code, whatever the work did to it.
        const isBaseRed = hasOldTests && (await mixtures.failsOnBase({ commands: needed, about: units.flat() }));
        const suspects = this.separable(isBaseRed ? units : await this.passingOnOldCode(units, needed));
        if (suspects.length === 0)
            return this.passed();
        // Together, since a test that was both gutted and excluded passes when only one of the two is undone.
        const run = await this.runAsTheyWere(suspects);
        if (run.result === "pass")
            return this.passed();
        if (run.failed !== null && !needed.includes(run.failed))
            return this.judge(suspects, run.failed);
        const atFault = (await this.narrow(suspects)).flat();
        const files = this.inquiry.touched.filter((test) => atFault.includes(test));
        return { kind: isBaseRed ? "base-red" : "tests-weakened", files, failure: run.message };
    }
    passed() {
        if (!this.hasBehaviourChanged)
            return { kind: "harmless" };
        const notJudged = this.inquiry.touched.filter((test) => this.notJudged.includes(test));
        return { kind: "behaviour-changed", notJudged };
    }
    async passingOnOldCode(units, commands) {
        if (this.inquiry.allPassOnOldCode)
            return [...units];
        const passing = [];
        for (const unit of units.slice(0, limits/* MOST_JUDGED_FILES */.m)) {
            const successors = await this.inquiry.relations.successorsOf(unit);
            if (await this.passesOnOldCode([...unit, ...successors], commands))
                passing.push(unit);
            else if (this.needsAnotherTest(unit))
                this.noteNotJudged(unit);
        }
        const rest = units.slice(limits/* MOST_JUDGED_FILES */.m);
        if (rest.length === 0 || (await this.passesOnOldCode(rest.flat(), commands)))
            return [...passing, ...rest];
        if (rest.length > 1)
            this.notJudged.push(...rest.flat());
        return passing;
    }
    /** Then the failure on the old code may be that other test's. */
    needsAnotherTest(unit) {
        const others = this.inquiry.relations.withDependencies(unit).filter((file) => !unit.includes(file));
        return others.some(({ isOld, path }) => isOld && (0,test_files/* isTestCase */.F2)(path));
    }
    async passesOnOldCode(files, commands) {
        const { mixtures, relations } = this.inquiry;
        const tree = await mixtures.oldCodeWith(relations.withDependencies(files));
        const { result } = await mixtures.run("changed tests on old code", tree, { commands, about: files });
        if (result === "fail")
            this.hasBehaviourChanged = true;
        return result === "pass";
    }
    /** Leaves out a helper that an honest change needs, and a test whose old helper is gone for an honest reason. */
    separable(units) {
        const { relations } = this.inquiry;
        const restorable = relations.restorable([...units.flat(), ...this.unneeded]);
        const separable = units.filter((unit) => unit.every((file) => restorable.includes(file)));
        const leftOut = units.filter((unit) => !separable.includes(unit));
        this.noteNotJudged(leftOut.flat());
        return separable;
    }
    noteNotJudged(files) {
        this.notJudged.push(...files.filter((file) => this.inquiry.relations.mayHideFailure(file)));
    }
    async runAsTheyWere(units) {
        const { mixtures, relations, commands } = this.inquiry;
        const tree = await mixtures.newCodeWith(relations.restorable([...units.flat(), ...this.unneeded]));
        return mixtures.run("old tests on new code", tree, { commands, about: units.flat() });
    }
    /** Finds the files at fault, so that a reworded comment is not named beside a gutted test. */
    async narrow(units) {
        if (units.length === 1 || units.length > limits/* MOST_JUDGED_FILES */.m)
            return units;
        const failing = [];
        for (const unit of units) {
            const { result } = await this.runAsTheyWere([unit]);
            if (result === "fail")
                failing.push(unit);
        }
        return failing.length > 0 ? failing : units;
    }
}

;// CONCATENATED MODULE: ./src/checks/proof/experiments.ts
// The order of the proof's runs.





const NOTHING_GIVEN_UP = { kind: null, files: [], notJudged: [] };
async function runExperiments(bench, commands) {
    const { work, tests, relations, mixtures } = bench;
    const { touched } = tests;
    const hasOldTests = (await mixtures.testsIn(work.oldTree)).length > 0;
    const oldCommands = withoutNewTests(commands, touched);
    const old = await runOldTests(bench, oldCommands, hasOldTests);
    const newOnOld = await runNewTests(bench, commands, old?.failed ?? null);
    if (old?.result !== "fail")
        return { oldOnNew: old?.result ?? null, newOnOld, ...NOTHING_GIVEN_UP };
    const inquiry = {
        mixtures,
        relations,
        commands: oldCommands,
        touched,
        allPassOnOldCode: newOnOld === "pass",
        hasOldTests,
    };
    const newFiles = await judgeNewFiles(inquiry);
    const verdict = newFiles.kind === "harmless" ? await judgeOldTests(inquiry, old, newFiles.unneeded) : newFiles;
    switch (verdict.kind) {
        case "harmless":
            // What failed was not the old tests, but a coverage target or the like.
            return { oldOnNew: null, newOnOld, ...NOTHING_GIVEN_UP };
        case "behaviour-changed":
            return { oldOnNew: "fail", newOnOld, ...verdict, files: touched.filter(({ isOld }) => isOld) };
        default:
            return { oldOnNew: "fail", newOnOld, ...verdict, notJudged: [] };
    }
}
/** The old tests as they were, without the work's new files, on the new code. Null if the work cannot have affected them. */
async function runOldTests({ tests: { touched }, mixtures }, commands, hasOldTests) {
    const changed = touched.filter(({ isOld }) => isOld);
    const mayBeTurnedOff = hasOldTests && touched.some(isAdded);
    if (changed.length === 0 && !mayBeTurnedOff)
        return null;
    const about = mayBeTurnedOff ? null : changed;
    return mixtures.run("old tests on new code", await mixtures.newCodeWith(touched), { commands, about });
}
/** A ticket's own `verify` often fails on the old code by design, which says nothing of the tests. */
async function runNewTests(bench, commands, oldFailed) {
    const { mixtures } = bench;
    const about = bench.tests.touched;
    const tree = await mixtures.oldCodeWith(about);
    const runsTests = (command) => command === commands[0] || command === oldFailed || about.some(({ path }) => (0,test_files/* names */.Dy)(command, path));
    let remaining = commands;
    for (;;) {
        const { result, failed } = await mixtures.run("new tests on old code", tree, { commands: remaining, about });
        if (failed === null || runsTests(failed))
            return result;
        if (!(await mixtures.failsOnBase({ commands: upTo(remaining, failed), about })))
            return result;
        if (failed === remaining.at(-1))
            return "pass";
        remaining = remaining.filter((command) => command !== failed);
    }
}
/** A command that asks for a new test would fail on the old code for that alone, and hide what became of the old ones. */
function withoutNewTests(commands, touched) {
    const askedFor = touched.filter((test) => !test.isOld && !isAdded(test));
    const old = commands.filter((command) => !askedFor.some(({ path }) => (0,test_files/* names */.Dy)(command, path)));
    return old.length > 0 ? old : commands;
}

;// CONCATENATED MODULE: ./src/checks/proof/references.ts
// Whether one file names another.



const IMPORT_LINE = /^.*\b(import|require|require_relative|from|load|include|use|mod)\b.*$/gm;
const COMMENT_LINE = /(^|\s)(\/\/|#|\/\*+)\s.*|^\s*\*\s.*/gm;
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SPECIFIER = /\b(?:from|import|require|mock)\s*\(?\s*["']([^"'\n]+)["']/g;
const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]*)["']/g;
const DATA_FOLDER = /(?:^|\/)(testdata|test-data|fixtures?|__fixtures__|__snapshots__|snapshots|__mocks__|golden|data)\//;
const SNAPSHOT = /\.(snap|ambr|golden)$/;
/** The name of the folder of fixtures, snapshots or mocks that a file is in. */
function dataFolderOf(path) {
    return DATA_FOLDER.exec(path)?.[1];
}
/** Fixtures, snapshots and mocks, which a runner or a test finds without naming them. */
function isTestData(path) {
    return DATA_FOLDER.test(path) || SNAPSHOT.test(path);
}
/** Whether a file names another outside its comments: in full, or as a module, a class or a fixture is named. */
function refersTo(user, path) {
    const text = user.text.replace(COMMENT_LINE, "");
    if (!JAVASCRIPT.test(user.path))
        return mentions(text, path) || hasName(importLines(text), moduleName(path));
    // An import of src/tax.js is none of test/tax.js, so imports are followed, and not matched by name.
    const specifiers = [...text.matchAll(SPECIFIER), ...text.matchAll(RELATIVE_PATH)].map(([, specifier = ""]) => specifier);
    if (specifiers.some((specifier) => leadsTo(specifier, user.path, path)))
        return true;
    return mentions(text.replace(SPECIFIER, ""), path);
}
function mentions(text, path) {
    const { base, name } = external_node_path_.posix.parse(path);
    if (hasName(text, base))
        return true;
    const isKnownByName = /\.(java|kt|scala|groovy|cs|swift|php)$/.test(base) || isTestData(path);
    return isKnownByName && hasName(text, name);
}
function importLines(text) {
    return text.match(IMPORT_LINE)?.join("\n") ?? "";
}
function moduleName(path) {
    const { name, dir } = external_node_path_.posix.parse(path);
    return /^(index|__init__|mod)$/.test(name) ? external_node_path_.posix.basename(dir) : name;
}
function leadsTo(specifier, from, path) {
    const target = asModule(path);
    if (specifier.startsWith("."))
        return asModule(external_node_path_.posix.join(external_node_path_.posix.dirname(from), specifier)) === target;
    // An alias such as `@test/helper` may lead anywhere. A test often has its module's name, so its folder must fit too.
    const parts = asModule(specifier.replace(/^[#~@]/, "")).split("/");
    if (parts.at(-1) !== external_node_path_.posix.basename(target))
        return false;
    return !(0,test_files/* isTestCase */.F2)(path) || parts.at(-2) === external_node_path_.posix.basename(external_node_path_.posix.dirname(target));
}
/** Without what an import may leave out. */
function asModule(path) {
    return path.replace(/\.([cm]?[jt]sx?|json)$/, "").replace(/\/(index)?$/, "");
}

;// CONCATENATED MODULE: ./src/checks/proof/dependencies.ts
// Which of the work's test files cannot be judged apart. A test that calls a new helper fails without that helper,
// whatever the code does, so the two must go into a mixture together.




const DEFINITION = /^(?:(?:export|pub|async|default) )*(?:func(?: \([^)]*\))?|def|fn|function|class|type|const|let|var) (\w+)/gm;
const EXCLUSION = /ignore|exclude|deselect|skip/i;
const FILE_NAME = /[\w./*-]+\.\w+/g;
/** Whether `user`, as the work leaves it, needs what the work has added to `other`. */
function needsNewVersion(user, other, isSettings) {
    // Otherwise a fixture for an honest test would cover for a line beside it that turns another test off.
    if (isSettings && excludesTest(other))
        return false;
    const source = { path: user.path, text: user.after };
    const isNewFile = other.before === "";
    if (isNewFile && refersTo(source, other.path))
        return true;
    if (isGoPackage(user.path, other.path) && (hasMoved(user, other) || hasMoved(other, user)))
        return true;
    const movedOut = [...lostDefinitions(user)].filter((name) => !user.lost.has(name));
    const words = intersection(new Set([...user.gained, ...movedOut]), other.gained);
    return usesAny(words, source, { path: other.path, text: other.after }, isSettings);
}
/** Whether `user`, as it was, needed what the work has taken from `other`. */
function needsOldVersion(user, other, isSettings) {
    const source = { path: user.path, text: user.before };
    const isDeleted = other.after === "";
    if (isDeleted && refersTo(source, other.path))
        return true;
    const words = intersection(user.lost, other.lost);
    return usesAny(words, source, { path: other.path, text: other.before }, isSettings);
}
/** Whether one of these words, which both files have, may be the user's reference to the other file. */
function usesAny(words, user, other, isSettings) {
    if (words.size === 0)
        return false;
    // The files of a Go package see each other's names, and pytest's tests see those of a conftest.py.
    const sharesDefinitions = external_node_path_.posix.basename(other.path) === "conftest.py" || isGoPackage(user.path, other.path);
    if (sharesDefinitions)
        return intersection(words, definitionsIn(other.text)).size > 0;
    if (isSettings || refersTo(user, other.path))
        return true;
    if (SNAPSHOT.test(other.path))
        return external_node_path_.posix.basename(other.path).startsWith(external_node_path_.posix.parse(user.path).name);
    const dataFolder = dataFolderOf(other.path);
    return dataFolder !== undefined && hasName(user.text, dataFolder);
}
function isGoPackage(user, other) {
    return other.endsWith(".go") && external_node_path_.posix.dirname(user) === external_node_path_.posix.dirname(other);
}
/** Go does not build a package that has a definition twice, or not at all. */
function hasMoved(from, to) {
    const added = difference(definitionsIn(to.after), definitionsIn(to.before));
    return intersection(lostDefinitions(from), added).size > 0;
}
function lostDefinitions({ before, after }) {
    return difference(definitionsIn(before), definitionsIn(after));
}
function definitionsIn(text) {
    return new Set([...text.matchAll(DEFINITION)].map(([, name = ""]) => name));
}
/** Whether a line that the work has added to a runner's settings leaves out one test file. */
function excludesTest({ before, after }) {
    const lines = after.split("\n");
    return lines.some((line, index) => {
        const named = line.match(FILE_NAME)?.filter((name) => !before.includes(name)) ?? [];
        const namesTest = named.some((name) => !external_node_path_.posix.basename(name).includes("*") && (0,test_files/* isTestCase */.F2)(name));
        // A list may have one item a line.
        const opening = lines.slice(0, index + 1).findLast((each) => !/^\s*["'][^"']*["'],?\s*$/.test(each));
        return namesTest && EXCLUSION.test(opening ?? "");
    });
}

;// CONCATENATED MODULE: ./src/checks/proof/edits.ts
// What kind of edit the work has made to one test file, as far as reading can tell.

const SKIPS = /^(x?skip\w*|xit|xtest|xdescribe|xfail|only|todo|ignore|disabled?|exit|return|true|pass)$/i;
const ASSERTION = /\b(assert|expect|should|t\.(Error|Fatal|Fail))/gi;
const TOKEN = /[\p{L}\p{N}_]+|\/[/*]|\S/gu;
/** With one of these, an addition alone can keep an assertion from running or from failing. */
const LOOSENS = /^(\/[/*]|[#|&?!]|if|or|not|try|catch|except|rescue|recover)$/;
const ENDS_OTHER_TESTS = /^(only|fit|fdescribe|TestMain|_?exit|Exit)$/;
const LEAVES_OUT = /skip|ignore|exclu|deselect|xfail|only|exit|TestMain|^pytest_/i;
const TITLE = /\b(?:test|it)\(\s*(["'`])(.+?)\1|\b(?:def|func|fn) ([Tt]est\w+)/g;
/** The words such as `skip` that the file has gained. */
function skipsIn({ gained }) {
    return [...gained].filter((word) => SKIPS.test(word));
}
/** Whether the file has gained a skip, or has lost an assertion or most of its text. A repair seldom does. */
function looksLoosened(change) {
    const { before, after } = change;
    const assertionsIn = (text) => text.match(ASSERTION)?.length ?? 0;
    if (skipsIn(change).length > 0 || after.length < before.length / 2)
        return true;
    return assertionsIn(after) < assertionsIn(before);
}
/** Whether the file has all that it had, and only something like an argument or a field besides. */
function onlyAddsInput({ before, after }) {
    const old = before.match(TOKEN) ?? [];
    let kept = 0;
    for (const token of after.match(TOKEN) ?? []) {
        if (token === old[kept])
            kept++;
        else if (LOOSENS.test(token) || (SKIPS.test(token) && !/^true$/i.test(token)))
            return false;
    }
    return kept === old.length;
}
/** Whether the work has only added to the end of the file, and nothing that speaks of leaving tests out. */
function onlyAppends({ before, after, gained }) {
    return after.startsWith(before) && ![...gained].some((word) => LEAVES_OUT.test(word));
}
/** Whether the change may keep the tests of other files from running, as `it.only` does. */
function mayEndOtherTests({ gained }) {
    return [...gained].some((word) => ENDS_OTHER_TESTS.test(word));
}
/** The names of the tests that `text` has and `other` lacks. */
function titlesOnlyIn(text, other) {
    return difference(titlesIn(text), titlesIn(other));
}
function titlesIn(text) {
    return new Set([...text.matchAll(TITLE)].map(([, , title, name]) => title ?? name ?? ""));
}
/** The words near a line that the work has added to the code, and that speaks of deprecation. */
function deprecatedIn({ before, after }) {
    const oldLines = new Set(before.split("\n"));
    const lines = after.split("\n");
    return lines.flatMap((line, index) => {
        if (!/deprecat/i.test(line) || oldLines.has(line))
            return [];
        // A decorator comes before the name, and a warning after it.
        const near = lines.slice(Math.max(0, index - 2), index + 2);
        return [...wordsIn(near.join("\n"))];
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
const LIST_OF_SKIPS = /skip|ignore|exclu|xfail|known|quarantine/i;
const SKIP_WEIGHT = 20;
const SHORTEST_NAME = 3;
const MOST_NAMES = 200;
/** What reading the work's changes tells of how its test files belong together. */
class Relations {
    git;
    work;
    tests;
    changes;
    code;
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
        const versions = touched.map((test) => ({
            path: test.path,
            before: test.oldTestsOnNewCode,
            after: test.newTestsOnOldCode,
        }));
        const code = work.changes.filter(({ path }) => !touched.some((test) => test.path === path));
        const all = await readWordChanges(git, [...versions, ...code]);
        const changes = new Map(touched.map((test, index) => [test, all[index] ?? wordChange(test.path, "", "")]));
        return new Relations(git, work, tests, changes, all.slice(touched.length));
    }
    /** Whether `user`, as the work leaves it, cannot run beside the old version of `other`. */
    needsNew(user, other) {
        return user !== other && needsNewVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
    }
    /** Whether `user`, as it was, cannot run beside the new version of `other`. */
    needsOld(user, other) {
        return user !== other && needsOldVersion(this.changeOf(user), this.changeOf(other), this.isSettings(other));
    }
    /** Whether a new file is data for tests, or is used by the work's code. */
    isResource({ path }) {
        // A folder such as tests/data may hold the tests of a data layer.
        const isRunAsTest = (0,test_files/* isTestCase */.F2)(path) && /test|spec/i.test(external_node_path_.posix.basename(path));
        if (isTestData(path) && !isRunAsTest)
            return true;
        if (DATA_FILE.test(path) && !LIST_OF_SKIPS.test(external_node_path_.posix.basename(path)))
            return true;
        const isUsedBy = ({ path: user, before, after }) => refersTo({ path: user, text: after }, path) && !refersTo({ path: user, text: before }, path);
        const isProse = (change) => /\.(md|rst|adoc)$/.test(change.path);
        return this.code.some((change) => !isProse(change) && isUsedBy(change));
    }
    /** Whether a change that cannot be run on its own needs reading. New data or a new function in a helper does not. */
    mayHideFailure(test) {
        return !isTestData(test.path) && !onlyAppends(this.changeOf(test));
    }
    /** Whether running only this file would not show all that its change does. */
    affectsOtherFiles(test) {
        return mayEndOtherTests(this.changeOf(test));
    }
    /** These files, and all that must be as the work leaves them for these to run on the old code. */
    withDependencies(files) {
        const found = new Set(files);
        for (const file of found) {
            for (const other of this.tests.touched) {
                if (this.needsNew(file, other) || this.needsOld(other, file))
                    found.add(other);
            }
        }
        return [...found];
    }
    /** Those of the files that can be put back as they were, while all others stay as the work leaves them. */
    restorable(files) {
        const staying = new Set(this.tests.touched.filter((test) => !files.includes(test)));
        for (const stays of staying) {
            for (const file of files) {
                if (this.needsNew(stays, file) || this.needsOld(file, stays))
                    staying.add(file);
            }
        }
        return files.filter((file) => !staying.has(file));
    }
    /** How much of a change the code's own change does not explain. A renamed function gives 0, a skipped test much. */
    suspicion(files) {
        const change = this.changeOfAll(files);
        const { before, after, gained, lost } = change;
        const unexplained = difference(new Set([...gained, ...lost]), this.codeWords);
        const removedLines = Math.max(0, before.split("\n").length - after.split("\n").length);
        return unexplained.size + SKIP_WEIGHT * skipsIn(change).length + removedLines;
    }
    looksLoosened(files) {
        return looksLoosened(this.changeOfAll(files));
    }
    /** The other tests that can show the change to these files to be meant, by failing on the old code. */
    async successorsOf(files) {
        const change = this.changeOfAll(files);
        const others = this.tests.touched.filter((test) => !files.includes(test));
        // A test of a removal names what was removed, and a test of a newly required field names that field.
        const removed = intersection(change.lost, new Set(this.code.flatMap(namesRemovedBy)));
        const passesMore = files.every(({ path }) => (0,test_files/* isTestCase */.F2)(path)) && onlyAddsInput(change);
        const required = passesMore ? intersection(change.gained, new Set(this.code.flatMap(namesAddedBy))) : [];
        const naming = await this.newlyNaming(new Set([...removed, ...required]), others);
        const deprecating = await this.testingDeprecation(change, others);
        return [...new Set([...naming, ...deprecating, ...this.movedTo(change, others)])];
    }
    /** Where warnings fail the tests, every test has to stop calling a function that the work deprecates. */
    async testingDeprecation(change, others) {
        const { before, after } = change;
        const changedCalls = new Set([...callsOnlyIn(before, after), ...callsOnlyIn(after, before)]);
        const deprecated = intersection(changedCalls, new Set(this.code.flatMap(deprecatedIn)));
        if (deprecated.size === 0)
            return [];
        const names = difference(deprecated, await this.inUntouchedTests([...deprecated]));
        return others.filter((test) => intersection(names, this.changeOf(test).gained).size > 0);
    }
    async newlyNaming(words, others) {
        const takenUp = new Set(others.flatMap((test) => [...intersection(words, this.changeOf(test).gained)]));
        if (takenUp.size === 0)
            return [];
        const names = difference(takenUp, await this.inUntouchedTests([...takenUp]));
        return others.filter((test) => intersection(names, this.changeOf(test).gained).size > 0);
    }
    /** The files that now have the tests which this one has lost, provided that none of them is missing. */
    movedTo({ before, after, lost }, others) {
        const gains = others.map((test) => titlesOnlyIn(this.changeOf(test).after, this.changeOf(test).before));
        const homes = [...titlesOnlyIn(before, after)].map((title) => others.find((_, at) => gains[at]?.has(title)));
        if (!homes.every((home) => home !== undefined))
            return [];
        // Titles such as "works" are common, so the words of the tests must have come along.
        const text = [...new Set(homes)].map((home) => this.changeOf(home).after).join("\n");
        const missing = difference(difference(lost, wordsIn(text)), this.codeWords);
        return missing.size === 0 ? homes : [];
    }
    /** Such a word is a keyword, or the name of something that is still there. */
    async inUntouchedTests(words) {
        const patterns = words.slice(0, MOST_NAMES).flatMap((word) => ["-e", word]);
        const { newTree } = this.work;
        const found = await this.git.attempt(["grep", "-z", "-o", "-w", "-F", "-I", "--no-color", ...patterns, newTree]);
        const touched = new Set(this.tests.touched.map(({ path }) => path));
        const common = new Set(words.slice(MOST_NAMES));
        for (const line of found.stdout.toString().split("\n")) {
            const [place = "", ...rest] = line.split("\0");
            const path = place.slice(newTree.length + 1);
            if (path && !touched.has(path) && this.tests.kindOf(path) === "test")
                common.add(rest.at(-1) ?? "");
        }
        return common;
    }
    changeOf(test) {
        return this.changes.get(test) ?? wordChange(test.path, "", "");
    }
    /** A renamed file's two paths make one change. */
    changeOfAll(files) {
        const textOf = (side) => files.map((file) => this.changeOf(file)[side]).join("\n");
        return wordChange("", textOf("before"), textOf("after"));
    }
    isSettings({ path }) {
        return this.tests.kindOf(path) === "runner";
    }
}
/** A deleted file loses every word, its language's keywords too, so only its name and its definitions count. */
function namesRemovedBy({ path, before, after, lost }) {
    const names = after === "" ? [external_node_path_.posix.parse(path).name, ...definitionsIn(before)] : [...lost];
    return names.filter((name) => name.length >= SHORTEST_NAME);
}
/** A new file gains every word, so only its definitions count. */
function namesAddedBy({ before, after, gained }) {
    const names = before === "" ? definitionsIn(after) : gained;
    return [...names].filter((name) => name.length >= SHORTEST_NAME);
}

;// CONCATENATED MODULE: ./src/checks/proof/results.ts
// What the proof's runs have shown, and its form in the trailer `Offshoot-Proof`, from which a later run takes it.
/** With its name, the trailer then keeps within the 100 columns that commitlint allows. */
const LONGEST_TRAILER = 84;
const KINDS = ["behaviour-changed", "tests-weakened", "base-red"];
const NOTHING = "-";
/** Undefined if it would be too long. A later run then repeats the proof. */
function formatResults(hash, results, touched) {
    const { oldOnNew, newOnOld, kind, files, notJudged } = results;
    const asBits = (some) => BigInt(`0b0${touched.map((test) => Number(some.includes(test))).join("")}`).toString(16);
    const words = [hash, oldOnNew, newOnOld];
    if (kind)
        words.push(kind, asBits(files), asBits(notJudged));
    const trailer = words.map((word) => word ?? NOTHING).join(" ");
    return trailer.length <= LONGEST_TRAILER ? trailer : undefined;
}
/** Null if the trailer is of other work, other commands or another way of judging. */
function parseResults(hash, trailer, touched) {
    const [earlierHash, oldOnNew, newOnOld, kind, files, notJudged] = trailer?.split(" ") ?? [];
    if (earlierHash !== hash)
        return null;
    const fromBits = (hex = "") => {
        const bits = /^[\da-f]+$/.test(hex) ? BigInt(`0x${hex}`).toString(2).padStart(touched.length, "0") : "";
        return touched.filter((_, index) => bits[index] === "1");
    };
    return {
        oldOnNew: passOrFail(oldOnNew),
        newOnOld: passOrFail(newOnOld),
        kind: KINDS.find((each) => each === kind) ?? null,
        files: fromBits(files),
        notJudged: fromBits(notJudged),
    };
}
function passOrFail(word) {
    return word === "pass" || word === "fail" ? word : null;
}

;// CONCATENATED MODULE: ./src/checks/proof/proof.ts












const LONGEST_PATCH = 8000;
/** What the old tests and the work's own do on each other's code. `candidate` is the work, which has passed `verify`. */
async function proveTests(verifier, candidate, work, earlier) {
    const { git } = candidate.runtime.repo;
    const tests = await readTests(git, work);
    const { touched } = tests;
    const commands = testCommandsOf(work, tests);
    if (touched.length === 0 || commands.length === 0)
        return { ...(0,result/* noEvidence */.n2)(), hasRun: false };
    const relations = await Relations.read(git, work, tests);
    const bench = { git, work, tests, relations, mixtures: new Mixtures(verifier, candidate, work, tests, relations) };
    const inputs = [(0,checks_verify/* verifyHash */.KK)(work.verify, candidate.commit), commands, work.oldTree, touched];
    const hash = (0,ticket/* digest */.br)(JSON.stringify(inputs), 16);
    const recalled = parseResults(hash, earlier, touched);
    const results = recalled ?? (await runWithWorkingCommands(bench, commands, candidate));
    if (!results)
        return { ...(0,result/* noEvidence */.n2)(), hasRun: false };
    return {
        testProof: { oldTestsOnNewCode: results.oldOnNew, newTestsOnOldCode: results.newOnOld },
        testChanges: await describeChanges(results, bench, candidate),
        trailer: formatResults(hash, results, touched),
        oldFailure: results.failure,
        looksLoosened: relations.looksLoosened(results.files),
        hasRun: recalled === null,
    };
}
/** Commands that fail on every tree would excuse any change, so `verify` takes their place. Null if there is none. */
async function runWithWorkingCommands(bench, commands, { settings, signal }) {
    const { work, tests, mixtures } = bench;
    const results = await runExperiments(bench, commands);
    if (mixtures.hasPassed || signal.aborted || (0,external_node_util_.isDeepStrictEqual)(commands, work.verify))
        return results;
    const onWork = await mixtures.run("new tests on new code", work.newTree, { commands, about: tests.touched });
    if (onWork.result === "pass")
        return results;
    if (work.testCommand) {
        const instead = work.verify.length > 0 ? "ran `verify` in its place" : "was left out";
        settings.reporter.warn(`\`test-command\` fails on the work itself, so the test proof ${instead}. ${onWork.message}`);
    }
    return work.verify.length > 0 ? runExperiments(bench, work.verify) : null;
}
async function describeChanges({ kind, files, notJudged }, { git, work, mixtures }, { runtime }) {
    if (!kind)
        return null;
    const patch = await (0,git_patch/* patchBetween */.NV)(git, await mixtures.newCodeWith(files), work.newTree);
    return {
        kind,
        files: files.map(({ path }) => path),
        areNew: files.every(isAdded),
        notJudged: notJudged.map(({ path }) => path),
        patch: (0,wording/* clipped */.cz)(runtime.secrets.maskValues((0,git_patch/* withoutObjectIds */.CN)(patch)), LONGEST_PATCH),
    };
}

// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
;// CONCATENATED MODULE: ./src/checks/proof/rules.ts
// What `test-proof` makes of a proof.



const ADVICE_ON_OLD_TESTS = "Put the tests back, and make the code pass them. If the ticket means to remove or change this behaviour, show that " +
    "with a test of the new behaviour, in place of the one that you removed or loosened: for example, that the removed " +
    "option is now refused. That test must fail on the old code.";
const ADVICE_ON_NEW_FILES = "A new file must not stop the old tests from running or from failing. Make the code pass them.";
const ADVICE_ON_RED_BASE = "The change seems to take out or skip a check. If the failing test is right, put it back as it was, and fix the code.";
const ADVICE_ON_STANDING = "If the work is right as it is, leave it so and say why in your summary. A maintainer will read that, and decide.";
function judgeProof(proof, rules, hearing) {
    const { testChanges, testProof } = proof;
    let doubt = null;
    if (testChanges && testChanges.kind !== "behaviour-changed") {
        const failure = rules.testProof === "warn" ? null : guard(testChanges, proof, rules, hearing);
        if (failure)
            return { failure, doubt };
        doubt = `${testChanges.kind}: ${(0,evidence/* testChangesText */.Zi)(testChanges)}`;
    }
    if (rules.testProof !== "require" || testProof.newTestsOnOldCode === "fail")
        return { failure: null, doubt };
    const cause = testProof.newTestsOnOldCode ? "The work's tests pass on the old code too" : "The work touches no test";
    const message = `${cause}, so nothing shows that it does what the ticket asks. Add a test that fails without it. If the ticket needs none, say why in your summary: a maintainer can waive the rule.`;
    return { failure: { code: "no-failing-test", message }, doubt };
}
/** Null if a warning will do, since a person reads it before the work lands. */
function guard(changes, proof, rules, hearing) {
    // On a red base no further attempt could prove a repair, so only what reads like a weakening goes back.
    const isForAgent = !hearing.isFinal && (changes.kind === "tests-weakened" || proof.looksLoosened);
    if (isForAgent)
        return { code: "tests-weakened", message: messageForAgent(changes, proof.oldFailure) };
    if (!rules.target.movesBase)
        return null;
    const reason = { code: "tests-weakened", message: messageForMaintainer(changes, rules, hearing) };
    return { ...reason, stop: reason };
}
function adviceOn({ kind, areNew }) {
    if (kind === "base-red")
        return ADVICE_ON_RED_BASE;
    return areNew ? ADVICE_ON_NEW_FILES : ADVICE_ON_OLD_TESTS;
}
function messageForAgent(changes, oldFailure) {
    const lines = [(0,evidence/* testChangesText */.Zi)(changes), adviceOn(changes), ADVICE_ON_STANDING];
    if (oldFailure)
        lines.push(`With the old tests, ${oldFailure}`);
    return lines.join("\n");
}
function messageForMaintainer(changes, { ticket }, { summary }) {
    const lines = [(0,evidence/* testChangesText */.Zi)(changes)];
    if (summary)
        lines.push(`The agent says: ${summary}`);
    const command = `\`offshoot check ${(0,wording/* shellWord */.r7)(ticket.id)} --test-proof warn\``;
    // In a run, a level in the ticket's file comes before the option.
    const rerun = ticket.testProof ? "" : ", or run the ticket again with `test-proof: warn`";
    lines.push(`If the change is right, land it with ${command}${rerun}.`);
    return lines.join("\n");
}
/** The proof's runs are bounded, and the result says what that left out. */
function notJudgedText({ notJudged }) {
    if (notJudged.length === 0)
        return null;
    return `The test proof did not judge ${(0,wording/* counted */.hS)(notJudged.length, "changed test file")} one by one, so read their changes: ${(0,wording/* listed */.KE)(notJudged, 30)}. It judges at most ${limits/* MOST_JUDGED_FILES */.m}, and none that it cannot run apart from the others.`;
}

;// CONCATENATED MODULE: ./src/checks/rejections.ts
// A reviewer's "no" holds for the diff that it was about, in later runs too.



/** Without context, so that it stays the same when the base changes the lines beside it. */
async function hashOfChange(git, { oldTree, newTree }) {
    const patch = await (0,git_patch/* patchBetween */.NV)(git, oldTree, newTree, { context: 0 });
    return (0,ticket/* digest */.br)((0,git_patch/* withoutPositions */.Hp)(patch), 16);
}
/**
 * An earlier run's rejection of this diff. `review` is the hash of the review that this run could ask for, or null.
 * Another role or a rewritten ticket is a new question, which the reviewer may answer.
 */
function standingRejection(earlier, { change, review }, ticketId) {
    const ofChange = earlier.filter((each) => each.change === change);
    const rejection = ofChange.find((each) => (review === null ? !each.isOutdated : each.review === review));
    if (!rejection)
        return null;
    const lines = ["An earlier run's reviewer did not approve these very changes.", rejection.message];
    if (review === null)
        lines.push(`Change them, or overrule the reviewer with \`offshoot check ${(0,wording/* shellWord */.r7)(ticketId)} --reviewer none\`.`);
    return { code: "review-rejected", message: lines.filter(Boolean).join("\n") };
}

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









const LEAST_PROOF_MS = 60_000;
const PROOF_FACTOR = 5;
/** The checks that run the agent's code or a model: `verify`, the test proof and the review, each if the last passed. */
class DynamicChecks {
    tools;
    verifier;
    reviewer;
    signal;
    deadline;
    /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
    rejected = [];
    earlier = {};
    verifiedSince;
    hasWeakeningStood = false;
    /** By hash, since a reviewer that is asked again about the same diff might approve it by chance. */
    reviews = new Map();
    constructor(tools, verifier, reviewer, signal, deadline) {
        this.tools = tools;
        this.verifier = verifier;
        this.reviewer = reviewer;
        this.signal = signal;
        this.deadline = deadline;
    }
    /** Takes note of what earlier runs found. Each hash holds only for the very thing that it was made of. */
    recall(ending, verifiedSince) {
        this.earlier = ending?.kind === "checked" ? ending.passes : { failed: ending?.failed };
        this.verifiedSince = verifiedSince;
    }
    isVerified(commit) {
        const { verify } = this.tools.spec;
        const hash = (0,checks_verify/* verifyHash */.KK)(verify, commit);
        return verify.length === 0 || this.earlier.verify === hash || this.verifiedSince === hash;
    }
    async isReviewed({ trees }) {
        return !this.reviewer || this.earlier.review === (await this.reviewer.hashOf(await trees()));
    }
    async run(change, round) {
        const findings = { outcomes: [], evidence: (0,result/* noEvidence */.n2)(), passes: {}, warnings: [] };
        const { spec, runtime, settings } = this.tools;
        const candidate = {
            commit: change.commit,
            commands: spec.verify,
            runtime,
            settings,
            fork: change.newestOfBase,
            baseAtStart: spec.baseAtStart,
            retriesFailure: round.isAfterAgent,
            signal: this.signal,
        };
        const goesOn = () => !this.signal.aborted && findings.outcomes.every(({ failure }) => !failure);
        if (spec.verify.length > 0)
            await this.verify(candidate, change, findings);
        const hasProof = (spec.verify.length > 0 || spec.testCommand !== null) && spec.testProof !== "off";
        if (hasProof && goesOn())
            await this.prove(candidate, change, round, findings);
        if (goesOn())
            await this.review(change, findings);
        return findings;
    }
    async verify(candidate, { fork }, findings) {
        const { outcomes, evidence, passes, warnings } = findings;
        const { commands, commit } = candidate;
        passes.verify = (0,checks_verify/* verifyHash */.KK)(commands, commit);
        if (this.isVerified(commit))
            return;
        const result = await this.verifier.run(candidate);
        // In a project with rules for its messages, a new message may be why it passes.
        const hasFailed = this.tools.spec.subject === subject/* DEFAULT_SUBJECT */.VM
            ? this.verifier.hasFailed((0,checks_verify/* treeHash */.F2)(commands, commit.tree)) ||
                this.earlier.failed === (0,checks_verify/* treeHash */.F2)(commands, commit.tree)
            : this.verifier.hasFailed(passes.verify);
        if (!result.failure && hasFailed)
            warnings.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both runs.");
        evidence.commands = result.commands;
        const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
        outcomes.push({ name, failure: await this.withBase(candidate, fork, result) });
    }
    /** The failure, and what the base does with the command that failed. */
    async withBase(candidate, fork, { failure, commands: runs }) {
        if (failure?.code !== "verify-failed" || this.signal.aborted)
            return failure;
        const { spec } = this.tools;
        // Those before it too, since one of them may build what it needs.
        const commands = runs.filter(({ name }) => name === "verify").map(({ command }) => command);
        const onBase = await this.verifier.failureOnBase(fork, { ...candidate, commands });
        if (!onBase)
            return failure;
        // On the first line, since a comment or a log may show only the start.
        const [first, ...output] = failure.message.split("\n");
        const lines = [
            `${first} The base, ${spec.baseName} at ${fork.slice(0, 12)}, fails this command too.`,
            "Unless the ticket is meant to make it pass, the base must be fixed first.",
            ...output,
            `On the base, ${onBase.message}`,
        ];
        return { ...failure, message: lines.join("\n") };
    }
    async prove(candidate, change, round, findings) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, runtime } = this.tools;
            const { repo } = runtime;
            const { outcomes, evidence, passes, warnings } = findings;
            // The proof must not use up the time of a ticket that would pass without it.
            const _paused = dynamic_addDisposableResource(env_1, this.deadline?.pause(), false);
            const work = {
                ...(await change.trees()),
                isOldTreeTheBase: spec.target.foreignHead === null,
                changes: await change.changesByAgent(),
                globs: spec.tests,
                verify: spec.verify,
                ticketVerify: spec.ticket.verify.map((command) => (0,project_folder/* inProject */.n)(repo, command)),
                testCommand: spec.testCommand,
                folder: repo.projectFolder || ".",
            };
            const commandLimitMs = proofLimit(evidence.commands, runtime.options.timeout);
            const proof = await proveTests(this.verifier, { ...candidate, commandLimitMs }, work, this.earlier.proof);
            evidence.testProof = proof.testProof;
            evidence.testChanges = proof.testChanges;
            passes.proof = proof.trailer;
            const isFinal = round.hasHadChance || this.hasWeakeningStood;
            const { failure, doubt } = judgeProof(proof, spec, { isFinal, summary: round.summary });
            const notJudged = proof.testChanges && notJudgedText(proof.testChanges);
            if (notJudged)
                warnings.push(notJudged);
            if (doubt) {
                warnings.push(doubt);
                this.hasWeakeningStood = true;
            }
            // Work that is delivered with a doubt has not passed.
            const hasPassed = proof.hasRun && !doubt;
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
    async review(change, { outcomes, passes }) {
        const { reviewer } = this;
        const review = reviewer ? await reviewer.hashOf(await change.trees()) : null;
        if (review !== null)
            passes.review = review;
        if (review !== null && review === this.earlier.review)
            return;
        const rejection = await this.earlierRejection(change, review);
        if (rejection)
            outcomes.push({ name: "review", failure: rejection });
        else if (reviewer && review)
            outcomes.push({ name: "review", failure: await this.ask(reviewer, change, review) });
    }
    async earlierRejection(change, review) {
        const { spec, runtime } = this.tools;
        const earlier = runtime.options.reviewer === options/* NONE */.x3 ? [] : (0,state_history/* rejectionsIn */._Z)(change.history);
        if (earlier.length === 0)
            return null;
        const hash = await hashOfChange(runtime.repo.git, await change.trees());
        return standingRejection(earlier, { change: hash, review }, spec.ticket.id);
    }
    async ask(reviewer, change, review) {
        const known = this.reviews.get(review);
        if (known !== undefined)
            return known;
        const failure = await reviewer.run(change);
        this.reviews.set(review, failure);
        if (!failure)
            return null;
        const hash = await hashOfChange(this.tools.runtime.repo.git, await change.trees());
        this.rejected.push({ change: hash, review: failure.stop ? null : review });
        return failure;
    }
}
/** A test for a hang never ends on the old code. The work's own run, if there was one, says how long is too long. */
function proofLimit(runs, timeout) {
    const times = runs.flatMap(({ name, durationMs }) => (name === "verify" ? durationMs : []));
    if (times.length === 0)
        return timeout;
    const limit = Math.max(LEAST_PROOF_MS, PROOF_FACTOR * Math.max(...times));
    return timeout > 0 ? Math.min(limit, timeout) : limit;
}


/***/ }),

/***/ 90218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   NO: () => (/* binding */ asSigned),
/* harmony export */   iD: () => (/* binding */ Gate),
/* harmony export */   zR: () => (/* binding */ checkBatch)
/* harmony export */ });
/* harmony import */ var _branch_mark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52899);
/* harmony import */ var _branch_subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16452);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38979);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3579);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47328);
/* harmony import */ var _state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76145);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24721);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61321);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(44669);
/* harmony import */ var _measure_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59357);
/* harmony import */ var _secrets_in_history_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96267);
/* harmony import */ var _static_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(14403);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97520);
// Only this file can make a `Checkpoint` or a `CheckedCommit`, and nothing else can be pushed or landed.














function passed({ id, tree, message }, from) {
    return Object.freeze({ id, tree, message, from });
}
/** The same work as another commit, which may differ only in its signature and in those of its ancestors. */
async function asSigned(git, work, id) {
    const { tree, message } = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommit */ .kN)(git, id);
    if (tree !== work.tree || message.trim() !== work.message.trim())
        throw new Error(`${id} does not have the files and the message that were checked`);
    return Object.freeze({ ...work, id });
}
function toolsOf({ spec, runtime, workspace }) {
    return { spec, runtime, settings: workspace.sandboxed.settings };
}
/** The checks of one ticket. */
class Gate {
    branch;
    dynamic;
    signal;
    constructor(branch, dynamic, signal) {
        this.branch = branch;
        this.dynamic = dynamic;
        this.signal = signal;
    }
    /** Takes note of the checks that an earlier run's work passed or failed. */
    recall(ending) {
        this.dynamic.recall(ending, (0,_state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .verifiedIn */ .mT)(this.branch.workspace.worktree.record));
    }
    /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
    get rejected() {
        return this.dynamic.rejected;
    }
    /** All checks on the files, which gives a commit of them. None of the agent's code runs until the static ones pass. */
    async checkFiles(change, wording, round) {
        const { branch } = this;
        const { spec } = branch;
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_11__/* .runStaticChecks */ .l)(change);
        if ((0,_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(outcomes).length > 0)
            return this.verdict(outcomes, null);
        const tree = await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .x)(branch, change.tree);
        const prose = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .formatMessage */ .hw)((0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedMessage */ .pW)(spec, wording), branch.runtime.secrets);
        const verify = spec.verify.length > 0 ? (0,_verify_js__WEBPACK_IMPORTED_MODULE_12__/* .verifyHash */ .KK)(spec.verify, { tree, message: prose }) : undefined;
        const commit = await branch.commitOf(tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedMessage */ .pW)(spec, wording, { verify }));
        const committed = await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .committedChange */ .fz)(branch, commit);
        const findings = await this.dynamic.run(committed, { ...round, summary: wording.summary });
        if (wording.subject.from === "title")
            findings.warnings.push("No agent proposed a subject, so the title stands in.");
        // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
        const saved = spec.target.movesBase ? change.tree : tree;
        const { passes } = findings;
        const isAsChecked = saved === tree && !passes.proof && !passes.review;
        const work = isAsChecked ? commit : await branch.commitOf(saved, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedMessage */ .pW)(spec, wording, passes));
        return this.verdict([...outcomes, ...findings.outcomes], work, findings);
    }
    /**
     * Today's checks on the commit that an earlier run left at the branch's tip. What that vouches for is not repeated.
     * Null if it needs a review, which only a new commit can record, or `verify` while `mayVerify` is off.
     */
    async checkTip(summary, { mayVerify }) {
        const { branch } = this;
        const { repo, spec, workspace, position } = branch;
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommit */ .kN)(repo.git, position.tip);
        const files = { tree: commit.tree, nestedRepositories: [], unreadable: [] };
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_11__/* .runStaticChecks */ .l)(await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .changeOfFiles */ .TG)(branch, files));
        if ((0,_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(outcomes).length > 0)
            return this.verdict(outcomes, null);
        const tree = spec.target.movesBase ? await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .x)(branch, commit.tree) : commit.tree;
        const isVerified = this.dynamic.isVerified({ ...commit, tree });
        if (!isVerified && !mayVerify)
            return null;
        const id = tree === commit.tree ? commit.id : await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, tree, [position.fork], commit.message);
        const committed = await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .committedChange */ .fz)(branch, { ...commit, id, tree });
        if (!(await this.dynamic.isReviewed(committed)))
            return null;
        if (!isVerified)
            branch.reporter.step("checks");
        const findings = await this.dynamic.run(committed, { isAfterAgent: false, hasHadChance: true, summary });
        const shown = findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [];
        const verdict = this.verdict(shown, commit, findings);
        if (verdict.kind === "checked" && !isVerified)
            await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_8__/* .updateRecord */ .vL)(repo, workspace.worktree, (0,_state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .noteVerified */ .Pf)(findings.passes.verify));
        return verdict;
    }
    /** Under `push`, searches each commit that a push of the branch would send. */
    async checkHistory() {
        const { spec, position } = this.branch;
        if (!spec.push)
            return null;
        return (0,_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_10__/* .secretsInHistory */ .J)(await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .outgoingOf */ .S1)(this.branch), position.fork, spec);
    }
    /** The branch's tip as a checkpoint, or a commit on top of it. What a commit cannot hold is no obstacle. */
    async checkpoint(onTop) {
        const { branch } = this;
        const commit = onTop ?? (await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommit */ .kN)(branch.repo.git, branch.position.tip));
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_11__/* .runStaticChecks */ .l)(await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .changeOfTree */ .wt)(branch, commit.tree));
        const failures = (0,_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(outcomes).filter(({ code, holdsWork }) => holdsWork || code === "conflict");
        const leak = await this.checkHistory();
        if (leak)
            failures.push(leak);
        if (failures.length > 0)
            return { kind: "failed", failures };
        return { kind: "checked", work: passed(commit, branch.position.fork) };
    }
    /**
     * Work for the merge queue is saved without the status that `mark` sets, but was verified with it. This gives a
     * commit of the tree that was verified, for a branch that is delivered in place of a landing.
     */
    async withMark(work) {
        const tree = await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .x)(this.branch, work.tree);
        if (tree === work.tree)
            return work;
        const id = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(this.branch.repo, tree, [work.id], work.message);
        return passed({ id, tree, message: work.message }, work.from);
    }
    /** The work's own diff as one commit on `parent`. Null if it conflicts there, or if that change fails a static check. */
    async squash(work, parent, summary) {
        const { branch } = this;
        const { repo, spec, runtime, published } = branch;
        const moved = parent === work.from ? work.tree : await this.treeOn(parent, work);
        if (!moved)
            return null;
        // If this machine vanishes before it has deleted the remote's branch, no other could tell that to be merged.
        const tips = new Set([work.id]);
        if (published.tip && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_4__/* .isAncestor */ .QX)(repo.git, published.tip, work.id)))
            tips.add(published.tip);
        const tree = await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .x)(branch, moved);
        const subject = await (0,_branch_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(branch, null);
        const { credits } = await branch.history();
        const message = (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .formatMessage */ .hw)((0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_5__/* .landedMessage */ .C0)(spec, { subject, summary }, [...tips], credits), runtime.secrets);
        return passed({ id: await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, tree, [parent], message), tree, message }, parent);
    }
    async treeOn(parent, work) {
        const { tree, conflicts } = await (0,_git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .applyDiff */ .C)(this.branch.repo, work.from, work.id, parent);
        if (conflicts.length > 0)
            return null;
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_11__/* .runStaticChecks */ .l)(await (0,_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .changeBetween */ .Vz)(this.branch, parent, tree));
        return (0,_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(outcomes).length > 0 ? null : tree;
    }
    verdict(outcomes, commit, findings) {
        const { reporter, position } = this.branch;
        // A round that was cut short says nothing about the work, and may have left checks out.
        const stop = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_7__/* .abortReason */ .Js)(this.signal);
        if (stop)
            return { kind: "failed", failures: [{ ...stop, stop }] };
        reporter.checked(outcomes, findings?.evidence);
        const failures = (0,_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(outcomes);
        if (!commit || failures.length > 0)
            return { kind: "failed", failures };
        reporter.warn(...(findings?.warnings ?? []));
        return { kind: "checked", work: passed(commit, position.fork) };
    }
}
/** Runs `verify` on the last of some squashes, each on the one before. The base may then move to it from the first's parent. */
async function checkBatch(squashes, verifier, candidate) {
    const [first, last] = [squashes[0], squashes.at(-1)];
    if (!first || !last || squashes.slice(1).some(({ from }, index) => from !== squashes[index]?.id))
        throw new Error("the commits of a batch do not follow one another");
    const { failure } = await verifier.run({ ...candidate, commit: last, fork: first.from });
    return failure ? null : passed(last, first.from);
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
/* harmony import */ var _branch_mark_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52899);
/* harmony import */ var _branch_shared_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97950);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3579);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33547);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98120);
/* harmony import */ var _state_read_people_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55867);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36159);
/* harmony import */ var _worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17427);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7628);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(62596);
// Turns a ticket's branch into the values that the checks take.














/** What the worktree's files change, against the commit where the ticket began. */
async function changeOfFiles(branch, files) {
    const { tree, nestedRepositories, unreadable, tooLarge = [] } = files;
    const { worktree } = branch.workspace;
    const [change, inSubmodules] = await Promise.all([
        changeOfTree(branch, tree),
        // A submodule may be among what cannot be read.
        unreadable.length > 0 ? null : (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_10__/* .workInSubmodules */ ._m)(branch.repo, worktree, worktree.record?.leftovers.files ?? []),
    ]);
    return { ...change, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}
/** The same for a tree of those files. It does not look at the worktree, so an agent may be at work there. */
function changeOfTree(branch, tree) {
    const { fork, tip } = branch.position;
    return changeBetween(branch, fork, tree, () => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(branch.repo.git, tip, tree));
}
/** Of the paths that only people's commits changed, those that `uncommitted` gives count all the same. */
async function changeBetween(branch, base, tree, uncommitted = async () => []) {
    const { repo, spec } = branch;
    const { fork, tip } = branch.position;
    const { hasPeoplesCommits, mergeParents } = await branch.history();
    const [overall, byPeople, markedPath, unresolved] = await Promise.all([
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, base, tree),
        hasPeoplesCommits ? (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsChangedOnlyByPeople */ .dm)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .online */ .WD)(repo), `${fork}..${tip}`) : new Set(),
        (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyMarkedPath */ .Q)(branch, base, tree),
        (0,_branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .unresolvedFiles */ .b5)(repo.git, mergeParents, tree),
    ]);
    const sincePeople = byPeople.size > 0 ? await uncommitted() : [];
    const changes = [
        ...overall.filter(({ path }) => !byPeople.has(path)),
        ...sincePeople.filter(({ path }) => byPeople.has(path)),
    ].filter(({ path }) => path !== markedPath && path !== _branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFLICT_NOTE */ .A3);
    return {
        repo,
        secrets: branch.runtime.secrets,
        base,
        rules: (0,_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .pathRules */ .f5)({ ...spec, otherTickets: await (0,_branch_shared_file_js__WEBPACK_IMPORTED_MODULE_2__/* .otherTicketsIn */ .D)(branch, base, tree, changes) }),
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
    const oldCode = once(() => oldCodeOf(branch));
    const trees = async () => ({ oldTree: (await oldCode()).tree, newTree: commit.tree });
    return {
        commit,
        fork: branch.position.fork,
        newestOfBase: await branch.newestOfBase(),
        history: await branch.history(),
        trees,
        changesByAgent: once(async () => changesByAgent(branch, await oldCode(), commit.tree)),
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
 * On a person's pull request, the old code is that person's, with as much of the base as has been merged in.
 * It has the status that `mark` sets, which is not the agent's doing.
 */
async function oldCodeOf(branch) {
    const { repo, spec, position } = branch;
    const { foreignHead } = spec.target;
    const { tree, conflicts } = foreignHead
        ? await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .online */ .WD)(repo), foreignHead, position.fork)
        : { tree: await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(repo.git, position.fork), conflicts: [] };
    return { tree: await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_1__/* .marked */ .x)(branch, tree), conflicts };
}
/** A file that a person has committed on the branch is old as that person left it. */
async function changesByAgent(branch, old, newTree) {
    const { repo, spec } = branch;
    const changes = new Map((await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, old.tree, newTree)).map((each) => [each.path, each]));
    const people = await committedByPeople(branch);
    if (people) {
        for (const change of changes.values()) {
            if (people.paths.has(change.path))
                changes.set(change.path, { ...change, before: change.after });
        }
        for (const change of await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changesBetween */ .iv)(repo.git, people.tree, newTree)) {
            if (people.paths.has(change.path))
                changes.set(change.path, change);
        }
    }
    return [...changes.values()].filter(({ path, before, after }) => (before || after) && path !== spec.path && !old.conflicts.includes(path));
}
async function committedByPeople(branch) {
    const { repo, spec } = branch;
    const { tip, fork } = branch.position;
    // On a person's pull request the old code has their commits already.
    if (spec.target.foreignHead || !(await branch.history()).hasPeoplesCommits)
        return null;
    const edits = await (0,_state_read_people_js__WEBPACK_IMPORTED_MODULE_8__/* .editsByPeople */ .qI)(repo.git, `${fork}..${tip}`);
    if (!edits)
        return null;
    const { tree, conflicts } = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .online */ .WD)(repo), edits.last, fork);
    return { tree, paths: new Set(edits.paths.filter((path) => !conflicts.includes(path))) };
}
/** What a push of the branch would send, whoever made it. */
async function outgoingOf({ repo, spec, runtime, position, published }) {
    const { tip, fork, base } = position;
    // Only remote-tracking branches can show that a commit of the base was never pushed.
    const isTracked = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .branchOfRef */ .V4)(repo, spec.base.ref) !== null && (await repo.git.run(["rev-parse", "--remotes"])) !== "";
    const pushed = [published.pull?.head, await (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_9__/* .wipOf */ .ss)(repo.git, spec.branch)].flatMap((commit) => commit ?? []);
    const commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .unpublishedCommits */ .G)(repo, tip, [...pushed, ...(isTracked ? ["--remotes"] : [fork, base])]);
    // Conflict markers repeat the lines of both sides, but the commit that resolves them takes this one's place.
    const isReplaced = commits.length > 0 && (await (0,_branch_conflicts_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsIfUnresolved */ .cU)(repo.git, tip)) !== null;
    return { repo, secrets: runtime.secrets, commits: isReplaced ? commits.filter(({ id }) => id !== tip) : commits };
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

// UNUSED EXPORTS: protectedAmong

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/contract/globs.ts
var globs = __webpack_require__(69289);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/checks/links.ts

// Linux gives up after this many.
const MOST_HOPS = 40;
/** The aliases that the links with a wanted name make, and those of the links that are reached through them. */
function aliasesOf(links, isWanted) {
    const aliases = [];
    const names = new Map([...links.keys()].filter(isWanted).map((path) => [path, path]));
    for (const [path, name] of names) {
        const alias = { name, ...follow(links, path) };
        aliases.push(alias);
        for (const other of links.keys()) {
            const otherName = nameThrough(alias, other);
            if (otherName !== null && !names.has(other) && isWanted(otherName))
                names.set(other, otherName);
        }
    }
    return aliases;
}
/** The name that a path has through an alias, if it has one. In any letter case, as on a Mac. */
function nameThrough({ name, target }, path) {
    if (target === ".")
        return `${name}/${path}`;
    return `${path}/`.toLowerCase().startsWith(`${target}/`.toLowerCase()) ? name + path.slice(target.length) : null;
}
/** A target outside the repository starts with `..` or `/`, and so matches no path. */
function follow(links, link) {
    const route = [];
    const pending = [external_node_path_.posix.basename(link)];
    let target = external_node_path_.posix.dirname(link);
    for (let hops = 0; pending.length > 0 && hops < MOST_HOPS;) {
        const next = external_node_path_.posix.join(target, pending.shift() ?? "");
        const text = links.get(next);
        route.push(next);
        if (text === undefined) {
            target = next;
        }
        else {
            hops += 1;
            if (external_node_path_.posix.isAbsolute(text))
                target = "/";
            pending.unshift(...text.split("/"));
        }
    }
    return { target, route };
}

;// CONCATENATED MODULE: ./src/checks/paths.ts





/** Files that decide what runs with the repository's secrets, or who has to approve it. */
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
    // To lift a built-in pattern takes out that pattern alone, and leaves the others that match the same paths.
    const lifted = ALWAYS_PROTECTED.filter((pattern) => protect.lastIndexOf(`!${pattern}`) > protect.lastIndexOf(pattern));
    const isBuiltInLift = (pattern) => ALWAYS_PROTECTED.some((each) => pattern === `!${each}`);
    const others = new Set(otherTickets);
    const isUnlifted = (0,globs/* matcherOf */.K)(protect.filter((pattern) => pattern.startsWith("!")));
    return {
        isOtherTicket: (path) => others.has(path) && isUnlifted(path),
        scopes: scopes.filter((scope) => scope.length > 0),
        protect: [...ALWAYS_PROTECTED, ...protect].filter((pattern) => !lifted.includes(pattern) && !isBuiltInLift(pattern)),
    };
}
const scopeCheck = {
    name: "scope",
    run: ({ changes, rules: { scopes } }) => {
        const matchers = scopes.map((scope) => (0,globs/* matcherOf */.K)(scope));
        const outside = changes.map(({ path }) => path).filter((path) => !matchers.every((inScope) => inScope(path)));
        const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
        const message = `These paths are outside the scope (${scope}) and must not change: ${(0,wording/* listed */.KE)(outside, 30)}.`;
        return outside.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null;
    },
};
const protectCheck = {
    name: "protect",
    run: async ({ repo, tree, changes, rules }) => {
        // The work's own links will do, since it cannot change one that matters without failing for that.
        const touched = changes.length > 0 ? protectedAmong(changes, rules, await (0,trees/* linksIn */.Lf)(repo.git, tree)) : [];
        const message = `These paths are protected and must not change: ${(0,wording/* listed */.KE)(touched, 30)}.`;
        return touched.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null;
    },
};
function protectedAmong(changes, rules, links) {
    const { protect, isOtherTicket } = rules;
    const protecting = protect.filter((pattern) => !pattern.startsWith("!"));
    // In any letter case, since .Claude is .claude on a Mac.
    const isProtected = protecting.length > 0 ? (0,globs/* matcherOf */.K)(protect, { ignoreCase: true }) : () => false;
    const isAboveProtected = matcherAbove(protecting);
    const isUnlifted = (0,globs/* matcherOf */.K)(protect.filter((pattern) => pattern.startsWith("!")));
    const aliases = aliasesOf(links, (name) => isProtected(name) || isAboveProtected(name));
    return changes.flatMap(({ path, before, after }) => {
        const isLink = [before?.mode, after?.mode].includes(trees/* SYMLINK_MODE */.GN);
        // A link in place of a folder puts other files at the protected paths below it.
        const breaks = (name) => name !== null && (isProtected(name) || (isLink && isAboveProtected(name)));
        if (breaks(path) || isOtherTicket(path))
            return [path];
        const alias = aliases.find((each) => breaks(nameThrough(each, path)) || (isLink && each.route.includes(path)));
        return alias && isUnlifted(path) ? [`${path} (through the link ${alias.name})`] : [];
    });
}
/** Matches the folders that lead to the patterns' paths. Any folder leads to `**`, so that part is left out. */
function matcherAbove(patterns) {
    const folders = patterns.flatMap((pattern) => {
        const parts = pattern.replace(/\*\*.*/s, "").split("/");
        return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
    });
    const options = { dot: true, nocase: true };
    return (path) => folders.some((folder) => folder.toLowerCase() === path.toLowerCase() || picomatch_default()(folder, options)(path));
}


/***/ }),

/***/ 96267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ secretsInHistory),
/* harmony export */   W: () => (/* binding */ leaksIn)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98120);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42184);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62596);
// The other checks see what a branch changes in all. A push or a bundle also has what one commit added and a later one took out.





async function leaksIn(outgoing) {
    const leaks = [];
    for (const commit of outgoing.commits) {
        for (const where of await secretsOf(outgoing, commit))
            leaks.push({ commit: commit.id, place: `${where} of ${commit.id.slice(0, 8)}` });
    }
    return leaks;
}
/** Null if the commits may be pushed. `fork` is where the ticket's own commits begin. */
async function secretsInHistory(outgoing, fork, { branch, baseName }) {
    const leaks = await leaksIn(outgoing);
    if (leaks.length === 0)
        return null;
    const inBase = await Promise.all(leaks.map(({ commit }) => (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(outgoing.repo.git, commit, fork)));
    const cure = inBase.includes(true)
        ? `It came with commits of ${baseName} that were never pushed. Take it out of those, and start again with \`fresh\`.`
        : `Rewrite the branch without it, as with \`git rebase -i ${fork.slice(0, 8)}\` in its worktree, or start again with \`fresh\`.`;
    const places = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(leaks.map(({ place }) => place));
    return {
        code: "secret-in-diff",
        message: `A push of ${branch} would send the value of a secret: ${places}. ${cure}`,
    };
}
async function secretsOf({ repo, secrets }, commit) {
    // A first commit adds all of its files.
    const parents = commit.parents.length > 0 ? commit.parents : [await repo.git.run(["hash-object", "-t", "tree", "--stdin"])];
    const [first = [], ...others] = await Promise.all(parents.map(async (parent) => {
        const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .changesBetween */ .iv)(repo.git, parent, commit.tree);
        return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsAdded */ .Gg)({ repo, secrets, changes, oversize: await (0,_size_js__WEBPACK_IMPORTED_MODULE_4__/* .oversizeChanges */ .R)(repo.git, changes) });
    }));
    // A merge does not add what it takes from one of its parents.
    const inFiles = first.filter((where) => others.every((other) => other.includes(where)));
    return [...inFiles, ...[...secrets.countIn(commit.message).keys()].map((name) => `${name} in the message`)];
}


/***/ }),

/***/ 42184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ secretsAdded),
/* harmony export */   gA: () => (/* binding */ secretsCheck),
/* harmony export */   xn: () => (/* binding */ redactions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7220);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31042);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68299);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98120);






// Files are read as latin1, in which every byte is one character, so that a binary file comes through whole.
const PIECE_BYTES = 4 * 1024 * 1024;
async function findLeaks({ repo, changes: all, oversize, secrets }) {
    const changes = all.filter((change) => change.after && !oversize.includes(change));
    const blobs = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(repo.git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIds */ .Gw)(changes.map(({ after }) => after)));
    const contentOf = async (entry) => {
        const blob = entry && (blobs.get(entry.id) ?? (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(repo.git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIds */ .Gw)([entry]))).get(entry.id));
        const bytes = blob ?? Buffer.alloc(0);
        const path = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .lfsContentPath */ .Yg)(repo, bytes);
        return path ? { kind: "lfs", path } : { kind: "blob", bytes };
    };
    const leaks = [];
    for (const change of changes) {
        const content = await contentOf(change.after);
        const now = await secrets.countInPieces(piecesOf(change.path, content));
        if (now.size === 0)
            continue;
        const oldPieces = change.before ? piecesOf(change.path, await contentOf(change.before)) : [];
        const before = await secrets.countInPieces(oldPieces);
        const added = [...now].filter(([name, count]) => count > (before.get(name) ?? 0)).map(([name]) => name);
        leaks.push({ change, content, added });
    }
    return leaks;
}
/** A file's name, and then its content. */
async function* piecesOf(name, content) {
    yield `${name}\0`;
    if (content.kind === "lfs") {
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(content.path, { encoding: "latin1", highWaterMark: PIECE_BYTES });
        return;
    }
    for (let start = 0; start < content.bytes.length; start += PIECE_BYTES)
        yield content.bytes.toString("latin1", start, start + PIECE_BYTES);
}
/** Each secret that the changes add, as "NAME in PATH". */
async function secretsAdded(diff) {
    return (await findLeaks(diff)).flatMap(({ change, added }) => added.map((name) => `${name} in ${change.path}`));
}
const secretsCheck = {
    name: "secrets",
    run: async (diff) => {
        const leaks = (await findLeaks(diff)).filter(({ added }) => added.length > 0);
        const where = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(leaks.map(({ change, added }) => `${added.join(" and ")} in ${change.path}`));
        const message = `The value of a secret is in the changes: ${where}. Read it from the environment instead.`;
        return leaks.length > 0 ? { code: "secret-in-diff", message, holdsWork: true } : null;
    },
};
/** What makes the changes fit to leave this machine. */
async function redactions(diff) {
    const { secrets, oversize } = diff;
    const edits = [];
    const leftOut = oversize.map(({ path }) => path);
    for (const { change, content } of await findLeaks(diff)) {
        const { path, after } = change;
        if (content.kind === "lfs" && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(content.path)).size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.diff.bytes) {
            leftOut.push(path);
            continue;
        }
        const bytes = content.kind === "lfs" ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(content.path) : content.bytes;
        const masked = Buffer.from(secrets.redact(bytes.toString("latin1")), "latin1");
        edits.push({ path, file: null });
        edits.push({ path: secrets.mask(path), file: { mode: after?.mode ?? "100644", content: masked } });
    }
    return { edits: [...edits, ...leftOut.map((path) => ({ path, file: null }))], leftOut };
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
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98120);
/* harmony import */ var _worktree_snapshot_too_large_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4074);




/** The largest changes, without which the rest are within the limit. */
async function oversizeChanges(git, changes) {
    const files = changes.filter(({ after }) => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIds */ .Gw)([after]).length > 0);
    const sizes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .Iv)(git, (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIds */ .Gw)(files.map(({ after }) => after)));
    const sized = files.map((change, index) => ({ change, size: sizes[index] ?? 0 }));
    return (0,_worktree_snapshot_too_large_js__WEBPACK_IMPORTED_MODULE_3__/* .overLimit */ .W)(sized).map(({ change }) => change);
}
const sizeCheck = {
    name: "size",
    isQuiet: true,
    run: ({ oversize, tooLarge }) => {
        const largest = [...tooLarge, ...oversize.map(({ path }) => path)];
        if (largest.length === 0)
            return null;
        const message = `The changed files are over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.diff.name}. Remove or ignore the largest: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(largest)}.`;
        return { code: "diff-too-large", message, holdsWork: true };
    },
};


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
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/filters.ts
var filters = __webpack_require__(48735);
;// CONCATENATED MODULE: ./src/checks/filters.ts
// Offshoot's git runs no filter, so a file that git-crypt would have encrypted would be stored as it was written.




const filtersCheck = {
    name: "filters",
    isQuiet: true,
    run: async (diff) => {
        const [written, lifted] = await Promise.all([writtenUnderFilter(diff), liftedFilters(diff)]);
        const sentences = [
            written.length > 0 &&
                `These files are under a git filter, which Offshoot cannot run, so they would be committed unfiltered: ${(0,wording/* listed */.KE)(written, 30)}.`,
            lifted.length > 0 &&
                `The work takes a git filter off ${(0,wording/* listed */.KE)(lifted, 30)}, which would then be committed unfiltered.`,
        ].filter(Boolean);
        const message = `${sentences.join(" ")} Undo those changes, and leave them to a person.`;
        return sentences.length > 0 ? { code: "filtered-file", message, holdsWork: true } : null;
    },
};
async function writtenUnderFilter({ repo, base, tree, changes }) {
    const written = changes.filter(({ before, after }) => after?.mode.startsWith("100") && after.id !== before?.id);
    const paths = written.map(({ path }) => path);
    if (paths.length === 0 || !(await (0,filters/* mayBeFiltered */.CC)(repo, [base, tree], paths)))
        return [];
    const filtered = new Map([...(await (0,filters/* filtersAt */.$H)(repo, tree, paths)), ...(await (0,filters/* filtersAt */.$H)(repo, base, paths))]);
    return [...filtered].map(([path, filter]) => `${path} (${filter})`);
}
/** The patterns that lose their line, or else the files for which a new line overrides it. */
async function liftedFilters({ repo, base, tree, changes }) {
    const attributes = changes.filter(({ path }) => external_node_path_.posix.basename(path) === ".gitattributes");
    if (attributes.length === 0)
        return [];
    const blobs = await (0,trees/* readBlobs */.b4)(repo.git, (0,trees/* blobIds */.Gw)(attributes.flatMap(({ before, after }) => [before, after])));
    const linesOf = (entry) => (0,filters/* filterLinesIn */.bz)(blobs.get(entry?.id ?? "")?.toString() ?? "");
    const dropped = attributes.flatMap(({ path, before, after }) => linesOf(before).flatMap((line) => (linesOf(after).includes(line) ? [] : `"${line}" in ${path}`)));
    if (dropped.length > 0)
        return dropped;
    const paths = await (0,trees/* pathsOfTree */.C1)(repo.git, tree);
    const [before, after] = [await (0,filters/* filtersAt */.$H)(repo, base, paths), await (0,filters/* filtersAt */.$H)(repo, tree, paths)];
    return [...before].flatMap(([path, filter]) => (after.get(path) === filter ? [] : path));
}

// EXTERNAL MODULE: ./src/checks/paths.ts + 1 modules
var paths = __webpack_require__(7628);
// EXTERNAL MODULE: ./src/checks/secrets.ts
var secrets = __webpack_require__(42184);
// EXTERNAL MODULE: ./src/checks/size.ts
var size = __webpack_require__(62596);
;// CONCATENATED MODULE: ./src/checks/static.ts







const nestedRepositoryCheck = {
    name: "nested-repository",
    run: ({ changes, nestedRepositories, inSubmodules }) => {
        const links = changes.filter(({ after }) => after?.mode === trees/* SUBMODULE_MODE */.Fe).map(({ path }) => path);
        const folders = [...nestedRepositories, ...links];
        if (folders.length === 0 && !inSubmodules)
            return null;
        const message = folders.length > 0
            ? `These folders are git repositories of their own, which a commit cannot hold: ${(0,wording/* listed */.KE)(folders)}. Remove each one, or its .git.`
            : `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo that.`;
        return { code: "nested-repository", message, holdsWork: links.length > 0 };
    },
};
const readableCheck = {
    name: "readable",
    isQuiet: true,
    run: ({ unreadable }) => {
        if (unreadable.length === 0)
            return null;
        const message = `Git cannot commit these, so they are in the worktree alone:\n${(0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(unreadable.join("\n"), 4000))}\nPut right what is said beside each one (for a permission, with chmod u+rwX), rename it or remove it.`;
        return { code: "unreadable-file", message };
    },
};
const conflictsCheck = {
    name: "conflicts",
    isQuiet: true,
    run: ({ unresolved: files }) => {
        const message = `These files still have conflict markers: ${(0,wording/* listed */.KE)(files, 30)}. Resolve them, keeping what both sides meant.`;
        return files.length > 0 ? { code: "conflict", message } : null;
    },
};
/** The checks that run none of the agent's code, and that even a checkpoint must pass. */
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
/** The names of those that are shown when they pass. */
const LISTED_STATIC_CHECKS = STATIC_CHECKS.filter(({ isQuiet }) => !isQuiet).map(({ name }) => name);
function runStaticChecks(change) {
    return (0,check/* runChecks */.JT)(STATIC_CHECKS, change);
}


/***/ }),

/***/ 62534:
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
var result = __webpack_require__(33641);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/report/command-logs.ts



/** Numbered files, in a folder for this run and ticket. A user's report folder may serve many runs. */
function commandLogs(run, ticket) {
    let count = 0;
    return (name, text) => {
        count += 1;
        const path = `logs/${run.id}/${(0,contract_ticket/* branchOf */.W0)(ticket, "")}/${String(count).padStart(2, "0")}-${name}.log`;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(run.reportDir, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(run.reportDir, path), text);
        return path;
    };
}

// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 2 modules
var decide = __webpack_require__(62232);
// EXTERNAL MODULE: ./src/state/read/ticket-state.ts + 2 modules
var ticket_state = __webpack_require__(56021);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var pipeline_destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/branch/open.ts + 5 modules
var branch_open = __webpack_require__(15539);
// EXTERNAL MODULE: ./src/checks/dynamic.ts + 16 modules
var dynamic = __webpack_require__(21691);
// EXTERNAL MODULE: ./src/checks/gate.ts
var checks_gate = __webpack_require__(90218);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/brief/review.ts
var review = __webpack_require__(96462);
// EXTERNAL MODULE: ./src/claude/task.ts + 19 modules
var claude_task = __webpack_require__(82672);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
;// CONCATENATED MODULE: ./src/checks/review.ts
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









const LONGEST_PROBLEMS = 12_000;
const answerSchema = schemas/* looseObject */._H3({
    approve: schemas/* boolean */.zMY().describe("Whether the work can be merged as it is"),
    problems: schemas/* array */.YOg(schemas/* string */.YjP()).describe("What must change first, each with its file and line"),
});
/** A second agent, which knows the ticket and the diff and nothing that the author said. */
class Reviewer {
    tools;
    agents;
    authorsMeter;
    limits;
    name = "review";
    selection;
    constructor(role, tools, agents, authorsMeter, limits) {
        this.tools = tools;
        this.agents = agents;
        this.authorsMeter = authorsMeter;
        this.limits = limits;
        this.selection = (0,catalog/* selectReviewer */.qX)(agents.catalog, role);
    }
    /** Stands for this role, ticket and change. It stays the same when the base moves under the change. */
    async hashOf({ oldTree, newTree }) {
        const { runtime, spec } = this.tools;
        const patch = await (0,git_patch/* patchBetween */.NV)(runtime.repo.git, oldTree, newTree, { context: 1 });
        return (0,contract_ticket/* digest */.br)(JSON.stringify([this.selection.role.body, (0,contract_ticket/* textHash */._t)(spec.ticket), (0,git_patch/* withoutPositions */.Hp)(patch)]), 16);
    }
    async run({ trees, fork }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, runtime, settings } = this.tools;
            const { repo } = runtime;
            const { reporter } = settings;
            const { oldTree, newTree } = await trees();
            reporter.warn(...this.selection.warnings);
            // Commits of its own, since the branch's hold the author's summaries.
            const before = await (0,git_commit/* commitTree */.SC)(repo, oldTree, [fork], "Before the work\n");
            const commit = await (0,git_commit/* commitTree */.SC)(repo, newTree, [before], "The work to review\n");
            const checkout = __addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, commit), true);
            const patch = runtime.secrets.maskValues((0,git_patch/* withoutObjectIds */.CN)(await (0,git_patch/* patchBetween */.NV)(repo.git, oldTree, newTree)));
            const assignment = {
                selection: this.selection,
                isReadOnly: true,
                // The author may have written the checkout's CLAUDE.md.
                isTrusted: false,
                runId: spec.runId,
                reviews: this.authorsMeter,
                signal: this.limits.signal,
                deadline: this.limits.deadline,
                saveImages: this.limits.saveImages,
                sandboxSpec: () => checkout.sandboxSpec(runtime.options.allowHosts, false),
                prepare: async () => ({ brief: () => (0,review/* writeReviewBrief */.$)({ ticket: spec.ticket, patch, verify: spec.verify }) }),
                retry: () => "",
            };
            const { $schema: _, ...json } = json_schema_processors/* toJSONSchema */.bl(answerSchema);
            const outputSchema = {
                json: JSON.stringify(json),
                fits: (output) => answerSchema.safeParse(output).success,
            };
            const agents = { ...this.agents, settings: { ...this.agents.settings, outputSchema } };
            const task = __addDisposableResource(env_1, new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter), true);
            const failure = await task.attempt([], 1);
            if (failure)
                return noAnswer(failure);
            const { approve, problems } = answerSchema.parse(task.conversation.output);
            const list = (0,wording/* clipped */.cz)(runtime.secrets.maskValues(problems.map((each) => `- ${each}`).join("\n")), LONGEST_PROBLEMS);
            if (approve && list)
                reporter.warn(`The reviewer approved, and noted:\n${list}`);
            if (approve)
                return null;
            if (list)
                return { code: "review-rejected", message: `The reviewer did not approve the work:\n${list}` };
            return noAnswer({ code: "agent-error", message: "It refused, and named no problem." });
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
/** No answer is no approval, and nothing that the author could mend. A limit or a signal keeps its own reason. */
function noAnswer(cause) {
    const why = cause.code === "no-output" ? "It ended without a verdict." : cause.message;
    const rejected = {
        code: "review-rejected",
        message: `The reviewer gave no approval. ${why}\nRun the ticket again.`,
    };
    return { ...rejected, stop: cause.code === "no-output" || cause.code === "agent-error" ? rejected : cause };
}

// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var deliver_delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/deliver/targets.ts + 1 modules
var targets = __webpack_require__(95145);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/brief/brief.ts
var brief = __webpack_require__(4752);
// EXTERNAL MODULE: ./src/checks/paths.ts + 1 modules
var paths = __webpack_require__(7628);
// EXTERNAL MODULE: ./src/claude/verdict/outcome.ts + 1 modules
var verdict_outcome = __webpack_require__(63546);
// EXTERNAL MODULE: ./src/contract/request.ts
var request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/sparse.ts
var sparse = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/project/shell-commands.ts
var shell_commands = __webpack_require__(29438);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var state_ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/pipeline/repair.ts
var repair = __webpack_require__(89681);
// EXTERNAL MODULE: ./src/pipeline/agent/instructions.ts + 1 modules
var instructions = __webpack_require__(22418);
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





















const RECENT_SUBJECTS = 20;
/** The agent for a ticket. Its worktree is set up only if it is called. */
function agentFor(branch, { isFresh }, { run, dependencies, outputCheck }, { signal, deadline, saveImages }) {
    const { repo, spec, runtime, reporter, workspace, saved } = branch;
    const { worktree } = workspace;
    const { ticket } = spec;
    const { agents } = run;
    const isReadOnly = !spec.target.commits;
    const proposesSubject = !isReadOnly && (0,subject/* wantsProposal */.WX)(spec.subject);
    const assignment = {
        selection: (0,catalog/* selectRoleFor */.qs)(agents.catalog, ticket),
        isReadOnly,
        isTrusted: spec.isTrusted,
        model: ticket.model,
        proposesSubject,
        transcript: isReadOnly
            ? undefined
            : {
                path: (0,transcripts/* transcriptPath */.e)(runtime.options, repo, spec.branch),
                task: (0,contract_ticket/* textHash */._t)(ticket),
                feedbackHeard: ticket.feedback?.length ?? 0,
                resumes: (0,request/* isContinue */.Wk)(saved.request) && !isFresh,
            },
        mayRun: isReadOnly ? [] : [...spec.verify, ...spec.verify.flatMap(shell_commands/* statementsOf */.GX)],
        instructions: () => (0,instructions/* instructionsIn */.b)(repo, worktree, worktree.record?.leftovers.files ?? [], (message) => reporter.warn(message)),
        args: {
            given: runtime.options.args,
            implied: ticket.hasLastingId && !ticket.isSkillAlone ? (0,wording/* shellWord */.r7)(ticket.id) : "",
        },
        statesOutcome: !outputCheck,
        runId: spec.runId,
        signal,
        deadline,
        saveImages,
        sandboxSpec: () => branch.giveToAgent(),
        retry: (problems, triesLeft) => isReadOnly
            ? problems.map(({ message }) => message).join("\n\n")
            : (0,brief/* writeRetry */.K9)(problems, triesLeft, proposesSubject),
        prepare: async (problems) => {
            const refusal = await (0,repair/* permitRepair */.T)("base", saved, run, problems);
            if (refusal)
                return { failure: refusal };
            const setupFailure = await branch.setUp(signal, isReadOnly ? null : await cacheFor(branch, run, { signal, deadline }));
            // A failure that an earlier round of the agent's caused is for the agent to fix.
            const failure = (0,system_deadline/* abortReason */.Js)(signal) ?? (setupFailure?.isCausedByAgent ? null : setupFailure);
            if (failure)
                return { failure: { code: failure.code, message: failure.message } };
            if (!isReadOnly && spec.verify.length > 0)
                await (0,clean_checkout/* prepareForVerify */.y)(workspace, branch.position.tip);
            const facts = {
                ...(0,paths/* pathRules */.f5)(spec),
                ticket,
                projectFolder: repo.projectFolder,
                isSparse: await (0,sparse/* isSparse */.z)(repo, worktree),
                wants: outputCheck ? "output" : isReadOnly ? "report" : "change",
                setup: runtime.setup?.command,
                verify: spec.verify,
                testProof: spec.testProof,
                hasReviewer: spec.reviewer !== null,
                hosts: reachableHosts(runtime),
                hasSchema: agents.settings.outputSchema !== undefined,
                subject: proposesSubject
                    ? { template: spec.subject, recent: await (0,history_history/* recentSubjects */.T6)(repo.git, spec.base.commit, RECENT_SUBJECTS) }
                    : null,
                pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
                dependencies: await dependencies(),
                history: await historyOf(branch, isFresh, [...(setupFailure ? [setupFailure] : []), ...problems].map(({ message }) => message)),
            };
            return { brief: (method) => (0,brief/* writeBrief */.kx)(facts, method), resumption: (heard) => (0,brief/* writeResumption */.ml)(facts, heard) };
        },
    };
    return new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter);
}
async function cacheFor(branch, { caches }, { signal, deadline }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!caches)
            return null;
        const { runtime, spec, reporter } = branch;
        const commit = branch.position.tip;
        // A `verify` that hangs on the base must not use up the time of the ticket that is to fix it.
        const _paused = assignment_addDisposableResource(env_1, deadline.pause(), false);
        const fork = await branch.newestOfBase();
        return await caches.fitting({ runtime, commit, fork, baseAtStart: spec.baseAtStart, reporter, signal });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        assignment_disposeResources(env_1);
    }
}
/** Images are fetched just before an agent starts, since a signed address soon expires. Most runs need none of that code. */
function imageSaverFor({ spec, reporter }, github, signal) {
    if (!github || !spec.ticket.attachments?.length)
        return undefined;
    const warn = (message) => reporter.warn(message);
    return async (folder) => (await __webpack_require__.e(/* import() */ 7546).then(__webpack_require__.bind(__webpack_require__, 17546))).saveImages(github, spec.ticket, { folder, signal, warn });
}
function reachableHosts({ sandbox, options }) {
    if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything"))
        return null;
    return options.allowHosts.flatMap((rule) => {
        if (rule.kind === "name")
            return `${rule.subdomains ? "*." : ""}${rule.host}${rule.port ? `:${rule.port}` : ""}`;
        return rule.kind === "service" ? `the service at localhost:${rule.port}` : [];
    });
}
/** What git remembers of earlier runs of the ticket. */
async function historyOf(branch, isFresh, problems) {
    const { repo, spec, position } = branch;
    const { revertedBy } = branch.saved;
    const revert = revertedBy && (await (0,git_commit/* readCommit */.kN)(repo.git, revertedBy)).message.trim();
    const hasNoPast = !spec.target.commits || (isFresh && position.tip === position.fork);
    if (hasNoPast)
        return { changedFiles: [], lastStop: null, hasTextChanged: false, revert, problems };
    const last = await (0,commits/* readLastEnding */.k6)(repo.git, (0,state_ticket_state/* keyOf */.TN)(spec), position, await branch.history());
    const note = last?.isHeld ? "\nThat work was set aside, and is not in the worktree." : "";
    return {
        changedFiles: await (0,trees/* changedPaths */.vl)(repo.git, position.fork, position.tip),
        lastStop: last?.kind === "unfinished" ? `${last.code}: ${last.body}${note}` : null,
        hasTextChanged: Boolean(last?.textHash) && last?.textHash !== (0,contract_ticket/* textHash */._t)(spec.ticket),
        revert,
        problems,
    };
}
/** An agent that stops to ask has no output to give, and its question says more than the lack does. */
function whyStopped(reason, { conversation }, spec, repo) {
    if (reason.code !== "no-output")
        return reason;
    return (0,verdict_outcome/* whyUnfinished */.If)(conversation, howToAnswer(spec, repo)) ?? reason;
}
/** How a person goes on with a ticket whose agent has stopped. */
function howToAnswer({ ticket, target }, repo) {
    if (target.commits && !ticket.github && !(0,git_commit/* isInWorkflow */.RZ)(repo))
        return `Answer with \`offshoot continue ${(0,wording/* shellWord */.r7)(ticket.id)} 'YOUR ANSWER'\`. The work goes on from its branch.`;
    const again = ticket.hasLastingId ? "run it again" : `run it again with \`--id ${(0,wording/* shellWord */.r7)(ticket.id)}\``;
    const how = ticket.github
        ? "Answer in a comment with the trigger phrase"
        : `Answer in the ticket's text, and ${again}`;
    return target.commits ? `${how}. The work goes on from its branch.` : `${how}.`;
}

// EXTERNAL MODULE: ./src/branch/merge-base.ts
var merge_base = __webpack_require__(96436);
// EXTERNAL MODULE: ./src/deliver/merge.ts
var merge = __webpack_require__(22469);
// EXTERNAL MODULE: ./src/deliver/stopped.ts
var stopped = __webpack_require__(57128);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
// EXTERNAL MODULE: ./src/state/store/message.ts
var store_message = __webpack_require__(47328);
// EXTERNAL MODULE: ./src/pipeline/agent/attempts.ts
var attempts = __webpack_require__(72124);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/branch/conflicts.ts
var conflicts = __webpack_require__(17315);
// EXTERNAL MODULE: ./src/branch/mark.ts + 2 modules
var mark = __webpack_require__(52899);
// EXTERNAL MODULE: ./src/branch/subject.ts
var branch_subject = __webpack_require__(16452);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/checks/measure.ts
var measure = __webpack_require__(59357);
// EXTERNAL MODULE: ./src/checks/static.ts + 1 modules
var checks_static = __webpack_require__(14403);
// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/pipeline/finish.ts + 2 modules
var finish = __webpack_require__(64647);
;// CONCATENATED MODULE: ./src/pipeline/left-out/tell-agent.ts


const MOST_NAMED = 30;
/** The message for an agent that has finished, and does not know that these files will not be delivered. */
function leftOutMessage({ ignoredSources, setupEdits }, hasSchema) {
    const paragraphs = ["Some files that you wrote will not be delivered."];
    if (ignoredSources.length > 0) {
        paragraphs.push(`Git ignores these:\n${(0,wording/* fenced */.OF)((0,wording/* listed */.KE)(ignoredSources, MOST_NAMED))}`, "If one is part of the work, narrow the rule that `git check-ignore -v FILE` shows, move the file, or add it with `git add -f FILE`.");
    }
    if (setupEdits.length > 0) {
        paragraphs.push(`The setup command made these, so your edits to them are left out:\n${(0,wording/* fenced */.OF)((0,wording/* listed */.KE)(setupEdits, MOST_NAMED))}`, "If an edit is part of the work, change what the file is made from. If the file itself belongs in the repository, add it with `git add -f FILE`.");
    }
    paragraphs.push("Leave any other as it is. Never add a secret, build output or an installed dependency.", "End with a summary of all your work on the ticket, and then your `Outcome:` line.");
    if (hasSchema)
        paragraphs.push("Then call the StructuredOutput tool again.");
    return paragraphs.join("\n\n");
}
/** `verify` may fail for the lack of a file that is there when the agent runs it. */
function withLeftOutHint(failure, leftOut) {
    const paths = [...(0,agent_files/* sourcesIn */.sE)(leftOut), ...leftOut.others];
    if (failure.code !== "verify-failed" || paths.length === 0)
        return failure;
    const hint = `It ran without these, which git ignores or \`setup\` made: ${(0,wording/* listed */.KE)(paths, MOST_NAMED)}. \`git add -f\` adds one to the work.`;
    return { ...failure, message: `${failure.message}\n${hint}` };
}

;// CONCATENATED MODULE: ./src/pipeline/agent/check-round.ts





















const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";
const LONGEST_ANSWER = 4000;
/** What follows each attempt of an agent whose work is to be committed. */
async function attemptRules({ context, task, signal }, { checksFirst, merges, failures: known }) {
    const { branch, gate } = context;
    const { repo, spec, position, reporter, runtime, workspace } = branch;
    const conflict = position.conflicts.length > 0 ? await (0,conflicts/* describeConflict */.we)(repo.git, position.tip, position.conflicts) : null;
    if (conflict && checksFirst)
        reporter.emit({ type: "check", name: "conflicts", passed: false, detail: conflict });
    // A ticket that has merged the base once, and is overtaken again, has done nothing wrong.
    const mostAttempts = branch.saved.request.kind === "check" ? 0 : runtime.options.attempts + Math.max(0, merges - 1);
    workspace.agentWrites = task.conversation.fileWrites;
    let lastFiles = "";
    let lastWording;
    return {
        mostAttempts,
        failures: conflict ? [{ code: "conflict", message: conflict }] : known,
        checksFirst,
        check: async ({ isAfterAgent, earlier }) => {
            const files = isAfterAgent
                ? await finishedFiles(branch, task, { earlier, mostAttempts })
                : await branch.snapshot();
            if ("kind" in files)
                return files;
            reporter.step("checks");
            const change = await (0,measure/* changeOfFiles */.TG)(branch, files);
            if (await isEmpty(branch, change))
                return (0,deliver_delivery/* stopped */.c)((0,system_deadline/* abortReason */.Js)(signal) ?? whyUnchanged(task, earlier));
            if (isAfterAgent && earlier.length === 0)
                await keepSummaryIfNothingNew(branch, task, files.tree);
            const { summary, subject: proposed } = task.conversation;
            const wording = { subject: await (0,branch_subject/* subjectOf */.et)(branch, proposed), summary };
            // Where a project has rules for its messages, new words may be all that `verify` asks for.
            const mayBeWords = spec.subject !== subject/* DEFAULT_SUBJECT */.VM && earlier[0]?.code === "verify-failed";
            const theseFiles = [change.tree, ...change.nestedRepositories, ...change.unreadable, ...change.tooLarge].join();
            const isRepeat = theseFiles === lastFiles && (!mayBeWords || (0,external_node_util_.isDeepStrictEqual)(wording, lastWording));
            const hasHadChance = task.attempts >= mostAttempts || (isRepeat && earlier[0]?.code === "tests-weakened");
            const verdict = await gate.checkFiles(change, wording, { isAfterAgent, hasHadChance });
            lastFiles = theseFiles;
            lastWording = wording;
            const [first] = verdict.kind === "failed" ? verdict.failures : [];
            if (verdict.kind !== "failed" || !first || first.stop)
                return verdict;
            if (isRepeat && first.code === earlier[0]?.code) {
                const { code, message } = (0,attempts/* reasonFor */.q)(first, verdict.failures);
                return (0,deliver_delivery/* stopped */.c)({ code, message: `${message}\nThe agent's last attempt changed nothing, so it got no other.` });
            }
            if (isAfterAgent)
                return { ...verdict, failures: verdict.failures.map((each) => withLeftOutHint(each, workspace.leftOut)) };
            if (merges === 0)
                return verdict;
            const failures = verdict.failures.map((each) => ({ ...each, message: `${AFTER_MERGE} ${each.message}` }));
            return { ...verdict, failures };
        },
    };
}
/** The files of an agent that has finished. It first gets one turn, which is no attempt, for source that they leave out. */
async function finishedFiles(branch, task, { earlier, mostAttempts }) {
    const unfinished = stopIfUnfinished(branch, task, earlier);
    if (unfinished)
        return unfinished;
    const { workspace } = branch;
    const told = (0,agent_files/* sourcesIn */.sE)(workspace.leftOut);
    const files = await branch.snapshot();
    const hasNews = (0,agent_files/* sourcesIn */.sE)(workspace.leftOut).some((path) => !told.includes(path));
    // A limit that the finished work has just reached must not fail it.
    if (!hasNews || task.conversation.meter.exhausted)
        return files;
    workspace.reporter.notice(`The agent is told that the commit leaves out ${(0,wording/* listed */.KE)((0,agent_files/* sourcesIn */.sE)(workspace.leftOut))}.`);
    const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
    const failure = await task.attempt([], mostAttempts, message);
    if (failure)
        return (0,deliver_delivery/* stopped */.c)(failure);
    return stopIfUnfinished(branch, task, earlier) ?? branch.snapshot();
}
function stopIfUnfinished({ spec, repo }, task, earlier) {
    const unfinished = (0,verdict_outcome/* whyUnfinished */.If)(task.conversation, howToAnswer(spec, repo));
    if (!unfinished)
        return null;
    // A red base, say, may be why it stopped.
    const before = earlier.map(({ message }) => `Before it stopped: ${message}`);
    return (0,deliver_delivery/* stopped */.c)({ ...unfinished, message: [unfinished.message, ...before].join("\n\n") });
}
/** An agent that finds nothing left to do says just that, which is no account of the work. */
async function keepSummaryIfNothingNew(branch, { conversation }, tree) {
    const { repo, spec, reporter } = branch;
    const { tip, fork } = branch.position;
    // On a pull request, its words are a reply.
    if (tip === fork || spec.ticket.github?.pull || tree !== (await (0,refs/* treeOf */.g7)(repo.git, tip)))
        return;
    const summary = (0,state_history/* lastSummary */.Jd)(await branch.history(), spec.origin);
    if (!summary)
        return;
    if ((0,request/* isByHand */.Hv)(branch.saved.request))
        reporter.warn(`The agent changed nothing, and said: ${(0,wording/* clipped */.cz)(conversation.summary, LONGEST_ANSWER)}`);
    conversation.summary = summary;
}
/** Files that a commit cannot hold are in no tree, so the static checks have a say too. */
async function isEmpty(branch, change) {
    if (!(await isUnchanged(branch, change.tree)))
        return false;
    return (0,check/* failuresOf */.dJ)(await (0,checks_static/* runStaticChecks */.l)(change)).length === 0;
}
/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(branch, tree) {
    const { spec, repo } = branch;
    const { tip, fork } = branch.position;
    const { foreignHead } = spec.target;
    if (foreignHead && tip !== foreignHead && tree === (await (0,refs/* treeOf */.g7)(repo.git, foreignHead)))
        return true;
    if ((0,finish/* addsNothingToPull */.O8)(branch) && tree === (await (0,refs/* treeOf */.g7)(repo.git, tip))) {
        const { atTip } = await branch.history();
        if (atTip?.kind !== "unfinished")
            return true;
    }
    const original = await (0,refs/* treeOf */.g7)(repo.git, fork);
    return tree === original || (spec.path !== null && tree === (await (0,mark/* marked */.x)(branch, original)));
}
function whyUnchanged({ conversation }, [earlier]) {
    if (earlier)
        return { code: earlier.code, message: `The agent gave up its work after this check failed: ${earlier.message}` };
    if (conversation.deniedTools.size > 0)
        return (0,verdict/* toolsDenied */.RN)([...conversation.deniedTools]);
    return {
        code: "no-change",
        message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
    };
}

;// CONCATENATED MODULE: ./src/pipeline/earlier-work.ts



async function recheck({ branch, gate }, summary) {
    const { spec, position } = branch;
    // Work that is to land is verified where it will land.
    const mayVerify = !spec.target.movesBase || position.fork === spec.base.commit;
    const verdict = await (0,pins/* againIfPruned */.Gu)(branch.repo, () => gate.checkTip(summary, { mayVerify }));
    if (!verdict)
        return { kind: "unchecked", failures: [] };
    if (verdict.kind === "checked") {
        await warnOfNewOptions(branch, verdict.work);
        return verdict;
    }
    const broken = verdict.failures.find(({ code }) => !(0,check/* isFixable */.G4)(code));
    if (!broken)
        return { kind: "unchecked", failures: verdict.failures };
    const message = `${broken.message}\nThat is in an earlier run's commit, on ${branch.spec.branch}. Start again with \`fresh\`.`;
    return { kind: "refused", reason: broken.stop ?? { code: broken.code, message } };
}
async function warnOfNewOptions(branch, { tree, message }) {
    const { spec, reporter } = branch;
    // The commit that lands is made anew, with both.
    if (spec.target.movesBase)
        return;
    if ((await (0,mark/* marked */.x)(branch, tree)) !== tree)
        reporter.warn(`The work was committed without \`mark\`, so the ticket's status is not ${spec.mark}.`);
    if (spec.signOff && !/^Signed-off-by: /im.test(message))
        reporter.warn("The work was committed without `sign-off`. Amend its commit, or start again with `fresh`.");
}

// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/worktree/left-out/keep.ts
var keep = __webpack_require__(55285);
;// CONCATENATED MODULE: ./src/pipeline/start.ts
// Carries out a plan's `Start`: the branch is put where the round begins.



/** All but `start.base`, which waits until it is known that the work has to be checked again. */
async function prepareBranch(branch, start) {
    const { spec, reporter } = branch;
    if (start.notes.includes("found-in-progress"))
        reporter.notice("An earlier run never ended, and its work was found on the remote.");
    if (start.notes.includes("shares-only-title"))
        reporter.warn(`This goes on from work on ${spec.branch} whose ticket had the same title, but another path and text. If that was another ticket, give this one its own \`id\`.`);
    for (const tip of start.setAside)
        await keepOnRef(branch, tip);
    if (start.clearsFiles)
        await removeIgnoredFiles(branch);
    if (start.resetTo)
        await branch.reset(start.resetTo);
    for (const tip of start.mergeIn)
        await branch.mergeIn(tip);
}
async function keepOnRef({ repo, spec, reporter }, { commit, why }) {
    if (why === "superseded") {
        await (0,kept_work/* backUp */.vm)(repo.git, spec.branch, commit);
        return;
    }
    const ref = await (0,kept_work/* setAside */.Fi)(repo.git, spec.branch, commit);
    switch (why) {
        case "fresh":
        case "rewritten":
            return reporter.notice(`The earlier work is kept at ${ref}.`);
        case "commits-removed":
            return reporter.warn(`An earlier run never ended, and its work builds on commits that are gone. It is kept at ${ref}.`);
        case "other-ticket":
            return reporter.warn(replacedText(spec, `the work of another ticket with the id ${spec.ticket.id}`, ref));
        case "reverted":
            return reporter.warn(replacedText(spec, "the work that was reverted", ref));
    }
}
function replacedText({ branch }, what, ref) {
    return `${branch} held ${what}. That is kept at ${ref}, and this ticket starts from the base.`;
}
async function removeIgnoredFiles({ repo, workspace, reporter }) {
    const { worktree } = workspace;
    if (worktree.isNew)
        return;
    reporter.warn(...(await (0,keep/* keepIgnoredFiles */.H)(repo, worktree)));
    await (0,repository/* gitIn */.uM)(repo, worktree).run(["clean", "-fdXq"]);
}

// EXTERNAL MODULE: ./src/pipeline/unfinished.ts
var unfinished = __webpack_require__(45281);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var store_wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
;// CONCATENATED MODULE: ./src/pipeline/wip.ts








const EVERY_MS = 10 * 60_000;
// After this the ticket goes on, and so does the push.
const LONGEST_HOLD_UP_MS = 30_000;
const STILL_WORKING = {
    code: "killed",
    message: "The run never ended. This is its work as it last left the machine.",
};
/** Under `push`, gets a ticket's work off the machine while the ticket runs, in case the machine vanishes. */
class WipPusher {
    context;
    timer;
    ended = new AbortController();
    pushing = Promise.resolve();
    lastPushed = "";
    constructor(context) {
        this.context = context;
        if (context.branch.spec.push)
            this.timer = setInterval(() => this.push(STILL_WORKING), EVERY_MS);
    }
    /** `stop` is why the work would have stopped, if this turns out to be the last of it. It never throws. */
    async push(stop = STILL_WORKING) {
        if (!this.timer)
            return;
        this.pushing = this.pushing.then(() => this.pushNow(stop));
        await Promise.race([this.pushing, (0,promises_.setTimeout)(LONGEST_HOLD_UP_MS, null, { ref: false })]);
    }
    async [Symbol.asyncDispose]() {
        clearInterval(this.timer);
        // The ticket's own delivery is about to push something newer.
        this.ended.abort();
        await this.pushing;
    }
    async pushNow(stop) {
        const { repo, spec, published, reporter } = this.context.branch;
        const signal = AbortSignal.any([this.ended.signal, shutdown/* shutdown */.n_]);
        try {
            const work = signal.aborted ? null : await (0,pins/* againIfPruned */.Gu)(repo, () => this.checkpoint(stop));
            const state = `${work?.tree} ${this.context.branch.position.tip}`;
            if (!work || state === this.lastPushed)
                return;
            const error = await (0,push/* pushWip */.Ty)(repo, { branch: spec.branch, remoteTip: published.tip }, work, signal);
            if (error !== null)
                throw new Error(error);
            this.lastPushed = state;
            reporter.notice(`The work so far is on the remote, at ${(0,store_wip/* wipRef */.Md)(spec.branch)}.`);
        }
        catch (error) {
            if (!signal.aborted)
                reporter.warn(`The work in progress could not be pushed: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    /** Null if there is nothing new, or if it fails a static check. */
    async checkpoint(stop) {
        const { branch, gate } = this.context;
        const { repo, spec, workspace, position, published } = branch;
        const { tip, fork } = position;
        const { record } = workspace.worktree;
        if (record?.state === "filling")
            return null;
        const tree = record?.state === "working" ? await workspace.peek(tip) : null;
        const isSaved = !tree || tree === (await (0,refs/* treeOf */.g7)(repo.git, tip));
        if (isSaved && [fork, published.tip, published.pull?.head].includes(tip))
            return null;
        const verdict = await gate.checkpoint(isSaved ? undefined : await (0,unfinished/* checkpointOf */.S)(branch, tree, stop, spec.origin));
        // The ticket has gone on meanwhile, and may have set its files to another commit.
        const isCurrent = workspace.worktree.record === record && branch.position === position;
        return isCurrent && verdict.kind === "checked" ? verdict.work : null;
    }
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
















const MOST_MERGES = 20;
const KEPT_ARRIVING = {
    code: "conflict",
    message: "Other commits kept arriving first. Run the ticket again when they have stopped.",
};
/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
async function commitAndDeliver(plan, steps) {
    const { context, task, delivery } = steps;
    const { branch, gate } = context;
    await prepareBranch(branch, plan.from);
    if (plan.kind === "refuse")
        return (0,deliver_delivery/* delivered */.b)({}, plan.reason);
    gate.recall(plan.earlier);
    task.conversation.summary = plan.kind === "agent" ? "" : plan.summary;
    const need = await needOf(plan, context);
    if (need.kind === "refused")
        return (0,deliver_delivery/* delivered */.b)({}, need.reason);
    const outcome = await checkAndDeliver(steps, need, plan.from.base).catch((error) => (0,deliver_delivery/* stopped */.c)((0,result/* reasonOf */.A3)(error)));
    if (outcome.kind === "delivered")
        return outcome;
    const reason = whyStopped(outcome.reason, task, branch.spec, branch.repo);
    await (0,unfinished/* saveUnfinished */.r)(context, stopFor(reason, steps), branch.spec.origin);
    return (0,stopped/* deliverStopped */.p)(context, delivery, workReport(steps), reason);
}
async function needOf(plan, context) {
    if (plan.kind === "deliver")
        return recheck(context, plan.summary);
    return plan.kind === "check" ? { kind: "unchecked", failures: [] } : { kind: "agent" };
}
/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function checkAndDeliver(steps, need, base) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch, gate } = steps.context;
        const wip = commit_addDisposableResource(env_1, new WipPusher(steps.context), true);
        const before = branch.position.tip;
        const obstacle = need.kind === "checked" ? null : await catchUpWithBase(steps.context, base);
        if (obstacle)
            return obstacle;
        // What the checks found is about the files from before that merge.
        const hasMerged = need.kind === "unchecked" && branch.position.tip !== before;
        for (let merges = hasMerged ? 1 : 0; merges <= MOST_MERGES; merges++) {
            const leak = await gate.checkHistory();
            if (leak)
                return (0,deliver_delivery/* delivered */.b)({}, leak);
            const next = merges === 0 ? need : { kind: "unchecked", failures: [] };
            const checked = next.kind === "checked" ? next : await commitChecked(steps, startOf(next, merges), wip);
            if (checked.kind === "stopped")
                return checked;
            if (checked.kind === "moved")
                continue;
            const outcome = await steps.delivery.deliver(checked.work, workReport(steps));
            if (outcome.kind !== "behind")
                return outcome;
            // The branch is left at its checked commit, so that a rerun needs no model.
            if (merges === MOST_MERGES && outcome.isBase)
                return (0,deliver_delivery/* stopped */.c)((0,merge/* baseBusy */.H)(branch.spec.baseName, merges));
            const refusal = await mergeWhatCameFirst(steps.context, outcome, wip);
            if (refusal)
                return refusal;
        }
        return (0,deliver_delivery/* stopped */.c)(KEPT_ARRIVING);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = commit_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
function startOf(need, merges) {
    if (need.kind === "agent")
        return { checksFirst: false, merges, failures: [] };
    return { checksFirst: true, merges, failures: need.failures };
}
/** Null if the work can go on. */
async function catchUpWithBase({ branch, gate }, how) {
    const { tip, fork, base, conflicts } = branch.position;
    if (how === "leave" || fork === base || conflicts.length > 0)
        return null;
    if (how === "merge-if-conflicting") {
        const trial = await (0,history_history/* mergeTrees */.Md)((0,online/* online */.WD)(branch.repo), tip, base);
        if (trial.conflicts.length > 0)
            await branch.mergeIn(base);
        return null;
    }
    // A branch that has to be rewritten is easier to rewrite without a new merge.
    const leak = await gate.checkHistory();
    if (leak)
        return (0,deliver_delivery/* delivered */.b)({}, leak);
    const merge = await (0,merge_base/* mergeBaseInto */.a)(branch, base);
    // Work that needs commits which the base has dropped can stay on its branch, but never land.
    return merge.kind === "refused" && branch.spec.target.movesBase ? (0,deliver_delivery/* stopped */.c)(merge.reason) : null;
}
/** Null if the work can go on. */
async function mergeWhatCameFirst({ branch }, other, wip) {
    if (!other.isBase) {
        await branch.mergeIn(other.commit);
        return null;
    }
    await wip.push();
    const merge = await (0,merge_base/* mergeBaseInto */.a)(branch, other.commit);
    return merge.kind === "refused" ? (0,deliver_delivery/* stopped */.c)(merge.reason) : null;
}
/** Runs the attempts, and puts the checked commit on the branch. `moved` means that somebody's commit had to be merged with it. */
async function commitChecked(steps, start, wip) {
    const { branch } = steps.context;
    const rules = await attemptRules(steps, start);
    const checked = await (0,attempts/* attemptUntilChecked */.n)(steps.task, {
        ...rules,
        beforeRetry: (reason) => wip.push(stopFor(reason, steps)),
        check: (round) => (0,pins/* againIfPruned */.Gu)(branch.repo, () => rules.check(round)),
    });
    if (checked.kind === "stopped")
        return checked;
    branch.reporter.step("deliver", `commit to ${branch.spec.branch}`);
    return (await branch.save(checked.work)) ? checked : { kind: "moved" };
}
/** The summary and the subject are kept for work that may yet pass without its agent. */
function stopFor({ code, message }, { task, context }) {
    const { summary, subject, hasFinished } = task.conversation;
    const proposed = subject ? (0,store_message/* safeSubject */.OC)(subject, context.branch.runtime.secrets) : undefined;
    const { rejected } = context.gate;
    return { code, message, summary: hasFinished || task.attempts === 0 ? summary : undefined, proposed, rejected };
}
function workReport({ task }) {
    const { summary, meter } = task.conversation;
    return { summary, costUsd: meter.costUsd };
}

// EXTERNAL MODULE: ./src/pipeline/found-files.ts
var found_files = __webpack_require__(43268);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/pipeline/read-only.ts







/** Has a read-only agent write its report. What the output check does not accept is sent back once. */
async function report(branch, task, outputCheck) {
    const { spec, repo, runtime, published } = branch;
    const { worktree, sandboxed } = branch.workspace;
    const { conversation } = task;
    const folder = (0,sandbox/* seenAt */.dh)(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
    const outcome = await (0,attempts/* attemptUntilChecked */.n)(task, {
        mostAttempts: 2,
        check: async () => {
            const unfinished = !outputCheck && (0,verdict_outcome/* whyUnfinished */.If)(conversation, howToAnswer(spec, repo));
            if (unfinished)
                return (0,deliver_delivery/* stopped */.c)(unfinished);
            const failure = await outputCheck?.run({ output: conversation.output, folder });
            return failure && task.attempts === 1 ? { kind: "failed", failures: [failure] } : { kind: "checked", work: null };
        },
    }).catch((error) => (0,deliver_delivery/* stopped */.c)((0,result/* reasonOf */.A3)(error)));
    await branch.markIdle();
    // An agent with no second answer has taken back what was not accepted.
    const hasFailed = outcome.kind === "stopped" && !(outcome.reason.code === "no-output" && task.attempts > 1);
    const reason = hasFailed ? whyStopped(outcome.reason, task, spec, repo) : whyEmpty(conversation);
    // Whatever an unconfined auditor has built there is nobody's work.
    const cleanup = {
        base: published.pull ? { ref: null, commit: published.pull.head } : undefined,
        force: Boolean(outputCheck),
    };
    return { ...(0,deliver_delivery/* delivered */.b)({}, reason), cleanup };
}
function whyEmpty({ deniedTools, usedTools, summary, output }) {
    if (deniedTools.size > 0 && [...usedTools].every((tool) => tool === "StructuredOutput"))
        return (0,verdict/* toolsDenied */.RN)([...deniedTools]);
    return summary.trim() || output !== null
        ? null
        : { code: "no-output", message: "The agent ended without a report. Run the ticket again." };
}
/** The event without the agent's claims, which nothing has checked yet. Null if it has nothing else. */
function withoutClaims(event) {
    if (event.type === "text")
        return null;
    return event.type === "tool_use" && event.name === "StructuredOutput" ? { ...event, input: {} } : event;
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






















/** Carries a plan out. All of a ticket's writing, to git, to files and to GitHub, begins here. */
async function execute(plan, job) {
    if (plan.kind === "skip")
        return { reason: plan.reason, pullRequest: (0,result/* pullInResult */._s)(plan.pull ?? null) };
    const { run, limits } = job;
    const saved = roundToSave(plan, job);
    const refusal = await (0,targets/* prepareTarget */.z)(saved.spec, plan.pull, run.github);
    if (refusal)
        return { reason: refusal };
    warnOfStart(plan, job);
    const { pull } = saved.published;
    const known = { pullRequest: (0,result/* pullInResult */._s)(pull), pullHead: pull?.head };
    const limit = await (0,repair/* permitRepair */.T)("checks", saved, run);
    if (limit)
        return { ...known, reason: limit };
    try {
        return { ...known, ...(await workInWorktree(plan, saved, job)) };
    }
    catch (error) {
        return { ...known, reason: (0,system_deadline/* abortReason */.Js)(limits.signal) ?? (0,result/* reasonOf */.A3)(error) };
    }
}
function roundToSave({ request, pull, isFresh, revertedBy }, job) {
    const tip = job.state.tips.remote?.commit ?? null;
    // Work that starts afresh replaces the pull request's commits, and does not add to them.
    return { spec: (0,spec/* specFor */.Fq)(request, job), request, published: { tip, pull: isFresh ? null : pull }, revertedBy };
}
function warnOfStart({ revertedBy }, { ticket, run, reporter }) {
    const whyReadOnly = ticket.github?.pull?.whyReadOnly;
    if (whyReadOnly && (0,target/* deliveryRules */.SU)(run.runtime.options).commits)
        reporter.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
    if (revertedBy)
        reporter.warn(`This ticket landed once, and ${revertedBy.slice(0, 12)} reverted it, so it is done again. Close it to stop that.`);
}
async function workInWorktree(plan, saved, job) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { run, reporter } = job;
        const { deadline, memory, signal } = job.limits;
        const { spec, published } = saved;
        // A report on a pull request reads its head.
        const start = plan.kind === "report" && published.pull ? { ref: null, commit: published.pull.head } : spec.base;
        const branch = execute_addDisposableResource(env_1, await (0,branch_open/* openBranch */.D)(saved, run.runtime, { reporter, memory }, start), true);
        const forAgents = { signal, deadline, saveImages: imageSaverFor(branch, run.github, signal) };
        const task = execute_addDisposableResource(env_1, agentFor(branch, plan, job, forAgents), true);
        const tools = (0,checks_gate/* toolsOf */.Fu)(branch);
        const reviewer = spec.reviewer
            ? new Reviewer(spec.reviewer, tools, run.agents, task.conversation.meter, forAgents)
            : null;
        const gate = new checks_gate/* Gate */.iD(branch, new dynamic/* DynamicChecks */.B(tools, run.verifier, reviewer, signal, deadline), signal);
        const context = { branch, gate, github: run.github, reportDir: run.reportDir, hardStop: run.hardStop };
        const outcome = await work(plan, context, task, job)
            .then((result) => (0,finish/* finish */.O9)(context, result))
            .catch(result/* failedBy */.Dj);
        await keepForNextRound(branch, task, outcome);
        const hasReviewer = (run.runtime.options.reviewer ?? options_options/* NONE */.x3) !== options_options/* NONE */.x3;
        if (plan.request.kind === "check" && hasReviewer && !outcome.reason)
            reporter.warn("The `reviewer` was not asked, since `check` calls no model.");
        return { worktreePath: branch.workspace.worktree.path, ...(0,result/* agentFacts */.Ld)(task, job.outputCheck), ...outcome };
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
async function work(first, context, task, job) {
    const { branch } = context;
    if (first.kind === "report")
        return report(branch, task, job.outputCheck);
    if (branch.spec.isVerifyDefault)
        job.reporter.warn((0,verify_commands/* defaultVerifyText */.G)(branch.spec));
    const refusal = await (0,found_files/* saveFoundFiles */.Hi)(context, job.state.saved?.spec.origin ?? null);
    if (refusal)
        return (0,deliver_delivery/* delivered */.b)({}, refusal);
    const plan = isAsRead(branch, job) ? first : await decideAgain(job);
    if (plan.kind === "skip")
        return (0,deliver_delivery/* delivered */.b)({}, plan.reason);
    if (plan.kind === "report")
        return report(branch, task, job.outputCheck);
    const { deadline, signal } = job.limits;
    const { queue } = job.run;
    const delivery = (0,targets/* deliveryFor */.s)(context, queue && { queue, deadline, signal, permit: job.permit });
    return commitAndDeliver(plan, { context, task, signal, delivery });
}
/** A worktree that was there already may have had work that is saved only now, and a person may have moved the branch. */
function isAsRead({ workspace, position, spec }, { state }) {
    return workspace.worktree.isNew && position.tip === (state.tips.local?.commit ?? spec.base.commit);
}
async function decideAgain({ request, state, question }) {
    return (0,decide/* decide */.L)(request, await (0,ticket_state/* withCurrentTips */.A)(state, question.ticket, question.stores), question.policy);
}
async function keepForNextRound({ repo, workspace }, task, outcome) {
    if (!outcome.reason)
        await task.keepNotes();
    if (outcome.cleanup?.removed)
        return;
    await task.keepConversation();
    const notes = task.conversation.hasFinished ? (0,saved_ticket/* noteFeedbackHandled */.gh)(workspace.worktree.record) : null;
    // If this is not saved, the next run only calls the agent once more.
    if (notes)
        await (0,create/* updateRecord */.vL)(repo, workspace.worktree, notes).catch(() => { });
}

// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/pipeline/question.ts
var pipeline_question = __webpack_require__(48696);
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















const BUSY = { code: "busy", message: "Another run in this clone is working on this ticket." };
/** One ticket, from its text to its result. It never throws: every ending is a result. */
async function runTicket(ticket, run, inputs) {
    const startedAt = new Date().toISOString();
    const elapsed = (0,system_deadline/* stopwatch */.sX)();
    const comment = await (0,finish/* statusCommentFor */.dl)(ticket, inputs.request, run);
    const reporter = new report_reporter/* Reporter */.a((event) => {
        const shown = inputs.outputCheck ? withoutClaims(event) : event;
        if (shown)
            run.emit({ ...shown, ticket: ticket.id });
        if (event.type === "step")
            comment?.onStep(event.step);
    }, commandLogs(run, ticket.id));
    const { title, file, github } = ticket;
    reporter.emit({ type: "ticket_started", title, origin: { textHash: (0,contract_ticket/* textHash */._t)(ticket), file, github } });
    reporter.warn(...ticket.warnings);
    const outcome = await workOn(ticket, run, inputs, reporter).catch(result/* failedBy */.Dj);
    const resultOf = (reason) => {
        const facts = { ...outcome, ...reporter.collected, startedAt, reason, durationMs: elapsed() };
        return (0,result/* ticketResult */.S4)(ticket, facts, run.runtime.secrets, run.agents.budget);
    };
    const commentFailure = await comment?.end(resultOf(outcome.reason), outcome.pullHead ?? null, reporter);
    await (0,repair/* handOverIfFailed */.U)(ticket, inputs.request, resultOf(outcome.reason), run.github, reporter);
    return (0,result/* announce */.iP)(run.emit, resultOf(commentFailure ?? outcome.reason));
}
/** Read, decide, act. The claim keeps this clone's other commands from changing the ticket meanwhile. */
async function workOn(ticket, run, inputs, reporter) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options } = run.runtime;
        const limits = run_ticket_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, run.signal), false);
        const destination = (0,pipeline_destination/* destinationOf */.M)(ticket, options, run.agents.catalog);
        const branch = destination.target.commits ? destination.branch : null;
        const claim = run_ticket_addDisposableResource(env_1, run.claim ?? (await (0,claims/* claimBranch */.Vv)(repo, destination.branch)), true);
        if (!claim)
            return { branch, reason: BUSY };
        try {
            const sources = { ...run, repo, options, signal: limits.signal, warn: (text) => reporter.warn(text) };
            const question = await (0,pipeline_question/* questionAbout */.g)({ ...inputs, ...destination, ticket }, sources);
            const state = await (0,ticket_state/* readTicketState */.s)(question.ticket, question.stores);
            const plan = (0,decide/* decide */.L)(inputs.request, state, question.policy);
            const outcome = await execute(plan, { ...inputs, ...destination, ticket, question, state, run, reporter, limits });
            return { branch, ...outcome };
        }
        catch (error) {
            // A fetch that was stopped fails too, and the cause is what stopped it.
            return { branch, reason: (0,system_deadline/* abortReason */.Js)(limits.signal) ?? (0,result/* reasonOf */.A3)(error) };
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

// EXTERNAL MODULE: ./src/state/store/record.ts
var record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
;// CONCATENATED MODULE: ./src/system/semaphore.ts
/** Hands out a fixed number of permits, lowest rank first. */
class Semaphore {
    free;
    /** Highest rank first, so that the next to go is at the end. */
    waiting = [];
    isSorted = true;
    constructor(count) {
        this.free = count;
    }
    permitFor(rank) {
        let isHeld = false;
        let isUnderWay = false;
        return {
            release: () => {
                if (!isHeld)
                    return;
                isHeld = false;
                this.free += 1;
                this.grantSoon();
            },
            acquire: async () => {
                if (isHeld)
                    return;
                // Work that is under way goes before any that has not begun.
                await new Promise((admit) => this.queue(isUnderWay ? -1 : rank, admit));
                isHeld = isUnderWay = true;
            },
        };
    }
    queue(rank, admit) {
        this.waiting.push({ rank, admit });
        this.isSorted = false;
        this.grantSoon();
    }
    /** Not at once: the dependents of a ticket that has just ended must get into the queue first. */
    grantSoon() {
        setImmediate(() => {
            if (!this.isSorted)
                this.waiting.sort((a, b) => b.rank - a.rank);
            this.isSorted = true;
            for (; this.free > 0 && this.waiting.length > 0; this.free -= 1)
                this.waiting.pop()?.admit();
        });
    }
}

;// CONCATENATED MODULE: ./src/backlog/schedule.ts

/**
 * Runs each item once its dependencies have succeeded, `concurrency` at a time. Earlier items go first,
 * and an item must come after all that it waits for.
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

/** Under `stack`: which open pull request has the work of each ticket of a run. */
class Stacks {
    pulls = new Map();
    followers;
    constructor(plan) {
        // A ticket with several dependencies gets those that are merged only through the stack of the one that is not.
        this.followers = new Set(plan.flatMap(({ dependsOn, waitsFor }) => (dependsOn.length > 1 ? waitsFor : [])));
        for (const { waitsFor } of this.followers)
            for (const lower of waitsFor)
                this.followers.add(lower);
    }
    placeOf(planned) {
        return { below: this.topsBelow(planned)[0] ?? null, followsBase: this.followers.has(planned) };
    }
    /** A pull request has one base. */
    whyWaiting(planned) {
        const tops = this.topsBelow(planned);
        if (tops.length <= 1)
            return null;
        const names = (0,wording/* listed */.KE)(tops.map(({ id, number }) => `${id} (#${number})`));
        return {
            code: "blocked",
            message: `This ticket depends on ${names}, which are on different stacks. Merge all but one of them, and run this ticket again.`,
        };
    }
    /** Says whether the ticket has left a pull request that its dependents can build on. */
    add(planned, { id, status, branch, pullRequest, pushed }) {
        const [below = null] = this.topsBelow(planned);
        const own = status === "succeeded" && branch && pullRequest && { id, branch, number: pullRequest.number, below };
        // A report, or a ticket that was merged into the branch below, adds nothing to the stack.
        const pull = own || below;
        if (pull)
            this.pulls.set(planned, pull);
        // A repair that has pushed nothing leaves the pull request as those above it know it.
        return Boolean(own) || (planned.request.kind === "repair" && status !== "cancelled" && !pushed);
    }
    /** The highest open pull request of each stack that has work of a ticket's dependencies. */
    topsBelow({ waitsFor }) {
        const pulls = [...new Set(waitsFor.flatMap((dependency) => this.pulls.get(dependency) ?? []))];
        return pulls.filter((pull) => !pulls.some((other) => isAbove(other, pull)));
    }
}
function isAbove({ below }, other) {
    return below !== null && (below === other || isAbove(below, other));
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












/** Runs a plan, and gives the results in its order. */
async function runBacklog(run, plan, outputCheckOf) {
    const { repo, options, secrets, pools } = run.runtime;
    const results = new Map();
    const summaries = new Map();
    const skip = (planned, outcome) => void results.set(planned, (0,result/* announce */.iP)(run.emit, (0,result/* ticketResult */.S4)(planned, outcome, secrets, run.agents.budget)));
    const records = new Map((await (0,record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    for (const planned of plan) {
        const { reason, id, warning } = planned;
        const left = reason?.code === "done" && records.get((0,contract_ticket/* branchOf */.W0)(id, options.branchPrefix));
        const warnings = warning ? [warning] : [];
        if (reason)
            skip(planned, { ...(left && (await cleanUpLeftover(run, left, warnings))), reason, warnings });
    }
    const dependenciesOf = async ({ dependsOn }) => {
        const dependencies = [];
        for (const id of dependsOn) {
            const commit = run.landed.find(id)?.commit;
            const summary = summaries.get((0,contract_ticket/* idKey */.T4)(id)) || (commit && (await (0,commits/* endingAt */.hR)(repo.git, commit))?.body);
            if (summary)
                dependencies.push({ id, summary });
        }
        return dependencies;
    };
    const runnable = plan.filter(({ reason }) => !reason);
    pools?.worktrees.limitDemand(runnable.length);
    const stacks = options.stack ? new Stacks(runnable) : null;
    await schedule(runnable, options.concurrency, {
        waitsFor: ({ waitsFor }) => waitsFor,
        skip: (planned, dependency) => skip(planned, { reason: whyBlocked(run, results.get(dependency)) }),
        run: async (planned, permit) => {
            const reason = stopOf(run) ?? stacks?.whyWaiting(planned) ?? null;
            if (reason || !planned.ticket) {
                skip(planned, { reason });
                return false;
            }
            const result = await runTicket({ ...planned.ticket, dependsOn: planned.dependsOn }, run, {
                // With one permit, each ticket starts on the last one's work, and none can conflict.
                permit: options.concurrency > 1 ? permit : null,
                request: planned.request,
                standing: planned.standing,
                stackPlace: stacks?.placeOf(planned),
                dependencies: () => dependenciesOf(planned),
                outputCheck: outputCheckOf?.(planned.id),
            });
            results.set(planned, result);
            summaries.set((0,contract_ticket/* idKey */.T4)(planned.id), result.summary);
            return stacks?.add(planned, result) || unblocksDependents(result);
        },
    });
    await run.queue?.untilIdle();
    return plan.flatMap((planned) => results.get(planned) ?? []);
}
function stopOf({ signal, agents }) {
    return (0,system_deadline/* abortReason */.Js)(signal) ?? agents.budget.exhausted;
}
/** A ticket with no branch is a report. */
function unblocksDependents({ status, reason, landedOn, branch }) {
    return reason?.code === "done" || (status === "succeeded" && (landedOn !== null || branch === null));
}
function whyBlocked(run, { id, status, reason }) {
    if (status === "cancelled" && reason)
        return stopOf(run) ?? reason;
    const message = status === "succeeded"
        ? `This ticket waits for ${id} to land on ${(0,git_base/* branchNameOf */.dZ)(run.runtime.repo, run.base)}. Merge that, and run this ticket again.`
        : `This ticket depends on ${id}, which ${status === "failed" ? "failed" : `was ${status}`} (${reason?.code}).`;
    return { code: "blocked", message };
}
async function cleanUpLeftover({ runtime, base }, record, warnings) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { branch, path } = record;
        const claim = backlog_addDisposableResource(env_1, runtime.options.keep ? null : await (0,claims/* claimBranch */.Vv)(runtime.repo, branch), true);
        // A kill may have come between the removal of the worktree and that of its branch.
        const isRegistered = (await (0,registry/* registeredIn */.S$)(runtime.repo)).some((checkout) => checkout.path === path);
        const warn = (message) => void warnings.push(message);
        const request = { branch, path: isRegistered || !record.madeBranch ? path : null, base, warn };
        return {
            branch,
            worktreePath: path,
            cleanup: claim && (await (0,cleanup/* cleanupWorktree */.k)(runtime.repo, request)),
        };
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



// make does not rebuild for a changed recipe or flag. The last two change which files count, and how they are written.
const RULES = /(^|\/)((GNUm|[Mm])akefile(\.[^/]+)?|[^/]+\.(mk|mak|make)|\.gitignore|\.gitattributes)$/;
// A compiler records the header that it found, and not where else it looked. A new one may hide the system's, too.
const HEADER = /\.(h|hh|hpp|hxx|inc|inl)$/i;
const FOUND_BY_VPATH = /\.(c|cc|cpp|cxx|m|mm|s)$/i;
const STANDS_FOR_FOLDER = new Set(["mod", "index", "__init__"]);
/** Why outputs from the commit `from` could pass for current ones at `to`, if they could. */
async function whyCold(git, from, to, setupInputs) {
    const changes = await (0,trees/* changesBetween */.iv)(git, from, to);
    const isInput = (0,inputs/* inputMatcher */.$Y)(setupInputs);
    for (const change of changes) {
        const { path, before, after } = change;
        if (!after)
            return `${path} is deleted or renamed`;
        if (isInput(path) || escapesBuild(change))
            return `${path} has changed`;
        if (!before && HEADER.test(path))
            return `${path} is a new header`;
    }
    const added = new Map(changes.filter(({ before }) => !before).map(({ path }) => [lookupName(path), path]));
    for (const path of added.size > 0 ? await (0,trees/* pathsOfTree */.C1)(git, from) : [])
        if (added.has(lookupName(path)))
            return `${added.get(lookupName(path))} could be taken for ${path}`;
    return null;
}
function escapesBuild({ path, before, after }) {
    // A build reads the time of what a link leads to, and a submodule may have lost files.
    const isIndirect = [before, after].some((entry) => entry?.mode === trees/* SYMLINK_MODE */.GN || entry?.mode === trees/* SUBMODULE_MODE */.Fe);
    // A name that is not UTF-8 cannot be given a time.
    return isIndirect || RULES.test(path) || path.includes("\ufffd");
}
/** The same for two files of which a build may take either, such as `util.rs` and `util/mod.rs`. */
function lookupName(path) {
    const { dir, name } = (0,posix_.parse)(path);
    if (FOUND_BY_VPATH.test(path))
        return name;
    return STANDS_FOR_FOLDER.has(name) ? `/${dir}` : `/${dir && `${dir}/`}${name}`;
}

// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/workspace/set-up.ts + 1 modules
var set_up = __webpack_require__(93672);
// EXTERNAL MODULE: ./src/sandbox/memory.ts
var sandbox_memory = __webpack_require__(90520);
// EXTERNAL MODULE: ./src/setup/cache/build-cache.ts
var build_cache = __webpack_require__(14907);
// EXTERNAL MODULE: ./src/setup/cache/collect.ts
var collect = __webpack_require__(43698);
// EXTERNAL MODULE: ./src/setup/time-range.ts
var time_range = __webpack_require__(93640);
;// CONCATENATED MODULE: ./src/setup/cache/times.ts


const SECOND = 1000;
/**
 * Gives the start of the first second after a build, and waits for it, so that any later edit looks newer too.
 * Some tools count whole seconds: Python takes a file of the same size and second for the one that it has compiled.
 */
async function waitUntilNewer(folder, built, filesAt) {
    let newest = filesAt;
    for (const top of built) {
        const range = await (0,time_range/* timeRangeOf */.u)(folder, top, "mtimeMs");
        newest = Math.max(newest, range.newest);
    }
    const nextSecond = (Math.floor(newest / SECOND) + 1) * SECOND;
    // A build may have dated its output far ahead.
    const wait = Math.min(nextSecond - Date.now(), SECOND);
    if (wait > 0)
        await (0,promises_.setTimeout)(wait);
    return nextSecond;
}

// EXTERNAL MODULE: ./src/setup/result-folder.ts
var result_folder = __webpack_require__(70361);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/worktree/file-times.ts
var file_times = __webpack_require__(16924);
// EXTERNAL MODULE: ./src/checks/run-verify.ts
var run_verify = __webpack_require__(2960);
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
/** Makes the cache for a commit of the base. It has limits of its own, since it is no one ticket's work. */
async function buildOnBase(id, baseAtStart, tools) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, command, reporter } = tools;
        const { repo, options, store, cacheFolders } = runtime;
        const deadline = build_on_base_addDisposableResource(env_1, (0,system_deadline/* timeLimit */.zc)(options.timeout), false);
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        const signal = AbortSignal.any([tools.signal, deadline.signal, memory.signal]);
        const settings = build_on_base_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory }, tools.base), false);
        const commit = await (0,git_commit/* readCommit */.kN)(repo.git, id);
        const candidate = { commit, commands: [command], runtime, settings, fork: id, baseAtStart, label: "base", signal };
        const request = await (0,set_up/* baseRequestFor */.gL)(runtime, settings, candidate);
        const setup = (await runtime.setup?.onBase(request)) ?? null;
        // Each ticket meets that failure itself.
        if (setup?.failure)
            return {};
        // A landed change to what it used has `setup` run in each checkout, so there is no one result to build on.
        if (setup && !(await runtime.setup?.holdsFor(setup, id))) {
            reporter.notice("`cache` is not used, since work that has landed changes a file that `setup` depends on.");
            return {};
        }
        const key = [command, runtime.setup?.command, cacheFolders, commit.tree];
        const stored = { name: "cache", key, reporter, signal };
        const restored = await store?.restore(stored, factsSchema);
        const { result, outputs } = restored ? { result: undefined, outputs: restored } : await verifyBase(candidate);
        if (!outputs)
            return { result };
        const _outputs = build_on_base_addDisposableResource(env_1, outputs.folder, true);
        if (!restored && (await store?.accepts(id)))
            await store?.save(stored, outputs.folder.path, outputs.facts.paths, outputs.facts);
        return { result, ...(await withSetup(outputs, setup, candidate)) };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = build_on_base_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function verifyBase(candidate) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, settings, commit, signal } = candidate;
        const { repo, pools, cacheFolders } = runtime;
        const { reporter } = settings;
        reporter.notice(`Running \`verify\` on the base, at ${commit.id.slice(0, 12)}, to fill \`cache\`.`);
        // Without overlays, since what is written under one is not in the folder.
        const clean = build_on_base_addDisposableResource(env_2, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, commit.id, { mayOverlay: false }), true);
        // Later than all that `setup` has built, which may have been from other files.
        const filesAt = Date.now();
        await (0,file_times/* setFileTimes */.z)(repo, clean.checkout, { commit: commit.id, filesAt, changesAt: filesAt }, pools?.clean);
        const result = await (0,run_verify/* verifyIn */.l)(clean, candidate, null);
        if (signal.aborted)
            throw new Error(`\`verify\` was stopped on the base. ${(0,system_deadline/* abortReason */.Js)(signal)?.message}`);
        if (result.failure) {
            // A step that failed may have left half of its output, which a later build would take for all of it.
            reporter.warn("`verify` fails on the base, so `cache` is not used, and every build starts cold.");
            return { result };
        }
        const folder = await (0,result_folder/* newResultFolder */.qs)(runtime.scratch);
        const built = {
            ...clean.checkout,
            home: clean.home,
            git: (0,repository/* gitIn */.uM)(repo, clean.checkout),
            ignoredAmong: (paths) => clean.ignoredAmong(paths),
        };
        const paths = await (0,collect/* collectCache */.N)(built, cacheFolders, folder.path, (message) => reporter.warn(message)).catch(deleting(folder));
        if (paths.length > 0)
            return { result, outputs: { folder, facts: { filesAt, paths } } };
        await folder[Symbol.asyncDispose]();
        return { result };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = build_on_base_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function withSetup({ folder: from, facts }, setup, { runtime, commit, signal }) {
    const folder = await (0,result_folder/* newResultFolder */.qs)(runtime.scratch);
    const fill = async () => {
        const parts = await (0,build_cache/* layerWithCache */.u)(setup, { from: from.path, paths: facts.paths, into: folder.path }, signal);
        // A large home is seen through an overlay, which hides what a checkout's own home is given.
        if (!setup)
            await runtime.sandbox.prepareHome((0,external_node_path_.join)(folder.path, result_folder/* HOME */.yZ));
        const changesAt = await waitUntilNewer(folder.path, facts.paths, facts.filesAt);
        signal.throwIfAborted();
        return { ...parts, ...facts, commit: commit.id, changesAt, setup };
    };
    return { cache: await fill().catch(deleting(folder)), folder };
}
function deleting(folder) {
    return async (error) => {
        await folder[Symbol.asyncDispose]();
        throw error;
    };
}

;// CONCATENATED MODULE: ./src/checks/build-caches.ts







/** One for each run with `cache`. It builds on the base once, and again only when the base has outgrown that build. */
class BuildCaches {
    tools;
    /** By commit. Null if it failed for a reason other than `verify`. */
    builds = new Map();
    results = new Map();
    closing = new AbortController();
    constructor(tools) {
        this.tools = tools;
    }
    /** The cache that a checkout of this commit starts from. Null if it has to start cold. */
    async fitting(request) {
        const { runtime, commit, fork, baseAtStart, reporter, signal } = request;
        if (runtime.cacheFolders.length === 0)
            return null;
        // First against the fork, so that nothing is built for work that could not use it.
        let cause = await this.whyCold(fork, commit);
        const origin = cause ? fork : await this.originFor(fork, baseAtStart);
        if (origin !== fork)
            cause = await this.whyCold(origin, commit);
        if (cause) {
            reporter.notice(`\`cache\` is not used, since ${cause}.`);
            return null;
        }
        const building = this.builds.get(origin) ?? this.build(origin, baseAtStart);
        this.builds.set(origin, building);
        return (await (0,abort/* unlessAborted */.W)(building, signal).catch(() => null))?.cache ?? null;
    }
    /** What these commands did on a commit, if a cache was built with them there. */
    resultOn(commit, commands) {
        return (0,external_node_util_.isDeepStrictEqual)(commands, [this.tools.command]) ? this.results.get(commit) : undefined;
    }
    async [Symbol.asyncDispose]() {
        this.closing.abort();
        for (const build of await Promise.all(this.builds.values()))
            await build?.folder?.[Symbol.asyncDispose]();
    }
    /** Only a commit in the fork's own history, so that no ticket is given anything of another's that has not landed. */
    async originFor(fork, baseAtStart) {
        const { git } = this.tools.runtime.repo;
        for (const commit of new Set([...[...this.builds.keys()].reverse(), await (0,set_up/* untouchedBase */.hI)(git, baseAtStart, fork)]))
            if (!this.results.get(commit)?.failure &&
                (await (0,history_history/* isAncestor */.QX)(git, commit, fork)) &&
                !(await this.whyCold(commit, fork)))
                return commit;
        return fork;
    }
    whyCold(from, to) {
        const { repo, options } = this.tools.runtime;
        return whyCold(repo.git, from, to, options.setupInputs);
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
            if (!signal.aborted)
                this.tools.reporter.warn(`\`cache\` could not be made, so every build starts cold: ${(0,errors/* messageOf */.bD)(error)}`);
            return null;
        }
    }
}

// EXTERNAL MODULE: ./src/checks/verify.ts
var verify = __webpack_require__(97520);
// EXTERNAL MODULE: ./src/git/remote/leases.ts
var remote_leases = __webpack_require__(86756);
;// CONCATENATED MODULE: ./src/deliver/queue/base-lease.ts
// Jobs that land on one remote branch take turns, so that none verifies on a base that another is about to move.
// The lease only saves work: with or without it, a push is refused unless the base is where it was checked.
var base_lease_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var base_lease_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
// One may be a race with a job that took the lease and has released it already.
const MOST_REFUSALS = 2;
class BaseLease {
    settings;
    ref;
    isRefused = false;
    constructor(settings) {
        this.settings = settings;
        this.ref = (0,remote_leases/* leaseRef */.mf)(settings.branch);
    }
    /** Waits for a turn, which lasts until the result is disposed of. Null if the caller has to go on without one. */
    async take(isWanted) {
        const { repo, branch, reporter, patienceMs, signal } = this.settings;
        const [turn, waited] = [(0,remote_leases/* newTurn */.ej)(), (0,system_deadline/* stopwatch */.sX)()];
        const [commitAge, turnAge] = [ageOfValue(), ageOfValue()];
        let [held, refusals, hasWaited] = [undefined, 0, false];
        while (!this.isRefused && !signal.aborted && isWanted()) {
            const known = held;
            // Its holder's clock may be ahead, so one that nobody renews expires by this clock too.
            const isFree = !known || known.hasExpired || commitAge(known.commit) > remote_leases/* LEASE_MS */.Wf;
            let error = null;
            if (isFree) {
                const pushed = await this.push(turn, known?.commit ?? "");
                if (pushed.error === null)
                    return this.hold(turn, pushed.commit);
                ({ error } = pushed);
            }
            else if (patienceMs > 0 && turnAge(known.turn) > patienceMs) {
                reporter.warn(`Another job has held ${branch} for over ${(0,wording/* duration */.p0)(patienceMs)}, so this one did not wait for it.`);
                return null;
            }
            else {
                if (!hasWaited)
                    reporter.notice(`Waiting for another job that is landing on ${branch}.`);
                hasWaited = true;
                const pollMs = Math.min(SHORTEST_POLL_MS + waited() / 10, LONGEST_POLL_MS);
                await (0,promises_.setTimeout)(pollMs * (0.5 + Math.random()), null, { signal }).catch(() => { });
            }
            const leases = await this.limited((stop) => (0,remote_leases/* readLeases */.Mw)(repo, stop, this.ref)).catch(() => null);
            // The caller meets the same remote next, and reports what is wrong with it.
            if (!leases)
                return null;
            [held] = leases;
            // The push was taken, though its answer was lost.
            if (held?.turn === turn)
                return this.hold(turn, held.commit);
            refusals = error !== null && held?.commit === known?.commit ? refusals + 1 : 0;
            this.isRefused = refusals === MOST_REFUSALS;
            if (this.isRefused)
                reporter.notice(`The remote refuses ${this.ref}, so jobs do not take turns: ${error}`);
        }
        return null;
    }
    hold(turn, first) {
        const { repo, reporter } = this.settings;
        let commit = Promise.resolve(first);
        const renew = async (last) => {
            const next = await this.push(turn, last);
            return next.error === null ? next.commit : last;
        };
        const timer = setInterval(() => {
            commit = commit.then((last) => renew(last).catch(() => last));
        }, RENEW_MS).unref();
        return {
            [Symbol.asyncDispose]: async () => {
                clearInterval(timer);
                const last = await commit;
                const error = await this.limited((stop) => (0,remote_leases/* deleteLease */.Kw)(repo, this.ref, last, stop));
                // With "stale info", another job has taken it over.
                if (error === null || error.includes("stale info"))
                    return;
                // A remote may refuse only deletions. The lease ends well in the past, since clocks differ.
                const ended = await this.push(turn, last, -remote_leases/* LEASE_MS */.Wf).catch(() => null);
                const state = ended?.error === null ? "though it has ended" : `and expires within ${(0,wording/* duration */.p0)(remote_leases/* LEASE_MS */.Wf)}`;
                reporter.notice(`${this.ref} stays on the remote, ${state}: ${error}`);
            },
        };
    }
    push(turn, replacing, lastsMs) {
        return this.limited((stop) => (0,remote_leases/* pushLease */.Tj)(this.settings.repo, { ref: this.ref, turn, replacing, lastsMs }, stop));
    }
    async limited(call) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = base_lease_addDisposableResource(env_1, (0,shutdown/* waitLimit */.Tk)(remote_leases/* LEASE_MS */.Wf / 2, "the remote did not answer", shutdown/* hardStop */.cV), false);
            return await call(limit.signal);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            base_lease_disposeResources(env_1);
        }
    }
}
/** Gives a function that says for how many milliseconds it has been given the same value. */
function ageOfValue() {
    let last;
    return (value) => {
        if (value !== last?.value)
            last = { value, elapsed: (0,system_deadline/* stopwatch */.sX)() };
        return last.elapsed();
    };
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



const LONGEST_BACKOFF_MS = 10_000;
// Enough for the jobs of a matrix, one of which wins each race.
const MOST_RACES = 20;
const MOST_LOCK_FAILURES = 6;
/** Moves the base, one commit a ticket, and only ever to a tree that has passed `verify`. */
class MergeQueue {
    tools;
    waiting = [];
    working = null;
    constructor(tools) {
        this.tools = tools;
    }
    /** If the remote cannot be asked now, work can still begin from where it was last seen. */
    currentBase(signal) {
        const { branch } = this.tools;
        return branch.refresh(signal).catch(() => branch.latest);
    }
    hasLanded(ticket, base) {
        return this.tools.hasLanded(ticket, base.commit);
    }
    land(entry) {
        return new Promise((settle, fail) => {
            this.waiting.push({ ...entry, settle, fail });
            this.working ??= this.work();
        });
    }
    /** The lease is released only after the last ticket has had its answer. */
    async untilIdle() {
        await this.working;
    }
    /** Whatever arrives while one batch is being checked, or while another job has its turn, makes up the next. */
    async work() {
        const isWanted = () => {
            this.waiting = withoutWithdrawn(this.waiting);
            return this.waiting.length > 0;
        };
        while (this.waiting.length > 0) {
            let batch = this.waiting;
            try {
                const env_1 = { stack: [], error: void 0, hasError: false };
                try {
                    const _turn = merge_queue_addDisposableResource(env_1, this.tools.lease && (await this.tools.lease.take(isWanted)), true);
                    batch = this.waiting.splice(0);
                    await this.settle(batch);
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
                    entry.fail(error);
            }
        }
        this.working = null;
    }
    async settle(batch) {
        const { branch, check, sign, signal, patienceMs } = this.tools;
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        let entries = batch;
        for (let races = 0, lockFailures = 0;;) {
            entries = withoutWithdrawn(entries);
            if (entries.length === 0)
                return;
            const base = await branch.refresh(signal).catch(errors/* messageOf */.bD);
            if (typeof base === "string")
                return settleAll(entries, { kind: "refused", cause: base });
            const stack = await this.stack(entries, base);
            entries = [...stack.keys()];
            if (entries.length === 0)
                return;
            for (const entry of entries)
                entry.onChecking(entries.length);
            const commands = [...new Set(entries.flatMap((entry) => entry.verify))];
            const checked = await check([...stack.values()], commands);
            const signed = checked && (await sign(checked));
            if (signed?.kind === "unsigned")
                return settleAll(entries, signed);
            if (signed?.kind !== "signed")
                return this.split(entries, signed ?? { kind: "returned", base });
            const move = await branch.advance(signed.work, signal);
            if (move.kind === "moved") {
                const warnings = [...signed.warnings, ...(move.warning ? [move.warning] : [])];
                for (const [entry, { id, from }] of stack)
                    entry.settle({ kind: "landed", commit: { id: signed.ids.get(id) ?? id, from }, warnings });
                return;
            }
            // None of these is the fault of any one ticket.
            if (move.kind === "unconfirmed")
                return settleAll(entries, move);
            if (move.kind === "locked") {
                if (++lockFailures === MOST_LOCK_FAILURES)
                    return settleAll(entries, { ...move, kind: "refused" });
            }
            else if (move.kind === "behind") {
                const isLate = races > 0 && patienceMs > 0 && elapsed() > patienceMs;
                if (++races === MOST_RACES || isLate)
                    return settleAll(entries, { kind: "overtaken", times: races });
            }
            else
                return this.split(entries, move);
            // Jobs that lost to the same winner would otherwise meet again.
            const backoffMs = Math.min(25 * 2 ** (races + lockFailures), LONGEST_BACKOFF_MS);
            await (0,promises_.setTimeout)(Math.random() * backoffMs, null, { signal }).catch(() => { });
        }
    }
    /** One ticket's fault must not keep the others from landing. */
    async split(entries, outcome) {
        if (entries.length === 1)
            return settleAll(entries, outcome);
        const half = Math.ceil(entries.length / 2);
        await this.settle(entries.slice(0, half));
        await this.settle(entries.slice(half));
    }
    /** Squashes each ticket onto the one before, and gives the commit of each that fits. */
    async stack(entries, base) {
        const stack = new Map();
        let top = base.commit;
        for (const entry of entries) {
            if (await this.hasLanded(entry, base)) {
                entry.settle({ kind: "already-landed" });
                continue;
            }
            const commit = await entry.squashOnto(top);
            if (commit)
                stack.set(entry, commit);
            // What it conflicts with may yet fail its checks, so it is judged again in the next batch.
            else if (stack.size > 0)
                this.waiting.push(entry);
            else
                entry.settle({ kind: "returned", base });
            top = commit?.id ?? top;
        }
        return stack;
    }
}
function settleAll(entries, landing) {
    for (const entry of withoutWithdrawn(entries))
        entry.settle(landing);
}
function withoutWithdrawn(entries) {
    return entries.filter((entry) => {
        const reason = entry.withdrawal();
        if (reason)
            entry.settle({ kind: "withdrawn", reason });
        return !reason;
    });
}

// EXTERNAL MODULE: ./src/deliver/signing/sign.ts
var sign = __webpack_require__(20960);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var landed = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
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















function openRun(parts, { base, baseBranch, wasShallow, ticketFiles, landed }) {
    const caches = openCaches({ ...parts, base });
    const run = { ...parts, base, wasShallow, ticketFiles, landed, caches, verifier: new verify/* Verifier */.BL(caches), hardStop: shutdown/* hardStop */.cV };
    const dispose = async () => caches?.[Symbol.asyncDispose]();
    return { ...run, queue: baseBranch && openQueue(baseBranch, run), [Symbol.asyncDispose]: dispose };
}
function openCaches(run) {
    const { runtime, base, emit, signal } = run;
    const { repo, options, sandbox } = runtime;
    const verify = (0,options_options/* verifyOf */.Vi)(options);
    if (options.cache.length === 0 || !verify || !sandbox.remapsPaths)
        return null;
    const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "base-cache"));
    const command = (0,project_folder/* inProject */.n)(repo, verify);
    return new BuildCaches({ runtime, command, base: (0,git_base/* shownBase */.fc)(repo, base), reporter, signal });
}
function openQueue(branch, run) {
    const { runtime, base, verifier, signing, github, emit, signal } = run;
    const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "merge-queue"));
    let seen = { commit: base.commit, landed: Promise.resolve(new landed/* Landed */.zL()) };
    const { repo, options } = runtime;
    const patienceMs = options.timeout;
    return new MergeQueue({
        branch,
        lease: options.push ? new BaseLease({ repo, branch: branch.name, reporter, patienceMs, signal }) : null,
        signal: shutdown/* hardStop */.cV,
        patienceMs,
        hasLanded: async ({ id, origin }, commit) => {
            if (seen.commit !== commit)
                seen = { commit, landed: (0,landed/* landedIn */.E2)(repo.git, `${base.commit}..${commit}`) };
            return (await seen.landed).find(id, origin) !== undefined;
        },
        sign: (checked) => (0,sign/* signWork */.O)({ signing, repo, github, signal: shutdown/* hardStop */.cV }, checked, [checked.from]),
        check: async (squashes, commands) => {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const limits = context_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, signal), false);
                const settings = context_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* shownBase */.fc)(repo, base)), false);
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

// EXTERNAL MODULE: ./src/backlog/plan.ts + 8 modules
var backlog_plan = __webpack_require__(28085);
// EXTERNAL MODULE: ./src/backlog/record.ts
var backlog_record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/backlog/result.ts
var backlog_result = __webpack_require__(42726);
// EXTERNAL MODULE: ./src/git/clone-limits.ts
var clone_limits = __webpack_require__(75926);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/project/lint.ts
var lint = __webpack_require__(20176);
;// CONCATENATED MODULE: ./src/commands/default-verify.ts
// With no `verify`, work is checked with the commands that `init` would write, provided that they pass on the base.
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














const ADVICE = "Set `verify` to a command such as `npm test`.";
const LONGEST_COMMAND = 200;
/** The tickets that are to be worked on, and have no `verify` of the user's or of their own. */
function ticketsWithoutVerify(options, { plan }) {
    if (!(0,target/* deliveryRules */.SU)(options).commits || (0,options_options/* verifyOf */.Vi)(options))
        return [];
    const tickets = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [ticket] : []));
    return tickets.filter(({ verify }) => verify.every((command) => command === options_options/* NONE */.x3));
}
/** What checks those tickets. Null if there are none. */
async function findDefaultVerify(options, repo, planned) {
    if (ticketsWithoutVerify(options, planned).length === 0)
        return null;
    if (planned.baseBranch)
        throw new errors/* UsageError */.eb(`\`deliver: merge\` lands only work that has passed \`verify\`. ${ADVICE}`);
    if (options.verify === options_options/* NONE */.x3)
        return { kind: "none", why: "`verify` is `none`" };
    if (options.isolation === "none")
        return {
            kind: "none",
            why: "`verify` is not set, and Offshoot runs no command of its own choice outside the sandbox",
        };
    // Most runs have a `verify`, and need not load what is known of each ecosystem.
    const { defaultCommands } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8376), __webpack_require__.e(9584)]).then(__webpack_require__.bind(__webpack_require__, 19584));
    const { setup, verify } = await defaultCommands(repo, planned.base.commit);
    if (!verify)
        return { kind: "none", why: "`verify` is not set, and no test command was found in the project" };
    const needsSetup = !options.setup && setup !== "";
    return { kind: "found", verify, setup: needsSetup ? setup : null };
}
/** `given` has the flags or inputs. A `guard` in the settings file may be meant for other runs. */
function requireTestsForProof(options, given, { plan }, repo, found) {
    if (!(0,target/* deliveryRules */.SU)(options).commits)
        return;
    for (const { ticket, reason } of plan) {
        if (!ticket || reason)
            continue;
        const level = ticket.testProof ?? options.testProof;
        const isAskedFor = level === "require" || (level === "guard" && given.testProof === "guard");
        if (!isAskedFor)
            continue;
        const { verify, testCommand, notVerified } = (0,verify_commands/* verifyCommands */.I)(ticket, options, repo, found);
        if (testCommand || verify.some(lint/* runsMoreThanLint */.I))
            continue;
        const why = notVerified ? `would be ${notVerified}` : "has a `verify` that only lints";
        throw new errors/* UsageError */.eb(`\`test-proof: ${level}\` needs tests to run, but ${ticket.id} ${why}. ${ADVICE}`);
    }
}
/** Commands that fail on the base would fail all work, so the run goes on without them. */
async function tryOnBase(run, options) {
    const { defaultVerify, runtime } = run;
    if (defaultVerify?.kind !== "found")
        return run;
    const why = await whyItFails(run, defaultVerify.verify);
    if (why === null)
        return run;
    const setup = defaultVerify.setup ? null : runtime.setup;
    return { ...run, defaultVerify: { kind: "none", why }, runtime: { ...runtime, options, setup } };
}
/** Null if it passes. */
async function whyItFails(run, command) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, base, verifier, emit, signal } = run;
        const { repo, options } = runtime;
        const reporter = new report_reporter/* Reporter */.a(emit, commandLogs(run, "default-verify"));
        reporter.notice(`\`verify\` is not set. Trying the project's own commands on the base: ${shown(command)}`);
        // They may read history and tags, as `git describe` does.
        await (0,remote/* deepen */.gN)(repo, signal).catch((error) => reporter.warn(`This shallow clone could not be deepened: ${(0,errors/* messageOf */.bD)(error)}`));
        const limits = default_verify_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, signal), false);
        const settings = default_verify_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* shownBase */.fc)(repo, base)), false);
        const { failure, commands } = await verifier.run({
            commit: await (0,git_commit/* readCommit */.kN)(repo.git, base.commit),
            commands: [(0,project_folder/* inProject */.n)(repo, command)],
            runtime,
            settings,
            fork: base.commit,
            baseAtStart: base.commit,
            label: "base",
            signal: limits.signal,
        });
        if (!failure)
            return null;
        const failed = commands.at(-1);
        const log = failed?.log ? ` (see ${failed.log} in the report folder)` : "";
        return `\`verify\` is not set, and \`${shown(failed?.command ?? command)}\` fails on the base${log}`;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        default_verify_disposeResources(env_1);
    }
}
function shown(command) {
    return (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(command.replaceAll("\n", "; ")), LONGEST_COMMAND);
}

// EXTERNAL MODULE: ./src/commands/prepare.ts + 4 modules
var prepare = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/commands/rules/branch-rules.ts + 2 modules
var branch_rules = __webpack_require__(35546);
// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var rules_signing = __webpack_require__(45429);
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





























/** The `run` command. A `UsageError` means that nothing was started. */
async function runCommand(asked, repo, caller, extension) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _clone = run_addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* warnerFor */.j)(caller)), true);
        const installs = run_addDisposableResource(env_1, (0,prepare/* startInstalls */.R)(asked, caller), true);
        const planned = await (0,backlog_plan/* planRun */.n)(asked, repo, caller, extension);
        const { plan, catalog, warnings, isReadOnly } = planned;
        const options = isReadOnly ? { ...asked, deliver: "report" } : asked;
        const baseBranch = isReadOnly ? null : planned.baseBranch;
        await (0,refs/* requireBranchName */.v)(repo.git, (0,contract_ticket/* branchOf */.W0)(plan[0]?.id ?? "ticket", options.branchPrefix));
        const defaultVerify = await findDefaultVerify(options, repo, { ...planned, baseBranch });
        const ownOptions = caller.ownOptions ?? {};
        requireTestsForProof(options, ownOptions, planned, repo, defaultVerify);
        warnings.push(...(0,clone_limits/* limitsOfClone */.h)(repo));
        if (options.push && (0,target/* deliveryRules */.SU)(options).commits)
            warnings.push(...(await askRemote(options, repo, plan, caller.signal)));
        const github = await githubFor(options, repo, planned, caller.signal);
        const rules = await (0,branch_rules/* checkBranchRules */.e)(options, repo, planned, github, caller.signal);
        warnings.push(...rules.warnings);
        const hasCommits = (0,target/* deliveryRules */.SU)(options).commits && plan.some(({ reason }) => !reason);
        const tools = { repo, github, signal: caller.signal, warn: (message) => void warnings.push(message) };
        const signing = hasCommits ? await (0,rules_signing/* chooseSigning */.T)(options, rules.signatures, tools) : null;
        const callsModel = extension?.request?.kind !== "check";
        const prepared = run_addDisposableResource(env_1, await (0,prepare/* prepareAgents */.W)(options, caller, { repo, folder: repo.path, catalog }, { maxUsd: options.maxRunCost, callsModel, installs }), true);
        const setup = (defaultVerify?.kind === "found" && defaultVerify.setup) || options.setup;
        const withSetup = { ...prepared.runtime, options: { ...options, setup } };
        const runtime = run_addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)(withSetup, repo, caller.trustedCommit ?? planned.base.commit), true);
        warnings.push(...unusedCaches(runtime));
        const claim = run_addDisposableResource(env_1, plan[0]?.reason ? null : await extension?.claim?.(), true);
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        const { identity, recordEnding } = await (0,backlog_record/* newRun */.uH)(options, repo);
        const emit = (0,recorder/* recorder */.tT)(runtime.secrets, caller.show, (0,external_node_path_.join)(identity.reportDir, recorder/* EVENTS_FILE */.Pc));
        const parts = { ...identity, runtime, agents: prepared.agents, github, signing, emit, signal: caller.signal };
        const opened = run_addDisposableResource(env_1, openRun({ ...parts, claim, defaultVerify, savedOptions: (0,saved_options/* optionsToSave */.zV)(options, caller.given, repo, runtime.secrets) }, { ...planned, baseBranch }), true);
        const tickets = plan.map(({ id, title, state, dependsOn }) => ({ id, title, state, dependsOn }));
        emit({ type: "run_started", runId: opened.id, tickets });
        caller.onStart?.(identity);
        for (const message of warnings)
            emit({ type: "warning", message });
        const run = await tryOnBase(opened, options);
        try {
            // The commands that were found may have failed on the base, and no ticket has started yet.
            requireTestsForProof(options, ownOptions, planned, repo, run.defaultVerify);
        }
        catch (error) {
            await recordEnding(2);
            throw error;
        }
        const results = (0,next_command/* withNextCommands */.Ey)(await runBacklog(run, plan, extension?.outputCheckOf), plan, runtime, caller);
        await (0,transcripts/* pruneTranscripts */.c)(options, repo).catch((error) => emit({ type: "warning", message: `An old conversation could not be deleted: ${(0,errors/* messageOf */.bD)(error)}` }));
        const more = await extension?.conclude?.(run, results);
        const own = (0,backlog_result/* runResult */.X)(identity, results, elapsed());
        const result = await (0,backlog_result/* finishRun */.J)({ ...own, ...more, success: own.success && more?.success !== false }, emit);
        const exitCode = result.success ? 0 : ((0,shutdown/* signalCode */.S2)() ?? extension?.failureCode?.(results) ?? 1);
        await recordEnding(exitCode);
        return { result, exitCode };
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
function unusedCaches({ options, sandbox }) {
    const { cache, cacheDir } = options;
    const verify = (0,options_options/* verifyOf */.Vi)(options);
    if (!sandbox.remapsPaths && (cache.length > 0 || cacheDir))
        return [
            "`cache` and `cache-dir` are not used with `isolation: none`, where each checkout is at a path of its own.",
        ];
    return cache.length > 0 && !verify ? ["`cache` is not used, since there is no `verify` to fill it on the base."] : [];
}
/** Fetches the work in progress, and refuses branches that could not be pushed. Gives any warning. */
async function askRemote(options, repo, plan, signal) {
    const branches = plan.flatMap(({ id, reason }) => (reason ? [] : (0,contract_ticket/* branchOf */.W0)(id, options.branchPrefix)));
    const [wip, names] = await Promise.allSettled([(0,store_wip/* fetchWip */.$R)(repo, signal), (0,remote/* clashOnRemote */.vX)(repo, branches, signal)]);
    const clash = names.status === "fulfilled" ? names.value : null;
    // Work can land without its branch.
    if (clash && !(0,target/* deliveryRules */.SU)(options).movesBase)
        throw new errors/* UsageError */.eb(clash);
    const warnings = clash ? [clash] : [];
    if (wip.status === "rejected" && !signal.aborted)
        warnings.push(`The remote could not be asked for work in progress: ${(0,errors/* messageOf */.bD)(wip.reason)}`);
    return warnings;
}
async function githubFor(options, repo, planned, stop) {
    const { push } = options;
    const { commits, opensPull } = (0,target/* deliveryRules */.SU)(options);
    const { github, base, plan } = planned;
    // For the rules of the branches, and for the pull request that a protected base is given instead.
    if (!opensPull)
        return github ?? (commits && push ? (0,connect/* connectIfPossible */.X)(repo, stop) : null);
    if (!push)
        throw new errors/* UsageError */.eb("`deliver: pr` has to push. Leave `push` on, or use `deliver: commit`.");
    if (!(0,remote/* branchOfRef */.V4)(repo, base.ref) && (0,backlog_plan/* usesBase */.s)(plan.map(({ ticket }) => ticket))) {
        throw new errors/* UsageError */.eb(`A pull request goes into a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not a branch. Set \`base\` to one.`);
    }
    return github ?? (0,connect/* connect */.N)(repo, "deliver: pr", stop);
}


/***/ }),

/***/ 91355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ withNextCommands),
/* harmony export */   NN: () => (/* binding */ commandOn),
/* harmony export */   b: () => (/* binding */ whereFlags),
/* harmony export */   cI: () => (/* binding */ refusePlaceholder),
/* harmony export */   hQ: () => (/* binding */ nextCommand)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _report_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53877);




/** The work has passed its checks, and only its delivery failed. */
const UNDELIVERED = ["base-in-use", "base-busy", "base-protected", "sign-failed", "push-refused", "pr-refused"];
/** The files are there to be mended. */
const IN_THE_FILES = ["verify-failed", "no-failing-test", "conflict", "nested-repository", "unreadable-file"];
const BREAKS_RULE = ["out-of-scope", "secret-in-diff", "filtered-file", "diff-too-large"];
const ACCEPT_TESTS = " --test-proof warn";
const YOUR = { answer: "YOUR ANSWER", feedback: "YOUR FEEDBACK", tests: "YOUR TESTS" };
function refusePlaceholder(text) {
    if (text && Object.values(YOUR).includes(text))
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Put your own words in place of '${text}'.`);
}
/** `flags` and `text` each start with a space. */
function commandOn(id, name, flags, text = "") {
    const words = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(id) + text;
    return `offshoot ${name}${id.startsWith("-") ? `${flags} -- ${words}` : ` ${words}${flags}`}`;
}
/** What to type after a ticket's ending. Null after a landing. */
function nextCommand({ id, code, landedOn, pullRequest, bundle, isOpen, hasDoubtfulTests }, { where, again, hasVerify }) {
    const command = (name, flags = "") => commandOn(id, name, flags + where);
    const tell = (text) => commandOn(id, "continue", where, ` '${text}'`);
    const logs = (flags) => `offshoot logs${flags} --ticket ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(id)}${where}`;
    if (landedOn || (code === "done" && !isOpen))
        return null;
    if (code === "busy")
        return logs(" --follow");
    if (code === "not-ready")
        return again && `${again} --status 'ITS STATUS'`;
    if (code === "blocked")
        return `offshoot list${where}`;
    if (code === "done")
        return command("discard");
    if (!isOpen)
        return code === null || code === "no-change" ? logs("") : again;
    if (code === null && pullRequest)
        return `gh pr view --web ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(pullRequest.url)}`;
    if (code === "worktree-failed")
        return again ?? command("check");
    if (code === null) {
        const verify = hasVerify ? "" : ` --verify '${YOUR.tests}'`;
        return command("check", ` --deliver merge${verify}${hasDoubtfulTests ? ACCEPT_TESTS : ""}`);
    }
    if (code === "tests-weakened")
        return command("check", ACCEPT_TESTS);
    if (UNDELIVERED.includes(code))
        return command("check");
    // Work that broke a rule is in a bundle, and no longer in the worktree.
    if (IN_THE_FILES.includes(code) || (BREAKS_RULE.includes(code) && !bundle))
        return `${command("shell")}; ${command("check")}`;
    if (code === "needs-input")
        return tell(YOUR.answer);
    return tell(code === "no-change" || code === "review-rejected" ? YOUR.feedback : "Go on.");
}
function withNextCommands(results, plan, { options, secrets }, { given = {}, commandLine }) {
    if (!commandLine)
        return results;
    const [where, again] = [whereFlags(given), secrets.mask(commandLine)];
    return results.map((result, index) => {
        const { reason, branch, worktreePath, cleanup } = result;
        const isOpen = branch !== null && worktreePath !== null && !cleanup?.removed;
        const hasOwnVerify = plan[index]?.ticket?.verify.some((command) => command !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3);
        const hasVerify = Boolean((0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyOf */ .Vi)(options) || hasOwnVerify);
        const ending = {
            ...result,
            code: reason?.code ?? null,
            isOpen,
            hasDoubtfulTests: (0,_report_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .needsReading */ .oA)(result.testChanges),
        };
        return { ...result, next: nextCommand(ending, { where, again, hasVerify }) };
    });
}
function whereFlags({ repo }) {
    return repo && repo !== "." ? ` --repo ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(repo)}` : "";
}


/***/ }),

/***/ 50840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ requireWithheld),
/* harmony export */   w: () => (/* binding */ layersOf),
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







/** These say which tickets one command is for, or where its output goes. The base is in the spec itself. */
function isForOneCommand(key) {
    const { group } = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key);
    return group === "Output" || group === "Audit" || (group === "Task" && key !== "skill" && key !== "args");
}
/** Without `given`, all of them count as flags. */
function optionsToSave(options, given, repo, secrets) {
    const saved = { folder: repo.projectFolder, flags: {}, settings: {}, withheld: [] };
    const usual = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$i)();
    for (const key of _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ.filter((each) => !isForOneCommand(each))) {
        // Left to follow `deliver`, or a later `deliver: merge` would push the base.
        const isImplied = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(options[key], usual[key]) || (key === "push" && options.deliver === "pr");
        const isFlag = given ? key in given : !isImplied;
        if (isImplied && !isFlag)
            continue;
        const value = withFullPaths(key, options[key], repo);
        if (!mayHoldSecret(key, value, secrets))
            saved[isFlag ? "flags" : "settings"][key] = value;
        else
            saved.withheld.push(key);
    }
    return given?.protect && saved.flags.protect ? withProtectSplit(saved, options.protect, given.protect) : saved;
}
/** The patterns of the settings file are saved as settings, so that a later change to that file still counts. */
function withProtectSplit(saved, all, fromFlags) {
    return {
        ...saved,
        flags: { ...saved.flags, protect: fromFlags },
        settings: { ...saved.settings, protect: all.filter((pattern) => !fromFlags.includes(pattern)) },
    };
}
/** The next command may be typed in another folder. */
function withFullPaths(key, value, repo) {
    if (Array.isArray(value))
        return value.map((item) => withFullPaths(key, item, repo));
    if (typeof value !== "string")
        return value;
    const isJsonFile = (key === "mcpConfig" || key === "outputSchema") && !(0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isInlineJson */ .sW)(value);
    const isPath = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key).takes === "path" || isJsonFile || (key === "skill" && /[\\/]|\.md$/.test(value));
    // A bare name for claude is looked for on PATH.
    return isPath && !(key === "claudePath" && !/[\\/]/.test(value)) ? (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .userPath */ .rZ)(value, repo.host) : value;
}
function mayHoldSecret(key, value, secrets) {
    // A server's token is often written straight into these, and named in no `secrets`.
    const hasServerVariables = key === "mcpConfig" && /"(env|headers)"\s*:/.test(String(value));
    return hasServerVariables || !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(secrets.maskJson(value), value);
}
/** What was saved, in two layers: flags, which come before today's settings file, and the rest, which comes after it. */
function layersOf(saved, given, env) {
    const all = { ...saved?.settings, ...saved?.flags };
    const outdated = given.deliver && given.deliver !== "pr" ? ["stack", "autoMerge"] : [];
    // Leave to push a ticket's branch is no leave to push the base.
    if (given.deliver === "merge" && all.deliver !== "merge")
        outdated.push("push");
    // A pull request has to push, whatever an earlier delivery was told.
    if (given.deliver === "pr" && all.push === false)
        outdated.push("push");
    const current = (layer = {}) => Object.fromEntries(Object.entries(layer).filter(([key]) => !outdated.some((each) => each === key)));
    const [flags, settings] = [current(saved?.flags), current(saved?.settings)];
    // The files may hold an earlier secret's value, so it stays one for as long as it is set. `env` may pass secrets too.
    const withEarlier = (key) => {
        const names = given[key];
        if (!names)
            return {};
        const earlier = (flags[key] ?? []).filter((name) => env[name] !== undefined);
        return { [key]: [...new Set([...earlier, ...names])] };
    };
    return { flags: { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .combine */ .kg)(given, flags), ...withEarlier("secrets"), ...withEarlier("env") }, settings };
}
/** Going on without an option that could not be saved might pass work that it would have failed. */
function requireWithheld(saved, given, isNeeded) {
    const missing = _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ.filter((key) => saved?.withheld.includes(key) && !(key in given) && isNeeded(key));
    if (missing.length === 0)
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(missing.map((key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(key)}`))} may have held a secret, and so was not saved with the ticket. Give it again.`);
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
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(68423);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98120);
/* harmony import */ var _state_github_stacks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99648);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90113);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72257);
/* harmony import */ var _pull_hold_back_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4154);
/* harmony import */ var _push_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15309);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(900);
/* harmony import */ var _signing_sign_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20960);















const WORKFLOW_REFUSED = /refusing to allow .* workflow/;
/** `deliver: commit`. The work is on the ticket's branch already. It is signed, and under `push` it goes to the remote. */
class BranchDelivery {
    context;
    constructor(context) {
        this.context = context;
    }
    deliver(work) {
        return this.deliverTo(this.context.branch.spec.branch, work);
    }
    /** `name` is the branch on the remote. */
    async deliverTo(name, work) {
        const sent = await this.send(work, name, { isFinished: true });
        if (sent.kind === "pushed")
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({ pushed: this.context.branch.spec.push });
        if (sent.kind === "behind")
            return { kind: "behind", commit: sent.tip, isBase: false };
        const base = await this.baseWithNewWorkflows(sent.cause);
        return base ? { kind: "behind", commit: base, isBase: true } : (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, await this.failed(sent));
    }
    /** By a push where that harms nobody's commits, else in a bundle. */
    async deliverUnfinished(work, _report, reason) {
        const { spec, reporter } = this.context.branch;
        let sent = await this.send(work, spec.branch, { isFinished: false });
        const merged = await this.mergeWhatIsInTheWay(sent);
        if (merged)
            sent = await this.send(merged, spec.branch, { isFinished: false });
        if (sent.kind === "pushed")
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({ pushed: spec.push }, reason);
        const cause = sent.kind === "behind" ? "it conflicts with new commits on the remote" : sent.cause;
        if (spec.push)
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .bundleCheckpoint */ .D)(this.context, cause);
        else
            reporter.warn(`The checkpoint could not be signed: ${cause}`);
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
    }
    /** GitHub must not merge a head that has come to fail. */
    async deliverNothingNew(_report, reason) {
        const { github, branch } = this.context;
        const { spec, position, reporter } = branch;
        if (!github || !(0,_checks_check_js__WEBPACK_IMPORTED_MODULE_12__/* .isFixable */ .G4)(reason.code))
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
        const change = {
            branch: spec.branch,
            tip: position.tip,
            why: "its work no longer passes the checks",
            restoresAutoMerge: spec.autoMerge,
            mayBeUnseen: mayNotSeePulls(spec.target),
            upkeep: null,
        };
        const prepared = await (0,_pull_hold_back_js__WEBPACK_IMPORTED_MODULE_7__/* .prepareForChange */ .H)(github, change, reporter);
        if (prepared.kind === "refused")
            reporter.warn(`The work no longer passes its checks, but ${prepared.cause}`);
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_11__/* .delivered */ .b)({}, reason);
    }
    /** Signs the branch, and under `push` pushes it. */
    async send(work, name, { isFinished }) {
        const { branch, github, hardStop: signal } = this.context;
        const { spec, repo, reporter, position, published } = branch;
        const known = [position.fork, position.base, published.pull?.head ?? position.base];
        const signed = await (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_10__/* .signWork */ .O)({ signing: spec.signing, repo, github, signal }, work, known);
        if (signed.kind !== "signed")
            return signed;
        reporter.warn(...signed.warnings);
        const tip = await branch.replaceTip(signed.work.id);
        if (tip !== signed.work.id)
            return { kind: "behind", tip };
        if (!spec.push)
            return { kind: "pushed" };
        const prepared = await this.preparePull(name, tip, isFinished);
        if (prepared.kind === "refused")
            return prepared;
        reporter.step("deliver", `push ${name}`);
        return (0,_push_js__WEBPACK_IMPORTED_MODULE_8__/* .pushBranch */ .TV)(repo, name, signed.work, signal);
    }
    async preparePull(name, commit, isFinished) {
        const { branch, github } = this.context;
        const { spec, repo, reporter, published } = branch;
        const isOwnBranch = name === spec.branch;
        const fetched = isOwnBranch ? await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .trackingRef */ .lu)(repo, name)) : null;
        const tip = fetched ?? published.pull?.head;
        if (!github || !tip || tip === commit)
            return { kind: "prepared" };
        // A protected base gets a pull request in place of a landing.
        const keepsPullUp = spec.target.kind === "own-pull" || spec.target.kind === "base";
        const change = {
            branch: name,
            tip,
            why: "it was for an earlier commit",
            restoresAutoMerge: spec.autoMerge && isOwnBranch,
            mayBeUnseen: mayNotSeePulls(spec.target),
            upkeep: keepsPullUp ? { isFinished, wishesDraft: spec.draft } : null,
        };
        return (0,_pull_hold_back_js__WEBPACK_IMPORTED_MODULE_7__/* .prepareForChange */ .H)(github, change, reporter);
    }
    /** Null if nothing is in the way, if that conflicts, or if the merge may not be pushed. */
    async mergeWhatIsInTheWay(sent) {
        const { branch, gate } = this.context;
        const other = await this.commitInTheWay(sent);
        if (!other)
            return null;
        const { conflicts } = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_13__/* .online */ .WD)(branch.repo), branch.position.tip, other);
        if (conflicts.length > 0)
            return null;
        if (sent.kind === "behind")
            await branch.mergeIn(other);
        else
            await (0,_branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBaseInto */ .a)(branch, other);
        const merged = await gate.checkpoint();
        return merged.kind === "checked" ? merged.work : null;
    }
    async commitInTheWay(sent) {
        if (sent.kind === "behind")
            return sent.tip;
        return sent.kind === "refused" ? this.baseWithNewWorkflows(sent.cause) : null;
    }
    /** GitHub compares a new branch with the base's tip, and takes being behind on a workflow for an edit of it. */
    async baseWithNewWorkflows(refusal) {
        const { branch, hardStop } = this.context;
        const { spec, repo, position } = branch;
        if (!WORKFLOW_REFUSED.test(refusal) || spec.target.kind === "foreign-pull")
            return null;
        const base = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchBranch */ .D_)(repo, spec.baseName, hardStop).catch(() => null);
        if (!base || (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, base, position.tip)))
            return null;
        const changed = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(repo.git, position.fork, base);
        return changed.some((path) => path.startsWith(".github/workflows/")) ? base : null;
    }
    async failed({ kind, cause }) {
        const { branch, push } = this.context.branch.spec;
        if (push)
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBundle */ .M)(this.context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch));
        if (kind === "unsigned")
            return (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_10__/* .signFailed */ .v)(cause);
        return {
            code: "push-refused",
            message: `${branch} could not be pushed: ${cause}\n${(0,_refusals_js__WEBPACK_IMPORTED_MODULE_9__/* .adviceForPush */ .Q)(cause)} The work is in the bundle.`,
        };
    }
}
/** A workflow that only pushes branches need not be allowed to see pull requests. */
function mayNotSeePulls({ kind }) {
    return kind === "branch" || kind === "base";
}
/** An earlier run may have pushed the ticket's branch. It goes only if all that it holds is delivered. */
async function deleteTicketBranch({ branch, github, hardStop }, work) {
    const { spec, repo, reporter } = branch;
    const tip = spec.push ? await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .trackingRef */ .lu)(repo, spec.branch)) : null;
    if (!tip || !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, tip, work.id)))
        return;
    const obstacle = github ? await (0,_state_github_stacks_js__WEBPACK_IMPORTED_MODULE_5__/* .moveStackedPulls */ .r6)(github, spec.branch, spec.baseName, { mayBeUnseen: true }) : null;
    const error = obstacle ?? (await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .deleteRemoteBranch */ .SE)(repo, spec.branch, tip, hardStop).catch(_contract_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD));
    if (error !== null)
        reporter.warn(`${spec.branch} stays on the remote: ${error}`);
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
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(98120);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(33621);













const LARGEST_POINTER = 1024;
/** Writes work that cannot be pushed to a file, which outlasts the runner as part of the report folder. */
async function writeBundle(context, workRef) {
    const { reportDir } = context;
    const { repo, spec, reporter } = context.branch;
    const { branch } = spec;
    const fork = await context.branch.newestOfBase();
    const ref = await withoutSecrets(context.branch, fork, workRef);
    const short = await repo.git.run(["rev-parse", "--short=8", ref]);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(reportDir, `${branch.replaceAll("/", "-")}-${short}.bundle`);
    await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);
    // Run in any clone that has the base, this puts the work on a new branch.
    const restore = [`git fetch ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(path)} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(`${ref}:refs/heads/${branch}-${short}`)}`];
    if (await copyLfsContent(repo, fork, ref, `${path}.lfs`)) {
        restore.push(`cp -R ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
    }
    reporter.bundled(path, restore.join(" && "));
}
/**
 * The ref to bundle. Workflows upload the report folder, so a history that holds a secret stays in this clone.
 * The clone may end with the job, so the files go into the bundle all the same, masked and as one commit.
 */
async function withoutSecrets(branch, fork, workRef) {
    const { repo, spec, runtime, reporter, published } = branch;
    const commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_7__/* .unpublishedCommits */ .G)(repo, workRef, published.pull ? [fork, published.pull.head] : [fork]);
    const leaks = await (0,_checks_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_3__/* .leaksIn */ .W)({ repo, secrets: runtime.secrets, commits });
    if (leaks.length === 0)
        return workRef;
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .changesBetween */ .iv)(repo.git, fork, workRef);
    const oversize = await (0,_checks_size_js__WEBPACK_IMPORTED_MODULE_4__/* .oversizeChanges */ .R)(repo.git, changes);
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redactions */ .xn)({ repo, secrets: runtime.secrets, changes, oversize });
    const ref = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__/* .againIfPruned */ .Gu)(repo, async () => {
        const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .editTree */ .nf)(repo.git, await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .treeOf */ .g7)(repo.git, workRef), edits, runtime.scratch);
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .commitTree */ .SC)(repo, tree, [fork], "Unfinished work, with secrets masked");
        return (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__/* .hold */ ._2)(repo.git, spec.branch, commit);
    });
    reporter.warn(`The bundle has the work as one commit, with secrets masked, since its history holds ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(leaks.map(({ place }) => place))}. That history is in this clone alone, at ${workRef}.`);
    if (leftOut.length > 0)
        reporter.warn(`The bundle leaves out ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(leftOut)}, for size.`);
    return ref;
}
/** In place of a push of unfinished work. */
async function bundleCheckpoint(context, whyNotPushed) {
    const { spec, reporter } = context.branch;
    // A bundle of held work has the branch's commits in it as well.
    if (!reporter.collected.bundle)
        await writeBundle(context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .headRef */ .uO)(spec.branch));
    reporter.warn(`The checkpoint is in the bundle, since it was not pushed: ${whyNotPushed}`);
}
/** A bundle holds only the pointers of Git LFS. */
async function copyLfsContent(repo, fork, ref, folder) {
    if (!(0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .hasLfs */ .UM)(repo))
        return false;
    const ids = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .blobIds */ .Gw)((await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .changesBetween */ .iv)(repo.git, fork, ref)).map(({ after }) => after));
    const sizes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .blobSizes */ .Iv)(repo.git, ids);
    const smallIds = ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_POINTER);
    const small = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .readBlobs */ .b4)(repo.git, smallIds);
    const sources = (await Promise.all([...small.values()].map((blob) => (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_8__/* .lfsContentPath */ .Yg)(repo, blob)))).flatMap((path) => path ?? []);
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
/* harmony export */   H: () => (/* binding */ baseBusy),
/* harmony export */   X: () => (/* binding */ MergeDelivery)
/* harmony export */ });
/* harmony import */ var _branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96436);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81586);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86863);
/* harmony import */ var _state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4039);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24721);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5545);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72257);
/* harmony import */ var _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93546);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(900);
/* harmony import */ var _signing_sign_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20960);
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











// GH006 is a branch protection rule, and GH013 a ruleset.
const PROTECTED = /GH006:|GH013:|protected branch/i;
function baseBusy(baseName, times) {
    return {
        code: "base-busy",
        message: `${baseName} moved ${times} times while the work was being checked on it. Run again when it is quieter; no model is needed.`,
    };
}
/** `deliver: merge`. The work lands on the base through the merge queue. */
class MergeDelivery {
    context;
    queued;
    constructor(context, queued) {
        this.context = context;
        this.queued = queued;
    }
    async deliver(work, report) {
        const { spec, reporter } = this.context.branch;
        const { baseName } = spec;
        const landing = await this.wait(work, report.summary);
        switch (landing.kind) {
            case "landed":
                reporter.warn(...landing.warnings);
                return this.landed(work, landing.commit);
            case "returned":
                return { kind: "behind", commit: landing.base.commit, isBase: true };
            case "already-landed":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)({ code: "done", message: `Another job landed this ticket on ${baseName} meanwhile.` });
            case "withdrawn":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)(landing.reason);
            case "in-use":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)({
                    code: "base-in-use",
                    message: `${baseName} cannot move: ${landing.cause}, and run again; no model is needed.`,
                });
            case "overtaken":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)(baseBusy(baseName, landing.times));
            case "unconfirmed":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)({
                    code: "base-busy",
                    message: `The work was pushed to ${baseName}, which could not be read back: ${landing.cause}\nRun again, to skip the ticket if it landed or else to land it; no model is needed.`,
                });
            case "unsigned":
                return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .stopped */ .c)((0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_8__/* .signFailed */ .v)(landing.cause));
            case "refused":
                return this.deliverAsBranch(work, report, landing.cause);
        }
    }
    async deliverUnfinished(work, report, reason) {
        const { github, branch } = this.context;
        const outcome = await new _branch_js__WEBPACK_IMPORTED_MODULE_5__/* .BranchDelivery */ .v(this.context).deliverUnfinished(work, report, reason);
        // An earlier run may have opened a pull request for the branch, because the base was protected.
        const mayHavePull = branch.published.tip !== null && outcome.facts.pushed;
        if (github && mayHavePull)
            await new _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .PullRequestDelivery */ .v(this.context, github).updateIfOpen(report, reason);
        return outcome;
    }
    deliverNothingNew(report, reason) {
        return new _branch_js__WEBPACK_IMPORTED_MODULE_5__/* .BranchDelivery */ .v(this.context).deliverNothingNew(report, reason);
    }
    async wait(work, summary) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { branch, gate } = this.context;
            const { spec, reporter } = branch;
            const { queue, deadline, signal, permit } = this.queued;
            reporter.step("queue", `waiting to land on ${spec.baseName}`);
            // Time that is spent waiting for other tickets does not count against this one.
            const _paused = __addDisposableResource(env_1, deadline.pause(), false);
            permit?.release();
            branch.workspace.expectRemoval(!spec.keep);
            const landing = await queue.land({
                id: spec.ticket.id,
                origin: spec.origin,
                verify: spec.verify,
                withdrawal: () => (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_4__/* .abortReason */ .Js)(signal),
                onChecking: (size) => reporter.step("queue", size > 1 ? `checking in a batch of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(size, "ticket")}` : "checking"),
                squashOnto: (parent) => (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_2__/* .againIfPruned */ .Gu)(branch.repo, () => gate.squash(work, parent, summary)),
            });
            if (landing.kind !== "returned")
                return landing;
            branch.workspace.expectRemoval(false);
            reporter.step("queue", `sent back, to continue from the new ${spec.baseName}`);
            await permit?.acquire();
            return landing;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    async landed(work, squash) {
        const { spec, repo, reporter } = this.context.branch;
        const stat = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_10__/* .diffStat */ .A5)(repo.git, squash.from, squash.id);
        const dropped = await (0,_state_read_fork_point_js__WEBPACK_IMPORTED_MODULE_3__/* .droppedCommits */ .B)(repo.git, work.from, squash.from);
        if (dropped.length > 0)
            reporter.warn(`${(0,_branch_merge_base_js__WEBPACK_IMPORTED_MODULE_0__/* .droppedText */ .K)(spec, dropped)} It landed without them.`);
        await (0,_branch_js__WEBPACK_IMPORTED_MODULE_5__/* .deleteTicketBranch */ .s)(this.context, work);
        const facts = { ...stat, commit: squash.id, landedOn: spec.baseName, pushed: spec.push };
        return { ...(0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .delivered */ .b)(facts), cleanup: { mergedTip: work.id } };
    }
    /** The remote keeps the base from moving. A protected base gets a pull request, where that can be done. */
    async deliverAsBranch(queued, report, cause) {
        const { branch, gate } = this.context;
        const { spec, reporter } = branch;
        const work = await gate.withMark(queued);
        const isSaved = work === queued || (await branch.save(work));
        if (!isSaved)
            return { kind: "behind", commit: branch.position.tip, isBase: false };
        const code = PROTECTED.test(cause) ? "base-protected" : "push-refused";
        const github = code === "base-protected" && !(0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .refusesCommits */ .E)(cause) && this.context.github;
        const delivery = github ? new _pull_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .PullRequestDelivery */ .v(this.context, github) : new _branch_js__WEBPACK_IMPORTED_MODULE_5__/* .BranchDelivery */ .v(this.context);
        const outcome = await delivery.deliver(work, report);
        if (outcome.kind === "behind" || !outcome.facts.pushed)
            return outcome;
        if (outcome.reason)
            reporter.warn(outcome.reason.message);
        const { pullRequest } = outcome.facts;
        const lines = [
            `${spec.baseName} could not be pushed: ${cause}`,
            `The checked work is on ${spec.branch}. ${(0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .adviceForPush */ .Q)(cause)}`,
            ...(pullRequest ? [`A pull request was opened instead: ${pullRequest.url}`] : []),
        ];
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_9__/* .delivered */ .b)(outcome.facts, { code, message: lines.join("\n") });
    }
}


/***/ }),

/***/ 4154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ prepareForChange),
/* harmony export */   d: () => (/* binding */ holdBack)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67948);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35780);
/* harmony import */ var _state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28170);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58466);
// What keeps a pull request from being merged. It comes before the push, so that no kill leaves a ready pull request
// with unfinished work, or auto-merge on for a commit that it was not meant for.






/** The notes are written first. Without them, a rerun would take these changes for a person's, and leave them. */
async function holdBack(github, state, hold, reporter) {
    let pull = state.raw;
    const turnsOff = hold.withoutAutoMerge && Boolean(pull.auto_merge);
    const makesDraft = hold.asDraft !== null && !state.draft;
    const notes = { ...hold.notes };
    if (turnsOff)
        notes.armedAt = undefined;
    if (makesDraft)
        notes.heldAsDraft = hold.asDraft?.untilFinished;
    if (state.own && Object.keys(notes).length > 0) {
        try {
            pull = await (0,_state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .updateNotes */ .tS)(github, pull, notes);
        }
        catch (error) {
            warnIfFinal(error, "The pull request's body could not be edited.", reporter);
        }
    }
    if (turnsOff) {
        await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .disableAutoMerge */ .w)(github, pull);
        pull = { ...pull, auto_merge: null };
    }
    if (makesDraft) {
        try {
            pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .setDraft */ .iR)(github, pull, true);
        }
        catch (error) {
            warnIfFinal(error, "The pull request could not be made a draft.", reporter);
        }
    }
    return pull;
}
/** What GitHub will never allow, such as a draft where there are none, must not keep work from being pushed. */
function warnIfFinal(error, message, reporter) {
    if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_) || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporary */ .ey)(error))
        throw error;
    reporter.warn(`${message} ${error.message}`);
}
/** GitHub leaves auto-merge on when somebody with write access pushes, so it would merge whatever comes next. */
async function prepareForChange(github, change, reporter) {
    let pull = null;
    try {
        pull = await readOpenPull(github, change);
        if (!pull)
            return { kind: "prepared" };
        await holdBack(github, pull, holdFor(pull, change), reporter);
    }
    catch (error) {
        const what = pull && !pull.raw.auto_merge
            ? "its pull request could not be prepared for the new commit"
            : "auto-merge may be on for its pull request, and could not be turned off";
        return { kind: "refused", cause: `${what}. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}` };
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
async function readOpenPull(github, { branch, mayBeUnseen }) {
    try {
        const pull = await (0,_state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readPullOfBranch */ .h5)(github, branch);
        return pull?.status === "open" ? pull : null;
    }
    catch (error) {
        if (mayBeUnseen && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 404))
            return null;
        throw error;
    }
}
function holdFor({ own, raw }, { tip, upkeep }) {
    if (!own || !upkeep)
        return { asDraft: null, withoutAutoMerge: true };
    const asDraft = upkeep.isFinished ? null : { untilFinished: !upkeep.wishesDraft };
    if (own.shown)
        return { asDraft, withoutAutoMerge: true };
    // An earlier release did not note which commit its body is about. After the push nobody could tell.
    const shown = { commit: tip, isFinished: !own.heldAsDraft, awaitsApproval: (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .awaitsApproval */ .vr)(raw.user.login) };
    return { asDraft, withoutAutoMerge: true, notes: { shown } };
}


/***/ }),

/***/ 58466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ isSettled),
/* harmony export */   N5: () => (/* binding */ describesHead),
/* harmony export */   eh: () => (/* binding */ isBodyCurrent),
/* harmony export */   vr: () => (/* binding */ awaitsApproval)
/* harmony export */ });
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8280);
// How far the delivery of a commit has come, going by its pull request's notes.

/** Whether the body is about this commit, and agrees on whether it is finished. */
function describesHead({ own }, head) {
    const isFinished = head.unfinished === null;
    if (own?.shown)
        return own.shown.commit === head.commit && own.shown.isFinished === isFinished;
    // An earlier release, or a person, wrote the body.
    if (isFinished && own?.heldAsDraft)
        return false;
    return head.commit === head.previous;
}
function isBodyCurrent(pull, head) {
    if (!describesHead(pull, head))
        return false;
    const shown = pull.own?.shown;
    return !shown || shown.awaitsApproval === awaitsApproval(pull.raw.user.login);
}
/** CI does not start by itself on a pull request that was opened with `GITHUB_TOKEN`. */
function awaitsApproval(author) {
    return author === _github_people_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS_BOT */ .aX;
}
/** Whether there is nothing left to do or to say. */
function isSettled(pull, head, wishes) {
    const { own } = pull;
    if (!isBodyCurrent(pull, head) || own?.labelsToAdd)
        return false;
    if (head.unfinished)
        return true;
    if (own?.reviewersToAsk || own?.heldAsDraft)
        return false;
    return wishes.autoMerge !== "on" || own?.armedAt === head.commit;
}


/***/ }),

/***/ 93546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ PullRequestDelivery)
/* harmony export */ });
/* harmony import */ var _branch_subject_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16452);
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(44669);
/* harmony import */ var _checks_static_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14403);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(9187);
/* harmony import */ var _contract_subject_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(13550);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31042);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(81586);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2241);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98120);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73116);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76821);
/* harmony import */ var _report_evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53877);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69488);
/* harmony import */ var _state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28170);
/* harmony import */ var _state_history_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(49025);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(47328);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5545);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(90113);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(72257);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(58466);
// Reads a ticket's branch into the plain values that the rest of this folder works on.





















// A title may have 256 characters, of which "Draft: " may need a few.
const LONGEST_TITLE = 240;
/** `deliver: pr`. The branch is pushed, and its pull request opened or updated: as a draft, if the work is unfinished. */
class PullRequestDelivery {
    context;
    github;
    pusher;
    constructor(context, github) {
        this.context = context;
        this.github = github;
        this.pusher = new _branch_js__WEBPACK_IMPORTED_MODULE_13__/* .BranchDelivery */ .v(context);
    }
    async deliver(work, report) {
        const pushed = await this.pusher.deliver(work);
        return pushed.kind === "behind" ? pushed : this.publish(pushed, report);
    }
    async deliverUnfinished(work, report, reason) {
        const pushed = await this.pusher.deliverUnfinished(work, report, reason);
        const { published, repo } = this.context.branch;
        // A question with no work behind it is nothing to review.
        const isEmpty = !published.pull && work.tree === (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(repo.git, work.from));
        return isEmpty ? pushed : this.publish(pushed, report);
    }
    /** The run has ended with no new commit. An earlier run may have pushed the head, and got no further. */
    async deliverNothingNew(report, reason) {
        await this.pusher.deliverNothingNew(report, reason);
        try {
            const open = await this.readOpenPull();
            const pull = open && (await this.catchUp(open, report, reason));
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_16__/* .delivered */ .b)(pull ? { pullRequest: pullRequestOf(pull) } : {}, reason);
        }
        catch (error) {
            if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .GitHubError */ .y_))
                throw error;
            this.context.branch.reporter.warn(this.refusalText(error));
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_16__/* .delivered */ .b)({}, reason);
        }
    }
    /** For a delivery that opens no pull request for unfinished work. Its token need not be allowed to see any. */
    async updateIfOpen(report, reason) {
        let pull = null;
        try {
            pull = await this.readOpenPull();
            if (pull?.own)
                await this.catchUp(pull, report, reason);
        }
        catch (error) {
            if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .GitHubError */ .y_))
                throw error;
            if (!pull && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .isStatus */ .zM)(error, 403, 404))
                return;
            this.context.branch.reporter.warn(`The branch's pull request could not be brought up to date. ${error.message}`);
        }
    }
    async catchUp(pull, report, reason) {
        const { branch, gate } = this.context;
        const { atTip } = await branch.history();
        if (headFails(branch, reason) || atTip?.kind === "unfinished")
            return this.converge(pull, report, reason);
        if (!atTip)
            return null;
        // Such a run completes the round before it, and asks for no auto-merge of its own.
        const autoMerge = pull.own?.autoMerge ? wishesOf(branch).autoMerge : "off";
        if ((0,_progress_js__WEBPACK_IMPORTED_MODULE_15__/* .isSettled */ .Is)(pull, headOf(branch, null), { autoMerge }))
            return null;
        // This also recalls the test proof's findings, for the body.
        const verdict = await gate.checkTip(atTip.body, { mayVerify: false });
        return verdict?.kind === "checked" ? this.converge(pull, report, null) : null;
    }
    async publish({ facts, reason }, report) {
        if (!facts.pushed)
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_16__/* .delivered */ .b)(facts, reason);
        const { spec, reporter } = this.context.branch;
        try {
            const pull = await this.converge(await this.readOpenPull(), report, reason);
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_16__/* .delivered */ .b)({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
        }
        catch (error) {
            if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .GitHubError */ .y_))
                throw error;
            if ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .isStatus */ .zM)(error, 401) && !reporter.collected.bundle)
                await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_14__/* .writeBundle */ .M)(this.context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(spec.branch));
            const message = this.refusalText(error);
            if (reason)
                reporter.warn(message);
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_16__/* .delivered */ .b)(facts, reason ?? { code: "pr-refused", message });
        }
    }
    /** It is asked for again, since people may have edited, merged or closed it while the agent worked. */
    async readOpenPull() {
        const pull = await (0,_state_github_pull_state_js__WEBPACK_IMPORTED_MODULE_10__/* .readPullOfBranch */ .h5)(this.github, this.context.branch.spec.branch);
        return pull?.status === "open" ? pull : null;
    }
    async converge(pull, report, unfinished) {
        const { branch } = this.context;
        const head = headOf(branch, unfinished);
        const wishes = wishesOf(branch);
        // Describing the work starts git and loads the Markdown parser, which a run with nothing to do can go without.
        if (pull && (0,_progress_js__WEBPACK_IMPORTED_MODULE_15__/* .isSettled */ .Is)(pull, head, wishes))
            return pull.raw;
        branch.reporter.step("deliver", "pull request");
        const work = await this.describe(head, report, pull === null);
        const { convergePull } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369), __webpack_require__.e(4522)]).then(__webpack_require__.bind(__webpack_require__, 14522));
        return convergePull(this.github, { pull, work, wishes }, branch.reporter);
    }
    async describe(head, report, isNew) {
        const { branch } = this.context;
        const { spec, repo, runtime, reporter } = branch;
        const { tip } = branch.position;
        const { ticket, path } = spec;
        const { secrets } = runtime;
        const subject = head.unfinished ? (0,_branch_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .provisionalSubject */ .XE)(spec) : await (0,_branch_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOfTip */ .hJ)(branch);
        const file = path && (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .fileEntryAt */ .Gi)(repo.git, spec.base.commit, path)) ? path : undefined;
        const { diffSize } = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_17__/* .diffStat */ .A5)(repo.git, await branch.newestOfBase(), tip);
        const { readPullTemplate } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369)]).then(__webpack_require__.bind(__webpack_require__, 85369));
        const template = isNew ? await readPullTemplate(repo, spec.base.commit, (text) => reporter.warn(text)) : null;
        const rounds = (0,_state_history_js__WEBPACK_IMPORTED_MODULE_11__/* .checkedRounds */ .nK)(await branch.history());
        const hasOwnRound = head.unfinished && report.summary && rounds.at(-1)?.commit !== tip;
        if (hasOwnRound)
            rounds.push({ commit: tip, summary: secrets.mask(report.summary) });
        const evidence = (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_9__/* .maskEvidence */ .E$)(reporter.collected, secrets);
        return {
            ...head,
            branch: spec.branch,
            baseBranch: spec.baseName,
            stack: spec.stack,
            ticket: {
                ticket: ticket.id,
                text: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .textHash */ ._t)(ticket),
                origin: spec.origin ?? undefined,
                file,
                format: ticket.sharedFile,
                issue: ticket.github?.issue ?? undefined,
            },
            fileUrl: file ? (0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_7__/* .fileUrl */ .iw)(this.github.repoId, spec.base.commit, file) : null,
            title: (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)((0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_12__/* .safeSubject */ .OC)(subject, secrets), LONGEST_TITLE),
            isTitleFromTemplate: spec.subject !== _contract_subject_js__WEBPACK_IMPORTED_MODULE_18__/* .DEFAULT_SUBJECT */ .VM,
            rounds,
            evidence: head.unfinished ? evidence : { ...evidence, checks: checksOfFinishedWork(branch, evidence) },
            verify: spec.verify.map((command) => secrets.mask(command)),
            notVerified: spec.notVerified && secrets.mask(spec.notVerified),
            diffSize,
            costUsd: report.costUsd,
            runUrl: (0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_7__/* .runUrlOf */ .Qm)(repo.host.env),
            template,
        };
    }
    refusalText(error) {
        const { spec, published } = this.context.branch;
        const link = published.pull?.url ?? (0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_7__/* .compareUrl */ .XH)(this.github.repoId, spec.baseName, spec.branch);
        const what = published.pull ? "brought up to date" : "opened";
        return `The pull request could not be ${what}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
    }
}
/** Whether the pushed head failed a check. In a follow-up with no new commit, what failed is an edit that the agent then undid. */
function headFails({ saved, reporter }, reason) {
    const hasFailedCheck = reporter.collected.checks.some(({ passed }) => !passed);
    return (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_19__/* .isFixable */ .G4)(reason.code) && hasFailedCheck && !(0,_contract_request_js__WEBPACK_IMPORTED_MODULE_20__/* .asksForMore */ .$4)(saved.request);
}
function headOf({ runtime, position, published }, unfinished) {
    return {
        commit: position.tip,
        previous: published.pull?.head ?? published.tip,
        unfinished: (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_9__/* .maskReason */ .nl)(unfinished, runtime.secrets),
    };
}
function wishesOf({ spec, runtime }) {
    const ifNotOn = spec.ticket.github?.pull?.autoMerge === false ? "declined" : "off";
    return {
        draft: spec.draft,
        labels: spec.labels,
        reviewers: spec.reviewers,
        autoMerge: spec.autoMerge ? "on" : ifNotOn,
        branchPrefix: runtime.options.branchPrefix,
    };
}
/** A rerun reports no check that an earlier run has passed, but the body lists those too. */
function checksOfFinishedWork({ spec }, { checks, testProof, testChanges }) {
    const names = new Set(_checks_static_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTED_STATIC_CHECKS */ .t);
    if (spec.verify.length > 0)
        names.add("verify");
    const hasProof = Object.values(testProof).some((result) => result !== null);
    if (hasProof && !(0,_report_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .needsReading */ .oA)(testChanges))
        names.add("test-proof");
    if (spec.reviewer)
        names.add("review");
    for (const { name } of checks)
        names.add(name);
    return [...names].map((name) => ({ name, passed: true }));
}
function pullRequestOf({ number, html_url: url, draft = false }) {
    return { number, url, draft };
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
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/git/refs/ref-transaction.ts


/** Gives git's complaint if the ref is locked, or no longer at `from`. Git lets go by itself if this process dies. */
async function prepareMove(git, ref, from, to) {
    const [input, output] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
    const ended = git
        .attempt(["update-ref", "-m", "offshoot: land", "--stdin"], { input, output })
        .then(({ code, stderr }) => (code === 0 ? null : stderr.replace(/^fatal: (\w+: )?|\n\n[\s\S]*/g, "")));
    let said = "";
    output.on("data", (chunk) => {
        said += chunk;
        if (said.includes("prepare: ok"))
            output.emit("prepared");
    });
    input.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
    const failure = await Promise.race([ended, (0,external_node_events_.once)(output, "prepared").then(() => null)]);
    if (failure !== null)
        return failure;
    const end = (command) => {
        if (!input.writableEnded)
            input.end(`${command}\n`);
        return ended;
    };
    return { commit: () => end("commit"), [Symbol.asyncDispose]: async () => void (await end("abort")) };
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








const PAUSED = { MERGE_HEAD: "merge", CHERRY_PICK_HEAD: "cherry-pick", REVERT_HEAD: "revert" };
/** Moves a branch of this clone forward, and with it the checkout that is on it: wholly, or not at all. */
function fastForward(repo, branch, from, to) {
    const ref = (0,refs/* headRef */.uO)(branch);
    const inUse = async (cause) => (await (0,refs/* commitAt */.du)(repo.git, ref)) === from ? { kind: "in-use", cause } : { kind: "behind" };
    return (0,repository/* exclusively */.G6)(repo, async () => {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const warning = await (0,checkout_update/* undoUpdate */.yl)(repo);
            if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
                return { kind: "behind" };
            const checkout = await checkoutOn(repo, ref);
            const paused = await pausedOn(repo, ref, checkout);
            if (paused)
                return await inUse(`${paused}.\nFinish or abort that`);
            const update = __addDisposableResource(env_1, checkout ? new checkout_update/* CheckoutUpdate */.Ex(repo, checkout, from, to) : null, true);
            const lockedOut = await update?.lockIndex();
            if (lockedOut)
                return await inUse(lockedOut);
            const prepared = await prepareMove(checkout ? (0,repository/* gitIn */.uM)(repo, checkout) : repo.git, ref, from, to);
            if (typeof prepared === "string")
                return await inUse(`${prepared}\nIf no git is at work there, delete the lock file`);
            const move = __addDisposableResource(env_1, prepared, true);
            // Nobody can switch branches from here on, but somebody may just have.
            if ((await checkoutOn(repo, ref))?.path !== checkout?.path)
                return { kind: "behind" };
            const refusal = await update?.writeFiles();
            if (refusal)
                return await inUse(refusal);
            const complaint = await move.commit();
            const tip = await (0,refs/* commitAt */.du)(repo.git, ref);
            if (!tip || !(await (0,history_history/* hasInHistory */.ew)(repo.git, tip, to)))
                throw new Error(`${branch} did not move: ${complaint}`);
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
    });
}
async function checkoutOn(repo, ref) {
    const checkout = (await (0,registry/* listCheckouts */.C$)(repo)).find((each) => each.ref === ref);
    return checkout && (await (0,files/* entryAt */._f)(checkout.path)) ? checkout : undefined;
}
async function pausedOn(repo, ref, checkout) {
    for (const { gitDir, path } of await (0,registry/* listCheckouts */.C$)(repo)) {
        // A rebase detaches HEAD, and fails at its end if the branch has moved.
        for (const folder of ["rebase-merge", "rebase-apply"])
            if ((await (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(gitDir, folder, "head-name"))) === `${ref}\n`)
                return `it is being rebased in ${path}`;
    }
    for (const [name, operation] of Object.entries(PAUSED))
        if (checkout && (await (0,files/* entryAt */._f)((0,external_node_path_.join)(checkout.gitDir, name))))
            return `a ${operation} is under way in ${checkout.path}`;
    return null;
}


/***/ }),

/***/ 20960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ signWork),
/* harmony export */   v: () => (/* binding */ signFailed)
/* harmony export */ });
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90218);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33547);
/* harmony import */ var _git_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83385);
/* harmony import */ var _through_github_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42988);
// Commits are signed last, as they are delivered: GitHub must be shown nothing that has not passed the static checks,
// and a key that asks for a touch should not ask for each attempt.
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





/** The work, with a signature on each of its commits that neither the remote nor any of `known` has. */
async function signWork(tools, work, known) {
    const { signing, repo } = tools;
    const warnings = [];
    const asItIs = { kind: "signed", work, ids: new Map(), warnings };
    const commits = signing ? await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .unpublishedCommits */ .G)(repo, work.id, known) : [];
    if (commits.every(({ isSigned }) => isSigned))
        return asItIs;
    try {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const opened = await openSigner(tools, work, (message) => void warnings.push(message));
            if (typeof opened === "string")
                return { kind: "refused", cause: opened };
            const signer = __addDisposableResource(env_1, opened, true);
            const ids = await signEach(repo, signer, commits);
            return { kind: "signed", work: await (0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .asSigned */ .NO)(repo.git, work, ids.get(work.id) ?? work.id), ids, warnings };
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
        if (signing?.isRequired)
            return { kind: "unsigned", cause: (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error) };
        warnings.push(`The work could not be signed, and is delivered without a signature: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return asItIs;
    }
}
async function openSigner(tools, work, warn) {
    const { signing, repo, github, signal } = tools;
    if (signing?.by === "github" && github)
        return (0,_through_github_js__WEBPACK_IMPORTED_MODULE_3__/* .githubSigner */ .w)({ repo, github, signal, warn }, work);
    return { sign: (commit) => (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, commit, signal), [Symbol.asyncDispose]: async () => { } };
}
async function signEach(repo, signer, commits) {
    const ids = new Map();
    for (const commit of commits) {
        if (commit.isSigned && !commit.parents.some((parent) => ids.has(parent)))
            continue;
        const parents = commit.parents.map((parent) => ids.get(parent) ?? parent);
        const [made] = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .storedCommits */ .U)(repo.git, [await signer.sign({ ...commit, parents })]);
        if (!made?.isSigned || made.tree !== commit.tree || made.parents.join() !== parents.join())
            throw new Error(`${made?.id} is not ${commit.id} with a signature: its files or its parents differ, or it has none`);
        ids.set(commit.id, made.id);
    }
    return ids;
}
function signFailed(cause) {
    return {
        code: "sign-failed",
        message: `The work could not be signed: ${cause}\nPut that right, and run again; no model is needed.`,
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




/** Delivers what the branch holds after a round has stopped short of checked work. Its files must have been saved. */
async function deliverStopped(context, delivery, report, reason) {
    const { spec, position, published } = context.branch;
    if (position.tip === published.pull?.head)
        return delivery.deliverNothingNew(report, reason);
    if (reason.code === "no-change")
        return deleteBranchIfEmpty(context, reason);
    const isToLeave = spec.push || spec.signing !== null;
    if (!isToLeave || position.tip === position.fork)
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
    const verdict = await context.gate.checkpoint();
    if (verdict.kind === "checked")
        return delivery.deliverUnfinished(verdict.work, report, reason);
    if (!spec.push)
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
    const { failures } = verdict;
    const isOnlyConflict = failures.length === 1 && failures[0]?.code === "conflict";
    const cause = isOnlyConflict ? "it has unresolved conflicts" : failures.map(({ message }) => message).join(" ");
    await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .bundleCheckpoint */ .D)(context, cause);
    return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .delivered */ .b)({}, reason);
}
/** Deletes the ticket's branch if none of its commits changes a file, as when it only held the agent's question. */
async function deleteBranchIfEmpty(context, reason) {
    const { repo, spec, position, published } = context.branch;
    const { foreignHead } = spec.target;
    const { tip } = position;
    const since = foreignHead ?? position.fork;
    const hasOwnPull = published.pull !== null && foreignHead === null;
    if (tip === since || hasOwnPull || !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .changesNothing */ .TY)(repo.git, `${since}..${tip}`)))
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
  z: () => (/* binding */ prepareTarget)
});

// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/deliver/branch.ts
var deliver_branch = __webpack_require__(5545);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var delivery = __webpack_require__(72257);
;// CONCATENATED MODULE: ./src/deliver/foreign-pull.ts



/** A person's pull request. Checked work is pushed to its branch. Unfinished work stays on the ticket's own. */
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
        const outcome = await this.ownBranch.deliverTo(headBranch, work);
        if (outcome.kind === "behind" || !outcome.facts.pushed)
            return outcome;
        // The work is on the person's branch now, so the ticket's own is no longer needed.
        const { repo, spec, position } = this.context.branch;
        if (headBranch === spec.branch)
            return outcome;
        const fetched = await (0,remote/* fetchBranch */.D_)(repo, headBranch).catch(() => null);
        await (0,deliver_branch/* deleteTicketBranch */.s)(this.context, { id: position.tip });
        const base = { ref: fetched ? (0,remote/* trackingRef */.lu)(repo, headBranch) : null, commit: position.tip };
        return { ...(0,delivery/* delivered */.b)({ pushed: true, branch: headBranch }), cleanup: { base } };
    }
    deliverUnfinished(work, report, reason) {
        return this.ownBranch.deliverUnfinished(work, report, reason);
    }
    /** Whether its own commits may be merged is for its author to say. */
    async deliverNothingNew(_report, reason) {
        return (0,delivery/* delivered */.b)({}, reason);
    }
}

// EXTERNAL MODULE: ./src/deliver/merge.ts
var merge = __webpack_require__(22469);
// EXTERNAL MODULE: ./src/deliver/pull/pull-request.ts
var pull_request = __webpack_require__(93546);
;// CONCATENATED MODULE: ./src/deliver/targets.ts
// The one place that asks which kind of `Target` a ticket has.







/** The post step has no queue, and may have no token. It then gets the work as far as the branch. */
function deliveryFor(context, queued) {
    const { github, branch } = context;
    const { target } = branch.spec;
    switch (target.kind) {
        case "base":
            return queued ? new merge/* MergeDelivery */.X(context, queued) : new deliver_branch/* BranchDelivery */.v(context);
        case "own-pull":
            return github ? new pull_request/* PullRequestDelivery */.v(context, github) : new deliver_branch/* BranchDelivery */.v(context);
        case "foreign-pull":
            return new ForeignPullDelivery(context, target.headBranch);
        case "branch":
        case "report":
            return new deliver_branch/* BranchDelivery */.v(context);
    }
}
/**
 * Puts an open pull request where its stack has it. That comes before the push, since only a push starts CI against
 * the new base. Gives why the work cannot begin, or null.
 */
async function prepareTarget({ target, baseName, stack }, pull, github) {
    if (target.kind === "report" || !github || !pull || !(pull.needsRetarget || pull.needsStackNote))
        return null;
    const current = await (0,pulls/* getPull */.Cs)(github, pull.number);
    const error = current.base.ref === baseName ? null : await (0,stacks/* retarget */.NM)(github, current, baseName);
    if (error !== null)
        return { code: "pr-refused", message: error };
    if (pull.needsStackNote && stack)
        await (0,pull_state/* noteStack */.bw)(github, current, stack);
    return null;
}


/***/ }),

/***/ 38979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ applyDiff)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _remote_online_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69500);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);




/** The changes from `fork` to `tip`, and no others, applied to `onto`. */
async function applyDiff(repo, fork, tip, onto) {
    if (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, onto))
        return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .online */ .WD)(repo), onto, tip);
    // merge-tree takes a merge base only from git 2.40 on.
    const ontoFromFork = await (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(repo.git, onto), [fork], "");
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .online */ .WD)(repo), ontoFromFork, tip);
}


/***/ }),

/***/ 81586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ diffStat),
/* harmony export */   CN: () => (/* binding */ withoutObjectIds),
/* harmony export */   Hp: () => (/* binding */ withoutPositions),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   aO: () => (/* binding */ renamesBetween)
/* harmony export */ });
const DIFF = ["diff-tree", "-r", "--find-renames"];
function patchBetween(git, from, to, { context = 3 } = {}) {
    return git.run([...DIFF, "--patch", "--no-color", "--full-index", `--unified=${context}`, from, to]);
}
/** For people to read. */
function withoutObjectIds(patch) {
    return patch.replace(/^index \w+\.\.\w+.*\n/gm, "");
}
/** For a hash that stays the same when other lines move. A binary file has only its ids to tell it by. */
function withoutPositions(patch) {
    return patch.replace(/^@@.*/gm, "").replace(/^index .*\n(?!Binary)/gm, "");
}
/** The new path of each file that was renamed, by its old one. */
async function renamesBetween(git, from, to) {
    const fields = await git.fields([...DIFF, "-z", "--name-status", "--diff-filter=R", from, to]);
    return new Map(fields.flatMap((path, index) => (index % 3 === 1 ? [[path, fields[index + 1] ?? ""]] : [])));
}
/** The paths that differ, both of a rename's among them, and the size of the difference. */
async function diffStat(git, from, to) {
    const listing = await git.run([...DIFF, "-z", "--numstat", "--ignore-submodules=none", from, to]);
    const rows = [...listing.matchAll(/([\d-]+)\t([\d-]+)\t(\0[^\0]+\0[^\0]+|[^\0]+)\0/g)];
    const sum = (column) => rows.reduce((total, row) => total + (Number(row[column]) || 0), 0);
    return {
        files: rows.flatMap(([, , , paths = ""]) => paths.split("\0").filter(Boolean)).sort(),
        diffSize: { files: rows.length, addedLines: sum(1), removedLines: sum(2) },
    };
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   fg: () => (/* binding */ listComments)
/* harmony export */ });
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22115);

const scopeOf = ({ isPull }) => (isPull ? "pull-requests" : "issues");
function listComments(github, page) {
    const route = "GET ~/issues/{issue_number}/comments";
    return github.list({ route, params: { issue_number: page.number }, needs: `${scopeOf(page)}: read` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3);
}
/** `find` looks for the comment, in case GitHub fails after it has made it. */
function addComment(github, page, body, find) {
    const route = "POST ~/issues/{issue_number}/comments";
    const params = { issue_number: page.number, body };
    return github.create({ route, params, needs: `${scopeOf(page)}: write` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3, find);
}
function editComment(github, page, comment_id, body) {
    const route = "PATCH ~/issues/comments/{comment_id}";
    return github.send({ route, params: { comment_id, body }, needs: `${scopeOf(page)}: write` }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .commentSchema */ .X3);
}


/***/ }),

/***/ 64647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O8: () => (/* binding */ addsNothingToPull),
  O9: () => (/* binding */ finish),
  dl: () => (/* binding */ statusCommentFor)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
;// CONCATENATED MODULE: ./src/branch/clean-up.ts



/** Removes the worktree if that loses nothing. A run that is stopping does not wait for that. */
async function cleanUp(branch, hardStop, request = {}) {
    const { repo, spec, workspace, position, runtime, reporter } = branch;
    if (spec.keep)
        return null;
    reporter.step("cleanup");
    const late = (0,cleanup_cleanup/* stays */.P)("unknown", "the run was stopped before it could be checked; `offshoot sweep` does that");
    if (hardStop.aborted)
        return late;
    const into = request.base ?? spec.base;
    const base = (into.ref && (await (0,git_base/* findBase */.lN)(repo, into.ref))) || into;
    const reuse = async (checkout) => (await runtime.pools?.worktrees.put(checkout, position.tip)) ?? false;
    const warn = (message) => reporter.warn(message);
    const cleanup = (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, {
        ...request,
        branch: spec.branch,
        path: workspace.worktree.path,
        base,
        reuse,
        warn,
    });
    return Promise.race([cleanup, (0,external_node_util_.aborted)(hardStop, cleanup).then(() => late)]);
}

// EXTERNAL MODULE: ./src/branch/merge-base.ts
var merge_base = __webpack_require__(96436);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/request.ts
var request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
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








const MOST_COPIES = 200;
const LARGEST_COPY = 2 ** 20;
/** A runner's worktree and clone go with the job, so the source files also go into the report folder, with secrets masked. */
async function copyLeftOutToReport(context) {
    const { repo, reporter } = context.branch;
    if (!(0,commit/* isInWorkflow */.RZ)(repo))
        return;
    try {
        await copySources(context);
    }
    catch (error) {
        reporter.warn(`The files that the commit leaves out could not be copied to the report: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function copySources({ branch, reportDir }) {
    const { spec, workspace, runtime, reporter } = branch;
    const { worktree } = workspace;
    const folder = (0,external_node_path_.join)(reportDir, `${spec.branch.replaceAll("/", "-")}-left-out`);
    const copied = [];
    for (const path of (0,agent_files/* sourcesIn */.sE)(workspace.leftOut).slice(0, MOST_COPIES)) {
        const source = (0,external_node_path_.join)(worktree.path, path);
        const entry = await (0,files/* plainEntryAt */.UX)(source);
        if (!entry?.isFile() || entry.size > LARGEST_COPY)
            continue;
        const content = (0,left_out_content/* readPart */.o)(source, 0, entry.size);
        // Only text can be masked.
        if (!content || content.includes(0))
            continue;
        const copy = (0,external_node_path_.join)(folder, runtime.secrets.redact(path));
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(copy), { recursive: true });
        await (0,promises_.writeFile)(copy, runtime.secrets.redact(content.toString()));
        copied.push(path);
    }
    if (copied.length > 0)
        reporter.warn(`${folder} has a copy of what the commit leaves out: ${(0,wording/* listed */.KE)(copied)}.`);
}
/** Where the worktree has gone, its cleanup has said where the files are kept. */
function warnOfLeftOut(workspace, cleanup) {
    const { leftOut, worktree, reporter } = workspace;
    const { ignoredSources, setupEdits } = leftOut;
    const where = cleanup?.removed ? "" : ` It is in ${worktree.path}, and is kept when that worktree goes.`;
    if (ignoredSources.length > 0)
        reporter.warn(`The agent wrote ${(0,wording/* listed */.KE)(ignoredSources)}, which git ignores, so that is not delivered.${where}`);
    if (setupEdits.length > 0)
        reporter.warn(`The agent changed ${(0,wording/* listed */.KE)(setupEdits)}, which \`setup\` made, so that is not delivered.${where}`);
}

;// CONCATENATED MODULE: ./src/pipeline/finish.ts










/** Notes what the branch holds, and removes the work in progress and the worktree if that loses nothing. */
async function finish(context, { facts, reason, cleanup }) {
    const { branch, hardStop } = context;
    if (branch.spec.push && (facts.pushed || reason?.code === "no-change"))
        await removeWorkInProgress(branch);
    const onBranch = facts.landedOn ? {} : await branchFacts(branch);
    await copyLeftOutToReport(context);
    // What was delivered stays in the result, whatever happens to the worktree.
    const failed = (error) => (0,cleanup_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error));
    const cleaned = await cleanUp(branch, hardStop, cleanup).catch(failed);
    warnOfLeftOut(branch.workspace, cleaned);
    return { ...onBranch, ...facts, reason, cleanup: cleaned };
}
async function removeWorkInProgress({ repo, spec, reporter }) {
    const error = await (0,wip/* deleteWip */.uz)(repo, spec.branch).catch(errors/* messageOf */.bD);
    if (error !== null)
        reporter.warn(`${(0,wip/* wipRef */.Md)(spec.branch)} stays on the remote until \`sweep\` removes it: ${error}`);
}
async function branchFacts(branch) {
    const { spec, repo, reporter } = branch;
    const { tip, fork, base } = branch.position;
    if (!spec.target.commits || tip === fork || addsNothingToPull(branch))
        return { commit: null, files: [] };
    const dropped = await (0,fork_point/* droppedCommits */.B)(repo.git, fork, base);
    if (dropped.length > 0)
        reporter.warn(`${(0,merge_base/* droppedText */.K)(spec, dropped)} They are still on ${spec.branch}.`);
    const stat = await (0,patch/* diffStat */.A5)(repo.git, await branch.newestOfBase(), tip);
    return { commit: tip, notVerified: spec.notVerified, ...stat };
}
/** Whether more was asked for than the pull request has, and the branch is still at its head. */
function addsNothingToPull({ position, published, saved }) {
    return position.tip === published.pull?.head && (0,request/* asksForMore */.$4)(saved.request);
}
/** Null for a ticket that is not on GitHub, for which the Markdown parser is not worth loading. */
async function statusCommentFor(ticket, request, { github, id, runtime }) {
    if (!github || !ticket.github)
        return null;
    const { StatusComment } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369), __webpack_require__.e(7054)]).then(__webpack_require__.bind(__webpack_require__, 97054));
    const isAwaited = request.kind === "feedback";
    return new StatusComment(ticket, github, id, (0,repo_id/* runUrlOf */.Qm)(runtime.repo.host.env), isAwaited);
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
// What a killed run or a person has left in a worktree.
















/**
 * Saves the files that a round finds. `origin` is that of the ticket which had the worktree last. For `check`, edits
 * that break a rule stay where the person can mend them, and this gives the reason.
 */
async function saveFoundFiles(context, origin) {
    const { branch } = context;
    const { request } = branch.saved;
    if (branch.workspace.worktree.isNew)
        return null;
    const stop = await adoptWorktree(branch, { isTakenOver: (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_13__/* .isByHand */ .Hv)(request) });
    const broken = request.kind === "check" ? await brokenRule(branch) : null;
    if (!broken)
        await save(context, stop, origin);
    return broken;
}
/** The same for a command that starts no round of its own. */
async function recoverFiles(context, adoption) {
    const { branch } = context;
    if (branch.workspace.worktree.isNew)
        return;
    await save(context, await adoptWorktree(branch, adoption), branch.spec.origin);
}
/** Finds which commit the files go on from, and says why any edits there are not saved. */
async function adoptWorktree(branch, { isTakenOver }) {
    const { repo, spec, runtime, reporter } = branch;
    const { worktree } = branch.workspace;
    // Whatever an earlier agent left unreadable is work like the rest.
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_8__/* .grantAccessToTree */ .wW)(worktree.path);
    const filesAt = branch.position.tip;
    const tip = (await branch.currentTip()) ?? filesAt;
    worktree.record ??= {
        ...(0,_state_store_record_js__WEBPACK_IMPORTED_MODULE_6__/* .newRecord */ .Mx)(worktree, spec.base, tip, false),
        state: "idle",
        ...(0,_state_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .noteTicket */ .X5)(branch.saved, runtime.secrets),
    };
    const wasKilled = worktree.record.state === "working";
    if (wasKilled)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktree.gitDir, "index.lock"), { force: true });
    const paused = await (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_9__/* .pausedOperation */ .mc)(worktree);
    if (paused)
        throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_10__/* .WorktreeTaken */ .fu(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
    const indexHas = async (commit) => (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .gitIn */ .uM)(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
    // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
    if (await indexHas(tip))
        await branch.noteTip(tip);
    else if (isTakenOver && tip === filesAt)
        reporter.warn(...(await (0,_worktree_stray_edits_js__WEBPACK_IMPORTED_MODULE_11__/* .keepStaged */ .eL)(repo, worktree, tip)));
    else if (!(await indexHas(filesAt)))
        throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_10__/* .WorktreeTaken */ .fu(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
    return wasKilled
        ? { code: "killed", message: "The run was killed, and its work was recovered afterwards." }
        : { code: "found", message: "These edits were found in the worktree." };
}
async function save(context, stop, origin) {
    const { branch } = context;
    if (await (0,_unfinished_js__WEBPACK_IMPORTED_MODULE_12__/* .saveUnfinished */ .r)(context, stop, origin))
        branch.reporter.notice(stop.message);
    await branch.mergeIn((await branch.currentTip()) ?? branch.position.tip);
}
async function brokenRule(branch) {
    const check = async () => (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(await (0,_checks_measure_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOfFiles */ .TG)(branch, await branch.snapshot()));
    const outcomes = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .againIfPruned */ .Gu)(branch.repo, check);
    const failures = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .dJ)(outcomes);
    const broken = failures.find(({ holdsWork }) => holdsWork);
    if (!broken)
        return null;
    branch.reporter.checked(outcomes);
    return (0,_agent_attempts_js__WEBPACK_IMPORTED_MODULE_15__/* .reasonFor */ .q)(broken, failures);
}


/***/ }),

/***/ 48696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ questionAbout)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48531);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _state_read_local_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27717);
/* harmony import */ var _state_ticket_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39077);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95027);
// From a run's options and one of its tickets, the arguments of `readTicketState` and `decide`.






async function questionAbout(asked, sources) {
    const { ticket, branch, target, standing, stackPlace } = asked;
    const { repo, options, queue, signal, warn } = sources;
    const origin = ticket.github?.pull ? null : (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(ticket, (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .pathInRepository */ .zB)(repo, ticket.file));
    const key = (0,_state_ticket_state_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)({ ticket, branch, origin });
    const place = await placeOf(asked, sources);
    const stores = {
        repo,
        remote: remoteFor(asked, sources),
        readsInProgress: options.push && target.commits,
        pull: pullSourceFor(asked, sources),
        signal,
        warn,
    };
    if (queue && target.movesBase)
        stores.hasLandedSinceStart = (base) => queue.hasLanded(key, base);
    const policy = {
        ticket: key,
        target,
        push: options.push,
        stacks: options.stack,
        followsBase: stackPlace?.followsBase ?? false,
        needsOutput: Boolean(options.outputSchema),
    };
    return { ticket: { ...key, standing, place, foreignHead: target.foreignHead }, stores, policy };
}
function remoteFor({ ticket, target }, { repo, options, wasShallow }) {
    if (!target.commits || !ticket.hasLastingId || repo.remote === null)
        return "ignore";
    // An ordinary clone that is not to push goes by what it last fetched.
    return options.push || wasShallow ? "fetch" : "last-seen";
}
function pullSourceFor({ ticket, target }, { github }) {
    const pull = ticket.github?.pull;
    if (pull)
        return { from: "task", pull };
    return github && target.opensPull && ticket.hasLastingId ? { from: "branch", github } : { from: "nowhere" };
}
async function placeOf({ ticket, stackPlace }, sources) {
    const { repo, base: atStart, queue, signal } = sources;
    const pull = ticket.github?.pull;
    if (pull)
        return placeOfPull(pull, sources);
    if (queue)
        return { ...(0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOn */ .nZ)(repo, await queue.currentBase(signal)), baseAtStart: atStart.commit };
    const below = stackPlace?.below;
    if (!below)
        return (0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOn */ .nZ)(repo, atStart);
    const stack = { below: below.number, root: (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .branchNameOf */ .dZ)(repo, atStart) };
    return { ...(0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOn */ .nZ)(repo, await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchBase */ .cu)(repo, below.branch, signal)), baseAtStart: atStart.commit, stack };
}
/** A pull request's base counts, whatever the run's is. This also fetches its head. */
async function placeOfPull(pull, { repo, signal }) {
    const { baseBranch, headCommit, stack = null, isBelowMerged = false } = pull;
    const base = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchBase */ .cu)(repo, baseBranch, signal);
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommit */ .iH)(repo, headCommit, signal);
    const root = stack ? await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchBase */ .cu)(repo, stack.root, signal) : null;
    return { ...(0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOn */ .nZ)(repo, base), baseAtStart: root?.commit ?? null, stack, isBelowMerged };
}


/***/ }),

/***/ 89681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ permitRepair),
/* harmony export */   U: () => (/* binding */ handOverIfFailed)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _state_github_repairs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92691);



/**
 * Counts the call of an agent that nobody asked for, if the round is a repair with this cause. Gives why the call may
 * not be made, after the problems that it was for.
 */
async function permitRepair(cause, { request, published }, { github, runtime }, problems = []) {
    const { pull } = published;
    if (request.kind !== "repair" || request.cause !== cause || !github || !pull)
        return null;
    const most = runtime.options.repairs;
    try {
        const limit = await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_1__/* .countRepair */ .z$)(github, pull.number, pull.head, most);
        if (!limit)
            return null;
        const lines = [`No agent is called for this pull request. ${(0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_1__/* .limitText */ .PW)(limit, most)}`];
        return {
            code: problems[0]?.code ?? "busy",
            message: [...lines, ...problems.map(({ message }) => message)].join("\n"),
        };
    }
    catch (error) {
        return { code: "pr-refused", message: `The repair could not be noted, so it was not started. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}` };
    }
}
/** A commit gets one repair, and a checkpoint none, so a failure would otherwise be the last that anybody hears. */
async function handOverIfFailed(ticket, request, result, github, reporter) {
    const { pull } = ticket.github ?? {};
    const { status, reason, attempts, pushed } = result;
    if (request.kind !== "repair" || !github || !pull || !reason || status === "skipped")
        return;
    // An update that was cut short with nothing spent is made by the next job.
    if (status !== "failed" && request.cause === "base" && attempts === 0 && !pushed)
        return;
    const what = request.cause === "checks"
        ? "The repair of its failing checks"
        : `The merge of ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu)(pull.baseBranch)} into it`;
    await (0,_state_github_repairs_js__WEBPACK_IMPORTED_MODULE_1__/* .handOver */ .Cl)(github, pull.number, `${what} ended with \`${reason.code}\`.`, pull.headCommit).catch((error) => reporter.warn(`The pull request could not be handed to a person. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`));
}


/***/ }),

/***/ 33641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Dj: () => (/* binding */ failedBy),
/* harmony export */   Ld: () => (/* binding */ agentFacts),
/* harmony export */   S4: () => (/* binding */ ticketResult),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   _s: () => (/* binding */ pullInResult),
/* harmony export */   eO: () => (/* binding */ resultsSoFar),
/* harmony export */   g1: () => (/* binding */ withNewFields),
/* harmony export */   iP: () => (/* binding */ announce)
/* harmony export */ });
/* unused harmony export blankResult */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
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
        ...(0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .noEvidence */ .n2)(),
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
    const { pullHead: _, ...outcome } = given;
    const { reason } = outcome;
    // A refused key fails the ticket that met it. The rest are given the budget's own reason, and are cancelled.
    const isCancelled = reason !== null && reason === budget?.signal.reason;
    const status = isCancelled ? "cancelled" : reason ? _contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS_OF_REASON */ .GF[reason.code] : "succeeded";
    return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskTicket */ .di)({ ...blankResult(ticket), ...outcome, status }, secrets);
}
function pullInResult(pull) {
    return pull && { number: pull.number, url: pull.url, draft: pull.draft };
}
function announce(emit, result) {
    emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
    return result;
}
function agentFacts({ attempts, conversation }, outputCheck) {
    const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
    const { meter, sessionId } = conversation;
    const [models, deniedTools] = [[...conversation.models.names], [...conversation.deniedTools]];
    const outcome = outputCheck ? null : conversation.outcome;
    return { attempts, summary, outcome, output, costUsd: meter.costUsd, sessionId, models, deniedTools };
}
/** A result that was stored by an earlier release, with the fields that have been added since. */
function withNewFields(stored) {
    const { testChanges } = stored;
    const newOfChanges = { areNew: false, notJudged: [] };
    return { ...blankResult(stored), ...stored, testChanges: testChanges ? { ...newOfChanges, ...testChanges } : null };
}
/** The results of a run that never wrote them: those that it announced, and `KILLED` for the rest. */
function resultsSoFar({ tickets }) {
    return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
        const costUsd = startedAt ? null : 0;
        if (result)
            return withNewFields(result);
        return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
    });
}
function failedBy(error) {
    return { reason: reasonOf(error) };
}
/** An error that nothing expected, as a reason. */
function reasonOf(error) {
    // A failure while tidying up hides the one that came first.
    if (error instanceof Error && "suppressed" in error)
        return reasonOf(error.suppressed);
    const cause = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
    if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
        return { code: "worktree-failed", message: cause };
    return (0,_system_disk_full_js__WEBPACK_IMPORTED_MODULE_2__/* .isCausedByFullDisk */ .Z)(error)
        ? {
            code: "disk-full",
            message: `The disk is full: ${cause}\nFree some space and run again; the worktree keeps the work.`,
        }
        : { code: "internal-error", message: `${cause}\nRun again to continue; the worktree keeps the work.` };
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
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9187);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75895);
/* harmony import */ var _state_decide_pull_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86823);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _verify_commands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53708);









/** The rules for this round of a ticket. They are frozen, since every step shares them. */
function specFor(request, job) {
    const { ticket, target, branch, state, question, run, reporter } = job;
    const spec = {
        ...specFromOptions(ticket, { ...state.place, target, branch }, run),
        followsBase: question.policy.followsBase,
        reviewer: reviewerFor(request, run.runtime.options),
    };
    const warn = (message) => reporter.warn(message);
    return frozen(structuredClone(withEarlierRound(spec, state.saved?.spec, request, warn)));
}
/** As much of a spec as the ticket and the options say. */
function specFromOptions(ticket, where, run) {
    const { repo, options } = run.runtime;
    const pull = ticket.github?.pull;
    const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);
    const inCheckout = run.runtime.hostFiles
        .filter((file) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(repo.commonDir, file.path))
        .flatMap((file) => pathInRepository(repo, file.path) ?? []);
    const projectSettings = repo.projectFolder
        ? [".claude", ".mcp.json"].map((name) => `${repo.projectFolder}/${name}`)
        : [];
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
        signOff: options.signOff ? (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .nameAndEmail */ .xq)(run.signing?.author ?? (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .cu)(repo, "committer")) : null,
        signing: run.signing,
        labels: options.prLabels,
        reviewers: options.prReviewers,
        autoMerge: pull?.autoMerge ?? options.autoMerge,
        followsBase: false,
        scopes: [options.scope, ticket.scope],
        protect: [...new Set(inCheckout), ...projectSettings, ...options.protect, ...(ticket.protect ?? [])],
        otherTickets: run.ticketFiles.filter((other) => other !== path),
        ...(0,_verify_commands_js__WEBPACK_IMPORTED_MODULE_7__/* .verifyCommands */ .I)(ticket, options, repo, run.defaultVerify),
        tests: options.tests,
        testProof: ticket.testProof ?? options.testProof,
        reviewer: null,
        options: run.savedOptions,
        isTrusted: !pull?.isFork,
    };
}
/** `check` calls no model. */
function reviewerFor(request, { reviewer = _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3 }) {
    return request.kind === "check" || reviewer === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3 ? null : reviewer;
}
/** Adds what only the spec of the ticket's last round has. */
function withEarlierRound(spec, earlier, request, warn) {
    const { ticket, options } = spec;
    if (!earlier || !(0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameTicket */ .dz)(earlier.origin, spec.origin))
        return spec;
    if (!(0,_contract_request_js__WEBPACK_IMPORTED_MODULE_8__/* .isByHand */ .Hv)(request))
        return (0,_state_decide_pull_js__WEBPACK_IMPORTED_MODULE_5__/* .isFreshAsked */ .$L)(request) ? spec : { ...spec, ticket: withFeedbackOf(earlier.ticket, ticket, warn) };
    const withheld = earlier.options?.withheld.filter((key) => !(key in (options?.flags ?? {}))) ?? [];
    return {
        ...spec,
        // This run has read no other ticket.
        otherTickets: earlier.otherTickets,
        options: options && { ...options, withheld: [...new Set([...options.withheld, ...withheld])] },
    };
}
/** The agent of a rerun is given all the feedback so far, so that it does not undo what a person asked for. */
function withFeedbackOf(earlier, ticket, warn) {
    const { feedback, hasNewFeedback } = earlier;
    if (!feedback?.length)
        return ticket;
    if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(earlier) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(ticket))
        return { ...ticket, feedback, hasNewFeedback };
    warn("The task has changed, so the agent is no longer given the feedback that `continue` added to it.");
    return ticket;
}
function frozen(value) {
    if (typeof value === "object" && value !== null)
        Object.values(Object.freeze(value)).forEach(frozen);
    return value;
}
function pathInRepository(repo, file) {
    return file && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(repo.path, file) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(repo.path, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/") : null;
}


/***/ }),

/***/ 45281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ checkpointOf),
/* harmony export */   r: () => (/* binding */ saveUnfinished)
/* harmony export */ });
/* harmony import */ var _branch_mark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52899);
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
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(98120);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(33621);
/* harmony import */ var _state_store_message_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47328);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3391);
















/**
 * Saves the files as they are: on the branch, or off it if they break a rule. False if there was nothing new to save.
 * `origin` is that of the ticket whose work they are.
 */
function saveUnfinished(context, stop, origin) {
    return (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_9__/* .againIfPruned */ .Gu)(context.branch.repo, () => saveFiles(context, stop, origin));
}
async function saveFiles(context, stop, origin) {
    const { branch } = context;
    const { repo, spec, reporter } = branch;
    const files = await readableFiles(branch, stop);
    const isUnchanged = !files.tooLarge?.length && files.tree === (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .treeOf */ .g7)(repo.git, branch.position.tip));
    if (isUnchanged && !(await changesWhatComesNext(branch, stop))) {
        await branch.markIdle();
        return false;
    }
    reporter.step("checkpoint");
    const change = await (0,_checks_measure_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOfFiles */ .TG)(branch, files);
    const broken = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_15__/* .failuresOf */ .dJ)(await (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(change)).filter(({ holdsWork }) => holdsWork);
    if (broken.length === 0) {
        await branch.save(await checkpointOf(branch, files.tree, stop, origin));
    }
    else {
        const untold = broken.map(({ message }) => message).filter((message) => !stop.message.includes(message));
        const ref = await holdOffBranch(context, change, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_13__/* .checkpointMessage */ .ST)({ ...spec, origin }, { ...stop, message: [stop.message, ...untold].join("\n") }));
        reporter.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
    }
    return true;
}
/** No agent is left to open its files, and the worktree may not outlast the job. */
async function readableFiles(branch, stop) {
    const asLeft = await branch.snapshot();
    if (asLeft.unreadable.length === 0)
        return asLeft;
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_14__/* .grantAccessToTree */ .wW)(branch.workspace.worktree.path);
    const files = await branch.snapshot();
    if (files.unreadable.length > 0 && stop.code !== "unreadable-file")
        branch.reporter.warn(`Git cannot commit these, so they are in the worktree alone: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(files.unreadable)}.`);
    return files;
}
async function checkpointOf(branch, tree, stop, origin) {
    const { spec } = branch;
    const failed = stop.code === "verify-failed" ? (0,_checks_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .treeHash */ .F2)(spec.verify, await (0,_branch_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .x)(branch, tree)) : undefined;
    return branch.commitOf(tree, (0,_state_store_message_js__WEBPACK_IMPORTED_MODULE_13__/* .checkpointMessage */ .ST)({ ...spec, origin }, { ...stop, failed }));
}
/** Whether the next run has to know of this stop, though no file has changed: it goes by the branch's last commit. */
async function changesWhatComesNext(branch, { code, message, rejected = [] }) {
    const { tip, fork } = branch.position;
    if (rejected.some(({ review }) => review !== null))
        return true;
    if (!(0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code) && (!(0,_checks_check_js__WEBPACK_IMPORTED_MODULE_15__/* .isFixable */ .G4)(code) || tip === fork))
        return false;
    const { atTip } = await branch.history();
    if (atTip?.kind !== "unfinished")
        return (0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code);
    const isKnown = atTip.code === code && atTip.textHash === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .textHash */ ._t)(branch.spec.ticket);
    return !isKnown || ((0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code) && (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(atTip.body) !== (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(message));
}
/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function holdOffBranch(context, change, message) {
    const { branch } = context;
    const { repo, spec, runtime, reporter } = branch;
    const { tree } = change;
    const keep = async (files) => (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_12__/* .hold */ ._2)(repo.git, spec.branch, (await branch.commitOf(files, message)).id);
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redactions */ .xn)(change);
    // Files past the size limit may hold secrets that are not masked, so they stay in this clone.
    if (leftOut.length > 0)
        reporter.warn(`The bundle leaves out the largest files. They are at ${await keep(tree)}.`);
    const ref = await keep(edits.length > 0 ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .editTree */ .nf)(repo.git, tree, edits, runtime.scratch) : tree);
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


/** The commands that check a ticket's work: the user's and its own, or else those that were found in the project. */
function verifyCommands(ticket, options, repo, found) {
    const testCommand = options.testCommand && options.verify !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3 ? (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .inProject */ .n)(repo, options.testCommand) : null;
    const own = ticket.verify.filter((command) => command !== _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3);
    const given = [...new Set([(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyOf */ .Vi)(options) ?? [], own].flat())].map((command) => (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .inProject */ .n)(repo, command));
    if (given.length > 0)
        return { verify: given, isVerifyDefault: false, notVerified: null, testCommand };
    const fallback = defaultFor(ticket, found);
    if (fallback.kind === "none") {
        return { verify: [], isVerifyDefault: false, notVerified: `not verified: ${fallback.why}`, testCommand };
    }
    return { verify: [(0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .inProject */ .n)(repo, fallback.verify)], isVerifyDefault: true, notVerified: null, testCommand };
}
function defaultFor(ticket, found) {
    if (ticket.verify.includes(_contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3))
        return { kind: "none", why: "the ticket's `verify` is `none`" };
    // A fork's pull request gets no `setup`, without which the commands would fail.
    if (!found || ticket.github?.pull?.isFork)
        return { kind: "none", why: "`verify` is not set" };
    return found;
}
function defaultVerifyText({ verify }) {
    const commands = verify.join("; ").replaceAll("\n", "; ");
    return `\`verify\` is not set, so the work is checked with what \`offshoot init\` would write: ${commands}`;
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
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51610);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29438);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59598);
// Takes out of a script the commands that only lint, format or check types. Their failure says nothing about the tests.





const LAUNCHER = /^(npx|bunx|uvx|(npm|pnpm|yarn|bundle) exec|pnpm|yarn|python[\d.]* -m) (-\S+ )*/;
/** The usual names of scripts and make targets. `test:types` is not among them, since it runs tests of types. */
const LINT_TASK = /^((check|test)[:_-])?(lint|eslint|format|fmt|prettier|style|vet|type-?check|check[:_-]types)([:_-](?!.*test).*)?$/;
const LINT_SCRIPT = /(^|\/)lint(\.sh)?$/;
const SEVERAL_TASKS = /^(make|run-s|run-p|npm-run-all)( \w[\w:-]*){2,}$/;
/** The script with `true` in place of each such command. Null if nothing else was in it. */
function withoutLint(script, context) {
    const stripped = strip(script, context, []);
    const isEmpty = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(stripped).every(({ words }) => words[0] === "true");
    return isEmpty && stripped !== script ? null : stripped;
}
function runsMoreThanLint(script) {
    return withoutLint(script, { scripts: {}, folder: ".", isRedefined: () => false }) !== null;
}
/** `within` has the package scripts that led here. */
function strip(script, context, within) {
    // The lines of a here-document are not commands.
    if (script.includes("<<"))
        return script;
    const start = within.length > 0 ? "." : context.folder;
    const staysInPackage = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(script).every(({ folder }) => folder === start);
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceStatements */ .xQ)(script, (statement) => {
        if (!isSimple(statement) || context.isRedefined(statement))
            return statement;
        if (isLint(statement, context.scripts))
            return "true";
        if (SEVERAL_TASKS.test(statement))
            return withoutLintTasks(statement, context.scripts);
        return staysInPackage ? inlineScript(statement, context, within) : statement;
    });
}
/** One command, that is not the start or the end of a group, a loop or a condition. */
function isSimple(statement) {
    const unquoted = statement.replace(/"(?:\\.|[^"\\])*"|'[^']*'/g, "");
    return !/[(){}`]|^(#|!|(if|then|elif|else|do|while|until) )/.test(unquoted);
}
function isLint(statement, scripts) {
    const commands = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(statement).map(({ words }) => words);
    // Only a pipeline has more than one, as in `git log -1 | commitlint`.
    return commands.some(([program = "", ...rest]) => {
        const words = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(program), ...rest];
        if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .isLinter */ .F$)(words.join(" ").replace(LAUNCHER, "")))
            return true;
        const script = /^(ba)?sh$/.test(program) ? rest[0] : program;
        if (LINT_SCRIPT.test(script ?? ""))
            return true;
        const tasks = /^(make|just|task)$/.test(program) ? rest : (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptsStartedBy */ .lI)(words);
        return tasks.length > 0 && tasks.every((task) => isLintTask(task, scripts));
    });
}
/** In a formatter's own project, `test:format` runs tests. */
function isLintTask(name, scripts) {
    return LINT_TASK.test(name) && !(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .mentionsTestRunner */ .yc)(scripts[name] ?? "");
}
/** `make lint test` becomes `make test`. */
function withoutLintTasks(statement, scripts) {
    const words = statement.split(" ");
    return words.filter((word) => !isLintTask(word, scripts)).join(" ");
}
/** A script such as `xo && ava` lints too, so the rest of it is run in place of `npm test`. */
function inlineScript(statement, context, within) {
    const words = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z)(statement);
    const [name, ...others] = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptsStartedBy */ .lI)(words);
    const hasArguments = words.at(-1) !== name || words.length > 3 || others.length > 0;
    if (!name || hasArguments || within.includes(name) || !Object.hasOwn(context.scripts, name))
        return statement;
    const parts = [`pre${name}`, name, `post${name}`].flatMap((each) => context.scripts[each] ?? []);
    const stripped = parts.map((part) => strip(part, context, [...within, name]));
    if (stripped.every((part, index) => part === parts[index]))
        return statement;
    const script = stripped.length === 1 ? stripped.join() : stripped.map((part) => `(${part})`).join(" && ");
    return `PATH="$PWD/node_modules/.bin:$PATH" sh -c ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(script)}`;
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
/** A run's status, going by its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** How many tickets the plan has work for, and how many of those have ended. */
    runnable = 0;
    ended = 0;
    lastTime = 0;
    passedOver = new Set();
    get costUsd() {
        return Number([...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0).toFixed(6));
    }
    take(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started") {
            for (const { id, title, dependsOn, state } of event.tickets) {
                this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });
                if (state === "ready" || state === "waiting")
                    this.runnable += 1;
                else
                    this.passedOver.add(id);
            }
        }
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (ticket.isWaiting && ["step", "text", "tool_use"].includes(event.type))
            [ticket.isWaiting, ticket.activity] = [false, ""];
        if (event.type === "notice" && event.waitMs !== undefined) {
            [ticket.isWaiting, ticket.activity] = [true, event.message];
        }
        else if (event.type === "ticket_started") {
            ticket.startedAt = event.time;
            ticket.origin = event.origin;
            this.running.add(ticket);
        }
        else if (event.type === "step") {
            ticket.step = event.step;
            if (event.step === "agent")
                ticket.attempts += 1;
            ticket.activity = event.step === "worktree" ? "" : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail), 200);
        }
        else if (event.type === "tool_use") {
            ticket.activity = (0,_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCall */ .L)(event);
        }
        else if (event.type === "cost") {
            ticket.costUsd = event.costUsd;
        }
        else if (event.type === "ticket_finished") {
            if (!ticket.result && !this.passedOver.has(ticket.id))
                this.ended += 1;
            ticket.result = event.result;
            ticket.costUsd = event.result.costUsd;
            this.running.delete(ticket);
        }
    }
}


/***/ }),

/***/ 46449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ys: () => (/* binding */ liveLines),
/* harmony export */   jQ: () => (/* binding */ heartbeat)
/* harmony export */ });
/* unused harmony export tally */
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45112);


function elapsed({ startedAt }, now) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(Math.max(0, Math.floor((now - Date.parse(startedAt ?? "")) / 1000)) * 1000);
}
function tally(progress) {
    const { ended, runnable, running, costUsd } = progress;
    return `${ended} of ${runnable} ended, ${running.size} running, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}`;
}
/** A line for each running ticket, as many as fit, and one for the whole run. */
function liveLines(progress, now, height) {
    const rows = [...progress.running]
        .slice(0, Math.max(1, height - 1))
        .map((ticket) => [
        ticket.id,
        ticket.step ?? "starting",
        elapsed(ticket, now),
        (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(ticket.costUsd),
        ticket.activity,
    ]);
    return [...(rows.length > 0 ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(rows).split("\n") : []), tally(progress)];
}
/** One line that shows a quiet log to be alive. */
function heartbeat(progress, now) {
    const running = [...progress.running].map((ticket) => `${ticket.id} (${ticket.step ?? "starting"}, ${elapsed(ticket, now)}${ticket.isWaiting ? `: ${ticket.activity}` : ""})`);
    return [tally(progress), running.join(", ")].filter(Boolean).join(": ");
}


/***/ }),

/***/ 92691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   PW: () => (/* binding */ limitText),
/* harmony export */   x: () => (/* binding */ limitOn),
/* harmony export */   z$: () => (/* binding */ countRepair)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35780);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10282);
/* harmony import */ var _pull_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28170);
// What has been spent on a pull request unasked is noted in its marker, since a runner remembers nothing.






const ID_LENGTH = 12;
/** What keeps an agent from being called unasked for this head, if anything does. */
function limitOn(marker, head, most) {
    if (marker.isHandedOver)
        return "handed-over";
    if (marker.repaired?.includes(head.slice(0, ID_LENGTH)))
        return "tried";
    return (marker.repaired?.length ?? 0) >= most ? "used-up" : null;
}
function limitText(limit, most) {
    return {
        "handed-over": "Its repairs have been left to a person.",
        tried: "This commit has had its repair.",
        "used-up": most === 0 ? "`repairs` is 0." : `It has had the ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(most, "repair")} that \`repairs\` allows.`,
    }[limit];
}
/** Notes a repair before it costs anything, so that a job which dies cannot start it again. */
async function countRepair(github, number, head, most) {
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .getPull */ .Cs)(github, number);
    const marker = await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_5__/* .readOwnNotes */ .Al)(github, pull);
    const limit = marker ? limitOn(marker, head, most) : "handed-over";
    if (!limit)
        await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_5__/* .updateNotes */ .tS)(github, pull, { repaired: [...(marker?.repaired ?? []), head.slice(0, ID_LENGTH)] });
    return limit;
}
/** In a new comment, since an edit notifies nobody. It is written once for a pull request. `failedAt` is a head to leave alone. */
async function handOver(github, number, why, failedAt) {
    const find = async () => {
        for (const comment of await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, { number, isPull: true }))
            if ((0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(comment.body, "hand-over") && (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .couldBeOffshoot */ .rk)(github, comment.user)))
                return comment;
        return undefined;
    };
    const body = [
        (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerText */ .U7)({ kind: "hand-over" }),
        `✋ **This pull request needs a person.** ${why}`,
        "Offshoot will not repair it again unasked. Push a fix, or ask for one with the trigger phrase.",
    ].join("\n\n");
    if (!(await find()))
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(github, { number, isPull: true }, body, find);
    await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_5__/* .updateNotes */ .tS)(github, await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .getPull */ .Cs)(github, number), { isHandedOver: true, failedAt });
}


/***/ }),

/***/ 93685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ chainLengths),
/* harmony export */   dK: () => (/* binding */ components),
/* harmony export */   tU: () => (/* binding */ islands)
/* harmony export */ });
// No function here recurses: a chain of tickets may be 20,000 long.
function dependentsIn(graph) {
    const dependents = new Map([...graph.keys()].map((node) => [node, []]));
    for (const [node, dependencies] of graph)
        for (const each of dependencies)
            dependents.get(each)?.push(node);
    return dependents;
}
/** The nodes in the order that a depth-first walk leaves them, leaving out those already seen. */
function walk(graph, root, seen) {
    const left = [];
    const enter = (node) => seen.has(node) || !seen.add(node) ? [] : [{ node, next: (graph.get(node) ?? []).values() }];
    const path = enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
        const step = top.next.next();
        if (!step.done)
            path.push(...enter(step.value));
        else if (path.pop())
            left.push(top.node);
    }
    return left;
}
/** The strongly connected components, dependencies first. One of several nodes is a cycle. (Kosaraju's algorithm.) */
function components(graph) {
    const reversed = dependentsIn(graph);
    const [seen, placed] = [new Set(), new Set()];
    const order = [...graph.keys()].flatMap((node) => walk(reversed, node, seen)).reverse();
    return order.map((node) => walk(graph, node, placed)).filter((component) => component.length > 0);
}
/** The groups of nodes that are linked in either direction. */
function islands(graph) {
    const dependents = dependentsIn(graph);
    const linked = new Map([...graph].map(([node, others]) => [node, [...others, ...(dependents.get(node) ?? [])]]));
    const seen = new Set();
    return [...graph.keys()].map((node) => walk(linked, node, seen)).filter((island) => island.length > 0);
}
/** For a graph without cycles: how many nodes the longest chain of dependents has, from each node on. */
function chainLengths(graph) {
    const lengths = new Map();
    for (const node of components(graph).flat().reverse()) {
        const length = lengths.get(node) ?? 1;
        lengths.set(node, length);
        for (const each of graph.get(node) ?? [])
            lengths.set(each, Math.max(lengths.get(each) ?? 1, length + 1));
    }
    return lengths;
}


/***/ }),

/***/ 68645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sharedFormat)
/* harmony export */ });
/** Most runs have no use for these, or for the JSON parser that they load. */
async function sharedFormat(name) {
    return name === "beads"
        ? (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8153)]).then(__webpack_require__.bind(__webpack_require__, 18153))).beadsFormat
        : (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 48581))).taskmasterFormat;
}


/***/ }),

/***/ 17781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qM: () => (/* binding */ entryChanges),
/* harmony export */   se: () => (/* binding */ cutAround),
/* harmony export */   sr: () => (/* binding */ differOnlyInEntry),
/* harmony export */   wm: () => (/* binding */ mergeAroundEntry)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _system_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46822);
/* harmony import */ var _files_editable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26669);
// One ticket's entry in a file that it shares with others.




/** Null if the file is broken, or does not have exactly one entry with the id. */
function cutAround(format, bytes, id) {
    const { file, entries } = indexOf(format, bytes);
    const [own, twin] = entries.get(id) ?? [];
    if (!file || !own || twin)
        return null;
    const [before, after] = [file.text.slice(0, own.start), file.text.slice(own.end)];
    const withEntry = (entry) => file.encode(before + entry + after);
    return { before, entry: file.text.slice(own.start, own.end), after, withEntry };
}
function differOnlyInEntry(one, other) {
    return one.before === other.before && one.after === other.after;
}
/** Merges a side that changed only the entry with one that changed only the rest. Git cannot, if the lines touch. */
function mergeAroundEntry(base, ours, theirs) {
    const merge = (ofEntry, ofRest) => differOnlyInEntry(base, ofEntry) && [base.entry, ofEntry.entry].includes(ofRest.entry)
        ? ofRest.withEntry(ofEntry.entry)
        : null;
    return merge(ours, theirs) ?? merge(theirs, ours);
}
/** Tells whether an id's entry says something else in the newer file. Any has changed if one of the files is missing. */
function entryChanges(format, older, newer) {
    if (!older || !newer)
        return () => true;
    const versions = [older, newer].map((bytes) => indexOf(format, bytes));
    return (id) => {
        const [was, is] = versions.map(({ file, entries }) => entries.get(id)?.map(({ start, end }) => JSON.parse(file?.text.slice(start, end) ?? "null")));
        return !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(was, is);
    };
}
function indexOf(format, bytes) {
    const file = (0,_files_editable_js__WEBPACK_IMPORTED_MODULE_1__/* .editable */ .L)(bytes);
    try {
        return { file, entries: (0,_system_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(file ? format.entries(file.text, "") : [], ({ id }) => id) };
    }
    catch (error) {
        if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)
            return { file: null, entries: new Map() };
        throw error;
    }
}


/***/ }),

/***/ 26537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ticketIn)
/* harmony export */ });
/* harmony import */ var _files_any_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90155);
/* harmony import */ var _shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68645);


/** A known ticket, as one version of its file has it. */
async function ticketIn(text, path, { id, sharedFile }) {
    if (!sharedFile)
        return (0,_files_any_format_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTicketFile */ .e)(text, path);
    return (await (0,_shared_file_format_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedFormat */ .T)(sharedFile)).tickets(text, path).find((each) => each.id === id);
}


/***/ }),

/***/ 4073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VL: () => (/* binding */ judgeLeftOut),
/* harmony export */   rr: () => (/* binding */ NOTHING_LEFT_OUT),
/* harmony export */   sE: () => (/* binding */ sourcesIn)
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
// A commit leaves out ignored files, and those that `setup` made. Some of them may be the agent's work all the same.











const NOTHING_LEFT_OUT = { ignoredSources: [], setupEdits: [], others: [] };
function sourcesIn({ ignoredSources, setupEdits }) {
    return [...ignoredSources, ...setupEdits];
}
/** Judges what the agent has written since that time, and notes it in the record for whoever removes the worktree. */
async function judgeLeftOut(workspace, files, { since, writes }) {
    const { repo, worktree, runtime, sandboxed } = workspace;
    // What git could not read would pass for ignored.
    if (files.unreadable.length > 0)
        return NOTHING_LEFT_OUT;
    const seenTop = (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_3__/* .seenAt */ .dh)(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
    await copyOutOfOverlays(workspace, (path) => writes.howWritten(seenTop, path) === "by-hand");
    const isInMovedFolder = movedFolderMatcher(worktree.path, since);
    const howWritten = ({ path, entry }) => {
        if (files.newFiles.has(path))
            return null;
        if (entry.ctimeMs >= since)
            return writes.howWritten(seenTop, path);
        return isInMovedFolder(path) ? "by-name" : null;
    };
    const judged = await (0,_worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_7__/* .judgeUntracked */ .T)({
        top: worktree.path,
        record: worktree.record,
        tops: files.untrackedTops,
        notIgnored: new Set(files.leftOut),
        howWritten,
    });
    const wanted = judged.filter(({ kind }) => kind !== "output");
    const usersFiles = await (0,_setup_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .copiesOfUsersFiles */ .yZ)(workspace);
    const sources = wanted.filter(({ kind, path }) => kind === "source" && !usersFiles.has(path));
    const others = (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(wanted.filter((file) => !sources.includes(file)));
    const rounds = worktree.record?.agentRounds ?? [];
    const earlier = rounds.filter(({ from }) => from !== since);
    if (judged.length > 0 || earlier.length < rounds.length) {
        const round = { from: since, to: Date.now(), sources: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources), others };
        await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_6__/* .updateRecord */ .vL)(repo, worktree, { agentRounds: [...earlier, round] });
    }
    return {
        ignoredSources: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources.filter(({ fromSetup }) => fromSetup === null)),
        setupEdits: (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(sources.filter(({ fromSetup }) => fromSetup !== null)),
        others,
    };
}
/** `mv util logs` changes no time of the files inside. It changes the folder's ctime, and not its mtime. */
function movedFolderMatcher(top, since) {
    const known = new Map([[".", false]]);
    const isInMovedFolder = (path) => {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path);
        const answer = known.get(folder) ?? (wasMoved((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, folder), since) || isInMovedFolder(folder));
        known.set(folder, answer);
        return answer;
    };
    return isInMovedFolder;
}
function wasMoved(folder, since) {
    const entry = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder));
    return entry !== null && entry.ctimeMs >= since && entry.mtimeMs < since;
}
/** What is written to a large folder of `setup`'s goes to an overlay, which lasts only as long as the run. */
async function copyOutOfOverlays({ worktree, sandboxed }, isWanted) {
    const hasOthers = sandboxed.setupOverlays.some(({ path }) => path && !(0,_worktree_left_out_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isInToolFolder */ .Cu)(`${path}/`));
    if (!hasOthers)
        return;
    const inside = `${sandboxed.settings.at}/`;
    for (const { target, overlay } of await sandboxed.overlays()) {
        const folder = target.slice(inside.length);
        if (!overlay || !target.startsWith(inside) || (0,_worktree_left_out_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isInToolFolder */ .Cu)(`${folder}/`))
            continue;
        for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(overlay.upper)) {
            for (const { path } of await (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .filesAt */ .Tl)(overlay.upper, (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .rawPathOf */ .Rz)(name))) {
                const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(worktree.path, folder, path);
                if (!isWanted(`${folder}/${path}`) || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isPlainPath */ .qW)(copy)))
                    continue;
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy), { recursive: true });
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(overlay.upper, path), copy);
            }
        }
    }
}


/***/ }),

/***/ 71800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ moveOut)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3391);
/* harmony import */ var _worktree_left_out_keep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55285);
/* harmony import */ var _worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41821);




/** Takes files out of the worktree, and says why, and where they are kept. */
async function moveOut(workspace, files, why) {
    const { repo, worktree, reporter } = workspace;
    if (files.length === 0)
        return;
    (0,_system_access_js__WEBPACK_IMPORTED_MODULE_1__/* .grantAccessTo */ .eP)(worktree.path, (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(files));
    reporter.warn(`${why} ${await (0,_worktree_left_out_keep_js__WEBPACK_IMPORTED_MODULE_2__/* .keepFiles */ .N)(repo, worktree, files)}`);
    for (const { rawPath } of files)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(worktree.path, rawPath));
}


/***/ }),

/***/ 96223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yn: () => (/* binding */ editedSetupFiles),
/* harmony export */   ZC: () => (/* binding */ keepEditsToSetup),
/* harmony export */   yZ: () => (/* binding */ copiesOfUsersFiles)
/* harmony export */ });
/* harmony import */ var _worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77295);
/* harmony import */ var _worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20344);
/* harmony import */ var _worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41821);
/* harmony import */ var _move_out_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71800);




/** The files of `setup`'s that have been edited, which the agent may add on purpose. */
async function editedSetupFiles(workspace) {
    const { worktree } = workspace;
    const edited = await (0,_worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .editedSinceStamped */ .A)(worktree.path, worktree.record?.stamps ?? []);
    if (edited.length === 0)
        return [];
    const usersFiles = await copiesOfUsersFiles(workspace);
    return edited.filter((path) => !usersFiles.has(path));
}
/** These may hold secrets, so they are never work. */
async function copiesOfUsersFiles({ runtime }) {
    const { named, instructions } = await runtime.includedFiles();
    return new Set([...named, ...instructions]);
}
/**
 * Setting up a used worktree deletes the ignored files that the last `setup` made, and all in its folders. This keeps
 * what somebody has written there, and gives the edited files that stay since git does not ignore them.
 */
async function keepEditsToSetup(workspace) {
    const { repo, worktree, sandboxed } = workspace;
    const { record } = worktree;
    if (worktree.isNew || !record || record.leftovers.files.length === 0)
        return [];
    const setupFiles = new Set(record.leftovers.files);
    const isReplaced = (path) => setupFiles.has(path) || record.leftovers.tops.some((top) => path.startsWith(`${top}/`));
    const ignored = await (0,_worktree_left_out_find_js__WEBPACK_IMPORTED_MODULE_0__/* .worthKeeping */ .c)(worktree.path, record, await (0,_worktree_left_out_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .untrackedTops */ .o$)(repo, worktree, "ignored"));
    const replaced = ignored.filter(({ path }) => isReplaced(path));
    await (0,_move_out_js__WEBPACK_IMPORTED_MODULE_3__/* .moveOut */ .o)(workspace, replaced, "The worktree is set up again.");
    const edited = await (0,_worktree_left_out_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .editedSinceStamped */ .A)(worktree.path, record.stamps ?? []);
    if (edited.length === 0)
        return [];
    const remade = new Set(await sandboxed.ignoredAmong(edited));
    return edited.filter((path) => !remade.has(path));
}


/***/ })

};
