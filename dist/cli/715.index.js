export const id = 715;
export const ids = [715];
export const modules = {

/***/ 1221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U8: () => (/* binding */ openProject),
  fA: () => (/* binding */ openSession),
  Gv: () => (/* binding */ printDispatch),
  RV: () => (/* binding */ settingsIn),
  Fl: () => (/* binding */ worktreeFlags)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/option-values.ts
var option_values = __webpack_require__(2080);
// EXTERNAL MODULE: ./src/contract/resolve-options.ts
var resolve_options = __webpack_require__(125);
// EXTERNAL MODULE: ./src/contract/settings-file.ts
var settings_file = __webpack_require__(2560);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(5986);
;// CONCATENATED MODULE: ./src/run/door.ts
/** Turns SIGINT, SIGTERM and a closed terminal into an orderly stop. A second signal changes nothing: the work is being saved. */
function listenForSignals() {
    const controller = new AbortController();
    let exitCode = null;
    for (const [name, code] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 })) {
        process.on(name, () => {
            exitCode ??= code;
            controller.abort({ code: "signal", message: `Stopped by ${name}. Run it again to go on.` });
        });
    }
    return { signal: controller.signal, signalCode: () => exitCode };
}

// EXTERNAL MODULE: ./src/run/machine.ts + 7 modules
var machine = __webpack_require__(4592);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(5377);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/session.ts













function openSession(keys, flags) {
    const host = (0,terminal/* currentHost */.sF)();
    (0,machine/* refuseNesting */.Z2)(host);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,resolve_options/* parseValue */.$x)(option_values/* milliseconds */.Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,resolve_options/* fromVariables */.E8)(keys, host.env), ...(0,cli_flags/* fromFlags */.oX)(keys, flags), ...timeout };
    return { given, door: { host, stdin: process.stdin, show: terminal/* printProgress */.z0, ...listenForSignals() } };
}
/** Opens the repository that the options name, and completes them from its settings file. */
async function openProject({ given, door }) {
    const repo = await (0,repository/* openRepository */.h_)((0,resolve_options/* resolveOptions */.$i)(given).repo, door.host);
    return { repo, options: (0,resolve_options/* resolveOptions */.$i)(given, await settingsIn(repo.path)) };
}
function settingsIn(checkout) {
    return (0,settings_file/* readSettings */.sb)(async (name) => {
        const path = await (0,files/* ifPresent */.xo)((0,promises_.realpath)((0,external_node_path_.join)(checkout, name)));
        if (path && !(0,files/* isWithin */.UO)(checkout, path))
            throw new errors/* UsageError */.eb(`${name} leads out of the repository. Put the file in it.`);
        return path && (0,text_file/* decodeText */.g7)(await (0,promises_.readFile)(path), name);
    });
}
function worktreeFlags(flags, { base }) {
    const path = typeof flags.path === "string" ? flags.path : undefined;
    return {
        branch: String(flags.branch),
        path,
        base,
        force: flags.force === true,
        keepBranch: flags.keepBranch === true,
    };
}
/** Prints the result of a building block, and gives its exit code. */
function printDispatch(result, { door }) {
    const exitCode = (result.reason?.code === "signal" && door.signalCode()) || result.exitCode;
    (0,terminal/* printJson */.Q2)({ ...result, exitCode });
    return exitCode;
}


/***/ }),

/***/ 7566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ pickEnv),
/* harmony export */   HO: () => (/* binding */ omitEnv),
/* harmony export */   MQ: () => (/* binding */ OWN_CREDENTIALS),
/* harmony export */   nG: () => (/* binding */ safePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The variables that are set and whose names match. */
function pickEnv(env, names) {
    const picked = {};
    for (const [name, value] of Object.entries(env))
        if (value && names.test(name))
            picked[name] = value;
    return picked;
}
/** The variables whose names do not match. */
function omitEnv(env, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
/** Credentials that were given to Offshoot, and that the programs it starts have no need of. */
const OWN_CREDENTIALS = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|INPUT_.*|ACTIONS_.*_TOKEN)$/;
/** PATH without its relative entries, which would find a `git` or `bash` that an agent put in the worktree. */
function safePath(env) {
    return (env.PATH ?? env.Path ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
}


/***/ }),

/***/ 1085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ STATUS_OF_REASON),
/* harmony export */   R: () => (/* binding */ RESULT_VERSION)
/* harmony export */ });
const RESULT_VERSION = 1;
/** Every reason that a ticket can end with, and the status that it gives. */
const STATUS_OF_REASON = {
    "no-change": "unchanged",
    done: "skipped",
    "not-ready": "skipped",
    blocked: "skipped",
    busy: "skipped",
    signal: "cancelled",
    "max-run-cost": "cancelled",
    "usage-limit": "cancelled",
    "bad-ticket": "failed",
    "bad-key": "failed",
    "agent-error": "failed",
    "tools-denied": "failed",
    "no-output": "failed",
    timeout: "failed",
    "max-turns": "failed",
    "max-cost": "failed",
    "setup-failed": "failed",
    "context-failed": "failed",
    "mcp-failed": "failed",
    "verify-failed": "failed",
    "out-of-scope": "failed",
    "secret-in-diff": "failed",
    "nested-repository": "failed",
    "diff-too-large": "failed",
    conflict: "failed",
    "base-in-use": "failed",
    "base-protected": "failed",
    "push-refused": "failed",
    "pr-refused": "failed",
    "comment-refused": "failed",
    "worktree-failed": "failed",
    "disk-full": "failed",
    "internal-error": "failed",
};


/***/ }),

/***/ 599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   c3: () => (/* binding */ SHORTEST_SECRET),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
const MASK = "***";
/** A shorter value cannot be told from ordinary text. */
const SHORTEST_SECRET = 6;
/** Values that must reach no output and no commit, by the name of their variable. */
class Secrets {
    /** The name of the secret for each way of writing one, longest first so that none is masked only in part. */
    spellings;
    #masked;
    constructor(values) {
        const byLength = (a, b) => b.length - a.length;
        this.spellings = Object.entries(values)
            .flatMap(([name, value]) => spellingsOf(value).map((text) => ({ name, text })))
            .sort((a, b) => byLength(a.text, b.text));
        // Output is often cut or indented line by line, which would let a key of many lines through.
        const lines = Object.values(values).flatMap((value) => value.split("\n").map((line) => line.trim()));
        this.#masked = [...this.spellings.map(({ text }) => text), ...lines.filter((line) => line.length >= 16)];
        this.#masked.sort(byLength);
    }
    mask(text) {
        return this.#masked.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
    }
    /** Masks every string and key in a JSON value. */
    maskJson(value) {
        if (typeof value === "string")
            return this.mask(value);
        if (Array.isArray(value))
            return value.map((item) => this.maskJson(item));
        if (value === null || typeof value !== "object")
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]));
    }
}
function spellingsOf(untrimmed) {
    const value = untrimmed.trim();
    if (value.length < SHORTEST_SECRET)
        return [];
    // The last characters of base64 depend on what follows the value, such as the newline that echo adds.
    const bytes = Buffer.from(value);
    const base64 = bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64");
    return [...new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), base64])];
}


/***/ }),

/***/ 2560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sW: () => (/* binding */ isInlineJson),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* unused harmony export SETTINGS_FILE */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6441);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7700);
/* harmony import */ var _resolve_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(125);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1042);
/* harmony import */ var _yaml_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(617);






const SETTINGS_FILE = ".offshoot.yml";
async function readSettings(read) {
    const fields = (0,_yaml_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .readFields */ .q)((await read(SETTINGS_FILE)) ?? "", SETTINGS_FILE);
    const given = Object.assign({}, ...fields.map(parseSetting));
    const contents = {};
    for (const key of ["outputSchema", "mcpConfig"]) {
        const path = given[key];
        if (path === undefined || isInlineJson(path))
            continue;
        // Read here, so that a repository cannot name a file elsewhere on the machine.
        const text = await read(path);
        if (text === null || !isInlineJson(text)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${SETTINGS_FILE}: ${(0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(key)} names ${path}, which is not a JSON file in the repository.`);
        }
        Object.assign(contents, { [key]: text });
    }
    return { ...given, ...contents };
}
function isInlineJson(value) {
    return value.trimStart().startsWith("{");
}
function parseSetting({ key: name, value, origin }) {
    const key = _options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ.find((known) => [(0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(known), known.toLowerCase()].includes(name));
    if (!key)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}: ${name} is not a setting.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(name, _options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ.map(_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS))}`);
    if (!_options_js__WEBPACK_IMPORTED_MODULE_1__/* .FILE_GROUPS */ .AF.includes((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key).group)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}: a repository's file may not set ${name}. Give it as a flag or an Action input.`);
    }
    if (value === undefined)
        return {};
    if (typeof value !== "string" && !(Array.isArray(value) && value.every((item) => typeof item === "string"))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}: ${name} takes text, not a mapping. Put the value in quotes, or after a |.`);
    }
    const given = (0,_resolve_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOption */ .ZY)(key, value, `${origin}: ${name}`);
    return given.allowHosts ? { allowHosts: given.allowHosts.map((rule) => remoteOnly(rule, origin)) } : given;
}
function remoteOnly(rule, origin) {
    if (rule.kind === "name" && !(0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddress */ .PW)(rule.host) && !/(^|\.)localhost$/.test(rule.host)) {
        return { ...rule, mayBeLocal: false };
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}: a repository's file may not put *, localhost or an IP address in allow-hosts. ` +
        "Give it as a flag or an Action input.");
}


/***/ }),

/***/ 617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ readFields)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8423);


