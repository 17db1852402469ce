export const id = 3263;
export const ids = [3263,8621];
export const modules = {

/***/ 33263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor),
  init: () => (/* binding */ init),
  stats: () => (/* binding */ project_stats),
  sweep: () => (/* binding */ project_sweep)
});

// EXTERNAL MODULE: ./src/claude/install/install.ts + 1 modules
var install = __webpack_require__(75599);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 24 modules
var workspace_runtime = __webpack_require__(46092);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/project.ts
var project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
;// CONCATENATED MODULE: ./src/commands/doctor/diagnoses.ts


function ok(detail) {
    return { state: "ok", detail };
}
function warning(detail) {
    return { state: "warning", detail };
}
function fault(detail) {
    return { state: "fault", detail };
}
/** Collects the outcomes of the checks of `doctor`. A check that throws is recorded as a fault. */
class Diagnoses {
    host;
    all = [];
    constructor(host) {
        this.host = host;
    }
    async check(name, diagnose) {
        await this.findAndCheck(name, diagnose, (verdict) => verdict);
    }
    /** Finds something that later checks need, checks it, and returns it. Returns null if either step throws. */
    async findAndCheck(name, find, diagnose) {
        try {
            const found = await find();
            const verdict = await diagnose(found);
            this.all.push({ name, ...verdict });
            return found;
        }
        catch (error) {
            const detail = (0,variables/* knownSecrets */.xU)(this.host).mask((0,errors/* messageOf */.bD)(error));
            this.all.push({ name, ...fault(detail) });
            return null;
        }
    }
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
// EXTERNAL MODULE: ./src/sandbox/toolchains/downloads.ts
var downloads = __webpack_require__(77581);
;// CONCATENATED MODULE: ./src/commands/doctor/downloads.ts
// Playwright, Cypress and uv each download large programs of their own. This tells `doctor` and `init` whether the
// project needs those, and whether this machine has them.





const PLAYWRIGHT_PACKAGE = /^(playwright|@playwright\/(test|experimental-ct-.+)|@(web|vitest)\/.+-playwright)$/;
const PLAYWRIGHT_FOR_PYTHON = /(^|["'])\s*(pytest-)?playwright\s*(["'[<>=~;]|$)/im;
const PYTHON_MANIFESTS = ["pyproject.toml", "requirements.txt", "requirements-dev.txt", "requirements-test.txt"];
const INSTALLS_BROWSERS = /\bplaywright(@\S+)? install(?!-)/;
const RUNS_UV = /(^|[\s;&(])uv (sync|run|venv)\b/;
/** Returns one verdict for each of these tools that the project uses. `setup` is the project's command of that name. */
async function diagnoseDownloads(project, setup, host) {
    const packages = [await (0,ecosystems_packages/* packageAt */.MU)(project), ...(await (0,ecosystems_packages/* membersOf */.lS)(project))];
    const names = packages.flatMap(({ manifest }) => Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }));
    const verdicts = [];
    if (names.some((name) => PLAYWRIGHT_PACKAGE.test(name))) {
        verdicts.push(ofPlaywright("npx playwright", setup, host));
    }
    else if (await (0,project_project/* anyContains */.uQ)(project, PYTHON_MANIFESTS, PLAYWRIGHT_FOR_PYTHON)) {
        verdicts.push(ofPlaywright(RUNS_UV.test(setup) ? "uv run playwright" : "playwright", setup, host));
    }
    if (names.includes("cypress"))
        verdicts.push(ofCypress(host));
    const hasUvLock = await (0,project_project/* hasAnyFile */.N)(project, "uv.lock");
    if (hasUvLock || RUNS_UV.test(setup))
        verdicts.push(ofUv(host));
    return verdicts;
}
function ofPlaywright(program, setup, host) {
    const libraries = `run \`npx playwright install-deps\` in a step before Offshoot's, for the system's libraries`;
    if (INSTALLS_BROWSERS.test(setup))
        return ok(`\`setup\` installs Playwright's browsers. On a CI runner, ${libraries}.`);
    const onRunner = `A CI runner has none: add \`${program} install\` to the end of \`setup\`, and ${libraries}.`;
    const found = describeFound("Playwright", host);
    if (found)
        return ok(`${found} ${onRunner}`);
    return warning(`The project uses Playwright, but its browsers are not on this machine. Run \`${program} install\`, and the sandbox gets them. ${onRunner}`);
}
function ofCypress(host) {
    const found = describeFound("Cypress", host);
    if (found)
        return ok(`${found} On a CI runner, \`setup\` downloads it with the package.`);
    return ok("Cypress's browser is not on this machine, so `setup` downloads it with the package, as on a CI runner. If your package manager skips install scripts, add `npx cypress install` to the end of `setup`.");
}
function ofUv(host) {
    const otherwise = "uv takes a Python from PATH, or downloads one in `setup`.";
    const found = describeFound("uv", host);
    if (found)
        return ok(`${found} On a CI runner, ${otherwise}`);
    return ok(`uv has installed no Python on this machine. So, as on a CI runner, ${otherwise} To save that download, run \`uv python install\`.`);
}
function describeFound(tool, host) {
    const found = (0,downloads/* findDownloads */.z)(host).find((downloads) => downloads.tool === tool);
    if (!found)
        return null;
    return `The sandbox gets ${found.name} from ${found.root}: ${(0,wording/* formatList */.ki)(found.versions, 4)}.`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/deliver/refusals.ts
var refusals = __webpack_require__(900);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/remote/online.ts
var online = __webpack_require__(69500);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/github/teams.ts
var teams = __webpack_require__(74769);
// EXTERNAL MODULE: ./src/commands/rules/branch-rules.ts + 2 modules
var branch_rules = __webpack_require__(14869);
;// CONCATENATED MODULE: ./src/commands/doctor/github.ts
// These checks of `doctor` are about GitHub: the token, the rulesets and the settings of Actions. They change nothing.


















const PULL_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const PULL_SETTING_PLACE = "under Settings, Actions, General";
async function diagnoseGitHub(userOptions, repo, signal) {
    const { commits, movesBase, opensPull } = (0,target/* deliveryRules */.SU)(userOptions);
    const pushes = userOptions.push && commits;
    const stateIfPushFails = pushes ? "fault" : "warning";
    // If the user's delivery pushes nothing, the checks are for `deliver: pr`, which is the Action's default.
    const deliver = pushes || movesBase ? userOptions.deliver : "pr";
    const options = { ...userOptions, deliver, push: true };
    const diagnoses = [];
    const verdictOnError = (error) => {
        if ((0,github_errors/* isStatus */.zM)(error, 401))
            return fault((0,errors/* messageOf */.bD)(error));
        return { state: stateIfPushFails, detail: (0,errors/* messageOf */.bD)(error) };
    };
    const record = (name, { state, detail }) => {
        diagnoses.push({ name, state, detail: (0,variables/* knownSecrets */.xU)(repo.host).mask(detail) });
    };
    let github;
    try {
        const missing = await findMissingAccess(repo);
        if (missing && !opensPull) {
            record("github", ok(`not checked, since ${missing}; local runs do not need GitHub`));
            return diagnoses;
        }
        github = await (0,connect/* connectToGitHub */.t)(repo, "deliver: pr", signal);
        await github.send((0,client/* optionalRead */.t)("GET ~", "contents: read"), schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }));
    }
    catch (error) {
        record("github", verdictOnError(error));
        return diagnoses;
    }
    const check = { options, repo, github, stateIfPushFails, signal };
    record("github", await diagnoseToken(check).catch(verdictOnError));
    record("rules", await diagnoseRulesets(check).catch(verdictOnError));
    if ((0,target/* deliveryRules */.SU)(options).opensPull)
        record("actions", await diagnosePullSetting(github));
    if (options.prReviewers.some(teams/* isTeam */.IJ))
        record("reviewers", await diagnoseTeams(check));
    return diagnoses;
}
/** Says what is missing for a connection to GitHub, or returns null if nothing is. */
async function findMissingAccess(repo) {
    if (!(await (0,repo_id/* repoIdOf */.f5)(repo)))
        return "the repository has no remote on GitHub";
    if (!(0,online/* githubToken */.bU)(repo.host))
        return "there is no token";
    return null;
}
async function diagnoseToken({ options, repo, github, stateIfPushFails, signal }) {
    const problems = [];
    const listPulls = (0,client/* optionalRead */.t)("GET ~/pulls", "pull-requests: read", { per_page: 1 });
    try {
        await github.send(listPulls, schemas/* array */.YOg(schemas/* unknown */.L5J()));
    }
    catch (error) {
        problems.push(`Pull requests cannot be read. ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const { commit } = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const trialBranch = (0,contract_ticket/* ticketBranchName */.gA)(`doctor-${(0,external_node_crypto_.randomBytes)(4).toString("hex")}`, options.branchPrefix);
    const pushError = await (0,remote/* findPushRefusal */.uH)(repo, trialBranch, commit, signal);
    if (pushError !== null)
        problems.push(`Nothing can be pushed: ${pushError}\n${(0,refusals/* adviceForPush */.QH)(pushError)}`);
    if (problems.length === 0) {
        const { owner, name } = github.repoId;
        return ok(`the token reads ${owner}/${name} and its pull requests, and git can push`);
    }
    const detail = problems.join("\n");
    const blocksDelivery = pushError !== null || (0,target/* deliveryRules */.SU)(options).opensPull;
    if (blocksDelivery)
        return { state: stateIfPushFails, detail };
    return warning(detail);
}
/** Checks whether the repository's rulesets would accept the work of a made-up ticket. */
async function diagnoseRulesets({ options, repo, github, stateIfPushFails, signal }) {
    const ticket = (0,contract_ticket/* blankTicket */.x2)((0,contract_ticket/* issueId */.fR)(0), "Add a file");
    const tickets = [{ ticket, branch: (0,contract_ticket/* ticketBranchName */.gA)(ticket.id, options.branchPrefix) }];
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const query = { options, repo, github, base, tickets, isSample: true, signal };
    const { refusals, warnings, signatures } = await (0,branch_rules/* evaluateRules */.F)(query);
    const lines = [...refusals, ...warnings];
    if (lines.length === 0) {
        lines.push(`no known ruleset stops \`deliver: ${options.deliver}\`; Offshoot cannot read classic branch protection, which may still refuse a push`);
    }
    if (signatures === "on-push")
        lines.push("Commits must be signed to be pushed.");
    if (signatures === "later")
        lines.push("Commits must be signed to be merged.");
    const detail = lines.join("\n");
    if (refusals.length > 0)
        return { state: stateIfPushFails, detail };
    if (warnings.length > 0)
        return warning(detail);
    return ok(detail);
}
/**
 * Checks the repository setting that lets workflows open pull requests. If it is off, that is only a warning, because
 * it binds only the workflow's `GITHUB_TOKEN`, and the user may have another token.
 */
async function diagnosePullSetting(github) {
    const schema = schemas/* object */.Ikc({ can_approve_pull_request_reviews: schemas/* boolean */.zMY() });
    try {
        const call = (0,client/* optionalRead */.t)("GET ~/actions/permissions/workflow", "administration: read");
        const setting = await github.send(call, schema);
        if (setting.can_approve_pull_request_reviews)
            return ok("a workflow may open pull requests");
        return warning(`A workflow's GITHUB_TOKEN may not open pull requests. Turn on ${PULL_SETTING}, ${PULL_SETTING_PLACE}, or use a GitHub App's token.`);
    }
    catch (error) {
        const why = (0,github_errors/* isStatus */.zM)(error, 403, 404) ? "Reading it takes an admin's token." : (0,errors/* messageOf */.bD)(error);
        return warning(`The setting ${PULL_SETTING} cannot be read. ${why} Make sure that it is on, ${PULL_SETTING_PLACE}.`);
    }
}
/** A team that cannot be asked for a review never fails a ticket, so it is only a warning here too. */
async function diagnoseTeams({ options, github }) {
    const unseen = [];
    try {
        for (const team of options.prReviewers.filter(teams/* isTeam */.IJ)) {
            const isSeen = await (0,teams/* canSeeTeam */.$X)(github, team);
            if (!isSeen)
                unseen.push(team);
        }
    }
    catch (error) {
        return warning(`The teams in \`pr-reviewers\` cannot be read. ${(0,errors/* messageOf */.bD)(error)}`);
    }
    if (unseen.length > 0) {
        return warning(`This token cannot see ${(0,wording/* formatList */.ki)(unseen)}. Check the name. ${teams/* TEAM_PERMISSION_ADVICE */.$8}`);
    }
    return ok("this token sees the teams in `pr-reviewers`; a workflow needs an App's token that may read Members");
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/project/commands/calls.ts
var calls = __webpack_require__(21477);
// EXTERNAL MODULE: ./src/project/commands/toolbox.ts + 1 modules
var toolbox = __webpack_require__(39269);
// EXTERNAL MODULE: ./src/project/ecosystems/detect.ts + 12 modules
var detect = __webpack_require__(35013);
// EXTERNAL MODULE: ./src/project/hooks/missing.ts + 5 modules
var hooks_missing = __webpack_require__(47753);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/commands/doctor/hooks.ts
// This check of `offshoot doctor` warns of what a pre-commit hook would refuse, but `verify` would let through.










/** Matches a hook that a manager wrote only to start itself. What it runs is read from that manager's settings. */
const WRITTEN_BY_MANAGER = /File generated by pre(-commit|k)|call_lefthook|husky\.sh|\/h"|SKIP_SIMPLE_GIT_HOOKS|yorkie/;
const NO_HOOKS_RUN = "Offshoot runs no git hooks, so work can land that the pre-commit hook would refuse or rewrite.";
const EXECUTABLE_BITS = 0o111;
/** Where a hook that only this clone has can be committed, so that the sandbox has it too. */
const PATH_FOR_COPY = ".githooks/pre-commit";
/** Says nothing if the project has no pre-commit hook, or if `verify` and `fix` do all that it does. */
async function diagnoseHooks(repo, options) {
    const project = (0,project_project/* projectAt */.t9)(repo.path, repo.host, repo.projectFolder);
    const installed = await installedHooks(repo, project.at(""));
    const verify = await (0,calls/* callsOf */.p9)((0,options_options/* verifyCommandOf */.mM)(options) ?? "", project);
    const fix = await (0,calls/* callsOf */.p9)((0,options_options/* fixCommandOf */.Yx)(options) ?? "", project);
    // A formatter that `verify` runs need not be in `fix`, since work that it would rewrite cannot land.
    const done = { verify, fix: [...fix, ...verify.filter(({ isEnforced }) => isEnforced)] };
    const findMissing = async (ecosystems) => (0,hooks_missing/* findMissingHookLines */._)(await toolbox/* Toolbox */.O.open(project, ecosystems), done, installed);
    // Detecting the build systems starts their programs, and is needed only to word the advice.
    const missingAtAll = await findMissing([]);
    if (missingAtAll.length === 0)
        return [];
    const missing = await findMissing(await (0,detect/* detectEcosystems */.R)(project));
    const advice = missing.flatMap((line) => adviceFor(line, options.setup ?? ""));
    return [{ name: "hooks", ...warning([NO_HOOKS_RUN, ...new Set(advice)].join("\n")) }];
}
/** Reads the hook that git would run in this clone, from `.git/hooks` or `core.hooksPath`. */
async function installedHooks(repo, root) {
    // Offshoot's own git has hooks turned off, so it cannot be asked where they are.
    const folder = await root.commandOutput("git rev-parse --path-format=absolute --git-path hooks");
    if (!folder)
        return [];
    const file = await (0,system_files/* realPathOf */.dN)((0,external_node_path_.join)(folder.trim(), "pre-commit"));
    const entry = await (0,system_files/* entryAt */._f)(file);
    if (!entry?.isFile() || (entry.mode & EXECUTABLE_BITS) === 0)
        return [];
    const inRepo = (0,external_node_path_.relative)(repo.path, file);
    const text = await root.read(inRepo);
    if (!text || WRITTEN_BY_MANAGER.test(text))
        return [];
    const files = await root.files();
    const source = (0,system_files/* isWithin */.UO)(repo.path, file) ? inRepo : file;
    return [{ source, path: files.includes(inRepo) ? inRepo : PATH_FOR_COPY, text, folder: root, files: null }];
}
function adviceFor({ source, setting, text, setup, obstacle }, givenSetup) {
    const advice = [];
    if (source !== PATH_FOR_COPY && text.includes(PATH_FOR_COPY)) {
        advice.push(`The sandbox does not have ${source}. Commit a copy as ${PATH_FOR_COPY}.`);
    }
    const missingSetup = setup.filter((command) => !givenSetup.includes(command));
    advice.push(...missingSetup.map((command) => `Add to \`setup\`: ${command}`));
    advice.push(`For ${source}, add to \`${setting}\`: ${(0,wording/* oneLine */.TN)(text)}`);
    if (obstacle)
        advice.push(`  It ${obstacle}. Try it with \`--checks\`.`);
    return advice;
}

// EXTERNAL MODULE: ./src/claude/credentials.ts + 3 modules
var claude_credentials = __webpack_require__(30634);
// EXTERNAL MODULE: ./src/claude/relay/upstream.ts
var upstream = __webpack_require__(89563);
;// CONCATENATED MODULE: ./src/claude/key-check.ts

const TIMEOUT_MS = 10_000;
/** Tests a key with a request that the provider does not charge for, and returns the HTTP status of the response. */
async function testModelKey({ url, auth }, env) {
    const request = { method: "GET", url, body: Buffer.alloc(0) };
    const headers = { ...(0,upstream/* customHeaders */.qY)(env), "anthropic-version": "2023-06-01", ...(await auth.headersFor(request)) };
    const response = await (0,upstream/* send */.tN)(env, request, headers, AbortSignal.timeout(TIMEOUT_MS));
    response.destroy();
    return response.statusCode ?? 0;
}

// EXTERNAL MODULE: ./src/claude/verdict/refusals.ts
var verdict_refusals = __webpack_require__(79579);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 14 modules
var backends = __webpack_require__(98464);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox_sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/system/certificates.ts
var certificates = __webpack_require__(55585);
// EXTERNAL MODULE: ./src/system/processes/process.ts
var process = __webpack_require__(9746);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/commands/doctor/machine.ts
// These checks of `doctor` are about the machine: the sandbox, claude and the model's credentials.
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












const CLAUDE_START_TIMEOUT_MS = 30_000;
async function diagnoseSandbox({ sandbox }, { userEnv, env }) {
    if (!sandbox.isolates) {
        return warning("`isolation` is none, so agents run without a sandbox and can reach your files and the network.");
    }
    const canOverlay = await sandbox.canOverlay();
    const sharing = canOverlay ? "shared by overlay" : "copied, since overlays are not available";
    const userFolders = (0,host/* safePath */.nG)(userEnv).split(external_node_path_.delimiter);
    const trustedFolders = (0,host/* safePath */.nG)(env).split(external_node_path_.delimiter);
    const ignoredFolders = userFolders.filter((folder) => !trustedFolders.includes(folder));
    const lines = [
        `${sandbox.name} starts; the files that \`setup\` installs are ${sharing}`,
        ...pathList("Besides the system's folders, the sandbox can read these. Credential files of toolchains in them are hidden:", sandbox.extraPaths),
        ...pathList("Offshoot takes no program from these folders on PATH, which an agent's work could change:", ignoredFolders),
    ];
    return ok(lines.join("\n"));
}
function pathList(title, paths) {
    if (paths.length === 0)
        return [];
    return [title, ...paths.map((path) => `  ${path}`)];
}
/** Runs `claude --version` in a sandbox like an agent's, to check that it starts there and is the expected version. */
async function diagnoseClaude(path, runtime) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!runtime)
            return warning(`${path} was not started, since there is no sandbox to start it in.`);
        const temp = __addDisposableResource(env_1, await (0,scratch/* tempFolder */.vg)(runtime.scratch), true);
        const program = { source: path, target: `${sandbox_sandbox/* INSIDE */.bj.bin}/claude` };
        const folder = { source: temp.path, target: sandbox_sandbox/* INSIDE */.bj.worktree };
        const launch = runtime.sandbox.launcher({ folder, home: temp.path, mounts: [program], env: {}, hosts: [] });
        const running = await launch({ file: (0,sandbox_sandbox/* pathInSandbox */.An)(runtime.sandbox, program), args: ["--version"] });
        const { code, stdout, stderr } = await (0,process/* capture */.Fg)(running, { signal: AbortSignal.timeout(CLAUDE_START_TIMEOUT_MS) });
        if (code !== 0)
            throw new errors/* UsageError */.eb(`${path} does not start: ${stderr}\nCorrect or remove \`claude-path\`.`);
        const version = stdout.toString().trim();
        const expected = runtime.options.claudeVersion;
        if (version.startsWith(expected))
            return ok(version);
        return warning(`This claude is ${version}, not ${expected}. Remove \`claude-path\`, and Offshoot installs ${expected}.`);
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
async function diagnoseCredentials(options, host, claudePath) {
    const credentials = await (0,claude_credentials/* findCredentials */.g)(host, (0,backends/* backendFor */.M)(options).isolates);
    if (credentials.kind === "login") {
        if (!claudePath)
            return warning("No API key is set, and your claude login cannot be checked without claude.");
        await (0,claude_credentials/* requireLogin */.X)(claudePath, credentials.env, host);
        return ok("your own claude login");
    }
    const { description, keyTestRoute } = credentials.provider;
    if (!keyTestRoute)
        return ok(`${description}; not tested, because only a paid model call can test these credentials`);
    const status = await testModelKey(keyTestRoute, host.env).catch((cause) => {
        const advice = "Check the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.";
        const unreachable = `${keyTestRoute.url.origin} cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\n${advice}`;
        throw new errors/* UsageError */.eb((0,certificates/* describeCertificateError */.NH)(cause) ?? unreachable);
    });
    if (status === 401)
        throw new errors/* UsageError */.eb(`${description}: ${verdict_refusals/* BAD_KEY */.mC.message}`);
    if (status === 200)
        return ok(`${description}, which is accepted`);
    return ok(`${description}; not confirmed, because the server answered Offshoot's free test request with HTTP ${status}. The first run will show whether the credentials work`);
}

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/git/clone-limits.ts
var clone_limits = __webpack_require__(75926);
// EXTERNAL MODULE: ./src/git/commit.ts
var git_commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/project/runs-tests.ts
var runs_tests = __webpack_require__(60423);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/workspace/included-files.ts
var included_files = __webpack_require__(69467);
// EXTERNAL MODULE: ./src/workspace/project-folder.ts
var project_folder = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/commands/sweep/sweep.ts + 7 modules
var sweep = __webpack_require__(38541);
// EXTERNAL MODULE: ./src/checks/run-verify.ts + 1 modules
var run_verify = __webpack_require__(29508);
// EXTERNAL MODULE: ./src/report/reporter.ts
var reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
// EXTERNAL MODULE: ./src/checks/fix/run-fix.ts
var run_fix = __webpack_require__(53674);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
;// CONCATENATED MODULE: ./src/commands/doctor/fix.ts






/** Runs `fix` on a commit of the base, and says what it changes there. Returns its failure, or null. */
async function tryFixOnBase(request) {
    const { runtime, settings, commit, signal } = request;
    const { repo, options } = runtime;
    const fix = (0,options_options/* fixCommandOf */.Yx)(options);
    if (!fix)
        return null;
    const run = await (0,run_fix/* runFix */.h)({ ...request, command: (0,project_folder/* commandInProjectFolder */.Q)(repo, fix) });
    if (run.kind === "stopped")
        return (0,deadline/* abortReason */.Js)(signal);
    if (run.kind === "setup-failed")
        return run.failure;
    if (run.failure)
        return { code: "fix-failed", message: run.failure };
    const paths = await (0,trees/* changedPaths */.vl)(repo.git, commit, run.files.tree);
    if (paths.length > 0) {
        settings.reporter.warn(`\`fix\` changes ${(0,wording/* formatCount */.B4)(paths.length, "file")} on the base: ${(0,wording/* formatList */.ki)(paths)}. Tickets leave those changes out. If you want them, run the command yourself and commit the result.`);
    }
    return null;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/project/default-commands.ts
var default_commands = __webpack_require__(79259);
// EXTERNAL MODULE: ./src/worktree/left-out/names.ts
var left_out_names = __webpack_require__(8194);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/cause.ts
function allowRead(path) {
    return { kind: "add", option: "allowRead", value: path };
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/mentions.ts
// Picks out of a command's output the words that may name a path or a program. These are only candidates: the caller
// keeps those that exist on this machine and not in the sandbox.
const MAX_LINE_LENGTH = 1000;
const MAX_LINES = 5000;
const MAX_WORDS_IN_PATH = 5;
const SAYS_MISSING = /no such|no matching|no module|no rule to make|not ?found|ENOENT|not exist|n't exist|missing|(cannot|can't|could ?n.t|could not|unable to|failed to) (find|open|read|load|stat|access|resolve|locate|run|cd)/i;
/** Matches where a path starts: at `/`, `~/`, `$HOME/` or `../`, but not inside a word or a web address. */
const PATH_START = /(?<=^|[\s"'`‘“(<[=,]|file:(?:\/\/)?|link:|\s-[IL])(?:~|\$HOME|\$\{HOME\}|\.\.)?\/(?![/\s])/g;
const PATH_END = /[\s"'`’”()<>[\],:;]|\.(?=\s|$)|$/g;
const QUOTE = /["'`’”]/;
const QUOTED = /(?<!\w)["'`‘“]([^"'`’”]+)["'`’”]/g;
const WORD = /[^\s"'`‘’“”()<>[\],:;=]+/g;
/** Returns the distinct lines of the output. Those that say that something is missing come first. */
function linesToSearch(output) {
    const all = output.split(/[\r\n]+/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    const lines = [...new Set(all)];
    return [...lines.filter(saysMissing), ...lines.filter((line) => !saysMissing(line))].slice(0, MAX_LINES);
}
function saysMissing(line) {
    return SAYS_MISSING.test(line);
}
/**
 * Finds the paths in a line that are absolute, in the home folder, or above the current one. A path may have spaces, so
 * its end is not known. Each is therefore a list of the ways to read it, longest first.
 */
function pathsIn(line) {
    return [...line.matchAll(PATH_START)].map(({ index }) => readingsOf(line.slice(index)));
}
function readingsOf(text) {
    const readings = [];
    for (const { 0: end, index } of text.matchAll(PATH_END)) {
        readings.unshift(text.slice(0, index).replace(/^\$\{?HOME\}?/, "~"));
        if (QUOTE.test(end) || readings.length === MAX_WORDS_IN_PATH)
            break;
    }
    return readings;
}
function wordsIn(line) {
    const words = line.match(WORD) ?? [];
    return words.map((word) => word.replace(/\.$/, ""));
}
/** Returns what may be a file's name in a line: quoted text, and words with a slash or a dot. */
function fileNamesIn(line) {
    const quoted = [...line.matchAll(QUOTED)].map(([, text = ""]) => text);
    return [...quoted, ...wordsIn(line).filter((word) => /[/.]/.test(word))];
}

// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
// EXTERNAL MODULE: ./src/contract/credentials/files.ts
var credentials_files = __webpack_require__(61516);
// EXTERNAL MODULE: ./src/sandbox/credential-files.ts + 1 modules
var credential_files = __webpack_require__(40353);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/private-paths.ts
// The project's code writes the output that `doctor` reads. So a path in it is never a reason to advise showing the
// user's credentials to the sandbox.






const MAX_SEARCHED_BYTES = 256 * 1024;
const CREDENTIAL_FOLDER = /(^|\/)(\.(ssh|aws|azure|gnupg|docker|kube|m2|gradle|claude(\.json)?|password-store|pki|mozilla|terraform\.d|pgpass|vault-token|\w*history)|\.config\/(gh|hub|git|gcloud|op|rclone|sops|containers|github-copilot|google-chrome|chromium)|keyrings|\.?secrets?|\.?credentials)(\/|$)/;
const SYSTEM_SECRET = /^\/etc\/(g?shadow|sudoers|ssh|ssl\/private)/;
/** These folders of the home hold the files of many programs, logins among them. */
const SHARED_HOME_FOLDER = /^\.(config|cache|local(\/share|\/state)?)$/;
function isInCredentialFolder(path) {
    return CREDENTIAL_FOLDER.test(path) || SYSTEM_SECRET.test(path);
}
/** Whether a file or folder of this machine holds credentials, or is of a kind that usually does. */
async function mayHoldCredentials(path, home) {
    const real = await (0,system_files/* realPathOf */.dN)(path);
    if (isInCredentialFolder(path) || isInCredentialFolder(real))
        return true;
    if (!(0,external_node_fs_.statSync)(real).isDirectory())
        return credentials_files/* KEY_STORE_FILE */.l.test(real) || (0,credential_files/* isCredentialFile */.S)(real) || hasCredential(real);
    const inHome = (0,external_node_path_.relative)(await (0,system_files/* realPathOf */.dN)(home), real);
    if (SHARED_HOME_FOLDER.test(inHome))
        return true;
    const files = (0,credential_files/* credentialFilesIn */.g)(real, []).map((hidden) => hidden.path);
    // A program keeps its login in its own hidden folder of the home, in a file of any name.
    if ((0,system_files/* isWithin */.UO)(await (0,system_files/* realPathOf */.dN)(home), real) && inHome.startsWith(".")) {
        for (const name of await (0,system_files/* namesIn */.wX)(real))
            files.push((0,external_node_path_.join)(real, name));
    }
    files.push((0,external_node_path_.join)(real, ".git/config"));
    return files.some((file) => isInCredentialFolder(file) || hasCredential(file));
}
function hasCredential(path) {
    const stats = (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.statSync)(path));
    if (!stats?.isFile() || stats.size > MAX_SEARCHED_BYTES)
        return false;
    const text = (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.readFileSync)(path, "utf8")) ?? "";
    return !text.includes("\0") && (0,credentials_files/* credentialsInFile */.c)((0,external_node_path_.basename)(path), text).length > 0;
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/outside-paths.ts
// Finds the files and folders outside the repository that a failed command names, and that only this machine has.









const MAX_PATHS = 5;
const MANIFESTS = ["package.json", "pyproject.toml", "requirements.txt", "go.mod", "go.work", "Cargo.toml"];
/** These folders hold devices, sockets and the state of processes, which `allow-read` is not meant for. */
const RUNTIME_FOLDER = /^\/(proc|sys|dev|run|var\/run)(\/|$)/;
const TEMP_FOLDER = /^(\/var)?\/tmp\//;
const LEADING_PARENTS = /^(\.\.\/)+/;
const FOLDER_BESIDE = /^(\.\.\/)+[^/]+/;
async function missingOutsidePaths(check) {
    if (!check.sandbox.isolates)
        return [];
    const inOutput = linesToSearch(check.output).flatMap((line) => placesIn(line, check, saysMissing(line)));
    const inCommand = linesToSearch(check.command).flatMap((line) => placesIn(line, check, true));
    const places = [...inOutput, ...inCommand, ...(await siblingsInManifests(check))];
    const insidePaths = places.map(({ inSandbox }) => inSandbox);
    const missing = await check.sandbox.missing("paths", insidePaths);
    const outermost = missing.filter((path) => !missing.some((other) => other !== path && (0,system_files/* isWithin */.UO)(other, path)));
    const causes = [];
    for (const path of outermost.slice(0, MAX_PATHS)) {
        const place = places.find(({ inSandbox }) => inSandbox === path);
        if (place)
            causes.push(await causeOfMissing(place, check));
    }
    return causes;
}
function placesIn(line, check, isNeeded) {
    const places = pathsIn(line).flatMap((readings) => {
        const found = readings.flatMap((path) => placeOf(path, check) ?? []);
        return found.slice(0, 1);
    });
    // Tests print the temporary files that they write, and a run in the user's shell may have left the same ones.
    return places.filter(({ inSandbox }) => isNeeded || !TEMP_FOLDER.test(inSandbox));
}
/** A package manager links a dependency such as `file:../lib`, and the error that follows names only the package. */
async function siblingsInManifests(check) {
    const { repo, output } = check;
    if (!saysMissing(output))
        return [];
    const texts = await Promise.all(MANIFESTS.map((name) => (0,system_files/* readIfPresent */.Zu)((0,external_node_path_.join)(repo.path, repo.projectFolder, name))));
    const lines = linesToSearch(texts.join("\n")).filter((line) => line.includes("../"));
    return lines.flatMap((line) => placesIn(line, check, true));
}
/** Translates a path that a command named to this machine. Returns null if the machine has nothing there to allow. */
function placeOf(path, check) {
    const places = pathsInSandbox(path, check).map((inSandbox) => locate(inSandbox, check));
    return places.find(({ onMachine }) => canBeAllowed(onMachine, check)) ?? null;
}
/** Returns the absolute paths that a path may stand for, the most likely first. */
function pathsInSandbox(path, { repo, sandbox }) {
    if (path.startsWith("~/"))
        return [(0,external_node_path_.join)(sandbox.home, path.slice(2))];
    if (!path.startsWith("../"))
        return [(0,external_node_path_.resolve)(path)];
    // An import is relative to its own file, whose folder is not known. Only if the repository has nothing by that name
    // must it lead out.
    const rest = path.replace(LEADING_PARENTS, "");
    const [name = ""] = rest.split("/");
    if (["", repo.projectFolder].some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(repo.path, folder, name))))
        return [];
    return [(0,external_node_path_.resolve)(sandbox.checkout, repo.projectFolder, path), (0,external_node_path_.resolve)(sandbox.checkout, "..", rest)];
}
function locate(inSandbox, { repo, sandbox }) {
    if ((0,system_files/* isWithin */.UO)(sandbox.home, inSandbox)) {
        return { inSandbox, onMachine: (0,external_node_path_.join)(repo.host.home, (0,external_node_path_.relative)(sandbox.home, inSandbox)) };
    }
    if (!(0,system_files/* isWithin */.UO)((0,external_node_path_.dirname)(sandbox_sandbox/* INSIDE */.bj.work), inSandbox))
        return { inSandbox, onMachine: inSandbox };
    // A folder beside the checkout is a project of its own, whose files need each other.
    const folder = FOLDER_BESIDE.exec((0,external_node_path_.relative)(sandbox.checkout, inSandbox))?.[0] ?? "";
    return { inSandbox: (0,external_node_path_.join)(sandbox.checkout, folder), onMachine: (0,external_node_path_.join)(repo.path, folder) };
}
/** Whether this is a plain file or folder, and neither part of the repository nor as broad as /opt or the home. */
function canBeAllowed(path, { repo }) {
    const stats = (0,identity/* tryOrNull */.SH)(() => (0,external_node_fs_.statSync)(path));
    if (!stats?.isFile() && !stats?.isDirectory())
        return false;
    if (RUNTIME_FOLDER.test(path) || /\p{Cc}/u.test(path))
        return false;
    if (stats.isDirectory() && (0,external_node_path_.dirname)(path) === "/")
        return false;
    const { home, agentFolders } = repo.host;
    if ((0,system_files/* isWithin */.UO)(path, home))
        return false;
    return !agentFolders.some((folder) => (0,system_files/* isWithin */.UO)(folder, path) || (0,system_files/* isWithin */.UO)(path, folder));
}
async function causeOfMissing({ onMachine, inSandbox }, check) {
    const cause = await causeOfHiddenPath(onMachine, check);
    if (cause.remedies.length === 0 || !(0,system_files/* isWithin */.UO)(check.sandbox.home, inSandbox))
        return cause;
    // `allow-read` shows a path where it is on this machine, but the command looks in the sandbox's own home folder.
    const inHome = (0,external_node_path_.relative)(check.sandbox.home, inSandbox);
    let command = `ln -sfn ${(0,wording/* shellQuote */.ZL)(onMachine)} ~/${(0,wording/* shellQuote */.ZL)(inHome)}`;
    if (inHome.includes("/"))
        command = `mkdir -p ~/${(0,wording/* shellQuote */.ZL)((0,external_node_path_.dirname)(inHome))} && ${command}`;
    return {
        text: `~/${inHome} is in your home folder. The sandbox has a home folder of its own, which needs a link to it.`,
        remedies: [...cause.remedies, { kind: "run-first", option: "setup", command }],
    };
}
/** Explains a path that the sandbox does not show, and offers to allow it if that is safe. */
async function causeOfHiddenPath(path, check) {
    const text = `${path} is on this machine, but not in the sandbox.`;
    // A link may lead to a place that its own path does not suggest.
    const isNarrow = canBeAllowed(await (0,system_files/* realPathOf */.dN)(path), check);
    if (!isNarrow)
        return { text, remedies: [] };
    const isPrivate = await mayHoldCredentials(path, check.repo.host.home);
    if (!isPrivate)
        return { text, remedies: [allowRead(path)] };
    return {
        text: `${text} It may hold credentials, so keep it from the agent, and give the command a copy of only what it needs.`,
        remedies: [],
    };
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/checkout-files.ts
// Finds the files that a failed command needs, and that the user's checkout has but a fresh one lacks.











const MAX_FILES = 5;
const DEPENDENCY_FOLDERS = ["node_modules", ".venv", "venv"];
async function missingCheckoutFiles(check) {
    const { repo } = check;
    const names = [...new Set(namesMentioned(check))];
    const untracked = await repo.git.fields(["ls-files", "--others", "--directory", "--no-empty-directory", "-z"]);
    const direct = names.map((name) => pathInCheckout(name, check));
    const byEnding = untracked.filter((path) => names.some((name) => mayMean(name, path)));
    // What a failed `setup` had installed is thrown away, so its absence proves nothing.
    const paths = [...direct, ...byEnding].filter((path) => check.name !== "setup" || !(0,left_out_names/* isInToolFolder */.Cu)(`${path}/`));
    const missing = await missingFromSandbox(paths, check);
    const causes = [];
    for (const path of missing.slice(0, MAX_FILES))
        causes.push(await causeOfMissingFile(path, check));
    return causes;
}
/** Without `setup`, a checkout has none of the packages that the user installed in their own. */
async function missingSetup(check) {
    const { repo, options, output, commit } = check;
    if (options.setup || !saysMissing(output))
        return [];
    const folders = DEPENDENCY_FOLDERS.map((name) => (0,external_node_path_.join)(repo.projectFolder, name));
    const [folder] = await missingFromSandbox(folders, check);
    if (!folder)
        return [];
    const { setup } = await (0,default_commands.defaultCommands)(repo, commit);
    const text = `Your checkout has ${folder}, but the sandbox does not, since \`setup\` is not set.`;
    return [{ text, remedies: setup ? [{ kind: "run-first", option: "setup", command: setup }] : [] }];
}
function namesMentioned({ command, output }) {
    const inOutput = linesToSearch(output).flatMap((line) => {
        const names = fileNamesIn(line);
        return saysMissing(line) ? names : names.filter(left_out_names/* isLocalSettings */.JY);
    });
    // A command also names the files that it would have made, had it got that far.
    const inCommand = linesToSearch(command).flatMap(fileNamesIn);
    return [...inOutput, ...inCommand.filter((name) => !output.trim() || (0,left_out_names/* isLocalSettings */.JY)(name))];
}
function pathInCheckout(name, { repo, sandbox }) {
    if ((0,external_node_path_.isAbsolute)(name))
        return (0,external_node_path_.relative)(sandbox.checkout, name);
    return (0,external_node_path_.join)(repo.projectFolder, name);
}
/** Whether a name may be an import of this file: relative to some folder, and perhaps without the extension. */
function mayMean(name, path) {
    const file = `/${path}`;
    const module = file.slice(0, file.length - (0,external_node_path_.extname)(file).length);
    const ending = `/${name.replace(/^(\.\.?\/)+/, "")}`;
    if (file.endsWith(".py") && module.endsWith(ending.replaceAll(".", "/")))
        return true;
    if (name.startsWith(".") && module.endsWith(ending))
        return true;
    return file.endsWith(ending);
}
/** Returns those of the paths, which are from the top of the checkout, that only the user's checkout has. */
async function missingFromSandbox(paths, { repo, sandbox }) {
    const plain = paths.filter((path) => !/^\.git(\/|$)|\p{Cc}/u.test(path) && (0,system_files/* isWithin */.UO)(repo.path, (0,external_node_path_.join)(repo.path, path)));
    const present = plain.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(repo.path, path)));
    const inSandbox = present.map((path) => (0,external_node_path_.join)(sandbox.checkout, path));
    const missing = await sandbox.missing("paths", inSandbox);
    return missing.map((path) => (0,external_node_path_.relative)(sandbox.checkout, path));
}
/** Explains why a fresh checkout lacks a file of the user's. `path` is from the top of the checkout. */
async function causeOfMissingFile(path, check) {
    const { repo } = check;
    const real = await (0,system_files/* realPathOf */.dN)((0,external_node_path_.join)(repo.path, path));
    if (!(0,system_files/* isWithin */.UO)(repo.path, real))
        return causeOfLink(path, real, check);
    const target = (0,external_node_path_.relative)(repo.path, real);
    const committable = await repo.git.fields([
        "ls-files",
        "-z",
        "--cached",
        "--others",
        "--exclude-standard",
        "--",
        target,
    ]);
    if (committable.length > 0) {
        return { text: `${target} is in your checkout, but is not committed on the base. Commit it.`, remedies: [] };
    }
    if (await isEmptyFolder(real)) {
        const command = `mkdir -p ${(0,wording/* shellQuote */.ZL)((0,external_node_path_.relative)((0,external_node_path_.join)(repo.path, repo.projectFolder), real))}`;
        const text = `${target} is an empty folder in your checkout, which git does not keep.`;
        return { text, remedies: [{ kind: "run-first", option: check.name, command }] };
    }
    const text = `${target} is in your checkout, but git ignores it, so a fresh checkout lacks it.`;
    if ((0,left_out_names/* isInToolFolder */.Cu)(`${target}/`) || (0,left_out_names/* isInBuildOnlyFolder */.gb)(`${target}/`)) {
        return { text: `${text} Run the command that makes it in \`setup\`, or at the start of \`verify\`.`, remedies: [] };
    }
    if (isInCredentialFolder(target)) {
        return { text: `${text} It may hold credentials, so keep it from the agent.`, remedies: [] };
    }
    const remedies = [allowRead(real)];
    const included = await (0,included_files/* namedFiles */.VI)(repo);
    if (!included.some((file) => (0,system_files/* isWithin */.UO)(target, file)))
        remedies.push({ kind: "include", path: target });
    return { text, remedies };
}
async function isEmptyFolder(path) {
    const entry = await (0,system_files/* entryAt */._f)(path);
    const names = await (0,system_files/* namesIn */.wX)(path);
    return entry?.isDirectory() === true && names.length === 0;
}
async function causeOfLink(path, target, check) {
    const text = `${path} leads out of your checkout through a symbolic link.`;
    if (await isIgnored(path, check)) {
        return {
            text: `${text} Git ignores it, and Offshoot copies only real files, so make ${(0,external_node_path_.basename)(path)} one.`,
            remedies: [],
        };
    }
    const cause = await causeOfHiddenPath(target, check);
    return { ...cause, text: `${text} ${cause.text}` };
}
async function isIgnored(path, { repo }) {
    const options = { input: `./${path}\0`, env: { GIT_LITERAL_PATHSPECS: "0" } };
    const { code } = await repo.git.tryRun(["check-ignore", "--stdin", "-z"], options);
    return code === 0;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(26441);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/lines-to-add.ts
// Writes remedies as lines that the user can paste. A new value replaces an option's old one, so each line also has
// the values that are set already.






const LIST_OPTIONS = ["allowHosts", "allowRead", "env"];
const IGNORE_FILE_SYNTAX = /[\\*?[]| $/g;
function linesToAdd(remedies, current) {
    const inFile = [];
    const asFlags = new Map();
    for (const [option, value] of newValues(remedies, current.options)) {
        if (belongsInFile(option, value, current.given))
            inFile.push(...settingLines(option, value));
        else
            asFlags.set(option, value);
    }
    const included = remedies.flatMap((remedy) => (remedy.kind === "include" ? [remedy.path] : []));
    const patterns = included.map((path) => `/${path.replace(IGNORE_FILE_SYNTAX, "\\$&")}`);
    return [
        ...section(`Set this in ${external_node_path_.posix.join(current.projectFolder, settings_file/* SETTINGS_FILE */.tP)}:`, inFile),
        ...section("Add this to .worktreeinclude:", [...new Set(patterns)]),
        ...section("Give this to `offshoot doctor` and `offshoot run`, or set the Action's inputs of the same names:", flagLines(asFlags, current)),
    ];
}
function listsOf({ allowHosts, allowRead, env }) {
    return { allowHosts: allowHosts.map(host_rule/* formatHostRule */.Io), allowRead, env };
}
/** Returns the whole new value of each option that the remedies change. */
function newValues(remedies, options) {
    const lists = listsOf(options);
    const values = new Map();
    for (const remedy of remedies) {
        if (remedy.kind === "add") {
            const earlier = values.get(remedy.option) ?? lists[remedy.option];
            values.set(remedy.option, [...new Set([earlier, remedy.value].flat())]);
        }
        if (remedy.kind === "run-first") {
            const earlier = values.get(remedy.option) ?? options[remedy.option] ?? "";
            if (!earlier.includes(remedy.command))
                values.set(remedy.option, `${remedy.command}\n${earlier}`.trim());
        }
    }
    return values;
}
function belongsInFile(option, value, given) {
    if (option === "allowRead" || option === "env" || option in given)
        return false;
    return typeof value === "string" || value.every(settings_file/* mayBeInSettingsFile */.hJ);
}
function settingLines(option, value) {
    const name = (0,options_options/* optionName */.fS)(option);
    if (typeof value === "string")
        return (0,dist/* stringify */.As)({ [name]: value }, { lineWidth: 0 })
            .trimEnd()
            .split("\n");
    const list = (0,dist/* stringify */.As)(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 });
    return [`${name}: ${list.trimEnd()}`];
}
/** The line repeats the lists that were given and do not change, so that it can replace the line of an earlier try. */
function flagLines(changed, { options, given }) {
    if (changed.size === 0)
        return [];
    const lists = listsOf(options);
    const kept = new Map(LIST_OPTIONS.filter((option) => option in given).map((option) => [option, lists[option]]));
    const flags = [...new Map([...kept, ...changed])].flatMap(([option, value]) => [value].flat().map((item) => `--${(0,options_options/* optionName */.fS)(option)} ${(0,wording/* shellQuote */.ZL)(item)}`));
    return [flags.join(" ")];
}
function section(title, lines) {
    if (lines.length === 0)
        return [];
    return [title, ...lines.map((line) => `  ${line}`)];
}

// EXTERNAL MODULE: ./src/sandbox/network/egress.ts
var egress = __webpack_require__(53867);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/network.ts
// Finds the hosts, and the services on this machine, that a failed command could not reach. It connects to none of them.






const MAX_HOSTS = 10;
const CONNECTION_REFUSED = /ECONNREFUSED|connection ?refused|(could ?n.t|could not|can.?t|cannot|failed to|unable to) connect/i;
const LOCAL_PORT = /(?:(?:localhost|127\.0\.0\.1|::1\]?)["']?(?::|\/|, ?| )|\bport[ =:]+|\s-p ?)(\d{2,5})\b/gi;
const FAILED_LOOKUP = /(?:EAI_AGAIN|ENOTFOUND|dial tcp: lookup|resolve host(?:name)?:?) ([\w-]+(?:\.[\w-]+)+)/g;
const FAILED_JAVA_LOOKUP = /UnknownHostException: ([\w-]+(?:\.[\w-]+)+)/g;
/** Matches a line of /proc/net/tcp for a socket that listens on loopback or on all addresses, and captures its port. */
const LISTENING_SOCKET = /^\s*\d+: (?:0+|0100007F|0{24}01000000|0{16}FFFF00000100007F):([\dA-F]{4}) \S+ 0A /gm;
function allowHost(value) {
    return { kind: "add", option: "allowHosts", value };
}
function unreachedHosts(check) {
    const { refusedHosts, output, options } = check;
    const causes = refusedHosts.slice(0, MAX_HOSTS).map((host) => causeOfRefusal(host, check));
    if (!hasOwnNetwork(check))
        return causes;
    // Java is told of the sandbox's proxy only once some host is allowed.
    const hasJavaProxy = options.allowHosts.some(({ kind }) => kind === "name");
    const ofJava = hasJavaProxy ? [] : capturesOf(FAILED_JAVA_LOOKUP, output).filter(settings_file/* mayBeInSettingsFile */.hJ);
    for (const host of ofJava)
        causes.push({ text: `The sandbox cannot reach ${host}.`, remedies: [allowHost(host)] });
    const lookedUp = capturesOf(FAILED_LOOKUP, output);
    if (lookedUp.length > 0) {
        const text = `A program tried to reach ${(0,wording/* formatList */.ki)(lookedUp)} without HTTPS_PROXY, which is the sandbox's only way out. Make it use the proxy, or move the download to \`setup\`, which has the network.`;
        causes.push({ text, remedies: [] });
    }
    return causes;
}
function causeOfRefusal(host, { options }) {
    const text = `The sandbox refused ${host}.`;
    const parsed = (0,host_rule/* parseHostRule */.eg)(host);
    if (parsed.kind === "invalid" || parsed.rule.kind !== "name" || parsed.rule.subdomains)
        return { text, remedies: [] };
    const name = parsed.rule.host;
    const isLocalAddress = (0,host_rule/* isIpAddress */.oX)(name) && (0,egress/* isThisMachine */.Y)(name.replace(/^\[|\]$/g, ""));
    // The proxy refuses a host that is already allowed only if its name resolves to this machine.
    const isAllowed = options.allowHosts.some((rule) => rule.kind === "name" && rule.host === name && !rule.port);
    if (isLocalAddress || isAllowed) {
        return {
            text: `${text} That is this machine, whose services the sandbox reaches only as localhost.`,
            remedies: [],
        };
    }
    return { text, remedies: [allowHost(host)] };
}
/** Whether the command had only a loopback of its own. `setup` on the base usually shares the machine's network. */
function hasOwnNetwork({ name, sandbox, options }) {
    return name !== "setup" && sandbox.isolates && !options.allowHosts.some(({ kind }) => kind === "everything");
}
async function unreachedServices(check) {
    const { output, options } = check;
    // `curl -s` fails without a word.
    const mayBeRefused = CONNECTION_REFUSED.test(output) || output.trim() === "";
    if (!mayBeRefused || !hasOwnNetwork(check))
        return [];
    const tables = await Promise.all(["/proc/net/tcp", "/proc/net/tcp6"].map(system_files/* readIfPresent */.Zu));
    const listening = capturesOf(LISTENING_SOCKET, tables.join("\n")).map((hex) => Number.parseInt(hex, 16));
    const allowed = options.allowHosts.flatMap((rule) => (rule.kind === "service" ? [rule.port] : []));
    const wanted = await portsWanted(check);
    return wanted.filter((port) => listening.includes(port) && !allowed.includes(port)).map(causeOfService);
}
/** Returns the ports that the best source names: the error, the rest of the output, or else the project's files. */
async function portsWanted({ output, command, repo, commit }) {
    const errors = linesToSearch(output).filter((line) => CONNECTION_REFUSED.test(line));
    for (const text of [errors.join("\n"), `${output}\n${command}`]) {
        const ports = portsIn(text);
        if (ports.length > 0)
            return ports;
    }
    if (errors.length === 0)
        return [];
    // The errors of Python, Java and Rust do not name the port.
    const pattern = "(localhost|127\\.0\\.0\\.1|port).{1,4}[0-9]{2,5}";
    const { stdout } = await repo.git.tryRun(["grep", "-hIioE", "--no-color", pattern, commit, "--"]);
    return portsIn(stdout.toString());
}
function portsIn(text) {
    return capturesOf(LOCAL_PORT, text).map(Number);
}
function causeOfService(port) {
    const service = `localhost:${port}`;
    const text = `A service listens at ${service} on this machine, but the sandbox has a loopback of its own.`;
    if ((0,host_rule/* parseHostRule */.eg)(service).kind === "valid")
        return { text, remedies: [allowHost(service)] };
    return { text: `${text} Move the service to a port of 1024 or above, which \`allow-hosts\` can name.`, remedies: [] };
}
function capturesOf(pattern, text) {
    const captures = [...text.matchAll(pattern)].map(([, capture = ""]) => capture);
    return [...new Set(captures)];
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/programs.ts
// Finds the programs that a failed command could not start, and that are on the user's PATH.








const PROGRAM_NAME = /^\w[\w.+-]*$/;
async function missingPrograms(check) {
    const { userEnv, cwd } = check.repo.host;
    const entries = (userEnv.PATH ?? "").split(external_node_path_.delimiter);
    const folders = entries.map((entry) => (0,external_node_path_.resolve)(cwd, entry));
    const words = linesToSearch(check.output).filter(saysMissing).flatMap(wordsIn);
    const paths = new Map();
    for (const name of new Set(words.filter((word) => PROGRAM_NAME.test(word)))) {
        const path = folders.map((folder) => (0,external_node_path_.join)(folder, name)).find(isProgram);
        if (path)
            paths.set(name, path);
    }
    const missing = await check.sandbox.missing("programs", [...paths.keys()]);
    const causes = [];
    for (const [name, path] of paths) {
        if (missing.includes(name))
            causes.push(await causeOfMissingProgram(name, path, check));
    }
    return causes;
}
function isProgram(path) {
    const isFile = (0,identity/* tryOrNull */.SH)(() => {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(path).isFile();
    });
    return isFile === true;
}
async function causeOfMissingProgram(name, path, check) {
    const { repo } = check;
    const text = `${name} is on your PATH, but not on the sandbox's.`;
    if (!(0,system_files/* isWithin */.UO)(repo.path, path)) {
        const cause = await causeOfHiddenPath(path, check);
        return { ...cause, text: `${text} ${cause.text}` };
    }
    // Tools such as direnv put a folder of the user's checkout on PATH. The command must use its own checkout's instead.
    const folder = (0,external_node_path_.relative)((0,external_node_path_.join)(repo.path, repo.projectFolder), (0,external_node_path_.dirname)(path));
    const command = `export PATH="$PWD"/${(0,wording/* shellQuote */.ZL)(folder || ".")}:"$PATH"`;
    const addToPath = { kind: "run-first", option: check.name, command };
    const file = (0,external_node_path_.relative)(repo.path, path);
    const absent = await missingFromSandbox([file], check);
    const where = `${text} It is ${file} in your checkout`;
    if (absent.length === 0)
        return { text: `${where}.`, remedies: [addToPath] };
    return {
        text: `${where}, which a fresh checkout lacks. Install it in \`setup\`, and run it by that path.`,
        remedies: [],
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/variables.ts
// Finds the variables that a failed command names, and that the user's shell or an ignored .env file sets. No message
// here may hold a variable's value.






/** These describe the user's own session. Their values would mean nothing in the sandbox, or lead out of it. */
const SESSION_VARIABLE = /^(_|OLDPWD|SHLVL|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|VIRTUAL_ENV|DOCKER_HOST|(SSH|GPG|DBUS|XDG|OFFSHOOT|npm)_\w+)$|_proxy$/i;
const NAME = /(\$\{?)?\b([A-Za-z_]\w*)/g;
const DISTINCTIVE_NAME = /^[A-Z\d]+(_[A-Z\d]+)+$/;
const SPEAKS_OF_VARIABLES = /(?<![\w/])env|variable|\b(not |un)(set|defined)|must be set|KeyError|required|missing/i;
const ENV_FILE = /^\.env(\..+)?$/;
const ASSIGNED_NAME = /^\s*(?:export\s+)?(\w+)\s*=/gm;
/** Matches a terminal's escape code as a failed assertion spells it out. */
const SPELLED_ESCAPE_CODE = /\\(u001b|u\{1b\}|x1b|033|e)\[\d/i;
async function missingVariables(check) {
    const { userEnv } = check.repo.host;
    const lines = linesToSearch(`${check.output}\n${check.command}`);
    const named = [...new Set(lines.flatMap(variableNamesIn))].filter((name) => !SESSION_VARIABLE.test(name));
    const inShell = named.filter((name) => Object.hasOwn(userEnv, name) && userEnv[name]);
    const missing = await check.sandbox.missing("variables", inShell);
    const others = named.filter((name) => !inShell.includes(name));
    return [...missing.map(causeOfMissingVariable), ...(await missingEnvFile(others, check))];
}
/** The sandbox sets TERM to `dumb`, under which libraries such as Node's readline ignore colours and arrow keys. */
function missingTerminal({ output, options, repo }) {
    const { TERM } = repo.host.userEnv;
    if (!TERM || TERM === "dumb" || options.env.includes("TERM") || !SPELLED_ESCAPE_CODE.test(output))
        return [];
    const text = "The output compares a terminal's escape codes, and TERM is `dumb` in the sandbox, unlike in your shell.";
    return [{ text, remedies: [{ kind: "add", option: "env", value: "TERM" }] }];
}
/** A name such as DEBUG is also a common word, so it counts only after a `$`, or in a line about variables. */
function variableNamesIn(line) {
    const isAboutVariables = SPEAKS_OF_VARIABLES.test(line);
    return [...line.matchAll(NAME)].flatMap(([, dollar, name = ""]) => {
        const isUpperCase = name === name.toUpperCase();
        const isVariable = dollar || DISTINCTIVE_NAME.test(name) || (isAboutVariables && (isUpperCase || name.includes("_")));
        return isVariable ? [name] : [];
    });
}
function causeOfMissingVariable(name) {
    const text = `${name} is set in your shell, but not in the sandbox.`;
    if (!(0,variables/* isAccountCredential */.nx)(name))
        return { text, remedies: [{ kind: "add", option: "env", value: name }] };
    return {
        text: `${text} It gives access to your accounts, so keep it from the agent. If the command needs a key, pass one with fewer rights under another name.`,
        remedies: [],
    };
}
/** A library such as dotenv says nothing if its file is missing, so the error names only one of the file's variables. */
async function missingEnvFile(names, check) {
    const { path, projectFolder } = check.repo;
    const envFiles = (await (0,system_files/* namesIn */.wX)((0,external_node_path_.join)(path, projectFolder))).filter((name) => ENV_FILE.test(name));
    const candidates = envFiles.sort().map((name) => (0,external_node_path_.join)(projectFolder, name));
    for (const file of await missingFromSandbox(candidates, check)) {
        // A Python environment may be a folder named .env, which cannot be read as a file.
        const text = await (0,promises_.readFile)((0,external_node_path_.join)(path, file), "utf8").catch(() => "");
        const assigned = [...text.matchAll(ASSIGNED_NAME)].map(([, name]) => name);
        const needed = names.filter((name) => assigned.includes(name));
        const [name] = await check.sandbox.missing("variables", needed);
        if (!name)
            continue;
        const cause = await causeOfMissingFile(file, check);
        return [{ ...cause, text: `${cause.text} It sets ${name}.` }];
    }
    return [];
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/explain.ts
// Explains why `setup`, `verify` or `fix` fails in the sandbox. A cause needs evidence: the command or its output must
// name something that this machine has and the sandbox lacks.







const FINDERS = [
    missingSetup,
    missingPrograms,
    missingOutsidePaths,
    missingCheckoutFiles,
    missingVariables,
    missingTerminal,
    unreachedServices,
    unreachedHosts,
    missingBrowser,
    sandboxLimits,
];
const NO_PLAYWRIGHT_BROWSER = /Executable doesn't exist at .*ms-playwright/;
const NEEDS_SUDO_OR_DOCKER = /\bsudo: |docker\.sock|Docker (daemon|environment)|docker: (command )?not found/;
const WROTE_TO_READ_ONLY_FOLDER = /Read-only file system|EROFS/i;
const NO_CAUSE = "The output names no path, program, variable or host that this machine has and the sandbox lacks. See whether the command passes in a fresh clone. If it does, pass the files that it needs with `allow-read`, and the variables with `env`.";
/** Returns the likely causes and the lines to add. `given` has the options that were set by a flag or a variable. */
async function explainFailure(check, given) {
    const causes = [];
    try {
        for (const find of FINDERS)
            causes.push(...(await find(check)));
    }
    catch (error) {
        // The command's own failure must still be shown.
        return `The search for a cause failed: ${(0,errors/* messageOf */.bD)(error)}`;
    }
    if (causes.length === 0)
        return NO_CAUSE;
    // Two finders may come upon the same file. The longer text then says all that the shorter does.
    const all = [...new Set(causes.map(({ text }) => text))];
    const texts = all.filter((text) => !all.some((other) => other !== text && other.startsWith(text)));
    const remedies = causes.flatMap((cause) => cause.remedies);
    const lines = [
        texts.length === 1 ? "Likely cause:" : "Likely causes:",
        ...texts.map((text) => `- ${text}`),
        ...linesToAdd(remedies, { options: check.options, given, projectFolder: check.repo.projectFolder }),
    ];
    if (remedies.some(({ kind }) => kind === "add"))
        lines.push("The agent gets all that you allow, too.");
    return lines.join("\n");
}
function missingBrowser({ output }) {
    if (!NO_PLAYWRIGHT_BROWSER.test(output))
        return [];
    const text = "The browser that this version of Playwright needs is not in the sandbox. Run `playwright install` in your checkout, or at the end of `setup`.";
    return [{ text, remedies: [] }];
}
function sandboxLimits({ output, sandbox }) {
    if (!sandbox.isolates)
        return [];
    const texts = [];
    if (NEEDS_SUDO_OR_DOCKER.test(output)) {
        texts.push("There is no `sudo` and no Docker in the sandbox. Install packages and start services before Offshoot runs, and name each service's port in `allow-hosts`.");
    }
    if (WROTE_TO_READ_ONLY_FOLDER.test(output)) {
        texts.push("The machine's files are read-only in the sandbox. Install what you need before Offshoot runs, or install it into the project or the home folder.");
    }
    return texts.map((text) => ({ text, remedies: [] }));
}

// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
;// CONCATENATED MODULE: ./src/commands/doctor/causes/sandbox-view.ts
// Asks the sandbox itself what it has, so that the answers cannot drift from the rules that build it.



const TESTS = {
    paths: 'test -e "$_name"',
    programs: 'command -v -- "$_name" >/dev/null',
    variables: 'test -v "$_name"',
};
function viewOf(sandbox, checkout, signal) {
    async function missing(kind, names) {
        if (names.length === 0)
            return [];
        const script = `while IFS= read -r -d '' _name; do ${TESTS[kind]} || printf '%s\\0' "$_name"; done`;
        const running = await checkout.launch([])({ file: "bash", args: ["--noprofile", "--norc", "-c", script] });
        const { stdout } = await (0,process/* capture */.Fg)(running, { input: (0,git/* joinTerminated */.ic)([...new Set(names)], "\0"), signal });
        return stdout.toString().split("\0").filter(Boolean);
    }
    return {
        isolates: sandbox.isolates,
        checkout: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, { source: checkout.path, target: checkout.settings.at }),
        home: (0,sandbox_sandbox/* pathInSandbox */.An)(sandbox, { source: checkout.home, target: sandbox_sandbox/* INSIDE */.bj.home }),
        missing,
    };
}

;// CONCATENATED MODULE: ./src/commands/doctor/causes/verify.ts
var verify_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var verify_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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






/** Keeps the whole output of a command that fails, since the failure's message has only a part of it. */
class OutputKeeper extends reporter/* Reporter */.a {
    failed = null;
    recordCommand(name, command, result, label) {
        const { refusedHosts } = this.collected;
        if (result.code !== 0)
            this.failed = { name, command, output: result.log, refusedHosts };
        return super.recordCommand(name, command, result, label);
    }
}
/**
 * Runs `setup`, `verify` and `fix`, and adds the likely cause to a failure's message. The cause is looked for while the
 * checkout still exists, since it may have files that only those commands made. `reporter` must be the candidate's own.
 */
async function verifyAndExplain(candidate, reporter, given) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime, settings, commit, signal } = candidate;
        const clean = verify_addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open(runtime, settings, commit.id), true);
        const verified = await (0,run_verify/* verifyIn */.l)(clean, candidate, null);
        const failure = verified.failure ?? (await tryFixOnBase({ ...candidate, commit: commit.id }));
        if (!failure || !reporter.failed || signal.aborted)
            return failure;
        const { options, repo, secrets } = runtime;
        const sandbox = viewOf(runtime.sandbox, clean, signal);
        const advice = await explainFailure({ ...reporter.failed, commit: commit.id, options, repo, sandbox }, given);
        return { ...failure, message: `${failure.message}\n${secrets.mask(advice)}` };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = verify_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./src/commands/doctor/repository.ts
// These checks of `offshoot doctor` cover the git clone, the settings file, unremoved worktrees, and the project's
// `setup` and `verify` commands.
var repository_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var repository_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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




















const NOTHING_TO_RUN = "Neither `setup` nor `verify` is set, so `--checks` has nothing to run.";
const NO_VERIFY = "`verify` is not set. A run uses the project's own test commands if they pass on the base. Otherwise it delivers work that is not verified. `offshoot init` writes those commands into the settings file.";
async function diagnoseRepository(repo) {
    const cloneLimits = (0,clone_limits/* partialCloneWarnings */.M)(repo);
    const filterLimits = await (0,clone_limits/* gitFilterWarnings */._)(repo);
    const limits = [...cloneLimits, ...filterLimits];
    if (limits.length > 0)
        return warning([repo.path, ...limits].join("\n"));
    return ok(repo.path);
}
async function diagnoseSettings({ repo, options }, caller) {
    const { library } = await (0,catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
    const includedFiles = await (0,included_files/* findIncludedFiles */.NO)(repo, options.allowRead);
    const problems = [...library.errors, ...includedFiles.warnings];
    if (options.verify) {
        const projectFiles = (0,project_project/* projectAt */.t9)(repo.path, caller.host, repo.projectFolder);
        const verifyProblems = await (0,runs_tests/* warningsIfVerifyRunsNoTests */.m)(projectFiles, options);
        problems.push(...verifyProblems);
    }
    else {
        problems.push(NO_VERIFY);
    }
    if (problems.length > 0)
        return warning(problems.join("\n"));
    return ok(`${(0,wording/* formatCount */.B4)(library.skills.length, "skill")}, ${(0,wording/* formatCount */.B4)(library.roles.length, "role")}`);
}
/** Lists the worktrees and branches that earlier runs left in this clone, by a dry run of `offshoot sweep`. */
async function diagnoseLeftovers(options, repo, caller) {
    const dryRun = true;
    const { branches } = await (0,sweep/* sweepCommand */.Y)({ ...options, push: false }, repo, caller, dryRun);
    if (branches.length === 0)
        return ok("no worktree or branch is left over from earlier runs");
    const lines = branches.map(({ branch, removed, reason }) => {
        if (removed)
            return `${branch}: merged, and \`offshoot sweep\` removes it.`;
        return `${branch}: ${reason}`;
    });
    return warning(lines.join("\n"));
}
/** Runs `setup`, `verify` and `fix` on the base, in the sandbox. */
async function diagnoseSetupAndVerify(machineRuntime, repo, caller) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options } = machineRuntime;
        const { setup } = options;
        const verify = (0,options_options/* verifyCommandOf */.mM)(options);
        const fix = (0,options_options/* fixCommandOf */.Yx)(options);
        if (!setup && !fix && !verify)
            return warning(NOTHING_TO_RUN);
        const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
        const runtime = repository_addDisposableResource(env_1, (0,workspace_runtime/* openRepoRuntime */.zk)({ ...machineRuntime, cacheDir: null }, repo), true);
        const reporter = new OutputKeeper((0,recorder/* createEventRecorder */.Dn)(runtime.secrets, caller.show));
        const limits = repository_addDisposableResource(env_1, (0,pipeline_limits/* startLimits */.t)(options, caller.signal), false);
        const settings = repository_addDisposableResource(env_1, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* sandboxBaseOf */.q6)(repo, base), runtime.checkoutAt), false);
        const branch = (0,git_base/* branchNameOf */.dZ)(repo, base);
        await (0,remote/* unshallow */.QG)(repo, caller.signal).catch((error) => reporter.warn(`This shallow clone's history could not be fetched, so commands that read git history or tags may fail: ${(0,errors/* messageOf */.bD)(error)}`));
        reporter.notice(`Running setup and verify on the last commit of ${branch}.`);
        const onBase = { runtime, settings, fork: base.commit, baseAtStart: null, signal: limits.signal };
        const commit = await (0,git_commit/* readCommit */.kN)(repo.git, base.commit);
        const commands = verify ? [(0,project_folder/* commandInProjectFolder */.Q)(repo, verify)] : [];
        const failure = await verifyAndExplain({ ...onBase, commit, commands }, reporter, caller.ownOptions ?? {});
        if (!failure) {
            const passed = Object.entries({ setup, fix, verify }).flatMap(([name, command]) => (command ? [name] : []));
            return ok(`${new Intl.ListFormat("en-GB").format(passed)} passed on ${branch}`);
        }
        const interruption = (0,deadline/* abortReason */.Js)(limits.signal);
        return fault((interruption ?? failure).message);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = repository_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./src/commands/doctor/doctor.ts














/** Runs `offshoot doctor`. After a fault, it still runs every check that it can. It calls no model. */
async function doctorCommand(request) {
    const { given, caller, runsChecks } = request;
    const { host, signal } = caller;
    const diagnoses = new Diagnoses(host);
    const opened = await checkRepository(diagnoses, request);
    let project = null;
    if (opened)
        project = await checkSettings(diagnoses, opened, request);
    const repo = project?.repo ?? opened;
    const options = project?.options ?? (0,resolve/* resolveOptions */.$i)(given);
    const runtime = await diagnoses.findAndCheck("sandbox", () => (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo), (found) => diagnoseSandbox(found, host));
    if (project)
        await checkDownloads(diagnoses, project);
    const onInstall = () => (0,commands_caller/* showNotice */.A)(caller, "Installing claude. Later runs will reuse it.");
    const claudePath = await diagnoses.findAndCheck("claude", () => (0,install/* findClaude */.E)(options, { host, signal, onInstall }), (path) => diagnoseClaude(path, runtime));
    await diagnoses.check("credentials", () => diagnoseCredentials(options, host, claudePath));
    if (project)
        diagnoses.all.push(...(await diagnoseHooks(project.repo, options)));
    if (repo) {
        const ofGitHub = await diagnoseGitHub(options, repo, signal);
        diagnoses.all.push(...ofGitHub);
        await diagnoses.check("worktrees", () => diagnoseLeftovers(options, repo, caller));
    }
    if (runsChecks && repo && runtime && project) {
        await diagnoses.check("checks", () => diagnoseSetupAndVerify(runtime, repo, caller));
    }
    const checks = diagnoses.all;
    return { version: result/* RESULT_VERSION */.Rr, success: checks.every(({ state }) => state !== "fault"), checks };
}
/**
 * Returns 0 if nothing is wrong, 1 if only the project's `setup` or `verify` fails, and 2 if the machine is not ready.
 */
function exitCodeOfDoctor({ checks }) {
    const faults = checks.filter(({ state }) => state === "fault");
    if (faults.length === 0)
        return 0;
    if (faults.every(({ name }) => name === "checks"))
        return 1;
    return 2;
}
/** Checks git and then the repository. Returns null if either of them cannot be used. */
async function checkRepository(diagnoses, { given, caller }) {
    const { host } = caller;
    const gitVersion = await diagnoses.findAndCheck("git", () => readGitVersion(host), ok);
    if (!gitVersion)
        return null;
    const open = () => (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
    return diagnoses.findAndCheck("repository", open, diagnoseRepository);
}
async function readGitVersion(host) {
    // `findRepository` throws a helpful error if git is missing or too old.
    await (0,repository/* findRepository */.W1)(host.cwd, host);
    return (0,repository/* hostGit */.R_)(host.cwd, host.env).run(["version"]);
}
async function checkDownloads(diagnoses, { repo, options }) {
    const files = (0,project_project/* projectAt */.t9)(repo.path, repo.host, repo.projectFolder);
    const verdicts = await diagnoseDownloads(files, options.setup ?? "", repo.host);
    diagnoses.all.push(...verdicts.map((verdict) => ({ name: "downloads", ...verdict })));
}
function checkSettings(diagnoses, repo, request) {
    const { given, caller, readSettings } = request;
    const readProject = async () => (0,project/* projectOf */.v)(repo, given, await readSettings(repo));
    return diagnoses.findAndCheck("settings", readProject, (project) => diagnoseSettings(project, caller));
}

// EXTERNAL MODULE: ./src/project/ci.ts
var ci = __webpack_require__(31877);
// EXTERNAL MODULE: ./src/project/commands/settings.ts + 3 modules
var settings = __webpack_require__(14364);
// EXTERNAL MODULE: ./src/project/commit-style.ts
var commit_style = __webpack_require__(93968);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
;// CONCATENATED MODULE: ./src/commands/init/templates.ts
// Renders the settings file and the workflows that `init` writes.


/** The example workflows have this text in place of the Action's real reference. */
const PLACEHOLDER = "OWNER/offshoot@v1";
const SETTING_COMMENTS = {
    setup: "Installs dependencies. Runs once, with the network, before any agent. Put builds in `verify`.",
    fix: "Formats and generates files after the agent and before `verify`, so that the agent need not.",
    verify: "Must pass on a clean checkout of the work before it is delivered.",
    "hunk-proof": "The time to spend on finding changed lines that no test needs, for the reviewer. 0 is off.",
    cache: "Build output that is reused from running `verify` on the base, so that only what changed is built again.",
    subject: "The project uses conventional commits, so the agent writes each commit's subject in that style.",
    "allow-hosts": "The only hosts that an agent can reach. Package registries let it add a dependency.",
};
const NO_TESTS_WARNING = "# NO TESTS RUN: work that breaks the code can pass. Add a command that runs tests.\n";
/** Splits `OWNER/REPO/PATH@REF` into the repository, the optional path and the ref. */
const REMOTE_ACTION = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/;
// These patterns match the places in the example workflows that `init` fills in.
const CI_WORKFLOWS_VALUE = /(?<=^ {4}workflows: )\[CI\]$/m;
const BRANCHES_VALUE = /(?<=^ {4}branches: )\[main\]$/m;
const TICKETS_INPUT = /^ {10}tickets: tickets\n/gm;
const OFFSHOOT_STEP = "      - id: offshoot\n";
const STEP_INDENT = 6;
const INPUT_INDENT = 10;
/**
 * Lists the hosts of the project's package registries. Local ones, such as localhost, are listed apart, because only a
 * flag or an Action input may let an agent reach them. The repository's settings file may not.
 */
function registryHostsOf(ecosystems) {
    const registries = ecosystems.flatMap((ecosystem) => ecosystem.registries);
    const hosts = [...new Set(registries.map(({ host }) => host))];
    return { remote: hosts.filter(settings_file/* mayBeInSettingsFile */.hJ), local: hosts.filter((host) => !(0,settings_file/* mayBeInSettingsFile */.hJ)(host)) };
}
function settingsFile(ecosystems, { setup, fix, verify }, uses, { hasTests, isConventional }) {
    const sections = [];
    const [, repository, path = "", ref] = REMOTE_ACTION.exec(uses) ?? [];
    if (repository) {
        const schemaUrl = `https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json`;
        sections.push(`# yaml-language-server: $schema=${schemaUrl}\n`);
    }
    sections.push(renderSetting("setup", setup.join("\n"), "make deps"));
    sections.push(renderSetting("fix", fix.join("\n"), "make format"));
    const warning = hasTests ? "" : NO_TESTS_WARNING;
    sections.push(warning + renderSetting("verify", verify.join("\n"), "make test"));
    if (hasTests)
        sections.push(renderSetting("hunk-proof", "2m"));
    const cache = ecosystems.flatMap((ecosystem) => ecosystem.cache ?? []);
    if (cache.length > 0)
        sections.push(renderSetting("cache", cache));
    if (isConventional)
        sections.push(renderSetting("subject", "{proposed}"));
    sections.push(renderSetting("allow-hosts", registryHostsOf(ecosystems).remote, "[example.com]"));
    return sections.join("\n");
}
/** Renders one setting below its comment. A setting with an empty value is commented out, and shows the example. */
function renderSetting(key, value, example = "") {
    const comment = `# ${SETTING_COMMENTS[key]}\n`;
    if (value.length === 0)
        return `${comment}# ${key}: ${example}\n`;
    return comment + (0,dist/* stringify */.As)({ [key]: value }, { lineWidth: 0 });
}
/**
 * Fills an example workflow with the Action's reference, the project's folders and the steps that install its tools.
 */
function workflowFile(example, { uses, folder, ticketsFolder, repair, toolSteps }) {
    // Each replacement is a function, because `replace` would give a special meaning to `$` in a string.
    let workflow = example;
    if (repair.workflows.length > 0) {
        workflow = workflow.replace(CI_WORKFLOWS_VALUE, () => triggerFilter(repair.workflows));
    }
    workflow = workflow.replace(BRANCHES_VALUE, () => triggerFilter([repair.branch.name]));
    workflow = workflow.replace(TICKETS_INPUT, () => indentedYaml({ tickets: ticketsFolder }, INPUT_INDENT));
    const repoInput = folder ? indentedYaml({ repo: folder }, INPUT_INDENT) : "";
    workflow = workflow.replaceAll(`${PLACEHOLDER}\n        with:\n`, () => `${uses}\n        with:\n${repoInput}`);
    if (toolSteps.length > 0) {
        workflow = workflow.replaceAll(OFFSHOOT_STEP, () => indentedYaml(toolSteps, STEP_INDENT) + OFFSHOOT_STEP);
    }
    return workflow;
}
function indentedYaml(value, indent) {
    const startOfNonEmptyLine = /^(?=.)/gm;
    return (0,dist/* stringify */.As)(value, { lineWidth: 0 }).replace(startOfNonEmptyLine, " ".repeat(indent));
}
/**
 * Writes workflow or branch names as a list for a workflow's `on:` section. GitHub reads these names as patterns, so
 * special characters are escaped. It would refuse a whole workflow for a name such as `C++`.
 */
function triggerFilter(names) {
    const escaped = names.map((name) => name.replace(/[\\*?+[\]!]/g, "\\$&"));
    return `[${escaped.map((name) => JSON.stringify(name)).join(", ")}]`;
}

;// CONCATENATED MODULE: ./src/commands/init/advice.ts
// Writes the next steps and warnings that `init` prints.








const REPAIR_FILE = ".github/workflows/offshoot-repair.yml";
const NIGHTLY_FILE = ".github/workflows/offshoot-nightly.yml";
const ITEM_START = "\n       ";
const REASON_START = "\n         ";
/** Lists what the user still has to do after `init`, in order. */
async function listNextSteps(outcome, host) {
    const { project, ecosystems, uses, written, ticketsFolder, repair } = outcome;
    const steps = await stepsForMissingTests(outcome);
    steps.push(...stepsForChecks(outcome));
    const downloads = await diagnoseDownloads(project, outcome.commands.setup.join("\n"), host);
    steps.push(...downloads.map(({ detail }) => detail));
    const { local } = registryHostsOf(ecosystems);
    if (local.length > 0) {
        steps.push(`To let agents reach the package registry at ${(0,wording/* formatList */.ki)(local)}, add it to \`allow-hosts\` as a flag or an input of the Action. Local hosts cannot be allowed in the settings file.`);
    }
    const repoFlag = project.folder ? ` --repo ${(0,wording/* shellQuote */.ZL)(project.folder)}` : "";
    steps.push(`Try setup and verify in the sandbox: offshoot doctor --checks${repoFlag}`);
    if (!uses && written.length > 0) {
        steps.push(`Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`);
    }
    steps.push("Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY", 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.');
    if (written.includes(REPAIR_FILE))
        steps.push(...stepsForRepairs(repair));
    steps.push(`Commit the files. Then add the label "offshoot" to an issue, or put tickets in ${ticketsFolder}/. The audit workflow runs every Monday, and costs money.`);
    if (written.includes(NIGHTLY_FILE)) {
        steps.push(`To have issues done overnight instead, give them the label "offshoot-nightly": gh label create offshoot-nightly. ${NIGHTLY_FILE} works on them from Monday to Friday, and opens no pull request while 10 of Offshoot's are open (\`max-open\`). Delete that file if you do not want it.`);
    }
    return steps;
}
async function stepsForMissingTests({ project, commands, hasTests, written }) {
    const settingsPath = (0,project_project/* pathFromRepoRoot */._J)(project, settings_file/* SETTINGS_FILE */.tP);
    if (hasTests || !written.includes(settingsPath))
        return [];
    const steps = [];
    if (commands.verify.length > 0) {
        steps.push(`Add tests to \`verify\` in ${settingsPath}: the commands that were found run no tests.`);
    }
    else {
        steps.push(`Set \`verify\` in ${settingsPath}: no test command was found.`);
    }
    const subprojects = await (0,detect/* projectsBelow */.s)(project);
    if (subprojects.length > 0) {
        steps.push(`Or set up one of the projects in ${(0,wording/* formatList */.ki)(subprojects)}: offshoot init --repo FOLDER`);
    }
    return steps;
}
function stepsForChecks({ project, commands, written }) {
    const settingsPath = (0,project_project/* pathFromRepoRoot */._J)(project, settings_file/* SETTINGS_FILE */.tP);
    if (!written.includes(settingsPath))
        return [];
    const steps = [];
    const withItems = (step, items) => [step, ...items].join(ITEM_START);
    if (commands.leftOut.length > 0) {
        const items = commands.leftOut.map(({ text, source, why }) => `${(0,wording/* oneLine */.TN)(text)}${REASON_START}From ${source}. It ${why}.`);
        steps.push(withItems(`These were left out of ${settingsPath}. Add any that can run in the sandbox:`, items));
    }
    if (commands.widened.length > 0) {
        const step = "The pre-commit hook checks only staged files, but these lines of `verify` check all files. If one finds old faults, fix them or remove the line:";
        steps.push(withItems(step, commands.widened));
    }
    if (commands.formatsOwnFiles.length > 0) {
        const step = "Format the new files before you commit them, or the project's own checks may refuse them:";
        steps.push(withItems(step, commands.formatsOwnFiles));
    }
    return steps;
}
function stepsForRepairs({ workflows, branch }) {
    const steps = [
        "To have Offshoot repair its pull requests when CI fails or they conflict, install a GitHub App that may write contents, issues and pull requests, and read checks, commit statuses and actions. " +
            "Until then the repair jobs are skipped. Store the App's id and key with: gh variable set OFFSHOOT_APP_ID && gh secret set OFFSHOOT_APP_PRIVATE_KEY < KEY.pem",
    ];
    if (workflows.length === 0) {
        steps.push(`Name your CI under \`workflows\` in ${REPAIR_FILE}: no workflow was found that runs on pull_request or push. For CI outside Actions, add the event check_suite or status.`);
    }
    if (branch.isGuess) {
        steps.push(`Check that ${branch.name} is the default branch, as ${REPAIR_FILE} assumes. This clone does not know the remote's default branch.`);
    }
    return steps;
}
const stepSchema = schemas/* object */.Ikc({ with: schemas/* object */.Ikc({ repo: schemas/* string */.YjP().optional() }).optional() });
const workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ steps: schemas/* array */.YOg(stepSchema).default([]) })) });
const LEADING_DOT_OR_TRAILING_SLASH = /^\.(\/|$)|\/$/g;
/**
 * Warns of existing Offshoot workflows that are set up for another folder of the repository.
 * `init` does not add a second set of workflows, because both sets would answer the same issues and comments.
 */
async function warnOfOtherWorkflows(project, existingFiles) {
    const others = [];
    for (const path of existingFiles) {
        if (!path.startsWith(".github/workflows/"))
            continue;
        const folders = await foldersOfWorkflow(project, path);
        if (!folders.includes(project.folder))
            others.push(path);
    }
    if (others.length === 0)
        return [];
    return [
        `These workflows work on another folder, and will not use ${(0,project_project/* pathFromRepoRoot */._J)(project, settings_file/* SETTINGS_FILE */.tP)}: ${(0,wording/* formatList */.ki)(others)}. To change that, remove them and run \`offshoot init\` again.`,
    ];
}
/** Returns the folders that a workflow's `repo` inputs name. The empty string is the top of the repository. */
async function foldersOfWorkflow(project, path) {
    const workflow = await (0,formats/* readDataFile */.lD)(project.at(""), path, workflowSchema);
    const steps = Object.values(workflow?.jobs ?? {}).flatMap((job) => job.steps);
    const folders = steps.flatMap((step) => step.with?.repo ?? []);
    if (folders.length === 0)
        return [""];
    return folders.map((folder) => folder.replace(LEADING_DOT_OR_TRAILING_SLASH, ""));
}

;// CONCATENATED MODULE: ./src/commands/init/init.ts















/** The example that each workflow is made from, by the workflow's name. */
const WORKFLOWS = { issues: "issues", repair: "repair", audit: "audit", backlog: "backlog", nightly: "labelled" };
const SKILL = "skills/forked-subagent/SKILL.md";
/** Matches what a workflow accepts in `uses:`, which is `OWNER/REPO@REF` or a local path such as `./action`. */
const ACTION_REFERENCE = /^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/;
/** In a workflow's input, GitHub would evaluate `${{`, and a comma or a control character would split a list. */
const UNSAFE_IN_WORKFLOW = /\$\{\{|[,\p{Cc}]/u;
/** Runs `offshoot init`, which writes the settings file, the workflows and a skill. It never overwrites a file. */
async function initCommand(givenFolder, uses, host) {
    requireActionReference(uses);
    const path = await (0,repository/* requireFolder */.OK)(givenFolder, host);
    const lookup = await (0,repository/* findRepository */.W1)(path, host);
    if (lookup.kind === "not-found") {
        throw new errors/* UsageError */.eb(`${givenFolder} is not in a git checkout. Run \`git init\` first.`);
    }
    const { repo } = lookup;
    const start = (0,project_project/* projectAt */.t9)(repo.path, host, (0,external_node_path_.relative)(repo.path, path).replaceAll(external_node_path_.sep, "/"));
    const detected = await detectProject(start, { isNamed: givenFolder !== "." });
    const { project, ecosystems } = detected;
    const { folder } = project;
    requireSafeFolderName(folder);
    const commands = await (0,settings/* detectCommandSettings */.U)(project, ecosystems);
    const hasTests = await (0,runs_tests/* runsTests */.E)(project, commands.verify.join("\n"));
    const hasBacklogFolder = await (0,system_files/* entryAt */._f)((0,external_node_path_.join)(repo.path, folder, "backlog/tasks"));
    const ticketsFolder = (0,project_project/* pathFromRepoRoot */._J)(project, hasBacklogFolder ? "backlog" : "tickets");
    const repair = { workflows: await (0,ci/* ciWorkflows */.D7)(project), branch: await (0,ci/* defaultBranchOf */.dV)(repo) };
    const values = {
        uses: uses ?? PLACEHOLDER,
        folder,
        ticketsFolder,
        repair,
        toolSteps: toolStepsOf(ecosystems, commands),
    };
    const files = await renderFiles({ ...detected, commands }, values, hasTests, host);
    const written = await writeMissingFiles(repo.path, files);
    const existing = [...files.keys()].filter((name) => !written.includes(name));
    const workflowWarnings = await warnOfOtherWorkflows(project, existing);
    const hasWrittenSettings = written.includes((0,project_project/* pathFromRepoRoot */._J)(project, settings_file/* SETTINGS_FILE */.tP));
    return {
        version: result/* RESULT_VERSION */.Rr,
        folder,
        detected: ecosystems.map(({ name }) => name),
        tools: toolVersionsOf(ecosystems),
        runsTests: hasWrittenSettings ? hasTests : null,
        written,
        kept: existing,
        warnings: [...project.warnings, ...workflowWarnings],
        toDo: await listNextSteps({ project, ecosystems, commands, hasTests, uses, written, ticketsFolder, repair }, host),
    };
}
function requireActionReference(uses) {
    if (uses === undefined || ACTION_REFERENCE.test(uses))
        return;
    throw new errors/* UsageError */.eb(`--uses: ${JSON.stringify(uses)} is not a reference to an Action. Use the form ${PLACEHOLDER}.`);
}
function requireSafeFolderName(folder) {
    if (!UNSAFE_IN_WORKFLOW.test(folder))
        return;
    throw new errors/* UsageError */.eb(`A workflow cannot name the folder ${JSON.stringify(folder)}, so nothing was written. Rename the folder, leaving out commas, control characters and \${{.`);
}
/**
 * Chooses the project to set up. If the user named no folder and the current one holds no project, the user only
 * happens to be there, so the top of the repository is used.
 */
async function detectProject(start, { isNamed }) {
    const ecosystems = await (0,detect/* detectEcosystems */.R)(start);
    if (isNamed || start.folder === "" || ecosystems.length > 0)
        return { project: start, ecosystems };
    if (await (0,project_project/* hasAnyFile */.N)(start, settings_file/* SETTINGS_FILE */.tP))
        return { project: start, ecosystems };
    const top = start.at("");
    return { project: top, ecosystems: await (0,detect/* detectEcosystems */.R)(top) };
}
/** Returns the content of each file that `init` offers, by its path from the top of the repository. */
async function renderFiles({ project, ecosystems, commands }, values, hasTests, host) {
    const readPackageFile = (name) => (0,promises_.readFile)((0,external_node_path_.join)(host.packageDir, name), "utf8");
    const files = new Map();
    const isConventional = await (0,commit_style/* usesConventionalCommits */.Xc)(project);
    files.set((0,project_project/* pathFromRepoRoot */._J)(project, settings_file/* SETTINGS_FILE */.tP), settingsFile(ecosystems, commands, values.uses, { hasTests, isConventional }));
    for (const [name, exampleName] of Object.entries(WORKFLOWS)) {
        const example = await readPackageFile(`examples/workflows/${exampleName}.yml`);
        files.set(`.github/workflows/offshoot-${name}.yml`, workflowFile(example, values));
    }
    files.set(`.claude/${SKILL}`, await readPackageFile(SKILL));
    return files;
}
function toolStepsOf(ecosystems, { setup }) {
    const steps = ecosystems.flatMap(({ tools }) => tools).flatMap((tool) => tool.steps);
    // A project without Python tools of its own uses the machine's pre-commit, which GitHub's runners do not have.
    if (setup.includes("pre-commit install-hooks") && !ecosystems.some(({ prefix }) => prefix)) {
        steps.push({ run: "pipx install pre-commit" });
    }
    return steps;
}
function toolVersionsOf(ecosystems) {
    const versions = [];
    for (const { tool, version } of ecosystems.flatMap(({ tools }) => tools)) {
        if (version)
            versions.push({ name: tool, version: version.version, source: version.source });
    }
    return versions;
}
/** Writes the files that do not exist yet, and returns their paths. */
async function writeMissingFiles(repoPath, files) {
    for (const path of files.keys()) {
        const realFolder = await (0,system_files/* realPathOf */.dN)((0,external_node_path_.dirname)((0,external_node_path_.join)(repoPath, path)));
        if (!(0,system_files/* isWithin */.UO)(repoPath, realFolder)) {
            throw new errors/* UsageError */.eb(`${(0,external_node_path_.dirname)(path)} leads out of the repository, so nothing was written. Replace the link with a real folder.`);
        }
    }
    const written = [];
    for (const [path, content] of files) {
        const fullPath = (0,external_node_path_.join)(repoPath, path);
        if (await (0,system_files/* entryAt */._f)(fullPath))
            continue;
        await createFile(fullPath, content);
        written.push(path);
    }
    return written;
}
async function createFile(path, content) {
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, content, { flag: "wx" });
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`${path} cannot be written: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

// EXTERNAL MODULE: ./src/commands/stats/stats.ts + 7 modules
var stats = __webpack_require__(21258);
// EXTERNAL MODULE: ./src/report/stats.ts
var report_stats = __webpack_require__(68621);
// EXTERNAL MODULE: ./src/report/terminal/project.ts
var terminal_project = __webpack_require__(7314);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/project.ts
// These commands set a project up, diagnose it, clean it up and show its figures.











async function init(invocation) {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(invocation);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const result = await initCommand(options.repo, (0,flags/* stringFlag */.AM)(invocation.flags, "uses"), caller.host);
    (0,terminal/* printResult */.RS)(options, result, terminal_project/* initText */.wr);
    return 0;
}
async function doctor(invocation) {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(invocation);
    const runsChecks = invocation.flags.checks === true;
    const result = await doctorCommand({ given, caller, runsChecks, readSettings: cli_session/* readRepoSettings */.Gi });
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, terminal_project/* doctorText */.lW);
    return (0,shutdown/* signalExitCode */.cf)() ?? exitCodeOfDoctor(result);
}
async function project_stats(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const project = await (0,cli_session/* openProject */.U8)(session);
    const result = await (0,stats.statsCommand)(project, (0,flags/* stringFlag */.AM)(invocation.flags, "since"), session.caller.signal);
    (0,terminal/* printResult */.RS)(project.options, result, report_stats.statsText);
    return (0,shutdown/* signalExitCode */.cf)() ?? 0;
}
async function project_sweep(invocation) {
    const session = await (0,cli_session/* openSession */.fA)(invocation);
    const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
    const dryRun = invocation.flags.dryRun === true;
    const result = await (0,sweep/* sweepCommand */.Y)(options, repo, session.caller, dryRun);
    (0,terminal/* printResult */.RS)(options, result, terminal_project/* sweepText */.Gk);
    return (0,shutdown/* signalExitCode */.cf)() ?? 0;
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printProgress)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);
/* harmony import */ var _report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89704);


/** Prints an event as one line on standard error. Standard output is reserved for the command's result. */
function printProgress(event) {
    const line = (0,_report_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .oz)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ readRepoSettings),
/* harmony export */   L4: () => (/* binding */ readSettingsIn),
/* harmony export */   Pl: () => (/* binding */ openUncheckedSession),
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
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68423);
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
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95377);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9851);
// Reads a command's flags and environment variables into the options that the code in `src/commands` takes.



















/** Reads the command's options, and refuses those that contradict each other. */
async function openSession(invocation) {
    const session = await openUncheckedSession(invocation);
    const { given, typed } = session;
    (0,_contract_options_contradictions_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseContradictions */ .D)({ given, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given), flagNames: typed });
    return session;
}
/**
 * Reads the command's options without checking them for contradictions. A command on a ticket that has run before
 * checks them later, together with the options that were saved with the ticket.
 */
async function openUncheckedSession(invocation) {
    const { flags, services } = invocation;
    const startingHost = { ...currentHost(), openGitHub: services.openGitHub };
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseNesting */ .Z2)(startingHost);
    const given = readGivenOptions(invocation, startingHost);
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .withTrustedSearchPaths */ .u)(startingHost, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_4__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_14__/* .listenForSignals */ .si)();
    const typed = Object.keys(flags).filter((name) => flags[name]);
    const caller = { host, services, ownOptions: given, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_17__/* .printProgress */ .z, signal };
    return { given, typed, caller };
}
/** Opens the repository that the options name, and completes the options from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveOptions */ .$i)(given).repo, caller.host);
    const settings = await readRepoSettings(repo);
    return (0,_commands_project_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOf */ .v)(repo, given, settings);
}
function readRepoSettings(repo) {
    return readSettingsIn(repo.path, repo.namedFolder);
}
/** Reads the settings file from the files of a checkout. `folder` is the project's folder within that checkout. */
function readSettingsIn(checkout, folder) {
    const readProjectFile = async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (!path)
            return null;
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_12__/* .isWithin */ .UO)(checkout, path)) {
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UsageError */ .eb(`${name} leads out of the repository through a link. Put the file itself in the repository.`);
        }
        return (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_15__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    };
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readSettings */ .sb)(readProjectFile, folder);
}
function readGivenOptions({ keys, flags }, host) {
    const timeoutMs = (0,_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .stringFlag */ .AM)(flags, "timeoutMs");
    let overrides = {};
    if (timeoutMs !== undefined)
        overrides = { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_9__/* .millisecondsSchema */ .ic, timeoutMs, "--timeout-ms") };
    const given = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeGivenOptions */ .wI)(fromFlags(keys, flags), (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .optionsFromEnv */ .qs)(keys, host.env));
    return { ...given, ...overrides };
}
function fromFlags(keys, flags) {
    const readFlag = (key) => {
        const value = key === "tickets" ? flags.arguments : flags[key];
        if (typeof value === "boolean")
            return String(value);
        return value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .parseOptions */ .Ac)(keys, readFlag, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_6__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    let cacheHome = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    if (env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME))
        cacheHome = env.XDG_CACHE_HOME;
    const cacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheHome, "offshoot");
    const defaultCacheDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, "results");
    return { env, cwd: process.cwd(), home, cacheDir, defaultCacheDir, packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_13__/* .ownPackageDir */ .y2)() };
}


/***/ }),

/***/ 18087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sp: () => (/* binding */ jobSummary),
  V4: () => (/* binding */ longTable),
  MM: () => (/* binding */ planSummary),
  KL: () => (/* binding */ runSummary),
  RI: () => (/* binding */ sweepSummary)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/notes.ts
var report_notes = __webpack_require__(54931);
// EXTERNAL MODULE: ./src/report/outline/evidence-lines.ts
var evidence_lines = __webpack_require__(34028);
// EXTERNAL MODULE: ./src/report/outline/outline.ts + 2 modules
var outline = __webpack_require__(15346);
// EXTERNAL MODULE: ./src/report/question.ts
var question = __webpack_require__(50380);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/without-worktree.ts
var without_worktree = __webpack_require__(30762);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/report/pages/diagrams.ts



// Mermaid refuses a diagram with more than 50,000 characters or 500 edges, and nobody could read one of that size.
const MAX_TICKETS = 100;
const MAX_EDGES = 300;
const MAX_LABEL_LENGTH = 40;
/** Matches any character that might be Mermaid syntax in a Gantt chart or a flowchart. */
const UNSAFE_IN_LABEL = /[^\p{L}\p{N} ._/-]/gu;
/**
 * The tags with which Mermaid colours a bar in a Gantt chart. A status that is not listed gets "done", which is grey.
 */
const BAR_TAGS = { succeeded: "active", failed: "crit" };
const BORDER_COLOURS = {
    succeeded: "#1a7f37",
    failed: "#cf222e",
    cancelled: "#bf8700",
    unchanged: "#bf8700",
    skipped: "#8c959f",
};
/**
 * Draws a Gantt chart of when each ticket ran, with the first start as time zero. Returns null if no ticket started.
 */
function timeline(tickets) {
    const started = [];
    for (const ticket of tickets) {
        if (ticket.startedAt)
            started.push({ ticket, start: Date.parse(ticket.startedAt) });
    }
    const shown = started.sort((a, b) => a.start - b.start).slice(0, MAX_TICKETS);
    const [first] = shown;
    if (!first)
        return null;
    const bars = shown.map(({ ticket, start }, index) => {
        const from = start - first.start;
        const to = from + Math.max(1, ticket.durationMs);
        const tag = (0,question/* isQuestion */.J)(ticket.reason) ? "done" : (BAR_TAGS[ticket.status] ?? "done");
        // Each line starts with "▸", so that Mermaid cannot take a ticket id such as "title" or "section" for a keyword.
        return `  ▸ ${label(ticket.id)} :${tag}, t${index}, ${chartTime(from)}, ${chartTime(to)}`;
    });
    const settings = ["  dateFormat YYYY-MM-DDTHH:mm:ss.SSS", "  axisFormat %H:%M:%S", "  todayMarker off"];
    return mermaidBlock(["gantt", ...settings, ...bars]);
}
/**
 * A Gantt chart needs dates, so an elapsed time is written as a time after an arbitrary midnight. It has no time zone,
 * so that the chart starts at 00:00:00 for every reader.
 */
function chartTime(elapsedMs) {
    const date = new Date(Date.UTC(2000, 0, 1) + elapsedMs);
    return date.toISOString().replace(/Z$/, "");
}
/**
 * Draws a graph of which tickets depend on which. The dependencies of tickets that were already done are left out.
 * Returns null if there is no dependency to draw.
 */
function dependencyGraph(tickets) {
    const ticketsByKey = new Map(tickets.map((ticket) => [(0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id), ticket]));
    const nodeIds = new Map();
    const nodeIdOf = (ticket) => {
        const nodeId = nodeIds.get(ticket) ?? `t${nodeIds.size}`;
        nodeIds.set(ticket, nodeId);
        return nodeId;
    };
    const edges = [];
    for (const ticket of tickets) {
        if (ticket.reason?.code === "done")
            continue;
        for (const id of ticket.dependsOn) {
            const dependency = ticketsByKey.get((0,contract_ticket/* normalizeTicketId */.Hn)(id));
            const hasRoom = edges.length < MAX_EDGES && nodeIds.size < MAX_TICKETS;
            if (dependency && hasRoom)
                edges.push(`  ${nodeIdOf(dependency)} --> ${nodeIdOf(ticket)}`);
        }
    }
    if (edges.length === 0)
        return null;
    const nodes = [...nodeIds].map(([{ id, status }, nodeId]) => `  ${nodeId}["${label(id)}<br>${status}"]:::${status}`);
    const styles = Object.entries(BORDER_COLOURS).map(([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`);
    return mermaidBlock(["flowchart LR", ...nodes, ...edges, ...styles]);
}
function label(text) {
    const safe = (0,wording/* oneLine */.TN)(text.replace(UNSAFE_IN_LABEL, " "));
    return (0,wording/* truncateText */.EJ)(safe, MAX_LABEL_LENGTH) || "ticket";
}
function mermaidBlock(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}

// EXTERNAL MODULE: ./src/report/pages/outline.ts + 1 modules
var pages_outline = __webpack_require__(89084);
// EXTERNAL MODULE: ./src/report/pages/ticket-page.ts
var ticket_page = __webpack_require__(25873);
;// CONCATENATED MODULE: ./src/report/pages/summary.ts
// Writes the job summary, which GitHub Actions shows on the page of a workflow run.












// GitHub allows 1 MiB for a step's job summary. The other limits below count characters, which take up to 3 bytes each.
const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_PAGE_LENGTH = 300_000;
const MAX_TEXT_LENGTH = 100_000;
const MAX_NOTE_LENGTH = 10_000;
const MAX_SHARD_LENGTH = 500;
const MAX_TITLE_LENGTH = 80;
const MAX_ROWS = 1000;
/** Writes a run's summary. If `repositoryUrl` is given, pushed commits are linked to their pages on GitHub. */
function runSummary(result, repositoryUrl) {
    const tickets = result.tickets.map(without_worktree/* withoutWorktree */._);
    const [first, ...others] = tickets;
    if (first && others.length === 0)
        return jobSummary(singleTicketBlocks(first, repositoryUrl));
    return jobSummary(backlogBlocks({ ...result, tickets }, repositoryUrl));
}
function singleTicketBlocks(ticket, repositoryUrl) {
    const link = linkToWork(ticket.pullRequest ? "View the pull request" : "View the commit", ticket, repositoryUrl);
    const status = [`Status: ${(0,results/* headline */.Pl)(ticket)}.`, link].filter(Boolean).join(" ");
    // The heading has the ticket's title already.
    const asked = ticket.asked?.title === ticket.title ? { ...ticket.asked, title: "" } : ticket.asked;
    const details = (0,results/* factsOf */.xS)(ticket).map(([label, code]) => [`${label}: `, { code }]);
    const page = { repositoryUrl, details, isComment: false, maxOutputLength: MAX_TEXT_LENGTH };
    const write = (partLength) => (0,markdown/* joinBlocks */.x9)((0,ticket_page/* ticketBlocks */.Jj)({ ...ticket, asked }, page, partLength));
    return [
        `## ${(0,ticket_page/* iconOf */.ZG)(ticket)} ${(0,markdown/* escapeMarkdown */.FV)(`${ticket.id}: ${ticket.title}`)}`,
        status,
        (0,pages_outline/* fitPage */.n)(write, MAX_PAGE_LENGTH),
    ];
}
/** A run fails if an agent asks a question or has nothing to change, but nothing has gone wrong then. */
function iconOfRun({ success, tickets }) {
    if (success)
        return ticket_page/* STATUS_ICONS */.I.succeeded;
    if (tickets.some((ticket) => (0,outline/* hasStopped */.Ex)(ticket) && !(0,question/* isQuestion */.J)(ticket.reason)))
        return ticket_page/* STATUS_ICONS */.I.failed;
    if (tickets.some(({ reason }) => (0,question/* isQuestion */.J)(reason)))
        return ticket_page/* QUESTION_ICON */.Zv;
    return tickets.some(({ status }) => status === "unchanged") ? ticket_page/* STATUS_ICONS */.I.unchanged : ticket_page/* STATUS_ICONS */.I.failed;
}
function backlogBlocks(result, repositoryUrl) {
    const { shown, note } = (0,results/* selectRows */.A5)(result.tickets);
    const rows = shown.map((ticket) => ticketRow(ticket, repositoryUrl));
    const checked = shown.filter(({ commands, diffSize }) => commands.length > 0 || diffSize);
    const checksTable = longTable(["Ticket", "Commands", "Test proof", "Diff"], checked.map(checksRow));
    // The notes on failed tickets come first, so that they are the last to be dropped if the summary is too large.
    const failed = shown.filter(({ status }) => status === "failed");
    const others = shown.filter(({ status }) => status !== "failed");
    return [
        `## ${iconOfRun(result)} ${(0,markdown/* escapeMarkdown */.FV)((0,results/* runTotals */.zj)(result))}`,
        ...longTable(["Ticket", "Title", "Status", "Attempts", "Time", "Cost", "Work"], rows),
        noteBlock(note),
        ...[...failed, ...others].map(notesSection),
        section("Checks", (0,markdown/* joinBlocks */.x9)(checksTable)),
        section("Timeline", timeline(shown.filter(results/* tookEffort */.OA))),
        section("Dependencies", dependencyGraph(result.tickets)),
    ];
}
/** The note about tickets that are not listed may have their ids in it. */
function noteBlock(note) {
    return (0,markdown/* joinBlocks */.x9)(note.split("\n").map(markdown/* escapeMarkdown */.FV));
}
function ticketRow(ticket, repositoryUrl) {
    const work = (0,markdown/* escapeMarkdown */.FV)((0,results/* workLocation */.Li)(ticket));
    return [
        (0,markdown/* escapeMarkdown */.FV)(ticket.id),
        (0,markdown/* escapeMarkdown */.FV)((0,wording/* truncateText */.EJ)(ticket.title, MAX_TITLE_LENGTH)),
        `${(0,ticket_page/* iconOf */.ZG)(ticket)} ${(0,results/* headline */.Pl)(ticket)}`,
        ...(0,results/* effortCells */.Sw)(ticket).map(markdown/* escapeMarkdown */.FV),
        linkToWork(work, ticket, repositoryUrl) ?? work,
    ];
}
function checksRow({ id, commands, testProof, hunkProof, diffSize }) {
    const commandLines = commands.map((run) => (0,markdown/* escapeMarkdown */.FV)((0,evidence/* commandText */.jt)(run)));
    const proofLines = [(0,evidence_lines/* testProofText */.mZ)(testProof), (0,evidence_lines/* hunkProofText */.gY)(hunkProof)].filter(Boolean);
    const size = diffSize ? (0,evidence/* sizeText */.lP)(diffSize) : "";
    return [(0,markdown/* escapeMarkdown */.FV)(id), commandLines.join("<br>"), proofLines.join("<br>"), size];
}
function notesSection(ticket) {
    const notes = (0,report_notes/* notesOn */.v)(ticket, "").join("\n");
    if (!notes)
        return null;
    return section(`${(0,markdown/* escapeMarkdown */.FV)(ticket.id)}: ${(0,results/* headline */.Pl)(ticket)}`, (0,wording/* fencedCodeBlock */.mi)((0,wording/* truncateText */.EJ)(notes, MAX_NOTE_LENGTH)));
}
/** Links to a ticket's pull request or pushed commit. Returns null if the work is not on GitHub. */
function linkToWork(text, ticket, repositoryUrl) {
    const { pushed, commit, pullRequest } = ticket;
    if (pullRequest)
        return `[${text}](${pullRequest.url})`;
    if (pushed && commit && repositoryUrl)
        return `[${text}](${repositoryUrl}/commit/${commit})`;
    return null;
}
function planSummary({ tickets, matrix }) {
    const { shown, note } = (0,results/* selectRows */.A5)(tickets);
    const ticketRows = shown.map(({ id, title, state, reason }) => {
        const cells = [id, (0,wording/* truncateText */.EJ)(title, MAX_TITLE_LENGTH), state, reason?.message ?? ""];
        return cells.map(markdown/* escapeMarkdown */.FV);
    });
    const shardRows = (matrix?.only ?? []).map((ids, index) => {
        const list = (0,wording/* truncateText */.EJ)(ids.replaceAll(",", ", "), MAX_SHARD_LENGTH);
        return [String(index + 1), (0,markdown/* escapeMarkdown */.FV)(list)];
    });
    return jobSummary([
        `## Plan: ${(0,results/* planTotals */.HX)(tickets)}`,
        ...longTable(["Ticket", "Title", "State", "Why"], ticketRows),
        noteBlock(note),
        ...longTable(["Shard", "Tickets"], shardRows),
    ]);
}
function sweepSummary({ branches }) {
    if (branches.length === 0)
        return jobSummary(["## Sweep", "There is nothing to sweep."]);
    const rows = branches.map(({ branch, where, code, reason }) => [
        (0,markdown/* escapeMarkdown */.FV)(branch),
        where,
        code,
        (0,markdown/* escapeMarkdown */.FV)(reason),
    ]);
    return jobSummary(["## Sweep", ...longTable(["Branch", "Where", "Result", "Reason"], rows)]);
}
/** Joins blocks into a summary that stays within GitHub's size limit. */
function jobSummary(blocks) {
    return (0,markdown/* joinBlocksWithin */.Gs)(blocks, MAX_SUMMARY_BYTES, "There was no room for the rest of this summary. The full results are in `result.json` in the report folder.");
}
/** Formats a table that may have very many rows. Rows past the limit are only counted, in a line below the table. */
function longTable(header, rows) {
    if (rows.length === 0)
        return [];
    const blocks = [(0,markdown/* table */.tp)([header, ...rows.slice(0, MAX_ROWS)])];
    if (rows.length > MAX_ROWS)
        blocks.push(`And ${rows.length - MAX_ROWS} more.`);
    return blocks;
}
function section(title, content) {
    if (!content)
        return null;
    return `### ${title}\n\n${content}`;
}


/***/ }),

/***/ 68621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statsSummary: () => (/* binding */ statsSummary),
/* harmony export */   statsText: () => (/* binding */ statsText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _pages_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18087);
/* harmony import */ var _terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45112);
// Shows the result of `offshoot stats`, as the same table in a terminal and in the step summary.




