export const id = 8019;
export const ids = [8019];
export const modules = {

/***/ 5719:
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
// EXTERNAL MODULE: ./src/deliver/fast-forward.ts + 1 modules
var fast_forward = __webpack_require__(54490);
;// CONCATENATED MODULE: ./src/deliver/base-branch.ts









const READ_BACK_WAITS_MS = [0, 1000, 4000];
// After these, git does not know what became of a push.
const ANSWER_LOST = /hung up|disconnect|RPC failed|timed out|too slow|did not end|no time left|failed to report/;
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

// EXTERNAL MODULE: ./src/git/history/landed.ts
var history_landed = __webpack_require__(68115);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var graph = __webpack_require__(93685);
// EXTERNAL MODULE: ./src/contract/origin.ts
var contract_origin = __webpack_require__(86606);
;// CONCATENATED MODULE: ./src/tickets/landing.ts


function hasHistory({ id, otherId }, landed) {
    return landed.knows(id) || (otherId !== undefined && landed.knows(otherId));
}
/** The ticket's newest landing that still stands, under either of its ids. */
function landingOf(ticket, origin, landed) {
    // The other id may be as common as `tasks`, so it takes the same path or text to count.
    const isOwn = (landing) => landing.origin ? !(0,contract_origin/* sharesOnlyTitle */.x$)(landing.origin, origin) : landing.textHash === (0,contract_ticket/* textHash */._t)(ticket);
    const { id, otherId } = ticket;
    return landed.find(id, origin) ?? (otherId ? landed.standing(otherId, origin).find(isOwn) : undefined);
}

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







/** Decides what happens to each ticket. Those with work to do come first, longest chain of dependents first. */
function makePlan(tickets, history, rules, stale = new Map()) {
    const chosen = rules.only.length > 0 ? selectOnly(tickets, rules.only) : null;
    const all = tickets.map((ticket) => onItsOwn(ticket, history, rules, chosen?.has(ticket) ?? false));
    const selected = new Set(all.filter((_, index) => !chosen || chosen.has(tickets[index])));
    for (const planned of all) {
        const changed = planned.ticket && !planned.reason && stale.get(planned.ticket);
        if (changed)
            rule(planned, "blocked", `${changed} has changed on the remote. Pull, and run again.`);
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
function onItsOwn(read, history, { status, fresh }, isChosen) {
    const ticket = "problem" in read ? null : read;
    const { id, source } = read;
    const planned = {
        id,
        source,
        ticket,
        title: ticket?.title ?? id,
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
    if (read.isRequested)
        return planned;
    // `fresh` with a folder must not do its whole history again.
    const isAskedAgain = fresh && (read.isNamed || isChosen);
    // Most tickets of a new backlog have no history, and need no digests.
    const origin = hasHistory(read, history.landed) ? history.originOf(read) : "";
    const landing = landingOf(read, origin, history.landed);
    if ((0,tickets_status/* isDone */.$L)(read)) {
        rule(planned, "done", read.skip?.message ?? `Its status in ${source} is ${read.status}.`);
        planned.revertedBy = history.landed.revertOf(id, origin)?.slice(0, 12);
        if (planned.revertedBy)
            planned.warning = `Its status is ${read.status || "done"}, but ${planned.revertedBy} reverted its work. Reopen it to have it done again.`;
    }
    else if (landing && !isAskedAgain) {
        rule(planned, "done", "This ticket has already landed on the base.");
        if (history.rewritten.has(read))
            planned.warning = `Its text has changed since it landed as ${landing.commit.slice(0, 12)}. To have it done again, name it with \`fresh\`, or give it a new id.`;
    }
    else if (read.skip) {
        rule(planned, read.skip.code, read.skip.message);
        planned.warning = read.warnings.join(" ") || null;
    }
    else if (!read.isNamed && !(0,tickets_status/* isReadyStatus */.Us)(read.status, status)) {
        const cure = read.sharedFile ? "add that to `status`" : "add that to `status`, or name its file";
        rule(planned, "not-ready", `Its status is ${read.status}. To run the ticket, ${cure}.`);
    }
    return planned;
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
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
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
 * The tickets that differ between this checkout's base and the remote's, each with what has changed. Their work would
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
            stale.set(ticket, context);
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
            stale.set(ticket, format ? `${ticket.id} in ${ticket.source}` : ticket.source);
    }
    return stale;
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
















async function planRun(options, repo, caller, given) {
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
    if (options.push && options.deliver !== "report" && !repo.remote) {
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote that the base tracks, and none called origin. Set one with \`git branch --set-upstream-to\`, or turn \`push\` off.`);
    }
    const wasShallow = await (0,remote/* isShallow */.fE)(repo);
    const baseBranch = options.deliver === "merge" && usesBase(tickets)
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
    const landed = hasHistory ? await (0,history_landed/* landedIn */.E)(repo.git, base.commit) : new history_landed/* Landed */.z();
    if (tickets.length === 0 && !given)
        warnings.push(noTicketIn(options));
    const ticketFiles = [...new Set(tickets.flatMap(({ file }) => (0,spec/* pathInRepository */.zB)(repo, file) ?? []))];
    const stale = await staleTickets(repo, tickets, local.commit, base.commit);
    const plan = makePlan(tickets, await historyOf(repo, landed, tickets), options, stale);
    for (const planned of plan.filter(({ reason }) => !reason))
        planned.ticket &&= await withContext(planned.ticket, repo, base.commit, inputs.warn);
    warnings.push(...plan.flatMap(({ id, warning }) => (warning ? `${id}: ${warning}` : [])));
    const selections = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [(0,brief_catalog/* selectRoleFor */.qs)(catalog, ticket)] : []));
    warnings.push(...new Set(selections.flatMap((selection) => selection.warnings)));
    warnings.push(...skillWarnings(options, catalog, plan));
    const isReadOnly = selections.length > 0 && selections.every((selection) => selection.isReadOnly);
    return { plan, catalog, isReadOnly, ticketFiles, base, baseBranch, landed, wasShallow, warnings, github };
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

/***/ 23390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ DynamicChecks)
});

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/checks/diff.ts
var diff = __webpack_require__(78410);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
;// CONCATENATED MODULE: ./src/checks/proof/changes.ts





/** What the agent has changed. A file that a person has committed on the branch is old as that person left it. */
async function changesToProve(workspace, { oldTree, newTree, conflicts }) {
    const { repo, spec } = workspace;
    const changes = new Map((await (0,trees/* changesBetween */.iv)(repo.git, oldTree, newTree)).map((each) => [each.path, each]));
    const { tree, paths } = await committedByPeople(workspace);
    if (paths.size > 0) {
        for (const change of changes.values())
            if (paths.has(change.path))
                change.before = change.after;
        for (const change of await (0,trees/* changesBetween */.iv)(repo.git, tree, newTree))
            if (paths.has(change.path))
                changes.set(change.path, change);
    }
    return [...changes.values()].filter(({ path, before, after }) => (before || after) && path !== spec.path && !conflicts.includes(path));
}
async function committedByPeople({ repo, spec, start, fork, }) {
    const nothing = { tree: "", paths: new Set() };
    // On a person's pull request the old code has their commits already.
    if (start === fork || (0,ticket/* personsPull */.Kx)(spec.ticket))
        return nothing;
    const theirs = ["--no-merges", "--invert-grep", trailers/* BY_OFFSHOOT */.f$, `${fork}..${start}`, "--"];
    const last = await repo.git.run(["rev-list", "-1", "--topo-order", ...theirs]);
    if (!last)
        return nothing;
    const paths = await repo.git.fields(["log", "-z", "--format=", "--name-only", "--no-renames", ...theirs]);
    const { tree, conflicts } = await (0,history_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), last, fork);
    return { tree, paths: new Set(paths.filter((path) => !conflicts.includes(path))) };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/checks/verify.ts
var verify = __webpack_require__(97520);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/checks/shell-commands.ts
var shell_commands = __webpack_require__(41630);
// EXTERNAL MODULE: ./src/checks/proof/lint.ts
var lint = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/checks/proof/test-files.ts
var test_files = __webpack_require__(32340);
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
    const inputs = [(0,verify/* verifyHash */.KK)(work.verify, candidate.commit), commands, work.oldTree, touched];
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
    if (rules.delivery !== "merge")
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










const LEAST_PROOF_MS = 60_000;
const PROOF_FACTOR = 5;
/** The checks that run the agent's code or a model: `verify`, the test proof and the review, each if the last passed. */
class DynamicChecks {
    workspace;
    verifier;
    reviewer;
    signal;
    deadline;
    rejections;
    earlier = {};
    hasWeakeningStood = false;
    /** By hash, since a reviewer that is asked again about the same diff might approve it by chance. */
    reviews = new Map();
    constructor(workspace, verifier, reviewer, signal, deadline) {
        this.workspace = workspace;
        this.verifier = verifier;
        this.reviewer = reviewer;
        this.signal = signal;
        this.deadline = deadline;
        this.rejections = new rejections/* Rejections */.x(workspace);
    }
    /** Takes note of what an earlier run found. Each hash holds only for the very thing that it was made of. */
    recall(trailers) {
        this.earlier = trailers ?? {};
    }
    isVerified(commit) {
        const { spec, worktree } = this.workspace;
        const hash = (0,verify/* verifyHash */.KK)(spec.verify, commit);
        return spec.verify.length === 0 || this.earlier.verify === hash || worktree.record?.verified === hash;
    }
    async isReviewed(tree) {
        return !this.reviewer || this.earlier.review === (await this.reviewer.hashOf(await (0,diff/* treesOf */.zG)(this.workspace, tree)));
    }
    async run(commit, round) {
        const findings = { outcomes: [], evidence: (0,result/* noEvidence */.n2)(), passes: {}, warnings: [] };
        const { spec, runtime, sandboxed } = this.workspace;
        const candidate = {
            commit,
            commands: spec.verify,
            runtime,
            settings: sandboxed.settings,
            fork: await this.workspace.newestOfBase(),
            baseAtStart: spec.baseAtStart,
            retriesFailure: round.isAfterAgent,
            signal: this.signal,
        };
        const goesOn = () => !this.signal.aborted && findings.outcomes.every(({ failure }) => !failure);
        if (spec.verify.length > 0)
            await this.verify(candidate, findings);
        if (!goesOn())
            return findings;
        const hasProof = (spec.verify.length > 0 || spec.testCommand !== null) && spec.testProof !== "off";
        const hasReview = this.reviewer !== null || !(await this.rejections.isEmpty());
        if (!hasProof && !hasReview)
            return findings;
        const trees = await (0,diff/* treesOf */.zG)(this.workspace, commit.tree);
        if (hasProof)
            await this.prove(candidate, trees, round, findings);
        if (hasReview && goesOn())
            await this.review(trees, findings);
        return findings;
    }
    async verify(candidate, { outcomes, evidence, passes, warnings }) {
        const { commands, commit } = candidate;
        passes.verify = (0,verify/* verifyHash */.KK)(commands, commit);
        if (this.isVerified(commit))
            return;
        const result = await this.verifier.run(candidate);
        // In a project with rules for its messages, a new message may be why it passes.
        const hasFailed = this.workspace.spec.subject === subject/* DEFAULT_SUBJECT */.VM
            ? this.verifier.hasFailed((0,verify/* treeHash */.F2)(commands, commit.tree)) ||
                this.earlier.failed === (0,verify/* treeHash */.F2)(commands, commit.tree)
            : this.verifier.hasFailed(passes.verify);
        if (!result.failure && hasFailed)
            warnings.push("`verify` failed and then passed on the same files, so it may be flaky. The logs have both runs.");
        evidence.commands = result.commands;
        const name = result.failure?.code === "setup-failed" ? "setup" : "verify";
        outcomes.push({ name, failure: await this.withBase(candidate, result) });
    }
    /** The failure, and what the base does with the command that failed. */
    async withBase(candidate, { failure, commands: runs }) {
        if (failure?.code !== "verify-failed" || this.signal.aborted)
            return failure;
        const { spec, fork } = this.workspace;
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
    async prove(candidate, trees, round, findings) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { spec, repo, runtime } = this.workspace;
            const { outcomes, evidence, passes, warnings } = findings;
            // The proof must not use up the time of a ticket that would pass without it.
            const _paused = dynamic_addDisposableResource(env_1, this.deadline?.pause(), false);
            const work = {
                ...trees,
                isOldTreeTheBase: !(0,ticket/* personsPull */.Kx)(spec.ticket),
                changes: await changesToProve(this.workspace, trees),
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
    async review(trees, { outcomes, passes }) {
        const { reviewer } = this;
        const hash = reviewer ? await reviewer.hashOf(trees) : null;
        if (hash !== null)
            passes.review = hash;
        if (hash !== null && hash === this.earlier.review)
            return;
        const rejection = await this.rejections.find(trees, hash);
        if (rejection)
            outcomes.push({ name: "review", failure: rejection });
        else if (reviewer && hash)
            outcomes.push({ name: "review", failure: await this.ask(reviewer, trees, hash) });
    }
    async ask(reviewer, trees, hash) {
        const known = this.reviews.get(hash);
        if (known !== undefined)
            return known;
        const failure = await reviewer.run(trees);
        this.reviews.set(hash, failure);
        if (failure)
            await this.rejections.add(trees, failure.stop ? null : hash);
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

/***/ 99531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withoutLint)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _brief_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11924);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41630);
// Takes out of a script the commands that only lint, format or check types. Their failure says nothing about the tests.




const LINT_PROGRAMS = [
    "eslint prettier biome oxlint stylelint standard semistandard ts-standard xo jshint tslint dprint knip publint",
    "commitlint markdownlint markdownlint-cli2 cspell codespell editorconfig-checker shellcheck shfmt yamllint",
    "ruff flake8 pylint pycodestyle mypy pyright black isort pre-commit",
    "gofmt goimports golangci-lint staticcheck rustfmt rubocop standardrb clang-format clang-tidy phpcs phpstan",
].flatMap((names) => names.split(" "));
const LINT_USES = [
    "(vue-)?tsc .*--noEmit",
    "(next|ng|deno) lint",
    "deno (fmt|check)",
    "go (vet|fmt)",
    "cargo (\\+\\S+ )?(fmt|clippy|check)",
    "dotnet format",
    "test -z \\$\\(gofmt",
];
const LINT_COMMAND = new RegExp(`^(${[...LINT_PROGRAMS, ...LINT_USES].join("|")})( |$)`);
const LAUNCHER = /^(npx|bunx|uvx|(npm|pnpm|yarn|bundle) exec|pnpm|yarn|python[\d.]* -m) (-\S+ )*/;
/** The usual names of scripts and make targets. `test:types` is not among them, since it runs tests of types. */
const LINT_TASK = /^((check|test)[:_-])?(lint|eslint|format|fmt|prettier|style|vet|type-?check|check[:_-]types)([:_-](?!.*test).*)?$/;
const LINT_SCRIPT = /(^|\/)lint(\.sh)?$/;
const TEST_RUNNER = /(^|\s)(jest|vitest|mocha|ava|tap|pytest|node --test)(\s|$)/;
const SEVERAL_TASKS = /^(make|run-s|run-p|npm-run-all)( \w[\w:-]*){2,}$/;
/** The script with `true` in place of each such command. Null if nothing else was in it. */
function withoutLint(script, context) {
    const stripped = strip(script, context, []);
    const isEmpty = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(stripped).every(({ words }) => words[0] === "true");
    return isEmpty && stripped !== script ? null : stripped;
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
        if (LINT_COMMAND.test(words.join(" ").replace(LAUNCHER, "")))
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
    return LINT_TASK.test(name) && !TEST_RUNNER.test(scripts[name] ?? "");
}
/** `make lint test` becomes `make test`. */
function withoutLintTasks(statement, scripts) {
    const words = statement.split(" ");
    return words.filter((word) => !isLintTask(word, scripts)).join(" ");
}
/** A script such as `xo && ava` lints too, so the rest of it is run in place of `npm test`. */
function inlineScript(statement, context, within) {
    const words = (0,_brief_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(statement);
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

/***/ 90217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ hasVerdict),
/* harmony export */   x: () => (/* binding */ Rejections)
/* harmony export */ });
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _git_history_approval_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71352);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81586);
/* harmony import */ var _workspace_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44778);
// A reviewer's "no" holds for the diff that it was about, in later runs too. Checkpoints record it as `Offshoot-Rejected`.







