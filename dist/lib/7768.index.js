export const id = 7768;
export const ids = [7768];
export const modules = {

/***/ 27768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor),
  init: () => (/* binding */ init),
  sweep: () => (/* binding */ project_sweep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/checks/verify.ts
var checks_verify = __webpack_require__(97520);
// EXTERNAL MODULE: ./src/claude/credentials.ts + 6 modules
var credentials = __webpack_require__(4910);
// EXTERNAL MODULE: ./src/claude/install/install.ts + 1 modules
var install = __webpack_require__(75599);
// EXTERNAL MODULE: ./src/claude/relay/upstream.ts
var upstream = __webpack_require__(89563);
;// CONCATENATED MODULE: ./src/claude/key-check.ts

const PATIENCE_MS = 10_000;
/** Makes a provider's free request, and gives the status of the answer. */
async function tryKey({ url, auth }, env) {
    const request = { method: "GET", url, body: Buffer.alloc(0) };
    const headers = { ...(0,upstream/* customHeaders */.qY)(env), "anthropic-version": "2023-06-01", ...(await auth.headersFor(request)) };
    const answer = await (0,upstream/* send */.tN)(env, request, headers, AbortSignal.timeout(PATIENCE_MS));
    answer.destroy();
    return answer.statusCode ?? 0;
}

// EXTERNAL MODULE: ./src/claude/verdict/refusals.ts
var refusals = __webpack_require__(79579);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/clone-limits.ts
var clone_limits = __webpack_require__(75926);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
// EXTERNAL MODULE: ./src/project/runs-tests.ts
var runs_tests = __webpack_require__(60423);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 16 modules
var backends = __webpack_require__(67756);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/system/certificates.ts
var certificates = __webpack_require__(55585);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/included-files.ts
var included_files = __webpack_require__(69467);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 20 modules
var workspace_runtime = __webpack_require__(54038);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/deliver/refusals.ts
var deliver_refusals = __webpack_require__(900);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/commands/rules/branch-rules.ts + 2 modules
var branch_rules = __webpack_require__(35546);
;// CONCATENATED MODULE: ./src/commands/doctor-github.ts















const SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const WHERE = "under Settings, Actions, General";
async function examineGitHub(asked, repo, signal) {
    const pushes = asked.push && (0,target/* deliveryRules */.SU)(asked).commits;
    const obstacle = pushes ? "fault" : "warning";
    const failed = (error) => ({
        state: (0,github_errors/* isStatus */.zM)(error, 401) ? "fault" : obstacle,
        detail: (0,errors/* messageOf */.bD)(error),
    });
    const checks = [];
    const examine = async (name, judge) => {
        const { state, detail } = await judge().catch(failed);
        checks.push({ name, state, detail: (0,variables/* knownSecrets */.x)(repo.host.env).mask(detail) });
    };
    // With no delivery that pushes, it checks the Action's usual one.
    const deliver = pushes || (0,target/* deliveryRules */.SU)(asked).movesBase ? asked.deliver : "pr";
    const options = { ...asked, deliver, push: true };
    const readable = [];
    await examine("github", async () => {
        const lack = !(await (0,repo_id/* repoIdOf */.f5)(repo))
            ? "the remote is not on GitHub"
            : !(0,online/* githubToken */.bU)(repo.host) && "there is no token";
        if (lack && !(0,target/* deliveryRules */.SU)(asked).opensPull)
            return { state: "ok", detail: `not checked, since ${lack}; local use needs none` };
        const github = await (0,connect/* connect */.N)(repo, "deliver: pr", signal);
        await github.send((0,client/* optionalRead */.t)("GET ~", "contents: read"), schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }));
        const examination = { options, repo, github, obstacle, signal };
        readable.push(examination);
        return judgeToken(examination);
    });
    for (const examination of readable) {
        await examine("rules", () => judgeBranches(examination));
        if ((0,target/* deliveryRules */.SU)(options).opensPull)
            await examine("actions", () => judgeSetting(examination.github));
    }
    return checks;
}
async function judgeToken({ options, repo, github, obstacle, signal }) {
    const pulls = (0,client/* optionalRead */.t)("GET ~/pulls", "pull-requests: read", { per_page: 1 });
    const unread = await github.send(pulls, schemas/* array */.YOg(schemas/* unknown */.L5J())).then(() => null, errors/* messageOf */.bD);
    const { commit } = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const branch = (0,contract_ticket/* branchOf */.W0)(`doctor-${(0,external_node_crypto_.randomBytes)(4).toString("hex")}`, options.branchPrefix);
    const refusal = await (0,remote/* whyCannotPush */.mz)(repo, branch, commit, signal);
    const problems = [
        ...(unread === null ? [] : [`Pull requests cannot be read. ${unread}`]),
        ...(refusal === null ? [] : [`Nothing can be pushed: ${refusal}\n${(0,deliver_refusals/* adviceForPush */.Q)(refusal)}`]),
    ];
    if (problems.length > 0)
        return {
            state: refusal !== null || (0,target/* deliveryRules */.SU)(options).opensPull ? obstacle : "warning",
            detail: problems.join("\n"),
        };
    const { owner, name } = github.repoId;
    return { state: "ok", detail: `the token reads ${owner}/${name} and its pull requests, and git can push` };
}
async function judgeBranches({ options, repo, github, obstacle, signal }) {
    const ticket = (0,contract_ticket/* blankTicket */.x2)((0,contract_ticket/* issueId */.fR)(0), "Add a file");
    const tickets = [{ ticket, branch: (0,contract_ticket/* branchOf */.W0)(ticket.id, options.branchPrefix) }];
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const question = { options, repo, github, base, tickets, isSample: true, signal };
    const { refusals, warnings, signatures } = await (0,branch_rules/* judgeRules */.T)(question);
    const signing = signatures
        ? [`Commits must be signed ${signatures === "on-push" ? "to be pushed" : "to be merged"}.`]
        : [];
    const problems = [...refusals, ...warnings];
    const fine = `no known ruleset stops \`deliver: ${options.deliver}\`; classic branch protection is not read`;
    return {
        state: refusals.length > 0 ? obstacle : warnings.length > 0 ? "warning" : "ok",
        detail: [...(problems.length > 0 ? problems : [fine]), ...signing].join("\n"),
    };
}
/** Never a fault, since the setting binds only a workflow's own `GITHUB_TOKEN`. */
async function judgeSetting(github) {
    const schema = schemas/* object */.Ikc({ can_approve_pull_request_reviews: schemas/* boolean */.zMY() });
    try {
        const setting = await github.send((0,client/* optionalRead */.t)("GET ~/actions/permissions/workflow", "actions: read"), schema);
        if (setting.can_approve_pull_request_reviews)
            return { state: "ok", detail: "a workflow may open pull requests" };
        const detail = `A workflow's GITHUB_TOKEN may not open pull requests. Turn on ${SETTING}, ${WHERE}, or use a GitHub App's token.`;
        return { state: "warning", detail };
    }
    catch (error) {
        const why = (0,github_errors/* isStatus */.zM)(error, 403, 404) ? "That takes an admin's token." : (0,errors/* messageOf */.bD)(error);
        return { state: "warning", detail: `The setting ${SETTING} cannot be read. ${why} See that it is on, ${WHERE}.` };
    }
}

// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/commands/sweep/sweep.ts + 5 modules
var sweep = __webpack_require__(71233);
;// CONCATENATED MODULE: ./src/commands/doctor.ts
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
async function doctorCommand({ given, caller, readSettings, runsChecks }) {
    const { host, signal } = caller;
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
    const open = () => (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
    const opened = hasGit ? await examine("repository", open, judgeRepository) : null;
    const read = async (found) => (0,commands_project/* projectOf */.v)(found, given, await readSettings(found));
    const project = opened &&
        (await examine("settings", () => read(opened), (each) => judgeSettings(each, caller)));
    const { repo, options } = project ?? { repo: opened, options: (0,resolve/* resolveOptions */.$i)(given) };
    const runtime = await examine("sandbox", () => (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo), (each) => judgeSandbox(each, host));
    const onInstall = () => (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(host.env), caller.show)({ type: "notice", message: "Installing claude, once." });
    const find = () => (0,install/* findClaude */.E)(options, { host, signal, onInstall });
    const claude = await examine("claude", find, (path) => judgeClaude(path, runtime));
    await examine("credentials", () => judgeCredentials(options, caller, claude), asItIs);
    if (repo)
        checks.push(...(await examineGitHub(options, repo, signal)));
    if (repo)
        await examine("worktrees", () => checkLeftovers(options, repo, caller), asItIs);
    if (runsChecks && repo && runtime && project)
        await examine("checks", () => judgeChecks(runtime, repo, caller), asItIs);
    return { version: result/* RESULT_VERSION */.Rr, success: checks.every(({ state }) => state !== "fault"), checks };
}
/** 2 if the machine is not ready, and 1 if only the project's own checks fail. */
function exitCodeOfDoctor({ checks }) {
    const faults = checks.filter(({ state }) => state === "fault");
    return faults.length === 0 ? 0 : faults.every(({ name }) => name === "checks") ? 1 : 2;
}
async function judgeRepository(repo) {
    const limits = [...(0,clone_limits/* limitsOfClone */.h)(repo), ...(await (0,clone_limits/* limitsOfFilters */.N)(repo))];
    return limits.length > 0 ? warning([repo.path, ...limits].join("\n")) : ok(repo.path);
}
async function judgeSettings({ repo, options }, caller) {
    const { library } = await (0,catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
    const { warnings } = await (0,included_files/* findIncludedFiles */.NO)(repo, options.allowRead);
    const noVerify = "`verify` is not set. A run uses the project's own commands if they pass on the base, and else delivers work that is not verified. `offshoot init` writes them down.";
    const files = (0,project_project/* projectAt */.t9)(repo.path, caller.host, repo.projectFolder);
    const ofVerify = options.verify ? await (0,runs_tests/* verifyWithoutTests */.Dd)(files, options) : [noVerify];
    const doubts = [...library.errors, ...warnings, ...ofVerify];
    return doubts.length > 0
        ? warning(doubts.join("\n"))
        : ok(`${(0,wording/* counted */.hS)(library.skills.length, "skill")}, ${(0,wording/* counted */.hS)(library.roles.length, "role")}`);
}
async function judgeSandbox({ sandbox }, { userEnv, env }) {
    if (!sandbox.isolates)
        return warning("`isolation` is none, so nothing confines an agent.");
    const how = (await sandbox.canOverlay()) ? "shared by overlay" : "copied, since overlays are not available";
    const ignored = (0,host/* safePath */.nG)(userEnv)
        .split(external_node_path_.delimiter)
        .filter((folder) => !(0,host/* safePath */.nG)(env).split(external_node_path_.delimiter).includes(folder));
    const list = (title, paths) => paths.length > 0 ? [title, ...paths.map((path) => `  ${path}`)] : [];
    const lines = [
        `${sandbox.name} starts; setup's result is ${how}`,
        ...list("Beyond the system, it can read these, with a toolchain's credential files covered:", sandbox.extraPaths),
        ...list("Offshoot takes no program from these folders on PATH, which an agent's work could change:", ignored),
    ];
    return ok(lines.join("\n"));
}
/** Starts it the way that a ticket would, with the ports that are handed out of the sandbox. */
async function judgeClaude(path, runtime) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!runtime)
            return warning(`${path} was not started, since there is no sandbox to start it in.`);
        const temp = __addDisposableResource(env_1, await (0,scratch/* tempFolder */.vg)(runtime.scratch), true);
        const program = { source: path, target: `${sandbox/* INSIDE */.bj.bin}/claude` };
        const folder = { source: temp.path, target: sandbox/* INSIDE */.bj.worktree };
        const spec = { folder, home: temp.path, mounts: [program], env: {}, hosts: [] };
        const running = await runtime.sandbox.launcher(spec)({ file: (0,sandbox/* seenAt */.dh)(runtime.sandbox, program), args: ["--version"] });
        const { code, stdout, stderr } = await (0,process/* capture */.Fg)(running, { signal: AbortSignal.timeout(30_000) });
        if (code !== 0)
            throw new errors/* UsageError */.eb(`${path} does not start: ${stderr}\nCorrect or remove \`claude-path\`.`);
        const version = stdout.toString().trim();
        const { claudeVersion } = runtime.options;
        if (version.startsWith(claudeVersion))
            return ok(version);
        return warning(`This claude is ${version}, not ${claudeVersion}. Remove \`claude-path\` to have that one installed.`);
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
async function judgeCredentials(options, { host }, claude) {
    const access = await (0,credentials/* findCredentials */.g)(host, (0,backends/* backendFor */.M)(options).isolates);
    if (access.kind === "login") {
        if (claude)
            await (0,credentials/* requireLogin */.X)(claude, access.env, host);
        return claude ? ok("your own claude login") : warning("There is no key, and no claude to ask about a login.");
    }
    const { description, trial } = access.provider;
    if (!trial)
        return ok(`${description}; only a run can try that`);
    const status = await tryKey(trial, host.env).catch((cause) => {
        const advice = "Check the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.";
        throw new errors/* UsageError */.eb((0,certificates/* certificateProblem */.V)(cause) ?? `${trial.url.origin} cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\n${advice}`);
    });
    if (status === 401)
        throw new errors/* UsageError */.eb(`${description}: ${refusals/* BAD_KEY */.mC.message}`);
    return ok(`${description}${status === 200 ? ", which is accepted" : "; it has no free way to try that"}`);
}
async function checkLeftovers(options, repo, caller) {
    const { branches } = await (0,sweep/* sweepCommand */.Y)({ ...options, push: false }, repo, caller, true);
    const lines = branches.map(({ branch, removed, reason }) => `${branch}: ${removed ? "merged, and `offshoot sweep` removes it." : reason}`);
    return lines.length > 0 ? warning(lines.join("\n")) : ok("none left over");
}
async function judgeChecks(opened, repo, caller) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { setup, verify } = opened.options;
        if (!setup && !verify)
            return warning("Neither `setup` nor `verify` is set.");
        const base = await (0,git_base/* requireBase */.XZ)(repo, opened.options.base);
        const runtime = __addDisposableResource(env_2, (0,workspace_runtime/* openRepoRuntime */.zk)({ ...opened, cacheDir: null }, repo), true);
        const reporter = new report_reporter/* Reporter */.a((0,recorder/* recorder */.tT)(runtime.secrets, caller.show));
        const limits = __addDisposableResource(env_2, (0,pipeline_limits/* startLimits */.t)(opened.options, caller.signal), false);
        const settings = __addDisposableResource(env_2, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* shownBase */.fc)(repo, base)), false);
        const name = (0,git_base/* branchNameOf */.dZ)(repo, base);
        await (0,remote/* deepen */.gN)(repo, caller.signal).catch((error) => reporter.warn(`This shallow clone could not be deepened: ${(0,errors/* messageOf */.bD)(error)}`));
        reporter.notice(`Running setup and verify on the last commit of ${name}.`);
        const { failure } = await new checks_verify/* Verifier */.BL().run({
            commit: await (0,commit/* readCommit */.kN)(repo.git, base.commit),
            commands: verify ? [(0,project_folder/* inProject */.n)(repo, verify)] : [],
            runtime,
            settings,
            fork: base.commit,
            baseAtStart: null,
            signal: limits.signal,
        });
        if (!failure)
            return ok(`${[setup && "setup", verify && "verify"].filter(Boolean).join(" and ")} passed on ${name}`);
        const stop = (0,deadline/* abortReason */.Js)(limits.signal);
        if (stop)
            return { state: "fault", detail: stop.message };
        const advice = adviceFor(failure.message, reporter.collected.refusedHosts);
        return { state: "fault", detail: `${failure.message}\n${advice}` };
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
function adviceFor(output, refused) {
    if (/\bsudo\b|docker\.sock|Docker (daemon|environment)|docker: command not found/.test(output))
        return "There is no `sudo` and no Docker in the sandbox. Install packages and start services before Offshoot, and name each service's port in `allow-hosts`.";
    if (refused.length > 0)
        return `The sandbox refused ${(0,wording/* listed */.KE)(refused)}. Download in \`setup\`, or add the host to \`allow-hosts\`.`;
    if (/Read-only file system|EROFS/.test(output))
        return "The machine's toolchains are read-only in the sandbox. Add to them before Offshoot, or install into the project or the home folder.";
    return "If the command passes in your own shell, commit what it needs, or list that in `allow-read` or `env`.";
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs_refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
;// CONCATENATED MODULE: ./src/project/ci.ts
// The project's own CI, and its default branch.




const events = schemas/* union */.KCZ([
    schemas/* string */.YjP().transform((name) => ({ [name]: "" })),
    schemas/* array */.YOg(schemas/* string */.YjP()).transform((names) => Object.fromEntries(names.map((name) => [name, ""]))),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()),
]);
const workflowSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), on: events.default({}) });
/** The names of the workflows that a pull request or a push to a branch starts. GitHub calls one without a name by its path. */
async function ciWorkflows(project) {
    const top = project.at("");
    const paths = (await top.files()).filter((path) => /^\.github\/workflows\/(?!offshoot)[^/]+\.ya?ml$/.test(path));
    const names = new Set();
    for (const path of paths.sort()) {
        const { name, on = {} } = (await (0,formats/* readData */.v3)(top, path, workflowSchema)) ?? {};
        if ("pull_request" in on || ("push" in on && !isForTags(on.push)))
            names.add(name || path);
    }
    return [...names];
}
function isForTags(filters) {
    const keys = typeof filters === "object" && filters ? Object.keys(filters) : [];
    return keys.some((key) => key.startsWith("tags")) && !keys.some((key) => key.startsWith("branches"));
}
/** As the clone knows it, since asking the remote may take a login. */
async function defaultBranchOf(repo) {
    const known = (0,remote/* branchOfRef */.V4)(repo, await repo.git.ask(["symbolic-ref", "--quiet", (0,remote/* trackingRef */.lu)(repo, "HEAD")]));
    if (known)
        return { name: known, isGuess: false };
    const refs = [
        ...(await (0,refs_refs/* listRefs */.Dy)(repo.git, "refs/heads")).keys(),
        ...(await (0,refs_refs/* listRefs */.Dy)(repo.git, "refs/remotes")).keys(),
    ];
    const usual = ["main", "master"].find((name) => refs.some((ref) => (0,remote/* branchOfRef */.V4)(repo, ref) === name));
    return { name: usual ?? (0,remote/* branchOfRef */.V4)(repo, await (0,refs_refs/* currentRef */.pV)(repo.git)) ?? "main", isGuess: true };
}

