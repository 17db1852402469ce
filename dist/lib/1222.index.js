export const id = 1222;
export const ids = [1222];
export const modules = {

/***/ 77039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81727);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45873);


/** Completes the options from the settings file, and the repository from both. */
function projectOf(repo, given, settings, defaults = {}) {
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveOptions */ .$i)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(given, { ...defaults, ...settings.given }));
    return { options, repo: { ...(0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .withBase */ .cV)(repo, options.base), projectFolder: settings.folder } };
}


/***/ }),

/***/ 59408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ searchPathsOf),
  Y: () => (/* binding */ trustedHost)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/host.ts
var contract_host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
// EXTERNAL MODULE: ./src/system/links.ts
var links = __webpack_require__(8196);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
;// CONCATENATED MODULE: ./src/worktree/agent-folders.ts



/**
 * The folders that hold agents' work, or will once it lands: all checkouts of the repository around `folder`, and its
 * git folder. Git is not asked, since these decide which git may be run.
 */
async function checkoutsAround(folder) {
    let path = await (0,files/* realPathOf */.dN)(folder);
    while (!(await (0,files/* entryAt */._f)((0,external_node_path_.join)(path, ".git")))) {
        if (path === (0,external_node_path_.dirname)(path))
            return [];
        path = (0,external_node_path_.dirname)(path);
    }
    const follow = async (from, name) => {
        const isFile = (await (0,files/* entryAt */._f)((0,external_node_path_.join)(from, name)))?.isFile();
        const text = isFile ? await (0,files/* readIfPresent */.Zu)((0,external_node_path_.join)(from, name)) : null;
        return text && (0,files/* realPathOf */.dN)((0,external_node_path_.resolve)(from, text.replace(/^gitdir: |\r?\n$/g, "")));
    };
    const gitDir = (await follow(path, ".git")) ?? (0,external_node_path_.join)(path, ".git");
    const commonDir = (await follow(gitDir, "commondir")) ?? gitDir;
    const checkouts = [{ path }, ...(await (0,registry/* registeredIn */.S$)({ path, gitDir, commonDir }))];
    return [commonDir, ...checkouts.flatMap((each) => [each.path, (0,registry/* worktreesFolder */.t4)(each)])];
}

;// CONCATENATED MODULE: ./src/commands/trusted-host.ts








/** Variables that tell a process where to find code. */
const SEARCH_PATHS = /^(PATH|LD_LIBRARY_PATH|DYLD_\w+_PATH|GIT_EXEC_PATH|PYTHONPATH|PERL5LIB|RUBYLIB|NODE_PATH)$/i;
/** What Offshoot starts on the host, and what git, npm and the clouds' libraries start in turn. */
const HOST_PROGRAMS = /^(git(-.+)?|ssh|gpg|gh|sh|bash|env|bwrap|node|npm|claude|sudo|apt-get|apparmor_parser|sysctl|aws|gcloud|az|azd|pwsh|python3?)(\.exe)?$/;
/**
 * Settles where host programs are found, before the first one runs. Work that lands changes the user's checkout, so a
 * folder of it on PATH, as direnv and npm scripts add, would let an agent choose Offshoot's next git.
 */
async function trustedHost(host, options, { repo, folders = [] }) {
    const start = (0,external_node_path_.resolve)(host.cwd, repo);
    const around = await checkoutsAround(start).catch(() => []);
    // A home folder that is a repository of dotfiles is not the project of every plain folder in it.
    const isPlainFolder = folders.includes(repo) && around.includes(host.home) && start !== host.home;
    const checkouts = isPlainFolder ? [] : around;
    const named = [...checkouts, ...folders, (0,state_folders/* stateDirOf */.If)(options, host)].map((folder) => (0,external_node_path_.resolve)(host.cwd, folder));
    const agentFolders = [...new Set(named.map((folder) => (0,links/* routeOf */.Lu)(folder).end))];
    const isTrusted = (folder) => {
        if (!(0,external_node_path_.isAbsolute)(folder) || (0,links/* leadsThrough */.dQ)(agentFolders, folder))
            return false;
        const programs = ((0,identity/* orNull */.Xd)(() => (0,external_node_fs_.readdirSync)(folder)) ?? []).filter((name) => HOST_PROGRAMS.test(name));
        return !programs.some((name) => (0,links/* leadsThrough */.dQ)(agentFolders, (0,external_node_path_.join)(folder, name)));
    };
    const trusted = Object.entries((0,contract_host/* pickEnv */.Bh)(host.env, SEARCH_PATHS)).map(([name, value]) => {
        const kept = value.split(external_node_path_.delimiter).filter(isTrusted).join(external_node_path_.delimiter);
        // An empty PATH means the current folder.
        return [name, kept || (name.toUpperCase() === "PATH" ? external_node_os_.devNull : "")];
    });
    return { ...host, env: { ...host.env, ...Object.fromEntries(trusted) }, agentFolders, userEnv: host.env };
}
/** For `process.env`, by which libraries start programs. */
function searchPathsOf({ env }) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => SEARCH_PATHS.test(name)));
}


/***/ }),

/***/ 77361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ["critical", "high", "medium", "low"];
function isAtLeast(severity, least) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}
/** Whether a finding has to stay out of issues, logs and summaries. */
function isWithheld(finding, { isConfidential }) {
    return isConfidential && finding.isSecurity;
}


/***/ }),

/***/ 26441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   eg: () => (/* binding */ parseHostRule),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
/** Returns the rule, or what is wrong with the text. */
function parseHostRule(text) {
    if (text === "*")
        return { kind: "everything" };
    const [, star, name = "", portText] = /^(\*\.)?([^\s/:*@?#\\]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(text) ?? [];
    const host = URL.canParse(`http://${name}`) ? canonicalHost(name) : "";
    if (host.split(".").includes(""))
        return "must be like example.com, *.example.com, localhost:5432 or *";
    const port = portText ? Number(portText) : null;
    if (port !== null && (port < 1 || port > 65_535))
        return "has a port outside 1 to 65535";
    if (star || !LOOPBACK_NAMES.includes(host)) {
        return { kind: "name", host, subdomains: Boolean(star), port };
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
/* harmony export */   LH: () => (/* binding */ DEFAULT_TRIGGER_RULES),
/* harmony export */   MQ: () => (/* binding */ OWN_CREDENTIALS),
/* harmony export */   nG: () => (/* binding */ safePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const DEFAULT_TRIGGER_RULES = { label: "offshoot", phrase: "/offshoot" };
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
const OWN_CREDENTIALS = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|IDENTITY_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|INPUT_.*|ACTIONS_.*_TOKEN)$/;
/** PATH without its relative entries, which would find a `git` or `bash` that an agent put in the worktree. */
function safePath(env) {
    return (env.PATH ?? env.Path ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
}


/***/ }),

/***/ 46917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ refuseContradictions)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
// Two options contradict each other when one asks for something that the other rules out. A limit or a folder that
// merely goes unused, such as `max-issues` without `file-issues`, asks for nothing.


// biome-ignore format: one row a line
const CONTRADICTIONS = [
    // The task
    [given("prompt"), given("promptFile"), "Give only one."],
    [given("prompt", "promptFile"), given("tickets", "label"), "Give a prompt or tickets, and not both."],
    [given("id"), given("tickets", "label"), "`id` is only for a prompt. Put a ticket file's id in its front matter."],
    // Delivery
    [given("draft", "stack", "autoMerge"), deliver("report", "commit", "merge"), "The first is for pull requests. Set `deliver: pr`, or turn it off."],
    [input("prLabels", "prReviewers"), deliver("report", "commit"), "No pull request is opened. Set `deliver: pr`, or remove the first."],
    [input("prLabels", "prReviewers"), mergeWithoutPush, "No pull request is opened. Set `deliver: pr`, or remove the first."],
    [given("autoMerge"), given("draft"), "GitHub does not merge a draft. Turn one of them off."],
    [givenAs("deliver", "pr"), givenAs("push", false), "`deliver: pr` has to push. Leave `push` on, or use `deliver: commit`."],
    [input("push", "sign", "signOff", "subject", "mark"), deliver("report"), "A report makes no commit. Remove one of them."],
    [input("verify", "testCommand", "reviewer"), deliver("report"), "A report has no work to check. Remove one of them."],
    [givenAs("agent", "Explore", "Plan"), givenAs("deliver", "commit", "pr", "merge"), "That agent only reports. Remove one of them."],
    // The checks
    [withoutVariables(givenAs("testProof", "guard", "require")), deliver("report"), "A report has no tests to prove. Remove one of them."],
    [given("testCommand"), givenAs("testProof", "off"), "Only the test proof runs `test-command`. Remove one of them."],
    [given("testCommand"), givenAs("verify", "none"), "`verify: none` runs no tests. Remove one of them."],
    // The machine
    [limitedHosts, noIsolation, "Only the sandbox can limit the network. Remove one of them."],
    [given("claudeVersion"), given("claudePath"), "Each says which claude to run. Give only one."],
    // The building blocks
    [typed("keep"), typed("force"), "One keeps the worktree, and the other removes it. Give only one."],
    [typed("timeout"), typed("timeoutMs", "timeout-ms"), "Each sets the time limit. Give only one."],
    // The Action's commands
    [input("paths", "since", "sarif", "fileIssues", "disclosePublicly", "failOn"), command("run", "plan", "sweep"), "The first is for `command: audit`. Set that, or remove the input."],
    [input("shards"), command("run", "audit", "sweep"), "The first is for `command: plan`. Set that, or remove the input."],
    [input("tickets", "label", "only"), command("audit"), "An audit takes no tickets. Use `paths` to choose its files."],
    [input("deliver", "draft", "stack", "autoMerge", "prLabels", "prReviewers", "mark", "verify", "testCommand", "reviewer"), command("audit"), "An audit changes nothing. Remove the input."],
    [input("keep", "outputSchema"), command("audit"), "An audit gives its findings, and keeps no worktree. Remove the input."],
    [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("sweep"), "A sweep runs no task, and removes all that is clean and merged. Remove the input."],
];
/** Throws a `UsageError` for the first pair that cannot both be followed. */
function refuseContradictions(invocation) {
    for (const [oneSide, otherSide, advice] of CONTRADICTIONS) {
        const one = oneSide(invocation);
        const other = otherSide(invocation);
        if (one && other)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${one} cannot be used with ${other}. ${advice}`);
    }
}
/** The command has one of these options, and asks for something with it. */
function given(...keys) {
    return (invocation) => {
        const key = keys.find((each) => asksForSomething(each, invocation.given));
        return key ? `\`${(0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionName */ .fS)(key)}\`` : null;
    };
}
/** The command has this option, with one of these values. */
function givenAs(key, ...values) {
    return (invocation) => {
        const value = values.find((each) => each === invocation.given[key]);
        return value === undefined ? null : `\`${(0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionName */ .fS)(key)}: ${value}\``;
    };
}
/** Like `given`, without variables. */
function input(...keys) {
    return withoutVariables(given(...keys));
}
/** A variable is set for a whole shell or job. Where leaving it unused does no harm, it is like a line of the settings file. */
function withoutVariables(side) {
    return (invocation) => {
        const ownEntries = Object.entries(invocation.given).filter(([key]) => invocation.typed.includes(key));
        return side({ ...invocation, given: Object.fromEntries(ownEntries) });
    };
}
/** For flags, some of which are no options. */
function typed(name, flag = name) {
    return (invocation) => (invocation.typed.includes(name) ? `\`${flag}\`` : null);
}
/** The way of delivery is one of these, whether it was given, was saved or is the default. */
function deliver(...ways) {
    return ({ options }) => (ways.includes(options.deliver) ? `\`deliver: ${options.deliver}\`` : null);
}
function command(...names) {
    return ({ actionCommand = "" }) => (names.includes(actionCommand) ? `\`command: ${actionCommand}\`` : null);
}
/** With `push`, a base that turns out to be protected gets a pull request. */
function mergeWithoutPush({ options }) {
    return options.deliver === "merge" && !options.push ? "`deliver: merge` without `push`" : null;
}
function limitedHosts(invocation) {
    const allowsAll = invocation.given.allowHosts?.some(({ kind }) => kind === "everything");
    return allowsAll ? null : given("allowHosts")(invocation);
}
function noIsolation({ options }) {
    return options.isolation === "none" ? "`isolation: none`" : null;
}
/** The values with which an option asks for nothing to be done. */
const NOTHING = { verify: "none", reviewer: "none", deliver: "report" };
function asksForSomething(key, options) {
    const value = options[key];
    if (Array.isArray(value))
        return value.length > 0;
    return Boolean(value) && value !== NOTHING[key];
}


/***/ }),

