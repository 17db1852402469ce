export const id = 1001;
export const ids = [1001];
export const modules = {

/***/ 51001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  continueTicket: () => (/* binding */ continueTicket),
  diff: () => (/* binding */ diff),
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
// EXTERNAL MODULE: ./src/commands/run.ts + 69 modules
var run = __webpack_require__(58575);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs_refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/state/store/claims.ts
var claims = __webpack_require__(18270);
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/contract/options/contradictions.ts
var contradictions = __webpack_require__(46917);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var read_commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/local-state.ts
var local_state = __webpack_require__(27717);
// EXTERNAL MODULE: ./src/state/store/discarded.ts
var store_discarded = __webpack_require__(19980);
// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var message = __webpack_require__(23110);
// EXTERNAL MODULE: ./src/commands/steer/past-runs.ts
var past_runs = __webpack_require__(19173);
;// CONCATENATED MODULE: ./src/commands/steer/open-tickets.ts












const MAX_SEARCHED_COMMITS = 100;
/** Lists the tickets that have a worktree or a branch in this clone, in the order of their branches' names. */
async function openTickets(project) {
    const { repo, options } = project;
    const records = await (0,store_record/* allRecords */.Sr)(repo);
    const recordsByBranch = new Map(records.map((record) => [record.branch, record]));
    const tips = await (0,refs_refs/* listRefs */.Dy)(repo.git, "refs/heads");
    const localBranches = [...tips.keys()].map(refs_refs/* shortName */.EU);
    const branches = new Set([...recordsByBranch.keys(), ...localBranches]);
    const tickets = [];
    for (const branch of [...branches].sort()) {
        const record = recordsByBranch.get(branch) ?? null;
        const tip = tips.get((0,refs_refs/* headRef */.uO)(branch)) ?? null;
        const saved = await (0,local_state/* readSavedTicket */._k)(repo, branch, record);
        if (saved) {
            // A ticket with `deliver: report` is left out, because it has a branch only while it runs, and no work on it.
            const { ticket, target } = saved.spec;
            if (target.commits)
                tickets.push({ id: ticket.id, title: ticket.title, branch, tip, record, saved });
        }
        else if (branch.startsWith(options.branchPrefix)) {
            const ticket = await identifyTicket(project, branch, tip);
            if (ticket)
                tickets.push({ id: ticket.id, title: ticket.title, branch, tip, record, saved });
        }
    }
    return tickets;
}
/**
 * Finds a branch's ticket in past runs, or else in its commits. Returns null if the branch is only named like a
 * ticket's.
 */
async function identifyTicket(project, branch, tip) {
    const { repo, options } = project;
    for await (const { tickets } of (0,past_runs/* pastRuns */.ru)((0,state_folders/* runsDirOf */.Pu)(options, repo))) {
        const found = tickets.find(({ id, startedAt }) => startedAt && (0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix) === branch);
        if (found)
            return found;
    }
    const commit = await lastOwnCommit(project, { branch, tip });
    if (!commit)
        return null;
    return { id: commit.ticketId, title: (0,message/* titleIn */.Ey)(commit.subject) };
}
/** Finds the newest commit that Offshoot made on a branch for that branch's own ticket. */
async function lastOwnCommit({ repo, options }, { branch, tip }) {
    if (!tip)
        return undefined;
    const commits = await (0,read_commits/* allEndings */.uO)(repo.git, [`--max-count=${MAX_SEARCHED_COMMITS}`, tip]);
    return commits.find(({ ticketId }) => (0,contract_ticket/* ticketBranchName */.gA)(ticketId, options.branchPrefix) === branch);
}
/**
 * Finds the open ticket with this id. If there is none, it throws a `UsageError` that says what became of the ticket.
 */
async function requireOpenTicket(project, id) {
    const tickets = await openTickets(project);
    const found = ticketWithId(project, id, tickets);
    if (found)
        return found;
    throw new errors/* UsageError */.eb(await explainMissingTicket(project, id, tickets));
}
function ticketWithId({ options }, id, tickets) {
    const matches = tickets.filter((ticket) => (0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id) === (0,contract_ticket/* normalizeTicketId */.Hn)(id));
    // The same id may have been run with two values of `branch-prefix`. The branch with the current prefix is preferred.
    const expectedBranch = (0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix);
    return matches.find(({ branch }) => branch === expectedBranch) ?? matches[0];
}
/** Says what became of a ticket that is not among the open ones. */
async function explainMissingTicket({ repo, options }, id, open) {
    const discarded = await (0,store_discarded/* readDiscarded */.wt)(repo, (0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix));
    if (discarded) {
        return `${id} was discarded. To bring it back: ${restoreCommand(discarded.saved.spec.branch, discarded.ref)}`;
    }
    const last = await (0,past_runs/* findLastRunOf */.CB)((0,state_folders/* runsDirOf */.Pu)(options, repo), id);
    const result = last.kind === "found" ? (0,past_runs/* resultIn */.Do)(last.run, id) : undefined;
    if (result) {
        const why = result.landedOn ? `it landed on ${result.landedOn}` : `its last run ended as ${(0,results/* headline */.Pl)(result)}`;
        return `${result.id} has no worktree or branch here: ${why}. To start new work, name the ticket in \`offshoot run\`.`;
    }
    const openIds = open.map((ticket) => ticket.id);
    const didYouMean = openIds.length > 0 ? (0,wording/* typoSuggestion */.f8)(id, openIds) : "";
    return `No ticket ${id} has a worktree or branch here.${didYouMean} \`offshoot list\` shows those that do.`;
}
/** Writes the git command that restores a branch from the ref where its work was set aside. */
function restoreCommand(branch, ref) {
    return `git branch ${(0,wording/* shellQuote */.ZL)(branch)} ${(0,wording/* shellQuote */.ZL)(ref)}`;
}

// EXTERNAL MODULE: ./src/commands/steer/saved-options.ts
var saved_options = __webpack_require__(50840);
;// CONCATENATED MODULE: ./src/commands/steer/reopen.ts
// Finds a ticket that has run before by its id, and restores the options of its last run.














/**
 * Opens the project that the command is about. If the command is typed inside a ticket's worktree, it opens the user's
 * own checkout instead, because the agent may have edited the worktree's settings file.
 */
async function openOwnProject({ given, caller, readSettings }) {
    let repo = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, caller.host);
    const records = await (0,store_record/* allRecords */.Sr)(repo);
    const ticketWorktrees = records.map(({ path }) => path);
    if (ticketWorktrees.includes(repo.path)) {
        const checkouts = await (0,registry/* listCheckouts */.C$)(repo);
        const userCheckout = checkouts.find(({ path }) => !ticketWorktrees.includes(path));
        if (userCheckout)
            repo = await (0,repository/* openRepository */.h_)(userCheckout.path, caller.host);
    }
    return (0,commands_project/* projectOf */.v)(repo, given, await readSettings(repo));
}
/**
 * Finds a ticket that is not running, and works out its options. In order of priority, they come from this command's
 * flags, the last run's flags, today's settings file, and the settings that the last run used. `needsOption` says which
 * options this command uses.
 */
async function reopen(id, request, { needsOption }) {
    const project = await openOwnProject(request);
    const found = await requireOpenTicket(project, id);
    const { branch } = found;
    if (await (0,claims/* isClaimed */.gg)(project.repo, branch))
        throw await ticketInUseError(project, found);
    const saved = found.saved?.spec.options;
    let { repo } = project;
    if (saved)
        repo = { ...repo, namedFolder: saved.folder };
    const { flags, settings: savedSettings } = (0,saved_options/* restoreOptions */.li)(saved, request.given, repo.host.userEnv);
    const settingsFile = await request.readSettings(repo);
    (0,saved_options/* requireUnsavedOptions */.GM)(saved, { ...settingsFile.given, ...flags }, needsOption);
    const branchPrefix = branch.slice(0, branch.length - (0,contract_ticket/* ticketBranchName */.gA)(found.id, "").length);
    const given = { base: savedBaseName(repo, found), ...flags, branchPrefix };
    const reopened = (0,commands_project/* projectOf */.v)(repo, given, settingsFile, savedSettings);
    (0,contradictions/* refuseContradictions */.D)({ given: request.given, flagNames: request.typed, options: reopened.options });
    return { ...reopened, found, caller: { ...request.caller, given: flags } };
}
/** Names the base of the ticket's last run. For a stacked ticket, that is the branch at the bottom of the stack. */
function savedBaseName(repo, { saved, record }) {
    const stackRoot = saved?.spec.stack?.root;
    if (stackRoot !== undefined)
        return stackRoot;
    const base = saved?.spec.base ?? record?.base;
    if (!base)
        return undefined;
    return base.ref ? (0,git_base/* branchNameOf */.dZ)(repo, base) : base.commit;
}
/** Builds the error for a ticket that another command has locked. */
async function ticketInUseError({ options, repo }, { id }) {
    const last = await (0,past_runs/* findLastRunOf */.CB)((0,state_folders/* runsDirOf */.Pu)(options, repo), id);
    if (last.kind === "none" || last.run.state !== "running") {
        return new errors/* UsageError */.eb(`${id} has a shell open, or another command is at work on it. Close the shell or wait for that command, and try again.`);
    }
    const { runId } = last.run;
    return new errors/* UsageError */.eb(`${id} is running. Follow its run with \`offshoot logs --follow ${runId}\`, or stop that with \`offshoot cancel ${runId}\`.`);
}

;// CONCATENATED MODULE: ./src/commands/steer/claim.ts
// A command takes some time between finding a ticket and starting work on it. Another command may change the ticket
// in that time.






/**
 * Locks the ticket, and throws a `UsageError` if it is in use or has changed since it was found.
 * The lock may safely be released twice: the ticket releases it when it ends, and so does the run, in case the ticket
 * never started.
 */
async function claimReopened(reopened) {
    const { repo, found } = reopened;
    const claim = await (0,claims/* claimBranch */.Vv)(repo, found.branch);
    if (!claim)
        throw await ticketInUseError(reopened, found);
    let released;
    const releaseOnce = () => {
        released ??= claim[Symbol.asyncDispose]();
        return released;
    };
    try {
        await requireUnchanged(reopened);
    }
    catch (error) {
        await releaseOnce();
        throw error;
    }
    return { [Symbol.asyncDispose]: releaseOnce };
}
/**
 * Refuses a ticket that another command has run or discarded since this command read it.
 * Going on would drop the other run's feedback and options, or undo the discard.
 */
async function requireUnchanged({ repo, found }) {
    const record = await (0,store_record/* readRecord */.aE)(repo, found.branch);
    const tip = await (0,refs_refs/* commitAt */.du)(repo.git, (0,refs_refs/* headRef */.uO)(found.branch));
    const hasSameRun = (0,saved_ticket/* savedTicketIn */.rs)(record)?.spec.runId === (0,saved_ticket/* savedTicketIn */.rs)(found.record)?.spec.runId;
    const hasLostBranch = found.tip !== null && tip === null;
    if (hasSameRun && !hasLostBranch)
        return;
    throw new errors/* UsageError */.eb(`Another command worked on ${found.id} while this one was starting, so this one did nothing. Look at \`offshoot list\`, and repeat your command if it still applies.`);
}

// EXTERNAL MODULE: ./src/commands/steer/next-command.ts
var next_command = __webpack_require__(91355);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
;// CONCATENATED MODULE: ./src/commands/steer/reread-ticket.ts












/**
 * Returns a ticket that has run before, with the text that its file has now, or else with the text that was saved. Its
 * dependencies and status are cleared, because they only decide whether a ticket may start, and this one has started.
 */
async function readTicketAgain(reopened) {
    let saved = reopened.found.saved?.spec.ticket;
    if (!saved)
        saved = await rebuildTicket(reopened);
    const current = await readFromFile(saved);
    if (!current && saved.verify.some((command) => command.includes(secrets/* MASK */.v5))) {
        throw new errors/* UsageError */.eb(`The \`verify\` of ${saved.id} held a secret, so it was not saved, and the ticket's file no longer has it. Restore ${saved.source}, and try again.`);
    }
    let ticket = saved;
    const warnings = [];
    if (current) {
        ticket = { ...saved, ...editableFieldsOf(current), textHash: undefined };
        warnings.push(...warnOfIgnoredChanges(saved, current, reopened.found), ...current.warnings);
    }
    else if (saved.file) {
        warnings.push(`${saved.source} no longer has this ticket, so its text and \`verify\` are those of its last run.`);
    }
    return {
        ...ticket,
        dependsOn: [],
        mentions: [],
        warnings,
        status: "",
        skip: undefined,
        isNamed: true,
        hasLastingId: true,
    };
}
/** Reads a saved ticket from its file. Returns null if it has no file, or if the file is gone or has another ticket. */
async function readFromFile(saved) {
    if (!saved.file)
        return null;
    const bytes = await (0,files/* ifPresent */.xo)((0,promises_.readFile)(saved.file));
    if (!bytes)
        return null;
    const ticket = await (0,ticket_in/* readTicketFromText */.W)((0,text_file/* decodeText */.g7)(bytes, saved.source), saved.source, saved);
    if (!ticket)
        return null;
    if ("problem" in ticket)
        throw new errors/* UsageError */.eb(ticket.problem);
    // A ticket with `otherId` is named after its folder, as in a `specs/` layout. The id that is read from its text would
    // not match, so it is not compared.
    const isSameTicket = saved.otherId !== undefined || (0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id) === (0,contract_ticket/* normalizeTicketId */.Hn)(saved.id);
    return isSameTicket ? ticket : null;
}
/** Warns of a changed status or new dependencies in the ticket's file, since this command ignores both. */
function warnOfIgnoredChanges(saved, current, found) {
    // If the last run was `offshoot continue` or `check`, it saved no status or dependencies to compare the file with.
    if (found.saved && (0,contract_request/* isCheckOrContinue */.lp)(found.saved.request))
        return [];
    const warnings = [];
    if (current.status !== saved.status) {
        warnings.push(`The ticket's status is now ${current.status || "unset"}, but this command goes ahead whatever the status is.`);
    }
    const newDependencies = current.dependsOn.filter((id) => !saved.dependsOn.includes(id));
    if (newDependencies.length > 0) {
        warnings.push(`The ticket now depends on ${(0,wording/* formatList */.ki)(newDependencies)}, which this command does not wait for.`);
    }
    return warnings;
}
/** Picks the fields of a ticket that a person may change by editing its file between runs. */
function editableFieldsOf(ticket) {
    const { title, body, wholeTextHash, context, scope, protect, verify, testProof, model, skill, agent } = ticket;
    return { title, body, wholeTextHash, context, scope, protect, verify, testProof, model, skill, agent };
}
/**
 * Rebuilds a ticket from the first release of Offshoot, which did not save tickets.
 * The events of its last run name its file, and its commits have the hash of its text.
 */
async function rebuildTicket(reopened) {
    const { repo, options, found } = reopened;
    let origin;
    const last = await (0,past_runs/* findLastRunOf */.CB)((0,state_folders/* runsDirOf */.Pu)(options, repo), found.id);
    if (last.kind === "found") {
        const progress = await (0,past_runs/* readProgress */.gQ)(last.run);
        origin = progress.tickets.get(found.id)?.origin;
    }
    let textHash = origin?.textHash;
    if (!textHash) {
        const commit = await lastOwnCommit(reopened, found);
        textHash = commit?.textHash || undefined;
    }
    return { ...(0,contract_ticket/* blankTicket */.x2)(found.id, found.title, origin?.file), file: origin?.file, textHash };
}

;// CONCATENATED MODULE: ./src/commands/steer/continue-and-check.ts
// The commands `continue` and `check` each start a run of one ticket that has run before.













const NO_SAVED_OPTIONS = "This ticket has no saved options, since its record was damaged or an earlier version of Offshoot ran it. This run uses only the settings file and the flags of this command.";
/** Runs `offshoot continue`, which gives the ticket's agent a person's feedback or answer. */
async function continueCommand(id, feedback, request) {
    (0,next_command/* refusePlaceholder */.cI)(feedback);
    const reopened = await reopen(id, request, { needsOption: () => true });
    const ticket = await readCurrentTicket(reopened);
    if (!hasSavedOptions(reopened) && !ticket.file && !ticket.body) {
        ticket.warnings.push("Only the title of this ticket was saved, so the agent is told nothing but that title and your feedback.");
    }
    const withFeedback = { ...ticket, hasNewFeedback: true, feedback: [...(ticket.feedback ?? []), feedback] };
    return runAgain(reopened, withFeedback, (0,contract_request/* feedbackRequestFor */.GT)(ticket, "continue", reopened.options.fresh));
}
/** Runs `offshoot check`, which checks and delivers the ticket's files without calling the agent. */
async function checkCommand(id, request) {
    (0,next_command/* refusePlaceholder */.cI)(request.given.verify);
    const reopened = await reopen(id, request, { needsOption: (key) => (0,options_options/* optionSpec */.HE)(key).group !== "Agent" });
    const ticket = await readCurrentTicket(reopened);
    if (ticket.hasNewFeedback) {
        ticket.warnings.push("No agent has finished acting on your last feedback. The files are checked as they are.");
    }
    const savedTicket = reopened.found.saved?.spec.ticket ?? ticket;
    if (ticket.file && hasTaskChanged(savedTicket, ticket)) {
        ticket.warnings.push("The task has changed since its agent worked on it. If the files pass the checks, the changed task counts as done.");
    }
    // The `--test-proof` flag of `offshoot check` overrides the `test-proof` setting in the ticket's file.
    const testProof = request.given.testProof ? undefined : ticket.testProof;
    return runAgain(reopened, { ...ticket, testProof }, { kind: "check" });
}
function hasSavedOptions({ found }) {
    return Boolean(found.saved?.spec.options);
}
function hasTaskChanged(saved, current) {
    if (saved.title !== current.title)
        return true;
    // Secrets are masked before a ticket's text is saved. Such a saved text always differs from the file, so the
    // difference does not mean that the task was edited.
    return saved.body !== current.body && !saved.body.includes(secrets/* MASK */.v5);
}
/** Reads the ticket as it is now. A ticket on a pull request is fetched from GitHub, since its head may have moved. */
async function readCurrentTicket(reopened) {
    const { repo, options, caller } = reopened;
    const local = await readTicketAgain(reopened);
    const pullNumber = local.github?.pull?.number;
    if (pullNumber === undefined)
        return local;
    const github = await (0,connect/* connectToGitHub */.t)(repo, "A ticket on a pull request", caller.signal);
    const { pullTicket } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(9958)]).then(__webpack_require__.bind(__webpack_require__, 39598));
    const ticket = await pullTicket({ github, repo, branchPrefix: options.branchPrefix }, pullNumber).catch(github_errors/* asUsageError */.IG);
    return { ...ticket, id: local.id, feedback: local.feedback, hasNewFeedback: local.hasNewFeedback };
}
/**
 * Requires `--verify` for a ticket that failed its tests under an old version of Offshoot, which did not save the test
 * command. Otherwise no tests would run, and the failing work would pass.
 */
