export const id = 15;
export const ids = [15];
export const modules = {

/***/ 80015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  continueTicket: () => (/* binding */ continueTicket),
  discard: () => (/* binding */ steer_discard),
  list: () => (/* binding */ list),
  shell: () => (/* binding */ shell)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/contract/target.ts
var contract_target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/commands/run.ts + 24 modules
var run = __webpack_require__(62534);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/contract/options/contradictions.ts
var contradictions = __webpack_require__(46917);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var read_commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/local-state.ts
var local_state = __webpack_require__(27717);
// EXTERNAL MODULE: ./src/state/store/discarded.ts
var store_discarded = __webpack_require__(19980);
// EXTERNAL MODULE: ./src/state/store/message.ts
var message = __webpack_require__(47328);
// EXTERNAL MODULE: ./src/commands/steer/past-runs.ts
var past_runs = __webpack_require__(19173);
;// CONCATENATED MODULE: ./src/commands/steer/open-tickets.ts












const SEARCHED_COMMITS = 100;
async function openTickets(project) {
    const { repo, options } = project;
    const records = new Map((await (0,store_record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    const tips = await (0,refs/* listRefs */.Dy)(repo.git, "refs/heads");
    const tickets = [];
    for (const branch of [...new Set([...records.keys(), ...[...tips.keys()].map(refs/* shortName */.EU)])].sort()) {
        const [record = null, tip = null] = [records.get(branch), tips.get((0,refs/* headRef */.uO)(branch))];
        const saved = await (0,local_state/* readSavedTicket */._k)(repo, branch, record);
        // A report has a branch only for as long as it runs, and no work.
        const isTickets = saved ? saved.spec.target.commits : branch.startsWith(options.branchPrefix);
        if (!isTickets)
            continue;
        const named = saved?.spec.ticket ?? (await nameOf(project, branch, tip));
        if (named)
            tickets.push({ id: named.id, title: named.title, branch, tip, record, saved });
    }
    return tickets;
}
/** By a run that had the ticket, or else by its commits. Null for a branch that is only named like a ticket's. */
async function nameOf(project, branch, tip) {
    const { repo, options } = project;
    const isNamedSo = (id) => (0,contract_ticket/* branchOf */.W0)(id, options.branchPrefix) === branch;
    for await (const { tickets } of (0,past_runs/* pastRuns */.ru)((0,state_folders/* runsDirOf */.Pu)(options, repo))) {
        const found = tickets.find(({ id, startedAt }) => startedAt && isNamedSo(id));
        if (found)
            return found;
    }
    const commit = await lastOwnCommit(project, { branch, tip });
    return commit ? { id: commit.ticketId, title: (0,message/* titleIn */.Ey)(commit.subject) } : null;
}
async function lastOwnCommit({ repo, options }, { branch, tip }) {
    const commits = tip ? await (0,read_commits/* allEndings */.uO)(repo.git, [`--max-count=${SEARCHED_COMMITS}`, tip]) : [];
    return commits.find(({ ticketId }) => (0,contract_ticket/* branchOf */.W0)(ticketId, options.branchPrefix) === branch);
}
async function findTicket(project, id) {
    const { repo, options } = project;
    const all = await openTickets(project);
    const fits = all.filter((each) => (0,contract_ticket/* idKey */.T4)(each.id) === (0,contract_ticket/* idKey */.T4)(id));
    // The same id may have been run under two prefixes.
    const found = fits.find(({ branch }) => branch === (0,contract_ticket/* branchOf */.W0)(id, options.branchPrefix)) ?? fits[0];
    if (found)
        return found;
    const discarded = await (0,store_discarded/* readDiscarded */.wt)(repo, (0,contract_ticket/* branchOf */.W0)(id, options.branchPrefix));
    if (discarded)
        throw new errors/* UsageError */.eb(`${id} was discarded. To bring it back: ${restoreCommand(discarded.saved.spec.branch, discarded.ref)}`);
    const run = await (0,past_runs/* lastRunWith */._d)((0,state_folders/* runsDirOf */.Pu)(options, repo), id);
    const last = Array.isArray(run) ? undefined : (0,past_runs/* resultIn */.Do)(run, id);
    if (last) {
        const how = last.landedOn ? `it landed on ${last.landedOn}` : `its last run ended as ${(0,results/* headline */.Pl)(last)}`;
        throw new errors/* UsageError */.eb(`${last.id} has no worktree or branch here: ${how}. Start new work with \`offshoot run\`.`);
    }
    const ids = all.map((each) => each.id);
    const hint = ids.length > 0 ? (0,wording/* suggestion */.h)(id, ids) : "";
    throw new errors/* UsageError */.eb(`No ticket ${id} has a worktree or branch here.${hint} \`offshoot list\` shows those that do.`);
}
function restoreCommand(branch, ref) {
    return `git branch ${(0,wording/* shellWord */.r7)(branch)} ${(0,wording/* shellWord */.r7)(ref)}`;
}

// EXTERNAL MODULE: ./src/commands/steer/saved-options.ts
var saved_options = __webpack_require__(50840);
;// CONCATENATED MODULE: ./src/commands/steer/reopen.ts
// From an id to all that a ticket's last run had.





















/** In a ticket's own worktree, the settings file is the agent's copy, so the project is the checkout that the ticket came from. */
async function openOwnProject({ given, caller, readSettings }) {
    let repo = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, caller.host);
    const ofTickets = (await (0,store_record/* allRecords */.Sr)(repo)).map(({ path }) => path);
    const outer = ofTickets.includes(repo.path) && (await (0,registry/* listCheckouts */.C$)(repo)).find(({ path }) => !ofTickets.includes(path));
    if (outer)
        repo = await (0,repository/* openRepository */.h_)(outer.path, caller.host);
    return (0,commands_project/* projectOf */.v)(repo, given, await readSettings(repo));
}
/** Finds a ticket that is not running, and its options: flags, then saved flags, then the settings file, then its last settings. */
async function reopen(id, request, isNeeded) {
    const project = await openOwnProject(request);
    const found = await findTicket(project, id);
    const { record, branch } = found;
    const spec = found.saved?.spec;
    if (await (0,claims/* isClaimed */.gg)(project.repo, branch))
        throw await inUse(project, found);
    const saved = spec?.options;
    const repo = saved ? { ...project.repo, namedFolder: saved.folder } : project.repo;
    const base = spec?.base ?? record?.base;
    const baseName = spec?.stack?.root ?? (base && (base.ref ? (0,git_base/* branchNameOf */.dZ)(repo, base) : base.commit));
    const { flags, settings } = (0,saved_options/* layersOf */.w)(saved, request.given, repo.host.userEnv);
    const file = await request.readSettings(repo);
    (0,saved_options/* requireWithheld */.R9)(saved, { ...file.given, ...flags }, isNeeded);
    const branchPrefix = branch.slice(0, branch.length - (0,contract_ticket/* branchOf */.W0)(found.id, "").length);
    const reopened = (0,commands_project/* projectOf */.v)(repo, { base: baseName, ...flags, branchPrefix }, file, settings);
    (0,contradictions/* refuseContradictions */.D)({ given: request.given, typed: request.typed, options: reopened.options });
    return { ...reopened, found, caller: { ...request.caller, given: flags } };
}
async function inUse({ options, repo }, { id }) {
    const run = await (0,past_runs/* lastRunWith */._d)((0,state_folders/* runsDirOf */.Pu)(options, repo), id);
    if (Array.isArray(run) || run.state !== "running")
        return new errors/* UsageError */.eb(`${id} has a shell open, or another command is at work on it. Let that end first.`);
    return new errors/* UsageError */.eb(`${id} is running. Follow its run with \`offshoot logs --follow ${run.runId}\`, or stop that with \`offshoot cancel ${run.runId}\`.`);
}
/** The ticket as its file has it now, or else as it was saved. Its dependencies let it start once, so they are left out. */
async function ticketOf(reopened) {
    const saved = reopened.found.saved?.spec.ticket ?? (await ticketOfFirstRelease(reopened));
    const bytes = saved.file && (await (0,files/* ifPresent */.xo)((0,promises_.readFile)(saved.file)));
    const read = bytes && (await (0,ticket_in/* ticketIn */.m)((0,text_file/* decodeText */.g7)(bytes, saved.source), saved.source, saved));
    if (read && "problem" in read)
        throw new errors/* UsageError */.eb(read.problem);
    // A file of a spec folder is named after the folder, which its text does not know.
    const isSame = read && (saved.otherId !== undefined || (0,contract_ticket/* idKey */.T4)(read.id) === (0,contract_ticket/* idKey */.T4)(saved.id));
    const ticket = isSame ? { ...saved, ...wordsOf(read), textHash: undefined } : saved;
    if (ticket.verify.some((command) => command.includes(secrets/* MASK */.v5)) && !isSame)
        throw new errors/* UsageError */.eb(`The \`verify\` of ${saved.id} held a secret, and was not saved. Restore ${saved.source}.`);
    const warnings = saved.file ? changesNotFollowed(saved, isSame ? read : null, reopened.found) : [];
    if (isSame)
        warnings.push(...read.warnings);
    return { ...ticket, dependsOn: [], warnings, status: "", skip: undefined, isNamed: true, hasLastingId: true };
}
function changesNotFollowed(saved, read, found) {
    if (!read)
        return [`${saved.source} no longer has this ticket, so its text and \`verify\` are those of its last run.`];
    // A round of `continue` or `check` saves neither.
    if (found.saved && (0,contract_request/* isByHand */.Hv)(found.saved.request))
        return [];
    const added = read.dependsOn.filter((id) => !saved.dependsOn.includes(id));
    return [
        ...(read.status === saved.status
            ? []
            : [`Its status is now ${read.status || "unset"}, which does not stop this command.`]),
        ...(added.length > 0 ? [`It now depends on ${(0,wording/* listed */.KE)(added)}, which this command does not wait for.`] : []),
    ];
}
function wordsOf(ticket) {
    const { title, body, context, scope, protect, verify, testProof, model, skill, agent } = ticket;
    return { title, body, context, scope, protect, verify, testProof, model, skill, agent };
}
/** Its run's events name its file, and its commits have the hash of its text. */
async function ticketOfFirstRelease(reopened) {
    const { repo, options, found } = reopened;
    const run = await (0,past_runs/* lastRunWith */._d)((0,state_folders/* runsDirOf */.Pu)(options, repo), found.id);
    const origin = Array.isArray(run) ? undefined : (await (0,past_runs/* progressOf */.jA)(run)).tickets.get(found.id)?.origin;
    const textHash = origin?.textHash || (await lastOwnCommit(reopened, found))?.textHash || undefined;
    return { ...(0,contract_ticket/* blankTicket */.x2)(found.id, found.title, origin?.file), file: origin?.file, textHash };
}

;// CONCATENATED MODULE: ./src/commands/steer/claim.ts
// Between finding a ticket and starting work on it, a command prepares for some time. Another may get there first.






/**
 * Claims the ticket as it was found, or throws a `UsageError`. The claim can be released twice: the ticket releases it
 * when it ends, and the run does for a ticket that never started.
 */
async function claimReopened(reopened) {
    const { repo, found } = reopened;
    const held = await (0,claims/* claimBranch */.Vv)(repo, found.branch);
    if (!held)
        throw await inUse(reopened, found);
    let released;
    const release = () => {
        released ??= held[Symbol.asyncDispose]();
        return released;
    };
    try {
        await requireAsFound(reopened);
    }
    catch (error) {
        await release();
        throw error;
    }
    return { [Symbol.asyncDispose]: release };
}
/** Going on from what was read before another round would drop that round's feedback and options, or undo a discard. */
async function requireAsFound({ repo, found }) {
    const record = await (0,store_record/* readRecord */.aE)(repo, found.branch);
    const tip = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(found.branch));
    const hasSameRun = (0,saved_ticket/* savedTicketIn */.rs)(record)?.spec.runId === (0,saved_ticket/* savedTicketIn */.rs)(found.record)?.spec.runId;
    const hasLostBranch = found.tip !== null && tip === null;
    if (hasSameRun && !hasLostBranch)
        return;
    throw new errors/* UsageError */.eb(`Another command worked on ${found.id} while this one was starting, so this one did nothing. See \`offshoot list\`, and give it again if it still applies.`);
}

// EXTERNAL MODULE: ./src/commands/steer/next-command.ts
var next_command = __webpack_require__(91355);
;// CONCATENATED MODULE: ./src/commands/steer/another-round.ts
// `continue` and `check`: a run of one ticket that has run before.












const NO_OPTIONS = "This ticket has no saved options, since its record was damaged or an earlier version of Offshoot ran it. It has only those of the settings file and of this command.";
async function continueCommand(id, feedback, request) {
    (0,next_command/* refusePlaceholder */.cI)(feedback);
    const reopened = await reopen(id, request, () => true);
    const ticket = await currentTicket(reopened);
    if (!reopened.found.saved?.spec.options && !ticket.file && !ticket.body)
        ticket.warnings.push("Only the title of its task was saved, so that and your feedback are all that the agent is told of it.");
    const withFeedback = { ...ticket, hasNewFeedback: true, feedback: [...(ticket.feedback ?? []), feedback] };
    return runAgain(reopened, withFeedback, (0,contract_request/* feedbackOn */.Jf)(ticket, "continue", reopened.options.fresh));
}
async function checkCommand(id, request) {
    (0,next_command/* refusePlaceholder */.cI)(request.given.verify);
    const reopened = await reopen(id, request, (key) => (0,options_options/* specOf */.rI)(key).group !== "Agent");
    const ticket = await currentTicket(reopened);
    const earlier = reopened.found.saved?.spec.ticket ?? ticket;
    const hasNewTask = earlier.title !== ticket.title || (earlier.body !== ticket.body && !earlier.body.includes(secrets/* MASK */.v5));
    if (ticket.hasNewFeedback)
        ticket.warnings.push("No agent has finished acting on your last feedback. The files are checked as they are.");
    if (hasNewTask && ticket.file)
        ticket.warnings.push("The task has changed since its agent worked on it. The files now count as doing the new one.");
    // A person who names a level for this one ticket has decided, whatever its file says.
    const testProof = request.given.testProof ? undefined : ticket.testProof;
    return runAgain(reopened, { ...ticket, testProof }, { kind: "check" });
}
/** A pull request may have moved since. */
async function currentTicket(reopened) {
    const { repo, options, caller } = reopened;
    const saved = await ticketOf(reopened);
    const number = saved.github?.pull?.number;
    if (number === undefined)
        return saved;
    const github = await (0,connect/* connect */.N)(repo, "A ticket on a pull request", caller.signal);
    const { pullTicket } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4282), __webpack_require__.e(5745)]).then(__webpack_require__.bind(__webpack_require__, 94282));
    const ticket = await pullTicket({ github, repo, branchPrefix: options.branchPrefix }, number).catch(github_errors/* asUsageError */.IG);
    return { ...ticket, id: saved.id, feedback: saved.feedback, hasNewFeedback: saved.hasNewFeedback };
}
/** Without its `verify`, work that failed it would pass. */
async function requireOldVerify(reopened, { id, verify }) {
    const { found, options } = reopened;
    if (found.saved?.spec.options || options.verify || verify.length > 0)
        return;
    const last = await lastOwnCommit(reopened, found);
    if (last?.kind === "unfinished" && last.code === "verify-failed")
        throw new errors/* UsageError */.eb(`${id} failed its \`verify\`, which an earlier version of Offshoot did not save. Give --verify.`);
}
async function runAgain(reopened, ticket, request) {
    const { repo, options, caller, found } = reopened;
    await requireOldVerify(reopened, ticket);
    if (!(0,contract_target/* deliveryRules */.SU)(options).commits)
        throw new errors/* UsageError */.eb("This ticket has work on a branch, which `deliver: report` would not read. Use `offshoot run` for a report.");
    // For its comment on the issue.
    const github = ticket.github && (await (0,connect/* connectIfPossible */.X)(repo, caller.signal));
    const warnings = [...ticket.warnings, ...(found.saved?.spec.options ? [] : [NO_OPTIONS])];
    return (0,run/* runCommand */.d)(options, repo, { ...caller, event: github ? { github } : undefined }, {
        tickets: [{ ...ticket, warnings }],
        request,
        claim: () => claimReopened(reopened),
        ...exitTwoIfDropped(request),
    });
}
/** A claim holds only in this clone. Somebody elsewhere may land the ticket first, and this round is then not delivered. */
function exitTwoIfDropped({ kind }) {
    const wasDropped = kind === "feedback" ? wasSkipped : wasLandedMeanwhile;
    const message = kind === "feedback"
        ? "The ticket was skipped, so nothing that follows from your feedback was delivered."
        : "Another run landed the ticket first, so these files were not delivered.";
    return {
        conclude: async (run, results) => {
            if (!results.some(wasDropped))
                return { success: true };
            run.emit({ type: "warning", message });
            return { success: false };
        },
        failureCode: (results) => (results.some(wasDropped) ? 2 : 1),
    };
}
function wasSkipped({ status }) {
    return status === "skipped";
}
/** A ticket that had landed before the command began, or through its own pull request, has lost no race. */
function wasLandedMeanwhile({ reason, startedAt, pullRequest }) {
    return reason?.code === "done" && startedAt !== null && pullRequest === null;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/pipeline/found-files.ts
var found_files = __webpack_require__(43268);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 2 modules
var decide = __webpack_require__(62232);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts
var cleanup_cleanup = __webpack_require__(77650);
// EXTERNAL MODULE: ./src/commands/recover.ts
var recover = __webpack_require__(86186);
// EXTERNAL MODULE: ./src/branch/open.ts + 5 modules
var branch_open = __webpack_require__(15539);
// EXTERNAL MODULE: ./src/pipeline/spec.ts
var spec = __webpack_require__(95027);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/sandbox/memory.ts
var sandbox_memory = __webpack_require__(90520);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
;// CONCATENATED MODULE: ./src/commands/steer/by-hand.ts
// `shell` and `discard` open a ticket's worktree with no run around it.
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















async function withBranch(reopened, use) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, found, caller } = reopened;
        const _clone = __addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* warnerFor */.j)(caller)), true);
        const claim = __addDisposableResource(env_1, await (0,claims/* claimBranch */.Vv)(repo, found.branch), true);
        if (!claim)
            throw await inUse(reopened, found);
        const runtime = __addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)(await (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo), repo), true);
        await (0,system_scratch/* reapScratch */.LP)(runtime.scratch, process_tree/* killOrphansOf */.Lp);
        const show = (0,recorder/* recorder */.tT)(runtime.secrets, caller.show);
        const reporter = new report_reporter/* Reporter */.a((event) => {
            if (event.type !== "step" || event.step === "setup")
                show({ ...event, ticket: found.id });
        });
        const saved = found.saved ?? (await roundOfFirstRelease(reopened, runtime));
        const { spec } = saved;
        const base = (spec.base.ref && (await (0,git_base/* findBase */.lN)(repo, spec.base.ref))) || spec.base;
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        const branch = __addDisposableResource(env_1, await (0,branch_open/* openBranch */.D)({ ...saved, spec: { ...spec, base } }, runtime, { reporter, memory }), true);
        return await use(branch);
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
async function roundOfFirstRelease(reopened, runtime) {
    const { repo, options, found } = reopened;
    const ticket = await ticketOf(reopened);
    const place = (0,local_state/* placeOn */.nZ)(repo, await (0,git_base/* requireBase */.XZ)(repo, options.base));
    const run = { id: "", runtime, ticketFiles: [], signing: null, savedOptions: undefined, defaultVerify: null };
    return {
        spec: (0,spec/* specFromOptions */.eC)(ticket, { ...place, branch: found.branch, target: (0,contract_target/* targetOf */.$r)("commit", ticket) }, run),
        request: { kind: "run", isAsked: true, fresh: false },
        published: { tip: null, pull: null },
        revertedBy: null,
    };
}

