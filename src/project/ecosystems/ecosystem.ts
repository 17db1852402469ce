import type { Tool, Version } from "../versions/version.js";

export interface Step {
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
  "working-directory"?: string;
}

/** How the workflows get one tool. */
export interface Installation {
  tool: Tool;
  /** Null if the project names none. */
  version: Version | null;
  /** Empty if the runner's own will do. */
  steps: Step[];
}

export interface Ecosystem {
  name: string;
  setup: string[];
  verify: string[];
  /** Only for a tool that notices every change to what it builds from. */
  cache?: string[];
  /** Where it downloads from. */
  registries: URL[];
  tools: Installation[];
  /** What another tool's command needs in front, to find the packages that `setup` installed. */
  prefix?: string;
}

/** An action's input for the version. Naming the file keeps the workflows right when the project changes it. */
export function versionInput(input: string, { version, source, isWholeFile }: Version): Record<string, string> {
  return isWholeFile ? { [`${input}-file`]: source } : { [input]: version };
}
