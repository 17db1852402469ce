export const id = 7345;
export const ids = [7345];
export const modules = {

/***/ 77039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81727);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45873);


/** Combines the options. Those that were given come first, then those of the settings file, and then `defaults`. */
function projectOf(repo, given, settings, defaults = {}) {
    const fallbacks = { ...defaults, ...settings.given };
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveOptions */ .$i)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeGivenOptions */ .wI)(given, fallbacks));
    return { options, repo: { ...(0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .withBase */ .cV)(repo, options.base), projectFolder: settings.folder } };
}


/***/ }),

/***/ 59408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ searchPathsOf),
  u: () => (/* binding */ withTrustedSearchPaths)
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



const AROUND_POINTER_PATH = /^gitdir: |\r?\n$/g;
/**
 * Lists the folders whose contents an agent may have written, directly or through a merge: every checkout of the
 * repository around `folder`, and its git folder. Offshoot runs no program from these folders, not even `git`, so this
 * function has to find them without running git.
 */
async function findAgentWritableFolders(folder) {
    const path = await findCheckoutRoot(folder);
    if (path === null)
        return [];
    const gitDir = (await followPointerFile(path, ".git")) ?? (0,external_node_path_.join)(path, ".git");
    const commonDir = (await followPointerFile(gitDir, "commondir")) ?? gitDir;
    const registered = await (0,registry/* readRegisteredCheckouts */.iT)({ path, gitDir, commonDir });
    const checkouts = [{ path }, ...registered];
    return [commonDir, ...checkouts.flatMap((each) => [each.path, (0,registry/* worktreesFolder */.t4)(each)])];
}
async function findCheckoutRoot(folder) {
    let path = await (0,files/* realPathOf */.dN)(folder);
    while (!(await (0,files/* entryAt */._f)((0,external_node_path_.join)(path, ".git")))) {
        if (path === (0,external_node_path_.dirname)(path))
            return null;
        path = (0,external_node_path_.dirname)(path);
    }
    return path;
}
/** Resolves the path that a file such as `.git` or `commondir` holds. Returns null if there is no such file. */
async function followPointerFile(folder, name) {
    const file = (0,external_node_path_.join)(folder, name);
    const entry = await (0,files/* entryAt */._f)(file);
    if (!entry?.isFile())
        return null;
    const text = await (0,files/* readIfPresent */.Zu)(file);
    if (!text)
        return text;
    return (0,files/* realPathOf */.dN)((0,external_node_path_.resolve)(folder, text.replace(AROUND_POINTER_PATH, "")));
}

;// CONCATENATED MODULE: ./src/commands/trusted-host.ts








/** Matches the names of the environment variables that tell a process where to find programs and libraries. */
const SEARCH_PATHS = /^(PATH|LD_LIBRARY_PATH|DYLD_\w+_PATH|GIT_EXEC_PATH|PYTHONPATH|PERL5LIB|RUBYLIB|NODE_PATH)$/i;
/** Matches the programs that Offshoot starts outside the sandbox, and those that git, npm and cloud libraries start. */
const HOST_PROGRAMS = /^(git(-.+)?|ssh|gpg|gh|sh|bash|env|bwrap|node|npm|claude|sudo|apt-get|apparmor_parser|sysctl|aws|gcloud|az|azd|pwsh|python3?)(\.exe)?$/;
/**
 * Removes every folder that an agent's work can change from PATH and the other search paths. Call it before any
 * program is started. Tools such as direnv and npm put folders of the checkout on PATH, and work that lands changes
 * the checkout. Without this, an agent could replace the `git` that Offshoot runs next.
 */
async function withTrustedSearchPaths(host, options, writable) {
    const agentFolders = await findAgentFolders(host, options, writable);
    const env = { ...host.env };
    for (const [name, value] of Object.entries((0,contract_host/* pickEnv */.Bh)(host.env, SEARCH_PATHS))) {
        const trustedFolders = value.split(external_node_path_.delimiter).filter((folder) => isTrustedFolder(folder, agentFolders));
        env[name] = trustedFolders.join(external_node_path_.delimiter);
        // An empty PATH would mean the current folder, so it is replaced by a path that holds no programs.
        if (!env[name] && name.toUpperCase() === "PATH")
            env[name] = external_node_os_.devNull;
    }
    return { ...host, env, agentFolders, userEnv: host.env };
}
/**
 * Returns PATH and similar variables. Copy them to `process.env`, so that libraries also use only the trusted folders.
 */
function searchPathsOf({ env }) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => SEARCH_PATHS.test(name)));
}
/** Returns the real paths of the folders that an agent's work can change. */
async function findAgentFolders(host, options, { repo, folders = [] }) {
    const start = (0,external_node_path_.resolve)(host.cwd, repo);
    let checkouts = await findAgentWritableFolders(start).catch(() => []);
    // Some people keep their home folder in git for its dotfiles. An agent that works in a plain folder below it cannot
    // change the rest of the home folder, so folders such as ~/bin can stay on PATH.
    const isPlainFolderInHome = folders.includes(repo) && checkouts.includes(host.home) && start !== host.home;
    if (isPlainFolderInHome)
        checkouts = [];
    const writable = [...checkouts, ...folders, (0,state_folders/* stateDirOf */.If)(options, host)];
    const realPaths = writable.map((folder) => (0,links/* traceSymlinks */.cS)((0,external_node_path_.resolve)(host.cwd, folder)).end);
    return [...new Set(realPaths)];
}
/** Whether a folder, and each program in it that Offshoot may start, is out of an agent's reach, even through links. */
function isTrustedFolder(folder, agentFolders) {
    if (!(0,external_node_path_.isAbsolute)(folder) || (0,links/* resolvesThrough */.HF)(agentFolders, folder))
        return false;
    const names = (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.readdirSync)(folder)) ?? [];
    const programs = names.filter((name) => HOST_PROGRAMS.test(name));
    return !programs.some((name) => (0,links/* resolvesThrough */.HF)(agentFolders, (0,external_node_path_.join)(folder, name)));
}


/***/ }),

/***/ 77361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ isAtLeastAsSevere),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** The severities of an audit's findings, from the worst to the mildest. */
const SEVERITIES = ["critical", "high", "medium", "low"];
function isAtLeastAsSevere(severity, threshold) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
/** Whether a finding must be kept out of issues and logs, because it is a security flaw in a public repository. */
function isWithheld(finding, { isConfidential }) {
    return isConfidential && finding.isSecurity;
}


/***/ }),

/***/ 22653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ verifyRunsAmong),
/* harmony export */   n2: () => (/* binding */ noEvidence),
/* harmony export */   nM: () => (/* binding */ evidenceIn)
/* harmony export */ });
// What the checks found out about a ticket's work. It is part of the ticket's result.
function verifyRunsAmong(runs) {
    return runs.filter(({ name }) => name === "verify");
}
function noEvidence() {
    const testProof = { oldTestsOnNewCode: null, newTestsOnOldCode: null };
    const attention = { changedOldTests: [], deletedFiles: [], newDependencies: [], reviewRemarks: [], cautions: [] };
    const shown = { shown: [], showScript: null, shownLinks: null };
    return { checks: [], commands: [], testProof, testChanges: null, hunkProof: null, ...shown, ...attention };
}
/** Takes the evidence out of a larger value, such as a result that an earlier release stored. */
function evidenceIn(value) {
    const evidence = noEvidence();
    const given = Object.entries(value).filter(([key]) => key in evidence);
    return Object.assign(evidence, Object.fromEntries(given));
}


/***/ }),

/***/ 26441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ formatHostRule),
/* harmony export */   XP: () => (/* binding */ MAX_PORT),
/* harmony export */   eg: () => (/* binding */ parseHostRule),
/* harmony export */   gm: () => (/* binding */ FIRST_UNPRIVILEGED_PORT),
/* harmony export */   oX: () => (/* binding */ isIpAddress),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
/** Captures an optional `*.`, a host name or an IPv6 address in brackets, and an optional port. */
const HOST_AND_PORT = /^(\*\.)?([^\s/:*@?#\\]+|\[[\da-f:.]+\])(?::(\d+))?$/i;
const MAX_PORT = 65_535;
const FIRST_UNPRIVILEGED_PORT = 1024;
const valid = (rule) => ({ kind: "valid", rule });
const invalid = (problem) => ({ kind: "invalid", problem });
/** Parses one item of `allow-hosts`. */
function parseHostRule(text) {
    if (text === "*")
        return valid({ kind: "everything" });
    const [, wildcard, name = "", portText] = HOST_AND_PORT.exec(text) ?? [];
    const host = URL.canParse(`http://${name}`) ? canonicalHost(name) : "";
    const hasEmptyLabel = host.split(".").includes("");
    if (hasEmptyLabel)
        return invalid("must be like example.com, *.example.com, localhost:5432 or *");
    const port = portText ? Number(portText) : null;
    if (port !== null && (port < 1 || port > MAX_PORT))
        return invalid("has a port outside 1 to 65535");
    if (wildcard || !LOOPBACK_NAMES.includes(host)) {
        return valid({ kind: "name", host, subdomains: Boolean(wildcard), port });
    }
    if (port === null)
        return invalid("needs the port of the service, like localhost:5432");
    if (port < FIRST_UNPRIVILEGED_PORT) {
        return invalid("needs a port of 1024 or above, since nothing in the sandbox may listen on a lower one");
    }
    return valid({ kind: "service", port });
}
/** Writes a rule as an item of `allow-hosts`. */
function formatHostRule(rule) {
    if (rule.kind === "everything")
        return "*";
    if (rule.kind === "service")
        return `localhost:${rule.port}`;
    const name = rule.subdomains ? `*.${rule.host}` : rule.host;
    return rule.port ? `${name}:${rule.port}` : name;
}
/** Normalises a host name for comparison: lower case, punycode, IPv4 addresses in dotted form, and no final dot. */
function canonicalHost(name) {
    return new URL(`http://${name}`).hostname.replace(/\.$/, "");
}
function isIpAddress(host) {
    return host.startsWith("[") || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) !== 0;
}


/***/ }),

/***/ 7566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ pickEnv),
/* harmony export */   D4: () => (/* binding */ triggerPhraseOf),
/* harmony export */   HO: () => (/* binding */ omitEnv),
/* harmony export */   LH: () => (/* binding */ DEFAULT_TRIGGER_RULES),
/* harmony export */   MQ: () => (/* binding */ OWN_CREDENTIALS),
/* harmony export */   nG: () => (/* binding */ safePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const DEFAULT_TRIGGER_RULES = { label: "offshoot", phrase: "/offshoot" };
function triggerPhraseOf({ triggerRules = DEFAULT_TRIGGER_RULES }) {
    return triggerRules.phrase;
}
/** Returns the variables whose names match and whose values are not empty. */
function pickEnv(env, names) {
    const picked = {};
    for (const [name, value] of Object.entries(env)) {
        if (value && names.test(name))
            picked[name] = value;
    }
    return picked;
}
/** Returns the variables whose names do not match. */
function omitEnv(env, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
/** Matches the variables that hold Offshoot's own credentials, which the programs that it starts do not need. */
const OWN_CREDENTIALS = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|IDENTITY_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|INPUT_.*|ACTIONS_.*_TOKEN)$/;
/** Returns PATH without its relative entries, which could find a `git` or `bash` that an agent put in the worktree. */
function safePath(env) {
    const entries = (env.PATH ?? env.Path ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    return entries.filter(node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
}


/***/ }),

/***/ 46917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ refuseContradictions)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78313);
// Refuses pairs of options in which one asks for something that the other rules out. A limit or a folder that
// merely goes unused, such as `max-issues` without `file-issues`, is not a contradiction.


/**
 * Values that turn an option's feature off, such as `verify: none`. An option with such a value contradicts no other.
 */
const NO_OP_VALUES = { fix: "none", verify: "none", reviewer: "none", deliver: "report" };
// biome-ignore format: one row a line
const CONTRADICTIONS = [
    // What to work on
    [given("prompt"), given("promptFile"), "Each gives the task. Give only one."],
    [given("prompt", "promptFile"), given("tickets", "label"), "Give a prompt or tickets, and not both."],
    [given("id"), given("tickets", "label"), "`id` is only for a prompt. Put a ticket file's id in its front matter."],
    [about, given("tickets", "label"), "`about` is only for a prompt or a skill. Remove one of the two options."],
    [about, command("plan", "audit", "sweep", "stats"), "That input is only for `command: run`. Change the command, or remove the input."],
    [givenAs("about", "event"), commandLine, "Only the Action has an event. Name an issue or a pull request, as in `--about '#12'`."],
    // Delivery
    [given("draft", "stack", "autoMerge"), deliver("report", "commit", "merge"), "The first option applies only to pull requests. Turn that option off, or set `deliver: pr`."],
    [input("prLabels", "prReviewers"), deliver("report", "commit"), "Labels and reviewers need a pull request, and this run opens none. Set `deliver: pr`, or remove the first option."],
    [input("prLabels", "prReviewers"), mergeWithoutPush, "Labels and reviewers need a pull request, and this run opens none. Set `deliver: pr`, or remove the first option."],
    [given("autoMerge"), given("draft"), "GitHub does not merge a draft pull request. Turn one of the two options off."],
    [givenAs("deliver", "pr"), givenAs("push", false), "A pull request needs its branch to be pushed. Leave `push` on, or use `deliver: commit`."],
    [input("push", "sign", "signOff", "subject", "mark"), deliver("report"), "A report makes no commit. Remove one of the two options."],
    [input("fix", "verify", "testCommand", "hunkProof", "reviewer"), deliver("report"), "A report changes no files, so there is nothing to check. Remove one of the two options."],
    [givenAs("agent", "Explore", "Plan"), givenAs("deliver", "commit", "pr", "merge"), "That agent is read-only, so it can only deliver a report. Remove one of the two options."],
    [given("fileIssues"), givenAs("comment", false), "An audit opens issues and comments on them. Remove one of the two options."],
    // The checks
    [withoutVariables(givenAs("testProof", "guard", "require")), deliver("report"), "A report changes no tests, so there are none to check. Remove one of the two options."],
    [given("testCommand"), noProof, "`test-command` is used only by `test-proof` and `hunk-proof`. Remove one of the two options."],
    [given("testCommand"), givenAs("verify", "none"), "`verify: none` runs no tests. Remove one of the two options."],
    // The sandbox, and which claude runs
    [limitedHosts, noIsolation, "Only the sandbox can limit the network. Remove one of the two options."],
    [given("claudeVersion"), given("claudePath"), "Each says which claude to run. Give only one."],
    // Flags that only some commands take
    [typed("keep"), typed("force"), "One keeps the worktree, and the other removes it. Give only one."],
    [typed("timeout"), typed("timeoutMs", "timeout-ms"), "Each sets the time limit. Give only one."],
    // The Action's commands
    [input("since"), command("run", "plan", "sweep"), "That input is only for `command: audit` and `command: stats`. Change the command, or remove the input."],
    [input("paths", "sarif", "fileIssues", "disclosePublicly", "failOn"), command("run", "plan", "sweep", "stats"), "That input is only for `command: audit`. Change the command, or remove the input."],
    [input("shards"), command("run", "audit", "sweep", "stats"), "That input is only for `command: plan`. Change the command, or remove the input."],
    [input("tickets", "label", "only"), command("audit"), "An audit takes no tickets. Use `paths` to choose its files."],
    [input("deliver", "draft", "stack", "autoMerge", "prLabels", "prReviewers", "mark", "fix", "verify", "testCommand", "hunkProof", "reviewer"), command("audit"), "An audit only reads files, so it has no work to check or deliver. Remove the input."],
    [input("keep", "outputSchema"), command("audit"), "An audit returns only its findings, and keeps no worktree. Remove the input."],
    [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("sweep"), "A sweep runs no task: it removes every worktree that is clean and merged. Remove the input."],
    [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("stats"), "`stats` runs no task: it counts all of Offshoot's work in the repository. Remove the input."],
];
/** Throws a `UsageError` for the first pair of options that cannot both be followed. */
function refuseContradictions(invocation) {
    for (const [firstSide, secondSide, advice] of CONTRADICTIONS) {
        const first = firstSide(invocation);
        const second = secondSide(invocation);
        if (first && second)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${first} cannot be used with ${second}. ${advice}`);
    }
}
/** Builds a condition that holds if one of these options was given, and is not false, empty or otherwise turned off. */
function given(...keys) {
    return (invocation) => {
        const key = keys.find((each) => asksForSomething(each, invocation.given));
        if (!key)
            return null;
        return `\`${(0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionName */ .fS)(key)}\``;
    };
}
function asksForSomething(key, options) {
    const value = options[key];
    if (Array.isArray(value))
        return value.length > 0;
    return Boolean(value) && value !== NO_OP_VALUES[key];
}
/** Builds a condition that holds if this option was given with one of these values. */
function givenAs(key, ...values) {
    return (invocation) => {
        const value = values.find((each) => each === invocation.given[key]);
        if (value === undefined)
            return null;
        return `\`${(0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionName */ .fS)(key)}: ${value}\``;
    };
}
/**
 * Builds a condition that holds if one of these options was given as a flag or an Action input. An environment variable
 * does not count.
 */
function input(...keys) {
    return withoutVariables(given(...keys));
}
/**
 * Makes a condition ignore the options that came from environment variables. A variable is set for a whole shell or
 * job, so it is not an error when one command has no use for it.
 */
function withoutVariables(side) {
    return (invocation) => {
        const typedEntries = Object.entries(invocation.given).filter(([key]) => invocation.flagNames.includes(key));
        return side({ ...invocation, given: Object.fromEntries(typedEntries) });
    };
}
/**
 * Builds a condition that holds if this flag is on the command line. It also works for a flag that is not a general
 * option, such as `--force`.
 */
function typed(name, flag = name) {
    return (invocation) => {
        if (!invocation.flagNames.includes(name))
            return null;
        return `\`${flag}\``;
    };
}
/**
 * Builds a condition that holds if `deliver` has one of these values, whether it was given now, was saved by an earlier
 * run or is the default.
 */
function deliver(...values) {
    return ({ options }) => {
        if (!values.includes(options.deliver))
            return null;
        return `\`deliver: ${options.deliver}\``;
    };
}
/** Builds a condition that holds if the Action's `command` input is one of these. */
function command(...names) {
    return ({ actionCommand = "" }) => {
        if (!names.includes(actionCommand))
            return null;
        return `\`command: ${actionCommand}\``;
    };
}
/**
 * `deliver: merge` never opens a pull request without `push`. With `push` it opens one if the base turns out to be
 * protected.
 */
function mergeWithoutPush({ options }) {
    if (options.deliver === "merge" && !options.push)
        return "`deliver: merge` without `push`";
    return null;
}
/** The default of `about` asks for nothing. The Action has already left its own default out of `given`. */
function about(invocation) {
    const isDefault = invocation.actionCommand === undefined && invocation.given.about === "none";
    return isDefault ? null : input("about")(invocation);
}
function noProof(invocation) {
    if (invocation.options.hunkProof > 0)
        return null;
    return givenAs("testProof", "off")(invocation);
}
function commandLine({ actionCommand }) {
    return actionCommand === undefined ? "the command line" : null;
}
function limitedHosts(invocation) {
    const allowsAll = invocation.given.allowHosts?.some(({ kind }) => kind === "everything");
    if (allowsAll)
        return null;
    return given("allowHosts")(invocation);
}
function noIsolation({ options }) {
    if (options.isolation === "none")
        return "`isolation: none`";
    return null;
}