/***/ 81727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ resolveOptions),
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   E8: () => (/* binding */ fromVariables),
/* harmony export */   ZY: () => (/* binding */ parseOption),
/* harmony export */   kg: () => (/* binding */ combine)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26685);




/** Parses one value, or throws an error that names where it came from. */
function parseValue(schema, raw, origin) {
    const parsed = schema.safeParse(raw);
    if (parsed.success)
        return parsed.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${origin}: ${JSON.stringify((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(raw, 80))} ${parsed.error.issues[0]?.message}.`);
}
const SEPARATORS = { lines: /\r?\n/, phrases: /[\r\n,]/, words: /[\s,]+/ };
function parseOption(key, raw, origin) {
    const { kind, list } = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key);
    const schema = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .GW[kind];
    if (!list) {
        if (typeof raw !== "string")
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${origin} takes one value, not a list.`);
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
    return parseOptions(keys, (key) => env[(0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(key)] || undefined, _options_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn);
}
/** The options of both sources, of which the first has precedence. Its `protect` adds to the other's, and does not replace it. */
function combine(first, second) {
    const both = { ...second, ...first };
    if (!first.protect || !second.protect)
        return both;
    // The last pattern that matches decides, so of two equal ones the later stays.
    const patterns = [...second.protect, ...first.protect];
    return { ...both, protect: patterns.filter((pattern, index) => patterns.lastIndexOf(pattern) === index) };
}
/** Merges sources, of which the first has precedence, over the defaults. */
function resolveOptions(...sources) {
    const defaults = parseOptions(_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ, (key) => (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key).default ?? ((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(key).list && []), String);
    const given = Object.assign({}, ...sources.toReversed());
    return { ...defaults, ...(given.deliver === "pr" && { push: true }), ...given };
}


/***/ }),

/***/ 27005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sW: () => (/* binding */ isInlineJson),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   wB: () => (/* binding */ isRemoteName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26441);
/* harmony import */ var _text_yaml_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92643);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31042);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78313);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81727);







const SETTINGS_FILE = ".offshoot.yml";
/** The nearest settings file at or above a folder. It counts alone, and the paths of files in it start beside it. */
async function readSettings(read, folder = "") {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, SETTINGS_FILE);
    const source = await read(file);
    if (source === null && folder)
        return readSettings(read, folder.split("/").slice(0, -1).join("/"));
    const fields = (0,_text_yaml_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .readFields */ .q)(source ?? "", file);
    const given = Object.assign({}, ...fields.map(parseSetting));
    const contents = {};
    for (const key of ["outputSchema", "mcpConfig"]) {
        const path = given[key];
        if (path === undefined || isInlineJson(path))
            continue;
        // Read here, so that a repository cannot name a file elsewhere on the machine.
        const text = await read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
        if (text === null || !isInlineJson(text)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}: \`${(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS)(key)}\` names ${path}, which is not a JSON file in the repository.`);
        }
        Object.assign(contents, { [key]: text });
    }
    return { given: { ...given, ...contents }, folder };
}
function isInlineJson(value) {
    return value.trimStart().startsWith("{");
}
function parseSetting({ key: name, value, origin }) {
    const key = _options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTION_KEYS */ .XJ.find((known) => [(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS)(known), known.toLowerCase()].includes(name));
    if (!key)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: \`${name}\` is not a setting.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(name, _options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTION_KEYS */ .XJ.map(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS))}`);
    if (!_options_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE_GROUPS */ .AF.includes((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .specOf */ .rI)(key).group)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: a repository's file may not set \`${name}\`. Give it as a flag or an Action input.`);
    }
    if (value === undefined)
        return {};
    if (typeof value !== "string" && !(Array.isArray(value) && value.every((item) => typeof item === "string"))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: \`${name}\` takes text, not a mapping. Put the value in quotes, or after a |.`);
    }
    const given = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOption */ .ZY)(key, value, `${origin}: ${name}`);
    return given.allowHosts ? { allowHosts: given.allowHosts.map((rule) => remoteOnly(rule, origin)) } : given;
}
function isRemoteName(rule) {
    return rule.kind === "name" && !(0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(rule.host) && !/(^|\.)localhost$/.test(rule.host);
}
function remoteOnly(rule, origin) {
    if (rule.kind === "name" && isRemoteName(rule))
        return { ...rule, isFromFile: true };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: a repository's file may not put *, localhost or an IP address in \`allow-hosts\`. ` +
        "Give it as a flag or an Action input.");
}


/***/ }),

/***/ 26685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   fF: () => (/* binding */ timeAgo),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* unused harmony exports text, count, positiveCount, line, money, hostRule, TOOLS, tool */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88532);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77361);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26441);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7220);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13550);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _ticket_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2068);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31042);









// Every option arrives as text, whether from a flag, an input, a variable or the settings file.
const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/\S/, "must not be empty");
const count = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positiveCount = count.refine((value) => value > 0, "must be 1 or more");
function countUpTo(least, most) {
    return count
        .refine((value) => value >= least, `must be ${least} or more`)
        .refine((value) => value <= most, `is over the limit of ${most}`);
}
const line = text
    .transform((value) => value.trim())
    .refine((value) => !/\p{Cc}/u.test(value), "must be one line");
const money = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^\$?(\d+(\.\d*)?|\.\d+)$/, "must be an amount of dollars, like 5 or 0.50")
    .transform((value) => Number(value.replace("$", "")));
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h|d|w) ?/g;
// Node's timers fire at once when given more than this.
const fitsTimer = (ms) => ms < 2 ** 31;
const timeAgo = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .toLowerCase()
    .regex(new RegExp(`^(0|(${DURATION_PART.source})+)$`), "must be a time with a unit, like 90s, 15m or 1h30m")
    .transform((value) => [...value.matchAll(DURATION_PART)].reduce((ms, [, n, unit = ""]) => ms + Number(n) * (UNIT_MS[unit] ?? 0), 0));
const UNIT_BYTES = { m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };
const memorySize = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .toLowerCase()
    .regex(/^(0|\d+(\.\d+)? ?[mgt](i?b|i)?)$/, "must be a size with a unit, like 512MB or 4GB")
    .transform((value) => Math.ceil(Number.parseFloat(value) * (UNIT_BYTES[/[mgt]/.exec(value)?.[0] ?? ""] ?? 0)));
const milliseconds = count.refine(fitsTimer, "must be under 24 days; 0 means no limit");
function oneOf(...words) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(words, { error: `must be one of: ${words.join(", ")}` });
}
const glob = text
    .transform((value) => value.trim().replace(/^(!?)\.?\//, "$1"))
    .refine((value) => !/^!?$|(^!?|\/)\.\.(\/|$)/.test(value), "must be a pattern for paths inside the repository");
const cacheFolder = line
    .transform((value) => value.replace(/^\$(HOME|\{HOME\})\//, "~/"))
    .refine((value) => !/^\/|^~(?!\/+[^/])|^~\/+\.\/*$|(^|\/)(\.\.|\.git)(\/|$)/.test(value), "must be a folder inside the checkout, such as target, or under ~, such as ~/.cache/go-build")
    .refine((value) => !/[*?]|^!/.test(value), "must be a folder, not a pattern. All that git ignores in it is cached")
    .transform((value) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(value, "."));
const hostRule = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform((value, context) => {
    const rule = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHostRule */ .eg)(value);
    if (typeof rule !== "string")
        return rule;
    context.addIssue({ code: "custom", message: rule });
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
});
const TASK_TOOLS = ["TaskCreate", "TaskGet", "TaskList", "TaskUpdate"];
/** An allowlist, because claude ignores a misspelt name and adds new ways to start agents from version to version. */
const TOOLS = [
    "Read",
    "Glob",
    "Grep",
    "Edit",
    "Write",
    "Bash",
    "Skill",
    "NotebookEdit",
    "WebFetch",
    "WebSearch",
].concat(TASK_TOOLS);
const tool = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().superRefine((name, context) => {
    if (TOOLS.includes(name))
        return;
    const message = ["Agent", "Task", "Workflow"].includes(name)
        ? "starts other agents. Turn on `delegate` for that"
        : `is not a tool.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(name, TOOLS)} The tools are ${TOOLS.join(", ")}`;
    context.addIssue({ code: "custom", message });
});
const subject = line.superRefine((template, context) => {
    const message = (0,_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectProblem */ .gc)(template);
    if (message)
        context.addIssue({ code: "custom", message });
});
const reviewer = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^@?\w[\w-]*(\[bot\]|\/[\w.-]+)?$/, "must be a login, or a team as org/team")
    .transform((name) => name.replace("@", ""));
/** The schema for each kind of option. */
const KINDS = {
    text,
    line,
    count,
    positiveCount,
    money,
    memorySize,
    glob,
    cacheFolder,
    hostRule,
    tool,
    subject,
    reviewer,
    onOff: zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: "must be true or false" }),
    exactVersion: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, "must be an exact version, like 2.1.358"),
    variableName: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without its value"),
    timeSpan: timeAgo.refine(fitsTimer, "must be under 24 days; 0 means no limit"),
    delivery: oneOf(..._target_js__WEBPACK_IMPORTED_MODULE_3__/* .DELIVERY_NAMES */ .eF),
    testProof: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .toLowerCase()
        .pipe(oneOf(..._ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .TEST_PROOF_LEVELS */ .Yk)),
    effort: oneOf("low", "medium", "high", "xhigh", "max"),
    isolation: oneOf("sandbox", "none"),
    permissionMode: oneOf("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
    severity: oneOf(..._audit_js__WEBPACK_IMPORTED_MODULE_9__/* .SEVERITIES */ .oC),
    shards: countUpTo(1, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.shards),
    concurrency: countUpTo(0, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.concurrency).transform((wanted) => wanted || _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.concurrency),
};


/***/ }),

/***/ 31085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ STATUS_OF_REASON),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   n2: () => (/* binding */ noEvidence)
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
    "needs-input": "failed",
    incomplete: "failed",
    timeout: "failed",
    "max-turns": "failed",
    "max-cost": "failed",
    "out-of-memory": "failed",
    "setup-failed": "failed",
    "context-failed": "failed",
    "mcp-failed": "failed",
    "verify-failed": "failed",
    "tests-weakened": "failed",
    "no-failing-test": "failed",
    "review-rejected": "failed",
    "out-of-scope": "failed",
    "secret-in-diff": "failed",
    "filtered-file": "failed",
    "nested-repository": "failed",
    "unreadable-file": "failed",
    "diff-too-large": "failed",
    conflict: "failed",
    "base-in-use": "failed",
    "base-busy": "failed",
    "base-protected": "failed",
    "sign-failed": "failed",
    "push-refused": "failed",
    "pr-refused": "failed",
    "comment-refused": "failed",
    "worktree-failed": "failed",
    "disk-full": "failed",
    "internal-error": "failed",
};
function noEvidence() {
    const testProof = { oldTestsOnNewCode: null, newTestsOnOldCode: null };
    return { checks: [], commands: [], testProof, testChanges: null };
}
/** Null if any of them is not known. */
function totalCost(costs) {
    return costs.every((cost) => cost !== null) ? Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6)) : null;
}


/***/ }),

/***/ 78385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   SU: () => (/* binding */ deliveryRules),
/* harmony export */   eF: () => (/* binding */ DELIVERY_NAMES)
/* harmony export */ });
/* unused harmony export DELIVERIES */
/** The values of `deliver`. */
const DELIVERIES = {
    report: { commits: false, opensPull: false, movesBase: false },
    commit: { commits: true, opensPull: false, movesBase: false },
    pr: { commits: true, opensPull: true, movesBase: false },
    merge: { commits: true, opensPull: false, movesBase: true },
};
const DELIVERY_NAMES = Object.keys(DELIVERIES);
function deliveryRules({ deliver }) {
    return DELIVERIES[deliver];
}
function targetOf(delivery, ticket) {
    const common = { ...DELIVERIES[delivery], delivery, foreignHead: null };
    const pull = ticket.github?.pull;
    if (delivery === "report")
        return { ...common, kind: "report" };
    // A person's pull request gets commits, and its description stays theirs.
    if (pull && !pull.isOwn) {
        const { headBranch, headCommit } = pull;
        return { ...common, ...DELIVERIES.commit, kind: "foreign-pull", headBranch, foreignHead: headCommit };
    }
    switch (delivery) {
        case "commit":
            return { ...common, kind: "branch" };
        case "pr":
            return { ...common, kind: "own-pull" };
        case "merge":
            // A ticket on a pull request cannot go round it.
            return pull ? targetOf("pr", ticket) : { ...common, kind: "base" };
    }
}


