export const id = 83;
export const ids = [83];
export const modules = {

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1822);
/* harmony import */ var _report_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2365);


/** Progress goes to standard error, which leaves standard output to the result. */
function printProgress(event) {
    const line = (0,_report_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .o)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .t)(line)}\n`);
}


/***/ }),

/***/ 3055:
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
// EXTERNAL MODULE: ./src/contract/options.ts
var options = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/contract/resolve-options.ts + 1 modules
var resolve_options = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/contract/settings-file.ts
var settings_file = __webpack_require__(2560);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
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

// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(7797);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(8495);
;// CONCATENATED MODULE: ./src/cli/host.ts



function currentHost() {
    const { env } = process;
    const home = (0,external_node_os_.homedir)();
    const cache = env.XDG_CACHE_HOME && (0,external_node_path_.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,external_node_path_.join)(home, ".cache");
    return { env, cwd: process.cwd(), home, cacheDir: (0,external_node_path_.join)(cache, "offshoot"), packageDir: (0,identity/* ownPackageDir */.y2)() };
}

// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/session.ts















function openSession(keys, flags) {
    const host = currentHost();
    (0,machine/* refuseNesting */.Z2)(host);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,resolve_options/* parseValue */.$x)(option_values/* milliseconds */.Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,resolve_options/* fromVariables */.E8)(keys, host.env), ...fromFlags(keys, flags), ...timeout };
    return { given, door: { host, stdin: process.stdin, show: progress/* printProgress */.z, ...listenForSignals() } };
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
function fromFlags(keys, flags) {
    const read = (key) => {
        const value = flags[key === "tickets" ? "arguments" : key];
        return typeof value === "boolean" ? String(value) : value;
    };
    return (0,resolve_options/* parseOptions */.Ac)(keys, read, (key) => `--${(0,options/* optionName */.fS)(key)}`);
}


/***/ }),

/***/ 7361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isAtLeast),
/* harmony export */   o: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ["critical", "high", "medium", "low"];
function isAtLeast(severity, least) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}


/***/ }),

/***/ 6441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   eg: () => (/* binding */ parseHostRule),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
/** Returns the rule, or what is wrong with the text. */
function parseHostRule(text) {
    if (text === "*")
        return { kind: "everything" };
    const [, star, name = "", portText] = /^(\*\.)?([^\s/:*@?#\\]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(text) ?? [];
    if (!name || !URL.canParse(`http://${name}`))
        return "must be like example.com, *.example.com, localhost:5432 or *";
    const host = canonicalHost(name);
    const port = portText ? Number(portText) : null;
    if (port !== null && (port < 1 || port > 65_535))
        return "has a port outside 1 to 65535";
    if (star || !LOOPBACK_NAMES.includes(host)) {
        return { kind: "name", host, subdomains: Boolean(star), port, mayBeLocal: !star };
    }
    if (port === null)
        return "needs the port of the service, like localhost:5432";
    if (port < 1024)
        return "needs a port of 1024 or above, since nothing in the sandbox may listen on a lower one";
    return { kind: "service", port };
}
/** One spelling for each host: lower case, punycode, a dotted IPv4 address and no final dot. */
function canonicalHost(name) {
    return new URL(`http://${name}`).hostname.replace(/\.$/, "");
}
function isAddress(host) {
    return host.startsWith("[") || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) !== 0;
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

/***/ 2080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ countUpTo),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Ro: () => (/* binding */ onOff),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   TG: () => (/* binding */ money),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   bR: () => (/* binding */ positiveCount),
/* harmony export */   cG: () => (/* binding */ variableName),
/* harmony export */   fF: () => (/* binding */ timeAgo),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   wL: () => (/* binding */ timeSpan),
/* harmony export */   y: () => (/* binding */ exactVersion),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   z3: () => (/* binding */ hostRule),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* unused harmony export TOOLS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6441);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);



// Every option arrives as text, whether from a flag, an input, a variable or the settings file.
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/\S/, "must not be empty");
const onOff = zod__WEBPACK_IMPORTED_MODULE_2__/* .stringbool */ .uEf({ error: "must be true or false" });
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positiveCount = count.refine((value) => value > 0, "must be 1 or more");
function countUpTo(least, most) {
    return count
        .refine((value) => value >= least, `must be ${least} or more`)
        .refine((value) => value <= most, `is over the limit of ${most}`);
}
const line = text
    .transform((value) => value.trim())
    .refine((value) => !/\p{Cc}/u.test(value), "must be one line");
const money = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .regex(/^\$?(\d+(\.\d*)?|\.\d+)$/, "must be an amount of dollars, like 5 or 0.50")
    .transform((value) => Number(value.replace("$", "")));
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h|d|w) ?/g;
// Node's timers fire at once when given more than this.
const fitsTimer = (ms) => ms < 2 ** 31;
const timeAgo = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .toLowerCase()
    .regex(new RegExp(`^(0|(${DURATION_PART.source})+)$`), "must be a time with a unit, like 90s, 15m or 1h30m")
    .transform((value) => [...value.matchAll(DURATION_PART)].reduce((ms, [, n, unit = ""]) => ms + Number(n) * (UNIT_MS[unit] ?? 0), 0));
const timeSpan = timeAgo.refine(fitsTimer, "must be under 24 days; 0 lifts the limit");
const milliseconds = count.refine(fitsTimer, "must be under 24 days; 0 lifts the limit");
function oneOf(...words) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(words, { error: `must be one of: ${words.join(", ")}` });
}
const exactVersion = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, "must be an exact version, like 2.1.358");
const variableName = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without its value");
const glob = text
    .transform((value) => value.trim().replace(/^(!?)\.?\//, "$1"))
    .refine((value) => !/^!?$|(^!?|\/)\.\.(\/|$)/.test(value), "must be a pattern for paths inside the repository");
const hostRule = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((value, context) => {
    const rule = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseHostRule */ .eg)(value);
    if (typeof rule !== "string")
        return rule;
    context.addIssue({ code: "custom", message: rule });
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
});
/** An allowlist, because claude ignores a misspelt name and adds new ways to start agents from version to version. */
const TOOLS = [
    ...["Read", "Glob", "Grep", "Edit", "Write", "Bash", "Skill", "NotebookEdit", "WebFetch", "WebSearch"],
    ...["TaskCreate", "TaskGet", "TaskList", "TaskUpdate"],
];
const tool = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().superRefine((name, context) => {
    if (TOOLS.includes(name))
        return;
    const message = ["Agent", "Task", "Workflow"].includes(name)
        ? "starts other agents. Turn on delegate for that"
        : `is not a tool.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, TOOLS)} The tools are ${TOOLS.join(", ")}`;
    context.addIssue({ code: "custom", message });
});


/***/ }),