/** Reads a YAML mapping the way people write one. `linesBefore` is how far into its file the text starts. */
function readFields(source, file, linesBefore = 0) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const originOf = (offset = 0) => `${file}:${lineCounter.linePos(offset).line + linesBefore}`;
    // The failsafe schema keeps every value as text, so that 24.10 does not become 24.1.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(quoteBareValues(source), { schema: "failsafe", lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${originOf(error.pos[0])}: not valid YAML: ${error.message}. Quotes around a value often help.`);
    }
    if (document.contents === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(document.contents) && !document.contents.value))
        return [];
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(document.contents))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${originOf()}: expected lines of the form "key: value".`);
    const fields = new Map();
    for (const pair of document.contents.items) {
        const key = String(pair.key).trim().toLowerCase().replace(/[_ ]/g, "-");
        const origin = originOf(pair.key?.range[0]);
        if (fields.has(key))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: ${key} is set twice. Remove one.`);
        const isEmpty = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.value) && pair.value.type === "PLAIN" && /^(|~|null)$/i.test(String(pair.value));
        try {
            fields.set(key, { key, origin, value: isEmpty ? undefined : pair.value?.toJS(document) });
        }
        catch (cause) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: ${key} has a value that starts with *. Put it in quotes.`, { cause });
        }
    }
    return [...fields.values()];
}
/**
 * People write `@name`, `*.example.com`, `!.mcp.json`, `#12` and `Fix: the login` bare, though YAML reserves those signs.
 * Lines inside a block of text (`key: |`) are left alone.
 */
function quoteBareValues(source) {
    let blockIndent = null;
    const quoteLine = (line) => {
        const indent = line.search(/\S/);
        if (blockIndent !== null && (indent < 0 || indent > blockIndent))
            return line;
        blockIndent = /(:|^\s*-)\s+[|>][-+\d]*\s*(#.*)?$/.test(line) ? indent : null;
        const [, lead, value = ""] = /^(\s*(?:- +|[\p{L}\p{N}_ -]+: +))(.*?)(?:\s+#(?!\d).*)?\s*$/u.exec(line) ?? [];
        if (needsQuotes(value, lead?.includes(":") ?? false))
            return `${lead}${JSON.stringify(value)}`;
        if (!/^\[[^"'{]*\]$/.test(value))
            return line;
        const items = value.slice(1, -1).split(",");
        const quoted = items.map((item) => (RESERVED_START.test(item.trim()) ? JSON.stringify(item.trim()) : item));
        return `${lead}[${quoted.join(",")}]`;
    };
    return source
        .split(/\r\n?|\n/)
        .map((line) => quoteLine(line.replace(/^([\w-]*:?)\u00a0+/, (all, key) => key.padEnd(all.length))))
        .join("\n");
}
// `*name` alone is a real alias, and `!!str` a real tag.
const RESERVED_START = /^([@`%]|#\d|!(?!!)|\*(?![\w-]+$))/;
function needsQuotes(value, isAfterKey) {
    if (RESERVED_START.test(value) || /^\[[^[\]"']*\] +[^\s#]/.test(value))
        return true;
    const isPlain = /^[^"'[{|>&!#]/.test(value);
    // In a list, `a: b` is a mapping.
    return isPlain && (/\s#\d/.test(value) || (isAfterKey && /:(\s|$)/.test(value)));
}


/***/ }),

/***/ 8531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   XZ: () => (/* binding */ requireBase),
/* harmony export */   lN: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8568);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);



function baseName({ ref, commit }) {
    return ref ? (0,_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(ref) : commit.slice(0, 12);
}
/** A branch wins over a tag of the same name. */
async function findBase(repo, name = "HEAD") {
    const refs = name === "HEAD"
        ? [await (0,_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .currentRef */ .pV)(repo.git)]
        : [name.startsWith("refs/") ? name : (0,_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .headRef */ .uO)(name), `refs/remotes/${name}`, (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .trackingRef */ .lu)(repo, name), null];
    for (const ref of refs) {
        // A name such as main~1 is a commit, though it would resolve behind refs/heads/ as well.
        if (ref && /[~^:]|@\{/.test(name))
            continue;
        const commit = await (0,_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .commitAt */ .du)(repo.git, ref ?? name).catch(() => null);
        if (commit)
            return { ref, commit };
    }
    return null;
}
async function requireBase(repo, name) {
    const base = await findBase(repo, name);
    if (base)
        return base;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(name === undefined
        ? `The checked-out branch of ${repo.path} has no commit yet. Make one, or name another base.`
        : `The base ${JSON.stringify(name)} is no branch, tag or commit of ${repo.path}. Check its name, or fetch it first.`);
}


/***/ }),

/***/ 308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ terminated),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7848);


class GitError extends Error {
    name = "GitError";
    stderr;
    constructor(args, { code, stderr }) {
        super(`git ${args[0]} exited with ${code}: ${stderr}`);
        this.stderr = stderr;
    }
}
/** Nothing in a repository may make Offshoot's git run a program, overlook a file or wander into a submodule. */
const ALWAYS = [
    ["core.hooksPath", node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
    ["core.fsmonitor", "false"],
    ["core.untrackedCache", "false"],
    ["core.ignoreStat", "false"],
    ["core.trustCtime", "true"],
    ["core.checkStat", "default"],
    ["core.sparseCheckout", "false"],
    ["core.splitIndex", "false"],
    ["core.safecrlf", "false"],
    ["core.useReplaceRefs", "false"],
    ["submodule.recurse", "false"],
    ["log.showSignature", "false"],
    ["i18n.commitEncoding", "utf-8"],
    ["i18n.logOutputEncoding", "utf-8"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
/** The one place that runs git, on the host or in a sandbox. */
class Git {
    #launch;
    #env;
    #config;
    constructor(launch, env = {}, config = []) {
        this.#launch = launch;
        this.#env = env;
        this.#config = config;
    }
    with({ env, config = [] }) {
        return new Git(this.#launch, { ...this.#env, ...env }, [...this.#config, ...config]);
    }
    /** Runs git, whatever its exit code. */
    async attempt(args, options = {}) {
        // Through the environment, since a value may be a token and command lines are public.
        const config = [...this.#config, ...ALWAYS, ...(options.config ?? [])];
        const configEnv = config.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ]);
        const env = {
            ...Object.fromEntries(configEnv),
            GIT_CONFIG_COUNT: String(config.length),
            GIT_TERMINAL_PROMPT: "0",
            GIT_OPTIONAL_LOCKS: "0",
            GIT_LITERAL_PATHSPECS: "1",
            LC_ALL: "C",
            ...this.#env,
            ...options.env,
        };
        return (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)(await this.#launch({ file: "git", args, env }), options);
    }
    async bytes(args, options) {
        const captured = await this.attempt(args, options);
        if (captured.code !== 0)
            throw new GitError(args, captured);
        return captured.stdout;
    }
    /** Standard output, without its last line break. */
    async run(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, "");
    }
    /** For a question to which exit code 1 means no. */
    async ask(args, options) {
        const captured = await this.attempt(args, options);
        if (captured.code > 1)
            throw new GitError(args, captured);
        return captured.code === 0 ? captured.stdout.toString().replace(/\n$/, "") : null;
    }
    async lines(args, options) {
        return (await this.run(args, options)).split("\n").filter(Boolean);
    }
    /** The fields of a command that was given `-z`. */
    async fields(args, options) {
        return (await this.run(args, options)).split("\0").filter(Boolean);
    }
}
function terminated(items, end) {
    return items.map((item) => item + end).join("");
}


/***/ }),

/***/ 8568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ listRefs),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   LH: () => (/* binding */ moveRef),
/* harmony export */   Yg: () => (/* binding */ shelve),
/* harmony export */   du: () => (/* binding */ commitAt),
/* harmony export */   eZ: () => (/* binding */ shelved),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   pV: () => (/* binding */ currentRef),
/* harmony export */   uO: () => (/* binding */ headRef),
/* harmony export */   v: () => (/* binding */ requireBranchName)
/* harmony export */ });
/* unused harmony export shelfRef */
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8423);

function headRef(branch) {
    return `refs/heads/${branch}`;
}
function commitAt(git, revision) {
    return git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
function treeOf(git, commit) {
    return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);
}
/** The ref that HEAD is on, or null if it is detached. */
function currentRef(git) {
    return git.ask(["symbolic-ref", "--quiet", "HEAD"]);
}
/** Object ids by ref name, for the refs under these prefixes. */
async function listRefs(git, ...prefixes) {
    const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
    return new Map(lines.map((line) => line.split(" ")));
}
/** Moves a ref only if it is still where it was seen (null: if it does not exist). */
async function moveRef(git, ref, from, to) {
    try {
        await git.run(["update-ref", "-m", "offshoot", ref, to, from ?? ""]);
        return true;
    }
    catch (error) {
        if ((await commitAt(git, ref)) !== from)
            return false;
        throw error;
    }
}
async function requireBranchName(git, branch) {
    const isValid = !/^(-|HEAD$|@$)/.test(branch) && (await git.ask(["check-ref-format", headRef(branch)])) !== null;
    if (!isValid) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`);
    }
    // Refs are files, so a branch cannot also be a folder of branches.
    const ref = headRef(branch);
    const relatives = await listRefs(git, headRef(branch.split("/")[0] ?? branch));
    const clash = [...relatives.keys()].find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
    if (clash) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`There cannot be a branch ${branch} beside the branch ${shortName(clash)}. Choose another name or branch-prefix.`);
    }
}
function shortName(ref) {
    return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}
function shelfRef(shelf, branch, name = "") {
    return `refs/offshoot/${shelf}/${branch}/${name}`;
}
async function shelve(git, shelf, branch, commit) {
    // A ref has no date of its own, and a backup needs one to expire.
    const date = shelf === "backup" ? `${Math.floor(Date.now() / 1000)}-` : "";
    const ref = shelfRef(shelf, branch, date + commit.slice(0, 12));
    await git.run(["update-ref", ref, commit]);
    return ref;
}
async function shelved(git, shelf, branch) {
    return listRefs(git, shelfRef(shelf, branch, "*"));
}


/***/ }),

