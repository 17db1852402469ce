export const id = 8376;
export const ids = [8376];
export const modules = {

/***/ 31877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   D7: () => (/* binding */ ciWorkflows),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2241);
/* harmony import */ var _git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74589);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36285);
// Finds the project's own CI workflows, and its default branch.




/** Matches the path of any GitHub workflow that is not one of Offshoot's. */
const PROJECT_WORKFLOW = /^\.github\/workflows\/(?!offshoot)[^/]+\.ya?ml$/;
/** A workflow's `on` may be one event, a list or a mapping. This schema turns all three into a mapping. */
const eventsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((name) => ({ [name]: "" })),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).transform((names) => Object.fromEntries(names.map((name) => [name, ""]))),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
]);
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), on: eventsSchema.default({}) });
/** Lists the repository's GitHub workflow files, except Offshoot's own. */
async function workflowFiles(root) {
    const files = await root.files();
    return files.filter((path) => PROJECT_WORKFLOW.test(path));
}
/** Returns the names of the workflows that run on a pull request or on a push to a branch. */
async function ciWorkflows(project) {
    const root = project.at("");
    const paths = await workflowFiles(root);
    const names = new Set();
    for (const path of paths.sort()) {
        const workflow = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .readDataFile */ .lD)(root, path, workflowSchema);
        // GitHub uses a workflow's path as its name if it has no other.
        if (workflow && runsOnBranches(workflow.on))
            names.add(workflow.name || path);
    }
    return [...names];
}
function runsOnBranches(events) {
    if ("pull_request" in events)
        return true;
    return "push" in events && !isOnlyForTags(events.push);
}
function isOnlyForTags(filters) {
    if (typeof filters !== "object" || filters === null)
        return false;
    const keys = Object.keys(filters);
    return keys.some((key) => key.startsWith("tags")) && !keys.some((key) => key.startsWith("branches"));
}
/** Finds the default branch from what the clone already knows. The remote is not asked, since that may need a login. */
async function defaultBranchOf(repo) {
    const remoteHead = await repo.git.runOrNull(["symbolic-ref", "--quiet", (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .trackingRef */ .lu)(repo, "HEAD")]);
    const known = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOfRef */ .V4)(repo, remoteHead);
    if (known)
        return { name: known, isGuess: false };
    const localRefs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(repo.git, "refs/heads");
    const remoteRefs = await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .listRefs */ .Dy)(repo.git, "refs/remotes");
    const branches = [...localRefs.keys(), ...remoteRefs.keys()].map((ref) => (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOfRef */ .V4)(repo, ref));
    const usual = ["main", "master"].find((name) => branches.includes(name));
    if (usual)
        return { name: usual, isGuess: true };
    const current = (0,_git_remote_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOfRef */ .V4)(repo, await (0,_git_refs_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .currentRef */ .pV)(repo.git));
    return { name: current ?? "main", isGuess: true };
}


/***/ }),

/***/ 93968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ usesConventionalCommits),
/* harmony export */   cK: () => (/* binding */ commitlintCommand)
/* harmony export */ });
/* unused harmony export RECENT_COMMITS */
/* harmony import */ var _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13550);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44841);
/* harmony import */ var _ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75294);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84768);
// Whether a project has rules for its commit subjects, and how to check a commit against them.





const SCRIPT_EXTENSIONS = ["js", "cjs", "mjs", "ts", "cts", "mts"];
const COMMITLINT_FILES = [
    ".commitlintrc",
    ...["json", "yaml", "yml", ...SCRIPT_EXTENSIONS].map((extension) => `.commitlintrc.${extension}`),
    ...SCRIPT_EXTENSIONS.map((extension) => `commitlint.config.${extension}`),
];
const COMMITLINT_PACKAGES = ["@commitlint/cli", "commitlint"];
/**
 * The settings files of commitizen, cocogitto, standard-version, release-please, semantic-release and the Semantic PRs
 * app.
 */
const OTHER_TOOL_FILES = [
    ...[".czrc", ".cz.toml", "cz.toml", ".cz.json", ".cz.yaml", "cog.toml", ".versionrc", ".versionrc.json"],
    ...["release-please-config.json", ".releaserc", ".releaserc.json", ".releaserc.yml", ".github/semantic.yml"],
];
/** Files that configure many tools, each with a pattern that finds a tool for Conventional Commits in it. */
const SHARED_FILES = {
    "pyproject.toml": /^\[tool\.(commitizen|semantic_release)\b/m,
    ".pre-commit-config.yaml": /^[^#\n]*\bid: *["']?(conventional-pre-commit|commitizen|commitlint)\b/m,
};
/** Prints the author and the subject of each recent commit, separated by a tab. */
const RECENT_COMMITS = "git log -50 --no-merges --no-show-signature --format=%an%x09%s";
const MIN_CONVENTIONAL_COMMITS = 3;
/**
 * Whether the project configures a tool that needs Conventional Commits, or most of its recent commits follow that
 * style.
 */
async function usesConventionalCommits(project) {
    for (const folder of (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndParents */ .Hx)(project)) {
        if (await hasCommitlintConfig(folder))
            return true;
        if (await hasOtherToolConfig(folder))
            return true;
    }
    const subjects = await recentSubjectsByPeople(project);
    const conventional = subjects.filter((subject) => _contract_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .CONVENTIONAL_PREFIX */ .KG.test(subject));
    return conventional.length >= MIN_CONVENTIONAL_COMMITS && conventional.length > subjects.length / 2;
}
/** Bots' commits are left out, since bots write conventional subjects whatever the project's own style is. */
async function recentSubjectsByPeople(project) {
    const log = await project.commandOutput(RECENT_COMMITS);
    const subjects = [];
    for (const line of log.split("\n")) {
        const [author = "", subject] = line.split("\t");
        if (subject && !/\bbot\b/i.test(author))
            subjects.push(subject);
    }
    return subjects;
}
async function hasCommitlintConfig(folder) {
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .hasAnyFile */ .N)(folder, ...COMMITLINT_FILES))
        return true;
    const { manifest } = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(folder);
    return manifest.commitlint !== undefined;
}
async function hasOtherToolConfig(folder) {
    for (const [name, pattern] of Object.entries(SHARED_FILES)) {
        if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .anyContains */ .uQ)(folder, [name], pattern))
            return true;
    }
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .hasAnyFile */ .N)(folder, ...OTHER_TOOL_FILES);
}
/** Returns the command that lints the last commit's message, or no command if the project does not use commitlint. */
async function commitlintCommand(project, manager) {
    const owner = await findCommitlintOwner([project, manager.root]);
    if (!owner)
        return [];
    const configs = await Promise.all((0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .selfAndParents */ .Hx)(owner).map(hasCommitlintConfig));
    if (!configs.includes(true)) {
        project.warnings.add("commitlint is a dependency, but its settings were not found, so it is not in `verify`. To use it, add `git log -1 --format=%B | commitlint --config FILE` to `verify`.");
        return [];
    }
    // The message is piped in, because `--last` needs commitlint 19, and `--from HEAD~1` would lint every commit of a
    // merge.
    const lint = `git log -1 --format=%B | ${(0,_ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_1__/* .execCommand */ .NK)(manager, "commitlint")}`;
    const folder = (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(project, owner);
    if (folder === ".")
        return [lint];
    return [`(cd ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(folder)} && ${lint})`];
}
/** Returns the first of the folders whose package.json depends on commitlint. */
async function findCommitlintOwner(folders) {
    for (const folder of folders) {
        const { manifest } = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(folder);
        const dependencies = { ...manifest.dependencies, ...manifest.devDependencies };
        if (COMMITLINT_PACKAGES.some((name) => name in dependencies))
            return folder;
    }
    return null;
}


/***/ }),

/***/ 68376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ detectEcosystems),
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
// EXTERNAL MODULE: ./src/project/ci.ts
var ci = __webpack_require__(31877);
;// CONCATENATED MODULE: ./src/project/versions/version.ts

/** Matches a version number or a range, such as `22`, `^3.12` or `>=1.2 <2`. */
const NUMBER_OR_RANGE = /^(?=.*\d)([\d\s.xX*^~<>=|-]|(?<=\d-?)(a|b|rc|alpha|beta|dev|canary|t))+$/;
const EXACT = /^\d+(\.\d+){0,2}(-[a-z]+\.?\d*)?$/;
const tools = {
    Node: {
        plugins: ["nodejs", "node"],
        files: [".nvmrc", ".node-version"],
        action: { uses: /^actions\/setup-node@/, inputs: ["node-version"] },
        forms: [NUMBER_OR_RANGE, /^(lts\/(\*|[a-z]+|-\d)|latest|current|node)$/i],
    },
    npm: { plugins: ["npm"], files: [], forms: [EXACT] },
    pnpm: {
        plugins: ["pnpm"],
        files: [],
        action: { uses: /^pnpm\/(action-)?setup@/, inputs: ["version"] },
        forms: [NUMBER_OR_RANGE, /^latest$/],
    },
    Yarn: { plugins: ["yarn"], files: [], forms: [EXACT] },
    Bun: {
        plugins: ["bun"],
        files: [".bun-version"],
        action: { uses: /^oven-sh\/setup-bun@/, inputs: ["bun-version"] },
        forms: [NUMBER_OR_RANGE, /^(latest|canary)$/],
    },
    Python: {
        plugins: ["python"],
        files: [".python-version"],
        action: { uses: /^(actions\/setup-python|astral-sh\/setup-uv)@/, inputs: ["python-version"] },
        forms: [NUMBER_OR_RANGE, /^(pypy|graalpy)-?\d[\dv.-]*$/],
    },
    uv: {
        plugins: ["uv"],
        files: [],
        action: { uses: /^astral-sh\/setup-uv@/, inputs: ["version"] },
        forms: [NUMBER_OR_RANGE, /^latest$/],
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
        forms: [NUMBER_OR_RANGE, /^(old)?stable$/],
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
/** Translates the words that version managers accept, such as `lts`, into the words that the setup actions accept. */
const ALIASES = {
    Node: { lts: "lts/*", stable: "latest" },
    Python: { latest: "3.x" },
    Go: { latest: "stable" },
    Rust: { latest: "stable" },
    Gradle: { latest: "current" },
};
const VERSION_PREFIX = /(?<![\w.-])(v|cpython[-@])(?=\d)/g;
const MAX_QUOTED_LENGTH = 40;
/**
 * Rewrites a version in the form that the tool's workflow step takes. If the step cannot install it, warns and returns
 * null.
 */
function toInstallable(project, tool, found) {
    const bare = found.version.trim().replace(VERSION_PREFIX, "");
    const aliases = new Map(Object.entries(ALIASES[tool] ?? {}));
    const version = aliases.get(bare) ?? bare;
    if (!TOOLS[tool].forms.some((form) => form.test(version))) {
        const quoted = JSON.stringify((0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(found.version), MAX_QUOTED_LENGTH));
        project.warnings.add(`${found.source} names ${tool} ${quoted}, which the GitHub workflows from \`init\` cannot install, so Offshoot ignored that version.`);
        return null;
    }
    // The workflow may point its setup action at the version's file only if the action understands that file's text as it
    // is. Of these actions, only setup-node accepts a leading "v".
    const isReadableAsIs = version === found.version || (tool === "Node" && `v${version}` === found.version);
    return { ...found, version, isWholeFile: Boolean(found.isWholeFile) && isReadableAsIs };
}

;// CONCATENATED MODULE: ./src/project/versions/files.ts
// Finds the versions of tools in the files of version managers, such as nvm, pyenv, asdf, mise and SDKMAN.




const MISE_FILES = [
    "mise.toml",
    ".mise.toml",
    "mise/config.toml",
    ".mise/config.toml",
    ".config/mise.toml",
    ".config/mise/config.toml",
];
/** The files of asdf and SDKMAN, which have one tool and its version on each line. */
const TOOL_LIST_FILES = [".tool-versions", ".sdkmanrc"];
const miseSchema = schemas/* object */.Ikc({ tools: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}) });
const miseVersionSchema = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ version: schemas/* string */.YjP() }).transform(({ version }) => version)]);
const KEY_VALUE_LINE = /^\w+\s*=/;
/**
 * Returns the versions of a tool that the files in this one folder name. Files that are only for this tool come first.
 */
async function versionsInFiles(project, tool) {
    const { files, plugins } = TOOLS[tool];
    const found = await Promise.all([
        ...files.map((name) => readVersionFile(project, name)),
        ...MISE_FILES.map((name) => versionsInMiseFile(project, name, plugins)),
        ...TOOL_LIST_FILES.map((name) => versionsInToolList(project, name, plugins)),
    ]);
    return found.flat().filter((version) => version !== null);
}
/** Reads a file that holds the version of one tool, such as .nvmrc. */
async function readVersionFile(project, name) {
    const text = await project.read(name);
    // nvm allows KEY=VALUE lines beside the version.
    const version = (0,formats/* linesOf */.Dx)(text).find((line) => !KEY_VALUE_LINE.test(line));
    if (version === undefined)
        return null;
    return { version, source: (0,project_project/* pathFromRepoRoot */._J)(project, name), isWholeFile: text?.trimEnd() === version };
}
async function versionsInMiseFile(project, name, plugins) {
    const settings = await (0,formats/* readDataFile */.lD)(project, name, miseSchema);
    const versions = [];
    for (const [key, value] of Object.entries(settings?.tools ?? {})) {
        // A tool's name may have a backend in front of it, as in aqua:astral-sh/uv.
        const plugin = key.split(/[:/]/).at(-1) ?? "";
        if (!plugins.includes(plugin) || key.includes("@"))
            continue;
        // If mise is given a list of versions, the first one is the default.
        const [first] = [value].flat();
        const version = miseVersionSchema.safeParse(first).data ?? JSON.stringify(value);
        versions.push({ version: version.replace(/^prefix:/, ""), source: (0,project_project/* pathFromRepoRoot */._J)(project, name) });
    }
    return versions;
}
async function versionsInToolList(project, name, plugins) {
    const versions = [];
    for (const line of (0,formats/* linesOf */.Dx)(await project.read(name))) {
        const [plugin = "", version = ""] = line.split(/[\s=]+/);
        if (plugins.includes(plugin))
            versions.push({ version, source: (0,project_project/* pathFromRepoRoot */._J)(project, name) });
    }
    return versions;
}