async function requireLostVerify(reopened, { id, verify }) {
    if (hasSavedOptions(reopened) || reopened.options.verify || verify.length > 0)
        return;
    const last = await lastOwnCommit(reopened, reopened.found);
    if (last?.kind === "unfinished" && last.code === "verify-failed") {
        throw new errors/* UsageError */.eb(`The ticket ${id} failed its \`verify\` under an earlier version of Offshoot, which did not save the test command. Give --verify with the test command.`);
    }
}
async function runAgain(reopened, ticket, request) {
    const { repo, options } = reopened;
    await requireLostVerify(reopened, ticket);
    if (!(0,contract_target/* deliveryRules */.SU)(options).commits) {
        throw new errors/* UsageError */.eb("This ticket has work on a branch, which `deliver: report` would not read. Use `offshoot run` for a report.");
    }
    const caller = { ...reopened.caller, event: undefined };
    if (ticket.github) {
        // The run needs GitHub in order to comment on the ticket's issue.
        const github = await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
        if (github)
            caller.event = { github };
    }
    const warnings = [...ticket.warnings];
    if (!hasSavedOptions(reopened))
        warnings.push(NO_SAVED_OPTIONS);
    return (0,run/* runCommand */.d)(options, repo, caller, {
        tickets: [{ ...ticket, warnings }],
        request,
        claim: () => claimReopened(reopened),
        ...failIfNotDelivered(request),
    });
}
/**
 * Makes the run exit with 2 if the person's feedback or edits were not delivered because the ticket was skipped.
 * That can happen because a ticket is locked only in this clone, so a run elsewhere may land it first.
 */