/***/ 668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ fetchBranch),
/* harmony export */   Dl: () => (/* binding */ githubServer),
/* harmony export */   NV: () => (/* binding */ pushRefs),
/* harmony export */   V4: () => (/* binding */ branchOfRef),
/* harmony export */   WD: () => (/* binding */ online),
/* harmony export */   bU: () => (/* binding */ githubToken),
/* harmony export */   dM: () => (/* binding */ remoteRefs),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   gN: () => (/* binding */ deepen),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   lu: () => (/* binding */ trackingRef)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1650);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8568);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5986);






/** `origin`, or the only remote that there is. */
function remoteOf(repo) {
    const names = [...repo.config.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
    return names.includes("origin") ? "origin" : names.length === 1 ? (names[0] ?? null) : null;
}
function trackingRef(repo, branch) {
    return `refs/remotes/${remoteOf(repo) ?? "origin"}/${branch}`;
}
/** The branch that a local or remote-tracking ref stands for. */
function branchOfRef(repo, ref) {
    const prefix = [(0,_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(""), trackingRef(repo, "")].find((each) => ref?.startsWith(each));
    return ref && prefix ? ref.slice(prefix.length) : null;
}
function githubToken({ env }) {
    return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** The web address of GitHub, or of the server that the variables name. */
function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }) {
    const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
    if (/^https?:\/\//.test(address) && URL.canParse(address))
        return new URL(address).origin;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL"} is not an http or https URL.`);
}
/** Git that may have to reach the remote. The token goes to GitHub's server alone, and into no file. */
function online(repo, git = repo.git) {
    const patient = git.with({
        config: [
            ["http.lowSpeedLimit", "1"],
            ["http.lowSpeedTime", "120"],
        ],
    });
    const token = githubToken(repo.host);
    if (!token)
        return patient;
    const key = `http.${githubServer(repo.host.env)}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
    // The empty value drops the header that actions/checkout left; GitHub refuses two.
    return patient.with({
        config: [
            [key, ""],
            [key, header],
        ],
    });
}
async function fetch(repo, args, signal) {
    const quietly = ["--quiet", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"];
    await online(repo).run(["fetch", ...quietly, ...args], { signal });
}
/** Fetches one branch and gives its tip, or null if the remote has no such branch. */
function fetchBranch(repo, branch, signal) {
    const tracking = trackingRef(repo, branch);
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusively */ .G6)(repo, async () => {
        try {
            await fetch(repo, [remoteOf(repo) ?? "origin", `+${(0,_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .headRef */ .uO)(branch)}:${tracking}`], signal);
        }
        catch (error) {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS && /couldn't find remote ref/.test(error.stderr)))
                throw error;
            await repo.git.run(["update-ref", "-d", tracking]);
        }
        return (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .commitAt */ .du)(repo.git, tracking);
    });
}
/** Fetches a commit that may be on no branch, such as the head of a fork's pull request. */
async function fetchCommit(repo, commit, signal) {
    if (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .commitAt */ .du)(repo.git, commit))
        return;
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusively */ .G6)(repo, () => fetch(repo, [remoteOf(repo) ?? "origin", commit], signal));
}
async function isShallow(repo) {
    return (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repo.commonDir, "shallow"))) !== null;
}
/** Gives a shallow clone its whole history. `--depth` is never used, since it cuts a full clone short. */
async function deepen(repo, signal) {
    const remote = remoteOf(repo);
    if (!remote || !(await isShallow(repo)))
        return;
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusively */ .G6)(repo, async () => {
        // Asking for HEAD alone leaves out the remote's other branches, and still completes all that the clone has.
        if (await isShallow(repo))
            await fetch(repo, ["--unshallow", remote, "HEAD"], signal).catch(retryWithAll);
    });
    // A remote's HEAD may name a branch that does not exist.
    function retryWithAll(error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS && /couldn't find remote ref/.test(error.stderr)))
            throw error;
        return fetch(repo, ["--unshallow", remote ?? "origin"], signal);
    }
}
/** Commit ids by ref name, as the remote has them now. */
async function remoteRefs(repo, pattern, signal) {
    const lines = await online(repo).lines(["ls-remote", "--refs", remoteOf(repo) ?? "origin", pattern], { signal });
    return new Map(lines.map((line) => line.split("\t").reverse()));
}
/** Pushes all of the updates or none. Gives git's complaint, or null once the remote has taken them. */
async function pushRefs(repo, updates, signal) {
    const flags = ["--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    if (updates.length > 1)
        flags.push("--atomic");
    for (const { ref, replacing } of updates)
        if (replacing)
            flags.push(`--force-with-lease=${ref}:${replacing}`);
    const refspecs = updates.map(({ ref, to }) => `${to ?? ""}:${ref}`);
    const pushed = await online(repo).attempt(["push", ...flags, remoteOf(repo) ?? "origin", ...refspecs], { signal });
    if (pushed.code === 0)
        return null;
    return signal?.aborted ? "there was no time left" : pushed.stderr.replace(/^hint:.*\n?/gm, "").trim();
}


/***/ }),

/***/ 5986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ exclusively),
/* harmony export */   OK: () => (/* binding */ requireFolder),
/* harmony export */   UI: () => (/* binding */ recordsPath),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   kw: () => (/* binding */ distrusted),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* unused harmony export hostGit */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7566);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1650);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6714);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7848);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(308);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});








// These aim git at one repository, and are set when Offshoot runs from a hook or an alias.
const AIMING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;
function hostGit(cwd, env) {
    // The user's own GIT_CONFIG_COUNT would be overwritten by Offshoot's.
    const inherited = Array.from({ length: Number(env.GIT_CONFIG_COUNT) || 0 }, (_, index) => [env[`GIT_CONFIG_KEY_${index}`] ?? "", env[`GIT_CONFIG_VALUE_${index}`] ?? ""]);
    return new _git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .TU((0,_system_process_js__WEBPACK_IMPORTED_MODULE_5__/* .launchOnHost */ .fH)(cwd, (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_2__/* .omitEnv */ .HO)((0,_contract_host_js__WEBPACK_IMPORTED_MODULE_2__/* .omitEnv */ .HO)(env, AIMING), _contract_host_js__WEBPACK_IMPORTED_MODULE_2__/* .OWN_CREDENTIALS */ .MQ)), { PATH: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_2__/* .safePath */ .nG)(env) }, inherited);
}
/** Opens the repository that holds a folder, and gives git's complaint if there is none. */
async function findRepository(folder, host) {
    const git = hostGit(folder, host.env);
    const [, found, listing] = await Promise.all([
        requireGit(git),
        git.attempt(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
        git.attempt(["config", "--list", "-z"]),
    ]).catch((error) => {
        throw (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .hasCode */ .up)(error, "ENOENT") ? new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb("git was not found on PATH. Install git 2.38 or later.") : error;
    });
    if (found.code !== 0)
        return found.stderr.replace(/^fatal: /, "");
    const [path = "", gitDir = "", commonDir = ""] = await Promise.all(found.stdout.toString().split("\n", 3).map(_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN));
    const config = new Map(listing.stdout
        .toString()
        .split("\0")
        .map((entry) => [entry.split("\n", 1)[0] ?? "", entry.includes("\n") ? entry.replace(/^.*\n/, "") : "true"]));
    return { path, gitDir, commonDir, host, config, git: gitAt(path, { host, config }) };
}
async function openRepository(given, host) {
    const folder = await requireFolder(given, host);
    const repo = await findRepository(folder, host);
    if (typeof repo === "string") {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(/^not a git repository/.test(repo)
            ? `${folder} is not in a git repository. Name one with repo; in a workflow, run actions/checkout first.`
            : `${folder} is not a git checkout that can be used: ${repo}`);
    }
    const anyCommit = await repo.git.run([
        "rev-list",
        "--max-count=1",
        "--ignore-missing",
        "HEAD",
        "--branches",
        "--remotes",
        "--",
    ]);
    if (!anyCommit)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
    return repo;
}
/** For a fork's commits, whose submodules and `.lfsconfig` could send this machine, and its token, anywhere. */
function distrusted(repo) {
    return { ...repo, isDistrusted: true, host: { ...repo.host, env: { ...repo.host.env, GIT_LFS_SKIP_SMUDGE: "1" } } };
}
async function requireFolder(given, host) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, given);
    const found = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(folder));
    if (found?.isDirectory())
        return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)(folder);
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${folder} ${found ? "is not a folder" : "does not exist"}. Check the path.`);
}
/** Git for a checkout of this repository, or of one of its submodules, never led there by the checkout's own `.git`. */
function gitIn(repo, { path, gitDir }) {
    return gitAt(path, repo).with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: path } });
}
function gitAt(path, { host, config }) {
    return hostGit(path, host.env).with({ config: withoutDrivers(config) });
}
/** A filter or merge driver may be a script in the worktree, which an agent can edit. Only Git LFS's still run. */
function withoutDrivers(config) {
    return [...config.keys()].flatMap((key) => {
        if (/^merge\..+\.driver$/.test(key))
            return [[key, "false"]];
        if (key.startsWith("filter.lfs."))
            return [];
        if (/^filter\..+\.required$/.test(key))
            return [[key, "false"]];
        return /^filter\..+\.(clean|smudge|process)$/.test(key) ? [[key, ""]] : [];
    });
}
async function requireGit(git) {
    const version = await git.run(["version"]);
    const [major = 0, minor = 0] = (version.match(/\d+/g) ?? []).map(Number);
    // merge-tree --write-tree came with 2.38.
    if (major === 2 && minor < 38)
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${version} is too old. Install git 2.38 or later.`);
}
/** Locks and worktree records live with the clone, so that every process finds them whatever its state folder. */
function recordsPath(repo, ...parts) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, "offshoot", ...parts);
}
/** Git's own locking is not enough for adding and removing worktrees, deleting branches and fetching at once. */
async function exclusively(repo, action) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _held = __addDisposableResource(env_1, await (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .lock */ .s)(recordsPath(repo, "locks", "repository")), true);
        return await action();
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}


/***/ }),

/***/ 4592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wz: () => (/* binding */ openMachine),
  qS: () => (/* binding */ projectDirOf),
  HU: () => (/* binding */ projectsDirOf),
  Z2: () => (/* binding */ refuseNesting),
  Pu: () => (/* binding */ runsDirOf),
  Y5: () => (/* binding */ scratchOf),
  If: () => (/* binding */ stateDirOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(8495);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(1553);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./node_modules/http-proxy-agent/dist/index.js
var dist = __webpack_require__(1970);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(6441);
// EXTERNAL MODULE: ./src/system/host-proxy.ts
var host_proxy = __webpack_require__(6502);
// EXTERNAL MODULE: ./src/sandbox/environment.ts
var environment = __webpack_require__(4282);
;// CONCATENATED MODULE: ./src/sandbox/loopback.ts


/** Listening sockets and their connections, which all end together. */
class Listeners {
    #servers = [];
    #sockets = new Set();
    #isClosed = false;
    add(server, accept) {
        // A short command can have ended before its socket arrives, which would then keep this process alive.
        if (this.#isClosed)
            return void server.close();
        this.#servers.push(server);
        server.on("connection", (socket) => {
            socket.allowHalfOpen = true;
            this.#sockets.add(socket);
            socket.on("error", () => socket.destroy()).on("close", () => this.#sockets.delete(socket));
            accept(socket);
        });
    }
    /** Listens on a free port of the host's loopback, and gives its URL. */
    async onHost(accept) {
        const server = (0,external_node_net_.createServer)();
        this.add(server, accept);
        await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
        return `http://127.0.0.1:${server.address().port}`;
    }
    /** Serves the sockets that `withListeners` sends out of a sandbox. */
    fromSandbox(child, byPort) {
        child.on("message", (port, server) => {
            const accept = byPort.get(Number(port));
            if (accept && server instanceof external_node_net_.Server)
                this.add(server, accept);
        });
    }
    close() {
        this.#isClosed = true;
        for (const server of this.#servers)
            server.close();
        for (const socket of this.#sockets)
            socket.destroy();
    }
}
const HAND_OVER = `
const { createServer } = require("node:net");
const send = (port) => new Promise((sent) => {
  const server = createServer().listen(port, "127.0.0.1", () => process.send(port, server, sent));
});
Promise.all(process.argv.slice(1).map(Number).map(send)).then(() => process.exit(0));
`;
/** The descriptor of the channel that carries the sockets out. */
const CHANNEL_FD = 4;
/**
 * Runs a short script before the command. It opens ports on the sandbox's own loopback and hands the listening
 * sockets out, so that no forwarder has to stay inside, where an agent's `pkill node` would end it.
 */
function withListeners(ports, { file, args, env }) {
    const script = [
        `(cd / && env -i NODE_CHANNEL_FD=${CHANNEL_FD} LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$1" -e "$2" ${ports.join(" ")} </dev/null) || exit`,
        "shift 2",
        "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
        `exec "$@" ${CHANNEL_FD}>&-`,
    ].join("\n");
    return { file: "/bin/sh", args: ["-c", script, "sh", process.execPath, HAND_OVER, file, ...args], env };
}
/** Joins two connections, and ends each when the other does. */
function splice(a, b) {
    for (const [from, to] of [
        [a, b],
        [b, a],
    ]) {
        from.pipe(to);
        from.on("error", () => to.destroy()).on("close", () => to.destroySoon());
    }
}
/** Passes connections on to a service on the host's loopback. */
function forwardTo(port) {
    return (socket) => splice(socket, (0,external_node_net_.connect)({ host: "localhost", port, allowHalfOpen: true, autoSelectFamily: true }));
}

;// CONCATENATED MODULE: ./src/sandbox/egress.ts













class Refusal extends Error {
}
/** The only way out of the sandbox: an HTTP proxy that lets `allow-hosts` through and reports the rest. */
function egressProxy(rules, env, onRefused) {
    /** The host's own proxy for a URL, or else a connection to it. */
    async function routeTo(url) {
        const host = (0,host_rule/* canonicalHost */.rQ)(url.hostname);
        const port = portOf(url);
        const matching = rules.flatMap((rule) => (rule.kind === "name" && allows(rule, host, port) ? [rule] : []));
        const refuse = (why) => {
            onRefused?.(port === 80 || port === 443 ? host : `${host}:${port}`);
            throw new Refusal(`Offshoot's sandbox refused ${host}: ${why}.`);
        };
        if (matching.length === 0)
            refuse("it is not in allow-hosts");
        const proxy = (0,host_proxy/* proxyFor */.i)(url, env);
        if (proxy)
            return proxy;
        const addresses = await (0,external_node_dns_promises_.lookup)(host.replace(/^\[|\]$/g, ""), { all: true });
        const isMeant = (0,host_rule/* isAddress */.PW)(host) || matching.some((rule) => rule.mayBeLocal);
        if (!isMeant && addresses.some(({ address }) => isThisMachine(address)))
            refuse("it leads to the machine itself");
        // The addresses that were checked are the ones used: a second look-up could answer differently.
        const socket = (0,external_node_net_.connect)({
            host: host.replace(/^\[|\]$/g, ""),
            port,
            allowHalfOpen: true,
            autoSelectFamily: true,
            lookup: (_name, _options, found) => found(null, addresses),
        });
        await (0,external_node_events_.once)(socket, "connect");
        return socket;
    }
    async function tunnel(asked, client, head) {
        const url = new URL(`https://${asked.url}`);
        const route = await routeTo(url);
        const far = route instanceof URL ? await tunnelThrough(route, `${url.hostname}:${portOf(url)}`) : route;
        if (client.destroyed)
            return void far.destroy();
        client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
        far.write(head);
        splice(client, far);
    }
    async function forward(asked, reply) {
        const url = new URL(asked.url ?? "");
        const route = await routeTo(url);
        const { "proxy-connection": _, "proxy-authorization": __, ...headers } = asked.headers;
        const onward = (0,external_node_http_.request)(url, {
            method: asked.method,
            headers: { ...headers, host: url.host, connection: "close" },
            ...(route instanceof URL ? { agent: new dist.HttpProxyAgent(route) } : { createConnection: () => route }),
        });
        reply.on("close", () => onward.destroy());
        asked.pipe(onward.on("error", () => onward.destroy()));
        const [answer] = (await (0,external_node_events_.once)(onward, "response"));
        await (0,external_node_stream_promises_.pipeline)(answer, reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
    }
    const statusOf = (error) => (error instanceof Refusal ? 403 : 502);
    const server = (0,external_node_http_.createServer)((asked, reply) => {
        forward(asked, reply).catch((error) => {
            if (reply.headersSent)
                reply.destroy();
            else
                reply.writeHead(statusOf(error)).end(`${(0,errors/* messageOf */.bD)(error)}\n`);
        });
    }).on("connect", (asked, client, head) => {
        tunnel(asked, client, head).catch((error) => {
            client.end(`HTTP/1.1 ${statusOf(error)} Not connected\r\nConnection: close\r\n\r\n${(0,errors/* messageOf */.bD)(error)}\n`);
        });
    });
    return { accept: (socket) => server.emit("connection", socket), variables: environment/* egressProxyEnv */.N4 };
}
function portOf(url) {
    return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}
function allows(rule, host, port) {
    return (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host) && (rule.port ?? port) === port;
}
/** Loopback, the machine's own addresses, and the link-local ranges where clouds serve credentials. */
function isThisMachine(address) {
    const local = new external_node_net_.BlockList();
    local.addSubnet("0.0.0.0", 8);
    local.addSubnet("127.0.0.0", 8);
    local.addSubnet("169.254.0.0", 16);
    local.addSubnet("::", 127, "ipv6");
    local.addSubnet("fe80::", 10, "ipv6");
    local.addSubnet("fd00:ec2::", 32, "ipv6");
    const familyOf = (ip) => (ip.includes(":") ? "ipv6" : "ipv4");
    for (const own of Object.values((0,external_node_os_.networkInterfaces)()).flat()) {
        if (own)
            local.addAddress(own.address, familyOf(own.address));
    }
    return local.check(address, familyOf(address));
}
async function tunnelThrough(proxy, authority) {
    const login = proxy.username && `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
    const asking = (proxy.protocol === "https:" ? external_node_https_.request : external_node_http_.request)(proxy.origin, {
        method: "CONNECT",
        path: authority,
        agent: false,
        headers: {
            host: authority,
            ...(login && { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` }),
        },
    });
    const [answer, socket, head] = (await (0,external_node_events_.once)(asking.end(), "connect"));
    if (answer.statusCode !== 200) {
        socket.destroy();
        throw new Error(`The machine's proxy answered ${answer.statusCode} for ${authority}.`);
    }
    socket.unshift(head);
    return socket;
}

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/contract/host.ts
var contract_host = __webpack_require__(7566);
;// CONCATENATED MODULE: ./src/sandbox/toolchains.ts





