export const id = 937;
export const ids = [937];
export const modules = {

/***/ 4669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ checkOf)
/* harmony export */ });
function checkOf(name, failure) {
    return { name, passed: failure === null, failure };
}


/***/ }),

/***/ 8062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ CONFLICT_NOTE),
/* harmony export */   Io: () => (/* binding */ checkConflicts),
/* harmony export */   P8: () => (/* binding */ withConflictNote),
/* harmony export */   b5: () => (/* binding */ unresolvedFiles),
/* harmony export */   cU: () => (/* binding */ parentsIfUnresolved)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _git_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(687);
/* harmony import */ var _git_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1574);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6185);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4669);





const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";
/** Files that still have the markers of a merge that Offshoot made in this range. Each marker names a parent. */
async function unresolvedFiles(git, range, tree) {
    const merges = await git.lines(["log", "--merges", _git_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .BY_OFFSHOOT */ .f$, "--format=%P", range, "--"]);
    if (merges.length === 0)
        return [];
    const [marked, note] = await Promise.all([
        filesWithMarkers(git, merges.join(" ").split(" "), tree),
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .fileEntryAt */ .Gi)(git, tree, CONFLICT_NOTE),
    ]);
    return [...new Set([...marked, ...(note ? [CONFLICT_NOTE] : [])])];
}
async function filesWithMarkers(git, parents, tree) {
    const marker = `^(<{7}|>{7}) (${parents.join("|")})`;
    const found = await git.ask(["grep", "--files-with-matches", "-z", "-I", "--extended-regexp", "-e", marker, tree]);
    return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(tree.length + 1)] : []));
}
/** The parents of a merge that still has markers. It is never pushed, so the commit that resolves it takes its place. */
async function parentsIfUnresolved(git, commit) {
    if ((0,_git_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .knownParents */ .pO)(commit)?.length === 1)
        return null;
    if ((await unresolvedFiles(git, `${commit}^!`, commit)).length === 0)
        return null;
    return git.lines(["rev-parse", `${commit}^@`]);
}
function checkConflicts(unresolved) {
    const message = `These files still have conflict markers: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(unresolved, 30)}. Resolve them, keeping what both sides meant.`;
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .E)("conflicts", unresolved.length > 0 ? { code: "conflict", message } : null);
}
/**
 * A conflict over a binary or a deleted file leaves no marker, and keeping one side leaves no trace of a decision.
 * Such files are listed in a note, so that removing the note is the decision.
 */
async function withConflictNote(git, merge, [ours, theirs], indexFile) {
    const marked = await filesWithMarkers(git, [ours ?? "", theirs ?? ""], merge.tree);
    const unmarked = merge.conflicts.filter((path) => !marked.includes(path));
    if (unmarked.length === 0)
        return merge;
    const lines = [
        `<<<<<<< ${ours}`,
        `Both this branch and ${theirs} changed, moved or deleted these paths, in a way that cannot be marked in them:`,
        ...unmarked.map((path) => `- ${path}`),
        "Compare the two sides with git, put each path right, and then delete this file. If you cannot, leave it.",
    ];
    const file = { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) };
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .editTree */ .nf)(git, merge.tree, [{ path: CONFLICT_NOTE, file }], indexFile);
    return { tree, conflicts: [...merge.conflicts, CONFLICT_NOTE] };
}


/***/ }),

/***/ 7520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ verify),
/* harmony export */   _: () => (/* binding */ commandFailure)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6217);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4669);



async function verify({ commands, tree, launch, currentTree, git, secrets, signal, }) {
    const failed = (message) => (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .E)("verify", { code: "verify-failed", message });
    for (const command of commands) {
        const { code, output } = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .runShell */ .E)(launch, command, secrets, signal);
        if (code !== 0 || signal.aborted)
            return failed(commandFailure("verify", command, code, output));
        const after = await currentTree();
        if (after === tree)
            continue;
        const diff = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(secrets.mask(await git.run(["diff-tree", "--patch", "--no-color", tree, after])), 8000);
        return failed(`verify changed tracked files, so the work is missing these changes:\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(diff)}`);
    }
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .E)("verify", null);
}
function commandFailure(name, command, code, output) {
    return `${name} failed with exit code ${code}.\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(`$ ${command.trim()}\n${output}`.trim())}`;
}


/***/ }),

/***/ 2043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ findAccess),
  X: () => (/* binding */ requireLogin)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/host.ts
var contract_host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/sandbox/environment.ts
var environment = __webpack_require__(4282);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(6441);
;// CONCATENATED MODULE: ./src/claude/providers.ts




const PROVIDERS = {
    BEDROCK: {
        variables: /^(AWS_\w+|ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION)$/,
        files: {
            AWS_SHARED_CREDENTIALS_FILE: ".aws/credentials",
            AWS_CONFIG_FILE: ".aws/config",
            AWS_WEB_IDENTITY_TOKEN_FILE: null,
        },
        hosts: (env) => {
            const regions = [
                env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1",
                env.ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION,
            ];
            const inRegion = (region) => region ? ["bedrock-runtime", "bedrock", "sts"].map((service) => `${service}.${region}.amazonaws.com`) : [];
            return [...regions.flatMap(inRegion), "sts.amazonaws.com"];
        },
    },
    VERTEX: {
        variables: /^(CLOUD_ML_REGION|VERTEX_REGION_\w+|GOOGLE_CLOUD_(QUOTA_)?PROJECT|GCLOUD_PROJECT)$/,
        files: { GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud/application_default_credentials.json" },
        hosts: (env) => {
            const regions = [env.CLOUD_ML_REGION || "us-east5", ...Object.values((0,contract_host/* pickEnv */.Bh)(env, /^VERTEX_REGION_/))];
            const inRegion = (region) => region.includes("-") ? `${region}-aiplatform` : `aiplatform.${region}.rep`;
            const services = ["aiplatform", "oauth2", "www", "sts", "iamcredentials", ...regions.map(inRegion)];
            // Workload identity federation asks Actions for a token first.
            const federation = env.GITHUB_ACTIONS ? ["*.actions.githubusercontent.com"] : [];
            return [...services.map((service) => `${service}.googleapis.com`), ...federation];
        },
    },
    FOUNDRY: {
        variables: /^AZURE_(CLIENT_(ID|SECRET)|TENANT_ID|AUTHORITY_HOST)$/,
        files: { AZURE_FEDERATED_TOKEN_FILE: null, AZURE_CLIENT_CERTIFICATE_PATH: null },
        hosts: (env) => [
            "login.microsoftonline.com",
            ...(env.ANTHROPIC_FOUNDRY_RESOURCE ? [`${env.ANTHROPIC_FOUNDRY_RESOURCE}.services.ai.azure.com`] : []),
        ],
    },
};
function findProvider({ env, home, cwd }) {
    const chosen = Object.entries(PROVIDERS).find(([name]) => /^(1|true|yes|on)$/i.test(env[`CLAUDE_CODE_USE_${name}`] ?? ""));
    if (!chosen)
        return null;
    const [name, spec] = chosen;
    const own = new RegExp(`^(CLAUDE_CODE_(USE_${name}|SKIP_${name}_AUTH)|ANTHROPIC_(${name}_\\w+|CUSTOM_HEADERS))$`);
    const files = Object.entries(spec.files).flatMap(([variable, usual]) => {
        const path = env[variable] ? (0,external_node_path_.resolve)(cwd, env[variable]) : usual && (0,external_node_path_.join)(home, usual);
        return path && (0,external_node_fs_.existsSync)(path) ? [[variable, path]] : [];
    });
    const gateway = env[`ANTHROPIC_${name}_BASE_URL`];
    const hosts = [...spec.hosts(env), ...(gateway && URL.canParse(gateway) ? [new URL(gateway).host] : [])];
    return {
        env: { ...(0,contract_host/* pickEnv */.Bh)(env, own), ...(0,contract_host/* pickEnv */.Bh)(env, spec.variables), ...Object.fromEntries(files) },
        hosts: hosts.map(host_rule/* parseHostRule */.eg).filter((rule) => typeof rule !== "string"),
        files: files.map(([, path]) => path),
    };
}

;// CONCATENATED MODULE: ./src/claude/access.ts






const CREDENTIALS = ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"];
const HOW_TO_GET_A_KEY = "Set ANTHROPIC_API_KEY (Action input anthropic-api-key), or run `claude setup-token` and set " +
    "CLAUDE_CODE_OAUTH_TOKEN (Action input claude-code-oauth-token).";
function findAccess(host, isConfined) {
    const provider = findProvider(host);
    if (provider)
        return { kind: "provider", provider };
    const variable = CREDENTIALS.find((name) => host.env[name]?.trim());
    if (variable)
        return { kind: "relay", upstream: upstreamOf(variable, host.env) };
    if (isConfined) {
        throw new errors/* UsageError */.eb(`There is no key for the model, and the sandbox hides your claude login. ${HOW_TO_GET_A_KEY}`);
    }
    const env = {
        ...(0,contract_host/* pickEnv */.Bh)(host.env, /^(CLAUDE_CONFIG_DIR|ANTHROPIC_BASE_URL)$/),
        HOME: host.home,
        USERPROFILE: host.home,
    };
    return { kind: "login", env };
}
function upstreamOf(variable, env) {
    const credential = env[variable]?.trim() ?? "";
    if (/[^ -~]/.test(credential)) {
        throw new errors/* UsageError */.eb(`${variable} holds a line break or another character that no key has. Copy the key again.`);
    }
    const address = env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
    if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
        throw new errors/* UsageError */.eb("ANTHROPIC_BASE_URL is not an http or https URL. Correct it, or unset it.");
    }
    const headers = [...(env.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+):\s*(.*?)\s*$/gm)].map(([, name = "", value]) => [name.toLowerCase(), value]);
    return { url: new URL(address), variable, credential, headers: Object.fromEntries(headers) };
}
async function requireLogin(claude, env, host) {
    const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", USER: host.env.USER };
    const launch = (0,process/* launchOnHost */.fH)((0,external_node_path_.dirname)(claude), { ...(0,environment/* inheritedEnv */.C2)(host.env), ...quiet, ...env });
    const { code } = await (0,process/* capture */.Fg)(await launch({ file: claude, args: ["auth", "status"] }));
    if (code !== 0)
        throw new errors/* UsageError */.eb(`There is no key for the model, and claude is not logged in. ${HOW_TO_GET_A_KEY}`);
}


