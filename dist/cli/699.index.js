export const id = 699;
export const ids = [699];
export const modules = {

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

/***/ 5895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ commitTree),
/* harmony export */   c: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(687);

/** The user's identity, or Offshoot's own where none is set. */
function identityOf({ config, host }, role = "author") {
    const find = (field) => host.env[`GIT_${role}_${field}`.toUpperCase()] || config.get(`${role}.${field}`) || config.get(`user.${field}`);
    return { name: find("name") || "Offshoot", email: find("email") || host.env.EMAIL || "offshoot@noreply.invalid" };
}
/** Makes a commit object. It touches no file, index or ref, and runs no hook. */
async function commitTree(repo, tree, parents, message) {
    const [author, committer] = [identityOf(repo, "author"), identityOf(repo, "committer")];
    const env = {
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: committer.name,
        GIT_COMMITTER_EMAIL: committer.email,
    };
    const parentFlags = parents.flatMap((parent) => ["-p", parent]);
    const commit = await repo.git.run(["commit-tree", "--no-gpg-sign", ...parentFlags, tree], { input: message, env });
    (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .noteCommit */ .AR)(commit, tree, parents);
    return commit;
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

/***/ 9488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ maskEvent),
/* harmony export */   JN: () => (/* binding */ maskCleanup),
/* harmony export */   di: () => (/* binding */ maskTicket),
/* harmony export */   fu: () => (/* binding */ maskDispatch)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);

// Only text from outside is masked: a secret that happens to be "failed" must not break the format.
const LONGEST_EVENT_TEXT = 20_000;
// A ticket's result has been through `maskTicket`.
const OWN_WORDS = ["type", "step", "status", "runId", "ticket", "result"];
/** Masks an event, and then cuts what is too long for a log. */
function maskEvent(event, secrets) {
    const clip = (_key, value) => typeof value === "string" ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(value, LONGEST_EVENT_TEXT) : value;
    const entries = Object.entries(event).map(([key, value]) => [
        key,
        OWN_WORDS.includes(key) ? value : secrets.maskJson(value),
    ]);
    const reason = "reason" in event ? { reason: maskReason(event.reason, secrets) } : {};
    return JSON.parse(JSON.stringify({ ...Object.fromEntries(entries), ...reason }, clip));
}
function maskTicket(ticket, secrets) {
    const all = (texts) => texts.map((text) => secrets.mask(text));
    return {
        ...ticket,
        title: secrets.mask(ticket.title),
        reason: maskReason(ticket.reason, secrets),
        summary: secrets.mask(ticket.summary),
        output: secrets.maskJson(ticket.output),
        files: all(ticket.files),
        refusedHosts: all(ticket.refusedHosts),
        warnings: all(ticket.warnings),
        cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
    };
}
function maskDispatch(result, secrets) {
    return {
        ...result,
        result: secrets.mask(result.result),
        raw: secrets.maskJson(result.raw),
        reason: maskReason(result.reason, secrets),
        output: secrets.maskJson(result.output),
        refusedHosts: result.refusedHosts.map((host) => secrets.mask(host)),
    };
}
function maskCleanup(cleanup, secrets) {
    return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}
function maskReason(reason, secrets) {
    return reason && { code: reason.code, message: secrets.mask(reason.message) };
}


/***/ }),

/***/ 8275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pc: () => (/* binding */ EVENTS_FILE),
  i8: () => (/* binding */ EventReader),
  FX: () => (/* binding */ RESULT_FILE),
  tT: () => (/* binding */ recorder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/contract/events.ts
const EVENTS_VERSION = 1;

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/report/recorder.ts





const RESULT_FILE = "result.json";
const EVENTS_FILE = "events.jsonl";
/** Stamps and masks each event, adds it to a file if there is one, and shows it. */
function recorder(secrets, show, file) {
    return (emitted) => {
        const { ticket = null, parent = null, ...body } = (0,mask/* maskEvent */.Ds)(emitted, secrets);
        const event = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };
        try {
            if (file)
                (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(event)}\n`);
        }
        catch {
            // On a full disk the log matters less than going on to save the work.
        }
        show(event);
    };
}
/** Reads a run's events, also while they are being written. */
class EventReader {
    #path;
    #offset = 0;
    #unfinished = Buffer.alloc(0);
    constructor(reportDir) {
        this.#path = (0,external_node_path_.join)(reportDir, EVENTS_FILE);
    }
    /** The events that have been added since the last call. */
    async *more() {
        if (!(await (0,files/* entryAt */._f)(this.#path)))
            return;
        for await (const chunk of (0,external_node_fs_.createReadStream)(this.#path, { start: this.#offset })) {
            this.#offset += chunk.length;
            const bytes = Buffer.concat([this.#unfinished, chunk]);
            const end = bytes.lastIndexOf("\n") + 1;
            this.#unfinished = bytes.subarray(end);
            yield* bytes.toString("utf8", 0, end).split("\n").flatMap(parseEvent);
        }
    }
}
function parseEvent(line) {
    try {
        return line ? [JSON.parse(line)] : [];
    }
    catch {
        // A full disk can cut a line short.
        return [];
    }
}


/***/ }),

/***/ 9784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ writeRunRecord),
/* harmony export */   N3: () => (/* binding */ runWithId),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   hH: () => (/* binding */ latestRun),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8423);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8495);





const RUN_FILE = "run.json";
const runSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    runId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    reportDir: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The identity of the process that runs it. */
    process: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Null until it has ended in good order. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
async function readRunRecord(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, RUN_FILE);
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfPresent */ .Zu)(path);
    try {
        return text === null ? null : runSchema.parse(JSON.parse(text));
    }
    catch (cause) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
            cause,
        });
    }
}
/** A process on another machine is given the benefit of the doubt. */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** The folder of the run with this id, in whichever project it is. */
async function runWithId(projectsDir, id) {
    for (const project of /^[\w-]+$/.test(id) ? await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(projectsDir) : []) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(projectsDir, project, "runs", id);
        if (await readRunRecord(folder))
            return folder;
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(projectsDir)}. Check the id and state-dir.`);
}
/** Ids start with the time, to the millisecond. */
async function latestRun(runsDir) {
    for (const id of (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(runsDir)).sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("This repository has had no run yet. Start one with offshoot run --background.");
}


/***/ }),