const UNKNOWN = "unknown";
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
function statsText(result) {
    const warnings = result.warnings.map((warning) => `Warning: ${warning}`);
    return [titleOf(result), (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)(rowsOf(result)), ...warnings].join("\n\n");
}
function statsSummary(result) {
    const rows = rowsOf(result).map((row) => row.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV));
    const warnings = result.warnings.map((warning) => `⚠️ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(warning)}`);
    return (0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .jobSummary */ .sp)([`## ${titleOf(result)}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([["What", "Figure"], ...rows]), ...warnings]);
}
function titleOf({ since }) {
    const [day, time = ""] = since.split("T");
    return `Offshoot's work since ${day} ${time.slice(0, "00:00".length)} UTC`;
}
/** A row that does not apply, such as the time to merge when nothing was merged, is left out. */
function rowsOf(result) {
    const rows = [["Merged", shown(result.merged)]];
    if (result.landed !== 0)
        rows.push(["Of those, landed without a pull request", shown(result.landed)]);
    rows.push(["Of those, reverted", shown(result.reverted)], ["Declined", shown(result.declined)], ["Open now", shown(result.open)], ["Needing a person now", shown(result.needsPerson)]);
    if (result.mergedPullRequests > 0) {
        const outOfMerged = (count) => `${count} of ${result.mergedPullRequests}`;
        rows.push(["Merged with no commit by a person", shown(result.mergedUntouched, outOfMerged)], ["Rounds of review, mean", shown(result.meanReviewRounds)], ["Time to merge, median", shown(result.medianTimeToMergeMs, formatLongDuration)]);
    }
    rows.push(["Cost", costText(result.costUsd, result.knownCostUsd)]);
    if (result.merged !== 0) {
        const knownCostOfEach = result.merged ? result.knownCostUsd / result.merged : 0;
        rows.push(["Cost for each merged", costText(result.costPerMergedUsd, knownCostOfEach)]);
    }
    return rows;
}
function shown(figure, format = String) {
    return figure === null ? UNKNOWN : format(figure);
}
function costText(costUsd, knownUsd) {
    if (costUsd === null && knownUsd > 0)
        return `${UNKNOWN}, at least ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(knownUsd)}`;
    return shown(costUsd, _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD);
}
function formatLongDuration(ms) {
    if (ms < HOUR_MS)
        return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms);
    if (ms < 2 * DAY_MS)
        return `${Number((ms / HOUR_MS).toFixed(1))}h`;
    return `${Number((ms / DAY_MS).toFixed(1))}d`;
}


/***/ })

};