/** The variable by which a version manager finds its folder, by that folder's name. */
const MANAGERS = {
    pyenv: "PYENV_ROOT",
    rbenv: "RBENV_ROOT",
    nodenv: "NODENV_ROOT",
    goenv: "GOENV_ROOT",
    asdf: "ASDF_DATA_DIR",
    mise: "MISE_DATA_DIR",
    volta: "VOLTA_HOME",
};
const PRIVATE_PARTS = ["var", "run", "etc/npmrc", ".npmrc", ".condarc", ".netrc", ".env", "pip.conf"];
// An unreadable or dangling entry on PATH runs nothing on the host either.
const orNull = (reading) => reading.catch(() => null);
/** `system` is mounted anyway. Nothing at or above one of `personal` is ever taken whole. */
async function findToolchains(host, system, personal) {
    const paths = new Set();
    const covered = [];
    const env = {};
    const shared = [...personal, "/tmp", "/var", "/opt", "/run", (0,external_node_path_.join)(host.home, ".local/share")];
    const isTooWide = (path) => shared.some((place) => (0,files/* isWithin */.UO)(path, place));
    const isMounted = (path) => [...system, ...paths].some((root) => (0,files/* isWithin */.UO)(root, path));
    async function add(path) {
        const real = await orNull((0,promises_.realpath)(path));
        if (!real || isTooWide(real) || isTooWide(path))
            return;
        for (const spelling of [real, path])
            if (!isMounted(spelling))
                paths.add(spelling);
    }
    /** A `bin` folder comes with the installation around it, unless that is a place for other things too. */
    async function addInstallation(folder) {
        const prefix = (0,external_node_path_.dirname)(folder);
        if (system.some((root) => (0,files/* isWithin */.UO)(root, folder)) || !/^(s?bin|shims)$/.test((0,external_node_path_.basename)(folder)))
            return add(folder);
        const names = (await orNull((0,promises_.readdir)(prefix))) ?? [];
        const manager = MANAGERS[(0,external_node_path_.basename)(prefix).replace(/^\./, "")];
        const hasLibraries = ["lib", "lib64", "libexec"].some((name) => names.includes(name));
        // A git checkout with bin and lib is somebody's project, not an installation.
        if (isTooWide(prefix) || !(manager || (hasLibraries && !names.includes(".git")))) {
            for (const part of [folder, (0,external_node_path_.join)(prefix, "lib"), (0,external_node_path_.join)(prefix, "libexec")])
                await add(part);
            return;
        }
        if (manager)
            env[manager] = prefix;
        await add(prefix);
        covered.push(...PRIVATE_PARTS.map((part) => (0,external_node_path_.join)(prefix, part)));
    }
    /** Follows a program that is a link, as pipx, npm, uv and the alternatives system make them. */
    async function addLinkTarget(link, hopsLeft = 8) {
        const text = hopsLeft > 0 ? await orNull((0,promises_.readlink)(link)) : null;
        if (text === null)
            return;
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), text);
        if (!isMounted(target)) {
            const packages = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
            const folder = (0,external_node_path_.dirname)(target);
            if (packages)
                await add(packages);
            else if ((0,external_node_path_.basename)(folder) === "bin" || (0,files/* isWithin */.UO)("/opt", folder))
                await addInstallation(folder);
            await add(target);
            // A virtual environment's scripts start with its python, which is one more link.
            if ((0,external_node_path_.basename)(folder) === "bin")
                await addLinkTarget((0,external_node_path_.join)(folder, "python"), hopsLeft - 1);
        }
        await addLinkTarget(target, hopsLeft - 1);
    }
    const searched = new Set();
    const onPath = (0,contract_host/* safePath */.nG)(host.env).split(external_node_path_.delimiter).filter(Boolean);
    for (const folder of new Set([...onPath.map((entry) => (0,external_node_path_.resolve)(entry)), (0,external_node_path_.dirname)(process.execPath)])) {
        const real = await orNull((0,promises_.realpath)(folder));
        if (!real)
            continue;
        for (const spelling of new Set([real, folder]))
            await addInstallation(spelling);
        if (searched.has(real))
            continue;
        searched.add(real);
        const entries = await orNull((0,promises_.readdir)(real, { withFileTypes: true }));
        const links = (entries ?? []).filter((entry) => entry.isSymbolicLink());
        await Promise.all(links.map((entry) => addLinkTarget((0,external_node_path_.join)(real, entry.name))));
        if (entries?.some((entry) => entry.name === "rustup")) {
            env.RUSTUP_HOME = host.env.RUSTUP_HOME || (0,external_node_path_.join)(host.home, ".rustup");
        }
    }
    const named = Object.values((0,contract_host/* pickEnv */.Bh)(host.env, environment/* READABLE_PATHS */.yf)).flatMap((value) => value.split(external_node_path_.delimiter));
    for (const path of [...named, env.RUSTUP_HOME ?? "", process.execPath].filter(external_node_path_.isAbsolute))
        await add((0,external_node_path_.resolve)(path));
    return { paths: [...paths].sort(), covered, env };
}

