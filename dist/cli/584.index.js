export const id = 584;
export const ids = [584];
export const modules = {

/***/ 2584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/contract/resolve-options.ts + 1 modules
var resolve_options = __webpack_require__(4407);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/host.ts
var host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(1085);
// EXTERNAL MODULE: ./src/contract/settings-file.ts
var settings_file = __webpack_require__(2560);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(788);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(7848);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/init/ecosystems.ts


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
async function node({ read, ask }) {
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
    const { setup, registries } = registry(urlsIn(answer), ["registry.npmjs.org"], (url) => `${name} config set registry ${(0,wording/* shellWord */.r7)(url)}`);
    const checks = ["lint", "typecheck", "build", "test"].filter((script) => scripts[script] && !/no test specified/.test(scripts[script]));
    return {
        ...{ name, registries, setup: [...setup, install] },
        verify: checks.map((script) => (script === "test" ? `${name} test` : `${name} run ${script}`)),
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
    const { setup, registries } = registry(urlsIn([...indexes, ...locked.filter((line) => line.startsWith("registry"))].join(" ")), ["pypi.org", "files.pythonhosted.org"], choose);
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
    const { setup, registries } = registry(asked, ["proxy.golang.org", "sum.golang.org"], (url) => `go env -w GOPROXY=${(0,wording/* shellWord */.r7)(url)}`);
    const steps = [{ uses: "actions/setup-go@v6", with: { "go-version-file": "go.mod", cache: false } }];
    return {
        name: "Go",
        setup: [...setup, "go mod download"],
        verify: ["go vet ./...", "go test ./..."],
        registries,
        steps,
    };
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
        ...{ name: "Cargo", setup: [...setup, `cargo fetch${locked}`], verify: [`cargo test${locked}`], steps: [] },
        registries: [...registries, ...urlsIn(lines.join(" "))],
    };
}
async function ecosystemsOf(project) {
    return (await Promise.all([node, uv, go, cargo].map((detect) => detect(project)))).filter((each) => each !== null);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/contract/host-rule.ts
var host_rule = __webpack_require__(6441);
;// CONCATENATED MODULE: ./src/init/templates.ts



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
function settingsFile(ecosystems, uses) {
    const setting = (comment, key, value, example) => `# ${comment}\n${value.length > 0 ? (0,dist/* stringify */.As)({ [key]: value }, { lineWidth: 0 }) : `# ${key}: ${example}\n`}`;
    const lines = (key) => ecosystems.flatMap((each) => each[key]).join("\n");
    const [, repository, path = "", ref] = /^([^/@]+\/[^/@]+)(\/[^@]+)?@(.+)$/.exec(uses) ?? [];
    return [
        repository &&
            `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}${path}/offshoot.schema.json\n`,
        setting("Runs once, with the network, before any agent. Builds belong in verify.", "setup", lines("setup"), "make deps"),
        setting("Must pass on a clean checkout of the work before it is delivered.", "verify", lines("verify"), "make test"),
        setting("All that an agent can reach, so that it can add a dependency.", "allow-hosts", hostsOf(ecosystems).remote, "[example.com]"),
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

;// CONCATENATED MODULE: ./src/init/init.ts












const WORKFLOWS = ["issues", "audit", "backlog"];
const SKILL = "skills/forked-subagent/SKILL.md";
const LONGEST_ASK_MS = 15_000;
/** The `init` command. It writes only files that are not there. */
async function initCommand(folder, uses, host) {
    if (uses !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
        throw new errors/* UsageError */.eb(`--uses: ${JSON.stringify(uses)} is no reference of an Action. It looks like ${PLACEHOLDER}.`);
    }
    const repo = await (0,repository/* findRepository */.W1)(await (0,repository/* requireFolder */.OK)(folder, host), host);
    if (typeof repo === "string")
        throw new errors/* UsageError */.eb(`${folder} is not in a git checkout. Run git init first.`);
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
    return { version: result/* RESULT_VERSION */.R, detected: ecosystems.map(({ name }) => name), written, kept, toDo };
}
function projectAt(path, { env }) {
    return {
        read: (name) => (0,system_files/* readIfPresent */.Zu)((0,external_node_path_.join)(path, name)).catch(() => null),
        ask: async (command, more) => {
            const [file = "", ...args] = command.split(" ");
            const launch = (0,process/* launchOnHost */.fH)(path, { ...(0,host/* omitEnv */.HO)(env, host/* OWN_CREDENTIALS */.MQ), PATH: (0,host/* safePath */.nG)(env), ...more });
            const asking = (0,process/* capture */.Fg)(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
            return asking.then(({ code, stdout }) => (code === 0 ? stdout.toString() : ""), () => "");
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
        written.includes(settings_file/* SETTINGS_FILE */.tP) && !hasVerify && `Set verify in ${settings_file/* SETTINGS_FILE */.tP}: no test command was found.`,
        local.length > 0 &&
            `Give allow-hosts ${(0,wording/* listed */.KE)(local)} as a flag or an input: a repository's file may not open that.`,
        "Try setup and verify in the sandbox: offshoot doctor --checks",
        !uses && written.length > 0 && `Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`,
        "Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY",
        'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.',
        `Commit the files. Then label an issue offshoot, or put tickets in ${tickets}/. The audit runs every Monday, and costs money.`,
    ];
    return steps.flatMap((step) => step || []);
}

// EXTERNAL MODULE: ./src/report/machine.ts
var machine = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var session = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts





const execute = async (keys, flags) => {
    const { given, door } = (0,session/* openSession */.fA)(keys, flags);
    const options = (0,resolve_options/* resolveOptions */.$i)(given);
    const uses = typeof flags.uses === "string" ? flags.uses : undefined;
    (0,terminal/* printResult */.RS)(options, await initCommand(options.repo, uses, door.host), machine/* initText */.w);
    return 0;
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


/***/ })

};