/***/ 4407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E8: () => (/* binding */ fromVariables),
  ZY: () => (/* binding */ parseOption),
  Ac: () => (/* binding */ parseOptions),
  $x: () => (/* binding */ parseValue),
  $i: () => (/* binding */ resolveOptions)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/audit.ts
var audit = __webpack_require__(7361);
// EXTERNAL MODULE: ./src/contract/limits.ts
var limits = __webpack_require__(7220);
// EXTERNAL MODULE: ./src/contract/option-values.ts
var option_values = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/contract/option-kinds.ts



const { /* text */ "Qq": option_kinds_text, /* line */ "n8": line, /* onOff */ "Ro": onOff, /* count */ "U9": count, /* positiveCount */ "bR": positiveCount, /* money */ "TG": money, /* timeSpan */ "wL": timeSpan, /* glob */ "TI": glob, /* hostRule */ "z3": hostRule, /* tool */ "z6": tool, /* variableName */ "cG": variableName, /* exactVersion */ "y": exactVersion } = option_values;
/** The schema for each kind of option. */
const KINDS = {
    ...{ text: option_kinds_text, line, onOff, count, positiveCount, money, timeSpan, glob, hostRule, tool, variableName, exactVersion },
    delivery: option_values/* oneOf */.yL("report", "commit", "pr", "merge"),
    isolation: option_values/* oneOf */.yL("sandbox", "none"),
    permissionMode: option_values/* oneOf */.yL("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
    severity: option_values/* oneOf */.yL(...audit/* SEVERITIES */.o),
    shards: option_values/* countUpTo */.MJ(1, limits/* LIMITS */.b.shards),
    concurrency: option_values/* countUpTo */.MJ(0, limits/* LIMITS */.b.concurrency).transform((wanted) => wanted || limits/* LIMITS */.b.concurrency),
};

// EXTERNAL MODULE: ./src/contract/options.ts
var options = __webpack_require__(7700);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
;// CONCATENATED MODULE: ./src/contract/resolve-options.ts




/** Parses one value, or throws an error that names where it came from. */
function parseValue(schema, raw, origin) {
    const parsed = schema.safeParse(raw);
    if (parsed.success)
        return parsed.data;
    throw new errors/* UsageError */.eb(`${origin}: ${JSON.stringify((0,wording/* clipped */.cz)(raw, 80))} ${parsed.error.issues[0]?.message}.`);
}
const SEPARATORS = { lines: /\r?\n/, phrases: /[\r\n,]/, words: /[\s,]+/ };
function parseOption(key, raw, origin) {
    const { kind, list } = (0,options/* specOf */.rI)(key);
    const schema = KINDS[kind];
    if (!list) {
        if (typeof raw !== "string")
            throw new errors/* UsageError */.eb(`${origin} takes one value, not a list.`);
        return { [key]: parseValue(schema, raw, origin) };
    }
    const items = [raw].flat().flatMap((item) => item.split(SEPARATORS[list]));
    const parsed = items
        .map((item) => item.trim())
        .filter(Boolean)
        .map((item) => parseValue(schema, item, origin));
    return { [key]: parsed };
}
/** Parses what one source has for these options. `read` gives undefined for an option that it does not set. */
function parseOptions(keys, read, origin) {
    const given = {};
    for (const key of keys) {
        const raw = read(key);
        if (raw !== undefined)
            Object.assign(given, parseOption(key, raw, origin(key)));
    }
    return given;
}
function fromVariables(keys, env) {
    return parseOptions(keys, (key) => env[(0,options/* variableOf */.Qn)(key)] || undefined, options/* variableOf */.Qn);
}
/** Merges sources, of which the first has precedence, over the defaults. */
function resolveOptions(...sources) {
    const defaults = parseOptions(options/* OPTION_KEYS */.XJ, (key) => (0,options/* specOf */.rI)(key).default ?? ((0,options/* specOf */.rI)(key).list && []), String);
    const given = Object.assign({}, ...sources.toReversed());
    return { ...defaults, ...(given.deliver === "pr" && { push: true }), ...given };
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
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   wB: () => (/* binding */ isRemoteName)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6441);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7700);
/* harmony import */ var _resolve_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4407);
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
function isRemoteName(rule) {
    return rule.kind === "name" && !(0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddress */ .PW)(rule.host) && !/(^|\.)localhost$/.test(rule.host);
}
function remoteOnly(rule, origin) {
    if (rule.kind === "name" && isRemoteName(rule))
        return { ...rule, mayBeLocal: false };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}: a repository's file may not put *, localhost or an IP address in allow-hosts. ` +
        "Give it as a flag or an Action input.");
}


/***/ }),

/***/ 2068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ idKey),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   _t: () => (/* binding */ textHash),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   fR: () => (/* binding */ issueId),
/* harmony export */   x2: () => (/* binding */ blankTicket)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function blankTicket(id, title, source = "prompt") {
    const origins = { id: source, dependsOn: source };
    return {
        id,
        title,
        source,
        origins,
        body: "",
        isNamed: true,
        hasLastingId: true,
        status: "",
        dependsOn: [],
        scope: [],
        verify: [],
        isRequested: false,
        request: "",
        warnings: [],
    };
}
function issueId(number) {
    return `issue-${number}`;
}
function digest(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0, length);
}
/** Changes when what the ticket asks for changes, and not with its status or assignee. */
function textHash({ title, body, scope, verify, textHash: known }) {
    return known ?? digest(JSON.stringify([title, body, scope, verify]), 16);
}
/** Ids are the same in any letter case. */
function idKey(id) {
    return id.normalize("NFC").toLowerCase();
}
/** The ticket's branch. An id that git cannot take as it is gains a hash, so that two ids never share a branch. */
function branchOf(id, prefix) {
    const key = idKey(id);
    const safe = [...key.replace(/[^\p{L}\p{N}._-]+|\.{2,}/gu, "-")]
        .slice(0, 50)
        .join("")
        .replace(/^[.-]+|[.-]+$/g, "")
        .replace(/\.lock$/, "-lock");
    return prefix + (safe === key ? safe : `${safe || "ticket"}-${digest(key, 8)}`);
}


/***/ }),