/***/ }),

/***/ 4153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ findClaude)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7566);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1042);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1650);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6714);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7848);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8655);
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










const PACKAGE = "@anthropic-ai/claude-code";
const BINARY = process.platform === "win32" ? "claude.exe" : "claude";
/** The claude at `claude-path`, or else the wanted version from the cache. One on PATH is never taken unasked. */
async function findClaude({ claudePath, claudeVersion }, finding) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (claudePath !== undefined)
            return await requireProgram(claudePath, finding.host);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(finding.host.cacheDir, "claude-code", claudeVersion);
        const binary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, process.arch, BINARY);
        if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(binary))
            return binary;
        const _installing = __addDisposableResource(env_1, await (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .lock */ .s)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "install")), true);
        if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(binary)))
            await install(claudeVersion, binary, finding);
        return binary;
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
async function requireProgram(given, host) {
    const onPath = /[\\/]/.test(given) ? null : await which__WEBPACK_IMPORTED_MODULE_2___default()(given, { path: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_3__/* .safePath */ .nG)(host.env), nothrow: true });
    const path = onPath ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, given);
    const isRunnable = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)(path, node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK).then(async () => (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).isFile(), () => false);
    if (isRunnable)
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`claude-path: ${path} is not a program. Correct it, or leave it out to have claude installed.`);
}
async function install(version, binary, { host, onInstall, signal }) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const failure = (cause) => new _contract_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${PACKAGE}@${version} could not be installed: ${cause}\nCheck claude-version, or set claude-path.`);
        const npm = await npmCommand(host);
        if (!npm)
            throw failure("npm was not found on PATH.");
        onInstall(version);
        const downloads = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(host.cacheDir, "claude-code", ".downloads");
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .reapScratch */ .L)(downloads);
        const download = __addDisposableResource(env_2, await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .tempFolder */ .v)(downloads), true);
        // The package's script only links the native binary into place, which is done below.
        const flags = ["--prefix", download.path, "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
        const launch = (0,_system_process_js__WEBPACK_IMPORTED_MODULE_7__/* .launchOnHost */ .fH)(download.path, (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_3__/* .omitEnv */ .HO)(host.env, _contract_host_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_CREDENTIALS */ .MQ));
        const args = [...npm.slice(1), "install", ...flags, "--loglevel=error", `${PACKAGE}@${version}`];
        const { code, stderr } = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_7__/* .capture */ .Fg)(await launch({ file: npm[0] ?? "npm", args }), { signal });
        if (code !== 0)
            throw failure((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clipped */ .cz)(stderr, 1000));
        const scope = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(download.path, "node_modules", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(PACKAGE));
        const builds = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)(scope)).filter((name) => name.startsWith(`claude-code-${process.platform}-`));
        // An older npm does not choose by C library, and installs both.
        const isMusl = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)("/lib")).some((name) => name.startsWith("ld-musl")) && !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)("/lib64"));
        const build = builds.find((name) => name.endsWith("-musl") === isMusl) ?? builds[0];
        if (!build)
            throw failure(`it has no native build for ${process.platform} on ${process.arch}.`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(binary), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scope, build, BINARY), binary);
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = __disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
async function npmCommand(host) {
    const npm = await which__WEBPACK_IMPORTED_MODULE_2___default()("npm", { path: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_3__/* .safePath */ .nG)(host.env), nothrow: true });
    if (!npm || process.platform !== "win32")
        return npm ? [npm] : null;
    // npm.cmd would need a shell.
    const script = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(npm), "node_modules/npm/bin/npm-cli.js")));
    return script ? [process.execPath, script] : [npm];
}


/***/ }),

/***/ 2839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ usageLimitIn),
/* harmony export */   RN: () => (/* binding */ toolsDenied),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   _b: () => (/* binding */ mcpFailed),
/* harmony export */   mC: () => (/* binding */ BAD_KEY)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);

const BAD_KEY = {
    code: "bad-key",
    message: "The model's API refused the key (401). Check the key or token, and that it has not expired.",
};
const SPENT = /credit balance is too low|billing_error|usage limit|spend[ _]limit|You've hit your (\w+ )?limit|out of extra usage/i;
/** An error of the model's API that waiting a few minutes does not cure, unlike a rate limit. */
function usageLimitIn(error) {
    if (!SPENT.test(error))
        return null;
    const said = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(/"message": ?"([^"]*)"/.exec(error)?.[1] ?? error), 300).replace(/\.?$/, ".");
    return {
        code: "usage-limit",
        message: `The account's quota or credit is spent: ${said} Run it again when there is more.`,
    };
}
/** Why a run of claude failed, or null. Neither its exit code nor its `subtype` can be trusted alone. */
function judge({ exitCode, envelope, stderr }, meter, schema) {
    const agentError = (message) => ({ code: "agent-error", message });
    if (!envelope)
        return agentError(`claude exited with ${exitCode} and gave no result. ${stderr}`.trim());
    if (envelope.api_error_status === 401)
        return BAD_KEY;
    if (envelope.subtype === "error_max_turns")
        return meter.limitReason("max-turns");
    if (envelope.subtype === "error_max_budget_usd")
        return meter.exhausted ?? meter.limitReason("max-cost");
    const spent = envelope.is_error ? usageLimitIn(envelope.result ?? "") : null;
    if (spent)
        return spent;
    const noOutput = {
        code: "no-output",
        message: "The agent returned no output that fits output-schema. Check that the task can supply what it asks for.",
    };
    if (envelope.subtype === "error_max_structured_output_retries")
        return noOutput;
    if (envelope.is_error !== false || envelope.terminal_reason !== "completed") {
        const cause = envelope.errors?.join(" ") || (envelope.is_error && envelope.result) || envelope.terminal_reason;
        return agentError(`claude stopped before the end of the task: ${cause ?? "it gave no reason"}`);
    }
    if (exitCode !== 0)
        return agentError(`claude exited with ${exitCode} after its result. ${stderr}`.trim());
    if (!envelope.num_turns)
        return agentError("claude ended without calling the model.");
    return schema && !schema.fits(envelope.structured_output) ? noOutput : null;
}
/** claude calls a run a success even when it was allowed to do nothing. */
function toolsDenied(tools) {
    return {
        code: "tools-denied",
        message: `The agent got nothing done, and was denied ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(tools)}. Check permission-mode, and the refusals in the events.`,
    };
}
/** claude would go on without them, and the agent would make do. */
function mcpFailed(servers) {
    return {
        code: "mcp-failed",
        message: `These MCP servers did not start: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(servers)}. They run in the sandbox: check allow-read, allow-hosts and env.`,
    };
}


/***/ }),

/***/ 1120:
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
/** Keeps text from acting in a commit message, which a pull request's title and body may become too. */
function disarmed(text) {
    return text
        .replace(/\r\n?|[\u2028\u2029]/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .replace(/^([ \t]*)(Offshoot-\w+:|[\w-]+-by:|skip-checks:)/gim, "$1> $2")
        .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)")
        .replace(CLOSING, "$1issue ")
        .trim();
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

/***/ 8806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ landedMessage),
/* harmony export */   ST: () => (/* binding */ checkpointMessage),
/* harmony export */   pW: () => (/* binding */ checkedMessage)
/* harmony export */ });
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1120);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1042);
/* harmony import */ var _git_trailers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1574);




