export const id = 5745;
export const ids = [5745];
export const modules = {

/***/ 60227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withoutInvisible)
/* harmony export */ });
// Characters that take no room can carry text that no reader sees. A few are also spelling, and stay where they spell.
const INVISIBLE = String.raw `\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;
const inScripts = (names) => names.replace(/(\w+)\s*/g, String.raw `\p{scx=$1}`);
/** The scripts in which a joiner changes the shape of a word: cursive ones, and those with conjuncts. */
const JOINING = inScripts(`Arabic Syriac Mandaic Nko Adlam Hanifi_Rohingya Thaana Mongolian Phags_Pa Hebrew Tifinagh
  Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Tibetan Myanmar Khmer Tai_Tham
  Balinese Javanese Sundanese Buginese Meetei_Mayek Chakma Limbu Lepcha Newa Saurashtra Syloti_Nagri Tirhuta`);
const WITH_VARIANTS = inScripts("Han Myanmar Phags_Pa Manichaean Egyptian_Hieroglyphs");
const JOINER = String.raw `[\u200C\u200D]`;
const EMOJI = String.raw `\p{Extended_Pictographic}`;
const tags = (code) => code.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
/** Each needs a visible character right before it, so that no run of them can hold a message. */
const SPELLING = [
    `(?<=[${JOINING}])${JOINER}`,
    // Persian puts its endings on foreign words and numbers too.
    String.raw `(?<=\S)${JOINER}(?=\p{L})(?=[${JOINING}])`,
    String.raw `(?<=${EMOJI}|\p{Emoji_Modifier})\uFE0F?\u200D(?=${EMOJI})`,
    String.raw `(?<=${EMOJI})[\uFE0E\uFE0F]`,
    String.raw `(?<=[\d#*])\uFE0F(?=\u20E3)`,
    // Tags can spell anything, and only these three are drawn as flags.
    String.raw `(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(tags).join("|")})\u{E007F}`,
    String.raw `(?<=[${WITH_VARIANTS}\p{Math}])(?<!\p{ASCII})[\uFE00-\uFE06]`,
    // Names use the first of the 240 selectors for ideographs. With all of them, each could stand for a byte.
    String.raw `(?<=\p{Ideographic})[\u{E0100}-\u{E011F}]`,
    String.raw `(?<=\p{sc=Mongolian})(?:[\u180B-\u180D\u180F][\u180E\u200C\u200D]?|\u180E)`,
    // The grapheme joiner keeps Hebrew's points in order.
    String.raw `(?<=[\p{L}\p{M}])\u034F(?=\p{M})(?!${INVISIBLE})`,
].join("|");
const UNSEEN = new RegExp(`(?=${INVISIBLE})(?:(?<!${INVISIBLE})(${SPELLING})|.|\\r)`, "gu");
/** The text without invisible characters, but for the joiners and variation selectors that are part of a word or an emoji. */
function withoutInvisible(text) {
    return text.replace(UNSEEN, "$1");
}


/***/ }),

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

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ repoOfIssue),
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   S9: () => (/* binding */ isOwnIssue),
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   i4: () => (/* binding */ linkedIssues),
/* harmony export */   k0: () => (/* binding */ labelledIssues),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22115);



const needs = "issues: read";
/**
 * An issue or a pull request, here or in the repository that `slug` names. Null if the token can see none.
 * One that was transferred comes with its new repository and its new number: see `isOwnIssue`.
 */
function findIssue(github, issue_number, slug) {
    const route = `GET ${slug ? `/repos/${slug}` : "~"}/issues/{issue_number}`;
    const call = { route, params: { issue_number }, needs };
    return github.cached(`issue ${slug ?? ""}${issue_number}`, () => (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.send(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), null));
}
/** The `owner/name` of the repository that an issue is in now. */
function repoOfIssue({ repository_url }) {
    return repository_url.split("/").slice(-2).join("/");
}
/** Whether an issue's number means that issue in this repository. */
function isOwnIssue(github, issue) {
    return (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .isThisRepo */ .b)(github, repoOfIssue(issue));
}
/** The issues that have all of these labels, oldest first. */
async function labelledIssues(github, labels, state) {
    const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
    const listed = await github.list({ route: "GET ~/issues", params, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
    // An issue that is opened or closed between two pages shifts the list.
    return [...new Map(listed.filter((issue) => !issue.pull_request).map((issue) => [issue.number, issue])).values()];
}
/** The issues that GitHub says block this one, and its sub-issues, whether open or closed. */
async function linkedIssues(github, issue) {
    const lists = {
        "dependencies/blocked_by": issue.issue_dependencies_summary?.total_blocked_by,
        sub_issues: issue.sub_issues_summary?.total,
    };
    const linked = [];
    for (const [path, count] of Object.entries(lists)) {
        const route = `GET ~/issues/{issue_number}/${path}`;
        const call = { route, params: { issue_number: issue.number }, needs };
        if (count !== 0)
            linked.push(...(await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.list(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), [])));
    }
    return linked;
}
function openIssue(github, params, find) {
    return github.create({ route: "POST ~/issues", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8, find);
}
function closeIssue(github, issue_number) {
    const params = { issue_number, state: "closed", state_reason: "completed" };
    return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
}


/***/ }),

