export const id = 6339;
export const ids = [6339];
export const modules = {

/***/ 66339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   committedProject: () => (/* binding */ committedProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66760);



/**
 * The project as a commit has it. The checkout may be on another branch, or hold a stranger's pull request, so nothing is
 * read from it, and the machine's programs are asked for their settings outside it.
 */
async function committedProject(repo, commit) {
    const paths = new Set(await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOfTree */ .C1)(repo.git, commit));
    const { ask, readHome, warnings } = (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .projectAt */ .t9)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(repo.path).root, repo.host);
    const read = async (path) => {
        const bytes = paths.has(path) ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAt */ .Wd)(repo.git, commit, path) : null;
        return bytes && new TextDecoder().decode(bytes);
    };
    const filesIn = (folder) => {
        const prefix = folder === "" ? "" : `${folder}/`;
        return [...paths].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
    };
    const at = (folder) => ({
        folder,
        at,
        ask,
        readHome,
        warnings,
        read: (name) => read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)),
        files: async () => filesIn(folder),
    });
    return at(repo.projectFolder);
}


/***/ }),

/***/ 66760:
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
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87848);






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
                const launch = (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launchOnHost */ .fH)(path, { ...(0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .omitEnv */ .HO)(env, _contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_CREDENTIALS */ .MQ), PATH: (0,_contract_host_js__WEBPACK_IMPORTED_MODULE_1__/* .safePath */ .nG)(env), ...more });
                const asking = (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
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


/***/ })

};