const LONGEST_BODY = 30_000;
function checkedMessage(ticket, summary, verifyHash, secrets) {
    const subject = ticket.github?.pull ? `Follow up: ${ticket.title}` : ticket.title;
    return compose(subject, summary, { kind: "checked", id: ticket.id, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket), verifyHash }, secrets);
}
/** For the base. `tip` is the proof that the branch is merged, though the two share no commit. */
function landedMessage(ticket, summary, tip, secrets) {
    const stamp = { kind: "checked", id: ticket.id, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket), tip };
    const issue = ticket.github?.issue;
    return compose(ticket.title, summary, stamp, secrets, issue ? `Closes #${issue.number}` : "");
}
function checkpointMessage(ticket, stop, secrets) {
    return compose(`Checkpoint: ${ticket.title}`, stop.message, { kind: "checkpoint", id: ticket.id, stopped: stop.code }, secrets);
}
function compose(subject, body, stamp, secrets, closing = "") {
    const parts = [
        (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(secrets.mask(subject))),
        (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(secrets.mask(body), LONGEST_BODY)),
        closing,
        (0,_git_trailers_js__WEBPACK_IMPORTED_MODULE_2__/* .trailersOf */ .iA)(stamp),
    ];
    return `${parts.filter(Boolean).join("\n\n")}\n`;
}


/***/ }),

/***/ 3734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Place)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1650);
/* harmony import */ var _worktree_harvest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8244);
/* harmony import */ var _worktree_occupancy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8216);
/* harmony import */ var _worktree_view_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2156);









/** A folder and a home in which setup, an agent or verify runs, with a private git that opens on first use. */
class Place {
    path;
    home;
    /** Untracked paths that `git status` should not list. */
    ignored = [];
    overlaid = [];
    #layers;
    #around;
    #git;
    #view = null;
    constructor(around, { path, home, layers, git }) {
        this.#layers = layers;
        this.#around = around;
        this.path = path;
        this.home = home;
        this.#git = git;
    }
    get agentGitDir() {
        return this.#view ? (0,_worktree_view_js__WEBPACK_IMPORTED_MODULE_8__/* .privateGitDir */ .Bz)(this.#view.seat).source : undefined;
    }
    async room(hosts, writable = true) {
        const { machine, at, slot, onRefused } = this.#around;
        return {
            folder: { source: this.path, target: at, writable },
            home: this.home,
            mounts: [...(await this.#gitMounts()), ...(await this.overlays())],
            env: { ...machine.passed, OFFSHOOT_SLOT: String(slot) },
            hosts,
            onRefused,
        };
    }
    async canOverlay() {
        return this.#layers !== undefined && this.#around.machine.sandbox.canOverlay();
    }
    async overlays() {
        const mounts = [];
        for (const [index, { lower, path }] of this.overlaid.entries()) {
            const point = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, path ?? "");
            // An agent cannot move a mount point, but it can move a folder above one, and leave a link.
            if (!(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(point))?.isDirectory() || !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainPath */ .qW)(point)))
                continue;
            const [upper, work] = ["upper", "work"].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#layers ?? "", `${name}-${index}`));
            await Promise.all([upper, work].map((folder) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true })));
            mounts.push({
                source: lower,
                target: path ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#around.at, path) : _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .INSIDE */ .bj.home,
                overlay: { upper, work },
            });
        }
        return mounts;
    }
    async ignoredAmong(paths) {
        if (!this.#git)
            return [];
        const git = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(this.#git.repo, this.#git.checkout).with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
        const { stdout } = await git.attempt(["check-ignore", "--stdin", "-z"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)(paths, "\0") });
        return stdout.toString().split("\0").filter(Boolean);
    }
    launch(hosts) {
        return async (command) => this.#around.machine.sandbox.launcher(await this.room(hosts))(command);
    }
    /** Takes the commits out of the private git, and gives warnings for the user. */
    async closeView() {
        const view = this.#view;
        this.#view = null;
        return view && this.#git ? (0,_worktree_harvest_js__WEBPACK_IMPORTED_MODULE_6__/* .closeView */ .uf)(this.#git.repo, this.#around.machine.sandbox, view.seat) : [];
    }
    async #gitMounts() {
        if (!this.#git)
            return [];
        const { repo, checkout, keepsCommits, seat } = this.#git;
        const { machine, at, showRefs } = this.#around;
        const request = { checkout, at, keepsCommits, showRefs, ignored: this.ignored };
        this.#view ??= await (0,_worktree_view_js__WEBPACK_IMPORTED_MODULE_8__/* .openView */ .e8)(repo, machine.sandbox, seat ?? (await (0,_worktree_occupancy_js__WEBPACK_IMPORTED_MODULE_7__/* .takeSeat */ .X4)(repo, this.path)), request);
        const usable = [];
        for (const mount of this.#view.mounts) {
            // bwrap would follow a link that the agent put on the way to a submodule, and make the mount point there.
            const point = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(at, mount.target) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(at, mount.target));
            if (!point || ((await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(point)) && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainPath */ .qW)(point))))
                usable.push(mount);
        }
        return usable;
    }
}


/***/ }),

/***/ 4966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ setupFailure),
/* harmony export */   Tv: () => (/* binding */ trustedCommit),
/* harmony export */   a5: () => (/* binding */ rememberLeftovers),
/* harmony export */   eZ: () => (/* binding */ clearLeftovers),
/* harmony export */   s: () => (/* binding */ setUp)
/* harmony export */ });
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7520);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(528);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(788);
/* harmony import */ var _git_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1574);
/* harmony import */ var _worktree_create_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1321);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8923);






function setupFailure(command, { code, output }) {
    return { code: "setup-failed", message: (0,_checks_verify_js__WEBPACK_IMPORTED_MODULE_0__/* .commandFailure */ ._)("setup", command ?? "", code, output) };
}
/**
 * The commit on which setup may have the open network, for work that left the base at `fork`. What agents have
 * landed since the run began does not count as the base's own until a person has built on it.
 */
async function trustedCommit({ repo, base, queue }, fork) {
    if (!queue || fork === base.commit)
        return fork;
    const byPeople = ["--first-parent", "--invert-grep", _git_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .BY_OFFSHOOT */ .f$];
    const newest = await repo.git.run(["rev-list", "-1", ...byPeople, `${base.commit}..${fork}`, "--"]);
    return newest || ((await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(repo.git, base.commit, fork)) ?? base.commit);
}
/** Removes what an earlier setup left, as far as git ignores it. */
async function clearLeftovers(repo, worktree) {
    const tops = worktree.record?.leftovers.tops ?? [];
    for (let index = 0; index < tops.length; index += 500) {
        await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .gitIn */ .uM)(repo, worktree).run(["clean", "-fdXq", "--", ...tops.slice(index, index + 500)]);
    }
}
/** Adds to what the worktree's record lists as not being work, and gives the whole of that. */
async function rememberLeftovers(repo, worktree, added) {
    const all = (part) => [
        ...new Set([...(worktree.record?.leftovers[part] ?? []), ...added[part]]),
    ];
    const leftovers = { files: all("files"), tops: all("tops") };
    await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(repo, worktree, { leftovers });
    return leftovers;
}
/**
 * Gives the worktree the result of `setup`. A failure that an earlier round of the agent's caused is for the agent
 * to mend, and comes back as a problem to tell it about.
 */
async function setUp(workspace) {
    const { job, repo, worktree, place, around, start } = workspace;
    const { options, setup } = job.run;
    if (!options.setup)
        return { failure: job.stopped, problems: [] };
    job.step("setup", options.setup);
    const { leftovers, failure, ranInPlace } = await setup.apply({
        site: place,
        commit: start,
        base: await trustedCommit(job.run, await workspace.fork()),
        stage: (commit) => _stage_js__WEBPACK_IMPORTED_MODULE_5__/* .Stage */ .B.open(around, repo, commit),
        beforeWriting: async () => {
            await (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(repo, worktree, { state: "filling" });
            await clearLeftovers(repo, worktree);
        },
        signal: job.signal,
    });
    await workspace.closeView();
    place.ignored = (await rememberLeftovers(repo, worktree, leftovers)).tops;
    // What setup did to tracked files is undone.
    await (ranInPlace || worktree.pristineAt === null
        ? (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_4__/* .setFiles */ .q9)(repo, worktree, start)
        : (0,_worktree_create_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(repo, worktree, { state: "idle" }));
    if (job.stopped || !failure)
        return { failure: job.stopped, problems: [] };
    const reason = setupFailure(options.setup, failure);
    return failure.isAgentsDoing ? { failure: null, problems: [reason.message] } : { failure: reason, problems: [] };
}


/***/ }),

/***/ 8923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Stage)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8655);
/* harmony import */ var _worktree_fill_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4076);
/* harmony import */ var _worktree_touched_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8427);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3734);