;// CONCATENATED MODULE: ./src/commands/steer/discard.ts



















/** The `discard` command. It leaves the remote's branch alone. */
async function discardCommand(id, request) {
    const reopened = await reopen(id, request, () => false);
    const forDiscard = { ...reopened, options: await withoutUnset(reopened) };
    return withBranch(forDiscard, (branch) => discard(branch, reopened));
}
async function discard(branch, { repo, options, found, caller }) {
    const { id, branch: name } = found;
    const { reporter, runtime } = branch;
    // For edits that must stay off the branch.
    const reportDir = (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, repo.host, repo.commonDir), "bundles");
    await (0,promises_.mkdir)(reportDir, { recursive: true });
    await (0,found_files/* recoverFiles */.O9)((0,recover/* contextWithoutAgent */.zB)(branch, { github: null, reportDir }), { isTakenOver: true });
    const cleanup = { branch: name, path: branch.workspace.worktree.path, discards: true };
    const trial = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...cleanup, dryRun: true });
    if (!trial.removed)
        throw new errors/* UsageError */.eb(`${id} was not discarded. ${trial.reason} Put that right, and try again.`);
    const fetched = await fetchInProgress(branch, caller.signal);
    const state = await (0,local_state/* readLocalState */.ZE)(repo, { id, branch: name, readsRemote: true, readsInProgress: true });
    const plan = (0,decide/* decide */.L)({ kind: "discard" }, state);
    const commit = plan.local ?? branch.position.tip;
    const ref = await (0,kept_work/* setAside */.Fi)(repo.git, name, commit);
    await (0,store_discarded/* writeDiscarded */.n4)(repo, { ref, saved: (0,saved_ticket/* masked */.Iv)(branch.saved, runtime.secrets) });
    await discardInProgress(branch, plan.inProgress, fetched, caller.signal);
    const { removed, reason } = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...cleanup, warn: (message) => reporter.warn(message) });
    if (!removed)
        throw new Error(`${id} was not discarded. ${reason}`);
    await (0,transcripts/* pruneTranscripts */.c)(options, repo);
    if (plan.remote)
        await discardRemoteTip(branch, plan.remote, caller.signal);
    const { warnings } = reporter.collected;
    return { version: result/* RESULT_VERSION */.Rr, id, branch: name, commit, ref, restore: restoreCommand(name, ref), warnings };
}
/** Marks the work on the remote's branch as set aside, here and there, so that no run goes on from it. */
async function discardRemoteTip({ repo, spec, reporter }, tip, signal) {
    const { branch } = spec;
    await (0,kept_work/* setAside */.Fi)(repo.git, branch, tip);
    reporter.warn(`${branch} is still on the remote, with any pull request. Close or delete that yourself.`);
    // Nothing is written to the remote for a ticket that was not to be pushed.
    if (!spec.push)
        return;
    const error = await (0,kept_work/* setAsideOnRemote */.GZ)(repo, branch, tip, signal).catch(errors/* messageOf */.bD);
    if (error !== null)
        reporter.warn(`Until you delete it, a run in another clone would go on from the discarded work. ${causeOf(error, signal)}`);
}
/** A signal's own message says to run again, but the ticket is discarded all the same. */
function causeOf(error, signal) {
    return signal.aborted ? "The command was stopped before the remote answered." : error;
}
/** A run may have been killed after it pushed its work in progress, and before it took note of that. */
async function fetchInProgress({ repo, spec }, signal) {
    const mayHaveAny = spec.push || (await (0,wip/* wipOf */.ss)(repo.git, spec.branch)) !== null;
    if (!repo.remote || !mayHaveAny)
        return { kind: "not-needed" };
    try {
        await (0,wip/* fetchWip */.$R)(repo, signal);
        return { kind: "fetched" };
    }
    catch (error) {
        return { kind: "failed", cause: (0,errors/* messageOf */.bD)(error) };
    }
}
/** Sets the remote's work in progress aside there. A run in any clone would otherwise go on from it. */
async function discardInProgress({ repo, spec, reporter }, tip, fetched, signal) {
    const { branch } = spec;
    if (fetched.kind === "not-needed")
        return;
    // This alone stops the runs of this clone, even if the remote cannot be reached.
    if (tip)
        await (0,kept_work/* setAside */.Fi)(repo.git, branch, tip);
    const error = fetched.kind === "failed" ? fetched.cause : await (0,wip/* deleteWip */.uz)(repo, branch).catch(errors/* messageOf */.bD);
    if (error === null)
        return;
    const cure = tip ? "`offshoot sweep --push` removes it" : "Run the ticket with `--fresh` to set it aside";
    reporter.warn(`The remote may still have discarded work at ${(0,wip/* wipRef */.Md)(branch)}, which a run in another clone would go on from. ${cure}. ${causeOf(error, signal)}`);
}
/** Nothing of the project's runs, so a variable is asked for only if unsaved edits must be searched for its value. */
async function withoutUnset({ options, repo, found }) {
    const unset = options.secrets.filter((name) => repo.host.userEnv[name] === undefined);
    const trial = { branch: found.branch, path: found.record?.path ?? null, dryRun: true };
    if (unset.length > 0 && (await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, trial)).code === "dirty")
        throw new errors/* UsageError */.eb(`${found.id} has unsaved edits, which may hold the value of ${(0,wording/* listed */.KE)(unset)}. Set that, so that they can be searched for it.`);
    // What `env` passes may look like a credential.
    const env = options.env.filter((name) => repo.host.userEnv[name] !== undefined);
    return { ...options, env, secrets: options.secrets.filter((name) => !unset.includes(name)) };
}

// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
;// CONCATENATED MODULE: ./src/commands/steer/waiting.ts
// How `list` words a ticket's state.








const LONGEST_CAUSE = 200;
const NEEDS_A_RUN = { state: "killed", waitsFor: "a run to go on" };
/** By its worktree, and then by its branch. The last result counts only while the branch is as that left it. */
async function waitingOf({ repo }, ticket, state, past) {
    const { branch, record } = ticket;
    const { last, lastRun } = past;
    if (await (0,claims/* isClaimed */.gg)(repo, branch))
        return lastRun === "running"
            ? { state: "running", waitsFor: "its run to end" }
            : { state: "in-shell", waitsFor: "its shell to end" };
    // After a run that finished, what was killed is a shell.
    if (record && record.state !== "idle" && lastRun !== "finished")
        return { state: "killed", waitsFor: "a run to save its files and go on" };
    const cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { branch, path: record?.path ?? null, dryRun: true });
    if (cleanup.removed)
        return { state: "merged", waitsFor: "`sweep`" };
    if (last?.landedOn)
        return { state: "done", waitsFor: `you: it has landed. ${cleanup.reason}` };
    if (last?.reason && cleanup.code === "dirty" && ["nested-repository", "unreadable-file"].includes(last.reason.code))
        return stoppedBy(last.reason);
    const ending = state.tips.local?.history.atTip;
    if (cleanup.code === "dirty" || !ending)
        return { state: "edited", waitsFor: "a check of your changes" };
    if (last?.reason && last.commit === ending.commit)
        return stoppedBy(last.reason);
    if (ending.kind === "unfinished")
        return afterStop(ending);
    // It was killed before its agent began, so the branch does not show what it was for.
    if (lastRun === "killed" && needsAgent(ticket, state, ending))
        return NEEDS_A_RUN;
    return {
        state: "checked",
        waitsFor: last?.pullRequest ? `the merge of #${last.pullRequest.number}` : "you to land it",
    };
}
/** Whether a rerun would call the agent. The first release saved no rules, so the commit says which text it was for. */
function needsAgent({ id, title, branch, saved }, state, ending) {
    const ticket = saved ? (0,ticket_state/* keyOf */.TN)(saved.spec) : { id, branch, origin: null, textHash: ending.textHash };
    const target = saved?.spec.target ?? (0,contract_target/* targetOf */.$r)("commit", (0,contract_ticket/* blankTicket */.x2)(id, title));
    const policy = { ticket, target, push: false, stacks: false, followsBase: false, needsOutput: false };
    return (0,decide/* decide */.L)({ kind: "run", isAsked: true, fresh: false }, state, policy).kind === "agent";
}
function afterStop({ code: stopped, body }) {
    const code = Object.keys(result/* STATUS_OF_REASON */.GF).find((each) => each === stopped);
    if (code)
        return stoppedBy({ code, message: body });
    return stopped === "killed" ? NEEDS_A_RUN : { state: "edited", waitsFor: "a check of its files" };
}
function stoppedBy({ code, message }) {
    // A question comes last in what its agent said, and before the advice.
    const paragraphs = message.replace(/^The agent (needs an answer|could not finish): /, "").split(/\n\nAnswer (?:with|in) /)[0] ?? "";
    const cause = code === "needs-input" ? paragraphs.split("\n\n").at(-1) : paragraphs.split("\n")[0];
    const lead = code === "needs-input" ? "your answer" : "you";
    return { state: code, waitsFor: `${lead}: ${(0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(cause ?? ""), LONGEST_CAUSE)}` };
}