;// CONCATENATED MODULE: ./src/project/versions/ci.ts
// Finds the versions of tools that the project's own GitHub workflows install.






/** A workflow may have an expression where a mapping is expected. That is read as an empty mapping. */
const mappingSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const textsSchema = mappingSchema.transform(onlyTextValues);
const stepSchema = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(""), run: schemas/* string */.YjP().default(""), with: textsSchema });
const stepsSchema = schemas/* array */.YOg(stepSchema).default([]);
const jobSchema = schemas/* looseObject */._H3({
    env: textsSchema,
    strategy: schemas/* object */.Ikc({ matrix: mappingSchema }).catch({ matrix: {} }),
    steps: stepsSchema,
});
const workflowSchema = schemas/* object */.Ikc({ env: textsSchema, jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).default({}) });
const actionSchema = schemas/* object */.Ikc({ inputs: mappingSchema, runs: schemas/* object */.Ikc({ steps: stepsSchema }) });
/** Captures the text before a single expression, the name inside it, and the text after it. */
const SINGLE_EXPRESSION = /^([^$]*)\$\{\{\s*([\w.-]+)\s*\}\}([^$]*)$/;
const NUMBERED_RELEASE = /^v?\d[\d.x]*$/;
/** dtolnay/rust-toolchain takes the version of Rust from the ref after its @. */
const VERSION_IN_ACTION_REF = /^dtolnay\/.*@(stable|nightly|beta|1\.[\d.]+)$/;
const DOTFILE_PATH = /^\w[\w./-]*\/\.[\w-]+$|^\.\w[\w./-]*$/;
const VERSION_FILE_ENDING = /(-version|nvmrc)$/;
const RELEASE_WORD = /release|publish|deploy/i;
const TEST_WORD = /(^|[^a-z])(ci|tests?)([^a-z]|$)/i;
const TEST_COMMAND = /\b(test|pytest|vitest|jest|tox|nox|check|verify)s?\b/;
const CI_FILE_NAME = /\b(ci|tests?|build)\b/i;
const CI_JOB_ID = /^(tests?|build)$/i;
/**
 * Returns the version from each job that installs the tool. The jobs that are most likely to test this project come
 * first.
 */
async function versionsInCi(project, tool) {
    if (!TOOLS[tool].action)
        return [];
    const root = project.at("");
    const found = [];
    for (const source of await (0,ci/* workflowFiles */.BF)(root)) {
        const workflow = await (0,formats/* readDataFile */.lD)(root, source, workflowSchema);
        if (!workflow)
            continue;
        for (const [id, job] of Object.entries(workflow.jobs)) {
            const rank = rankJob(project, external_node_path_.posix.basename(source), id, job);
            const versions = await versionsInJob(job, { root, tool, source, lookup: lookupInJob(workflow.env, job) });
            found.push(...versions.map((version) => ({ version, rank })));
        }
    }
    found.sort((a, b) => b.rank - a.rank);
    return found.map(({ version }) => version);
}
/**
 * Scores how likely a CI job is to be the one that tests the project. The hints below are in order of importance: each
 * outweighs all the later ones together.
 */
function rankJob(project, fileName, id, job) {
    const namesProjectFolder = project.folder !== "" && JSON.stringify(job).includes(project.folder);
    const runsTests = job.steps.some(({ run }) => TEST_COMMAND.test(run));
    const hints = [
        !isReleaseJob(fileName, id),
        namesProjectFolder,
        runsTests,
        CI_FILE_NAME.test(fileName),
        CI_JOB_ID.test(id),
    ];
    return hints.reduce((rank, hint) => rank * 2 + Number(hint), 0);
}
/**
 * Whether a CI job publishes or deploys. Such a job is a poor source for a tool's version, since it often uses newer
 * tools than the tests do.
 */
function isReleaseJob(fileName, id) {
    if (RELEASE_WORD.test(id))
        return true;
    return RELEASE_WORD.test(fileName) && !TEST_WORD.test(`${fileName} ${id}`);
}
function lookupInJob(workflowEnv, job) {
    const { matrix } = job.strategy;
    const contexts = { env: { ...workflowEnv, ...job.env }, matrix: [matrix, matrix.include] };
    return (name) => valuesAt(contexts, name.split("."));
}
async function versionsInJob(job, search) {
    const versions = [];
    for (const step of job.steps) {
        if (step.uses.startsWith("./")) {
            const inAction = await versionsInLocalAction(step, search);
            versions.push(...inAction);
        }
        else {
            const version = await versionInStep(step, search);
            if (version)
                versions.push(version);
        }
    }
    return versions;
}
/**
 * Finds the tool's versions in a composite action of the same repository, since many projects keep their setup steps in
 * one.
 */
async function versionsInLocalAction(step, search) {
    const versions = [];
    for (const name of ["action.yml", "action.yaml"]) {
        const source = external_node_path_.posix.join(step.uses, name);
        if (source.startsWith(".."))
            continue;
        const action = await (0,formats/* readDataFile */.lD)(search.root, source, actionSchema);
        if (!action)
            continue;
        const lookup = lookupInAction(step, action.inputs, search.lookup);
        for (const innerStep of action.runs.steps) {
            const version = await versionInStep(innerStep, { ...search, source, lookup });
            if (version)
                versions.push(version);
        }
    }
    return versions;
}
function lookupInAction(caller, declaredInputs, lookupInCaller) {
    return (name) => {
        const input = /^inputs\.(.+)/.exec(name)?.[1];
        if (!input)
            return lookupInCaller(name);
        if (input in caller.with)
            return expand(caller.with[input], lookupInCaller);
        return valuesAt(declaredInputs, [input, "default"]);
    };
}
async function versionInStep(step, search) {
    const { root, tool, source, lookup } = search;
    const runtime = runtimeInPnpmSetup(step, search);
    if (runtime)
        return { version: runtime, source };
    const { action } = TOOLS[tool];
    if (!action?.uses.test(step.uses))
        return null;
    const valuesOf = (input) => expand(step.with[input], lookup);
    const inputs = Object.fromEntries(Object.keys(step.with).map((input) => [input, valuesOf(input)[0] ?? ""]));
    const version = newest(action.inputs.flatMap(valuesOf)) ?? VERSION_IN_ACTION_REF.exec(step.uses)?.[1];
    if (version)
        return { version, source, inputs };
    // The step may name a file that holds the version. Only a file such as .nvmrc is read here, since `findVersion` reads
    // package.json and the like by itself.
    const file = external_node_path_.posix.normalize(inputs[`${action.inputs[0]}-file`] ?? "");
    if (!DOTFILE_PATH.test(file) || !VERSION_FILE_ENDING.test(file))
        return null;
    const inFile = await readVersionFile(root, file);
    return inFile && { ...inFile, inputs };
}
/** The action pnpm/setup also installs a runtime, which it takes in the form `runtime: node@22`. */
function runtimeInPnpmSetup(step, { tool, lookup }) {
    if (!step.uses.startsWith("pnpm/setup@"))
        return undefined;
    const versions = [];
    for (const runtime of expand(step.with.runtime, lookup)) {
        const [name = "", version] = runtime.split("@");
        if (version && TOOLS[tool].plugins.includes(name))
            versions.push(version);
    }
    return newest(versions);
}
/** Picks one of a matrix's versions: `stable`, or else the highest numbered release, or else the first. */
function newest(versions) {
    if (versions.includes("stable"))
        return "stable";
    const releases = versions.filter((version) => NUMBERED_RELEASE.test(version));
    releases.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    return releases[0] ?? versions[0];
}
/**
 * Returns the values that a workflow step's input can have: one for each of its lines, or one for each value of an
 * expression such as `${{ matrix.node }}`.
 */