/***/ 1042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** " Did you mean X?" when one of the known names is near enough to be a slip, else nothing. */
function suggestion(given, known) {
    const lowered = known.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(given.toLowerCase(), lowered);
    const isSlip = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
    return isSlip ? ` Did you mean ${known[lowered.indexOf(nearest)]}?` : "";
}
/** "a, b, c and 4 more" */
function listed(items, most = 10) {
    const rest = items.length - most;
    return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function clipped(text, most) {
    if (text.length <= most)
        return text;
    // Half of a surrogate pair cannot be encoded.
    return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function duration(ms) {
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
}
function dollars(usd) {
    return usd === null ? "unknown cost" : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}
/** One word for a POSIX shell, in a command that a person is meant to paste. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
/** A Markdown code block that nothing in the text can close. */
function fenced(text) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}\n${text}\n${fence}`;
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


// These may start helpers that outlive them, such as ssh's or a credential cache.
const ONLINE = ["fetch", "push", "ls-remote", "lfs"];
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
    /** Set for a repository on the host. */
    refFiles;
    #launch;
    #env;
    #config;
    constructor(launch, env = {}, config = [], refFiles) {
        this.refFiles = refFiles;
        this.#launch = launch;
        this.#env = env;
        this.#config = config;
    }
    with({ env, config = [], refFiles }) {
        const files = refFiles ?? (env?.GIT_DIR ? undefined : this.refFiles);
        return new Git(this.#launch, { ...this.#env, ...env }, [...this.#config, ...config], files);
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
        const command = { file: "git", args, env };
        const { input = "", output, signal } = options;
        const isPlain = typeof input === "string" && input.length < 100_000 && !`${input}${args}`.includes("\0") && !output && !signal;
        const { quick } = this.#launch;
        return quick && isPlain && !ONLINE.includes(args[0] ?? "")
            ? quick(command, input)
            : (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)(await this.#launch(command), options);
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

/***/ 4143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isId),
/* harmony export */   v: () => (/* binding */ RefFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);



const PER_WORKTREE = /^(HEAD$|refs\/(worktree|bisect|rewritten)(\/|$))/;
const PLAIN_NAME = /^(HEAD|refs(\/(?!\.)(?:(?!\.\.)[^\0- ~^:?*[\\/@])+)+)$/;
const packedByFile = new Map();
/**
 * Reads refs from their files, since a ticket asks for some twenty and each git process costs more than its answer.
 * Wherever a method gives undefined, git has to be asked.
 */
class RefFiles {
    #gitDir;
    #commonDir;
    constructor(gitDir, commonDir) {
        this.#gitDir = gitDir;
        this.#commonDir = commonDir;
    }
    static of({ gitDir, commonDir }) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "reftable")) ? undefined : new RefFiles(gitDir, commonDir);
    }
    /** The ref that HEAD is on, or null if it is detached. */
    head() {
        const text = this.#loose("HEAD");
        return text ? (/^ref: (refs\/heads\/.+)/.exec(text)?.[1] ?? (isId(text) ? null : undefined)) : undefined;
    }
    /** Null if there is no such ref. A loose ref is read first, since git packs one before it deletes it. */
    resolve(ref, hopsLeft = 5) {
        if (!PLAIN_NAME.test(ref) || hopsLeft === 0)
            return undefined;
        const text = this.#loose(ref);
        if (text === null)
            return this.#packed().get(ref) ?? null;
        if (text.startsWith("ref: "))
            return this.resolve(text.slice("ref: ".length), hopsLeft - 1);
        return isId(text) ? text : undefined;
    }
    /** The refs that have one of these names or lie below it. `name/*` takes only those right below. */
    list(patterns) {
        const refs = new Map();
        for (const pattern of patterns) {
            const prefix = pattern.replace(/\/\*$/, "");
            if (!PLAIN_NAME.test(prefix))
                return undefined;
            const packed = [...this.#packed().keys()].filter((ref) => ref === prefix || ref.startsWith(`${prefix}/`));
            const loose = this.#looseNames(prefix);
            for (const ref of new Set([...loose, ...packed].sort())) {
                if (prefix !== pattern && ref.lastIndexOf("/") !== prefix.length)
                    continue;
                const id = loose.has(ref) ? this.resolve(ref) : this.#packed().get(ref);
                if (id === undefined)
                    return undefined;
                if (id)
                    refs.set(ref, id);
            }
        }
        return refs;
    }
    #pathOf(ref) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(PER_WORKTREE.test(ref) ? this.#gitDir : this.#commonDir, ref);
    }
    #loose(ref) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.#pathOf(ref), "utf8").trim();
        }
        catch (error) {
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"))
                return null;
            throw error;
        }
    }
    #looseNames(prefix) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.#pathOf(prefix), { withFileTypes: true }).filter(({ name }) => !name.endsWith(".lock"));
            return new Set(entries.flatMap((entry) => entry.isDirectory() ? [...this.#looseNames(`${prefix}/${entry.name}`)] : [`${prefix}/${entry.name}`]));
        }
        catch (error) {
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR"))
                return new Set((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOTDIR") ? [prefix] : []);
            throw error;
        }
    }
    #packed() {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#commonDir, "packed-refs");
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
        const known = packedByFile.get(file);
        if (known?.version === version)
            return known.refs;
        const lines = stats ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").matchAll(/^([\da-f]+) (.+)$/gm) : [];
        const refs = new Map([...lines].map(([, id = "", ref = ""]) => [ref, id]));
        packedByFile.clear();
        packedByFile.set(file, { version, refs });
        return refs;
    }
}
function isId(text) {
    return /^([\da-f]{40}|[\da-f]{64})$/.test(text);
}


/***/ }),

/***/ 788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kw: () => (/* binding */ distrusted),
  G6: () => (/* binding */ exclusively),
  W1: () => (/* binding */ findRepository),
  uM: () => (/* binding */ gitIn),
  R_: () => (/* binding */ hostGit),
  h_: () => (/* binding */ openRepository),
  UI: () => (/* binding */ recordsPath),
  OK: () => (/* binding */ requireFolder)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(6714);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(7848);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
;// CONCATENATED MODULE: ./src/system/starter.ts



/**
 * Starts short, trusted commands from shells that stay open. Node starts a process by copying itself, which holds up
 * all tickets for longer than most git commands run. The shells end when this process does.
 */
