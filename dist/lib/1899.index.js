export const id = 1899;
export const ids = [1899];
export const modules = {

/***/ 41899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repairCommand: () => (/* binding */ repairCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls/merge-queue.ts
var merge_queue = __webpack_require__(69378);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/state/github/repairs.ts
var repairs = __webpack_require__(92691);
;// CONCATENATED MODULE: ./src/state/decide/repair.ts
// Decides whether Offshoot starts a run by itself on one of its open pull requests, to fix failing CI or to merge in
// the base branch.

const DO_NOTHING = { round: null, handsOver: false };
const MERGE_BASE = { round: { cause: "base" }, handsOver: false };
/** `maxRepairs` is the value of the `repairs` option. */
function decideRepair({ head, notes, need, willBaseMove }, maxRepairs) {
    const followStack = willBaseMove ? MERGE_BASE : DO_NOTHING;
    if (need.kind === "wait" || need.kind === "closed-below")
        return DO_NOTHING;
    if (need.kind === "none")
        return followStack;
    // The `repairs` limit counts runs of the agent, so it does not stop a clean merge of the base. If the checks fail
    // after that merge and the agent is needed, the limit is applied then.
    if (need.kind === "update")
        return MERGE_BASE;
    const limit = (0,repairs/* findRepairLimit */.Ch)(notes, head, maxRepairs);
    if (!limit) {
        if (need.kind === "conflict")
            return MERGE_BASE;
        return { round: { cause: "checks", names: need.names }, handsOver: false };
    }
    const handsOver = limit === "used-up" && maxRepairs > 0;
    if (need.kind === "conflict")
        return { ...DO_NOTHING, handsOver };
    // The limit rules out another try at fixing CI. But if this pull request is stacked on one that is about to change,
    // that change is still merged in.
    return { ...followStack, handsOver };
}

// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/state/read/repair-need.ts
var repair_need = __webpack_require__(30418);
// EXTERNAL MODULE: ./src/tickets/github/pull-request.ts + 1 modules
var pull_request = __webpack_require__(39598);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
// EXTERNAL MODULE: ./src/commands/run.ts + 69 modules
var run = __webpack_require__(58575);
;// CONCATENATED MODULE: ./src/commands/repair.ts
// A repair is decided by the current state of the pull requests on GitHub, and not by the event that started the job.
// So nothing is lost if a workflow's concurrency group drops a job.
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
 * Runs an agent on each of Offshoot's open pull requests that fails CI or has conflicts, and updates those that are
 * stacked on another. Returns null if no pull request needs work.
 */
async function repairCommand(options, repo, caller) {
    const github = await (0,connect/* connectToGitHub */.t)(repo, "A repair", caller.signal);
    const tools = { repo, github, signal: caller.signal, warn: (0,commands_caller/* createWarner */.M)(caller) };
    const tickets = await findRepairTickets(options, tools).catch(github_errors/* asUsageError */.IG);
    if (tickets.length === 0)
        return null;
    return (0,run/* runCommand */.d)({ ...options, stack: true }, repo, { ...caller, event: { github } }, { tickets });
}
/** Makes a ticket for each of Offshoot's pull requests that needs a repair. */
async function findRepairTickets(options, tools) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { branchPrefix } = options;
        const { repo, github, signal, warn } = tools;
        const pulls = await listOwnPulls(branchPrefix, tools);
        if (pulls.length === 0)
            return [];
        const _clone = __addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, warn), true);
        await (0,remote/* unshallow */.QG)(repo, signal);
        const ticketsByPull = new Map();
        const unreadable = [];
        for (const own of sortBottomOfStackFirst(pulls)) {
            const { number, html_url: source } = own.pull;
            const ticketBelow = ticketsByPull.get(own.position.stack?.below ?? 0);
            try {
                const repair = await prepareRepair(own, { willBaseMove: ticketBelow !== undefined }, options, tools);
                if (!repair)
                    continue;
                const failedChecks = repair.cause === "checks" ? repair.names : null;
                const ticket = await (0,pull_request.repairTicket)({ github, repo, branchPrefix }, number, failedChecks);
                ticketsByPull.set(number, { ...ticket, dependsOn: ticketBelow ? [ticketBelow.id] : [] });
            }
            catch (error) {
                // An unreadable ticket fails the run, but the other pull requests are still repaired.
                unreadable.push({ id: own.notes.ticket, source, problem: `${source}: ${(0,errors/* messageOf */.bD)(error)}` });
            }
        }
        return [...ticketsByPull.values(), ...unreadable];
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
 * Lists the open pull requests that this token or a workflow's token opened from a ticket's branch in this repository.
 */
