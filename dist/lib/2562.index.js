export const id = 2562;
export const ids = [2562];
export const modules = {

/***/ 82562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tr: () => (/* binding */ MAX_BODY_LENGTH),
  NR: () => (/* binding */ changedTestsSection),
  c2: () => (/* binding */ pullBody)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/github/markdown-tree.ts
var markdown_tree = __webpack_require__(21323);
;// CONCATENATED MODULE: ./src/report/pages/fill-template.ts
// Fills in a repository's pull request template. It answers the sections about testing and the related issue, and finds
// the place for Offshoot's own description. It never ticks a checkbox.


const DESCRIPTION_TITLE = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKELY_DESCRIPTION_TITLE = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION_TITLE = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const CHECKLIST_TITLE = /check ?list/i;
const TESTING_TITLE = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE_TITLE = /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/**
 * Matches a placeholder such as "Fixes #(issue)" at the end of a line in a pull request template. In the middle of a
 * sentence, the same words are only an instruction. "Fixes issue #123" matches too, because Offshoot has already
 * rewritten the template's "Fixes #123" in that way, to keep it from closing issue 123.
 */
const ISSUE_PLACEHOLDER = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const ENDS_AT_LINE_START_OR_BULLET = /(^|\n)([-*] )?$/;
const INSIDE_OFFSHOOT_MARKER = /(?<=<!-- \/?)(?=offshoot)/g;
const BOLD_TITLE_LINE = /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m;
const FEW_WORDS_AND_COLON = /^\w+( \w+){0,2}:$/;
const HTML_COMMENT = /<!--[\s\S]*?-->/g;
const COMPLETE_TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
/** Matches the HTML tags that, if left open, hide the text after them or keep it from being shown as Markdown. */
const CONTAINER_TAG = /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;
/**
 * Returns the template with its answers, split into the text that goes above Offshoot's description and the text below
 * it.
 */
function fillTemplate(template, answers) {
    // Closing keywords in the template, such as the example "Fixes #123", are made harmless. A pull request's body often
    // becomes a commit message, and there such an example would close that issue, even inside an HTML comment.
    const text = (0,foreign_text/* escapeCommitDirectives */.nv)(template).replace(INSIDE_OFFSHOOT_MARKER, foreign_text/* ZERO_WIDTH_SPACE */.pe);
    const root = (0,markdown_tree/* parseMarkdown */.Dd)(text);
    const placeholder = findIssuePlaceholder(text, root);
    const sections = splitIntoSections(text, root.children, placeholder);
    const { description, testing, issue } = classifySections(sections);
    const edits = [];
    if (testing)
        edits.push(answerSection(testing, answers.testing));
    const filledPlaceholder = placeholder && fillPlaceholder(text, placeholder, answers);
    if (filledPlaceholder)
        edits.push(filledPlaceholder);
    if (issue) {
        const isAnswered = filledPlaceholder !== null && contains(issue, filledPlaceholder.start);
        const answer = answers.issue ? `#${answers.issue}` : answers.ticket;
        if (!isAnswered)
            edits.push(answerSection(issue, answer));
    }
    // Offshoot's text goes above the whole template if the template has no description section, or if that section is
    // inside an open HTML tag such as `<details>`, which could hide the text.
    if (!description || leavesHtmlOpen(root.children, description.answerAt)) {
        return { above: "", below: applyEdits(text, edits, { start: 0, end: text.length }) };
    }
    return {
        above: applyEdits(text, edits, { start: 0, end: description.answerAt }),
        below: applyEdits(text, edits, { start: description.answerAt, end: text.length }),
    };
}
/**
 * Finds the first placeholder such as "Fixes #(issue)" in the template. One inside code or an HTML comment does not
 * count.
 */
function findIssuePlaceholder(text, root) {
    const textSpans = (0,markdown_tree/* spansIn */.$H)(root).filter(({ node }) => node.type === "text");
    for (const match of text.matchAll(ISSUE_PLACEHOLDER)) {
        const [whole, keyword = ""] = match;
        const isInText = textSpans.some((span) => contains(span, match.index));
        if (isInText)
            return { start: match.index, end: match.index + whole.length, keyword };
    }
    return null;
}
function fillPlaceholder(text, { start, end, keyword }, answers) {
    if (answers.issue)
        return { start, end, text: `${keyword} #${answers.issue}` };
    // The ticket is not a GitHub issue, so its name replaces the whole "Fixes #…" placeholder. That reads well only at
    // the start of a line, so a placeholder after other words or a checkbox is left alone.
    const startsLine = ENDS_AT_LINE_START_OR_BULLET.test(text.slice(0, start));
    if (!startsLine)
        return null;
    return { start, end, text: answers.ticket };
}
function answerSection({ answerAt }, answer) {
    return { start: answerAt, end: answerAt, text: `\n\n${answer}\n\n` };
}
/** Returns one span of the text, with the edits that lie inside that span. */
function applyEdits(text, edits, span) {
    let result = text.slice(span.start, span.end);
    // The edits are applied from last to first, so that none of them shifts the position of the next.
    for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
        if (edit.start < span.start || edit.end > span.end)
            continue;
        const before = result.slice(0, edit.start - span.start);
        let after = result.slice(edit.end - span.start);
        // Inserted text already ends with a blank line, so the template's own blank lines after it are dropped.
        if (edit.start === edit.end)
            after = after.replace(/^\n+/, "");
        result = before + edit.text + after;
    }
    return result.trim();
}
/** Guesses from the titles which sections ask for a description, for the testing, and for the related issue. */
function classifySections(sections) {
    const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION_TITLE.test(title) && !TESTING_TITLE.test(title));
    const description = candidates.find(({ title }) => DESCRIPTION_TITLE.test(title)) ??
        candidates.find(({ title }) => LIKELY_DESCRIPTION_TITLE.test(title) && !ISSUE_TITLE.test(title));
    const others = sections.filter((section) => section !== description && !CHECKLIST_TITLE.test(section.title));
    const testing = others.find(({ title }) => TESTING_TITLE.test(title));
    const issue = others.find((section) => section !== testing && ISSUE_TITLE.test(section.title));
    return { description, testing, issue };
}
function splitIntoSections(text, blocks, placeholder) {
    const sections = [];
    let isInInstructions = false;
    for (const block of blocks) {
        const { start, end } = (0,markdown_tree/* spanOf */.ee)(block);
        const source = text.slice(start, end);
        const title = titleOf(block, source);
        if (title !== null) {
            sections.push({ title, answerAt: end, start, end });
            isInInstructions = true;
            continue;
        }
        const section = sections.at(-1);
        if (!section)
            continue;
        section.end = end;
        if (!isInstruction(block, source, placeholder))
            isInInstructions = false;
        if (isInInstructions)
            section.answerAt = end;
    }
    return sections;
}
/**
 * Returns the title if the block starts a section. A title is a heading, a line in bold, or a few words and a colon.
 */
