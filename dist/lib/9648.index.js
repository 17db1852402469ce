export const id = 9648;
export const ids = [9648];
export const modules = {

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHubClient: () => (/* binding */ GitHubClient),
/* harmony export */   t: () => (/* binding */ optionalRead)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14730);
/* harmony import */ var _octokit_request_error__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31015);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68423);
/* harmony import */ var _contract_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73382);
/* harmony import */ var _system_abort_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81535);
/* harmony import */ var _system_host_proxy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46502);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);









const MOST_TRIES = 5;
const LONGEST_CALL_MS = 60_000;
const LONGEST_WAIT_MS = 15 * 60_000;
// Actions sends SIGTERM 7.5 s after its SIGINT, and the last comment should be out by then.
const TIME_AFTER_STOP_MS = 6800;
/** Calls GitHub over HTTP. Octokit's own retries are not used, since they repeat a POST. */
class GitHubClient {
    repoId;
    env;
    stop;
    allowedBots;
    ownLogin = null;
    wasRedirected = false;
    /** The wait after a call that got no answer or a server error. It doubles each time. */
    firstRetryMs = 500;
    octokit;
    outOfTime = new AbortController();
    cache = new Map();
    constructor(repoId, token, env, stop, allowedBots = []) {
        this.repoId = repoId;
        this.env = env;
        this.stop = stop;
        this.allowedBots = allowedBots;
        const log = { debug: () => { }, info: () => { }, warn: () => { }, error: () => { } };
        const request = { fetch: this.fetch, log };
        this.octokit = new _octokit_core__WEBPACK_IMPORTED_MODULE_2__/* .Octokit */ .E({ auth: token, baseUrl: repoId.apiUrl, userAgent: `offshoot/${_contract_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x}`, request });
        (0,_system_abort_js__WEBPACK_IMPORTED_MODULE_4__/* .whenAborted */ .e)(stop, () => setTimeout(() => this.outOfTime.abort(), TIME_AFTER_STOP_MS).unref());
    }
    async send(call, schema) {
        return parse(schema, (await this.persist(call)).data, call);
    }
    async list(call, schema, key) {
        const items = [];
        for (let page = { ...call, params: { per_page: 100, ...call.params } }; page;) {
            const { data, headers } = await this.persist(page);
            items.push(...parse(zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(schema), key ? Object(data)[key] : data, call));
            const next = /<([^>]+)>; rel="next"/.exec(String(headers.link))?.[1];
            // Only the query is taken, so that the token goes nowhere but to this route.
            page = next ? { ...page, params: { ...page.params, ...Object.fromEntries(new URL(next).searchParams) } } : null;
        }
        return items;
    }
    async create(call, schema, find) {
        return parse(schema, (await this.persist(call, find)).data, call);
    }
    async graphql(query, variables, needs, schema) {
        const url = this.repoId.apiUrl.replace(/(\/v3)?$/, "/graphql");
        const call = { route: `POST ${url}`, params: { query, variables }, needs };
        const errors = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })).optional();
        const answer = await this.send(call, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional(), errors }));
        const [error] = answer.errors ?? [];
        if (error)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(error.type === "FORBIDDEN" ? 403 : 422, error.message, needs);
        return parse(schema, answer.data, call);
    }
    async tail(call, characters) {
        const { data } = await this.persist(call, undefined, false);
        let text = "";
        for await (const chunk of data.pipeThrough(new TextDecoderStream())) {
            text = (text + chunk).slice(-characters);
        }
        return text;
    }
    cached(key, ask) {
        if (!this.cache.has(key))
            this.cache.set(key, ask());
        return this.cache.get(key);
    }
    forget(key) {
        this.cache.delete(key);
    }
    async persist(call, find, parsesBody = true) {
        const route = call.route.replace("~", `/repos/${this.repoId.owner}/${this.repoId.name}`);
        const own = call.signal ? [call.signal] : [];
        const ended = AbortSignal.any([this.outOfTime.signal, ...own]);
        for (let tries = 1;; tries++) {
            const signal = AbortSignal.any([this.outOfTime.signal, ...own, AbortSignal.timeout(LONGEST_CALL_MS)]);
            const request = { signal, parseSuccessResponseBody: parsesBody };
            try {
                const answer = await this.octokit.request(route, { ...call.params, request });
                if (/\/repositories\/\d+/.test(answer.url))
                    this.wasRedirected = true;
                return answer;
            }
            catch (error) {
                const response = error instanceof _octokit_request_error__WEBPACK_IMPORTED_MODULE_6__/* .RequestError */ .G ? error.response : undefined;
                const status = response?.status ?? 0;
                const refusal = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(status, (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error).replace(/ - https?:\S+$/, ""), call.needs);
                const isUnsure = status === 0 || status >= 500;
                const waitMs = isUnsure
                    ? this.firstRetryMs * 2 ** (tries - 1)
                    : rateLimitWait(status, response?.headers ?? {}, refusal);
                const hasTime = waitMs !== null && waitMs <= (this.stop.aborted ? 1000 : LONGEST_WAIT_MS);
                const willRetry = hasTime && tries < MOST_TRIES && !ended.aborted;
                const wakers = this.stop.aborted ? own : [this.stop, ...own];
                if (willRetry)
                    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs, null, { signal: AbortSignal.any(wakers) }).catch(() => { });
                const made = isUnsure ? await find?.() : undefined;
                if (made !== undefined)
                    return { data: made, headers: {} };
                if (!willRetry || call.signal?.aborted)
                    throw refusal;
            }
        }
    }
    /** Node's own fetch takes no notice of the machine's proxy settings. */
    fetch = async (url, init) => {
        const proxy = (0,_system_host_proxy_js__WEBPACK_IMPORTED_MODULE_8__/* .proxyFor */ .i)(new URL(url), this.env);
        if (!proxy)
            return fetch(url, init);
        const undici = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
        const dispatcher = await this.cached(`proxy ${proxy.href}`, async () => new undici.ProxyAgent(proxy.href));
        return (await undici.fetch(url, { ...init, dispatcher }));
    };
}
/** How long a rate limit asks a client to wait, or null if the answer is no rate limit. */
function rateLimitWait(status, headers, refusal) {
    if (status !== 403 && status !== 429)
        return null;
    if (headers["retry-after"] !== undefined)
        return (Number(headers["retry-after"]) || 1) * 1000;
    if (headers["x-ratelimit-remaining"] === "0") {
        return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now()) + 1000;
    }
    return status === 429 || /rate limit/i.test(refusal.message) ? 60_000 : null;
}
function parse(schema, data, { route, needs }) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(200, `${route} gave a reply that is not the API's. Check GITHUB_API_URL`, needs);
}
const OPTIONAL_READ_MS = 20_000;
/** A call that its caller can do without, and that therefore does not wait out a rate limit. */
function optionalRead(route, needs, params) {
    return { route, needs, params, signal: AbortSignal.timeout(OPTIONAL_READ_MS) };
}


