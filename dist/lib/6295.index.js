export const id = 6295;
export const ids = [6295];
export const modules = {

/***/ 80474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ findLatestRunFolder),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   lR: () => (/* binding */ readRunRecord),
/* harmony export */   pL: () => (/* binding */ findRunFolder),
/* harmony export */   ut: () => (/* binding */ createRun),
/* harmony export */   zF: () => (/* binding */ RUN_FILE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68423);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68275);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58495);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42464);
/* harmony import */ var _system_stored_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42802);










const RUN_FILE = "run.json";
const runSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    runId: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    reportDir: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** Identifies the run's process, so that another process can check whether it is still alive. */
    process: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The exit code is null while the run is going on, and stays null if the run is killed. */
    exitCode: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullable(),
});
function writeRunRecord(runsDir, record) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}
function readRunRecord(folder) {
    return (0,_system_stored_js__WEBPACK_IMPORTED_MODULE_7__/* .readStored */ .C)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RUN_FILE), runSchema);
}
/**
 * A run whose process is on another machine cannot be checked, so it counts as running until it records its exit code.
 */
function isRunning(record) {
    return record.exitCode === null && (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(record.process) !== "dead";
}
/** Finds the folder of the run with this id, searching every project. */
async function findRunFolder(projectsDir, id) {
    const isValidId = /^[\w-]+$/.test(id);
    if (isValidId) {
        for (const project of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(projectsDir)) {
            const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectsDir, project, "runs", id);
            if (await readRunRecord(folder))
                return folder;
        }
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no run ${id} under ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(projectsDir)}. Check the run's id and \`state-dir\`. For a ticket, use \`offshoot logs --ticket ID\` or \`offshoot list\`.`);
}
/** Finds the folder of the newest run. A run's id starts with its start time, so the ids sort by age. */
async function findLatestRunFolder(runsDir) {
    const ids = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(runsDir);
    for (const id of ids.sort().reverse()) {
        if (await readRunRecord((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id)))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, id);
    }
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("This repository has had no run yet. Start one with `offshoot run --background`.");
}
/** Gives a new run its id, and creates its record and its report folder. */
async function createRun(options, repo) {
    const startedAt = new Date().toISOString();
    const runId = newRunId(startedAt);
    const runsDir = (0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDirOf */ .Pu)(options, repo);
    const reportDir = options.reportDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repo.host.cwd, options.reportDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runsDir, runId);
    const record = { version: 1, runId, reportDir, startedAt, process: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .ownIdentity */ .hY)(), exitCode: null };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(reportDir, { recursive: true });
        // `report-dir` may still hold an earlier run's result, which must not be mistaken for the result of this run.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FILE */ .FX), { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_3__/* .EVENTS_FILE */ .Pc), "");
        await writeRunRecord(runsDir, record);
    }
    catch (cause) {
        const message = `The report folder cannot be written: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(message, { cause });
    }
    // A failure to record the exit code, as on a full disk, is ignored. Other commands then take the run to have been
    // killed.
    const recordEnding = (exitCode) => writeRunRecord(runsDir, { ...record, exitCode }).catch(() => { });
    return { identity: { id: runId, reportDir }, recordEnding };
}
/** Makes an id such as 20260131-142233507-9f3a, from the date, the time to the millisecond, and a random suffix. */
function newRunId(startedAt) {
    const digits = startedAt.replace(/\D/g, "");
    const date = digits.slice(0, 8);
    const time = digits.slice(8);
    return `${date}-${time}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString("hex")}`;
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ BLOCK_SEPARATOR),
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   Gs: () => (/* binding */ joinBlocksWithin),
/* harmony export */   ti: () => (/* binding */ inlineCode),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


const SPECIAL_CHARACTER = /[&<>|\\`*_[\]~!$#@]/g;
const BLOCK_SEPARATOR = "\n\n";
/** Escapes text for a heading or a table cell, so that Markdown shows it exactly as it is. */
function escapeMarkdown(text) {
    // Writing `@` as an HTML entity does not stop GitHub from notifying the user, so mentions are broken up as well.
    const safe = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text));
    return safe.replace(SPECIAL_CHARACTER, (character) => `&#${character.charCodeAt(0)};`);
}
/**
 * Formats untrusted text as inline code that cannot mention a user or close an issue. Unlike `escapeMarkdown`, it uses
 * no HTML entities, so the text stays readable if it ends up in a commit message.
 */
