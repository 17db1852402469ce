export const id = 7151;
export const ids = [7151];
export const modules = {

/***/ 80474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N3: () => (/* binding */ runWithId),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   hH: () => (/* binding */ latestRun),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   uH: () => (/* binding */ newRun),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* unused harmony export writeRunRecord */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68423);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58495);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42464);
/* harmony import */ var _system_stored_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42802);










const RUN_FILE = "run.json";
const runSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    runId: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    reportDir: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The identity of the process that runs it. */
    process: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** Null until it has ended in good order. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
function readRunRecord(folder) {
    return (0,_system_stored_js__WEBPACK_IMPORTED_MODULE_7__/* .readStored */ .C)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RUN_FILE), runSchema);
}
/** A process on another machine is given the benefit of the doubt. */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** The folder of the run with this id, in whichever project it is. */
async function runWithId(projectsDir, id) {
    for (const project of /^[\w-]+$/.test(id) ? await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(projectsDir) : []) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectsDir, project, "runs", id);
        if (await readRunRecord(folder))
            return folder;
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(projectsDir)}. Check the id and \`state-dir\`.`);
}
/** Ids start with the time, to the millisecond. */
async function latestRun(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("This repository has had no run yet. Start one with `offshoot run --background`.");
}
/** Names a new run, and makes its record and its report folder. */
async function newRun(options, repo) {
    const startedAt = new Date().toISOString();
    const runId = `${startedAt.replace(/\D/g, "").replace(/^\d{8}/, "$&-")}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString("hex")}`;
    const runsDir = (0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDirOf */ .Pu)(options, repo);
    const reportDir = options.reportDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repo.host.cwd, options.reportDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, runId);
    const record = { version: 1, runId, reportDir, startedAt, process: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .ownIdentity */ .hY)(), exitCode: null };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(reportDir, { recursive: true });
        // An earlier run's result must not pass for this one's.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX), { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .EVENTS_FILE */ .Pc), "");
        await writeRunRecord(runsDir, record);
    }
    catch (cause) {
        const message = `The report folder cannot be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(message, { cause });
    }
    // On a full disk the run then looks killed to others, which is near enough.
    const recordEnding = (exitCode) => writeRunRecord(runsDir, { ...record, exitCode }).catch(() => { });
    return { identity: { id: runId, reportDir }, recordEnding };
}


/***/ }),

/***/ 44669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ runChecks),
/* harmony export */   d: () => (/* binding */ failuresOf)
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


/***/ }),

/***/ 78410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ diffOfTree),
/* harmony export */   n_: () => (/* binding */ diffOf),
/* harmony export */   wq: () => (/* binding */ diffOfFiles),
/* harmony export */   zG: () => (/* binding */ treesOf)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26975);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66185);
/* harmony import */ var _workspace_conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36382);
/* harmony import */ var _workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64094);
/* harmony import */ var _workspace_shared_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20603);
/* harmony import */ var _worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17427);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7628);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(62596);












/** What the worktree's files change, against the commit where the ticket began. */
async function diffOfFiles(workspace, { tree, nestedRepositories, unreadable, tooLarge = [] }) {
    const { repo, worktree } = workspace;
    const [diff, inSubmodules] = await Promise.all([
        diffOfTree(workspace, tree),
        // A submodule may be among what cannot be read.
        unreadable.length > 0 ? null : (0,_worktree_cleanup_dirty_check_js__WEBPACK_IMPORTED_MODULE_8__/* .workInSubmodules */ ._m)(repo, worktree, worktree.record?.leftovers.files ?? []),
    ]);
    return { ...diff, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}
/** The same for a tree of those files. It does not look at the worktree, so an agent may be at work there. */
function diffOfTree(workspace, tree) {
    const { repo, fork, start } = workspace;
    return diffOf(workspace, fork, tree, () => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changesBetween */ .iv)(repo.git, start, tree));
}
/**
 * All that differs between `base` and `tree`, but for Offshoot's own edits and for paths that only people's commits
 * on the branch changed. Of those paths, the ones that `uncommitted` gives count all the same.
 */
async function diffOf(workspace, base, tree, uncommitted = async () => []) {
    const { repo, spec, fork, start } = workspace;
    const history = start === fork ? null : `${fork}..${start}`;
    const [overall, byPeople, markedPath] = await Promise.all([
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .changesBetween */ .iv)(repo.git, base, tree),
        history ? (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsChangedOnlyByPeople */ .dm)((0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .online */ .WD)(repo), history) : new Set(),
        (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .onlyMarkedPath */ .Q)(workspace, base, tree),
    ]);
    const changes = [
        ...overall.filter(({ path }) => !byPeople.has(path)),
        ...(byPeople.size > 0 ? await uncommitted() : []).filter(({ path }) => byPeople.has(path)),
    ].filter(({ path }) => path !== markedPath && path !== _workspace_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFLICT_NOTE */ .A3);
    return {
        repo,
        secrets: workspace.runtime.secrets,
        base,
        rules: (0,_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .pathRules */ .f5)({ ...spec, otherTickets: await (0,_workspace_shared_file_js__WEBPACK_IMPORTED_MODULE_7__/* .otherTicketsIn */ .D)(workspace, base, tree, changes) }),
        tree,
        changes,
        oversize: await (0,_size_js__WEBPACK_IMPORTED_MODULE_10__/* .oversizeChanges */ .R)(repo.git, changes),
        tooLarge: [],
        history,
        nestedRepositories: [],
        unreadable: [],
        inSubmodules: null,
    };
}
/**
 * On a person's pull request, the old code is that person's, with as much of the base as has been merged in.
 * It has the status that `mark` sets, which is not the agent's doing.
 */
async function treesOf(workspace, newTree) {
    const { repo, spec, fork } = workspace;
    const pull = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .personsPull */ .Kx)(spec.ticket);
    const { tree, conflicts } = pull
        ? await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .online */ .WD)(repo), pull.headCommit, fork)
        : { tree: await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_11__/* .treeOf */ .g7)(repo.git, fork), conflicts: [] };
    return { oldTree: await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .marked */ .x)(workspace, tree), newTree, conflicts };
}


/***/ }),

/***/ 90218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ asSigned),
/* harmony export */   iD: () => (/* binding */ Gate),
/* harmony export */   zR: () => (/* binding */ checkBatch)
/* harmony export */ });
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _git_history_credits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1509);
/* harmony import */ var _git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68316);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3579);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26975);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24721);
/* harmony import */ var _workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64094);
/* harmony import */ var _workspace_message_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44778);
/* harmony import */ var _workspace_subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82781);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61321);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(44669);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78410);
/* harmony import */ var _secrets_in_history_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96267);
/* harmony import */ var _static_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(14403);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(97520);
// Only this file can make a `Checkpoint` or a `CheckedCommit`, and nothing else can be pushed or landed.















function passed({ id, tree, message }, from) {
    return Object.freeze({ id, tree, message, from });
}
/** The same work as another commit, which may differ only in its signature and in those of its ancestors. */
async function asSigned(git, work, id) {
    const { tree, message } = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(git, id);
    if (tree !== work.tree || message.trim() !== work.message.trim())
        throw new Error(`${id} does not have the files and the message that were checked`);
    return Object.freeze({ ...work, id });
}
/** The checks of one ticket. */
class Gate {
    workspace;
    dynamic;
    signal;
    constructor(workspace, dynamic, signal) {
        this.workspace = workspace;
        this.dynamic = dynamic;
        this.signal = signal;
    }
    /** Takes note of the checks that an earlier run's commit passed or failed. */
    recall(trailers) {
        this.dynamic.recall(trailers);
    }
    /** The diffs that the reviewer has not approved in this run, for a checkpoint to record. */
    get rejected() {
        return this.dynamic.rejections.added;
    }
    /** All checks on the files, which gives a commit of them. None of the agent's code runs until the static ones pass. */
    async checkFiles(files, wording, round) {
        const workspace = this.workspace;
        const { spec } = workspace;
        const diff = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_10__/* .diffOfFiles */ .wq)(workspace, files);
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_12__/* .runStaticChecks */ .l)(diff);
        if ((0,_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .d)(outcomes).length > 0)
            return this.verdict(outcomes, null);
        const tree = await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .marked */ .x)(workspace, files.tree);
        const prose = (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .formatMessage */ .hw)((0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedMessage */ .pW)(spec, wording), workspace.runtime.secrets);
        const verify = spec.verify.length > 0 ? (0,_verify_js__WEBPACK_IMPORTED_MODULE_13__/* .verifyHash */ .KK)(spec.verify, { tree, message: prose }) : undefined;
        const commit = await workspace.commitOf(tree, (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedMessage */ .pW)(spec, wording, { verify }));
        const findings = await this.dynamic.run(commit, { ...round, summary: wording.summary });
        if (wording.subject.from === "title")
            findings.warnings.push("No agent proposed a subject, so the title stands in.");
        // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
        const saved = spec.delivery === "merge" ? files.tree : tree;
        const { passes } = findings;
        const isAsChecked = saved === tree && !passes.proof && !passes.review;
        const work = isAsChecked ? commit : await workspace.commitOf(saved, (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedMessage */ .pW)(spec, wording, passes));
        return this.verdict([...outcomes, ...findings.outcomes], work, findings);
    }
    /**
     * Today's checks on the commit that an earlier run left at the branch's tip. What its trailers vouch for is not
     * repeated. Null if it needs a review, which only a new commit can record; or `verify`, and `mayVerify` is off.
     */
    async checkTip({ mayVerify }) {
        const workspace = this.workspace;
        const { repo, spec, worktree, fork } = workspace;
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(repo.git, workspace.start);
        const files = { tree: commit.tree, nestedRepositories: [], unreadable: [] };
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_12__/* .runStaticChecks */ .l)(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_10__/* .diffOfFiles */ .wq)(workspace, files));
        if ((0,_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .d)(outcomes).length > 0)
            return this.verdict(outcomes, null);
        const tree = spec.delivery === "merge" ? await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .marked */ .x)(workspace, commit.tree) : commit.tree;
        const isVerified = this.dynamic.isVerified({ ...commit, tree });
        if (!(isVerified || mayVerify) || !(await this.dynamic.isReviewed(tree)))
            return null;
        if (!isVerified)
            workspace.reporter.step("checks");
        const id = tree === commit.tree ? commit.id : await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, [fork], commit.message);
        const { body: summary } = (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_4__/* .parseMessage */ .vY)(commit.message.replace(/^.*/, ""));
        const round = { isAfterAgent: false, hasHadChance: true, summary };
        const findings = await this.dynamic.run({ ...commit, id, tree }, round);
        const verdict = this.verdict(findings.outcomes.length > 0 ? [...outcomes, ...findings.outcomes] : [], commit, findings);
        if (verdict.kind === "checked" && !isVerified)
            await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_9__/* .updateRecord */ .vL)(repo, worktree, { verified: findings.passes.verify });
        return verdict;
    }
    /** The branch's tip as a checkpoint, or a commit on top of it. What a commit cannot hold is no obstacle. */
    async checkpoint(onTop) {
        const commit = onTop ?? (await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(this.workspace.repo.git, this.workspace.start));
        const outcomes = await (0,_static_js__WEBPACK_IMPORTED_MODULE_12__/* .runStaticChecks */ .l)(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_10__/* .diffOfTree */ .Pc)(this.workspace, commit.tree));
        const failures = (0,_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .d)(outcomes).filter(({ code, holdsWork }) => holdsWork || code === "conflict");
        const leak = await (0,_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_11__/* .secretsInHistory */ .a)(this.workspace);
        if (leak)
            failures.push(leak);
        return failures.length > 0
            ? { kind: "failed", failures }
            : { kind: "checked", work: passed(commit, this.workspace.fork) };
    }
    /**
     * Work for the merge queue is saved without the status that `mark` sets, but was verified with it. This gives a
     * commit of the tree that was verified, for a branch that is delivered in place of a landing.
     */
    async withMark(work) {
        const tree = await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .marked */ .x)(this.workspace, work.tree);
        if (tree === work.tree)
            return work;
        const id = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(this.workspace.repo, tree, [work.id], work.message);
        return passed({ id, tree, message: work.message }, work.from);
    }
    /** The work's own diff as one commit on `parent`. Null if it conflicts there, or if that change fails a static check. */
    async squash(work, parent, summary) {
        const workspace = this.workspace;
        const { repo, spec, runtime } = workspace;
        let { tree } = work;
        if (parent !== work.from) {
            const merge = await (0,_git_history_fork_point_js__WEBPACK_IMPORTED_MODULE_2__/* .applyDiff */ .Cc)(repo, work.from, work.id, parent);
            if (merge.conflicts.length > 0)
                return null;
            tree = merge.tree;
            if ((0,_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .d)(await (0,_static_js__WEBPACK_IMPORTED_MODULE_12__/* .runStaticChecks */ .l)(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_10__/* .diffOf */ .n_)(workspace, parent, tree))).length > 0)
                return null;
        }
        tree = await (0,_workspace_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .marked */ .x)(workspace, tree);
        // If this machine vanishes before it has deleted the remote's branch, no other could tell that to be merged.
        const pushed = spec.remoteTip && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(repo.git, spec.remoteTip, work.id)) ? [spec.remoteTip] : [];
        const [subject, credits] = await Promise.all([
            (0,_workspace_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(workspace, null),
            (0,_git_history_credits_js__WEBPACK_IMPORTED_MODULE_1__/* .creditsIn */ .Q)(repo, `${work.from}..${work.id}`),
        ]);
        const tips = [...new Set([work.id, ...pushed])];
        const message = (0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .formatMessage */ .hw)((0,_workspace_message_js__WEBPACK_IMPORTED_MODULE_7__/* .landedMessage */ .C0)(spec, { subject, summary }, tips, credits), runtime.secrets);
        return passed({ id: await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, [parent], message), tree, message }, parent);
    }
    verdict(outcomes, commit, findings) {
        const { reporter, fork } = this.workspace;
        // A round that was cut short says nothing about the work, and may have left checks out.
        const stop = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_5__/* .abortReason */ .Js)(this.signal);
        if (stop)
            return { kind: "failed", failures: [{ ...stop, stop }] };
        reporter.checked(outcomes, findings?.evidence);
        const failures = (0,_check_js__WEBPACK_IMPORTED_MODULE_14__/* .failuresOf */ .d)(outcomes);
        if (!commit || failures.length > 0)
            return { kind: "failed", failures };
        reporter.warn(...(findings?.warnings ?? []));
        return { kind: "checked", work: passed(commit, fork) };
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
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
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

/***/ 32340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   F2: () => (/* binding */ isTestCase),
/* harmony export */   ev: () => (/* binding */ asksFor),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   mE: () => (/* binding */ testKinds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41630);



const TEST_FOLDERS = ["**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}", "**/*.{Test,Tests}"];
const TEST_NAMES = [
    "**/*.{test,spec,cy,test-d}.*",
    "**/*_{test,tests,spec,unittest}.*",
    "**/test_*.*",
    "**/{test,tests}.{js,mjs,cjs,ts,py,rs,sh}",
    "**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}",
    "**/*.{bats,feature}",
];
/** Files that say which tests run and what counts as a pass. A new one changes the old tests. */
const RUNNER_SETTINGS = [
    "**/{vitest,jest,playwright,cypress,ava}.config.*",
    "**/{vitest.workspace,karma.conf,.mocharc}.*",
    "**/{vitest,jest,test}{.,-}setup.*",
    "**/setup{Tests,-tests}.*",
    "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,tox.ini,noxfile.py,.coveragerc}",
    "**/{.rspec,.nycrc,.c8rc,.npmrc}{,.*}",
    "**/phpunit.xml{,.dist}",
    "**/.config/nextest.toml",
];
const TASK_FILES = {
    make: ["Makefile", "makefile", "GNUmakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml", "Taskfile.yaml"],
    rake: ["Rakefile"],
};
const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const NAMES_SETTINGS = /^(-c|--config|--require|--import)$/;
const TAKES_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME = /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;
const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;
/** Says which paths are tests, and which define the test command. `scripts` are those of the package.json in `folder`. */
function testKinds(globs, verify, scripts, folder = ".") {
    const isTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
    const isSettings = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(RUNNER_SETTINGS);
    const isUnlifted = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(["**", ...globs]);
    const commands = scripts.flatMap((each) => verify.flatMap((command) => (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command, each, folder)));
    const named = new Set(commands.filter((command) => !isPartOfBuild(command)).flatMap(programsOf));
    return {
        isLifted: (path) => !isUnlifted(path),
        kindOf: (path) => {
            if (isSettings(path) && isUnlifted(path))
                return "runner";
            return isTest(path) || (named.has(path) && isUnlifted(path)) ? "test" : null;
        },
    };
}
/** The files that a command runs or is configured by. Any other file that it names may be the very thing under test. */
function programsOf({ words, folder }) {
    const [program = ""] = words;
    const all = words.flatMap((word) => (word.startsWith("--") ? word.split("=") : word));
    const given = all.flatMap((word, index) => {
        const rest = all.slice(index + 1);
        if (NAMES_SETTINGS.test(word) && !/grep|wc/.test(program))
            return rest.slice(0, 1);
        // With these, an interpreter takes code, or only looks at the file.
        const runsNoFile = SHELL.test(word) ? /^-[cn]$/ : /^(-[cemnp]|--check)$/;
        if (!(SHELL.test(word) || INTERPRETER.test(word)) || runsNoFile.test(rest[0] ?? ""))
            return [];
        return rest.find((each, at) => !each.startsWith("-") && !TAKES_VALUE.test(rest[at - 1] ?? "")) ?? [];
    });
    const own = program.includes("/") ? [program] : taskFilesOf(all);
    return [...own, ...given].map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}
function taskFilesOf([program = "", ...rest]) {
    const usual = Object.hasOwn(TASK_FILES, program) ? TASK_FILES[program] : undefined;
    const after = (flag) => rest.find((_, at) => flag.test(rest[at - 1] ?? ""));
    const [folder = ".", file] = [after(/^(-C|--directory)$/), after(/^(-f|--file|--justfile|--taskfile)$/)];
    return usual ? (file ? [file] : usual).map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)) : [];
}
/** A generator or a build script makes the code that is tested, and so is code itself. */
function isPartOfBuild({ within }) {
    return BUILD_SCRIPT.test(within.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test")) ?? "");
}
/** Whether a command has this path as one of its words. */
function names(command, path) {
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path));
}
/** Whether a command needs this file to be there. One that it sources may be optional, and can end the script. */
function asksFor(command, path) {
    const isSourced = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words: [program = "", file = ""], folder }) => /^(\.|source)$/.test(program) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file) === path);
    return names(command, path) && !isSourced;
}
/** Whether a test file looks like one that a runner can be given, and not like a helper, data or settings. */
function isTestCase(path) {
    if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path))
        return false;
    if ((0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(TEST_NAMES)(path))
        return true;
    return (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(TEST_FOLDERS)(path) && !SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}


/***/ }),

/***/ 2960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runVerify),
/* harmony export */   l: () => (/* binding */ verifyIn)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36217);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24721);
/* harmony import */ var _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44845);
/* harmony import */ var _workspace_set_up_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93672);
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





/** On a checkout of exactly this commit that no agent has written to, with its own view of `setup`'s result or the cache. */
async function runVerify(candidate, cache) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const clean = __addDisposableResource(env_1, await _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .CleanCheckout */ .w.open(candidate.runtime, candidate.settings, candidate.commit.id), true);
        return await verifyIn(clean, candidate, cache);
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
async function verifyIn(clean, candidate, cache) {
    const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
    const { repo, secrets, options } = runtime;
    clean.shownBase = fork;
    const prepared = await (0,_workspace_set_up_js__WEBPACK_IMPORTED_MODULE_4__/* .setUp */ .s)(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
    const { commands, failure } = prepared;
    if (failure)
        return { failure, commands };
    // What `setup` has written to tracked files is not held against `verify`.
    const before = prepared.ranInPlace ? await clean.currentTree() : commit.tree;
    const failed = (message) => ({ failure: { code: "verify-failed", message }, commands });
    for (const command of candidate.commands) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_2, new _system_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .Deadline */ .B2(candidate.commandLimitMs ?? 0, null), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const result = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .runShell */ .E5)(clean.launch(options.allowHosts), command, secrets, stop);
            commands.push(settings.reporter.ran("verify", command, result, label));
            if (result.code !== 0 || stop.aborted)
                return {
                    ...failed((0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .commandFailure */ ._I)("verify", command, result) + overlayHint(clean, result)),
                    hasOverrun: limit.signal.aborted,
                };
            const after = await clean.currentTree();
            if (after === before || after === commit.tree)
                continue;
            const patch = await repo.git.run(["diff-tree", "--patch", "--no-color", before, after]);
            return failed(`\`verify\` changed tracked files, so the work is missing these changes:\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(secrets.maskValues(patch), 8000))}`);
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    return { failure: null, commands };
}
function overlayHint({ setupOverlays }, { output }) {
    const paths = setupOverlays.flatMap(({ path }) => path ?? []);
    if (paths.length === 0 || !/resource busy|EBUSY/i.test(output))
        return "";
    return `\nA large folder from \`setup\` or \`cache\` is an overlay, which can be emptied but not removed: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(paths)}.`;
}