/***/ }),

/***/ 81727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ resolveOptions),
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   ZY: () => (/* binding */ parseOption),
/* harmony export */   qs: () => (/* binding */ optionsFromEnv),
/* harmony export */   wI: () => (/* binding */ mergeGivenOptions)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26685);




const MAX_QUOTED_LENGTH = 80;
const LIST_SEPARATORS = { lines: /\r?\n/, phrases: /[\r\n,]/, words: /[\s,]+/ };
/** Parses one value, or throws an error that names where it came from. */
function parseValue(schema, raw, origin) {
    const parsed = schema.safeParse(raw);
    if (parsed.success)
        return parsed.data;
    const quoted = JSON.stringify((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(raw, MAX_QUOTED_LENGTH));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${origin}: ${quoted} ${parsed.error.issues[0]?.message}.`);
}
function parseOption(key, raw, origin) {
    const { kind, list } = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key);
    const schema = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_SCHEMAS */ .jO[kind];
    if (!list) {
        if (typeof raw !== "string")
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${origin} takes one value, not a list.`);
        return { [key]: parseValue(schema, raw, origin) };
    }
    const pieces = [raw].flat().flatMap((text) => text.split(LIST_SEPARATORS[list]));
    const items = pieces.map((piece) => piece.trim()).filter(Boolean);
    return { [key]: items.map((item) => parseValue(schema, item, origin)) };
}
/**
 * Parses these options from one source, such as the flags. `read` returns undefined for an option that the source does
 * not set.
 */
function parseOptions(keys, read, origin) {
    const given = {};
    for (const key of keys) {
        const raw = read(key);
        if (raw !== undefined)
            Object.assign(given, parseOption(key, raw, origin(key)));
    }
    return given;
}
function optionsFromEnv(keys, env) {
    return parseOptions(keys, (key) => env[(0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionEnvName */ .eU)(key)] || undefined, _options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionEnvName */ .eU);
}
/**
 * Merges two sets of options, of which the first has precedence. Only `protect` is different: both lists of patterns
 * are kept.
 */
function mergeGivenOptions(first, second) {
    const merged = { ...second, ...first };
    if (!first.protect || !second.protect)
        return merged;
    // Of duplicate patterns only the last is kept, because the last pattern that matches a path decides if it is
    // protected.
    const patterns = [...second.protect, ...first.protect];
    const protect = patterns.filter((pattern, index) => patterns.lastIndexOf(pattern) === index);
    return { ...merged, protect };
}
/** Merges sets of options, and fills the gaps with the defaults. An earlier set has precedence over a later one. */
function resolveOptions(...sources) {
    const defaults = parseOptions(_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ, defaultOf, String);
    const given = Object.assign({}, ...sources.toReversed());
    if (given.deliver === "pr")
        return { ...defaults, push: true, ...given };
    return { ...defaults, ...given };
}
function defaultOf(key) {
    const spec = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key);
    if (spec.list)
        return spec.default ?? [];
    return spec.default;
}


/***/ }),

/***/ 27005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hJ: () => (/* binding */ mayBeInSettingsFile),
/* harmony export */   sW: () => (/* binding */ isInlineJson),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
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
/** These options take either JSON, or the path of a file that holds JSON. */
const JSON_OPTIONS = ["outputSchema", "mcpConfig"];
const LOCALHOST = /(^|\.)localhost$/;
/**
 * Reads the nearest settings file at or above a folder. Settings files further up are ignored.
 * A path in the file is relative to the file's own folder.
 */
async function readSettings(read, folder = "") {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, SETTINGS_FILE);
    const source = await read(file);
    if (source === null && folder) {
        const parent = folder.split("/").slice(0, -1).join("/");
        return readSettings(read, parent);
    }
    const fields = (0,_text_yaml_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYamlFields */ .w)(source ?? "", file);
    const given = Object.assign({}, ...fields.map(parseSetting));
    // An option that names a JSON file is replaced with that file's content now. `read` sees only the repository, so the
    // settings file cannot make Offshoot read a file elsewhere on the machine.
    for (const key of JSON_OPTIONS) {
        const path = given[key];
        if (path === undefined || isInlineJson(path))
            continue;
        const text = await read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
        if (text === null || !isInlineJson(text)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${file}: \`${(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS)(key)}\` names ${path}, which is not a JSON file in the repository.`);
        }
        Object.assign(given, { [key]: text });
    }
    return { given, folder };
}
function isInlineJson(value) {
    return value.trimStart().startsWith("{");
}
function parseSetting({ key: name, value, origin }) {
    const key = _options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTION_KEYS */ .XJ.find((known) => name === (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS)(known) || name === known.toLowerCase());
    if (!key) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: \`${name}\` is not a setting.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .typoSuggestion */ .f8)(name, _options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTION_KEYS */ .XJ.map(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS))}`);
    }
    if (!_options_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_FILE_GROUPS */ .Ww.includes((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionSpec */ .HE)(key).group)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: a repository's settings file may not set \`${name}\`. Give that option as a flag or an Action input.`);
    }
    if (value === undefined)
        return {};
    if (!isTextOrList(value)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: \`${name}\` takes text, not a mapping. Put the value in quotes, or after a |.`);
    }
    const given = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOption */ .ZY)(key, value, `${origin}: ${name}`);
    if (!given.allowHosts)
        return given;
    return { allowHosts: given.allowHosts.map((rule) => requireRemoteName(rule, origin)) };
}
function isTextOrList(value) {
    if (Array.isArray(value))
        return value.every((item) => typeof item === "string");
    return typeof value === "string";
}
/** Whether an `allow-hosts` rule is a domain name, as opposed to `*`, localhost or an IP address. */
function isRemoteName(rule) {
    return rule.kind === "name" && !(0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isIpAddress */ .oX)(rule.host) && !LOCALHOST.test(rule.host);
}
function requireRemoteName(rule, origin) {
    if (rule.kind === "name" && isRemoteName(rule))
        return { ...rule, isFromFile: true };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin}: a repository's settings file may not put *, localhost or an IP address in \`allow-hosts\`. ` +
        "To allow that host, give `allow-hosts` as a flag or an Action input.");
}
/** Whether `.offshoot.yml` may list this host. Local addresses can be allowed only outside that file. */
function mayBeInSettingsFile(host) {
    const parsed = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHostRule */ .eg)(host);
    return parsed.kind === "valid" && isRemoteName(parsed.rule);
}


/***/ }),

/***/ 26685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ globSchema),
/* harmony export */   ic: () => (/* binding */ millisecondsSchema),
/* harmony export */   jO: () => (/* binding */ OPTION_SCHEMAS),
/* harmony export */   sK: () => (/* binding */ durationSchema),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* unused harmony export TOOLS */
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









// The schemas that parse the values of options. Every value arrives as text, whether from a flag, an Action input,
// an environment variable or the settings file. An error message here is printed after the quoted value.
const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/\S/, "must not be empty");
const count = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+$/, "must be a whole number").transform(Number);
const positiveCount = count.refine((value) => value > 0, "must be 1 or more");
function countBetween(min, max) {
    return count
        .refine((value) => value >= min, `must be ${min} or more`)
        .refine((value) => value <= max, `is over the limit of ${max}`);
}
const CONTROL_CHARACTER = /\p{Cc}/u;
const line = text
    .transform((value) => value.trim())
    .refine((value) => !CONTROL_CHARACTER.test(value), "must be one line");
const money = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^\$?(\d+(\.\d*)?|\.\d+)$/, "must be an amount of dollars, like 5 or 0.50")
    .transform((value) => Number(value.replace("$", "")));
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h|d|w) ?/g;
const DURATION = new RegExp(`^(0|(${DURATION_PART.source})+)$`);
/** Parses a length of time, such as 1h30m, into milliseconds. */
const durationSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .toLowerCase()
    .regex(DURATION, "must be a time with a unit, like 90s, 15m or 1h30m")
    .transform(durationInMs);
function durationInMs(value) {
    let total = 0;
    for (const [, amount, unit = ""] of value.matchAll(DURATION_PART)) {
        total += Number(amount) * (UNIT_MS[unit] ?? 0);
    }
    return total;
}
/** Node's timers fire at once when the delay does not fit in a signed 32-bit integer. */
function fitsTimer(ms) {
    return ms < 2 ** 31;
}
const TOO_LONG_FOR_TIMER = "must be under 24 days; 0 means no limit";
const millisecondsSchema = count.refine(fitsTimer, TOO_LONG_FOR_TIMER);
const UNIT_BYTES = { m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };
const memorySize = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .toLowerCase()
    .regex(/^(0|\d+(\.\d+)? ?[mgt](i?b|i)?)$/, "must be a size with a unit, like 512MB or 4GB")
    .transform(sizeInBytes);
function sizeInBytes(value) {
    const unit = /[mgt]/.exec(value)?.[0] ?? "";
    return Math.ceil(Number.parseFloat(value) * (UNIT_BYTES[unit] ?? 0));
}
function oneOf(...words) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(words, { error: `must be one of: ${words.join(", ")}` });
}
const LEADING_SLASH = /^(!?)\.?\//;
const EMPTY_OR_PARENT_PATTERN = /^!?$|(^!?|\/)\.\.(\/|$)/;
const globSchema = text
    .transform((value) => value.trim().replace(LEADING_SLASH, "$1"))
    .refine((value) => !EMPTY_OR_PARENT_PATTERN.test(value), "must be a pattern for paths inside the repository");
const HOME_VARIABLE = /^\$(HOME|\{HOME\})\//;
/**
 * Matches the folders that the option `cache` refuses: an absolute path, the home folder itself, another user's home,
 * and a path through `..` or `.git`.
 */
const FORBIDDEN_CACHE_FOLDER = /^\/|^~(?!\/+[^/])|^~\/+\.\/*$|(^|\/)(\.\.|\.git)(\/|$)/;
const GLOB_SYNTAX = /[*?]|^!/;
const cacheFolder = line
    .transform((value) => value.replace(HOME_VARIABLE, "~/"))
    .refine((value) => !FORBIDDEN_CACHE_FOLDER.test(value), "must be a folder inside the checkout, such as target, or under ~, such as ~/.cache/go-build")
    .refine((value) => !GLOB_SYNTAX.test(value), "must be a folder, not a pattern. Offshoot caches every git-ignored file in the folder")
    .transform((value) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(value, "."));
const hostRule = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform((value, context) => {
    const parsed = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHostRule */ .eg)(value);
    if (parsed.kind === "valid")
        return parsed.rule;
    context.addIssue({ code: "custom", message: parsed.problem });
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
});
/**
 * The tools that `tools` may name. All other names are refused, because claude ignores a misspelt name,
 * and its new versions add new tools that start agents.
 */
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
    "TaskCreate",
    "TaskGet",
    "TaskList",
    "TaskUpdate",
];
const SUBAGENT_TOOLS = ["Agent", "Task", "Workflow"];
const tool = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().superRefine((name, context) => {
    if (SUBAGENT_TOOLS.includes(name)) {
        context.addIssue({
            code: "custom",
            message: "starts other agents, so it cannot be in `tools`. To allow subagents, turn on `delegate`",
        });
    }
    else if (!TOOLS.includes(name)) {
        const message = `is not a tool.${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .typoSuggestion */ .f8)(name, TOOLS)} The tools are ${TOOLS.join(", ")}`;
        context.addIssue({ code: "custom", message });
    }
});
const subject = line.superRefine((template, context) => {
    const unknown = (0,_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .findUnknownPlaceholder */ .Rs)(template);
    if (unknown) {
        context.addIssue({ code: "custom", message: `has ${unknown}, which is none of {title}, {id} and {proposed}` });
    }
});
const reviewer = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^@?\w[\w-]*(\[bot\]|\/[\w.-]+)?$/, "must be a login, or a team as org/team")
    .transform((name) => name.replace("@", ""));
const about = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .trim()
    .regex(/^(event|none|#\d+|https?:\S+\/(issues|pull)\/\d+([/#?]\S*)?)$/, "must be event, none, or an issue or a pull request, as '#12' or a URL");
const OPTION_SCHEMAS = {
    about,
    text,
    line,
    count,
    positiveCount,
    money,
    memorySize,
    glob: globSchema,
    cacheFolder,
    hostRule,
    tool,
    subject,
    reviewer,
    onOff: zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: "must be true or false" }),
    exactVersion: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, "must be an exact version, like 2.1.358"),
    variableName: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without its value"),
    timeSpan: durationSchema.refine(fitsTimer, TOO_LONG_FOR_TIMER),
    delivery: oneOf(..._target_js__WEBPACK_IMPORTED_MODULE_3__/* .DELIVERY_NAMES */ .eF),
    testProof: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .toLowerCase()
        .pipe(oneOf(..._ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .TEST_PROOF_LEVELS */ .Yk)),
    effort: oneOf("low", "medium", "high", "xhigh", "max"),
    isolation: oneOf("sandbox", "none"),
    permissionMode: oneOf("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
    severity: oneOf(..._audit_js__WEBPACK_IMPORTED_MODULE_9__/* .SEVERITIES */ .oC),
    shards: countBetween(1, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.shards),
    concurrency: countBetween(0, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.concurrency).transform((wanted) => wanted || _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.concurrency),
};


/***/ }),

/***/ 31085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ STATUS_OF_REASON),
/* harmony export */   My: () => (/* binding */ isLeftToPeople),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   cv: () => (/* binding */ totalCost)
/* harmony export */ });
// The result of a run and of its tickets, which `--json` prints and result.json holds.
const RESULT_VERSION = 1;
/** Maps each reason why a ticket can end, such as `timeout`, to the status that its result then has. */
const STATUS_OF_REASON = {
    "no-change": "unchanged",
    done: "skipped",
    "not-ready": "skipped",
    blocked: "skipped",
    busy: "skipped",
    declined: "skipped",
    "needs-person": "skipped",
    taken: "skipped",
    "max-open": "skipped",
    queued: "skipped",
    signal: "cancelled",
    "max-run-cost": "cancelled",
    "usage-limit": "cancelled",
    "token-expiry": "cancelled",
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
    "fix-failed": "failed",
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
const LEFT_TO_PEOPLE = ["needs-person", "declined", "taken", "max-open", "queued"];
/**
 * Whether a ticket was skipped because the next step is a person's. The pull request and the commit in such a result
 * are what the skip is about. The run has not delivered them.
 */
function isLeftToPeople({ reason }) {
    return reason !== null && LEFT_TO_PEOPLE.includes(reason.code);
}
/** Adds up costs in dollars. Returns null if any cost is not known. */
function totalCost(costs) {
    if (!costs.every((cost) => cost !== null))
        return null;
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    return Number(total.toFixed(6));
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
    // On a pull request that a person opened, Offshoot only adds commits, and leaves the description alone.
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
            // Work on an open pull request must stay on that pull request, and may not bypass it by going straight to the
            // base.
            if (pull)
                return targetOf("pr", ticket);
            return { ...common, kind: "base" };
    }
}


/***/ }),

/***/ 16402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ withoutMentions),
/* harmony export */   WC: () => (/* binding */ sanitizeCommitText),
/* harmony export */   nv: () => (/* binding */ escapeCommitDirectives),
/* harmony export */   pe: () => (/* binding */ ZERO_WIDTH_SPACE)
/* harmony export */ });
// A title or a summary comes from a ticket's author or from an agent, so it is not trusted. These functions keep such
// text from having any effect in git or on GitHub, such as closing an issue, skipping CI or notifying a person.
/** A zero-width space. It cannot be seen, but it breaks up syntax such as an @mention. */
const ZERO_WIDTH_SPACE = "\u200b";
/** Matches the keyword in "fixes #12" and the like, which would make GitHub close that issue. */
const CLOSING_KEYWORD = /(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_~:]*\s+)(?=[\s*_~:[(<\\]*(?:(?:[\w.-]+\/[\w.-]+)?\\?#\d|GH-\d|https?:\S+\/(?:issues|pull)\/\d))/gi;
/**
 * Matches the start of a line that git acts on in a commit message: a trailer, which may have blanks before its colon,
 * or the scissors line, below which git ignores the message.
 */
const TRAILER_OR_SCISSORS = /^([^\S\n]*)(?=(?:Offshoot-\w+|[\w-]+-by|skip-checks)[ \t]*:|\S -+ >8 -+$)/gim;
const SKIP_CI = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]/gu;
const MENTION = /(?<![a-z\d])@(?=[\w\\])/gi;
const CODE_SPAN_OR_PROSE = /(?<=^|\s)`[^`\n]+`|[^`]+/g;
/** Matches a line that `git am` would take for the start of a patch. */
const PATCH_START = /^([ \t]*)(---(?=\s|$)|diff -|Index: )/gim;
/**
 * Rewrites text so that it cannot add a trailer, skip CI or close an issue from a commit message.
 * A pull request's title and body need this too, since a merge may turn them into a commit message.
 */
function escapeCommitDirectives(text) {
    // Control characters are removed first. Otherwise one could hide a trailer, such as `Co-authored-by:`, from the
    // escaping below, and removing it afterwards would make that trailer work.
    const normalised = text.replace(LINE_BREAK, "\n").replace(CONTROL_CHARACTER, "").trim();
    return normalised.replace(TRAILER_OR_SCISSORS, "$1> ").replace(SKIP_CI, "($1)").replace(CLOSING_KEYWORD, "$1issue ");
}
/** Breaks up each @mention, so that GitHub notifies nobody. */
function withoutMentions(text) {
    return text.replace(MENTION, `@${ZERO_WIDTH_SPACE}`);
}
/**
 * Makes untrusted text safe for a commit message or a title. The result cannot add a git trailer, close an issue, skip
 * CI, notify a person or be applied as a patch.
 */
function sanitizeCommitText(text) {
    const escaped = escapeCommitDirectives(text).replace(CODE_SPAN_OR_PROSE, (part) => {
        const isCodeSpan = part.startsWith("`");
        return isCodeSpan ? part : withoutMentions(part);
    });
    return escaped.replace(PATCH_START, "$1> $2");
}


/***/ }),

/***/ 67476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ hasNewComment),
/* harmony export */   gz: () => (/* binding */ hasNewText),
/* harmony export */   jD: () => (/* binding */ commentsToRemember),
/* harmony export */   lQ: () => (/* binding */ textVersionSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
// Tells whether people have changed a ticket or commented on it since an earlier run. One hash of all the text could
// not tell that: it also changes when a stranger deletes a comment, or when a bot writes one.

/** How many of a page's newest comments are remembered. */
const REMEMBERED_COMMENTS = 100;
/** Fewer comments are compared than remembered, so that deleting some does not make older ones look new. */
const COMPARED_COMMENTS = 50;
/** The version of a ticket's text that a run had. It holds only hashes. */
const textVersionSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** A hash of the ticket's title and description, without its comments. */
    task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** A hash of each comment by a person that the agent is given, oldest first. */
    comments: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});