/***/ }),

/***/ 16402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ withoutMentions),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   yN: () => (/* binding */ disarmed)
/* harmony export */ });
// A title or a summary comes from a ticket's author or from an agent, and must stay text on GitHub.
/** Unseen, and enough to keep the characters on its two sides from meaning anything together. */
const BREAK = "\u200b";
const CLOSING = /(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_~:]*\s+)(?=[\s*_~:[(<\\]*(?:(?:[\w.-]+\/[\w.-]+)?\\?#\d|GH-\d|https?:\S+\/(?:issues|pull)\/\d))/gi;
/** Trailers, in which git allows blanks before the colon, and the scissors line, below which it ignores a message. */
const ACTIVE_LINE = /^([^\S\n]*)(?=(?:Offshoot-\w+|[\w-]+-by|skip-checks)[ \t]*:|\S -+ >8 -+$)/gim;
/** Keeps text from acting in a commit message, which a pull request's title and body may become too. */
function disarmed(text) {
    // Normalised first, and never again: taking a character out afterwards could put a trailer at the start of a line.
    const plain = text
        .replace(/\r\n?|[\u2028\u2029]/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .trim();
    return plain
        .replace(ACTIVE_LINE, "$1> ")
        .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)")
        .replace(CLOSING, "$1issue ");
}
function withoutMentions(text) {
    return text.replace(/(?<![a-z\d])@(?=[\w\\])/gi, `@${BREAK}`);
}
/** For a commit message or a title. It is no patch for `git am` either. */
function asText(text) {
    const quiet = disarmed(text).replace(/(?<=^|\s)`[^`\n]+`|[^`]+/g, (part) => part.startsWith("`") ? part : withoutMentions(part));
    return quiet.replace(/^([ \t]*)(---(?=\s|$)|diff -|Index: )/gim, "$1> $2");
}


/***/ }),

/***/ 92643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ readFields)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);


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
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: \`${key}\` is set twice. Remove one.`);
        const isEmpty = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.value) && pair.value.type === "PLAIN" && /^(|~|null)$/i.test(String(pair.value));
        try {
            fields.set(key, { key, origin, value: isEmpty ? undefined : pair.value?.toJS(document) });
        }
        catch (cause) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: \`${key}\` has a value that starts with *. Put it in quotes.`, { cause });
        }
    }
    return [...fields.values()];
}
/**
 * People write `@name`, `*.example.com`, `!.mcp.json`, `#12`, `{title}` and `Fix: the login` bare, though YAML reserves those signs.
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
const RESERVED_START = /^([@`%]|#\d|\{\w+\}|!(?!!)|\*(?![\w-]+$))/;
function needsQuotes(value, isAfterKey) {
    if (RESERVED_START.test(value) || /^\[[^[\]"']*\] +[^\s#]/.test(value))
        return true;
    const isPlain = /^[^"'[{|>&!#]/.test(value);
    // In a list, `a: b` is a mapping.
    return isPlain && (/\s#\d/.test(value) || (isAfterKey && /:(\s|$)/.test(value)));
}


/***/ }),

/***/ 2068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ stackSchema),
/* harmony export */   EE: () => (/* binding */ ticketSchema),
/* harmony export */   Kw: () => (/* binding */ reviewTriggerSchema),
/* harmony export */   T4: () => (/* binding */ idKey),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   Yk: () => (/* binding */ TEST_PROOF_LEVELS),
/* harmony export */   _t: () => (/* binding */ textHash),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   fR: () => (/* binding */ issueId),
/* harmony export */   x2: () => (/* binding */ blankTicket)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


/** A name as a file gave it, with the `file:line` to blame if nothing has that name. */
const referenceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** Where a pull request stands in a stack: on which other, and over which real base. */
const stackSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ below: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), root: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** Which event of a review started work on it: that of one inline comment, or with null the review's own. */
const reviewTriggerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ review: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), comment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() });
/** The pull request that a ticket is about. */
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    headBranch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    headCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The branch that it is to go into. */
    baseBranch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Set if it still goes into the branch of a pull request that has been merged. */
    needsRetarget: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    stack: stackSchema.nullish(),
    isBelowMerged: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** For a repair: whether auto-merge is wanted after it, if the pull request says. */
    autoMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Set if nobody has asked for this round: it is for checks that fail, or to bring the base in. */
    repair: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["checks", "base"]).optional(),
    /** Whether Offshoot opened it, from this ticket's branch. */
    isOwn: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    isFork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** The file that its first round came from, by its path in the repository. */
    ticketPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What keeps it from getting a commit, if anything does. */
    whyReadOnly: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** The review threads that the agent is given, with the ids of their first comment and of the last that it sees. */
    threads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), upTo: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    reviewTrigger: reviewTriggerSchema.optional(),
});
/** An image or an upload in a text on GitHub, by its address without a signature. */
const attachmentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Whether the page shows it as an image. */
    isSeen: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** The text that has it, by its page's number and its own id, which a description has none of. */
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["issue", "pull", "comment", "review", "thread"]),
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    }),
});
const TEST_PROOF_LEVELS = ["off", "warn", "guard", "require"];
const ticketSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The task, without front matter. */
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The file that it was read from, or "prompt". */
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** That file's real path. */
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The format of that file, if it holds other tickets too. */
    sharedFile: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["taskmaster", "beads"]).optional(),
    /** The real paths of the documents that go with it. */
    contextFiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** What helps with the task, but is no part of it or of its text hash. */
    context: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The id that it has when it is named in another way, and under which it may have landed. */
    otherId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** `file:line` of the fields that a message may have to point at. */
    origins: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), dependsOn: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    /** Whether the user named it, and not just its folder. */
    isNamed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** False for an id made up for this run, of which no earlier run can have left a trace. */
    hasLastingId: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Empty if it has none. */
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Set if something other than its status says that it is not to run. */
    skip: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ code: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["done", "not-ready"]), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
    dependsOn: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** More paths that its agent may not change. No pattern starts with `!`. */
    protect: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    verify: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    testProof: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(TEST_PROOF_LEVELS).optional(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    skill: referenceSchema.optional(),
    agent: referenceSchema.optional(),
    /** Set if there is no ticket to speak of, and the skill is the whole task. */
    isSkillAlone: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
    /** Whether an event on GitHub has asked for it. `requestFor` says what follows from that. */
    isRequested: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** What is asked of this round of work, beyond the ticket. */
    request: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** All that `continue` has been given, oldest first. It is no part of the text hash. */
    feedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** Set until an agent has finished a turn on the last of it. */
    hasNewFeedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** What came up while it was read. */
    warnings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** Set where the text that earlier rounds were given is not at hand. */
    textHash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    github: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable(), pull: pullSchema.nullable() })
        .optional(),
    attachments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(attachmentSchema).optional(),
});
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

/***/ 72397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ BatchPool),
  L: () => (/* binding */ requestOnce)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/git/errors.ts
var errors = __webpack_require__(63341);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
;// CONCATENATED MODULE: ./src/system/processes/stream-reader.ts
class StreamEnded extends Error {
    name = "StreamEnded";
}
/** Reads a stream in parts of a known length, or with a known end. It throws `StreamEnded` if the stream ends first. */
class StreamReader {
    chunks;
    unread = Buffer.alloc(0);
    constructor(stream) {
        this.chunks = stream[Symbol.asyncIterator]();
    }
    async bytes(count) {
        const parts = [];
        let left = count;
        while (left > this.unread.length) {
            left -= this.unread.length;
            parts.push(this.take(this.unread.length));
            await this.readMore();
        }
        return Buffer.concat([...parts, this.take(left)]);
    }
    /** The text up to `end`, which is dropped. */
    async until(end) {
        const endLength = Buffer.byteLength(end);
        const parts = [];
        while (!this.unread.includes(end)) {
            // The last bytes stay, since they may be the start of `end`.
            parts.push(this.take(Math.max(0, this.unread.length - endLength)));
            await this.readMore();
        }
        parts.push(this.take(this.unread.indexOf(end)));
        this.take(endLength);
        return Buffer.concat(parts).toString();
    }
    line() {
        return this.until("\n");
    }
    take(count) {
        const taken = this.unread.subarray(0, count);
        this.unread = this.unread.subarray(count);
        return taken;
    }
    async readMore() {
        const next = await this.chunks.next();
        if (next.done)
            throw new StreamEnded("the output ended too soon");
        this.unread = Buffer.concat([this.unread, next.value]);
    }
}

// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
;// CONCATENATED MODULE: ./src/git/batch/batch-process.ts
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







const TIME_TO_END_MS = 2000;
/** A git that answers one request at a time. It ends when its input does, so it cannot outlive Offshoot. */
class BatchProcess {
    running;
    output;
    closed;
    stderr = "";
    hasExited = false;
    constructor(running) {
        this.running = running;
        this.output = new StreamReader(running.stdout);
        const stderrEnded = new Promise((resolve) => running.stderr.once("end", resolve).once("close", resolve));
        running.stderr.setEncoding("utf8").on("data", (text) => {
            this.stderr += text;
        });
        const exited = running.exited.finally(() => {
            this.hasExited = true;
        });
        this.closed = Promise.allSettled([exited, stderrEnded]);
    }
    get isRunning() {
        return !this.hasExited;
    }
    /** After a failure the process has ended, since part of an answer may be left unread. */
    async request({ args, input, objects, read }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_1, (0,shutdown/* waitLimit */.Tk)(process/* LONGEST_COMMAND_MS */.KW, `It did not answer within ${(0,wording/* duration */.p0)(process/* LONGEST_COMMAND_MS */.KW)}.`), false);
            const _stopping = __addDisposableResource(env_1, (0,abort/* whenAborted */.e)(limit.signal, () => this.running.stop(300)), false);
            this.stderr = "";
            this.running.stdin.write(input);
            try {
                return await read(this.output);
            }
            catch (error) {
                await this[Symbol.asyncDispose]();
                // This throws if git could not be started.
                const code = await this.running.exited;
                if (!(error instanceof StreamEnded))
                    throw error;
                const whyStopped = limit.signal.aborted ? Object(limit.signal.reason).message : "";
                throw new errors/* GitError */.X(args, { code, stderr: (0,secrets/* maskUrls */.BP)(`${this.stderr.trim()}\n${whyStopped}`.trim()) }, objects);
            }
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    async [Symbol.asyncDispose]() {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_2, (0,shutdown/* waitLimit */.Tk)(TIME_TO_END_MS, ""), false);
            const _stopping = __addDisposableResource(env_2, (0,abort/* whenAborted */.e)(limit.signal, () => this.running.stop(300)), false);
            this.running.stdin.end();
            await this.closed;
            this.running.stdout.destroy();
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
}

;// CONCATENATED MODULE: ./src/git/batch/batch-pool.ts
var batch_pool_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var batch_pool_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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




// A long-lived git keeps every object that it has parsed in memory, and gives all its reflog entries the same time.
const LONGEST_LIFE_MS = 60_000;
/**
 * The batch processes of one repository. While a command keeps them, one of each kind serves all of its tickets.
 * At other times each request has a process of its own, so none is left running.
 */