/***/ }),

/***/ 96267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ secretsInBundle),
/* harmony export */   a: () => (/* binding */ secretsInHistory)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33547);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _git_remote_wip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93483);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66185);
/* harmony import */ var _workspace_conflicts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36382);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42184);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62596);
// The other checks see what a branch changes in all. A push or a bundle also has what one commit added and a later one took out.









/** Under `push`, searches each commit that a push of the branch would send, whoever made it. */
async function secretsInHistory(workspace) {
    const { repo, spec, fork } = workspace;
    if (!spec.push)
        return null;
    const found = [];
    let isInBase = false;
    for (const commit of await commitsToSend(workspace)) {
        const places = await secretsOf(workspace, commit);
        found.push(...places.map((where) => `${where} of ${commit.id.slice(0, 8)}`));
        isInBase ||= places.length > 0 && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, commit.id, fork));
    }
    if (found.length === 0)
        return null;
    const cure = isInBase
        ? `It came with commits of ${spec.baseName} that were never pushed. Take it out of those, and start again with \`fresh\`.`
        : `Rewrite the branch without it, as with \`git rebase -i ${fork.slice(0, 8)}\` in its worktree, or start again with \`fresh\`.`;
    return {
        code: "secret-in-diff",
        message: `A push of ${spec.branch} would send the value of a secret: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(found)}. ${cure}`,
    };
}
/** The secrets that a bundle of the commits from `base` to `tip` would hold, and that the remote does not have. */
async function secretsInBundle(workspace, base, tip) {
    const { repo, spec } = workspace;
    const known = spec.pullHead ? [base, spec.pullHead] : [base];
    const found = [];
    for (const commit of await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .unpublishedCommits */ .G)(repo, tip, known)) {
        const places = await secretsOf(workspace, commit);
        found.push(...places.map((where) => `${where} of ${commit.id.slice(0, 8)}`));
    }
    return found;
}
async function commitsToSend({ repo, spec, start, fork, base }) {
    // Only remote-tracking branches can show that a commit of the base was never pushed.
    const isTracked = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .branchOfRef */ .V4)(repo, spec.base.ref) && (await repo.git.run(["rev-parse", "--remotes"]));
    const pushed = [spec.pullHead, await (0,_git_remote_wip_js__WEBPACK_IMPORTED_MODULE_4__/* .wipOf */ .ss)(repo.git, spec.branch)].flatMap((commit) => commit ?? []);
    const commits = await (0,_git_history_stored_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .unpublishedCommits */ .G)(repo, start, [...pushed, ...(isTracked ? ["--remotes"] : [fork, base])]);
    // Conflict markers repeat the lines of both sides, but the commit that resolves them takes this one's place.
    const isReplaced = commits.length > 0 && (await (0,_workspace_conflicts_js__WEBPACK_IMPORTED_MODULE_6__/* .parentsIfUnresolved */ .cU)(repo.git, start));
    return isReplaced ? commits.filter(({ id }) => id !== start) : commits;
}
async function secretsOf({ repo, runtime: { secrets } }, commit) {
    // A first commit adds all of its files.
    const parents = commit.parents.length > 0 ? commit.parents : [await repo.git.run(["hash-object", "-t", "tree", "--stdin"])];
    const [first = [], ...others] = await Promise.all(parents.map(async (parent) => {
        const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .changesBetween */ .iv)(repo.git, parent, commit.tree);
        return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .secretsAdded */ .Gg)({ repo, secrets, changes, oversize: await (0,_size_js__WEBPACK_IMPORTED_MODULE_8__/* .oversizeChanges */ .R)(repo.git, changes) });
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
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66185);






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

/***/ 41630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   lI: () => (/* binding */ scriptsStartedBy),
/* harmony export */   xQ: () => (/* binding */ replaceStatements)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _brief_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11924);


/** What may come before a program: keywords, variables, and wrappers with their flags and numbers. */
const PREFIX = /^(\w+=.*|!|if|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;
const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g;
/** A script's lines and the parts of its lists, as they are written. A pipeline stays whole. */
function statementsOf(script) {
    const parts = script.match(STATEMENT) ?? [];
    return parts.map((part) => part.trim()).filter(Boolean);
}
/** The script with each of those statements replaced, and all that lies between them as it was. */
function replaceStatements(script, replace) {
    return script.replace(STATEMENT, (part) => {
        const statement = part.trim();
        return statement ? part.replace(statement, () => replace(statement)) : part;
    });
}
/** The commands that a script runs, as far as reading can tell, with those of the package's scripts that it starts. */
function commandsIn(text, scripts = {}, packageFolder = ".") {
    const seen = new Set();
    const read = (source, within) => {
        let folder = within.length > 0 ? packageFolder : ".";
        const parts = source.replaceAll("\\\n", " ").match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g) ?? [];
        return parts.flatMap((part) => {
            const all = (0,_brief_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(part);
            const start = all.findIndex((word) => !PREFIX.test(word));
            const words = start < 0 || all[0]?.startsWith("#") ? [] : all.slice(start);
            if (words[0] === "cd")
                folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, words[1] ?? ".");
            if (words.length === 0 || words[0] === "cd")
                return [];
            const names = folder === packageFolder ? scriptsStartedBy(words).flatMap((name) => [`pre${name}`, name, `post${name}`]) : [];
            const started = names.filter((name) => Object.hasOwn(scripts, name) && !seen.has(name));
            for (const name of started)
                seen.add(name);
            return [{ words, folder, within }, ...started.flatMap((name) => read(scripts[name] ?? "", [...within, name]))];
        });
    };
    return read(text, []);
}
/** The names that a command would look for among the package's scripts. */
function scriptsStartedBy([program = "", ...rest]) {
    const names = rest.filter((word) => !word.startsWith("-"));
    if (/^(run-[sp]|npm-run-all)$/.test(program))
        return names;
    if (program === "node" && rest.includes("--run"))
        return names.slice(0, 1);
    if (!/^(npm|pnpm|yarn|bun)$/.test(program))
        return [];
    const [first = "", second = ""] = names;
    return [/^run(-script)?$/.test(first) ? second : first.replace(/^t$/, "test")];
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
  l: () => (/* binding */ runStaticChecks)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/workspace/conflicts.ts
var conflicts = __webpack_require__(36382);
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
    run: async ({ repo, history, tree }) => {
        const files = history ? await (0,conflicts/* unresolvedFiles */.b5)(repo.git, history, tree) : [];
        const message = `These files still have conflict markers: ${(0,wording/* listed */.KE)(files, 30)}. Resolve them, keeping what both sides meant.`;
        return files.length > 0 ? { code: "conflict", message } : null;
    },
};
/** The checks that run none of the agent's code, and that even a checkpoint must pass. */
function runStaticChecks(diff) {
    return (0,check/* runChecks */.J)([
        paths/* scopeCheck */.tw,
        paths/* protectCheck */.a6,
        secrets/* secretsCheck */.gA,
        filtersCheck,
        nestedRepositoryCheck,
        readableCheck,
        size/* sizeCheck */.i,
        conflictsCheck,
    ], diff);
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
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26975);
/* harmony import */ var _run_verify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2960);




/** Stands for these commands on this tree, with this message. */
function verifyHash(commands, { tree, message }) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(JSON.stringify([commands, tree, (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .proseOf */ .jv)(message)]), 16);
}
/** Stands for these commands on this tree, whatever the message. */
function treeHash(commands, tree) {
    return verifyHash(commands, { tree, message: "" });
}
/** One for each run, which does not repeat what it has verified. */
class Verifier {
    caches;
    known = new Map();
    failed = new Set();
    /** By command and tree, so that a commit which the merge queue has checked is known to be green as a base. */
    passed = new Set();
    bases = new Map();
    constructor(caches = null) {
        this.caches = caches;
    }
    async run(candidate) {
        const { commands, commit, retriesFailure, signal } = candidate;
        const key = verifyHash(commands, commit);
        const earlier = this.known.get(key);
        if (earlier && !(earlier.failure && retriesFailure))
            return earlier;
        const result = await (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)(candidate, await this.cacheFor(candidate));
        if (signal.aborted)
            return result;
        this.known.set(key, result);
        if (result.failure)
            this.failed.add(key).add(treeHash(commands, commit.tree));
        else
            for (const command of commands)
                this.passed.add(treeHash([command], commit.tree));
        return result;
    }
    /** By `verifyHash` or `treeHash`. */
    hasFailed(hash) {
        return this.failed.has(hash);
    }
    /** How the last of the commands fails on a base. Null if it passes there, or is never reached. */
    async failureOnBase(base, candidate) {
        const result = await this.onBase({ ...candidate, commit: await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(candidate.runtime.repo.git, base) });
        return result && result.commands.at(-1)?.command === candidate.commands.at(-1) ? result.failure : null;
    }
    /** Null if it is known to pass. Tickets that ask at the same time share one run. */
    async onBase(candidate) {
        const { commands, commit, signal } = candidate;
        if (commands.every((command) => this.passed.has(treeHash([command], commit.tree))))
            return null;
        const cache = await this.cacheFor(candidate);
        const known = this.caches?.resultOn(commit.id, commands);
        if (known)
            return known;
        const key = treeHash(commands, commit.tree);
        const running = this.bases.get(key) ??
            (0,_run_verify_js__WEBPACK_IMPORTED_MODULE_3__/* .runVerify */ .R)({ ...candidate, label: "base" }, cache).then((each) => (signal.aborted ? null : each));
        this.bases.set(key, running);
        const result = await running;
        if (result || signal.aborted)
            return result;
        // The ticket that started it ran out of time, but this one has not.
        if (this.bases.get(key) === running)
            this.bases.delete(key);
        return this.onBase(candidate);
    }
    async cacheFor({ runtime, commit, fork, baseAtStart, settings, signal, }) {
        const request = { runtime, commit: commit.id, fork, baseAtStart, reporter: settings.reporter, signal };
        return this.caches?.fitting(request) ?? null;
    }
}


/***/ }),

/***/ 35546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ checkBranchRules),
  T: () => (/* binding */ judgeRules)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote_remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/rules/rules.ts
var rules = __webpack_require__(91080);
// EXTERNAL MODULE: ./src/pipeline/resolve.ts + 1 modules
var resolve = __webpack_require__(60389);
// EXTERNAL MODULE: ./src/contract/foreign-text.ts
var foreign_text = __webpack_require__(1120);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var history_trailers = __webpack_require__(26975);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/github/rules/rule-pattern.ts

