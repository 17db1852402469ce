export const id = 8376;
export const ids = [8376];
export const modules = {

/***/ 93968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ usesConventionalCommits),
/* harmony export */   cK: () => (/* binding */ commitlintCommand)
/* harmony export */ });
/* unused harmony export RECENT_COMMITS */
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44841);
/* harmony import */ var _ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75294);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84768);
// Whether a project has rules for its commit subjects, and how to check a commit against them.




const SCRIPTS = ["js", "cjs", "mjs", "ts", "cts", "mts"];
const COMMITLINT_FILES = [
    ".commitlintrc",
    ...["json", "yaml", "yml", ...SCRIPTS].map((type) => `.commitlintrc.${type}`),
    ...SCRIPTS.map((type) => `commitlint.config.${type}`),
];
/** Of commitizen, cocogitto, standard-version, release-please, semantic-release and the Semantic PRs app. */
const OTHER_FILES = [
    ...[".czrc", ".cz.toml", "cz.toml", ".cz.json", ".cz.yaml", "cog.toml", ".versionrc", ".versionrc.json"],
    ...["release-please-config.json", ".releaserc", ".releaserc.json", ".releaserc.yml", ".github/semantic.yml"],
];
const SHARED_FILES = {
    "pyproject.toml": /^\[tool\.(commitizen|semantic_release)\b/m,
    ".pre-commit-config.yaml": /^[^#\n]*\bid: *["']?(conventional-pre-commit|commitizen|commitlint)\b/m,
};
// Any word would also take in the style of Go and Linux, where a subject starts with a package.
const CONVENTIONAL = /^(feat|fix|chore|docs|style|refactor|perf|test|build|ci|revert)(\([^()]+\))?!?: \S/;
const RECENT_COMMITS = "git log -50 --no-merges --no-show-signature --format=%an%x09%s";
const FEWEST_COMMITS = 3;
/** By the settings of a tool that needs them, or else by most of the recent subjects. */
async function usesConventionalCommits(project) {
    for (const folder of (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .upward */ .Oz)(project))
        if ((await hasCommitlintConfig(folder)) || (await hasOtherConfig(folder)))
            return true;
    const commits = (await project.ask(RECENT_COMMITS)).split("\n").map((line) => line.split("\t"));
    // Bots write such subjects whatever the project does.
    const subjects = commits.flatMap(([author = "", subject]) => (subject && !/\bbot\b/i.test(author) ? [subject] : []));
    const conventional = subjects.filter((subject) => CONVENTIONAL.test(subject)).length;
    return conventional >= FEWEST_COMMITS && conventional * 2 > subjects.length;
}
async function hasCommitlintConfig(folder) {
    return (await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(folder, ...COMMITLINT_FILES)) || (await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(folder)).manifest.commitlint !== undefined;
}
async function hasOtherConfig(folder) {
    for (const [name, pattern] of Object.entries(SHARED_FILES))
        if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .anyContains */ .uQ)(folder, [name], pattern))
            return true;
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(folder, ...OTHER_FILES);
}
/** The command that lints the last commit's message, if the package or its workspace installs commitlint. */
async function commitlintCommand(project, manager) {
    for (const owner of [project, manager.root]) {
        const { dependencies, devDependencies } = (await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(owner)).manifest;
        if (!["@commitlint/cli", "commitlint"].some((name) => name in { ...dependencies, ...devDependencies }))
            continue;
        if (!(await Promise.all((0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .upward */ .Oz)(owner).map(hasCommitlintConfig))).some(Boolean)) {
            project.warnings.add("commitlint is a dependency, but its settings were not found, so it is not in `verify`. Add `git log -1 --format=%B | commitlint --config FILE`.");
            return [];
        }
        // `--last` came with version 19, and `--from HEAD~1` would lint all that a merge brings in.
        const lint = `git log -1 --format=%B | ${(0,_ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_1__/* .execCommand */ .NK)(manager, "commitlint")}`;
        const folder = (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)(project, owner);
        return [folder === "." ? lint : `(cd ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(folder)} && ${lint})`];
    }
    return [];
}


/***/ }),

/***/ 68376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ ecosystemsOf),
  s: () => (/* binding */ projectsBelow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
;// CONCATENATED MODULE: ./src/project/versions/version.ts

const NUMBERS = /^(?=.*\d)([\d\s.xX*^~<>=|-]|(?<=\d-?)(a|b|rc|alpha|beta|dev|canary|t))+$/;
const EXACT = /^\d+(\.\d+){0,2}(-[a-z]+\.?\d*)?$/;
const tools = {
    Node: {
        plugins: ["nodejs", "node"],
        files: [".nvmrc", ".node-version"],
        action: { uses: /^actions\/setup-node@/, inputs: ["node-version"] },
        forms: [NUMBERS, /^(lts\/(\*|[a-z]+|-\d)|latest|current|node)$/i],
    },
    npm: { plugins: ["npm"], files: [], forms: [EXACT] },
    pnpm: {
        plugins: ["pnpm"],
        files: [],
        action: { uses: /^pnpm\/(action-)?setup@/, inputs: ["version"] },
        forms: [NUMBERS, /^latest$/],
    },
    Yarn: { plugins: ["yarn"], files: [], forms: [EXACT] },
    Bun: {
        plugins: ["bun"],
        files: [".bun-version"],
        action: { uses: /^oven-sh\/setup-bun@/, inputs: ["bun-version"] },
        forms: [NUMBERS, /^(latest|canary)$/],
    },
    Python: {
        plugins: ["python"],
        files: [".python-version"],
        action: { uses: /^(actions\/setup-python|astral-sh\/setup-uv)@/, inputs: ["python-version"] },
        forms: [NUMBERS, /^(pypy|graalpy)-?\d[\dv.-]*$/],
    },
    uv: {
        plugins: ["uv"],
        files: [],
        action: { uses: /^astral-sh\/setup-uv@/, inputs: ["version"] },
        forms: [NUMBERS, /^latest$/],
    },
    Poetry: {
        plugins: ["poetry"],
        files: [],
        action: { uses: /^(snok\/install-poetry|abatilo\/actions-poetry)@/, inputs: ["version", "poetry-version"] },
        forms: [EXACT, /^latest$/],
    },
    Go: {
        plugins: ["golang", "go"],
        files: [".go-version"],
        action: { uses: /^actions\/setup-go@/, inputs: ["go-version"] },
        forms: [NUMBERS, /^(old)?stable$/],
    },
    Rust: {
        plugins: ["rust"],
        files: [],
        action: {
            uses: /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain)@/,
            inputs: ["toolchain"],
        },
        forms: [/^(\d+\.\d+(\.\d+)?|stable|(beta|nightly)(-\d{4}-\d\d-\d\d)?)$/],
    },
    Java: {
        plugins: ["java"],
        files: [".java-version"],
        action: { uses: /^actions\/setup-java@/, inputs: ["java-version"] },
        forms: [/^([a-z][\w-]*-)?\d[\w.+-]*$/i],
    },
    Maven: { plugins: ["maven"], files: [], forms: [EXACT] },
    Gradle: {
        plugins: ["gradle"],
        files: [],
        action: { uses: /^gradle\/(actions\/setup-gradle|gradle-build-action)@/, inputs: ["gradle-version"] },
        forms: [EXACT, /^current$/],
    },
};
const TOOLS = tools;
/** What version managers write, as the setup actions spell it. */
const ALIASES = {
    Node: { lts: "lts/*", stable: "latest" },
    Python: { latest: "3.x" },
    Go: { latest: "stable" },
    Rust: { latest: "stable" },
    Gradle: { latest: "current" },
};
/** The version as its workflow step takes it. One that the step cannot install is null, with a warning. */
function usable(project, tool, found) {
    const bare = found.version.trim().replace(/(?<![\w.-])(v|cpython[-@])(?=\d)/g, "");
    const version = new Map(Object.entries(ALIASES[tool] ?? {})).get(bare) ?? bare;
    if (TOOLS[tool].forms.some((form) => form.test(version))) {
        // setup-node alone reads a version with a v.
        const isSame = version === found.version || (tool === "Node" && `v${version}` === found.version);
        return { ...found, version, isWholeFile: Boolean(found.isWholeFile) && isSame };
    }
    const given = JSON.stringify((0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(found.version), 40));
    project.warnings.add(`${found.source} names ${tool} ${given}, which the workflows cannot install. It was not used.`);
    return null;
}

;// CONCATENATED MODULE: ./src/project/versions/files.ts
// The files of version managers: nvm, pyenv and their like, asdf, mise and SDKMAN.




const MISE_FILES = [
    "mise.toml",
    ".mise.toml",
    "mise/config.toml",
    ".mise/config.toml",
    ".config/mise.toml",
    ".config/mise/config.toml",
];
const miseSchema = schemas/* object */.Ikc({ tools: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}) });
const miseVersion = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ version: schemas/* string */.YjP() }).transform(({ version }) => version)]);
async function readVersionFile(project, name) {
    const text = await project.read(name);
    // nvm allows KEY=VALUE lines beside the version.
    const version = (0,formats/* linesOf */.Dx)(text).find((line) => !/^\w+\s*=/.test(line));
    if (version === undefined)
        return null;
    return { version, source: (0,project_project/* fromTop */.k$)(project, name), isWholeFile: text?.trimEnd() === version };
}
async function inMise(project, name, plugins) {
    const { tools = {} } = (await (0,formats/* readData */.v3)(project, name, miseSchema)) ?? {};
    // A name may have its backend in front, as in aqua:astral-sh/uv. Of several versions, the first is the default.
    return Object.entries(tools)
        .filter(([key]) => plugins.includes(key.split(/[:/]/).at(-1) ?? "") && !key.includes("@"))
        .map(([, value]) => miseVersion.safeParse([value].flat()[0]).data ?? JSON.stringify(value))
        .map((version) => ({ version: version.replace(/^prefix:/, ""), source: (0,project_project/* fromTop */.k$)(project, name) }));
}
async function inList(project, name, plugins) {
    return (0,formats/* linesOf */.Dx)(await project.read(name))
        .map((line) => line.split(/[\s=]+/))
        .filter(([plugin = ""]) => plugins.includes(plugin))
        .map(([, version = ""]) => ({ version, source: (0,project_project/* fromTop */.k$)(project, name) }));
}
/** What the folder's own files say, the most specific first. */
async function versionsInFiles(project, tool) {
    const { files, plugins } = TOOLS[tool];
    const found = await Promise.all([
        ...files.map(async (name) => (await readVersionFile(project, name)) ?? []),
        ...MISE_FILES.map((name) => inMise(project, name, plugins)),
        ...[".tool-versions", ".sdkmanrc"].map((name) => inList(project, name, plugins)),
    ]);
    return found.flat();
}

;// CONCATENATED MODULE: ./src/project/versions/ci.ts
// The versions that the project's own GitHub workflows install.