class BatchPool {
    commonDir;
    shared = new Map();
    keepers = 0;
    constructor(commonDir) {
        this.commonDir = commonDir;
    }
    get isKept() {
        return this.keepers > 0;
    }
    /** Keeps the processes running until the result is disposed of. */
    keep() {
        this.keepers += 1;
        return {
            [Symbol.asyncDispose]: async () => {
                this.keepers -= 1;
                if (!this.isKept)
                    await Promise.all([...this.shared.values()].map((each) => each.end()));
            },
        };
    }
    /** Requests of the same `kind` share a process. So `kind` must differ wherever the arguments or the config do. */
    request(kind, start, request) {
        if (!this.isKept)
            return requestOnce(start, request);
        const shared = this.shared.get(kind) ?? new SharedProcess(start, (0,external_node_path_.join)(this.commonDir, "objects/pack"));
        this.shared.set(kind, shared);
        return shared.request(request);
    }
}
async function requestOnce(start, request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const batch = batch_pool_addDisposableResource(env_1, new BatchProcess(await start()), true);
        return await batch.request(request);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = batch_pool_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Takes requests in turn, and starts git again whenever it has ended. */
class SharedProcess {
    start;
    packFolder;
    current = null;
    queue = Promise.resolve();
    constructor(start, packFolder) {
        this.start = start;
        this.packFolder = packFolder;
    }
    request(request) {
        return this.inTurn(() => this.requestNow(request));
    }
    end() {
        return this.inTurn(() => this.endNow());
    }
    inTurn(action) {
        const result = this.queue.then(action);
        this.queue = result.then(() => { }, () => { });
        return result;
    }
    async requestNow(request) {
        const earlier = this.current?.batch;
        const batch = await this.usableProcess();
        try {
            return await batch.request(request);
        }
        catch (error) {
            if (batch !== earlier || !wasKilled(error))
                throw error;
        }
        // A signal may have reached git while it was idle, as when a service manager stops all of a job's processes.
        const restarted = await this.usableProcess();
        return restarted.request(request);
    }
    async usableProcess() {
        // Git keeps a pack open after a gc has deleted it, and would still find the objects that were pruned.
        const packsChangedAt = (await (0,files/* entryAt */._f)(this.packFolder))?.ctimeMs;
        if (this.current?.batch.isRunning && this.current.packsChangedAt === packsChangedAt)
            return this.current.batch;
        await this.endNow();
        const batch = new BatchProcess(await this.start());
        this.current = { batch, packsChangedAt, timer: setTimeout(() => this.end(), LONGEST_LIFE_MS) };
        return batch;
    }
    async endNow() {
        if (!this.current)
            return;
        const { batch, timer } = this.current;
        this.current = null;
        clearTimeout(timer);
        await batch[Symbol.asyncDispose]();
    }
}
function wasKilled(error) {
    return error instanceof errors/* GitError */.X && error.exitCode > 128;
}


/***/ }),

/***/ 10519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ objectInfos),
/* harmony export */   a: () => (/* binding */ objectContents)
/* harmony export */ });
// Reads objects through `git cat-file --batch-command`. Each name starts with a full id, as in `ID^{tree}` or `ID:path`.
/** Null for each object that is missing. */
function objectInfos(git, names) {
    return catFile(git, "info", names, readHeader);
}
/** Null for each object that is missing. */
function objectContents(git, names) {
    return catFile(git, "contents", names, async (output, name) => {
        const info = await readHeader(output, name);
        if (!info)
            return null;
        const content = await output.bytes(info.size);
        await output.line();
        return content;
    });
}
async function catFile(git, command, names, readOne) {
    if (names.length === 0)
        return [];
    return git.request({
        args: ["cat-file", "--batch-command", "-z"],
        input: names.map((name) => `${command} ${name}\0`).join(""),
        objects: names,
        read: async (output) => {
            const answers = [];
            for (const name of names)
                answers.push(await readOne(output, name));
            return answers;
        },
    });
}
async function readHeader(output, name) {
    const header = await output.line();
    const [, id, type = "", size] = /^([\da-f]+) ([a-z]+) (\d+)$/.exec(header) ?? [];
    if (id)
        return { id, type, size: Number(size) };
    // Git repeats the name of what is missing, and a path may have line breaks in it.
    const [firstLine, ...otherLines] = name.split("\n");
    if (header === firstLine)
        for (const _ of otherLines)
            await output.line();
    return null;
}


/***/ }),

/***/ 99014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ changeRefs)
/* harmony export */ });
/**
 * Makes all of the changes, or throws and makes none. Each call is a whole transaction, so git holds no lock between
 * two, and drops one that Offshoot did not live to finish.
 */
async function changeRefs(git, ...changes) {
    await git.request({
        args: ["update-ref", "-m", "offshoot", "-z", "--stdin"],
        input: `start\0${changes.map(commandFor).join("")}commit\0`,
        objects: changes.flatMap(({ to }) => to ?? []),
        read: (output) => output.until("commit: ok\n"),
    });
}
function commandFor({ ref, to, from }) {
    if (to === null)
        return `delete ${ref}\0${from ?? ""}\0`;
    if (from === null)
        return `create ${ref}\0${to}\0`;
    return `update ${ref}\0${to}\0${from ?? ""}\0`;
}


/***/ }),

/***/ 63341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ GitError),
/* harmony export */   _: () => (/* binding */ MissingObject)
/* harmony export */ });
class GitError extends Error {
    args;
    inputObjects;
    name = "GitError";
    stderr;
    exitCode;
    constructor(args, { code, stderr }, 
    /** The objects that the command was given on its standard input. */
    inputObjects = []) {
        super(`git ${args[0]} exited with ${code}: ${stderr}`);
        this.args = args;
        this.inputObjects = inputObjects;
        this.stderr = stderr;
        this.exitCode = code;
    }
}
/** Git has answered that it does not have an object. */
class MissingObject extends Error {
    name = "MissingObject";
    constructor(id) {
        super(`the object ${id} is missing from the repository`);
    }
}


/***/ }),

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ terminated),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* reexport safe */ _errors_js__WEBPACK_IMPORTED_MODULE_4__.X)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3683);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9746);
/* harmony import */ var _batch_batch_pool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72397);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63341);






/** Nothing in a repository may make Offshoot's git run a program, overlook a file or wander into a submodule. */
const ALWAYS = [
    ["core.hooksPath", node_os__WEBPACK_IMPORTED_MODULE_0__.devNull],
    ["core.fsmonitor", "false"],
    ["core.untrackedCache", "false"],
    ["core.ignoreStat", "false"],
    ["core.trustCtime", "true"],
    ["core.checkStat", "default"],
    ["core.sparseCheckout", "false"],
    ["index.sparse", "false"],
    ["core.splitIndex", "false"],
    ["core.safecrlf", "false"],
    ["core.useReplaceRefs", "false"],
    ["submodule.recurse", "false"],
    ["log.showSignature", "false"],
    ["i18n.commitEncoding", "utf-8"],
    ["i18n.logOutputEncoding", "utf-8"],
    // A person's git may hold a ref's lock for a moment, as gc does for all of them.
    ["core.filesRefLockTimeout", "2000"],
    ["core.packedRefsTimeout", "5000"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
/** The one place that runs git, on the host or in a sandbox. */
class Git {
    launch;
    env;
    config;
    refFiles;
    batches;
    constructor(launch, env = {}, config = [], 
    /** Set for a repository on the host. */
    refFiles, 
    /** Set for the main checkout. */
    batches) {
        this.launch = launch;
        this.env = env;
        this.config = config;
        this.refFiles = refFiles;
        this.batches = batches;
    }
    with({ env, config = [], refFiles, batches }) {
        const files = refFiles ?? (env?.GIT_DIR ? undefined : this.refFiles);
        // A variable may name another repository, or a temporary file, for which no process should be kept.
        const pool = batches ?? (env ? undefined : this.batches);
        return new Git(this.launch, { ...this.env, ...env }, [...this.config, ...config], files, pool);
    }
    /** Until the result is disposed of, requests share their processes. */
    keepProcesses() {
        return this.batches?.keep();
    }
    get keepsProcesses() {
        return this.batches?.isKept ?? false;
    }
    /** Puts one request to a git that can take many. */
    request(request) {
        const start = () => this.start(request.args, {});
        if (!this.batches)
            return (0,_batch_batch_pool_js__WEBPACK_IMPORTED_MODULE_3__/* .requestOnce */ .L)(start, request);
        return this.batches.request(JSON.stringify([request.args, this.config]), start, request);
    }
    /** Runs git, whatever its exit code. */
    async attempt(args, options = {}) {
        const captured = await (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_2__/* .capture */ .Fg)(await this.start(args, options), options);
        // Git names a remote by its whole URL in some errors.
        return { ...captured, stderr: (0,_contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskUrls */ .BP)(captured.stderr) };
    }
    start(args, options) {
        // Through the environment, since a value may be a token and command lines are public.
        const config = [...this.config, ...ALWAYS, ...(options.config ?? [])];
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
            ...this.env,
            ...options.env,
        };
        return this.launch({ file: "git", args, env });
    }
    async bytes(args, options) {
        const captured = await this.attempt(args, options);
        if (captured.code !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .X(args, captured, options?.objects);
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
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .X(args, captured);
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

/***/ 28164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isId),
/* harmony export */   v: () => (/* binding */ RefFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);



const PER_WORKTREE = /^(HEAD$|refs\/(worktree|bisect|rewritten)(\/|$))/;
const PLAIN_NAME = /^(HEAD|refs(\/(?!\.)(?:(?!\.\.)[^\0- ~^:?*[\\/@])+)+)$/;
const packedByFile = new Map();
/**
 * Reads refs from their files, to save some twenty git processes a ticket. Without it, the benchmark's 32 tickets take
 * 11% longer. Only refs.ts uses it, and asks git wherever a method gives undefined.
 */
class RefFiles {
    gitDir;
    commonDir;
    constructor(gitDir, commonDir) {
        this.gitDir = gitDir;
        this.commonDir = commonDir;
    }
    static of({ gitDir, commonDir }) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "reftable")) ? undefined : new RefFiles(gitDir, commonDir);
    }
    /** The ref that HEAD is on, or null if it is detached. */
    head() {
        const text = this.loose("HEAD");
        return text ? (/^ref: (refs\/heads\/.+)/.exec(text)?.[1] ?? (isId(text) ? null : undefined)) : undefined;
    }
    /** Null if there is no such ref. A loose ref is read first, since git packs one before it deletes it. */
    resolve(ref, hopsLeft = 5) {
        if (!PLAIN_NAME.test(ref) || hopsLeft === 0)
            return undefined;
        const text = this.loose(ref);
        if (text === null)
            return this.packed().get(ref) ?? null;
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
            // In this order, a ref that git packs meanwhile is in at least one of the two.
            const loose = this.looseNames(prefix);
            const packed = [...this.packed().keys()].filter((ref) => ref === prefix || ref.startsWith(`${prefix}/`));
            for (const ref of new Set([...loose, ...packed].sort())) {
                if (prefix !== pattern && ref.lastIndexOf("/") !== prefix.length)
                    continue;
                const id = loose.has(ref) ? this.resolve(ref) : this.packed().get(ref);
                if (id === undefined)
                    return undefined;
                if (id)
                    refs.set(ref, id);
            }
        }
        return refs;
    }
    pathOf(ref) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(PER_WORKTREE.test(ref) ? this.gitDir : this.commonDir, ref);
    }
    loose(ref) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.pathOf(ref), "utf8").trim();
        }
        catch (error) {
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"))
                return null;
            throw error;
        }
    }
    looseNames(prefix) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.pathOf(prefix), { withFileTypes: true }).filter(({ name }) => !name.endsWith(".lock"));
            return new Set(entries.flatMap((entry) => entry.isDirectory() ? [...this.looseNames(`${prefix}/${entry.name}`)] : [`${prefix}/${entry.name}`]));
        }
        catch (error) {
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOENT", "ENOTDIR"))
                return new Set((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "ENOTDIR") ? [prefix] : []);
            throw error;
        }
    }
    packed() {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.commonDir, "packed-refs");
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

/***/ 2241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ listRefs),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   JT: () => (/* binding */ clashOf),
/* harmony export */   LH: () => (/* binding */ moveRef),
/* harmony export */   du: () => (/* binding */ commitAt),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   mU: () => (/* binding */ deleteRefs),
/* harmony export */   pV: () => (/* binding */ currentRef),
/* harmony export */   uO: () => (/* binding */ headRef),
/* harmony export */   v: () => (/* binding */ requireBranchName)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _batch_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10519);
/* harmony import */ var _batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99014);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63341);
/* harmony import */ var _ref_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28164);





