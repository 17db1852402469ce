export const id = 9584;
export const ids = [9584];
export const modules = {

/***/ 19584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  defaultCommands: () => (/* binding */ defaultCommands)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
// EXTERNAL MODULE: ./src/project/project.ts
var project = __webpack_require__(84768);
;// CONCATENATED MODULE: ./src/project/committed-project.ts



/**
 * The project as a commit has it. The checkout may be on another branch, or hold a stranger's pull request, so nothing is
 * read from it, and the machine's programs are asked for their settings outside it.
 */
async function committedProject(repo, commit) {
    const paths = new Set(await (0,trees/* pathsOfTree */.C1)(repo.git, commit));
    const { ask, readHome, warnings } = (0,project/* projectAt */.t9)((0,external_node_path_.parse)(repo.path).root, repo.host);
    const read = async (path) => {
        const bytes = paths.has(path) ? await (0,trees/* fileAt */.Wd)(repo.git, commit, path) : null;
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
        read: (name) => read(external_node_path_.posix.join(folder, name)),
        files: async () => filesIn(folder),
    });
    return at(repo.projectFolder);
}

// EXTERNAL MODULE: ./src/project/ecosystems/detect.ts + 22 modules
var detect = __webpack_require__(68376);
;// CONCATENATED MODULE: ./src/project/default-commands.ts


/** The commands that `init` would write for the project as this commit has it. */
async function defaultCommands(repo, commit) {
    const ecosystems = await (0,detect/* ecosystemsOf */.Z)(await committedProject(repo, commit));
    const setup = ecosystems.flatMap((each) => each.setup);
    // `init` pairs commitlint with a `subject` that can pass it, and a run without settings has none.
    const verify = ecosystems.flatMap((each) => each.verify).filter((command) => !command.includes("commitlint"));
    return { setup: setup.join("\n"), verify: verify.join("\n") };
}


/***/ })

};
