export const id = 8583;
export const ids = [8583];
export const modules = {

/***/ 98583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findNewDependencies: () => (/* binding */ findNewDependencies)
});

// UNUSED EXPORTS: compareManifests

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
;// CONCATENATED MODULE: ./src/checks/attention/formats/format.ts
/** Returns the object at a path of keys, or an empty one if there is none. */
function tableAt(value, ...keys) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
        return {};
    const [key, ...rest] = keys;
    const table = { ...value };
    return key === undefined ? table : tableAt(table[key], ...rest);
}
/** Returns the first of these fields that holds text. */
function firstText(value, keys) {
    const table = tableAt(value);
    return keys.map((key) => table[key]).find((field) => typeof field === "string") ?? null;
}
function fromRegistry(name) {
    return { name, source: null };
}

;// CONCATENATED MODULE: ./src/checks/attention/formats/json.ts

const NPM_SECTIONS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
/** Matches PHP itself and its extensions. Every real package has a vendor in its name. */
const COMPOSER_PLATFORM = /^[^/]+$/;
function npmDependencies(text) {
    const json = JSON.parse(text);
    const listed = NPM_SECTIONS.flatMap((section) => Object.entries(tableAt(json, section)));
    const external = listed.filter(([, range]) => !String(range).startsWith("workspace:"));
    const overrides = [tableAt(json, "overrides"), tableAt(json, "resolutions"), tableAt(json, "pnpm", "overrides")];
    const redirected = overrides.flatMap(overridesIn).filter(({ source }) => source !== null);
    return [...external.map(([name, range]) => ({ name, source: npmSource(name, range) })), ...redirected];
}
/** npm nests the overrides that apply only below another package. */
function overridesIn(overrides) {
    return Object.entries(tableAt(overrides)).flatMap(([name, value]) => {
        if (typeof value !== "string")
            return overridesIn(value);
        return { name, source: npmSource(name, value) };
    });
}
/** The commit of a git URL and the version of an alias are left out, since a change to them is only an update. */
function npmSource(name, range) {
    if (typeof range !== "string" || !/[:/]/.test(range) || /^(catalog:|\$)/.test(range))
        return null;
    if (!range.startsWith("npm:"))
        return range.replace(/#.*/, "");
    const alias = range.replace(/^(npm:@?[^@]+)@.*/, "$1");
    return alias === `npm:${name}` ? null : alias;
}
function composerDependencies(text) {
    const json = tableAt(JSON.parse(text));
    const names = Object.keys({ ...tableAt(json, "require"), ...tableAt(json, "require-dev") });
    const packages = names.filter((name) => !COMPOSER_PLATFORM.test(name)).map((name) => name.toLowerCase());
    // Composer prefers any such repository to Packagist, for whichever packages it has.
    const repositories = Array.isArray(json.repositories) ? json.repositories : Object.values(tableAt(json.repositories));
    const urls = repositories.flatMap((repository) => firstText(repository, ["url"]) ?? []);
    return [...packages.map(fromRegistry), ...urls.map((source) => ({ name: "repositories", source }))];
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/checks/attention/formats/python.ts


/** Captures the name of a requirement, and the URL in `name[extra] @ URL`. */
const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|[<>=!~(;]|--|$)/i;
const LOCATION = /^(?:(?:-e|--editable)[\s=]*)?([\w+]+:\/\/\S+|git\+\S+|\.{0,2}\/\S+)/;
const INDEX_OPTION = /^(-i|-f|--index-url|--extra-index-url|--find-links)[\s=]+(\S+)/;
const SOURCE_KEYS = ["git", "url", "file", "path", "index", "source"];
/** PyPI takes `Foo_Bar` and `foo-bar` for one package. */
function normalize(name) {
    return name.toLowerCase().replace(/[-_.]+/g, "-");
}
function withoutRevision(url) {
    return url.replace(/[#;].*/, "").replace(/(\w\/[^@]+)@[^@]+$/, "$1");
}
function parseRequirement(line) {
    const [, option, index] = INDEX_OPTION.exec(line) ?? [];
    if (option && index)
        return [{ name: option, source: index }];
    const location = LOCATION.exec(line)?.[1];
    if (location) {
        const source = withoutRevision(location);
        const name = /[#&]egg=([\w.-]+)/.exec(location)?.[1];
        return [{ name: name ? normalize(name) : source, source }];
    }
    const [, name, url] = NAMED.exec(line) ?? [];
    if (!name)
        return [];
    return [{ name: normalize(name), source: url ? withoutRevision(url) : null }];
}
function requirementsDependencies(text) {
    const lines = text.replaceAll("\\\n", " ").split("\n");
    return lines.flatMap((line) => parseRequirement(line.replace(/(^|\s)#.*/, "").trim()));
}
function pyprojectDependencies(text) {
    const toml = (0,dist/* parse */.qg)(text);
    const lists = [
        tableAt(toml, "project").dependencies,
        tableAt(toml, "build-system").requires,
        tableAt(toml, "tool", "uv")["dev-dependencies"],
        ...Object.values(tableAt(toml, "project", "optional-dependencies")),
        ...Object.values(tableAt(toml, "dependency-groups")),
        ...Object.values(tableAt(toml, "tool", "pdm", "dev-dependencies")),
        ...Object.values(tableAt(toml, "tool", "hatch", "envs")).map((env) => tableAt(env).dependencies),
    ];
    const requirements = lists.flat().filter((item) => typeof item === "string");
    const poetry = tableAt(toml, "tool", "poetry");
    const tables = [
        tableAt(poetry, "dependencies"),
        tableAt(poetry, "dev-dependencies"),
        ...Object.values(tableAt(poetry, "group")).map((group) => tableAt(group, "dependencies")),
        tableAt(toml, "tool", "uv", "sources"),
    ];
    // An extra may include another by naming the project itself.
    const ownName = normalize(firstText(toml.project, ["name"]) ?? "");
    const all = [...requirements.flatMap((line) => parseRequirement(line.trim())), ...tables.flatMap(dependenciesIn)];
    return all.filter(({ name }) => name !== "python" && name !== ownName);
}
function pipfileDependencies(text) {
    const toml = (0,dist/* parse */.qg)(text);
    return [tableAt(toml, "packages"), tableAt(toml, "dev-packages")].flatMap(dependenciesIn);
}
function dependenciesIn(table) {
    return Object.entries(table).map(([name, value]) => ({
        name: normalize(name),
        source: firstText([value].flat()[0], SOURCE_KEYS),
    }));
}

;// CONCATENATED MODULE: ./src/checks/attention/formats/text.ts
// These manifests are programs, or have no parser here, so only the usual ways to name a dependency are found.

const GO_DIRECTIVE = /^[ \t]*(require|replace)\b[ \t]*(?:\(([^)]*)\)|(.+))/gm;
const GEM = /^[ \t]*(?:gem|\w+\.add_(?:\w+_)?dependency)[ \t(]+["']([^"'\n]+)["']((?:.*,\n)*.*)/gm;
const GEM_SOURCE = /\b(?:git|github|path|source)(?::|\s*=>)\s*["']([^"'\n]+)/;
const XML_COMMENT = /<!--[\s\S]*?-->/g;
const MAVEN_ENTRY = /<(dependency|plugin)>([\s\S]*?)<\/\1>/g;
const GRADLE_ENTRY = /^[ \t]*\w+[ \t(]+(?:\w+\()?["']([\w.-]+:[\w.-]+)(?::[^"'\n]*)?["']/gm;
const NUGET_ENTRY = /<(?:Global)?Package(?:Reference|Version)\s[^<>]*?\bInclude\s*=\s*["']([^"']+)/g;
function goDependencies(text) {
    // What another module needs is marked as indirect, and is nobody's choice.
    const direct = text.replace(/\/\/ *indirect\b.*/g, "INDIRECT").replace(/\/\/.*/g, "");
    return [...direct.matchAll(GO_DIRECTIVE)].flatMap(([, , block, single]) => {
        const lines = (block ?? single ?? "").split("\n").filter((line) => line.trim() && !line.endsWith("INDIRECT"));
        return lines.map((line) => {
            const [name = "", source] = line.split("=>").map((side) => side.trim().split(/\s/)[0]?.replaceAll('"', ""));
            // A module's path ends in its major version, so a change there is only an update.
            return { name: name.replace(/[/.]v\d+$/, ""), source: source && source !== name ? source : null };
        });
    });
}
function gemDependencies(text) {
    const code = text.replace(/(^|[ \t]+)#.*/gm, "");
    return [...code.matchAll(GEM)].map(([, name = "", options = ""]) => ({
        name,
        source: GEM_SOURCE.exec(options)?.[1] ?? null,
    }));
}
function mavenDependencies(text) {
    const entries = [...text.replace(XML_COMMENT, "").matchAll(MAVEN_ENTRY)];
    return entries.map(([, , entry = ""]) => {
        const group = /<groupId>([^<]*)/.exec(entry)?.[1]?.trim();
        const artifact = /<artifactId>([^<]*)/.exec(entry)?.[1]?.trim();
        return fromRegistry([group, artifact].filter(Boolean).join(":"));
    });
}
function gradleDependencies(text) {
    return [...text.matchAll(GRADLE_ENTRY)].map(([, name = ""]) => fromRegistry(name));
}
function nugetDependencies(text) {
    return [...text.replace(XML_COMMENT, "").matchAll(NUGET_ENTRY)].map(([, name = ""]) => fromRegistry(name));
}

;// CONCATENATED MODULE: ./src/checks/attention/formats/toml.ts


const CARGO_SECTIONS = ["dependencies", "dev-dependencies", "build-dependencies"];
function cargoDependencies(text) {
    const toml = (0,dist/* parse */.qg)(text);
    const owners = [toml, toml.workspace, ...Object.values(tableAt(toml, "target"))];
    const tables = owners.flatMap((owner) => CARGO_SECTIONS.map((section) => tableAt(owner, section)));
    const patches = Object.values(tableAt(toml, "patch")).map((patch) => tableAt(patch));
    // A crate that is inherited from the workspace is listed in the workspace's own manifest.
    const entries = [...tables, ...patches].flatMap((table) => Object.entries(table));
    const own = entries.filter(([, value]) => tableAt(value).workspace !== true);
    return own.map(([name, value]) => ({ name, source: firstText(value, ["git", "path", "registry", "package"]) }));
}
function gradleCatalogDependencies(text) {
    const libraries = Object.values(tableAt((0,dist/* parse */.qg)(text), "libraries"));
    return libraries.map((library) => {
        const { module, group, name } = tableAt(library);
        const coordinates = typeof library === "string" ? library : String(module ?? `${group}:${name}`);
        return fromRegistry(coordinates.split(":").slice(0, 2).join(":"));
    });
}

// EXTERNAL MODULE: ./src/checks/attention/manifest-names.ts
var manifest_names = __webpack_require__(92374);
;// CONCATENATED MODULE: ./src/checks/attention/new-dependencies.ts
// Compares the manifests that a diff changes, to find the packages that the work brings into the project.







/** Formats with the same registry share their names, so a package may move between them without being new. */
const FORMATS = {
    npm: { registry: "npm", parse: npmDependencies },
    composer: { registry: "packagist", parse: composerDependencies },
    pyproject: { registry: "pypi", parse: pyprojectDependencies },
    pipfile: { registry: "pypi", parse: pipfileDependencies },
    requirements: { registry: "pypi", parse: requirementsDependencies },
    cargo: { registry: "crates", parse: cargoDependencies },
    go: { registry: "go", parse: goDependencies },
    gems: { registry: "rubygems", parse: gemDependencies },
    maven: { registry: "maven", parse: mavenDependencies },
    gradle: { registry: "maven", parse: gradleDependencies },
    gradleCatalog: { registry: "maven", parse: gradleCatalogDependencies },
    nuget: { registry: "nuget", parse: nugetDependencies },
};
async function findNewDependencies(git, manifests) {
    const blobs = await (0,trees/* readBlobs */.b4)(git, (0,trees/* blobIds */.Gw)(manifests.flatMap(({ before, after }) => [before, after])));
    const bytesOf = (entry) => {
        if (!entry || entry.mode === trees/* SYMLINK_MODE */.GN)
            return null;
        return blobs.get(entry.id) ?? null;
    };
    return compareManifests(manifests.map(({ path, before, after }) => ({ path, before: bytesOf(before), after: bytesOf(after) })));
}
function compareManifests(manifests) {
    const before = [];
    const after = [];
    const cautions = [];
    for (const manifest of manifests) {
        try {
            const old = read(manifest.path, manifest.before);
            after.push(read(manifest.path, manifest.after));
            before.push(old);
        }
        catch {
            cautions.push(`Offshoot could not parse ${manifest.path}, so it cannot say whether that has new dependencies.`);
        }
    }
    return { newDependencies: newAmong(after.flat(), before.flat()), cautions };
}
function read(path, bytes) {
    const format = (0,manifest_names/* formatOfManifest */.E)(path);
    if (!format || !bytes)
        return [];
    const text = textOf(bytes, path);
    if (text.trim() === "")
        return [];
    const { registry, parse } = FORMATS[format];
    return parse(text).map((dependency) => ({
        ...dependency,
        path,
        key: `${registry} ${dependency.name.toLowerCase()}`,
    }));
}
/** The names of packages are ASCII, so a comment in an old encoding does no harm. */
function textOf(bytes, path) {
    try {
        return (0,text_file/* decodeText */.g7)(bytes, path);
    }
    catch {
        return bytes.toString("latin1").replaceAll("\r\n", "\n");
    }
}
function newAmong(after, before) {
    const oldNames = new Set(before.map(({ key }) => key));
    const oldSources = new Set(before.map(({ key, source }) => `${key} ${source}`));
    const found = new Map();
    for (const { key, name, path, source } of after) {
        const wasListed = oldNames.has(key);
        if (wasListed && (source === null || oldSources.has(`${key} ${source}`)))
            continue;
        // A manifest may name a package twice, once with its source.
        const place = `${path} ${key}`;
        if (source !== null || !found.has(place))
            found.set(place, { name, manifest: path, source, wasListed });
    }
    return [...found.values()];
}


/***/ })

};
