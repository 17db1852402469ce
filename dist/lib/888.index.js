export const id = 888;
export const ids = [888];
export const modules = {

/***/ 53674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ runFix)
/* harmony export */ });
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _git_sparse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97138);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66185);
/* harmony import */ var _sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44364);
/* harmony import */ var _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44845);
/* harmony import */ var _workspace_set_up_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3327);
/* harmony import */ var _worktree_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31879);
// Runs the user's `fix` command in a clean checkout, and records the files that it leaves.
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
 * Some fixers, such as pre-commit's, fail whenever they have changed a file. So a command that fails after changing
 * files is run again, up to this many times in all. Each line of the command may need a run of its own.
 */
const MAX_RUNS = 5;
/** Runs `fix` with the sandbox, the variables and the network that `verify` has. */
async function runFix(request) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, settings, commit, fork, baseAtStart, signal } = request;
        const { repo, sandbox, scratch } = runtime;
        const clean = __addDisposableResource(env_1, await _workspace_clean_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .CleanCheckout */ .w.open(runtime, settings, commit), true);
        clean.shownBase = fork;
        const setup = await (0,_workspace_set_up_js__WEBPACK_IMPORTED_MODULE_6__/* .setUp */ .s)(runtime, clean, clean.checkout, { commit, fork, baseAtStart, signal });
        if (signal.aborted)
            return { kind: "stopped" };
        if (setup.failure)
            return { kind: "setup-failed", failure: setup.failure };
        // The index of a sparse checkout hides what `fix` writes outside its folders.
        const hasPlainIndex = !(await (0,_git_sparse_js__WEBPACK_IMPORTED_MODULE_2__/* .isSparse */ .z)(repo));
        const snapshot = () => (0,_worktree_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .takeSnapshot */ .W)(repo, sandbox, scratch, {
            checkout: clean.checkout,
            start: commit,
            leaveOut: setup.addedFiles,
            hasPlainIndex,
        });
        // `setup` may have changed tracked files, and those changes are not `fix`'s.
        const commitsTree = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(repo.git, commit);
        let treeBefore = commitsTree;
        if (setup.ranInPlace)
            treeBefore = (await snapshot()).tree;
        const run = await runUntilSettled(request, clean, treeBefore, snapshot);
        if (run.kind !== "finished")
            return run;
        const tree = await recordChanges(request, { commitsTree, treeBefore, treeAfter: run.files.tree });
        return { ...run, files: { ...run.files, tree } };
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
async function runUntilSettled({ command, runtime, settings, label, signal }, clean, startTree, snapshot) {
    let previousTree = startTree;
    for (let count = 1;; count++) {
        const result = await (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .runShell */ .E5)(clean.launch(runtime.options.allowHosts), command, runtime.secrets, signal);
        const recorded = settings.reporter.recordCommand("fix", command, result, label);
        if (signal.aborted)
            return { kind: "stopped" };
        const files = await snapshot();
        if (result.code === 0)
            return { kind: "finished", files, command: recorded, failure: null };
        const failure = (0,_sandbox_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCommandFailure */ .Pb)("fix", command, result);
        if (files.tree === previousTree)
            return { kind: "finished", files, command: recorded, failure };
        // The command fails and changes the files every time, so none of its changes can be trusted.
        if (count === MAX_RUNS)
            return { kind: "finished", files: { ...files, tree: startTree }, command: recorded, failure };
        previousTree = files.tree;
    }
}
/** Applies the command's changes to the commit's own files, and protects the resulting tree from `git gc`. */
async function recordChanges({ runtime: { repo, scratch }, commit }, { commitsTree, treeBefore, treeAfter }) {
    if (treeAfter === treeBefore)
        return commitsTree;
    let tree = treeAfter;
    if (treeBefore !== commitsTree) {
        const changes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(repo.git, treeBefore, treeAfter);
        const edits = changes.map(({ path, after }) => ({ path, file: after }));
        tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .editTree */ .nf)(repo.git, commitsTree, edits, scratch);
    }
    await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, [commit], "");
    return tree;
}


/***/ }),

/***/ 29508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runVerify),
  l: () => (/* binding */ verifyIn)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/sandbox/shell.ts + 2 modules
var shell = __webpack_require__(44364);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
// EXTERNAL MODULE: ./src/workspace/set-up.ts
var set_up = __webpack_require__(3327);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
;// CONCATENATED MODULE: ./src/checks/rewritten-files.ts
// Tells the agent which tracked files `verify` has changed.



/** A message names this many files. Any more are only in the log, which names them all. */
const MAX_NAMED_FILES = 500;
const MAX_PATCH_LENGTH = 8000;
const MIN_FILE_PATCH_LENGTH = 500;
const MAX_LOGGED_PATCH_LENGTH = 8 * 1024 * 1024;
/** The failure for a `verify` that passed, but changed tracked files. */
async function rewrittenFilesFailure({ repo, secrets }, reporter, { from, to }) {
    const paths = await (0,trees/* changedPaths */.vl)(repo.git, from, to);
    const patch = secrets.maskValues((0,git_patch/* withoutObjectIds */.CN)(await (0,git_patch/* patchBetween */.NV)(repo.git, from, to)));
    const log = `${paths.join("\n")}\n\n${(0,wording/* truncateText */.EJ)(patch, MAX_LOGGED_PATCH_LENGTH)}`;
    const lines = [
        "`verify` changed tracked files, as a formatter or a code generator does. Make these changes part of the work.",
        listOfFiles(paths),
        (0,wording/* fencedCodeBlock */.mi)(startOfEachPatch(patch)),
    ];
    return {
        code: "verify-failed",
        message: lines.join("\n"),
        log: reporter.saveLog("verify", secrets.mask(log), "changes"),
    };
}
/** Adds the names of the changed files to the message of a failed `verify`, above its output, which may be a patch. */
async function withRewrittenFiles(message, { repo }, rewrite) {
    const paths = await (0,trees/* changedPaths */.vl)(repo.git, rewrite.from, rewrite.to);
    const [firstLine, ...rest] = message.split("\n");
    return [firstLine, listOfFiles(paths), ...rest].join("\n");
}
function listOfFiles(paths) {
    const names = paths.slice(0, MAX_NAMED_FILES);
    if (paths.length > names.length)
        names.push(`and ${paths.length - names.length} more`);
    return `It changed ${(0,wording/* formatCount */.B4)(paths.length, "tracked file")}:\n${(0,wording/* fencedCodeBlock */.mi)(names.join("\n"))}`;
}
/** Shares the room among the files, so that one long patch does not hide the others. */
function startOfEachPatch(patch) {
    if (patch.length <= MAX_PATCH_LENGTH)
        return patch;
    const files = patch.split(/^(?=diff --git )/m);
    const share = Math.max(MIN_FILE_PATCH_LENGTH, Math.floor(MAX_PATCH_LENGTH / files.length) - 1);
    const starts = files.map((file) => (0,wording/* truncateText */.EJ)(file.trimEnd(), share));
    return (0,wording/* truncateText */.EJ)(starts.join("\n"), MAX_PATCH_LENGTH);
}

;// CONCATENATED MODULE: ./src/checks/run-verify.ts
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
 * Runs `verify` in a clean checkout of the commit, which no agent has written to. The checkout starts with what `setup`
 * installed, or with the build cache.
 */
async function runVerify(candidate, cache) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const clean = __addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(candidate.runtime, candidate.settings, candidate.commit.id), true);
        return await verifyIn(clean, candidate, cache);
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
async function verifyIn(clean, candidate, cache) {
    const { commit, runtime, settings, fork, baseAtStart, label, signal } = candidate;
    clean.shownBase = fork;
    const setup = await (0,set_up/* setUp */.s)(runtime, clean, clean.checkout, { commit: commit.id, fork, baseAtStart, cache, signal });
    const { commands } = setup;
    if (setup.failure)
        return { failure: setup.failure, commands };
    // If `setup` has changed tracked files, `verify` is not blamed for those changes.
    let treeBefore = commit.tree;
    if (setup.ranInPlace)
        treeBefore = await clean.currentTree();
    for (const command of candidate.commands) {
        const env_2 = { stack: [], error: void 0, hasError: false };
        try {
            const limit = __addDisposableResource(env_2, new deadline/* Deadline */.B2(candidate.commandLimitMs ?? 0, null), false);
            const stop = AbortSignal.any([signal, limit.signal]);
            const result = await (0,shell/* runShell */.E5)(clean.launch(runtime.options.allowHosts), command, runtime.secrets, stop);
            const run = settings.reporter.recordCommand("verify", command, result, label);
            commands.push(run);
            if (result.code !== 0 || stop.aborted) {
                const message = await describeFailure(clean, { ...candidate, signal: stop }, { command, result, treeBefore });
                return { failure: { code: "verify-failed", message, log: run.log }, commands, hasTimedOut: limit.signal.aborted };
            }
            const rewrite = await findRewrite(clean, treeBefore, commit);
            if (rewrite)
                return { failure: await rewrittenFilesFailure(runtime, settings.reporter, rewrite), commands };
        }
        catch (e_2) {
            env_2.error = e_2;
            env_2.hasError = true;
        }
        finally {
            __disposeResources(env_2);
        }
    }
    return { failure: null, commands };
}
async function describeFailure(clean, { runtime, commit, label, signal }, { command, result, treeBefore }) {
    const message = (0,shell/* describeCommandFailure */.Pb)("verify", command, result) + overlayHint(clean, result);
    if (label || signal.aborted)
        return message;
    // A command such as `generate && git diff --exit-code` fails because of the files that it has changed.
    const rewrite = await findRewrite(clean, treeBefore, commit);
    if (!rewrite)
        return message;
    return withRewrittenFiles(message, runtime, rewrite);
}
/** Returns how a command has changed the tracked files, or null if it has not. */
async function findRewrite(clean, from, commit) {
    const to = await clean.currentTree();
    if (to === from || to === commit.tree)
        return null;
    return { from, to };
}
/** Explains a "resource busy" error, which a command gets when it deletes a folder that is a mount point. */
function overlayHint({ setupOverlays }, { output }) {
    const paths = setupOverlays.flatMap(({ path }) => path ?? []);
    if (paths.length === 0 || !/resource busy|EBUSY/i.test(output))
        return "";
    return `\nA large folder from \`setup\` or \`cache\` is mounted as an overlay, so a command can empty the folder but not remove it: ${(0,wording/* formatList */.ki)(paths)}.`;
}


/***/ }),

/***/ 14869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ checkBranchRules),
  F: () => (/* binding */ evaluateRules)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/rules/rules.ts
var rules_rules = __webpack_require__(91080);
// EXTERNAL MODULE: ./src/pipeline/destination.ts
var destination = __webpack_require__(1658);
// EXTERNAL MODULE: ./src/commands/rules/signing.ts
var signing = __webpack_require__(45429);
// EXTERNAL MODULE: ./src/contract/subject.ts
var contract_subject = __webpack_require__(13550);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/github/rules/rule-pattern.ts
// A GitHub ruleset can require that a branch's name, an email address or a commit message fits a pattern.
// GitHub's regular expressions use RE2's syntax, so they are translated to JavaScript's here.

const VERBS_BY_OPERATOR = {
    starts_with: "start with",
    ends_with: "end with",
    contains: "contain",
    regex: "match",
};
const TEXT_START = "(?<![^])";
const TEXT_END = "(?![^])";
const LEADING_FLAGS = /^(?:\(\?([ims]+)\))?(.*)$/s;
/**
 * Matches one token of a regular expression: an escape, a character class, a group's opening, a count or a character.
 */
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const GROUP_OR_QUANTIFIER = /^([()|*+?]|\{\d)/;
/** Matches RE2 syntax that JavaScript also accepts, but with a different meaning. Such a pattern is not translated. */
const INCOMPATIBLE_SYNTAX = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// JavaScript backtracks and RE2 does not. So a pattern that is fast on GitHub could hang here, on a title from an
// outsider.
const MATCH_TIMEOUT_MS = 500;
/**
 * To decide whether a forbidden pattern matches every text that starts with some prefix, the prefix is tried with each
 * of these endings. For example, `wip$` and `wip\b` match "wip" but not "wipx", so they do not forbid that prefix.
 */
const SAMPLE_ENDINGS = ["", "x", "\n."];
function compileRulePattern({ operator = "", pattern = "", negate = false }) {
    const verb = VERBS_BY_OPERATOR[operator];
    const expressions = verb ? translateRe2(toRe2(operator, pattern)) : null;
    const matches = timeLimitedMatcher(expressions);
    const allows = (text) => {
        const isMatch = matches("whole", text);
        if (isMatch === null)
            return null;
        return isMatch !== negate;
    };
    const refusesPrefix = (prefix) => {
        if (negate) {
            const results = SAMPLE_ENDINGS.map((ending) => matches("whole", prefix + ending));
            if (results.includes(null))
                return null;
            return results.every(Boolean);
        }
        const couldMatch = matches("partial", prefix);
        if (couldMatch === null)
            return null;
        return !couldMatch;
    };
    const must = negate ? "must not" : "must";
    return { requirement: `${must} ${verb ?? operator} \`${pattern}\``, allows, refusesPrefix };
}
/**
 * Returns a function that tests a text. Once a match has timed out, the function returns null for every later text too.
 */
function timeLimitedMatcher(expressions) {
    const script = new external_node_vm_.Script("expression.test(text)");
    const context = (0,external_node_vm_.createContext)();
    let hasTimedOut = false;
    return (which, text) => {
        if (!expressions || hasTimedOut)
            return null;
        try {
            Object.assign(context, { expression: expressions[which], text });
            return script.runInContext(context, { timeout: MATCH_TIMEOUT_MS }) === true;
        }
        catch {
            hasTimedOut = true;
            return null;
        }
    };
}
function toRe2(operator, pattern) {
    if (operator === "regex")
        return pattern;
    const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (operator === "starts_with")
        return `^${literal}`;
    if (operator === "ends_with")
        return `${literal}$`;
    return literal;
}
function translateRe2(expression) {
    const [, flags = "", source = ""] = LEADING_FLAGS.exec(expression) ?? [];
    if (INCOMPATIBLE_SYNTAX.test(source))
        return null;
    const tokens = (source.match(TOKEN) ?? []).map(translateToken);
    const partialTokens = tokens.map((token) => allowEarlyEnd(token, flags));
    try {
        return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partialTokens.join(""), flags) };
    }
    catch {
        return null;
    }
}
function translateToken(token) {
    if (token === "\\A")
        return TEXT_START;
    if (token === "\\z")
        return TEXT_END;
    return token.replace(/^\(\?P/, "(?");
}
/**
 * Rewrites one token of a regular expression, such as `a` or `[0-9]`, so that it also matches the end of the text. A
 * pattern of such tokens matches any text that could be the beginning of a full match.
 */
function allowEarlyEnd(token, flags) {
    // An anchor for the start of the text stays as it is: if it has failed, adding characters cannot make it match. With
    // the `m` flag, `^` is the start of a line, which added characters can supply.
    const isTextStart = token === TEXT_START || (token === "^" && !flags.includes("m"));
    if (isTextStart || GROUP_OR_QUANTIFIER.test(token))
        return token;
    return `(?:${token}|${TEXT_END})`;
}

// EXTERNAL MODULE: ./src/state/store/message.ts + 1 modules
var store_message = __webpack_require__(23110);
;// CONCATENATED MODULE: ./src/commands/rules/violations.ts
// Decides whether what a run would push breaks one rule of a ruleset. The caller decides who may bypass the rule.





const ADD_BYPASS = "put whoever pushes on the ruleset's bypass list";
const CHOOSE_OTHER_PREFIX = `Choose a \`branch-prefix\` that the ruleset does not cover, or ${ADD_BYPASS}.`;
const MAX_LISTED_BRANCHES = 3;
const MAX_SHOWN_SUBJECT_LENGTH = 100;
/** These types of GitHub rule refuse any direct push of a new commit. Each text completes "A ruleset of main …". */
const RULES_AGAINST_PUSHES = {
    update: "restricts updates",
    pull_request: "requires a pull request",
    merge_queue: "requires GitHub's merge queue",
    required_status_checks: "requires status checks",
    required_deployments: "requires deployments",
    workflows: "requires workflows",
    code_scanning: "requires code scanning",
};
/** Of the rules that refuse pushes, GitHub documents only these two as also refusing the creation of a branch. */
const RULES_AGAINST_NEW_BRANCHES = ["required_status_checks", "workflows"];
function findRuleViolation(rule, push) {
    switch (rule.type) {
        case "creation":
            if (push.to !== "ticket" || !createsBranch(push.work))
                return null;
            return { problem: "restricts the creation of branches.", advice: CHOOSE_OTHER_PREFIX, isCertain: true };
        case "required_signatures":
            if (push.options.sign !== false)
                return null;
            return { problem: "requires signed commits, and `sign` is off.", advice: "Turn `sign` on.", isCertain: true };
        case "branch_name_pattern":
            return findBranchNameViolation(compileRulePattern(rule.parameters), push);
        case "commit_message_pattern":
            return findWorstMessageViolation(compileRulePattern(rule.parameters), push);
        case "commit_author_email_pattern":
            return findEmailViolation(compileRulePattern(rule.parameters), "author", push);
        case "committer_email_pattern":
            return findEmailViolation(compileRulePattern(rule.parameters), "committer", push);
        default:
            return findUpdateViolation(rule, push);
    }
}
function createsBranch(work) {
    return work.some(({ isOnRemote }) => !isOnRemote);
}
function findUpdateViolation({ type, parameters }, { to, work }) {
    const description = RULES_AGAINST_PUSHES[type];
    if (!description || to === "pull-base")
        return null;
    const { required_status_checks, required_deployment_environments, workflows, code_scanning_tools } = parameters;
    const required = required_status_checks ?? required_deployment_environments ?? workflows ?? code_scanning_tools;
    if (required?.length === 0)
        return null;
    if (to !== "ticket") {
        const otherDelivery = to === "base" ? "pr" : "report";
        const advice = `Use \`deliver: ${otherDelivery}\`, or ${ADD_BYPASS}.`;
        return { problem: `${description}, so Offshoot cannot push new commits to that branch.`, advice, isCertain: true };
    }
    const advice = CHOOSE_OTHER_PREFIX;
    const refusesNewBranch = RULES_AGAINST_NEW_BRANCHES.includes(type) && !parameters.do_not_enforce_on_create;
    if (refusesNewBranch && createsBranch(work)) {
        return { problem: `${description}, so the branch cannot be created.`, advice, isCertain: true };
    }
    // A refusal is not certain here, because the run may not need to push again once the branch exists.
    return { problem: `${description}, so a push to the branch is refused once it exists.`, advice, isCertain: false };
}
/** Reports a pattern that Offshoot cannot evaluate. `what` names the text that the pattern applies to. */
function untestablePattern(what, { requirement }) {
    return {
        problem: `says that ${what} ${requirement}, which Offshoot cannot test.`,
        advice: "GitHub will check the rule when the work is pushed.",
        isCertain: false,
    };
}
function findBranchNameViolation(pattern, { to, work, options, isSample }) {
    if (to !== "ticket")
        return null;
    const verdicts = work.map(({ branch }) => pattern.allows(branch));
    if (verdicts.includes(null))
        return untestablePattern("a branch's name", pattern);
    const refused = work.filter((_, index) => !verdicts[index]);
    if (refused.length === 0)
        return null;
    const names = refused.map(({ branch }) => branch);
    // The ticket that `offshoot doctor` tests with has a made-up id. So real branches are certain to be refused only if
    // the rule rejects the `branch-prefix` that they all start with.
    const isCertain = isSample ? pattern.refusesPrefix(options.branchPrefix) === true : createsBranch(refused);
    return {
        problem: `says that a branch's name ${pattern.requirement}, which refuses ${(0,wording/* formatList */.ki)(names, MAX_LISTED_BRANCHES)}.`,
        advice: "Set a `branch-prefix` that fits the rule. The rest of the name is the ticket's id.",
        isCertain,
    };
}
function findEmailViolation(pattern, role, { identities, work }) {
    if (!identities)
        return null;
    const { email } = identities[role];
    const isAllowed = pattern.allows(email);
    if (isAllowed === null)
        return untestablePattern(`the ${role}'s address`, pattern);
    if (isAllowed)
        return null;
    return {
        problem: `says that the ${role}'s address ${pattern.requirement}, which refuses ${email}.`,
        advice: `Set git's user.email, or GIT_${role.toUpperCase()}_EMAIL, to an address that fits the rule.`,
        isCertain: work.some(({ hasCommits, needsNewCommit }) => !hasCommits || needsNewCommit),
    };
}
/** Checks each ticket's commit message against a rule. It reports the most certain violation, and counts the others. */
function findWorstMessageViolation(pattern, push) {
    const violations = push.work.flatMap((work) => findMessageViolation(work, pattern, push) ?? []);
    const worst = violations.find(({ isCertain }) => isCertain) ?? violations[0];
    if (!worst)
        return null;
    const others = violations.filter(({ problem }) => problem !== worst.problem);
    if (others.length === 0)
        return worst;
    return {
        ...worst,
        problem: `${worst.problem} The commit messages of ${others.length} more of the tickets may be refused too.`,
    };
}
/**
 * Predicts whether a rule will accept a ticket's commit message. The agent has not written the body yet, so the real
 * subject and trailers are tested around a dummy body.
 */
function findMessageViolation(work, pattern, push) {
    const { ticket, hasCommits } = work;
    const { subject: template, signOff } = push.options;
    const isAllowed = pattern.allows(sampleMessage(ticket, push, signOff));
    if (isAllowed === null)
        return untestablePattern("a commit's message", pattern);
    if (isAllowed)
        return null;
    const rule = `says that a commit's message ${pattern.requirement}`;
    if (/signed-off-by/i.test(pattern.requirement) && pattern.allows(sampleMessage(ticket, push, !signOff))) {
        const advice = signOff ? "Turn `sign-off` off." : "Turn `sign-off` on.";
        return { problem: `${rule}.`, advice, isCertain: !hasCommits };
    }
    const subject = sampleSubject(ticket, template);
    const isWrittenByAgent = (0,contract_subject/* usesProposedSubject */.NA)(template);
    let knownStart = `${subject}\n\n`;
    let shownSubject = subject;
    if (isWrittenByAgent) {
        knownStart = sampleSubject(ticket, template, template.indexOf("{proposed}"));
        shownSubject = `${knownStart}…`;
    }
    // The subject is also tested alone, because GitHub does not document whether `$` matches at the end of the first
    // line.
    const isRefused = pattern.refusesPrefix(knownStart) === true && pattern.allows(subject) === false;
    if (isWrittenByAgent && !isRefused)
        return null;
    const quoted = JSON.stringify((0,wording/* truncateText */.EJ)(shownSubject, MAX_SHOWN_SUBJECT_LENGTH));
    const example = push.isSample ? `a subject such as ${quoted}` : `${ticket.id}, with the subject ${quoted}`;
    return {
        problem: `${rule}, which ${isRefused ? "refuses" : "may refuse"} ${example}.`,
        advice: "Set `subject` to a template that fits the rule, or to `{proposed}` for the agent to write one.",
        isCertain: isRefused && !hasCommits && !push.isSample,
    };
}
function sampleMessage(ticket, { options, identities }, isSignedOff) {
    const message = `${sampleSubject(ticket, options.subject)}\n\nA summary.\n\n${(0,store_message/* sampleTrailers */.Dq)(ticket.id)}`;
    if (!isSignedOff)
        return message;
    const { name, email } = identities?.committer ?? { name: "GitHub", email: "noreply@github.com" };
    return `${message}\nSigned-off-by: ${name} <${email}>`;
}
/** Fills in the `subject` template for a ticket, or only the part of the template before the index `end`. */
function sampleSubject(ticket, template, end = template.length) {
    let { title } = ticket;
    if (ticket.github?.pull)
        title = (0,contract_subject/* titleForTemplate */.kC)(template, ticket);
    if (ticket.github?.pull && template === contract_subject/* DEFAULT_SUBJECT */.VM)
        title = store_message/* FOLLOW_UP */.CA + title;
    const subject = (0,contract_subject/* fillSubject */.OK)(template.slice(0, end), { title, id: ticket.id, proposed: "fix: correct a mistake" });
    return (0,foreign_text/* sanitizeCommitText */.WC)((0,wording/* oneLine */.TN)(subject));
}

;// CONCATENATED MODULE: ./src/commands/rules/branch-rules.ts
// Predicts whether GitHub's rulesets will accept the work of a run, before that work is paid for.












/** Throws a `UsageError` if a ruleset is certain to refuse the run's work. Less certain problems become warnings. */
async function checkBranchRules(options, repo, { plan, base, catalog }, github, signal) {
    const runsDependents = (0,target/* deliveryRules */.SU)(options).movesBase || options.stack;
    const tickets = [];
    for (const { ticket, request, reason, waitsFor } of plan) {
        if (!ticket || reason)
            continue;
        if (waitsFor.length > 0 && !runsDependents)
            continue;
        const { branch, target } = (0,destination/* destinationOf */.M)(ticket, options, catalog);
        if (target.commits)
            tickets.push({ ticket, request, branch });
    }
    if (!github || !options.push || tickets.length === 0)
        return { warnings: [], signatures: null };
    const query = { options, repo, github, base, tickets, isSample: false, signal };
    const { refusals, warnings, signatures } = await evaluateRules(query);
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
    return { warnings, signatures };
}
/** Compares the tickets with the rules of the branches that they go to. Rules that cannot be read give a warning. */
async function evaluateRules(query) {
    try {
        const rules = await readRules(query);
        if (rules.length === 0)
            return { refusals: [], warnings: [], signatures: null };
        const signatures = await findSignatureRule(query.github, rules);
        const { refusals, warnings } = await describeViolations(query, rules, signatures);
        return { refusals, warnings, signatures };
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_ || error instanceof git/* GitError */.XS))
            throw error;
        if (query.signal.aborted)
            return { refusals: [], warnings: [], signatures: null };
        const warning = `GitHub's branch rules could not be read in advance, so GitHub may refuse the work when it is pushed. ${error.message}`;
        return { refusals: [], warnings: [warning], signatures: null };
    }
}
async function readRules(query) {
    const targets = [...targetsOfOwnBranches(query), ...query.tickets.flatMap(targetsOfPullRequest)];
    const rules = [];
    for (const target of targets) {
        for (const rule of await (0,rules_rules/* listBranchRules */.GI)(query.github, target.branch))
            rules.push({ target, rule });
    }
    return rules;
}
/**
 * Lists the branches whose GitHub rules could refuse the work of tickets that get a new branch: that branch and its
 * base.
 */
