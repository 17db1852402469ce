import { identityOf, nameAndEmail } from "../../git/commit.js";
import type { Repo } from "../../git/repository.js";
import { CREDIT, parseMessage } from "../store/trailers.js";

/** For one commit in the place of a range of history: the credits in its messages, and its people as co-authors. Oldest first. */
export async function creditsIn(repo: Repo, range: string): Promise<string[]> {
  const texts = await repo.git.fields(["log", "-z", "--reverse", "--format=%P%n%an%n%ae%n%b", range, "--"]);
  return texts.flatMap((text) => {
    const [parents = "", name = "", email = "", ...lines] = text.split("\n");
    const body = lines.join("\n");
    const isPersons = !parseMessage(body).trailers && !parents.includes(" ");
    const coAuthor =
      isPersons && email !== identityOf(repo).email ? [`Co-authored-by: ${nameAndEmail({ name, email })}`] : [];
    return [...coAuthor, ...(body.match(CREDIT) ?? []).map((line) => line.trim())];
  });
}
