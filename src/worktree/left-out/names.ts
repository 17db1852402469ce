// What a path says about a file that is in no commit. Paths are from the top of the checkout.

import { basename, extname } from "node:path/posix";

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const TOOL_FOLDERS = words(`
  node_modules bower_components jspm_packages .pnpm-store .npm .next .nuxt .svelte-kit .turbo .parcel-cache .angular
  .nyc_output __pycache__ __pypackages__ site-packages .venv .tox .nox .eggs .mypy_cache .pytest_cache .ruff_cache
  .hypothesis .gradle .dart_tool .stack-work dist-newstyle .zig-cache .build .terraform .cache Pods CMakeFiles`);

const TOOL_FOLDER_MARKERS = words("CACHEDIR.TAG pyvenv.cfg CMakeCache.txt");

const BUILD_ONLY_FOLDERS = words(`
  dist _build target obj coverage htmlcov venv _site zig-out test-results playwright-report storybook-static`);

/** People keep files of their own in the others too, such as `bin/deploy.js`. */
const OUTPUT_FOLDERS = new Set([...BUILD_ONLY_FOLDERS, ...words("build out output bin vendor deps")]);

const SOURCE_FOLDERS = words("src source sources Sources internal pkg cmd");

const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.(gradle|gradle\.kts|sbt)|Makefile|CMakeLists\.txt|composer\.json|Gemfile|mix\.exs|.+\.(cs|fs|vb)proj)$/;

const CODE = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro html css scss sass less py pyi pyx rb erb php go rs java kt kts scala
  groovy clj cs fs swift m mm c h cc cpp cxx hpp zig dart ex exs erl hs ml lua pl pm r jl sh bash zsh ps1 sql proto
  graphql tf`);

const COMPILED = words("pyc pyo o a so dylib dll class rlib beam gcda gcno tsbuildinfo");

const BUNDLED = words("js mjs cjs ts mts cts css html");

const SCRATCH =
  /\.(log|pid|tmp|bak|orig|rej|swp|out|prof|lcov|db|sqlite3?)(-\w+)?$|^\.(\w*cache|coverage.*|DS_Store)$|^(junit|coverage)\.xml$/;

const LOCAL_SETTINGS = /^\.env($|\.|rc$)|\.(env|local)$|\.local\./;

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Installed dependencies, or a tool's cache. Nobody keeps work there. */
export function isToolFolder(name: string): boolean {
  return TOOL_FOLDERS.has(name) || name.endsWith(".egg-info");
}

export function isInToolFolder(path: string): boolean {
  return path.split("/").slice(0, -1).some(isToolFolder);
}

/** A file by which a tool says that the folder, whatever its name, is the tool's own. */
export function marksToolFolder(name: string): boolean {
  return TOOL_FOLDER_MARKERS.has(name);
}

/** A usual name for a build's folder. Inside a source folder it may as well be a module's, as in `src/build`. */
export function isOutputFolder(name: string): boolean {
  return OUTPUT_FOLDERS.has(name);
}

export function isInBuildOnlyFolder(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  return folders.some((name) => BUILD_ONLY_FOLDERS.has(name));
}

export function isInSourceFolder(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  return folders.some((name) => SOURCE_FOLDERS.has(name));
}

export function isInHiddenFolder(path: string): boolean {
  return /(^|\/)\.[^/]+\//.test(path);
}

/** A file that makes its folder the top of a project. */
export function isManifest(name: string): boolean {
  return MANIFEST.test(name);
}

export function isCode(path: string): boolean {
  return CODE.has(extensionOf(path));
}

export function isCompiled(path: string): boolean {
  return COMPILED.has(extensionOf(path)) || /\.([cm]?[jt]s|css)\.map$/.test(path);
}

/** A kind of code that builds commonly write. */
export function isBundled(path: string): boolean {
  return BUNDLED.has(extensionOf(path));
}

/** What running a program or its tests leaves behind. */
export function isScratch(path: string): boolean {
  return SCRATCH.test(basename(path)) || /^te?mp\//.test(path);
}

/** Settings for one machine, which are ignored on purpose. */
export function isLocalSettings(path: string): boolean {
  return LOCAL_SETTINGS.test(basename(path));
}