function targetsOfOwnBranches({ options, repo, base, tickets: allTickets }) {
    const tickets = allTickets.filter(({ ticket }) => !ticket.github?.pull);
    const [first] = tickets;
    if (!first)
        return [];
    const baseBranch = (0,remote/* branchOfRef */.V4)(repo, base.ref);
    const { movesBase, opensPull } = (0,target/* deliveryRules */.SU)(options);
    const targets = [];
    if (baseBranch && movesBase)
        targets.push({ branch: baseBranch, to: "base", tickets });
    // Only the first ticket's branch is looked up, because all of them share a prefix and a backlog may have hundreds.
    const neededOnlyFor = movesBase ? "unfinished work" : undefined;
    targets.push({ branch: first.branch, to: "ticket", tickets, neededOnlyFor });
    if (baseBranch && opensPull)
        targets.push(pullBaseTarget(baseBranch, tickets));
    return targets;
}
/** Lists the branches whose GitHub rules could refuse work on an existing pull request: its head and its base. */
function targetsOfPullRequest(outgoing) {
    const pull = outgoing.ticket.github?.pull;
    if (!pull)
        return [];
    return [{ branch: pull.headBranch, to: "head", tickets: [outgoing] }, pullBaseTarget(pull.baseBranch, [outgoing])];
}
function pullBaseTarget(branch, tickets) {
    return { branch, to: "pull-base", tickets, neededOnlyFor: "merging the pull request" };
}
/** Says whether the run's token may bypass a rule. */
async function bypassOf(github, { target, rule }) {
    // A person merges the pull request, not Offshoot. So it does not help that Offshoot's token may bypass the rules of
    // the base branch.
    if (target.to === "pull-base")
        return "denied";
    const isAllowed = await (0,rules_rules/* mayBypass */.mN)(github, rule);
    if (isAllowed === null)
        return "unknown";
    return isAllowed ? "allowed" : "denied";
}
async function findSignatureRule(github, rules) {
    let signatures = null;
    for (const branchRule of rules) {
        if (branchRule.rule.type !== "required_signatures")
            continue;
        if ((await bypassOf(github, branchRule)) === "allowed")
            continue;
        if (branchRule.target.neededOnlyFor)
            signatures ??= "later";
        else
            signatures = "on-push";
    }
    return signatures;
}
async function describeViolations(query, rules, signatures) {
    const { options, repo, github, isSample } = query;
    const identities = commitIdentitiesOf(query, signatures);
    const workOf = await readExistingWork(query);
    const usesSshKey = await workflowPushesOverSsh(repo);
    const refusals = new Set();
    const warnings = new Set();
    for (const { target, rule } of rules) {
        const push = { to: target.to, work: target.tickets.map(workOf), options, identities, isSample };
        const violation = findRuleViolation(rule, push);
        if (!violation)
            continue;
        const bypass = await bypassOf(github, { target, rule });
        if (bypass === "allowed")
            continue;
        const mayHaveBypass = bypass === "unknown" || usesSshKey;
        const message = violationMessage(target, violation, mayHaveBypass);
        if (violation.isCertain && !mayHaveBypass && !target.neededOnlyFor)
            refusals.add(message);
        else
            warnings.add(message);
    }
    return { refusals: [...refusals], warnings: [...warnings] };
}
function violationMessage(target, { problem, advice }, mayHaveBypass) {
    const sentences = [`A ruleset of ${target.branch} ${problem}`];
    if (target.neededOnlyFor) {
        sentences.push(`This rule does not stop the run from delivering, and matters only for ${target.neededOnlyFor}.`);
    }
    else if (mayHaveBypass) {
        sentences.push("The push may still succeed, if the account that pushes is on the ruleset's bypass list.");
    }
    return [...sentences, advice].join(" ");
}
/**
 * Returns the author and committer of the run's commits. Returns null if GitHub signs them, since it then sets both.
 */
function commitIdentitiesOf({ options, repo, github }, signatures) {
    const signs = options.sign ?? signatures !== null;
    if (signs && (0,signing/* signerOf */.K)(options, repo, github) === "github")
        return null;
    return { author: (0,commit/* identityOf */.cu)(repo, "author"), committer: (0,commit/* identityOf */.cu)(repo, "committer") };
}
/** Whether a workflow pushes with an SSH key instead of its token. A ruleset may let such a key bypass its rules. */
async function workflowPushesOverSsh(repo) {
    if (!(0,commit/* isInWorkflow */.RZ)(repo))
        return false;
    return await (0,remote/* pushesOverSsh */.PG)(repo);
}
/** Reads the local and remote branches once, and returns a function that says what work a ticket already has. */
async function readExistingWork({ options, repo, signal }) {
    const [remoteBranches, localBranches] = await Promise.all([
        (0,remote/* remoteRefs */.dM)(repo, (0,refs/* headRef */.uO)(`${options.branchPrefix}*`), signal),
        (0,refs/* listRefs */.Dy)(repo.git, "refs/heads"),
    ]);
    return ({ ticket, branch, request }) => {
        const isOnRemote = remoteBranches.has((0,refs/* headRef */.uO)(branch));
        const hasCommits = isOnRemote || localBranches.has((0,refs/* headRef */.uO)(branch)) || Boolean(ticket.github?.pull);
        const needsNewCommit = request !== undefined && (0,contract_request/* isFeedbackOrRepair */.iN)(request);
        return { ticket, branch, isOnRemote, hasCommits, needsNewCommit };
    };
}


/***/ }),

/***/ 45429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ signerOf),
/* harmony export */   T: () => (/* binding */ chooseSigning)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68423);
/* harmony import */ var _deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42988);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _git_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83385);




const ADVICE_BY_SIGNER = {
    git: "Git could not sign with your key. Correct git's user.signingkey and gpg.format until `git commit -S` works.",
    github: "GitHub signs commits only for a workflow's or a GitHub App's token with contents: write. Set `github-token` to such a token, or give git its own key by setting user.signingkey in an earlier step of the workflow.",
};
/**
 * Says who would sign the run's commits. GitHub signs them only in a workflow that pushes and has no key of its own.
 */
function signerOf(options, repo, github) {
    if ((0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSigningKey */ .Hx)(repo))
        return "git";
    if ((0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .isInWorkflow */ .RZ)(repo) && options.push && github)
        return "github";
    return "git";
}
/**
 * Decides how the run signs its commits, and returns null if it does not sign them.
 * If signatures are needed, it signs a trial commit now, so that a problem shows before the agent has cost anything.
 */
async function chooseSigning(options, rule, { repo, github, signal, warn }) {
    if (options.sign === false)
        return null;
    const by = signerOf(options, repo, github);
    const isRequired = options.sign === true || rule === "on-push";
    if (!isRequired && !rule)
        return (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signsByDefault */ .Lz)(repo) ? { by, isRequired } : null;
    try {
        if (by === "github" && github)
            return { by, isRequired, author: await (0,_deliver_signing_through_github_js__WEBPACK_IMPORTED_MODULE_0__/* .trySigningThroughGitHub */ .h)(github) };
        const emptyTree = await repo.git.run(["mktree"]);
        await (0,_git_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithKey */ .Ft)(repo, { tree: emptyTree, parents: [], message: "A trial of signing\n" }, signal);
        return { by, isRequired };
    }
    catch (cause) {
        const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
        const message = `${why}, but no commit can be signed: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}\n${ADVICE_BY_SIGNER[by]}`;
        if (isRequired)
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(message, { cause });
        warn(`${message} Until signing works, the rule may block a merge or the push of a checkpoint.`);
        return null;
    }
}


/***/ }),

/***/ 24135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ taskText),
/* harmony export */   j: () => (/* binding */ withBoldHeadings)
/* harmony export */ });
/* harmony import */ var _front_matter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86249);
// Reduces a ticket's text to what a reviewer wants to read of it. This does not make the text safe to show.

/** Matches a fenced code block, even if it is never closed. */
const CODE_BLOCK = /^ {0,3}(?<fence>`{3,}|~{3,})[^`\n]*$[\s\S]*?(?:^ {0,3}\k<fence>[`~]* *$|(?![\s\S]))/;
const CODE_SPAN = /`[^`\n]+`/;
const COMMENT = /^ *<!--[\s\S]*?(?:-->|(?![\s\S]))|<!--[\s\S]*?-->|^\[[^\]\n]*\]: (?:#|<>)(?: .*)?$/;
const IMAGE = /(?<image>!\[[^\]\n]*\](?:\([^)\n]*\)|\[[^\]\n]*\])|<img\s[^<>]*>)/;
/** Other words in angle brackets stay, since they may be a type or a placeholder. */
const LAYOUT_TAG = /<\/?(?:details|summary|br|p|div|span|sub|sup|b|i|em|strong|kbd)(?:\s[^<>\n]*)?\/?>/;
const CODE_OR_MARKUP = anyOf([CODE_BLOCK, CODE_SPAN, COMMENT, IMAGE, LAYOUT_TAG]);
const CODE_BLOCK_OR_HEADING = anyOf([CODE_BLOCK, /^(?<level>#{1,6}) +(?<heading>.+)$/]);
/** Matches a line that says nothing in an issue form: a field that was left empty, or a box that had to be ticked. */
const BOILERPLATE = /^(_?No response_?|N\/A|[-*] \[x\] .*|-{3,}|)$/i;
function anyOf(patterns) {
    return new RegExp(patterns.map(({ source }) => source).join("|"), "gim");
}
/** Leaves out front matter, hidden comments, images, a form's unused parts, and a heading that repeats the title. */
function taskText(markdown, title) {
    const text = withoutFrontMatter(markdown.replace(/\r\n?/g, "\n"));
    const sections = sectionsOf(withoutMarkup(text));
    const blocks = withoutBoilerplate(sections).flatMap((section) => {
        const isShown = section.heading !== "" && section.heading !== title;
        return [isShown ? bold(section.heading) : "", section.text];
    });
    return blocks.filter(Boolean).join("\n\n");
}
/** A heading in a quotation would be larger than those of the page around it, and could pass for one of them. */
function withBoldHeadings(markdown) {
    return markdown.replace(CODE_BLOCK_OR_HEADING, (match, _fence, _level, heading) => heading ? `${bold(heading.trim())}\n` : match);
}
function bold(heading) {
    return `**${heading.replaceAll("**", "")}**`;
}
function withoutFrontMatter(text) {
    const lines = text.split("\n");
    const closing = (0,_front_matter_js__WEBPACK_IMPORTED_MODULE_0__/* .findFrontMatter */ .uk)(lines)?.closing ?? -1;
    return lines.slice(closing + 1).join("\n");
}
function withoutMarkup(text) {
    return text.replace(CODE_OR_MARKUP, (match, fence, image) => {
        if (fence || match.startsWith("`"))
            return match;
        if (image)
            return "(image)";
        return /^<br/i.test(match) ? " " : "";
    });
}
function sectionsOf(text) {
    const headings = [...text.matchAll(CODE_BLOCK_OR_HEADING)].filter(({ groups }) => groups?.heading);
    const between = (start, end) => text
        .slice(start, end)
        .replace(/\n{3,}/g, "\n\n")
        .trim();
    const sections = headings.map((match, index) => ({
        heading: match.groups?.heading?.trim() ?? "",
        level: match.groups?.level?.length ?? 0,
        text: between(match.index + match[0].length, headings[index + 1]?.index),
    }));
    return [{ heading: "", level: 0, text: between(0, headings[0]?.index) }, ...sections];
}
function withoutBoilerplate(sections) {
    const saysSomething = ({ text }) => !text.split("\n").every((line) => BOILERPLATE.test(line.trim()));
    return sections.filter((section, index) => {
        if (saysSomething(section))
            return true;
        const next = sections[index + 1];
        return section.text === "" && next !== undefined && next.level > section.level && saysSomething(next);
    });
}


/***/ }),

/***/ 15309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ pushToRef),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   Ty: () => (/* binding */ pushWip),
/* harmony export */   c3: () => (/* binding */ pushWips),
/* harmony export */   j_: () => (/* binding */ COMMIT_MISSING_AFTER_PUSH)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68423);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68299);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
/* harmony import */ var _state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33621);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36159);







const COMMIT_MISSING_AFTER_PUSH = "the remote accepted the push, but does not have the commit";
/** Pushes a commit to its branch without overwriting anybody's work, and confirms that the remote has it. */
async function pushBranch(repo, branch, work, signal) {
    try {
        return await pushAndConfirm(repo, branch, work, signal);
    }
    catch (error) {
        if (signal.aborted)
            return { kind: "refused", cause: "the run had no time left for the push" };
        return { kind: "refused", cause: (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) };
    }
}
async function pushAndConfirm(repo, branch, work, signal) {
    const commit = work.id;
    const answer = await pushToRef(repo, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch), work, signal);
    const result = await confirmPush(repo, branch, commit, answer, signal);
    if (result.kind === "pushed")
        return result;
    const tip = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchBranch */ .D_)(repo, branch, signal).catch(() => null);
    if (!tip)
        return result;
    if (tip === commit)
        return { kind: "pushed" };
    if (answer.kind === "accepted") {
        // Somebody may have pushed another commit on top straight away.
        if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, commit, tip))
            return { kind: "pushed" };
    }
    const isFastForward = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(repo.git, tip, commit);
    if (isFastForward)
        return result;
    const setAsideRef = await (0,_state_store_kept_work_js__WEBPACK_IMPORTED_MODULE_4__/* .setAsideRefOf */ .H8)(repo.git, branch, tip);
    if (!setAsideRef)
        return { kind: "behind", tip };
    // The remote's branch holds old work that was set aside, as by `fresh` or `discard`, so it may be overwritten. The
    // ref that saves the old work goes to the remote in the same push, since this clone may be deleted after the job.
    const updates = [
        { ref: setAsideRef, to: tip },
        { ref: (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch), to: commit, replacing: tip },
    ];
    const secondAnswer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, updates, signal);
    return confirmPush(repo, branch, commit, secondAnswer, signal);
}
/** Asks the remote whether a push that it accepted has really moved the branch to the commit. */
async function confirmPush(repo, branch, commit, answer, signal) {
    if (answer.kind === "refused")
        return answer;
    const ref = (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch);
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, ref, signal).catch(() => null);
    // If the remote cannot be asked again, Offshoot trusts its answer to the push.
    if (!refs || refs.get(ref) === commit)
        return { kind: "pushed" };
    return { kind: "refused", cause: COMMIT_MISSING_AFTER_PUSH };
}
/** Pushes a commit, with its Git LFS files, to any ref. */
async function pushToRef(repo, ref, { id }, signal) {
    const upload = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal);
    if (upload.kind === "refused")
        return upload;
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: id }], signal);
}
/** Pushes a checkpoint while the agent is still working, to a ref under `refs/offshoot/wip/` so that no CI starts. */
async function pushWip(repo, { branch, remoteTip }, { id }, signal) {
    const upload = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pushLfsObjects */ .I1)(repo, id, signal);
    if (upload.kind === "refused")
        return upload;
    return (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceWip */ .Xb)(repo, branch, id, { remoteTip, signal });
}
/** Pushes the checkpoints of several tickets, all or none. The caller must have uploaded their Git LFS files. */
function pushWips(repo, checkpoints, signal) {
    const changes = checkpoints.map(({ branch, remoteTip, work }) => ({ branch, remoteTip, to: work.id }));
    return (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceWips */ .GD)(repo, changes, signal);
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ refusesCommits),
/* harmony export */   QH: () => (/* binding */ adviceForPush),
/* harmony export */   Z0: () => (/* binding */ isLockedByMergeQueue)
/* harmony export */ });
// Turns git's error for a refused push into advice for the user.
const RULESET = /\bGH013:|repository rule violations/i;
const UNSIGNED = /must have (verified|valid) signatures/i;
const SECRET = /\bGH009:|push cannot contain secrets|GITHUB PUSH PROTECTION/i;
const TOO_LARGE = /\bGH001:|exceeds GitHub's file size limit|file size (restriction|limit)/i;
const QUEUED = /has been added to a merge queue|queued for merging/i;
const BYPASS = "Meet the rule that GitHub names, or have an admin of the repository change it or allow a bypass.";
/**
 * The first pattern that matches git's error gives the advice. So specific causes (unsigned commits) come before
 * general ones (any ruleset), and problems with the token come last.
 */
const ADVICE = [
    [
        QUEUED,
        "The pull request is in GitHub's merge queue, which locks its branch. If it needs this work, remove it from the queue and ask again.",
    ],
    [
        SECRET,
        "GitHub's push protection found a secret in the commits. Run the ticket again with `fresh`. If it is not a real secret, allow it through the link above.",
    ],
    [
        TOO_LARGE,
        "A file is larger than the remote accepts. Leave it out, or track it with Git LFS, and run the ticket again with `fresh`.",
    ],
    [
        UNSIGNED,
        "A rule requires signed commits. Set `sign`, and use a signing key that GitHub knows. The Action can also sign without a key.",
    ],
    [
        /refusing to allow .* workflow/,
        "GitHub accepts a change to a workflow file only from a token with the workflows permission.",
    ],
    [
        /\bGH007:/,
        "The commit has an email address that its owner keeps private on GitHub. Set git's `user.email` to their noreply address.",
    ],
    [
        /commit message must/i,
        "A rule refused the commit's message. Set `subject` or `sign-off` so that the message meets the rule.",
    ],
    [
        /(author|committer) email( address)? must/i,
        "A rule refused the commit's email address. Set git's `user.email` to one that meets the rule.",
    ],
    [
        /branch name must|creations being restricted/i,
        "A rule refused the branch's name or its creation. Choose another `branch-prefix`.",
    ],
    [RULESET, `A ruleset refused the push. ${BYPASS}`],
    [/\bGH006:|protected branch/i, `The branch's protection refused the push. ${BYPASS}`],
    [/hook declined/, "A hook on the remote refused the push. Do what it says, or ask whoever runs the remote."],
    [/repository was archived/i, "The repository is archived. Unarchive it."],
    [
        /IP allow list/i,
        "The organisation accepts pushes only from the IP addresses on its allow list. Use a machine that is on it.",
    ],
    [/SAML SSO/, "The organisation requires single sign-on. Authorise the token or the SSH key for that organisation."],
    [
        /Permission denied \(publickey|denied to deploy key|marked as read only/,
        "Check that the SSH key may write to the repository.",
    ],
    [
        /Authentication failed|could not read (Username|Password)|returned error: 40[13]|Permission to \S+ denied|Write access to repository not granted|Repository not found/i,
        "Check that the token has not expired and may write (permissions: contents: write).",
    ],
];
function adviceForPush(cause) {
    for (const [pattern, advice] of ADVICE) {
        if (pattern.test(cause))
            return advice;
    }
    return "Run again once you have fixed what git reports.";
}
/** Whether a push was refused because the branch's pull request is in GitHub's merge queue. */
function isLockedByMergeQueue(cause) {
    return QUEUED.test(cause);
}
/** Whether a ruleset refused the commits themselves, so that a pull request with them could not be merged either. */
function refusesCommits(cause) {
    return RULESET.test(cause) && [UNSIGNED, SECRET, TOO_LARGE].some((pattern) => pattern.test(cause));
}


/***/ }),

/***/ 42988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ openGitHubSigner),
  h: () => (/* binding */ trySigningThroughGitHub)
});

// EXTERNAL MODULE: ./src/git/refs/pins.ts
var pins = __webpack_require__(86863);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/remote/uploads.ts
var uploads = __webpack_require__(33409);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/commits.ts

const needs = "contents: write";
const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/),
    author: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), email: schemas/* string */.YjP() }),
    verification: schemas/* object */.Ikc({ verified: schemas/* boolean */.zMY() }),
});
/** Has GitHub create and sign a commit, on no branch. GitHub signs only for a bot, and only if no author is given. */
async function createSignedCommit(github, { entries, parents, message }) {
    const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs };
    const { sha: tree } = await github.send(treeCall, schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }));
    const commitCall = { route: "POST ~/git/commits", params: { tree, parents, message }, needs };
    const commit = await github.send(commitCall, commitSchema);
    if (commit.verification.verified)
        return commit;
    throw new Error("GitHub did not sign the commit. It signs for GITHUB_TOKEN and for an App's token, but not for a personal access token.");
}

// EXTERNAL MODULE: ./src/deliver/push.ts
var push = __webpack_require__(15309);
;// CONCATENATED MODULE: ./src/deliver/signing/through-github.ts