;// CONCATENATED MODULE: ./src/sandbox/layout.ts



const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];
// A list, not all of /etc: for a caller who is root, the shadow file and private keys would be readable.
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|ld-musl.*|nsswitch\.conf|hosts|host\.conf|resolv\.conf|gai\.conf|protocols|services|localtime|timezone|locale\..*|os-release|lsb-release|debian_version|mime\.types|magic|fonts|terminfo|ca-certificates|crypto-policies|java.*|python.*|perl|php|R|mono|texmf|ImageMagick.*|chromium.*)$/;
const DEEPER_SETTINGS = [
    ...["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem"],
    ...["maven/m2.conf", "maven/logging"],
];
async function machineLayout(host, { hidden, readable }) {
    const settings = [...(await (0,files/* namesIn */.wX)("/etc")).filter((name) => SYSTEM_SETTINGS.test(name)), ...DEEPER_SETTINGS];
    const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)];
    // Toolchains may sit below these two, but the folders themselves stay unseen.
    const personal = await Promise.all([host.home, host.env.RUNNER_TEMP || host.home].map(files/* realPathOf */.dN));
    const toolchains = await findToolchains(host, system, [...personal, ...hidden]);
    const placements = [];
    for (const path of new Set([...system, ...toolchains.paths, ...readable])) {
        const source = await (0,files/* realPathOf */.dN)(path).catch(() => null);
        const found = source && (await (0,promises_.stat)(source).catch(() => null));
        if (!source || !found)
            continue;
        if (!readable.includes(path) && hidden.some((place) => (0,files/* isWithin */.UO)(place, source)))
            continue;
        const isLink = SYSTEM.includes(path) && (await (0,files/* entryAt */._f)(path))?.isSymbolicLink();
        placements.push(isLink ? { kind: "link", target: path, to: await (0,promises_.readlink)(path) } : { kind: "mount", source, target: path });
    }
    const mounts = placements.filter((placement) => placement.kind === "mount");
    const secluded = [...hidden, ...personal, ...toolchains.covered].filter((path) => !readable.includes(path));
    for (const path of new Set(secluded)) {
        const found = await (0,files/* entryAt */._f)(path).catch(() => null);
        if (!found || found.isSymbolicLink())
            continue;
        for (const { source, target } of mounts.filter(({ source }) => source !== path && (0,files/* isWithin */.UO)(source, path))) {
            // allow-read of a folder means all of it, but for the repository and Offshoot's state.
            if (readable.includes(target) && !hidden.includes(path))
                continue;
            placements.push({ kind: "cover", target: target + path.slice(source.length), isFolder: found.isDirectory() });
        }
    }
    return { placements, env: toolchains.env };
}
/** bubblewrap's flags for a file system made of these placements and nothing else. */
function mountFlags(placements) {
    // A folder must be in place before anything inside it; for one target, the last placement wins.
    const ordered = [...new Map(placements.map((placement) => [placement.target, placement])).values()].sort((a, b) => a.target.split("/").length - b.target.split("/").length);
    const flags = ordered.flatMap((placement) => {
        const { target } = placement;
        if (placement.kind === "link")
            return ["--symlink", placement.to, target];
        if (placement.kind === "cover")
            return placement.isFolder ? ["--tmpfs", target] : ["--dev-bind", "/dev/null", target];
        return [placement.writable ? "--bind" : "--ro-bind", placement.source, target];
    });
    const scaffolding = ordered.filter((placement) => placement.kind === "cover" && placement.isFolder);
    const sealed = [...scaffolding.map(({ target }) => target), "/"].flatMap((target) => ["--remount-ro", target]);
    return ["--proc", "/proc", "--dev", "/dev", ...flags, ...sealed];
}

// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(951);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(7304);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap.ts