/** In place of a review's hash, if the reviewer gave no verdict. Such work is not approved, but may be reviewed again. */
const NO_VERDICT = "-";
class Rejections {
    workspace;
    /** Those of this run, as trailers. */
    added = [];
    earlier;
    constructor(workspace) {
        this.workspace = workspace;
    }
    async add(trees, review) {
        this.added.push(`${await this.hashOfChange(trees)} ${review ?? NO_VERDICT}`);
    }
    async isEmpty() {
        return (await this.stored()).length === 0;
    }
    /**
     * An earlier run's rejection of this diff. `review` is the hash of the review that this run could ask for, or null.
     * Another role or a rewritten ticket is a new question, which the reviewer may answer.
     */
    async find(trees, review) {
        if (await this.isEmpty())
            return null;
        const change = await this.hashOfChange(trees);
        const ofChange = (await this.stored()).filter((each) => each.change === change);
        const rejection = ofChange.find((each) => (review === null ? !each.isOutdated : each.review === review));
        if (!rejection)
            return null;
        const { ticket } = this.workspace.spec;
        const lines = ["An earlier run's reviewer did not approve these very changes.", rejection.message];
        if (review === null) {
            lines.push(`Change them, or overrule the reviewer with \`offshoot check ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(ticket.id)} --reviewer none\`.`);
        }
        return { code: "review-rejected", message: lines.filter(Boolean).join("\n") };
    }
    stored() {
        this.earlier ??= this.read();
        return this.earlier;
    }
    async read() {
        const { repo, spec, runtime, start, fork } = this.workspace;
        if (start === fork || runtime.options.reviewer === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3)
            return [];
        const commits = await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .commitsOfTicket */ .C)(repo.git, [`${fork}..${start}`], spec.ticket.id);
        const recent = (0,_git_history_approval_js__WEBPACK_IMPORTED_MODULE_5__/* .sinceApproval */ .C)(commits).map(({ commit }) => commit);
        return commits.flatMap(({ commit, trailers, body }) => {
            if (trailers.kind !== "checkpoint")
                return [];
            const rejected = trailers.rejected ?? [];
            return rejected.map((trailer, index) => {
                const [change = "", review = ""] = trailer.split(" ");
                const isWhyItStopped = trailers.stopped === "review-rejected" && index === rejected.length - 1;
                const isOutdated = !recent.includes(commit);
                return { change, review, message: isWhyItStopped ? (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonIn */ .YY)(body) : "", isOutdated };
            });
        });
    }
    /** Without context, so that it stays the same when the base changes the lines beside it. */
    async hashOfChange({ oldTree, newTree }) {
        const patch = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .patchBetween */ .NV)(this.workspace.repo.git, oldTree, newTree, { context: 0 });
        return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)((0,_git_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutPositions */ .Hp)(patch), 16);
    }
}
/** Whether one of these trailers is a reviewer's verdict, and not the lack of one. */
function hasVerdict(rejected) {
    return rejected.some((trailer) => !trailer.endsWith(` ${NO_VERDICT}`));
}


/***/ }),

/***/ 11505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/pipeline/result.ts
var result = __webpack_require__(33641);
// EXTERNAL MODULE: ./src/pipeline/run-ticket.ts + 11 modules
var run_ticket = __webpack_require__(86152);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(27904);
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

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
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
        return Boolean(own) || (Boolean(planned.ticket?.github?.pull?.repair) && status !== "cancelled" && !pushed);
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











/** Runs a plan, and gives the results in its order. */
async function runBacklog(run, plan, outputCheckOf) {
    const { repo, options, secrets, pools } = run.runtime;
    const results = new Map();
    const summaries = new Map();
    const skip = (planned, outcome) => void results.set(planned, (0,result/* announce */.iP)(run.emit, (0,result/* ticketResult */.S4)(planned, outcome, secrets, run.agents.budget)));
    const records = new Map((await (0,worktree_record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    for (const planned of plan) {
        const { reason, id, warning } = planned;
        const left = reason?.code === "done" && records.get((0,ticket/* branchOf */.W0)(id, options.branchPrefix));
        const warnings = warning ? [warning] : [];
        if (reason)
            skip(planned, { ...(left && (await cleanUpLeftover(run, left, warnings))), reason, warnings });
    }
    const dependenciesOf = async ({ dependsOn }) => {
        const dependencies = [];
        for (const id of dependsOn) {
            const commit = run.landed.find(id)?.commit;
            const summary = summaries.get((0,ticket/* idKey */.T4)(id)) || (commit && (await (0,trailers/* readTrailers */.t8)(repo.git, commit)).body);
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
            const result = await (0,run_ticket/* runTicket */.WN)({ ...planned.ticket, dependsOn: planned.dependsOn }, run, {
                // With one permit, each ticket starts on the last one's work, and none can conflict.
                permit: options.concurrency > 1 ? permit : null,
                place: stacks?.placeOf(planned),
                dependencies: () => dependenciesOf(planned),
                outputCheck: outputCheckOf?.(planned.id),
            });
            results.set(planned, result);
            summaries.set((0,ticket/* idKey */.T4)(planned.id), result.summary);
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
        const claim = __addDisposableResource(env_1, runtime.options.keep ? null : await (0,worktree_record/* claimBranch */.Vv)(runtime.repo, branch), true);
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
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/sandbox/memory.ts
var sandbox_memory = __webpack_require__(90520);
// EXTERNAL MODULE: ./src/setup/cache/build-cache.ts
var build_cache = __webpack_require__(14907);
// EXTERNAL MODULE: ./src/setup/cache/collect.ts
var collect = __webpack_require__(43698);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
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
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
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

// EXTERNAL MODULE: ./src/checks/gate.ts
var gate = __webpack_require__(90218);
// EXTERNAL MODULE: ./src/checks/verify.ts
var verify = __webpack_require__(97520);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/git/remote/leases.ts
var remote_leases = __webpack_require__(86756);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
;// CONCATENATED MODULE: ./src/deliver/base-lease.ts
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

;// CONCATENATED MODULE: ./src/deliver/merge-queue.ts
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
// EXTERNAL MODULE: ./src/git/history/landed.ts
var landed = __webpack_require__(68115);
// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/report/command-logs.ts
var command_logs = __webpack_require__(83911);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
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
    const reporter = new report_reporter/* Reporter */.a(emit, (0,command_logs/* commandLogs */.p)(run, "base-cache"));
    const command = (0,project_folder/* inProject */.n)(repo, verify);
    return new BuildCaches({ runtime, command, base: (0,git_base/* shownBase */.fc)(repo, base), reporter, signal });
}
function openQueue(branch, run) {
    const { runtime, base, verifier, signing, github, emit, signal } = run;
    const reporter = new report_reporter/* Reporter */.a(emit, (0,command_logs/* commandLogs */.p)(run, "merge-queue"));
    let seen = { commit: base.commit, landed: Promise.resolve(new landed/* Landed */.z()) };
    const { repo, options } = runtime;
    const patienceMs = options.timeout;
    return new MergeQueue({
        branch,
        lease: options.push ? new BaseLease({ repo, branch: branch.name, reporter, patienceMs, signal }) : null,
        signal: shutdown/* hardStop */.cV,
        patienceMs,
        hasLanded: async ({ id, origin }, commit) => {
            if (seen.commit !== commit)
                seen = { commit, landed: (0,landed/* landedIn */.E)(repo.git, `${base.commit}..${commit}`) };
            return (await seen.landed).find(id, origin) !== undefined;
        },
        sign: (checked) => (0,sign/* signWork */.O)({ signing, repo, github, signal: shutdown/* hardStop */.cV }, checked, [checked.from]),
        check: async (squashes, commands) => {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const limits = context_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, signal), false);
                const settings = context_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* shownBase */.fc)(repo, base)), false);
                return await (0,gate/* checkBatch */.zR)(squashes, verifier, {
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

// EXTERNAL MODULE: ./src/backlog/plan.ts + 7 modules
var backlog_plan = __webpack_require__(5719);
// EXTERNAL MODULE: ./src/backlog/record.ts
var record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/backlog/result.ts
var backlog_result = __webpack_require__(42726);
// EXTERNAL MODULE: ./src/git/clone-limits.ts
var clone_limits = __webpack_require__(75926);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/wip.ts
var remote_wip = __webpack_require__(93483);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/checks/proof/lint.ts
var lint = __webpack_require__(99531);
// EXTERNAL MODULE: ./src/pipeline/verify-commands.ts
var verify_commands = __webpack_require__(53708);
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
    if (options.deliver === "report" || (0,options_options/* verifyOf */.Vi)(options))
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
    // Most runs have a `verify`, and need not load what `init` knows.
    const { committedProject } = await __webpack_require__.e(/* import() */ 6339).then(__webpack_require__.bind(__webpack_require__, 66339));
    const { ecosystemsOf } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(278)]).then(__webpack_require__.bind(__webpack_require__, 20278));
    const ecosystems = await ecosystemsOf(await committedProject(repo, planned.base.commit));
    // `init` pairs commitlint with a `subject` that can pass it, which this run has not.
    const commands = ecosystems.flatMap((each) => each.verify).filter((command) => !command.includes("commitlint"));
    const verify = commands.join("\n");
    if (!verify)
        return { kind: "none", why: "`verify` is not set, and no test command was found in the project" };
    const setup = options.setup ? "" : ecosystems.flatMap((each) => each.setup).join("\n");
    return { kind: "found", verify, setup: setup || null };
}
/** `given` has the flags or inputs. A `guard` in the settings file may be meant for other runs. */
function requireTestsForProof(options, given, { plan }, repo, found) {
    if (options.deliver === "report")
        return;
    for (const { ticket, reason } of plan) {
        if (!ticket || reason)
            continue;
        const level = ticket.testProof ?? options.testProof;
        const isAskedFor = level === "require" || (level === "guard" && given.testProof === "guard");
        if (!isAskedFor)
            continue;
        const { verify, testCommand, notVerified } = (0,verify_commands/* verifyCommands */.I)(ticket, options, repo, found);
        if (testCommand || verify.some(runsMoreThanLint))
            continue;
        const why = notVerified ? `would be ${notVerified}` : "has a `verify` that only lints";
        throw new errors/* UsageError */.eb(`\`test-proof: ${level}\` needs tests to run, but ${ticket.id} ${why}. ${ADVICE}`);
    }
}
function runsMoreThanLint(command) {
    return (0,lint/* withoutLint */.O)(command, { scripts: {}, folder: ".", isRedefined: () => false }) !== null;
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
        const reporter = new report_reporter/* Reporter */.a(emit, (0,command_logs/* commandLogs */.p)(run, "default-verify"));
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

// EXTERNAL MODULE: ./src/commands/prepare.ts + 3 modules
var prepare = __webpack_require__(93829);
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
        const planned = await (0,backlog_plan/* planRun */.n)(asked, repo, caller, extension?.tickets);
        const { plan, catalog, warnings, isReadOnly } = planned;
        const options = isReadOnly ? { ...asked, deliver: "report" } : asked;
        const baseBranch = isReadOnly ? null : planned.baseBranch;
        await (0,refs/* requireBranchName */.v)(repo.git, (0,ticket/* branchOf */.W0)(plan[0]?.id ?? "ticket", options.branchPrefix));
        const defaultVerify = await findDefaultVerify(options, repo, { ...planned, baseBranch });
        const ownOptions = caller.ownOptions ?? {};
        requireTestsForProof(options, ownOptions, planned, repo, defaultVerify);
        warnings.push(...(0,clone_limits/* limitsOfClone */.h)(repo));
        if (options.push && options.deliver !== "report")
            warnings.push(...(await askRemote(options, repo, plan, caller.signal)));
        const github = await githubFor(options, repo, planned, caller.signal);
        const rules = await (0,branch_rules/* checkBranchRules */.e)(options, repo, planned, github, caller.signal);
        warnings.push(...rules.warnings);
        const hasCommits = options.deliver !== "report" && plan.some(({ reason }) => !reason);
        const tools = { repo, github, signal: caller.signal, warn: (message) => void warnings.push(message) };
        const signing = hasCommits ? await (0,rules_signing/* chooseSigning */.T)(options, rules.signatures, tools) : null;
        const callsModel = plan[0]?.ticket?.steered !== "check";
        const prepared = run_addDisposableResource(env_1, await (0,prepare/* prepareAgents */.W)(options, caller, { repo, folder: repo.path, catalog }, { maxUsd: options.maxRunCost, callsModel, installs }), true);
        const setup = (defaultVerify?.kind === "found" && defaultVerify.setup) || options.setup;
        const withSetup = { ...prepared.runtime, options: { ...options, setup } };
        const runtime = run_addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)(withSetup, repo, caller.trustedCommit ?? planned.base.commit), true);
        warnings.push(...unusedCaches(runtime));
        const claim = run_addDisposableResource(env_1, plan[0]?.reason ? null : await extension?.claim?.(), true);
        const elapsed = (0,system_deadline/* stopwatch */.sX)();
        const { identity, recordEnding } = await (0,record/* newRun */.uH)(options, repo);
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
    const branches = plan.flatMap(({ id, reason }) => (reason ? [] : (0,ticket/* branchOf */.W0)(id, options.branchPrefix)));
    const [wip, names] = await Promise.allSettled([(0,remote_wip/* fetchWip */.$R)(repo, signal), (0,remote/* clashOnRemote */.vX)(repo, branches, signal)]);
    const clash = names.status === "fulfilled" ? names.value : null;
    // Work can land without its branch.
    if (clash && options.deliver !== "merge")
        throw new errors/* UsageError */.eb(clash);
    const warnings = clash ? [clash] : [];
    if (wip.status === "rejected" && !signal.aborted)
        warnings.push(`The remote could not be asked for work in progress: ${(0,errors/* messageOf */.bD)(wip.reason)}`);
    return warnings;
}
async function githubFor(options, repo, planned, stop) {
    const { deliver, push } = options;
    const { github, base, plan } = planned;
    // For the rules of the branches, and for the pull request that a protected base is given instead.
    if (deliver !== "pr")
        return github ?? (deliver !== "report" && push ? (0,connect/* connectIfPossible */.X)(repo, stop) : null);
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

/***/ 54490:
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
// EXTERNAL MODULE: ./src/deliver/checkout-update.ts + 1 modules
var checkout_update = __webpack_require__(60165);
;// CONCATENATED MODULE: ./src/deliver/fast-forward.ts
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

/***/ 71352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ sinceApproval)
/* harmony export */ });
/** Of commits that are newest first, those made since a reviewer last approved the work. All, if none has. */
function sinceApproval(commits) {
    const approval = commits.findIndex(({ trailers }) => trailers.kind === "checked" && trailers.review !== undefined);
    return approval < 0 ? commits : commits.slice(0, approval);
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ listComments),
/* harmony export */   i: () => (/* binding */ TicketComment)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23400);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22115);





