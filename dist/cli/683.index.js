export const id = 683;
export const ids = [683];
export const modules = {

/***/ 6683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cp: () => (/* binding */ exitCodeOfPlan),
  Rf: () => (/* binding */ lookAhead),
  VV: () => (/* binding */ planCommand),
  s5: () => (/* binding */ usesBase)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/brief/casting.ts
var casting = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(528);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(8299);
// EXTERNAL MODULE: ./src/git/refs.ts
var refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
;// CONCATENATED MODULE: ./src/deliver/base-branch.ts










/** The branch that tickets land on: the remote's under `push`, else this clone's. */
class BaseBranch {
    name;
    /** Where it was last seen. */
    latest;
    #repo;
    #isRemote;
    #checkouts;
    constructor(repo, name, latest, isRemote, checkouts) {
        this.#repo = repo;
        this.name = name;
        this.latest = latest;
        this.#isRemote = isRemote;
        this.#checkouts = checkouts;
    }
    static async open(repo, base, push, checkouts) {
        const name = (0,remote/* branchOfRef */.V4)(repo, base.ref);
        if (!name || (!push && base.ref !== (0,refs/* headRef */.uO)(name))) {
            throw new errors/* UsageError */.eb(`deliver: merge moves a branch, and ${(0,git_base/* baseName */.Fl)(base)} is not one of this clone's. Name one with base.`);
        }
        const branch = new BaseBranch(repo, name, base, push, checkouts);
        if (!push)
            return branch;
        try {
            await (0,remote/* deepen */.gN)(repo);
            await branch.refresh();
        }
        catch (cause) {
            throw new errors/* UsageError */.eb(`${name} could not be fetched: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn push off.`, {
                cause,
            });
        }
        const unpushed = Number(await repo.git.run(["rev-list", "--count", `${branch.latest.commit}..${base.commit}`, "--"]));
        if (unpushed === 0)
            return branch;
        throw new errors/* UsageError */.eb(`${name} has ${(0,wording/* counted */.hS)(unpushed, "commit")} that the remote lacks. Push first, or turn push off.`);
    }
    async refresh(signal) {
        const repo = this.#repo;
        const ref = this.#isRemote ? (0,remote/* trackingRef */.lu)(repo, this.name) : (0,refs/* headRef */.uO)(this.name);
        const commit = await (this.#isRemote ? (0,remote/* fetchBranch */.D_)(repo, this.name, signal) : (0,refs/* commitAt */.du)(repo.git, ref));
        if (!commit)
            throw new Error(`there is no branch ${this.name}${this.#isRemote ? " on the remote" : ""}`);
        this.latest = { ref, commit };
        return { ref, commit };
    }
    /** Moves the branch forward, if it is still at `from`. */
    async advance(from, to, signal) {
        const move = await (this.#isRemote ? this.#push(from, to, signal) : this.#fastForward(from, to));
        if (move.kind === "moved" && this.latest.commit === from)
            this.latest = { ...this.latest, commit: to };
        return move;
    }
    async #push(from, to, signal) {
        const repo = this.#repo;
        const complaint = (await (0,lfs/* pushLfsObjects */.I1)(repo, to, signal)) ??
            // The lease matters if the branch was rewound meanwhile: a plain push would bring the dropped commits back.
            (await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,refs/* headRef */.uO)(this.name), to, replacing: from }], signal));
        // The remote has the last word: a push can be taken though its answer is lost, and the other way round.
        const tip = (await this.refresh(signal).catch(() => null))?.commit;
        if (tip && (await (0,git_history/* isAncestor */.QX)(repo.git, to, tip)))
            return { kind: "moved", warning: await this.#follow(tip) };
        const lostRace = (tip && tip !== from) || /cannot lock ref|failed to (lock|update ref)/.test(complaint ?? "");
        return lostRace
            ? { kind: "behind" }
            : { kind: "refused", cause: complaint ?? "the remote did not confirm the commit" };
    }
    /** Brings this clone's branch up to the remote's, where that is safe. */
    async #follow(tip) {
        const local = await (0,refs/* commitAt */.du)(this.#repo.git, (0,refs/* headRef */.uO)(this.name));
        if (!local)
            return null;
        const move = (await (0,git_history/* isAncestor */.QX)(this.#repo.git, local, tip)) ? await this.#fastForward(local, tip) : null;
        if (move?.kind === "moved")
            return null;
        const cause = move && "cause" in move ? move.cause : "it has commits of its own";
        return `It landed on the remote, but this clone's ${this.name} did not follow: ${cause}`;
    }
    #fastForward(from, to) {
        const repo = this.#repo;
        const ref = (0,refs/* headRef */.uO)(this.name);
        return (0,repository/* exclusively */.G6)(repo, async () => {
            if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
                return { kind: "behind" };
            const checkouts = await this.#checkouts();
            for (const { gitDir, path } of checkouts) {
                // A rebase detaches HEAD, and fails at its end if the branch has moved.
                const rebased = await Promise.all(["rebase-merge", "rebase-apply"].map((folder) => (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(gitDir, folder, "head-name"))));
                if (rebased.includes(`${ref}\n`))
                    return { kind: "in-use", cause: `it is being rebased in ${path}.` };
            }
            const checkout = checkouts.find((each) => each.ref === ref);
            if (!checkout)
                return (await (0,refs/* moveRef */.LH)(repo.git, ref, from, to)) ? { kind: "moved", warning: null } : { kind: "behind" };
            // Git refuses, and changes nothing, if an edited, untracked or ignored file is in the way.
            const flags = ["--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
            const config = [
                [`branch.${this.name}.mergeOptions`, ""],
                ["core.sparseCheckout", (checkout.path === repo.path && repo.config.get("core.sparsecheckout")) || "false"],
            ];
            const { code, stderr } = await (0,remote/* online */.WD)(repo, (0,repository/* gitIn */.uM)(repo, checkout)).attempt(["merge", ...flags, to], { config });
            if (code === 0)
                return { kind: "moved", warning: null };
            if ((await (0,refs/* commitAt */.du)(repo.git, ref)) !== from)
                return { kind: "behind" };
            const complaint = stderr.replace(/^(error|fatal): |^(hint:|Please |Aborting).*/gm, "").trim();
            return { kind: "in-use", cause: `it is checked out at ${checkout.path}, where git says: ${complaint}` };
        });
    }
}

// EXTERNAL MODULE: ./src/git/trailers.ts
var trailers = __webpack_require__(1574);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/tickets/graph.ts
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

// EXTERNAL MODULE: ./src/tickets/lookup.ts
var tickets_lookup = __webpack_require__(9887);
;// CONCATENATED MODULE: ./src/tickets/plan.ts




const READY = ["", "todo", "to do", "open", "ready", "new"];
const DONE = ["done", "closed", "completed", "resolved"];
const statusKey = (status) => status.toLowerCase().replace(/[\s_-]+/g, " ");
/** Decides what happens to each ticket. Those with work to do come first, longest chain of dependents first. */
function makePlan(tickets, landed, rules, staleFiles = new Set()) {
    const chosen = rules.only.length > 0 ? (0,tickets_lookup/* selectOnly */.v8)(tickets, rules.only) : null;
    const all = tickets.map((ticket) => onItsOwn(ticket, landed, rules, chosen?.has(ticket) ?? false));
    const selected = new Set(all.filter((_, index) => !chosen || chosen.has(tickets[index])));
    for (const planned of all.filter(({ reason, ticket }) => !reason && staleFiles.has(ticket?.file ?? ""))) {
        rule(planned, "blocked", `${planned.source} has changed on the remote. Pull, and run it again.`);
    }
    refuseDuplicates(all);
    const lookup = new tickets_lookup/* Lookup */.lH(all);
    for (const planned of all)
        plan_link(planned, lookup, landed);
    settleInOrder(all, selected);
    const runnable = [...selected].filter(({ reason }) => !reason);
    const lengths = chainLengths(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    runnable.sort((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0));
    return [...runnable, ...[...selected].filter(({ reason }) => reason)];
}
function rule(planned, code, message) {
    planned.state = code === "bad-ticket" ? "invalid" : "skipped";
    planned.reason = { code, message };
}
function onItsOwn(read, landed, { status, fresh }, isChosen) {
    const ticket = "problem" in read ? null : read;
    const { id, source } = read;
    const planned = {
        ...{ id, source, ticket, title: ticket?.title ?? id },
        ...{ state: "ready", reason: null, dependsOn: ticket?.dependsOn ?? [], waitsFor: [] },
    };
    if ("problem" in read) {
        rule(planned, "bad-ticket", read.problem);
        return planned;
    }
    if (read.isRequested)
        return planned;
    const word = statusKey(read.status);
    // `fresh` with a folder must not do its whole history again.
    const isAskedAgain = fresh && (read.isNamed || isChosen);
    if (DONE.includes(word))
        rule(planned, "done", `Its status in ${source} is ${read.status}.`);
    else if (landed.has((0,contract_ticket/* idKey */.T4)(id)) && !isAskedAgain)
        rule(planned, "done", "It has already landed on the base.");
    else if (!read.isNamed && !READY.includes(word) && !status.map(statusKey).includes(word)) {
        rule(planned, "not-ready", `Its status is ${read.status}. To run it, list that in status, or name its file.`);
    }
    return planned;
}
function refuseDuplicates(all) {
    for (const twins of (0,tickets_lookup/* groupBy */.$z)(all, ({ id }) => (0,contract_ticket/* branchOf */.W0)(id, "")).values()) {
        // Old trackers have finished tickets that share an id, and nothing turns on which of them is meant.
        if (twins.length === 1 || twins.every(({ reason }) => reason?.code === "done"))
            continue;
        const places = twins.slice(0, 4).map(({ ticket, source }) => ticket?.origins.id ?? source);
        for (const twin of twins.filter(({ ticket }) => ticket)) {
            const here = twin.ticket?.origins.id;
            const others = (0,wording/* listed */.KE)(places.filter((place) => place !== here));
            rule(twin, "bad-ticket", `${here}: duplicate id: ${twin.id} is also the id of ${others}. Give each its own.`);
        }
    }
}
function plan_link(planned, lookup, landed) {
    const problems = [];
    const waitsFor = new Set();
    const resolve = (name) => {
        const exact = lookup.withId(name);
        if (!exact && landed.has((0,contract_ticket/* idKey */.T4)(name)))
            return name;
        // An issue's number is its own, and never that of a file.
        const alike = planned.ticket?.github ? [] : lookup.withNumberOf(name).filter((other) => other !== planned);
        const fits = exact ? [exact] : alike;
        const [found] = fits;
        if (!found || fits.length > 1)
            problems.push(unresolved(name, fits, Boolean(planned.ticket?.github)));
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
function unresolved(name, fits, isIssue) {
    if (isIssue)
        return `it depends on ${name}, which is not closed and not in this run. Finish or select that too.`;
    if (fits.length > 1)
        return `it depends on ${name}, which could be ${(0,wording/* listed */.KE)(fits.map(({ id }) => id))}. Write the whole id.`;
    return /\s/.test(name)
        ? `it is held back by "${name}", which is no ticket's id. Remove that once it is settled.`
        : `it depends on ${name}, which is in none of the given folders and has not landed. Add its folder, or remove the dependency.`;
}
function settleInOrder(all, selected) {
    for (const component of components(new Map(all.map((planned) => [planned, planned.waitsFor])))) {
        const ring = (0,wording/* listed */.KE)(component.map(({ id }) => id));
        for (const planned of component) {
            if (component.length > 1 || planned.waitsFor.includes(planned)) {
                const origin = planned.ticket?.origins.dependsOn;
                rule(planned, "bad-ticket", `${origin}: its dependencies form a cycle (${ring}). Remove one of them.`);
            }
            if (planned.reason)
                continue;
            const obstacle = planned.waitsFor.find((other) => other.reason || !selected.has(other));
            const why = obstacle?.reason ? `is ${obstacle.state} (${obstacle.reason.code})` : "only leaves out";
            if (obstacle)
                rule(planned, "blocked", `It depends on ${obstacle.id}, which ${why}.`);
            else if (planned.waitsFor.length > 0)
                planned.state = "waiting";
        }
    }
}

;// CONCATENATED MODULE: ./src/tickets/shards.ts

/**
 * Splits the tickets that have work to do into at most `most` lists of about one size. Tickets that depend on each
 * other stay in one list, since a job cannot wait for another.
 */
function shardsOf(plan, most) {
    const runnable = plan.filter(({ reason }) => !reason);
    const groups = islands(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    const shards = Array.from({ length: Math.min(most, groups.length) }, () => []);
    for (const group of groups.sort((a, b) => b.length - a.length)) {
        const lightest = shards.reduce((least, shard) => (shard.length < least.length ? shard : least));
        for (const planned of group)
            lightest.push(planned);
    }
    const rank = new Map(runnable.map((planned, index) => [planned, index]));
    return shards.map((shard) => shard.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0)));
}

// EXTERNAL MODULE: ./src/tickets/sources.ts + 1 modules
var sources = __webpack_require__(51);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/run/crew.ts + 2 modules
var crew = __webpack_require__(3105);
;// CONCATENATED MODULE: ./src/run/planning.ts

















async function lookAhead(options, repo, door, given) {
    const roster = await (0,crew/* openRoster */.oY)(options, door, repo, repo.path);
    const warnings = roster.library.faults;
    let github = door.occasion?.github ?? null;
    const reader = async () => {
        github ??= await (0,connect/* connect */.N)(repo, "An issue as a ticket", door.signal);
        return { github, repo, branchPrefix: options.branchPrefix };
    };
    const inputs = { cwd: door.host.cwd, stdin: door.stdin, warn: (message) => void warnings.push(message) };
    const tickets = given ?? (await (0,sources/* readTickets */.oC)(options, inputs, { ...door.occasion, reader }).catch(github_errors/* asUsageError */.IG));
    const local = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    if (options.push && options.deliver !== "report" && !(0,remote/* remoteOf */.e1)(repo)) {
        throw new errors/* UsageError */.eb(`push is on, but ${repo.path} has no remote called origin. Add one, or turn push off.`);
    }
    const wasShallow = await (0,remote/* isShallow */.fE)(repo);
    const baseBranch = options.deliver === "merge" && usesBase(tickets)
        ? await BaseBranch.open(repo, local, options.push, () => (0,registry/* listCheckouts */.C$)(repo))
        : null;
    const base = baseBranch?.latest ?? local;
    const hasHistory = tickets.some((ticket) => "hasLastingId" in ticket && ticket.hasLastingId);
    if (hasHistory) {
        await (0,remote/* deepen */.gN)(repo, door.signal).catch((error) => {
            warnings.push(`This shallow clone could not be deepened, so earlier runs may go unseen: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    const landed = hasHistory ? await (0,trailers/* landedIn */.E2)(repo.git, base.commit) : new Map();
    if (tickets.length === 0 && !given)
        warnings.push(noTicketIn(options));
    const ticketFiles = new Set(tickets.flatMap(({ file }) => file ?? []));
    // The work would build on the remote's base, but on this checkout's word for what is wanted.
    const changed = local.commit === base.commit ? [] : await (0,trees/* changedPaths */.vl)(repo.git, local.commit, base.commit);
    const stale = new Set(changed.map((path) => (0,external_node_path_.join)(repo.path, path)));
    const plan = makePlan(tickets, landed, options, stale);
    const castings = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [(0,crew/* castFor */.Rw)(roster, ticket)] : []));
    warnings.push(...new Set(castings.flatMap((casting) => casting.warnings)), ...doubtsAbout(options, roster, plan));
    const isReadOnly = castings.length > 0 && castings.every((casting) => casting.isReadOnly);
    return { plan, roster, isReadOnly, ticketFiles, base, baseBranch, landed, wasShallow, warnings, github };
}
/** A ticket on a pull request has a base of its own. */
function usesBase(tickets) {
    return tickets.length === 0 || tickets.some((ticket) => !(ticket && "github" in ticket && ticket.github?.pull));
}
function doubtsAbout({ args }, roster, plan) {
    const { skill } = (0,crew/* castFor */.Rw)(roster);
    if (args && !skill && !plan.some(({ ticket }) => ticket?.skill))
        throw new errors/* UsageError */.eb("args are a skill's. Name one with skill.");
    if (!skill || args || !plan[0]?.ticket?.isSkillAlone || !(0,casting/* isMereReference */.P)(skill))
        return [];
    return [
        `${skill.source} reads as reference text, and has no ticket and no arguments. A forked task needs an object, an action and a result.`,
    ];
}
function noTicketIn({ tickets, label }) {
    return label.length > 0
        ? `No open issue has the label ${(0,wording/* listed */.KE)(label)}.`
        : `There is no ticket in ${(0,wording/* listed */.KE)(tickets)}.`;
}
/** The `plan` command. */
async function planCommand(options, repo, door) {
    const { plan, warnings } = await lookAhead(options, repo, door);
    const when = { merge: "to land", report: "to report" }[options.deliver] ?? "to land, so for a later run";
    const waiting = ({ waitsFor }) => waitsFor.length > 0
        ? { code: "blocked", message: `It waits for ${(0,wording/* listed */.KE)(waitsFor.map(({ id }) => id))} ${when}.` }
        : null;
    const only = options.shards ? shardsOf(plan, options.shards).map((shard) => shard.map(({ id }) => id).join()) : null;
    return {
        version: result/* RESULT_VERSION */.R,
        tickets: plan.map((planned) => {
            const { id, title, source, state, dependsOn, reason } = planned;
            return { id, title, source, state, dependsOn, reason: reason ?? waiting(planned) };
        }),
        matrix: only && { only },
        warnings,
    };
}
/** A ticket that cannot be read is in no shard, so it is the plan that has to be red for it. */
function exitCodeOfPlan({ tickets }) {
    return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}


/***/ }),

/***/ 9887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   lH: () => (/* binding */ Lookup),
/* harmony export */   v8: () => (/* binding */ selectOnly)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);



/** "24.1" for task-24.1, BACK-024.01 and #24.1 alike, but not for 24.10. */
function numberIn(id) {
    return /^(?:\p{L}+[-_ ]?|#)?(\d+(?:\.\d+)*)$/u.exec(id)?.[1]?.replace(/\b0+(?=\d)/g, "");
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Finds tickets by the names that other tickets call them. */
class Lookup {
    #byId;
    #byNumber;
    constructor(tickets) {
        this.#byId = groupBy(tickets, ({ id }) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id));
        const distinct = [...this.#byId.values()].flatMap((group) => group.slice(0, 1));
        this.#byNumber = groupBy(distinct, ({ id }) => numberIn(id));
    }
    withId(id) {
        return this.#byId.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id))?.[0];
    }
    /** For a tracker that changed its prefix, and left the old one in its dependencies. */
    withNumberOf(id) {
        return this.#byNumber.get(numberIn(id) ?? "") ?? [];
    }
}
/** The tickets that `only` names. An id may hold a comma itself, so the longest run of parts that is one counts. */
function selectOnly(tickets, only) {
    const partsOf = (text) => text.split(",").flatMap((part) => part.trim() || []);
    const byParts = groupBy(tickets, ({ id }) => partsOf((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id)).join());
    const mostParts = tickets.reduce((most, { id }) => Math.max(most, partsOf(id).length), 1);
    const parts = only.flatMap(partsOf);
    if (parts.length === 0)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("only names no id. Give ids, parted by commas, or leave it out.");
    const selected = new Set();
    const unknown = [];
    for (let start = 0; start < parts.length;) {
        const named = (length) => byParts.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(parts.slice(start, start + length).join()));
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
    const hint = tickets.length > 0
        ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(first, tickets.map(({ id }) => id))
        : "";
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`only names ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unknown)}, which no ticket has as its id.${hint || " Check the ids with plan."}`);
}


/***/ }),

/***/ 51:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $6: () => (/* binding */ readPrompt),
  oC: () => (/* binding */ readTickets),
  Oi: () => (/* binding */ skillNameOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/tickets/ticket-file.ts
var ticket_file = __webpack_require__(1692);
;// CONCATENATED MODULE: ./src/tickets/folder.ts







const MARKDOWN = /\.(md|markdown)$/i;
const OPEN_AT_ONCE = 32;
/** "T-2" before "T-10". */
const naturally = new Intl.Collator("en", { numeric: true }).compare;
/** The tickets in these files and folders, in order. A file that is reached twice counts once. */
async function readTicketPaths(paths, cwd, warn = () => { }) {
    const byFile = new Map();
    for (const path of paths) {
        const found = await (0,system_files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.resolve)(cwd, path)));
        if (!found)
            throw new errors/* UsageError */.eb(`The ticket ${path} does not exist. Check the path, or give text with --prompt.`);
        const room = limits/* LIMITS */.b.tickets.count - byFile.size;
        const tickets = found.isDirectory()
            ? await readTracker(path, cwd, room, warn)
            : [(await readOne(path, cwd, true)).ticket];
        for (const ticket of tickets) {
            const key = ticket.file ?? ticket.source;
            if (!found.isDirectory() || !byFile.has(key))
                byFile.set(key, ticket);
        }
    }
    return [...byFile.values()];
}
/** The top folder of a Backlog.md tracker has its tickets in two folders below it. */
async function readTracker(folder, cwd, room, warn) {
    const names = await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder));
    const isBacklogMd = names.includes("tasks") && names.some((name) => /^config\.ya?ml$/.test(name));
    if (!isBacklogMd)
        return readFolder(folder, cwd, room, warn);
    const open = await readFolder((0,external_node_path_.join)(folder, "tasks"), cwd, room, warn);
    return [...open, ...(await readFolder((0,external_node_path_.join)(folder, "completed"), cwd, room - open.length, warn))];
}
async function readFolder(folder, cwd, room, warn) {
    const names = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.resolve)(cwd, folder))).filter((name) => MARKDOWN.test(name) && !/^(\.|readme\.)/i.test(name));
    if (names.length > room) {
        throw new errors/* UsageError */.eb(`${folder} takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Split it into several runs.`);
    }
    const files = names.sort(naturally).map((name) => (0,external_node_path_.join)(folder, name));
    const found = [];
    for (let start = 0; start < files.length; start += OPEN_AT_ONCE) {
        const some = await Promise.all(files.slice(start, start + OPEN_AT_ONCE).map((file) => readListed(file, cwd)));
        found.push(...some.flat());
    }
    // Where tickets carry ids, a file without one is a note.
    const carriesIds = found.some(({ hasOwnId }) => hasOwnId);
    const isNote = ({ hasOwnId }) => hasOwnId === false && carriesIds;
    for (const { ticket } of found.filter(isNote)) {
        if ("status" in ticket && ticket.status)
            warn(`${ticket.source} has a status but no id, so it is taken for a note.`);
    }
    return found.filter((each) => !isNote(each)).map(({ ticket }) => ticket);
}
async function readListed(file, cwd) {
    const real = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file)).catch(() => null);
    if (real && !(await (0,promises_.stat)(real)).isFile())
        return [];
    // A cloned repository's link must not send a file of this machine to the model.
    if (real && !(0,system_files/* isWithin */.UO)(await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file, "..")), real)) {
        const problem = `${file}:1: it is a link out of its folder. Put the ticket in the folder, or name it directly.`;
        return [{ ticket: { id: (0,ticket_file/* idFromFileName */.fV)(file), source: file, problem }, hasOwnId: null }];
    }
    return [await readOne(file, cwd, false)];
}
async function readOne(source, cwd, isNamed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, source)).catch(() => undefined);
    let text = null;
    try {
        text = await (0,text_file/* readTextFile */.Gu)(source, cwd);
        const { hasOwnId, ...ticket } = (0,ticket_file/* parseTicket */.sH)(text, source);
        return { ticket: { ...ticket, file, isNamed }, hasOwnId };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        // Its dependents should name the real cause, so the id is worth finding even in broken front matter.
        const id = text === null ? undefined : (0,ticket_file/* idLineIn */.ds)(text);
        const ticket = { id: id ?? (0,ticket_file/* idFromFileName */.fV)(source), source, file, problem: error.message };
        return { ticket, hasOwnId: text === null ? null : id !== undefined };
    }
}

;// CONCATENATED MODULE: ./src/tickets/sources.ts









/** The text of `prompt` or `prompt-file`, of which there must be exactly one. */
async function readPrompt({ prompt, promptFile }, { cwd, stdin }) {
    if (prompt !== undefined && promptFile !== undefined) {
        throw new errors/* UsageError */.eb("Both prompt and prompt-file were given. Give only one.");
    }
    if (promptFile === undefined) {
        if (prompt === undefined)
            throw new errors/* UsageError */.eb("There is no task. Give --prompt or --prompt-file.");
        if (Buffer.byteLength(prompt) <= limits/* LIMITS */.b.ticket.bytes)
            return prompt;
        throw new errors/* UsageError */.eb(`The prompt is over the limit of ${limits/* LIMITS */.b.ticket.name}. Move the bulk to a file that it names.`);
    }
    const text = await (promptFile === "-" && stdin ? (0,text_file/* readText */.yR)(stdin, "standard input") : (0,text_file/* readTextFile */.Gu)(promptFile, cwd));
    if (text.trim())
        return text;
    throw new errors/* UsageError */.eb(`${promptFile === "-" ? "Standard input" : promptFile} is empty. Write the task in it.`);
}
const isReference = (name) => /^(#\d+$|https?:\/\/)/.test(name);
async function readTickets(options, inputs, forge) {
    const { trigger, pull } = forge;
    // Most runs have no use for the code that reads from GitHub.
    const fromGitHub = () => Promise.all(/* import() */[__webpack_require__.e(825), __webpack_require__.e(545)]).then(__webpack_require__.bind(__webpack_require__, 545));
    if (trigger)
        return [await (await fromGitHub()).triggeredTicket(await forge.reader(), trigger)];
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (options.tickets.length === 0 && options.label.length === 0) {
        if (!hasPrompt && !options.skill) {
            throw new errors/* UsageError */.eb("There is no task. Give a ticket file or folder, an issue ('#12', in quotes), --label, --skill, --prompt or --prompt-file.");
        }
        const prompt = hasPrompt ? promptTicket(await readPrompt(options, inputs), options.id) : skillTicket(options);
        return [pull === undefined ? prompt : await (await fromGitHub()).aboutPull(await forge.reader(), prompt, pull)];
    }
    if (hasPrompt)
        throw new errors/* UsageError */.eb("Both a ticket and a prompt were given. Give only one.");
    if (options.id !== undefined)
        throw new errors/* UsageError */.eb("id names a prompt. A ticket file has its id in its front matter.");
    const references = options.tickets.filter(isReference);
    const files = await readTicketPaths(options.tickets.filter((name) => !isReference(name)), inputs.cwd, inputs.warn);
    if (references.length === 0 && options.label.length === 0)
        return files;
    return [...files, ...(await (await fromGitHub()).selectedTickets(await forge.reader(), references, options.label))];
}
function promptTicket(prompt, givenId) {
    const body = prompt.trim();
    const firstLine = body.split("\n", 1)[0] ?? "";
    const id = givenId === undefined ? `prompt-${(0,external_node_crypto_.randomBytes)(4).toString("hex")}` : (0,ticket_file/* requireId */.l4)(givenId, "id");
    const title = (0,wording/* clipped */.cz)((0,ticket_file/* firstHeading */.P7)(firstLine) ?? (0,wording/* oneLine */.TN)(firstLine), 72);
    return { ...(0,ticket/* blankTicket */.x2)(id, title), body, hasLastingId: givenId !== undefined };
}
function skillNameOf(nameOrPath) {
    return (0,external_node_path_.basename)(nameOrPath.replace(/[\\/]SKILL\.md$/, ""));
}
function skillTicket({ skill = "", args = "", id }) {
    const name = skillNameOf(skill);
    const ticket = promptTicket(`${name} ${(0,wording/* oneLine */.TN)(args)}`, id);
    return {
        ...ticket,
        id: ticket.hasLastingId ? ticket.id : ticket.id.replace("prompt", () => name),
        source: "skill",
        body: "",
        isSkillAlone: true,
    };
}


/***/ }),

/***/ 1692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ firstHeading),
/* harmony export */   ds: () => (/* binding */ idLineIn),
/* harmony export */   fV: () => (/* binding */ idFromFileName),
/* harmony export */   l4: () => (/* binding */ requireId),
/* harmony export */   sH: () => (/* binding */ parseTicket)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8423);
/* harmony import */ var _contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5703);
/* harmony import */ var _contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2080);
/* harmony import */ var _contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4407);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1042);







const LONGEST_TITLE = 200;
const LONGEST_ID = 200;
function idFromFileName(file) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file).replace(/\.(md|markdown|txt)$/i, ""));
}
/** Reads a Markdown ticket. Throws a `UsageError` with the file, the line and the cause. */
function parseTicket(text, file) {
    const { fields, field, body } = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(text, file);
    const reference = (key) => {
        const name = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field(key));
        return name ? { name, origin: field(key)?.origin ?? file } : undefined;
    };
    const givenTitle = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("title")) ?? "");
    if (!body && !givenTitle)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}:1: the ticket is empty. Write the task in it.`);
    const ownId = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("id"));
    const dependencies = dependencyFields(fields).filter((each) => (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(each).length > 0);
    const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
    const id = requireId(ownId || idFromFileName(file), origins.id);
    const scope = field("scope");
    return {
        ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .blankTicket */ .x2)(id, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipped */ .cz)(givenTitle || firstHeading(body) || id, LONGEST_TITLE), file),
        body,
        origins,
        hasOwnId: Boolean(ownId),
        status: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("status")) ?? "",
        dependsOn: [...new Set(dependencies.flatMap(_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3).flatMap(splitIds))],
        scope: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(scope).map((pattern) => (0,_contract_resolve_options_js__WEBPACK_IMPORTED_MODULE_3__/* .parseValue */ .$x)(_contract_option_values_js__WEBPACK_IMPORTED_MODULE_2__/* .glob */ .TI, pattern, `${scope?.origin}: scope`)),
        verify: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(field("verify")),
        model: (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(field("model")),
        skill: reference("skill"),
        agent: reference("agent"),
    };
}
function requireId(id, origin) {
    if (id && id.length <= LONGEST_ID && !/[\p{Cc}\u2028\u2029]/u.test(id))
        return id.trim();
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: an id must be one line of 1 to ${LONGEST_ID} characters.`);
}
function firstHeading(markdown) {
    // A comment in a code block looks like a heading.
    const prose = markdown.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
    const heading = /^ {0,3}#{1,6}[ \t]+(\S.*)|^(\S.*)\n=+$/m.exec(prose);
    return heading ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(heading[1] ?? heading[2] ?? "").replace(/ #+$/, "") : undefined;
}
/** The id in front matter that cannot be read as a whole. */
function idLineIn(text) {
    const lines = text.split("\n");
    const block = (0,_contract_front_matter_js__WEBPACK_IMPORTED_MODULE_1__/* .frontMatterOf */ .EZ)(lines);
    const inner = block ? lines.slice(block.opening + 1, block.closing < 0 ? undefined : block.closing) : [];
    return /^id[ \t]*:[ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu.exec(inner.join("\n"))?.[1];
}
function dependencyFields(fields) {
    const isDependency = (key) => /^(relations\.)?(depends[-_ ]?on|dependencies|blocked[-_ ]?by)$/i.test(key);
    return fields.flatMap((field) => {
        if (field.key !== "relations")
            return isDependency(field.key) ? [field] : [];
        const relations = Object.entries(field.value && typeof field.value === "object" ? field.value : {});
        return relations.filter(([key]) => isDependency(key)).map(([key, value]) => ({ ...field, key, value }));
    });
}
/** "T-1, T-2" is two ids, while "waiting for legal, then design" is one piece of free text. */
function splitIds(item) {
    const parts = item.split(/[,;]/).map((part) => part.trim());
    return (parts.every((part) => /^\S*$/.test(part)) ? parts : [item]).filter((id) => !/^(|~|-|null|none)$/i.test(id));
}


/***/ })

};
