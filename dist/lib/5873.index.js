export const id = 5873;
export const ids = [5873];
export const modules = {

/***/ 89084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ fitPage),
  B: () => (/* binding */ outlineBlocks)
});

// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/contract/text/task-text.ts
var task_text = __webpack_require__(24135);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outline/excerpt.ts
var excerpt = __webpack_require__(54682);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/pages/quoted.ts
var quoted = __webpack_require__(97457);
;// CONCATENATED MODULE: ./src/report/pages/shown.ts
// Describes what the `show` script wrote before and after the change, for a pull request, a comment or a job summary.



const MAX_NAME_LENGTH = 80;
const MAX_LISTED_NAMES = 5;
/** A file gets at least this many characters, while there is room, since a shorter diff would show nothing. */
const MIN_ROOM_FOR_FILE = 1000;
const SHARE_OF_SCRIPT = 1 / 3;
const IN_REPORT_FOLDER = "in the run's report folder, under `shown/`";
const DIFF_HEADER = /^--- .*\n\+\+\+ .*\n/;
const HUNK_HEADER = /^@@ .*\n/;
const SIGN_OF_LINE = /(?<=^|\n)[+-]/g;
const NO_NEWLINE_NOTE = /\n\\ .*$/;
/**
 * Returns blocks that take at most `maxLength` characters when they are joined. `links` is null if the files are not on
 * GitHub.
 */
function shownBlocks({ shown, showScript }, links, maxLength) {
    const changed = shown.filter((file) => !file.isIdentical);
    const ending = [identicalNote(shown), scriptBlock(showScript, Math.floor(maxLength * SHARE_OF_SCRIPT))];
    const roomForFiles = maxLength - lengthOf([...ending, leftOutNote(changed.length)]);
    const files = fileBlocks(changed, links, roomForFiles);
    const blocks = [...files, leftOutNote(changed.length - files.length), ...ending].filter(Boolean);
    if (lengthOf(blocks) <= maxLength)
        return blocks;
    const note = `There is no room here for the result of \`show\`. It is ${IN_REPORT_FOLDER}.`;
    return note.length <= maxLength ? [note] : [];
}
function lengthOf(blocks) {
    return (0,markdown/* joinBlocks */.x9)(blocks).length + markdown/* BLOCK_SEPARATOR */.EK.length;
}
/** Returns a block for each file that fits. The files share the room, and what one does not need goes to the next. */
function fileBlocks(files, links, maxLength) {
    const blocks = [];
    let room = maxLength;
    for (const [index, file] of files.entries()) {
        const share = Math.max(Math.floor(room / (files.length - index)), MIN_ROOM_FOR_FILE);
        const roomForText = Math.min(share, room) - 2 * markdown/* BLOCK_SEPARATOR */.EK.length;
        const block = file.kind === "image" ? imageBlock(file, links) : textBlock(file, links, roomForText);
        if (lengthOf([block]) > room)
            continue;
        blocks.push(block);
        room -= lengthOf([block]);
    }
    return blocks;
}
function imageBlock(file, links) {
    const sides = linkedSides(file, links);
    if (sides.length === 0)
        return `${caption(file)} The image is not on GitHub, but ${IN_REPORT_FOLDER}.`;
    // GitHub does not always display an image from a private repository, so each has a plain link too.
    const header = sides.map(({ label, url }) => `[${label}](${url})`);
    const images = sides.map(({ label, url }) => `![${label}](${url}?raw=true)`);
    return (0,markdown/* joinBlocks */.x9)([caption(file), (0,markdown/* table */.tp)([header, images])]);
}
function textBlock(file, links, maxLength) {
    const sides = linkedSides(file, links).map(({ label, url }) => `[${label}](${url})`);
    const heading = `${caption(file)} ${sides.join(" · ")}`.trim();
    const hasBothSides = file.before !== null && file.after !== null;
    if (file.diff === null) {
        return (0,markdown/* joinBlocks */.x9)([heading, hasBothSides ? "The bytes differ, but no line of the text does." : "It is empty."]);
    }
    const room = maxLength - heading.length;
    const shortened = `This is shortened. The whole text is ${sides.length > 0 ? "linked above" : IN_REPORT_FOLDER}.`;
    const hunks = file.diff.replace(DIFF_HEADER, "");
    if (hasBothSides)
        return (0,markdown/* joinBlocks */.x9)([heading, codeBlock(hunks, "diff", room, shortened)]);
    return (0,markdown/* joinBlocks */.x9)([heading, codeBlock(textOfOneSide(hunks), "", room, shortened)]);
}
/** The diff of a file that only one side has is its whole text, with a sign before each line. */
function textOfOneSide(hunk) {
    return hunk.replace(HUNK_HEADER, "").replace(NO_NEWLINE_NOTE, "").replace(SIGN_OF_LINE, "");
}
function caption({ name, before, after }) {
    if (before === null)
        return `${nameOf(name)}, after the change. There is none from before it.`;
    if (after === null)
        return `${nameOf(name)}, before the change. There is none from after it.`;
    return `${nameOf(name)}, before and after the change.`;
}
function linkedSides({ before, after }, links) {
    const sides = [
        { label: "Before", url: before && links?.[before] },
        { label: "After", url: after && links?.[after] },
    ];
    return sides.flatMap(({ label, url }) => (url ? [{ label, url }] : []));
}
function identicalNote(shown) {
    const names = shown.filter((file) => file.isIdentical).map((file) => nameOf(file.name));
    if (names.length === 0)
        return "";
    return `Identical before and after the change: ${(0,wording/* formatList */.ki)(names, MAX_LISTED_NAMES)}.`;
}
function leftOutNote(count) {
    if (count === 0)
        return "";
    return `There is no room here for ${(0,wording/* formatCount */.B4)(count, "file")}. All files are ${IN_REPORT_FOLDER}.`;
}
function scriptBlock(script, maxLength) {
    if (script === null)
        return "";
    const start = "<details><summary>The agent's <code>show</code> script, which Offshoot ran</summary>";
    const end = "</details>";
    const room = maxLength - lengthOf([start, end]);
    const shortened = "This is shortened. The whole script is `showScript` in the run's `result.json`.";
    return (0,markdown/* joinBlocks */.x9)([start, codeBlock(script.trimEnd(), "bash", room, shortened), end]);
}
/** Formats untrusted text as code. If it does not fit, it is cut, and `shortened` follows it. */
function codeBlock(text, language, maxLength, shortened) {
    const code = (0,wording/* fencedCodeBlock */.mi)(withVisibleDirections(text), language);
    const whole = (0,quoted/* quoteUntrusted */.X)(code, Number.POSITIVE_INFINITY);
    if (whole.length <= maxLength)
        return whole;
    return (0,markdown/* joinBlocks */.x9)([(0,quoted/* quoteUntrusted */.X)(code, maxLength - lengthOf([shortened])), shortened]);
}
function nameOf(name) {
    return (0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(withVisibleDirections(name), MAX_NAME_LENGTH));
}
/** A character that changes the direction of text could make a script look as if it did something else. */
function withVisibleDirections(text) {
    return text.replace(/\p{Bidi_Control}/gu, wording/* unicodeEscape */.RT);
}