/** Any part of a workflow may be an expression instead, which gives no values. */
const mapping = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const texts = mapping.transform((all) => Object.fromEntries(Object.entries(all).flatMap(([key, value]) => (typeof value === "string" ? [[key, value]] : []))));
const steps = schemas/* array */.YOg(schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(""), run: schemas/* string */.YjP().default(""), with: texts })).default([]);
const jobSchema = schemas/* looseObject */._H3({ env: texts, strategy: schemas/* object */.Ikc({ matrix: mapping }).catch({ matrix: {} }), steps });
const workflowSchema = schemas/* object */.Ikc({ env: texts, jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).default({}) });
const actionSchema = schemas/* object */.Ikc({ inputs: mapping, runs: schemas/* object */.Ikc({ steps }) });
function valuesAt(value, path) {
    if (Array.isArray(value))
        return value.flatMap((item) => valuesAt(item, path));
    const [key, ...rest] = path;
    if (key === undefined)
        return typeof value === "string" ? [value] : [];
    return value === undefined ? [] : valuesAt(mapping.parse(value)[key], rest);
}
function expand(text, lookup) {
    if (!text?.includes("${{"))
        return text?.trim() ? text.trim().split(/\s*\n\s*/) : [];
    const [, before = "", name = "", after = ""] = /^([^$]*)\$\{\{\s*([\w.-]+)\s*\}\}([^$]*)$/.exec(text.trim()) ?? [];
    return lookup(name).flatMap((value) => (value.includes("${{") ? [] : [before + value + after]));
}
/** Of a matrix, the newest release. */
function newest(versions) {
    const releases = versions.filter((version) => /^v?\d[\d.x]*$/.test(version));
    const sorted = releases.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    return versions.find((version) => version === "stable") ?? sorted[0] ?? versions[0];
}
async function inStep(top, tool, step, lookup, source) {
    const { action, plugins } = TOOLS[tool];
    const given = (input) => expand(step.with[input], lookup);
    // pnpm's action also installs a runtime, which it takes as node@22.
    const runtimes = step.uses.startsWith("pnpm/setup@") ? given("runtime").map((each) => each.split("@")) : [];
    const runtime = newest(runtimes.flatMap(([name = "", version]) => (plugins.includes(name) && version) || []));
    if (runtime)
        return { version: runtime, source };
    if (!action?.uses.test(step.uses))
        return null;
    // This action takes the version from its own ref.
    const ref = /^dtolnay\/.*@(stable|nightly|beta|1\.[\d.]+)$/.exec(step.uses)?.slice(1) ?? [];
    const version = newest(action.inputs.flatMap(given)) ?? ref[0];
    const inputs = Object.fromEntries(Object.keys(step.with).map((input) => [input, given(input)[0] ?? ""]));
    if (version)
        return { version, source, inputs };
    const file = external_node_path_.posix.normalize(inputs[`${action.inputs[0]}-file`] ?? "");
    // A manifest that is named here is read anyway, after the workflows.
    const isPlain = /^\w[\w./-]*\/\.[\w-]+$|^\.\w[\w./-]*$/.test(file) && /(-version|nvmrc)$/.test(file);
    const inFile = isPlain ? await readVersionFile(top, file) : null;
    return inFile && { ...inFile, inputs };
}
/** Many projects keep their setup steps in a composite action of their own. */
async function inLocalAction(top, tool, step, outer) {
    const found = [];
    for (const name of ["action.yml", "action.yaml"]) {
        const source = external_node_path_.posix.join(step.uses, name);
        const action = source.startsWith("..") ? null : await (0,formats/* readData */.v3)(top, source, actionSchema);
        const lookup = (expression) => {
            const [, input] = /^inputs\.(.+)/.exec(expression) ?? [];
            if (!input)
                return outer(expression);
            return input in step.with ? expand(step.with[input], outer) : valuesAt(action?.inputs, [input, "default"]);
        };
        for (const inner of action?.runs.steps ?? []) {
            const version = await inStep(top, tool, inner, lookup, source);
            if (version)
                found.push(version);
        }
    }
    return found;
}
/** Such a job names every folder that it publishes, and often has newer tools than the tests. */
function isForReleases(file, job) {
    const release = /release|publish|deploy/i;
    return release.test(job) || (release.test(file) && !/(^|[^a-z])(ci|tests?)([^a-z]|$)/i.test(`${file} ${job}`));
}
/** The version of each job that installs the tool. Jobs that name the project's folder, or run tests, come first. */
async function versionsInCi(project, tool) {
    if (!TOOLS[tool].action)
        return [];
    const top = project.at("");
    const paths = (await top.files()).filter((path) => /^\.github\/workflows\/(?!offshoot)[^/]+\.ya?ml$/.test(path));
    const found = [];
    for (const source of paths) {
        const workflow = await (0,formats/* readData */.v3)(top, source, workflowSchema);
        for (const [id, job] of Object.entries(workflow?.jobs ?? {})) {
            const { matrix } = job.strategy;
            const contexts = { env: { ...workflow?.env, ...job.env }, matrix: [matrix, matrix.include] };
            const lookup = (name) => valuesAt(contexts, name.split("."));
            const signs = [
                !isForReleases(external_node_path_.posix.basename(source), id),
                project.folder !== "" && JSON.stringify(job).includes(project.folder),
                job.steps.some(({ run }) => /\b(test|pytest|vitest|jest|tox|nox|check|verify)s?\b/.test(run)),
                /\b(ci|tests?|build)\b/i.test(external_node_path_.posix.basename(source)),
                /^(tests?|build)$/i.test(id),
            ];
            const rank = signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
            for (const step of job.steps) {
                const versions = step.uses.startsWith("./")
                    ? await inLocalAction(top, tool, step, lookup)
                    : [await inStep(top, tool, step, lookup, source)];
                for (const version of versions)
                    if (version)
                        found.push({ version, rank });
            }
        }
    }
    return found.sort((a, b) => b.rank - a.rank).map(({ version }) => version);
}

;// CONCATENATED MODULE: ./src/project/versions/find.ts




/** The nearest pinned version, or else CI's, or else what the nearest manifest supports. */
async function findVersion(project, tool, inManifest = async () => ({})) {
    const firstUsable = (versions) => versions.reduce((first, each) => first ?? (each ? usable(project, tool, each) : null), null);
    const supported = [];
    for (const folder of (0,project_project/* upward */.Oz)(project)) {
        const manifest = await inManifest(folder);
        const pinned = firstUsable([...(await versionsInFiles(folder, tool)), manifest.pinned]);
        if (pinned)
            return pinned;
        supported.push(manifest.supported);
    }
    return firstUsable([...(await versionsInCi(project, tool)), ...supported]);
}

