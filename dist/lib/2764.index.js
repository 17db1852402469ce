export const id = 2764;
export const ids = [2764];
export const modules = {

/***/ 32764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   googleLogin: () => (/* binding */ googleLogin)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(492);
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(google_auth_library__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _relay_upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89563);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64210);




const ADVICE = "Check GOOGLE_APPLICATION_CREDENTIALS and ANTHROPIC_VERTEX_PROJECT_ID, or run `gcloud auth application-default login`.";
/** Signs in with Google's application default credentials. Google's library renews the token by itself. */
async function googleLogin(env, projectId) {
    const httpsAgent = await (0,_relay_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .httpAgentFor */ .pC)(new URL("https://oauth2.googleapis.com"), env);
    const chooseAgent = (url) => {
        if (url.protocol === "https:" && httpsAgent)
            return httpsAgent;
        return node_http__WEBPACK_IMPORTED_MODULE_0__.globalAgent;
    };
    const auth = new google_auth_library__WEBPACK_IMPORTED_MODULE_1__.GoogleAuth({
        projectId,
        scopes: "https://www.googleapis.com/auth/cloud-platform",
        clientOptions: { transporterOptions: { agent: chooseAgent } },
    });
    const fail = (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialErrorHandler */ .cK)("Google", ADVICE);
    return {
        headers: async () => {
            const headers = await (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .withCredentialTimeout */ .tZ)(auth.getRequestHeaders().catch(fail));
            return Object.fromEntries(headers);
        },
        project: () => (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .withCredentialTimeout */ .tZ)(auth.getProjectId().catch(fail)),
    };
}


/***/ })

};
