export const id = 1524;
export const ids = [1524];
export const modules = {

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   pU: () => (/* binding */ orIfMissing),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
/** A call that GitHub turned away, or that never reached it. The message has the cause and the fix. */
class GitHubError extends Error {
    status;
    name = "GitHubError";
    constructor(
    /** 0 if there was no answer. */
    status, said, needs) {
        const cause = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(said), 400).replace(/\.?$/, ".");
        const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
        super(`${lead} ${cause} ${adviceFor(status, said, needs)}`.trim());
        this.status = status;
    }
}
function adviceFor(status, said, needs) {
    if (PULLS_FORBIDDEN.test(said)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
    }
    if (status === 401)
        return "The token is wrong, or has expired.";
    if (status === 429 || /rate limit/i.test(said))
        return "Run again when the limit has been reset.";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that what was asked for exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Try again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** For a call that is made before anything has been started. */
function asUsageError(error) {
    throw error instanceof GitHubError ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message, { cause: error }) : error;
}
async function orIfMissing(asking, instead) {
    try {
        return await asking;
    }
    catch (error) {
        if (isStatus(error, 404, 410))
            return instead;
        throw error;
    }
}


/***/ }),

/***/ 23400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ END_MARKER),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   bA: () => (/* binding */ aroundMarkers),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77361);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);



const MARKER_VERSION = 1;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    /** The one comment on a ticket. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("status"), ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    /** An answer in a review thread, up to the last comment that the agent was given. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("reply"), run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), upTo: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    /** An audit's issue, with what is needed to find its code again. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("finding"),
        audit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_contract_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .o),
        commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\da-f]+$/),
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        nth: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        quote: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("pull"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** The ticket's `Offshoot-Text`, which a follow-up's commit keeps. */
        text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** The ticket's `Offshoot-Origin`. */
        origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** The ticket's file in the repository. */
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** That file's format, if it holds other tickets too. */
        format: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .ticketSchema */ .EE.shape.sharedFile,
        /** The ticket's issue, and a digest of its title and body as they were worked on. */
        issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
        /** Whether it is a draft only because the work is unfinished. */
        heldAsDraft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        /** Over all its rounds. */
        costUsd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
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

/***/ 74487:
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23400);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12143);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22115);





const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"];
function getPull(github, pull_number) {
    return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pullSchema */ .lW);
}
function isFromFork(github, { head }) {
    return !(0,_repo_id_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameRepo */ .$U)(github.repoId, head.repo?.full_name);
}
/** Null unless Offshoot opened the pull request. Only people with write access can edit the body of such a one. */
function ownMarker(github, pull) {
    return isFromFork(github, pull) ? null : (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(pull.body, "pull");
}
/** The branch's open pull request, or else its newest. */
async function pullOfBranch(github, branch) {
    const params = { head: `${github.repoId.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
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

/***/ 12143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WJ: () => (/* binding */ branchPath),
  XH: () => (/* binding */ compareUrl),
  $U: () => (/* binding */ isSameRepo),
  f5: () => (/* binding */ repoIdOf),
  br: () => (/* binding */ requireRepoId),
  Qm: () => (/* binding */ runUrlOf)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(87848);
;// CONCATENATED MODULE: ./src/git/remote/ssh.ts



const PATIENCE_MS = 10_000;
/** The host that git's ssh would connect to for this name. With -G, ssh only prints its settings. */
async function sshHostName({ host: { env }, config, path }, alias) {
    if (alias.startsWith("-"))
        return alias;
    const ssh = env.GIT_SSH_COMMAND || config.get("core.sshcommand") || (0,wording/* shellWord */.r7)(env.GIT_SSH || "ssh");
    const launch = (0,process/* launchOnHost */.fH)(path, { ...(0,host/* omitEnv */.HO)(env, host/* OWN_CREDENTIALS */.MQ), PATH: (0,host/* safePath */.nG)(env) });
    const running = await launch({ file: "/bin/sh", args: ["-c", `${ssh} -G "$0"`, alias] });
    const { stdout } = await (0,process/* capture */.Fg)(running, { limitMs: PATIENCE_MS });
    return /^hostname (.+)/m.exec(stdout.toString())?.[1] ?? alias;
}

;// CONCATENATED MODULE: ./src/github/repo-id.ts



function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,remote/* githubServer */.Dl)(env));
    return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
/** The host and path of a remote's address, which for SSH need not be a URL. */
function partsOf(address) {
    const [, host = "", slug = ""] = /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]\/?(.+?)(?:\.git)?\/?$/.exec(address) ?? [];
    return { host: host.toLowerCase(), slug };
}
/** The remote's path on the server, if it is there: as it is written, after `insteadOf`, or behind an alias of ssh's. */
async function slugOn(server, repo) {
    if (!repo.remote)
        return null;
    const isServer = (host) => [server, `ssh.${server}`].includes(host);
    const written = partsOf(repo.config.get(`remote.${repo.remote}.url`) ?? "");
    if (isServer(written.host))
        return written.slug;
    const address = await repo.git.run(["ls-remote", "--get-url", repo.remote]);
    const { host, slug } = partsOf(address);
    const isSsh = /^(git\+)?ssh:\/\/|^[^/]+:(?!\/\/)/.test(address);
    return isServer(host) || (isSsh && isServer(await sshHostName(repo, host))) ? slug : null;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
async function repoIdOf(repo) {
    const { env } = repo.host;
    const server = (0,remote/* githubServer */.Dl)(env);
    const slug = (await slugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
async function requireRepoId(repo, forWhat) {
    const repoId = await repoIdOf(repo);
    if (repoId)
        return repoId;
    throw new errors/* UsageError */.eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,remote/* githubServer */.Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isSameRepo({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,remote/* githubServer */.Dl)(env)}/${slug}/actions/runs/${id}` : null;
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

/***/ 25426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ listReviewComments),
/* harmony export */   _L: () => (/* binding */ resolvedThreads),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   kJ: () => (/* binding */ replyInThread)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49567);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22115);


