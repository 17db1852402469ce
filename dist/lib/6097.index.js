export const id = 6097;
export const ids = [6097];
export const modules = {

/***/ 36097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTomlDocument: () => (/* binding */ readTomlDocument),
/* harmony export */   tomlWithStatus: () => (/* binding */ tomlWithStatus)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86249);
/* harmony import */ var _editable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26669);





/** Zola and Hugo keep keys that are not their own in these tables. */
const CUSTOM_TABLES = ["extra", "params"];
const STATUS_LINE = /^(\s*(?:\w+\.)?["']?status["']?\s*=\s*)("(?:[^"\\]|\\.)*"|'[^']*')/i;
const keyOf = (name) => name.trim().toLowerCase().replace(/[_ ]/g, "-");
/** Reads Markdown with TOML front matter. Throws a `UsageError` with the file, the line and the cause. */
function readTomlDocument(lines, block, file) {
    const source = (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_2__/* .frontMatterText */ .mX)(lines, block, file, block.fence);
    const inner = source.split("\n");
    const keys = inner.map((line) => keyOf(/^[\s[]*(?:(?:extra|params)\.)?["']?([\w -]*)/.exec(line)?.[1] ?? ""));
    const fieldsOf = (table) => {
        const fields = new Map();
        for (const [name, value] of Object.entries(isTable(table) ? table : {})) {
            const key = keyOf(name);
            const origin = `${file}:${block.opening + 2 + keys.indexOf(key)}`;
            if (fields.has(key))
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${origin}: \`${key}\` is set twice. Remove one.`);
            fields.set(key, { key, origin, value: value === "" ? undefined : asText(value) });
        }
        return [...fields.values()];
    };
    const table = parseToml(source, file, block.opening + 1);
    const all = [table, ...CUSTOM_TABLES.map((name) => table[name])].flatMap(fieldsOf);
    const fields = all.filter((field) => all.find(({ key }) => key === field.key) === field);
    return (0,_contract_text_front_matter_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(fields, lines.slice(block.closing + 1).join("\n"));
}
function parseToml(source, file, linesBefore) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(source, { integersAsBigInt: true });
    }
    catch (cause) {
        if (!(cause instanceof smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .TomlError */ .zx))
            throw cause;
        const why = cause.message.split("\n", 1)[0]?.replace(/^Invalid TOML document: /, "");
        const message = `${file}:${cause.line + linesBefore}: not valid TOML: ${why}. Write key = "value", with the quotes.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(message, { cause });
    }
}
function isTable(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
/** A float stays a number, and is refused where text is wanted: 24.10 would have become 24.1. */
function asText(value) {
    if (Array.isArray(value))
        return value.map(asText);
    if (isTable(value))
        return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asText(each)]));
    return typeof value === "number" ? value : value instanceof Date ? value.toISOString() : String(value);
}
/** The text with its status set. Null if no edit of one line does just that. */
function tomlWithStatus(text, block, status) {
    const { lines, bare, newline } = (0,_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .D)(text);
    const before = readTomlDocument(bare, block, "");
    const quoted = (old = "") => old.startsWith("'") && !status.includes("'") ? `'${status}'` : JSON.stringify(status);
    // Such a line may also be in another table or in a long string, so each is tried and read back.
    const edits = before.fields.some(({ key }) => key === "status")
        ? lines.flatMap((line, at) => at > block.opening && at < block.closing && STATUS_LINE.test(line)
            ? [
                lines.with(at, line.replace(STATUS_LINE, (_, key, old) => key + quoted(old))),
            ]
            : [])
        : [lines.toSpliced(block.opening + 1, 0, `status = ${quoted()}${newline}`)];
    const others = ({ fields }) => fields.flatMap(({ key, value }) => (["status", ...CUSTOM_TABLES].includes(key) ? [] : [[key, value]]));
    const isRight = (edit) => {
        const closing = block.closing + edit.length - lines.length;
        try {
            const after = readTomlDocument((0,_editable_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .D)(edit.join("")).bare, { ...block, closing }, "");
            return after.field("status")?.value === status && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(others(after), others(before));
        }
        catch {
            return false;
        }
    };
    return edits.find(isRight)?.join("") ?? null;
}


/***/ })

};
