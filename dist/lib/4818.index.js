export const id = 4818;
export const ids = [4818];
export const modules = {

/***/ 4818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOutputSchema: () => (/* binding */ readOutputSchema)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27005);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47797);




/** Reads the `output-schema` option, which is a JSON Schema, or the path of a file with one. */
async function readOutputSchema(given, cwd) {
    let text = given;
    if (!(0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isInlineJson */ .sW)(given))
        text = await (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextFile */ .Gu)(given, cwd);
    try {
        // `$schema` is dropped, because claude rejects a schema that declares draft 2020-12 but accepts it without the
        // declaration.
        const { $schema: _, ...schema } = JSON.parse(text);
        if ((schema.type ?? "object") !== "object")
            throw new Error('the top level of the schema must have "type": "object"');
        const validate = new ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv({ strict: false, validateFormats: false }).compile(schema);
        return { json: JSON.stringify({ type: "object", ...schema }), fits: (output) => validate(output) === true };
    }
    catch (error) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`\`output-schema\` is not a JSON Schema that can be used: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. Correct the schema.`);
    }
}


/***/ })

};