/** A line of `git ls-tree`: the mode, type, id and path. */
const TREE_LINE = /^(\d+) (\w+) (\w+)\t(.*)$/s;
/** Uploads the work to a temporary ref, so that GitHub has the files from which to create signed commits. */
async function openGitHubSigner({ repo, github, signal, warn }, work) {
    const ref = (0,uploads/* uploadRef */.JG)(work.id);
    const upload = await (0,push/* pushToRef */.Lv)(repo, ref, work, signal);
    if (upload.kind === "refused")
        return upload;
    const signer = {
        sign: async ({ tree, parents, message }) => {
            const entries = await readTreeEntries(repo, tree);
            const { sha } = await createSignedCommit(github, { entries, parents, message });
            await (0,remote/* fetchCommit */.iH)(repo, sha, signal);
            await (0,pins/* pinCommit */.NQ)(repo, sha, parents);
            return sha;
        },
        [Symbol.asyncDispose]: async () => {
            const deletion = await (0,uploads/* deleteUpload */.Xc)(repo, ref).catch(remote/* refusalFrom */.NR);
            if (deletion.kind === "refused") {
                warn(`The temporary ref ${ref} stays on the remote until \`sweep\` removes it: ${deletion.cause}`);
            }
        },
    };
    return { kind: "opened", signer };
}
async function readTreeEntries({ git }, tree) {
    const lines = await git.fields(["ls-tree", "-z", tree]);
    return lines.map((line) => {
        const [, mode = "", type = "", sha = "", path = ""] = TREE_LINE.exec(line) ?? [];
        return { mode, type, sha, path };
    });
}
/** Has GitHub sign a trial commit that is on no branch, and returns the author that GitHub gives such commits. */
async function trySigningThroughGitHub(github) {
    const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
    const commit = await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" });
    return commit.author;
}


/***/ }),

/***/ 75926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ partialCloneWarnings),
/* harmony export */   _: () => (/* binding */ gitFilterWarnings)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48735);
/* harmony import */ var _remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);



/** Returns warnings about git commands that work in this clone but may fail in a sandbox. */
function partialCloneWarnings(repo) {
    if (!(0,_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .isPartialClone */ .th)(repo))
        return [];
    return [
        "This repository is a partial clone, and git in the sandbox cannot fetch the old file versions that the clone lacks. Commands such as `git log -p` and `git blame` may fail for the agent. Use a full clone if the agent needs them.",
    ];
}
/**
 * Returns a warning for `offshoot doctor` if the repository uses git filters such as git-crypt, which
 * Offshoot does not run.
 */
async function gitFilterWarnings(repo) {
    const names = [...new Set(await (0,_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .filtersInAttributes */ .Kr)(repo))];
    if (names.length === 0)
        return [];
    return [
        `Offshoot does not run the git filter ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(names)}. The agent sees the filtered files as git stores them, and work that writes to one of them is set aside instead of delivered.`,
    ];
}


/***/ }),

/***/ 38979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ applyDiff)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _remote_online_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69500);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3579);




/**
 * Applies the diff from the commit `fork` to the commit `tip` on top of the commit `onto`, like a cherry-pick. It
 * returns the resulting tree, and changes no file on disk.
 */
async function applyDiff(repo, fork, tip, onto) {
    if (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repo.git, fork, onto))
        return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .gitWithRemoteAccess */ .$W)(repo), onto, tip);
    // merge-tree can be told its merge base only from git 2.40 on. A helper commit with the files of `onto` and the
    // parent `fork` has the same effect.
    const ontoTree = await (0,_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(repo.git, onto);
    const helperCommit = await (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, ontoTree, [fork], "");
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTrees */ .Md)((0,_remote_online_js__WEBPACK_IMPORTED_MODULE_3__/* .gitWithRemoteAccess */ .$W)(repo), helperCommit, tip);
}


/***/ }),

/***/ 33547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unpublishedCommits),
/* harmony export */   U: () => (/* binding */ storedCommits)
/* harmony export */ });
/* harmony import */ var _remote_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);


const HEADERS_AND_MESSAGE = /^(.*?)\n\n(.*)$/s;
const TREE_HEADER = /^tree (\w+)/;
const PARENT_HEADER = /^parent (\w+)$/gm;
const AUTHOR_HEADER = /^author (.*?) ?<(.*)> (.*)$/m;
const SIGNATURE_HEADER = /^gpgsig(-sha256)? /m;
/**
 * Reads commits by parsing their raw objects. `git log` is not used, because it can say that a commit is signed only by
 * verifying the signature, which needs a list of trusted signers.
 */
async function storedCommits(git, ids) {
    const objects = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b4)(git, ids);
    return [...objects].map(([id, content]) => parseCommit(id, content.toString()));
}
function parseCommit(id, text) {
    const [, headers = "", message = ""] = HEADERS_AND_MESSAGE.exec(text) ?? [];
    const [, name = "", email = "", date = ""] = AUTHOR_HEADER.exec(headers) ?? [];
    return {
        id,
        tree: TREE_HEADER.exec(headers)?.[1] ?? "",
        parents: [...headers.matchAll(PARENT_HEADER)].map(([, parent = ""]) => parent),
        author: { name, email, date },
        message,
        isSigned: SIGNATURE_HEADER.test(headers),
    };
}
/**
 * Returns the commits in the history of `tip` that have not been pushed, oldest first. The `known` commits and their
 * ancestors are left out too.
 */
async function unpublishedCommits(repo, tip, known) {
    const published = [...known, `--remotes=${(0,_remote_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteName */ .iy)(repo)}`];
    const ids = await repo.git.lines(["rev-list", "--topo-order", "--reverse", tip, "--not", ...published, "--"]);
    return storedCommits(repo.git, ids);
}


/***/ }),

/***/ 81586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ diffStat),
/* harmony export */   CN: () => (/* binding */ withoutObjectIds),
/* harmony export */   Hp: () => (/* binding */ withoutPositions),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   aO: () => (/* binding */ renamesBetween)
/* harmony export */ });
/* harmony import */ var _batch_tree_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65663);

const DIFF_TREE = ["diff-tree", "-r", "--find-renames"];
// `--numstat -z` prints the counts of added and removed lines, which are "-" for a binary file, and then the path.
// For a rename it prints a NUL, the old path, a NUL and the new path.
const NUMSTAT_ROW = /([\d-]+)\t([\d-]+)\t(\0[^\0]+\0[^\0]+|[^\0]+)\0/g;
function patchBetween(git, from, to, { context = 3 } = {}) {
    return git.run([...DIFF_TREE, "--patch", "--no-color", "--full-index", `--unified=${context}`, from, to]);
}
/** Removes the "index" lines from a patch, because their object ids are noise to a reader. */
function withoutObjectIds(patch) {
    return patch.replace(/^index \w+\.\.\w+.*\n/gm, "");
}
/**
 * Removes the line numbers and object ids from a patch, so that its hash stays the same when other lines of a file
 * move. A binary file keeps its ids, because nothing else in the patch describes its content.
 */
function withoutPositions(patch) {
    const withoutHunkHeaders = patch.replace(/^@@.*/gm, "");
    return withoutHunkHeaders.replace(/^index .*\n(?!Binary)/gm, "");
}
/** Maps the old path of each renamed file to its new path. */
async function renamesBetween(git, from, to) {
    const fields = await git.fields([...DIFF_TREE, "-z", "--name-status", "--diff-filter=R", from, to]);
    // Each rename has three fields: the status, the old path and the new path.
    const renames = new Map();
    for (let index = 0; index < fields.length; index += 3) {
        const [, oldPath = "", newPath = ""] = fields.slice(index, index + 3);
        renames.set(oldPath, newPath);
    }
    return renames;
}
/** Returns the changed paths and the size of a diff. A rename lists both of its paths, but counts as one file. */
async function diffStat(git, from, to) {
    const listing = await (0,_batch_tree_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffTrees */ .j)(git, ["-r", "--find-renames", "--numstat"], from, to);
    const files = [];
    const diffSize = { files: 0, addedLines: 0, removedLines: 0 };
    for (const [, added, removed, paths = ""] of listing.matchAll(NUMSTAT_ROW)) {
        files.push(...paths.split("\0").filter(Boolean));
        diffSize.files += 1;
        diffSize.addedLines += Number(added) || 0;
        diffSize.removedLines += Number(removed) || 0;
    }
    return { files: files.sort(), diffSize };
}


/***/ }),

/***/ 86756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ deleteLease),
/* harmony export */   Mw: () => (/* binding */ readLeases),
/* harmony export */   Tj: () => (/* binding */ pushLease),
/* harmony export */   Wf: () => (/* binding */ LEASE_MS),
/* harmony export */   el: () => (/* binding */ newLeaseHolderId),
/* harmony export */   mf: () => (/* binding */ leaseRef),
/* harmony export */   sh: () => (/* binding */ deleteExpiredLeases)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58495);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75895);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74589);
// Runs on different machines share a lock on the base, so that only one of them merges at a time. That lock is a lease:
// it expires unless its holder renews it. It is stored on the remote as a ref, whose commit names the holder.
// The ref is not a branch, so pushing it starts no CI.




const LEASE_PREFIX = "refs/offshoot/lease";
const FORMAT_VERSION = 1;
/** The lock that lets one run at a time merge into the base expires after this long, unless its holder renews it. */
const LEASE_MS = 60_000;
function leaseRef(branch) {
    return `${LEASE_PREFIX}/${branch}`;
}
/**
 * Creates the id under which this process holds the lock for merging into the base. The id starts with the process's
 * identity, so that others on this machine can tell if the holder has died.
 */
function newLeaseHolderId() {
    return `${(0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .ownIdentity */ .hY)()} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}
/**
 * Takes or renews the lock for merging into the base, by pushing a commit that names the holder and an expiry time. A
 * negative `lastsMs` makes the lock expire at once.
 */
async function pushLease(repo, { ref, holderId, replacing, lastsMs = LEASE_MS }, signal) {
    const commit = await createLeaseCommit(repo, holderId, lastsMs);
    const answer = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing }], signal);
    return { commit, answer };
}
/** Releases the lock for merging into the base, by deleting its ref on the remote if that still points to `commit`. */
function deleteLease(repo, ref, commit, signal) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pushRefs */ .NV)(repo, [{ ref, to: null, replacing: commit }], signal);
}
async function createLeaseCommit(repo, holderId, lastsMs) {
    const lines = [
        "Lease on the base",
        "",
        `Offshoot-Turn: ${holderId}`,
        `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
        `Offshoot-Format: ${FORMAT_VERSION}`,
    ];
    const emptyTree = await repo.git.run(["mktree"], { input: "" });
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(repo, emptyTree, [], `${lines.join("\n")}\n`);
}
/**
 * Reads the remote's locks for merging into a base, of which each base branch has at most one. By default it reads them
 * all, and `pattern` can name one ref.
 */
async function readLeases(repo, signal, pattern = `${LEASE_PREFIX}/*`) {
    const leases = [];
    for (const [ref, commit] of await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteRefs */ .dM)(repo, pattern, signal)) {
        // The fetch may fail if the lock was renewed or released since it was listed. The lock then counts as still held.
        const message = await fetchCommitMessage(repo, commit, signal).catch(() => "");
        const holderId = readTrailer(message, "Offshoot-Turn");
        const [holderProcess = ""] = holderId.split(" ");
        const isHolderDead = (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .livenessOf */ .l8)(holderProcess) === "dead";
        const isOverdue = Date.parse(readTrailer(message, "Offshoot-Expires")) < Date.now();
        leases.push({ ref, commit, holderId, hasExpired: isHolderDead || isOverdue });
    }
    return leases;
}
async function fetchCommitMessage(repo, commit, signal) {
    await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(repo, commit, signal);
    return repo.git.run(["log", "-1", "--format=%B", commit, "--"]);
}
function readTrailer(message, name) {
    const trailer = new RegExp(`^${name}: (.+)$`, "m");
    return trailer.exec(message)?.[1] ?? "";
}
/**
 * Deletes the expired locks for merging into a base, which killed jobs left on the remote. Returns, for each ref,
 * whether the remote accepted the deletion.
 */
async function deleteExpiredLeases(repo, signal, dryRun = false) {
    const answers = new Map();
    for (const { ref, commit, hasExpired } of await readLeases(repo, signal)) {
        if (!hasExpired)
            continue;
        if (dryRun) {
            answers.set(ref, _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .ACCEPTED */ .wh);
        }
        else {
            answers.set(ref, await deleteLease(repo, ref, commit, signal));
        }
    }
    return answers;
}


/***/ }),

/***/ 33409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ uploadRef),
/* harmony export */   Xc: () => (/* binding */ deleteUpload),
/* harmony export */   uC: () => (/* binding */ listStaleUploads)
/* harmony export */ });
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74589);
// GitHub can sign a commit only if it already has the commit's files, but a branch may refuse commits that are
// unsigned. So the unsigned commit is first uploaded to a temporary ref that is not a branch.

const UPLOAD_PREFIX = "refs/offshoot/sign";
const STALE_AFTER_MS = 60 * 60_000;
const TIMESTAMP_IN_REF = /\/(\d+)-\w+$/;
/**
 * Names the temporary ref to which a commit is uploaded so that GitHub can sign it. The name includes the time, so that
 * old ones can be found: git does not record when a ref was made.
 */
function uploadRef(commit) {
    const seconds = Math.floor(Date.now() / 1000);
    return `${UPLOAD_PREFIX}/${seconds}-${commit.slice(0, 12)}`;
}
/** Deletes a temporary ref on the remote, to which a commit was uploaded so that GitHub could sign it. */
function deleteUpload(repo, ref) {
    return (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .pushRefs */ .NV)(repo, [{ ref, to: null }]);
}
/**
 * Lists the temporary refs that killed runs left on the remote while GitHub signed a commit for them. Only refs that
 * are over an hour old count.
 */
async function listStaleUploads(repo, signal) {
    const uploads = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteRefs */ .dM)(repo, `${UPLOAD_PREFIX}/*`, signal);
    return [...uploads.keys()].filter((ref) => {
        const createdAtMs = Number(TIMESTAMP_IN_REF.exec(ref)?.[1]) * 1000;
        return createdAtMs < Date.now() - STALE_AFTER_MS;
    });
}


/***/ }),

/***/ 83385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ signWithKey),
/* harmony export */   Hx: () => (/* binding */ hasSigningKey),
/* harmony export */   Lz: () => (/* binding */ signsByDefault)
/* harmony export */ });
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);

// Signing may take this long, so that the user has time to type a passphrase or touch a hardware key.
const MAX_SIGNING_MS = 2 * 60_000;
const GIT_TRUE = /^(true|yes|on|1)$/i;
/** Creates a signed commit with the key that the user's git config names, and returns the commit's id. */
function signWithKey(repo, { tree, parents, message, author }, signal) {
    const signing = { signal, limitMs: MAX_SIGNING_MS };
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, parents, message, { author, signing });
}
function signsByDefault({ config }) {
    return GIT_TRUE.test(config.get("commit.gpgsign") ?? "");
}
function hasSigningKey(repo) {
    if (signsByDefault(repo))
        return true;
    return Boolean(repo.config.get("user.signingkey") || repo.config.get("gpg.ssh.defaultkeycommand"));
}


/***/ }),

/***/ 67441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ connectIfPossible),
/* harmony export */   t: () => (/* binding */ connectToGitHub)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69500);
/* harmony import */ var _repo_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76821);



/**
 * Opens GitHub's API for this repository. `feature` is the subject of any error message, as in "A repair needs a GitHub
 * token".
 */
async function connectToGitHub(repo, feature, stop) {
    const repoId = await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .requireRepoId */ .br)(repo, feature);
    const token = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host);
    if (!token) {
        throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${feature} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input \`github-token\`).`);
    }
    const currentToken = () => (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host) ?? token;
    const { env, allowedBots, openGitHub } = repo.host;
    if (openGitHub)
        return openGitHub(repoId, currentToken, env, stop, allowedBots);
    // The client is loaded on demand, because most runs never call GitHub.
    const { GitHubClient } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHubClient(repoId, currentToken, env, stop, allowedBots);
}
/** Returns null if there is no token, or if the repository is not on GitHub. */
async function connectIfPossible(repo, stop) {
    if (!(0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_1__/* .githubToken */ .bU)(repo.host))
        return null;
    if (!(await (0,_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .repoIdOf */ .f5)(repo)))
        return null;
    return connectToGitHub(repo, "This command", stop);
}


/***/ }),

/***/ 20751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ saysItCloses),
/* harmony export */   f: () => (/* binding */ linkedPullUrls)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
// Finds the pull requests that say that they resolve an issue.


