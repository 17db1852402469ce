export const id = 5369;
export const ids = [5369];
export const modules = {

/***/ 85369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPullTemplate: () => (/* binding */ readPullTemplate)
/* harmony export */ });
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);
/* harmony import */ var _git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69500);
/* harmony import */ var _system_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47797);
// Finds and reads the repository's pull request template.



const TEMPLATE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
const TREE_ENTRY = /^\d+ (blob|tree) (\w+)\t(.+)$/;
/**
 * A longer pull request template is not used. This is about a third of GitHub's limit for the body, and the rest is
 * needed for the agent's summaries and the checks.
 */
const MAX_CHARACTERS = 20_000;
const MAX_BYTES_PER_CHARACTER = 4;
/**
 * Returns the template's text at a commit, or null if there is none. A template that cannot be used gives a warning.
 */
async function readPullTemplate(repo, commit, warn) {
    try {
        const path = await findTemplate(repo, commit);
        if (!path)
            return null;
        return await readTemplateFile(repo, commit, path);
    }
    catch (error) {
        warn(`The pull request's template was left out: ${(0,_contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
/** Looks for the template where GitHub does: in .github, then at the root, then in docs. */
async function findTemplate(repo, commit) {
    const root = await listTree(repo, commit);
    const inGithubFolder = await findInFolder(repo, root, /^\.github$/i);
    if (inGithubFolder)
        return inGithubFolder;
    const atRoot = root.find(isTemplate);
    if (atRoot)
        return atRoot.name;
    return findInFolder(repo, root, /^docs$/i);
}
async function findInFolder(repo, root, folderName) {
    const folder = root.find(({ isFolder, name }) => isFolder && folderName.test(name));
    if (!folder)
        return null;
    const entries = await listTree(repo, folder.id);
    const file = entries.find(isTemplate);
    return file ? `${folder.name}/${file.name}` : null;
}
function isTemplate({ isFolder, name }) {
    return !isFolder && TEMPLATE_NAME.test(name);
}
async function listTree({ git }, tree) {
    const entries = [];
    for (const line of await git.fields(["ls-tree", "-z", "--full-tree", tree])) {
        const [, type, id = "", name = ""] = TREE_ENTRY.exec(line) ?? [];
        if (type)
            entries.push({ isFolder: type === "tree", id, name });
    }
    return entries;
}
async function readTemplateFile(repo, commit, path) {
    // In a partial clone, git may have to fetch the file's content from the remote.
    const git = (0,_git_remote_online_js__WEBPACK_IMPORTED_MODULE_2__/* .gitWithRemoteAccess */ .$W)(repo);
    const found = await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:${path}\n` });
    const [id = "", type, bytes] = found.split(" ");
    if (type !== "blob")
        throw new Error(`${path} leads to no file in the repository.`);
    const tooLong = `${path} has more than ${MAX_CHARACTERS} characters. Shorten it.`;
    if (Number(bytes) > MAX_BYTES_PER_CHARACTER * MAX_CHARACTERS)
        throw new Error(tooLong);
    const text = (0,_system_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(await git.bytes(["cat-file", "blob", id]), path);
    if (text.length > MAX_CHARACTERS)
        throw new Error(tooLong);
    return text;
}


/***/ })

};