/** A throwaway checkout of one commit, with nothing of any agent's in it, for setup or verify. */
class Stage extends _place_js__WEBPACK_IMPORTED_MODULE_5__/* .Place */ .Y {
    checkout;
    #parts;
    #touched;
    constructor(around, repo, parts) {
        const { checkout, temp } = parts;
        const git = { repo, checkout, keepsCommits: false, seat: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "view") };
        super(around, { path: checkout.path, home: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "home"), layers: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "layers"), git });
        this.checkout = checkout;
        this.#parts = parts;
    }
    /** With `spares`, it takes over the files of an earlier checkout, and hands its own on. */
    static async open(around, repo, commit, spares) {
        const temp = await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .tempFolder */ .v)(around.machine.scratch);
        try {
            await Promise.all(["home", "view"].map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, name))));
            const place = { path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "worktree"), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp.path, "git") };
            const checkout = await (0,_worktree_fill_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOutApart */ .LR)(repo, commit, place, around.showRefs, spares);
            return new Stage(around, repo, {
                checkout,
                commit,
                temp,
                spares,
                pristineAt: await (0,_worktree_touched_js__WEBPACK_IMPORTED_MODULE_4__/* .timeAfterWrites */ ._)(checkout.path),
            });
        }
        catch (error) {
            await temp[Symbol.asyncDispose]();
            throw error;
        }
    }
    /** True only if nothing at all has happened to its files. Ask after the last command that ran in it. */
    async isUntouched() {
        this.#touched = await (0,_worktree_touched_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedSince */ .n)(this.path, this.#parts.pristineAt);
        return this.#touched?.length === 0;
    }
    launch(...given) {
        return (command) => {
            this.#touched = undefined;
            return super.launch(...given)(command);
        };
    }
    async [Symbol.asyncDispose]() {
        const { spares, temp } = this.#parts;
        await (spares ? this.handOnTo(spares) : temp[Symbol.asyncDispose]());
    }
    /** Ends it, and leaves its files to the next one. */
    async handOnTo(spares) {
        const { temp, commit } = this.#parts;
        if (this.#touched === undefined)
            await this.isUntouched();
        await spares.give(this.checkout, commit, this.#touched ?? null);
        spares.discard(temp.path);
    }
}


/***/ }),

/***/ 2715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ prepareStage),
/* harmony export */   z: () => (/* binding */ verifyCommit)
/* harmony export */ });
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4669);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7520);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8568);
/* harmony import */ var _worktree_fill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4076);
/* harmony import */ var _worktree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3248);
/* harmony import */ var _worktree_spares_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6101);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4966);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8923);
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








/** Runs verify, unless this run already knows how those commands end on that tree. */
async function verifyCommit(run, candidate) {
    const tree = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(run.repo.git, candidate.commit);
    const key = JSON.stringify([tree, ...candidate.commands]);
    const known = run.verdicts.get(key);
    if (known && (known.passed || !candidate.retriesFailure))
        return known;
    const check = await verifyApart(run, tree, candidate);
    if (!candidate.signal.aborted)
        run.verdicts.set(key, check);
    return check;
}
/** On a checkout of exactly this commit that no agent has written to, with its own view of the result of setup. */
async function verifyApart(run, tree, { commit, fork, commands, around, signal }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, setup, options, sandbox, scratch, secrets } = run;
        let expectation;
        const _given = __addDisposableResource(env_1, { [Symbol.dispose]: () => expectation?.[Symbol.dispose]() }, false);
        const stage = __addDisposableResource(env_1, await _stage_js__WEBPACK_IMPORTED_MODULE_6__/* .Stage */ .B.open(around, repo, commit, run.spares?.stages), true);
        expectation = run.spares?.stages.expectOne();
        const prepared = await setup.apply({
            site: stage,
            commit,
            base: options.setup ? await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .trustedCommit */ .Tv)(run, fork) : fork,
            stage: (at) => _stage_js__WEBPACK_IMPORTED_MODULE_6__/* .Stage */ .B.open(around, repo, at),
            signal,
        });
        if (prepared.failure)
            return (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkOf */ .E)("setup", (0,_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .setupFailure */ .AF)(options.setup, prepared.failure));
        if (prepared.ranInPlace)
            await (0,_worktree_fill_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(repo, stage.checkout, commit);
        const currentTree = async () => (await stage.isUntouched())
            ? tree
            : (await (0,_worktree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshot */ .P)(repo, sandbox, scratch, {
                checkout: stage.checkout,
                start: commit,
                leaveOut: "all",
                hasPlainIndex: true,
            })).tree;
        const launch = stage.launch(options.allowHosts);
        return await (0,_checks_verify_js__WEBPACK_IMPORTED_MODULE_0__/* .verify */ .M)({ commands, tree, launch, currentTree, git: repo.git, secrets, signal });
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
/** Has a checkout ready for the run's first verify, by making it while the agent works. */
async function prepareStage(run, worktree, commit, around) {
    const { repo, spares } = run;
    if (!spares || !(await _worktree_spares_js__WEBPACK_IMPORTED_MODULE_4__/* .Spares */ .f.isWorthKeeping(worktree)))
        return;
    spares.stages.stockOnce(spares.worktrees.checkoutMs, async () => {
        const stage = await _stage_js__WEBPACK_IMPORTED_MODULE_6__/* .Stage */ .B.open(around, repo, commit);
        await stage.handOnTo(spares.stages);
    });
}


/***/ }),

/***/ 8944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Workspace),
  Z: () => (/* binding */ surroundingsOf)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/checks/conflicts.ts
var checks_conflicts = __webpack_require__(8062);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(5895);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(528);
// EXTERNAL MODULE: ./src/git/refs.ts
var refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: ./src/sandbox/slot.ts
var slot = __webpack_require__(2635);
// EXTERNAL MODULE: ./src/setup/leftovers.ts
var leftovers = __webpack_require__(7329);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var worktree_cleanup = __webpack_require__(9825);
// EXTERNAL MODULE: ./src/worktree/create.ts
var create = __webpack_require__(1321);
// EXTERNAL MODULE: ./src/worktree/snapshot.ts + 1 modules
var snapshot = __webpack_require__(3248);
// EXTERNAL MODULE: ./src/worktree/touched.ts
var worktree_touched = __webpack_require__(8427);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/deliver/message.ts
var message = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
;// CONCATENATED MODULE: ./src/run/combine.ts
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