class Starter {
    #env;
    #idle = [];
    constructor(env) {
        this.#env = env;
    }
    /** The input must have no NUL in it. */
    async run({ file, args, env = {} }, cwd, input = "") {
        const shell = this.#idle.pop() ?? this.#open();
        const end = `\n${(0,external_node_crypto_.randomBytes)(16).toString("hex")}`;
        const exports = Object.entries(env).map(([name, value = ""]) => `${name}=${(0,wording/* shellWord */.r7)(value)}`);
        const command = `(cd ${(0,wording/* shellWord */.r7)(cwd)} && export _ ${exports.join(" ")} && exec ${[file, ...args].map(wording/* shellWord */.r7).join(" ")})`;
        const fed = input ? `printf %s ${(0,wording/* shellWord */.r7)(input)} | ${command}` : `${command} </dev/null`;
        keepsAlive(shell, true);
        shell.stdin?.write(`${fed}; printf '%03d%s' $? '${end}' >&2; printf %s '${end}'\n`);
        const [stdout, stderr] = await Promise.all([
            until(shell.stdout, end),
            until(shell.stderr, end),
        ]);
        keepsAlive(shell, false);
        this.#idle.push(shell);
        return { code: Number(stderr.subarray(-3)), stdout, stderr: stderr.subarray(0, -3).toString().trim() };
    }
    #open() {
        const shell = (0,system_process/* spawnApart */.Yq)({ file: "/bin/sh", args: [], env: this.#env }, "/");
        const forget = () => void (this.#idle.includes(shell) && this.#idle.splice(this.#idle.indexOf(shell), 1));
        return shell.on("error", forget).on("exit", forget);
    }
}
function keepsAlive(shell, isBusy) {
    for (const handle of [shell, shell.stdin, shell.stdout, shell.stderr])
        handle[isBusy ? "ref" : "unref"]();
}
function until(stream, end) {
    return new Promise((resolve, reject) => {
        const chunks = [];
        let tail = "";
        const onClose = () => reject(new Error("a shell that starts git has ended"));
        const onData = (chunk) => {
            chunks.push(chunk);
            tail = (tail + chunk.toString("latin1", Math.max(0, chunk.length - end.length))).slice(-end.length);
            if (tail !== end)
                return;
            stream.off("data", onData).off("close", onClose);
            resolve(Buffer.concat(chunks).subarray(0, -end.length));
        };
        stream.on("data", onData).on("close", onClose);
    });
}

// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/ref-files.ts
var ref_files = __webpack_require__(4143);
;// CONCATENATED MODULE: ./src/git/repository.ts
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
const starters = new WeakMap();
function hostGit(cwd, env) {
    // The user's own GIT_CONFIG_COUNT would be overwritten by Offshoot's.
    const inherited = Array.from({ length: Number(env.GIT_CONFIG_COUNT) || 0 }, (_, index) => [env[`GIT_CONFIG_KEY_${index}`] ?? "", env[`GIT_CONFIG_VALUE_${index}`] ?? ""]);
    const own = (0,host/* omitEnv */.HO)((0,host/* omitEnv */.HO)(env, AIMING), host/* OWN_CREDENTIALS */.MQ);
    const starter = starters.get(env) ?? new Starter(own);
    starters.set(env, starter);
    const launch = (0,system_process/* launchOnHost */.fH)(cwd, own);
    if (process.platform !== "win32")
        launch.quick = (command, input) => starter.run(command, cwd, input);
    return new git/* Git */.TU(launch, { PATH: (0,host/* safePath */.nG)(env) }, inherited);
}
/** Opens the repository that holds a folder, and gives git's complaint if there is none. */
async function findRepository(folder, host) {
    const git = hostGit(folder, host.env);
    const [, found, listing] = await Promise.all([
        requireGit(git),
        git.attempt(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
        git.attempt(["config", "--list", "-z"]),
    ]).catch((error) => {
        throw (0,errors/* hasCode */.up)(error, "ENOENT") || /exited with 127/.test((0,errors/* messageOf */.bD)(error))
            ? new errors/* UsageError */.eb("git was not found on PATH. Install git 2.38 or later.")
            : error;
    });
    if (found.code !== 0)
        return found.stderr.replace(/^fatal: /, "");
    const [path = "", gitDir = "", commonDir = ""] = await Promise.all(found.stdout.toString().split("\n", 3).map(files/* realPathOf */.dN));
    const config = new Map(listing.stdout
        .toString()
        .split("\0")
        .map((entry) => [entry.split("\n", 1)[0] ?? "", entry.includes("\n") ? entry.replace(/^.*\n/, "") : "true"]));
    return {
        path,
        gitDir,
        commonDir,
        host,
        config,
        git: gitAt(path, { host, config }).with({ refFiles: ref_files/* RefFiles */.v.of({ gitDir, commonDir }) }),
    };
}
async function openRepository(given, host) {
    const folder = await requireFolder(given, host);
    const repo = await findRepository(folder, host);
    if (typeof repo === "string") {
        throw new errors/* UsageError */.eb(/^not a git repository/.test(repo)
            ? `${folder} is not in a git repository. Name one with repo; in a workflow, run actions/checkout first.`
            : `${folder} is not a git checkout that can be used: ${repo}`);
    }
    if (repo.git.refFiles?.resolve("HEAD"))
        return repo;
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
        throw new errors/* UsageError */.eb(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
    return repo;
}
/** For a fork's commits, whose submodules and `.lfsconfig` could send this machine, and its token, anywhere. */
function distrusted(repo) {
    return { ...repo, isDistrusted: true, host: { ...repo.host, env: { ...repo.host.env, GIT_LFS_SKIP_SMUDGE: "1" } } };
}
async function requireFolder(given, host) {
    const folder = (0,external_node_path_.resolve)(host.cwd, given);
    const found = await (0,files/* ifPresent */.xo)((0,promises_.stat)(folder));
    if (found?.isDirectory())
        return (0,files/* realPathOf */.dN)(folder);
    throw new errors/* UsageError */.eb(`${folder} ${found ? "is not a folder" : "does not exist"}. Check the path.`);
}
/** Git for a checkout of this repository, or of one of its submodules, never led there by the checkout's own `.git`. */
function gitIn(repo, { path, gitDir, commonDir }) {
    const refFiles = commonDir ? ref_files/* RefFiles */.v.of({ gitDir, commonDir }) : undefined;
    return gitAt(path, repo).with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: path }, refFiles });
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
        throw new errors/* UsageError */.eb(`${version} is too old. Install git 2.38 or later.`);
}
/** Locks and worktree records live with the clone, so that every process finds them whatever its state folder. */
function recordsPath(repo, ...parts) {
    return (0,external_node_path_.join)(repo.commonDir, "offshoot", ...parts);
}
/** Git's own locking is not enough for adding and removing worktrees, deleting branches and fetching at once. */
async function exclusively(repo, action) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _held = __addDisposableResource(env_1, await (0,lock/* lock */.s)(recordsPath(repo, "locks", "repository")), true);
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

/***/ 1197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8314);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


/** Rows as aligned text. The last column is not padded, so it may be of any length. */
function columns(rows) {
    const cells = rows.map((row) => row.map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN));
    const widths = [];
    for (const row of cells) {
        for (const [index, cell] of row.slice(0, -1).entries())
            widths[index] = Math.max(widths[index] ?? 0, (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell));
    }
    const padded = (cell, index) => cell + " ".repeat(Math.max(0, (widths[index] ?? 0) - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
    return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}


/***/ }),

/***/ 2365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ toolCall),
/* harmony export */   o: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8940);