const scopeOf = ({ isPull }) => (isPull ? "pull-requests" : "issues");
function listComments(github, page) {
    const route = "GET ~/issues/{issue_number}/comments";
    return github.list({ route, params: { issue_number: page.number }, needs: `${scopeOf(page)}: read` }, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3);
}
/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
class TicketComment {
    github;
    page;
    ticket;
    review;
    id;
    earlierReviews = [];
    constructor(github, page, ticket, 
    /** Set if this run works on a review. */
    review) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.review = review;
    }
    /** The text must start with the ticket's marker, which gains the reviews that this run and earlier ones worked on. */
    async write(text) {
        const github = this.github;
        const needs = `${scopeOf(this.page)}: write`;
        if (this.id === undefined) {
            const earlier = await this.find();
            this.id = earlier?.id;
            this.earlierReviews = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(earlier?.body ?? "", "status")?.reviews ?? [];
        }
        const body = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .withReviews */ .sU)(text, this.earlierReviews.concat(this.review ?? []));
        if (this.id !== undefined) {
            try {
                const route = "PATCH ~/issues/comments/{comment_id}";
                await github.send({ route, params: { comment_id: this.id, body }, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3);
                return;
            }
            catch (error) {
                // Somebody may have deleted it.
                if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        const route = "POST ~/issues/{issue_number}/comments";
        const call = { route, params: { issue_number: this.page.number, body }, needs };
        const made = await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3, () => this.find());
        this.id = made.id;
        github.ownLogin = made.user.login;
    }
    async find() {
        for (const comment of await listComments(this.github, this.page)) {
            const isThisTickets = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)((0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(comment.body, "status")?.ticket ?? "") === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(this.ticket);
            if (isThisTickets && (await (0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(this.github, comment.user)))
                return comment;
        }
        return undefined;
    }
}


/***/ }),

/***/ 49754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   PW: () => (/* binding */ limitText),
/* harmony export */   x: () => (/* binding */ limitOn),
/* harmony export */   z$: () => (/* binding */ countRepair)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23400);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22115);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35780);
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
    const pull = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .getPull */ .Cs)(github, number);
    const marker = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .ownMarker */ ["do"])(github, pull);
    const limit = marker ? limitOn(marker, head, most) : "handed-over";
    if (!limit)
        await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .updateMarker */ .se)(github, pull, { repaired: [...(marker?.repaired ?? []), head.slice(0, ID_LENGTH)] });
    return limit;
}
/** In a new comment, since an edit notifies nobody. It is written once for a pull request. `failedAt` is a head to leave alone. */
async function handOver(github, number, why, failedAt) {
    const find = async () => {
        for (const comment of await (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .f)(github, { number, isPull: true }))
            if ((0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(comment.body, "hand-over") && (await (0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(github, comment.user)))
                return comment;
        return undefined;
    };
    const body = [
        (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerText */ .U7)({ kind: "hand-over" }),
        `✋ **This pull request needs a person.** ${why}`,
        "Offshoot will not repair it again unasked. Push a fix, or ask for one with the trigger phrase.",
    ].join("\n\n");
    const route = "POST ~/issues/{issue_number}/comments";
    const call = { route, params: { issue_number: number, body }, needs: "pull-requests: write" };
    if (!(await find()))
        await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3, find);
    await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .updateMarker */ .se)(github, await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .getPull */ .Cs)(github, number), { isHandedOver: true, failedAt });
}


/***/ }),

/***/ 90747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ earlierSummary)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26975);
/* harmony import */ var _workspace_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44778);



/** What an agent last said of the work on the branch, when it took that to be finished. Empty if none has. */
async function earlierSummary({ repo, spec, start, fork }) {
    const commits = start === fork ? [] : await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_1__/* .commitsOfTicket */ .C)(repo.git, [`${fork}..${start}`], spec.ticket.id);
    const own = commits.filter(({ trailers }) => (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(trailers.origin, spec.origin));
    return own.map(({ trailers, body }) => (trailers.kind === "checked" ? body : (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryIn */ .g$)(body))).find(Boolean) ?? "";
}


/***/ }),

/***/ 16754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ mustMergeBase),
/* harmony export */   SN: () => (/* binding */ lastEnding),
/* harmony export */   X5: () => (/* binding */ MENDABLE),
/* harmony export */   gc: () => (/* binding */ earlierWork)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86863);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2241);
/* harmony import */ var _workspace_mark_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64094);
/* harmony import */ var _workspace_message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44778);
/* harmony import */ var _earlier_summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90747);









/** What another attempt can mend without rewriting the branch. */
const MENDABLE = ["verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];
/** The agent had finished, and a moved base or another option may be all that the work needs to pass. */
const AFTER_FINISHING = ["verify-failed", "tests-weakened"];
/** Reads what the branch's tip says of itself, and puts checked work through today's checks. */
async function earlierWork(workspace, gate) {
    const { spec, repo, start, fork } = workspace;
    const { ticket } = spec;
    const isEmpty = ticket.steered === "check" && (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(repo.git, start)) === (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(repo.git, fork));
    if (isEmpty)
        return {
            kind: "refused",
            summary: "",
            reason: { code: "no-change", message: "The files are those of the base, so there is nothing to check." },
        };
    if (spec.fresh || start === fork)
        return { kind: "needs-agent", summary: "", mergesBase: false };
    const { trailers, body } = await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .readTrailers */ .t8)(repo.git, start);
    gate.recall(trailers);
    const isCurrent = !ticket.isRequested && (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(trailers?.id ?? "") === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(ticket.id) && trailers?.textHash === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .textHash */ ._t)(ticket);
    if (isCurrent && trailers.kind === "checked")
        return checkedWork(workspace, gate, body);
    if (ticket.steered === "check" || ticket.github?.pull?.repair === "base")
        return { kind: "needs-checks", summary: await (0,_earlier_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .earlierSummary */ .$)(workspace), failures: [] };
    // Half-done work often passes the old tests, so no other stop may skip the agent.
    const hasFinished = isCurrent && trailers.kind === "checkpoint" && AFTER_FINISHING.includes(trailers.stopped);
    // Only the agent can give `output`.
    if (hasFinished && !workspace.runtime.options.outputSchema) {
        const hasWork = (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(repo.git, start)) !== (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(repo.git, fork));
        if (hasWork && (await lastEnding(workspace))?.commit === start)
            return { kind: "needs-checks", summary: (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryIn */ .g$)(body), failures: [] };
    }
    // A follow-up on finished work stays small, and a person's pull request stays theirs.
    const isFollowUp = spec.pullHead !== null && ticket.isRequested && trailers?.kind !== "checkpoint";
    return { kind: "needs-agent", summary: "", mergesBase: mustMergeBase(spec) || (!isFollowUp && !(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .personsPull */ .Kx)(ticket)) };
}
/** A stack is kept up to date, and CI has run on the merge with the base. */
function mustMergeBase({ ticket, stack, followsBase, isBelowMerged }) {
    return Boolean(stack || followsBase || isBelowMerged || ticket.github?.pull?.repair);
}
/** Whether finished work would show more than its own diff in a stack, or less than the stack has. */
async function isBehindItsStack({ repo, spec, runtime, fork, base }) {
    return mustMergeBase(spec) ? fork !== base : runtime.options.stack && !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, base));
}
async function checkedWork(workspace, gate, summary) {
    const { spec, fork, reporter } = workspace;
    if (await isBehindItsStack(workspace))
        return { kind: "needs-checks", summary, failures: [] };
    // Work that is to land is verified where it will land.
    const mayVerify = spec.delivery !== "merge" || fork === spec.base.commit;
    const verdict = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .againIfPruned */ .Gu)(workspace.repo, () => gate.checkTip({ mayVerify }));
    if (verdict?.kind === "checked") {
        const { tree } = verdict.work;
        if (spec.delivery !== "merge" && (await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_5__/* .marked */ .x)(workspace, tree)) !== tree)
            reporter.warn(`The work was committed without \`mark\`, so the ticket's status is not ${spec.mark}.`);
        if (spec.delivery !== "merge" && spec.signOff && !/^Signed-off-by: /im.test(verdict.work.message))
            reporter.warn("The work was committed without `sign-off`. Amend its commit, or start again with `fresh`.");
        return { ...verdict, summary };
    }
    const broken = verdict?.failures.find(({ code }) => !MENDABLE.includes(code));
    if (!broken)
        return { kind: "needs-checks", summary, failures: verdict?.failures ?? [] };
    const message = `${broken.message}\nThat is in an earlier run's commit, on ${spec.branch}. Start again with \`fresh\`.`;
    return { kind: "refused", summary, reason: broken.stop ?? { code: broken.code, message } };
}
/** The commit with which the ticket's last round of work ended, on the branch or held off it. */
async function lastEnding({ repo, spec, start, fork, }) {
    const held = spec.fresh ? [] : [...(await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_8__/* .archived */ .xJ)(repo.git, "held", spec.branch)).values()];
    if (fork === start && held.length === 0)
        return null;
    const commits = await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .commitsOfTicket */ .C)(repo.git, [start, ...held, `^${fork}`], spec.ticket.id);
    const last = commits.find(({ trailers, isMerge }) => {
        const isMereMerge = isMerge && trailers.kind === "checkpoint" && ["merged", "conflict"].includes(trailers.stopped);
        return !isMereMerge && (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(trailers.origin, spec.origin);
    });
    return last ? { ...last, isHeld: held.includes(last.commit) } : null;
}


/***/ }),

/***/ 43268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ takeOverFiles),
/* harmony export */   O9: () => (/* binding */ recoverFiles),
/* harmony export */   wf: () => (/* binding */ adoptWorktree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(44669);
/* harmony import */ var _checks_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78410);
/* harmony import */ var _checks_static_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14403);
/* harmony import */ var _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28402);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86863);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45873);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3391);
/* harmony import */ var _worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17427);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61321);
/* harmony import */ var _worktree_record_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27904);
/* harmony import */ var _worktree_stray_edits_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86516);
/* harmony import */ var _attempts_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(52410);
/* harmony import */ var _unfinished_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(45281);
// What a killed run or a person has left in a worktree.















/** Saves whatever a killed run or a person left in the worktree. */
async function recoverFiles(context, { isTakenOver = false } = {}) {
    const { workspace } = context;
    if (workspace.worktree.isNew)
        return;
    await saveFound(context, await adoptWorktree(workspace, { isTakenOver }));
}
/**
 * Finds which commit the files go on from, and says why any edits there are not saved. With `isTakenOver`, the person
 * who may have staged some is the one who is asking.
 */
async function adoptWorktree(workspace, { isTakenOver }) {
    const { repo, worktree, spec, runtime, reporter } = workspace;
    // Whatever an earlier agent left unreadable is work like the rest.
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_7__/* .grantAccessToTree */ .wW)(worktree.path);
    const tip = (await workspace.tip()) ?? workspace.start;
    worktree.record ??= {
        ...(0,_worktree_record_js__WEBPACK_IMPORTED_MODULE_10__/* .newRecord */ .Mx)(worktree, spec.base, tip, false),
        state: "idle",
        spec: (0,_contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSpec */ .WD)(spec, runtime.secrets),
    };
    const wasKilled = worktree.record.state === "working";
    if (wasKilled)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktree.gitDir, "index.lock"), { force: true });
    const paused = await (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_8__/* .pausedOperation */ .mc)(worktree);
    if (paused)
        throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_9__/* .WorktreeTaken */ .fu(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
    const indexHas = async (commit) => (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .gitIn */ .uM)(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
    // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
    if (await indexHas(tip))
        await workspace.setStart(tip);
    else if (isTakenOver && tip === workspace.start)
        reporter.warn(...(await (0,_worktree_stray_edits_js__WEBPACK_IMPORTED_MODULE_11__/* .keepStaged */ .eL)(repo, worktree, tip)));
    else if (!(await indexHas(workspace.start)))
        throw new _worktree_create_js__WEBPACK_IMPORTED_MODULE_9__/* .WorktreeTaken */ .fu(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);
    return wasKilled
        ? { code: "killed", message: "The run was killed, and its work was recovered afterwards." }
        : { code: "found", message: "These edits were found in the worktree." };
}
async function saveFound(context, stop) {
    const { workspace } = context;
    if (await (0,_unfinished_js__WEBPACK_IMPORTED_MODULE_12__/* .saveUnfinished */ .r9)(context, stop, workspace.earlierOrigin))
        workspace.reporter.notice(stop.message);
    await workspace.mergeIn((await workspace.tip()) ?? workspace.start);
}
/** As `recoverFiles`, for `check`: edits that break a rule fail it, and stay where the person can mend them. */
async function takeOverFiles(context) {
    const { workspace } = context;
    if (workspace.worktree.isNew)
        return null;
    const stop = await adoptWorktree(workspace, { isTakenOver: true });
    const outcomes = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .againIfPruned */ .Gu)(workspace.repo, async () => (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(await (0,_checks_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffOfFiles */ .wq)(workspace, await workspace.snapshot())));
    const failures = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .d)(outcomes);
    const broken = failures.find(({ holdsWork }) => holdsWork);
    if (!broken)
        return saveFound(context, stop).then(() => null);
    workspace.reporter.checked(outcomes);
    return (0,_attempts_js__WEBPACK_IMPORTED_MODULE_14__/* .reasonFor */ .q)(broken, failures);
}


/***/ }),

/***/ 89681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ permitRepair),
/* harmony export */   U: () => (/* binding */ handOverIfFailed)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _github_pulls_repairs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49754);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);



/** Counts the call of an agent that nobody asked for. Gives why it may not be made, after the problems that it was for. */
async function permitRepair(ticket, { github, runtime }, problems = []) {
    const { pull } = ticket.github ?? {};
    if (!github || !pull)
        return null;
    const most = runtime.options.repairs;
    try {
        const limit = await (0,_github_pulls_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .countRepair */ .z$)(github, pull.number, pull.headCommit, most);
        if (!limit)
            return null;
        const lines = [`No agent is called for this pull request. ${(0,_github_pulls_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .limitText */ .PW)(limit, most)}`];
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
async function handOverIfFailed(ticket, result, github, reporter) {
    const { pull } = ticket.github ?? {};
    const { status, reason, attempts, pushed } = result;
    if (!github || !pull?.repair || !reason || status === "skipped")
        return;
    // An update that was cut short with nothing spent is made by the next job.
    if (status !== "failed" && pull.repair === "base" && attempts === 0 && !pushed)
        return;
    const what = pull.repair === "checks" ? "The repair of its failing checks" : `The merge of ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(pull.baseBranch)} into it`;
    await (0,_github_pulls_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .handOver */ .Cl)(github, pull.number, `${what} ended with \`${reason.code}\`.`, pull.headCommit).catch((error) => reporter.warn(`The pull request could not be handed to a person. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`));
}


/***/ }),