/** A commit with the work of both: one of the two, or a checkpoint that merges them, with its conflicts marked. */
async function combine(job, ours, theirs, { isOursNew = false } = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, scratch, secrets } = job.run;
        const { git } = repo;
        if (await (0,git_history/* isAncestor */.QX)(git, theirs, ours))
            return { commit: ours };
        if (await (0,git_history/* isAncestor */.QX)(git, ours, theirs))
            return { commit: theirs };
        const merge = await (0,git_history/* mergeTrees */.Md)((0,remote/* online */.WD)(repo), ours, theirs);
        const temp = __addDisposableResource(env_1, merge.conflicts.length > 0 ? await (0,system_scratch/* tempFolder */.v)(scratch) : null, true);
        const { tree, conflicts } = temp
            ? await (0,checks_conflicts/* withConflictNote */.P8)(git, merge, [ours, theirs], (0,external_node_path_.join)(temp.path, "index"))
            : merge;
        // A commit just made is not needed if the branch has that very work: after a kill, or if a person committed it.
        if (isOursNew && conflicts.length === 0 && tree === (await (0,refs/* treeOf */.g7)(git, theirs)))
            return { commit: theirs };
        const stop = conflicts.length > 0
            ? { code: "conflict", message: `Other commits were merged in, and conflict in: ${(0,wording/* listed */.KE)(conflicts, 30)}.` }
            : { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
        const parents = [ours, theirs];
        return {
            commit: await (0,commit/* commitTree */.S)(repo, tree, parents, (0,message/* checkpointMessage */.ST)(job.ticket, stop, secrets)),
            parents,
            conflicts,
        };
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

// EXTERNAL MODULE: ./src/run/job.ts + 1 modules
var run_job = __webpack_require__(6428);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
;// CONCATENATED MODULE: ./src/run/workspace.ts
var workspace_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var workspace_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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





















function surroundingsOf(run, slot, onRefused) {
    const showRefs = run.base.ref ? [run.base.ref, (0,refs/* headRef */.uO)(run.baseName)] : [];
    // One path for all worktrees, so that the absolute paths in a setup's result hold for each.
    return { machine: run, at: sandbox/* INSIDE */.bj.worktree, slot, showRefs, onRefused };
}
/** A ticket's worktree while a run has it: its files, and the branch that they are saved to. */
class Workspace {
    job;
    repo;
    worktree;
    around;
    place;
    /** The commit that the files were last set to. */
    start;
    /** The files that conflicted when `start` was made, if it is a merge. Not every conflict leaves markers. */
    conflicts = [];
    /** What it has to be merged into before it may go, if that is not the base. */
    goesInto;
    /** A tip of the branch that is known to have landed. */
    mergedTip;
    /** The parents of `start` when it is a merge that only this clone has, and which the next commit replaces. */
    #pendingMerge = null;
    #lastCommit;
    /** What the last snapshot found, and when it began. */
    #seen;
    #indexSetAt;
    #handedAt = Number.POSITIVE_INFINITY;
    #expectation;
    #slot;
    #home;
    constructor(job, worktree, start, slot, home) {
        const { run } = job;
        this.job = job;
        this.repo = run.repo;
        this.worktree = worktree;
        this.start = start;
        this.#slot = slot;
        this.#home = home;
        this.around = surroundingsOf(run, slot.number, (0,run_job/* noteRefusals */.Ky)(job.result.refusedHosts, job.emit));
        const git = { repo: run.repo, checkout: worktree, keepsCommits: false };
        this.place = new place/* Place */.Y(this.around, {
            path: worktree.path,
            home: (0,external_node_path_.join)(home.path, "home"),
            layers: (0,external_node_path_.join)(home.path, "layers"),
            git,
        });
    }
    static async open(job, worktree) {
        const start = worktree.record?.at ?? (await (0,refs/* commitAt */.du)(job.run.repo.git, (0,refs/* headRef */.uO)(worktree.branch))) ?? job.base.commit;
        const home = await (0,system_scratch/* tempFolder */.v)(job.run.scratch);
        await (0,promises_.mkdir)((0,external_node_path_.join)(home.path, "home"));
        return new Workspace(job, worktree, start, await (0,slot/* takeSlot */.Q)(), home);
    }
    get branch() {
        return this.worktree.branch;
    }
    tip() {
        return (0,refs/* commitAt */.du)(this.repo.git, (0,refs/* headRef */.uO)(this.branch));
    }
    /** Where the branch left the base. */
    async fork() {
        const { commit } = this.job.base;
        return (await (0,git_history/* mergeBase */.wu)(this.repo.git, commit, this.start)) ?? commit;
    }
    /** From here until the next save, the files are work that a later run must recover if this one dies. */
    async handToAgent() {
        this.#handedAt = Date.now();
        if (this.worktree.record?.state !== "working")
            await (0,create/* remember */.kY)(this.repo, this.worktree, { state: "working" });
    }
    async snapshot() {
        const { worktree, place, start } = this;
        const { sandbox, scratch } = this.job.run;
        const isOwn = sandbox.confines && worktree.pristineAt !== null;
        const at = isOwn ? await (0,worktree_touched/* timeAfterWrites */._)(worktree.path) : null;
        const files = await (0,snapshot/* snapshot */.P)(this.repo, sandbox, scratch, {
            ...{ checkout: worktree, start, leaveOut: worktree.record?.leftovers.files ?? [] },
            ...{ agentGitDir: place.agentGitDir, overlays: await place.overlays(), hasPlainIndex: isOwn },
        });
        this.#seen = { tree: files.tree, at };
        this.job.warn(...(await (0,leftovers/* editsToLeftovers */.Ng)(worktree.path, files.leftOut, this.#handedAt)));
        return files;
    }
    /** A commit of a tree in this place of the history, on no branch yet. The one that was verified is the one delivered. */
    async commitOf(tree, message) {
        const isOnBase = this.start === this.job.base.commit;
        const replaced = this.#pendingMerge ?? (isOnBase ? null : await (0,checks_conflicts/* parentsIfUnresolved */.cU)(this.repo.git, this.start));
        const of = JSON.stringify([tree, replaced ?? this.start, message]);
        if (this.#lastCommit?.of !== of)
            this.#lastCommit = { of, id: await (0,commit/* commitTree */.S)(this.repo, tree, replaced ?? [this.start], message) };
        return this.#lastCommit.id;
    }
    /** Tells tickets that are about to start whether to wait for this one's files. */
    expectToGo(isExpected = true) {
        this.#expectation?.[Symbol.dispose]();
        this.#expectation =
            isExpected && !this.job.run.options.keep ? this.job.run.spares?.worktrees.expectOne() : undefined;
    }
    /** Commits a snapshot to the branch. False if somebody moved the branch meanwhile, and the two had to be merged. */
    async save(tree, message, files = tree) {
        const commit = await this.commitOf(tree, message);
        const next = await this.#advance(commit);
        await this.moveFiles(files, next);
        return next.commit === commit;
    }
    /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
    async mergeIn(other) {
        const merged = await combine(this.job, this.start, other);
        const next = await this.#advance(merged.commit);
        if (next.commit !== this.start)
            await this.moveFiles(this.start, next.commit === merged.commit ? merged : next);
    }
    /** Sets the files, which now hold `saved`, to another commit. */
    async moveFiles(saved, { commit, parents, conflicts = [] }) {
        await this.closeView();
        const { repo, worktree } = this;
        // A file that the agent added under an overlay is not in the folder yet.
        const isThereAlready = this.place.overlaid.length === 0 && saved === (await (0,refs/* treeOf */.g7)(repo.git, commit));
        if (!isThereAlready)
            await (0,create/* remember */.kY)(repo, worktree, { state: "filling" });
        // Files that only `saved` has must be in the index for git to remove them.
        await (0,repository/* gitIn */.uM)(repo, worktree).run(["read-tree", "--reset", saved]);
        await (isThereAlready ? (0,create/* remember */.kY)(repo, worktree, { state: "idle", at: commit }) : (0,create/* setFiles */.q9)(repo, worktree, commit));
        this.#indexSetAt = (await (0,files/* entryAt */._f)((0,external_node_path_.join)(worktree.gitDir, "index")))?.ctimeMs;
        this.start = commit;
        this.#pendingMerge = parents ?? null;
        this.conflicts = conflicts;
    }
    /** Called before a push, after which no commit may be replaced. */
    keepMerge() {
        this.#pendingMerge = null;
    }
    async closeView() {
        this.job.warn(...(await this.place.closeView()));
    }
    /** Notes in the result what became of the worktree. A run that is stopping does not wait for that. */
    async cleanUpInTime({ force = false } = {}) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { job } = this;
            const { options, lastCall } = job.run;
            if (options.keep)
                return;
            job.step("cleanup");
            let giveUp = () => { };
            const noTime = new Promise((resolve) => {
                giveUp = () => resolve(null);
            });
            const _waiting = workspace_addDisposableResource(env_1, (0,process/* whenAborted */.eG)(lastCall, giveUp), false);
            const cleanup = lastCall.aborted ? null : await Promise.race([this.#cleanUp(force), noTime]);
            job.result.cleanup =
                cleanup ?? (0,worktree_cleanup/* stays */.P)("unknown", "the run was stopped before it could be checked; offshoot sweep does that");
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            workspace_disposeResources(env_1);
        }
    }
    async #cleanUp(force) {
        const base = this.goesInto ?? this.job.base;
        const current = (base.ref && (await (0,git_base/* findBase */.lN)(this.repo, base.ref))) || base;
        const { repo, branch, worktree, mergedTip, start } = this;
        const spares = this.job.run.spares?.worktrees;
        // Only a worktree that may go is worth the walk over its files.
        const touched = spares && (mergedTip || start === base.commit) ? await (0,worktree_touched/* touchedSince */.n)(worktree.path, worktree.pristineAt) : null;
        const hasSettledFiles = touched !== null && (await this.#isSettled(touched));
        const reuse = async (checkout) => (await spares?.give(checkout, start, touched)) ?? false;
        return (0,worktree_cleanup/* cleanupWorktree */.k)(repo, {
            branch,
            path: worktree.path,
            base: current,
            force,
            mergedTip,
            hasSettledFiles,
            reuse,
        });
    }
    /** Whether the branch has all that the last snapshot found, and nothing has been touched since. */
    async #isSettled(touched) {
        const { repo, worktree, start } = this;
        const at = this.#seen?.at;
        if (!at || touched.some(({ path, changedAt }) => changedAt >= at || /(^|\/)\.git$/.test(path)))
            return false;
        const [index, submodules] = await Promise.all([(0,external_node_path_.join)(worktree.gitDir, "index"), (0,external_node_path_.join)(worktree.path, ".gitmodules")].map(files/* entryAt */._f));
        const isCommitted = this.#seen?.tree === (await (0,refs/* treeOf */.g7)(repo.git, start)) && start === (await this.tip());
        return isCommitted && !submodules && index?.ctimeMs === this.#indexSetAt;
    }
    async [Symbol.asyncDispose]() {
        this.expectToGo(false);
        this.#slot[Symbol.dispose]();
        await this.#home[Symbol.asyncDispose]();
    }
    /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
    async #advance(commit) {
        let next = { commit };
        let from = this.start;
        while (!(await (0,refs/* moveRef */.LH)(this.repo.git, (0,refs/* headRef */.uO)(this.branch), from, next.commit))) {
            from = await this.tip();
            next = from ? await combine(this.job, commit, from, { isOursNew: commit !== this.start }) : { commit };
        }
        return next;
    }
}


/***/ }),

/***/ 6880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N4: () => (/* binding */ credentialHeader),
  rO: () => (/* binding */ modelRelay),
  QT: () => (/* binding */ proxyAgent)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/system/host-proxy.ts
var host_proxy = __webpack_require__(6502);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/sandbox/model-request.ts

const requestSchema = schemas/* object */.Ikc({
    model: schemas/* string */.YjP(),
    tools: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP().nullish() })).nullish(),
    mcp_servers: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
    messages: schemas/* unknown */.L5J(),
    system: schemas/* unknown */.L5J().optional(),
});
/** The API can fetch URLs and call servers for its client, which would be a way round the sandbox's network. */
function inspectRequest(body, allowsWebSearch) {
    let request;
    try {
        request = requestSchema.parse(JSON.parse(body.toString()));
    }
    catch {
        return { problem: "this is not a Messages API request" };
    }
    if (request.mcp_servers?.length)
        return { problem: "remote MCP servers are not allowed" };
    const remoteTool = request.tools?.find(({ type }) => type && !/^(custom$|tool_search_)/.test(type) && !(allowsWebSearch && type.startsWith("web_search_")));
    if (remoteTool)
        return { problem: `the server tool ${remoteTool.type} is not allowed` };
    if (hasUrlSource([request.messages, request.system]))
        return { problem: "content by URL is not allowed" };
    return { model: request.model };
}
function hasUrlSource(value) {
    if (value === null || typeof value !== "object")
        return false;
    return Object.entries(value).some(
    // A tool call's input is the model's own data, which the API does not act on.
    ([key, item]) => key !== "input" && ((key === "source" && item?.type === "url") || hasUrlSource(item)));
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/sandbox/model-usage.ts


const tokens = schemas/* number */.aig().nonnegative().nullish();
const usageSchema = schemas/* object */.Ikc({
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_creation: schemas/* object */.Ikc({ ephemeral_1h_input_tokens: tokens }).nullish(),
    server_tool_use: schemas/* object */.Ikc({ web_search_requests: tokens }).nullish(),
});
const eventSchema = schemas/* object */.Ikc({
    message: schemas/* object */.Ikc({ usage: usageSchema }).optional(),
    usage: usageSchema.optional(),
    delta: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
});
const CHARACTERS_PER_TOKEN = 4;
/** Reads the token counts out of a Messages API reply as it passes, streamed or not. */
class UsageReader {
    #isStream;
    #decoder = new external_node_string_decoder_.StringDecoder();
    #pending = "";
    #usage = {};
    #isFinal = false;
    #streamedCharacters = 0;
    constructor(contentType = "") {
        this.#isStream = contentType.includes("event-stream");
    }
    read(chunk) {
        this.#pending += this.#decoder.write(chunk);
        if (!this.#isStream)
            return;
        const lines = this.#pending.split("\n");
        this.#pending = lines.pop() ?? "";
        for (const line of lines)
            if (line.startsWith("data:"))
                this.#take(line.slice("data:".length));
    }
    total() {
        if (!this.#isStream)
            this.#take(this.#pending);
        if (this.#isFinal)
            return this.#usage;
        // A stream that is cut off is billed all the same, but never reports its output.
        return { ...this.#usage, output_tokens: Math.ceil(this.#streamedCharacters / CHARACTERS_PER_TOKEN) };
    }
    #take(json) {
        let event;
        try {
            event = eventSchema.parse(JSON.parse(json));
        }
        catch {
            return;
        }
        const reported = Object.entries(event.usage ?? event.message?.usage ?? {}).filter(([, value]) => value !== null);
        this.#usage = { ...this.#usage, ...Object.fromEntries(reported) };
        this.#isFinal ||= event.usage !== undefined;
        const text = event.delta?.text ?? event.delta?.thinking ?? event.delta?.partial_json;
        if (typeof text === "string")
            this.#streamedCharacters += text.length;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/relay.ts









const PATHS = ["/v1/messages", "/v1/messages/count_tokens"];
const LARGEST_REQUEST = 64 * 1024 * 1024;
const PASSED_HEADERS = /^(accept|content-type|user-agent|x-app|(anthropic|x-stainless|x-claude)-.*)$/;
/** Holds the real credential outside the sandbox. The agent has a placeholder that opens this relay alone. */
function modelRelay({ upstream, hostEnv, watcher, allowsWebSearch }) {
    const placeholder = `offshoot-placeholder-${(0,external_node_crypto_.randomBytes)(16).toString("hex")}`;
    const [header, scheme] = credentialHeader(upstream);
    const agent = proxyAgent(upstream.url, hostEnv);
    async function relay(asked, reply) {
        const [path = "", query] = (asked.url ?? "").split("?");
        if (asked.headers[header] !== scheme + placeholder)
            return refuse(reply, 403, "this is not its placeholder key");
        if (asked.method !== "POST" || !PATHS.includes(path))
            return refuse(reply, 404, "it serves the Messages API only");
        const body = await readBody(asked);
        if (!body)
            return refuse(reply, 413, "the request is too large");
        const inspected = inspectRequest(body, allowsWebSearch);
        if ("problem" in inspected)
            return refuse(reply, 400, inspected.problem);
        const isModelCall = path === PATHS[0];
        const overLimit = isModelCall ? watcher.admit() : null;
        if (overLimit)
            return refuse(reply, 400, overLimit);
        const url = new URL(upstream.url);
        url.pathname = url.pathname.replace(/\/$/, "") + path;
        if (query)
            url.search = query;
        const passed = Object.entries(asked.headers).filter(([name]) => PASSED_HEADERS.test(name));
        const headers = { ...Object.fromEntries(passed), ...upstream.headers, [header]: scheme + upstream.credential };
        let usage;
        try {
            const onward = (url.protocol === "https:" ? external_node_https_.request : external_node_http_.request)(url, {
                method: "POST",
                headers,
                agent: await agent,
            });
            reply.on("close", () => onward.destroy());
            onward.on("error", () => onward.destroy()).end(body);
            const [answer] = (await (0,external_node_events_.once)(onward, "response"));
            if (answer.statusCode === 200)
                usage = new UsageReader(answer.headers["content-type"]);
            reply.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
            const piping = (0,promises_.pipeline)(answer, reply, { end: false });
            let error = "";
            answer.on("data", (chunk) => {
                if (usage)
                    usage.read(chunk);
                else
                    error = (error + chunk).slice(0, 4000);
                watcher.onTraffic();
            });
            await piping;
            // A subscription's spent quota differs from a rate limit by this header alone.
            const isSpent = answer.statusCode === 429 && answer.headers["anthropic-ratelimit-unified-status"] === "rejected";
            if (!usage)
                watcher.onRefusal(isSpent ? "the subscription's usage limit is reached" : error);
        }
        finally {
            // Before the reply ends, so that the next call is judged with this one counted.
            if (isModelCall)
                watcher.settle(inspected.model, usage?.total() ?? null);
        }
        reply.end();
    }
    const server = (0,external_node_http_.createServer)((asked, reply) => {
        relay(asked, reply).catch((error) => {
            if (reply.headersSent)
                reply.destroy();
            else
                refuse(reply, 502, `it could not reach ${upstream.url.origin}: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    });
    return {
        accept: (socket) => server.emit("connection", socket),
        variables: (url) => ({ ANTHROPIC_BASE_URL: url, [upstream.variable]: placeholder }),
    };
}
function credentialHeader({ variable }) {
    return variable === "ANTHROPIC_API_KEY" ? ["x-api-key", ""] : ["authorization", "Bearer "];
}
async function proxyAgent(url, env) {
    const proxy = (0,host_proxy/* proxyFor */.i)(url, env);
    if (!proxy)
        return undefined;
    const { HttpProxyAgent, HttpsProxyAgent } = await __webpack_require__.e(/* import() */ 150).then(__webpack_require__.bind(__webpack_require__, 5150));
    return url.protocol === "https:" ? new HttpsProxyAgent(proxy) : new HttpProxyAgent(proxy);
}
async function readBody(asked) {
    const chunks = [];
    let size = 0;
    for await (const chunk of asked) {
        size += chunk.length;
        if (size <= LARGEST_REQUEST)
            chunks.push(chunk);
    }
    return size > LARGEST_REQUEST ? null : Buffer.concat(chunks);
}
function refuse(reply, status, why) {
    const error = { type: status < 500 ? "invalid_request_error" : "api_error", message: `Offshoot's relay: ${why}` };
    reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}


/***/ }),

/***/ 2635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ takeSlot)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8423);



const PORT_OF_SLOT_ZERO = 18_500;
/**
 * Takes the lowest number that no other ticket on this machine holds. A loopback port is the lock, because it has
 * the same reach as a database on localhost, across users and state folders, and is freed when its holder dies.
 */
async function takeSlot() {
    for (let number = 1;; number++) {
        const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)((socket) => socket.destroy());
        try {
            await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(PORT_OF_SLOT_ZERO + number, "127.0.0.1").unref(), "listening");
            return { number, [Symbol.dispose]: () => void server.close() };
        }
        catch (error) {
            if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, "EADDRINUSE"))
                throw error;
        }
    }
}


/***/ }),

/***/ 1321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MV: () => (/* binding */ createWorktree),
/* harmony export */   fu: () => (/* binding */ WorktreeTaken),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   q9: () => (/* binding */ setFiles)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8423);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1650);
/* harmony import */ var _system_remove_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8678);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8684);
/* harmony import */ var _fill_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4076);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7904);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9842);
/* harmony import */ var _touched_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8427);












