export const id = 9259;
export const ids = [9259,6235,3847];
export const modules = {

/***/ 31877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   D7: () => (/* binding */ ciWorkflows),
/* harmony export */   DG: () => (/* binding */ eventsSchema),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   iJ: () => (/* binding */ runsOnBranches)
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
/** Whether a workflow with these events runs on a pull request or on a push to a branch. */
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

/***/ 21477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hc: () => (/* binding */ fileRunBy),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   w3: () => (/* binding */ folderAt),
/* harmony export */   yz: () => (/* binding */ isSameTask)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31042);
/* harmony import */ var _ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44841);
/* harmony import */ var _ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75294);
/* harmony import */ var _makefile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39433);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84768);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29438);
/* harmony import */ var _launchers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84877);
// Follows a shell command through package.json scripts, make targets and shell files, down to the programs that it
// starts. Nothing is run.








const IGNORES_FAILURE = /\|\|\s*(true|:|exit 0|echo)(\s|$)/;
/** A package script runs without `-e` and `pipefail`, so only `&&` is sure to pass a failure on. */
const MAY_HIDE_FAILURE = /[;|]|(?<![&>])&(?![&>])/;
const STOPS_ON_ERROR = /^\s*set -\w*e|^#!.* -\w*e/m;
const SHELL_SCRIPT = /^#!.*\b(ba|da|z)?sh\b/;
const SETS_VARIABLE = /(^|\s)\w+=/;
const MAKE_MESSAGE = /^\$\((info|warning) /;
const QUOTED_TEXT = /"(?:\\.|[^"\\])*"|'[^']*'/g;
/** Lists the programs that a script starts, when it runs in the project's folder under `bash -e`. */
function callsOf(script, project) {
    return callsInShell(script, { project, tasks: [], isEnforced: true, hasVariables: false });
}
/** Opens a folder by its path from another. Returns null if the path leaves the repository or holds a variable. */
function folderAt(project, path) {
    if (/^[/~]|\$/.test(path) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project.folder, path).startsWith(".."))
        return null;
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(project, `${path}/file`);
}
async function callsInShell(script, context) {
    const source = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutUvFlags */ .JV)(script).replace(/^\s*#.*/gm, "");
    const tolerantLines = source.split("\n").filter((line) => IGNORES_FAILURE.test(line));
    const tolerated = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commandsIn */ .GO)(tolerantLines.join("\n")).map(({ words }) => words.join(" "));
    const hasVariables = context.hasVariables || SETS_VARIABLE.test(source);
    const calls = [];
    for (const { words, folder } of commandsInSubshells(source)) {
        const project = folderAt(context.project, folder);
        const isEnforced = context.isEnforced && project !== null && !tolerated.includes(words.join(" "));
        const inFolder = { tasks: context.tasks, project: project ?? context.project, isEnforced, hasVariables };
        calls.push(...(await callsInCommand(words, inFolder)));
    }
    return calls;
}
/** Like `commandsIn`, but a `cd` in a line such as `(cd web && npm test)` ends with that line. */
function commandsInSubshells(script) {
    const parts = script.split(/^(\(cd .*\))$/m);
    let before = "";
    return parts.flatMap((part, index) => {
        const commands = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commandsIn */ .GO)(`${before}\n${part}`).slice((0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .commandsIn */ .GO)(before).length);
        const isSubshell = index % 2 === 1;
        if (!isSubshell)
            before += `\n${part}`;
        return commands;
    });
}
async function callsInCommand(command, context) {
    const { words, launcher } = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .launchedProgram */ .Hx)(command);
    const [program = "", flag, script] = words;
    if (/^(ba)?sh$/.test(program) && flag === "-c" && script)
        return callsInShell(script, context);
    if (program === "concurrently")
        return callsInShell(concurrentCommands(words), context);
    const call = { ...context, words, launcher };
    if (program === "make")
        return callsInMake(call);
    const inScripts = await callsInScripts(call);
    return inScripts ?? [call, ...(await callsInFile(call))];
}
/** `concurrently` takes whole commands as arguments, and `npm:lint` as short for `npm run lint`. */
function concurrentCommands(words) {
    const commands = words.slice(1).map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, "run-s "));
    return commands.filter((command) => command.includes(" ")).join("\n");
}
function isSameTask(a, b) {
    return a.kind === b.kind && a.name === b.name && a.project.folder === b.project.folder;
}
/** Returns the context inside a task, or null if the task is already running, which would be an endless loop. */
function enter(task, context) {
    if (context.tasks.some((other) => isSameTask(other, task)))
        return null;
    return { ...context, project: task.project, tasks: [...context.tasks, { ...task, isEnforced: context.isEnforced }] };
}
/** Follows a command such as `npm run lint`. Returns null if it starts no script. */
async function callsInScripts(call) {
    const { folder, otherWords } = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .folderFlagOf */ .W5)(call.words);
    const scriptCall = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .scriptCallOf */ .BR)(otherWords);
    const own = folderAt(call.project, folder);
    if (!scriptCall || !own)
        return null;
    const { names, args, packages, program } = scriptCall;
    const targets = packages === "own" ? [await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(own)] : await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceRootOf */ .dP)(own));
    const context = { ...call, isEnforced: call.isEnforced && packages !== "some" };
    const found = [];
    for (const { project, manifest } of targets) {
        const started = names.flatMap((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name)));
        for (const name of started) {
            const isPlain = args.length === 0 && packages !== "some";
            found.push(await callsInScript({ kind: "script", name, project, isPlain }, args, context));
        }
    }
    if (found.length > 0)
        return found.flat();
    // If no script has the name, Yarn, pnpm and Bun run an installed program of that name, as in `yarn tsc`.
    return program && callsInCommand(["npx", ...program], { ...call, project: own });
}
async function callsInScript(task, args, start) {
    const inTask = enter(task, start);
    if (!inTask)
        return [];
    const { manifest } = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_3__/* .packageAt */ .MU)(task.project);
    const hasPreAndPost = await (0,_ecosystems_package_manager_js__WEBPACK_IMPORTED_MODULE_2__/* .runsPreAndPost */ .Rx)(start.words[0] ?? "", task.project);
    const calls = [];
    for (const name of hasPreAndPost ? (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .withPreAndPost */ .nF)(task.name) : [task.name]) {
        const body = manifest.scripts[name] ?? "";
        const script = name === task.name ? [body, ...args.map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)].join(" ") : body;
        const isEnforced = inTask.isEnforced && !MAY_HIDE_FAILURE.test(body.replace(QUOTED_TEXT, ""));
        calls.push(...(await callsInShell(script, { ...inTask, isEnforced })));
    }
    return calls;
}
async function callsInMake(call) {
    const { folder, otherWords } = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .folderFlagOf */ .W5)(call.words);
    const project = folderAt(call.project, folder);
    const makefile = project ? await (0,_makefile_js__WEBPACK_IMPORTED_MODULE_4__/* .makefileOf */ .K)(project) : null;
    const goals = makefile && (0,_launchers_js__WEBPACK_IMPORTED_MODULE_7__/* .goalsOf */ .GH)(otherWords, makefile);
    if (!project || !makefile || !goals)
        return [call];
    // make runs a target only once, however many others depend on it.
    const made = new Set();
    const isPlain = !otherWords.some((word) => word.includes("="));
    const callsInTarget = async (name, context) => {
        const rule = makefile.rules.get(name);
        const inTask = enter({ kind: "target", name, project, isPlain }, context);
        if (!rule || !inTask || made.has(name))
            return [];
        made.add(name);
        const calls = [];
        for (const prerequisite of rule.prerequisites)
            calls.push(...(await callsInTarget(prerequisite, inTask)));
        for (const line of rule.recipe.filter((each) => !MAKE_MESSAGE.test(each))) {
            calls.push(...(await callsInShell((0,_makefile_js__WEBPACK_IMPORTED_MODULE_4__/* .withVariables */ .s)(line, makefile), inTask)));
        }
        return calls;
    };
    const calls = [];
    for (const goal of goals)
        calls.push(...(await callsInTarget(goal, call)));
    return calls;
}
/** Returns the path of the project's own file that a call runs, as in `./check.sh` or `node check.js`, or null. */
function fileRunBy({ words }) {
    const [program = "", ...args] = words;
    if (program.includes("/"))
        return program;
    if (!/^((ba)?sh|node|tsx|ts-node|jiti|esno|zx|python[\d.]*)$/.test(program))
        return null;
    return args.find((arg) => /^[^-].*[./]/.test(arg)) ?? null;
}
/** Follows a call of one of the project's shell files. */
async function callsInFile(call) {
    const name = fileRunBy(call);
    if (!name || !folderAt(call.project, name) || /(gradlew|mvnw)$/.test(name))
        return [];
    const text = await call.project.read(name);
    const isShell = /^(ba)?sh$/.test(call.words[0] ?? "") || SHELL_SCRIPT.test(text ?? "");
    const inTask = enter({ kind: "file", name, project: call.project, isPlain: false }, call);
    if (!text || !isShell || !inTask)
        return [];
    const stopsOnError = STOPS_ON_ERROR.test(text) || call.words.includes("-e");
    return callsInShell(text, { ...inTask, isEnforced: inTask.isEnforced && stopsOnError });
}


/***/ }),

/***/ 52224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75294);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84768);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77330);
/* harmony import */ var _launchers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84877);
/* harmony import */ var _repeats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53768);
// Turns a command from a hook, a workflow or a script into a line that works in `verify` or `fix`.






/**
 * Captures the variables that a command sets and a wrapper such as `timeout 60`. It then matches any launcher, which the
 * toolbox will choose anew.
 */
const START = /^((?:\w+=(?:"[^"]*"|'[^']*'|[^\s"'])* |(?:env|exec|time|nice|timeout \d\S*|xvfb-run(?: -\S+)*) )*)(?:(?:npx|bunx|(?:npm|pnpm|yarn) exec|(?:uv|poetry) run|python[\d.]* -m)(?: -\S*)* |(?:\.\/)?node_modules\/\.bin\/)*/;
const STARTS_BY_ITSELF = /^(npm|pnpm|yarn|bun|node|uvx|git|find) /;
const NAMES_PACKAGE = / (-p|--package)\b/;
const STARTS_WITH_PACKAGE = /^\S*@/;
/**
 * Prepares one statement, which was written to run in `folder`. `wrap` may add to the command once it has its launcher,
 * for example to pass it files.
 */
async function prepare(statement, folder, toolbox, wrap = (command) => command) {
    const { calls } = await (0,_repeats_js__WEBPACK_IMPORTED_MODULE_4__/* .readCommand */ .UK)(statement, folder);
    const launches = await Promise.all(calls.map((call) => launchOf(call, toolbox)));
    const command = wrap(withLauncher(statement, calls, launches, toolbox));
    const path = (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(toolbox.project, folder);
    const text = path === "." ? command : `(cd ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(path)} && ${command})`;
    const setup = launches.flatMap((launch) => launch?.setup ?? []);
    return { text, calls, setup, obstacle: await findObstacle(calls, launches, toolbox) };
}
async function launchOf(call, toolbox) {
    // A shell file has loops, functions and variables, which are read here as if they were unknown programs.
    const isUnknownInFile = call.tasks.at(-1)?.kind === "file" && (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effectOf */ .$x)(call) === "other";
    return isUnknownInFile ? { prefix: "", setup: [] } : toolbox.find(call);
}
function withLauncher(statement, calls, launches, toolbox) {
    const [start = "", variables = ""] = START.exec((0,_launchers_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutUvFlags */ .JV)(statement)) ?? [];
    const rest = (0,_launchers_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutUvFlags */ .JV)(statement).slice(start.length);
    const [task] = calls[0]?.tasks ?? [];
    // `nr` is a short form of `npm run` that CI installs for itself.
    if (task && /^nr \S+$/.test(rest))
        return variables + toolbox.commandFor(task);
    if (STARTS_BY_ITSELF.test(rest) || STARTS_WITH_PACKAGE.test(rest) || NAMES_PACKAGE.test(start))
        return statement;
    const prefix = prefixFor(task, launches, toolbox);
    if (prefix === null)
        return statement;
    // A prefix such as `. .venv/bin/activate && ` is a command of its own, so the variables have to follow it.
    if (prefix.endsWith("&& "))
        return prefix + variables + rest;
    return variables + prefix + rest;
}
/** Chooses the launcher of a statement that starts with `task`, if any. Returns null to keep the one that it has. */
function prefixFor(task, launches, toolbox) {
    // The statement starts scripts with an npm package, such as npm-run-all or turbo.
    if (task?.kind === "script")
        return toolbox.nodePrefix();
    const pythonPrefix = toolbox.python()?.prefix;
    if (pythonPrefix && launches.some((launch) => launch?.prefix === pythonPrefix))
        return pythonPrefix;
    if (task)
        return null;
    return launches[0]?.prefix || null;
}
async function findObstacle(calls, launches, toolbox) {
    for (const call of calls) {
        const obstacle = await (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .obstacleOf */ .HD)(call);
        if (obstacle)
            return obstacle;
    }
    const missing = calls.find((_, index) => launches[index] === null);
    if (missing)
        return `needs \`${programName(missing)}\`, which \`setup\` does not install`;
    const { project } = toolbox;
    const members = await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(await (0,_ecosystems_packages_js__WEBPACK_IMPORTED_MODULE_1__/* .workspaceRootOf */ .dP)(project));
    const installed = [project.folder, ...members.map((member) => member.project.folder)];
    const isSetUp = ({ project: { folder }, tasks }) => installed.includes(folder) || (tasks.length > 0 && installed.includes(tasks[0]?.project.folder ?? ""));
    const elsewhere = calls.find((call) => !isSetUp(call));
    if (elsewhere)
        return `runs in ${elsewhere.project.folder || "the top folder"}, which \`setup\` does not install`;
    return null;
}
function programName({ words }) {
    return words.slice(0, words[0] === "cargo" ? 2 : 1).join(" ");
}


/***/ }),

/***/ 77330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   $x: () => (/* binding */ effectOf),
/* harmony export */   HD: () => (/* binding */ obstacleOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bj: () => (/* binding */ TEST_NAME),
/* harmony export */   rW: () => (/* binding */ INSTALLS_OR_PUBLISHES),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59598);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21477);
/* harmony import */ var _formatters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37729);
// Says what one call of a program is for, and whether it can run on a clean checkout in the sandbox.




const HELPER = /^(echo|printf|true|false|:|exit|set|export|source|\.|fi|for|done|test|\[\[?|mkdir|rm|rimraf|del-cli|shx|cp|mv|cat|grep|sed|awk|find|sort|tr|wc|tee|diff|git (add|diff|status|ls-files|log|update-index|stash)|go clean)( |$)/;
const CHECKS_BRANCH_NAME = /^(validate-branch-name|branch-name-lint)( |$)/;
const DESCRIBES_ITSELF = / (--version|--help)$|^\S+ -V$/;
const TYPE_CHECKER = /^(tsc|vue-tsc|tsgo)( |$)/;
const OTHER_CHECK = /^(tsd|tstyche|(poetry|uv lock) (--)?check|go mod (verify|tidy -diff)|cargo doc)( |$)/;
const BUILDER = /^(tsc|vue-tsc|tsgo|tsup|tsdown|unbuild|rollup|webpack|esbuild|((go|cargo|vite|next|uv|poetry) )?build)( |$)/;
const GENERATOR = /^((prisma|buf|sqlc|go|templ|tsr) generate|graphql-codegen|gql-gen|openapi-typescript|openapi-ts|orval|protoc|wrangler types|eslint-doc-generator|json2ts)( |$)/;
/** Matches the name of a script, target, file or CI job that is meant to check. */
const CHECK_NAME = /(^|[^a-z])(\w*lint\w*|\w*checks?|types?|typing|tsc|validate|verify|vet|style|format|fmt|prettier|knip|mypy|clippy)([^a-z]|$)/i;
const TEST_NAME = /(^|[^a-z])(\w*tests?|e2e|spec|tox|nox)([^a-z]|$)/i;
const NEEDS_SERVICE = "needs a service or the network";
const READS_STAGED_FILES = "looks only at staged files";
const INSTALLS_OR_PUBLISHES = "installs or publishes something";
const WAITS = "waits for a person";
const WATCHES = / --watch(All)?(?![\w=-])|^(tsc|vue-tsc|graphql-codegen) (.* )?-w( |$)|^(read|nodemon) /;
/** Each pattern matches commands that have no place in `verify` or `fix`, and comes with the reason. */
const OBSTACLES = [
    [/^(lint-staged|nano-staged|pretty-quick)( |$)| --(staged|cached)( |$)|^git diff-index/, READS_STAGED_FILES],
    [/^(pre-commit|prek|lefthook) run(?!.* (-a|--all-files)( |$))/, READS_STAGED_FILES],
    [/^(npm|pnpm|yarn|cargo|bun) (npm )?(audit|deny|outdated)|^(govulncheck|pip-audit|snyk)/, "asks an online service"],
    [
        /^(sudo|apt|apt-get|brew|pip3?|pipx|nci|corepack|rustup|gh|codecov|coveralls|semantic-release|yarn$)( |$)|^\S+ (i|ci|add|install|get|sync|publish|deploy|release|push|commit|mod (tidy|download)|(pip|tool) install)( |$)|^(npm|pnpm|yarn) version /,
        INSTALLS_OR_PUBLISHES,
    ],
    [/^(docker|docker-compose|podman|curl|wget|psql|start-server-and-test)( |$)| https?:\/\//, NEEDS_SERVICE],
    [/^(tox|nox|hatch)( |$)/, "downloads an environment of its own on every run"],
    [/^cargo .*--target[ =]/, "needs Rust's library for another target"],
    [/^commitlint | --(since|from|compare-with|new-from-rev|changed)\b|origin\//, "compares with another commit"],
];
/** The same for the text of one of the project's own programs, in any language. */
const OBSTACLES_IN_FILE = [
    [/--(staged|cached)\b/, READS_STAGED_FILES],
    [/inquirer|enquirer|\bprompts?\b|readline|\binput\(/, WAITS],
    [/\b\$?(o?fetch|axios|https?\.get|requests\.get|urlopen)\b|DATABASE_URL|_TOKEN\b|_API_KEY\b/, NEEDS_SERVICE],
];
function textOf({ words }) {
    const [program = "", ...args] = words;
    return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(program), ...args].join(" ");
}
function effectOf(call) {
    const text = textOf(call);
    if ((0,_formatters_js__WEBPACK_IMPORTED_MODULE_3__/* .rewritesFiles */ .vg)(call.words))
        return "rewrite";
    if (DESCRIBES_ITSELF.test(text) || CHECKS_BRANCH_NAME.test(text))
        return "none";
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .isLinter */ .F$)(text) || OTHER_CHECK.test(text))
        return "check";
    if (TYPE_CHECKER.test(text) && isInTaskThatChecks(call))
        return "check";
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .testRunnerOf */ .go)(text))
        return "test";
    if (GENERATOR.test(text))
        return call.words.includes("--check") ? "check" : "generate";
    if (BUILDER.test(text))
        return "build";
    return HELPER.test(text) ? "none" : "other";
}
/** `tsc` can build or only check, as its settings say, so the name of the script around it decides. */
function isInTaskThatChecks({ tasks }) {
    const name = tasks.at(-1)?.name;
    return name === undefined || (CHECK_NAME.test(name) && !/build|compile|gen/.test(name));
}
/** Says why a call cannot be in `verify` or `fix`, in words that follow "it". Returns null if it can. */
async function obstacleOf(call) {
    const text = textOf(call);
    if (WATCHES.test(text))
        return WAITS;
    // A test runner's arguments name tests, whatever they look like. `biome ci` only sounds like `npm ci`.
    const isExempt = effectOf(call) === "test" || text.startsWith("biome ci");
    const obstacle = OBSTACLES.find(([pattern]) => pattern.test(text));
    if (obstacle && !isExempt)
        return obstacle[1];
    const file = effectOf(call) === "other" ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .fileRunBy */ .hc)(call) : null;
    if (!file || !(0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .folderAt */ .w3)(call.project, file))
        return null;
    const source = await call.project.read(file);
    return OBSTACLES_IN_FILE.find(([pattern]) => pattern.test(source ?? ""))?.[1] ?? null;
}
const HAS_SUBCOMMANDS = /^(go|cargo|deno|ruff|next|ng|gts|dprint|poetry|uv|git|npm|pnpm|yarn|make)$/;
const SAME_TOOL = {
    "go fmt": "gofmt",
    rustfmt: "cargo fmt",
    "tsc-files": "tsc",
    "gts fix": "gts lint",
    prek: "pre-commit",
};
/** Names the tool that a call uses, such as `eslint` or `cargo fmt`, whether it checks or rewrites. */
function toolOf(call) {
    const [program = "", subcommand] = textOf(call)
        .replace(/^test -z \$\(/, "")
        .split(" ");
    if (program === "ruff")
        return subcommand === "format" ? "ruff format" : "ruff check";
    if (program === "biome" && subcommand === "format")
        return "biome format";
    const tool = HAS_SUBCOMMANDS.test(program) ? `${program} ${subcommand}` : program;
    return SAME_TOOL[tool] ?? tool;
}


/***/ }),

