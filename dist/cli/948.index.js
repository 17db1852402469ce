export const id = 948;
export const ids = [948];
export const modules = {

/***/ 7948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2365);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6858);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1221);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5009);




const execute = async (keys, flags) => {
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .fA)(keys, flags);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(session);
    const result = await (0,_run_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runCommand */ .d1)(options, repo, session.door);
    if (options.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)(result);
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)(`\n${(0,_report_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result)}`);
    return (0,_run_run_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .FO)(result, session.interruption.exitCode());
};


/***/ })

};
