export const id = 968;
export const ids = [968];
export const modules = {

/***/ 5566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ proseLines),
/* harmony export */   OT: () => (/* binding */ withoutInvisible),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3825);

// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]/gu;
const withPlainLines = (markdown) => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
function spanOf(node) {
    return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
/** Every node, in the order of the text. */
function spansIn(text) {
    const spans = [];
    const pending = [(0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(text)];
    for (let node = pending.pop(); node; node = pending.pop()) {
        spans.push(spanOf(node));
        if ("children" in node)
            pending.push(...node.children.toReversed());
    }
    return spans;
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
function withoutInvisible(text) {
    return text.replace(INVISIBLE, "");
}
/** The text without what the page does not show, and which whoever approved it has therefore not read. */
function visibleText(markdown) {
    const text = withPlainLines(markdown);
    const spans = spansIn(text);
    const used = new Set(spans.flatMap(({ node }) => ("referenceType" in node ? [node.identifier] : [])));
    let isInComment = false;
    const shown = rewrite(text, spans, ({ node }, source) => {
        if (node.type === "html") {
            const html = (isInComment ? "<!--" : "") + source;
            isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
            return visibleHtml(html);
        }
        if (isInComment)
            return "children" in node && node.type !== "link" ? null : "";
        if (node.type === "definition")
            return used.delete(node.identifier) ? `[${node.label}]: ${node.url}` : "";
        if (node.type === "image")
            return `![](${node.url})`;
        if (node.type === "imageReference")
            return `![][${node.label}]`;
        if (node.type === "link" && node.title)
            return `[${textIn(node)}](${node.url})`;
        if (node.type === "code" && node.meta)
            return source.replace(/^([`~]+ *\S+).*/, "$1");
        return node.type === "text" ? source.replace(/&#(x[\da-f]+|\d+);/gi, visibleEntity) : null;
    });
    return withoutInvisible(shown).trim();
}
function textIn(node) {
    if ("children" in node)
        return node.children.map(textIn).join("");
    return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}
function visibleHtml(html) {
    const address = (attributes) => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
    return html
        .replace(/<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g, "")
        .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`);
}
function visibleEntity(entity, digits) {
    const point = Number(`0${digits}`);
    return point <= 0x10ffff && withoutInvisible(String.fromCodePoint(point)) === "" ? "" : entity;
}
/** The lines in which a writer speaks for themselves: not in a quotation, in code or in HTML. */
function proseLines(markdown) {
    const text = withPlainLines(markdown);
    const prose = rewrite(text, spansIn(text), ({ node }) => ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null);
    return prose.split("\n").map((line) => line.trim());
}
/** The text cut into its top-level blocks of code and what lies between them. */
function splitAtCode(markdown) {
    const text = withPlainLines(markdown);
    const parts = [];
    let position = 0;
    for (const { node, start, end } of (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(text).children.map(spanOf)) {
        if (node.type !== "code")
            continue;
        parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
        position = end;
    }
    return [...parts, { prose: text.slice(position) }];
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony export document */
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1120);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


/** Text that Markdown shows as it is, in a heading or a table cell. */
function literal(text) {
    // An entity would not keep GitHub from seeing a mention.
    return (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)).replace(/[&<>|\\`*_[\]~!$#@]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function table(rows) {
    const [head = [], ...body] = rows;
    return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function joined(blocks) {
    return blocks.filter(Boolean).join("\n\n");
}
/** As many of the blocks as fit, whole, so that no fence or table is cut open. */
function document(blocks, mostBytes, ifCut) {
    const kept = [];
    let room = mostBytes - Buffer.byteLength(ifCut) - 3;
    let isCut = false;
    for (const block of blocks.filter((each) => typeof each === "string" && each !== "")) {
        const size = Buffer.byteLength(block) + 2;
        isCut ||= size > room;
        if (size > room)
            continue;
        kept.push(block);
        room -= size;
    }
    return `${[...kept, ...(isCut ? [ifCut] : [])].join("\n\n")}\n`;
}


/***/ }),

/***/ 7968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ LONGEST_BODY),
/* harmony export */   pullBody: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3400);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5520);




const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody({ marker, rounds, checks, unfinished, runUrl, awaitsApproval, current }) {
    const { above, below } = (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(current);
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        above,
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)(marker),
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(checks) || (unfinished ? "No check has run on it." : "It passed its checks in an earlier run."),
        `Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        marker.issue && `Closes #${marker.issue.number}`,
        _github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .END_MARKER */ .$7,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let room = LONGEST_BODY - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(unfinished.message, Math.min(room - 2, LONGEST_REASON));
    room -= (reason?.length ?? 0) + 2;
    const share = Math.floor(room / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable(checks) {
    const rows = checks.map(({ name, passed }) => [name, passed ? "✅ passed" : "❌ failed"]);
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([["Check", "Result"], ...rows]);
}


/***/ }),

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1120);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5566);



/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
function quoted(markdown, mostCharacters) {
    for (let room = mostCharacters; room > 1;) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(markdown, room)))
            .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
            .filter(Boolean)
            .join("\n\n");
        if (text.length <= mostCharacters)
            return text;
        room = Math.floor(Math.min(room, markdown.length) * (mostCharacters / text.length) * 0.95);
    }
    return "";
}
function quotation(prose) {
    const inert = (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`);
    return inert === "" ? "" : inert.replace(/^/gm, "> ");
}
function codeBlock(code, language) {
    // GitHub runs these, as diagrams or as a button that commits.
    const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(code.replace(/<(?=!-- \/?offshoot)/g, `<${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`)).replace("\n", `${name}\n`);
}


/***/ })

};