/***/ 37729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ checkingForm),
/* harmony export */   os: () => (/* binding */ rewritingForm),
/* harmony export */   vg: () => (/* binding */ rewritesFiles)
/* harmony export */ });
// The programs that can either check files or rewrite them, and the flags that choose between the two.
const FORMATTERS = [
    { command: /^prettier( |$)/, writeFlags: ["--write", "-w"] },
    { command: /^biome format( |$)/, writeFlags: ["--write", "--fix"] },
    { command: /^(gofmt|gofumpt|goimports|shfmt)( |$)/, writeFlags: ["-w"] },
    { command: /^clang-format( |$)/, writeFlags: ["-i"] },
    {
        command: /^(oxfmt|black|isort|ruff format|rustfmt|sort-package-json|gts fix|(go|cargo|deno|dprint) fmt)( |$)/,
        writeFlags: [],
    },
    { command: /^(\S*gradlew?|\S*mvnw?) .*(spotless:?[aA]pply|(ktlint|ktfmt)Format)/, writeFlags: [] },
    { command: /^biome (check|lint)( |$)/, writeFlags: ["--write", "--apply", "--fix"], alsoLints: true },
    { command: /^(typos|codespell)( |$)/, writeFlags: ["--write-changes", "-w"], alsoLints: true },
    {
        command: /^(eslint|oxlint|stylelint|xo|(semi|ts-)?standard|markdownlint(-cli2)?|ruff|golangci-lint run|cargo clippy|(next|ng) lint)( |$)/,
        writeFlags: ["--fix"],
        alsoLints: true,
    },
];
const CHECK_FLAG = /^(--check|--check-only|--diff|--list-different|-c|-l)$/;
/** These flags are refused, or mean nothing, without the flag that rewrites. */
const ONLY_WHEN_WRITING = /^--(unsafe|unsafe-fixes|allow-dirty|allow-staged|show-fixes|exit-non-zero-on-fix)$/;
function formatterOf(words) {
    return FORMATTERS.find(({ command }) => command.test(words.join(" ")));
}
function rewritesFiles(words) {
    const formatter = formatterOf(words);
    if (!formatter)
        return false;
    if (formatter.writeFlags.length === 0)
        return !words.some((word) => CHECK_FLAG.test(word));
    return words.some((word) => formatter.writeFlags.includes(word));
}
/** Turns `eslint --fix` into `eslint`. Returns null for a program that only formats, since that refuses nothing. */
function checkingForm(words) {
    const formatter = formatterOf(words);
    if (!formatter?.alsoLints)
        return null;
    return words.filter((word) => !formatter.writeFlags.includes(word) && !ONLY_WHEN_WRITING.test(word));
}
/** Turns `prettier --check .` into `prettier --write .`. Returns null for a program that is not a formatter. */
function rewritingForm(words) {
    const text = words.join(" ");
    if (/^biome (check|ci)( |$)/.test(text))
        return ["biome", "check", "--write", ...words.slice(2)];
    if (/gradlew? .*spotlessCheck/.test(text))
        return [words[0] ?? "", "--no-daemon", "spotlessApply"];
    const formatter = formatterOf(words);
    if (!formatter || formatter.alsoLints)
        return null;
    const rest = words.filter((word) => !CHECK_FLAG.test(word));
    if (rest.at(-1) === "--")
        rest.pop();
    const commandLength = text.startsWith("biome") ? 2 : 1;
    return rest.toSpliced(commandLength, 0, ...formatter.writeFlags.slice(0, 1));
}


/***/ }),

/***/ 84877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ scriptCallOf),
/* harmony export */   GH: () => (/* binding */ goalsOf),
/* harmony export */   Hx: () => (/* binding */ launchedProgram),
/* harmony export */   JV: () => (/* binding */ withoutUvFlags),
/* harmony export */   W5: () => (/* binding */ folderFlagOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);
// Reads the arguments of programs that start other programs: npx and the like, package managers, and make.

/** Matches a program that only starts an installed one, together with its flags. */
const LAUNCHER = /^((npx|bunx|uvx|(npm|pnpm|yarn) exec|xargs|c8(?! (report|check))|nyc(?! (report|check))|python[\d.]* -m|coverage run( -\S+)* -m|bash(?= \S*(gradlew|mvnw)))( -\S*)* )+/;
const INSTALLED_PROGRAM_FOLDER = /^(\.\/)?(node_modules\/\.bin|\.venv\/bin)\//;
/** Matches what a launcher takes around a program's name, as in `@biomejs/biome@2`. */
const SCOPE_OR_VERSION = /^@biomejs\/|(?<=\w)@[^/]+$/g;
const UV_RUN = /\buv run( --(group|only-group|extra|python|package) \S+| -\S+)*/g;
const FOLDER_FLAG = /^(--prefix|--dir|--cwd|--directory|-C)$/;
const SCRIPT_LIST_RUNNER = /^(run-[sp]|npm-run-all2?)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun|nr)$/;
const IN_ALL_PACKAGES = /^(turbo|lerna) |^yarn workspaces | (-r|--recursive|-ws|--workspaces)( |$)/;
const IN_SOME_PACKAGES = /^yarn workspace |^npm .*-w | (--workspace|-F|--filter|--scope|--since|--affected)(=| |$)/;
/** These commands of a package manager never start a script of the same name. */
const BUILT_IN = /^(i|install|ci|add|remove|update|dedupe|audit|outdated|publish|pack|version|config|link|dlx|why)$/;
/** Takes out the flags of `uv run`, since a flag's value would be mistaken for the program. */
function withoutUvFlags(script) {
    return script.replace(UV_RUN, "uv run");
}
/** Splits `npx eslint .` into the launcher and the command that it starts. */
function launchedProgram(words) {
    const launcher = LAUNCHER.exec(words.join(" "))?.[0].trim() ?? "";
    const [program = "", ...args] = launcher ? words.slice(launcher.split(" ").length) : words;
    const name = program.replace(INSTALLED_PROGRAM_FOLDER, "").replace(SCOPE_OR_VERSION, "");
    return { launcher, words: [name, ...args] };
}
/** Takes a flag such as `-C FOLDER` out of a command. */
function folderFlagOf(words) {
    const index = words.findIndex((word) => FOLDER_FLAG.test(word));
    if (index < 0)
        return { folder: ".", otherWords: words };
    return { folder: words[index + 1] ?? ".", otherWords: words.toSpliced(index, 2) };
}
/** Reads a command such as `npm run lint` or `run-s lint:*`. Returns null for a command of any other kind. */
function scriptCallOf(words) {
    const [program = "", ...rest] = words;
    const text = words.join(" ");
    const operands = rest.filter((word) => !word.startsWith("-"));
    if (SCRIPT_LIST_RUNNER.test(program)) {
        return { names: operands.map(patternOf), args: [], packages: "own", program: null };
    }
    if (!PACKAGE_MANAGER.test(program) && !/^(turbo|lerna|node --run) /.test(text))
        return null;
    // Every tool has its own syntax for a workspace, so each word is tried as a script's name.
    const inMembers = { names: operands.map(exactly), args: [], program: null };
    if (IN_SOME_PACKAGES.test(text))
        return { ...inMembers, packages: "some" };
    if (IN_ALL_PACKAGES.test(text))
        return { ...inMembers, packages: "all" };
    const hasRun = /^run(-script)?$/.test(operands[0] ?? "");
    const name = hasRun ? operands[1] : operands[0];
    if (!name)
        return null;
    if (!hasRun && (BUILT_IN.test(name) || text.startsWith("bun test")))
        return null;
    const after = words.slice(words.indexOf(name, 1) + 1);
    return {
        names: [patternOf(name === "t" ? "test" : name)],
        args: argumentsForScript(program, after),
        packages: "own",
        program: /^(pnpm|yarn|bun)$/.test(program) ? [name, ...after] : null,
    };
}
/** npm keeps for itself the flags that come before `--`. */
function argumentsForScript(manager, after) {
    if (after.includes("--"))
        return after.slice(after.indexOf("--") + 1);
    return after.filter((word) => manager !== "npm" || !word.startsWith("-"));
}
/** npm-run-all takes a glob such as `lint:*`, in which colons part the name, and pnpm a regular expression in slashes. */
function patternOf(name) {
    const [, expression] = /^\/(.+)\/$/.exec(name) ?? [];
    if (expression)
        return picomatch__WEBPACK_IMPORTED_MODULE_0___default().toRegex(expression);
    if (!name.includes("*"))
        return exactly(name);
    const source = exactly(name).source.replaceAll("\\*\\*", ".+").replaceAll("\\*", "[^:]*");
    return new RegExp(source);
}
function exactly(name) {
    return new RegExp(`^${name.replace(/[^\w:-]/g, "\\$&")}$`);
}
/** Returns the targets that a make command asks for, or null if the Makefile does not show all of them. */
function goalsOf(words, { rules }) {
    if (words.some((word) => /^(-f|--(make)?file)/.test(word)))
        return null;
    const named = words.slice(1).filter((word) => !/^-|=|^\d+$/.test(word));
    const goals = named.length > 0 ? named : [...rules.keys()].slice(0, 1);
    return goals.every((goal) => rules.has(goal)) ? goals : null;
}


/***/ }),

/***/ 53768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   P$: () => (/* binding */ isCovered),
/* harmony export */   RY: () => (/* binding */ isToolAmong),
/* harmony export */   UK: () => (/* binding */ readCommand),
/* harmony export */   ZI: () => (/* binding */ isForTests),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
/* harmony export */   yZ: () => (/* binding */ joinWords)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21477);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77330);
// Finds the commands that would run a check for the second time.



/** Matches the arguments that change how a tool reports or caches, or that name what it would check anyway. */
const CHANGES_NOTHING = /^(\.|\.\/|\.\/\.\.\.|--|-v|--verbose|--cache|--locked|--no-daemon|--colou?r\S*|--pretty|--(output-format|reporter|format)=\S+)$/;
const FLAG_OR_NUMBER = /^-[^=]*$|^\d+$|=\d+$/;
const CHECKS_LESS = /^--(no-(?!emit|error)|quiet|skip|ignore|exit-zero|all-features|staged)/i;
const GRADLE_CHECK = /^gradlew? .*\bcheck\b/;
const PRINTS_ONLY = /^(echo|printf|true|git ls-files)( |$)/;
async function readCommand(text, project) {
    const calls = await (0,_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .callsOf */ .p9)(text, project);
    const working = calls.filter((call) => !PRINTS_ONLY.test((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(call)));
    // A message says nothing about a command, unless it is all that a script does.
    const isWholeScript = ({ tasks }) => {
        const task = tasks.at(-1);
        return task?.kind === "script" && !working.some((other) => other.tasks.includes(task));
    };
    return { text, calls: calls.filter((call) => working.includes(call) || isWholeScript(call)) };
}
/** Whether `other` does all that `call` does. A linter with more flags, such as `--max-warnings 0`, checks no less. */
function covers(other, call) {
    if (other.project.folder !== call.project.folder || (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .toolOf */ .wS)(other) !== (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .toolOf */ .wS)(call))
        return false;
    if (!other.isEnforced && !isInSameTask(other, call))
        return false;
    // A variable such as NODE_ENV may make another build of the same words.
    const mayDiffer = ["build", "other"].includes((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call)) && (call.hasVariables || other.hasVariables);
    if (mayDiffer && call.tasks.length > 0 && !isInSameTask(other, call))
        return false;
    // Gradle's task `check` depends on the tasks of every linter.
    if (GRADLE_CHECK.test((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(other)) && (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call) === "check")
        return true;
    const own = argumentsOf(call);
    const others = argumentsOf(other);
    if (!own.every((word) => others.includes(word)))
        return false;
    const extra = others.filter((word) => !own.includes(word));
    if (extra.length === 0)
        return true;
    const areChecks = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call) === "check" && ["check", "rewrite"].includes((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(other));
    return areChecks && extra.every((word) => FLAG_OR_NUMBER.test(word) && !CHECKS_LESS.test(word));
}
/** Whether `other` comes from the very task that `call`'s command starts, and so has the same effect as `call`. */
function isInSameTask(other, { tasks: [own] }) {
    return own !== undefined && other.tasks.some((task) => task.isEnforced && (0,_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameTask */ .yz)(task, own));
}
function argumentsOf({ words }) {
    return words.slice(1).filter((word) => !CHANGES_NOTHING.test(word));
}
function isCovered(call, others) {
    return others.some((other) => covers(other, call));
}
/** Whether a known tool is among the others, with any arguments. A hook and a script seldom pass it the same ones. */
function isToolAmong(call, others) {
    // A type checker that is given its settings file checks other files than it otherwise would.
    if (/ (-p|--project)\b/.test((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(call)))
        return false;
    const isKnown = (each) => ["check", "rewrite", "test"].includes((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(each));
    const isSameTool = (other) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .toolOf */ .wS)(other) === (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .toolOf */ .wS)(call) || ((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .toolOf */ .wS)(call) === "biome format" && /^biome (check|ci)\b/.test((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(other)));
    return isKnown(call) && others.some((other) => isKnown(other) && isSameTool(other));
}
/** Removes what other commands already run, and keeps the order. Of a command that is partly a repeat, the rest stays. */
function withoutRepeats(commands, toolbox) {
    const kept = new Map();
    for (const command of commands.toSorted(byCoverage)) {
        // The commands that follow a build may need it, so only one that comes before those can stand in for it.
        const candidates = isIndependent(command) ? commands : commands.slice(0, commands.indexOf(command) + 2);
        const others = candidates.flatMap((other) => kept.get(other) ?? []);
        kept.set(command, restOf(command, others, toolbox));
    }
    return commands.flatMap((command) => kept.get(command) ?? []);
}
/** Sorts first the commands that may include others: tests, then those with most calls, then the strictest checks. */
function byCoverage(a, b) {
    const tests = ({ calls }) => Number(calls.some(isForTests));
    const flags = ({ calls }) => calls.filter((call) => ["check", "rewrite"].includes((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call))).flatMap(argumentsOf).length;
    return tests(b) - tests(a) || b.calls.length - a.calls.length || flags(b) - flags(a);
}
function isForTests(call) {
    return (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call) === "test" || call.tasks[0]?.name === "test";
}
function restOf(command, others, toolbox) {
    if (others.some(({ text }) => text === command.text))
        return [];
    const done = others.filter(({ isWidened }) => !isWidened).flatMap(({ calls }) => calls);
    const rest = command.calls.filter((call) => !isCovered(call, done));
    if (rest.length === command.calls.length)
        return [command];
    if (rest.length === 0)
        return [];
    if (!isIndependent(command))
        return [command];
    return partsOf(command, rest, toolbox) ?? [command];
}
/** Whether a command only checks or formats. The steps of a build or a test run depend on each other. */
function isIndependent({ calls }) {
    const isCheck = (call) => ["check", "rewrite"].includes((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call));
    const isInCheckingTask = ({ tasks }) => /^(lint|typecheck)\b/.test(tasks.at(-1)?.name ?? "");
    return calls.every((call) => isCheck(call) || ((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectOf */ .$x)(call) !== "build" && isInCheckingTask(call)));
}
/** Writes commands that make only the `wanted` calls of a command, by its own scripts and targets where it can. */
function partsOf(command, wanted, toolbox) {
    const unwanted = command.calls.filter((call) => !wanted.includes(call));
    const isWanted = (task) => task.isPlain && !unwanted.some(({ tasks }) => tasks.includes(task));
    const parts = new Map();
    for (const call of wanted) {
        const task = call.tasks.find(isWanted);
        const text = task ? toolbox.commandFor(task) : toolbox.commandForCall(call);
        if (!text)
            return null;
        parts.set(text, [...(parts.get(text) ?? []), call]);
    }
    return [...parts].map(([text, calls]) => ({ text, calls }));
}
function joinWords(words) {
    return words.map(_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(" ");
}


/***/ }),

/***/ 14364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ detectCommandSettings),
  A: () => (/* binding */ usualChecks)
});

// EXTERNAL MODULE: ./src/project/hooks/missing.ts + 5 modules
var missing = __webpack_require__(47753);
// EXTERNAL MODULE: ./src/project/runs-tests.ts
var runs_tests = __webpack_require__(60423);
// EXTERNAL MODULE: ./src/project/commands/calls.ts
var commands_calls = __webpack_require__(21477);
// EXTERNAL MODULE: ./src/project/commands/candidates.ts
var commands_candidates = __webpack_require__(52224);
// EXTERNAL MODULE: ./src/project/commands/effects.ts
var commands_effects = __webpack_require__(77330);
// EXTERNAL MODULE: ./src/project/commands/statements.ts
var commands_statements = __webpack_require__(49244);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/project/ci.ts
var ci = __webpack_require__(31877);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
// EXTERNAL MODULE: ./src/project/versions/ci.ts
var versions_ci = __webpack_require__(27119);
;// CONCATENATED MODULE: ./src/project/commands/workflows.ts
// Reads the steps of the GitHub workflows that check a push or a pull request.