const VERBS = {
    starts_with: "start with",
    ends_with: "end with",
    contains: "contain",
    regex: "match",
};
const START = "(?<![^])";
const END = "(?![^])";
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const STRUCTURE = /^([()|*+?]|\{\d)/;
/** Syntax of RE2's that JavaScript takes too, but in another sense. */
const OTHER_SENSE = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// RE2 never backtracks, so a pattern that is harmless on GitHub can take years here, on a title that a stranger wrote.
const LONGEST_MATCH_MS = 500;
function asExpression(operator, pattern) {
    const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (operator === "regex")
        return pattern;
    return operator === "starts_with" ? `^${literal}` : operator === "ends_with" ? `${literal}$` : literal;
}
/** `partial` also matches a text that ends before the pattern has failed. */
function translate(expression) {
    const [, flags = "", source = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(expression) ?? [];
    if (OTHER_SENSE.test(source))
        return null;
    const tokens = (source.match(TOKEN) ?? []).map((token) => token === "\\A" ? START : token === "\\z" ? END : token.replace(/^\(\?P/, "(?"));
    // The start of a text, unlike the start of a line, cannot come later.
    const isFixed = (token) => token === START || (token === "^" && !flags.includes("m"));
    const partial = tokens.map((token) => (STRUCTURE.test(token) || isFixed(token) ? token : `(?:${token}|${END})`));
    try {
        return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partial.join(""), flags) };
    }
    catch {
        return null;
    }
}
function patternOf({ operator = "", pattern = "", negate = false }) {
    const verb = VERBS[operator];
    let expressions = verb ? translate(asExpression(operator, pattern)) : null;
    const [script, context] = [new external_node_vm_.Script("expression.test(text)"), (0,external_node_vm_.createContext)()];
    const matches = (which, text) => {
        if (!expressions)
            return null;
        try {
            Object.assign(context, { expression: expressions[which], text });
            return script.runInContext(context, { timeout: LONGEST_MATCH_MS }) === true;
        }
        catch {
            expressions = null;
            return null;
        }
    };
    return {
        demand: `must ${negate ? "not " : ""}${verb ?? operator} \`${pattern}\``,
        allows: (text) => {
            const isMatch = matches("whole", text);
            return isMatch === null ? null : isMatch !== negate;
        },
        refusesStart: (start) => {
            // A match that needs the text to end here, or a word to, may be gone once it goes on.
            const found = negate
                ? ["", "x", "\n."].map((rest) => matches("whole", start + rest))
                : [matches("partial", start)];
            return found.includes(null) ? null : found.every((isMatch) => isMatch === negate);
        },
    };
}

;// CONCATENATED MODULE: ./src/commands/rules/objections.ts





const BYPASS = "put whoever pushes on the ruleset's bypass list";
const OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset leaves out, or ${BYPASS}.`;
/** The rules that no commit meets when it is first pushed. */
const AGAINST_UPDATES = {
    update: "restricts updates",
    pull_request: "requires a pull request",
    merge_queue: "requires GitHub's merge queue",
    required_status_checks: "requires status checks",
    required_deployments: "requires deployments",
    workflows: "requires workflows",
    code_scanning: "requires code scanning",
};
function objectionTo(rule, push) {
    switch (rule.type) {
        case "creation":
            return push.to === "ticket" && push.work.some(({ isOnRemote }) => !isOnRemote)
                ? { problem: "restricts the creation of branches.", cure: OTHER_PREFIX, isCertain: true }
                : null;
        case "required_signatures":
            return push.options.sign === false
                ? { problem: "requires signed commits, and `sign` is off.", cure: "Turn `sign` on.", isCertain: true }
                : null;
        case "branch_name_pattern":
            return toBranchName(patternOf(rule.parameters), push);
        case "commit_message_pattern":
            return toMessage(patternOf(rule.parameters), push);
        case "commit_author_email_pattern":
            return toEmail(patternOf(rule.parameters), "author", push);
        case "committer_email_pattern":
            return toEmail(patternOf(rule.parameters), "committer", push);
        default:
            return toUpdate(rule, push);
    }
}
function toUpdate({ type, parameters }, { to, work }) {
    const what = AGAINST_UPDATES[type];
    const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
    const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
    if (!what || to === "pull-base" || required?.length === 0)
        return null;
    if (to !== "ticket") {
        const cure = `Use \`deliver: ${to === "base" ? "pr" : "report"}\`, or ${BYPASS}.`;
        return { problem: `${what}, so no new commit can be pushed there.`, cure, isCertain: true };
    }
    // Only these two are documented to stop a new branch. A branch that exists may need no further push.
    const stopsCreation = ["required_status_checks", "workflows"].includes(type) && !parameters.do_not_enforce_on_create;
    const isCertain = stopsCreation && work.some(({ isOnRemote }) => !isOnRemote);
    const effect = isCertain ? "the branch cannot be created" : "a push to the branch is refused once it exists";
    return { problem: `${what}, so ${effect}.`, cure: OTHER_PREFIX, isCertain };
}
function unjudged(what, { demand }) {
    const problem = `says that ${what} ${demand}, which Offshoot cannot test.`;
    return { problem, cure: "GitHub judges that at the push.", isCertain: false };
}
function toBranchName(pattern, { to, work, options, isSample }) {
    if (to !== "ticket")
        return null;
    const verdicts = work.map(({ branch }) => pattern.allows(branch));
    if (verdicts.includes(null))
        return unjudged("a branch's name", pattern);
    const refused = work.filter((_, index) => !verdicts[index]);
    if (refused.length === 0)
        return null;
    const names = refused.map(({ branch }) => branch);
    return {
        problem: `says that a branch's name ${pattern.demand}, which refuses ${(0,wording/* listed */.KE)(names, 3)}.`,
        cure: "Set a `branch-prefix` that fits. The rest of the name is the ticket's id.",
        isCertain: isSample
            ? pattern.refusesStart(options.branchPrefix) === true
            : refused.some(({ isOnRemote }) => !isOnRemote),
    };
}
function toEmail(pattern, role, { identities, work }) {
    if (!identities)
        return null;
    const { email } = identities[role];
    const isAllowed = pattern.allows(email);
    if (isAllowed === null)
        return unjudged(`the ${role}'s address`, pattern);
    if (isAllowed)
        return null;
    return {
        problem: `says that the ${role}'s address ${pattern.demand}, which refuses ${email}.`,
        cure: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to one that fits.`,
        isCertain: work.some(({ ticket, hasCommits }) => !hasCommits || ticket.isRequested),
    };
}
function toMessage(pattern, push) {
    const objections = push.work.flatMap((work) => toMessageOf(work, pattern, push) ?? []);
    const worst = objections.find(({ isCertain }) => isCertain) ?? objections[0];
    if (!worst)
        return null;
    const more = objections.filter(({ problem }) => problem !== worst.problem).length;
    return more > 0 ? { ...worst, problem: `${worst.problem} ${more} more of the tickets may be refused too.` } : worst;
}
/** The subject and the trailers are known ahead. The summary between them, and `{proposed}`, are the agent's. */
function toMessageOf({ ticket, hasCommits }, pattern, push) {
    const { subject: template, signOff } = push.options;
    const isFollowUp = Boolean(ticket.github?.pull);
    const title = isFollowUp && template === contract_subject/* DEFAULT_SUBJECT */.VM ? `Follow up: ${ticket.title}` : ticket.title;
    const fill = (part) => (0,foreign_text/* asText */.e1)((0,wording/* oneLine */.TN)((0,contract_subject/* fillSubject */.OK)(part, { title, id: ticket.id, proposed: "fix: correct a mistake" })));
    const subject = fill(template);
    const trailers = (0,history_trailers/* formatTrailers */.mb)({ kind: "checked", id: ticket.id, textHash: "0" });
    const { name, email } = push.identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
    const allows = (isSignedOff) => pattern.allows(`${subject}\n\nA summary.\n\n${trailers}${isSignedOff ? `\nSigned-off-by: ${name} <${email}>` : ""}`);
    const isAllowed = allows(signOff);
    if (isAllowed === null)
        return unjudged("a commit's message", pattern);
    if (isAllowed)
        return null;
    const says = `says that a commit's message ${pattern.demand}`;
    if (/signed-off-by/i.test(pattern.demand) && allows(!signOff))
        return { problem: `${says}.`, cure: `Turn \`sign-off\` ${signOff ? "off" : "on"}.`, isCertain: !hasCommits };
    const isProposed = (0,contract_subject/* wantsProposal */.WX)(template);
    const start = isProposed ? fill(template.slice(0, template.indexOf("{proposed}"))) : `${subject}\n\n`;
    // GitHub's docs leave open whether `$` also matches at the end of the first line.
    const isRefused = pattern.refusesStart(start) === true && pattern.allows(subject) === false;
    if (isProposed && !isRefused)
        return null;
    const shown = JSON.stringify((0,wording/* clipped */.cz)(isProposed ? `${start}…` : subject, 100));
    const whose = push.isSample ? `a subject such as ${shown}` : `${ticket.id}, with the subject ${shown}`;
    return {
        problem: `${says}, which ${isRefused ? "refuses" : "may refuse"} ${whose}.`,
        cure: "Set `subject` to a template that fits, or to `{proposed}` for the agent to write one.",
        isCertain: isRefused && !hasCommits && !push.isSample,
    };
}

// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var signing = __webpack_require__(45429);
;// CONCATENATED MODULE: ./src/commands/rules/branch-rules.ts










/** Refuses a run whose work a ruleset is certain to turn away. */
async function checkBranchRules(options, repo, { plan, base, catalog }, github, signal) {
    const runsDependents = options.deliver === "merge" || options.stack;
    const tickets = plan
        .flatMap(({ ticket, reason, waitsFor }) => (ticket && !reason && (runsDependents || !waitsFor[0]) ? ticket : []))
        .map((ticket) => ({ ticket, ...(0,resolve/* destinationOf */.M)(ticket, options, catalog) }))
        .filter(({ delivery }) => delivery !== "report");
    if (!github || !options.push || tickets.length === 0)
        return { warnings: [], signatures: null };
    const { refusals, ...verdict } = await judgeRules({ options, repo, github, base, tickets, isSample: false, signal });
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
    return verdict;
}
async function judgeRules(question) {
    try {
        return await judge(question);
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_ || error instanceof git/* GitError */.XS))
            throw error;
        const warning = `The branches' rules could not be read, so a push may yet be refused. ${error.message}`;
        return { refusals: [], warnings: question.signal.aborted ? [] : [warning], signatures: null };
    }
}
async function judge(question) {
    const { options, repo, github, isSample } = question;
    const ruled = [];
    for (const target of targetsOf(question))
        for (const rule of await (0,rules/* rulesOf */.fD)(github, target.branch))
            ruled.push({ target, rule });
    if (ruled.length === 0)
        return { refusals: [], warnings: [], signatures: null };
    // Somebody else merges a pull request, so a bypass is no help there.
    const isBypassed = async (target, rule) => target.to === "pull-base" ? false : (0,rules/* mayBypass */.mN)(github, rule);
    let signatures = null;
    for (const { target, rule } of ruled) {
        if (rule.type !== "required_signatures" || (await isBypassed(target, rule)))
            continue;
        signatures = target.onlyFor ? (signatures ?? "later") : "on-push";
    }
    // GitHub chooses the author and the committer of what it signs.
    const isSignedByGitHub = (options.sign ?? signatures !== null) && (0,signing/* signerOf */.K)(options, repo, github) === "github";
    const identities = isSignedByGitHub
        ? null
        : { author: (0,commit/* identityOf */.cu)(repo, "author"), committer: (0,commit/* identityOf */.cu)(repo, "committer") };
    const workOf = await earlierWork(question);
    // A workflow's SSH key is not its token's, and a ruleset may let deploy keys pass.
    const isOtherPusher = (0,commit/* isInWorkflow */.RZ)(repo) && (await (0,remote_remote/* pushesOverSsh */.PG)(repo));
    const [refusals, warnings] = [new Set(), new Set()];
    for (const { target, rule } of ruled) {
        const { to, branch, onlyFor } = target;
        const objection = objectionTo(rule, { to, work: target.tickets.map(workOf), options, identities, isSample });
        const bypass = objection && (await isBypassed(target, rule));
        if (!objection || bypass)
            continue;
        const isSure = bypass === false && !isOtherPusher;
        const doubt = onlyFor ? ` That matters only for ${onlyFor}.` : isSure ? "" : " Whoever pushes may have a bypass.";
        const text = `A ruleset of ${branch} ${objection.problem}${doubt} ${objection.cure}`;
        (objection.isCertain && isSure && !onlyFor ? refusals : warnings).add(text);
    }
    return { refusals: [...refusals], warnings: [...warnings], signatures };
}
/** One ticket's branch stands for all, since they share a prefix and a backlog may have hundreds. */
function targetsOf({ options, repo, base, tickets }) {
    const merging = "merging the pull request";
    const targets = [];
    const own = tickets.filter(({ ticket }) => !ticket.github?.pull);
    const baseBranch = (0,remote_remote/* branchOfRef */.V4)(repo, base.ref);
    if (own[0]) {
        const lands = options.deliver === "merge";
        if (baseBranch && lands)
            targets.push({ branch: baseBranch, to: "base", tickets: own });
        targets.push({ branch: own[0].branch, to: "ticket", tickets: own, onlyFor: lands ? "unfinished work" : undefined });
        if (baseBranch && options.deliver === "pr")
            targets.push({ branch: baseBranch, to: "pull-base", tickets: own, onlyFor: merging });
    }
    for (const each of tickets) {
        const pull = each.ticket.github?.pull;
        if (!pull)
            continue;
        targets.push({ branch: pull.headBranch, to: "head", tickets: [each] });
        targets.push({ branch: pull.baseBranch, to: "pull-base", tickets: [each], onlyFor: merging });
    }
    return targets;
}
async function earlierWork({ options, repo, signal }) {
    const [remote, local] = await Promise.all([
        (0,remote_remote/* remoteRefs */.dM)(repo, (0,refs/* headRef */.uO)(`${options.branchPrefix}*`), signal),
        (0,refs/* listRefs */.Dy)(repo.git, "refs/heads"),
    ]);
    return ({ ticket, branch }) => {
        const isOnRemote = remote.has((0,refs/* headRef */.uO)(branch));
        const hasCommits = isOnRemote || local.has((0,refs/* headRef */.uO)(branch)) || Boolean(ticket.github?.pull);
        return { ticket, branch, isOnRemote, hasCommits };
    };
}


/***/ }),

/***/ 45429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ signerOf),
/* harmony export */   T: () => (/* binding */ chooseSigning)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42988);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83385);




const CURES = {
    git: "Check user.signingkey and gpg.format with `git commit -S`.",
    github: "Give `github-token` such a token with contents: write, or set user.signingkey in an earlier step.",
};
/** Who signs, if anything asks for signatures. */
function signerOf(options, repo, github) {
    return !(0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSigningKey */ .Hx)(repo) && (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .isInWorkflow */ .RZ)(repo) && options.push && github ? "github" : "git";
}
/** How this run signs, if it does. Where signatures are needed, one is tried before anything is spent. */
async function chooseSigning(options, rule, { repo, github, signal, warn }) {
    if (options.sign === false)
        return null;
    const by = signerOf(options, repo, github);
    const isRequired = options.sign === true || rule === "on-push";
    if (!isRequired && !rule)
        return (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signsByDefault */ .Lz)(repo) ? { by, isRequired } : null;
    try {
        if (by === "github" && github)
            return { by, isRequired, author: await (0,_deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__/* .trySigningThrough */ .g)(github) };
        const tree = await repo.git.run(["mktree"]);
        await (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, { tree, parents: [], message: "A trial of signing\n" }, signal);
        return { by, isRequired };
    }
    catch (cause) {
        const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
        const message = `${why}, but none can be signed: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}\n${CURES[by]}`;
        if (isRequired)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(message, { cause });
        warn(`${message} Until then, the rule may hold the work up.`);
        return null;
    }
}