function failIfNotDelivered({ kind }) {
    if (kind === "feedback") {
        return exitTwoIf(wasSkipped, "The ticket was skipped, so nothing that follows from your feedback was delivered.");
    }
    return exitTwoIf(wasLandedMeanwhile, "Another run landed the ticket first, so the files in its worktree were not delivered.");
}
function exitTwoIf(isUndelivered, message) {
    return {
        conclude: async (run, results) => {
            if (!results.some(isUndelivered))
                return { success: true };
            run.emit({ type: "warning", message });
            return { success: false };
        },
        failureCode: (results) => (results.some(isUndelivered) ? 2 : 1),
    };
}
function wasSkipped({ status }) {
    return status === "skipped";
}
/** Whether another run landed the ticket while this one worked. Landing through its own pull request does not count. */
function wasLandedMeanwhile({ reason, startedAt, pullRequest }) {
    return reason?.code === "done" && startedAt !== null && pullRequest === null;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
;// CONCATENATED MODULE: ./src/git/diff-output.ts
// Makes a diff for a person to read or to apply, and reads the settings with which git would show it.





const DIFF_TREE = ["diff-tree", "-r", "--find-renames", "--ignore-submodules=none", "--no-ext-diff", "--no-textconv"];
const TEMPORARY_OBJECTS = "objects";
const WHOLE_TREE = ":/";
const FALSE_IN_CONFIG = /^(false|no|off|0|)$/i;
const TRUE_IN_CONFIG = /^(true|yes|on|1)$/i;
/** Returns a copy of `repo` whose git reads the repository's objects, but stores new ones in the folder `temp`. */
async function withTemporaryObjects(repo, temp) {
    const objects = (0,external_node_path_.join)(temp, TEMPORARY_OBJECTS);
    await (0,promises_.mkdir)(objects);
    const env = { GIT_OBJECT_DIRECTORY: objects, ...alsoReading((0,external_node_path_.join)(repo.commonDir, "objects")) };
    return { ...repo, git: repo.git.with({ env }) };
}
/** The path is quoted, since git would split it at a colon. */
function alsoReading(objects) {
    return { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
}
/** Returns git's output. `temp` is the folder that `withTemporaryObjects` was given. */
async function diffOutput(repo, request, temp) {
    const { from, to, paths, folder, hasColor } = request;
    const git = await gitWithoutAttributes(repo, temp, folder);
    const color = hasColor ? "--color=always" : "--no-color";
    const pathspecs = paths.length > 0 ? paths : [WHOLE_TREE];
    const args = [...DIFF_TREE, formatFlag(request), color, from, to, "--", ...pathspecs];
    const { code, stdout, stderr } = await git.tryRun(args, { env: { GIT_LITERAL_PATHSPECS: "0" } });
    if (code === 0)
        return stdout;
    const message = `git could not make the diff: ${stderr.replace(/^fatal: /, "")}`;
    throw paths.length > 0 ? new errors/* UsageError */.eb(message) : new Error(message);
}
function formatFlag({ format, columns }) {
    switch (format) {
        case "patch":
            return columns ? "--patch" : "--binary";
        case "stat":
            return columns ? `--stat=${columns}` : "--stat";
        case "name-only":
            return "--name-only";
    }
}
/**
 * Returns a `Git` whose checkout and index are empty, so that it finds no .gitattributes. One that an agent wrote, and
 * that has landed, could otherwise hide a file's lines with `-diff`.
 */
async function gitWithoutAttributes(repo, temp, folder) {
    const top = (0,external_node_path_.join)(temp, "empty");
    const path = (0,external_node_path_.join)(top, folder);
    await (0,promises_.mkdir)(path, { recursive: true });
    const env = {
        GIT_WORK_TREE: top,
        GIT_INDEX_FILE: (0,external_node_path_.join)(temp, "no-index"),
        ...alsoReading((0,external_node_path_.join)(temp, TEMPORARY_OBJECTS)),
    };
    return (0,online/* gitWithRemoteAccess */.$W)(repo, (0,repository/* gitIn */.uM)(repo, { path, gitDir: repo.gitDir }).with({ env }));
}
/** Whether `git diff` would use colour at a terminal. */
async function wantsColor({ git, host }) {
    if (host.env.NO_COLOR)
        return false;
    return (await git.run(["config", "--get-colorbool", "color.diff", "true"])) === "true";
}
/** Returns the shell command through which `git diff` would page its output, or null if it would use none. */
async function diffPager({ git, config }) {
    // The setting `pager.diff` is either a switch or a command.
    const setting = config.get("pager.diff") ?? "true";
    if (FALSE_IN_CONFIG.test(setting))
        return null;
    const overrides = TRUE_IN_CONFIG.test(setting) ? [] : [["core.pager", setting]];
    const pager = await git.run(["var", "GIT_PAGER"], { config: overrides });
    return pager === "cat" ? null : pager;
}

;// CONCATENATED MODULE: ./src/report/terminal/diff.ts

/**
 * Matches a character that controls a terminal or changes the direction of text. A tab is harmless, and so is a
 * carriage return that ends a line.
 */
const UNSAFE_CHARACTER = /(?!\t|\r$)\p{Cc}|\p{Bidi_Control}/gu;
const ESCAPE = "\u001b";
const COLOR_AT_START = new RegExp(String.raw `^${ESCAPE}\[[\d;]*m`);
const RESET_COLOR = `${ESCAPE}[m`;
/**
 * Makes a diff safe for a terminal, given git's output without and with colour. A file's own escape sequences look like
 * git's, so they are searched for in the plain diff. They are spelled out and not removed, since they are part of the
 * change.
 */
function diffForTerminal(plain, colored) {
    const coloredLines = colored.split("\n");
    const lines = plain.split("\n").map((line, index) => {
        const coloredLine = coloredLines[index] ?? line;
        const escaped = line.replace(UNSAFE_CHARACTER, wording/* unicodeEscape */.RT);
        if (escaped === line)
            return coloredLine;
        // Git begins each line itself, so a colour at the very start is never the file's.
        const color = COLOR_AT_START.exec(coloredLine)?.[0];
        return color ? color + escaped + RESET_COLOR : escaped;
    });
    return lines.join("\n");
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
;// CONCATENATED MODULE: ./src/state/read/own-change.ts
// Finds where a ticket's own change starts, for a command that only looks. A run knows the one base that it has just
// fetched. Here there are several copies of the base, such as `main` and `origin/main`, and any of them may be behind.





/** Returns the newest fork point that any copy of the base gives. Returns null if the clone lacks that history. */
async function startOfBranch(git, query) {
    const { id, tip, bases, createdAt, isForeign } = query;
    const forks = [];
    for (const base of new Set(bases)) {
        if (!(await (0,history_history/* mergeBase */.wu)(git, base, tip)))
            continue;
        forks.push(await (0,fork_point/* forkPoint */.t)(git, { id, tip, base, createdAt: createdAt ?? base, isForeign }));
    }
    if (forks.length > 0)
        return newestOf(git, forks);
    const beganOn = (await (0,read_commits/* recordedBase */.qi)(git, tip, id)) ?? createdAt;
    if (!beganOn)
        return null;
    return (await (0,history_history/* hasInHistory */.ew)(git, tip, beganOn)) ? beganOn : null;
}
/**
 * Returns the commit from which a landed ticket's change starts, or null if the clone lacks it. For a squash, that is
 * the parent of `landing`. After a merge or a rebase, `landing` is only the last of the ticket's commits.
 */
async function startOfLanding(git, id, landing) {
    const beganOn = await (0,read_commits/* recordedBase */.qi)(git, `${landing}^!`, id);
    if (!beganOn)
        return (0,refs_refs/* commitAt */.du)(git, `${landing}^`);
    if (!(await (0,history_history/* hasInHistory */.ew)(git, landing, beganOn)))
        return (0,refs_refs/* commitAt */.du)(git, `${landing}^`);
    const endings = await (0,read_commits/* allEndings */.uO)(git, [`${beganOn}..${landing}`]);
    const first = endings.findLast(({ ticketId }) => (0,contract_ticket/* normalizeTicketId */.Hn)(ticketId) === (0,contract_ticket/* normalizeTicketId */.Hn)(id));
    const beforeFirst = await (0,refs_refs/* commitAt */.du)(git, `${first?.commit ?? landing}^`);
    // The recorded base is the newer of the two if the base was merged into the branch.
    return newestOf(git, [beganOn, beforeFirst ?? beganOn]);
}
/** Picks a commit that is an ancestor of none of the others. Between several of those, the date decides. */
async function newestOf(git, commits) {
    if (new Set(commits).size <= 1)
        return commits[0] ?? null;
    const independent = await git.lines(["merge-base", "--independent", ...commits]);
    const [newest] = await git.lines(["rev-list", "--no-walk=sorted", ...independent, "--"]);
    return newest ?? null;
}

// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/branch/agent-merge.ts
var agent_merge = __webpack_require__(27632);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/worktree/cleanup/dirty-check.ts
var dirty_check = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/worktree/snapshot/snapshot.ts + 4 modules
var snapshot = __webpack_require__(31879);
;// CONCATENATED MODULE: ./src/commands/steer/diff/edits.ts
// Reads the edits in a ticket's worktree that are in no commit. An agent may be at work there, so nothing in the
// worktree is changed, and its files are read in a sandbox.











async function readEdits(project, ticket, request) {
    const { repo } = project;
    const { record, tip } = ticket;
    const checkout = await findWorktree(repo, ticket);
    const start = tip ?? record?.at;
    if (!checkout || !start)
        return { edits: null, remarks: [] };
    if (record?.state === "filling")
        return unread("the worktree is being set up");
    const paused = await (0,dirty_check/* findPausedOperation */.RK)(checkout);
    if (paused)
        return unread(paused);
    try {
        const madeOn = await commitOfFiles(repo, checkout, record, start);
        const snapshot = await snapshotFiles(project, ticket, request, { checkout, start: madeOn });
        const isEdited = snapshot.tree !== (await (0,refs_refs/* treeOf */.g7)(repo.git, madeOn));
        return { edits: isEdited ? { tree: snapshot.tree, madeOn } : null, remarks: omissionsOf(snapshot) };
    }
    catch (error) {
        // The sandbox may not start on this machine, or a run may have just removed the worktree.
        request.caller.signal.throwIfAborted();
        return unread((0,errors/* messageOf */.bD)(error));
    }
}
function unread(cause) {
    const message = `The diff has only commits. Any edits in the worktree could not be read: ${cause}`;
    return { edits: null, remarks: [{ kind: "warning", message }] };
}
async function findWorktree(repo, { record }) {
    const checkouts = await (0,registry/* listCheckouts */.C$)(repo);
    const checkout = checkouts.find(({ path }) => path === record?.path);
    if (!checkout)
        return null;
    return (await (0,files/* entryAt */._f)(checkout.path)) ? checkout : null;
}
/** A commit in the worktree moves its index along. If the branch was moved from elsewhere, the index stays behind. */
async function commitOfFiles(repo, checkout, record, tip) {
    if (!record || record.at === tip)
        return tip;
    const matchesRecord = await (0,repository/* gitIn */.uM)(repo, checkout).runOrNull(["diff-index", "--cached", "--quiet", record.at, "--"]);
    return matchesRecord === null ? tip : record.at;
}
async function snapshotFiles({ repo, options }, { record, saved }, { given, caller }, { checkout, start }) {
    // Of the ticket's options, only `isolation` matters. Others, such as `secrets`, would ask for variables to be set.
    const { isolation } = (0,saved_options/* restoreOptions */.li)(saved?.spec.options, given, repo.host.userEnv).flags;
    const sandboxOptions = { ...(0,resolve/* resolveOptions */.$i)(isolation ? { isolation } : {}), stateDir: options.stateDir };
    const { sandbox, scratch } = await (0,workspace_runtime/* openRuntime */.fS)(sandboxOptions, caller, repo);
    return (0,snapshot/* takeSnapshot */.W)(repo, sandbox, scratch, {
        checkout,
        start,
        leaveOut: record?.leftovers.files ?? [],
        isOnlyForViewing: true,
    });
}
function omissionsOf({ nestedRepositories, unreadable, tooLarge = [] }) {
    const omitted = [
        ...nestedRepositories.map((path) => `${path} (a repository of its own)`),
        ...tooLarge.map(({ path }) => `${path} (too large)`),
        ...unreadable,
    ];
    if (omitted.length === 0)
        return [];
    return [{ kind: "warning", message: `The diff lacks these files of the worktree: ${(0,wording/* formatList */.ki)(omitted)}.` }];
}

// EXTERNAL MODULE: ./src/state/read/landed.ts
var read_landed = __webpack_require__(2512);
;// CONCATENATED MODULE: ./src/commands/steer/diff/own-change.ts
// Works out the two ends of a ticket's diff, for a branch or for work that has landed.








/** Lists each copy, local and fetched, of the branches that the ticket may build on. */
async function basesOf({ repo, options }, ticket, landedOn) {
    const spec = ticket.saved?.spec;
    const savedBase = spec?.base ?? ticket.record?.base;
    let names = [landedOn, options.base ?? "HEAD", (0,remote/* trackingRef */.lu)(repo, "HEAD")];
    if (savedBase)
        names = [savedBase.ref ?? savedBase.commit, spec?.stack?.root];
    const bases = [];
    for (const name of names) {
        if (name)
            bases.push(...(await copiesOf(repo, name)));
    }
    // The user may have checked the ticket's own branch out.
    return bases.filter(({ ref }) => (0,remote/* branchOfRef */.V4)(repo, ref) !== ticket.branch);
}
async function copiesOf(repo, name) {
    const base = await (0,git_base/* findBase */.lN)(repo, name);
    const branch = (0,remote/* branchOfRef */.V4)(repo, base?.ref ?? name);
    if (!branch)
        return base ? [base] : [];
    const copies = [];
    for (const ref of [(0,refs_refs/* headRef */.uO)(branch), (0,remote/* trackingRef */.lu)(repo, branch)]) {
        const commit = await (0,refs_refs/* commitAt */.du)(repo.git, ref);
        if (commit)
            copies.push({ ref, commit });
    }
    return copies;
}
async function forkOf(repo, ticket, tip, bases) {
    const { id, record, saved } = ticket;
    const isForeign = Boolean(saved?.spec.target.foreignHead);
    const commits = bases.map(({ commit }) => commit);
    const fork = await startOfBranch(repo.git, { id, tip, bases: commits, createdAt: record?.base.commit, isForeign });
    if (!fork)
        throw missingHistoryError(id);
    return fork;
}
/** Finds the ticket's last landing, even if that was reverted. */
async function findLanding({ git }, id, bases) {
    let found = null;
    for (const base of bases) {
        // A later copy of the base only counts if it has a landing that the earlier ones lack.
        const range = found ? `${found.base.commit}..${base.commit}` : base.commit;
        const landing = (await (0,read_landed/* landedIn */.E2)(git, range)).last(id);
        if (landing)
            found = { ...landing, base };
    }
    return found;
}
async function landedChange({ git }, { id, commit, base, revertedBy }) {
    const from = await startOfLanding(git, id, commit);
    if (!from)
        throw missingHistoryError(id);
    const reverted = revertedBy ? `, and was reverted by ${revertedBy.slice(0, 12)}` : "";
    const message = `${id} landed on ${(0,git_base/* baseName */.Fl)(base)} as ${commit.slice(0, 12)}${reverted}.`;
    const remarks = [{ kind: "notice", message }];
    const others = (await (0,read_commits/* ticketIdsIn */.e$)(git, `${from}..${commit}`)).filter((other) => other !== (0,contract_ticket/* normalizeTicketId */.Hn)(id));
    if (others.length > 0) {
        remarks.push({ kind: "warning", message: `The diff also has what landed with it: ${others.join(", ")}.` });
    }
    return { range: { from, to: commit }, remarks };
}
function missingHistoryError(id) {
    return new errors/* UsageError */.eb(`This clone lacks the commit that ${id} started from. If the clone is shallow, run \`git fetch --unshallow\`.`);
}

;// CONCATENATED MODULE: ./src/commands/steer/diff/open-ticket.ts
// The change of a ticket that has a worktree or a branch in this clone.








async function changeOfOpenTicket(project, ticket, request) {
    const { repo } = project;
    const bases = await basesOf(project, ticket);
    const { edits, remarks } = await readEdits(project, ticket, request);
    remarks.push(...(await heldWorkRemarks(repo, ticket)));
    const change = edits ? await changeWithEdits(repo, ticket, edits, bases) : await committedChange(repo, ticket, bases);
    return { range: change.range, remarks: [...change.remarks, ...remarks] };
}
async function changeWithEdits(repo, ticket, edits, bases) {
    const { tree, madeOn } = edits;
    const fork = await forkOf(repo, ticket, madeOn, bases);
    let from = fork;
    for (const { commit: base } of bases) {
        const position = { tip: madeOn, fork: from, base, conflicts: [] };
        if (await (0,agent_merge/* hasMergedBase */.Q)(repo, position, tree, { isPinned: false }))
            from = base;
    }
    const remarks = [
        { kind: "notice", message: `The diff includes edits in the worktree of ${ticket.id} that are not committed yet.` },
        ...(await leftOutCommitsRemarks(repo, ticket, madeOn)),
    ];
    return { range: { from, to: tree }, remarks };
}
async function committedChange(repo, ticket, bases) {
    const { id, branch } = ticket;
    const tip = await newestTip(repo, ticket);
    if (!tip)
        return { range: null, remarks: [{ kind: "notice", message: `${id} has no commit yet.` }] };
    const from = await forkOf(repo, ticket, tip, bases);
    if (from === tip) {
        const landing = await findLanding(repo, id, bases);
        if (landing)
            return landedChange(repo, landing);
    }
    const remarks = await leftOutCommitsRemarks(repo, ticket, tip);
    if (tip !== ticket.tip) {
        remarks.push({ kind: "notice", message: `This is the remote's branch ${branch}, which has newer commits.` });
    }
    return { range: { from, to: tip }, remarks };
}
/** Returns the tip of the local branch, or that of the remote's if it only adds commits. */
async function newestTip(repo, ticket) {
    const { tip } = ticket;
    const remoteTip = await fetchedTip(repo, ticket);
    if (!tip || !remoteTip)
        return tip ?? remoteTip;
    return (await (0,history_history/* isAncestor */.QX)(repo.git, tip, remoteTip)) ? remoteTip : tip;
}
/** Returns the tip of the remote's branch as it was last fetched, unless that work has been set aside. */
async function fetchedTip(repo, { branch }) {
    const tip = await (0,refs_refs/* commitAt */.du)(repo.git, (0,remote/* trackingRef */.lu)(repo, branch));
    if (!tip)
        return null;
    return (await (0,kept_work/* setAsideRefOf */.H8)(repo.git, branch, tip)) ? null : tip;
}
async function leftOutCommitsRemarks(repo, ticket, shown) {
    const copies = [
        { name: `the branch ${ticket.branch}`, tip: ticket.tip },
        { name: `the remote's branch ${ticket.branch}`, tip: await fetchedTip(repo, ticket) },
    ];
    const remarks = [];
    for (const { name, tip } of copies) {
        if (!tip)
            continue;
        if (await (0,history_history/* isAncestor */.QX)(repo.git, tip, shown))
            continue;
        remarks.push({ kind: "warning", message: `The diff lacks commits that were added to ${name} from elsewhere.` });
    }
    return remarks;
}
async function heldWorkRemarks(repo, { id, branch }) {
    const { tips } = await (0,local_state/* readLocalState */.ZE)(repo, { id, branch });
    const ending = tips.local?.lastEnding;
    if (!ending?.isHeld)
        return [];
    const message = `The diff lacks the work of the last run, which was set aside as the commit ${ending.commit.slice(0, 12)}.`;
    return [{ kind: "warning", message }];
}

;// CONCATENATED MODULE: ./src/commands/steer/diff/find-change.ts
// Looks for a ticket's work in this clone, then on the base, and last on the remote.














const REMOTE_LIMIT_MS = 60_000;
/** Throws a `UsageError` that says what became of the ticket, if no work of it can be found. */
async function findChange(project, id, request) {
    const open = await openTickets(project);
    const ticket = ticketWithId(project, id, open);
    if (ticket)
        return changeOfOpenTicket(project, ticket, request);
    const change = await changeWithoutLocalBranch(project, id, request.caller);
    if (change)
        return change;
    throw new errors/* UsageError */.eb(await explainMissingTicket(project, id, open));
}
async function changeWithoutLocalBranch(project, id, caller) {
    const { repo, options } = project;
    const branch = (0,contract_ticket/* ticketBranchName */.gA)(id, options.branchPrefix);
    if (await (0,store_discarded/* readDiscarded */.wt)(repo, branch))
        return null;
    const ticket = { id, branch, record: null, saved: null };
    const lastResult = await lastResultOf(project, id);
    const bases = await basesOf(project, ticket, lastResult?.landedOn);
    const landing = await findLanding(repo, id, bases);
    const fetchedTip = await (0,refs_refs/* commitAt */.du)(repo.git, (0,remote/* trackingRef */.lu)(repo, branch));
    if (landing) {
        // A branch that is left over from before the landing is of no interest, but one with a new round of work is.
        const hasNewWork = fetchedTip ? await (0,read_commits/* hasLaterWork */.AQ)(repo.git, id, fetchedTip, landing.commit) : false;
        if (!hasNewWork)
            return landedChange(repo, landing);
    }
    if (fetchedTip)
        return changeOfRemoteBranch(repo, ticket, fetchedTip, bases, "as it was last fetched");
    if (lastResult && hasChangedNothing(lastResult)) {
        return { range: null, remarks: [{ kind: "notice", message: `${lastResult.id} changed nothing.` }] };
    }
    const held = await changeOfHeldWork(repo, ticket, bases);
    if (held)
        return held;
    const tip = await fetchTip(repo, branch, caller);
    if (!tip)
        return null;
    return changeOfRemoteBranch(repo, ticket, tip, bases, "as it is now");
}
async function lastResultOf({ repo, options }, id) {
    const last = await (0,past_runs/* findLastRunOf */.CB)((0,state_folders/* runsDirOf */.Pu)(options, repo), id);
    return last.kind === "found" ? (0,past_runs/* resultIn */.Do)(last.run, id) : undefined;
}
/** A ticket that succeeds with no commit is one that only reports. */
function hasChangedNothing({ status, commit, reason }) {
    if (status === "succeeded")
        return commit === null;
    return status === "unchanged" || reason?.code === "no-change";
}
async function changeOfRemoteBranch(repo, ticket, tip, bases, when) {
    const from = await forkOf(repo, ticket, tip, bases);
    const message = `This is the remote's branch ${ticket.branch}, ${when}.`;
    return { range: { from, to: tip }, remarks: [{ kind: "notice", message }] };
}
/** A ticket whose only work broke a rule has no branch, since that work was set aside. */
async function changeOfHeldWork(repo, ticket, bases) {
    const heldRefs = await (0,kept_work/* listSetAside */.BC)(repo.git, "held", ticket.branch);
    const commit = await newestOf(repo.git, [...heldRefs.values()]);
    if (!commit)
        return null;
    const from = await forkOf(repo, ticket, commit, bases);
    const message = `This work is on no branch. It was set aside as the commit ${commit.slice(0, 12)}.`;
    return { range: { from, to: commit }, remarks: [{ kind: "notice", message }] };
}
/** Fetches the commits of a branch that this clone has never seen, and returns its tip. No ref changes. */
async function fetchTip(repo, branch, caller) {
    if (!repo.remote)
        return null;
    const signal = AbortSignal.any([caller.signal, AbortSignal.timeout(REMOTE_LIMIT_MS)]);
    try {
        const refs = await (0,remote/* remoteRefs */.dM)(repo, (0,refs_refs/* headRef */.uO)(branch), signal);
        const tip = refs.get((0,refs_refs/* headRef */.uO)(branch)) ?? null;
        if (tip)
            await (0,remote/* fetchCommits */.Bj)(repo, [tip], signal);
        return tip;
    }
    catch (error) {
        caller.signal.throwIfAborted();
        (0,commands_caller/* createWarner */.M)(caller)(`The remote could not be asked for ${branch}: ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    }
}

;// CONCATENATED MODULE: ./src/commands/steer/diff/diff.ts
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












/** Runs `offshoot diff`. It takes no lock and moves no ref, so it is safe beside a run. */
async function diffCommand(query, request, print) {
    const { caller } = request;
    const project = await openOwnProject(request);
    const { repo } = project;
    const { content, remarks } = await makeDiff(project, query, request);
    caller.signal.throwIfAborted();
    if (content.length > 0) {
        const pager = query.terminal ? await diffPager(repo) : null;
        await print({ content, pager, cwd: repo.path });
    }
    // The remarks come last, since a long diff would push them off the screen.
    const warn = (0,commands_caller/* createWarner */.M)(caller);
    for (const { kind, message } of remarks) {
        if (kind === "warning")
            warn(message);
        else
            (0,commands_caller/* showNotice */.A)(caller, message);
    }
}
async function makeDiff({ repo: realRepo, options }, query, request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { id, format, terminal } = query;
        const location = await locatePaths({ repo: realRepo, options }, query.paths);
        const temp = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.vg)((0,state_folders/* scratchDirOf */.R_)(options, realRepo.host)), true);
        const repo = await withTemporaryObjects(realRepo, temp.path);
        const { range, remarks } = await findChange({ repo, options }, id, request);
        if (!range)
            return { content: "", remarks };
        const diff = { ...range, ...location, format, columns: terminal?.columns };
        const content = terminal ? await textForTerminal(repo, diff, temp.path) : await diffOutput(repo, diff, temp.path);
        if (content.length > 0)
            return { content, remarks };
        const where = query.paths.length > 0 ? ` in ${(0,wording/* formatList */.ki)(query.paths)}` : "";
        return { content, remarks: [...remarks, { kind: "notice", message: `${id} changes nothing${where}.` }] };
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
async function textForTerminal(repo, diff, temp) {
    const plain = await diffOutput(repo, diff, temp);
    let colored = plain;
    if (await wantsColor(repo))
        colored = await diffOutput(repo, { ...diff, hasColor: true }, temp);
    return diffForTerminal(plain.toString(), colored.toString());
}
/** As in git, paths start from the folder in which the command is typed. That may be in a ticket's worktree. */
async function locatePaths({ repo, options }, paths) {
    if (paths.length === 0)
        return { folder: "", paths };
    const typedIn = await (0,files/* realPathOf */.dN)((0,external_node_path_.resolve)(repo.host.cwd, options.repo));
    const checkouts = (await (0,registry/* listCheckouts */.C$)(repo)).filter(({ path }) => (0,files/* isWithin */.UO)(path, typedIn));
    const [innermost = repo] = checkouts.sort((a, b) => b.path.length - a.path.length);
    const asRelative = (path) => {
        const absolute = (0,external_node_path_.resolve)(typedIn, path);
        if (!(0,files/* isWithin */.UO)(innermost.path, absolute))
            throw new errors/* UsageError */.eb(`${path} is outside the repository. Check the path.`);
        return (0,external_node_path_.isAbsolute)(path) ? (0,external_node_path_.relative)(typedIn, path) || "." : path;
    };
    return { folder: (0,external_node_path_.relative)(innermost.path, typedIn), paths: paths.map(asRelative) };
}

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/pipeline/found-files.ts
var found_files = __webpack_require__(43268);
// EXTERNAL MODULE: ./src/state/decide/decide.ts + 1 modules
var decide = __webpack_require__(69524);
// EXTERNAL MODULE: ./src/state/store/shown-refs.ts
var shown_refs = __webpack_require__(24633);
// EXTERNAL MODULE: ./src/state/store/stop-refs.ts
var stop_refs = __webpack_require__(96282);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/workspace/transcripts.ts
var transcripts = __webpack_require__(52142);
// EXTERNAL MODULE: ./src/worktree/cleanup/cleanup.ts + 1 modules
var cleanup_cleanup = __webpack_require__(73271);
// EXTERNAL MODULE: ./src/commands/recover.ts
var recover = __webpack_require__(86186);
// EXTERNAL MODULE: ./src/branch/open.ts + 7 modules
var branch_open = __webpack_require__(25777);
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
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(84649);
;// CONCATENATED MODULE: ./src/commands/steer/with-branch.ts
// The commands `shell` and `discard` open a ticket's worktree without starting a run.
var with_branch_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var with_branch_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
















/** Locks the ticket, opens its branch and worktree, and keeps them open while `use` runs. */
async function withBranch(reopened, use) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, found, caller } = reopened;
        const _clone = with_branch_addDisposableResource(env_1, await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* createWarner */.M)(caller)), true);
        const claim = with_branch_addDisposableResource(env_1, await (0,claims/* claimBranch */.Vv)(repo, found.branch), true);
        if (!claim)
            throw await ticketInUseError(reopened, found);
        const runtime = with_branch_addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)(await (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo), repo), true);
        await (0,system_scratch/* deleteAbandonedTempFolders */.Fi)(runtime.scratch, process_tree/* killOrphansOf */.Lp);
        const show = (0,recorder/* createEventRecorder */.Dn)(runtime.secrets, caller.show);
        const reporter = new report_reporter/* Reporter */.a((event) => {
            if (event.type !== "step" || event.step === "setup")
                show({ ...event, ticket: found.id });
        });
        let { saved } = found;
        if (!saved)
            saved = await rebuildSavedTicket(reopened, runtime);
        let { base } = saved.spec;
        if (base.ref)
            base = (await (0,git_base/* findBase */.lN)(repo, base.ref)) ?? base;
        const memory = new sandbox_memory/* MemoryLimit */.t(options.maxMemory);
        const branch = with_branch_addDisposableResource(env_1, await (0,branch_open/* openBranch */.D)({ ...saved, spec: { ...saved.spec, base } }, runtime, { reporter, memory }), true);
        return await use(branch);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = with_branch_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Offshoot's first release did not save a ticket's text and options. This rebuilds them from today's settings. */
async function rebuildSavedTicket(reopened, runtime) {
    const { repo, options, found } = reopened;
    const ticket = await readTicketAgain(reopened);
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const destination = { ...(0,local_state/* unstackedPosition */.K_)(repo, base), branch: found.branch, target: (0,contract_target/* targetOf */.$r)("commit", ticket) };
    const run = { id: "", runtime, ticketFiles: [], signing: null, savedOptions: undefined, defaultVerify: null };
    return {
        spec: (0,spec/* specFromOptions */.eC)(ticket, destination, run),
        request: { kind: "run", isAsked: true, fresh: false },
        published: { tip: null, pull: null },
        revertedBy: null,
    };
}

;// CONCATENATED MODULE: ./src/commands/steer/discard.ts






















/** Runs `offshoot discard`, which sets a ticket's work aside and removes its worktree and its local branch. */
async function discardCommand(id, request) {
    const reopened = await reopen(id, request, { needsOption: () => false });
    const options = await dropUnsetVariables(reopened);
    return withBranch({ ...reopened, options }, (branch) => discard(branch, reopened));
}
async function discard(branch, { repo, options, found, caller }) {
    const { id, branch: branchName } = found;
    const { reporter, runtime } = branch;
    // Uncommitted edits that break a rule, as by holding a secret, are not committed. They go to a git bundle here.
    const reportDir = (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, repo.host, repo.commonDir), "bundles");
    await (0,promises_.mkdir)(reportDir, { recursive: true });
    await (0,found_files/* recoverFiles */.O9)((0,recover/* contextWithoutAgent */.zB)(branch, { github: null, reportDir }), { isStartedByHand: true });
    const cleanup = { branch: branchName, path: branch.workspace.worktree.path, discards: true };
    const trial = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...cleanup, dryRun: true });
    if (!trial.removed)
        throw new errors/* UsageError */.eb(`${id} was not discarded. ${trial.reason} Fix that, and try again.`);
    const fetched = await fetchCheckpoint(branch, caller.signal);
    const state = await (0,local_state/* readLocalState */.ZE)(repo, { id, branch: branchName, readsRemote: true, readsInProgress: true });
    const plan = (0,decide/* decide */.L)({ kind: "discard" }, state);
    const commit = plan.local ?? branch.position.tip;
    const ref = await (0,kept_work/* setAside */.Fi)(repo.git, branchName, commit);
    await (0,store_discarded/* writeDiscarded */.n4)(repo, { ref, saved: (0,saved_ticket/* maskSavedTicket */.EP)(branch.saved, runtime.secrets) });
    await discardCheckpoint(branch, plan.inProgress, fetched, caller.signal);
    const { removed, reason } = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { ...cleanup, warn: (message) => reporter.warn(message) });
    if (!removed)
        throw new Error(`${id} was not discarded. ${reason}`);
    await (0,transcripts/* pruneTranscripts */.c)(options, repo);
    await forgetStops(branch);
    if (plan.remote)
        await discardRemoteTip(branch, plan.remote, caller.signal);
    await discardShownFiles(branch, caller.signal);
    const { warnings } = reporter.collected;
    const restore = restoreCommand(branchName, ref);
    return { version: result/* RESULT_VERSION */.Rr, id, branch: branchName, commit, ref, restore, warnings };
}
/** Deletes the record of the ticket's questions and failures, so that a backlog starts the ticket again. */
async function forgetStops({ repo, spec, reporter }) {
    const answer = await (0,stop_refs/* writeStopRef */.PB)(repo, spec.branch, null, { push: spec.push }).catch(remote/* refusalFrom */.NR);
    if (answer.kind === "accepted")
        return;
    reporter.warn(`${(0,stop_refs/* stopRef */.o8)(spec.branch)} stays on the remote, so a backlog may skip this ticket until you run it by name. ${answer.cause}`);
}
/** Deletes from the remote what `show` pushed for the ticket's pull request. */
async function discardShownFiles({ repo, spec, reporter }, signal) {
    if (!spec.show || !spec.push)
        return;
    const answer = await (0,shown_refs/* shownRefsOf */.t_)(repo, spec.branch, signal)
        .then((refs) => (0,shown_refs/* deleteShownRefs */.JE)(repo, refs, signal))
        .catch(remote/* refusalFrom */.NR);
    if (answer.kind === "accepted")
        return;
    reporter.warn(`The files that \`show\` pushed stay on the remote, until \`offshoot sweep --push\` finds them expired. ${describeCause(answer.cause, signal)}`);
}
/**
 * Records under `refs/offshoot/` that the commit on the remote's branch was discarded, so that no run resumes from it.
 * The remote's branch is not deleted.
 */
async function discardRemoteTip({ repo, spec, reporter }, tip, signal) {
    const { branch } = spec;
    await (0,kept_work/* setAside */.Fi)(repo.git, branch, tip);
    reporter.warn(`${branch} is still on the remote, with any pull request. Delete that branch and close its pull request yourself.`);
    // Nothing is written to the remote for a ticket that ran with `push` off.
    if (!spec.push)
        return;
    const answer = await (0,kept_work/* setAsideOnRemote */.GZ)(repo, branch, tip, signal).catch(remote/* refusalFrom */.NR);
    if (answer.kind === "accepted")
        return;
    reporter.warn(`The work could not be marked as discarded on the remote. Until you delete ${branch} there, a run in another clone would go on from the discarded work. ${describeCause(answer.cause, signal)}`);
}
/**
 * Returns why the remote could not be updated. After Ctrl-C the usual error says to run the command again, which would
 * mislead, because the ticket is already discarded.
 */
function describeCause(error, signal) {
    if (signal.aborted)
        return "The command was stopped before the remote answered.";
    return error;
}
/**
 * Fetches the remote's checkpoints. A run may have been killed after it pushed one, and before it recorded that here.
 */
async function fetchCheckpoint({ repo, spec }, signal) {
    if (!spec.push) {
        const knownCheckpoint = await (0,wip/* wipOf */.ss)(repo.git, spec.branch);
        if (knownCheckpoint === null)
            return { kind: "not-needed" };
    }
    if (!repo.remote)
        return { kind: "not-needed" };
    try {
        await (0,wip/* fetchWip */.$R)(repo, signal);
        return { kind: "fetched" };
    }
    catch (error) {
        return { kind: "failed", cause: (0,errors/* messageOf */.bD)(error) };
    }
}
/** Sets aside the ticket's checkpoint on the remote. Otherwise a run in any clone would resume from it. */
async function discardCheckpoint({ repo, spec, reporter }, tip, fetched, signal) {
    const { branch } = spec;
    if (fetched.kind === "not-needed")
        return;
    // Recording the commit as discarded in this clone stops its runs from resuming that work, even if the remote cannot
    // be reached.
    if (tip)
        await (0,kept_work/* setAside */.Fi)(repo.git, branch, tip);
    let answer;
    if (fetched.kind === "failed")
        answer = { kind: "refused", cause: fetched.cause };
    else
        answer = await (0,wip/* deleteWip */.uz)(repo, branch).catch(remote/* refusalFrom */.NR);
    if (answer.kind === "accepted")
        return;
    const advice = tip ? "`offshoot sweep --push` removes it" : "Run the ticket with `--fresh` to set it aside";
    reporter.warn(`The remote may still have discarded work at ${(0,wip/* wipRef */.Md)(branch)}, which a run in another clone would go on from. ${advice}. ${describeCause(answer.cause, signal)}`);
}
/**
 * Removes the variables that are not set now from `secrets` and `env`, because `discard` runs none of the project's
 * commands. A secret is still required if there are uncommitted edits, which have to be searched for its value.
 */
async function dropUnsetVariables({ options, repo, found }) {
    const isSet = (name) => repo.host.userEnv[name] !== undefined;
    const unsetSecrets = options.secrets.filter((name) => !isSet(name));
    if (unsetSecrets.length > 0) {
        const trial = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { branch: found.branch, path: found.record?.path ?? null, dryRun: true });
        if (trial.code === "dirty") {
            throw new errors/* UsageError */.eb(`${found.id} has unsaved edits, which may hold the value of ${(0,wording/* formatList */.ki)(unsetSecrets)}. Set each of those variables, so that Offshoot can search the edits for its value.`);
        }
    }
    // Variables in `env` that are set are kept, because the edits are also searched for any of their values that looks
    // like a credential.
    return { ...options, env: options.env.filter(isSet), secrets: options.secrets.filter(isSet) };
}

// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/time-limit.ts

const FIRST_ANSWER_MS = 4000;
const CALL_LIMIT_MS = 20_000;
/**
 * Returns a client for a command that a person is waiting for. It throws within seconds if GitHub does not answer, and
 * its reads give up soon, where those of a run would wait for minutes until a rate limit is reset.
 */
async function withTimeLimits(github, stop) {
    const within = (limitMs, call) => {
        return { ...call, signal: AbortSignal.any([stop, AbortSignal.timeout(limitMs)]) };
    };
    await github.send(within(FIRST_ANSWER_MS, { route: "GET ~", needs: "contents: read" }), schemas/* unknown */.L5J());
    const limited = Object.create(github);
    limited.send = (call, schema) => github.send(within(CALL_LIMIT_MS, call), schema);
    limited.list = (call, schema, key) => github.list(within(CALL_LIMIT_MS, call), schema, key);
    return limited;
}

;// CONCATENATED MODULE: ./src/state/overview/facts.ts
// What `offshoot list` knows about a ticket, apart from its worktree and its runs in this clone.

const facts_REMOTE_LIMIT_MS = 20_000;
function onlineSources(sources, github) {
    const { signal, warn } = sources;
    const warnedOf = new Set();
    return {
        ...sources,
        github,
        remoteLimit: () => AbortSignal.any([signal, AbortSignal.timeout(facts_REMOTE_LIMIT_MS)]),
        ifUnreadable: (consequence, fallback) => (error) => {
            signal.throwIfAborted();
            if (!warnedOf.has(consequence))
                warn(`${consequence} ${(0,errors/* messageOf */.bD)(error)}`);
            warnedOf.add(consequence);
            return fallback;
        },
    };
}
function blankFacts(id, branch, title = "") {
    return { id, branch, title, stop: null, isAnswered: false, pull: null, issue: null, fileUrl: null };
}

// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/state/github/needs-person-label.ts
var needs_person_label = __webpack_require__(55087);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/github/stop-marker.ts
var stop_marker = __webpack_require__(80828);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls_pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/state/read/repair-need.ts
var repair_need = __webpack_require__(30418);
;// CONCATENATED MODULE: ./src/state/overview/pulls.ts
// Reads Offshoot's open pull requests, and what keeps each from being merged. Conflicts and unfinished work are read
// from git, which needs one fetch for all of them and no request to GitHub's API.









const NO_CONFLICTS = "This list does not show which pull requests conflict with their base.";
async function readOpenPulls(sources) {
    const { github, ifUnreadable } = sources;
    const pulls = [];
    for (const listed of await (0,pulls_pulls/* listOpenPulls */.jg)(github)) {
        const pull = await (0,pull_state/* stateOfPull */.wd)(github, listed);
        if (pull.own)
            pulls.push(pull);
    }
    if (pulls.length === 0)
        return { pulls, bases: null };
    const bases = await fetchHeadsAndBases(pulls, sources).catch(ifUnreadable(NO_CONFLICTS, null));
    return { pulls, bases };
}
async function fetchHeadsAndBases(pulls, sources) {
    const { repo, remoteLimit } = sources;
    if (await (0,remote/* isShallow */.fE)(repo))
        throw new Error("This clone is shallow. Run `git fetch --unshallow` to see that.");
    // The base commit in GitHub's answer is the one from the pull request's last push, so the remote is asked.
    const tips = await (0,remote/* remoteRefs */.dM)(repo, (0,refs_refs/* headRef */.uO)("*"), remoteLimit());
    const bases = pulls.flatMap(({ baseBranch }) => tips.get((0,refs_refs/* headRef */.uO)(baseBranch)) ?? []);
    const heads = pulls.map(({ head }) => head);
    await (0,remote/* fetchCommits */.Bj)(repo, [...heads, ...bases], remoteLimit());
    return tips;
}
/** Describes a pull request without looking for its problems. `tip` is that of the ticket's branch in this clone. */
async function basicPullFacts(repo, pull, tip) {
    const localTip = await compareWithHead(repo, pull, tip);
    const noProblems = { unfinished: null, closedBelow: null, hasConflict: false, failingChecks: [] };
    return { ...pull, ...noProblems, localTip, committedAt: null };
}
async function compareWithHead({ git }, { head, own }, tip) {
    if (tip === null)
        return "other";
    if (tip === head)
        return "same";
    if (tip === own?.shown?.commit)
        return "behind";
    if (!(await (0,refs_refs/* commitAt */.du)(git, head)))
        return "other";
    const isBehind = await (0,history_history/* isAncestor */.QX)(git, tip, head);
    return isBehind ? "behind" : "other";
}
/** Adds an open pull request's first problem. CI comes last, because it takes requests for each pull request. */
async function withProblems(pull, open, sources) {
    const { repo, github, ifUnreadable } = sources;
    const { head, own, baseBranch } = pull;
    const base = open.bases?.get((0,refs_refs/* headRef */.uO)(baseBranch));
    const facts = { ...pull };
    if (base)
        facts.committedAt = await timeOfCommit(repo, head);
    facts.closedBelow = await readClosedBelow(pull, open, sources);
    facts.unfinished = await readUnfinished(repo, pull, base !== undefined);
    if (facts.closedBelow || facts.unfinished)
        return facts;
    if (base) {
        const commits = { id: own?.ticket ?? "", head, base };
        facts.hasConflict = await (0,repair_need/* conflictsWith */.ao)(repo, commits).catch(ifUnreadable(NO_CONFLICTS, false));
        if (facts.hasConflict)
            return facts;
    }
    const onError = ifUnreadable("This list may not show which pull requests fail CI.", []);
    facts.failingChecks = await (0,repair_need/* checksFailingOnlyOnHead */.XN)(github, head, [base ?? pull.raw.base.sha]).catch(onError);
    return facts;
}
async function timeOfCommit({ git }, commit) {
    const date = await git.run(["log", "-1", "--format=%cI", commit, "--"]);
    return new Date(date).toISOString();
}
async function readClosedBelow(pull, open, sources) {
    const { own, baseBranch, raw } = pull;
    const stack = own?.stack;
    if (!stack || baseBranch === stack.root)
        return null;
    if (open.pulls.some((other) => other.raw.head.ref === baseBranch))
        return null;
    const onError = sources.ifUnreadable("This list may not show which stacks have a closed pull request.", null);
    return (0,stacks/* findClosedBelow */.fA)(sources.github, raw, { stack, baseBranch, isBelowMerged: false }).catch(onError);
}
async function readUnfinished({ git }, { head, own }, hasHead) {
    const ending = hasHead ? await (0,read_commits/* endingAt */.hR)(git, head) : null;
    if (ending?.kind === "unfinished") {
        return { code: ending.code, detail: (0,state_history/* shortCause */.mU)({ code: ending.code, message: ending.body }) };
    }
    // A person's commit on top of a checkpoint has not been checked, so the work is still unfinished.
    const isUnfinished = own?.shown ? !own.shown.isFinished : own?.heldAsDraft;
    if (ending || !isUnfinished)
        return null;
    return { code: "incomplete", detail: "Its work is not finished." };
}

;// CONCATENATED MODULE: ./src/state/overview/online.ts
// Joins this clone's tickets with Offshoot's open pull requests, the issues that need a person and the stop records.









const TICKETS_AT_ONCE = 8;
const NO_OPEN_PULLS = { pulls: [], bases: null };
async function readOnline(local, localRecords, sources) {
    const { repo, github, branchPrefix, ifUnreadable, remoteLimit } = sources;
    const leavesOut = (what) => `This list leaves out ${what}.`;
    const [open, issues, remoteRecords] = await Promise.all([
        readOpenPulls(sources).catch(ifUnreadable(leavesOut("the open pull requests"), NO_OPEN_PULLS)),
        (0,github_issues/* labelledIssues */.k0)(github, [needs_person_label/* NEEDS_PERSON_LABEL */.l], "open").catch(ifUnreadable(leavesOut("the labelled issues"), [])),
        (0,stop_refs/* remoteStopRecords */.$I)(repo, remoteLimit()).catch(ifUnreadable(leavesOut("tickets that stopped elsewhere"), [])),
    ]);
    const found = joinByBranch({ local, localRecords, remoteRecords, pulls: open.pulls });
    for (const labelledIssue of issues)
        addIssue(found, labelledIssue, branchPrefix);
    const tickets = [];
    for (let start = 0; start < found.length; start += TICKETS_AT_ONCE) {
        const batch = found.slice(start, start + TICKETS_AT_ONCE);
        tickets.push(...(await Promise.all(batch.map((ticket) => readFacts(ticket, open, sources)))));
    }
    return tickets;
}
function joinByBranch(lists) {
    const found = new Map();
    const add = (id, branch, issueNumber, more) => {
        const earlier = found.get(branch);
        found.set(branch, { id, branch, ...earlier, ...more, issueNumber: earlier?.issueNumber ?? issueNumber });
    };
    for (const local of lists.local) {
        add(local.id, local.branch, local.saved?.spec.ticket.github?.issue?.number, { local });
    }
    for (const openPull of lists.pulls) {
        const { own, raw } = openPull;
        if (own)
            add(own.ticket, raw.head.ref, own.issue?.number, { openPull });
    }
    for (const record of lists.remoteRecords) {
        if (record.last || found.has(record.branch))
            add(record.ticket, record.branch, record.issue, { remoteRecord: record });
    }
    for (const record of lists.localRecords) {
        if (record.last)
            add(record.ticket, record.branch, record.issue, { localRecord: record });
    }
    return [...found.values()];
}
function addIssue(found, labelledIssue, branchPrefix) {
    const id = (0,contract_ticket/* issueId */.fR)(labelledIssue.number);
    const branch = (0,contract_ticket/* ticketBranchName */.gA)(id, branchPrefix);
    const known = found.filter((ticket) => ticket.issueNumber === labelledIssue.number || ticket.branch === branch);
    for (const ticket of known)
        ticket.labelledIssue = labelledIssue;
    if (known.length === 0)
        found.push({ id, branch, labelledIssue });
}
async function readFacts(found, open, sources) {
    const { id, branch, local, openPull, labelledIssue } = found;
    const onError = sources.ifUnreadable("This list may show tickets whose issue or pull request is closed.", null);
    const stop = await readStop(found, sources);
    let pull;
    if (openPull) {
        const basics = await basicPullFacts(sources.repo, openPull, local?.tip ?? null);
        pull = await withProblems(basics, open, sources);
    }
    else {
        pull = await readEndedPull(found, stop, sources).catch(onError);
    }
    // Finished work in an open pull request waits for a merge whatever its issue says, so the request is saved.
    const hasStopped = Boolean(stop?.last || pull?.unfinished || (!pull && (local || found.localRecord)));
    let issue = labelledIssue ?? null;
    if (!issue && hasStopped && found.issueNumber !== undefined) {
        issue = await (0,github_issues/* findIssue */.Ry)(sources.github, found.issueNumber).catch(onError);
    }
    const facts = { ...blankFacts(id, branch, issue?.title ?? openPull?.raw.title), stop, pull };
    if (issue) {
        const { number, html_url: url, state } = issue;
        facts.issue = { number, url, isClosed: state === "closed", needsPerson: issue === labelledIssue };
    }
    if (stop?.file)
        facts.fileUrl = `${sources.github.repoId.url}/blob/HEAD/${(0,repo_id/* encodeUrlPath */.xn)(stop.file)}`;
    return { ...facts, isAnswered: await readIsAnswered(facts, issue, sources) };
}
async function readIsAnswered({ stop, pull }, issue, sources) {
    const hasEnded = issue?.state === "closed" || (pull !== null && pull.status !== "open");
    if (!stop?.last || hasEnded)
        return false;
    const onError = sources.ifUnreadable("This list may show questions that have been answered.", false);
    return sources.hasAnswer(sources.github, { stop, issue, openPull: pull?.number ?? null }).catch(onError);
}
/** This clone's record comes last, since it may be a copy of one that a run elsewhere has since deleted. */
async function readStop(found, { github, ifUnreadable }) {
    const { id, remoteRecord, localRecord = null, labelledIssue, openPull } = found;
    if (remoteRecord)
        return remoteRecord;
    // A run that opens a pull request pushes its record too.
    if (openPull)
        return null;
    if (!labelledIssue)
        return localRecord;
    const onError = ifUnreadable("This list may not say why an issue needs a person.", null);
    const marker = await (0,stop_marker/* readStopMarker */.N)({ github, number: labelledIssue.number, ticket: id }).catch(onError);
    return marker ?? localRecord;
}
/** Reads the branch's closed or merged pull request, unless the ticket has been taken up again since. */
async function readEndedPull(found, stop, sources) {
    const { branch, local } = found;
    const mayHavePull = local?.saved?.spec.push ?? Boolean(local || stop?.last);
    if (!mayHavePull)
        return null;
    const pull = await (0,pull_state/* readPullOfBranch */.h5)(sources.github, branch);
    if (!pull || pull.status === "open")
        return null;
    if (stop && isLaterThan(stop, pull))
        return null;
    return basicPullFacts(sources.repo, pull, local?.tip ?? null);
}
/** Whether a run wrote the record after the pull request had ended. */
function isLaterThan(stop, { number, own }) {
    if (stop.retriedPull === number || stop.reopened > (own?.issue?.reopened ?? 0))
        return true;
    if (own?.textVersion)
        return own.textVersion.task !== stop.textVersion.task;
    return own?.text !== stop.textHash;
}

;// CONCATENATED MODULE: ./src/state/overview/overview.ts
// Gathers every ticket that may be waiting, from this clone, the remote and GitHub. It takes no lock and moves no ref.











/** Returns one entry for each branch, in the order of their names. Every local ticket has one. */
async function readOverview(local, sources) {
    const { repo } = sources;
    const records = (await (0,stop_refs/* allStopRecords */.Gh)(repo.git)).filter(({ isCount }) => !isCount);
    const github = await overview_connect(sources);
    let tickets = readOffline(local, records);
    if (github)
        tickets = await readOnline(local, records, onlineSources(sources, github));
    const open = [];
    for (const ticket of await withoutEndedRecords(repo, tickets))
        open.push(await withAnswerInFile(ticket, sources));
    return open.sort((a, b) => (a.branch < b.branch ? -1 : 1));
}
async function withAnswerInFile(ticket, { repo, hasEditedFile }) {
    if (!ticket.stop?.last || ticket.isAnswered)
        return ticket;
    return { ...ticket, isAnswered: await hasEditedFile(repo.path, ticket.stop) };
}
async function overview_connect({ repo, signal, warn }) {
    try {
        const github = await (0,connect/* connectIfPossible */.X)(repo, signal);
        if (!github)
            return null;
        return await withTimeLimits(github, signal);
    }
    catch (error) {
        signal.throwIfAborted();
        warn(`This list shows only what this clone knows. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    }
}
function readOffline(local, records) {
    const tickets = new Map();
    for (const stop of records)
        tickets.set(stop.branch, { ...blankFacts(stop.ticket, stop.branch), stop });
    for (const { id, branch, title } of local) {
        const stop = tickets.get(branch)?.stop ?? null;
        tickets.set(branch, { ...blankFacts(id, branch, title), stop });
    }
    return [...tickets.values()];
}
/** Drops the stop records of tickets that have landed or whose file is deleted. They exist until the next `sweep`. */
async function withoutEndedRecords(repo, tickets) {
    if (!tickets.some(({ stop }) => stop?.last))
        return tickets;
    const head = await (0,refs_refs/* commitAt */.du)(repo.git, "HEAD");
    if (!head)
        return tickets;
    const landed = await (0,read_landed/* landedIn */.E2)(repo.git, head);
    const hasEnded = async (stop) => {
        const landing = landed.find(stop.ticket, stop.origin);
        if (landing && landing.reopened >= stop.reopened)
            return true;
        return isFileDeleted(repo, stop, head);
    };
    const result = [];
    for (const ticket of tickets) {
        const { stop, pull } = ticket;
        const mayHaveEnded = stop?.last && pull?.status !== "open";
        const isEnded = mayHaveEnded ? await hasEnded(stop) : false;
        result.push(isEnded ? { ...ticket, stop: null } : ticket);
    }
    return result;
}
/** A checkout that is behind the record's base lacks the file only because it has not been pulled yet. */
async function isFileDeleted({ path, git }, { file, startedFrom }, head) {
    if (file === undefined)
        return false;
    if (await (0,files/* entryAt */._f)((0,external_node_path_.join)(path, file)))
        return false;
    const base = await (0,refs_refs/* commitAt */.du)(git, startedFrom.base);
    if (!base)
        return false;
    return (0,history_history/* isAncestor */.QX)(git, base, head);
}

// EXTERNAL MODULE: ./src/contract/text/text-version.ts
var text_version = __webpack_require__(67476);
// EXTERNAL MODULE: ./src/pipeline/people/discussion.ts
var discussion = __webpack_require__(46898);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 10 modules
var sources = __webpack_require__(24223);
;// CONCATENATED MODULE: ./src/commands/steer/answers.ts
// Finds out for `offshoot list` whether a person has answered a ticket that stopped.





async function hasAnswer(github, { stop, issue, openPull }) {
    if (openPull !== null) {
        const { hashes } = await (0,discussion/* readDiscussion */.vn)(github, openPull);
        if ((0,text_version/* hasNewComment */.S)(stop.pullComments, hashes))
            return true;
    }
    if (!issue)
        return false;
    // This module is loaded only now, since it brings in a Markdown parser.
    const { hasApprovedNews } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973), __webpack_require__.e(5516), __webpack_require__.e(9833)]).then(__webpack_require__.bind(__webpack_require__, 5516));
    return hasApprovedNews(github, issue, stop.textVersion);
}
/** Whether the ticket's file in this checkout has another text than the one that the ticket stopped with. */
async function hasEditedFile(repoPath, { ticket: id, file, textVersion }) {
    if (file === undefined)
        return false;
    // A file that is missing or broken answers nothing, and the next run says what is wrong with it.
    const tickets = await (0,sources/* readTicketsInFile */.Lk)(file, repoPath).catch((error) => {
        if (error instanceof errors/* UsageError */.eb)
            return [];
        throw error;
    });
    const ticket = tickets.find((each) => (0,contract_ticket/* normalizeTicketId */.Hn)(each.id) === (0,contract_ticket/* normalizeTicketId */.Hn)(id));
    if (!ticket || "problem" in ticket)
        return false;
    return (0,contract_ticket/* textHash */._t)(ticket) !== textVersion.task;
}

// EXTERNAL MODULE: ./src/state/github/repairs.ts
var repairs = __webpack_require__(92691);
;// CONCATENATED MODULE: ./src/commands/steer/list-rows.ts
// Works out what a ticket waits for, from its pull request, its issue and its stop record.





/** In these states, this clone has a command at work or files that GitHub knows nothing about. */
const ONLY_KNOWN_HERE = ["running", "in-shell", "killed", "edited"];
const ANSWERED = { state: "answered", waitsFor: "the next run: a person has answered" };
/** Builds the row of a ticket that has no worktree or branch in this clone. Returns null if it waits for nothing. */
function rowOfRemoteTicket(facts, context) {
    const { id, title, branch, pull, issue } = facts;
    const hasEnded = pull ? pull.status !== "open" : issue?.isClosed;
    if (hasEnded)
        return null;
    const wait = pull ? waitOfOpenPull(pull, facts, context) : waitOfStop(facts, context);
    if (!wait)
        return null;
    return {
        id,
        title,
        ...wait,
        next: nextStep(facts, context),
        branch,
        url: urlOf(facts),
        worktreePath: null,
        pullRequest: pullRequestOf(pull),
        updatedAt: pull?.committedAt ?? null,
        costUsd: pull?.own?.costUsd ?? null,
        diffSize: null,
    };
}
/** Corrects the row of a ticket in this clone by what GitHub says. */
function correctedRow(local, facts, context) {
    const { pull, issue } = facts;
    const row = { ...local, url: local.url ?? issue?.url ?? null };
    if (pull?.status === "open")
        Object.assign(row, { url: pull.url, pullRequest: pullRequestOf(pull) });
    if (ONLY_KNOWN_HERE.includes(row.state) || row.state === "merged")
        return row;
    if (isAnsweredElsewhere(row, facts))
        return { ...row, ...ANSWERED, next: nextStep(facts, context) };
    const discard = (0,next_command/* ticketCommand */.qr)("discard", row.id, context.repoFlag);
    if (!pull || !hasLocalWork(pull, local)) {
        if (!issue?.isClosed || row.state === "done")
            return row;
        return { ...row, state: "done", waitsFor: `nothing: its issue #${issue.number} is closed`, next: discard };
    }
    const linked = { ...row, url: pull.url, pullRequest: pullRequestOf(pull) };
    if (pull.status === "merged") {
        const next = `offshoot sweep${context.repoFlag}`;
        return { ...linked, state: "merged", waitsFor: `\`sweep\`: #${pull.number} is merged`, next };
    }
    if (pull.status === "closed") {
        const waitsFor = `nothing: #${pull.number} was closed without being merged`;
        return { ...linked, state: "declined", waitsFor, next: discard };
    }
    // If the ticket stopped here, at the pull request's head, this clone knows best how to go on with it.
    const hasStoppedHere = row.state !== "checked" && pull.localTip === "same";
    if (hasStoppedHere && !pull.closedBelow && !issue?.isClosed)
        return linked;
    return { ...linked, ...waitOfOpenPull(pull, facts, context), next: nextStep(facts, context) };
}
/** Whether the ticket still stands here where it stopped, and a person has since answered on GitHub or in its file. */
function isAnsweredElsewhere({ state }, { isAnswered, stop, pull }) {
    return isAnswered && state === stop?.last?.code && !pull?.closedBelow;
}
/** Whether the pull request has all the work of the ticket's branch in this clone. */
function hasLocalWork(pull, { state, pullRequest }) {
    if (pull.localTip !== "other")
        return true;
    // The head of a pull request that has ended may not be in this clone, so it cannot always be compared.
    return pull.status !== "open" && state === "checked" && pullRequest?.number === pull.number;
}
function waitOfOpenPull(pull, facts, context) {
    const { number, own, head, closedBelow, unfinished } = pull;
    const { issue, stop } = facts;
    if (issue?.isClosed) {
        return { state: "done", waitsFor: `nothing: its issue #${issue.number} is closed, though #${number} is open` };
    }
    if (closedBelow)
        return forPerson(`#${number} is stacked on #${closedBelow}, which was closed without being merged`);
    const stopped = waitOfRecord(facts, context);
    if (stopped && (unfinished || issue?.needsPerson || stop?.last?.kind === "question"))
        return stopped;
    if (unfinished?.code === "needs-input")
        return forAnswer(unfinished.detail);
    const isGivenUp = own !== null && (0,repairs/* isLeftToPerson */.E5)(own, head);
    const problem = problemOf(pull);
    if (!problem) {
        if (isGivenUp)
            return forPerson(`Offshoot could not repair #${number}`);
        return { state: "checked", waitsFor: `the review and merge of #${number}` };
    }
    const hasRepairLeft = unfinished !== null || (own !== null && !(0,repairs/* findRepairLimit */.Ch)(own, head, context.repairs));
    if (isGivenUp || !hasRepairLeft || issue?.needsPerson)
        return forPerson(problem.cause);
    return { state: problem.state, waitsFor: `a repair: ${problem.cause}` };
}
function problemOf(pull) {
    const { number, unfinished, hasConflict, baseBranch, failingChecks } = pull;
    if (unfinished)
        return { state: stateOfCheckpoint(unfinished.code), cause: unfinished.detail };
    if (hasConflict)
        return { state: "conflict", cause: `#${number} conflicts with ${baseBranch}` };
    if (failingChecks.length > 0)
        return { state: "ci-failed", cause: `#${number} fails ${(0,wording/* formatList */.ki)(failingChecks)}` };
    return null;
}
/** A checkpoint may have a code that is no reason to stop, such as that of a merge of the base. */
function stateOfCheckpoint(code) {
    return Object.hasOwn(result/* STATUS_OF_REASON */.GF, code) || code === "killed" ? code : "incomplete";
}
function waitOfStop(facts, context) {
    const wait = waitOfRecord(facts, context);
    if (wait || !facts.issue?.needsPerson)
        return wait;
    return forPerson("the comments on its issue say why");
}
function waitOfRecord({ stop, issue, isAnswered }, { repairs }) {
    if (!stop?.last)
        return null;
    if (isAnswered)
        return ANSWERED;
    const { kind, code, detail } = stop.last;
    if (kind === "question")
        return forAnswer(detail);
    if (kind === "unchanged")
        return { state: code, waitsFor: `you: the agent found nothing to change: ${detail}` };
    const hasRunLeft = kind === "failure" && stop.failedRuns <= repairs && !issue?.needsPerson;
    return { state: code, waitsFor: `${hasRunLeft ? "a repair" : "you"}: ${detail}` };
}
function forAnswer(question) {
    return { state: "needs-input", waitsFor: `your answer: ${question}` };
}
function forPerson(cause) {
    return { state: "needs-person", waitsFor: `you: ${cause}` };
}
function nextStep({ pull, issue, stop }, { repoPath }) {
    if (pull?.failingChecks.length)
        return `gh pr checks ${(0,wording/* shellQuote */.ZL)(pull.url)}`;
    if (pull)
        return (0,next_command/* viewCommand */.$9)(pull);
    if (issue)
        return `gh issue view --web ${(0,wording/* shellQuote */.ZL)(issue.url)}`;
    if (stop?.issue !== undefined)
        return `gh issue view --web ${stop.issue}`;
    // A backlog goes on with a file's ticket when its text has changed.
    if (stop?.file)
        return `\${EDITOR:-vi} ${(0,wording/* shellQuote */.ZL)((0,external_node_path_.join)(repoPath, stop.file))}`;
    return null;
}
function urlOf({ pull, issue, fileUrl }) {
    return pull?.url ?? issue?.url ?? fileUrl;
}
function pullRequestOf(pull) {
    return pull && { number: pull.number, url: pull.url, draft: pull.draft };
}

;// CONCATENATED MODULE: ./src/state/decide/plan.ts
/** Builds the policy for a command that has only a ticket's id, and wants to know what naming that ticket would do. */
function policyForAskedRun(ticket, target) {
    const version = { task: ticket.textHash, comments: [] };
    return {
        ticket,
        target,
        push: false,
        stacks: false,
        followsBase: false,
        needsOutput: false,
        repairs: 0,
        maxOpen: 0,
        declinedBelow: null,
        text: { version, issueDigest: null, reopened: 0, feedback: 0, unapprovedBy: [], hasUnapprovedEdit: false },
        advice: { howToAnswer: "", howToAsk: "", triggerPhrase: "" },
    };
}

// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
;// CONCATENATED MODULE: ./src/commands/steer/waiting.ts
// Works out the state that `offshoot list` shows for a ticket, and what the ticket is waiting for.









const WAITS_FOR_RUN = { state: "killed", waitsFor: "a run to go on" };
/**
 * A ticket that stopped with one of these codes could not commit its files. Uncommitted edits in its worktree are then
 * the agent's, and not a person's.
 */
const UNCOMMITTABLE = ["nested-repository", "unreadable-file"];
/** Works out what a ticket is waiting for: a command that is using it, uncommitted edits, or its last commit. */
async function findWaitingState({ repo }, ticket, state, history) {
    const { branch, record } = ticket;
    const { lastResult, lastRunState } = history;
    if (await (0,claims/* isClaimed */.gg)(repo, branch)) {
        if (lastRunState === "running")
            return { state: "running", waitsFor: "its run to end" };
        return { state: "in-shell", waitsFor: "its shell to end" };
    }
    // No command is using the worktree, so if it is still marked as in use, a command was killed. If the last run
    // finished, that was only `offshoot shell`, and no run needs to be resumed.
    if (record && record.state !== "idle" && lastRunState !== "finished") {
        return { state: "killed", waitsFor: "you to run it again; its files are safe in the worktree" };
    }
    const cleanup = await (0,cleanup_cleanup/* cleanupWorktree */.k)(repo, { branch, path: record?.path ?? null, dryRun: true });
    if (cleanup.removed)
        return { state: "merged", waitsFor: "`sweep`" };
    if (lastResult?.landedOn)
        return { state: "done", waitsFor: `you: it has landed. ${cleanup.reason}` };
    if (cleanup.code === "dirty") {
        const reason = lastResult?.reason;
        if (reason && UNCOMMITTABLE.includes(reason.code))
            return waitingAfter(reason);
        return { state: "edited", waitsFor: "a check of your changes" };
    }
    return waitingOfBranch(ticket, state, history);
}
/** Works out the state of a ticket that has no uncommitted edits, from the last commit on its branch. */
function waitingOfBranch(ticket, state, { lastResult, lastRunState }) {
    const ending = state.tips.local?.history.atTip;
    if (!ending)
        return { state: "edited", waitsFor: "a check of your changes" };
    // The last result counts only while the branch is still at the commit where that run left it.
    if (lastResult?.reason && lastResult.commit === ending.commit)
        return waitingAfter(lastResult.reason);
    if (ending.kind === "unfinished")
        return waitingOfCheckpoint(ending);
    // A run that was killed before its agent began has left no commit, so the branch still ends in earlier, checked work.
    if (lastRunState === "killed" && needsAgent(ticket, state, ending))
        return WAITS_FOR_RUN;
    if (lastResult?.pullRequest)
        return { state: "checked", waitsFor: `the merge of #${lastResult.pullRequest.number}` };
    return { state: "checked", waitsFor: "you to land it" };
}
/** Whether running the ticket again would call the agent. */
function needsAgent({ id, title, branch, saved }, state, ending) {
    // A hash of the ticket's text shows whether the work is for the current task. Offshoot's first release saved no
    // ticket, so for its tickets the hash is read from the commit.
    const ticket = saved ? (0,ticket_state/* ticketKeyOf */.R6)(saved.spec) : { id, branch, origin: null, textHash: ending.textHash };
    const target = saved?.spec.target ?? (0,contract_target/* targetOf */.$r)("commit", (0,contract_ticket/* blankTicket */.x2)(id, title));
    const plan = (0,decide/* decide */.L)({ kind: "run", isAsked: true, fresh: false }, state, policyForAskedRun(ticket, target));
    return plan.kind === "agent";
}
function waitingOfCheckpoint({ code, body }) {
    const reasonCode = Object.keys(result/* STATUS_OF_REASON */.GF).find((known) => known === code);
    if (reasonCode)
        return waitingAfter({ code: reasonCode, message: body });
    if (code === "killed")
        return WAITS_FOR_RUN;
    return { state: "edited", waitsFor: "a check of its files" };
}
function waitingAfter(reason) {
    const { code } = reason;
    const who = code === "needs-input" ? "your answer" : "you";
    return { state: code, waitsFor: `${who}: ${(0,state_history/* shortCause */.mU)(reason)}` };
}

;// CONCATENATED MODULE: ./src/commands/steer/list.ts
















const MAX_LISTED_RUNS = 10;
/** Runs `offshoot list`. It takes no lock and changes nothing. Without a token, it does not contact the remote. */
async function listCommand(request) {
    const project = await openOwnProject(request);
    const { repo, options } = project;
    const warn = (0,commands_caller/* createWarner */.M)(request.caller);
    await (0,clone/* checkRecords */.f)(repo, warn, { dryRun: true });
    const runs = [];
    for await (const run of (0,past_runs/* pastRuns */.ru)((0,state_folders/* runsDirOf */.Pu)(options, repo)))
        runs.push(run);
    const local = await openTickets(project);
    const sources = { repo, branchPrefix: options.branchPrefix, signal: request.caller.signal, warn };
    const overview = await readOverview(local, { ...sources, hasAnswer: hasAnswer, hasEditedFile: hasEditedFile });
    const repoFlag = (0,next_command/* repoFlagOf */.oC)(request.given);
    const context = { repoFlag, repoPath: repo.path, repairs: options.repairs };
    const tickets = [];
    for (const facts of overview) {
        const ticket = local.find(({ branch }) => branch === facts.branch);
        if (ticket) {
            const row = await describeTicket(project, ticket, runs, repoFlag);
            tickets.push(correctedRow(row, facts, context));
        }
        else {
            const row = rowOfRemoteTicket(facts, context);
            if (row)
                tickets.push(withPastResults(row, runs));
        }
    }
    const recentRuns = runs.slice(0, MAX_LISTED_RUNS);
    return { version: result/* RESULT_VERSION */.Rr, tickets, runs: recentRuns.map(describeRun) };
}
/** A ticket with no branch here may still have run here, as one that ended `unchanged` has. */
function withPastResults(row, runs) {
    const results = runs.flatMap((run) => (0,past_runs/* resultIn */.Do)(run, row.id) ?? []).filter(past_runs/* wasWorkedOn */.Hs);
    const [last] = results;
    if (!last)
        return row;
    const costUsd = row.costUsd ?? costOf(results);
    return { ...row, title: row.title || last.title, updatedAt: last.startedAt, costUsd };
}
function describeRun({ runId, state, exitCode, startedAt, tickets }) {
    const startedTickets = tickets.filter((ticket) => ticket.startedAt && !(0,result/* isLeftToPeople */.My)(ticket));
    return { runId, state, exitCode, startedAt, costUsd: costOf(tickets), tickets: startedTickets.map(({ id }) => id) };
}
async function describeTicket(project, ticket, runs, repoFlag) {
    const { repo } = project;
    const { id, title, branch, record } = ticket;
    const results = resultsSinceLastCleanup(id, runs);
    const [lastResult] = results;
    const lastRun = runs.find((run) => (0,past_runs/* wasWorkedOn */.Hs)((0,past_runs/* resultIn */.Do)(run, id)));
    const ticketState = await (0,local_state/* readLocalState */.ZE)(repo, { id, branch });
    const tip = ticketState.tips.local;
    let committedAt = null;
    let diffSize = null;
    if (tip) {
        const date = await repo.git.run(["log", "-1", "--format=%cI", tip.commit, "--"]);
        if (date && !lastResult)
            committedAt = new Date(date).toISOString();
        diffSize = (await (0,patch/* diffStat */.A5)(repo.git, tip.fork, tip.commit)).diffSize;
    }
    const history = { lastResult, lastRunState: lastRun?.state };
    const { state, waitsFor } = await findWaitingState(project, ticket, ticketState, history);
    const pullRequest = results.find((result) => result.pullRequest)?.pullRequest ?? null;
    const hasTestsToReview = (0,evidence/* needsHumanReview */.Py)(lastResult?.testChanges ?? null);
    const facts = { id, pullRequest, bundle: lastResult?.bundle ?? null, hasTestsToReview };
    const next = nextCommandFor(state, facts, { repoFlag, rerun: null, hasVerify: hasOwnVerify(project, ticket) });
    const worktreePath = record?.path ?? null;
    const updatedAt = lastResult?.startedAt ?? committedAt;
    const costUsd = results.length > 0 ? costOf(results) : null;
    const url = pullRequest?.url ?? null;
    return { id, title, state, waitsFor, next, branch, url, worktreePath, pullRequest, updatedAt, costUsd, diffSize };
}
/** Whether the ticket has a `verify` that the user chose, as opposed to none or one that Offshoot detected. */
function hasOwnVerify({ options }, { saved }) {
    if (!saved)
        return Boolean((0,options_options/* verifyCommandOf */.mM)(options));
    return saved.spec.verify.length > 0 && !saved.spec.isVerifyDefault;
}
function costOf(results) {
    return (0,result/* totalCost */.cv)(results.map(({ costUsd }) => costUsd));
}
/** Returns the results of the runs that worked on a ticket since its worktree was last removed, newest first. */
function resultsSinceLastCleanup(id, runs) {
    const results = runs.flatMap((run) => (0,past_runs/* resultIn */.Do)(run, id) ?? []).filter(past_runs/* wasWorkedOn */.Hs);
    const cleanupIndex = results.findIndex(({ cleanup }) => cleanup?.removed);
    if (cleanupIndex < 0)
        return results;
    return results.slice(0, cleanupIndex);
}
function nextCommandFor(state, ticket, context) {
    const ending = { ...ticket, landedOn: null, isOpen: true };
    switch (state) {
        case "merged":
            return `offshoot sweep${context.repoFlag}`;
        case "edited":
        case "in-shell":
            return (0,next_command/* ticketCommand */.qr)("check", ticket.id, context.repoFlag);
        case "checked":
            return (0,next_command/* nextCommand */.hQ)({ ...ending, code: null }, context);
        case "running":
            return (0,next_command/* nextCommand */.hQ)({ ...ending, code: "busy" }, context);
        case "killed":
            return (0,next_command/* nextCommand */.hQ)({ ...ending, code: "signal" }, context);
        default:
            return (0,next_command/* nextCommand */.hQ)({ ...ending, code: state }, context);
    }
}

// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(26441);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 14 modules
var backends = __webpack_require__(98464);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/sandbox/network/loopback.ts
var loopback = __webpack_require__(857);
;// CONCATENATED MODULE: ./src/sandbox/network/forwarded-ports.ts
// Lets a person reach a server in a sandbox, at the same port of this machine's loopback. Offshoot makes each
// connection from the outside in, so the sandbox is given no socket, file or process that could lead out.




const IPV4_LOOPBACK = "127.0.0.1";
const IPV6_LOOPBACK = "::1";
class ForwardedPorts {
    /** Connects to a port on the sandbox's own loopback, or gives null. The sandbox sets this when it starts. */
    connectInside = async () => null;
    listeners = new loopback/* Listeners */.qR();
    /** Listens at both addresses that `localhost` may stand for. Throws a `UsageError` if either is taken. */
    async listen(port) {
        await this.listenAt(IPV4_LOOPBACK, port);
        await this.listenAt(IPV6_LOOPBACK, port);
    }
    [Symbol.dispose]() {
        this.listeners.close();
    }
    async listenAt(host, port) {
        const server = (0,external_node_net_.createServer)({ noDelay: true });
        this.listeners.add(server, (client) => this.forward(client, port).catch(() => client.destroy()));
        try {
            await (0,external_node_events_.once)(server.listen(port, host), "listening");
        }
        catch (error) {
            const lacksIpv6 = host === IPV6_LOOPBACK && (0,errors/* hasErrorCode */.Ue)(error, "EADDRNOTAVAIL", "EAFNOSUPPORT");
            if (!lacksIpv6)
                throw new errors/* UsageError */.eb(explainFailure(port, error));
        }
    }
    async forward(client, port) {
        const server = await this.connectInside(port);
        if (!server || client.destroyed) {
            server?.destroy();
            client.destroy();
            return;
        }
        server.setNoDelay(true);
        (0,loopback/* connectSockets */.Xd)(client, server);
    }
}
function explainFailure(port, error) {
    if ((0,errors/* hasErrorCode */.Ue)(error, "EADDRINUSE")) {
        return `Port ${port} is in use on this machine. Stop the program that listens there, or choose another port.`;
    }
    return `Offshoot cannot listen on port ${port} of this machine: ${(0,errors/* messageOf */.bD)(error)}`;
}

;// CONCATENATED MODULE: ./src/commands/steer/ports.ts
// The flag `--port` of `offshoot shell`.






const BAD_PORT = `must be a port from ${host_rule/* FIRST_UNPRIVILEGED_PORT */.gm} to ${host_rule/* MAX_PORT */.XP}, like 5173`;
const portSchema = schemas/* string */.YjP()
    .regex(/^\d+$/, BAD_PORT)
    .transform(Number)
    .refine((port) => port >= host_rule/* FIRST_UNPRIVILEGED_PORT */.gm && port <= host_rule/* MAX_PORT */.XP, BAD_PORT);
function parsePorts(values) {
    const ports = values.map((value) => (0,resolve/* parseValue */.$x)(portSchema, value, "--port"));
    return [...new Set(ports)];
}
/**
 * Starts to listen on the ports, for the ticket's sandbox. Returns null if there is nothing to forward, as when the
 * shell uses this machine's own network. Throws a `UsageError` for a port that cannot be used.
 */
async function openPorts(ports, reopened) {
    if (ports.length === 0)
        return null;
    const { options, caller } = reopened;
    const forwarding = (0,backends/* backendFor */.M)(options, caller.services?.sandbox).forwardingOf(ports, options.allowHosts);
    if (forwarding.kind === "refused")
        throw new errors/* UsageError */.eb(forwarding.message);
    const forwarded = await listenOnAll(ports);
    if (forwarding.kind === "needed")
        return forwarded;
    // The ports are known to be free now, and the shell's own server has to listen on them.
    forwarded[Symbol.dispose]();
    return null;
}
async function listenOnAll(ports) {
    const forwarded = new ForwardedPorts();
    try {
        for (const port of ports)
            await forwarded.listen(port);
        return forwarded;
    }
    catch (error) {
        forwarded[Symbol.dispose]();
        throw error;
    }
}
function portNotice(port, { isForwarded }) {
    const open = `Open http://localhost:${port}/ once a server in the shell listens on port ${port}.`;
    if (isForwarded)
        return open;
    return `${open} The shell uses this machine's own network, so other machines can reach a server that listens on 0.0.0.0.`;
}

// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/worktree/private-git/import-commits.ts + 1 modules
var import_commits = __webpack_require__(13316);
;// CONCATENATED MODULE: ./src/commands/steer/shell.ts
var shell_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var shell_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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







const INTERACTIVE_SHELL = ["env", String.raw `PS1=[$OFFSHOOT_TICKET] \w\$ `, "bash", "--noprofile", "--norc"];
/**
 * Runs `offshoot shell`, and returns the shell's exit code. Edited files are kept, but commits made in the shell are
 * not. The checks trust a person's commits, and whatever runs in the sandbox must not be able to pose as a person.
 */
async function shellCommand({ id, words, ports }, request, attach) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const reopened = await reopen(id, request, { needsOption: (key) => key === "setup" });
        const { signal } = request.caller;
        const forwardedPorts = shell_addDisposableResource(env_1, await openPorts(ports, reopened), false);
        return await withBranch(reopened, async (branch) => {
            const { runtime, reporter, spec, workspace } = branch;
            if (!runtime.sandbox.isolates)
                reporter.warn("This shell is not confined, since the ticket has `isolation: none`.");
            await (0,found_files/* adoptWorktree */.wf)(branch, { isStartedByHand: true });
            const setupFailure = await branch.setUp(signal);
            const interruption = (0,deadline/* abortReason */.Js)(signal);
            if (interruption)
                throw new Error(interruption.message);
            // The shell opens even if `setup` failed, because that failure may be what the user wants to look into.
            if (setupFailure)
                reporter.warn(setupFailure.message);
            for (const port of ports)
                reporter.notice(portNotice(port, { isForwarded: forwardedPorts !== null }));
            const sandboxSpec = { ...(await branch.giveToAgent()), forwardedPorts };
            try {
                const env = { ...sandboxSpec.env, OFFSHOOT_TICKET: spec.ticket.id };
                const exitCode = await attach({ ...runtime, spec: { ...sandboxSpec, env } }, inProjectFolder(workspace, words));
                const overMemoryLimit = (0,deadline/* abortReason */.Js)(workspace.sandboxed.settings.memory.signal);
                if (overMemoryLimit)
                    reporter.warn(overMemoryLimit.message);
                return exitCode;
            }
            finally {
                if (await hasMadeCommits(workspace)) {
                    reporter.notice("Commits that are made in the shell are not kept, but the files are.");
                }
                await branch.markIdle();
            }
        });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        shell_disposeResources(env_1);
    }
}
async function hasMadeCommits({ sandboxed }) {
    if (!sandboxed.agentGitDir)
        return false;
    return await (0,import_commits/* hasOwnObjects */.Zf)(sandboxed.agentGitDir);
}
/** Wraps the user's command so that it starts in the project's folder. */
function inProjectFolder({ repo }, words) {
    return ["bash", "-c", (0,project_folder/* commandInProjectFolder */.Q)(repo, 'exec "$@"'), "offshoot", ...userCommand(words)];
}
function userCommand(words) {
    if (words.length === 0)
        return INTERACTIVE_SHELL;
    // A single argument is run as a shell command line, as ssh does.
    if (words.length === 1)
        return ["bash", "-c", ...words];
    return words;
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/terminal/columns.ts
var columns = __webpack_require__(45112);
;// CONCATENATED MODULE: ./src/report/terminal/open-tickets.ts
// What `offshoot list` and `offshoot discard` print.



const MAX_TITLE_LENGTH = 60;
const MAX_IDS_PER_RUN = 5;
const MS_PER_UNIT = { d: 86_400_000, h: 3_600_000, m: 60_000 };
function listText({ tickets, runs }, now) {
    const blocks = [ticketTable(tickets, now), tickets.map(nextStepText).join("\n")];
    if (runs.length > 0)
        blocks.push(runTable(runs, now));
    return (0,markdown/* joinBlocks */.x9)(blocks);
}
function discardText({ id, ref, restore }) {
    return `${id} is discarded, and its work is set aside at ${ref}.\nTo bring it back: ${restore}`;
}
/** Each part is kept to one line, so that text from GitHub or an agent cannot pass for a suggested command. */
function nextStepText({ id, waitsFor, url, next }) {
    const lines = [(0,wording/* oneLine */.TN)(`${id} waits for ${waitsFor}`)];
    if (url && !next?.includes(url))
        lines.push((0,wording/* oneLine */.TN)(url));
    if (next)
        lines.push(next);
    return lines.join("\n  ");
}
function ticketTable(tickets, now) {
    if (tickets.length === 0)
        return "No ticket is open.";
    const rows = tickets.map(({ id, state, updatedAt, costUsd, diffSize, title }) => {
        const size = sizeText(state, diffSize);
        return [id, state, ageText(updatedAt, now), costText(costUsd), size, (0,wording/* truncateText */.EJ)(title, MAX_TITLE_LENGTH)];
    });
    return (0,columns/* columns */.Y)([["Ticket", "State", "Age", "Cost", "Diff", "Title"], ...rows]);
}
function runTable(runs, now) {
    const rows = runs.map(({ runId, state, exitCode, startedAt, costUsd, tickets }) => {
        const stateText = state === "finished" ? `exit ${exitCode}` : state;
        return [runId, stateText, ageText(startedAt, now), costText(costUsd), (0,wording/* formatList */.ki)(tickets, MAX_IDS_PER_RUN)];
    });
    return (0,columns/* columns */.Y)([["Run", "State", "Age", "Cost", "Tickets"], ...rows]);
}
function costText(usd) {
    return usd === null ? "?" : (0,wording/* formatCost */.BD)(usd);
}
/** Says how long ago a time was, in the largest unit that fits, such as "3d" or "45s". */
function ageText(time, now) {
    if (!time)
        return "";
    const ageMs = Math.max(0, now - Date.parse(time));
    for (const [unit, unitMs] of Object.entries(MS_PER_UNIT)) {
        if (ageMs >= unitMs)
            return `${Math.floor(ageMs / unitMs)}${unit}`;
    }
    return `${Math.floor(ageMs / 1000)}s`;
}
function sizeText(state, size) {
    if (!size)
        return "";
    // The size counts only commits. A killed run's files are in none yet, and "+0 -0" would suggest that they are lost.
    if (state === "killed" && size.files === 0)
        return "uncommitted";
    return `+${size.addedLines} -${size.removedLines} in ${size.files}`;
}

// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/report/terminal/escape-filter.ts
// Some escape sequences make a terminal type a reply, change its title or write to the clipboard. This filter passes on
// only the sequences that draw on the screen.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are what this file filters
/**
 * The numbers of the terminal modes that a program may turn on or off: cursor keys, line wrapping, cursor display, the
 * alternate screen and bracketed paste.
 */
const ALLOWED_MODE = "(?:1|7|12|25|47|1047|1048|1049|2004)";
const DRAWING_SEQUENCE = new RegExp(String.raw `^(?:[\x07-\n\r\x0e\x0f]|\x1b(?:\[(?:[\d;:]*[@A-MPSTXZ\x60abdefgmrsu]|\d* q|4[hl]|\?${ALLOWED_MODE}(?:;${ALLOWED_MODE})*[hl])|[78=>DEHMc]|[()][B0]))$`);
/**
 * Matches a whole escape sequence, including any text that it carries such as a title, or a single control character.
 */
const ANY_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f-\x9f]/g;
const INCOMPLETE_SEQUENCE_AT_END = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b]*\x1b?|[ -/]*)$/;
const MAX_SEQUENCE_LENGTH = 4096;
/** Matches a switch of the alternate screen, which full-screen programs use. It captures "h" for on, or "l" for off. */
const ALTERNATE_SCREEN_SWITCH = /^\x1b\[\?(?:\d+;)*(?:47|1047|1049)[;\d]*([hl])$/;
const LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l";
const RESET_MODES = "\x1b7\x1b[r\x1b8\x1b[0m\x1b[4l\x1b[?1;2004l\x1b[?7;25h\x1b>\x1b(B\x0f";
/** Removes unsafe escape sequences from a stream of text, even if a sequence is split between two chunks. */
class EscapeFilter {
    /** The start of a sequence whose end has not arrived yet. */
    pending = "";
    isOnAlternateScreen = false;
    /** The text to print at the end, which turns off any terminal mode that the stream has left on. */
    get reset() {
        // Leaving the alternate screen also moves the cursor, so it is done only if that screen is in use.
        if (this.isOnAlternateScreen)
            return LEAVE_ALTERNATE_SCREEN + RESET_MODES;
        return RESET_MODES;
    }
    /** Returns the part of the stream that is safe to print now. */
    filter(chunk) {
        const text = this.pending + chunk;
        const incomplete = INCOMPLETE_SEQUENCE_AT_END.exec(text)?.[0] ?? "";
        this.pending = incomplete.length <= MAX_SEQUENCE_LENGTH ? incomplete : "";
        const complete = text.slice(0, text.length - this.pending.length);
        return complete.replace(ANY_SEQUENCE, (sequence) => this.filterSequence(sequence));
    }
    filterSequence(sequence) {
        if (!DRAWING_SEQUENCE.test(sequence))
            return "";
        const switched = ALTERNATE_SCREEN_SWITCH.exec(sequence)?.[1];
        if (switched)
            this.isOnAlternateScreen = switched === "h";
        return sequence;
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
// A process that has access to the user's terminal can type commands into it, with the ioctl TIOCSTI. So the sandbox
// gets only pipes, and the program `script` creates a separate terminal inside the sandbox.







/** Offshoot tells the sandbox each new window size through a named pipe with this name. */
const SIZE_PIPE = "size";
const SCRIPT_MISSING = "An interactive shell in the sandbox needs the program `script`, from util-linux. Install util-linux, or pipe your commands to standard input instead.";
/** This shell code uses the program `script` to open a new terminal, and runs the command given as `$0` in it. */
const OPEN_TERMINAL = [
    `command -v script >/dev/null || { echo ${(0,wording/* shellQuote */.ZL)(SCRIPT_MISSING)} >&2; exit 127; }`,
    'exec script -qefc "$0" /dev/null',
].join("; ");
/** Starts an interactive command in a sandbox, with a terminal of its own. */
async function startInTerminal({ sandbox, spec, scratch }, command, { rows, columns, term }) {
    const temp = await (0,system_scratch/* tempFolder */.vg)(scratch);
    const sizePipePath = (0,external_node_path_.join)(temp.path, SIZE_PIPE);
    await (0,pipe/* makeNamedPipe */.K)(sizePipePath);
    // The pipe is opened for reading too, so that a write neither waits for a reader nor fails without one.
    const sizePipe = (0,external_node_fs_.openSync)(sizePipePath, external_node_fs_.constants.O_RDWR | external_node_fs_.constants.O_NONBLOCK);
    const mount = { source: temp.path, target: sandbox_sandbox/* INSIDE */.bj.terminal };
    const script = scriptForTerminal(command, { rows, columns }, (0,external_node_path_.join)((0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, mount), SIZE_PIPE));
    const launch = sandbox.launcher({ ...spec, mounts: [...spec.mounts, mount] });
    const env = { TERM: term, SHELL: "/bin/bash" };
    const running = await launch({ file: "bash", args: ["-c", OPEN_TERMINAL, script], env });
    return {
        running,
        resize: (size) => {
            (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.writeSync)(sizePipe, `${size.rows} ${size.columns}\n`));
        },
        [Symbol.asyncDispose]: async () => {
            (0,external_node_fs_.closeSync)(sizePipe);
            await temp[Symbol.asyncDispose]();
        },
    };
}
/**
 * Returns shell code that sets the terminal's size, follows later size changes in the background, and runs the command.
 */
function scriptForTerminal(command, { rows, columns }, sizePipePath) {
    const applySizes = `while read -r r c; do stty rows "$r" cols "$c" </dev/tty; done <${(0,wording/* shellQuote */.ZL)(sizePipePath)}`;
    return [
        `stty rows ${rows} cols ${columns}`,
        `(trap '' INT QUIT TSTP TTOU; ${applySizes} &) >/dev/null 2>&1`,
        `exec ${command.map(wording/* shellQuote */.ZL).join(" ")}`,
    ].join("\n");
}

// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var processes_process = __webpack_require__(9746);
;// CONCATENATED MODULE: ./src/cli/attach.ts
// Connects the user's terminal to a command in a sandbox. The command never gets the user's own streams: Offshoot
// copies its input and output.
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
/** Runs a command in a sandbox with the user's input and output, and returns its exit code. */
async function attach(shellSandbox, command) {
    const isInteractive = process.stdin.isTTY && process.stdout.isTTY;
    if (isInteractive)
        return await runInTerminal(shellSandbox, command);
    const { sandbox, spec } = shellSandbox;
    const [file = "", ...args] = command;
    const launch = sandbox.launcher(spec);
    const running = await launch({ file, args, opensOutput: true });
    return await forwardStreams(running, spec.memory?.signal);
}
async function runInTerminal(shellSandbox, command) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { stdin, stdout, env } = process;
        const windowSize = () => ({ rows: stdout.rows, columns: stdout.columns });
        const terminal = attach_addDisposableResource(env_1, await startInTerminal(shellSandbox, command, { ...windowSize(), term: env.TERM ?? "xterm" }), true);
        const resize = () => terminal.resize(windowSize());
        stdout.on("resize", resize);
        stdin.setRawMode(true);
        // Node's raw mode still adds a carriage return to each line feed, which garbles the screen of an editor.
        (0,external_node_child_process_.spawnSync)("stty", ["-opost"], { stdio: ["inherit", "ignore", "ignore"], env: processes_process/* SYSTEM_TOOLS */.yO });
        try {
            return await forwardStreams(terminal.running, shellSandbox.spec.memory?.signal);
        }
        finally {
            stdout.off("resize", resize);
            // Leaving raw mode fails if the terminal has been closed, and that error does not matter.
            stdin.on("error", () => { });
            stdin.setRawMode(false);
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
}
/** Copies input and output until the command exits, and returns its exit code. */
async function forwardStreams(running, memoryLimit) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { stdin, stdout, stderr } = process;
        const _stopOnShutdown = attach_addDisposableResource(env_2, (0,abort/* whenAborted */.eG)(shutdown/* shutdown */.n_, () => running.stop(STOP_GRACE_MS)), false);
        const _stopAtMemoryLimit = attach_addDisposableResource(env_2, (0,abort/* whenAborted */.eG)(memoryLimit, () => running.stop()), false);
        stdin.on("error", () => running.stdin.end());
        stdin.pipe(running.stdin);
        try {
            const [exitCode] = await Promise.all([
                running.exited,
                forwardOutput(running.stdout, stdout),
                forwardOutput(running.stderr, stderr),
            ]);
            return exitCode;
        }
        finally {
            stdin.unpipe(running.stdin);
            stdin.pause();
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
/** Copies a command's output. Unsafe escape sequences are removed from output that goes to a terminal. */
async function forwardOutput(from, to) {
    const filter = new EscapeFilter();
    if (to.isTTY) {
        from.setEncoding("utf8");
        from.on("data", (chunk) => to.write(filter.filter(chunk)));
    }
    else {
        // If the reader exits early, as `head` does, the command's output is closed too, as in any shell pipeline.
        from.pipe(to, { end: false }).once("error", () => from.destroy());
    }
    await (0,external_node_stream_promises_.finished)(from).catch(() => { });
    if (to.isTTY)
        to.write(filter.reset);
}

// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/system/processes/shared-shell.ts
var shared_shell = __webpack_require__(15045);
;// CONCATENATED MODULE: ./src/cli/pager.ts




const DEFAULT_COLUMNS = 80;
/** Git gives a pager these variables. With them, `less` shows colour, and ends at once if the text fits on the screen. */
const PAGER_DEFAULTS = { LESS: "FRX", LV: "-c" };
/** Describes the terminal that standard output goes to. Returns null for a pipe or a file. */
function outputTerminal() {
    if (!process.stdout.isTTY)
        return null;
    return { columns: process.stdout.columns || DEFAULT_COLUMNS };
}
/** Prints the output as it is, through the pager if there is one that starts. */
async function printPaged({ content, pager, cwd }) {
    if (pager) {
        const exitCode = await runPager(pager, cwd, content);
        if (exitCode !== shared_shell/* NOT_FOUND */.p2 && exitCode !== shared_shell/* COULD_NOT_RUN */.oY)
            return;
    }
    await new Promise((resolve) => process.stdout.write(content, resolve));
}
/** As git does, this waits for the pager even after a signal, since the pager has the terminal. */
async function runPager(command, cwd, content) {
    const env = { ...PAGER_DEFAULTS, ...(0,host/* omitEnv */.HO)(process.env, host/* OWN_CREDENTIALS */.MQ) };
    const child = (0,external_node_child_process_.spawn)(command, { shell: true, cwd, env, stdio: ["pipe", "inherit", "inherit"] });
    // Writing fails if the user leaves the pager before it has read everything.
    child.stdin.on("error", () => { });
    child.stdin.end(content);
    const [exitCode] = (await (0,external_node_events_.once)(child, "exit"));
    child.stdin.destroy();
    return exitCode;
}

// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/show-run.ts + 1 modules
var show_run = __webpack_require__(7050);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/steer.ts
// These commands act on tickets that have run before.

















async function continueTicket(invocation) {
    const session = await (0,cli_session/* openUncheckedSession */.Pl)(invocation);
    const [id = "", ...words] = (0,cli_flags/* positionalArguments */.py)(invocation.flags);
    const text = words.join(" ");
    if (!text.trim())
        throw new errors/* UsageError */.eb("There is no feedback. Say what the agent should do, or answer its question.");
    const readsStdin = text === "-";
    return (0,show_run/* showRun */.X)(session, { readsStdin }, async (caller) => {
        const source = readsStdin ? { promptFile: text } : { prompt: text };
        const feedback = await (0,sources/* readPrompt */.$6)((0,resolve/* resolveOptions */.$i)(source), { cwd: caller.host.cwd, stdin: caller.stdin });
        return continueCommand(id, feedback.trim(), { ...steerRequestOf(session), caller });
    });
}
async function check(invocation) {
    const session = await (0,cli_session/* openUncheckedSession */.Pl)(invocation);
    const [id = ""] = (0,cli_flags/* positionalArguments */.py)(invocation.flags);
    return (0,show_run/* showRun */.X)(session, { readsStdin: false }, (caller) => checkCommand(id, { ...steerRequestOf(session), caller }));
}
async function shell(invocation) {
    const session = await (0,cli_session/* openUncheckedSession */.Pl)(invocation);
    const [id = "", ...words] = (0,cli_flags/* positionalArguments */.py)(invocation.flags);
    const ports = parsePorts((0,cli_flags/* listFlag */.v6)(invocation.flags, "port"));
    const exitCode = await shellCommand({ id, words, ports }, steerRequestOf(session), attach);
    return (0,shutdown/* signalExitCode */.cf)() ?? exitCode;
}
async function diff(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const { flags } = invocation;
    const [id = "", ...paths] = (0,cli_flags/* positionalArguments */.py)(flags);
    const query = { id, paths, format: diffFormatOf(flags), terminal: outputTerminal() };
    await diffCommand(query, steerRequestOf(session), printPaged);
    return 0;
}
function diffFormatOf({ stat, nameOnly }) {
    if (stat && nameOnly)
        throw new errors/* UsageError */.eb("--stat cannot be used with --name-only. Give only one.");
    if (stat)
        return "stat";
    if (nameOnly)
        return "name-only";
    return "patch";
}
async function list(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const result = await listCommand(steerRequestOf(session));
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(session.given), result, () => listText(result, Date.now()));
    return 0;
}
async function steer_discard(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const [id = ""] = (0,cli_flags/* positionalArguments */.py)(invocation.flags);
    const result = await discardCommand(id, steerRequestOf(session));
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(session.given), result, discardText);
    return 0;
}
function steerRequestOf({ given, typed, caller }) {
    return { given, typed, caller, readSettings: cli_session/* readRepoSettings */.Gi };
}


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
const DEFAULT_ROWS = 24;
const DEFAULT_COLUMNS = 80;
/** Events of these types are printed as lasting lines. Others only update the progress line of their ticket. */
const PERMANENT_EVENTS = ["ticket_finished", "warning", "notice", "host_refused"];
/** Shows a run's progress. A terminal gets one live line for each ticket, and a pipe or a file gets plain lines. */
async function openDisplay() {
    const canRedraw = process.stderr.isTTY && process.env.TERM !== "dumb";
    if (canRedraw)
        return await openLiveDisplay();
    return { show: _progress_js__WEBPACK_IMPORTED_MODULE_4__/* .printProgress */ .z, [Symbol.dispose]: () => { } };
}
async function openLiveDisplay() {
    const { stderr } = process;
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6569).then(__webpack_require__.bind(__webpack_require__, 56569)),
        __webpack_require__.e(/* import() */ 3674).then(__webpack_require__.bind(__webpack_require__, 13674)),
    ]);
    // The cursor stays visible, because hiding it would need an exit hook to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .Progress */ .k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const height = (stderr.rows || DEFAULT_ROWS) - 2;
        const width = (stderr.columns || DEFAULT_COLUMNS) - 1;
        const lines = (0,_report_terminal_live_js__WEBPACK_IMPORTED_MODULE_3__/* .liveLines */ .Y)(progress, Date.now(), height);
        draw(lines.map((line) => cliTruncate((0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitize */ .a)(line), width)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.apply(event);
            if (!PERMANENT_EVENTS.includes(event.type) || !(0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLine */ .oz)(event))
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


/** Prints an event as one line on standard error. Standard output is reserved for the command's result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .oz)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ readRepoSettings),
/* harmony export */   L4: () => (/* binding */ readSettingsIn),
/* harmony export */   Pl: () => (/* binding */ openUncheckedSession),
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
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68423);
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
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95377);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9851);
// Reads a command's flags and environment variables into the options that the code in `src/commands` takes.



















