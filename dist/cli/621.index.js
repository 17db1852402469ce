export const id = 621;
export const ids = [621];
export const modules = {

/***/ 4621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/contract/resolve-options.ts + 1 modules
var resolve_options = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/report/machine.ts
var machine = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/claude/access.ts + 1 modules
var claude_access = __webpack_require__(2043);
// EXTERNAL MODULE: ./src/claude/install.ts
var install = __webpack_require__(4153);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: ./src/sandbox/relay.ts + 2 modules
var relay = __webpack_require__(6880);
;// CONCATENATED MODULE: ./src/claude/key-check.ts




const PATIENCE_MS = 10_000;
/** Asks for the list of models, which costs nothing, and gives the status of the answer. */
async function tryKey(upstream, env) {
    const url = new URL(upstream.url);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/v1/models`;
    const [header, scheme] = (0,relay/* credentialHeader */.N4)(upstream);
    const headers = { ...upstream.headers, "anthropic-version": "2023-06-01", [header]: scheme + upstream.credential };
    const options = { headers, agent: await (0,relay/* proxyAgent */.QT)(url, env), signal: AbortSignal.timeout(PATIENCE_MS) };
    const [answer] = (await (0,external_node_events_.once)((url.protocol === "https:" ? external_node_https_.request : external_node_http_.request)(url, options).end(), "response"));
    answer.destroy();
    return answer.statusCode ?? 0;
}

// EXTERNAL MODULE: ./src/claude/verdict.ts
var verdict = __webpack_require__(2839);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(7304);
// EXTERNAL MODULE: ./src/sandbox/slot.ts
var sandbox_slot = __webpack_require__(2635);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/run/crew.ts + 2 modules
var crew = __webpack_require__(3105);
// EXTERNAL MODULE: ./src/run/job.ts + 1 modules
var job = __webpack_require__(6428);
// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var run_machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run/open-run.ts
var open_run = __webpack_require__(7517);
// EXTERNAL MODULE: ./src/run/sweep.ts + 1 modules
var sweep = __webpack_require__(2793);
// EXTERNAL MODULE: ./src/run/variables.ts
var variables = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/run/verifier.ts
var verifier = __webpack_require__(2715);
// EXTERNAL MODULE: ./src/run/workspace.ts + 1 modules
var workspace = __webpack_require__(8944);
;// CONCATENATED MODULE: ./src/run/doctor.ts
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























const ok = (detail) => ({ state: "ok", detail });
const warning = (detail) => ({ state: "warning", detail });
/** The `doctor` command. It goes on past a fault as far as it can, and calls no model. */
async function doctorCommand({ given, door, readSettings, runsChecks }) {
    const { host, signal } = door;
    const checks = [];
    const examine = async (name, find, judge) => {
        try {
            const found = await find();
            checks.push({ name, ...(await judge(found)) });
            return found;
        }
        catch (error) {
            checks.push({ name, state: "fault", detail: (0,variables/* knownSecrets */.x)(host.env).mask((0,errors/* messageOf */.bD)(error)) });
            return null;
        }
    };
    const asItIs = (verdict) => verdict;
    const version = () => (0,repository/* findRepository */.W1)(host.cwd, host).then(() => (0,repository/* hostGit */.R_)(host.cwd, host.env).run(["version"]));
    const hasGit = await examine("git", version, ok);
    const repo = hasGit
        ? await examine("repository", () => (0,repository/* openRepository */.h_)((0,resolve_options/* resolveOptions */.$i)(given).repo, host), ({ path }) => ok(path))
        : null;
    const settings = repo &&
        (await examine("settings", () => readSettings(repo), (read) => judgeSettings((0,resolve_options/* resolveOptions */.$i)(given, read), door, repo)));
    const options = (0,resolve_options/* resolveOptions */.$i)(given, settings ?? {});
    const machine = await examine("sandbox", () => (0,run_machine/* openMachine */.Wz)(options, door, repo), judgeSandbox);
    const onInstall = () => (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(host.env), door.show)({ type: "notice", message: "Installing claude, once." });
    const claude = await examine("claude", () => (0,install/* findClaude */.E)(options, { host, signal, onInstall }), (path) => judgeClaude(path, machine));
    await examine("credentials", () => judgeCredentials(options, door, claude), asItIs);
    if (repo)
        await examine("worktrees", () => judgeLeftovers(options, repo, door), asItIs);
    if (runsChecks && repo && machine && settings)
        await examine("checks", () => judgeChecks(machine, repo, door), asItIs);
    return { version: result/* RESULT_VERSION */.R, success: checks.every(({ state }) => state !== "fault"), checks };
}
/** 2 if the machine is not ready, and 1 if only the project's own checks fail. */
function exitCodeOfDoctor({ checks }) {
    const faults = checks.filter(({ state }) => state === "fault");
    return faults.length === 0 ? 0 : faults.every(({ name }) => name === "checks") ? 1 : 2;
}
async function judgeSettings(options, door, repo) {
    const { library } = await (0,crew/* openRoster */.oY)(options, door, repo, repo.path);
    const doubts = [
        ...library.faults,
        ...(options.verify ? [] : ["There is no verify, so no test checks an agent's work. offshoot init finds one."]),
    ];
    return doubts.length > 0
        ? warning(doubts.join("\n"))
        : ok(`${(0,wording/* counted */.hS)(library.skills.length, "skill")}, ${(0,wording/* counted */.hS)(library.roles.length, "role")}`);
}
async function judgeSandbox({ sandbox }) {
    if (!sandbox.confines)
        return warning("isolation is none, so nothing confines an agent.");
    return ok(`bubblewrap starts; setup's result is ${(await sandbox.canOverlay()) ? "shared by overlay" : "copied, for want of overlays"}`);
}
/** Starts it the way that a ticket would, with the ports that are handed out of the sandbox. */
async function judgeClaude(path, machine) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!machine)
            return warning(`${path} was not started, since there is no sandbox to start it in.`);
        const temp = __addDisposableResource(env_1, await (0,scratch/* tempFolder */.v)(machine.scratch), true);
        const program = { source: path, target: `${sandbox/* INSIDE */.bj.bin}/claude` };
        const room = {
            folder: { source: temp.path, target: sandbox/* INSIDE */.bj.worktree },
            home: temp.path,
            mounts: [program],
            env: {},
            hosts: [],
        };
        const running = await machine.sandbox.launcher(room)({ file: (0,sandbox/* seenAt */.dh)(machine.sandbox, program), args: ["--version"] });
        const { code, stdout, stderr } = await (0,process/* capture */.Fg)(running, { signal: AbortSignal.timeout(30_000) });
        if (code !== 0)
            throw new errors/* UsageError */.eb(`${path} does not start: ${stderr}\nCorrect claude-path, or leave it out.`);
        const version = stdout.toString().trim();
        const { claudeVersion } = machine.options;
        return version.startsWith(claudeVersion)
            ? ok(version)
            : warning(`It is ${version}, not ${claudeVersion}. Leave out claude-path to have that one.`);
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
async function judgeCredentials({ isolation }, { host }, claude) {
    const access = (0,claude_access/* findAccess */.G)(host, isolation === "sandbox");
    if (access.kind === "provider")
        return warning("A cloud provider's settings are passed in untried, and the agent can read them.");
    if (access.kind === "login") {
        if (claude)
            await (0,claude_access/* requireLogin */.X)(claude, access.env, host);
        return claude ? ok("your own claude login") : warning("There is no key, and no claude to ask about a login.");
    }
    const { variable, url } = access.upstream;
    // Such a token opens the Messages API alone.
    if (variable === "CLAUDE_CODE_OAUTH_TOKEN")
        return ok(`${variable} is set; only a run can try it`);
    const status = await tryKey(access.upstream, host.env).catch((cause) => {
        throw new errors/* UsageError */.eb(`${url.origin} cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.`);
    });
    if (status === 401)
        throw new errors/* UsageError */.eb(`${variable}: ${verdict/* BAD_KEY */.mC.message}`);
    return ok(status === 200 ? `${variable} is accepted` : `${variable} is set; ${url.origin} has no free way to try it`);
}
async function judgeLeftovers(options, repo, door) {
    const { branches } = await (0,sweep/* sweepCommand */.Y)({ ...options, push: false }, repo, door, true);
    const lines = branches.map(({ branch, removed, reason }) => `${branch}: ${removed ? "merged, and offshoot sweep removes it." : reason}`);
    return lines.length > 0 ? warning(lines.join("\n")) : ok("none left over");
}
async function judgeChecks(machine, repo, door) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { setup, verify, timeout } = machine.options;
        if (!setup && !verify)
            return warning("There is neither setup nor verify to run.");
        const base = await (0,git_base/* requireBase */.XZ)(repo, machine.options.base);
        const temp = __addDisposableResource(env_2, await (0,scratch/* tempFolder */.v)(machine.scratch), true);
        const outlook = { base, wasShallow: false, github: null, ticketFiles: new Set() };
        const run = (0,open_run/* openRun */.Iy)({ id: "doctor", reportDir: temp.path }, machine, repo, outlook, door);
        const _spares = __addDisposableResource(env_2, run.spares, true);
        const _setup = __addDisposableResource(env_2, run.setup, true);
        const slot = __addDisposableResource(env_2, await (0,sandbox_slot/* takeSlot */.Q)(), false);
        const limit = __addDisposableResource(env_2, (0,job/* timeLimit */.zc)(timeout), false);
        const refused = [];
        const around = (0,workspace/* surroundingsOf */.Z)(run, slot.number, (0,job/* noteRefusals */.Ky)(refused, run.emit));
        run.emit({ type: "notice", message: `Running setup and verify on the last commit of ${run.baseName}.` });
        const candidate = { commit: base.commit, fork: base.commit, commands: verify ? [verify] : [], around };
        const { failure } = await (0,verifier/* verifyCommit */.z)(run, { ...candidate, signal: AbortSignal.any([door.signal, limit.signal]) });
        if (!failure)
            return ok(`${[setup && "setup", verify && "verify"].filter(Boolean).join(" and ")} passed on ${run.baseName}`);
        const cure = refused.length > 0
            ? `It was refused ${(0,wording/* listed */.KE)(refused)}: download in setup, or add to allow-hosts.`
            : "If it passes in your own shell, commit what it needs, or name that in allow-read or env.";
        return { state: "fault", detail: `${failure.message}\n${cure}` };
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

// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var session = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts





const execute = async (keys, flags) => {
    const { given, door } = (0,session/* openSession */.fA)(keys, flags);
    const runsChecks = flags.checks === true;
    const result = await doctorCommand({ given, door, runsChecks, readSettings: ({ path }) => (0,session/* settingsIn */.RV)(path) });
    (0,terminal/* printResult */.RS)((0,resolve_options/* resolveOptions */.$i)(given), result, machine/* doctorText */.l);
    return door.signalCode() ?? exitCodeOfDoctor(result);
};


/***/ }),

/***/ 5575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ doctorText),
/* harmony export */   w: () => (/* binding */ initText)
/* harmony export */ });
function doctorText({ checks, success }) {
    const lines = checks.map(({ state, name, detail }) => `${state.padEnd(8)} ${name.padEnd(12)} ${detail.replaceAll("\n", `\n${" ".repeat(22)}`)}`);
    return [
        ...lines,
        "",
        success ? "Offshoot is ready." : "Offshoot is not ready. Put each fault right, and run this again.",
    ].join("\n");
}
function initText({ detected, written, kept, toDo }) {
    return [
        detected.length > 0 ? `Found: ${detected.join(", ")}.` : "Found no npm, pnpm, uv, Go or Cargo project.",
        ...written.map((path) => `  wrote ${path}`),
        ...kept.map((path) => `  kept  ${path}, which was there`),
        "\nLeft to do:",
        ...toDo.map((step, index) => `  ${index + 1}. ${step}`),
    ].join("\n");
}