;// CONCATENATED MODULE: ./src/project/ecosystems/registries.ts
/** Without any login, since these go into a file that is committed. */
function urlsIn(text) {
    const addresses = (text.match(/https?:\/\/[^\s"',|<]+/g) ?? []).filter((address) => URL.canParse(address));
    return addresses
        .map((address) => Object.assign(new URL(address), { username: "", password: "", search: "" }))
        .filter(({ host }) => /^[\w.:[\]-]+$/.test(host));
}
function urlsOf(hosts) {
    return hosts.map((host) => new URL(`https://${host}`));
}
/** The sandbox has none of the user's own settings, so setup has to name a registry that is not the usual one. */
function registry(asked, usual, choose) {
    const [own] = asked;
    if (!own || usual.includes(own.host))
        return { setup: [], registries: [...urlsOf(usual), ...asked] };
    return { setup: [choose(own.href)], registries: [...asked] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/cargo.ts







const manifestSchema = schemas/* object */.Ikc({
    package: schemas/* object */.Ikc({ build: schemas/* unknown */.L5J().optional() }).optional(),
    workspace: schemas/* object */.Ikc({ exclude: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) }).optional(),
});
async function cargo(project) {
    if (!(await (0,project_project/* has */.zy)(project, "Cargo.toml")))
        return null;
    const root = await workspaceRootOf(project);
    const locked = (await (0,project_project/* has */.zy)(root, "Cargo.lock")) ? " --locked" : "";
    // cargo config is not stable yet, and this variable lets a stable cargo run it.
    const settings = await project.ask("cargo -Z unstable-options config get", {
        RUSTC_BOOTSTRAP: "1",
        RUSTUP_AUTO_INSTALL: "0",
    });
    const mirror = /^source\.crates-io\.replace-with = "(.+)"/m.exec(settings)?.[1];
    const lines = settings.split("\n").filter((line) => /^(source|registries)\.[^=]*\.(registry|index) = /.test(line));
    const own = lines.filter((line) => line.split(".")[1] === mirror);
    const choose = () => {
        const file = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${own[0]?.includes("sparse+") ? "sparse+" : ""}${urlsIn(own.join(" "))[0]}"\\n`;
        return `mkdir -p ~/.cargo && printf %b ${(0,wording/* shellWord */.r7)(file)} > ~/.cargo/config.toml`;
    };
    const { setup, registries } = registry(urlsIn(own.join(" ")), ["index.crates.io", "static.crates.io"], choose);
    const manifest = await (0,formats/* readData */.v3)(project, "Cargo.toml", manifestSchema);
    // Where a workspace's top is a package too, cargo tests only that one.
    const all = manifest?.package && manifest.workspace ? " --workspace" : "";
    return {
        name: "Cargo",
        setup: [...setup, `cargo fetch${locked}`],
        verify: [`cargo test${all}${locked}`],
        cache: root.folder === project.folder && !(await hasBuildScript(project)) ? ["target"] : [],
        tools: [await installRust(project)],
        registries: [...registries, ...urlsIn(lines.join(" "))],
    };
}
/** One may read files that it does not tell Cargo of. */
async function hasBuildScript(project) {
    for (const path of await project.files()) {
        if ((0,posix_.basename)(path) === "build.rs")
            return true;
        if ((0,posix_.basename)(path) === "Cargo.toml" && (await (0,formats/* readData */.v3)(project, path, manifestSchema))?.package?.build)
            return true;
    }
    return false;
}
async function workspaceRootOf(project) {
    for (const folder of (0,project_project/* upward */.Oz)(project)) {
        const workspace = (await (0,formats/* readData */.v3)(folder, "Cargo.toml", manifestSchema))?.workspace;
        const path = `${(0,project_project/* route */.wE)(folder, project)}/`;
        if (workspace && !workspace.exclude.some((each) => path.startsWith(`${each.replace(/\/$/, "")}/`)))
            return folder;
    }
    return project;
}
async function toolchainFile(folder) {
    const [name] = await (0,project_project/* present */.Eb)(folder, "rust-toolchain", "rust-toolchain.toml");
    if (!name)
        return null;
    // The file without an ending is TOML too, or else only the channel.
    const lines = (0,formats/* linesOf */.Dx)(await folder.read(name));
    const version = lines.length === 1 && !lines[0]?.includes("=")
        ? lines[0]
        : /\bchannel\s*=\s*["']([^"']+)/.exec(lines.join("\n"))?.[1];
    return version ? { version, source: (0,project_project/* fromTop */.k$)(folder, name), isWholeFile: true } : null;
}
async function installRust(project) {
    const version = await findVersion(project, "Rust", async (folder) => ({ pinned: await toolchainFile(folder) }));
    if (!version || (version.version === "stable" && !version.isWholeFile))
        return { tool: "Rust", version, steps: [] };
    // With no name, rustup installs what the file asks for, with its components and targets.
    const step = version.isWholeFile
        ? { run: "rustup toolchain install", ...(project.folder && { "working-directory": project.folder }) }
        : { run: `rustup default ${version.version}` };
    return { tool: "Rust", version, steps: [step] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/ecosystem.ts
/** An action's input for the version. Naming the file keeps the workflows right when the project changes it. */
function versionInput(input, { version, source, isWholeFile }) {
    return isWholeFile ? { [`${input}-file`]: source } : { [input]: version };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/go.ts





async function go(project) {
    if (!(await (0,project_project/* has */.zy)(project, "go.mod")))
        return null;
    const asked = urlsIn(await project.ask("go env GOPROXY", { GOTOOLCHAIN: "local" }));
    const choose = (url) => `go env -w GOPROXY=${(0,wording/* shellWord */.r7)(url)}`;
    const { setup, registries } = registry(asked, ["proxy.golang.org", "sum.golang.org"], choose);
    // With cgo, Go does not see a change to a header outside the package.
    const hasHeaders = (await project.files()).some((path) => /\.h(h|pp|xx)?$/.test(path));
    return {
        name: "Go",
        setup: [...setup, "go mod download"],
        // Go's cache has test results too, and does not see the files that a test's child process reads.
        verify: ["go vet ./...", "go test -count=1 ./..."],
        cache: hasHeaders ? [] : ["~/.cache/go-build"],
        registries,
        tools: [await installGo(project)],
    };
}
async function installGo(project) {
    const version = await findVersion(project, "Go", async (folder) => {
        const text = (await folder.read("go.mod")) ?? "";
        const named = (/^toolchain\s+go(\d[\w.]*)/m.exec(text) ?? /^go\s+(\d[\w.]*)/m.exec(text))?.[1];
        // setup-go reads go.mod as it reads a file with only the version.
        return { supported: named ? { version: named, source: (0,project_project/* fromTop */.k$)(folder, "go.mod"), isWholeFile: true } : null };
    });
    const steps = version
        ? [{ uses: "actions/setup-go@v6", with: { ...versionInput("go-version", version), cache: false } }]
        : [];
    return { tool: "Go", version, steps };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/java.ts
// What Maven and Gradle projects share: the JDK and the wrapper.



const MAVEN_CENTRAL = ["repo.maven.apache.org", "repo1.maven.org"];
/** setup-java's distributions, by the names that it, asdf, mise and SDKMAN use. */
const DISTRIBUTIONS = {
    zulu: /zulu/,
    corretto: /corretto|amzn/,
    liberica: /liberica|librca/,
    microsoft: /microsoft|-ms$/,
    semeru: /semeru|-sem$/,
    sapmachine: /sapm/,
    graalvm: /graal/,
    oracle: /oracle/,
};
async function installJava(project, inBuild) {
    const found = await findVersion(project, "Java", inBuild);
    if (!found)
        return { tool: "Java", version: null, steps: [] };
    // Each vendor numbers its builds in its own way, so only the release is taken. 1.8 is 8.
    const release = /(?:^|-)(?:1\.)?(\d+)/.exec(found.version)?.[1] ?? "";
    const vendor = found.inputs?.distribution ?? found.version;
    const distribution = Object.keys(DISTRIBUTIONS).find((name) => DISTRIBUTIONS[name]?.test(vendor)) ?? "temurin";
    const step = { uses: "actions/setup-java@v5", with: { distribution, "java-version": release } };
    return { tool: "Java", version: { version: release, source: found.source }, steps: [step] };
}
/** The command for the nearest wrapper script, and its folder. */
async function wrapperOf(project, name) {
    for (const folder of (0,project_project/* upward */.Oz)(project)) {
        if (!(await (0,project_project/* has */.zy)(folder, name)))
            continue;
        if ((await folder.read(name))?.includes("\r\n") &&
            /^i\/crlf/.test(await folder.ask(`git ls-files --eol ${name}`))) {
            project.warnings.add(`${(0,project_project/* fromTop */.k$)(folder, name)} is committed with Windows line endings, so it cannot run on Linux.`);
        }
        // One that was committed on Windows is often not executable.
        const shell = (await folder.ask(`git ls-files --stage ${name}`)).startsWith("100644") ? "bash " : "";
        return { command: shell + (0,wording/* shellWord */.r7)(`${(0,project_project/* route */.wE)(project, folder)}/${name}`), folder };
    }
    return null;
}

;// CONCATENATED MODULE: ./src/project/ecosystems/gradle.ts




const BUILD_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const PLUGIN_PORTAL = ["plugins.gradle.org", "plugins-artifacts.gradle.org"];
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const LEVEL = /(?:source|target)Compatibility\s*=?\s*(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g;
const REPOSITORY = /\bmaven\s*(?:\([^)]*\)|\{[^}]*\})/g;
/** The build scripts in and below a folder, without their comments. */
async function scriptsOf(folder) {
    const paths = (await folder.files()).filter((path) => /\.gradle(\.kts)?$/.test(path));
    return Promise.all(paths.map(async (path) => ({ path, text: ((await folder.read(path)) ?? "").replace(/^\s*\/\/.*/gm, "") })));
}
async function gradle(project) {
    if (!(await (0,project_project/* has */.zy)(project, ...BUILD_FILES)))
        return null;
    const wrapper = await wrapperOf(project, "gradlew");
    const root = wrapper?.folder ?? project;
    if (wrapper && !(await root.files()).includes("gradle/wrapper/gradle-wrapper.jar")) {
        project.warnings.add(`${(0,project_project/* fromTop */.k$)(root, "gradle/wrapper/gradle-wrapper.jar")} is missing or ignored, so the wrapper cannot run in a fresh clone. Commit it.`);
    }
    // A daemon would end with its sandbox anyway.
    const command = `${wrapper?.command ?? "gradle"} --no-daemon`;
    const scripts = (await scriptsOf(root)).map(({ text }) => text).join("\n");
    const hosts = [...MAVEN_CENTRAL, ...PLUGIN_PORTAL, ...(/\bgoogle\s*[({]/.test(scripts) ? ["dl.google.com"] : [])];
    const named = (scripts.replace(/^publishing\s*\{[\s\S]*?^\}/gm, "").match(REPOSITORY) ?? []).join(" ");
    const version = wrapper ? null : await findVersion(project, "Gradle");
    const inputs = version && { "gradle-version": version.version, "cache-disabled": true };
    const properties = (await root.read("gradle/wrapper/gradle-wrapper.properties")) ?? "";
    const release = Number.parseInt(/gradle-(\d+)\./.exec(properties)?.[1] ?? version?.version ?? "", 10);
    // Gradle 9 does not start on a JDK older than 17, and the runner's own Gradle is the newest.
    const oldestJdk = release < 9 ? 8 : 17;
    return {
        name: "Gradle",
        // This gets Gradle itself and the plugins, and builds nothing. `verify` gets the libraries from `allow-hosts`.
        setup: [`${command} dependencies`],
        // A Kotlin Multiplatform project has no task named test.
        verify: [`${command} ${/multiplatform/i.test(scripts) ? "check" : "test"}`],
        registries: [...urlsOf(hosts), ...urlsIn(named)],
        tools: [
            await installJava(project, (folder) => javaInBuild(folder, oldestJdk)),
            { tool: "Gradle", version, steps: inputs ? [{ uses: "gradle/actions/setup-gradle@v5", with: inputs }] : [] },
        ],
    };
}
async function javaInBuild(folder, oldestJdk) {
    if (!(await (0,project_project/* has */.zy)(folder, ...BUILD_FILES)))
        return {};
    const levels = (await scriptsOf(folder)).flatMap(({ path, text }) => [...text.matchAll(TOOLCHAIN), ...text.matchAll(LEVEL)].map(([, level]) => ({ path, level: Number(level) })));
    const [highest] = levels.sort((a, b) => b.level - a.level);
    if (!highest)
        return {};
    return { supported: { version: String(Math.max(oldestJdk, highest.level)), source: (0,project_project/* fromTop */.k$)(folder, highest.path) } };
}

// EXTERNAL MODULE: ./src/project/makefile.ts
var project_makefile = __webpack_require__(39433);
// EXTERNAL MODULE: ./src/project/runs-tests.ts
var runs_tests = __webpack_require__(60423);
// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
;// CONCATENATED MODULE: ./src/project/ecosystems/node-tools.ts
// The workflow steps that install Node and a package manager.





/** The first pnpm that writes each format of lock file, and that a later one would refuse or rewrite. */
const PNPM_OF_LOCK = { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8" };
function versionOf(project, tool) {
    const key = tool.toLowerCase();
    return findVersion(project, tool, async (folder) => {
        const { volta, engines, devEngines } = (await (0,ecosystems_packages/* packageAt */.MU)(folder)).manifest;
        const named = (version) => version && version !== "*" ? { version, source: (0,project_project/* fromTop */.k$)(folder, "package.json") } : null;
        const forDevelopers = [...devEngines.runtime, ...devEngines.packageManager].find(({ name }) => name === key);
        // npm and Yarn are installed at an exact version only; the runner's own fit the usual ranges.
        const range = /^(npm|Yarn)$/.test(tool) ? undefined : (forDevelopers?.version ?? engines[key]);
        return { pinned: named(volta[key]), supported: named(range) };
    });
}
async function installNode(project) {
    const version = await versionOf(project, "Node");
    if (!version)
        return { tool: "Node", version, steps: [] };
    // The sandbox has a home of its own, so the runner's cache would never be used.
    const inputs = { ...versionInput("node-version", version), "package-manager-cache": false };
    return { tool: "Node", version, steps: [{ uses: "actions/setup-node@v6", with: inputs }] };
}
async function installManager(project, manager, node) {
    const { program, root, declared } = manager;
    const tool = { npm: "npm", pnpm: "pnpm", yarn: "Yarn", bun: "Bun" }[program];
    const source = (0,project_project/* fromTop */.k$)(root, "package.json");
    const pinned = declared ? usable(project, tool, { version: declared, source }) : null;
    const version = pinned ?? (await versionOf(project, tool));
    const steps = {
        npm: async () => (version ? [{ run: `npm install --global npm@${version.version}` }] : []),
        pnpm: () => pnpmSteps(manager, version),
        Yarn: () => yarnSteps(manager, version, node),
        Bun: async () => [{ uses: "oven-sh/setup-bun@v2", ...(version && { with: versionInput("bun-version", version) }) }],
    };
    return { tool, version, steps: await steps[tool]() };
}
async function pnpmSteps({ root, declared }, version) {
    const uses = "pnpm/action-setup@v4";
    const manifest = { package_json_file: (0,project_project/* fromTop */.k$)(root, "package.json") };
    // The action reads `packageManager` itself, and fails if it is given a version too.
    if (declared)
        return [root.folder ? { uses, with: manifest } : { uses }];
    const format = /^lockfileVersion: ['"]?([\d.]+)/m.exec((await root.read("pnpm-lock.yaml")) ?? "")?.[1] ?? "";
    const isOpen = !version || /^>|^latest$/.test(version.version);
    const wanted = (isOpen ? PNPM_OF_LOCK[format] : undefined) ?? version?.version ?? "10";
    return [{ uses, with: { version: wanted, ...(root.folder && manifest) } }];
}
async function yarnSteps(manager, version, node) {
    const { root, declared, isBerry } = manager;
    if (declared) {
        // Node 25 and later come without corepack.
        const hasCorepack = !node.version || /^[\^~]?(1[6-9]|2[0-4])\b[\d.x]*$/.test(node.version.version);
        return [{ run: `${hasCorepack ? "" : "npm install --global --force corepack && "}corepack enable` }];
    }
    // The runner's Yarn 1 hands over to a copy that the project holds.
    if (await (0,project_project/* anyContains */.uQ)(root, [".yarnrc.yml", ".yarnrc"], /^(yarnPath:|"?yarn-path)/m))
        return [];
    if (version) {
        const name = /^1\b/.test(version.version) ? "yarn" : "@yarnpkg/cli-dist";
        return [{ run: `npm install --global --force ${name}@${version.version}` }];
    }
    if (isBerry) {
        root.warnings.add('Nothing names the version of Yarn, so the workflows would run Yarn 1. Set "packageManager" in package.json, and add a step that runs `corepack enable`.');
    }
    return [];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/pyproject.ts


/** A list of requirements, in which a group may also include another. */
const requirements = schemas/* array */.YOg(schemas/* unknown */.L5J()).transform((all) => all.filter((each) => typeof each === "string"));
const groups = schemas/* record */.g1P(schemas/* string */.YjP(), requirements).default({});
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({});
const sources = schemas/* array */.YOg(schemas/* object */.Ikc({ url: schemas/* string */.YjP().default("") })).default([]);
const paths = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const poetrySchema = schemas/* object */.Ikc({
    dependencies: table,
    extras: groups,
    group: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ optional: schemas/* boolean */.zMY().default(false), dependencies: table })).default({}),
    source: sources,
});
const pyprojectSchema = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({ "requires-python": schemas/* string */.YjP().optional(), "optional-dependencies": groups }).optional(),
    "build-system": schemas/* object */.Ikc({ "build-backend": schemas/* string */.YjP().default("") }).optional(),
    "dependency-groups": groups,
    tool: schemas/* object */.Ikc({
        poetry: poetrySchema.optional(),
        uv: schemas/* object */.Ikc({ workspace: schemas/* object */.Ikc({ members: paths, exclude: paths }).optional() }).optional(),
    })
        .default({}),
});
async function pyprojectOf(project) {
    return (await (0,formats/* readData */.v3)(project, "pyproject.toml", pyprojectSchema)) ?? pyprojectSchema.parse({});
}
/** The name of the extra or group that the tests need: the one with pytest, or else one that is named for tests. */
function forTests(lists = {}) {
    const isNamed = (name) => /^test(s|ing)?$/.test(name);
    const names = Object.keys(lists);
    const withPytest = names.filter((name) => lists[name]?.some((requirement) => /^pytest\b/i.test(requirement)));
    return withPytest.find(isNamed) ?? withPytest[0] ?? names.find(isNamed);
}

;// CONCATENATED MODULE: ./src/project/ecosystems/python-tools.ts
// What uv, Poetry and pip projects share: the interpreter and the test runner.




const PYPI = ["pypi.org", "files.pythonhosted.org"];
const PYTEST = /(?<![\w.-])pytest\b/i;
/** Python's way to write a range, in the way of npm, which setup-python takes. That has no `!=`. */
function asSemver(range) {
    return range
        .split(",")
        .map((part) => part.replace(/\s/g, ""))
        .filter((part) => !part.startsWith("!="))
        .map((part) => part
        .replace(/^~=(?=\d+\.\d+$)/, "^")
        .replace(/^~=/, "~")
        .replace(/^==/, ""))
        .join(" ");
}
async function installPython(project) {
    const version = await findVersion(project, "Python", async (folder) => {
        const { project: about, tool } = await pyprojectOf(folder);
        const range = about?.["requires-python"] ?? tool.poetry?.dependencies.python;
        if (typeof range !== "string" || range === "*")
            return {};
        return { supported: { version: asSemver(range), source: (0,project_project/* fromTop */.k$)(folder, "pyproject.toml") } };
    });
    if (!version)
        return { tool: "Python", version, steps: [] };
    const inputs = versionInput("python-version", version);
    if (version.inputs?.["allow-prereleases"] === "true")
        inputs["allow-prereleases"] = true;
    return { tool: "Python", version, steps: [{ uses: "actions/setup-python@v6", with: inputs }] };
}
/** The command that runs the tests, or null if there are none. `lists` are the files that name the dependencies. */
async function testCommand(project, lists) {
    const settings = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...lists];
    if ((await (0,project_project/* has */.zy)(project, "pytest.ini", "conftest.py")) || (await (0,project_project/* anyContains */.uQ)(project, settings, PYTEST)))
        return "pytest";
    const tests = (await project.files()).filter((path) => /(^|\/)(test[^/]*|[^/]+_test)\.py$/.test(path));
    if (tests.length === 0)
        return null;
    if (await (0,project_project/* has */.zy)(project, "manage.py"))
        return "python manage.py test";
    // unittest passes over plain functions, and over other names of files.
    const needsPytest = tests.some((path) => path.endsWith("_test.py"));
    if (needsPytest || (await (0,project_project/* anyContains */.uQ)(project, tests, /^((import|from) pytest|(async )?def test)/m)))
        return "pytest";
    // It looks only in packages, unless it is given the folder.
    const folder = ["tests", "test"].find((name) => tests.some((path) => path.startsWith(`${name}/`)));
    const isHidden = folder && !(await (0,project_project/* has */.zy)(project, `${folder}/__init__.py`));
    return isHidden ? `python -m unittest discover -s ${folder}` : "python -m unittest";
}

;// CONCATENATED MODULE: ./src/project/ecosystems/make.ts






const TEST_TARGETS = ["test", "tests", "check"];
/** Not `install`, which usually writes to the system. */
const SETUP_TARGETS = ["deps", "dependencies", "install-deps", "setup", "bootstrap"];
/** A Makefile often wraps the other tools, so it is used only where their commands run no tests. */
async function make(project, others) {
    const makefile = await (0,project_makefile/* makefileOf */.K)(project);
    if (!makefile)
        return null;
    const targets = TEST_TARGETS.filter((name) => makefile.rules.has(name));
    const runs = await Promise.all(targets.map((name) => (0,runs_tests/* runsTests */.Ev)(project, `make ${name}`)));
    const target = targets.find((_, index) => runs[index]);
    if (others.length > 0) {
        if (!target || (await (0,runs_tests/* runsTests */.Ev)(project, others.flatMap(({ verify }) => verify).join("\n"))))
            return null;
        const prefix = others.find((each) => each.prefix)?.prefix ?? "";
        return { name: "Make", setup: [], verify: [`${prefix}make ${target}`], registries: [], tools: [] };
    }
    const setup = SETUP_TARGETS.find((name) => makefile.rules.has(name));
    return {
        name: "Make",
        setup: setup ? [`make ${setup}`] : [],
        // Without tests, it can at least be built.
        verify: [["make", target ?? targets[0]].filter(Boolean).join(" ")],
        registries: [],
        tools: await Promise.all([installNode, installPython, installGo, installJava].map((install) => install(project))),
    };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/maven.ts







const JAVA_ELEMENTS = [
    "maven.compiler.release",
    "java.version",
    "maven.compiler.target",
    "maven.compiler.source",
    "release",
];
const pomOf = async (folder) => (0,formats/* withoutXmlComments */._p)(await folder.read("pom.xml"));
async function maven(project) {
    if (!(await (0,project_project/* has */.zy)(project, "pom.xml")))
        return null;
    const wrapper = await wrapperOf(project, "mvnw");
    const root = await aggregatorOf(project);
    // A module is built with the modules that it needs, which are in no repository.
    const module = root === project
        ? ""
        : ` -f ${(0,wording/* shellWord */.r7)(`${(0,project_project/* route */.wE)(project, root)}/pom.xml`)} -pl ${(0,wording/* shellWord */.r7)((0,project_project/* route */.wE)(root, project))} -am`;
    const command = `${wrapper?.command ?? "mvn"} -B -ntp${module}`;
    const mirrors = (0,formats/* elementsIn */.px)((0,formats/* withoutXmlComments */._p)(await project.readHome(".m2/settings.xml")), "mirror");
    const ofCentral = mirrors.filter((mirror) => /(^|,)\s*((external:)?\*|central)\s*(,|$)/.test((0,formats/* elementsIn */.px)(mirror, "mirrorOf")[0] ?? ""));
    const choose = (url) => {
        const mirror = `<id>mirror</id><mirrorOf>${(0,formats/* elementsIn */.px)(ofCentral[0] ?? "", "mirrorOf")[0]}</mirrorOf><url>${url}</url>`;
        return `mkdir -p ~/.m2 && echo ${(0,wording/* shellWord */.r7)(`<settings><mirrors><mirror>${mirror}</mirror></mirrors></settings>`)} > ~/.m2/settings.xml`;
    };
    const { setup, registries } = registry(urlsIn(ofCentral.flatMap((each) => (0,formats/* elementsIn */.px)(each, "url")).join(" ")), MAVEN_CENTRAL, choose);
    const poms = (await pomOf(project)) + (await pomOf(root));
    const named = [...(0,formats/* elementsIn */.px)(poms, "repositories"), ...(0,formats/* elementsIn */.px)(poms, "pluginRepositories")].flatMap((each) => (0,formats/* elementsIn */.px)(each, "url"));
    const pinned = wrapper ? null : await findVersion(project, "Maven");
    if (pinned) {
        project.warnings.add(`${pinned.source} names Maven ${pinned.version}, but the workflows use the runner's. Add a wrapper: mvn wrapper:wrapper`);
    }
    return {
        name: "Maven",
        // go-offline fails on a module's unbuilt siblings. What it leaves out, `verify` gets from `allow-hosts`.
        setup: [...setup, `${command} --fail-never dependency:go-offline`],
        verify: [`${command} test`],
        registries: [...registries, ...urlsIn(named.join(" "))],
        tools: [await installJava(project, javaInPom)],
    };
}
/** The highest folder whose pom.xml has this one among its modules, directly or through others. */
async function aggregatorOf(project) {
    let root = project;
    for (const above of (0,project_project/* upward */.Oz)(project).slice(1)) {
        const modules = (0,formats/* elementsIn */.px)(await pomOf(above), "module").map((each) => external_node_path_.posix.join(each.replace(/\/(pom\.xml)?$/, "")));
        if (modules.includes((0,project_project/* route */.wE)(above, root)))
            root = above;
    }
    return root;
}
async function javaInPom(folder) {
    const pom = await pomOf(folder);
    const resolve = (value) => {
        const property = /^\$\{([\w.-]+)\}$/.exec(value)?.[1];
        return property ? ((0,formats/* elementsIn */.px)(pom, property)[0] ?? "") : value;
    };
    const level = JAVA_ELEMENTS.flatMap((name) => (0,formats/* elementsIn */.px)(pom, name).map(resolve)).find((each) => /^(1\.)?\d+$/.test(each));
    // 8 is the oldest JDK to be had, and compiles for the older ones.
    const version = String(Math.max(8, Number(level?.replace(/^1\./, ""))));
    return { supported: level ? { version, source: (0,project_project/* fromTop */.k$)(folder, "pom.xml") } : null };
}

// EXTERNAL MODULE: ./src/project/commit-style.ts
var commit_style = __webpack_require__(93968);
// EXTERNAL MODULE: ./src/project/shell-commands.ts
var shell_commands = __webpack_require__(29438);
;// CONCATENATED MODULE: ./src/project/generators.ts
// Finds the install scripts that generate files from the project's own, which `verify` has to run as well.

/** What a package manager runs after it has installed the dependencies, in its order. */
const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];
/** These install hooks or downloads, or do nothing at all. */
const GENERATES_NOTHING = /^((npx|bunx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn|bun) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;
const textOf = ({ words }) => words.join(" ");
function generatingCommands(name, scripts) {
    const commands = (0,shell_commands/* commandsIn */.GO)(`npm run ${name}`, scripts).filter(({ within }) => within.length > 0);
    const own = commands.filter(({ words }) => !(0,shell_commands/* scriptsStartedBy */.lI)(words).some((each) => each in scripts));
    return own.map(textOf).filter((text) => !GENERATES_NOTHING.test(text) || / >+ ?[^\s/&]/.test(text));
}
/** The install scripts that generate files. Yarn Berry does not run `prepare`. */
function generatingScripts(scripts, isBerry) {
    const run = INSTALL_SCRIPTS.filter((name) => name in scripts && !(isBerry && name === "prepare"));
    return run.filter((name) => generatingCommands(name, scripts).length > 0);
}
/** Whether an install script always runs `build`, as in `"prepare": "husky && npm run build"`. */
function buildsOnInstall(scripts, isBerry) {
    const always = /^([^|;&]+&& *)*((npm|pnpm|yarn|bun) run|pnpm|yarn) build *(&&[^|;&]+)*$/;
    return generatingScripts(scripts, isBerry).some((name) => always.test(scripts[name] ?? ""));
}

;// CONCATENATED MODULE: ./src/project/ecosystems/node-registry.ts



const NPM = "registry.npmjs.org";
const YARN = "registry.yarnpkg.com";
/** Yarn's and Bun's settings are read from their files: asking Yarn would run the copy that the project holds. */
async function nodeRegistry(manager) {
    const { program, isBerry, root } = manager;
    const inFile = async (name, homeName, setting) => {
        const lines = [...(0,formats/* linesOf */.Dx)(await root.read(name)), ...(0,formats/* linesOf */.Dx)(await root.readHome(homeName))];
        return urlsIn(lines.find((line) => setting.test(line)) ?? "");
    };
    if (isBerry) {
        const asked = await inFile(".yarnrc.yml", ".yarnrc.yml", /^npmRegistryServer:/);
        // Each scope may have a server of its own, and is indented.
        const all = (await root.read(".yarnrc.yml"))?.match(/^[ \t]*npmRegistryServer:.*/gm) ?? [];
        const isScoped = (url) => all.some((line) => /^\s/.test(line) && line.includes(url.host));
        const choose = (url) => `yarn config set --home npmRegistryServer ${(0,wording/* shellWord */.r7)(url)}`;
        const found = registry(asked.filter((url) => !isScoped(url)), [YARN], choose);
        return { setup: found.setup, registries: [...found.registries, ...urlsIn(all.join(" "))] };
    }
    const ask = async (name) => urlsIn(await root.ask(`${name} config get registry`, { COREPACK_ENABLE_AUTO_PIN: "0" }));
    const own = await {
        npm: async () => [],
        pnpm: () => ask("pnpm"),
        yarn: () => inFile(".yarnrc", ".yarnrc", /^"?registry"?\s/),
        bun: () => inFile("bunfig.toml", ".bunfig.toml", /^registry\s*=/),
    }[program]();
    const choose = (url) => program === "bun"
        ? `echo ${(0,wording/* shellWord */.r7)(`registry=${url}`)} >> ~/.npmrc`
        : `${program} config set registry ${(0,wording/* shellWord */.r7)(url)}`;
    const found = registry(own.length > 0 ? own : await ask("npm"), program === "yarn" ? [YARN, NPM] : [NPM], choose);
    const scoped = (0,formats/* linesOf */.Dx)(await root.read(".npmrc")).filter((line) => /^@[\w.-]+:registry\s*=/.test(line));
    return { setup: found.setup, registries: [...found.registries, ...urlsIn(scoped.join(" "))] };
}

// EXTERNAL MODULE: ./src/project/ecosystems/package-manager.ts
var package_manager = __webpack_require__(44841);
;// CONCATENATED MODULE: ./src/project/ecosystems/node.ts









const CHECKS = ["lint", "typecheck", "build"];
const TEST_SCRIPTS = ["test", "test:ci", "test:unit", "test:run", "tests", "unit"];
const NEVER_ENDS = /--watch(All)?(?![\w=-])|\bvitest (watch|dev)\b/;
async function node(project) {
    if (!(await (0,project_project/* has */.zy)(project, "package.json")))
        return null;
    const manager = await (0,package_manager/* packageManagerOf */.n_)(await (0,ecosystems_packages/* workspaceRootOf */.dP)(project));
    const { setup, registries } = await nodeRegistry(manager);
    const toRoot = (0,project_project/* route */.wE)(project, manager.root);
    const install = toRoot === "." ? (0,package_manager/* installCommand */.Je)(manager) : `(cd ${(0,wording/* shellWord */.r7)(toRoot)} && ${(0,package_manager/* installCommand */.Je)(manager)})`;
    const runtime = await installNode(project);
    const installed = await installManager(project, manager, runtime);
    return {
        name: installed.tool,
        registries,
        setup: [...setup, install],
        verify: [
            ...(await verifyCommands(await (0,ecosystems_packages/* packageAt */.MU)(project), manager)),
            ...(await (0,commit_style/* commitlintCommand */.cK)(project, manager)),
        ],
        tools: [runtime, installed],
    };
}
async function verifyCommands(own, manager) {
    const { project, manifest } = own;
    const members = await (0,ecosystems_packages/* membersOf */.lS)(manager.root);
    const isRoot = project.folder === manager.root.folder;
    const run = (script) => (0,package_manager/* runCommand */.d1)(manager, script, project);
    const checks = CHECKS.filter((script) => manifest.scripts[script] && !NEVER_ENDS.test(manifest.scripts[script]));
    const tests = await testCommands(own, manager, isRoot ? members : []);
    if (checks.length + tests.length === 0)
        return [];
    const isBuilt = (each) => buildsOnInstall(each.manifest.scripts, manager.isBerry);
    const commands = [...checks.filter((script) => script !== "build" || !isBuilt(own)).map(run), ...tests];
    // `setup` ran the install scripts on the base, so what they generate is stale once an agent has changed its source.
    const regenerate = (each) => generatingScripts(each.manifest.scripts, manager.isBerry).map((name) => (0,package_manager/* runCommand */.d1)(manager, name, project, each.project));
    if (isRoot) {
        const generated = members.flatMap((each) => generatingScripts(each.manifest.scripts, manager.isBerry));
        const inMembers = INSTALL_SCRIPTS.filter((name) => generated.includes(name));
        return [...inMembers.flatMap((name) => (0,package_manager/* runInMembers */.eY)(manager, name, members)), ...regenerate(own), ...commands];
    }
    const needed = (0,ecosystems_packages/* dependenciesOf */.hk)(own, members).flatMap((each) => [
        ...regenerate(each),
        ...(isBuilt(each) ? [] : buildCommand(manager, project, each)),
    ]);
    return [...regenerate(await (0,ecosystems_packages/* packageAt */.MU)(manager.root)), ...needed, ...regenerate(own), ...commands];
}
/** A workspace's members import what the others build. */
function buildCommand(manager, from, { project, manifest }) {
    return manifest.scripts.build ? [(0,package_manager/* runCommand */.d1)(manager, "build", from, project)] : [];
}
async function testCommands(own, manager, members) {
    const { project, manifest } = own;
    const isUsable = ({ manifest: { scripts } }, script) => Boolean(scripts[script]) &&
        !/no test specified/.test(scripts[script] ?? "") &&
        !NEVER_ENDS.test(scripts[script] ?? "");
    for (const script of TEST_SCRIPTS) {
        if (isUsable(own, script) && (await (0,runs_tests/* scriptRunsTests */.hq)(project, script)))
            return [(0,package_manager/* runCommand */.d1)(manager, script, project)];
    }
    const tested = members.filter((member) => isUsable(member, "test"));
    // npm's placeholder fails and a watcher never ends, so members that have one must be left out by name.
    const inMembers = members.some((member) => member.manifest.scripts.test && !tested.includes(member))
        ? tested.map((member) => (0,package_manager/* runCommand */.d1)(manager, "test", project, member.project))
        : (0,package_manager/* runInMembers */.eY)(manager, "test", members);
    if (inMembers.length > 0) {
        const imported = manifest.scripts.build ? [] : new Set(tested.flatMap((member) => (0,ecosystems_packages/* dependenciesOf */.hk)(member, members)));
        return [...[...imported].flatMap((each) => buildCommand(manager, project, each)), ...inMembers];
    }
    if (isUsable(own, "test"))
        return [(0,package_manager/* runCommand */.d1)(manager, "test", project)];
    if (NEVER_ENDS.test(manifest.scripts.test ?? "")) {
        project.warnings.add("The test script of package.json watches for changes and never ends, so it is not in `verify`.");
    }
    const isForBun = (path) => /[._](test|spec)\.[cm]?[jt]sx?$/.test(path);
    return manager.program === "bun" && (await project.files()).some(isForBun) ? ["bun test"] : [];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/pip.ts






const ACTIVATE = ". .venv/bin/activate";
const FOR_WORK = "(dev|develop|development|local|test|tests|testing)";
const REQUIREMENTS = new RegExp(`^(requirements([-_.]${FOR_WORK})?|${FOR_WORK}[-_.]requirements|requirements/(base|common|main|${FOR_WORK})|tests?/requirements)\\.txt$`);
/** The lists for running and testing the code, without those for docs or deployment. */
async function requirementFiles(project) {
    return (await project.files()).filter((path) => REQUIREMENTS.test(path)).sort();
}
async function pip(project) {
    const files = await requirementFiles(project);
    const lines = (await Promise.all(files.map((file) => project.read(file)))).flatMap(formats/* linesOf */.Dx);
    const settings = (0,formats/* linesOf */.Dx)(await project.ask("pip3 config list"));
    // A variable, which is listed as :env:, comes before the files.
    const asked = urlsIn(settings
        .filter((line) => /\.index-url=/.test(line))
        .sort()
        .join(" "));
    const { setup, registries } = registry(asked, PYPI, (url) => `pip config --user set global.index-url ${(0,wording/* shellWord */.r7)(url)}`);
    const indexes = lines.filter((line) => /^(-[if]|--(extra-)?index-url|--find-links)\b/.test(line));
    const pyproject = await pyprojectOf(project);
    const group = forTests(pyproject["dependency-groups"]);
    const extra = forTests(pyproject.project?.["optional-dependencies"]) ?? (await extraInSetup(project));
    const isPackage = Boolean(pyproject.project && (pyproject["build-system"] || files.length === 0)) ||
        (await (0,project_project/* has */.zy)(project, "setup.py")) ||
        (await (0,project_project/* anyContains */.uQ)(project, ["setup.cfg"], /^\[options\]/m));
    const tests = await testCommand(project, files);
    const installs = [
        // --group came with pip 25.1.
        group && "--upgrade pip",
        group && `--group ${(0,wording/* shellWord */.r7)(group)}`,
        files.map((file) => `-r ${(0,wording/* shellWord */.r7)(file)}`).join(" "),
        // Last, and editable: a copy would be the base's code, and the tests would never see the agent's.
        isPackage && `-e ${(0,wording/* shellWord */.r7)(extra ? `.[${extra}]` : ".")}`,
        tests === "pytest" && !lines.some((line) => /^pytest(?![\w-])/i.test(line)) && "pytest",
    ];
    return {
        name: "pip",
        setup: [
            "python3 -m venv .venv",
            ACTIVATE,
            ...setup,
            ...installs.flatMap((each) => (each ? [`pip install ${each}`] : [])),
        ],
        // With -m the project's own folder can be imported, even if it is no package.
        verify: tests ? [ACTIVATE, tests === "pytest" ? "python -m pytest" : tests] : [],
        registries: [...registries, ...urlsIn(indexes.join(" "))],
        tools: [await installPython(project)],
        prefix: `${ACTIVATE} && `,
    };
}
async function extraInSetup(project) {
    const [code, settings] = [await project.read("setup.py"), await project.read("setup.cfg")];
    const inCode = /extras_require\s*=[\s\S]*?["'](test|tests|testing)["']\s*:/.exec(code ?? "");
    return (inCode ??
        /^\[options\.extras_require\](?:\r?\n(?!\[).*)*?\r?\n(test|tests|testing)\s*=/m.exec(settings ?? ""))?.[1];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/poetry.ts






async function poetry(project) {
    const pyproject = await pyprojectOf(project);
    const tests = await testCommand(project, ["poetry.lock"]);
    const lacksPytest = tests === "pytest" && !(await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml", "poetry.lock"], PYTEST));
    // Poetry takes its sources from pyproject.toml alone, so `setup` has none to name.
    const sources = urlsIn(pyproject.tool.poetry?.source.map(({ url }) => url).join(" ") ?? "");
    return {
        name: "Poetry",
        setup: [
            `poetry install --no-interaction${testFlag(pyproject)}`,
            ...(lacksPytest ? ["poetry run pip install pytest"] : []),
        ],
        verify: tests ? [`poetry run ${tests}`] : [],
        registries: [...urlsOf(PYPI), ...sources],
        tools: [await installPython(project), await installPoetry(project)],
        prefix: "poetry run ",
    };
}
/** Poetry installs every group but the optional ones, and no extra. */
function testFlag({ tool, project, "dependency-groups": standard }) {
    const own = Object.entries(tool.poetry?.group ?? {}).map(([name, { dependencies }]) => [name, [...Object.keys(dependencies), ...(standard[name] ?? [])]]);
    const group = forTests({ ...standard, ...Object.fromEntries(own) });
    if (group)
        return tool.poetry?.group[group]?.optional ? ` --with ${(0,wording/* shellWord */.r7)(group)}` : "";
    const extra = forTests({ ...tool.poetry?.extras, ...project?.["optional-dependencies"] });
    return extra ? ` --extras ${(0,wording/* shellWord */.r7)(extra)}` : "";
}
async function installPoetry(project) {
    const version = await findVersion(project, "Poetry", async (folder) => {
        const writer = /^# .*@generated by Poetry (\d+\.\d+\.\d+) /.exec((await folder.read("poetry.lock")) ?? "")?.[1];
        return { supported: writer ? { version: writer, source: (0,project_project/* fromTop */.k$)(folder, "poetry.lock") } : null };
    });
    const number = version?.version.match(/^\d.*/)?.[0];
    const wanted = number ? (0,wording/* shellWord */.r7)(`poetry==${number}${/^\d+(\.\d+)?$/.test(number) ? ".*" : ""}`) : "poetry";
    // Poetry 1 makes its environment from the Python that it runs on, and later ones from the one on PATH.
    const python = /^1\b/.test(number ?? "") ? "--python python " : "";
    return { tool: "Poetry", version, steps: [{ run: `pipx install ${python}${wanted}` }] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/uv.ts






/** `root` has the lock file: the project's own folder, or its workspace's. */
async function uv(project, root) {
    const lock = await root.read("uv.lock");
    // uv has no command for one setting. Its lock file shows where the files themselves are kept.
    const indexes = (await project.ask("uv sync --show-settings")).match(/given: Some\(\s*"http[^"]+"/g) ?? [];
    const locked = lock?.match(/(?:registry|url) = "http[^"]+"/g) ?? [];
    const choose = (url) => `mkdir -p ~/.config/uv && echo ${(0,wording/* shellWord */.r7)(`index-url = "${url}"`)} > ~/.config/uv/uv.toml`;
    const asked = urlsIn([...indexes, ...locked.filter((line) => line.startsWith("registry"))].join(" "));
    const { setup, registries } = registry(asked, PYPI, choose);
    const pyproject = await pyprojectOf(project);
    const [group, extra] = [
        forTests(pyproject["dependency-groups"]),
        forTests(pyproject.project?.["optional-dependencies"]),
    ];
    const isMember = root.folder !== project.folder;
    const isLocked = /^name = "pytest"/m.test(lock ?? "");
    const sync = [
        lock === null ? "uv sync" : "uv sync --locked",
        // Otherwise uv leaves out the other members, or the development tools of the workspace's top.
        (isMember || pyproject.tool.uv?.workspace) && "--all-packages",
        group && group !== "dev" && `--group ${(0,wording/* shellWord */.r7)(group)}`,
        !group && extra && `--extra ${(0,wording/* shellWord */.r7)(extra)}`,
    ];
    const tests = isLocked ? "pytest" : await testCommand(project, []);
    const lacksPytest = tests === "pytest" && !isLocked && !(await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml"], PYTEST));
    const version = await findVersion(project, "uv");
    const inputs = {
        ...(version && { version: version.version }),
        ...(root.folder && { "working-directory": root.folder }),
    };
    const step = { uses: "astral-sh/setup-uv@v7", ...(Object.keys(inputs).length > 0 && { with: inputs }) };
    return {
        name: "uv",
        setup: [...setup, sync.filter(Boolean).join(" "), ...(lacksPytest ? ["uv pip install pytest"] : [])],
        verify: tests ? [`uv run --no-sync ${tests}`] : [],
        registries: [...registries, ...urlsIn(locked.join(" "))],
        tools: [await installPython(project), { tool: "uv", version, steps: [step] }],
        prefix: "uv run --no-sync ",
    };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/python.ts






/** The folder above whose uv workspace lists this one. */
async function uvWorkspaceOf(project) {
    for (const above of (0,project_project/* upward */.Oz)(project).slice(1)) {
        const { members = [], exclude = [] } = (await pyprojectOf(above)).tool.uv?.workspace ?? {};
        if ((0,ecosystems_packages/* isListedIn */.dR)([...members, ...exclude.map((each) => `!${each}`)], (0,project_project/* route */.wE)(above, project)))
            return above;
    }
    return null;
}
async function python(project) {
    const pyproject = await pyprojectOf(project);
    const [lock, other] = await (0,project_project/* present */.Eb)(project, "uv.lock", "poetry.lock");
    if (other)
        project.warnings.add("There is both a uv.lock and a poetry.lock. The commands use uv.");
    if (lock === "uv.lock")
        return uv(project, project);
    if (lock || pyproject.tool.poetry)
        return poetry(project);
    const workspace = pyproject.project ? await uvWorkspaceOf(project) : null;
    if (workspace || (pyproject.project && pyproject.tool.uv))
        return uv(project, workspace ?? project);
    const isForPip = (await (0,project_project/* has */.zy)(project, "setup.py")) ||
        (await requirementFiles(project)).length > 0 ||
        (await (0,project_project/* anyContains */.uQ)(project, ["setup.cfg"], /^\[options\]/m));
    if (isForPip)
        return pip(project);
    if (!pyproject.project)
        return null;
    // Either can install a plain pyproject.toml, but only pip comes with Python.
    return (await project.ask("uv --version")) ? uv(project, project) : pip(project);
}

;// CONCATENATED MODULE: ./src/project/ecosystems/detect.ts










const KNOWN = /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const UNKNOWN = [
    "Gemfile",
    "composer.json",
    "mix.exs",
    "Pipfile",
    "pdm.lock",
    "deno.json",
    "CMakeLists.txt",
    "build.sbt",
    "Package.swift",
    "pubspec.yaml",
];
async function ecosystemsOf(project) {
    const found = (await Promise.all([node, python, go, cargo, java].map((detect) => detect(project)))).filter((each) => each !== null);
    const unknown = (await (0,project_project/* present */.Eb)(project, ...UNKNOWN)).map((name) => (0,project_project/* fromTop */.k$)(project, name));
    if (unknown.length > 0) {
        project.warnings.add(`\`init\` has no commands for ${(0,wording/* listed */.KE)(unknown)}. Add any that are needed to \`setup\` and \`verify\`.`);
    }
    const withMake = await make(project, found);
    return withMake ? [...found, withMake] : found;
}
/** Two builds of the same code would only double the time. */
async function java(project) {
    const [withMaven, withGradle] = [await maven(project), await gradle(project)];
    if (withMaven && withGradle)
        project.warnings.add("There is both a Maven and a Gradle build. The commands use Maven.");
    return withMaven ?? withGradle;
}
/** The highest folders below this one that look like projects, from the top of the repository. */
async function projectsBelow(project) {
    const manifests = (await project.files()).filter((path) => path.includes("/") && KNOWN.test(external_node_path_.posix.basename(path)));
    const folders = [...new Set(manifests.map((path) => (0,project_project/* fromTop */.k$)(project, external_node_path_.posix.dirname(path))))];
    return folders.filter((folder) => !folders.some((other) => folder.startsWith(`${other}/`)));
}


/***/ }),

/***/ 44841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   NK: () => (/* binding */ execCommand),
/* harmony export */   d1: () => (/* binding */ runCommand),
/* harmony export */   eY: () => (/* binding */ runInMembers),
/* harmony export */   n_: () => (/* binding */ packageManagerOf)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84768);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75294);
// Which of npm, pnpm, Yarn and Bun a project uses, and how each spells a command.



const PROGRAMS = ["pnpm", "bun", "yarn", "npm"];
const LOCK_FILES = {
    pnpm: ["pnpm-lock.yaml"],
    bun: ["bun.lock", "bun.lockb"],
    yarn: ["yarn.lock"],
    npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
/** These tell the manager where there is no lock file. */
const SETTINGS_FILES = {
    pnpm: ["pnpm-workspace.yaml"],
    bun: ["bunfig.toml"],
    yarn: [".yarnrc.yml", ".yarnrc"],
    npm: [],
};
function declaredIn({ packageManager = "" }) {
    return /^\^?(?<name>\w+)(@(?<version>[^+]+))?/.exec(packageManager)?.groups ?? {};
}
async function programsWith(root, files) {
    const found = await Promise.all(PROGRAMS.map((program) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(root, ...files[program])));
    return PROGRAMS.filter((_, index) => found[index]);
}
async function packageManagerOf(root) {
    const { manifest } = await (0,_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(root);
    const { name, version } = declaredIn(manifest);
    const chosen = PROGRAMS.find((each) => each === (name ?? manifest.devEngines.packageManager[0]?.name));
    const locked = await programsWith(root, LOCK_FILES);
    const program = chosen ?? locked[0] ?? (await programsWith(root, SETTINGS_FILES))[0] ?? "npm";
    if (!chosen && locked.length > 1) {
        const files = await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(root, ...locked.flatMap((each) => LOCK_FILES[each]));
        root.warnings.add(`There are lock files of several package managers: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files.map((file) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .fromTop */ .k$)(root, file)))}. ` +
            `The commands use ${program}. To choose another, set "packageManager" in package.json.`);
    }
    const looksBerry = async () => (await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, ["yarn.lock"], /^__metadata:/m)) ||
        ((await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(root, ".yarnrc.yml")) && !(await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, ["yarn.lock"], /yarn lockfile v1/)));
    const isBerry = program === "yarn" && (version && /^\d/.test(version) ? !/^[01]\./.test(version) : await looksBerry());
    return {
        program,
        isBerry,
        hasLock: locked.includes(program),
        root,
        declared: name === program ? version : undefined,
    };
}
/** It neither changes a lock file nor adds one, except for Berry, which cannot work without. */
function installCommand({ program, isBerry, hasLock }) {
    if (isBerry)
        return `yarn install ${hasLock ? "--immutable" : "--no-immutable"}`;
    if (program === "npm")
        return hasLock ? "npm ci" : "npm install --no-package-lock";
    if (hasLock)
        return `${program} install --frozen-lockfile`;
    return `${program} install ${program === "bun" ? "--no-save" : "--no-lockfile"}`;
}
/** Runs a script of the package in `target`, from the folder `from`. */
function runCommand({ program }, script, from, target = from) {
    const path = (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)(from, target);
    // `bun test` is Bun's own runner, and not the script.
    if (path === ".")
        return script === "test" && program !== "bun" ? `${program} test` : `${program} run ${script}`;
    const folder = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(path.startsWith("../") || path === ".." ? path : `./${path}`);
    const start = {
        npm: `npm --prefix ${folder} run`,
        pnpm: `pnpm --dir ${folder} run`,
        yarn: `yarn --cwd ${folder} run`,
        bun: `bun run --cwd ${folder}`,
    };
    return `${start[program]} ${script}`;
}
/** Runs the program of an installed package, even if a script has its name. */
function execCommand({ program }, name) {
    return `${{ npm: "npx --no-install", pnpm: "pnpm exec", yarn: "yarn exec", bun: "bunx" }[program]} ${name}`;
}
/** Runs a script in each of the workspace's members that has it. */
function runInMembers(manager, script, members) {
    const { program, declared, root } = manager;
    const having = members.filter(({ manifest }) => manifest.scripts[script]);
    if (having.length === 0)
        return [];
    if (program === "npm")
        return [`npm run ${script} --workspaces --if-present`];
    if (program === "pnpm")
        return [`pnpm --recursive run --if-present ${script}`];
    if (program === "bun")
        return [`bun run --filter '*' ${script}`];
    if (Number.parseInt(declared ?? "", 10) >= 4)
        return [`yarn workspaces foreach --all --topological-dev --exclude . run ${script}`];
    // Yarn 1 fails on a member without the script, and 2 and 3 need a plugin.
    return having.map(({ project }) => runCommand(manager, script, root, project));
}


/***/ }),

/***/ 75294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ packageAt),
/* harmony export */   dP: () => (/* binding */ workspaceRootOf),
/* harmony export */   dR: () => (/* binding */ isListedIn),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36285);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84768);
// package.json, and the workspaces that join several.




const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).catch({});
const globs = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const engine = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
const engines = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(engine), engine.transform((one) => [one])]).default([]);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    // Some keep comments among the scripts, as lists.
    scripts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch("")).default({}),
    packageManager: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    workspaces: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([globs, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ packages: globs.default([]) }).transform((all) => all.packages)]).default([]),
    engines: texts,
    volta: texts,
    devEngines: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ runtime: engines, packageManager: engines }).prefault({}),
    dependencies: texts,
    devDependencies: texts,
    commitlint: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
});
const pnpmWorkspaceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ packages: globs.catch([]) });
async function packageAt(project) {
    return { project, manifest: (await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readData */ .v3)(project, "package.json", manifestSchema)) ?? manifestSchema.parse({}) };
}
/** Says whether a path is one of a workspace's folders. `!` takes folders out. */
function isListedIn(patterns, path) {
    const matches = (pattern) => picomatch__WEBPACK_IMPORTED_MODULE_3___default().isMatch(path, pattern.replace(/^!?(\.\/)?|\/+$/g, "") || ".", { dot: true });
    const excludes = (pattern) => pattern.startsWith("!");
    return patterns.some((each) => !excludes(each) && matches(each)) && !patterns.filter(excludes).some(matches);
}
async function memberPatterns(root) {
    const forPnpm = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readData */ .v3)(root, "pnpm-workspace.yaml", pnpmWorkspaceSchema);
    return forPnpm?.packages ?? (await packageAt(root)).manifest.workspaces;
}
/** The packages of the workspace that starts in this folder, without the folder's own. */
async function membersOf(root) {
    const patterns = await memberPatterns(root);
    if (patterns.length === 0)
        return [];
    const manifests = (await root.files()).filter((path) => /(?<!node_modules\/.*)\/package\.json$/.test(path));
    const folders = manifests.map((path) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(root, path));
    return Promise.all(folders.filter((folder) => isListedIn(patterns, (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)(root, folder))).map(packageAt));
}
/** The folder above whose workspace lists this one, or else the folder itself. */
async function workspaceRootOf(project) {
    for (const above of (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .upward */ .Oz)(project).slice(1)) {
        if (isListedIn(await memberPatterns(above), (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)(above, project)))
            return above;
    }
    return project;
}
/** The members that a package needs, each after those that it needs itself. */
function dependenciesOf(own, members) {
    const seen = new Set([own.project.folder]);
    const visit = ({ manifest }) => members.flatMap((member) => {
        const isNeeded = Object.hasOwn({ ...manifest.dependencies, ...manifest.devDependencies }, member.manifest.name ?? "");
        if (!isNeeded || seen.has(member.project.folder))
            return [];
        seen.add(member.project.folder);
        return [...visit(member), member];
    });
    return visit(own);
}