/** Reads the command's options, and refuses those that contradict each other. */
async function openSession(invocation) {
    const session = await openUncheckedSession(invocation);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), flagNames: typed });
    return session;
}
/**
 * Reads the command's options without checking them for contradictions. A command on a ticket that has run before
 * checks them later, together with the options that were saved with the ticket.
 */
async function openUncheckedSession(invocation) {
    const { flags, services } = invocation;
    const startingHost = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(startingHost);
    const given = readGivenOptions(invocation, startingHost);
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .withTrustedSearchPaths */ .u)(startingHost, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_17__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes the options from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    const settings = await readRepoSettings(repo);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, settings);
}
function readRepoSettings(repo) {
    return readSettingsIn(repo.path, repo.namedFolder);
}
/** Reads the settings file from the files of a checkout. `folder` is the project's folder within that checkout. */
function readSettingsIn(checkout, folder) {
    const readProjectFile = async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (!path)
            return null;
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path)) {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UsageError */ .eb(`${name} leads out of the repository through a link. Put the file itself in the repository.`);
        }
        return (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    };
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(readProjectFile, folder);
}
function readGivenOptions({ keys, flags }, host) {
    const timeoutMs = (0,_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .stringFlag */ .AM)(flags, "timeoutMs");
    let overrides = {};
    if (timeoutMs !== undefined)
        overrides = { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .millisecondsSchema */ .ic, timeoutMs, "--timeout-ms") };
    const given = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeGivenOptions */ .wI)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .optionsFromEnv */ .qs)(keys, host.env));
    return { ...given, ...overrides };
}
function fromFlags(keys, flags) {
    const readFlag = (key) => {
        const value = key === "tickets" ? flags.arguments : flags[key];
        if (typeof value === "boolean")
            return String(value);
        return value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, readFlag, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    let cacheHome = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    if (env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME))
        cacheHome = env.XDG_CACHE_HOME;
    const cacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheHome, "offshoot");
    const defaultCacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, "results");
    return { env, cwd: process.cwd(), home, cacheDir, defaultCacheDir, packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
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
// EXTERNAL MODULE: ./src/report/terminal/run-results.ts
var run_results = __webpack_require__(61273);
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




const DETACHED_VARIABLE = "OFFSHOOT_DETACHED";
/** Whether this is the background process that `--background` started. Only that process can message its parent. */
const isDetached = Boolean(process.env[DETACHED_VARIABLE] && process.send);
/**
 * Starts this same command line again as a background process, and returns an exit code once its run has begun. If the
 * background process fails before that, its messages and exit code are passed on, so bad usage still exits with 2.
 */
async function runInBackground({ host, signal }, readsStdin) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const child = (0,external_node_child_process_.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
            detached: true,
            env: { ...host.userEnv, [DETACHED_VARIABLE]: "1" },
            stdio: [readsStdin ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
        });
        const _stopOnSignal = __addDisposableResource(env_1, (0,abort/* whenAborted */.eG)(signal, () => child.kill("SIGTERM")), false);
        child.stderr?.pipe(process.stderr, { end: false });
        const exited = (0,external_node_events_.once)(child, "close").then(([code]) => ({ kind: "exited", exitCode: Number(code ?? 1) }));
        const started = (0,external_node_events_.once)(child, "message").then(([run]) => ({ kind: "started", run: run }));
        const outcome = await Promise.race([exited, started]);
        if (outcome.kind === "exited")
            return outcome.exitCode;
        child.stderr?.destroy();
        child.unref();
        (0,terminal/* printJson */.Q2)({ runId: outcome.run.id, reportDir: outcome.run.reportDir });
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
/** Tells the parent process that the background run has begun, so that the parent can exit. */
function reportStartToParent(run) {
    process.send?.(run, () => {
        if (process.connected)
            process.disconnect();
    });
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






/**
 * Starts a run, shows its progress, prints its result and returns its exit code.
 * With `--background`, it hands the run to a background process and returns as soon as that has begun.
 */
async function showRun({ given, caller }, { readsStdin }, run) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (given.background && !isDetached)
            return await runInBackground(caller, readsStdin);
        const display = show_run_addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const commandLine = ["offshoot", ...process.argv.slice(2)].map(wording/* shellQuote */.ZL).join(" ");
        const runCaller = { ...caller, show: display.show, given, commandLine };
        if (isDetached) {
            runCaller.onStart = reportStartToParent;
            runCaller.show = () => { };
        }
        const { result, exitCode } = await run(runCaller);
        // The progress display keeps redrawing the terminal, so it is closed before the result is printed.
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, () => `\n${(0,run_results/* resultText */.D6)(result)}`);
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
/* harmony import */ var _branch_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25777);
/* harmony import */ var _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17893);
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45585);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97520);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(9187);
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
/* harmony import */ var _report_asked_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28186);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68275);
/* harmony import */ var _report_reporter_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(4969);
/* harmony import */ var _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(90520);
/* harmony import */ var _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(60951);
/* harmony import */ var _state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(69524);
/* harmony import */ var _state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(27717);
/* harmony import */ var _state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(18270);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(36159);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(24721);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(31650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(18655);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(45503);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(42464);
/* harmony import */ var _workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(46092);
/* harmony import */ var _caller_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(53379);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(84649);
// If a run in a GitHub workflow is killed, the Action's cleanup step, which runs at the end of the job, uses this to
// save the agent's work.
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



































/** Whether a ticket with this result may have left work that is on no branch, or only on this machine. */
function mayHaveUnsavedWork({ reason, startedAt }) {
    if (startedAt === null)
        return false;
    return reason === _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4 || reason?.code === "disk-full" || reason?.code === "internal-error";
}
/** Saves and delivers the work of a run that was killed or ran out of disk space, and writes the run's result. */
async function recoverCommand(options, repo, caller, identity) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const elapsed = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_25__/* .stopwatch */ .sX)();
        // The killed run's temporary folders are deleted first, because they may be what filled the disk.
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_27__/* .deleteAbandonedTempFolders */ .Fi)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_29__/* .scratchDirOf */ .R_)(options, caller.host), _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__/* .killOrphansOf */ .Lp);
        const _clone = __addDisposableResource(env_1, await (0,_clone_js__WEBPACK_IMPORTED_MODULE_32__/* .enterClone */ .s)(repo, (0,_caller_js__WEBPACK_IMPORTED_MODULE_31__/* .createWarner */ .M)(caller)), true);
        const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_17__/* .Progress */ .k();
        for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .EventReader */ .i8(identity.reportDir).readNew())
            progress.apply(event);
        const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_26__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .RESULT_FILE */ .FX));
        const github = await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_11__/* .connectIfPossible */ .X)(repo, caller.signal);
        const runtime = __addDisposableResource(env_1, (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__/* .openRepoRuntime */ .zk)(await (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__/* .openRuntime */ .fS)(options, caller, repo), repo), true);
        const emit = (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .createEventRecorder */ .Dn)(runtime.secrets, caller.show, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .EVENTS_FILE */ .Pc));
        const run = { ...identity, runtime, github, emit };
        const earlierResults = resultJson ? JSON.parse(resultJson).tickets : (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .resultsSoFar */ .eO)(progress);
        const results = [];
        for (const earlier of earlierResults) {
            if (mayHaveUnsavedWork(earlier)) {
                const ticket = { ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .blankTicket */ .x2)(earlier.id, earlier.title), ...progress.tickets.get(earlier.id)?.origin };
                results.push(await recoverTicket(ticket, earlier, run));
            }
            else {
                results.push(earlier);
            }
        }
        if (options.push && (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_6__/* .deliveryRules */ .SU)(options).movesBase) {
            // The killed run may have left its lock for merging into the base branch on the remote. If that lock cannot be
            // deleted, it expires by itself.
            await (0,_git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__/* .deleteExpiredLeases */ .sh)(repo, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV).catch(() => { });
        }
        return await (0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .JH)({ ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .runResult */ .XS)(identity, results, elapsed()), success: false }, emit);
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
async function recoverTicket(ticket, earlier, run) {
    const reporter = new _report_reporter_js__WEBPACK_IMPORTED_MODULE_33__/* .Reporter */ .a((event) => run.emit({ ...event, ticket: ticket.id }), null, earlier);
    const outcome = await recoverWork(earlier, run, reporter).catch(_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .outcomeOfError */ .Sg);
    // Another process started the ticket, so its duration can be measured only by the wall clock.
    const durationMs = Math.max(0, Date.now() - Date.parse(earlier.startedAt ?? ""));
    // This is a function because the calls below may add warnings, which the ticket's final result must include.
    const currentResult = () => (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .ticketResult */ .S4)(earlier, { ...earlier, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);
    const request = (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_34__/* .requestFor */ .pU)(ticket, { fresh: false, isChosen: false });
    const comment = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .statusCommentFor */ .dl)(ticket, request, run);
    await comment?.end(currentResult(), null, reporter);
    await (0,_pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__/* .handOverIfFailed */ .Ur)(ticket, request, currentResult(), run, reporter);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .announceResult */ .fE)(run.emit, currentResult());
}
/**
 * Commits the files that a killed run left in a ticket's worktree, and delivers them as unfinished work. It uses the
 * options that the killed run saved, such as which files may change.
 */