/***/ 65566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ spansIn),
/* harmony export */   DS: () => (/* binding */ proseLines),
/* harmony export */   MR: () => (/* binding */ visiblePart),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   jv: () => (/* binding */ proseOf),
/* harmony export */   no: () => (/* binding */ splitAtCode),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27326);
/* harmony import */ var mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66807);
/* harmony import */ var mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37421);
/* harmony import */ var micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22429);
/* harmony import */ var micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57749);
/* harmony import */ var _contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60227);
/* harmony import */ var _images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8156);
/* harmony import */ var _images_html_images_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17864);








// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.
const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g;
const withPlainLines = (markdown) => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
/** Of GitHub's extensions, these two can hide text. */
function parse(text) {
    const mdastExtensions = [(0,mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__/* .gfmFootnoteFromMarkdown */ .i)(), (0,mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_2__/* .gfmTableFromMarkdown */ .c)()];
    return (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__/* .fromMarkdown */ .Y)(text, { extensions: [(0,micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__/* .gfmFootnote */ .r)(), (0,micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_5__/* .gfmTable */ .x)()], mdastExtensions });
}
function spanOf(node) {
    return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
/** Every node, in the order of the text, but none inside one that `skips` names. */
function spansIn(top, skips = () => false) {
    const spans = [];
    const pending = [top];
    for (let node = pending.pop(); node; node = pending.pop()) {
        spans.push(spanOf(node));
        if ("children" in node && (node === top || !skips(node)))
            pending.push(...node.children.toReversed());
    }
    return spans;
}
/** What the page leaves out whole: a table's excess cells, links with no text, and definitions that nothing shown uses. */
function unshownIn(root) {
    const all = spansIn(root).map(({ node }) => node);
    const unshown = new Set();
    const definitions = new Map();
    for (const node of all) {
        if (node.type === "table") {
            const width = node.children[0]?.children.length;
            for (const cell of node.children.flatMap((row) => row.children.slice(width)))
                unshown.add(cell);
        }
        else if (node.type === "link" || node.type === "linkReference") {
            const hasImage = spansIn(node).some((inner) => isImage(inner.node));
            if (!hasImage && !(0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(textIn(node)).replaceAll("\u2800", "").trim())
                unshown.add(node);
        }
        else if (node.type === "definition" || node.type === "footnoteDefinition") {
            unshown.add(node);
            if (!definitions.has(labelOf(node)))
                definitions.set(labelOf(node), node);
        }
    }
    const shown = [root];
    for (const part of shown) {
        for (const { node } of spansIn(part, (inner) => unshown.has(inner))) {
            const used = "identifier" in node && /Reference$/.test(node.type) && !unshown.has(node) && definitions.get(labelOf(node));
            if (used && unshown.delete(used))
                shown.push(used);
        }
    }
    return unshown;
}
function isImage(node) {
    if (node.type === "html")
        return /<(img|video)\b/i.test(node.value);
    return node.type === "imageReference" || (node.type === "image" && node.url !== "");
}
function labelOf({ type, identifier }) {
    return `${type.startsWith("footnote")} ${identifier}`;
}
/** Puts other text in place of some nodes. */
function rewrite(text, spans, change) {
    let [result, position] = ["", 0];
    for (const span of spans) {
        const other = span.start < position ? null : change(span, text.slice(span.start, span.end));
        if (other === null)
            continue;
        result += text.slice(position, span.start) + other;
        position = span.end;
    }
    return result + text.slice(position);
}
/** The text without what the page does not show, and which whoever approved it has therefore not read. */
function visibleText(markdown) {
    return visiblePart(markdown).text;
}
/** That text, and its images. They are found in one pass, since taking text out can turn code or a link into an image. */
function visiblePart(markdown) {
    const text = withPlainLines(markdown);
    const root = parse(text);
    const unshown = unshownIn(root);
    const spans = spansIn(root);
    const addresses = new Map(spans.flatMap(({ node }) => node.type === "definition" && !unshown.has(node) ? [[node.identifier, node.url]] : []));
    const images = [];
    const htmlImages = new _images_html_images_js__WEBPACK_IMPORTED_MODULE_6__/* .HtmlImages */ .M();
    let isInComment = false;
    const change = ({ node, end }, source) => {
        if (unshown.has(node))
            return node.type === "tableCell" ? "|" : "";
        if (node.type === "html") {
            if (/^<a\s[^>]*>$/i.test(source) && (source + text.slice(end, end + 1000)).search(EMPTY_ANCHOR) === 0)
                return "<a>";
            const opening = isInComment ? "<!--" : "";
            const html = opening + source;
            isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
            // The node's value lacks the signs of a quotation, which would end a tag that has several lines.
            images.push(...htmlImages.in((opening + node.value).replace(HTML_COMMENT, "")));
            return visibleHtml(html.replace(HTML_COMMENT, ""));
        }
        if (isInComment)
            return "children" in node && node.type !== "link" ? null : "";
        if (node.type === "definition")
            return `[${node.label}]: ${node.url}`;
        if (node.type === "image" || node.type === "imageReference") {
            const url = node.type === "image" ? node.url : addresses.get(node.identifier);
            if (url)
                images.push({ url, isSeen: !htmlImages.isInFallback });
            return node.type === "image" ? `![](${node.url})` : `![][${node.label}]`;
        }
        if (node.type === "link" && node.title) {
            const parts = spansIn(node).map((part) => isImage(part.node)
                ? change(part, text.slice(part.start, part.end))
                : "children" in part.node
                    ? ""
                    : textIn(part.node));
            return `[${parts.join("")}](${node.url})`;
        }
        if (node.type === "code" && node.meta)
            return source.replace(/^([`~]+ *\S+).*/, "$1");
        return node.type === "text" ? source.replace(/&(?:#(x[\da-f]+|\d+)|zwn?j);/gi, decodedIfInvisible) : null;
    };
    return { text: (0,_images_attachment_urls_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutSignatures */ .Ap)((0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(rewrite(text, spans, change))).trim(), images };
}
function textIn(node) {
    if ("children" in node)
        return node.children.map(textIn).join("");
    return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}
function visibleHtml(html) {
    const address = (attributes) => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
    return html
        .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`)
        .replace(EMPTY_ANCHOR, "");
}
/** Whether an invisible character stays depends on its neighbours, so it is judged with the rest of the text. */
function decodedIfInvisible(entity, digits) {
    const point = digits ? Number(`0${digits}`) : /n/i.test(entity) ? 0x200c : 0x200d;
    const character = point <= 0x10ffff ? String.fromCodePoint(point) : entity;
    return (0,_contract_text_invisible_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutInvisible */ .O)(character) === "" ? character : entity;
}
/** What a writer says for themselves: not in a quotation, in code or in HTML. */
function proseOf(markdown) {
    const text = withPlainLines(markdown);
    return rewrite(text, spansIn(parse(text)), ({ node }) => ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null);
}
function proseLines(markdown) {
    return proseOf(markdown)
        .split("\n")
        .map((line) => line.trim());
}
/** The text cut into its top-level blocks of code and what lies between them. */
function splitAtCode(markdown) {
    const text = withPlainLines(markdown);
    const parts = [];
    let position = 0;
    for (const { node, start, end } of parse(text).children.map(spanOf)) {
        if (node.type !== "code")
            continue;
        parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
        position = end;
    }
    return [...parts, { prose: text.slice(position) }];
}


/***/ }),

/***/ 83779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ TicketComment),
/* harmony export */   m: () => (/* binding */ isOffshootComment)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10282);





const MOST_REVIEWS = 50;
/** Whether a comment says that Offshoot, of any version, wrote it. */
function isOffshootComment(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isMarked */ .rZ)(body);
}
/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
class TicketComment {
    github;
    page;
    ticket;
    review;
    known;
    constructor(github, page, ticket, 
    /** Set if this run works on a review. */
    review) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.review = review;
    }
    /** Whether there is a comment that a run which succeeds has to replace. */
    async isInterim() {
        this.known ??= await this.find();
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.isInterim === true;
    }
    async write(text, { isInterim = false } = {}) {
        this.known ??= await this.find();
        const body = `${this.marker(isInterim)}\n\n${text}`;
        if (this.known) {
            try {
                this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .editComment */ .QA)(this.github, this.page, this.known.id, body);
                return;
            }
            catch (error) {
                // Somebody may have deleted it.
                if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(this.github, this.page, body, () => this.find());
        this.github.ownLogin = this.known.user.login;
    }
    /** It keeps the reviews that earlier runs worked on, and gains this run's. */
    marker(isInterim) {
        const earlier = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.reviews ?? [];
        const byReview = new Map(earlier.concat(this.review ?? []).map((each) => [each.review, each]));
        const reviews = [...byReview.values()].slice(-MOST_REVIEWS);
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerText */ .U7)({
            kind: "status",
            ticket: this.ticket,
            isInterim: isInterim || undefined,
            reviews: reviews.length > 0 ? reviews : undefined,
        });
    }
    async find() {
        for (const comment of await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(this.github, this.page)) {
            const ticket = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(comment.body, "status")?.ticket ?? "";
            if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(ticket) !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(this.ticket))
                continue;
            if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(this.github, comment.user))
                return comment;
        }
        return undefined;
    }
}


/***/ }),

/***/ 62989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewTriggerOf),
/* harmony export */   _: () => (/* binding */ hasPhrase)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65566);

function hasPhrase(body, phrase) {
    const wanted = phrase.toLowerCase();
    return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseLines */ .DS)(body.toLowerCase()).some((line) => line.startsWith(wanted) && !/^[\w/-]/.test(line.slice(wanted.length)));
}
/** Set if the trigger is a review, or one of a review's inline comments. */
function reviewTriggerOf({ said }) {
    return said?.reviewId ? { review: said.reviewId, comment: said.kind === "thread" ? said.id : null } : undefined;
}


/***/ })

};
