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
// Recognises the URLs of files that people attach on GitHub. In this file, `server` is an origin such as
// https://github.com.
const GITHUB_COM = "https://github.com";
const UPLOAD_ORIGINS = [
    "https://user-images.githubusercontent.com",
    "https://private-user-images.githubusercontent.com",
];
/**
 * GitHub redirects downloads to these origins. The S3 bucket is named in full, since anybody can create a similar name.
 */
const REDIRECT_TARGETS = [
    "https://objects.githubusercontent.com",
    "https://github-production-user-asset-6210df.s3.amazonaws.com",
];
const GUID = /[/-]([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\w+)?$/i;
const ATTACHMENT_PATH = /^\/(?:user-attachments\/(?:assets|files)|[\w.-]+\/[\w.-]+\/(?:assets|files)\/\d+|(?:storage\/)?user\/\d+\/files)\/./;
const SIGNED_URL = /(\/\/private-user-images\.githubusercontent\.com\/[\w./-]+)\?jwt=[\w.-]+/g;
/** GitHub Enterprise Server keeps uploads on a `media.` subdomain if subdomain isolation is on. */
function mediaOrigin(server) {
    return server.replace("://", "://media.");
}
/**
 * Says whether a URL is a file uploaded to GitHub. Unlike a file in a repository, an upload cannot be changed later.
 */
function isAttachment({ origin, pathname }, server) {
    if (server === GITHUB_COM && UPLOAD_ORIGINS.includes(origin))
        return true;
    return [server, mediaOrigin(server)].includes(origin) && ATTACHMENT_PATH.test(pathname);
}
/** Says whether a URL is on one of GitHub's own hosts. Images are downloaded only from those. */
function isGitHubHost({ origin, username, password }, server) {
    if (username || password)
        return false;
    if (server === GITHUB_COM)
        return [server, ...UPLOAD_ORIGINS, ...REDIRECT_TARGETS].includes(origin);
    if (origin === server || origin === mediaOrigin(server))
        return true;
    // On ghe.com, every subdomain of the customer's own server belongs to GitHub.
    const subdomainSuffix = server.replace("https://", ".");
    return server.endsWith(".ghe.com") && origin.startsWith("https://") && origin.endsWith(subdomainSuffix);
}
/** Extracts an attachment's unique id, which is the same in its plain URL and in its signed URL. */
function guidOf({ pathname }) {
    return GUID.exec(pathname)?.[1]?.toLowerCase();
}
/** Removes the access tokens from signed image URLs in a text. People paste such URLs from their browser. */
function withoutSignatures(text) {
    return text.replace(SIGNED_URL, "$1");
}


/***/ }),

/***/ 17864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ HtmlImageScanner)
/* harmony export */ });
const TAG = /<(\/?[a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const STARTS_FALLBACK = /^(video|audio|source)$/i;
const ENDS_FALLBACK = /^\/(video|audio|picture)$/i;
const MIN_READABLE_PIXELS = 32;
const MIN_READABLE_PERCENT = 5;
/**
 * Finds the `<img>` tags in a Markdown text. The Markdown parser splits HTML into pieces, so the scanner remembers from
 * one piece to the next whether it is inside a tag such as `<video>`.
 */
class HtmlImageScanner {
    /** Inside a `<video>`, or after a `<source>`, an image is only a fallback, which the page does not normally show. */
    isInFallback = false;
    /** Lists the images in the next piece of HTML. The caller must remove HTML comments first. */
    scan(html) {
        const images = [];
        for (const [, tagName = "", attributeText = ""] of html.matchAll(TAG)) {
            if (STARTS_FALLBACK.test(tagName))
                this.isInFallback = true;
            if (ENDS_FALLBACK.test(tagName))
                this.isInFallback = false;
            if (!/^img$/i.test(tagName))
                continue;
            const attributes = parseAttributes(attributeText);
            const url = attributes.get("src")?.trim().replaceAll("&amp;", "&");
            if (url)
                images.push({ url, isSeen: !isHidden(attributes) && !this.isInFallback });
        }
        return images;
    }
}
function parseAttributes(text) {
    const attributes = new Map();
    for (const [, name = "", ...values] of text.matchAll(ATTRIBUTE)) {
        // If a tag has the same attribute twice, a browser uses the first.
        const key = name.toLowerCase();
        if (!attributes.has(key))
            attributes.set(key, values.join(""));
    }
    return attributes;
}
function isHidden(attributes) {
    return attributes.has("hidden") || isTiny(attributes.get("width")) || isTiny(attributes.get("height"));
}
function isTiny(size = "") {
    // A width or height such as "&#49;" counts as tiny, because the browser could decode it to any number.
    if (size.includes("&"))
        return true;
    const minimum = size.includes("%") ? MIN_READABLE_PERCENT : MIN_READABLE_PIXELS;
    return Number.parseFloat(size) < minimum;
}


/***/ }),

