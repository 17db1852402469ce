export const id = 264;
export const ids = [264];
export const modules = {

/***/ 70264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settleLockFiles: () => (/* binding */ settleLockFiles)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/git/commit.ts
var commit = __webpack_require__(75895);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/branch/conflicts.ts
var conflicts = __webpack_require__(17315);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
;// CONCATENATED MODULE: ./src/branch/lock-files/versions.ts
const RELEASE_AND_PRERELEASE = /^([^-+]*)(?:-([^+]*))?/;
const NUMBER = /^\d+$/;
/** Orders versions by the rules of semantic versioning, with any number of parts. */
function compareVersions(a, b) {
    const [, releaseA = "", prereleaseA] = RELEASE_AND_PRERELEASE.exec(a) ?? [];
    const [, releaseB = "", prereleaseB] = RELEASE_AND_PRERELEASE.exec(b) ?? [];
    const byRelease = releaseA.localeCompare(releaseB, "en", { numeric: true });
    if (byRelease !== 0 || prereleaseA === prereleaseB)
        return byRelease;
    if (prereleaseA === undefined)
        return 1;
    if (prereleaseB === undefined)
        return -1;
    return comparePrereleases(prereleaseA.split("."), prereleaseB.split("."));
}
function comparePrereleases(partsA, partsB) {
    for (const [index, a] of partsA.entries()) {
        const b = partsB[index];
        if (b === undefined)
            return 1;
        if (a === b)
            continue;
        if (NUMBER.test(a) && NUMBER.test(b))
            return Number(a) - Number(b);
        if (NUMBER.test(a))
            return -1;
        if (NUMBER.test(b))
            return 1;
        return a < b ? -1 : 1;
    }
    return partsA.length - partsB.length;
}

;// CONCATENATED MODULE: ./src/branch/lock-files/formats/go.ts
// Go's versions are in go.mod. go.sum and go.work.sum only hold checksums, one on each line.

/** This loads every package and changes no file, so it succeeds only if no checksum is wrong or missing. */
const CHECK_SUMS = "go list -deps -test ./... > /dev/null";
const go = {
    packages: () => [],
    draft: allLines,
    // In a project that is not tidy, the first command would change go.mod too.
    commands: () => ["go mod tidy", CHECK_SUMS],
    mayKeepDraft: true,
    editsManifest: "go.mod",
};
const goWork = { ...go, commands: () => ["go list -m all > /dev/null"] };
function allLines({ ours, theirs }) {
    const lines = new Set(`${ours}\n${theirs}`.split("\n").filter((line) => line.trim()));
    return `${[...lines].sort(compareLines).join("\n")}\n`;
}
/** Orders lines of the form "MODULE VERSION[/go.mod] HASH" as Go does. */
function compareLines(a, b) {
    const [moduleA = "", versionA = ""] = a.split(" ");
    const [moduleB = "", versionB = ""] = b.split(" ");
    if (moduleA !== moduleB)
        return moduleA < moduleB ? -1 : 1;
    const byVersion = compareVersions(versionA.replace("/go.mod", ""), versionB.replace("/go.mod", ""));
    return byVersion || (a < b ? -1 : 1);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/branch/lock-files/three-way.ts
// Merges parsed lock files entry by entry. Git merges them line by line, and so finds conflicts between neighbours.


const VERSION = /^\d+\./;
function mapSides({ fork, ours, theirs }, convert) {
    return { fork: convert(fork), ours: convert(ours), theirs: convert(theirs) };
}
/** Takes each side's changes. If both changed a version, the newer one wins. Any other clash goes to `theirs`. */
function mergeTables(sides) {
    const keys = new Set([...Object.keys(sides.theirs), ...Object.keys(sides.ours)]);
    const entries = [...keys].map((key) => [key, mergeValues(mapSides(sides, (table) => ownValue(table, key)))]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
/**
 * Puts back the packages that one side has removed altogether. If the other side has come to need one, it then keeps its
 * version, and otherwise the package manager removes it again. `nameOf` gives the package that a key belongs to.
 */
function withRemovedPackages(merged, { ours, theirs }, nameOf) {
    const names = new Set(Object.keys(merged).map(nameOf));
    const removed = Object.entries({ ...ours, ...theirs }).filter(([key]) => !names.has(nameOf(key)));
    return { ...merged, ...Object.fromEntries(removed) };
}
/** Returns the value if it is a table, and an empty table otherwise. */
function asTable(value) {
    return isTable(value) ? value : {};
}
function mergeValues(sides) {
    const { fork, ours, theirs } = sides;
    if ((0,external_node_util_.isDeepStrictEqual)(ours, fork))
        return theirs;
    if ((0,external_node_util_.isDeepStrictEqual)(theirs, fork))
        return ours;
    if (isTable(ours) && isTable(theirs))
        return mergeEntries({ fork: asTable(fork), ours, theirs });
    if (isVersion(ours) && isVersion(theirs) && compareVersions(ours, theirs) > 0)
        return ours;
    return theirs ?? ours;
}
/** The entries of two versions of a package are never mixed, since one's checksum does not fit the other. */
function mergeEntries(sides) {
    const { ours, theirs } = sides;
    if (typeof ours.version !== "string" || ours.version === theirs.version)
        return mergeTables(sides);
    const version = mergeValues(mapSides(sides, (entry) => entry.version));
    return version === ours.version ? ours : theirs;
}
/** A package may be called `constructor`, which every object inherits. */
function ownValue(table, key) {
    return Object.hasOwn(table, key) ? table[key] : undefined;
}
function isTable(value) {
    return Object.prototype.toString.call(value) === "[object Object]";
}
function isVersion(value) {
    return typeof value === "string" && VERSION.test(value);
}

;// CONCATENATED MODULE: ./src/branch/lock-files/formats/format.ts
const GIT_COMMIT = /(?:^git|\.git#|\/\/codeload\.).*?\b([\da-f]{40})\b/;
/** Adds the commit to the version of a package from git, whose number may be the same at every commit. */
function withCommit(version, address = "") {
    const commit = GIT_COMMIT.exec(address)?.[1];
    if (!commit)
        return version;
    return `${version} at ${commit.slice(0, 12)}`;
}

;// CONCATENATED MODULE: ./src/branch/lock-files/formats/npm.ts



const COMMAND = "npm install --package-lock-only --ignore-scripts --no-audit --no-fund";
const INSTALLED_NAME = /^(?:.*\/)?node_modules\/(.+)$/;
const FIRST_INDENT = /^[ \t]+/m;
/** npm finds the packages that are unused, or only for development, only if the project's own entry is out of date. */
const OUTDATED_PROJECT = { dependencies: { "offshoot-draft": "*" } };
const entrySchema = schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional(), resolved: schemas/* string */.YjP().optional().catch(undefined) });
const npm = {
    packages: (text) => {
        const lock = parse(text);
        if (!lock.packages)
            return nestedPackages(lock);
        return Object.entries(asTable(lock.packages)).flatMap(([path, entry]) => {
            const name = nameAt(path);
            return name ? lockedAs(name, entry) : [];
        });
    },
    draft: (sides) => {
        const locks = mapSides(sides, parse);
        const lock = mergeTables(locks);
        if (lock.packages) {
            const packages = mapSides(locks, (side) => asTable(side.packages));
            lock.packages = { ...withRemovedPackages(asTable(lock.packages), packages, nameAt), "": OUTDATED_PROJECT };
        }
        // npm keeps the indentation that it finds.
        const indent = FIRST_INDENT.exec(sides.theirs)?.[0];
        return `${JSON.stringify(lock, null, indent)}\n`;
    },
    commands: (draft) => {
        // npm would convert the whole of a file in its first format.
        if (parse(draft).lockfileVersion === 1)
            return [`${COMMAND} --lockfile-version 1`];
        return [COMMAND];
    },
};
function parse(text) {
    return asTable(JSON.parse(text || "{}"));
}
/** Returns nothing for the project's own folders. */
function nameAt(path) {
    return INSTALLED_NAME.exec(path)?.[1];
}
/** In npm's first format, each package holds those that are installed inside it. */
function nestedPackages({ dependencies }) {
    const entries = Object.entries(asTable(dependencies));
    return entries.flatMap(([name, entry]) => [...lockedAs(name, entry), ...nestedPackages(asTable(entry))]);
}
/** A link to a folder of the project has no version. */
function lockedAs(name, entry) {
    const { version, resolved } = entrySchema.parse(entry);
    return version ? [{ name, version: withCommit(version, resolved) }] : [];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/branch/lock-files/formats/pnpm.ts


// A key is "name@1.0.0". Older formats put a slash before it, and peers after it, and the oldest has "/name/1.0.0".
const PACKAGE_KEY = /^\/?((?:@[^/]+\/)?[^@/]+)[@/]([^(_]+)/;
const pnpm = {
    packages: (text) => pnpm_parse(text).flatMap(packagesIn),
    draft: (sides) => {
        // A newer pnpm may put a document about its own tools before the project's.
        const lastFirst = mapSides(sides, (text) => pnpm_parse(text).reverse());
        const count = Math.max(lastFirst.ours.length, lastFirst.theirs.length);
        const merged = Array.from({ length: count }, (_, index) => mergeDocuments(mapSides(lastFirst, (documents) => documents[index] ?? {})));
        const texts = merged.reverse().map((document) => (0,dist/* stringify */.As)(document, { aliasDuplicateObjects: false }));
        if (count === 1)
            return texts.join("");
        return texts.map((text) => `---\n${text}\n`).join("");
    },
    commands: () => ["pnpm install --lockfile-only --fix-lockfile --no-frozen-lockfile --ignore-scripts"],
};
function pnpm_parse(text) {
    return (0,dist/* parseAllDocuments */.hR)(text).map((document) => {
        const [error] = document.errors;
        if (error)
            throw error;
        return asTable(document.toJS());
    });
}
function packagesIn({ packages }) {
    return Object.keys(asTable(packages)).flatMap((key) => {
        const [, name, version] = PACKAGE_KEY.exec(key) ?? [];
        return name && version ? [{ name, version }] : [];
    });
}
function mergeDocuments(sides) {
    const merged = mergeTables(sides);
    // A package that one side has removed stays in the draft, since the other side's new packages may refer to it.
    for (const section of ["packages", "snapshots"]) {
        const { ours, theirs } = mapSides(sides, (document) => asTable(document[section]));
        if (merged[section])
            merged[section] = { ...ours, ...theirs, ...asTable(merged[section]) };
    }
    return merged;
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/branch/lock-files/formats/toml.ts
// Cargo, uv and Poetry all write a TOML file with one `[[package]]` for each version of a package.



const PUBLIC_REGISTRY = /^(registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|https:\/\/pypi\.org\/simple)$/;
const packageSchema = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP(),
    version: schemas/* string */.YjP().optional(),
    source: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())]).optional(),
});
const lockSchema = schemas/* looseObject */._H3({ package: schemas/* array */.YOg(packageSchema).default([]) });
const cargo = {
    packages: toml_packages,
    draft: (sides) => (0,smol_toml_dist/* stringify */.As)(mergeLocks(sides)),
    commands: () => ["cargo update --workspace"],
};
const uv = {
    packages: toml_packages,
    draft: (sides) => {
        // uv refuses a file in which a package refers to one that is missing. Without any references, it resolves again
        // and prefers the versions that the file lists.
        const lock = mergeLocks(sides);
        const unlinked = lock.package.map(({ name, version, source, sdist, wheels, "resolution-markers": markers }) => {
            return { name, version, source, sdist, wheels, "resolution-markers": markers };
        });
        return (0,smol_toml_dist/* stringify */.As)({ ...lock, package: unlinked });
    },
    commands: () => ["uv lock"],
};
const poetry = {
    packages: toml_packages,
    draft: (sides) => {
        // Poetry writes the file only if its data has changed, which the emptied hash of pyproject.toml ensures.
        const lock = mergeLocks(sides);
        return (0,smol_toml_dist/* stringify */.As)({ ...lock, metadata: { ...asTable(lock.metadata), "content-hash": "" } });
    },
    commands: (draft) => {
        // Poetry 1 needs `--no-update` to keep versions. Poetry 2 refuses that flag, and writes a newer format.
        const format = String(asTable(toml_parse(draft).metadata)["lock-version"]);
        const command = "poetry lock --no-interaction";
        if (format === "2.0" || format.startsWith("1."))
            return [`${command} --no-update`, command];
        return [command];
    },
};
function toml_parse(text) {
    return lockSchema.parse((0,smol_toml_dist/* parse */.qg)(text));
}
function toml_packages(text) {
    return toml_parse(text).package.map((entry) => ({ name: entry.name, version: versionWithSource(entry) }));
}
/** The same version from another index or another commit is another package. */
function versionWithSource({ version = "unversioned", source = "" }) {
    const address = typeof source === "string" ? source : Object.values(source).join(" ");
    if (!address || PUBLIC_REGISTRY.test(address))
        return version;
    return `${version} from ${address}`;
}
function mergeLocks(texts) {
    const locks = mapSides(texts, toml_parse);
    const sides = mapSides(locks, packagesByKey);
    // A version that one side has replaced must go even if the other side edited its entry, or it could be chosen again.
    const isRemoved = (key) => key in sides.fork && !(key in sides.ours && key in sides.theirs);
    const kept = Object.entries(mergeTables(sides)).filter(([key]) => !isRemoved(key));
    const merged = withRemovedPackages(Object.fromEntries(kept), sides, (key) => key.split(" ")[0]);
    return lockSchema.parse({ ...mergeTables(locks), package: Object.values(merged) });
}
function packagesByKey(lock) {
    return Object.fromEntries(lock.package.map((entry) => [`${entry.name} ${versionWithSource(entry)}`, entry]));
}

;// CONCATENATED MODULE: ./src/branch/lock-files/formats/yarn.ts
// Yarn 1 and later Yarns both write a block for each package, headed by the ranges that were resolved to it.



const BLOCK = /^([^\s#].*):\n((?:[ \t].*(?:\n|$))+)/gm;
const TRAILING_SPACES = /(?<![ \t])[ \t]+$/gm;
const CONTENT_LINE = /^[ \t]*[^\s#].*/m;
const HEADER_COMMENTS = /^(?:#.*\n|\n)*/;
const VERSION_LINE = /^ {2}version:? "?([^"\n]+)/m;
const ADDRESS_LINE = /^ {2}(?:resolved|resolution:) "?([^"\n]+)/m;
const PACKAGE_NAME = /^(@?[^@]+)@/;
/** Only Yarn 2 and later write this block. */
const METADATA = "__metadata";
const blocksSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ version: schemas/* string */.YjP(), body: schemas/* string */.YjP() }));
const yarn = {
    packages: (text) => Object.entries(blocksByRange(text)).flatMap(([range, { version }]) => {
        const name = PACKAGE_NAME.exec(range)?.[1];
        return name ? [{ name, version }] : [];
    }),
    draft: (sides) => {
        // A range that one side has removed stays in the draft, since the other side may have come to need it.
        const ranges = mapSides(sides, blocksByRange);
        const merged = blocksSchema.parse({ ...ranges.ours, ...ranges.theirs, ...mergeTables(ranges) });
        const blocks = Object.entries(merged).map(([range, { body }]) => `${JSON.stringify(range)}:\n${body}\n`);
        const header = HEADER_COMMENTS.exec(sides.theirs)?.[0] ?? "";
        return header + blocks.join("\n");
    },
    commands: (draft) => {
        if (METADATA in blocksByRange(draft))
            return ["yarn install --mode=update-lockfile --no-immutable"];
        // Yarn 1 cannot update only the lock file. With `--force` it writes the file even if it has added nothing to it.
        return ["yarn install --force --ignore-scripts --ignore-engines --non-interactive"];
    },
};
function blocksByRange(text) {
    const trimmed = text.replace(TRAILING_SPACES, "");
    // A line that was skipped here could hold a version, which would then be lost.
    const stray = CONTENT_LINE.exec(trimmed.replace(BLOCK, ""))?.[0];
    if (stray)
        throw new Error(`This line is in no package's block: ${stray}`);
    const entries = [...trimmed.matchAll(BLOCK)].flatMap(([, heading = "", body = ""]) => {
        const version = withCommit(VERSION_LINE.exec(body)?.[1] ?? "", ADDRESS_LINE.exec(body)?.[1]);
        const ranges = heading.replaceAll('"', "").split(", ");
        return ranges.map((range) => [range, { version, body: body.trimEnd() }]);
    });
    return Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./src/branch/lock-files/formats/index.ts





const FORMATS = { npm: npm, pnpm: pnpm, yarn: yarn, cargo: cargo, go: go, goWork: goWork, uv: uv, poetry: poetry };

// EXTERNAL MODULE: ./src/branch/lock-files/markers.ts
var markers = __webpack_require__(3687);
// EXTERNAL MODULE: ./src/branch/lock-files/names.ts
var names = __webpack_require__(94144);
// EXTERNAL MODULE: ./src/branch/lock-files/read-text.ts
var read_text = __webpack_require__(24844);
;// CONCATENATED MODULE: ./src/branch/lock-files/draft.ts








const MAX_ERROR_LENGTH = 300;
/** Reads a lock file from the two commits of a merge, and makes its draft. */
async function readDraft(git, path, parents) {
    const [ourCommit, theirCommit] = parents;
    const ours = await (0,read_text/* readText */.y)(git, ourCommit, path);
    const theirs = await (0,read_text/* readText */.y)(git, theirCommit, path);
    if (ours === null || theirs === null)
        return { kind: "failed", why: "One side has deleted or moved the file." };
    const earlier = await (0,markers/* commitBeforeMarkers */.Io)(git, ours, parents);
    if (earlier)
        return readDraft(git, path, [earlier, theirCommit]);
    const fork = await (0,read_text/* readText */.y)(git, await (0,history_history/* mergeBase */.wu)(git, ourCommit, theirCommit), path);
    return draftOf(path, { fork: fork ?? "", ours, theirs });
}
function draftOf(path, texts) {
    const formatName = (0,names/* formatNameOf */.Mv)(path);
    if (!formatName)
        throw new Error(`${path} is not a lock file.`);
    if (Object.values(texts).some(markers/* hasMarkers */.e1)) {
        return { kind: "failed", why: "One side's copy already has conflict markers." };
    }
    const format = FORMATS[formatName];
    const sides = mapSides(texts, withPlainLineEnds);
    try {
        let text = format.draft(sides);
        const commands = format.commands(text);
        // No package manager ends its file with an empty line, so this shows later whether the file was written again.
        if (!format.mayKeepDraft)
            text += "\n\n";
        // Most package managers keep the line ends that they find.
        if (texts.theirs.includes("\r\n"))
            text = text.replaceAll("\n", "\r\n");
        return { kind: "draft", path, format, text, commands, packages: mapSides(sides, format.packages) };
    }
    catch (error) {
        return unreadable("One side's copy", error);
    }
}
/** Lists the packages in the lock file that a package manager has made of a draft. */
function draft_packagesIn({ format }, text) {
    try {
        return { kind: "read", packages: format.packages(withPlainLineEnds(text)) };
    }
    catch (error) {
        return unreadable("The new file", error);
    }
}
function withPlainLineEnds(text) {
    return text.replaceAll("\r\n", "\n");
}
function unreadable(what, error) {
    const cause = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)((0,errors/* messageOf */.bD)(error)), MAX_ERROR_LENGTH);
    return { kind: "failed", why: `${what} cannot be parsed: ${cause}` };
}

