// Guesses from its path whether an untracked file is source code, build output or a tool's cache. All paths are
// relative to the top of the checkout.

import { basename, extname } from "node:path/posix";

function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

const TOOL_FOLDERS = words(`
  node_modules bower_components jspm_packages .pnpm-store .npm .next .nuxt .svelte-kit .turbo .parcel-cache .angular
  .nyc_output __pycache__ __pypackages__ site-packages .venv .tox .nox .eggs .mypy_cache .pytest_cache .ruff_cache
  .hypothesis .gradle .dart_tool .stack-work dist-newstyle .zig-cache .build .terraform .cache Pods CMakeFiles`);

const TOOL_FOLDER_MARKERS = words("CACHEDIR.TAG pyvenv.cfg CMakeCache.txt");

const BUILD_ONLY_FOLDERS = words(`
  dist _build target obj coverage htmlcov venv _site zig-out test-results playwright-report storybook-static`);

/** Builds write to all of these folders, but people also keep their own files in some, such as `bin/deploy.js`. */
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

const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/;
const IN_TEMP_FOLDER = /^te?mp\//;
const IN_HIDDEN_FOLDER = /(^|\/)\.[^/]+\//;

function folderNamesOf(path: string): string[] {
  return path.split("/").slice(0, -1);
}

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Whether a folder of this name holds installed dependencies or a tool's cache. Nobody keeps their work there. */
export function isToolFolder(name: string): boolean {
  return TOOL_FOLDERS.has(name) || name.endsWith(".egg-info");
}

export function isInToolFolder(path: string): boolean {
  return folderNamesOf(path).some(isToolFolder);
}

/** Whether a file of this name, such as `pyvenv.cfg`, shows that a tool generated the whole folder that it is in. */
export function marksToolFolder(name: string): boolean {
  return TOOL_FOLDER_MARKERS.has(name);
}

/** Whether this is a usual name for a build's output folder. A source module may have it too, as in `src/build`. */
export function isOutputFolder(name: string): boolean {
  return OUTPUT_FOLDERS.has(name);
}

export function isInBuildOnlyFolder(path: string): boolean {
  return folderNamesOf(path).some((name) => BUILD_ONLY_FOLDERS.has(name));
}

export function isInSourceFolder(path: string): boolean {
  return folderNamesOf(path).some((name) => SOURCE_FOLDERS.has(name));
}

export function isInHiddenFolder(path: string): boolean {
  return IN_HIDDEN_FOLDER.test(path);
}

/** Whether a file of this name, such as `package.json`, makes its folder the root of a project. */
export function isManifest(name: string): boolean {
  return MANIFEST.test(name);
}

export function isCode(path: string): boolean {
  return CODE.has(extensionOf(path));
}

export function isCompiled(path: string): boolean {
  return COMPILED.has(extensionOf(path)) || SOURCE_MAP.test(path);
}

/** Whether the file is in a language that builds commonly write, such as JavaScript or CSS. */
export function isBundled(path: string): boolean {
  return BUNDLED.has(extensionOf(path));
}

/** Whether the file is of a kind that programs and tests leave behind, such as a log or a coverage report. */
export function isScratch(path: string): boolean {
  return SCRATCH.test(basename(path)) || IN_TEMP_FOLDER.test(path);
}

/** Whether the file holds settings for one machine, like `.env`. Projects keep such files out of git on purpose. */
export function isLocalSettings(path: string): boolean {
  return LOCAL_SETTINGS.test(basename(path));
}