function commentsToRemember(hashes) {
    return [...new Set(hashes)].slice(-REMEMBERED_COMMENTS);
}
/** Whether a comment has been written or edited since. A comment that has gone is no news. */
function hasNewComment(earlier, now) {
    return now.slice(-COMPARED_COMMENTS).some((hash) => !earlier.includes(hash));
}
function hasNewText(earlier, now) {
    return earlier.task !== now.task || hasNewComment(earlier.comments, now.comments);
}


/***/ }),

/***/ 92643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ parseYamlFields)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);


const NULL_VALUE = /^(|~|null)$/i;
/** Matches a line such as `key: |`, whose value is the indented block of text below it. */
const BLOCK_START = /(:|^\s*-)\s+[|>][-+\d]*\s*(#.*)?$/;
/** Captures a line's `key: ` or `- `, and then its value without any comment. `#12` does not start a comment. */
const PREFIX_AND_VALUE = /^(\s*(?:- +|[\p{L}\p{N}_ -]+: +))(.*?)(?:\s+#(?!\d).*)?\s*$/u;
const UNQUOTED_INLINE_LIST = /^\[[^"'{]*\]$/;
const LEADING_NO_BREAK_SPACES = /^([\w-]*:?)\u00a0+/;
/**
 * Matches a value that starts with a character that YAML reserves. A real alias (`*name`) or tag (`!!str`) does not
 * match.
 */
const RESERVED_START = /^([@`%]|#\d|\{\w+\}|!(?!!)|\*(?![\w-]+$))/;
/** Matches text such as `[Bug] Login fails`, which YAML would take for a list. */
const BRACKETS_THEN_TEXT = /^\[[^[\]"']*\] +[^\s#]/;
/** Matches text such as `"Save as" fails`, which YAML would end at the closing quote. */
const QUOTED_THEN_TEXT = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!['\p{L}]))(?!\s*(?:$|#(?!\d)|[\]}]|,\s*(?:$|\S+:\s)))/u;
const PLAIN_START = /^[^"'[{|>&!#]/;
const COMMENT = /\s#(?!\d).*/;
const ISSUE_NUMBER = /\s#\d/;
const KEY_SEPARATOR = /:(\s|$)/;
/**
 * Parses a hand-written YAML mapping, and forgives the quotes that people usually leave out.
 * `linesBefore` is the number of lines above this text in its file, so that errors name the right line.
 */
function parseYamlFields(source, file, linesBefore = 0) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const originOf = (offset = 0) => `${file}:${lineCounter.linePos(offset).line + linesBefore}`;
    // The failsafe schema keeps every value as text, so that 24.10 does not become 24.1.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(quoteBareValues(source), { schema: "failsafe", lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${originOf(error.pos[0])}: not valid YAML: ${error.message}. Quotes around a value often help.`);
    }
    const { contents } = document;
    if (contents === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && !contents.value))
        return [];
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${originOf()}: expected lines of the form "key: value".`);
    const fields = new Map();
    for (const pair of contents.items) {
        const key = String(pair.key).trim().toLowerCase().replace(/[_ ]/g, "-");
        const origin = originOf(pair.key?.range[0]);
        if (fields.has(key))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: \`${key}\` is set twice. Remove one.`);
        try {
            const value = isNull(pair.value) ? undefined : pair.value?.toJS(document);
            fields.set(key, { key, origin, value });
        }
        catch (cause) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: \`${key}\` has a value that starts with *. Put the value in quotes.`, { cause });
        }
    }
    return [...fields.values()];
}
function isNull(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.type === "PLAIN" && NULL_VALUE.test(String(node));
}
/**
 * Adds quotes to values such as `@name`, `*.example.com`, `!.mcp.json`, `#12`, `{title}` and `Fix: the login`. People
 * write those without quotes, although YAML gives their symbols a meaning. Blocks of text (`key: |`) are left alone.
 */
function quoteBareValues(source) {
    const lines = [];
    let blockIndent = null;
    for (const rawLine of source.split(/\r\n?|\n/)) {
        const line = rawLine.replace(LEADING_NO_BREAK_SPACES, (match, key) => key.padEnd(match.length));
        const indent = line.search(/\S/);
        const isBlank = indent < 0;
        if (blockIndent !== null && (isBlank || indent > blockIndent)) {
            lines.push(line);
            continue;
        }
        blockIndent = BLOCK_START.test(line) ? indent : null;
        lines.push(quoteLine(line));
    }
    return lines.join("\n");
}
function quoteLine(line) {
    const [, prefix = "", value = ""] = PREFIX_AND_VALUE.exec(line) ?? [];
    const quoted = QUOTED_THEN_TEXT.exec(line.slice(prefix.length))?.[0];
    if (quoted && prefix.includes(":")) {
        const rest = line.slice(prefix.length + quoted.length).replace(COMMENT, "");
        return prefix + JSON.stringify(quoted + rest.trimEnd());
    }
    if (needsQuotes(value, prefix.includes(":")))
        return prefix + JSON.stringify(value);
    if (!UNQUOTED_INLINE_LIST.test(value))
        return line;
    const items = value.slice(1, -1).split(",");
    return `${prefix}[${items.map(quoteListItem).join(",")}]`;
}
function quoteListItem(item) {
    if (RESERVED_START.test(item.trim()))
        return JSON.stringify(item.trim());
    return item;
}
function needsQuotes(value, isAfterKey) {
    if (RESERVED_START.test(value) || BRACKETS_THEN_TEXT.test(value))
        return true;
    if (!PLAIN_START.test(value))
        return false;
    if (ISSUE_NUMBER.test(value))
        return true;
    // After a key, a second colon must be part of the text. In a list item, `a: b` is a real mapping.
    return isAfterKey && KEY_SEPARATOR.test(value);
}


/***/ }),

/***/ 2068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ stackSchema),
/* harmony export */   EE: () => (/* binding */ ticketSchema),
/* harmony export */   Hn: () => (/* binding */ normalizeTicketId),
/* harmony export */   Kw: () => (/* binding */ reviewTriggerSchema),
/* harmony export */   NJ: () => (/* binding */ textVersionOf),
/* harmony export */   Y6: () => (/* binding */ shortSha256),
/* harmony export */   Yk: () => (/* binding */ TEST_PROOF_LEVELS),
/* harmony export */   _t: () => (/* binding */ textHash),
/* harmony export */   fR: () => (/* binding */ issueId),
/* harmony export */   gA: () => (/* binding */ ticketBranchName),
/* harmony export */   hC: () => (/* binding */ startedWithSchema),
/* harmony export */   vk: () => (/* binding */ ticketIssueSchema),
/* harmony export */   x2: () => (/* binding */ blankTicket)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _text_text_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67476);



/** The name of a skill or a role in a ticket, with the `file:line` to report if nothing has that name. */
const referenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), origin: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
/** A name that may be another ticket's. If so, a `dependency` is waited for, and the other kinds are warned of. */
const mentionSchema = referenceSchema.extend({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["dependency", "unclear", "blocks"]) });
/** What a name in a ticket's dependencies stands for in the ticket's own folder, when the run has not read all of that. */
const neighbourSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), isDone: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() });
/**
 * Describes a pull request that is built on top of another. `below` is the number of that other one, and `root` is the
 * branch, such as `main`, that they will all be merged into.
 */
const stackSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ below: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), root: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
/**
 * The GitHub review that asked for the work. `comment` is the id of the inline comment that started the job, or null if
 * submitting the review started it.
 */
const reviewTriggerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ review: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable() });
/** The issue that a ticket was read from. */
const ticketIssueSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** A hash of the issue's title and description, as they were worked on. */
    digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** How many times the issue has been reopened, if it ever was. */
    reopened: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** A digest of each comment by the issue's author that the agent was given. */
    authorComments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
/** The options of the same names, as the run that started a ticket's work had them. */
const startedWithSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ skill: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), args: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), agent: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).partial();
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    headBranch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    headCommit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The branch that the pull request should be merged into. */
    baseBranch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Set if the pull request still targets the branch of another pull request, which has been merged. */
    needsRetarget: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    stack: stackSchema.nullish(),
    /** Set if this pull request was built on top of another one, which has since been merged. */
    isBelowMerged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /**
     * Whether to turn GitHub's auto-merge back on after Offshoot has fixed failing CI or a conflict. Absent if the pull
     * request does not record that.
     */
    autoMerge: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Set if Offshoot started this run by itself, to fix failing CI (`checks`) or to merge in the base (`base`). */
    repair: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["checks", "base"]).optional(),
    /** Set if a workflow's `prompt` or `skill` started this run, so that it answers nobody. */
    isPrompted: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    /** Whether Offshoot opened the pull request, from this ticket's branch. */
    isOwn: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isFork: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** The repository path of the ticket file from which the pull request was first made. */
    ticketPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Why Offshoot cannot commit to the pull request, or null if it can. */
    whyReadOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    /**
     * The review threads that the agent is given. `id` is a thread's first comment, and `upTo` the last comment that the
     * agent sees.
     */
    threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), upTo: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
    reviewTrigger: reviewTriggerSchema.optional(),
    /** A hash of each comment by a person that the agent is given. A repair is given none, and leaves this out. */
    commentHashes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
/**
 * An image or a file in an issue or a comment on GitHub. Its `url` is stored without the temporary token that GitHub
 * adds for downloads.
 */
const attachmentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /**
     * Whether a person who reads the page on GitHub sees this image. It is false for a link, or an image that is hidden.
     */
    isSeen: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /**
     * Where the attachment was posted: the number of the issue or pull request, and the comment's id, which is null for a
     * description.
     */
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["issue", "pull", "comment", "review", "thread"]),
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    }),
});
/** The step of a workflow that runs a task. */
const workflowStepSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** This is the same in every run of the step. The step's commits record it. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** What made the step run: a new commit, a run of CI that did not pass, or else a person or their schedule. */
    cause: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["commit", "ci", "person"]),
    /** The commit that the event was for. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** An issue or a pull request that a text refers to, with as much of its address as the text gives. */
const issueMentionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    host: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The repository's `owner/name`. */
    slug: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The id of the comment or review that a URL links to. */
    comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
});
/** The comments on an issue or a pull request, if the brief has room for only a part of them. */
const longDiscussionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    isPull: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** All the comments, quoted. This can be megabytes, so it is never saved, and is read again if it is needed. */
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const TEST_PROOF_LEVELS = ["off", "warn", "guard", "require"];
const ticketSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The task, without front matter, and without the lines that give its status and its blockers. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** What people wrote, for a reviewer to read, if `body` has other text in it too. */
    asked: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
        .partial()
        .optional(),
    /** The file that the ticket was read from, or "prompt". */
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The real path of the ticket's file, with links resolved. */
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The format of the ticket's file, if that file holds other tickets too. */
    sharedFile: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["taskmaster", "beads"]).optional(),
    /** The real paths of the documents that go with the ticket, such as a spec. */
    contextFiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** Background for the agent. A change to this text does not count as a change to the ticket. */
    context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /**
     * A second id under which the ticket may already have landed. A spec's tasks.md gets its file's id when the user
     * names the file, and its folder's name when it is found in a backlog.
     */
    otherId: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The `file:line` at which the ticket sets its id, its dependencies and a status in its text, for messages. */
    origins: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), dependsOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
    /** Whether the user named this very ticket, and not just its folder. */
    isNamed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** False if the id was made up for this run, so that there is no earlier work to look for. */
    hasLastingId: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** The ticket's status in its tracker, or "" if it has none. */
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Set if the ticket must be skipped for a reason other than its status. */
    skip: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ code: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["done", "not-ready"]), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    dependsOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    mentions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(mentionSchema).optional(),
    neighbours: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(neighbourSchema).optional(),
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** More paths that this ticket's agent may not change. No pattern starts with `!`. */
    protect: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    verify: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    testProof: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(TEST_PROOF_LEVELS).optional(),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    skill: referenceSchema.optional(),
    agent: referenceSchema.optional(),
    /** More work on the ticket uses this skill and role, unless the ticket or the run names others. */
    startedWith: startedWithSchema.optional(),
    /** Set if the user gave only a skill, which is then the whole task. */
    isSkillAlone: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    /** Whether the ticket is for more work that a person has asked for on GitHub, in a comment or on a pull request. */
    isRequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** Set if a label started the run, so that a person is watching the issue for Offshoot's comment. */
    isLabelled: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    /** What the agent is asked to do in this run, in addition to the ticket's text. */
    request: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Every message given to `offshoot continue`, oldest first. Feedback does not count as a change to the ticket. */
    feedback: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** True if the user's latest message to `offshoot continue` has not yet had a complete attempt by the agent. */
    hasNewFeedback: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    warnings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /**
     * The hash by which Offshoot notices that a ticket was edited. It is stored only if it cannot be computed from this
     * object, as when secrets in the text have been masked.
     */
    textHash: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The hash of the text with its status and blockers still in it, which is what earlier releases stored. */
    wholeTextHash: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Set for an issue, whose body includes its comments. */
    textVersion: _text_text_version_js__WEBPACK_IMPORTED_MODULE_1__/* .textVersionSchema */ .lQ.optional(),
    /** The people without write access whose recent comments or edits the agent is not given. */
    unapprovedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** Set if the title or the description is from before an edit that no maintainer has approved. */
    hasUnapprovedEdit: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    /** Set if the agent, which can then only read, is given text by people without write access. */
    hasUntrustedText: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    step: workflowStepSchema.optional(),
    /** `aboutIssue` is an issue that a prompt is about. It gets the answer, but is not the task, and is not closed. */
    github: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ issue: ticketIssueSchema.nullable(), pull: pullSchema.nullable(), aboutIssue: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() })
        .optional(),
    attachments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attachmentSchema).optional(),
    longDiscussions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(longDiscussionSchema).optional(),
    /** The issue or pull request that a prompt is about, and what the quoted texts there mention. */
    topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), mentions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(issueMentionSchema) }).optional(),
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
/** Returns the first `length` hex digits of the text's SHA-256. */
function shortSha256(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0, length);
}
/** Hashes a ticket's title, text, `scope` and `verify`, so that a later run can tell whether the task was edited. */
function textHash(ticket) {
    const { title, body, scope, verify } = ticket;
    return ticket.textHash ?? shortSha256(JSON.stringify([title, body, scope, verify]), 16);
}
function textVersionOf(ticket) {
    return ticket.textVersion ?? { task: textHash(ticket), comments: [] };
}
/** Normalises a ticket's id for comparison, since letter case does not matter in ids. */
function normalizeTicketId(id) {
    return id.normalize("NFC").toLowerCase();
}
const UNSAFE_IN_BRANCH_NAME = /[^\p{L}\p{N}._-]+|\.{2,}/gu;
const MAX_ID_LENGTH_IN_BRANCH = 50;
/**
 * Returns a ticket's branch name. If the id has to be altered to suit git, a hash is added, so that two ids never share
 * a branch.
 */
function ticketBranchName(id, prefix) {
    const key = normalizeTicketId(id);
    const characters = [...key.replace(UNSAFE_IN_BRANCH_NAME, "-")];
    const shortened = characters.slice(0, MAX_ID_LENGTH_IN_BRANCH).join("");
    const safe = shortened.replace(/^[.-]+|[.-]+$/g, "").replace(/\.lock$/, "-lock");
    if (safe === key)
        return prefix + safe;
    return `${prefix}${safe || "ticket"}-${shortSha256(key, 8)}`;
}


/***/ }),

/***/ 30338:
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
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
// EXTERNAL MODULE: ./src/git/errors.ts
var errors = __webpack_require__(63341);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/processes/stream-reader.ts
var stream_reader = __webpack_require__(47475);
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







// Git gets this long to exit after its input has ended. Then it is stopped.
const TIME_TO_EXIT_MS = 2000;
/** A git process that answers one request at a time. It exits when its input ends, so it cannot outlive Offshoot. */
class BatchProcess {
    running;
    output;
    closed;
    stderr = "";
    hasExited = false;
    constructor(running) {
        this.running = running;
        this.output = new stream_reader/* StreamReader */.C(running.stdout);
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
    /** Sends a request and reads the answer. A failure ends the process, because part of an answer may be left unread. */
    async request({ args, input, objects, read }) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_1, (0,shutdown/* waitLimit */.Tk)(process/* MAX_COMMAND_MS */.S6, `Git did not answer within ${(0,wording/* formatDuration */.a3)(process/* MAX_COMMAND_MS */.S6)}.`), false);
            const _stopAtLimit = __addDisposableResource(env_1, (0,abort/* whenAborted */.eG)(limit.signal, () => this.running.stop(process/* STOP_GRACE_MS */.Ts)), false);
            this.stderr = "";
            this.running.stdin.write(input);
            try {
                return await read(this.output);
            }
            catch (error) {
                await this[Symbol.asyncDispose]();
                // Waiting for the exit code throws if git could not be started at all.
                const code = await this.running.exited;
                if (!(error instanceof stream_reader/* StreamEnded */.L))
                    throw error;
                let stderr = this.stderr.trim();
                if (limit.signal.aborted)
                    stderr = `${stderr}\n${(0,abort/* abortMessage */.y8)(limit.signal)}`.trim();
                throw new errors/* GitError */.X(args, { code, stderr: (0,secrets/* maskUrls */.BP)(stderr) }, objects);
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
            const limit = __addDisposableResource(env_2, (0,shutdown/* waitLimit */.Tk)(TIME_TO_EXIT_MS, ""), false);
            const _stopAtLimit = __addDisposableResource(env_2, (0,abort/* whenAborted */.eG)(limit.signal, () => this.running.stop(process/* STOP_GRACE_MS */.Ts)), false);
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





// A long-running git process is replaced after this long. It keeps every object that it has parsed in memory, and it
// stamps all of its reflog entries with the same time.
const MAX_LIFETIME_MS = 60_000;
/**
 * Manages git processes that answer many requests each, such as `git cat-file --batch-command`. While `keepAlive` is in
 * effect, all tickets share one process for each git command. At other times each request starts its own process, so
 * that none is left running.
 */
class BatchPool {
    commonDir;
    processes = new Map();
    keepAliveCount = 0;
    constructor(commonDir) {
        this.commonDir = commonDir;
    }
    get isKeptAlive() {
        return this.keepAliveCount > 0;
    }
    /** Keeps the git processes running between requests, until the result is disposed of. */
    keepAlive() {
        this.keepAliveCount += 1;
        return { [Symbol.asyncDispose]: () => this.release() };
    }
    /** Requests with the same `processKey` share a process. So the key must differ if git's arguments or config do. */
    request(processKey, start, request) {
        if (!this.isKeptAlive)
            return requestOnce(start, request);
        const shared = this.processes.get(processKey) ?? new SharedProcess(start, (0,external_node_path_.join)(this.commonDir, "objects/pack"));
        this.processes.set(processKey, shared);
        return shared.request(request);
    }
    async release() {
        this.keepAliveCount -= 1;
        if (this.isKeptAlive)
            return;
        await Promise.all([...this.processes.values()].map((shared) => shared.end()));
    }
}
/** Starts git for a single request, and ends it afterwards. */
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
/** Sends requests to one git process, one after the other, and restarts git whenever it has ended. */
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
        return this.enqueue(() => this.requestNow(request));
    }
    end() {
        return this.enqueue(() => this.endNow());
    }
    enqueue(action) {
        const result = this.queue.then(action);
        // The next action waits for this one, whether it succeeds or fails. The queue drops the result, which may be large,
        // and the error, which the caller handles.
        const ignore = () => { };
        this.queue = result.then(ignore, ignore);
        return result;
    }
    async requestNow(request) {
        const previous = this.current?.batch;
        const batch = await this.ensureProcess();
        const isReused = batch === previous;
        try {
            return await batch.request(request);
        }
        catch (error) {
            if (!isReused || !wasKilled(error))
                throw error;
        }
        // The reused git process was dead. A signal may have killed it while it was idle, as when a service manager stops
        // all processes of a job. So the request is sent again, to a new process.
        const restarted = await this.ensureProcess();
        return restarted.request(request);
    }
    async ensureProcess() {
        // The git process is restarted whenever the pack files change. It would otherwise keep a deleted pack open, and
        // still find objects that `git gc` has removed.
        const packFolder = await (0,files/* entryAt */._f)(this.packFolder);
        const packsChangedAt = packFolder?.ctimeMs;
        if (this.current?.batch.isRunning && this.current.packsChangedAt === packsChangedAt)
            return this.current.batch;
        await this.endNow();
        const batch = new BatchProcess(await this.start());
        const lifetimeTimer = setTimeout(() => this.end(), MAX_LIFETIME_MS);
        this.current = { batch, packsChangedAt, lifetimeTimer };
        return batch;
    }
    async endNow() {
        if (!this.current)
            return;
        const { batch, lifetimeTimer } = this.current;
        this.current = null;
        clearTimeout(lifetimeTimer);
        await batch[Symbol.asyncDispose]();
    }
}
function wasKilled(error) {
    return error instanceof errors/* GitError */.X && error.exitCode > process/* SIGNAL_EXIT_BASE */.QY;
}