;// CONCATENATED MODULE: ./src/branch/lock-files/kept-versions.ts
// A package manager may choose any version that fits the manifest. This finds where it did not keep the merged ones.

function findVersionChanges(sides, result) {
    const byName = mapSides(sides, versionsByName);
    const changes = { replaced: [], notable: [] };
    // A package that is not in the result at all is one that nothing needs any more.
    for (const [name, settled] of versionsByName(result)) {
        const versions = mapSides(byName, (side) => side.get(name) ?? []);
        const kind = kindOfChange(versions, settled);
        if (kind)
            changes[kind].push(describeChange(name, versions, settled));
    }
    return changes;
}
/** Lists the versions that the ticket has added or changed, such as "left-pad 1.3.0". */
function chosenByTicket({ fork, ours }) {
    const label = ({ name, version }) => `${name} ${version}`;
    const before = new Set(fork.map(label));
    return [...new Set(ours.map(label))].filter((each) => !before.has(each));
}
function kindOfChange({ fork, ours, theirs }, settled) {
    const addedByUs = without(ours, fork);
    const addedByThem = without(theirs, fork);
    const expected = [...without(theirs, without(fork, ours)), ...addedByUs];
    // One side removed the package, but the other has come to need it.
    if (expected.length === 0)
        return without(settled, [...ours, ...theirs]).length > 0 ? "notable" : null;
    const lost = without(expected, settled);
    const unexpected = without(settled, expected);
    const haveBothChosen = without(addedByUs, theirs).length > 0 && without(addedByThem, ours).length > 0;
    if (lost.length > 0 && unexpected.length > 0 && !haveBothChosen)
        return "replaced";
    const isChoiceLost = lost.some((version) => !fork.includes(version));
    if (isChoiceLost || unexpected.length > 0)
        return "notable";
    return null;
}
function describeChange(name, { ours, theirs }, settled) {
    const list = (versions) => versions.join(" and ") || "none";
    return `${name} ${list(settled)} (this work had ${list(ours)}, the merged commits ${list(theirs)})`;
}
function versionsByName(packages) {
    const byName = new Map();
    for (const { name, version } of packages) {
        const versions = byName.get(name) ?? [];
        if (!versions.includes(version))
            byName.set(name, [...versions, version]);
    }
    return byName;
}
function without(versions, others) {
    return versions.filter((version) => !others.includes(version));
}

