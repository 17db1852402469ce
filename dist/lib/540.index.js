export const id = 540;
export const ids = [540];
export const modules = {

/***/ 41540:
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
// EXTERNAL MODULE: ./src/claude/install.ts
var install = __webpack_require__(84153);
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

// EXTERNAL MODULE: ./src/claude/refusals.ts
var refusals = __webpack_require__(31773);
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
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/pipeline/limits.ts
var pipeline_limits = __webpack_require__(57896);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/reporter.ts
var report_reporter = __webpack_require__(4969);
// EXTERNAL MODULE: ./src/sandbox/backends.ts + 9 modules
var backends = __webpack_require__(42953);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/system/certificates.ts
var certificates = __webpack_require__(55585);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 7 modules
var workspace_runtime = __webpack_require__(65203);
// EXTERNAL MODULE: ./src/workspace/sandboxed-checkout.ts + 1 modules
var sandboxed_checkout = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
// EXTERNAL MODULE: ./src/checks/proof/manifests.ts
var manifests = __webpack_require__(46298);
// EXTERNAL MODULE: ./src/checks/shell-commands.ts
var shell_commands = __webpack_require__(41630);
;// CONCATENATED MODULE: ./src/commands/init/generators.ts
// `setup` runs on the base, so what it generates from the project's own files is stale once an agent changes them.



/** What a package manager runs after it has installed the dependencies, in its order. */
const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];
/** These install hooks or downloads, or do nothing at all. */
const GENERATES_NOTHING = /^((npx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;
const GENERATES = /\b(gen|generate|codegen|protoc|build)\b/;
const textOf = ({ words }) => words.join(" ");
function generatingCommands(name, scripts) {
    const commands = (0,shell_commands/* commandsIn */.G)(`npm run ${name}`, scripts).filter(({ within }) => within.length > 0);
    const own = commands.filter(({ words }) => !(0,shell_commands/* scriptsStartedBy */.l)(words).some((each) => each in scripts));
    return own.map(textOf).filter((text) => !GENERATES_NOTHING.test(text) || / >+ ?[^\s/&]/.test(text));
}
function generatingScripts(scripts) {
    return INSTALL_SCRIPTS.filter((name) => name in scripts && generatingCommands(name, scripts).length > 0);
}
/** The install scripts that generate files in the project's other packages. */
async function inWorkspaces({ read, ask }) {
    const hasWorkspaces = /"workspaces"\s*:/.test((await read("package.json")) ?? "") || (await read("pnpm-workspace.yaml")) !== null;
    const paths = hasWorkspaces ? (await ask("git ls-files -z */package.json")).split("\0").filter(Boolean) : [];
    const found = await Promise.all(paths.map(async (path) => generatingScripts((0,manifests/* scriptsIn */.Oq)((await read(path)) ?? ""))));
    return INSTALL_SCRIPTS.filter((name) => found.flat().includes(name));
}
/** The commands that generate those files again, for the start of `verify`. */
async function regenerate(project, manager) {
    const inAll = (name) => manager === "pnpm" ? `pnpm --recursive run --if-present ${name}` : `npm run ${name} --workspaces --if-present`;
    const own = generatingScripts((0,manifests/* scriptsIn */.Oq)((await project.read("package.json")) ?? ""));
    return [...(await inWorkspaces(project)).map(inAll), ...own.map((name) => `${manager} run ${name}`)];
}
/** A warning if `setup` generates something that `verify` does not generate again. */
async function staleGenerators(project, { setup = "", verify = "" }) {
    const scripts = (0,manifests/* scriptsIn */.Oq)((await project.read("package.json")) ?? "");
    const [inSetup, inVerify] = [(0,shell_commands/* commandsIn */.G)(setup, scripts), (0,shell_commands/* commandsIn */.G)(verify, scripts)];
    const isRepeated = (text) => inVerify.some((command) => textOf(command).endsWith(text));
    const install = inSetup
        .map(textOf)
        .find((text) => /^(yarn( -|$)|(npm|pnpm|yarn|bun) (ci|i|install)\b)(?!.*--ignore-scripts)/.test(text));
    const manager = install?.split(" ")[0];
    const stale = inSetup
        .filter(({ within }) => within.length === 0)
        .map(textOf)
        .filter((text) => GENERATES.test(text) && !/\binstall\b/.test(text) && !isRepeated(text));
    if (manager) {
        const isRunInAll = (name) => inVerify.some(({ words }) => words.includes(name) && words.some((word) => /^(-r|--recursive|-?-?workspaces|-ws)$/.test(word)));
        const inPackages = (await inWorkspaces(project)).filter((name) => !isRunInAll(name));
        const own = generatingScripts(scripts).filter((name) => !generatingCommands(name, scripts).every(isRepeated));
        stale.push(...inPackages.map((name) => `the workspaces' ${name}`), ...own.map((name) => `${manager} run ${name}`));
    }
    if (stale.length === 0)
        return [];
    return [
        `\`setup\` generates files on the base, and \`verify\` does not generate them again, so stale ones could let bad work pass. Start \`verify\` with: ${(0,wording/* listed */.KE)(stale)}.`,
    ];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/commands/init/ecosystems.ts



/** Without any login, since these go into a file that is committed. */
function urlsIn(text) {
    const addresses = (text.match(/https?:\/\/[^\s"',|]+/g) ?? []).filter((address) => URL.canParse(address));
    return addresses.map((address) => Object.assign(new URL(address), { username: "", password: "", search: "" }));
}
/** The sandbox has none of the user's own settings, so setup has to name a registry that is not the usual one. */
function registry(asked, usual, choose) {
    const [own] = asked;
    const defaults = usual.map((host) => new URL(`https://${host}`));
    if (!own || usual.includes(own.host))
        return { setup: [], registries: [...defaults, ...asked] };
    return { setup: [choose(own.href)], registries: [...asked] };
}
const manifestSchema = schemas/* object */.Ikc({
    scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}),
    packageManager: schemas/* string */.YjP().optional(),
});
async function node(project) {
    const { read, ask } = project;
    const text = await read("package.json");
    if (text === null)
        return null;
    const { scripts, packageManager } = await Promise.resolve(text)
        .then((json) => manifestSchema.parse(JSON.parse(json.replace(/^\uFEFF/, ""))))
        .catch(() => manifestSchema.parse({}));
    const hasPnpmLock = (await read("pnpm-lock.yaml")) !== null;
    const name = hasPnpmLock || packageManager?.startsWith("pnpm") ? "pnpm" : "npm";
    const hasLock = (await read("package-lock.json")) !== null || (await read("npm-shrinkwrap.json")) !== null;
    const install = {
        pnpm: `pnpm install ${hasPnpmLock ? "--frozen-lockfile" : "--no-lockfile"}`,
        npm: hasLock ? "npm ci" : "npm install --no-package-lock",
    }[name];
    const answer = (await ask(`${name} config get registry`)) || (await ask("npm config get registry"));
    const choose = (url) => `${name} config set registry ${(0,wording/* shellWord */.r7)(url)}`;
    const { setup, registries } = registry(urlsIn(answer), ["registry.npmjs.org"], choose);
    const checks = ["lint", "typecheck", "build", "test"].filter((script) => scripts[script] && !/no test specified/.test(scripts[script]));
    const commands = checks.map((script) => (script === "test" ? `${name} test` : `${name} run ${script}`));
    return {
        name,
        registries,
        setup: [...setup, install],
        verify: commands.length > 0 ? [...(await regenerate(project, name)), ...commands] : [],
        steps: name === "pnpm" ? [{ uses: "pnpm/action-setup@v4", ...(!packageManager && { with: { version: 10 } }) }] : [],
    };
}
async function uv({ read, ask }) {
    const [manifest, lock] = [await read("pyproject.toml"), await read("uv.lock")];
    if (lock === null && !/^\[project\]/m.test(manifest ?? ""))
        return null;
    // uv has no command for one setting. Its lock file shows where the files themselves are kept.
    const indexes = (await ask("uv sync --show-settings")).match(/given: Some\(\s*"http[^"]+"/g) ?? [];
    const locked = lock?.match(/(?:registry|url) = "http[^"]+"/g) ?? [];
    const choose = (url) => `mkdir -p ~/.config/uv && echo ${(0,wording/* shellWord */.r7)(`index-url = "${url}"`)} > ~/.config/uv/uv.toml`;
    const asked = urlsIn([...indexes, ...locked.filter((line) => line.startsWith("registry"))].join(" "));
    const { setup, registries } = registry(asked, ["pypi.org", "files.pythonhosted.org"], choose);
    const tests = /\bpytest\b/.test(`${manifest}${lock}`) ? "pytest" : "python -m unittest";
    return {
        name: "uv",
        setup: [...setup, lock === null ? "uv sync" : "uv sync --locked"],
        verify: [`uv run --no-sync ${tests}`],
        registries: [...registries, ...urlsIn(locked.join(" "))],
        steps: [{ uses: "astral-sh/setup-uv@v7" }],
    };
}
async function go({ read, ask }) {
    if ((await read("go.mod")) === null)
        return null;
    const asked = urlsIn(await ask("go env GOPROXY", { GOTOOLCHAIN: "local" }));
    const choose = (url) => `go env -w GOPROXY=${(0,wording/* shellWord */.r7)(url)}`;
    const { setup, registries } = registry(asked, ["proxy.golang.org", "sum.golang.org"], choose);
    const steps = [{ uses: "actions/setup-go@v6", with: { "go-version-file": "go.mod", cache: false } }];
    const verify = ["go vet ./...", "go test ./..."];
    return { name: "Go", setup: [...setup, "go mod download"], verify, registries, steps };
}
async function cargo({ read, ask }) {
    if ((await read("Cargo.toml")) === null)
        return null;
    const locked = (await read("Cargo.lock")) === null ? "" : " --locked";
    // cargo config is not stable yet, and this variable lets a stable cargo run it.
    const settings = await ask("cargo -Z unstable-options config get", { RUSTC_BOOTSTRAP: "1" });
    const mirror = /^source\.crates-io\.replace-with = "(.+)"/m.exec(settings)?.[1];
    const lines = settings.split("\n").filter((line) => /^(source|registries)\.[^=]*\.(registry|index) = /.test(line));
    const own = lines.filter((line) => line.split(".")[1] === mirror);
    const choose = () => {
        const file = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${own[0]?.includes("sparse+") ? "sparse+" : ""}${urlsIn(own.join(" "))[0]}"\\n`;
        return `mkdir -p ~/.cargo && printf %b ${(0,wording/* shellWord */.r7)(file)} > ~/.cargo/config.toml`;
    };
    const { setup, registries } = registry(urlsIn(own.join(" ")), ["index.crates.io", "static.crates.io"], choose);
    return {
        name: "Cargo",
        setup: [...setup, `cargo fetch${locked}`],
        verify: [`cargo test${locked}`],
        steps: [],
        registries: [...registries, ...urlsIn(lines.join(" "))],
    };
}
async function ecosystemsOf(project) {
    return (await Promise.all([node, uv, go, cargo].map((detect) => detect(project)))).filter((each) => each !== null);
}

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
    "test-proof": "Work that only loosens the old tests goes back to the agent, and never lands by itself.",
    "allow-hosts": "All that an agent can reach, so that it can add a dependency.",
};
function settingsFile(ecosystems, uses) {
    const setting = (key, value, example) => `# ${COMMENTS[key]}\n${value.length > 0 ? (0,dist/* stringify */.As)({ [key]: value }, { lineWidth: 0 }) : `# ${key}: ${example}\n`}`;
    const lines = (key) => ecosystems.flatMap((each) => each[key]).join("\n");
    const [, repository, path = "", ref] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/.exec(uses) ?? [];
    return [
        repository &&
            `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json\n`,
        setting("setup", lines("setup"), "make deps"),
        setting("verify", lines("verify"), "make test"),
        setting("test-proof", "guard", ""),
        setting("allow-hosts", hostsOf(ecosystems).remote, "[example.com]"),
    ]
        .filter(Boolean)
        .join("\n");
}
/** An example workflow, with this Action's reference and the steps that the project's tools need. */
function workflowFile(example, ecosystems, uses, tickets) {
    const steps = ecosystems.flatMap((each) => each.steps);
    const tools = steps.length > 0 ? (0,dist/* stringify */.As)(steps).replace(/^(?=.)/gm, "      ") : "";
    return example
        .replaceAll(PLACEHOLDER, () => uses)
        .replaceAll("tickets: tickets", `tickets: ${tickets}`)
        .replaceAll("      - id: offshoot\n", (step) => tools + step);
}

;// CONCATENATED MODULE: ./src/commands/init/init.ts












const WORKFLOWS = ["issues", "audit", "backlog"];
const SKILL = "skills/forked-subagent/SKILL.md";
const LONGEST_ASK_MS = 15_000;
/** The `init` command. It writes only files that are not there. */
async function initCommand(folder, uses, host) {
    if (uses !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
        throw new errors/* UsageError */.eb(`--uses: ${JSON.stringify(uses)} is not a reference to an Action. Use the form ${PLACEHOLDER}.`);
    }
    const repo = await (0,repository/* findRepository */.W1)(await (0,repository/* requireFolder */.OK)(folder, host), host);
    if (typeof repo === "string")
        throw new errors/* UsageError */.eb(`${folder} is not in a git checkout. Run \`git init\` first.`);
    const ecosystems = await ecosystemsOf(projectAt(repo.path, host));
    const reference = uses ?? PLACEHOLDER;
    const shipped = (path) => (0,promises_.readFile)((0,external_node_path_.join)(host.packageDir, path), "utf8");
    const tickets = (await (0,system_files/* entryAt */._f)((0,external_node_path_.join)(repo.path, "backlog/tasks"))) ? "backlog" : "tickets";
    const files = new Map([[settings_file/* SETTINGS_FILE */.tP, settingsFile(ecosystems, reference)]]);
    for (const name of WORKFLOWS) {
        const example = await shipped(`examples/workflows/${name}.yml`);
        files.set(`.github/workflows/offshoot-${name}.yml`, workflowFile(example, ecosystems, reference, tickets));
    }
    files.set(`.claude/${SKILL}`, await shipped(SKILL));
    for (const path of files.keys()) {
        if ((0,system_files/* isWithin */.UO)(repo.path, await (0,system_files/* realPathOf */.dN)((0,external_node_path_.dirname)((0,external_node_path_.join)(repo.path, path)))))
            continue;
        throw new errors/* UsageError */.eb(`${(0,external_node_path_.dirname)(path)} leads out of the repository, so nothing was written.`);
    }
    const written = [];
    for (const [path, content] of files)
        if (await writeNew((0,external_node_path_.join)(repo.path, path), content))
            written.push(path);
    const kept = [...files.keys()].filter((path) => !written.includes(path));
    const toDo = leftToDo(ecosystems, uses, written, tickets);
    return { version: result/* RESULT_VERSION */.Rr, detected: ecosystems.map(({ name }) => name), written, kept, toDo };
}
function projectAt(path, { env }) {
    return {
        read: (name) => (0,system_files/* readIfPresent */.Zu)((0,external_node_path_.join)(path, name)).catch(() => null),
        ask: async (command, more) => {
            const [file = "", ...args] = command.split(" ");
            const launch = (0,process/* launchOnHost */.fH)(path, { ...(0,host/* omitEnv */.HO)(env, host/* OWN_CREDENTIALS */.MQ), PATH: (0,host/* safePath */.nG)(env), ...more });
            const asking = (0,process/* capture */.Fg)(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
            const answer = await asking.catch(() => null);
            return answer?.code === 0 ? answer.stdout.toString() : "";
        },
    };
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
function leftToDo(ecosystems, uses, written, tickets) {
    const { local } = hostsOf(ecosystems);
    const hasVerify = ecosystems.some(({ verify }) => verify.length > 0);
    const steps = [
        written.includes(settings_file/* SETTINGS_FILE */.tP) && !hasVerify && `Set \`verify\` in ${settings_file/* SETTINGS_FILE */.tP}: no test command was found.`,
        local.length > 0 &&
            `Give \`allow-hosts\` ${(0,wording/* listed */.KE)(local)} as a flag or an input: a repository's file may not allow such hosts.`,
        "Try setup and verify in the sandbox: offshoot doctor --checks",
        !uses && written.length > 0 && `Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`,
        "Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY",
        'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.',
        `Commit the files. Then label an issue offshoot, or put tickets in ${tickets}/. The audit runs every Monday, and costs money.`,
    ];
    return steps.flatMap((step) => step || []);
}

// EXTERNAL MODULE: ./src/commands/sweep.ts + 2 modules
var sweep = __webpack_require__(20558);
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
    const repo = hasGit ? await examine("repository", open, ({ path }) => ok(path)) : null;
    const judgeRead = (read) => judgeSettings((0,resolve/* resolveOptions */.$i)(given, read), caller, repo);
    const settings = repo && (await examine("settings", () => readSettings(repo), judgeRead));
    const options = (0,resolve/* resolveOptions */.$i)(given, settings ?? {});
    const runtime = await examine("sandbox", () => (0,workspace_runtime/* openRuntime */.fS)(options, caller, repo), (opened) => judgeSandbox(opened, host));
    const onInstall = () => (0,recorder/* recorder */.tT)((0,variables/* knownSecrets */.x)(host.env), caller.show)({ type: "notice", message: "Installing claude, once." });
    const find = () => (0,install/* findClaude */.E)(options, { host, signal, onInstall });
    const claude = await examine("claude", find, (path) => judgeClaude(path, runtime));
    await examine("credentials", () => judgeCredentials(options, caller, claude), asItIs);
    if (repo)
        await examine("worktrees", () => checkLeftovers(options, repo, caller), asItIs);
    if (runsChecks && repo && runtime && settings)
        await examine("checks", () => judgeChecks(runtime, repo, caller), asItIs);
    return { version: result/* RESULT_VERSION */.Rr, success: checks.every(({ state }) => state !== "fault"), checks };
}
/** 2 if the machine is not ready, and 1 if only the project's own checks fail. */
function exitCodeOfDoctor({ checks }) {
    const faults = checks.filter(({ state }) => state === "fault");
    return faults.length === 0 ? 0 : faults.every(({ name }) => name === "checks") ? 1 : 2;
}
async function judgeSettings(options, caller, repo) {
    const { library } = await (0,catalog/* openCatalog */.O_)(options, caller, repo, repo?.path ?? null);
    const noVerify = "`verify` is not set, so no test checks an agent's work. `offshoot init` finds a command for it.";
    const stale = repo && options.verify ? await staleGenerators(projectAt(repo.path, caller.host), options) : [];
    const doubts = [...library.errors, ...(options.verify ? stale : [noVerify])];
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
        const runtime = __addDisposableResource(env_2, (0,workspace_runtime/* openRepoRuntime */.zk)(opened, repo), true);
        const reporter = new report_reporter/* Reporter */.a((0,recorder/* recorder */.tT)(runtime.secrets, caller.show));
        const limits = __addDisposableResource(env_2, (0,pipeline_limits/* startLimits */.t)(opened.options, caller.signal), false);
        const settings = __addDisposableResource(env_2, await (0,sandboxed_checkout/* openSandboxSettings */.H)({ reporter, memory: limits.memory }, (0,git_base/* refsOfBase */.ZL)(repo, base)), false);
        const name = (0,git_base/* branchNameOf */.dZ)(repo, base);
        reporter.notice(`Running setup and verify on the last commit of ${name}.`);
        const { failure } = await new checks_verify/* Verifier */.BL().run({
            commit: await (0,commit/* readCommit */.kN)(repo.git, base.commit),
            commands: verify ? [verify] : [],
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
        const refused = reporter.collected.refusedHosts;
        const advice = refused.length > 0
            ? `The sandbox refused ${(0,wording/* listed */.KE)(refused)}. Download in \`setup\`, or add the host to \`allow-hosts\`.`
            : "If the command passes in your own shell, commit what it needs, or list that in `allow-read` or `env`.";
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

// EXTERNAL MODULE: ./src/report/project.ts
var project = __webpack_require__(48535);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/cli/session.ts
var cli_session = __webpack_require__(12594);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/project.ts
// The commands that set a project up, check it and tidy it.








const init = async (keys, flags) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags);
    const options = (0,resolve/* resolveOptions */.$i)(given);
    const uses = typeof flags.uses === "string" ? flags.uses : undefined;
    (0,terminal/* printResult */.RS)(options, await initCommand(options.repo, uses, caller.host), project/* initText */.wr);
    return 0;
};
const doctor = async (keys, flags) => {
    const { given, caller } = await (0,cli_session/* openSession */.fA)(keys, flags);
    const runsChecks = flags.checks === true;
    const result = await doctorCommand({ given, caller, runsChecks, readSettings: ({ path }) => (0,cli_session/* settingsIn */.RV)(path) });
    (0,terminal/* printResult */.RS)((0,resolve/* resolveOptions */.$i)(given), result, project/* doctorText */.lW);
    return (0,shutdown/* signalCode */.S2)() ?? exitCodeOfDoctor(result);
};
const project_sweep = async (keys, flags) => {
    const session = await (0,cli_session/* openSession */.fA)(keys, flags);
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
/* harmony import */ var _report_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22365);
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91211);


/** Progress goes to standard error, which leaves standard output to the result. */
function printProgress(event) {
    const line = (0,_report_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .progressLine */ .o)(event);
    if (line !== null)
        process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitize */ .a)(line)}\n`);
}


/***/ }),

/***/ 12594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   fA: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59408);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(68423);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78313);
/* harmony import */ var _contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81727);
/* harmony import */ var _contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27005);
/* harmony import */ var _contract_options_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26685);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35986);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27304);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31650);
/* harmony import */ var _system_identity_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(58495);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(45503);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47797);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9851);
















async function openSession(keys, flags) {
    const asStarted = currentHost();
    (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseNesting */ .Z2)(asStarted);
    const { timeoutMs } = flags;
    const timeout = typeof timeoutMs === "string" && { timeout: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValue */ .$x)(_contract_options_values_js__WEBPACK_IMPORTED_MODULE_7__/* .milliseconds */ .Rz, timeoutMs, "--timeout-ms") };
    const given = { ...(0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .fromVariables */ .E8)(keys, asStarted.env), ...fromFlags(keys, flags), ...timeout };
    const options = (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given);
    const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
    const repo = String(flags.dir ?? options.repo);
    const host = await (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_3__/* .trustedHost */ .Y)(asStarted, options, { repo, folders });
    Object.assign(process.env, (0,_commands_trusted_host_js__WEBPACK_IMPORTED_MODULE_3__/* .searchPathsOf */ .m)(host));
    const signal = (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_12__/* .listenForSignals */ .si)();
    return { given, caller: { host, stdin: process.stdin, show: _progress_js__WEBPACK_IMPORTED_MODULE_14__/* .printProgress */ .z, signal } };
}
/** Opens the repository that the options name, and completes them from its settings file. */
async function openProject({ given, caller }) {
    const repo = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_8__/* .openRepository */ .h_)((0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given).repo, caller.host);
    return { repo, options: (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given, await settingsIn(repo.path)) };
}
function settingsIn(checkout) {
    return (0,_contract_options_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readSettings */ .sb)(async (name) => {
        const path = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_10__/* .ifPresent */ .xo)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, name)));
        if (path && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(checkout, path))
            throw new _contract_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb(`${name} leads out of the repository. Put the file in it.`);
        return path && (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_13__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), name);
    });
}
function fromFlags(keys, flags) {
    const read = (key) => {
        const value = flags[key === "tickets" ? "arguments" : key];
        return typeof value === "boolean" ? String(value) : value;
    };
    return (0,_contract_options_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOptions */ .Ac)(keys, read, (key) => `--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_4__/* .optionName */ .fS)(key)}`);
}
function currentHost() {
    const env = { ...process.env };
    const home = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    const cache = env.XDG_CACHE_HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".cache");
    return { env, cwd: process.cwd(), home, cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, "offshoot"), packageDir: (0,_system_identity_js__WEBPACK_IMPORTED_MODULE_11__/* .ownPackageDir */ .y2)() };
}


/***/ }),

/***/ 20558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ sweepCommand)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/refs.ts
var git_refs = __webpack_require__(88568);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(60668);
// EXTERNAL MODULE: ./src/git/trailers.ts
var git_trailers = __webpack_require__(31574);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/sandbox/process-tree.ts
var process_tree = __webpack_require__(60951);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/workspace/runtime.ts + 7 modules
var runtime = __webpack_require__(65203);
// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var worktree_cleanup = __webpack_require__(89825);
// EXTERNAL MODULE: ./src/worktree/import-commits.ts
var import_commits = __webpack_require__(1727);
// EXTERNAL MODULE: ./src/worktree/lease.ts
var lease = __webpack_require__(46595);
// EXTERNAL MODULE: ./src/worktree/merged.ts
var merged = __webpack_require__(81421);
// EXTERNAL MODULE: ./src/worktree/record.ts
var worktree_record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/worktree/registry.ts
var registry = __webpack_require__(69842);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
// EXTERNAL MODULE: ./src/commands/clone.ts + 2 modules
var clone = __webpack_require__(8596);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/backlog/record.ts
var record = __webpack_require__(80474);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/remove-tree.ts
var remove_tree = __webpack_require__(28678);
;// CONCATENATED MODULE: ./src/commands/expire.ts








const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
async function expireBackups(repo, dryRun) {
    const refs = [...(await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/offshoot/backup")).keys()];
    const old = refs.filter((ref) => Number(/\/(\d+)-[\da-f]+$/.exec(ref)?.[1]) * 1000 < Date.now() - KEPT_FOR_MS);
    if (old.length > 0 && !dryRun)
        await (0,repository/* exclusively */.G6)(repo, () => (0,git_refs/* deleteRefs */.mU)(repo.git, old));
    return old;
}
/** A record with a bundle in it stays, for the same reason. */
async function expireRuns(runsDir, dryRun) {
    const expired = [];
    for (const id of await (0,files/* namesIn */.wX)(runsDir)) {
        const names = await (0,files/* namesIn */.wX)((0,external_node_path_.join)(runsDir, id));
        const written = await (0,files/* ifPresent */.xo)((0,promises_.stat)((0,external_node_path_.join)(runsDir, id, names.includes(recorder/* EVENTS_FILE */.Pc) ? recorder/* EVENTS_FILE */.Pc : record/* RUN_FILE */.zF)));
        if (!written || written.mtimeMs > Date.now() - KEPT_FOR_MS || names.some((name) => name.endsWith(".bundle")))
            continue;
        if (!dryRun)
            await (0,remove_tree/* removeTree */.d)((0,external_node_path_.join)(runsDir, id));
        expired.push(id);
    }
    return expired;
}

// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/git/landed.ts
var landed = __webpack_require__(70962);
// EXTERNAL MODULE: ./src/git/wip.ts
var git_wip = __webpack_require__(86248);
;// CONCATENATED MODULE: ./src/commands/sweep-wip.ts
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










/** Removes from the remote the work in progress that no run would go on from. Gives the refs. */
async function sweepWip(repo, base, { dryRun, github, signal, warn }) {
    await (0,git_wip/* fetchWip */.$R)(repo, signal);
    const removed = [];
    for (const [branch, wip] of await (0,git_wip/* allWip */.QH)(repo.git)) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const claim = __addDisposableResource(env_1, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
            if (!claim)
                continue;
            const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, signal);
            if (!(await isObsolete(repo, base, wip, tip)) && !(await isOnMergedPull(repo, github, wip, warn)))
                continue;
            if (!dryRun)
                await (0,git_refs/* archive */.rD)(repo.git, "backup", branch, wip);
            const error = dryRun ? null : await (0,git_wip/* deleteWip */.uz)(repo, branch);
            if (error === null)
                removed.push((0,git_wip/* wipRef */.Md)(branch));
            else
                warn(`${(0,git_wip/* wipRef */.Md)(branch)} stays on the remote: ${error}`);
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
    return removed;
}
/** Its ticket has landed since, or the ticket's branch, at `tip`, has that work or later work. */
async function isObsolete(repo, base, wip, tip) {
    const { git } = repo;
    const { trailers } = await (0,git_trailers/* readTrailers */.t8)(git, wip);
    if (tip && (await (0,git_history/* isAncestor */.QX)(git, wip, tip)))
        return true;
    if (trailers && (await (0,landed/* landedIn */.E)(git, `${wip}..${base.commit}`)).find(trailers.id, trailers.origin ?? null))
        return true;
    if (trailers && tip && (await (0,git_wip/* isSuperseded */.pe)(git, wip, trailers.id, [tip])))
        return true;
    return (await (0,merged/* proveMerged */.N)(repo, wip, base)).kind === "merged";
}
/** A person's pull request lands with no trailer of its ticket's, so only GitHub can tell. */
async function isOnMergedPull({ git }, github, wip, warn) {
    const number = /^pr-(\d+)$/.exec((await (0,git_trailers/* readTrailers */.t8)(git, wip)).trailers?.id ?? "")?.[1];
    try {
        return Boolean(github && number && (await (0,pulls/* getPull */.Cs)(github, Number(number))).merged_at);
    }
    catch (error) {
        warn(`The pull request #${number} could not be read. ${(0,errors/* messageOf */.bD)(error)}`);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/commands/sweep.ts
var sweep_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var sweep_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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
/** Removes what Offshoot made, if it is clean and merged, and nothing else. */
async function sweepCommand(options, repo, caller, dryRun) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        if (!dryRun)
            await (0,scratch/* reapScratch */.LP)((0,state_folders/* scratchOf */.Y5)(options, caller.host), process_tree/* killOrphansOf */.Lp);
        const _clone = sweep_addDisposableResource(env_1, dryRun ? null : await (0,clone/* enterClone */.s)(repo, (0,commands_caller/* warnerFor */.j)(caller)), true);
        const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
        const remoteBase = options.push ? await fetchBase(repo, base, caller.signal) : null;
        const github = await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
        const sweep = { options, repo, caller, dryRun, base, remoteBase, github };
        // First, since a branch may be what proves work in progress to be superseded.
        const wip = remoteBase
            ? await sweepWip(repo, remoteBase, { dryRun, github, signal: caller.signal, warn: (0,commands_caller/* warnerFor */.j)(caller) })
            : [];
        const branches = [...(await sweepLocal(sweep)), ...(await sweepRemote(sweep))];
        return {
            version: result/* RESULT_VERSION */.Rr,
            dryRun,
            branches,
            expiredRefs: [...wip, ...(await expireBackups(repo, dryRun))],
            expiredRuns: await expireRuns((0,state_folders/* runsDirOf */.Pu)(options, repo), dryRun),
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = sweep_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function fetchBase(repo, base, signal) {
    if (!remote/* remoteOf */.e1(repo))
        throw new errors/* UsageError */.eb(`\`push\` is on, but ${repo.path} has no remote called origin. Turn \`push\` off.`);
    const branch = remote/* branchOfRef */.V4(repo, base.ref);
    const commit = await remote/* deepen */.gN(repo, signal)
        .then(() => branch && remote/* fetchBranch */.D_(repo, branch, signal))
        .catch((cause) => {
        const message = `The remote cannot be reached: ${(0,errors/* messageOf */.bD)(cause)}\nCheck the token, or turn \`push\` off.`;
        throw new errors/* UsageError */.eb(message, { cause });
    });
    if (branch && commit)
        return { ref: remote/* trackingRef */.lu(repo, branch), commit };
    throw new errors/* UsageError */.eb(`The remote has no branch ${(0,git_base/* baseName */.Fl)(base)} to compare with. Set \`base\` to a branch that it has.`);
}
/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
async function isTicketBranch({ repo, options }, branch, tip) {
    if (!branch.startsWith(options.branchPrefix))
        return false;
    const ids = await (0,git_trailers/* idsIn */.Sd)(repo.git, tip);
    return ids.some((id) => (0,ticket/* branchOf */.W0)(id, options.branchPrefix) === branch);
}
async function sweepLocal(sweep) {
    const { repo, caller } = sweep;
    const found = new Map((await (0,worktree_record/* allRecords */.Sr)(repo)).map((each) => [each.branch, each]));
    for (const [ref, tip] of await (0,git_refs/* listRefs */.Dy)(repo.git, "refs/heads")) {
        const branch = (0,git_refs/* shortName */.EU)(ref);
        if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip)))
            found.set(branch, null);
    }
    const swept = [];
    for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
        if (caller.signal.aborted)
            break;
        const cleanup = await sweepBranch(sweep, branch, record).catch((error) => (0,worktree_cleanup/* stays */.P)("unknown", (0,errors/* messageOf */.bD)(error)));
        if (cleanup)
            swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
    }
    return swept;
}
async function sweepBranch(sweep, branch, record) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, options, caller, dryRun, remoteBase } = sweep;
        const claim = sweep_addDisposableResource(env_2, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const path = (await (0,registry/* listCheckouts */.C$)(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
        const keepBranch = record?.madeBranch === false;
        if (path === null && (keepBranch || !(await (0,git_refs/* commitAt */.du)(repo.git, (0,git_refs/* headRef */.uO)(branch))))) {
            if (!dryRun)
                await (0,worktree_record/* deleteRecord */.LK)(repo, branch);
            return null;
        }
        if (path && !dryRun && (await (0,lease/* leasesIn */.pE)(repo, path)).abandoned.length > 0) {
            await (0,import_commits/* importAbandonedCommits */.uN)(repo, (await (0,runtime/* openRuntime */.fS)(options, caller, repo)).sandbox, path);
        }
        const request = { branch, path, keepBranch, dryRun };
        let cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: options.base ? sweep.base : undefined });
        // A pull request is merged on the remote, where the local base may not have followed yet.
        if (cleanup.code === "unmerged" && remoteBase)
            cleanup = await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, base: remoteBase });
        const mergedTip = cleanup.code === "unmerged" ? await mergedHeadOf(sweep, branch) : null;
        return mergedTip ? await (0,worktree_cleanup/* cleanupWorktree */.k)(repo, { ...request, mergedTip }) : cleanup;
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = sweep_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
async function mergedHeadOf({ github, caller }, branch) {
    try {
        const pull = github && (await github.cached(`pull of ${branch}`, () => (0,pulls/* pullOfBranch */.zE)(github, branch)));
        return pull?.merged_at ? pull.head.sha : null;
    }
    catch (error) {
        (0,commands_caller/* warnerFor */.j)(caller)(`The pull requests of ${branch} could not be listed. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    }
}
async function sweepRemote(sweep) {
    const { repo, options, caller, remoteBase } = sweep;
    if (!remoteBase)
        return [];
    const swept = [];
    for (const ref of (await remote/* remoteRefs */.dM(repo, `${(0,git_refs/* headRef */.uO)(options.branchPrefix)}*`)).keys()) {
        if (caller.signal.aborted)
            break;
        const branch = (0,git_refs/* shortName */.EU)(ref);
        const tip = await remote/* fetchBranch */.D_(repo, branch);
        if (!tip || remote/* trackingRef */.lu(repo, branch) === remoteBase.ref || !(await isTicketBranch(sweep, branch, tip)))
            continue;
        const cleanup = await sweepRemoteBranch(sweep, branch, tip, remoteBase);
        swept.push({ branch, where: "remote", worktreePath: null, ...cleanup });
    }
    return swept;
}
async function sweepRemoteBranch(sweep, branch, tip, base) {
    const env_3 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, dryRun } = sweep;
        const claim = sweep_addDisposableResource(env_3, await (0,worktree_record/* claimBranch */.Vv)(repo, branch), true);
        if (!claim)
            return RUNNING;
        const proof = await (0,merged/* proveMerged */.N)(repo, tip, base);
        if (proof.kind !== "merged" && (await mergedHeadOf(sweep, branch)) !== tip)
            return (0,worktree_cleanup/* stays */.P)(proof.kind, proof.reason);
        const removed = { removed: true, code: "removed", reason: `The branch was merged into ${(0,git_base/* baseName */.Fl)(base)}.` };
        if (dryRun)
            return removed;
        if (proof.kind !== "merged" || proof.by === "content")
            await (0,git_refs/* archive */.rD)(repo.git, "backup", branch, tip);
        const error = await remote/* deleteRemoteBranch */.SE(repo, branch, tip);
        return error === null ? removed : (0,worktree_cleanup/* stays */.P)("unknown", `the remote did not delete it: ${error}`);
    }
    catch (e_3) {
        env_3.error = e_3;
        env_3.hasError = true;
    }
    finally {
        const result_3 = sweep_disposeResources(env_3);
        if (result_3)
            await result_3;
    }
}


/***/ }),

/***/ 48535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ sweepText),
/* harmony export */   lW: () => (/* binding */ doctorText),
/* harmony export */   wr: () => (/* binding */ initText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

function doctorText({ checks, success }) {
    const lines = checks.map(({ state, name, detail }) => `${state.padEnd(8)} ${name.padEnd(12)} ${detail.replaceAll("\n", `\n${" ".repeat(22)}`)}`);
    return [
        ...lines,
        "",
        success ? "Offshoot is ready." : "Offshoot is not ready. Fix each problem, and run this again.",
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
function sweepText({ branches, expiredRefs, expiredRuns, dryRun }) {
    const [removed, expired] = dryRun ? ["would remove", "would expire"] : ["removed", "expired"];
    const nameOf = ({ branch, where }) => (where === "remote" ? `${branch} on the remote` : branch);
    const lines = [
        ...branches.map((each) => `${each.removed ? removed : each.code} ${nameOf(each)}. ${each.reason}`),
        expiredRefs.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRefs.length, "ref")}`,
        expiredRuns.length > 0 && `${expired} ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(expiredRuns.length, "run record")}`,
    ];
    return lines.filter(Boolean).join("\n") || "There is nothing to sweep.";
}


/***/ })

};