function headRef(branch) {
    return `refs/heads/${branch}`;
}
async function commitAt(git, revision) {
    // These never hold a tag, which would have to be peeled.
    const read = /^(HEAD$|refs\/(heads|remotes)\/)/.test(revision) ? git.refFiles?.resolve(revision) : undefined;
    if (read !== undefined)
        return read;
    if ((0,_ref_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isId */ .e)(revision)) {
        const [found] = await (0,_batch_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .objectInfos */ .B)(git, [revision]);
        if (found?.type !== "tag")
            return found?.type === "commit" ? revision : null;
    }
    return git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
async function treeOf(git, commit) {
    if (!(0,_ref_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isId */ .e)(commit))
        return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);
    const [tree] = await (0,_batch_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .objectInfos */ .B)(git, [`${commit}^{tree}`]);
    if (!tree)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .MissingObject */ ._(commit);
    return tree.id;
}
/** The ref that HEAD is on, or null if it is detached. */
async function currentRef(git) {
    const read = git.refFiles?.head();
    return read !== undefined ? read : git.ask(["symbolic-ref", "--quiet", "HEAD"]);
}
/** Object ids by ref name, for the refs under these prefixes. */
async function listRefs(git, ...prefixes) {
    const read = git.refFiles?.list(prefixes);
    if (read)
        return read;
    const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
    return new Map(lines.map((line) => line.split(" ")));
}
/** Moves a ref only if it is still where it was seen (null: if it does not exist). */
async function moveRef(git, ref, from, to) {
    try {
        await (0,_batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .changeRefs */ .r)(git, { ref, from, to });
        return true;
    }
    catch (error) {
        if ((await commitAt(git, ref)) !== from)
            return false;
        throw error;
    }
}
async function deleteRefs(git, refs) {
    if (refs.length > 0)
        await git.run(["update-ref", "--stdin"], { input: refs.map((ref) => `delete ${ref}\n`).join("") });
}
async function requireBranchName(git, branch) {
    const isPlain = /^[\w-]+(\/[\w-]+)*$/.test(branch);
    const isValid = !/^(-|HEAD$|@$)/.test(branch) && (isPlain || (await git.ask(["check-ref-format", headRef(branch)])) !== null);
    if (!isValid) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`);
    }
    const relatives = await listRefs(git, headRef(branch.split("/")[0] ?? branch));
    const clash = clashOf(branch, [...relatives.keys()]);
    if (clash) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There cannot be a branch ${branch} beside the branch ${shortName(clash)}. Choose another name or \`branch-prefix\`.`);
    }
}
/** The first of these refs beside which there cannot be such a branch: refs are files, and cannot also be folders. */
function clashOf(branch, refs) {
    const ref = headRef(branch);
    return refs.find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
}
function shortName(ref) {
    return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}


/***/ }),

/***/ 69500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ githubServer),
/* harmony export */   WD: () => (/* binding */ online),
/* harmony export */   bU: () => (/* binding */ githubToken),
/* harmony export */   th: () => (/* binding */ isPartialClone)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68423);

function githubToken({ env }) {
    return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** The web address of GitHub, or of the server that the variables name. */
function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }) {
    const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
    if (/^https?:\/\//.test(address) && URL.canParse(address))
        return new URL(address).origin;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL"} is not an http or https URL.`);
}
/** Git that may have to reach the remote. The token goes to GitHub's server alone, and into no file. */
function online(repo, git = repo.git) {
    const config = Object.entries({ "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" });
    const token = githubToken(repo.host);
    if (!token)
        return git.with({ config });
    const key = `http.${githubServer(repo.host.env)}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
    // The empty value drops the header that actions/checkout left; GitHub refuses two.
    return git.with({ config: [...config, [key, ""], [key, header]] });
}
/** Git fetches whatever such a clone lacks as soon as any command reads it. */
function isPartialClone({ config }) {
    return [...config].some(([key, value]) => /^remote\..+\.promisor$/.test(key) && value === "true");
}


/***/ }),

/***/ 45873:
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
  OK: () => (/* binding */ requireFolder),
  cV: () => (/* binding */ withBase)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
// EXTERNAL MODULE: ./src/git/batch/batch-pool.ts + 2 modules
var batch_pool = __webpack_require__(72397);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/refs/ref-files.ts
var ref_files = __webpack_require__(28164);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
;// CONCATENATED MODULE: ./src/git/remote/choose-remote.ts

/**
 * The remote that the user pushes a base to, or else that it tracks or is on. Failing that it is `origin`, or the only one that there is.
 * `base` is a branch or a ref.
 */
function chooseRemote(config, base) {
    const names = [...config.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
    const branch = (0,refs/* shortName */.EU)(base ?? "");
    const candidates = [
        config.get(`branch.${branch}.pushremote`),
        config.get("remote.pushdefault"),
        config.get(`branch.${branch}.remote`),
        names.find((name) => branch.startsWith(`${name}/`)),
        "origin",
    ];
    return candidates.find((name) => name && names.includes(name)) ?? (names.length === 1 ? (names[0] ?? null) : null);
}

// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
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
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;
function hostGit(cwd, env) {
    // The user's own GIT_CONFIG_COUNT would be overwritten by Offshoot's.
    const inherited = Array.from({ length: Number(env.GIT_CONFIG_COUNT) || 0 }, (_, index) => [env[`GIT_CONFIG_KEY_${index}`] ?? "", env[`GIT_CONFIG_VALUE_${index}`] ?? ""]);
    const own = (0,host/* omitEnv */.HO)((0,host/* omitEnv */.HO)(env, REPOSITORY_VARIABLES), host/* OWN_CREDENTIALS */.MQ);
    return new git/* Git */.TU((0,process/* launchOnHost */.fH)(cwd, own), { PATH: (0,host/* safePath */.nG)(env) }, inherited);
}
/** Opens the repository that holds a folder, and gives git's error if there is none. */
async function findRepository(folder, host) {
    const git = hostGit(folder, host.env);
    const [, found, listing] = await Promise.all([
        requireGit(git),
        git.attempt(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
        git.attempt(["config", "--list", "-z"]),
    ]).catch((error) => {
        throw (0,errors/* hasCode */.up)(error, "ENOENT") ? new errors/* UsageError */.eb("git was not found on PATH. Install git 2.38 or later.") : error;
    });
    if (found.code !== 0)
        return found.stderr.replace(/^fatal: /, "");
    const [path = "", gitDir = "", commonDir = ""] = await Promise.all(found.stdout.toString().split("\n", 3).map(files/* realPathOf */.dN));
    const entries = listing.stdout.toString().matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g);
    const config = new Map([...entries].map(([, key = "", value = "true"]) => [key, value]));
    const refFiles = ref_files/* RefFiles */.v.of({ gitDir, commonDir });
    const own = gitAt(path, { host, config }).with({ refFiles, batches: new batch_pool/* BatchPool */.j(commonDir) });
    const remote = chooseRemote(config, await (0,refs/* currentRef */.pV)(own));
    const namedFolder = (0,files/* isWithin */.UO)(path, folder) ? (0,external_node_path_.relative)(path, folder).replaceAll(external_node_path_.sep, "/") : "";
    const repo = { path, gitDir, commonDir, host, config, git: own, remote, namedFolder, projectFolder: "" };
    return (0,online/* isPartialClone */.th)(repo) ? { ...repo, git: (0,online/* online */.WD)(repo) } : repo;
}
/** The repository with the remote of this base, if one is named. */
function withBase(repo, base) {
    return base === undefined || base === "HEAD" ? repo : { ...repo, remote: chooseRemote(repo.config, base) };
}
async function openRepository(given, host) {
    const folder = await requireFolder(given, host);
    const repo = await findRepository(folder, host);
    if (typeof repo === "string")
        throw new errors/* UsageError */.eb(await whyUnusable(folder, host, repo));
    if (await (0,refs/* commitAt */.du)(repo.git, "HEAD"))
        return repo;
    const anyCommit = await repo.git.run(["rev-list", "-1", "--ignore-missing", "HEAD", "--branches", "--remotes", "--"]);
    if (!anyCommit)
        throw new errors/* UsageError */.eb(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
    return repo;
}
async function whyUnusable(folder, host, complaint) {
    if (/^not a git repository/.test(complaint))
        return `${folder} is not in a git repository. Set \`repo\` to one; in a workflow, run actions/checkout first.`;
    if (!/^this operation must be run in a work tree$/m.test(complaint))
        return `${folder} is not a git checkout that can be used: ${complaint}`;
    const listing = await hostGit(folder, host.env).run(["worktree", "list", "--porcelain"]);
    const checkouts = [...listing.matchAll(/^worktree (.+)\nHEAD /gm)].map(([, path = ""]) => path);
    const cure = checkouts.length > 0
        ? `Set \`repo\` to one of its checkouts, or run this there: ${(0,wording/* listed */.KE)(checkouts)}.`
        : "Add one with `git worktree add FOLDER BRANCH`, and set `repo` to that folder.";
    return `${folder} is a bare repository or a git folder, and Offshoot needs a checkout. ${cure}`;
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
/** Git's own locking is not enough for adding and removing worktrees and deleting branches at once. No fetch belongs in it. */
async function exclusively(repo, action) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _held = __addDisposableResource(env_1, await (0,lock/* lock */.s2)(recordsPath(repo, "locks", "repository")), true);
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

/***/ 53877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ commandLabel),
/* harmony export */   Zi: () => (/* binding */ testChangesText),
/* harmony export */   cv: () => (/* binding */ proofFacts),
/* harmony export */   fk: () => (/* binding */ commandResult),
/* harmony export */   jt: () => (/* binding */ commandText),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   oA: () => (/* binding */ needsReading)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

const LONGEST_COMMAND = 200;
function commandLabel({ name, command }) {
    return `${name}: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(command.trim().replaceAll("\n", "; ")), LONGEST_COMMAND)}`;
}
function commandResult({ exitCode, durationMs }) {
    return `${exitCode === 0 ? "passed" : `failed with exit code ${exitCode}`} in ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs)}`;
}
function commandText(run) {
    return `${commandLabel(run)} (${commandResult(run)})`;
}
function proofFacts({ oldTestsOnNewCode, newTestsOnOldCode }) {
    const old = { pass: "pass", fail: "fail, so the work has changed them" };
    const own = { pass: "pass, so they do not show the change", fail: "fail, so they show the change" };
    const facts = [];
    if (oldTestsOnNewCode)
        facts.push(["The old tests on the new code", old[oldTestsOnNewCode]]);
    if (newTestsOnOldCode)
        facts.push(["The new tests on the old code", own[newTestsOnOldCode]]);
    return facts;
}
function sizeText({ files, addedLines, removedLines }) {
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files, "file")}, +${addedLines} -${removedLines}`;
}
function testChangesText({ kind, files, areNew }) {
    const names = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, 30);
    if (kind === "behaviour-changed")
        return `Behaviour changed, and these old tests changed with it: ${names}.`;
    if (kind === "base-red")
        return `The base is red: its tests fail without this work too. So the test proof cannot tell whether the change to these files repairs the tests or weakens them: ${names}.`;
    if (areNew)
        return `The old tests fail on the new code, and pass only once these new files are there: ${names}.`;
    return `The old tests fail on the new code, and their new versions pass on the old code too, so they were only loosened: ${names}.`;
}
/** Whether a person has to read the changes to the tests before the work lands. */
function needsReading(changes) {
    return changes !== null && changes.kind !== "behaviour-changed";
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ document),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   ti: () => (/* binding */ inlineCode),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


/** Text that Markdown shows as it is, in a heading or a table cell. */
function literal(text) {
    // An entity would not keep GitHub from seeing a mention.
    return (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)).replace(/[&<>|\\`*_[\]~!$#@]/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** Text as inline code. Unlike `literal`, it still reads well, and does nothing, in a commit's message. */