/** Every child dies with the sandbox only under both `--unshare-pid`, which is among all, and `--die-with-parent`. */
const NAMESPACE_FLAGS = [
    ...["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    // claude refuses to bypass its permission prompts as root.
    ...["--uid", "1000", "--gid", "1000"],
];
const ACCOUNTS = {
    passwd: `agent:x:1000:1000::${sandbox/* INSIDE */.bj.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
    group: "agent:x:1000:\nnogroup:x:65534:\n",
};
// Below the range that the kernel hands out, and known for nothing else.
const FIRST_OWN_PORT = 18_417;
function bubblewrap(bwrap, layout, host, scratch) {
    return {
        confines: true,
        launcher: (room) => async (command) => {
            const temp = await (0,system_scratch/* tempFolder */.v)(scratch);
            const listeners = new Listeners();
            const network = await networkOf(room, host.env, listeners);
            const home = { source: room.home, target: sandbox/* INSIDE */.bj.home, writable: true };
            const mounts = [...(await privateMounts(temp.path)), home, room.folder, ...room.mounts];
            const env = {
                ...(0,environment/* inheritedEnv */.C2)(host.env),
                ...layout.env,
                ...{ HOME: sandbox/* INSIDE */.bj.home, TMPDIR: "/tmp", USER: "agent", LOGNAME: "agent", SHELL: "/bin/bash" },
                ...room.env,
                ...command.env,
                ...network.env,
                [sandbox/* INSIDE_VARIABLE */.kY]: (0,process_tree/* newMark */.e0)(room.folder.source),
            };
            const ports = [...network.byPort.keys()];
            const inner = ports.length > 0 ? withListeners(ports, command) : command;
            const args = [
                ...NAMESPACE_FLAGS,
                ...(network.isShared ? ["--share-net"] : []),
                ...mountFlags([...layout.placements, ...mounts.map((mount) => ({ kind: "mount", ...mount }))]),
                ...["--chdir", room.folder.target, "--info-fd", "3", "--", inner.file, ...inner.args],
            ];
            // The variables are inherited, not passed as flags, which anyone on the machine could read.
            const child = (0,system_process/* spawnApart */.Yq)({ file: bwrap, args, env }, "/", ports.length > 0 ? ["pipe", "ipc"] : ["pipe"]);
            listeners.fromSandbox(child, network.byPort);
            let info = "";
            child.stdio[3]?.on("data", (chunk) => {
                info += chunk;
            });
            // A signal to bwrap does not reach inside. The first process there leads the group, and is the last to die.
            const firstInside = () => Number(/"child-pid": *(\d+)\D/.exec(info)?.[1]);
            const signal = (name) => {
                const first = firstInside();
                if (first)
                    (0,system_process/* signalIfAlive */.z0)(name === "SIGKILL" ? first : -first, name);
                else
                    child.kill("SIGKILL");
            };
            return (0,system_process/* supervise */.zD)(child, signal, async () => {
                await untilGone(firstInside());
                listeners.close();
                await temp[Symbol.asyncDispose]();
            });
        },
    };
}
/** bwrap exits a moment before the processes inside have died, and until then they can still write. */
async function untilGone(pid) {
    for (let tries = 0; tries < 500 && ((0,identity/* processStat */.QX)(pid)?.[0] ?? "Z") !== "Z"; tries++)
        await (0,external_node_timers_promises_.setTimeout)(2);
}
/** Made anew for each process: bwrap creates mount points, and must never meet a link that an agent left. */
async function privateMounts(folder) {
    await (0,promises_.mkdir)((0,external_node_path_.join)(folder, "tmp"));
    const mounts = [{ source: (0,external_node_path_.join)(folder, "tmp"), target: "/tmp", writable: true }];
    for (const [name, content] of Object.entries(ACCOUNTS)) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), content);
        mounts.push({ source: (0,external_node_path_.join)(folder, name), target: `/etc/${name}` });
    }
    return mounts;
}
async function networkOf({ hosts, relay, onRefused }, hostEnv, listeners) {
    const byPort = new Map();
    if (hosts?.some((rule) => rule.kind === "everything")) {
        const env = { ...(0,environment/* hostProxyEnv */.mA)(hostEnv), ...relay?.variables(await listeners.onHost(relay.accept)) };
        return { isShared: true, env, byPort };
    }
    for (const rule of hosts ?? [])
        if (rule.kind === "service")
            byPort.set(rule.port, forwardTo(rule.port));
    const env = {};
    let port = FIRST_OWN_PORT;
    for (const service of [hosts && egressProxy(hosts, hostEnv, onRefused), relay]) {
        if (!service)
            continue;
        while (byPort.has(port))
            port += 1;
        byPort.set(port, service.accept);
        Object.assign(env, service.variables(`http://127.0.0.1:${port}`));
    }
    return { isShared: false, env, byPort };
}

// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(1189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./src/sandbox/probe.ts





/** Finds out whether a sandbox can start, by starting one. */
async function probeSandbox(env, platform = process.platform) {
    if (platform !== "linux")
        return { kind: "not-linux", cause: `it needs Linux, and this is ${platform}. Use Linux` };
    const bwrap = await lib_default()("bwrap", { path: (0,contract_host/* safePath */.nG)(env), nothrow: true });
    if (!bwrap) {
        return {
            kind: "not-installed",
            cause: "bubblewrap is not installed. Install it (sudo apt-get install bubblewrap)",
        };
    }
    const args = [...NAMESPACE_FLAGS, "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", "/bin/sh", "-c", ":"];
    const { code, stderr } = await (0,system_process/* capture */.Fg)(await (0,system_process/* launchOnHost */.fH)("/", {})({ file: bwrap, args }));
    if (code === 0)
        return { kind: "ready", bwrap };
    const restriction = await (0,files/* readIfPresent */.Zu)("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").catch(() => null);
    if (restriction?.trim() === "1" || /uid map: Permission denied|RTM_NEWADDR/.test(stderr)) {
        const cure = "Give bwrap an AppArmor profile with userns (see docs/troubleshooting.md)";
        return { kind: "apparmor", bwrap, cause: `AppArmor keeps bubblewrap from user namespaces (${stderr}). ${cure}` };
    }
    return { kind: "blocked", bwrap, cause: `bubblewrap failed (${stderr}). Allow user namespaces on this machine` };
}
function noSandboxMessage(cause) {
    return `The sandbox cannot start: ${cause}, or run the agent unconfined with isolation: none (--isolation none).`;
}

;// CONCATENATED MODULE: ./src/sandbox/unconfined.ts







const PIPE_GRACE_MS = 1000;
/** `isolation: none`. The environment allowlist, the relay and the stopping of the whole tree still apply. */
async function unconfined(host, scratch) {
    const toolchains = await findToolchains(host, ["/usr"], [host.home]);
    return {
        confines: false,
        launcher: (room) => async (command) => {
            const folder = room.folder.source;
            const mark = (0,process_tree/* newMark */.e0)(folder);
            const temp = await (0,system_scratch/* tempFolder */.v)(scratch);
            const listeners = new Listeners();
            const env = {
                ...(0,environment/* inheritedEnv */.C2)(host.env),
                ...toolchains.env,
                ...(0,environment/* hostProxyEnv */.mA)(host.env),
                ...{ HOME: room.home, USERPROFILE: room.home, USER: host.env.USER, SHELL: host.env.SHELL },
                ...{ TMPDIR: temp.path, TEMP: temp.path, TMP: temp.path },
                ...room.env,
                ...command.env,
                ...room.relay?.variables(await listeners.onHost(room.relay.accept)),
                [sandbox/* INSIDE_VARIABLE */.kY]: mark,
            };
            const child = (0,system_process/* spawnApart */.Yq)({ ...command, env }, folder);
            const signal = (name) => {
                if (name === "SIGKILL" || process.platform === "win32")
                    (0,process_tree/* killTree */.TP)(mark, child.pid);
                else if (child.pid)
                    (0,system_process/* signalIfAlive */.z0)(-child.pid, name);
            };
            return (0,system_process/* supervise */.zD)(child, signal, async () => {
                if (child.pid && process.platform !== "win32")
                    (0,system_process/* signalIfAlive */.z0)(-child.pid, "SIGKILL");
                (0,process_tree/* killTree */.TP)(mark);
                // A daemon that cleared its environment cannot be found, and may hold the pipes open for ever.
                for (const pipe of [child.stdout, child.stderr]) {
                    setTimeout(() => pipe?.readableEnded || pipe?.push(null), PIPE_GRACE_MS).unref();
                }
                listeners.close();
                await temp[Symbol.asyncDispose]();
            });
        },
    };
}

// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/run/variables.ts
var variables = __webpack_require__(2420);
;// CONCATENATED MODULE: ./src/run/machine.ts











function refuseNesting({ env }) {
    if (env[sandbox/* INSIDE_VARIABLE */.kY]) {
        throw new errors/* UsageError */.eb("Offshoot does not run inside Offshoot. Do this work directly, or make it a ticket of its own.");
    }
}
function stateDirOf({ stateDir }, { env, cwd, home }) {
    const xdg = env.XDG_STATE_HOME && (0,external_node_path_.isAbsolute)(env.XDG_STATE_HOME) ? env.XDG_STATE_HOME : (0,external_node_path_.join)(home, ".local/state");
    return stateDir ? (0,external_node_path_.resolve)(cwd, stateDir) : (0,external_node_path_.join)(xdg, "offshoot");
}
function scratchOf(options, host) {
    return (0,external_node_path_.join)(stateDirOf(options, host), "tmp");
}
function projectsDirOf(options, host) {
    return (0,external_node_path_.join)(stateDirOf(options, host), "projects");
}
/** `place` is a clone's common git folder, so that all its worktrees are one project, or else a plain folder. */
function projectDirOf(options, host, place) {
    const name = (0,external_node_path_.basename)(place.replace(/[\\/]?\.git$/, ""));
    return (0,external_node_path_.join)(projectsDirOf(options, host), `${name}-${(0,ticket/* digest */.br)(place, 8)}`);
}
function runsDirOf(options, { commonDir, host }) {
    return (0,external_node_path_.join)(projectDirOf(options, host, commonDir), "runs");
}
async function openMachine(options, door, repo) {
    const { host } = door;
    const { passed, secrets } = (0,variables/* readVariables */.C)(options, host.env);
    const readable = options.allowRead.map((path) => (0,external_node_path_.resolve)(host.cwd, path.replace(/^~(?=\/|$)/, () => host.home)));
    for (const path of readable) {
        if (!(await (0,files/* entryAt */._f)(path)))
            throw new errors/* UsageError */.eb(`allow-read: ${path} does not exist. Check the path.`);
    }
    const scratch = scratchOf(options, host);
    if (options.isolation === "none")
        return { options, secrets, passed, scratch, sandbox: await unconfined(host, scratch) };
    const checkouts = repo ? (await (0,registry/* listCheckouts */.C$)(repo)).map(({ path }) => path) : [];
    const places = [stateDirOf(options, host), ...checkouts, ...(repo ? [repo.commonDir, (0,registry/* worktreesFolder */.t4)(repo)] : [])];
    const hidden = await Promise.all(places.map(files/* realPathOf */.dN));
    const [bwrap, layout] = await Promise.all([requireBubblewrap(door), machineLayout(host, { hidden, readable })]);
    return { options, secrets, passed, scratch, sandbox: bubblewrap(bwrap, layout, host, scratch) };
}
async function requireBubblewrap(door) {
    let probe = await probeSandbox(door.host.env);
    if (probe.kind !== "ready" && door.prepareSandbox) {
        await door.prepareSandbox();
        probe = await probeSandbox(door.host.env);
    }
    if (probe.kind === "ready")
        return probe.bwrap;
    throw new errors/* UsageError */.eb(noSandboxMessage(probe.cause));
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readVariables),
/* harmony export */   x: () => (/* binding */ knownSecrets)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);
/* harmony import */ var _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(599);