/** Matches "Fixes #12" and its like. It captures the repository, from `owner/name#12` or a URL, and the number. */
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/issues\/|([\w.-]+\/[\w.-]+)?#|GH-)(\d+)\b/gi;
const LINKED_PULLS_QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) { closedByPullRequestsReferences(first: 100) { nodes { url } } }
  }
}`;
const linkedPullsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            closedByPullRequestsReferences: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable()) }).nullable(),
        }),
    }),
});
/**
 * Lists the URLs of the pull requests that GitHub links to an issue, by a keyword or by hand. GitHub ignores the
 * keyword in a pull request that does not go into the default branch, so callers also use `saysItCloses`.
 */
async function linkedPullUrls(github, number) {
    const { owner, name } = github.repoId;
    const variables = { owner, name, number };
    const { repository } = await github.graphql(LINKED_PULLS_QUERY, variables, "issues: read", linkedPullsSchema);
    const nodes = repository.issue.closedByPullRequestsReferences?.nodes ?? [];
    return nodes.flatMap((node) => node?.url ?? []);
}
/**
 * Whether a pull request's description has a keyword such as "Fixes #12" for this issue, outside code and quotations.
 */
async function saysItCloses(github, { body }, issue) {
    // Parsing Markdown is slow, and a repository may have thousands of open pull requests.
    if (!body.includes(String(issue)))
        return false;
    const { proseOf, visibleText } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(1973)]).then(__webpack_require__.bind(__webpack_require__, 81973));
    for (const [, slugInUrl, slug = slugInUrl, number] of proseOf(visibleText(body)).matchAll(CLOSING_KEYWORD)) {
        if (Number(number) !== issue)
            continue;
        if (slug === undefined)
            return true;
        if (await (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .isThisRepo */ .b$)(github, slug))
            return true;
    }
    return false;
}


/***/ }),

/***/ 1658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ destinationOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _brief_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16905);
/* harmony import */ var _contract_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78385);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2068);




/**
 * Decides a ticket's branch name and how its work is delivered. This reads nothing from git or GitHub, so the caller
 * can lock the branch before reading any state.
 */
function destinationOf(ticket, options, catalog) {
    const branch = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .ticketBranchName */ .gA)(ticket.id, options.branchPrefix);
    if (!isReadOnly(ticket, options, catalog))
        return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)(options.deliver, ticket), branch };
    // A report gets a branch of its own, so that it neither reads nor disturbs the work on the ticket's branch.
    const suffix = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString("hex");
    return { target: (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)("report", ticket), branch: `${branch}-report-${suffix}` };
}
function isReadOnly(ticket, options, catalog) {
    if (!(0,_contract_target_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveryRules */ .SU)(options).commits)
        return true;
    if (ticket.github?.pull?.whyReadOnly)
        return true;
    return (0,_brief_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRoleFor */ .qs)(catalog, ticket).isReadOnly;
}


/***/ }),

/***/ 29438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   lI: () => (/* binding */ scriptsStartedBy),
/* harmony export */   nF: () => (/* binding */ withPreAndPost),
/* harmony export */   xQ: () => (/* binding */ replaceStatements)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51610);
// Reads shell scripts without running them. This is not a full parser: it handles what projects usually put in their
// scripts.


/**
 * Matches a word that may come before the real program: a keyword, a variable, or a wrapper such as `timeout` with its
 * arguments.
 */
const PREFIX_WORD = /^(\w+=.*|!|if|elif|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;
/** Matches the start of a command such as `uv sync`, in which uv or Poetry is the program and not a wrapper. */
const OWN_SUBCOMMAND = /^(uv|poetry) (?!run$|-)/;
/** Matches the text up to the next unquoted line break, `;`, `&`, `&&` or `||`. */
const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g;
/** Matches the text up to the next unquoted line break, `;`, `&`, `|` or parenthesis. */
const SIMPLE_COMMAND = /(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g;
const SCRIPT_LIST_RUNNER = /^(run-[sp]|npm-run-all)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
/** Splits a script into statements at line breaks, `;`, `&&` and `||`. A pipeline stays one statement. */
function statementsOf(script) {
    const parts = script.match(STATEMENT) ?? [];
    return parts.map((part) => part.trim()).filter(Boolean);
}
/** Replaces each statement of a script, and keeps the operators and white space between the statements. */
function replaceStatements(script, replace) {
    return script.replace(STATEMENT, (part) => {
        const statement = part.trim();
        if (!statement)
            return part;
        return part.replace(statement, () => replace(statement));
    });
}
/** Lists the commands that a shell script runs, including those inside the package.json scripts that it starts. */
function commandsIn(text, scripts = {}, packageFolder = ".") {
    const commands = [];
    const seenScripts = new Set();
    const collect = (source, startFolder, within) => {
        for (const { words, folder } of splitCommands(source, startFolder)) {
            commands.push({ words, folder, parentScripts: within });
            if (folder !== packageFolder)
                continue;
            const names = scriptsStartedBy(words).flatMap(withPreAndPost);
            const started = names.filter((name) => Object.hasOwn(scripts, name) && !seenScripts.has(name));
            for (const name of started)
                seenScripts.add(name);
            for (const name of started)
                collect(scripts[name] ?? "", packageFolder, [...within, name]);
        }
    };
    collect(text, ".", []);
    return commands;
}
/** Splits a script into its own commands, and follows `cd` to tell which folder each runs in. */
function splitCommands(script, startFolder) {
    const commands = [];
    let folder = startFolder;
    const parts = script.replaceAll("\\\n", " ").match(SIMPLE_COMMAND) ?? [];
    for (const part of parts) {
        const words = programAndArguments(part);
        if (words[0] === "cd") {
            folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, words[1] ?? ".");
        }
        else if (words.length > 0) {
            commands.push({ words, folder });
        }
    }
    return commands;
}
/**
 * Returns a command's program and arguments, without prefixes such as `CI=1` or `timeout 60`. Returns no words for a
 * comment.
 */
function programAndArguments(command) {
    const words = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .splitShellWords */ .C)(command);
    if (words[0]?.startsWith("#"))
        return [];
    const programIndex = words.findIndex((word, index) => !PREFIX_WORD.test(word) || OWN_SUBCOMMAND.test(`${word} ${words[index + 1]}`));
    if (programIndex < 0)
        return [];
    return words.slice(programIndex);
}
/** Returns the names of the scripts that npm runs for `npm run NAME`, in order. */
function withPreAndPost(name) {
    return [`pre${name}`, name, `post${name}`];
}
/** Returns the names of the package.json scripts that a command would start, if they exist: `test` for `npm test`. */
function scriptsStartedBy([program = "", ...args]) {
    const names = args.filter((word) => !word.startsWith("-"));
    if (SCRIPT_LIST_RUNNER.test(program))
        return names;
    if (program === "node" && args.includes("--run"))
        return names.slice(0, 1);
    if (!PACKAGE_MANAGER.test(program))
        return [];
    const [first = "", second = ""] = names;
    if (first === "run" || first === "run-script")
        return [second];
    if (first === "t")
        return ["test"];
    return [first];
}


/***/ }),

/***/ 74007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ isTestCase),
/* harmony export */   Mj: () => (/* binding */ filesRunBy),
/* harmony export */   Qq: () => (/* binding */ commandMentionsPath),
/* harmony export */   a$: () => (/* binding */ testFileClassifier),
/* harmony export */   qE: () => (/* binding */ commandRequiresFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29438);
// Decides which files of a repository are tests, and which decide how the tests run.



const TEST_FOLDERS = ["**/{test,tests,Tests,spec,__tests__,__snapshots__,__mocks__,testdata}", "**/*.{Test,Tests}"];
const TEST_NAMES = [
    "**/*.{test,spec,cy,test-d}.*",
    "**/*_{test,tests,spec,unittest}.*",
    "**/test_*.*",
    "**/{test,tests}.{js,mjs,cjs,ts,py,rs,sh}",
    "**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}",
    "**/*.{bats,feature}",
];
/**
 * The settings of test runners, which say which tests run and what counts as a pass. Even adding such a file affects
 * the old tests.
 */
const RUNNER_SETTINGS = [
    "**/{vitest,jest,playwright,cypress,ava}.config.*",
    "**/{vitest.workspace,karma.conf,.mocharc}.*",
    "**/{vitest,jest,test}{.,-}setup.*",
    "**/setup{Tests,-tests}.*",
    "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,tox.ini,noxfile.py,.coveragerc}",
    "**/{.rspec,.nycrc,.c8rc,.npmrc}{,.*}",
    "**/phpunit.xml{,.dist}",
    "**/.config/nextest.toml",
];
/** The files in which each task runner looks for its tasks by default. */
const TASK_FILES = {
    make: ["Makefile", "makefile", "GNUmakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml", "Taskfile.yaml"],
    rake: ["Rakefile"],
};
const SHELL = /^(\.|source|(ba|z|da)?sh)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh)$/;
const SETTINGS_FLAG = /^(-c|--config|--require|--import)$/;
const FLAG_WITH_VALUE = /^(-[cr]|--config|--require|--import|--loader|-[eux]*o)$/;
const DIRECTORY_FLAG = /^(-C|--directory)$/;
const TASK_FILE_FLAG = /^(-f|--file|--justfile|--taskfile)$/;
// With these flags, a shell or an interpreter does not run a file. It runs code or a module, or only checks a file's
// syntax.
const SHELL_NO_FILE_FLAG = /^-[cn]$/;
const INTERPRETER_NO_FILE_FLAG = /^(-[cemnp]|--check)$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|groovy|cs|swift|exs?|lua|pl|t|sh|bats|feature)$/;
const SUPPORT_FOLDER = /(^|\/)_*(testdata|fixtures?|snapshots|mocks|helpers?|support)_*\//;
const SUPPORT_NAME = /^_|(^|[._-])(helpers?|utils?|support|common|shared|lib|setup|fixtures?|conftest|config|run|lint)[._-]/;
const BUILD_SCRIPT = /^(pre|post)?(install|prepare|build|compile|bundle|gen|generate|codegen)\b/;
/**
 * Builds the functions that tell whether a path is a test. `globs` is the option `tests`. The files that the `verify`
 * commands run also count as tests. `scripts` has the scripts of the package.json in `folder`, once for each version of
 * that file, such as before and after the agent's work.
 */
function testFileClassifier(globs, verify, scripts, folder = ".") {
    const isTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)([...TEST_FOLDERS, ...TEST_NAMES, ...globs]);
    const isRunnerSettings = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(RUNNER_SETTINGS);
    const isIncluded = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(["**", ...globs]);
    const commands = scripts.flatMap((version) => verify.flatMap((command) => (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command, version, folder)));
    const testCommands = commands.filter((command) => !isPartOfBuild(command));
    const runByVerify = new Set(testCommands.flatMap(filesRunBy));
    return {
        isExcluded: (path) => !isIncluded(path),
        kindOf: (path) => {
            if (isRunnerSettings(path) && isIncluded(path))
                return "runner";
            if (isTest(path))
                return "test";
            if (runByVerify.has(path) && isIncluded(path))
                return "test";
            return null;
        },
    };
}
/**
 * Returns the files that a command runs or reads its settings from. Its other arguments are left out, as they may be
 * the code under test.
 */
function filesRunBy({ words, folder }) {
    const [program = ""] = words;
    const splitWords = words.flatMap(splitFlagAndValue);
    const files = program.includes("/") ? [program] : taskFilesOf(splitWords);
    for (const [index, word] of splitWords.entries()) {
        const file = fileRunBy(word, splitWords.slice(index + 1), program);
        if (file !== undefined)
            files.push(file);
    }
    return files.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}
function splitFlagAndValue(word) {
    if (word.startsWith("--"))
        return word.split("=");
    return [word];
}
/**
 * Returns the file that one word of a command runs or loads: `a.sh` after `bash`, `a.js` after `node`, or `a.json`
 * after `--config`.
 */
function fileRunBy(word, following, program) {
    // In `pytest -c FILE` the flag names a settings file, but for grep and wc it means "count".
    if (SETTINGS_FLAG.test(word) && !/grep|wc/.test(program))
        return following[0];
    const isShell = SHELL.test(word);
    if (!isShell && !INTERPRETER.test(word))
        return undefined;
    const noFileFlag = isShell ? SHELL_NO_FILE_FLAG : INTERPRETER_NO_FILE_FLAG;
    if (noFileFlag.test(following[0] ?? ""))
        return undefined;
    return following.find((argument, index) => {
        const isValueOfFlag = FLAG_WITH_VALUE.test(following[index - 1] ?? "");
        return !argument.startsWith("-") && !isValueOfFlag;
    });
}
/** Returns the files that may define the tasks of a command such as `make test`. */
function taskFilesOf([program = "", ...args]) {
    if (!Object.hasOwn(TASK_FILES, program))
        return [];
    const folder = valueOfFlag(args, DIRECTORY_FLAG) ?? ".";
    const chosenFile = valueOfFlag(args, TASK_FILE_FLAG);
    if (chosenFile)
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, chosenFile)];
    const defaultFiles = TASK_FILES[program] ?? [];
    return defaultFiles.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name));
}
function valueOfFlag(args, flag) {
    return args.find((_, index) => flag.test(args[index - 1] ?? ""));
}
/**
 * Whether a command belongs to a script that builds or generates the code. The files that it runs are then source code,
 * and not tests.
 */
function isPartOfBuild({ parentScripts }) {
    const innermost = parentScripts.findLast((name) => BUILD_SCRIPT.test(name) || name.includes("test"));
    return BUILD_SCRIPT.test(innermost ?? "");
}
/** Whether a command has this path as one of its words. */
function commandMentionsPath(command, path) {
    return (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path));
}
/**
 * Whether a command names this file, and so fails without it. A file that it loads with `source` does not count: such a
 * file may be optional, and an `exit` in it would skip the tests.
 */
function commandRequiresFile(command, path) {
    const isSourced = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(command).some(({ words, folder }) => {
        const [program, file = ""] = words;
        return (program === "." || program === "source") && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file) === path;
    });
    return commandMentionsPath(command, path) && !isSourced;
}
/** Whether a file looks like one that a test runner can be given, as opposed to a helper, data or settings. */
function isTestCase(path) {
    if (!SOURCE_FILE.test(path) || SUPPORT_FOLDER.test(path))
        return false;
    const hasTestName = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(TEST_NAMES);
    if (hasTestName(path))
        return true;
    const isInTestFolder = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(TEST_FOLDERS);
    return isInTestFolder(path) && !SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}


/***/ }),

/***/ 59598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ isLinter),
/* harmony export */   go: () => (/* binding */ testRunnerOf),
/* harmony export */   yN: () => (/* binding */ isKnownToRunNoTests),
/* harmony export */   yc: () => (/* binding */ mentionsTestRunner)
/* harmony export */ });
// The programs that Offshoot recognises: test runners, linters, and others that run no tests.
// The patterns here expect a command with single spaces between its words, and without a launcher such as npx.
const JVM = /\.(java|kt|scala|groovy)$/;
const TEST_RUNNERS = [
    {
        command: /^(jest|vitest|mocha|ava|tap|jasmine|(bun|playwright|react-scripts) test|(node|tsx) .*--test)( |$)/,
        skipFlags: / --listTests\b/,
        files: /\.([cm]?[jt]sx?|coffee)$/,
    },
    {
        command: /^(pytest|unittest|python[\d.]* (-m (pytest|unittest)|manage\.py test))( |$)/,
        anyFileFlags: / --doctest/,
        skipFlags: / --(collect-only|co)\b/,
        files: /\.py$/,
    },
    { command: /^go test( |$)/, skipFlags: / -c( |$)/, files: /_test\.go$/ },
    {
        command: /^cargo (\+\S+ )?(test|nextest)( |$)/,
        skipFlags: / --no-run\b/,
        files: /\.rs$/,
        testSyntax: /#\[[\w:]*test|^\s*\/\/[/!]\s*```|doc\s*=\s*include_str/m,
    },
    {
        command: /^mvnw? (.* )?(test|integration-test|package|verify|install)( |$)/,
        skipFlags: / -D(skipTests|maven\.test\.skip)(=true)?( |$)/,
        files: JVM,
    },
    {
        command: /^gradlew? (.* )?(\S*:)?(\w*[tT]est|check|build)( |$)/,
        skipFlags: / (-x|--exclude-task) test( |$)/,
        files: JVM,
    },
];
/** Programs that only lint, format or check types. */
const LINT_PROGRAMS = [
    "eslint prettier biome oxlint stylelint standard semistandard ts-standard xo jshint tslint dprint knip publint",
    "commitlint markdownlint markdownlint-cli2 cspell codespell editorconfig-checker shellcheck shfmt yamllint",
    "oxfmt attw svelte-check depcheck madge depcruise sherif secretlint lockfile-lint typos actionlint hadolint zizmor",
    "ruff flake8 pylint pycodestyle mypy pyright basedpyright ty pyrefly deptry bandit black isort pre-commit prek",
    "gofmt gofumpt goimports golangci-lint staticcheck rustfmt rubocop standardrb clang-format clang-tidy phpcs phpstan",
].flatMap((names) => names.split(" "));
/**
 * Patterns for commands such as `go vet`, which only lint, format or check types, although `go` can do other things
 * too.
 */
const LINT_USES = [
    "(tsc|vue-tsc|tsgo) .*--noEmit",
    "(next|vite|ng|deno|gts) lint",
    "(astro|flow|gts|manypkg) check",
    "nux[it] typecheck",
    "gradlew?( -\\S+| check(?= .*-x test)| -x test| (spotless|ktlint|ktfmt|api)Check| (checkstyle|detekt|lint)\\w*)+(?<! -\\S+)$",
    "mvnw?( -\\S+)*( (spotless|checkstyle|fmt):check)+$",
    "deno (fmt|check)",
    "go (vet|fmt)",
    "cargo (\\+\\S+ )?(fmt|clippy|check)",
    "dotnet format",
    "test -z \\$\\(gofmt",
];
/** Patterns for programs that neither lint nor run tests. */
const OTHER_PROGRAMS = [
    "echo printf true false : exit set export source \\. fi done mkdir rm rimraf cp mv touch sleep cc cxx gcc g\\+\\+ clang",
    "tsc vue-tsc tsgo tsup rollup webpack esbuild",
].flatMap((names) => names.split(" "));
/** Patterns for commands such as `go build`, which neither lint nor run tests, although `go vet` and `go test` do. */
const OTHER_USES = [
    "git (log|show|ls-files)",
    "go (build|mod|generate)",
    "cargo (build|fetch|doc)",
    "(vite|next) build",
    "(npm|pnpm|yarn|bun|pip) (ci|install)",
    "mvnw? (.* )?(compile|test-compile|validate)$",
    "gradlew? (.* )?(assemble|classes|testClasses|dependencies)$",
];
const LINT_COMMAND = new RegExp(`^(${[...LINT_PROGRAMS, ...LINT_USES].join("|")})( |$)`);
const OTHER_COMMAND = new RegExp(`^(${[...OTHER_PROGRAMS, ...OTHER_USES].join("|")})( |$)`);
function testRunnerOf(command) {
    return TEST_RUNNERS.find((runner) => runner.command.test(command));
}
/** Whether a test runner's command appears anywhere in a script, even as an argument of another program. */
function mentionsTestRunner(script) {
    const words = script.split(/\s+/);
    return words.some((_, index) => testRunnerOf(words.slice(index).join(" ")) !== undefined);
}
function isLinter(command) {
    return LINT_COMMAND.test(command);
}
function isKnownToRunNoTests(command) {
    return isLinter(command) || OTHER_COMMAND.test(command);
}


/***/ }),

/***/ 30762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ withoutWorktree),
/* harmony export */   o: () => (/* binding */ withoutWorktreePaths)
/* harmony export */ });
// A reader on GitHub cannot open the ticket's worktree, and a runner's is deleted when its job ends.
/** Returns the result without its worktree. The paths of files in a message become relative to the repository. */
function withoutWorktree(ticket) {
    const { worktreePath, reason, summary, warnings, cautions } = ticket;
    const shorten = (text) => withoutWorktreePaths(text, worktreePath);
    return {
        ...ticket,
        worktreePath: null,
        cleanup: null,
        reason: reason && { ...reason, message: shorten(reason.message) },
        summary: shorten(summary),
        warnings: warnings.map(shorten),
        cautions: cautions.map(shorten),
    };
}
function withoutWorktreePaths(text, worktreePath) {
    if (!worktreePath)
        return text;
    const relative = text.replaceAll(`file://${worktreePath}/`, "").replaceAll(`${worktreePath}/`, "");
    return relative.replaceAll(worktreePath, "the ticket's folder");
}


/***/ }),

/***/ 69524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/state/github/repairs.ts
var repairs = __webpack_require__(92691);
// EXTERNAL MODULE: ./src/state/decide/people.ts
var people = __webpack_require__(70167);
// EXTERNAL MODULE: ./src/state/decide/work.ts + 1 modules
var decide_work = __webpack_require__(70619);
;// CONCATENATED MODULE: ./src/state/decide/open-pull.ts
// Decides what a run does with a ticket whose finished work waits in an open pull request.




/** Skips a ticket that is stacked on work which a person has declined. */
function skipAboveClosedPull(request, { pull }, policy) {
    if (request.kind !== "run")
        return null;
    if (pull?.status === "open" && pull.closedBelow) {
        const why = (0,repairs/* describeClosedBelow */.Ve)(pull.closedBelow);
        const skip = (0,people/* skipFor */.pg)("needs-person", [`The ticket's pull request #${pull.number} needs a person.`, why], pull);
        return { ...skip, handOver: { kind: "closed-below", below: pull.closedBelow } };
    }
    if (!policy.declinedBelow)
        return null;
    return (0,people/* skipFor */.pg)("blocked", [`This ticket depends on ${policy.declinedBelow}, which was skipped (declined).`]);
}
/** Returns another plan if delivering the work as it is would call a pull request that is stuck a success. */
function planForOpenPull(plan, state, policy) {
    const { request, pull } = plan;
    if (request.kind !== "run" || plan.isFresh || !pull || plan.kind === "report" || plan.tip?.commit !== pull.head) {
        return null;
    }
    const hasPeoplesCommits = (0,contract_request/* isUnasked */.G7)(request) && endsInPeoplesCommits(plan, state, policy);
    if (plan.kind !== "deliver" && !hasPeoplesCommits)
        return null;
    if (pull.hasConflict)
        return repairConflict(pull, policy);
    if ((0,contract_request/* isUnasked */.G7)(request) && pull.notes && (0,repairs/* isLeftToPerson */.E5)(pull.notes, pull.head)) {
        const why = `Offshoot could not repair the ticket's pull request #${pull.number}, and has left it to a person.`;
        return (0,people/* skipFor */.pg)("needs-person", [why, howToFix(policy)], pull);
    }
    if (!hasPeoplesCommits)
        return null;
    // Another commit would restart CI and may dismiss approvals, so a backlog adds none.
    const sentences = [
        `A person has added commits to the ticket's pull request #${pull.number}, so Offshoot leaves it as it is.`,
        `For more work, ${policy.advice.howToAnswer}, or ${policy.advice.howToAsk}.`,
    ];
    return { ...(0,people/* skipFor */.pg)("taken", sentences, pull), commit: pull.head };
}
/** Whether Offshoot's work on the ticket's present text is finished, and only people have committed since. */
function endsInPeoplesCommits(plan, state, policy) {
    const tip = plan.kind === "report" ? null : plan.tip;
    if (!tip || tip.history.atTip || (0,decide_work/* isBehindItsStack */.Ho)(tip, plan.request, state, policy))
        return false;
    return tip.lastEnding?.kind === "checked" && tip.lastEnding.textHash === plan.textHash;
}
function repairConflict(pull, policy) {
    const { number, notes, head } = pull;
    const conflict = `The ticket's pull request #${number} conflicts with its base.`;
    if (!notes)
        return (0,people/* skipFor */.pg)("needs-person", [conflict, howToFix(policy)], pull);
    const limit = (0,repairs/* isLeftToPerson */.E5)(notes, head) ? "handed-over" : (0,repairs/* findRepairLimit */.Ch)(notes, head, policy.repairs);
    if (!limit)
        return { kind: "repair", pull: number };
    const why = (0,repairs/* describeRepairLimit */.A3)(limit, policy.repairs);
    const skip = (0,people/* skipFor */.pg)("needs-person", [conflict, why, howToFix(policy)], pull);
    if (notes.isHandedOver || policy.repairs === 0)
        return skip;
    return { ...skip, handOver: { kind: "conflict", why } };
}
function howToFix({ advice }) {
    return `Push a fix, or ask for one on the pull request, in a comment that starts with \`${advice.triggerPhrase}\`.`;
}

// EXTERNAL MODULE: ./src/state/decide/skips.ts
var skips = __webpack_require__(60138);
// EXTERNAL MODULE: ./src/state/decide/waiting.ts
var waiting = __webpack_require__(14649);
;// CONCATENATED MODULE: ./src/state/decide/decide.ts






function decide(request, state, policy) {
    switch (request.kind) {
        case "recover":
            return decideRecovery(request.runId, state);
        case "discard":
            return decideDiscard(state);
        case "sweep":
            return decideSweep(state);
        default:
            if (!policy)
                throw new Error(`a ${request.kind} request needs a policy`);
            return decideWork(request, state, policy);
    }
}
function decideWork(asked, state, given) {
    // Whether the ticket is done is decided first, before any feedback left over from an earlier run is taken up.
    // Feedback overrides "done", so old feedback would otherwise reopen a finished ticket.
    const standingSkip = (0,skips/* skipByStanding */.l)(asked, state.standing);
    if (standingSkip)
        return standingSkip;
    const policy = (0,decide_work/* withEarlierTextHash */.MJ)(given, state);
    const request = (0,decide_work/* withUnhandledFeedback */.RP)(asked, state, policy);
    const skip = (0,skips/* findSkip */.D)(request, state, policy);
    if (skip)
        return skip;
    // Feedback that an earlier run left undone does not count as asking, since a person may have said "no" after it.
    const peoplesSkip = (0,people/* findPeoplesSkip */.DZ)(asked, state, policy) ?? skipAboveClosedPull(request, state, policy);
    if (peoplesSkip)
        return peoplesSkip;
    const work = (0,decide_work/* planWork */.Nn)(request, state, policy);
    const plan = planForOpenPull(work, state, policy) ?? (0,waiting/* waitForPerson */.gq)(asked, work, state, policy);
    return (0,people/* limitOpenPulls */.sj)(plan, state, policy);
}
/**
 * The Action's post step saves the files of a killed run, but only from a worktree that the same run opened. Any other
 * worktree is left for the ticket's next run.
 */
function decideRecovery(runId, { saved }) {
    if (saved?.spec.runId === runId)
        return { kind: "recover", saved };
    return { kind: "leave" };
}
function decideDiscard({ tips }) {
    return {
        kind: "discard",
        local: tips.local?.commit ?? null,
        remote: tips.remote?.commit ?? null,
        inProgress: tips.inProgress?.commit ?? null,
    };
}
function decideSweep(state) {
    const { tips, pull } = state;
    const { inProgress } = tips;
    return {
        kind: "sweep",
        obsolete: inProgress && isObsolete(inProgress, state) ? inProgress.commit : null,
        mergedHead: pull?.status === "merged" ? pull.head : null,
    };
}
/**
 * Whether no run would resume from a pushed checkpoint. The local branch is not considered, because the checkpoint is
 * there for other clones, which cannot see that branch.
 */
function isObsolete(inProgress, { tips, standing, pull }) {
    const { remote } = tips;
    if (inProgress.isSetAside || inProgress.isMerged || (0,ticket_state/* contains */.gR)(remote, inProgress.commit))
        return true;
    if (remote && inProgress.supersededBy.includes(remote.commit))
        return true;
    const hasLandedSince = standing.landed !== null && !(0,ticket_state/* contains */.gR)(inProgress, standing.landed.commit);
    if (hasLandedSince)
        return true;
    // Work that builds on the merge is newer than the pull request, as for an issue that was reopened.
    if (pull?.status !== "merged")
        return false;
    return pull.mergeCommit === null || !(0,ticket_state/* contains */.gR)(inProgress, pull.mergeCommit);
}


/***/ }),

/***/ 70167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ findPeoplesSkip),
/* harmony export */   b8: () => (/* binding */ needsRoomForPull),
/* harmony export */   g7: () => (/* binding */ awaitingApproval),
/* harmony export */   pg: () => (/* binding */ skipFor),
/* harmony export */   sj: () => (/* binding */ limitOpenPulls)
/* harmony export */ });
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9187);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86823);
// The rules by which a run respects what people have decided. A backlog that nobody asked for skips a ticket for these
// reasons, and each message says what would start the work.



/** Skips a ticket whose pull request was closed without a merge, or whose issue a person is working on. */
function findPeoplesSkip(request, state, policy) {
    if (!(0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G7)(request))
        return null;
    return declined(request, state, policy) ?? taken(state, policy);
}
function declined(request, state, policy) {
    const pull = (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPullOf */ .x6)(request, state, policy);
    if (pull?.status !== "closed")
        return null;
    if (state.stop?.retriedPull === pull.number || hasTaskChanged(pull, state, policy))
        return null;
    const sentences = [
        `The ticket's pull request #${pull.number} was closed without being merged, so Offshoot does not offer the work again.`,
        `To have another try, change the ticket's title or description, or ${policy.advice.howToAsk}.`,
        ...awaitingApproval(state, policy),
    ];
    return skipFor("declined", sentences, pull);
}
/** A comment is no change here: whoever closes a pull request often says why on the issue. */
function hasTaskChanged({ notes }, { tips }, { ticket, text }) {
    // A run that names an issue is given its latest text. The approved text differs from that, but is older.
    if (text.hasUnapprovedEdit)
        return false;
    if (notes?.textVersion)
        return notes.textVersion.task !== text.version.task;
    // Earlier releases noted only a digest of the issue.
    if (text.issueDigest)
        return notes?.issue !== undefined && notes.issue.digest !== text.issueDigest;
    const earlier = notes?.text ?? (tips.remote ?? tips.local)?.lastEnding?.textHash;
    return Boolean(earlier) && earlier !== ticket.textHash;
}
function taken({ otherPulls }, { advice }) {
    if (otherPulls.kind === "unreadable") {
        return skipFor("pr-refused", [`The open pull requests could not be listed. ${otherPulls.cause}`]);
    }
    const pull = otherPulls.personsPull;
    if (!pull)
        return null;
    const sentences = [
        `${pull.author} has a pull request open for this issue: ${pull.url}`,
        `Offshoot starts when that one is closed. To have it work anyway, ${advice.howToAsk}.`,
    ];
    return { kind: "skip", reason: { code: "taken", message: sentences.join("\n") }, pull };
}
/** Whether a plan ends in a new pull request that counts against `max-open`. */
function needsRoomForPull(plan, { target, maxOpen }) {
    if (plan.kind === "skip" || plan.kind === "repair")
        return false;
    return maxOpen > 0 && target.opensPull && plan.pull === null && (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G7)(plan.request);
}
function limitOpenPulls(plan, { otherPulls }, policy) {
    const { maxOpen, advice } = policy;
    if (!needsRoomForPull(plan, policy) || otherPulls.kind !== "read" || otherPulls.own.length < maxOpen)
        return plan;
    return skipFor("max-open", [
        `Offshoot has as many pull requests open as \`max-open\` allows, which is ${maxOpen}.`,
        `This ticket starts when one of them is merged or closed, or when you ${advice.howToAsk}.`,
    ]);
}
/** Says, in a list of one sentence or none, whose text does not count until a maintainer approves it. */
function awaitingApproval({ pullComments }, { text }) {
    const logins = [...new Set([...text.unapprovedBy, ...(pullComments?.unapprovedBy ?? [])])];
    if (logins.length === 0)
        return [];
    return [`What ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(logins)} wrote awaits a maintainer, since only people with write access can start work.`];
}
function skipFor(code, sentences, pull) {
    return { kind: "skip", reason: { code, message: sentences.join(" ") }, pull: pull ?? undefined };
}


