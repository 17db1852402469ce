import type { Tool, Version } from "../versions/version.js";

/** One step of a GitHub workflow. */
export interface Step {
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
  "working-directory"?: string;
}

/** How the workflows that `init` writes install one tool. */
export interface Installation {
  tool: Tool;
  /** The version that the project asks for, or null if it names none. */
  version: Version | null;
  /** The steps that install the tool. There are none if the runner's preinstalled copy will do. */
  steps: Step[];
}

/** The commands, hosts and tools that Offshoot detected for one of a project's build systems, such as npm or Cargo. */
export interface Ecosystem {
  name: string;
  setup: string[];
  verify: string[];
  /**
   * The build folders to keep between runs, such as `target`. A folder is listed only if the build tool notices every
   * change to its inputs, so that an old build cannot hide a change.
   */
  cache?: string[];
  /** The servers that packages are downloaded from. */
  registries: URL[];
  tools: Installation[];
  /**
   * The text to put in front of another command, such as `make test`, so that it finds the packages that `setup`
   * installed.
   */
  prefix?: string;
}

/**
 * Returns the input that tells a setup action which version to install. Where possible it names the version's file,
 * so that the workflow stays right when the project changes its version.
 */
export function versionInput(input: string, { version, source, isWholeFile }: Version): Record<string, string> {
  if (isWholeFile) return { [`${input}-file`]: source };
  return { [input]: version };
}