const READ = "pull-requests: read";
function listReviews(github, pull_number) {
    const route = "GET ~/pulls/{pull_number}/reviews";
    return github.list({ route, params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewSchema */ .Yg);
}
function listReviewComments(github, pull_number) {
    const route = "GET ~/pulls/{pull_number}/comments";
    return github.list({ route, params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewCommentSchema */ .FS);
}
const THREADS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
  } } }
}`;
const commentsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai() })) });
const threadsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    pageInfo: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }),
    nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ isResolved: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), comments: commentsSchema })),
});
/** The threads that are marked resolved, each by the id of its first comment. The REST API does not know. */
async function resolvedThreads(github, number) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewThreads: threadsSchema }) }) });
    const resolved = new Set();
    for (let after = null;;) {
        const answer = await github.graphql(THREADS, { owner, name, number, after }, READ, schema);
        const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads;
        for (const { isResolved, comments } of nodes)
            if (isResolved)
                resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
        if (!pageInfo.hasNextPage)
            return resolved;
        after = pageInfo.endCursor;
    }
}
/** The body must be one that no earlier reply in the thread has. */
async function replyInThread(github, pull_number, thread, body) {
    const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
    const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" };
    await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewCommentSchema */ .FS, async () => (await listReviewComments(github, pull_number)).find((comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim()));
}


/***/ }),

/***/ 22115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ reviewCommentSchema),
/* harmony export */   X3: () => (/* binding */ commentSchema),
/* harmony export */   Yg: () => (/* binding */ reviewSchema),
/* harmony export */   j8: () => (/* binding */ issueSchema),
/* harmony export */   lW: () => (/* binding */ pullSchema),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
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

/***/ 21524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aboutPull: () => (/* binding */ aboutPull),
  selectedTickets: () => (/* binding */ selectedTickets),
  triggeredTicket: () => (/* binding */ triggeredTicket)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/contract/invisible.ts
var invisible = __webpack_require__(96233);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/markdown.ts
var github_markdown = __webpack_require__(65566);
// EXTERNAL MODULE: ./src/github/repo-id.ts + 1 modules
var repo_id = __webpack_require__(12143);
// EXTERNAL MODULE: ./src/github/attachment-urls.ts
var attachment_urls = __webpack_require__(20829);
;// CONCATENATED MODULE: ./src/tickets/github/attachments.ts


/** The images in these texts, and the uploads that they only link to. Nothing is fetched. */
function attachmentsIn({ repoId }, texts) {
    const server = new URL(repoId.url).origin;
    return texts.flatMap(({ body, source }) => {
        // Parsing is slow, and most texts have neither an image nor an address.
        if (!/!\[|<img|https?:/i.test(body))
            return [];
        const { text, images } = (0,github_markdown/* visiblePart */.MR)(body);
        const links = (text.match(/https?:\/\/[^\s"'`<>()[\]]*[\w/]/g) ?? [])
            .filter((url) => URL.canParse(url) && (0,attachment_urls/* isAttachment */.s5)(new URL(url), server))
            .map((url) => ({ url, isSeen: false }));
        return [...images, ...links].map(({ url, isSeen }) => ({ url: bareAddress(url, repoId.url), isSeen, source }));
    });
}
/** Each address once, in the place where it is first seen. */
function distinct(attachments) {
    const byUrl = new Map();
    for (const each of [...attachments.filter(({ isSeen }) => isSeen), ...attachments])
        if (!byUrl.has(each.url))
            byUrl.set(each.url, each);
    return [...byUrl.values()];
}
/** Without a login or a query, which may hold a signature: the address is saved with the ticket. */
function bareAddress(address, repositoryUrl) {
    const base = `${repositoryUrl}/issues/`;
    if (!URL.canParse(address, base))
        return "invalid:";
    const { protocol, origin, pathname } = new URL(address, base);
    return /^https?:$/.test(protocol) ? origin + pathname : protocol;
}