;// CONCATENATED MODULE: ./src/commands/steer/list.ts













const RECENT_RUNS = 10;
/** The `list` command. It changes nothing, and asks no remote. */
async function listCommand(request) {
    const project = await openOwnProject(request);
    await (0,clone/* checkRecords */.f)(project.repo, (0,commands_caller/* warnerFor */.j)(request.caller), { dryRun: true });
    const runs = [];
    for await (const run of (0,past_runs/* pastRuns */.ru)((0,state_folders/* runsDirOf */.Pu)(project.options, project.repo)))
        runs.push(run);
    const tickets = [];
    for (const ticket of await openTickets(project))
        tickets.push(await describe(project, ticket, runs, (0,next_command/* whereFlags */.b)(request.given)));
    return {
        version: result/* RESULT_VERSION */.Rr,
        tickets,
        runs: runs.slice(0, RECENT_RUNS).map(({ runId, state, exitCode, startedAt, tickets: results }) => ({
            runId,
            state,
            exitCode,
            startedAt,
            costUsd: (0,result/* totalCost */.cv)(results.map(({ costUsd }) => costUsd)),
            tickets: results.flatMap(({ id, startedAt: began }) => (began ? id : [])),
        })),
    };
}
async function describe(project, ticket, runs, where) {
    const { repo, options } = project;
    const { id, title, branch, record, saved } = ticket;
    const spec = saved?.spec;
    const results = sinceItOpened(id, runs);
    const lastRun = runs.find((run) => hasWorked((0,past_runs/* resultIn */.Do)(run, id)));
    const stored = await (0,local_state/* readLocalState */.ZE)(repo, { id, branch });
    const tip = stored.tips.local;
    const committedAt = tip && (await repo.git.run(["log", "-1", "--format=%cI", tip.commit, "--"]));
    const { state, waitsFor } = await waitingOf(project, ticket, stored, { last: results[0], lastRun: lastRun?.state });
    const hasVerify = spec ? spec.verify.length > 0 && !spec.isVerifyDefault : Boolean((0,options_options/* verifyOf */.Vi)(options));
    const hasDoubtfulTests = (0,evidence/* needsReading */.oA)(results[0]?.testChanges ?? null);
    const pullRequest = results.find((each) => each.pullRequest)?.pullRequest ?? null;
    return {
        id,
        title,
        state,
        waitsFor,
        next: nextFor(state, { id, pullRequest, bundle: results[0]?.bundle ?? null, hasDoubtfulTests }, { where, again: null, hasVerify }),
        branch,
        worktreePath: record?.path ?? null,
        pullRequest,
        updatedAt: results[0]?.startedAt ?? (committedAt ? new Date(committedAt).toISOString() : null),
        costUsd: results.length > 0 ? (0,result/* totalCost */.cv)(results.map(({ costUsd }) => costUsd)) : null,
        diffSize: tip ? (await (0,patch/* diffStat */.A5)(repo.git, tip.fork, tip.commit)).diffSize : null,
    };
}
function hasWorked(result) {
    return Boolean(result?.startedAt) && result?.reason?.code !== "busy";
}
/** The results of the runs that worked on a ticket since its worktree was last removed, newest first. */
function sinceItOpened(id, runs) {
    const results = runs.flatMap((run) => (0,past_runs/* resultIn */.Do)(run, id) ?? []).filter(hasWorked);
    const end = results.findIndex(({ cleanup }) => cleanup?.removed);
    return end < 0 ? results : results.slice(0, end);
}
function nextFor(state, ticket, setting) {
    if (state === "merged")
        return `offshoot sweep${setting.where}`;
    if (state === "edited" || state === "in-shell")
        return (0,next_command/* commandOn */.NN)(ticket.id, "check", setting.where);
    const code = state === "checked" ? null : state === "running" ? "busy" : state === "killed" ? "signal" : state;
    return (0,next_command/* nextCommand */.hQ)({ ...ticket, code, landedOn: null, isOpen: true }, setting);
}

// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts
var import_commits = __webpack_require__(42924);
;// CONCATENATED MODULE: ./src/commands/steer/shell.ts






/** The `shell` command. Only the files are kept, as an agent's are, so that the static checks take no edit for a person's. */
async function shellCommand(id, words, request, attach) {
    const reopened = await reopen(id, request, (key) => key === "setup");
    const { signal } = request.caller;
    return withBranch(reopened, async (branch) => {
        const { runtime, reporter, spec, workspace } = branch;
        if (!runtime.sandbox.isolates)
            reporter.warn("This shell is not confined, since the ticket has `isolation: none`.");
        await (0,found_files/* adoptWorktree */.wf)(branch, { isTakenOver: true });
        const failure = await branch.setUp(signal);
        const stop = (0,deadline/* abortReason */.Js)(signal);
        if (stop)
            throw new Error(stop.message);
        // It may be the very thing that is to be looked into.
        if (failure)
            reporter.warn(failure.message);
        const sandboxSpec = await branch.giveToAgent();
        try {
            const env = { ...sandboxSpec.env, OFFSHOOT_TICKET: spec.ticket.id };
            const code = await attach({ ...runtime, spec: { ...sandboxSpec, env } }, commandFor(workspace, words));
            const overLimit = (0,deadline/* abortReason */.Js)(workspace.sandboxed.settings.memory.signal);
            if (overLimit)
                reporter.warn(overLimit.message);
            return code;
        }
        finally {
            const gitDir = workspace.sandboxed.agentGitDir;
            if (gitDir && (await (0,import_commits/* hasOwnObjects */.Zf)(gitDir)))
                reporter.notice("Commits that are made in the shell are not kept, but the files are.");
            await branch.markIdle();
        }
    });
}
function commandFor({ repo }, words) {
    const [only = "", ...others] = words;
    const interactive = ["env", String.raw `PS1=[$OFFSHOOT_TICKET] \w\$ `, "bash", "--noprofile", "--norc"];
    // One word is a command line, as for ssh.
    const command = words.length === 0 ? interactive : others.length === 0 ? ["bash", "-c", only] : words;
    return ["bash", "-c", (0,project_folder/* inProject */.n)(repo, 'exec "$@"'), "offshoot", ...command];
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/terminal/columns.ts
var columns = __webpack_require__(45112);
;// CONCATENATED MODULE: ./src/report/terminal/open-tickets.ts



const LONGEST_TITLE = 60;
const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000 };
function age(time, now) {
    if (!time)
        return "";
    const ms = Math.max(0, now - Date.parse(time));
    const [unit, size] = Object.entries(UNITS).find(([, each]) => ms >= each) ?? ["s", 1000];
    return `${Math.floor(ms / size)}${unit}`;
}
function listText({ tickets, runs }, now) {
    const cost = (usd) => (usd === null ? "?" : (0,wording/* dollars */.E9)(usd));
    const rows = tickets.map(({ id, state, updatedAt, costUsd, diffSize, title }) => {
        const size = diffSize ? `+${diffSize.addedLines} -${diffSize.removedLines} in ${diffSize.files}` : "";
        return [id, state, age(updatedAt, now), cost(costUsd), size, (0,wording/* clipped */.cz)(title, LONGEST_TITLE)];
    });
    const waits = tickets.map(({ id, waitsFor, next }) => `${id} waits for ${waitsFor}\n  ${next}`);
    const runRows = runs.map(({ runId, state, exitCode, startedAt, costUsd, tickets: ids }) => {
        const how = state === "finished" ? `exit ${exitCode}` : state;
        return [runId, how, age(startedAt, now), cost(costUsd), (0,wording/* listed */.KE)(ids, 5)];
    });
    return (0,markdown/* joined */.oR)([
        rows.length > 0 ? (0,columns/* columns */.Y)([["Ticket", "State", "Age", "Cost", "Diff", "Title"], ...rows]) : "No ticket is open.",
        waits.join("\n"),
        runRows.length > 0 && (0,columns/* columns */.Y)([["Run", "State", "Age", "Cost", "Tickets"], ...runRows]),
    ]);
}
function discardText({ id, ref, restore }) {
    return `${id} is discarded, and its work is kept at ${ref}.\nTo bring it back: ${restore}`;
}

// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 7 modules
var sources = __webpack_require__(24694);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/report/terminal/escape-filter.ts
// A terminal answers some escape sequences by typing, and others set its title or the clipboard. Only those that draw get through.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file is about
/** Cursor keys, wrapping, the cursor, the other screen and bracketed paste. */
const MODE = "(?:1|7|12|25|47|1047|1048|1049|2004)";
const DRAWS = new RegExp(String.raw `^(?:[\x07-\n\r\x0e\x0f]|\x1b(?:\[(?:[\d;:]*[@A-MPSTXZ\x60abdefgmrsu]|\d* q|4[hl]|\?${MODE}(?:;${MODE})*[hl])|[78=>DEHMc]|[()][B0]))$`);
/** A whole sequence, a whole string such as a title, or a control character on its own. */
const CONTROL = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f-\x9f]/g;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b]*\x1b?|[ -/]*)$/;
const LONGEST_SEQUENCE = 4096;
const OTHER_SCREEN = /^\x1b\[\?(?:\d+;)*(?:47|1047|1049)[;\d]*([hl])$/;
const RESET_MODES = "\x1b7\x1b[r\x1b8\x1b[0m\x1b[4l\x1b[?1;2004l\x1b[?7;25h\x1b>\x1b(B\x0f";
/** Filters a stream of text, in which a sequence may be split between chunks. */
class EscapeFilter {
    held = "";
    isOnOtherScreen = false;
    /** Undoes what the sequences that got through may have left on. Leaving the other screen also moves the cursor. */
    get reset() {
        return (this.isOnOtherScreen ? "\x1b[?1049l" : "") + RESET_MODES;
    }
    take(chunk) {
        const text = this.held + chunk;
        const unfinished = UNFINISHED.exec(text)?.[0] ?? "";
        this.held = unfinished.length <= LONGEST_SEQUENCE ? unfinished : "";
        return text.slice(0, text.length - this.held.length).replace(CONTROL, (control) => this.passed(control));
    }
    passed(control) {
        if (!DRAWS.test(control))
            return "";
        const screen = OTHER_SCREEN.exec(control)?.[1];
        if (screen)
            this.isOnOtherScreen = screen === "h";
        return control;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
// EXTERNAL MODULE: ./src/system/processes/pipe.ts
var pipe = __webpack_require__(37259);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/sandbox/pseudo-terminal.ts
// A process that has the user's terminal can type into it, with TIOCSTI. So the sandbox gets only pipes, and `script`
// makes a terminal of its own in there.







const NO_SCRIPT = "A terminal needs the program `script`, from util-linux. Install it, or pipe a command in.";
async function startInTerminal({ sandbox, spec, scratch }, command, { rows, columns, term }) {
    const temp = await (0,system_scratch/* tempFolder */.vg)(scratch);
    await (0,pipe/* makePipe */.h)((0,external_node_path_.join)(temp.path, "size"));
    const mount = { source: temp.path, target: sandbox_sandbox/* INSIDE */.bj.terminal };
    // Open for reading too, so that a write neither waits for the reader nor fails without one.
    const sizes = (0,external_node_fs_.openSync)((0,external_node_path_.join)(temp.path, "size"), external_node_fs_.constants.O_RDWR | external_node_fs_.constants.O_NONBLOCK);
    const inTerminal = [
        `stty rows ${rows} cols ${columns}`,
        `(trap '' INT QUIT TSTP TTOU; while read -r r c; do stty rows "$r" cols "$c" </dev/tty; done <${(0,wording/* shellWord */.r7)((0,external_node_path_.join)((0,sandbox_sandbox/* seenAt */.dh)(sandbox, mount), "size"))} &) >/dev/null 2>&1`,
        `exec ${command.map(wording/* shellWord */.r7).join(" ")}`,
    ].join("\n");
    const script = `command -v script >/dev/null || { echo ${(0,wording/* shellWord */.r7)(NO_SCRIPT)} >&2; exit 127; }; exec script -qefc "$0" /dev/null`;
    const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
    return {
        running: await launch({ file: "bash", args: ["-c", script, inTerminal], env: { TERM: term, SHELL: "/bin/bash" } }),
        resize: (size) => void (0,identity/* orNull */.Xd)(() => (0,external_node_fs_.writeSync)(sizes, `${size.rows} ${size.columns}\n`)),
        [Symbol.asyncDispose]: async () => {
            (0,external_node_fs_.closeSync)(sizes);
            await temp[Symbol.asyncDispose]();
        },
    };
}

// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var processes_process = __webpack_require__(9746);
;// CONCATENATED MODULE: ./src/cli/attach.ts
// Connects the user's standard streams to a command in a sandbox, which never has the streams themselves.
var attach_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var attach_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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







const STOP_GRACE_MS = 1000;
const attach = async (place, command) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { stdin, stdout, env } = process;
        if (!stdin.isTTY || !stdout.isTTY) {
            const [file = "", ...args] = command;
            return await relay(await place.sandbox.launcher(place.spec)({ file, args, opensOutput: true }), place.spec.memory?.signal);
        }
        const size = () => ({ rows: stdout.rows, columns: stdout.columns });
        const terminal = attach_addDisposableResource(env_1, await startInTerminal(place, command, { ...size(), term: env.TERM ?? "xterm" }), true);
        const resize = () => terminal.resize(size());
        stdout.on("resize", resize);
        stdin.setRawMode(true);
        // Node's raw mode still turns a line feed into a new line, which an editor does not mean by it.
        (0,external_node_child_process_.spawnSync)("stty", ["-opost"], { stdio: ["inherit", "ignore", "ignore"], env: processes_process/* SYSTEM_TOOLS */.yO });
        try {
            return await relay(terminal.running, place.spec.memory?.signal);
        }
        finally {
            stdout.off("resize", resize);
            // It fails if the terminal has been closed.
            stdin.on("error", () => { }).setRawMode(false);
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = attach_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
};
async function relay(running, limit) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { stdin, stdout, stderr } = process;
        const _stopping = attach_addDisposableResource(env_2, (0,abort/* whenAborted */.e)(shutdown/* shutdown */.n_, () => running.stop(STOP_GRACE_MS)), false);
        const _limiting = attach_addDisposableResource(env_2, (0,abort/* whenAborted */.e)(limit, () => running.stop()), false);
        stdin.on("error", () => running.stdin.end()).pipe(running.stdin);
        try {
            const [code] = await Promise.all([running.exited, show(running.stdout, stdout), show(running.stderr, stderr)]);
            return code;
        }
        finally {
            stdin.unpipe(running.stdin).pause();
        }
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        attach_disposeResources(env_2);
    }
}
async function show(from, to) {
    const filter = new EscapeFilter();
    if (to.isTTY)
        from.setEncoding("utf8").on("data", (chunk) => to.write(filter.take(chunk)));
    // A reader that goes away, as `head` does, ends the writer as it would in any pipe.
    else
        from.pipe(to, { end: false }).once("error", () => from.destroy());
    await (0,external_node_stream_promises_.finished)(from).catch(() => { });
    if (to.isTTY)
        to.write(filter.reset);
}

// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/show-run.ts + 1 modules
var show_run = __webpack_require__(7050);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/steer.ts
// The commands with which a person takes part in one ticket.













function requestOf({ given, typed, caller }) {
    return { given, typed, caller, readSettings: (repo) => (0,cli_session/* settingsIn */.RV)(repo.path, repo.namedFolder) };
}
function argumentsOf(flags) {
    return Array.isArray(flags.arguments) ? flags.arguments : [];
}
const continueTicket = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSessionOnTicket */.SF)(keys, flags, services);
    const [id = "", ...words] = argumentsOf(flags);
    const text = words.join(" ");
    if (!text.trim())
        throw new errors/* UsageError */.eb("There is no feedback. Say what the agent should do, or answer its question.");
    return (0,show_run/* showRun */.X)(session, text === "-", async (caller) => {
        const source = (0,resolve/* resolveOptions */.$i)(text === "-" ? { promptFile: text } : { prompt: text });
        const feedback = await (0,sources/* readPrompt */.$6)(source, { cwd: caller.host.cwd, stdin: caller.stdin });
        return continueCommand(id, feedback.trim(), { ...requestOf(session), caller });
    });
};
const check = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSessionOnTicket */.SF)(keys, flags, services);
    const [id = ""] = argumentsOf(flags);
    return (0,show_run/* showRun */.X)(session, false, (caller) => checkCommand(id, { ...requestOf(session), caller }));
};
const shell = async (keys, flags, services) => {
    const [id = "", ...words] = argumentsOf(flags);
    const code = await shellCommand(id, words, requestOf(await (0,cli_session/* openSessionOnTicket */.SF)(keys, flags, services)), attach);
    return (0,shutdown/* signalCode */.S2)() ?? code;
};
const list = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(session.given), await listCommand(requestOf(session)), (result) => listText(result, Date.now()));
    return 0;
};
const steer_discard = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const [id = ""] = argumentsOf(flags);
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(session.given), await discardCommand(id, requestOf(session)), discardText);
    return 0;
};