/***/ 33641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Dj: () => (/* binding */ failedBy),
/* harmony export */   Ih: () => (/* binding */ branchFacts),
/* harmony export */   Ld: () => (/* binding */ agentFacts),
/* harmony export */   S4: () => (/* binding */ ticketResult),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   eO: () => (/* binding */ resultsSoFar),
/* harmony export */   g1: () => (/* binding */ withNewFields),
/* harmony export */   iP: () => (/* binding */ announce)
/* harmony export */ });
/* unused harmony export blankResult */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31085);
/* harmony import */ var _git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68316);
/* harmony import */ var _git_patch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81586);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69488);
/* harmony import */ var _workspace_rebuild_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25194);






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
    return (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskTicket */ .di)({ ...blankResult(ticket), ...outcome, status }, secrets);
}
function announce(emit, result) {
    emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
    return result;
}
async function branchFacts(workspace) {
    const { spec, repo, start, fork, base, reporter } = workspace;
    const isEmpty = spec.delivery === "report" || start === fork || (start === spec.pullHead && spec.ticket.isRequested);
    if (isEmpty)
        return { commit: null, files: [] };
    const dropped = await (0,_git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_1__/* .droppedCommits */ .BA)(repo.git, fork, base);
    if (dropped.length > 0)
        reporter.warn(`${(0,_workspace_rebuild_js__WEBPACK_IMPORTED_MODULE_3__/* .droppedText */ .K)(spec, dropped)} They are still on ${spec.branch}.`);
    const stat = await (0,_git_patch_js__WEBPACK_IMPORTED_MODULE_4__/* .diffStat */ .A5)(repo.git, await workspace.newestOfBase(), start);
    return { commit: start, notVerified: spec.notVerified, ...stat };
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
    const cause = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
    if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
        return { code: "worktree-failed", message: cause };
    return /ENOSPC|EDQUOT|No space left on device|Out of diskspace|quota exceeded/i.test(cause)
        ? {
            code: "disk-full",
            message: `The disk is full: ${cause}\nFree some space and run again; the worktree keeps the work.`,
        }
        : { code: "internal-error", message: `${cause}\nRun again to continue; the worktree keeps the work.` };
}


/***/ }),

/***/ 86152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sT: () => (/* binding */ deliveryFor),
  O9: () => (/* binding */ finish),
  WN: () => (/* binding */ runTicket),
  dl: () => (/* binding */ statusCommentFor)
});

// EXTERNAL MODULE: ./src/checks/dynamic.ts + 16 modules
var dynamic = __webpack_require__(23390);
// EXTERNAL MODULE: ./src/checks/gate.ts
var gate = __webpack_require__(90218);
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
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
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
    workspace;
    agents;
    authorsMeter;
    limits;
    name = "review";
    selection;
    constructor(role, workspace, agents, authorsMeter, limits) {
        this.workspace = workspace;
        this.agents = agents;
        this.authorsMeter = authorsMeter;
        this.limits = limits;
        this.selection = (0,catalog/* selectReviewer */.qX)(agents.catalog, role);
    }
    /** Stands for this role, ticket and change. It stays the same when the base moves under the change. */
    async hashOf({ oldTree, newTree }) {
        const { repo, spec } = this.workspace;
        const patch = await (0,git_patch/* patchBetween */.NV)(repo.git, oldTree, newTree, { context: 1 });
        return (0,contract_ticket/* digest */.br)(JSON.stringify([this.selection.role.body, (0,contract_ticket/* textHash */._t)(spec.ticket), (0,git_patch/* withoutPositions */.Hp)(patch)]), 16);
    }
    async run({ oldTree, newTree }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { repo, spec, runtime, reporter, sandboxed, fork } = this.workspace;
            reporter.warn(...this.selection.warnings);
            // Commits of its own, since the branch's hold the author's summaries.
            const before = await (0,git_commit/* commitTree */.SC)(repo, oldTree, [fork], "Before the work\n");
            const commit = await (0,git_commit/* commitTree */.SC)(repo, newTree, [before], "The work to review\n");
            const checkout = __addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, sandboxed.settings, commit), true);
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
            const agents = { ...this.agents, agent: { ...this.agents.agent, outputSchema } };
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

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/deliver/branch.ts
var branch = __webpack_require__(5545);
// EXTERNAL MODULE: ./src/git/history/fork-point.ts
var fork_point = __webpack_require__(68316);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/workspace/rebuild.ts
var rebuild = __webpack_require__(25194);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var deliver_delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/deliver/pull-request.ts + 2 modules
var pull_request = __webpack_require__(19200);
// EXTERNAL MODULE: ./src/deliver/refusals.ts
var refusals = __webpack_require__(900);
// EXTERNAL MODULE: ./src/deliver/signing/sign.ts
var sign = __webpack_require__(20960);
;// CONCATENATED MODULE: ./src/deliver/merge.ts
var merge_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var merge_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
const PROTECTED = /GH006|GH013|protected branch/i;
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
        const { spec, reporter } = this.context.workspace;
        const { baseName } = spec;
        const landing = await this.wait(work, report.summary);
        switch (landing.kind) {
            case "landed":
                reporter.warn(...landing.warnings);
                return this.landed(work, landing.commit);
            case "returned":
                return { kind: "behind", commit: landing.base.commit, isBase: true };
            case "already-landed":
                return (0,deliver_delivery/* stopped */.c)({ code: "done", message: `Another job landed this ticket on ${baseName} meanwhile.` });
            case "withdrawn":
                return (0,deliver_delivery/* stopped */.c)(landing.reason);
            case "in-use":
                return (0,deliver_delivery/* stopped */.c)({
                    code: "base-in-use",
                    message: `${baseName} cannot move: ${landing.cause}, and run again; no model is needed.`,
                });
            case "overtaken":
                return (0,deliver_delivery/* stopped */.c)(baseBusy(baseName, landing.times));
            case "unconfirmed":
                return (0,deliver_delivery/* stopped */.c)({
                    code: "base-busy",
                    message: `The work was pushed to ${baseName}, which could not be read back: ${landing.cause}\nRun again, to skip the ticket if it landed or else to land it; no model is needed.`,
                });
            case "unsigned":
                return (0,deliver_delivery/* stopped */.c)((0,sign/* signFailed */.v)(landing.cause));
            case "refused":
                return this.deliverAsBranch(work, report, landing.cause);
        }
    }
    deliverUnfinished(work, report, reason) {
        return new branch/* BranchDelivery */.v(this.context).deliverUnfinished(work, report, reason);
    }
    async wait(work, summary) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { workspace, gate } = this.context;
            const { spec, reporter } = workspace;
            const { queue, deadline, signal, permit } = this.queued;
            reporter.step("queue", `waiting to land on ${spec.baseName}`);
            // Time that is spent waiting for other tickets does not count against this one.
            const _paused = merge_addDisposableResource(env_1, deadline.pause(), false);
            permit?.release();
            workspace.expectRemoval(true);
            const landing = await queue.land({
                id: spec.ticket.id,
                origin: spec.origin,
                verify: spec.verify,
                withdrawal: () => (0,system_deadline/* abortReason */.Js)(signal),
                onChecking: (size) => reporter.step("queue", size > 1 ? `checking in a batch of ${(0,wording/* counted */.hS)(size, "ticket")}` : "checking"),
                squashOnto: (parent) => (0,pins/* againIfPruned */.Gu)(workspace.repo, () => gate.squash(work, parent, summary)),
            });
            if (landing.kind !== "returned")
                return landing;
            workspace.expectRemoval(false);
            reporter.step("queue", `sent back, to continue from the new ${spec.baseName}`);
            await permit?.acquire();
            return landing;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            merge_disposeResources(env_1);
        }
    }
    async landed(work, squash) {
        const { spec, repo, reporter } = this.context.workspace;
        const stat = await (0,git_patch/* diffStat */.A5)(repo.git, squash.from, squash.id);
        const dropped = await (0,fork_point/* droppedCommits */.BA)(repo.git, work.from, squash.from);
        if (dropped.length > 0)
            reporter.warn(`${(0,rebuild/* droppedText */.K)(spec, dropped)} It landed without them.`);
        await (0,branch/* deleteTicketBranch */.s)(this.context, work);
        const facts = { ...stat, commit: squash.id, landedOn: spec.baseName, pushed: spec.push };
        return { ...(0,deliver_delivery/* delivered */.b)(facts), cleanup: { mergedTip: work.id } };
    }
    /** The remote keeps the base from moving. A protected base gets a pull request, where that can be done. */
    async deliverAsBranch(queued, report, cause) {
        const { workspace, gate } = this.context;
        const { spec, reporter } = workspace;
        const work = await gate.withMark(queued);
        const isSaved = work === queued || (await workspace.save(work));
        if (!isSaved)
            return { kind: "behind", commit: workspace.start, isBase: false };
        const code = PROTECTED.test(cause) ? "base-protected" : "push-refused";
        const github = code === "base-protected" && !(0,refusals/* refusesCommits */.E)(cause) && this.context.github;
        const delivery = github ? new pull_request/* PullRequestDelivery */.v(this.context, github) : new branch/* BranchDelivery */.v(this.context);
        const outcome = await delivery.deliver(work, report);
        if (outcome.kind === "behind" || !outcome.facts.pushed)
            return outcome;
        if (outcome.reason)
            reporter.warn(outcome.reason.message);
        const { pullRequest } = outcome.facts;
        const lines = [
            `${spec.baseName} could not be pushed: ${cause}`,
            `The checked work is on ${spec.branch}. ${(0,refusals/* adviceForPush */.Q)(cause)}`,
            ...(pullRequest ? [`A pull request was opened instead: ${pullRequest.url}`] : []),
        ];
        return (0,deliver_delivery/* delivered */.b)(outcome.facts, { code, message: lines.join("\n") });
    }
}

// EXTERNAL MODULE: ./src/git/remote/wip.ts
var remote_wip = __webpack_require__(93483);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/command-logs.ts
var command_logs = __webpack_require__(83911);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
;// CONCATENATED MODULE: ./src/workspace/clean-up.ts



/** Removes the worktree if that loses nothing. A run that is stopping does not wait for that. */
async function cleanUp(workspace, hardStop, request = {}) {
    const { repo, spec, worktree, start, runtime, reporter } = workspace;
    if (spec.keep)
        return null;
    reporter.step("cleanup");
    const late = (0,cleanup_cleanup/* stays */.P)("unknown", "the run was stopped before it could be checked; `offshoot sweep` does that");
    if (hardStop.aborted)
        return late;
    const into = request.base ?? spec.base;
    const base = (into.ref && (await (0,git_base/* findBase */.lN)(repo, into.ref))) || into;
    const reuse = async (checkout) => (await runtime.pools?.worktrees.put(checkout, start)) ?? false;
    const warn = (message) => reporter.warn(message);
    const cleanup = (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...request, branch: spec.branch, path: worktree.path, base, reuse, warn });
    return Promise.race([cleanup, (0,external_node_util_.aborted)(hardStop, cleanup).then(() => late)]);
}

// EXTERNAL MODULE: ./src/workspace/open.ts + 4 modules
var workspace_open = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/worktree/record.ts
var record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/brief/brief.ts
var brief = __webpack_require__(4752);
// EXTERNAL MODULE: ./src/checks/paths.ts + 1 modules
var paths = __webpack_require__(7628);
// EXTERNAL MODULE: ./src/checks/shell-commands.ts
var shell_commands = __webpack_require__(41630);
// EXTERNAL MODULE: ./src/claude/verdict/outcome.ts + 1 modules
var verdict_outcome = __webpack_require__(63546);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/sparse.ts
var sparse = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/pipeline/earlier-work.ts
var earlier_work = __webpack_require__(16754);
// EXTERNAL MODULE: ./src/pipeline/instructions.ts + 1 modules
var instructions = __webpack_require__(44862);
// EXTERNAL MODULE: ./src/pipeline/repair.ts
var repair = __webpack_require__(89681);
;// CONCATENATED MODULE: ./src/pipeline/assignment.ts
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
function agentFor(workspace, run, { dependencies, outputCheck }, { signal, deadline, saveImages }) {
    const { repo, spec, runtime, reporter, worktree } = workspace;
    const { ticket } = spec;
    const { agents } = run;
    const isReadOnly = spec.delivery === "report";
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
                resumes: ticket.steered === "continue" && !spec.fresh,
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
        sandboxSpec: () => workspace.giveToAgent(),
        retry: (problems, triesLeft) => isReadOnly
            ? problems.map(({ message }) => message).join("\n\n")
            : (0,brief/* writeRetry */.K9)(problems, triesLeft, proposesSubject),
        prepare: async (problems) => {
            const refusal = ticket.github?.pull?.repair === "base" && (await (0,repair/* permitRepair */.T)(ticket, run, problems));
            if (refusal)
                return { failure: refusal };
            const setupFailure = await workspace.setUp(signal, isReadOnly ? null : await cacheFor(workspace, run, { signal, deadline }));
            // A failure that an earlier round of the agent's caused is for the agent to fix.
            const failure = (0,system_deadline/* abortReason */.Js)(signal) ?? (setupFailure?.isCausedByAgent ? null : setupFailure);
            if (failure)
                return { failure: { code: failure.code, message: failure.message } };
            if (!isReadOnly && spec.verify.length > 0)
                await (0,clean_checkout/* prepareForVerify */.y)(workspace);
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
                hasSchema: agents.agent.outputSchema !== undefined,
                subject: proposesSubject
                    ? { template: spec.subject, recent: await (0,history_history/* recentSubjects */.T6)(repo.git, spec.base.commit, RECENT_SUBJECTS) }
                    : null,
                pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
                dependencies: await dependencies(),
                history: await historyOf(workspace, [...(setupFailure ? [setupFailure] : []), ...problems].map(({ message }) => message)),
            };
            return { brief: (method) => (0,brief/* writeBrief */.kx)(facts, method), resumption: (heard) => (0,brief/* writeResumption */.ml)(facts, heard) };
        },
    };
    return new claude_task/* AgentTask */.P(agents, runtime, assignment, reporter);
}
async function cacheFor(workspace, { caches }, { signal, deadline }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!caches)
            return null;
        const { runtime, start: commit, spec, reporter } = workspace;
        // A `verify` that hangs on the base must not use up the time of the ticket that is to fix it.
        const _paused = assignment_addDisposableResource(env_1, deadline.pause(), false);
        const fork = await workspace.newestOfBase();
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
async function historyOf(workspace, problems) {
    const { repo, spec, start, fork } = workspace;
    const isReport = spec.delivery === "report";
    const last = isReport ? null : await (0,earlier_work/* lastEnding */.SN)(workspace);
    const note = last?.isHeld ? "\nThat work was set aside, and is not in the worktree." : "";
    return {
        changedFiles: isReport ? [] : await (0,trees/* changedPaths */.vl)(repo.git, fork, start),
        lastStop: last?.trailers.kind === "checkpoint" ? `${last.trailers.stopped}: ${last.body}${note}` : null,
        hasTextChanged: Boolean(last?.trailers.textHash) && last?.trailers.textHash !== (0,contract_ticket/* textHash */._t)(spec.ticket),
        revert: spec.revertedBy && (await (0,git_commit/* readCommit */.kN)(repo.git, spec.revertedBy)).message.trim(),
        problems,
    };
}
/** An agent that stops to ask has no output to give, and its question says more than the lack does. */
function whyStopped(reason, { conversation }, workspace) {
    return (reason.code === "no-output" && (0,verdict_outcome/* whyUnfinished */.If)(conversation, howToAnswer(workspace))) || reason;
}
/** How a person goes on with a ticket whose agent has stopped. */
function howToAnswer({ repo, spec: { ticket, delivery } }) {
    if (delivery !== "report" && !ticket.github && !(0,git_commit/* isInWorkflow */.RZ)(repo))
        return `Answer with \`offshoot continue ${(0,wording/* shellWord */.r7)(ticket.id)} 'YOUR ANSWER'\`. The work goes on from its branch.`;
    const again = ticket.hasLastingId ? "run it again" : `run it again with \`--id ${(0,wording/* shellWord */.r7)(ticket.id)}\``;
    const how = ticket.github
        ? "Answer in a comment with the trigger phrase"
        : `Answer in the ticket's text, and ${again}`;
    return delivery === "report" ? `${how}.` : `${how}. The work goes on from its branch.`;
}

