export const id = 8621;
export const ids = [8621];
export const modules = {

/***/ 68621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statsSummary: () => (/* binding */ statsSummary),
/* harmony export */   statsText: () => (/* binding */ statsText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _pages_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18087);
/* harmony import */ var _terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45112);
// Shows the result of `offshoot stats`, as the same table in a terminal and in the step summary.




const UNKNOWN = "unknown";
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
function statsText(result) {
    const warnings = result.warnings.map((warning) => `Warning: ${warning}`);
    return [titleOf(result), (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)(rowsOf(result)), ...warnings].join("\n\n");
}
function statsSummary(result) {
    const rows = rowsOf(result).map((row) => row.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV));
    const warnings = result.warnings.map((warning) => `⚠️ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(warning)}`);
    return (0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .jobSummary */ .sp)([`## ${titleOf(result)}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([["What", "Figure"], ...rows]), ...warnings]);
}
function titleOf({ since }) {
    const [day, time = ""] = since.split("T");
    return `Offshoot's work since ${day} ${time.slice(0, "00:00".length)} UTC`;
}
/** A row that does not apply, such as the time to merge when nothing was merged, is left out. */
function rowsOf(result) {
    const rows = [["Merged", shown(result.merged)]];
    if (result.landed !== 0)
        rows.push(["Of those, landed without a pull request", shown(result.landed)]);
    rows.push(["Of those, reverted", shown(result.reverted)], ["Declined", shown(result.declined)], ["Open now", shown(result.open)], ["Needing a person now", shown(result.needsPerson)]);
    if (result.mergedPullRequests > 0) {
        const outOfMerged = (count) => `${count} of ${result.mergedPullRequests}`;
        rows.push(["Merged with no commit by a person", shown(result.mergedUntouched, outOfMerged)], ["Rounds of review, mean", shown(result.meanReviewRounds)], ["Time to merge, median", shown(result.medianTimeToMergeMs, formatLongDuration)]);
    }
    rows.push(["Cost", costText(result.costUsd, result.knownCostUsd)]);
    if (result.merged !== 0) {
        const knownCostOfEach = result.merged ? result.knownCostUsd / result.merged : 0;
        rows.push(["Cost for each merged", costText(result.costPerMergedUsd, knownCostOfEach)]);
    }
    return rows;
}
function shown(figure, format = String) {
    return figure === null ? UNKNOWN : format(figure);
}
function costText(costUsd, knownUsd) {
    if (costUsd === null && knownUsd > 0)
        return `${UNKNOWN}, at least ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(knownUsd)}`;
    return shown(costUsd, _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD);
}
function formatLongDuration(ms) {
    if (ms < HOUR_MS)
        return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms);
    if (ms < 2 * DAY_MS)
        return `${Number((ms / HOUR_MS).toFixed(1))}h`;
    return `${Number((ms / DAY_MS).toFixed(1))}d`;
}


/***/ })

};