/***/ 17546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./src/system/image-format.ts
var image_format = __webpack_require__(36134);
;// CONCATENATED MODULE: ./src/github/images/download-image.ts


/** GitHub itself accepts no larger image as an attachment. */
const MAX_IMAGE_MIB = 10;
const MAX_REDIRECTS = 5;
function failedDownload(problem) {
    return { kind: "failed", problem };
}
/** Downloads an image without sending a token, and follows redirects only among GitHub's own hosts. */
async function downloadImage(github, server, firstUrl, signal) {
    let url = firstUrl;
    try {
        for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            if (!(0,attachment_urls/* isGitHubHost */.gf)(url, server)) {
                return failedDownload(`it leads to ${url.host || url.protocol}, which is not GitHub's`);
            }
            const response = await github.fetch(url.href, { redirect: "manual", signal });
            if (response.status === 200)
                return await readImage(response);
            await response.body?.cancel();
            const location = redirectLocation(response);
            if (!location)
                return failedDownload(`${url.host} answered ${response.status}`);
            url = new URL(location, url);
        }
        return failedDownload("it is redirected too often");
    }
    catch (error) {
        if (signal.aborted)
            return failedDownload("fetching it took too long");
        return failedDownload(describeNetworkError(error, url));
    }
}
function redirectLocation({ status, headers }) {
    if (status < 300 || status >= 400)
        return null;
    return headers.get("location");
}
/** Words a network failure with only its code, because the error's message may quote a URL with an access token. */
function describeNetworkError(error, { host }) {
    const cause = Object(error).cause;
    const code = Object(cause).code;
    if (typeof code === "string")
        return `fetching it from ${host} failed (${code})`;
    return `fetching it from ${host} failed`;
}
async function readImage({ body }) {
    const chunks = [];
    let size = 0;
    // The bytes are counted as they arrive, because Content-Length may be missing, or may give the compressed size.
    for await (const chunk of body ?? []) {
        size += chunk.length;
        if (size > MAX_IMAGE_MIB * 2 ** 20)
            return failedDownload(`it is over the limit of ${MAX_IMAGE_MIB} MiB`);
        chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const extension = (0,image_format/* imageExtensionOf */.S)(bytes);
    if (extension)
        return { kind: "downloaded", bytes, extension };
    return failedDownload("it is not a PNG, JPEG, GIF or WebP image");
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
/**
 * Finds URLs from which the images in an issue or a comment can be downloaded, even in a private repository. GitHub
 * puts such signed URLs in the HTML that it renders for the text. Each works for five minutes, with no token.
 */
class SignedUrls {
    github;
    isPull;
    signal;
    requests = new Map();
    constructor(github, isPull, signal) {
        this.github = github;
        this.isPull = isPull;
        this.signal = signal;
    }
    async listFor({ kind, number, id }) {
        const key = `${kind} ${number}`;
        const request = this.requests.get(key) ?? this.fetchRendered(kind, number);
        this.requests.set(key, request);
        const texts = await request;
        // Only the comment that has the image is searched for its signed URL. Otherwise an untrusted person could get
        // another image shown to the agent, by posting a URL that contains the same attachment id.
        const text = texts.find((each) => id === null || each.id === id);
        const images = new html_images/* HtmlImageScanner */.j().scan(text?.body_html ?? "");
        return images.filter(({ url }) => URL.canParse(url)).map(({ url }) => new URL(url));
    }
    async fetchRendered(kind, number) {
        const isOnIssue = kind === "issue" || !this.isPull;
        const call = {
            route: ROUTES[kind],
            params: { number, headers: { accept: "application/vnd.github.full+json" } },
            needs: isOnIssue ? "issues: read" : "pull-requests: read",
            signal: this.signal,
        };
        if (kind === "issue" || kind === "pull")
            return [await this.github.send(call, renderedSchema)];
        return this.github.list(call, renderedSchema);
    }
}

// EXTERNAL MODULE: ./src/system/deadline.ts
var system_deadline = __webpack_require__(24721);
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









const MAX_IMAGES = 20;
const MAX_URL_LENGTH = 200;
const MAX_URLS_IN_WARNING = 5;
const TIME_LIMITS = { eachMs: 20_000, allMs: 60_000 };
const TOO_SLOW = { code: "timeout", message: "Downloading an image took too long." };
/** Downloads a ticket's images into a folder. An image that cannot be downloaded gives a warning, and not an error. */
async function saveImages(github, ticket, { folder, signal, warn }, { eachMs, allMs } = TIME_LIMITS) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const overallDeadline = __addDisposableResource(env_1, new system_deadline/* Deadline */.B2(allMs, TOO_SLOW), false);
        // Private images need a signed URL from GitHub's API. Those API requests get only half of the total time, so that if
        // the API is slow, public images can still be downloaded.
        const apiDeadline = __addDisposableResource(env_1, new system_deadline/* Deadline */.B2(allMs / 2, TOO_SLOW), false);
        const isPull = Boolean(ticket.github?.pull);
        const signedUrls = new SignedUrls(github, isPull, AbortSignal.any([signal, apiDeadline.signal]));
        const downloader = new Downloader(github, signedUrls, [signal, overallDeadline.signal], eachMs);
        const images = [];
        for (const attachment of ticket.attachments ?? []) {
            const download = await downloader.download(attachment);
            if (signal.aborted)
                return [];
            const url = (0,wording/* truncateText */.EJ)(attachment.url, MAX_URL_LENGTH);
            if (download.kind === "failed") {
                images.push({ url, problem: download.problem });
                continue;
            }
            const file = `${images.length + 1}.${download.extension}`;
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, file), download.bytes, { mode: 0o444 });
            images.push({ url, file });
        }
        warnOfMissingImages(images, warn);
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
class Downloader {
    github;
    signedUrls;
    signals;
    timeoutMs;
    server;
    count = 0;
    constructor(github, signedUrls, signals, timeoutMs) {
        this.github = github;
        this.signedUrls = signedUrls;
        this.signals = signals;
        this.timeoutMs = timeoutMs;
        this.server = new URL(github.repoId.url).origin;
    }
    async download({ url, isSeen, source }) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const address = new URL(url);
            if (!(0,attachment_urls/* isAttachment */.s5)(address, this.server)) {
                return failedDownload("it was not uploaded to GitHub. Attach the image to the issue or comment instead");
            }
            if (!isSeen) {
                return failedDownload("on GitHub it is only a link, or is hidden or too small to read. Embed it as a visible image");
            }
            this.count += 1;
            if (this.count > MAX_IMAGES)
                return failedDownload(`a ticket gets ${MAX_IMAGES} images at most`);
            let signedUrl;
            let apiError;
            try {
                signedUrl = await this.findSignedUrl(address, source);
            }
            catch (error) {
                if (!(error instanceof errors/* GitHubError */.y_))
                    throw error;
                apiError = error;
            }
            const deadline = __addDisposableResource(env_2, new system_deadline/* Deadline */.B2(this.timeoutMs, TOO_SLOW), false);
            const signal = AbortSignal.any([...this.signals, deadline.signal]);
            const download = await downloadImage(this.github, this.server, signedUrl ?? address, signal);
            if (download.kind === "downloaded" || !apiError)
                return download;
            const cause = apiError.message.replace(/\.$/, "");
            return failedDownload(`${download.problem}, and the request for a signed URL failed too. ${cause}`);
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    async findSignedUrl(address, source) {
        const guid = (0,attachment_urls/* guidOf */.dg)(address);
        if (!guid)
            return undefined;
        const signedUrls = await this.signedUrls.listFor(source);
        return signedUrls.find((url) => (0,attachment_urls/* guidOf */.dg)(url) === guid);
    }
}
function warnOfMissingImages(images, warn) {
    const missing = images.filter((image) => "problem" in image);
    for (const [problem, group] of (0,group_by/* groupBy */.$)(missing, (image) => image.problem)) {
        const urls = group.map(({ url }) => url);
        warn(`The agent is not shown ${(0,wording/* formatList */.ki)(urls, MAX_URLS_IN_WARNING)}: ${problem}.`);
    }
}


/***/ })

};