function expand(input, lookup) {
    const text = input?.trim();
    if (!text)
        return [];
    if (!hasExpression(text))
        return text.split(/\s*\n\s*/);
    const [, before = "", name = "", after = ""] = SINGLE_EXPRESSION.exec(text) ?? [];
    const values = lookup(name).filter((value) => !hasExpression(value));
    return values.map((value) => before + value + after);
}
function hasExpression(text) {
    return text.includes("${{");
}
/** Returns every text at a path of keys in YAML data. Where the path meets a list, it continues in each item. */
function valuesAt(value, path) {
    if (value === undefined)
        return [];
    if (Array.isArray(value))
        return value.flatMap((item) => valuesAt(item, path));
    const [key, ...rest] = path;
    if (key !== undefined)
        return valuesAt(mappingSchema.parse(value)[key], rest);
    return typeof value === "string" ? [value] : [];
}
function onlyTextValues(mapping) {
    const entries = Object.entries(mapping).filter((entry) => typeof entry[1] === "string");
    return Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./src/project/versions/find.ts




/**
 * Finds the version of a tool that the project uses. The order of preference is: a version that is pinned in the
 * nearest folder, the version that CI installs, and the versions that the nearest manifest supports.
 */
async function findVersion(project, tool, readManifest = async () => ({})) {
    const supported = [];
    for (const folder of (0,project_project/* selfAndParents */.Hx)(project)) {
        const manifest = await readManifest(folder);
        const inFiles = await versionsInFiles(folder, tool);
        const pinned = firstInstallable(project, tool, [...inFiles, manifest.pinned]);
        if (pinned)
            return pinned;
        supported.push(manifest.supported);
    }
    const inCi = await versionsInCi(project, tool);
    return firstInstallable(project, tool, [...inCi, ...supported]);
}
function firstInstallable(project, tool, candidates) {
    for (const candidate of candidates) {
        if (!candidate)
            continue;
        const version = toInstallable(project, tool, candidate);
        if (version)
            return version;
    }
    return null;
}

;// CONCATENATED MODULE: ./src/project/ecosystems/registries.ts
const HTTP_URL = /https?:\/\/[^\s"',|<]+/g;
const PLAIN_HOST = /^[\w.:[\]-]+$/;
/**
 * Returns the URLs in a text, without their logins and query strings. Those may hold credentials, and the URLs go into
 * .offshoot.yml, which is committed.
 */
function urlsIn(text) {
    const addresses = text.match(HTTP_URL) ?? [];
    const urls = addresses.filter((address) => URL.canParse(address)).map(withoutCredentials);
    return urls.filter(({ host }) => PLAIN_HOST.test(host));
}
function withoutCredentials(address) {
    const url = new URL(address);
    url.username = "";
    url.password = "";
    url.search = "";
    return url;
}
function urlsOf(hosts) {
    return hosts.map((host) => new URL(`https://${host}`));
}
/**
 * Works out the registries that the sandbox must reach. The sandbox does not have the user's own settings, so if the
 * user has configured a mirror, `setup` also gets a command that switches to it. `selectCommand` writes that command.
 */
function registrySetup(configured, defaultHosts, selectCommand) {
    const [main] = configured;
    if (!main || defaultHosts.includes(main.host)) {
        return { setup: [], registries: [...urlsOf(defaultHosts), ...configured] };
    }
    return { setup: [selectCommand(main.href)], registries: [...configured] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/cargo.ts







const manifestSchema = schemas/* object */.Ikc({
    package: schemas/* object */.Ikc({ build: schemas/* unknown */.L5J().optional() }).optional(),
    workspace: schemas/* object */.Ikc({ exclude: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) }).optional(),
});
const DEFAULT_HOSTS = ["index.crates.io", "static.crates.io"];
const MIRROR_NAME = /^source\.crates-io\.replace-with = "(.+)"/m;
const REGISTRY_SETTING = /^(source|registries)\.[^=]*\.(registry|index) = /;
const CHANNEL_SETTING = /\bchannel\s*=\s*["']([^"']+)/;
async function detectCargo(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, "Cargo.toml")))
        return null;
    const root = await workspaceRootOf(project);
    const hasLock = await (0,project_project/* hasAnyFile */.N)(root, "Cargo.lock");
    const lockedFlag = hasLock ? " --locked" : "";
    const { setup, registries } = await cargoRegistry(project);
    // If a workspace's root is also a package, cargo tests only that package unless it is given --workspace.
    const manifest = await (0,formats/* readDataFile */.lD)(project, "Cargo.toml", manifestSchema);
    const workspaceFlag = manifest?.package && manifest.workspace ? " --workspace" : "";
    return {
        name: "Cargo",
        setup: [...setup, `cargo fetch${lockedFlag}`],
        verify: [`cargo test${workspaceFlag}${lockedFlag}`],
        cache: await cacheFolders(project, root),
        tools: [await rustInstallation(project)],
        registries,
    };
}
async function cargoRegistry(project) {
    // `cargo config` is not stable yet. RUSTC_BOOTSTRAP lets a stable cargo run it.
    const settings = await project.commandOutput("cargo -Z unstable-options config get", {
        RUSTC_BOOTSTRAP: "1",
        RUSTUP_AUTO_INSTALL: "0",
    });
    const registryLines = settings.split("\n").filter((line) => REGISTRY_SETTING.test(line));
    const mirrorName = MIRROR_NAME.exec(settings)?.[1];
    const mirrorLines = registryLines.filter((line) => line.split(".")[1] === mirrorName);
    const protocol = mirrorLines[0]?.includes("sparse+") ? "sparse+" : "";
    const mirrors = urlsIn(mirrorLines.join(" "));
    const { setup, registries } = registrySetup(mirrors, DEFAULT_HOSTS, (url) => mirrorCommand(protocol + url));
    return { setup, registries: [...registries, ...urlsIn(registryLines.join(" "))] };
}
function mirrorCommand(url) {
    const config = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${url}"\\n`;
    return `mkdir -p ~/.cargo && printf %b ${(0,wording/* shellQuote */.ZL)(config)} > ~/.cargo/config.toml`;
}
async function cacheFolders(project, workspaceRoot) {
    if (workspaceRoot.folder !== project.folder)
        return [];
    // A build.rs may read files that Cargo does not know of, so a reused `target` folder could be out of date.
    if (await hasBuildScript(project))
        return [];
    return ["target"];
}
async function hasBuildScript(project) {
    for (const path of await project.files()) {
        if ((0,posix_.basename)(path) === "build.rs")
            return true;
        if ((0,posix_.basename)(path) !== "Cargo.toml")
            continue;
        const manifest = await (0,formats/* readDataFile */.lD)(project, path, manifestSchema);
        if (manifest?.package?.build)
            return true;
    }
    return false;
}
async function workspaceRootOf(project) {
    for (const folder of (0,project_project/* selfAndParents */.Hx)(project)) {
        const manifest = await (0,formats/* readDataFile */.lD)(folder, "Cargo.toml", manifestSchema);
        if (!manifest?.workspace)
            continue;
        const path = `${(0,project_project/* relativePath */.iZ)(folder, project)}/`;
        const isExcluded = manifest.workspace.exclude.some((each) => path.startsWith(`${each.replace(/\/$/, "")}/`));
        if (!isExcluded)
            return folder;
    }
    return project;
}
async function rustInstallation(project) {
    const version = await findVersion(project, "Rust", versionInToolchainFile);
    if (version?.isWholeFile) {
        // Given no version, rustup installs what the toolchain file asks for, including its components and targets.
        const step = { run: "rustup toolchain install" };
        if (project.folder)
            step["working-directory"] = project.folder;
        return { tool: "Rust", version, steps: [step] };
    }
    if (!version || version.version === "stable")
        return { tool: "Rust", version, steps: [] };
    return { tool: "Rust", version, steps: [{ run: `rustup default ${version.version}` }] };
}
async function versionInToolchainFile(folder) {
    const [name] = await (0,project_project/* existingFiles */.$6)(folder, "rust-toolchain", "rust-toolchain.toml");
    if (!name)
        return {};
    const version = channelIn((0,formats/* linesOf */.Dx)(await folder.read(name)));
    if (!version)
        return {};
    return { pinned: { version, source: (0,project_project/* pathFromRepoRoot */._J)(folder, name), isWholeFile: true } };
}
/** A Rust toolchain file is either TOML with a `channel`, or a single line that names the channel. */
function channelIn(lines) {
    const text = lines.join("\n");
    if (lines.length === 1 && !text.includes("="))
        return text;
    return CHANNEL_SETTING.exec(text)?.[1];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/ecosystem.ts
/**
 * Returns the input that tells a setup action which version to install. Where possible it names the version's file,
 * so that the workflow stays right when the project changes its version.
 */
function versionInput(input, { version, source, isWholeFile }) {
    if (isWholeFile)
        return { [`${input}-file`]: source };
    return { [input]: version };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/go.ts





const go_DEFAULT_HOSTS = ["proxy.golang.org", "sum.golang.org"];
const C_HEADER = /\.h(h|pp|xx)?$/;
const TOOLCHAIN_LINE = /^toolchain\s+go(\d[\w.]*)/m;
const GO_LINE = /^go\s+(\d[\w.]*)/m;
async function detectGo(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, "go.mod")))
        return null;
    const proxies = urlsIn(await project.commandOutput("go env GOPROXY", { GOTOOLCHAIN: "local" }));
    const { setup, registries } = registrySetup(proxies, go_DEFAULT_HOSTS, (url) => `go env -w GOPROXY=${(0,wording/* shellQuote */.ZL)(url)}`);
    // Go's build cache is not reused in a project with C headers. Go does not notice a change to a header outside the
    // package, and would test an old build.
    const files = await project.files();
    const hasHeaders = files.some((path) => C_HEADER.test(path));
    return {
        name: "Go",
        setup: [...setup, "go mod download"],
        // -count=1 turns off cached test results, which miss changes to files that a test's child process reads.
        verify: ["go vet ./...", "go test -count=1 ./..."],
        cache: hasHeaders ? [] : ["~/.cache/go-build"],
        registries,
        tools: [await goInstallation(project)],
    };
}
async function goInstallation(project) {
    const version = await findVersion(project, "Go", versionInGoMod);
    if (!version)
        return { tool: "Go", version, steps: [] };
    const inputs = { ...versionInput("go-version", version), cache: false };
    return { tool: "Go", version, steps: [{ uses: "actions/setup-go@v6", with: inputs }] };
}
async function versionInGoMod(folder) {
    const text = await (0,project_project/* readOrEmpty */.l2)(folder, "go.mod");
    const version = TOOLCHAIN_LINE.exec(text)?.[1] ?? GO_LINE.exec(text)?.[1];
    if (!version)
        return {};
    // `isWholeFile` makes the workflow give go.mod to the action setup-go, which reads the version from it.
    return { supported: { version, source: (0,project_project/* pathFromRepoRoot */._J)(folder, "go.mod"), isWholeFile: true } };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/java.ts
// What Maven and Gradle projects share: the JDK and the wrapper.



const MAVEN_CENTRAL = ["repo.maven.apache.org", "repo1.maven.org"];
/**
 * The JDK distributions of setup-java, each with a pattern for the names that setup-java, asdf, mise and SDKMAN give
 * it.
 */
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
const DEFAULT_DISTRIBUTION = "temurin";
/** Captures the major version in text such as `21.0.2-tem`, `zulu-17` or `1.8`, which means 8. */
const MAJOR_VERSION = /(?:^|-)(?:1\.)?(\d+)/;
const NOT_EXECUTABLE_MODE = "100644";
async function javaInstallation(project, readBuildFile) {
    const found = await findVersion(project, "Java", readBuildFile);
    if (!found)
        return { tool: "Java", version: null, steps: [] };
    // Only the major version is used, since each vendor numbers its builds in its own way.
    const major = MAJOR_VERSION.exec(found.version)?.[1] ?? "";
    const distribution = distributionIn(found.inputs?.distribution ?? found.version);
    const step = { uses: "actions/setup-java@v5", with: { distribution, "java-version": major } };
    return { tool: "Java", version: { version: major, source: found.source }, steps: [step] };
}
function distributionIn(text) {
    for (const [name, pattern] of Object.entries(DISTRIBUTIONS)) {
        if (pattern.test(text))
            return name;
    }
    return DEFAULT_DISTRIBUTION;
}
/** Finds the nearest wrapper script of this name, in the project's folder or above it. */
async function findWrapper(project, name) {
    for (const folder of (0,project_project/* selfAndParents */.Hx)(project)) {
        if (!(await (0,project_project/* hasAnyFile */.N)(folder, name)))
            continue;
        if (await isCommittedWithCrlf(folder, name)) {
            project.warnings.add(`${(0,project_project/* pathFromRepoRoot */._J)(folder, name)} is committed with Windows line endings, so it cannot run on Linux. Commit it with LF line endings.`);
        }
        // A wrapper that was committed on Windows is often not executable, and then has to be started with bash.
        const path = (0,wording/* shellQuote */.ZL)(`${(0,project_project/* relativePath */.iZ)(project, folder)}/${name}`);
        const indexEntry = await folder.commandOutput(`git ls-files --stage ${name}`);
        if (indexEntry.startsWith(NOT_EXECUTABLE_MODE))
            return { command: `bash ${path}`, folder };
        return { command: path, folder };
    }
    return null;
}
async function isCommittedWithCrlf(folder, name) {
    const text = await (0,project_project/* readOrEmpty */.l2)(folder, name);
    if (!text.includes("\r\n"))
        return false;
    const lineEndings = await folder.commandOutput(`git ls-files --eol ${name}`);
    return lineEndings.startsWith("i/crlf");
}

;// CONCATENATED MODULE: ./src/project/ecosystems/gradle.ts




const BUILD_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const WRAPPER_JAR = "gradle/wrapper/gradle-wrapper.jar";
const WRAPPER_PROPERTIES = "gradle/wrapper/gradle-wrapper.properties";
const PLUGIN_PORTAL = ["plugins.gradle.org", "plugins-artifacts.gradle.org"];
const BUILD_SCRIPT = /\.gradle(\.kts)?$/;
const COMMENT_LINE = /^\s*\/\/.*/gm;
const JAVA_TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const JAVA_COMPATIBILITY = /(?:source|target)Compatibility\s*=?\s*(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g;
const MAVEN_REPOSITORY = /\bmaven\s*(?:\([^)]*\)|\{[^}]*\})/g;
const GOOGLE_REPOSITORY = /\bgoogle\s*[({]/;
const PUBLISHING_BLOCK = /^publishing\s*\{[\s\S]*?^\}/gm;
async function detectGradle(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, ...BUILD_FILES)))
        return null;
    const wrapper = await findWrapper(project, "gradlew");
    const root = wrapper?.folder ?? project;
    if (wrapper)
        await warnIfWrapperJarMissing(root);
    // Gradle's daemon would be of no use, since it would end together with its sandbox.
    const command = `${wrapper?.command ?? "gradle"} --no-daemon`;
    const scripts = await readBuildScripts(root);
    const allScripts = scripts.map(({ text }) => text).join("\n");
    // A Kotlin Multiplatform project has no task named `test`.
    const testTask = /multiplatform/i.test(allScripts) ? "check" : "test";
    // The script `gradlew` downloads the right Gradle by itself, so a version is needed only if the project lacks that
    // script.
    let version = null;
    if (!wrapper)
        version = await findVersion(project, "Gradle");
    const oldestJdk = await oldestUsableJdk(root, version);
    const java = await javaInstallation(project, (folder) => javaVersionInBuild(folder, oldestJdk));
    return {
        name: "Gradle",
        // The task `dependencies` downloads Gradle and its plugins, and builds nothing. `verify` downloads the libraries.
        setup: [`${command} dependencies`],
        verify: [`${command} ${testTask}`],
        registries: repositoriesIn(allScripts),
        tools: [java, gradleInstallation(version)],
    };
}
async function warnIfWrapperJarMissing(root) {
    const files = await root.files();
    if (files.includes(WRAPPER_JAR))
        return;
    root.warnings.add(`${(0,project_project/* pathFromRepoRoot */._J)(root, WRAPPER_JAR)} is missing or ignored by git, so gradlew cannot run in a fresh clone. Commit that file.`);
}
/** Reads the build scripts in and below a folder, without their comments. */
async function readBuildScripts(folder) {
    const files = await folder.files();
    const paths = files.filter((path) => BUILD_SCRIPT.test(path));
    return Promise.all(paths.map(async (path) => {
        const text = await (0,project_project/* readOrEmpty */.l2)(folder, path);
        return { path, text: text.replace(COMMENT_LINE, "") };
    }));
}
function repositoriesIn(scripts) {
    const hosts = [...MAVEN_CENTRAL, ...PLUGIN_PORTAL];
    if (GOOGLE_REPOSITORY.test(scripts))
        hosts.push("dl.google.com");
    // The repositories in a `publishing` block are only for uploads, so the sandbox does not need them.
    const declared = scripts.replace(PUBLISHING_BLOCK, "").match(MAVEN_REPOSITORY) ?? [];
    return [...urlsOf(hosts), ...urlsIn(declared.join(" "))];
}
function gradleInstallation(version) {
    if (!version)
        return { tool: "Gradle", version, steps: [] };
    const inputs = { "gradle-version": version.version, "cache-disabled": true };
    return { tool: "Gradle", version, steps: [{ uses: "gradle/actions/setup-gradle@v5", with: inputs }] };
}
/**
 * Returns the oldest JDK that the project's Gradle starts on. Gradle 9 needs JDK 17. If the project names no version of
 * Gradle, the runner's is used, which is the newest.
 */
async function oldestUsableJdk(root, version) {
    const properties = await (0,project_project/* readOrEmpty */.l2)(root, WRAPPER_PROPERTIES);
    const wrapperMajor = /gradle-(\d+)\./.exec(properties)?.[1];
    const gradleMajor = Number.parseInt(wrapperMajor ?? version?.version ?? "", 10);
    return gradleMajor < 9 ? 8 : 17;
}
async function javaVersionInBuild(folder, oldestJdk) {
    if (!(await (0,project_project/* hasAnyFile */.N)(folder, ...BUILD_FILES)))
        return {};
    const scripts = await readBuildScripts(folder);
    const levels = scripts.flatMap(({ path, text }) => {
        const matches = [...text.matchAll(JAVA_TOOLCHAIN), ...text.matchAll(JAVA_COMPATIBILITY)];
        return matches.map(([, level]) => ({ path, level: Number(level) }));
    });
    const [highest] = levels.sort((a, b) => b.level - a.level);
    if (!highest)
        return {};
    return {
        supported: { version: String(Math.max(oldestJdk, highest.level)), source: (0,project_project/* pathFromRepoRoot */._J)(folder, highest.path) },
    };
}

// EXTERNAL MODULE: ./src/project/makefile.ts
var project_makefile = __webpack_require__(39433);
// EXTERNAL MODULE: ./src/project/runs-tests.ts
var runs_tests = __webpack_require__(60423);
// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
;// CONCATENATED MODULE: ./src/project/ecosystems/node-tools.ts
// The workflow steps that install Node and a package manager.





const TOOL_OF_PROGRAM = { npm: "npm", pnpm: "pnpm", yarn: "Yarn", bun: "Bun" };
/**
 * The major version of pnpm that writes each old format of lock file. A later pnpm would refuse or rewrite the file.
 */