// EXTERNAL MODULE: ./src/sandbox/shell.ts + 2 modules
var shell = __webpack_require__(44364);
// EXTERNAL MODULE: ./src/setup/copy.ts
var copy = __webpack_require__(16356);
// EXTERNAL MODULE: ./src/setup/layer.ts
var setup_layer = __webpack_require__(92444);
// EXTERNAL MODULE: ./src/setup/network.ts
var network = __webpack_require__(19295);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/processes/shared-shell.ts
var shared_shell = __webpack_require__(15045);
// EXTERNAL MODULE: ./src/workspace/base-for-setup.ts + 1 modules
var base_for_setup = __webpack_require__(7822);
// EXTERNAL MODULE: ./src/workspace/clean-checkout.ts
var clean_checkout = __webpack_require__(44845);
// EXTERNAL MODULE: ./src/worktree/checkout.ts
var checkout = __webpack_require__(41657);
;// CONCATENATED MODULE: ./src/branch/lock-files/run-manager.ts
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











const TIME_LIMIT_MS = 5 * 60_000;
const MAX_OUTPUT_LENGTH = 2000;
/**
 * Runs a package manager in a throwaway checkout, and returns the tree of the tracked files afterwards. The checkout
 * has an agent's files, so the network is as limited as when `setup` runs on them.
 */
