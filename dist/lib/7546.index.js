export const id = 7546;
export const ids = [7546];
export const modules = {

/***/ 8156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ withoutSignatures),
/* harmony export */   dg: () => (/* binding */ guidOf),
/* harmony export */   gf: () => (/* binding */ isGitHubHost),
/* harmony export */   s5: () => (/* binding */ isAttachment)
/* harmony export */ });
// Where GitHub keeps the files that people attach. `server` is its origin, such as https://github.com.
const GITHUB_COM = "https://github.com";
const UPLOADS = ["https://user-images.githubusercontent.com", "https://private-user-images.githubusercontent.com"];
/** The bucket is named in full, since anybody can make one with a similar name. */
const REDIRECT_TARGETS = [
    "https://objects.githubusercontent.com",
    "https://github-production-user-asset-6210df.s3.amazonaws.com",
];
const GUID = /[/-]([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\w+)?$/i;
const ATTACHMENT_PATH = /^\/(?:user-attachments\/(?:assets|files)|[\w.-]+\/[\w.-]+\/(?:assets|files)\/\d+|(?:storage\/)?user\/\d+\/files)\/./;
/** Enterprise Server with subdomain isolation keeps uploads here. */
const mediaOrigin = (server) => server.replace("://", "://media.");
/** Whether it is an upload, which nobody can change afterwards, unlike a file in a repository. */
function isAttachment({ origin, pathname }, server) {
    if (server === GITHUB_COM && UPLOADS.includes(origin))
        return true;
    return [server, mediaOrigin(server)].includes(origin) && ATTACHMENT_PATH.test(pathname);
}
/** Whether a download may go there. */
function isGitHubHost({ origin, username, password }, server) {
    if (username || password)
        return false;
    if (server === GITHUB_COM)
        return [server, ...UPLOADS, ...REDIRECT_TARGETS].includes(origin);
    const isTenants = server.endsWith(".ghe.com") && origin.endsWith(server.replace("https://", "."));
    return [server, mediaOrigin(server)].includes(origin) || (isTenants && origin.startsWith("https://"));
}
/** What an attachment's address has in common with the signed one. */
function guidOf({ pathname }) {
    return GUID.exec(pathname)?.[1]?.toLowerCase();
}
/** People paste signed addresses from their browser. */
function withoutSignatures(text) {
    return text.replace(/(\/\/private-user-images\.githubusercontent\.com\/[\w./-]+)\?jwt=[\w.-]+/g, "$1");
}


/***/ }),

/***/ 17864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ HtmlImages)
/* harmony export */ });
const TAG = /<(\/?[a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const FEWEST_PIXELS = 32;
const LEAST_PERCENT = 5;
/** Finds the images in a text's HTML, which comes in pieces with Markdown between them. */
class HtmlImages {
    /** Whether an image here is only a fallback: in a video, or in a picture that has another source. */
    isInFallback = false;
    /** The piece must have no comments. */
    in(html) {
        return [...html.matchAll(TAG)].flatMap(([, name = "", rest = ""]) => {
            if (/^(video|audio|source)$/i.test(name))
                this.isInFallback = true;
            if (/^\/(video|audio|picture)$/i.test(name))
                this.isInFallback = false;
            const attributes = /^img$/i.test(name) ? attributesIn(rest) : null;
            const url = attributes?.get("src")?.trim().replaceAll("&amp;", "&");
            if (!attributes || !url)
                return [];
            const isHidden = attributes.has("hidden") || isTiny(attributes.get("width")) || isTiny(attributes.get("height"));
            return { url, isSeen: !isHidden && !this.isInFallback };
        });
    }
}
function attributesIn(text) {
    // Of two with one name, a browser takes the first.
    const all = [...text.matchAll(ATTRIBUTE)].reverse();
    return new Map(all.map(([, name = "", ...values]) => [name.toLowerCase(), values.join("")]));
}
function isTiny(size = "") {
    // A browser decodes an entity, which could spell any size.
    return size.includes("&") || Number.parseFloat(size) < (size.includes("%") ? LEAST_PERCENT : FEWEST_PIXELS);
}


/***/ }),

/***/ 17546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  saveImages: () => (/* binding */ saveImages)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/images/attachment-urls.ts
var attachment_urls = __webpack_require__(8156);
;// CONCATENATED MODULE: ./src/github/images/download-image.ts