/***/ }),

/***/ 35880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ currentOwner),
/* harmony export */   b: () => (/* binding */ isThisRepo)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
// GitHub goes on serving a repository under its old name after a rename or a move to another owner.
// So a clone's remote may have one name, while every reply has another.



const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
/** The repository's `owner/name` today. */
async function currentName(github) {
    const { owner, name } = github.repoId;
    const ask = () => (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(github.send({ route: "GET ~", needs: "contents: read" }, repositorySchema), {});
    // The first redirect may mean that the repository has moved during this run, so it is asked for once more.
    const key = github.wasRedirected ? "name after a redirect" : "name";
    try {
        const repository = await github.cached(key, ask);
        return repository.full_name ?? `${owner}/${name}`;
    }
    catch (error) {
        // One outage must not fail every later ticket of the run.
        github.forget(key);
        throw error;
    }
}
async function currentOwner(github) {
    const name = await currentName(github);
    return name.slice(0, name.indexOf("/"));
}
/** Whether `slug` names this repository, as its remote does or as GitHub does today. */
async function isThisRepo(github, slug) {
    if (slug === undefined)
        return false;
    if ((0,_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameRepo */ .$U)(github.repoId, slug))
        return true;
    const name = await currentName(github);
    return name.toLowerCase() === slug.toLowerCase();
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asUsageError),
/* harmony export */   ey: () => (/* binding */ isTemporary),
/* harmony export */   pU: () => (/* binding */ orIfMissing),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
const RULE = /rule violation|ruleset|protected (branch|ref)|branch protection/i;
/** GitHub answers 403 for these too, and says what to do. No permission helps. */
const NOT_A_PERMISSION = /archived|is locked|IP allow list|SAML|Upgrade to GitHub|interactions .*restricted/i;
/** GraphQL reports a failure of its own in a reply with status 200, and gives it no type. */
const GRAPHQL_FAILED = /^GitHub answered 422: Something went wrong while executing your query/;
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
    if (RULE.test(said))
        return "A rule of the repository refused that. Meet the rule, or have an admin change it.";
    if (status === 403 && NOT_A_PERMISSION.test(said))
        return "";
    if (status === 403)
        return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
    if (status === 404)
        return `Check that what was asked for exists, and that the token has "${needs}".`;
    return status === 0 || status >= 500 ? "Try again later." : "";
}
function isStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** Whether the same call may work in a later run. */
function isTemporary(error) {
    if (!(error instanceof GitHubError))
        return false;
    if ([0, 401, 429].includes(error.status) || error.status >= 500)
        return true;
    return /rate limit/i.test(error.message) || GRAPHQL_FAILED.test(error.message);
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

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ permissionOf),
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   KQ: () => (/* binding */ isAllowedBot),
/* harmony export */   UP: () => (/* binding */ isAccount),
/* harmony export */   Ul: () => (/* binding */ isPublic),
/* harmony export */   aX: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   nh: () => (/* binding */ tokenOwner),
/* harmony export */   rk: () => (/* binding */ couldBeOffshoot),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);