async function recoverWork(earlier, run, reporter) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime } = run;
        const reason = earlier.reason ?? _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4;
        const branchName = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .ticketBranchName */ .gA)(earlier.id, runtime.options.branchPrefix);
        const claim = __addDisposableResource(env_2, await (0,_state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__/* .claimBranch */ .Vv)(runtime.repo, branchName), true);
        if (!claim)
            return { reason };
        const state = await (0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__/* .readLocalState */ .ZE)(runtime.repo, { id: earlier.id, branch: branchName });
        const plan = (0,_state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__/* .decide */ .L)({ kind: "recover", runId: run.id }, state);
        if (plan.kind === "leave")
            return { reason };
        const branch = __addDisposableResource(env_2, await (0,_branch_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openBranch */ .D)(plan.saved, runtime, { reporter, memory: new _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__/* .MemoryLimit */ .t(0) }), true);
        const context = contextWithoutAgent(branch, run);
        await (0,_pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__/* .recoverFiles */ .O9)(context, { isStartedByHand: false });
        if (branch.spec.push)
            await (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_24__/* .noteWipIfSameFiles */ .Bc)(runtime.repo, branchName, branch.position.tip);
        const delivered = await (0,_deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverStopped */ .p)(context, (0,_deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__/* .deliveryFor */ .s)(context, null), earlier, reason);
        const pullRequest = (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .pullRequestForResult */ .Ti)(branch.published.pull);
        const worktreePath = branch.workspace.worktree.path;
        const finished = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .finishTicket */ .wY)(context, delivered);
        const asked = (0,_report_asked_js__WEBPACK_IMPORTED_MODULE_16__/* .askedOf */ .i)(branch.spec, runtime.repo.host, runtime.secrets);
        return { asked, branch: branchName, pullRequest, worktreePath, ...finished };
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
/**
 * Gathers what is needed to commit a worktree's files when no agent is running. The changes are checked, as for
 * secrets, but no tests are run.
 */