/***/ }),

/***/ 86606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dz: () => (/* binding */ isSameTicket),
/* harmony export */   ut: () => (/* binding */ hasSameWords),
/* harmony export */   x$: () => (/* binding */ sharesOnlyTitle),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

/**
 * Tells apart two tickets that have one id: a digest each of its path, its title and its text.
 * `path` is that of its file in the repository, if it has one there.
 */
function originOf({ title, body, file, source, sharedFile }, path) {
    // A heading repeats the title, and agents tick a ticket's boxes as they work.
    const text = body
        .replace(/^#+ .*/, "")
        .replace(/\[x\]/gi, "[ ]")
        .trim() || title;
    const location = path ?? file ?? source;
    return [
        // Taskmaster numbers each new list from 1, in the same file, so the path alone proves nothing.
        sharedFile === "taskmaster" ? `${location}\n${title}` : location,
        // Kiro gives every tasks.md this title.
        title === "Implementation Plan" ? text : title,
        text,
    ]
        .map((part) => (0,_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(part, 8))
        .join(" ");
}
/** A ticket may be moved, renamed or rewritten, but not all three at once. What names no origin could be any ticket. */
function isSameTicket(origin, other) {
    if (!origin || !other)
        return true;
    const parts = other.split(" ");
    return origin.split(" ").some((part, index) => part === parts[index]);
}
/** Whether only the title is left to say that it is the same ticket, and that may be as common as "Tasks". */
function sharesOnlyTitle(origin, other) {
    const parts = other?.split(" ") ?? [];
    return origin?.split(" ").every((part, index) => (part === parts[index]) === (index === 1)) ?? false;
}
function hasSameWords(origin, other) {
    const withoutPath = (text) => text.slice(text.indexOf(" "));
    return withoutPath(origin) === withoutPath(other);
}


/***/ }),

/***/ 9439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ disarm),
/* harmony export */   WZ: () => (/* binding */ armAutoMerge),
/* harmony export */   qA: () => (/* binding */ disarmBeforePush)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67948);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35780);






/** For finished work, once a commit: a person who turns it off is not overruled by a rerun. */
async function armAutoMerge(workspace, github, pull) {
    const { spec, reporter, start } = workspace;
    if (pull.auto_merge || (await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .ownMarker */ ["do"])(github, pull))?.armedAt === start)
        return;
    if (spec.stack)
        return reporter.notice(`Auto-merge waits until #${spec.stack.below} is merged.`);
    const obstacle = obstacleTo(workspace, pull);
    if (obstacle)
        return reporter.warn(`Auto-merge is not turned on, since ${obstacle}.`);
    try {
        await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .enableAutoMerge */ .D)(github, pull, start);
    }
    catch (error) {
        return reporter.warn(`GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)} It takes "Allow auto-merge", under Settings, General, and a required check or review that is still pending.`);
    }
    reporter.notice(`GitHub will merge #${pull.number} once its rules are met.`);
    await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .updateMarker */ .se)(github, pull, { autoMerge: true, armedAt: start }).catch((error) => reporter.warn(`Auto-merge is on, but that could not be noted in the pull request. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`));
}
function obstacleTo({ spec, runtime, reporter }, { draft, base }) {
    const changes = reporter.collected.testChanges?.kind;
    if (changes === "tests-weakened")
        return "the work weakens tests";
    if (changes === "base-red")
        return "the work changes tests that fail on the base";
    if (draft)
        return "the pull request is a draft";
    const isRealBase = base.ref === spec.baseName && !base.ref.startsWith(runtime.options.branchPrefix);
    return isRealBase ? null : `the pull request goes into ${base.ref}`;
}
/**
 * GitHub leaves auto-merge on when somebody with write access pushes, so it would merge `commit` whatever that is.
 * Gives why it may still be on, or null.
 */
async function disarmBeforePush(context, branch, commit) {
    const { spec, repo } = context.workspace;
    const tip = (branch === spec.branch && (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .trackingRef */ .lu)(repo, branch)))) || spec.pullHead;
    return tip && tip !== commit ? disarm(context, branch, "it was for an earlier commit") : null;
}
async function disarm({ workspace, github }, branch, why) {
    const { spec, reporter } = workspace;
    if (!github)
        return null;
    try {
        const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .pullOfBranch */ .zE)(github, branch).catch((error) => {
            // A workflow that only pushes branches need not be allowed to see pull requests.
            if (spec.delivery !== "pr" && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403, 404))
                return undefined;
            throw error;
        });
        if (pull?.state !== "open" || !pull.auto_merge)
            return null;
        await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .disableAutoMerge */ .w)(github, pull);
        const message = `Auto-merge of #${pull.number} was turned off, since ${why}.`;
        if (spec.autoMerge && branch === spec.branch)
            reporter.notice(message);
        else
            reporter.warn(message);
        return null;
    }
    catch (error) {
        return `auto-merge may be on for its pull request, and could not be turned off. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
    }
}


/***/ }),

/***/ 5545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ deleteTicketBranch),
/* harmony export */   v: () => (/* binding */ BranchDelivery)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66185);
/* harmony import */ var _github_pulls_stacks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38475);
/* harmony import */ var _auto_merge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9439);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90113);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72257);
/* harmony import */ var _push_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15309);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(900);
/* harmony import */ var _signing_sign_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20960);













const WORKFLOW_REFUSED = /refusing to allow .* workflow/;
/** `deliver: commit`. The work is on the ticket's branch already. It is signed, and under `push` it goes to the remote. */
class BranchDelivery {
    context;
    constructor(context) {
        this.context = context;
    }
    async deliver(work) {
        const { workspace } = this.context;
        const { spec, repo } = workspace;
        const branch = spec.ticket.github?.pull?.headBranch ?? spec.branch;
        const sent = await this.send(work, branch);
        if (sent.kind === "behind")
            return { kind: "behind", commit: sent.tip, isBase: false };
        if (sent.kind !== "pushed") {
            const base = await this.baseWithNewWorkflows(sent.cause);
            return base ? { kind: "behind", commit: base, isBase: true } : (0,_delivery_js__WEBPACK_IMPORTED_MODULE_10__/* .delivered */ .b)({}, await this.failed(sent));
        }
        if (!spec.push || branch === spec.branch)
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_10__/* .delivered */ .b)({ pushed: spec.push });
        // The work is on a person's branch now, so the ticket's own is no longer needed.
        const ref = (await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(repo, branch).catch(() => null)) && (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .trackingRef */ .lu)(repo, branch);
        await deleteTicketBranch(this.context, { id: workspace.start });
        return { ...(0,_delivery_js__WEBPACK_IMPORTED_MODULE_10__/* .delivered */ .b)({ pushed: true, branch }), cleanup: { base: { ref, commit: workspace.start } } };
    }
    /** By a push where that harms nobody's commits, else in a bundle. */
    async deliverUnfinished(work, _report, reason) {
        const { workspace, gate } = this.context;
        const { spec, repo, reporter } = workspace;
        let sent = await this.send(work);
        const other = await this.commitInTheWay(sent);
        if (other && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTrees */ .Md)((0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .online */ .WD)(repo), workspace.start, other)).conflicts.length === 0) {
            await (sent.kind === "behind" ? workspace.mergeIn(other) : workspace.mergeBase(other));
            const merged = await gate.checkpoint();
            if (merged.kind === "checked")
                sent = await this.send(merged.work);
        }
        if (sent.kind === "pushed")
            return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_10__/* .delivered */ .b)({ pushed: spec.push }, reason);
        const cause = sent.kind === "behind" ? "it conflicts with new commits on the remote" : sent.cause;
        if (spec.push)
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .bundleCheckpoint */ .D)(this.context, cause);
        else
            reporter.warn(`The checkpoint could not be signed: ${cause}`);
        return (0,_delivery_js__WEBPACK_IMPORTED_MODULE_10__/* .delivered */ .b)({}, reason);
    }
    /** Signs the branch, and under `push` pushes it. */
    async send(work, branch = this.context.workspace.spec.branch) {
        const { workspace, github, hardStop: signal } = this.context;
        const { spec, repo, reporter, fork, base } = workspace;
        const signed = await (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_9__/* .signWork */ .O)({ signing: spec.signing, repo, github, signal }, work, [
            fork,
            base,
            spec.pullHead ?? base,
        ]);
        if (signed.kind !== "signed")
            return signed;
        reporter.warn(...signed.warnings);
        const tip = await workspace.replaceTip(signed.work.id);
        if (tip !== signed.work.id)
            return { kind: "behind", tip };
        if (!spec.push)
            return { kind: "pushed" };
        const stillArmed = await (0,_auto_merge_js__WEBPACK_IMPORTED_MODULE_5__/* .disarmBeforePush */ .qA)(this.context, branch, tip);
        if (stillArmed)
            return { kind: "refused", cause: stillArmed };
        reporter.step("deliver", `push ${branch}`);
        return (0,_push_js__WEBPACK_IMPORTED_MODULE_7__/* .pushBranch */ .TV)(repo, branch, signed.work, signal);
    }
    async commitInTheWay(sent) {
        if (sent.kind === "behind")
            return sent.tip;
        return sent.kind === "refused" ? this.baseWithNewWorkflows(sent.cause) : null;
    }
    /** GitHub compares a new branch with the base's tip, and takes being behind on a workflow for an edit of it. */
    async baseWithNewWorkflows(refusal) {
        const { workspace, hardStop } = this.context;
        const { spec, repo, fork } = workspace;
        if (!WORKFLOW_REFUSED.test(refusal) || (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .personsPull */ .Kx)(spec.ticket))
            return null;
        const tip = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(repo, spec.baseName, hardStop).catch(() => null);
        if (!tip || (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, tip, workspace.start)))
            return null;
        return (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .changedPaths */ .vl)(repo.git, fork, tip)).some((path) => path.startsWith(".github/workflows/")) ? tip : null;
    }
    async failed({ kind, cause }) {
        const { branch, push } = this.context.workspace.spec;
        if (push)
            await (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBundle */ .M)(this.context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_11__/* .headRef */ .uO)(branch));
        if (kind === "unsigned")
            return (0,_signing_sign_js__WEBPACK_IMPORTED_MODULE_9__/* .signFailed */ .v)(cause);
        return {
            code: "push-refused",
            message: `${branch} could not be pushed: ${cause}\n${(0,_refusals_js__WEBPACK_IMPORTED_MODULE_8__/* .adviceForPush */ .Q)(cause)} The work is in the bundle.`,
        };
    }
}
/** An earlier run may have pushed the ticket's branch. It goes only if all that it holds is delivered. */
async function deleteTicketBranch({ workspace, github, hardStop }, work) {
    const { spec, repo, reporter } = workspace;
    const tip = spec.push && (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_11__/* .commitAt */ .du)(repo.git, (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .trackingRef */ .lu)(repo, spec.branch)));
    if (!tip || !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, tip, work.id)))
        return;
    const error = (github && (await (0,_github_pulls_stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .moveStackedPulls */ .r6)(github, spec.branch, spec.baseName, { mayBeUnseen: true }))) ??
        (await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteRemoteBranch */ .SE)(repo, spec.branch, tip, hardStop).catch(_contract_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD));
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
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_pins_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86863);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2241);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66185);











const LARGEST_POINTER = 1024;
/** Writes work that cannot be pushed to a file, which outlasts the runner as part of the report folder. */
async function writeBundle({ workspace, reportDir }, workRef) {
    const { repo, spec: { branch }, reporter, } = workspace;
    const fork = await workspace.newestOfBase();
    const ref = await withoutSecrets(workspace, fork, workRef);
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
async function withoutSecrets(workspace, fork, workRef) {
    const { repo, spec, runtime, reporter } = workspace;
    const leaks = await (0,_checks_secrets_in_history_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsInBundle */ .J)(workspace, fork, workRef);
    if (leaks.length === 0)
        return workRef;
    const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .changesBetween */ .iv)(repo.git, fork, workRef);
    const oversize = await (0,_checks_size_js__WEBPACK_IMPORTED_MODULE_4__/* .oversizeChanges */ .R)(repo.git, changes);
    const { edits, leftOut } = await (0,_checks_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redactions */ .xn)({ repo, secrets: runtime.secrets, changes, oversize });
    const ref = await (0,_git_refs_pins_js__WEBPACK_IMPORTED_MODULE_8__/* .againIfPruned */ .Gu)(repo, async () => {
        const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .editTree */ .nf)(repo.git, await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .treeOf */ .g7)(repo.git, workRef), edits, runtime.scratch);
        const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .commitTree */ .SC)(repo, tree, [fork], "Unfinished work, with secrets masked");
        return (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .archive */ .rD)(repo.git, "held", spec.branch, commit);
    });
    reporter.warn(`The bundle has the work as one commit, with secrets masked, since its history holds ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(leaks)}. That history is in this clone alone, at ${workRef}.`);
    if (leftOut.length > 0)
        reporter.warn(`The bundle leaves out ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(leftOut)}, for size.`);
    return ref;
}
/** In place of a push of unfinished work. */
async function bundleCheckpoint(context, whyNotPushed) {
    const { spec, reporter } = context.workspace;
    // A bundle of held work has the branch's commits in it as well.
    if (!reporter.collected.bundle)
        await writeBundle(context, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .headRef */ .uO)(spec.branch));
    reporter.warn(`The checkpoint is in the bundle, since it was not pushed: ${whyNotPushed}`);
}
/** A bundle holds only the pointers of Git LFS. */
async function copyLfsContent(repo, fork, ref, folder) {
    if (!(0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_7__/* .hasLfs */ .UM)(repo))
        return false;
    const ids = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .blobIds */ .Gw)((await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .changesBetween */ .iv)(repo.git, fork, ref)).map(({ after }) => after));
    const sizes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .blobSizes */ .Iv)(repo.git, ids);
    const smallIds = ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_POINTER);
    const small = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(repo.git, smallIds);
    const sources = (await Promise.all([...small.values()].map((blob) => (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_7__/* .lfsContentPath */ .Yg)(repo, blob)))).flatMap((path) => path ?? []);
    for (const source of sources) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_7__/* .lfsStore */ .Xj)(folder), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_7__/* .lfsStore */ .Xj)(repo.commonDir), source));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(source, target);
    }
    return sources.length > 0;
}


/***/ }),

/***/ 19200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ PullRequestDelivery),
  _: () => (/* binding */ pullRequestOf)
});

// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/subject.ts
var subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/history/trailers.ts
var trailers = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/workspace/message.ts
var message = __webpack_require__(44778);
// EXTERNAL MODULE: ./src/workspace/subject.ts
var workspace_subject = __webpack_require__(82781);
// EXTERNAL MODULE: ./src/deliver/auto-merge.ts
var auto_merge = __webpack_require__(9439);
// EXTERNAL MODULE: ./src/deliver/branch.ts
var branch = __webpack_require__(5545);
// EXTERNAL MODULE: ./src/deliver/bundle.ts
var bundle = __webpack_require__(90113);
// EXTERNAL MODULE: ./src/deliver/delivery.ts
var delivery = __webpack_require__(72257);
// EXTERNAL MODULE: ./src/contract/errors.ts
var contract_errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
;// CONCATENATED MODULE: ./src/deliver/labels-and-reviewers.ts
// Neither labels nor reviewers are worth a ticket's failure, once its pull request is open.





async function label({ spec, reporter }, github, number) {
    if (spec.labels.length === 0)
        return;
    await (0,pulls/* addLabels */.Nl)(github, number, spec.labels).catch((error) => reporter.warn(`The pull request did not get its \`pr-labels\`. ${(0,contract_errors/* messageOf */.bD)(error)}`));
}
async function askForReviews({ spec, reporter }, github, number) {
    if (spec.reviewers.length === 0)
        return;
    const owner = await (0,current_name/* currentOwner */.H)(github).catch(() => github.repoId.owner);
    const ask = async (names) => {
        try {
            if (names.length > 0)
                await (0,pulls/* requestReviews */.lj)(github, number, names);
        }
        catch (error) {
            // GitHub asks nobody if it cannot ask one of them.
            if (names.length > 1 && (0,errors/* isStatus */.zM)(error, 422))
                for (const name of names)
                    await ask([name]);
            else
                reporter.warn(`${(0,wording/* listed */.KE)(names)} could not be asked for a review. ${(0,contract_errors/* messageOf */.bD)(error)}`);
        }
    };
    const foreign = spec.reviewers.filter((name) => name.includes("/") && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`));
    if (foreign.length > 0)
        reporter.warn(`Only a team of ${owner} can be asked for a review, and not ${(0,wording/* listed */.KE)(foreign)}.`);
    await ask(spec.reviewers.filter((name) => !foreign.includes(name)));
}

// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
;// CONCATENATED MODULE: ./src/deliver/upsert-pull.ts




/** Brings the branch's open pull request up to date, or opens one. */
async function upsertPullRequest(github, open, content) {
    const { draft, warn } = content;
    const bodyFor = (current, login) => content.body({ current, awaitsApproval: login === people/* ACTIONS_BOT */.aX });
    let pull = open ?? (await create(github, content, bodyFor("", github.ownLogin)));
    if (!open)
        github.ownLogin = pull.user.login;
    // Before the body, whose marker is the only note that the draft was Offshoot's doing.
    if (open && draft === false && pull.draft)
        pull = await (0,pulls/* setDraft */.iR)(github, pull, false);
    // Only its author shows whose token opened it.
    const body = bodyFor(pull.body, pull.user.login);
    const title = open && content.retitles ? content.title : undefined;
    if (body !== pull.body || title)
        pull = await (0,pulls/* updatePull */.pZ)(github, pull.number, { body, title });
    if (!open || !draft || pull.draft)
        return pull;
    return (0,pulls/* setDraft */.iR)(github, pull, true).catch((error) => {
        warn(`The pull request could not be made a draft. ${(0,contract_errors/* messageOf */.bD)(error)}`);
        return pull;
    });
}
async function create(github, content, body) {
    const { head, base, title, draft, warn } = content;
    try {
        return await (0,pulls/* openPull */.Q_)(github, { head, base, title, body, draft: draft ?? false });
    }
    catch (error) {
        if (!(draft && (0,errors/* isStatus */.zM)(error, 422) && /draft/i.test((0,contract_errors/* messageOf */.bD)(error))))
            throw error;
        warn("This repository has no draft pull requests, so only the title says that it is one.");
        return (0,pulls/* openPull */.Q_)(github, { head, base, title: `Draft: ${title}`, body, draft: false });
    }
}

;// CONCATENATED MODULE: ./src/deliver/pull-request.ts




















// A title may have 256 characters, of which "Draft: " may need a few.
const LONGEST_TITLE = 240;
/** `deliver: pr`. The branch is pushed, and its pull request opened or updated: as a draft, if the work is unfinished. */
class PullRequestDelivery {
    context;
    github;
    branch;
    constructor(context, github) {
        this.context = context;
        this.github = github;
        this.branch = new branch/* BranchDelivery */.v(context);
    }
    async deliver(work, report) {
        const pushed = await this.branch.deliver(work);
        const { pullHead, pullRequest, autoMerge } = this.context.workspace.spec;
        const isUpToDate = work.id === pullHead && !pullRequest?.draft;
        return pushed.kind === "behind" || (isUpToDate && !autoMerge) ? pushed : this.publish(pushed, report);
    }
    async deliverUnfinished(work, report, reason) {
        const pushed = await this.branch.deliverUnfinished(work, report, reason);
        const { spec, repo } = this.context.workspace;
        // A question with no work behind it is nothing to review.
        const isEmpty = !spec.pullRequest && work.tree === (await (0,refs/* treeOf */.g7)(repo.git, work.from));
        return isEmpty ? pushed : this.publish(pushed, report);
    }
    async publish({ facts, reason }, report) {
        if (!facts.pushed)
            return (0,delivery/* delivered */.b)(facts, reason);
        const { spec, reporter } = this.context.workspace;
        try {
            const pull = await this.upsert(report, reason);
            if (spec.autoMerge && !reason)
                await (0,auto_merge/* armAutoMerge */.WZ)(this.context.workspace, this.github, pull);
            return (0,delivery/* delivered */.b)({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_))
                throw error;
            if ((0,errors/* isStatus */.zM)(error, 401) && !reporter.collected.bundle)
                await (0,bundle/* writeBundle */.M)(this.context, (0,refs/* headRef */.uO)(spec.branch));
            const link = spec.pullRequest?.url ?? (0,repo_id/* compareUrl */.XH)(this.github.repoId, spec.baseName, spec.branch);
            const what = spec.pullRequest ? "brought up to date" : "opened";
            const message = `The pull request could not be ${what}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
            if (reason)
                reporter.warn(message);
            return (0,delivery/* delivered */.b)(facts, reason ?? { code: "pr-refused", message });
        }
    }
    async upsert(report, unfinished) {
        const github = this.github;
        const { workspace } = this.context;
        const { spec, repo, runtime, reporter, start, fork } = workspace;
        const { ticket, path } = spec;
        const { secrets } = runtime;
        reporter.step("deliver", "pull request");
        // Asked again, since people may have edited, merged or closed it while the agent worked.
        const found = await (0,pulls/* pullOfBranch */.zE)(github, spec.branch);
        const open = found?.state === "open" ? found : undefined;
        const earlier = open && (await (0,pulls/* ownMarker */["do"])(github, open));
        if (open && start === spec.pullHead && !earlier?.heldAsDraft)
            return open;
        const title = await this.title(unfinished);
        const isFirstFinish = !unfinished && (!open || earlier?.draftTitle !== undefined);
        const costs = [earlier ? earlier.costUsd : 0, report.costUsd];
        const file = path && (await (0,trees/* fileEntryAt */.Gi)(repo.git, spec.base.commit, path)) ? path : null;
        const marker = {
            kind: "pull",
            ticket: ticket.id,
            text: (0,contract_ticket/* textHash */._t)(ticket),
            origin: spec.origin ?? earlier?.origin,
            file: file ?? earlier?.file,
            format: ticket.sharedFile,
            issue: ticket.github?.issue ?? undefined,
            heldAsDraft: unfinished !== null && !spec.draft && (!open?.draft || earlier?.heldAsDraft === true),
            draftTitle: unfinished ? (open ? earlier?.draftTitle : (0,contract_ticket/* digest */.br)(title, 8)) : undefined,
            stack: spec.stack ?? undefined,
            autoMerge: spec.autoMerge || ticket.github?.pull?.autoMerge,
            repaired: earlier?.repaired,
            isHandedOver: earlier?.isHandedOver,
            costUsd: (0,result/* totalCost */.cv)(costs),
        };
        const rounds = await (0,trailers/* checkedRounds */.nK)(repo.git, `${fork}..${start}`, ticket.id);
        if (unfinished && report.summary)
            rounds.push({ commit: start, summary: secrets.mask(report.summary) });
        const warn = (message) => reporter.warn(message);
        const { readPullTemplate } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369)]).then(__webpack_require__.bind(__webpack_require__, 85369));
        const text = {
            marker,
            template: open ? null : await readPullTemplate(repo, spec.base.commit, warn),
            fileUrl: file && (0,repo_id/* fileUrl */.iw)(github.repoId, spec.base.commit, file),
            warn,
            rounds,
            evidence: (0,mask/* maskEvidence */.E$)(reporter.collected, secrets),
            verify: spec.verify.map((command) => secrets.mask(command)),
            notVerified: spec.notVerified && secrets.mask(spec.notVerified),
            diffSize: (await (0,patch/* diffStat */.A5)(repo.git, await workspace.newestOfBase(), start)).diffSize,
            unfinished: (0,mask/* maskReason */.nl)(unfinished, secrets),
        };
        const isReleased = earlier?.heldAsDraft === true && !spec.draft;
        const { pullBody } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(5369), __webpack_require__.e(9731)]).then(__webpack_require__.bind(__webpack_require__, 69731));
        const pull = await upsertPullRequest(github, open, {
            head: spec.branch,
            base: spec.baseName,
            title,
            // The subject is known only now. A title that a person has written stays.
            retitles: isFirstFinish && spec.subject !== subject/* DEFAULT_SUBJECT */.VM && earlier?.draftTitle === (0,contract_ticket/* digest */.br)(open?.title ?? "", 8),
            // Whether it is a draft is otherwise for people to say.
            draft: unfinished || (spec.draft && !open) ? true : isReleased ? false : null,
            body: (facts) => pullBody({ ...text, ...facts, runUrl: (0,repo_id/* runUrlOf */.Qm)(repo.host.env) }),
            warn,
        });
        if (!open)
            await label(workspace, github, pull.number);
        if (isFirstFinish)
            await askForReviews(workspace, github, pull.number);
        return pull;
    }
    async title(unfinished) {
        const { workspace } = this.context;
        const text = unfinished ? (0,workspace_subject/* provisionalSubject */.XE)(workspace.spec) : await (0,workspace_subject/* subjectOfTip */.hJ)(workspace);
        return (0,wording/* clipped */.cz)((0,message/* safeSubject */.OC)(text, workspace.runtime.secrets), LONGEST_TITLE);
    }
}
function pullRequestOf({ number, html_url: url, draft = false }) {
    return { number, url, draft };
}