const ACTIONS_BOT = "github-actions[bot]";
function isBot({ login, type }) {
    return type === "Bot" || login.endsWith("[bot]");
}
/** GraphQL may give a bot's login without its suffix. */
function isAccount(user, login) {
    return user.login === login || (isBot(user) && user.login === `${login}[bot]`);
}
/** `allowed-bots` may name a bot with or without `[bot]`. A person who has the bare name is not meant. */
function isAllowedBot({ allowedBots }, user) {
    const bare = (login) => login.toLowerCase().replace(/\[bot\]$/, "");
    return isBot(user) && allowedBots.map(bare).includes(bare(user.login));
}
/** `admin`, `write`, `read` or `none`. A comment's `author_association` is no guide: a member may have any of them. */
function permissionOf(github, { login }) {
    return github.cached(`permission of ${login}`, async () => {
        const route = "GET ~/collaborators/{username}/permission";
        const call = { route, params: { username: login }, needs: "contents: read" };
        const asking = github.send(call, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }));
        return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orIfMissing */ .pU)(asking, { permission: "none" })).permission;
    });
}
async function mayWrite(github, user) {
    return !isBot(user) && ["admin", "write"].includes(await permissionOf(github, user));
}
/** Anybody can copy a marker, so it counts only from an account that Offshoot could be running as. */
async function couldBeOffshoot(github, user) {
    return isBot(user) || mayWrite(github, user);
}
/** Whether anybody at all can read the repository, with its issues and logs. */
async function isPublic(github) {
    return !(await github.send({ route: "GET ~", needs: "contents: read" }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }))).private;
}
/** Whose token this is. REST's /user answers only for a person's. */
async function tokenOwner(github) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }) });
    return (await github.graphql("query { viewer { login } }", {}, "contents: read", schema)).viewer.login;
}


/***/ }),

/***/ 67948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ enableAutoMerge),
/* harmony export */   w: () => (/* binding */ disableAutoMerge)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _rules_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91080);


