export const id = 754;
export const ids = [754];
export const modules = {

/***/ 1754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execute: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _report_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8940);
/* harmony import */ var _run_planning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6683);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3055);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1028);




const execute = async (keys, flags) => {
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .fA)(keys, flags);
    const { repo, options } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(session);
    const plan = await (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .planCommand */ .VV)(options, repo, session.door);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(options, plan, _report_results_js__WEBPACK_IMPORTED_MODULE_0__/* .planText */ .Pt);
    return (0,_run_planning_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOfPlan */ .Cp)(plan);
};


/***/ })

};