const workflows_text = schemas/* string */.YjP().catch("");
const defaultsSchema = schemas/* object */.Ikc({ run: versions_ci/* textsSchema */.a0 }).catch({ run: {} });
const stepSchema = schemas/* object */.Ikc({
    uses: workflows_text,
    run: workflows_text,
    if: workflows_text,
    shell: workflows_text,
    env: versions_ci/* textsSchema */.a0,
    with: versions_ci/* textsSchema */.a0,
    "working-directory": workflows_text,
    "continue-on-error": workflows_text,
});
const jobSchema = schemas/* object */.Ikc({
    uses: workflows_text,
    if: workflows_text,
    "runs-on": schemas/* unknown */.L5J().optional(),
    "continue-on-error": workflows_text,
    services: versions_ci/* mappingSchema */.Cb,
    env: versions_ci/* textsSchema */.a0,
    defaults: defaultsSchema,
    strategy: schemas/* object */.Ikc({ matrix: versions_ci/* mappingSchema */.Cb }).catch({ matrix: {} }),
    steps: schemas/* array */.YOg(stepSchema).default([]),
});
const workflowSchema = schemas/* object */.Ikc({
    on: ci/* eventsSchema */.DG.default({}),
    env: versions_ci/* textsSchema */.a0,
    defaults: defaultsSchema,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).default({}),
});
const NEEDS_CI_VALUE = "needs a value that only CI has";
const NEEDS_EARLIER_STEP = "needs what an earlier step of its job sets up";
const CHANGES_CHECKOUT = /\b(npm|pnpm|yarn|bun) (add|pack)\b(?!.* -g\b)|\bsed -i/;
const DEPLOY_NAME = /deploy|publish|pages|autofix/i;
const ONLY_ON_OTHER_EVENTS = /(?<!!)startsWith\(github\.ref, *'refs\/tags|ref_type *== *'tag'|event_name *== *'(?!push|pull_request)|(?<!!)contains\(github\.event\.pull_request\.labels|failure\(\)|^(\$\{\{ *)?false\b/;
const ONLY_ON_OTHER_SYSTEM = /== *'(windows|macos)|(?<!!)(startsWith|contains)\([^)]*'(windows|macos)|!= *'(linux|ubuntu)/i;
const OTHER_SYSTEM = /windows|macos/i;
const NIGHTLY_RUST = /rust-toolchain@(nightly|clippy|miri)$/;
/** Captures the first name in an expression. Its operators would be mistaken for the shell's. */
const EXPRESSION = /\$\{\{\W*([\w.-]*).*?\}\}/g;
const SECRET = /\bsecrets\.|github\.token/;
/** Captures the name of a script or target that comes from the matrix, as in `npm run ${{ matrix.script }}`. */
const TASK_FROM_MATRIX = /(?<=^(?:(?:npm|pnpm|yarn|bun)(?: run)?|make) )\$\{\{ *matrix\.([\w.-]+) *\}\}$/;
/** Lists the jobs that run on a push or a pull request, except those that release or deploy. */
async function ciJobs(root) {
    const workflows = new Map();
    for (const path of (await (0,ci/* workflowFiles */.BF)(root)).sort()) {
        const workflow = await (0,formats/* readDataFile */.lD)(root, path, workflowSchema);
        if (workflow)
            workflows.set(path, workflow);
    }
    const paths = new Set([...workflows].filter(([, { on }]) => (0,ci/* runsOnBranches */.iJ)(on)).map(([path]) => path));
    const jobs = [];
    // A workflow that a job calls is added to the set, and so is visited by this loop too.
    for (const source of paths) {
        const workflow = workflows.get(source);
        if (!workflow)
            continue;
        for (const [id, job] of Object.entries(workflow.jobs)) {
            if (!isCheckingJob(source, id, job))
                continue;
            if (job.uses.startsWith("./"))
                paths.add(external_node_path_.posix.normalize(job.uses));
            else
                jobs.push(readJob(source, job, workflow));
        }
    }
    return jobs;
}
function isCheckingJob(source, id, job) {
    if ((0,versions_ci/* isReleaseJob */.v1)(external_node_path_.posix.basename(source), id) || DEPLOY_NAME.test(id))
        return false;
    const checksOutOtherCode = job.steps.some((step) => step.uses.startsWith("actions/checkout") && step.with.repository?.match(/^[\w-]+\//));
    return isRequired(job) && !checksOutOtherCode;
}
/** Whether a job or a step runs for ordinary changes, and has to pass. */
function isRequired(part) {
    const hasOtherCondition = part.if.includes("||");
    return part["continue-on-error"] !== "true" && (hasOtherCondition || !ONLY_ON_OTHER_EVENTS.test(part.if));
}
function readJob(source, job, workflow) {
    const defaults = { ...workflow.defaults.run, ...job.defaults.run };
    const calledWorkflow = { run: "", uses: job.uses, folder: ".", variables: "", obstacle: null };
    if (job.uses)
        return { source, obstacle: null, steps: [calledWorkflow] };
    const required = job.steps.filter(isRequired);
    const steps = required.flatMap((step, index) => {
        const obstacleOfOrder = required.slice(0, index).some(changesCheckout) ? NEEDS_EARLIER_STEP : null;
        const known = Object.entries(step.env).filter(([, value]) => !value.includes("${{"));
        const variables = known.map(([name, value]) => `${name}=${(0,wording/* shellQuote */.ZL)(value)} `);
        return scriptsOf(step, job).map((run) => ({
            run: run.replace(EXPRESSION, (_, name) => `\${{${name}}}`),
            uses: step.uses,
            folder: step["working-directory"] || (defaults["working-directory"] ?? "."),
            variables: variables.join(""),
            obstacle: obstacleOfStep({ ...step, run, shell: step.shell || (defaults.shell ?? "") }, job) ?? obstacleOfOrder,
        }));
    });
    return { source, obstacle: obstacleOfJob(job, workflow), steps };
}
/** Whether a step brings in files or packages that `setup` does not, or edits the source. */
function changesCheckout({ uses, run }) {
    return uses.startsWith("actions/download-artifact") || CHANGES_CHECKOUT.test(run);
}
function scriptsOf(step, job) {
    const run = step.run.trim();
    const [, name] = TASK_FROM_MATRIX.exec(run) ?? [];
    const tasks = name ? matrixValues(job, name) : [];
    if (tasks.length === 0)
        return [run];
    return tasks.map((task) => run.replace(TASK_FROM_MATRIX, () => task));
}
function matrixValues({ strategy: { matrix } }, name) {
    return (0,versions_ci/* valuesAt */.I0)([matrix, matrix.include], name.split("."));
}
function obstacleOfStep(step, job) {
    const settings = [step["working-directory"], ...Object.values(step.env)].join("\n");
    if (SECRET.test(step.run) || SECRET.test(settings))
        return "needs a secret";
    if (!runsOnLinux(job) || ONLY_ON_OTHER_SYSTEM.test(step.if) || !/^((ba)?sh\b|$)/.test(step.shell)) {
        return "runs on another system";
    }
    if (settings.includes("${{"))
        return NEEDS_CI_VALUE;
    const usesNightlyRust = job.steps.some((each) => NIGHTLY_RUST.test(each.uses) || each.with.toolchain?.startsWith("nightly"));
    return usesNightlyRust ? "needs Rust's nightly toolchain" : null;
}
function runsOnLinux(job) {
    const labels = (0,versions_ci/* valuesAt */.I0)(job["runs-on"], []).join(" ");
    const [, name] = /matrix\.([\w.-]+)/.exec(labels) ?? [];
    const systems = name && !labels.includes("ubuntu") ? matrixValues(job, name) : [labels];
    return systems.length === 0 || systems.some((system) => !OTHER_SYSTEM.test(system));
}
function obstacleOfJob(job, workflow) {
    if (Object.keys(job.services).length > 0)
        return "needs a service";
    const values = Object.values({ ...workflow.env, ...job.env });
    return values.some((value) => SECRET.test(value)) ? "needs a secret" : null;
}

;// CONCATENATED MODULE: ./src/project/commands/ci-checks.ts
// Picks the checks that `verify` can take over from the project's CI.





const ALL_EXTRAS = /\b(uv (sync|run)|poetry install) .*--all-extras/;
const CHECKING_ACTION = /lint|ruff|black|mypy|pyright|clippy|staticcheck|typos|spell|shellcheck|\/workflows\/.*\b(ci|tests?)\b/;
const SEPARATE_SUITE = /e2e|integration|browser/;
const FAILS_ON_CHANGES = /git diff .*--(exit-code|quiet)|git status .*--porcelain/;
const GRADLE_CHECK = /^(check|(spotless|ktlint|ktfmt|api)Check|(checkstyle|detekt|lint)\w*)$/;
/** `gofmt -l` succeeds whatever it finds, so each project has its own lines of shell around it. */
const GOFMT_LIST = /\bgofmt( -s)? -[ld]\b/;
/** Lists what CI checks in the project's folder. A check that `verify` cannot run has an obstacle. */
async function findCiChecks(toolbox) {
    const jobs = await ciJobs(toolbox.project.at(""));
    const checks = [];
    const actions = [];
    for (const job of jobs) {
        checks.push(...(await checksInJob(job, toolbox)));
        const names = job.steps.map(({ uses }) => uses.replace(/@.*/, "")).filter((name) => CHECKING_ACTION.test(name));
        actions.push(...names.map((text) => ({ text, source: job.source, why: "runs only in GitHub Actions" })));
    }
    const installsAllExtras = jobs.some(({ steps }) => steps.some(({ run }) => ALL_EXTRAS.test(run)));
    return { checks, actions, installsAllExtras };
}
async function checksInJob(job, toolbox) {
    const checks = [];
    const failsOnChanges = job.steps.some(({ run }) => FAILS_ON_CHANGES.test(run));
    const earlierBuilds = [];
    let followsBuild = false;
    for (const step of job.steps) {
        for (const candidate of await candidatesInStep(step, toolbox)) {
            const { calls } = candidate;
            const purpose = purposeOf(calls, failsOnChanges);
            const runsTests = purpose === "test";
            if (purpose) {
                const needs = needsOf(calls, job, [...earlierBuilds]);
                const obstacle = step.obstacle ?? candidate.obstacle ?? needs.obstacle;
                checks.push({ ...candidate, ...needs, obstacle, source: job.source, runsTests, followsBuild });
            }
            else {
                earlierBuilds.push(...calls.filter(builds));
            }
            followsBuild ||= runsTests || calls.some(builds);
        }
    }
    return checks;
}
/** A known linter needs none of the services, secrets and builds that its job has for other steps. */
function needsOf(calls, job, earlierBuilds) {
    const isOnlyLint = calls.every((call) => ["check", "none"].includes((0,commands_effects/* effectOf */.$x)(call)));
    if (isOnlyLint)
        return { obstacle: null, neededBuilds: [] };
    return { obstacle: job.obstacle, neededBuilds: earlierBuilds };
}
async function candidatesInStep(step, toolbox) {
    const { project } = toolbox;
    const folder = (0,commands_calls/* folderAt */.w3)(project.at(""), step.folder.replace(/^\$\{\{ *github\.workspace *\}\}/, ".")) ?? project;
    const statements = statementsIn(step.run, folder);
    if (!statements)
        return isInside(folder, project) ? checksInsideScript(step.run, folder) : [];
    const candidates = [];
    for (const statement of statements.filter((each) => isInside(each.folder, project))) {
        const text = withOwnGradle(statement.text, toolbox);
        const candidate = await (0,commands_candidates/* prepare */.i)(step.variables + text, statement.folder, toolbox);
        const usesVariable = /\$(?!\()/.test(text);
        const obstacle = usesVariable ? NEEDS_CI_VALUE : candidate.obstacle;
        const onlyInstalls = candidate.obstacle === commands_effects/* INSTALLS_OR_PUBLISHES */.rW && candidate.calls.length === 1;
        if (!onlyInstalls)
            candidates.push({ ...candidate, obstacle });
    }
    return candidates;
}
function statementsIn(script, folder) {
    const statements = (0,commands_statements/* independentStatements */.N)(script, folder);
    const [gofmt, simplifyFlag = ""] = GOFMT_LIST.exec(script) ?? [];
    if (!gofmt)
        return statements;
    const others = (statements ?? []).filter(({ text }) => !text.includes("gofmt"));
    return [{ text: `test -z "$(gofmt${simplifyFlag} -l .)"`, folder }, ...others];
}
/** Names the checks in a script that cannot be taken apart, so that they can be reported as left out. */
async function checksInsideScript(script, folder) {
    const calls = await (0,commands_calls/* callsOf */.p9)(script, folder);
    const checks = calls.filter((call) => (0,commands_effects/* effectOf */.$x)(call) === "check");
    return checks.map((call) => ({
        text: (0,commands_effects/* textOf */.b6)(call),
        calls: [call],
        setup: [],
        obstacle: "is part of a longer script",
    }));
}
function isInside({ folder }, project) {
    return project.folder === "" || `${folder}/`.startsWith(`${project.folder}/`);
}
/** Reduces a Gradle command to its checks. `verify` runs the task `test` already, and `build` includes `check`. */
function withOwnGradle(statement, toolbox) {
    const [ownCommand] = toolbox.ecosystems.find(({ name }) => name === "Gradle")?.verify ?? [];
    if (!ownCommand || !/^(\.\/gradlew|gradle) /.test(statement))
        return statement;
    const words = statement.replace(/ -x \S+/g, "").split(" ");
    const tasks = words.map((word) => word.replace(/^build$/, "check")).filter((word) => GRADLE_CHECK.test(word));
    if (tasks.length === 0)
        return statement;
    if (ownCommand.endsWith(" check"))
        return ownCommand;
    const wanted = [...new Set(tasks)].join(" ");
    return ownCommand.replace(/test$/, tasks.includes("check") ? `${wanted} -x test` : wanted);
}
/** Says whether a command is there to check or to test. Returns null for anything else, such as a build or an upload. */
function purposeOf(calls, failsOnChanges) {
    const effects = calls.map(commands_effects/* effectOf */.$x);
    if (effects.includes("test"))
        return "test";
    // `verify` fails if it changes a tracked file, so it needs no `git diff` after a generator or a formatter.
    const comparesOutput = failsOnChanges || calls.some((call) => FAILS_ON_CHANGES.test((0,commands_effects/* textOf */.b6)(call)));
    if (effects.includes("rewrite"))
        return comparesOutput ? "check" : null;
    if (comparesOutput && calls.some(generates))
        return "check";
    const unknown = calls.filter((call) => (0,commands_effects/* effectOf */.$x)(call) === "other").map(namesOf);
    const innermost = unknown.map((names) => names.at(-1) ?? "");
    if (innermost.some((name) => commands_effects/* TEST_NAME */.bj.test(name) && !commands_effects/* CHECK_NAME */.$c.test(name)))
        return "test";
    const names = unknown.flat();
    if (effects.includes("check") || names.some((name) => commands_effects/* CHECK_NAME */.$c.test(name)))
        return "check";
    return names.some((name) => commands_effects/* TEST_NAME */.bj.test(name)) ? "test" : null;
}
/** Returns the names that may tell what an unknown program is for: its own, and those of the tasks around it. */
function namesOf(call) {
    const own = call.words
        .filter((word) => !word.startsWith("-"))
        .slice(0, 3)
        .join(" ");
    const ofTasks = call.tasks.map(({ name }) => name);
    // A variable names no program, and a line of a shell file may be a function or a part of a loop.
    const hasOwnName = !own.includes("$") && call.tasks.at(-1)?.kind !== "file";
    return hasOwnName ? [own, ...ofTasks] : ofTasks;
}
function generates(call) {
    return (0,commands_effects/* effectOf */.$x)(call) === "generate" || call.tasks.some(({ name }) => /^(code)?gen(erate)?\b/.test(name));
}
function builds(call) {
    return (0,commands_effects/* effectOf */.$x)(call) === "build" || call.tasks.some(({ name }) => /^(build|compile)\b/.test(name));
}
/** Whether a test command from CI starts only runners that `verify` starts too, if with other flags. */
function usesSameRunners({ calls }, inVerify) {
    if (calls.some(({ tasks }) => tasks.some(({ name }) => SEPARATE_SUITE.test(name))))
        return false;
    // A runner that `verify` points at some files does not find the others.
    const pathsOf = ({ words }) => words.slice(1).filter((word) => /^[^-].*\/(?!\.\.\.$)/.test(word));
    const findsTestsOf = (own, call) => (0,commands_effects/* toolOf */.wS)(own) === (0,commands_effects/* toolOf */.wS)(call) && pathsOf(own).every((path) => call.words.includes(path));
    const runners = calls.filter((call) => ["test", "other"].includes((0,commands_effects/* effectOf */.$x)(call)));
    return runners.every((call) => inVerify.some((own) => findsTestsOf(own, call)));
}

// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
// EXTERNAL MODULE: ./src/project/makefile.ts
var project_makefile = __webpack_require__(39433);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
// EXTERNAL MODULE: ./src/project/commands/formatters.ts
var formatters = __webpack_require__(37729);
// EXTERNAL MODULE: ./src/project/commands/repeats.ts
var repeats = __webpack_require__(53768);
;// CONCATENATED MODULE: ./src/project/commands/fix.ts
// Finds the project's own commands that generate or format files, for the setting `fix`.








const GENERATE_NAME = /^(generate|gen|codegen)([:_-]|$)/;
const FORMAT_NAME = /(^|[:_-])(format|fmt|fix|prettier|prettify|lint|style)([:_-]|$)/;
/** An unknown program is believed to format only if its script has one of these very names. */
const PLAIN_FORMAT_NAME = /^(format|fmt|fix)([:_-](fix|write))?$/;
const UNWANTED_NAME = /unsafe|staged|changed|watch|check|verify|migrat|new|component|key|secret|cert|changelog|release/;
const RIVAL_FORMATTERS = [
    ["prettier", "biome", "biome format", "oxfmt", "dprint fmt", "gts lint", "xo"],
    ["ruff format", "black"],
    ["gofmt", "gofumpt", "goimports"],
];
const PRETTIER_SETTINGS = /^(\.prettierrc|prettier\.config\.)[^/]*$/;
const BIOME_FORMATS = /^(?![\s\S]*"formatter":\s*\{\s*"enabled":\s*false)\s*\{/;
const GRAPHQL_SETTINGS = ["codegen.yml", "codegen.yaml", "codegen.ts", "codegen.js", "codegen.json"];
const GO_DIRECTIVE_WITH_OWN_TOOL = /^\/\/go:generate (?!go )/m;
/** Lists the scripts and make targets that generate files, and then those that format. */
async function findFixTasks(toolbox) {
    const { project } = toolbox;
    const { manifest } = await (0,ecosystems_packages/* packageAt */.MU)(project);
    const makefile = await (0,project_makefile/* makefileOf */.K)(project);
    const tasks = [
        ...Object.keys(manifest.scripts).map((name) => ({ kind: "script", name, project })),
        ...[...(makefile?.rules.keys() ?? [])].map((name) => ({ kind: "target", name, project })),
    ];
    const generators = [];
    const formatters = [];
    for (const task of tasks) {
        const isGenerator = GENERATE_NAME.test(task.name);
        if (UNWANTED_NAME.test(task.name) || !(isGenerator || FORMAT_NAME.test(task.name)))
            continue;
        const source = (0,project_project/* pathFromRepoRoot */._J)(project, task.kind === "script" ? "package.json" : "Makefile");
        const candidate = { ...(await (0,commands_candidates/* prepare */.i)(toolbox.commandFor(task), project, toolbox)), source };
        if (!isGenerator) {
            if (fix_formats(task.name, candidate.calls))
                formatters.push(candidate);
        }
        else if (await fix_generates(candidate.calls)) {
            generators.push(candidate);
        }
    }
    return [...generators, ...formatters];
}
function isOwnProgram(call) {
    return (0,commands_effects/* effectOf */.$x)(call) === "other" && ((0,commands_calls/* fileRunBy */.hc)(call) !== null || /^(go|cargo) run /.test((0,commands_effects/* textOf */.b6)(call)));
}
/** Whether a task writes files from the project's source. A tool that is not known may scaffold, as `plop` does. */
async function fix_generates(calls) {
    const isGenerator = (call) => (0,commands_effects/* effectOf */.$x)(call) === "generate" || isOwnProgram(call);
    const isHarmless = (call) => ["rewrite", "build", "none"].includes((0,commands_effects/* effectOf */.$x)(call));
    const outsideFiles = calls.filter(({ tasks }) => tasks.at(-1)?.kind !== "file");
    if (!outsideFiles.some(isGenerator) || !outsideFiles.every((call) => isGenerator(call) || isHarmless(call)))
        return false;
    for (const call of calls) {
        if (await needsMoreThanSource(call))
            return false;
    }
    return true;
}
/** Looks in a generator's settings for a server or a tool that the sandbox would lack. */
async function needsMoreThanSource(call) {
    const { project } = call;
    if (/^(graphql-codegen|gql-gen)/.test((0,commands_effects/* textOf */.b6)(call)))
        return (0,project_project/* anyContains */.uQ)(project, GRAPHQL_SETTINGS, /https?:\/\/|env\b/);
    if ((0,commands_effects/* toolOf */.wS)(call) !== "go generate")
        return false;
    const sources = (await project.files()).filter((path) => path.endsWith(".go"));
    return (0,project_project/* anyContains */.uQ)(project, sources, GO_DIRECTIVE_WITH_OWN_TOOL);
}
function fix_formats(name, calls) {
    const effects = calls.map(commands_effects/* effectOf */.$x);
    if (effects.includes("test") || effects.includes("build"))
        return false;
    if (effects.includes("rewrite"))
        return true;
    const onlyChecks = effects.includes("check") || calls.some(({ words }) => words.includes("--check"));
    return PLAIN_FORMAT_NAME.test(name) && !onlyChecks && calls.some(isOwnProgram);
}
/** Lists the formatters that `checks` start and that `inFix` does not run yet, each as a command that rewrites. */
function findCheckedFormatters(checks, inFix, toolbox) {
    const isPlainCheck = (call) => (0,commands_effects/* effectOf */.$x)(call) === "check" && call.project.folder === toolbox.project.folder && !(0,commands_effects/* textOf */.b6)(call).includes("$");
    const forms = checks.filter(isPlainCheck).map(({ words }) => (0,formatters/* rewritingForm */.os)(words));
    const commands = forms.filter((words) => words !== null).map(repeats/* joinWords */.yZ);
    return oneOfEachKind(commands, commands_effects/* toolOf */.wS, inFix, toolbox);
}
/** Like `findCheckedFormatters`, but adds the formatters that the project has settings for. */
async function findFormatters(checks, inFix, toolbox) {
    const checked = await findCheckedFormatters(checks, inFix, toolbox);
    const done = [...inFix, ...checked.flatMap(({ calls }) => calls)];
    // A settings file may be left over from a formatter that another has replaced, and the two would disagree.
    const configured = await oneOfEachKind(await configuredFormatters(toolbox), languageOf, done, toolbox);
    return [...checked, ...configured];
}
async function oneOfEachKind(commands, kindOf, done, toolbox) {
    const kinds = done.map(kindOf);
    const found = [];
    for (const command of commands) {
        const candidate = await (0,commands_candidates/* prepare */.i)(command, toolbox.project, toolbox);
        const own = candidate.calls.map(kindOf);
        if (candidate.obstacle || own.some((kind) => kinds.includes(kind)))
            continue;
        found.push(candidate);
        kinds.push(...own);
    }
    return found;
}
function languageOf(call) {
    const tool = (0,commands_effects/* toolOf */.wS)(call);
    return RIVAL_FORMATTERS.find((rivals) => rivals.includes(tool))?.[0] ?? tool;
}
async function configuredFormatters(toolbox) {
    const { project, ecosystems } = toolbox;
    const inPyproject = (pattern) => (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml"], pattern);
    const [gradleTest = ""] = ecosystems.find(({ name }) => name === "Gradle")?.verify ?? [];
    const isUsed = {
        "go fmt ./...": toolbox.has("Go"),
        "cargo fmt --all": await hasAnyFileAbove(project, "rustfmt.toml", ".rustfmt.toml"),
        "ruff format .": await inPyproject(/^\[tool\.ruff\.format\]/m),
        "black .": await inPyproject(/^\[tool\.black\]/m),
        "prettier --write .": await hasPrettierSettings(project),
        "biome format --write .": await (0,project_project/* anyContains */.uQ)(project, ["biome.json", "biome.jsonc"], BIOME_FORMATS),
    };
    const commands = Object.entries(isUsed).flatMap(([command, used]) => (used ? [command] : []));
    const usesSpotless = await (0,project_project/* anyContains */.uQ)(project, ["build.gradle", "build.gradle.kts"], /spotless/i);
    if (gradleTest && usesSpotless)
        commands.push(gradleTest.replace(/\w+$/, "spotlessApply"));
    return commands;
}
async function hasAnyFileAbove(project, ...names) {
    const found = await Promise.all((0,project_project/* selfAndParents */.Hx)(project).map((folder) => (0,project_project/* hasAnyFile */.N)(folder, ...names)));
    return found.includes(true);
}
async function hasPrettierSettings(project) {
    const { manifest } = await (0,ecosystems_packages/* packageAt */.MU)(project);
    const files = await project.files();
    return manifest.prettier !== undefined || files.some((path) => PRETTIER_SETTINGS.test(path));
}

// EXTERNAL MODULE: ./src/project/commands/toolbox.ts + 1 modules
var commands_toolbox = __webpack_require__(39269);
;// CONCATENATED MODULE: ./src/project/commands/settings.ts
// Puts together the `setup`, `fix` and `verify` that `init` writes, from the project's build systems, CI and hooks.








const MORE_TESTS = "runs more tests, which may be slow or need more than `setup` gives";
const YAML_OR_MARKDOWN_FORMATTER = /^(prettier|oxfmt|(dprint|deno) fmt|yamlfmt|mdformat|markdownlint.*)$/;
const ACTIVATE = ". .venv/bin/activate";
/** Returns the checks of the project's build systems, with none of them twice. */
async function usualChecks(toolbox) {
    const lines = toolbox.ecosystems.flatMap(({ verify }) => verify);
    const commands = await Promise.all(lines.map((line) => (0,repeats/* readCommand */.UK)(line, toolbox.project)));
    return (0,repeats/* withoutRepeats */.jP)(commands, toolbox);
}
async function detectCommandSettings(project, ecosystems) {
    const toolbox = await commands_toolbox/* Toolbox */.O.open(project, ecosystems);
    const usual = await usualChecks(toolbox);
    const { checks, actions, installsAllExtras } = await findCiChecks(toolbox);
    const fromCi = await chooseFromCi(checks, usual, toolbox);
    const fixTasks = await findFixTasks(toolbox);
    // A formatter has to rewrite all the files that it checks, which may be more than a hook gives it.
    const ofChecks = await findCheckedFormatters(callsIn([...usual, ...checks]), callsIn(usable(fixTasks)), toolbox);
    const done = { verify: callsIn([...usual, ...usable(fromCi)]), fix: callsIn([...usable(fixTasks), ...ofChecks]) };
    const fromHooks = await (0,missing/* findMissingHookLines */._)(toolbox, done);
    const ofHooks = (setting) => fromHooks.filter((line) => line.setting === setting);
    const verify = (0,repeats/* withoutRepeats */.jP)(inOrder(usual, usable(fromCi), usable(ofHooks("verify"))), toolbox);
    const ownFix = [...usable(fixTasks), ...usable(ofHooks("fix")), ...ofChecks];
    const formatters = await findFormatters(callsIn(verify), callsIn(ownFix), toolbox);
    const fix = (0,repeats/* withoutRepeats */.jP)([...ownFix, ...formatters], toolbox);
    const added = usable([...fromCi, ...fromHooks, ...fixTasks, ...ofChecks, ...formatters]);
    const setup = new Set([...ecosystems, ...added].flatMap((each) => each.setup));
    if (installsAllExtras && added.length > 0)
        for (const line of installAllExtras(toolbox))
            setup.add(line);
    const refused = [...fromCi, ...fromHooks, ...fixTasks];
    return {
        setup: activatingOnce([...setup]),
        fix: activatingOnce(fix.map(({ text }) => text)),
        verify: activatingOnce(verify.map(({ text }) => text)),
        formatsOwnFiles: fix.filter((line) => formatsYamlOrMarkdown(line, verify)).map(({ text }) => text),
        leftOut: listLeftOut(refused, actions, callsIn([...verify, ...fix])),
        widened: ofHooks("verify")
            .filter((line) => line.isWidened && verify.includes(line))
            .map(({ text }) => text),
    };
}
function installAllExtras(toolbox) {
    const python = toolbox.python();
    if (python?.name === "Poetry")
        return ["poetry install --no-interaction --all-extras"];
    if (python?.name !== "uv")
        return [];
    const isLocked = python.setup.some((line) => line.includes("--locked"));
    return [`uv sync${isLocked ? " --locked" : ""} --inexact --all-extras`];
}
function formatsYamlOrMarkdown({ calls }, verify) {
    const checked = callsIn(verify).map(commands_effects/* toolOf */.wS);
    return calls.map(commands_effects/* toolOf */.wS).some((tool) => YAML_OR_MARKDOWN_FORMATTER.test(tool) && checked.includes(tool));
}
function usable(candidates) {
    return candidates.filter(({ obstacle }) => !obstacle);
}
function callsIn(commands) {
    return commands.flatMap(({ calls }) => calls);
}
/**
 * CI often runs the same tests in several ways, and slow suites besides. So `verify` takes tests from it only if it has
 * none of its own. pre-commit is left to the code that reads its settings.
 */
async function chooseFromCi(checks, usual, toolbox) {
    const inVerify = callsIn(usual);
    let hasTests = await (0,runs_tests/* runsTests */.E)(toolbox.project, usual.map(({ text }) => text).join("\n"));
    const chosen = [];
    for (const check of checks) {
        if (check.calls.every((call) => (0,commands_effects/* toolOf */.wS)(call) === "pre-commit"))
            continue;
        if (!check.runsTests) {
            const hasBuilds = check.neededBuilds.every((build) => (0,repeats/* isCovered */.P$)(build, inVerify));
            chosen.push(hasBuilds ? check : { ...check, obstacle: check.obstacle ?? NEEDS_EARLIER_STEP });
        }
        else if (!hasTests && !check.obstacle) {
            chosen.push(check);
            inVerify.push(...check.calls);
            hasTests = true;
        }
        else {
            chosen.push(...withoutTests(check, inVerify, toolbox));
        }
    }
    return chosen;
}
/** A script such as `ci` has checks beside its tests. Tests that `verify` does not run are returned as refused. */
function withoutTests(check, inVerify, toolbox) {
    const refused = { ...check, obstacle: check.obstacle ?? MORE_TESTS };
    const wanted = check.calls.filter((call) => (0,commands_effects/* effectOf */.$x)(call) === "check" && !(0,repeats/* isCovered */.P$)(call, inVerify));
    const parts = (0,repeats/* partsOf */.CI)(check, wanted, toolbox);
    if (!parts)
        return [refused];
    const followsBuild = check.followsBuild || check.calls.some(builds);
    const checks = parts.map((part) => ({ ...check, ...part, runsTests: false, followsBuild }));
    return usesSameRunners(check, inVerify) ? checks : [...checks, refused];
}
/** Quick checks come before the build and the tests, except those that CI runs after them. */
function inOrder(usual, fromCi, fromHooks) {
    const isSlow = ({ calls }) => calls.some((call) => (0,repeats/* isForTests */.ZI)(call) || call.tasks[0]?.name === "build");
    const slowIndex = usual.findIndex(isSlow);
    const index = slowIndex < 0 ? usual.length : slowIndex;
    // A check that builds for itself replaces the build, so it has to come before the tests too.
    const isLate = (check) => check.runsTests || (check.followsBuild && !check.calls.some(builds));
    const early = [...fromCi.filter((check) => !isLate(check)), ...fromHooks];
    return [...usual.toSpliced(index, 0, ...early), ...fromCi.filter(isLate)];
}
/** Lists what was refused, once each, unless another line does the same. */
function listLeftOut(candidates, actions, done) {
    const byText = new Map();
    for (const { text, source, obstacle, calls } of candidates) {
        const isDone = calls.length > 0 &&
            calls.every((call) => (0,repeats/* isCovered */.P$)(call, done) || ((0,commands_effects/* effectOf */.$x)(call) === "check" && (0,repeats/* isToolAmong */.RY)(call, done)));
        if (obstacle && !isDone && !byText.has(text))
            byText.set(text, { text, source, why: obstacle });
    }
    for (const action of actions)
        byText.set(action.text, action);
    return [...byText.values()];
}
/** With pip, each added line starts by activating the environment. A script needs that only once. */
function activatingOnce(lines) {
    const first = lines.findIndex((line) => line.startsWith(ACTIVATE));
    return lines.map((line, index) => (index > first ? line.replace(`${ACTIVATE} && `, "") : line));
}


/***/ }),

/***/ 49244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ independentStatements)
/* harmony export */ });
/* harmony import */ var _contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51610);
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29438);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21477);
// Splits the script of a hook or of a CI step into statements that can each be a line of `verify`.



const QUOTED_TEXT = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const COMMENT = new RegExp(`(${QUOTED_TEXT.source})|(?:^|\\s)#.*`, "g");
/** Matches a line that only prepares the shell, such as husky's own, or that is allowed to fail. */
const NOT_A_CHECK = /^\s*(set -|(\.|source) ).*|.*\|\|\s*(true|:)\s*$/gm;
/** Matches an ending that only reports a failure, such as `|| exit 1`. */
const REPORTS_FAILURE = /\s*\|\|\s*(exit( [1-9]| \$\?)?\s*$|[({][^(){}]*\b(exit 1|false)[;\s]*[)}])/gm;
const CONTROL_FLOW = /(^|[\n;&])\s*(if|for|while|case|function|!|export|\w+=\S*\s*(\n|$))(\s|$)|\|\||<<|[(){}`]/;
/** Returns null if the statements depend on each other, through a condition, a loop or a variable. */
function independentStatements(script, start) {
    const text = script
        .replace(/\r\n?/g, "\n")
        .replace(/\s*\\\n\s*/g, " ")
        .replace(COMMENT, (_, quoted = "") => quoted)
        .replace(NOT_A_CHECK, "")
        .replace(REPORTS_FAILURE, "");
    const outsideQuotes = text.replace(QUOTED_TEXT, "''").replace(/\{\w+_files\}|\{files\}|\$\{\{.*?\}\}/g, "");
    if (CONTROL_FLOW.test(outsideQuotes))
        return null;
    const statements = [];
    let folder = start;
    for (const statement of (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsOf */ .GX)(text)) {
        const [program, path = "."] = (0,_contract_text_shell_words_js__WEBPACK_IMPORTED_MODULE_0__/* .splitShellWords */ .C)(statement);
        if (program === "cd")
            folder = (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .folderAt */ .w3)(folder, path);
        else
            statements.push({ text: statement, folder });
        if (!folder)
            return null;
    }
    return statements;
}


/***/ }),

/***/ 39269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Toolbox)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/project/ecosystems/package-manager.ts
var package_manager = __webpack_require__(44841);
// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
// EXTERNAL MODULE: ./src/project/ecosystems/pip.ts
var pip = __webpack_require__(43858);
// EXTERNAL MODULE: ./src/project/ecosystems/pyproject.ts
var pyproject = __webpack_require__(58395);
;// CONCATENATED MODULE: ./src/project/ecosystems/python-programs.ts
// Finds a Python program, such as mypy, among a project's dependencies.





/**
 * Returns the commands that `setup` needs, besides its usual ones, to install a program. Returns null if
 * the project does not depend on the program.
 */
async function findPythonProgram(project, { name: manager, setup }, program) {
    if (/^python3?$/.test(program))
        return [];
    const isProgram = (requirement) => /^[\w.-]+/.exec(requirement)?.[0].toLowerCase() === program;
    if (manager === "pip") {
        const texts = await Promise.all((await (0,pip/* requirementFiles */.VH)(project)).map((file) => project.read(file)));
        if (texts.flatMap(formats/* linesOf */.Dx).some(isProgram))
            return [];
    }
    const listing = findListing(await (0,pyproject/* pyprojectOf */.c)(project), manager, isProgram);
    if (!listing)
        return null;
    if (listing.kind === "always")
        return [];
    const name = (0,wording/* shellQuote */.ZL)(listing.name);
    if (setup.some((line) => line.endsWith(` ${name}`)))
        return [];
    if (manager === "Poetry")
        return [`poetry install --no-interaction --${listing.kind === "group" ? "with" : "extras"} ${name}`];
    if (manager === "uv") {
        const lockedFlag = (await (0,project_project/* hasAnyFile */.N)(project, "uv.lock")) ? " --locked" : "";
        return [`uv sync${lockedFlag} --inexact --${listing.kind} ${name}`];
    }
    if (listing.kind === "group")
        return ["pip install --upgrade pip", `pip install --group ${name}`];
    return [`pip install -e ${(0,wording/* shellQuote */.ZL)(`.[${listing.name}]`)}`];
}
function findListing(pyproject, manager, isProgram) {
    const { poetry, uv } = pyproject.tool;
    const groups = { ...pyproject["dependency-groups"] };
    for (const [name, { dependencies }] of Object.entries(poetry?.group ?? {})) {
        groups[name] = [...Object.keys(dependencies), ...(groups[name] ?? [])];
    }
    const isInstalled = (group) => {
        if (manager === "Poetry")
            return !poetry?.group[group]?.optional;
        return manager === "uv" && group === "dev";
    };
    const withProgram = (lists = {}) => Object.keys(lists).filter((name) => lists[name]?.some(isProgram));
    const forDevelopment = [...Object.keys(poetry?.["dev-dependencies"] ?? {}), ...(uv?.["dev-dependencies"] ?? [])];
    if (forDevelopment.some(isProgram) || withProgram(groups).some(isInstalled))
        return { kind: "always" };
    const [group] = withProgram(groups);
    if (group)
        return { kind: "group", name: group };
    const [extra] = withProgram({ ...poetry?.extras, ...pyproject.project?.["optional-dependencies"] });
    return extra ? { kind: "extra", name: extra } : null;
}

// EXTERNAL MODULE: ./src/project/commands/calls.ts
var calls = __webpack_require__(21477);
// EXTERNAL MODULE: ./src/project/commands/effects.ts
var effects = __webpack_require__(77330);
;// CONCATENATED MODULE: ./src/project/commands/toolbox.ts
// Knows which programs the project's `setup` installs, and how a line of `verify` or `fix` starts each of them.







const ON_PATH = { prefix: "", setup: [] };
/** The programs that come with each build system. */
const PROGRAMS_OF = {
    Go: /^(go|gofmt) /,
    Cargo: /^(rustfmt|cargo (build|check|clippy|doc|fmt|run|test)) /,
    Gradle: /^(\S*gradlew|gradle) /,
    Maven: /^(\S*mvnw|mvn) /,
    Poetry: /^poetry /,
    uv: /^uv /,
    Bun: /^bun /,
};
/** Programs that a package.json script may start, although no npm package installs them. */
const NOT_FROM_NPM = /^(bun|deno|cargo|rustfmt|go|gofmt|gofumpt|goimports|golangci-lint|staticcheck|shellcheck|shfmt|actionlint|hadolint|zizmor|typos|gitleaks|yamllint|codespell|ruff|black|isort|mypy|flake8|pre-commit|uvx|protoc|sqlc|terraform|clang-format|rubocop|bundle|swiftlint|ktlint)$/;
const NEEDS_SHELL = /[^\w ./,=:@-]/;
/** The npm packages whose program has another name. */
const PACKAGE_OF_PROGRAM = {
    tsc: "typescript",
    tsgo: "@typescript/native-preview",
    attw: "@arethetypeswrong/cli",
    flow: "flow-bin",
    markdownlint: "markdownlint-cli",
};
class Toolbox {
    project;
    ecosystems;
    manager;
    constructor(project, ecosystems, manager) {
        this.project = project;
        this.ecosystems = ecosystems;
        this.manager = manager;
    }
    static async open(project, ecosystems) {
        if (!(await (0,project_project/* hasAnyFile */.N)(project, "package.json")))
            return new Toolbox(project, ecosystems, null);
        return new Toolbox(project, ecosystems, await (0,package_manager/* packageManagerOf */.n_)(await (0,ecosystems_packages/* workspaceRootOf */.dP)(project)));
    }
    /** Writes the command that starts a script or a make target from the project's folder. */
    commandFor({ kind, name, project }) {
        if (kind === "script" && this.manager)
            return (0,package_manager/* runCommand */.d1)(this.manager, (0,wording/* shellQuote */.ZL)(name), this.project, project);
        const path = (0,project_project/* relativePath */.iZ)(this.project, project);
        const folderFlag = path === "." ? "" : `-C ${(0,wording/* shellQuote */.ZL)(path)} `;
        return `${this.python()?.prefix ?? ""}make ${folderFlag}${(0,wording/* shellQuote */.ZL)(name)}`;
    }
    /** Writes a command that makes just one call of a package.json script. Returns null if it might not do the same. */
    commandForCall({ words, project, tasks, hasVariables, isEnforced }) {
        const isInOwnScript = tasks.at(-1)?.kind === "script" && project.folder === this.project.folder;
        const text = words.join(" ");
        // A call that is not enforced may be a part of a pipeline or a condition.
        if (!isInOwnScript || hasVariables || !isEnforced)
            return null;
        if (NEEDS_SHELL.test(text) || NOT_FROM_NPM.test(words[0] ?? ""))
            return null;
        return this.nodePrefix() + text;
    }
    /** The text that starts a program of an installed npm package. */
    nodePrefix() {
        const { manager } = this;
        if (!manager)
            return "";
        // Yarn 1 would take the program's flags for its own.
        const isOldYarn = manager.program === "yarn" && !manager.isBerry;
        return (0,package_manager/* execCommand */.NK)(isOldYarn ? { ...manager, program: "npm" } : manager, "");
    }
    has(name) {
        return this.ecosystems.some((ecosystem) => ecosystem.name === name);
    }
    /** The project's Python build system, if it has one. Only those have a prefix. */
    python() {
        return this.ecosystems.find(({ prefix }) => prefix);
    }
    /** Finds how to start a call's program. Returns null if `setup` does not install it. */
    async find(call) {
        const [program = ""] = call.words;
        const text = `${call.words.join(" ")} `;
        if ((0,effects/* effectOf */.$x)(call) === "none" || text.startsWith("test "))
            return ON_PATH;
        if (this.ecosystems.some(({ name }) => PROGRAMS_OF[name]?.test(text)))
            return ON_PATH;
        if (call.launcher.includes("uvx"))
            return this.has("uv") ? ON_PATH : null;
        const python = this.python();
        const setup = python ? await findPythonProgram(this.project, python, program) : null;
        if (setup)
            return { prefix: python?.prefix ?? "", setup };
        if (/^((ba)?sh|python3)$/.test(program))
            return ON_PATH;
        if (program === (0,calls/* fileRunBy */.hc)(call))
            return (await (0,project_project/* hasAnyFile */.N)(call.project, program)) ? ON_PATH : null;
        return this.findInNode(call);
    }
    async findInNode({ words, launcher, tasks, project }) {
        const { manager } = this;
        const [program = ""] = words;
        if (!manager)
            return null;
        if (program === "node" || program === manager.program)
            return ON_PATH;
        const prefix = this.nodePrefix();
        if (await this.dependsOn(program, project))
            return { prefix, setup: [] };
        if (NOT_FROM_NPM.test(program) || /^(npm|pnpm|yarn|make|\$.*)$/.test(program))
            return null;
        // A program's name often differs from its package's. What a script starts is therefore taken to be installed.
        if (tasks.some(({ kind }) => kind === "script"))
            return { prefix, setup: [] };
        // npx downloads a program that is not installed.
        return launcher.includes("npx") ? ON_PATH : null;
    }
    /** Whether a folder's package, or the root of the workspace, depends on the npm package that has this program. */
    async dependsOn(program, folder) {
        if (!this.manager)
            return false;
        const packages = await Promise.all([folder, this.manager.root].map(ecosystems_packages/* packageAt */.MU));
        const names = packages.flatMap(({ manifest }) => Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }));
        const expected = PACKAGE_OF_PROGRAM[program] ?? program;
        return names.some((name) => name === expected || name === `@${program}js/${program}` || name === `@${program}/cli`);
    }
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

/***/ 96235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   committedProject: () => (/* binding */ committedProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84768);



/**
 * Opens the project as it is in one commit. The checkout may be on another branch, or hold an untrusted pull request,
 * so no file is read from the checkout, and programs that are asked for their settings run outside it.
 */
async function committedProject(repo, commit) {
    const paths = new Set(await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOfTree */ .C1)(repo.git, commit));
    const fileSystemRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(repo.path).root;
    const { commandOutput, readHome, warnings } = (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .projectAt */ .t9)(fileSystemRoot, repo.host);
    const read = async (path) => {
        if (!paths.has(path))
            return null;
        const bytes = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAt */ .Wd)(repo.git, commit, path);
        return bytes && new TextDecoder().decode(bytes);
    };
    const filesIn = (folder) => {
        const prefix = folder === "" ? "" : `${folder}/`;
        const inFolder = [...paths].filter((path) => path.startsWith(prefix));
        return inFolder.map((path) => path.slice(prefix.length));
    };
    const at = (folder) => ({
        folder,
        at,
        commandOutput,
        readHome,
        warnings,
        read: (name) => read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)),
        files: async () => filesIn(folder),
    });
    return at(repo.projectFolder);
}


/***/ }),

/***/ 79259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   defaultCommands: () => (/* binding */ defaultCommands)
/* harmony export */ });
/* harmony import */ var _commands_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14364);
/* harmony import */ var _commands_toolbox_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39269);
/* harmony import */ var _committed_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96235);
/* harmony import */ var _ecosystems_detect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35013);




/**
 * Detects the usual `setup` and `verify` of the project as it is in this commit. The checks that `init` takes from CI
 * and hooks are left out: nobody has tried them in the sandbox, and one that failed would leave the run with no tests.
 */
async function defaultCommands(repo, commit) {
    const project = await (0,_committed_project_js__WEBPACK_IMPORTED_MODULE_2__.committedProject)(repo, commit);
    const ecosystems = await (0,_ecosystems_detect_js__WEBPACK_IMPORTED_MODULE_3__/* .detectEcosystems */ .R)(project);
    const setup = ecosystems.flatMap((ecosystem) => ecosystem.setup);
    const checks = await (0,_commands_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .usualChecks */ .A)(await _commands_toolbox_js__WEBPACK_IMPORTED_MODULE_1__/* .Toolbox */ .O.open(project, ecosystems));
    const verify = checks.map(({ text }) => text);
    // commitlint is left out, because it would reject the default commit subject, which is the ticket's title. `init` can
    // include it only because it also writes a `subject` setting that commitlint accepts.
    const withoutCommitlint = verify.filter((command) => !command.includes("commitlint"));
    return { setup: setup.join("\n"), verify: withoutCommitlint.join("\n") };
}


/***/ }),

/***/ 35013:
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
// EXTERNAL MODULE: ./src/project/versions/find.ts
var find = __webpack_require__(87492);
// EXTERNAL MODULE: ./src/project/ecosystems/registries.ts
var ecosystems_registries = __webpack_require__(74792);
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
    const mirrors = (0,ecosystems_registries/* urlsIn */._O)(mirrorLines.join(" "));
    const { setup, registries } = (0,ecosystems_registries/* registrySetup */.Rb)(mirrors, DEFAULT_HOSTS, (url) => mirrorCommand(protocol + url));
    return { setup, registries: [...registries, ...(0,ecosystems_registries/* urlsIn */._O)(registryLines.join(" "))] };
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
    const version = await (0,find/* findVersion */.A)(project, "Rust", versionInToolchainFile);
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

// EXTERNAL MODULE: ./src/project/ecosystems/ecosystem.ts
var ecosystem = __webpack_require__(7563);
;// CONCATENATED MODULE: ./src/project/ecosystems/go.ts





const go_DEFAULT_HOSTS = ["proxy.golang.org", "sum.golang.org"];
const C_HEADER = /\.h(h|pp|xx)?$/;
const TOOLCHAIN_LINE = /^toolchain\s+go(\d[\w.]*)/m;
const GO_LINE = /^go\s+(\d[\w.]*)/m;
async function detectGo(project) {
    if (!(await (0,project_project/* hasAnyFile */.N)(project, "go.mod")))
        return null;
    const proxies = (0,ecosystems_registries/* urlsIn */._O)(await project.commandOutput("go env GOPROXY", { GOTOOLCHAIN: "local" }));
    const { setup, registries } = (0,ecosystems_registries/* registrySetup */.Rb)(proxies, go_DEFAULT_HOSTS, (url) => `go env -w GOPROXY=${(0,wording/* shellQuote */.ZL)(url)}`);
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
    const version = await (0,find/* findVersion */.A)(project, "Go", versionInGoMod);
    if (!version)
        return { tool: "Go", version, steps: [] };
    const inputs = { ...(0,ecosystem/* versionInput */.X)("go-version", version), cache: false };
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
    const found = await (0,find/* findVersion */.A)(project, "Java", readBuildFile);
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
        version = await (0,find/* findVersion */.A)(project, "Gradle");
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
    return [...(0,ecosystems_registries/* urlsOf */.Wn)(hosts), ...(0,ecosystems_registries/* urlsIn */._O)(declared.join(" "))];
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
// EXTERNAL MODULE: ./src/project/versions/version.ts
var version = __webpack_require__(30975);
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
    const inputs = { ...(0,ecosystem/* versionInput */.X)("node-version", version), "package-manager-cache": false };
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
        const declared = (0,version/* toInstallable */.b)(project, tool, { version: manager.declaredVersion, source });
        if (declared)
            return declared;
    }
    return versionOf(project, tool);
}
function versionOf(project, tool) {
    return (0,find/* findVersion */.A)(project, tool, (folder) => versionsInPackageJson(folder, tool));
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
        step.with = (0,ecosystem/* versionInput */.X)("bun-version", version);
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

// EXTERNAL MODULE: ./src/project/ecosystems/python-tools.ts
var python_tools = __webpack_require__(9431);
;// CONCATENATED MODULE: ./src/project/ecosystems/make.ts






const TEST_TARGETS = ["test", "tests", "check"];
/** The targets that fetch dependencies. `install` is not among them, since it usually writes to system folders. */
const SETUP_TARGETS = ["deps", "dependencies", "install-deps", "setup", "bootstrap"];
/**
 * A Makefile does not say which language it needs, so the project is searched for a version of Node, Python, Go and
 * Java.
 */
const POSSIBLE_TOOLS = [nodeInstallation, python_tools/* pythonInstallation */.zM, goInstallation, javaInstallation];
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
    return (0,ecosystems_registries/* registrySetup */.Rb)((0,ecosystems_registries/* urlsIn */._O)(urls.join(" ")), MAVEN_CENTRAL, (url) => maven_mirrorCommand(mirroredBy(firstMirror), url));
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
    return (0,ecosystems_registries/* urlsIn */._O)(urls.join(" "));
}
async function warnIfVersionPinned(project) {
    const pinned = await (0,find/* findVersion */.A)(project, "Maven");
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

// EXTERNAL MODULE: ./src/project/ecosystems/node-registry.ts
var node_registry = __webpack_require__(3847);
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
    const { setup, registries } = await (0,node_registry/* nodeRegistry */.y)(manager);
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

// EXTERNAL MODULE: ./src/project/ecosystems/pip.ts
var pip = __webpack_require__(43858);
// EXTERNAL MODULE: ./src/project/ecosystems/pyproject.ts
var ecosystems_pyproject = __webpack_require__(58395);
;// CONCATENATED MODULE: ./src/project/ecosystems/poetry.ts






const GENERATED_BY_LINE = /^# .*@generated by Poetry (\d+\.\d+\.\d+) /;
const PARTIAL_VERSION = /^\d+(\.\d+)?$/;
async function poetryEcosystem(project) {
    const pyproject = await (0,ecosystems_pyproject/* pyprojectOf */.c)(project);
    const setup = [`poetry install --no-interaction${testDependencyFlag(pyproject)}`];
    const tests = await (0,python_tools/* testCommand */.ed)(project, ["poetry.lock"]);
    if (tests === "pytest") {
        const dependsOnPytest = await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml", "poetry.lock"], python_tools/* PYTEST */.Kl);
        if (!dependsOnPytest)
            setup.push("poetry run pip install pytest");
    }
    // Poetry reads its registries from pyproject.toml, which the sandbox has too, so `setup` needs no command to
    // configure them.
    const sources = pyproject.tool.poetry?.source ?? [];
    const sourceUrls = (0,ecosystems_registries/* urlsIn */._O)(sources.map(({ url }) => url).join(" "));
    return {
        name: "Poetry",
        setup,
        verify: tests ? [`poetry run ${tests}`] : [],
        registries: [...(0,ecosystems_registries/* urlsOf */.Wn)(python_tools/* PYPI */.R6), ...sourceUrls],
        tools: [await (0,python_tools/* pythonInstallation */.zM)(project), await poetryInstallation(project)],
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
    const group = (0,ecosystems_pyproject/* findTestGroup */.f)(groups);
    if (group && poetry?.group[group]?.optional)
        return ` --with ${(0,wording/* shellQuote */.ZL)(group)}`;
    if (group)
        return "";
    const extra = (0,ecosystems_pyproject/* findTestGroup */.f)({ ...poetry?.extras, ...pyproject.project?.["optional-dependencies"] });
    if (extra)
        return ` --extras ${(0,wording/* shellQuote */.ZL)(extra)}`;
    return "";
}
async function poetryInstallation(project) {
    const version = await (0,find/* findVersion */.A)(project, "Poetry", versionInLockFile);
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
        tests = await (0,python_tools/* testCommand */.ed)(project, []);
        if (await needsPytestInstalled(project, tests))
            setup.push("uv pip install pytest");
    }
    const uvTool = await uvInstallation(project, root);
    return {
        name: "uv",
        setup,
        verify: tests ? [`uv run --no-sync ${tests}`] : [],
        registries,
        tools: [await (0,python_tools/* pythonInstallation */.zM)(project), uvTool],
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
    const indexes = (0,ecosystems_registries/* urlsIn */._O)([...inSettings, ...indexesInLock].join(" "));
    const { setup, registries } = (0,ecosystems_registries/* registrySetup */.Rb)(indexes, python_tools/* PYPI */.R6, setIndexCommand);
    return { setup, registries: [...registries, ...(0,ecosystems_registries/* urlsIn */._O)(inLock.join(" "))] };
}
function setIndexCommand(url) {
    const setting = `index-url = "${url}"`;
    return `mkdir -p ~/.config/uv && echo ${(0,wording/* shellQuote */.ZL)(setting)} > ~/.config/uv/uv.toml`;
}
async function syncCommand(project, root, hasLock) {
    const pyproject = await (0,ecosystems_pyproject/* pyprojectOf */.c)(project);
    const words = ["uv sync"];
    if (hasLock)
        words.push("--locked");
    // Without --all-packages, uv leaves out a workspace's other members, or the development tools of its root.
    const isMember = root.folder !== project.folder;
    if (isMember || pyproject.tool.uv?.workspace)
        words.push("--all-packages");
    // uv installs the group `dev` by default, so that group needs no flag.
    const group = (0,ecosystems_pyproject/* findTestGroup */.f)(pyproject["dependency-groups"]);
    if (group && group !== "dev")
        words.push(`--group ${(0,wording/* shellQuote */.ZL)(group)}`);
    const extra = (0,ecosystems_pyproject/* findTestGroup */.f)(pyproject.project?.["optional-dependencies"]);
    if (!group && extra)
        words.push(`--extra ${(0,wording/* shellQuote */.ZL)(extra)}`);
    return words.join(" ");
}
async function needsPytestInstalled(project, tests) {
    if (tests !== "pytest")
        return false;
    const dependsOnPytest = await (0,project_project/* anyContains */.uQ)(project, ["pyproject.toml"], python_tools/* PYTEST */.Kl);
    return !dependsOnPytest;
}
async function uvInstallation(project, root) {
    const version = await (0,find/* findVersion */.A)(project, "uv");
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
    const pyproject = await (0,ecosystems_pyproject/* pyprojectOf */.c)(project);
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
    if (await (0,pip/* usesSetuptools */.Ry)(project))
        return (0,pip/* pipEcosystem */.Sl)(project);
    const requirements = await (0,pip/* requirementFiles */.VH)(project);
    if (requirements.length > 0)
        return (0,pip/* pipEcosystem */.Sl)(project);
    if (!pyproject.project)
        return null;
    // Both uv and pip can install a plain pyproject.toml. uv is used only if this machine has it, since only pip comes
    // with Python.
    const uvVersion = await project.commandOutput("uv --version");
    if (uvVersion)
        return uvEcosystem(project, project);
    return (0,pip/* pipEcosystem */.Sl)(project);
}
/** Finds the parent folder whose uv workspace has this project as a member. */
async function findUvWorkspaceRoot(project) {
    for (const parent of (0,project_project/* parentsOf */.fY)(project)) {
        const pyproject = await (0,ecosystems_pyproject/* pyprojectOf */.c)(parent);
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

/***/ 7563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ versionInput)
/* harmony export */ });
/**
 * Returns the input that tells a setup action which version to install. Where possible it names the version's file,
 * so that the workflow stays right when the project changes its version.
 */
function versionInput(input, { version, source, isWholeFile }) {
    if (isWholeFile)
        return { [`${input}-file`]: source };
    return { [input]: version };
}


/***/ }),

/***/ 3847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   needsUsersRegistry: () => (/* binding */ needsUsersRegistry),
/* harmony export */   y: () => (/* binding */ nodeRegistry)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _sandbox_toolchains_npm_scopes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42723);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36285);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84768);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74792);





const NPM_HOST = "registry.npmjs.org";
const YARN_HOST = "registry.yarnpkg.com";
const SCOPED_REGISTRY_IN_NPMRC = /^@[\w.-]+:registry\s*=/;
const MANIFEST_OR_LOCK_FILE = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun)\.lock)$/;
/** Finds the registries that a Node project installs from, and the command that selects its main one in the sandbox. */
async function nodeRegistry(manager) {
    const { program, isBerry, root } = manager;
    if (isBerry)
        return berryRegistry(root);
    let configured = await managersOwnRegistry(manager);
    if (configured.length === 0)
        configured = await askForRegistry(root, "npm");
    const defaultHosts = program === "yarn" ? [YARN_HOST, NPM_HOST] : [NPM_HOST];
    const { setup, registries } = (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .registrySetup */ .Rb)(configured, defaultHosts, (url) => setRegistryCommand(manager, url));
    const npmrc = (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(await root.read(".npmrc"));
    const scoped = npmrc.filter((line) => SCOPED_REGISTRY_IN_NPMRC.test(line));
    const usersScoped = await usersScopeUrls(root);
    return { setup, registries: [...registries, ...(0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsIn */ ._O)(scoped.join(" ")), ...usersScoped] };
}
/** Returns the registries in ~/.npmrc that this project needs. */
async function usersScopeUrls(root) {
    const npmrc = await root.readHome(".npmrc");
    const urls = [];
    for (const registry of (0,_sandbox_toolchains_npm_scopes_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeRegistriesIn */ .vO)(npmrc ?? "")) {
        if (!(await needsUsersRegistry(root, registry.scope)))
            continue;
        if (registry.kind === "usable")
            urls.push(...(0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsIn */ ._O)(registry.url.href));
        else
            root.warnings.add((0,_sandbox_toolchains_npm_scopes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLeftOut */ .l1)(registry));
    }
    return urls;
}
/** Whether the project uses packages of a scope, and names no registry of its own for them. */
async function needsUsersRegistry(root, scope) {
    const npmrc = (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(await root.read(".npmrc"));
    if (npmrc.some((line) => line.startsWith(`${scope}:registry`)))
        return false;
    const files = await root.files();
    const manifests = files.filter((path) => MANIFEST_OR_LOCK_FILE.test(path));
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .anyContains */ .uQ)(root, manifests, new RegExp(`${scope.replaceAll(".", "\\.")}/`));
}
async function berryRegistry(root) {
    const configured = await registryInFiles(root, ".yarnrc.yml", ".yarnrc.yml", /^npmRegistryServer:/);
    // An indented `npmRegistryServer` belongs to one scope of packages, and must not become the main registry.
    const yarnrc = await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .readOrEmpty */ .l2)(root, ".yarnrc.yml");
    const serverLines = yarnrc.match(/^[ \t]*npmRegistryServer:.*/gm) ?? [];
    const scopedLines = serverLines.filter((line) => /^\s/.test(line));
    const unscoped = configured.filter((url) => !scopedLines.some((line) => line.includes(url.host)));
    const command = (url) => `yarn config set --home npmRegistryServer ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(url)}`;
    const { setup, registries } = (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .registrySetup */ .Rb)(unscoped, [YARN_HOST], command);
    return { setup, registries: [...registries, ...(0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsIn */ ._O)(serverLines.join(" "))] };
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
    return (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsIn */ ._O)(output);
}
/** Reads a setting from the project's file, or else from the file in the user's home folder. */
async function registryInFiles(root, name, homeName, setting) {
    const projectLines = (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(await root.read(name));
    const homeLines = (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(await root.readHome(homeName));
    const line = [...projectLines, ...homeLines].find((each) => setting.test(each));
    return (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsIn */ ._O)(line ?? "");
}
function setRegistryCommand({ program }, url) {
    if (program === "bun")
        return `echo ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(`registry=${url}`)} >> ~/.npmrc`;
    return `${program} config set registry ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(url)}`;
}


/***/ }),

/***/ 44841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   NK: () => (/* binding */ execCommand),
/* harmony export */   Rx: () => (/* binding */ runsPreAndPost),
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
const TURNS_OFF_PRE_AND_POST = /^\s*(ignore-?scripts\s*[=:]\s*true|enable-?pre-?post-?scripts\s*[=:]\s*false)/im;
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
/** Whether `program`, when it starts a script such as `test`, also runs the scripts `pretest` and `posttest`. */
async function runsPreAndPost(program, project) {
    if (program === "node")
        return false;
    const root = await (0,_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .workspaceRootOf */ .dP)(project);
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, [".npmrc", "pnpm-workspace.yaml"], TURNS_OFF_PRE_AND_POST))
        return false;
    if (program === "npm")
        return true;
    const manager = await packageManagerOf(root);
    if (manager.program !== "pnpm")
        return !manager.isBerry;
    // pnpm runs them from version 9, which is also the first to write a lock file of that version.
    return !(await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .anyContains */ .uQ)(root, ["pnpm-lock.yaml"], /^lockfileVersion: '?[56]\./m));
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
    prettier: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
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

/***/ 43858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ry: () => (/* binding */ usesSetuptools),
/* harmony export */   Sl: () => (/* binding */ pipEcosystem),
/* harmony export */   VH: () => (/* binding */ requirementFiles)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36285);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84768);
/* harmony import */ var _pyproject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58395);
/* harmony import */ var _python_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9431);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74792);






const ACTIVATE = ". .venv/bin/activate";
const DEV_OR_TEST = "(dev|develop|development|local|test|tests|testing)";
const REQUIREMENTS_FILE = new RegExp(`^(requirements([-_.]${DEV_OR_TEST})?|${DEV_OR_TEST}[-_.]requirements|requirements/(base|common|main|${DEV_OR_TEST})|tests?/requirements)\\.txt$`);
/** Matches a line of a requirements file that names a server to download from. */
const INDEX_OPTION = /^(-[if]|--(extra-)?index-url|--find-links)\b/;
const PYTEST_REQUIREMENT = /^pytest(?![\w-])/i;
const TEST_EXTRA_IN_SETUP_PY = /extras_require\s*=[\s\S]*?["'](test|tests|testing)["']\s*:/;
const TEST_EXTRA_IN_SETUP_CFG = /^\[options\.extras_require\](?:\r?\n(?!\[).*)*?\r?\n(test|tests|testing)\s*=/m;
async function pipEcosystem(project) {
    const files = await requirementFiles(project);
    const texts = await Promise.all(files.map((file) => project.read(file)));
    const requirements = texts.flatMap(_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx);
    const { setup, registries } = await pipRegistry(project);
    const indexLines = requirements.filter((line) => INDEX_OPTION.test(line));
    const installs = await installCommands(project, files);
    const tests = await (0,_python_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .testCommand */ .ed)(project, files);
    const requiresPytest = requirements.some((line) => PYTEST_REQUIREMENT.test(line));
    if (tests === "pytest" && !requiresPytest)
        installs.push("pip install pytest");
    return {
        name: "pip",
        setup: ["python3 -m venv .venv", ACTIVATE, ...setup, ...installs],
        verify: verifyCommands(tests),
        registries: [...registries, ...(0,_registries_js__WEBPACK_IMPORTED_MODULE_5__/* .urlsIn */ ._O)(indexLines.join(" "))],
        tools: [await (0,_python_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .pythonInstallation */ .zM)(project)],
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
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAnyFile */ .N)(project, "setup.py"))
        return true;
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .anyContains */ .uQ)(project, ["setup.cfg"], /^\[options\]/m);
}
async function pipRegistry(project) {
    const settings = (0,_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(await project.commandOutput("pip3 config list"));
    // An environment variable overrides pip's files. pip lists it as `:env:.index-url`, so sorting puts it first.
    const indexLines = settings.filter((line) => line.includes(".index-url=")).sort();
    const indexes = (0,_registries_js__WEBPACK_IMPORTED_MODULE_5__/* .urlsIn */ ._O)(indexLines.join(" "));
    return (0,_registries_js__WEBPACK_IMPORTED_MODULE_5__/* .registrySetup */ .Rb)(indexes, _python_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .PYPI */ .R6, (url) => `pip config --user set global.index-url ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(url)}`);
}
async function installCommands(project, files) {
    const pyproject = await (0,_pyproject_js__WEBPACK_IMPORTED_MODULE_3__/* .pyprojectOf */ .c)(project);
    const commands = [];
    // pip is upgraded first, because --group needs pip 25.1 or later.
    const group = (0,_pyproject_js__WEBPACK_IMPORTED_MODULE_3__/* .findTestGroup */ .f)(pyproject["dependency-groups"]);
    if (group)
        commands.push("pip install --upgrade pip", `pip install --group ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(group)}`);
    const fileFlags = files.map((file) => `-r ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(file)}`);
    if (fileFlags.length > 0)
        commands.push(`pip install ${fileFlags.join(" ")}`);
    // The project itself is installed last, and as editable. The tests would otherwise import a copy of the base's code,
    // and never see the agent's changes.
    const extra = await findTestExtra(project, pyproject);
    if (await isPackage(project, pyproject, files)) {
        const target = extra ? `.[${extra}]` : ".";
        commands.push(`pip install -e ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(target)}`);
    }
    return commands;
}
async function isPackage(project, pyproject, files) {
    if (pyproject.project && (pyproject["build-system"] || files.length === 0))
        return true;
    return usesSetuptools(project);
}
async function findTestExtra(project, pyproject) {
    const inPyproject = (0,_pyproject_js__WEBPACK_IMPORTED_MODULE_3__/* .findTestGroup */ .f)(pyproject.project?.["optional-dependencies"]);
    if (inPyproject !== undefined)
        return inPyproject;
    const setupPy = await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .readOrEmpty */ .l2)(project, "setup.py");
    const setupCfg = await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .readOrEmpty */ .l2)(project, "setup.cfg");
    return TEST_EXTRA_IN_SETUP_PY.exec(setupPy)?.[1] ?? TEST_EXTRA_IN_SETUP_CFG.exec(setupCfg)?.[1];
}
function verifyCommands(tests) {
    if (!tests)
        return [];
    // `python -m` lets the tests import from the project's folder, even if the project is not an installed package.
    if (tests === "pytest")
        return [ACTIVATE, "python -m pytest"];
    return [ACTIVATE, tests];
}


/***/ }),

/***/ 58395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ pyprojectOf),
/* harmony export */   f: () => (/* binding */ findTestGroup)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36285);


/** A list of Python requirements. An item that is not text, such as the inclusion of another group, is dropped. */
const requirements = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).transform((all) => all.filter((each) => typeof each === "string"));
const groups = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), requirements).default({});
const table = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).default({});
const sources = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default("") })).default([]);
const paths = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]);
const poetrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    dependencies: table,
    "dev-dependencies": table,
    extras: groups,
    group: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false), dependencies: table })).default({}),
    source: sources,
});
const uvSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    workspace: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ members: paths, exclude: paths }).optional(),
    "dev-dependencies": requirements.default([]),
});
const pyprojectSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ "requires-python": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), "optional-dependencies": groups }).optional(),
    "build-system": zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ "build-backend": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default("") }).optional(),
    "dependency-groups": groups,
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        poetry: poetrySchema.optional(),
        uv: uvSchema.optional(),
    })
        .default({}),
});
const TEST_GROUP_NAME = /^test(s|ing)?$/;
const PYTEST_REQUIREMENT = /^pytest\b/i;
/** Reads the folder's pyproject.toml. A file that is missing or broken is read as empty. */
async function pyprojectOf(project) {
    const pyproject = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readDataFile */ .lD)(project, "pyproject.toml", pyprojectSchema);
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


/***/ }),

/***/ 9431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ PYTEST),
/* harmony export */   R6: () => (/* binding */ PYPI),
/* harmony export */   ed: () => (/* binding */ testCommand),
/* harmony export */   zM: () => (/* binding */ pythonInstallation)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84768);
/* harmony import */ var _versions_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87492);
/* harmony import */ var _ecosystem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7563);
/* harmony import */ var _pyproject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58395);
// What uv, Poetry and pip projects share: the interpreter and the test runner.




const PYPI = ["pypi.org", "files.pythonhosted.org"];
const PYTEST = /(?<![\w.-])pytest\b/i;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]+_test)\.py$/;
/** Matches code that only pytest can run: an import of pytest, or a test function outside any class. */
const PYTEST_STYLE = /^((import|from) pytest|(async )?def test)/m;
async function pythonInstallation(project) {
    const version = await (0,_versions_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findVersion */ .A)(project, "Python", versionInPyproject);
    if (!version)
        return { tool: "Python", version, steps: [] };
    const inputs = (0,_ecosystem_js__WEBPACK_IMPORTED_MODULE_3__/* .versionInput */ .X)("python-version", version);
    if (version.inputs?.["allow-prereleases"] === "true")
        inputs["allow-prereleases"] = true;
    return { tool: "Python", version, steps: [{ uses: "actions/setup-python@v6", with: inputs }] };
}
async function versionInPyproject(folder) {
    const pyproject = await (0,_pyproject_js__WEBPACK_IMPORTED_MODULE_2__/* .pyprojectOf */ .c)(folder);
    const range = pyproject.project?.["requires-python"] ?? pyproject.tool.poetry?.dependencies.python;
    if (typeof range !== "string" || range === "*")
        return {};
    return { supported: { version: toSemverRange(range), source: (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFromRepoRoot */ ._J)(folder, "pyproject.toml") } };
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
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .hasAnyFile */ .N)(project, "pytest.ini", "conftest.py"))
        return "pytest";
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .anyContains */ .uQ)(project, settingsFiles, PYTEST))
        return "pytest";
    const files = await project.files();
    const tests = files.filter((path) => TEST_FILE.test(path));
    if (tests.length === 0)
        return null;
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .hasAnyFile */ .N)(project, "manage.py"))
        return "python manage.py test";
    // unittest would silently miss files named *_test.py, and tests that are plain functions.
    if (tests.some((path) => path.endsWith("_test.py")))
        return "pytest";
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .anyContains */ .uQ)(project, tests, PYTEST_STYLE))
        return "pytest";
    return unittestCommand(project, tests);
}
async function unittestCommand(project, tests) {
    const folder = ["tests", "test"].find((name) => tests.some((path) => path.startsWith(`${name}/`)));
    if (!folder)
        return "python -m unittest";
    // unittest searches a folder by itself only if that folder is a package.
    if (await (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .hasAnyFile */ .N)(project, `${folder}/__init__.py`))
        return "python -m unittest";
    return `python -m unittest discover -s ${folder}`;
}


/***/ }),

/***/ 74792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rb: () => (/* binding */ registrySetup),
/* harmony export */   Wn: () => (/* binding */ urlsOf),
/* harmony export */   _O: () => (/* binding */ urlsIn)
/* harmony export */ });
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

/***/ 47753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ findMissingHookLines)
});

// EXTERNAL MODULE: ./src/project/commands/calls.ts
var commands_calls = __webpack_require__(21477);
// EXTERNAL MODULE: ./src/project/commands/effects.ts
var commands_effects = __webpack_require__(77330);
// EXTERNAL MODULE: ./src/project/commands/repeats.ts
var repeats = __webpack_require__(53768);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/project/formats.ts
var formats = __webpack_require__(36285);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(84768);
;// CONCATENATED MODULE: ./src/project/hooks/lefthook.ts
// Reads the pre-commit hook in lefthook's settings.






const FILES = ["lefthook", ".lefthook", ".config/lefthook"].flatMap((name) => ["yml", "yaml", "toml", "json"].map((extension) => `${name}.${extension}`));
const globs = schemas/* union */.KCZ([schemas/* string */.YjP().transform((glob) => [glob]), schemas/* array */.YOg(schemas/* string */.YjP())]).catch([]);
const jobSchema = schemas/* object */.Ikc({
    run: schemas/* string */.YjP().default(""),
    script: schemas/* string */.YjP().default(""),
    runner: schemas/* string */.YjP().default(""),
    root: schemas/* string */.YjP().default(""),
    glob: globs,
    // An `exclude` that is not a list is a regular expression, which git cannot take.
    exclude: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    skip: schemas/* unknown */.L5J().optional(),
    group: schemas/* object */.Ikc({ jobs: schemas/* array */.YOg(schemas/* unknown */.L5J()).default([]) }).optional(),
});
const hookSchema = schemas/* object */.Ikc({
    commands: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).catch({}),
    scripts: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).catch({}),
    jobs: schemas/* array */.YOg(jobSchema).catch([]),
});
const settingsSchema = schemas/* object */.Ikc({ source_dir: schemas/* string */.YjP().default(".lefthook"), "pre-commit": hookSchema.optional() });
async function readLefthook(root) {
    const [source] = await (0,project_project/* existingFiles */.$6)(root, ...FILES);
    const settings = source ? await (0,formats/* readDataFile */.lD)(root, source, settingsSchema) : null;
    const hook = settings?.["pre-commit"];
    if (!source || !hook)
        return [];
    const scripts = Object.entries(hook.scripts).map(([script, job]) => ({ ...job, script }));
    const jobs = [...Object.values(hook.commands), ...scripts, ...hook.jobs].flatMap(jobsIn);
    return jobs.map((job) => {
        const scriptPath = (0,wording/* shellQuote */.ZL)(`./${external_node_path_.posix.join(settings.source_dir, "pre-commit", job.script)}`);
        const text = job.script ? `${job.runner} ${scriptPath}`.trim() : job.run;
        return { source, text, folder: (0,commands_calls/* folderAt */.w3)(root, job.root || ".") ?? root, files: filterOf(job) };
    });
}
/** Returns the job itself, or the jobs of a group, which inherit its folder and patterns. */
function jobsIn(job) {
    if (String(job.skip) === "true")
        return [];
    if (!job.group)
        return [job];
    const members = schemas/* array */.YOg(jobSchema).catch([]).parse(job.group.jobs);
    return members.flatMap((member) => {
        const glob = member.glob.length > 0 ? member.glob : job.glob;
        return jobsIn({ ...member, root: member.root || job.root, glob, exclude: [...job.exclude, ...member.exclude] });
    });
}
/** lefthook's globs start at the top of the repository, whatever the job's `root`, and its `*` also matches slashes. */
function filterOf({ root, glob, exclude }) {
    const prefix = external_node_path_.posix.join(root, "/").replace(/^\//, "");
    const convert = (pattern) => {
        const fromRoot = pattern.startsWith(prefix) ? pattern.slice(prefix.length) : pattern;
        return fromRoot.replace(/(?<!\*)\/\*(?!\*)/, "/**/*");
    };
    return { globs: glob.length > 0 ? glob.map(convert) : ["*"], excludes: exclude.map(convert) };
}

// EXTERNAL MODULE: ./src/project/commands/candidates.ts
var candidates = __webpack_require__(52224);
// EXTERNAL MODULE: ./src/contract/text/shell-words.ts
var shell_words = __webpack_require__(51610);
// EXTERNAL MODULE: ./src/project/commands/formatters.ts
var formatters = __webpack_require__(37729);
;// CONCATENATED MODULE: ./src/project/hooks/hook-lines.ts
// Turns one command of a pre-commit hook into lines for `verify` and `fix`. A hook is given the staged files, but those
// settings run on a clean checkout with nothing staged, so each line covers all the files that the hook could be given.






/** These tools find their own files in a folder, and leave out those that their settings exclude. */
const TAKES_FOLDER = /^(biome( format)?|ruff \w+|oxlint|oxfmt|black|isort|flake8|mypy|typos|codespell|xo|standard|yamllint)$/;
const TAKES_GLOBS = /^(eslint|prettier)$/;
const TAKES_NO_FILES = /^(tsc|vue-tsc|tsgo|cargo \w+|golangci-lint|knip)$/;
const NODE_TOOL = /^(eslint|prettier|tsc|stylelint)(?= |$)/;
const STAGED_FLAG = / --staged\b/;
const EXTENDED_GLOB = /[?*+@!]\(/;
async function linesForCommand(command, toolbox) {
    const { calls } = await (0,repeats/* readCommand */.UK)(command.text, command.folder);
    const text = withoutStagedFlag(command.text);
    const effects = calls.map(commands_effects/* effectOf */.$x);
    if (effects.every((effect) => effect === "none"))
        return [];
    if (text !== command.text)
        return linesForCommand({ ...command, text }, toolbox);
    if (effects.includes("test") && command.files) {
        // A command such as `vitest related` runs the tests of some files, and `verify` is to run all tests.
        const line = await lineFor("verify", { ...command, files: null }, calls, toolbox);
        return [{ ...line, obstacle: "runs only the tests of staged files" }];
    }
    if (!effects.includes("rewrite") && !effects.includes("generate")) {
        return [await lineFor("verify", command, calls, toolbox)];
    }
    // A linter that fixes what it can still refuses the commit for the rest, so it is a check as well.
    const lines = [await lineFor("fix", command, calls, toolbox)];
    for (const call of calls) {
        const words = (0,commands_effects/* effectOf */.$x)(call) === "check" ? call.words : (0,formatters/* checkingForm */.H4)(call.words);
        if (!words)
            continue;
        const files = call === calls.at(-1) ? command.files : null;
        const check = { ...command, text: (0,repeats/* joinWords */.yZ)(words), folder: call.project, files };
        lines.push(await lineFor("verify", check, [{ ...call, words }], toolbox));
    }
    return lines;
}
function withoutStagedFlag(text) {
    if (/\bbiome /.test(text))
        return text.replace(STAGED_FLAG, "");
    if (/\bpretty-quick\b/.test(text))
        return `prettier ${text.includes("--check") ? "--check" : "--write"} .`;
    return text.replace(/\btsc-files\b/, "tsc");
}
async function lineFor(setting, { source, text: ownText, folder, files }, calls, toolbox) {
    // The hook works for the project's developers, so such a tool is installed, if only as another package's dependency.
    const text = ownText.replace(NODE_TOOL, "npx --no-install $&");
    const last = calls.at(-1);
    if (!files || !last)
        return { ...(await (0,candidates/* prepare */.i)(text, folder, toolbox)), source, setting, isWidened: false };
    const candidate = await (0,candidates/* prepare */.i)(text, folder, toolbox, (command) => withFiles(command, last, files));
    const needsPathspecs = candidate.text.includes("git ls-files");
    const isTooComplex = needsPathspecs && [...files.globs, ...files.excludes].some((glob) => EXTENDED_GLOB.test(glob));
    const obstacle = candidate.obstacle ?? (isTooComplex ? "chooses its files with a pattern that git does not know" : null);
    return { ...candidate, obstacle, source, setting, isWidened: !TAKES_NO_FILES.test((0,commands_effects/* toolOf */.wS)(last)) };
}
/** Gives a command all the files that match, in the plainest way that its tool allows. */
function withFiles(command, call, { globs, excludes }) {
    const tool = (0,commands_effects/* toolOf */.wS)(call);
    const namesFolder = (0,shell_words/* splitShellWords */.C)((0,commands_effects/* textOf */.b6)(call)).includes(".");
    if (TAKES_NO_FILES.test(tool) || namesFolder)
        return command;
    if (tool === "go vet")
        return `${command} ./...`;
    // npm passes flags on to a script only after `--`.
    const start = /^npm run \S+$/.test(command) ? `${command} --` : command;
    const isEverywhere = excludes.length === 0 &&
        globs.every((glob) => !fromAnyFolder(glob).slice(3).includes("/") && fromAnyFolder(glob).startsWith("**/"));
    if (isEverywhere && TAKES_FOLDER.test(tool))
        return `${start} .`;
    if (isEverywhere && TAKES_GLOBS.test(tool) && globs.some((glob) => fromAnyFolder(glob) === "**/*"))
        return `${start} .`;
    if (excludes.length === 0 && TAKES_GLOBS.test(tool)) {
        return `${start} --no-error-on-unmatched-pattern ${(0,repeats/* joinWords */.yZ)(globs.map(fromAnyFolder))}`;
    }
    const included = globs.flatMap(expandBraces).map((glob) => pathspec(glob, []));
    const excluded = excludes.flatMap(expandBraces).map((glob) => pathspec(glob, ["exclude"]));
    const program = /&&|^\w+=/.test(start) ? `bash -c ${(0,wording/* shellQuote */.ZL)(`${start} "$@"`)} -` : start;
    return `git ls-files -z ${(0,repeats/* joinWords */.yZ)([...included, ...excluded])} | xargs -0 -r ${program}`;
}
function fromAnyFolder(glob) {
    if (glob === "**")
        return "**/*";
    return glob.includes("/") ? glob.replace(/^\.\//, "") : `**/${glob}`;
}
/** In a plain pathspec `*` also matches slashes, so `*.js` needs no more to match in any folder. */
function pathspec(glob, magic) {
    const isPlain = /^\*[^/*]*$/.test(glob);
    const words = isPlain ? magic : [...magic, "glob"];
    const pattern = isPlain ? glob : fromAnyFolder(glob);
    return words.length > 0 ? `:(${words.join(",")})${pattern}` : pattern;
}
/** Turns `*.{js,ts}` into `*.js` and `*.ts`, since git knows no braces. */
function expandBraces(glob) {
    const [braces, choices = ""] = /\{([^{}]*)\}/.exec(glob) ?? [];
    if (!braces)
        return [glob];
    return choices.split(",").flatMap((choice) => expandBraces(glob.replace(braces, () => choice.trim())));
}

;// CONCATENATED MODULE: ./src/project/hooks/pre-commit.ts
// Reads the settings of the tool pre-commit. Most of its hooks come from other repositories, so the tool itself runs
// them. `setup` downloads those, and a later `setup` reuses them, so that the agent needs no way to GitHub.








const names = schemas/* array */.YOg(schemas/* string */.YjP());
const pre_commit_hookSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    entry: schemas/* string */.YjP().default(""),
    language: schemas/* string */.YjP().default(""),
    args: names.default([]),
    stages: names.optional(),
    pass_filenames: schemas/* string */.YjP().default("true"),
});
const pre_commit_settingsSchema = schemas/* object */.Ikc({
    default_stages: names.optional(),
    repos: schemas/* array */.YOg(schemas/* object */.Ikc({ repo: schemas/* string */.YjP(), hooks: schemas/* array */.YOg(pre_commit_hookSchema).default([]) })).default([]),
});
const SETTINGS_FILE = ".pre-commit-config.yaml";
const COMMIT_STAGE = /^(pre-)?commit$/;
const CHECKS_MESSAGES = /^(commitizen|conventional-pre-commit|commitlint|gitlint)/;
/** A hook in one of these languages uses the project's own programs. pre-commit installs nothing for it. */
const USES_OWN_PROGRAMS = /^(system|unsupported)$/;
const REWRITING_ID = /^(ruff|ruff-check|biome-check|black.*|isort|prettier|pyupgrade|autoflake|pycln|trailing-whitespace|mixed-line-ending)$|^(?!.*check).*(format|fmt|fix|sort)/;
/** The hooks that cannot work in the sandbox, with the reason. */
const OBSTACLES = [
    [/docker/, "needs Docker"],
    [/^(gitleaks|trufflehog)/, "looks only at staged files"],
    [/lychee|link-check|pip-audit|safety/, "asks an online service"],
];
const NOT_INSTALLED = "needs pre-commit, which is not installed here, and `pre-commit install-hooks` in `setup`";
/** These hooks check the branch's name, or the workflows, which an agent may not change. */
const NOT_ABOUT_WORK = /^(no-commit-to-branch|zizmor|actionlint|check-github-(workflows|actions))$/;
/** The commands of well-known hooks whose id is not simply the name of their program. */
const COMMAND_OF_ID = {
    ruff: "ruff check",
    "ruff-check": "ruff check",
    "ruff-format": "ruff format",
    "biome-check": "biome check",
    fmt: "cargo fmt",
    "cargo-fmt": "cargo fmt",
    clippy: "cargo clippy",
    "cargo-clippy": "cargo clippy",
    "go-vet": "go vet",
    "go-fmt": "go fmt",
};
/** Returns the lines for those of pre-commit's hooks that are not done yet. */
async function linesForPreCommit(toolbox, isDone) {
    const settings = await readSettings(toolbox.project);
    if (!settings)
        return [];
    const { source, folder, hooks } = settings;
    const isPlainCommand = (hook) => USES_OWN_PROGRAMS.test(hook.language) && hook.pass_filenames.toLowerCase() === "false";
    if (!hooks.every(isPlainCommand))
        return linesThatRunPreCommit(settings, toolbox, isDone);
    const commands = hooks.map((hook) => ({ source, folder, text: commandOf(hook), files: null }));
    const lines = await Promise.all(commands.map((command) => linesForCommand(command, toolbox)));
    return lines.flat();
}
async function readSettings(project) {
    // pre-commit looks for its settings only at the top of the repository.
    const folder = project.at("");
    const settings = await (0,formats/* readDataFile */.lD)(folder, SETTINGS_FILE, pre_commit_settingsSchema);
    if (!settings)
        return null;
    const runsOnCommit = ({ id, stages = settings.default_stages }) => !CHECKS_MESSAGES.test(id) && (stages?.some((stage) => COMMIT_STAGE.test(stage)) ?? true);
    return { source: SETTINGS_FILE, folder, hooks: settings.repos.flatMap(({ hooks }) => hooks).filter(runsOnCommit) };
}
function commandOf({ id, entry, args }) {
    return `${entry || (COMMAND_OF_ID[id] ?? id)} ${(0,repeats/* joinWords */.yZ)(args)}`.trim();
}
async function linesThatRunPreCommit(settings, toolbox, isDone) {
    const hooks = await Promise.all(settings.hooks.map((hook) => prepareHook(hook, settings.folder, toolbox)));
    const runnable = hooks.filter(({ obstacle }) => !obstacle);
    const launch = await findPreCommit(toolbox);
    const program = `${launch?.prefix ?? ""}pre-commit`;
    const setup = [...runnable.flatMap((hook) => hook.setup), ...(launch?.setup ?? []), `${program} install-hooks`];
    const common = { source: settings.source, setup, isWidened: true, obstacle: launch ? null : NOT_INSTALLED };
    const runOne = ({ id }) => `${program} run ${(0,wording/* shellQuote */.ZL)(id)} --all-files`;
    const lines = [];
    for (const hook of hooks) {
        const { calls, obstacle } = hook;
        if (obstacle)
            lines.push({ ...common, text: runOne(hook), calls, setting: "verify", obstacle });
    }
    // pre-commit fails whenever a hook has changed a file, which in `fix` is the aim.
    for (const hook of runnable.filter(({ rewrites }) => rewrites)) {
        if (launch)
            lines.push({ ...common, text: `${runOne(hook)} || true`, calls: hook.calls, setting: "fix" });
    }
    const wanted = runnable.filter(({ id, calls }) => !NOT_ABOUT_WORK.test(id) && !isDone(calls, "verify"));
    if (wanted.length === 0)
        return lines;
    const skipped = new Set(hooks.map(({ id }) => id).filter((id) => !wanted.some((hook) => hook.id === id)));
    const skip = skipped.size > 0 ? `SKIP=${(0,wording/* shellQuote */.ZL)([...skipped].join(","))} ` : "";
    const text = withVariable(skip, `${program} run --all-files`);
    return [...lines, { ...common, text, calls: wanted.flatMap(({ calls }) => calls), setting: "verify" }];
}
/** A prefix such as `. .venv/bin/activate && ` is a command of its own, so the variable has to follow it. */
function withVariable(variable, command) {
    return command.replace(/^(.* && )?/, (prefix) => prefix + variable);
}
async function prepareHook(hook, folder, toolbox) {
    const { id, entry, language, args } = hook;
    const { calls, setup, obstacle } = await (0,candidates/* prepare */.i)(commandOf(hook), folder, toolbox);
    const isKnownToRewrite = !entry && (REWRITING_ID.test(id) || args.includes("--fix"));
    const rewrites = isKnownToRewrite || calls.some((call) => (0,commands_effects/* effectOf */.$x)(call) === "rewrite");
    if (USES_OWN_PROGRAMS.test(language))
        return { id, calls, rewrites, setup, obstacle };
    const known = OBSTACLES.find(([pattern]) => pattern.test(`${id} ${language}`));
    return { id, calls, rewrites, setup: [], obstacle: known?.[1] ?? null };
}
/** Prefers the project's own copy of pre-commit, then its Python tools to install one, and then the machine's copy. */
async function findPreCommit(toolbox) {
    const [call] = await (0,commands_calls/* callsOf */.p9)("pre-commit", toolbox.project);
    const python = toolbox.python();
    const own = call && python ? await toolbox.find(call) : null;
    if (own)
        return own;
    const prefix = python?.prefix ?? "";
    if (python?.name === "uv")
        return { prefix, setup: ["uv pip install pre-commit"] };
    if (python)
        return { prefix, setup: [`${prefix}pip install pre-commit`] };
    const version = await toolbox.project.commandOutput("pre-commit --version");
    return version ? { prefix, setup: [] } : null;
}

// EXTERNAL MODULE: ./src/project/commands/statements.ts
var commands_statements = __webpack_require__(49244);
// EXTERNAL MODULE: ./src/project/ecosystems/packages.ts
var ecosystems_packages = __webpack_require__(75294);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/project/hooks/lint-staged.ts
// Reads the settings of lint-staged, and of nano-staged, which has the same format.








const SCRIPT_FILES = ["lint-staged.config", ".lintstagedrc", "nano-staged", ".nano-staged"].flatMap((name) => ["js", "mjs", "cjs", "ts", "mts", "cts"].map((extension) => `${name}.${extension}`));
const DATA_FILES = [
    ".lintstagedrc",
    ".lintstagedrc.json",
    ".lintstagedrc.yaml",
    ".lintstagedrc.yml",
    ".nano-staged.json",
];
const tasksSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const manifestSchema = schemas/* object */.Ikc({ "lint-staged": tasksSchema.optional(), "nano-staged": tasksSchema.optional() });
const EXPORTED_OBJECT = /(?:export default|module\.exports *=|const \w*[cC]onfig\b[^=\n]*=)\s*(?:\w+\()?(\{[\s\S]*\})/;
const START_OF_STRING = /["'`]([a-z][\w .:=-]*)/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*).*/gm;
/** Captures the command of a function that ignores the files, as in `() => "tsc"`. */
const CONSTANT_FUNCTION = /\(\) *=>\s*(["'`])((?:(?!\1|\$\{).)*)\1/g;
/** Marks such a command in the text that is given to the YAML parser. */
const NO_FILES_MARK = "no-files:";
/** A function or a variable, which the YAML parser would read as unquoted text. */
const UNQUOTED_TASK = /^[\w.]+$|=>|^(async|function)\b/;
/** Reads the settings that apply to the project's files, which are the nearest ones in or above its folder. */
async function readLintStaged(project) {
    for (const folder of (0,project_project/* selfAndParents */.Hx)(project)) {
        const manifest = await (0,formats/* readDataFile */.lD)(folder, "package.json", manifestSchema);
        const inManifest = manifest?.["lint-staged"] ?? manifest?.["nano-staged"];
        if (inManifest)
            return commandsOf(inManifest, folder, "package.json");
        const [name] = await (0,project_project/* existingFiles */.$6)(folder, ...DATA_FILES, ...SCRIPT_FILES);
        if (!name)
            continue;
        if (DATA_FILES.includes(name))
            return commandsOf(await (0,formats/* readDataFile */.lD)(folder, name, tasksSchema), folder, name);
        const source = await (0,project_project/* readOrEmpty */.l2)(folder, name);
        return { ...commandsOf(tasksInScript(source), folder, name), mentioned: await toolsInStrings(source, folder) };
    }
    return null;
}
async function toolsInStrings(source, folder) {
    const starts = [...source.matchAll(START_OF_STRING)].map(([, start]) => start);
    const calls = await (0,commands_calls/* callsOf */.p9)(starts.join("\n"), folder);
    return calls.filter((call) => ["check", "rewrite", "test"].includes((0,commands_effects/* effectOf */.$x)(call)));
}
/** The file is not run. An object of plain strings and lists is also valid YAML, so that parser reads it. */
function tasksInScript(source) {
    const [, object = ""] = EXPORTED_OBJECT.exec(source.replace(COMMENT_LINE, "")) ?? [];
    const yaml = object.replace(CONSTANT_FUNCTION, (_, __, command) => JSON.stringify(NO_FILES_MARK + command));
    try {
        return tasksSchema.parse((0,dist/* parse */.qg)(yaml.replace(/\s+/g, " "), { logLevel: "error" }));
    }
    catch {
        return null;
    }
}
function commandsOf(tasks, folder, name) {
    const source = (0,project_project/* pathFromRepoRoot */._J)(folder, name);
    const isScript = SCRIPT_FILES.includes(name);
    const commands = [];
    let hasUnreadTasks = tasks === null;
    for (const [glob, value] of Object.entries(tasks ?? {})) {
        for (const task of [value].flat(2)) {
            const isCommand = typeof task === "string" && !(isScript && isCode(task));
            const found = isCommand ? commandsInTask(task, glob, { source, folder }) : null;
            if (found)
                commands.push(...found);
            else
                hasUnreadTasks = true;
        }
    }
    return { source, commands, hasUnreadTasks, mentioned: [] };
}
/** A one-word task is a program if it is in lower case, like `eslint`, and else a variable, like `buildCommand`. */
function isCode(task) {
    return UNQUOTED_TASK.test(task) && !/^[a-z]+$/.test(task);
}
function commandsInTask(task, glob, where) {
    // `bash -c 'tsc'` is the usual way to keep lint-staged from passing files.
    const [program = "", flag, script = ""] = (0,shell_words/* splitShellWords */.C)(task);
    const isInShell = /^(ba)?sh$/.test(program) && flag === "-c";
    if (!isInShell && !task.startsWith(NO_FILES_MARK))
        return [{ ...where, text: task, files: { globs: [glob], excludes: [] } }];
    const statements = (0,commands_statements/* independentStatements */.N)(isInShell ? script : task.slice(NO_FILES_MARK.length), where.folder);
    if (!statements || /\$[@\d]/.test(task))
        return null;
    return statements.map((statement) => ({ ...where, ...statement, files: null }));
}

;// CONCATENATED MODULE: ./src/project/hooks/scripts.ts
// Reads pre-commit hooks that are shell scripts: husky's, those in package.json, and plain ones.










const HOOK_FILES = [".husky/pre-commit", ".githooks/pre-commit"];
const inSettings = schemas/* object */.Ikc({ "pre-commit": schemas/* string */.YjP().optional() }).catch({});
const scripts_manifestSchema = schemas/* object */.Ikc({
    husky: schemas/* object */.Ikc({ hooks: inSettings }).catch({ hooks: {} }),
    "simple-git-hooks": inSettings,
    gitHooks: inSettings,
});
const READS_INDEX = /--(staged|cached)\b|git diff-index/;
const FILES_PLACEHOLDER = /\s*(-- )?["']?\{(staged_|all_|push_)?files\}["']?/;
const STARTS_LINT_STAGED = /^(node \S*)?(lint|nano)-staged(\.js|@\S+)?( |$)/;
const STARTS_OTHER_MANAGER = /^(pre-commit|prek|lefthook)( |$)/;
/** Matches an `if` that only ends the hook early because of a variable or of git's state, as when it runs in CI. */
const GUARD = /^if \[(?:[^\n$]|\$[\w{]|\$\(git (?:rev-parse|branch|symbolic-ref|ls-files --others))*?\][;\s]+then(?:[;\s]+(?:echo|exit|git status)\b[^;\n]*)+[;\s]+fi$/gm;
const OTHER_LANGUAGE = /^#!(?!.*\b(ba|da|z)?sh\b)/;
/** Checks every file, by giving lint-staged the difference between an empty tree and the commit. */
const LINT_STAGED_ON_ALL_FILES = 'npx lint-staged --diff="$(git hash-object -t tree /dev/null) HEAD"';
/** Lists the committed hook scripts in the project's folder and above it. */
async function findHookScripts(project) {
    const scripts = [];
    for (const folder of (0,project_project/* selfAndParents */.Hx)(project)) {
        for (const name of HOOK_FILES) {
            const text = await folder.read(name);
            const path = (0,project_project/* pathFromRepoRoot */._J)(folder, name);
            // Git starts a hook at the top of the repository, wherever its file is.
            if (text)
                scripts.push({ source: path, path, text, folder: project.at(""), files: null });
        }
        const manifest = await (0,formats/* readDataFile */.lD)(folder, "package.json", scripts_manifestSchema);
        const huskyFile = await (0,formats/* readDataFile */.lD)(folder, ".huskyrc", scripts_manifestSchema.shape.husky);
        const simpleFile = await (0,formats/* readDataFile */.lD)(folder, ".simple-git-hooks.json", inSettings);
        const texts = {
            "package.json": (manifest?.husky.hooks["pre-commit"] ?? manifest?.["simple-git-hooks"]["pre-commit"]) ||
                manifest?.gitHooks["pre-commit"],
            ".huskyrc": huskyFile?.hooks["pre-commit"],
            ".simple-git-hooks.json": simpleFile?.["pre-commit"],
        };
        for (const [name, text] of Object.entries(texts)) {
            if (text)
                scripts.push({ source: (0,project_project/* pathFromRepoRoot */._J)(folder, name), text, folder, files: null });
        }
    }
    return scripts;
}
async function linesForScript(script, toolbox) {
    const text = (0,formats/* withoutByteOrderMark */.Yi)(script.text).replaceAll("\r\n", "\n").replace(GUARD, "");
    const isShell = !OTHER_LANGUAGE.test(text);
    const statements = isShell && !/git diff.*--(staged|cached)/.test(text) ? (0,commands_statements/* independentStatements */.N)(text, script.folder) : null;
    if (!statements)
        return linesForWholeScript(script, toolbox);
    const lines = [];
    for (const statement of statements) {
        const files = FILES_PLACEHOLDER.test(statement.text) ? script.files : null;
        const command = { ...statement, source: script.source, text: statement.text.replace(FILES_PLACEHOLDER, ""), files };
        lines.push(...(await linesForStatement(command, toolbox)));
    }
    return lines;
}
async function linesForStatement(command, toolbox) {
    const { calls } = await (0,repeats/* readCommand */.UK)(command.text, command.folder);
    if (!calls.some(startsHookManager))
        return linesForCommand(command, toolbox);
    // A script such as `lint-staged && npm test` is read as a hook of its own, for the sake of its other commands.
    const [task] = calls[0]?.tasks ?? [];
    if (task?.kind === "script" && calls.every(({ tasks }) => tasks[0] === task) && calls.length > 1) {
        const { manifest } = await (0,ecosystems_packages/* packageAt */.MU)(task.project);
        const statements = (0,commands_statements/* independentStatements */.N)(manifest.scripts[task.name] ?? "", task.project) ?? [];
        const others = statements.filter(({ text }) => !/(lint|nano)-staged/.test(text));
        const lines = await Promise.all(others.map((other) => linesForCommand({ ...command, ...other }, toolbox)));
        return [...(await linesForLintStaged(calls, toolbox)), ...lines.flat()];
    }
    return linesForLintStaged(calls, toolbox);
}
function startsHookManager(call) {
    return STARTS_LINT_STAGED.test((0,commands_effects/* textOf */.b6)(call)) || STARTS_OTHER_MANAGER.test((0,commands_effects/* textOf */.b6)(call));
}
async function linesForLintStaged(calls, toolbox) {
    const call = calls.find((each) => STARTS_LINT_STAGED.test((0,commands_effects/* textOf */.b6)(each)));
    if (!call)
        return [];
    const settings = (await readLintStaged(toolbox.project)) ?? (await readLintStaged(call.project));
    const lines = await Promise.all((settings?.commands ?? []).map((command) => linesForCommand(command, toolbox)));
    if (settings && !settings.hasUnreadTasks)
        return lines.flat();
    const source = settings?.source ?? "lint-staged";
    const unread = unreadLine(LINT_STAGED_ON_ALL_FILES, source, "runs tasks that Offshoot cannot read");
    return [...lines.flat(), { ...unread, calls: settings?.mentioned ?? [] }];
}
/** A script with conditions, loops or its own look at the index cannot be taken apart, so it has to run as a whole. */
async function linesForWholeScript(script, toolbox) {
    const { calls } = await (0,repeats/* readCommand */.UK)(script.text, script.folder);
    const ofLintStaged = await linesForLintStaged(calls, toolbox);
    const ownCalls = calls.filter((call) => (0,commands_effects/* effectOf */.$x)(call) !== "none" && !startsHookManager(call));
    const readsIndex = READS_INDEX.test(script.text);
    if (calls.some(startsHookManager) && ownCalls.length === 0 && !readsIndex)
        return ofLintStaged;
    const why = readsIndex
        ? "runs the whole hook as if every file were staged"
        : "runs the whole hook, which Offshoot cannot take apart";
    const line = unreadLine(commandForWholeScript(script, toolbox.project), script.source, why);
    return [...ofLintStaged, { ...line, calls: ownCalls }];
}
function commandForWholeScript({ path, text, folder }, project) {
    let command = `sh -ec ${(0,wording/* shellQuote */.ZL)(text.trim().replaceAll("\n", "; "))}`;
    if (path?.includes(".husky/"))
        command = `PATH="$PWD/node_modules/.bin:$PATH" sh -e ${(0,wording/* shellQuote */.ZL)(path)}`;
    else if (path)
        command = (0,wording/* shellQuote */.ZL)(`./${path}`);
    // In a new, empty repository, every file counts as staged.
    if (READS_INDEX.test(text)) {
        command = `GIT_DIR="$(mktemp -d)" GIT_WORK_TREE="$PWD" sh -c ${(0,wording/* shellQuote */.ZL)(`git init -q && git add -A && ${command}`)}`;
    }
    const start = (0,project_project/* relativePath */.iZ)(project, folder);
    return start === "." ? command : `(cd ${(0,wording/* shellQuote */.ZL)(start)} && ${command})`;
}
function unreadLine(text, source, obstacle) {
    return { text, source, obstacle, calls: [], setup: [], setting: "verify", isWidened: true };
}

;// CONCATENATED MODULE: ./src/project/hooks/missing.ts
// Git runs no hook for Offshoot's commits. This finds what the project's pre-commit hooks do that `verify` and `fix` do
// not. `init` adds those lines, and `doctor` warns of them.






const RUNS_PRE_COMMIT = /^(pre-commit|prek) run( -\S+)* (-a|--all-files)( -\S+)*$/;
const RUNS_LEFTHOOK = /^lefthook run pre-commit .*--all-files/;
const RUNS_LINT_STAGED = /^lint-staged .*--diff/;
const ONLY_STAGED_FILES = / --(staged|cached)( |$)/;
/** `otherScripts` are hooks that only this clone has. */
async function findMissingHookLines(toolbox, done, otherScripts = []) {
    const onAllFiles = done.verify.filter((call) => !ONLY_STAGED_FILES.test((0,commands_effects/* textOf */.b6)(call)));
    const verify = onAllFiles.filter((call) => call.isEnforced);
    const verifyRuns = (pattern) => verify.some((call) => pattern.test((0,commands_effects/* textOf */.b6)(call)));
    const isCallDone = {
        verify: (call) => (0,repeats/* isCovered */.P$)(call, onAllFiles) || (0,repeats/* isToolAmong */.RY)(call, verify),
        fix: (call) => (0,repeats/* isCovered */.P$)(call, done.fix) || (0,repeats/* isToolAmong */.RY)(call, done.fix),
    };
    const isDone = (calls, setting) => {
        const needed = calls.filter((call) => (0,commands_effects/* effectOf */.$x)(call) !== "none");
        return needed.length > 0 && needed.every(isCallDone[setting]);
    };
    const scripts = [...(await findHookScripts(toolbox.project)), ...otherScripts];
    if (!verifyRuns(RUNS_LEFTHOOK))
        scripts.push(...(await readLefthook(toolbox.project.at(""))));
    const lines = [];
    for (const script of scripts) {
        if (!(await runsScript(verify, script)))
            lines.push(...(await linesForScript(script, toolbox)));
    }
    if (!verifyRuns(RUNS_PRE_COMMIT))
        lines.push(...(await linesForPreCommit(toolbox, isDone)));
    // With `--diff`, lint-staged runs all its tasks without an index.
    const isOfLintStaged = ({ source }) => /staged|package\.json$/.test(source);
    const open = lines.filter((line) => !(verifyRuns(RUNS_LINT_STAGED) && isOfLintStaged(line)));
    return open.filter(({ calls, setting }) => !isDone(calls, setting));
}
/** Whether `verify` runs the hook's file, or a copy of it, and stages the files first if the hook needs that. */
async function runsScript(verify, script) {
    const stagesFiles = verify.some((call) => (0,commands_effects/* textOf */.b6)(call).startsWith("git add"));
    if (READS_INDEX.test(script.text) && !stagesFiles)
        return false;
    for (const call of verify) {
        const file = (0,commands_calls/* fileRunBy */.hc)(call);
        const text = file ? await call.project.read(file) : null;
        if (text === script.text)
            return !/(lint|nano)-staged/.test(text) || stagesFiles;
    }
    return false;
}


/***/ }),

/***/ 39433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ makefileOf),
/* harmony export */   s: () => (/* binding */ withVariables)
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
const VARIABLE_LINE = /^(?:export +)?(\w+) *[:?]*= *([^#\r\n]*)/gm;
const VARIABLE_USE = /\$[({](\w+)[)}]/g;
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
    const assignments = [...text.matchAll(VARIABLE_LINE)];
    const variables = new Map(assignments.map(([, variable = "", value = ""]) => [variable, value.trim()]));
    return { rules: parseRules(text), hasIncludes: INCLUDE_LINE.test(text), variables };
}
/** Fills in `$(MAKE)`, and the variables whose value is plain text. Any other becomes a shell variable. */
function withVariables(text, { variables }) {
    return text.replace(VARIABLE_USE, (_, name) => {
        if (name === "MAKE")
            return "make";
        const value = variables.get(name);
        return value === undefined || value.includes("$") ? `$${name}` : value;
    });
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
/* harmony import */ var _commands_launchers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84877);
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
const LAUNCHER = /^((npx|bunx|xargs|(npm|pnpm|yarn) (exec|dlx)|c8|nyc|(ba)?sh(?= \S*(gradlew|mvnw))) (-\S+ )*)+/;
const TASK_RUNNER = /^(make|npm|pnpm|yarn|bun|turbo|lerna|run-[sp]|npm-run-all)$/;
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
    const { folder, otherWords } = (0,_commands_launchers_js__WEBPACK_IMPORTED_MODULE_9__/* .folderFlagOf */ .W5)(words);
    const inFolder = await enterFolder(folder, search);
    if (!inFolder)
        return search.unknownRunsTests;
    if (program === "make")
        return makeRunsTests(otherWords, inFolder);
    return packageManagerRunsTests(otherWords, inFolder);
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


/***/ }),

/***/ 27119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ mappingSchema),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   a0: () => (/* binding */ textsSchema),
/* harmony export */   pl: () => (/* binding */ versionsInCi),
/* harmony export */   v1: () => (/* binding */ isReleaseJob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31877);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36285);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49380);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30975);
// Finds the versions of tools that the project's own GitHub workflows install.