const WRITE = "pull-requests: write";
const METHODS = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed }
}`;
const ENABLE = `mutation ($id: ID!, $head: GitObjectID!, $method: PullRequestMergeMethod) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $method }) { clientMutationId }
}`;
const DISABLE = `mutation ($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }`;
/** GitHub refuses if the pull request's head is no longer `head`. */
async function enableAutoMerge(github, pull, head) {
    const method = await mergeMethodFor(github, pull.base.ref);
    await github.graphql(ENABLE, { id: pull.node_id, head, method: method?.toUpperCase() }, WRITE, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
}
async function disableAutoMerge(github, pull) {
    await github.graphql(DISABLE, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
}
/** A squash if that is allowed, since it keeps checkpoints out of the base. */
async function mergeMethodFor(github, base) {
    const { owner, name } = github.repoId;
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()) });
    const { repository } = await github.cached("merge methods", () => github.graphql(METHODS, { owner, name }, "contents: read", schema));
    const byRules = await (0,_rules_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .allowedMergeMethods */ .bL)(github, base);
    return ["squash", "merge", "rebase"].find((method) => repository[method] && (byRules?.includes(method) ?? true));
}


/***/ }),

/***/ 35780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   Q_: () => (/* binding */ openPull),
/* harmony export */   iR: () => (/* binding */ setDraft),
/* harmony export */   jg: () => (/* binding */ listOpenPulls),
/* harmony export */   lj: () => (/* binding */ requestReviews),
/* harmony export */   pZ: () => (/* binding */ updatePull),
/* harmony export */   ty: () => (/* binding */ isFromFork),
/* harmony export */   zE: () => (/* binding */ pullOfBranch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22115);




const [READ, WRITE] = ["pull-requests: read", "pull-requests: write"];
function getPull(github, pull_number) {
    return github.send({ route: "GET ~/pulls/{pull_number}", params: { pull_number }, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
/** Both names come from GitHub, since the remote may still have the name from before a rename. */
function isFromFork({ head, base }) {
    return !head.repo || head.repo.full_name !== base.repo?.full_name;
}
/** Oldest first. With `base`, those that go into that branch. */
function listOpenPulls(github, base) {
    const params = { state: "open", sort: "created", direction: "asc", base };
    return github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
/** The branch's open pull request, or else its newest. */
async function pullOfBranch(github, branch) {
    const owner = await (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .currentOwner */ .H)(github);
    const pull = await pullOfOwnersBranch(github, owner, branch);
    if (pull)
        return pull;
    // That very call may have been the first to show that the repository has moved.
    const newOwner = await (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .currentOwner */ .H)(github);
    return newOwner === owner ? undefined : pullOfOwnersBranch(github, newOwner, branch);
}
async function pullOfOwnersBranch(github, owner, branch) {
    const params = { head: `${owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
    const listed = await github.list({ route: "GET ~/pulls", params, needs: READ }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
    const pulls = listed.filter((pull) => pull.head.ref === branch && !isFromFork(pull));
    return pulls.find(({ state }) => state === "open") ?? pulls[0];
}
async function openPull(github, wanted) {
    const find = async () => {
        const pull = await pullOfBranch(github, wanted.head);
        return pull?.state === "open" ? pull : undefined;
    };
    try {
        return await github.create({ route: "POST ~/pulls", params: { ...wanted }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW, find);
    }
    catch (error) {
        // Another job may have opened it meanwhile.
        const opened = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 422) && (await find());
        if (opened)
            return opened;
        throw error;
    }
}
function updatePull(github, pull_number, changes) {
    const route = "PATCH ~/pulls/{pull_number}";
    return github.send({ route, params: { pull_number, ...changes }, needs: WRITE }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSchema */ .lW);
}
async function addLabels(github, issue_number, labels) {
    const route = "POST ~/issues/{issue_number}/labels";
    await github.send({ route, params: { issue_number, labels }, needs: WRITE }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
/** A team is `org/team`. */
async function requestReviews(github, pull_number, names) {
    const route = "POST ~/pulls/{pull_number}/requested_reviewers";
    const reviewers = names.filter((name) => !name.includes("/"));
    const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
    await github.send({ route, params: { pull_number, reviewers, team_reviewers }, needs: WRITE }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
/** The REST API cannot do this. It also takes `contents: write`, as the push does. */
async function setDraft(github, pull, draft) {
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    await github.graphql(query, { id: pull.node_id }, WRITE, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
    return { ...pull, draft };
}


/***/ }),

/***/ 76821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ isSameRepo),
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   WJ: () => (/* binding */ branchPath),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   br: () => (/* binding */ requireRepoId),
/* harmony export */   f5: () => (/* binding */ repoIdOf),
/* harmony export */   iw: () => (/* binding */ fileUrl)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69500);
/* harmony import */ var _git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2845);



function apiUrlOf(env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, "");
    const server = new URL((0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env));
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
    const isSsh = _git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__/* .SSH_ADDRESS */ .A.test(address);
    return isServer(host) || (isSsh && isServer(await (0,_git_remote_ssh_js__WEBPACK_IMPORTED_MODULE_0__/* .sshHostName */ .q)(repo, host))) ? slug : null;
}
/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
async function repoIdOf(repo) {
    const { env } = repo.host;
    const server = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env);
    const slug = (await slugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;
    const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug ?? "") ?? [];
    return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}
