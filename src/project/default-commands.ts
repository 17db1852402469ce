import type { Repo } from "../git/repository.js";
import { committedProject } from "./committed-project.js";
import { detectEcosystems } from "./ecosystems/detect.js";

/** The install and test commands that were detected for a project. Each is a shell script, or "" if none was found. */
interface DefaultCommands {
  setup: string;
  verify: string;
}

/** Detects the `setup` and `verify` that `init` would write for the project as it is in this commit. */
export async function defaultCommands(repo: Repo, commit: string): Promise<DefaultCommands> {
  const project = await committedProject(repo, commit);
  const ecosystems = await detectEcosystems(project);
  const setup = ecosystems.flatMap((ecosystem) => ecosystem.setup);
  const verify = ecosystems.flatMap((ecosystem) => ecosystem.verify);

  // commitlint is left out, because it would reject the default commit subject, which is the ticket's title. `init` can
  // include it only because it also writes a `subject` setting that commitlint accepts.
  const withoutCommitlint = verify.filter((command) => !command.includes("commitlint"));
  return { setup: setup.join("\n"), verify: withoutCommitlint.join("\n") };
}