function inlineCode(text) {
    const safe = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCommitDirectives */ .nv)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text))).replace(/<(?=!--)/g, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ZERO_WIDTH_SPACE */ .pe}`);
    const backtickRuns = safe.match(/`+/g) ?? [];
    const longestRun = backtickRuns.reduce((longest, run) => Math.max(longest, run.length), 0);
    if (longestRun === 0)
        return `\`${safe}\``;
    const fence = "`".repeat(longestRun + 1);
    return `${fence} ${safe} ${fence}`;
}
/** Formats a Markdown table. The first row is its header. */
function table(rows) {
    const [header = [], ...body] = rows;
    const divider = header.map(() => "---");
    const lines = [header, divider, ...body].map((cells) => `| ${cells.join(" | ")} |`);
    return lines.join("\n");
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join(BLOCK_SEPARATOR);
}
/**
 * Joins the blocks that fit in `maxBytes`, and ends with `omissionNote` if any did not fit.
 * A block is kept or dropped whole, so that no code block or table is cut in the middle.
 */
function joinBlocksWithin(blocks, maxBytes, omissionNote) {
    const kept = [];
    let remaining = maxBytes - Buffer.byteLength(`${BLOCK_SEPARATOR}${omissionNote}\n`);
    let hasDropped = false;
    for (const block of blocks) {
        if (!block)
            continue;
        const size = Buffer.byteLength(block) + BLOCK_SEPARATOR.length;
        if (size > remaining) {
            hasDropped = true;
        }
        else {
            kept.push(block);
            remaining -= size;
        }
    }
    if (hasDropped)
        kept.push(omissionNote);
    return `${kept.join(BLOCK_SEPARATOR)}\n`;
}


/***/ }),

/***/ 54931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ notesOn)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53877);
/* harmony import */ var _outline_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15346);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98940);
/* harmony import */ var _terminal_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9109);
// The notes that go with a ticket's row, in the results of a run with many tickets.




/** The notes are in the order of an outline. A ticket that went as expected has none. */
function notesOn(ticket, reportDir) {
    const { reason, restore, refusedHosts, next } = ticket;
    const { done, attention } = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOfResult */ .No)(ticket);
    const notes = [];
    // Where a next command is suggested, it has the link.
    if (reason && reason.code !== "done" && !(0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStopped */ .Ex)(ticket))
        notes.push(next ? reason.message : (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .messageWithLink */ .cl)(ticket));
    notes.push(summaryNote(ticket, done.latest), ...attention.map(_terminal_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .noteText */ .gA), ...(0,_terminal_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .shownText */ .f$)(ticket.shown, reportDir));
    if (restore)
        notes.push(`To restore the ticket's work: ${restore}`);
    if (refusedHosts.length > 0)
        notes.push(`Refused hosts: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .refusedHostsText */ .TP)(ticket)}`);
    notes.push(...(0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .otherWarnings */ .ET)(ticket));
    const worktree = (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .remainingWorktreeText */ .Lb)(ticket);
    if (worktree)
        notes.push(`Worktree: ${worktree}`);
    if (next)
        notes.push(`Next: ${next}`);
    return notes.filter(Boolean);
}
/** To keep the results short, this returns "" unless the ticket made no commit or its changes to tests need review. */
function summaryNote({ commit, status, testChanges }, summary) {
    // If there is no commit, the summary is the agent's report, or its explanation of why nothing had to change.
    if (!commit && (status === "succeeded" || status === "unchanged"))
        return summary;
    // A person who has to review changed tests should see the agent's explanation for them.
    if (commit && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .needsHumanReview */ .Py)(testChanges) && summary)
        return `The agent says: ${summary}`;
    return "";
}


/***/ }),

/***/ 34028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eQ: () => (/* binding */ passedLines),
/* harmony export */   gY: () => (/* binding */ hunkProofText),
/* harmony export */   mZ: () => (/* binding */ testProofText),
/* harmony export */   p1: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
// Words what Offshoot itself ran. These lines claim no more than the exit codes showed.