async function requireRepoId(repo, forWhat) {
    const repoId = await repoIdOf(repo);
    if (repoId)
        return repoId;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(repo.host.env)}. ` +
        "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.");
}
function isSameRepo({ owner, name }, slug) {
    return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}
/** The page of the workflow run that this process is part of. */
function runUrlOf(env) {
    const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
    return slug && id ? `${(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubServer */ .Dl)(env)}/${slug}/actions/runs/${id}` : null;
}
function branchPath(branch) {
    // A bracket would end a Markdown link.
    const escaped = (part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
    return branch.split("/").map(escaped).join("/");
}
/** A file's page as it is in one commit, which later ones do not change. */
function fileUrl({ url }, commit, path) {
    return `${url}/blob/${commit}/${branchPath(path)}`;
}
/** The page on which a person can open the pull request. */
function compareUrl({ url }, base, branch) {
    return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}


/***/ }),

/***/ 91080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bL: () => (/* binding */ allowedMergeMethods),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   mN: () => (/* binding */ mayBypass)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);




// The rules of a branch's rulesets. Classic branch protection does not show here.
const parametersSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    operator: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    pattern: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    negate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    do_not_enforce_on_create: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    allowed_merge_methods: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    required_status_checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    required_deployment_environments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    workflows: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    code_scanning_tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
});
const ruleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ruleset_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    parameters: parametersSchema.nullish().transform((parameters) => parameters ?? {}),
});
const MERGE_METHODS = ["merge", "squash", "rebase"];
/** A private repository on the free plan answers 403, and an old server 404. */
async function orIfUnavailable(asking, instead) {
    try {
        return await asking;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403, 404) && !/rate limit/i.test((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)))
            return instead;
        throw error;
    }
}
/** The active rules of a branch, which need not exist yet. */
function rulesOf(github, branch) {
    return github.cached(`rules ${branch}`, () => orIfUnavailable(github.list((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalRead */ .t)("GET ~/rules/branches/{branch}", "contents: read", { branch }), ruleSchema), []));
}
/** Whether the token may push in spite of this rule. Null if GitHub does not say. */
async function mayBypass(github, { ruleset_id }) {
    if (ruleset_id === undefined)
        return null;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ current_user_can_bypass: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
    const { current_user_can_bypass: when } = await github.cached(`ruleset ${ruleset_id}`, () => orIfUnavailable(github.send((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalRead */ .t)("GET ~/rulesets/{ruleset_id}", "contents: read", { ruleset_id }), schema), {}));
    if (when === "always" || when === "exempt")
        return true;
    return when === "never" || when === "pull_requests_only" ? false : null;
}
/**
 * Those of `merge`, `squash` and `rebase` that every rule of the branch allows, or null if no rule limits them.
 * The repository's own settings may allow fewer.
 */
async function allowedMergeMethods(github, branch) {
    const limits = (await rulesOf(github, branch)).flatMap(({ type, parameters }) => {
        if (type === "required_linear_history")
            return [["squash", "rebase"]];
        return type === "pull_request" && parameters.allowed_merge_methods ? [parameters.allowed_merge_methods] : [];
    });
    return limits.length > 0 ? MERGE_METHODS.filter((method) => limits.every((each) => each.includes(method))) : null;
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
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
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
    auto_merge: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    head: side.extend({ repo: repository }),
    base: side.extend({ repo: repository }),
});


/***/ }),

/***/ 10282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ END_MARKER),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   U7: () => (/* binding */ markerText),
/* harmony export */   bA: () => (/* binding */ aroundMarkers),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77361);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);



const MARKER_VERSION = 1;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    /** The one comment on a ticket, with the latest reviews that were worked on. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("status"),
        ticket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        /** Whether its run was still at work, or left the work unfinished or undelivered. */
        isInterim: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        reviews: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewTriggerSchema */ .Kw).optional(),
    }),
    /** An answer in a review thread, up to the last comment that the agent was given. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("reply"), run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), upTo: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), review: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }),
    /** The comment that leaves a pull request's repairs to a person. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("hand-over") }),
    /** An audit's issue, with what is needed to find its code again. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("finding"),
        audit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_contract_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC),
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
        /** What the body describes. A marker of an earlier release lacks this, and is taken to describe the head. */
        shown: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), isFinished: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), awaitsApproval: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }).optional(),
        /** Noted before they are set, and removed afterwards, so that a rerun can set what an interrupted run did not. */
        labelsToAdd: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
        reviewersToAsk: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
        /** Whether it is a draft only because the work is unfinished. */
        heldAsDraft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        /** Until its work is first finished: a digest of the title that it was opened with. */
        draftTitle: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        stack: _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .stackSchema */ .E7.optional(),
        /** Whether its last round was to turn auto-merge on. False once a person has turned that off. */
        autoMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        /** The commit for which auto-merge was turned on. */
        armedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** The start of the id of each head for which an agent was called unasked. */
        repaired: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
        /** Whether a comment has left its repairs to a person. */
        isHandedOver: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        /** The head for which a repair or an update last failed. */
        failedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        /** Over all its rounds. */
        costUsd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    }),
]);
const OPENING = "<!-- offshoot ";
const MARKER_LINE = /^<!-- offshoot (\{.*\}) -->$/m;
const END_MARKER = "<!-- /offshoot -->";
function markerText(marker) {
    // None of these may end the HTML comment, or read as a mention, a reference or [skip ci].
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    // Parsing puts the fields in one order, so that equal markers have equal texts.
    const json = JSON.stringify({ version: MARKER_VERSION, ...markerSchema.parse(marker) });
    return `${OPENING}${json.replace(/[<>@#\u2028\u2029]|-(?=-)|\[(?=[a-z])/gi, escaped)} -->`;
}
/** Whether Offshoot, of any version, wrote this comment. A person's quotation of one starts with `>`. */
function isMarked(body) {
    return body.startsWith(OPENING);
}
/** The first marker counts. In the body of an issue or a pull request, a person may have written above it. */
function markerIn(body, kind) {
    const json = MARKER_LINE.exec(body)?.[1];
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
/** The body, with this in the place of its marker. */
function withMarker(body, marker) {
    return body.replace(MARKER_LINE, () => markerText(marker));
}
/** What people have added to a pull request's body, above and below Offshoot's part. */
function aroundMarkers(body) {
    const [start, end] = [body.search(/^<!-- offshoot /m), body.lastIndexOf(END_MARKER)];
    if (start < 0)
        return { above: body.trim(), below: "" };
    return { above: body.slice(0, start).trim(), below: end < start ? "" : body.slice(end + END_MARKER.length).trim() };
}


/***/ }),

/***/ 28170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ readOwnNotes),
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   bw: () => (/* binding */ noteStack),
/* harmony export */   h5: () => (/* binding */ readPullOfBranch),
/* harmony export */   l0: () => (/* binding */ wantsAutoMerge),
/* harmony export */   tS: () => (/* binding */ updateNotes),
/* harmony export */   wd: () => (/* binding */ stateOfPull)
/* harmony export */ });
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35780);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10282);