// EXTERNAL MODULE: ./src/project/commit-style.ts
var commit_style = __webpack_require__(93968);
// EXTERNAL MODULE: ./src/project/ecosystems/detect.ts + 22 modules
var detect = __webpack_require__(68376);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(26441);
;// CONCATENATED MODULE: ./src/commands/init/templates.ts



const PLACEHOLDER = "OWNER/offshoot@v1";
/** The registries' hosts: those that a repository's file may open, and those that only a flag may. */
function hostsOf(ecosystems) {
    const hosts = [...new Set(ecosystems.flatMap(({ registries }) => registries.map(({ host }) => host)))];
    const isRemote = (host) => {
        const rule = (0,host_rule/* parseHostRule */.eg)(host);
        return typeof rule !== "string" && (0,settings_file/* isRemoteName */.wB)(rule);
    };
    return { remote: hosts.filter(isRemote), local: hosts.filter((host) => !isRemote(host)) };
}
const COMMENTS = {
    setup: "Runs once, with the network, before any agent. Builds belong in verify.",
    verify: "Must pass on a clean checkout of the work before it is delivered.",
    cache: "These start as verify left them on the base, so that only what changed is built again.",
    subject: "The project uses conventional commits, so the agent writes each subject in their style.",
    "allow-hosts": "All that an agent can reach, so that it can add a dependency.",
};
const NO_TESTS = "# NO TESTS RUN: work that breaks the code can pass. Add a command that runs tests.\n";
function settingsFile(ecosystems, uses, { hasTests, isConventional }) {
    const setting = (key, value, example) => `# ${COMMENTS[key]}\n${value.length > 0 ? (0,dist/* stringify */.As)({ [key]: value }, { lineWidth: 0 }) : `# ${key}: ${example}\n`}`;
    const lines = (key) => ecosystems.flatMap((each) => each[key]).join("\n");
    const cache = ecosystems.flatMap((each) => each.cache ?? []);
    const [, repository, path = "", ref] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/.exec(uses) ?? [];
    return [
        repository &&
            `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json\n`,
        setting("setup", lines("setup"), "make deps"),
        (hasTests ? "" : NO_TESTS) + setting("verify", lines("verify"), "make test"),
        cache.length > 0 && setting("cache", cache, ""),
        isConventional && setting("subject", "{proposed}", ""),
        setting("allow-hosts", hostsOf(ecosystems).remote, "[example.com]"),
    ]
        .filter(Boolean)
        .join("\n");
}
/** An example workflow, with this Action's reference, the project's folder and the steps that its tools need. */
function workflowFile(example, ecosystems, { uses, folder, tickets, repair }) {
    const yaml = (value, indent) => (0,dist/* stringify */.As)(value, { lineWidth: 0 }).replace(/^(?=.)/gm, " ".repeat(indent));
    const steps = ecosystems.flatMap(({ tools }) => tools.flatMap((tool) => tool.steps));
    const filters = (names) => `[${names.map((name) => JSON.stringify(asFilter(name))).join(", ")}]`;
    return example
        .replace(/(?<=^ {4}workflows: )\[CI\]$/m, (own) => (repair.workflows.length > 0 ? filters(repair.workflows) : own))
        .replace(/(?<=^ {4}branches: )\[main\]$/m, () => filters([repair.branch.name]))
        .replace(/^ {10}tickets: tickets\n/gm, () => yaml({ tickets }, 10))
        .replaceAll(`${PLACEHOLDER}\n        with:\n`, (start) => start.replace(PLACEHOLDER, () => uses) + (folder && yaml({ repo: folder }, 10)))
        .replaceAll("      - id: offshoot\n", (step) => (steps.length > 0 ? yaml(steps, 6) : "") + step);
}
/** GitHub reads the names in a trigger as patterns, and refuses a whole workflow for one such as `C++`. */
function asFilter(name) {
    return name.replace(/[\\*?+[\]!]/g, "\\$&");
}