// EXTERNAL MODULE: ./src/checks/secrets-in-history.ts
var secrets_in_history = __webpack_require__(96267);
// EXTERNAL MODULE: ./src/workspace/message.ts
var workspace_message = __webpack_require__(44778);
// EXTERNAL MODULE: ./src/pipeline/attempts.ts
var attempts = __webpack_require__(52410);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/checks/diff.ts
var diff = __webpack_require__(78410);
// EXTERNAL MODULE: ./src/checks/static.ts + 1 modules
var checks_static = __webpack_require__(14403);
// EXTERNAL MODULE: ./src/claude/verdict/verdict.ts
var verdict = __webpack_require__(22517);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/workspace/conflicts.ts
var workspace_conflicts = __webpack_require__(36382);
// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/workspace/mark.ts + 2 modules
var mark = __webpack_require__(64094);
// EXTERNAL MODULE: ./src/workspace/subject.ts
var workspace_subject = __webpack_require__(82781);
// EXTERNAL MODULE: ./src/pipeline/earlier-summary.ts
var earlier_summary = __webpack_require__(90747);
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

;// CONCATENATED MODULE: ./src/pipeline/check-round.ts





















const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";
const LONGEST_ANSWER = 4000;
/** What follows each attempt of an agent whose work is to be committed. */
async function attemptRules({ context, task, signal }, { checksFirst, merges, failures: known }) {
    const { workspace, gate } = context;
    const { repo, spec, conflicts, reporter, runtime } = workspace;
    const conflict = conflicts.length > 0 && (await (0,workspace_conflicts/* describeConflict */.we)(repo.git, workspace.start, conflicts));
    if (conflict && checksFirst)
        reporter.emit({ type: "check", name: "conflicts", passed: false, detail: conflict });
    // A ticket that has merged the base once, and is overtaken again, has done nothing wrong.
    const mostAttempts = spec.ticket.steered === "check" ? 0 : runtime.options.attempts + Math.max(0, merges - 1);
    workspace.agentWrites = task.conversation.fileWrites;
    let lastFiles = "";
    let lastWording;
    return {
        mostAttempts,
        failures: conflict ? [{ code: "conflict", message: conflict }] : known,
        checksFirst,
        check: async ({ isAfterAgent, earlier }) => {
            const files = isAfterAgent
                ? await finishedFiles(workspace, task, { earlier, mostAttempts })
                : await workspace.snapshot();
            if ("kind" in files)
                return files;
            reporter.step("checks");
            const isEmpty = (await isUnchanged(workspace, files.tree)) &&
                (0,check/* failuresOf */.d)(await (0,checks_static/* runStaticChecks */.l)(await (0,diff/* diffOfFiles */.wq)(workspace, files))).length === 0;
            if (isEmpty)
                return (0,deliver_delivery/* stopped */.c)((0,system_deadline/* abortReason */.Js)(signal) ?? whyUnchanged(task, earlier));
            if (isAfterAgent && earlier.length === 0)
                await keepSummaryIfNothingNew(workspace, task, files.tree);
            const { summary, subject: proposed } = task.conversation;
            const wording = { subject: await (0,workspace_subject/* subjectOf */.et)(workspace, proposed), summary };
            // Where a project has rules for its messages, new words may be all that `verify` asks for.
            const mayBeWords = spec.subject !== subject/* DEFAULT_SUBJECT */.VM && earlier[0]?.code === "verify-failed";
            const theseFiles = [
                files.tree,
                ...files.nestedRepositories,
                ...files.unreadable,
                ...(files.tooLarge ?? []).map(({ path }) => path),
            ].join();
            const isRepeat = theseFiles === lastFiles && (!mayBeWords || (0,external_node_util_.isDeepStrictEqual)(wording, lastWording));
            const hasHadChance = task.attempts >= mostAttempts || (isRepeat && earlier[0]?.code === "tests-weakened");
            const verdict = await gate.checkFiles(files, wording, { isAfterAgent, hasHadChance });
            [lastFiles, lastWording] = [theseFiles, wording];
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
async function finishedFiles(workspace, task, { earlier, mostAttempts }) {
    const unfinished = stopIfUnfinished(workspace, task, earlier);
    if (unfinished)
        return unfinished;
    const told = (0,agent_files/* sourcesIn */.sE)(workspace.leftOut);
    const files = await workspace.snapshot();
    const hasNews = (0,agent_files/* sourcesIn */.sE)(workspace.leftOut).some((path) => !told.includes(path));
    // A limit that the finished work has just reached must not fail it.
    if (!hasNews || task.conversation.meter.exhausted)
        return files;
    workspace.reporter.notice(`The agent is told that the commit leaves out ${(0,wording/* listed */.KE)((0,agent_files/* sourcesIn */.sE)(workspace.leftOut))}.`);
    const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
    const failure = await task.attempt([], mostAttempts, message);
    if (failure)
        return (0,deliver_delivery/* stopped */.c)(failure);
    return stopIfUnfinished(workspace, task, earlier) ?? workspace.snapshot();
}
function stopIfUnfinished(workspace, task, earlier) {
    const unfinished = (0,verdict_outcome/* whyUnfinished */.If)(task.conversation, howToAnswer(workspace));
    if (!unfinished)
        return null;
    // A red base, say, may be why it stopped.
    const before = earlier.map(({ message }) => `Before it stopped: ${message}`);
    return (0,deliver_delivery/* stopped */.c)({ ...unfinished, message: [unfinished.message, ...before].join("\n\n") });
}
/** An agent that finds nothing left to do says just that, which is no account of the work. */
async function keepSummaryIfNothingNew(workspace, { conversation }, tree) {
    const { repo, start, fork, reporter } = workspace;
    // On a pull request, its words are a reply.
    const isOwnWork = start !== fork && !workspace.spec.ticket.github?.pull;
    const summary = isOwnWork && tree === (await (0,refs/* treeOf */.g7)(repo.git, start)) && (await (0,earlier_summary/* earlierSummary */.$)(workspace));
    if (!summary)
        return;
    if (workspace.spec.ticket.steered)
        reporter.warn(`The agent changed nothing, and said: ${(0,wording/* clipped */.cz)(conversation.summary, LONGEST_ANSWER)}`);
    conversation.summary = summary;
}
/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(workspace, tree) {
    const { spec, repo, start, fork } = workspace;
    const pull = (0,contract_ticket/* personsPull */.Kx)(spec.ticket);
    if (pull && start !== pull.headCommit && tree === (await (0,refs/* treeOf */.g7)(repo.git, pull.headCommit)))
        return true;
    const isAsPushed = start === spec.pullHead && spec.ticket.isRequested && tree === (await (0,refs/* treeOf */.g7)(repo.git, start));
    if (isAsPushed && (await (0,trailers/* readTrailers */.t8)(repo.git, start)).trailers?.kind !== "checkpoint")
        return true;
    const original = await (0,refs/* treeOf */.g7)(repo.git, fork);
    return tree === original || (spec.path !== null && tree === (await (0,mark/* marked */.x)(workspace, original)));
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

// EXTERNAL MODULE: ./src/pipeline/result.ts
var result = __webpack_require__(33641);
// EXTERNAL MODULE: ./src/contract/origin.ts
var contract_origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/left-out/keep.ts
var keep = __webpack_require__(55285);
// EXTERNAL MODULE: ./src/pipeline/found-files.ts
var found_files = __webpack_require__(43268);
;// CONCATENATED MODULE: ./src/pipeline/resume.ts











/** Puts the branch where this run should begin, and says what is left to do. */
async function resume(context) {
    const { workspace, gate } = context;
    const { ticket, remoteTip, push, pullHead, base } = workspace.spec;
    const pull = ticket.github?.pull;
    const reason = ticket.steered === "check" && (await (0,found_files/* takeOverFiles */.Dg)(context));
    if (reason)
        return { kind: "refused", summary: "", reason };
    if (ticket.steered !== "check")
        await (0,found_files/* recoverFiles */.O9)(context, { isTakenOver: ticket.steered === "continue" });
    const wip = await wipToResume(workspace);
    const pushed = [remoteTip, wip].filter((tip) => tip !== null);
    if (pull && !pull.isOwn)
        await setAsideIfRewritten(workspace, pull.headCommit, pushed);
    const tips = pull && !(pull.isOwn && push) ? [...pushed, pull.headCommit] : pushed;
    if (!pull && !workspace.spec.fresh)
        await setAsideIfStale(workspace, tips);
    await (workspace.spec.fresh ? startAfresh(workspace, tips) : gatherEarlierWork(workspace, tips));
    // A base that merges cleanly is left alone, so that the follow-up stays small.
    if (pullHead && ticket.isRequested && !(0,earlier_work/* mustMergeBase */.RS)(workspace.spec) && workspace.conflicts.length === 0) {
        const { conflicts } = await (0,history_history/* mergeTrees */.Md)((0,remote/* online */.WD)(workspace.repo), workspace.start, base.commit);
        if (conflicts.length > 0)
            await workspace.mergeIn(base.commit);
    }
    return (0,earlier_work/* earlierWork */.gc)(workspace, gate);
}
/** The work that a run pushed before its machine vanished, unless later work has taken its place or the branch was rewritten. */
async function wipToResume({ repo, spec, start, reporter }) {
    const wip = spec.push ? await (0,remote_wip/* wipOf */.ss)(repo.git, spec.branch) : null;
    if (!wip || (await (0,history_history/* isAncestor */.QX)(repo.git, wip, start)))
        return null;
    // It has been set aside, as `discard` does.
    if (await (0,refs/* keptRefOf */.Di)(repo.git, spec.branch, wip))
        return null;
    if (await (0,remote_wip/* isSuperseded */.pe)(repo.git, wip, spec.ticket.id, [start, spec.remoteTip ?? start, spec.pullHead ?? start])) {
        await (0,refs/* archive */.rD)(repo.git, "backup", spec.branch, wip);
        return null;
    }
    // Its people's commits that are nowhere else have been force-pushed away since.
    const began = await (0,trailers/* recordedBase */.qi)(repo.git, `${spec.base.commit}..${wip}`, spec.ticket.id);
    const known = [start, spec.base.commit, spec.remoteTip, spec.pullHead, began].flatMap((commit) => commit ?? []);
    if (await hasPeoplesCommits(repo.git, wip, known)) {
        const ref = await (0,refs/* archive */.rD)(repo.git, "kept", spec.branch, wip);
        reporter.warn(`An earlier run never ended, and its work builds on commits that are gone. It is kept at ${ref}.`);
        return null;
    }
    reporter.notice("An earlier run never ended, and its work was found on the remote.");
    return wip;
}
async function startAfresh(workspace, otherTips) {
    const { repo, spec, start } = workspace;
    for (const tip of new Set([start, ...otherTips])) {
        if (!(await (0,history_history/* isAncestor */.QX)(repo.git, tip, spec.base.commit)))
            await setAside(workspace, tip);
    }
    await removeIgnoredFiles(workspace);
    await jumpTo(workspace, spec.base.commit);
}
async function removeIgnoredFiles({ repo, worktree, reporter }) {
    if (worktree.isNew)
        return;
    reporter.warn(...(await (0,keep/* keepIgnoredFiles */.H)(repo, worktree)));
    await (0,repository/* gitIn */.uM)(repo, worktree).run(["clean", "-fdXq"]);
}
async function gatherEarlierWork(workspace, otherTips) {
    const { repo, spec } = workspace;
    const isInBase = (commit) => (0,history_history/* isAncestor */.QX)(repo.git, commit, spec.base.commit);
    const wanted = [];
    for (const tip of otherTips)
        if (!(await isInBase(tip)) && !(await (0,refs/* keptRefOf */.Di)(repo.git, spec.branch, tip)))
            wanted.push(tip);
    // A branch with no work of its own has no reason to stay on an old base, nor to be merged with the remote's.
    if (await isInBase(workspace.start))
        await jumpTo(workspace, wanted.shift() ?? spec.base.commit);
    for (const tip of wanted)
        await workspace.mergeIn(tip);
}
/** Going on from work that builds on commits which a person has since force-pushed away would bring those back. */
async function setAsideIfRewritten(workspace, head, otherTips) {
    const { repo, spec, start } = workspace;
    for (const tip of new Set([start, ...otherTips])) {
        if (!(await hasPeoplesCommits(repo.git, tip, [head, spec.base.commit])))
            continue;
        await setAside(workspace, tip);
        if (tip === start)
            await jumpTo(workspace, head);
    }
}
async function hasPeoplesCommits(git, tip, beyond) {
    const byPeople = ["--ignore-missing", "--invert-grep", trailers/* BY_OFFSHOOT */.f$, tip, "--not", ...beyond, "--"];
    return (await git.run(["rev-list", "-1", ...byPeople])) !== "";
}
/** The branch may hold the work of another ticket with this id, or the very work that was reverted. */
async function setAsideIfStale(workspace, otherTips) {
    const { repo, spec, reporter, start } = workspace;
    const { ticket, base, origin, revertedBy } = spec;
    for (const tip of new Set([start, ...otherTips].filter((each) => each !== base.commit))) {
        const commits = await (0,trailers/* commitsOfTicket */.C)(repo.git, [tip, `^${base.commit}`], ticket.id);
        const earlier = commits.find(({ trailers }) => trailers.origin)?.trailers.origin;
        const isAnothers = !(0,contract_origin/* isSameTicket */.dz)(earlier, origin);
        if ((0,contract_origin/* sharesOnlyTitle */.x$)(earlier, origin))
            reporter.warn(`This goes on from work on ${spec.branch} whose ticket had the same title, but another path and text. If that was another ticket, give this one its own \`id\`.`);
        const isReverted = revertedBy && commits.length > 0 && !(await (0,history_history/* isAncestor */.QX)(repo.git, revertedBy, tip));
        if (!isAnothers && !isReverted)
            continue;
        const ref = await (0,refs/* archive */.rD)(repo.git, "kept", spec.branch, tip);
        const whose = isAnothers ? `the work of another ticket with the id ${ticket.id}` : "the work that was reverted";
        reporter.warn(`${spec.branch} held ${whose}. That is kept at ${ref}, and this ticket starts from the base.`);
        if (tip !== start)
            continue;
        await removeIgnoredFiles(workspace);
        await jumpTo(workspace, base.commit);
    }
}
async function setAside({ repo, spec, reporter }, tip) {
    reporter.notice(`The earlier work is kept at ${await (0,refs/* archive */.rD)(repo.git, "kept", spec.branch, tip)}.`);
}
async function jumpTo(workspace, commit) {
    const { repo, spec, worktree, start } = workspace;
    if (commit === start)
        return;
    if (!(await (0,refs/* moveRef */.LH)(repo.git, (0,refs/* headRef */.uO)(spec.branch), start, commit)))
        throw new create/* WorktreeTaken */.fu(`Somebody is moving the branch ${spec.branch}. Try again.`);
    await workspace.setFiles({ commit });
    await (0,create/* updateRecord */.vL)(repo, worktree, { base: { ref: spec.base.ref, commit: workspace.fork } });
}

// EXTERNAL MODULE: ./src/pipeline/unfinished.ts
var unfinished = __webpack_require__(45281);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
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
        if (context.workspace.spec.push)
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
        const { repo, spec, reporter } = this.context.workspace;
        const signal = AbortSignal.any([this.ended.signal, shutdown/* shutdown */.n_]);
        try {
            const work = signal.aborted ? null : await (0,pins/* againIfPruned */.Gu)(repo, () => this.checkpoint(stop));
            const state = `${work?.tree} ${this.context.workspace.start}`;
            if (!work || state === this.lastPushed)
                return;
            const error = await (0,push/* pushWip */.Ty)(repo, spec, work, signal);
            if (error !== null)
                throw new Error(error);
            this.lastPushed = state;
            reporter.notice(`The work so far is on the remote, at ${(0,remote_wip/* wipRef */.Md)(spec.branch)}.`);
        }
        catch (error) {
            if (!signal.aborted)
                reporter.warn(`The work in progress could not be pushed: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    /** Null if there is nothing new, or if it fails a static check. */
    async checkpoint(stop) {
        const { workspace, gate } = this.context;
        const { repo, spec, worktree, start, fork } = workspace;
        const { record } = worktree;
        if (record?.state === "filling")
            return null;
        const tree = record?.state === "working" ? await workspace.peek() : null;
        const isSaved = !tree || tree === (await (0,refs/* treeOf */.g7)(repo.git, start));
        if (isSaved && [fork, spec.remoteTip, spec.pullHead].includes(start))
            return null;
        const verdict = await gate.checkpoint(isSaved ? undefined : await (0,unfinished/* checkpointOf */.S$)(workspace, tree, stop, spec.origin));
        // The ticket has gone on meanwhile, and may have set its files to another commit.
        const isCurrent = worktree.record === record && workspace.start === start && workspace.fork === fork;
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
/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
async function commitAndDeliver(steps) {
    const { context, task, delivery } = steps;
    const earlier = await resume(context);
    task.conversation.summary = earlier.summary;
    if (earlier.kind === "refused")
        return (0,deliver_delivery/* delivered */.b)({}, earlier.reason);
    const outcome = await checkAndDeliver(steps, earlier).catch((error) => (0,deliver_delivery/* stopped */.c)((0,result/* reasonOf */.A3)(error)));
    if (outcome.kind === "delivered")
        return outcome;
    const reason = whyStopped(outcome.reason, task, context.workspace);
    await (0,unfinished/* saveUnfinished */.r9)(context, stopFor(reason, steps), context.workspace.spec.origin);
    if (reason.code === "no-change")
        return endUnchanged(context, reason);
    return (0,unfinished/* deliverUnfinished */.Vd)(context, delivery, workReport(steps), reason);
}
/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function checkAndDeliver(steps, earlier) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { workspace } = steps.context;
        const wip = commit_addDisposableResource(env_1, new WipPusher(steps.context), true);
        const { start, fork, base, conflicts } = workspace;
        const isRecheck = earlier.kind === "needs-checks";
        const { spec } = workspace;
        const staysAsItIs = spec.ticket.steered === "check" && spec.delivery !== "merge" && !(0,earlier_work/* mustMergeBase */.RS)(spec);
        const wantsBase = (isRecheck && !staysAsItIs) || (earlier.kind === "needs-agent" && earlier.mergesBase);
        const mergesBase = wantsBase && fork !== base && conflicts.length === 0;
        // A branch that has to be rewritten is easier to rewrite without a new merge.
        const earlierLeak = mergesBase && (await (0,secrets_in_history/* secretsInHistory */.a)(workspace));
        if (earlierLeak)
            return (0,deliver_delivery/* delivered */.b)({}, earlierLeak);
        const failure = mergesBase && (await workspace.mergeBase(base));
        // Work that needs commits which the base has dropped can stay on its branch, but never land.
        if (failure && workspace.spec.delivery === "merge")
            return (0,deliver_delivery/* stopped */.c)(failure);
        for (let merges = isRecheck && workspace.start !== start ? 1 : 0; merges <= MOST_MERGES; merges++) {
            const leak = await (0,secrets_in_history/* secretsInHistory */.a)(workspace);
            if (leak)
                return (0,deliver_delivery/* delivered */.b)({}, leak);
            const failures = isRecheck && merges === 0 ? earlier.failures : [];
            const beginning = { checksFirst: isRecheck || merges > 0, merges, failures };
            const checked = merges === 0 && earlier.kind === "checked" ? earlier : await attempt(steps, beginning, wip);
            if (checked.kind === "stopped")
                return checked;
            if (checked !== earlier) {
                workspace.reporter.step("deliver", `commit to ${workspace.spec.branch}`);
                if (!(await workspace.save(checked.work)))
                    continue;
            }
            const outcome = await steps.delivery.deliver(checked.work, workReport(steps));
            if (outcome.kind !== "behind")
                return outcome;
            // The branch is left at its checked commit, so that a rerun needs no model.
            if (merges === MOST_MERGES && outcome.isBase)
                return (0,deliver_delivery/* stopped */.c)(baseBusy(workspace.spec.baseName, merges));
            if (outcome.isBase)
                await wip.push();
            const conflict = await (outcome.isBase ? workspace.mergeBase(outcome.commit) : workspace.mergeIn(outcome.commit));
            if (conflict)
                return (0,deliver_delivery/* stopped */.c)(conflict);
        }
        return (0,deliver_delivery/* stopped */.c)({
            code: "conflict",
            message: "Other commits kept arriving first. Run the ticket again when they have stopped.",
        });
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
async function attempt(steps, beginning, wip) {
    const rules = await attemptRules(steps, beginning);
    return (0,attempts/* attemptUntilChecked */.n)(steps.task, {
        ...rules,
        beforeRetry: (reason) => wip.push(stopFor(reason, steps)),
        check: (round) => (0,pins/* againIfPruned */.Gu)(steps.context.workspace.repo, () => rules.check(round)),
    });
}
/** The summary and the subject are kept for work that may yet pass without its agent. */
function stopFor({ code, message }, { task, context }) {
    const { summary, subject, hasFinished } = task.conversation;
    const proposed = subject ? (0,workspace_message/* safeSubject */.OC)(subject, context.workspace.runtime.secrets) : undefined;
    const rejected = context.gate.rejected;
    return { code, message, summary: hasFinished || task.attempts === 0 ? summary : undefined, proposed, rejected };
}
/** A branch that only ever held the agent's question has served its purpose. */
async function endUnchanged(context, reason) {
    const { repo, spec, start, fork } = context.workspace;
    const since = spec.pullHead && (0,contract_ticket/* personsPull */.Kx)(spec.ticket) ? spec.pullHead : fork;
    const isOwnPull = spec.pullHead !== null && since === fork;
    if (start === since || isOwnPull || !(await (0,history_history/* changesNothing */.TY)(repo.git, `${since}..${start}`)))
        return (0,deliver_delivery/* delivered */.b)({}, reason);
    await (0,branch/* deleteTicketBranch */.s)(context, { id: start });
    return { ...(0,deliver_delivery/* delivered */.b)({ commit: null, files: [], diffSize: null }, reason), cleanup: { mergedTip: start } };
}
function workReport({ task }) {
    const { summary, meter } = task.conversation;
    return { summary, costUsd: meter.costUsd };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/worktree/left-out/content.ts
var left_out_content = __webpack_require__(26655);
;// CONCATENATED MODULE: ./src/pipeline/left-out/tell-user.ts








const MOST_COPIES = 200;
const LARGEST_COPY = 2 ** 20;
/** A runner's worktree and clone go with the job, so the source files also go into the report folder, with secrets masked. */
async function copyLeftOutToReport(context) {
    const { repo, reporter } = context.workspace;
    if (!(0,git_commit/* isInWorkflow */.RZ)(repo))
        return;
    try {
        await copySources(context);
    }
    catch (error) {
        reporter.warn(`The files that the commit leaves out could not be copied to the report: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function copySources({ workspace, reportDir }) {
    const { spec, worktree, runtime, reporter } = workspace;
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
        await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.dirname)(copy), { recursive: true });
        await (0,external_node_fs_promises_.writeFile)(copy, runtime.secrets.redact(content.toString()));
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

// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/pipeline/read-only.ts







/** Has a read-only agent write its report. What the output check does not accept is sent back once. */
async function report(workspace, task, outputCheck) {
    const { spec, runtime, worktree, sandboxed } = workspace;
    const { conversation } = task;
    const folder = (0,sandbox/* seenAt */.dh)(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
    const outcome = await (0,attempts/* attemptUntilChecked */.n)(task, {
        mostAttempts: 2,
        check: async () => {
            const unfinished = !outputCheck && (0,verdict_outcome/* whyUnfinished */.If)(conversation, howToAnswer(workspace));
            if (unfinished)
                return (0,deliver_delivery/* stopped */.c)(unfinished);
            const failure = await outputCheck?.run({ output: conversation.output, folder });
            return failure && task.attempts === 1 ? { kind: "failed", failures: [failure] } : { kind: "checked", work: null };
        },
    }).catch((error) => (0,deliver_delivery/* stopped */.c)((0,result/* reasonOf */.A3)(error)));
    await workspace.markIdle();
    // An agent with no second answer has taken back what was not accepted.
    const hasFailed = outcome.kind === "stopped" && !(outcome.reason.code === "no-output" && task.attempts > 1);
    const reason = hasFailed ? whyStopped(outcome.reason, task, workspace) : whyEmpty(conversation);
    // Whatever an unconfined auditor has built there is nobody's work.
    const cleanup = {
        base: spec.pullHead ? { ref: null, commit: spec.pullHead } : undefined,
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

// EXTERNAL MODULE: ./src/pipeline/resolve.ts + 1 modules
var resolve = __webpack_require__(60389);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var pipeline_spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/pipeline/verify-commands.ts
var verify_commands = __webpack_require__(53708);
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




























/** One ticket, from its text to its result. It never throws: every ending is a result. */
async function runTicket(ticket, run, inputs) {
    const startedAt = new Date().toISOString();
    const elapsed = (0,system_deadline/* stopwatch */.sX)();
    const comment = await statusCommentFor(ticket, run);
    const reporter = new report_reporter/* Reporter */.a((event) => {
        const shown = inputs.outputCheck ? withoutClaims(event) : event;
        if (shown)
            run.emit({ ...shown, ticket: ticket.id });
        if (event.type === "step")
            comment?.onStep(event.step);
    }, (0,command_logs/* commandLogs */.p)(run, ticket.id));
    const { title, file, github } = ticket;
    reporter.emit({ type: "ticket_started", title, origin: { textHash: (0,contract_ticket/* textHash */._t)(ticket), file, github } });
    reporter.warn(...ticket.warnings);
    const outcome = await workOn(ticket, run, inputs, reporter).catch(result/* failedBy */.Dj);
    const facts = { ...outcome, startedAt };
    const resultOf = (reason) => (0,result/* ticketResult */.S4)(ticket, { ...facts, ...reporter.collected, reason, durationMs: elapsed() }, run.runtime.secrets, run.agents.budget);
    const reason = comment ? await comment.end(resultOf(outcome.reason), outcome.pullHead ?? null, reporter) : null;
    await (0,repair/* handOverIfFailed */.U)(ticket, resultOf(outcome.reason), run.github, reporter);
    return (0,result/* announce */.iP)(run.emit, resultOf(reason ?? outcome.reason));
}
async function workOn(ticket, run, inputs, reporter) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options } = run.runtime;
        const limits = run_ticket_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, run.signal), false);
        // A fetch that was stopped fails too, and the cause is what stopped it.
        const failed = (error) => ({ reason: (0,system_deadline/* abortReason */.Js)(limits.signal) ?? (0,result/* reasonOf */.A3)(error) });
        const destination = (0,resolve/* destinationOf */.M)(ticket, options, run.agents.catalog);
        const branch = destination.delivery === "report" ? null : destination.branch;
        const claim = run_ticket_addDisposableResource(env_1, run.claim ?? (await (0,record/* claimBranch */.Vv)(repo, destination.branch)), true);
        if (!claim)
            return { branch, reason: { code: "busy", message: "Another run in this clone is working on this ticket." } };
        const spec = await (0,resolve/* resolveTicket */.h)(ticket, { ...destination, place: inputs.place }, run, reporter, limits.signal).catch(failed);
        if ("reason" in spec)
            return { branch, ...spec };
        const known = { branch, pullRequest: spec.pullRequest, pullHead: spec.pullHead };
        const refusal = ticket.github?.pull?.repair === "checks" && (await (0,repair/* permitRepair */.T)(ticket, run));
        if (refusal)
            return { ...known, reason: refusal };
        return { ...known, ...(await workInWorktree(spec, run, { ...inputs, reporter, limits }).catch(failed)) };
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
async function workInWorktree(spec, run, inputs) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { reporter, limits } = inputs;
        const { deadline, memory, signal } = limits;
        const workspace = run_ticket_addDisposableResource(env_2, await (0,workspace_open/* openWorkspace */.O)(spec, run.runtime, { reporter, memory }), true);
        const forAgents = { signal, deadline, saveImages: imageSaverFor(workspace, run.github, signal) };
        const task = run_ticket_addDisposableResource(env_2, agentFor(workspace, run, inputs, forAgents), true);
        const reviewer = spec.reviewer
            ? new Reviewer(spec.reviewer, workspace, run.agents, task.conversation.meter, forAgents)
            : null;
        if (spec.isVerifyDefault && spec.delivery !== "report")
            reporter.warn((0,verify_commands/* defaultVerifyText */.G)(spec));
        const context = {
            workspace,
            gate: new gate/* Gate */.iD(workspace, new dynamic/* DynamicChecks */.B(workspace, run.verifier, reviewer, signal, deadline), signal),
            github: run.github,
            reportDir: run.reportDir,
            hardStop: run.hardStop,
        };
        const queued = run.queue && { queue: run.queue, deadline, signal, permit: inputs.permit };
        const work = spec.delivery === "report"
            ? report(workspace, task, inputs.outputCheck)
            : commitAndDeliver({ context, task, signal, delivery: deliveryFor(context, queued) });
        const outcome = await work.then((result) => finish(context, result)).catch(result/* failedBy */.Dj);
        if (!outcome.reason)
            await task.keepNotes();
        if (!outcome.cleanup?.removed)
            await task.keepConversation();
        if (!outcome.cleanup?.removed && task.conversation.hasFinished)
            await (0,pipeline_spec/* markFeedbackHeard */.$J)(workspace);
        const hasReviewer = (run.runtime.options.reviewer ?? options/* NONE */.x3) !== options/* NONE */.x3;
        if (spec.ticket.steered === "check" && hasReviewer && !outcome.reason)
            reporter.warn("The `reviewer` was not asked, since `check` calls no model.");
        return { worktreePath: workspace.worktree.path, ...(0,result/* agentFacts */.Ld)(task, inputs.outputCheck), ...outcome };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = run_ticket_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
function deliveryFor(context, queued) {
    const { github } = context;
    const { delivery, ticket } = context.workspace.spec;
    if (delivery === "merge" && queued)
        return new MergeDelivery(context, queued);
    // A person's pull request gets commits, and its description stays theirs.
    if (delivery === "pr" && github && !(0,contract_ticket/* personsPull */.Kx)(ticket))
        return new pull_request/* PullRequestDelivery */.v(context, github);
    return new branch/* BranchDelivery */.v(context);
}
/** Notes what the branch holds, and removes the work in progress and the worktree if that loses nothing. */
async function finish(context, outcome) {
    const { workspace, hardStop } = context;
    const { facts, reason, cleanup } = outcome;
    const { repo, spec, reporter } = workspace;
    if (spec.push && (facts.pushed || reason?.code === "no-change")) {
        const error = await (0,remote_wip/* deleteWip */.uz)(repo, spec.branch).catch(errors/* messageOf */.bD);
        if (error !== null)
            reporter.warn(`${(0,remote_wip/* wipRef */.Md)(spec.branch)} stays on the remote until \`sweep\` removes it: ${error}`);
    }
    const onBranch = facts.landedOn ? {} : await (0,result/* branchFacts */.Ih)(workspace);
    // What was delivered stays in the result, whatever happens to the worktree.
    const failed = (error) => (0,cleanup_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error));
    await copyLeftOutToReport(context);
    const cleaned = await cleanUp(workspace, hardStop, cleanup).catch(failed);
    warnOfLeftOut(workspace, cleaned);
    return { ...onBranch, ...facts, reason, cleanup: cleaned };
}
/** Null for a ticket that is not on GitHub, for which the Markdown parser is not worth loading. */
async function statusCommentFor(ticket, { github, id, runtime }) {
    if (!github || !ticket.github)
        return null;
    return new (await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369), __webpack_require__.e(7054)]).then(__webpack_require__.bind(__webpack_require__, 97054))).StatusComment(ticket, github, id, (0,repo_id/* runUrlOf */.Qm)(runtime.repo.host.env));
}


/***/ }),