/** The branch's open pull request, or else its newest. */
async function readPullOfBranch(github, branch) {
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .pullOfBranch */ .zE)(github, branch);
    return pull ? stateOfPull(github, pull) : null;
}
async function readPull(github, number) {
    return stateOfPull(github, await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .getPull */ .Cs)(github, number));
}
async function stateOfPull(github, pull) {
    const status = statusOf(pull);
    return {
        number: pull.number,
        url: pull.html_url,
        status,
        draft: pull.draft ?? false,
        head: pull.head.sha,
        baseBranch: pull.base.ref,
        // While it is open, this field names GitHub's trial merge.
        mergeCommit: status === "merged" ? (pull.merge_commit_sha ?? null) : null,
        own: await readOwnNotes(github, pull),
        raw: pull,
    };
}
function statusOf(pull) {
    if (pull.state === "open")
        return "open";
    return pull.merged_at ? "merged" : "closed";
}
/** Null unless Offshoot could have opened the pull request: anybody can open one from its branch, with a copy of a marker. */
async function readOwnNotes(github, pull) {
    const notes = (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromFork */ .ty)(pull) ? null : (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(pull.body, "pull");
    if (!notes)
        return null;
    return (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeOffshoot */ .rk)(github, pull.user)) ? notes : null;
}
/** `pull` should have just been read, since its whole body is written back. */
async function updateNotes(github, pull, changes) {
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(pull.body, "pull");
    if (!marker)
        return pull;
    const body = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .withMarker */ .Pe)(pull.body, { ...marker, ...changes });
    return body === pull.body ? pull : (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .updatePull */ .pZ)(github, pull.number, { body });
}
/** Notes which pull request this one is stacked on. */
async function noteStack(github, pull, stack) {
    await updateNotes(github, pull, { stack });
}
/** Whether a repair is to turn auto-merge on again: false if a person has turned it off, and undefined if nobody asked for it. */
function wantsAutoMerge({ head, auto_merge }, { autoMerge, armedAt }) {
    const wasTurnedOff = armedAt === head.sha && !auto_merge;
    return wasTurnedOff ? false : autoMerge;
}