function titleOf(block, source) {
    if (block.type === "heading")
        return (0,markdown_tree/* textIn */.r7)(block);
    if (block.type !== "paragraph")
        return null;
    const [firstChild] = block.children;
    const [firstLine = ""] = source.split("\n");
    if (firstChild?.type === "strong" && BOLD_TITLE_LINE.test(firstLine))
        return (0,markdown_tree/* textIn */.r7)(firstChild);
    return FEW_WORDS_AND_COLON.test(source) ? source : null;
}
/**
 * Says whether a block of the template is an instruction, such as "Describe your change". Offshoot's answer goes below
 * such blocks.
 */
function isInstruction(block, source, placeholder) {
    if (block.type === "html")
        return source.replace(HTML_COMMENT, "").trim() === "";
    if (block.type !== "paragraph" && block.type !== "blockquote")
        return false;
    // A paragraph that ends in a colon introduces the next block, so the answer must not come between them.
    if (source.endsWith(":"))
        return false;
    const hasPlaceholder = placeholder !== null && contains((0,markdown_tree/* spanOf */.ee)(block), placeholder.start);
    return !hasPlaceholder;
}
/**
 * Says whether an HTML comment or tag is still open at a position. A browser keeps it open past the end of its Markdown
 * block.
 */
function leavesHtmlOpen(blocks, position) {
    const htmlParts = [];
    for (const { node, start } of blocks.flatMap((block) => (0,markdown_tree/* spansIn */.$H)(block))) {
        if (node.type === "html" && start < position)
            htmlParts.push(node.value);
    }
    const html = htmlParts.join("\n").replace(HTML_COMMENT, "");
    const hasUnterminatedTag = /<[!?a-z]/i.test(html.replace(COMPLETE_TAG, ""));
    if (hasUnterminatedTag)
        return true;
    const depthByTag = new Map();
    for (const [, closingSlash, name = ""] of html.toLowerCase().matchAll(CONTAINER_TAG)) {
        const change = closingSlash ? -1 : 1;
        depthByTag.set(name, Math.max(0, (depthByTag.get(name) ?? 0) + change));
    }
    return [...depthByTag.values()].some((depth) => depth > 0);
}
function contains({ start, end }, position) {
    return start <= position && position < end;
}

