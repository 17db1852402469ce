export const id = 9731;
export const ids = [9731];
export const modules = {

/***/ 69731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   _: () => (/* binding */ LONGEST_BODY),
/* harmony export */   pullBody: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23400);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _pull_template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85369);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97457);






const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const LONGEST_WARNING = 2000;
const MOST_COMMANDS = 20;
const LONGEST_NAME = 200;
/** What a template must leave for the agent's words. */
const LEAST_ROOM = 5000;
/** Repairs and auto-merge add to the marker of a body that has been written. */
const MARKER_GROWTH = 200;
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody(text) {
    const { current, template, marker } = text;
    if (current || !template)
        return bodyBetween((0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(current), text);
    const answers = { testing: testingText(text), issue: marker.issue?.number ?? null, ticket: ticketName(text) };
    const around = (0,_pull_template_js__WEBPACK_IMPORTED_MODULE_4__/* .fillTemplate */ .o)(template, answers);
    if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
        return bodyBetween(around, text);
    text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
    return bodyBetween((0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(""), text);
}
function ticketName({ marker }) {
    return `Ticket ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(marker.ticket, LONGEST_NAME))}`;
}
function ticketLine(text) {
    const file = text.marker.file && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)(text.marker.file);
    return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}
/** It names no result, which a later round could make untrue. */
function testingText({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
    return `Offshoot checks the work with ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(commands, 5)}. Its table of checks has the latest results.`;
}
function bodyBetween({ above, below }, text) {
    const { marker, rounds, unfinished, runUrl, awaitsApproval } = text;
    const { testChanges } = text.evidence;
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        above,
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)(marker),
        testChanges &&
            (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .needsReading */ .oA)(testChanges) &&
            `> [!WARNING]\n> \`${testChanges.kind}\`: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .testChangesText */ .Zi)(testChanges), LONGEST_WARNING))}`,
        text.notVerified && `> [!WARNING]\n> This work is ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(text.notVerified)}.`,
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(text),
        text.evidence.checks.length === 0 &&
            (unfinished ? "No check has run on this work." : "This work passed its checks in an earlier run."),
        testChanges && changedTests(testChanges),
        ticketLine(text),
        marker.stack && `Stacked on #${marker.stack.below}, which is to be merged first.`,
        `Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeText */ .lP)(text.diffSize)}. Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        marker.issue && `Closes #${marker.issue.number}`,
        _github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .END_MARKER */ .$7,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let remaining = LONGEST_BODY - MARKER_GROWTH - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
    remaining -= (reason?.length ?? 0) + 2;
    const share = Math.floor(remaining / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable({ evidence: { checks, commands, testProof }, verify, unfinished }) {
    const mark = (hasPassed) => (hasPassed ? "✅" : "❌");
    const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
    const commandRows = [
        ...commands.map((run) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLabel */ .Md)(run)), `${mark(run.exitCode === 0)} ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandResult */ .fk)(run)}`]),
        ...notRun.map((command) => [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLabel */ .Md)({ name: "verify", command })),
            unfinished ? "not run" : "✅ passed in an earlier run",
        ]),
    ];
    const more = commandRows.length - MOST_COMMANDS;
    const rows = [
        ...checks.map(({ name, passed }) => [name, `${mark(passed)} ${passed ? "passed" : "failed"}`]),
        ...commandRows.slice(0, MOST_COMMANDS),
        ...(more > 0 ? [[`${more} more commands`, "in `result.json`"]] : []),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .proofFacts */ .cv)(testProof),
    ];
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([["Check", "Result"], ...rows]);
}
function changedTests(changes) {
    const why = changes.kind === "behaviour-changed" && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .testChangesText */ .Zi)(changes), LONGEST_WARNING));
    const notJudged = changes.notJudged.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(`These were not judged one by one: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(changes.notJudged, 30)}.`, LONGEST_WARNING));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        "### Changes to the old tests",
        why,
        notJudged,
        (0,_quoted_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .T)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(changes.patch, "diff"), LONGEST_REASON),
    ]);
}


/***/ }),

/***/ 97457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1120);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65566);



/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
function quoted(markdown, mostCharacters) {
    for (let remaining = mostCharacters; remaining > 1;) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(markdown, remaining)))
            .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
            .filter(Boolean)
            .join("\n\n");
        if (text.length <= mostCharacters)
            return text;
        remaining = Math.floor(Math.min(remaining, markdown.length) * (mostCharacters / text.length) * 0.95);
    }
    return "";
}
function quotation(prose) {
    const escaped = (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`);
    return escaped === "" ? "" : escaped.replace(/^/gm, "> ");
}
function codeBlock(code, language) {
    // GitHub runs these, as diagrams or as a button that commits.
    const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(code.replace(/<(?=!-- \/?offshoot)/g, `<${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`)).replace("\n", `${name}\n`);
}


/***/ })

};
