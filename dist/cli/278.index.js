export const id = 278;
export const ids = [278];
export const modules = {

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


/***/ }),

/***/ 3400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ END_MARKER),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   bA: () => (/* binding */ aroundMarkers),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7361);


const MARKER_VERSION = 1;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt("kind", [
    /** The one comment on a ticket. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("status"), ticket: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    /** An answer in a review thread, up to the last comment that the agent was given. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("reply"), run: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), upTo: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }),
    /** An audit's issue, with what is needed to find its code again. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("finding"),
        audit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_contract_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .o),
        commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\da-f]+$/),
        path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        nth: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("pull"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** The ticket's `Offshoot-Text`, which a follow-up's commit keeps. */
        text: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** The ticket's file in the repository. */
        file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        /** The ticket's issue, and a digest of its title and body as they were worked on. */
        issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
        /** Whether it is a draft only because the work is unfinished. */
        heldAsDraft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
        /** Over all its rounds. */
        costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    }),
]);
const OPENING = "<!-- offshoot ";
const END_MARKER = "<!-- /offshoot -->";
function markerText(marker) {
    // None of these may end the HTML comment, or read as a mention or a reference.
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `${OPENING}${JSON.stringify({ version: MARKER_VERSION, ...marker }).replace(/[<>@#\u2028\u2029]|-(?=-)/g, escaped)} -->`;
}
/** Whether Offshoot, of any version, wrote this comment. A person's quotation of one starts with `>`. */
function isMarked(body) {
    return body.startsWith(OPENING);
}
/** The first marker counts. In the body of an issue or a pull request, a person may have written above it. */
function markerIn(body, kind) {
    const json = /^<!-- offshoot (\{.*\}) -->\r?$/m.exec(body)?.[1];
    try {
        const marker = markerSchema.parse(JSON.parse(json ?? ""));
        return marker.kind === kind && (kind === "pull" || kind === "finding" || isMarked(body))
            ? marker
            : null;
    }
    catch {
        return null;
    }
}
/** What people have added to a pull request's body, above and below Offshoot's part. */
function aroundMarkers(body) {
    const [start, end] = [body.search(/^<!-- offshoot /m), body.lastIndexOf(END_MARKER)];
    if (start < 0)
        return { above: body.trim(), below: "" };
    return { above: body.slice(0, start).trim(), below: end < start ? "" : body.slice(end + END_MARKER.length).trim() };
}


/***/ }),

/***/ 4487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   IP: () => (/* binding */ setPullBody),
/* harmony export */   Q_: () => (/* binding */ openPull),
/* harmony export */   "do": () => (/* binding */ ownMarker),
/* harmony export */   iR: () => (/* binding */ setDraft),
/* harmony export */   ty: () => (/* binding */ isFromFork),
/* harmony export */   zE: () => (/* binding */ pullOfBranch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3364);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3400);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2115);





