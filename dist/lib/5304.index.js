export const id = 5304;
export const ids = [5304];
export const modules = {

/***/ 5304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   azureToken: () => (/* binding */ azureToken)
/* harmony export */ });
/* harmony import */ var _azure_identity__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91491);
/* harmony import */ var _system_certificates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55585);
/* harmony import */ var _federation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99770);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64210);




const SCOPE = "https://ai.azure.com/.default";
const AUDIENCE = "api://AzureADTokenExchange";
const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";
// Azure's library reports an expired identity token only as "Please run 'az login'", so the advice names that cause.
const WORKFLOW_ADVICE = "In a workflow, azure/login can get a token only for five minutes, and cannot renew it. Set AZURE_CLIENT_ID and " +
    'AZURE_TENANT_ID, and give the job "id-token: write", so that Offshoot signs in by itself.';
/** Gets a token for Foundry from a service principal, a workload or managed identity, or the user's `az login`. */
async function azureToken(env) {
    const advice = env.GITHUB_ACTIONS ? `${ADVICE} ${WORKFLOW_ADVICE}` : ADVICE;
    const request = requestToken(env).catch((0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialErrorHandler */ .cK)("Azure", advice));
    const { token, expiresOnTimestamp } = await (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .withCredentialTimeout */ .tZ)(request);
    return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}
/** If Azure's default chain has no login, this signs in with a new identity token of the workflow's job. */
async function requestToken(env) {
    const options = { tlsOptions: { ca: (0,_system_certificates_js__WEBPACK_IMPORTED_MODULE_1__/* .trustedAuthorities */ .DR)(env) } };
    try {
        return await new _azure_identity__WEBPACK_IMPORTED_MODULE_0__/* .DefaultAzureCredential */ .gv(options).getToken(SCOPE);
    }
    catch (error) {
        const { AZURE_TENANT_ID: tenant, AZURE_CLIENT_ID: client, ACTIONS_ID_TOKEN_REQUEST_URL: address } = env;
        if (!tenant || !client || !address)
            throw error;
        const identityToken = await (0,_federation_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchGithubToken */ .nN)(env, address, AUDIENCE);
        return await new _azure_identity__WEBPACK_IMPORTED_MODULE_0__/* .ClientAssertionCredential */ .XI(tenant, client, async () => identityToken, options).getToken(SCOPE);
    }
}


/***/ })

};