const MODEL_ACCESS = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL)|CLAUDE_CODE_OAUTH_TOKEN)$/;
/** Secret whether or not they are listed in `secrets`. */
const KNOWN_CREDENTIALS = /^(ANTHROPIC_(FOUNDRY_)?(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|GITHUB_TOKEN|GH_TOKEN|AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK)|AZURE_CLIENT_SECRET)$/;
// A gateway that needs no key is given a word such as "unused", which is no secret.
const SHORTEST_CREDENTIAL = 12;
function credentialsIn(env) {
    const known = Object.entries((0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .pickEnv */ .Bh)(env, KNOWN_CREDENTIALS));
    return Object.fromEntries(known.filter(([, value]) => value.length >= SHORTEST_CREDENTIAL));
}
function knownSecrets(env) {
    return new _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .Secrets */ .Sb(credentialsIn(env));
}
/** The variables that `env` and `secrets` pass in, and all values that must be masked. */
function readVariables(options, env) {
    const passed = {};
    const secret = credentialsIn(env);
    for (const option of ["env", "secrets"]) {
        for (const name of options[option]) {
            const value = env[name];
            if (MODEL_ACCESS.test(name)) {
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${option}: ${name} stays outside the sandbox. Pass a key for tests under another name.`);
            }
            if (value === undefined)
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${option}: the variable ${name} is not set. Set it, or remove it.`);
            passed[name] = value;
            if (option === "env" || !value.trim())
                continue;
            if (value.trim().length < _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3) {
                throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`secrets: ${name} has under ${_contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3} characters, too few to mask. Pass it with env.`);
            }
            secret[name] = value;
        }
    }
    return { passed, secrets: new _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .Secrets */ .Sb(secret) };
}


/***/ }),

/***/ 4282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ inheritedEnv),
/* harmony export */   N4: () => (/* binding */ egressProxyEnv),
/* harmony export */   mA: () => (/* binding */ hostProxyEnv),
/* harmony export */   yf: () => (/* binding */ READABLE_PATHS)
/* harmony export */ });
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7566);

const ORDINARY = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|CI|NO_COLOR)$/;
const WINDOWS = /^(PATHEXT|SystemRoot|SystemDrive|ComSpec|windir|ProgramFiles.*|CLAUDE_CODE_GIT_BASH_PATH)$/i;
/** Which version of a toolchain to use. */
const VERSIONS = /^((PYENV|RBENV|NODENV)_VERSION|RUSTUP_TOOLCHAIN|GOTOOLCHAIN)$/;
/** Variables whose values are paths that the sandbox must be able to read: toolchains and certificates. */
const READABLE_PATHS = /^(JAVA_HOME|GOROOT|DOTNET_ROOT|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL|AWS)_CA_BUNDLE|GIT_SSL_CAINFO|PIP_CERT|CARGO_HTTP_CAINFO)$/;
const PROXIES = /^(https?|all|no)_proxy$/i;
/** The allowlist: all of the host's environment that an agent gets without being named. */
function inheritedEnv(env) {
    const allowed = [ORDINARY, VERSIONS, READABLE_PATHS, ...(process.platform === "win32" ? [WINDOWS] : [])];
    // npm would look for a newer npm on every run, and be listed as a refused host for it.
    const fixed = { TERM: "dumb", PATH: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .safePath */ .nG)(env), npm_config_update_notifier: "false" };
    return Object.assign(fixed, ...allowed.map((names) => (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .pickEnv */ .Bh)(env, names)));
}
function proxyVariables(name, value) {
    return { [name]: value, [name.toUpperCase()]: value };
}
/** Loopback holds the relay and the agent's own servers, which no proxy can reach. */
function directToLoopback(others) {
    return proxyVariables("no_proxy", ["localhost", "127.0.0.1", "::1", others].filter(Boolean).join(","));
}
/** For a process on the host's network, which needs the host's proxy if there is one. */
function hostProxyEnv(env) {
    return { ...(0,_contract_host_js__WEBPACK_IMPORTED_MODULE_0__/* .pickEnv */ .Bh)(env, PROXIES), ...directToLoopback(env.no_proxy || env.NO_PROXY) };
}
function egressProxyEnv(url) {
    return {
        ...proxyVariables("http_proxy", url),
        ...proxyVariables("https_proxy", url),
        ...directToLoopback(),
        // Node's own fetch ignores the proxy variables without this.
        NODE_USE_ENV_PROXY: "1",
    };
}


/***/ }),

/***/ 951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ folderMark),
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   e0: () => (/* binding */ newMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8495);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7848);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7304);







/** What the marks of all processes that work in a folder start with. */
function folderMark(folder) {
    return (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(folder, 16);
}
/** A value of `OFFSHOOT_INSIDE` for one process and all that it starts. */
function newMark(folder) {
    return `${folderMark(folder)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(6).toString("hex")}`;
}
/**
 * Kills what was started without a sandbox. A process group is not enough, since claude gives each
 * shell its own: processes are found by the mark in their environment, and by descent from one that has it.
 */
function killTree(mark, root) {
    if (process.platform === "win32") {
        if (root)
            (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .fromProc */ .R8)(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("taskkill", ["/pid", String(root), "/T", "/F"], { stdio: "ignore" }));
        return;
    }
    // Stopped first, so that none can fork or orphan a child between the listing and the kill.
    const doomed = new Set();
    for (let known = -1; known !== doomed.size;) {
        known = doomed.size;
        for (const { pid, parent, isMarked } of listProcesses(`${_sandbox_js__WEBPACK_IMPORTED_MODULE_6__/* .INSIDE_VARIABLE */ .kY}=${mark}`)) {
            if (doomed.has(pid) || !(isMarked || pid === root || doomed.has(parent)))
                continue;
            doomed.add(pid);
            (0,_system_process_js__WEBPACK_IMPORTED_MODULE_5__/* .signalIfAlive */ .z0)(pid, "SIGSTOP");
        }
    }
    for (const pid of doomed)
        (0,_system_process_js__WEBPACK_IMPORTED_MODULE_5__/* .signalIfAlive */ .z0)(pid, "SIGKILL");
}
function listProcesses(mark) {
    if (process.platform !== "linux") {
        const table = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("/bin/ps", ["-axwwE", "-o", "pid=,ppid=,command="], { maxBuffer: 2 ** 28 }).toString();
        return table.split("\n").flatMap((line) => {
            const [pid, parent] = line.trim().split(/\s+/, 2).map(Number);
            return pid && parent ? [{ pid, parent, isMarked: line.includes(mark) }] : [];
        });
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)("/proc")
        .map(Number)
        .filter(Boolean)
        .map((pid) => ({
        pid,
        parent: Number((0,_system_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .processStat */ .QX)(pid)?.[1]),
        isMarked: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .fromProc */ .R8)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/environ`).includes(mark)) ?? false,
    }));
}


/***/ }),

/***/ 7304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   dh: () => (/* binding */ seenAt),
/* harmony export */   kY: () => (/* binding */ INSIDE_VARIABLE)
/* harmony export */ });
/** Set for every process that Offshoot starts on an agent's behalf; its value names the room. */
const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";
/** Fixed places in the sandbox. */
const INSIDE = {
    worktree: "/offshoot/worktree",
    home: "/offshoot/home",
    git: "/offshoot/git",
    stores: "/offshoot/stores",
    bin: "/offshoot/bin",
    kit: "/offshoot/kit",
    skills: "/offshoot/project",
    memory: "/offshoot/memory",
};
/** Where a process in the room finds a mount. */
function seenAt(sandbox, mount) {
    return sandbox.confines ? mount.target : mount.source;
}


/***/ }),

/***/ 1650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Zu: () => (/* binding */ readIfPresent),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   dM: () => (/* binding */ removeTree),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   qW: () => (/* binding */ isPlainPath),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8423);




/** Null in place of the error for a path that is not there. */
async function ifPresent(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR"))
            return null;
        throw error;
    }
}
/** What is at the path itself: a link is not followed. */
function entryAt(path) {
    return ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path));
}
async function namesIn(folder) {
    return (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder))) ?? [];
}
function readIfPresent(path) {
    return ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, "utf8"));
}
function isWithin(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folder, path);
    return route !== ".." && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(route);
}
/** The path with its links resolved, as far as it exists. */
async function realPathOf(path) {
    return (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path))) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await realPathOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));
}
/** Whether no link is on the way from a real folder to this path in it. */
async function isPlainPath(path) {
    return (await realPathOf(path)) === path;
}
/** A reader sees the old content or the new, even if this process is killed. */
async function writeAtomically(path, content) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}.tmp`;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, content);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { force: true });
    }
}
/** Every entry below a folder, by its path from there with forward slashes. Links are not followed. */
async function* walk(root, from = "") {
    for (const entry of (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, from), { withFileTypes: true }))) ?? []) {
        const path = from + entry.name;
        yield { path, entry };
        if (entry.isDirectory() && entry.name !== ".git")
            yield* walk(root, `${path}/`);
    }
}
/** Deletes a folder, including the read-only ones that Go's module cache is made of. */
async function removeTree(path) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true });
    }
    catch (error) {
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, "EACCES", "EPERM"))
            throw error;
        await makeWritable(path);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 });
    }
}
async function makeWritable(folder) {
    await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(folder, 0o700));
    for (const entry of (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true }))) ?? []) {
        if (entry.isDirectory())
            await makeWritable((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name));
    }
}


/***/ }),

/***/ 6502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/** The proxy that the host's settings name for a URL, or null. The libraries for this read only `process.env`. */
function proxyFor(url, env) {
    const setting = (name) => env[name] || env[name.toUpperCase()] || "";
    const port = url.port || (url.protocol === "https:" ? "443" : "80");
    const isExempt = setting("no_proxy")
        .toLowerCase()
        .split(/[\s,]+/)
        .some((entry) => {
        if (entry === "*")
            return true;
        const [, name, onlyPort] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
        return (url.hostname === name || url.hostname.endsWith(`.${name}`)) && (onlyPort ?? port) === port;
    });
    const proxy = setting(`${url.protocol.slice(0, -1)}_proxy`) || setting("all_proxy");
    if (isExempt || !proxy)
        return null;
    const address = proxy.includes("://") ? proxy : `http://${proxy}`;
    return /^https?:/.test(address) && URL.canParse(address) ? new URL(address) : null;
}