/***/ }),

/***/ 15309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ pushToRef),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   Ty: () => (/* binding */ pushWip)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _git_remote_wip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93483);






/** Pushes a commit to its branch, never over anybody's work, and confirms that the remote has it. */
async function pushBranch(repo, branch, work, signal) {
    const commit = work.id;
    const ref = (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch);
    // If the remote cannot be asked again, its answer to the push stands.
    const isConfirmed = () => (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRefs */ .dM)(repo, ref, signal).then((refs) => refs.get(ref) === commit, () => true);
    try {
        let errorText = await pushToRef(repo, ref, work, signal);
        if (errorText === null && (await isConfirmed()))
            return { kind: "pushed" };
        const tip = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(repo, branch, signal).catch(() => null);
        if (tip === commit)
            return { kind: "pushed" };
        if (tip && errorText === null && (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, commit, tip)))
            return { kind: "pushed" };
        if (tip && !(await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, tip, commit))) {
            const keeping = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .keptRefOf */ .Di)(repo.git, branch, tip);
            if (!keeping)
                return { kind: "behind", tip };
            // The old work stays reachable on the remote too, since this clone may not outlast the job.
            const updates = [
                { ref: keeping, to: tip },
                { ref, to: commit, replacing: tip },
            ];
            errorText = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, updates, signal);
            if (errorText === null && (await isConfirmed()))
                return { kind: "pushed" };
        }
        return { kind: "refused", cause: errorText ?? "the remote took the push, but does not have the commit" };
    }
    catch (error) {
        return { kind: "refused", cause: signal.aborted ? "there was no time left" : (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error) };
    }
}
/** Gives git's error, or null. */
async function pushToRef(repo, ref, { id }, signal) {
    return (await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal)) ?? (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, [{ ref, to: id }], signal);
}
/** Replaces a branch's work in progress. `remoteTip` is where the remote has the branch. Gives git's error, or null. */
async function pushWip(repo, { branch, remoteTip }, { id }, signal) {
    return (await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal)) ?? (0,_git_remote_wip_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceWip */ .Xb)(repo, branch, id, { remoteTip, signal });
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ refusesCommits),
/* harmony export */   Q: () => (/* binding */ adviceForPush)
/* harmony export */ });
// What to do about a push that the remote refused, going by git's own words.
const RULESET = /\bGH013\b|repository rule violations/i;
const UNSIGNED = /must have (verified|valid) signatures/i;
const SECRET = /\bGH009\b|push cannot contain secrets|GITHUB PUSH PROTECTION/i;
const TOO_LARGE = /\bGH001\b|exceeds GitHub's file size limit|file size (restriction|limit)/i;
const BYPASS = "Meet the rule, or have an admin change it or allow a bypass.";
/** The first that fits counts, so a particular rule comes before its kind, and every rule before the token. */
const ADVICE = [
    [
        SECRET,
        "GitHub's push protection found a secret in the commits. Run again with `fresh`, or allow it by the link above if it is none.",
    ],
    [
        TOO_LARGE,
        "A file is larger than the remote takes. Leave it out, or track it with Git LFS, and run again with `fresh`.",
    ],
    [UNSIGNED, "A rule requires signed commits. Set `sign`, with a key that GitHub knows, or with none in the Action."],
    [/refusing to allow .* workflow/, "GitHub takes a workflow file only from a token with the workflows permission."],
    [
        /\bGH007\b/,
        "The commit has an address that its owner keeps private on GitHub. Set git's user.email to their noreply address.",
    ],
    [/commit message must/i, "A rule refused the commit's message. Set `subject` or `sign-off` to fit it."],
    [/(author|committer) email( address)? must/i, "A rule refused the commit's address. Set git's user.email to fit it."],
    [
        /branch name must|creations being restricted/i,
        "A rule refused the branch's name or its creation. Choose another `branch-prefix`.",
    ],
    [RULESET, `A ruleset refused the push. ${BYPASS}`],
    [/\bGH006\b|protected branch/i, `The branch's protection refused the push. ${BYPASS}`],
    [/hook declined/, "A hook on the remote refused the push. Do what it says, or ask whoever runs the remote."],
    [/repository was archived/i, "The repository is archived. Unarchive it."],
    [/IP allow list/i, "The organisation takes pushes only from listed addresses. Use a machine that has one."],
    [/SAML SSO/, "The organisation requires single sign-on. Authorise the token or the key for it."],
    [/Permission denied \(publickey|denied to deploy key|marked as read only/, "Check that the SSH key may write."],
    [
        /Authentication failed|could not read (Username|Password)|returned error: 40[13]|Permission to \S+ denied|Write access to repository not granted|Repository not found/i,
        "Check that the token has not expired and may write (permissions: contents: write).",
    ],
];
function adviceForPush(cause) {
    return ADVICE.find(([sign]) => sign.test(cause))?.[1] ?? "Run again once that is put right.";
}
/** Whether a ruleset refused the commits themselves, so that a pull request with them could not be merged either. */
function refusesCommits(cause) {
    return RULESET.test(cause) && [UNSIGNED, SECRET, TOO_LARGE].some((sign) => sign.test(cause));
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

/***/ 42988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ githubSigner),
  g: () => (/* binding */ trySigningThrough)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/uploads.ts
var uploads = __webpack_require__(33409);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/commits.ts

const needs = "contents: write";
const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/),
    author: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP() }),
    verification: schemas/* object */.Ikc({ verified: schemas/* boolean */.zMY() }),
});
/** Has GitHub make a commit, on no branch. It signs one only for a bot, and only if the request names no author. */
async function createSignedCommit(github, { entries, parents, message }) {
    const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs };
    const { sha: tree } = await github.send(treeCall, schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }));
    const call = { route: "POST ~/git/commits", params: { tree, parents, message }, needs };
    const commit = await github.send(call, commitSchema);
    if (commit.verification.verified)
        return commit;
    throw new Error("GitHub signs commits for GITHUB_TOKEN and for an App's token, and not for a personal one.");
}

// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
;// CONCATENATED MODULE: ./src/deliver/signing/through-github.ts






/** Uploads the work, so that GitHub can make its commits again. Gives git's error if the remote refuses that. */
async function githubSigner({ repo, github, signal, warn }, work) {
    const ref = (0,uploads/* uploadRef */.JG)(work.id);
    const refusal = await (0,push/* pushToRef */.Lv)(repo, ref, work, signal);
    if (refusal !== null)
        return refusal;
    return {
        sign: async ({ tree, parents, message }) => {
            const { sha } = await createSignedCommit(github, { entries: await entriesOf(repo, tree), parents, message });
            await (0,remote/* fetchCommit */.iH)(repo, sha, signal);
            await (0,pins/* pin */.y_)(repo, sha, parents);
            return sha;
        },
        [Symbol.asyncDispose]: async () => {
            const error = await (0,uploads/* deleteUpload */.Xc)(repo, ref).catch(errors/* messageOf */.bD);
            if (error !== null)
                warn(`${ref} stays on the remote until \`sweep\` removes it: ${error}`);
        },
    };
}
async function entriesOf({ git }, tree) {
    return (await git.fields(["ls-tree", "-z", tree])).map((line) => {
        const [, mode = "", type = "", sha = "", path = ""] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(line) ?? [];
        return { mode, type, sha, path };
    });
}
/** Has GitHub sign a commit that leads nowhere, and gives whom it names as the author. */
async function trySigningThrough(github) {
    const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
    return (await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" })).author;
}


/***/ }),

/***/ 75926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ limitsOfFilters),
/* harmony export */   h: () => (/* binding */ limitsOfClone)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48735);


/** What works in this clone and cannot in a sandbox, as warnings. */
function limitsOfClone(repo) {
    const isPartial = [...repo.config].some(([key, value]) => /^remote\..+\.promisor$/.test(key) && value === "true");
    const partial = "This is a partial clone, and the sandbox cannot fetch the old files that it lacks, so `git log -p`, `git blame` and the like may fail there. A full clone has them.";
    return isPartial ? [partial] : [];
}
/** The same for filters. A run says this only of work that meets one. */
async function limitsOfFilters(repo) {
    const names = [...new Set(await (0,_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .filtersNamed */ .pQ)(repo))];
    const filters = `Offshoot does not run the git filter ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names)}. Its files are seen as they are stored, and work that writes to one is held.`;
    return names.length > 0 ? [filters] : [];
}


/***/ }),

/***/ 1509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ creditsIn)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26975);


/** For one commit in the place of a range of history: the credits in its messages, and its people as co-authors. Oldest first. */
async function creditsIn(repo, range) {
    const texts = await repo.git.fields(["log", "-z", "--reverse", "--format=%P%n%an%n%ae%n%b", range, "--"]);
    return texts.flatMap((text) => {
        const [parents = "", name = "", email = "", ...lines] = text.split("\n");
        const body = lines.join("\n");
        const isPersons = !(0,_trailers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMessage */ .vY)(body).trailers && !parents.includes(" ");
        const coAuthor = isPersons && email !== (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(repo).email ? [`Co-authored-by: ${(0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .nameAndEmail */ .xq)({ name, email })}`] : [];
        return [...coAuthor, ...(body.match(_trailers_js__WEBPACK_IMPORTED_MODULE_1__/* .CREDIT */ .iE) ?? []).map((line) => line.trim())];
    });
}


/***/ }),

/***/ 68316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ droppedCommits),
/* harmony export */   Cc: () => (/* binding */ applyDiff),
/* harmony export */   tw: () => (/* binding */ forkPoint)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _refs_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2241);
/* harmony import */ var _remote_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);





/**
 * The commit that a ticket's own diff starts from. That is the merge base, unless the base has since dropped a commit
 * that Offshoot recorded as the base's. Any other commit on the branch may be a person's work, so it is the ticket's.
 */
async function forkPoint(git, { id, tip, base, createdAt }) {
    const common = (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(git, base, tip)) ?? base;
    if (common === tip)
        return tip;
    const began = (await (0,_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .recordedBase */ .qi)(git, `${base}..${tip}`, id)) ?? createdAt;
    const isDropped = began !== common && (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasInHistory */ .ew)(git, tip, began)) && (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, common, began));
    return isDropped ? began : common;
}
/** The commits that a ticket began on, and that the base no longer has. */
async function droppedCommits(git, fork, base) {
    return fork === base ? [] : git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}
/** The changes from `fork` to `tip`, and no others, applied to `onto`. */
async function applyDiff(repo, fork, tip, onto) {
    if (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, onto))
        return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .online */ .WD)(repo), onto, tip);
    // merge-tree takes a merge base only from git 2.40 on.
    const ontoFromFork = await (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(repo.git, onto), [fork], "");
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .online */ .WD)(repo), ontoFromFork, tip);
}


/***/ }),

/***/ 68115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ landedIn),
/* harmony export */   z: () => (/* binding */ Landed)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _system_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46822);
/* harmony import */ var _reverts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99516);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26975);





/** The tickets that were delivered in a range of history. Without an origin, a question is about any ticket with the id. */
class Landed {
    byId;
    /** Newest first. */
    constructor(landings = []) {
        this.byId = (0,_system_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(landings, ({ id }) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id));
    }
    knows(id) {
        return this.byId.has((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id));
    }
    /** The ticket's newest landing that still stands. */
    find(id, origin) {
        return this.standing(id, origin)[0];
    }
    standing(id, origin) {
        return this.all(id, origin).filter(({ revertedBy }) => !revertedBy);
    }
    /** The commit that reverted the ticket, unless some landing of it still stands. */
    revertOf(id, origin) {
        return this.find(id, origin) ? undefined : this.all(id, origin)[0]?.revertedBy;
    }
    all(id, origin) {
        const landings = this.byId.get((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .idKey */ .T4)(id)) ?? [];
        // A follow-up on a pull request names no origin, but keeps the text hash of the round that did.
        const originOf = (landing) => landing.origin ?? landings.find((other) => other.origin && other.textHash === landing.textHash)?.origin;
        return landings.filter((landing) => (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(originOf(landing), origin));
    }
}
async function landedIn(git, range) {
    const texts = await git.fields(["log", "-z", "--format=%H%n%b", "--grep=Offshoot-Ticket: ", range, "--"]);
    if (texts.length === 0)
        return new Landed();
    const reverts = await (0,_reverts_js__WEBPACK_IMPORTED_MODULE_2__/* .revertsIn */ .$)(git, range);
    const landings = texts.flatMap((text) => {
        const commit = text.slice(0, text.indexOf("\n"));
        const checked = (0,_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .allTrailersIn */ .r4)(text).filter(({ kind }) => kind === "checked");
        return checked.map(({ id, textHash, origin }) => ({
            commit,
            id,
            textHash,
            origin,
            revertedBy: reverts.get(commit),
        }));
    });
    return new Landed(landings);
}


/***/ }),

/***/ 99516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ revertsIn)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10308);

// The first is git's wording, and the second is all that a squash may keep of GitHub's Revert button.
const BY_COMMIT = /This reverts commit ([\da-f]{7,64})\b/g;
const BY_PULL_REQUEST = /^\s*Reverts [\w.-]+\/[\w.-]+#(\d+)/gm;
/** For each commit in a range of history that is undone at its end, the commit that reverted it. */
async function revertsIn(git, range) {
    const greps = ["--grep=This reverts commit ", "--grep=Reverts .*#[0-9]"];
    const texts = await git.fields([
        "log",
        "-z",
        "--topo-order",
        "--basic-regexp",
        "--format=%H%n%B",
        ...greps,
        range,
        "--",
    ]);
    if (texts.length === 0)
        return new Map();
    const named = texts.flatMap((text) => [...text.matchAll(BY_COMMIT)].map(([, name = ""]) => name));
    const commits = await resolved(git, named);
    const pulls = texts.some((text) => text.match(BY_PULL_REQUEST)) ? await mergedPulls(git, range) : null;
    const reverts = new Map();
    // Newest first, so that a revert which was itself reverted is known to be by the time that it is reached.
    for (const text of texts) {
        const revert = text.slice(0, text.indexOf("\n"));
        if (reverts.has(revert))
            continue;
        const targets = [
            ...[...text.matchAll(BY_COMMIT)].flatMap(([, name = ""]) => commits.get(name) ?? []),
            ...[...text.matchAll(BY_PULL_REQUEST)].flatMap(([, number = ""]) => pulls?.get(number) ?? []),
        ];
        for (const { id, isMerge } of targets) {
            const undone = isMerge ? await git.lines(["rev-list", `${id}^..${id}`, "--"]) : [id];
            for (const commit of undone)
                if (!reverts.has(commit))
                    reverts.set(commit, revert);
        }
    }
    return reverts;
}
function targetOf(idAndParents) {
    const [id = "", ...parents] = idAndParents.trim().split(" ");
    return { id, isMerge: parents.length > 1 };
}
/** The commits that this clone has among these names, which may be abbreviated. */
async function resolved(git, names) {
    if (names.length === 0)
        return new Map();
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .terminated */ .CE)(names, "\n");
    const lines = await git.lines(["rev-list", "--ignore-missing", "--no-walk", "--parents", "--stdin"], { input });
    const lengths = [...new Set(names.map(({ length }) => length))];
    return new Map(lines.map(targetOf).flatMap((target) => lengths.map((length) => [target.id.slice(0, length), target])));
}
/** The commit that merged each pull request, by the number that GitHub puts in its subject. */
async function mergedPulls(git, range) {
    const lines = await git.lines(["log", "--first-parent", "--format=%H %P%x09%s", range, "--"]);
    return new Map(lines.flatMap((line) => {
        const [, merge, squash] = /\tMerge pull request #(\d+) |\(#(\d+)\)$/.exec(line) ?? [];
        const number = merge ?? squash;
        return number ? [[number, targetOf(line.slice(0, line.indexOf("\t")))]] : [];
    }));
}


/***/ }),

/***/ 33547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unpublishedCommits),
/* harmony export */   U: () => (/* binding */ storedCommits)
/* harmony export */ });
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

/** Whether there is a signature is read from the object, since `%G?` would verify it, and needs a list of signers. */
async function storedCommits(git, ids) {
    return [...(await (0,_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(git, ids))].map(([id, bytes]) => {
        const [, head = "", message = ""] = /^(.*?)\n\n(.*)$/s.exec(bytes.toString()) ?? [];
        const [, name = "", email = "", date = ""] = /^author (.*?) ?<(.*)> (.*)$/m.exec(head) ?? [];
        return {
            id,
            tree: /^tree (\w+)/.exec(head)?.[1] ?? "",
            parents: [...head.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent),
            author: { name, email, date },
            message,
            isSigned: /^gpgsig(-sha256)? /m.test(head),
        };
    });
}
/** The commits of a tip that neither the remote nor any of these has, parents first. */
async function unpublishedCommits(repo, tip, known) {
    const published = [...known, `--remotes=${repo.remote ?? "origin"}`];
    const ids = await repo.git.lines(["rev-list", "--topo-order", "--reverse", tip, "--not", ...published, "--"]);
    return storedCommits(repo.git, ids);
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

/***/ 86756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ deleteLease),
/* harmony export */   Mw: () => (/* binding */ readLeases),
/* harmony export */   Tj: () => (/* binding */ pushLease),
/* harmony export */   Wf: () => (/* binding */ LEASE_MS),
/* harmony export */   ej: () => (/* binding */ newTurn),
/* harmony export */   mf: () => (/* binding */ leaseRef),
/* harmony export */   sh: () => (/* binding */ deleteExpiredLeases)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
// A lease is a ref on the remote that is no branch, so that pushing it starts no CI. Its commit says who holds it.




const LEASES = "refs/offshoot/lease";
const FORMAT = 1;
/** How long a lease lasts unless it is renewed. */
const LEASE_MS = 60_000;
function leaseRef(branch) {
    return `${LEASES}/${branch}`;
}
function newTurn() {
    return `${(0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .ownIdentity */ .hY)()} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}
/** Takes, renews or ends a lease. */
async function pushLease(repo, { ref, turn, replacing, lastsMs = LEASE_MS }, signal) {
    const commit = await leaseCommit(repo, turn, lastsMs);
    return { commit, error: await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing }], signal) };
}
/** Gives git's error, or null. */
function deleteLease(repo, ref, commit, signal) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: null, replacing: commit }], signal);
}
async function leaseCommit(repo, turn, lastsMs) {
    const message = [
        "Lease on the base",
        "",
        `Offshoot-Turn: ${turn}`,
        `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
        `Offshoot-Format: ${FORMAT}`,
    ];
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, await repo.git.run(["mktree"], { input: "" }), [], `${message.join("\n")}\n`);
}
/** The leases that the remote has now: that one, or all. */
async function readLeases(repo, signal, pattern = `${LEASES}/*`) {
    const leases = [];
    for (const [ref, commit] of await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, pattern, signal)) {
        // It may have been renewed or released since it was listed, and then it counts as held.
        const message = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(repo, commit, signal)
            .then(() => repo.git.run(["log", "-1", "--format=%B", commit, "--"]))
            .catch(() => "");
        const field = (name) => new RegExp(`^Offshoot-${name}: (.+)$`, "m").exec(message)?.[1] ?? "";
        const turn = field("Turn");
        const isDead = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .livenessOf */ .l8)(turn.split(" ")[0] ?? "") === "dead";
        leases.push({ ref, commit, turn, hasExpired: isDead || Date.parse(field("Expires")) < Date.now() });
    }
    return leases;
}
/** Deletes the leases that killed jobs have left. Gives each, with git's error or null. */
async function deleteExpiredLeases(repo, signal, dryRun = false) {
    const errors = new Map();
    for (const { ref, commit, hasExpired } of await readLeases(repo, signal))
        if (hasExpired)
            errors.set(ref, dryRun ? null : await deleteLease(repo, ref, commit, signal));
    return errors;
}


/***/ }),

/***/ 33409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ uploadRef),
/* harmony export */   Xc: () => (/* binding */ deleteUpload),
/* harmony export */   es: () => (/* binding */ staleUploads)
/* harmony export */ });
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
// GitHub can sign only what it has, and a branch may refuse what is not signed. So the objects go to a ref that is no branch.

const UPLOADS = "refs/offshoot/sign";
const LONGEST_USE_MS = 60 * 60_000;
function uploadRef(commit) {
    // A ref has no date of its own.
    return `${UPLOADS}/${Math.floor(Date.now() / 1000)}-${commit.slice(0, 12)}`;
}
/** Gives git's error, or null. */
function deleteUpload(repo, ref) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .pushRefs */ .NV)(repo, [{ ref, to: null }]);
}
/** Those that a killed run has left. */
async function staleUploads(repo, signal) {
    const refs = [...(await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteRefs */ .dM)(repo, `${UPLOADS}/*`, signal)).keys()];
    return refs.filter((ref) => Number(/\/(\d+)-\w+$/.exec(ref)?.[1]) * 1000 < Date.now() - LONGEST_USE_MS);
}


/***/ }),

/***/ 93483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ fetchWip),
/* harmony export */   Md: () => (/* binding */ wipRef),
/* harmony export */   QH: () => (/* binding */ allWip),
/* harmony export */   Xb: () => (/* binding */ replaceWip),
/* harmony export */   pe: () => (/* binding */ isSuperseded),
/* harmony export */   ss: () => (/* binding */ wipOf),
/* harmony export */   uz: () => (/* binding */ deleteWip)
/* harmony export */ });
/* harmony import */ var _history_trailers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26975);
/* harmony import */ var _refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
// Work in progress has a ref on the remote that is no branch, so that pushing it starts no CI. The ref of the same name
// in this clone says where the remote's was last seen.