const LINE_WIDTH = 160;
/** An event as one line of progress, or null if it is not worth one. */
function progressLine(event) {
    const text = describe(event);
    return text === null ? null : `${event.ticket ? `[${event.ticket}] ` : ""}${event.parent ? "    " : ""}${text}`;
}
function describe(event) {
    const brief = (text) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), LINE_WIDTH);
    switch (event.type) {
        case "ticket_started":
            return brief(event.title);
        case "ticket_finished":
            // One that never started is only worth its row in the table.
            return (event.result.startedAt &&
                `${(0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(event)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(event.result.durationMs)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(event.result.costUsd)}`);
        case "step":
            return `${event.step}${event.detail && `: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail)}`}`;
        case "text":
            return `  ${brief(event.text)}`;
        case "tool_use":
            return `  ${toolCall(event)}`;
        case "tool_result":
            return event.isError ? `    ${brief(`error: ${event.text}`)}` : null;
        case "check":
            if (event.passed && event.name !== "verify")
                return null;
            return `  ${event.name}: ${event.passed ? "passed" : brief(event.detail.split("\n", 1)[0] ?? "").replace(/^verify /, "")}`;
        case "host_refused":
            return `  refused ${brief(event.host)}, which allow-hosts does not open`;
        case "notice":
            return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message);
        case "warning":
            return `warning: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message)}`;
        default:
            return null;
    }
}
function toolCall({ name, input }) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${name} ${subjectOf(input)}`), LINE_WIDTH);
}
/** What a tool call is about: its command, file or pattern. */
function subjectOf(input) {
    const fields = new Map(Object.entries(input ?? {}));
    const subject = ["command", "file_path", "pattern", "url", "query", "skill", "description"]
        .map((name) => fields.get(name))
        .find(Boolean);
    return typeof subject === "string" ? subject.replace(/^\/offshoot\/worktree\//, "") : "";
}


/***/ }),

/***/ 8940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Gk: () => (/* binding */ sweepText),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* unused harmony exports factsOf, whereItIs, withoutIdle, totals, notesOn, effortOf, planTotals */
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1197);


const LONGEST_TITLE = 60;
const MOST_IDLE_ROWS = 10;
const MOST_BLOCKED_ROWS = 200;
function headline({ status, reason }) {
    return reason && status !== "unchanged" ? `${status} (${reason.code})` : status;
}
/** The facts of a ticket's result that are worth showing, by label. */
function factsOf(ticket) {
    const { cleanup, landedOn } = ticket;
    const pushed = ticket.pushed ? " (pushed)" : "";
    const facts = [
        landedOn ? ["Landed on", landedOn + pushed] : ["Branch", ticket.commit && `${ticket.branch}${pushed}`],
        [ticket.status === "succeeded" ? "Commit" : "Saved as", ticket.commit?.slice(0, 12) ?? null],
        ["Pull request", ticket.pullRequest && `${ticket.pullRequest.url}${ticket.pullRequest.draft ? " (draft)" : ""}`],
        ["Files", (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ticket.files)],
        ["Checks", ticket.checks.map(({ name, passed }) => `${name} ${passed ? "passed" : "FAILED"}`).join(", ")],
        [
            "Agent",
            ticket.attempts > 0 &&
                `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(ticket.attempts, "attempt")}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(ticket.costUsd)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(ticket.durationMs)}`,
        ],
        ["Denied", (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ticket.deniedTools)],
        ["Refused", ticket.refusedHosts.length > 0 && `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ticket.refusedHosts)} (open with allow-hosts)`],
        ["Restore", ticket.restore],
        ["Worktree", cleanup?.removed ? "removed" : whyKept(ticket)],
    ];
    return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}
function whyKept({ cleanup, worktreePath }) {
    if (!worktreePath || cleanup?.removed)
        return null;
    return cleanup ? `${worktreePath} (${cleanup.code}). ${cleanup.reason}` : `${worktreePath} (kept)`;
}
/** Where a ticket's work is now, in a few words. */
function whereItIs({ landedOn, branch, commit, bundle, pullRequest }) {
    if (pullRequest)
        return `${pullRequest.draft ? "draft " : ""}#${pullRequest.number}`;
    if (commit)
        return `${landedOn ?? branch} ${commit.slice(0, 8)}`;
    return bundle ? "in a bundle" : "";
}
/** A long-lived tracker is mostly tickets that need nothing, and a table of them would hide the rest. */
function withoutIdle(tickets) {
    const count = (code) => tickets.filter(({ reason }) => reason?.code === code).length;
    const [done, notReady] = [count("done"), count("not-ready")];
    const hidesIdle = done + notReady > MOST_IDLE_ROWS;
    let blocked = 0;
    const shown = tickets.filter(({ reason }) => {
        if (reason?.code === "blocked")
            return ++blocked <= MOST_BLOCKED_ROWS;
        return !hidesIdle || (reason?.code !== "done" && reason?.code !== "not-ready");
    });
    const hidden = [
        hidesIdle && `${done} done, ${notReady} not ready`,
        blocked > MOST_BLOCKED_ROWS && `${blocked - MOST_BLOCKED_ROWS} more that wait`,
    ].filter(Boolean);
    return { shown, note: hidden.length > 0 ? `Not listed: ${hidden.join(", ")}.` : "" };
}
function totals({ tickets, costUsd, durationMs }) {
    const statuses = ["succeeded", "unchanged", "failed", "cancelled", "skipped"];
    const counts = statuses.flatMap((status) => {
        const count = tickets.filter((ticket) => ticket.status === status).length;
        return count > 0 ? [`${count} ${status}`] : [];
    });
    return `${counts.join(", ") || "No tickets"}; ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}; ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs)}`;
}
/** What a reader of the table still has to be told about a ticket: why it failed, waits or was kept. */
function notesOn(ticket) {
    const { reason, status, commit, summary, restore, refusedHosts, warnings } = ticket;
    const kept = whyKept(ticket);
    const notes = [
        reason?.code !== "done" && reason?.message,
        // Without a commit, the summary is the product or the explanation.
        !commit && (status === "succeeded" || status === "unchanged") && summary,
        restore && `To restore its work: ${restore}`,
        refusedHosts.length > 0 && `Refused hosts: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(refusedHosts)} (open with allow-hosts)`,
        ...warnings,
        kept && `Worktree: ${kept}`,
    ];
    return notes.filter((note) => typeof note === "string" && note !== "");
}
function resultText(result) {
    const [only, ...others] = result.tickets;
    const blocks = only && others.length === 0 ? ticketText(only) : tableText(result);
    return [...blocks, `Report: ${result.reportDir}`].filter(Boolean).join("\n\n");
}
function ticketText(ticket) {
    return [
        `${ticket.id} ${headline(ticket)}: ${ticket.title}`,
        ticket.reason?.message,
        ticket.summary,
        ticket.output !== null && JSON.stringify(ticket.output, null, 2),
        (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(factsOf(ticket)).replace(/^(?=.)/gm, "  "),
    ];
}
function effortOf({ startedAt, attempts, durationMs, costUsd }) {
    return startedAt ? [String(attempts), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)] : ["", "", ""];
}
function tableText(result) {
    const { shown, note } = withoutIdle(result.tickets);
    const rows = shown.map((each) => [
        each.id,
        headline(each),
        ...effortOf(each),
        whereItIs(each),
        (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(each.title, LONGEST_TITLE),
    ]);
    const notes = shown.map((each) => {
        const lines = notesOn(each).join("\n");
        return lines && `${each.id} ${headline(each)}\n${lines.replace(/^(?=.)/gm, "  ")}`;
    });
    const table = rows.length > 0 ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)([["Ticket", "Status", "Tries", "Time", "Cost", "Work", "Title"], ...rows]) : "";
    return [...notes, table, [totals(result), note].filter(Boolean).join("\n")];
}
function planText({ tickets, matrix, warnings }) {
    const { shown, note } = withoutIdle(tickets);
    const rows = shown.map(({ id, state, title, reason }) => [id, state, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(title, 40), reason?.message ?? ""]);
    return [
        rows.length > 0 && (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)([["Ticket", "State", "Title", "Why"], ...rows]),
        [planTotals(tickets), note, ...warnings].filter(Boolean).join("\n"),
        matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`).join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function planTotals(tickets) {
    const counts = ["ready", "waiting", "skipped", "invalid"].map((state) => `${tickets.filter((ticket) => ticket.state === state).length} ${state}`);
    return `${counts.join(", ")}.`;
}
function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }) {
    const { shown, note } = withoutIdle(tickets);
    const rows = shown.map((each) => [
        ...[each.id, headline(each), each.step ?? ""],
        ...(each.startedAt ? [(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(each.durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(each.costUsd)] : ["", ""]),
        (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(each.title, LONGEST_TITLE),
    ]);
    const how = {
        running: "is running",
        finished: `ended with exit code ${exitCode}`,
        killed: "was killed; run it again to go on",
    };
    return [
        `Run ${runId} ${how[state]}. It has cost ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}.`,
        rows.length > 0 && (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)([["Ticket", "Status", "Step", "Time", "Cost", "Title"], ...rows]),
        [note, `Report: ${reportDir}`].filter(Boolean).join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function sweepText({ branches, expiredRefs, expiredRuns, dryRun }) {
    const [removed, expired] = dryRun ? ["would remove", "would expire"] : ["removed", "expired"];
    const lines = [
        ...branches.map((each) => `${each.removed ? removed : each.code} ${each.branch}${each.where === "remote" ? " on the remote" : ""}. ${each.reason}`),
        expiredRefs.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRefs.length, "backup ref")}`,
        expiredRuns.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRuns.length, "run record")}`,
    ];
    return lines.filter(Boolean).join("\n") || "There is nothing to sweep.";
}


/***/ }),

/***/ 7037:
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
            ...(route instanceof URL
                ? { agent: new (await __webpack_require__.e(/* import() */ 150).then(__webpack_require__.bind(__webpack_require__, 5150))).HttpProxyAgent(route) }
                : { createConnection: () => route }),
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

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/sandbox/hand-over.ts

/** The descriptor of the channel that carries the sockets out. */
const CHANNEL_FD = 4;
const WITH_NODE = `
const { createServer } = require("node:net");
const send = (port) => new Promise((sent) => {
  const server = createServer().listen(port, "127.0.0.1", () => process.send(port, server, sent));
});
Promise.all(process.argv.slice(1).map(Number).map(send)).then(() => process.exit(0));
`;
// The same in 2 ms in place of 40. Perl's own modules would take longer to load than that, so the numbers are Linux's:
// AF_INET and SOCK_STREAM, then a msghdr with SOL_SOCKET and SCM_RIGHTS, and a line as Node's process.send writes it.
const WITH_PERL = String.raw `
my $sendmsg = shift;
open(my $channel, "+<&=", ${CHANNEL_FD}) or die "channel: $!\n";
while (my $port = shift) {
  my $server;
  socket($server, 2, 1, 0) && bind($server, pack("SnC4x8", 2, $port, 127, 0, 0, 1)) && listen($server, 511) or die "port $port: $!\n";
  my $line = qq({"cmd":"NODE_HANDLE","type":"net.Server","msg":$port}\n);
  my $parts = pack("PQ", $line, length $line);
  my $rights = pack("Qiiix4", 20, 1, 1, fileno $server);
  my $message = pack("QQPQPQQ", 0, 0, $parts, 1, $rights, length $rights, 0);
  syscall(0 + $sendmsg, ${CHANNEL_FD}, $message, 0) > 0 or die "port $port: $!\n";
  # Node takes one socket at a time, and says when it has.
  last unless @ARGV;
  select(my $ready = chr(1 << ${CHANNEL_FD}), undef, undef, undef);
  sysread($channel, my $answer, 999);
}
`;
const PERL = "/usr/bin/perl";
const SENDMSG = { x64: "46", arm64: "211" };
/**
 * Runs a short script before the command. It opens ports on the sandbox's own loopback and hands the listening
 * sockets out, so that no forwarder has to stay inside, where an agent's `pkill node` would end it.
 */
function withListeners(ports, { file, args, env }, hasPerl = (0,external_node_fs_.existsSync)(PERL)) {
    const sendmsg = hasPerl ? SENDMSG[process.arch] : undefined;
    const helper = sendmsg ? [PERL, WITH_PERL] : [process.execPath, WITH_NODE];
    const script = [
        `(cd / && exec env -i NODE_CHANNEL_FD=${CHANNEL_FD} LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$1" -e "$2" ${sendmsg ?? ""} ${ports.join(" ")} </dev/null) || exit`,
        "shift 2",
        "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
        `exec "$@" ${CHANNEL_FD}>&-`,
    ].join("\n");
    return { file: "/bin/sh", args: ["-c", script, "sh", ...helper, file, ...args], env };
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
/** `system` is mounted anyway. Nothing at or above one of `personal` is ever taken whole. */
function findToolchains(host, system, personal) {
    const paths = new Set();
    const covered = [];
    const env = {};
    const shared = [...personal, "/tmp", "/var", "/opt", "/run", (0,external_node_path_.join)(host.home, ".local/share")];
    const isTooWide = (path) => shared.some((place) => (0,files/* isWithin */.UO)(path, place));
    const isMounted = (path) => [...system, ...paths].some((root) => `${path}/`.startsWith(`${root}/`));
    function add(path) {
        const real = (0,identity/* orNull */.Xd)(() => external_node_fs_.realpathSync.native(path));
        if (!real || isTooWide(real) || isTooWide(path))
            return;
        for (const spelling of [real, path])
            if (!isMounted(spelling))
                paths.add(spelling);
    }
    /** A `bin` folder comes with the installation around it, unless that is a place for other things too. */
    function addInstallation(folder) {
        const prefix = (0,external_node_path_.dirname)(folder);
        if (system.some((root) => (0,files/* isWithin */.UO)(root, folder)) || !/^(s?bin|shims)$/.test((0,external_node_path_.basename)(folder))) {
            add(folder);
            return;
        }
        const names = (0,identity/* orNull */.Xd)(() => (0,external_node_fs_.readdirSync)(prefix)) ?? [];
        const manager = MANAGERS[(0,external_node_path_.basename)(prefix).replace(/^\./, "")];
        const hasLibraries = ["lib", "lib64", "libexec"].some((name) => names.includes(name));
        // A git checkout with bin and lib is somebody's project, not an installation.
        if (isTooWide(prefix) || !(manager || (hasLibraries && !names.includes(".git")))) {
            for (const part of [folder, (0,external_node_path_.join)(prefix, "lib"), (0,external_node_path_.join)(prefix, "libexec")])
                add(part);
            return;
        }
        if (manager)
            env[manager] = prefix;
        add(prefix);
        covered.push(...PRIVATE_PARTS.map((part) => (0,external_node_path_.join)(prefix, part)));
    }
    /** Follows a program that is a link, as pipx, npm, uv and the alternatives system make them. */
    function addLinkTarget(link, hopsLeft = 8) {
        const text = hopsLeft > 0 ? (0,identity/* orNull */.Xd)(() => (0,external_node_fs_.readlinkSync)(link)) : null;
        if (text === null)
            return;
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), text);
        if (!isMounted(target)) {
            const packages = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
            const folder = (0,external_node_path_.dirname)(target);
            if (packages)
                add(packages);
            else if ((0,external_node_path_.basename)(folder) === "bin" || (0,files/* isWithin */.UO)("/opt", folder))
                addInstallation(folder);
            add(target);
            // A virtual environment's scripts start with its python, which is one more link.
            if ((0,external_node_path_.basename)(folder) === "bin")
                addLinkTarget((0,external_node_path_.join)(folder, "python"), hopsLeft - 1);
        }
        addLinkTarget(target, hopsLeft - 1);
    }
    const searched = new Set();
    const onPath = (0,contract_host/* safePath */.nG)(host.env).split(external_node_path_.delimiter).filter(Boolean);
    for (const folder of new Set([...onPath.map((entry) => (0,external_node_path_.resolve)(entry)), (0,external_node_path_.dirname)(process.execPath)])) {
        const real = (0,identity/* orNull */.Xd)(() => external_node_fs_.realpathSync.native(folder));
        if (!real)
            continue;
        for (const spelling of new Set([real, folder]))
            addInstallation(spelling);
        if (searched.has(real))
            continue;
        searched.add(real);
        const entries = (0,identity/* orNull */.Xd)(() => (0,external_node_fs_.readdirSync)(real, { withFileTypes: true }));
        const links = (entries ?? []).filter((entry) => entry.isSymbolicLink());
        for (const { name } of links)
            addLinkTarget(`${real}/${name}`);
        if (entries?.some((entry) => entry.name === "rustup")) {
            env.RUSTUP_HOME = host.env.RUSTUP_HOME || (0,external_node_path_.join)(host.home, ".rustup");
        }
    }
    const named = Object.values((0,contract_host/* pickEnv */.Bh)(host.env, environment/* READABLE_PATHS */.yf)).flatMap((value) => value.split(external_node_path_.delimiter));
    for (const path of [...named, env.RUSTUP_HOME ?? "", process.execPath].filter(external_node_path_.isAbsolute))
        add((0,external_node_path_.resolve)(path));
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
    const toolchains = findToolchains(host, system, [...personal, ...hidden]);
    const placements = [];
    for (const path of new Set([...system, ...toolchains.paths, ...readable])) {
        const source = await (0,files/* realPathOf */.dN)(path).catch(() => null);
        const found = source && (await (0,files/* entryAt */._f)(source).catch(() => null));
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
        const { overlay } = placement;
        if (overlay)
            return ["--overlay-src", placement.source, "--overlay", overlay.upper, overlay.work, target];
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













/** Every child dies with the sandbox only under both `--unshare-pid`, which is among all, and `--die-with-parent`. */
const NAMESPACE_FLAGS = [
    "--unshare-all",
    "--unshare-user",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
];
// claude refuses to bypass its permission prompts as root.
const AS_AGENT = ["--uid", "1000", "--gid", "1000"];
const ACCOUNTS = {
    passwd: `agent:x:1000:1000::${sandbox/* INSIDE */.bj.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
    group: "agent:x:1000:\nnogroup:x:65534:\n",
};
// Below the range that the kernel hands out, and known for nothing else.
const FIRST_OWN_PORT = 18_417;
function bubblewrap(bwrap, layout, host, scratch) {
    let overlays;
    return {
        confines: true,
        canOverlay: () => {
            overlays ??= probeOverlay(bwrap, scratch);
            return overlays;
        },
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
            // Each mount adds to the time that a sandbox takes to start.
            const isNeeded = ({ target }) => !room.isForGit || !/^\/etc\/(?!ld\.|ld-|alternatives)/.test(target);
            const ports = [...network.byPort.keys()];
            const inner = ports.length > 0 ? withListeners(ports, command) : command;
            const args = [
                ...NAMESPACE_FLAGS,
                // Git would read every file again whose owner is not the one in the index.
                ...(room.isForGit ? [] : AS_AGENT),
                ...(network.isShared ? ["--share-net"] : []),
                ...mountFlags([
                    ...layout.placements.filter(isNeeded),
                    ...mounts.map((mount) => ({ kind: "mount", ...mount })),
                ]),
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
/** It takes bubblewrap 0.11, and a kernel and a file system that allow it. */
async function probeOverlay(bwrap, scratch) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const temp = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.v)(scratch), true);
        const [lower = "", upper = "", work = ""] = ["lower", "upper", "work"].map((name) => (0,external_node_path_.join)(temp.path, name));
        await Promise.all([(0,external_node_path_.join)(lower, "folder"), upper, work].map((path) => (0,promises_.mkdir)(path, { recursive: true })));
        const overlay = ["--overlay-src", lower, "--overlay", upper, work, lower];
        const trial = ["/bin/sh", "-c", 'rmdir "$0/folder" && mkdir "$0/folder"', lower];
        const args = [...NAMESPACE_FLAGS, ...AS_AGENT, "--ro-bind", "/", "/", ...overlay, ...trial];
        return (await (0,system_process/* capture */.Fg)(await (0,system_process/* launchOnHost */.fH)("/", system_process/* SYSTEM_TOOLS */.yO)({ file: bwrap, args }))).code === 0;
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
    const args = [
        ...NAMESPACE_FLAGS,
        ...AS_AGENT,
        "--ro-bind",
        "/",
        "/",
        "--proc",
        "/proc",
        "--dev",
        "/dev",
        "/bin/sh",
        "-c",
        ":",
    ];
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
    const toolchains = findToolchains(host, ["/usr"], [host.home]);
    return {
        confines: false,
        canOverlay: async () => false,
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
            (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("taskkill", ["/pid", String(root), "/T", "/F"], { stdio: "ignore" }));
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
        isMarked: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/environ`).includes(mark)) ?? false,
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
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   qW: () => (/* binding */ isPlainPath),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8423);