/***/ }),

/***/ 62616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ openDisplay)
/* harmony export */ });
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18991);
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89704);
/* harmony import */ var _report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46449);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9851);





const REDRAW_MS = 200;
/** A live line for each ticket in a terminal, and plain lines anywhere else. */
async function openDisplay() {
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === "dumb")
        return { show: _progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z, [Symbol.dispose]: () => { } };
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6569).then(__webpack_require__.bind(__webpack_require__, 56569)),
        __webpack_require__.e(/* import() */ 3674).then(__webpack_require__.bind(__webpack_require__, 13674)),
    ]);
    // Hiding the cursor would need an exit hook of its own, to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .Progress */ .k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const lines = (0,_report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__/* .liveLines */ .Ys)(progress, Date.now(), (stderr.rows || 24) - 2);
        draw(lines.map((line) => cliTruncate((0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitize */ .a)(line), (stderr.columns || 80) - 1)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.take(event);
            if (!["ticket_finished", "warning", "notice", "host_refused"].includes(event.type) || !(0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLine */ .o)(event))
                return;
            draw.clear();
            (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z)(event);
            redraw();
        },
        [Symbol.dispose]: () => {
            clearInterval(timer);
            draw.clear();
        },
    };
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


/** Progress goes to standard error, which leaves standard output to the result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .o)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   SF: () => (/* binding */ openSessionOnTicket),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   fA: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _commands_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77039);
/* harmony import */ var _commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59408);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46917);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78313);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27005);
/* harmony import */ var _contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26685);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45873);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58495);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(45503);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(47797);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(9851);


















async function openSession(keys, flags, services) {
    const session = await openSessionOnTicket(keys, flags, services);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), typed });
    return session;
}
/** For a ticket that has run before. Whether its options contradict each other is known only with those that it saved. */
async function openSessionOnTicket(keys, flags, services) {
    const asStarted = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(asStarted);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .milliseconds */ .Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .combine */ .kg)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .fromVariables */ .E8)(keys, asStarted.env)), ...timeout };
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedHost */ .Y)(asStarted, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_16__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes them from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, await settingsIn(repo.path, repo.namedFolder));
}
function settingsIn(checkout, folder) {
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (path && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`${name} leads out of the repository. Put the file in it.`);
        return path && (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    }, folder);
}
function fromFlags(keys, flags) {
    const read = (key) => {
        const value = flags[key === "tickets" ? "arguments" : key];
        return typeof value === "boolean" ? String(value) : value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, read, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    const cache = env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    return { env, cwd: process.cwd(), home, cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, "offshoot"), packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
}


/***/ }),

/***/ 7050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ showRun)
});

// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/background.ts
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




const DETACHED = "OFFSHOOT_DETACHED";
const isDetached = Boolean(process.env[DETACHED] && process.send);
/**
 * Runs this same command in a session of its own, and returns once its run has begun. Until then its messages and
 * exit code are this command's, so that bad usage is still exit 2.
 */