/***/ 45281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S$: () => (/* binding */ checkpointOf),
/* harmony export */   Vd: () => (/* binding */ deliverUnfinished),
/* harmony export */   r9: () => (/* binding */ saveUnfinished)
/* harmony export */ });
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(44669);
/* harmony import */ var _checks_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78410);
/* harmony import */ var _checks_rejections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90217);
/* harmony import */ var _checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42184);
/* harmony import */ var _checks_static_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14403);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97520);
/* harmony import */ var _claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63546);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31042);
/* harmony import */ var _deliver_auto_merge_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9439);
/* harmony import */ var _deliver_bundle_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90113);
/* harmony import */ var _deliver_delivery_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(72257);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26975);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86863);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(2241);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(66185);
/* harmony import */ var _system_access_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3391);
/* harmony import */ var _workspace_mark_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(64094);
/* harmony import */ var _workspace_message_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(44778);
/* harmony import */ var _earlier_work_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(16754);




















/**
 * Saves the files as they are: on the branch, or off it if they break a rule. False if there was nothing new to save.
 * `origin` is that of the ticket whose work they are.
 */
function saveUnfinished(context, stop, origin) {
    return (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_11__/* .againIfPruned */ .Gu)(context.workspace.repo, () => saveFiles(context, stop, origin));
}
async function saveFiles(context, stop, origin) {
    const { workspace } = context;
    const { repo, spec, reporter } = workspace;
    const files = await readableFiles(workspace, stop);
    const isUnchanged = !files.tooLarge?.length && files.tree === (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_17__/* .treeOf */ .g7)(repo.git, workspace.start));
    if (isUnchanged && !(await changesWhatComesNext(workspace, stop))) {
        await workspace.markIdle();
        return false;
    }
    reporter.step("checkpoint");
    const diff = await (0,_checks_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffOfFiles */ .wq)(workspace, files);
    const broken = (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_18__/* .failuresOf */ .d)(await (0,_checks_static_js__WEBPACK_IMPORTED_MODULE_3__/* .runStaticChecks */ .l)(diff)).filter(({ holdsWork }) => holdsWork);
    if (broken.length === 0) {
        await workspace.save(await checkpointOf(workspace, files.tree, stop, origin));
    }
    else {
        const untold = broken.map(({ message }) => message).filter((message) => !stop.message.includes(message));
        const ref = await hold(context, diff, (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_15__/* .checkpointMessage */ .ST)({ ...spec, origin }, { ...stop, message: [stop.message, ...untold].join("\n") }));
        reporter.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
    }
    return true;
}
/** No agent is left to open its files, and the worktree may not outlast the job. */
async function readableFiles(workspace, stop) {
    const asLeft = await workspace.snapshot();
    if (asLeft.unreadable.length === 0)
        return asLeft;
    await (0,_system_access_js__WEBPACK_IMPORTED_MODULE_13__/* .grantAccessToTree */ .wW)(workspace.worktree.path);
    const files = await workspace.snapshot();
    if (files.unreadable.length > 0 && stop.code !== "unreadable-file")
        workspace.reporter.warn(`Git cannot commit these, so they are in the worktree alone: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(files.unreadable)}.`);
    return files;
}
async function checkpointOf(workspace, tree, stop, origin) {
    const { spec } = workspace;
    const failed = stop.code === "verify-failed" ? (0,_checks_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .treeHash */ .F2)(spec.verify, await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_14__/* .marked */ .x)(workspace, tree)) : undefined;
    return workspace.commitOf(tree, (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_15__/* .checkpointMessage */ .ST)({ ...spec, origin }, { ...stop, failed }));
}
/** Whether the next run has to know of this stop, though no file has changed: it goes by the branch's last commit. */
async function changesWhatComesNext({ repo, spec, start, fork }, stop) {
    const { code, message, rejected = [] } = stop;
    if ((0,_checks_rejections_js__WEBPACK_IMPORTED_MODULE_1__/* .hasVerdict */ .a)(rejected))
        return true;
    if (!(0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code) && (!_earlier_work_js__WEBPACK_IMPORTED_MODULE_16__/* .MENDABLE */ .X5.includes(code) || start === fork))
        return false;
    const { trailers, body } = await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_10__/* .readTrailers */ .t8)(repo.git, start);
    if (trailers?.kind !== "checkpoint")
        return (0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code);
    const isKnown = trailers.stopped === code && trailers.textHash === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .textHash */ ._t)(spec.ticket);
    return !isKnown || ((0,_claude_verdict_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnfinished */ .ui)(code) && (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(body) !== (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(message));
}
/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function hold(context, diff, message) {
    const { workspace } = context;
    const { repo, spec, runtime, reporter } = workspace;
    const { tree } = diff;
    const keep = async (files) => (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_17__/* .archive */ .rD)(repo.git, "held", spec.branch, (await workspace.commitOf(files, message)).id);
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redactions */ .xn)(diff);
    // Files past the size limit may hold secrets that are not masked, so they stay in this clone.
    if (leftOut.length > 0)
        reporter.warn(`The bundle leaves out the largest files. They are at ${await keep(tree)}.`);
    const ref = await keep(edits.length > 0 ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_12__/* .editTree */ .nf)(repo.git, tree, edits, runtime.scratch) : tree);
    await (0,_deliver_bundle_js__WEBPACK_IMPORTED_MODULE_9__/* .writeBundle */ .M)(context, ref);
    await workspace.setFiles({ commit: workspace.start });
    return ref;
}
/** Signs and, under `push`, delivers what the branch holds as unfinished work, if it passes the static checks. */
async function deliverUnfinished(context, delivery, report, reason) {
    const { spec, start, fork, reporter } = context.workspace;
    const failsNow = start === spec.pullHead && !(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .personsPull */ .Kx)(spec.ticket) && _earlier_work_js__WEBPACK_IMPORTED_MODULE_16__/* .MENDABLE */ .X5.includes(reason.code);
    const stillArmed = failsNow && (await (0,_deliver_auto_merge_js__WEBPACK_IMPORTED_MODULE_8__/* .disarm */ .Jt)(context, spec.branch, "its work no longer passes the checks"));
    if (stillArmed)
        reporter.warn(`The work no longer passes its checks, but ${stillArmed}`);
    if (!(spec.push || spec.signing) || start === fork || start === spec.pullHead)
        return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_19__/* .delivered */ .b)({}, reason);
    const verdict = await context.gate.checkpoint();
    if (verdict.kind === "checked")
        return delivery.deliverUnfinished(verdict.work, report, reason);
    if (!spec.push)
        return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_19__/* .delivered */ .b)({}, reason);
    const codes = verdict.failures.map(({ code }) => code);
    const cause = codes.join() === "conflict"
        ? "it has unresolved conflicts"
        : verdict.failures.map(({ message }) => message).join(" ");
    await (0,_deliver_bundle_js__WEBPACK_IMPORTED_MODULE_9__/* .bundleCheckpoint */ .D)(context, cause);
    return (0,_deliver_delivery_js__WEBPACK_IMPORTED_MODULE_19__/* .delivered */ .b)({}, reason);
}