function contextWithoutAgent(branch, { github, reportDir }) {
    const dynamicChecks = new _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__/* .DynamicChecks */ .B((0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .checkToolsOf */ .Te)(branch), new _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__/* .Verifier */ .BL(), null, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV, null);
    const gate = new _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .Gate */ .iD(branch, dynamicChecks, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV);
    return { branch, gate, github, reportDir, hardStop: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV };
}


/***/ }),

/***/ 19173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ findLastRunOf),
/* harmony export */   Do: () => (/* binding */ resultIn),
/* harmony export */   Hs: () => (/* binding */ wasWorkedOn),
/* harmony export */   gQ: () => (/* binding */ readProgress),
/* harmony export */   ru: () => (/* binding */ pastRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80474);
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31085);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58495);
/* harmony import */ var _watch_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82353);










/** Yields a repository's recorded runs, newest first. */
async function* pastRuns(runsDir) {
    const ids = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(runsDir);
    // A run's id starts with its time, so sorting by id sorts by age.
    for (const id of ids.sort().reverse()) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRunRecord */ .lR)(folder);
        if (!record)
            continue;
        const state = (0,_watch_js__WEBPACK_IMPORTED_MODULE_9__/* .runStateOf */ .q)((0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(record), record.exitCode);
        yield { ...record, folder, state, tickets: await readTicketResults(record) };
    }
}
/** Reads the tickets' results from the run's result file, or from its events if it has not written that file. */
async function readTicketResults(record) {
    const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(record.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_FILE */ .FX));
    if (resultJson) {
        const result = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .tryOrNull */ .SH)(() => JSON.parse(resultJson));
        return result?.runId === record.runId ? result.tickets : [];
    }
    const progress = await readProgress(record);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsSoFar */ .eO)(progress).map((result) => {
        const costUsd = progress.tickets.get(result.id)?.costUsd ?? null;
        return { ...result, costUsd };
    });
}
/** Replays a run's events. Events that a later run wrote to the same report folder are ignored. */
async function readProgress({ reportDir, runId }) {
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .Progress */ .k();
    for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .EventReader */ .i8(reportDir).readNew()) {
        if (event.type === "run_started" && event.runId !== runId)
            break;
        progress.apply(event);
    }
    return progress;
}
function resultIn({ tickets }, id) {
    return tickets.find((ticket) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeTicketId */ .Hn)(ticket.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeTicketId */ .Hn)(id));
}
function wasWorkedOn(result) {
    if (!result?.startedAt)
        return false;
    return !wasOnlyLookedAt(result);
}
/** These skips are found after the ticket has started, so their results have a start time as real work has. */
function wasOnlyLookedAt(result) {
    return result.reason?.code === "busy" || (0,_contract_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isLeftToPeople */ .My)(result);
}
/**
 * Finds the last run that worked on a ticket. If none did, it finds the last run that had the ticket and skipped it.
 */
