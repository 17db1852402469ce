import { clipped, oneLine } from "../../contract/wording.js";
import type { Project } from "../project.js";

/** A tool's version, as the project names it. */
export interface Version {
  version: string;
  /** The file that names it, from the top of the repository. */
  source: string;
  /** Set if that file holds nothing else, so that a setup action can read it on each run. */
  isWholeFile?: boolean;
  /** The other inputs of the setup action, where the source is a workflow. */
  inputs?: Readonly<Record<string, string>>;
}

const NUMBERS = /^(?=.*\d)([\d\s.xX*^~<>=|-]|(?<=\d-?)(a|b|rc|alpha|beta|dev|canary|t))+$/;
const EXACT = /^\d+(\.\d+){0,2}(-[a-z]+\.?\d*)?$/;

interface ToolNames {
  /** What asdf and mise call it. */
  plugins: string[];
  /** Files that hold only its version. */
  files: string[];
  /** The actions that install it, and their inputs for the version. */
  action?: { uses: RegExp; inputs: string[] };
  /** The versions that its workflow step can install. Only these get into a workflow, so none can be code. */
  forms: RegExp[];
}

const tools = {
  Node: {
    plugins: ["nodejs", "node"],
    files: [".nvmrc", ".node-version"],
    action: { uses: /^actions\/setup-node@/, inputs: ["node-version"] },
    forms: [NUMBERS, /^(lts\/(\*|[a-z]+|-\d)|latest|current|node)$/i],
  },
  npm: { plugins: ["npm"], files: [], forms: [EXACT] },
  pnpm: {
    plugins: ["pnpm"],
    files: [],
    action: { uses: /^pnpm\/(action-)?setup@/, inputs: ["version"] },
    forms: [NUMBERS, /^latest$/],
  },
  Yarn: { plugins: ["yarn"], files: [], forms: [EXACT] },
  Bun: {
    plugins: ["bun"],
    files: [".bun-version"],
    action: { uses: /^oven-sh\/setup-bun@/, inputs: ["bun-version"] },
    forms: [NUMBERS, /^(latest|canary)$/],
  },
  Python: {
    plugins: ["python"],
    files: [".python-version"],
    action: { uses: /^(actions\/setup-python|astral-sh\/setup-uv)@/, inputs: ["python-version"] },
    forms: [NUMBERS, /^(pypy|graalpy)-?\d[\dv.-]*$/],
  },
  uv: {
    plugins: ["uv"],
    files: [],
    action: { uses: /^astral-sh\/setup-uv@/, inputs: ["version"] },
    forms: [NUMBERS, /^latest$/],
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
    forms: [NUMBERS, /^(old)?stable$/],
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
} satisfies Record<string, ToolNames>;

export type Tool = keyof typeof tools;
export const TOOLS: Readonly<Record<Tool, ToolNames>> = tools;

/** What version managers write, as the setup actions spell it. */
const ALIASES: Partial<Record<Tool, Readonly<Record<string, string>>>> = {
  Node: { lts: "lts/*", stable: "latest" },
  Python: { latest: "3.x" },
  Go: { latest: "stable" },
  Rust: { latest: "stable" },
  Gradle: { latest: "current" },
};

/** The version as its workflow step takes it. One that the step cannot install is null, with a warning. */
export function usable(project: Project, tool: Tool, found: Version): Version | null {
  const bare = found.version.trim().replace(/(?<![\w.-])(v|cpython[-@])(?=\d)/g, "");
  const version = new Map(Object.entries(ALIASES[tool] ?? {})).get(bare) ?? bare;
  if (TOOLS[tool].forms.some((form) => form.test(version))) {
    // setup-node alone reads a version with a v.
    const isSame = version === found.version || (tool === "Node" && `v${version}` === found.version);
    return { ...found, version, isWholeFile: Boolean(found.isWholeFile) && isSame };
  }
  const given = JSON.stringify(clipped(oneLine(found.version), 40));
  project.warnings.add(`${found.source} names ${tool} ${given}, which the workflows cannot install. It was not used.`);
  return null;
}