/***/ }),

/***/ 83911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ commandLogs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);



/** Numbered files, in a folder for this run and ticket. A user's report folder may serve many runs. */
function commandLogs(run, ticket) {
    let count = 0;
    return (name, text) => {
        count += 1;
        const path = `logs/${run.id}/${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOf */ .W0)(ticket, "")}/${String(count).padStart(2, "0")}-${name}.log`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(run.reportDir, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(run.reportDir, path), text);
        return path;
    };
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


/***/ }),

/***/ 55591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ openWorkspace)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/ticket-spec.ts
var ticket_spec = __webpack_require__(28402);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(61321);
// EXTERNAL MODULE: ./src/worktree/discarded.ts
var discarded = __webpack_require__(97174);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
// EXTERNAL MODULE: ./src/worktree/private-git/lease.ts
var lease = __webpack_require__(32486);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/history/fork-point.ts
var fork_point = __webpack_require__(68316);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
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
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
;// CONCATENATED MODULE: ./src/workspace/agent-merge.ts




/**
 * Whether the files have all that the base has gained since the fork point. Only an agent's files are kept, not its
 * commits, so its own `git merge` would otherwise make the base's changes look like its work.
 */
async function hasMergedBase({ repo, start, fork, base }, tree) {
    if (fork === base || !(await (0,history_history/* isAncestor */.QX)(repo.git, fork, base)))
        return false;
    const withBase = async (commit) => (await (0,history_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), commit, base)).tree;
    // If the base brings nothing, there is nothing to tell a merge by.
    if ((await withBase(start)) === (await (0,refs/* treeOf */.g7)(repo.git, start)))
        return false;
    return (await withBase(await (0,commit/* commitTree */.SC)(repo, tree, [start], ""))) === tree;
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/workspace/conflicts.ts
var workspace_conflicts = __webpack_require__(36382);
;// CONCATENATED MODULE: ./src/workspace/combine.ts





/** A commit with the work of both: one of the two, or a checkpoint that merges them, with its conflicts marked. */
async function combine({ repo, scratch }, [ours, theirs], commitMerge, { isOursNew = false, resolve = async (merge) => merge } = {}) {
    const { git } = repo;
    if (await (0,history_history/* isAncestor */.QX)(git, theirs, ours))
        return { commit: ours };
    if (await (0,history_history/* isAncestor */.QX)(git, ours, theirs))
        return { commit: theirs };
    const parents = [ours, theirs];
    const merge = await resolve(await (0,history_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), ours, theirs));
    const { tree, conflicts } = await (0,workspace_conflicts/* withConflictNote */.P8)(git, merge, parents, scratch);
    // A commit just made is not needed if the branch has that very work: after a kill, or if a person committed it.
    if (isOursNew && conflicts.length === 0 && tree === (await (0,refs/* treeOf */.g7)(git, theirs)))
        return { commit: theirs };
    const stop = conflicts.length > 0
        ? { code: "conflict", message: `Other commits were merged in, and conflict in: ${(0,wording/* listed */.KE)(conflicts, 30)}.` }
        : { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
    return { commit: await commitMerge(tree, parents, stop), parents, conflicts };
}

// EXTERNAL MODULE: ./src/workspace/left-out/agent-files.ts
var agent_files = __webpack_require__(4073);
// EXTERNAL MODULE: ./src/workspace/left-out/move-out.ts
var move_out = __webpack_require__(71800);
// EXTERNAL MODULE: ./src/workspace/left-out/setup-edits.ts
var setup_edits = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/workspace/message.ts
var workspace_message = __webpack_require__(44778);
// EXTERNAL MODULE: ./src/workspace/rebuild.ts
var rebuild = __webpack_require__(25194);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
;// CONCATENATED MODULE: ./src/workspace/replaced-fork.ts
// When the branch below is squashed or rewritten, the base stands for its work but lacks its commits, and a plain merge would
// conflict wherever this ticket has changed that work. A commit with the base's files, and both as parents, tells git that
// the one has replaced the other. So nothing is force-pushed, and people's commits on the branch stay as they are.



/** Whether the work began on another ticket's branch, which this base has as other commits. */
async function hasReplacedFork({ repo, spec, fork }, base) {
    if (await (0,history_history/* isAncestor */.QX)(repo.git, fork, base))
        return false;
    return spec.stack !== null || spec.isBelowMerged || (0,trailers/* wasQueued */.TQ)(repo.git, `${fork}..${base}`, fork);
}
function replacementMessage(spec) {
    const { baseName } = spec;
    const message = `${baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of it.`;
    // Linters pass over a subject of this form.
    const subject = { text: `Merge the branch below into ${baseName}`, from: "template" };
    return { ...(0,workspace_message/* checkpointMessage */.ST)(spec, { code: "merged", message }), subject };
}

// EXTERNAL MODULE: ./src/workspace/set-up.ts + 1 modules
var set_up = __webpack_require__(93672);
// EXTERNAL MODULE: ./src/workspace/shared-file.ts
var shared_file = __webpack_require__(20603);
;// CONCATENATED MODULE: ./src/workspace/workspace.ts




