function inlineCode(text) {
    const safe = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text))).replace(/<(?=!--)/g, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .BREAK */ .sP}`);
    const longest = (safe.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    const [fence, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
    return fence + gap + safe + gap + fence;
}
function table(rows) {
    const [head = [], ...body] = rows;
    return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function joined(blocks) {
    return blocks.filter(Boolean).join("\n\n");
}
/** As many of the blocks as fit, whole, so that no fence or table is cut open. */
function document(blocks, mostBytes, ifCut) {
    const kept = [];
    let remaining = mostBytes - Buffer.byteLength(ifCut) - 3;
    let isCut = false;
    for (const block of blocks.filter((each) => typeof each === "string" && each !== "")) {
        const size = Buffer.byteLength(block) + 2;
        isCut ||= size > remaining;
        if (size > remaining)
            continue;
        kept.push(block);
        remaining -= size;
    }
    return `${[...kept, ...(isCut ? [ifCut] : [])].join("\n\n")}\n`;
}


/***/ }),

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ maskEvent),
/* harmony export */   E$: () => (/* binding */ maskEvidence),
/* harmony export */   JN: () => (/* binding */ maskCleanup),
/* harmony export */   di: () => (/* binding */ maskTicket),
/* harmony export */   fu: () => (/* binding */ maskDispatch),
/* harmony export */   nl: () => (/* binding */ maskReason)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

// Only text from outside is masked: a secret that happens to be "failed" must not break the format.
const LONGEST_EVENT_TEXT = 20_000;
// Enough for `logs --full` to show a result whole: claude itself cuts a long file or a long output.
const LONGEST_TOOL_RESULT = 256 * 1024;
// A ticket's result has been through `maskTicket`.
const OWN_WORDS = ["type", "step", "status", "runId", "ticket", "result"];
/** Masks an event, and then cuts what is too long for a log. */
function maskEvent(event, secrets) {
    const most = event.type === "tool_result" ? LONGEST_TOOL_RESULT : LONGEST_EVENT_TEXT;
    const clip = (_key, value) => (typeof value === "string" ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(value, most) : value);
    const entries = Object.entries(event).map(([key, value]) => [
        key,
        OWN_WORDS.includes(key) ? value : secrets.maskJson(value),
    ]);
    const reason = "reason" in event ? { reason: maskReason(event.reason, secrets) } : {};
    return JSON.parse(JSON.stringify({ ...Object.fromEntries(entries), ...reason }, clip));
}
function maskTicket(ticket, secrets) {
    const all = (texts) => texts.map((text) => secrets.mask(text));
    return {
        ...ticket,
        ...maskEvidence(ticket, secrets),
        title: secrets.mask(ticket.title),
        reason: maskReason(ticket.reason, secrets),
        summary: secrets.mask(ticket.summary),
        notVerified: ticket.notVerified && secrets.mask(ticket.notVerified),
        output: secrets.maskJson(ticket.output),
        files: all(ticket.files),
        models: all(ticket.models),
        refusedHosts: all(ticket.refusedHosts),
        warnings: all(ticket.warnings),
        cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
    };
}
function maskEvidence({ checks, commands, testProof, testChanges }, secrets) {
    return {
        checks,
        commands: commands.map((run) => ({ ...run, command: secrets.mask(run.command) })),
        testProof,
        testChanges: testChanges && {
            ...testChanges,
            notJudged: testChanges.notJudged.map((path) => secrets.mask(path)),
            files: testChanges.files.map((path) => secrets.mask(path)),
            patch: secrets.mask(testChanges.patch),
        },
    };
}
function maskDispatch(result, secrets) {
    return {
        ...result,
        result: secrets.mask(result.result),
        raw: secrets.maskJson(result.raw),
        reason: maskReason(result.reason, secrets),
        output: secrets.maskJson(result.output),
        models: result.models.map((model) => secrets.mask(model)),
        refusedHosts: result.refusedHosts.map((host) => secrets.mask(host)),
    };
}
function maskCleanup(cleanup, secrets) {
    return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}
function maskReason(reason, secrets) {
    return reason && { code: reason.code, message: secrets.mask(reason.message) };
}


/***/ }),

/***/ 68275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pc: () => (/* binding */ EVENTS_FILE),
  i8: () => (/* binding */ EventReader),
  FX: () => (/* binding */ RESULT_FILE),
  tT: () => (/* binding */ recorder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/contract/events.ts
const EVENTS_VERSION = 1;

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
;// CONCATENATED MODULE: ./src/report/recorder.ts





const RESULT_FILE = "result.json";
const EVENTS_FILE = "events.jsonl";
/** Timestamps and masks each event, adds it to a file if there is one, and shows it. */
function recorder(secrets, show, file) {
    return (emitted) => {
        const { ticket = null, parent = null, ...body } = (0,mask/* maskEvent */.Ds)(emitted, secrets);
        const event = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };
        try {
            if (file)
                (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(event)}\n`);
        }
        catch {
            // On a full disk the log matters less than going on to save the work.
        }
        show(event);
    };
}
/** Reads a run's events, also while they are being written. */
class EventReader {
    path;
    offset = 0;
    unfinished = Buffer.alloc(0);
    constructor(reportDir) {
        this.path = (0,external_node_path_.join)(reportDir, EVENTS_FILE);
    }
    /** The events that have been added since the last call. */
    async *more() {
        if (!(await (0,files/* entryAt */._f)(this.path)))
            return;
        for await (const chunk of (0,external_node_fs_.createReadStream)(this.path, { start: this.offset })) {
            this.offset += chunk.length;
            const bytes = Buffer.concat([this.unfinished, chunk]);
            const end = bytes.lastIndexOf("\n") + 1;
            this.unfinished = bytes.subarray(end);
            yield* bytes.toString("utf8", 0, end).split("\n").flatMap(parseEvent);
        }
    }
}
function parseEvent(line) {
    try {
        return line ? [JSON.parse(line)] : [];
    }
    catch {
        // A full disk can cut a line short.
        return [];
    }
}


/***/ }),

/***/ 98940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ withoutIdle),
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   HX: () => (/* binding */ planTotals),
/* harmony export */   IH: () => (/* binding */ effortText),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   Sd: () => (/* binding */ totals),
/* harmony export */   XD: () => (/* binding */ whereItIs),
/* harmony export */   bz: () => (/* binding */ summaryBesideReason),
/* harmony export */   qS: () => (/* binding */ statusText),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   xS: () => (/* binding */ factsOf),
/* harmony export */   yf: () => (/* binding */ effortOf)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45112);




const LONGEST_TITLE = 60;
const LONGEST_PATCH = 2000;
const MOST_IDLE_ROWS = 10;
const MOST_BLOCKED_ROWS = 200;
const titleOf = ({ title }) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(title, LONGEST_TITLE);
function headline({ status, reason, notVerified }) {
    if (status === "succeeded" && notVerified)
        return "succeeded, not verified";
    return reason && status !== "unchanged" ? `${status} (${reason.code})` : status;
}
/** The agent's summary, unless the reason quotes all of it. */
function summaryBesideReason({ reason, summary }) {
    return reason?.message.includes(`: ${summary}\n`) ? "" : summary;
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
        ["Diff", ticket.diffSize && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeText */ .lP)(ticket.diffSize)],
        ["Checks", ticket.checks.map(({ name, passed }) => `${name} ${passed ? "passed" : "FAILED"}`).join(", ")],
        ["Verify", ticket.notVerified],
        ...ticket.commands.map((run) => ["Ran", (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(run)]),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .proofFacts */ .cv)(ticket.testProof).map(([label, value]) => ["Test proof", `${label} ${value}`]),
        ["Agent", ticket.attempts > 0 && effortText(ticket)],
        ["Denied", (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ticket.deniedTools)],
        ["Refused", ticket.refusedHosts.length > 0 && `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ticket.refusedHosts)} (add to \`allow-hosts\`)`],
        ["Restore", ticket.restore],
        ["Worktree", cleanup?.removed ? "removed" : whyKept(ticket)],
        ["Next", ticket.next],
    ];
    return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}
