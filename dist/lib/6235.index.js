export const id = 6235;
export const ids = [6235];
export const modules = {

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


/***/ })

};