/***/ }),

/***/ 6714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ tryLock),
/* harmony export */   s: () => (/* binding */ lock)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1650);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8495);







// proper-lockfile frees a dead holder's lock only when its heartbeat is overdue. A note of who holds the lock lets
// a process on the same machine take over at once, and keeps it from robbing a holder that is merely slow.
const STALE_MS = 10_000;
/** Takes the lock, or gives null if a living process holds it. */
async function tryLock(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    for (;;) {
        const holder = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfPresent */ .Zu)(`${path}.holder`);
        const liveness = holder ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l8)(holder) : "unknown";
        if (liveness === "alive")
            return null;
        if (liveness === "dead") {
            await evict(path, holder);
            continue;
        }
        const release = await acquire(path);
        if (release)
            return hold(path, release);
        if (holder)
            return null;
        // No note yet: its writer is about to write it, or died just before and the lock will go stale.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(10);
    }
}
/** Waits for the lock. */
async function lock(path) {
    for (let waitMs = 4;; waitMs = Math.min(waitMs * 1.5, 100)) {
        const held = await tryLock(path);
        if (held)
            return held;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(waitMs * (0.5 + Math.random()));
    }
}
async function hold(path, release) {
    const unlock = async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.holder`, { force: true });
        await release();
    };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(`${path}.holder`, (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .ownIdentity */ .hY)());
    }
    catch (error) {
        await unlock();
        throw error;
    }
    return { [Symbol.asyncDispose]: unlock };
}
async function acquire(path) {
    try {
        // A heartbeat missed while the machine slept is no reason to crash: the note still keeps others out.
        let isCompromised = false;
        const onCompromised = () => {
            isCompromised = true;
        };
        const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lock(path, { realpath: false, stale: STALE_MS, onCompromised });
        return () => (isCompromised ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.lock`, { recursive: true, force: true }) : release());
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .hasCode */ .up)(error, "ELOCKED"))
            return null;
        throw error;
    }
}
/** Two processes may find the same dead holder; the second must not evict the first. */
async function evict(path, deadHolder) {
    const release = await acquire(`${path}.evict`);
    if (!release)
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(10);
    try {
        if ((await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfPresent */ .Zu)(`${path}.holder`)) !== deadHolder)
            return;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.lock`, { recursive: true, force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.holder`, { force: true });
    }
    finally {
        await release();
    }
}


/***/ }),

/***/ 7848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   Yq: () => (/* binding */ spawnApart),
/* harmony export */   eG: () => (/* binding */ whenAborted),
/* harmony export */   fH: () => (/* binding */ launchOnHost),
/* harmony export */   z0: () => (/* binding */ signalIfAlive),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






/**
 * Starts a command in a process group of its own, so that a Ctrl-C at the terminal reaches Offshoot alone,
 * which still needs its helpers to save the work.
 */
function spawnApart(command, cwd, moreStdio = []) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command.file, command.args, {
        cwd,
        env: command.env ?? {},
        stdio: ["pipe", "pipe", "pipe", ...moreStdio],
        detached: process.platform !== "win32",
    });
    // A command may exit without reading its input; its exit code tells the rest.
    child.stdin?.on("error", () => { });
    return child;
}
/** `signal` delivers to whatever should get it; `afterExit` tidies up before the exit is reported. */
function supervise(child, signal, afterExit) {
    const { stdin, stdout, stderr } = child;
    if (!stdin || !stdout || !stderr)
        throw new Error("no pipes could be made for a child process");
    let killTimer;
    let hasExited = false;
    const exited = new Promise((resolve, reject) => {
        child.once("error", reject);
        child.once("exit", (code, name) => resolve(code ?? 128 + (name ? node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[name] : 0)));
    }).finally(() => {
        hasExited = true;
        clearTimeout(killTimer);
        return afterExit?.();
    });
    const stop = (graceMs = 0) => {
        if (hasExited)
            return;
        signal(graceMs > 0 ? "SIGINT" : "SIGKILL");
        if (graceMs > 0)
            killTimer ??= setTimeout(signal, graceMs, "SIGKILL");
    };
    return { stdin, stdout, stderr, exited, stop };
}
/** Signals a process, or with a negative id a group, that may have gone already. */
function signalIfAlive(pid, name) {
    try {
        process.kill(pid, name);
    }
    catch (error) {
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .hasCode */ .up)(error, "ESRCH", "EPERM"))
            throw error;
    }
}
/** For trusted programs, such as git and npm. */
function launchOnHost(cwd, env) {
    return async (command) => {
        const child = spawnApart({ ...command, env: { ...env, ...command.env } }, cwd);
        return supervise(child, (name) => {
            if (child.pid)
                signalIfAlive(process.platform === "win32" ? child.pid : -child.pid, name);
        });
    };
}
/** Calls back when the signal aborts, or now if it has. */
function whenAborted(signal, callback) {
    if (signal?.aborted)
        callback();
    else
        signal?.addEventListener("abort", callback, { once: true });
    return { [Symbol.dispose]: () => signal?.removeEventListener("abort", callback) };
}
async function capture(running, { input, output, signal } = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _stopping = __addDisposableResource(env_1, whenAborted(signal, () => running.stop(300)), false);
        if (input instanceof node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable)
            input.pipe(running.stdin);
        else
            running.stdin.end(input);
        const [code, stdout, stderr] = await Promise.all([
            running.exited,
            output ? (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(running.stdout, output).then(() => Buffer.alloc(0)) : (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(running.stdout),
            (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(running.stderr),
        ]);
        return { code, stdout, stderr: stderr.toString().trim() };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}


/***/ }),

/***/ 8655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ reapScratch),
/* harmony export */   v: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1650);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8495);




/** A private folder under `parent`, named for this process so that `reapScratch` can tell when it is orphaned. */
async function tempFolder(parent) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true, mode: 0o700 });
    const path = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, `${(0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIdentity */ .hY)()}.`)));
    return { path, [Symbol.asyncDispose]: () => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeTree */ .dM)(path) };
}
/** Deletes the folders that killed processes left. */
async function reapScratch(parent) {
    for (const name of await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(parent)) {
        if ((0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .livenessOf */ .l8)(name.split(".")[0] ?? "") === "dead")
            await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeTree */ .dM)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name));
    }
}


/***/ }),

/***/ 7797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8423);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7220);




function encodingOf(bytes) {
    const mark = bytes.subarray(0, 2).toString("hex");
    return mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
}
/** Text as an editor saved it: UTF-8, or UTF-16 with a byte order mark, and any line ending. */
function decodeText(bytes, name) {
    const notText = `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`;
    let text;
    try {
        text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    }
    catch (cause) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(notText, { cause });
    }
    if (text.includes("\0"))
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(notText);
    return text.replace(/\r\n?/g, "\n");
}
/** Reads a file that the user named, relative to `cwd`. */
function readTextFile(path, cwd) {
    return readText((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)), path);
}
async function readText(stream, name) {
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of stream) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.ticket.bytes)
                break;
        }
    }
    catch (cause) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(cause, "ENOENT", "ENOTDIR"))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} does not exist. Check the path.`);
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(cause, "EISDIR"))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} is a folder. Name a file.`);
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
    if (size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.ticket.bytes) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} is over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.ticket.name}. Move the bulk to a file that it names.`);
    }
    return decodeText(Buffer.concat(chunks), name);
}


/***/ }),

/***/ 9842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ listCheckouts),
/* harmony export */   ht: () => (/* binding */ unregister),
/* harmony export */   jE: () => (/* binding */ removeEmptyParents),
/* harmony export */   jb: () => (/* binding */ defaultPath),
/* harmony export */   t4: () => (/* binding */ worktreesFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1650);



/** Every checkout of the repository. A worktree's own `.git` file is never asked, since an agent may have changed it. */
async function listCheckouts(repo) {
    const { commonDir } = repo;
    const isMainHere = repo.gitDir === commonDir;
    const mainPath = isMainHere ? repo.path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(commonDir) === ".git" ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(commonDir) : null;
    const places = mainPath ? [{ path: mainPath, gitDir: commonDir }] : [];
    for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees"))) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees", name);
        const link = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "gitdir"));
        if (link)
            places.push({ path: await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, link.replace(/\n$/, "")))), gitDir });
    }
    return Promise.all(places.map(async (place) => ({
        ...place,
        commonDir,
        isMain: place.gitDir === commonDir,
        ref: await refOf(repo, place.gitDir),
    })));
}
async function refOf(repo, gitDir) {
    const ref = /^ref: (.+)/.exec((await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "HEAD"))) ?? "")?.[1] ?? null;
    // With the reftable format, the file is only a placeholder.
    if (ref !== "refs/heads/.invalid")
        return ref;
    return repo.git.ask(["symbolic-ref", "--quiet", "HEAD"], { env: { GIT_DIR: gitDir } });
}
function worktreesFolder(repo) {
    return `${repo.path}-worktrees`;
}
function defaultPath(repo, branch) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktreesFolder(repo), branch));
}
/** Drops one worktree's entry. `git worktree prune` would drop other people's too. Needs the repository's lock. */
async function unregister(checkout) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(checkout.gitDir, { recursive: true, force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(checkout.gitDir)).catch(() => { });
}
/** Removes the folders above a worktree that held nothing else. Needs the repository's lock. */
async function removeEmptyParents(repo, path) {
    const top = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPathOf */ .dN)(worktreesFolder(repo));
    for (let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path); (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(top, folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)(folder).catch(() => { });
}


/***/ })

};