;// CONCATENATED MODULE: ./src/commands/init/advice.ts
// What `init` tells the user to do next.







const REPAIR_FILE = ".github/workflows/offshoot-repair.yml";
async function leftToDo(outcome) {
    const { project, ecosystems, hasTests, uses, written, tickets, repair } = outcome;
    const { local } = hostsOf(ecosystems);
    const settings = (0,project_project/* fromTop */.k$)(project, settings_file/* SETTINGS_FILE */.tP);
    const lacksTests = written.includes(settings) && !hasTests;
    const hasVerify = ecosystems.some(({ verify }) => verify.length > 0);
    const below = lacksTests ? await (0,detect/* projectsBelow */.s)(project) : [];
    const steps = [
        lacksTests &&
            (hasVerify
                ? `Add tests to \`verify\` in ${settings}: the commands that were found run no tests.`
                : `Set \`verify\` in ${settings}: no test command was found.`),
        below.length > 0 && `Or set up one of the projects in ${(0,wording/* listed */.KE)(below)}: offshoot init --repo FOLDER`,
        local.length > 0 &&
            `Give \`allow-hosts\` ${(0,wording/* listed */.KE)(local)} as a flag or an input: a repository's file may not allow such hosts.`,
        `Try setup and verify in the sandbox: offshoot doctor --checks${project.folder && ` --repo ${(0,wording/* shellWord */.r7)(project.folder)}`}`,
        !uses && written.length > 0 && `Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`,
        "Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY",
        'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.',
        ...(written.includes(REPAIR_FILE) ? forRepairs(repair) : []),
        `Commit the files. Then label an issue offshoot, or put tickets in ${tickets}/. The audit runs every Monday, and costs money.`,
    ];
    return steps.flatMap((step) => step || []);
}
function forRepairs({ workflows, branch }) {
    return [
        "To have red CI and conflicts repaired, install a GitHub App that may write contents, issues and pull requests, and read checks, commit statuses and actions. " +
            "Until then those jobs are skipped. Name it with: gh variable set OFFSHOOT_APP_ID && gh secret set OFFSHOOT_APP_PRIVATE_KEY < KEY.pem",
        workflows.length === 0 &&
            `Name your CI under \`workflows\` in ${REPAIR_FILE}: no workflow was found that runs on pull_request or push. For CI outside Actions, add the event check_suite or status.`,
        branch.isGuess &&
            `Check that ${branch.name} is the default branch, as ${REPAIR_FILE} has it: this clone does not know its remote's.`,
    ];
}
const stepSchema = schemas/* object */.Ikc({ with: schemas/* object */.Ikc({ repo: schemas/* string */.YjP().optional() }).optional() });
const advice_workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ steps: schemas/* array */.YOg(stepSchema).default([]) })) });
/** A second set of workflows would answer the same issues and comments, so those of another folder are only reported. */
async function workflowsForOthers(project, kept) {
    const others = [];
    for (const path of kept.filter((each) => each.startsWith(".github/workflows/"))) {
        const { jobs = {} } = (await (0,formats/* readData */.v3)(project.at(""), path, advice_workflowSchema)) ?? {};
        const named = Object.values(jobs).flatMap(({ steps }) => steps.flatMap((step) => step.with?.repo ?? []));
        const folders = named.length > 0 ? named.map((each) => each.replace(/^\.(\/|$)|\/$/g, "")) : [""];
        if (!folders.includes(project.folder))
            others.push(path);
    }
    if (others.length === 0)
        return [];
    return [
        `These workflows work on another folder, and will not use ${(0,project_project/* fromTop */.k$)(project, settings_file/* SETTINGS_FILE */.tP)}: ${(0,wording/* listed */.KE)(others)}. To change that, remove them and run this again.`,
    ];
}