/** These checks have a line of their own, or one for their command. */
const CHECKS_OF_COMMANDS = ["verify", "setup", "fix"];
const OLD_TESTS = { pass: "The old tests pass on the new code.", fail: "The old tests fail on the new code." };
const NEW_TESTS = {
    pass: "The new tests pass on the old code too, so they do not test the change.",
    fail: "The new tests fail on the old code.",
};
function evidenceLines(work) {
    const { checks, commands, testProof, hunkProof } = work.evidence;
    const notable = commands.filter(({ name, exitCode }) => name === "verify" || exitCode !== 0);
    const hasFailedCommand = commands.some(({ exitCode }) => exitCode !== 0);
    const failed = checks.filter(({ name, passed }) => !passed && !(hasFailedCommand && CHECKS_OF_COMMANDS.includes(name)));
    const sentences = [testProofText(testProof), hunkProofText(hunkProof)];
    if (work.isUnfinished && checks.length === 0)
        sentences.push("No check has run on this work.");
    return [
        ...failed.map(({ name }) => ["The check ", { code: name }, " failed."]),
        ...notable.map(commandLine),
        ...linesOfCommandsNotRun(work),
        ...sentences.filter(Boolean).map((sentence) => [sentence]),
    ];
}
function commandLine(run) {
    return [`${run.name}: `, { code: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommand */ .sw)(run.command) }, ` ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandResult */ .fk)(run)}.`];
}
function linesOfCommandsNotRun({ evidence: { commands }, verify, isUnfinished }) {
    const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
    const result = isUnfinished ? " was not run." : " passed in an earlier run.";
    return notRun.map((command) => ["verify: ", { code: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommand */ .sw)(command) }, result]);
}
function testProofText({ oldTestsOnNewCode, newTestsOnOldCode }) {
    const sentences = [
        oldTestsOnNewCode && OLD_TESTS[oldTestsOnNewCode],
        newTestsOnOldCode && NEW_TESTS[newTestsOnOldCode],
    ];
    return sentences.filter(Boolean).join(" ");
}
/** A test command that fails without a hunk may only have failed to build, so such a hunk is never called tested. */
function hunkProofText(proof) {
    if (!proof)
        return "";
    const { needed, notTried, untested } = proof;
    const counts = [];
    if (needed > 0)
        counts.push(`${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(needed, "hunk")} needed for the tests to build or pass`);
    // Neighbouring hunks are joined into one range, so these cannot be counted as hunks.
    if (untested.length > 0)
        counts.push(`${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(untested.length, "range")} of lines not needed`);
    if (notTried > 0)
        counts.push(`${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(notTried, "hunk")} not tried`);
    if (counts.length === 0)
        return "";
    return `hunk-proof: ${counts.join(", ")}.`;
}
function passedLines({ asked, evidence: { checks, commands } }) {
    // Without a `scope` there is nothing to check, and few diffs come anywhere near a nested repository.
    const idle = asked?.scope.length ? ["nested-repository"] : ["nested-repository", "scope"];
    const names = checks.filter(({ name, passed }) => passed && !idle.includes(name)).map(({ name }) => name);
    const lines = commands.filter(({ name, exitCode }) => name !== "verify" && exitCode === 0).map(commandLine);
    if (names.length > 0)
        lines.unshift([`${names.join(", ")} passed.`]);
    return lines;
}


/***/ }),

