import type { Captured } from "../system/processes/process.js";

export class GitError extends Error {
  override readonly name = "GitError";
  readonly stderr: string;
  readonly exitCode: number;

  constructor(
    readonly args: readonly string[],
    { code, stderr }: Pick<Captured, "code" | "stderr">,
    /** The objects that the command was given on its standard input. */
    readonly inputObjects: readonly string[] = [],
  ) {
    super(`git ${args[0]} exited with ${code}: ${stderr}`);
    this.stderr = stderr;
    this.exitCode = code;
  }
}

/** Git has answered that it does not have an object. */
export class MissingObject extends Error {
  override readonly name = "MissingObject";

  constructor(id: string) {
    super(`the object ${id} is missing from the repository`);
  }
}
