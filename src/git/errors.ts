import type { Captured } from "../system/processes/process.js";

/** Thrown when a git command fails. */
export class GitError extends Error {
  override readonly name = "GitError";
  readonly stderr: string;
  readonly exitCode: number;

  constructor(
    readonly args: readonly string[],
    { code, stderr }: Pick<Captured, "code" | "stderr">,
    /** The ids of the objects that the command needed, other than those among its arguments. */
    readonly inputObjects: readonly string[] = [],
  ) {
    super(`git ${args[0]} exited with ${code}: ${stderr}`);
    this.stderr = stderr;
    this.exitCode = code;
  }
}

/** Thrown when git answers that the repository does not have an object. */
export class MissingObject extends Error {
  override readonly name = "MissingObject";

  constructor(id: string) {
    super(`the object ${id} is missing from the repository`);
  }
}
