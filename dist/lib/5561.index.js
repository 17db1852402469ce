export const id = 5561;
export const ids = [5561];
export const modules = {

/***/ 25561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   awsSigner: () => (/* binding */ awsSigner)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5861);
/* harmony import */ var _smithy_hash_node__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5092);
/* harmony import */ var _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75118);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _relay_upstream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89563);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64210);








const ADVICE = "Check AWS_PROFILE or the keys in the environment, or run `aws sso login`.";
/**
 * Signs requests with the credentials that AWS's own tools would find: variables, a profile, SSO, web identity or a
 * machine's role.
 */
async function awsSigner(env, defaultRegion) {
    const httpsAgent = await (0,_relay_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .httpAgentFor */ .pC)(new URL(`https://sts.${defaultRegion}.amazonaws.com`), env);
    const providerOptions = {
        clientConfig: { requestHandler: { httpsAgent } },
        parentClientConfig: { region: defaultRegion },
        ignoreCache: true,
    };
    const credentialsFile = env.AWS_SHARED_CREDENTIALS_FILE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME ?? "", ".aws/credentials");
    let getCredentials = (0,_aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_5__/* .defaultProvider */ .v6)(providerOptions);
    let fileModifiedAt = 0;
    return async ({ method, url, body }, service, region) => {
        // Tools that rotate keys rewrite the credentials file. Keys in that file have no expiry time, so AWS's library
        // would never read it again by itself.
        const file = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(credentialsFile));
        const modifiedAt = file?.mtimeMs ?? 0;
        if (modifiedAt !== fileModifiedAt) {
            getCredentials = (0,_aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_5__/* .defaultProvider */ .v6)(providerOptions);
            fileModifiedAt = modifiedAt;
        }
        const credentials = await (0,_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .withCredentialTimeout */ .tZ)(getCredentials().catch((0,_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialErrorHandler */ .cK)("AWS", ADVICE)));
        const signer = new _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_6__.SignatureV4({ service, region, credentials, sha256: _smithy_hash_node__WEBPACK_IMPORTED_MODULE_7__/* .Hash */ .V.bind(null, "sha256") });
        const { protocol, hostname, host, pathname: path } = url;
        const query = Object.fromEntries(url.searchParams);
        const signed = await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } });
        return signed.headers;
    };
}


/***/ })

};