/***/ }),

/***/ 36285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   _p: () => (/* binding */ withoutXmlComments),
/* harmony export */   px: () => (/* binding */ elementsIn),
/* harmony export */   v3: () => (/* binding */ readData)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84768);





function parse(name, text) {
    if (name.endsWith(".json"))
        return JSON.parse(text);
    if (name.endsWith(".toml"))
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    // Every scalar stays text, or the version 3.10 would become 3.1.
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, { schema: "failsafe", merge: true, logLevel: "error" }) || {};
}
/** A JSON, TOML or YAML file. One that is missing is null, and so, with a warning, is one that does not fit. */
async function readData(project, name, schema) {
    const text = await project.read(name);
    if (text === null)
        return null;
    try {
        return schema.parse(parse(name, text.replace(/^\uFEFF/, "")));
    }
    catch (error) {
        const [issue] = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? error.issues : [];
        const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split("\n")[0];
        project.warnings.add(`${(0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .fromTop */ .k$)(project, name)} cannot be parsed, so its content was not used: ${cause}`);
        return null;
    }
}
/** The lines of a plain file, without comments and empty ones. */
function linesOf(text) {
    return (text ?? "")
        .split(/[\r\n]/)
        .map((line) => line.replace(/#.*/, "").trim())
        .filter(Boolean);
}
function withoutXmlComments(text) {
    return (text ?? "").replace(/<!--[\s\S]*?-->/g, "");
}
/** The content of each element with that name. */
function elementsIn(xml, name) {
    const element = new RegExp(`<${name.replaceAll(".", "\\.")}(?:\\s[^>]*)?>([\\s\\S]*?)</${name}\\s*>`, "g");
    return [...xml.matchAll(element)].map(([, content = ""]) => content.trim());
}


/***/ }),