async function runManager(branch, { commit, lockFile, command, signal }) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repo, runtime, workspace, position } = branch;
        const clean = __addDisposableResource(env_1, await clean_checkout/* CleanCheckout */.w.open({ ...runtime, pools: null }, workspace.sandboxed.settings, commit), true);
        await (0,checkout/* addWorkToSparse */.c1)(repo, clean.checkout, position.fork, commit);
        const { named } = await runtime.includedFiles();
        await (0,copy/* copyInto */.s)(repo.path, clean.path, named, signal);
        const hosts = await shareSetupAccess(branch, clean, signal);
        const limit = __addDisposableResource(env_1, new deadline/* Deadline */.B2(TIME_LIMIT_MS, null), false);
        const stop = AbortSignal.any([signal, limit.signal]);
        const refused = new Set();
        const launch = clean.launch(hosts, (host) => refused.add(host));
        const result = await (0,shell/* runShell */.E5)(launch, `cd ${(0,wording/* shellQuote */.ZL)(`./${(0,posix_.dirname)(lockFile)}`)}; ${command}`, runtime.secrets, stop);
        if (signal.aborted)
            return { kind: "failed", why: "The ticket was stopped." };
        if (stop.aborted)
            return { kind: "failed", why: `\`${command}\` took longer than ${(0,wording/* formatDuration */.a3)(TIME_LIMIT_MS)}.` };
        if (result.code !== 0)
            return { kind: "failed", why: describeFailure(command, result, [...refused]) };
        return { kind: "ran", tree: await clean.currentTree() };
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
/**
 * Gives the checkout the home folder that `setup` left on the base, with its registry settings, tools and downloads.
 * Returns the hosts that may be reached.
 */