const PNPM_FOR_LOCK_FORMAT = { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8" };
const DEFAULT_PNPM = "10";
const LOCK_FORMAT_LINE = /^lockfileVersion: ['"]?([\d.]+)/m;
const OPEN_ENDED_VERSION = /^>|^latest$/;
/** Matches the versions of Node that include corepack, which are 16 to 24. */
const NODE_WITH_COREPACK = /^[\^~]?(1[6-9]|2[0-4])\b[\d.x]*$/;
const YARN_PATH_SETTING = /^(yarnPath:|"?yarn-path)/m;
async function nodeInstallation(project) {
    const version = await versionOf(project, "Node");
    if (!version)
        return { tool: "Node", version, steps: [] };
    // The action's package cache is turned off. The sandbox has a home folder of its own, and would never use that cache.
    const inputs = { ...versionInput("node-version", version), "package-manager-cache": false };
    return { tool: "Node", version, steps: [{ uses: "actions/setup-node@v6", with: inputs }] };
}
async function managerInstallation(project, manager, node) {
    const tool = TOOL_OF_PROGRAM[manager.program];
    const version = await managerVersion(project, manager, tool);
    switch (tool) {
        case "npm":
            return { tool, version, steps: npmSteps(version) };
        case "pnpm":
            return { tool, version, steps: await pnpmSteps(manager, version) };
        case "Yarn":
            return { tool, version, steps: await yarnSteps(manager, version, node) };
        case "Bun":
            return { tool, version, steps: bunSteps(version) };
    }
}
async function managerVersion(project, manager, tool) {
    if (manager.declaredVersion) {
        const source = (0,project_project/* pathFromRepoRoot */._J)(manager.root, "package.json");
        const declared = toInstallable(project, tool, { version: manager.declaredVersion, source });
        if (declared)
            return declared;
    }
    return versionOf(project, tool);
}
function versionOf(project, tool) {
    return findVersion(project, tool, (folder) => versionsInPackageJson(folder, tool));
}
async function versionsInPackageJson(folder, tool) {
    const { manifest } = await (0,ecosystems_packages/* packageAt */.MU)(folder);
    const { volta, engines, devEngines } = manifest;
    const key = tool.toLowerCase();
    const asVersion = (version) => {
        if (!version || version === "*")
            return null;
        return { version, source: (0,project_project/* pathFromRepoRoot */._J)(folder, "package.json") };
    };
    // For npm and Yarn, a version range such as `>=9` is ignored. The workflow can install only an exact version of them,
    // and the runner's own copies fit the usual ranges.
    const pinned = asVersion(volta[key]);
    if (tool === "npm" || tool === "Yarn")
        return { pinned };
    const devEngine = [...devEngines.runtime, ...devEngines.packageManager].find(({ name }) => name === key);
    return { pinned, supported: asVersion(devEngine?.version ?? engines[key]) };
}
function npmSteps(version) {
    if (!version)
        return [];
    return [{ run: `npm install --global npm@${version.version}` }];
}
function bunSteps(version) {
    const step = { uses: "oven-sh/setup-bun@v2" };
    if (version)
        step.with = versionInput("bun-version", version);
    return [step];
}
async function pnpmSteps({ root, declaredVersion }, version) {
    const inputs = {};
    // pnpm's action reads `packageManager` from package.json itself, and fails if it is also given a version.
    if (!declaredVersion)
        inputs.version = await pnpmToInstall(root, version);
    if (root.folder)
        inputs.package_json_file = (0,project_project/* pathFromRepoRoot */._J)(root, "package.json");
    const step = { uses: "pnpm/action-setup@v4" };
    if (Object.keys(inputs).length > 0)
        step.with = inputs;
    return [step];
}
async function pnpmToInstall(root, version) {
    const lock = await (0,project_project/* readOrEmpty */.l2)(root, "pnpm-lock.yaml");
    if (version && !OPEN_ENDED_VERSION.test(version.version))
        return version.version;
    const lockFormat = LOCK_FORMAT_LINE.exec(lock)?.[1] ?? "";
    return PNPM_FOR_LOCK_FORMAT[lockFormat] ?? version?.version ?? DEFAULT_PNPM;
}
async function yarnSteps(manager, version, node) {
    const { root, declaredVersion, isBerry } = manager;
    if (declaredVersion) {
        const hasCorepack = !node.version || NODE_WITH_COREPACK.test(node.version.version);
        if (hasCorepack)
            return [{ run: "corepack enable" }];
        return [{ run: "npm install --global --force corepack && corepack enable" }];
    }
    // If the project holds its own copy of Yarn, the runner's Yarn 1 starts that copy, so nothing needs installing.
    if (await (0,project_project/* anyContains */.uQ)(root, [".yarnrc.yml", ".yarnrc"], YARN_PATH_SETTING))
        return [];
    if (version) {
        const packageName = /^1\b/.test(version.version) ? "yarn" : "@yarnpkg/cli-dist";
        return [{ run: `npm install --global --force ${packageName}@${version.version}` }];
    }
    if (isBerry) {
        root.warnings.add('Nothing names the version of Yarn, so the workflows would run Yarn 1. Set "packageManager" in package.json, and add a step that runs `corepack enable`.');
    }
    return [];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/pyproject.ts


/** A list of Python requirements. An item that is not text, such as the inclusion of another group, is dropped. */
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
const TEST_GROUP_NAME = /^test(s|ing)?$/;
const PYTEST_REQUIREMENT = /^pytest\b/i;
/** Reads the folder's pyproject.toml. A file that is missing or broken is read as empty. */
async function pyprojectOf(project) {
    const pyproject = await (0,formats/* readDataFile */.lD)(project, "pyproject.toml", pyprojectSchema);
    return pyproject ?? pyprojectSchema.parse({});
}
/**
 * Picks the extra or dependency group that the tests need: one that has pytest, or else one with a name such as `test`.
 */
function findTestGroup(groups = {}) {
    const hasTestName = (name) => TEST_GROUP_NAME.test(name);
    const names = Object.keys(groups);
    const withPytest = names.filter((name) => groups[name]?.some((requirement) => PYTEST_REQUIREMENT.test(requirement)));
    return withPytest.find(hasTestName) ?? withPytest[0] ?? names.find(hasTestName);
}

;// CONCATENATED MODULE: ./src/project/ecosystems/python-tools.ts
// What uv, Poetry and pip projects share: the interpreter and the test runner.




const PYPI = ["pypi.org", "files.pythonhosted.org"];
const PYTEST = /(?<![\w.-])pytest\b/i;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]+_test)\.py$/;
/** Matches code that only pytest can run: an import of pytest, or a test function outside any class. */
const PYTEST_STYLE = /^((import|from) pytest|(async )?def test)/m;
async function pythonInstallation(project) {
    const version = await findVersion(project, "Python", versionInPyproject);
    if (!version)
        return { tool: "Python", version, steps: [] };
    const inputs = versionInput("python-version", version);
    if (version.inputs?.["allow-prereleases"] === "true")
        inputs["allow-prereleases"] = true;
    return { tool: "Python", version, steps: [{ uses: "actions/setup-python@v6", with: inputs }] };
}
async function versionInPyproject(folder) {
    const pyproject = await pyprojectOf(folder);
    const range = pyproject.project?.["requires-python"] ?? pyproject.tool.poetry?.dependencies.python;
    if (typeof range !== "string" || range === "*")
        return {};
    return { supported: { version: toSemverRange(range), source: (0,project_project/* pathFromRepoRoot */._J)(folder, "pyproject.toml") } };
}
/**
 * Converts a Python version range to npm's syntax, which setup-python takes. That syntax has no `!=`, so such clauses
 * are dropped.
 */
function toSemverRange(range) {
    const clauses = range.replace(/\s/g, "").split(",");
    const expressible = clauses.filter((clause) => !clause.startsWith("!="));
    return expressible.map(toSemverClause).join(" ");
}
function toSemverClause(clause) {
    if (/^~=\d+\.\d+$/.test(clause))
        return clause.replace("~=", "^");
    return clause.replace(/^~=/, "~").replace(/^==/, "");
}
/**
 * Returns the command that runs the project's tests, or null if it has none. `dependencyFiles` are searched for pytest.
 */
async function testCommand(project, dependencyFiles) {
    const settingsFiles = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...dependencyFiles];
    if (await (0,project_project/* hasAnyFile */.N)(project, "pytest.ini", "conftest.py"))
        return "pytest";
    if (await (0,project_project/* anyContains */.uQ)(project, settingsFiles, PYTEST))
        return "pytest";
    const files = await project.files();
    const tests = files.filter((path) => TEST_FILE.test(path));
    if (tests.length === 0)
        return null;
    if (await (0,project_project/* hasAnyFile */.N)(project, "manage.py"))
        return "python manage.py test";
    // unittest would silently miss files named *_test.py, and tests that are plain functions.
    if (tests.some((path) => path.endsWith("_test.py")))
        return "pytest";
    if (await (0,project_project/* anyContains */.uQ)(project, tests, PYTEST_STYLE))
        return "pytest";
    return unittestCommand(project, tests);
}
async function unittestCommand(project, tests) {
    const folder = ["tests", "test"].find((name) => tests.some((path) => path.startsWith(`${name}/`)));
    if (!folder)
        return "python -m unittest";
    // unittest searches a folder by itself only if that folder is a package.
    if (await (0,project_project/* hasAnyFile */.N)(project, `${folder}/__init__.py`))
        return "python -m unittest";
    return `python -m unittest discover -s ${folder}`;
}

;// CONCATENATED MODULE: ./src/project/ecosystems/make.ts






const TEST_TARGETS = ["test", "tests", "check"];
/** The targets that fetch dependencies. `install` is not among them, since it usually writes to system folders. */
const SETUP_TARGETS = ["deps", "dependencies", "install-deps", "setup", "bootstrap"];
/**
 * A Makefile does not say which language it needs, so the project is searched for a version of Node, Python, Go and
 * Java.
 */
const POSSIBLE_TOOLS = [nodeInstallation, pythonInstallation, goInstallation, javaInstallation];
/**
 * Detects a Makefile. It often just wraps the other build systems, so it is used only if their commands run no tests.
 */
async function detectMake(project, others) {
    const makefile = await (0,project_makefile/* makefileOf */.K)(project);
    if (!makefile)
        return null;
    const candidates = TEST_TARGETS.filter((name) => makefile.rules.has(name));
    const candidateRunsTests = await Promise.all(candidates.map((name) => (0,runs_tests/* runsTests */.E)(project, `make ${name}`)));
    const testTarget = candidates.find((_, index) => candidateRunsTests[index]);
    if (others.length > 0) {
        if (!testTarget)
            return null;
        return makeForTestsOnly(project, testTarget, others);
    }
    const setupTarget = SETUP_TARGETS.find((name) => makefile.rules.has(name));
    const verifyTarget = testTarget ?? candidates[0];
    return {
        name: "Make",
        setup: setupTarget ? [`make ${setupTarget}`] : [],
        // Without any test target, a plain `make` at least checks that the project builds.
        verify: [verifyTarget ? `make ${verifyTarget}` : "make"],
        registries: [],
        tools: await Promise.all(POSSIBLE_TOOLS.map((installation) => installation(project))),
    };
}
async function makeForTestsOnly(project, target, others) {
    const othersVerify = others.flatMap(({ verify }) => verify).join("\n");
    if (await (0,runs_tests/* runsTests */.E)(project, othersVerify))
        return null;
    const prefix = others.find((ecosystem) => ecosystem.prefix)?.prefix ?? "";
    return { name: "Make", setup: [], verify: [`${prefix}make ${target}`], registries: [], tools: [] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/maven.ts







/** The elements of a pom.xml that can name the version of Java, in order of preference. */
const JAVA_VERSION_ELEMENTS = [
    "maven.compiler.release",
    "java.version",
    "maven.compiler.target",
    "maven.compiler.source",
    "release",
];
/** Matches a `<mirrorOf>` value that covers Maven Central. */
const COVERS_CENTRAL = /(^|,)\s*((external:)?\*|central)\s*(,|$)/;
const PROPERTY_REFERENCE = /^\$\{([\w.-]+)\}$/;
const JAVA_LEVEL = /^(1\.)?\d+$/;
/** The oldest JDK that a workflow can install. It can also compile a project that targets an older Java. */
const OLDEST_JDK = 8;
async function detectMaven(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, "pom.xml")))
        return null;
    const wrapper = await findWrapper(project, "mvnw");
    const root = await aggregatorOf(project);
    const command = `${wrapper?.command ?? "mvn"} -B -ntp${moduleFlags(project, root)}`;
    const { setup, registries } = await centralOrMirror(project);
    const otherRepositories = await repositoriesInPoms(project, root);
    if (!wrapper)
        await warnIfVersionPinned(project);
    return {
        name: "Maven",
        // go-offline fails on sibling modules that are not built yet, hence --fail-never. `verify` downloads whatever is
        // left.
        setup: [...setup, `${command} --fail-never dependency:go-offline`],
        verify: [`${command} test`],
        registries: [...registries, ...otherRepositories],
        tools: [await javaInstallation(project, javaVersionInPom)],
    };
}
async function readPom(folder) {
    return (0,formats/* withoutXmlComments */._p)(await folder.read("pom.xml"));
}
/** Returns the highest folder whose pom.xml has the project among its modules, directly or through other modules. */
async function aggregatorOf(project) {
    let root = project;
    for (const parent of (0,project_project/* parentsOf */.fY)(project)) {
        const modules = (0,formats/* elementsIn */.px)(await readPom(parent), "module");
        const moduleFolders = modules.map((module) => external_node_path_.posix.join(module.replace(/\/(pom\.xml)?$/, "")));
        if (moduleFolders.includes((0,project_project/* relativePath */.iZ)(parent, root)))
            root = parent;
    }
    return root;
}
/**
 * Returns the flags that build one module of a multi-module project. It is built from the root pom.xml together with
 * the modules that it needs, since those cannot be downloaded.
 */
function moduleFlags(project, root) {
    if (root === project)
        return "";
    const rootPom = (0,wording/* shellQuote */.ZL)(`${(0,project_project/* relativePath */.iZ)(project, root)}/pom.xml`);
    const module = (0,wording/* shellQuote */.ZL)((0,project_project/* relativePath */.iZ)(root, project));
    return ` -f ${rootPom} -pl ${module} -am`;
}
/** Uses the mirror of Maven Central in the user's own settings, if there is one. */
async function centralOrMirror(project) {
    const settings = (0,formats/* withoutXmlComments */._p)(await project.readHome(".m2/settings.xml"));
    const mirrors = (0,formats/* elementsIn */.px)(settings, "mirror").filter((mirror) => COVERS_CENTRAL.test(mirroredBy(mirror)));
    const urls = mirrors.flatMap((mirror) => (0,formats/* elementsIn */.px)(mirror, "url"));
    const [firstMirror = ""] = mirrors;
    return registrySetup(urlsIn(urls.join(" ")), MAVEN_CENTRAL, (url) => maven_mirrorCommand(mirroredBy(firstMirror), url));
}
/** Returns the repositories that a `<mirror>` element stands in for. */
function mirroredBy(mirror) {
    return (0,formats/* elementsIn */.px)(mirror, "mirrorOf")[0] ?? "";
}
function maven_mirrorCommand(mirrorOf, url) {
    const mirror = `<id>mirror</id><mirrorOf>${mirrorOf}</mirrorOf><url>${url}</url>`;
    const settings = `<settings><mirrors><mirror>${mirror}</mirror></mirrors></settings>`;
    return `mkdir -p ~/.m2 && echo ${(0,wording/* shellQuote */.ZL)(settings)} > ~/.m2/settings.xml`;
}
async function repositoriesInPoms(project, root) {
    const ownPom = await readPom(project);
    const rootPom = await readPom(root);
    const poms = ownPom + rootPom;
    const lists = [...(0,formats/* elementsIn */.px)(poms, "repositories"), ...(0,formats/* elementsIn */.px)(poms, "pluginRepositories")];
    const urls = lists.flatMap((list) => (0,formats/* elementsIn */.px)(list, "url"));
    return urlsIn(urls.join(" "));
}
async function warnIfVersionPinned(project) {
    const pinned = await findVersion(project, "Maven");
    if (!pinned)
        return;
    project.warnings.add(`${pinned.source} names Maven ${pinned.version}, but the workflows use the runner's own Maven. To use that version, add a wrapper with \`mvn wrapper:wrapper\`.`);
}
async function javaVersionInPom(folder) {
    const pom = await readPom(folder);
    const values = JAVA_VERSION_ELEMENTS.flatMap((name) => (0,formats/* elementsIn */.px)(pom, name));
    const level = values.map((value) => resolveProperty(value, pom)).find((value) => JAVA_LEVEL.test(value));
    if (!level)
        return {};
    const major = Number(level.replace(/^1\./, ""));
    return { supported: { version: String(Math.max(OLDEST_JDK, major)), source: (0,project_project/* pathFromRepoRoot */._J)(folder, "pom.xml") } };
}
function resolveProperty(value, pom) {
    const property = PROPERTY_REFERENCE.exec(value)?.[1];
    if (!property)
        return value;
    return (0,formats/* elementsIn */.px)(pom, property)[0] ?? "";
}