;// CONCATENATED MODULE: ./src/tickets/github/blockers.ts

const REFERENCE = /https?:\/\/[^\s/]+\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)|https?:\/\/[^\s)>]+|(?<![\w&/.-])(?:(\w[\w-]*\/\.?[\w-][\w.-]*)(?:#|\/(?:issues|pull)\/)|(?:issue|PR)?#|GH-)(\d+)(?![^\W_])/gi;
/** A verb may start a sentence. A noun has to stand alone or before a colon, since "Dependencies were updated in #3" blocks nothing. */
const LABEL = /^(?:(?:depends[ -](?:up)?on|blocked[ -](?:by|on))\b|(?:blockers?|blocking issues|dependenc(?:y|ies)|prerequisites?)(?: *(?:[/&]|and) *[a-z]+)?(?: \([^)]*\))?(?= *(?:[:?]|$)))[\s:?]*(.*)/i;
/** From here on, a line is about issues that do not block this one. */
const OTHER_RELATION = /(?:^|[.,;(|–—]\s*|\s-\s+|(?<=\d)\s+)(?:(?:and|but|this|it|also)\s+)*(?:(?:un)?blocks|blocking(?! issues)|enables|(?:required|needed) (?:by|for)|relate[sd]|see|part of|parent|epic|follow-?ups?|closes|fixes|resolves|not blocked|none|nothing|n\/a|no (?:block|depend)\w*)(?=\s*(?:$|[.,:;(#[<–—-]|https?:|GH-|[\w.-]+\/|(?:to|also|by|on|issues?|PRs?)\b)).*/i;
/** The issues that a text says must be finished first: on a line such as "Blocked by", or below such a line or heading. */
function blockersIn(markdown) {
    // Parsing is slow, and a label may select thousands of issues.
    if (!/depend|block|prerequisite/i.test(markdown))
        return [];
    const lines = linesOf((0,github_markdown/* proseOf */.jv)((0,github_markdown/* visibleText */.Q6)(markdown)));
    return lines.flatMap((line, index) => {
        const rest = LABEL.exec(line.text)?.[1];
        if (rest === undefined)
            return [];
        const below = lines.slice(index + 1);
        const following = line.level > 0 ? section(line, below) : continuation(line, rest, below);
        return [rest, ...withoutOtherRelations(following).map(({ text }) => text)].flatMap(referencesIn);
    });
}
function linesOf(prose) {
    const withoutSetext = prose.replace(/^(\p{L}.*)\n {0,3}(?:(=+)|-+) *$/gmu, (_, text, isFirst) => isFirst ? `# ${text}` : `## ${text}`);
    return withoutSetext.split("\n").flatMap((line) => {
        const [, indent = "", hashes = "", bullet, rest = ""] = /^(\s*)(?:(#{1,6})\s+(?:[\d.]+\s+)?|((?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\|))?(.*)/s.exec(line) ?? [];
        // A rule ends a section, as the highest heading does.
        if (/^\s*([-*_])( *\1){2,} *$/.test(line))
            return { text: "", indent: 0, level: 1, isItem: false };
        const text = rest
            .replace(/(~~?)[^~]+\1|\*+|(?<![\w/-])_+|(?<!_)_+(?![\w/#-])/g, "")
            .replace(/^(?:\p{Extended_Pictographic}|\uFE0F|\u200D|:\w+:|\s)+/u, "")
            .trim();
        return line.trim() ? { text, indent: indent.length, level: hashes.length, isItem: bullet !== undefined } : [];
    });
}
/** What stands under a heading. Once it has named an issue, a paragraph of other text is taken for a new subject. */
function section(heading, below) {
    let hasNamed = false;
    return takeWhile(below, (line) => {
        if (line.level > 0)
            return line.level > heading.level;
        if (hasNamed && line.indent === 0 && !line.isItem && !startsWithReference(line) && !line.text.endsWith(":"))
            return false;
        hasNamed ||= referencesIn(line.text).length > 0;
        return true;
    });
}
/** What goes on from a line that is no heading: the list that it announces, and lines that start with an issue. */
function continuation(label, rest, below) {
    const announces = rest === "" || rest.endsWith(":");
    return takeWhile(below, (line) => {
        if (line.level > 0 || (label.isItem && line.indent <= label.indent))
            return false;
        return startsWithReference(line) || (announces && (line.isItem || line.indent > label.indent));
    });
}
/** Leaves out what stands below "Blocks:" and the like, which share a section on dependencies. */
function withoutOtherRelations(lines) {
    const others = lines.flatMap((line, index) => {
        if (OTHER_RELATION.exec(line.text)?.index !== 0)
            return [];
        const below = lines.slice(index + 1);
        if (line.level > 0)
            return section(line, below);
        return line.text.search(REFERENCE) < 0 ? continuation(line, "", below) : [];
    });
    const excluded = new Set(others);
    return lines.filter((line) => !excluded.has(line));
}
function referencesIn(text) {
    return [...text.replace(OTHER_RELATION, "").matchAll(REFERENCE)].flatMap(([, urlSlug, urlNumber, slug, number]) => urlNumber || number ? { slug: urlSlug ?? slug, number: Number(urlNumber ?? number) } : []);
}
function startsWithReference({ text }) {
    return text.replace(/^(?:and |[[<])/, "").search(REFERENCE) === 0;
}
function takeWhile(lines, holds) {
    const end = lines.findIndex((line) => !holds(line));
    return lines.slice(0, end < 0 ? undefined : end);
}

// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/markers.ts
var markers = __webpack_require__(23400);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
;// CONCATENATED MODULE: ./src/tickets/github/discussion.ts




/** Decides whose words reach the agent: the author's, and those of people with write access. */
class TrustedComments {
    github;
    author;
    trigger;
    constructor(github, author, trigger) {
        this.github = github;
        this.author = author;
        this.trigger = trigger;
    }
    /** Whether it stood as it does now when the work was asked for. */
    predatesTrigger({ updated_at }) {
        return !this.trigger || Date.parse(updated_at) <= Date.parse(this.trigger.at);
    }
    async isTrusted({ user, body }) {
        if ((0,markers/* isMarked */.rZ)(body) || user.login === "ghost")
            return false;
        return [this.author.login, this.trigger?.actor.login].includes(user.login) || (0,people/* mayWrite */.J)(this.github, user);
    }
    async filter(remarks) {
        const trusted = [];
        // One at a time: GitHub counts calls made side by side against a client.
        for (const remark of remarks)
            if (this.predatesTrigger(remark) && (await this.isTrusted(remark)))
                trusted.push(remark);
        return trusted;
    }
    /** The page's comments that count, without the one that is the trigger. */
    async commentsOn(page) {
        const said = this.trigger?.said;
        const comments = await (0,github_comments/* listComments */.f)(this.github, page);
        return this.filter(comments.filter(({ id }) => !(said?.kind === "comment" && said.id === id)));
    }
}
function transcript(remarks) {
    const shown = remarks.map(({ user, body }) => ({ login: user.login, text: (0,github_markdown/* visibleText */.Q6)(body) }));
    return shown
        .filter(({ text }) => text)
        .map(({ login, text }) => `${login} wrote:\n${text.replace(/^/gm, "> ")}`)
        .join("\n\n");
}
/** Comments of one kind on a page, as texts that may have attachments. */
function sourceTexts(kind, number, remarks) {
    return remarks.map(({ id, body }) => ({ body, source: { kind, number, id } }));
}
function triggerText(trigger) {
    return trigger?.said ? sourceTexts(trigger.said.kind, trigger.number, [trigger.said]) : [];
}
function headed(title, text) {
    return text && `### ${title}\n\n${text}`;
}

;// CONCATENATED MODULE: ./src/tickets/github/issue.ts










function titleOf({ title }) {
    return (0,wording/* oneLine */.TN)((0,invisible/* withoutInvisible */.O)((0,wording/* oneLine */.TN)(title)));
}
function digestOf({ title, body }) {
    return (0,ticket/* digest */.br)(JSON.stringify([title, body]), 16);
}
function issueText({ number, body }) {
    return { body, source: { kind: "issue", number, id: null } };
}
/** An issue as a ticket. Its text sets no option. */
async function issueTicket(github, issue, trigger) {
    const { number, html_url: source } = issue;
    const id = (0,ticket/* issueId */.fR)(number);
    const trusted = new TrustedComments(github, issue.user, trigger);
    const comments = issue.comments > 0 || trigger ? await trusted.commentsOn({ number, isPull: false }) : [];
    const asked = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
    const parts = [(0,github_markdown/* visibleText */.Q6)(issue.body), headed("Comments", transcript([...comments, ...asked]))];
    const body = parts.filter(Boolean).join("\n\n");
    if (Buffer.byteLength(body) > limits/* LIMITS */.b.ticket.bytes) {
        const problem = `${source}: with its comments, the issue is over the limit of ${limits/* LIMITS */.b.ticket.name}. Open a shorter issue.`;
        return { id, source, problem };
    }
    const texts = [...triggerText(trigger), issueText(issue), ...sourceTexts("comment", number, comments.toReversed())];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(issue) || id, source),
        body,
        status: issue.state,
        dependsOn: trigger ? [] : await openDependencies(github, issue),
        isRequested: Boolean(trigger),
        request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
        github: { issue: { number, digest: digestOf(issue) }, pull: null },
        attachments: distinct(attachmentsIn(github, texts)),
    };
}
/** The ids of what must be finished first: linked blockers, sub-issues and those that its text names, unless they are closed. */
async function openDependencies(github, issue) {
    const idOf = (slug, number) => !slug || (0,repo_id/* isSameRepo */.$U)(github.repoId, slug) ? (0,ticket/* issueId */.fR)(number) : `${slug}#${number}`;
    const ids = (await (0,github_issues/* linkedIssues */.i4)(github, issue))
        .filter(({ state }) => state === "open")
        .map(({ repository_url, number }) => idOf(repository_url.split("/").slice(-2).join("/"), number));
    for (const { slug, number } of blockersIn(issue.body)) {
        const id = idOf(slug, number);
        if (id !== (0,ticket/* issueId */.fR)(issue.number) && (await (0,github_issues/* findIssue */.Ry)(github, number, slug))?.state !== "closed")
            ids.push(id);
    }
    return [...new Set(ids)];
}

// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/tickets/ticket-in.ts
var ticket_in = __webpack_require__(26537);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/failing-checks.ts





const MOST_LOGS = 3;
const HELD_CHARACTERS = 512 * 1024;
const USEFUL_CHARACTERS = 6000;
const maybeText = schemas/* string */.YjP().nullish();
const checkRunSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    conclusion: maybeText,
    app: schemas/* object */.Ikc({ slug: maybeText }).nullish(),
    output: schemas/* object */.Ikc({ title: maybeText, summary: maybeText, text: maybeText }),
});
const statusSchema = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), description: maybeText });
/** What fails on a commit. What cannot be read is told to `warn`, and left out. */
async function failingChecks(github, ref, warn) {
    const without = (what) => (error) => {
        // An expired log, or a route that this server lacks.
        if (!(0,github_errors/* isStatus */.zM)(error, 404, 410))
            warn(`The agent is not shown ${what}. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    };
    const call = (list, needs) => ({
        route: `GET ~/commits/{ref}/${list}`,
        params: { ref },
        needs,
    });
    const [runs, statuses] = await Promise.all([
        github.list(call("check-runs", "checks: read"), checkRunSchema, "check_runs").catch(without("the failing checks")),
        github
            .list(call("status", "statuses: read"), statusSchema, "statuses")
            .catch(without("the failing commit statuses")),
    ]);
    const failed = (runs ?? []).filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out");
    const jobs = failed.filter(({ app }) => app?.slug === "github-actions").slice(0, MOST_LOGS);
    const failing = [];
    for (const run of failed) {
        // A job of Actions has the id of its check, and reports nothing but its log.
        const job = { route: "GET ~/actions/jobs/{job_id}/logs", params: { job_id: run.id }, needs: "actions: read" };
        const log = jobs.includes(run) ? await github.tail(job, HELD_CHARACTERS).catch(without("the jobs' logs")) : null;
        const { title, summary, text } = run.output;
        const output = [title, summary, text, log && untilLastError(log)].filter(Boolean).join("\n");
        failing.push({ name: run.name, output: (0,wording/* lastPart */.S_)(output, USEFUL_CHARACTERS) });
    }
    for (const { context, state, description } of statuses ?? []) {
        if (state === "failure" || state === "error")
            failing.push({ name: context, output: description ?? "" });
    }
    return failing;
}
/** A log ends with the job's post steps, which say nothing about the failure. */
function untilLastError(log) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(log)
        .split(/\r?\n/)
        .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, ""));
    const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
    return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").trim();
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var github_reviews = __webpack_require__(25426);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/tickets/github/review.ts








const MOST_CHECKS = 20;
const LONGEST_PART = 250_000;
/** All that has been said about a pull request and still stands, with the checks that fail on it. */
async function feedbackOn(github, pull, trigger, warn) {
    const trusted = new TrustedComments(github, pull.user, trigger);
    const said = trigger?.said;
    const reviews = (await (0,github_reviews/* listReviews */.af)(github, pull.number))
        .filter(({ id, state }) => state !== "dismissed" && !(said?.kind === "review" && said.id === id))
        .flatMap(({ submitted_at, ...review }) => submitted_at && review.body ? [{ ...review, updated_at: submitted_at }] : []);
    const comments = await trusted.commentsOn({ number: pull.number, isPull: true });
    const trustedReviews = await trusted.filter(reviews);
    const remarks = [...comments, ...trustedReviews];
    remarks.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
    const threads = await openThreads(github, pull, trusted, trigger);
    const checks = (await failingChecks(github, pull.head.sha, warn)).slice(0, MOST_CHECKS);
    const parts = [
        trigger && said && transcript([{ user: trigger.actor, body: said.body }]),
        headed("Review threads that await an answer", [...threads.values()].map(threadText).join("\n\n")),
        headed("Checks that fail", checks.map(({ name, output }) => `${(0,wording/* oneLine */.TN)(name)}:\n${(0,wording/* fenced */.OF)(output)}`).join("\n\n")),
        headed("Earlier discussion", (0,wording/* lastPart */.S_)(transcript(remarks), LONGEST_PART)),
    ];
    return {
        text: parts.flatMap((part) => (part ? (0,wording/* clipped */.cz)(part, LONGEST_PART) : [])).join("\n\n"),
        threads: [...threads].map(([id, included]) => ({ id, upTo: included.at(-1)?.id ?? id })),
        sources: {
            current: [...triggerText(trigger), ...sourceTexts("thread", pull.number, [...threads.values()].flat())],
            earlier: [
                ...sourceTexts("review", pull.number, trustedReviews.toReversed()),
                ...sourceTexts("comment", pull.number, comments.toReversed()),
            ],
        },
    };
}
/** The threads that are not resolved, and in which somebody who counts has said what no agent has answered. */
async function openThreads(github, pull, trusted, trigger) {
    const said = trigger?.said;
    const all = await (0,github_reviews/* listReviewComments */.$u)(github, pull.number);
    const resolved = all.length > 0 ? await (0,github_reviews/* resolvedThreads */._L)(github, pull.number).catch(noneKnown) : new Set();
    const isTrigger = ({ id }) => said?.kind === "thread" && said.id === id;
    const threads = [...(0,group_by/* groupBy */.$)(all, ({ id, in_reply_to_id }) => String(in_reply_to_id ?? id))];
    threads.sort(([, a], [, b]) => Number(b.some(isTrigger)) - Number(a.some(isTrigger)));
    const open = new Map();
    for (const [id, thread] of threads) {
        const hasTrigger = thread.some(isTrigger);
        if (resolved.has(Number(id)) && !hasTrigger)
            continue;
        const included = [];
        let answered = 0;
        for (const comment of thread) {
            // A reply does not answer what was written while its agent worked.
            const reply = (0,markers/* markerIn */.AF)(comment.body, "reply");
            if (reply && (await (0,people/* couldBeOffshoot */.rk)(github, comment.user)))
                answered = Math.max(answered, reply.upTo);
            // A review's comments are dated a moment after the review itself.
            const isInTime = trusted.predatesTrigger(comment) || (said?.reviewId && comment.pull_request_review_id === said.reviewId);
            // Whoever asks for work in a thread vouches for the comment that started it.
            const isVouchedFor = hasTrigger && comment === thread[0];
            if (isTrigger(comment))
                included.push({ ...comment, body: said?.body ?? "" });
            else if (isInTime && (isVouchedFor || (await trusted.isTrusted(comment))))
                included.push(comment);
        }
        if (hasTrigger || included.some((comment) => comment.id > answered))
            open.set(Number(id), included);
    }
    return open;
}
/** Without GraphQL, a resolved thread is given to the agent once more, which does no harm. */
function noneKnown(error) {
    if (error instanceof github_errors/* GitHubError */.y_)
        return new Set();
    throw error;
}
function threadText(thread) {
    const { path = "", line, original_line, diff_hunk = "" } = thread[0] ?? {};
    const location = line ? `${path}:${line}` : original_line ? `${path}:${original_line} (in an earlier commit)` : path;
    const lastLines = diff_hunk.split("\n").slice(-8).join("\n");
    return [`#### ${(0,wording/* oneLine */.TN)(location)}`, lastLines && (0,wording/* fenced */.OF)(lastLines), transcript(thread)].filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./src/tickets/github/pull-request.ts















/** A pull request as a ticket: a follow-up of the ticket that it came from if it is Offshoot's, else `pr-N`. */
async function pullTicket(reader, number, trigger) {
    const { github, branchPrefix } = reader;
    const warnings = [];
    const warn = (message) => void warnings.push(message);
    const pull = await (0,pulls/* getPull */.Cs)(github, number);
    const found = (0,pulls/* ownMarker */["do"])(github, pull);
    const marker = found && pull.head.ref === (0,ticket/* branchOf */.W0)(found.ticket, branchPrefix) ? found : null;
    const original = marker && (await originalTicket(reader, pull, marker, warn));
    const feedback = await feedbackOn(github, pull, trigger, warn);
    const id = marker?.ticket ?? `pr-${number}`;
    const description = headed(`Pull request #${number}: ${titleOf(pull)}`, (0,github_markdown/* visibleText */.Q6)(pull.body) || "(no description)");
    const attachments = distinct([
        ...attachmentsIn(github, feedback.sources.current),
        ...(original?.attachments ?? []),
        ...attachmentsIn(github, [{ body: pull.body, source: { kind: "pull", number, id: null } }]),
        ...attachmentsIn(github, feedback.sources.earlier),
    ]);
    return {
        ...(0,ticket/* blankTicket */.x2)(id, titleOf(pull) || id, pull.html_url),
        ...original,
        body: [original?.body, description].filter(Boolean).join("\n\n"),
        textHash: marker?.text,
        isRequested: true,
        warnings,
        attachments,
        request: feedback.text,
        github: {
            issue: marker?.issue ?? null,
            pull: {
                ...describePull(github, pull),
                isOwn: marker !== null,
                ticketPath: marker?.file,
                threads: feedback.threads,
            },
        },
    };
}
function describePull(github, pull) {
    const { number, html_url: url, draft = false, head, base, state } = pull;
    const isFork = (0,pulls/* isFromFork */.ty)(github, pull);
    const obstacles = {
        "is from a fork": isFork,
        "is closed": state !== "open",
        "has the default branch as its head": head.ref === base.repo?.default_branch,
    };
    const whyReadOnly = Object.entries(obstacles).find(([, holds]) => holds)?.[0] ?? null;
    return { number, url, draft, headBranch: head.ref, headCommit: head.sha, baseBranch: base.ref, isFork, whyReadOnly };
}
/** What the first round was given, with the scope and checks that hold for every round. */
async function originalTicket({ github, repo }, pull, { ticket: id, file, format: sharedFile, issue: known }, warn) {
    if (file) {
        // From the base, since an agent may have changed the file on the branch.
        const base = await (0,remote/* fetchBranch */.D_)(repo, pull.base.ref, shutdown/* shutdown */.n_);
        const content = base && (await (0,trees/* fileAt */.Wd)(repo.git, base, file));
        const read = content && (await (0,ticket_in/* ticketIn */.m)((0,text_file/* decodeText */.g7)(content, file), file, { id, sharedFile }));
        if (read && "problem" in read)
            throw new errors/* UsageError */.eb(read.problem);
        if (read) {
            const { body, scope, verify, testProof, model, skill, agent } = read;
            return { body, scope, verify, testProof, model, skill, agent, sharedFile };
        }
        throw new errors/* UsageError */.eb(`${pull.html_url} came from ${sharedFile ? `${id} in ` : ""}${file}, which ${pull.base.ref} no longer has. Restore that.`);
    }
    const issue = known && (await (0,github_issues/* findIssue */.Ry)(github, known.number));
    if (!issue)
        return null;
    if (digestOf(issue) === known.digest || (await (0,people/* mayWrite */.J)(github, issue.user)))
        return { body: (0,github_markdown/* visibleText */.Q6)(issue.body), attachments: attachmentsIn(github, [issueText(issue)]) };
    warn(`${issue.html_url} was edited after it was approved, so the agent is not shown it. Trigger it again to approve that.`);
    return null;
}

;// CONCATENATED MODULE: ./src/tickets/github/select.ts





function triggeredTicket(reader, trigger) {
    return trigger.issue
        ? issueTicket(reader.github, trigger.issue, trigger)
        : pullTicket(reader, trigger.number, trigger);
}
/** A prompt that a workflow gives on an event of a pull request is about that pull request. */
async function aboutPull(reader, prompt, number) {
    const ticket = await pullTicket(reader, number);
    const pull = ticket.github?.pull;
    // An id keeps the comments of two workflows apart, but a follow-up has to stay on its ticket's branch.
    const id = prompt.hasLastingId && !pull?.isOwn ? `${prompt.id}-${ticket.id}` : ticket.id;
    const request = [prompt.body, ticket.request].filter(Boolean).join("\n\n");
    // Its threads were not what was asked, so they get no reply.
    const github = { issue: null, ...ticket.github, pull: pull ? { ...pull, threads: [] } : null };
    return { ...ticket, id, request, github };
}
/** The tickets for `#12` and URLs, then for the open issues that have all of the labels. */
async function selectedTickets(reader, references, labels) {
    const { github } = reader;
    const issues = new Map();
    for (const reference of references) {
        const number = numberOf(reference, github.repoId.url);
        const issue = await (0,github_issues/* findIssue */.Ry)(github, number);
        if (!issue)
            throw new errors/* UsageError */.eb(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
        issues.set(number, issue);
    }
    for (const issue of labels.length > 0 ? await (0,github_issues/* labelledIssues */.k0)(github, labels, "open") : []) {
        issues.set(issue.number, issue);
        void github.cached(`issue ${issue.number}`, async () => issue);
    }
    if (issues.size > limits/* LIMITS */.b.tickets.count) {
        throw new errors/* UsageError */.eb(`The label takes the run over the limit of ${limits/* LIMITS */.b.tickets.name}. Use a narrower one.`);
    }
    const tickets = [];
    for (const issue of issues.values()) {
        tickets.push(await (issue.pull_request ? pullTicket(reader, issue.number) : issueTicket(github, issue)));
    }
    return tickets;
}
function numberOf(reference, repositoryUrl) {
    const [, url = "", number] = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/.exec(reference) ?? [];
    if (number && ["", repositoryUrl.toLowerCase()].includes(url.toLowerCase()))
        return Number(number);
    throw new errors/* UsageError */.eb(`${reference} is not an issue or a pull request of ${repositoryUrl}. Run it in its own repository.`);
}


/***/ })

};
