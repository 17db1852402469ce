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
 * Opens the project as it is in one commit. The checkout may be on another branch, or hold an untrusted pull request,
 * so no file is read from the checkout, and programs that are asked for their settings run outside it.
 */
async function committedProject(repo, commit) {
    const paths = new Set(await (0,trees/* pathsOfTree */.C1)(repo.git, commit));
    const fileSystemRoot = (0,external_node_path_.parse)(repo.path).root;
    const { commandOutput, readHome, warnings } = (0,project/* projectAt */.t9)(fileSystemRoot, repo.host);
    const read = async (path) => {
        if (!paths.has(path))
            return null;
        const bytes = await (0,trees/* fileAt */.Wd)(repo.git, commit, path);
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
        read: (name) => read(external_node_path_.posix.join(folder, name)),
        files: async () => filesIn(folder),
    });
    return at(repo.projectFolder);
}

// EXTERNAL MODULE: ./src/project/ecosystems/detect.ts + 22 modules
var detect = __webpack_require__(68376);
;// CONCATENATED MODULE: ./src/project/default-commands.ts


/** Detects the `setup` and `verify` that `init` would write for the project as it is in this commit. */
async function defaultCommands(repo, commit) {
    const project = await committedProject(repo, commit);
    const ecosystems = await (0,detect/* detectEcosystems */.R)(project);
    const setup = ecosystems.flatMap((ecosystem) => ecosystem.setup);
    const verify = ecosystems.flatMap((ecosystem) => ecosystem.verify);
    // commitlint is left out, because it would reject the default commit subject, which is the ticket's title. `init` can
    // include it only because it also writes a `subject` setting that commitlint accepts.
    const withoutCommitlint = verify.filter((command) => !command.includes("commitlint"));
    return { setup: setup.join("\n"), verify: withoutCommitlint.join("\n") };
}


/***/ })

};