;// CONCATENATED MODULE: ./src/commands/init/init.ts














const WORKFLOWS = ["issues", "repair", "audit", "backlog"];
const SKILL = "skills/forked-subagent/SKILL.md";
/** The `init` command. It writes only files that are not there. */
async function initCommand(given, uses, host) {
    if (uses !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
        throw new errors/* UsageError */.eb(`--uses: ${JSON.stringify(uses)} is not a reference to an Action. Use the form ${PLACEHOLDER}.`);
    }
    const path = await (0,repository/* requireFolder */.OK)(given, host);
    const repo = await (0,repository/* findRepository */.W1)(path, host);
    if (typeof repo === "string")
        throw new errors/* UsageError */.eb(`${given} is not in a git checkout. Run \`git init\` first.`);
    const start = (0,project_project/* projectAt */.t9)(repo.path, host, (0,external_node_path_.relative)(repo.path, path).replaceAll(external_node_path_.sep, "/"));
    const { project, ecosystems } = await chooseProject(start, given !== ".");
    const { folder } = project;
    // GitHub would run an expression, and `tickets` is a list.
    if (/\$\{\{|[,\p{Cc}]/u.test(folder)) {
        throw new errors/* UsageError */.eb(`A workflow cannot name the folder ${JSON.stringify(folder)}, so nothing was written. Rename it.`);
    }
    const hasTests = await (0,runs_tests/* runsTests */.Ev)(project, ecosystems.flatMap(({ verify }) => verify).join("\n"));
    const tickets = (0,project_project/* fromTop */.k$)(project, (await (0,system_files/* entryAt */._f)((0,external_node_path_.join)(repo.path, folder, "backlog/tasks"))) ? "backlog" : "tickets");
    const repair = { workflows: await ciWorkflows(project), branch: await defaultBranchOf(repo) };
    const values = { uses: uses ?? PLACEHOLDER, folder, tickets, repair };
    const isConventional = await (0,commit_style/* usesConventionalCommits */.Xc)(project);
    const shipped = (name) => (0,promises_.readFile)((0,external_node_path_.join)(host.packageDir, name), "utf8");
    const files = new Map([
        [(0,project_project/* fromTop */.k$)(project, settings_file/* SETTINGS_FILE */.tP), settingsFile(ecosystems, values.uses, { hasTests, isConventional })],
    ]);
    for (const name of WORKFLOWS) {
        const example = await shipped(`examples/workflows/${name}.yml`);
        files.set(`.github/workflows/offshoot-${name}.yml`, workflowFile(example, ecosystems, values));
    }
    files.set(`.claude/${SKILL}`, await shipped(SKILL));
    const written = await writeAll(repo.path, files);
    const kept = [...files.keys()].filter((name) => !written.includes(name));
    const forOthers = await workflowsForOthers(project, kept);
    return {
        version: result/* RESULT_VERSION */.Rr,
        folder,
        detected: ecosystems.map(({ name }) => name),
        tools: ecosystems
            .flatMap(({ tools }) => tools)
            .flatMap(({ tool, version }) => version ? [{ name: tool, version: version.version, source: version.source }] : []),
        runsTests: written.includes((0,project_project/* fromTop */.k$)(project, settings_file/* SETTINGS_FILE */.tP)) ? hasTests : null,
        written,
        kept,
        warnings: [...project.warnings, ...forOthers],
        toDo: await leftToDo({ project, ecosystems, hasTests, uses, written, tickets, repair }),
    };
}
/** A folder that was not named, and holds no project, is only where the user happens to be. */
async function chooseProject(start, isNamed) {
    const ecosystems = await (0,detect/* ecosystemsOf */.Z)(start);
    const isProject = isNamed || start.folder === "" || ecosystems.length > 0 || (await (0,project_project/* has */.zy)(start, settings_file/* SETTINGS_FILE */.tP));
    return isProject ? { project: start, ecosystems } : chooseProject(start.at(""), true);
}
async function writeAll(top, files) {
    for (const path of files.keys()) {
        if ((0,system_files/* isWithin */.UO)(top, await (0,system_files/* realPathOf */.dN)((0,external_node_path_.dirname)((0,external_node_path_.join)(top, path)))))
            continue;
        throw new errors/* UsageError */.eb(`${(0,external_node_path_.dirname)(path)} leads out of the repository, so nothing was written.`);
    }
    const written = [];
    for (const [path, content] of files)
        if (await writeNew((0,external_node_path_.join)(top, path), content))
            written.push(path);
    return written;
}
async function writeNew(path, content) {
    if (await (0,system_files/* entryAt */._f)(path))
        return false;
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, content, { flag: "wx" });
        return true;
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`${path} cannot be written: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

// EXTERNAL MODULE: ./src/report/terminal/project.ts
var project = __webpack_require__(7314);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/project.ts
// The commands that set a project up, check it and tidy it.








const init = async (keys, flags, services) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const uses = typeof flags.uses === "string" ? flags.uses : undefined;
    (0,terminal/* printResult */.RS)(options, await initCommand(options.repo, uses, caller.host), project/* initText */.wr);
    return 0;
};
const doctor = async (keys, flags, services) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const runsChecks = flags.checks === true;
    const result = await doctorCommand({
        given,
        caller,
        runsChecks,
        readSettings: (repo) => (0,cli_session/* settingsIn */.RV)(repo.path, repo.namedFolder),
    });
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, project/* doctorText */.lW);
    return (0,shutdown/* signalCode */.S2)() ?? exitCodeOfDoctor(result);
};
const project_sweep = async (keys, flags, services) => {
    const session = await (0,cli_session/* openSession */.fA)(keys, flags, services);
    const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
    const result = await (0,sweep/* sweepCommand */.Y)(options, repo, session.caller, flags.dryRun === true);
    (0,terminal/* printResult */.RS)(options, result, project/* sweepText */.Gk);
    return (0,shutdown/* signalCode */.S2)() ?? 0;
};


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


/** Progress goes to standard error, which leaves standard output to the result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .o)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   SF: () => (/* binding */ openSessionOnTicket),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   fA: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _commands_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77039);
/* harmony import */ var _commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59408);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46917);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78313);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27005);
/* harmony import */ var _contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26685);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45873);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58495);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(45503);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(47797);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(9851);


















async function openSession(keys, flags, services) {
    const session = await openSessionOnTicket(keys, flags, services);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), typed });
    return session;
}
/** For a ticket that has run before. Whether its options contradict each other is known only with those that it saved. */
async function openSessionOnTicket(keys, flags, services) {
    const asStarted = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(asStarted);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .milliseconds */ .Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .combine */ .kg)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .fromVariables */ .E8)(keys, asStarted.env)), ...timeout };
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedHost */ .Y)(asStarted, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_16__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes them from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, await settingsIn(repo.path, repo.namedFolder));
}
function settingsIn(checkout, folder) {
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (path && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`${name} leads out of the repository. Put the file in it.`);
        return path && (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    }, folder);
}
function fromFlags(keys, flags) {
    const read = (key) => {
        const value = flags[key === "tickets" ? "arguments" : key];
        return typeof value === "boolean" ? String(value) : value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, read, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    const cache = env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    return { env, cwd: process.cwd(), home, cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, "offshoot"), packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
}


/***/ })

};