/***/ }),

/***/ 86823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isFreshAsked),
/* harmony export */   f1: () => (/* binding */ hasCommitsOfEndedPull),
/* harmony export */   kJ: () => (/* binding */ hasWorkAfter),
/* harmony export */   mX: () => (/* binding */ revertOf),
/* harmony export */   x6: () => (/* binding */ ownPullOf)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39077);
// Works out what a ticket's earlier pull request means for its next run.


function isFreshAsked(request) {
    return "fresh" in request && request.fresh;
}
/** Returns the branch's pull request, unless that was for another ticket with the same id or `fresh` is asked for. */
function ownPullOf(request, { pull }, { ticket }) {
    if (!pull || pull.status === "unreadable" || isFreshAsked(request))
        return null;
    return (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin) ? pull : null;
}
/** Finds the commit that reverted the ticket's work, from the base's history or else from its merged pull request. */
function revertOf(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    const revertOfPull = pull?.status === "merged" ? pull.revertedBy : null;
    return state.standing.revertedBy ?? revertOfPull;
}
/** Whether the ticket's branch, here or on the remote, has unmerged work other than a pull request's `head`. */
function hasWorkAfter(head, { local, remote }) {
    return [local, remote].some((tip) => tip !== null && tip.commit !== head && !tip.isInBase);
}
/** Whether the branch still has the commits of a closed or merged pull request, which a new one must not show again. */
function hasCommitsOfEndedPull(request, state, policy) {
    const pull = ownPullOf(request, state, policy);
    if (!pull || pull.status === "open")
        return false;
    // Whoever types `offshoot check` wants the files delivered as they are, even if their pull request was closed.
    if (pull.status === "closed" && request.kind === "check")
        return false;
    if (pull.status === "merged") {
        // Two cases need no fresh start. If the merge was reverted, `chooseStart` already sets the old work aside. If
        // commits were added to the branch after the merge, a fresh start would drop them.
        if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips))
            return false;
    }
    const { local, remote, inProgress } = state.tips;
    // A pushed commit that is already set aside is ignored: the run that set it aside has made the fresh start.
    const pushed = [remote, inProgress].filter((tip) => !tip?.isSetAside);
    return [local, ...pushed].some((tip) => (0,_ticket_state_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(tip, pull.head) || tip?.isInClosedPull);
}


/***/ }),

/***/ 60138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findSkip),
/* harmony export */   l: () => (/* binding */ skipByStanding)
/* harmony export */ });
/* harmony import */ var _contract_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86606);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9187);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86823);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84469);
// The reasons to skip a ticket, apart from those that people.ts and open-pull.ts have. `skipByStanding` is tried first,
// and then each of the `RULES` in order.




const RULES = [
    landedMeanwhile,
    pullUpToDate,
    pullUnreadable,
    pullOfAnotherTicket,
    pullMerged,
    _steps_js__WEBPACK_IMPORTED_MODULE_2__/* .answersItself */ .v_,
    _steps_js__WEBPACK_IMPORTED_MODULE_2__/* .ticketUnfinished */ .S8,
    _steps_js__WEBPACK_IMPORTED_MODULE_2__/* .ciRunsUsedUp */ .fU,
];
function findSkip(request, state, policy) {
    for (const rule of RULES) {
        const plan = rule(request, state, policy);
        if (plan)
            return plan;
    }
    return null;
}
function skip(code, message) {
    return { kind: "skip", reason: { code, message } };
}
/**
 * Skips a ticket that is marked done, is not ready, or has already landed. This needs only the ticket's text and the
 * base's history, so a backlog can apply it to all its tickets before it orders them.
 */
function skipByStanding(request, { status, landed }) {
    if ((0,_contract_request_js__WEBPACK_IMPORTED_MODULE_3__/* .isFeedbackOrRepair */ .iN)(request))
        return null;
    if (status.kind === "done")
        return { kind: "skip", reason: status.reason };
    // The `fresh` option redoes a landed ticket only if the user named that very ticket. Otherwise `fresh` on a folder of
    // tickets would redo every ticket in it that ever landed.
    const isAskedAgain = request.kind === "run" && request.fresh && request.isAsked;
    if (landed && !isAskedAgain)
        return skip("done", "This ticket has already landed on the base.");
    if (status.kind === "ready")
        return null;
    return { kind: "skip", reason: status.reason };
}
function landedMeanwhile(_request, { hasLandedMeanwhile }) {
    if (!hasLandedMeanwhile)
        return null;
    return skip("done", "Another run has landed this ticket meanwhile.");
}
function pullUpToDate(request, { tips }) {
    const isToMergeBase = request.kind === "repair" && request.cause === "base";
    if (!isToMergeBase || !tips.pull?.hasBase)
        return null;
    return skip("done", "The ticket's pull request is up to date with its base.");
}
function pullUnreadable(_request, { pull }, { ticket }) {
    if (pull?.status !== "unreadable")
        return null;
    return skip("pr-refused", `The pull requests of ${ticket.branch} could not be listed. ${pull.cause}`);
}
function pullOfAnotherTicket(request, { pull }, { ticket }) {
    if (pull?.status !== "open" || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .isFreshAsked */ .$L)(request) || (0,_contract_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTicket */ .dz)(pull.origin, ticket.origin))
        return null;
    return skip("bad-ticket", `${pull.url} is open for another ticket with the id ${ticket.id}. Merge or close that pull request, or give this ticket its own id.`);
}
/**
 * Skips a ticket whose pull request was merged. The base's history may not show that, if a squash dropped the trailers.
 */
function pullMerged(request, state, policy) {
    const pull = (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPullOf */ .x6)(request, state, policy);
    if (pull?.status !== "merged" || (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_3__/* .isFeedbackOrRepair */ .iN)(request))
        return null;
    if ((0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .revertOf */ .mX)(request, state, policy) || (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWorkAfter */ .kJ)(pull.head, state.tips))
        return null;
    const isReopenedSince = policy.text.reopened > (pull.notes?.issue?.reopened ?? 0);
    if (isReopenedSince)
        return null;
    const merged = `The ticket's pull request #${pull.number} was merged`;
    if (pull.isInBase)
        return { ...skip("done", `${merged}.`), pull };
    const { baseName } = state.place;
    const message = `${merged}, but this checkout's ${baseName} does not have the merge yet. Update ${baseName} from the remote.`;
    return { ...skip("blocked", message), pull };
}


/***/ }),

/***/ 84469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S8: () => (/* binding */ ticketUnfinished),
/* harmony export */   fU: () => (/* binding */ ciRunsUsedUp),
/* harmony export */   v_: () => (/* binding */ answersItself),
/* harmony export */   wE: () => (/* binding */ isCountedCiRun)
/* harmony export */ });
/* harmony import */ var _github_repairs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92691);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49025);
// The reasons for which a workflow's step leaves a pull request alone.


/** A step commits at most once after each commit by somebody else, so two steps cannot keep each other going. */
function answersItself(_request, { steps }, { step }) {
    if (step?.cause !== "commit" || !steps?.stepsAtTip.includes(step.name))
        return null;
    const message = "This step has already committed to the pull request, and nobody has since. A step does not answer its own commit.";
    return { kind: "skip", reason: { code: "done", message } };
}
/** On Offshoot's own pull request, a step's checked commit would pass the ticket's unfinished work off as done. */
function ticketUnfinished(_request, { pull, tips }, policy) {
    const { step, isPrompted, target, advice } = policy;
    if (!step || !isPrompted || !target.commits || target.foreignHead !== null)
        return null;
    if (pull?.status !== "open" || !tips.pull)
        return null;
    const { endings, atTip } = tips.pull.history;
    const last = endings.find((ending) => !(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnlyMerge */ .VC)(ending));
    if (last?.kind !== "unfinished" || last.step === step.name)
        return null;
    const isFinishedByPerson = atTip === null && !pull.draft;
    if (isFinishedByPerson)
        return null;
    const sentences = [
        "Offshoot's work on this pull request is unfinished, and a step adds nothing to it until it is.",
        `To go on with that work, write a comment that starts with \`${advice.triggerPhrase}\`.`,
    ];
    return { kind: "skip", reason: { code: "not-ready", message: sentences.join(" ") } };
}
function ciRunsUsedUp(_request, { steps }, policy) {
    if (!steps || !isCountedCiRun(policy) || steps.ciRuns < policy.repairs)
        return null;
    const sentences = [
        (0,_github_repairs_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRepairLimit */ .A3)("used-up", policy.repairs),
        `Push a commit, which starts the count again, or ask in a comment that starts with \`${policy.advice.triggerPhrase}\`.`,
    ];
    const why = sentences.join(" ");
    const plan = { kind: "skip", reason: { code: "needs-person", message: why } };
    // With `repairs: 0`, nobody is waiting for Offshoot to fix anything.
    if (policy.repairs === 0)
        return plan;
    return { ...plan, handOver: { kind: "red-ci", why, personsCommit: steps.personsCommit } };
}
/** Whether CI started a run that may commit to a person's pull request. Offshoot's own have a count in their marker. */
function isCountedCiRun({ step, target }) {
    return step?.cause === "ci" && target.foreignHead !== null;
}


/***/ }),

/***/ 14649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ feedbackCount),
/* harmony export */   OS: () => (/* binding */ hasNews),
/* harmony export */   Tk: () => (/* binding */ howToGoOn),
/* harmony export */   gq: () => (/* binding */ waitForPerson),
/* harmony export */   ll: () => (/* binding */ findWait)
/* harmony export */ });
/* unused harmony export describeWait */
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9187);
/* harmony import */ var _contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67476);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49025);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70167);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70619);
// Decides whether a ticket waits for a person, because of how its last runs ended.






/** Replaces the plan of a backlog's ticket that waits for a person, by a skip or by checks that need no model. */
function waitForPerson(asked, plan, state, policy) {
    if (!(0,_contract_request_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnasked */ .G7)(asked))
        return plan;
    const wait = findWait(state, policy) ?? questionOfCheckpoint(plan, state, policy);
    if (!wait)
        return plan;
    const skip = skipForWait(wait, plan, state, policy);
    if (plan.kind === "deliver")
        return { ...plan, withoutAgent: skip.reason };
    if (plan.kind === "report" || !plan.tip || !isWorthChecking(wait, plan.tip, state, policy))
        return skip;
    const summary = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSummary */ .Jd)(plan.tip.history, policy.ticket.origin);
    return { ...plan, kind: "check", summary, withoutAgent: skip.reason };
}
/** Says why the ticket waits for a person. Returns null if it does not, as when a person has answered. */
function findWait(state, policy) {
    const { stop } = state;
    if (!stop?.last || hasNews(stop, state, policy))
        return null;
    if (stop.last.kind === "failure" && stop.failedRuns <= policy.repairs)
        return null;
    return { ...stop.last, failedRuns: stop.failedRuns };
}
/** Whether a person has changed the ticket, commented or reopened its issue since the record was written. */
function hasNews(stop, state, policy) {
    if ((0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .hasNewText */ .gz)(stop.textVersion, policy.text.version))
        return true;
    if ((0,_contract_text_text_version_js__WEBPACK_IMPORTED_MODULE_0__/* .hasNewComment */ .S)(stop.pullComments, state.pullComments?.hashes ?? []))
        return true;
    return feedbackCount(state, policy) > stop.feedback || policy.text.reopened > stop.reopened;
}
/** Counts the messages that a person has given to `offshoot continue` for the ticket in this clone. */
function feedbackCount({ saved }, { text }) {
    return Math.max(text.feedback, saved?.spec.ticket.feedback?.length ?? 0);
}
/**
 * A ticket has no stop record if an earlier release ran it, or if its run died. Its checkpoint still has the question.
 */
function questionOfCheckpoint(plan, { stop, pullComments }, { ticket }) {
    if (stop || plan.kind !== "agent" || plan.request.kind !== "run")
        return null;
    // Nothing says which comments the agent had, so any may be the answer. At worst that costs one run.
    if (pullComments?.hashes.length)
        return null;
    const { earlier } = plan;
    if (earlier?.kind !== "unfinished" || earlier.code !== "needs-input")
        return null;
    if (earlier.textHash !== ticket.textHash)
        return null;
    const detail = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCause */ .mU)({ code: earlier.code, message: earlier.body });
    return { kind: "question", code: earlier.code, detail, failedRuns: 0 };
}
/**
 * Finished work that failed its tests may pass on a newer base, or with a commit that a person has added. Half-done
 * work is never checked, because it would often pass the existing tests and be delivered.
 */
function isWorthChecking(wait, tip, { stop, place }, policy) {
    const { lastEnding, history } = tip;
    if (!stop || !_work_js__WEBPACK_IMPORTED_MODULE_4__/* .FAILED_AFTER_FINISHING */ .bM.includes(wait.code) || !tip.changesFiles || policy.needsOutput)
        return false;
    if (lastEnding?.kind !== "unfinished" || lastEnding.isHeld)
        return false;
    if (!_work_js__WEBPACK_IMPORTED_MODULE_4__/* .FAILED_AFTER_FINISHING */ .bM.includes(lastEnding.code))
        return false;
    const hasPersonsCommit = history.atTip === null && tip.commit !== stop.startedFrom.tip;
    return hasPersonsCommit || place.base.commit !== stop.startedFrom.base;
}
function skipForWait(wait, { pull }, state, policy) {
    const lines = [describeWait(wait), [howToGoOn(policy), ...(0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitingApproval */ .g7)(state, policy)].join(" ")];
    return (0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .skipFor */ .pg)("needs-person", [lines.join("\n")], pull);
}
function describeWait({ kind, code, detail, failedRuns }) {
    switch (kind) {
        case "question":
            return `The agent's question has had no answer: ${detail}`;
        case "unchanged":
            return `The agent found nothing to change: ${detail}`;
        case "failure":
            return `The ticket has failed ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(failedRuns, "time")}, and \`repairs\` allows no further run. The last run ended as ${code}: ${detail}`;
        case "failed-repair":
            return `A repair of the ticket's pull request ended as ${code}: ${detail}`;
    }
}
function howToGoOn({ advice }) {
    return `A backlog goes on with this ticket when you ${advice.howToAnswer}. To start it now, ${advice.howToAsk}.`;
}


/***/ }),

/***/ 70619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bM: () => (/* binding */ FAILED_AFTER_FINISHING),
  Ho: () => (/* binding */ isBehindItsStack),
  Nn: () => (/* binding */ planWork),
  MJ: () => (/* binding */ withEarlierTextHash),
  RP: () => (/* binding */ withUnhandledFeedback)
});

// EXTERNAL MODULE: ./src/contract/origin.ts
var origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/contract/request.ts
var contract_request = __webpack_require__(9187);
// EXTERNAL MODULE: ./src/contract/text/text-version.ts
var text_version = __webpack_require__(67476);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/state/history.ts
var state_history = __webpack_require__(49025);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/state/decide/pull.ts
var pull = __webpack_require__(86823);
;// CONCATENATED MODULE: ./src/state/decide/start.ts
// A ticket's earlier work may be on its local branch, on its remote branch, in a pushed checkpoint or in a pull
// request. This file chooses which of these the next run continues from, and which are set aside.


function chooseStart(state, round, policy) {
    const { tips } = state;
    const base = state.place.base.commit;
    const checkpoint = judgePushedCheckpoint(tips);
    const ownTips = distinct([tips.local, tips.remote, checkpoint.tip]);
    if (round.isFresh)
        return startAfresh(ownTips, checkpoint, base);
    const unusable = ownTips.flatMap((tip) => findReasonToSetAside(tip, state, round, policy) ?? []);
    const isUnusable = (tip) => unusable.some(({ commit }) => commit === tip?.commit);
    // Unlike a pushed commit, the local branch is used even if its commit was once set aside. Offshoot moves the local
    // branch away when it sets work aside, so a person must have put it back on purpose.
    const isLocalUsable = !tips.local?.isInBase && !isUnusable(tips.local);
    const local = isLocalUsable ? tips.local : null;
    const pushed = distinct([tips.remote, checkpoint.tip]).filter((tip) => !tip.isSetAside && !isUnusable(tip));
    const candidates = distinct([local, ...pushed, pullHeadToAdd(tips, policy)]);
    const heads = withoutAncestors(candidates.filter(({ isInBase }) => !isInBase));
    const notes = [...checkpoint.notes];
    const sharesTitle = ownTips.some((tip) => (0,origin/* sharesOnlyTitle */.x$)(originOf(tip), policy.ticket.origin));
    if (sharesTitle && !tips.pull)
        notes.push("shares-only-title");
    const start = {
        setAside: [...checkpoint.setAside, ...unusable],
        clearsFiles: isUnusable(tips.local) && !tips.pull,
        ...stepsToReach(heads, local, base),
        notes,
    };
    return { start, heads };
}
function startAfresh(ownTips, checkpoint, base) {
    const setAside = [...checkpoint.setAside];
    for (const { commit, isInBase } of ownTips) {
        if (!isInBase)
            setAside.push({ commit, why: "fresh" });
    }
    const start = { setAside, clearsFiles: true, resetTo: base, mergeIn: [], notes: checkpoint.notes };
    return { start, heads: [] };
}
/** Returns the reset and the merges that give the branch the work of all the `heads`. */
function stepsToReach(heads, local, base) {
    if (!local) {
        // A branch with no work of its own is reset, so that it neither stays on an old base nor gets a needless merge.
        const [first = base, ...others] = heads.map(({ commit }) => commit);
        return { resetTo: first, mergeIn: others };
    }
    // A head that descends from the local branch is merged first, since that is only a fast-forward.
    const others = heads.filter((tip) => tip !== local);
    const descendants = others.filter((tip) => (0,ticket_state/* contains */.gR)(tip, local.commit));
    const inOrder = distinct([...descendants, ...others]);
    return { resetTo: null, mergeIn: inOrder.map(({ commit }) => commit) };
}
function distinct(tips) {
    const byCommit = new Map();
    for (const tip of tips) {
        if (tip !== null && !byCommit.has(tip.commit))
            byCommit.set(tip.commit, tip);
    }
    return [...byCommit.values()];
}
function withoutAncestors(tips) {
    const isAncestorOfAnother = (tip) => tips.some((other) => other !== tip && (0,ticket_state/* contains */.gR)(other, tip.commit));
    return tips.filter((tip) => !isAncestorOfAnother(tip));
}
function pullHeadToAdd({ pull }, { push, target }) {
    // With `push`, Offshoot has just fetched its own pull request's branch, so it ignores the head commit that GitHub's
    // API reports, which can be out of date.
    if (push && !target.foreignHead)
        return null;
    return pull;
}
function judgePushedCheckpoint({ local, inProgress }) {
    const ignored = { tip: null, setAside: [], notes: [] };
    if (!inProgress || inProgress.isSetAside || inProgress.isInBase)
        return ignored;
    const { commit } = inProgress;
    if ((0,ticket_state/* contains */.gR)(local, commit))
        return ignored;
    if (inProgress.supersededBy.length > 0)
        return { ...ignored, setAside: [{ commit, why: "superseded" }] };
    // Resuming from the checkpoint would bring back the commits that a person removed.
    if (inProgress.hasRemovedCommits)
        return { ...ignored, setAside: [{ commit, why: "commits-removed" }] };
    return { tip: inProgress, setAside: [], notes: ["found-in-progress"] };
}
function findReasonToSetAside(tip, { tips }, { revertedBy }, { ticket }) {
    const { commit } = tip;
    if (tips.pull) {
        if (tip.isRewritten)
            return { commit, why: "rewritten" };
        return null;
    }
    if (!(0,origin/* isSameTicket */.dz)(originOf(tip), ticket.origin))
        return { commit, why: "other-ticket" };
    const hasOwnCommits = tip.history.endings.length > 0;
    if (revertedBy && hasOwnCommits && !(0,ticket_state/* contains */.gR)(tip, revertedBy))
        return { commit, why: "reverted" };
    return null;
}
function originOf({ history }) {
    return history.endings.find(({ origin }) => origin)?.origin;
}

;// CONCATENATED MODULE: ./src/state/decide/work.ts
// Plans what is left to do for a ticket that is not skipped.








/** A run that stopped with one of these codes had finished work, which a newer base or other options may let pass. */
const FAILED_AFTER_FINISHING = ["fix-failed", "verify-failed", "tests-weakened"];
const NOTHING_TO_CHECK = {
    code: "no-change",
    message: "The ticket's files are the same as those of the base, so there is nothing to check.",
};
function planWork(request, state, policy) {
    const round = {
        request,
        pull: state.pull?.status === "open" ? state.pull : null,
        isFresh: (0,pull/* isFreshAsked */.$L)(request) || (0,pull/* hasCommitsOfEndedPull */.f1)(request, state, policy),
        revertedBy: (0,pull/* revertOf */.mX)(request, state, policy),
        textHash: policy.ticket.textHash,
    };
    if (!policy.target.commits)
        return { ...round, kind: "report" };
    const { start, heads } = chooseStart(state, round, policy);
    const work = workIn(heads);
    const tip = work.kind === "one" ? work.tip : null;
    const step = nextStep(request, work, state, policy);
    const base = chooseBaseUpdate(step.kind, round, work, state, policy);
    return { ...round, ...step, from: { ...start, base }, tip, earlier: tip?.history.atTip ?? null };
}
/**
 * The hash of an issue's text also changes when a stranger deletes a comment, or a bot writes one. If no person has
 * added anything since the last run, this keeps that run's hash, so that its work still counts.
 */
function withEarlierTextHash(policy, state) {
    const { pull, stop } = state;
    const notes = pull?.status === "open" ? pull.notes : null;
    const earlierRuns = [stop, notes && { textHash: notes.text, textVersion: notes.textVersion }];
    const same = earlierRuns.find((run) => run?.textVersion && !(0,text_version/* hasNewText */.gz)(run.textVersion, policy.text.version));
    const textHash = same?.textHash ?? storedWholeTextHash(policy.ticket, state);
    if (textHash === undefined)
        return policy;
    return { ...policy, ticket: { ...policy.ticket, textHash } };
}
/** Work that an earlier release began has a hash that includes the `Status:` line of the ticket's file. */
function storedWholeTextHash({ wholeTextHash }, { pull, tips }) {
    const notes = pull && "notes" in pull ? pull.notes : null;
    const stored = [notes?.text, tips.local?.lastEnding?.textHash, tips.remote?.lastEnding?.textHash];
    return stored.includes(wholeTextHash) ? wholeTextHash : undefined;
}
/**
 * Turns a plain run into a feedback run if a person's earlier feedback never reached an agent. Otherwise the run could
 * deliver the work without the change that the person asked for, or undo that change.
 */