/***/ 39433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ makefileOf)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84768);

/** A Makefile's rules, as far as reading can tell. Asking make would run the commands in its variables. */
async function makefileOf(project) {
    const [name] = await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(project, "GNUmakefile", "makefile", "Makefile");
    if (!name)
        return null;
    const text = ((await project.read(name)) ?? "").replace(/^\uFEFF/, "").replace(/\\\r?\n/g, " ");
    const rules = new Map();
    let current = [];
    for (const line of text.split(/\r?\n/)) {
        if (line.startsWith("\t")) {
            for (const rule of current)
                rule.recipe.push(line.replace(/^[\s@+-]+/, ""));
            continue;
        }
        // A line with = sets a variable, even after a target's name.
        const [, targets, prerequisites = "", command] = /^([^:=#]+)::?([^:=;#]*)(?:;(.*)|#.*)?$/.exec(line) ?? [];
        if (!targets)
            continue;
        current = wordsIn(targets).map((target) => {
            const rule = rules.get(target) ?? { prerequisites: [], recipe: [] };
            rule.prerequisites.push(...wordsIn(prerequisites));
            if (command)
                rule.recipe.push(command.replace(/^[\s@+-]+/, ""));
            if (!target.startsWith("."))
                rules.set(target, rule);
            return rule;
        });
    }
    return { rules, hasIncludes: /^[-s]?include\s/m.test(text) };
}
const wordsIn = (text) => text.split(/[\s|]+/).filter(Boolean);


/***/ }),

