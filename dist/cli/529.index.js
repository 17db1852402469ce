export const id = 529;
export const ids = [529];
export const modules = {

/***/ 1754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8940);
/* harmony import */ var _run_planning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6683);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3055);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);




const execute = async (keys, flags) => {
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .fA)(keys, flags);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(session);
    const plan = await (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .planCommand */ .VV)(options, repo, session.door);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(options, plan, _report_results_js__WEBPACK_IMPORTED_MODULE_0__/* .planText */ .Pt);
    return (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOfPlan */ .Cp)(plan);
};


/***/ }),

/***/ 8531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   XZ: () => (/* binding */ requireBase),
/* harmony export */   lN: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8568);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(668);



function baseName({ ref, commit }) {
    return ref ? (0,_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(ref) : commit.slice(0, 12);
}
/** A branch wins over a tag of the same name. */
async function findBase(repo, name = "HEAD") {
    const refs = name === "HEAD"
        ? [await (0,_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .currentRef */ .pV)(repo.git)]
        : [name.startsWith("refs/") ? name : (0,_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .headRef */ .uO)(name), `refs/remotes/${name}`, (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .trackingRef */ .lu)(repo, name), null];
    for (const ref of refs) {
        // A name such as main~1 is a commit, though it would resolve behind refs/heads/ as well.
        if (ref && /[~^:]|@\{/.test(name))
            continue;
        const commit = await (0,_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .commitAt */ .du)(repo.git, ref ?? name).catch(() => null);
        if (commit)
            return { ref, commit };
    }
    return null;
}
async function requireBase(repo, name) {
    const base = await findBase(repo, name);
    if (base)
        return base;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(name === undefined
        ? `The checked-out branch of ${repo.path} has no commit yet. Make one, or name another base.`
        : `The base ${JSON.stringify(name)} is no branch, tag or commit of ${repo.path}. Check its name, or fetch it first.`);
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ noteCommit),
/* harmony export */   Eb: () => (/* binding */ factAbout),
/* harmony export */   Qh: () => (/* binding */ knownTree),
/* harmony export */   pO: () => (/* binding */ knownParents)
/* harmony export */ });
/* harmony import */ var _ref_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4143);

const MOST_FACTS = 500;
const facts = new Map();
/** What follows from objects' ids alone never changes, in any repository, so git is asked once. */
function factAbout(kind, ids, ask) {
    if (!ids.every(_ref_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isId */ .e))
        return ask();
    const key = [kind, ...ids].join(" ");
    if (facts.size >= MOST_FACTS)
        facts.clear();
    const fact = facts.get(key) ?? ask();
    facts.set(key, fact);
    fact.catch(() => facts.delete(key));
    return fact;
}
const madeHere = new Map();
function noteCommit(commit, tree, parents) {
    if ((0,_ref_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isId */ .e)(tree))
        void factAbout("tree", [commit], async () => tree);
    if (madeHere.size >= MOST_FACTS)
        madeHere.clear();
    madeHere.set(commit, parents);
}
/** Undefined unless this process made the commit. */
function knownParents(commit) {
    return madeHere.get(commit);
}
/** The commit's tree if that is known, else the commit itself, which git takes for it. */
async function knownTree(commit) {
    return (await facts.get(`tree ${commit}`)) ?? commit;
}


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ mergeTrees),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);



async function isAncestor(git, older, newer) {
    return older === newer || (await git.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
}
/** Whether a commit, which this clone may not even have, is in the history of a tip. */
async function holds(git, tip, commit) {
    return (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(git, commit)) !== null && isAncestor(git, commit, tip);
}
async function mergeBase(git, a, b) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(b)?.includes(a))
        return a;
    return a === b ? a : git.ask(["merge-base", a, b]);
}
/** Merges two commits without touching any file. */
async function mergeTrees(git, ours, theirs) {
    if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownParents */ .pO)(theirs)?.includes(ours))
        return { tree: await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(git, theirs), conflicts: [] };
    const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
    const args = ["merge-tree", ...flags, ours, theirs];
    const captured = await git.attempt(args);
    const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
    if (captured.code > 1 || !tree)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS(args, captured);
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

