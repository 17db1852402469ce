export const id = 3514;
export const ids = [3514];
export const modules = {

/***/ 94964:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
__webpack_unused_export__ = __webpack_unused_export__ = exports.YU = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = __webpack_unused_export__ = void 0;
var config_1 = __webpack_require__(47291);
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.getHomeDir; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.ENV_PROFILE; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.DEFAULT_PROFILE; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.getProfileName; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.getSSOTokenFilepath; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.getSSOTokenFromFile; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.CONFIG_PREFIX_SEPARATOR; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.loadSharedConfigFiles; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.loadSsoSessionData; } });
Object.defineProperty(exports, "YU", ({ enumerable: true, get: function () { return config_1.parseKnownFiles; } }));
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.externalDataInterceptor; } });
__webpack_unused_export__ = ({ enumerable: true, get: function () { return config_1.readFile; } });


/***/ }),

/***/ 33514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   profileRegion: () => (/* binding */ profileRegion)
/* harmony export */ });
/* harmony import */ var _smithy_shared_ini_file_loader__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94964);

/** Reads the region of the current AWS profile from the user's AWS configuration files. */
async function profileRegion(env) {
    const profiles = await (0,_smithy_shared_ini_file_loader__WEBPACK_IMPORTED_MODULE_0__/* .parseKnownFiles */ .YU)({});
    return profiles[env.AWS_PROFILE || "default"]?.region;
}


/***/ })

};