async function findLastRunOf(runsDir, id) {
    const knownIds = new Set();
    let lastToSkipIt;
    for await (const run of pastRuns(runsDir)) {
        const result = resultIn(run, id);
        if (result) {
            const mayStillWorkOnIt = run.state === "running" && !wasOnlyLookedAt(result);
            if (wasWorkedOn(result) || mayStillWorkOnIt)
                return { kind: "found", run };
            lastToSkipIt ??= run;
        }
        for (const ticket of run.tickets)
            knownIds.add(ticket.id);
    }
    if (lastToSkipIt)
        return { kind: "found", run: lastToSkipIt };
    return { kind: "none", knownIds: [...knownIds] };
}


/***/ }),

/***/ 82353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ WatchedRun),
/* harmony export */   q: () => (/* binding */ runStateOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backlog_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80474);
/* harmony import */ var _backlog_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42726);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68423);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33641);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58495);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9746);











const POLL_MS = 100;
/** Follows a run of another process, by reading the run's record and its report folder. */
class WatchedRun {
    folder;
    record;
    reader;
    progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .Progress */ .k();
    constructor(folder, record) {
        this.folder = folder;
        this.record = record;
        this.reader = new _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .EventReader */ .i8(record.reportDir);
    }
    static async open(folder) {
        const record = await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunRecord */ .lR)(folder);
        if (!record)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`The run's record in ${folder} is missing. \`offshoot list\` shows recent runs.`);
        return new WatchedRun(folder, record);
    }
    /** Reads the events that were written since the last call, and says whether the run is still going. */
    async readNewEvents(show) {
        // The process is checked before its events are read, so that the last events of a run that just ended are not
        // missed.
        const wasRunning = (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunning */ .W_)(this.record);
        this.record = (await (0,_backlog_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunRecord */ .lR)(this.folder)) ?? this.record;
        for await (const event of this.reader.readNew()) {
            if (event.type === "run_started" && event.runId !== this.record.runId) {
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`This run can no longer be shown. A later run has overwritten the report in ${this.record.reportDir}.`);
            }
            this.progress.apply(event);
            show?.(event);
        }
        return { isUnderWay: wasRunning && this.record.exitCode === null };
    }
    async waitForEnd(signal, show) {
        while (true) {
            const { isUnderWay } = await this.readNewEvents(show);
            if (!isUnderWay)
                return "ended";
            if (signal.aborted)
                return "interrupted";
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
        }
    }
    async status() {
        const { isUnderWay } = await this.readNewEvents();
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const state = runStateOf(isUnderWay, exitCode);
        const tickets = this.ticketStatuses(isUnderWay);
        return { version: 1, runId, state, exitCode, startedAt, costUsd: this.progress.costUsd, reportDir, tickets };
    }
    /** Reads the result of a run that has ended. A killed run wrote no result, so one is built from its events. */
    async readResult() {
        const { runId, reportDir, startedAt, exitCode } = this.record;
        const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_FILE */ .FX));
        let result;
        if (resultJson) {
            result = JSON.parse(resultJson);
        }
        else {
            const durationMs = Math.max(0, this.progress.lastTime - Date.parse(startedAt));
            result = { ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_3__/* .runResult */ .XS)({ id: runId, reportDir }, (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsSoFar */ .eO)(this.progress), durationMs), success: false };
        }
        return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
    }
    /** Asks the run's process to save its work and stop. */
    cancel() {
        const { process: identity, exitCode } = this.record;
        if (exitCode !== null)
            return;
        const liveness = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .livenessOf */ .l8)(identity);
        if (liveness === "unknown") {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb("The run cannot be stopped from here, because it is on another machine or in another container. Run `offshoot cancel` where the run was started.");
        }
        if (liveness === "alive")
            (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_9__/* .signalIfAlive */ .z0)((0,_system_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .pidOf */ .b8)(identity), "SIGTERM");
    }
    ticketStatuses(isUnderWay) {
        const now = isUnderWay ? Date.now() : this.progress.lastTime;
        return [...this.progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => {
            const common = { id, title, costUsd, startedAt };
            if (result) {
                const { reason, status, durationMs } = result;
                return { ...common, reason, step: null, status, durationMs };
            }
            const durationMs = startedAt ? now - Date.parse(startedAt) : 0;
            return { ...common, reason: null, step, status: statusWithoutResult(isUnderWay, startedAt), durationMs };
        });
    }
}
/** A run that has stopped without recording an exit code was killed. */
function runStateOf(isUnderWay, exitCode) {
    if (isUnderWay)
        return "running";
    if (exitCode === null)
        return "killed";
    return "finished";
}
function statusWithoutResult(isRunUnderWay, startedAt) {
    if (!isRunUnderWay)
        return "cancelled";
    if (startedAt)
        return "running";
    return "waiting";
}