// EXTERNAL MODULE: ./src/report/pages/without-asked.ts
var without_asked = __webpack_require__(96868);
;// CONCATENATED MODULE: ./src/report/pages/outline.ts
// Writes an outline as Markdown, for a pull request, a comment or a job summary. All of its text is taken as untrusted.










const SIZE_OF_SUMMARY = { characters: 1200, lines: 12 };
const SIZE_OF_OPENING = { characters: 240, lines: 3 };
const MAX_UNFOLDED_ITEMS = 6;
const MAX_CODE_LENGTH = 300;
const MAX_LINE_LENGTH = 2000;
/** This leaves room for the whole excerpt of a failed command, whose summary comes last. */
const MAX_QUOTE_LENGTH = 10_000;
const MIN_PART_LENGTH = 100;
const SHRINK_FACTOR = 0.7;
/** GitHub renders these files, and shows their lines only with `?plain=1`. */
const RENDERED_FILE = /\.(md|markdown|mdown|mkdn?|mdx|rst|adoc|asciidoc|asc|org|textile|rdoc|pod|creole|(media)?wiki|csv|tsv|ipynb|svg|(geo|topo)json|stl|mmd|mermaid)$/i;
/**
 * Calls `write` with smaller and smaller limits on the length of each part, until the page fits. So a long part is
 * shortened before a short one, and nothing is cut in the middle of its markup. Returns null if the page cannot fit.
 */