/***/ 84768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Oz: () => (/* binding */ upward),
/* harmony export */   k$: () => (/* binding */ fromTop),
/* harmony export */   t9: () => (/* binding */ projectAt),
/* harmony export */   uQ: () => (/* binding */ anyContains),
/* harmony export */   wE: () => (/* binding */ route),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7566);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45873);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9746);






const LONGEST_ASK_MS = 15_000;
function projectAt(top, { env, home }, start = "") {
    const warnings = new Set();
    const read = async (path) => {
        try {
            return await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path);
        }
        catch (error) {
            if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .hasCode */ .up)(error, "EISDIR"))
                warnings.add(`${path} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
            return null;
        }
    };
    const at = (folder) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, folder);
        let files;
        return {
            folder,
            at,
            warnings,
            read: (name) => read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, name)),
            readHome: (name) => read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, name)),
            files: () => {
                files ??= (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .hostGit */ .R_)(path, env).fields(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
                return files;
            },
            ask: async (command, more) => {
                const [file = "", ...args] = command.split(" ");
                const launch = (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launchOnHost */ .fH)(path, { ...(0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .omitEnv */ .HO)(env, _contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_CREDENTIALS */ .MQ), PATH: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .safePath */ .nG)(env), ...more });
                const asking = (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
                const answer = await asking.catch(() => null);
                return answer?.code === 0 ? answer.stdout.toString() : "";
            },
        };
    };
    return at(start);
}
/** The project's folder, and then each one above it up to the top. */
function upward(project) {
    if (project.folder === "")
        return [project];
    return [project, ...upward(project.at(project.folder.split("/").slice(0, -1).join("/")))];
}
/** The folder that holds a file of the project. */
function folderOf(project, file) {
    return project.at(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(fromTop(project, file)).replace(/^\.$/, ""));
}
function fromTop({ folder }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
}
/** The relative path from one folder to another. */
function route(from, to) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${from.folder}`, `/${to.folder}`) || ".";
}
/** Those of the names that are files in the folder, in the given order. */
async function present(project, ...names) {
    const texts = await Promise.all(names.map((name) => project.read(name)));
    return names.filter((_, index) => texts[index] !== null);
}
async function has(project, ...names) {
    return (await present(project, ...names)).length > 0;
}
/** Whether any of the files has the pattern. It stops reading at the first. */
async function anyContains(project, names, pattern) {
    for (const name of names)
        if (pattern.test((await project.read(name)) ?? ""))
            return true;
    return false;
}