async function listOwnPulls(branchPrefix, { github, warn }) {
    const openPulls = await (0,pulls/* listOpenPulls */.jg)(github).catch((error) => {
        const lacksPermission = (0,github_errors/* isStatus */.zM)(error, 403) && !/rate limit/i.test((0,errors/* messageOf */.bD)(error));
        if (!lacksPermission)
            throw error;
        // The Action looks for repairs whenever it is given no task. Such a workflow may never have been meant to read pull
        // requests, so a missing permission is only a warning.
        warn(`Nothing can be repaired, since the pull requests cannot be listed. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    });
    const candidates = openPulls.filter(({ head }) => head.ref.startsWith(branchPrefix));
    if (candidates.length === 0)
        return [];
    const ownLogins = [await (0,people/* tokenOwner */.nh)(github), people/* ACTIONS_BOT */.aX];
    const ownPulls = [];
    for (const pull of candidates) {
        if (!ownLogins.some((login) => (0,people/* isAccount */.UP)(pull.user, login)))
            continue;
        const notes = await (0,pull_state/* readOwnNotes */.Al)(github, pull);
        if (!notes || pull.head.ref !== (0,ticket/* ticketBranchName */.gA)(notes.ticket, branchPrefix))
            continue;
        ownPulls.push({ pull, notes, position: await (0,stacks/* readStackPosition */.A$)(github, pull) });
    }
    return ownPulls;
}
/** Orders pull requests so that each one comes after the pull request that it is stacked on. */
function sortBottomOfStackFirst(pulls) {
    const byNumber = new Map(pulls.map((own) => [own.pull.number, own]));
    const visited = new Set();
    const sorted = [];
    const visit = (own) => {
        if (!own || visited.has(own))
            return;
        visited.add(own);
        visit(byNumber.get(own.position.stack?.below ?? 0));
        sorted.push(own);
    };
    for (const own of pulls)
        visit(own);
    return sorted;
}
/**
 * Decides what repair a pull request needs, and returns null if it needs none. It also corrects the pull request's base
 * branch, and asks a person to take over once the limit on repairs is reached.
 */
async function prepareRepair(own, { willBaseMove }, { repairs: maxRepairs, comment }, tools) {
    const { pull, notes, position } = own;
    const { github, warn } = tools;
    if (position.baseBranch !== pull.base.ref) {
        const result = await (0,stacks/* retargetPull */.CR)(github, pull, position.baseBranch);
        if (result.kind === "refused")
            throw new Error(result.message);
    }
    const need = await (0,repair_need/* readRepairNeed */.yi)(own, tools);
    const plan = decideRepair({ head: pull.head.sha, notes, need, willBaseMove }, maxRepairs);
    if (need.kind === "closed-below")
        await (0,repairs/* handOverClosedBelow */.hV)(github, pull.number, need.below, { comment, warn });
    if (plan.handsOver) {
        // A pull request that is about to be merged needs nobody.
        if (await (0,merge_queue/* isInMergeQueue */.B)(github, pull.number, tools.warn))
            return null;
        let problem = "This pull request conflicts with its base.";
        if (need.kind === "checks")
            problem = `This pull request fails ${(0,wording/* formatList */.ki)(need.names.map(markdown/* escapeMarkdown */.FV))}.`;
        const why = `${problem} ${(0,repairs/* describeRepairLimit */.A3)("used-up", maxRepairs)}`;
        const handedOverAt = need.kind === "checks" ? pull.head.sha : undefined;
        const triggerPhrase = (0,host/* triggerPhraseOf */.D4)(tools.repo.host);
        await (0,repairs/* handOverToPerson */.ES)(github, pull.number, { why, handedOverAt, triggerPhrase }, { comment, warn });
    }
    return plan.round;
}


/***/ })

};