/***/ }),

/***/ 99648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NM: () => (/* binding */ retarget),
/* harmony export */   df: () => (/* binding */ positionOf),
/* harmony export */   mO: () => (/* binding */ lastToMerge),
/* harmony export */   r6: () => (/* binding */ moveStackedPulls)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67948);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35780);
/* harmony import */ var _pull_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28170);
// A stack is pull requests that each go into the branch of the one below. GitHub's own stacks are not used: they need a
// linear history, and so a force-push for each change below.





async function positionOf(github, pull, above = []) {
    const alone = { stack: null, baseBranch: pull.base.ref, isBelowMerged: false };
    const stack = (await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readOwnNotes */ .Al)(github, pull))?.stack;
    if (!stack || above.includes(stack.below))
        return alone;
    const below = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .getPull */ .Cs)(github, stack.below);
    if (!below.merged_at)
        return pull.base.ref === below.head.ref ? { ...alone, stack } : alone;
    // If it goes into any other branch, somebody has chosen that.
    const follows = [below.head.ref, below.base.ref].includes(pull.base.ref);
    return {
        ...(follows ? await positionOf(github, below, [...above, pull.number]) : alone),
        isBelowMerged: true,
    };
}
/** The pull request by which a merged one's work has gone on towards the real base: itself, or the last below it that took it along. */
async function lastToMerge(github, pull, above = []) {
    const stack = (await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readOwnNotes */ .Al)(github, pull))?.stack;
    const below = stack && !above.includes(stack.below) ? await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .getPull */ .Cs)(github, stack.below) : null;
    const tookItAlong = below?.merged_at && below.head.ref === pull.base.ref && below.merged_at >= (pull.merged_at ?? "");
    return below && tookItAlong ? lastToMerge(github, below, [...above, pull.number]) : pull;
}
/** Auto-merge was meant for the old base, so it goes off first. Gives the error, or null. */
async function retarget(github, pull, base) {
    try {
        if (pull.auto_merge)
            await (0,_github_pulls_auto_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .disableAutoMerge */ .w)(github, pull);
        await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .updatePull */ .pZ)(github, pull.number, { base });
        return null;
    }
    catch (error) {
        return `#${pull.number} goes into ${pull.base.ref}, and could not be retargeted to ${base}. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
    }
}
/**
 * Deleting a branch closes the pull requests that go into it, so they go into `base` first.
 * Gives why the branch has to stay, or null. With `mayBeUnseen`, a token that may not list them is no reason.
 */
async function moveStackedPulls(github, branch, base, { dryRun = false, mayBeUnseen = false } = {}) {
    let stacked;
    try {
        stacked = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .listOpenPulls */ .jg)(github, branch);
    }
    catch (error) {
        if (mayBeUnseen && (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403, 404))
            return null;
        return `the pull requests that go into it could not be listed. ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
    }
    for (const pull of dryRun ? [] : stacked) {
        const error = await retarget(github, pull, base);
        if (error !== null)
            return error;
    }
    return null;
}


/***/ })

};