/***/ 54682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ SIZE_OF_ASKED),
/* harmony export */   z: () => (/* binding */ excerptOf)
/* harmony export */ });
/** The task and the feedback each get this much of the first screen. */
const SIZE_OF_ASKED = { characters: 500, lines: 6 };
/** A text that is at most this many times too long is shown whole, since little would be left to fold. */
const TOLERANCE = 1.25;
const LONE_HEADING_OR_FENCE = /\n+(\*\*.*\*\*|#+ .*|(```|~~~)\w+)$/;
/** Returns the start of a text, cut at the end of a line, a sentence or a word. A short text is returned as it is. */
function excerptOf(text, size) {
    const lines = [...text.matchAll(/^[ \t]*\S/gm)];
    if (text.length <= size.characters * TOLERANCE && lines.length <= size.lines * TOLERANCE)
        return text;
    const endOfLines = lines[size.lines]?.index ?? text.length;
    const start = text.slice(0, Math.min(endOfLines, size.characters));
    const cut = toLastBreak(start, /\n|(?<=[.!?。])\s/g) ?? toLastBreak(start, /\s/g) ?? withoutHalfPair(start);
    const excerpt = cut.trimEnd().replace(LONE_HEADING_OR_FENCE, "");
    return /(```|~~~)$/.test(excerpt) ? excerpt : `${excerpt} …`;
}
/** Returns null if there is no such break in the second half of the text. */
function toLastBreak(text, breaks) {
    const end = [...text.matchAll(breaks)].at(-1)?.index ?? 0;
    return end > text.length / 2 ? text.slice(0, end) : null;
}
function withoutHalfPair(text) {
    return text.replace(/[\uD800-\uDBFF]$/, "");
}


/***/ }),

/***/ 15346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ex: () => (/* binding */ hasStopped),
  ET: () => (/* binding */ otherWarnings),
  W4: () => (/* binding */ outlineOf),
  No: () => (/* binding */ outlineOfResult)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var report_evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/question.ts
var question = __webpack_require__(50380);
;// CONCATENATED MODULE: ./src/report/outline/parts.ts
/** Lists names as code, as in "a, b and 4 more". */
function codeList(names, maxItems) {
    const shown = names.slice(0, maxItems).flatMap((code) => [", ", { code }]);
    const rest = names.length > maxItems ? [` and ${names.length - maxItems} more`] : [];
    return [...shown.slice(1), ...rest];
}

;// CONCATENATED MODULE: ./src/report/outline/attention.ts
// Words what a reviewer should look at before they trust the work.




const MAX_LISTED_FILES = 10;
const OLD_TESTS = "Old tests changed";
function attentionTo(work) {
    const { evidence, notVerified } = work;
    const notes = [
        stopNote(work),
        notVerified ? { label: "", line: [`This work is ${notVerified}.`] } : null,
        provenTestsNote(work),
        notJudgedNote(evidence),
        editedTestsNote(evidence),
        untestedNote(evidence),
        dependenciesNote(evidence),
        remarksNote(evidence),
        ...evidence.cautions.map(cautionNote),
    ];
    return notes.filter((note) => note !== null);
}
/** A result has some things both as a field and as a warning, since a log and a script may read only the warnings. */
function isRepeatedInAttention(warning, evidence) {
    const { cautions, reviewRemarks, testChanges } = evidence;
    if (cautions.includes(warning))
        return true;
    if (warning.startsWith(report_evidence/* REMARKS_INTRODUCTION */.D8))
        return reviewRemarks.length > 0;
    if (!testChanges)
        return false;
    return warning.startsWith(`${testChanges.kind}: `) || warning.startsWith(report_evidence/* NOT_JUDGED_INTRODUCTION */.rG);
}
function stopNote({ stop, isUnfinished }) {
    if (!stop)
        return null;
    const quote = stop.message;
    if (!isUnfinished)
        return { label: "", line: [], quote };
    const unfinished = `This work is unfinished (\`${stop.code}\`).`;
    if ((0,question/* isQuestion */.J)(stop))
        return { label: "A question", line: [unfinished], quote };
    return { label: "", line: [`${unfinished} What is missing:`], isWarning: true, quote };
}
/** The old tests that fail on the new code, as the test proof found. */
function provenTestsNote({ evidence: { testChanges }, stop }) {
    if (!testChanges)
        return null;
    const { kind, patch } = testChanges;
    const text = (0,report_evidence/* testChangesText */.Zi)(testChanges);
    if (stop?.message.includes(text))
        return { label: OLD_TESTS, line: [], patch };
    if (!(0,report_evidence/* needsHumanReview */.Py)(testChanges))
        return { label: OLD_TESTS, line: [text], patch };
    return { label: OLD_TESTS, line: [`\`${kind}\`: ${text}`], isWarning: !(0,question/* isQuestion */.J)(stop), patch };
}
function notJudgedNote({ testChanges }) {
    if (!testChanges?.notJudged.length)
        return null;
    const files = codeList(testChanges.notJudged, MAX_LISTED_FILES);
    const why = "Offshoot did not check each of these changed test files for weakened tests, so read them yourself: ";
    return { label: "", line: [why, ...files, "."] };
}
function editedTestsNote({ changedOldTests, testChanges, testProof }) {
    const named = [...(testChanges?.files ?? []), ...(testChanges?.notJudged ?? [])];
    const paths = changedOldTests.filter((path) => !named.includes(path));
    if (paths.length === 0)
        return null;
    const files = codeList(paths, MAX_LISTED_FILES);
    if (testChanges)
        return { label: "", line: ["The work also edits or deletes tests in ", ...files, "."] };
    const proof = testProof.oldTestsOnNewCode === "pass" ? " The old versions still pass on the new code." : "";
    return { label: OLD_TESTS, line: ["The work edits or deletes tests in ", ...files, `.${proof}`] };
}
function untestedNote({ hunkProof, deletedFiles }) {
    if (!hunkProof?.untested.length)
        return null;
    const { untested, notTried } = hunkProof;
    const rest = notTried > 0 ? ` There may be more, since Offshoot did not try ${(0,wording/* formatCount */.B4)(notTried, "hunk")}.` : "";
    return {
        label: "Lines that no test needs",
        line: [`The tests still pass when Offshoot takes these changes back.${rest}`],
        list: untested.map((range) => rangeLine(range, deletedFiles)),
    };
}
function rangeLine(range, deletedFiles) {
    const { path, startLine, endLine } = range;
    if (deletedFiles.includes(path))
        return [{ code: path }, ", which is deleted"];
    const lines = endLine > startLine ? `${startLine}-${endLine}` : startLine;
    return [{ code: `${path}:${lines}`, range }];
}
function dependenciesNote({ newDependencies }) {
    if (newDependencies.length === 0)
        return null;
    return { label: "New dependencies", line: [], list: newDependencies.map(dependencyLine) };
}
function dependencyLine({ name, manifest, source, wasListed }) {
    const named = [{ code: name }, " in ", { code: manifest }];
    if (source === null || source === name)
        return named;
    return [...named, wasListed ? " now comes from " : ", from ", { code: source }];
}
function remarksNote({ reviewRemarks }) {
    if (reviewRemarks.length === 0)
        return null;
    const quote = reviewRemarks.map((remark) => `- ${remark}`).join("\n");
    return { label: "The reviewer's remarks", line: ["A second agent approved, and noted:"], quote };
}
/** A warning may end with a command's output. */
function cautionNote(caution) {
    const [first = "", ...rest] = caution.split("\n");
    return { label: "", line: [first], quote: rest.join("\n") };
}

// EXTERNAL MODULE: ./src/report/outline/evidence-lines.ts
var evidence_lines = __webpack_require__(34028);
;// CONCATENATED MODULE: ./src/report/outline/outline.ts
// What a reviewer is told of a ticket, in the order that they need it: what was asked, what was done, what needs their
// attention, and the evidence. `pages/outline.ts` writes it for GitHub, and `terminal/outline.ts` for a terminal.


function outlineOf(work) {
    const { shown, showScript, shownLinks } = work.evidence;
    return {
        asked: askedIn(work),
        done: doneIn(work),
        attention: attentionTo(work),
        evidence: (0,evidence_lines/* evidenceLines */.p1)(work),
        shown: { shown, showScript, shownLinks },
        passed: (0,evidence_lines/* passedLines */.eQ)(work),
    };
}
/** Outlines one run. Its reason is left out unless the run stopped, since a skip or a reply needs no attention. */
function outlineOfResult(ticket) {
    const { asked, commit, summary, reason, notVerified } = ticket;
    return outlineOf({
        asked,
        rounds: [{ commit: commit ?? "", summary }],
        stop: hasStopped(ticket) ? reason : null,
        isUnfinished: false,
        evidence: ticket,
        verify: [],
        notVerified,
    });
}
function hasStopped({ status }) {
    return status === "failed" || status === "cancelled";
}
/** Returns the warnings that the outline does not have already. */
function otherWarnings(ticket) {
    return ticket.warnings.filter((warning) => !isRepeatedInAttention(warning, ticket));
}
function askedIn({ asked }) {
    if (!asked)
        return { title: "", text: "", feedback: "" };
    // A prompt's title is the start of its text.
    const { title, text, feedback } = asked;
    const isRepeated = text.replace(/\s+/g, " ").startsWith(title.replace(/…$/, ""));
    return { title: isRepeated ? "" : title, text, feedback };
}
function doneIn({ rounds, stop }) {
    const latest = rounds.at(-1)?.summary ?? "";
    // The message of an agent's question quotes all that the agent said.
    const isQuoted = stop?.message.includes(`: ${latest}\n`);
    return { latest: isQuoted ? "" : latest, earlier: rounds.slice(0, -1) };
}


/***/ }),

/***/ 50380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isQuestion)
/* harmony export */ });
/** Whether a ticket ended by asking something of a person. Nothing went wrong then, whatever its status is. */
function isQuestion(reason) {
    return reason?.code === "needs-input" || reason?.code === "needs-person";
}