/***/ 1910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ shareStores),
/* harmony export */   RA: () => (/* binding */ makeGitFolder),
/* harmony export */   UZ: () => (/* binding */ copyIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5895);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(308);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8299);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1650);








/** Makes a git folder that borrows a repository's objects, and has none of its config, hooks or credentials. */
async function makeGitFolder(repo, folder, spec) {
    for (const name of ["objects/info", "refs", "info"])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), { recursive: true });
    const literally = (path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}`;
    const excludes = [
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)(globalExcludesPath(repo)).catch(() => null),
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, "info/exclude")),
        ...(spec.ignored ?? []).map(literally),
    ];
    const files = {
        HEAD: spec.head.startsWith("refs/") ? `ref: ${spec.head}\n` : `${spec.head}\n`,
        config: configOf(repo, spec.ignored !== undefined),
        "packed-refs": [...(spec.refs ?? [])].map(([ref, id]) => `${id} ${ref}\n`).join(""),
        "objects/info/alternates": (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(spec.stores, "\n"),
        "info/exclude": `${excludes.filter(Boolean).join("\n")}\n`,
    };
    for (const [name, content] of Object.entries(files))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
    for (const name of ["shallow", "info/attributes"]) {
        if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, name)))
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(spec.from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
    }
}
function globalExcludesPath({ config, host, path }) {
    const named = config.get("core.excludesfile")?.replace(/^~(?=\/)/, () => host.home);
    // A relative one is a file of the checkout, which an agent could have turned into a link.
    if (named)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path, named) === named ? named : "";
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(host.env.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(host.home, ".config"), "git/ignore");
}
function configOf(repo, isForAgent) {
    const quoted = (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", " ")}"`;
    const carried = (section, keys) => keys.flatMap((key) => {
        const value = repo.config.get(`${section}.${key}`);
        return value === undefined ? [] : [`${key} = ${quoted(value)}`];
    });
    const { name, email } = (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .c)(repo);
    const lfs = ["clean = git-lfs clean -- %f", "smudge = git-lfs smudge -- %f", "process = git-lfs filter-process"];
    const lines = [
        ...["[core]", "repositoryformatversion = 1", "bare = false", "logallrefupdates = true"],
        // The sandbox shows every file with another owner than the index has, which would make git read them all again.
        ...(isForAgent ? ["checkStat = minimal"] : []),
        ...carried("core", ["filemode", "symlinks", "ignorecase", "autocrlf", "eol", "precomposeunicode"]),
        ...["[extensions]", ...carried("extensions", ["objectformat"])],
        ...["[user]", `name = ${quoted(name)}`, `email = ${quoted(email)}`],
        // Repacking would reach into the borrowed stores.
        ...["[gc]", "auto = 0", "[maintenance]", "auto = false"],
        ...((0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLfs */ .UM)(repo) ? ['[filter "lfs"]', ...lfs, "required = true"] : []),
    ];
    return (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(lines, "\n");
}
/** Copies the index with its time, by which git knows which files may have changed too soon after it to show. */
async function copyIndex(fromGitDir, toFolder) {
    const index = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(fromGitDir, "index")));
    if (!index)
        return;
    const shared = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(fromGitDir)).filter((name) => name.startsWith("sharedindex."));
    await Promise.all(["index", ...shared].map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(fromGitDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toFolder, name))));
    const seconds = Math.floor(index.mtimeMs / 1000);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toFolder, "index"), seconds, seconds);
}
/** A git folder's object store and those that it borrows, read-only. `label` keeps several apart in one sandbox. */
async function shareStores(gitDir, confines, label, emptyFile) {
    if (!confines)
        return { paths: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "objects")], mounts: [] };
    const stores = { paths: [], mounts: [] };
    const sources = new Set([await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "objects"))]);
    for (const source of sources) {
        if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)(source)))
            continue;
        const place = `${_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__/* .INSIDE */ .bj.stores}/${label}-${stores.paths.length}`;
        stores.paths.push(`${place}/objects`);
        stores.mounts.push({ source, target: `${place}/objects` });
        // git-lfs looks for content beside each borrowed store.
        const lfs = (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsStore */ .Xj)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source, ".."));
        if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .entryAt */ ._f)(lfs))
            stores.mounts.push({ source: lfs, target: (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsStore */ .Xj)(place) });
        const borrowed = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source, "info/alternates"));
        if (borrowed === null)
            continue;
        // Its own list names paths on the host, which are not there inside.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(emptyFile, "");
        stores.mounts.push({ source: emptyFile, target: `${place}/objects/info/alternates` });
        for (const line of borrowed.split("\n"))
            if (/^[^#]/.test(line))
                sources.add(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(source, line)));
    }
    return stores;
}


/***/ })

};
