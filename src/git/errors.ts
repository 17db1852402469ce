import type { Captured } from "../system/processes/process.js";

export class GitError extends Error {
  override readonly name = "GitError";
  readonly stderr: string;
  readonly exitCode: number;

  constructor(
    readonly args: readonly string[],
    { code, stderr }: Pick<Captured, "code" | "stderr">,
    /**
     * The ids of git objects that the command needed but did not have as arguments. They are used to check whether it
     * failed because `git gc` had deleted one.
     */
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
    super(`the git object ${id} is missing from the repository`);
  }
}