/** The place or the branch is somebody else's. */
class WorktreeTaken extends _contract_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb {
}
/** Makes the worktree, or reuses the one that is there on that branch. The caller holds the branch's claim. */
async function createWorktree(repo, request) {
    const { branch, path } = request;
    const earlier = await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .readRecord */ .aE)(repo, branch);
    let record = earlier?.path === path ? earlier : null;
    let isReused = false;
    const checkout = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusively */ .G6)(repo, async () => {
        const reusable = await findReusable(repo, request, record?.state === "filling");
        isReused = reusable !== null;
        if (reusable)
            return reusable;
        const tip = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch));
        const at = tip ?? request.start ?? request.base.commit;
        const known = tip ? earlier : null;
        record = {
            ...{ version: _record_js__WEBPACK_IMPORTED_MODULE_8__/* .RECORD_VERSION */ .hl, branch, path, state: "filling", at, leftovers: { files: [], tops: [] } },
            base: known?.base ?? request.base,
            madeBranch: known?.madeBranch ?? tip === null,
        };
        await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .writeRecord */ .rh)(repo, record);
        // Tracking would write .git/config, and files are checked out later so that the lock is held only briefly.
        const target = tip ? [path, branch] : ["--no-track", "-b", branch, path, at];
        await repo.git.run(["worktree", "add", "--quiet", "--no-checkout", ...target]);
        // No agent has had this file yet.
        const link = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git"), "utf8")).replace(/^gitdir: |\n$/g, "");
        return { gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path, link), commonDir: repo.commonDir };
    });
    const worktree = {
        path,
        gitDir: checkout.gitDir,
        commonDir: checkout.commonDir,
        branch,
        record,
        pristineAt: null,
    };
    if (record?.state === "filling") {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(worktree.gitDir, "index.lock"), { force: true });
        if (isReused)
            await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(repo, worktree).run(["clean", "-fdq"]);
        const at = (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch))) ?? record.at;
        await (0,_fill_js__WEBPACK_IMPORTED_MODULE_7__/* .fillNew */ .gQ)(repo, worktree, at, isReused ? undefined : request.spares);
        if (!isReused)
            worktree.pristineAt = await (0,_touched_js__WEBPACK_IMPORTED_MODULE_10__/* .timeAfterWrites */ ._)(path);
        await remember(repo, worktree, { state: "idle", at });
    }
    return worktree;
}
async function findReusable(repo, { branch, path }, wasCutShort) {
    const checkouts = await (0,_registry_js__WEBPACK_IMPORTED_MODULE_9__/* .listCheckouts */ .C$)(repo);
    for (const checkout of checkouts.filter((other) => other.path === path || other.ref === (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch))) {
        if (!checkout.isMain && !(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(checkout.path))) {
            // Its folder was deleted by hand, but its git folder can still hold work.
            const hidden = await (0,_clean_js__WEBPACK_IMPORTED_MODULE_6__/* .hiddenWorkIn */ .TU)(repo, checkout);
            if (hidden)
                throw new WorktreeTaken(`${checkout.path} is gone, but ${hidden}. Run git worktree prune to drop that.`);
            await (0,_registry_js__WEBPACK_IMPORTED_MODULE_9__/* .unregister */ .ht)(checkout);
        }
        else if (checkout.path !== path || checkout.isMain) {
            throw new WorktreeTaken(checkout.ref === (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch)
                ? `The branch ${branch} is checked out at ${checkout.path}. Switch that checkout to another branch first.`
                : `${path} is the main checkout. Choose another path.`);
        }
        else if (checkout.ref !== (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch)) {
            const on = checkout.ref ? `the branch ${(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(checkout.ref)}` : "a detached HEAD";
            throw new WorktreeTaken(`${path} is a worktree on ${on}, not on ${branch}. Switch it back, or choose another path.`);
        }
        else {
            return checkout;
        }
    }
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(repo.commonDir, path))
        throw new WorktreeTaken(`${path} is inside the git folder. Choose another path.`);
    if (wasCutShort && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(path)).every((name) => name === ".git"))
        await (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .removeTree */ .d)(path);
    if (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path)) {
        throw new WorktreeTaken(`${path} exists, and is not a worktree of this repository. Move it, or choose another path.`);
    }
    return null;
}
/** Changes what is remembered of the worktree, if Offshoot made it. */
async function remember(repo, worktree, changes) {
    if (!worktree.record)
        return;
    const record = { ...worktree.record, ...changes };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .writeRecord */ .rh)(repo, record);
    worktree.record = record;
}
/** Sets the files to a commit. Whatever work they held must have been saved. */
async function setFiles(repo, worktree, commit) {
    if (worktree.record?.state !== "filling")
        await remember(repo, worktree, { state: "filling" });
    await (0,_fill_js__WEBPACK_IMPORTED_MODULE_7__/* .fill */ .GS)(repo, worktree, commit);
    await remember(repo, worktree, { state: "idle", at: commit });
}


