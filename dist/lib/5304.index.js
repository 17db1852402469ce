export const id = 5304;
export const ids = [5304];
export const modules = {

/***/ 5304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   azureToken: () => (/* binding */ azureToken)
/* harmony export */ });
/* harmony import */ var _azure_identity__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91491);
/* harmony import */ var _system_certificates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55585);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64210);



const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";
/** From a service principal, a workload or managed identity, or the login of Azure's command line. */
async function azureToken(env) {
    const credential = new _azure_identity__WEBPACK_IMPORTED_MODULE_0__/* .DefaultAzureCredential */ .gv({ tlsOptions: { ca: (0,_system_certificates_js__WEBPACK_IMPORTED_MODULE_1__/* .trustedAuthorities */ .D)(env) } });
    const { token, expiresOnTimestamp } = await (0,_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .inTime */ .RN)(credential.getToken("https://ai.azure.com/.default").catch((0,_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .noCredentials */ .gT)("Azure", ADVICE)));
    return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}


/***/ })

};
