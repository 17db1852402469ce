export const id = 3755;
export const ids = [3755];
export const modules = {

/***/ 73755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   miseVersions: () => (/* binding */ miseVersions)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


const version = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })]);
/** A schema drops the keys that it does not name. */
const versionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([version, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(version), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().transform(() => undefined)])).optional(),
    settings: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ idiomatic_version_file_enable_tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional() }).optional(),
});
/** The part of mise's global settings that chooses versions. */
function miseVersions(config) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(versionsSchema.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(config))).trim();
    }
    catch {
        // mise refuses such a file too, so it chooses nothing on this machine either.
        return "";
    }
}


/***/ })

};