/** Null in place of the error for a path that is not there. */
async function ifPresent(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR"))
            return null;
        throw error;
    }
}
// These few calls are made hundreds of times for a ticket, and each is far quicker than a trip to Node's thread pool.
async function now(read) {
    return read();
}
/** What is at the path itself: a link is not followed. */
function entryAt(path) {
    return ifPresent(now(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false }) ?? null));
}
async function namesIn(folder) {
    return (await ifPresent(now(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder)))) ?? [];
}
function readIfPresent(path) {
    return ifPresent(now(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, "utf8")));
}
function isWithin(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(folder, path);
    return route !== ".." && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_3__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(route);
}
/** The path with its links resolved, as far as it exists. */
async function realPathOf(path) {
    return ((await ifPresent(now(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(path)))) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await realPathOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path)));
}
/** Whether no link is on the way from a real folder to this path in it. */
async function isPlainPath(path) {
    return (await realPathOf(path)) === path;
}
/** A reader sees the old content or the new, even if this process is killed. */
async function writeAtomically(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
        throw error;
    }
}
/** Every entry below a folder, by its path from there with forward slashes. Links are not followed. */
async function* walk(root, from = "") {
    for (const entry of (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, from), { withFileTypes: true }))) ?? []) {
        const path = from + entry.name;
        yield { path, entry };
        if (entry.isDirectory() && entry.name !== ".git")
            yield* walk(root, `${path}/`);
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

/***/ 8495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ processStat),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   b8: () => (/* binding */ pidOf),
/* harmony export */   hY: () => (/* binding */ ownIdentity),
/* harmony export */   l8: () => (/* binding */ livenessOf),
/* harmony export */   y2: () => (/* binding */ ownPackageDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8423);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);