const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"];
function getPull(github, pull_number) {
    return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
}
function isFromFork(github, { head }) {
    return !(0,_home_js__WEBPACK_IMPORTED_MODULE_1__/* .isHome */ .qN)(github.home, head.repo?.full_name);
}
/** Null unless Offshoot opened the pull request. Only people with write access can edit the body of such a one. */
function ownMarker(github, pull) {
    return isFromFork(github, pull) ? null : (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(pull.body, "pull");
}
/** The branch's open pull request, or else its newest. */
async function pullOfBranch(github, branch) {
    const params = { head: `${github.home.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
    const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
    const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(github, pull));
    return pulls.find(({ state }) => state === "open") ?? pulls[0];
}
async function openPull(github, wanted) {
    const find = async () => {
        const pull = await pullOfBranch(github, wanted.head);
        return pull?.state === "open" ? pull : undefined;
    };
    try {
        return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW, find);
    }
    catch (error) {
        // Another job may have opened it meanwhile.
        const opened = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 422) && (await find());
        if (opened)
            return opened;
        throw error;
    }
}
function setPullBody(github, { number }, body) {
    const route = "PATCH ~/pulls/{pull_number}";
    return github.send({ route, params: { pull_number: number, body }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
}
/** The REST API cannot do this. It also takes `contents: write`, which the push before it has shown. */
async function setDraft(github, pull, draft) {
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    await github.graphql(query, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
    return { ...pull, draft };
}


/***/ }),

/***/ 2115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ reviewCommentSchema),
/* harmony export */   X3: () => (/* binding */ commentSchema),
/* harmony export */   Yg: () => (/* binding */ reviewSchema),
/* harmony export */   j8: () => (/* binding */ issueSchema),
/* harmony export */   lW: () => (/* binding */ pullSchema)
/* harmony export */ });
/* unused harmony export userSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

// The parts of GitHub's objects that Offshoot reads, the same in API replies and in webhook payloads.
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .nullish()
    .transform((value) => value ?? "");
/** A deleted account is null. */
const userSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })
    .nullable()
    .transform((user) => user ?? { login: "ghost" });
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: text,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    repository_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    comments: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    labels: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: text }).transform(({ name }) => name)])).default([]),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    // Older servers have neither.
    issue_dependencies_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total_blocked_by: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
    sub_issues_summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).nullish(),
});
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: text,
    user: userSchema,
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const reviewCommentSchema = commentSchema.extend({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    original_line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    diff_hunk: text,
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    pull_request_review_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
});
const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    body: text,
    user: userSchema,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().toLowerCase(),
    /** Missing while the review is a draft. */
    submitted_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
});
/** `repo` is null for a fork that was deleted. */
const side = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/) });
const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullable();
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    node_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: text,
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    user: userSchema,
    html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    merged_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    merge_commit_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    head: side.extend({ repo: repository }),
    base: side.extend({ repo: repository }),
});


/***/ }),

/***/ 8684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ hiddenWorkIn),
/* harmony export */   _m: () => (/* binding */ workInSubmodules),
/* harmony export */   a9: () => (/* binding */ ownRefsIn),
/* harmony export */   fe: () => (/* binding */ workIn),
/* harmony export */   mc: () => (/* binding */ pausedOperation)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8655);
/* harmony import */ var _plain_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8012);
/* harmony import */ var _submodules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8402);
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








// `git worktree remove` is no test of "clean": it silently destroys most of what is looked for here.
// Each function gives a clause that says what would be lost, or null.
const PAUSED = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    MERGE_HEAD: "merge",
    MERGE_AUTOSTASH: "merge",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
    sequencer: "cherry-pick or revert",
    BISECT_LOG: "bisect",
};
async function pausedOperation({ gitDir }) {
    const names = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(gitDir);
    const paused = Object.entries(PAUSED).find(([name]) => names.includes(name));
    return paused ? `a ${paused[1]} is under way in it` : null;
}
async function ownRefsIn(repo, checkout) {
    const refs = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, { ...checkout, path: checkout.gitDir }), "refs/worktree", "refs/bisect", "refs/rewritten");
    return refs.size > 0 ? `it has refs of its own (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...refs.keys()])})` : null;
}
/** Work that lives in a worktree's git folder, and so outlasts its files. */
async function hiddenWorkIn(repo, checkout) {
    // Run from the git folder, since the worktree's own may be gone.
    const git = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, { path: checkout.gitDir, gitDir: checkout.gitDir });
    const hasIndex = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(checkout.gitDir, "index"));
    const [paused, ownRefs, detached, staged] = await Promise.all([
        pausedOperation(checkout),
        ownRefsIn(repo, checkout),
        git.run([
            "rev-list",
            "--max-count=1",
            "--ignore-missing",
            "HEAD",
            "--not",
            "--branches",
            "--remotes",
            "--tags",
            "--",
        ]),
        hasIndex
            ? git.fields(["diff-index", "--cached", "--name-only", "-z", "--ignore-submodules=none", "HEAD", "--"])
            : [],
    ]);
    if (paused || ownRefs)
        return paused ?? ownRefs;
    if (detached)
        return `it has commits on a detached HEAD (${detached.slice(0, 12)})`;
    return staged.length > 0 ? `it has staged changes (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(staged)})` : null;
}
/** All that removing a checkout would lose. Ignored files and the `leftovers` of setup may go. */
async function workIn(repo, checkout, leftovers) {
    const isLeftover = Set.prototype.has.bind(new Set(leftovers));
    const submodules = await (0,_submodules_js__WEBPACK_IMPORTED_MODULE_7__/* .submodulesOf */ .Pu)(repo, checkout);
    const findings = await Promise.all([
        hiddenWorkIn(repo, checkout),
        nestedRepositoryIn(checkout, submodules, isLeftover),
        editsIn(repo, checkout, isLeftover),
        workInSubmodules(repo, checkout, leftovers),
    ]);
    return findings.find(Boolean) ?? null;
}
async function editsIn(repo, checkout, isLeftover) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .reapScratch */ .L)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsPath */ .UI)(repo, "tmp"));
        const temp = __addDisposableResource(env_1, await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .tempFolder */ .v)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsPath */ .UI)(repo, "tmp")), true);
        const git = await (0,_plain_index_js__WEBPACK_IMPORTED_MODULE_6__/* .plainIndex */ .v)(repo, checkout, temp.path);
        // Git must not look into a nested repository, whose config could name a program to run.
        await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
        const [edited, untracked] = await Promise.all([
            git.fields(["diff-files", "--name-only", "-z", "--ignore-submodules=all"]),
            git.fields(["ls-files", "--others", "--exclude-standard", "-z"]),
        ]);
        if (edited.length > 0)
            return `it has uncommitted changes (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(edited)})`;
        const added = untracked.filter((path) => !isLeftover(path));
        return added.length > 0 ? `it has untracked files (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(added)})` : null;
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
async function nestedRepositoryIn(checkout, submodules, isLeftover) {
    for await (const { path, entry } of (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .walk */ .GG)(checkout.path)) {
        if (entry.name !== ".git" || path === ".git" || submodules.some((each) => path.startsWith(`${each.path}/`)))
            continue;
        // Some tools, such as uv, put an empty file of that name in their caches.
        if (entry.isFile() && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(checkout.path, path)))?.size === 0)
            continue;
        if (!isLeftover(`${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)}/`))
            return `it holds another repository (${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)})`;
    }
    return null;
}
async function workInSubmodules(repo, parent, leftovers) {
    for (const { path, commit, checkout } of await (0,_submodules_js__WEBPACK_IMPORTED_MODULE_7__/* .submodulesOf */ .Pu)(repo, parent)) {
        if (!checkout) {
            const hasFiles = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(parent.path, path))).length > 0;
            if (hasFiles)
                return `the submodule ${path} is not initialised, yet has files`;
            continue;
        }
        const git = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, checkout);
        if ((await git.run(["rev-parse", "HEAD"])) !== commit)
            return `the submodule ${path} is at another commit`;
        const localRefs = ["HEAD", "--branches", "--glob=refs/stas[h]", "--glob=refs/offshoot"];
        if (await git.run(["rev-list", "--max-count=1", ...localRefs, "--not", "--remotes", "--"])) {
            return `the submodule ${path} has commits that exist nowhere else`;
        }
        const inner = leftovers.filter((each) => each.startsWith(`${path}/`)).map((each) => each.slice(path.length + 1));
        const work = await workIn(repo, checkout, inner);
        if (work)
            return `in the submodule ${path}, ${work}`;
    }
    return null;
}


/***/ }),

/***/ 9825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ stays),
/* harmony export */   k: () => (/* binding */ cleanupWorktree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1042);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8531);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8568);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8655);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8684);
/* harmony import */ var _merged_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3802);
/* harmony import */ var _occupancy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8216);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7904);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9842);














function stays(code, why) {
    return { removed: false, code, reason: `It stays: ${why}.` };
}
/** Removes a worktree and its branch if that loses nothing. The caller holds the branch's claim. */
async function cleanupWorktree(repo, request) {
    try {
        return await proveAndRemove(repo, request);
    }
    catch (error) {
        return stays("unknown", (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error));
    }
}
async function proveAndRemove(repo, request) {
    const { branch, path, force } = request;
    const [checkouts, record, tip] = await Promise.all([
        (0,_registry_js__WEBPACK_IMPORTED_MODULE_12__/* .listCheckouts */ .C$)(repo),
        (0,_record_js__WEBPACK_IMPORTED_MODULE_11__/* .readRecord */ .aE)(repo, branch),
        (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .commitAt */ .du)(repo.git, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch)),
    ]);
    const checkout = checkouts.find((each) => each.path === path);
    if (path !== null && !checkout) {
        return { removed: false, code: "missing", reason: `${path} is not a worktree of this repository.` };
    }
    const obstacle = await obstacleTo(repo, branch, checkout, checkouts);
    if (obstacle)
        return obstacle;
    const hasFolder = Boolean(checkout && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(checkout.path)));
    const base = request.base ?? (await baseOf(repo, record, tip));
    const proof = tip === request.mergedTip ? { kind: "merged", by: "content" } : await proveBranch(repo, branch, tip, base);
    if (!force) {
        const work = await unsavedWork(repo, request, checkout, hasFolder, record?.path === path ? record : null);
        if (work)
            return stays("dirty", work);
        if (proof.kind !== "merged")
            return stays(proof.kind, proof.reason);
    }
    const keepsBranch = request.keepBranch || base?.ref === (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch);
    const hasOwnCommits = !record || tip !== record.base.commit;
    const notes = [
        proof.kind === "merged" && base
            ? hasOwnCommits
                ? `It was merged into ${(0,_git_base_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(base)}.`
                : "It held no work."
            : "It was removed by force.",
    ];
    const ending = () => checkout && !hasFolder
        ? {
            removed: false,
            code: "missing",
            reason: ["Its folder was already gone, so only the rest goes.", ...notes].join(" "),
        }
        : { removed: true, code: "removed", reason: notes.join(" ") };
    if (request.dryRun)
        return ending();
    // Without ancestry in a lasting ref, the branch is all that holds its commits.
    const isHeld = proof.kind === "merged" && proof.by === "ancestry" && (base?.ref || !hasOwnCommits);
    const backup = tip && !keepsBranch && !isHeld ? (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOnShelf */ .ht)(proof.kind === "merged" ? "backup" : "kept", branch, tip) : null;
    if (backup)
        notes.push(`Its commits are kept at ${backup}.`);
    if (!(await remove(repo, { branch, tip, checkout, hasFolder, keepsBranch, backup, reuse: request.reuse }))) {
        return stays("busy", "its branch moved while it was being checked");
    }
    return ending();
}
/** What not even `--force` overrides. */
async function obstacleTo(repo, branch, checkout, all) {
    if (checkout?.isMain)
        return stays("unknown", "it is the main checkout");
    if (checkout?.path === repo.path)
        return stays("unknown", "it is the checkout that repo names; name another one");
    if (checkout?.ref && checkout.ref !== (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch))
        return stays("unknown", `it is on ${(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(checkout.ref)}, not ${branch}`);
    const elsewhere = all.find((other) => other !== checkout && other.ref === (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch));
    if (elsewhere)
        return stays("busy", `its branch is checked out at ${elsewhere.path}`);
    if (!checkout)
        return null;
    if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.gitDir, "locked")))
        return stays("busy", "it is locked; git worktree unlock frees it");
    return (await (0,_occupancy_js__WEBPACK_IMPORTED_MODULE_10__/* .seatsIn */ .Ak)(repo, checkout.path)).taken.length > 0 ? stays("busy", "an agent is working in it") : null;
}
async function baseOf(repo, record, tip) {
    if (record && !record.base.ref && tip === record.base.commit)
        return record.base;
    return (record?.base.ref && (await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_3__/* .findBase */ .lN)(repo, record.base.ref))) || (0,_git_base_js__WEBPACK_IMPORTED_MODULE_3__/* .findBase */ .lN)(repo);
}
async function proveBranch(repo, branch, tip, base) {
    if (!tip)
        return { kind: "unknown", reason: `there is no branch ${branch}` };
    if (!base)
        return { kind: "unknown", reason: "there is no base to measure it against" };
    if (base.ref === (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch))
        return { kind: "unknown", reason: `${branch} is itself the base; name another base` };
    return (0,_merged_js__WEBPACK_IMPORTED_MODULE_9__/* .proveMerged */ .N)(repo, tip, base);
}
async function unsavedWork(repo, { branch, hasSettledFiles }, checkout, hasFolder, record) {
    if (!checkout)
        return null;
    const aside = [...(await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .shelved */ .eZ)(repo.git, "side", branch)).keys()];
    if (aside.length > 0)
        return `the agent left a stash or side branch at ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(aside)}; git update-ref -d drops it`;
    if ((await (0,_occupancy_js__WEBPACK_IMPORTED_MODULE_10__/* .seatsIn */ .Ak)(repo, checkout.path)).abandoned.length > 0) {
        return "a killed run left an agent's work in it; run or dispatch there again to recover that";
    }
    if (hasSettledFiles && checkout.ref)
        return (await (0,_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .pausedOperation */ .mc)(checkout)) ?? (0,_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .ownRefsIn */ .a9)(repo, checkout);
    const wasNeverFilled = record?.state === "filling" && !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.gitDir, "index")));
    return hasFolder && !wasNeverFilled
        ? (0,_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .workIn */ .fe)(repo, checkout, record?.leftovers.files ?? [])
        : (0,_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .hiddenWorkIn */ .TU)(repo, checkout);
}
/** False if the branch has moved since the proof, and then nothing is removed. */
async function remove(repo, removal) {
    const { branch, tip, checkout, hasFolder, keepsBranch, backup, reuse } = removal;
    const bin = checkout && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(checkout.path), ".offshoot-trash");
    let trash;
    const isUnmoved = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .exclusively */ .G6)(repo, async () => {
        if ((await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .commitAt */ .du)(repo.git, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch))) !== tip)
            return false;
        if (checkout && bin && hasFolder && !(await reuse?.(checkout))) {
            // Moved aside in one step, so that a kill cannot leave half a worktree, and deleted outside the lock.
            trash = await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .tempFolder */ .v)(bin);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(checkout.path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(trash.path, "worktree"));
        }
        if (checkout)
            await Promise.all([(0,_registry_js__WEBPACK_IMPORTED_MODULE_12__/* .unregister */ .ht)(checkout), (0,_occupancy_js__WEBPACK_IMPORTED_MODULE_10__/* .dropSeats */ .cY)(repo, checkout.path)]);
        const input = `${backup ? `update ${backup} ${tip}\n` : ""}delete ${(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch)} ${tip}\n`;
        if (tip && !keepsBranch)
            await repo.git.run(["update-ref", "--stdin"], { input });
        await (0,_record_js__WEBPACK_IMPORTED_MODULE_11__/* .deleteRecord */ .LK)(repo, branch);
        return true;
    });
    if (!isUnmoved || !checkout || !bin)
        return isUnmoved;
    await trash?.[Symbol.asyncDispose]();
    await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .reapScratch */ .L)(bin);
    await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .exclusively */ .G6)(repo, async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)(bin).catch(() => { });
        await (0,_registry_js__WEBPACK_IMPORTED_MODULE_12__/* .removeEmptyParents */ .jE)(repo, checkout.path);
    });
    return true;
}


/***/ }),

/***/ 8244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X1: () => (/* binding */ closeAbandonedViews),
/* harmony export */   Zf: () => (/* binding */ hasOwnObjects),
/* harmony export */   uf: () => (/* binding */ closeView)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8423);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(528);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8299);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8568);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(788);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1650);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1910);
/* harmony import */ var _occupancy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8216);
/* harmony import */ var _transfer_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(790);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2156);














// The agent's git folder may be rigged to make git hang.
const PATIENCE_MS = 60_000;
/** Takes the agent's commits out of its private git folder, which then goes. Gives what the user should know. */
async function closeView(repo, sandbox, seat) {
    const view = await (0,_view_js__WEBPACK_IMPORTED_MODULE_12__/* .readViewRecord */ .VK)(seat);
    if (view && !view.isRedirected && !sandbox.confines) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`A sandboxed run was killed in ${view.parts[0]?.checkout.path}. Recover its work with the sandbox on.`);
    }
    const warnings = [];
    for (const [index, part] of (view?.parts ?? []).entries()) {
        const { path, gitDir, commonDir } = part.checkout;
        const isThere = Boolean(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .entryAt */ ._f)(path));
        if (view?.isRedirected && isThere)
            await (0,_view_js__WEBPACK_IMPORTED_MODULE_12__/* .pointAt */ .sd)(path, gitDir);
        const own = (0,_view_js__WEBPACK_IMPORTED_MODULE_12__/* .privateGitDir */ .Bz)(seat, index);
        // A git folder that the agent emptied has nothing left to take.
        if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own.source, "HEAD"))) || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .entryAt */ ._f)(gitDir)))
            continue;
        const keepsCommits = Boolean(view?.keepsCommits) || index > 0;
        if (!keepsCommits && !(await hasOwnObjects(own.source)))
            continue;
        const stores = await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .shareStores */ .Cf)(commonDir, sandbox.confines, String(index), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "empty"));
        const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "home");
        // None of the checkout's files is needed, and the agent may have moved a submodule's folder.
        const inside = (0,_transfer_js__WEBPACK_IMPORTED_MODULE_11__/* .confinedGit */ .hR)(sandbox, (0,_transfer_js__WEBPACK_IMPORTED_MODULE_11__/* .gitRoom */ .eO)({ source: home, target: _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_7__/* .INSIDE */ .bj.worktree }, own, stores.mounts, home)).with({
            // The agent's own list of stores may be gone, or be for another kind of isolation.
            env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: stores.paths.map((store) => JSON.stringify(store)).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) },
        });
        const outside = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .gitIn */ .uM)(repo, { path: isThere && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlainPath */ .qW)(path)) ? path : home, gitDir });
        const found = await findCommits(inside, own.source, part, keepsCommits);
        const wanted = [...found.others, found.head, found.tip, found.staged].flatMap((id) => id ?? []);
        if (keepsCommits || found.others.length > 0) {
            await (0,_transfer_js__WEBPACK_IMPORTED_MODULE_11__/* .importObjects */ .eQ)(inside, outside, { wanted, known: part.known }, seat);
            await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .importLfsObjects */ .jt)(own.source, commonDir);
        }
        warnings.push(...(await placeCommits(outside, part, found, keepsCommits)));
    }
    await (0,_occupancy_js__WEBPACK_IMPORTED_MODULE_10__/* .leaveSeat */ .Zq)(seat);
    return warnings;
}
/** Does for the views of killed processes what they would have done on ending. */
async function closeAbandonedViews(repo, sandbox, path) {
    const warnings = [];
    for (const seat of (await (0,_occupancy_js__WEBPACK_IMPORTED_MODULE_10__/* .seatsIn */ .Ak)(repo, path)).abandoned)
        warnings.push(...(await closeView(repo, sandbox, seat)));
    return warnings;
}
/** Without an object of its own, the agent has made no commit and no stash. */
async function hasOwnObjects(gitDir) {
    const store = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "objects");
    return !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlainPath */ .qW)(store)) || (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .namesIn */ .wX)(store)).some((name) => name !== "info");
}
async function findCommits(git, gitDir, part, withIndex) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const idFrom = async (args) => /^[\da-f]{40,64}$/m.exec((await git.attempt(args, { signal })).stdout.toString())?.[0] ?? null;
    const [refs, head, staged] = await Promise.all([
        git.lines(["for-each-ref", "--format=%(refname) %(objectname) %(objecttype)"], { signal }),
        idFrom(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
        withIndex ? idFrom(["write-tree"]) : null,
    ]);
    const tips = new Map(refs.map((line) => line.split(" ", 2)));
    const stashes = tips.has("refs/stash")
        ? await git.lines(["rev-list", "--walk-reflogs", "refs/stash"], { signal })
        : [];
    const commits = refs.filter((line) => line.endsWith(" commit")).map((line) => line.split(" ")[1] ?? "");
    const settled = new Set([...part.known, ...(head ? [head] : [])]);
    const candidates = [...new Set([...commits, ...stashes, ...(await autostashes(gitDir))])].filter((id) => !settled.has(id));
    const input = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)([...candidates, ...[...settled].map((id) => `^${id}`)], "\n");
    const unmerged = new Set(candidates.length > 0 ? await git.lines(["rev-list", "--stdin"], { input, signal }) : []);
    const tip = part.ref ? (tips.get(part.ref) ?? null) : head;
    return { head, tip, staged, others: candidates.filter((id) => unmerged.has(id)) };
}
/** A paused rebase or merge keeps the edits that it set aside in a file, under no ref. */
async function autostashes(gitDir) {
    const ids = [];
    for (const name of ["rebase-merge/autostash", "rebase-apply/autostash", "MERGE_AUTOSTASH"]) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, name);
        const entry = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .entryAt */ ._f)(path);
        if (!entry?.isFile() || entry.size > 100 || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlainPath */ .qW)(path)))
            continue;
        ids.push(...((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, "utf8")).match(/^[\da-f]{40,64}/) ?? []));
    }
    return ids;
}
async function placeCommits(git, { ref, start }, found, keepsCommits) {
    const name = ref ? (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(ref) : "detached";
    const warnings = [];
    const aside = new Set(found.others);
    if (keepsCommits) {
        // An agent that branched off and went on committing means those commits too.
        const follows = found.head && (!found.tip || (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, found.tip, found.head)));
        const next = follows ? found.head : found.tip;
        if (found.head && !follows && !(next && (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, found.head, next))))
            aside.add(found.head);
        if (next)
            aside.delete(next);
        if (next && next !== start) {
            if (start && !(await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, start, next))) {
                warnings.push(`The agent rewrote ${name}. Its earlier tip is kept at ${await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .shelve */ .Yg)(git, "kept", name, start)}.`);
            }
            // A kill just after the move leaves the branch there already.
            const isThere = (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .moveRef */ .LH)(git, ref ?? "HEAD", start, next)) || (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .commitAt */ .du)(git, ref ?? "HEAD")) === next;
            if (!isThere)
                aside.add(next);
        }
        const isCurrent = (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .commitAt */ .du)(git, "HEAD")) === (next ?? start);
        const staged = found.staged ?? (next === start ? null : next);
        if (staged && isCurrent && (await git.ask(["diff-index", "--cached", "--quiet", staged, "--"])) === null) {
            await git.run(["read-tree", "-i", "--reset", staged]);
        }
    }
    for (const commit of aside) {
        warnings.push(`The agent left commits that are not on ${name}. They are kept at ${await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .shelve */ .Yg)(git, "side", name, commit)}.`);
    }
    return warnings;
}


/***/ }),

/***/ 3802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ proveMerged)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8531);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(528);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8568);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(668);
/* harmony import */ var _git_trailers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1574);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6185);









const MOST_CANDIDATES = 200;
/** Proves that all of a branch's work is in the base. Patch ids and `git cherry` are not used: both call lost work merged. */
async function proveMerged(repo, tip, base) {
    let fork = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeBase */ .wu)(repo.git, tip, base.commit);
    if (!fork && (await (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .isShallow */ .fE)(repo))) {
        try {
            await (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .deepen */ .gN)(repo);
        }
        catch (error) {
            return {
                kind: "unknown",
                reason: `this clone is too shallow to tell, and could not be deepened: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`,
            };
        }
        fork = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeBase */ .wu)(repo.git, tip, base.commit);
    }
    if (!fork)
        return { kind: "unknown", reason: `its branch shares no history with ${(0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(base)}` };
    if (fork === tip)
        return { kind: "merged", by: "ancestry" };
    const isSquashed = fork !== base.commit &&
        ((await (0,_git_trailers_js__WEBPACK_IMPORTED_MODULE_6__/* .wasQueued */ .TQ)(repo.git, `${fork}..${base.commit}`, tip)) ||
            (await isReplayed((0,_git_remote_js__WEBPACK_IMPORTED_MODULE_5__/* .online */ .WD)(repo), tip, fork, base.commit)));
    if (isSquashed)
        return { kind: "merged", by: "content" };
    const ahead = Number(await repo.git.run(["rev-list", "--count", `${base.commit}..${tip}`, "--"]));
    return {
        kind: "unmerged",
        reason: `its branch has ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(ahead, "commit")} that ${(0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(base)} does not have`,
    };
}
/**
 * Looks for the place in the base's history where the branch came in: a commit with exactly the tree that merging
 * the branch gives, one commit earlier for a squash, or as many as the branch has for a rebase.
 */
async function isReplayed(git, tip, fork, base) {
    const paths = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .changedPaths */ .vl)(git, fork, tip);
    if (paths.length === 0)
        return false;
    const count = (...filter) => git.run(["rev-list", "--count", "--no-merges", "--full-history", `${base}..${tip}`, "--", ...filter]);
    // A rebase may drop the commits that change nothing.
    const distances = new Set(["1", await count("."), await count()]);
    const input = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)([`${fork}..${base}`, "--", ...paths.filter((path) => !path.includes("\n"))], "\n");
    const candidates = await git.lines(["rev-list", "--first-parent", "--reverse", "--stdin"], { input });
    for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
        const tree = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(git, candidate);
        for (const distance of distances) {
            const before = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .commitAt */ .du)(git, `${candidate}~${distance}`);
            // If nothing changed over those commits, a merge that adds nothing would pass for proof.
            if (!before || (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(git, before)) === tree)
                continue;
            const merge = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTrees */ .Md)(git, before, tip);
            if (merge.conflicts.length === 0 && merge.tree === tree)
                return true;
        }
    }
    return false;
}


/***/ }),

/***/ 8216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ seatsIn),
/* harmony export */   X4: () => (/* binding */ takeSeat),
/* harmony export */   Zq: () => (/* binding */ leaveSeat),
/* harmony export */   cY: () => (/* binding */ dropSeats)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8495);
/* harmony import */ var _system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8678);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8655);








// Each agent in a checkout has a seat: a folder named for the process that runs it, which holds its private git view.
function seatsFolder(repo, path) {
    return (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsPath */ .UI)(repo, "views", (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(path, 24));
}
async function takeSeat(repo, path) {
    return (await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .tempFolder */ .v)(seatsFolder(repo, path))).path;
}
function leaveSeat(seat) {
    return (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .removeTree */ .d)(seat);
}
/** The seats in a checkout: those of running agents, and those that a killed process left. */
async function seatsIn(repo, path) {
    const seats = { taken: [], abandoned: [] };
    for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(seatsFolder(repo, path))) {
        const isAlive = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(name.split(".")[0] ?? "") === "alive";
        seats[isAlive ? "taken" : "abandoned"].push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seatsFolder(repo, path), name));
    }
    return seats;
}
/** For a checkout that has gone. */
async function dropSeats(repo, path) {
    await (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .removeTree */ .d)(seatsFolder(repo, path));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsPath */ .UI)(repo, "views")).catch(() => { });
}


/***/ }),

/***/ 8012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ plainIndex)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1650);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1910);





/**
 * Copies a checkout's index into a folder, without the flags under which git overlooks edits: assume-unchanged and
 * skip-worktree. Gives git for the checkout with that index.
 */
async function plainIndex(repo, checkout, folder) {
    await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .copyIndex */ .UZ)(checkout.gitDir, folder);
    const git = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .gitIn */ .uM)(repo, checkout).with({ env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "index") } });
    const entries = await git.fields(["ls-files", "-v", "--stage", "-z"]);
    const flagged = [];
    for (const entry of entries.filter((line) => /^[a-zS]/.test(line))) {
        // A sparse checkout leaves such files out on purpose, and nothing is lost with a file that is not there.
        const isLeftOut = /^[sS]/.test(entry) && !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(checkout.path, entry.slice(entry.indexOf("\t") + 1))));
        if (!isLeftOut)
            flagged.push(entry.slice(2));
    }
    if (flagged.length > 0)
        await git.run(["update-index", "-z", "--index-info"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .terminated */ .CE)(flagged, "\0") });
    return git;
}


/***/ }),

/***/ 7904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ deleteRecord),
/* harmony export */   Sr: () => (/* binding */ allRecords),
/* harmony export */   Vv: () => (/* binding */ claimBranch),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   hl: () => (/* binding */ RECORD_VERSION),
/* harmony export */   rh: () => (/* binding */ writeRecord)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1650);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6714);







const RECORD_VERSION = 1;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(RECORD_VERSION),
    branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    base: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(), commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    /** False for a branch that was there before, which `sweep` leaves alone. */
    madeBranch: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    /**
     * - `filling`: files are being checked out or set up, and none of them is anybody's work
     * - `working`: an agent has had the files since they were last saved
     */
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["filling", "idle", "working"]),
    /** The commit that the files were last set to. */
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** What `setup` made, which is not work: every file, and the topmost files and folders. */
    leftovers: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()), tops: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) }),
});
function recordPath(repo, branch) {
    return (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsPath */ .UI)(repo, "worktrees", `${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(branch, 24)}.json`);
}
async function readAt(path) {
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path);
    if (text === null)
        return null;
    try {
        return recordSchema.parse(JSON.parse(text));
    }
    catch (cause) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
            cause,
        });
    }
}
function readRecord(repo, branch) {
    return readAt(recordPath(repo, branch));
}
async function allRecords(repo) {
    const names = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsPath */ .UI)(repo, "worktrees"))).filter((name) => name.endsWith(".json"));
    const records = await Promise.all(names.map((name) => readAt((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsPath */ .UI)(repo, "worktrees", name))));
    return records.filter((record) => record !== null);
}
function writeRecord(repo, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)(recordPath(repo, record.branch), `${JSON.stringify(record)}\n`);
}
function deleteRecord(repo, branch) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(recordPath(repo, branch), { force: true });
}
/** The right to work on a branch and its worktree, or null if another process has it. */
function claimBranch(repo, branch) {
    return (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsPath */ .UI)(repo, "locks", (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(branch, 24)));
}


/***/ }),

/***/ 8402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ submodulesOf),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(668);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(788);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6185);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1650);







async function submodulesOf(repo, parent) {
    if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent.path, ".gitmodules"))))
        return [];
    const entries = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .gitIn */ .uM)(repo, parent).fields(["ls-files", "--stage", "-z"]);
    const links = entries.filter((entry) => entry.startsWith(_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE_MODE */ .Fe));
    return Promise.all(links.map(async (entry) => {
        const path = entry.slice(entry.indexOf("\t") + 1);
        return { path, commit: entry.split(" ")[1] ?? "", checkout: await checkoutAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent.path, path), parent) };
    }));
}
async function checkoutAt(path, parent) {
    const link = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git");
    const entry = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(link);
    if (!entry?.isFile() || entry.size > 4096 || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlainPath */ .qW)(link)))
        return null;
    const gitDir = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path, /^gitdir: (.+)/.exec(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(link, "utf8"))?.[1] ?? "."));
    const isOwn = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent.gitDir, "modules"), gitDir) && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "HEAD")));
    return isOwn ? { path, gitDir, commonDir: gitDir } : null;
}
function originOf(repo) {
    return { gitDir: repo.commonDir, url: repo.config.get(`remote.${(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteOf */ .e1)(repo)}.url`) ?? repo.path };
}
/**
 * Finds a git folder that has a submodule's commit: the main checkout's own copy, or else one that is fetched once
 * for all worktrees. `git submodule update --init` would write to the main checkout's config.
 */
async function sourceOf(repo, git, { path, commit }, parent) {
    const declared = await git.fields(["config", "--blob", ":.gitmodules", "--list", "-z"]);
    const name = declared
        .find((entry) => entry.endsWith(`.path\n${path}`))
        ?.slice("submodule.".length)
        .split(".path\n")[0];
    const setting = (key) => repo.config.get(`submodule.${name}.${key}`) ??
        declared.find((entry) => entry.startsWith(`submodule.${name}.${key}\n`))?.split("\n")[1];
    const address = setting("url");
    if (name === undefined || !address || setting("update") === "none")
        return null;
    const url = resolveUrl(address, parent.url);
    const at = (gitDir) => repo.git.with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: repo.path } });
    const has = async (gitDir) => (await at(gitDir).attempt(["cat-file", "-e", `${commit}^{tree}`])).code === 0;
    const usersCopy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent.gitDir, "modules", name);
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(parent.gitDir, usersCopy) && (await has(usersCopy)))
        return { gitDir: usersCopy, url };
    if (repo.isDistrusted)
        return null;
    const cache = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .recordsPath */ .UI)(repo, "submodules", (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(url, 24));
    await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .exclusively */ .G6)(repo, async () => {
        if (await has(cache))
            return;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(cache, { recursive: true });
        await repo.git.run(["init", "--quiet", "--bare", "--template=", cache]);
        // The URL is the repository's word, not the user's: git then refuses local paths and helper programs.
        const env = { GIT_PROTOCOL_FROM_USER: repo.config.has(`submodule.${name}.url`) ? "1" : "0" };
        await (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .online */ .WD)(repo, at(cache)).run(["fetch", "--quiet", "--no-tags", "--", url, `${commit}:refs/pinned/${commit}`], {
            env,
        });
    });
    return { gitDir: cache, url };
}
function resolveUrl(address, parentUrl) {
    const step = /^\.\.?\//.exec(address)?.[0];
    if (!step)
        return address;
    const from = step === "./" ? parentUrl : parentUrl.replace(/[^/:]+\/*$/, "");
    const rest = address.slice(step.length);
    return /^\.\.?\//.test(rest) ? resolveUrl(rest, from) : from.replace(/(?<![/:])$/, "/") + rest;
}


/***/ }),

/***/ 790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eO: () => (/* binding */ gitRoom),
/* harmony export */   eQ: () => (/* binding */ importObjects),
/* harmony export */   hR: () => (/* binding */ confinedGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(308);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7304);






/** For git on files that an agent has had: confined, with no network, and unable to change them. */
function gitRoom(folder, gitDir, mounts, home) {
    return {
        folder: { ...folder, writable: false },
        home,
        mounts: [gitDir, ...mounts],
        env: {},
        hosts: null,
        isForGit: true,
    };
}
function confinedGit(sandbox, room, launch = sandbox.launcher(room)) {
    const [gitDir = room.folder] = room.mounts;
    return new _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(launch, {
        GIT_DIR: (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_5__/* .seenAt */ .dh)(sandbox, gitDir),
        GIT_WORK_TREE: (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_5__/* .seenAt */ .dh)(sandbox, room.folder),
        GIT_CONFIG_NOSYSTEM: "1",
    });
}
// As in git's own fetch: a few objects are stored loose, so that small packs do not pile up.
const FEWEST_TO_KEEP_PACKED = 100;
/** Packs new objects inside, and reads only those bytes outside, with every check that git has. */
async function importObjects(from, into, objects, scratch) {
    const pack = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "transfer.pack");
    const input = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)([...objects.wanted, ...objects.known.map((id) => `^${id}`)], "\n");
    await from.run(["pack-objects", "--revs", "--local", "--quiet", "--stdout"], {
        input,
        output: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(pack),
    });
    const count = Number.parseInt(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.text)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(pack, { start: 8, end: 11, encoding: "hex" })), 16);
    const receive = count < FEWEST_TO_KEEP_PACKED ? ["unpack-objects", "-q"] : ["index-pack", "--stdin"];
    if (count > 0)
        await into.run([...receive, "--strict"], { input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(pack) });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(pack);
}


/***/ }),

/***/ 2156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bz: () => (/* binding */ privateGitDir),
/* harmony export */   VK: () => (/* binding */ readViewRecord),
/* harmony export */   e8: () => (/* binding */ openView),
/* harmony export */   sd: () => (/* binding */ pointAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1650);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1910);
/* harmony import */ var _submodules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8402);









const partSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    checkout: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), gitDir: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), commonDir: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }),
    /** The ref that was checked out, and its commit. */
    ref: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    start: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    /** Commits that the agent was given, and which are therefore not its work. */
    known: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
});
const viewSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    /** Whether the agent's commits go on the branch; `run` makes its own commit of the files instead. */
    keepsCommits: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    /** Whether the checkout's `.git` file was rewritten, for want of a mount. */
    isRedirected: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    /** The checkout, then its submodules. */
    parts: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(partSchema),
});
function privateGitDir(seat, index = 0) {
    return {
        source: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, `git-${index}`),
        target: index === 0 ? _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .INSIDE */ .bj.git : `${_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .INSIDE */ .bj.git}-${index}`,
        writable: true,
    };
}
async function readViewRecord(seat) {
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "view.json"));
    return text === null ? null : viewSchema.parse(JSON.parse(text));
}
/** Builds the view in `seat`, an empty folder. */
async function openView(repo, sandbox, seat, request) {
    const { checkout, keepsCommits } = request;
    // Nothing confines an agent without a sandbox, and its commits are wanted where real git puts them.
    if (!sandbox.confines && keepsCommits)
        return { seat, mounts: [] };
    const mounts = [];
    const parts = [];
    for (const part of sandbox.confines ? await withSubmodules(repo, checkout) : [checkout]) {
        const gitDir = privateGitDir(seat, parts.length);
        const git = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, part);
        const [ref, start, refs, stores] = await Promise.all([
            (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .currentRef */ .pV)(git),
            (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(git, "HEAD"),
            (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRefs */ .Dy)(git, "refs/tags", ...request.showRefs),
            (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .shareStores */ .Cf)(part.commonDir, sandbox.confines, String(parts.length), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "empty")),
        ]);
        if (ref && start)
            refs.set(ref, start);
        const ignored = part === checkout ? request.ignored : [];
        await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .makeGitFolder */ .RA)(repo, gitDir.source, {
            from: part.commonDir,
            stores: stores.paths,
            head: ref ?? start ?? "",
            refs,
            ignored,
        });
        await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .copyIndex */ .UZ)(part.gitDir, gitDir.source);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(request.at, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(checkout.path, part.path), ".git");
        const pointer = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, `pointer-${parts.length}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(pointer, `gitdir: ${(0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .seenAt */ .dh)(sandbox, gitDir)}\n`);
        const isFolder = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(part.path, ".git")))?.isDirectory();
        mounts.push(...stores.mounts, ...(isFolder ? [{ ...gitDir, target }] : [gitDir, { source: pointer, target }]));
        const { path, commonDir } = part;
        const known = [...new Set([...refs.values(), ...(start ? [start] : [])])];
        parts.push({ checkout: { path, gitDir: part.gitDir, commonDir }, ref, start, known });
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "home"));
    const record = { version: 1, keepsCommits, isRedirected: !sandbox.confines, parts };
    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(seat, "view.json"), JSON.stringify(record));
    if (record.isRedirected)
        await pointAt(checkout.path, privateGitDir(seat).source);
    return { seat, mounts };
}
async function pointAt(path, gitDir) {
    // Removed first: the agent may have put a link or a folder there.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git"), { recursive: true, force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git"), `gitdir: ${gitDir}\n`);
}
async function withSubmodules(repo, checkout) {
    const inner = (await (0,_submodules_js__WEBPACK_IMPORTED_MODULE_7__/* .submodulesOf */ .Pu)(repo, checkout)).flatMap((submodule) => submodule.checkout ?? []);
    return [checkout, ...(await Promise.all(inner.map((each) => withSubmodules(repo, each)))).flat()];
}


/***/ })

};