function fitPage(write, maxLength, minPartLength = MIN_PART_LENGTH) {
    let partLength = maxLength;
    while (partLength >= minPartLength) {
        const page = write(partLength);
        if (page.length <= maxLength)
            return page;
        partLength = Math.floor(partLength * Math.min(SHRINK_FACTOR, maxLength / page.length));
    }
    return null;
}
/** `partLength` limits each quotation and each list. */
function outlineBlocks(outline, options, partLength) {
    const writer = new OutlineWriter(options, partLength);
    const attention = outline.attention.flatMap((note) => writer.note(note));
    const shown = shownBlocks(outline.shown, outline.shown.shownLinks, partLength);
    return [
        section(without_asked/* ASKED_HEADING */.m, writer.asked(outline.asked)),
        section(options.isAnswer ? "The agent's answer" : "Done, in the agent's words", writer.done(outline.done)),
        section("Needs your attention", attention),
        section("Evidence, from Offshoot's own runs", [...writer.list(outline.evidence), ...shown]),
        folded("Details", writer.bullets([...outline.passed, ...options.details])),
    ];
}
class OutlineWriter {
    options;
    partLength;
    constructor(options, partLength) {
        this.options = options;
        this.partLength = partLength;
    }
    asked({ title, text, feedback }) {
        const blocks = [title && `**${this.text(title)}**`, ...this.excerpt(text, excerpt/* SIZE_OF_ASKED */.H, "More of the task")];
        if (!feedback)
            return blocks;
        return [...blocks, "The latest feedback:", ...this.excerpt(feedback, excerpt/* SIZE_OF_ASKED */.H, "More of the feedback")];
    }
    done({ latest, earlier }) {
        const { foldsLongSummary, afterSummary } = this.options;
        if (!foldsLongSummary)
            return [this.quote(latest), afterSummary];
        const summary = this.excerpt((0,task_text/* withBoldHeadings */.j)(latest), SIZE_OF_SUMMARY, "The whole summary");
        const [first, ...later] = earlier;
        if (!first)
            return [...summary, afterSummary];
        // The first round is usually most of the change, so its opening can be read without unfolding it.
        const opening = this.text((0,excerpt/* excerptOf */.z)(first.summary.replace(/^#+ .*\n+/, ""), SIZE_OF_OPENING));
        return [
            folded(`The first round: ${opening}`, this.rounds([first])),
            folded((0,wording/* formatCount */.B4)(later.length, "later round"), this.rounds(later)),
            latest && "The latest round:",
            ...summary,
            afterSummary,
        ];
    }
    note({ label, line, isWarning, list = [], quote = "", patch }) {
        const words = [label && `**${label}.**`, this.line(line)].filter(Boolean).join(" ");
        const lead = isWarning ? `> [!WARNING]\n> ${words}` : words;
        const diff = patch && this.quote((0,wording/* fencedCodeBlock */.mi)(patch, "diff"), MAX_QUOTE_LENGTH);
        return [lead, ...this.list(list), this.quote(quote, MAX_QUOTE_LENGTH), folded("Changes to the old tests", diff)];
    }
    list(lines) {
        const rest = lines.slice(MAX_UNFOLDED_ITEMS);
        return [this.bullets(lines.slice(0, MAX_UNFOLDED_ITEMS)), folded(`${rest.length} more`, this.bullets(rest))];
    }
    bullets(lines) {
        const bullets = [];
        let room = this.partLength;
        for (const line of lines) {
            const bullet = `- ${this.line(line)}`;
            room -= bullet.length + 1;
            if (room < 0)
                break;
            bullets.push(bullet);
        }
        const leftOut = lines.length - bullets.length;
        if (leftOut > 0)
            bullets.push(`- And ${leftOut} more, in the run's \`result.json\`.`);
        return bullets.join("\n");
    }
    /** The rounds share one part's room. If even that is too little, the newest are kept. */
    rounds(rounds) {
        const kept = rounds.slice(-Math.ceil(this.partLength / SIZE_OF_OPENING.characters));
        const blocks = kept.flatMap(({ commit, summary }) => [
            `In ${commit.slice(0, results/* SHORT_HASH_LENGTH */.Rp)}:`,
            this.quote((0,task_text/* withBoldHeadings */.j)(summary), Math.floor(this.partLength / kept.length)),
        ]);
        if (kept.length < rounds.length)
            blocks.unshift("The commit messages have the rounds before these.");
        return (0,markdown/* joinBlocks */.x9)(blocks);
    }
    /** The fold has the text from its start, since the rest alone could begin in the middle of a list or of code. */
    excerpt(text, size, label) {
        const start = (0,excerpt/* excerptOf */.z)(text, size);
        if (start === text)
            return [this.quote(text)];
        return [this.quote(start), folded(label, this.quote(text))];
    }
    quote(markdown, maxLength = this.partLength) {
        return (0,quoted/* quoteUntrusted */.X)(markdown, Math.min(maxLength, this.partLength));
    }
    line(line) {
        const parts = line.map((part) => {
            if (typeof part === "string")
                return this.sentence(part);
            const code = (0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(part.code, Math.min(MAX_CODE_LENGTH, this.partLength)));
            const { filesUrl } = this.options;
            return part.range && filesUrl ? `[${code}](${rangeUrl(filesUrl, part.range)})` : code;
        });
        return parts.join("");
    }
    /** Keeps the code spans of a sentence, and the spaces at its ends. */
    sentence(sentence) {
        const parts = (0,wording/* truncateText */.EJ)(sentence, Math.min(MAX_LINE_LENGTH, this.partLength)).split(/`([^`]+)`/);
        const written = parts.map((part, index) => {
            const isCode = index % 2 === 1;
            return isCode ? (0,markdown/* inlineCode */.ti)(part) : part.replace(/\S.*\S|\S/s, (words) => this.text(words));
        });
        return written.join("");
    }
    text(text) {
        const short = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(text), Math.min(MAX_LINE_LENGTH, this.partLength));
        // A price is no formula, and should stay readable if the page becomes a commit message.
        return (0,markdown/* escapeMarkdown */.FV)((0,foreign_text/* escapeCommitDirectives */.nv)(short)).replace(/&#36;(?=\d)/g, "$");
    }
}
function rangeUrl(filesUrl, { path, startLine, endLine }) {
    const query = RENDERED_FILE.test(path) ? "?plain=1" : "";
    const lines = endLine > startLine ? `L${startLine}-L${endLine}` : `L${startLine}`;
    return `${filesUrl}/${(0,repo_id/* encodeUrlPath */.xn)(path)}${query}#${lines}`;
}
function section(title, blocks) {
    const content = (0,markdown/* joinBlocks */.x9)(blocks);
    return content && (0,markdown/* joinBlocks */.x9)([`### ${title}`, content]);
}
/** `label` is HTML. */
function folded(label, content) {
    return content && (0,markdown/* joinBlocks */.x9)([`<details><summary>${label}</summary>`, content, "</details>"]);
}


/***/ }),

/***/ 97457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ quoteUntrusted)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81973);