/** GitHub's own limit for an image. */
const MOST_MIB = 10;
const MOST_REDIRECTS = 5;
/** The types that the model takes, by how their bytes start. */
const SIGNATURES = {
    png: /^89504e470d0a1a0a/,
    jpg: /^ffd8ff/,
    gif: /^474946383[79]61/,
    webp: /^52494646.{8}57454250/,
};
/** Fetches an image from GitHub's own hosts, with no token. */
async function downloadImage(github, server, start, signal) {
    let url = start;
    try {
        for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            if (!(0,attachment_urls/* isGitHubHost */.gf)(url, server))
                return { problem: `it leads to ${url.host || url.protocol}, which is not GitHub's` };
            const response = await github.fetch(url.href, { redirect: "manual", signal });
            if (response.status === 200)
                return await imageIn(response);
            await response.body?.cancel();
            const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
            if (!location)
                return { problem: `${url.host} answered ${response.status}` };
            url = new URL(location, url);
        }
        return { problem: "it is redirected too often" };
    }
    catch (error) {
        if (signal.aborted)
            return { problem: "fetching it took too long" };
        // An error's message may hold the address.
        const code = Object(Object(error).cause).code;
        return { problem: `fetching it from ${url.host} failed${typeof code === "string" ? ` (${code})` : ""}` };
    }
}
async function imageIn({ body }) {
    const chunks = [];
    let size = 0;
    // Counted as it comes, since a header can be missing, or be about the compressed bytes.
    for await (const chunk of body ?? []) {
        size += chunk.length;
        if (size > MOST_MIB * 2 ** 20)
            return { problem: `it is over the limit of ${MOST_MIB} MiB` };
        chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const start = bytes.toString("hex", 0, 12);
    const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
    return extension ? { bytes, extension } : { problem: "it is no PNG, JPEG, GIF or WebP image" };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/images/html-images.ts
var html_images = __webpack_require__(17864);
;// CONCATENATED MODULE: ./src/github/images/signed-urls.ts


const renderedSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body_html: schemas/* string */.YjP().nullish() });
const ROUTES = {
    issue: "GET ~/issues/{number}",
    pull: "GET ~/pulls/{number}",
    comment: "GET ~/issues/{number}/comments",
    review: "GET ~/pulls/{number}/reviews",
    thread: "GET ~/pulls/{number}/comments",
};
/** The addresses that GitHub's own rendering of a text gives its images. They are signed, and last five minutes. */
class SignedUrls {
    github;
    isPull;
    signal;
    asked = new Map();
    constructor(github, isPull, signal) {
        this.github = github;
        this.isPull = isPull;
        this.signal = signal;
    }
    async in({ kind, number, id }) {
        const key = `${kind} ${number}`;
        const asking = this.asked.get(key) ?? this.ask(kind, number);
        this.asked.set(key, asking);
        // Only the text that had the image counts: a stranger's comment may name the same GUID.
        const html = (await asking).find((each) => id === null || each.id === id)?.body_html ?? "";
        return new html_images/* HtmlImages */.M().in(html).flatMap(({ url }) => (URL.canParse(url) ? new URL(url) : []));
    }
    async ask(kind, number) {
        const call = {
            route: ROUTES[kind],
            params: { number, headers: { accept: "application/vnd.github.full+json" } },
            needs: kind === "issue" || !this.isPull ? "issues: read" : "pull-requests: read",
            signal: this.signal,
        };
        const isList = kind !== "issue" && kind !== "pull";
        return isList ? this.github.list(call, renderedSchema) : [await this.github.send(call, renderedSchema)];
    }
}

// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/tickets/github/images.ts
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









const MOST_IMAGES = 20;
const TIME_LIMITS = { eachMs: 20_000, allMs: 60_000 };
const TOO_SLOW = { code: "timeout", message: "An image took too long." };
/** Fetches a ticket's images into a folder. One that cannot be had is a warning, and the ticket goes on. */
async function saveImages(github, ticket, { folder, signal, warn }, { eachMs, allMs } = TIME_LIMITS) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const server = new URL(github.repoId.url).origin;
        const all = __addDisposableResource(env_1, new deadline/* Deadline */.B2(allMs, TOO_SLOW), false);
        // A slow API leaves time for the images that need no signature.
        const asking = __addDisposableResource(env_1, new deadline/* Deadline */.B2(allMs / 2, TOO_SLOW), false);
        const signedUrls = new SignedUrls(github, Boolean(ticket.github?.pull), AbortSignal.any([signal, asking.signal]));
        let tried = 0;
        const download = async ({ url, isSeen, source }) => {
            const env_2 = { stack: [], error: void 0, hasError: false };
            try {
                const address = new URL(url);
                if (!(0,attachment_urls/* isAttachment */.s5)(address, server))
                    return { problem: "it was not uploaded to GitHub. Attach it instead" };
                if (!isSeen)
                    return { problem: "the page does not show it as an image that can be read" };
                if (++tried > MOST_IMAGES)
                    return { problem: `a ticket gets ${MOST_IMAGES} images at most` };
                const guid = (0,attachment_urls/* guidOf */.dg)(address);
                const signed = guid ? await signedUrls.in(source).catch(asRefusal) : [];
                const isRefused = signed instanceof errors/* GitHubError */.y_;
                const start = (isRefused ? undefined : signed.find((each) => (0,attachment_urls/* guidOf */.dg)(each) === guid)) ?? address;
                const one = __addDisposableResource(env_2, new deadline/* Deadline */.B2(eachMs, TOO_SLOW), false);
                const result = await downloadImage(github, server, start, AbortSignal.any([signal, all.signal, one.signal]));
                if (!isRefused || "bytes" in result)
                    return result;
                return { problem: `${result.problem}, and no signed address could be had. ${signed.message.replace(/\.$/, "")}` };
            }
            catch (e_2) {
                env_2.error = e_2;
                env_2.hasError = true;
            }
            finally {
                __disposeResources(env_2);
            }
        };
        const images = [];
        for (const attachment of ticket.attachments ?? []) {
            const result = await download(attachment);
            if (signal.aborted)
                return [];
            const url = (0,wording/* clipped */.cz)(attachment.url, 200);
            if ("problem" in result) {
                images.push({ url, problem: result.problem });
                continue;
            }
            const file = `${images.length + 1}.${result.extension}`;
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, file), result.bytes, { mode: 0o444 });
            images.push({ url, file });
        }
        const missing = images.filter((image) => "problem" in image);
        for (const [problem, group] of (0,group_by/* groupBy */.$)(missing, (image) => image.problem))
            warn(`The agent is not shown ${(0,wording/* listed */.KE)(group.map(({ url }) => url), 5)}: ${problem}.`);
        return images;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
function asRefusal(error) {
    if (error instanceof errors/* GitHubError */.y_)
        return error;
    throw error;
}


/***/ })

};
