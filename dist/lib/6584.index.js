export const id = 6584;
export const ids = [6584];
export const modules = {

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub)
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
/** GitHub's API for one repository. Octokit's own retries are not used, since they repeat a POST. */
class GitHub {
    repoId;
    env;
    stop;
    allowedBots;
    /** Whose token it is, once something that it wrote has shown that. */
    ownLogin = null;
    octokit;
    outOfTime = new AbortController();
    cache = new Map();
    constructor(repoId, token, env, stop, 
    /** The logins in `allowed-bots`. */
    allowedBots = []) {
        this.repoId = repoId;
        this.env = env;
        this.stop = stop;
        this.allowedBots = allowedBots;
        const log = { debug: () => { }, info: () => { }, warn: () => { }, error: () => { } };
        const request = { fetch: this.fetch, log };
        this.octokit = new _octokit_core__WEBPACK_IMPORTED_MODULE_2__/* .Octokit */ .E({ auth: token, baseUrl: repoId.apiUrl, userAgent: `offshoot/${_contract_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x}`, request });
        (0,_system_abort_js__WEBPACK_IMPORTED_MODULE_4__/* .whenAborted */ .e)(stop, () => setTimeout(() => this.outOfTime.abort(), TIME_AFTER_STOP_MS).unref());
    }
    /** For a call that does no harm when it is made twice. */
    async send(call, schema) {
        return parse(schema, (await this.persist(call)).data, call);
    }
    /** Every page of a list. `key` names the list in a reply that wraps it. */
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
    /** Makes something once. GitHub may fail after it has done so, so `find` looks for it before each new try. */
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
    /** The end of a text that may be too large to hold. */
    async tail(call, characters) {
        const { data } = await this.persist(call, undefined, false);
        let text = "";
        for await (const chunk of data.pipeThrough(new TextDecoderStream())) {
            text = (text + chunk).slice(-characters);
        }
        return text;
    }
    /** Asks once a run. */
    cached(key, ask) {
        if (!this.cache.has(key))
            this.cache.set(key, ask());
        return this.cache.get(key);
    }
    async persist(call, find, parsesBody = true) {
        const route = call.route.replace("~", `/repos/${this.repoId.owner}/${this.repoId.name}`);
        const own = call.signal ? [call.signal] : [];
        const ended = AbortSignal.any([this.outOfTime.signal, ...own]);
        for (let tries = 1;; tries++) {
            const signal = AbortSignal.any([this.outOfTime.signal, ...own, AbortSignal.timeout(LONGEST_CALL_MS)]);
            const request = { signal, parseSuccessResponseBody: parsesBody };
            try {
                return await this.octokit.request(route, { ...call.params, request });
            }
            catch (error) {
                const response = error instanceof _octokit_request_error__WEBPACK_IMPORTED_MODULE_6__/* .RequestError */ .G ? error.response : undefined;
                const status = response?.status ?? 0;
                const refusal = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(status, (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error).replace(/ - https?:\S+$/, ""), call.needs);
                const isUnsure = status === 0 || status >= 500;
                const waitMs = isUnsure ? 500 * 2 ** (tries - 1) : rateLimitWait(status, response?.headers ?? {}, refusal);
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
    /** Adds no token. Node's own fetch takes no notice of the machine's proxy settings. */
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


/***/ })

};