/** Matches the first character of an HTML tag, an HTML entity or an image, and the `]` of a link definition. */
const ACTIVE_SYNTAX = /<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi;
const START_OF_OFFSHOOT_MARKER = /<(?=!-- \/?offshoot)/g;
/**
 * GitHub does not show code in these languages as text. It draws a diagram, or offers a button that commits the code.
 */
const ACTIVE_LANGUAGE = /^(mermaid|suggestion|math|\w+json|stl)$/i;
/**
 * When a quotation is too long, its text is cut to 95% of the length that is estimated to fit, so that one more try is
 * usually enough.
 */
const SHRINK_MARGIN = 0.95;
/**
 * Formats untrusted Markdown as a quotation of at most `maxLength` characters. The quotation has no working mention,
 * HTML, image or Offshoot marker, and cannot affect the text after it. Code blocks are not quoted, so that they can be
 * copied.
 */
function quoteUntrusted(markdown, maxLength) {
    // Quoting makes text longer by an amount that is hard to predict, so the input is shortened until the output fits.
    let inputLength = maxLength;
    while (inputLength > 1) {
        const text = quoteAll((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(markdown, inputLength));
        if (text.length <= maxLength)
            return text;
        const fractionThatFits = maxLength / text.length;
        inputLength = Math.floor(Math.min(inputLength, markdown.length) * fractionThatFits * SHRINK_MARGIN);
    }
    return "";
}
function quoteAll(markdown) {
    const blocks = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeCommitDirectives */ .nv)(markdown)).map((part) => {
        if ("code" in part)
            return safeCodeBlock(part.code, part.language);
        return quoteProse(part.prose);
    });
    return blocks.filter(Boolean).join("\n\n");
}
function quoteProse(prose) {
    const escaped = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(ACTIVE_SYNTAX, `$&${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ZERO_WIDTH_SPACE */ .pe}`);
    if (escaped === "")
        return "";
    return escaped.replace(/^/gm, "> ");
}
function safeCodeBlock(code, language) {
    const block = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(code.replace(START_OF_OFFSHOOT_MARKER, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ZERO_WIDTH_SPACE */ .pe}`));
    const isSafeLanguage = /^[\w+-]+$/.test(language) && !ACTIVE_LANGUAGE.test(language);
    if (!isSafeLanguage)
        return block;
    return block.replace("\n", `${language}\n`);
}


/***/ }),

/***/ 25873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ STATUS_ICONS),
/* harmony export */   Jj: () => (/* binding */ ticketBlocks),
/* harmony export */   ZG: () => (/* binding */ iconOf),
/* harmony export */   Zv: () => (/* binding */ QUESTION_ICON)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _outline_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15346);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50380);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89084);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97457);
// The part that a ticket's comment and its job summary have in common.






const MAX_NOTE_LENGTH = 8000;
const QUESTION_ICON = "❓";
const STATUS_ICONS = {
    succeeded: "✅",
    unchanged: "💬",
    failed: "❌",
    skipped: "⏭️",
    cancelled: "🛑",
};
function iconOf({ status, reason }) {
    return (0,_question_js__WEBPACK_IMPORTED_MODULE_5__/* .isQuestion */ .J)(reason) ? QUESTION_ICON : STATUS_ICONS[status];
}
/** `partLength` limits each quotation and each list. */
function ticketBlocks(ticket, page, partLength) {
    const { reason, commit, pushed, output } = ticket;
    const quote = (text, maxLength) => (0,_quoted_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteUntrusted */ .X)(text, Math.min(maxLength, partLength));
    const outline = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOfResult */ .No)(ticket);
    if (page.isComment)
        outline.asked = { title: "", text: "", feedback: "" };
    let afterSummary = "";
    if (output !== null) {
        const json = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(JSON.stringify(output, null, 2), page.maxOutputLength);
        afterSummary = quote((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(json), partLength);
    }
    const isOnGitHub = pushed && commit !== null && page.repositoryUrl !== null;
    const filesUrl = isOnGitHub ? `${page.repositoryUrl}/blob/${commit}` : null;
    const isAnswer = commit === null && !(0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStopped */ .Ex)(ticket);
    const foldsLongSummary = !isAnswer && !page.isComment;
    const options = { filesUrl, isAnswer, foldsLongSummary, afterSummary, details: page.details };
    const warnings = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .otherWarnings */ .ET)(ticket).map((warning) => `- ${warning}`);
    return [
        reason && !(0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStopped */ .Ex)(ticket) ? quote(reason.message, MAX_NOTE_LENGTH) : null,
        ...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineBlocks */ .B)(outline, options, partLength),
        warnings.length > 0 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)(["Warnings about the run:", quote(warnings.join("\n"), MAX_NOTE_LENGTH)]) : null,
    ];
}


/***/ }),

/***/ 96868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ASKED_HEADING),
/* harmony export */   v: () => (/* binding */ withoutAsked)
/* harmony export */ });
/* harmony import */ var _github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21323);

const ASKED_HEADING = "Asked";
/**
 * Removes the section on what was asked from a body that Offshoot wrote, before an agent reads that body. The agent
 * gets the task and the feedback as they are now, and the copy may have a comment that was since resolved or deleted.
 */
function withoutAsked(body) {
    const text = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeText */ .fQ)(body);
    const blocks = (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .Dd)(text).children.map(_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee);
    const first = blocks.findIndex(({ node }, index) => {
        const followsMarker = blocks[index - 1]?.node.type === "html";
        return followsMarker && node.type === "heading" && (0,_github_markdown_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textIn */ .r7)(node) === ASKED_HEADING;
    });
    if (first < 0)
        return text;
    // The last hidden comment of Offshoot's part ends the section, if no other section follows.
    const next = blocks.slice(first + 1).find(({ node }) => {
        return node.type === "heading" || (node.type === "html" && node.value.startsWith("<!--"));
    });
    return text.slice(0, blocks[first]?.start) + text.slice(next?.start ?? text.length);
}


/***/ })

};