const WIP = "refs/offshoot/wip";
function wipRef(branch) {
    return `${WIP}/${branch}`;
}
async function fetchWip(repo, signal) {
    await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
    // These say what the runs that vanished had set aside.
    const kept = [...(await allWip(repo.git)).keys()].map((branch) => (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .archivePrefix */ .pY)("kept", branch, "*"));
    if (kept.length > 0)
        await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, [], kept.map((refs) => `+${refs}:${refs}`), signal);
}
/** Commits by branch. */
async function allWip(git) {
    return new Map([...(await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)(git, WIP))].map(([ref, commit]) => [ref.slice(WIP.length + 1), commit]));
}
async function wipOf(git, branch) {
    return (await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)(git, wipRef(branch))).get(wipRef(branch)) ?? null;
}
/** Whether one of these tips has work on the ticket that is no older than `wip`, and that `wip` lacks. */
async function isSuperseded(git, wip, id, tips) {
    const since = await git.run(["log", "-1", "--format=%ct", wip, "--"]);
    return (await (0,_history_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOfTicket */ .C)(git, [`--since=@${since} +0000`, ...tips, `^${wip}`], id)).length > 0;
}
/**
 * Moves or deletes a branch's work in progress, if the remote's is the one that was last seen. Gives git's error, or null.
 * If that, or the branch at `remoteTip`, has been set aside, its `kept` ref goes along, since this clone may not last.
 */
async function replaceWip(repo, branch, to, { remoteTip, signal } = {}) {
    const { git } = repo;
    const [ref, known] = [wipRef(branch), await wipOf(git, branch)];
    if (known === to)
        return null;
    const kept = [...(await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .archived */ .xJ)(git, "kept", branch))].filter(([, tip]) => tip === known || tip === remoteTip);
    const updates = [...kept.map(([name, tip]) => ({ ref: name, to: tip })), { ref, to, replacing: known ?? "" }];
    const error = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushRefs */ .NV)(repo, updates, signal);
    if (error !== null) {
        const refs = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
        if (!refs || (refs.get(ref) ?? null) !== to)
            return error;
    }
    await git.run(to ? ["update-ref", ref, to] : ["update-ref", "-d", ref]);
    return null;
}
function deleteWip(repo, branch) {
    return replaceWip(repo, branch, null);
}


/***/ }),

/***/ 83385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ signWithKey),
/* harmony export */   Hx: () => (/* binding */ hasSigningKey),
/* harmony export */   Lz: () => (/* binding */ signsByDefault)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);

// Long enough to type a passphrase or to touch a key.
const LONGEST_SIGNING_MS = 2 * 60_000;
/** Makes the commit with a signature, by git's own settings. */
function signWithKey(repo, { tree, parents, message, author }, signal) {
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, parents, message, { author, signing: { signal, limitMs: LONGEST_SIGNING_MS } });
}
function signsByDefault({ config }) {
    return /^(true|yes|on|1)$/i.test(config.get("commit.gpgsign") ?? "");
}
function hasSigningKey(repo) {
    return signsByDefault(repo) || ["user.signingkey", "gpg.ssh.defaultkeycommand"].some((key) => repo.config.get(key));
}


/***/ }),

/***/ 67441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);



/** GitHub's API for this repository. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .requireRepoId */ .br)(repo, forWhat);
    const token = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { GitHub } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHub(home, token, repo.host.env, stop, repo.host.allowedBots);
}
async function connectIfPossible(repo, stop) {
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host) && (await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .repoIdOf */ .f5)(repo)) ? connect(repo, "This", stop) : null;
}


/***/ }),

/***/ 60389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ destinationOf),
  h: () => (/* binding */ resolveTicket)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/worktree/record.ts
var record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/contract/origin.ts
var origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/deliver/pull-request.ts + 2 modules
var pull_request = __webpack_require__(19200);
// EXTERNAL MODULE: ./src/git/history/reverts.ts
var reverts = __webpack_require__(99516);
// EXTERNAL MODULE: ./src/git/remote/wip.ts
var wip = __webpack_require__(93483);
// EXTERNAL MODULE: ./src/github/pulls/stacks.ts
var stacks = __webpack_require__(38475);
;// CONCATENATED MODULE: ./src/pipeline/earlier-pull.ts










/** Takes account of the pull request that an earlier run opened. */
async function withEarlierPull(spec, repo, github, signal) {
    const { branch, ticket } = spec;
    let pull;
    try {
        pull = await (0,pulls/* pullOfBranch */.zE)(github, branch);
    }
    catch (error) {
        return {
            reason: {
                code: "pr-refused",
                message: `The pull requests of ${branch} could not be listed. ${(0,errors/* messageOf */.bD)(error)}`,
            },
        };
    }
    if (!pull)
        return spec;
    const marker = await (0,pulls/* ownMarker */["do"])(github, pull);
    const isOpen = pull.state === "open";
    if (!spec.fresh && !(0,origin/* isSameTicket */.dz)(marker?.origin, spec.origin)) {
        const message = `${pull.html_url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`;
        return isOpen ? { reason: { code: "bad-ticket", message } } : spec;
    }
    if (!isOpen)
        return spec.fresh ? spec : withClosedPull(spec, repo, github, pull);
    const placed = spec.stack || marker?.stack ? await inItsStack(spec, repo, github, pull, signal) : spec;
    if ("reason" in placed || spec.fresh)
        return placed;
    // GitHub's view of the head can lag behind the branch, and name a commit that this clone cannot have.
    return { ...placed, pullRequest: (0,pull_request/* pullRequestOf */._)(pull), pullHead: spec.remoteTip ?? pull.head.sha };
}
/** A run that knows of no dependency, as one for a comment does not, leaves a pull request where its stack has it. */
async function inItsStack(spec, repo, github, pull, signal) {
    const { stack, baseBranch, isBelowMerged } = await (0,stacks/* positionOf */.df)(github, pull);
    const isElsewhere = !spec.stack && baseBranch !== spec.baseName;
    const start = isElsewhere && {
        base: await (0,git_base/* fetchBase */.cu)(repo, baseBranch, signal),
        baseName: baseBranch,
        baseAtStart: spec.base.commit,
        stack,
    };
    const placed = { ...spec, ...start, isBelowMerged };
    const skip = await aimAt(github, pull, placed.baseName);
    if (!skip && spec.stack && spec.stack.below !== stack?.below)
        await (0,pulls/* updateMarker */.se)(github, pull, { stack: spec.stack });
    return skip ?? placed;
}
/** Before the push, since only a push starts CI against the new base. */
async function aimAt(github, pull, base) {
    const message = pull.base.ref === base ? null : await (0,stacks/* retarget */.NM)(github, pull, base);
    return message ? { reason: { code: "pr-refused", message } } : null;
}
async function withClosedPull(spec, { git }, github, pull) {
    const { branch, base, baseName, ticket } = spec;
    const [pullRequest, head] = [(0,pull_request/* pullRequestOf */._)(pull), pull.head.sha];
    const revertedBy = pull.merged_at && (spec.revertedBy ?? (await (0,reverts/* revertsIn */.$)(git, base.commit)).get(pull.merge_commit_sha ?? head));
    if (revertedBy)
        return { ...spec, revertedBy };
    const localTip = await (0,refs/* commitAt */.du)(git, (0,refs/* headRef */.uO)(branch));
    let hasItsWork = localTip !== null && (await (0,history_history/* hasInHistory */.ew)(git, localTip, head));
    // What a run set aside before it vanished needs no second fresh start.
    for (const tip of [spec.remoteTip, spec.push ? await (0,wip/* wipOf */.ss)(git, branch) : null].filter((each) => each !== null))
        hasItsWork ||= (await (0,history_history/* hasInHistory */.ew)(git, tip, head)) && !(await (0,refs/* keptRefOf */.Di)(git, branch, tip));
    let hasNewerWork = false;
    for (const tip of [spec.remoteTip, localTip].filter((each) => each !== null))
        hasNewerWork ||= tip !== head && !(await (0,history_history/* hasInHistory */.ew)(git, base.commit, tip));
    // A squash may have dropped the trailer by which the base's history would tell.
    if (pull.merged_at && !ticket.isRequested && !hasNewerWork) {
        const merged = `Its pull request #${pull.number} was merged`;
        const reason = (await (0,history_history/* hasInHistory */.ew)(git, base.commit, (await (0,stacks/* lastToMerge */.mO)(github, pull)).merge_commit_sha ?? head))
            ? { code: "done", message: `${merged}.` }
            : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
        return { reason, pullRequest };
    }
    return { ...spec, fresh: hasItsWork && !(pull.merged_at && hasNewerWork) };
}

// EXTERNAL MODULE: ./src/pipeline/spec.ts
var pipeline_spec = __webpack_require__(95027);
;// CONCATENATED MODULE: ./src/pipeline/resolve.ts