/***/ }),

/***/ 10519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ objectInfos),
/* harmony export */   a: () => (/* binding */ objectContents)
/* harmony export */ });
// Reads git objects through `git cat-file --batch-command`. Every object name that is passed in must start with a full
// id, as in `ID`, `ID^{tree}` or `ID:path`.
const OBJECT_HEADER = /^([\da-f]+) ([a-z]+) (\d+)$/;
/** Returns the id, type and size of each named object, or null for an object that does not exist. */
function objectInfos(git, names) {
    return catFile(git, "info", names, readHeader);
}
/** Returns the content of each named object, or null for an object that does not exist. */
function objectContents(git, names) {
    return catFile(git, "contents", names, readContent);
}
async function catFile(git, command, names, readAnswer) {
    if (names.length === 0)
        return [];
    return git.request({
        args: ["cat-file", "--batch-command", "-z"],
        input: names.map((name) => `${command} ${name}\0`).join(""),
        objects: names,
        read: async (output) => {
            const answers = [];
            for (const name of names)
                answers.push(await readAnswer(output, name));
            return answers;
        },
    });
}
async function readHeader(output, name) {
    const header = await output.line();
    const [, id, type = "", size] = OBJECT_HEADER.exec(header) ?? [];
    if (id)
        return { id, type, size: Number(size) };
    // For a missing object git prints "NAME missing". If NAME has line breaks in it, that answer spans several lines, and
    // all of them must be read before the next answer.
    const [firstLine, ...otherLines] = name.split("\n");
    if (header === firstLine) {
        for (const _ of otherLines)
            await output.line();
    }
    return null;
}
async function readContent(output, name) {
    const info = await readHeader(output, name);
    if (!info)
        return null;
    const content = await output.bytes(info.size);
    // Git prints a line break after the content.
    await output.line();
    return content;
}


/***/ }),

/***/ 99014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ changeRefs)
/* harmony export */ });
/**
 * Makes all of these ref changes, or throws and makes none. Each call is a complete transaction. So git holds no lock
 * between two calls, and if Offshoot dies in the middle of one, git discards it.
 */
async function changeRefs(git, ...changes) {
    const commands = changes.map(updateRefCommand).join("");
    await git.request({
        args: ["update-ref", "-m", "offshoot", "-z", "--stdin"],
        input: `start\0${commands}commit\0`,
        objects: changes.flatMap(({ to }) => to ?? []),
        read: (output) => output.until("commit: ok\n"),
    });
}
function updateRefCommand({ ref, to, from }) {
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
    /**
     * The ids of git objects that the command needed but did not have as arguments. They are used to check whether it
     * failed because `git gc` had deleted one.
     */
    inputObjects = []) {
        super(`git ${args[0]} exited with ${code}: ${stderr}`);
        this.args = args;
        this.inputObjects = inputObjects;
        this.stderr = stderr;
        this.exitCode = code;
    }
}
/** Thrown when git answers that the repository does not have an object. */
class MissingObject extends Error {
    name = "MissingObject";
    constructor(id) {
        super(`the git object ${id} is missing from the repository`);
    }
}


/***/ }),

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* reexport safe */ _errors_js__WEBPACK_IMPORTED_MODULE_4__.X),
/* harmony export */   ic: () => (/* binding */ joinTerminated)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3683);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9746);
/* harmony import */ var _batch_batch_pool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30338);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63341);






/**
 * These settings override the repository's own for every command. No repository may make Offshoot's git run a program,
 * overlook a changed file or enter a submodule.
 */
const FORCED_CONFIG = [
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
    // Git waits for a locked ref, because the user's own git may hold the lock for a moment, as `git gc` does.
    ["core.filesRefLockTimeout", "2000"],
    ["core.packedRefsTimeout", "5000"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
/** Runs git, on the host or in a sandbox. No other code starts git. */
class Git {
    launch;
    env;
    config;
    refFiles;
    batches;
    constructor(launch, env = {}, config = [], 
    /** Reads refs without starting git. Only a repository on the host has this. */
    refFiles, 
    /**
     * Long-running git processes that requests share, to save starting git each time. Only the `Git` of the user's
     * own checkout has them.
     */
    batches) {
        this.launch = launch;
        this.env = env;
        this.config = config;
        this.refFiles = refFiles;
        this.batches = batches;
    }
    /** Returns a copy of this `Git` with more environment variables or git config. */
    with({ env, config = [], refFiles, batches }) {
        const inheritedRefFiles = env?.GIT_DIR ? undefined : this.refFiles;
        // A copy with new environment variables does not reuse the long-running git processes, because a variable such as
        // GIT_DIR or GIT_INDEX_FILE may point git at other files.
        const inheritedBatches = env ? undefined : this.batches;
        return new Git(this.launch, { ...this.env, ...env }, [...this.config, ...config], refFiles ?? inheritedRefFiles, batches ?? inheritedBatches);
    }
    /** Keeps commands such as `git cat-file --batch` running between requests, until the result is disposed of. */
    keepProcesses() {
        return this.batches?.keepAlive();
    }
    get keepsProcesses() {
        return this.batches?.isKeptAlive ?? false;
    }
    /** Sends one request to a git command that reads requests from its standard input, such as `cat-file --batch`. */
    request(request) {
        const start = () => this.start(request.args, { env: request.env });
        if (!this.batches)
            return (0,_batch_batch_pool_js__WEBPACK_IMPORTED_MODULE_3__/* .requestOnce */ .L)(start, request);
        const processKey = JSON.stringify([request.args, request.env, configAsEnv(this.config)]);
        return this.batches.request(processKey, start, request);
    }
    /** Runs git and returns its exit code and output. An exit code other than 0 does not throw. */
    async tryRun(args, options = {}) {
        const running = await this.start(args, options);
        const captured = await (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_2__/* .capture */ .Fg)(running, options);
        // Some of git's errors quote a remote's whole URL, which may contain a password.
        return { ...captured, stderr: (0,_contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskUrls */ .BP)(captured.stderr) };
    }
    /** Runs git and returns its standard output as bytes. Throws a `GitError` if git fails. */
    async bytes(args, options) {
        const captured = await this.tryRun(args, options);
        if (captured.code !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .X(args, captured, options?.objects);
        return captured.stdout;
    }
    /** Runs git and returns its standard output, without the final line break. Throws a `GitError` if git fails. */
    async run(args, options) {
        return textWithoutFinalNewline(await this.bytes(args, options));
    }
    /**
     * Runs a git command whose exit code 1 means "no" or "not found". Returns null for that, and otherwise the output.
     */
    async runOrNull(args, options) {
        const captured = await this.tryRun(args, options);
        if (captured.code > 1)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .X(args, captured);
        if (captured.code !== 0)
            return null;
        return textWithoutFinalNewline(captured.stdout);
    }
    /** Runs git and returns the lines of its output that are not empty. */
    async lines(args, options) {
        const output = await this.run(args, options);
        return output.split("\n").filter(Boolean);
    }
    /** Runs a git command that was given `-z`, and returns the NUL-separated fields of its output that are not empty. */
    async fields(args, options) {
        const output = await this.run(args, options);
        return output.split("\0").filter(Boolean);
    }
    start(args, options) {
        const config = [...this.config, ...FORCED_CONFIG, ...(options.config ?? [])];
        const env = {
            ...configAsEnv(config),
            GIT_TERMINAL_PROMPT: "0",
            GIT_OPTIONAL_LOCKS: "0",
            GIT_LITERAL_PATHSPECS: "1",
            LC_ALL: "C",
            ...this.env,
            ...options.env,
        };
        return this.launch({ file: "git", args, env });
    }
}
/**
 * Passes git config in environment variables and not with `-c`, because a value may be a token, and every user of the
 * machine can read a command line.
 */
function configAsEnv(config) {
    const env = {};
    for (const [index, [key, value]] of config.entries()) {
        env[`GIT_CONFIG_KEY_${index}`] = key;
        env[`GIT_CONFIG_VALUE_${index}`] = typeof value === "string" ? value : value();
    }
    env.GIT_CONFIG_COUNT = String(config.length);
    return env;
}
function textWithoutFinalNewline(output) {
    return output.toString().replace(/\n$/, "");
}
/** Joins items for git's standard input, with `terminator` after every item, including the last. */
function joinTerminated(items, terminator) {
    return items.map((item) => item + terminator).join("");
}


/***/ }),

/***/ 28164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isObjectId),
/* harmony export */   v: () => (/* binding */ RefFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);



// Each worktree has its own copy of these refs. All other refs are in the common git folder.
const PER_WORKTREE_REF = /^(HEAD$|refs\/(worktree|bisect|rewritten)(\/|$))/;
// This matches a full ref name without revision syntax, wildcards or "..", which is safe to use as a path.
const SIMPLE_REF_NAME = /^(HEAD|refs(\/(?!\.)(?:(?!\.\.)[^\0- ~^:?*[\\/@])+)+)$/;
const PACKED_REF_LINE = /^([\da-f]+) (.+)$/gm;
const OBJECT_ID = /^([\da-f]{40}|[\da-f]{64})$/;
const SYMBOLIC_REF_PREFIX = "ref: ";
const MAX_SYMBOLIC_REFS = 5;
const ASK_GIT = { kind: "ask-git" };
/** The packed-refs file that was parsed last. `version` changes whenever the file does. */
let packedRefsCache;
/**
 * Reads refs directly from their files, which saves about twenty git processes for each ticket. Without this, the
 * benchmark's 32 tickets take 11% longer. Only refs.ts uses this class.
 */
class RefFiles {
    gitDir;
    commonDir;
    constructor(gitDir, commonDir) {
        this.gitDir = gitDir;
        this.commonDir = commonDir;
    }
    /** Returns undefined for a repository that stores its refs in the reftable format, which this class cannot read. */
    static of({ gitDir, commonDir }) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "reftable")))
            return undefined;
        return new RefFiles(gitDir, commonDir);
    }
    /** Reads the ref of the checked-out branch. The value is null if HEAD is detached. */
    head() {
        const text = this.readLooseRef("HEAD") ?? "";
        const branchRef = /^ref: (refs\/heads\/.+)/.exec(text)?.[1];
        if (branchRef)
            return { kind: "read", value: branchRef };
        if (isObjectId(text))
            return { kind: "read", value: null };
        return ASK_GIT;
    }
    /** Reads the object id that a ref points to. The value is null if there is no such ref. */
    resolve(ref, hopsLeft = MAX_SYMBOLIC_REFS) {
        if (!SIMPLE_REF_NAME.test(ref) || hopsLeft === 0)
            return ASK_GIT;
        // The ref's own file is read before packed-refs. Git adds a ref to packed-refs and only then deletes that file, so
        // in this order a ref that is being packed is never missed.
        const text = this.readLooseRef(ref);
        if (text === null)
            return this.resolvePacked(ref);
        if (text.startsWith(SYMBOLIC_REF_PREFIX))
            return this.resolve(text.slice(SYMBOLIC_REF_PREFIX.length), hopsLeft - 1);
        if (isObjectId(text))
            return { kind: "read", value: text };
        return ASK_GIT;
    }
    /** Reads the ids of the refs that have one of these names or lie below it. `name/*` matches only direct children. */
    list(patterns) {
        const refs = new Map();
        for (const pattern of patterns) {
            const lookup = this.listMatching(pattern);
            if (lookup.kind === "ask-git")
                return ASK_GIT;
            for (const [ref, id] of lookup.value)
                refs.set(ref, id);
        }
        return { kind: "read", value: refs };
    }
    listMatching(pattern) {
        const prefix = pattern.replace(/\/\*$/, "");
        if (!SIMPLE_REF_NAME.test(prefix))
            return ASK_GIT;
        // Git may move a ref from its own file into packed-refs at any moment. Listing the files first ensures that such a
        // ref is in at least one of the two lists.
        const looseNames = new Set(this.listLooseRefs(prefix));
        const packedNames = [...this.readPackedRefs().keys()].filter((ref) => ref === prefix || ref.startsWith(`${prefix}/`));
        let names = [...new Set([...looseNames, ...packedNames])].sort();
        if (pattern.endsWith("/*"))
            names = names.filter((ref) => ref.lastIndexOf("/") === prefix.length);
        const refs = new Map();
        for (const ref of names) {
            const lookup = looseNames.has(ref) ? this.resolve(ref) : this.resolvePacked(ref);
            if (lookup.kind === "ask-git")
                return ASK_GIT;
            if (lookup.value)
                refs.set(ref, lookup.value);
        }
        return { kind: "read", value: refs };
    }
    resolvePacked(ref) {
        return { kind: "read", value: this.readPackedRefs().get(ref) ?? null };
    }
    pathOf(ref) {
        const folder = PER_WORKTREE_REF.test(ref) ? this.gitDir : this.commonDir;
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ref);
    }
    readLooseRef(ref) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.pathOf(ref), "utf8").trim();
        }
        catch (error) {
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .Ue)(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"))
                return null;
            throw error;
        }
    }
    listLooseRefs(prefix) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.pathOf(prefix), { withFileTypes: true });
            return entries.flatMap((entry) => {
                const name = `${prefix}/${entry.name}`;
                if (name.endsWith(".lock"))
                    return [];
                if (entry.isDirectory())
                    return this.listLooseRefs(name);
                return [name];
            });
        }
        catch (error) {
            // If the prefix is not a folder, it may be the name of a ref itself.
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .Ue)(error, "ENOTDIR"))
                return [prefix];
            if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .Ue)(error, "ENOENT"))
                return [];
            throw error;
        }
    }
    readPackedRefs() {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.commonDir, "packed-refs");
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
        if (packedRefsCache?.file === file && packedRefsCache.version === version)
            return packedRefsCache.refs;
        const refs = new Map();
        if (stats) {
            const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8");
            for (const [, id = "", ref = ""] of text.matchAll(PACKED_REF_LINE))
                refs.set(ref, id);
        }
        packedRefsCache = { file, version, refs };
        return refs;
    }
}
/** Says whether the text is a full object id, either SHA-1 or SHA-256. */
function isObjectId(text) {
    return OBJECT_ID.test(text);
}


/***/ }),

/***/ 2241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ listRefs),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   LH: () => (/* binding */ moveRef),
/* harmony export */   Zg: () => (/* binding */ findConflictingRef),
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





// These refs always point directly to a commit, and never to a tag object that git would have to resolve further.
const COMMIT_REF = /^(HEAD$|refs\/(heads|remotes)\/)/;
// These are valid in a ref's name, but git does not accept them as the name of a branch.
const RESERVED_BRANCH_NAME = /^(-|HEAD$|@$)/;
const SIMPLE_BRANCH_NAME = /^[\w-]+(\/[\w-]+)*$/;
/** Returns the full ref name of a local branch. */
function headRef(branch) {
    return `refs/heads/${branch}`;
}
function shortName(ref) {
    return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}
/** Returns the id of the commit that a revision names, or null if this clone has no such commit. */
async function commitAt(git, revision) {
    if (COMMIT_REF.test(revision)) {
        const lookup = git.refFiles?.resolve(revision);
        if (lookup?.kind === "read")
            return lookup.value;
    }
    if ((0,_ref_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isObjectId */ .T)(revision)) {
        const [object] = await (0,_batch_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .objectInfos */ .B)(git, [revision]);
        if (object?.type === "commit")
            return revision;
        if (object?.type !== "tag")
            return null;
    }
    return git.runOrNull(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
async function treeOf(git, commit) {
    if (!(0,_ref_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isObjectId */ .T)(commit))
        return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);
    const [tree] = await (0,_batch_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .objectInfos */ .B)(git, [`${commit}^{tree}`]);
    if (!tree)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .MissingObject */ ._(commit);
    return tree.id;
}
/** Returns the ref of the checked-out branch, or null if HEAD is detached. */
async function currentRef(git) {
    const lookup = git.refFiles?.head();
    if (lookup?.kind === "read")
        return lookup.value;
    return git.runOrNull(["symbolic-ref", "--quiet", "HEAD"]);
}
/** Maps the name of each ref under these prefixes to the object id that it points to. */
async function listRefs(git, ...prefixes) {
    const lookup = git.refFiles?.list(prefixes);
    if (lookup?.kind === "read")
        return lookup.value;
    const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
    return new Map(lines.map((line) => line.split(" ")));
}
/**
 * Moves a ref only if it still points to `from`. A `from` of null means that the ref must not exist yet.
 * Returns false if somebody else has moved the ref.
 */
async function moveRef(git, ref, from, to) {
    try {
        await (0,_batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .changeRefs */ .r)(git, { ref, from, to });
        return true;
    }
    catch (error) {
        const current = await commitAt(git, ref);
        if (current !== from)
            return false;
        throw error;
    }
}
async function deleteRefs(git, refs) {
    if (refs.length === 0)
        return;
    const input = refs.map((ref) => `delete ${ref}\n`).join("");
    await git.run(["update-ref", "--stdin"], { input });
}
/** Throws a `UsageError` unless git could create a branch with this name in this clone. */
async function requireBranchName(git, branch) {
    if (!(await isValidBranchName(git, branch))) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`);
    }
    const [firstPart = branch] = branch.split("/");
    const similarRefs = await listRefs(git, headRef(firstPart));
    const conflictingRef = findConflictingRef(branch, [...similarRefs.keys()]);
    if (conflictingRef) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There cannot be a branch ${branch} beside the branch ${shortName(conflictingRef)}, because git cannot use one name for both a branch and a folder of branches. Choose another name or \`branch-prefix\`.`);
    }
}
async function isValidBranchName(git, branch) {
    if (RESERVED_BRANCH_NAME.test(branch))
        return false;
    if (SIMPLE_BRANCH_NAME.test(branch))
        return true;
    const answer = await git.runOrNull(["check-ref-format", headRef(branch)]);
    return answer !== null;
}
/**
 * Finds a ref that prevents this branch from being created. Git stores refs as files, so the branches `a` and `a/b`
 * cannot both exist.
 */