/***/ }),

/***/ 4076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LR: () => (/* binding */ checkOutApart),
/* harmony export */   gQ: () => (/* binding */ fillNew)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(668);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(788);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1650);
/* harmony import */ var _system_remove_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8678);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1910);
/* harmony import */ var _submodules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8402);










/** Sets a checkout's index and tracked files to a commit, and fills in its submodules. No hook runs. */
async function fill(repo, checkout, commit) {
    await fillFrom(repo, (0,_submodules_js__WEBPACK_IMPORTED_MODULE_9__/* .originOf */ .yv)(repo), checkout, commit);
}
/** Checks a commit out into a folder, as a repository of its own that the main one does not know about. */
async function checkOutApart(repo, commit, place, showRefs, spares) {
    const refs = await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .listRefs */ .Dy)(repo.git, "refs/tags", ...showRefs);
    const checkout = await attach(repo, repo.commonDir, place, commit, refs);
    await fillNew(repo, checkout, commit, spares);
    return checkout;
}
/** Fills a checkout that has no files yet, from a spare one if there is any. */
async function fillNew(repo, checkout, commit, spares) {
    const isFurnished = await spares?.furnish(repo, checkout, commit);
    const started = performance.now();
    await fill(repo, checkout, commit);
    if (spares && !isFurnished)
        spares.checkoutMs = performance.now() - started;
}
async function fillFrom(repo, origin, checkout, commit) {
    // Only the main repository knows where to fetch what a partial clone or Git LFS lacks.
    const borrows = origin.gitDir === repo.commonDir && checkout.commonDir !== repo.commonDir;
    const source = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .gitIn */ .uM)(repo, { path: checkout.path, gitDir: borrows ? repo.commonDir : checkout.gitDir });
    await (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .online */ .WD)(repo, source).run(["read-tree", "-u", "--reset", commit], {
        env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.gitDir, "index") },
    });
    for (const submodule of await (0,_submodules_js__WEBPACK_IMPORTED_MODULE_9__/* .submodulesOf */ .Pu)(repo, checkout)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.path, submodule.path);
        // One that is filled in already may hold somebody's edits, so it is moved only if git finds that safe.
        const isEmpty = (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlainPath */ .qW)(path)) && (await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(path)).length === 0;
        const moving = submodule.checkout && (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .gitIn */ .uM)(repo, submodule.checkout);
        if (moving ? (await moving.run(["rev-parse", "HEAD"])) === submodule.commit : !isEmpty)
            continue;
        const from = await (0,_submodules_js__WEBPACK_IMPORTED_MODULE_9__/* .sourceOf */ .vz)(repo, (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .gitIn */ .uM)(repo, checkout), submodule, origin);
        if (!from)
            continue;
        if (moving && submodule.checkout) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(submodule.checkout.gitDir, "objects/info/alternates"), `${from.gitDir}/objects\n`, {
                flag: "a",
            });
            await moving.run(["update-ref", `${PINNED}-${submodule.commit}`, submodule.commit]);
            await moving.run(["checkout", "--quiet", "--detach", submodule.commit]);
            continue;
        }
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.gitDir, "modules", (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(submodule.path, 16));
        await (0,_system_remove_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .removeTree */ .d)(gitDir);
        const inner = await attach(repo, from.gitDir, { path, gitDir }, submodule.commit, new Map([[PINNED, submodule.commit]]));
        await fillFrom(repo, from, inner, submodule.commit);
    }
}
/** Tells the proof of "clean" that the submodule's commit exists elsewhere. */
const PINNED = "refs/remotes/origin/pinned";
async function attach(repo, from, { path, gitDir }, head, refs) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(path, { recursive: true });
    await (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .makeGitFolder */ .RA)(repo, gitDir, { from, stores: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, "objects")], head, refs });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git"), `gitdir: ${gitDir}\n`);
    return { path, gitDir, commonDir: gitDir };
}


/***/ }),

/***/ 3248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ snapshot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(8299);
// EXTERNAL MODULE: ./src/git/refs.ts
var refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
;// CONCATENATED MODULE: ./src/sandbox/session.ts





// A complaint comes back on the answer's own line, since it may be that the disk is full.
const SERVE = 'set -f; while read -r call; do { said=$(exec 2>&1 >"$1/$call.out"; . "$1/$call"); set -- "$call" $? $said; printf "%s\\n" "$*"; } & done; wait';
/**
 * Runs several trusted commands in one sandbox, which takes ten times as long to start as they do. Their input and
 * output pass through files in a folder that nothing of an agent's can write to. To stop one is to stop all.
 */
