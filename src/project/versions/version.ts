import { oneLine, truncateText } from "../../contract/wording.js";
import type { Project } from "../project.js";

/** A tool's version, as the project names it. */
export interface Version {
  version: string;
  /** The file that names the version, from the repository's root. */
  source: string;
  /**
   * Set if the source file holds only the version. A workflow can then name the file, instead of copying the version.
   */
  isWholeFile?: boolean;
  /** All inputs of the step that installs the tool, if the version was found through a workflow. */
  inputs?: Readonly<Record<string, string>>;
}

/** Matches a version number or a range, such as `22`, `^3.12` or `>=1.2 <2`. */
const NUMBER_OR_RANGE = /^(?=.*\d)([\d\s.xX*^~<>=|-]|(?<=\d-?)(a|b|rc|alpha|beta|dev|canary|t))+$/;
const EXACT = /^\d+(\.\d+){0,2}(-[a-z]+\.?\d*)?$/;

interface ToolSpec {
  /** The names that asdf and mise use for the tool. */
  plugins: string[];
  /** The files that hold only this tool's version. */
  files: string[];
  /** The GitHub actions that install the tool, and their inputs for the version. */
  action?: { uses: RegExp; inputs: string[] };
  /**
   * The forms of version that a workflow step can install. No other text is written into a workflow, so none can inject
   * code.
   */
  forms: RegExp[];
}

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
} satisfies Record<string, ToolSpec>;

export type Tool = keyof typeof tools;
export const TOOLS: Readonly<Record<Tool, ToolSpec>> = tools;

/** Translates the words that version managers accept, such as `lts`, into the words that the setup actions accept. */
const ALIASES: Partial<Record<Tool, Readonly<Record<string, string>>>> = {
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
export function toInstallable(project: Project, tool: Tool, found: Version): Version | null {
  const bare = found.version.trim().replace(VERSION_PREFIX, "");
  const aliases = new Map(Object.entries(ALIASES[tool] ?? {}));
  const version = aliases.get(bare) ?? bare;

  if (!TOOLS[tool].forms.some((form) => form.test(version))) {
    const quoted = JSON.stringify(truncateText(oneLine(found.version), MAX_QUOTED_LENGTH));
    project.warnings.add(
      `${found.source} names ${tool} ${quoted}, which the GitHub workflows from \`init\` cannot install, so Offshoot ignored that version.`,
    );
    return null;
  }

  // The workflow may point its setup action at the version's file only if the action understands that file's text as it
  // is. Of these actions, only setup-node accepts a leading "v".
  const isReadableAsIs = version === found.version || (tool === "Node" && `v${version}` === found.version);
  return { ...found, version, isWholeFile: Boolean(found.isWholeFile) && isReadableAsIs };
}