function findConflictingRef(branch, refs) {
    const ref = headRef(branch);
    return refs.find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
}


/***/ }),

/***/ 69500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ gitWithRemoteAccess),
/* harmony export */   Dl: () => (/* binding */ githubServer),
/* harmony export */   bU: () => (/* binding */ githubToken),
/* harmony export */   th: () => (/* binding */ isPartialClone)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68423);

// With this config, git gives up on a transfer that stays below one byte a second for two minutes.
const ABORT_STALLED_TRANSFERS = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
];
const PROMISOR_KEY = /^remote\..+\.promisor$/;
function githubToken({ app, env }) {
    return app?.token || env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** Returns GitHub's web address. That is https://github.com, unless the variables name another server. */
function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }) {
    const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
    if (/^https?:\/\//.test(address) && URL.canParse(address))
        return new URL(address).origin;
    const variable = GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL";
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${variable} is not an http or https URL. Correct that variable, or unset it to use github.com.`);
}
/**
 * Returns a `Git` for commands that may contact the remote. It sends the GitHub token to GitHub's server only, and
 * writes the token to no file.
 */
function gitWithRemoteAccess(repo, git = repo.git) {
    const { host } = repo;
    if (!host.app && !githubToken(host))
        return git.with({ config: ABORT_STALLED_TRANSFERS });
    const headerKey = `http.${githubServer(host.env)}/.extraheader`;
    const login = () => Buffer.from(`x-access-token:${githubToken(host)}`).toString("base64");
    const authorization = [
        // An empty value clears the header that actions/checkout configured. GitHub rejects a request with two of them.
        [headerKey, ""],
        // The token is read for each command, since it may have been renewed.
        [headerKey, () => `AUTHORIZATION: basic ${login()}`],
    ];
    return git.with({ config: [...ABORT_STALLED_TRANSFERS, ...authorization] });
}
/**
 * Says whether this is a partial clone. In one, any git command may fetch the objects that it needs from the remote.
 */
function isPartialClone({ config }) {
    return [...config].some(([key, value]) => PROMISOR_KEY.test(key) && value === "true");
}


/***/ }),

/***/ 45873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ty: () => (/* binding */ asUntrusted),
  W1: () => (/* binding */ findRepository),
  uM: () => (/* binding */ gitIn),
  R_: () => (/* binding */ hostGit),
  h_: () => (/* binding */ openRepository),
  UI: () => (/* binding */ recordsPath),
  OK: () => (/* binding */ requireFolder),
  cV: () => (/* binding */ withBase),
  aZ: () => (/* binding */ withRepositoryLock)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/host.ts
var contract_host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
// EXTERNAL MODULE: ./src/git/batch/batch-pool.ts + 1 modules
var batch_pool = __webpack_require__(30338);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/refs/ref-files.ts
var ref_files = __webpack_require__(28164);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
;// CONCATENATED MODULE: ./src/git/remote/choose-remote.ts

const REMOTE_URL_KEY = /^remote\.(.+)\.url$/;
/**
 * Chooses the remote for a base, which is given as a branch or a ref. The first choice is the remote that the user
 * pushes that branch to, then the one that the branch tracks or belongs to, then `origin`, and then the clone's only
 * remote.
 */
function chooseRemote(config, base) {
    const remotes = [...config.keys()].flatMap((key) => REMOTE_URL_KEY.exec(key)?.[1] ?? []);
    const branch = (0,refs/* shortName */.EU)(base ?? "");
    const candidates = [
        config.get(`branch.${branch}.pushremote`),
        config.get("remote.pushdefault"),
        config.get(`branch.${branch}.remote`),
        remotes.find((name) => branch.startsWith(`${name}/`)),
        "origin",
    ];
    const preferred = candidates.find((name) => name && remotes.includes(name));
    if (preferred)
        return preferred;
    if (remotes.length === 1)
        return remotes[0] ?? null;
    return null;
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














// Git sets these variables when it runs Offshoot from a hook or an alias. They are removed, because they would point
// every git command at the user's checkout, even one that is meant for a worktree.
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;
// `git config --list -z` prints each key, then a line break and the value if there is one, and then a NUL.
const CONFIG_ENTRY = /([^\n\0]+)(?:\n([^\0]*))?\0/g;
// In `git worktree list --porcelain`, a worktree with files has a HEAD line. A bare repository does not.
const WORKTREE_WITH_FILES = /^worktree (.+)\nHEAD /gm;
/** Opens the repository that contains a folder. Throws a `UsageError` if there is none, or if it has no commit. */
async function openRepository(path, host) {
    const folder = await requireFolder(path, host);
    const lookup = await findRepository(folder, host);
    if (lookup.kind === "not-found")
        throw new errors/* UsageError */.eb(await explainUnusableFolder(folder, host, lookup.message));
    const { repo } = lookup;
    if (await (0,refs/* commitAt */.du)(repo.git, "HEAD"))
        return repo;
    const anyCommit = await repo.git.run(["rev-list", "-1", "--ignore-missing", "HEAD", "--branches", "--remotes", "--"]);
    if (!anyCommit)
        throw new errors/* UsageError */.eb(`${repo.path} has no commit yet. Make a first commit, then run this again.`);
    return repo;
}
/** Returns the real path of a folder that the user named. Throws a `UsageError` if there is no such folder. */
async function requireFolder(path, host) {
    const folder = (0,external_node_path_.resolve)(host.cwd, path);
    const stats = await (0,files/* ifPresent */.xo)((0,promises_.stat)(folder));
    if (!stats)
        throw new errors/* UsageError */.eb(`${folder} does not exist. Check the path.`);
    if (!stats.isDirectory())
        throw new errors/* UsageError */.eb(`${folder} is not a folder. Check the path.`);
    return (0,files/* realPathOf */.dN)(folder);
}
/** Opens the repository that contains a folder, if there is one. */
async function findRepository(folder, host) {
    const gitInFolder = hostGit(folder, host.env);
    const [, location, configListing] = await Promise.all([
        requireGitVersion(gitInFolder, (0,contract_host/* safePath */.nG)(host.env)),
        gitInFolder.tryRun(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"]),
        gitInFolder.tryRun(["config", "--list", "-z"]),
    ]).catch((error) => {
        if ((0,errors/* hasErrorCode */.Ue)(error, "ENOENT"))
            throw new errors/* UsageError */.eb("git was not found on PATH. Install git 2.38 or later.");
        throw error;
    });
    if (location.code !== 0)
        return { kind: "not-found", message: location.stderr.replace(/^fatal: /, "") };
    const folders = location.stdout.toString().split("\n", 3);
    const [path = "", gitDir = "", commonDir = ""] = await Promise.all(folders.map(files/* realPathOf */.dN));
    const config = parseConfig(configListing.stdout.toString());
    const refFiles = ref_files/* RefFiles */.v.of({ gitDir, commonDir });
    const git = gitWithoutDrivers(path, { host, config }).with({ refFiles, batches: new batch_pool/* BatchPool */.j(commonDir) });
    const remote = chooseRemote(config, await (0,refs/* currentRef */.pV)(git));
    const namedFolder = (0,files/* isWithin */.UO)(path, folder) ? (0,external_node_path_.relative)(path, folder).replaceAll(external_node_path_.sep, "/") : "";
    const repo = { path, gitDir, commonDir, host, config, git, remote, namedFolder, projectFolder: "" };
    // In a partial clone any git command may have to fetch an object, so every command needs the credentials.
    if ((0,online/* isPartialClone */.th)(repo))
        repo.git = (0,online/* gitWithRemoteAccess */.$W)(repo);
    return { kind: "found", repo };
}
function parseConfig(listing) {
    const config = new Map();
    for (const [, key = "", value = "true"] of listing.matchAll(CONFIG_ENTRY))
        config.set(key, value);
    return config;
}
/** The values of PATH that are known to lead to a git that is new enough. A process checks each of them only once. */
const checkedSearchPaths = new Set();
async function requireGitVersion(git, searchPath) {
    if (checkedSearchPaths.has(searchPath))
        return;
    const version = await git.run(["version"]);
    const [major = 0, minor = 0] = (version.match(/\d+/g) ?? []).map(Number);
    // Offshoot needs `git merge-tree --write-tree`, which came with git 2.38.
    if (major === 2 && minor < 38)
        throw new errors/* UsageError */.eb(`${version} is too old. Install git 2.38 or later.`);
    checkedSearchPaths.add(searchPath);
}
async function explainUnusableFolder(folder, host, gitMessage) {
    if (gitMessage.startsWith("not a git repository")) {
        return `${folder} is not in a git repository. Set \`repo\` to one; in a workflow, run actions/checkout first.`;
    }
    const hasNoFiles = /^this operation must be run in a work tree$/m.test(gitMessage);
    if (!hasNoFiles)
        return `${folder} is not a git checkout that can be used. Git says: ${gitMessage}`;
    const listing = await hostGit(folder, host.env).run(["worktree", "list", "--porcelain"]);
    const checkouts = [...listing.matchAll(WORKTREE_WITH_FILES)].map(([, path = ""]) => path);
    const problem = `${folder} is a bare repository or a git folder, and Offshoot needs a checkout.`;
    if (checkouts.length > 0) {
        return `${problem} Set \`repo\` to one of its checkouts, or run Offshoot in one of them: ${(0,wording/* formatList */.ki)(checkouts)}.`;
    }
    return `${problem} Add a checkout with \`git worktree add FOLDER BRANCH\`, and set \`repo\` to that folder.`;
}
/** Returns a copy of `repo` whose `remote` is the one that the branch `base` is pushed to, such as "upstream". */
function withBase(repo, base) {
    if (base === undefined || base === "HEAD")
        return repo;
    return { ...repo, remote: chooseRemote(repo.config, base) };
}
/**
 * Returns a copy of `repo` for work on a fork's commits. It fetches neither submodules nor Git LFS files, because a
 * fork's `.gitmodules` or `.lfsconfig` could make this machine contact any server, and send its token there.
 */
function asUntrusted(repo) {
    const env = { ...repo.host.env, GIT_LFS_SKIP_SMUDGE: "1" };
    return { ...repo, isUntrusted: true, host: { ...repo.host, env } };
}
/** Returns a `Git` that runs in `cwd` on the host, without Offshoot's own credentials in its environment. */
function hostGit(cwd, env) {
    const gitEnv = (0,contract_host/* omitEnv */.HO)((0,contract_host/* omitEnv */.HO)(env, REPOSITORY_VARIABLES), contract_host/* OWN_CREDENTIALS */.MQ);
    return new git/* Git */.TU((0,process/* launchOnHost */.fH)(cwd, gitEnv), { PATH: (0,contract_host/* safePath */.nG)(env) }, configFromEnv(env));
}
/**
 * Reads the git config that the user set through GIT_CONFIG_COUNT and its companions. Offshoot overwrites those
 * variables with its own config, so it must add the user's entries back.
 */
function configFromEnv(env) {
    const count = Number(env.GIT_CONFIG_COUNT) || 0;
    return Array.from({ length: count }, (_, index) => {
        const key = env[`GIT_CONFIG_KEY_${index}`] ?? "";
        const value = env[`GIT_CONFIG_VALUE_${index}`] ?? "";
        return [key, value];
    });
}
/**
 * Returns a `Git` for a checkout of this repository, or of one of its submodules. The git folder is named explicitly,
 * so the `.git` in the checkout, which an agent could have changed, is never followed.
 */
function gitIn(repo, { path, gitDir, commonDir }) {
    const refFiles = commonDir ? ref_files/* RefFiles */.v.of({ gitDir, commonDir }) : undefined;
    return gitWithoutDrivers(path, repo).with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: path }, refFiles });
}
/**
 * Returns a `Git` that runs no merge driver and no filter except Git LFS. Such a program may be a script in the
 * worktree, which an agent can edit.
 */
function gitWithoutDrivers(path, { host, config }) {
    const overrides = [...config.keys()].flatMap(overrideThatDisablesDriver);
    return hostGit(path, host.env).with({ config: overrides });
}
function overrideThatDisablesDriver(key) {
    if (/^merge\..+\.driver$/.test(key))
        return [[key, "false"]];
    if (key.startsWith("filter.lfs."))
        return [];
    if (/^filter\..+\.required$/.test(key))
        return [[key, "false"]];
    if (/^filter\..+\.(clean|smudge|process)$/.test(key))
        return [[key, ""]];
    return [];
}
/**
 * Returns a path below `.git/offshoot`. Locks and worktree records are stored there, so that every Offshoot process on
 * this clone finds them, even if the processes differ in `state-dir`.
 */
function recordsPath(repo, ...parts) {
    return (0,external_node_path_.join)(repo.commonDir, "offshoot", ...parts);
}
/**
 * Runs `action` while holding Offshoot's lock on the whole repository. Git's own locks are not enough when several
 * processes add and remove worktrees and delete branches at once. `action` must not do anything slow, such as a fetch,
 * because every other process would have to wait.
 */
async function withRepositoryLock(repo, action) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const _lock = __addDisposableResource(env_1, await (0,lock/* lock */.s2)(recordsPath(repo, "locks", "repository")), true);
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
/* harmony export */   D8: () => (/* binding */ REMARKS_INTRODUCTION),
/* harmony export */   Py: () => (/* binding */ needsHumanReview),
/* harmony export */   Zi: () => (/* binding */ testChangesText),
/* harmony export */   fk: () => (/* binding */ commandResult),
/* harmony export */   jt: () => (/* binding */ commandText),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   rG: () => (/* binding */ NOT_JUDGED_INTRODUCTION),
/* harmony export */   sw: () => (/* binding */ shortCommand)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
// Describes what the checks found. The terminal, pull requests and job summaries all use these texts.