/***/ }),

/***/ 60423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ verifyWithoutTests),
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   hq: () => (/* binding */ scriptRunsTests)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69289);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78313);
/* harmony import */ var _ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75294);
/* harmony import */ var _makefile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39433);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84768);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29438);
/* harmony import */ var _test_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74007);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59598);
// Whether a command runs any test, as far as reading can tell. A command that is not known here may be a test,
// so that a project with its own runner is not warned.









/** Scripts and targets whose own commands are not tests, though they may start a known runner. */
const OTHER_WORK = /^(pre|post)?(lint|format|fmt|type-?check|build|compile|bundle|clean|install|prepare|gen|generate|codegen|docs?)\b(?!.*test)/;
const LAUNCHER = /^(npx|bunx|(npm|pnpm|yarn) (exec|dlx)|c8|nyc|(ba)?sh(?= \S*(gradlew|mvnw))) (-\S+ )*/;
const FOLDER_FLAG = /^(--prefix|--dir|--cwd|--directory|-C)$/;
const IN_MEMBERS = /^(turbo|lerna) |^yarn workspaces? | (-r|--recursive|-ws?|--workspaces?|-F|--filter)(=| |$)/;
/** Beyond the usual ones: source sets such as commonTest, and the like of e2e. */
const TEST_FOLDER = /(^|\/)(\w*Tests?|(unit|integration)[-_]?tests?|testing|specs|e2e)\//;
/** A warning if `verify` is set, and would pass work that breaks the code. */
async function verifyWithoutTests(project, { verify, tests }) {
    if (!verify || verify === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_2__/* .NONE */ .x3 || (await runsTests(project, verify, tests)))
        return [];
    return [
        "`verify` RUNS NO TESTS: it starts no test runner, or one that has no tests to run. Work that breaks the code can pass, and land. Add a command that runs tests.",
    ];
}
function runsTests(project, command, globs = []) {
    return inText(command, { project, globs, seen: new Set(), isOtherWork: false });
}
function scriptRunsTests(project, script) {
    return runsTests(project, `npm run ${script}`);
}
async function anyOf(items, test) {
    for (const item of items)
        if (await test(item))
            return true;
    return false;
}
function inText(text, search) {
    return anyOf((0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commandsIn */ .GO)(text), ({ words, folder }) => inFolder(folder, search, (there) => inCommand(words, there)));
}
/** Where the folder cannot be known, or is made by an earlier command, anything may run there. */
async function inFolder(path, search, look) {
    if (path === ".")
        return look(search);
    const project = (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(search.project, `${path}/file`);
    const isThere = (await project.at("").files()).some((file) => project.folder === "" || file.startsWith(`${project.folder}/`));
    return isThere ? look({ ...search, project }) : !search.isOtherWork;
}
async function inCommand(given, search) {
    const [program = "", ...rest] = given.join(" ").replace(LAUNCHER, "").split(" ");
    const words = [/^\$[({]MAKE[)}]$/.test(program) ? "make" : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(program), ...rest];
    const text = words.join(" ");
    const runner = (0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .testRunnerOf */ .go)(text);
    if (runner?.looksEverywhere?.test(text))
        return !search.isOtherWork;
    if (runner)
        return !runner.skips?.test(text) && (await hasTests(runner, search));
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnownToRunNoTests */ .yN)(text))
        return false;
    if (!/^(make|npm|pnpm|yarn|bun|turbo|lerna|run-[sp]|npm-run-all)$/.test(words[0] ?? "") && !rest.includes("--run")) {
        return !search.isOtherWork;
    }
    const flag = words.findIndex((word) => FOLDER_FLAG.test(word));
    const others = flag < 0 ? words : words.toSpliced(flag, 2);
    const folder = flag < 0 ? "." : (words[flag + 1] ?? ".");
    return inFolder(folder, search, (there) => (words[0] === "make" ? inMake(others, there) : inScripts(others, there)));
}
async function inScripts(words, search) {
    const { project } = search;
    if (IN_MEMBERS.test(words.join(" "))) {
        const members = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceRootOf */ .dP)(project));
        return anyOf(members, (member) => anyOf(words, (name) => inScript(name, { ...search, project: member.project })));
    }
    const { scripts } = (await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(project)).manifest;
    const patterns = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .scriptsStartedBy */ .lI)(words);
    // npm-run-all takes patterns, such as test:*.
    const names = Object.keys(scripts).filter((name) => patterns.some((each) => each === name || (each.includes("*") && name.startsWith(each.split("*")[0] ?? ""))));
    if (names.length > 0)
        return anyOf(names, (name) => inScript(name, search));
    // Yarn, pnpm and Bun also start a package's program by its name.
    const start = words.indexOf(patterns[0] ?? "");
    const startsProgram = /^(yarn|pnpm|bun)$/.test(words[0] ?? "") && start > 0 && words[start] !== "test";
    if (startsProgram)
        return inCommand(words.slice(start), search);
    return !search.isOtherWork && (!(await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .has */ .zy)(project, "package.json")) || (start < 0 && words[0] !== "npm"));
}
async function inScript(name, search) {
    const { scripts } = (await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(search.project)).manifest;
    if (!Object.hasOwn(scripts, name))
        return false;
    return anyOf([`pre${name}`, name, `post${name}`], async (each) => {
        const inside = enter(`script ${each}`, each, search);
        return inside !== null && inText(scripts[each] ?? "", inside);
    });
}
async function inMake(words, search) {
    const makefile = await (0,_makefile_js__WEBPACK_IMPORTED_MODULE_4__/* .makefileOf */ .K)(search.project);
    if (!makefile || words.some((word) => /^(-f|--(make)?file)/.test(word)))
        return !search.isOtherWork;
    const inTarget = async (name, outer) => {
        const rule = makefile.rules.get(name);
        const inside = enter(`target ${name}`, name, outer);
        if (!inside)
            return false;
        // A name without a rule here is a plain file, or is made by a pattern or by an included file.
        if (!rule)
            return !inside.isOtherWork && (makefile.hasIncludes || /[$%]|test/.test(name));
        const recipe = rule.recipe
            .join("\n")
            .replace(/\$[({](MAKE|CC|CXX|RM)[)}]/g, (_, tool) => tool.toLowerCase());
        return (await anyOf(rule.prerequisites, (each) => inTarget(each, inside))) || inText(recipe, inside);
    };
    const goals = words.slice(1).filter((word) => !/^-|=|^\d+$/.test(word));
    if (goals.length > 0)
        return anyOf(goals, (goal) => inTarget(goal, search));
    // The default goal builds, unless it is or needs one of the usual targets for tests.
    const [first = "", rule] = [...makefile.rules][0] ?? [];
    const isForTests = [first, ...(rule?.prerequisites ?? [])].some((name) => /^(tests?|check)$/.test(name));
    return inTarget(first, { ...search, isOtherWork: !isForTests });
}
/** The search inside a script or target, or null if that was searched already. */
function enter(id, name, search) {
    const isOtherWork = search.isOtherWork || OTHER_WORK.test(name);
    const key = `${search.project.folder} ${id} ${isOtherWork}`;
    if (search.seen.has(key))
        return null;
    search.seen.add(key);
    return { ...search, isOtherWork };
}
async function hasTests({ files, inside }, { project, globs }) {
    const all = await project.files();
    const isNamed = globs.some((glob) => !glob.startsWith("!")) ? (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(globs) : () => false;
    const { kindOf } = (0,_test_files_js__WEBPACK_IMPORTED_MODULE_7__/* .testKinds */ .mE)([], [], []);
    const own = all.filter((path) => files.test(path));
    if (all.some((path) => isNamed(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project.folder, path))))
        return true;
    return inside
        ? (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .anyContains */ .uQ)(project, own, inside)
        : own.some((path) => kindOf(path) === "test" || TEST_FOLDER.test(path));
}


/***/ })

};
