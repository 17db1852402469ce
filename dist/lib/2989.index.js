export const id = 2989;
export const ids = [2989];
export const modules = {

/***/ 62989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewTriggerOf),
/* harmony export */   U: () => (/* binding */ hasTriggerPhrase)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);

/** Says whether any line of a comment starts with the trigger phrase as a whole word, outside quotations and code. */
function hasTriggerPhrase(body, phrase) {
    const wanted = phrase.toLowerCase();
    return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseLines */ .DS)(body.toLowerCase()).some((line) => {
        const continuesWord = /^[\w/-]/.test(line.slice(wanted.length));
        return line.startsWith(wanted) && !continuesWord;
    });
}
/** Identifies the review, or the review's inline comment, that triggered the run. Any other trigger gives undefined. */
function reviewTriggerOf({ said }) {
    if (!said?.reviewId)
        return undefined;
    return { review: said.reviewId, comment: said.kind === "thread" ? said.id : null };
}


/***/ })

};