const MAX_COMMAND_LENGTH = 200;
const MAX_LISTED_FILES = 30;
/** The first line of the warning that has the reviewer's remarks. */
const REMARKS_INTRODUCTION = "The reviewer approved, and noted:";
/** The start of the warning about the test files that the test proof left out. */
const NOT_JUDGED_INTRODUCTION = "The test proof did not judge";
function shortCommand(command) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(command.trim().replaceAll("\n", "; ")), MAX_COMMAND_LENGTH);
}
function commandResult({ exitCode, durationMs }) {
    if (exitCode === 0)
        return `passed in ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs)}`;
    return `failed with exit code ${exitCode} in ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs)}`;
}
function commandText(run) {
    return `${run.name}: ${shortCommand(run.command)} (${commandResult(run)})`;
}
function sizeText({ files, addedLines, removedLines }) {
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(files, "file")}, +${addedLines} -${removedLines}`;
}
function testChangesText({ kind, files, areNew }) {
    const names = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(files, MAX_LISTED_FILES);
    if (kind === "behaviour-changed")
        return `Behaviour changed, and these old tests changed with it: ${names}.`;
    if (kind === "base-red") {
        return `The base is red: its tests fail without this work too. So Offshoot cannot tell whether the change to these files repairs the tests or weakens them: ${names}.`;
    }
    if (areNew)
        return `The old tests fail on the new code, and pass only once these new files are there: ${names}.`;
    return `The old tests fail on the new code, and their new versions pass on the old code too, so they were only loosened: ${names}.`;
}
/** Says whether a person has to review the changes to the tests before the work lands. */
function needsHumanReview(changes) {
    return changes !== null && changes.kind !== "behaviour-changed";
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
// Masks secrets in events and results. Only text that comes from outside Offshoot is masked. Offshoot's own values,
// such as a status, are left alone, so that a secret which happens to be "failed" cannot break the format.

const MAX_EVENT_TEXT_LENGTH = 20_000;
// Tool results get a higher limit than other text, so that `offshoot logs --full` can show them whole. claude has
// already shortened any very long file or output.
const MAX_TOOL_RESULT_LENGTH = 256 * 1024;
/**
 * The fields of an event in which secrets are not masked, because their values come from Offshoot and not from outside.
 * `result` does hold outside text, but `maskTicket` has masked it already.
 */
const UNMASKED_FIELDS = ["type", "step", "status", "runId", "ticket", "result"];
/** Masks the secrets in an event, and then shortens any text that is too long for a log. */
function maskEvent(event, secrets) {
    const masked = { ...event };
    for (const [field, value] of Object.entries(event)) {
        if (!UNMASKED_FIELDS.includes(field))
            masked[field] = secrets.maskJson(value);
    }
    if ("reason" in event)
        masked.reason = maskReason(event.reason, secrets);
    const maxLength = event.type === "tool_result" ? MAX_TOOL_RESULT_LENGTH : MAX_EVENT_TEXT_LENGTH;
    return clipStrings(masked, maxLength);
}
/** Copies a JSON value, and shortens each string in it, at any depth. */
function clipStrings(json, maxLength) {
    const text = JSON.stringify(json, (_key, value) => typeof value === "string" ? (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(value, maxLength) : value);
    return JSON.parse(text);
}
function maskTicket(ticket, secrets) {
    return {
        ...ticket,
        ...maskEvidence(ticket, secrets),
        title: secrets.mask(ticket.title),
        reason: maskReason(ticket.reason, secrets),
        summary: secrets.mask(ticket.summary),
        notVerified: ticket.notVerified && secrets.mask(ticket.notVerified),
        output: secrets.maskJson(ticket.output),
        files: maskEach(ticket.files, secrets),
        models: maskEach(ticket.models, secrets),
        refusedHosts: maskEach(ticket.refusedHosts, secrets),
        warnings: maskEach(ticket.warnings, secrets),
        cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
    };
}
function maskEvidence(evidence, secrets) {
    const { checks, commands, testProof, testChanges, hunkProof, shown, showScript, shownLinks } = evidence;
    return {
        checks,
        commands: commands.map((run) => ({ ...run, command: secrets.mask(run.command) })),
        testProof,
        testChanges: testChanges && {
            ...testChanges,
            notJudged: maskEach(testChanges.notJudged, secrets),
            files: maskEach(testChanges.files, secrets),
            patch: secrets.mask(testChanges.patch),
        },
        hunkProof: hunkProof && {
            ...hunkProof,
            untested: hunkProof.untested.map((range) => ({ ...range, path: secrets.mask(range.path) })),
        },
        shown: shown.map((file) => ({
            ...file,
            name: secrets.mask(file.name),
            diff: file.diff && secrets.mask(file.diff),
        })),
        showScript: showScript && secrets.mask(showScript),
        shownLinks,
        changedOldTests: maskEach(evidence.changedOldTests, secrets),
        deletedFiles: maskEach(evidence.deletedFiles, secrets),
        newDependencies: evidence.newDependencies.map(({ name, manifest, source, wasListed }) => ({
            name: secrets.mask(name),
            manifest: secrets.mask(manifest),
            source: source && secrets.mask(source),
            wasListed,
        })),
        reviewRemarks: maskEach(evidence.reviewRemarks, secrets),
        cautions: maskEach(evidence.cautions, secrets),
    };
}
function maskDispatch(result, secrets) {
    return {
        ...result,
        result: secrets.mask(result.result),
        raw: secrets.maskJson(result.raw),
        reason: maskReason(result.reason, secrets),
        output: secrets.maskJson(result.output),
        models: maskEach(result.models, secrets),
        refusedHosts: maskEach(result.refusedHosts, secrets),
    };
}
function maskCleanup(cleanup, secrets) {
    return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}
function maskReason(reason, secrets) {
    return reason && { code: reason.code, message: secrets.mask(reason.message) };
}
function maskEach(texts, secrets) {
    return texts.map((text) => secrets.mask(text));
}


/***/ }),

/***/ 68275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pc: () => (/* binding */ EVENTS_FILE),
  i8: () => (/* binding */ EventReader),
  FX: () => (/* binding */ RESULT_FILE),
  Dn: () => (/* binding */ createEventRecorder)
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
/**
 * Returns a function that masks and timestamps each event, appends it to `file` if one is given, and passes it to
 * `show`.
 */
function createEventRecorder(secrets, show, file) {
    return (emitted) => {
        const { ticket = null, parent = null, ...body } = (0,mask/* maskEvent */.Ds)(emitted, secrets);
        const event = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };
        try {
            if (file)
                (0,external_node_fs_.appendFileSync)(file, `${JSON.stringify(event)}\n`);
        }
        catch {
            // If the disk is full, it is better to lose the event than to stop the run before it has saved the work.
        }
        show(event);
    };
}
/** Reads the events in a report folder, even while the run is still writing them. */
class EventReader {
    path;
    offset = 0;
    incompleteLine = Buffer.alloc(0);
    constructor(reportDir) {
        this.path = (0,external_node_path_.join)(reportDir, EVENTS_FILE);
    }
    /** Yields the events that have been written since the last call. */
    async *readNew() {
        if (!(await (0,files/* entryAt */._f)(this.path)))
            return;
        for await (const chunk of (0,external_node_fs_.createReadStream)(this.path, { start: this.offset })) {
            this.offset += chunk.length;
            const bytes = Buffer.concat([this.incompleteLine, chunk]);
            const endOfLastLine = bytes.lastIndexOf("\n") + 1;
            this.incompleteLine = bytes.subarray(endOfLastLine);
            const lines = bytes.toString("utf8", 0, endOfLastLine).split("\n");
            yield* lines.flatMap(parseEvent);
        }
    }
}
function parseEvent(line) {
    if (!line)
        return [];
    try {
        return [JSON.parse(line)];
    }
    catch {
        // A line is invalid if the disk filled up while it was being written. Such a line is skipped.
        return [];
    }
}


/***/ }),

/***/ 98940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ selectRows),
/* harmony export */   HX: () => (/* binding */ planTotals),
/* harmony export */   IH: () => (/* binding */ effortText),
/* harmony export */   Lb: () => (/* binding */ remainingWorktreeText),
/* harmony export */   Li: () => (/* binding */ workLocation),
/* harmony export */   OA: () => (/* binding */ tookEffort),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Rp: () => (/* binding */ SHORT_HASH_LENGTH),
/* harmony export */   Sw: () => (/* binding */ effortCells),
/* harmony export */   TP: () => (/* binding */ refusedHostsText),
/* harmony export */   cl: () => (/* binding */ messageWithLink),
/* harmony export */   s0: () => (/* binding */ maxOpenText),
/* harmony export */   xS: () => (/* binding */ factsOf),
/* harmony export */   zj: () => (/* binding */ runTotals)
/* harmony export */ });
/* harmony import */ var _contract_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31085);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53877);
// Describes the results of tickets. The terminal, comments on GitHub and job summaries all use these texts.



const MAX_IDLE_ROWS = 10;
const MAX_BLOCKED_ROWS = 200;
const MAX_ROWS_WITHOUT_ROOM = 1;
const MAX_IDS_WITHOUT_ROOM = 5;
const FACT_HASH_LENGTH = 12;
const SHORT_HASH_LENGTH = 8;
const STATUSES = ["succeeded", "unchanged", "failed", "cancelled", "skipped"];
const PLAN_STATES = ["ready", "waiting", "skipped", "invalid"];
/** Returns a ticket's status with its reason code, such as "failed (verify-failed)". */
function headline({ status, reason, notVerified }) {
    if (status === "succeeded" && notVerified)
        return "succeeded, not verified";
    if (reason && status !== "unchanged")
        return `${status} (${reason.code})`;
    return status;
}
/** Returns the labelled rows that say where a ticket's work is and what it took. A row with nothing to say is left out. */
function factsOf(ticket) {
    const facts = [...workFacts(ticket), ...agentFacts(ticket), ...nextStepFacts(ticket)];
    return facts.filter(([, value]) => value !== "");
}
function workFacts(ticket) {
    const { status, branch, commit, pushed, landedOn, pullRequest, files, diffSize } = ticket;
    if ((0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeftToPeople */ .My)(ticket))
        return [["See", pullRequest?.url ?? ""]];
    const facts = [];
    const pushedNote = pushed ? " (pushed)" : "";
    if (landedOn)
        facts.push(["Landed on", `${landedOn}${pushedNote}`]);
    else if (commit)
        facts.push(["Branch", `${branch}${pushedNote}`]);
    if (commit) {
        const label = status === "succeeded" ? "Commit" : "Saved as";
        facts.push([label, commit.slice(0, FACT_HASH_LENGTH)]);
    }
    if (pullRequest) {
        const draftNote = pullRequest.draft ? " (draft)" : "";
        facts.push(["Pull request", `${pullRequest.url}${draftNote}`]);
    }
    facts.push(["Files", (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(files)]);
    if (diffSize)
        facts.push(["Diff", (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeText */ .lP)(diffSize)]);
    return facts;
}
function agentFacts(ticket) {
    const facts = [];
    if (ticket.attempts > 0)
        facts.push(["Agent", effortText(ticket)]);
    facts.push(["Denied", (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(ticket.deniedTools)]);
    if (ticket.refusedHosts.length > 0)
        facts.push(["Refused", refusedHostsText(ticket)]);
    return facts;
}
function nextStepFacts(ticket) {
    const worktree = ticket.cleanup?.removed ? "removed" : remainingWorktreeText(ticket);
    return [
        ["Restore", ticket.restore ?? ""],
        ["Worktree", worktree],
        ["Next", ticket.next ?? ""],
    ];
}
/** Says why a ticket stopped. If it was skipped because of a pull request, the text has the link to that one. */
function messageWithLink(ticket) {
    const message = ticket.reason?.message ?? "";
    const url = ticket.pullRequest?.url;
    if (!url || !(0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeftToPeople */ .My)(ticket) || message.includes(url))
        return message;
    return `${message}\nSee ${url}`;
}
function refusedHostsText({ refusedHosts }) {
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(refusedHosts)} (add to \`allow-hosts\`)`;
}
/** Says where the ticket's worktree is and why it was not removed. Returns "" if there is no worktree. */
function remainingWorktreeText({ cleanup, worktreePath }) {
    if (!worktreePath || cleanup?.removed)
        return "";
    if (!cleanup)
        return `${worktreePath} (kept)`;
    return `${worktreePath} (${cleanup.code}). ${cleanup.reason}`;
}
/** Says in a few words where a ticket's work is now, such as "draft #12" or "main 1a2b3c4d". */
function workLocation(ticket) {
    const { landedOn, branch, commit, bundle, pullRequest } = ticket;
    if ((0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeftToPeople */ .My)(ticket))
        return pullRequest ? `see #${pullRequest.number}` : "";
    if (pullRequest?.draft)
        return `draft #${pullRequest.number}`;
    if (pullRequest)
        return `#${pullRequest.number}`;
    if (commit)
        return `${landedOn ?? branch} ${commit.slice(0, SHORT_HASH_LENGTH)}`;
    if (bundle)
        return "in a bundle";
    return "";
}
function effortText({ attempts, costUsd, durationMs }) {
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(attempts, "attempt")}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCost */ .BD)(costUsd)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(durationMs)}`;
}
/** Whether the run did more for a ticket than to find out that it must be skipped. */
function tookEffort(ticket) {
    if ((0,_contract_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeftToPeople */ .My)(ticket))
        return ticket.attempts > 0 || ticket.commands.length > 0;
    return ticket.startedAt !== null;
}
/** Returns a ticket's cells for the columns Attempts, Time and Cost. */
function effortCells(ticket) {
    const { attempts, durationMs, costUsd } = ticket;
    if (!tookEffort(ticket))
        return ["", "", ""];
    return [String(attempts), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCost */ .BD)(costUsd)];
}
/**
 * Chooses the tickets to list in a table, and returns a note about those that are left out. In an old tracker, most
 * tickets are done or not ready, and listing them all would bury the few that matter. A ticket that a person has
 * declined, has taken or must answer is always listed.
 */
function selectRows(tickets) {
    const withCode = (code) => tickets.filter(({ reason }) => reason?.code === code);
    const done = withCode("done");
    const notReady = withCode("not-ready");
    const excessBlocked = withCode("blocked").slice(MAX_BLOCKED_ROWS);
    let idle = [];
    const counts = [];
    if (done.length + notReady.length > MAX_IDLE_ROWS) {
        idle = [...done, ...notReady];
        counts.push(`${done.length} done, ${notReady.length} not ready`);
    }
    if (excessBlocked.length > 0)
        counts.push(`${excessBlocked.length} more that wait for other tickets`);
    const hidden = new Set([...idle, ...excessBlocked]);
    const notes = counts.length > 0 ? [`Not listed: ${counts.join(", ")}.`] : [];
    const withoutRoom = withCode("max-open");
    if (withoutRoom.length > MAX_ROWS_WITHOUT_ROOM) {
        for (const ticket of withoutRoom)
            hidden.add(ticket);
        notes.unshift(maxOpenText(withoutRoom));
    }
    const shown = tickets.filter((ticket) => !hidden.has(ticket));
    return { shown, note: notes.join("\n") };
}
/** Says in one line which tickets `max-open` has no room for. */
function maxOpenText(tickets) {
    const ids = tickets.map(({ id }) => id);
    const list = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(ids, MAX_IDS_WITHOUT_ROOM);
    return `Skipped (max-open) until one of Offshoot's pull requests is merged or closed: ${list}.`;
}
/** Returns text such as "2 succeeded, 1 failed; $1.20; 5m". */
function runTotals({ tickets, costUsd, durationMs }) {
    const counts = [];
    for (const status of STATUSES) {
        const count = tickets.filter((ticket) => ticket.status === status).length;
        if (count > 0)
            counts.push(`${count} ${status}`);
    }
    return `${counts.join(", ") || "No tickets"}; ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCost */ .BD)(costUsd)}; ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(durationMs)}`;
}
function planTotals(tickets) {
    const counts = PLAN_STATES.map((state) => {
        const count = tickets.filter((ticket) => ticket.state === state).length;
        return `${count} ${state}`;
    });
    return `${counts.join(", ")}.`;
}


/***/ }),

/***/ 89704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ toolCallText),
/* harmony export */   h2: () => (/* binding */ SUBAGENT_INDENT),
/* harmony export */   oz: () => (/* binding */ progressLine),
/* harmony export */   tl: () => (/* binding */ shortLine)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98940);


const LINE_WIDTH = 160;
const SUBAGENT_INDENT = "    ";
/** These checks get a line even when they pass. The other checks are shown only when they fail. */
const MAJOR_CHECKS = ["verify", "test-proof", "review"];
/** The fields of a tool's input that say what the call is about. The first one that is set is shown. */
const MAIN_INPUT_FIELDS = ["command", "file_path", "pattern", "url", "query", "skill", "description"];
/** Formats an event as one line of progress. Returns null for an event that is not shown. */
function progressLine(event) {
    const text = describeEvent(event);
    if (text === null)
        return null;
    const prefix = event.ticket ? `[${event.ticket}] ` : "";
    const indent = event.parent ? SUBAGENT_INDENT : "";
    return prefix + indent + text;
}
function describeEvent(event) {
    switch (event.type) {
        case "ticket_started":
            return shortLine(event.title);
        case "ticket_finished":
            return describeFinish(event);
        case "step":
            if (!event.detail)
                return event.step;
            return `${event.step}: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail)}`;
        case "text":
            return `  ${shortLine(event.text)}`;
        case "tool_use":
            return `  ${toolCallText(event)}`;
        case "tool_result":
            if (!event.isError)
                return null;
            return `    ${shortLine(`error: ${event.text}`)}`;
        case "check":
            return describeCheck(event);
        case "host_refused":
            return `  refused ${shortLine(event.host)}, which is not in \`allow-hosts\``;
        case "notice":
            return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message);
        case "warning":
            return `warning: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message)}`;
        default:
            return null;
    }
}
function describeFinish(event) {
    const { startedAt, durationMs, costUsd } = event.result;
    // A ticket that never started gets no line of progress. It appears only in the table at the end.
    if (!startedAt)
        return null;
    return `${(0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(event)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}`;
}
function describeCheck({ name, passed, detail }) {
    if (passed)
        return MAJOR_CHECKS.includes(name) ? `  ${name}: passed` : null;
    const [firstLine = ""] = detail.split("\n", 1);
    return `  ${name}: ${shortLine(firstLine).replace(/^(fix|verify) /, "")}`;
}
/** Describes a tool call in one line, such as "Bash npm test" or "Read src/app.ts". */
function toolCallText({ name, input }) {
    return shortLine(`${name} ${mainInputOf(input)}`);
}
function mainInputOf(input) {
    const fields = new Map(Object.entries(input ?? {}));
    const value = MAIN_INPUT_FIELDS.map((name) => fields.get(name)).find(Boolean);
    if (typeof value !== "string")
        return "";
    return value.replace(/^\/offshoot\/worktree\//, "");
}
function shortLine(text) {
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), LINE_WIDTH);
}


/***/ }),

/***/ 27304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ pathInSandbox),
/* harmony export */   Z2: () => (/* binding */ refuseNesting),
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   kY: () => (/* binding */ INSIDE_VARIABLE)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68423);

/** Offshoot sets this variable for every process that it starts for an agent. The value identifies the process tree. */
const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";
/** These are the fixed paths at which things appear inside a sandbox. */
const INSIDE = {
    /** The checkout is below this folder, under the repository's own name. `Runtime.checkoutAt` has its path. */
    work: "/offshoot/work",
    /** The working folder of Offshoot's own commands, such as git's, to which its name means nothing. */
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
    show: "/offshoot/show",
    shown: "/offshoot/shown",
};
/** Returns the path at which a process in the sandbox finds a mount. */
function pathInSandbox(sandbox, mount) {
    return sandbox.remapsPaths ? mount.target : mount.source;
}
/** Throws a `UsageError` if this Offshoot was started by an agent, or by a command that another Offshoot is running. */
function refuseNesting({ env }) {
    if (!env[INSIDE_VARIABLE])
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("Offshoot does not run inside Offshoot. Another Offshoot run started this command. Do the work without calling `offshoot`, or make it a separate ticket.");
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
// An agent can remove any permission from its files, and Offshoot then cannot read or delete them. These functions
// restore the owner's access. Git does not record the permissions that they add, so no commit changes.




const PERMISSION_BITS = 0o7777;
const ENTRIES_BETWEEN_YIELDS = 2000;
/**
 * Lets the owner list, enter and change a folder, or read a file. Symbolic links are not followed.
 * Returns true if the path is a folder.
 */
function grantAccess(path) {
    const entry = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .tryOrNull */ .SH)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path));
    if (!entry)
        return false;
    const needed = neededPermissions(entry);
    if ((entry.mode & needed) !== needed) {
        // chmod fails on another user's file. That is ignored here, because the step that needs the file will report it.
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .tryOrNull */ .SH)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, (entry.mode & PERMISSION_BITS) | needed));
    }
    return entry.isDirectory();
}
function neededPermissions(entry) {
    if (entry.isDirectory())
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IRWXU;
    if (entry.isFile())
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IRUSR;
    return 0;
}
/** Restores the owner's access to a folder and everything in it. */
async function grantAccessToTree(top) {
    // Paths are buffers, because a file's name need not be valid UTF-8.
    const pending = [Buffer.from(top)];
    let visited = 0;
    while (pending.length > 0) {
        const path = pending.pop();
        const isFolder = grantAccess(path);
        if (isFolder) {
            const names = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .tryOrNull */ .SH)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, "buffer")) ?? [];
            for (const name of names)
                pending.push(Buffer.concat([path, Buffer.from("/"), name]));
        }
        visited += 1;
        if (visited % ENTRIES_BETWEEN_YIELDS === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
    }
}
/** Restores the owner's access to each of these paths below `top`, and to the folders that lead to them. */
function grantAccessTo(top, paths) {
    for (const path of paths) {
        let current = top;
        for (const name of path.split("/")) {
            const isFolder = grantAccess(current);
            if (!isFolder)
                break;
            current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, name);
        }
        grantAccess(current);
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


/** Thrown when a write failed without saying why, and the disk was then found to be full. */
class DiskFull extends Error {
    name = "DiskFull";
}
// Programs put the system's reason at the end of an error line. "Out of diskspace" is git's own wording.
const NO_SPACE_LINE = /(: (No space left on device|Dis[ck] quota exceeded|Quota exceeded)|\. Out of diskspace)$/m;
// These lines of git's output are ignored when looking for "No space left on device". A "remote: " line is about
// another machine's disk. The other two end with a file name, and an agent could put those words in a name.
const MISLEADING_LINES = /^(remote: |fatal: Unable to process path |Ignoring path ).*/gm;
/**
 * Says whether a full disk caused an error, judging by its code and by a failed program's standard error. The error's
 * message is not used, because it may quote an agent's text that only looks like a full disk.
 */
function isCausedByFullDisk(error) {
    if (!(error instanceof Error))
        return false;
    if (error instanceof DiskFull || (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasErrorCode */ .Ue)(error, "ENOSPC", "EDQUOT"))
        return true;
    // Node 20 has no name for the error EDQUOT, and reports only its number.
    if ("errno" in error && error.errno === -node_os__WEBPACK_IMPORTED_MODULE_0__.constants.errno.EDQUOT)
        return true;
    return stderrReportsNoSpace(error) || isCausedByFullDisk(error.cause);
}
function stderrReportsNoSpace(error) {
    if (!("stderr" in error) || typeof error.stderr !== "string")
        return false;
    return NO_SPACE_LINE.test(error.stderr.replace(MISLEADING_LINES, ""));
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   VY: () => (/* binding */ isSymlinkFreePath),
/* harmony export */   Zu: () => (/* binding */ readIfPresent),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   dp: () => (/* binding */ removeEmptyFolders),
/* harmony export */   fq: () => (/* binding */ symlinkFreeEntryAt),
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





const STARTS_WITH_TILDE = /^~(\/|$)/;
const MIN_FREE_BYTES = 1024 * 1024;
/** Waits for a file operation, and returns null instead of throwing if the path does not exist. */
async function ifPresent(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasErrorCode */ .Ue)(error, "ENOENT", "ENOTDIR"))
            return null;
        throw error;
    }
}
// Small reads are made hundreds of times for each ticket, and a synchronous call is far quicker than a trip to Node's
// thread pool. This wraps such a call, so that its error becomes a rejected promise.
async function asPromise(readSync) {
    return readSync();
}
/** Returns the `lstat` of a path, or null if nothing is there. A symbolic link is not followed. */
function entryAt(path) {
    return ifPresent(asPromise(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false }) ?? null));
}
/** Lists the names in a folder. A folder that does not exist counts as empty. */
async function namesIn(folder) {
    const names = await ifPresent(asPromise(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder)));
    return names ?? [];
}
function readIfPresent(path) {
    return ifPresent(asPromise(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(path, "utf8")));
}
/** Makes a path that a user typed absolute. The path may start with `~`, or be relative to the current folder. */
function resolveUserPath(path, { cwd, home }) {
    if (STARTS_WITH_TILDE.test(path))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(home, path.slice(1));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(cwd, path);
}
/** Says whether `path` is `folder` itself or lies below it. Only the text of the two paths is compared. */
function isWithin(folder, path) {
    const relativePath = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(folder, path);
    return relativePath !== ".." && !relativePath.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_3__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(relativePath);
}
/** Resolves the symbolic links in a path. If the end of the path does not exist, that part is left as it is. */
async function realPathOf(path) {
    const real = await ifPresent(asPromise(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(path)));
    if (real !== null)
        return real;
    const realParent = await realPathOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(realParent, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path));
}
/** Says whether an absolute path has no symbolic link in it. */
async function isSymlinkFreePath(path) {
    return (await realPathOf(path)) === path;
}
/**
 * Returns the `lstat` of a path among an agent's files. It returns null if nothing is there, and also if one of the
 * folders above the path is a symbolic link or cannot be entered.
 */