// EXTERNAL MODULE: ./src/report/pages/quoted.ts
var quoted = __webpack_require__(97457);
;// CONCATENATED MODULE: ./src/report/pages/pull-body.ts
// Writes the body of a pull request. Offshoot's part of the body lies between two hidden markers, and each run rewrites
// it. The text above and below the markers comes from the repository's template or from people, and stays as it is.






/** GitHub's limit on the length of a pull request's body or a comment. */
const MAX_BODY_LENGTH = 65_536;
const MAX_QUOTE_LENGTH = 10_000;
const MAX_WARNING_LENGTH = 2000;
const MAX_NAME_LENGTH = 200;
const MAX_COMMAND_ROWS = 20;
const MAX_LISTED_COMMANDS = 5;
const MAX_LISTED_FILES = 30;
/** The repository's template is used only if it leaves this many characters for the agent's summary. */
const MIN_ROOM_FOR_SUMMARY = 5000;
/**
 * This many characters of the pull request's body stay free. Offshoot keeps data in a hidden HTML comment in the body,
 * and adds to that data when it repairs failing CI or turns on auto-merge.
 */
const ROOM_FOR_MARKER_GROWTH = 400;
const APPROVAL_NOTE = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. To avoid that, give Offshoot a GitHub App's token.";
const NOTHING_AROUND = { above: "", below: "" };
function pullBody(pull) {
    const around = pull.around ?? aroundFromTemplate(pull);
    return composeBody(around, pull);
}
function aroundFromTemplate(pull) {
    if (!pull.template)
        return NOTHING_AROUND;
    const answers = { testing: testingAnswer(pull), issue: pull.ticket.issue ?? null, ticket: ticketName(pull) };
    const around = fillTemplate(pull.template, answers);
    const bodyWithoutSummaries = composeBody(around, { ...pull, runSummaries: [] });
    if (bodyWithoutSummaries.length <= MAX_BODY_LENGTH - MIN_ROOM_FOR_SUMMARY)
        return around;
    pull.warn("The pull request's template was left out, since the body would be too long for GitHub with it.");
    return NOTHING_AROUND;
}
/**
 * Answers a template's question about testing. The answer is never updated, so it states no result that a later run
 * could change.
 */
