export const id = 94;
export const ids = [94];
export const modules = {

/***/ 1754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8940);
/* harmony import */ var _run_planning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5353);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1221);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);




const execute = async (keys, flags) => {
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .fA)(keys, flags);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(session);
    const plan = await (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .planCommand */ .VV)(options, repo, session.door);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(options, plan, _report_results_js__WEBPACK_IMPORTED_MODULE_0__/* .planText */ .Pt);
    return (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOfPlan */ .Cp)(plan);
};


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ mergeTrees),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(308);

async function isAncestor(git, older, newer) {
    return older === newer || (await git.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
}
async function mergeBase(git, a, b) {
    return a === b ? a : git.ask(["merge-base", a, b]);
}
/** Merges two commits without touching any file. */
async function mergeTrees(git, ours, theirs) {
    const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
    const args = ["merge-tree", ...flags, ours, theirs];
    const captured = await git.attempt(args);
    const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
    if (captured.code > 1 || !tree)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(args, captured);
    // Some conflicts, such as those between renamed folders, name no file.
    return { tree, conflicts: captured.code === 1 && conflicts.length === 0 ? ["."] : conflicts };
}


/***/ }),

/***/ 8299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ pushLfsObjects),
/* harmony export */   UM: () => (/* binding */ hasLfs),
/* harmony export */   Xj: () => (/* binding */ lfsStore),
/* harmony export */   Yg: () => (/* binding */ lfsContentPath),
/* harmony export */   jt: () => (/* binding */ importLfsObjects)
/* harmony export */ });
/* unused harmony export lfsObjectPath */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1650);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(668);







function hasLfs(repo) {
    return repo.config.has("filter.lfs.clean");
}
function lfsStore(gitDir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, "lfs", "objects");
}
function lfsObjectPath(gitDir, oid) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(lfsStore(gitDir), oid.slice(0, 2), oid.slice(2, 4), oid);
}
/** The file that a blob points to, if the blob is a Git LFS pointer and the repository has that file. */
async function lfsContentPath(repo, blob) {
    const pointer = /^version https:\/\/git-lfs\S+\noid sha256:([\da-f]{64})\n/.exec(blob.toString("latin1", 0, 200));
    const path = pointer?.[1] && lfsObjectPath(repo.commonDir, pointer[1]);
    return path && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(path)) ? path : null;
}
/** Copies LFS content out of a git folder that is not trusted: only plain files that match their hash. */
async function importLfsObjects(fromGitDir, toGitDir) {
    const store = lfsStore(fromGitDir);
    if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainPath */ .qW)(store)))
        return;
    for await (const { path, entry } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(store)) {
        const target = lfsObjectPath(toGitDir, entry.name);
        if (!entry.isFile() || !/^[\da-f]{64}$/.test(entry.name) || (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(target)))
            continue;
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256");
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store, path)), hash);
        if (hash.digest("hex") !== entry.name)
            continue;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store, path), `${target}.${process.pid}.tmp`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(`${target}.${process.pid}.tmp`, target);
    }
}
/** Uploads the LFS content of a commit, as the pre-push hook would if hooks ran. Gives the complaint, or null. */
async function pushLfsObjects(repo, commit, signal) {
    if (!hasLfs(repo) || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(lfsStore(repo.commonDir))))
        return null;
    const pushed = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .online */ .WD)(repo).attempt(["lfs", "push", (0,_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .remoteOf */ .e1)(repo) ?? "origin", commit], {
        // With this unset, git-lfs writes what it learns about the server into the repository's config.
        config: [["lfs.locksverify", "false"]],
        signal,
    });
    return pushed.code === 0 ? null : `Git LFS could not upload: ${pushed.stderr}`;
}


/***/ }),

/***/ 1574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ landedIn),
/* harmony export */   Ee: () => (/* binding */ pathsChangedByAgents),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   TQ: () => (/* binding */ wasQueued),
/* harmony export */   UL: () => (/* binding */ readStamp),
/* harmony export */   iA: () => (/* binding */ trailersOf)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

const TRAILERS_VERSION = 1;
function trailersOf(stamp) {
    const lines = stamp.kind === "checked"
        ? [
            `Offshoot-Ticket: ${stamp.id}`,
            `Offshoot-Text: ${stamp.textHash}`,
            ...(stamp.tip ? [`Offshoot-Tip: ${stamp.tip}`] : []),
        ]
        : [`Offshoot-Checkpoint: ${stamp.id}`, `Offshoot-Stopped: ${stamp.stopped}`];
    return [...lines, `Offshoot-Format: ${TRAILERS_VERSION}`].join("\n");
}
/** A squash merge indents the messages that it gathers and leaves their trailers mid-text, so any line counts. */
function valuesOf(message, name) {
    const pattern = new RegExp(`^[ \\t]*Offshoot-${name}: (.+)`);
    return message.split("\n").flatMap((line) => pattern.exec(line)?.[1]?.trim() ?? []);
}
async function readStamp(git, commit) {
    const message = await git.run(["log", "-1", "--format=%b", commit, "--"]);
    const last = (name) => valuesOf(message, name).at(-1);
    const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
    let stamp = null;
    if (checkpoint)
        stamp = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
    else if (ticket)
        stamp = { kind: "checked", id: ticket, textHash: last("Text") ?? "" };
    return { stamp, body: message.replace(/^Offshoot-\w+: .*\n?/gm, "").trim() };
}
/** For each value that one of these trailers has in a range of history, the newest commit with it. */
async function commitsByValue(git, range, names) {
    const greps = names.map((name) => `--grep=Offshoot-${name}: `);
    const commits = await git.fields(["log", "-z", "--format=%H%n%b", "--fixed-strings", ...greps, range, "--"]);
    const entries = commits.reverse().flatMap((text) => {
        const commit = text.slice(0, text.indexOf("\n"));
        return names.flatMap((name) => valuesOf(text, name)).map((value) => [(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(value), commit]);
    });
    return new Map(entries);
}
/** The commit of each ticket that was delivered in a range of history, by its id as `idKey` gives it. */
function landedIn(git, range) {
    return commitsByValue(git, range, ["Ticket"]);
}
/** The ids of the tickets that were worked on in a range of history, finished or not. */
async function idsIn(git, range) {
    return [...(await commitsByValue(git, range, ["Ticket", "Checkpoint"])).keys()];
}
/** Whether the merge queue squashed a branch with this tip into a range of history. */
async function wasQueued(git, range, tip) {
    return (await commitsByValue(git, range, ["Tip"])).has(tip);
}
/** The paths that Offshoot's own commits changed in a range of history. */
async function pathsChangedByAgents(git, range) {
    const flags = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges", "--grep=^Offshoot-Format: "];
    return new Set(await git.fields(["log", ...flags, range, "--"]));
}


/***/ })

};