async function symlinkFreeEntryAt(path) {
    try {
        if (!(await isSymlinkFreePath((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path))))
            return null;
        return await entryAt(path);
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasErrorCode */ .Ue)(error, "EACCES", "ELOOP", "ENAMETOOLONG"))
            return null;
        throw error;
    }
}
/** Asks the file system whether it is out of space or inodes. Git does not always say why it could not write. */
async function isDiskFull(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.statfs)(path);
    const freeBytes = stats.bavail * stats.bsize;
    const isOutOfInodes = stats.files > 0 && stats.ffree === 0;
    return freeBytes < MIN_FREE_BYTES || isOutOfInodes;
}
/** Removes `folder` and then each of its parents, if they are empty. `top` itself is never removed. */
async function removeEmptyFolders(folder, top) {
    let current = folder;
    while (current !== top && isWithin(top, current)) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rmdir)(current).catch(() => { });
        current = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(current);
    }
}
/** Writes a file so that a reader sees either the old content or the new, even if this process is killed. */
async function writeAtomically(path, content) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const tempPath = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}.tmp`;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(tempPath, content);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(tempPath, path);
    }
    catch (error) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(tempPath, { force: true });
        throw error;
    }
}
/**
 * Yields every entry below `root`, with its path relative to `root`. It enters neither symbolic links nor `.git`.
 * `subfolder` limits the walk to one folder, and must end with a slash.
 */
async function* walk(root, subfolder = "", shouldEnter = (_folder) => true) {
    const entries = await ifPresent((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, subfolder), { withFileTypes: true }));
    for (const entry of entries ?? []) {
        const path = subfolder + entry.name;
        yield { path, entry };
        if (entry.isDirectory() && entry.name !== ".git" && shouldEnter(path)) {
            yield* walk(root, `${path}/`, shouldEnter);
        }
    }
}


/***/ }),

/***/ 46822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** Groups items by their key, and leaves out those whose key is undefined. Node 20 has no `Map.groupBy`. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === undefined)
            continue;
        const group = groups.get(key) ?? [];
        group.push(item);
        groups.set(key, group);
    }
    return groups;
}


/***/ }),

/***/ 58495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K6: () => (/* binding */ readProcessStat),
/* harmony export */   SH: () => (/* binding */ tryOrNull),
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
// A process's identity has the form MACHINE-PID-STARTTIME. Locks and scratch folders record their owner's identity,
// so that another process can tell whether the owner is still running.





// This stands for a process's start time on a system without /proc, such as macOS, where that time cannot be read.
const UNKNOWN_START_TIME = "0";
// These are positions in /proc/PID/stat, counted from the field after the command's name.
const STAT_FIELD = { state: 0, parent: 1, startTime: 19 };
const ZOMBIE_STATE = "Z";
let cachedIdentity;
/**
 * Returns a string that identifies this process, of the form MACHINE-PID-STARTTIME. It is safe in a file name, and a
 * later process with the same pid gets a different one.
 */
function ownIdentity() {
    if (cachedIdentity === undefined) {
        const pidNamespace = tryOrNull(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)("/proc/self/ns/pid")) ?? "";
        const machine = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha256 */ .Y6)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)() + pidNamespace, 8);
        const startTime = startTimeOf(process.pid) ?? UNKNOWN_START_TIME;
        cachedIdentity = `${machine}-${process.pid}-${startTime}`;
    }
    return cachedIdentity;
}
/** Says whether the process with this identity still runs. That is "unknown" on another machine or container. */
function livenessOf(identity) {
    const [machine, , startTime] = identity.split("-");
    const [ownMachine] = ownIdentity().split("-");
    const pid = pidOf(identity);
    if (machine !== ownMachine || !pid)
        return "unknown";
    if (startTime === UNKNOWN_START_TIME)
        return pidExists(pid) ? "alive" : "dead";
    return startTimeOf(pid) === startTime ? "alive" : "dead";
}
function pidOf(identity) {
    return Number(identity.split("-")[1]);
}
function pidExists(pid) {
    try {
        process.kill(pid, 0);
        return true;
    }
    catch (error) {
        return !(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .hasErrorCode */ .Ue)(error, "ESRCH");
    }
}
/** Reads `/proc/PID/stat`. Returns null if the process has gone, or if the system has no `/proc`. */
function readProcessStat(pid) {
    const text = tryOrNull(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, "utf8"));
    if (text === null)
        return null;
    // The command's name is in parentheses, and may itself contain spaces and parentheses.
    const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
    return {
        isZombie: fields[STAT_FIELD.state] === ZOMBIE_STATE,
        parent: Number(fields[STAT_FIELD.parent]),
        startTime: fields[STAT_FIELD.startTime] ?? null,
    };
}
function startTimeOf(pid) {
    const stat = readProcessStat(pid);
    if (!stat || stat.isZombie)
        return null;
    return stat.startTime;
}
/** Calls `read`, and returns null if it throws. Use it where failure is normal, as with a dangling link on PATH. */
function tryOrNull(read) {
    try {
        return read();
    }
    catch {
        return null;
    }
}
/** Returns the folder in which Offshoot itself is installed. */
function ownPackageDir() {
    // npm starts the command through a symbolic link to the entry point.
    const entryPoint = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ".");
    // Both entry points, dist/cli/index.js and dist/action/index.js, are two folders below the top of the package.
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(entryPoint, "../../..");
}


/***/ }),

/***/ 8196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HF: () => (/* binding */ resolvesThrough),
/* harmony export */   cS: () => (/* binding */ traceSymlinks),
/* harmony export */   kO: () => (/* binding */ refuseAgentLink)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58495);





// Linux follows at most this many symbolic links in one path.
const MAX_LINKS = 40;
/** Resolves an absolute path step by step, as the system would, and records each symbolic link on the way. */
function traceSymlinks(path) {
    const links = [];
    let resolved = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(path).root;
    const pendingNames = path.slice(resolved.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    while (pendingNames.length > 0 && links.length < MAX_LINKS) {
        const next = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(resolved, pendingNames.shift());
        const linkTarget = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .tryOrNull */ .SH)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next));
        if (linkTarget === null) {
            resolved = next;
            continue;
        }
        links.push(next);
        const { root } = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(linkTarget);
        if (root)
            resolved = root;
        pendingNames.unshift(...linkTarget.slice(root.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
    }
    return { links, end: resolved };
}
/**
 * Says whether a path, or a symbolic link on the way to it, is inside one of these folders. If so, anybody who can
 * write to that folder can change what the path refers to.
 */
function resolvesThrough(folders, path) {
    const { links, end } = traceSymlinks(path);
    return [...links, end].some((step) => isWithinAny(folders, step));
}
/**
 * Checks a path that the user wants mounted in the sandbox. It throws if a symbolic link inside a checkout leads the
 * path out of the checkouts, because an agent could point that link at any file on the machine.
 */
function refuseAgentLink({ agentFolders }, option, path) {
    const { links, end } = traceSymlinks(path);
    const agentLink = links.find((link) => isWithinAny(agentFolders, link));
    if (!agentLink || isWithinAny(agentFolders, end))
        return;
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`\`${option}\`: ${agentLink} is a symbolic link in a folder that agents can change, so an agent could point it at any file on this machine. Name the real path instead of the link.`);
}
function isWithinAny(folders, path) {
    return folders.some((folder) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, path));
}


/***/ }),

/***/ 36714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bh: () => (/* binding */ tryLock),
/* harmony export */   d8: () => (/* binding */ isLockHeld),
/* harmony export */   qE: () => (/* binding */ clearLockIfFree),
/* harmony export */   s2: () => (/* binding */ lock),
/* harmony export */   v4: () => (/* binding */ findDeadHolderPeriod),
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
// A lock at PATH is two things on disk: the folder PATH.lock, which proper-lockfile creates and touches as a heartbeat,
// and the file PATH.holder, which has the identity of the process that holds the lock.
//
// proper-lockfile frees a dead holder's lock only once the heartbeat is overdue. The holder file lets a process on the
// same machine take over at once, and stops it from taking the lock from a holder that is merely slow.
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











// A holder regularly updates its lock's timestamp. If the holder's process cannot be checked, as on another machine, a
// lock that has not been updated for this long counts as abandoned.
const STALE_MS = 10_000;
// Some locks are held during a fetch or an install, so the wait for a lock must be longer than those take.
const MAX_WAIT_MS = 20 * 60_000;
const RETRY_MS = 10;
const POLLING = { firstMs: 4, growth: 1.5, maxMs: 100 };
/**
 * Callers in this process queue for a lock in memory. This maps each lock's path to a promise that resolves when the
 * last caller in its queue has released the lock.
 */
const queueTails = new Map();
/**
 * Waits for the lock and takes it. Callers in this process queue in memory, so only the first of them polls the disk.
 */
async function lock(path, signal) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const message = `Offshoot waited ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(MAX_WAIT_MS)} for the lock ${path}, but it was never released. The file ${holderFile(path)} names the process that holds the lock, as MACHINE-PID-STARTTIME. Stop that process if it is stuck.`;
        const limit = __addDisposableResource(env_1, (0,_shutdown_js__WEBPACK_IMPORTED_MODULE_8__/* .waitLimit */ .Tk)(MAX_WAIT_MS, message, signal), false);
        const { earlierCallers, leaveQueue } = joinQueue(path);
        try {
            await (0,_abort_js__WEBPACK_IMPORTED_MODULE_9__/* .waitUnlessAborted */ .DX)(earlierCallers, limit.signal);
            const held = await pollForLock(path, limit.signal);
            return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leaveQueue) };
        }
        catch (error) {
            leaveQueue();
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
function joinQueue(path) {
    const earlierCallers = queueTails.get(path) ?? Promise.resolve();
    let leaveQueue = () => { };
    const hasLeft = new Promise((resolve) => {
        leaveQueue = resolve;
    });
    const tail = earlierCallers.then(() => hasLeft);
    queueTails.set(path, tail);
    return { earlierCallers, leaveQueue };
}
async function pollForLock(path, signal) {
    let waitMs = POLLING.firstMs;
    while (true) {
        const held = await tryLock(path);
        if (held)
            return held;
        const jitter = 0.5 + Math.random();
        await (0,_abort_js__WEBPACK_IMPORTED_MODULE_9__/* .waitUnlessAborted */ .DX)((0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(waitMs * jitter), signal);
        waitMs = Math.min(waitMs * POLLING.growth, POLLING.maxMs);
    }
}
/** Takes the lock, or returns null if a running process holds it. */
async function tryLock(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // The loop needs a limit: if the system's clock was set back, an abandoned lock may not look stale for hours.
    const elapsed = (0,_deadline_js__WEBPACK_IMPORTED_MODULE_5__/* .stopwatch */ .sX)();
    while (elapsed() < 2 * STALE_MS) {
        const holder = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(holderFile(path));
        const liveness = (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .livenessOf */ .l8)(holder ?? "");
        if (liveness === "alive")
            return null;
        if (liveness === "dead") {
            await evictDeadHolder(path, holder);
            continue;
        }
        const release = await acquireLockFolder(path);
        if (release)
            return recordHolder(path, release);
        if (holder)
            return null;
        // The lock is taken, but the file that names its holder is missing. Either the holder is about to write that file,
        // or it has died and the lock will soon expire. Both are worth waiting for.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MS);
    }
    return null;
}
async function recordHolder(path, release) {
    const unlock = async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(holderFile(path), { force: true });
        await release();
    };
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(holderFile(path), (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .ownIdentity */ .hY)());
    }
    catch (error) {
        await unlock();
        throw error;
    }
    return { [Symbol.asyncDispose]: unlock };
}
/**
 * Takes the lock with proper-lockfile, and returns the function that releases it. Returns null if the lock is taken.
 */
async function acquireLockFolder(path) {
    // By default proper-lockfile crashes the process if it could not refresh the lock in time, as when the machine has
    // slept. That is not needed here, because the file PATH.holder still keeps other processes out.
    let isCompromised = false;
    const onCompromised = () => {
        isCompromised = true;
    };
    try {
        const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lock(path, { realpath: false, stale: STALE_MS, onCompromised });
        return () => {
            if (isCompromised)
                return removeLockFolder(path);
            return release();
        };
    }
    catch (error) {
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .hasErrorCode */ .Ue)(error, "ELOCKED"))
            return null;
        throw error;
    }
}
async function evictDeadHolder(path, deadHolder) {
    // Two processes may both find that the lock's holder has died. Without this second lock, the slower one could delete
    // the lock just after the faster one has taken it.
    const release = await acquireLockFolder(`${path}.evict`);
    if (!release) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MS);
        return;
    }
    try {
        const currentHolder = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(holderFile(path));
        if (currentHolder !== deadHolder)
            return;
        await removeLockFolder(path);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(holderFile(path), { force: true });
    }
    finally {
        await release();
    }
}
function holderFile(path) {
    return `${path}.holder`;
}
function lockFolder(path) {
    return `${path}.lock`;
}
function removeLockFolder(path) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(lockFolder(path), { recursive: true, force: true });
}
/** Lists the paths of the locks in a folder, both those that are held and those that a dead process left behind. */
async function locksIn(folder) {
    const fileNames = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(folder);
    const lockNames = new Set(fileNames.map((name) => name.replace(/\.(lock|holder)$/, "")));
    return [...lockNames].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
/**
 * For a lock that a dead process left behind, returns when that process took the lock and by when it must have died.
 * Returns null if the lock is free, or if its holder may still be running.
 */
async function findDeadHolderPeriod(path) {
    const [holder, holderStats, heartbeatStats] = await Promise.all([
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfPresent */ .Zu)(holderFile(path)),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(holderFile(path)),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(lockFolder(path)),
    ]);
    if (!holder || !holderStats)
        return null;
    const liveness = (0,_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .livenessOf */ .l8)(holder);
    const staleAtMs = (heartbeatStats ?? holderStats).mtimeMs + STALE_MS;
    const isDead = liveness === "dead" || (liveness === "unknown" && staleAtMs < Date.now());
    if (!isDead)
        return null;
    return { fromMs: holderStats.mtimeMs, toMs: staleAtMs };
}
/** Says whether a process that may still be running holds the lock. */
async function isLockHeld(path) {
    if (!(await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)(holderFile(path))))
        return false;
    return (await findDeadHolderPeriod(path)) === null;
}
/** Deletes the files of a lock that no running process holds. Returns false if the lock is held. */
async function clearLockIfFree(path) {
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
/* harmony export */   BA: () => (/* binding */ runSystemTool),
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   Oh: () => (/* binding */ ProgramFailed),
/* harmony export */   QY: () => (/* binding */ SIGNAL_EXIT_BASE),
/* harmony export */   S6: () => (/* binding */ MAX_COMMAND_MS),
/* harmony export */   Ts: () => (/* binding */ STOP_GRACE_MS),
/* harmony export */   W3: () => (/* binding */ spawnDetached),
/* harmony export */   fH: () => (/* binding */ launchOnHost),
/* harmony export */   yO: () => (/* binding */ SYSTEM_TOOLS),
/* harmony export */   yw: () => (/* binding */ readAll),
/* harmony export */   z0: () => (/* binding */ signalIfAlive),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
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








const MAX_COMMAND_MS = 60 * 60_000;
/** When Offshoot stops one of its own helpers, such as git, the helper has this long between SIGINT and SIGKILL. */
const STOP_GRACE_MS = 300;
/** A shell reports a process that a signal ended with this exit code plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;
const PIPE_CHECK_INTERVAL_MS = 500;
const MAX_PIPE_CHECKS = 10;
/** This environment finds standard tools such as `rm` and `cp`, whatever the user's PATH is. */
const SYSTEM_TOOLS = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
/**
 * Returns a function that starts commands outside any sandbox. Use it only for trusted programs, such as git and npm.
 */
function launchOnHost(cwd, env) {
    return async (command) => {
        const child = spawnDetached({ ...command, env: { ...env, ...command.env } }, cwd);
        return supervise(child, (signalName) => {
            if (!child.pid)
                return;
            // A negative pid stands for the whole process group. Windows has no process groups.
            const target = process.platform === "win32" ? child.pid : -child.pid;
            signalIfAlive(target, signalName);
        });
    };
}
/** Runs a standard tool such as `rm` on the host, and waits for it to end. */
async function runSystemTool(file, args, options) {
    const launch = launchOnHost("/", SYSTEM_TOOLS);
    return capture(await launch({ file, args }), options);
}
/**
 * Starts a command in a process group of its own. A Ctrl-C at the terminal then reaches only Offshoot, which still
 * needs its child processes in order to save the work.
 */
function spawnDetached(command, cwd, extraStdio = [], stdout = "pipe") {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command.file, command.args, {
        cwd,
        env: command.env ?? {},
        stdio: ["pipe", stdout, "pipe", ...extraStdio],
        detached: process.platform !== "win32",
    });
    // Writing fails if the command exits without reading its input. The exit code says whether that was a problem.
    child.stdin?.on("error", () => { });
    return child;
}
/**
 * Wraps a child process so that it can be awaited and stopped. `sendSignal` must reach the child and the processes that
 * it started. `afterExit` cleans up, and finishes before `exited` resolves.
 */