async function detach(readsInput, { host, signal }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const child = (0,external_node_child_process_.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
            detached: true,
            env: { ...host.userEnv, [DETACHED]: "1" },
            stdio: [readsInput ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
        });
        const _stopping = __addDisposableResource(env_1, (0,abort/* whenAborted */.e)(signal, () => child.kill("SIGTERM")), false);
        child.stderr?.pipe(process.stderr, { end: false });
        const ended = (0,external_node_events_.once)(child, "close").then(([code]) => Number(code ?? 1));
        const outcome = await Promise.race([ended, (0,external_node_events_.once)(child, "message").then(([run]) => run)]);
        if (typeof outcome === "number")
            return outcome;
        child.stderr?.destroy();
        child.unref();
        (0,terminal/* printJson */.Q2)({ runId: outcome.id, reportDir: outcome.reportDir });
        return 0;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/** Lets the command that started this one return. */
function reportStart(run) {
    process.send?.(run, () => process.connected && process.disconnect());
}

// EXTERNAL MODULE: ./src/cli/display.ts
var cli_display = __webpack_require__(62616);
;// CONCATENATED MODULE: ./src/cli/show-run.ts
var show_run_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var show_run_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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






/** Shows a run as it goes and prints its result, or under `background` leaves it to another process. Gives the exit code. */
async function showRun({ given, caller }, readsInput, run) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (given.background && !isDetached)
            return await detach(readsInput, caller);
        const display = show_run_addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const shown = isDetached ? { onStart: reportStart, show: () => { } } : { show: display.show };
        const commandLine = ["offshoot", ...process.argv.slice(2)].map(wording/* shellWord */.r7).join(" ");
        const { result, exitCode } = await run({ ...caller, ...shown, given, commandLine });
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, () => `\n${(0,results/* resultText */.D6)(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        show_run_disposeResources(env_1);
    }
}


/***/ }),

/***/ 86186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ recoverCommand),
/* harmony export */   tb: () => (/* binding */ mayHaveUnsavedWork),
/* harmony export */   zB: () => (/* binding */ contextWithoutAgent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42726);
/* harmony import */ var _branch_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15539);
/* harmony import */ var _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21691);
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90218);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97520);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(9187);
/* harmony import */ var _contract_target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78385);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2068);
/* harmony import */ var _deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57128);
/* harmony import */ var _deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95145);
/* harmony import */ var _git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86756);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67441);
/* harmony import */ var _pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(64647);
/* harmony import */ var _pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43268);
/* harmony import */ var _pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89681);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(68275);
/* harmony import */ var _report_reporter_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(4969);
/* harmony import */ var _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(90520);
/* harmony import */ var _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(60951);
/* harmony import */ var _state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(62232);
/* harmony import */ var _state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(27717);
/* harmony import */ var _state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(18270);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(24721);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(31650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(18655);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(45503);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(42464);
/* harmony import */ var _workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(54038);
/* harmony import */ var _caller_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(53379);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(84649);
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

































/** Whether a ticket that ended this way may have left work that is on no branch, or on this machine alone. */
function mayHaveUnsavedWork({ reason, startedAt }) {
    return startedAt !== null && (reason === _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4 || reason?.code === "disk-full" || reason?.code === "internal-error");
}
/** Saves and delivers the work of a run that was killed or ran out of disk, and writes its result. */
async function recoverCommand(options, repo, caller, identity) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const elapsed = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_24__/* .stopwatch */ .sX)();
        // First, since it may be what fills the disk.
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_26__/* .reapScratch */ .LP)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_28__/* .scratchOf */ .Y5)(options, caller.host), _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__/* .killOrphansOf */ .Lp);
        const _clone = __addDisposableResource(env_1, await (0,_clone_js__WEBPACK_IMPORTED_MODULE_31__/* .enterClone */ .s)(repo, (0,_caller_js__WEBPACK_IMPORTED_MODULE_30__/* .warnerFor */ .j)(caller)), true);
        const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_16__/* .Progress */ .k();
        for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .EventReader */ .i8(identity.reportDir).more())
            progress.take(event);
        const written = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_25__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .RESULT_FILE */ .FX));
        const github = await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_11__/* .connectIfPossible */ .X)(repo, caller.signal);
        const runtime = __addDisposableResource(env_1, (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__/* .openRepoRuntime */ .zk)(await (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_29__/* .openRuntime */ .fS)(options, caller, repo), repo), true);
        const emit = (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .recorder */ .tT)(runtime.secrets, caller.show, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_17__/* .EVENTS_FILE */ .Pc));
        const run = { ...identity, runtime, github, emit };
        const results = [];
        for (const known of written ? JSON.parse(written).tickets : (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .resultsSoFar */ .eO)(progress)) {
            const ticket = { ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .blankTicket */ .x2)(known.id, known.title), ...progress.tickets.get(known.id)?.origin };
            results.push(mayHaveUnsavedWork(known) ? await recoverTicket(ticket, known, run) : known);
        }
        // If this fails, the lease expires by itself.
        if (options.push && (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_6__/* .deliveryRules */ .SU)(options).movesBase)
            await (0,_git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__/* .deleteExpiredLeases */ .sh)(repo, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV).catch(() => { });
        return await (0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .J)({ ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .runResult */ .X)(identity, results, elapsed()), success: false }, emit);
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
async function recoverTicket(ticket, known, run) {
    const reporter = new _report_reporter_js__WEBPACK_IMPORTED_MODULE_18__/* .Reporter */ .a((event) => run.emit({ ...event, ticket: ticket.id }), null, known);
    const outcome = await recoverWork(known, run, reporter).catch(_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .failedBy */ .Dj);
    // Another process started it, so only the wall clock can tell.
    const durationMs = Math.max(0, Date.now() - Date.parse(known.startedAt ?? ""));
    const resultOf = () => (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .ticketResult */ .S4)(known, { ...known, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);
    const request = (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_32__/* .requestFor */ .pU)(ticket, { fresh: false, isChosen: false });
    const comment = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .statusCommentFor */ .dl)(ticket, request, run);
    await comment?.end(resultOf(), null, reporter);
    await (0,_pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__/* .handOverIfFailed */ .U)(ticket, request, resultOf(), run.github, reporter);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .announce */ .iP)(run.emit, resultOf());
}
/** By the rules that the run saved for the ticket. */
async function recoverWork(known, run, reporter) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime } = run;
        const reason = known.reason ?? _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4;
        const name = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .branchOf */ .W0)(known.id, runtime.options.branchPrefix);
        const claim = __addDisposableResource(env_2, await (0,_state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__/* .claimBranch */ .Vv)(runtime.repo, name), true);
        if (!claim)
            return { reason };
        const state = await (0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__/* .readLocalState */ .ZE)(runtime.repo, { id: known.id, branch: name });
        const plan = (0,_state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__/* .decide */ .L)({ kind: "recover", runId: run.id }, state);
        if (plan.kind === "leave")
            return { reason };
        const branch = __addDisposableResource(env_2, await (0,_branch_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openBranch */ .D)(plan.saved, runtime, { reporter, memory: new _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__/* .MemoryLimit */ .t(0) }), true);
        const context = contextWithoutAgent(branch, run);
        await (0,_pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__/* .recoverFiles */ .O9)(context, { isTakenOver: false });
        const outcome = await (0,_deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverStopped */ .p)(context, (0,_deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__/* .deliveryFor */ .s)(context, null), known, reason);
        return {
            branch: name,
            pullRequest: (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .pullInResult */ ._s)(branch.published.pull),
            worktreePath: branch.workspace.worktree.path,
            ...(await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .finish */ .O9)(context, outcome)),
        };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = __disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/** For saving files, which takes the static checks alone. */
function contextWithoutAgent(branch, { github, reportDir }) {
    const gate = new _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .Gate */ .iD(branch, new _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__/* .DynamicChecks */ .B((0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .toolsOf */ .Fu)(branch), new _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__/* .Verifier */ .BL(), null, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV, null), _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV);
    return { branch, gate, github, reportDir, hardStop: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_27__/* .hardStop */ .cV };
}


/***/ }),

/***/ 19173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ resultIn),
/* harmony export */   _d: () => (/* binding */ lastRunWith),
/* harmony export */   jA: () => (/* binding */ progressOf),
/* harmony export */   ru: () => (/* binding */ pastRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80474);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58495);








/** Newest first, since ids start with the time. */
async function* pastRuns(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRunRecord */ .lR)(folder);
        if (!record)
            continue;
        const state = (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(record) ? "running" : record.exitCode === null ? "killed" : "finished";
        yield { ...record, folder, state, tickets: await ticketsOf(record) };
    }
}
async function ticketsOf(record) {
    const written = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(record.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_FILE */ .FX));
    if (written) {
        const result = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .orNull */ .Xd)(() => JSON.parse(written));
        return result?.runId === record.runId ? result.tickets : [];
    }
    const progress = await progressOf(record);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultsSoFar */ .eO)(progress).map((each) => ({ ...each, costUsd: progress.tickets.get(each.id)?.costUsd ?? null }));
}
async function progressOf({ reportDir, runId }) {
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .Progress */ .k();
    for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .EventReader */ .i8(reportDir).more()) {
        if (event.type === "run_started" && event.runId !== runId)
            break;
        progress.take(event);
    }
    return progress;
}
function resultIn({ tickets }, id) {
    return tickets.find((each) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .idKey */ .T4)(each.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .idKey */ .T4)(id));
}
/** The last run that worked on a ticket, or else that had it at all. Otherwise gives the ids that runs have had. */
async function lastRunWith(runsDir, id) {
    const ids = new Set();
    let passedOver;
    for await (const run of pastRuns(runsDir)) {
        const result = resultIn(run, id);
        if (result && (result.startedAt || run.state === "running"))
            return run;
        if (result)
            passedOver ??= run;
        for (const ticket of run.tickets)
            ids.add(ticket.id);
    }
    return passedOver ?? [...ids];
}


/***/ })

};