let own;
/** Names this process in a way that is safe in a file name, and that a later process with its id does not share. */
function ownIdentity() {
    own ??= [
        (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)() + (orNull(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)("/proc/self/ns/pid")) ?? ""), 8),
        process.pid,
        startTime(process.pid) ?? 0,
    ].join("-");
    return own;
}
/** "unknown" for a process on another machine or in another container. */
function livenessOf(identity) {
    const [itsMachine, pid, started] = identity.split("-");
    if (itsMachine !== ownIdentity().split("-")[0] || !Number(pid))
        return "unknown";
    if (started !== "0")
        return startTime(Number(pid)) === started ? "alive" : "dead";
    try {
        process.kill(Number(pid), 0);
        return "alive";
    }
    catch (error) {
        return (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, "ESRCH") ? "dead" : "alive";
    }
}
function pidOf(identity) {
    return Number(identity.split("-")[1]);
}
/** The fields of `/proc/PID/stat` that follow the command's name: state, parent, and so on. */
function processStat(pid) {
    const stat = orNull(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, "utf8"));
    return stat === null ? null : stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}
function startTime(pid) {
    const stat = processStat(pid);
    return stat && stat[0] !== "Z" ? (stat[19] ?? null) : null;
}
/** For what may well be unreadable: `/proc` of a process that has gone, or a dangling link on PATH. */
function orNull(read) {
    try {
        return read();
    }
    catch {
        return null;
    }
}
/** Both doors are two folders below the top of the package, and npm starts the command through a link. */
function ownPackageDir() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? "."), "../../..");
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
const lastInLine = new Map();
/** Waits for the lock. Callers in this process take turns without asking the disk. */
async function lock(path) {
    const before = lastInLine.get(path);
    let leave = () => { };
    lastInLine.set(path, new Promise((resolve) => {
        leave = resolve;
    }));
    try {
        await before;
        const held = await poll(path);
        return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leave) };
    }
    catch (error) {
        leave();
        throw error;
    }
}
async function poll(path) {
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
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   eG: () => (/* binding */ whenAborted),
/* harmony export */   fH: () => (/* binding */ launchOnHost),
/* harmony export */   yO: () => (/* binding */ SYSTEM_TOOLS),
/* harmony export */   z0: () => (/* binding */ signalIfAlive),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8423);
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
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, "ESRCH", "EPERM"))
            throw error;
    }
}
/** For rm, cp and the like, whatever the user's PATH has. */
const SYSTEM_TOOLS = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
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
            output ? (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)(running.stdout, output).then(() => Buffer.alloc(0)) : allOf(running.stdout),
            allOf(running.stderr),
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
/** The same as `buffer` from stream/consumers, which goes by way of a Blob and is slow. */
function allOf(stream) {
    return new Promise((resolve, reject) => {
        const chunks = [];
        const end = () => resolve(Buffer.concat(chunks));
        stream
            .on("data", (chunk) => chunks.push(chunk))
            .on("end", end)
            .on("close", end)
            .on("error", reject);
    });
}