// EXTERNAL MODULE: ./src/project/commit-style.ts
var commit_style = __webpack_require__(93968);
// EXTERNAL MODULE: ./src/project/shell-commands.ts
var shell_commands = __webpack_require__(29438);
;// CONCATENATED MODULE: ./src/project/generators.ts
// Finds the install scripts in a package.json that generate files from the project's source.
// `verify` has to run those again, since an agent may have changed that source after `setup`.

/**
 * The scripts that a package manager runs after it has installed the dependencies, in the order in which it runs them.
 */
const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];
/** Matches commands that only install git hooks, patch or download dependencies, or do nothing at all. */
const GENERATES_NOTHING = /^((npx|bunx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn|bun) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;
const REDIRECTS_TO_FILE = / >+ ?[^\s/&]/;
/** Matches a script that runs `build` unconditionally, such as `husky && npm run build`. */
const ALWAYS_BUILDS = /^([^|;&]+&& *)*((npm|pnpm|yarn|bun) run|pnpm|yarn) build *(&&[^|;&]+)*$/;
/**
 * Returns the names of the install scripts that generate files. `isBerry` means Yarn 2 or later, which does not run
 * `prepare`.
 */
function generatingScripts(scripts, isBerry) {
    const runOnInstall = INSTALL_SCRIPTS.filter((name) => name in scripts && !(isBerry && name === "prepare"));
    return runOnInstall.filter((name) => generatesFiles(name, scripts));
}
/** Whether an install script always runs `build`, as in `"prepare": "husky && npm run build"`. */
function buildsOnInstall(scripts, isBerry) {
    return generatingScripts(scripts, isBerry).some((name) => ALWAYS_BUILDS.test(scripts[name] ?? ""));
}
function generatesFiles(name, scripts) {
    const commands = (0,shell_commands/* commandsIn */.GO)(`npm run ${name}`, scripts).filter(({ parentScripts }) => parentScripts.length > 0);
    return commands.some(({ words }) => {
        // A command that starts another script is skipped, because that script's own commands are in the list too.
        if ((0,shell_commands/* scriptsStartedBy */.lI)(words).some((started) => started in scripts))
            return false;
        const text = words.join(" ");
        return !GENERATES_NOTHING.test(text) || REDIRECTS_TO_FILE.test(text);
    });
}

;// CONCATENATED MODULE: ./src/project/ecosystems/node-registry.ts




const NPM_HOST = "registry.npmjs.org";
const YARN_HOST = "registry.yarnpkg.com";
const SCOPED_REGISTRY_IN_NPMRC = /^@[\w.-]+:registry\s*=/;
/** Finds the registries that a Node project installs from, and the command that selects its main one in the sandbox. */
async function nodeRegistry(manager) {
    const { program, isBerry, root } = manager;
    if (isBerry)
        return berryRegistry(root);
    let configured = await managersOwnRegistry(manager);
    if (configured.length === 0)
        configured = await askForRegistry(root, "npm");
    const defaultHosts = program === "yarn" ? [YARN_HOST, NPM_HOST] : [NPM_HOST];
    const { setup, registries } = registrySetup(configured, defaultHosts, (url) => setRegistryCommand(manager, url));
    const npmrc = (0,formats/* linesOf */.Dx)(await root.read(".npmrc"));
    const scoped = npmrc.filter((line) => SCOPED_REGISTRY_IN_NPMRC.test(line));
    return { setup, registries: [...registries, ...urlsIn(scoped.join(" "))] };
}
async function berryRegistry(root) {
    const configured = await registryInFiles(root, ".yarnrc.yml", ".yarnrc.yml", /^npmRegistryServer:/);
    // An indented `npmRegistryServer` belongs to one scope of packages, and must not become the main registry.
    const yarnrc = await (0,project_project/* readOrEmpty */.l2)(root, ".yarnrc.yml");
    const serverLines = yarnrc.match(/^[ \t]*npmRegistryServer:.*/gm) ?? [];
    const scopedLines = serverLines.filter((line) => /^\s/.test(line));
    const unscoped = configured.filter((url) => !scopedLines.some((line) => line.includes(url.host)));
    const command = (url) => `yarn config set --home npmRegistryServer ${(0,wording/* shellQuote */.ZL)(url)}`;
    const { setup, registries } = registrySetup(unscoped, [YARN_HOST], command);
    return { setup, registries: [...registries, ...urlsIn(serverLines.join(" "))] };
}
/**
 * Returns the registry that is configured for pnpm, Yarn or Bun, which overrides npm's. Yarn's and Bun's settings are
 * read from their files. Running `yarn` is not safe, since it would start the copy of Yarn that the project holds.
 */
async function managersOwnRegistry({ program, root }) {
    switch (program) {
        case "npm":
            return [];
        case "pnpm":
            return askForRegistry(root, "pnpm");
        case "yarn":
            return registryInFiles(root, ".yarnrc", ".yarnrc", /^"?registry"?\s/);
        case "bun":
            return registryInFiles(root, "bunfig.toml", ".bunfig.toml", /^registry\s*=/);
    }
}
async function askForRegistry(root, program) {
    const output = await root.commandOutput(`${program} config get registry`, { COREPACK_ENABLE_AUTO_PIN: "0" });
    return urlsIn(output);
}
/** Reads a setting from the project's file, or else from the file in the user's home folder. */
async function registryInFiles(root, name, homeName, setting) {
    const projectLines = (0,formats/* linesOf */.Dx)(await root.read(name));
    const homeLines = (0,formats/* linesOf */.Dx)(await root.readHome(homeName));
    const line = [...projectLines, ...homeLines].find((each) => setting.test(each));
    return urlsIn(line ?? "");
}
function setRegistryCommand({ program }, url) {
    if (program === "bun")
        return `echo ${(0,wording/* shellQuote */.ZL)(`registry=${url}`)} >> ~/.npmrc`;
    return `${program} config set registry ${(0,wording/* shellQuote */.ZL)(url)}`;
}

// EXTERNAL MODULE: ./src/project/ecosystems/package-manager.ts
var package_manager = __webpack_require__(44841);
;// CONCATENATED MODULE: ./src/project/ecosystems/node.ts









const CHECK_SCRIPTS = ["lint", "typecheck", "build"];
const TEST_SCRIPTS = ["test", "test:ci", "test:unit", "test:run", "tests", "unit"];
const WATCH_MODE = /--watch(All)?(?![\w=-])|\bvitest (watch|dev)\b/;
/** `npm init` writes a test script that prints these words and fails. */
const PLACEHOLDER_TEST = "no test specified";
const BUN_TEST_FILE = /[._](test|spec)\.[cm]?[jt]sx?$/;
async function detectNode(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, "package.json")))
        return null;
    const manager = await (0,package_manager/* packageManagerOf */.n_)(await (0,ecosystems_packages/* workspaceRootOf */.dP)(project));
    const { setup, registries } = await nodeRegistry(manager);
    const nodeTool = await nodeInstallation(project);
    const managerTool = await managerInstallation(project, manager, nodeTool);
    const verify = await verifyCommands(await (0,ecosystems_packages/* packageAt */.MU)(project), manager);
    const commitlint = await (0,commit_style/* commitlintCommand */.cK)(project, manager);
    return {
        name: managerTool.tool,
        registries,
        setup: [...setup, installAtRoot(project, manager)],
        verify: [...verify, ...commitlint],
        tools: [nodeTool, managerTool],
    };
}
function installAtRoot(project, manager) {
    const rootPath = (0,project_project/* relativePath */.iZ)(project, manager.root);
    if (rootPath === ".")
        return (0,package_manager/* installCommand */.Je)(manager);
    return `(cd ${(0,wording/* shellQuote */.ZL)(rootPath)} && ${(0,package_manager/* installCommand */.Je)(manager)})`;
}
async function verifyCommands(own, manager) {
    const { project, manifest } = own;
    const members = await (0,ecosystems_packages/* membersOf */.lS)(manager.root);
    const isRoot = project.folder === manager.root.folder;
    const checks = CHECK_SCRIPTS.filter((name) => manifest.scripts[name] && !WATCH_MODE.test(manifest.scripts[name]));
    const tests = await testCommands(own, manager, isRoot ? members : []);
    if (checks.length === 0 && tests.length === 0)
        return [];
    // `setup` ran the install scripts on the base. What they generated is out of date once an agent has changed the
    // source, so `verify` runs them again. If one of them builds the package, a separate `build` is not needed.
    const preparation = await preparationCommands(own, manager, members);
    const regenerate = regenerateCommands(manager, project, own);
    const isBuilt = buildsOnInstall(manifest.scripts, manager.isBerry);
    const neededChecks = checks.filter((name) => !(isBuilt && name === "build"));
    return [...preparation, ...regenerate, ...neededChecks.map((name) => (0,package_manager/* runCommand */.d1)(manager, name, project)), ...tests];
}
/** Returns the commands that bring the other packages of the workspace up to date, before this package is checked. */
async function preparationCommands(own, manager, members) {
    const { project } = own;
    if (project.folder === manager.root.folder) {
        const generating = members.flatMap(({ manifest }) => generatingScripts(manifest.scripts, manager.isBerry));
        const scripts = INSTALL_SCRIPTS.filter((name) => generating.includes(name));
        return scripts.flatMap((name) => (0,package_manager/* runInMembers */.eY)(manager, name, members));
    }
    const commands = regenerateCommands(manager, project, await (0,ecosystems_packages/* packageAt */.MU)(manager.root));
    for (const dependency of (0,ecosystems_packages/* dependenciesOf */.hk)(own, members)) {
        commands.push(...regenerateCommands(manager, project, dependency));
        if (!buildsOnInstall(dependency.manifest.scripts, manager.isBerry)) {
            commands.push(...buildCommands(manager, project, dependency));
        }
    }
    return commands;
}
/** Returns the commands that rerun those install scripts of a package that generate files. */
function regenerateCommands(manager, from, { project, manifest }) {
    const scripts = generatingScripts(manifest.scripts, manager.isBerry);
    return scripts.map((name) => (0,package_manager/* runCommand */.d1)(manager, name, from, project));
}
/** Returns the command that builds a package, if it has one. Other packages of the workspace import what it builds. */
function buildCommands(manager, from, { project, manifest }) {
    if (!manifest.scripts.build)
        return [];
    return [(0,package_manager/* runCommand */.d1)(manager, "build", from, project)];
}
async function testCommands(own, manager, members) {
    const { project, manifest } = own;
    for (const script of TEST_SCRIPTS) {
        if (!hasUsableScript(own, script))
            continue;
        if (await (0,runs_tests/* runsTests */.E)(project, `npm run ${script}`))
            return [(0,package_manager/* runCommand */.d1)(manager, script, project)];
    }
    const inMembers = memberTestCommands(own, manager, members);
    if (inMembers.length > 0)
        return inMembers;
    if (hasUsableScript(own, "test"))
        return [(0,package_manager/* runCommand */.d1)(manager, "test", project)];
    if (WATCH_MODE.test(manifest.scripts.test ?? "")) {
        project.warnings.add("The test script of package.json watches for changes and never ends, so it is not in `verify`. Add a command to `verify` that runs the tests once.");
    }
    if (manager.program === "bun") {
        const files = await project.files();
        if (files.some((path) => BUN_TEST_FILE.test(path)))
            return ["bun test"];
    }
    return [];
}
/** Returns the commands that test the members of a workspace from its root. */
function memberTestCommands(root, manager, members) {
    const testable = members.filter((member) => hasUsableScript(member, "test"));
    if (testable.length === 0)
        return [];
    // The packages under test import what other packages build, so those are built first. If the workspace's root has a
    // `build` script, `verify` runs that instead.
    const commands = [];
    if (!root.manifest.scripts.build) {
        const imported = new Set(testable.flatMap((member) => (0,ecosystems_packages/* dependenciesOf */.hk)(member, members)));
        for (const member of imported)
            commands.push(...buildCommands(manager, root.project, member));
    }
    // One command for the whole workspace would also run a `test` script that always fails, like npm's placeholder, or
    // never ends, like `jest --watch`. If a package has such a script, the others are tested one by one.
    const hasUnusableTest = members.some((member) => member.manifest.scripts.test && !testable.includes(member));
    if (hasUnusableTest) {
        return [...commands, ...testable.map((member) => (0,package_manager/* runCommand */.d1)(manager, "test", root.project, member.project))];
    }
    return [...commands, ...(0,package_manager/* runInMembers */.eY)(manager, "test", members)];
}
/**
 * Whether a package has this script, and it is neither the failing placeholder that `npm init` writes nor a command in
 * watch mode, which never ends.
 */
function hasUsableScript({ manifest }, name) {
    const script = manifest.scripts[name];
    if (!script)
        return false;
    return !script.includes(PLACEHOLDER_TEST) && !WATCH_MODE.test(script);
}

