export const id = 3755;
export const ids = [3755];
export const modules = {

/***/ 73755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   extractMiseVersions: () => (/* binding */ extractMiseVersions)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


const versionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })]);
const droppedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().transform(() => undefined);
const toolSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([versionSchema, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(versionSchema), droppedSchema]);
/** Parsing with this schema drops every setting that it does not name, including any credentials. */
const versionSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), toolSchema).optional(),
    settings: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ idiomatic_version_file_enable_tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional() }).optional(),
});
/** Reduces mise's global config.toml to the settings that choose tool versions. */
function extractMiseVersions(config) {
    try {
        const settings = versionSettingsSchema.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(config));
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(settings).trim();
    }
    catch {
        // mise itself rejects an invalid config file, so such a file chooses no versions outside the sandbox either.
        return "";
    }
}


/***/ })

};