/** A workflow may have an expression where a mapping is expected. That is read as an empty mapping. */
const mappingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).catch({});
const textsSchema = mappingSchema.transform(onlyTextValues);
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default(""), run: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default(""), with: textsSchema });
const stepsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(stepSchema).default([]);
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    env: textsSchema,
    strategy: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ matrix: mappingSchema }).catch({ matrix: {} }),
    steps: stepsSchema,
});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ env: textsSchema, jobs: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), jobSchema).default({}) });
const actionSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ inputs: mappingSchema, runs: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ steps: stepsSchema }) });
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
    if (!_version_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I[tool].action)
        return [];
    const root = project.at("");
    const found = [];
    for (const source of await (0,_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowFiles */ .BF)(root)) {
        const workflow = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .readDataFile */ .lD)(root, source, workflowSchema);
        if (!workflow)
            continue;
        for (const [id, job] of Object.entries(workflow.jobs)) {
            const rank = rankJob(project, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source), id, job);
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
        const source = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(step.uses, name);
        if (source.startsWith(".."))
            continue;
        const action = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .readDataFile */ .lD)(search.root, source, actionSchema);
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
    const { action } = _version_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I[tool];
    if (!action?.uses.test(step.uses))
        return null;
    const valuesOf = (input) => expand(step.with[input], lookup);
    const inputs = Object.fromEntries(Object.keys(step.with).map((input) => [input, valuesOf(input)[0] ?? ""]));
    const version = newest(action.inputs.flatMap(valuesOf)) ?? VERSION_IN_ACTION_REF.exec(step.uses)?.[1];
    if (version)
        return { version, source, inputs };
    // The step may name a file that holds the version. Only a file such as .nvmrc is read here, since `findVersion` reads
    // package.json and the like by itself.
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(inputs[`${action.inputs[0]}-file`] ?? "");
    if (!DOTFILE_PATH.test(file) || !VERSION_FILE_ENDING.test(file))
        return null;
    const inFile = await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readVersionFile */ .f)(root, file);
    return inFile && { ...inFile, inputs };
}
/** The action pnpm/setup also installs a runtime, which it takes in the form `runtime: node@22`. */
function runtimeInPnpmSetup(step, { tool, lookup }) {
    if (!step.uses.startsWith("pnpm/setup@"))
        return undefined;
    const versions = [];
    for (const runtime of expand(step.with.runtime, lookup)) {
        const [name = "", version] = runtime.split("@");
        if (version && _version_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I[tool].plugins.includes(name))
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


/***/ }),