;// CONCATENATED MODULE: ./src/project/ecosystems/pip.ts






const ACTIVATE = ". .venv/bin/activate";
const DEV_OR_TEST = "(dev|develop|development|local|test|tests|testing)";
const REQUIREMENTS_FILE = new RegExp(`^(requirements([-_.]${DEV_OR_TEST})?|${DEV_OR_TEST}[-_.]requirements|requirements/(base|common|main|${DEV_OR_TEST})|tests?/requirements)\\.txt$`);
/** Matches a line of a requirements file that names a server to download from. */
const INDEX_OPTION = /^(-[if]|--(extra-)?index-url|--find-links)\b/;
const pip_PYTEST_REQUIREMENT = /^pytest(?![\w-])/i;
const TEST_EXTRA_IN_SETUP_PY = /extras_require\s*=[\s\S]*?["'](test|tests|testing)["']\s*:/;
const TEST_EXTRA_IN_SETUP_CFG = /^\[options\.extras_require\](?:\r?\n(?!\[).*)*?\r?\n(test|tests|testing)\s*=/m;
async function pipEcosystem(project) {
    const files = await requirementFiles(project);
    const texts = await Promise.all(files.map((file) => project.read(file)));
    const requirements = texts.flatMap(formats/* linesOf */.Dx);
    const { setup, registries } = await pipRegistry(project);
    const indexLines = requirements.filter((line) => INDEX_OPTION.test(line));
    const installs = await installCommands(project, files);
    const tests = await testCommand(project, files);
    const requiresPytest = requirements.some((line) => pip_PYTEST_REQUIREMENT.test(line));
    if (tests === "pytest" && !requiresPytest)
        installs.push("pip install pytest");
    return {
        name: "pip",
        setup: ["python3 -m venv .venv", ACTIVATE, ...setup, ...installs],
        verify: pip_verifyCommands(tests),
        registries: [...registries, ...urlsIn(indexLines.join(" "))],
        tools: [await pythonInstallation(project)],
        prefix: `${ACTIVATE} && `,
    };
}
/** Lists the requirements files for running and testing the code. Those for docs or deployment are left out. */
async function requirementFiles(project) {
    const files = await project.files();
    return files.filter((path) => REQUIREMENTS_FILE.test(path)).sort();
}
/** Whether the project defines a package in setup.py or setup.cfg. */
async function usesSetuptools(project) {
    if (await (0,project_project/* hasAnyFile */.N)(project, "setup.py"))
        return true;
    return (0,project_project/* anyContains */.uQ)(project, ["setup.cfg"], /^\[options\]/m);
}
async function pipRegistry(project) {
    const settings = (0,formats/* linesOf */.Dx)(await project.commandOutput("pip3 config list"));
    // An environment variable overrides pip's files. pip lists it as `:env:.index-url`, so sorting puts it first.
    const indexLines = settings.filter((line) => line.includes(".index-url=")).sort();
    const indexes = urlsIn(indexLines.join(" "));
    return registrySetup(indexes, PYPI, (url) => `pip config --user set global.index-url ${(0,wording/* shellQuote */.ZL)(url)}`);
}
async function installCommands(project, files) {
    const pyproject = await pyprojectOf(project);
    const commands = [];
    // pip is upgraded first, because --group needs pip 25.1 or later.
    const group = findTestGroup(pyproject["dependency-groups"]);
    if (group)
        commands.push("pip install --upgrade pip", `pip install --group ${(0,wording/* shellQuote */.ZL)(group)}`);
    const fileFlags = files.map((file) => `-r ${(0,wording/* shellQuote */.ZL)(file)}`);
    if (fileFlags.length > 0)
        commands.push(`pip install ${fileFlags.join(" ")}`);
    // The project itself is installed last, and as editable. The tests would otherwise import a copy of the base's code,
    // and never see the agent's changes.
    const extra = await findTestExtra(project, pyproject);
    if (await isPackage(project, pyproject, files)) {
        const target = extra ? `.[${extra}]` : ".";
        commands.push(`pip install -e ${(0,wording/* shellQuote */.ZL)(target)}`);
    }
    return commands;
}
async function isPackage(project, pyproject, files) {
    if (pyproject.project && (pyproject["build-system"] || files.length === 0))
        return true;
    return usesSetuptools(project);
}
async function findTestExtra(project, pyproject) {
    const inPyproject = findTestGroup(pyproject.project?.["optional-dependencies"]);
    if (inPyproject !== undefined)
        return inPyproject;
    const setupPy = await (0,project_project/* readOrEmpty */.l2)(project, "setup.py");
    const setupCfg = await (0,project_project/* readOrEmpty */.l2)(project, "setup.cfg");
    return TEST_EXTRA_IN_SETUP_PY.exec(setupPy)?.[1] ?? TEST_EXTRA_IN_SETUP_CFG.exec(setupCfg)?.[1];
}
function pip_verifyCommands(tests) {
    if (!tests)
        return [];
    // `python -m` lets the tests import from the project's folder, even if the project is not an installed package.
    if (tests === "pytest")
        return [ACTIVATE, "python -m pytest"];
    return [ACTIVATE, tests];
}

;// CONCATENATED MODULE: ./src/project/ecosystems/poetry.ts






const GENERATED_BY_LINE = /^# .*@generated by Poetry (\d+\.\d+\.\d+) /;
const PARTIAL_VERSION = /^\d+(\.\d+)?$/;
async function poetryEcosystem(project) {
    const pyproject = await pyprojectOf(project);
    const setup = [`poetry install --no-interaction${testDependencyFlag(pyproject)}`];
    const tests = await testCommand(project, ["poetry.lock"]);
    if (tests === "pytest") {
        const dependsOnPytest = await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml", "poetry.lock"], PYTEST);
        if (!dependsOnPytest)
            setup.push("poetry run pip install pytest");
    }
    // Poetry reads its registries from pyproject.toml, which the sandbox has too, so `setup` needs no command to
    // configure them.
    const sources = pyproject.tool.poetry?.source ?? [];
    const sourceUrls = urlsIn(sources.map(({ url }) => url).join(" "));
    return {
        name: "Poetry",
        setup,
        verify: tests ? [`poetry run ${tests}`] : [],
        registries: [...urlsOf(PYPI), ...sourceUrls],
        tools: [await pythonInstallation(project), await poetryInstallation(project)],
        prefix: "poetry run ",
    };
}
/**
 * Returns the flag that installs the tests' dependencies, if one is needed. By default Poetry leaves out optional
 * groups and all extras.
 */
function testDependencyFlag(pyproject) {
    const { poetry } = pyproject.tool;
    const standardGroups = pyproject["dependency-groups"];
    const groups = { ...standardGroups };
    for (const [name, { dependencies }] of Object.entries(poetry?.group ?? {})) {
        groups[name] = [...Object.keys(dependencies), ...(standardGroups[name] ?? [])];
    }
    const group = findTestGroup(groups);
    if (group && poetry?.group[group]?.optional)
        return ` --with ${(0,wording/* shellQuote */.ZL)(group)}`;
    if (group)
        return "";
    const extra = findTestGroup({ ...poetry?.extras, ...pyproject.project?.["optional-dependencies"] });
    if (extra)
        return ` --extras ${(0,wording/* shellQuote */.ZL)(extra)}`;
    return "";
}
async function poetryInstallation(project) {
    const version = await findVersion(project, "Poetry", versionInLockFile);
    return { tool: "Poetry", version, steps: [{ run: pipxCommand(version?.version ?? "latest") }] };
}
async function versionInLockFile(folder) {
    const lock = await (0,project_project/* readOrEmpty */.l2)(folder, "poetry.lock");
    const version = GENERATED_BY_LINE.exec(lock)?.[1];
    if (!version)
        return {};
    return { supported: { version, source: (0,project_project/* pathFromRepoRoot */._J)(folder, "poetry.lock") } };
}
function pipxCommand(version) {
    if (version === "latest")
        return "pipx install poetry";
    const wildcard = PARTIAL_VERSION.test(version) ? ".*" : "";
    const requirement = (0,wording/* shellQuote */.ZL)(`poetry==${version}${wildcard}`);
    // Poetry 1 builds its environment with the Python that it runs on, so it must be installed with the project's Python.
    // Later versions use the Python on PATH.
    if (/^1\b/.test(version))
        return `pipx install --python python ${requirement}`;
    return `pipx install ${requirement}`;
}

;// CONCATENATED MODULE: ./src/project/ecosystems/uv.ts






const INDEX_IN_SETTINGS = /given: Some\(\s*"http[^"]+"/g;
const URL_IN_LOCK = /(?:registry|url) = "http[^"]+"/g;
const PYTEST_IN_LOCK = /^name = "pytest"/m;
/** `root` is the folder with the lock file: the root of the project's workspace, or else the project's own folder. */
async function uvEcosystem(project, root) {
    const lock = await root.read("uv.lock");
    const { setup, registries } = await uvRegistry(project, lock ?? "");
    setup.push(await syncCommand(project, root, lock !== null));
    let tests = "pytest";
    if (!PYTEST_IN_LOCK.test(lock ?? "")) {
        tests = await testCommand(project, []);
        if (await needsPytestInstalled(project, tests))
            setup.push("uv pip install pytest");
    }
    const uvTool = await uvInstallation(project, root);
    return {
        name: "uv",
        setup,
        verify: tests ? [`uv run --no-sync ${tests}`] : [],
        registries,
        tools: [await pythonInstallation(project), uvTool],
        prefix: "uv run --no-sync ",
    };
}
async function uvRegistry(project, lock) {
    // uv has no command that prints a single setting, so its indexes are picked out of a dump of all settings.
    const settings = await project.commandOutput("uv sync --show-settings");
    const inSettings = settings.match(INDEX_IN_SETTINGS) ?? [];
    // The lock file names each package's index, and also the server that holds the package's files.
    const inLock = lock.match(URL_IN_LOCK) ?? [];
    const indexesInLock = inLock.filter((line) => line.startsWith("registry"));
    const indexes = urlsIn([...inSettings, ...indexesInLock].join(" "));
    const { setup, registries } = registrySetup(indexes, PYPI, setIndexCommand);
    return { setup, registries: [...registries, ...urlsIn(inLock.join(" "))] };
}
function setIndexCommand(url) {
    const setting = `index-url = "${url}"`;
    return `mkdir -p ~/.config/uv && echo ${(0,wording/* shellQuote */.ZL)(setting)} > ~/.config/uv/uv.toml`;
}
async function syncCommand(project, root, hasLock) {
    const pyproject = await pyprojectOf(project);
    const words = ["uv sync"];
    if (hasLock)
        words.push("--locked");
    // Without --all-packages, uv leaves out a workspace's other members, or the development tools of its root.
    const isMember = root.folder !== project.folder;
    if (isMember || pyproject.tool.uv?.workspace)
        words.push("--all-packages");
    // uv installs the group `dev` by default, so that group needs no flag.
    const group = findTestGroup(pyproject["dependency-groups"]);
    if (group && group !== "dev")
        words.push(`--group ${(0,wording/* shellQuote */.ZL)(group)}`);
    const extra = findTestGroup(pyproject.project?.["optional-dependencies"]);
    if (!group && extra)
        words.push(`--extra ${(0,wording/* shellQuote */.ZL)(extra)}`);
    return words.join(" ");
}
async function needsPytestInstalled(project, tests) {
    if (tests !== "pytest")
        return false;
    const dependsOnPytest = await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml"], PYTEST);
    return !dependsOnPytest;
}
async function uvInstallation(project, root) {
    const version = await findVersion(project, "uv");
    const inputs = {};
    if (version)
        inputs.version = version.version;
    if (root.folder)
        inputs["working-directory"] = root.folder;
    const step = { uses: "astral-sh/setup-uv@v7" };
    if (Object.keys(inputs).length > 0)
        step.with = inputs;
    return { tool: "uv", version, steps: [step] };
}

;// CONCATENATED MODULE: ./src/project/ecosystems/python.ts






/** Detects a Python project, and whether it uses uv, Poetry or pip. */
async function detectPython(project) {
    const pyproject = await pyprojectOf(project);
    const lockFiles = await (0,project_project/* existingFiles */.$6)(project, "uv.lock", "poetry.lock");
    if (lockFiles.length > 1) {
        project.warnings.add("There is both a uv.lock and a poetry.lock. `setup` and `verify` use uv.");
    }
    if (lockFiles.includes("uv.lock"))
        return uvEcosystem(project, project);
    if (lockFiles.includes("poetry.lock") || pyproject.tool.poetry)
        return poetryEcosystem(project);
    if (pyproject.project) {
        const workspaceRoot = await findUvWorkspaceRoot(project);
        if (workspaceRoot)
            return uvEcosystem(project, workspaceRoot);
        if (pyproject.tool.uv)
            return uvEcosystem(project, project);
    }
    if (await usesSetuptools(project))
        return pipEcosystem(project);
    const requirements = await requirementFiles(project);
    if (requirements.length > 0)
        return pipEcosystem(project);
    if (!pyproject.project)
        return null;
    // Both uv and pip can install a plain pyproject.toml. uv is used only if this machine has it, since only pip comes
    // with Python.
    const uvVersion = await project.commandOutput("uv --version");
    if (uvVersion)
        return uvEcosystem(project, project);
    return pipEcosystem(project);
}
/** Finds the parent folder whose uv workspace has this project as a member. */
async function findUvWorkspaceRoot(project) {
    for (const parent of (0,project_project/* parentsOf */.fY)(project)) {
        const pyproject = await pyprojectOf(parent);
        const { members = [], exclude = [] } = pyproject.tool.uv?.workspace ?? {};
        const patterns = [...members, ...exclude.map((pattern) => `!${pattern}`)];
        if ((0,ecosystems_packages/* isListedIn */.dR)(patterns, (0,project_project/* relativePath */.iZ)(parent, project)))
            return parent;
    }
    return null;
}

;// CONCATENATED MODULE: ./src/project/ecosystems/detect.ts










const DETECTORS = [detectNode, detectPython, detectGo, detectCargo, detectJava];
const SUPPORTED_MANIFEST = /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const UNSUPPORTED_MANIFESTS = [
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
/** Detects every build system that the project uses. */
async function detectEcosystems(project) {
    const detected = await Promise.all(DETECTORS.map((detect) => detect(project)));
    const ecosystems = detected.filter((ecosystem) => ecosystem !== null);
    const unsupported = await (0,project_project/* existingFiles */.$6)(project, ...UNSUPPORTED_MANIFESTS);
    if (unsupported.length > 0) {
        const paths = unsupported.map((name) => (0,project_project/* pathFromRepoRoot */._J)(project, name));
        project.warnings.add(`\`init\` does not know how to install or test a project with ${(0,wording/* formatList */.ki)(paths)}. Add the project's install command to \`setup\`, and its test command to \`verify\`.`);
    }
    const make = await detectMake(project, ecosystems);
    if (make)
        ecosystems.push(make);
    return ecosystems;
}
/** Picks either Maven or Gradle, since building the same code with both would only double the time. */
async function detectJava(project) {
    const maven = await detectMaven(project);
    const gradle = await detectGradle(project);
    if (maven && gradle) {
        project.warnings.add("There is both a Maven and a Gradle build. `setup` and `verify` use Maven.");
    }
    return maven ?? gradle;
}
/**
 * Returns the subfolders that look like projects, as paths from the repository's root. Projects inside those are left
 * out.
 */
async function projectsBelow(project) {
    const files = await project.files();
    const manifests = files.filter((path) => path.includes("/") && SUPPORTED_MANIFEST.test(external_node_path_.posix.basename(path)));
    const folders = [...new Set(manifests.map((path) => (0,project_project/* pathFromRepoRoot */._J)(project, external_node_path_.posix.dirname(path))))];
    const isNested = (folder) => folders.some((other) => folder.startsWith(`${other}/`));
    return folders.filter((folder) => !isNested(folder));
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
// Detects whether a project uses npm, pnpm, Yarn or Bun, and writes commands in that package manager's syntax.



const PROGRAMS = ["pnpm", "bun", "yarn", "npm"];
const LOCK_FILES = {
    pnpm: ["pnpm-lock.yaml"],
    bun: ["bun.lock", "bun.lockb"],
    yarn: ["yarn.lock"],
    npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
/** The settings files that reveal the package manager of a project that has no lock file. */
const SETTINGS_FILES = {
    pnpm: ["pnpm-workspace.yaml"],
    bun: ["bunfig.toml"],
    yarn: [".yarnrc.yml", ".yarnrc"],
    npm: [],
};
const EXEC_COMMANDS = {
    npm: "npx --no-install",
    pnpm: "pnpm exec",
    yarn: "yarn exec",
    bun: "bunx",
};
/** Captures the name and the version in a `packageManager` field, such as `pnpm@10.1.0+sha512.abc`. */
const PACKAGE_MANAGER_FIELD = /^\^?(\w+)(?:@([^+]+))?/;
async function packageManagerOf(root) {
    const { manifest } = await (0,_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageAt */ .MU)(root);
    const [, name, version] = PACKAGE_MANAGER_FIELD.exec(manifest.packageManager ?? "") ?? [];
    const declaredName = name ?? manifest.devEngines.packageManager[0]?.name;
    const withLockFile = await programsWithFiles(root, LOCK_FILES);
    let program = PROGRAMS.find((each) => each === declaredName);
    if (!program)
        program = await guessProgram(root, withLockFile);
    let isBerry = false;
    if (program === "yarn")
        isBerry = await isYarnBerry(root, version);
    return {
        program,
        isBerry,
        hasLock: withLockFile.includes(program),
        root,
        declaredVersion: name === program ? version : undefined,
    };
}
/**
 * Picks the package manager of a project that does not declare one: by its lock file, or else by its settings files.
 */
async function guessProgram(root, withLockFile) {
    const [program] = withLockFile;
    if (!program) {
        const withSettings = await programsWithFiles(root, SETTINGS_FILES);
        return withSettings[0] ?? "npm";
    }
    if (withLockFile.length > 1) {
        const files = await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .existingFiles */ .$6)(root, ...withLockFile.flatMap((each) => LOCK_FILES[each]));
        root.warnings.add(`There are lock files of several package managers: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(files.map((file) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFromRepoRoot */ ._J)(root, file)))}. ` +
            `\`setup\` and \`verify\` use ${program}. To choose another, set "packageManager" in package.json.`);
    }
    return program;
}
async function programsWithFiles(root, files) {
    const found = await Promise.all(PROGRAMS.map((program) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .hasAnyFile */ .N)(root, ...files[program])));
    return PROGRAMS.filter((_, index) => found[index]);
}
async function isYarnBerry(root, version) {
    if (version && /^\d/.test(version))
        return !/^[01]\./.test(version);
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, ["yarn.lock"], /^__metadata:/m))
        return true;
    if (!(await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .hasAnyFile */ .N)(root, ".yarnrc.yml")))
        return false;
    const hasYarn1Lock = await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, ["yarn.lock"], /yarn lockfile v1/);
    return !hasYarn1Lock;
}
/**
 * Returns the command that installs dependencies without changing or adding a lock file. The exception is Yarn 2 or
 * later, which cannot work without one.
 */