/***/ }),

/***/ 8678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1650);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7848);






// Up to here, deleting in place takes less time than starting rm would.
const FEW_ENTRIES = 400;
/** Deletes a folder, including the read-only ones that Go's module cache is made of. No link is followed. */
async function removeTree(path) {
    const entry = await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)(path);
    if (!entry || (entry.isDirectory() && removeIfSmall(path)))
        return;
    // Node's own rm takes several times as long over a large tree, and keeps this process busy.
    if (process.platform !== "win32") {
        const { code } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launchOnHost */ .fH)("/", _process_js__WEBPACK_IMPORTED_MODULE_4__/* .SYSTEM_TOOLS */ .yO)({ file: "rm", args: ["-rf", "--", path] }));
        if (code === 0)
            return;
    }
    if (entry.isDirectory())
        await makeWritable(path).catch((error) => (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .hasCode */ .up)(error, "EPERM") || Promise.reject(error));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 });
}
/** False if it gave up, at an error or at too many entries. */
function removeIfSmall(top) {
    let allowance = FEW_ENTRIES;
    const remove = (folder) => {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
        allowance -= entries.length;
        if (allowance < 0)
            return false;
        for (const entry of entries) {
            if (!entry.isDirectory())
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name));
            else if (!remove((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name)))
                return false;
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder);
        return true;
    };
    try {
        return remove(top);
    }
    catch {
        return false;
    }
}
async function makeWritable(folder) {
    await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(folder, 0o700));
    for (const entry of (await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true }))) ?? []) {
        if (entry.isDirectory())
            await makeWritable((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name));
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
/* harmony import */ var _remove_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8678);





/** A private folder under `parent`, named for this process so that `reapScratch` can tell when it is orphaned. */
async function tempFolder(parent) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true, mode: 0o700 });
    const path = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, `${(0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIdentity */ .hY)()}.`)));
    return { path, [Symbol.asyncDispose]: () => (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(path) };
}
/** Deletes the folders that killed processes left. */
async function reapScratch(parent) {
    for (const name of await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(parent)) {
        if ((0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .livenessOf */ .l8)(name.split(".")[0] ?? "") === "dead")
            await (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name));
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
/* harmony import */ var _system_remove_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8678);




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
    await (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTree */ .d)(checkout.gitDir);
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
