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
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64210);



const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";
/** Gets a token for Foundry from a service principal, a workload or managed identity, or the user's `az login`. */
async function azureToken(env) {
    const credential = new _azure_identity__WEBPACK_IMPORTED_MODULE_0__/* .DefaultAzureCredential */ .gv({ tlsOptions: { ca: (0,_system_certificates_js__WEBPACK_IMPORTED_MODULE_1__/* .trustedAuthorities */ .DR)(env) } });
    const request = credential.getToken("https://ai.azure.com/.default").catch((0,_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialErrorHandler */ .cK)("Azure", ADVICE));
    const { token, expiresOnTimestamp } = await (0,_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .withCredentialTimeout */ .tZ)(request);
    return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}


/***/ })

};