/** The ticket's way of delivery and its branch. It asks nobody, so that the branch can be claimed first. */
function destinationOf(ticket, options, catalog) {
    const pull = ticket.github?.pull;
    const branch = (0,contract_ticket/* branchOf */.W0)(ticket.id, options.branchPrefix);
    // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
    if (options.deliver === "report" || pull?.whyReadOnly || (0,brief_catalog/* selectRoleFor */.qs)(catalog, ticket).isReadOnly)
        return { delivery: "report", branch: `${branch}-report-${(0,external_node_crypto_.randomBytes)(3).toString("hex")}` };
    // A ticket on a pull request cannot go round it.
    return { delivery: pull && options.deliver === "merge" ? "pr" : options.deliver, branch };
}
/** Settles all that differs for a ticket. The caller holds the branch's claim. */
async function resolveTicket(ticket, { delivery, branch, place }, run, reporter, signal) {
    const { repo, options } = run.runtime;
    const pull = ticket.github?.pull;
    const start = await (pull ? startOfPull(repo, pull, signal) : startOf(run, place?.below ?? null, signal));
    const fromOptions = (0,pipeline_spec/* specFromOptions */.eC)(ticket, { ...start, delivery, branch }, run);
    const { base, origin } = fromOptions;
    if (delivery === "merge" && (await run.queue?.hasLanded({ id: ticket.id, origin }, base)))
        return { reason: { code: "done", message: "Another run has landed this ticket meanwhile." } };
    if (pull?.repair === "base" && (await (0,history_history/* isAncestor */.QX)(repo.git, base.commit, pull.headCommit)))
        return { reason: { code: "done", message: "Its pull request is up to date." } };
    if (pull?.whyReadOnly && options.deliver !== "report")
        reporter.warn(`The pull request ${pull.whyReadOnly}, so it gets a report and no commit.`);
    const mayHaveBranch = delivery !== "report" && ticket.hasLastingId && repo.remote !== null;
    const lookup = { branch, fetches: options.push || run.wasShallow, isPull: Boolean(pull) };
    const spec = {
        ...(0,pipeline_spec/* withEarlierRound */.b5)(fromOptions, (await (0,record/* readRecord */.aE)(repo, branch))?.spec, (message) => reporter.warn(message)),
        revertedBy: (!pull && run.landed.revertOf(ticket.id, origin)) || null,
        remoteTip: mayHaveBranch ? await remoteTipOf(repo, lookup, reporter, signal) : null,
        followsBase: place?.followsBase ?? false,
    };
    const isMisdirected = pull?.needsRetarget && delivery !== "report";
    const skip = run.github && isMisdirected && (await aimAt(run.github, await (0,pulls/* getPull */.Cs)(run.github, pull.number), pull.baseBranch));
    if (skip)
        return skip;
    const mayHavePull = delivery === "pr" && ticket.hasLastingId && !pull;
    const resolved = run.github && mayHavePull ? await withEarlierPull(spec, repo, run.github, signal) : spec;
    if ("reason" in resolved)
        return resolved;
    if (resolved.revertedBy)
        reporter.warn(`This ticket landed once, and ${resolved.revertedBy.slice(0, 12)} reverted it, so it is done again. Close it to stop that.`);
    return frozen(structuredClone(resolved));
}
function frozen(value) {
    if (typeof value === "object" && value !== null)
        Object.values(Object.freeze(value)).forEach(frozen);
    return value;
}
async function startOf({ runtime, base, queue }, below, signal) {
    if (queue)
        return { base: await queue.currentBase(signal), baseAtStart: base.commit, stack: null };
    if (!below)
        return { base, baseAtStart: null, stack: null };
    const stack = { below: below.number, root: (0,git_base/* branchNameOf */.dZ)(runtime.repo, base) };
    return { base: await (0,git_base/* fetchBase */.cu)(runtime.repo, below.branch, signal), baseAtStart: base.commit, stack };
}
/** A pull request's base counts, whatever the run's is. This also fetches its head. */
async function startOfPull(repo, pull, signal) {
    const { baseBranch, headCommit, stack = null } = pull;
    const base = await (0,git_base/* fetchBase */.cu)(repo, baseBranch, signal);
    await (0,remote/* fetchCommit */.iH)(repo, headCommit, signal);
    return { base, baseAtStart: stack && (await (0,git_base/* fetchBase */.cu)(repo, stack.root, signal)).commit, stack };
}
/** An ordinary clone that is not to push goes by what it last fetched. */
async function remoteTipOf(repo, { branch, fetches, isPull }, reporter, signal) {
    // These say whether another clone has discarded the branch's work. A task on a pull request is about that work anyway.
    const keptRefs = isPull ? [] : [(0,refs/* archivePrefix */.pY)("kept", branch, "*")];
    try {
        if (fetches)
            return await (0,remote/* fetchBranch */.D_)(repo, branch, signal, keptRefs);
    }
    catch (error) {
        reporter.warn(`The remote could not be asked for earlier work: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return (0,refs/* commitAt */.du)(repo.git, (0,remote/* trackingRef */.lu)(repo, branch));
}


/***/ }),

/***/ 95027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ markFeedbackHeard),
/* harmony export */   b5: () => (/* binding */ withEarlierRound),
/* harmony export */   eC: () => (/* binding */ specFromOptions),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86606);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28402);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48531);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75895);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31650);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61321);
/* harmony import */ var _verify_commands_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53708);










/** As much of a spec as the ticket and the options say, before git or GitHub is asked. */
function specFromOptions(ticket, where, run) {
    const { repo, options } = run.runtime;
    const pull = ticket.github?.pull;
    const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);
    const inCheckout = run.runtime.hostFiles
        .filter((file) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(repo.commonDir, file.path))
        .flatMap((file) => pathInRepository(repo, file.path) ?? []);
    const projectSettings = repo.projectFolder
        ? [".claude", ".mcp.json"].map((name) => `${repo.projectFolder}/${name}`)
        : [];
    return {
        version: _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .SPEC_VERSION */ .FS,
        runId: run.id,
        ticket,
        path,
        origin: pull ? null : (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(ticket, path),
        revertedBy: null,
        remoteTip: null,
        pullRequest: pull ? { number: pull.number, url: pull.url, draft: pull.draft } : null,
        pullHead: pull?.headCommit ?? null,
        ...where,
        baseName: (0,_git_base_js__WEBPACK_IMPORTED_MODULE_5__/* .branchNameOf */ .dZ)(repo, where.base),
        push: options.push,
        draft: options.draft,
        keep: options.keep,
        fresh: options.fresh && !pull,
        mark: options.mark ?? null,
        subject: options.subject,
        signOff: options.signOff ? (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .nameAndEmail */ .xq)(run.signing?.author ?? (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .identityOf */ .cu)(repo, "committer")) : null,
        signing: run.signing,
        labels: options.prLabels,
        reviewers: options.prReviewers,
        autoMerge: pull?.autoMerge ?? options.autoMerge,
        followsBase: false,
        isBelowMerged: pull?.isBelowMerged ?? false,
        scopes: [options.scope, ticket.scope],
        protect: [...new Set(inCheckout), ...projectSettings, ...options.protect, ...(ticket.protect ?? [])],
        otherTickets: run.ticketFiles.filter((other) => other !== path),
        ...(0,_verify_commands_js__WEBPACK_IMPORTED_MODULE_9__/* .verifyCommands */ .I)(ticket, options, repo, run.defaultVerify),
        tests: options.tests,
        testProof: ticket.testProof ?? options.testProof,
        reviewer: reviewerFor(ticket, options),
        options: run.savedOptions,
        isTrusted: !pull?.isFork,
    };
}
/** `check` calls no model. */
function reviewerFor({ steered }, { reviewer = _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3 }) {
    return steered === "check" || reviewer === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .NONE */ .x3 ? null : reviewer;
}
/** Adds what only the spec of the ticket's last round has. */
function withEarlierRound(spec, earlier, warn) {
    const { ticket, options } = spec;
    if (!earlier || !(0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameTicket */ .dz)(earlier.origin, spec.origin))
        return spec;
    if (!ticket.steered)
        return spec.fresh ? spec : { ...spec, ticket: withFeedbackOf(earlier.ticket, ticket, warn) };
    const withheld = earlier.options?.withheld.filter((key) => !(key in (options?.flags ?? {}))) ?? [];
    return {
        ...spec,
        // This run has read no other ticket.
        otherTickets: earlier.otherTickets,
        options: options && { ...options, withheld: [...new Set([...options.withheld, ...withheld])] },
    };
}
/** A rerun must neither undo what a person has asked for, nor deliver the work without it. */
function withFeedbackOf(earlier, ticket, warn) {
    const { feedback, hasNewFeedback } = earlier;
    if (!feedback?.length)
        return ticket;
    if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(earlier) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .textHash */ ._t)(ticket))
        return { ...ticket, feedback, hasNewFeedback, isRequested: ticket.isRequested || Boolean(hasNewFeedback) };
    warn("The task has changed, so the agent is no longer given the feedback that `continue` added to it.");
    return ticket;
}
/** If this is not saved, the next run only calls the agent once more. */
async function markFeedbackHeard({ repo, worktree }) {
    const saved = worktree.record?.spec;
    if (!saved?.ticket.hasNewFeedback)
        return;
    const spec = { ...saved, ticket: { ...saved.ticket, hasNewFeedback: false } };
    await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_8__/* .updateRecord */ .vL)(repo, worktree, { spec }).catch(() => { });
}
function pathInRepository(repo, file) {
    return file && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(repo.path, file) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(repo.path, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/") : null;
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

/***/ 36382:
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
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26975);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66185);




const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";
/** Files that still have the markers of a merge that Offshoot made in this range. Each marker names a parent. */
async function unresolvedFiles(git, range, tree) {
    const merges = await git.lines(["log", "--merges", _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .BY_OFFSHOOT */ .f$, "--format=%P", range, "--"]);
    if (merges.length === 0)
        return [];
    const [marked, note] = await Promise.all([
        filesWithMarkers(git, merges.join(" ").split(" "), tree),
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .fileEntryAt */ .Gi)(git, tree, CONFLICT_NOTE),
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
    if ((await unresolvedFiles(git, `${commit}^!`, commit)).length === 0)
        return null;
    return git.lines(["rev-parse", `${commit}^@`]);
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
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .editTree */ .nf)(git, merge.tree, [{ path: CONFLICT_NOTE, file }], scratch);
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

/***/ 64094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ marked),
  Q: () => (/* binding */ onlyMarkedPath)
});

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/tickets/files/editable.ts
var editable = __webpack_require__(26669);
// EXTERNAL MODULE: ./src/contract/front-matter.ts
var front_matter = __webpack_require__(15703);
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

;// CONCATENATED MODULE: ./src/workspace/mark.ts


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
async function onlyMarkedPath(workspace, base, tree) {
    const { mark, path } = workspace.spec;
    if (!mark || !path)
        return null;
    const [expected, found] = await Promise.all([await marked(workspace, base), tree].map((each) => (0,trees/* fileEntryAt */.Gi)(workspace.repo.git, each, path)));
    return expected && expected.id === found?.id && expected.mode === found.mode ? path : null;
}


/***/ }),

/***/ 44778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ landedMessage),
/* harmony export */   OC: () => (/* binding */ safeSubject),
/* harmony export */   ST: () => (/* binding */ checkpointMessage),
/* harmony export */   YY: () => (/* binding */ reasonIn),
/* harmony export */   g$: () => (/* binding */ summaryIn),
/* harmony export */   hw: () => (/* binding */ formatMessage),
/* harmony export */   pW: () => (/* binding */ checkedMessage)
/* harmony export */ });
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1120);
/* harmony import */ var _contract_subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13550);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26975);





const LONGEST_BODY = 30_000;
function identityOf({ ticket, origin }) {
    return { id: ticket.id, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket), origin: origin ?? undefined };
}
function conventionsOf({ subject, signOff }) {
    return { isWrapped: subject !== _contract_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SUBJECT */ .VM, credits: signOff ? [`Signed-off-by: ${signOff}`] : [] };
}
function checkedMessage(spec, { subject, summary }, passes = {}) {
    const trailers = { kind: "checked", ...identityOf(spec), ...passes };
    return { ...conventionsOf(spec), subject, body: summary, trailers };
}
/**
 * For the base. `tips` are the proof that the branch is merged, though the two share no commit, and `credits` are
 * those of its commits.
 */
function landedMessage(spec, wording, tips, credits) {
    const issue = spec.ticket.github?.issue;
    const message = checkedMessage(spec, wording);
    return {
        ...message,
        closing: issue ? `Closes #${issue.number}` : "",
        trailers: { kind: "checked", ...identityOf(spec), tips },
        credits: [...new Set([...credits, ...message.credits])],
    };
}
const SUMMARY_FOLLOWS = "\n\nThe agent's summary:\n\n";
function checkpointMessage(spec, { code, message, summary, ...more }) {
    return {
        ...conventionsOf(spec),
        subject: { text: checkpointSubject(spec), from: "template" },
        body: summary ? message + SUMMARY_FOLLOWS + summary : message,
        trailers: { kind: "checkpoint", ...identityOf(spec), stopped: code, ...more },
    };
}
/** A checkpoint stays in its pull request, all of whose commits CI may lint. What the agent proposed may be what failed. */
function checkpointSubject({ ticket: { id, title }, subject: template }) {
    if (template === _contract_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SUBJECT */ .VM)
        return `Checkpoint: ${title}`;
    const words = "save unfinished work";
    const proposed = template.startsWith("{proposed}") ? `chore: ${words}` : words;
    return (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .fillSubject */ .OK)(template, { id, title: words, proposed });
}
function summaryIn(checkpointBody) {
    const at = checkpointBody.lastIndexOf(SUMMARY_FOLLOWS);
    return at < 0 ? "" : checkpointBody.slice(at + SUMMARY_FOLLOWS.length);
}
function reasonIn(checkpointBody) {
    const at = checkpointBody.lastIndexOf(SUMMARY_FOLLOWS);
    return at < 0 ? checkpointBody : checkpointBody.slice(0, at);
}
/** Masked on both sides: cutting could leave half of a secret, and dropping a control character could join two halves. */
function safe(text, secrets, fit) {
    return secrets.mask((0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(fit(secrets.mask(text))));
}
function safeSubject(text, secrets) {
    return safe(text, secrets, _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN);
}
function formatMessage(message, secrets) {
    const { subject, body, isWrapped, closing, trailers, credits } = message;
    const isPersons = subject.from === "person";
    const first = isPersons ? secrets.mask(subject.text) : safeSubject(subject.text, secrets);
    const text = safe(body, secrets, (masked) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(masked, LONGEST_BODY));
    // On a branch, a later run has to tell this subject from one that a person puts in its place.
    const isNoted = isWrapped && !isPersons && trailers.kind === "checked" && !trailers.tips;
    const parts = [
        first,
        // Wrapping may bring a trailer to the start of a line.
        isWrapped ? (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(wrapped(text, trailers.kind === "checked")) : text,
        closing,
        [(0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTrailers */ .mb)(isNoted ? { ...trailers, subject: (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectHash */ .rY)(first) } : trailers), ...credits].join("\n"),
    ];
    return `${parts.filter(Boolean).join("\n\n")}\n`;
}
/** At 72 columns. Finished work keeps its code and long words whole; if the lint minds, its agent is told. */
function wrapped(text, isFinished) {
    const longWord = isFinished ? String.raw `\S+(?: +|$)` : ".{72}";
    const piece = new RegExp(String.raw `.{1,72}(?: +|$)|\s*${longWord}`, "gu");
    return text.replace(/^ *(`{3,}).*\n[\s\S]*?\n *\1 *$|^.+/gm, (part, fence) => fence && isFinished
        ? part
        : part.replace(/^.{73,}/gm, (line) => (line.match(piece) ?? []).map((each) => each.trimEnd()).join("\n")));
}


/***/ }),

/***/ 20603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ otherTicketsIn),
/* harmony export */   v: () => (/* binding */ withEntriesMerged)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26975);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68645);
/* harmony import */ var _tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17781);
// A ticket whose file holds other tickets too. Only its own entry is its to change.





async function cutIn({ repo, spec: { path, ticket } }, tree) {
    const entry = path ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .fileEntryAt */ .Gi)(repo.git, tree, path) : null;
    const bytes = entry && (await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobs */ .b4)(repo.git, [entry.id])).get(entry.id);
    return bytes && ticket.sharedFile ? (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .cutAround */ .se)(await (0,_tickets_shared_file_format_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedFormat */ .T)(ticket.sharedFile), bytes, ticket.id) : null;
}
/** The paths that are protected as other tickets'. The ticket's own file is one, if `tree` changes more than its entry. */
async function otherTicketsIn(workspace, base, tree, changes) {
    const { path, ticket, otherTickets } = workspace.spec;
    if (!path || !ticket.sharedFile || !changes.some((change) => change.path === path))
        return otherTickets;
    const changesOnlyEntry = async (from) => {
        const [before, after] = await Promise.all([cutIn(workspace, from), cutIn(workspace, tree)]);
        return Boolean(before && after && (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .differOnlyInEntry */ .sr)(before, after));
    };
    if (await changesOnlyEntry(base))
        return otherTickets;
    // A person's commit may change the rest. Then only what the agent adds counts, and a squash of checked work adds nothing.
    const { repo, fork, start } = workspace;
    const byPeople = await repo.git.run([
        "rev-list",
        "-1",
        "--invert-grep",
        _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_1__/* .BY_OFFSHOOT */ .f$,
        `${fork}..${start}`,
        "--",
        path,
    ]);
    return byPeople && (base !== fork || (await changesOnlyEntry(start))) ? otherTickets : [...otherTickets, path];
}
/** The merge without its conflict in the ticket's file, if one side changed only the ticket's entry and the other left that alone. */
async function withEntriesMerged(workspace, merge, sides) {
    const { repo, spec, runtime } = workspace;
    const { path } = spec;
    if (!path || !spec.ticket.sharedFile || !merge.conflicts.includes(path))
        return merge;
    const fork = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(repo.git, ...sides);
    const entry = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .fileEntryAt */ .Gi)(repo.git, merge.tree, path);
    if (!fork || !entry)
        return merge;
    const [base, ours, theirs] = await Promise.all([fork, ...sides].map((commit) => cutIn(workspace, commit)));
    const content = base && ours && theirs && (0,_tickets_shared_file_own_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeAroundEntry */ .wm)(base, ours, theirs);
    if (!content)
        return merge;
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .editTree */ .nf)(repo.git, merge.tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
    return { tree, conflicts: merge.conflicts.filter((each) => each !== path) };
}


/***/ }),

/***/ 82781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XE: () => (/* binding */ provisionalSubject),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   hJ: () => (/* binding */ subjectOfTip)
/* harmony export */ });
/* harmony import */ var _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13550);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26975);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44778);





const FOLLOW_UP = "Follow up: ";
/** The subject for the ticket's finished work. `proposed` is null if no agent of this run has proposed one. */
async function subjectOf(workspace, proposed) {
    const { ticket, subject: template } = workspace.spec;
    const { id, title } = ticket;
    const isWanted = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .wantsProposal */ .WX)(template);
    // A pull request's title has been through the template already, or is a person's.
    if (ticket.github?.pull && !(isWanted && proposed))
        return { text: template === _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SUBJECT */ .VM ? FOLLOW_UP + title : title, from: "template" };
    const earlier = workspace.subjectBeforeRebuild;
    if (earlier && (earlier.from === "person" || !proposed))
        return earlier;
    const commits = ticket.github?.pull ? [] : await earlierCommits(workspace);
    const last = commits.find(({ trailers }) => trailers.kind === "checked");
    if (last && isPersons(workspace, last))
        return { text: last.subject, from: "person" };
    // Feedback is about the work, and not about what it is called.
    const isKept = isWanted && (!proposed || ticket.steered === "continue");
    if (last && isKept && last.subject !== (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .safeSubject */ .OC)(title, workspace.runtime.secrets))
        return { text: last.subject, from: "template" };
    const proposal = proposed ?? commits.map(({ trailers }) => trailers.kind === "checkpoint" && trailers.proposed).find(Boolean);
    const text = (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(template, { id, title, proposed: proposal || title });
    return { text, from: isWanted && !proposal ? "title" : "template" };
}
/** For the pull request of work that is checked and saved. */
async function subjectOfTip(workspace) {
    const { repo, spec, start } = workspace;
    if (!spec.ticket.github?.pull)
        return (await subjectOf(workspace, null)).text;
    return (await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .readCommit */ .kN)(repo.git, start)).message.split("\n", 1).join();
}
/** For the pull request of unfinished work. */
function provisionalSubject({ subject, ticket: { id, title } }) {
    return (0,_contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .fillSubject */ .OK)(subject, { id, title, proposed: title });
}
/** The commits for the ticket as it reads now, newest first, apart from follow-ups, which are about details. */
async function earlierCommits({ repo, spec, start, fork }) {
    const commits = start === fork ? [] : await (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .commitsOfTicket */ .C)(repo.git, [`${fork}..${start}`], spec.ticket.id);
    return commits.filter(({ subject, trailers }) => {
        if (trailers.textHash !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(spec.ticket))
            return false;
        // Under a template, only its lack of an origin shows it.
        const isFollowUp = trailers.kind === "checked" && trailers.subject ? !trailers.origin : subject.startsWith(FOLLOW_UP);
        return !isFollowUp;
    });
}
function isPersons({ spec, runtime }, { subject, trailers }) {
    const written = trailers.kind === "checked" && trailers.subject;
    return written ? written !== (0,_git_history_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectHash */ .rY)(subject) : subject !== (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .safeSubject */ .OC)(spec.ticket.title, runtime.secrets);
}


/***/ }),

/***/ 52142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ pruneTranscripts),
/* harmony export */   e: () => (/* binding */ transcriptPath)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42464);
/* harmony import */ var _worktree_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27904);






function folderOf(options, { host, commonDir }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .projectDirOf */ .qS)(options, host, commonDir), "transcripts");
}
function transcriptPath(options, repo, branch) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folderOf(options, repo), `${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(branch, 24)}.json`);
}
/** A conversation goes with its ticket's worktree, however that was removed. */
async function pruneTranscripts(options, repo) {
    const folder = folderOf(options, repo);
    // Listed first, since a record is written before its transcript.
    const paths = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(folder)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const wanted = paths.length > 0 ? (await (0,_worktree_record_js__WEBPACK_IMPORTED_MODULE_5__/* .allRecords */ .Sr)(repo)).map(({ branch }) => transcriptPath(options, repo, branch)) : [];
    for (const path of paths)
        if (!wanted.some((each) => path.startsWith(each)))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
}


/***/ })

};
