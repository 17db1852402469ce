export const id = 561;
export const ids = [561];
export const modules = {

/***/ 25561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   awsSigner: () => (/* binding */ awsSigner)
/* harmony export */ });
/* harmony import */ var _aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5861);
/* harmony import */ var _smithy_hash_node__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5092);
/* harmony import */ var _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75118);
/* harmony import */ var _relay_upstream_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89563);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64210);





const ADVICE = "Check AWS_PROFILE or the keys in the environment, or run `aws sso login`.";
/** Signs with whatever AWS's own tools would use: variables, profiles, SSO, web identity or the machine's role. */
async function awsSigner(env, homeRegion) {
    const requestHandler = { httpsAgent: await (0,_relay_upstream_js__WEBPACK_IMPORTED_MODULE_0__/* .httpAgentFor */ .pC)(new URL(`https://sts.${homeRegion}.amazonaws.com`), env) };
    const chain = (0,_aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_2__/* .defaultProvider */ .v6)({ clientConfig: { requestHandler }, parentClientConfig: { region: homeRegion } });
    return async ({ method, url, body }, service, region) => {
        const credentials = await chain().catch((0,_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .noCredentials */ .gT)("AWS", ADVICE));
        const signer = new _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_3__.SignatureV4({ service, region, credentials, sha256: _smithy_hash_node__WEBPACK_IMPORTED_MODULE_4__/* .Hash */ .V.bind(null, "sha256") });
        const { protocol, hostname, host, pathname: path } = url;
        const query = Object.fromEntries(url.searchParams);
        return (await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } })).headers;
    };
}


/***/ })

};
