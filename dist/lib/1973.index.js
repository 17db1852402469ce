export const id = 1973;
export const ids = [1973];
export const modules = {

/***/ 60227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withoutInvisible)
/* harmony export */ });
// Removes invisible characters, which can hide instructions that an agent reads and a person does not see.
// A few invisible characters are needed to spell words or emoji, and those are kept where they do that job.
const INVISIBLE = String.raw `\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;
/** Turns a list of Unicode script names into the content of a character class. */
const inScripts = (names) => names.replace(/(\w+)\s*/g, String.raw `\p{scx=$1}`);
/**
 * The writing systems in which a zero-width joiner changes the shape of a word: cursive ones, and those with conjuncts.
 */
const JOINING = inScripts(`Arabic Syriac Mandaic Nko Adlam Hanifi_Rohingya Thaana Mongolian Phags_Pa Hebrew Tifinagh
  Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Tibetan Myanmar Khmer Tai_Tham
  Balinese Javanese Sundanese Buginese Meetei_Mayek Chakma Limbu Lepcha Newa Saurashtra Syloti_Nagri Tirhuta`);
const WITH_VARIANTS = inScripts("Han Myanmar Phags_Pa Manichaean Egyptian_Hieroglyphs");
const JOINER = String.raw `[\u200C\u200D]`;
const EMOJI = String.raw `\p{Extended_Pictographic}`;
const FIRST_TAG_CHARACTER = 0xe0000;
/** Spells ASCII text in Unicode's invisible tag characters, as the emoji for regional flags do. */
const asTagCharacters = (code) => code.replace(/./g, (letter) => String.fromCodePoint(FIRST_TAG_CHARACTER + letter.charCodeAt(0)));
/**
 * The uses of invisible characters that are kept. Each must follow a visible character, so that a long run cannot hide
 * a message.
 */
const LEGITIMATE_USE = [
    `(?<=[${JOINING}])${JOINER}`,
    // Persian uses a zero-width joiner to attach its endings to foreign words and numbers, so that one is kept too.
    String.raw `(?<=\S)${JOINER}(?=\p{L})(?=[${JOINING}])`,
    String.raw `(?<=${EMOJI}|\p{Emoji_Modifier})\uFE0F?\u200D(?=${EMOJI})`,
    String.raw `(?<=${EMOJI})[\uFE0E\uFE0F]`,
    String.raw `(?<=[\d#*])\uFE0F(?=\u20E3)`,
    // Invisible tag characters after a flag emoji can spell any hidden text. They are kept only where they make the flags
    // of England, Scotland and Wales, the only such flags that fonts draw.
    String.raw `(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(asTagCharacters).join("|")})\u{E007F}`,
    String.raw `(?<=[${WITH_VARIANTS}\p{Math}])(?<!\p{ASCII})[\uFE00-\uFE06]`,
    // An invisible variation selector picks one way to draw a Chinese or Japanese character. Only the first 32 of the 240
    // are kept, which is enough for real names. With all of them, each could hide a byte of a message.
    String.raw `(?<=\p{Ideographic})[\u{E0100}-\u{E011F}]`,
    String.raw `(?<=\p{sc=Mongolian})(?:[\u180B-\u180D\u180F][\u180E\u200C\u200D]?|\u180E)`,
    // Hebrew needs the combining grapheme joiner to keep its vowel points in order.
    String.raw `(?<=[\p{L}\p{M}])\u034F(?=\p{M})(?!${INVISIBLE})`,
].join("|");
/** Matches any invisible character. It is captured, and so kept, only if it is part of a word or an emoji. */
const INVISIBLE_CHARACTER = new RegExp(`(?=${INVISIBLE})(?:(?<!${INVISIBLE})(${LEGITIMATE_USE})|.|\\r)`, "gu");
/** Removes invisible characters, except the joiners and variation selectors that are part of a word or an emoji. */
function withoutInvisible(text) {
    return text.replace(INVISIBLE_CHARACTER, "$1");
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

/***/ 21323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ spansIn),
/* harmony export */   Dd: () => (/* binding */ parseMarkdown),
/* harmony export */   Gg: () => (/* binding */ replaceSpans),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   wu: () => (/* binding */ isImage)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27326);
/* harmony import */ var mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66807);
/* harmony import */ var mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37421);
/* harmony import */ var micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22429);
/* harmony import */ var micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57749);
// Parses GitHub's Markdown, and edits the text by way of its syntax tree.