/***/ }),

/***/ 2793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ sweepCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/git/refs.ts
var git_refs = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/git/trailers.ts
var trailers = __webpack_require__(1574);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var worktree_cleanup = __webpack_require__(9825);
// EXTERNAL MODULE: ./src/worktree/harvest.ts
var harvest = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/worktree/merged.ts
var merged = __webpack_require__(3802);
// EXTERNAL MODULE: ./src/worktree/occupancy.ts
var occupancy = __webpack_require__(8216);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(7904);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(9842);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(8678);
// EXTERNAL MODULE: ./src/run/run-record.ts
var run_record = __webpack_require__(9784);
;// CONCATENATED MODULE: ./src/run/expire.ts









const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
async function expireBackups(repo, dryRun) {
    const refs = [...(await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/offshoot/backup")).keys()];
    const old = refs.filter((ref) => Number(/\/(\d+)-[\da-f]+$/.exec(ref)?.[1]) * 1000 < Date.now() - KEPT_FOR_MS);
    const input = (0,git/* terminated */.CE)(old.map((ref) => `delete ${ref}`), "\n");
    if (old.length > 0 && !dryRun)
        await (0,repository/* exclusively */.G6)(repo, () => repo.git.run(["update-ref", "--stdin"], { input }));
    return old;
}
/** A record with a bundle in it stays, for the same reason. */
async function expireRuns(runsDir, dryRun) {
    const expired = [];
    for (const id of await (0,files/* namesIn */.wX)(runsDir)) {
        const names = await (0,files/* namesIn */.wX)((0,external_node_path_.join)(runsDir, id));
        const written = await (0,files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.join)(runsDir, id, names.includes(recorder/* EVENTS_FILE */.Pc) ? recorder/* EVENTS_FILE */.Pc : run_record/* RUN_FILE */.zF)));
        if (!written || written.mtimeMs > Date.now() - KEPT_FOR_MS || names.some((name) => name.endsWith(".bundle")))
            continue;
        if (!dryRun)
            await (0,remove_tree/* removeTree */.d)((0,external_node_path_.join)(runsDir, id));
        expired.push(id);
    }
    return expired;
}

// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run/variables.ts
var variables = __webpack_require__(2420);
;// CONCATENATED MODULE: ./src/run/sweep.ts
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




















const RUNNING = (0,worktree_cleanup/* stays */.P)("busy", "its ticket is running");
/** Merge-clean cleanup of all that Offshoot made, and of nothing else. */
async function sweepCommand(options, repo, door, dryRun) {
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const remoteBase = options.push ? await fetchBase(repo, base) : null;
    const sweep = { options, repo, door, dryRun, base, remoteBase, github: await (0,connect/* connectIfPossible */.X)(repo, door.signal) };
    const branches = [...(await sweepLocal(sweep)), ...(await sweepRemote(sweep))];
    if (!dryRun)
        await (0,scratch/* reapScratch */.L)((0,machine/* scratchOf */.Y5)(options, door.host));
    return {
        version: result/* RESULT_VERSION */.R,
        dryRun,
        branches,
        expiredRefs: await expireBackups(repo, dryRun),
        expiredRuns: await expireRuns((0,machine/* runsDirOf */.Pu)(options, repo), dryRun),
    };
}
async function fetchBase(repo, base) {
    if (!(0,remote/* remoteOf */.e1)(repo))
        throw new errors/* UsageError */.eb(`push is on, but ${repo.path} has no remote called origin. Turn push off.`);
    const branch = (0,remote/* branchOfRef */.V4)(repo, base.ref);
    const commit = await (0,remote/* deepen */.gN)(repo)
        .then(() => branch && (0,remote/* fetchBranch */.D_)(repo, branch))
        .catch((cause) => {
        throw new errors/* UsageError */.eb(`The remote cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn push off.`, {
            cause,
        });
    });
    if (branch && commit)
        return { ref: (0,remote/* trackingRef */.lu)(repo, branch), commit };
    throw new errors/* UsageError */.eb(`The remote has no branch ${(0,git_base/* baseName */.Fl)(base)} to measure against. Name one with base.`);
}
/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,trailers/* idsIn */.Sd)(repo.git, tip);
    return ids.some((id) => (0,ticket/* branchOf */.W0)(id, options.branchPrefix) === branch);
}
async function sweepLocal(sweep) {
    const { repo, door } = sweep;
    const found = new Map((await (0,worktree_record/* allRecords */.Sr)(repo)).map((record) => [record.branch, record]));
    for (const [ref, tip] of await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/heads")) {
        const branch = (0,git_refs/* shortName */.EU)(ref);
        if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip)))
            found.set(branch, null);
    }
    const swept = [];
    for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
        if (door.signal.aborted)
            break;
        const cleanup = await sweepBranch(sweep, branch, record).catch((error) => (0,worktree_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error)));
        if (cleanup)
            swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
    }
    return swept;
}
async function sweepBranch(sweep, branch, record) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, door, dryRun, remoteBase } = sweep;
        const claim = __addDisposableResource(env_1, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const path = (await (0,registry/* listCheckouts */.C$)(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        if (path === null && (keepBranch || !(await (0,git_refs/* commitAt */.du)(repo.git, (0,git_refs/* headRef */.uO)(branch))))) {
            if (!dryRun)
                await (0,worktree_record/* deleteRecord */.LK)(repo, branch);
            return null;
        }
        if (path && !dryRun && (await (0,occupancy/* seatsIn */.Ak)(repo, path)).abandoned.length > 0) {
            await (0,harvest/* closeAbandonedViews */.X1)(repo, (await (0,machine/* openMachine */.Wz)(options, door, repo)).sandbox, path);
        }
        const request = { branch, path, keepBranch, dryRun };
        let cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: options.base ? sweep.base : undefined });
        // A pull request is merged on the remote, where the local base may not have followed yet.
        if (cleanup.code === "unmerged" && remoteBase)
            cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: remoteBase });
        const mergedTip = cleanup.code === "unmerged" ? await mergedHeadOf(sweep, branch) : null;
        return mergedTip ? await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip }) : cleanup;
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
/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
async function mergedHeadOf({ github, door }, branch) {
    try {
        const pull = github && (await github.remember(`pull of ${branch}`, () => (0,pulls/* pullOfBranch */.zE)(github, branch)));
        return pull?.merged_at ? pull.head.sha : null;
    }
    catch (error) {
        const message = `The pull requests of ${branch} could not be listed. ${(0,errors/* messageOf */.bD)(error)}`;
        (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(door.host.env), door.show)({ type: "warning", message });
        return null;
    }
}
async function sweepRemote(sweep) {
    const { repo, options, door, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const swept = [];
    for (const ref of (await (0,remote/* remoteRefs */.dM)(repo, `${(0,git_refs/* headRef */.uO)(options.branchPrefix)}*`)).keys()) {
        if (door.signal.aborted)
            break;
        const branch = (0,git_refs/* shortName */.EU)(ref);
        const tip = await (0,remote/* fetchBranch */.D_)(repo, branch);
        if (!tip || (0,remote/* trackingRef */.lu)(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
            continue;
        swept.push({
            branch,
            where: "remote",
            worktreePath: null,
            ...(await sweepRemoteBranch(sweep, branch, tip, remoteBase)),
        });
    }
    return swept;
}
async function sweepRemoteBranch(sweep, branch, tip, base) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = __addDisposableResource(env_2, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        if (proof.kind !== "merged" && (await mergedHeadOf(sweep, branch)) !== tip)
            return (0,worktree_cleanup/* stays */.P)(proof.kind, proof.reason);
        const removed = { removed: true, code: "removed", reason: `It was merged into ${(0,git_base/* baseName */.Fl)(base)}.` };
        if (dryRun)
            return removed;
        if (proof.kind !== "merged" || proof.by === "content")
            await (0,git_refs/* shelve */.Yg)(repo.git, "backup", branch, tip);
        const complaint = await (0,remote/* pushRefs */.NV)(repo, [{ ref: (0,git_refs/* headRef */.uO)(branch), to: null, replacing: tip }]);
        if (complaint !== null)
            return (0,worktree_cleanup/* stays */.P)("unknown", `the remote did not delete it: ${complaint}`);
        await repo.git.run(["update-ref", "-d", (0,remote/* trackingRef */.lu)(repo, branch)]);
        return removed;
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


/***/ })

};