/***/ 49380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readVersionFile),
/* harmony export */   q: () => (/* binding */ versionsInFiles)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36285);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84768);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30975);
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
const miseSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).default({}) });
const miseVersionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ version }) => version)]);
const KEY_VALUE_LINE = /^\w+\s*=/;
/**
 * Returns the versions of a tool that the files in this one folder name. Files that are only for this tool come first.
 */
async function versionsInFiles(project, tool) {
    const { files, plugins } = _version_js__WEBPACK_IMPORTED_MODULE_2__/* .TOOLS */ .I[tool];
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
    const version = (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text).find((line) => !KEY_VALUE_LINE.test(line));
    if (version === undefined)
        return null;
    return { version, source: (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFromRepoRoot */ ._J)(project, name), isWholeFile: text?.trimEnd() === version };
}
async function versionsInMiseFile(project, name, plugins) {
    const settings = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .readDataFile */ .lD)(project, name, miseSchema);
    const versions = [];
    for (const [key, value] of Object.entries(settings?.tools ?? {})) {
        // A tool's name may have a backend in front of it, as in aqua:astral-sh/uv.
        const plugin = key.split(/[:/]/).at(-1) ?? "";
        if (!plugins.includes(plugin) || key.includes("@"))
            continue;
        // If mise is given a list of versions, the first one is the default.
        const [first] = [value].flat();
        const version = miseVersionSchema.safeParse(first).data ?? JSON.stringify(value);
        versions.push({ version: version.replace(/^prefix:/, ""), source: (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFromRepoRoot */ ._J)(project, name) });
    }
    return versions;
}
async function versionsInToolList(project, name, plugins) {
    const versions = [];
    for (const line of (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(await project.read(name))) {
        const [plugin = "", version = ""] = line.split(/[\s=]+/);
        if (plugins.includes(plugin))
            versions.push({ version, source: (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFromRepoRoot */ ._J)(project, name) });
    }
    return versions;
}


/***/ }),