async function openSession(launch, folder, seenAt) {
    const shell = await launch({ file: "/bin/sh", args: ["-c", SERVE, "sh", seenAt] });
    const complaint = (0,process/* allOf */.bn)(shell.stderr);
    const ended = shell.exited.then(async () => Promise.reject(new Error(`the sandbox ended early: ${await complaint}`)));
    ended.catch(() => { });
    const waiting = [];
    (0,external_node_readline_.createInterface)({ input: shell.stdout }).on("line", (line) => {
        const [call, ...answer] = line.split(" ");
        waiting[Number(call)]?.(answer);
    });
    return {
        launch: async ({ file, args, env = {} }) => {
            const [stdin, stdout, stderr] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
            const call = waiting.length;
            const answered = new Promise((resolve) => waiting.push(resolve));
            const exports = Object.entries(env).map(([name, value]) => `export ${name}=${(0,wording/* shellWord */.r7)(value ?? "")}\n`);
            const exited = (0,process/* allOf */.bn)(stdin).then(async (input) => {
                if (input.length > 0)
                    (0,external_node_fs_.writeFileSync)(`${folder}/${call}.in`, input);
                const source = input.length > 0 ? (0,wording/* shellWord */.r7)(`${seenAt}/${call}.in`) : "/dev/null";
                (0,external_node_fs_.writeFileSync)(`${folder}/${call}`, `${exports.join("")}exec ${[file, ...args].map(wording/* shellWord */.r7).join(" ")} <${source}\n`);
                shell.stdin.write(`${call}\n`);
                const [code, ...said] = await Promise.race([answered, ended]);
                stderr.end(said.join(" "));
                (0,external_node_fs_.createReadStream)(`${folder}/${call}.out`)
                    .on("error", (error) => stdout.destroy(error))
                    .pipe(stdout);
                return Number(code);
            });
            return { stdin, stdout, stderr, exited, stop: shell.stop };
        },
        [Symbol.asyncDispose]: async () => {
            shell.stdin.end();
            await shell.exited;
        },
    };
}

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/worktree/git-folder.ts
var git_folder = __webpack_require__(1910);
// EXTERNAL MODULE: ./src/worktree/harvest.ts
var harvest = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/worktree/plain-index.ts
var plain_index = __webpack_require__(8012);
// EXTERNAL MODULE: ./src/worktree/transfer.ts
var transfer = __webpack_require__(790);
;// CONCATENATED MODULE: ./src/worktree/snapshot.ts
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
 * Records a checkout's files as they are. It stages in a git folder of its own, so nothing that an agent did to its
 * index or config can hide a file, and inside the sandbox, so nothing in the files can run outside.
 */
async function snapshot(repo, sandbox, scratch, request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { checkout, start, leaveOut, agentGitDir } = request;
        const temp = __addDisposableResource(env_1, await (0,system_scratch/* tempFolder */.v)(scratch), true);
        const gitDir = { source: (0,external_node_path_.join)(temp.path, "git"), target: sandbox_sandbox/* INSIDE */.bj.git, writable: true };
        const home = (0,external_node_path_.join)(temp.path, "home");
        const stores = await (0,git_folder/* shareStores */.Cf)(repo.commonDir, sandbox.confines, "main", (0,external_node_path_.join)(temp.path, "empty"));
        await Promise.all([
            (0,promises_.mkdir)(home),
            (0,git_folder/* makeGitFolder */.RA)(repo, gitDir.source, { from: repo.commonDir, stores: stores.paths, head: start }),
        ]);
        await (request.hasPlainIndex ? (0,git_folder/* copyIndex */.UZ)(checkout.gitDir, gitDir.source) : (0,plain_index/* plainIndex */.v)(repo, checkout, gitDir.source));
        const agents = agentGitDir && (await hasStaged(agentGitDir, checkout))
            ? [{ source: agentGitDir, target: `${sandbox_sandbox/* INSIDE */.bj.git}-agent` }]
            : [];
        const folder = { source: checkout.path, target: sandbox_sandbox/* INSIDE */.bj.worktree };
        const room = (0,transfer/* gitRoom */.eO)(folder, gitDir, [...stores.mounts, ...agents, ...(agents.length > 0 ? (request.overlays ?? []) : [])], home);
        // A rigged index may have to be given up on, which would end a session.
        const session = __addDisposableResource(env_1, sandbox.confines && agents.length === 0 ? await openSession(sandbox.launcher(room), home, sandbox_sandbox/* INSIDE */.bj.home) : null, true);
        const git = (0,transfer/* confinedGit */.hR)(sandbox, room, session?.launch);
        const [tracked, untracked, forced] = await Promise.all([
            pathsFrom(git.bytes(["diff-files", "--name-status", "-z", "--no-renames", "--ignore-submodules=dirty"])),
            leaveOut === "all" ? [] : pathsFrom(git.bytes(["ls-files", "--others", "--exclude-standard", "-z"])),
            Promise.all(agents.map((mount) => forciblyAdded(git, (0,external_node_path_.join)((0,sandbox_sandbox/* seenAt */.dh)(sandbox, mount), "index")))),
        ]);
        const unwanted = new Set(leaveOut === "all" ? [] : leaveOut);
        const added = [...untracked, ...forced.flat()].filter((path) => !unwanted.has(decoded(path)));
        const deleted = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] === "D");
        const edited = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] !== "D");
        await update(git, ["--force-remove"], deleted);
        await update(git, ["--add", "--remove", "--replace"], [...edited, ...added.filter((path) => !path.endsWith("/"))]);
        const [tree, startTree] = await Promise.all([git.run(["write-tree"]), (0,refs/* treeOf */.g7)(repo.git, start)]);
        if (tree !== startTree) {
            await (0,transfer/* importObjects */.eQ)(git, repo.git, { wanted: [tree], known: [startTree] }, temp.path);
            await (0,lfs/* importLfsObjects */.jt)(gitDir.source, repo.commonDir);
        }
        return {
            tree,
            nestedRepositories: added.filter((path) => path.endsWith("/")).map(decoded),
            leftOut: untracked.map(decoded).filter((path) => unwanted.has(path)),
        };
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
/** git status rewrites the index too, but only adding or removing a path changes the count in its header. */
async function hasStaged(agentGitDir, checkout) {
    const countIn = async (gitDir) => {
        const index = (0,external_node_path_.join)(gitDir, "index");
        return (await (0,files/* entryAt */._f)(index))?.isFile()
            ? (0,consumers_.text)((0,external_node_fs_.createReadStream)(index, { start: 8, end: 11, encoding: "hex" }))
            : "";
    };
    return (await (0,harvest/* hasOwnObjects */.Zf)(agentGitDir)) || (await countIn(agentGitDir)) !== (await countIn(checkout.gitDir));
}
/** A file's name need not be UTF-8, so names go back to git byte for byte. */
async function pathsFrom(listing) {
    return (await listing).toString("latin1").split("\0").filter(Boolean);
}
function decoded(path) {
    return Buffer.from(path, "latin1").toString();
}
function forciblyAdded(git, indexFile) {
    const options = { env: { GIT_INDEX_FILE: indexFile }, signal: AbortSignal.timeout(3000) };
    // The agent may have wrecked its index, and its files count all the same.
    return pathsFrom(git.bytes(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"], options)).catch(() => []);
}
async function update(git, flags, paths) {
    if (paths.length === 0)
        return;
    await git.run(["update-index", ...flags, "-z", "--stdin"], { input: Buffer.from((0,git_git/* terminated */.CE)(paths, "\0"), "latin1") });
}


/***/ }),

/***/ 8427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ timeAfterWrites),
/* harmony export */   n: () => (/* binding */ touchedSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);



const LONGEST_TICK_MS = 20;
/** A time on the file system's own clock that is after all writes so far. Null if that clock is too coarse. */
async function timeAfterWrites(checkout) {
    const probe = () => {
        const link = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, ".git");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(link, new Date(), new Date());
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(link).ctimeMs;
    };
    if (process.platform !== "linux")
        return null;
    const before = probe();
    for (let waited = 0; waited < LONGEST_TICK_MS; waited++) {
        const now = probe();
        if (now > before)
            return now % 1000 === 0 ? null : now;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(1);
    }
    return null;
}
/** All that has changed at or after that time, but the checkout's own `.git`. Null if that cannot be told. */
async function touchedSince(checkout, time) {
    if (time === null)
        return null;
    const touched = [];
    const pending = [""];
    try {
        for (let path = pending.pop(), seen = 1; path !== undefined; path = pending.pop(), seen++) {
            const entry = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(`${checkout}/${path}`);
            const isFolder = entry.isDirectory();
            if (entry.ctimeMs >= time)
                touched.push({ path, isFolder, changedAt: entry.ctimeMs });
            for (const name of isFolder ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`${checkout}/${path}`) : []) {
                if (path || name !== ".git")
                    pending.push(path ? `${path}/${name}` : name);
            }
            if (seen % 2000 === 0)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
        }
        return touched;
    }
    catch {
        return null;
    }
}


/***/ })

};