function withUnhandledFeedback(request, { saved }, { ticket }) {
    if (request.kind !== "run" || request.fresh || !hasUnhandledFeedback(saved, ticket))
        return request;
    return { kind: "feedback", source: "unhandled", fresh: false };
}
function hasUnhandledFeedback(saved, ticket) {
    if (!saved?.spec.ticket.hasNewFeedback)
        return false;
    return (0,origin/* isSameTicket */.dz)(saved.spec.origin, ticket.origin) && (0,contract_ticket/* textHash */._t)(saved.spec.ticket) === ticket.textHash;
}
function workIn(heads) {
    const newest = heads.at(-1);
    if (!newest)
        return { kind: "none" };
    if (heads.length > 1)
        return { kind: "several", newest };
    if (!(0,ticket_state/* hasWork */.OJ)(newest))
        return { kind: "none" };
    return { kind: "one", tip: newest };
}
function nextStep(request, work, state, policy) {
    const isEmpty = work.kind === "none" || (work.kind === "one" && !work.tip.changesFiles);
    if (request.kind === "check" && isEmpty)
        return { kind: "refuse", reason: NOTHING_TO_CHECK };
    if (work.kind === "none")
        return { kind: "agent" };
    const tip = work.kind === "one" ? work.tip : work.newest;
    const ending = endingThatStillApplies(request, work, policy.ticket);
    if (ending?.kind === "checked") {
        if (isBehindItsStack(tip, request, state, policy))
            return { kind: "check", summary: ending.body };
        return { kind: "deliver", summary: ending.body };
    }
    if (asksOnlyForChecks(request))
        return { kind: "check", summary: (0,state_history/* lastSummary */.Jd)(tip.history, policy.ticket.origin) };
    if (ending && maySkipAgent(tip, ending, policy))
        return { kind: "check", summary: (0,state_history/* summaryOf */.YG)(ending) };
    return { kind: "agent" };
}
/**
 * Returns how the last run on this work ended, so that this run need not redo it. Returns null if that no longer
 * counts: the ticket's text has changed, or this run is for feedback or a repair.
 */
function endingThatStillApplies(request, work, ticket) {
    if (work.kind !== "one" || (0,contract_request/* isFeedbackOrRepair */.iN)(request))
        return null;
    const { atTip } = work.tip.history;
    if (!atTip)
        return null;
    const isForThisText = (0,contract_ticket/* normalizeTicketId */.Hn)(atTip.ticketId) === (0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id) && atTip.textHash === ticket.textHash;
    return isForThisText ? atTip : null;
}
function asksOnlyForChecks(request) {
    return request.kind === "check" || (request.kind === "repair" && request.cause === "base");
}
/**
 * Whether to run the checks again without first calling the agent. That requires the agent to have finished in the last
 * run, because half-done work would often pass the existing tests too and be delivered.
 */
function maySkipAgent(tip, ending, policy) {
    const hasFinished = FAILED_AFTER_FINISHING.includes(ending.code);
    const isFromLastRun = tip.lastEnding?.commit === tip.commit;
    return hasFinished && isFromLastRun && tip.changesFiles && !policy.needsOutput;
}
/**
 * Whether the base's latest commit must be merged into the work. A stacked pull request must stay up to date with the
 * one that it builds on. A repair needs it to reproduce a failure, because CI tested the merge with the base.
 */
function mustHaveLatestBase(request, { place }, policy) {
    return place.stack !== null || place.isBelowMerged || policy.followsBase || request.kind === "repair";
}
/**
 * Whether finished work needs its base merged in before it is delivered. Otherwise its pull request would lack changes
 * from lower in its stack, or show more than its own diff.
 */
function isBehindItsStack(tip, request, state, policy) {
    if (mustHaveLatestBase(request, state, policy))
        return tip.fork !== state.place.base.commit;
    return policy.stacks && !tip.isForkInBase;
}
function chooseBaseUpdate(step, round, work, state, policy) {
    const { request, pull } = round;
    if (work.kind === "none")
        return "leave";
    if (mustHaveLatestBase(request, state, policy))
        return "merge";
    if (step !== "agent") {
        // `offshoot check` checks the files as they are, unless they are about to land on the base.
        if (request.kind === "check" && !policy.target.movesBase)
            return "leave";
        return "merge";
    }
    // A needless merge would make a follow-up on finished work harder to review, or intrude on a person's pull request.
    const isFinished = work.kind === "one" && work.tip.history.atTip?.kind !== "unfinished";
    const isFollowUp = pull !== null && (0,contract_request/* isFeedbackOrRepair */.iN)(request) && isFinished;
    if (isFollowUp || policy.target.foreignHead)
        return "merge-if-conflicting";
    return "merge";
}


/***/ }),

/***/ 55087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ NEEDS_PERSON_LABEL),
/* harmony export */   n: () => (/* binding */ setNeedsPersonLabel)
/* harmony export */ });
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65039);

const NEEDS_PERSON_LABEL = "offshoot:needs-person";
/**
 * Adds or removes the label that says that an issue needs a person. If the label is right already, nothing is written.
 */
async function setNeedsPersonLabel(github, number, needsPerson) {
    const issue = await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .findIssue */ .Ry)(github, number);
    if (!issue)
        return;
    if (!(await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwnIssue */ .S9)(github, issue)))
        return;
    const hasLabel = issue.labels.some((label) => label.toLowerCase() === NEEDS_PERSON_LABEL);
    if (hasLabel === needsPerson)
        return;
    github.clearCached(`issue ${number}`);
    if (needsPerson)
        await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .addIssueLabel */ .jo)(github, number, NEEDS_PERSON_LABEL);
    else
        await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_0__/* .removeIssueLabel */ .Qe)(github, number, NEEDS_PERSON_LABEL);
}


/***/ }),

/***/ 92691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ describeRepairLimit),
/* harmony export */   CA: () => (/* binding */ uncountRepair),
/* harmony export */   Ch: () => (/* binding */ findRepairLimit),
/* harmony export */   E5: () => (/* binding */ isLeftToPerson),
/* harmony export */   ES: () => (/* binding */ handOverToPerson),
/* harmony export */   Ve: () => (/* binding */ describeClosedBelow),
/* harmony export */   hV: () => (/* binding */ handOverClosedBelow),
/* harmony export */   lo: () => (/* binding */ handOverRedCi),
/* harmony export */   z$: () => (/* binding */ countRepair)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35780);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10282);
/* harmony import */ var _needs_person_label_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55087);
/* harmony import */ var _pull_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28170);
// A repair is a run that Offshoot starts by itself, for a pull request that fails CI or conflicts with its base.
// Repairs are counted in the pull request's marker, since a CI runner remembers nothing.








const SHORT_ID_LENGTH = 12;
/** Returns the limit that forbids another repair of this head commit, if any. `maxRepairs` is the `repairs` option. */
function findRepairLimit(notes, head, maxRepairs) {
    const repairedHeads = notes.repaired ?? [];
    if (notes.isHandedOver)
        return "handed-over";
    if (repairedHeads.includes(shortId(head)))
        return "tried";
    if (repairedHeads.length >= maxRepairs)
        return "used-up";
    return null;
}
function describeRepairLimit(limit, maxRepairs) {
    switch (limit) {
        case "handed-over":
            return "Offshoot has stopped repairing this pull request, and has left it to a person.";
        case "tried":
            return "Offshoot has already tried to repair this commit, and tries only once for each commit.";
        case "used-up":
            if (maxRepairs === 0)
                return "Automatic repairs are off, because `repairs` is 0.";
            return `The pull request has had the ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(maxRepairs, "repair")} that \`repairs\` allows.`;
    }
}
/**
 * Counts a repair before it starts, so that a job which dies cannot pay for the same repair again. If a limit forbids
 * the repair, this counts nothing and returns that limit.
 */
async function countRepair(github, number, head, maxRepairs) {
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .getPull */ .Cs)(github, number);
    const notes = await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_7__/* .readOwnNotes */ .Al)(github, pull);
    if (!notes)
        return "handed-over";
    const limit = findRepairLimit(notes, head, maxRepairs);
    if (limit)
        return limit;
    const repaired = [...(notes.repaired ?? []), shortId(head)];
    await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_7__/* .updateNotes */ .tS)(github, pull, { repaired });
    return null;
}
/** Takes back the count of a repair that an outage cut short, so that the same commit may be tried again. */
async function uncountRepair(github, number, head) {
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .getPull */ .Cs)(github, number);
    const notes = await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_7__/* .readOwnNotes */ .Al)(github, pull);
    if (!notes?.repaired)
        return;
    await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_7__/* .updateNotes */ .tS)(github, pull, { repaired: notes.repaired.filter((id) => id !== shortId(head)) });
}
/** Whether Offshoot has given up on this head commit of a pull request. */
function isLeftToPerson({ failedAt, handedOverAt }, head) {
    return failedAt === head || handedOverAt === head;
}
/**
 * Comments, at most once, that a pull request needs a person, stops its repairs and labels its issue. The comment is a
 * new one, since an edit notifies nobody.
 */
async function handOverToPerson(github, number, { why, triggerPhrase, ...heads }, { comment, warn }) {
    const advice = `Offshoot will not repair it again by itself. Push a fix, or ask for one in a comment that starts with \`${triggerPhrase}\`.`;
    if (comment)
        await commentOnce(github, number, {}, `${why}\n\n${advice}`);
    else
        warn(`#${number} needs a person. ${why} ${advice}`);
    const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .getPull */ .Cs)(github, number);
    await (0,_pull_state_js__WEBPACK_IMPORTED_MODULE_7__/* .updateNotes */ .tS)(github, pull, { isHandedOver: true, ...heads });
    if (comment)
        await labelIssueOf(github, pull);
}
function describeClosedBelow(below) {
    return `It is stacked on #${below}, which was closed without being merged, so it cannot be merged either. Reopen #${below}, or close both.`;
}
/** Comments, at most once, that the pull request below this one in its stack was closed, and labels its issue. */
async function handOverClosedBelow(github, number, below, { comment, warn }) {
    if (!comment)
        return warn(`#${number} needs a person. ${describeClosedBelow(below)}`);
    const isNew = await commentOnce(github, number, { closedBelow: below }, describeClosedBelow(below));
    if (isNew)
        await labelIssueOf(github, await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .getPull */ .Cs)(github, number));
}
/** Comments that Offshoot leaves a person's red CI to them, at most once after each of their commits. */
async function handOverRedCi(github, number, { why, personsCommit }, { comment, warn }) {
    if (!comment)
        return warn(`#${number} needs a person. ${why}`);
    await commentOnce(github, number, { personsCommit }, why);
}
async function labelIssueOf(github, pull) {
    const issue = (0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .markerIn */ .AF)(pull.body, "pull")?.issue;
    if (!issue)
        return;
    // A workflow that only repairs pull requests may have no permission for issues. The next backlog then sets the label.
    await (0,_needs_person_label_js__WEBPACK_IMPORTED_MODULE_6__/* .setNeedsPersonLabel */ .n)(github, issue.number, true).catch((error) => {
        if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatus */ .zM)(error, 403))
            throw error;
    });
}
/** Returns false if the pull request already has the comment. */
async function commentOnce(github, number, { closedBelow, personsCommit }, text) {
    const page = { number, isPull: true };
    const find = async () => {
        for (const comment of await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, page)) {
            const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .markerIn */ .AF)(comment.body, "hand-over");
            if (!marker || marker.closedBelow !== closedBelow || marker.personsCommit !== personsCommit)
                continue;
            if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshootAccount */ .IQ)(github, comment.user))
                return comment;
        }
        return undefined;
    };
    if (await find())
        return false;
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .markerText */ .U7)({ kind: "hand-over", closedBelow, personsCommit });
    await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(github, page, `${marker}\n\n✋ **This pull request needs a person.** ${text}`, find);
    return true;
}
function shortId(commit) {
    return commit.slice(0, SHORT_ID_LENGTH);
}


/***/ }),

/***/ 80828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readStopMarker),
/* harmony export */   u: () => (/* binding */ writeStopMarker)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12424);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10282);
// A run that pushes nothing cannot leave its stop record on the remote. For an issue, it puts the record in the hidden
// marker of the ticket's status comment, where a run on another machine finds it.



async function readStopMarker(issue) {
    const comment = await newestStatusComment(issue);
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(comment?.body ?? "", "status")?.stop ?? null;
}
/** Puts the record into the newest status comment, or takes it out if `record` is null. */
async function writeStopMarker(issue, record) {
    const comment = await newestStatusComment(issue);
    const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(comment?.body ?? "", "status");
    if (!comment || !marker)
        return;
    const body = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .withMarker */ .Pe)(comment.body, { ...marker, stop: record ?? undefined });
    if (body !== comment.body)
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .editComment */ .QA)(issue.github, { number: issue.number, isPull: false }, comment.id, body);
}
async function newestStatusComment({ github, number, ticket }) {
    const comments = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(github, { number, isPull: false });
    const own = await (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .statusCommentsOf */ .kZ)(github, comments, ticket);
    return own.at(-1);
}


/***/ }),

/***/ 91375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ parentsOfOwnMerge),
/* harmony export */   Nw: () => (/* binding */ historyOfNewCommit),
/* harmony export */   tp: () => (/* binding */ readBranchHistory)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75895);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49025);
/* harmony import */ var _store_trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7731);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30112);





/** Reads everything that a run needs to know about the commits on a ticket's branch, with a single `git log`. */
async function readBranchHistory(repo, ticketId, { tip, fork }) {
    if (tip === fork)
        return _history_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_BRANCH_HISTORY */ .cJ;
    const commits = await readLog(repo.git, `${fork}..${tip}`);
    return historyOf(repo, ticketId, tip, commits);
}
/** Returns the history of a branch whose only commit is one that this run has just made, without asking git. */
function historyOfNewCommit(repo, ticketId, { id, message }, fork) {
    const [subject = "", , ...bodyLines] = message.split("\n");
    const commit = loggedCommit([id, fork], (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(repo), subject, bodyLines.join("\n"));
    return historyOf(repo, ticketId, id, [commit]);
}
function historyOf(repo, ticketId, tip, commits) {
    const ownCommits = commits.filter((commit) => commit.isByOffshoot);
    const endings = ownCommits.flatMap(({ ending }) => ending ?? []);
    return {
        atTip: commits.find(({ id }) => id === tip)?.ending ?? null,
        endings: endings.filter((ending) => (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(ending.ticketId) === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTicketId */ .Hn)(ticketId)),
        hasPeoplesCommits: ownCommits.length < commits.length,
        mergeParents: parentsOfOwnMerges(commits),
        credits: commits.toReversed().flatMap((commit) => creditsOf(repo, commit)),
    };
}
/** Returns a commit's parents if it is a merge that Offshoot made, and otherwise an empty list. */
async function parentsOfOwnMerge(git, commit) {
    return parentsOfOwnMerges(await readLog(git, `${commit}^!`));
}
function parentsOfOwnMerges(commits) {
    const ownMerges = commits.filter((commit) => commit.isByOffshoot && commit.parents.length > 1);
    return ownMerges.flatMap(({ parents }) => parents);
}
/** Reads the commits in a range, newest first. */
async function readLog(git, range) {
    const entries = await git.fields(["log", "-z", "--date-order", "--format=%H %P%n%an%n%ae%n%s%n%b", range, "--"]);
    return entries.map(parseLogEntry);
}
function parseLogEntry(entry) {
    const [ids = "", name = "", email = "", subject = "", ...bodyLines] = entry.split("\n");
    return loggedCommit(ids.trim().split(" "), { name, email }, subject, bodyLines.join("\n"));
}
function loggedCommit(idAndParents, author, subject, body) {
    const [id = "", ...parents] = idAndParents;
    const ending = (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .endingOf */ .z6)({ commit: id, isMerge: parents.length > 1, subject }, body);
    return { id, parents, author, body, ending, isByOffshoot: (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .isByOffshoot */ .GA)(body) };
}
/** Returns a commit's lines such as Signed-off-by. If a person wrote the commit, it adds that person as a co-author. */
function creditsOf(repo, { parents, author, body, ending }) {
    const credits = (body.match(_store_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .CREDIT */ .iE) ?? []).map((line) => line.trim());
    const isCoAuthor = !ending && parents.length < 2 && author.email !== (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(repo).email;
    if (isCoAuthor)
        credits.unshift(`Co-authored-by: ${(0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .nameAndEmail */ .xq)(author)}`);
    return credits;
}


/***/ }),

/***/ 4039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ droppedCommits),
/* harmony export */   t: () => (/* binding */ forkPoint)
/* harmony export */ });
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3579);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30112);


/**
 * Finds the commit from which a ticket's own diff starts. Usually that is the merge base. But if the work began on a
 * commit that has since been removed from the base, the diff starts there, so that it does not bring that commit back.
 * Only a commit that Offshoot recorded as the base counts, since any other on the branch may be a person's work.
 */
async function forkPoint(git, { id, tip, base, createdAt, isForeign }) {
    const commonAncestor = (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(git, base, tip)) ?? base;
    if (commonAncestor === tip || isForeign)
        return commonAncestor;
    const beganOn = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedBase */ .qi)(git, `${base}..${tip}`, id)) ?? createdAt;
    if (beganOn === commonAncestor)
        return commonAncestor;
    const isOnBranch = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasInHistory */ .ew)(git, tip, beganOn);
    if (!isOnBranch)
        return commonAncestor;
    const wasRemovedFromBase = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, commonAncestor, beganOn);
    return wasRemovedFromBase ? beganOn : commonAncestor;
}
/** Lists the commits that a ticket's work builds on, and that have since been removed from the base. */
async function droppedCommits(git, fork, base) {
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, fork, base))
        return [];
    return git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}


/***/ }),

/***/ 27717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K_: () => (/* binding */ unstackedPosition),
/* harmony export */   ZE: () => (/* binding */ readLocalState),
/* harmony export */   _k: () => (/* binding */ readSavedTicket)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _git_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48531);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2241);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45503);
/* harmony import */ var _store_discarded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19980);
/* harmony import */ var _store_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8190);
/* harmony import */ var _store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76145);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39077);
/* harmony import */ var _ticket_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54918);
// Reads a ticket's state for the commands that are given only its id or its branch, and not its text.









/** Describes work that builds directly on `base`, and not on top of another ticket's pull request. */
function unstackedPosition(repo, base) {
    return { base, baseName: (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .branchNameOf */ .dZ)(repo, base), baseAtStart: null, stack: null, isBelowMerged: false };
}
/** Reads the ticket and options that the last run saved. A discarded ticket has no worktree, but keeps a copy. */
async function readSavedTicket(repo, branch, record) {
    const saved = (0,_store_saved_ticket_js__WEBPACK_IMPORTED_MODULE_6__/* .savedTicketIn */ .rs)(record);
    if (saved)
        return saved;
    const discarded = await (0,_store_discarded_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiscarded */ .wt)(repo, branch);
    return discarded?.saved ?? null;
}
/** Reads a ticket's state with the settings that its last run saved. Nothing is fetched. */
async function readLocalState(repo, query) {
    const { id, branch, standing = _ticket_state_js__WEBPACK_IMPORTED_MODULE_7__/* .READY_STANDING */ .te, readsRemote = false, readsInProgress = false } = query;
    const record = await (0,_store_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(repo, branch);
    const saved = await readSavedTicket(repo, branch, record);
    const spec = saved?.spec;
    let base = query.base;
    if (!base)
        base = await currentBase(repo, branch, [spec?.base, record?.base]);
    const ticket = {
        id,
        branch,
        origin: spec?.origin ?? null,
        textHash: spec ? (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(spec.ticket) : "",
        standing,
        place: unstackedPosition(repo, base),
        foreignHead: spec?.target.foreignHead ?? null,
    };
    const remote = readsRemote ? "last-seen" : "ignore";
    const pull = query.pull ?? savedPull(saved);
    return (0,_ticket_state_js__WEBPACK_IMPORTED_MODULE_8__/* .readTicketState */ .s)(ticket, { repo, remote, readsInProgress, pull, signal: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__/* .shutdown */ .n_, warn: () => { } });
}
function savedPull(saved) {
    const pull = saved?.published.pull;
    if (!pull)
        return { from: "nowhere" };
    return { from: "saved", pull };
}
/**
 * Finds the latest commit of the base branch that the ticket's last run used. If that branch is gone, the commit that
 * the run saved is used instead, unless git has pruned it too.
 */
async function currentBase(repo, branch, saved) {
    const known = saved.filter((base) => base !== undefined);
    const current = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo, known[0]?.ref ?? undefined);
    if (current)
        return current;
    for (const base of known) {
        if (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, base.commit))
            return base;
    }
    const checkedOut = await (0,_git_base_js__WEBPACK_IMPORTED_MODULE_1__/* .findBase */ .lN)(repo);
    if (checkedOut)
        return checkedOut;
    // The checked-out branch has no commit yet, so the ticket's branch serves as its own base.
    const tip = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .commitAt */ .du)(repo.git, (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .headRef */ .uO)(branch));
    return { ref: null, commit: tip ?? "HEAD" };
}


/***/ }),

/***/ 30418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ hasConflict),
/* harmony export */   XN: () => (/* binding */ checksFailingOnlyOnHead),
/* harmony export */   ao: () => (/* binding */ conflictsWith),
/* harmony export */   yi: () => (/* binding */ readRepairNeed)
/* harmony export */ });
/* harmony import */ var _git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38979);
/* harmony import */ var _git_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3579);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _github_ci_failing_checks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1680);
/* harmony import */ var _github_stacks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99648);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30112);
/* harmony import */ var _fork_point_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4039);