function supervise(child, sendSignal, afterExit) {
    const { stdin, stdout, stderr } = child;
    if (!stdin || !stdout || !stderr) {
        throw new Error("the input and output pipes of a child process could not be created");
    }
    let killTimer;
    let hasExited = false;
    let wasStopped = false;
    const exited = waitForExit(child).finally(() => {
        hasExited = true;
        clearTimeout(killTimer);
        // The command has exited, but a process that it started may have ignored the SIGINT.
        if (wasStopped)
            sendSignal("SIGKILL");
        endPipeWhenIdle(stdout);
        endPipeWhenIdle(stderr);
        return afterExit?.();
    });
    const stop = (graceMs = 0) => {
        if (hasExited)
            return;
        wasStopped = true;
        if (graceMs > 0) {
            sendSignal("SIGINT");
            killTimer ??= setTimeout(sendSignal, graceMs, "SIGKILL");
        }
        else {
            sendSignal("SIGKILL");
        }
    };
    return { stdin, stdout, stderr, exited, stop };
}
function waitForExit(child) {
    return new Promise((resolve, reject) => {
        child.once("error", reject);
        child.once("exit", (code, signalName) => {
            const signalNumber = signalName ? node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[signalName] : 0;
            resolve(code ?? SIGNAL_EXIT_BASE + signalNumber);
        });
    });
}
/**
 * Ends an output pipe of a command that has exited, once the pipe is quiet or a few seconds have passed.
 * A daemon that the command left behind, as ssh and credential helpers do, could otherwise keep the pipe open for ever.
 */
function endPipeWhenIdle(pipe) {
    if (pipe.readableEnded || pipe.destroyed)
        return;
    let bytesAtLastCheck = -1;
    let checks = 0;
    const timer = setInterval(() => {
        const hasUnreadData = pipe.readableLength > 0;
        if (hasUnreadData)
            return;
        checks += 1;
        const isIdle = pipe.bytesRead === bytesAtLastCheck;
        if (isIdle || checks > MAX_PIPE_CHECKS)
            pipe.push(null);
        bytesAtLastCheck = pipe.bytesRead;
    }, PIPE_CHECK_INTERVAL_MS).unref();
    pipe.once("close", () => clearInterval(timer));
}
/** Returns the child's pid only while the child runs. After it has ended, another process may have the same pid. */
function pidIfRunning(child) {
    const hasEnded = child.exitCode !== null || child.signalCode !== null;
    if (hasEnded)
        return undefined;
    return child.pid;
}
/** Sends a signal to a process, or to a process group if `pid` is negative. It is no error if the process has gone. */
function signalIfAlive(pid, name) {
    try {
        process.kill(pid, name);
    }
    catch (error) {
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .hasErrorCode */ .Ue)(error, "ESRCH", "EPERM"))
            throw error;
    }
}
/**
 * Thrown when a program fails. Its standard error is a field of its own, because the message may also contain other
 * text, such as an agent's, which must not be mistaken for what the program said.
 */
class ProgramFailed extends Error {
    stderr;
    name = "ProgramFailed";
    constructor(stderr, message = stderr) {
        super(message);
        this.stderr = stderr;
    }
}
/**
 * Waits for a command to end, and collects its output. If the command has to be stopped, because of its time limit or a
 * signal, the reason is added to `stderr`.
 */
async function capture(running, options = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { input, output, signal, limitMs = MAX_COMMAND_MS } = options;
        const limit = __addDisposableResource(env_1, (0,_shutdown_js__WEBPACK_IMPORTED_MODULE_5__/* .waitLimit */ .Tk)(limitMs, `The command did not end within ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(limitMs)}.`, signal), false);
        const _stopAtLimit = __addDisposableResource(env_1, (0,_abort_js__WEBPACK_IMPORTED_MODULE_7__/* .whenAborted */ .eG)(limit.signal, () => running.stop(STOP_GRACE_MS)), false);
        if (input instanceof node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable) {
            input.pipe(running.stdin);
        }
        else {
            running.stdin.end(input);
        }
        const finished = Promise.all([running.exited, collectOutput(running.stdout, output), readAll(running.stderr)]);
        const [code, stdout, stderrBytes] = await finished.finally(running.stop);
        let stderr = stderrBytes.toString().trim();
        if (code !== 0 && limit.signal.aborted)
            stderr = `${stderr}\n${(0,_abort_js__WEBPACK_IMPORTED_MODULE_7__/* .abortMessage */ .y8)(limit.signal)}`.trim();
        return { code, stdout, stderr };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
async function collectOutput(stdout, destination) {
    if (!destination)
        return readAll(stdout);
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_3__.pipeline)(stdout, destination);
    return Buffer.alloc(0);
}
/**
 * Reads a stream to its end. Node's `buffer`, in stream/consumers, does this too, but goes through a Blob and is slow.
 */
function readAll(stream) {
    return new Promise((resolve, reject) => {
        const chunks = [];
        const finish = () => resolve(Buffer.concat(chunks));
        stream.on("data", (chunk) => chunks.push(chunk));
        stream.on("end", finish);
        stream.on("close", finish);
        stream.on("error", reject);
    });
}


/***/ }),

/***/ 47475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ StreamReader),
/* harmony export */   L: () => (/* binding */ StreamEnded)
/* harmony export */ });
class StreamEnded extends Error {
    name = "StreamEnded";
}
/**
 * Reads a stream piece by piece, by length or up to a delimiter. It throws `StreamEnded` if the stream ends too soon.
 */
class StreamReader {
    chunks;
    unread = Buffer.alloc(0);
    constructor(stream) {
        this.chunks = stream[Symbol.asyncIterator]();
    }
    /** Reads exactly `count` bytes. */
    async bytes(count) {
        const parts = [];
        let remaining = count;
        while (remaining > this.unread.length) {
            remaining -= this.unread.length;
            parts.push(this.take(this.unread.length));
            await this.readMore();
        }
        parts.push(this.take(remaining));
        return Buffer.concat(parts);
    }
    line() {
        return this.until("\n");
    }
    /** Returns the text before the next `delimiter`, and skips the delimiter. */
    async until(delimiter) {
        const parts = [];
        for await (const chunk of this.chunksUntil(delimiter))
            parts.push(chunk);
        return Buffer.concat(parts).toString();
    }
    /** Yields the bytes before the next `delimiter` as they arrive, and skips the delimiter. */
    async *chunksUntil(delimiter) {
        const delimiterLength = Buffer.byteLength(delimiter);
        while (!this.unread.includes(delimiter)) {
            // The last few bytes stay in the buffer, because they may be the first part of the delimiter.
            yield this.take(Math.max(0, this.unread.length - delimiterLength));
            await this.readMore();
        }
        yield this.take(this.unread.indexOf(delimiter));
        this.take(delimiterLength);
    }
    take(count) {
        const taken = this.unread.subarray(0, count);
        this.unread = this.unread.subarray(count);
        return taken;
    }
    async readMore() {
        const next = await this.chunks.next();
        if (next.done)
            throw new StreamEnded("a program's output ended before its answer was complete");
        this.unread = Buffer.concat([this.unread, next.value]);
    }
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






// Deleting up to this many entries in this process takes less time than starting the program `rm` does.
const MAX_ENTRIES_IN_PROCESS = 400;
/** Deletes a folder, even if it has read-only folders in it, as Go's module cache does. Links are not followed. */
async function removeTree(path) {
    const entry = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path);
    if (!entry)
        return;
    if (entry.isDirectory() && tryRemoveInProcess(path))
        return;
    if (await tryRemoveWithRm(path))
        return;
    await (0,_access_js__WEBPACK_IMPORTED_MODULE_3__/* .grantAccessToTree */ .wW)(path);
    if (await tryRemoveWithRm(path))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 });
}
/**
 * Runs `rm -rf`, and returns true if that worked. Node's own `rm` takes several times as long over a large tree,
 * keeps this process busy, and fails on a very deep tree.
 */
async function tryRemoveWithRm(path) {
    if (process.platform === "win32")
        return false;
    const { code } = await (0,_processes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runSystemTool */ .BA)("rm", ["-rf", "--", path]);
    return code === 0;
}
/** Deletes a small folder synchronously. Returns false if it gave up, because of an error or too many entries. */
function tryRemoveInProcess(top) {
    let entriesSeen = 0;
    function removeFolder(folder) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
        entriesSeen += entries.length;
        if (entriesSeen > MAX_ENTRIES_IN_PROCESS)
            return false;
        for (const entry of entries) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name);
            if (!entry.isDirectory()) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
                continue;
            }
            const isRemoved = removeFolder(path);
            if (!isRemoved)
                return false;
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder);
        return true;
    }
    try {
        return removeFolder(top);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fi: () => (/* binding */ deleteAbandonedTempFolders),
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







// One container cannot see whether a process in another is running. So each process touches its temporary folders
// regularly, and a folder that has not been touched for a long time counts as abandoned.
const HEARTBEAT_MS = 30_000;
const ABANDONED_AFTER_MS = 10 * 60_000;
const foldersInUse = new Set();
function touchFoldersInUse() {
    const now = new Date();
    for (const path of foldersInUse)
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(path, now, now).catch(() => foldersInUse.delete(path));
}
setInterval(touchFoldersInUse, HEARTBEAT_MS).unref();
/**
 * Creates a private temporary folder under `parent`. Its name starts with this process's identity, so that a later run
 * can delete the folder if this process is killed.
 */
async function tempFolder(parent) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true, mode: 0o700 });
    const created = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, `${(0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIdentity */ .hY)()}.`));
    const path = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(created);
    foldersInUse.add(path);
    return { path, [Symbol.asyncDispose]: () => (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(path) };
}
/**
 * Deletes a temporary folder. A failure gives only a warning, because it should not fail work that is otherwise done. A
 * later run tries to delete the folder again.
 */
async function deleteOrWarn(folder, warn) {
    if (!folder)
        return;
    try {
        await (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(folder.path);
    }
    catch (error) {
        warn(`The temporary folder ${folder.path} could not be deleted: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
    }
}
/**
 * Deletes the temporary folders that killed processes left. `beforeDeleting` gets the identity of each such process.
 */
async function deleteAbandonedTempFolders(parent, beforeDeleting) {
    const namesByOwner = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(parent), (name) => name.split(".")[0] ?? "");
    for (const [owner, names] of namesByOwner) {
        const paths = names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name));
        if (!(await areAbandoned(owner, paths)))
            continue;
        beforeDeleting?.(owner);
        // Errors are ignored. Another process may be deleting the same folder, and one bad folder must not block every run.
        for (const path of paths)
            await (0,_remove_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTree */ .d)(path).catch(() => { });
    }
}
async function areAbandoned(owner, paths) {
    const liveness = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .livenessOf */ .l8)(owner);
    if (liveness !== "unknown")
        return liveness === "dead";
    const entries = await Promise.all(paths.map(_files_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAt */ ._f));
    const isNamedForProcess = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .pidOf */ .b8)(owner) > 0;
    const cutoffMs = Date.now() - ABANDONED_AFTER_MS;
    return isNamedForProcess && entries.every((entry) => (entry?.mtimeMs ?? 0) < cutoffMs);
}


/***/ }),

/***/ 42464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ projectsDirOf),
/* harmony export */   If: () => (/* binding */ stateDirOf),
/* harmony export */   Pu: () => (/* binding */ runsDirOf),
/* harmony export */   R_: () => (/* binding */ scratchDirOf),
/* harmony export */   qS: () => (/* binding */ projectDirOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);


const GIT_SUFFIX = /[\\/]?\.git$/;
/** Returns the folder for all that Offshoot stores outside the repository. The default is ~/.local/state/offshoot. */
function stateDirOf({ stateDir }, { env, cwd, home }) {
    if (stateDir)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, stateDir);
    const xdgStateHome = env.XDG_STATE_HOME;
    if (xdgStateHome && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(xdgStateHome))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(xdgStateHome, "offshoot");
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, ".local/state/offshoot");
}
/** Returns the folder in which temporary folders are created. */
function scratchDirOf(options, host) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirOf(options, host), "tmp");
}
function projectsDirOf(options, host) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirOf(options, host), "projects");
}
/**
 * Returns the state folder of one project. For a clone, `folder` must be the common git folder, so that all worktrees
 * of the clone count as one project. Outside git, `folder` is the project's own folder.
 */
function projectDirOf(options, host, folder) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder.replace(GIT_SUFFIX, ""));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(projectsDirOf(options, host), `${name}-${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha256 */ .Y6)(folder, 8)}`);
}
/** Returns the folder that holds the report folders of a project's runs. */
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



/** Reads a record that Offshoot stored as JSON. Returns null if the file is missing, and throws if it is invalid. */
async function readStored(path, schema) {
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(path);
    if (text === null)
        return null;
    try {
        return schema.parse(JSON.parse(text));
    }
    catch (cause) {
        const message = `${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`;
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(message, { cause });
    }
}
// Every record that this release writes has the version 1.
const newerRecordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().gt(1) });
/**
 * Reads a record that Offshoot stored as JSON, and reports damage in the result instead of throwing.
 * Use it when one bad record must not stop the work on the others.
 */
async function inspectStored(path, schema) {
    let json;
    try {
        const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(path);
        if (text === null)
            return { kind: "missing" };
        json = JSON.parse(text);
    }
    catch (error) {
        if (error instanceof SyntaxError || (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasErrorCode */ .Ue)(error, "EISDIR", "EIO"))
            return { kind: "damaged" };
        throw error;
    }
    const parsed = schema.safeParse(json);
    if (parsed.success)
        return { kind: "whole", value: parsed.data };
    if (newerRecordSchema.safeParse(json).success)
        return { kind: "newer" };
    return { kind: "damaged" };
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




/** Reads a text file that the user named. `path` may be relative to `cwd`. */
function readTextFile(path, cwd) {
    return readText((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)), path);
}
/** Reads a stream as text, up to the size limit of a ticket. `name` stands for the stream in error messages. */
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
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasErrorCode */ .Ue)(cause, "ENOENT", "ENOTDIR"))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} does not exist. Check the path.`);
        if ((0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasErrorCode */ .Ue)(cause, "EISDIR"))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} is a folder. Name a file.`);
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
    if (size > _contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.ticket.bytes) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${name} is over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.ticket.name}. Move most of the text to another file, and refer to that file by its path.`);
    }
    return decodeText(Buffer.concat(chunks), name);
}
/** Decodes UTF-8, or UTF-16 with a byte order mark, and turns every kind of line ending into "\n". */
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
function encodingOf(bytes) {
    const byteOrderMark = bytes.subarray(0, 2).toString("hex");
    if (byteOrderMark === "fffe")
        return "utf-16le";
    if (byteOrderMark === "feff")
        return "utf-16be";
    return "utf-8";
}


/***/ }),

/***/ 69842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ listCheckouts),
/* harmony export */   Fy: () => (/* binding */ mainCheckoutOf),
/* harmony export */   Yj: () => (/* binding */ defaultWorktreePath),
/* harmony export */   ht: () => (/* binding */ unregister),
/* harmony export */   iT: () => (/* binding */ readRegisteredCheckouts),
/* harmony export */   jE: () => (/* binding */ removeEmptyParents),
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
// Reads and edits git's own list of a repository's worktrees, in the `worktrees` folder of the git folder.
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





/** To be deleted, a worktree is first moved into a folder of this name beside it. */
const TRASH = ".offshoot-trash";
/** With the reftable format, the HEAD file always names this ref, and the real one is stored elsewhere. */
const REFTABLE_PLACEHOLDER = "refs/heads/.invalid";
/** Lists every checkout of the repository: the main one and all worktrees. */
async function listCheckouts(repo) {
    const { commonDir } = repo;
    const isBare = repo.config.get("core.bare") === "true";
    const checkouts = [];
    for (const { path, gitDir } of await readRegisteredCheckouts(repo)) {
        const isMain = gitDir === commonDir;
        // A bare repository's folder may be called `.git` too, but it has no main checkout around it.
        if (isMain && isBare)
            continue;
        const ref = await checkedOutRef(repo, gitDir);
        checkouts.push({ path, gitDir, commonDir, isMain, ref });
    }
    return checkouts;
}
/**
 * Lists the checkouts that the git folder knows of. A worktree's own `.git` file is never read: an agent may have
 * changed it.
 */
async function readRegisteredCheckouts(repo) {
    const { commonDir } = repo;
    const checkouts = [];
    const mainPath = mainCheckoutPath(repo);
    if (mainPath)
        checkouts.push({ path: mainPath, gitDir: commonDir });
    for (const name of await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees"))) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees", name);
        const link = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "gitdir"));
        if (!link)
            continue;
        const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, link.replace(/\n$/, ""));
        checkouts.push({ path: await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dotGit)), gitDir });
    }
    return checkouts;
}
/** Returns the checkout whose folder has the repository's name. A bare repository has none, so its current one serves. */
function mainCheckoutOf(repo) {
    if (repo.config.get("core.bare") === "true")
        return repo.path;
    return mainCheckoutPath(repo) ?? repo.path;
}
function mainCheckoutPath({ path, gitDir, commonDir }) {
    if (gitDir === commonDir)
        return path;
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(commonDir) === ".git")
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(commonDir);
    return null;
}
async function checkedOutRef(repo, gitDir) {
    const head = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "HEAD"))) ?? "";
    const ref = /^ref: (.+)/.exec(head)?.[1] ?? null;
    if (ref !== REFTABLE_PLACEHOLDER)
        return ref;
    return repo.git.runOrNull(["symbolic-ref", "--quiet", "HEAD"], { env: { GIT_DIR: gitDir } });
}
function worktreesFolder(repo) {
    return `${repo.path}-worktrees`;
}
function defaultWorktreePath(repo, branch) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktreesFolder(repo), branch));
}
/**
 * Removes one worktree from git's list. `git worktree prune` is not used, since it would remove other people's entries
 * too. Call this inside `withRepositoryLock`.
 */
async function unregister(repo, { gitDir }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        // The entry is moved away in one step, since a half-deleted entry makes git fail in every checkout.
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
/**
 * Removes a folder if it is empty, and its empty parents up to the folder that holds all worktrees. Call this inside
 * `withRepositoryLock`.
 */
async function removeEmptyParents(repo, folder) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rmdir)(folder).catch(() => { });
    const root = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .dN)(worktreesFolder(repo));
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, folder))
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .removeEmptyFolders */ .dp)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(root));
}


/***/ })

};