async function shareSetupAccess(branch, clean, signal) {
    const { runtime, spec } = branch;
    const { setup } = runtime;
    if (!setup)
        return runtime.options.allowHosts;
    const fork = await branch.newestSharedWithBase();
    const request = await (0,base_for_setup/* baseRequestFor */.g)(runtime, clean.settings, { fork, baseAtStart: spec.baseAtStart, signal });
    const { layer } = await setup.resultOnBase(request);
    await (0,setup_layer/* shareLayer */.D)({ ...layer, tops: [], largeTops: [] }, clean, signal);
    return (0,network/* hostsOf */.PP)(await setup.networkForWork(request.base));
}
function describeFailure(command, { code, output }, refused) {
    const [program] = command.split(" ");
    if (code === shared_shell/* NOT_FOUND */.p2 && output.includes(`${program}: command not found`)) {
        return `${program} is not installed. Put it on \`PATH\`, or install it in \`setup\`.`;
    }
    const sentences = [`\`${command}\` failed with exit code ${code}.`];
    if (refused.length > 0)
        sentences.push(`The sandbox refused ${(0,wording/* formatList */.ki)(refused)}, which \`allow-hosts\` lacks.`);
    return `${sentences.join(" ")}\n${(0,wording/* fencedCodeBlock */.mi)((0,wording/* lastCharacters */.pu)(output, MAX_OUTPUT_LENGTH))}`;
}