const RECENT_BASE_COMMITS = 5;
/** Finds what keeps a pull request from being merged, among the things that Offshoot can fix. */
async function readRepairNeed({ pull, notes, position }, tools) {
    const { repo, github, signal } = tools;
    const head = pull.head.sha;
    const below = await (0,_github_stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .findClosedBelow */ .fA)(github, pull, position);
    if (below)
        return { kind: "closed-below", below };
    if (notes.failedAt === head)
        return { kind: "wait" };
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommit */ .iH)(repo, head, signal);
    if (await isCheckpoint(repo, head))
        return { kind: "wait" };
    const base = await latestCommitOf(position.baseBranch, tools);
    if (!base)
        return { kind: "wait" };
    if (position.stack) {
        const isBelowUnfinished = await isCheckpoint(repo, base);
        if (isBelowUnfinished)
            return { kind: "wait" };
    }
    const fork = await (0,_fork_point_js__WEBPACK_IMPORTED_MODULE_6__/* .forkPoint */ .t)(repo.git, { id: notes.ticket, tip: head, base, createdAt: base });
    const hasLatestBase = await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, base, head);
    if (!hasLatestBase) {
        const { conflicts } = await (0,_git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .applyDiff */ .C)(repo, fork, head, base);
        if (conflicts.length > 0)
            return { kind: "conflict" };
        if (position.stack || position.isBelowMerged)
            return { kind: "update" };
    }
    // A check that also fails on the base is not this pull request's fault. CI may still be running on the base's latest
    // commit, so the results of a few earlier base commits are consulted too.
    const newestFirst = ["rev-list", "--first-parent", `--max-count=${RECENT_BASE_COMMITS}`];
    const recentBases = await repo.git.lines([...newestFirst, `${fork}..${base}`, "--"]);
    const names = await checksFailingOnlyOnHead(github, head, [...recentBases, fork]);
    if (names.length === 0)
        return { kind: "none" };
    return { kind: "checks", names };
}
/** Whether a pull request's head conflicts with its base branch on the remote. */
async function hasConflict({ id, head, baseBranch }, tools) {
    const base = await latestCommitOf(baseBranch, tools);
    if (!base)
        return false;
    return conflictsWith(tools.repo, { id, head, base });
}
/** Whether a ticket's head commit conflicts with a commit of its base. This clone must have both. */
async function conflictsWith(repo, { id, head, base }) {
    if (await (0,_git_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repo.git, base, head))
        return false;
    const fork = await (0,_fork_point_js__WEBPACK_IMPORTED_MODULE_6__/* .forkPoint */ .t)(repo.git, { id, tip: head, base, createdAt: base });
    const { conflicts } = await (0,_git_history_apply_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .applyDiff */ .C)(repo, fork, head, base);
    return conflicts.length > 0;
}
function latestCommitOf(branch, { repo, github, signal }) {
    return github.cached(`tip of ${branch}`, () => (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(repo, branch, signal));
}
async function isCheckpoint({ git }, commit) {
    const ending = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .endingAt */ .hR)(git, commit);
    return ending?.kind === "unfinished";
}
/** Lists the CI checks that fail on the head, leaving out those that fail on the base too. */
async function checksFailingOnlyOnHead(github, head, bases) {
    const names = [];
    for (const [name, verdict] of await readVerdicts(github, head)) {
        if (verdict !== "failed")
            continue;
        const verdictOnBase = await findFirstVerdict(github, name, bases);
        if (verdictOnBase !== "failed")
            names.push(name);
    }
    return names;
}
/** Returns a CI check's verdict on the first of the commits that has one. */
async function findFirstVerdict(github, check, commits) {
    for (const commit of commits) {
        const verdicts = await readVerdicts(github, commit);
        const verdict = verdicts.get(check);
        if (verdict !== undefined)
            return verdict;
    }
    return undefined;
}
function readVerdicts(github, commit) {
    // A CI result that cannot be read throws instead of being skipped. With a result missing, Offshoot could overlook a
    // failure, or repair one that the base has too.
    const fail = (message) => {
        throw new Error(message);
    };
    return github.cached(`verdicts on ${commit}`, () => (0,_github_ci_failing_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkVerdicts */ .H)(github, commit, fail));
}


/***/ }),

/***/ 57105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isStepsOwnPush),
/* harmony export */   t: () => (/* binding */ readStepHistory)
/* harmony export */ });
/* harmony import */ var _git_history_reverts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99516);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35780);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10282);
/* harmony import */ var _github_pull_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28170);
/* harmony import */ var _store_ci_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80342);
/* harmony import */ var _store_trailers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7731);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55867);
// Finds out which steps of a workflow made the newest commits, so that none of them answers itself.









/** More commits in a row than this by steps, none of them by this one, are taken for a loop too. */
const MAX_COMMITS_BY_STEPS = 20;
const BY_STEPS = (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_7__/* .havingTrailers */ .Ki)(["Step"]);
const MERGE_SUBJECT = /^Merge pull request #(\d+) /;
/** Reads what steps have done on a pull request. */
async function readStepHistory(git, source) {
    const { step, head } = source;
    const personsCommit = (await (0,_people_js__WEBPACK_IMPORTED_MODULE_8__/* .newestByPeople */ .R2)(git, head)) ?? head;
    // The event's commit is judged, and not the head. A person's commit then gets its run even if the step has just
    // finished its work on the one before.
    const eventsCommit = step.commit ? await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .commitAt */ .du)(git, step.commit) : null;
    const tip = eventsCommit ?? head;
    const lastByOthers = await git.run(["rev-list", "-1", "--first-parent", "--invert-grep", ...BY_STEPS, tip, "--"]);
    const stepsAtTip = await stepsIn(git, lastByOthers ? `${lastByOthers}..${tip}` : tip);
    // The step's commits are counted too, in case the remote has refused the record.
    const ownCommits = (await stepsIn(git, `${personsCommit}..${head}`)).filter((name) => name === step.name);
    const recorded = await (0,_store_ci_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .readCiRuns */ .x)(git, source, personsCommit);
    return { stepsAtTip, personsCommit, ciRuns: Math.max(recorded, ownCommits.length) };
}
/** A step's one commit may be a merge of the base, and the commits that it brings in are not this pull request's. */
async function stepsIn(git, range) {
    const messages = await git.fields(["log", "-z", "--first-parent", "--format=%B", ...BY_STEPS, range, "--"]);
    return messages.flatMap((message) => (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(message, "Step").at(-1) ?? []);
}
/** Whether steps made all the commits of a push, and this step has made one since the last commit by anybody else. */
async function isStepsOwnPush(git, github, step, { before, after }) {
    const log = ["log", "-z", "--first-parent", `--max-count=${MAX_COMMITS_BY_STEPS}`, "--format=%H%n%B"];
    let hasOwnCommit = false;
    let isPastPush = before === undefined;
    const entries = await git.fields([...log, after, "--"]);
    for (const entry of entries) {
        const [commit, ...lines] = entry.split("\n");
        if (commit === before)
            isPastPush = true;
        if (isPastPush && hasOwnCommit)
            return true;
        const author = await stepBehind(lines.join("\n"), github);
        if (!author)
            return false;
        if (author === step)
            hasOwnCommit = true;
    }
    return hasOwnCommit || entries.length === MAX_COMMITS_BY_STEPS;
}
/**
 * Names the step whose work a commit has. For a merged pull request, that is the step which opened it. Its message does
 * not tell: a squash may drop the trailers, or quote those of a step's commit on a person's pull request.
 */
async function stepBehind(message, github) {
    const [subject = ""] = message.split("\n");
    const number = (0,_git_history_reverts_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNumberInSubject */ .Gy)(subject) ?? MERGE_SUBJECT.exec(subject)?.[1];
    const inMessage = (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(message, "pull")?.step ?? (0,_store_trailers_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesOf */ .sm)(message, "Step").at(-1);
    if (!number || !github)
        return inMessage;
    try {
        const pull = await (0,_github_pulls_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .getPull */ .Cs)(github, Number(number));
        if (!pull.merged_at)
            return inMessage;
        const notes = await (0,_github_pull_state_js__WEBPACK_IMPORTED_MODULE_5__/* .readOwnNotes */ .Al)(github, pull);
        return notes?.step;
    }
    catch (error) {
        if (error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubError */ .y_)
            return inMessage;
        throw error;
    }
}


/***/ }),

/***/ 54918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ readTicketState),
  A: () => (/* binding */ withCurrentTips)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote_remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/state/store/kept-work.ts
var kept_work = __webpack_require__(33621);
// EXTERNAL MODULE: ./src/state/store/record.ts
var store_record = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/state/store/saved-ticket.ts
var saved_ticket = __webpack_require__(76145);
// EXTERNAL MODULE: ./src/state/ticket-state.ts
var ticket_state = __webpack_require__(39077);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/github/pulls/linked.ts
var pulls_linked = __webpack_require__(20751);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
;// CONCATENATED MODULE: ./src/state/read/open-pulls.ts
// Reads what the repository's other open pull requests mean for a ticket. They are listed once for a whole run.







const CACHE_KEY = "open pull requests";
async function readOtherPulls({ github, issue }, branch, warn) {
    try {
        const { own, others } = await github.cached(CACHE_KEY, () => listAndSort(github));
        // A pull request that a person opened from the ticket's own branch holds Offshoot's work.
        const candidates = others.filter((pull) => (0,pulls/* isFromFork */.ty)(pull) || pull.head.ref !== branch);
        const personsPull = issue === undefined ? null : await findPersonsPull(github, issue, candidates);
        return { kind: "read", own: own.map(({ number }) => number), personsPull };
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        if ((0,github_errors/* isTemporary */.ey)(error)) {
            github.clearCached(CACHE_KEY);
            return { kind: "unreadable", cause: error.message };
        }
        warn(`Offshoot cannot tell whether a person has a pull request open for this ticket. ${(0,errors/* messageOf */.bD)(error)}`);
        return ticket_state/* NO_OTHER_PULLS */._A;
    }
}
async function listAndSort(github) {
    const sorted = { own: [], others: [] };
    for (const pull of await (0,pulls/* listOpenPulls */.jg)(github)) {
        if (await (0,pull_state/* readOwnNotes */.Al)(github, pull))
            sorted.own.push(pull);
        else
            sorted.others.push(pull);
    }
    return sorted;
}
/** Anybody can open a pull request that claims an issue, so only one by a person with write access counts. */
async function findPersonsPull(github, issue, candidates) {
    if (candidates.length === 0)
        return null;
    for (const pull of candidates) {
        if (!(await (0,pulls_linked/* saysItCloses */.T)(github, pull, issue)))
            continue;
        if (await (0,people/* mayWrite */.J)(github, pull.user))
            return describe(pull);
    }
    const linked = await (0,pulls_linked/* linkedPullUrls */.f)(github, issue);
    for (const pull of candidates.filter(({ html_url }) => linked.includes(html_url))) {
        if (await (0,people/* mayWrite */.J)(github, pull.user))
            return describe(pull);
    }
    return null;
}
function describe({ number, html_url: url, draft = false, user }) {
    return { number, url, draft, author: user.login };
}

// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/reverts.ts
var history_reverts = __webpack_require__(99516);
// EXTERNAL MODULE: ./src/state/github/stacks.ts
var stacks = __webpack_require__(99648);
// EXTERNAL MODULE: ./src/state/read/repair-need.ts
var repair_need = __webpack_require__(30418);
;// CONCATENATED MODULE: ./src/state/read/pull.ts








/** Reads a ticket's pull request. It also returns the base to build on, which the pull request's stack may change. */
async function readTicketPull(ticket, stores, remoteTip) {
    const { place } = ticket;
    const source = stores.pull;
    if (source.from === "nowhere")
        return { pull: null, place };
    if (source.from === "task")
        return { pull: stateOfTaskPull(source.pull), place };
    if (source.from === "saved")
        return { pull: openState(source.pull), place };
    let found;
    try {
        found = await askGitHub(source, ticket.branch);
        if (found && found.status !== "open")
            return await readEndedPull(found, place, source.github, stores);
    }
    catch (error) {
        return { pull: stateAfterError(error, source, stores, remoteTip), place };
    }
    if (!found || source.purpose === "land")
        return { pull: null, place };
    // The fetched branch is preferred, since GitHub's API can report an outdated head that this clone cannot fetch.
    const common = commonFieldsOf(found);
    const pull = { ...openState(common), ...common, head: remoteTip ?? found.head };
    // Finding a stack's base or a conflict takes a fetch, so commands that may not fetch do without.
    if (stores.remote !== "fetch")
        return { pull, place };
    const isStacked = Boolean(place.stack ?? found.own?.stack);
    if (isStacked)
        return followStack({ pull, place }, found, source.github, stores);
    if (source.purpose !== "deliver" || !remoteTip)
        return { pull, place };
    const query = { id: ticket.id, head: remoteTip, baseBranch: found.baseBranch };
    const conflicts = await (0,repair_need/* hasConflict */.XF)(query, { ...stores, github: source.github }).catch((error) => {
        stores.warn(`Offshoot cannot tell whether #${pull.number} conflicts with its base. ${(0,errors/* messageOf */.bD)(error)}`);
        return false;
    });
    return { pull: { ...pull, hasConflict: conflicts }, place };
}
function stateAfterError(error, { purpose }, { remote, warn }, remoteTip) {
    const unreadable = { status: "unreadable", cause: (0,errors/* messageOf */.bD)(error) };
    if (purpose !== "land")
        return unreadable;
    // A token that may not read pull requests is worth a warning only if the work was pushed, and so may have had one. A
    // run that neither fetches nor pushes must work offline.
    const lacksPermission = (0,github_errors/* isStatus */.zM)(error, 403, 404);
    if (lacksPermission && !remoteTip)
        return null;
    if (!lacksPermission && remote === "fetch")
        return unreadable;
    warn(`Offshoot cannot tell whether a pull request with this work was closed. ${(0,errors/* messageOf */.bD)(error)}`);
    return null;
}
async function readEndedPull(found, place, github, { repo }) {
    if (found.status === "merged")
        return { pull: await readMergedState(repo.git, github, found, place), place };
    // Nobody has declined work whose base branch was deleted. It is moved onto the present base, for a new pull request.
    if (await (0,pull_state/* wasClosedWithItsBase */.XF)(github, found.number))
        return { pull: null, place: { ...place, isBelowMerged: true } };
    return { pull: { ...commonFieldsOf(found), status: "closed" }, place };
}
function askGitHub(source, branch) {
    if (source.from === "number")
        return (0,pull_state/* readPull */.Es)(source.github, source.number);
    return (0,pull_state/* readPullOfBranch */.h5)(source.github, branch);
}
function commonFieldsOf({ number, url, draft, head, own }) {
    return { number, url, draft, head, origin: own?.origin, notes: own };
}
function openState(pull) {
    const inOrder = { needsRetarget: false, needsStackNote: false, hasConflict: false, closedBelow: null };
    return { ...pull, status: "open", origin: undefined, notes: null, isTask: false, ...inOrder };
}
function stateOfTaskPull({ number, url, draft, headCommit, needsRetarget = false }) {
    return { ...openState({ number, url, draft, head: headCommit }), isTask: true, needsRetarget };
}
async function readMergedState(git, github, found, { base }) {
    const last = await (0,stacks/* lastToMerge */.mO)(github, found.raw);
    const position = await (0,stacks/* readStackPosition */.A$)(github, found.raw);
    const reverts = await (0,history_reverts/* revertsIn */.$e)(git, base.commit);
    return {
        ...commonFieldsOf(found),
        status: "merged",
        mergedInto: position.baseBranch,
        mergeCommit: found.mergeCommit,
        isInBase: await (0,history_history/* hasInHistory */.ew)(git, base.commit, last.merge_commit_sha ?? found.head),
        revertedBy: reverts.get(found.mergeCommit ?? found.head) ?? null,
    };
}
/**
 * Works out which branch a stacked pull request should build on. If the caller asked for no stack, as in a run that a
 * comment started, the stack that is recorded in the pull request decides.
 */
async function followStack({ pull, place: asked }, found, github, { repo, signal }) {
    const position = await (0,stacks/* readStackPosition */.A$)(github, found.raw);
    const { stack, baseBranch, isBelowMerged } = position;
    const closedBelow = asked.stack ? null : await (0,stacks/* findClosedBelow */.fA)(github, found.raw, position);
    let place = { ...asked, isBelowMerged };
    if (!asked.stack && baseBranch !== asked.baseName) {
        const base = await (0,git_base/* fetchBase */.cu)(repo, baseBranch, signal);
        place = { base, baseName: baseBranch, baseAtStart: asked.base.commit, stack, isBelowMerged };
    }
    const needsRetarget = found.baseBranch !== place.baseName;
    const needsStackNote = asked.stack !== null && asked.stack.below !== stack?.below;
    return { pull: { ...pull, needsRetarget, needsStackNote, closedBelow }, place };
}

// EXTERNAL MODULE: ./src/state/read/steps.ts
var steps = __webpack_require__(57105);
// EXTERNAL MODULE: ./src/contract/origin.ts
var contract_origin = __webpack_require__(86606);
// EXTERNAL MODULE: ./src/state/github/stop-marker.ts
var stop_marker = __webpack_require__(80828);
// EXTERNAL MODULE: ./src/state/store/stop-refs.ts
var stop_refs = __webpack_require__(96282);
;// CONCATENATED MODULE: ./src/state/read/stop-record.ts



/** Returns null if the ticket has no record, or if the record is of another ticket with the same id. */
async function readStopRecord(git, { branch, issue }, origin) {
    let record = issue ? await (0,stop_marker/* readStopMarker */.N)(issue) : null;
    if (record?.branch !== branch)
        record = await (0,stop_refs/* readStopRef */.Io)(git, branch);
    return record && (0,contract_origin/* isSameTicket */.dz)(record.origin, origin) ? record : null;
}

// EXTERNAL MODULE: ./src/git/history/stored-commits.ts
var stored_commits = __webpack_require__(33547);
// EXTERNAL MODULE: ./src/state/store/wip.ts
var wip = __webpack_require__(36159);
// EXTERNAL MODULE: ./src/state/read/branch-log.ts
var branch_log = __webpack_require__(91375);
// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
// EXTERNAL MODULE: ./src/state/read/fork-point.ts
var fork_point = __webpack_require__(4039);
// EXTERNAL MODULE: ./src/state/read/merged.ts
var merged = __webpack_require__(28332);
// EXTERNAL MODULE: ./src/state/read/people.ts
var read_people = __webpack_require__(55867);
;// CONCATENATED MODULE: ./src/state/read/tips.ts
// A ticket's work can be in four places: its local branch, its remote branch, a checkpoint pushed during a run, and a
// pull request's head. This file reads each of them, and how they relate. For a new ticket it starts no git process.












async function readTips(ticket, stores, known) {
    const { repo } = stores;
    const { place, pull, remoteTip } = known;
    const base = place.base.commit;
    const local = await (0,refs/* commitAt */.du)(repo.git, (0,refs/* headRef */.uO)(ticket.branch));
    let checkpoint = null;
    if (stores.readsInProgress)
        checkpoint = await (0,wip/* wipOf */.ss)(repo.git, ticket.branch);
    const taskHead = pull?.status === "open" && pull.isTask ? pull.head : null;
    let createdAt = base;
    if (local) {
        const record = await (0,store_record/* readRecord */.aE)(repo, ticket.branch);
        createdAt = record?.base.commit ?? base;
    }
    const commitsOfInterest = distinctCommits([local, remoteTip, checkpoint, ...commitsNamedIn(known)]);
    const closedHead = local ? await fetchClosedHead(pull, stores) : null;
    const query = { repo, ticket, base, createdAt, commitsOfInterest, closedHead };
    const tipByCommit = new Map();
    for (const commit of distinctCommits([local, remoteTip, checkpoint, taskHead])) {
        tipByCommit.set(commit, await readTip(commit, query));
    }
    const tips = {
        local: tipByCommit.get(local) ?? null,
        remote: tipByCommit.get(remoteTip) ?? null,
        pull: tipByCommit.get(taskHead) ?? null,
    };
    const checkpointTip = tipByCommit.get(checkpoint);
    if (!checkpointTip)
        return { ...tips, inProgress: null };
    const proof = await (0,merged/* proveMerged */.N)(repo, checkpointTip.commit, place.base);
    const otherTips = distinctCommits([local ?? base, remoteTip, taskHead]);
    const comparison = await compareCheckpoint(checkpointTip.commit, otherTips, query);
    return { ...tips, inProgress: { ...checkpointTip, ...comparison, isMerged: proof.kind === "merged" } };
}
async function fetchClosedHead(pull, { repo, remote, signal }) {
    if (pull?.status !== "closed")
        return null;
    // The branch may have been deleted. If the commit cannot be fetched either, only the ticket's branches are compared.
    if (remote === "fetch")
        await (0,remote_remote/* fetchCommit */.iH)(repo, pull.head, signal).catch(() => { });
    return (0,refs/* commitAt */.du)(repo.git, pull.head);
}
/** Returns the pull request's head, and the commits that landed, merged or reverted the ticket. */
function commitsNamedIn({ standing, pull }) {
    const pullHead = pull?.status === "unreadable" ? null : pull?.head;
    const merged = pull?.status === "merged" ? pull : null;
    return [pullHead, standing.landed?.commit, standing.revertedBy, merged?.mergeCommit, merged?.revertedBy];
}
function distinctCommits(commits) {
    return [...new Set(commits.flatMap((commit) => commit ?? []))];
}
async function readTip(commit, query) {
    const { repo, ticket, base, createdAt, commitsOfInterest, closedHead } = query;
    const { git } = repo;
    const { id, branch, foreignHead } = ticket;
    const commonAncestor = await (0,history_history/* mergeBase */.wu)(git, base, commit);
    const fork = await (0,fork_point/* forkPoint */.t)(git, { id, tip: commit, base, createdAt, isForeign: foreignHead !== null });
    const span = { tip: commit, fork };
    const history = await (0,branch_log/* readBranchHistory */.tp)(repo, id, span);
    const contains = await ancestorsAmong(git, commit, commitsOfInterest);
    const changesFiles = await haveDifferentTrees(git, commit, fork);
    let isForkInBase = true;
    if (fork !== commonAncestor)
        isForkInBase = await (0,history_history/* isAncestor */.QX)(git, fork, base);
    const setAsideRef = await (0,kept_work/* setAsideRefOf */.H8)(git, branch, commit);
    let isRewritten = false;
    if (foreignHead !== null)
        isRewritten = await isReplacedInPull(commit, foreignHead, query);
    let isInClosedPull = false;
    if (closedHead && commit !== fork)
        isInClosedPull = await (0,history_history/* isAncestor */.QX)(git, commit, closedHead);
    return {
        commit,
        fork,
        changesFiles,
        isInBase: commonAncestor === commit,
        hasBase: commonAncestor === base,
        isForkInBase,
        isSetAside: setAsideRef !== null,
        contains,
        isRewritten,
        isInClosedPull,
        history,
        lastEnding: await (0,commits/* readLastEnding */.k6)(git, ticket, span, history),
    };
}
/**
 * Whether a person's pull request has left this work behind. Either the person has removed commits that it builds on,
 * or Offshoot has since delivered it there as one commit, and did not get to delete the ticket's branch.
 */
async function isReplacedInPull(commit, head, { repo, ticket, base }) {
    const { git } = repo;
    if (commit === head)
        return false;
    if (await (0,read_people/* hasPeoplesCommits */.dy)(git, commit, [head, base]))
        return true;
    if (await (0,history_history/* isAncestor */.QX)(git, commit, head))
        return false;
    return (0,commits/* hasLaterWork */.AQ)(git, ticket.id, head, commit);
}
async function ancestorsAmong(git, commit, candidates) {
    const ancestors = [];
    for (const candidate of candidates) {
        if (candidate === commit)
            continue;
        if (await (0,history_history/* hasInHistory */.ew)(git, commit, candidate))
            ancestors.push(candidate);
    }
    return ancestors;
}
/** Compares the tree ids in two commits without reading the trees, which a partial clone may lack. */
async function haveDifferentTrees(git, a, b) {
    if (a === b)
        return false;
    const [first, second] = await (0,stored_commits/* storedCommits */.U)(git, [a, b]);
    return first?.tree !== second?.tree;
}
async function compareCheckpoint(checkpoint, otherTips, { repo: { git }, ticket, base }) {
    const supersededBy = [];
    for (const other of otherTips) {
        // Work that was set aside replaces nothing, whatever its date is.
        if (await (0,kept_work/* setAsideRefOf */.H8)(git, ticket.branch, other))
            continue;
        if (await (0,commits/* hasLaterWork */.AQ)(git, ticket.id, other, checkpoint))
            supersededBy.push(other);
    }
    const beganOn = await (0,commits/* recordedBase */.qi)(git, `${base}..${checkpoint}`, ticket.id);
    const hasRemovedCommits = await (0,read_people/* hasPeoplesCommits */.dy)(git, checkpoint, distinctCommits([...otherTips, base, beganOn]));
    return { supersededBy, hasRemovedCommits };
}