/***/ 8568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ listRefs),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   LH: () => (/* binding */ moveRef),
/* harmony export */   Yg: () => (/* binding */ shelve),
/* harmony export */   du: () => (/* binding */ commitAt),
/* harmony export */   eZ: () => (/* binding */ shelved),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   ht: () => (/* binding */ placeOnShelf),
/* harmony export */   pV: () => (/* binding */ currentRef),
/* harmony export */   uO: () => (/* binding */ headRef),
/* harmony export */   v: () => (/* binding */ requireBranchName)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);


function headRef(branch) {
    return `refs/heads/${branch}`;
}
async function commitAt(git, revision) {
    // These never hold a tag, which would have to be peeled.
    const read = /^(HEAD$|refs\/(heads|remotes)\/)/.test(revision) ? git.refFiles?.resolve(revision) : undefined;
    if (read !== undefined)
        return read;
    return git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
function treeOf(git, commit) {
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factAbout */ .Eb)("tree", [commit], () => git.run(["rev-parse", "--verify", `${commit}^{tree}`]));
}
/** The ref that HEAD is on, or null if it is detached. */
async function currentRef(git) {
    const read = git.refFiles?.head();
    return read !== undefined ? read : git.ask(["symbolic-ref", "--quiet", "HEAD"]);
}
/** Object ids by ref name, for the refs under these prefixes. */
async function listRefs(git, ...prefixes) {
    const read = git.refFiles?.list(prefixes);
    if (read)
        return read;
    const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
    return new Map(lines.map((line) => line.split(" ")));
}
/** Moves a ref only if it is still where it was seen (null: if it does not exist). */
async function moveRef(git, ref, from, to) {
    try {
        await git.run(["update-ref", "-m", "offshoot", ref, to, from ?? ""]);
        return true;
    }
    catch (error) {
        if ((await commitAt(git, ref)) !== from)
            return false;
        throw error;
    }
}
async function requireBranchName(git, branch) {
    const isPlain = /^[\w-]+(\/[\w-]+)*$/.test(branch);
    const isValid = !/^(-|HEAD$|@$)/.test(branch) && (isPlain || (await git.ask(["check-ref-format", headRef(branch)])) !== null);
    if (!isValid) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`);
    }
    // Refs are files, so a branch cannot also be a folder of branches.
    const ref = headRef(branch);
    const relatives = await listRefs(git, headRef(branch.split("/")[0] ?? branch));
    const clash = [...relatives.keys()].find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
    if (clash) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`There cannot be a branch ${branch} beside the branch ${shortName(clash)}. Choose another name or branch-prefix.`);
    }
}
function shortName(ref) {
    return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}
function shelfRef(shelf, branch, name = "") {
    return `refs/offshoot/${shelf}/${branch}/${name}`;
}
function placeOnShelf(shelf, branch, commit) {
    // A ref has no date of its own, and a backup needs one to expire.
    const date = shelf === "backup" ? `${Math.floor(Date.now() / 1000)}-` : "";
    return shelfRef(shelf, branch, date + commit.slice(0, 12));
}
async function shelve(git, shelf, branch, commit) {
    const ref = placeOnShelf(shelf, branch, commit);
    await git.run(["update-ref", ref, commit]);
    return ref;
}
async function shelved(git, shelf, branch) {
    return listRefs(git, shelfRef(shelf, branch, "*"));
}


/***/ }),

/***/ 668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ fetchBranch),
/* harmony export */   Dl: () => (/* binding */ githubServer),
/* harmony export */   NV: () => (/* binding */ pushRefs),
/* harmony export */   V4: () => (/* binding */ branchOfRef),
/* harmony export */   WD: () => (/* binding */ online),
/* harmony export */   bU: () => (/* binding */ githubToken),
/* harmony export */   dM: () => (/* binding */ remoteRefs),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   gN: () => (/* binding */ deepen),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   lu: () => (/* binding */ trackingRef)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1650);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(788);






/** `origin`, or the only remote that there is. */
function remoteOf(repo) {
    const names = [...repo.config.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
    return names.includes("origin") ? "origin" : names.length === 1 ? (names[0] ?? null) : null;
}
function trackingRef(repo, branch) {
    return `refs/remotes/${remoteOf(repo) ?? "origin"}/${branch}`;
}
/** The branch that a local or remote-tracking ref stands for. */
function branchOfRef(repo, ref) {
    const prefix = [(0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .headRef */ .uO)(""), trackingRef(repo, "")].find((each) => ref?.startsWith(each));
    return ref && prefix ? ref.slice(prefix.length) : null;
}
function githubToken({ env }) {
    return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** The web address of GitHub, or of the server that the variables name. */
function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }) {
    const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
    if (/^https?:\/\//.test(address) && URL.canParse(address))
        return new URL(address).origin;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL"} is not an http or https URL.`);
}
/** Git that may have to reach the remote. The token goes to GitHub's server alone, and into no file. */
function online(repo, git = repo.git) {
    const patient = git.with({
        config: [
            ["http.lowSpeedLimit", "1"],
            ["http.lowSpeedTime", "120"],
        ],
    });
    const token = githubToken(repo.host);
    if (!token)
        return patient;
    const key = `http.${githubServer(repo.host.env)}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
    // The empty value drops the header that actions/checkout left; GitHub refuses two.
    return patient.with({
        config: [
            [key, ""],
            [key, header],
        ],
    });
}
async function fetch(repo, args, signal) {
    const quietly = ["--quiet", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"];
    await online(repo).run(["fetch", ...quietly, ...args], { signal });
}
/** Fetches one branch and gives its tip, or null if the remote has no such branch. */
function fetchBranch(repo, branch, signal) {
    const tracking = trackingRef(repo, branch);
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .exclusively */ .G6)(repo, async () => {
        try {
            await fetch(repo, [remoteOf(repo) ?? "origin", `+${(0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .headRef */ .uO)(branch)}:${tracking}`], signal);
        }
        catch (error) {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS && /couldn't find remote ref/.test(error.stderr)))
                throw error;
            await repo.git.run(["update-ref", "-d", tracking]);
        }
        return (0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .commitAt */ .du)(repo.git, tracking);
    });
}
/** Fetches a commit that may be on no branch, such as the head of a fork's pull request. */
async function fetchCommit(repo, commit, signal) {
    if (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .commitAt */ .du)(repo.git, commit))
        return;
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .exclusively */ .G6)(repo, () => fetch(repo, [remoteOf(repo) ?? "origin", commit], signal));
}
async function isShallow(repo) {
    return (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repo.commonDir, "shallow"))) !== null;
}
/** Gives a shallow clone its whole history. `--depth` is never used, since it cuts a full clone short. */
async function deepen(repo, signal) {
    const remote = remoteOf(repo);
    if (!remote || !(await isShallow(repo)))
        return;
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .exclusively */ .G6)(repo, async () => {
        // Asking for HEAD alone leaves out the remote's other branches, and still completes all that the clone has.
        if (await isShallow(repo))
            await fetch(repo, ["--unshallow", remote, "HEAD"], signal).catch(retryWithAll);
    });
    // A remote's HEAD may name a branch that does not exist.
    function retryWithAll(error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS && /couldn't find remote ref/.test(error.stderr)))
            throw error;
        return fetch(repo, ["--unshallow", remote ?? "origin"], signal);
    }
}
/** Commit ids by ref name, as the remote has them now. */
async function remoteRefs(repo, pattern, signal) {
    const lines = await online(repo).lines(["ls-remote", "--refs", remoteOf(repo) ?? "origin", pattern], { signal });
    return new Map(lines.map((line) => line.split("\t").reverse()));
}
/** Pushes all of the updates or none. Gives git's complaint, or null once the remote has taken them. */
async function pushRefs(repo, updates, signal) {
    const flags = ["--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    if (updates.length > 1)
        flags.push("--atomic");
    for (const { ref, replacing } of updates)
        if (replacing)
            flags.push(`--force-with-lease=${ref}:${replacing}`);
    const refspecs = updates.map(({ ref, to }) => `${to ?? ""}:${ref}`);
    const pushed = await online(repo).attempt(["push", ...flags, remoteOf(repo) ?? "origin", ...refspecs], { signal });
    if (pushed.code === 0)
        return null;
    return signal?.aborted ? "there was no time left" : pushed.stderr.replace(/^hint:.*\n?/gm, "").trim();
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
/* harmony export */   f$: () => (/* binding */ BY_OFFSHOOT),
/* harmony export */   iA: () => (/* binding */ trailersOf),
/* harmony export */   nK: () => (/* binding */ checkedRounds)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);

const TRAILERS_VERSION = 1;
/** Limits a git log to the commits that Offshoot made, in any version. */
const BY_OFFSHOOT = "--grep=^Offshoot-Format: ";
function trailersOf(stamp) {
    const lines = stamp.kind === "checked"
        ? [
            `Offshoot-Ticket: ${stamp.id}`,
            `Offshoot-Text: ${stamp.textHash}`,
            ...(stamp.verifyHash ? [`Offshoot-Verify: ${stamp.verifyHash}`] : []),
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
    return stampIn(await git.run(["log", "-1", "--format=%b", commit, "--"]));
}
/** The summary of each round of checked work on a ticket in a range of history, oldest first. */
async function checkedRounds(git, range, id) {
    const commits = await git.fields([
        "log",
        "-z",
        "--reverse",
        "--format=%H%n%b",
        "--grep=^Offshoot-Ticket: ",
        range,
        "--",
    ]);
    return commits.flatMap((text) => {
        const [commit = "", ...lines] = text.split("\n");
        const { stamp, body } = stampIn(lines.join("\n"));
        return stamp?.kind === "checked" && (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(stamp.id) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id) ? [{ commit, summary: body }] : [];
    });
}
function stampIn(message) {
    const last = (name) => valuesOf(message, name).at(-1);
    const [ticket, checkpoint] = [last("Ticket"), last("Checkpoint")];
    let stamp = null;
    if (checkpoint)
        stamp = { kind: "checkpoint", id: checkpoint, stopped: last("Stopped") ?? "" };
    else if (ticket)
        stamp = { kind: "checked", id: ticket, textHash: last("Text") ?? "", verifyHash: last("Verify") };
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
    const flags = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges", BY_OFFSHOOT];
    return new Set(await git.fields(["log", ...flags, range, "--"]));
}


/***/ }),

/***/ 6185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   GN: () => (/* binding */ SYMLINK_MODE),
/* harmony export */   Gi: () => (/* binding */ fileEntryAt),
/* harmony export */   Gw: () => (/* binding */ blobIds),
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   nf: () => (/* binding */ editTree),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);


const SUBMODULE_MODE = "160000";
const SYMLINK_MODE = "120000";
async function changesBetween(git, from, to) {
    if (from === to)
        return [];
    const [a, b] = await Promise.all([(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownTree */ .Qh)(from), (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .knownTree */ .Qh)(to)]);
    return a === b ? [] : (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factAbout */ .Eb)("changes", [a, b], () => readChanges(git, a, b));
}
async function readChanges(git, from, to) {
    const fields = await git.fields(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
    const entry = (mode = "", id = "") => (mode === "000000" ? null : { mode, id });
    const changes = [];
    for (let index = 0; index < fields.length; index += 2) {
        const [oldMode, newMode, oldId, newId] = (fields[index] ?? "").slice(1).split(" ");
        changes.push({ path: fields[index + 1] ?? "", before: entry(oldMode, oldId), after: entry(newMode, newId) });
    }
    return changes;
}
async function changedPaths(git, from, to) {
    return (await changesBetween(git, from, to)).map(({ path }) => path);
}
/** The ids of the blobs among these entries. */
function blobIds(entries) {
    return entries.flatMap((entry) => (entry && entry.mode !== SUBMODULE_MODE ? [entry.id] : []));
}
async function blobSizes(git, ids) {
    if (ids.length === 0)
        return [];
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .terminated */ .CE)(ids, "\n");
    return (await git.lines(["cat-file", "--batch-check=%(objectsize)"], { input })).map(Number);
}
async function readBlobs(git, ids) {
    const blobs = new Map();
    if (ids.length === 0)
        return blobs;
    const batch = await git.bytes(["cat-file", "--batch=%(objectsize)"], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .terminated */ .CE)(ids, "\n") });
    let offset = 0;
    for (const id of ids) {
        const start = batch.indexOf("\n", offset) + 1;
        const size = Number(batch.toString("latin1", offset, start));
        if (Number.isNaN(size))
            throw new Error(`the object ${id} is missing from the repository`);
        blobs.set(id, batch.subarray(start, start + size));
        offset = start + size + 1;
    }
    return blobs;
}
/** A file's content in a commit, or null if it has no such file. */
async function fileAt(git, commit, path) {
    const found = await git.attempt(["cat-file", "blob", `${commit}:${path}`]);
    return found.code === 0 ? found.stdout : null;
}
/** A plain file's entry in a tree, or null if the path is anything else there. */
async function fileEntryAt(git, tree, path) {
    const [, mode, id] = /^(100\d{3}) blob (\w+)\t/.exec(await git.run(["ls-tree", "-z", tree, "--", path])) ?? [];
    return mode && id ? { mode, id } : null;
}
/** A tree with some files replaced. `indexFile` is a path that is free to use. */
async function editTree(git, tree, edits, indexFile) {
    const indexed = git.with({ env: { GIT_INDEX_FILE: indexFile } });
    const entries = [];
    for (const { path, file } of edits) {
        const id = file && (await git.run(["hash-object", "-w", "--stdin"], { input: file.content }));
        entries.push(`${file?.mode ?? 0} ${id ?? "0".repeat(tree.length)}\t${path}`);
    }
    await indexed.run(["read-tree", tree]);
    await indexed.run(["update-index", "-z", "--index-info"], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .terminated */ .CE)(entries, "\0") });
    return indexed.run(["write-tree"]);
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   X: () => (/* binding */ connectIfPossible)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3364);



/** The API of the repository's home. Most runs need none, so the client's code is loaded only here. */
async function connect(repo, forWhat, stop) {
    const home = (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .requireHome */ .bS)(repo, forWhat);
    const token = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
    }
    const { GitHub } = await Promise.all(/* import() */[__webpack_require__.e(730), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 6584));
    return new GitHub(home, token, repo.host.env, stop);
}
async function connectIfPossible(repo, stop) {
    return (0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .homeOf */ .lt)(repo) && (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubToken */ .bU)(repo.host) ? connect(repo, "This", stop) : null;
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
/** A call that GitHub turned away, or that never reached it. The message has the cause and the cure. */
class GitHubError extends Error {
    name = "GitHubError";
    /** 0 if there was no answer. */
    status;
    constructor(status, said, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(said), 400).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${cureFor(status, said, needs)}`.trim());
        this.status = status;
    }
}
function cureFor(status, said, needs) {
    if (PULLS_FORBIDDEN.test(said)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(said))
        return "Run it again when the limit has been reset.";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that it exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Run it again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** For a call that is made before anything has been started. */
function asUsageError(error) {
    throw error instanceof GitHubError ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error }) : error;
}


/***/ }),

/***/ 3364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   WJ: () => (/* binding */ branchPath),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   bS: () => (/* binding */ requireHome),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   qN: () => (/* binding */ isHome)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);


function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env));
    return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
function homeOf(repo) {
    const { env } = repo.host;
    const server = (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env);
    const remote = repo.config.get(`remote.${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(repo)}.url`) ?? "";
    const [, host, slug] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    const isOnServer = host?.toLowerCase() === new URL(server).hostname;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec((isOnServer ? slug : env.GITHUB_REPOSITORY) ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
function requireHome(repo, forWhat) {
    const home = homeOf(repo);
    if (home)
        return home;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isHome({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .githubServer */ .Dl)(env)}/${slug}/actions/runs/${id}` : null;
}
function branchPath(branch) {
    // A bracket would end a Markdown link.
    const escaped = (part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
    return branch.split("/").map(escaped).join("/");
}
/** The page on which a person can open the pull request. */
function compareUrl({ url }, base, branch) {
    return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}


/***/ })

};
