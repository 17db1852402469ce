export const id = 5369;
export const ids = [5369];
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

/***/ 85369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fillTemplate),
/* harmony export */   readPullTemplate: () => (/* binding */ readPullTemplate)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16402);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65566);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47797);





// The repository's template for pull requests.
const FOLDERS = [/^\.github$/i, null, /^docs$/i];
const FILE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
/** A third of what a body may have, which leaves later rounds their room. */
const MOST_CHARACTERS = 20_000;
/** Null if the commit has no template that can be used. */
async function readPullTemplate(repo, commit, warn) {
    try {
        const path = await findTemplate(repo, commit);
        if (!path)
            return null;
        // A partial clone may have to fetch it.
        const git = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .online */ .WD)(repo);
        const found = await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:${path}\n` });
        const [id = "", type, bytes] = found.split(" ");
        if (type !== "blob")
            throw new Error(`${path} leads to no file in the repository.`);
        const text = Number(bytes) <= 4 * MOST_CHARACTERS ? (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(await git.bytes(["cat-file", "blob", id]), path) : null;
        if (text === null || text.length > MOST_CHARACTERS)
            throw new Error(`${path} has more than ${MOST_CHARACTERS} characters. Shorten it.`);
        return text;
    }
    catch (error) {
        warn(`The pull request's template was left out: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
async function findTemplate({ git }, commit) {
    const list = async (tree) => (await git.fields(["ls-tree", "-z", "--full-tree", tree])).flatMap((line) => {
        const [, type, id = "", name = ""] = /^\d+ (blob|tree) (\w+)\t(.+)$/.exec(line) ?? [];
        return type ? { isFolder: type === "tree", id, name } : [];
    });
    const top = await list(commit);
    for (const place of FOLDERS) {
        const folder = place && top.find(({ isFolder, name }) => isFolder && place.test(name));
        if (place && !folder)
            continue;
        const file = (folder ? await list(folder.id) : top).find(({ isFolder, name }) => !isFolder && FILE_NAME.test(name));
        if (file)
            return folder ? `${folder.name}/${file.name}` : file.name;
    }
    return null;
}
const DESCRIPTION = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKE_DESCRIPTION = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const TESTING = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE = /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/** At the end of its line, since in the middle of a sentence it is an instruction. `disarmed` has put "issue" before a number. */
const PLACEHOLDER = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const COMMENTS = /<!--[\s\S]*?-->/g;
/** Left open, these hide what follows, or make it other than Markdown. */
const CONTAINERS = /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;
/** The template with its answers, in the two pieces that go above and below Offshoot's part. No box is ticked. */
function fillTemplate(template, answers) {
    // The body often becomes a commit's message, where an example such as "Fixes #123" would act, even in a comment.
    const text = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .disarmed */ .yN)(template).replace(/(?<=<!-- \/?)(?=offshoot)/g, _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_4__/* .BREAK */ .sP);
    const root = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const prose = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spansIn */ .$H)(root).filter(({ node }) => node.type === "text");
    const placeholder = [...text.matchAll(PLACEHOLDER)].find(({ index }) => prose.some(({ start, end }) => start <= index && index < end));
    const sections = sectionsOf(text, root.children, placeholder?.index ?? -1);
    const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION.test(title) && !TESTING.test(title));
    const description = candidates.find(({ title }) => DESCRIPTION.test(title)) ??
        candidates.find(({ title }) => LIKE_DESCRIPTION.test(title) && !ISSUE.test(title));
    const others = sections.filter((section) => section !== description && !/check ?list/i.test(section.title));
    const testing = others.find(({ title }) => TESTING.test(title));
    const issue = others.find((section) => section !== testing && ISSUE.test(section.title));
    const edits = [];
    const answer = ({ answerAt }, words) => void edits.push({ start: answerAt, end: answerAt, text: `\n\n${words}\n\n` });
    if (testing)
        answer(testing, answers.testing);
    let isIssueAnswered = false;
    if (placeholder) {
        const [start, end] = [placeholder.index, placeholder.index + placeholder[0].length];
        // After other words or a box, the ticket's name would read as nonsense.
        const startsLine = /(^|\n)([-*] )?$/.test(text.slice(0, start));
        const words = answers.issue ? `${placeholder[1]} #${answers.issue}` : startsLine && answers.ticket;
        if (words)
            edits.push({ start, end, text: words });
        isIssueAnswered = Boolean(words && issue && issue.start <= start && start < issue.end);
    }
    if (issue && !isIssueAnswered)
        answer(issue, answers.issue ? `#${answers.issue}` : answers.ticket);
    const edited = (from, to) => {
        let piece = text.slice(from, to);
        for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
            if (edit.start < from || edit.end > to || to === 0)
                continue;
            const rest = piece.slice(edit.end - from);
            piece =
                piece.slice(0, edit.start - from) + edit.text + (edit.start === edit.end ? rest.replace(/^\n+/, "") : rest);
        }
        return piece.trim();
    };
    // At the top, nothing of the template can hide Offshoot's part.
    const at = description && !leavesHtmlOpen(root.children, description.answerAt) ? description.answerAt : 0;
    return { above: edited(0, at), below: edited(at, text.length) };
}
/** A heading, a line in bold, or a few words and a colon on their own. */
function titleOf(node, source) {
    if (node.type === "heading")
        return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .textIn */ .r7)(node);
    if (node.type !== "paragraph")
        return null;
    const [first] = node.children;
    if (first?.type === "strong" && /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m.test(source.split("\n")[0] ?? ""))
        return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .textIn */ .r7)(first);
    return /^\w+( \w+){0,2}:$/.test(source) ? source : null;
}
function sectionsOf(text, blocks, placeholderAt) {
    const sections = [];
    let isInInstructions = false;
    for (const block of blocks) {
        const { start, end } = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(block);
        const source = text.slice(start, end);
        const title = titleOf(block, source);
        const current = sections.at(-1);
        if (title !== null) {
            sections.push({ title, answerAt: end, start, end });
            isInInstructions = true;
        }
        else if (current) {
            const isComment = block.type === "html" && source.replace(COMMENTS, "").trim() === "";
            // A paragraph that ends in a colon belongs with what follows it.
            const isProse = ["paragraph", "blockquote"].includes(block.type) && !source.endsWith(":");
            isInInstructions &&= isComment || (isProse && !(start <= placeholderAt && placeholderAt < end));
            if (isInInstructions)
                current.answerAt = end;
            current.end = end;
        }
    }
    return sections;
}
/** Markdown's blocks end where the parser says, but a browser goes on with an open comment or tag. */
function leavesHtmlOpen(blocks, upTo) {
    const html = blocks
        .flatMap((block) => (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spansIn */ .$H)(block))
        .flatMap(({ node, start }) => (node.type === "html" && start < upTo ? node.value : []))
        .join("\n")
        .replace(COMMENTS, "");
    const open = new Map();
    for (const [, slash, name = ""] of html.toLowerCase().matchAll(CONTAINERS))
        open.set(name, Math.max(0, (open.get(name) ?? 0) + (slash ? -1 : 1)));
    const unfinishedTags = html.replace(/<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi, "");
    return /<[!?a-z]/i.test(unfinishedTags) || [...open.values()].some((count) => count > 0);
}


/***/ })

};