;// CONCATENATED MODULE: ./src/state/read/ticket-state.ts













/** Reads everything that is stored about a ticket. It does not lock the ticket, and writes only what a fetch writes. */
async function readTicketState(ticket, stores) {
    const { repo } = stores;
    const hasLandedMeanwhile = (await stores.hasLandedSinceStart?.(ticket.place.base)) ?? false;
    const record = await (0,store_record/* readRecord */.aE)(repo, ticket.branch);
    const remoteTip = await readRemoteTip(ticket, stores);
    const { pull, place } = await readTicketPull(ticket, stores, remoteTip);
    const decisions = await readDecisions(ticket, stores, pull);
    const state = { standing: ticket.standing, hasLandedMeanwhile, place, saved: (0,saved_ticket/* savedTicketIn */.rs)(record), ...decisions };
    const tips = await readTips(ticket, stores, { ...state, remoteTip });
    const whole = await withPullComments({ ...state, tips, pullComments: null }, stores);
    if (!stores.steps)
        return whole;
    return { ...whole, steps: await (0,steps/* readStepHistory */.t)(repo.git, stores.steps) };
}
/** Reads how the ticket's last runs ended, and which other pull requests are open. */
async function readDecisions(ticket, stores, pull) {
    const { repo, stopRecord, warn } = stores;
    const nothing = { pull, stop: null, otherPulls: ticket_state/* NO_OTHER_PULLS */._A };
    if (pull?.status === "unreadable")
        return nothing;
    try {
        const stop = stopRecord ? await readStopRecord(repo.git, stopRecord, ticket.origin) : null;
        if (!stores.otherPulls)
            return { ...nothing, stop };
        return { pull, stop, otherPulls: await readOtherPulls(stores.otherPulls, ticket.branch, warn) };
    }
    catch (error) {
        return { ...nothing, pull: asUnreadablePull(error) };
    }
}
/** Adds what people have said on the open pull request, if the ticket may be waiting for an answer there. */
async function withPullComments(state, { readPullComments }) {
    const { pull } = state;
    if (pull?.status !== "open" || pull.isTask || !readPullComments || !mayBeWaiting(state))
        return state;
    try {
        return { ...state, pullComments: await readPullComments(pull.number) };
    }
    catch (error) {
        return { ...state, pull: asUnreadablePull(error) };
    }
}
/** A ticket that has no stop record may still have a question in its last checkpoint. */
function mayBeWaiting({ stop, tips }) {
    if (stop)
        return stop.last !== null;
    const endings = [tips.local, tips.remote].map((tip) => tip?.history.atTip);
    return endings.some((ending) => ending?.kind === "unfinished" && ending.code === "needs-input");
}
function asUnreadablePull(error) {
    if (!(error instanceof github_errors/* GitHubError */.y_))
        throw error;
    return { status: "unreadable", cause: error.message };
}
/** Reads the ticket's branches again after a commit in this clone. Neither the remote nor GitHub is asked again. */
async function withCurrentTips(state, ticket, stores) {
    const remoteTip = state.tips.remote?.commit ?? null;
    return { ...state, tips: await readTips(ticket, stores, { ...state, remoteTip }) };
}
async function readRemoteTip({ branch }, stores) {
    const { repo, remote, pull, signal, warn } = stores;
    if (remote === "ignore")
        return null;
    if (remote === "fetch") {
        // The refs of set-aside work are fetched too, to learn whether another clone has discarded this branch. A run that
        // was asked for on a pull request skips them, since it continues that pull request's work regardless.
        const otherRefs = pull.from === "task" ? [] : [(0,kept_work/* setAsidePattern */.tS)(branch)];
        try {
            return await (0,remote_remote/* fetchBranch */.D_)(repo, branch, signal, otherRefs);
        }
        catch (error) {
            warn(`The remote could not be asked for earlier work on ${branch}, so this run uses what was last fetched: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (0,refs/* commitAt */.du)(repo.git, (0,remote_remote/* trackingRef */.lu)(repo, branch));
}


/***/ }),

/***/ 80342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ writeCiRuns),
/* harmony export */   x: () => (/* binding */ readCiRuns)
/* harmony export */ });
/* harmony import */ var _stop_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96282);
// Counts the runs that CI has started on a person's pull request. Such a run may leave no commit and no comment, so the
// count is kept in a stop record, which `sweep` removes once the pull request is closed.

/** All steps share one count for a pull request, whatever their tickets' ids. */
function recordName({ pull, branchPrefix }) {
    return `${branchPrefix}pr-${pull}-repairs`;
}
/** Returns how many runs were counted while `personsCommit` was the newest commit by a person. */
async function readCiRuns(git, place, personsCommit) {
    const record = await (0,_stop_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .readStopRef */ .Io)(git, recordName(place));
    return record?.startedFrom.tip === personsCommit ? record.failedRuns : 0;
}
function writeCiRuns(repo, place, { personsCommit, count, push }) {
    const branch = recordName(place);
    const record = {
        version: 1,
        ticket: `pr-${place.pull}-repairs`,
        branch,
        issue: place.pull,
        textHash: "",
        textVersion: { task: "", comments: [] },
        pullComments: [],
        feedback: 0,
        reopened: 0,
        isCount: true,
        last: null,
        failedRuns: count,
        startedFrom: { base: personsCommit, tip: personsCommit },
    };
    return (0,_stop_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .writeStopRef */ .PB)(repo, branch, record, { push });
}


/***/ }),

/***/ 76145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ maskSavedTicket),
/* harmony export */   GH: () => (/* binding */ hunkResultsIn),
/* harmony export */   X5: () => (/* binding */ noteTicket),
/* harmony export */   gh: () => (/* binding */ noteFeedbackHandled),
/* harmony export */   mT: () => (/* binding */ verifiedIn),
/* harmony export */   rs: () => (/* binding */ savedTicketIn),
/* harmony export */   vR: () => (/* binding */ noteResults)
/* harmony export */ });
/* harmony import */ var _contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28402);
/* harmony import */ var _stored_spec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5434);
// Reads and changes the fields of a worktree's record that are about its ticket, rather than about its files.


/**
 * Returns the ticket that a record holds. Null if the worktree is for no ticket, or is from Offshoot's first release.
 */
function savedTicketIn(record) {
    if (!record?.spec)
        return null;
    return (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketFromStored */ .yJ)(record.spec);
}
function maskSavedTicket(saved, secrets) {
    return { ...saved, spec: (0,_contract_ticket_spec_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSpec */ .WD)(saved.spec, secrets) };
}
function noteTicket(saved, secrets) {
    return { spec: (0,_stored_spec_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketToStored */ .tX)(maskSavedTicket(saved, secrets)) };
}
/** Returns the change to a record that marks a person's feedback as handled, or null if no feedback was waiting. */
function noteFeedbackHandled(record) {
    const spec = record?.spec;
    if (!spec?.ticket.hasNewFeedback)
        return null;
    return { spec: { ...spec, ticket: { ...spec.ticket, hasNewFeedback: false } } };
}
/** Records what the checks found for an existing commit. Its message, where that is usually noted, is already fixed. */
function noteResults({ verify, hunks }) {
    return { verified: verify, hunks };
}
function hunkResultsIn(record) {
    return record?.hunks;
}
function verifiedIn(record) {
    return record?.verified;
}


/***/ }),

/***/ 24633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ allShownRefs),
/* harmony export */   JE: () => (/* binding */ deleteShownRefs),
/* harmony export */   kA: () => (/* binding */ pushShownTree),
/* harmony export */   t_: () => (/* binding */ shownRefsOf),
/* harmony export */   yC: () => (/* binding */ hasSeen)
/* harmony export */ });
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
// A pull request links to its shown files by the id of their commit. Each such commit has a ref of its own on the
// remote, so that the links in earlier comments keep working. The ref is not a branch, so pushing it starts no CI.



const ROOT = "refs/offshoot/shown";
/** A ref is named ROOT/BRANCH/SECONDS, and ends in -prNUMBER for a person's pull request. */
const REF_NAME = new RegExp(`^${ROOT}/(.+)/(\\d{1,12})(?:-pr(\\d{1,12}))?$`);
const MESSAGE = "What a ticket's show script wrote before and after the change\n";
/** Lists the remote's refs for every ticket, oldest first. A name that a later release has chosen is left out. */
function allShownRefs(repo, signal) {
    return refsBelow(repo, ROOT, signal);
}
/** Lists the remote's refs for one ticket, oldest first. */
async function shownRefsOf(repo, branch, signal) {
    const refs = await refsBelow(repo, `${ROOT}/${branch}`, signal);
    return refs.filter((ref) => ref.branch === branch);
}
async function refsBelow(repo, folder, signal) {
    const refs = [];
    for (const [ref, commit] of await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRefs */ .dM)(repo, `${folder}/*`, signal)) {
        const [, branch, seconds, pull] = REF_NAME.exec(ref) ?? [];
        if (!branch)
            continue;
        const foreignPull = pull ? Number(pull) : null;
        refs.push({ ref, commit, branch, foreignPull, pushedAtMs: Number(seconds) * 1000 });
    }
    return refs.sort((a, b) => a.pushedAtMs - b.pushedAtMs);
}
/** Whether this clone has pushed or fetched the ref's commit. */
async function hasSeen(repo, { commit }) {
    return (await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .commitAt */ .du)(repo.git, commit)) !== null;
}
/** Makes sure that the ticket's newest ref has this tree. Nothing is pushed if it has that tree already. */
async function pushShownTree(repo, owner, tree, signal) {
    const first = await pushUnlessNewest(repo, owner, tree, signal);
    if (first.kind === "pushed" || signal.aborted)
        return first;
    // The error may be a passing one, or only the remote's answer may have been lost.
    return pushUnlessNewest(repo, owner, tree, signal);
}
async function pushUnlessNewest(repo, owner, tree, signal) {
    // The commit is made first, since that protects the tree from `git gc` while the remote is asked.
    const commit = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, tree, [], MESSAGE);
    const refs = await shownRefsOf(repo, owner.branch, signal);
    const newest = refs.at(-1);
    if (newest?.foreignPull === owner.foreignPull) {
        await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommit */ .iH)(repo, newest.commit, signal);
        if ((await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(repo.git, newest.commit)) === tree)
            return { kind: "pushed", commit: newest.commit };
    }
    const answer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, [{ ref: nextRef(owner, newest), to: commit, replacing: "" }], signal);
    if (answer.kind === "refused")
        return answer;
    return { kind: "pushed", commit };
}
/** The name has the time, since git does not record when a ref was made. It sorts last even if a clock is wrong. */
function nextRef({ branch, foreignPull }, newest) {
    const timeMs = Math.max(Date.now(), (newest?.pushedAtMs ?? 0) + 1000);
    const ending = foreignPull === null ? "" : `-pr${foreignPull}`;
    return `${ROOT}/${branch}/${Math.floor(timeMs / 1000)}${ending}`;
}
async function deleteShownRefs(repo, refs, signal) {
    if (refs.length === 0)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    const deletions = refs.map(({ ref, commit }) => ({ ref, to: null, replacing: commit }));
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, deletions, signal);
}


/***/ }),

/***/ 96282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ remoteStopRecords),
/* harmony export */   Gh: () => (/* binding */ allStopRecords),
/* harmony export */   Io: () => (/* binding */ readStopRef),
/* harmony export */   PB: () => (/* binding */ writeStopRef),
/* harmony export */   Td: () => (/* binding */ STOP_RECORDS_REFSPEC),
/* harmony export */   Z9: () => (/* binding */ fetchStopRecords),
/* harmony export */   o8: () => (/* binding */ stopRef)
/* harmony export */ });
/* harmony import */ var _git_batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99014);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75895);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74589);
/* harmony import */ var _stop_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96909);
// Stores each stop record as the message of a commit that has no files, under `refs/offshoot/stopped/`. Such a ref is
// not a branch, so pushing it starts no CI.





const ROOT = "refs/offshoot/stopped";
/** A fetch replaces this copy of the remote's records. In a clone, `ROOT` has only records that were not pushed. */
const FETCHED = "refs/offshoot/remote-stopped";
const SUBJECT = "Why a ticket stopped";
const STOP_RECORDS_REFSPEC = `+${ROOT}/*:${FETCHED}/*`;
function stopRef(branch) {
    return `${ROOT}/${branch}`;
}
function fetchedRef(branch) {
    return `${FETCHED}/${branch}`;
}
/** Updates this clone's copy of the remote's stop records. */
function fetchStopRecords(repo, signal) {
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [STOP_RECORDS_REFSPEC], signal);
}
async function readStopRef(git, branch) {
    const { unpushed, fetched } = await commitsOfRecord(git, branch);
    const commit = unpushed ?? fetched;
    if (!commit)
        return null;
    return readRecordIn(git, commit);
}
async function allStopRecords(git) {
    const refs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .listRefs */ .Dy)(git, ROOT, FETCHED);
    const isReplaced = (ref) => ref.startsWith(FETCHED) && refs.has(ref.replace(FETCHED, ROOT));
    const commits = [...refs].filter(([ref]) => !isReplaced(ref)).map(([, commit]) => commit);
    return readRecordsIn(git, commits);
}
/** Reads the remote's stop records. Unlike `fetchStopRecords`, this changes no ref in this clone. */
async function remoteStopRecords(repo, signal) {
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRefs */ .dM)(repo, `${ROOT}/*`, signal);
    const commits = [...refs.values()];
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommits */ .Bj)(repo, commits, signal);
    return readRecordsIn(repo.git, commits);
}
async function readRecordsIn(git, commits) {
    const records = [];
    for (const commit of commits) {
        const record = await readRecordIn(git, commit);
        if (record)
            records.push(record);
    }
    return records;
}
/** Saves a branch's record in this clone and, with `push`, on the remote. A record of null deletes it. */
async function writeStopRef(repo, branch, record, { push }) {
    const ref = stopRef(branch);
    const { unpushed, fetched } = await commitsOfRecord(repo.git, branch);
    if (!record && !unpushed && !fetched)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    const commit = record ? await commitRecord(repo, record) : null;
    await (0,_git_batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .changeRefs */ .r)(repo.git, { ref, to: commit }, { ref: fetchedRef(branch), to: null });
    if (!push)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    const answer = await pushRecord(repo, ref, commit, fetched);
    if (answer.kind === "accepted")
        await (0,_git_batch_ref_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .changeRefs */ .r)(repo.git, { ref, to: null }, { ref: fetchedRef(branch), to: commit });
    return answer;
}
async function pushRecord(repo, ref, commit, lastSeen) {
    const answer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing: lastSeen ?? "" }]);
    if (answer.kind === "accepted")
        return answer;
    // Another job may have changed the remote's record meanwhile. This run ended later, so its record replaces that one.
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .remoteRefs */ .dM)(repo, ref);
    const onRemote = refs.get(ref) ?? null;
    if (onRemote === commit)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    if (onRemote === lastSeen)
        return answer;
    return (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushRefs */ .NV)(repo, [{ ref, to: commit, replacing: onRemote ?? "" }]);
}
async function commitsOfRecord(git, branch) {
    const refs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_1__/* .listRefs */ .Dy)(git, stopRef(branch), fetchedRef(branch));
    return { unpushed: refs.get(stopRef(branch)) ?? null, fetched: refs.get(fetchedRef(branch)) ?? null };
}
async function commitRecord(repo, record) {
    const emptyTree = await repo.git.run(["mktree"], { input: "" });
    return (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .commitTree */ .SC)(repo, emptyTree, [], `${SUBJECT}\n\n${JSON.stringify(record)}\n`);
}
/** Returns null for a commit that holds no record of this version. The ticket's next run then writes a new record. */
async function readRecordIn(git, commit) {
    const { message } = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(git, commit);
    try {
        return _stop_record_js__WEBPACK_IMPORTED_MODULE_3__/* .stopRecordSchema */ .X.parse(JSON.parse(message.slice(SUBJECT.length)));
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 36159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ fetchWip),
/* harmony export */   Bc: () => (/* binding */ noteWipIfSameFiles),
/* harmony export */   GD: () => (/* binding */ replaceWips),
/* harmony export */   Md: () => (/* binding */ wipRef),
/* harmony export */   QH: () => (/* binding */ allWip),
/* harmony export */   Xb: () => (/* binding */ replaceWip),
/* harmony export */   ss: () => (/* binding */ wipOf),
/* harmony export */   uz: () => (/* binding */ deleteWip)
/* harmony export */ });
/* harmony import */ var _git_batch_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10519);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
/* harmony import */ var _kept_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33621);
/* harmony import */ var _stop_refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96282);
// While an agent works, Offshoot pushes checkpoints to a `wip` (work in progress) ref. That ref is not a branch, so
// the push starts no CI. The ref of the same name in this clone records where the remote's ref was last seen.





const WIP = "refs/offshoot/wip";
function wipRef(branch) {
    return `${WIP}/${branch}`;
}
/**
 * Fetches every ticket's work-in-progress checkpoint. For those tickets it also fetches the refs of set-aside work, so
 * that a run does not resume work that was discarded. The stop records come in the same call.
 */
async function fetchWip(repo, signal) {
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`, _stop_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .STOP_RECORDS_REFSPEC */ .Td], signal);
    const wipByBranch = await allWip(repo.git);
    if (wipByBranch.size === 0)
        return;
    const patterns = [...wipByBranch.keys()].map((branch) => (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .setAsidePattern */ .tS)(branch));
    const refspecs = patterns.map((pattern) => `+${pattern}:${pattern}`);
    await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(repo, [], refspecs, signal);
}
/** Lists the `wip` refs in this clone, as a map from the ticket's branch to the commit. */
async function allWip(git) {
    const commitByBranch = new Map();
    for (const [ref, commit] of await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, WIP)) {
        commitByBranch.set(ref.slice(`${WIP}/`.length), commit);
    }
    return commitByBranch;
}
async function wipOf(git, branch) {
    const ref = wipRef(branch);
    const refs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(git, ref);
    return refs.get(ref) ?? null;
}
/**
 * Moves a branch's `wip` ref on the remote, or deletes it if `to` is null. The push is refused if somebody else has
 * moved the ref since this clone last saw it.
 */
async function replaceWip(repo, branch, to, { remoteTip, signal } = {}) {
    const change = { branch, to, remoteTip };
    const answer = await replaceWips(repo, [change], signal);
    if (answer.kind === "accepted")
        return answer;
    // Git's error does not matter if the remote's ref is where it should be anyway.
    const ref = wipRef(branch);
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
    if (!refs)
        return answer;
    const onRemote = refs.get(ref) ?? null;
    if (onRemote !== to)
        return answer;
    await noteOnRemote(repo.git, [change]);
    return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .ACCEPTED */ .wh;
}
/** Moves the `wip` refs of several branches in one push. If the remote refuses one, none moves. */
async function replaceWips(repo, changes, signal) {
    const updatesByChange = await Promise.all(changes.map((change) => updatesFor(repo.git, change)));
    const updates = updatesByChange.flat();
    if (updates.length === 0)
        return _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .ACCEPTED */ .wh;
    const answer = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushRefs */ .NV)(repo, updates, signal);
    if (answer.kind === "accepted")
        await noteOnRemote(repo.git, changes);
    return answer;
}
async function updatesFor(git, { branch, to, remoteTip }) {
    const lastSeen = await wipOf(git, branch);
    if (lastSeen === to)
        return [];
    // If the old checkpoint or the remote's branch was set aside, the ref that saves it goes in the same push. Otherwise
    // only this clone, which may be deleted after the job, would have that ref.
    const updates = [];
    for (const [setAsideRef, commit] of await (0,_kept_work_js__WEBPACK_IMPORTED_MODULE_2__/* .listSetAside */ .BC)(git, "kept", branch)) {
        if (commit === lastSeen || commit === remoteTip)
            updates.push({ ref: setAsideRef, to: commit });
    }
    updates.push({ ref: wipRef(branch), to, replacing: lastSeen ?? "" });
    return updates;
}
async function noteOnRemote(git, changes) {
    const lines = changes.map(({ branch, to }) => to ? `update ${wipRef(branch)} ${to}\n` : `delete ${wipRef(branch)}\n`);
    await git.run(["update-ref", "--stdin"], { input: lines.join("") });
}
/**
 * A run that is killed just as its push ends has not noted where the remote's `wip` ref is, so no later push from this
 * clone could replace that ref. This notes it, but only if it has the same files as `tip`. Other work stays there.
 */
async function noteWipIfSameFiles(repo, branch, tip) {
    const ref = wipRef(branch);
    const refs = await (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteRefs */ .dM)(repo, ref).catch(() => null);
    const onRemote = refs?.get(ref);
    if (!onRemote)
        return;
    const [wipTree, tipTree] = await (0,_git_batch_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .objectInfos */ .B)(repo.git, [`${onRemote}^{tree}`, `${tip}^{tree}`]);
    if (wipTree && wipTree.id === tipTree?.id)
        await noteOnRemote(repo.git, [{ branch, to: onRemote }]);
}
function deleteWip(repo, branch) {
    return replaceWip(repo, branch, null);
}


/***/ }),

/***/ 39077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   R6: () => (/* binding */ ticketKeyOf),
/* harmony export */   _A: () => (/* binding */ NO_OTHER_PULLS),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   te: () => (/* binding */ READY_STANDING)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
// Everything that is known about a ticket before a run. `readTicketState` builds it, and `decide` uses nothing else.

function ticketKeyOf(source) {
    const { ticket, branch, origin } = source;
    return { id: ticket.id, branch, origin, textHash: (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .textHash */ ._t)(ticket), wholeTextHash: ticket.wholeTextHash };
}
/** What is assumed of a ticket whose text is not at hand: that it is ready to be worked on, and has never landed. */
const READY_STANDING = { status: { kind: "ready" }, landed: null, revertedBy: null };
const NO_OTHER_PULLS = { kind: "read", own: [], personsPull: null };
/**
 * Whether `commit` is `tip` or one of its ancestors. This runs no git, so it works only for a commit that appears in
 * the `TicketState`, whose ancestry was looked up in advance.
 */
function contains(tip, commit) {
    return tip !== null && (tip.commit === commit || tip.contains.includes(commit));
}
function hasWork({ commit, fork }) {
    return commit !== fork;
}


/***/ }),

/***/ 52142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ pruneTranscripts),
/* harmony export */   e: () => (/* binding */ transcriptPath)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2068);
/* harmony import */ var _state_store_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8190);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42464);






/** Returns the path of the file that stores the agent's conversation for a ticket's branch. */
function transcriptPath(options, repo, branch) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(transcriptsFolder(options, repo), `${(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha256 */ .Y6)(branch, 24)}.json`);
}
/** Deletes the stored conversations of the tickets whose worktrees have been removed, in whatever way. */
async function pruneTranscripts(options, repo) {
    const folder = transcriptsFolder(options, repo);
    // The order matters if another run starts a ticket meanwhile. That run stores its worktree's record before its
    // transcript, so listing the transcripts first ensures that each one in use has a record below.
    const names = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder);
    if (names.length === 0)
        return;
    const records = await (0,_state_store_record_js__WEBPACK_IMPORTED_MODULE_3__/* .allRecords */ .Sr)(repo);
    const wanted = records.map(({ branch }) => transcriptPath(options, repo, branch));
    for (const name of names) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        const isWanted = wanted.some((each) => path.startsWith(each));
        if (!isWanted)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
    }
}
function transcriptsFolder(options, { host, commonDir }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .projectDirOf */ .qS)(options, host, commonDir), "transcripts");
}


/***/ })

};