function effortText({ attempts, costUsd, durationMs }) {
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(attempts, "attempt")}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs)}`;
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
function changedTestsOf({ testChanges }) {
    if (!testChanges)
        return false;
    const patch = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(testChanges.patch, LONGEST_PATCH);
    // A warning or the reason describes such changes already.
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReading */ .oA)(testChanges) ? patch : `${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .testChangesText */ .Zi)(testChanges)}\n${patch}`;
}
/** What a reader of the table still has to be told about a ticket: why it failed, waits or was kept. */
function notesOn(ticket) {
    const { reason, status, commit, summary, restore, refusedHosts, warnings } = ticket;
    const kept = whyKept(ticket);
    const notes = [
        reason?.code !== "done" && reason?.message,
        // Without a commit, the summary is the result or the explanation.
        !commit && (status === "succeeded" || status === "unchanged") && summary,
        commit && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReading */ .oA)(ticket.testChanges) && summaryBesideReason(ticket) && `The agent says: ${summary}`,
        changedTestsOf(ticket),
        status === "succeeded" && ticket.notVerified && `The work is ${ticket.notVerified}.`,
        restore && `To restore its work: ${restore}`,
        refusedHosts.length > 0 && `Refused hosts: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(refusedHosts)} (add to \`allow-hosts\`)`,
        ...warnings,
        kept && `Worktree: ${kept}`,
        ticket.next && `Next: ${ticket.next}`,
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
        summaryBesideReason(ticket),
        ticket.output !== null && JSON.stringify(ticket.output, null, 2),
        changedTestsOf(ticket),
        (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)(factsOf(ticket)).replace(/^(?=.)/gm, "  "),
    ];
}
function effortOf({ startedAt, attempts, durationMs, costUsd }) {
    return startedAt ? [String(attempts), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)] : ["", "", ""];
}
function tableText(result) {
    const { shown, note } = withoutIdle(result.tickets);
    const rows = shown.map((each) => [each.id, headline(each), ...effortOf(each), whereItIs(each), titleOf(each)]);
    const notes = shown.map((each) => {
        const lines = notesOn(each).join("\n");
        return lines && `${each.id} ${headline(each)}\n${lines.replace(/^(?=.)/gm, "  ")}`;
    });
    const table = rows.length > 0 ? (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)([["Ticket", "Status", "Tries", "Time", "Cost", "Work", "Title"], ...rows]) : "";
    return [...notes, table, [totals(result), note].filter(Boolean).join("\n")];
}
function planText({ tickets, matrix, warnings }) {
    const { shown, note } = withoutIdle(tickets);
    const rows = shown.map(({ id, state, title, reason }) => [id, state, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(title, 40), reason?.message ?? ""]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        rows.length > 0 && (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)([["Ticket", "State", "Title", "Why"], ...rows]),
        [planTotals(tickets), note, ...warnings].filter(Boolean).join("\n"),
        matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`).join("\n"),
    ]);
}
function planTotals(tickets) {
    const counts = ["ready", "waiting", "skipped", "invalid"].map((state) => `${tickets.filter((ticket) => ticket.state === state).length} ${state}`);
    return `${counts.join(", ")}.`;
}
function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }) {
    const { shown, note } = withoutIdle(tickets);
    const rows = shown.map((each) => [
        each.id,
        headline(each),
        each.step ?? "",
        ...(each.startedAt ? [(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(each.durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(each.costUsd)] : ["", ""]),
        titleOf(each),
    ]);
    const how = {
        running: "is running",
        finished: `ended with exit code ${exitCode}`,
        killed: "was killed; run again to continue",
    };
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        `Run ${runId} ${how[state]}. It has cost ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}.`,
        rows.length > 0 && (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)([["Ticket", "Status", "Step", "Time", "Cost", "Title"], ...rows]),
        [note, `Report: ${reportDir}`].filter(Boolean).join("\n"),
    ]);
}


/***/ }),

/***/ 45112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98314);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);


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

/***/ 89704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ toolCall),
/* harmony export */   o: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98940);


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
            if (event.passed && !["verify", "test-proof", "review"].includes(event.name))
                return null;
            return `  ${event.name}: ${event.passed ? "passed" : brief(event.detail.split("\n", 1)[0] ?? "").replace(/^verify /, "")}`;
        case "host_refused":
            return `  refused ${brief(event.host)}, which is not in allow-hosts`;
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

/***/ 27304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z2: () => (/* binding */ refuseNesting),
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   dh: () => (/* binding */ seenAt),
/* harmony export */   kY: () => (/* binding */ INSIDE_VARIABLE)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68423);

/** Set for every process that Offshoot starts on an agent's behalf; its value identifies the process tree. */
const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";
/** Fixed paths in the sandbox. */
const INSIDE = {
    worktree: "/offshoot/worktree",
    home: "/offshoot/home",
    git: "/offshoot/git",
    stores: "/offshoot/stores",
    bin: "/offshoot/bin",
    config: "/offshoot/config",
    skills: "/offshoot/project",
    memory: "/offshoot/memory",
    claude: "/offshoot/claude",
    terminal: "/offshoot/terminal",
};
/** Where a process in the sandbox finds a mount. */
function seenAt(sandbox, mount) {
    return sandbox.remapsPaths ? mount.target : mount.source;
}
function refuseNesting({ env }) {
    if (!env[INSIDE_VARIABLE])
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("Offshoot does not run inside Offshoot. Do this work directly, or make it a ticket of its own.");
}


/***/ }),

/***/ 3391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ grantAccess),
/* harmony export */   eP: () => (/* binding */ grantAccessTo),
/* harmony export */   wW: () => (/* binding */ grantAccessToTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58495);
// An agent can take any permission from its files. Git records none of these, so giving them back changes no commit.




/** Lets the owner list, enter and change a folder, or read a file. No link is followed. Says whether it is a folder. */
function grantAccess(path) {
    const entry = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path));
    const wanted = entry?.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IRWXU : entry?.isFile() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IRUSR : 0;
    // It may be somebody else's, and then whatever needs it says so.
    if (entry && (entry.mode & wanted) !== wanted)
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, (entry.mode & 0o7777) | wanted));
    return entry?.isDirectory() ?? false;
}
/** The same for a folder and all that is in it. */
async function grantAccessToTree(top) {
    const pending = [Buffer.from(top)];
    for (let seen = 1, path = pending.pop(); path; path = pending.pop(), seen++) {
        const folder = path;
        const names = grantAccess(folder) ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, "buffer")) : null;
        for (const name of names ?? [])
            pending.push(Buffer.concat([folder, Buffer.from("/"), name]));
        if (seen % 2000 === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
    }
}
/** The same for each of these paths below `top`, and the folders on the way to it. */
function grantAccessTo(top, paths) {
    for (const path of paths) {
        let at = top;
        for (const name of path.split("/")) {
            if (!grantAccess(at))
                break;
            at = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(at, name);
        }
        grantAccess(at);
    }
}


/***/ }),

/***/ 78880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ isCausedByFullDisk),
/* harmony export */   t: () => (/* binding */ DiskFull)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);


/** For a write that failed, and after which the disk was found to be full. */
class DiskFull extends Error {
    name = "DiskFull";
}
// A program's complaint ends with the system's reason, and git has one wording of its own.
const SAYS_NO_SPACE = /(: (No space left on device|Dis[ck] quota exceeded|Quota exceeded)|\. Out of diskspace)$/m;
// A file's name is in quotes or comes earlier in a line, except in these. "remote: " is about another machine's disk.
const ENDS_WITH_FOREIGN_TEXT = /^(remote: |fatal: Unable to process path |Ignoring path ).*/gm;
/** What a program that failed wrote to standard error. */
function stderrOf(error) {
    return "stderr" in error && typeof error.stderr === "string" ? error.stderr : "";
}
/** Whether a full disk caused an error. Its message is never read, since a path or an agent's text may be part of that. */
function isCausedByFullDisk(error) {
    if (!(error instanceof Error))
        return false;
    if (error instanceof DiskFull || (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(error, "ENOSPC", "EDQUOT"))
        return true;
    // Node 20 has no name for EDQUOT, and gives only its number.
    if ("errno" in error && error.errno === -node_os__WEBPACK_IMPORTED_MODULE_0__.constants.errno.EDQUOT)
        return true;
    return saysNoSpace(stderrOf(error)) || isCausedByFullDisk(error.cause);
}
function saysNoSpace(stderr) {
    return SAYS_NO_SPACE.test(stderr.replace(ENDS_WITH_FOREIGN_TEXT, ""));
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   UX: () => (/* binding */ plainEntryAt),
/* harmony export */   Zu: () => (/* binding */ readIfPresent),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   dp: () => (/* binding */ removeEmptyFolders),
/* harmony export */   qW: () => (/* binding */ isPlainPath),
/* harmony export */   rZ: () => (/* binding */ userPath),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);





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
    return ifPresent(now(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false }) ?? null));
}
async function namesIn(folder) {
    return (await ifPresent(now(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder)))) ?? [];
}
function readIfPresent(path) {
    return ifPresent(now(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(path, "utf8")));
}
/** A path as a user writes it: from the current folder, or from `~`. */
function userPath(path, { cwd, home }) {
    return /^~(\/|$)/.test(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(home, path.slice(1)) : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(cwd, path);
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
/** For a path among an agent's files. Null too if a link, or a folder that cannot be entered, is on the way to it. */
async function plainEntryAt(path) {
    try {
        return (await isPlainPath((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path))) ? await entryAt(path) : null;
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, "EACCES", "ELOOP", "ENAMETOOLONG"))
            return null;
        throw error;
    }
}
/** For programs, such as git, that do not always say why they could not write. */
async function isDiskFull(path) {
    const { bavail, bsize, ffree, files } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.statfs)(path);
    return bavail * bsize < 2 ** 20 || (files > 0 && ffree === 0);
}
/** Removes a folder and those above it, below `top`, as far as they are empty. */
async function removeEmptyFolders(folder, top) {
    for (let at = folder; at !== top && isWithin(top, at); at = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(at))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rmdir)(at).catch(() => { });
}
/** A reader sees the old content or the new, even if this process is killed. */
async function writeAtomically(path, content) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}.tmp`;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, content);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, path);
    }
    catch (error) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(draft, { force: true });
        throw error;
    }
}
/** Every entry below a folder, by its path from there with forward slashes. Links are not followed. */
async function* walk(root, from = "", enters = (_folder) => true) {
    for (const entry of (await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, from), { withFileTypes: true }))) ?? []) {
        const path = from + entry.name;
        yield { path, entry };
        if (entry.isDirectory() && entry.name !== ".git" && enters(path))
            yield* walk(root, `${path}/`, enters);
    }
}


/***/ }),

/***/ 46822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** Leaves out the items that have no key. Node 20 has no `Map.groupBy`. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 58495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ processStat),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   b8: () => (/* binding */ pidOf),
/* harmony export */   hY: () => (/* binding */ ownIdentity),
/* harmony export */   l8: () => (/* binding */ livenessOf),
/* harmony export */   y2: () => (/* binding */ ownPackageDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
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
/** Both entry points are two folders below the top of the package, and npm starts the command through a link. */
function ownPackageDir() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? "."), "../../..");
}


/***/ }),

/***/ 8196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   dQ: () => (/* binding */ leadsThrough),
/* harmony export */   kO: () => (/* binding */ refuseAgentLink)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58495);





// Linux gives up after this many.
const MOST_LINKS = 40;
/** How the system would resolve an absolute path. */
function routeOf(path) {
    const links = [];
    let end = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(path).root;
    const pending = path.slice(end.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    for (let name = pending.shift(); name !== undefined && links.length < MOST_LINKS; name = pending.shift()) {
        const next = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(end, name);
        const text = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .orNull */ .Xd)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next));
        if (text === null) {
            end = next;
            continue;
        }
        links.push(next);
        const { root } = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(text);
        end = root || end;
        pending.unshift(...text.slice(root.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
    }
    return { links, end };
}
/** Whether somebody who can write to these folders could change what a path is. */
function leadsThrough(folders, path) {
    const { links, end } = routeOf(path);
    return [...links, end].some((step) => folders.some((folder) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, step)));
}
/** For a path that the user wants mounted. It may be in a checkout, but a link there must not choose one outside. */
function refuseAgentLink({ agentFolders }, option, path) {
    const { links, end } = routeOf(path);
    const isAgents = (step) => agentFolders.some((folder) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, step));
    const link = links.find(isAgents);
    if (!link || isAgents(end))
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`\`${option}\`: ${link} is a link that an agent's work could change. Name the real path instead.`);
}


/***/ }),

/***/ 36714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ clearIfFree),
/* harmony export */   bh: () => (/* binding */ tryLock),
/* harmony export */   i7: () => (/* binding */ isHeld),
/* harmony export */   mz: () => (/* binding */ lifeOfDeadHolder),
/* harmony export */   s2: () => (/* binding */ lock),
/* harmony export */   w$: () => (/* binding */ locksIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31042);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81535);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24721);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58495);
/* harmony import */ var _shutdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45503);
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











// proper-lockfile frees a dead holder's lock only when its heartbeat is overdue. A note of who holds the lock lets
// a process on the same machine take over at once, and keeps it from evicting a holder that is merely slow.
const STALE_MS = 10_000;
// Longer than a fetch or an install, which some locks are held for.
const LONGEST_WAIT_MS = 20 * 60_000;
/** Takes the lock, or gives null if a living process holds it. */
async function tryLock(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // After a step back of the clock, a lock with no note would not look stale for hours.
    for (const elapsed = (0,_deadline_js__WEBPACK_IMPORTED_MODULE_5__/* .stopwatch */ .sX)(); elapsed() < 2 * STALE_MS;) {
        const holder = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(`${path}.holder`);
        const liveness = holder ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .livenessOf */ .l8)(holder) : "unknown";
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
    return null;
}
const lastInLine = new Map();
/** Waits for the lock. Callers in this process take turns without asking the disk. */
async function lock(path, signal) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const message = `The lock ${path} was not free within ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(LONGEST_WAIT_MS)}. ${path}.holder names the process that has it.`;
        const limit = __addDisposableResource(env_1, (0,_shutdown_js__WEBPACK_IMPORTED_MODULE_8__/* .waitLimit */ .Tk)(LONGEST_WAIT_MS, message, signal), false);
        const before = lastInLine.get(path) ?? Promise.resolve();
        let leave = () => { };
        const left = new Promise((resolve) => {
            leave = resolve;
        });
        lastInLine.set(path, before.then(() => left));
        try {
            await (0,_abort_js__WEBPACK_IMPORTED_MODULE_9__/* .unlessAborted */ .W)(before, limit.signal);
            const held = await poll(path, limit.signal);
            return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leave) };
        }
        catch (error) {
            leave();
            throw error;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
async function poll(path, signal) {
    for (let waitMs = 4;; waitMs = Math.min(waitMs * 1.5, 100)) {
        const held = await tryLock(path);
        if (held)
            return held;
        await (0,_abort_js__WEBPACK_IMPORTED_MODULE_9__/* .unlessAborted */ .W)((0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(waitMs * (0.5 + Math.random())), signal);
    }
}
async function hold(path, release) {
    const unlock = async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.holder`, { force: true });
        await release();
    };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(`${path}.holder`, (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .ownIdentity */ .hY)());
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
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .hasCode */ .up)(error, "ELOCKED"))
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
        if ((await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(`${path}.holder`)) !== deadHolder)
            return;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.lock`, { recursive: true, force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(`${path}.holder`, { force: true });
    }
    finally {
        await release();
    }
}
/** The locks in a folder, whether held or left behind. */
async function locksIn(folder) {
    const names = (await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(folder)).map((name) => name.replace(/\.(lock|holder)$/, ""));
    return [...new Set(names)].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
/** When a lock that nobody holds any more was taken, and by when its holder had died. Null for any other lock. */
async function lifeOfDeadHolder(path) {
    const [holder, note, beat] = await Promise.all([
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(`${path}.holder`),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(`${path}.holder`),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(`${path}.lock`),
    ]);
    if (!holder || !note)
        return null;
    const [liveness, toMs] = [(0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .livenessOf */ .l8)(holder), (beat ?? note).mtimeMs + STALE_MS];
    return liveness === "dead" || (liveness === "unknown" && toMs < Date.now()) ? { fromMs: note.mtimeMs, toMs } : null;
}
async function isHeld(path) {
    return (await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(`${path}.holder`)) !== null && (await lifeOfDeadHolder(path)) === null;
}
/** Deletes what is left of a lock, unless somebody holds it. Says whether it was free. */
async function clearIfFree(path) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const held = __addDisposableResource(env_2, await tryLock(path), true);
        return held !== null;
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_2);
        if (result_1)
            await result_1;
    }
}


/***/ }),

/***/ 9746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ pidIfRunning),
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   KW: () => (/* binding */ LONGEST_COMMAND_MS),
/* harmony export */   Oh: () => (/* binding */ ProgramFailed),
/* harmony export */   Yq: () => (/* binding */ spawnApart),
/* harmony export */   fH: () => (/* binding */ launchOnHost),
/* harmony export */   yO: () => (/* binding */ SYSTEM_TOOLS),
/* harmony export */   z0: () => (/* binding */ signalIfAlive),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* unused harmony export allOf */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31042);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81535);
/* harmony import */ var _shutdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45503);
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