function installCommand({ program, isBerry, hasLock }) {
    if (hasLock) {
        if (isBerry)
            return "yarn install --immutable";
        if (program === "npm")
            return "npm ci";
        return `${program} install --frozen-lockfile`;
    }
    if (isBerry)
        return "yarn install --no-immutable";
    if (program === "npm")
        return "npm install --no-package-lock";
    if (program === "bun")
        return "bun install --no-save";
    return `${program} install --no-lockfile`;
}
/** Returns the command that, typed in the folder `from`, runs a script of the package in the folder `target`. */
function runCommand({ program }, script, from, target = from) {
    const path = (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(from, target);
    if (path === ".") {
        // Bun needs `bun run test`, because `bun test` starts Bun's own test runner and not the script.
        if (script === "test" && program !== "bun")
            return `${program} test`;
        return `${program} run ${script}`;
    }
    const goesUp = path.startsWith("../") || path === "..";
    const folder = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(goesUp ? path : `./${path}`);
    switch (program) {
        case "npm":
            return `npm --prefix ${folder} run ${script}`;
        case "pnpm":
            return `pnpm --dir ${folder} run ${script}`;
        case "yarn":
            return `yarn --cwd ${folder} run ${script}`;
        case "bun":
            return `bun run --cwd ${folder} ${script}`;
    }
}
/** Returns the command that runs an installed package's program, even if a script has the same name. */
function execCommand({ program }, name) {
    return `${EXEC_COMMANDS[program]} ${name}`;
}
/** Returns the commands that run a script in each member of the workspace that has it. */
function runInMembers(manager, script, members) {
    const { program, declaredVersion, root } = manager;
    const withScript = members.filter(({ manifest }) => manifest.scripts[script]);
    if (withScript.length === 0)
        return [];
    if (program === "npm")
        return [`npm run ${script} --workspaces --if-present`];
    if (program === "pnpm")
        return [`pnpm --recursive run --if-present ${script}`];
    if (program === "bun")
        return [`bun run --filter '*' ${script}`];
    const yarnMajor = Number.parseInt(declaredVersion ?? "", 10);
    if (yarnMajor >= 4)
        return [`yarn workspaces foreach --all --topological-dev --exclude . run ${script}`];
    // Older Yarns get one command for each member: Yarn 1 fails on a member without the script, and 2 and 3 need a
    // plugin.
    return withScript.map(({ project }) => runCommand(manager, script, root, project));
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
// Reads package.json files, and the workspaces that join several packages.




const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).catch({});
const globs = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const engine = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
const engines = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(engine), engine.transform((one) => [one])]).default([]);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    // JSON has no comments, so some projects put a list of notes among their scripts. Such a value is read as an empty
    // script.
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
/** Matches a package.json in a subfolder, except under node_modules. */
const NESTED_MANIFEST = /(?<!node_modules\/.*)\/package\.json$/;
/**
 * Matches the parts of a workspace pattern that are not the glob itself: a leading `!` or `./`, and trailing slashes.
 */
const PATTERN_DECORATION = /^!?(\.\/)?|\/+$/g;
/** Reads the folder's package.json. A file that is missing or broken is read as empty. */
async function packageAt(project) {
    const manifest = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readDataFile */ .lD)(project, "package.json", manifestSchema);
    return { project, manifest: manifest ?? manifestSchema.parse({}) };
}
/** Whether a workspace's patterns include a folder. A pattern that starts with `!` excludes folders. */
function isListedIn(patterns, path) {
    const matches = (pattern) => {
        const glob = pattern.replace(PATTERN_DECORATION, "") || ".";
        return picomatch__WEBPACK_IMPORTED_MODULE_3___default().isMatch(path, glob, { dot: true });
    };
    const includes = patterns.filter((pattern) => !pattern.startsWith("!"));
    const excludes = patterns.filter((pattern) => pattern.startsWith("!"));
    return includes.some(matches) && !excludes.some(matches);
}
async function memberPatterns(root) {
    const pnpmWorkspace = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readDataFile */ .lD)(root, "pnpm-workspace.yaml", pnpmWorkspaceSchema);
    if (pnpmWorkspace)
        return pnpmWorkspace.packages;
    const { manifest } = await packageAt(root);
    return manifest.workspaces;
}
/** Returns the packages of the workspace whose root is this folder, without the root's own package. */
async function membersOf(root) {
    const patterns = await memberPatterns(root);
    if (patterns.length === 0)
        return [];
    const files = await root.files();
    const folders = files.filter((path) => NESTED_MANIFEST.test(path)).map((path) => (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(root, path));
    const members = folders.filter((folder) => isListedIn(patterns, (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(root, folder)));
    return Promise.all(members.map(packageAt));
}
/** Returns the root of the workspace that the project belongs to, or the project itself if it is in none. */
async function workspaceRootOf(project) {
    for (const parent of (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(project)) {
        const patterns = await memberPatterns(parent);
        if (isListedIn(patterns, (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(parent, project)))
            return parent;
    }
    return project;
}
/**
 * Returns the workspace members that a package depends on, directly or not, in the order in which they must be built.
 */
function dependenciesOf(own, members) {
    const seen = new Set([own.project.folder]);
    const ordered = [];
    const visit = ({ manifest }) => {
        const dependencies = { ...manifest.dependencies, ...manifest.devDependencies };
        for (const member of members) {
            const isDependency = Object.hasOwn(dependencies, member.manifest.name ?? "");
            if (!isDependency || seen.has(member.project.folder))
                continue;
            seen.add(member.project.folder);
            visit(member);
            ordered.push(member);
        }
    };
    visit(own);
    return ordered;
}


/***/ }),

/***/ 36285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Yi: () => (/* binding */ withoutByteOrderMark),
/* harmony export */   _p: () => (/* binding */ withoutXmlComments),
/* harmony export */   lD: () => (/* binding */ readDataFile),
/* harmony export */   px: () => (/* binding */ elementsIn)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68423);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84768);





/**
 * Reads a JSON, TOML or YAML file of the project. Returns null if the file is missing.
 * If the file cannot be parsed or does not fit the schema, adds a warning and returns null.
 */
async function readDataFile(project, name, schema) {
    const text = await project.read(name);
    if (text === null)
        return null;
    try {
        return schema.parse(parseByExtension(name, withoutByteOrderMark(text)));
    }
    catch (error) {
        project.warnings.add(`${(0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFromRepoRoot */ ._J)(project, name)} cannot be parsed, so Offshoot ignored it when detecting the project's commands and tools: ${causeOf(error)}`);
        return null;
    }
}
function parseByExtension(name, text) {
    if (name.endsWith(".json"))
        return JSON.parse(text);
    if (name.endsWith(".toml"))
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    // The failsafe schema keeps every value as text, so that the version 3.10 does not become 3.1.
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, { schema: "failsafe", merge: true, logLevel: "error" }) || {};
}
function causeOf(error) {
    if (error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G) {
        const [issue] = error.issues;
        if (issue)
            return `${issue.path.join(".")}: ${issue.message}`;
    }
    const [firstLine = ""] = (0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split("\n");
    return firstLine;
}
function withoutByteOrderMark(text) {
    return text.replace(/^\uFEFF/, "");
}
/** Returns the lines of a plain text file, without `#` comments and empty lines. */
function linesOf(text) {
    const lines = (text ?? "").split(/[\r\n]/);
    return lines.map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}
function withoutXmlComments(text) {
    return (text ?? "").replace(/<!--[\s\S]*?-->/g, "");
}
/** Returns the content of each XML element that has this name. */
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
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36285);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84768);


/**
 * Captures the parts of `targets: prerequisites; command`. A line with `=` does not match, since it sets a variable.
 */
const RULE_LINE = /^([^:=#]+)::?([^:=;#]*)(?:;(.*)|#.*)?$/;
const RECIPE_PREFIX = /^[\s@+-]+/;
const LINE_CONTINUATION = /\\\r?\n/g;
const INCLUDE_LINE = /^[-s]?include\s/m;
/**
 * Parses the folder's Makefile, if it has one. make itself is not asked, because it would run the commands in the
 * file's variables.
 */
async function makefileOf(project) {
    const [name] = await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .existingFiles */ .$6)(project, "GNUmakefile", "makefile", "Makefile");
    if (!name)
        return null;
    const source = await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .readOrEmpty */ .l2)(project, name);
    const text = (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutByteOrderMark */ .Yi)(source).replace(LINE_CONTINUATION, " ");
    return { rules: parseRules(text), hasIncludes: INCLUDE_LINE.test(text) };
}
function parseRules(text) {
    const rules = new Map();
    let currentRules = [];
    for (const line of text.split(/\r?\n/)) {
        if (line.startsWith("\t")) {
            addRecipeLine(currentRules, line);
            continue;
        }
        const [, targets, prerequisites = "", command] = RULE_LINE.exec(line) ?? [];
        if (!targets)
            continue;
        currentRules = namesIn(targets).map((target) => addRule(rules, target, namesIn(prerequisites)));
        if (command)
            addRecipeLine(currentRules, command);
    }
    return rules;
}
function addRule(rules, target, prerequisites) {
    const rule = rules.get(target) ?? { prerequisites: [], recipe: [] };
    rule.prerequisites.push(...prerequisites);
    // A special target such as .PHONY is not stored, since it cannot be the default goal.
    if (!target.startsWith("."))
        rules.set(target, rule);
    return rule;
}
function addRecipeLine(rules, line) {
    for (const rule of rules)
        rule.recipe.push(line.replace(RECIPE_PREFIX, ""));
}
function namesIn(text) {
    return text.split(/[\s|]+/).filter(Boolean);
}