function normalizeText(markdown) {
    return markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
}
/** Parses Markdown with footnotes and tables. They are the only two of GitHub's extensions that can hide text. */
function parseMarkdown(text) {
    const mdastExtensions = [(0,mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_0__/* .gfmFootnoteFromMarkdown */ .i)(), (0,mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_1__/* .gfmTableFromMarkdown */ .c)()];
    return (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_2__/* .fromMarkdown */ .Y)(text, { extensions: [(0,micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_3__/* .gfmFootnote */ .r)(), (0,micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_4__/* .gfmTable */ .x)()], mdastExtensions });
}
function spanOf(node) {
    return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
/**
 * Lists a node and all its descendants in the order of the text. It does not enter descendants that `skipChildren`
 * picks.
 */
function spansIn(top, skipChildren = () => false) {
    const spans = [];
    const pending = [top];
    for (let node = pending.pop(); node; node = pending.pop()) {
        spans.push(spanOf(node));
        if (!("children" in node))
            continue;
        if (node === top || !skipChildren(node))
            pending.push(...node.children.toReversed());
    }
    return spans;
}
function textIn(node) {
    if ("children" in node)
        return node.children.map(textIn).join("");
    if (node.type === "text" || node.type === "inlineCode")
        return node.value;
    return "";
}
function isImage(node) {
    if (node.type === "html")
        return /<(img|video)\b/i.test(node.value);
    return node.type === "imageReference" || (node.type === "image" && node.url !== "");
}
/**
 * Replaces the text of each Markdown node with what `replacementFor` returns for it. If that returns null, the node
 * stays, and the nodes inside it can still be replaced.
 */
function replaceSpans(text, spans, replacementFor) {
    let result = "";
    let position = 0;
    for (const span of spans) {
        const isAlreadyReplaced = span.start < position;
        if (isAlreadyReplaced)
            continue;
        const replacement = replacementFor(span);
        if (replacement === null)
            continue;
        result += text.slice(position, span.start) + replacement;
        position = span.end;
    }
    return result + text.slice(position);
}


/***/ }),

/***/ 81973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DS: () => (/* binding */ proseLines),
  proseOf: () => (/* binding */ proseOf),
  no: () => (/* binding */ splitAtCode),
  MR: () => (/* binding */ visiblePart),
  visibleText: () => (/* binding */ visibleText)
});

// EXTERNAL MODULE: ./src/contract/text/invisible.ts
var invisible = __webpack_require__(60227);
// EXTERNAL MODULE: ./src/github/markdown-tree.ts
var markdown_tree = __webpack_require__(21323);
;// CONCATENATED MODULE: ./src/github/hidden-nodes.ts


const BLANK_BRAILLE = "\u2800";
/**
 * Finds the Markdown that GitHub does not render at all: table cells beyond the header's last column, links with no
 * text, and link or footnote definitions that nothing refers to.
 */
function findHiddenNodes(root) {
    const hidden = new Set();
    const definitions = new Map();
    for (const { node } of (0,markdown_tree/* spansIn */.$H)(root)) {
        switch (node.type) {
            case "table":
                for (const cell of excessCells(node))
                    hidden.add(cell);
                break;
            case "link":
            case "linkReference":
                if (isEmptyLink(node))
                    hidden.add(node);
                break;
            case "definition":
            case "footnoteDefinition":
                hidden.add(node);
                if (!definitions.has(definitionKey(node)))
                    definitions.set(definitionKey(node), node);
                break;
        }
    }
    revealUsedDefinitions(root, definitions, hidden);
    return hidden;
}
function excessCells(table) {
    const headerWidth = table.children[0]?.children.length;
    return table.children.flatMap((row) => row.children.slice(headerWidth));
}
function isEmptyLink(link) {
    if ((0,markdown_tree/* spansIn */.$H)(link).some(({ node }) => (0,markdown_tree/* isImage */.wu)(node)))
        return false;
    const text = (0,invisible/* withoutInvisible */.O)((0,markdown_tree/* textIn */.r7)(link)).replaceAll(BLANK_BRAILLE, "");
    return text.trim() === "";
}
/**
 * Removes from `hidden` each definition that visible text refers to. A footnote that is shown can refer to further
 * ones.
 */
function revealUsedDefinitions(root, definitions, hidden) {
    const visibleParts = [root];
    for (const part of visibleParts) {
        for (const { node } of (0,markdown_tree/* spansIn */.$H)(part, (inner) => hidden.has(inner))) {
            const isReference = "identifier" in node && node.type.endsWith("Reference");
            if (!isReference || hidden.has(node))
                continue;
            const definition = definitions.get(definitionKey(node));
            if (!definition || !hidden.has(definition))
                continue;
            hidden.delete(definition);
            visibleParts.push(definition);
        }
    }
}
/** A footnote and a link may have the same label without clashing, so the key says which of the two it is for. */
function definitionKey({ type, identifier }) {
    const kind = type.startsWith("footnote") ? "footnote" : "link";
    return `${kind} ${identifier}`;
}