function testingAnswer({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const oneLiners = verify.map((command) => command.trim().replaceAll("\n", "; "));
    const commands = oneLiners.map((command) => (0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(command, MAX_NAME_LENGTH)));
    return `Offshoot checks the work with ${(0,wording/* formatList */.ki)(commands, MAX_LISTED_COMMANDS)}. The table of checks in this pull request has the latest results.`;
}
function composeBody({ above, below }, pull) {
    const { markers, unfinished, runSummaries } = pull;
    const top = [above, markers.start, ...warningBlocks(pull)];
    const bottom = [...checkBlocks(pull), ...footerBlocks(pull), markers.end, below];
    // GitHub limits the length of the body. Only the agent's summaries and the reason why the work is unfinished are
    // shortened to fit, so the table of checks and the "Closes #N" line are never cut off.
    let room = MAX_BODY_LENGTH - ROOM_FOR_MARKER_GROWTH - (0,markdown/* joinBlocks */.x9)([...top, ...bottom]).length - markdown/* BLOCK_SEPARATOR */.EK.length;
    let reason = "";
    if (unfinished)
        reason = (0,quoted/* quoteUntrusted */.X)(unfinished.message, Math.min(room, MAX_QUOTE_LENGTH));
    room -= reason.length;
    return (0,markdown/* joinBlocks */.x9)([...top, reason, ...summaryBlocks(runSummaries, room), ...bottom]);
}
function warningBlocks({ evidence: { testChanges }, notVerified, unfinished }) {
    const warnings = [];
    if (testChanges && (0,evidence/* needsHumanReview */.Py)(testChanges)) {
        warnings.push(`\`${testChanges.kind}\`: ${shortLiteral((0,evidence/* testChangesText */.Zi)(testChanges))}`);
    }
    if (notVerified)
        warnings.push(`This work is ${(0,markdown/* escapeMarkdown */.FV)(notVerified)}.`);
    if (unfinished)
        warnings.push(`This work is unfinished (\`${unfinished.code}\`). What is missing:`);
    return warnings.map((warning) => `> [!WARNING]\n> ${warning}`);
}
/**
 * Returns a section with the agent's summary for each run. Together they take at most `room` characters, divided
 * equally.
 */
function summaryBlocks(runs, room) {
    const roomForEach = Math.floor(room / runs.length);
    return runs.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, results/* SHORT_HASH_LENGTH */.Rp)}`;
        const text = (0,quoted/* quoteUntrusted */.X)(summary, roomForEach - heading.length - 2 * markdown/* BLOCK_SEPARATOR */.EK.length);
        if (!text)
            return null;
        return (0,markdown/* joinBlocks */.x9)([heading, text]);
    });
}
function checkBlocks(pull) {
    const { checks, testProof, testChanges } = pull.evidence;
    const blocks = [];
    const checkRows = checks.map(({ name, passed }) => [name, passed ? "✅ passed" : "❌ failed"]);
    const rows = [...checkRows, ...commandRows(pull), ...(0,evidence/* proofFacts */.cv)(testProof)];
    if (rows.length > 0)
        blocks.push((0,markdown/* table */.tp)([["Check", "Result"], ...rows]));
    if (checks.length === 0)
        blocks.push("No check has run on this work.");
    if (testChanges)
        blocks.push(changedTestsSection(testChanges));
    return blocks;
}
/** Returns a table row for each command that ran in this run, and for each `verify` command that did not. */
function commandRows({ evidence: { commands }, verify, unfinished }) {
    const rows = [];
    for (const run of commands) {
        const icon = run.exitCode === 0 ? "✅" : "❌";
        rows.push([(0,markdown/* escapeMarkdown */.FV)((0,evidence/* commandLabel */.Md)(run)), `${icon} ${(0,evidence/* commandResult */.fk)(run)}`]);
    }
    const resultIfNotRun = unfinished ? "not run" : "✅ passed in an earlier run";
    for (const command of verify) {
        const hasRun = commands.some((run) => run.name === "verify" && run.command === command);
        if (!hasRun)
            rows.push([(0,markdown/* escapeMarkdown */.FV)((0,evidence/* commandLabel */.Md)({ name: "verify", command })), resultIfNotRun]);
    }
    const excess = rows.length - MAX_COMMAND_ROWS;
    if (excess <= 0)
        return rows;
    return [...rows.slice(0, MAX_COMMAND_ROWS), [`${excess} more commands`, "in `result.json`"]];
}
function changedTestsSection(changes) {
    const blocks = ["### Changes to the old tests"];
    if (changes.kind === "behaviour-changed")
        blocks.push(shortLiteral((0,evidence/* testChangesText */.Zi)(changes)));
    if (changes.notJudged.length > 0) {
        const files = (0,wording/* formatList */.ki)(changes.notJudged, MAX_LISTED_FILES);
        blocks.push(shortLiteral(`Offshoot did not check each of these changed test files for weakened tests, so read them yourself: ${files}.`));
    }
    blocks.push((0,quoted/* quoteUntrusted */.X)((0,wording/* fencedCodeBlock */.mi)(changes.patch, "diff"), MAX_QUOTE_LENGTH));
    return (0,markdown/* joinBlocks */.x9)(blocks);
}
function footerBlocks(pull) {
    const { ticket, stackedOn, diffSize, costUsd, runUrl, awaitsApproval } = pull;
    const blocks = [ticketLine(pull)];
    if (ticket.aboutIssue !== undefined)
        blocks.push(`Made for #${ticket.aboutIssue}, which stays open.`);
    if (stackedOn !== undefined)
        blocks.push(`Stacked on #${stackedOn}, which is to be merged first.`);
    const runLink = runUrl ? ` ([run](${runUrl}))` : "";
    blocks.push(`Diff: ${(0,evidence/* sizeText */.lP)(diffSize)}. Cost: ${(0,wording/* formatCost */.BD)(costUsd)}. Made by an agent, with Offshoot${runLink}.`);
    if (awaitsApproval)
        blocks.push(APPROVAL_NOTE);
    if (ticket.issue !== undefined)
        blocks.push(`Closes #${ticket.issue}`);
    return blocks;
}
function ticketLine(pull) {
    if (!pull.ticket.file)
        return `${ticketName(pull)}.`;
    const file = (0,markdown/* inlineCode */.ti)(pull.ticket.file);
    const link = pull.fileUrl ? `[${file}](${pull.fileUrl})` : file;
    return `${ticketName(pull)}, from ${link}.`;
}
function ticketName({ ticket }) {
    return `Ticket ${(0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(ticket.id, MAX_NAME_LENGTH))}`;
}
function shortLiteral(text) {
    return (0,markdown/* escapeMarkdown */.FV)((0,wording/* truncateText */.EJ)(text, MAX_WARNING_LENGTH));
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


/***/ })

};