/** A ticket's worktree while a run has it: its files, its sandbox, and the branch that the files are saved to. */
class Workspace {
    spec;
    runtime;
    worktree;
    temp;
    earlierOrigin;
    repo;
    reporter;
    sandboxed;
    /** The commit that the files were last set to. */
    start;
    /** The commit of the base that the ticket's own diff starts from. */
    fork;
    /** The files that conflicted when `start` was made, if it is a merge. Not every conflict leaves markers. */
    conflicts = [];
    /** The newest commit of the base that the branch has been given. */
    base;
    /** Set once the branch has been made anew, and no longer has the commit with this subject. */
    subjectBeforeRebuild = null;
    /** Set if an agent is to work here. */
    agentWrites = null;
    /** What the last snapshot lacks of the files that this agent wrote. */
    leftOut = agent_files/* NOTHING_LEFT_OUT */.rr;
    /** The files that the last snapshot did not read. */
    tooLarge = [];
    /** The tree that the last snapshot found, if the files have not been set since. */
    files = null;
    /** The parents of `start` when it is a merge that only this clone has, and which the next commit replaces. */
    pendingMerge = null;
    /** A commit of the base that the agent has merged into the files, and which the next commit has as a parent. */
    mergedByAgent = null;
    firstGivenToAgentAt = null;
    expectation;
    constructor(spec, runtime, worktree, settings, temp, 
    /** The origin of the ticket that had the worktree last, which may be another with this id. */
    earlierOrigin) {
        this.spec = spec;
        this.runtime = runtime;
        this.worktree = worktree;
        this.temp = temp;
        this.earlierOrigin = earlierOrigin;
        this.repo = runtime.repo;
        this.reporter = settings.reporter;
        this.start = this.base = spec.base.commit;
        this.fork = worktree.record?.base.commit ?? spec.base.commit;
        this.sandboxed = new sandboxed_checkout/* SandboxedCheckout */.N(runtime, settings, {
            path: worktree.path,
            home: (0,external_node_path_.join)(temp.path, "home"),
            layers: (0,external_node_path_.join)(temp.path, "layers"),
            git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
        });
    }
    tip() {
        return (0,refs/* commitAt */.du)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch));
    }
    /** Says which commit the files were set to, and finds where that left the base. */
    async setStart(tip) {
        const { ticket } = this.spec;
        const query = { id: ticket.id, tip, base: this.base, createdAt: this.fork };
        this.start = tip;
        // All of a person's pull request is its diff, whoever began it.
        this.fork = (0,contract_ticket/* personsPull */.Kx)(ticket) ? await this.newestOfBase(tip) : await (0,fork_point/* forkPoint */.tw)(this.repo.git, query);
    }
    /** The newest commit that the base shares with this one. It is the fork point, unless the base has dropped that. */
    async newestOfBase(commit = this.fork) {
        return (await (0,history_history/* mergeBase */.wu)(this.repo.git, this.base, commit)) ?? this.base;
    }
    async setUp(signal, cache = null) {
        const { runtime, repo, worktree, start: commit } = this;
        this.sandboxed.shownBase = this.base;
        const stillEdited = await (0,setup_edits/* keepEditsToSetup */.ZC)(this);
        if (runtime.setup) {
            this.reporter.step("setup", runtime.setup.command);
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "filling" });
        }
        const request = {
            commit,
            fork: await this.newestOfBase(),
            baseAtStart: this.spec.baseAtStart,
            worktree,
            cache,
            signal,
        };
        const { commands, failure } = await (0,set_up/* setUp */.s)(runtime, this.sandboxed, worktree, request);
        await (0,stamps/* stampSetupFiles */.E)(repo, worktree, stillEdited);
        if (failure)
            this.reporter.collected.commands = commands;
        if (runtime.setup)
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "idle" });
        return failure;
    }
    /** Tells tickets that are about to start whether to wait for this one's files. */
    expectRemoval(isExpected) {
        this.expectation?.[Symbol.dispose]();
        this.expectation = isExpected && !this.spec.keep ? this.runtime.pools?.worktrees.expectOne() : undefined;
    }
    /** From here until the next save, the files are work that a later run must recover if this one dies. */
    async giveToAgent() {
        this.firstGivenToAgentAt ??= Date.now();
        this.sandboxed.shownBase = this.base;
        if (this.worktree.record?.state !== "working")
            await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "working" });
        return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, this.spec.delivery !== "report");
    }
    /** For files that hold nothing to save. */
    async markIdle() {
        await this.sandboxed.closeGit();
        await (0,create/* updateRecord */.vL)(this.repo, this.worktree, { state: "idle", at: this.start });
    }
    async snapshot() {
        const { worktree, sandboxed } = this;
        const { sandbox, scratch } = this.runtime;
        const sparse = await (0,git_sparse/* isSparse */.z)(this.repo, worktree);
        const files = await (0,snapshot/* snapshot */.P)(this.repo, sandbox, scratch, {
            checkout: worktree,
            start: this.start,
            leaveOut: worktree.record?.leftovers.files ?? [],
            mayBeAdded: await (0,setup_edits/* editedSetupFiles */.Yn)(this),
            base: this.base,
            agentGitDir: sandboxed.agentGitDir,
            overlays: await sandboxed.overlays(),
            hasPlainIndex: sandbox.isolates && worktree.isNew && !sparse,
            isSparse: sparse,
        });
        this.files = files.tree;
        if (await hasMergedBase(this, files.tree))
            this.fork = this.mergedByAgent = this.base;
        this.tooLarge = files.tooLarge ?? [];
        const { firstGivenToAgentAt: since, agentWrites: writes } = this;
        if (since !== null && writes)
            this.leftOut = await (0,agent_files/* judgeLeftOut */.VL)(this, files, { since, writes });
        return files;
    }
    /** The files as a tree, while an agent may be at work on them. It leaves out ignored files that the agent added. */
    async peek() {
        const { worktree: checkout, start, runtime } = this;
        const leaveOut = checkout.record?.leftovers.files ?? [];
        return (await (0,snapshot/* snapshot */.P)(this.repo, runtime.sandbox, runtime.scratch, { checkout, start, leaveOut })).tree;
    }
    /** A commit of a tree at this point of the branch's history, on no branch yet. */
    async commitOf(tree, message) {
        const { start, fork, mergedByAgent } = this;
        const replaced = this.pendingMerge ?? (start === fork ? null : await (0,workspace_conflicts/* parentsIfUnresolved */.cU)(this.repo.git, start));
        return this.commit(tree, [...(replaced ?? [start]), ...(mergedByAgent ? [mergedByAgent] : [])], message);
    }
    /** Puts a commit of the last snapshot on the branch. False if somebody moved the branch, and the two had to be merged. */
    async save({ id }) {
        const next = await this.advance(id);
        await this.setFiles(next, { isOwn: next.commit === id });
        return next.commit === id;
    }
    /** Puts a commit with the same files in the place of `start`, unless somebody has moved the branch. Gives its tip. */
    async replaceTip(commit) {
        const { repo, spec, worktree, start } = this;
        if (commit === start)
            return commit;
        if (!(await (0,refs/* moveRef */.LH)(repo.git, (0,refs/* headRef */.uO)(spec.branch), start, commit)))
            return (await this.tip()) ?? start;
        await (0,create/* updateRecord */.vL)(repo, worktree, { at: commit });
        this.start = commit;
        this.pendingMerge = null;
        return commit;
    }
    /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
    async mergeIn(other) {
        const merged = await this.combine([this.start, other]);
        const next = await this.advance(merged.commit);
        if (next.commit !== this.start)
            await this.setFiles(next.commit === merged.commit ? merged : next);
    }
    /** Brings the base in. If it has dropped commits that the work began on, the work is first rebuilt without them. */
    async mergeBase(base) {
        const [began, isReplaced] = [this.fork, await hasReplacedFork(this, base)];
        const rebuilt = isReplaced ? null : await (0,rebuild/* rebuildWithoutDropped */.k)(this, base);
        if (rebuilt && "code" in rebuilt)
            return rebuilt;
        this.base = base;
        if (rebuilt) {
            this.fork = rebuilt.onto;
            this.subjectBeforeRebuild = rebuilt.subject;
            await this.setFiles(await this.advance((await this.commit(rebuilt.tree, [rebuilt.onto], rebuilt.message)).id));
        }
        this.fork = base;
        const joined = isReplaced &&
            (await this.commit(await (0,refs/* treeOf */.g7)(this.repo.git, base), [base, began], replacementMessage(this.spec)));
        await this.mergeIn(joined ? joined.id : base);
        return null;
    }
    /** Sets the files to a commit. The last snapshot must have been saved. `isOwn` means that the fork point is as it was. */
    async setFiles({ commit, parents, conflicts = [] }, { isOwn = false } = {}) {
        await this.sandboxed.closeGit();
        const { repo, worktree } = this;
        const saved = this.files ?? this.start;
        const sparse = await (0,git_sparse/* isSparse */.z)(repo, worktree);
        // A file that the agent added under an overlay is not in the folder yet, and it may have changed what is left out.
        const mayDiffer = sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0;
        const isThere = !mayDiffer && saved === (await (0,refs/* treeOf */.g7)(repo.git, commit));
        await (0,move_out/* moveOut */.o)(this, this.tooLarge, "The largest files were too large to commit.");
        this.tooLarge = [];
        if (!isThere) {
            this.reporter.warn(...(await (0,stray_edits/* makeWay */.Cb)(repo, worktree, { saved, start: this.start, commit })));
            await (0,create/* updateRecord */.vL)(repo, worktree, { state: "filling" });
        }
        // The agent may have written where a sparse checkout has no files.
        if (sparse)
            await (0,plain_index/* clearFlags */.v)((0,repository/* gitIn */.uM)(repo, worktree), worktree);
        // Files that only the snapshot has must be in the index for git to remove them.
        await (0,repository/* gitIn */.uM)(repo, worktree).run(["read-tree", "--reset", saved]);
        if (!isThere)
            await (0,checkout/* checkOut */.b$)(repo, worktree, commit);
        await (0,create/* updateRecord */.vL)(repo, worktree, { state: "idle", at: commit });
        if (isOwn)
            this.start = commit;
        else
            await this.setStart(commit);
        if (!isThere)
            await (0,checkout/* addWorkToSparse */.c1)(repo, worktree, this.fork, commit);
        this.files = null;
        this.pendingMerge = parents ?? null;
        this.mergedByAgent = null;
        this.conflicts = conflicts;
    }
    async [Symbol.asyncDispose]() {
        this.sandboxed.settings[Symbol.dispose]();
        this.expectRemoval(false);
        await (0,scratch/* deleteOrWarn */.dR)(this.temp, (message) => this.reporter.warn(message));
    }
    async commit(tree, parents, message) {
        const text = (0,workspace_message/* formatMessage */.hw)({ ...message, trailers: { ...message.trailers, base: this.fork } }, this.runtime.secrets);
        return { id: await (0,commit/* commitTree */.SC)(this.repo, tree, parents, text), tree, message: text };
    }
    combine(commits, options) {
        const commitMerge = async (tree, parents, stop) => (await this.commit(tree, parents, (0,workspace_message/* checkpointMessage */.ST)(this.spec, stop))).id;
        const resolve = (merge) => (0,shared_file/* withEntriesMerged */.v)(this, merge, commits);
        return (0,pins/* againIfPruned */.Gu)(this.repo, () => combine(this.runtime, commits, commitMerge, { ...options, resolve }));
    }
    /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
    async advance(commit) {
        let next = { commit };
        let from = this.start;
        while (!(await (0,refs/* moveRef */.LH)(this.repo.git, (0,refs/* headRef */.uO)(this.spec.branch), from, next.commit))) {
            from = await this.tip();
            next = from ? await this.combine([commit, from], { isOursNew: commit !== this.start }) : { commit };
        }
        return next;
    }
}

;// CONCATENATED MODULE: ./src/workspace/open.ts
















/** Makes or finds the ticket's worktree, and saves the spec in its record. The caller holds the branch's claim. */
async function openWorkspace(spec, shared, ticket) {
    const runtime = spec.isTrusted ? shared : (0,workspace_runtime/* untrusted */.bp)(shared);
    const { repo, sandbox, secrets, pools } = runtime;
    const { branch } = spec;
    const { reporter } = ticket;
    const record = await (0,worktree_record/* readRecord */.aE)(repo, branch);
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
    // A report on a pull request reads its head.
    const base = spec.delivery === "report" && spec.pullHead ? { ref: null, commit: spec.pullHead } : spec.base;
    const warn = (message) => reporter.warn(message);
    const request = { branch, path, base, spec: (0,ticket_spec/* maskSpec */.WD)(spec, secrets), pool: pools?.worktrees, warn };
    const worktree = await (0,create/* createWorktree */.MV)(repo, request).catch(async (error) => {
        // Git's own words for a name that clashes with another branch's are hard to follow.
        await (0,refs/* requireBranchName */.v)(repo.git, branch);
        throw error;
    });
    if (worktree.isNew)
        await (0,discarded/* forgetDiscarded */.jM)(repo, branch);
    const start = worktree.record?.at ?? (await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(branch))) ?? base.commit;
    const temp = await (0,scratch/* tempFolder */.vg)(runtime.scratch);
    await (0,promises_.mkdir)((0,external_node_path_.join)(temp.path, "home"));
    const settings = await (0,sandboxed_checkout/* openSandboxSettings */.H)(ticket, (0,git_base/* shownBase */.fc)(repo, spec.base));
    const workspace = new Workspace(spec, runtime, worktree, settings, temp, record?.spec?.origin ?? null);
    await workspace.setStart(start);
    return workspace;
}


/***/ }),

/***/ 25194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ droppedText),
/* harmony export */   k: () => (/* binding */ rebuildWithoutDropped)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_approval_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71352);
/* harmony import */ var _git_history_credits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1509);
/* harmony import */ var _git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68316);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3579);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26975);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2241);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44778);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82781);









/**
 * The ticket's own diff on the base, in place of a branch that began on commits which the base has dropped. A merge
 * would keep those in the branch's history, and undo them if the base ever got them back. Null if none was dropped.
 */
async function rebuildWithoutDropped(workspace, base) {
    const { repo, spec, fork, start, reporter } = workspace;
    const dropped = await (0,_git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_2__/* .droppedCommits */ .BA)(repo.git, fork, base);
    if (dropped.length === 0)
        return null;
    const began = droppedText(spec, dropped);
    // On the older commit, a conflict with the base's newer work is left for an ordinary merge.
    for (const onto of new Set([base, (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeBase */ .wu)(repo.git, fork, base)) ?? base])) {
        const { tree, conflicts } = await (0,_git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_2__/* .applyDiff */ .Cc)(repo, fork, start, onto);
        if (conflicts.length > 0)
            continue;
        const { remoteTip, branch } = spec;
        if (remoteTip && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(repo.git, remoteTip, start)))
            await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_7__/* .archive */ .rD)(repo.git, "kept", branch, remoteTip);
        reporter.warn(`${began} It goes on without them. The old tip is ${await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_7__/* .archive */ .rD)(repo.git, "kept", branch, start)}.`);
        const message = (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .checkpointMessage */ .ST)(spec, { code: "merged", message: began, rejected: await rejectedIn(workspace) });
        const credits = [...new Set([...(await (0,_git_history_credits_js__WEBPACK_IMPORTED_MODULE_1__/* .creditsIn */ .Q)(repo, `${fork}..${start}`)), ...message.credits])];
        return { tree, onto, message: { ...message, credits }, subject: await (0,_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(workspace, null) };
    }
    return { code: "conflict", message: `${began} The work needs them. Restore them, or start again with \`fresh\`.` };
}
/** A reviewer's rejection is recorded in the commits that are being replaced, and still holds for the same diff. */
async function rejectedIn({ repo, spec, fork, start }) {
    const commits = await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_4__/* .commitsOfTicket */ .C)(repo.git, [`${fork}..${start}`], spec.ticket.id);
    return (0,_git_history_approval_js__WEBPACK_IMPORTED_MODULE_8__/* .sinceApproval */ .C)(commits).flatMap(({ trailers }) => (trailers.kind === "checkpoint" && trailers.rejected) || []);
}
function droppedText({ baseName }, dropped) {
    return `The work began on commits that ${baseName} does not have: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(dropped)}.`;
}


/***/ })

};