const LONGEST_COMMAND_MS = 60 * 60_000;
const PIPE_LOOK_MS = 500;
const MOST_PIPE_LOOKS = 10;
/**
 * Starts a command in a process group of its own, so that a Ctrl-C at the terminal reaches Offshoot alone,
 * which still needs its helpers to save the work.
 */
function spawnApart(command, cwd, moreStdio = [], stdout = "pipe") {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command.file, command.args, {
        cwd,
        env: command.env ?? {},
        stdio: ["pipe", stdout, "pipe", ...moreStdio],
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
    let isStopped = false;
    const exited = new Promise((resolve, reject) => {
        child.once("error", reject);
        child.once("exit", (code, name) => resolve(code ?? 128 + (name ? node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[name] : 0)));
    }).finally(() => {
        hasExited = true;
        clearTimeout(killTimer);
        // What it started may have ignored the interrupt.
        if (isStopped)
            signal("SIGKILL");
        for (const pipe of [stdout, stderr])
            endWhenIdle(pipe);
        return afterExit?.();
    });
    const stop = (graceMs = 0) => {
        if (hasExited)
            return;
        isStopped = true;
        signal(graceMs > 0 ? "SIGINT" : "SIGKILL");
        if (graceMs > 0)
            killTimer ??= setTimeout(signal, graceMs, "SIGKILL");
    };
    return { stdin, stdout, stderr, exited, stop };
}
/** A daemon that a command left, such as ssh's or a credential helper's, may hold its pipes open for ever. */
function endWhenIdle(pipe) {
    if (pipe.readableEnded || pipe.destroyed)
        return;
    let [read, looks] = [-1, 0];
    const timer = setInterval(() => {
        if (pipe.readableLength > 0)
            return;
        if (pipe.bytesRead === read || ++looks > MOST_PIPE_LOOKS)
            pipe.push(null);
        read = pipe.bytesRead;
    }, PIPE_LOOK_MS).unref();
    pipe.once("close", () => clearInterval(timer));
}
/** The id of a child that has ended may be another process's by now. */
function pidIfRunning(child) {
    return child.exitCode === null && child.signalCode === null ? child.pid : undefined;
}
/** Signals a process, or with a negative id a group, that may have gone already. */
function signalIfAlive(pid, name) {
    try {
        process.kill(pid, name);
    }
    catch (error) {
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .hasCode */ .up)(error, "ESRCH", "EPERM"))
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
/** A program has failed. What it said is kept apart from the message, which may hold anybody's text. */
class ProgramFailed extends Error {
    stderr;
    name = "ProgramFailed";
    constructor(stderr, message = stderr) {
        super(message);
        this.stderr = stderr;
    }
}
/** Runs a command to its end, or to its limit. Standard error then says why it was stopped. */
async function capture(running, options = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { input, output, signal, limitMs = LONGEST_COMMAND_MS } = options;
        const limit = __addDisposableResource(env_1, (0,_shutdown_js__WEBPACK_IMPORTED_MODULE_5__/* .waitLimit */ .Tk)(limitMs, `It did not end within ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(limitMs)}.`, signal), false);
        const _stopping = __addDisposableResource(env_1, (0,_abort_js__WEBPACK_IMPORTED_MODULE_7__/* .whenAborted */ .e)(limit.signal, () => running.stop(300)), false);
        if (input instanceof node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable)
            input.pipe(running.stdin);
        else
            running.stdin.end(input);
        const [code, stdout, stderr] = await Promise.all([
            running.exited,
            output ? (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)(running.stdout, output).then(() => Buffer.alloc(0)) : allOf(running.stdout),
            allOf(running.stderr),
        ]).finally(running.stop);
        const whyStopped = code !== 0 && limit.signal.aborted ? Object(limit.signal.reason).message : "";
        return { code, stdout, stderr: `${stderr.toString().trim()}\n${whyStopped}`.trim() };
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

/***/ 28678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3391);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _processes_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9746);






// Up to here, deleting in place takes less time than starting rm would.
const FEW_ENTRIES = 400;
/** Deletes a folder, including the read-only ones that Go's module cache is made of. No link is followed. */
async function removeTree(path) {
    const entry = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path);
    if (!entry || (entry.isDirectory() && removeIfSmall(path)))
        return;
    if (await removeWithRm(path))
        return;
    await (0,_access_js__WEBPACK_IMPORTED_MODULE_3__/* .grantAccessToTree */ .wW)(path);
    if (!(await removeWithRm(path)))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 });
}
/** Node's own rm takes several times as long over a large tree, keeps this process busy, and fails on a very deep one. */
async function removeWithRm(path) {
    if (process.platform === "win32")
        return false;
    return (await (0,_processes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .capture */ .Fg)(await (0,_processes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .launchOnHost */ .fH)("/", _processes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .SYSTEM_TOOLS */ .yO)({ file: "rm", args: ["-rf", "--", path] }))).code === 0;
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


/***/ }),

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LP: () => (/* binding */ reapScratch),
/* harmony export */   dR: () => (/* binding */ deleteOrWarn),
/* harmony export */   vg: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46822);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58495);
/* harmony import */ var _remove_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28678);







// Nothing tells whether a process in another container is alive, so each keeps the times of its folders fresh.
const HEARTBEAT_MS = 30_000;
const ABANDONED_AFTER_MS = 10 * 60_000;
const inUse = new Set();
setInterval(() => {
    const now = new Date();
    for (const path of inUse)
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(path, now, now).catch(() => inUse.delete(path));
}, HEARTBEAT_MS).unref();
/** A private folder under `parent`, named for this process so that `reapScratch` can tell when it is orphaned. */
async function tempFolder(parent) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true, mode: 0o700 });
    const path = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, `${(0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIdentity */ .hY)()}.`)));
    inUse.add(path);
    return { path, [Symbol.asyncDispose]: () => (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(path) };
}
/** For a folder that is not worth the loss of a result. A later run reaps it. */
async function deleteOrWarn(folder, warn) {
    if (folder)
        await (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(folder.path).catch((error) => warn(`${folder.path} could not be deleted: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`));
}
/** Deletes the folders that killed processes left. `beforehand` is given the identity of each such process. */
async function reapScratch(parent, beforehand) {
    for (const [identity, names] of (0,_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(parent), (name) => name.split(".")[0] ?? "")) {
        const paths = names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name));
        const liveness = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .livenessOf */ .l8)(identity);
        if (liveness === "alive" || (liveness === "unknown" && !(await areAbandoned(identity, paths))))
            continue;
        beforehand?.(identity);
        // Another process may be at it too, and one that cannot be deleted must not keep every run from starting.
        for (const path of paths)
            await (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(path).catch(() => { });
    }
}
async function areAbandoned(identity, paths) {
    const entries = await Promise.all(paths.map(_files_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAt */ ._f));
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .pidOf */ .b8)(identity) > 0 && entries.every((entry) => (entry?.mtimeMs ?? 0) < Date.now() - ABANDONED_AFTER_MS);
}


/***/ }),

/***/ 42464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ projectsDirOf),
/* harmony export */   If: () => (/* binding */ stateDirOf),
/* harmony export */   Pu: () => (/* binding */ runsDirOf),
/* harmony export */   Y5: () => (/* binding */ scratchOf),
/* harmony export */   qS: () => (/* binding */ projectDirOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);


function stateDirOf({ stateDir }, { env, cwd, home }) {
    const xdg = env.XDG_STATE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(env.XDG_STATE_HOME) ? env.XDG_STATE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, ".local/state");
    return stateDir ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, stateDir) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(xdg, "offshoot");
}
function scratchOf(options, host) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirOf(options, host), "tmp");
}
function projectsDirOf(options, host) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirOf(options, host), "projects");
}
/** `folder` is a clone's common git folder, so that all its worktrees are one project, or else a plain folder. */
function projectDirOf(options, host, folder) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder.replace(/[\\/]?\.git$/, ""));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(projectsDirOf(options, host), `${name}-${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(folder, 8)}`);
}
function runsDirOf(options, { commonDir, host }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(projectDirOf(options, host, commonDir), "runs");
}


/***/ }),

/***/ 42802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   M: () => (/* binding */ inspectStored)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31650);



/** A record that Offshoot stored as JSON, or null if there is none. */
async function readStored(path, schema) {
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(path);
    try {
        return text === null ? null : schema.parse(JSON.parse(text));
    }
    catch (cause) {
        const message = `${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(message, { cause });
    }
}
// Every record that this release writes has the version 1.
const newerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().gt(1) });
/** As `readStored`, for one of many records, whose damage must not stop the work on the others. */
async function inspectStored(path, schema) {
    let json;
    try {
        const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(path);
        if (text === null)
            return { kind: "missing" };
        json = JSON.parse(text);
    }
    catch (error) {
        if (error instanceof SyntaxError || (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(error, "EISDIR", "EIO"))
            return { kind: "damaged" };
        throw error;
    }
    const parsed = schema.safeParse(json);
    if (parsed.success)
        return { kind: "whole", value: parsed.data };
    return newerSchema.safeParse(json).success ? { kind: "newer" } : { kind: "damaged" };
}


/***/ }),

/***/ 47797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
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

/***/ 69842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ listCheckouts),
/* harmony export */   S$: () => (/* binding */ registeredIn),
/* harmony export */   ht: () => (/* binding */ unregister),
/* harmony export */   jE: () => (/* binding */ removeEmptyParents),
/* harmony export */   jb: () => (/* binding */ defaultPath),
/* harmony export */   t4: () => (/* binding */ worktreesFolder),
/* harmony export */   tA: () => (/* binding */ TRASH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45873);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18655);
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





/** A worktree is moved into a folder of this name beside it, and deleted there. */
const TRASH = ".offshoot-trash";
/** Every checkout of the repository. */
async function listCheckouts(repo) {
    const { commonDir } = repo;
    const all = [];
    // A bare repository may be called .git too, and has no files beside it.
    const isBare = repo.config.get("core.bare") === "true";
    for (const { path, gitDir } of (await registeredIn(repo)).filter((each) => !isBare || each.gitDir !== commonDir))
        all.push({ path, gitDir, commonDir, isMain: gitDir === commonDir, ref: await refOf(repo, gitDir) });
    return all;
}
/** A worktree's own `.git` file is never asked, since an agent may have changed it. */
async function registeredIn(repo) {
    const { commonDir } = repo;
    const isMainHere = repo.gitDir === commonDir;
    const mainPath = isMainHere ? repo.path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(commonDir) === ".git" ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(commonDir) : null;
    const checkouts = mainPath ? [{ path: mainPath, gitDir: commonDir }] : [];
    for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees"))) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees", name);
        const link = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "gitdir"));
        if (link)
            checkouts.push({ path: await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, link.replace(/\n$/, "")))), gitDir });
    }
    return checkouts;
}
async function refOf(repo, gitDir) {
    const ref = /^ref: (.+)/.exec((await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "HEAD"))) ?? "")?.[1] ?? null;
    // With the reftable format, the file is only a placeholder.
    if (ref !== "refs/heads/.invalid")
        return ref;
    return repo.git.ask(["symbolic-ref", "--quiet", "HEAD"], { env: { GIT_DIR: gitDir } });
}
function worktreesFolder(repo) {
    return `${repo.path}-worktrees`;
}
function defaultPath(repo, branch) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktreesFolder(repo), branch));
}
/** Drops one worktree's entry. `git worktree prune` would drop other people's too. Needs the repository's lock. */
async function unregister(repo, { gitDir }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        // Moved aside in one step, since half an entry makes git fail in every checkout.
        const temp = __addDisposableResource(env_1, await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .tempFolder */ .vg)((0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsPath */ .UI)(repo, "tmp")), true);
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(gitDir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "entry")));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(gitDir)).catch(() => { });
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
/** Removes a folder if it is empty, and those above it that held only worktrees. Needs the repository's lock. */
async function removeEmptyParents(repo, folder) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)(folder).catch(() => { });
    const top = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)(worktreesFolder(repo));
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(top, folder))
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .removeEmptyFolders */ .dp)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(top));
}


/***/ })

};