// EXTERNAL MODULE: ./src/github/images/attachment-urls.ts
var attachment_urls = __webpack_require__(8156);
// EXTERNAL MODULE: ./src/github/images/html-images.ts
var html_images = __webpack_require__(17864);
;// CONCATENATED MODULE: ./src/github/markdown.ts
// Works out what a reader sees of a Markdown text on GitHub. Hidden text could give the agent orders that nobody
// approved. This takes a real parser, because text that looks hidden is visible if it is inside code.





const OPENING_ANCHOR = /^<a\s[^>]*>$/i;
const EMPTY_ANCHOR = /<a\s[^>]*>(?:\s|&nbsp;|<\/?[b-z]\w*>){0,100}<\/a>/gi;
const EMPTY_ANCHOR_LOOKAHEAD = 1000;
/**
 * Matches HTML that a browser treats as a comment, even if it is never closed: `<!-- -->`, `<? ?>`, CDATA and `<! >`.
 */
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g;
const TAG_WITH_ATTRIBUTES = /(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi;
const URL_ATTRIBUTE = /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i;
/** Captures a code block's fence and language. GitHub does not show the rest of that line. */
const FENCE_LINE = /^([`~]+ *\S+).*/;
const NUMERIC_OR_JOINER_ENTITY = /&(?:#(x[\da-f]+|\d+)|zwn?j);/gi;
const ZERO_WIDTH_NON_JOINER = 0x200c;
const ZERO_WIDTH_JOINER = 0x200d;
const MAX_CODE_POINT = 0x10ffff;
const NON_PROSE_NODES = ["blockquote", "code", "inlineCode", "html"];
/**
 * Removes from a Markdown text all that GitHub does not show, since the person who approved the text never read that.
 */
function visibleText(markdown) {
    return visiblePart(markdown).text;
}
/**
 * Returns the visible text of some Markdown, and its images. Both come from one pass over the original, because
 * removing hidden text can turn code or a link into an image that the page never showed.
 */
function visiblePart(markdown) {
    const text = (0,markdown_tree/* normalizeText */.fQ)(markdown);
    const root = (0,markdown_tree/* parseMarkdown */.Dd)(text);
    const spans = (0,markdown_tree/* spansIn */.$H)(root);
    const filter = new HiddenTextFilter(text, spans, findHiddenNodes(root));
    const filtered = (0,markdown_tree/* replaceSpans */.Gg)(text, spans, (span) => filter.replacementFor(span));
    return { text: (0,attachment_urls/* withoutSignatures */.Ap)((0,invisible/* withoutInvisible */.O)(filtered)).trim(), images: filter.images };
}
/**
 * Removes from each node of a Markdown text whatever GitHub would not show, and collects the text's images. Pass it the
 * nodes in the order of the text, because it tracks whether an HTML comment is still open.
 */
class HiddenTextFilter {
    text;
    hidden;
    images = [];
    htmlImages = new html_images/* HtmlImageScanner */.j();
    urlsByLabel = new Map();
    /** An HTML comment that one node leaves open also hides the Markdown after it, until a later node closes it. */
    isInComment = false;
    constructor(text, spans, hidden) {
        this.text = text;
        this.hidden = hidden;
        for (const { node } of spans) {
            if (node.type === "definition" && !hidden.has(node))
                this.urlsByLabel.set(node.identifier, node.url);
        }
    }
    /** Returns the text to put in place of a node, or null to keep the node and go on to its children. */
    replacementFor({ node, start, end }) {
        const source = this.text.slice(start, end);
        if (this.hidden.has(node))
            return node.type === "tableCell" ? "|" : "";
        if (node.type === "html")
            return this.filterHtml(node, source, end);
        if (this.isInComment) {
            const mayCloseComment = "children" in node && node.type !== "link";
            return mayCloseComment ? null : "";
        }
        return this.filterMarkdown(node, source);
    }
    /**
     * Removes the parts of Markdown that a reader of the page does not see: the hover titles of links, the alternative
     * text of images, and whatever follows the language on the first line of a code block.
     */
    filterMarkdown(node, source) {
        switch (node.type) {
            case "definition":
                return `[${node.label}]: ${node.url}`;
            case "image":
                this.addImage(node.url);
                return `![](${node.url})`;
            case "imageReference":
                this.addImage(this.urlsByLabel.get(node.identifier));
                return `![][${node.label}]`;
            case "link":
                if (!node.title)
                    return null;
                return this.linkWithoutTitle(node);
            case "code":
                if (!node.meta)
                    return null;
                return source.replace(FENCE_LINE, "$1");
            case "text":
                return source.replace(NUMERIC_OR_JOINER_ENTITY, decodeIfInvisible);
            default:
                return null;
        }
    }
    filterHtml(node, source, end) {
        // The parser makes separate nodes of `<a>` and `</a>`, so the text after the tag shows whether the link is empty.
        if (OPENING_ANCHOR.test(source)) {
            const following = this.text.slice(end, end + EMPTY_ANCHOR_LOOKAHEAD);
            if ((source + following).search(EMPTY_ANCHOR) === 0)
                return "<a>";
        }
        const openComment = this.isInComment ? "<!--" : "";
        const html = openComment + source;
        this.isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
        // Inside a Markdown quotation, each line of `source` starts with `>`, which would look like the end of an `<img`
        // tag that spans several lines. `node.value` has no such signs, so images are looked for there.
        const unquotedHtml = (openComment + node.value).replace(HTML_COMMENT, "");
        this.images.push(...this.htmlImages.scan(unquotedHtml));
        return withoutHiddenAttributes(html.replace(HTML_COMMENT, ""));
    }
    linkWithoutTitle(link) {
        const parts = (0,markdown_tree/* spansIn */.$H)(link).map((span) => {
            if ((0,markdown_tree/* isImage */.wu)(span.node))
                return this.replacementFor(span);
            if ("children" in span.node)
                return "";
            return (0,markdown_tree/* textIn */.r7)(span.node);
        });
        return `[${parts.join("")}](${link.url})`;
    }
    addImage(url) {
        if (url)
            this.images.push({ url, isSeen: !this.htmlImages.isInFallback });
    }
}
/** Removes every attribute of an HTML tag except its URL, and removes links that have no text. */
function withoutHiddenAttributes(html) {
    const stripped = html.replace(TAG_WITH_ATTRIBUTES, (_, tagStart, attributes) => {
        const urlAttribute = URL_ATTRIBUTE.exec(attributes)?.[0] ?? "";
        return `${tagStart}${urlAttribute}>`;
    });
    return stripped.replace(EMPTY_ANCHOR, "");
}
/**
 * Decodes an HTML entity that stands for an invisible character. The character is not removed here, because
 * `withoutInvisible` has to see its neighbours first: a joiner inside an emoji may stay.
 */
function decodeIfInvisible(entity, digits) {
    const codePoint = codePointOf(entity, digits);
    if (codePoint > MAX_CODE_POINT)
        return entity;
    const character = String.fromCodePoint(codePoint);
    return (0,invisible/* withoutInvisible */.O)(character) === "" ? character : entity;
}
function codePointOf(entity, digits) {
    // `digits` is "x200b" for `&#x200b;`, and "8203" for `&#8203;`. With a zero in front, `Number` can read both.
    if (digits)
        return Number(`0${digits}`);
    return /n/i.test(entity) ? ZERO_WIDTH_NON_JOINER : ZERO_WIDTH_JOINER;
}
/** Keeps only the writer's own words. Each quotation, piece of code and piece of HTML is replaced with an ellipsis. */
function proseOf(markdown) {
    const text = (0,markdown_tree/* normalizeText */.fQ)(markdown);
    const spans = (0,markdown_tree/* spansIn */.$H)((0,markdown_tree/* parseMarkdown */.Dd)(text)).filter(({ node }) => NON_PROSE_NODES.includes(node.type));
    return (0,markdown_tree/* replaceSpans */.Gg)(text, spans, () => "…");
}
function proseLines(markdown) {
    const lines = proseOf(markdown).split("\n");
    return lines.map((line) => line.trim());
}
/** Splits a Markdown text into its top-level code blocks and the prose between them. */
function splitAtCode(markdown) {
    const text = (0,markdown_tree/* normalizeText */.fQ)(markdown);
    const parts = [];
    let position = 0;
    for (const { node, start, end } of (0,markdown_tree/* parseMarkdown */.Dd)(text).children.map(markdown_tree/* spanOf */.ee)) {
        if (node.type !== "code")
            continue;
        parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
        position = end;
    }
    return [...parts, { prose: text.slice(position) }];
}


/***/ })

};
