import type { Repo } from "../git/repository.js";
import { committedProject } from "./committed-project.js";
import { ecosystemsOf } from "./ecosystems/detect.js";

/** Each is a script, or "" if the project names no such command. */
export interface DefaultCommands {
  setup: string;
  verify: string;
}

/** The commands that `init` would write for the project as this commit has it. */
export async function defaultCommands(repo: Repo, commit: string): Promise<DefaultCommands> {
  const ecosystems = await ecosystemsOf(await committedProject(repo, commit));
  const setup = ecosystems.flatMap((each) => each.setup);
  // `init` pairs commitlint with a `subject` that can pass it, and a run without settings has none.
  const verify = ecosystems.flatMap((each) => each.verify).filter((command) => !command.includes("commitlint"));
  return { setup: setup.join("\n"), verify: verify.join("\n") };
}