/***/ }),

/***/ 45112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98314);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


/** Formats rows as a table of aligned columns. The last cell of a row is not padded, so it may be of any length. */
function columns(rows) {
    const table = rows.map((row) => row.map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN));
    const widths = [];
    for (const row of table) {
        for (const [index, cell] of row.slice(0, -1).entries()) {
            widths[index] = Math.max(widths[index] ?? 0, (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell));
        }
    }
    const lines = table.map((row) => {
        const padded = row.map((cell, index) => padToWidth(cell, widths[index] ?? 0));
        return padded.join("  ").trimEnd();
    });
    return lines.join("\n");
}
/**
 * Unlike `padEnd`, this counts the columns that the text takes in a terminal, where some characters are twice as wide.
 */
function padToWidth(text, width) {
    return text + " ".repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(text)));
}


/***/ }),

/***/ 9109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ outlineText),
/* harmony export */   cT: () => (/* binding */ joinLines),
/* harmony export */   f$: () => (/* binding */ shownText),
/* harmony export */   gA: () => (/* binding */ noteText),
/* harmony export */   oZ: () => (/* binding */ lineText),
/* harmony export */   pZ: () => (/* binding */ indent),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54682);
// Writes an outline as plain text. A terminal cannot fold, so long lists are cut, and `result.json` has the rest.