/***/ }),

/***/ 84768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ existingFiles),
/* harmony export */   Hx: () => (/* binding */ selfAndParents),
/* harmony export */   N: () => (/* binding */ hasAnyFile),
/* harmony export */   _J: () => (/* binding */ pathFromRepoRoot),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   l2: () => (/* binding */ readOrEmpty),
/* harmony export */   t9: () => (/* binding */ projectAt),
/* harmony export */   uQ: () => (/* binding */ anyContains),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7566);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45873);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9746);






const COMMAND_TIMEOUT_MS = 15_000;
/** Opens the folder `start` of the checkout whose root is at `root`. */
function projectAt(root, { env, home }, start = "") {
    const warnings = new Set();
    const at = (folder) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder);
        let files;
        return {
            folder,
            at,
            warnings,
            read: (name) => readOrWarn((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, name), warnings),
            readHome: (name) => readOrWarn((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, name), warnings),
            files: () => {
                files ??= (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .hostGit */ .R_)(path, env).fields(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
                return files;
            },
            commandOutput: (command, extraEnv) => outputOf(command, path, env, extraEnv),
        };
    };
    return at(start);
}
async function readOrWarn(path, warnings) {
    try {
        return await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfPresent */ .Zu)(path);
    }
    catch (error) {
        if (!(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .Ue)(error, "EISDIR"))
            warnings.add(`${path} cannot be read: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
async function outputOf(command, cwd, env, extraEnv) {
    const [file = "", ...args] = command.split(" ");
    const launch = (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launchOnHost */ .fH)(cwd, { ...(0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .omitEnv */ .HO)(env, _contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_CREDENTIALS */ .MQ), PATH: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .safePath */ .nG)(env), ...extraEnv });
    const child = await launch({ file, args });
    const result = await (0,_system_processes_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(child, { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => null);
    if (result?.code !== 0)
        return "";
    return result.stdout.toString();
}
/** Returns the project's folder, and then each folder above it up to the repository's root. */
function selfAndParents(project) {
    return [project, ...parentsOf(project)];
}
/** Returns each folder above the project's, nearest first, up to the repository's root. */
function parentsOf(project) {
    if (project.folder === "")
        return [];
    const parent = project.folder.split("/").slice(0, -1).join("/");
    return selfAndParents(project.at(parent));
}
/** Opens the folder that holds a file of the project. */
function folderOf(project, file) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(pathFromRepoRoot(project, file));
    return project.at(folder === "." ? "" : folder);
}
/** Turns a path within the project's folder into a path from the repository's root. */
function pathFromRepoRoot({ folder }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
}
/** Returns the relative path from one folder to another, which is "." if they are the same. */
function relativePath(from, to) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${from.folder}`, `/${to.folder}`) || ".";
}
/** Returns those of the named files that exist in the folder, in the given order. */
async function existingFiles(project, ...names) {
    const texts = await Promise.all(names.map((name) => project.read(name)));
    return names.filter((_, index) => texts[index] !== null);
}
/** Whether at least one of the named files exists in the folder. */
async function hasAnyFile(project, ...names) {
    const existing = await existingFiles(project, ...names);
    return existing.length > 0;
}
/** Reads a file in the folder. A missing file reads as empty. */
async function readOrEmpty(project, name) {
    const text = await project.read(name);
    return text ?? "";
}
/** Whether the text of at least one of the named files matches the pattern. */
async function anyContains(project, names, pattern) {
    for (const name of names) {
        if (pattern.test(await readOrEmpty(project, name)))
            return true;
    }
    return false;
}


/***/ }),

/***/ 60423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ runsTests),
/* harmony export */   m: () => (/* binding */ warningsIfVerifyRunsNoTests)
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
// Works out whether a command runs any tests, by reading it and the scripts and make targets that it starts.
// An unknown program is assumed to run tests, so that a project with its own test runner gets no false warning.









/** Matches the names of scripts and make targets that are not meant for tests, such as `lint` and `build`. */
const NON_TEST_TASK = /^(pre|post)?(lint|format|fmt|type-?check|build|compile|bundle|clean|install|prepare|gen|generate|codegen|docs?)\b(?!.*test)/;
/** Matches a program that only starts another one, such as `npx`, together with its flags. */
const LAUNCHER = /^(npx|bunx|(npm|pnpm|yarn) (exec|dlx)|c8|nyc|(ba)?sh(?= \S*(gradlew|mvnw))) (-\S+ )*/;
const TASK_RUNNER = /^(make|npm|pnpm|yarn|bun|turbo|lerna|run-[sp]|npm-run-all)$/;
const FOLDER_FLAG = /^(--prefix|--dir|--cwd|--directory|-C)$/;
const RUNS_IN_WORKSPACE_MEMBERS = /^(turbo|lerna) |^yarn workspaces? | (-r|--recursive|-ws?|--workspaces?|-F|--filter)(=| |$)/;
const MAKE_VARIABLE = /^\$[({]MAKE[)}]$/;
const MAKE_TOOL_VARIABLES = /\$[({](MAKE|CC|CXX|RM)[)}]/g;
const MAKEFILE_FLAG = /^(-f|--(make)?file)/;
const FLAG_VARIABLE_OR_NUMBER = /^-|=|^\d+$/;
const TEST_TARGET = /^(tests?|check)$/;
/** Matches test folders that test-files.ts does not know, such as `commonTest` and `e2e`. */
const OTHER_TEST_FOLDER = /(^|\/)(\w*Tests?|(unit|integration)[-_]?tests?|testing|specs|e2e)\//;
/** Returns a warning if `verify` is set but runs no tests, and otherwise an empty list. */
async function warningsIfVerifyRunsNoTests(project, { verify, tests }) {
    if (!verify || verify === _contract_options_options_js__WEBPACK_IMPORTED_MODULE_2__/* .NONE */ .x3)
        return [];
    if (await runsTests(project, verify, tests))
        return [];
    return [
        "`verify` RUNS NO TESTS: it starts no test runner, or one that has no tests to run. Work that breaks the code can pass, and land. Add a command that runs tests.",
    ];
}
function runsTests(project, command, globs = []) {
    return shellRunsTests(command, { project, globs, seen: new Set(), unknownRunsTests: true });
}
/** Like `Array.some`, for an asynchronous test. The items are tested one at a time. */
async function someAsync(items, test) {
    for (const item of items) {
        if (await test(item))
            return true;
    }
    return false;
}
async function shellRunsTests(script, search) {
    return someAsync((0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commandsIn */ .GO)(script), async ({ words, folder }) => {
        const inFolder = await enterFolder(folder, search);
        if (!inFolder)
            return search.unknownRunsTests;
        return commandRunsTests(words, inFolder);
    });
}
/**
 * Returns the state for reading the commands that run in another folder, as after `cd`. Returns null if the repository
 * has no such folder, as when a variable names it or an earlier command makes it.
 */
async function enterFolder(path, search) {
    if (path === ".")
        return search;
    const project = (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(search.project, `${path}/file`);
    const allFiles = await project.at("").files();
    const exists = allFiles.some((file) => project.folder === "" || file.startsWith(`${project.folder}/`));
    if (!exists)
        return null;
    return { ...search, project };
}
async function commandRunsTests(command, search) {
    const [programPath = "", ...args] = command.join(" ").replace(LAUNCHER, "").split(" ");
    const program = MAKE_VARIABLE.test(programPath) ? "make" : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(programPath);
    const words = [program, ...args];
    const text = words.join(" ");
    const runner = (0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .testRunnerOf */ .go)(text);
    if (runner) {
        if (runner.anyFileFlags?.test(text))
            return search.unknownRunsTests;
        if (runner.skipFlags?.test(text))
            return false;
        return hasTestsFor(runner, search);
    }
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnownToRunNoTests */ .yN)(text))
        return false;
    const startsTasks = TASK_RUNNER.test(program) || args.includes("--run");
    if (!startsTasks)
        return search.unknownRunsTests;
    const { folder, otherWords } = splitFolderFlag(words);
    const inFolder = await enterFolder(folder, search);
    if (!inFolder)
        return search.unknownRunsTests;
    if (program === "make")
        return makeRunsTests(otherWords, inFolder);
    return packageManagerRunsTests(otherWords, inFolder);
}
/** Takes a flag such as `-C FOLDER` out of a command. */
function splitFolderFlag(words) {
    const index = words.findIndex((word) => FOLDER_FLAG.test(word));
    if (index < 0)
        return { folder: ".", otherWords: words };
    return { folder: words[index + 1] ?? ".", otherWords: words.toSpliced(index, 2) };
}
async function packageManagerRunsTests(words, search) {
    if (RUNS_IN_WORKSPACE_MEMBERS.test(words.join(" ")))
        return anyMemberRunsTests(words, search);
    const { manifest } = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(search.project);
    const patterns = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .scriptsStartedBy */ .lI)(words);
    const scripts = Object.keys(manifest.scripts).filter((name) => patterns.some((each) => matchesScript(each, name)));
    if (scripts.length > 0)
        return someAsync(scripts, (name) => packageScriptRunsTests(name, search));
    // If no script has the name, Yarn, pnpm and Bun run an installed program of that name, as in `yarn jest`.
    const [manager = ""] = words;
    const nameIndex = words.indexOf(patterns[0] ?? "");
    const startsProgram = ["yarn", "pnpm", "bun"].includes(manager) && nameIndex > 0 && words[nameIndex] !== "test";
    if (startsProgram)
        return commandRunsTests(words.slice(nameIndex), search);
    if (!search.unknownRunsTests)
        return false;
    if (!(await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .hasAnyFile */ .N)(search.project, "package.json")))
        return true;
    // `yarn test` without a `test` script runs no tests. A command that names no script, such as `yarn`, cannot be
    // understood and is assumed to run tests, unless it is an npm command.
    return nameIndex < 0 && manager !== "npm";
}
/**
 * Whether a command such as `pnpm -r test` runs tests in any package of the workspace. Every tool has its own syntax
 * for this, so each word of the command is tried as a script's name.
 */
async function anyMemberRunsTests(words, search) {
    const members = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceRootOf */ .dP)(search.project));
    return someAsync(members, ({ project }) => {
        return someAsync(words, (name) => packageScriptRunsTests(name, { ...search, project }));
    });
}
/** npm-run-all takes patterns such as `test:*` as well as the names of scripts. */
function matchesScript(pattern, name) {
    if (!pattern.includes("*"))
        return pattern === name;
    const [prefix = ""] = pattern.split("*");
    return name.startsWith(prefix);
}
async function packageScriptRunsTests(name, search) {
    const { manifest } = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(search.project);
    if (!Object.hasOwn(manifest.scripts, name))
        return false;
    return someAsync((0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .withPreAndPost */ .nF)(name), async (script) => {
        const inScript = enterTask("script", script, search);
        if (!inScript)
            return false;
        return shellRunsTests(manifest.scripts[script] ?? "", inScript);
    });
}
async function makeRunsTests(words, search) {
    const makefile = await (0,_makefile_js__WEBPACK_IMPORTED_MODULE_4__/* .makefileOf */ .K)(search.project);
    const usesOtherFile = words.some((word) => MAKEFILE_FLAG.test(word));
    if (!makefile || usesOtherFile)
        return search.unknownRunsTests;
    const goals = words.slice(1).filter((word) => !FLAG_VARIABLE_OR_NUMBER.test(word));
    if (goals.length > 0)
        return someAsync(goals, (goal) => targetRunsTests(makefile, goal, search));
    // A bare `make` is assumed only to build, unless its default goal is a usual test target or depends on one.
    const [defaultGoal = ""] = makefile.rules.keys();
    const prerequisites = makefile.rules.get(defaultGoal)?.prerequisites ?? [];
    const isForTests = [defaultGoal, ...prerequisites].some((name) => TEST_TARGET.test(name));
    return targetRunsTests(makefile, defaultGoal, { ...search, unknownRunsTests: isForTests });
}
async function targetRunsTests(makefile, target, search) {
    const inTarget = enterTask("target", target, search);
    if (!inTarget)
        return false;
    const rule = makefile.rules.get(target);
    if (!rule) {
        // A make target without a rule is usually a plain file, which runs no tests. It is assumed to run tests only if it
        // may be defined where this parser cannot see: by a variable, a pattern or an included file.
        const mayBeDefinedElsewhere = makefile.hasIncludes || /[$%]|test/.test(target);
        return inTarget.unknownRunsTests && mayBeDefinedElsewhere;
    }
    if (await someAsync(rule.prerequisites, (name) => targetRunsTests(makefile, name, inTarget)))
        return true;
    const recipe = rule.recipe.join("\n").replace(MAKE_TOOL_VARIABLES, (_, tool) => tool.toLowerCase());
    return shellRunsTests(recipe, inTarget);
}
/**
 * Returns the state for reading the commands of a package.json script or a make target. Returns null if that script or
 * target has been read already.
 */
function enterTask(kind, name, search) {
    const unknownRunsTests = search.unknownRunsTests && !NON_TEST_TASK.test(name);
    const key = `${search.project.folder} ${kind} ${name} ${unknownRunsTests}`;
    if (search.seen.has(key))
        return null;
    search.seen.add(key);
    return { ...search, unknownRunsTests };
}
/** Whether the project has any tests that this runner would find. */
async function hasTestsFor(runner, { project, globs }) {
    const allFiles = await project.files();
    const userNamesTests = globs.some((glob) => !glob.startsWith("!"));
    if (userNamesTests) {
        const isUsersTest = (0,_contract_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(globs);
        if (allFiles.some((path) => isUsersTest(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project.folder, path))))
            return true;
    }
    const candidates = allFiles.filter((path) => runner.files.test(path));
    if (runner.testSyntax)
        return (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .anyContains */ .uQ)(project, candidates, runner.testSyntax);
    const { kindOf } = (0,_test_files_js__WEBPACK_IMPORTED_MODULE_7__/* .testFileClassifier */ .a$)([], [], []);
    return candidates.some((path) => kindOf(path) === "test" || OTHER_TEST_FOLDER.test(path));
}


/***/ })

};