/***/ }),

/***/ 61273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54931);
/* harmony import */ var _outline_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15346);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45112);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9109);
// What `offshoot run`, `offshoot plan` and `offshoot status` print.







const MAX_TITLE_LENGTH = 60;
const MAX_PLAN_TITLE_LENGTH = 40;
/** Formats a run's result: all the details if the run had one ticket, and otherwise a table. */
function resultText(result) {
    const [first, ...others] = result.tickets;
    const blocks = first && others.length === 0 ? ticketBlocks(first, result.reportDir) : backlogBlocks(result);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([...blocks, `Report: ${result.reportDir}`]);
}
function ticketBlocks(ticket, reportDir) {
    const { id, title, reason } = ticket;
    const outline = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOfResult */ .No)(ticket);
    const output = ticket.output === null ? null : JSON.stringify(ticket.output, null, 2);
    const passed = outline.passed.map((line) => ["Checks", (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .lineText */ .oZ)(line)]);
    return [
        `${id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}: ${title}`,
        (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStopped */ .Ex)(ticket) ? null : reason?.message,
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineText */ .Cj)(outline, { title, output, reportDir }),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)("Details", [(0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([...passed, ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(ticket)])]),
    ];
}
function backlogBlocks(result) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(result.tickets);
    const blocks = [];
    for (const ticket of shown) {
        const notes = (0,_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOn */ .v)(ticket, result.reportDir).join("\n");
        if (notes)
            blocks.push(`${ticket.id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}\n${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .indent */ .pZ)(notes)}`);
    }
    const rows = shown.map((ticket) => {
        const title = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH);
        return [ticket.id, (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket), ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .effortCells */ .Sw)(ticket), (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .workLocation */ .Li)(ticket), title];
    });
    blocks.push(tableText(["Ticket", "Status", "Attempts", "Time", "Cost", "Work", "Title"], rows));
    blocks.push((0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .runTotals */ .zj)(result), note]));
    return blocks;
}
function planText({ tickets, matrix, warnings }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map(({ id, state, title, reason }) => {
        return [id, state, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(title, MAX_PLAN_TITLE_LENGTH), reason?.message ?? ""];
    });
    const shards = matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`) ?? [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        tableText(["Ticket", "State", "Title", "Why"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .planTotals */ .HX)(tickets), note, ...warnings]),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)(shards),
    ]);
}
function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map((ticket) => {
        const timeAndCost = ticket.startedAt ? [(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ticket.durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(ticket.costUsd)] : ["", ""];
        return [
            ticket.id,
            (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket),
            ticket.step ?? "",
            ...timeAndCost,
            (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH),
        ];
    });
    const stateTexts = {
        running: "is running",
        finished: `ended with exit code ${exitCode}`,
        killed: "was killed, and `offshoot list` shows how to go on with its tickets",
    };
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        `Run ${runId} ${stateTexts[state]}. It has cost ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}.`,
        tableText(["Ticket", "Status", "Step", "Time", "Cost", "Title"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([note, `Report: ${reportDir}`]),
    ]);
}
/** Formats a table, or returns "" if it has no rows. */
function tableText(header, rows) {
    if (rows.length === 0)
        return "";
    return (0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([header, ...rows]);
}


/***/ })

};