/***/ 87492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ findVersion)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84768);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27119);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49380);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30975);




/**
 * Finds the version of a tool that the project uses. The order of preference is: a version that is pinned in the
 * nearest folder, the version that CI installs, and the versions that the nearest manifest supports.
 */
async function findVersion(project, tool, readManifest = async () => ({})) {
    const supported = [];
    for (const folder of (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .selfAndParents */ .Hx)(project)) {
        const manifest = await readManifest(folder);
        const inFiles = await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .versionsInFiles */ .q)(folder, tool);
        const pinned = firstInstallable(project, tool, [...inFiles, manifest.pinned]);
        if (pinned)
            return pinned;
        supported.push(manifest.supported);
    }
    const inCi = await (0,_ci_js__WEBPACK_IMPORTED_MODULE_1__/* .versionsInCi */ .pl)(project, tool);
    return firstInstallable(project, tool, [...inCi, ...supported]);
}
function firstInstallable(project, tool, candidates) {
    for (const candidate of candidates) {
        if (!candidate)
            continue;
        const version = (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .toInstallable */ .b)(project, tool, candidate);
        if (version)
            return version;
    }
    return null;
}


/***/ }),

/***/ 30975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ TOOLS),
/* harmony export */   b: () => (/* binding */ toInstallable)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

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
        const quoted = JSON.stringify((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(found.version), MAX_QUOTED_LENGTH));
        project.warnings.add(`${found.source} names ${tool} ${quoted}, which the GitHub workflows from \`init\` cannot install, so Offshoot ignored that version.`);
        return null;
    }
    // The workflow may point its setup action at the version's file only if the action understands that file's text as it
    // is. Of these actions, only setup-node accepts a leading "v".
    const isReadableAsIs = version === found.version || (tool === "Node" && `v${version}` === found.version);
    return { ...found, version, isWholeFile: Boolean(found.isWholeFile) && isReadableAsIs };
}


/***/ })

};