const MAX_PATCH_LENGTH = 2000;
const MAX_ITEMS = 20;
const SIZE_OF_SHOWN_DIFF = { characters: 2000, lines: 30 };
/** `title` is the one that the reader has already seen. `output` follows the agent's summary. */
function outlineText(outline, options) {
    const { title, text, feedback } = outline.asked;
    const isInTitle = (words) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(words) === options.title;
    const asked = [title, (0,_outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptOf */ .z)(text, _outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .SIZE_OF_ASKED */ .H)].filter((words) => !isInTitle(words));
    if (feedback)
        asked.push(`The latest feedback: ${(0,_outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptOf */ .z)(feedback, _outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .SIZE_OF_ASKED */ .H)}`);
    const evidence = [...outline.evidence.map(lineText), ...shownText(outline.shown.shown, options.reportDir)];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([
        section("Asked", asked),
        section("Done, in the agent's words", [outline.done.latest, options.output]),
        section("Needs your attention", outline.attention.map(noteText)),
        section("Evidence", evidence),
    ]);
}
function noteText({ label, line, list = [], quote, patch }) {
    const items = list.slice(0, MAX_ITEMS).map(lineText);
    if (list.length > MAX_ITEMS)
        items.push(`And ${list.length - MAX_ITEMS} more, in result.json.`);
    const lead = [label && `${label}.`, lineText(line)].filter(Boolean).join(" ");
    const below = joinLines([...items, quote, patch && (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .truncateText */ .EJ)(patch, MAX_PATCH_LENGTH)]);
    return lead ? joinLines([lead, indent(below)]) : below;
}
function lineText(line) {
    return line.map((part) => (typeof part === "string" ? part : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(part.code))).join("");
}
function shownText(files, reportDir) {
    const texts = files.filter(({ isIdentical }) => !isIdentical).map((file) => changedFileText(file, reportDir));
    const identical = files.filter(({ isIdentical }) => isIdentical).map(({ name }) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name));
    if (identical.length > 0)
        texts.push(`Identical before and after the change: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(identical)}.`);
    return texts;
}
function changedFileText({ name, before, after, diff }, reportDir) {
    let when = "before and after the change";
    if (before === null)
        when = "only after the change";
    if (after === null)
        when = "only before the change";
    const hunks = diff?.replace(/^--- .*\n\+\+\+ .*\n/, "").trimEnd() ?? "";
    const excerpt = (0,_outline_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptOf */ .z)(hunks, SIZE_OF_SHOWN_DIFF);
    const lines = [excerpt];
    const isAllShown = hunks !== "" && excerpt === hunks;
    if (before && !isAllShown)
        lines.push(`Before: ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(reportDir, before)}`);
    if (after && !isAllShown)
        lines.push(`After:  ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(reportDir, after)}`);
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name)}, ${when}:\n${indent(joinLines(lines))}`;
}
function section(title, texts) {
    const content = joinLines(texts);
    return content && `${title}\n${indent(content)}`;
}
function joinLines(lines) {
    return lines.filter(Boolean).join("\n");
}
/** Indents each line that is not empty. */
function indent(text) {
    return text.replace(/^(?=.)/gm, "  ");
}


/***/ })

};