;// CONCATENATED MODULE: ./src/branch/lock-files/settle.ts










const FILE_MODE = "100644";
/** Has each lock file made again by its package manager, from the versions of both sides. Reports how each went. */
async function settleLockFiles(branch, request) {
    const { drafts, advice } = await readDrafts(branch, request);
    const edits = [];
    let commit;
    for (const draft of drafts) {
        const { path } = draft;
        const manifests = (0,wording/* formatList */.ki)((0,names/* manifestsAmong */.bi)(request.conflicts, path));
        if (manifests) {
            branch.reporter.notice(`The conflict in ${path} is settled once that in ${manifests} is resolved.`);
            advice.set(path, adviceWhileManifestConflicts(draft, manifests));
            continue;
        }
        commit ??= await commitDrafts(branch, request, drafts);
        const outcome = await tryCommands(branch, draft, commit, request.signal);
        if (outcome.kind === "settled") {
            edits.push({ path, file: outcome.file });
        }
        else {
            branch.reporter.notice(settle_describeFailure(path, outcome));
            advice.set(path, adviceAfterFailure(draft, outcome, request));
        }
    }
    return { edits, advice };
}
async function readDrafts({ repo, reporter }, { lockFiles, parents }) {
    const drafts = [];
    const advice = new Map();
    for (const path of lockFiles) {
        const draft = await readDraft(repo.git, path, parents);
        if (draft.kind === "draft") {
            drafts.push(draft);
        }
        else {
            reporter.notice(settle_describeFailure(path, draft));
            advice.set(path, `${settle_describeFailure(path, draft)}\nIf the file is to stay, have its package manager write it again.`);
        }
    }
    return { drafts, advice };
}
/** All the drafts go into one commit, since a package manager may also read the other lock files of its workspace. */
async function commitDrafts(branch, request, drafts) {
    const { repo, runtime } = branch;
    const edits = drafts.map((draft) => ({ path: draft.path, file: fileOf(draft) }));
    const tree = await (0,trees/* editTree */.nf)(repo.git, request.tree, edits, runtime.scratch);
    return (0,commit/* commitTree */.SC)(repo, tree, [...request.parents], "Draft the merged lock files");
}
async function tryCommands(branch, draft, commit, signal) {
    const causes = new Set();
    for (const command of draft.commands) {
        let outcome;
        const run = await runManager(branch, { commit, lockFile: draft.path, command, signal });
        if (run.kind === "ran")
            outcome = await acceptResult(branch, draft, { command, before: commit, after: run.tree });
        else
            outcome = run;
        if (outcome.kind === "settled")
            return outcome;
        causes.add(outcome.why);
        if (signal.aborted)
            break;
    }
    return { kind: "failed", why: [...causes].join("\n") };
}
/** Takes the lock file, and no other, from what a package manager has left, unless it has moved a version. */
async function acceptResult({ repo, reporter }, draft, { command, before, after }) {
    const { path, format } = draft;
    const changes = await (0,trees/* changesBetween */.iv)(repo.git, before, after);
    const written = changes.find((change) => change.path === path)?.after;
    const others = changes.map((change) => change.path).filter((other) => other !== path);
    const failed = (what) => ({ kind: "failed", why: `\`${command}\` ${what}.` });
    const manifest = others.find((other) => (0,posix_.basename)(other) === format.editsManifest);
    if (manifest)
        return failed(`would change ${manifest} too`);
    const text = await (0,read_text/* readText */.y)(repo.git, after, path);
    if (text === null || !(written || format.mayKeepDraft))
        return failed("did not write the file");
    const result = draft_packagesIn(draft, text);
    if (result.kind === "failed")
        return result;
    const { replaced, notable } = findVersionChanges(draft.packages, result.packages);
    if (replaced.length > 0)
        return failed(`would change versions, to ${(0,wording/* formatList */.ki)(replaced)}`);
    let done = `The conflict in ${path} was settled with \`${command}\`.`;
    if (others.length > 0)
        done += ` What it changed in ${(0,wording/* formatList */.ki)(others)} was left out.`;
    reporter.notice(done);
    if (notable.length > 0)
        reporter.warn(`After the merge, ${path} has ${(0,wording/* formatList */.ki)(notable, conflicts/* MAX_LISTED_CONFLICTS */.FN)}.`);
    return { kind: "settled", file: written ?? fileOf(draft) };
}
function fileOf({ text }) {
    return { mode: FILE_MODE, content: Buffer.from(text) };
}
function settle_describeFailure(path, { why }) {
    return `The conflict in ${path} could not be settled by its package manager. ${why}`;
}
function adviceWhileManifestConflicts({ path, commands }, manifests) {
    return `Resolve ${manifests}, but leave ${path} as it is, conflict markers included. Before the checks, Offshoot merges the versions of both sides in it and runs \`${commands[0]}\`.`;
}
function adviceAfterFailure(draft, failure, { parents: [, theirs] }) {
    const { path, commands, packages } = draft;
    const restore = `git checkout ${theirs.slice(0, 12)} -- ${(0,wording/* shellQuote */.ZL)(path)}`;
    let steps = `Do not merge ${path} by hand. Take the merged commits' copy with \`${restore}\`, and run \`${commands[0]}\` in its folder.`;
    const chosen = chosenByTicket(packages);
    if (chosen.length > 0)
        steps += ` Keep the versions that this work chose: ${(0,wording/* formatList */.ki)(chosen, conflicts/* MAX_LISTED_CONFLICTS */.FN)}.`;
    return `${settle_describeFailure(path, failure)}\n${steps}`;
}


/***/ })

};
